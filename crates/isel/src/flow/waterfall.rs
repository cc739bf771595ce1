//! Loops over the distinct values of an operand that must be in SGPRs but differs between lanes.

use rgc_ir::Block;
use rgc_ir::generic::lanes::{Divergence, Uniformity, WaveOrder};
use rgc_ir::generic::{AsmConstraints, Body, Build, Cursor, Inst, IntCondition, Intrinsic, Op, Passing, Value};
use smallvec::SmallVec;

type ArgIndices = SmallVec<[usize; 4]>;

/// Returns whether anything changed.
pub fn make_operands_uniform(body: &mut Body, layout: &WaveOrder, divergence: &Divergence) -> bool {
    let mut changed = false;
    for &block in &layout.order {
        for index in (0..body.blocks[block].insts.len()).rev() {
            let value = body.blocks[block].insts[index];
            if !matches!(body[value].op, Op::Intrinsic(_) | Op::Call(_) | Op::InlineAsm(_)) {
                continue;
            }
            let mut operands = scalar_operands(body, value);
            operands
                .retain(|&mut arg| divergence.class_at(layout, body[value].args[arg], block) == Uniformity::Divergent);
            if !operands.is_empty() {
                wrap_in_loop(body, block, index, &operands);
                changed = true;
            }
        }
    }
    changed
}

fn scalar_operands(body: &Body, value: Value) -> ArgIndices {
    let args = &body[value].args;
    match body[value].op {
        Op::Intrinsic(intrinsic) => intrinsic.describe().scalar_operands(args.len()).collect(),
        Op::Call(signature) => {
            let params = body.call_signatures[signature].params.iter().zip(1..);
            let in_sgprs = params.filter(|(param, _)| param.passing == Passing::Sgpr).map(|(_, index)| index);
            std::iter::once(0).chain(in_sgprs).collect()
        }
        Op::InlineAsm(id) => AsmConstraints::of(body, id)
            .map(|constraints| constraints.scalar_inputs().filter(|&index| index < args.len()).collect())
            .unwrap_or_default(),
        _ => ArgIndices::new(),
    }
}

/// Each round takes the first lane's operands, runs the instruction for all lanes that share them, and retires those.
fn wrap_in_loop(body: &mut Body, block: Block, index: usize, operands: &[usize]) {
    let value = body.blocks[block].insts[index];
    let rest = body.split_off(block, index + 1);
    body.blocks[block].insts.pop();
    let [header, chosen, others, join, latch] = std::array::from_fn(|_| body.add_block());
    Cursor::new(body, block).jump(header);

    let mut inst = body[value].clone();
    let mut same = None;
    for &operand in operands {
        let own = inst.args[operand];
        let first = body.append(header, Inst::new(Op::Intrinsic(Intrinsic::ReadFirstLane), body[own].bits, &[own]));
        inst.args[operand] = first;
        same = Some(all_equal(body, header, [own, first], same));
    }
    let same = same.expect("an operand is divergent");
    Cursor::new(body, header).branch(same, chosen, others);

    let bits = inst.bits;
    let result = body.append(chosen, inst);
    Cursor::new(body, chosen).jump(join);
    Cursor::new(body, others).jump(join);
    if bits > 0 {
        let undef = body.undef(bits);
        body[value] = Inst::new(Op::Phi, bits, &[result, undef]);
        body.blocks[join].insts.push(value);
    }
    Cursor::new(body, join).branch(same, rest, latch);
    Cursor::new(body, latch).jump(header);
}

fn all_equal(body: &mut Body, block: Block, pair: [Value; 2], mut so_far: Option<Value>) -> Value {
    let total = body[pair[0]].bits;
    for offset in (0..total).step_by(64) {
        let bits = (total - offset).min(64);
        let pieces = pair.map(|whole| {
            let piece = body.append(block, Inst::new(Op::Extract(offset), bits, &[whole]));
            if bits < 32 { body.append(block, Inst::new(Op::ZExt, 32, &[piece])) } else { piece }
        });
        let equal = body.append(block, Inst::new(Op::ICmp(IntCondition::Eq), 1, &pieces));
        so_far = Some(so_far.map_or(equal, |earlier| body.append(block, Inst::new(Op::And, 1, &[earlier, equal]))));
    }
    so_far.expect("an operand has bits")
}
