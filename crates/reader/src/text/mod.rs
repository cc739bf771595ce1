//! The parser for LLVM's text. Types, constants and metadata each nest on a stack of their own, not on the thread's.

mod attributes;
mod body;
mod call;
mod constant;
mod debug_schema;
mod exceptions;
mod globals;
mod heads;
mod instruction;
mod lexer;
mod literal;
mod locals;
mod metadata;
mod module;
mod types;

use std::borrow::Cow;
use std::cell::OnceCell;

use hashbrown::HashMap;

use self::lexer::{Kind, Lexer, Name};
use crate::arena::{Alignments, ComdatKind, DataLayout, Ir, SetId, SymbolId, TypeId, ValueId};
use crate::fault::{Fault, Result};
use crate::loader::Loader;
use crate::memo::Memo;
use crate::source;

/// What a text has named so far. It stays, so that the bodies of a library can be read later.
#[derive(Default)]
pub struct Names<'s> {
    source: &'s [u8],
    unit: usize,
    symbols: HashMap<Name<'s>, SymbolId>,
    next_symbol_number: u32,
    /// Each with the offset of its first use, until it is defined.
    types: HashMap<Name<'s>, (TypeId, Option<u32>)>,
    /// The named ones, with the offsets of their definitions.
    structs: Vec<(TypeId, u32)>,
    nodes: metadata::Numbers,
    groups: HashMap<u32, SetId>,
    comdats: HashMap<Name<'s>, ComdatKind>,
    /// With the offset of the use.
    comdat_members: Vec<(Name<'s>, SymbolId, u32)>,
    /// The offset of the parameters of each function whose body has been skipped, and that of the body.
    skipped: HashMap<SymbolId, [u32; 2]>,
    call_heads: heads::CallHeads<'s>,
    /// Constants, by their text.
    vectors: HashMap<(&'s [u8], TypeId), ValueId>,
    alignments: Memo<TypeId, Option<Alignments>>,
    /// The intrinsics that were called before any declaration.
    implicit: Vec<SymbolId>,
    /// How many types, symbols and nodes are used and not yet defined.
    pending: usize,
    is_newer: OnceCell<bool>,
}

struct Parser<'s, 'a> {
    token: Lexer<'s>,
    ir: &'a mut Ir,
    names: Names<'s>,
    locals: locals::Locals<'s>,
    /// What the type that was read last points to, if it is a typed pointer.
    pointee: Option<TypeId>,
    vectors: types::Spellings,
    last_struct: Option<(&'s [u8], TypeId)>,
    heads: heads::Heads<'s>,
}

/// Of a library, it skips the bodies of the functions.
pub fn parse<'s>(ir: &mut Ir, text: &'s [u8], unit: usize) -> Result<Names<'s>> {
    if text.trim_ascii().is_empty() {
        return Err(Fault::invalid("the input is empty").with_hint("the step that wrote it may have failed"));
    }
    let mut parser = Parser::new(ir, Names { source: text, unit, ..Names::default() }, 0);
    let Err(fault) = parser.module() else { return Ok(parser.names) };
    Err(match source::foreign_format(text).filter(|_| parser.ir.units[unit].symbols.is_empty()) {
        Some((what, hint)) => {
            Fault::invalid(format_args!("this is {what}, not LLVM IR that rgc can read")).with_hint(hint)
        }
        None => fault.at(parser.token.start),
    })
}

/// `words` are separated by spaces.
fn is_among(word: &[u8], words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|own| own.len() == word.len() && own == word)
}

impl Loader for Names<'_> {
    fn find(&mut self, _: &mut Ir, name: &[u8]) -> Result<Option<SymbolId>> {
        Ok(self.symbols.get(&Name::Text(Cow::Owned(name.to_vec()))).copied())
    }

    fn load(&mut self, ir: &mut Ir, symbol: SymbolId) -> Result<()> {
        let Some([params, body]) = self.skipped.remove(&symbol) else { return Ok(()) };
        let mut parser = Parser::new(ir, std::mem::take(self), params);
        let outcome = parser.skipped_body(symbol, body).map_err(|fault| fault.at(parser.token.start));
        *self = parser.names;
        outcome
    }
}

impl<'s, 'a> Parser<'s, 'a> {
    #[inline(always)]
    fn new(ir: &'a mut Ir, names: Names<'s>, offset: u32) -> Self {
        Parser {
            token: Lexer::new(names.source, offset as usize),
            ir,
            names,
            locals: locals::Locals::default(),
            pointee: None,
            vectors: types::Spellings::default(),
            last_struct: None,
            heads: heads::Heads::default(),
        }
    }

    fn layout(&self) -> &DataLayout {
        &self.ir.units[self.names.unit].layout
    }

    fn is_newer(&self) -> bool {
        *self.names.is_newer.get_or_init(|| source::is_newer_text(self.token.source()))
    }

    #[cold]
    fn expected(&self, what: &str) -> Fault {
        const LONGEST: usize = 40;
        let written = self.token.written().trim_ascii();
        let found = String::from_utf8_lossy(&written[..written.len().min(LONGEST)]).replace(char::is_control, "?");
        let message = format_args!("expected {what}, but found `{found}`");
        let fault = match self.token.kind {
            Kind::End => Fault::invalid(format_args!("expected {what}, but the input ends")),
            Kind::Invalid if found.ends_with('"') && self.token.text.is_empty() => {
                Fault::invalid("this string does not end")
            }
            Kind::Word
            | Kind::Label
            | Kind::Invalid
            | Kind::Float
            | Kind::MetadataName
            | Kind::Record
            | Kind::OpenParen => Fault::unfamiliar(message),
            _ => Fault::invalid(message),
        };
        fault.at(self.token.start)
    }

    #[inline(always)]
    fn at(&self, kind: Kind) -> bool {
        self.token.kind == kind
    }

    #[inline(always)]
    fn eat(&mut self, kind: Kind) -> bool {
        let is_there = self.at(kind);
        if is_there {
            self.token.advance();
        }
        is_there
    }

    #[inline(always)]
    fn expect(&mut self, kind: Kind) -> Result<()> {
        if self.eat(kind) { Ok(()) } else { Err(self.missing(kind)) }
    }

    #[cold]
    fn missing(&self, kind: Kind) -> Fault {
        self.expected(match kind {
            Kind::Colon => "`:`",
            Kind::Comma => "`,`",
            Kind::Equal => "`=`",
            Kind::Star => "`*`",
            Kind::Bang => "`!`",
            Kind::OpenParen => "`(`",
            Kind::CloseParen => "`)`",
            Kind::OpenBracket => "`[`",
            Kind::CloseBracket => "`]`",
            Kind::OpenBrace => "`{`",
            Kind::CloseBrace => "`}`",
            Kind::Less => "`<`",
            Kind::Greater => "`>`",
            Kind::String => "a string",
            Kind::Integer => "an integer",
            _ => "a name",
        })
    }

    /// Empty unless the token is a word.
    #[inline(always)]
    fn word(&self) -> &'s [u8] {
        if self.at(Kind::Word) { self.token.text } else { &[] }
    }

    #[inline(always)]
    fn eat_word<const N: usize>(&mut self, word: &[u8; N]) -> bool {
        self.word() == word && self.eat(Kind::Word)
    }

    #[inline(always)]
    fn expect_word<const N: usize>(&mut self, word: &[u8; N]) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.missing_word(word)) }
    }

    #[cold]
    fn missing_word(&self, word: &[u8]) -> Fault {
        self.expected(&format!("`{}`", word.escape_ascii()))
    }

    /// Takes the word if `meaning` has one for it.
    #[inline(always)]
    fn eat_named<T>(&mut self, meaning: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let found = self.at(Kind::Word).then(|| meaning(self.token.text))??;
        self.token.advance();
        Some(found)
    }

    #[inline(always)]
    fn expect_named<T>(&mut self, what: &str, meaning: impl FnOnce(&[u8]) -> Option<T>) -> Result<T> {
        self.eat_named(meaning).ok_or_else(|| self.expected(what))
    }

    fn eat_one_of(&mut self, words: &str) -> bool {
        self.eat_named(|word| is_among(word, words).then_some(())).is_some()
    }

    fn expect_one_of(&mut self, words: &str) -> Result<()> {
        if self.eat_one_of(words) { Ok(()) } else { Err(self.expected(&format!("one of `{words}`"))) }
    }

    #[inline]
    fn string(&mut self) -> Result<Cow<'s, [u8]>> {
        if !self.at(Kind::String) {
            return Err(self.missing(Kind::String));
        }
        let bytes = self.token.string_bytes();
        self.token.advance();
        Ok(bytes)
    }

    #[inline(always)]
    fn unsigned(&mut self, most: u64) -> Result<u64> {
        let number = self.token.number;
        if self.at(Kind::Integer)
            && number <= most
            && matches!(self.token.text, [b'0'..=b'9', rest @ ..] if rest.len() < 19)
        {
            self.token.advance();
            return Ok(number);
        }
        self.long_unsigned(most)
    }

    #[inline(never)]
    fn long_unsigned(&mut self, most: u64) -> Result<u64> {
        let number = match self.token.text {
            _ if !self.at(Kind::Integer) => {
                self.word().strip_prefix(b"u0x").and_then(|digits| literal::hexadecimal(digits)?.try_into().ok())
            }
            [b'-', ..] => None,
            digits => str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()),
        };
        let number = number
            .filter(|&number| number <= most)
            .ok_or_else(|| self.expected(&format!("a number from 0 to {most}")))?;
        self.token.advance();
        Ok(number)
    }

    #[inline]
    fn small_unsigned(&mut self) -> Result<u32> {
        Ok(self.unsigned(u32::MAX.into())? as u32)
    }

    /// An alignment in bytes, as its logarithm.
    #[inline(always)]
    fn alignment(&mut self) -> Result<u8> {
        let offset = self.token.start;
        match self.unsigned(1 << 32)? {
            bytes if bytes.is_power_of_two() => Ok(bytes.ilog2() as u8),
            _ => Err(Fault::invalid("an alignment must be a power of two").at(offset)),
        }
    }

    #[inline(always)]
    fn in_parens<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(Kind::OpenParen)?;
        let result = inside(self)?;
        self.expect(Kind::CloseParen)?;
        Ok(result)
    }

    /// One or more items with `separator` between them.
    #[inline(always)]
    fn separated(&mut self, separator: Kind, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        loop {
            item(self)?;
            if !self.eat(separator) {
                return Ok(());
            }
        }
    }

    /// Any number of items with commas between them, in brackets.
    #[inline(always)]
    fn list(&mut self, open: Kind, close: Kind, item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.expect(open)?;
        if !self.at(close) {
            self.separated(Kind::Comma, item)?;
        }
        self.expect(close)
    }

    fn skip_parens(&mut self) -> Result<()> {
        match self.at(Kind::OpenParen) {
            true if self.token.skip_brackets(b'(', b')') => Ok(()),
            true => Err(Fault::invalid("this bracket is not closed")),
            false => Err(self.missing(Kind::OpenParen)),
        }
    }
}
