//! Finds the rows whose patterns and conditions an operation meets.

use cranelift_entity::EntityRef;
use rgc_ir::generic::{Flags, Inst, Op, Value, low_mask, sign_extend};
use rgc_ir::machine::{Dword, Scratch};
use rgc_isa::Feature;
use rgc_isa::Opcode::S_MUL_HI_U32;

use super::Selector;
use super::rules::*;
use super::survey::Marks;

/// An operation to be selected: an instruction, a piece of one, or one that selection itself asks for.
#[derive(Clone, Copy)]
pub struct Subject<'v> {
    pub root: Value,
    pub args: &'v [Value],
    pub bits: u32,
    pub operand_bits: u32,
    pub choices: &'static [Choice],
    /// To be set against [`Choice::needs`].
    pub has: u64,
}

#[derive(Clone, Copy)]
pub struct Match {
    pub choice: &'static Choice,
    inputs: [Value; 3],
    /// A bit for each input that is bound, and one for each that is to be negated.
    bound: u8,
    pub negated: u8,
    /// From the top, a bit for each commutative operation whose operands are exchanged; and the last bit consumed.
    swaps: u16,
    last_swap: u16,
    /// The index of the dword that holds a bit field.
    pub word: u16,
}

const NO_SWAP: u16 = 1 << 15;

/// The bits of a float of this width.
pub fn power_of_two(exponent: i8, bits: u32) -> u64 {
    let (bias, mantissa_bits) = [(15, 10), (127, 23), (1023, 52)][(bits as usize / 32).min(2)];
    ((bias + i64::from(exponent)) as u64) << mantissa_bits
}

impl Match {
    #[inline]
    pub fn inputs(&self) -> &[Value] {
        &self.inputs[..self.bound.trailing_ones() as usize]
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

impl<'a> Selector<'a> {
    #[inline]
    pub(super) fn subject<'v>(&self, root: Value, inst: &'v Inst, kind: Kind) -> Subject<'v> {
        let operand_bits = inst.args.first().map_or(0, |&arg| self.body[arg].bits);
        Subject {
            root,
            args: &inst.args,
            bits: inst.bits,
            operand_bits,
            choices: choices(kind, inst.bits, operand_bits),
            has: 0,
        }
    }

    /// What the operands offer to a pattern, and whether one of them is expected in VGPRs.
    #[inline]
    pub(super) fn offer(&self, args: &[Value], kind: Kind) -> (u64, bool) {
        let product = operand_of_kind(Kind::FMul);
        let (mut has, mut marks) = (self.traits | if kind == Kind::FMulAdd { product } else { 0 }, Marks::empty());
        for &arg in args {
            let about = self.about(arg);
            has |= operand_of_kind(about.kind) | if about.kind == Kind::FNeg { product } else { 0 };
            marks |= about.marks;
        }
        (has, marks.contains(Marks::VECTOR))
    }

    /// The first match, if the operands come to be in the banks where they are expected.
    #[inline]
    pub(super) fn foresee_match(&mut self, value: Value, inst: &Inst, kind: Kind) -> Option<Match> {
        let subject = self.subject(value, inst, kind);
        if subject.choices.is_empty() {
            return None;
        }
        let (has, is_vector) = self.offer(subject.args, kind);
        let is_scalar = !is_vector && has_scalar_choice(subject.choices, subject.operand_bits, &self.target);
        let has = has | if is_scalar { SCALAR_UNIT } else { VECTOR_UNIT };
        self.search(&Subject { has, ..subject }, |_, found| Some(*found))
    }

    /// Offers each match in turn to `accept`, until that gives something.
    #[inline]
    pub(super) fn search<T>(
        &mut self,
        subject: &Subject,
        mut accept: impl FnMut(&mut Self, &Match) -> Option<T>,
    ) -> Option<T> {
        for choice in subject.choices {
            if choice.needs & !subject.has != 0 || !choice.exists_on(&self.target) {
                continue;
            }
            let (rule, mut swaps) = (choice.rule, 0);
            while swaps < NO_SWAP {
                let mut found = Match {
                    choice,
                    inputs: [subject.root; 3],
                    bound: 0,
                    negated: 0,
                    swaps,
                    last_swap: NO_SWAP,
                    word: 0,
                };
                let is_match = match rule.view {
                    _ if choice.is_flat => {
                        found.inputs.iter_mut().zip(subject.args).for_each(|(input, &arg)| *input = arg);
                        found.bound = (1 << rule.pattern.len()) - 1;
                        subject.args.len() >= rule.pattern.len()
                    }
                    Some(view) => self.passes(view, rule.pattern, subject.root, subject.root, &mut found),
                    None => self.match_operands(rule.roots[0], rule.pattern, subject.args, subject.root, &mut found),
                };
                if is_match
                    && rule.conditions.iter().all(|&condition| self.holds(condition, subject, &found))
                    && let Some(accepted) = accept(self, &found)
                {
                    return Some(accepted);
                }
                // The next order differs in the last operation that this attempt reached.
                swaps = (swaps & !(found.last_swap - 1)) + found.last_swap;
            }
        }
        None
    }

    fn match_operands(&self, kind: Kind, patterns: &[Pattern], args: &[Value], root: Value, found: &mut Match) -> bool {
        let mut swap = 0;
        if kind.commutes() {
            found.last_swap >>= 1;
            swap = usize::from(found.swaps & found.last_swap != 0);
        }
        patterns.iter().enumerate().all(|(index, pattern)| {
            args.get(if index < 2 { index ^ swap } else { index })
                .is_some_and(|&arg| self.matches(pattern, arg, root, found))
        })
    }

    #[inline]
    fn matches(&self, pattern: &Pattern, value: Value, root: Value, found: &mut Match) -> bool {
        match *pattern {
            Pattern::Input(input) => found.bind(input, value),
            Pattern::Test(test, parts) => self.passes(test, parts, value, root, found),
            Pattern::Node(kind, sharing, operands) => {
                let may_fold = || match sharing {
                    Sharing::Sole => {
                        self.is_foldable(value) && (self.nesting == 0 || self.about(value).first_part == 0)
                    }
                    Sharing::Local => self.is_local(value),
                    Sharing::Shared => true,
                };
                self.kind(value) == kind
                    && may_fold()
                    && self.match_operands(kind, operands, &self.body[value].args, root, found)
            }
        }
    }

    fn constant(&self, value: Value) -> Option<u64> {
        if self.kind(value) == Kind::Const { self.body.as_constant(value) } else { None }
    }

    fn passes(&self, test: Test, parts: &[Pattern], mut value: Value, root: Value, found: &mut Match) -> bool {
        let (body, constant) = (self.body, self.constant(value));
        let passes = match test {
            Test::Integer(wanted) => constant.is_some_and(|bits| bits == wanted as u64 & low_mask(body[value].bits)),
            Test::Power(exponent) => constant.is_some_and(|bits| bits == power_of_two(exponent, body[value].bits)),
            Test::Between(low, high) => constant.is_some_and(|number| (low.into()..=high.into()).contains(&number)),
            Test::AbovePower => constant.is_some_and(|number| number.wrapping_sub(1).is_power_of_two()),
            Test::Is(bits) => body[value].bits == bits,
            Test::Uint(bits) => self.fits_in(value, bits, false),
            Test::Int(bits) => self.fits_in(value, bits, true),
            Test::LowIsZero => {
                self.known[value].zeros as u32 == !0
                    || self.parts[self.about(value).first_part as usize] == Dword::Const(0)
            }
            Test::HighIsZero => {
                matches!(self.kind(value), Kind::ZExt | Kind::Concat | Kind::And | Kind::LShr)
                    && self.fits_in(value, 32, false)
            }
            Test::Vector => self.is_marked(value, Marks::VECTOR),
            Test::Uniform => !self.is_marked(value, Marks::VECTOR),
            Test::NoNans => body[value].flags.contains(Flags::NO_NANS),
            Test::Contracted => (body[value].flags & body[root].flags).contains(Flags::CONTRACT),
            Test::Amount(bits) => {
                let keeps_all = |&mask: &Value| self.constant(mask).is_some_and(|mask| mask.trailing_ones() >= bits);
                match (self.kind(value), &body[value].args[..]) {
                    (Kind::And, [amount, mask]) if keeps_all(mask) => value = *amount,
                    (Kind::ZExt, &[amount]) if body[amount].bits == 16 => value = amount,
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
        passes && parts.iter().all(|part| self.matches(part, value, root, found))
    }

    fn as_sum(&self, value: Value) -> Option<[(Value, bool); 2]> {
        let (kind, args) = (self.kind(value), &self.body[value].args);
        matches!(kind, Kind::FAdd | Kind::FSub).then(|| [(args[0], false), (args[1], kind == Kind::FSub)])
    }

    /// Of two products, one that dies is taken first.
    fn as_multiply_add(&self, value: Value, is_unfused: bool) -> Option<[(Value, bool); 3]> {
        let (inst, kind) = (&self.body[value], self.kind(value));
        let prefers_unfused = kind != Kind::Fma && inst.bits == 32 && self.traits & ROUNDS_TWICE != 0;
        let is_fast = kind == Kind::Fma || inst.bits != 32 || self.target.has(Feature::FastFmaF32);
        if is_unfused != prefers_unfused || !(is_unfused || is_fast) {
            return None;
        }
        if let (Kind::Fma | Kind::FMulAdd, &[a, b, c]) = (kind, &inst.args[..]) {
            return Some([a, b, c].map(|term| (term, false)));
        }
        let [first, second] = self.as_sum(value)?;
        let with_product = |(term, is_negated): (Value, bool), addend| {
            let (product, neg, abs) = self.strip_sign(term, true);
            let multiply = &self.body[product];
            let may_fuse = is_unfused || (multiply.flags & inst.flags).contains(Flags::CONTRACT);
            (self.kind(product) == Kind::FMul && may_fuse && !abs && self.is_local(product)).then(|| {
                (self.is_foldable(product), [(multiply.args[0], neg != is_negated), (multiply.args[1], false), addend])
            })
        };
        match with_product(first, second) {
            Some((true, terms)) => Some(terms),
            shared => with_product(second, first)
                .filter(|&(dies, _)| dies || shared.is_none())
                .or(shared)
                .map(|(_, terms)| terms),
        }
    }

    fn holds(&self, condition: Condition, subject: &Subject, found: &Match) -> bool {
        let (root, inputs, mode) = (subject.root, found.inputs(), self.function.attributes.float_mode);
        let has_flag = |flag| self.body[root].flags.contains(flag);
        let bounds = || self.constant(inputs[1]).zip(self.constant(inputs[2]));
        match condition {
            // That shows once the operands are selected.
            Condition::Fits => true,
            Condition::Disjoint => has_flag(Flags::DISJOINT),
            Condition::NonZero => has_flag(Flags::NONZERO),
            Condition::UnsignedBounds => bounds().is_some_and(|(low, high)| low <= high),
            Condition::SignedBounds => {
                bounds().is_some_and(|(low, high)| sign_extend(low, subject.bits) <= sign_extend(high, subject.bits))
            }
            Condition::ModifiesHalf => inputs.iter().any(|&input| {
                self.is_high_half(input)
                    || self.kind(root) == Kind::Select && matches!(self.kind(input), Kind::FNeg | Kind::FAbs)
            }),
            Condition::ReadsHalf => inputs.iter().any(|&input| self.widened_half(input).is_some()),
            Condition::SavesConversion => {
                inputs.iter().any(|&input| self.widened_half(input).is_some() && self.is_foldable(input))
                    && !inputs.iter().any(|&input| self.kind(input) == Kind::Const)
            }
            Condition::MadMixKeepsMode => !self.target.has(Feature::MadMixFlushesHalves) || mode.flushes(16),
            Condition::SlowFma => !self.target.has(Feature::FastFmaF32),
            Condition::MaxKeepsDenormals => {
                !self.target.has(Feature::MinMaxDenormModes) && mode.may_flush(subject.bits)
            }
            Condition::NanClampsToZero => mode.dx10_clamp,
            Condition::OutputScales => !mode.ieee && mode.flushes(subject.bits) && has_flag(Flags::NO_SIGNED_ZEROS),
            Condition::FeedsScalarUnit => self.is_uniform(root) && self.target.supports(S_MUL_HI_U32),
            Condition::Wave64 => self.target.is_wave64(),
            Condition::FlatScratch => !matches!(self.out.frame.scratch, Scratch::Buffer(_)),
            Condition::SignExtended => self.is_only_sign_extended(root),
            Condition::StoresHighHalf => {
                let data = self.stored_value(root);
                self.is_high_half(data) && self.is_marked(data, Marks::VECTOR)
            }
        }
    }

    pub(super) fn is_only_sign_extended(&self, value: Value) -> bool {
        self.about(value).uses == 1 && self.is_marked(value, Marks::SIGN_EXTENDED)
    }

    /// Whether the value starts in the middle of a dword and ends in it.
    pub(super) fn is_high_half(&self, value: Value) -> bool {
        self.values[value.index()].kind == Kind::Extract
            && matches!(self.body[value], Inst { op: Op::Extract(offset), bits: ..=16, .. } if offset % 32 == 16)
    }

    /// A 32-bit value as a run of bits within one dword of another.
    pub(super) fn as_bit_run(&self, value: Value) -> Option<BitRun> {
        let (inst, kind) = (&self.body[value], self.kind(value));
        let operand = *inst.args.first().filter(|_| inst.bits == 32)?;
        let inner = &self.body[operand];
        let amount = |inst: &Inst| self.constant(*inst.args.get(1)?).map(|constant| constant as u32);
        let (len, from, nested_from) = match kind {
            Kind::ZExt | Kind::SExt if inner.bits > 1 => {
                (inner.bits, 0, if let Op::Extract(offset) = inner.op { Some(offset) } else { None })
            }
            Kind::And => {
                let len =
                    amount(inst).filter(|&mask| mask != 0 && mask.wrapping_add(1).is_power_of_two())?.count_ones();
                (len, 0, amount(inner).filter(|&from| from < 32 && matches!(inner.op, Op::LShr | Op::AShr)))
            }
            Kind::LShr | Kind::AShr => {
                let from = amount(inst).filter(|&from| from < 32)?;
                (
                    32 - from,
                    from,
                    amount(inner).filter(|_| matches!(inner.op, Op::Shl)).and_then(|up| from.checked_sub(up)),
                )
            }
            _ => return None,
        };
        let is_signed = matches!(kind, Kind::SExt | Kind::AShr);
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
