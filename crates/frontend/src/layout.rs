//! Sizes and shapes of types. They follow AMDGPU's data layout whatever the module says, as they do in llc.

use std::cell::RefCell;
use std::rc::Rc;

use rgc_ir::generic::AddressSpace;
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{FloatType, Memo, Type, TypeKind};
use rustc_hash::FxHashMap;

use crate::limits::{self, MAX_INTEGER_BITS, MAX_VALUE_BYTES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Int,
    Float,
    Bfloat,
    Pointer(AddressSpace),
}

/// A vector, or a scalar as a vector of one lane.
///
/// Its value is a list of pieces: one per lane, but lanes of 8 and 16 bits share pieces of up to 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub kind: Kind,
    /// Of one lane.
    pub bits: u32,
    pub lanes: u32,
}

impl Shape {
    #[inline]
    pub fn of(ty: Type) -> Result<Shape> {
        let (scalar, lanes) = match ty.kind() {
            TypeKind::Vector { lanes, is_scalable: false, .. } => (ty.scalar().kind(), lanes),
            scalar => (scalar, 1),
        };
        let (kind, bits) = match scalar {
            TypeKind::Integer(bits @ ..=MAX_INTEGER_BITS) | TypeKind::Byte(bits @ ..=MAX_INTEGER_BITS) => {
                (Kind::Int, bits)
            }
            TypeKind::Float(float @ (FloatType::Half | FloatType::Float | FloatType::Double | FloatType::Quad)) => {
                (Kind::Float, float.bits())
            }
            TypeKind::Float(FloatType::Bfloat) => (Kind::Bfloat, 16),
            TypeKind::Pointer(number) => (Kind::Pointer(address_space(number)), address_space(number).pointer_bits()),
            _ => return Err(Self::refusal(ty)),
        };
        Ok(Shape { kind, bits, lanes })
    }

    #[cold]
    fn refusal(ty: Type) -> Diagnostic {
        match ty.scalar().bits() {
            Some(bits) if bits > MAX_INTEGER_BITS => {
                limits::exceeded(format_args!("`{}`", ty.scalar()), MAX_INTEGER_BITS, "bits")
            }
            _ => Diagnostic::unsupported(format!("the type `{ty}` is not supported")),
        }
    }

    pub fn total_bits(self) -> u32 {
        self.bits * self.lanes
    }

    /// The width that loads and stores have.
    pub fn memory_bits(self) -> u32 {
        self.total_bits().next_multiple_of(8)
    }

    pub fn lanes_per_piece(self) -> u32 {
        match self.bits {
            8 => 4,
            16 => 2,
            _ => 1,
        }
    }

    pub fn piece_count(self) -> usize {
        self.lanes.div_ceil(self.lanes_per_piece()) as usize
    }

    /// The offset and width of each piece.
    pub fn pieces(self) -> impl Iterator<Item = (u32, u32)> {
        let (total, full) = (self.total_bits(), self.bits * self.lanes_per_piece());
        (0..total).step_by(full as usize).map(move |offset| (offset, full.min(total - offset)))
    }

    pub fn space(self) -> Option<AddressSpace> {
        match self.kind {
            Kind::Pointer(space) => Some(space),
            _ => None,
        }
    }
}

pub fn address_space(number: u32) -> AddressSpace {
    match number {
        0 => AddressSpace::Flat,
        1 | 10.. => AddressSpace::Global,
        3 => AddressSpace::Lds,
        4 => AddressSpace::Constant,
        5 => AddressSpace::Private,
        6 => AddressSpace::Constant32,
        7 => AddressSpace::BufferFat,
        8 => AddressSpace::BufferResource,
        2 => AddressSpace::Gds,
        9 => AddressSpace::BufferStrided,
    }
}

pub fn log2(alignment: impl Into<u64>) -> u8 {
    alignment.into().max(1).ilog2() as u8
}

/// A type as it lies in memory.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The distance between neighbours in an array.
    pub size: u64,
    pub align_log2: u8,
    /// How many pieces a value has: those of its scalars and vectors, in order.
    pub piece_count: usize,
    /// Of a struct, in [`Layouts::fields`].
    first_field: usize,
}

/// An element of an array or a field of a struct.
#[derive(Clone, Copy)]
pub struct Member<'c> {
    pub offset: u64,
    pub first_piece: usize,
    pub ty: Type<'c>,
}

/// A scalar or vector inside a value.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub offset: u32,
    pub shape: Shape,
}

#[derive(Default)]
pub struct Layouts<'c> {
    aggregates: RefCell<Memo<Type<'c>, Result<Layout>>>,
    fields: RefCell<Vec<Member<'c>>>,
    leaves: RefCell<FxHashMap<Type<'c>, Rc<[Leaf]>>>,
}

fn is_aggregate(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Array { .. } | TypeKind::Struct { .. })
}

impl<'c> Layouts<'c> {
    #[inline]
    pub fn of(&self, ty: Type<'c>) -> Result<Layout> {
        if is_aggregate(ty) { self.of_aggregate(ty) } else { simple_layout(ty) }
    }

    fn of_aggregate(&self, ty: Type<'c>) -> Result<Layout> {
        let compute = |ty: Type<'c>, known: &Memo<Type<'c>, Result<Layout>>| {
            let members =
                ty.members().map(|member| known.get(member).cloned().unwrap_or_else(|| simple_layout(member)));
            let members = members.collect::<Result<Vec<_>>>()?;
            let layout = match ty.kind() {
                TypeKind::Array { length, .. } => array_layout(members[0], length),
                kind => self
                    .struct_layout(ty.members().zip(members), matches!(kind, TypeKind::Struct { is_packed: true, .. })),
            };
            layout.ok_or_else(|| limits::exceeded("the size of a type", "2^64", "bytes"))
        };
        self.aggregates.borrow_mut().fill(ty, |ty| ty.members().filter(|&member| is_aggregate(member)), compute).clone()
    }

    fn struct_layout(&self, members: impl Iterator<Item = (Type<'c>, Layout)>, is_packed: bool) -> Option<Layout> {
        let fields = &mut *self.fields.borrow_mut();
        let mut whole = Layout { first_field: fields.len(), ..Layout::default() };
        for (ty, layout) in members {
            let align_log2 = if is_packed { 0 } else { layout.align_log2 };
            let offset = whole.size.checked_next_multiple_of(1 << align_log2)?;
            fields.push(Member { offset, first_piece: whole.piece_count, ty });
            whole.size = offset.checked_add(layout.size)?;
            whole.align_log2 = whole.align_log2.max(align_log2);
            whole.piece_count = whole.piece_count.saturating_add(layout.piece_count);
        }
        Some(Layout { size: whole.size.checked_next_multiple_of(1 << whole.align_log2)?, ..whole })
    }

    /// Of an array or a struct.
    pub fn member(&self, aggregate: Type<'c>, index: u64) -> Result<Member<'c>> {
        if let TypeKind::Struct { .. } = aggregate.kind() {
            let first = self.of(aggregate)?.first_field;
            return Ok(self.fields.borrow()[first + index as usize]);
        }
        let (ty, element) = self.element(aggregate)?;
        Ok(Member {
            offset: element.size.saturating_mul(index),
            first_piece: element.piece_count.saturating_mul(index as usize),
            ty,
        })
    }

    /// Of an array or a vector.
    pub fn element(&self, sequence: Type<'c>) -> Result<(Type<'c>, Layout)> {
        let element = sequence.members().next().expect("the verifier admits indices only into what has members");
        Ok((element, self.of(element)?))
    }

    /// The scalars and vectors that a value of this type consists of; none for `void`.
    pub fn leaves(&self, ty: Type<'c>) -> Result<Rc<[Leaf]>> {
        if let Some(leaves) = self.leaves.borrow().get(&ty) {
            return Ok(leaves.clone());
        }
        let size = self.of(ty)?.size;
        if size > MAX_VALUE_BYTES {
            return Err(limits::exceeded(format_args!("a value of {size} bytes"), MAX_VALUE_BYTES, "bytes"));
        }
        let (mut leaves, mut stack) = (Vec::new(), vec![(0, ty)]);
        while let Some((offset, part)) = stack.pop() {
            let count = match part.kind() {
                _ if self.of(part)?.size == 0 => 0,
                TypeKind::Array { length, .. } => length,
                TypeKind::Struct { .. } => part.members().len() as u64,
                _ => {
                    leaves.push(Leaf { offset: offset as u32, shape: Shape::of(part)? });
                    0
                }
            };
            for index in (0..count).rev() {
                stack.push(self.member(part, index).map(|member| (offset + member.offset, member.ty))?);
            }
        }
        Ok(self.leaves.borrow_mut().entry(ty).or_insert(leaves.into()).clone())
    }
}

pub const NAMED_BARRIER_BYTES: u64 = 16;

pub fn is_named_barrier(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Foreign { .. }) && ty.to_string().contains("\"amdgcn.named.barrier\"")
}

fn simple_layout(ty: Type) -> Result<Layout> {
    if matches!(ty.kind(), TypeKind::Void | TypeKind::Opaque { .. }) {
        return Ok(Layout::default());
    }
    if is_named_barrier(ty) {
        return Ok(Layout { size: NAMED_BARRIER_BYTES, align_log2: 2, ..Layout::default() });
    }
    let shape = Shape::of(ty)?;
    let bytes = u64::from(shape.memory_bits() / 8);
    let align = bytes.next_power_of_two().min(if shape.kind == Kind::Int && !ty.is_vector() { 8 } else { u64::MAX });
    Ok(Layout {
        size: bytes.next_multiple_of(align),
        align_log2: log2(align),
        piece_count: shape.piece_count(),
        first_field: 0,
    })
}

fn array_layout(element: Layout, length: u64) -> Option<Layout> {
    let piece_count = element.piece_count.saturating_mul(length as usize);
    Some(Layout { size: element.size.checked_mul(length)?, piece_count, ..element })
}
