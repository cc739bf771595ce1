//! Metadata and debug records.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::Parser;
use super::debug_schema::{Schema, Syntax, schema};
use super::lexer::Kind;
use crate::arena::{Attachment, Location, MetadataId, Node, Site, Span, Text, TypeId};
use crate::fault::{Fault, Result, ensure};
use crate::limits::MAX_NESTING;

/// A node of debug information whose bracket is open, with the fields that line tables need.
#[derive(Clone, Copy)]
struct Record<'s> {
    kind: &'s [u8],
    schema: &'static Schema,
    /// A bit for each field that has been given.
    given: u32,
    /// The field that is being read.
    field: &'s [u8],
    line: u32,
    column: u32,
    scope: MetadataId,
    file: MetadataId,
    inlined_at: MetadataId,
    name: Text,
    directory: Text,
}

impl Record<'_> {
    fn node(&self) -> Node {
        let Record { line, column, scope, file, inlined_at, name, directory, .. } = *self;
        match self.kind {
            b"DILocation" => Node::Location { line, column, scope, inlined_at },
            b"DISubprogram" | b"DILexicalBlock" | b"DILexicalBlockFile" => Node::Scope { name, file, parent: scope },
            b"DIFile" => Node::File { name, directory },
            _ => Node::Opaque,
        }
    }

    #[inline]
    fn set_node(&mut self, node: MetadataId) {
        match self.field {
            b"scope" => self.scope = node,
            b"file" => self.file = node,
            b"inlinedAt" => self.inlined_at = node,
            _ => {}
        }
    }
}

/// The nodes by their numbers. Most of those are small, and index a list.
#[derive(Default)]
pub struct Numbers {
    /// `NULL` where there is none.
    listed: Vec<MetadataId>,
    others: HashMap<u32, MetadataId>,
}

impl Numbers {
    /// `NULL` if there is none yet. `most_listed` must always be the same.
    #[inline(always)]
    fn entry(&mut self, number: u32, most_listed: usize) -> &mut MetadataId {
        let index = number as usize;
        if index < self.listed.len() { &mut self.listed[index] } else { self.unlisted_entry(number, most_listed) }
    }

    #[inline(never)]
    fn unlisted_entry(&mut self, number: u32, most_listed: usize) -> &mut MetadataId {
        let index = number as usize;
        if index >= most_listed {
            return self.others.entry(number).or_insert(MetadataId::NULL);
        }
        self.listed.resize((2 * index + 32).min(most_listed), MetadataId::NULL);
        &mut self.listed[index]
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, MetadataId)> {
        (0..).zip(self.listed.iter().copied()).chain(self.others.iter().map(|(&number, &node)| (number, node)))
    }
}

enum Open<'s> {
    /// With the index of its first operand among those of all open tuples.
    Tuple(usize),
    Record(Record<'s>),
}

impl<'s> Parser<'s, '_> {
    pub(super) fn numbered_metadata(&mut self) -> Result<()> {
        let (offset, id) = (self.token.start, self.numbered_node());
        ensure(matches!(self.ir.metadata[id], Node::Pending(_)), "this node is defined already")
            .map_err(|fault| fault.at(offset))?;
        self.expect(Kind::Equal)?;
        let is_distinct = self.eat_word(b"distinct");
        let must_be_distinct =
            self.at(Kind::MetadataName) && matches!(self.token.text, b"DICompileUnit" | b"DIAssignID");
        ensure(is_distinct || !must_be_distinct, "this node must be `distinct`")?;
        if !self.at(Kind::MetadataName) {
            self.expect(Kind::Bang)?;
        }
        self.ir.metadata[id] = self.nested_node()?;
        self.names.pending -= 1;
        Ok(())
    }

    pub(super) fn named_metadata(&mut self) -> Result<()> {
        let (name, offset, mut nodes) = (self.ir.text.push(&self.token.string_bytes()), self.token.start, Vec::new());
        self.token.advance();
        self.expect(Kind::Equal)?;
        self.expect(Kind::Bang)?;
        self.list(Kind::OpenBrace, Kind::CloseBrace, |parser| match parser.token.kind {
            Kind::Node | Kind::MetadataName => parser.node().map(|node| nodes.push(node)),
            _ => Err(parser.expected("a node such as `!0`")),
        })?;
        let nodes = self.ir.metadata_lists.push(&nodes);
        self.ir.units[self.names.unit].named_metadata.push((name, offset, nodes));
        Ok(())
    }

    /// `kind` is the token that starts each.
    #[inline(always)]
    pub(super) fn attachments(&mut self, kind: Kind, list: &mut Span, site: &mut Site) -> Result<()> {
        while self.at(kind) {
            let name = self.token.text;
            self.token.advance_expecting_spaced(b'!');
            let node = self.node()?;
            if name == b"dbg" {
                site.location = Location(node);
            } else if let Some(kind) = Attachment::named(name) {
                self.ir.attach(list, kind, node);
            }
        }
        Ok(())
    }

    /// Nothing is kept of it.
    pub(super) fn debug_record(&mut self) -> Result<()> {
        // `m` is any metadata, and `n` a node.
        let operands: &[u8] = match self.token.text {
            b"dbg_value" | b"dbg_declare" | b"dbg_declare_value" => b"mnnn",
            b"dbg_assign" => b"mnnnmnn",
            b"dbg_label" => b"nn",
            _ => return Err(self.expected("a debug record such as `#dbg_value`")),
        };
        self.token.advance();
        for (index, &operand) in operands.iter().enumerate() {
            self.expect(if index == 0 { Kind::OpenParen } else { Kind::Comma })?;
            if operand == b'm' { self.metadata_argument() } else { self.node() }?;
        }
        self.expect(Kind::CloseParen)
    }

    /// Any metadata, or values of the function.
    pub(super) fn metadata_argument(&mut self) -> Result<MetadataId> {
        match self.token.kind {
            Kind::MetadataName if self.token.text == b"DIArgList" => {
                self.token.advance();
                self.list(Kind::OpenParen, Kind::CloseParen, |parser| parser.typed_value().map(drop))?;
                Ok(MetadataId::LOCAL)
            }
            Kind::Node | Kind::MetadataName | Kind::Bang => match self.simple_metadata()? {
                Some(id) => Ok(id),
                None => self.nested_node().map(|node| self.add_node(node)),
            },
            _ => {
                let ty = self.ty()?;
                if self.at(Kind::Local) {
                    self.value(ty).map(|_| MetadataId::LOCAL)
                } else {
                    self.constant_metadata(ty)
                }
            }
        }
    }

    /// Not a string or a value.
    #[inline(always)]
    fn node(&mut self) -> Result<MetadataId> {
        if self.at(Kind::Node) { Ok(self.numbered_node()) } else { self.node_in_place() }
    }

    #[inline(never)]
    fn node_in_place(&mut self) -> Result<MetadataId> {
        match self.token.kind {
            Kind::MetadataName => {}
            Kind::Bang => self.token.advance(),
            _ => return Err(self.expected("a node such as `!0`")),
        }
        self.nested_node().map(|node| self.add_node(node))
    }

    fn add_node(&mut self, node: Node) -> MetadataId {
        match node {
            Node::Opaque => MetadataId::OPAQUE,
            Node::Tuple(operands) if operands.is_empty() => MetadataId::EMPTY,
            _ => self.ir.metadata.push(node),
        }
    }

    #[inline(always)]
    fn numbered_node(&mut self) -> MetadataId {
        // No definition takes fewer bytes.
        const LEAST_BYTES: usize = 8;
        let entry = self.names.nodes.entry(self.token.number as u32, self.names.source.len() / LEAST_BYTES);
        if *entry == MetadataId::NULL {
            self.names.pending += 1;
            *entry = self.ir.metadata.push(Node::Pending(self.token.start));
        }
        let id = *entry;
        self.token.advance();
        id
    }

    fn constant_metadata(&mut self, ty: TypeId) -> Result<MetadataId> {
        let value = self.constant(ty)?;
        Ok(self.ir.metadata.push(Node::Value(value)))
    }

    /// `None` if a node opens here. Its `!` is taken, unless that is part of its name.
    #[inline]
    fn simple_metadata(&mut self) -> Result<Option<MetadataId>> {
        Ok(match self.token.kind {
            Kind::Node => Some(self.numbered_node()),
            Kind::MetadataName => None,
            Kind::Bang => {
                self.token.advance();
                if !self.at(Kind::String) {
                    return Ok(None);
                }
                let text = self.string()?;
                Some(self.ir.metadata.push(Node::String(self.ir.text.push(&text))))
            }
            _ if self.word() == b"null" => self.eat(Kind::Word).then_some(MetadataId::NULL),
            _ => Some(self.ty().and_then(|ty| self.constant_metadata(ty))?),
        })
    }

    /// A tuple after its `!`, or a node of debug information.
    fn nested_node(&mut self) -> Result<Node> {
        let mut outer = Vec::<Open>::new();
        let mut operands = SmallVec::<[MetadataId; 16]>::new();
        let mut current = match self.open_node(0)? {
            Some(open) => open,
            None => return Ok(Node::Opaque),
        };
        let mut is_first = true;
        loop {
            let done = match &mut current {
                &mut Open::Tuple(first) => self.tuple_operands(&mut operands, first, is_first)?,
                Open::Record(record) => self.record_fields(record, is_first)?,
            };
            let node = match done {
                Some(node) => {
                    let Some(parent) = outer.pop() else { return Ok(node) };
                    current = parent;
                    node
                }
                None if outer.len() + 1 == MAX_NESTING => return Err(Fault::too_deep().at(self.token.start)),
                None => match self.open_node(operands.len())? {
                    Some(inner) => {
                        outer.push(std::mem::replace(&mut current, inner));
                        is_first = true;
                        continue;
                    }
                    None => Node::Opaque,
                },
            };
            let id = self.add_node(node);
            match &mut current {
                Open::Tuple(_) => operands.push(id),
                Open::Record(record) => record.set_node(id),
            }
            is_first = false;
        }
    }

    /// `None` for a node that holds no other, and has been read whole.
    #[inline]
    fn open_node(&mut self, first_operand: usize) -> Result<Option<Open<'s>>> {
        if !self.at(Kind::MetadataName) {
            return self.expect(Kind::OpenBrace).map(|()| Some(Open::Tuple(first_operand)));
        }
        let kind = self.token.text;
        let Some(schema) = schema(kind) else {
            if kind != b"DIExpression" && !self.is_newer() {
                return Err(self.expected("a kind of node"));
            }
            self.token.advance();
            return if kind == b"DIExpression" { self.expression() } else { self.skip_parens() }.map(|()| None);
        };
        self.token.advance();
        self.expect(Kind::OpenParen)?;
        let (none, empty) = (MetadataId::NULL, Text::default());
        let (scope, file, inlined_at, name, directory) = (none, none, none, empty, empty);
        Ok(Some(Open::Record(Record {
            kind,
            schema,
            given: 0,
            field: &[],
            line: 0,
            column: 0,
            scope,
            file,
            inlined_at,
            name,
            directory,
        })))
    }

    fn expression(&mut self) -> Result<()> {
        self.list(Kind::OpenParen, Kind::CloseParen, |parser| match parser.word() {
            word if word.starts_with(b"DW_OP_") || word.starts_with(b"DW_ATE_") => parser.expect(Kind::Word),
            // ROCm's own operations.
            word if word.starts_with(b"DIOp") => parser.expect(Kind::Word).and_then(|()| parser.skip_parens()),
            _ => parser.unsigned(u64::MAX).map(drop),
        })
    }

    /// Goes on to the end of the tuple, or gives `None` where a node opens inside it.
    fn tuple_operands(
        &mut self,
        operands: &mut SmallVec<[MetadataId; 16]>,
        first: usize,
        is_first: bool,
    ) -> Result<Option<Node>> {
        let mut goes_on = if is_first { !self.at(Kind::CloseBrace) } else { self.eat(Kind::Comma) };
        while goes_on {
            let Some(operand) = self.simple_metadata()? else { return Ok(None) };
            operands.push(operand);
            goes_on = self.eat(Kind::Comma);
        }
        self.expect(Kind::CloseBrace)?;
        let node = Node::Tuple(self.ir.metadata_lists.push(&operands[first..]));
        operands.truncate(first);
        Ok(Some(node))
    }

    /// The same for a node of debug information.
    #[inline]
    fn record_fields(&mut self, record: &mut Record<'s>, is_first: bool) -> Result<Option<Node>> {
        let mut goes_on = if is_first { !self.at(Kind::CloseParen) } else { self.eat(Kind::Comma) };
        while goes_on {
            if !self.field(record)? {
                return Ok(None);
            }
            goes_on = self.eat(Kind::Comma);
        }
        let missing = record.given.trailing_ones();
        if missing < record.schema.required && self.at(Kind::CloseParen) {
            let name = record.schema.fields[missing as usize].name.escape_ascii();
            return Err(Fault::unfamiliar(format_args!("the field `{name}` is missing")).at(self.token.start));
        }
        self.expect(Kind::CloseParen)?;
        Ok(Some(record.node()))
    }

    /// Gives false where its value is a node that opens here.
    #[inline]
    fn field(&mut self, record: &mut Record<'s>) -> Result<bool> {
        let name = self.token.text;
        let is_named = |field: &super::debug_schema::Field| {
            field.name.len() == name.len() && field.name[0] == name[0] && field.name == name
        };
        let syntax = match self.at(Kind::Label).then(|| record.schema.fields.iter().position(is_named)) {
            Some(Some(index)) => {
                ensure(record.given >> index & 1 == 0, "this field is given already")
                    .map_err(|fault| fault.at(self.token.start))?;
                record.given |= 1 << index;
                Some(record.schema.fields[index].syntax)
            }
            // Debug information changes no code, so what a newer LLVM has added to it can be passed over.
            Some(None) if self.is_newer() => None,
            _ => return Err(self.expected(&format!("a field of `{}`", record.kind.escape_ascii()))),
        };
        record.field = name;
        self.token.advance();
        match syntax.unwrap_or_else(|| self.guess_syntax()) {
            Syntax::Unsigned(bits) => {
                let number = self.unsigned(u64::MAX >> (64 - bits))? as u32;
                match name {
                    b"line" => record.line = number,
                    b"column" => record.column = number,
                    _ => {}
                }
            }
            Syntax::String => match (name, self.string()?) {
                (b"name" | b"filename", text) => record.name = self.ir.text.push(&text),
                (b"directory", text) => record.directory = self.ir.text.push(&text),
                _ => {}
            },
            Syntax::Present if self.word() == b"null" => {
                return Err(Fault::invalid("this field cannot be `null`").at(self.token.start));
            }
            Syntax::NodeOrInteger if self.eat(Kind::Integer) => {}
            Syntax::Node | Syntax::Present | Syntax::NodeOrInteger => match self.simple_metadata()? {
                Some(node) => record.set_node(node),
                None => return Ok(false),
            },
            Syntax::Nodes => return Ok(false),
            Syntax::Integer => self.expect(Kind::Integer)?,
            Syntax::Boolean => self.expect_one_of("true false")?,
            Syntax::OneOf(_) | Syntax::Enum(_) if self.at(Kind::Integer) => _ = self.small_unsigned()?,
            Syntax::OneOf(words) => self.expect_one_of(words)?,
            Syntax::Enum(start) => self.enumerator(start)?,
            Syntax::Mask(start) => {
                self.separated(
                    Kind::Bar,
                    |parser| if parser.eat(Kind::Integer) { Ok(()) } else { parser.enumerator(start) },
                )?
            }
        }
        Ok(true)
    }

    fn guess_syntax(&self) -> Syntax {
        match self.token.kind {
            Kind::String => Syntax::String,
            Kind::Word | Kind::Integer => Syntax::Mask(""),
            _ => Syntax::Node,
        }
    }

    fn enumerator(&mut self, start: &str) -> Result<()> {
        let found = self.eat_named(|word| word.starts_with(start.as_bytes()).then_some(()));
        found.ok_or_else(|| self.expected(&format!("a word that starts with `{start}`")))
    }
}
