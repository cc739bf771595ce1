//! Operand matchers: they turn a row's inputs into sources, and fold what an operand can do for free.

use rgc_ir::generic::{Op, Value};
use rgc_ir::machine::Dword;
use rgc_isa::Opcode::*;
use rgc_isa::SdwaSel::{Byte0, Byte1, Byte2, Byte3, Word0, Word1};
use rgc_isa::{Class, Feature, SdwaSel, Type, is_inline_constant};

use super::Selector;
use super::build::constant_pair;
use super::matching::{BitRun, power_of_two};
use super::results::{SrcList, Task};
use super::rules::{Head, OpKind, Template};
use super::source::Src;
use super::survey::Notes;

/// What an instruction can take in one place.
#[derive(Clone, Copy)]
struct Wanted {
    is_pair: bool,
    is_half: bool,
    /// The scalar unit has no modifiers.
    is_plain: bool,
}

const DWORD: Wanted = Wanted { is_pair: false, is_half: false, is_plain: false };
const HALF: Wanted = Wanted { is_half: true, ..DWORD };

impl Task<'_> {
    /// The input that a matcher is applied to, and whether the pattern has negated it.
    #[inline]
    fn input(&self, inner: &[Template]) -> (Value, bool) {
        let [Template(Head::Input(index), _)] = *inner else { unreachable!("this matcher takes one input") };
        (self.found.input(index), self.found.negated >> index & 1 != 0)
    }
}

impl Selector<'_> {
    #[inline]
    fn wanted(&self, list: &SrcList) -> Wanted {
        let is_plain = list.info.class == Class::Salu;
        // A source beyond the table's is `vcc`.
        let operand = list.info.srcs().get(list.next);
        let is_pair = operand.map_or(self.target.is_wave64(), |operand| operand.dwords(&self.target) == 2);
        Wanted { is_pair, is_half: !is_plain && operand.is_some_and(|operand| operand.ty.is_16_bit()), is_plain }
    }

    /// Adds what one template yields to an instruction: any number of sources, and modifiers.
    pub(super) fn place(&mut self, template: &Template, job: &mut Task, list: &mut SrcList) -> Option<()> {
        let (Template(head, inner), body) = (template, self.body);
        match *head {
            Head::At(role) => {
                list.next = list.info.srcs().iter().position(|operand| operand.role == role)?;
                self.place(&inner[0], job, list)?;
            }
            Head::Packed => self.place_halves(job.input(inner).0, true, list),
            Head::Mix => self.place_mixed(job.input(inner), list),
            Head::MixHalf(bits) => {
                list.mods.op_sel_hi |= 1 << list.next;
                list.mods.neg |= ((bits >> 15) as u8) << list.next;
                list.push(Src::constant((bits & 0x7fff).into()));
            }
            Head::Flag => self.place_flag(job.input(inner).0, job, list),
            Head::Choice => {
                let (condition, is_upright) = self.strip_not(job.input(&inner[..1]).0, true);
                let wanted = self.wanted(list);
                let (a, b) = (self.read(&inner[1], job, wanted)?, self.read(&inner[2], job, wanted)?);
                let stands_for = |own: Src, other| own.is_plain() && (own == other || other == Dword::Undef.into());
                list.shortcut = if stands_for(a, b) { Some(a) } else { stands_for(b, a).then_some(b) };
                if list.shortcut.is_none() {
                    // The vector instruction takes the value for false first.
                    let [first, second] = if is_upright == wanted.is_plain { [a, b] } else { [b, a] };
                    list.push(first);
                    list.push(second);
                    self.place_flag(condition, job, list);
                }
            }
            Head::KeepFlag | Head::SharedFlag => list.second_result = Some(*head),
            Head::Saturate => list.mods.clamp = true,
            Head::Attribute(first) => {
                list.mods.extra = self.select_attribute(&body[job.found.root].args[first.into()..])?
            }
            Head::Vertex => list.mods.simm16 = self.body.as_constant(job.input(inner).0)? as u16,
            Head::EachByType | Head::DotOperands => {
                let takes_halves = matches!(head, Head::DotOperands);
                body[job.found.root].args.iter().for_each(|&arg| self.place_by_type(arg, takes_halves, list));
            }
            _ => {
                let source = self.read(template, job, self.wanted(list))?;
                list.push(source);
            }
        }
        Some(())
    }

    #[inline]
    pub(super) fn read_dword(&mut self, template: &Template, job: &mut Task) -> Option<Src> {
        self.read(template, job, DWORD)
    }

    /// For the templates that yield one source.
    fn read(&mut self, Template(head, inner): &Template, job: &mut Task, wanted: Wanted) -> Option<Src> {
        let (body, bits) = (self.body, job.found.bits);
        let number = |value: u64| Src::new(&constant_pair(value)[..1 + usize::from(wanted.is_pair)]);
        let sign_bit = 1 << ((bits - 1) % 32);
        Some(match *head {
            Head::Input(index) => self.plain(job.found.input(index), job.step, wanted),
            Head::Constant(value) => number(value as i32 as u64),
            Head::Hi => self.part(job.input(inner).0, 1).into(),
            Head::Word => self.part(job.input(inner).0, job.found.word.into()).into(),
            Head::Widened => match self.dword(job.input(inner).0) {
                Dword::Const(value) => number(value as i32 as u64),
                low => [low, Dword::Undef].into(),
            },
            Head::Mods | Head::NoAbs => self.with_sign(job.input(inner), wanted, matches!(head, Head::Mods)),
            Head::Neg => self.read(&inner[0], job, wanted).map(|source| Src { neg: !source.neg, ..source })?,
            Head::Unsigned | Head::Signed if !wanted.is_half && body[job.input(inner).0].bits < 32 => {
                self.extended(job.input(inner).0, matches!(head, Head::Signed)).into()
            }
            Head::Field | Head::Unsigned | Head::Signed => self.with_field(job.input(inner).0, job.step, wanted),
            Head::KeptFlag => job.flag,
            Head::PowerOfTwo => number(1 << body.as_constant(job.input(inner).0)?),
            Head::LogBelow => number((body.as_constant(job.input(inner).0)? - 1).trailing_zeros().into()),
            Head::SignBit => number(sign_bit),
            Head::Magnitude => number(sign_bit - 1),
            Head::One => number(power_of_two(0, bits)),
            Head::Classes => match body[job.found.root].op {
                Op::IsClass(classes) => number(classes.into()),
                _ => return None,
            },
            _ => match self.build(head, inner, job)? {
                result if wanted.is_pair => result,
                result => result.low().into(),
            },
        })
    }

    #[inline(always)]
    fn plain(&mut self, value: Value, step: usize, wanted: Wanted) -> Src {
        if wanted.is_pair {
            self.pair(value).into()
        } else if wanted.is_half && self.is_high_half(value) {
            Src { field: SdwaSel::Word1, ..self.locate(value).0.into() }
        } else {
            self.part(value, step).into()
        }
    }

    #[inline]
    fn with_field(&mut self, value: Value, step: usize, wanted: Wanted) -> Src {
        if !wanted.is_plain
            && let Some((run, field)) = self.as_sdwa_field(value)
        {
            return Src { field, sext: run.is_signed, ..self.part(run.whole, run.from as usize / 32).into() };
        }
        self.plain(value, step, Wanted { is_half: !wanted.is_plain, ..wanted })
    }

    #[inline]
    fn as_sdwa_run(&self, value: Value) -> Option<BitRun> {
        if !self.target.has(Feature::Sdwa) || !self.is_marked(value, Notes::VECTOR) || !self.is_local(value) {
            return None;
        }
        // What is extended whole often comes extended already.
        let is_extension = matches!(self.kind(value), OpKind::ZExt | OpKind::SExt);
        self.as_bit_run(value).filter(|run| run.is_nested || !is_extension)
    }

    /// A byte or word of a VGPR, extended, which SDWA reads in place.
    #[inline]
    pub(super) fn as_sdwa_field(&self, value: Value) -> Option<(BitRun, SdwaSel)> {
        let run = self.as_sdwa_run(value)?;
        let field = match (run.len, run.from % 32) {
            (8, from) if from % 8 == 0 => [Byte0, Byte1, Byte2, Byte3][from as usize / 8],
            (16, from @ (0 | 16)) => [Word0, Word1][from as usize / 16],
            _ => return None,
        };
        Some((run, field))
    }

    /// Looks through `fneg`, and `fabs` if asked: gives the value inside, and whether it is negated and made absolute.
    #[inline]
    pub(super) fn strip_sign(&self, mut value: Value, takes_abs: bool) -> (Value, bool, bool) {
        let (mut neg, mut abs) = (false, false);
        loop {
            match self.kind(value) {
                OpKind::FNeg => neg ^= !abs,
                OpKind::FAbs if takes_abs => abs = true,
                _ => return (value, neg, abs),
            }
            value = self.body[value].args[0];
        }
    }

    #[inline]
    fn with_sign(&mut self, (value, is_negated): (Value, bool), wanted: Wanted, takes_abs: bool) -> Src {
        let (inner, neg, abs) = if wanted.is_plain { (value, false, false) } else { self.strip_sign(value, takes_abs) };
        let mut source = self.plain(inner, 0, wanted);
        (source.neg, source.abs) = (neg != is_negated, abs);
        source
    }

    /// The half that a float was widened from, with any change of sign still to be applied.
    pub(super) fn widened_half(&self, value: Value) -> Option<(Value, bool, bool)> {
        let (inner, neg, abs) = self.strip_sign(value, true);
        let half = (self.kind(inner) == OpKind::FConvert).then(|| self.body[inner].args[0])?;
        (self.body[half].bits == 16).then_some((half, neg, abs))
    }

    fn place_mixed(&mut self, (value, is_negated): (Value, bool), list: &mut SrcList) {
        let half = self.widened_half(value);
        let mut source = self.with_sign(half.map_or((value, is_negated), |(half, ..)| (half, false)), HALF, true);
        if let Some((_, neg, abs)) = half {
            (source.neg, source.abs) = ((source.neg && !abs) ^ neg ^ is_negated, source.abs || abs);
            list.mods.op_sel_hi |= 1 << list.next;
        } else if source.bits().is_some() {
            // The table reads this operand's constants as halves, so a float goes through a register.
            self.apply_sign(&mut source, 32);
            if source.bits() != Some(0) {
                source = self.in_sgpr(source.low()).into();
            }
        }
        if source.field == SdwaSel::Word1 && source.bits().is_none() {
            list.mods.op_sel |= 1 << list.next;
            source.field = SdwaSel::Dword;
        }
        list.push(source);
    }

    fn place_flag(&mut self, boolean: Value, job: &mut Task, list: &mut SrcList) {
        if list.info.class != Class::Salu {
            let mask = self.plain(boolean, 0, self.wanted(list));
            list.push(mask);
        } else if !std::mem::replace(&mut job.has_scc, true) {
            self.set_scc(boolean);
        }
    }

    fn place_by_type(&mut self, value: Value, takes_halves: bool, list: &mut SrcList) {
        let (wanted, bits) = (self.wanted(list), self.body[value].bits);
        let ty = list.info.srcs().get(list.next).map_or(Type::LaneMask, |operand| operand.ty);
        if takes_halves && ty.is_packed() {
            return self.place_halves(value, list.info.class != Class::Dot, list);
        }
        let takes_sign = !takes_halves && ty.is_float() && ty.constant_bits() == bits && !ty.is_packed();
        let (is_pair, is_half) = (self.dword_count(value) == 2, wanted.is_half && !takes_halves);
        let mut source = self.with_sign((value, false), Wanted { is_pair, is_half, is_plain: !takes_sign }, true);
        // These read a part of a 32-bit operand, and have no room for a literal or may expand a constant as a half.
        let parts: &[SdwaSel] = match list.opcode {
            V_CVT_F32_FP8 | V_CVT_F32_BF8 => &[Byte0, Byte1, Byte2, Byte3],
            V_CVT_PK_F32_FP8 | V_CVT_PK_F32_BF8 => &[Word0, Word1],
            _ => return list.push(source),
        };
        let len = 32 / parts.len() as u32;
        if source.bits().is_some() {
            source = self.in_sgpr(source.low()).into();
        } else if let Some(run) = self.as_sdwa_run(value).filter(|run| run.len >= len && run.from % len == 0) {
            source = self.part(run.whole, run.from as usize / 32).into();
            source.field = if run.from % 32 == 0 { SdwaSel::Dword } else { parts[(run.from % 32 / len) as usize] };
        }
        list.push(source);
    }

    fn place_halves(&mut self, mut value: Value, swizzles: bool, list: &mut SrcList) {
        let (body, index) = (self.body, list.next);
        let (ty, legal) = (list.info.srcs()[index].ty, list.opcode.legal_modifiers(&self.target));
        let (negates, mut is_negated) = (ty.is_float() && legal.neg & legal.neg_hi & 1 << index != 0, false);
        while negates && self.kind(value) == OpKind::PkFNeg {
            (value, is_negated) = (body[value].args[0], !is_negated);
        }
        // For each half: its register, its place there, and whether it is negated.
        let mut halves = None;
        if let (true, OpKind::Concat, &[low, high]) = (swizzles, self.kind(value), &body[value].args[..])
            && body[low].bits == 16
        {
            let [low, high] = [low, high].map(|half| {
                let flips = negates && self.kind(half) == OpKind::FNeg;
                let (dword, from) = self.locate(if flips { body[half].args[0] } else { half });
                (dword, from, flips != is_negated)
            });
            let dword = if low.0 == Dword::Undef { high.0 } else { low.0 };
            let in_one_register = matches!(dword, Dword::Temp(_)) && (high.0 == dword || high.0 == Dword::Undef);
            halves = (in_one_register && (low.1 | high.1).is_multiple_of(16)).then_some([(dword, low.1, low.2), high]);
        }
        let [low, high] = halves.unwrap_or_else(|| match self.dword(value) {
            Dword::Const(bits) if swizzles && let Some(half) = self.inline_splat(bits, ty) => {
                [(half, 0, is_negated); 2]
            }
            dword => [(dword, 0, is_negated), (dword, 16, is_negated)],
        });
        list.mods.op_sel |= u8::from(low.1 == 16) << index;
        list.mods.op_sel_hi &= !(u8::from(high.1 != 16) << index);
        list.mods.neg |= u8::from(low.2) << index;
        list.mods.neg_hi |= u8::from(high.2) << index;
        list.push(low.0.into());
    }

    /// The inline constant that both halves are.
    fn inline_splat(&self, bits: u32, ty: Type) -> Option<Dword> {
        let low = if ty.is_float() { bits & 0xffff } else { bits as i16 as u32 };
        (bits >> 16 == bits & 0xffff && is_inline_constant(low.into(), ty, &self.target)).then_some(Dword::Const(low))
    }
}
