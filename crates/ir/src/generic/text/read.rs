//! Reads a body: first its lines as they are written, and then what their names stand for.
//!
//! The order of values' numbers can sway a pass, so a value that is named by a number keeps it.

use cranelift_entity::{EntityRef, PrimaryMap};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::facts::WrittenFacts;
use super::leaf::{LeafContext, WrittenLeaf, read_width, suggested_bits};
use super::names::SymbolNames;
use super::ops::{eat_flag, read_alignment};
use super::print::usual_preds;
use crate::generic::{AliasTag, Body, Flags, FunctionId, Inst, Interface, Op, StackSlotData, Value};
use crate::text::{Mark, Reader, Text};
use crate::{Block, Result};

/// Gaps between numbers take memory. Where they add up to more than this, only the order of the numbers is kept.
const MAX_UNUSED_NUMBERS: usize = 1 << 18;

#[derive(Clone, Copy)]
struct Word<'a>(Mark, &'a str);

#[derive(Clone, Copy)]
enum Argument<'a> {
    Named(Word<'a>),
    Leaf(WrittenLeaf),
}

struct InstLine<'a> {
    start: Mark,
    name: Option<Word<'a>>,
    /// Without its arguments.
    inst: Inst,
    args: Vec<Argument<'a>>,
    /// Where a phi's arguments come from, or where a terminator leads.
    blocks: Vec<Word<'a>>,
    tag: AliasTag,
    facts: (Mark, WrittenFacts),
}

struct BlockLines<'a> {
    label: Word<'a>,
    preds: Option<Vec<Word<'a>>>,
    insts: Vec<InstLine<'a>>,
}

#[derive(Default)]
struct Lines<'a> {
    blocks: PrimaryMap<Block, BlockLines<'a>>,
    leaves: Vec<(Word<'a>, WrittenLeaf, (Mark, WrittenFacts))>,
}

impl Body {
    /// Reads from the brace after `function @name` to the line of the other brace. The body is not yet verified.
    pub fn read(reader: &mut Reader, interface: &Interface, names: &SymbolNames, id: FunctionId) -> Result<Body> {
        let function = &interface.functions[id];
        if !function.symbol.is_defined {
            return Err(reader.error("a function that is not defined has no body"));
        }
        reader.expect("{")?;
        reader.end_line()?;
        let mut body = Body::default();
        while read_table_entry(reader, &mut body)? {
            reader.end_line()?;
        }
        let (lines, context) = (Lines::read(reader, names)?, LeafContext { interface, function });
        let mut resolver =
            Resolver { reader, context, body, values: FxHashMap::default(), blocks: FxHashMap::default() };
        resolver.resolve(&lines).map(|()| resolver.body)
    }
}

/// Returns whether a line such as `slot0: ...` came next.
fn read_table_entry(reader: &mut Reader, body: &mut Body) -> Result<bool> {
    if reader.eat("keeps") {
        match (reader.mark(), reader.word()?) {
            (_, "known_bits") => body.facts.known = Some(Default::default()),
            (_, "variations") => body.facts.variations = Some(Default::default()),
            (_, "canonical_results") => body.counts_on_canonical_results = true,
            (start, _) => {
                return Err(reader.error_at(start, "expected `known_bits`, `variations` or `canonical_results`"));
            }
        }
        return Ok(true);
    }
    let mut is_next = |prefix: &str, count: usize| reader.eat(&format!("{prefix}{count}")) && reader.eat(":");
    if is_next("slot", body.stack_slots.len()) {
        let size = reader.expect("size").and_then(|()| reader.number())?;
        reader.expect(",").and_then(|()| reader.expect("align"))?;
        let align_log2 = read_alignment(reader)?;
        let overlays = reader.eat(",").then(|| reader.expect("overlays").and_then(|()| Text::read(reader)));
        body.stack_slots.push(StackSlotData { size, align_log2, overlays: overlays.transpose()? });
    } else if is_next("sig", body.call_signatures.len()) {
        body.call_signatures.push(Text::read(reader)?);
    } else if is_next("asm", body.inline_asm.len()) {
        body.inline_asm.push(Text::read(reader)?);
    } else if is_next("refusal", body.refusals.len()) {
        body.refusals.push(reader.string()?);
    } else {
        return Ok(false);
    }
    Ok(true)
}

fn read_name<'a>(reader: &mut Reader<'a>) -> Result<Word<'a>> {
    Ok(Word(reader.mark(), reader.word()?))
}

fn read_names<'a>(reader: &mut Reader<'a>) -> Result<Vec<Word<'a>>> {
    let mut names = vec![read_name(reader)?];
    while reader.eat(",") {
        names.push(read_name(reader)?);
    }
    Ok(names)
}

impl<'a> Lines<'a> {
    fn read(reader: &mut Reader<'a>, names: &SymbolNames) -> Result<Self> {
        let mut lines = Lines::default();
        while lines.blocks.is_empty() || !reader.eat("}") {
            let start = reader.clone();
            if let (Some(label), true) = (reader.eat_word(Some), reader.eat(":")) {
                let preds = if reader.eat("from") { Some(read_names(reader)?) } else { None };
                lines.blocks.push(BlockLines { label: Word(start.mark(), label), preds, insts: Vec::new() });
            } else {
                *reader = start;
                match lines.blocks.last_mut() {
                    None => return Err(reader.expected("a label")),
                    Some(_) if reader.eat("leaves") => lines.read_leaves(reader, names)?,
                    Some((_, block)) => block.insts.push(InstLine::read(reader, names)?),
                }
            }
            reader.end_line()?;
        }
        reader.end_line().map(|()| lines)
    }

    fn read_leaves(&mut self, reader: &mut Reader<'a>, names: &SymbolNames) -> Result<()> {
        loop {
            let name = reader.expect("%").and_then(|()| read_name(reader))?;
            reader.expect("=")?;
            self.leaves.push((name, WrittenLeaf::read(reader, names)?, WrittenFacts::read_if_there(reader)?));
            if !reader.eat(",") {
                return Ok(());
            }
        }
    }

    fn insts(&self) -> impl Iterator<Item = &InstLine<'a>> {
        self.blocks.values().flat_map(|block| &block.insts)
    }
}

impl<'a> InstLine<'a> {
    fn read(reader: &mut Reader<'a>, names: &SymbolNames) -> Result<Self> {
        let (start, mut name, mut bits) = (reader.mark(), None, 0);
        if reader.eat("%") {
            name = Some(read_name(reader)?);
            bits = read_width(reader)?.ok_or_else(|| reader.expected("`:` and a width"))?;
            reader.expect("=")?;
        }
        let mut inst = Inst::new(Op::read_mnemonic(reader)?, bits, &[]);
        if inst.op.is_leaf() {
            return Err(reader.error_at(start, "a leaf is written where it is used"));
        }
        while let Some(flag) = eat_flag::<Flags>(reader) {
            inst.flags |= flag;
        }
        let (mut args, mut blocks) = (Vec::new(), Vec::new());
        let mut is_more = !(reader.at_line_end() || ["^", "{", "!", "to"].into_iter().any(|next| reader.peek(next)));
        while is_more {
            args.push(match reader.eat("%") {
                true => Argument::Named(read_name(reader)?),
                false => Argument::Leaf(WrittenLeaf::read(reader, names)?),
            });
            if inst.op == Op::Phi {
                blocks.push(reader.expect("from").and_then(|()| read_name(reader))?);
            }
            is_more = reader.eat(",");
        }
        if inst.op.is_terminator() && reader.eat("to") {
            blocks = read_names(reader)?;
        }
        let tag = if reader.eat("!") { AliasTag::read(reader)? } else { AliasTag::default() };
        let facts = WrittenFacts::read_if_there(reader)?;
        inst.origin = reader.origin()?;
        Ok(InstLine { start, name, inst, args, blocks, tag, facts })
    }
}

struct Resolver<'a, 'r> {
    reader: &'r Reader<'a>,
    context: LeafContext<'r>,
    body: Body,
    values: FxHashMap<&'a str, Value>,
    blocks: FxHashMap<&'a str, Block>,
}

impl<'a> Resolver<'a, '_> {
    fn resolve(&mut self, lines: &Lines<'a>) -> Result<()> {
        self.number_values(lines)?;
        self.connect_blocks(lines)?;
        let mut leaves: Vec<_> = lines.leaves.iter().map(|&(name, leaf, _)| (self.values[name.1], leaf)).collect();
        leaves.sort_unstable_by_key(|&(value, _)| value);
        for (value, leaf) in leaves {
            let (op, bits) = self.context.resolve(leaf, 32, self.reader)?;
            if !self.body.make_leaf(value, op, bits) {
                return Err(self.reader.error_at(leaf.start, "this leaf has a number already"));
            }
        }
        for (block, line) in
            lines.blocks.iter().flat_map(|(block, data)| data.insts.iter().map(move |line| (block, line)))
        {
            let value = line.name.map_or_else(|| self.body.insts.push(Inst::unlisted()), |name| self.values[name.1]);
            self.body[value] = line.inst.clone();
            self.body.set_alias_tag(value, line.tag);
            self.body.blocks[block].insts.push(value);
        }
        for (block, data) in &lines.blocks {
            for (index, line) in data.insts.iter().enumerate() {
                self.resolve_args(self.body.blocks[block].insts[index], block, line)?;
            }
        }
        self.enter_facts(lines)
    }

    fn enter_facts(&mut self, lines: &Lines<'a>) -> Result<()> {
        let unwritten = self.body.leaves().map(|leaf| (leaf, (self.reader.mark(), WrittenFacts::default())));
        let of_leaves = lines.leaves.iter().map(|&(name, _, facts)| (self.values[name.1], facts));
        let of_insts = lines.insts().filter_map(|line| Some((self.values[line.name?.1], line.facts)));
        for (value, (start, facts)) in unwritten.chain(of_leaves).chain(of_insts).collect::<Vec<_>>() {
            let objection = facts.enter(&mut self.body, self.context.function, value);
            objection.map_or(Ok(()), |message| Err(self.reader.error_at(start, message)))?;
        }
        Ok(())
    }

    fn number_values(&mut self, lines: &Lines<'a>) -> Result<()> {
        let names = lines.leaves.iter().map(|&(name, ..)| name).chain(lines.insts().filter_map(|line| line.name));
        let mut names: Vec<_> = names.map(|name| (name.1.parse::<usize>().ok(), name)).collect();
        names.sort_by_key(|&(number, _)| number.unwrap_or(usize::MAX));
        let keeps_numbers = names.iter().all(|&(number, _)| number.unwrap_or(0) < names.len() + MAX_UNUSED_NUMBERS);
        for (number, Word(start, name)) in names {
            while keeps_numbers && self.body.insts.len() < number.unwrap_or(0) {
                self.body.insts.push(Inst::unlisted());
            }
            if self.values.insert(name, self.body.insts.push(Inst::unlisted())).is_some() {
                return Err(self.reader.error_at(start, format!("%{name} is defined twice")));
            }
        }
        Ok(())
    }

    fn connect_blocks(&mut self, lines: &Lines<'a>) -> Result<()> {
        for &BlockLines { label: Word(start, label), .. } in lines.blocks.values() {
            if self.blocks.insert(label, self.body.add_block()).is_some() {
                return Err(self.reader.error_at(start, format!("the label `{label}` is defined twice")));
            }
        }
        for (block, data) in &lines.blocks {
            for line in data.insts.iter().filter(|line| line.inst.op.is_terminator()) {
                self.body.blocks[block].succs = self.find_blocks(&line.blocks)?;
            }
        }
        let mut usual = usual_preds(&self.body);
        for (block, data) in &lines.blocks {
            let usual = std::mem::take(&mut usual[block]);
            self.body.blocks[block].preds = data.preds.as_ref().map_or(Ok(usual), |names| self.find_blocks(names))?;
        }
        Ok(())
    }

    fn find_blocks(&self, names: &[Word]) -> Result<SmallVec<[Block; 4]>> {
        let find = |&Word(start, label): &Word| {
            self.blocks.get(label).copied().ok_or_else(|| self.reader.error_at(start, "there is no such block"))
        };
        names.iter().map(find).collect()
    }

    fn resolve_args(&mut self, value: Value, block: Block, line: &InstLine) -> Result<()> {
        for (index, &arg) in line.args.iter().enumerate() {
            let arg = match arg {
                Argument::Named(Word(start, name)) => {
                    *self.values.get(name).ok_or_else(|| self.reader.error_at(start, "this value is not defined"))?
                }
                Argument::Leaf(leaf) => {
                    let first_bits = self.body[value].args.first().map_or(32, |&first| self.body[first].bits);
                    let suggested = suggested_bits(&line.inst, index, first_bits);
                    let (op, bits) = self.context.resolve(leaf, suggested, self.reader)?;
                    self.body.leaf(op, bits)
                }
            };
            self.body[value].args.push(arg);
        }
        if line.inst.op == Op::Phi { self.order_phi_args(value, block, line) } else { Ok(()) }
    }

    fn order_phi_args(&mut self, phi: Value, block: Block, line: &InstLine) -> Result<()> {
        let sorted = |blocks: &[Block]| {
            let mut edges: Vec<_> = blocks.iter().enumerate().map(|(index, block)| (block.index(), index)).collect();
            edges.sort_unstable();
            edges.into_iter().unzip::<_, _, Vec<_>, Vec<_>>()
        };
        let (written, preds) = (sorted(&self.find_blocks(&line.blocks)?), sorted(&self.body.blocks[block].preds));
        if written.0 != preds.0 {
            return Err(self.reader.error_at(line.start, "a phi needs one argument from each predecessor"));
        }
        let args = self.body[phi].args.clone();
        written.1.into_iter().zip(preds.1).for_each(|(from, to)| self.body[phi].args[to] = args[from]);
        Ok(())
    }
}
