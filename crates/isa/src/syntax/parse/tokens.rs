//! Words, numbers, strings and punctuation.

use std::borrow::Cow;
use std::ops::Range;

use super::{ParseError, Parser, Result};

static IS_WORD_PART: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$');
        byte += 1;
    }
    table
};

#[inline]
fn word_length(text: &str) -> usize {
    text.bytes().position(|byte| !IS_WORD_PART[usize::from(byte)]).unwrap_or(text.len())
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

#[inline(never)]
fn comment_length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b';' | b'#', ..] | [b'/', b'/', ..] => Some(line_length(text)),
        [b'/', b'*', ..] => text[2..].find("*/").map(|end| end + 4),
        _ => None,
    }
}

impl<'a> Parser<'a> {
    pub fn position(&self) -> usize {
        self.position
    }

    /// Goes back to an earlier [`Self::position`].
    pub fn rewind(&mut self, position: usize) {
        self.position = position;
        self.advance(0);
    }

    /// From `start` to the end of the last token read.
    pub fn span_from(&self, start: usize) -> Range<usize> {
        start..self.previous_end.max(start)
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }

    /// Moves over a token of `length` bytes, and the blanks and comments after it.
    pub(super) fn advance(&mut self, length: usize) {
        self.previous_end = self.position + length;
        let (bytes, mut position) = (self.text.as_bytes(), self.previous_end);
        loop {
            position += match bytes.get(position) {
                Some(b' ' | b'\t' | b'\r') => 1,
                Some(b';' | b'#' | b'/') if let Some(length) = comment_length(&self.text[position..]) => length,
                _ => break,
            };
        }
        let rest = &self.text[position..];
        (self.position, self.next_word) = (position, &rest[..word_length(rest)]);
    }

    /// The byte after the next word, and so the next byte if no word comes next.
    pub(super) fn after_word(&self) -> Option<u8> {
        self.text.as_bytes().get(self.position + self.next_word.len()).copied()
    }

    /// An error at the next token.
    pub fn error(&self, message: impl Into<String>) -> ParseError {
        let rest = self.rest();
        let first = rest.chars().next().filter(|&c| c != '\n').map_or(0, char::len_utf8);
        ParseError::new(self.position..self.position + self.next_word.len().max(first), message)
    }

    pub fn error_from(&self, start: usize, message: impl Into<String>) -> ParseError {
        ParseError::new(self.span_from(start), message)
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.text.as_bytes().get(self.position), None | Some(b'\n'))
    }

    pub fn expect_line_end(&self) -> Result<()> {
        if self.at_line_end() { Ok(()) } else { Err(self.error("expected the end of the line")) }
    }

    /// Moves to the next statement, and says whether there is one.
    pub fn next_statement(&mut self) -> bool {
        while self.eat("\n") {}
        !self.rest().is_empty()
    }

    pub fn skip_line(&mut self) {
        self.advance(line_length(self.rest()));
    }

    /// The text up to the line that starts with `end`, as it is, and where it starts. Moves past `end`.
    pub fn lines_until(&mut self, end: &str) -> Result<(usize, &'a str)> {
        let (start, rest) = (self.position, self.rest());
        let length: usize =
            rest.split_inclusive('\n').take_while(|line| !line.trim_start().starts_with(end)).map(str::len).sum();
        let indent =
            rest[length..].find(end).ok_or_else(|| ParseError::new(start..start, format!("`{end}` is missing")))?;
        self.advance(length + indent + end.len());
        Ok((start, &rest[..length]))
    }

    #[inline]
    pub fn is_at(&self, punctuation: &str) -> bool {
        self.text.as_bytes()[self.position..].starts_with(punctuation.as_bytes())
    }

    #[inline]
    pub fn eat(&mut self, punctuation: &str) -> bool {
        let is_there = self.is_at(punctuation);
        if is_there {
            self.advance(punctuation.len());
        }
        is_there
    }

    pub fn expect(&mut self, punctuation: &str) -> Result<()> {
        if self.eat(punctuation) { Ok(()) } else { Err(self.error(format!("expected `{punctuation}`"))) }
    }

    /// The run of letters, digits, `_`, `.` and `$` that comes next. It may be empty.
    pub fn peek_word(&self) -> &'a str {
        self.next_word
    }

    pub fn word(&mut self) -> &'a str {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    #[inline]
    pub fn eat_word(&mut self, word: &str) -> bool {
        self.peek_word() == word && self.eat(word)
    }

    /// Moves past `name(`, if that comes next.
    #[inline]
    pub(super) fn eat_call(&mut self, name: &str) -> bool {
        let is_call = self.next_word == name && self.rest()[name.len()..].trim_start_matches(' ').starts_with('(');
        is_call && self.eat(name) && self.eat("(")
    }

    /// The position of the next word among `choices`, each of which follows `prefix`.
    pub fn choice(&mut self, prefix: &str, choices: &[&str]) -> Result<usize> {
        let name = self.peek_word().strip_prefix(prefix).filter(|name| !name.is_empty());
        let Some(index) = choices.iter().position(|&choice| Some(choice) == name) else {
            let names: Vec<_> =
                choices.iter().filter(|name| !name.is_empty()).map(|name| format!("{prefix}{name}")).collect();
            return Err(self.error(format!("expected one of {}", names.join(", "))));
        };
        self.word();
        Ok(index)
    }

    /// A symbol's name, bare or in quotes.
    pub fn symbol(&mut self) -> Result<Cow<'a, str>> {
        let start = self.position;
        if self.is_at("\"") {
            let name = String::from_utf8(self.string()?).ok().filter(|name| !name.is_empty() && !name.contains('\0'));
            return name.map(Cow::Owned).ok_or_else(|| self.error_from(start, "a name must be text in UTF-8"));
        }
        match self.peek_word().chars().next() {
            Some(first) if !first.is_ascii_digit() => Ok(self.word().into()),
            _ => Err(self.error("expected a name")),
        }
    }

    /// Rules out most statements without reading their first word as a symbol.
    #[inline]
    fn may_precede(&self, mark: u8) -> bool {
        let mut after = self.text.as_bytes()[self.position + self.next_word.len()..].iter();
        after.find(|byte| !matches!(byte, b' ' | b'\t' | b'\r')).is_some_and(|byte| [mark, b'"', b'/'].contains(byte))
    }

    /// Reads `name:`, if that comes next. A numeric label gets a name of its own each time it is defined.
    pub fn label(&mut self) -> Option<Cow<'a, str>> {
        let word = self.may_precede(b':').then_some(self.next_word)?;
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return self.attempt(|parser| parser.symbol().ok().filter(|_| parser.eat(":")));
        }
        self.attempt(|parser| (parser.eat(word) && parser.eat(":")).then_some(()))?;
        *self.numeric_labels.entry(word).or_default() += 1;
        Some(self.numeric_label(word, 0).into())
    }

    /// Reads `name =`, if that comes next.
    pub fn assigned_symbol(&mut self) -> Option<Cow<'a, str>> {
        self.may_precede(b'=').then(|| self.attempt(|parser| parser.symbol().ok().filter(|_| parser.eat("="))))?
    }

    /// Moves on only if `read` finds what it looks for.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = (self.position, self.previous_end, self.next_word);
        let found = read(self);
        if found.is_none() {
            (self.position, self.previous_end, self.next_word) = before;
        }
        found
    }

    /// The latest definition of the label `digits`, or the one that lies `ahead` further on.
    pub(super) fn numeric_label(&self, digits: &str, ahead: u32) -> String {
        format!(".L{digits}#{}", self.numeric_labels.get(digits).unwrap_or(&0) + ahead)
    }

    pub fn string(&mut self) -> Result<Vec<u8>> {
        let text = self.rest().as_bytes();
        if text.first() != Some(&b'"') {
            return Err(self.error("expected a string"));
        }
        let (mut bytes, mut rest) = (Vec::new(), &text[1..]);
        loop {
            let (byte, length) = match rest {
                [] | [b'\n', ..] => return Err(self.error("the string does not end")),
                [b'"', ..] => break,
                [b'\\', escape @ ..] => unescape(escape).ok_or_else(|| self.error("unknown escape in the string"))?,
                [byte, ..] => (*byte, 1),
            };
            bytes.push(byte);
            rest = &rest[length..];
        }
        self.advance(text.len() - rest.len() + 1);
        Ok(bytes)
    }

    /// A number with a point or an exponent, and perhaps a minus sign, if that comes next.
    pub fn float(&mut self) -> Option<f64> {
        let rest = self.rest();
        let sign = usize::from(rest.starts_with('-'));
        let mut length = sign + word_length(&rest[sign..]);
        if rest[..length].ends_with(['e', 'E']) && rest[length..].starts_with(['+', '-']) {
            length += 1 + word_length(&rest[length + 1..]);
        }
        let number = &rest[..length];
        let is_float =
            number[sign..].starts_with(|c: char| c.is_ascii_digit() || c == '.') && number.contains(['.', 'e', 'E']);
        let value = is_float.then(|| number.parse().ok())??;
        self.advance(length);
        Some(value)
    }
}

/// The byte that the text after a backslash stands for, and the length of the escape with its backslash.
fn unescape(text: &[u8]) -> Option<(u8, usize)> {
    let number = |digits: &[u8], radix: u32, most: usize| {
        let digits = digits.iter().take(most).map_while(|&digit| char::from(digit).to_digit(radix));
        let (value, count) = digits.fold((0, 0), |(value, count), digit| (value * radix + digit, count + 1));
        u8::try_from(value).ok().filter(|_| count > 0).map(|value| (value, count))
    };
    match text {
        [b'x', digits @ ..] => number(digits, 16, 2).map(|(byte, count)| (byte, count + 2)),
        [b'0'..=b'7', ..] => number(text, 8, 3).map(|(byte, count)| (byte, count + 1)),
        [letter, ..] => {
            b"bfnrt\"\\".iter().position(|known| known == letter).map(|index| (b"\x08\x0c\n\r\t\"\\"[index], 2))
        }
        [] => None,
    }
}
