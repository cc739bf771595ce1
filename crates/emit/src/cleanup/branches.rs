//! Simplifies the graph.

use cranelift_entity::{EntitySet, SecondaryMap};
use rgc_ir::Block;
use rgc_isa::{Class, Effects, Opcode};

use crate::graph::{CodeGraph, Exit};
use crate::node::Node;
use crate::registers::{EXEC, SGPRS};

/// A region that costs no more than this many ALU instructions is cheaper to run with no lanes than to branch over.
const MAX_SKIP_COST: usize = 12;
const ACCESS_COST: usize = 5;

/// Jumps past empty blocks, and joins blocks that always run one after the other. Says whether anything changed.
pub fn remove_detours(graph: &mut CodeGraph) -> bool {
    let before = graph.order.len();
    if before > 1 {
        bypass_empty_blocks(graph);
        join_chains(graph);
    }
    graph.order.len() < before
}

fn bypass_empty_blocks(graph: &mut CodeGraph) {
    // Going backward, a forward jump finds its destination resolved. A chain through a back edge takes another step.
    let mut bypass: SecondaryMap<Block, Option<Block>> = SecondaryMap::new();
    bypass.resize(graph.blocks.len());
    for pass in 0..2 {
        for &block in graph.order.iter().rev() {
            let resolve = |next: Block| bypass[next].unwrap_or(next);
            let data = &mut graph.blocks[block];
            data.exit = match data.exit {
                Exit::End => Exit::End,
                Exit::Jump(next) => Exit::Jump(resolve(next)),
                Exit::Branch { taken, other, .. } if resolve(taken) == resolve(other) => Exit::Jump(resolve(taken)),
                Exit::Branch { condition, taken, other } => {
                    Exit::Branch { condition, taken: resolve(taken), other: resolve(other) }
                }
            };
            if let (Exit::Jump(next), true, 0) = (data.exit, data.nodes.is_empty(), pass) {
                bypass[block] = Some(next);
            }
        }
    }
}

/// Also drops the blocks that are unreachable.
fn join_chains(graph: &mut CodeGraph) {
    let entry = graph.order[0];
    let mut edges_into: SecondaryMap<Block, u32> = SecondaryMap::new();
    edges_into.resize(graph.blocks.len());
    edges_into[entry] = 1;
    let mut stack = vec![entry];
    while let Some(block) = stack.pop() {
        for next in graph.blocks[block].exit.successors() {
            edges_into[next] += 1;
            stack.extend((edges_into[next] == 1).then_some(next));
        }
    }
    let mut absorbed = EntitySet::with_capacity(graph.blocks.len());
    for &block in graph.order.iter().filter(|&&block| edges_into[block] > 0) {
        while let (false, Exit::Jump(next)) = (absorbed.contains(block), graph.blocks[block].exit) {
            if edges_into[next] > 1 {
                break;
            }
            let mut tail = std::mem::take(&mut graph.blocks[next]);
            graph.blocks[block].nodes.append(&mut tail.nodes);
            graph.blocks[block].exit = tail.exit;
            absorbed.insert(next);
        }
    }
    graph.order.retain(|&block| edges_into[block] > 0 && !absorbed.contains(block));
}

/// Drops branches that only spare a few instructions from running with no lanes. Says whether there were any.
pub fn remove_short_skips(graph: &mut CodeGraph) -> bool {
    let mut changed = false;
    // Backward, so that inner regions are straight by the time that outer ones are judged.
    for &block in graph.order.iter().rev() {
        let (skip, region) = match graph.blocks[block].exit {
            Exit::Branch { condition: Opcode::S_CBRANCH_EXECZ, taken, other } => (taken, other),
            Exit::Branch { condition: Opcode::S_CBRANCH_EXECNZ, taken, other } => (other, taken),
            _ => continue,
        };
        if is_cheap_path(graph, region, skip) {
            graph.blocks[block].exit = Exit::Jump(region);
            changed = true;
        }
    }
    changed
}

fn is_cheap_path(graph: &CodeGraph, mut block: Block, end: Block) -> bool {
    let (mut cost, mut has_loaded) = (0, false);
    for _ in 0..=MAX_SKIP_COST {
        if block == end {
            return true;
        }
        for node in graph.nodes_in(block) {
            // What reads a load would wait for it, and for all loads before it.
            let may_wait = std::mem::replace(&mut has_loaded, node.has(Effects::MAY_LOAD)) && !has_loaded;
            match cost_without_lanes(node) {
                Some(more) if cost + more <= MAX_SKIP_COST && !may_wait => cost += more,
                _ => return false,
            }
        }
        let Exit::Jump(next) = graph.blocks[block].exit else { return false };
        block = next;
    }
    false
}

/// `None` for what must not run when no lane is active.
fn cost_without_lanes(node: &Node) -> Option<usize> {
    let reads_one_lane = node.has(Effects::CROSS_LANE) && node.writes.scalars & SGPRS != 0;
    let may_wake_lanes =
        node.writes.scalars & EXEC != 0 && node.inst.srcs.iter().any(|source| source.constant().is_some());
    let is_store = node.has(Effects::MAY_STORE) && node.writes.vectors.is_empty();
    let is_load = node.has(Effects::MAY_LOAD) && !node.has(Effects::MAY_STORE) && !node.writes.vectors.is_empty();
    let is_plain_access = (is_store || is_load) && node.is_plain() && !node.has(Effects::SIDE_EFFECTS);
    match node.class {
        _ if reads_one_lane || may_wake_lanes || node.opcode() == Opcode::V_WRITELANE_B32 => None,
        Class::Salu | Class::Valu | Class::Dot | Class::Transcendental if node.is_pure() => Some(1),
        Class::Ds | Class::Global | Class::Buffer if is_plain_access => Some(ACCESS_COST),
        _ => None,
    }
}
