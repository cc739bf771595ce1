//! What the text forms of the three IRs share: a lexer, and values that print and parse from one description.
//!
//! The text is made of lines, and `;` begins a comment. A record is `{name=value flag}` without the fields that hold
//! their defaults, a list is `[a, b]`, a set of flags is `a|b`, and a variant is `name` or `name(a, b)`.

mod derive;
mod hardware;
mod reader;
#[cfg(test)]
mod tests;
mod values;

use std::fmt::{self, Display, Formatter};

#[doc(hidden)]
pub use derive::{Spelling, read_flags, write_field, write_flags};
pub use reader::{Mark, Reader};
pub use values::{Bytes, Name, TrailingOrigin};

pub use crate::{text_entity, text_enum, text_flags, text_record};

use crate::Result;

/// A value that prints without loss and parses back.
pub trait Text: Sized {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result;

    fn read(reader: &mut Reader) -> Result<Self>;

    /// What a field means when its name stands alone.
    fn implied() -> Option<Self> {
        None
    }

    /// For use in `write!`.
    fn text(&self) -> impl Display {
        fmt::from_fn(|f| self.write(f))
    }
}

/// A struct whose fields can stand anywhere in a line. [`text_record!`] implements it.
pub trait Fields {
    /// Writes ` name=value` for each field that differs from that of `default`.
    fn write_fields(&self, default: &Self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_fields_after(" ", default, f)
    }

    /// The same, with `gap` in place of the first space.
    fn write_fields_after(&self, gap: &str, default: &Self, f: &mut Formatter<'_>) -> fmt::Result;

    /// Reads one field, if the next word is the name of one.
    fn read_field(&mut self, reader: &mut Reader) -> Result<bool>;

    /// Reads fields for as long as there are any.
    fn read_fields(&mut self, reader: &mut Reader) -> Result<()> {
        while self.read_field(reader)? {}
        Ok(())
    }
}

/// Prints the items with `separator` between them.
pub fn separated<T: Display>(items: impl IntoIterator<Item = T> + Clone, separator: &str) -> impl Display {
    fmt::from_fn(move |f| {
        let mut gap = "";
        items.clone().into_iter().try_for_each(|item| write!(f, "{}{item}", std::mem::replace(&mut gap, separator)))
    })
}
