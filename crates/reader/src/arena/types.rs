//! Types. Equal ones have the same index.

use std::fmt;

use super::{Handle, Interner, Pool, Span, Text, words};
use crate::fault::{Fault, Result, ensure};
use crate::limits::MAX_VECTOR_LANES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeId(u32);

/// One of the first types, in fewer bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShortTypeId(u16);

impl From<ShortTypeId> for TypeId {
    #[inline]
    fn from(ty: ShortTypeId) -> Self {
        TypeId(ty.0.into())
    }
}

words! {
    FloatType {
        Half b"half" Bfloat b"bfloat" Float b"float" Double b"double" Quad b"fp128" X87 b"x86_fp80"
        DoubleDouble b"ppc_fp128"
    }
}

impl FloatType {
    pub fn bits(self) -> u32 {
        [16, 16, 32, 64, 128, 80, 128][self as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Void,
    Label,
    Metadata,
    Token,
    Integer(u32),
    /// Bits that may be a number or an address.
    Byte(u32),
    Float(FloatType),
    /// With its address space.
    Pointer(u32),
    Vector {
        element: TypeId,
        lanes: u32,
        is_scalable: bool,
    },
    Array {
        element: TypeId,
        length: u64,
    },
    Struct {
        fields: Span,
        is_packed: bool,
        name: Option<Text>,
    },
    /// A named struct without a body.
    Opaque {
        name: Text,
    },
    Function {
        result: TypeId,
        params: Span,
        is_variadic: bool,
    },
    /// One that belongs to a target, such as `target("spirv.Image", i8, 1)`. The spelling lacks the types in it.
    Foreign {
        spelling: Text,
        params: Span,
    },
}

const PRESET_WIDTHS: [u32; 5] = [1, 8, 16, 32, 64];
const PRESET_SPACES: u32 = 10;

impl TypeId {
    pub const VOID: Self = TypeId(0);
    pub const LABEL: Self = TypeId(1);
    pub const METADATA: Self = TypeId(2);
    pub const TOKEN: Self = TypeId(3);
    pub const I1: Self = TypeId(4);
    pub const I8: Self = TypeId(5);
    pub const I16: Self = TypeId(6);
    pub const I32: Self = TypeId(7);
    pub const I64: Self = TypeId(8);
    pub const POINTER: Self = TypeId(9);

    #[inline]
    pub fn shortened(self) -> Option<ShortTypeId> {
        self.0.try_into().ok().map(ShortTypeId)
    }

    pub const fn float(ty: FloatType) -> Self {
        TypeId(Self::POINTER.0 + PRESET_SPACES + ty as u32)
    }
}

pub struct Types {
    kinds: Interner<TypeKind>,
    lists: Pool<TypeId>,
}

impl Default for Types {
    /// The commonest types have fixed indices, and need no hashing.
    fn default() -> Self {
        let mut kinds = Interner::default();
        kinds.reserve(56);
        let presets = [TypeKind::Void, TypeKind::Label, TypeKind::Metadata, TypeKind::Token]
            .into_iter()
            .chain(PRESET_WIDTHS.map(TypeKind::Integer))
            .chain((0..PRESET_SPACES).map(TypeKind::Pointer))
            .chain(FloatType::ALL.iter().copied().map(TypeKind::Float));
        presets.for_each(|kind| _ = kinds.push(kind));
        Types { kinds, lists: Pool::default() }
    }
}

impl Types {
    #[inline]
    pub fn kind(&self, ty: TypeId) -> TypeKind {
        self.kinds[ty.0]
    }

    fn intern(&mut self, kind: TypeKind) -> TypeId {
        TypeId(self.kinds.intern(kind))
    }

    pub fn integer(&mut self, bits: u32) -> TypeId {
        match PRESET_WIDTHS.iter().position(|&preset| preset == bits) {
            Some(index) => TypeId(TypeId::I1.0 + index as u32),
            None => self.intern(TypeKind::Integer(bits)),
        }
    }

    pub fn byte(&mut self, bits: u32) -> TypeId {
        self.intern(TypeKind::Byte(bits))
    }

    #[inline]
    pub fn pointer(&mut self, space: u32) -> TypeId {
        if space < PRESET_SPACES { TypeId(TypeId::POINTER.0 + space) } else { self.intern(TypeKind::Pointer(space)) }
    }

    pub fn vector(&mut self, element: TypeId, lanes: u64, is_scalable: bool) -> Result<TypeId> {
        use TypeKind::*;
        ensure(lanes > 0, "a vector must have elements")?;
        let is_scalar = matches!(self.kind(element), Integer(_) | Byte(_) | Float(_) | Pointer(_) | Foreign { .. });
        ensure(is_scalar, "the elements of a vector must be numbers or pointers")?;
        if lanes > MAX_VECTOR_LANES.into() {
            return Err(Fault::exceeded("this vector", MAX_VECTOR_LANES, "elements"));
        }
        Ok(self.intern(Vector { element, lanes: lanes as u32, is_scalable }))
    }

    /// `element`, or a vector of it if `model` is a vector.
    pub fn with_lanes_of(&mut self, element: TypeId, model: TypeId) -> TypeId {
        match self.kind(model) {
            TypeKind::Vector { lanes, is_scalable, .. } => {
                self.intern(TypeKind::Vector { element, lanes, is_scalable })
            }
            _ => element,
        }
    }

    fn check_members(&self, members: &[TypeId]) -> Result<()> {
        use TypeKind::*;
        let is_data =
            |&member: &TypeId| !matches!(self.kind(member), Void | Label | Metadata | Token | Function { .. });
        ensure(members.iter().all(is_data), "an array or struct cannot have a member of this type")
    }

    pub fn array(&mut self, element: TypeId, length: u64) -> Result<TypeId> {
        self.check_members(&[element])?;
        Ok(self.intern(TypeKind::Array { element, length }))
    }

    pub fn structure(&mut self, fields: &[TypeId], is_packed: bool) -> Result<TypeId> {
        self.check_members(fields)?;
        let fields = self.lists.intern(fields);
        Ok(self.intern(TypeKind::Struct { fields, is_packed, name: None }))
    }

    pub fn opaque(&mut self, name: Text) -> TypeId {
        TypeId(self.kinds.push(TypeKind::Opaque { name }))
    }

    /// Gives an opaque struct the fields of one without a name.
    pub fn set_body(&mut self, opaque: TypeId, body: TypeId) {
        if let (TypeKind::Opaque { name }, TypeKind::Struct { fields, is_packed, .. }) =
            (self.kind(opaque), self.kind(body))
        {
            self.kinds[opaque.0] = TypeKind::Struct { fields, is_packed, name: Some(name) };
        }
    }

    pub fn function(&mut self, result: TypeId, params: &[TypeId], is_variadic: bool) -> Result<TypeId> {
        use TypeKind::*;
        let is_result = !matches!(self.kind(result), Label | Metadata | Function { .. });
        ensure(is_result, "a function cannot return this type")?;
        let is_value = |&param: &TypeId| !matches!(self.kind(param), Void | Label | Function { .. });
        ensure(params.iter().all(is_value), "a function cannot have a parameter of this type")?;
        let params = self.lists.intern(params);
        Ok(self.intern(Function { result, params, is_variadic }))
    }

    pub fn foreign(&mut self, spelling: Text, params: &[TypeId]) -> TypeId {
        let params = self.lists.intern(params);
        self.intern(TypeKind::Foreign { spelling, params })
    }

    pub fn unusual_address_spaces(&self) -> impl Iterator<Item = u32> {
        self.kinds.items().iter().filter_map(|kind| match *kind {
            TypeKind::Pointer(space @ PRESET_SPACES..) => Some(space),
            _ => None,
        })
    }

    /// The element of an array or vector, the fields of a struct, or the parameters of a function.
    #[inline]
    pub fn members(&self, ty: TypeId) -> &[TypeId] {
        match &self.kinds[ty.0] {
            TypeKind::Vector { element, .. } | TypeKind::Array { element, .. } => std::slice::from_ref(element),
            TypeKind::Struct { fields: list, .. } | TypeKind::Function { params: list, .. } => &self.lists[*list],
            _ => &[],
        }
    }
}

pub type Type<'c> = Handle<'c, TypeId>;

impl<'c> Type<'c> {
    #[inline]
    pub fn kind(self) -> TypeKind {
        self.ir.types.kind(self.id)
    }

    /// The element of an array or vector, the fields of a struct, or the parameters of a function.
    pub fn members(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        self.ir.types.members(self.id).iter().map(move |&member| self.ir.handle(member))
    }

    /// Of an array or a struct.
    pub(crate) fn member(self, index: u64) -> Option<Self> {
        match self.kind() {
            TypeKind::Array { element, length } => (index < length).then(|| self.ir.handle(element)),
            TypeKind::Struct { .. } => Some(self.ir.handle(*self.ir.types.members(self.id).get(index as usize)?)),
            _ => None,
        }
    }

    /// The element of a vector, and otherwise the type itself.
    #[inline]
    pub fn scalar(self) -> Self {
        match self.kind() {
            TypeKind::Vector { element, .. } => self.ir.handle(element),
            _ => self,
        }
    }

    /// Of a vector: their number, and whether it is scalable.
    #[inline]
    pub(crate) fn lanes(self) -> Option<(u32, bool)> {
        match self.kind() {
            TypeKind::Vector { lanes, is_scalable, .. } => Some((lanes, is_scalable)),
            _ => None,
        }
    }

    pub fn is_vector(self) -> bool {
        self.lanes().is_some()
    }

    #[inline]
    pub fn is_integer(self) -> bool {
        matches!(self.kind(), TypeKind::Integer(_))
    }

    #[inline]
    pub fn is_float(self) -> bool {
        matches!(self.kind(), TypeKind::Float(_))
    }

    #[inline]
    pub fn address_space(self) -> Option<u32> {
        if let TypeKind::Pointer(space) = self.kind() { Some(space) } else { None }
    }

    #[inline]
    pub(crate) fn is_pointer(self) -> bool {
        self.address_space().is_some()
    }

    /// The width of a number.
    #[inline]
    pub fn bits(self) -> Option<u32> {
        match self.kind() {
            TypeKind::Integer(bits) | TypeKind::Byte(bits) => Some(bits),
            TypeKind::Float(float) => Some(float.bits()),
            _ => None,
        }
    }

    /// Whether it consists of floats of one type, which lets a call, a phi or a select have fast-math flags.
    #[inline]
    pub(crate) fn holds_floats(self) -> bool {
        let mut ty = self;
        if let TypeKind::Struct { name: None, .. } = ty.kind() {
            match self.members().next() {
                Some(first) if self.members().all(|field| field == first) => ty = first,
                _ => return false,
            }
        }
        while let TypeKind::Array { element, .. } = ty.kind() {
            ty = self.ir.handle(element);
        }
        ty.scalar().is_float()
    }

    /// Of a function.
    pub fn result(self) -> Self {
        match self.kind() {
            TypeKind::Function { result, .. } => self.ir.handle(result),
            _ => self,
        }
    }

    pub fn is_variadic(self) -> bool {
        matches!(self.kind(), TypeKind::Function { is_variadic: true, .. })
    }

    /// Leaves out what lies more than `depth` levels inside, and the end of a long list.
    fn write(self, f: &mut fmt::Formatter, depth: u32) -> fmt::Result {
        const LONGEST_LIST: usize = 16;
        let list = |f: &mut fmt::Formatter, before: fmt::Arguments, after: &str| {
            f.write_fmt(before)?;
            for (index, member) in self.members().enumerate() {
                f.write_str(if index == 0 { "" } else { ", " })?;
                if depth == 0 || index == LONGEST_LIST {
                    f.write_str("…")?;
                    break;
                }
                member.write(f, depth - 1)?;
            }
            f.write_str(after)
        };
        match self.kind() {
            TypeKind::Void => f.write_str("void"),
            TypeKind::Label => f.write_str("label"),
            TypeKind::Metadata => f.write_str("metadata"),
            TypeKind::Token => f.write_str("token"),
            TypeKind::Integer(bits) => write!(f, "i{bits}"),
            TypeKind::Byte(bits) => write!(f, "b{bits}"),
            TypeKind::Float(float) => f.write_str(float.name()),
            TypeKind::Pointer(0) => f.write_str("ptr"),
            TypeKind::Pointer(space) => write!(f, "ptr addrspace({space})"),
            TypeKind::Vector { lanes, is_scalable: false, .. } => list(f, format_args!("<{lanes} x "), ">"),
            TypeKind::Vector { lanes, .. } => list(f, format_args!("<vscale x {lanes} x "), ">"),
            TypeKind::Array { length, .. } => list(f, format_args!("[{length} x "), "]"),
            TypeKind::Struct { name: Some(name), .. } | TypeKind::Opaque { name } => {
                write!(f, "%{}", self.ir.string(name))
            }
            TypeKind::Struct { is_packed: false, .. } => list(f, format_args!("{{ "), " }"),
            TypeKind::Struct { .. } => list(f, format_args!("<{{ "), " }>"),
            TypeKind::Function { is_variadic, .. } => {
                self.result().write(f, depth.saturating_sub(1))?;
                list(f, format_args!(" ("), if is_variadic { " ...)" } else { ")" })
            }
            TypeKind::Foreign { spelling, .. } => f.write_str(&self.ir.string(spelling)),
        }
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(f, 3)
    }
}
