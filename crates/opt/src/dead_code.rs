//! Removes instructions that nothing observable depends on.

use cranelift_entity::EntityRef;
use rgc_ir::generic::{Body, Effect, Value};

pub fn remove_dead_code(body: &mut Body) {
    let mut is_live = vec![false; body.insts.len()];
    let mut is_passed = vec![false; body.insts.len()];
    let mut work = Vec::new();
    // Going backwards meets most values after their users; only those already passed need the work list.
    for &value in body.blocks.values().rev().flat_map(|block| block.insts.iter().rev()) {
        is_passed[value.index()] = true;
        if !is_live[value.index()] && body[value].op.effect() != Effect::Writes {
            continue;
        }
        is_live[value.index()] = true;
        let mut next = Some(value);
        while let Some(user) = next {
            for &arg in &body[user].args {
                if !std::mem::replace(&mut is_live[arg.index()], true) && is_passed[arg.index()] {
                    work.push(arg);
                }
            }
            next = work.pop();
        }
    }
    for block in body.blocks.values_mut() {
        block.insts.retain(|value| is_live[value.index()]);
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
    insts.drain(..first_kept);
}
