//! A short cut for short tokens that are spaced as LLVM prints them. It looks at a fixed window, so it checks one bound.

use super::{CLASSES, COMMENT, KEYWORD, Kind, Lexer, PUNCTUATION, SPACE, Spelling};

const WINDOW: usize = 18;
/// A line break and an indent.
const MOST_BLANKS: usize = 3;

type Window = [u8; WINDOW];

#[inline(always)]
fn class(byte: u8) -> u8 {
    CLASSES[usize::from(byte)]
}

#[inline(always)]
fn ends_integer(byte: u8) -> bool {
    byte != b':' && class(byte) & (KEYWORD | PUNCTUATION) == 0
}

/// The index of the first byte after the first that is in none of the classes.
#[inline(always)]
fn end_of(window: &Window, classes: u8) -> Option<usize> {
    for (index, &byte) in window.iter().enumerate() {
        if index > 0 && class(byte) & classes == 0 {
            return Some(index);
        }
    }
    None
}

/// The number that starts with the digit at `FIRST`, and its end. It has at most nine digits, so it fits 32 bits.
#[inline(always)]
fn digits<const FIRST: usize>(window: &Window) -> Option<(u64, usize)> {
    let mut number = u64::from(window[FIRST] - b'0');
    for (index, &byte) in window.iter().enumerate().skip(FIRST + 1).take(9) {
        match u64::from(byte).wrapping_sub(b'0'.into()) {
            digit @ 0..=9 => number = number * 10 + digit,
            _ => return Some((number, index)),
        }
    }
    None
}

impl<'s> Lexer<'s> {
    #[inline(never)]
    pub fn advance(&mut self) {
        if self.advance_usually().is_none() {
            self.advance_anyhow();
        }
    }

    /// The same, and quicker if the text goes on with `first`, and no blank.
    #[inline(always)]
    pub fn advance_expecting(&mut self, first: u8) {
        if let Some(window) = self.ahead::<WINDOW>()
            && window[0] == first
            && self.usual_token(first, window, self.next).is_some()
        {
            return;
        }
        self.advance();
    }

    /// The same, and quicker if the text goes on with a space and `first`.
    #[inline(always)]
    pub fn advance_expecting_spaced(&mut self, first: u8) {
        if let Some([b' ', window @ ..]) = self.ahead::<{ WINDOW + 1 }>()
            && window[0] == first
            && self.usual_token(first, window, self.next + 1).is_some()
        {
            return;
        }
        self.advance();
    }

    /// Moves only if it gives `Some`.
    #[inline(always)]
    fn advance_usually(&mut self) -> Option<()> {
        let ahead: &'s [u8; WINDOW + MOST_BLANKS] = self.ahead()?;
        let blanks = match ahead {
            [b' ', ..] => 1,
            [b'\n', b' ', b' ', ..] => 3,
            [b'\n', ..] => 1,
            _ => 0,
        };
        self.usual_token(ahead[blanks], ahead[blanks..].first_chunk()?, self.next + blanks)
    }

    #[inline(always)]
    fn usual_token(&mut self, first: u8, window: &'s Window, start: usize) -> Option<()> {
        let (kind, length) = match first {
            b'%' if window[1].is_ascii_digit() => (Kind::Local, self.usual_number(window)?),
            b'%' => {
                let end = end_of(window, KEYWORD | PUNCTUATION).filter(|&end| end > 1)?;
                (self.text, self.spelling) = (&window[1..end], Spelling::Plain);
                (Kind::Local, end)
            }
            // One by one, so that they are in the table of jumps.
            b'a' | b'b' | b'c' | b'd' | b'e' | b'f' | b'g' | b'h' | b'i' | b'j' | b'k' | b'l' | b'm' | b'n' | b'o'
            | b'p' | b'q' | b'r' | b's' | b't' | b'u' | b'v' | b'w' | b'x' | b'y' | b'z' => {
                let end = end_of(window, KEYWORD)?;
                self.text = &window[..end];
                match window[end] {
                    b' ' => (Kind::Word, end),
                    b':' => {
                        self.spelling = Spelling::Plain;
                        (Kind::Label, end + 1)
                    }
                    follower if class(follower) != PUNCTUATION => (Kind::Word, end),
                    _ => return None,
                }
            }
            b'0' | b'1' | b'2' | b'3' | b'4' | b'5' | b'6' | b'7' | b'8' | b'9' => {
                let (number, end) = digits::<0>(window).filter(|&(_, end)| ends_integer(window[end]))?;
                (self.text, self.number) = (&window[..end], number);
                (Kind::Integer, end)
            }
            b',' => match window {
                [_, b' ', next, ..] if class(*next) & (SPACE | COMMENT) == 0 && *next != b'!' => (Kind::Comma, 2),
                [_, b' ', b'!', b'0'..=b'9', ..] => (Kind::Comma, 2),
                [_, b' ', b'!', b'd', b'b', b'g', b' ', b'!', ..] => {
                    self.text = &window[3..6];
                    (Kind::Attachment, 6)
                }
                [_, b' ', b'!', b't', b'b', b'a', b'a', b' ', b'!', ..] => {
                    self.text = &window[3..7];
                    (Kind::Attachment, 7)
                }
                _ => return None,
            },
            b'!' if window[1].is_ascii_digit() => (Kind::Node, self.usual_number(window)?),
            b'#' if window[1].is_ascii_digit() => (Kind::Group, self.usual_number(window)?),
            b'-' if window[1].is_ascii_digit() => {
                let (number, end) = digits::<1>(window).filter(|&(_, end)| ends_integer(window[end]))?;
                (self.text, self.number) = (&window[..end], number);
                (Kind::Integer, end)
            }
            b'!' if matches!(window[1], b'{' | b'"') => (Kind::Bang, 1),
            b'=' => (Kind::Equal, 1),
            b'(' => (Kind::OpenParen, 1),
            b')' => (Kind::CloseParen, 1),
            b'[' => (Kind::OpenBracket, 1),
            b']' => (Kind::CloseBracket, 1),
            b'{' => (Kind::OpenBrace, 1),
            b'}' => (Kind::CloseBrace, 1),
            b'<' => (Kind::Less, 1),
            b'>' => (Kind::Greater, 1),
            _ => return None,
        };
        (self.kind, self.start, self.next) = (kind, start as u32, start + length);
        Some(())
    }

    /// After a sigil. Gives its end.
    #[inline(always)]
    fn usual_number(&mut self, window: &Window) -> Option<usize> {
        let (number, end) = digits::<1>(window)?;
        (self.number, self.spelling) = (number, Spelling::Numbered);
        Some(end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cut_gives_the_same_tokens() {
        const PIECES: &str =
            " | |\n|\n  |,|, |%|!|#|:|.|-|a|dbg|tbaa|{|x_1|Z|0|42|4294967295|9999999999|(|<|;|/*|*/|\"|\\|\0|\t|=";
        let (pieces, mut rng) = (PIECES.split('|').collect::<Vec<_>>(), fastrand::Rng::with_seed(0));
        let text: String = (0..40_000).map(|_| rng.choice(&pieces).copied().unwrap_or_default()).collect();
        let seen = |token: &Lexer| {
            let is_named = matches!(token.kind, Kind::Local | Kind::Label | Kind::Node | Kind::Group);
            let has_text = matches!(token.kind, Kind::Word | Kind::Integer | Kind::Attachment);
            let number = (token.kind == Kind::Integer).then_some(token.number);
            let name = is_named.then(|| token.as_name().to_string());
            (token.kind, token.start, token.next, has_text.then(|| token.text.to_vec()), number, name)
        };
        let mut short_cuts = 0;
        for next in 0..text.len() {
            let mut usual = Lexer { next, ..Lexer::new(text.as_bytes(), 0) };
            let mut general = usual.clone();
            if usual.advance_usually().is_some() {
                general.advance_anyhow();
                assert_eq!(seen(&usual), seen(&general), "{:?}", &text[next..][..WINDOW]);
                short_cuts += 1;
            }
        }
        assert!(short_cuts > 10_000);
    }
}
