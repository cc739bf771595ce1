//! Cuts text into tokens, one at a time. What is no token becomes [`Kind::Invalid`], which no rule accepts.

mod usual;

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    End,
    Invalid,
    Word,
    /// A name and the colon after it.
    Label,
    Integer,
    /// Any other number.
    Float,
    String,
    /// `%name`
    Local,
    /// `@name`
    Global,
    /// `$name`
    Comdat,
    /// `!name`
    MetadataName,
    /// `, !name` where no bracket follows. As one token, it ends any list before it.
    Attachment,
    /// `!12`
    Node,
    /// `#12`
    Group,
    /// `#name`
    Record,
    /// `^12`
    Summary,
    Bang,
    Bar,
    Colon,
    Comma,
    Dots,
    Equal,
    Star,
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Less,
    Greater,
}

/// How a name is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Plain,
    Quoted,
    Numbered,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Name<'s> {
    Text(Cow<'s, [u8]>),
    Number(u32),
}

const KEYWORD: u8 = 1;
/// Also in a name, but not in a keyword.
const PUNCTUATION: u8 = 2;
const SPACE: u8 = 4;
const COMMENT: u8 = 8;

static CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0u8);
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' => KEYWORD,
            b'-' | b'$' | b'.' => PUNCTUATION,
            b' ' | b'\t' | b'\n' | b'\r' | 0 => SPACE,
            b';' | b'/' => COMMENT,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

/// A byte that is in no class, and stands for the end of the text.
const NOTHING: u8 = 0xff;

/// With its current token.
#[derive(Clone)]
pub struct Lexer<'s> {
    source: &'s [u8],
    next: usize,
    pub kind: Kind,
    pub spelling: Spelling,
    pub start: u32,
    /// Without the sigil, quotes or colon.
    pub text: &'s [u8],
    /// Of a numbered name, or the magnitude of an integer of up to 19 digits.
    pub number: u64,
}

impl<'s> Lexer<'s> {
    pub fn new(source: &'s [u8], offset: usize) -> Self {
        let mut lexer =
            Lexer { source, next: offset, kind: Kind::End, spelling: Spelling::Plain, start: 0, text: &[], number: 0 };
        lexer.advance();
        lexer
    }

    pub fn source(&self) -> &'s [u8] {
        self.source
    }

    /// The token as it is written.
    pub fn written(&self) -> &'s [u8] {
        self.source.get(self.start as usize..self.next).unwrap_or_default()
    }

    #[inline(always)]
    fn byte(&self, at: usize) -> u8 {
        self.source.get(at).copied().unwrap_or(NOTHING)
    }

    #[inline(always)]
    fn class(&self, at: usize) -> u8 {
        CLASSES[usize::from(self.byte(at))]
    }

    #[inline(always)]
    fn skip(&self, mut at: usize, classes: u8) -> usize {
        while at < self.source.len() && CLASSES[usize::from(self.source[at])] & classes != 0 {
            at += 1;
        }
        at
    }

    /// The same for a run that is likely to be long.
    #[inline(always)]
    fn skip_name(&self, mut at: usize, classes: u8) -> usize {
        while let Some(chunk) = self.source.get(at..at + 8) {
            match chunk.iter().position(|&byte| CLASSES[usize::from(byte)] & classes == 0) {
                Some(length) => return at + length,
                None => at += 8,
            }
        }
        self.skip(at, classes)
    }

    /// The bytes after this token, unless the text ends too soon.
    #[inline(always)]
    pub fn ahead<const N: usize>(&self) -> Option<&'s [u8; N]> {
        // No text has 4 GiB, and knowing that spares a check.
        let next = self.next as u32 as usize;
        self.source.get(next..next + N)?.first_chunk()
    }

    /// Where those bytes start.
    #[inline(always)]
    pub fn end(&self) -> usize {
        self.next
    }

    /// Makes the next token the one at this offset.
    #[inline(always)]
    pub fn skip_to(&mut self, offset: usize) {
        self.next = offset;
    }

    #[inline(always)]
    fn skip_blanks(&self, at: usize) -> usize {
        let at = self.skip(at, SPACE);
        if self.class(at) == COMMENT { self.skip_comments(at) } else { at }
    }

    #[inline(never)]
    fn skip_comments(&self, mut at: usize) -> usize {
        loop {
            let rest = &self.source[at..];
            let length = match rest {
                [b';', ..] => memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()),
                [b'/', b'*', inside @ ..] => match memchr::memmem::find(inside, b"*/") {
                    Some(length) => length + 4,
                    None => return at,
                },
                _ => return at,
            };
            at = self.skip(at + length, SPACE);
        }
    }

    #[inline(always)]
    fn set(&mut self, kind: Kind, text: std::ops::Range<usize>, next: usize) {
        (self.kind, self.text, self.next) = (kind, &self.source[text], next);
    }

    #[inline(never)]
    fn advance_anyhow(&mut self) {
        let start = self.skip_blanks(self.next);
        self.start = start as u32;
        self.next = start + 1;
        self.kind = match self.byte(start) {
            b'%' => return self.name(Kind::Local, start + 1),
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => return self.word(start),
            b'0'..=b'9' => return self.numeral(start, start),
            b'-' | b'+' => return self.numeral(start, start + 1),
            b',' => return self.comma(start + 1),
            b'@' => return self.name(Kind::Global, start + 1),
            b'!' => return self.bang(start + 1),
            b'"' => return self.string(start),
            b'#' | b'^' | b'$' | b'.' => return self.rare(start),
            b'=' => Kind::Equal,
            b'(' => Kind::OpenParen,
            b')' => Kind::CloseParen,
            b'[' => Kind::OpenBracket,
            b']' => Kind::CloseBracket,
            b'{' => Kind::OpenBrace,
            b'}' => Kind::CloseBrace,
            b'<' => Kind::Less,
            b'>' => Kind::Greater,
            b'*' => Kind::Star,
            b'|' => Kind::Bar,
            b':' => Kind::Colon,
            _ if start >= self.source.len() => {
                self.next = start;
                Kind::End
            }
            _ => Kind::Invalid,
        };
    }

    /// Leaves the rest of a word to the next token.
    pub fn shorten(&mut self, length: usize) {
        self.next = self.start as usize + length;
    }

    /// Moves past `expected`, if that is how the text goes on after this token. This is quicker than token by token.
    #[inline(always)]
    pub fn skip_text<const N: usize>(&mut self, expected: &[u8; N]) -> bool {
        let is_there = self.ahead() == Some(expected);
        if is_there {
            self.next += N;
        }
        is_there
    }

    #[inline(always)]
    fn word(&mut self, start: usize) {
        let end = self.skip_name(start + 1, KEYWORD);
        let follower = self.byte(end);
        if (follower != b':' && CLASSES[usize::from(follower)] != PUNCTUATION) || !self.label(start) {
            self.set(Kind::Word, start..end, end);
        }
    }

    fn label(&mut self, start: usize) -> bool {
        let end = self.skip_name(start, KEYWORD | PUNCTUATION);
        let is_label = self.byte(end) == b':';
        if is_label {
            self.spelling = Spelling::Plain;
            self.set(Kind::Label, start..end, end + 1);
        }
        is_label
    }

    #[inline(always)]
    fn digits(&mut self, mut at: usize) -> usize {
        let mut number = 0u64;
        while let digit @ 0..=9 = self.byte(at).wrapping_sub(b'0') {
            number = number.wrapping_mul(10).wrapping_add(digit.into());
            at += 1;
        }
        self.number = number;
        at
    }

    #[inline(always)]
    fn numbered(&mut self, kind: Kind, start: usize) {
        let end = self.digits(start);
        let fits = end - start <= 19 && self.number <= u32::MAX.into();
        (self.kind, self.spelling, self.next) = (if fits { kind } else { Kind::Invalid }, Spelling::Numbered, end);
    }

    #[inline(always)]
    fn numeral(&mut self, start: usize, first_digit: usize) {
        let end = self.digits(first_digit);
        let follower = self.byte(end);
        let is_whole = follower != b':' && CLASSES[usize::from(follower)] & (KEYWORD | PUNCTUATION) == 0;
        if is_whole && end > first_digit && self.byte(start) != b'+' {
            self.set(Kind::Integer, start..end, end);
        } else {
            self.other_numeral(start, first_digit, end);
        }
    }

    #[inline(never)]
    fn other_numeral(&mut self, start: usize, first_digit: usize, digits_end: usize) {
        if start == first_digit && self.byte(digits_end) == b':' {
            self.numbered(Kind::Label, start);
            self.next += 1;
            return;
        }
        if self.label(start) {
            return;
        }
        let (has_digits, mut end) = (digits_end > first_digit, self.skip_name(digits_end, KEYWORD | PUNCTUATION));
        if has_digits && self.byte(digits_end) != b'.' && !self.source[first_digit..].starts_with(b"0x") {
            let kind = if self.byte(start) == b'+' { Kind::Invalid } else { Kind::Integer };
            return self.set(kind, start..digits_end, digits_end);
        }
        if self.byte(end) == b'+' && b"eEpP".contains(&self.byte(end - 1)) {
            end = self.skip(end + 1, KEYWORD);
        }
        self.set(Kind::Float, start..end, end);
    }

    #[inline(always)]
    fn name(&mut self, kind: Kind, start: usize) {
        match self.byte(start) {
            b'0'..=b'9' => self.numbered(kind, start),
            b'"' => self.quoted_name(kind, start),
            _ => {
                let end = self.skip_name(start, KEYWORD | PUNCTUATION);
                self.spelling = Spelling::Plain;
                self.set(if end > start { kind } else { Kind::Invalid }, start..end, end);
            }
        }
    }

    #[inline(never)]
    fn quoted_name(&mut self, kind: Kind, quote: usize) {
        self.quoted(kind, quote);
        if self.string_bytes().contains(&0) {
            self.kind = Kind::Invalid;
        }
    }

    fn quoted(&mut self, kind: Kind, quote: usize) {
        self.spelling = Spelling::Quoted;
        match memchr::memchr(b'"', &self.source[quote + 1..]) {
            Some(length) => self.set(kind, quote + 1..quote + 1 + length, quote + length + 2),
            None => self.set(Kind::Invalid, quote..quote, quote + 1),
        }
    }

    #[inline(never)]
    fn string(&mut self, quote: usize) {
        self.quoted(Kind::String, quote);
        if self.kind == Kind::String && self.byte(self.next) == b':' {
            self.quoted_name(Kind::Label, quote);
            self.next += 1;
        }
    }

    /// The end of the name that starts here, after a `!`.
    #[inline(always)]
    fn metadata_name(&self, start: usize) -> Option<usize> {
        let mut end = self.skip_name(start, KEYWORD | PUNCTUATION);
        while self.byte(end) == b'\\' {
            end = self.skip(end + 1, KEYWORD | PUNCTUATION);
        }
        (end > start).then_some(end)
    }

    #[inline(always)]
    fn bang(&mut self, start: usize) {
        if self.byte(start).is_ascii_digit() {
            return self.numbered(Kind::Node, start);
        }
        match self.metadata_name(start) {
            Some(end) => self.set(Kind::MetadataName, start..end, end),
            None if let next = self.skip_blanks(start)
                && self.byte(next).is_ascii_digit() =>
            {
                self.numbered(Kind::Node, next)
            }
            None => self.kind = Kind::Bang,
        }
    }

    #[inline(always)]
    fn comma(&mut self, after: usize) {
        let next = self.skip_blanks(after);
        if self.byte(next) == b'!'
            && !self.byte(next + 1).is_ascii_digit()
            && let Some(end) = self.metadata_name(next + 1)
            && self.byte(self.skip(end, SPACE)) != b'('
        {
            return self.set(Kind::Attachment, next + 1..end, end);
        }
        (self.kind, self.next) = (Kind::Comma, next);
    }

    #[inline(never)]
    fn rare(&mut self, start: usize) {
        match (self.byte(start), self.byte(start + 1).is_ascii_digit()) {
            (b'#', true) => self.numbered(Kind::Group, start + 1),
            (b'^', true) => self.numbered(Kind::Summary, start + 1),
            (b'#', false) => self.name(Kind::Record, start + 1),
            _ if self.label(start) => {}
            (b'$', false) => self.name(Kind::Comdat, start + 1),
            _ if self.source[start..].starts_with(b"...") => (self.kind, self.next) = (Kind::Dots, start + 3),
            _ => self.kind = Kind::Invalid,
        }
    }

    /// Moves past the bracket that closes this token's, without looking at what lies between.
    pub fn skip_brackets(&mut self, open: u8, close: u8) -> bool {
        let (mut at, mut depth) = (self.next, 1usize);
        while depth > 0 {
            let is_special = |&byte: &u8| byte == open || byte == close || matches!(byte, b'"' | b';' | b'/');
            let Some(length) = self.source[at..].iter().position(is_special) else { return false };
            at += length + 1;
            match self.source[at - 1] {
                b'"' => match memchr::memchr(b'"', &self.source[at..]) {
                    Some(length) => at += length + 1,
                    None => return false,
                },
                b';' | b'/' => match self.skip_comments(at - 1) {
                    end if end < at => return false,
                    end => at = end,
                },
                byte if byte == open => depth += 1,
                _ => depth -= 1,
            }
        }
        self.next = at;
        self.advance();
        true
    }

    #[inline]
    pub fn string_bytes(&self) -> Cow<'s, [u8]> {
        unescaped(self.text)
    }

    /// Of a label, or a token with a sigil.
    #[inline]
    pub fn as_name(&self) -> Name<'s> {
        match self.spelling {
            Spelling::Plain => Name::Text(Cow::Borrowed(self.text)),
            Spelling::Quoted => Name::Text(self.string_bytes()),
            Spelling::Numbered => Name::Number(self.number as u32),
        }
    }
}

/// The text with `\\` and `\XX` replaced.
#[inline]
pub fn unescaped(text: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr(b'\\', text).is_none() {
        return Cow::Borrowed(text);
    }
    let (mut bytes, mut rest) = (Vec::with_capacity(text.len()), text);
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    loop {
        let (byte, length) = match *rest {
            [] => return Cow::Owned(bytes),
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                (digit(high) << 4 | digit(low), 3)
            }
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

impl std::fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Name::Text(text) => String::from_utf8_lossy(text).escape_debug().fmt(f),
            Name::Number(number) => number.fmt(f),
        }
    }
}
