//! Text to instructions.
//!
//! [`Parser`] reads labels, expressions and instructions; an assembler adds the directives. [`parse_block`] and
//! [`substitute_operands`] serve inline assembly.

mod draft;
mod expr;
mod immediate;
mod inline;
mod instruction;
mod mnemonic;
mod modifiers;
mod operand;
mod tokens;

use std::ops::Range;

pub use draft::Fixup;
pub use expr::{BinaryOp, Expr, Term};
pub use inline::{Statement, parse_block, substitute_operands};
pub use instruction::ParsedInst;
use rustc_hash::FxHashMap;

use crate::Target;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseError {
    /// The bytes of the text that are at fault.
    pub span: Range<usize>,
    pub message: String,
}

impl ParseError {
    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }
}

pub type Result<T, E = ParseError> = std::result::Result<T, E>;

/// A position in a text. Blanks and comments are skipped, but a line break ends a statement.
pub struct Parser<'a> {
    text: &'a str,
    /// Always at a token, a line break or the end.
    position: usize,
    previous_end: usize,
    /// What [`Parser::peek_word`] gives.
    next_word: &'a str,
    pub target: Target,
    constants: FxHashMap<String, i64>,
    /// How often each numeric label has been defined.
    numeric_labels: FxHashMap<&'a str, u32>,
    /// The bytes of the last instruction.
    encoding: Vec<u8>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, target: Target) -> Self {
        let (constants, numeric_labels, encoding) = Default::default();
        let mut parser =
            Self { text, position: 0, previous_end: 0, next_word: "", target, constants, numeric_labels, encoding };
        parser.advance(0);
        parser
    }

    /// Gives `name` a value in all later expressions, or takes it away.
    pub fn set_constant(&mut self, name: &str, value: Option<i64>) {
        match value {
            Some(value) => self.constants.insert(name.to_owned(), value),
            None => self.constants.remove(name),
        };
    }
}
