//! Replaces small branches by selects and logic, and joins blocks that follow one another.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{Body, Inst, Op, Value};
use smallvec::SmallVec;

use super::edit::retain_preds;
use super::prune::prune;
use crate::mobility::{can_speculate, speculate};

/// What may run needlessly in place of a branch. One that lanes take apart costs changes of `exec`, and often runs
/// both sides anyway.
const DIVERGENT_BUDGET: u32 = 12;
const UNIFORM_BUDGET: u32 = 3;
const MAX_ARM_BLOCKS: usize = 6;
const MAX_JOIN_PREDS: usize = 16;

/// The blocks that only one side of a branch runs through, as far as they are cheap and safe to run always.
struct Arm {
    blocks: SmallVec<[Block; 4]>,
    cost: u32,
    /// The edge by which the arm ends.
    last: Block,
    end: Block,
}

fn cost(body: &Body, inst: &Inst) -> u32 {
    use Op::*;
    let width = inst.args.iter().map(|&arg| body[arg].bits).fold(inst.bits, u32::max).div_ceil(32);
    match inst.op {
        Extract(_) | Concat | FNeg | FAbs | Freeze | ZExt => 0,
        Add | Sub | And | Or | Xor | Shl | LShr | AShr | PtrAdd | SExt | Select | ICmp(_) => width,
        UDiv | SDiv | URem | SRem | FDiv | FRem | Sqrt | Math(_) => 20,
        Mul | UMulHigh | SMulHigh | Machine(..) => 2 * width * width,
        _ => width * width,
    }
}

/// The cost of running the block always, or `None` if that is unsafe or over the budget.
fn speculation_cost(body: &Body, block: Block, budget: u32) -> Option<u32> {
    let data = &body.blocks[block];
    let (_, insts) = data.insts.split_last().filter(|_| data.preds.len() == 1 && data.insts.len() <= 64)?;
    insts.iter().try_fold(0, |total, &value| {
        can_speculate(body[value].op).then(|| total + cost(body, &body[value])).filter(|&total| total <= budget)
    })
}

impl Arm {
    fn follow(body: &Body, from: Block, side: usize, budget: u32) -> Arm {
        let mut arm = Arm { blocks: SmallVec::new(), cost: 0, last: from, end: body.blocks[from].succs[side] };
        while let [next] = body.blocks[arm.end].succs[..]
            && arm.blocks.len() < MAX_ARM_BLOCKS
            && let Some(cost) = speculation_cost(body, arm.end, budget - arm.cost)
        {
            arm.blocks.push(arm.end);
            (arm.cost, arm.last, arm.end) = (arm.cost + cost, arm.end, next);
        }
        arm
    }

    fn edge(&self, body: &Body) -> usize {
        body.blocks[self.end].preds.iter().position(|&pred| pred == self.last).expect("the arm leads to its end")
    }
}

/// Returns whether anything changed. Needs blocks in reverse postorder, and leaves them so.
pub fn flatten(body: &mut Body, variations: &mut Variations) -> bool {
    let mut changed = false;
    for block in body.blocks.keys().rev() {
        let mut flattener = Flattener { body, variations, block };
        while flattener.body.blocks[block].succs.len() == 2 && flattener.step() {
            changed = true;
        }
    }
    if changed {
        prune(body);
        join_blocks(body);
    }
    changed
}

struct Flattener<'a> {
    body: &'a mut Body,
    variations: &'a mut Variations,
    block: Block,
}

impl Flattener<'_> {
    fn step(&mut self) -> bool {
        let is_divergent = self.variations.branches_divergently(self.body, self.block);
        let budget = if is_divergent { DIVERGENT_BUDGET } else { UNIFORM_BUDGET };
        let arms = [0, 1].map(|side| Arm::follow(self.body, self.block, side, budget));
        if arms[0].end == arms[1].end {
            let converts = self.join_cost(&arms[0], &arms[1]).is_some_and(|cost| cost <= budget);
            if converts {
                self.convert_diamond(&arms);
            }
            return converts;
        }
        (0..2).any(|side| self.fold_second_test(side, &arms[side], &arms[1 - side], budget))
    }

    /// The cost of running two arms with one end, and of choosing between what they bring there.
    fn join_cost(&self, first: &Arm, second: &Arm) -> Option<u32> {
        if first.last == second.last || self.body.blocks[first.end].preds.len() > MAX_JOIN_PREDS {
            return None;
        }
        let edges = [first.edge(self.body), second.edge(self.body)];
        let phis = self.body.phis(first.end).iter().map(|&phi| &self.body[phi]);
        let differing = phis.filter(|phi| {
            let [a, b] = edges.map(|edge| phi.args[edge]);
            a != b && self.body[a].op != Op::Undef && self.body[b].op != Op::Undef
        });
        Some(first.cost + second.cost + differing.map(|phi| phi.bits.div_ceil(32)).sum::<u32>())
    }

    /// Moves the instructions of these blocks to the end of the branching one, and cuts them off.
    fn absorb(&mut self, blocks: &[Block]) {
        for &block in blocks {
            let data = &mut self.body.blocks[block];
            data.succs.clear();
            let mut insts = std::mem::take(&mut data.insts);
            insts.pop();
            insts.iter().for_each(|&value| speculate(&mut self.body[value]));
            self.body.blocks[self.block].insts.append(&mut insts);
            self.body.append(block, Inst::new(Op::Unreachable, 0, &[]));
        }
    }

    fn emit(&mut self, op: Op, bits: u32, args: &[Value]) -> Value {
        let value = self.body.append(self.block, Inst::new(op, bits, args));
        self.variations.set(value, self.variations.of_all(args));
        value
    }

    /// Makes the two arms' edges one, from the branching block.
    fn join_edges(&mut self, condition: Value, if_true: &Arm, if_false: &Arm) {
        let (join, edges) = (if_true.end, [if_true.edge(self.body), if_false.edge(self.body)]);
        let mut chosen = Vec::new();
        for index in 0..self.body.phis(join).len() {
            let phi = &self.body[self.body.blocks[join].insts[index]];
            let [a, b] = edges.map(|edge| phi.args[edge]);
            chosen.push(match (self.body[a].op, self.body[b].op) {
                (Op::Undef, _) => b,
                (_, Op::Undef) => a,
                _ if a == b => a,
                _ => self.emit(Op::Select, phi.bits, &[condition, a, b]),
            });
        }
        let mut chosen = chosen.into_iter();
        self.body.edit_phis(join, |args| args[edges[0]] = chosen.next().unwrap());
        self.body.blocks[join].preds[edges[0]] = self.block;
        let keep: Vec<bool> = (0..self.body.blocks[join].preds.len()).map(|edge| edge != edges[1]).collect();
        retain_preds(self.body, join, &keep);
        if let [_] = self.body.blocks[join].preds[..] {
            // Lone phis become copies, so that an enclosing branch can still absorb the block.
            for index in 0..self.body.phis(join).len() {
                let phi = self.body.blocks[join].insts[index];
                self.body[phi] = Inst::copy(self.body[phi].args[0], self.body[phi].bits);
            }
        }
    }

    fn take_condition(&mut self) -> Value {
        let branch = self.body.blocks[self.block].insts.pop().expect("the block ends in a branch");
        self.body.blocks[self.block].succs.clear();
        self.body[branch].args[0]
    }

    fn convert_diamond(&mut self, [if_true, if_false]: &[Arm; 2]) {
        let condition = self.take_condition();
        self.absorb(&if_true.blocks);
        self.absorb(&if_false.blocks);
        self.join_edges(condition, if_true, if_false);
        self.emit(Op::Jump, 0, &[]);
        self.body.blocks[self.block].succs.push(if_true.end);
    }

    /// When `inner` ends in a cheap test that can also lead where `outer` does, one branch on both conditions will do.
    fn fold_second_test(&mut self, side: usize, inner: &Arm, outer: &Arm, budget: u32) -> bool {
        let test = inner.end;
        if self.body.blocks[test].succs.len() != 2 {
            return false;
        }
        // A divergent test would make the uniform one divergent too.
        let is_alike = budget == DIVERGENT_BUDGET || !self.variations.branches_divergently(self.body, test);
        let Some(test_cost) = speculation_cost(self.body, test, budget).filter(|_| is_alike) else { return false };
        let mut arms = (0..2).map(|side| (side, Arm::follow(self.body, test, side, budget)));
        let Some((shared_side, shared)) = arms.find(|(_, arm)| arm.end == outer.end) else { return false };
        let (onward, second) =
            (self.body.blocks[test].succs[1 - shared_side], self.body[self.body.terminator(test)].args[0]);
        if onward == outer.end
            || self.join_cost(&shared, outer).is_none_or(|cost| cost + inner.cost + test_cost > budget / 2 + 1)
        {
            return false;
        }
        let first = self.take_condition();
        for blocks in [&inner.blocks[..], &[test], &shared.blocks, &outer.blocks] {
            self.absorb(blocks);
        }
        let enters = self.negated_if(side == 1, first);
        self.join_edges(enters, &shared, outer);
        let goes_on = self.negated_if(shared_side == 0, second);
        let both = self.emit(Op::And, 1, &[enters, goes_on]);
        self.emit(Op::Branch, 0, &[both]);
        self.body.blocks[self.block].succs.extend([onward, outer.end]);
        self.body.blocks[onward].preds.iter_mut().filter(|pred| **pred == test).for_each(|pred| *pred = self.block);
        true
    }

    fn negated_if(&mut self, negate: bool, condition: Value) -> Value {
        let truth = self.body.constant(1, 1);
        if negate { self.emit(Op::Xor, 1, &[condition, truth]) } else { condition }
    }
}

/// Appends each block to its predecessor, if that is its only one and has no other successor. Needs a pruned graph.
pub fn join_blocks(body: &mut Body) {
    let mut joined_to: SecondaryMap<Block, Option<Block>> = SecondaryMap::new();
    let mut changed = false;
    for block in body.blocks.keys() {
        while let [next] = body.blocks[block].succs[..]
            && body.blocks[next].preds.len() == 1
        {
            let mut insts = std::mem::take(&mut body.blocks[next].insts);
            body.blocks[block].insts.pop();
            body.blocks[block].insts.append(&mut insts);
            body.blocks[block].succs = std::mem::take(&mut body.blocks[next].succs);
            joined_to[next] = Some(block);
            changed = true;
        }
    }
    if changed {
        // All at once, since a search per block would be quadratic in the predecessors of a large join.
        for pred in body.blocks.values_mut().flat_map(|data| &mut data.preds) {
            *pred = joined_to[*pred].unwrap_or(*pred);
        }
        super::edit::sort_blocks(body);
    }
}
