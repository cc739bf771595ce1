//! Reads a graph. Each instruction is checked here, and [`verify`](crate::verify) checks how they fit together.

use rgc_ir::generic::{FunctionId, Interface, SymbolNames};
use rgc_ir::text::{Fields, Mark, Reader, Text};
use rgc_ir::{Block, Result};
use rgc_isa::{Class, Inst, Opcode, Operand, Target};
use rustc_hash::FxHashMap;

use super::{ADDRESS_PARTS, ExactOperand, FORMS, parse_assembly, usual_purpose, value_in};
use crate::graph::{CodeBlock, CodeGraph, CodeHeader, Exit};
use crate::layout::opposite;
use crate::node::{Node, NodeId, Purpose, unite};
use crate::registers::{Spans, VectorSpan};

struct GraphReader<'a, 'b> {
    reader: &'b mut Reader<'a>,
    names: &'b SymbolNames,
    graph: CodeGraph,
    blocks: FxHashMap<u32, Block>,
}

impl CodeGraph {
    /// Reads from after the function's name to the line after its closing brace.
    pub fn read(reader: &mut Reader, interface: &Interface, names: &SymbolNames, id: FunctionId) -> Result<Self> {
        let (mut graph, start) = (CodeGraph::new(id, interface), reader.mark());
        graph.header.read_fields(reader)?;
        check_header(&graph.header, &graph.target).map_err(|message| reader.error_at(start, message))?;
        reader.expect("{")?;
        reader.end_line()?;
        let mut this = GraphReader { reader, names, graph, blocks: FxHashMap::default() };
        this.find_labels()?;
        let mut exits = Vec::new();
        while exits.is_empty() || !this.reader.eat("}") {
            exits.push(this.block()?);
        }
        for (position, (written, end)) in exits.into_iter().enumerate() {
            let exit = written.or_else(|| this.graph.exit_by_instructions(position));
            let exit = exit.ok_or_else(|| this.reader.error_at(end, "the code runs off the end of the function"))?;
            this.graph.blocks[this.graph.order[position]].exit = exit;
        }
        this.reader.end_line().map(|()| this.graph)
    }
}

fn check_header(header: &CodeHeader, target: &Target) -> Result<(), String> {
    let (usage, limits) = (&header.usage, target.limits());
    let counts = [
        ("sgprs", usage.sgprs, limits.addressable_sgprs),
        ("vgprs", usage.vgprs, limits.vgprs),
        ("agprs", usage.agprs, limits.agprs),
        ("lds", usage.lds, limits.lds_bytes),
    ];
    match counts.into_iter().find(|&(_, count, most)| count > most) {
        Some((name, _, most)) => Err(format!("`{name}` can be at most {most} on {}", target.gpu.name)),
        None if header.inputs.are_possible_on(target) => Ok(()),
        None => Err(format!("{} cannot give a function these `inputs`", target.gpu.name)),
    }
}

impl GraphReader<'_, '_> {
    /// Looks ahead to the closing brace, and makes a block for each label, in the order of their numbers.
    fn find_labels(&mut self) -> Result<()> {
        let (mut ahead, mut labels) = (self.reader.clone(), Vec::new());
        while !ahead.at_end() && !ahead.peek("}") {
            let start = ahead.mark();
            labels.extend(ahead.eat_numbered("bb").map(|label| (label, start)));
            ahead.take_until(&[]);
            ahead.end_line()?;
        }
        labels.sort_unstable();
        for (label, start) in labels {
            if self.blocks.insert(label, self.graph.blocks.push(CodeBlock::default())).is_some() {
                return Err(self.reader.error_at(start, "this label is defined twice"));
            }
        }
        Ok(())
    }

    fn label(&mut self) -> Result<Block> {
        let (start, label) = (self.reader.mark(), self.reader.numbered("bb")?);
        self.blocks.get(&label).copied().ok_or_else(|| self.reader.error_at(start, "no block has this label"))
    }

    /// Returns the exit, if one is written, and where the block ends.
    fn block(&mut self) -> Result<(Option<Exit>, Mark)> {
        let block = self.label()?;
        self.reader.expect(":")?;
        self.reader.end_line()?;
        self.graph.order.push(block);
        while !self.reader.peek("}") && self.reader.clone().eat_numbered("bb").is_none() {
            if self.reader.at_end() {
                return Err(self.reader.expected("`}`"));
            }
            if self.reader.eat("goto") {
                let exit = self.exit()?;
                return self.reader.end_line().map(|()| (Some(exit), self.reader.mark()));
            }
            let node = self.node()?;
            self.graph.blocks[block].nodes.push(node);
        }
        Ok((None, self.reader.mark()))
    }

    fn exit(&mut self) -> Result<Exit> {
        if self.reader.eat("none") {
            return Ok(Exit::End);
        }
        let taken = self.label()?;
        if !self.reader.eat("if") {
            return Ok(Exit::Jump(taken));
        }
        let is_condition = |&opcode: &Opcode| opposite(opcode).is_some();
        let condition =
            self.reader.word_as("a conditional branch", |word| Opcode::from_name(word).filter(is_condition))?;
        self.reader.expect("else")?;
        Ok(Exit::Branch { condition, taken, other: self.label()? })
    }

    fn node(&mut self) -> Result<NodeId> {
        let target = self.graph.target;
        let is_branch = |&opcode: &Opcode| opcode == Opcode::S_BRANCH || opposite(opcode).is_some();
        let id = if self.reader.eat("wait") {
            self.graph.nodes.push(Node::marker(Purpose::Wait(Text::read(self.reader)?), &target))
        } else if self.reader.eat("marks") {
            self.graph.nodes.push(Node::marker(Purpose::Marks(Text::read(self.reader)?), &target))
        } else if self.reader.eat("epilog") {
            self.graph.nodes.push(Node::marker(Purpose::Epilog, &target))
        } else if let Some(opcode) = self.reader.eat_word(|word| Opcode::from_name(word).filter(is_branch)) {
            let destination = self.label()?;
            self.graph.add_branch(opcode, destination)
        } else {
            self.instruction()?
        };
        if self.reader.eat("!") {
            while !self.reader.at_line_end() && !self.reader.peek("^") {
                self.note(id)?;
            }
        }
        self.graph.nodes[id].origin = self.reader.origin()?;
        self.reader.end_line().map(|()| id)
    }

    fn instruction(&mut self) -> Result<NodeId> {
        let (start, target) = (self.reader.mark(), self.graph.target);
        let (inst, partner) = if self.reader.peek("exact") {
            (self.exact()?, if self.reader.eat("::") { Some(self.exact()?) } else { None })
        } else {
            let parsed = parse_assembly(self.reader.take_until(&['!', '^']), &target);
            parsed.map_err(|error| self.reader.error_at(start.offset(error.span.start), error.message))?
        };
        check_encodable(&inst, partner.as_ref(), &target).map_err(|message| self.reader.error_at(start, message))?;
        let id = self.graph.add(inst);
        self.graph.nodes[id].purpose = usual_purpose(self.graph.nodes[id].opcode());
        if let Some(partner) = partner.map(|inst| self.graph.add(inst)) {
            unite(id, partner, &mut self.graph.nodes);
        }
        Ok(id)
    }

    fn exact(&mut self) -> Result<Inst> {
        self.reader.expect("exact")?;
        let (start, opcode) = (self.reader.mark(), Opcode::read(self.reader)?);
        let form = self.reader.word_as("a form such as `e64`", |word| value_in(&FORMS, word))?;
        let (defs, srcs, info) = (self.operands()?, self.operands()?, opcode.info());
        let has_more_addresses = info.class == Class::Image && srcs.len() > info.srcs().len();
        if defs.len() != info.defs().len() || srcs.len() != info.srcs().len() && !has_more_addresses {
            let message = format!("`{opcode}` has {} result(s) and {} source(s)", info.defs().len(), info.srcs().len());
            return Err(self.reader.error_at(start, message));
        }
        let mut inst = Inst::new(opcode, &defs, &srcs).with_form(form);
        inst.mods.read_fields(self.reader).map(|()| inst)
    }

    fn operands(&mut self) -> Result<Vec<Operand>> {
        self.reader.list("[", "]", |reader| Ok(ExactOperand::read(reader)?.0))
    }

    fn note(&mut self, id: NodeId) -> Result<()> {
        let (start, word) = (self.reader.mark(), self.reader.word()?);
        let purpose = match word {
            "effects" => {
                self.graph.nodes[id].effects = self.reader.expect("=").and_then(|()| Text::read(self.reader))?;
                return Ok(());
            }
            "groups" => {
                self.graph.nodes[id].fill_groups = self.reader.expect("=").and_then(|()| Text::read(self.reader))?;
                return Ok(());
            }
            "reads" | "writes" => {
                let operands = self.reader.expect("=").and_then(|()| self.operands())?;
                let Node { reads, writes, .. } = &mut self.graph.nodes[id];
                let registers = if word == "reads" { reads } else { writes };
                if registers.vectors.len() + operands.iter().filter_map(|&it| VectorSpan::of(it)).count()
                    > Spans::CAPACITY
                {
                    return Err(self.reader.error_at(start, "this instruction has too many runs of vector registers"));
                }
                operands.into_iter().for_each(|operand| registers.add(operand));
                return Ok(());
            }
            "plain" => Purpose::Plain,
            "verbatim" => Purpose::Verbatim,
            "return" => Purpose::Return,
            "calls" => Purpose::Call(self.names.read_function(self.reader)?.into()),
            _ if let Some(kind) = value_in(&ADDRESS_PARTS, word) => {
                Purpose::Relocated(self.names.read(self.reader)?, kind)
            }
            _ => return Err(self.reader.error_at(start, format!("`{word}` is no note on an instruction"))),
        };
        let node = &mut self.graph.nodes[id];
        if node.purpose != usual_purpose(node.opcode()) {
            return Err(self.reader.error_at(start, "this line already says what it is for"));
        }
        node.purpose = purpose;
        Ok(())
    }
}

/// It must have an encoding, at the latest in its shortest form.
fn check_encodable(inst: &Inst, partner: Option<&Inst>, target: &Target) -> Result<(), String> {
    if inst.opcode.has_branch_distance() {
        return Err(format!("`{}` cannot stand here: a branch goes to a label, on scc, vcc or exec", inst.opcode));
    }
    let mut bytes = Vec::new();
    let encoded = match partner {
        Some(second) => rgc_isa::encode_dual(inst, second, target, &mut bytes),
        None => rgc_isa::encode(inst, target, &mut bytes).or_else(|_| {
            let mut shortest = inst.clone();
            rgc_isa::shortest_form(&mut shortest, target);
            rgc_isa::encode(&shortest, target, &mut bytes)
        }),
    };
    encoded.map_err(|error| error.to_string())
}
