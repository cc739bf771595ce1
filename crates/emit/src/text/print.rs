//! Prints a graph.

use std::fmt::{self, Display, Formatter};

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::generic::{Interface, SymbolId};
use rgc_ir::text::{Fields, Text, TrailingOrigin};
use rgc_isa::{Inst, Modifiers, Operand, Reg};

use super::{ADDRESS_PARTS, ExactOperand, FORMS, name_in, parse_assembly, usual_purpose};
use crate::graph::{CodeGraph, CodeHeader, Exit};
use crate::node::{Node, Purpose};
use crate::registers::RegisterUse;

struct GraphPrinter<'a> {
    graph: &'a CodeGraph,
    interface: &'a Interface,
    /// Passes compare the numbers of blocks, so the labels keep their order, but not the gaps.
    labels: SecondaryMap<Block, u32>,
}

impl CodeGraph {
    pub fn display<'a>(&'a self, interface: &'a Interface) -> impl Display + 'a {
        let (mut sorted, mut labels) = (self.order.clone(), SecondaryMap::new());
        sorted.sort_unstable();
        sorted.into_iter().zip(0..).for_each(|(block, label)| labels[block] = label);
        GraphPrinter { graph: self, interface, labels }
    }
}

impl Display for GraphPrinter<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let graph = self.graph;
        write!(f, "code {}", self.interface.display_symbol(SymbolId::Function(graph.id)))?;
        graph.header.write_fields(&CodeHeader::default(), f)?;
        writeln!(f, " {{")?;
        for (position, &block) in graph.order.iter().enumerate() {
            writeln!(f, "{}:", self.label(block))?;
            graph.nodes_in(block).try_for_each(|node| self.node(node, f))?;
            match graph.blocks[block].exit {
                exit if graph.exit_by_instructions(position) == Some(exit) => {}
                Exit::End => writeln!(f, "  goto none")?,
                Exit::Jump(next) => writeln!(f, "  goto {}", self.label(next))?,
                Exit::Branch { condition, taken, other } => {
                    writeln!(f, "  goto {} if {condition} else {}", self.label(taken), self.label(other))?;
                }
            }
        }
        writeln!(f, "}}")
    }
}

impl GraphPrinter<'_> {
    fn label(&self, block: Block) -> Block {
        Block::from_u32(self.labels[block])
    }

    fn node(&self, node: &Node, f: &mut Formatter<'_>) -> fmt::Result {
        let partner = node.partner.map(|id| &self.graph.nodes[id].inst);
        match node.purpose {
            Purpose::Wait(pending) => write!(f, "  wait {}", pending.text())?,
            Purpose::Marks(marks) => write!(f, "  marks {}", marks.text())?,
            Purpose::Epilog => f.write_str("  epilog")?,
            Purpose::Branch(destination) => write!(f, "  {} {}", node.opcode(), self.label(destination))?,
            _ => self.instruction(&node.inst, partner, f)?,
        }
        let mut notes = Vec::new();
        let symbol = |id| self.interface.display_symbol(id);
        match node.purpose {
            Purpose::Wait(_) | Purpose::Marks(_) | Purpose::Epilog | Purpose::Branch(_) => {}
            purpose if purpose == usual_purpose(node.opcode()) => {}
            Purpose::Plain => notes.push("plain".to_owned()),
            Purpose::Verbatim => notes.push("verbatim".to_owned()),
            Purpose::Return => notes.push("return".to_owned()),
            Purpose::Call(callee) => notes.extend(callee.map(|id| format!("calls {}", symbol(SymbolId::Function(id))))),
            Purpose::Relocated(id, kind) => notes.push(format!("{} {}", name_in(&ADDRESS_PARTS, kind), symbol(id))),
        }
        if !node.effects.is_empty() {
            notes.push(format!("effects={}", node.effects.text()));
        }
        if node.fill_groups != Default::default() {
            notes.push(format!("groups={}", node.fill_groups.text()));
        }
        let mut shown = Node::new(node.inst.clone(), &self.graph.target);
        partner.iter().for_each(|&inst| shown.cover(&Node::new(inst.clone(), &self.graph.target)));
        for (name, all, shown) in [("reads", &node.reads, &shown.reads), ("writes", &node.writes, &shown.writes)] {
            let hidden = hidden_registers(all, shown);
            notes.extend((!hidden.is_empty()).then(|| format!("{name}={}", hidden.text())));
        }
        if !notes.is_empty() {
            write!(f, " ! {}", notes.join(" "))?;
        }
        writeln!(f, "{}", TrailingOrigin(node.origin))
    }

    /// As assembly where that says everything. It cannot for what has no encoding yet, or for unused bits of a constant.
    fn instruction(&self, inst: &Inst, partner: Option<&Inst>, f: &mut Formatter<'_>) -> fmt::Result {
        let target = &self.graph.target;
        let assembly = match partner {
            Some(second) => rgc_isa::display_dual(inst, second, target).to_string(),
            None => inst.display(target).to_string(),
        };
        if parse_assembly(&assembly, target).is_ok_and(|read| (&read.0, read.1.as_ref()) == (inst, partner)) {
            return write!(f, "  {assembly}");
        }
        for (lead, inst) in ["  ", " :: "].into_iter().zip([inst].into_iter().chain(partner)) {
            let [defs, srcs] =
                [&inst.defs[..], &inst.srcs].map(|list| Vec::from_iter(list.iter().copied().map(ExactOperand)));
            write!(f, "{lead}exact {} {} {} {}", inst.opcode, name_in(&FORMS, inst.form), defs.text(), srcs.text())?;
            inst.mods.write_fields(&Modifiers::default_for(inst.opcode), f)?;
        }
        Ok(())
    }
}

/// Those of `all` that the instruction's operands do not show.
fn hidden_registers(all: &RegisterUse, shown: &RegisterUse) -> Vec<ExactOperand> {
    let mut hidden = Vec::new();
    let mut scalars = all.scalars & !shown.scalars;
    while scalars != 0 {
        let first = Reg(scalars.trailing_zeros() as u16);
        let numbered = Reg::VCC.0.saturating_sub(first.0).clamp(1, 32);
        let dwords = (scalars >> first.0).trailing_ones().min(numbered.into());
        scalars &= !(((1 << dwords) - 1) << first.0);
        hidden.push(Operand::reg(if first == Reg::NULL { Reg::SCC } else { first }, dwords as u8));
    }
    let mut unmatched = shown.vectors.to_vec();
    for span in all.vectors.iter() {
        // An operand may stand for several spans, where separate addresses were joined.
        let is_joined = || shown.vectors.iter().any(|whole| whole != span && whole.contains(*span));
        match unmatched.iter().position(|other| other == span) {
            Some(index) => _ = unmatched.swap_remove(index),
            None if is_joined() => {}
            None => hidden.push(Operand::reg(Reg(span.start), (span.end - span.start) as u8)),
        }
    }
    hidden.into_iter().map(ExactOperand).collect()
}
