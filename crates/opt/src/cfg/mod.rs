//! Changes to the shape of the control-flow graph.

mod convergence;
mod edit;
mod flatten;
mod irreducible;
mod switch;

pub use edit::{gather_preds, prune};
pub use flatten::{flatten, join_blocks};
pub use switch::lower_switches;

use rgc_ir::Block;
use rgc_ir::cfg::{Dominators, Loops};
use rgc_ir::generic::{Body, Builder, Op, Value};

use crate::dead_code::remove_dead_code;

/// Leaves what selection needs: a reducible graph without critical edges, unreachable blocks, dead instructions or
/// branches on constants, with at most one `Return`, whose loop headers have the predecessors `[preheader, latch]`.
pub fn canonicalize_cfg(body: &mut Body) {
    normalize(body);
    remove_dead_code(body);
}

/// The analyses of a canonical graph, whose blocks are numbered in reverse postorder.
pub struct Shape {
    pub dominators: Dominators,
    pub loops: Loops,
}

impl Shape {
    pub fn establish(body: &mut Body) -> Self {
        normalize(body);
        let dominators = Dominators::new(body);
        Shape { loops: Loops::new(body, &dominators), dominators }
    }
}

fn normalize(body: &mut Body) {
    if body.blocks.len() > 1 {
        prune(body);
        merge_returns(body);
        let mut dominators = Dominators::new(body);
        if irreducible::make_reducible(body, &dominators) {
            dominators = Dominators::new(body);
        }
        form_loops(body, &dominators);
        split_critical_edges(body);
        edit::sort_blocks(body);
    }
}

fn merge_returns(body: &mut Body) {
    let returning: Vec<Block> =
        body.blocks.keys().filter(|&block| body[body.terminator(block)].op == Op::Return).collect();
    if returning.len() < 2 {
        return;
    }
    let exit = body.add_block();
    let returns: Vec<Value> = returning.iter().map(|&block| body.blocks[block].insts.pop().unwrap()).collect();
    for &block in &returning {
        Builder::new(body, block).jump(exit);
    }
    for index in 0..body[returns[0]].args.len() {
        let results: Vec<Value> = returns.iter().map(|&inst| body[inst].args[index]).collect();
        body[returns[0]].args[index] = edit::merge_values(body, exit, &results);
    }
    body.blocks[exit].insts.push(returns[0]);
}

/// Gives every loop header the predecessors `[preheader, latch]`. The preheader ends in a jump.
pub fn form_loops(body: &mut Body, dominators: &Dominators) {
    let original_count = body.blocks.len() as u32;
    for &header in dominators.reverse_postorder() {
        let is_latch = |pred: Block| pred.as_u32() < original_count && dominators.dominates(header, pred);
        let preds = &body.blocks[header].preds;
        let latch_count = preds.iter().filter(|&&pred| is_latch(pred)).count();
        if latch_count == 0 {
            continue;
        }
        let mut entries = preds.iter().copied().filter(|&pred| !is_latch(pred));
        let preheader = match (entries.next(), entries.next()) {
            (Some(only), None) if body.blocks[only].succs.len() == 1 => only,
            _ => gather_preds(body, header, |pred| !is_latch(pred)),
        };
        if latch_count > 1 {
            gather_preds(body, header, is_latch);
        }
        if body.blocks[header].preds[0] != preheader {
            body.blocks[header].preds.swap(0, 1);
            edit::edit_phis(body, header, |args| args.swap(0, 1));
        }
    }
}

fn split_critical_edges(body: &mut Body) {
    for block in body.blocks.keys() {
        let pred_count = body.blocks[block].preds.len();
        if pred_count > 1 {
            for index in 0..pred_count {
                if body.blocks[body.blocks[block].preds[index]].succs.len() > 1 {
                    edit::split_edge(body, block, index);
                }
            }
        }
    }
}
