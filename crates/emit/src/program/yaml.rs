//! Metadata as the YAML that LLVM's assembler turns back into the same MessagePack.

use std::fmt::{self, Display, Formatter};

use rmpv::Value;

pub struct Document<'a>(pub &'a Value);

impl Display for Document<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("---")?;
        write_value(f, self.0, 0, false)?;
        f.write_str("\n...\n")
    }
}

/// Writes what follows a key or a dash. `continues_line` lets a map start on the line of its dash.
fn write_value(f: &mut Formatter<'_>, value: &Value, indent: usize, continues_line: bool) -> fmt::Result {
    match value {
        Value::Array(items) if items.is_empty() => f.write_str(" []"),
        Value::Map(entries) if entries.is_empty() => f.write_str(" {}"),
        Value::Array(items) => items.iter().try_for_each(|item| {
            write!(f, "\n{:indent$}-", "")?;
            write_value(f, item, indent + 2, true)
        }),
        Value::Map(entries) => entries.iter().enumerate().try_for_each(|(index, (key, value))| {
            match index == 0 && continues_line {
                true => write!(f, " {}:", Scalar(key))?,
                false => write!(f, "\n{:indent$}{}:", "", Scalar(key))?,
            }
            write_value(f, value, indent + 2, false)
        }),
        scalar => write!(f, " {}", Scalar(scalar)),
    }
}

struct Scalar<'a>(&'a Value);

impl Display for Scalar<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0.as_str() {
            None => self.0.fmt(f),
            Some(text) if is_plain(text) => f.write_str(text),
            // Without the tag, even a quoted scalar may be read as a number. The escapes keep the assembler from
            // seeing a comment or the end of the block.
            Some(text) => {
                f.write_str("!str \"")?;
                for character in text.chars() {
                    match character {
                        _ if character.is_ascii_alphanumeric() || " _.*:%()[]<>,-".contains(character) => {
                            write!(f, "{character}")?
                        }
                        _ => write!(f, "\\U{:08x}", u32::from(character))?,
                    }
                }
                f.write_str("\"")
            }
        }
    }
}

fn is_plain(text: &str) -> bool {
    const OTHER_TYPES: [&str; 12] =
        ["y", "n", "yes", "no", "on", "off", "true", "false", "null", "nan", "inf", "infinity"];
    let word = text.strip_prefix('.').unwrap_or(text);
    word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && word.chars().all(|character| character.is_ascii_alphanumeric() || "_.-".contains(character))
        && !OTHER_TYPES.iter().any(|other| other.eq_ignore_ascii_case(word))
        && !word.starts_with("end_amdgpu")
}
