//! Lets branches reach beyond 16 bits, by hopping over islands of `s_branch`. That takes no register, and leaves `scc`.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_isa::{Feature, Opcode};
use rustc_hash::FxHashMap;

use crate::graph::{CodeBlock, CodeGraph};
use crate::node::{NodeId, Purpose};
use crate::waits::wait_on_one;

/// A branch reaches 128 KiB: across two segments and the islands at their ends.
const SEGMENT_BYTES: usize = 32 << 10;

/// Only the order of the blocks and their nodes stay valid.
pub fn add_islands(graph: &mut CodeGraph, sizes: &[u8]) {
    let segments = split_into_segments(graph, sizes);
    let mut segment_of = SecondaryMap::new();
    for (segment, blocks) in segments.iter().enumerate() {
        blocks.iter().for_each(|&block| segment_of[block] = segment);
    }
    // Island `i` lies after segment `i`, and has one hop for each destination.
    let mut islands: Vec<Vec<Block>> = vec![Vec::new(); segments.len()];
    let mut hops: FxHashMap<(usize, Block), Block> = FxHashMap::default();
    for (segment, blocks) in segments.iter().enumerate() {
        let branches: Vec<NodeId> =
            blocks.iter().flat_map(|&block| graph.blocks[block].nodes.iter().copied()).collect();
        for mut branch in branches {
            let Purpose::Branch(destination) = graph.nodes[branch].purpose else { continue };
            let goal = segment_of[destination];
            let is_forward = goal > segment;
            let steps = (2..=goal.abs_diff(segment)).step_by(2);
            for island in steps.map(|step| if is_forward { segment + step - 1 } else { segment - step }) {
                if let Some(&hop) = hops.get(&(island, destination)) {
                    graph.nodes[branch].purpose = Purpose::Branch(hop);
                    break;
                }
                let (hop, onward) = jump_to(graph, destination);
                hops.insert((island, destination), hop);
                islands[island].push(hop);
                graph.nodes[branch].purpose = Purpose::Branch(hop);
                branch = onward;
            }
        }
    }
    graph.order.clear();
    for (index, island) in islands.into_iter().enumerate() {
        graph.order.extend(&segments[index]);
        if !island.is_empty() {
            let (over, _) = jump_to(graph, segments[index + 1][0]);
            if graph.target.has(Feature::LdsBranchVmemWarHazard) {
                let wait = graph.add(wait_on_one(Opcode::S_WAITCNT_VSCNT, 0));
                graph.blocks[segments[index + 1][0]].nodes.insert(0, wait);
            }
            graph.order.push(over);
            graph.order.extend(island);
        }
    }
}

fn jump_to(graph: &mut CodeGraph, destination: Block) -> (Block, NodeId) {
    let branch = graph.add_branch(Opcode::S_BRANCH, destination);
    (graph.blocks.push(CodeBlock { nodes: vec![branch], ..CodeBlock::default() }), branch)
}

/// Cuts the code into runs of blocks of about `SEGMENT_BYTES`, but never inside a clause.
fn split_into_segments(graph: &mut CodeGraph, sizes: &[u8]) -> Vec<Vec<Block>> {
    let mut sizes = sizes.iter();
    let mut segments = Vec::new();
    let (mut current, mut bytes, mut clause) = (Vec::new(), 0, 0u16);
    for mut block in std::mem::take(&mut graph.order) {
        current.push(block);
        for (id, &size) in std::mem::take(&mut graph.blocks[block].nodes).into_iter().zip(&mut sizes) {
            if bytes >= SEGMENT_BYTES && clause == 0 {
                block = graph.blocks.push(CodeBlock::default());
                segments.push(std::mem::replace(&mut current, vec![block]));
                bytes = 0;
            }
            bytes += usize::from(size);
            graph.blocks[block].nodes.push(id);
            let inst = &graph.nodes[id].inst;
            clause =
                if inst.opcode == Opcode::S_CLAUSE { (inst.mods.simm16 & 63) + 1 } else { clause.saturating_sub(1) };
        }
    }
    segments.push(current);
    segments
}
