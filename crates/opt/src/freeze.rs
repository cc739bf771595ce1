//! Picks the value of each `Undef` that a `Freeze` depends on.
//!
//! Left alone, it would be whatever a register holds, and that may differ between lanes which are taken to agree.

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::generic::{Body, Effect, Inst, Op, Value};

/// Puts zero in place of those `Undef`s. Their other users may be given any value, so that one too.
pub fn define_frozen_values(body: &mut Body) {
    let is_freeze = |inst: &Inst| inst.op == Op::Freeze;
    if !body.leaves().any(|leaf| body[leaf].op == Op::Undef) || !body.may_have(is_freeze) {
        return;
    }
    let mut work: Vec<Value> = body.listed().filter(|(_, inst)| is_freeze(inst)).map(|(value, _)| value).collect();
    let mut is_seen = vec![false; body.insts.len()];
    while let Some(user) = work.pop() {
        for index in 0..body[user].args.len() {
            let arg = body[user].args[index];
            match body[arg].op {
                Op::Undef => body[user].args[index] = zero(body, body[arg].bits),
                // Each has its own turn, and so is visited only once.
                Op::Freeze => {}
                op if op.is_leaf() || op.effect() > Effect::Convergent => {}
                _ if std::mem::replace(&mut is_seen[arg.index()], true) => {}
                _ => work.push(arg),
            }
        }
    }
}

fn zero(body: &mut Body, bits: u32) -> Value {
    let low = body.constant(0, bits.min(64));
    if bits <= 64 {
        return low;
    }
    let wide = body.insts.push(Inst::new(Op::ZExt, bits, &[low]));
    body.blocks[Block::ENTRY].insts.insert(0, wide);
    wide
}
