//! The values that the hardware or a caller provides, and the addresses of symbols.

use rgc_ir::Result;
use rgc_ir::generic::{AddressSpace, Convention, Intrinsic, Op, Stage, SymbolId, Value};
use rgc_ir::machine::{self, Bank, Dword, Effects};
use rgc_isa::{CachePolicy, Feature, Opcode, Reg};

use crate::select::alu::{AND, OR, SHL};
use crate::select::build::{Derived, constant_pair, one, physical};
use crate::select::memory::ScalarAddress;
use crate::select::source::Source;
use crate::select::{Dwords, Selector};

const WORKITEM_ID_BITS: u32 = 10;
/// Offsets among the hidden arguments.
const PRIVATE_BASE_OFFSET: i64 = 192;
const SHARED_BASE_OFFSET: i64 = 196;

/// Each is empty unless the function needs it.
#[derive(Default)]
pub struct Inputs {
    pub dispatch_ptr: Dwords,
    pub queue_ptr: Dwords,
    pub kernarg_ptr: Dwords,
    pub hidden_arguments: Dwords,
    pub dispatch_id: Dwords,
    pub implicit_buffer_ptr: Dwords,
    pub workgroup_ids: [Dwords; 3],
    pub lds_row: Dwords,
    /// One dword with all three, or one for each axis up to the highest needed.
    pub workitem_ids: Dwords,
    pub has_packed_ids: bool,
}

impl Selector<'_> {
    pub(in crate::select) fn input(&mut self, intrinsic: Intrinsic) -> Result<Dwords> {
        let inputs = &self.abi.inputs;
        let is_compute = matches!(
            self.function.signature.convention,
            Convention::Kernel | Convention::Callable | Convention::Graphics | Convention::Shader(Stage::Compute)
        );
        let has_architected_sgprs = self.target.has(Feature::ArchitectedSgprs) && is_compute;
        let found = match intrinsic {
            Intrinsic::DispatchPtr => inputs.dispatch_ptr.clone(),
            Intrinsic::QueuePtr => inputs.queue_ptr.clone(),
            Intrinsic::KernargSegmentPtr if inputs.kernarg_ptr.is_empty() => Dwords::from_slice(&constant_pair(0)),
            Intrinsic::KernargSegmentPtr => inputs.kernarg_ptr.clone(),
            Intrinsic::ImplicitArgPtr => inputs.hidden_arguments.clone(),
            Intrinsic::DispatchId => inputs.dispatch_id.clone(),
            Intrinsic::ImplicitBufferPtr => inputs.implicit_buffer_ptr.clone(),
            Intrinsic::WorkgroupId(axis) if has_architected_sgprs => one(self.architected_workgroup_id(axis)),
            Intrinsic::WorkgroupId(axis) => inputs.workgroup_ids[usize::from(axis)].clone(),
            Intrinsic::WorkitemId(_) if inputs.workitem_ids.is_empty() => Dwords::new(),
            Intrinsic::WorkitemId(axis) => one(self.workitem_id(axis)),
            Intrinsic::WaveId if has_architected_sgprs => {
                one(self.bit_field(Dword::Physical(Reg::ttmp(8)), 25, 5, false))
            }
            Intrinsic::WaveId => Dwords::new(),
            _ => self.aperture(intrinsic == Intrinsic::SharedAperture),
        };
        match found.is_empty() {
            true => Err(self.unsupported(format_args!("`{intrinsic:?}` in this calling convention"))),
            false => Ok(found),
        }
    }

    fn architected_workgroup_id(&mut self, axis: u8) -> Dword {
        match axis {
            0 => self.in_sgpr(Dword::Physical(Reg::ttmp(9))),
            _ => self.bit_field(Dword::Physical(Reg::ttmp(7)), 16 * u32::from(axis - 1), 16, false),
        }
    }

    /// Whether the workgroup has one work-item along this axis.
    pub(super) fn is_flat_along(&self, axis: u8) -> bool {
        self.function.attributes.required_workgroup_size.is_some_and(|size| size[usize::from(axis)] == 1)
    }

    /// The hardware leaves the ids that a kernel does not ask for zero.
    fn has_only_first_id(&self) -> bool {
        match self.function.signature.convention {
            Convention::Kernel => self.out.inputs.workitem_id_axis == 0,
            _ => self.is_flat_along(1) && self.is_flat_along(2),
        }
    }

    fn workitem_id(&mut self, axis: u8) -> Dword {
        let ids = &self.abi.inputs.workitem_ids;
        match self.abi.inputs.has_packed_ids {
            _ if self.is_flat_along(axis) => Dword::Const(0),
            false => ids[usize::from(axis)],
            true if axis == 0 && self.has_only_first_id() => ids[0],
            true if axis == 0 => self.alu_const(AND, ids[0], (1 << WORKITEM_ID_BITS) - 1),
            true => self.bit_field(ids[0], u32::from(axis) * WORKITEM_ID_BITS, WORKITEM_ID_BITS, false),
        }
    }

    /// The work-item ids as a callee expects them.
    pub(super) fn packed_workitem_ids(&mut self) -> Dwords {
        let ids = self.abi.inputs.workitem_ids.clone().into_iter().zip((0..).step_by(WORKITEM_ID_BITS as usize));
        let fields: Dwords = ids.map(|(id, position)| self.alu_const(SHL, id, position)).collect();
        fields.into_iter().reduce(|packed, field| self.alu(OR, packed, field)).into_iter().collect()
    }

    fn aperture(&mut self, shared: bool) -> Dwords {
        if self.target.has(Feature::ApertureRegisters) {
            // Only a 64-bit read gives the aperture, in the high half.
            let register = if shared { Reg::SHARED_BASE } else { Reg::PRIVATE_BASE };
            return one(self.salu(Opcode::S_MOV_B64, &mut [Source::new(&physical(register, 2))])[1]);
        }
        let base = self.abi.inputs.hidden_arguments.clone();
        let offset = if shared { SHARED_BASE_OFFSET } else { PRIVATE_BASE_OFFSET };
        let count = usize::from(!base.is_empty());
        self.emit_scalar_loads(
            &ScalarAddress { base, index: None, offset },
            count,
            Effects::empty(),
            CachePolicy::empty(),
        )
    }

    /// The address of a symbol or stack slot, made once in each block that uses it.
    pub(in crate::select) fn address_leaf(&mut self, value: Value) -> [Dword; 2] {
        let symbol = match self.body[value].op {
            Op::GlobalAddress(id) => SymbolId::Global(id),
            Op::FunctionAddress(id) => SymbolId::Function(id),
            Op::StackAddress(slot) => {
                return self.derive(Derived::Leaf(value), |this| [this.slot_address(slot), Dword::Undef]);
            }
            _ => unreachable!("not an address"),
        };
        let mut count = 2;
        if let SymbolId::Global(id) = symbol
            && self.interface.globals[id].space == AddressSpace::Lds
        {
            if let Some(address) = self.planned_lds_address(Some(id)) {
                return [address, Dword::Const(0)];
            }
            count = 1;
        }
        self.derive(Derived::Leaf(value), |this| {
            let def = this.temps(Bank::Sgpr, count);
            this.push(machine::Op::address_of(symbol), &[&def], &[]);
            [def[0], def[count - 1]]
        })
    }
}
