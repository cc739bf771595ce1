//! The callee's side of a call.

use rgc_ir::Result;
use rgc_ir::generic::{Convention, Passing, Signature};
use rgc_ir::machine::Scratch;
use rgc_ir::machine::convention::{self, FRAME_POINTER, ParamHome, STACK_ALIGN_LOG2, STACK_POINTER};
use rgc_isa::Reg;

use super::Usage;
use crate::plan::Needs;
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
        convention::result_registers(signature)
            .ok_or_else(|| self.unsupported("a result that does not fit in registers"))
    }

    pub(super) fn special_input(&mut self, need: Needs) -> &mut Dwords {
        let inputs = &mut self.abi.inputs;
        match need {
            Needs::DISPATCH_PTR => &mut inputs.dispatch_ptr,
            Needs::QUEUE_PTR => &mut inputs.queue_ptr,
            Needs::HIDDEN_ARGUMENTS => &mut inputs.hidden_arguments,
            Needs::DISPATCH_ID => &mut inputs.dispatch_id,
            Needs::LDS_ROW => &mut inputs.lds_row,
            Needs::WORKGROUP_ID_X => &mut inputs.workgroup_ids[0],
            Needs::WORKGROUP_ID_Y => &mut inputs.workgroup_ids[1],
            _ => &mut inputs.workgroup_ids[2],
        }
    }

    pub(super) fn enter_callable(&mut self, usage: &Usage) -> Result<()> {
        let signature = &self.function.signature;
        let (locations, stack_size) = convention::locate_params(signature, &self.target);
        self.set_up_frame(stack_size);
        self.abi.return_address = self.receive(convention::RETURN_ADDRESS, 2);
        if signature.convention == Convention::Callable {
            for (need, first, count) in SPECIAL_INPUTS.into_iter().filter(|(need, ..)| usage.needs.contains(*need)) {
                *self.special_input(need) = self.receive(first, count);
            }
            if usage.needs.intersects(Needs::WORKITEM_IDS) {
                (self.abi.inputs.workitem_ids, self.abi.inputs.has_packed_ids) =
                    (self.receive(convention::WORKITEM_IDS, 1), true);
            }
        }
        let used = usage.params.iter().zip(&signature.params).zip(locations);
        let used: Vec<_> = used
            .filter_map(|((value, param), location)| {
                let value = (*value)?;
                let register =
                    if let ParamHome::Register(reg) = location { Some(self.receive(reg, 1)[0]) } else { None };
                Some((value, param.passing, location, register))
            })
            .collect();
        self.start();
        self.read_lds_table();
        for (value, passing, location, register) in used {
            let dword = match (location, passing) {
                (ParamHome::Stack(offset), Passing::ByValue { .. }) => self.frame_address(offset),
                (ParamHome::Stack(offset), _) => self.load_from_stack(StackPlace {
                    register: self.out.frame.base,
                    index: None,
                    offset: offset.into(),
                }),
                (ParamHome::Register(_), _) => register.expect("received above"),
            };
            self.define_from_register(value, dword);
        }
        Ok(())
    }

    fn set_up_frame(&mut self, incoming_size: u32) {
        // Stack arguments are found from the frame's base, so with them it cannot move.
        self.abi.pads_slots = incoming_size > 0;
        let is_over_aligned = |slot| self.body.stack_slots[slot].align_log2 > STACK_ALIGN_LOG2;
        let realigns = !self.abi.pads_slots && self.used_slots().any(is_over_aligned);
        let frame = &mut self.out.frame;
        frame.size = incoming_size;
        frame.base = Some(if frame.makes_calls || frame.has_dynamic_allocas || realigns {
            FRAME_POINTER
        } else {
            STACK_POINTER
        });
        if let Scratch::Buffer(descriptor) = frame.scratch {
            self.keep_out_of_allocation(descriptor, 4);
        }
        self.keep_out_of_allocation(STACK_POINTER, 2);
        self.abi.first_free_sgpr = convention::FIRST_SCRATCH_SGPR;
    }
}
