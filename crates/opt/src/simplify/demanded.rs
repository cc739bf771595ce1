//! Which bits of each value its users read, and the rules that spare work on the others.

use cranelift_entity::EntityRef;

use rgc_ir::generic::{Body, Inst, Op, Value, low_mask};

use super::{Node, Rewriter, is_float_arithmetic};

/// Meaningful for values of up to 64 bits. Zero for those that nothing uses.
pub fn demanded_bits(body: &Body) -> Vec<u64> {
    let mut demanded = vec![0; body.insts.len()];
    for arg in body.blocks.keys().flat_map(|block| body.phis(block)).flat_map(|&phi| &body[phi].args) {
        demanded[arg.index()] = u64::MAX;
    }
    for &value in body.blocks.values().rev().flat_map(|block| block.insts.iter().rev()) {
        let inst = &body[value];
        if is_float_arithmetic(inst.op) {
            inst.args.iter().for_each(|arg| demanded[arg.index()] = u64::MAX);
            continue;
        }
        let wanted = if inst.bits > 64 { u64::MAX } else { demanded[value.index()] & low_mask(inst.bits) };
        // These become 32-bit operations that promise nothing.
        let is_narrowed =
            inst.bits == 64 && wanted != 0 && wanted <= low_mask(32) && matches!(inst.op, Op::Add | Op::Sub | Op::Mul);
        let mut offset = 0;
        for (index, arg) in inst.args.iter().enumerate() {
            demanded[arg.index()] |= match inst.op {
                // A promise is about all the bits of the arguments.
                _ if inst.bits > 64 || !inst.flags.is_empty() && !is_narrowed => u64::MAX,
                Op::Concat => {
                    offset += body[*arg].bits;
                    wanted >> (offset - body[*arg].bits)
                }
                _ => demanded_of_arg(body, inst, index, wanted),
            };
        }
    }
    demanded
}

fn demanded_of_arg(body: &Body, inst: &Inst, index: usize, wanted: u64) -> u64 {
    let up_to_highest = low_mask(64 - wanted.leading_zeros());
    let constant = || body.as_constant(inst.args[1]);
    let amount = || constant().filter(|&amount| amount < inst.bits.into());
    let with_sign = |mask: u64, is_copied: bool, bits: u32| mask | u64::from(is_copied) << (bits - 1);
    match (inst.op, index) {
        (Op::Extract(offset), _) => wanted.unbounded_shl(offset),
        (Op::ZExt | Op::Xor, _) | (Op::Select, 1 | 2) => wanted,
        (Op::SExt, _) => with_sign(wanted, wanted >> body[inst.args[0]].bits != 0, body[inst.args[0]].bits),
        (Op::And, 0) => wanted & constant().unwrap_or(u64::MAX),
        (Op::And | Op::Or, _) => wanted,
        (Op::Add | Op::Sub | Op::Mul, _) => up_to_highest,
        (Op::Shl, 0) => amount().map_or(up_to_highest, |amount| wanted >> amount),
        (Op::LShr, 0) => amount().map_or(u64::MAX, |amount| wanted << amount),
        (Op::AShr, 0) => amount()
            .map_or(u64::MAX, |amount| with_sign(wanted << amount, wanted > low_mask(inst.bits) >> amount, inst.bits)),
        _ => u64::MAX,
    }
}

impl Rewriter<'_> {
    /// May answer with a value that differs in the bits that no user of `value` reads.
    pub(super) fn fold_undemanded(&mut self, value: Value, node: Node) -> Option<Value> {
        let all = low_mask(node.bits);
        let wanted = self.demanded.as_ref()?[value.index()] & all;
        if wanted == all || wanted == 0 || node.bits > 64 {
            return None;
        }
        let [left, right, _] = node.args;
        let is_low_half = node.bits == 64 && wanted <= low_mask(32);
        match node.op {
            Op::And if wanted & !(self.facts(right).ones | self.facts(left).zeros) == 0 => Some(left),
            Op::Or | Op::Xor if wanted & !self.facts(right).zeros == 0 => Some(left),
            Op::Or | Op::Xor if wanted & !self.facts(left).zeros == 0 => Some(right),
            Op::ZExt | Op::SExt if self.bits(left) > 1 && wanted <= low_mask(self.bits(left)) => {
                let is_free = matches!(self.body[left].op, Op::Load(_)) || (node.op, node.bits) == (Op::ZExt, 64);
                (!is_free && node.bits - self.bits(left) > 1).then(|| self.widen_with_anything(left, node.bits))
            }
            Op::AShr => {
                let amount = self.body.as_constant(right).filter(|&amount| amount < node.bits.into())?;
                (wanted <= all >> amount).then(|| self.binary(Op::LShr, left, right))
            }
            Op::Shl if is_low_half && self.facts(right).max >= 32 => None,
            Op::Add | Op::Sub | Op::Mul | Op::And | Op::Or | Op::Xor | Op::Shl | Op::Select if is_low_half => {
                let low = self.on_halves(node, 0);
                Some(self.widen_with_anything(low, 64))
            }
            _ => None,
        }
    }
}
