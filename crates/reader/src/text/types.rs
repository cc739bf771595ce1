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
        /// The offset after its bracket.
        inside: u32,
        lanes: u64,
        is_scalable: bool,
    },
    Array(u64),
    Struct {
        offset: u32,
        is_packed: bool,
    },
    Function(TypeId),
    /// With its spelling so far.
    Target(String),
}

/// The open types, each with the index in `members` of its first member.
#[derive(Default)]
struct Nest {
    open: SmallVec<[(Open, usize); 2]>,
    members: SmallVec<[TypeId; 32]>,
}

/// How some vector types are written after their `<`. The last one with a hash has its place.
pub struct Spellings([Spelling; 32]);

#[derive(Clone, Copy)]
struct Spelling {
    text: u128,
    mask: u128,
    length: u8,
    ty: TypeId,
}

impl Default for Spellings {
    fn default() -> Self {
        Spellings([Spelling { text: 1, mask: 0, length: 0, ty: TypeId::VOID }; _])
    }
}

impl Spellings {
    /// From as many bytes as the shortest has.
    #[inline(always)]
    fn place(text: u128) -> usize {
        (((text as u64) << 8).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 59) as usize
    }

    /// With its length.
    #[inline(always)]
    fn find(&self, text: &[u8; 16]) -> Option<(usize, TypeId)> {
        let text = u128::from_le_bytes(*text);
        let known = &self.0[Self::place(text)];
        (text & known.mask == known.text).then_some((known.length.into(), known.ty))
    }

    /// `text` goes on after the type's `length` bytes.
    fn note(&mut self, text: &[u8], length: usize, ty: TypeId) {
        if let Some(&text) = text.first_chunk().filter(|_| length <= 16) {
            let (text, mask) = (u128::from_le_bytes(text), u128::MAX >> (128 - 8 * length));
            self.0[Self::place(text)] = Spelling { text: text & mask, mask, length: length as u8, ty };
        }
    }
}

fn width(digits: &[u8]) -> Option<u32> {
    let add = |sum: u32, digit: &u8| {
        digit.is_ascii_digit().then(|| sum * 10 + u32::from(digit - b'0')).filter(|&sum| sum <= WIDEST_INTEGER)
    };
    digits.iter().try_fold(0, add).filter(|&bits| bits > 0)
}

impl<'s> Parser<'s, '_> {
    /// Any type but `void`.
    #[inline(always)]
    pub(super) fn ty(&mut self) -> Result<TypeId> {
        let offset = self.token.start;
        match self.result_type()? {
            TypeId::VOID => Err(Fault::invalid("only a function's result can be `void`").at(offset)),
            ty => Ok(ty),
        }
    }

    #[inline(always)]
    pub(super) fn result_type(&mut self) -> Result<TypeId> {
        self.pointee = None;
        let start = self.usual_type();
        match start {
            Some(ty) if !self.type_goes_on() => Ok(ty),
            _ => self.other_type(start),
        }
    }

    #[inline(always)]
    fn type_goes_on(&self) -> bool {
        match self.token.kind {
            Kind::Local => false,
            Kind::Word => self.token.text == b"addrspace",
            kind => kind == Kind::Star || kind == Kind::OpenParen,
        }
    }

    /// One that needs no look into the table of types, or a vector that has been met before.
    #[inline(always)]
    fn usual_type(&mut self) -> Option<TypeId> {
        let ty = match self.token.kind {
            Kind::Word => match self.token.text {
                word if word == b"i32" => TypeId::I32,
                word if word == b"i64" => TypeId::I64,
                word if word == b"i16" => TypeId::I16,
                word if word == b"ptr" => self.usual_pointer()?,
                word if word == b"float" => TypeId::float(FloatType::Float),
                word if word == b"label" => TypeId::LABEL,
                word if word == b"i1" => TypeId::I1,
                word if word == b"i8" => TypeId::I8,
                word if word == b"void" => TypeId::VOID,
                word if word == b"double" => TypeId::float(FloatType::Double),
                word if word == b"half" => TypeId::float(FloatType::Half),
                _ => return None,
            },
            Kind::Less => {
                let (length, ty) = self.vectors.find(self.token.ahead()?)?;
                self.token.skip_to(self.token.end() + length);
                ty
            }
            _ => return None,
        };
        self.token.advance_expecting_spaced(b'%');
        Some(ty)
    }

    /// As LLVM prints it, and where it plainly ends.
    #[inline(always)]
    fn usual_pointer(&mut self) -> Option<TypeId> {
        let (space, length) = match self.token.ahead::<15>()? {
            [b' ', b'%' | b'@' | b'b'.., ..] | [b',', ..] => (0, 0),
            [start @ .., digit @ b'0'..=b'9', b')', one, two] if b" addrspace(".eq(start) => match [one, two] {
                [b' ', b'%' | b'@' | b'a'..] | [b',' | b')', _] => (digit - b'0', 13),
                _ => return None,
            },
            _ => return None,
        };
        self.token.skip_to(self.token.end() + length);
        Some(self.ir.types.pointer(space.into()))
    }

    /// One that a word starts, and that has no other inside.
    fn simple_type(&mut self) -> Result<Option<TypeId>> {
        let ty = match self.word() {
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
        self.token.advance();
        let space = self.address_space()?.unwrap_or(0);
        ensure(!self.at(Kind::Star), "`ptr*` is no type; write `ptr`")?;
        Ok(self.ir.types.pointer(space))
    }

    /// `addrspace(N)`, if it is there.
    #[inline(always)]
    pub(super) fn address_space(&mut self) -> Result<Option<u32>> {
        if self.eat_word(b"addrspace") { self.address_space_number().map(Some) } else { Ok(None) }
    }

    /// With its brackets.
    fn address_space_number(&mut self) -> Result<u32> {
        self.expect(Kind::OpenParen)?;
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

    /// `start` is a type that has been read, and that may go on.
    #[inline(never)]
    fn other_type(&mut self, mut start: Option<TypeId>) -> Result<TypeId> {
        if start.is_none()
            && let Some(ty) = if self.at(Kind::OpenBrace) { self.last_struct_again() } else { self.simple_type()? }
        {
            if !self.type_goes_on() {
                return Ok(ty);
            }
            start = Some(ty);
        }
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

    /// A shader fills its result one field at a time, and spells out its type each time.
    fn last_struct_again(&mut self) -> Option<TypeId> {
        let rest = &self.names.source[self.token.start as usize..];
        let (text, ty) = self.last_struct.filter(|(text, _)| rest.starts_with(text))?;
        self.token.skip_to(self.token.start as usize + text.len());
        self.token.advance();
        Some(ty)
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
        if let Some(ty) = self.usual_type().map_or_else(|| self.simple_type(), |ty| Ok(Some(ty)))? {
            return Ok(Some(ty));
        }
        let open = match self.token.kind {
            Kind::Local => return Ok(Some(self.named_type())),
            Kind::OpenBrace => Open::Struct { offset: self.token.start, is_packed: false },
            Kind::OpenBracket => {
                self.token.advance();
                Open::Array(self.unsigned(u64::MAX)?)
            }
            Kind::Less => {
                let inside = self.token.start + 1;
                self.token.advance();
                if self.at(Kind::OpenBrace) {
                    Open::Struct { offset: self.token.start, is_packed: true }
                } else {
                    let is_scalable = self.eat_word(b"vscale") && self.expect_word(b"x").map(|()| true)?;
                    Open::Vector { inside, lanes: self.unsigned(u64::MAX)?, is_scalable }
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
            &mut Open::Vector { inside, lanes, is_scalable } => {
                let length = (self.token.start + 1 - inside) as usize;
                self.expect(Kind::Greater)?;
                let ty = self.ir.types.vector(members[0], lanes, is_scalable)?;
                self.vectors.note(&self.names.source[inside as usize..], length, ty);
                ty
            }
            &mut Open::Array(length) => {
                self.expect(Kind::CloseBracket)?;
                self.ir.types.array(members[0], length)?
            }
            &mut Open::Struct { offset, is_packed } => {
                if goes_on(Kind::CloseBrace) {
                    return Ok(None);
                }
                let text = &self.names.source[offset as usize..self.token.end()];
                self.close_struct(is_packed)?;
                let ty = self.ir.types.structure(members, is_packed)?;
                self.last_struct = (!is_packed).then_some((text, ty));
                ty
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

    #[inline(always)]
    pub(super) fn require_size(&mut self, ty: TypeId) -> Result<()> {
        match self.ir.types.kind(ty) {
            TypeKind::Integer(_) | TypeKind::Float(_) | TypeKind::Pointer(_) | TypeKind::Vector { .. } => Ok(()),
            _ => self.alignments(ty).map(drop),
        }
    }
}
