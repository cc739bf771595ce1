//! Variables, aliases and the headers of functions.

use smallvec::SmallVec;

use super::Parser;
use super::body::{Param, Params};
use super::lexer::{Kind, Lexer, Name};
use super::locals::next_name;
use crate::arena::{GlobalKind, Holder, Linkage, Properties, SymbolId, TypeId, Visibility};
use crate::fault::{Fault, Result, ensure};

/// What may come first in the declaration of any symbol.
struct Binding {
    linkage: Option<Linkage>,
    visibility: Visibility,
}

impl<'s> Parser<'s, '_> {
    fn binding(&mut self) -> Binding {
        let linkage = self.eat_named(Linkage::named);
        let _ = self.eat_word(b"dso_local") || self.eat_word(b"dso_preemptable");
        let visibility = self.eat_named(Visibility::named).unwrap_or(Visibility::Default);
        let _ = self.eat_word(b"dllimport") || self.eat_word(b"dllexport");
        Binding { linkage, visibility }
    }

    fn unnamed_address(&mut self) -> Properties {
        let is_unnamed = self.eat_word(b"unnamed_addr") || self.eat_word(b"local_unnamed_addr");
        if is_unnamed { Properties::UNNAMED_ADDRESS } else { Properties::empty() }
    }

    /// One without a name gets the next number.
    fn defined_name(&mut self) -> Result<Name<'s>> {
        if !self.at(Kind::Global) {
            return Err(self.expected("a name such as `@f`"));
        }
        let name = next_name(Some(self.token.as_name()), &mut self.names.next_symbol_number)?;
        self.token.advance();
        Ok(name)
    }

    /// `types` are those of its address and of its value.
    fn introduce(
        &mut self,
        name: Name<'s>,
        offset: u32,
        kind: GlobalKind,
        types: [TypeId; 2],
        binding: Binding,
    ) -> Result<SymbolId> {
        let symbol = self.symbol_called(name.clone(), types[0], offset);
        let data = &mut self.ir.symbols[symbol];
        if data.kind != GlobalKind::Pending {
            return Err(Fault::invalid(format_args!("@{name} is declared already")).at(offset));
        }
        let (first_use, used_type) = (std::mem::replace(&mut data.site.offset, offset), data.ty);
        self.names.pending -= usize::from(!data.properties.contains(Properties::IMPLICIT));
        data.properties -= Properties::IMPLICIT;
        (data.linkage, data.visibility) = (binding.linkage.unwrap_or(Linkage::External), binding.visibility);
        self.check_type(types[0], used_type, first_use)?;
        self.ir.declare(symbol, kind, types[1]);
        Ok(symbol)
    }

    pub(super) fn variable_or_alias(&mut self) -> Result<()> {
        let (offset, name) = (self.token.start, self.defined_name()?);
        self.expect(Kind::Equal)?;
        let (binding, mut properties) = (self.binding(), Properties::empty());
        if self.eat_word(b"thread_local") {
            properties |= Properties::THREAD_LOCAL;
            if self.at(Kind::OpenParen) {
                self.in_parens(|parser| parser.expect_one_of("localdynamic initialexec localexec"))?;
            }
        }
        properties |= self.unnamed_address();
        let symbol = match self.word() {
            b"alias" => self.alias(name, offset, GlobalKind::Alias, binding)?,
            b"ifunc" => self.alias(name, offset, GlobalKind::IndirectFunction, binding)?,
            _ => self.variable(name, offset, binding)?,
        };
        self.ir.symbols[symbol].properties |= properties;
        Ok(())
    }

    fn alias(&mut self, name: Name<'s>, offset: u32, kind: GlobalKind, binding: Binding) -> Result<SymbolId> {
        self.token.advance();
        let ty = self.ty()?;
        self.expect(Kind::Comma)?;
        let is_untyped = matches!(self.word(), b"bitcast" | b"getelementptr" | b"addrspacecast" | b"inttoptr");
        let aliasee = if is_untyped { self.nested_constant(None)? } else { self.typed_constant()? };
        ensure(self.ir.handle(aliasee).ty().is_pointer(), "an alias must stand for a pointer")
            .map_err(|fault| fault.at(offset))?;
        let symbol = self.introduce(name, offset, kind, [self.ir.type_of(aliasee), ty], binding)?;
        self.ir.symbols[symbol].properties |= Properties::DEFINED;
        self.ir.set_contents(symbol, aliasee);
        if self.eat(Kind::Comma) {
            self.expect_word(b"partition")?;
            self.string()?;
        }
        self.symbol_attachments(symbol, Kind::Attachment)?;
        Ok(symbol)
    }

    fn variable(&mut self, name: Name<'s>, offset: u32, binding: Binding) -> Result<SymbolId> {
        let (space, mut properties) = (self.address_space()?.unwrap_or(0), Properties::empty());
        properties.set(Properties::EXTERNALLY_INITIALIZED, self.eat_word(b"externally_initialized"));
        properties.set(Properties::CONSTANT, self.word() == b"constant");
        self.expect_one_of("global constant")?;
        let is_defined = !matches!(binding.linkage, Some(Linkage::External | Linkage::ExternalWeak));
        properties.set(Properties::DEFINED, is_defined);
        let types = [self.ir.types.pointer(space), self.ty()?];
        let symbol = self.introduce(name.clone(), offset, GlobalKind::Variable, types, binding)?;
        self.ir.symbols[symbol].properties |= properties;
        if is_defined {
            let contents = self.constant(types[1])?;
            self.ir.set_contents(symbol, contents);
        }
        loop {
            self.symbol_attachments(symbol, Kind::Attachment)?;
            if !self.eat(Kind::Comma) {
                break;
            }
            if self.eat_word(b"code_model") {
                self.string()?;
            } else if !self
                .eat_one_of("no_sanitize_address no_sanitize_hwaddress sanitize_memtag sanitize_address_dyninit")
                && !self.placement(symbol, &name)?
            {
                return Err(self.expected("a property of a variable"));
            }
        }
        self.ir.symbols[symbol].attributes.function = self.attributes(Holder::Function)?;
        Ok(symbol)
    }

    /// Takes one property that says where a function or variable goes, if there is one.
    fn placement(&mut self, symbol: SymbolId, name: &Name<'s>) -> Result<bool> {
        let offset = self.token.start;
        if self.eat_word(b"align") {
            self.ir.symbols[symbol].align_log2 = Some(self.alignment()?);
        } else if self.eat_word(b"section") {
            let section = self.string()?;
            self.ir.symbols[symbol].section = self.ir.text.push(&section);
        } else if self.eat_word(b"partition") {
            self.string()?;
        } else if self.eat_word(b"prefalign") {
            self.in_parens(Self::alignment)?;
        } else if self.eat_word(b"comdat") {
            let comdat = match self.at(Kind::OpenParen) {
                true => self.in_parens(|parser| {
                    let comdat = parser.token.as_name();
                    parser.expect(Kind::Comdat).map(|()| comdat)
                })?,
                false => name.clone(),
            };
            self.names.comdat_members.push((comdat, symbol, offset));
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// `kind` is the token that starts each.
    fn symbol_attachments(&mut self, symbol: SymbolId, kind: Kind) -> Result<()> {
        let data = &self.ir.symbols[symbol];
        let (mut list, mut site) = (data.attachments, data.site);
        self.attachments(kind, &mut list, &mut site)?;
        self.ir.symbols[symbol].attachments = list;
        Ok(())
    }

    /// Also whether it is variadic.
    fn params(&mut self) -> Result<(Params<'s>, bool)> {
        let (mut params, mut is_variadic) = (Params::new(), false);
        self.list(Kind::OpenParen, Kind::CloseParen, |parser| {
            ensure(!is_variadic, "`...` must come last")?;
            is_variadic = parser.eat(Kind::Dots);
            if !is_variadic {
                let (offset, ty, attributes) = (parser.token.start, parser.ty()?, parser.attributes(Holder::Param(0))?);
                let name = parser.at(Kind::Local).then(|| parser.token.as_name());
                parser.eat(Kind::Local);
                params.push(Param { ty, name, offset, attributes });
            }
            Ok(())
        })?;
        Ok((params, is_variadic))
    }

    pub(super) fn function(&mut self, is_defined: bool) -> Result<()> {
        let offset = self.token.start;
        self.token.advance();
        let (mut attachments, mut site) = (Default::default(), crate::Site::at(offset));
        if !is_defined {
            self.attachments(Kind::MetadataName, &mut attachments, &mut site)?;
        }
        let (binding, convention, result_attributes) =
            (self.binding(), self.convention()?, self.attributes(Holder::Result)?);
        let (result, name, params_offset) = (self.result_type()?, self.defined_name()?, self.token.start);
        let in_function = |fault: Fault| fault.in_function(&name);
        let (params, is_variadic) = self.params().map_err(in_function)?;
        let mut properties = self.unnamed_address();
        properties.set(Properties::DEFINED, is_defined);
        let space = self.address_space()?.unwrap_or(self.layout().program_space);
        let (types, sets): (SmallVec<[_; 8]>, SmallVec<[_; 8]>) =
            params.iter().map(|param| (param.ty, param.attributes)).unzip();
        let ty = self.ir.types.function(result, &types, is_variadic).map_err(|fault| fault.at(offset))?;
        let address = self.ir.types.pointer(space);
        let symbol = self.introduce(name.clone(), offset, GlobalKind::Function, [address, ty], binding)?;
        let attributes = self.attributes(Holder::Function).map_err(in_function)?;
        let data = &mut self.ir.symbols[symbol];
        (data.convention, data.attachments, data.properties) = (convention, attachments, data.properties | properties);
        data.attributes = self.ir.attributes.list(attributes, result_attributes, &sets);
        self.function_end(symbol, &name, params_offset, params).map_err(in_function)
    }

    /// All that follows the attributes.
    fn function_end(
        &mut self,
        symbol: SymbolId,
        name: &Name<'s>,
        params_offset: u32,
        params: Params<'s>,
    ) -> Result<()> {
        while self.placement(symbol, name)? {}
        if self.eat_word(b"gc") {
            self.string()?;
            self.ir.symbols[symbol].properties |= Properties::COLLECTOR;
        }
        if self.eat_word(b"prefix") {
            let prefix = self.typed_constant()?;
            self.ir.set_contents(symbol, prefix);
        }
        if self.eat_word(b"prologue") {
            self.typed_constant()?;
            self.ir.symbols[symbol].properties |= Properties::PROLOGUE;
        }
        if self.eat_word(b"personality") {
            self.typed_constant()?;
        }
        if self.ir.handle(symbol).is_declaration() {
            return self.check_param_names(params);
        }
        self.symbol_attachments(symbol, Kind::MetadataName)?;
        if !self.ir.units[self.names.unit].is_library {
            return self.body(symbol, params);
        }
        self.names.skipped.insert(symbol, [params_offset, self.token.start]);
        match self.at(Kind::OpenBrace) {
            true => ensure(self.token.skip_brackets(b'{', b'}'), "this body does not end"),
            false => Err(self.missing(Kind::OpenBrace)),
        }
    }

    /// Reads a body that [`Self::function`] skipped. The parameters come next.
    pub(super) fn skipped_body(&mut self, function: SymbolId, offset: u32) -> Result<()> {
        let (params, _) = self.params()?;
        self.token = Lexer::new(self.token.source(), offset as usize);
        let outcome = self.body(function, params).and_then(|()| self.check_defined());
        outcome.map_err(|fault| fault.in_function(self.ir.handle(function).name()))
    }
}
