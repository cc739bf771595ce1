//! Which bits of each value its users read, and the rules that spare work on the others.

use cranelift_entity::EntityRef;

use rgc_ir::generic::{Body, Inst, Op, Value, low_mask};

use super::{Operation, Rewriter};

/// Adds what `inst` reads of its arguments, once all its own users have done so. `demanded` is meaningful for values of up
/// to 64 bits, and zero for those that nothing uses.
#[inline]
pub fn demand_args(body: &Body, value: Value, inst: &Inst, demanded: &mut [u64]) {
    use Op::*;
    let is_selective = matches!(
        inst.op,
        Concat | Extract(_) | ZExt | SExt | Select | And | Or | Xor | Add | Sub | Mul | Shl | LShr | AShr
    );
    if !is_selective || inst.bits > 64 {
        return demand_all(inst, demanded);
    }
    let wanted = demanded[value.index()] & low_mask(inst.bits);
    // These become 32-bit operations that promise nothing.
    let is_narrowed = || inst.bits == 64 && wanted != 0 && wanted <= low_mask(32) && matches!(inst.op, Add | Sub | Mul);
    match (inst.op, &inst.args[..]) {
        // A promise is about all the bits of the arguments.
        _ if !inst.flags.is_empty() && !is_narrowed() => demand_all(inst, demanded),
        (Extract(offset), &[whole]) => demanded[whole.index()] |= wanted.unbounded_shl(offset),
        (Concat, parts) => {
            let mut offset = 0;
            for &part in parts {
                demanded[part.index()] |= wanted >> offset;
                offset += body[part].bits;
            }
        }
        (_, args) => {
            args.iter()
                .enumerate()
                .for_each(|(index, arg)| demanded[arg.index()] |= demanded_of_arg(body, inst, index, wanted));
        }
    }
}

#[inline(always)]
fn demand_all(inst: &Inst, demanded: &mut [u64]) {
    inst.args.iter().for_each(|arg| demanded[arg.index()] = u64::MAX);
}

#[inline]
fn demanded_of_arg(body: &Body, inst: &Inst, index: usize, wanted: u64) -> u64 {
    let up_to_highest = low_mask(64 - wanted.leading_zeros());
    let constant = || body.as_constant(inst.args[1]);
    let amount = || constant().filter(|&amount| amount < inst.bits.into());
    let with_sign = |mask: u64, is_copied: bool, bits: u32| mask | u64::from(is_copied) << (bits - 1);
    match (inst.op, index) {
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
    #[inline(always)]
    pub(super) fn fold_undemanded(&mut self, value: Value, bits: u32) -> Option<Value> {
        let wanted = self.demanded[value.index()] & low_mask(bits);
        if wanted == low_mask(bits) || wanted == 0 || bits > 64 {
            None
        } else {
            self.fold_for_bits(self.node(value), wanted)
        }
    }

    fn fold_for_bits(&mut self, node: Operation, wanted: u64) -> Option<Value> {
        let all = low_mask(node.bits);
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
