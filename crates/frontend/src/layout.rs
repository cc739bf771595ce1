//! Sizes and shapes of types. They follow AMDGPU's data layout whatever the module says, as they do in llc.

use std::cell::RefCell;
use std::rc::Rc;

use rgc_ir::generic::AddressSpace;
use rgc_ir::{Diagnostic, Result};
use rustc_hash::FxHashMap;

use crate::limits::{self, MAX_INTEGER_BITS, MAX_NESTING, MAX_VALUE_BYTES, MAX_VECTOR_LANES};
use crate::llvm::{Type, TypeKind};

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
        let (kind, bits) = match ty.kind() {
            TypeKind::LLVMIntegerTypeKind => match ty.width() {
                width @ ..=MAX_INTEGER_BITS => (Kind::Int, width),
                _ => return Err(limits::exceeded(format_args!("`{ty}`"), MAX_INTEGER_BITS, "bits")),
            },
            TypeKind::LLVMHalfTypeKind => (Kind::Float, 16),
            TypeKind::LLVMFloatTypeKind => (Kind::Float, 32),
            TypeKind::LLVMDoubleTypeKind => (Kind::Float, 64),
            TypeKind::LLVMFP128TypeKind => (Kind::Float, 128),
            TypeKind::LLVMBFloatTypeKind => (Kind::Bfloat, 16),
            TypeKind::LLVMPointerTypeKind => {
                let space = address_space(ty.address_space())?;
                (Kind::Pointer(space), space.pointer_bits())
            }
            TypeKind::LLVMVectorTypeKind => return Self::of_vector(ty),
            _ => return Err(Diagnostic::unsupported(format!("the type `{ty}` is not supported"))),
        };
        Ok(Shape { kind, bits, lanes: 1 })
    }

    fn of_vector(ty: Type) -> Result<Shape> {
        match ty.lanes() {
            lanes @ ..=MAX_VECTOR_LANES => Ok(Shape { lanes, ..Self::of(ty.element())? }),
            _ => Err(limits::exceeded(format_args!("`{ty}`"), MAX_VECTOR_LANES, "elements")),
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

pub fn address_space(number: u32) -> Result<AddressSpace> {
    Ok(match number {
        0 => AddressSpace::Flat,
        1 | 10.. => AddressSpace::Global,
        3 => AddressSpace::Lds,
        4 => AddressSpace::Constant,
        5 => AddressSpace::Private,
        6 => AddressSpace::Constant32,
        7 => AddressSpace::BufferFat,
        8 => AddressSpace::BufferResource,
        2 => return Err(Diagnostic::unsupported("address space 2 (GDS) is not supported")),
        9 => return Err(Diagnostic::unsupported("address space 9 (strided buffer pointers) is not supported")),
    })
}

pub fn log2(alignment: impl Into<u64>) -> u8 {
    alignment.into().max(1).ilog2() as u8
}

/// A type as it lies in memory.
pub struct Layout {
    /// The distance between neighbours in an array.
    pub size: u64,
    pub align_log2: u8,
    /// How many pieces a value has: those of its scalars and vectors, in order.
    pub piece_count: usize,
    pub form: Form,
}

pub enum Form {
    Simple(Shape),
    Array(Rc<Layout>, u64),
    Struct(Vec<Field>),
}

#[derive(Clone)]
pub struct Field {
    pub offset: u64,
    pub first_piece: usize,
    pub layout: Rc<Layout>,
}

/// A scalar or vector inside a value.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub offset: u32,
    pub shape: Shape,
}

impl Layout {
    /// An element of an array or a field of a struct.
    pub fn member(&self, index: u64) -> Field {
        match &self.form {
            Form::Struct(fields) => fields[index as usize].clone(),
            Form::Array(element, _) => Field {
                offset: element.size * index,
                first_piece: element.piece_count.saturating_mul(index as usize),
                layout: element.clone(),
            },
            Form::Simple(_) => unreachable!("the verifier admits members only in aggregates"),
        }
    }

    fn collect_leaves(&self, offset: u64, leaves: &mut Vec<Leaf>) {
        match &self.form {
            _ if self.size == 0 => {}
            &Form::Simple(shape) => leaves.push(Leaf { offset: offset as u32, shape }),
            Form::Array(element, length) => {
                (0..*length).for_each(|index| element.collect_leaves(offset + index * element.size, leaves));
            }
            Form::Struct(fields) => {
                fields.iter().for_each(|field| field.layout.collect_leaves(offset + field.offset, leaves));
            }
        }
    }
}

#[derive(Default)]
pub struct Layouts<'c> {
    layouts: RefCell<FxHashMap<Type<'c>, Rc<Layout>>>,
    leaves: RefCell<FxHashMap<Type<'c>, Rc<[Leaf]>>>,
}

impl<'c> Layouts<'c> {
    pub fn of(&self, ty: Type<'c>) -> Result<Rc<Layout>> {
        self.nested(ty, 0)
    }

    /// The scalars and vectors that a value of this type consists of; none for `void`.
    pub fn leaves(&self, ty: Type<'c>) -> Result<Rc<[Leaf]>> {
        if let Some(leaves) = self.leaves.borrow().get(&ty) {
            return Ok(leaves.clone());
        }
        let layout = self.of(ty)?;
        if layout.size > MAX_VALUE_BYTES {
            return Err(limits::exceeded(format_args!("a value of {} bytes", layout.size), MAX_VALUE_BYTES, "bytes"));
        }
        let mut leaves = Vec::new();
        layout.collect_leaves(0, &mut leaves);
        Ok(self.leaves.borrow_mut().entry(ty).or_insert(leaves.into()).clone())
    }

    fn nested(&self, ty: Type<'c>, depth: usize) -> Result<Rc<Layout>> {
        if let Some(layout) = self.layouts.borrow().get(&ty) {
            return Ok(layout.clone());
        }
        if depth > MAX_NESTING {
            return Err(limits::exceeded("the nesting of a type", MAX_NESTING, "levels"));
        }
        let layout = match ty.kind() {
            TypeKind::LLVMVoidTypeKind => struct_layout(Vec::new(), false),
            TypeKind::LLVMArrayTypeKind => array_layout(self.nested(ty.element(), depth + 1)?, ty.length()),
            TypeKind::LLVMStructTypeKind => {
                let fields = ty.fields().map(|field| self.nested(field, depth + 1)).collect::<Result<_>>()?;
                struct_layout(fields, ty.is_packed())
            }
            kind => Some(simple_layout(Shape::of(ty)?, kind == TypeKind::LLVMIntegerTypeKind)),
        };
        let layout = Rc::new(layout.ok_or_else(|| limits::exceeded("the size of a type", "2^64", "bytes"))?);
        self.layouts.borrow_mut().insert(ty, layout.clone());
        Ok(layout)
    }
}

fn simple_layout(shape: Shape, is_integer: bool) -> Layout {
    let bytes = u64::from(shape.memory_bits() / 8);
    let align = bytes.next_power_of_two().min(if is_integer { 8 } else { u64::MAX });
    let (size, piece_count) = (bytes.next_multiple_of(align), shape.piece_count());
    Layout { size, align_log2: log2(align), piece_count, form: Form::Simple(shape) }
}

fn array_layout(element: Rc<Layout>, length: u64) -> Option<Layout> {
    Some(Layout {
        size: element.size.checked_mul(length)?,
        align_log2: element.align_log2,
        piece_count: element.piece_count.saturating_mul(length as usize),
        form: Form::Array(element, length),
    })
}

fn struct_layout(members: Vec<Rc<Layout>>, is_packed: bool) -> Option<Layout> {
    let (mut size, mut align_log2, mut piece_count) = (0u64, 0, 0usize);
    let mut fields = Vec::with_capacity(members.len());
    for layout in members {
        let field_align_log2 = if is_packed { 0 } else { layout.align_log2 };
        let field =
            Field { offset: size.checked_next_multiple_of(1 << field_align_log2)?, first_piece: piece_count, layout };
        size = field.offset.checked_add(field.layout.size)?;
        align_log2 = align_log2.max(field_align_log2);
        piece_count = piece_count.saturating_add(field.layout.piece_count);
        fields.push(field);
    }
    Some(Layout {
        size: size.checked_next_multiple_of(1 << align_log2)?,
        align_log2,
        piece_count,
        form: Form::Struct(fields),
    })
}
