//! Orders the blocks, and turns their exits into branch instructions.

use cranelift_entity::EntitySet;
use rgc_ir::Block;
use rgc_isa::Opcode::{self, *};

use crate::graph::{CodeBlock, CodeGraph, Exit};
use crate::node::Purpose;

pub fn place_branches(graph: &mut CodeGraph) {
    if graph.order.len() > 1 {
        end_in_one_epilog(graph);
        rotate_latches(graph);
    }
    for position in 0..graph.order.len() {
        let (block, next) = (graph.order[position], graph.order.get(position + 1).copied());
        let destination = match graph.blocks[block].exit {
            Exit::End => continue,
            Exit::Jump(destination) => destination,
            Exit::Branch { condition, taken, other } => {
                // Where neither side follows, the conditional branch is better spent on the earlier one: a loop.
                let inverts = Some(taken) == next || (Some(other) != next && other < taken);
                let (condition, taken, other) = match opposite(condition) {
                    Some(inverse) if inverts => (inverse, other, taken),
                    _ => (condition, taken, other),
                };
                graph.blocks[block].exit = Exit::Branch { condition, taken, other };
                push_branch(graph, block, condition, taken);
                other
            }
        };
        if Some(destination) != next {
            push_branch(graph, block, S_BRANCH, destination);
        }
    }
    graph.header.instructions = graph.all_nodes().filter(|node| node.has_encoding()).count() as u32;
}

fn push_branch(graph: &mut CodeGraph, block: Block, opcode: Opcode, destination: Block) {
    let id = graph.add_branch(opcode, destination);
    graph.blocks[block].nodes.push(id);
}

pub fn opposite(condition: Opcode) -> Option<Opcode> {
    Some(match condition {
        S_CBRANCH_SCC0 => S_CBRANCH_SCC1,
        S_CBRANCH_SCC1 => S_CBRANCH_SCC0,
        S_CBRANCH_VCCZ => S_CBRANCH_VCCNZ,
        S_CBRANCH_VCCNZ => S_CBRANCH_VCCZ,
        S_CBRANCH_EXECZ => S_CBRANCH_EXECNZ,
        S_CBRANCH_EXECNZ => S_CBRANCH_EXECZ,
        _ => return None,
    })
}

/// The driver appends the epilog to the code, so a shader that returns must do so at its very end.
fn end_in_one_epilog(graph: &mut CodeGraph) {
    let returns = |graph: &CodeGraph, block| {
        graph.nodes_in(block).next_back().is_some_and(|last| last.purpose == Purpose::Epilog)
    };
    let Some(first) = graph.order.iter().position(|&block| returns(graph, block)) else { return };
    if first + 1 == graph.order.len() {
        return;
    }
    let end = graph.blocks.push(CodeBlock::default());
    for position in first..graph.order.len() {
        let block = graph.order[position];
        if returns(graph, block) {
            graph.blocks[end].nodes = graph.blocks[block].nodes.pop().into_iter().collect();
            graph.blocks[block].exit = Exit::Jump(end);
        }
    }
    // One that returned from the middle of the code now jumps, unless it can fall through from the end.
    let block = graph.order[first];
    let is_fallen_into = first == 0 || graph.blocks[graph.order[first - 1]].exit.successors().any(|next| next == block);
    if !is_fallen_into {
        graph.order[first..].rotate_left(1);
    }
    graph.order.push(end);
}

/// Moves a latch that only the loop's exit test reaches to before the header. An iteration then takes one branch.
fn rotate_latches(graph: &mut CodeGraph) {
    if graph.number_blocks() == graph.order.len() {
        return;
    }
    let position_of = |block: Block| graph.blocks[block].position;
    let mut latch_of = vec![None; graph.order.len()];
    let mut moved = EntitySet::with_capacity(graph.blocks.len());
    for window in graph.order.windows(3) {
        let [test, latch, after] = [window[0], window[1], window[2]];
        let (Exit::Jump(header), Exit::Branch { taken, other, .. }) =
            (graph.blocks[latch].exit, graph.blocks[test].exit)
        else {
            continue;
        };
        let leaves_here = [taken, other] == [latch, after] || [other, taken] == [latch, after];
        if leaves_here
            && (1..=position_of(test)).contains(&position_of(header))
            && latch_of[position_of(header)].is_none()
        {
            latch_of[position_of(header)] = Some(latch);
            moved.insert(latch);
        }
    }
    let in_place = |block: Block| (!moved.contains(block)).then_some(block);
    graph.order =
        graph.order.iter().zip(latch_of).flat_map(|(&block, latch)| [latch, in_place(block)]).flatten().collect();
}
