//! Errors that any pass can raise.

use std::fmt;
use std::ops::Deref;

use rgc_isa::TargetError;

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// Names an instruction or definition of the input. Only the front end can turn it into a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin(pub u32);

impl Origin {
    pub const UNKNOWN: Origin = Origin(u32::MAX);
}

/// A place in the input text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagnosticKind {
    /// The input is wrong.
    Invalid,
    /// rgc cannot compile the input, but llc might.
    Unsupported,
    /// A verifier caught a fault of rgc's own.
    Internal,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub kind: DiagnosticKind,
    pub message: String,
    pub hint: Option<String>,
    pub function: Option<String>,
    pub origin: Origin,
    pub position: Option<Position>,
}

/// A boxed [`Report`], which keeps results small on the hot path.
#[derive(Clone, Debug)]
pub struct Diagnostic(pub Box<Report>);

impl Diagnostic {
    fn new(kind: DiagnosticKind, message: String) -> Self {
        Self(Box::new(Report { kind, message, hint: None, function: None, origin: Origin::UNKNOWN, position: None }))
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(DiagnosticKind::Invalid, message.into())
    }

    pub fn unsupported(message: impl Into<String>) -> Self {
        Self::new(DiagnosticKind::Unsupported, message.into())
    }

    pub fn internal(message: impl Into<String>) -> Self {
        Self::new(DiagnosticKind::Internal, message.into())
    }

    /// Sets the origin, unless a more precise one is known.
    pub fn at(mut self, origin: Origin) -> Self {
        if self.origin == Origin::UNKNOWN {
            self.0.origin = origin;
        }
        self
    }

    pub fn in_function(mut self, name: &str) -> Self {
        self.0.function.get_or_insert_with(|| name.to_owned());
        self
    }

    pub fn with_position(mut self, position: Position) -> Self {
        self.0.position = Some(position);
        self
    }

    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }
}

impl From<TargetError> for Diagnostic {
    fn from(error: TargetError) -> Self {
        match error {
            TargetError::UnknownGpu { .. } => Self::invalid(error.to_string()),
            _ => Self::unsupported(error.to_string()),
        }
    }
}

impl Deref for Diagnostic {
    type Target = Report;

    fn deref(&self) -> &Report {
        &self.0
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(function) = &self.function {
            write!(f, "in @{function}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Diagnostic {}
