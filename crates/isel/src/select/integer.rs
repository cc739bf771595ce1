//! Integer arithmetic of 16, 32 and 64 bits.

use rgc_ir::generic::{Flags, IntCondition, Op, Value};
use rgc_ir::machine::Dword;
use rgc_isa::Modifiers;
use rgc_isa::Opcode::{self, *};

use super::alu::*;
use super::build::{constant_pair, one};
use super::operands::Source;
use super::{Dwords, Selector};

/// What the 32-bit operation needs in the bits above a 16-bit operand.
#[derive(Clone, Copy, PartialEq)]
enum Above {
    Anything,
    Zeros,
    Sign,
}

/// The 32-bit operation, the vector instruction for 16 bits, and how to widen for the first.
fn binary(op: Op) -> Option<(Alu, Opcode, Above)> {
    Some(match op {
        Op::Add | Op::PtrAdd => (ADD, V_ADD_NC_U16, Above::Anything),
        Op::Sub => (SUB, V_SUB_NC_U16, Above::Anything),
        Op::Mul => (MUL, V_MUL_LO_U16, Above::Anything),
        Op::And => (AND, V_AND_B16, Above::Anything),
        Op::Or => (OR, V_OR_B16, Above::Anything),
        Op::Xor => (XOR, V_XOR_B16, Above::Anything),
        Op::Shl => (SHL, V_LSHLREV_B16, Above::Anything),
        Op::LShr => (LSHR, V_LSHRREV_B16, Above::Zeros),
        Op::AShr => (ASHR, V_ASHRREV_I16, Above::Sign),
        Op::UMin => (UMIN, V_MIN_U16, Above::Zeros),
        Op::UMax => (UMAX, V_MAX_U16, Above::Zeros),
        Op::SMin => (SMIN, V_MIN_I16, Above::Sign),
        Op::SMax => (SMAX, V_MAX_I16, Above::Sign),
        _ => return None,
    })
}

impl Selector<'_> {
    pub(super) fn integer(&mut self, value: Value) -> Option<Dwords> {
        let inst = &self.body[value];
        let a = *inst.args.first()?;
        let b = *inst.args.last()?;
        Some(match (inst.op, inst.bits) {
            (Op::Add | Op::PtrAdd | Op::Sub, 64) => Dwords::from_slice(&self.add_or_subtract_64(value)),
            (Op::Add | Op::Sub, 96..) if inst.bits.is_multiple_of(32) => {
                let (a, b) = (self.dwords(a), self.dwords(b));
                self.carry_chain(&a, &b, inst.op == Op::Add)
            }
            (Op::LeadingZeros | Op::TrailingZeros, 64) => {
                Dwords::from_slice(&[self.count_zeros_64(value), Dword::Const(0)])
            }
            (Op::Mul, 64) => Dwords::from_slice(&self.multiply_64(a, b, constant_pair(0))),
            (Op::Shl | Op::LShr | Op::AShr, 64) => {
                Dwords::from_slice(&self.shift_64(inst.op, a, self.shift_amount(b, 64)))
            }
            (Op::UAddSat | Op::USubSat | Op::SAddSat | Op::SSubSat, 16 | 32) => self.saturate(value),
            (Op::UMulHigh | Op::SMulHigh, 32) => {
                let (a, b) = (self.dword(a), self.dword(b));
                one(self.alu(if inst.op == Op::UMulHigh { UMUL_HIGH } else { SMUL_HIGH }, a, b))
            }
            (Op::FunnelShr, 32) => one(self.funnel_shift(&inst.args)),
            (Op::Abs | Op::BitReverse | Op::ByteSwap | Op::PopCount | Op::LeadingZeros | Op::TrailingZeros, 32) => {
                one(self.integer_unary(value))
            }
            (Op::Shl | Op::LShr | Op::AShr, 32) => {
                let amount = self.shift_amount(b, 32);
                one(self
                    .as_bit_field(value)
                    .unwrap_or_else(|| self.binary_32(binary(inst.op).expect("a shift").0, a, amount)))
            }
            (_, 32) => {
                let (op, ..) = binary(inst.op)?;
                let special =
                    self.as_bit_field(value).or_else(|| self.add_product(value)).or_else(|| self.shift_and_add(value));
                one(special.unwrap_or_else(|| self.binary_32(op, a, b)))
            }
            (_, 16) => one(self.binary_16(inst.op, a, b)?),
            (Op::And | Op::Or | Op::Xor, _) => {
                let (op, ..) = binary(inst.op)?;
                let pairs = self.dwords(a).into_iter().zip(self.dwords(b));
                pairs.map(|(a, b)| self.alu(op, a, b)).collect()
            }
            _ => return None,
        })
    }

    /// A value with the same low bits, which are all that a shift of this width reads.
    fn shift_amount(&self, amount: Value, bits: u32) -> Value {
        let inst = &self.body[amount];
        let needed = u64::from(bits - 1);
        match inst.op {
            Op::And if self.body.as_constant(inst.args[1]).is_some_and(|mask| mask & needed == needed) => inst.args[0],
            Op::ZExt if self.body[inst.args[0]].bits == 16 && bits == 16 => inst.args[0],
            _ => amount,
        }
    }

    fn binary_32(&mut self, op: Alu, a: Value, b: Value) -> Dword {
        let (left, right) = (self.integer_source(a), self.integer_source(b));
        if left.is_plain() && right.is_plain() {
            return self.alu(op, left.dwords()[0], right.dwords()[0]);
        }
        self.vector_alu(op, left, right)
    }

    fn binary_16(&mut self, op: Op, a: Value, b: Value) -> Option<Dword> {
        let (wide, narrow, above) = binary(op)?;
        let is_shift = matches!(op, Op::Shl | Op::LShr | Op::AShr);
        if !(self.in_scalar_unit(a) && self.in_scalar_unit(b)) {
            let (left, right) = (self.source(a), self.source(if is_shift { self.shift_amount(b, 16) } else { b }));
            let is_bitwise = matches!(op, Op::And | Op::Or | Op::Xor);
            if self.target.supports(narrow) && !(is_bitwise && left.is_plain() && right.is_plain()) {
                return Some(self.valu(narrow, &if is_shift { [right, left] } else { [left, right] })[0]);
            }
            return Some(self.vector_alu(wide, left, right));
        }
        let [a, b] = [a, b].map(|operand| match above {
            Above::Anything => self.dword(operand),
            _ => self.extended(operand, above == Above::Sign),
        });
        Some(self.alu(wide, a, b))
    }

    /// A mask of a shift, or two opposite shifts, as one bit-field extraction.
    fn as_bit_field(&mut self, value: Value) -> Option<Dword> {
        let inst = &self.body[value];
        let (inner, outer) = (&self.body[inst.args[0]], self.body.as_constant(inst.args[1])? as u32);
        let amount = self.body.as_constant(*inner.args.get(1)?).filter(|&amount| amount < 32)? as u32;
        let (from, len) = match (inst.op, inner.op) {
            (Op::And, Op::LShr | Op::AShr) if outer.wrapping_add(1).is_power_of_two() => (amount, outer.count_ones()),
            (Op::LShr | Op::AShr, Op::Shl) if amount <= outer && outer < 32 => (outer - amount, 32 - outer),
            _ => return None,
        };
        (len > 0 && from + len <= 32).then(|| {
            let source = self.dword(inner.args[0]);
            self.bit_field(source, from, len, inst.op == Op::AShr)
        })
    }

    /// Each way to read a 32-bit sum as a base and a term.
    fn terms(&self, value: Value) -> impl Iterator<Item = (Value, Value)> + use<> {
        let inst = &self.body[value];
        let count = match (inst.op, inst.bits) {
            (Op::Add | Op::PtrAdd, 32) => 2,
            (Op::Sub, 32) => 1,
            _ => 0,
        };
        let (a, b) = if count > 0 { (inst.args[0], inst.args[1]) } else { (value, value) };
        [(a, b), (b, a)].into_iter().take(count)
    }

    /// A sum that takes in a widened boolean as its carry.
    pub(super) fn add_with_carry_in(&mut self, value: Value) -> Option<Dword> {
        let body = self.body;
        let is_boolean =
            |term: Value| matches!(body[term].op, Op::ZExt | Op::SExt) && body[body[term].args[0]].bits == 1;
        let (base, term) = self.terms(value).find(|&(_, term)| is_boolean(term))?;
        let adds = (body[value].op == Op::Sub) == (body[term].op == Op::SExt);
        Some(self.add_boolean(base, body[term].args[0], adds))
    }

    /// A sum with a full product, as the low half of a wide multiply-add.
    fn add_product(&mut self, value: Value) -> Option<Dword> {
        if self.body[value].op == Op::Sub {
            return None;
        }
        self.terms(value).find_map(|(base, term)| {
            let product = &self.body[term];
            if product.op != Op::Mul || !self.is_foldable(term) || self.in_scalar_unit(term) {
                return None;
            }
            let sources = [self.source(product.args[0]), self.source(product.args[1]), self.low_addend(base)];
            self.fits(V_MAD_U64_U32, &sources).then(|| self.valu(V_MAD_U64_U32, &sources)[0])
        })
    }

    /// A product with one more than a power of two, at four times the multiplier's rate.
    fn shift_and_add(&mut self, value: Value) -> Option<Dword> {
        let inst = &self.body[value];
        let rest = self.body.as_constant(inst.args[1]).filter(|_| inst.op == Op::Mul)?.wrapping_sub(1);
        (rest.is_power_of_two() && !self.in_scalar_unit(inst.args[0]) && self.target.supports(V_LSHL_ADD_U32)).then(
            || {
                let factor = self.dword(inst.args[0]);
                self.valu1(V_LSHL_ADD_U32, &[factor, Dword::Const(rest.trailing_zeros()), factor])
            },
        )
    }

    fn low_addend(&mut self, value: Value) -> Source {
        match self.dword(value) {
            Dword::Const(constant) => constant_pair(constant as i32 as u64).into(),
            dword => [dword, Dword::Undef].into(),
        }
    }

    fn add_boolean(&mut self, base: Value, boolean: Value, adds: bool) -> Dword {
        let inner = &self.body[base];
        let merges = inner.op == (if adds { Op::Add } else { Op::Sub }) && self.is_foldable(base);
        let [a, b] = match merges {
            true => [self.dword(inner.args[0]), self.dword(inner.args[1])],
            false => [self.dword(base), Dword::Const(0)],
        };
        if self.all_scalar(&[a, b]) && self.is_uniform(boolean) {
            self.set_scc(boolean);
            return self.salu1(if adds { S_ADDC_U32 } else { S_SUBB_U32 }, &[a, b]);
        }
        let carry = Source::new(&self.dwords(boolean));
        self.valu(if adds { V_ADD_CO_CI_U32 } else { V_SUB_CO_CI_U32 }, &[a.into(), b.into(), carry])[0]
    }

    /// `a + b < a`, which is the carry of that addition.
    pub(super) fn as_carry(&mut self, compare: Value) -> Option<Dwords> {
        let inst = &self.body[compare];
        let (sum, operand) = match inst.op {
            Op::ICmp(IntCondition::Ult) => (inst.args[0], inst.args[1]),
            Op::ICmp(IntCondition::Ugt) => (inst.args[1], inst.args[0]),
            _ => return None,
        };
        let add = &self.body[sum];
        let is_carry = add.op == Op::Add && add.bits == 32 && add.args.contains(&operand);
        if !is_carry || !self.is_local(sum) || self.in_scalar_unit(sum) || self.lanes != self.lanes_for(sum) {
            return None;
        }
        let sources = [self.source(add.args[0]), self.source(add.args[1])];
        let (result, carry) = self.valu_with_flag(V_ADD_CO_U32, &sources);
        self.define(sum, &result);
        Some(carry)
    }

    fn saturate(&mut self, value: Value) -> Dwords {
        let inst = &self.body[value];
        let (a, b) = (self.source(inst.args[0]), self.source(inst.args[1]));
        let (x, y) = (a.dwords()[0], b.dwords()[0]);
        if inst.bits == 32 && self.all_scalar(&[x, y]) && matches!(inst.op, Op::UAddSat | Op::USubSat) {
            let (opcode, limit) = if inst.op == Op::UAddSat { (S_ADD_U32, !0) } else { (S_SUB_U32, 0) };
            let wrapped = self.salu1(opcode, &[x, y]);
            return one(self.salu1(S_CSELECT_B32, &[Dword::Const(limit), wrapped]));
        }
        let [narrow, wide] = match inst.op {
            Op::UAddSat => [V_ADD_NC_U16, V_ADD_NC_U32],
            Op::USubSat => [V_SUB_NC_U16, V_SUB_NC_U32],
            Op::SAddSat => [V_ADD_NC_I16, V_ADD_NC_I32],
            _ => [V_SUB_NC_I16, V_SUB_NC_I32],
        };
        let opcode = if inst.bits == 16 { narrow } else { self.without_carry(wide) };
        self.valu_with(opcode, &[a, b], Modifiers { clamp: true, ..Modifiers::default() })
    }

    fn funnel_shift(&mut self, args: &[Value]) -> Dword {
        let [high, low, amount] = [0, 1, 2].map(|index| self.dword(args[index]));
        if !self.all_scalar(&[high, low, amount]) {
            return self.valu1(V_ALIGNBIT_B32, &[high, low, amount]);
        }
        let amount = self.alu_const(AND, amount, 31);
        self.salu(S_LSHR_B64, &[&[low, high], &[amount]])[0]
    }

    fn integer_unary(&mut self, value: Value) -> Dword {
        let inst = &self.body[value];
        let a = self.dword(inst.args[0]);
        let is_vector = self.is_vector(a);
        match inst.op {
            Op::Abs if is_vector => {
                let negated = self.alu(SUB, Dword::Const(0), a);
                self.alu(SMAX, a, negated)
            }
            Op::Abs => self.salu1(S_ABS_I32, &[a]),
            Op::BitReverse => self.unary(S_BREV_B32, V_BFREV_B32, a),
            Op::ByteSwap => self.valu1(V_PERM_B32, &[Dword::Const(0), a, Dword::Const(0x0001_0203)]),
            Op::PopCount if is_vector => self.valu1(V_BCNT_U32_B32, &[a, Dword::Const(0)]),
            Op::PopCount => self.salu1(S_BCNT1_I32_B32, &[a]),
            op => {
                // The hardware gives -1 for zero.
                let count = match op {
                    Op::LeadingZeros => self.unary(S_CLZ_I32_U32, V_CLZ_I32_U32, a),
                    _ => self.unary(S_CTZ_I32_B32, V_CTZ_I32_B32, a),
                };
                if inst.flags.contains(Flags::NONZERO) { count } else { self.alu_const(UMIN, count, 32) }
            }
        }
    }
}
