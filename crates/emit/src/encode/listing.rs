//! A function's instructions as assembly text.

use std::fmt::{self, Write};

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::Origin;
use rgc_ir::generic::Interface;

use super::{Encoded, SymbolUse};
use crate::elf::RelocationKind;
use crate::graph::CodeGraph;
use crate::node::Purpose;
use crate::symbols::SymbolName;

#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// A label or an instruction on each line.
    pub text: String,
    /// Where each line came from.
    pub origins: Vec<Origin>,
    extents: Vec<LineExtent>,
}

/// The bytes that a line has, and that it encodes to.
#[derive(Clone, Copy, Debug)]
struct LineExtent {
    text: usize,
    code: u8,
}

impl Listing {
    pub(crate) fn new(graph: &CodeGraph, encoded: &Encoded, interface: &Interface) -> Listing {
        let (mut is_destination, mut positions) = (SecondaryMap::new(), SecondaryMap::new());
        encoded.branches.iter().for_each(|branch| is_destination[branch.destination] = true);
        graph.order.iter().enumerate().for_each(|(position, &block)| positions[block] = position);
        let (function, positions) = (graph.id.index(), &positions);
        let label = |block| fmt::from_fn(move |f| write!(f, ".LBB{function}_{}", positions[block]));
        let (mut symbol_uses, mut sizes) = (encoded.symbol_uses.iter(), encoded.sizes.iter());
        let lines = encoded.sizes.len() + encoded.branches.len();
        let mut listing = Listing {
            text: String::with_capacity(lines * 48),
            origins: Vec::with_capacity(lines),
            extents: Vec::with_capacity(lines),
        };
        for &block in &graph.order {
            if is_destination[block] {
                listing.push(Origin::UNKNOWN, 0, |text| write!(text, "{}:", label(block)));
            }
            for (node, &size) in graph.nodes_in(block).zip(&mut sizes).filter(|(node, _)| node.has_encoding()) {
                let inst = node.inst.display(&graph.target);
                listing.push(node.origin, size, |text| match (node.purpose, node.partner.expand()) {
                    (_, Some(partner)) => {
                        write!(text, "{}", rgc_isa::display_dual(&node.inst, &graph.nodes[partner].inst, &graph.target))
                    }
                    (Purpose::Branch(destination), _) => inst.with_label(&label(destination)).write_to(text),
                    (Purpose::Relocated(..), _) if let Some(used) = symbol_uses.next() => {
                        inst.with_literal(&expression(used, interface)).write_to(text)
                    }
                    _ => inst.write_to(text),
                });
            }
        }
        listing
    }

    /// Each line, and for an instruction its offset in the function.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (&str, Option<u32>)> {
        self.extents.iter().scan((0, 0), |(text, code), extent| {
            let line = (&self.text[*text..][..=extent.text], (extent.code != 0).then_some(*code));
            (*text, *code) = (*text + extent.text + 1, *code + u32::from(extent.code));
            Some(line)
        })
    }

    /// The text with each instruction's dwords after it, taken from the function's `bytes`.
    pub(crate) fn dump(&self, mut bytes: &[u8]) -> Vec<u8> {
        let width = self.extents.iter().map(|extent| extent.text).max().unwrap_or(0);
        let mut dump = Vec::with_capacity(self.extents.len() * (width + 3) + bytes.len() * 9 / 4);
        let mut text = self.text.as_bytes();
        for extent in &self.extents {
            let start = dump.len();
            dump.extend_from_slice(&text[..extent.text]);
            text = &text[extent.text + 1..];
            if extent.code != 0 {
                dump.resize(start + width + 1, b' ');
                dump.push(b';');
            }
            for dword in bytes.split_off(..extent.code.into()).unwrap_or_default().as_chunks::<4>().0 {
                let mut digits = [b' '; 9];
                for (pair, byte) in digits[1..].as_chunks_mut().0.iter_mut().zip(dword.iter().rev()) {
                    *pair = [byte >> 4, byte & 15].map(|digit| b"0123456789ABCDEF"[usize::from(digit)]);
                }
                dump.extend_from_slice(&digits);
            }
            dump.push(b'\n');
        }
        dump
    }

    /// What has no `code` is a label, and is not indented.
    fn push(&mut self, origin: Origin, code: u8, write: impl FnOnce(&mut String) -> fmt::Result) {
        let start = self.text.len();
        if code != 0 {
            self.text.push('\t');
        }
        write(&mut self.text).expect("a string takes any text");
        self.extents.push(LineExtent { text: self.text.len() - start, code });
        self.text.push('\n');
        self.origins.push(origin);
    }
}

fn expression(used: &SymbolUse, interface: &Interface) -> String {
    let name = SymbolName(&crate::symbols::symbol_of(interface, used.symbol).name);
    let variant = match used.kind {
        RelocationKind::Rel32Low => "rel32@lo",
        RelocationKind::Rel32High => "rel32@hi",
        RelocationKind::GotRel32Low => "gotpcrel32@lo",
        RelocationKind::GotRel32High => "gotpcrel32@hi",
        _ => return format!("{name}@abs32@lo"),
    };
    format!("{name}@{variant}+{}", used.addend)
}
