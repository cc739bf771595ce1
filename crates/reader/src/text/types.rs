//! Types.

use smallvec::SmallVec;

use super::Parser;
use super::lexer::{Kind, Name};
use crate::arena::{Alignments, FloatType, TypeId, TypeKind};
use crate::fault::{Fault, Result, ensure};
use crate::limits::MAX_NESTING;

/// As in LLVM. The narrower limit of rgc holds only for the types that are used.
const WIDEST_INTEGER: u32 = 1 << 23;
const LAST_ADDRESS_SPACE: u64 = (1 << 24) - 1;

/// A type whose bracket is open.
enum Open {
    Vector {
        lanes: u64,
        is_scalable: bool,
    },
    Array(u64),
    Struct {
        is_packed: bool,
    },
    Function(TypeId),
    /// With its spelling so far.
    Target(String),
}

/// The open types, each with the index in `members` of its first member.
#[derive(Default)]
struct Nest {
    open: Vec<(Open, usize)>,
    members: SmallVec<[TypeId; 8]>,
}

fn width(digits: &[u8]) -> Option<u32> {
    let add = |sum: u32, digit: &u8| {
        digit.is_ascii_digit().then(|| sum * 10 + u32::from(digit - b'0')).filter(|&sum| sum <= WIDEST_INTEGER)
    };
    digits.iter().try_fold(0, add).filter(|&bits| bits > 0)
}

impl<'s> Parser<'s, '_> {
    /// Any type but `void`.
    #[inline]
    pub(super) fn ty(&mut self) -> Result<TypeId> {
        let offset = self.token.start;
        match self.result_type()? {
            TypeId::VOID => Err(Fault::invalid("only a function's result can be `void`").at(offset)),
            ty => Ok(ty),
        }
    }

    pub(super) fn result_type(&mut self) -> Result<TypeId> {
        self.pointee = None;
        let start = match self.token.kind {
            Kind::Word => self.simple_type()?,
            Kind::Less => self.simple_vector()?,
            _ => None,
        };
        match start {
            Some(ty) if !matches!(self.token.kind, Kind::Star | Kind::OpenParen) && self.word() != b"addrspace" => {
                Ok(ty)
            }
            _ => self.nested_type(start),
        }
    }

    /// One that a word starts, and that has no other inside.
    #[inline(always)]
    fn simple_type(&mut self) -> Result<Option<TypeId>> {
        let ty = match self.word() {
            b"i32" => TypeId::I32,
            b"i64" => TypeId::I64,
            b"i1" => TypeId::I1,
            b"float" => TypeId::float(FloatType::Float),
            b"ptr" => return self.pointer_type().map(Some),
            b"void" => TypeId::VOID,
            b"label" => TypeId::LABEL,
            word => match self.rare_type(word) {
                Some(ty) => ty,
                None => return Ok(None),
            },
        };
        self.token.advance();
        Ok(Some(ty))
    }

    fn rare_type(&mut self, word: &[u8]) -> Option<TypeId> {
        Some(match word {
            [b'i', rest @ ..] => {
                // Another word may follow without a space.
                let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
                let bits = width(&rest[..digits])?;
                self.token.shorten(1 + digits);
                self.ir.types.integer(bits)
            }
            [b'b', digits @ ..] if word != b"bfloat" => self.ir.types.byte(width(digits)?),
            b"metadata" => TypeId::METADATA,
            b"token" => TypeId::TOKEN,
            b"x86_amx" | b"x86_mmx" => self.ir.types.foreign(self.ir.text.intern(word), &[]),
            _ => TypeId::float(FloatType::named(word)?),
        })
    }

    fn pointer_type(&mut self) -> Result<TypeId> {
        let space = if self.token.skip_text(b" addrspace(") {
            self.token.advance();
            self.address_space_number()?
        } else {
            self.token.advance();
            self.address_space()?.unwrap_or(0)
        };
        ensure(!self.at(Kind::Star), "`ptr*` is no type; write `ptr`")?;
        Ok(self.ir.types.pointer(space))
    }

    /// `addrspace(N)`, if it is there.
    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Option<u32>> {
        if !self.eat_word(b"addrspace") {
            return Ok(None);
        }
        self.expect(Kind::OpenParen)?;
        self.address_space_number().map(Some)
    }

    /// With the bracket after it.
    fn address_space_number(&mut self) -> Result<u32> {
        let space = if self.at(Kind::String) {
            let space = match self.token.text {
                b"A" => self.layout().stack_space,
                b"G" => self.layout().global_space,
                b"P" => self.layout().program_space,
                _ => return Err(Fault::unfamiliar("an address space's name must be \"A\", \"G\" or \"P\"")),
            };
            self.token.advance();
            space
        } else {
            self.unsigned(LAST_ADDRESS_SPACE)? as u32
        };
        self.expect(Kind::CloseParen)?;
        Ok(space)
    }

    /// A vector as LLVM prints it. Any other spelling is left to [`Self::nested_type`].
    fn simple_vector(&mut self) -> Result<Option<TypeId>> {
        let start = self.token.clone();
        self.token.advance();
        let lanes = self.token.number;
        if self.at(Kind::Integer)
            && matches!(self.token.text, [b'1'..=b'9'] | [b'1'..=b'9', _])
            && self.token.skip_text(b" x ")
        {
            self.token.advance();
            if let Some(element) = self.simple_type()?
                && self.eat(Kind::Greater)
            {
                return self.ir.types.vector(element, lanes, false).map(Some).map_err(|fault| fault.at(start.start));
            }
        }
        self.token = start;
        Ok(None)
    }

    /// `start` is a type that has been read, and that may go on.
    #[inline(never)]
    fn nested_type(&mut self, mut start: Option<TypeId>) -> Result<TypeId> {
        let (mut nest, offset) = (Nest::default(), self.token.start);
        loop {
            let step = match start {
                None => self.open_type(&mut nest),
                Some(ty) if self.at(Kind::OpenParen) => self.open(&mut nest, Open::Function(ty)),
                Some(ty) if self.at(Kind::Star) || self.word() == b"addrspace" => self.typed_pointer(ty).map(Some),
                Some(ty) if nest.open.is_empty() => return Ok(ty),
                Some(ty) => {
                    nest.members.push(ty);
                    self.after_member(&mut nest, false)
                }
            };
            start = step.map_err(|fault| fault.at(offset))?;
        }
    }

    fn typed_pointer(&mut self, pointee: TypeId) -> Result<TypeId> {
        let is_pointee = ![TypeId::VOID, TypeId::LABEL, TypeId::METADATA, TypeId::TOKEN].contains(&pointee);
        ensure(is_pointee, "nothing can point to this type; write `ptr`")
            .map_err(|fault| fault.at(self.token.start))?;
        let space = self.address_space()?.unwrap_or(0);
        self.expect(Kind::Star)?;
        self.pointee = Some(pointee);
        Ok(self.ir.types.pointer(space))
    }

    /// Gives a whole type, or opens one whose first member comes next.
    fn open_type(&mut self, nest: &mut Nest) -> Result<Option<TypeId>> {
        if let Some(ty) = self.simple_type()? {
            return Ok(Some(ty));
        }
        let open = match self.token.kind {
            Kind::Local => return Ok(Some(self.named_type())),
            Kind::OpenBrace => Open::Struct { is_packed: false },
            Kind::OpenBracket => {
                self.token.advance();
                Open::Array(self.unsigned(u64::MAX)?)
            }
            Kind::Less => {
                self.token.advance();
                if self.at(Kind::OpenBrace) {
                    Open::Struct { is_packed: true }
                } else {
                    let is_scalable = self.eat_word(b"vscale") && self.expect_word(b"x").map(|()| true)?;
                    Open::Vector { lanes: self.unsigned(u64::MAX)?, is_scalable }
                }
            }
            _ if self.word() == b"target" => {
                self.token.advance();
                self.expect(Kind::OpenParen)?;
                Open::Target(format!("target({:?}", String::from_utf8_lossy(&self.string()?)))
            }
            _ => return Err(self.expected("a type")),
        };
        self.open(nest, open)
    }

    fn open(&mut self, nest: &mut Nest, open: Open) -> Result<Option<TypeId>> {
        if nest.open.len() == MAX_NESTING {
            return Err(Fault::too_deep().at(self.token.start));
        }
        match open {
            Open::Vector { .. } | Open::Array(_) => self.expect_word(b"x")?,
            Open::Struct { .. } | Open::Function(_) => self.token.advance(),
            Open::Target(_) => {}
        }
        nest.open.push((open, nest.members.len()));
        self.after_member(nest, true)
    }

    /// Closes the innermost type, unless another member comes next.
    fn after_member(&mut self, nest: &mut Nest, is_first: bool) -> Result<Option<TypeId>> {
        let (open, first) = nest.open.last_mut().expect("a type is open");
        let members = &nest.members[*first..];
        let mut goes_on = |close| if is_first { !self.at(close) } else { self.eat(Kind::Comma) };
        let ty = match open {
            Open::Vector { .. } | Open::Array(_) if is_first => return Ok(None),
            &mut Open::Vector { lanes, is_scalable } => {
                self.expect(Kind::Greater)?;
                self.ir.types.vector(members[0], lanes, is_scalable)?
            }
            &mut Open::Array(length) => {
                self.expect(Kind::CloseBracket)?;
                self.ir.types.array(members[0], length)?
            }
            &mut Open::Struct { is_packed } => {
                if goes_on(Kind::CloseBrace) {
                    return Ok(None);
                }
                self.close_struct(is_packed)?;
                self.ir.types.structure(members, is_packed)?
            }
            &mut Open::Function(result) => {
                let is_variadic = goes_on(Kind::CloseParen);
                if is_variadic && !self.eat(Kind::Dots) {
                    return Ok(None);
                }
                self.expect(Kind::CloseParen)?;
                self.ir.types.function(result, members, is_variadic)?
            }
            Open::Target(spelling) => {
                while self.eat(Kind::Comma) {
                    if !self.at(Kind::Integer) {
                        return Ok(None);
                    }
                    *spelling += &format!(", {}", self.small_unsigned()?);
                }
                self.expect(Kind::CloseParen)?;
                self.ir.types.foreign(self.ir.text.intern(format!("{spelling})").as_bytes()), members)
            }
        };
        nest.members.truncate(*first);
        nest.open.pop();
        self.pointee = None;
        Ok(Some(ty))
    }

    pub(super) fn close_struct(&mut self, is_packed: bool) -> Result<()> {
        self.expect(Kind::CloseBrace)?;
        if is_packed { self.expect(Kind::Greater) } else { Ok(()) }
    }

    fn named_type(&mut self) -> TypeId {
        let (ty, offset) = (self.token.as_name(), self.token.start);
        self.token.advance();
        self.type_called(ty, offset)
    }

    fn type_called(&mut self, name: Name<'s>, offset: u32) -> TypeId {
        let entry = self.names.types.entry(name).or_insert_with_key(|name| {
            self.names.pending += 1;
            (self.ir.types.opaque(self.ir.text.push(name.to_string().as_bytes())), Some(offset))
        });
        entry.0
    }

    pub(super) fn type_definition(&mut self) -> Result<()> {
        let (name, offset) = (self.token.as_name(), self.token.start);
        self.token.advance();
        self.expect(Kind::Equal)?;
        self.expect_word(b"type")?;
        let body = if self.eat_word(b"opaque") { None } else { Some(self.ty()?) };
        let is_struct = body.is_none_or(|body| matches!(self.ir.types.kind(body), TypeKind::Struct { name: None, .. }));
        let ty = match (self.names.types.get(&name), body) {
            (Some((_, None)), _) => {
                return Err(Fault::invalid(format_args!("the type %{name} is defined already")).at(offset));
            }
            (None, Some(other)) if !is_struct => other,
            _ if !is_struct => return Err(Fault::invalid("only a struct can be used before its definition").at(offset)),
            _ => {
                let ty = self.type_called(name.clone(), offset);
                body.into_iter().for_each(|body| self.ir.types.set_body(ty, body));
                self.names.pending -= 1;
                self.names.structs.push((ty, offset));
                ty
            }
        };
        self.names.types.insert(name, (ty, None));
        Ok(())
    }

    /// By the module's data layout. It is an error if the type has no size.
    pub(super) fn alignments(&mut self, ty: TypeId) -> Result<Alignments> {
        let alignments =
            self.ir.units[self.names.unit].layout.alignments(&self.ir.types, ty, &mut self.names.alignments);
        alignments.ok_or_else(|| Fault::invalid(format_args!("`{}` has no size", self.ir.handle(ty))))
    }

    #[inline]
    pub(super) fn require_size(&mut self, ty: TypeId) -> Result<()> {
        match self.ir.types.kind(ty) {
            TypeKind::Integer(_) | TypeKind::Float(_) | TypeKind::Pointer(_) | TypeKind::Vector { .. } => Ok(()),
            _ => self.alignments(ty).map(drop),
        }
    }
}
