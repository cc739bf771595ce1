//! Changes to the shape of the control-flow graph.

mod conditions;
mod convergence;
mod edit;
mod flatten;
mod irreducible;
mod prune;
mod switch;

pub use flatten::join_blocks;
pub use prune::{prune, prune_unless_in_order};

use std::sync::Arc;

use rgc_ir::Block;
use rgc_ir::cfg::Cfg;
use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{Body, Build, Cursor, Function, Op, Value};

use edit::gather_preds;

/// Prunes, joins and flattens. Leaves a canonical graph.
pub fn straighten(body: &mut Body, function: &Function) -> Variations {
    prune(body);
    join_blocks(body);
    normalize(body);
    let mut variations = Variations::compute(body, function);
    if flatten::flatten(body, &mut variations) {
        normalize(body);
    }
    variations
}

/// The analyses of the graph, which is made canonical unless it is. In the pipeline it is, and must keep its numbers.
pub fn canonical_cfg(body: &mut Body) -> Arc<Cfg> {
    let ends_in_switch = |block| body.blocks[block].succs.len() > 1 && body[body.terminator(block)].op == Op::Switch;
    let has_switch = body.blocks.keys().any(ends_in_switch);
    Some(body.cfg()).filter(|cfg| cfg.is_canonical && !has_switch).unwrap_or_else(|| {
        prune(body);
        normalize(body);
        body.cfg()
    })
}

/// Makes a pruned graph canonical, with at most one `Return`.
pub fn normalize(body: &mut Body) {
    while body.blocks.len() > 1 {
        let count = body.blocks.len();
        merge_returns(body);
        form_loops(body);
        split_critical_edges(body);
        if body.blocks.len() != count {
            edit::sort_blocks(body);
        }
        if body.cfg().is_in_order {
            break;
        }
        irreducible::make_reducible(body);
        edit::sort_blocks(body);
    }
}

fn merge_returns(body: &mut Body) {
    let returns = |&block: &Block| body.blocks[block].succs.is_empty() && body[body.terminator(block)].op == Op::Return;
    let returning: Vec<Block> = body.blocks.keys().filter(returns).collect();
    if returning.len() < 2 {
        return;
    }
    let exit = body.add_block();
    let returns: Vec<Value> = returning.iter().map(|&block| body.blocks[block].insts.pop().unwrap()).collect();
    for &block in &returning {
        Cursor::new(body, block).jump(exit);
    }
    for index in 0..body[returns[0]].args.len() {
        let results: Vec<Value> = returns.iter().map(|&inst| body[inst].args[index]).collect();
        body[returns[0]].args[index] = edit::merge_values(body, exit, &results);
    }
    body.blocks[exit].insts.push(returns[0]);
}

/// Gives every loop header the predecessors `[preheader, latch]`. The preheader ends in a jump. Needs blocks in
/// reverse postorder, where only a cycle's edges lead backwards.
fn form_loops(body: &mut Body) {
    let original_count = body.blocks.len() as u32;
    for header in body.blocks.keys() {
        let is_latch = |pred: Block| pred.as_u32() < original_count && pred >= header;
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
            body.edit_phis(header, |args| args.swap(0, 1));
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
