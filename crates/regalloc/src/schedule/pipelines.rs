//! Orders a region as its `scheduling_group` or `scheduling_strategy` hints ask.

use rgc_ir::machine::{Function, InstKinds, Op};

use super::graph::{DependenceGraph, Region, SchedNodeId, hint_operand, kinds_of};
use super::tracker::Tracker;

/// A group looks through this many nodes of its kinds for one that needs no other first.
const LOOKAHEAD: usize = 64;

/// So many instructions of these kinds, from among the nodes before `end`.
#[derive(Clone, Copy)]
pub struct Group {
    kinds: InstKinds,
    size: u32,
    end: SchedNodeId,
}

/// The groups in the order in which they are to issue. Pipelines share no instruction and are free of each other, so
/// source order suits them all. A strategy counts only in a region without groups.
pub fn groups(func: &Function, graph: &DependenceGraph, region: &Region) -> Vec<Group> {
    let (mut groups, mut strategy) = (Vec::new(), None);
    for id in region.nodes.clone() {
        let inst = &func.blocks[region.block].insts[graph.node(id).insts.start as usize];
        let operand = |number| hint_operand(func, inst, number);
        match inst.op {
            Op::SchedulingGroup => {
                groups.push(Group { kinds: InstKinds::from_bits_truncate(operand(0)), size: operand(1), end: id })
            }
            Op::SchedulingStrategy => strategy = Some(operand(0)),
            _ => {}
        }
    }
    let group = |kinds, size| Group { kinds, size, end: region.nodes.end };
    let pattern = match strategy {
        _ if !groups.is_empty() => return groups,
        Some(0) => [group(InstKinds::LDS, 2), group(InstKinds::MATRIX, 1)],
        Some(3) => [group(InstKinds::TRANSCENDENTAL, 1), group(InstKinds::MATRIX, 1)],
        // 1 and 2 ask for memory accesses and exponentials in the shadows of products, as latency hiding puts them.
        _ => return groups,
    };
    pattern.repeat(region.products as usize)
}

/// The nodes that have the same kinds, in source order.
struct Candidates {
    kinds: InstKinds,
    /// The first is last.
    nodes: Vec<SchedNodeId>,
}

/// Calls `issue` for the members of each group in turn. It must issue the node, after all that the node needs.
pub fn follow(
    func: &Function,
    tracker: &mut Tracker,
    region: &Region,
    groups: &[Group],
    mut issue: impl FnMut(&mut Tracker, SchedNodeId),
) {
    let mut all: Vec<Candidates> = Vec::new();
    for id in region.nodes.clone().rev() {
        let kinds = kinds_of(&func.blocks[region.block].insts[tracker.graph.node(id).insts.start as usize]);
        match all.iter_mut().find(|known| known.kinds == kinds) {
            Some(known) => known.nodes.push(id),
            None => all.push(Candidates { kinds, nodes: vec![id] }),
        }
    }
    for group in groups {
        for _ in 0..group.size {
            let suitable = all.iter_mut().filter(|candidates| candidates.kinds.intersects(group.kinds));
            let Some((_, node)) = suitable.filter_map(|it| it.next(tracker, group.end)).min() else { break };
            issue(tracker, node);
        }
    }
}

impl Candidates {
    /// The first that is ready, or else the first. With it comes whether it has to wait.
    fn next(&mut self, tracker: &Tracker, end: SchedNodeId) -> Option<(bool, SchedNodeId)> {
        while self.nodes.pop_if(|node| tracker.is_issued(*node)).is_some() {}
        let near = self.nodes.iter().rev().take(LOOKAHEAD).filter(|&&node| node < end && !tracker.is_issued(node));
        near.map(|&node| (!tracker.is_ready(node), node)).min()
    }
}
