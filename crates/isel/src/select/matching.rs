//! Finds the rows whose patterns and conditions an operation meets.

use rgc_ir::generic::{Flags, Inst, Op, Value, low_mask, sign_extend};
use rgc_ir::machine::{Dword, Scratch};
use rgc_isa::Feature;
use rgc_isa::Opcode::S_MUL_HI_U32;

use super::Selector;
use super::rules::OpKind::{And, Concat, FAbs, FNeg, LShr, ZExt};
use super::rules::*;
use super::survey::{Notes, Surveyed};

/// An operation to be selected, and once a row is found for it, that row and its inputs.
#[derive(Clone, Copy)]
pub struct Match {
    /// For an operation that selection itself asks for, this is only its first operand.
    pub root: Value,
    pub kind: OpKind,
    /// The width of the result, or of the piece of a load or store.
    pub bits: u32,
    /// Up to 255.
    pub operand_bits: u8,
    pub form: &'static RowForm,
    inputs: [Value; 3],
    /// A bit for each input that is bound, and one for each that is to be negated.
    bound: u8,
    pub negated: u8,
    /// From the top, a bit for each commutative operation whose operands are exchanged; and the last bit consumed.
    swaps: u8,
    last_swap: u8,
    /// The index of the dword that holds a bit field.
    pub word: u16,
}

const NO_SWAP: u8 = 1 << 7;

/// The bits of a float of this width.
pub fn power_of_two(exponent: i8, bits: u32) -> u64 {
    let (bias, mantissa_bits) = [(15, 10), (127, 23), (1023, 52)][(bits as usize / 32).min(2)];
    ((bias + i64::from(exponent)) as u64) << mantissa_bits
}

impl Match {
    #[inline]
    pub fn new(root: Value, kind: OpKind, bits: u32, operand_bits: u32) -> Self {
        let (operand_bits, form, inputs, last_swap) = (operand_bits.min(255) as u8, &NO_FORM, [root; 3], NO_SWAP);
        Match { root, kind, bits, operand_bits, form, inputs, bound: 0, negated: 0, swaps: 0, last_swap, word: 0 }
    }

    #[inline]
    pub fn forms(&self) -> &'static [RowForm] {
        forms(self.kind, self.bits, self.operand_bits.into())
    }

    #[inline]
    pub fn inputs(&self) -> &[Value] {
        &self.inputs[..self.bound.trailing_ones() as usize]
    }

    #[inline]
    pub fn input(&self, index: u8) -> Value {
        self.inputs[usize::from(index)]
    }

    #[inline]
    fn bind(&mut self, input: u8, value: Value) -> bool {
        let (known, bit) = (&mut self.inputs[usize::from(input)], 1 << input);
        let agrees = self.bound & bit == 0 || *known == value;
        (*known, self.bound) = (value, self.bound | bit);
        agrees
    }

    /// Binds the first inputs to floats, each with whether it is negated.
    fn bind_terms(&mut self, terms: &[(Value, bool)]) -> bool {
        terms.iter().zip(0..).all(|(&(value, is_negated), input)| {
            self.negated |= u8::from(is_negated) << input;
            self.bind(input, value)
        })
    }
}

impl Selector<'_> {
    #[inline]
    pub(super) fn subject(&self, root: Value, inst: &Inst, kind: OpKind) -> Match {
        Match::new(root, kind, inst.bits, inst.args.first().map_or(0, |&arg| self.body[arg].bits))
    }

    /// What the operands offer against [`RowForm::needs`], and whether one of them is expected in VGPRs.
    #[inline]
    pub(super) fn offer(&self, args: &[Value], kind: OpKind) -> (u64, bool) {
        let product = if kind == OpKind::FMulAdd { operand_of_kind(OpKind::FMul) } else { 0 };
        let add = |(has, notes), about: &Surveyed| (has | OFFERS[about.kind as usize], notes | about.notes);
        let (has, notes) = args.iter().map(|&arg| self.about(arg)).fold((self.traits | product, Notes::empty()), add);
        (has, notes.contains(Notes::VECTOR))
    }

    /// Finds the first match, if the operands come to be in the banks where they are expected.
    #[inline(always)]
    pub(super) fn foresee(&mut self, found: &mut Match, args: &[Value]) -> bool {
        let (forms, (has, is_vector)) = (found.forms(), self.offer(args, found.kind));
        let is_scalar = !is_vector && offers_scalar(forms, found.operand_bits.into(), &self.target);
        self.search(found, forms, args, has | if is_scalar { SCALAR_UNIT } else { VECTOR_UNIT }, |_, _| true)
    }

    /// Offers each match in turn to `accept`, until that takes one.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        found: &mut Match,
        forms: &'static [RowForm],
        args: &[Value],
        has: u64,
        mut accept: impl FnMut(&mut Self, &Match) -> bool,
    ) -> bool {
        for form in forms.iter().filter(|form| form.needs & !has == 0) {
            let (rule, mut swaps) = (form.rule, if form.exists_on(&self.target) { 0 } else { NO_SWAP });
            while swaps < NO_SWAP {
                (found.form, found.bound, found.negated, found.swaps, found.last_swap) = (form, 0, 0, swaps, NO_SWAP);
                let is_match = match rule.view {
                    _ if form.is_flat => {
                        found.inputs = [0, 1, 2].map(|index| args.get(index).copied().unwrap_or(found.root));
                        found.bound = (1 << rule.pattern.len()) - 1;
                        true
                    }
                    Some(view) => self.passes(view, rule.pattern, found.root, found),
                    None => self.match_operands(found.kind, rule.pattern, args, found),
                };
                if is_match && rule.conditions.iter().all(|&wanted| self.holds(wanted, found)) && accept(self, found) {
                    return true;
                }
                // The next order differs in the last operation that this attempt reached.
                swaps = (swaps & !(found.last_swap - 1)) + found.last_swap;
            }
        }
        false
    }

    fn match_operands(&self, kind: OpKind, patterns: &[Pattern], args: &[Value], found: &mut Match) -> bool {
        found.last_swap >>= u8::from(kind.commutes());
        let swap = usize::from(kind.commutes() && found.swaps & found.last_swap != 0);
        let arg = |index: usize| args.get(if index < 2 { index ^ swap } else { index });
        patterns
            .iter()
            .enumerate()
            .all(|(index, pattern)| arg(index).is_some_and(|&arg| self.matches(pattern, arg, found)))
    }

    #[inline(always)]
    fn matches(&self, pattern: &Pattern, value: Value, found: &mut Match) -> bool {
        match *pattern {
            Pattern::Input(input) => found.bind(input, value),
            Pattern::Test(test, parts) => self.passes(test, parts, value, found),
            Pattern::Node(kind, ..) if self.kind(value) != kind => false,
            Pattern::Node(_, Sharing::Local, _) if !self.is_local(value) => false,
            // A value that waited folds no other that is selected already.
            Pattern::Node(_, Sharing::Sole, _) if self.nesting > 0 && self.about(value).first_part != 0 => false,
            Pattern::Node(_, Sharing::Sole, _) if !self.is_foldable(value) => false,
            Pattern::Node(kind, _, operands) => self.match_operands(kind, operands, &self.body[value].args, found),
        }
    }

    fn constant(&self, value: Value) -> Option<u64> {
        if self.kind(value) == OpKind::Const { self.body.as_constant(value) } else { None }
    }

    fn passes(&self, test: Test, parts: &[Pattern], mut value: Value, found: &mut Match) -> bool {
        let (body, root, constant) = (self.body, found.root, self.constant(value));
        let passes = match test {
            Test::Integer(wanted) => constant.is_some_and(|bits| bits == wanted as u64 & low_mask(body[value].bits)),
            Test::Power(exponent) => constant.is_some_and(|bits| bits == power_of_two(exponent, body[value].bits)),
            Test::Between(low, high) => constant.is_some_and(|number| (low.into()..=high.into()).contains(&number)),
            Test::AbovePower => constant.is_some_and(|number| number.wrapping_sub(1).is_power_of_two()),
            Test::Is(bits) => body[value].bits == bits,
            Test::Uint(bits) => self.fits_in(value, bits, false),
            Test::Int(bits) => self.fits_in(value, bits, true),
            Test::LowIsZero => match self.about(value).first_part {
                0 => self.known()[value].zeros as u32 == !0,
                first => self.parts[first as usize] == Dword::Const(0),
            },
            Test::HighIsZero => [ZExt, Concat, And, LShr].contains(&self.kind(value)) && self.fits_in(value, 32, false),
            Test::Vector => self.is_marked(value, Notes::VECTOR),
            Test::Uniform => !self.is_marked(value, Notes::VECTOR),
            Test::NoNans => body[value].flags.contains(Flags::NO_NANS),
            Test::Contracted => (body[value].flags & body[root].flags).contains(Flags::CONTRACT),
            Test::Amount(bits) => {
                let keeps_all = |&mask: &Value| self.constant(mask).is_some_and(|mask| mask.trailing_ones() >= bits);
                match (self.kind(value), &body[value].args[..]) {
                    (OpKind::And, [amount, mask]) if keeps_all(mask) => value = *amount,
                    (OpKind::ZExt, &[amount]) if body[amount].bits == 16 => value = amount,
                    _ => {}
                }
                true
            }
            Test::BitField | Test::Byte(_) => {
                let is_wanted = |field: &BitRun| match test {
                    Test::Byte(index) => (field.from % 32, field.len, field.is_signed) == (8 * index, 8, false),
                    _ => field.is_nested,
                };
                let Some(field) = self.as_bit_run(value).filter(is_wanted) else { return false };
                (value, found.word) = (field.whole, (field.from / 32) as u16);
                true
            }
            Test::Sum | Test::Fused | Test::Unfused if value != root && !self.is_foldable(value) => false,
            Test::Sum => return self.as_sum(value).is_some_and(|terms| found.bind_terms(&terms)),
            Test::Fused | Test::Unfused => {
                let terms = self.as_multiply_add(value, matches!(test, Test::Unfused));
                return terms.is_some_and(|terms| found.bind_terms(&terms));
            }
        };
        passes && parts.iter().all(|part| self.matches(part, value, found))
    }

    fn as_sum(&self, value: Value) -> Option<[(Value, bool); 2]> {
        let (kind, args) = (self.kind(value), &self.body[value].args);
        matches!(kind, OpKind::FAdd | OpKind::FSub).then(|| [(args[0], false), (args[1], kind == OpKind::FSub)])
    }

    /// Of two products, one that dies is taken first.
    fn as_multiply_add(&self, value: Value, is_unfused: bool) -> Option<[(Value, bool); 3]> {
        let (inst, kind) = (&self.body[value], self.kind(value));
        let prefers_unfused = kind != OpKind::Fma && inst.bits == 32 && self.traits & ROUNDS_TWICE != 0;
        let is_fast = kind == OpKind::Fma || inst.bits != 32 || self.target.has(Feature::FastFmaF32);
        if is_unfused != prefers_unfused || !(is_unfused || is_fast) {
            return None;
        }
        if let (OpKind::Fma | OpKind::FMulAdd, &[a, b, c]) = (kind, &inst.args[..]) {
            return Some([a, b, c].map(|term| (term, false)));
        }
        let [first, second] = self.as_sum(value)?;
        let with_product = |(term, is_negated): (Value, bool), addend| {
            let (product, neg, abs) = self.strip_sign(term, true);
            let multiply = &self.body[product];
            let may_fuse = is_unfused || (multiply.flags & inst.flags).contains(Flags::CONTRACT);
            let is_product = self.kind(product) == OpKind::FMul && may_fuse && !abs && self.is_local(product);
            is_product.then(|| (product, [(multiply.args[0], neg != is_negated), (multiply.args[1], false), addend]))
        };
        let products = [with_product(first, second), with_product(second, first)].into_iter().flatten();
        products.min_by_key(|&(product, _)| !self.is_foldable(product)).map(|(_, terms)| terms)
    }

    fn holds(&self, condition: Condition, found: &Match) -> bool {
        let (root, inputs, mode) = (found.root, found.inputs(), self.function.attributes.float_mode);
        let has_flag = |flag| self.body[root].flags.contains(flag);
        let bounds = || self.constant(inputs[1]).zip(self.constant(inputs[2]));
        match condition {
            // That shows once the operands are selected.
            Condition::Fits => true,
            Condition::Disjoint => has_flag(Flags::DISJOINT),
            Condition::NonZero => has_flag(Flags::NONZERO),
            Condition::UnsignedBounds => bounds().is_some_and(|(low, high)| low <= high),
            Condition::SignedBounds => {
                bounds().is_some_and(|(low, high)| sign_extend(low, found.bits) <= sign_extend(high, found.bits))
            }
            Condition::FloatBounds => {
                bounds().is_some_and(|(low, high)| f32::from_bits(low as u32) < f32::from_bits(high as u32))
            }
            Condition::ModifiesHalf => {
                let has_sign = |input| found.kind == OpKind::Select && matches!(self.kind(input), FNeg | FAbs);
                inputs.iter().any(|&input| self.is_high_half(input) || has_sign(input))
            }
            Condition::ReadsHalf => inputs.iter().any(|&input| self.widened_half(input).is_some()),
            Condition::SavesConversion => {
                inputs.iter().any(|&input| self.widened_half(input).is_some() && self.is_foldable(input))
                    && !inputs.iter().any(|&input| self.kind(input) == OpKind::Const)
            }
            Condition::MadMixKeepsMode => !self.target.has(Feature::MadMixFlushesHalves) || mode.flushes(16),
            Condition::SlowFma => !self.target.has(Feature::FastFmaF32),
            Condition::MaxKeepsDenormals => !self.target.has(Feature::MinMaxDenormModes) && mode.may_flush(found.bits),
            Condition::NanClampsToZero => mode.dx10_clamp,
            Condition::OutputScales => !mode.ieee && mode.flushes(found.bits) && has_flag(Flags::NO_SIGNED_ZEROS),
            Condition::FeedsScalarUnit => self.is_uniform(root) && self.target.supports(S_MUL_HI_U32),
            Condition::ThirtyTwoLdsBanks => !self.target.has(Feature::SixteenLdsBanks),
            Condition::Wave64 => self.target.is_wave64(),
            Condition::FlatScratch => !matches!(self.out.frame.scratch, Scratch::Buffer(_)),
            Condition::SignExtended => self.is_only_sign_extended(root),
            Condition::StoresHighHalf => {
                let data = self.stored_value(root);
                self.is_high_half(data) && self.is_marked(data, Notes::VECTOR)
            }
        }
    }

    pub(super) fn is_only_sign_extended(&self, value: Value) -> bool {
        self.about(value).uses == 1 && self.is_marked(value, Notes::SIGN_EXTENDED)
    }

    /// Whether the value starts in the middle of a dword and ends in it.
    pub(super) fn is_high_half(&self, value: Value) -> bool {
        self.kind(value) == OpKind::Extract
            && matches!(self.body[value], Inst { op: Op::Extract(offset), bits: ..=16, .. } if offset % 32 == 16)
    }

    /// A 32-bit value as a run of bits within one dword of another.
    pub(super) fn as_bit_run(&self, value: Value) -> Option<BitRun> {
        let (inst, kind) = (&self.body[value], self.kind(value));
        let operand = *inst.args.first().filter(|_| inst.bits == 32)?;
        let inner = &self.body[operand];
        let amount = |inst: &Inst| self.constant(*inst.args.get(1)?).map(|constant| constant as u32);
        let shift = |inst: &Inst| amount(inst).filter(|&from| from < 32);
        let mask_length =
            || amount(inst)?.checked_add(1).filter(|&end| end > 1 && end.is_power_of_two()).map(u32::ilog2);
        let (len, from, nested_from) = match (kind, inner.op) {
            (ZExt | OpKind::SExt, Op::Extract(offset)) => (inner.bits, 0, Some(offset)),
            (ZExt | OpKind::SExt, _) if inner.bits > 1 => (inner.bits, 0, None),
            (And, op) => (mask_length()?, 0, shift(inner).filter(|_| matches!(op, Op::LShr | Op::AShr))),
            (LShr | OpKind::AShr, op) => {
                let (from, up) = (shift(inst)?, shift(inner).filter(|_| matches!(op, Op::Shl)));
                (32 - from, from, up.and_then(|up| from.checked_sub(up)))
            }
            _ => return None,
        };
        let is_signed = matches!(kind, OpKind::SExt | OpKind::AShr);
        Some(match nested_from.filter(|from| from % 32 + len <= 32) {
            Some(from) => BitRun { whole: inner.args[0], from, len, is_signed, is_nested: true },
            None => BitRun { whole: operand, from, len, is_signed, is_nested: false },
        })
    }
}

pub struct BitRun {
    pub whole: Value,
    pub from: u32,
    pub len: u32,
    pub is_signed: bool,
    /// It takes two operations to cut it out.
    pub is_nested: bool,
}
