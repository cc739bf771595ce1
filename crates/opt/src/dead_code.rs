//! Removes instructions that nothing observable depends on.

use cranelift_entity::EntityRef;
use rgc_ir::generic::{Body, Effect, Op};

pub fn remove_dead_code(body: &mut Body) {
    let mut is_live = vec![false; body.insts.len()];
    let mut is_passed = vec![false; body.insts.len()];
    let mut work = Vec::new();
    // Going backwards meets most values after their users; only those already passed need the work list.
    for &value in body.blocks.values().rev().flat_map(|block| block.insts.iter().rev()) {
        is_passed[value.index()] = true;
        let op = body[value].op;
        if !is_live[value.index()] && (op == Op::Phi || op.effect() != Effect::Writes) {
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
