//! Puts a copy of a callee's body in the place of a call.

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::generic::{
    Access, AccessFlags, AddressSpace, AliasTag, AliasTagId, Args, BlockData, Body, Build, Cursor, Inst, Intrinsic, Op,
    Passing, StackSlot, StackSlotData, Value,
};

pub fn count_families(body: &Body) -> u32 {
    body.alias_tags.values().map(|tag| tag.family + 1).max().unwrap_or(0)
}

pub fn pass(cursor: &Cursor, passing: Passing, arg: Value) -> Value {
    let Passing::ByValue { size, align_log2 } = passing else { return arg };
    let slot = cursor.body_mut().stack_slots.push(StackSlotData::new(size, align_log2));
    let copy = cursor.body_mut().leaf(Op::StackAddress(slot), 32);
    let access = Access::plain(AddressSpace::Private, align_log2);
    cursor.op(Op::MemCopy(access, access), 0, &[copy, arg, cursor.constant(size.into(), 32)]);
    copy
}

/// Whether the block is one side of a test that rules it out, as the default of a `switch` often is.
fn is_ruled_out(body: &Body, data: &BlockData) -> bool {
    data.insts.len() == 1 && !data.preds.is_empty() && data.preds.iter().all(|&pred| body.blocks[pred].succs.len() > 1)
}

/// Adds a copy of `callee` whose ends lead to `rest`. Gives its entry, and the results of each end, or none where it does
/// not return.
pub fn copy_body(
    body: &mut Body,
    callee: &Body,
    args: &[Value],
    rest: Block,
    families: &mut u32,
) -> (Block, Vec<Args>) {
    body.counts_on_canonical_results |= callee.counts_on_canonical_results;
    let first_block = body.blocks.len();
    let block_of = |block: &Block| Block::new(first_block + block.index());
    let first_slot = body.stack_slots.len();
    let slot_of = |slot: StackSlot| StackSlot::new(first_slot + slot.index());
    for &slot in callee.stack_slots.values() {
        body.stack_slots.push(StackSlotData { overlays: slot.overlays.map(slot_of), ..slot });
    }
    // A scope holds within one call, so each copy gets families of its own.
    let first_tag = body.alias_tags.len();
    for &tag in callee.alias_tags.values() {
        body.alias_tags.push(AliasTag { family: *families + tag.family, ..tag });
    }
    *families += count_families(callee);
    let mut copies = vec![Value::new(0); callee.insts.len()];
    for (value, inst) in callee.leaves().map(|leaf| (leaf, &callee[leaf])) {
        copies[value.index()] = match inst.op {
            Op::Param(index) => args[index as usize],
            Op::StackAddress(slot) => body.leaf(Op::StackAddress(slot_of(slot)), inst.bits),
            op => body.leaf(op, inst.bits),
        };
    }
    for data in callee.blocks.values() {
        let block = body.add_block();
        body.blocks[block].preds = data.preds.iter().map(block_of).collect();
        body.blocks[block].succs = data.succs.iter().map(block_of).collect();
        for &value in &data.insts {
            let op = match callee[value].op {
                Op::Call(signature) => Op::Call(body.call_signatures.push(callee.call_signatures[signature].clone())),
                Op::InlineAsm(asm) => Op::InlineAsm(body.inline_asm.push(callee.inline_asm[asm].clone())),
                Op::Refuse(refusal) => Op::Refuse(body.refusals.push(callee.refusals[refusal].clone())),
                // The caller may have written the memory. Marking finds out.
                Op::Load(access) => Op::Load(Access { flags: access.flags - AccessFlags::UNCLOBBERED, ..access }),
                op => op,
            };
            // The waits for a load into LDS trust its scopes beyond one call.
            let tag = callee[value].tag.expand().filter(|_| !matches!(op, Op::Intrinsic(Intrinsic::FillLds(_))));
            let tag = tag.map(|tag| AliasTagId::new(first_tag + tag.index())).into();
            copies[value.index()] = body.append(block, Inst { op, tag, ..callee[value].clone() });
        }
    }
    let mut returns = Vec::new();
    for (block, data) in &callee.blocks {
        for value in &data.insts {
            body[copies[value.index()]].args.iter_mut().for_each(|arg| *arg = copies[arg.index()]);
        }
        let terminator = body.terminator(block_of(&block));
        // Code that leads only to a dead end would fall out of the loops around the call.
        if body[terminator].op == Op::Return || body[terminator].op == Op::Unreachable && !is_ruled_out(callee, data) {
            returns.push(std::mem::replace(&mut body[terminator], Inst::new(Op::Jump, 0, &[])).args);
            body.add_edge(block_of(&block), rest);
        }
    }
    (block_of(&Block::ENTRY), returns)
}

pub fn join_results(cursor: &Cursor, returns: &[Args], bits: u32) -> Value {
    let Some(first) = returns.iter().find(|results| !results.is_empty()) else { return cursor.undef(bits) };
    let merge = |index: usize| {
        let bits = cursor.bits(first[index]);
        let result_of = |results: &Args| results.get(index).copied().unwrap_or_else(|| cursor.undef(bits));
        cursor.phi(bits, &returns.iter().map(result_of).collect::<Args>())
    };
    let phis: Args = (0..first.len()).map(merge).collect();
    cursor.concat(&phis.into_iter().map(|phi| cursor.zext(phi, 32)).collect::<Args>())
}
