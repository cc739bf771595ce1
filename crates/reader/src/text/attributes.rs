//! Attributes and their groups.

use smallvec::SmallVec;

use super::lexer::Kind;
use super::{Parser, is_among};
use crate::arena::{Entry, Holder, Keyword, Keywords, SetData, SetId, TypeKind};
use crate::fault::{Fault, Result, ensure};
use crate::limits::{MAX_ATTRIBUTE_GROUPS, MAX_ATTRIBUTES};

const READS: u64 = 1;
const WRITES: u64 = 2;

#[derive(Default)]
struct Collected {
    keywords: Keywords,
    entries: SmallVec<[Entry; 4]>,
    groups: SmallVec<[SetId; 2]>,
    /// What the older attributes for `memory` leave of it.
    memory: Option<u64>,
}

impl Parser<'_, '_> {
    #[inline(always)]
    pub(super) fn attributes(&mut self, holder: Holder) -> Result<SetId> {
        let group = (self.at(Kind::Group) && holder == Holder::Function).then(|| self.group());
        match self.token.kind {
            Kind::Word if self.starts_no_attribute() => Ok(group.unwrap_or_default()),
            Kind::Word | Kind::String | Kind::Group => self.attribute_set(holder, group),
            _ => Ok(group.unwrap_or_default()),
        }
    }

    /// For the words that most often come where an attribute could.
    #[inline(always)]
    fn starts_no_attribute(&self) -> bool {
        let word = self.token.text;
        matches!(word, [b'i' | b'p', _] | [b'i' | b'p', _, _])
            || word == b"float"
            || word == b"false"
            || word == b"call"
            || word == b"poison"
    }

    /// `group` has been read already.
    #[inline(never)]
    fn attribute_set(&mut self, holder: Holder, group: Option<SetId>) -> Result<SetId> {
        let mut set = Collected::default();
        if let Some(group) = group {
            set.groups.push(group);
        }
        self.collect(&mut set, holder, false)?;
        Ok(self.ir.attributes.add(set.keywords, &set.entries, &set.groups))
    }

    /// A group that is never defined is empty.
    fn group(&mut self) -> SetId {
        let number = self.token.number as u32;
        self.token.advance();
        *self.names.groups.entry(number).or_insert_with(|| self.ir.attributes.sets.push(SetData::default()))
    }

    /// A second definition adds to the first.
    pub(super) fn attribute_group(&mut self) -> Result<()> {
        self.token.advance();
        if !self.at(Kind::Group) {
            return Err(self.expected("the number of a group, such as `#0`"));
        }
        let group = self.group();
        self.expect(Kind::Equal)?;
        self.expect(Kind::OpenBrace)?;
        let old = self.ir.attributes.sets[group];
        let mut set = Collected { keywords: old.keywords, ..Collected::default() };
        self.collect(&mut set, Holder::Function, true)?;
        let tables = &mut self.ir.attributes;
        tables.sets[group].keywords = set.keywords;
        if !set.entries.is_empty() {
            set.entries.insert_from_slice(0, &tables.entries[old.entries]);
            check_count(&set)?;
            tables.sets[group].entries = tables.entries.push(&set.entries);
        }
        if !self.at(Kind::CloseBrace) {
            return Err(self.expected("an attribute"));
        }
        ensure(
            set.keywords != 0 || !set.entries.is_empty() || !old.entries.is_empty(),
            "a group must have an attribute",
        )?;
        self.expect(Kind::CloseBrace)
    }

    #[inline(always)]
    fn collect(&mut self, set: &mut Collected, holder: Holder, in_group: bool) -> Result<()> {
        let pointee = self.pointee;
        loop {
            let kind = self.token.kind;
            match kind {
                Kind::Group if holder == Holder::Function && !in_group => set.groups.push(self.group()),
                Kind::String => set.entries.push(self.quoted_attribute()?),
                Kind::Word if holder == Holder::Function && self.old_memory_attribute(set) => {}
                Kind::Word => {
                    let offset = self.token.start;
                    let Some(keyword) = Keyword::named(self.token.text)
                        .or((self.token.text == b"nocapture").then_some(Keyword::Captures))
                    else {
                        break;
                    };
                    if keyword.bit() & holder.allowed() == 0 {
                        return Err(Fault::unfamiliar(format_args!(
                            "the attribute `{}` cannot stand here",
                            keyword.name()
                        ))
                        .at(offset));
                    }
                    set.keywords |= keyword.bit();
                    self.pointee = pointee;
                    self.attribute_value(set, keyword, in_group)?;
                }
                _ => break,
            }
            check_count(set)?;
        }
        if let Some(memory) = set.memory {
            set.keywords |= Keyword::Memory.bit();
            set.entries.push(Entry::Number(Keyword::Memory, memory));
        }
        Ok(())
    }

    fn quoted_attribute(&mut self) -> Result<Entry> {
        let name = self.string()?;
        let value = if self.eat(Kind::Equal) { self.string()? } else { Default::default() };
        Ok(Entry::Quoted(self.ir.text.push(&name), self.ir.text.push(&value)))
    }

    fn old_memory_attribute(&mut self, set: &mut Collected) -> bool {
        let allowed = self.eat_named(|word| match word {
            b"readnone" => Some(0),
            b"readonly" => Some(READS),
            b"writeonly" => Some(WRITES),
            b"argmemonly" | b"inaccessiblememonly" | b"inaccessiblemem_or_argmemonly" => Some(READS | WRITES),
            _ => None,
        });
        allowed.map(|allowed| set.memory = Some(set.memory.unwrap_or(allowed) & allowed)).is_some()
    }

    /// Takes the keyword and what follows it.
    fn attribute_value(&mut self, set: &mut Collected, keyword: Keyword, in_group: bool) -> Result<()> {
        use Keyword::*;
        let is_spelled_new = self.token.text != b"nocapture";
        self.token.advance();
        let has_parens = self.at(Kind::OpenParen);
        let entry = match keyword {
            Align | AlignStack => {
                let log2 = match in_group {
                    true => self.expect(Kind::Equal).and_then(|()| self.alignment())?,
                    false if has_parens || keyword == AlignStack => self.in_parens(Self::alignment)?,
                    false => self.alignment()?,
                };
                Entry::Number(keyword, 1 << log2)
            }
            // With typed pointers, these named no type.
            ByValue | StructReturn | InAlloca if !has_parens && let Some(pointee) = self.pointee => {
                Entry::Type(keyword, pointee)
            }
            ByValue | ByReference | StructReturn | InAlloca | Preallocated | ElementType => {
                Entry::Type(keyword, self.in_parens(Self::ty)?)
            }
            Memory => Entry::Number(keyword, self.in_parens(Self::memory_effects)?),
            Range => Entry::Number(keyword, self.in_parens(Self::range)?),
            DenormalEnvironment => return self.in_parens(|parser| parser.denormal_environment(set)),
            Captures if is_spelled_new => return self.in_parens(Self::captures),
            NoFloatClass => return self.in_parens(Self::float_classes),
            Initializes => return self.in_parens(Self::initialized_ranges),
            AllocKind => return self.in_parens(|parser| parser.expect(Kind::String)),
            UnwindTable if has_parens => return self.in_parens(|parser| parser.expect_one_of("sync async")),
            Dereferenceable | DereferenceableOrNull => {
                return self
                    .in_parens(|parser| ensure(parser.unsigned(u64::MAX)? != 0, "the number of bytes must not be 0"));
            }
            DeadOnReturn if has_parens => return self.in_parens(|parser| parser.expect(Kind::Integer)),
            AllocSize | VscaleRange => {
                return self
                    .in_parens(|parser| parser.separated(Kind::Comma, |parser| parser.small_unsigned().map(drop)));
            }
            _ => return Ok(()),
        };
        set.entries.push(entry);
        Ok(())
    }

    /// Takes `name:`, with or without a space before the colon, if `names` has it.
    fn eat_key(&mut self, names: &str) -> Result<bool> {
        let is_key = matches!(self.token.kind, Kind::Label | Kind::Word) && is_among(self.token.text, names);
        if is_key && !self.eat(Kind::Label) {
            self.token.advance();
            self.expect(Kind::Colon)?;
        }
        Ok(is_key)
    }

    /// What it may do to any memory.
    fn memory_effects(&mut self) -> Result<u64> {
        let (mut effects, mut has_location) = (0, false);
        self.separated(Kind::Comma, |parser| {
            let is_location = parser.eat_key("argmem inaccessiblemem errnomem target_mem target_mem0 target_mem1")?;
            ensure(is_location || !has_location, "the default access must come first")?;
            has_location |= is_location;
            effects |= parser.expect_named("a kind of access", |word| {
                [&b"none"[..], b"read", b"write", b"readwrite"].iter().position(|&own| own == word)
            })? as u64;
            Ok(())
        })?;
        Ok(effects)
    }

    /// Gives the width.
    fn range(&mut self) -> Result<u64> {
        let ty = self.ty()?;
        let TypeKind::Integer(bits) = self.ir.types.kind(ty) else {
            return Err(Fault::invalid("a range must be of integers"));
        };
        let bound = |parser: &mut Self| {
            let magnitude = parser.token.number;
            ensure(
                !parser.at(Kind::Integer) || bits >= 64 || magnitude >> bits == 0,
                "this bound does not fit its type",
            )?;
            if parser.at(Kind::Integer) { parser.integer(ty) } else { Err(parser.missing(Kind::Integer)) }
        };
        let start = bound(self)?;
        self.expect(Kind::Comma)?;
        ensure(bound(self)? != start || self.ir.handle(start).is_zero(), "an empty range must be from 0 to 0")?;
        Ok(bits.into())
    }

    fn captures(&mut self) -> Result<()> {
        self.separated(Kind::Comma, |parser| {
            parser.eat_key("ret")?;
            parser.expect_one_of("none address address_is_null provenance read_provenance")
        })
    }

    fn float_classes(&mut self) -> Result<()> {
        const CLASSES: &str = "all nan snan qnan inf ninf pinf norm nnorm pnorm sub nsub psub zero nzero pzero";
        if self.at(Kind::Integer) {
            return ensure(self.unsigned(0x3ff)? != 0, "the mask of classes must not be 0");
        }
        while !self.at(Kind::CloseParen) {
            self.expect_one_of(CLASSES)?;
        }
        Ok(())
    }

    fn initialized_ranges(&mut self) -> Result<()> {
        self.separated(Kind::Comma, |parser| {
            [Kind::OpenParen, Kind::Integer, Kind::Comma, Kind::Integer, Kind::CloseParen]
                .into_iter()
                .try_for_each(|kind| parser.expect(kind))
        })
    }

    /// It becomes the two attributes in quotes that it has replaced.
    fn denormal_environment(&mut self, set: &mut Collected) -> Result<()> {
        let is_only_float = self.eat_key("float")?;
        let first = self.denormal_modes()?;
        let float = match !is_only_float && self.eat(Kind::Comma) {
            true if self.eat_key("float")? => self.denormal_modes()?,
            true => return Err(self.expected("`float:`")),
            false => first.clone(),
        };
        for (name, modes) in
            [("denormal-fp-math", if is_only_float { "ieee" } else { &first }), ("denormal-fp-math-f32", &float)]
        {
            set.entries.push(Entry::Quoted(self.ir.text.push(name.as_bytes()), self.ir.text.push(modes.as_bytes())));
        }
        Ok(())
    }

    /// For results, and then for inputs if that differs.
    fn denormal_modes(&mut self) -> Result<String> {
        let mode = |parser: &mut Self| {
            parser.expect_named("a denormal mode", |word| match word {
                b"ieee" => Some("ieee"),
                b"preservesign" => Some("preserve-sign"),
                b"positivezero" => Some("positive-zero"),
                b"dynamic" => Some("dynamic"),
                _ => None,
            })
        };
        let results = mode(self)?;
        Ok(format!("{results},{}", if self.eat(Kind::Bar) { mode(self)? } else { results }))
    }
}

#[inline]
fn check_count(set: &Collected) -> Result<()> {
    match (set.entries.len(), set.groups.len()) {
        (..=MAX_ATTRIBUTES, ..=MAX_ATTRIBUTE_GROUPS) => Ok(()),
        (..=MAX_ATTRIBUTES, _) => Err(Fault::exceeded("this list", MAX_ATTRIBUTE_GROUPS, "attribute groups")),
        _ => Err(Fault::exceeded("this list", MAX_ATTRIBUTES, "attributes")),
    }
}
