//! Global memory, LDS and scratch. Every byte remembers which of its bits were never written.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::Word;
use crate::address_map::{FIRST_SLOT, GDS, IMAGE, SLOT_SIZE, STAND_INS};
use crate::alu::mix;
use crate::fault::{Finding, Origin, WaveSite};
use crate::object::CodeObject;

/// What never-written memory reads as.
const GARBAGE: u8 = 0xa5;
const BUFFER_ALIGNMENT: u64 = 256;

/// Up to 16 bytes on their way to or from memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Datum {
    pub bits: u128,
    pub undefined: u128,
}

impl Datum {
    pub fn defined(bits: u128) -> Self {
        Self { bits, undefined: 0 }
    }

    /// Rearranges the bits, and their undefinedness with them.
    #[inline]
    pub fn map(self, rearrange: impl Fn(u128) -> u128) -> Self {
        Self { bits: rearrange(self.bits), undefined: rearrange(self.undefined) }
    }

    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self { bits: self.bits | other.bits, undefined: self.undefined | other.undefined }
    }
}

#[inline]
fn gather(bytes: &[u8]) -> u128 {
    match *bytes {
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        _ => {
            let mut wide = [0; 16];
            wide[..bytes.len()].copy_from_slice(bytes);
            u128::from_le_bytes(wide)
        }
    }
}

/// Bytes that grow as they are written. Those past the end are undefined.
#[derive(Clone, Debug, Default)]
pub struct TrackedBytes {
    data: Vec<u8>,
    /// As long as `data`, or empty while all of it is defined.
    undefined: Vec<u8>,
}

impl TrackedBytes {
    pub fn defined(data: Vec<u8>) -> Self {
        Self { data, undefined: Vec::new() }
    }

    pub fn undefined(size: usize) -> Self {
        Self { data: vec![GARBAGE; size], undefined: vec![0xff; size] }
    }

    #[inline]
    pub fn read(&self, offset: usize, size: usize) -> Datum {
        let range = offset..offset + size;
        match self.data.get(range.clone()) {
            Some(data) => Datum { bits: gather(data), undefined: self.undefined.get(range).map_or(0, gather) },
            None if size == 1 => Datum { bits: GARBAGE.into(), undefined: 0xff },
            None => self.read_across_end(range),
        }
    }

    #[cold]
    fn read_across_end(&self, range: Range<usize>) -> Datum {
        range.rev().fold(Datum::default(), |datum, offset| datum.map(|bits| bits << 8).or(self.read(offset, 1)))
    }

    pub fn write(&mut self, offset: usize, size: usize, datum: Datum) {
        let range = offset..offset + size;
        let undefined = datum.undefined << (128 - 8 * size) != 0;
        if range.end > self.data.len() || undefined && self.undefined.is_empty() {
            self.undefined.resize(self.data.len(), 0);
            self.data.resize(self.data.len().max(range.end), GARBAGE);
            self.undefined.resize(self.data.len(), 0xff);
        }
        self.data[range.clone()].copy_from_slice(&datum.bits.to_le_bytes()[..size]);
        if let Some(shadow) = self.undefined.get_mut(range) {
            shadow.copy_from_slice(&datum.undefined.to_le_bytes()[..size]);
        }
    }

    pub fn write_slice(&mut self, offset: usize, bytes: &[u8]) {
        for (index, chunk) in bytes.chunks(16).enumerate() {
            self.write(offset + 16 * index, chunk.len(), Datum::defined(gather(chunk)));
        }
    }
}

/// LDS, or one lane's scratch.
#[derive(Clone, Debug)]
pub struct Segment {
    name: &'static str,
    size: u64,
    bytes: TrackedBytes,
}

impl Segment {
    pub fn new(name: &'static str, size: u32) -> Self {
        Self { name, size: size.into(), bytes: TrackedBytes::default() }
    }

    #[inline]
    fn check(&self, offset: u64, size: usize) -> Result<usize, Finding> {
        if offset.saturating_add(size as u64) <= self.size {
            return Ok(offset as usize);
        }
        Err(Finding::OutOfRange { space: self.name.into(), offset: offset as i64, size, limit: self.size })
    }

    #[inline]
    pub fn read(&self, offset: u64, size: usize) -> Result<Datum, Finding> {
        Ok(self.bytes.read(self.check(offset, size)?, size))
    }

    #[inline]
    pub fn write(&mut self, offset: u64, size: usize, datum: Datum) -> Result<(), Finding> {
        self.bytes.write(self.check(offset, size)?, size, datum);
        Ok(())
    }
}

struct MemoryRegion {
    name: String,
    base: u64,
    bytes: TrackedBytes,
    writable: Vec<Range<usize>>,
}

/// Stands in for all memory that is not mapped: it reads as a function of the address, and keeps what is stored.
pub struct OpenMemory<'a> {
    word_at: &'a dyn Fn(u64) -> u32,
    /// The words that have been touched, by their address.
    words: RefCell<FxHashMap<u64, OpenWord>>,
}

#[derive(Clone, Copy)]
struct OpenWord {
    word: Word,
    stored: bool,
}

impl<'a> OpenMemory<'a> {
    pub fn new(word_at: &'a dyn Fn(u64) -> u32) -> Self {
        Self { word_at, words: RefCell::default() }
    }

    /// Visits the part of each word that an access covers: its mask, its first bit, and that bit's place in the access.
    fn visit(&self, address: u64, size: usize, mut visit: impl FnMut(&mut OpenWord, u32, u32, u32)) {
        let (mut words, mut done) = (self.words.borrow_mut(), 0);
        while done < size as u32 {
            let next = address.wrapping_add(done.into());
            let (aligned, skipped) = (next & !3, next as u32 & 3);
            let count = (4 - skipped).min(size as u32 - done);
            let word = words
                .entry(aligned)
                .or_insert_with(|| OpenWord { word: (self.word_at)(aligned).into(), stored: false });
            visit(word, u32::MAX >> (32 - 8 * count) << (8 * skipped), 8 * skipped, 8 * done);
            done += count;
        }
    }

    fn read(&self, address: u64, size: usize) -> Datum {
        let mut datum = Datum::default();
        self.visit(address, size, |&mut OpenWord { word, .. }, mask, from, to| {
            let part = Datum { bits: (word.bits & mask).into(), undefined: (word.undefined & mask).into() };
            datum = datum.or(part.map(|bits| bits >> from << to));
        });
        datum
    }

    fn write(&mut self, address: u64, size: usize, datum: Datum) {
        self.visit(address, size, |OpenWord { word, stored }, mask, to, from| {
            let part = Word::from(datum.map(|bits| bits >> from << to));
            word.bits = word.bits & !mask | part.bits & mask;
            word.undefined = word.undefined & !mask | part.undefined & mask;
            *stored = true;
        });
    }

    /// The final value of each word that has been stored to, in whole or in part.
    pub fn into_stores(self) -> BTreeMap<u64, Word> {
        let stored = self.words.into_inner().into_iter().filter(|(_, word)| word.stored);
        stored.map(|(address, word)| (address, word.word)).collect()
    }
}

pub struct Memory<'a> {
    /// One for each slot of the address space.
    regions: Vec<MemoryRegion>,
    /// Who last stored undefined bits, by the address of each byte.
    undefined_stores: BTreeMap<u64, (WaveSite, Origin)>,
    pub open: Option<OpenMemory<'a>>,
    /// Where GDS lies.
    pub gds: u64,
}

impl Memory<'_> {
    pub fn new(object: &CodeObject) -> Self {
        let (bytes, writable) = (TrackedBytes::defined(object.image.clone()), object.writable.clone());
        let image = MemoryRegion { name: "the code object".into(), base: IMAGE, bytes, writable };
        Self { regions: vec![image], undefined_stores: BTreeMap::new(), open: None, gds: GDS }
    }

    /// Returns the new region's address.
    pub fn map(&mut self, name: String, bytes: TrackedBytes, writable: bool) -> u64 {
        let size = bytes.data.len();
        let middle = FIRST_SLOT + self.regions.len() as u64 * SLOT_SIZE + SLOT_SIZE / 2;
        let base = middle - (size as u64 / 2).max(1).next_multiple_of(BUFFER_ALIGNMENT);
        self.regions.push(MemoryRegion {
            name,
            base,
            bytes,
            writable: writable.then_some(0..size).into_iter().collect(),
        });
        base
    }

    #[inline]
    fn slot(address: u64) -> usize {
        (address.wrapping_sub(FIRST_SLOT) / SLOT_SIZE) as usize
    }

    /// Whether a descriptor with this base address is made up, so that its other fields mean nothing.
    pub fn is_open(&self, address: u64) -> bool {
        self.open.is_some() && Self::slot(address) >= self.regions.len()
    }

    /// An address in open memory that depends on every word of a descriptor.
    pub fn stand_in_address(words: impl Iterator<Item = u32>) -> u64 {
        STAND_INS | words.fold(1, |hash, word| mix(hash ^ u64::from(word))) >> 42 << 40
    }

    /// Compilers widen aligned loads, which cannot cross a page. So a load may run past the end of a region, within
    /// the `alignment` of its last byte; those bytes are undefined.
    #[inline]
    pub fn read(&self, address: u64, size: usize, alignment: u64) -> Result<Datum, Finding> {
        let Some(region) = self.regions.get(Self::slot(address)) else {
            return self.open.as_ref().map(|open| open.read(address, size)).ok_or(Finding::Unmapped(address));
        };
        let offset = address.wrapping_sub(region.base);
        let limit = (region.bytes.data.len() as u64 + alignment - 1) & !(alignment - 1);
        if offset.saturating_add(size as u64) > limit {
            return Err(region.out_of_range(offset, size));
        }
        Ok(region.bytes.read(offset as usize, size))
    }

    pub fn write(&mut self, address: u64, size: usize, datum: Datum) -> Result<(), Finding> {
        let Some(region) = self.regions.get_mut(Self::slot(address)) else {
            return self.open.as_mut().map(|open| open.write(address, size, datum)).ok_or(Finding::Unmapped(address));
        };
        let offset = address.wrapping_sub(region.base) as usize;
        if offset.saturating_add(size) > region.bytes.data.len() {
            return Err(region.out_of_range(offset as u64, size));
        }
        if !region.writable.iter().any(|range| range.start <= offset && offset + size <= range.end) {
            return Err(Finding::ReadOnly { space: region.name.clone(), offset });
        }
        region.bytes.write(offset, size, datum);
        Ok(())
    }

    #[cold]
    pub fn note_undefined_store(&mut self, address: u64, size: usize, site: WaveSite, origin: Origin) {
        self.undefined_stores.extend((0..size as u64).map(|index| (address.wrapping_add(index), (site, origin))));
    }

    /// The first byte of the region at `base` that holds undefined bits, and the store that put them there.
    pub fn first_undefined(&self, base: u64) -> Option<(Finding, WaveSite)> {
        let region = &self.regions[Self::slot(base)];
        let offset = region.bytes.undefined.iter().position(|&bits| bits != 0)?;
        let (site, origin) = *self.undefined_stores.get(&(base + offset as u64))?;
        Some((Finding::UndefinedResult { space: region.name.clone(), offset, origin }, site))
    }

    pub fn take(&mut self, base: u64) -> Vec<u8> {
        std::mem::take(&mut self.regions[Self::slot(base)].bytes.data)
    }
}

impl MemoryRegion {
    #[cold]
    fn out_of_range(&self, offset: u64, size: usize) -> Finding {
        let limit = self.bytes.data.len() as u64;
        Finding::OutOfRange { space: self.name.clone(), offset: offset as i64, size, limit }
    }
}
