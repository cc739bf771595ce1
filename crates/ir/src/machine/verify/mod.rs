//! Checks the rules of the machine IR. It is safe on anything that parses.

mod graphs;
mod insts;
#[cfg(test)]
mod tests;
mod values;

use rgc_isa::Reg;

use super::convention::{FRAME_POINTER, STACK_POINTER};
use super::{Bank, Frame, Function, Inst, Scratch};
use crate::{Block, Diagnostic, Result};

/// Says what is wrong.
type Verdict = std::result::Result<(), String>;

fn require(holds: bool, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

/// For a function that is selected and not yet allocated.
pub fn verify(func: &Function) -> Result<()> {
    verify_form(func, insts::verify_unallocated)?;
    values::verify(func)
}

/// An allocated function is no longer SSA. The allocator has a checker of its own for what its registers hold.
pub fn verify_allocated(func: &Function) -> Result<()> {
    verify_form(func, insts::verify_allocated)
}

fn verify_form(func: &Function, verify_inst: fn(&Function, &Inst) -> Verdict) -> Result<()> {
    verify_surroundings(func).map_err(finding)?;
    graphs::verify(func)?;
    for_each_inst(func, |_, _, inst| verify_inst(func, inst))
}

fn finding(fault: String) -> Diagnostic {
    Diagnostic::internal(format!("bad machine IR: {fault}"))
}

fn for_each_inst(func: &Function, mut verify: impl FnMut(Block, usize, &Inst) -> Verdict) -> Result<()> {
    for (block, data) in &func.blocks {
        for (index, inst) in data.insts.iter().enumerate() {
            let report = |fault| finding(format!("in {block}, `{}` {fault}", func.display_inst(inst))).at(inst.origin);
            verify(block, index, inst).map_err(report)?;
        }
    }
    Ok(())
}

fn verify_surroundings(func: &Function) -> Verdict {
    let Function { frame, inputs, resources, target, .. } = func;
    let is_run = |first: Reg, width: u8| {
        first.0 + u16::from(width) <= Bank::Sgpr.size(target) && first.0.is_multiple_of(width.into())
    };
    let has_right_scratch = match (frame.scratch, Frame::new(target, func.convention).scratch) {
        (Scratch::Buffer(descriptor), Scratch::Unavailable) => is_run(descriptor, 4),
        (Scratch::Buffer(descriptor), Scratch::Buffer(_))
            if matches!(func.convention, crate::generic::Convention::Chain(_)) =>
        {
            is_run(descriptor, 4)
        }
        (scratch, provided) => scratch == provided,
    };
    require(has_right_scratch, "the frame's `scratch` does not suit the GPU and the convention")?;
    let moves_stack = frame.makes_calls || frame.has_dynamic_allocas;
    require(frame.scratch != Scratch::Unavailable || !moves_stack && frame.size == 0, "the frame lacks `scratch`")?;
    let has_right_base = match frame.base {
        None => func.convention.is_entry(),
        Some(base) => !func.convention.is_entry() && (base == FRAME_POINTER || base == STACK_POINTER && !moves_stack),
    };
    require(has_right_base, "the frame has the wrong `base`")?;
    let mut masks = frame.saved_exec.into_iter().chain(frame.live_mask);
    require(masks.all(|mask| is_run(mask, target.lane_mask_dwords())), "a mask of the frame is not in aligned SGPRs")?;
    let largest = frame.size.max(frame.outgoing_size).max(1 << frame.align_log2.min(31));
    require(largest <= Frame::MAX_SIZE, "the frame is too large")?;
    let counts = [(Bank::Sgpr, resources.sgprs), (Bank::Vgpr, resources.vgprs), (Bank::Agpr, resources.agprs)];
    let fit = counts.into_iter().all(|(bank, count)| count <= bank.size(target).into());
    require(fit && inputs.are_possible_on(target), "`inputs` or `resources` counts more than the GPU has")
}
