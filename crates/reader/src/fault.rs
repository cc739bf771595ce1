//! What is wrong with a source, before that is put in terms of lines.

use std::fmt::Display;

use rgc_ir::Diagnostic;

use crate::limits;
use crate::source::{Lines, Source};

pub type Result<T> = std::result::Result<T, Fault>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Invalid,
    /// Invalid, unless a newer LLVM has made it valid.
    Unfamiliar,
    Unsupported,
}

struct Details {
    cause: Cause,
    message: String,
    hint: Option<&'static str>,
    offset: Option<u32>,
    function: Option<String>,
}

/// Boxed, which keeps results small on the hot path.
pub struct Fault(Box<Details>);

impl Fault {
    #[cold]
    fn new(cause: Cause, message: impl Display) -> Self {
        Fault(Box::new(Details { cause, message: message.to_string(), hint: None, offset: None, function: None }))
    }

    pub fn invalid(message: impl Display) -> Self {
        Self::new(Cause::Invalid, message)
    }

    pub fn unfamiliar(message: impl Display) -> Self {
        Self::new(Cause::Unfamiliar, message)
    }

    pub fn unsupported(message: impl Display) -> Self {
        Self::new(Cause::Unsupported, message)
    }

    pub fn exceeded(what: impl Display, limit: impl Display, unit: &str) -> Self {
        Self::unsupported(limits::exceeded(what, limit, unit))
    }

    pub fn too_deep() -> Self {
        Self::exceeded("nesting", limits::MAX_NESTING, "levels")
    }

    /// Sets the offset in the text, unless a more precise one is known.
    pub fn at(mut self, offset: u32) -> Self {
        self.0.offset.get_or_insert(offset);
        self
    }

    pub fn in_function(mut self, name: impl Display) -> Self {
        self.0.function.get_or_insert_with(|| name.to_string());
        self
    }

    pub fn with_hint(mut self, hint: &'static str) -> Self {
        self.0.hint = Some(hint);
        self
    }

    pub fn into_diagnostic(self, source: Source) -> Diagnostic {
        let Details { cause, message, hint, offset, function } = *self.0;
        let mut diagnostic = match cause {
            Cause::Unfamiliar if source.is_newer() => {
                Diagnostic::unsupported(format!("this IR comes from a newer LLVM than rgc understands: {message}"))
            }
            Cause::Invalid | Cause::Unfamiliar => Diagnostic::invalid(message),
            Cause::Unsupported => Diagnostic::unsupported(message),
        };
        diagnostic.0.hint = hint.map(Into::into);
        diagnostic.0.function = function;
        diagnostic.0.position = source.text().zip(offset).map(|(text, offset)| Lines::new(text).position(offset));
        diagnostic
    }
}

#[inline]
pub fn ensure(holds: bool, otherwise: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Fault::invalid(otherwise)) }
}
