//! How each block comes by its `exec` mask.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::generic::Body;
use rgc_ir::generic::lanes::{Divergence, WaveOrder, ends_in_kill};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gate {
    /// All active lanes come here, and no others.
    #[default]
    Open,
    /// The first successor of a divergent branch: narrows `exec` by the condition.
    Then,
    /// The second: the lanes that the branch had, narrowed the other way.
    Else,
    /// Follows a kill: drops the lanes that are gone.
    Survivors,
    /// Has exactly the lanes that this earlier block had.
    Restore(Block),
    /// Has the lanes that its predecessors have added to a mask.
    Gather,
}

pub fn choose(body: &Body, layout: &WaveOrder, divergence: &Divergence) -> SecondaryMap<Block, Gate> {
    let mut gates = SecondaryMap::new();
    gates.resize(layout.order.len());
    let mut reach = FarthestEdge::default();
    for (position, &block) in layout.order.iter().enumerate() {
        let pred = match body.blocks[block].preds[..] {
            [pred] if layout.loops.of(pred) == layout.loops.of(block) => Some(pred),
            _ => None,
        };
        let after_divergence = pred.is_some_and(|pred| divergence.branches_divergently(body, layout, pred));
        gates[block] = match (divergence.routes[block].gathers, after_divergence) {
            (false, true) => Gate::Then,
            (true, true) => Gate::Else,
            (false, false) if pred.is_some_and(|pred| ends_in_kill(body, pred)) => Gate::Survivors,
            (false, false) => Gate::Open,
            (true, false) => {
                let top = dominator_in_same_loop(body, layout, block);
                let all_arrive = reach.since(layout.position[top]) <= position as u32
                    && layout.dominators.dominates(top, layout.order[position - 1]);
                if all_arrive { Gate::Restore(top) } else { Gate::Gather }
            }
        };
        let farthest = body.blocks[block].succs.iter().map(|&succ| layout.position[succ]).max();
        reach.push(position as u32, farthest.filter(|_| !ends_in_kill(body, block)).unwrap_or(u32::MAX));
    }
    gates
}

/// With more, the masks would be spilled, and each join would have a phi for every one of them.
const MOST_WAITING_MASKS: i32 = 32;

/// Whether lanes wait for so many blocks at once that each lane had better note which it waits for.
pub fn needs_tickets(body: &Body, layout: &WaveOrder, gates: &SecondaryMap<Block, Gate>) -> bool {
    let gathering = || layout.order.iter().filter(|&&block| gates[block] == Gate::Gather);
    if gathering().count() <= MOST_WAITING_MASKS as usize {
        return false;
    }
    let mut changes = vec![0; layout.order.len()];
    for &block in gathering() {
        let top =
            |&pred: &Block| layout.loops_left(pred, block).last().map_or(pred, |left| layout.loops.all[left].header);
        let first = body.blocks[block].preds.iter().map(|pred| layout.position[top(pred)]).min();
        changes[first.unwrap_or(0) as usize] += 1;
        changes[layout.position[block] as usize] -= 1;
    }
    let mut waiting = 0;
    changes.iter().any(|change| {
        waiting += change;
        waiting > MOST_WAITING_MASKS
    })
}

fn dominator_in_same_loop(body: &Body, layout: &WaveOrder, block: Block) -> Block {
    let idom = layout.dominators.idom(block).expect("the entry gathers no lanes");
    let outermost = layout.loops_left(idom, block).last();
    outermost.map_or(idom, |left| body.blocks[layout.loops.all[left].header].preds[0])
}

/// The farthest position that an edge from any suffix of the blocks so far reaches.
#[derive(Default)]
struct FarthestEdge {
    /// Sources ascending, targets descending.
    edges: Vec<(u32, u32)>,
}

impl FarthestEdge {
    fn push(&mut self, source: u32, target: u32) {
        while self.edges.pop_if(|last| last.1 <= target).is_some() {}
        self.edges.push((source, target));
    }

    fn since(&self, start: u32) -> u32 {
        self.edges[self.edges.partition_point(|&(source, _)| source < start)].1
    }
}
