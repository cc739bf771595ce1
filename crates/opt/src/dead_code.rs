//! Removes instructions that nothing observable depends on.

use cranelift_entity::EntityRef;
use rgc_ir::generic::{Body, Effect, Inst, Value};

pub fn remove_dead_code(body: &mut Body) {
    const LIVE: u8 = 1;
    const PASSED: u8 = 2;
    let (mut states, mut work, mut may_have_dead) = (vec![0; body.insts.len()], Vec::new(), false);
    let mark_args = |user: &Inst, states: &mut [u8], work: &mut Vec<Value>| {
        for &arg in &user.args {
            if std::mem::replace(&mut states[arg.index()], LIVE) == PASSED {
                work.push(arg);
            }
        }
    };
    // Going backwards meets most values after their users; only those already passed need the work list.
    for block in body.blocks.values().rev() {
        for &value in block.insts.iter().rev() {
            let inst = &body[value];
            if states[value.index()] == LIVE || inst.op.effect() == Effect::Writes {
                states[value.index()] = LIVE;
                mark_args(inst, &mut states, &mut work);
            } else {
                (states[value.index()], may_have_dead) = (PASSED, true);
            }
        }
    }
    while let Some(user) = work.pop() {
        mark_args(&body[user], &mut states, &mut work);
    }
    if may_have_dead {
        body.blocks.values_mut().for_each(|block| block.insts.retain(|value| states[value.index()] == LIVE));
    }
}

/// Like `Vec::retain`, but from the last instruction to the first, so that users come before what they use.
#[inline]
pub fn retain_backwards(insts: &mut Vec<Value>, mut keep: impl FnMut(Value) -> bool) {
    let mut first_kept = insts.len();
    for index in (0..insts.len()).rev() {
        if keep(insts[index]) {
            first_kept -= 1;
            insts[first_kept] = insts[index];
        }
    }
    if first_kept > 0 {
        insts.drain(..first_kept);
    }
}
