//! A function's instructions as assembly text.

use std::fmt::{self, Display, Write};

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::Origin;
use rgc_ir::generic::{FunctionId, Interface};

use super::{Encoded, SymbolUse};
use crate::elf::RelocationKind;
use crate::graph::Graph;
use crate::node::Role;
use crate::program::SymbolName;

#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// A label or an instruction on each line.
    pub text: String,
    /// Where each line came from.
    pub origins: Vec<Origin>,
    /// The bytes that each line encodes to.
    sizes: Vec<u8>,
}

impl Listing {
    pub(crate) fn new(graph: &Graph, encoded: &Encoded, function: FunctionId, interface: &Interface) -> Listing {
        let mut is_destination = SecondaryMap::new();
        encoded.branches.iter().for_each(|branch| is_destination[branch.destination] = true);
        let positions = graph.positions();
        let label = |block| format!(".LBB{}_{}", function.index(), positions[block]);
        let (mut symbol_uses, mut sizes) = (encoded.symbol_uses.iter(), encoded.sizes.iter());
        let mut listing = Listing::default();
        for &block in &graph.order {
            if is_destination[block] {
                listing.push(Origin::UNKNOWN, 0, format_args!("{}:", label(block)));
            }
            for (node, &size) in graph.nodes_in(block).zip(&mut sizes).filter(|(node, _)| node.has_encoding()) {
                let mut push = |text: &dyn Display| listing.push(node.origin, size, format_args!("\t{text}"));
                let inst = node.inst.display(&graph.target);
                match (node.role, node.partner.expand()) {
                    (_, Some(partner)) => {
                        push(&rgc_isa::display_dual(&node.inst, &graph.nodes[partner].inst, &graph.target))
                    }
                    (Role::Branch(destination), _) => push(&inst.with_label(&label(destination))),
                    (Role::Relocated(..), _) if let Some(used) = symbol_uses.next() => {
                        push(&inst.with_literal(&expression(used, interface)))
                    }
                    _ => push(&inst),
                }
            }
        }
        listing
    }

    /// The text with each instruction's dwords after it, taken from the function's `bytes`.
    pub fn dump(&self, mut bytes: &[u8]) -> String {
        let width = self.text.lines().map(str::len).max().unwrap_or(0);
        let mut dump = String::new();
        for (line, &size) in self.text.lines().zip(&self.sizes) {
            let encoding = bytes.split_off(..usize::from(size)).unwrap_or_default();
            dump += &if size == 0 { line.into() } else { format!("{line:width$} ;") };
            dump.extend(encoding.as_chunks().0.iter().map(|&dword| format!(" {:08X}", u32::from_le_bytes(dword))));
            dump.push('\n');
        }
        dump
    }

    fn push(&mut self, origin: Origin, size: u8, line: fmt::Arguments) {
        writeln!(self.text, "{line}").expect("a string takes any text");
        self.origins.push(origin);
        self.sizes.push(size);
    }
}

fn expression(used: &SymbolUse, interface: &Interface) -> String {
    let name = SymbolName(&crate::symbol_of(interface, used.symbol).name);
    let variant = match used.kind {
        RelocationKind::Rel32Low => "rel32@lo",
        RelocationKind::Rel32High => "rel32@hi",
        RelocationKind::GotRel32Low => "gotpcrel32@lo",
        RelocationKind::GotRel32High => "gotpcrel32@hi",
        _ => return format!("{name}@abs32@lo"),
    };
    format!("{name}@{variant}+{}", used.addend)
}
