//! The text of numbers, strings and containers.

use std::fmt::{self, Display, Formatter, Write};
use std::ops::RangeInclusive;

use super::reader::is_word_byte;
use super::{Reader, Text, separated};
use crate::{Block, Origin, Result};

/// Prints as a quoted string of printable ASCII.
pub struct Bytes<'a>(pub &'a [u8]);

impl Display for Bytes<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for &byte in self.0 {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into())?,
                _ => write!(f, "\\{byte:02x}")?,
            }
        }
        f.write_char('"')
    }
}

/// Prints as `@word`, or as `@"any text"`.
pub struct Name<'a>(pub &'a str);

impl Display for Name<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match !self.0.is_empty() && self.0.bytes().all(is_word_byte) {
            true => write!(f, "@{}", self.0),
            false => write!(f, "@{}", Bytes(self.0.as_bytes())),
        }
    }
}

/// Prints as ` ^123` at the end of a line, or not at all if it is unknown.
pub struct TrailingOrigin(pub Origin);

impl Display for TrailingOrigin {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0 == Origin::UNKNOWN { Ok(()) } else { write!(f, " ^{}", self.0.0) }
    }
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Text for $number {
            fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
                write!(f, "{self}")
            }

            fn read(reader: &mut Reader) -> Result<Self> {
                reader.number()
            }
        }
    )*};
}
numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64);

super::text_entity!(Block, "bb");

impl Text for bool {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        reader.word_as("`true` or `false`", |word| word.parse().ok())
    }

    fn implied() -> Option<Self> {
        Some(true)
    }
}

impl Text for String {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Bytes(self.as_bytes()).fmt(f)
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        reader.string()
    }
}

/// `_` is `None`.
impl<T: Text> Text for Option<T> {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Some(value) => value.write(f),
            None => f.write_str("_"),
        }
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        if reader.eat("_") { Ok(None) } else { T::read(reader).map(Some) }
    }
}

fn write_list<T: Text>(items: &[T], f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "[{}]", separated(items.iter().map(T::text), ", "))
}

impl<T: Text> Text for Vec<T> {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_list(self, f)
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        reader.list("[", "]", T::read)
    }
}

impl<T: Text, const N: usize> Text for [T; N] {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_list(self, f)
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let mark = reader.mark();
        Vec::read(reader)?.try_into().map_err(|_| reader.error_at(mark, format!("this list must have {N} items")))
    }
}

impl<A: Text, B: Text> Text for (A, B) {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.0.text(), self.1.text())
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        reader.expect("(")?;
        let first = A::read(reader)?;
        reader.expect(",")?;
        let second = B::read(reader)?;
        reader.expect(")").map(|()| (first, second))
    }
}

impl<T: Text + Copy> Text for RangeInclusive<T> {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        [*self.start(), *self.end()].write(f)
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        <[T; 2]>::read(reader).map(|[start, end]| start..=end)
    }
}
