//! Makes the values that loops carry cheaper to update.

use rgc_ir::Block;
use rgc_ir::generic::{Args, Body, Function, Inst, Op, Value};

use crate::known_bits::KnownBits;

fn insert_before_terminator(body: &mut Body, block: Block, inst: Inst) -> Value {
    let value = body.insts.push(inst);
    let insts = &mut body.blocks[block].insts;
    insts.insert(insts.len() - 1, value);
    value
}

/// Turns each 64-bit phi whose high half is zero into the extension of a 32-bit one.
pub fn narrow_phis(body: &mut Body, function: &Function, known: &mut KnownBits) {
    for block in body.blocks.keys() {
        let count = body.phis(block).len();
        let mut extensions = Vec::new();
        for index in 0..count {
            let wide = body.blocks[block].insts[index];
            if body[wide].bits != 64 || known[wide].max > u32::MAX.into() {
                continue;
            }
            let edges = body[wide].args.clone().into_iter().zip(body.blocks[block].preds.clone());
            let halves: Args = edges
                .map(|(arg, pred)| insert_before_terminator(body, pred, Inst::new(Op::Extract(0), 32, &[arg])))
                .collect();
            let narrow = body.insts.push(Inst::new(Op::Phi, 32, &halves));
            known.set(narrow, known.of_inst(body, function, &Inst::new(Op::Extract(0), 32, &[wide])));
            body[wide] = Inst::new(Op::ZExt, 64, &[narrow]);
            body.blocks[block].insts[index] = narrow;
            extensions.push(wide);
        }
        body.blocks[block].insts.splice(count..count, extensions);
    }
}
