//! The blocks of a function, and the names of its values.

use std::borrow::Cow;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;
use smallvec::SmallVec;

use super::Parser;
use super::lexer::{Kind, Name, Spelling};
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

type Typed = (ValueId, TypeId);

/// Empty outside a function.
#[derive(Default)]
pub struct Locals<'s> {
    is_open: bool,
    named: HashMap<Cow<'s, [u8]>, Typed>,
    /// Sorted by number. It may have gaps.
    numbered: Vec<(u32, Typed)>,
    next_number: u32,
    /// Each use before the definition, with the type that it expects and its offset.
    forwards: Vec<(Name<'s>, TypeId, u32)>,
}

/// What has no name gets the `next` number. A number that is given must be at least that.
#[inline]
pub fn next_name<'s>(name: Option<Name<'s>>, next: &mut u32) -> Result<Name<'s>> {
    let number = match name {
        Some(Name::Text(text)) if !text.is_empty() => return Ok(Name::Text(text)),
        Some(Name::Number(number)) => number,
        _ => *next,
    };
    if number < *next || number == u32::MAX {
        return Err(Fault::invalid(format_args!("this number must be {next} or greater")));
    }
    *next = number + 1;
    Ok(Name::Number(number))
}

impl<'s> Locals<'s> {
    fn clear(&mut self) {
        // Clearing takes time in proportion to the capacity, which one large function would leave for all after it.
        if self.named.capacity() > 8 * self.named.len() + 1024 {
            self.named = HashMap::new();
        }
        self.named.clear();
        self.numbered.clear();
        self.forwards.clear();
        (self.is_open, self.next_number) = (false, 0);
    }

    #[inline]
    fn define(&mut self, name: Option<Name<'s>>, value: Typed) -> Result<()> {
        match next_name(name, &mut self.next_number)? {
            Name::Number(number) => self.numbered.push((number, value)),
            Name::Text(text) => match self.named.entry(text) {
                Entry::Vacant(entry) => _ = entry.insert(value),
                Entry::Occupied(entry) => {
                    return Err(Fault::invalid(format_args!(
                        "%{} is defined already",
                        Name::Text(entry.key().clone())
                    )));
                }
            },
        }
        Ok(())
    }

    #[inline(always)]
    fn with_number(&self, number: u32) -> Option<Typed> {
        match self.numbered.get(number as usize) {
            Some(&(own, value)) if own == number => Some(value),
            _ if number >= self.next_number => None,
            _ => Some(self.numbered[self.numbered.binary_search_by_key(&number, |&(own, _)| own).ok()?].1),
        }
    }

    fn get(&self, name: &Name) -> Option<Typed> {
        match name {
            Name::Number(number) => self.with_number(*number),
            Name::Text(text) => self.named.get(&**text).copied(),
        }
    }
}

impl<'s> Parser<'s, '_> {
    #[inline]
    pub(super) fn value(&mut self, ty: TypeId) -> Result<ValueId> {
        match self.token.kind {
            Kind::Local => self.local(ty),
            _ => self.constant(ty),
        }
    }

    pub(super) fn typed_value(&mut self) -> Result<Typed> {
        let ty = self.ty()?;
        Ok((self.value(ty)?, ty))
    }

    /// An argument of a call, which alone can be metadata.
    pub(super) fn argument(&mut self, ty: TypeId) -> Result<ValueId> {
        if ty != TypeId::METADATA {
            return self.value(ty);
        }
        let node = self.metadata_argument()?;
        Ok(self.ir.constant(ty, Constant::Metadata(node)))
    }

    fn local(&mut self, ty: TypeId) -> Result<ValueId> {
        let known = match self.token.spelling {
            Spelling::Numbered => self.locals.with_number(self.token.number as u32),
            Spelling::Plain => self.locals.named.get(self.token.text).copied(),
            Spelling::Quoted => self.locals.get(&self.token.as_name()),
        };
        let value = match known {
            Some((value, actual)) => self.check_type(actual, ty, self.token.start).map(|()| value)?,
            None => {
                ensure(self.locals.is_open, "only a function has local values")?;
                self.locals.forwards.push((self.token.as_name(), ty, self.token.start));
                ValueId::Forward(self.locals.forwards.len() as u32 - 1)
            }
        };
        self.token.advance();
        Ok(value)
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
        let forwards = self.locals.forwards.iter().map(resolve).collect::<Result<Vec<_>>>()?;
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
        let name = self.at(Kind::Local).then(|| self.token.as_name());
        if name.is_some() {
            let is_assigned = self.token.skip_text(b" = ");
            self.token.advance();
            if !is_assigned {
                self.expect(Kind::Equal)?;
            }
        }
        let mut data = self.instruction()?;
        (data.operands, data.site.offset) = (Span::new(first_operand, self.ir.operands.len()), offset);
        self.attachments(Kind::Attachment, &mut data.attachments, &mut data.site)?;
        match upgrade::append(self.ir, data)? {
            Some(value) if data.ty != TypeId::VOID => self.locals.define(name, (value, data.ty))?,
            _ => ensure(name.is_none(), "an instruction without a result cannot have a name")?,
        }
        Ok(data.op.is_terminator())
    }
}
