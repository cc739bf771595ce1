//! Macros that give a type its printer and its parser from one list. A variant or field left out does not compile.

use std::fmt::{self, Display, Formatter, Write};

use bitflags::Flags;

use super::{Reader, Text, separated};
use crate::Result;

/// A Rust name as the text has it: `WholeWave` and `WHOLE_WAVE` are `whole_wave`, and `FAdd` is `fadd`.
#[derive(Clone, Copy)]
pub struct Spelling(pub &'static str);

impl Spelling {
    fn bytes(self) -> impl Iterator<Item = u8> {
        let before = [b'_'].into_iter().chain(self.0.bytes());
        before.zip(self.0.bytes()).flat_map(|(before, byte)| {
            let begins_word = before.is_ascii_lowercase() && byte.is_ascii_uppercase();
            begins_word.then_some(b'_').into_iter().chain([byte.to_ascii_lowercase()])
        })
    }

    pub fn is(self, word: &str) -> bool {
        word.len() >= self.0.len() && self.bytes().eq(word.bytes())
    }
}

impl Display for Spelling {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.bytes().try_for_each(|byte| f.write_char(byte.into()))
    }
}

pub fn write_flags<T: Flags>(flags: &T, f: &mut Formatter<'_>) -> fmt::Result {
    let names: Vec<_> = flags.iter_names().map(|(name, _)| Spelling(name)).collect();
    if names.is_empty() { f.write_str("none") } else { separated(names, "|").fmt(f) }
}

pub fn read_flags<T: Flags + Copy>(reader: &mut Reader, what: &str) -> Result<T> {
    let mut flags = T::empty();
    if reader.eat("none") {
        return Ok(flags);
    }
    loop {
        let flag = reader.word_as(what, |word| T::FLAGS.iter().find(|flag| Spelling(flag.name()).is(word)))?;
        flags.insert(*flag.value());
        if !reader.eat("|") {
            return Ok(flags);
        }
    }
}

pub fn write_field<T: Text + PartialEq>(
    gap: &mut &str,
    name: &str,
    [value, default]: [&T; 2],
    f: &mut Formatter<'_>,
) -> fmt::Result {
    if value == default {
        return Ok(());
    }
    write!(f, "{}{name}", std::mem::replace(gap, " "))?;
    if T::implied().as_ref() == Some(value) { Ok(()) } else { write!(f, "={}", value.text()) }
}

/// `text_entity!(Block, "bb")`, for a handle that prints as that prefix and its number. Whoever reads one checks
/// that it is in range.
#[macro_export]
macro_rules! text_entity {
    ($type:ty, $prefix:literal) => {
        impl $crate::text::Text for $type {
            fn write(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                write!(f, "{}{}", $prefix, self.as_u32())
            }

            fn read(reader: &mut $crate::text::Reader) -> $crate::Result<Self> {
                reader.numbered($prefix).map(Self::from_u32)
            }
        }
    };
}

/// `text_flags!(Effects, "an effect")`, for a `bitflags` type in which each bit has a name.
#[macro_export]
macro_rules! text_flags {
    ($type:ty, $what:literal) => {
        impl $crate::text::Text for $type {
            fn write(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                $crate::text::write_flags(self, f)
            }

            fn read(reader: &mut $crate::text::Reader) -> $crate::Result<Self> {
                $crate::text::read_flags(reader, $what)
            }
        }
    };
}

/// `text_enum!(Passing, "a way of passing": Vgpr, Fixed(reg), Kernarg { offset, preload })`. Both kinds of variant
/// print their fields in parentheses, in the order given here.
#[macro_export]
macro_rules! text_enum {
    ($type:ty, $what:literal: $($variant:ident $(($($item:ident),+))? $({ $($field:ident),+ })?),+ $(,)?) => {
        impl $crate::text::Text for $type {
            fn write(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                match self {$(
                    Self::$variant $(($($item),+))? $({ $($field),+ })? => {
                        write!(f, "{}", $crate::text::Spelling(stringify!($variant)))?;
                        $($crate::text_enum!(@write f $($item)+);)?
                        $($crate::text_enum!(@write f $($field)+);)?
                    }
                )+}
                Ok(())
            }

            fn read(reader: &mut $crate::text::Reader) -> $crate::Result<Self> {
                let word = reader.peek_word();
                $(if $crate::text::Spelling(stringify!($variant)).is(word) {
                    reader.word()?;
                    $($crate::text_enum!(@read reader $($item)+);)?
                    $($crate::text_enum!(@read reader $($field)+);)?
                    return Ok(Self::$variant $(($($item),+))? $({ $($field),+ })?);
                })+
                Err(reader.expected($what))
            }
        }
    };
    (@write $f:ident $first:ident $($rest:ident)*) => {
        write!($f, "({}", $crate::text::Text::text($first))?;
        $(write!($f, ", {}", $crate::text::Text::text($rest))?;)*
        $f.write_str(")")?;
    };
    (@read $reader:ident $first:ident $($rest:ident)*) => {
        $reader.expect("(")?;
        let $first = $crate::text::Text::read($reader)?;
        $($reader.expect(",")?; let $rest = $crate::text::Text::read($reader)?;)*
        $reader.expect(")")?;
    };
}

/// `text_record!(Frame = Frame::default(); base, size; skip cache)` implements [`Fields`](crate::text::Fields), and
/// [`Text`] as those fields in braces. Fields after `skip` are for the caller to print, or follow from the others.
#[macro_export]
macro_rules! text_record {
    ($type:ty = $default:expr; $($field:ident),+ $(,)? $(; skip $($skipped:ident),+)?) => {
        impl $crate::text::Fields for $type {
            fn write_fields_after(
                &self,
                mut gap: &str,
                default: &Self,
                f: &mut ::std::fmt::Formatter<'_>,
            ) -> ::std::fmt::Result {
                let Self { $($field,)+ $($($skipped: _,)+)? } = self;
                $($crate::text::write_field(&mut gap, stringify!($field), [$field, &default.$field], f)?;)+
                Ok(())
            }

            fn read_field(&mut self, reader: &mut $crate::text::Reader) -> $crate::Result<bool> {
                let word = reader.peek_word();
                $(if word == stringify!($field) {
                    reader.word()?;
                    self.$field = match $crate::text::Text::implied() {
                        Some(implied) if !reader.peek("=") => implied,
                        _ => reader.expect("=").and_then(|()| $crate::text::Text::read(reader))?,
                    };
                    return Ok(true);
                })+
                Ok(false)
            }
        }

        impl $crate::text::Text for $type {
            fn write(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.write_str("{")?;
                $crate::text::Fields::write_fields_after(self, "", &$default, f)?;
                f.write_str("}")
            }

            fn read(reader: &mut $crate::text::Reader) -> $crate::Result<Self> {
                let mut record: Self = $default;
                reader.expect("{")?;
                $crate::text::Fields::read_fields(&mut record, reader)?;
                match reader.eat("}") {
                    true => Ok(record),
                    false => Err(reader.expected(concat!($("`", stringify!($field), "`, ",)+ "or `}`"))),
                }
            }
        }
    };
}
