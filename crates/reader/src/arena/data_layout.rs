//! A module's data layout. It gives the alignments that the text leaves out.

use super::{TypeId, TypeKind, Types};
use crate::fault::{Fault, Result};
use crate::memo::Memo;

/// The least alignment and the preferred one, as logarithms of bytes.
pub type Alignments = [u8; 2];

#[derive(Clone, Copy)]
pub struct Pointer {
    pub bits: u32,
    pub index_bits: u32,
    alignments: Alignments,
}

/// In each list, the last entry for a width or an address space counts.
pub struct DataLayout {
    integers: Vec<(u32, Alignments)>,
    floats: Vec<(u32, Alignments)>,
    vectors: Vec<(u32, Alignments)>,
    pointers: Vec<(u32, Pointer)>,
    aggregates: Alignments,
    pub program_space: u32,
    pub stack_space: u32,
    pub global_space: u32,
}

const MAX_ENTRIES: usize = 1000;

fn last<T: Copy>(list: &[(u32, T)], key: u32) -> Option<T> {
    list.iter().rev().find(|(own, _)| *own == key).map(|&(_, entry)| entry)
}

impl DataLayout {
    /// LLVM's defaults, and the pointers to buffers, which it adds to every layout for AMD's GPUs.
    fn base() -> Self {
        let pointer = |bits, index_bits, align| Pointer { bits, index_bits, alignments: [align; 2] };
        DataLayout {
            integers: vec![(8, [0, 0]), (16, [1, 1]), (32, [2, 2]), (64, [2, 3])],
            floats: Vec::new(),
            vectors: Vec::new(),
            pointers: vec![
                (0, pointer(64, 64, 3)),
                (7, pointer(160, 32, 5)),
                (8, pointer(128, 48, 4)),
                (9, pointer(192, 32, 5)),
            ],
            aggregates: [0, 3],
            program_space: 0,
            stack_space: 0,
            global_space: 0,
        }
    }

    /// For a module that has none, as in llc.
    pub fn amdgpu() -> Self {
        let mut layout = DataLayout { stack_space: 5, global_space: 1, ..Self::base() };
        layout.integers.push((64, [3, 3]));
        layout
            .pointers
            .extend([2, 3, 5, 6].map(|space| (space, Pointer { bits: 32, index_bits: 32, alignments: [2; 2] })));
        layout
    }

    pub fn parse(text: &[u8]) -> Result<Self> {
        let mut layout = Self::base();
        layout.vectors.reserve(16);
        layout.pointers.reserve(12);
        for (index, entry) in text.split(|&byte| byte == b'-').enumerate().filter(|_| !text.is_empty()) {
            if index == MAX_ENTRIES {
                return Err(Fault::exceeded("the data layout", MAX_ENTRIES, "entries"));
            }
            layout.add(entry).ok_or_else(|| {
                Fault::unfamiliar(format_args!("`{}` is not an entry of a data layout", entry.escape_ascii()))
            })?;
        }
        Ok(layout)
    }

    fn add(&mut self, entry: &[u8]) -> Option<()> {
        let letters = entry.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let (kind, rest) = entry.split_at(letters);
        if kind == b"m" {
            return matches!(rest, [b':', b'e' | b'l' | b'o' | b'm' | b'x' | b'w' | b'a']).then_some(());
        }
        let (mut numbers, mut last, mut is_in_name) = ([0u32; 32], 0, false);
        for &byte in rest {
            match byte {
                b':' => (last, is_in_name) = (last + 1, false),
                // A pointer may have a name in brackets.
                _ if is_in_name || byte == b'(' => is_in_name = true,
                b'0'..=b'9' => {
                    let number = numbers.get_mut(last)?;
                    *number = Some(*number * 10 + u32::from(byte - b'0')).filter(|&number| number < 1 << 24)?;
                }
                _ => return None,
            }
        }
        let alignments = |bits: &[u32]| {
            let [least, preferred] = [bits.first()?, bits.last()?]
                .map(|&bits| (bits % 8 == 0 && bits.is_power_of_two()).then(|| bits.ilog2() as u8 - 3));
            (bits.len() <= 2 && least <= preferred).then_some([least?, preferred?])
        };
        match (kind, numbers.get(..=last)?) {
            (b"e" | b"E" | b"ve", _) if rest.is_empty() => {}
            (b"n" | b"ni" | b"s", _) | (b"S" | b"Fi" | b"Fn", [_]) => {}
            (b"P", &[space]) => self.program_space = space,
            (b"A", &[space]) => self.stack_space = space,
            (b"G", &[space]) => self.global_space = space,
            (b"i", &[bits @ (1..), ref rest @ ..]) => self.integers.push((bits, alignments(rest)?)),
            (b"f", &[bits @ (1..), ref rest @ ..]) => self.floats.push((bits, alignments(rest)?)),
            (b"v", &[bits @ (1..), ref rest @ ..]) => self.vectors.push((bits, alignments(rest)?)),
            (b"a", &[0, least, ref rest @ ..]) => {
                self.aggregates = alignments(&[least.max(8), *rest.first().unwrap_or(&least).max(&8)])?
            }
            (b"p" | b"pu" | b"pe" | b"pue" | b"peu", &[space, bits @ (1..), ref rest @ ..]) if rest.len() <= 3 => {
                let index_bits = Some(*rest.get(2).unwrap_or(&bits)).filter(|index| (1..=bits).contains(index))?;
                self.pointers
                    .push((space, Pointer { bits, index_bits, alignments: alignments(&rest[..rest.len().min(2)])? }));
            }
            _ => return None,
        }
        Some(())
    }

    pub fn pointer(&self, space: u32) -> Pointer {
        last(&self.pointers, space).or_else(|| last(&self.pointers, 0)).expect("the base has address space 0")
    }

    /// Of a number, a pointer or a vector.
    pub fn bits(&self, types: &Types, ty: TypeId) -> Option<u64> {
        match types.kind(ty) {
            TypeKind::Integer(bits) | TypeKind::Byte(bits) => Some(bits.into()),
            TypeKind::Float(float) => Some(float.bits().into()),
            TypeKind::Pointer(space) => Some(self.pointer(space).bits.into()),
            TypeKind::Vector { element, lanes, .. } => Some(self.bits(types, element)? * u64::from(lanes)),
            _ => None,
        }
    }

    /// `None` for a type without a size.
    pub fn alignments(
        &self,
        types: &Types,
        ty: TypeId,
        known: &mut Memo<TypeId, Option<Alignments>>,
    ) -> Option<Alignments> {
        *known.fill(
            ty,
            |ty| types.members(ty).iter().copied(),
            |ty, known| {
                let mut members = types.members(ty).iter().map(|&member| *known.get(member)?);
                let listed = |list| {
                    let bits = self.bits(types, ty)?;
                    let natural = bits.div_ceil(8).next_power_of_two().ilog2() as u8;
                    Some(u32::try_from(bits).ok().and_then(|bits| last(list, bits)).unwrap_or([natural; 2]))
                };
                match types.kind(ty) {
                    TypeKind::Integer(bits) | TypeKind::Byte(bits) => {
                        let widths = || self.integers.iter().map(|&(width, _)| width);
                        last(&self.integers, widths().filter(|&width| width >= bits).min().or(widths().max())?)
                    }
                    TypeKind::Float(_) => listed(&self.floats),
                    TypeKind::Vector { .. } => listed(&self.vectors),
                    TypeKind::Pointer(space) => Some(self.pointer(space).alignments),
                    TypeKind::Array { .. } => members.next()?,
                    TypeKind::Struct { is_packed, .. } => {
                        let most = members.try_fold(0, |most, member| Some(member?[0].max(most)))?;
                        Some(if is_packed {
                            [0, self.aggregates[1]]
                        } else {
                            self.aggregates.map(|least| least.max(most))
                        })
                    }
                    TypeKind::Foreign { .. } => Some([3; 2]),
                    _ => None,
                }
            },
        )
    }
}
