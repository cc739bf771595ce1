//! A text has few ways of starting an instruction, such as `fmul contract float %`. Each is parsed once.

use hashbrown::HashMap;

use crate::arena::{Flags, Op, SetId, TypeId, ValueId};

/// What stands before an instruction's first value.
#[derive(Clone, Copy)]
pub struct Head {
    /// Its access or indices are still to be filled in.
    pub op: Op,
    pub flags: Flags,
    pub operand_type: TypeId,
    /// What a load gives.
    pub loaded: TypeId,
    pub is_atomic: bool,
}

/// What stands before a call's arguments.
#[derive(Clone, Copy)]
pub struct CallHead {
    pub flags: Flags,
    pub convention: u32,
    pub result_attributes: SetId,
    /// That of the result, or of the function.
    pub written_type: TypeId,
    pub callee: ValueId,
}

/// By their text, and with the type that the first such call turned out to have.
pub type CallHeads<'s> = HashMap<&'s [u8], (CallHead, TypeId)>;

/// The text before the next `%`.
#[derive(Clone, Copy)]
pub struct Key<'s> {
    pub text: &'s [u8],
    hash: u8,
}

impl<'s> Key<'s> {
    #[inline(always)]
    pub fn at(source: &'s [u8], offset: usize) -> Option<Self> {
        const LONGEST: usize = 64;
        const EACH_BYTE: u64 = u64::MAX / 0xff;
        let window: &[u8; LONGEST] = source.get(offset..)?.first_chunk()?;
        let mut hash = 0u64;
        for (index, &chunk) in window.as_chunks().0.iter().enumerate() {
            // The sign becomes a zero, which borrows.
            let chunk = u64::from_le_bytes(chunk) ^ (EACH_BYTE * u64::from(b'%'));
            let zeros = chunk.wrapping_sub(EACH_BYTE) & !chunk & EACH_BYTE << 7;
            hash = (hash ^ chunk & (zeros ^ zeros.wrapping_sub(1))).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            if zeros != 0 {
                let length = 8 * index + zeros.trailing_zeros() as usize / 8;
                return Some(Key { text: &window[..length], hash: (hash >> 56) as u8 });
            }
        }
        None
    }
}

/// For each hash, the last head that had it.
pub struct Heads<'s> {
    places: [u8; 256],
    known: Vec<(Key<'s>, Head)>,
}

impl Default for Heads<'_> {
    fn default() -> Self {
        Heads { places: [0; _], known: Vec::new() }
    }
}

impl<'s> Heads<'s> {
    #[inline(always)]
    pub fn find(&self, key: Key) -> Option<Head> {
        let (known, head) = self.known.get(usize::from(self.places[usize::from(key.hash)]))?;
        (known.text == key.text).then_some(*head)
    }

    pub fn note(&mut self, key: Key<'s>, head: Head) {
        let place = &mut self.places[usize::from(key.hash)];
        match self.known.get_mut(usize::from(*place)) {
            Some(entry) if entry.0.hash == key.hash => *entry = (key, head),
            _ => {
                *place = self.known.len() as u8;
                self.known.reserve(if self.known.is_empty() { 32 } else { 1 });
                self.known.push((key, head));
            }
        }
    }
}
