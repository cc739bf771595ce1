//! The lexer. Tokens are words, quoted strings and punctuation, and are cut as they are asked for.

use std::fmt::Display;

use crate::{Diagnostic, Origin, Position, Result};

/// Where a token begins, kept for a later error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark(usize);

impl Mark {
    pub fn offset(self, bytes: usize) -> Mark {
        Mark(self.0 + bytes)
    }
}

/// Always stands at a token, at the end of a line or at the end of the text. Only [`Reader::end_line`] leaves a line.
#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    at: usize,
    line_start: usize,
    points_at_itself: bool,
}

pub(super) fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$')
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut reader = Reader { text, at: 0, line_start: 0, points_at_itself: false };
        reader.advance(if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 });
        reader.skip_empty_lines();
        reader
    }

    /// Makes each origin the offset of its own line in this text, so that what a pass finds can be shown here.
    pub fn pointing_at_itself(self) -> Self {
        Reader { points_at_itself: true, ..self }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn advance(&mut self, bytes: usize) {
        let mut rest = self.text[self.at + bytes..].trim_start_matches([' ', '\t', '\r']);
        if rest.starts_with(';') {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        }
        self.at = self.text.len() - rest.len();
    }

    fn skip_empty_lines(&mut self) {
        while self.rest().starts_with('\n') {
            self.advance(1);
        }
        self.line_start = self.at;
    }

    pub fn at_end(&self) -> bool {
        self.at == self.text.len()
    }

    pub fn at_line_end(&self) -> bool {
        self.at_end() || self.rest().starts_with('\n')
    }

    /// Goes on to the next line that holds a token.
    pub fn end_line(&mut self) -> Result<()> {
        if !self.at_line_end() {
            return Err(self.expected("the end of the line"));
        }
        self.skip_empty_lines();
        Ok(())
    }

    /// How many bytes are left. No count that the text goes on to spell out can be higher.
    pub fn remaining(&self) -> usize {
        self.rest().len()
    }

    pub fn mark(&self) -> Mark {
        Mark(self.at)
    }

    /// The line and column of a byte offset, if that is in the text.
    pub fn position(&self, offset: usize) -> Option<Position> {
        let before = self.text.get(..offset)?;
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Some(Position { line: before.matches('\n').count() as u32 + 1, column: (offset - line_start) as u32 + 1 })
    }

    /// Takes time in proportion to the text, so it is not for trying alternatives.
    pub fn error_at(&self, mark: Mark, message: impl Into<String>) -> Diagnostic {
        let mut error = Diagnostic::invalid(message);
        error.0.position = self.position(mark.0);
        error
    }

    /// An error at the next token.
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.error_at(self.mark(), message)
    }

    /// Says that the next token is not `what`.
    pub fn expected(&self, what: impl Display) -> Diagnostic {
        let found = match (self.peek_word(), self.rest().chars().next()) {
            (_, None) => "the end of the file".to_owned(),
            (_, Some('\n')) => "the end of the line".to_owned(),
            ("", Some(other)) => format!("`{}`", other.escape_debug()),
            (word, _) => format!("`{word:.60}`"),
        };
        self.error(format!("expected {what}, found {found}"))
    }

    /// The run of letters, digits, `_`, `.` and `$` that comes next. It may be empty.
    pub fn peek_word(&self) -> &'a str {
        let rest = self.rest();
        &rest[..rest.bytes().position(|byte| !is_word_byte(byte)).unwrap_or(rest.len())]
    }

    pub fn word(&mut self) -> Result<&'a str> {
        self.word_as("a word", Some)
    }

    /// Takes the next word if `meaning` knows it.
    pub fn eat_word<T>(&mut self, meaning: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let word = Some(self.peek_word()).filter(|word| !word.is_empty())?;
        meaning(word).inspect(|_| self.advance(word.len()))
    }

    pub fn word_as<T>(&mut self, what: impl Display, meaning: impl FnOnce(&'a str) -> Option<T>) -> Result<T> {
        self.eat_word(meaning).ok_or_else(|| self.expected(what))
    }

    /// Whether this punctuation or this whole word comes next.
    pub fn peek(&self, token: &str) -> bool {
        let is_word = |byte: Option<u8>| byte.is_some_and(is_word_byte);
        let after = self.rest().strip_prefix(token);
        after.is_some_and(|after| !(is_word(token.bytes().next_back()) && is_word(after.bytes().next())))
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.peek(token);
        if is_next {
            self.advance(token.len());
        }
        is_next
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(format_args!("`{token}`"))) }
    }

    /// Takes a token such as `bb7` or `%7`, and gives its number, which is below `u32::MAX`.
    pub fn eat_numbered(&mut self, prefix: &str) -> Option<u32> {
        let after = self.rest().strip_prefix(prefix)?;
        let digits = &after[..after.bytes().position(|byte| !is_word_byte(byte)).unwrap_or(after.len())];
        let number = digits.parse().ok().filter(|&number| number != u32::MAX)?;
        self.advance(prefix.len() + digits.len());
        Some(number)
    }

    pub fn numbered(&mut self, prefix: &str) -> Result<u32> {
        self.eat_numbered(prefix).ok_or_else(|| self.expected(format_args!("`{prefix}` with a number")))
    }

    /// Takes the text before any of `ends`, a comment or the end of the line, for another parser.
    pub fn take_until(&mut self, ends: &[char]) -> &'a str {
        let rest = self.rest();
        let text = &rest[..rest.find(|next| next == ';' || next == '\n' || ends.contains(&next)).unwrap_or(rest.len())];
        self.advance(text.len());
        text
    }

    pub fn at_number(&self) -> bool {
        self.rest().strip_prefix('-').unwrap_or(self.rest()).starts_with(|first: char| first.is_ascii_digit())
    }

    /// Decimal or hexadecimal, with an optional `-`.
    pub fn number<T: TryFrom<u128> + TryFrom<i128>>(&mut self) -> Result<T> {
        let (mark, is_negative) = (self.mark(), self.eat("-"));
        let size = self.word_as("a number", |word| match word.strip_prefix("0x") {
            Some(digits) => u128::from_str_radix(digits, 16).ok(),
            None => word.parse().ok(),
        })?;
        let number = match is_negative {
            true => 0i128.checked_sub_unsigned(size).and_then(|negative| T::try_from(negative).ok()),
            false => T::try_from(size).ok(),
        };
        number.ok_or_else(|| self.error_at(mark, "this number is out of range"))
    }

    /// A quoted string, in which `\` and two hexadecimal digits stand for a byte.
    pub fn bytes(&mut self) -> Result<Vec<u8>> {
        let Some(body) = self.rest().strip_prefix('"') else { return Err(self.expected("a quoted string")) };
        let end = body.find(['"', '\n']).filter(|&end| body[end..].starts_with('"'));
        let body = &body[..end.ok_or_else(|| self.error("this string does not end on its line"))?];
        let mut pieces = body.split('\\');
        let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
        for piece in pieces {
            let digits = piece.get(..2).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
            let byte = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok());
            bytes.push(byte.ok_or_else(|| self.error("in a string, two hexadecimal digits must follow `\\`"))?);
            bytes.extend(&piece.as_bytes()[2..]);
        }
        self.advance(body.len() + 2);
        Ok(bytes)
    }

    pub fn string(&mut self) -> Result<String> {
        let mark = self.mark();
        String::from_utf8(self.bytes()?).map_err(|_| self.error_at(mark, "this string is not UTF-8"))
    }

    /// `@word` or `@"any text"`.
    pub fn name(&mut self) -> Result<String> {
        self.expect("@")?;
        if self.peek("\"") { self.string() } else { self.word_as("a name", |word| Some(word.to_owned())) }
    }

    /// Items with commas between them, in brackets.
    pub fn list<T>(&mut self, open: &str, close: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect(open)?;
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err(self.expected(format_args!("`,` or `{close}`")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// What [`TrailingOrigin`](super::TrailingOrigin) wrote, which may be nothing.
    pub fn origin(&mut self) -> Result<Origin> {
        let written = if self.eat("^") { Origin(self.number()?) } else { Origin::UNKNOWN };
        Ok(if self.points_at_itself { Origin(self.line_start as u32) } else { written })
    }
}
