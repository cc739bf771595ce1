//! LLVM's conventions for callable functions, and the callee's side of them.

use rgc_ir::Result;
use rgc_ir::generic::{Convention, Passing, Signature};
use rgc_ir::machine::Scratch;
use rgc_isa::{Feature, Reg, Target};

use super::Usage;
use crate::plan::Needs;
use crate::select::memory::StackPlace;
use crate::select::{Dwords, Selector};

pub const STACK_POINTER: Reg = Reg::sgpr(32);
const FRAME_POINTER: Reg = Reg::sgpr(33);
const RETURN_ADDRESS: Reg = Reg::sgpr(30);
pub const WORKITEM_IDS: Reg = Reg::vgpr(31);
/// The first SGPR that survives a call and has no other role.
pub const FIRST_SAVED_SGPR: u16 = 34;
/// The first SGPR that a callee may overwrite and that carries no argument.
const FIRST_SCRATCH_SGPR: u16 = 40;
/// In bytes per lane.
pub const STACK_ALIGN_LOG2: u8 = 4;

/// The inputs that travel in fixed SGPRs: the first register and the count.
pub const SPECIAL_INPUTS: [(Needs, u16, usize); 8] = [
    (Needs::DISPATCH_PTR, 4, 2),
    (Needs::QUEUE_PTR, 6, 2),
    (Needs::HIDDEN_ARGUMENTS, 8, 2),
    (Needs::DISPATCH_ID, 10, 2),
    (Needs::WORKGROUP_ID_X, 12, 1),
    (Needs::WORKGROUP_ID_Y, 13, 1),
    (Needs::WORKGROUP_ID_Z, 14, 1),
    (Needs::LDS_ROW, 15, 1),
];

#[derive(Clone, Copy)]
pub enum Location {
    Register(Reg),
    /// Bytes from the start of the callee's frame.
    Stack(u32),
}

/// Where each parameter travels, and the bytes of stack that they take.
pub fn locate_params(signature: &Signature, target: &Target) -> (Vec<Location>, u32) {
    let is_graphics = signature.convention == Convention::Graphics;
    let low_sgprs = if !is_graphics && target.has(Feature::ArchitectedFlatScratch) { 0..4 } else { 0..0 };
    let mut sgprs = low_sgprs.chain(if is_graphics { 4..30 } else { 16..30 }).map(Reg::sgpr);
    let mut vgprs = (0..if is_graphics { 32 } else { 31 }).map(Reg::vgpr);
    let mut stack_size = 0u32;
    let locations = signature.params.iter().map(|param| {
        let (register, size, align_log2) = match param.passing {
            Passing::ByValue { size, align_log2 } => (None, size.next_multiple_of(4), align_log2.max(2)),
            Passing::Sgpr if is_graphics => (sgprs.next(), 4, 2),
            Passing::Sgpr => (sgprs.next().or_else(|| vgprs.next()), 4, 2),
            _ => (vgprs.next(), 4, 2),
        };
        register.map(Location::Register).unwrap_or_else(|| {
            let offset = stack_size.next_multiple_of(1 << align_log2);
            stack_size = offset + size;
            Location::Stack(offset)
        })
    });
    (locations.collect(), stack_size)
}

impl Selector<'_> {
    pub(super) fn result_registers(&self, signature: &Signature) -> Result<Vec<Reg>> {
        let (sgpr_count, vgpr_count) = match signature.convention {
            Convention::Callable => (0, 32),
            Convention::Graphics => (0, 136),
            _ => (44, 136),
        };
        let (mut sgprs, mut vgprs) = ((0..sgpr_count).map(Reg::sgpr), (0..vgpr_count).map(Reg::vgpr));
        let registers = signature
            .results
            .iter()
            .map(|&passing| if passing == Passing::Sgpr && sgpr_count > 0 { sgprs.next() } else { vgprs.next() });
        registers.collect::<Option<_>>().ok_or_else(|| self.unsupported("a result that does not fit in registers"))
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
        let (locations, stack_size) = locate_params(signature, &self.target);
        self.set_up_frame(stack_size);
        self.abi.return_address = self.receive(RETURN_ADDRESS, 2);
        if signature.convention == Convention::Callable {
            for (need, first, count) in SPECIAL_INPUTS.into_iter().filter(|(need, ..)| usage.needs.contains(*need)) {
                *self.special_input(need) = self.receive(Reg::sgpr(first), count);
            }
            if usage.needs.intersects(Needs::WORKITEM_IDS) {
                (self.abi.inputs.workitem_ids, self.abi.inputs.has_packed_ids) = (self.receive(WORKITEM_IDS, 1), true);
            }
        }
        let used = usage.params.iter().zip(&signature.params).zip(locations);
        let used: Vec<_> = used
            .filter_map(|((value, param), location)| {
                let value = (*value)?;
                let register =
                    if let Location::Register(reg) = location { Some(self.receive(reg, 1)[0]) } else { None };
                Some((value, param.passing, location, register))
            })
            .collect();
        self.start();
        self.read_lds_table();
        for (value, passing, location, register) in used {
            let dword = match (location, passing) {
                (Location::Stack(offset), Passing::ByValue { .. }) => self.frame_address(offset),
                (Location::Stack(offset), _) => self.load_from_stack(StackPlace {
                    register: self.out.frame.base,
                    index: None,
                    offset: offset.into(),
                }),
                (Location::Register(_), _) => register.expect("received above"),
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
        frame.scratch = Scratch::Flat;
        if !self.target.has(Feature::ArchitectedFlatScratch) {
            frame.scratch = Scratch::Buffer(Reg::sgpr(0));
            self.keep_out_of_allocation(Reg::sgpr(0), 4);
        }
        self.keep_out_of_allocation(STACK_POINTER, 2);
        self.abi.first_free_sgpr = FIRST_SCRATCH_SGPR;
    }
}
