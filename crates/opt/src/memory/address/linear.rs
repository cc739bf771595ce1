//! Reads an address as a pointer, plus multiples of values, plus a constant.

use cranelift_entity::EntityRef;
use rgc_ir::generic::lanes::{Variation, Variations};
use rgc_ir::generic::{Body, Flags, Inst, KnownBits, Op, Value, low_mask, sign_extend};
use smallvec::SmallVec;

/// How many operations of one address are looked through.
const MAX_STEPS: u32 = 24;
/// No instruction holds a longer constant.
const MAX_OFFSET_BITS: u32 = 24;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum SummandExtension {
    /// The value is at least as wide as the address.
    None,
    Zero,
    Sign,
}

/// `extension((value ^ flipped) + added) * factor`
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Summand {
    pub value: Value,
    pub extension: SummandExtension,
    pub flipped: u64,
    pub added: u64,
    pub factor: i64,
}

/// The part of an address that is not constant. Accesses with equal sums share a base.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sum {
    pub root: Option<Value>,
    pub terms: SmallVec<[Summand; 4]>,
    /// It is a buffer's offset only modulo 2^32.
    pub may_wrap: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    /// Takes constants out, but never turns one extension into two.
    Shallow,
    /// Also parts what varies differently.
    Deep,
    /// Opens all that it can, to tell whether two sums are the same.
    Whole,
}

pub struct SumReader<'a> {
    pub body: &'a Body,
    pub known: &'a KnownBits,
    pub variations: &'a Variations,
    /// Whether each value is a sum with a constant somewhere in it.
    pub hides_constant: &'a [bool],
    /// The flags that count. None does for a reading on which other accesses rely.
    pub trusted: Flags,
}

pub fn find_hidden_constants(body: &Body) -> Vec<bool> {
    let mut hides = vec![false; body.insts.len()];
    body.listed().for_each(|(value, inst)| {
        hides[value.index()] = match inst.op {
            Op::Add | Op::Sub | Op::PtrAdd | Op::Or | Op::Xor => {
                inst.args.iter().any(|&arg| hides[arg.index()] || body.as_constant(arg).is_some())
            }
            Op::Shl | Op::Mul | Op::ZExt | Op::SExt => hides[inst.args[0].index()],
            _ => false,
        };
    });
    hides
}

struct Reading {
    depth: Depth,
    /// A deep reading would have gone another way.
    parts_from_deep: bool,
    steps: u32,
    /// How many vector operations inside loops it has opened.
    opened: u32,
    terms: SmallVec<[Summand; 4]>,
    constant: i64,
}

impl Reading {
    fn new(depth: Depth) -> Self {
        Reading { depth, parts_from_deep: false, steps: 0, opened: 0, terms: SmallVec::new(), constant: 0 }
    }

    fn finish(&mut self, root: Option<Value>, bits: u32) -> (Sum, i64) {
        let mut terms = std::mem::take(&mut self.terms);
        terms.sort_unstable();
        terms.dedup_by(|next, term| {
            let is_same = Summand { factor: term.factor, ..*next } == *term;
            if is_same {
                term.factor = term.factor.wrapping_add(next.factor);
            }
            is_same
        });
        terms.retain(|term| {
            term.factor = sign_extend(term.factor as u64, bits);
            term.factor != 0
        });
        (Sum { root, terms, may_wrap: false }, sign_extend(self.constant as u64, bits))
    }
}

/// A sum with its constant, and whether it takes more operations out of a loop than the shallow reading does.
pub type DeepReading = ((Sum, i64), bool);

impl SumReader<'_> {
    /// The shallow reading, and the deep one if that may differ.
    pub fn read_both_ways(&self, address: Value, is_pointer: bool) -> ((Sum, i64), Option<DeepReading>) {
        let (mut shallow, mut deep) = (Reading::new(Depth::Shallow), Reading::new(Depth::Deep));
        let sum = self.read(address, is_pointer, &mut shallow);
        let other = shallow.parts_from_deep.then(|| self.read(address, is_pointer, &mut deep));
        (sum, other.map(|other| (other, deep.opened > shallow.opened + 1)))
    }

    /// A buffer's offset as a sum that may wrap, if only that brings a constant to light.
    pub fn read_wrapping(&self, offset: Value, exact: &(Sum, i64)) -> Option<(Sum, i64)> {
        let is_closed = matches!(exact, (Sum { terms, .. }, 0) if terms.len() == 1 && terms[0].value == offset);
        let inst = &self.body[offset];
        if !is_closed
            || !self.hides_constant[offset.index()]
            || inst.args.iter().any(|&arg| self.body.as_constant(arg).is_some())
        {
            return None;
        }
        let mut reading = Reading::new(Depth::Shallow);
        self.add(&mut reading, offset, SummandExtension::None, 1);
        let (sum, constant) = reading.finish(None, 32);
        (1..1 << 12).contains(&constant).then_some((Sum { may_wrap: true, ..sum }, constant))
    }

    /// The same for all ways to write one sum of `bits` bits, with the constant that came to light.
    pub fn expand(&self, sum: &Sum, bits: u32) -> (Sum, i64) {
        let mut reading = Reading::new(Depth::Whole);
        for &term in &sum.terms {
            match term.flipped | term.added {
                0 => self.add(&mut reading, term.value, term.extension, term.factor),
                _ => reading.terms.push(term),
            }
        }
        let is_near = reading.constant.unsigned_abs() >> MAX_OFFSET_BITS == 0;
        let (whole, constant) = reading.finish(sum.root, bits);
        if is_near { (Sum { may_wrap: sum.may_wrap, ..whole }, constant) } else { (sum.clone(), 0) }
    }

    fn read(&self, mut address: Value, is_pointer: bool, reading: &mut Reading) -> (Sum, i64) {
        let bits = self.body[address].bits;
        let mut root = None;
        let opens = |address: Value| self.body[address].op == Op::PtrAdd && !self.body.is_stepped_pointer(address);
        while is_pointer && opens(address) && reading.steps < MAX_STEPS {
            reading.steps += 1;
            self.add(reading, self.body[address].args[1], SummandExtension::None, 1);
            address = self.body[address].args[0];
        }
        if is_pointer && (bits == 64 || !self.hides_constant[address.index()]) {
            root = Some(address);
        } else {
            // A buffer's bounds check sees base and constant added without wrapping.
            self.add(reading, address, if is_pointer { SummandExtension::None } else { SummandExtension::Zero }, 1);
        }
        reading.finish(root, bits)
    }

    fn add(&self, reading: &mut Reading, value: Value, extension: SummandExtension, factor: i64) {
        let inst = &self.body[value];
        if let Op::Const(constant) = inst.op {
            let constant = extend(constant, inst.bits, extension);
            reading.constant = reading.constant.wrapping_add(constant.wrapping_mul(factor));
            return;
        }
        reading.steps += 1;
        let is_non_negative = self.known[value].is_non_negative(inst.bits);
        if reading.steps < MAX_STEPS && self.is_worth_opening(reading, value, extension) {
            let other = match extension {
                SummandExtension::Zero if is_non_negative => Some(SummandExtension::Sign),
                SummandExtension::Sign if is_non_negative => Some(SummandExtension::Zero),
                _ => None,
            };
            if [Some(extension), other]
                .into_iter()
                .flatten()
                .any(|extension| self.open(reading, inst, extension, factor))
            {
                let Variation { is_divergent, level } = self.variations[value];
                reading.opened += u32::from(is_divergent && level > 0);
                return;
            }
        }
        let extension =
            if extension == SummandExtension::Sign && is_non_negative { SummandExtension::Zero } else { extension };
        reading.terms.push(Summand { value, extension, flipped: 0, added: 0, factor });
    }

    fn is_worth_opening(&self, reading: &mut Reading, value: Value, extension: SummandExtension) -> bool {
        let is_worth_it = self.opens_at(reading.depth, value, extension);
        reading.parts_from_deep |=
            reading.depth == Depth::Shallow && self.opens_at(Depth::Deep, value, extension) != is_worth_it;
        is_worth_it
    }

    fn opens_at(&self, depth: Depth, value: Value, extension: SummandExtension) -> bool {
        let inst = &self.body[value];
        match inst.op {
            _ if depth == Depth::Whole => true,
            Op::Shl | Op::Mul | Op::ZExt | Op::SExt if extension == SummandExtension::None && inst.bits == 64 => true,
            Op::Add | Op::Sub | Op::Or | Op::Xor if depth == Depth::Shallow && extension != SummandExtension::None => {
                self.body.as_constant(inst.args[1]).is_some()
            }
            _ if self.hides_constant[value.index()] => true,
            _ if depth == Depth::Shallow => false,
            _ => {
                let variation = self.variations[value];
                let is_unbounded = extension != SummandExtension::None && self.known[value].max >= 1 << 28;
                let mixes_levels =
                    |inst: &Inst| inst.args.iter().any(|&arg| self.variations[arg].level != variation.level);
                variation.is_divergent && (is_unbounded || inst.bits == 64 || variation.level > 0 && mixes_levels(inst))
            }
        }
    }

    /// Adds the arguments of `inst` in its place, if the extension distributes over it.
    fn open(&self, reading: &mut Reading, inst: &Inst, extension: SummandExtension, factor: i64) -> bool {
        match inst.op {
            Op::ZExt => {
                let is_either = self.promises(inst, Flags::NON_NEGATIVE)
                    && !self.is_exact(&self.body[inst.args[0]], SummandExtension::Zero);
                let opens = is_either && self.is_exact(&self.body[inst.args[0]], SummandExtension::Sign);
                let opens = opens && self.is_worth_opening(reading, inst.args[0], SummandExtension::Sign);
                self.add(
                    reading,
                    inst.args[0],
                    if opens { SummandExtension::Sign } else { SummandExtension::Zero },
                    factor,
                );
            }
            Op::SExt if extension != SummandExtension::Zero => {
                self.add(reading, inst.args[0], SummandExtension::Sign, factor)
            }
            Op::Xor if !self.is_exact(inst, extension) => return self.open_xor(reading, inst, extension, factor),
            Op::Add if !self.is_exact(inst, extension) => {
                return self.open_wrapping_sum(reading, inst, extension, factor);
            }
            _ if !self.is_exact(inst, extension) => return false,
            Op::Shl | Op::Mul => {
                let Some(scale) = self.scale(inst, extension) else { return false };
                self.add(reading, inst.args[0], extension, factor.wrapping_mul(scale));
            }
            _ => {
                self.add(reading, inst.args[0], extension, factor);
                self.add(
                    reading,
                    inst.args[1],
                    extension,
                    if inst.op == Op::Sub { factor.wrapping_neg() } else { factor },
                );
            }
        }
        true
    }

    fn promises(&self, inst: &Inst, flag: Flags) -> bool {
        (inst.flags & self.trusted).contains(flag)
    }

    fn scale(&self, inst: &Inst, extension: SummandExtension) -> Option<i64> {
        let constant = self.body.as_constant(inst.args[1])?;
        match inst.op {
            Op::Shl => (constant < inst.bits.into()).then(|| 1 << constant),
            _ => Some(extend(constant, inst.bits, extension)),
        }
    }

    /// The bits of a constant that can only meet zeros are an addition.
    fn open_xor(&self, reading: &mut Reading, inst: &Inst, extension: SummandExtension, factor: i64) -> bool {
        let Some(mask) = self.body.as_constant(inst.args[1]) else { return false };
        let added = mask & self.known[inst.args[0]].zeros;
        let is_swizzle =
            added != 0 && self.known[inst.args[0]].is_non_negative(inst.bits) && mask >> (inst.bits - 1) == 0;
        if is_swizzle {
            reading.constant = reading.constant.wrapping_add((added as i64).wrapping_mul(factor));
            reading.terms.push(Summand { value: inst.args[0], extension, flipped: mask ^ added, added: 0, factor });
        }
        is_swizzle
    }

    /// The low bits of a constant cannot make the sum wrap, as far up as they are known to carry nothing out.
    fn open_wrapping_sum(&self, reading: &mut Reading, inst: &Inst, extension: SummandExtension, factor: i64) -> bool {
        let Some(constant) = self.body.as_constant(inst.args[1]) else { return false };
        let largest = !self.known[inst.args[0]].zeros;
        let carries = largest.wrapping_add(constant) ^ largest ^ constant;
        let low = constant & low_mask((!carries & low_mask(inst.bits.min(MAX_OFFSET_BITS))).ilog2());
        reading.constant = reading.constant.wrapping_add((low as i64).wrapping_mul(factor));
        reading.terms.push(Summand { value: inst.args[0], extension, flipped: 0, added: constant - low, factor });
        true
    }

    /// Whether `inst` is a sum or product that does not wrap in the sense of `extension`.
    fn is_exact(&self, inst: &Inst, extension: SummandExtension) -> bool {
        use Op::*;
        if !matches!(inst.op, Add | Sub | Or | Xor | Shl | Mul) {
            return false;
        }
        let (left, right, all) = (self.known[inst.args[0]], self.known[inst.args[1]], low_mask(inst.bits));
        let scale = || self.scale(inst, extension).map(i64::unsigned_abs);
        match (inst.op, extension) {
            (Or | Xor, _) => self.promises(inst, Flags::DISJOINT) || left.zeros | right.zeros == all,
            (_, SummandExtension::None) => true,
            (_, SummandExtension::Zero) if self.promises(inst, Flags::NUW) => true,
            (_, SummandExtension::Sign) if self.promises(inst, Flags::NSW) => true,
            (Add, SummandExtension::Zero) => left.max.saturating_add(right.max) <= all,
            (Sub, SummandExtension::Zero) => left.ones >= right.max,
            (Add | Sub, _) => left.sign_bits.min(right.sign_bits) > 1,
            (_, SummandExtension::Zero) => scale().is_some_and(|scale| left.max.saturating_mul(scale) <= all),
            _ => scale().is_some_and(|scale| scale < 1 << (left.sign_bits - 1)),
        }
    }
}

fn extend(constant: u64, bits: u32, extension: SummandExtension) -> i64 {
    if extension == SummandExtension::Zero { constant as i64 } else { sign_extend(constant, bits) }
}
