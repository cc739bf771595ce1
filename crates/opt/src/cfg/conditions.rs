//! Finds the branches on boolean phis that are constant along all edges that can be taken.
//!
//! Folding one branch at a time would go over the graph again for each link of a chain of them.

use cranelift_entity::EntitySet;
use rgc_ir::Block;
use rgc_ir::generic::{Body, Op, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// A bit for each of false and true that a boolean may be.
type Outcomes = u8;

#[derive(Clone, Copy)]
enum Event {
    /// The edge can be taken.
    Edge(Block, Block),
    /// The phi may be what the value is.
    Flow(Value, Value),
    /// The block can be reached.
    Leave(Block),
}

pub fn propagate_conditions(body: &mut Body) {
    let mut flows: FxHashMap<(Block, Block), Vec<Event>> = FxHashMap::default();
    for (block, data) in &body.blocks {
        for &phi in body.phis(block).iter().filter(|&&phi| body[phi].bits == 1) {
            for (&pred, &arg) in data.preds.iter().zip(&body[phi].args) {
                flows.entry((pred, block)).or_default().push(Event::Flow(phi, arg));
            }
        }
    }
    let mut phis: FxHashMap<Value, Outcomes> = FxHashMap::default();
    // What must happen again when a phi gains an outcome, which it does at most twice.
    let mut watchers: FxHashMap<Value, Vec<Event>> = FxHashMap::default();
    let (mut taken, mut reached) = (FxHashSet::default(), EntitySet::new());
    let mut events = vec![Event::Leave(Block::ENTRY)];
    while let Some(event) = events.pop() {
        let mut watch = |value: Value| match body[value].op {
            Op::Const(constant) => 1 << (constant & 1),
            Op::Phi => {
                watchers.entry(value).or_default().push(event);
                phis.get(&value).copied().unwrap_or(0)
            }
            _ => 0b11,
        };
        match event {
            Event::Edge(from, to) if taken.insert((from, to)) => {
                events.extend(reached.insert(to).then_some(Event::Leave(to)));
                events.extend(flows.remove(&(from, to)).into_iter().flatten());
            }
            Event::Edge(..) => {}
            Event::Flow(phi, arg) => {
                let (added, known) = (watch(arg), phis.entry(phi).or_insert(0));
                if added & !*known != 0 {
                    *known |= added;
                    events.extend(watchers.remove(&phi).into_iter().flatten());
                }
            }
            Event::Leave(block) => {
                let succs = &body.blocks[block].succs;
                let outcomes = if succs.len() == 2 { watch(body[body.terminator(block)].args[0]) } else { 0b10 };
                let possible = succs.iter().zip([0b10, 0b01]).filter(|&(_, outcome)| outcomes & outcome != 0);
                events.extend(possible.map(|(&succ, _)| Event::Edge(block, succ)));
            }
        }
    }
    for block in reached.iter().filter(|&block| body.blocks[block].succs.len() == 2).collect::<Vec<_>>() {
        let branch = body.terminator(block);
        if let Some(&only @ (0b01 | 0b10)) = phis.get(&body[branch].args[0]) {
            body[branch].args[0] = body.constant(u64::from(only >> 1), 1);
        }
    }
}
