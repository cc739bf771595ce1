//! Edits of the graph that keep phis in step with predecessors.

use cranelift_entity::{EntityRef, PrimaryMap};
use rgc_ir::Block;
use rgc_ir::generic::{Args, Body, Builder, Inst, Op, Replacements, Value};

use super::convergence::WrittenLoops;

pub fn edit_phis(body: &mut Body, block: Block, mut edit: impl FnMut(&mut Args)) {
    for &value in &body.blocks[block].insts {
        let inst = &mut body.insts[value];
        if inst.op != Op::Phi {
            break;
        }
        edit(&mut inst.args);
    }
}

/// Drops the entries of `block`'s predecessors and phis for which `keep` is false. Successors stay as they are.
pub fn retain_preds(body: &mut Body, block: Block, keep: &[bool]) {
    let mut flags = keep.iter();
    body.blocks[block].preds.retain(|_| flags.next() == Some(&true));
    edit_phis(body, block, |args| {
        let mut flags = keep.iter();
        args.retain(|_| flags.next() == Some(&true));
    });
}

pub fn retarget(body: &mut Body, from: Block, old: Block, new: Block) {
    for succ in body.blocks[from].succs.iter_mut().filter(|succ| **succ == old) {
        *succ = new;
    }
}

/// A phi at the end of `block`, unless the values are all the same.
pub fn merge_values(body: &mut Body, block: Block, values: &[Value]) -> Value {
    if values.iter().all(|&value| value == values[0]) {
        return values[0];
    }
    body.append(block, Inst::new(Op::Phi, body[values[0]].bits, values))
}

/// Puts a new block on the edge that is predecessor number `index` of `block`.
pub fn split_edge(body: &mut Body, block: Block, index: usize) -> Block {
    let middle = body.add_block();
    let pred = std::mem::replace(&mut body.blocks[block].preds[index], middle);
    retarget(body, pred, block, middle);
    body.append(middle, Inst::new(Op::Jump, 0, &[]));
    body.blocks[middle].preds.push(pred);
    body.blocks[middle].succs.push(block);
    middle
}

/// Leads the chosen edges into `block` through one new block, which becomes its last predecessor.
pub fn gather_preds(body: &mut Body, block: Block, is_chosen: impl Fn(Block) -> bool) -> Block {
    let gather = body.add_block();
    let keep: Vec<bool> = body.blocks[block].preds.iter().map(|&pred| !is_chosen(pred)).collect();
    let chosen: Vec<usize> = (0..keep.len()).filter(|&index| !keep[index]).collect();
    for &index in &chosen {
        let pred = body.blocks[block].preds[index];
        retarget(body, pred, block, gather);
        body.blocks[gather].preds.push(pred);
    }
    let mut merged = Vec::new();
    for position in 0..body.phis(block).len() {
        let phi = &body[body.blocks[block].insts[position]];
        let values: Args = chosen.iter().map(|&index| phi.args[index]).collect();
        merged.push(merge_values(body, gather, &values));
    }
    retain_preds(body, block, &keep);
    let mut merged = merged.into_iter();
    edit_phis(body, block, |args| args.extend(merged.next()));
    Builder::new(body, gather).jump(block);
    gather
}

/// Turns branches with one possible outcome into jumps, and drops unreachable blocks and the phis of blocks with one
/// predecessor. Blocks end up numbered in reverse postorder.
pub fn prune(body: &mut Body) {
    if body.blocks.len() == 1 {
        return;
    }
    loop {
        fold_branches(body);
        sort_blocks(body);
        if !drop_lone_phis(body) {
            break;
        }
    }
}

/// May leave stale predecessors behind for [`sort_blocks`] to remove.
fn fold_branches(body: &mut Body) {
    let mut written_loops = None;
    for block in body.blocks.keys() {
        let [if_true, if_false] = body.blocks[block].succs[..] else { continue };
        let branch = body.terminator(block);
        let taken = match body[body[branch].args[0]].op {
            Op::Const(0) | Op::Undef => if_false,
            Op::Const(_) => if_true,
            _ if if_true == if_false => if_true,
            _ => continue,
        };
        if if_true != if_false {
            written_loops.get_or_insert_with(|| WrittenLoops::record(body));
        }
        body[branch] = Inst::new(Op::Jump, 0, &[]);
        body.blocks[block].succs.clear();
        body.blocks[block].succs.push(taken);
    }
    if let Some(written_loops) = written_loops.flatten() {
        drop_stale_preds(body, &reverse_postorder(body));
        written_loops.restore(body);
    }
}

/// Returns whether a branch may now be on a constant.
fn drop_lone_phis(body: &mut Body) -> bool {
    let mut replacements = Replacements::default();
    let mut found_constant = false;
    for block in body.blocks.keys() {
        if body.blocks[block].preds.len() == 1 {
            let count = body.phis(block).len();
            for phi in body.blocks[block].insts.drain(..count) {
                let only = body.insts[phi].args[0];
                found_constant |= body.insts[only].bits == 1 && body.insts[only].op.is_leaf();
                replacements.insert(phi, only);
            }
        }
    }
    replacements.apply(body);
    found_constant
}

fn reverse_postorder(body: &Body) -> Vec<Block> {
    let mut is_seen = vec![false; body.blocks.len()];
    let mut order = Vec::with_capacity(body.blocks.len());
    let mut stack = vec![(Block::ENTRY, body.blocks[Block::ENTRY].succs.iter().rev())];
    while let Some((block, succs)) = stack.last_mut() {
        if let Some(&succ) = succs.find(|succ| !is_seen[succ.index()]) {
            is_seen[succ.index()] = true;
            stack.push((succ, body.blocks[succ].succs.iter().rev()));
        } else {
            order.push(*block);
            stack.pop();
        }
    }
    order.reverse();
    order
}

/// Renumbers the reachable blocks in reverse postorder. Drops the others, and every predecessor entry that no
/// successor entry matches any more.
pub fn sort_blocks(body: &mut Body) {
    let order = reverse_postorder(body);
    let numbers = drop_stale_preds(body, &order);
    if order.len() == body.blocks.len() && order.is_sorted() {
        return;
    }
    let mut blocks = PrimaryMap::with_capacity(order.len());
    for &block in &order {
        let mut data = std::mem::take(&mut body.blocks[block]);
        for neighbour in data.preds.iter_mut().chain(&mut data.succs) {
            *neighbour = numbers[neighbour.index()].expect("neighbours are reachable");
        }
        blocks.push(data);
    }
    body.blocks = blocks;
}

/// Gives each block's place in `order`, which lists those that are reachable.
fn drop_stale_preds(body: &mut Body, order: &[Block]) -> Vec<Option<Block>> {
    let mut numbers = vec![None; body.blocks.len()];
    for (number, block) in order.iter().enumerate() {
        numbers[block.index()] = Some(Block::new(number));
    }
    let mut last_jump_to = vec![None; body.blocks.len()];
    let mut keep = Vec::new();
    for &block in order {
        keep.clear();
        keep.extend(body.blocks[block].preds.iter().map(|&pred| {
            numbers[pred.index()].is_some()
                && match body.blocks[pred].succs[..] {
                    [only] => only == block && last_jump_to[pred.index()].replace(block).is_none(),
                    ref succs => succs.len() > 2 || succs.contains(&block),
                }
        }));
        if keep.contains(&false) {
            retain_preds(body, block, &keep);
        }
    }
    numbers
}
