//! 64-bit integer arithmetic, mostly on pairs of dwords.

use rgc_ir::generic::{Flags, Op, Value};
use rgc_ir::machine::Dword;
use rgc_isa::Opcode::*;

use super::alu::{ADD, ASHR, LSHR, MUL, OR, SHL, SMUL_HIGH, SUB, UMIN, UMUL_HIGH};
use super::build::constant_pair;
use super::operands::Source;
use super::{Dwords, Selector};

type Pair = [Dword; 2];

const ZERO: Dword = Dword::Const(0);

fn as_pair(dwords: &[Dword]) -> Pair {
    [dwords[0], dwords[1]]
}

impl Selector<'_> {
    pub(super) fn add_or_subtract_64(&mut self, value: Value) -> Pair {
        let inst = &self.body[value];
        let (a, b) = (inst.args[0], inst.args[1]);
        if inst.op != Op::Sub
            && let Some(fused) = self.multiply_add_64(b, a).or_else(|| self.multiply_add_64(a, b))
        {
            return fused;
        }
        let (a, b) = (self.pair(a), self.pair(b));
        if inst.op == Op::Sub { self.carry_64(a, b, false) } else { self.add_64(a, b) }
    }

    pub(super) fn add_64(&mut self, a: Pair, b: Pair) -> Pair {
        let sources = [a.into(), Source::constant(0), b.into()];
        if self.target.supports(V_LSHL_ADD_U64) && !self.all_scalar(&[a[0], a[1], b[0], b[1]]) && b[0] != ZERO {
            return as_pair(&self.valu(V_LSHL_ADD_U64, &sources));
        }
        if a[0] == ZERO { self.carry_64(b, a, true) } else { self.carry_64(a, b, true) }
    }

    fn carry_64(&mut self, a: Pair, b: Pair, adds: bool) -> Pair {
        if b[0] == ZERO {
            return [a[0], self.alu(if adds { ADD } else { SUB }, a[1], b[1])];
        }
        if self.all_scalar(&[a[0], a[1], b[0], b[1]]) {
            let whole = if adds { S_ADD_NC_U64 } else { S_SUB_NC_U64 };
            let is_one_operand =
                |pair: Pair| matches!(pair, [Dword::Temp(_), Dword::Temp(_)] | [Dword::Const(0..0x8000_0000), ZERO]);
            if self.target.supports(whole) && is_one_operand(a) && is_one_operand(b) {
                return as_pair(&self.salu(whole, &[&a, &b]));
            }
        }
        as_pair(&self.carry_chain(&a, &b, adds))
    }

    pub(super) fn carry_chain(&mut self, a: &[Dword], b: &[Dword], adds: bool) -> Dwords {
        let operands = a.iter().zip(b).enumerate();
        if self.all_scalar(a) && self.all_scalar(b) {
            let opcodes = if adds { [S_ADD_U32, S_ADDC_U32] } else { [S_SUB_U32, S_SUBB_U32] };
            return operands.map(|(index, (&a, &b))| self.salu1(opcodes[index.min(1)], &[a, b])).collect();
        }
        let [first, later] = if adds { [V_ADD_CO_U32, V_ADD_CO_CI_U32] } else { [V_SUB_CO_U32, V_SUB_CO_CI_U32] };
        let (mut carry, last) = (Dwords::new(), a.len() - 1);
        let sums = operands.map(|(index, (&a, &b))| {
            let sum;
            (sum, carry) = match index {
                0 => self.valu_with_flag(first, &[a.into(), b.into()]),
                _ if index == last => (self.valu(later, &[a.into(), b.into(), Source::new(&carry)]), Dwords::new()),
                _ => self.valu_with_flag(later, &[a.into(), b.into(), Source::new(&carry)]),
            };
            sum[0]
        });
        sums.collect()
    }

    /// The hardware gives -1 for zero, which the minimum passes over.
    pub(super) fn count_zeros_64(&mut self, value: Value) -> Dword {
        let inst = &self.body[value];
        let [low, high] = self.pair(inst.args[0]);
        let (scalar, vector, near, far) = match inst.op {
            Op::LeadingZeros => (S_CLZ_I32_U64, V_CLZ_I32_U32, high, low),
            _ => (S_CTZ_I32_B64, V_CTZ_I32_B32, low, high),
        };
        let limit = if inst.flags.contains(Flags::NONZERO) { !0 } else { 64 };
        if self.all_scalar(&[low, high]) {
            let count = self.salu(scalar, &[&[low, high]])[0];
            return self.alu_const(UMIN, count, limit);
        }
        let [near, far] = [near, far].map(|half| self.valu1(vector, &[half]));
        let far = self.alu_const(OR, far, 32);
        self.valu1(V_MIN3_U32, &[near, far, Dword::Const(limit)])
    }

    /// `term + addend` in one instruction, where the term is a product or a scaled 32-bit index.
    fn multiply_add_64(&mut self, term: Value, addend: Value) -> Option<Pair> {
        let inst = &self.body[term];
        if !matches!(inst.op, Op::Mul | Op::Shl) || !self.is_local(term) || self.in_scalar_unit(term) {
            return None;
        }
        let (index, addend) = (inst.args[0], self.pair(addend));
        if inst.op == Op::Mul {
            return self.is_foldable(term).then(|| self.multiply_64(index, inst.args[1], addend));
        }
        let amount = self.body.as_constant(inst.args[1]).filter(|&amount| amount < 31)? as u32;
        // The GPUs that have this shift also multiply at full rate, which spares an index its sign extension.
        let spares_extension = self.body[index].op == Op::SExt && self.is_foldable(index) && self.is_foldable(term);
        if self.target.supports(V_LSHL_ADD_U64) && amount <= 4 && !spares_extension {
            let sources = [self.source(index), Source::constant(amount), addend.into()];
            return Some(as_pair(&self.valu(V_LSHL_ADD_U64, &sources)));
        }
        let signed = [false, true].into_iter().find(|&signed| self.fits_in(index, 32, signed))?;
        let opcode = if signed { V_MAD_I64_I32 } else { V_MAD_U64_U32 };
        let sources = [self.dword(index).into(), Source::constant(1 << amount), addend.into()];
        self.fits(opcode, &sources).then(|| as_pair(&self.valu(opcode, &sources)))
    }

    pub(super) fn multiply_64(&mut self, a: Value, b: Value, addend: Pair) -> Pair {
        let both_fit = |this: &Self, signed| this.fits_in(a, 32, signed) && this.fits_in(b, 32, signed);
        let signed = !both_fit(self, false) && both_fit(self, true);
        let [a, b] = [a, b].map(|value| match signed || self.fits_in(value, 32, false) {
            true => [self.dword(value), ZERO],
            false => self.pair(value),
        });
        let is_scalar = self.all_scalar(&[a[0], a[1], b[0], b[1]]) && self.target.supports(S_MUL_HI_U32);
        if is_scalar && self.target.supports(S_MUL_U64) && a[1] != ZERO && b[1] != ZERO {
            let product = as_pair(&self.salu(S_MUL_U64, &[&a, &b]));
            return self.add_64(product, addend);
        }
        let [low, mut high] = if is_scalar {
            let product = [self.alu(MUL, a[0], b[0]), self.alu(if signed { SMUL_HIGH } else { UMUL_HIGH }, a[0], b[0])];
            if addend == constant_pair(0) { product } else { self.add_64(product, addend) }
        } else {
            let opcode = if signed { V_MAD_I64_I32 } else { V_MAD_U64_U32 };
            as_pair(&self.valu(opcode, &[a[0].into(), b[0].into(), addend.into()]))
        };
        match [self.alu(MUL, a[0], b[1]), self.alu(MUL, a[1], b[0])] {
            [x, y] if self.is_vector(x) && self.is_vector(y) && self.target.supports(V_ADD3_U32) => {
                high = self.valu1(V_ADD3_U32, &[high, x, y]);
            }
            crossed => crossed.into_iter().for_each(|term| high = self.alu(ADD, high, term)),
        }
        [low, high]
    }

    pub(super) fn shift_64(&mut self, op: Op, value: Value, amount: Value) -> Pair {
        let ([low, high], amount) = (self.pair(value), self.dword(amount));
        if let Dword::Const(amount @ 32..64) = amount {
            return match op {
                Op::Shl => [ZERO, self.alu_const(SHL, low, amount - 32)],
                Op::LShr => [self.alu_const(LSHR, high, amount - 32), ZERO],
                _ => [self.alu_const(ASHR, high, amount - 32), self.alu_const(ASHR, high, 31)],
            };
        }
        if let (Op::Shl, ZERO, Dword::Const(amount @ 1..32)) = (op, high, amount) {
            return [self.alu_const(SHL, low, amount), self.alu_const(LSHR, low, 32 - amount)];
        }
        let [scalar, vector] = match op {
            Op::Shl => [S_LSHL_B64, V_LSHLREV_B64],
            Op::LShr => [S_LSHR_B64, V_LSHRREV_B64],
            _ => [S_ASHR_I64, V_ASHRREV_I64],
        };
        as_pair(&match self.all_scalar(&[low, high, amount]) {
            true => self.salu(scalar, &[&[low, high], &[amount]]),
            false => self.valu(vector, &[amount.into(), [low, high].into()]),
        })
    }
}
