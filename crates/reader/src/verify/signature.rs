//! Matches the type of a call with an intrinsic's patterns.
//!
//! | Pattern | Matches |
//! |---|---|
//! | `void`, `half`, `i32`, `p3`, … | That type |
//! | `v4/P`, `struct2/P/Q` | A vector or struct of what the patterns match |
//! | `anyN`, `intsN`, `floatsN`, `vectorN`, `pointerN` | Any such type, which becomes overload N. The plurals allow a scalar or a vector |
//! | `sameN`, `elementN` | Overload N, or its element |
//! | `lanesN/P` | What P matches, in as many lanes as overload N has |
//! | `pointersN` | A vector of pointers with those lanes |
//! | `...` | Any further arguments |

use std::ops::Range;

use smallvec::SmallVec;

use crate::arena::{FloatType, Type, TypeKind};

/// An argument that must be a constant.
#[derive(Clone)]
pub struct Immediate {
    pub index: u32,
    pub range: Option<Range<i64>>,
}

pub type Immediates = SmallVec<[Immediate; 4]>;

/// `None` unless the function type fits.
pub fn matching(signature: &str, function: Type) -> Option<Immediates> {
    let mut matcher = Matcher { overloads: [None; 8], has_looked_ahead: false };
    let immediates = matcher.function(signature, function)?;
    if matcher.has_looked_ahead { matcher.function(signature, function) } else { Some(immediates) }
}

struct Matcher<'c> {
    overloads: [Option<Type<'c>>; 8],
    /// A pattern named an overload that comes after it, so all must be matched once more.
    has_looked_ahead: bool,
}

/// The part before the first `separator`, which is taken from `text` with it.
fn take<'t>(text: &mut &'t [u8], separator: u8) -> &'t [u8] {
    let length = text.iter().position(|&byte| byte == separator).unwrap_or(text.len());
    let first = &text[..length];
    *text = text.get(length + 1..).unwrap_or_default();
    first
}

impl<'c> Matcher<'c> {
    fn function(&mut self, signature: &str, function: Type<'c>) -> Option<Immediates> {
        let (mut rest, mut immediates) = (signature.as_bytes(), Immediates::new());
        self.matches(&mut take(&mut rest, b' '), function.result())?;
        for (param, index) in function.members().zip(0..) {
            let mut mark = take(&mut rest, b' ');
            let is_immediate = mark.contains(&b'!');
            self.matches(&mut take(&mut mark, b'!'), param)?;
            if is_immediate {
                let mut bound = || str::from_utf8(take(&mut mark, b':')).ok()?.parse().ok();
                immediates.push(Immediate { index, range: bound().zip(bound()).map(|(start, end)| start..end) });
            }
        }
        (rest == if function.is_variadic() { &b"..."[..] } else { b"" }).then_some(immediates)
    }

    fn matches(&mut self, patterns: &mut &[u8], ty: Type<'c>) -> Option<()> {
        let pattern = take(patterns, b'/');
        let (word, digits) = pattern.split_at(pattern.iter().take_while(|byte| byte.is_ascii_alphabetic()).count());
        let number = digits.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0'));
        let mut overload = || {
            let known = self.overloads[number as usize];
            self.has_looked_ahead |= known.is_none();
            known
        };
        let fits = match (word, ty.kind()) {
            (b"i", TypeKind::Integer(own)) | (b"p", TypeKind::Pointer(own)) => own == number,
            (b"v", TypeKind::Vector { lanes, is_scalable: false, .. }) => {
                lanes == number && self.matches(patterns, ty.scalar()).is_some()
            }
            (b"struct", TypeKind::Struct { is_packed: false, .. }) => {
                ty.members().len() == number as usize
                    && ty.members().all(|field| self.matches(patterns, field).is_some())
            }
            (b"same", _) => overload().is_none_or(|known| known == ty),
            (b"element", _) => overload().is_none_or(|known| known.is_vector() && known.scalar() == ty),
            (b"lanes", _) => {
                overload().is_none_or(|known| known.lanes() == ty.lanes())
                    && self.matches(patterns, ty.scalar()).is_some()
            }
            (b"pointers", TypeKind::Vector { .. }) => {
                ty.scalar().is_pointer() && overload().is_none_or(|known| known.lanes() == ty.lanes())
            }
            (b"any" | b"ints" | b"floats", _)
            | (b"vector", TypeKind::Vector { .. })
            | (b"pointer", TypeKind::Pointer(_)) => {
                self.overloads[number as usize] = Some(ty);
                (word != b"ints" || ty.scalar().is_integer()) && (word != b"floats" || ty.scalar().is_float())
            }
            (b"void", TypeKind::Void) | (b"token", TypeKind::Token) | (b"metadata", TypeKind::Metadata) => true,
            (b"unchecked", _) => true,
            (_, TypeKind::Float(float)) => FloatType::named(word) == Some(float),
            _ => false,
        };
        fits.then_some(())
    }
}
