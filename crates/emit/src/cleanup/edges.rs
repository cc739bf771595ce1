//! Empties the small blocks that hold the copies of an edge, so that the branches into and out of them can go.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_isa::Opcode::*;
use rgc_isa::Operand;

use crate::graph::{CodeGraph, Exit, Predecessors};
use crate::node::{Node, NodeId};
use crate::registers::{EXEC, Scalars, VCC};

const MAX_HOISTED: usize = 3;

/// Moves an instruction that ends every path into a block to that block's start.
pub fn merge_tails(graph: &mut CodeGraph, predecessors: &Predecessors) {
    let mut merged = Vec::new();
    for position in 0..graph.order.len() {
        let (join, paths) = (graph.order[position], &predecessors[graph.order[position]]);
        if paths.len() < 2 || paths.iter().any(|&path| graph.blocks[path].exit != Exit::Jump(join) || path >= join) {
            continue;
        }
        while let Some(common) = common_tail(graph, paths, predecessors).filter(|_| merged.len() < MAX_HOISTED) {
            merged.push(common);
            paths.iter().for_each(|&path| _ = graph.blocks[path].nodes.pop());
        }
        merged.drain(..).for_each(|id| graph.blocks[join].nodes.insert(0, id));
    }
}

fn common_tail(graph: &CodeGraph, paths: &[Block], predecessors: &Predecessors) -> Option<NodeId> {
    let last = |path: Block| graph.blocks[path].nodes.last().copied();
    let clears_mask = |path: Block, node: &Node| {
        let is_zero = matches!(node.opcode(), S_MOV_B32 | S_MOV_B64) && node.inst.srcs[0] == Operand::Const(0);
        is_zero && has_no_lanes(graph, path, predecessors)
    };
    let model = paths.iter().find(|&&path| last(path).is_some_and(|id| !clears_mask(path, &graph.nodes[id])));
    let id = last(*model.unwrap_or(&paths[0]))?;
    let model = &graph.nodes[id];
    let matches = |&path: &Block| {
        last(path).map(|id| &graph.nodes[id]).is_some_and(|node| {
            let stands_in = node.inst.defs == model.inst.defs && copies_exec(graph, model) && clears_mask(path, node);
            node.is_pure() && (node.inst == model.inst || stands_in)
        })
    };
    (model.class == rgc_isa::Class::Salu && paths.iter().all(matches)).then_some(id)
}

fn copies_exec(graph: &CodeGraph, node: &Node) -> bool {
    matches!(node.opcode(), S_MOV_B32 | S_MOV_B64) && node.inst.srcs[0] == Operand::exec(&graph.target)
}

/// Whether `exec` is zero throughout a small block.
fn has_no_lanes(graph: &CodeGraph, block: Block, predecessors: &Predecessors) -> bool {
    let is_skipped_to = |&before: &Block| match graph.blocks[before].exit {
        Exit::Branch { condition: S_CBRANCH_EXECZ, taken, .. } => taken == block,
        Exit::Branch { condition: S_CBRANCH_EXECNZ, other, .. } => other == block,
        _ => false,
    };
    graph.blocks[block].nodes.len() <= MAX_HOISTED
        && !predecessors[block].is_empty()
        && predecessors[block].iter().all(is_skipped_to)
        && graph.nodes_in(block).all(|node| node.writes.scalars & EXEC == 0)
}

/// Moves the scalar copies of one side of a branch before it, where the other side does not mind.
pub fn hoist_copies(graph: &mut CodeGraph, predecessors: &Predecessors, live_in: &SecondaryMap<Block, Scalars>) {
    for position in 0..graph.order.len() {
        let block = graph.order[position];
        let Exit::Branch { taken, other, .. } = graph.blocks[block].exit else { continue };
        let can_hoist = |&(edge, opposite): &(Block, Block)| {
            let is_harmless = |node: &Node| {
                let is_copy = matches!(node.opcode(), S_MOV_B32 | S_MOV_B64) && node.is_pure();
                is_copy && node.writes.scalars & (live_in[opposite] | EXEC | VCC) == 0
            };
            // Otherwise the copies of a loop's exit would run in every iteration.
            let stays_in_loop = |next: Block| graph.blocks[next].position <= position;
            let leaves_loop = stays_in_loop(opposite) || graph.blocks[opposite].exit.successors().any(stays_in_loop);
            matches!(graph.blocks[edge].exit, Exit::Jump(_))
                && (1..=MAX_HOISTED).contains(&graph.blocks[edge].nodes.len())
                && predecessors[edge].len() == 1
                && !leaves_loop
                && graph.nodes_in(edge).all(is_harmless)
        };
        if let Some((edge, _)) = [(taken, other), (other, taken)].into_iter().find(can_hoist) {
            let copies = std::mem::take(&mut graph.blocks[edge].nodes);
            graph.blocks[block].nodes.extend(copies);
        }
    }
}
