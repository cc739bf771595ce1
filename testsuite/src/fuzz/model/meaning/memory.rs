//! Memory that notices races, and remembers what each access touched so that promises about aliasing can be judged.

use std::ops::Range;

use super::Pointer;
use crate::fuzz::abi::UNWRITTEN;
use crate::fuzz::model::input;
use crate::fuzz::model::tree::{Object, ObjectId, ObjectKind, SLICE_BYTES, SLICED_BYTES};

#[derive(Clone, Copy)]
struct Byte {
    value: Option<u8>,
    /// A bit for each thread.
    readers: u64,
    writers: u64,
}

/// What the lanes of one access touched. It is coarse: bytes count modulo 64.
#[derive(Clone, Copy)]
pub struct Footprint {
    object: ObjectId,
    bytes: u64,
    /// A bit for each parameter and scope that the access went through.
    pub via: u64,
    pub writes: bool,
}

pub struct Memory<'a> {
    objects: &'a [Object],
    /// Empty until the object is touched.
    bytes: Vec<Vec<Byte>>,
    pub footprints: Vec<Footprint>,
    /// The bytes of each store that a helper lane did not make, with that lane and their object.
    hidden: Vec<(usize, ObjectId, Range<i64>)>,
}

impl<'a> Memory<'a> {
    pub fn new(objects: &'a [Object]) -> Self {
        Memory { objects, bytes: vec![Vec::new(); objects.len()], footprints: Vec::new(), hidden: Vec::new() }
    }

    pub fn hide_store(&mut self, lane: usize, pointer: Pointer, length: u32) {
        self.hidden.push((lane, pointer.object, pointer.offset..pointer.offset + i64::from(length)));
    }

    /// A compiler may forward such a store to the helper's own load, as llc does.
    pub fn meets_hidden_store(&self, lane: usize, pointer: Pointer, length: u32) -> bool {
        let end = pointer.offset + i64::from(length);
        self.hidden.iter().any(|(writer, object, bytes)| {
            (*writer, *object) == (lane, pointer.object) && bytes.start < end && pointer.offset < bytes.end
        })
    }

    pub fn contains(&self, pointer: Pointer, length: u32) -> bool {
        let size = match self.objects[pointer.object].kind {
            ObjectKind::Input => input::BYTES.len() as u32,
            ObjectKind::Stack => SLICE_BYTES,
            _ => SLICED_BYTES,
        };
        (0..=i64::from(size) - i64::from(length)).contains(&pointer.offset)
    }

    /// The bits that may be set in the address.
    pub fn address_bits(&self, pointer: Pointer) -> u64 {
        pointer.offset as u64 | u64::from(self.objects[pointer.object].align)
    }

    fn touch(&mut self, thread: usize, pointer: Pointer, length: u32) -> Option<&mut [Byte]> {
        let kind = self.objects[pointer.object].kind;
        if !self.contains(pointer, length) || kind == ObjectKind::Input {
            return None;
        }
        let first_value = |offset: u32| match kind {
            ObjectKind::Work => Some(UNWRITTEN),
            ObjectKind::Data(words) => {
                Some(words[(2 * offset / SLICED_BYTES) as usize].to_le_bytes()[offset as usize % 4])
            }
            _ => None,
        };
        let bytes = &mut self.bytes[pointer.object];
        if bytes.is_empty() {
            bytes.extend((0..SLICED_BYTES).map(|offset| Byte { value: first_value(offset), readers: 0, writers: 0 }));
        }
        let start = pointer.offset as usize + if kind == ObjectKind::Stack { thread * SLICE_BYTES as usize } else { 0 };
        Some(&mut bytes[start..start + length as usize])
    }

    /// The bits, if all are known. None for an access that is out of bounds, races, or reads what was never set.
    pub fn read(&mut self, thread: usize, pointer: Pointer, length: u32) -> Option<Option<u64>> {
        if self.objects[pointer.object].kind == ObjectKind::Input && self.contains(pointer, length) {
            let bytes = &input::BYTES[pointer.offset as usize..][..length as usize];
            return Some(Some(bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))));
        }
        let bytes = self.touch(thread, pointer, length)?;
        bytes.iter_mut().for_each(|byte| byte.readers |= 1 << thread);
        let is_own = |byte: &Byte| byte.writers == 1 << thread || byte.writers == 0 && byte.value.is_some();
        bytes.iter().all(is_own).then(|| join(bytes))
    }

    pub fn write(&mut self, thread: usize, pointer: Pointer, length: u32, bits: Option<u64>) -> Option<()> {
        for (byte, index) in self.touch(thread, pointer, length)?.iter_mut().zip(0..) {
            if (byte.readers | byte.writers) & !(1 << thread) != 0 {
                return None;
            }
            (byte.value, byte.writers) = (bits.map(|bits| (bits >> (8 * index)) as u8), 1 << thread);
        }
        Some(())
    }

    /// A stack object starts without contents. After its end, every access counts as a race.
    pub fn set_alive(&mut self, thread: usize, pointer: Pointer, is_alive: bool) -> Option<()> {
        let writers = if is_alive { 0 } else { u64::MAX };
        self.touch(thread, pointer, SLICE_BYTES).map(|bytes| bytes.fill(Byte { value: None, readers: 0, writers }))
    }

    /// The words of an object at the end, or nothing if it was never touched.
    pub fn words(&self, object: ObjectId) -> impl Iterator<Item = Option<u64>> {
        self.bytes[object].chunks(4).map(join)
    }

    /// Adds a lane's access to the footprints from `first` on, which are those of the same instruction.
    pub fn record(&mut self, first: usize, pointer: Pointer, length: u32, writes: bool) {
        let Pointer { object, offset, via } = pointer;
        let bytes = (u64::MAX >> (64 - length)).rotate_left(offset as u32);
        match self.footprints[first..].iter_mut().find(|known| (known.object, known.via) == (object, via)) {
            Some(known) => known.bytes |= bytes,
            None => self.footprints.push(Footprint { object, bytes, via, writes }),
        }
    }
}

fn join(bytes: &[Byte]) -> Option<u64> {
    bytes.iter().rev().try_fold(0, |bits, byte| Some(bits << 8 | u64::from(byte.value?)))
}

impl Footprint {
    pub fn conflicts_with(&self, other: &Footprint) -> bool {
        self.object == other.object && self.bytes & other.bytes != 0 && (self.writes || other.writes)
    }
}
