//! The top level of a module, and what can be checked only at its end.

use super::Parser;
use super::lexer::Kind;
use crate::arena::{ComdatKind, DataLayout, GlobalKind, Node, TypeId};
use crate::fault::{Fault, Result, ensure};
use crate::limits::MAX_NESTING;
use crate::memo::Memo;

impl Parser<'_, '_> {
    pub(super) fn module(&mut self) -> Result<()> {
        self.reserve();
        self.target()?;
        loop {
            match (self.token.kind, self.word()) {
                (Kind::End, _) => break,
                (Kind::Node, _) => self.numbered_metadata()?,
                (Kind::MetadataName, _) => self.named_metadata()?,
                (Kind::Global, _) => self.variable_or_alias()?,
                (Kind::Local, _) => self.type_definition()?,
                (Kind::Comdat, _) => self.comdat()?,
                (Kind::Summary, _) => self.summary()?,
                (_, b"define") => self.function(true)?,
                (_, b"declare") => self.function(false)?,
                (_, b"attributes") => self.attribute_group()?,
                (_, b"module") => self.module_assembly()?,
                (_, b"uselistorder" | b"uselistorder_bb") => self.use_list_order()?,
                (_, b"deplibs") => self.dependent_libraries()?,
                (_, b"target" | b"source_filename") => {
                    return Err(Fault::invalid("the target and the source's name must come before all definitions"));
                }
                _ => return Err(self.expected("a definition or declaration")),
            }
        }
        self.check_defined()?;
        self.join_comdats()?;
        self.check_nesting()
    }

    /// A guess from the size of the text, which saves growing the tables step by step.
    fn reserve(&mut self) {
        const MOST_BYTES: usize = 4 << 20;
        if !self.ir.units[self.names.unit].is_library {
            let lines = self.token.source().len().min(MOST_BYTES) / 36;
            self.ir.instructions.reserve(lines);
            self.ir.operands.reserve(2 * lines);
            self.ir.text.reserve(lines + 1024);
            self.ir.symbols.reserve(24);
            self.ir.calls.reserve(lines / 8);
            self.names.symbols.reserve(24);
            self.names.call_heads.reserve(24);
            self.names.groups.reserve(14);
            self.ir.blocks.reserve(lines / 16);
            self.ir.metadata.reserve(lines / 2);
            self.locals.reserve(lines.min(4096));
        }
    }

    fn target(&mut self) -> Result<()> {
        loop {
            if self.eat_word(b"source_filename") {
                self.expect(Kind::Equal)?;
                self.string()?;
            } else if !self.eat_word(b"target") {
                return Ok(());
            } else if self.eat_word(b"triple") {
                self.expect(Kind::Equal)?;
                self.ir.units[self.names.unit].triple = String::from_utf8_lossy(&self.string()?).into_owned();
            } else {
                self.expect_word(b"datalayout")?;
                self.expect(Kind::Equal)?;
                let offset = self.token.start;
                self.ir.units[self.names.unit].layout =
                    DataLayout::parse(&self.string()?).map_err(|fault| fault.at(offset))?;
            }
        }
    }

    fn module_assembly(&mut self) -> Result<()> {
        self.token.advance();
        self.expect_word(b"asm")?;
        if self.at(Kind::OpenParen) {
            self.skip_parens()?;
        }
        loop {
            let part = self.string()?;
            self.ir.units[self.names.unit].assembly.extend(part.iter().chain(b"\n"));
            if !self.at(Kind::String) {
                return Ok(());
            }
        }
    }

    fn dependent_libraries(&mut self) -> Result<()> {
        self.token.advance();
        self.expect(Kind::Equal)?;
        self.list(Kind::OpenBracket, Kind::CloseBracket, |parser| parser.expect(Kind::String))
    }

    /// An entry of the index for link-time optimisation.
    fn summary(&mut self) -> Result<()> {
        self.token.advance();
        self.expect(Kind::Equal)?;
        self.expect(Kind::Label)?;
        if self.eat(Kind::Integer) { Ok(()) } else { self.skip_parens() }
    }

    /// The order of a value's uses means nothing here.
    pub(super) fn use_list_order(&mut self) -> Result<()> {
        if self.eat_word(b"uselistorder_bb") {
            [Kind::Global, Kind::Comma, Kind::Local].into_iter().try_for_each(|kind| self.expect(kind))?;
        } else {
            self.token.advance();
            self.typed_value()?;
        }
        self.expect(Kind::Comma)?;
        self.list(Kind::OpenBrace, Kind::CloseBrace, |parser| parser.expect(Kind::Integer))
    }

    fn comdat(&mut self) -> Result<()> {
        let (name, offset) = (self.token.as_name(), self.token.start);
        self.token.advance();
        self.expect(Kind::Equal)?;
        self.expect_word(b"comdat")?;
        let named =
            |word: &[u8]| ComdatKind::named(word).or((word == b"noduplicates").then_some(ComdatKind::NoDeduplicate));
        let kind = self.expect_named("a kind of comdat", named)?;
        ensure(self.names.comdats.insert(name, kind).is_none(), "this comdat is defined already")
            .map_err(|fault| fault.at(offset))
    }

    fn join_comdats(&mut self) -> Result<()> {
        for (name, symbol, offset) in std::mem::take(&mut self.names.comdat_members) {
            let undefined = || Fault::invalid(format_args!("the comdat ${name} is not defined")).at(offset);
            self.ir.symbols[symbol].comdat = Some(*self.names.comdats.get(&name).ok_or_else(undefined)?);
        }
        Ok(())
    }

    /// Finds the first use of a type, symbol or node that has no definition. An intrinsic needs none.
    pub(super) fn check_defined(&mut self) -> Result<()> {
        for symbol in std::mem::take(&mut self.names.implicit) {
            if self.ir.symbols[symbol].kind == GlobalKind::Pending {
                self.ir.declare(symbol, GlobalKind::Function, TypeId::VOID);
            }
        }
        if self.names.pending == 0 {
            return Ok(());
        }
        let (names, ir) = (&self.names, &*self.ir);
        let types =
            names.types.iter().filter_map(|(name, &(_, first_use))| Some((first_use?, format!("the type %{name}"))));
        let symbols = names.symbols.iter().filter(|&(_, &symbol)| ir.symbols[symbol].kind == GlobalKind::Pending);
        let symbols = symbols.map(|(name, &symbol)| (ir.symbols[symbol].site.offset, format!("@{name}")));
        let nodes = names.nodes.iter().filter_map(|(number, node)| match ir.metadata[node] {
            Node::Pending(offset) => Some((offset, format!("!{number}"))),
            _ => None,
        });
        match types.chain(symbols).chain(nodes).min() {
            Some((offset, name)) => Err(Fault::invalid(format_args!("{name} is not defined")).at(offset)),
            None => Ok(()),
        }
    }

    /// Only through their names can types nest deeper than their brackets do.
    fn check_nesting(&self) -> Result<()> {
        let (types, mut depths) = (&self.ir.types, Memo::<TypeId, Option<usize>>::default());
        for &(ty, offset) in &self.names.structs {
            let depth = depths.fill(
                ty,
                |ty| types.members(ty).iter().copied(),
                |ty, known| {
                    types.members(ty).iter().try_fold(0, |most, &member| Some(most.max((*known.get(member)?)? + 1)))
                },
            );
            match depth {
                Some(..=MAX_NESTING) => {}
                Some(_) => return Err(Fault::too_deep().at(offset)),
                None => return Err(Fault::invalid("a struct cannot contain itself").at(offset)),
            }
        }
        Ok(())
    }
}
