//! What operations mean, written from LLVM's language reference and AMD's manuals.

pub mod integer;
pub mod lanes;
pub mod memory;
pub mod real;

use super::promise::Promises;
use super::tree::{Denormals, ObjectId};
use crate::fuzz::types::Type;

/// What one element of a value may hold in one lane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    Bits(u64),
    /// A zero of either sign, a denormal that may be flushed, or a sum that may be fused.
    Either(u64, u64),
    Nan,
    Pointer(Pointer),
    /// Poison, or more values than the other variants can list.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub object: ObjectId,
    pub offset: i64,
    /// A bit for each parameter that it is based on.
    pub via: u64,
}

impl Element {
    pub fn bits(self) -> Option<u64> {
        if let Element::Bits(bits) = self { Some(bits) } else { None }
    }

    pub fn known(bits: Option<u64>) -> Element {
        bits.map_or(Element::Unknown, Element::Bits)
    }

    /// Allows what either allows.
    pub fn or(self, other: Element) -> Element {
        use Element::{Bits, Either};
        match (self, other) {
            _ if self == other => self,
            (Bits(a), Bits(b)) => Either(a.min(b), a.max(b)),
            (Either(a, b), Bits(c)) | (Bits(c), Either(a, b)) if c == a || c == b => Either(a, b),
            _ => Element::Unknown,
        }
    }
}

pub fn signed(value: u64, bits: u32) -> i128 {
    ((value << (64 - bits)).cast_signed() >> (64 - bits)).into()
}

pub fn truncate(value: i128, bits: u32) -> u64 {
    value as u64 & u64::MAX >> (64 - bits)
}

pub fn each_lane(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// An operation that works element by element.
pub struct Formula {
    pub form: Form,
    /// What follows a colon only tells it from another.
    pub name: &'static str,
    /// Those that it can carry.
    pub promises: Promises,
    meaning: Meaning,
}

/// How a formula is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The name is an opcode, or one with a predicate.
    Instruction,
    Cast,
    Intrinsic,
    /// The name is a block of assembly, and these are its constraints.
    Assembly(&'static str),
}

#[derive(Clone, Copy)]
enum Meaning {
    Integer(fn(&integer::Operands) -> integer::Answer),
    Real(fn(&real::Operands) -> real::Answer),
}

/// One instruction's types, promises and mode.
pub struct Setting<'a> {
    pub operands: &'a [Type],
    pub result: Type,
    pub promises: Promises,
    pub denormals: Denormals,
}

impl Formula {
    pub fn named(name: &str) -> &'static Formula {
        let mut all = integer::FORMULAS.iter().chain(real::FORMULAS);
        all.find(|formula| formula.name == name).unwrap_or_else(|| panic!("no formula is named {name}"))
    }

    /// Those of the operands, if it is assembly.
    pub fn constraints(&self) -> impl Iterator<Item = &'static str> {
        let all = if let Form::Assembly(constraints) = self.form { constraints } else { "" };
        all.split(',').skip(1).take(2)
    }

    /// The result without any promise, and the promises that the operands break. None for undefined behaviour.
    pub fn apply(&self, setting: &Setting, operands: &[Element]) -> Option<(Element, Promises)> {
        match self.meaning {
            Meaning::Integer(compute) => integer::apply(self.name, compute, setting, operands),
            Meaning::Real(compute) => Some(real::apply(self.name, compute, setting, operands)),
        }
    }
}
