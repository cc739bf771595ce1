//! The types of intrinsics' operands, under the short names that LLVM's tables give them.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    Int(u32),
    /// The width, and the bits of the fraction.
    Float(u32, u32),
    Pointer(u32),
    Metadata,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub element: Element,
    /// `None` for a scalar.
    pub length: Option<usize>,
}

pub const LDS: Element = Element::Pointer(3);
pub const BOOLEAN: Element = Element::Int(1);

impl Type {
    /// Reads a name such as `i32`, `v2bf16` or `p3`.
    pub fn parse(name: &str) -> Option<Type> {
        let (length, name) = match name.strip_prefix('v') {
            Some(rest) => {
                let (digits, element) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
                (Some(digits.parse().ok()?), element)
            }
            None => (None, name),
        };
        let element = match (name, name.split_at_checked(1)?) {
            ("f16", _) => Element::Float(16, 10),
            ("bf16", _) => Element::Float(16, 7),
            ("f32", _) => Element::Float(32, 23),
            ("f64", _) => Element::Float(64, 52),
            ("MetadataVT", _) => Element::Metadata,
            (_, ("i", bits)) => Element::Int(bits.parse().ok()?),
            (_, ("p", space)) => Element::Pointer(space.parse().ok()?),
            _ => return None,
        };
        Some(Type { element, length })
    }

    pub fn of(self, element: Element) -> Type {
        Type { element, ..self }
    }

    pub fn count(self) -> usize {
        self.length.unwrap_or(1)
    }

    /// A boolean takes a byte in memory.
    pub fn in_memory(self) -> Type {
        if self.element == BOOLEAN { self.of(Element::Int(8)) } else { self }
    }

    pub fn constant(self, elements: &[u128]) -> String {
        let each: Vec<_> = elements.iter().map(|&bits| self.element.constant(bits)).collect();
        match self.length {
            None => each.concat(),
            Some(_) => format!("<{0} {1}>", self.element, each.join(&format!(", {} ", self.element))),
        }
    }
}

impl Element {
    pub fn bits(self) -> u32 {
        match self {
            Element::Int(bits) | Element::Float(bits, _) => bits,
            Element::Pointer(3 | 5 | 6) => 32,
            Element::Pointer(8) => 128,
            Element::Pointer(_) | Element::Metadata => 64,
        }
    }

    pub fn bytes(self) -> usize {
        self.bits().div_ceil(8) as usize
    }

    pub fn mask(self) -> u128 {
        u128::MAX >> (128 - self.bits())
    }

    pub fn one(self) -> u128 {
        let Element::Float(_, fraction) = self else { return 1 };
        self.mask() >> 2 >> fraction << fraction
    }

    pub fn is_nan(self, pattern: u128) -> bool {
        let magnitude = self.mask() >> 1;
        matches!(self, Element::Float(_, fraction) if pattern & magnitude > magnitude >> fraction << fraction)
    }

    fn constant(self, bits: u128) -> String {
        match self {
            BOOLEAN => (bits & 1 != 0).to_string(),
            Element::Float(width, _) => format!("bitcast (i{width} {bits} to {self})"),
            _ => (bits & self.mask()).to_string(),
        }
    }

    /// An edge value or a seeded one. NaNs are quiet.
    pub fn any(self, random: &mut fastrand::Rng) -> u128 {
        let (all, top, noise) = (self.mask(), 1u128 << (self.bits() - 1), random.u128(..));
        all & match self {
            Element::Float(..) if random.bool() => self.moderate(random),
            Element::Float(_, fraction) => {
                let (infinity, normal) = (all >> 1 >> fraction << fraction, 1 << fraction);
                let edges = [0, 1, normal - 1, normal, self.one(), infinity - 1, infinity, infinity | normal >> 1];
                noise & top | edges.get(random.usize(..12)).copied().unwrap_or(noise % infinity)
            }
            _ => match random.u8(..4) {
                0 => [0, 1, 2, all, all - 1, top, top - 1, 31, 32, 255][random.usize(..10)],
                1 => (noise & all) >> random.u32(..self.bits()),
                _ => noise,
            },
        }
    }

    /// A float between a quarter and eight, of either sign.
    pub fn moderate(self, random: &mut fastrand::Rng) -> u128 {
        let Element::Float(bits, fraction) = self else { return self.any(random) };
        u128::from(random.bool()) << (bits - 1) | (self.one() - (2 << fraction) + random.u128(..5 << fraction))
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Element::Int(bits) => write!(f, "i{bits}"),
            Element::Float(16, 10) => f.write_str("half"),
            Element::Float(16, _) => f.write_str("bfloat"),
            Element::Float(32, _) => f.write_str("float"),
            Element::Float(..) => f.write_str("double"),
            Element::Pointer(space) => write!(f, "ptr addrspace({space})"),
            Element::Metadata => f.write_str("metadata"),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.length {
            Some(length) => write!(f, "<{length} x {}>", self.element),
            None => self.element.fmt(f),
        }
    }
}
