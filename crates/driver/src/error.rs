//! Diagnostics, tied to the input that caused them.

use std::fmt;
use std::ops::Deref;
use std::panic::{AssertUnwindSafe, catch_unwind};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use rgc_frontend::Source;
use rgc_ir::{Diagnostic, DiagnosticKind, Position, Report};

/// Why an input did not compile. It dereferences to the diagnostic's kind, message, function and position.
#[derive(Clone, Debug)]
pub struct Error {
    pub diagnostic: Diagnostic,
    /// The name of the input.
    pub file: String,
    /// The text of the line that the diagnostic points at.
    pub line: Option<String>,
}

impl Error {
    pub fn new(diagnostic: Diagnostic, source: &Source) -> Self {
        let line = diagnostic.position.and_then(|position| {
            let line = source.bytes.split(|&byte| byte == b'\n').nth(position.line.checked_sub(1)? as usize)?;
            Some(String::from_utf8_lossy(line).trim_end().trim_start_matches('\u{feff}').to_owned())
        });
        Error { diagnostic, file: source.name.to_owned(), line }
    }

    /// The message, then the source line with a caret, then the hint.
    pub fn render(&self, colored: bool) -> String {
        self.render_as(Level::ERROR, colored)
    }

    fn render_as(&self, level: Level, colored: bool) -> String {
        let message = self.headline();
        let mut group = Group::with_title(level.primary_title(&message));
        group = match (self.position, &self.line) {
            (Some(Position { line, column }), Some(text)) => {
                let caret = text.floor_char_boundary(column.saturating_sub(1) as usize);
                let snippet = Snippet::source(text).path(&self.file).line_start(line as usize);
                group.element(snippet.annotation(AnnotationKind::Primary.span(caret..caret)))
            }
            (Some(Position { line, .. }), None) => group.element(Origin::path(&self.file).line(line as usize)),
            (None, _) => group.element(Origin::path(&self.file)),
        };
        let renderer = if colored { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group.elements(self.hint.iter().map(|hint| Level::HELP.message(hint)))])
    }

    fn headline(&self) -> String {
        match self.kind {
            DiagnosticKind::Internal => format!("internal fault: {}", self.diagnostic),
            _ => self.diagnostic.to_string(),
        }
    }
}

impl Deref for Error {
    type Target = Report;

    fn deref(&self) -> &Report {
        &self.diagnostic
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position {
            Some(Position { line, column }) => write!(f, "{}:{line}:{column}: {}", self.file, self.headline()),
            None => write!(f, "{}: {}", self.file, self.headline()),
        }
    }
}

impl std::error::Error for Error {}

/// Something in the input that did not stop it from compiling, but that its author should know.
#[derive(Clone, Debug)]
pub struct Warning(pub(crate) Error);

impl Warning {
    /// As [`Error::render`].
    pub fn render(&self, colored: bool) -> String {
        self.0.render_as(Level::WARNING, colored)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Runs `work`, and turns a panic in it into a diagnostic.
pub(crate) fn contain_panic<T>(work: impl FnOnce() -> T) -> rgc_ir::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        Diagnostic::internal(format!("panic: {}", text.unwrap_or("no message")))
            .with_hint("this is a bug in rgc; RUST_BACKTRACE=1 shows where")
    })
}
