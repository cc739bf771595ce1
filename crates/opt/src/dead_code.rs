//! Removes instructions that nothing observable depends on.

use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::ReservedValue;
use rgc_ir::generic::{Body, Effect, Inst, Value};

pub fn remove_dead_code(body: &mut Body) {
    const LIVE: u8 = 1;
    const PASSED: u8 = 2;
    let (mut states, mut work, mut doubtful) = (vec![0; body.insts.len()], Vec::new(), Vec::new());
    let mark_args = |user: &Inst, states: &mut [u8], work: &mut Vec<Value>| {
        for &arg in &user.args {
            if std::mem::replace(&mut states[arg.index()], LIVE) == PASSED {
                work.push(arg);
            }
        }
    };
    // Going backwards meets most values after their users; only those already passed need the work list.
    for (block, data) in body.blocks.iter().rev() {
        let mut may_have_dead = false;
        for &value in data.insts.iter().rev() {
            let inst = &body[value];
            if states[value.index()] == LIVE || inst.op.effect() == Effect::Writes {
                states[value.index()] = LIVE;
                mark_args(inst, &mut states, &mut work);
            } else {
                (states[value.index()], may_have_dead) = (PASSED, true);
            }
        }
        doubtful.extend(may_have_dead.then_some(block));
    }
    while let Some(user) = work.pop() {
        mark_args(&body[user], &mut states, &mut work);
    }
    doubtful.into_iter().for_each(|block| body.blocks[block].insts.retain(|value| states[value.index()] == LIVE));
}

/// Like `Vec::retain`, but from the last instruction to the first, so that users come before what they use.
#[inline]
pub fn retain_backwards(insts: &mut Vec<Value>, mut keep: impl FnMut(Value) -> bool) {
    let gone = Value::reserved_value();
    let mut is_any_gone = false;
    for value in insts.iter_mut().rev() {
        if !keep(*value) {
            (*value, is_any_gone) = (gone, true);
        }
    }
    if is_any_gone {
        insts.retain(|&value| value != gone);
    }
}
