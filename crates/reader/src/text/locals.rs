//! The names of a function's values and blocks.

use std::borrow::Cow;

use hashbrown::HashMap;

use super::lexer::Name;
use crate::arena::{TypeId, ValueId};
use crate::fault::{Fault, Result};

pub type Typed = (ValueId, TypeId);

/// Empty outside a function.
#[derive(Default)]
pub struct Locals<'s> {
    pub is_open: bool,
    /// Each use before the definition, with the type that it expects and its offset.
    pub forwards: Vec<(Name<'s>, TypeId, u32)>,
    /// By [`packed`] names.
    short: HashMap<(u64, u64), Typed>,
    long: HashMap<Cow<'s, [u8]>, Typed>,
    /// Sorted by number. It may have gaps.
    numbered: Vec<(u32, Typed)>,
    next_number: u32,
}

/// What has no name gets the `next` number. A number that is given must be at least that.
#[inline]
pub fn next_name<'s>(name: Option<Name<'s>>, next: &mut u32) -> Result<Name<'s>> {
    let number = match name {
        Some(Name::Text(text)) if !text.is_empty() => return Ok(Name::Text(text)),
        Some(Name::Number(number)) => number,
        _ => *next,
    };
    take_number(number, next).map(|()| Name::Number(number))
}

#[inline(always)]
fn take_number(number: u32, next: &mut u32) -> Result<()> {
    if number < *next || number == u32::MAX {
        return Err(too_low(*next));
    }
    *next = number + 1;
    Ok(())
}

#[cold]
fn too_low(next: u32) -> Fault {
    Fault::invalid(format_args!("this number must be {next} or greater"))
}

/// A name of up to 15 bytes as two numbers, which are quicker to hash and to compare. Its ends cover all of it.
#[inline(always)]
fn packed(name: &[u8]) -> Option<(u64, u64)> {
    let length = (name.len() as u64) << 56;
    Some(match name.len() {
        1..4 => (u64::from(u32::from_le_bytes([name[0], name[name.len() / 2], name[name.len() - 1], 0])), length),
        4..8 => (
            u32::from_le_bytes(*name.first_chunk()?).into(),
            u64::from(u32::from_le_bytes(*name.last_chunk()?)) | length,
        ),
        8..16 => (u64::from_le_bytes(*name.first_chunk()?), u64::from_le_bytes(*name.last_chunk()?) >> 8 | length),
        _ => return None,
    })
}

/// Clearing takes time in proportion to the capacity, which one large function would leave for all after it.
fn clear<K>(names: &mut HashMap<K, Typed>) {
    if names.capacity() > 8 * names.len() + 2 * FIRST_CAPACITY {
        *names = HashMap::new();
    }
    names.clear();
}

const FIRST_CAPACITY: usize = 220;

impl<'s> Locals<'s> {
    pub fn clear(&mut self) {
        clear(&mut self.short);
        clear(&mut self.long);
        self.numbered.clear();
        self.forwards.clear();
        (self.is_open, self.next_number) = (false, 0);
    }

    pub fn define(&mut self, name: Option<Name<'s>>, value: Typed) -> Result<()> {
        match name {
            Some(Name::Text(Cow::Borrowed(text))) if !text.is_empty() => self.define_plain(text, value),
            Some(Name::Text(text)) if !text.is_empty() => self.define_text(text, value),
            Some(Name::Number(number)) => self.define_number(number, value),
            _ => self.define_number(self.next_number, value),
        }
    }

    /// For about so many values.
    pub fn reserve(&mut self, count: usize) {
        self.numbered.reserve(count);
        self.forwards.reserve(count / 4);
    }

    #[inline(always)]
    pub fn define_number(&mut self, number: u32, value: Typed) -> Result<()> {
        take_number(number, &mut self.next_number).map(|()| self.numbered.push((number, value)))
    }

    #[inline(never)]
    pub fn define_plain(&mut self, text: &'s [u8], value: Typed) -> Result<()> {
        self.define_text(Cow::Borrowed(text), value)
    }

    #[inline(always)]
    fn define_text(&mut self, text: Cow<'s, [u8]>, value: Typed) -> Result<()> {
        let is_taken = match packed(&text) {
            Some(key) => {
                // Each step of growth hashes every name again, so the steps are large.
                if self.short.len() == self.short.capacity() {
                    self.short.reserve(FIRST_CAPACITY.max(2 * self.short.len()));
                }
                self.short.try_insert(key, value).is_err()
            }
            None => self.long.insert(text.clone(), value).is_some(),
        };
        if is_taken { Err(defined_already(text)) } else { Ok(()) }
    }

    /// Finds only those that have no gap before them.
    #[inline(always)]
    pub fn at_own_index(&self, number: u32) -> Option<Typed> {
        self.numbered.get(number as usize).filter(|entry| entry.0 == number).map(|entry| entry.1)
    }

    #[inline(always)]
    pub fn with_text(&self, text: &[u8]) -> Option<Typed> {
        match packed(text) {
            Some(key) => self.short.get(&key).copied(),
            None => self.long.get(text).copied(),
        }
    }

    #[inline]
    pub fn get(&self, name: &Name) -> Option<Typed> {
        match *name {
            Name::Number(number) if number >= self.next_number => None,
            Name::Number(number) => self
                .at_own_index(number)
                .or_else(|| Some(self.numbered[self.numbered.binary_search_by_key(&number, |&(own, _)| own).ok()?].1)),
            Name::Text(ref text) => self.with_text(text),
        }
    }
}

#[cold]
fn defined_already(text: Cow<[u8]>) -> Fault {
    Fault::invalid(format_args!("%{} is defined already", Name::Text(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_in_one_byte_or_in_length_are_told_apart() {
        let with_change = |length, at| (0..length).map(|index| if index == at { b'b' } else { b'a' }).collect();
        let names: Vec<Vec<u8>> =
            (1..20).flat_map(|length| (0..=length).map(move |at| with_change(length, at))).collect();
        let mut locals = Locals::default();
        for (name, number) in names.iter().zip(0..) {
            assert!(locals.define_plain(name, (ValueId::Local(number), TypeId::I1)).is_ok());
        }
        assert!(
            names.iter().zip(0..).all(|(name, number)| locals.with_text(name).unwrap().0 == ValueId::Local(number))
        );
    }
}
