//! The callee's side of a call.

use rgc_ir::Result;
use rgc_ir::generic::{Convention, Passing, Signature};
use rgc_ir::machine::convention::{self, FRAME_POINTER, ParamHome, STACK_ALIGN_LOG2, STACK_POINTER};
use rgc_ir::machine::{Dword, Scratch};
use rgc_isa::Reg;

use super::AbiUses;
use crate::plan::Needs;
use crate::select::build::one;
use crate::select::memory::StackPlace;
use crate::select::{Dwords, Selector};

/// The inputs that travel in fixed SGPRs: the first register and the count.
pub const SPECIAL_INPUTS: [(Needs, Reg, usize); 8] = [
    (Needs::DISPATCH_PTR, convention::DISPATCH_PTR, 2),
    (Needs::QUEUE_PTR, convention::QUEUE_PTR, 2),
    (Needs::HIDDEN_ARGUMENTS, convention::HIDDEN_ARGUMENTS, 2),
    (Needs::DISPATCH_ID, convention::DISPATCH_ID, 2),
    (Needs::WORKGROUP_ID_X, convention::WORKGROUP_IDS[0], 1),
    (Needs::WORKGROUP_ID_Y, convention::WORKGROUP_IDS[1], 1),
    (Needs::WORKGROUP_ID_Z, convention::WORKGROUP_IDS[2], 1),
    (Needs::LDS_ROW, convention::LDS_ROW, 1),
];

impl Selector<'_> {
    pub(super) fn result_registers(&self, signature: &Signature) -> Result<Vec<Reg>> {
        let registers = convention::result_registers(signature);
        registers.ok_or_else(|| self.unsupported("a result that does not fit in registers"))
    }

    pub(super) fn enter_callable(&mut self, usage: &AbiUses) -> Result<()> {
        let signature = &self.function.signature;
        let (locations, stack_size) = convention::locate_params(signature, &self.target);
        match signature.convention {
            Convention::Chain(_) if stack_size > 0 => {
                return Err(self.unsupported("an argument of a chain that finds no register"));
            }
            Convention::Chain(_) => self.begin_chain_frame(),
            _ => self.abi.return_address = self.receive(convention::RETURN_ADDRESS, 2),
        }
        self.set_up_frame(stack_size, usage);
        if signature.convention == Convention::Callable {
            for (need, first, count) in SPECIAL_INPUTS.into_iter().filter(|(need, ..)| usage.needs.contains(*need)) {
                *self.special_input(need) = self.receive(first, count);
            }
            if usage.needs.intersects(Needs::WORKITEM_IDS) {
                (self.abi.inputs.workitem_ids, self.abi.inputs.has_packed_ids) =
                    (self.receive(convention::WORKITEM_IDS, 1), true);
            }
        }
        let params = usage.params.iter().zip(&signature.params).zip(locations);
        let used = params.filter_map(|((value, param), home)| Some(((*value)?, param.passing, home)));
        let receive = |home| if let ParamHome::Register(reg) = home { self.receive(reg, 1)[0] } else { Dword::Off };
        let received: Dwords = used.clone().map(|(.., home)| home).map(receive).collect();
        for (value, _, home) in used.clone().filter(|(value, ..)| usage.whole_params.contains(value)) {
            self.keep_whole_argument(value, home);
        }
        if signature.convention == Convention::WholeWave {
            self.receive_old_results();
        }
        if signature.convention == Convention::WholeWave || signature.convention.is_chain() && usage.turns_all_lanes_on
        {
            self.turn_all_lanes_on(convention::CALLER_LANES);
        }
        self.start();
        self.read_lds_table();
        for ((value, passing, home), received) in used.zip(received) {
            let dword = match (home, passing) {
                (ParamHome::Stack(offset), Passing::ByValue { .. }) => self.frame_address(offset),
                (ParamHome::Stack(offset), _) => self.load_from_stack(StackPlace::at(self.out.frame.base, offset)),
                (ParamHome::Register(_), _) => received,
            };
            self.define_from_register(value, one(dword));
        }
        Ok(())
    }

    fn set_up_frame(&mut self, incoming_size: u32, usage: &AbiUses) {
        // Stack arguments are found from the frame's base, so with them it cannot move.
        self.abi.pads_slots = incoming_size > 0;
        let is_over_aligned = |&slot| self.body.stack_slots[slot].align_log2 > STACK_ALIGN_LOG2;
        let realigns = !self.abi.pads_slots && usage.slots.iter().any(is_over_aligned);
        let frame = &mut self.out.frame;
        frame.size = incoming_size;
        let has_frame_pointer = frame.makes_calls || frame.has_dynamic_allocas || realigns;
        frame.base = Some(if has_frame_pointer { FRAME_POINTER } else { STACK_POINTER });
        if let Scratch::Buffer(descriptor) = frame.scratch {
            self.keep_out_of_allocation(descriptor, 4);
        }
        self.keep_out_of_allocation(STACK_POINTER, 2);
        self.abi.first_free_sgpr = convention::FIRST_SCRATCH_SGPR;
    }
}
