//! Where a function finds its inputs and leaves its results.

mod call;
mod callable;
mod chain;
mod inputs;
mod kernel;
mod lds;
mod shader;
mod stack;
mod whole_wave;

use cranelift_entity::SecondaryMap;
use rgc_ir::Result;
use rgc_ir::generic::{AddressSpace, Convention, Inst, Intrinsic, Op, StackSlot, Value};
use rgc_ir::machine::{self, Bank, Dword, InlineAsm, Scratch};
use rgc_isa::{Opcode, Reg};

use super::build::{Pinned, one, physical};
use super::rules::OpKind;
use super::{Dwords, Selector};
use crate::plan::Needs;

#[derive(Default)]
pub struct Surroundings {
    usage: AbiUses,
    slot_offsets: SecondaryMap<StackSlot, u32>,
    /// Variables that are more aligned than the stack get padding, and find their place in it at run time.
    pads_slots: bool,
    /// The operands of the `Start` instruction.
    incoming: Vec<Pinned>,
    inputs: inputs::Given,
    return_address: Dwords,
    /// In a function that turns all lanes on, those that were on before.
    caller_lanes: Dwords,
    /// What the registers for a whole-wave function's results held when it began.
    old_results: Dwords,
    /// Copies of parameters, with the lanes that are inactive.
    whole_arguments: Vec<(Value, Dword)>,
    /// What the prologue has read from the table of LDS addresses, in the order of the plan's look-ups.
    lds_addresses: Vec<Dword>,
    /// The first SGPR that neither the ABI nor an earlier reservation has taken.
    first_free_sgpr: u16,
}

/// What a function's code asks of its surroundings.
#[derive(Default)]
struct AbiUses {
    needs: Needs,
    /// The value of each parameter that is read.
    params: Vec<Option<Value>>,
    slots: Vec<StackSlot>,
    reads_kernarg_pointer: bool,
    reads_private_aperture: bool,
    uses_scratch: bool,
    uses_flat_pointers: bool,
    turns_all_lanes_on: bool,
    /// The parameters whose inactive lanes are read.
    whole_params: Vec<Value>,
    /// To a function of the chain conventions.
    jumps_on: bool,
}

impl Selector<'_> {
    pub(super) fn enter_function(&mut self) -> Result<()> {
        let mut usage = std::mem::take(&mut self.abi.usage);
        usage.params = vec![None; self.function.signature.params.len()];
        if self.plan.lds.reads_table(self.out.id) {
            usage.needs |= Needs::LDS_ROW;
        }
        for leaf in self.body.leaves().filter(|&leaf| self.kind(leaf) != OpKind::Const && self.is_used(leaf)) {
            match self.body[leaf].op {
                Op::Param(index) => usage.params[index as usize] = Some(leaf),
                Op::StackAddress(slot) => usage.slots.push(slot),
                _ => {}
            }
        }
        usage.uses_scratch |= !usage.slots.is_empty();
        self.out.resources.lds_size = self.plan.lds.size(self.out.id);
        match self.function.signature.convention {
            Convention::Kernel => self.enter_kernel(&usage)?,
            Convention::Shader(stage) => self.enter_shader(stage, &usage)?,
            _ => self.enter_callable(&usage)?,
        }
        let row = self.plan.lds.row(self.out.id).or(self.function.attributes.launch.lds_kernel_id).map(Dword::Const);
        self.special_input(Needs::LDS_ROW).extend(row);
        self.lay_out_stack_slots(usage)
    }

    pub(super) fn leave_function(&mut self, results: &[Value]) -> Result<()> {
        let convention = self.function.signature.convention;
        if convention.is_entry() && results.is_empty() || convention.is_chain() {
            self.emit_control(Opcode::S_ENDPGM, 0);
            return Ok(());
        }
        let are_for_helpers = self.function.attributes.whole_quad_results && self.quads.has_helpers();
        if !are_for_helpers {
            self.drop_helpers();
        }
        let registers = self.result_registers(&self.function.signature)?;
        let mut operands: Vec<Pinned> = Vec::with_capacity(results.len() + 1);
        if !convention.is_entry() {
            operands.push((None, self.abi.return_address.clone()));
        }
        for (&result, reg) in results.iter().zip(registers) {
            operands.extend(self.outgoing(result, reg));
        }
        if convention == Convention::WholeWave {
            self.return_to_caller_lanes(&mut operands);
        }
        if are_for_helpers {
            self.move_into_place(&mut operands);
            self.drop_helpers();
        }
        self.push_fixed(machine::Op::Return, &[], &operands);
        self.order_with_everything();
        Ok(())
    }

    /// Brings the operands into their VGPRs now, with the lanes that are active now, by passing them through no code.
    fn move_into_place(&mut self, operands: &mut [Pinned]) {
        let (mut defs, mut uses) = (Vec::new(), Vec::new());
        for (reg, dwords) in operands.iter_mut().filter(|(reg, _)| reg.is_some_and(Reg::is_vgpr)) {
            let placed = self.temps(Bank::Vgpr, 1);
            defs.push((*reg, placed.clone()));
            uses.push((*reg, std::mem::replace(dwords, placed)));
        }
        self.push_asm(InlineAsm::default(), &defs, &uses);
        self.order_with_everything();
    }

    /// Part of the survey.
    pub(super) fn note_usage(&mut self, inst: &Inst) {
        let usage = &mut self.abi.usage;
        match inst.op {
            Op::Load(access) | Op::Store(access) | Op::Atomic(_, access) => {
                usage.uses_scratch |= access.space == AddressSpace::Private;
                usage.uses_flat_pointers |= access.space == AddressSpace::Flat;
            }
            Op::Call(_) => {
                usage.needs |= self.plan.needs_of(call::direct_callee(self.body, inst.args[0]));
                usage.uses_flat_pointers |= self.plan.needs_of(Some(self.out.id)).contains(Needs::FLAT_SCRATCH);
                (usage.uses_scratch, self.out.frame.makes_calls) = (true, true);
            }
            Op::DynamicAlloca { .. } | Op::Intrinsic(Intrinsic::StackSave | Intrinsic::StackRestore) => {
                (usage.uses_scratch, self.out.frame.has_dynamic_allocas) = (true, true);
            }
            Op::Intrinsic(Intrinsic::Chain(_)) => (usage.uses_scratch, usage.jumps_on) = (true, true),
            Op::Intrinsic(Intrinsic::SetInactiveToArgument) => usage.whole_params.push(inst.args[1]),
            Op::Intrinsic(Intrinsic::CallerLanes) => usage.turns_all_lanes_on = true,
            Op::Intrinsic(Intrinsic::KernargSegmentPtr) => usage.reads_kernarg_pointer = true,
            Op::Intrinsic(Intrinsic::LdsParamLoad) => self.quads.has_strict_values = true,
            op @ Op::Intrinsic(intrinsic) => {
                usage.reads_private_aperture |= intrinsic == Intrinsic::PrivateAperture;
                usage.needs |= Needs::of(op, &self.target);
            }
            _ => {}
        }
    }

    /// Declares that `count` registers from `first` hold inputs.
    fn receive(&mut self, first: Reg, count: usize) -> Dwords {
        let temps = self.temps(if first.is_vgpr() { Bank::Vgpr } else { Bank::Sgpr }, count);
        self.abi.incoming.push((Some(first), temps.clone()));
        temps
    }

    /// Ends the prologue.
    fn start(&mut self) {
        if self.quads.has_helpers() {
            self.out.frame.live_mask = Some(self.reserve_sgprs(self.mask_dwords()));
        }
        if self.quads.has_helpers() || self.quads.has_strict_values {
            self.out.frame.saved_exec = Some(self.reserve_sgprs(self.mask_dwords()));
        }
        self.enter_whole_quad_mode();
        let incoming = std::mem::take(&mut self.abi.incoming);
        self.push_fixed(machine::Op::Start, &incoming, &[]);
    }

    fn keep_out_of_allocation(&mut self, first: Reg, count: usize) {
        self.out.frame.reserved_sgprs |= ((1 << count) - 1) << first.index();
    }

    fn reserve_sgprs(&mut self, count: usize) -> Reg {
        let first = self.abi.first_free_sgpr.next_multiple_of(count as u16);
        self.abi.first_free_sgpr = first + count as u16;
        self.keep_out_of_allocation(Reg::sgpr(first), count);
        Reg::sgpr(first)
    }

    /// The scratch descriptor as an operand in `wanted`, unless it lives there or the GPU has none.
    fn outgoing_descriptor(&mut self, wanted: Reg) -> Option<Pinned> {
        let Scratch::Buffer(own) = self.out.frame.scratch else { return None };
        (own != wanted).then(|| (Some(wanted), physical(own, 4).into_iter().map(|it| self.in_sgpr(it)).collect()))
    }

    /// A parameter or result of at most 32 bits, as an operand in `reg`.
    fn outgoing(&mut self, value: Value, reg: Reg) -> Option<Pinned> {
        let dword = match self.register_value(value) {
            Dword::Undef => return None,
            constant @ Dword::Const(_) => constant,
            dword if reg.is_vgpr() => self.in_tuple(dword),
            dword => self.in_sgpr(dword),
        };
        Some((Some(reg), one(dword)))
    }

    /// A boolean travels as 0 or 1.
    fn register_value(&mut self, value: Value) -> Dword {
        if self.body[value].bits == 1 { self.boolean_as_dword(value, false) } else { self.dword(value) }
    }

    fn define_from_register(&mut self, value: Value, dwords: Dwords) {
        let dwords = if self.body[value].bits == 1 { self.lowest_bit(dwords[0]).into() } else { dwords };
        self.define(value, &dwords);
    }
}
