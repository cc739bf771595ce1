//! Turns variable indices into selects, where the hardware's relative addressing of VGPRs would not pay.

use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{Args, Body, Build, Cursor, Inst, Intrinsic, Op, Value};

fn is_indexed(inst: &Inst) -> bool {
    matches!(inst.op, Op::Intrinsic(Intrinsic::DwordAt | Intrinsic::WithDword))
}

/// Keeps those with a uniform index into values that need VGPRs anyway. Returns whether anything changed.
pub fn expand_indices(body: &mut Body, variations: &Variations) -> bool {
    if !body.may_have(is_indexed) {
        return false;
    }
    let mut changed = false;
    for block in body.blocks.keys() {
        for value in std::mem::take(&mut body.blocks[block].insts) {
            let args = &body[value].args;
            let pays = || {
                !variations[args[0]].is_divergent
                    && body.as_constant(args[0]).is_none()
                    && variations[value].is_divergent
            };
            if is_indexed(&body[value]) && !pays() {
                let inst = body[value].clone();
                let result = select_by_index(&Cursor::new(body, block), &inst);
                (body[value], changed) = (Inst::copy(result, inst.bits), true);
            }
            body.blocks[block].insts.push(value);
        }
    }
    changed
}

fn select_by_index(cursor: &Cursor, inst: &Inst) -> Value {
    cursor.origin.set(inst.origin);
    let (index, whole) = (inst.args[0], inst.args[1]);
    let dwords: Args = (0..cursor.bits(whole)).step_by(32).map(|offset| cursor.extract(whole, offset, 32)).collect();
    match inst.args.get(2) {
        Some(&element) => cursor.concat(&cursor.replace_choice(&dwords, index, element)),
        None => cursor.choose(&dwords, index),
    }
}
