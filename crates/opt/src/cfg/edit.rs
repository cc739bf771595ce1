//! Edits of the graph that keep phis in step with predecessors.

use cranelift_entity::{EntityRef, PrimaryMap};
use rgc_ir::Block;
use rgc_ir::generic::{Args, Body, Build, Cursor, Inst, Op, Value};

/// Drops the entries of `block`'s predecessors and phis for which `keep` is false. Successors stay as they are.
pub fn retain_preds(body: &mut Body, block: Block, keep: &[bool]) {
    let mut flags = keep.iter();
    body.blocks[block].preds.retain(|_| flags.next() == Some(&true));
    body.edit_phis(block, |args| {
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
    body.edit_phis(block, |args| args.extend(merged.next()));
    Cursor::new(body, gather).jump(block);
    gather
}

pub fn reverse_postorder(body: &Body) -> Vec<Block> {
    let mut is_seen = vec![false; body.blocks.len()];
    let mut order = Vec::with_capacity(body.blocks.len());
    let mut stack = Vec::with_capacity(body.blocks.len());
    stack.push((Block::ENTRY, body.blocks[Block::ENTRY].succs.iter().rev()));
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
    drop_stale_preds(body, &order);
    if order.len() == body.blocks.len() && order.is_sorted() {
        return;
    }
    let mut numbers = vec![Block::ENTRY; body.blocks.len()];
    order.iter().enumerate().for_each(|(number, block)| numbers[block.index()] = Block::new(number));
    let mut blocks = PrimaryMap::with_capacity(order.len() * 2);
    for &block in &order {
        let mut data = std::mem::take(&mut body.blocks[block]);
        for neighbours in [&mut data.preds, &mut data.succs] {
            neighbours.iter_mut().for_each(|neighbour| *neighbour = numbers[neighbour.index()]);
        }
        blocks.push(data);
    }
    body.blocks = blocks;
}

/// `order` lists the blocks that are reachable.
pub fn drop_stale_preds(body: &mut Body, order: &[Block]) {
    // Each successor entry has its predecessor entry, so only a surplus can be stale.
    let surplus = |&block: &Block| body.blocks[block].preds.len() as isize - body.blocks[block].succs.len() as isize;
    if order.iter().map(surplus).sum::<isize>() == 0 {
        return;
    }
    let mut is_reachable = vec![false; body.blocks.len()];
    order.iter().for_each(|block| is_reachable[block.index()] = true);
    let mut last_jump_to = vec![None; body.blocks.len()];
    let mut keep = Vec::new();
    for &block in order {
        keep.clear();
        keep.extend(body.blocks[block].preds.iter().map(|&pred| {
            is_reachable[pred.index()]
                && match body.blocks[pred].succs[..] {
                    [only] => only == block && last_jump_to[pred.index()].replace(block).is_none(),
                    ref succs => succs.len() > 2 || succs.contains(&block),
                }
        }));
        if keep.contains(&false) {
            retain_preds(body, block, &keep);
        }
    }
}
