//! The blocks of a function, and the uses of its values.

use smallvec::SmallVec;

use super::Parser;
use super::lexer::{Kind, Name, Spelling, unescaped};
use super::locals::Typed;
use crate::arena::{Constant, Flags, InstructionData, Op, SetId, Site, Span, SymbolId, TypeId, ValueId};
use crate::fault::{Fault, Result, ensure};
use crate::upgrade;

pub struct Param<'s> {
    pub ty: TypeId,
    pub name: Option<Name<'s>>,
    pub offset: u32,
    pub attributes: SetId,
}

pub type Params<'s> = SmallVec<[Param<'s>; 8]>;

impl<'s> Parser<'s, '_> {
    #[inline(always)]
    pub(super) fn value(&mut self, ty: TypeId) -> Result<ValueId> {
        if !self.at(Kind::Local) {
            return self.constant(ty);
        }
        let known = match self.token.spelling {
            Spelling::Numbered => self.locals.at_own_index(self.token.number as u32),
            Spelling::Plain => self.locals.with_text(self.token.text),
            Spelling::Quoted => None,
        };
        let value = match known {
            Some((value, actual)) if actual == ty => value,
            _ => self.other_local(ty)?,
        };
        self.token.advance_expecting(b',');
        Ok(value)
    }

    pub(super) fn typed_value(&mut self) -> Result<Typed> {
        let ty = self.ty()?;
        Ok((self.value(ty)?, ty))
    }

    /// An argument of a call, which alone can be metadata.
    #[inline(always)]
    pub(super) fn argument(&mut self, ty: TypeId) -> Result<ValueId> {
        if ty != TypeId::METADATA {
            return self.value(ty);
        }
        let node = self.metadata_argument()?;
        Ok(self.ir.constant(ty, Constant::Metadata(node)))
    }

    #[inline(never)]
    fn other_local(&mut self, ty: TypeId) -> Result<ValueId> {
        let name = self.token.as_name();
        if let Some((value, actual)) = self.locals.get(&name) {
            return self.check_type(actual, ty, self.token.start).map(|()| value);
        }
        ensure(self.locals.is_open, "only a function has local values")?;
        self.locals.forwards.push((name, ty, self.token.start));
        Ok(ValueId::Forward(self.locals.forwards.len() as u32 - 1))
    }

    /// Those of a declaration name nothing, but must differ.
    pub(super) fn check_param_names(&mut self, params: Params<'s>) -> Result<()> {
        if params.iter().any(|param| param.name.is_some()) {
            for param in params {
                self.locals
                    .define(param.name, (ValueId::Forward(0), param.ty))
                    .map_err(|fault| fault.at(param.offset))?;
            }
            self.locals.clear();
        }
        Ok(())
    }

    pub(super) fn body(&mut self, function: SymbolId, params: Params<'s>) -> Result<()> {
        let start = self.ir.start_body();
        self.locals.is_open = true;
        for param in params {
            let name =
                if let Some(Name::Text(name)) = &param.name { self.ir.text.push(name) } else { Default::default() };
            let data = InstructionData {
                site: Site::at(param.offset),
                ..InstructionData::new(Op::Param(name), Flags::empty(), param.ty)
            };
            self.locals.define(param.name, (self.ir.append(data), param.ty)).map_err(|fault| fault.at(param.offset))?;
        }
        self.expect(Kind::OpenBrace)?;
        ensure(!self.at(Kind::CloseBrace), "a function's body must have a block")?;
        while !self.at(Kind::CloseBrace) && self.word() != b"uselistorder" {
            self.block()?;
        }
        while self.word() == b"uselistorder" {
            self.use_list_order()?;
        }
        let resolve = |(name, ty, offset): &(Name, TypeId, u32)| match self.locals.get(name) {
            Some((value, actual)) => self.check_type(actual, *ty, *offset).map(|()| value),
            None => Err(Fault::invalid(format_args!("%{name} is not defined")).at(*offset)),
        };
        let mut forwards = Vec::with_capacity(self.locals.forwards.len());
        for forward in &self.locals.forwards {
            forwards.push(resolve(forward)?);
        }
        self.ir.finish_body(function, start, &forwards);
        self.locals.clear();
        self.expect(Kind::CloseBrace)
    }

    fn block(&mut self) -> Result<()> {
        let name = self.at(Kind::Label).then(|| self.token.as_name());
        self.locals.define(name, (self.ir.start_block(), TypeId::LABEL))?;
        self.eat(Kind::Label);
        loop {
            while self.at(Kind::Record) {
                self.debug_record()?;
            }
            let offset = self.token.start;
            if self.statement().map_err(|fault| fault.at(offset))? {
                self.ir.finish_block();
                return Ok(());
            }
        }
    }

    /// An instruction with its name and its metadata. Gives whether it ends the block.
    #[inline(always)]
    fn statement(&mut self) -> Result<bool> {
        let (offset, first_operand) = (self.token.start, self.ir.operands.len());
        let (is_named, spelling, text, number) =
            (self.at(Kind::Local), self.token.spelling, self.token.text, self.token.number as u32);
        let is_usual = is_named && self.token.skip_text(b" = ");
        if is_named && !is_usual {
            self.token.advance();
            self.expect(Kind::Equal)?;
        }
        let mut data = self.instruction(if is_usual { self.token.end() } else { self.token.start as usize })?;
        (data.operands, data.site.offset) = (Span::new(first_operand, self.ir.operands.len()), offset);
        self.attachments(Kind::Attachment, &mut data.attachments, &mut data.site)?;
        match upgrade::append(self.ir, data)? {
            Some(value) if data.ty != TypeId::VOID => match spelling {
                _ if !is_named => self.locals.define(None, (value, data.ty))?,
                Spelling::Numbered => self.locals.define_number(number, (value, data.ty))?,
                Spelling::Plain => self.locals.define_plain(text, (value, data.ty))?,
                Spelling::Quoted => self.locals.define(Some(Name::Text(unescaped(text))), (value, data.ty))?,
            },
            _ => ensure(!is_named, "an instruction without a result cannot have a name")?,
        }
        Ok(data.op.is_terminator())
    }
}
