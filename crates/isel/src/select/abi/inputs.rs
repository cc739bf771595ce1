//! The values that the hardware or a caller provides, and the addresses of symbols.

use rgc_ir::Result;
use rgc_ir::generic::{AddressSpace, Convention, Intrinsic, Op, Stage, SymbolId, Value};
use rgc_ir::machine::{self, Bank, Dword};
use rgc_isa::{Feature, Opcode, Reg};

use crate::plan::Needs;
use crate::select::alu::{AND, OR, SHL};
use crate::select::build::{Derived, constant_pair, one, physical};
use crate::select::source::Src;
use crate::select::{Dwords, Selector};

const WORKITEM_ID_BITS: u32 = 10;
/// Offsets among the hidden arguments.
const PRIVATE_BASE_OFFSET: i64 = 192;
const SHARED_BASE_OFFSET: i64 = 196;

/// Each is empty unless the function needs it.
#[derive(Default)]
pub struct Given {
    /// By the bits of [`Needs`].
    special: [Dwords; 11],
    pub kernarg_ptr: Dwords,
    pub implicit_buffer_ptr: Dwords,
    /// One dword with all three, or one for each axis up to the highest needed.
    pub workitem_ids: Dwords,
    pub has_packed_ids: bool,
}

impl Selector<'_> {
    pub(super) fn special_input(&mut self, need: Needs) -> &mut Dwords {
        &mut self.abi.inputs.special[need.bits().trailing_zeros() as usize]
    }

    pub(in crate::select) fn input(&mut self, intrinsic: Intrinsic) -> Result<Dwords> {
        use {Convention::Shader, Intrinsic::*};
        let (inputs, ttmp) = (&self.abi.inputs, |index| Dword::Physical(Reg::ttmp(index)));
        let is_compute = !matches!(self.function.signature.convention, Shader(stage) if stage != Stage::Compute);
        let has_architected_sgprs = self.target.has(Feature::ArchitectedSgprs) && is_compute;
        let found = match intrinsic {
            KernargSegmentPtr if inputs.kernarg_ptr.is_empty() => Dwords::from_slice(&constant_pair(0)),
            KernargSegmentPtr => inputs.kernarg_ptr.clone(),
            ImplicitBufferPtr => inputs.implicit_buffer_ptr.clone(),
            WorkgroupId(0) if has_architected_sgprs => one(self.in_sgpr(ttmp(9))),
            WorkgroupId(axis) if has_architected_sgprs => {
                one(self.bit_field(ttmp(7), 16 * u32::from(axis - 1), 16, false))
            }
            WorkitemId(axis) if !inputs.workitem_ids.is_empty() => one(self.workitem_id(axis)),
            WaveId if has_architected_sgprs => one(self.bit_field(ttmp(8), 25, 5, false)),
            WaveId | WorkitemId(_) => Dwords::new(),
            LdsKernelId if self.function.signature.convention.is_entry() => {
                one(Dword::Const(self.function.attributes.launch.lds_kernel_id.unwrap_or(0)))
            }
            SharedAperture | PrivateAperture => self.aperture(intrinsic == SharedAperture),
            _ => self.special_input(Needs::of(Op::Intrinsic(intrinsic), &self.target)).clone(),
        };
        let missing = || self.unsupported(format_args!("`{intrinsic:?}` in this calling convention"));
        Some(found).filter(|found| !found.is_empty()).ok_or_else(missing)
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
        // The copy frees `v0` for the first argument.
        if let (Convention::Kernel, &[all]) = (self.function.signature.convention, &self.abi.inputs.workitem_ids[..]) {
            return one(self.valu1(Opcode::V_MOV_B32, &[all]));
        }
        let ids = self.abi.inputs.workitem_ids.clone().into_iter().zip((0..).step_by(WORKITEM_ID_BITS as usize));
        let fields: Dwords = ids.map(|(id, position)| self.alu_const(SHL, id, position)).collect();
        fields.into_iter().reduce(|packed, field| self.alu(OR, packed, field)).into_iter().collect()
    }

    fn aperture(&mut self, shared: bool) -> Dwords {
        if self.target.has(Feature::ApertureRegisters) {
            // Only a 64-bit read gives the aperture, in the high half.
            let register = if shared { Reg::SHARED_BASE } else { Reg::PRIVATE_BASE };
            return one(self.salu(Opcode::S_MOV_B64, &mut [Src::new(&physical(register, 2))])[1]);
        }
        let base = self.special_input(Needs::HIDDEN_ARGUMENTS).clone();
        let offset = if shared { SHARED_BASE_OFFSET } else { PRIVATE_BASE_OFFSET };
        self.load_constants(&base, offset, usize::from(!base.is_empty()))
    }

    pub(in crate::select) fn return_address(&self) -> Dwords {
        let given = &self.abi.return_address;
        if given.is_empty() { Dwords::from_slice(&constant_pair(0)) } else { given.clone() }
    }

    pub(in crate::select) fn low_address(&mut self, address: Value) -> Result<Dword> {
        let Op::GlobalAddress(id) = self.body[address].op else {
            return Err(self.unsupported("a relocation against anything but a variable"));
        };
        let def = self.temp(Bank::Sgpr);
        self.push(machine::Op::GlobalAddress(id), &[&[def]], &[]);
        Ok(def)
    }

    /// The address of a symbol or stack slot, made once in each block that uses it.
    pub(in crate::select) fn address_leaf(&mut self, value: Value) -> [Dword; 2] {
        let (symbol, count) = match self.body[value].op {
            Op::StackAddress(slot) => return self.derive(Derived::Leaf(value), |this| [this.slot_address(slot); 2]),
            Op::FunctionAddress(id) => (SymbolId::Function(id), 2),
            Op::GlobalAddress(id) if self.interface.globals[id].space != AddressSpace::Lds => (SymbolId::Global(id), 2),
            Op::GlobalAddress(id) => match self.planned_lds_address(Some(id)) {
                Some(address) => return [address, Dword::Const(0)],
                None => (SymbolId::Global(id), 1),
            },
            _ => unreachable!("not an address"),
        };
        self.derive(Derived::Leaf(value), |this| {
            let def = this.temps(Bank::Sgpr, count);
            this.push(machine::Op::address_of(symbol), &[&def], &[]);
            [def[0], def[count - 1]]
        })
    }
}
