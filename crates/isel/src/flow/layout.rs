//! The order in which a wave visits blocks.

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::cfg::{Dominators, Loop, Loops};
use rgc_ir::generic::{Body, Op, Value};

use super::split::ends_in_kill;

/// A topological order in which every loop is contiguous, and so is what a block dominates within its loop. The
/// wave can therefore enter such a stretch only at its top, and a scalar value reaches every use that it dominates.
pub struct Layout {
    pub order: Vec<Block>,
    pub position: SecondaryMap<Block, u32>,
    pub dominators: Dominators,
    pub loops: Loops,
    /// The block of each instruction; the entry for leaves.
    pub home: Vec<Block>,
    /// The blocks outside each loop that an edge from inside it reaches.
    pub exits: SecondaryMap<Loop, Vec<Block>>,
}

impl Layout {
    pub fn new(body: &Body) -> Self {
        let dominators = Dominators::new(body);
        let loops = Loops::new(body, &dominators);
        let mut order = gather_loops(dominator_preorder(body, &dominators), &loops);
        if let Some(index) = order.iter().position(|&block| is_bare_return(body, block)) {
            order[index..].rotate_left(1);
        }
        let mut position = SecondaryMap::with_capacity(order.len());

        let mut exits: SecondaryMap<Loop, Vec<Block>> = SecondaryMap::new();
        for (index, &block) in order.iter().enumerate() {
            position[block] = index as u32;

            if let [pred] = body.blocks[block].preds[..] {
                loops_left(&loops, pred, block).for_each(|left| exits[left].push(block));
            }
        }
        Layout { order, position, dominators, loops, home: homes(body), exits }
    }

    pub fn home(&self, value: Value) -> Block {
        self.home[value.index()]
    }

    /// The loops that hold `from` but not `to`, innermost first.
    pub fn loops_left(&self, from: Block, to: Block) -> impl Iterator<Item = Loop> {
        loops_left(&self.loops, from, to)
    }

    /// The two successors of a branch, in this order.
    pub fn ordered_succs(&self, body: &Body, block: Block) -> [Block; 2] {
        let succs = &body.blocks[block].succs;
        if self.position[succs[0]] < self.position[succs[1]] { [succs[0], succs[1]] } else { [succs[1], succs[0]] }
    }
}

pub fn homes(body: &Body) -> Vec<Block> {
    let mut homes = vec![Block::ENTRY; body.insts.len()];
    for (block, data) in &body.blocks {
        data.insts.iter().for_each(|value| homes[value.index()] = block);
    }
    homes
}

fn loops_left(loops: &Loops, from: Block, to: Block) -> impl Iterator<Item = Loop> {
    std::iter::successors(loops.of(from), |&inner| loops.all[inner].parent)
        .take_while(move |&around| !loops.contains(around, to))
}

/// A block that only returns values made for it by [`postpone_return`](super::split::postpone_return). It needs no
/// scalar value, so it may leave its dominator's stretch.
fn is_bare_return(body: &Body, block: Block) -> bool {
    let data = &body.blocks[block];
    let ([only], [pred]) = (&data.insts[..], &data.preds[..]) else { return false };
    body[*only].op == Op::Return
        && body.blocks[*pred].succs.len() == 1
        && !ends_in_kill(body, *pred)
        && body[*only].args.iter().all(|&arg| body[arg].op == Op::LoopResult)
}

fn dominator_preorder(body: &Body, dominators: &Dominators) -> Vec<Block> {
    // Each list is in postorder, so that the stack yields it in reverse postorder.
    let mut joins: SecondaryMap<Block, Vec<Block>> = SecondaryMap::new();
    for &block in dominators.reverse_postorder().iter().rev() {
        if let Some(idom) = dominators.idom(block).filter(|_| body.blocks[block].preds.len() > 1) {
            joins[idom].push(block);
        }
    }
    let mut order = Vec::with_capacity(body.blocks.len());
    let mut stack = vec![Block::ENTRY];
    while let Some(block) = stack.pop() {
        order.push(block);
        stack.extend(&joins[block]);
        match body.blocks[block].succs[..] {
            // An empty arm goes second, where its mask is a dead write if it stays empty.
            [taken, other] if only_jumps(body, taken) => stack.extend([taken, other]),
            [taken, other] => stack.extend([other, taken]),
            [next] if body.blocks[next].preds.len() == 1 => stack.push(next),
            _ => {}
        }
    }
    order
}

pub fn only_jumps(body: &Body, block: Block) -> bool {
    matches!(body.blocks[block].insts[..], [only] if body[only].op == Op::Jump)
}

/// Moves each loop's blocks up behind its header, and otherwise keeps the order.
fn gather_loops(preorder: Vec<Block>, loops: &Loops) -> Vec<Block> {
    if loops.all.is_empty() {
        return preorder;
    }
    let outside = loops.all.len();
    let mut members = vec![Vec::new(); outside + 1];
    for &block in &preorder {
        let owner = loops.headed_by(block).map_or(loops.of(block), |headed| loops.all[headed].parent);
        members[owner.map_or(outside, Loop::index)].push(block);
    }
    let mut order = Vec::with_capacity(preorder.len());
    let mut stack: Vec<Block> = members[outside].iter().rev().copied().collect();
    while let Some(block) = stack.pop() {
        order.push(block);
        if let Some(headed) = loops.headed_by(block) {
            stack.extend(members[headed.index()].iter().rev());
        }
    }
    order
}
