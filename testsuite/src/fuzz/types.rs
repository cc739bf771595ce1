//! The LLVM types that random programs use, and interesting constants of each.

use std::fmt;

use fastrand::Rng;
use half::{bf16, f16};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Float {
    Half,
    Bf16,
    Single,
    Double,
}

impl Float {
    pub const ALL: [Float; 4] = [Float::Half, Float::Bf16, Float::Single, Float::Double];

    pub fn bits(self) -> u32 {
        match self {
            Float::Half | Float::Bf16 => 16,
            Float::Single => 32,
            Float::Double => 64,
        }
    }

    /// The bits of `value`, rounded to this format.
    pub fn encode(self, value: f64) -> u64 {
        match self {
            Float::Half => f16::from_f64(value).to_bits().into(),
            Float::Bf16 => bf16::from_f64(value).to_bits().into(),
            Float::Single => (value as f32).to_bits().into(),
            Float::Double => value.to_bits(),
        }
    }

    pub fn is_nan(self, bits: u64) -> bool {
        bits & (u64::MAX >> (65 - self.bits())) > self.encode(f64::INFINITY)
    }

    /// Mostly moderate numbers, so that long computations do not all end in NaN.
    pub fn random(self, rng: &mut Rng) -> u64 {
        const EDGES: [f64; 12] =
            [0.0, 0.5, 1.0, 1.5, 2.0, 2.5, 4.0, 255.0, 65504.0, 2147483648.0, f64::INFINITY, f64::NAN];
        let magnitude = match rng.u32(..16) {
            0 => rng.u64(..) >> (65 - self.bits()),
            1 => rng.u64(..) >> rng.u32(70 - self.bits()..64),
            2..7 => self.encode(EDGES[rng.usize(..EDGES.len())]),
            7..9 => self.encode(rng.u32(..300).into()),
            _ => self.encode(rng.f64() * f64::from(1 << rng.u32(..10)) / 8.0),
        };
        magnitude | u64::from(rng.u32(..3) == 0) << (self.bits() - 1)
    }

    fn literal(self, bits: u64) -> String {
        match self {
            Float::Half => format!("0xH{bits:04X}"),
            Float::Bf16 => format!("0xR{bits:04X}"),
            Float::Single => format!("0x{:016X}", f64::from(f32::from_bits(bits as u32)).to_bits()),
            Float::Double => format!("0x{bits:016X}"),
        }
    }
}

/// An integer of `bits` bits, often one that hardware or a compiler treats specially.
pub fn random_int(bits: u32, rng: &mut Rng) -> u128 {
    let power = 1u128 << rng.u32(..bits);
    let value = match rng.u32(..12) {
        0 | 1 => rng.u128(..5),
        2 => rng.u128(..70),
        3 => rng.u128(..20).wrapping_neg(),
        4 => power,
        5 => power - 1,
        6 => (1 << (bits - 1)) - rng.u128(..2),
        7 => rng.u128(..) & (power - 1),
        8 => [0xff, 0xffff, u128::MAX][rng.usize(..3)] << (rng.u32(..bits) & !7),
        _ => rng.u128(..),
    };
    value & (u128::MAX >> (128 - bits))
}

/// The memory that a pointer leads into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    /// The input, through a global pointer.
    Input,
    /// The input, through a constant pointer.
    Constant,
    /// A constant global variable.
    Table,
    /// The lane's own slice of the output buffer.
    Work,
    /// The lane's own slice of LDS.
    Local,
    Stack,
    /// Any of the lane's slices.
    Flat,
}

impl Region {
    pub fn address_space(self) -> u32 {
        match self {
            Region::Flat => 0,
            Region::Input | Region::Work => 1,
            Region::Local => 3,
            Region::Constant | Region::Table => 4,
            Region::Stack => 5,
        }
    }

    /// The value of the prelude that points to the region.
    pub fn base(self) -> &'static str {
        match self {
            Region::Input => "%input.middle",
            Region::Constant => "%constant",
            Region::Table => "@fuzz.table",
            Region::Work => "%record",
            Region::Local => "%local",
            Region::Stack => "%stack",
            Region::Flat => "%flat",
        }
    }

    pub fn is_writable(self) -> bool {
        !matches!(self, Region::Input | Region::Constant | Region::Table)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int(u32),
    Float(Float),
    Pointer { region: Region, align: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub element: Scalar,
    /// The length, for a vector.
    pub length: Option<u32>,
}

pub const BOOL: Type = Type::int(1);
pub const I32: Type = Type::int(32);

impl Type {
    pub const fn scalar(element: Scalar) -> Type {
        Type { element, length: None }
    }

    pub const fn int(bits: u32) -> Type {
        Type::scalar(Scalar::Int(bits))
    }

    /// The same shape with another element.
    pub fn of(self, element: Scalar) -> Type {
        Type { element, ..self }
    }

    pub fn of_int(self, bits: u32) -> Type {
        self.of(Scalar::Int(bits))
    }

    pub fn with_length(self, length: u32) -> Type {
        Type { length: Some(length), ..self }
    }

    pub fn element_type(self) -> Type {
        Type::scalar(self.element)
    }

    pub fn count(self) -> u32 {
        self.length.unwrap_or(1)
    }

    /// The width of one element.
    pub fn bits(self) -> u32 {
        match self.element {
            Scalar::Int(bits) => bits,
            Scalar::Float(float) => float.bits(),
            Scalar::Pointer { region: Region::Local | Region::Stack, .. } => 32,
            Scalar::Pointer { .. } => 64,
        }
    }

    pub fn bytes(self) -> u32 {
        (self.bits() * self.count()).div_ceil(8)
    }

    pub fn float(self) -> Option<Float> {
        if let Scalar::Float(float) = self.element { Some(float) } else { None }
    }

    pub fn is_int(self) -> bool {
        matches!(self.element, Scalar::Int(_))
    }

    pub fn is_pointer(self) -> bool {
        matches!(self.element, Scalar::Pointer { .. })
    }

    /// The nearest type that has no padding bits in memory.
    pub fn storable(self) -> Type {
        match self.element {
            Scalar::Int(bits) if bits % 8 != 0 || self.length.is_some() => self.of_int(bits.next_power_of_two().max(8)),
            _ => self,
        }
    }

    /// A constant of this type whose elements all have the bits `value`.
    pub fn splat(self, value: u128) -> String {
        let element = self.element_literal(value);
        if self.length.is_some() { format!("splat ({} {element})", self.element_type()) } else { element }
    }

    /// A constant of this type with the bits of each element from `element`.
    pub fn literal(self, mut element: impl FnMut() -> u128) -> String {
        let Some(length) = self.length else { return self.element_literal(element()) };
        let elements = (0..length).map(|_| format!("{} {}", self.element_type(), self.element_literal(element())));
        format!("<{}>", elements.collect::<Vec<_>>().join(", "))
    }

    /// Any constant of this type. For a pointer, the start of its region.
    pub fn random_literal(self, rng: &mut Rng) -> String {
        let uniform = rng.u32(..3) == 0;
        let mut element =
            || self.float().map(|float| float.random(rng).into()).unwrap_or_else(|| random_int(self.bits(), rng));
        if uniform { self.splat(element()) } else { self.literal(element) }
    }

    fn element_literal(self, value: u128) -> String {
        match self.element {
            Scalar::Int(1) => (value & 1 == 1).to_string(),
            Scalar::Int(bits) => ((value << (128 - bits)).cast_signed() >> (128 - bits)).to_string(),
            Scalar::Float(float) => float.literal(value as u64),
            Scalar::Pointer { region, .. } => region.base().into(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(length) = self.length {
            return write!(f, "<{length} x {}>", self.element_type());
        }
        match self.element {
            Scalar::Int(bits) => write!(f, "i{bits}"),
            Scalar::Float(Float::Half) => f.write_str("half"),
            Scalar::Float(Float::Bf16) => f.write_str("bfloat"),
            Scalar::Float(Float::Single) => f.write_str("float"),
            Scalar::Float(Float::Double) => f.write_str("double"),
            Scalar::Pointer { region: Region::Flat, .. } => f.write_str("ptr"),
            Scalar::Pointer { region, .. } => write!(f, "ptr addrspace({})", region.address_space()),
        }
    }
}
