//! Drops the parts of the graph that cannot be reached.

use rgc_ir::generic::{Body, Inst, Op, Replacements};

use super::conditions::propagate_conditions;
use super::convergence::WrittenLoops;
use super::edit::{drop_stale_preds, reverse_postorder, sort_blocks};
use super::switch::lower_switches;

/// Lowers switches, turns branches with one possible outcome into jumps, and drops unreachable blocks and the phis of
/// blocks with one predecessor. Blocks end up numbered in reverse postorder.
pub fn prune(body: &mut Body) {
    if body.blocks.len() == 1 {
        return;
    }
    lower_switches(body);
    for round in 0.. {
        if round == 2 {
            propagate_conditions(body);
        }
        fold_branches(body);
        sort_blocks(body);
        if !drop_lone_phis(body) {
            break;
        }
    }
}

/// For a pass that follows [`prune`] in the pipeline, and may also run alone.
pub fn prune_unless_in_order(body: &mut Body) {
    let has_lone_phis = |block| body.blocks[block].preds.len() == 1 && !body.phis(block).is_empty();
    if !body.lists_dominators_first() || body.blocks.keys().any(has_lone_phis) {
        prune(body);
    }
}

/// May leave stale predecessors behind for [`sort_blocks`] to remove.
fn fold_branches(body: &mut Body) {
    let mut written_loops = None;
    for block in body.blocks.keys() {
        let [if_true, if_false] = body.blocks[block].succs[..] else { continue };
        let branch = body.terminator(block);
        let taken = match body[body[branch].args[0]].op {
            Op::Const(0) | Op::Undef => if_false,
            Op::Const(_) => if_true,
            _ if if_true == if_false => if_true,
            _ => continue,
        };
        if if_true != if_false {
            written_loops.get_or_insert_with(|| WrittenLoops::record(body));
        }
        body[branch] = Inst::new(Op::Jump, 0, &[]);
        body.blocks[block].succs.clear();
        body.blocks[block].succs.push(taken);
    }
    if let Some(written_loops) = written_loops.flatten() {
        drop_stale_preds(body, &reverse_postorder(body));
        written_loops.restore(body);
    }
}

/// Returns whether a branch may now be on a constant.
fn drop_lone_phis(body: &mut Body) -> bool {
    let mut replacements = Replacements::default();
    let mut found_constant = false;
    for block in body.blocks.keys() {
        if body.blocks[block].preds.len() == 1
            && let count @ 1.. = body.phis(block).len()
        {
            for phi in body.blocks[block].insts.drain(..count) {
                let only = body.insts[phi].args[0];
                found_constant |= body.insts[only].bits == 1 && body.insts[only].op.is_leaf();
                replacements.insert(phi, only);
            }
        }
    }
    replacements.apply(body);
    found_constant
}
