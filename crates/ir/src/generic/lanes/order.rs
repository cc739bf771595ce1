//! The order in which a wave visits blocks.

use std::ops::Deref;
use std::sync::Arc;

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;

use crate::Block;
use crate::cfg::{Cfg, Dominators, Loop, Loops};
use crate::generic::{Body, Intrinsic, Op, Value};

/// A topological order in which every loop is contiguous, and so is what a block dominates within its loop. The
/// wave can therefore enter such a stretch only at its top, and a scalar value reaches every use that it dominates.
pub struct WaveOrder {
    pub order: Vec<Block>,
    pub position: SecondaryMap<Block, u32>,
    pub cfg: Arc<Cfg>,
    /// The block of each instruction; the entry for leaves.
    pub home: Vec<Block>,
    /// The blocks outside each loop that an edge from inside it reaches.
    pub exits: SecondaryMap<Loop, SmallVec<[Block; 4]>>,
}

impl Deref for WaveOrder {
    type Target = Cfg;

    fn deref(&self) -> &Cfg {
        &self.cfg
    }
}

impl WaveOrder {
    pub fn new(body: &mut Body) -> Self {
        let cfg = body.cfg();
        let mut order = gather_loops(dominator_preorder(body, &cfg.dominators), &cfg.loops);
        if let Some(index) = order.iter().position(|&block| is_bare_return(body, block)) {
            order[index..].rotate_left(1);
        }
        let (mut position, mut exits) = (SecondaryMap::new(), SecondaryMap::<Loop, SmallVec<_>>::new());
        position.resize(order.len());
        for (index, &block) in order.iter().enumerate() {
            position[block] = index as u32;
            if let [pred] = body.blocks[block].preds[..] {
                loops_left(&cfg.loops, pred, block).for_each(|left| exits[left].push(block));
            }
        }
        WaveOrder { order, position, cfg, home: body.homes(), exits }
    }

    #[inline]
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

#[inline]
pub fn is_kill(body: &Body, value: Value) -> bool {
    matches!(body[value].op, Op::Intrinsic(Intrinsic::Kill | Intrinsic::Demote))
}

#[inline]
pub fn ends_in_kill(body: &Body, block: Block) -> bool {
    matches!(body.blocks[block].insts[..], [.., last, _] if is_kill(body, last))
}

fn loops_left(loops: &Loops, from: Block, to: Block) -> impl Iterator<Item = Loop> {
    std::iter::successors(loops.of(from), |&inner| loops.all[inner].parent)
        .take_while(move |&around| !loops.contains(around, to))
}

/// A block that only returns per-lane copies made for it. It needs no scalar value,
/// so it may leave its dominator's stretch.
fn is_bare_return(body: &Body, block: Block) -> bool {
    let data = &body.blocks[block];
    let ([only], [pred]) = (&data.insts[..], &data.preds[..]) else { return false };
    body[*only].op == Op::Return
        && body.blocks[*pred].succs.len() == 1
        && !ends_in_kill(body, *pred)
        && body[*only].args.iter().all(|&arg| body[arg].op == Op::LoopResult)
}

fn dominator_preorder(body: &Body, dominators: &Dominators) -> Vec<Block> {
    // For each block, the first of the joins that it dominates directly, and the next of its own dominator's. They are in
    // postorder, so that the stack yields them in reverse postorder.
    let mut joins = vec![(None, None); body.blocks.len()];
    for &block in dominators.reverse_postorder().iter().filter(|&&block| body.blocks[block].preds.len() > 1) {
        let idom = dominators.idom(block).expect("the entry is no join");
        joins[block.index()].1 = joins[idom.index()].0.replace(block);
    }
    let (mut order, mut stack) = (Vec::with_capacity(body.blocks.len()), Vec::with_capacity(body.blocks.len()));
    stack.push(Block::ENTRY);
    while let Some(block) = stack.pop() {
        order.push(block);
        stack.extend(std::iter::successors(joins[block.index()].0, |join: &Block| joins[join.index()].1));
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
    // The next free place in each loop's stretch, and last outside of all. Until a loop's header comes, it is its size.
    let outside = loops.all.len();
    let stretch = |this: Option<Loop>| this.map_or(outside, Loop::index);
    let mut free = vec![0; outside + 1];
    preorder.iter().for_each(|&block| free[stretch(loops.of(block))] += 1);
    loops.all.iter().for_each(|(this, data)| free[stretch(data.parent)] += free[this.index()]);
    free[outside] = 0;
    let mut order = preorder.clone();
    for block in preorder {
        if let Some(headed) = loops.headed_by(block) {
            let (size, around) = (free[headed.index()], &mut free[stretch(loops.all[headed].parent)]);
            free[headed.index()] = std::mem::replace(around, *around + size);
        }
        let place = &mut free[stretch(loops.of(block))];
        order[std::mem::replace(place, *place + 1)] = block;
    }
    order
}
