//! What is known about the bits of each value.
//!
//! A fact holds for the bits that the GPU computes, whether or not the promises in the flags are kept. So it stays true
//! when an instruction is merged with its twin, runs where it was not asked for, or is frozen.

use std::ops::Index;

use cranelift_entity::EntityRef;

use super::{
    Body, Extension, Flags, Function, Inst, IntCondition, Interface, Intrinsic, Op, Param, Value, low_mask, sign_extend,
};
use crate::Block;

/// By how many values the table grows at a time.
const GROWTH: usize = 16;

/// Facts about a value of up to 64 bits. Nothing is known about wider ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    /// Bits above the width are in neither mask.
    pub zeros: u64,
    pub ones: u64,
    /// An unsigned upper bound, which may exceed the width when nothing is known.
    pub max: u64,
    /// How many of the top bits are equal: at least 1.
    pub sign_bits: u8,
}

impl Bits {
    pub const UNKNOWN: Bits = Bits { zeros: 0, ones: 0, max: u64::MAX, sign_bits: 1 };

    fn masks(zeros: u64, ones: u64) -> Self {
        Bits { zeros, ones, ..Self::UNKNOWN }
    }

    pub(super) fn at_most(max: u64) -> Self {
        Bits { max, ..Self::UNKNOWN }
    }

    #[inline]
    fn exactly(constant: u64, bits: u32) -> Self {
        let signed = sign_extend(constant, bits);
        let sign_bits = ((signed ^ signed >> 63).leading_zeros() + bits - 64) as u8;
        Bits { zeros: !constant & low_mask(bits), ones: constant, max: constant, sign_bits }
    }

    fn aligned(log2: u32) -> Self {
        Self::masks(low_mask(log2), 0)
    }

    fn with_sign_bits(self, count: u32) -> Self {
        Bits { sign_bits: count.clamp(1, 64) as u8, ..self }
    }

    /// Lets the masks, the bound and the sign bits sharpen each other.
    #[inline]
    pub(super) fn settled(self, bits: u32) -> Self {
        let mask = low_mask(bits);
        if self.zeros | self.ones == 0 && self.max >= mask {
            return Bits { max: mask, sign_bits: self.sign_bits.min(bits as u8), ..self };
        }
        let max = self.max.min(!self.zeros & mask);
        let zeros = (self.zeros | !low_mask(64 - max.leading_zeros())) & mask;
        let ones = self.ones & !zeros & mask;
        let max = max & !low_mask(zeros.trailing_ones());
        let leading = (zeros.max(ones) << (64 - bits)).leading_ones();
        Bits { zeros, ones, max, sign_bits: self.sign_bits.max(leading as u8).min(bits as u8) }
    }

    fn either(self, other: Self) -> Self {
        Bits {
            zeros: self.zeros & other.zeros,
            ones: self.ones & other.ones,
            max: self.max.max(other.max),
            sign_bits: self.sign_bits.min(other.sign_bits),
        }
    }

    #[inline]
    pub fn as_constant(self, bits: u32) -> Option<u64> {
        let known = self.zeros | self.ones;
        (known != 0 && bits <= 64 && known == low_mask(bits)).then_some(self.ones)
    }

    pub fn is_non_negative(self, bits: u32) -> bool {
        bits <= 64 && self.zeros >> (bits - 1) & 1 == 1
    }

    pub fn trailing_zeros(self) -> u32 {
        self.zeros.trailing_ones()
    }

    fn signs(self) -> u32 {
        self.sign_bits.into()
    }
}

#[derive(Clone, Debug, Default)]
pub struct KnownBits {
    values: Vec<Bits>,
}

impl Index<Value> for KnownBits {
    type Output = Bits;

    #[inline]
    fn index(&self, value: Value) -> &Bits {
        self.values.get(value.index()).unwrap_or(&Bits::UNKNOWN)
    }
}

impl KnownBits {
    /// One sweep in the order of the blocks, which is most precise when that is a reverse postorder.
    pub fn compute(body: &Body, function: &Function) -> Self {
        let mut known = Self::of_leaves(body, function);
        for (block, data) in &body.blocks {
            for &value in &data.insts {
                known.values[value.index()] = match &body[value] {
                    Inst { op: Op::Phi, .. } => known.of_phi(body, block, value),
                    inst => known.of_inst(body, function, inst),
                };
            }
        }
        known
    }

    /// Knows nothing yet of instructions.
    pub fn of_leaves(body: &Body, function: &Function) -> Self {
        let mut known = KnownBits { values: Vec::with_capacity(body.insts.len() * 3 / 2 + GROWTH) };
        known.values.resize(body.insts.len(), Bits::UNKNOWN);
        known.record_leaves(body, function);
        known
    }

    /// Takes in those of which nothing is known yet.
    pub fn record_leaves(&mut self, body: &Body, function: &Function) {
        for leaf in body.leaves() {
            if self[leaf].max == u64::MAX {
                self.set(leaf, of_leaf(body, function, &body[leaf]));
            }
        }
    }

    #[inline]
    pub fn set(&mut self, value: Value, bits: Bits) {
        if value.index() >= self.values.len() {
            self.grow_to(value);
        }
        self.values[value.index()] = bits;
    }

    #[cold]
    fn grow_to(&mut self, value: Value) {
        self.values.resize(value.index() + GROWTH, Bits::UNKNOWN);
    }

    /// Takes in the alignment of global variables.
    pub fn record_globals(&mut self, body: &Body, interface: &Interface) {
        for leaf in body.leaves() {
            if let Op::GlobalAddress(id) = body[leaf].op {
                self.set(leaf, Bits::aligned(interface.globals[id].align_log2.into()).settled(body[leaf].bits));
            }
        }
    }

    /// Takes in a new value that is not a phi.
    pub fn record(&mut self, body: &Body, function: &Function, value: Value) {
        self.set(value, self.of_inst(body, function, &body[value]));
    }

    pub fn of_phi(&self, body: &Body, block: Block, phi: Value) -> Bits {
        let inst = &body[phi];
        if inst.bits > 64 {
            return Bits::UNKNOWN;
        }
        let merged = || inst.args.iter().map(|&arg| self[arg]).reduce(Bits::either).unwrap_or(Bits::UNKNOWN);
        let counter = || (0..2).find_map(|side| self.of_counter(body, body.blocks[block].preds[side], phi, side));
        (inst.args.len() == 2).then(counter).flatten().unwrap_or_else(merged).settled(inst.bits)
    }

    /// A phi whose argument number `side` is itself plus or shifted by something.
    fn of_counter(&self, body: &Body, latch: Block, phi: Value, side: usize) -> Option<Bits> {
        let (next, bits) = (body[phi].args[side], body[phi].bits);
        let (start, stepping) = (self[body[phi].args[1 - side]], &body[next]);
        if stepping.args.first() != Some(&phi) {
            return None;
        }
        match stepping.op {
            Op::LShr => return Some(Bits::at_most(start.max)),
            Op::Add | Op::PtrAdd => {}
            _ => return None,
        }
        let step = self[stepping.args[1]];
        let mut known = Bits::aligned(start.trailing_zeros().min(step.trailing_zeros()));
        let test = continuing_test(body, latch, phi);
        // The one promise that counts here: a program that branches on a sum which breaks it has no meaning at all.
        let cannot_overflow = stepping.flags.contains(Flags::NSW) && test.is_some_and(|test| test.tested == next);
        let rises = stepping.op == Op::Add && cannot_overflow && step.is_non_negative(bits);
        let is_non_negative = rises && start.is_non_negative(bits);
        if is_non_negative {
            known.max = low_mask(bits - 1);
        }
        let limit = test.and_then(|test| match test.condition {
            IntCondition::Ult if test.tested == next => Some(self[test.bound].max.saturating_sub(1)),
            IntCondition::Slt if test.tested == next && is_non_negative => Some(self[test.bound].max.saturating_sub(1)),
            _ => self.limit_of_constant_step(body, test, phi, side),
        });
        known.max = known.max.min(limit.map_or(u64::MAX, |limit| limit.max(start.max)));
        Some(known)
    }

    /// The largest value that `test` lets the counter carry round the loop.
    fn limit_of_constant_step(&self, body: &Body, test: LoopTest, phi: Value, side: usize) -> Option<u64> {
        let LoopTest { condition, mut tested, bound } = test;
        // An unrolled loop tests the counter with some bits set, which is no less.
        if matches!(condition, IntCondition::Ult | IntCondition::Ule) && body[tested].op == Op::Or {
            tested = body[tested].args[0];
        }
        let (start, next, bits) = (body[phi].args[1 - side], body[phi].args[side], body[phi].bits);
        let step = body.as_constant(body[next].args[1])?;
        let half = low_mask(bits - 1);
        let highest = self[bound].max;
        if (tested != next && tested != phi) || step == 0 || highest.checked_add(step)?.max(self[start].max) > half {
            return None;
        }
        let lag = if tested == phi { step } else { 0 };
        if self[start].max.checked_add(step)? > half {
            return None;
        }
        match condition {
            IntCondition::Ult | IntCondition::Slt => Some(highest.saturating_sub(1) + lag),
            IntCondition::Ule | IntCondition::Sle => Some(highest + lag),
            IntCondition::Ne => {
                let last = (body.as_constant(bound)? + lag).checked_sub(step)?;
                last.checked_sub(body.as_constant(start)?).filter(|distance| distance % step == 0).map(|_| last)
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub fn of_inst(&self, body: &Body, function: &Function, inst: &Inst) -> Bits {
        use Op::*;
        match inst.op {
            _ if inst.bits == 0 || inst.bits > 64 => Bits::UNKNOWN,
            FAdd | FSub | FMul | Fma | FMulAdd | FNeg | FAbs | Machine(..) | Load(_) | ICmp(_) | FCmp(_) => {
                Bits::at_most(low_mask(inst.bits))
            }
            Extract(_) if body[inst.args[0]].bits > 64 => Bits::at_most(low_mask(inst.bits)),
            _ => self.derive(body, function, inst),
        }
    }

    #[inline(never)]
    fn derive(&self, body: &Body, function: &Function, inst: &Inst) -> Bits {
        let (bits, args) = (inst.bits, &inst.args[..]);
        let arg = |index: usize| self[args[index]];
        match inst.op {
            Op::Const(_) | Op::Param(_) | Op::StackAddress(_) => return of_leaf(body, function, inst),
            Op::Select => arg(1).either(arg(2)),
            Op::LoopResult | Op::Freeze => arg(0),
            Op::Extract(_) | Op::Concat | Op::ZExt | Op::SExt => self.of_resize(body, inst),
            Op::And | Op::Or | Op::Xor => of_logic(inst.op, arg(0), arg(1)),
            Op::Add | Op::PtrAdd | Op::Sub | Op::Mul => of_arithmetic(inst.op, bits, arg(0), arg(1)),
            Op::Shl | Op::LShr | Op::AShr => of_shift(inst.op, bits, arg(0), arg(1)),
            Op::UMulHigh => Bits::at_most(((u128::from(arg(0).max) * u128::from(arg(1).max)) >> bits) as u64),
            Op::UDiv => Bits::at_most(arg(0).max / arg(1).ones.max(1)),
            Op::URem => Bits::at_most(arg(0).max.min(arg(1).max.wrapping_sub(1))),
            Op::USubSat => Bits::at_most(arg(0).max),
            Op::UMin => Bits { max: arg(0).max.min(arg(1).max), ..arg(0).either(arg(1)) },
            Op::SMax => {
                let largest = |known: Bits| known.max.min(low_mask(bits - 1));
                let is_non_negative = arg(0).is_non_negative(bits) || arg(1).is_non_negative(bits);
                let max = if is_non_negative { largest(arg(0)).max(largest(arg(1))) } else { u64::MAX };
                Bits { max, ..arg(0).either(arg(1)) }
            }
            Op::SMin if arg(0).is_non_negative(bits) && arg(1).is_non_negative(bits) => {
                Bits { max: arg(0).max.min(arg(1).max), ..arg(0).either(arg(1)) }
            }
            Op::UMax | Op::SMin => arg(0).either(arg(1)),
            Op::PopCount => Bits::at_most((!arg(0).zeros & low_mask(bits)).count_ones().into()),
            // With NONZERO the hardware gives -1 for zero.
            Op::LeadingZeros | Op::TrailingZeros if !inst.flags.contains(Flags::NONZERO) => Bits::at_most(bits.into()),
            Op::Intrinsic(intrinsic) => self.of_intrinsic(function, intrinsic, &inst.args),
            _ => return Bits::at_most(low_mask(bits)),
        }
        .settled(bits)
    }

    fn of_resize(&self, body: &Body, inst: &Inst) -> Bits {
        let (from, known) = (body[inst.args[0]].bits, self[inst.args[0]]);
        match inst.op {
            Op::Extract(offset) => {
                Bits { max: known.max >> offset, ..Bits::masks(known.zeros >> offset, known.ones >> offset) }
                    .with_sign_bits(known.signs().saturating_sub(from - offset - inst.bits))
            }
            Op::ZExt => Bits { max: known.max.min(low_mask(from)), sign_bits: 1, ..known },
            Op::SExt => Bits {
                zeros: sign_extend(known.zeros, from) as u64,
                ones: sign_extend(known.ones, from) as u64,
                max: if known.is_non_negative(from) { known.max } else { u64::MAX },
                sign_bits: known.sign_bits + (inst.bits - from) as u8,
            },
            _ => inst.args.iter().rev().fold(Bits::UNKNOWN, |high, &part| {
                let shift = |mask: u64| mask.unbounded_shl(body[part].bits);
                Bits::masks(shift(high.zeros) | self[part].zeros, shift(high.ones) | self[part].ones)
            }),
        }
    }

    fn of_intrinsic(&self, function: &Function, intrinsic: Intrinsic, args: &[Value]) -> Bits {
        let attributes = &function.attributes;
        match intrinsic {
            Intrinsic::WorkitemId(axis) => {
                let required = attributes.required_workgroup_size.map(|sizes| sizes[usize::from(axis)]);
                Bits::at_most(required.unwrap_or(attributes.max_workgroup_size).saturating_sub(1).into())
            }
            Intrinsic::WaveId => Bits::at_most(31),
            Intrinsic::MaskedBitCountLow => {
                Bits::at_most(self[args[1]].max.saturating_add((function.target.wave_size() - 1).min(32).into()))
            }
            Intrinsic::MaskedBitCountHigh => Bits::at_most(self[args[1]].max.saturating_add(31)),
            Intrinsic::ReadFirstLane => self[args[0]],
            Intrinsic::KernargSegmentPtr => Bits::aligned(4),
            Intrinsic::ImplicitArgPtr | Intrinsic::DispatchPtr => Bits::aligned(2),
            _ => Bits::UNKNOWN,
        }
    }
}

/// A comparison that holds whenever a loop goes round again.
#[derive(Clone, Copy)]
struct LoopTest {
    condition: IntCondition,
    tested: Value,
    bound: Value,
}

fn continuing_test(body: &Body, mut latch: Block, phi: Value) -> Option<LoopTest> {
    let mut onward = None;
    if let ([_], &[pred]) = (&body.blocks[latch].succs[..], &body.blocks[latch].preds[..]) {
        onward = Some(std::mem::replace(&mut latch, pred));
    }
    let [first, second] = body.blocks[latch].succs[..] else { return None };
    let stays = |succ: Block| onward.map_or_else(|| body.phis(succ).contains(&phi), |onward| onward == succ);
    let test = &body[*body[*body.blocks[latch].insts.last()?].args.first()?];
    let (Op::ICmp(condition), &[tested, bound]) = (test.op, &test.args[..]) else { return None };
    match (stays(first), stays(second)) {
        (true, false) => Some(LoopTest { condition, tested, bound }),
        (false, true) => Some(LoopTest { condition: condition.inverted(), tested, bound }),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn of_leaf(body: &Body, function: &Function, leaf: &Inst) -> Bits {
    match leaf.op {
        _ if leaf.bits == 0 || leaf.bits > 64 => Bits::UNKNOWN,
        Op::Const(constant) => Bits::exactly(constant, leaf.bits),
        _ => of_address_or_param(body, function, leaf),
    }
}

fn of_address_or_param(body: &Body, function: &Function, leaf: &Inst) -> Bits {
    let known = match leaf.op {
        Op::Param(index) if let Some(param) = function.signature.params.get(index as usize) => of_param(param),
        Op::StackAddress(slot) if let Some(data) = body.stack_slots.get(slot) => {
            Bits { max: 1 << 30, ..Bits::aligned(data.align_log2.into()) }
        }
        _ => Bits::UNKNOWN,
    };
    known.settled(leaf.bits)
}

fn of_param(param: &Param) -> Bits {
    match param.extension {
        Extension::Undefined => Bits::aligned(param.align_log2.into()),
        Extension::Zero => Bits::at_most(low_mask(param.source_bits)),
        Extension::Sign => Bits::UNKNOWN.with_sign_bits((param.bits + 1).saturating_sub(param.source_bits)),
    }
}

fn of_logic(op: Op, left: Bits, right: Bits) -> Bits {
    let sum = left.max.saturating_add(right.max);
    let (zeros, ones, max) = match op {
        Op::And => (left.zeros | right.zeros, left.ones & right.ones, left.max.min(right.max)),
        Op::Or => (left.zeros & right.zeros, left.ones | right.ones, sum),
        _ => {
            (left.zeros & right.zeros | left.ones & right.ones, left.zeros & right.ones | left.ones & right.zeros, sum)
        }
    };
    Bits { zeros, ones, max, sign_bits: left.sign_bits.min(right.sign_bits) }
}

/// A bit of a sum is known when both inputs are, and the smallest and the largest sum carry the same into it.
fn of_sum(left: Bits, right: Bits, carry: u64) -> Bits {
    let smallest = left.ones.wrapping_add(right.ones).wrapping_add(carry);
    let largest = (!left.zeros).wrapping_add(!right.zeros).wrapping_add(carry);
    let known = (left.zeros | left.ones) & (right.zeros | right.ones) & !(smallest ^ largest);
    Bits::masks(!smallest & known, smallest & known).with_sign_bits(left.signs().min(right.signs()) - 1)
}

fn of_arithmetic(op: Op, bits: u32, left: Bits, right: Bits) -> Bits {
    let (known, bound) = match op {
        Op::Sub => {
            let max = if left.ones >= right.max { left.max.saturating_sub(right.ones) } else { u64::MAX };
            return Bits { max, ..of_sum(left, Bits { zeros: right.ones, ones: right.zeros, ..right }, 1) };
        }
        Op::Mul => {
            let known = Bits::aligned(left.trailing_zeros() + right.trailing_zeros());
            let signs = (left.signs() + right.signs()).saturating_sub(bits + 1);
            (known.with_sign_bits(signs), left.max.saturating_mul(right.max))
        }
        _ => (of_sum(left, right, 0), left.max.saturating_add(right.max)),
    };
    Bits { max: bound, ..known }
}

fn of_shift(op: Op, bits: u32, value: Bits, amount: Bits) -> Bits {
    // Expansions count on the hardware ignoring the high bits of an amount.
    let (least, most) = if amount.max < bits.into() { (amount.ones as u32, amount.max as u32) } else { (0, bits - 1) };
    let is_exact = least == most;
    match op {
        Op::Shl => {
            let known = match is_exact {
                true => Bits::masks(value.zeros << least | low_mask(least), value.ones << least),
                false => Bits::aligned(value.trailing_zeros() + least),
            };
            let max = value.max.saturating_mul(1 << most);
            Bits { max, ..known }.with_sign_bits(value.signs().saturating_sub(most))
        }
        Op::AShr if !value.is_non_negative(bits) => {
            let shift = |mask| if is_exact { (sign_extend(mask, bits) >> least) as u64 } else { 0 };
            Bits::masks(shift(value.zeros), shift(value.ones)).with_sign_bits(value.signs() + least)
        }
        _ => {
            let shift = |mask| if is_exact { mask >> least } else { 0 };
            Bits { max: value.max.min(low_mask(bits)) >> least, ..Bits::masks(shift(value.zeros), shift(value.ones)) }
        }
    }
}
