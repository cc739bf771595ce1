//! The facts about a value, such as `{divergent max=255}`, which follow it while passes hand them on.

use std::fmt::{self, Formatter};

use crate::Result;
use crate::generic::known_bits::of_leaf;
use crate::generic::lanes::Variation;
use crate::generic::{Bits, Body, Function, Value, low_mask};
use crate::text::{Mark, Reader, Text, text_record};

/// Only what does not go without saying.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct WrittenFacts {
    divergent: bool,
    level: u8,
    max: Option<u64>,
    zeros: Option<Mask>,
    ones: Option<Mask>,
    sign_bits: Option<u8>,
}

text_record!(WrittenFacts = WrittenFacts::default(); divergent, level, max, zeros, ones, sign_bits);

#[derive(Clone, Copy, PartialEq)]
struct Mask(u64);

impl Text for Mask {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}", self.0)
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        reader.number().map(Mask)
    }
}

/// What is known of a value of which no more than this bound is written.
fn implied(body: &Body, function: &Function, value: Value, max: Option<u64>) -> Bits {
    let inst = &body[value];
    match max {
        _ if inst.bits == 0 || inst.bits > 64 => Bits::UNKNOWN,
        Some(max) => Bits { max, ..Bits::at_most(max).settled(inst.bits) },
        None if inst.op.is_leaf() => of_leaf(body, function, inst),
        None => Bits::at_most(low_mask(inst.bits)),
    }
}

/// Nothing, or the facts after a space.
pub fn write_facts(body: &Body, function: &Function, value: Value, f: &mut Formatter<'_>) -> fmt::Result {
    let mut written = WrittenFacts::default();
    if let Some(variations) = &body.facts.variations {
        (written.divergent, written.level) = (variations[value].is_divergent, variations[value].level);
    }
    if let Some(Bits { zeros, ones, max, sign_bits }) = body.facts.known.as_ref().map(|known| known[value]) {
        written.max = Some(max).filter(|&max| max != implied(body, function, value, None).max);
        let implied = implied(body, function, value, written.max);
        written.zeros = (zeros != implied.zeros).then_some(Mask(zeros));
        written.ones = (ones != implied.ones).then_some(Mask(ones));
        written.sign_bits = (sign_bits != implied.sign_bits).then_some(sign_bits);
    }
    if written == WrittenFacts::default() { Ok(()) } else { write!(f, " {}", written.text()) }
}

impl WrittenFacts {
    pub fn read_if_there(reader: &mut Reader) -> Result<(Mark, Self)> {
        Ok((reader.mark(), if reader.peek("{") { Self::read(reader)? } else { Self::default() }))
    }

    /// Enters them in the tables that the body has. Gives what is wrong with them, if anything.
    pub fn enter(self, body: &mut Body, function: &Function, value: Value) -> Option<&'static str> {
        let (implied, bits) = (implied(body, function, value, self.max), body[value].bits);
        let mask = |written: Option<Mask>, implied| written.map_or(implied, |mask| mask.0);
        let (zeros, ones) = (mask(self.zeros, implied.zeros), mask(self.ones, implied.ones));
        let found = Bits { zeros, ones, max: implied.max, sign_bits: self.sign_bits.unwrap_or(implied.sign_bits) };
        let variation = Variation { level: self.level, is_divergent: self.divergent };
        let room = if bits > 64 { 0 } else { bits };
        if zeros & ones != 0 || zeros | ones > low_mask(room) || !(1..=room.max(1)).contains(&found.sign_bits.into()) {
            return Some("these facts contradict each other or the width");
        }
        let says_bits = Self { divergent: false, level: 0, ..self } != Self::default();
        match (&mut body.facts.known, &mut body.facts.variations) {
            (None, _) if says_bits => Some("the function does not say that it `keeps known_bits`"),
            (_, None) if variation != Variation::default() => {
                Some("the function does not say that it `keeps variations`")
            }
            (known, variations) => {
                known.iter_mut().for_each(|known| known.set(value, found));
                variations.iter_mut().for_each(|variations| variations.set(value, variation));
                None
            }
        }
    }
}
