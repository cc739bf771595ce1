//! Bytes and relocations for a finished graph.

mod islands;
mod listing;
mod preload;

use cranelift_entity::SecondaryMap;
use rgc_ir::generic::{Interface, SymbolId};
use rgc_ir::{Block, Diagnostic, Result};
use rgc_isa::{Feature, Inst, Opcode, Problem};

pub use listing::Listing;
pub use preload::add_preload_fallback;

use crate::elf::RelocationKind;
use crate::graph::CodeGraph;
use crate::node::{Node, NodeId, Purpose};

/// On gfx10.1 a branch fails with this distance.
const BAD_DISTANCE: i64 = 0x3f;

/// The modifiers that no argument of an intrinsic decides.
const COMPILERS_MODIFIERS: [&str; 13] = [
    "neg",
    "abs",
    "neg_hi",
    "op_sel",
    "op_sel_hi",
    "omod",
    "sdwa",
    "sext",
    "src1_sel",
    "dst_sel",
    "dpp",
    "gpr_idx",
    "operand",
];

#[derive(Clone, Copy, Debug)]
pub struct SymbolUse {
    /// Of the literal, from the start of the function.
    pub offset: u32,
    pub symbol: SymbolId,
    pub kind: RelocationKind,
    pub addend: i64,
}

#[derive(Default)]
pub struct Encoded {
    pub(crate) bytes: Vec<u8>,
    pub(crate) symbol_uses: Vec<SymbolUse>,
    /// In bytes, for each node in order.
    sizes: Vec<u8>,
    branches: Vec<Branch>,
    starts: SecondaryMap<Block, u32>,
}

impl Encoded {
    /// Code with no place of its own belongs to the one before it.
    pub(crate) fn source_places(&self, graph: &CodeGraph, interface: &Interface) -> Vec<(u32, u32)> {
        let (source, mut places, mut offset) = (&interface.source, Vec::new(), 0);
        if source.is_empty() {
            return places;
        }
        let mut current = source.number_of(interface.functions[graph.id].symbol.origin);
        let nodes = graph.order.iter().flat_map(|&block| graph.nodes_in(block));
        for (node, &size) in nodes.zip(&self.sizes).filter(|&(_, &size)| size > 0) {
            current = source.number_of(node.origin).or(current);
            if let Some(number) = current.filter(|&number| places.last().is_none_or(|&(_, last)| last != number)) {
                places.push((offset, number));
            }
            offset += u32::from(size);
        }
        places
    }
}

struct Branch {
    block: Block,
    index: usize,
    /// The offset of the next instruction, from which the distance counts.
    end: usize,
    destination: Block,
}

/// Adds to the graph what its branches need in order to reach.
pub fn encode(graph: &mut CodeGraph) -> Result<Encoded> {
    let mut has_islands = false;
    loop {
        let mut encoded = encode_without_distances(graph)?;
        let distance = |branch: &Branch| (i64::from(encoded.starts[branch.destination]) - branch.end as i64) / 4;
        let is_bad =
            |branch: &&Branch| graph.target.has(Feature::BranchOffset3fBug) && distance(branch) == BAD_DISTANCE;
        let bad: Vec<&Branch> = encoded.branches.iter().filter(is_bad).collect();
        let Ok(distances) = encoded
            .branches
            .iter()
            .map(|branch| i16::try_from(distance(branch)))
            .collect::<std::result::Result<Vec<_>, _>>()
        else {
            if std::mem::replace(&mut has_islands, true) {
                return Err(Diagnostic::unsupported("too many far branches cross one place"));
            }
            islands::add_islands(graph, &encoded.sizes);
            continue;
        };
        if bad.is_empty() {
            for (branch, distance) in encoded.branches.iter().zip(distances) {
                encoded.bytes[branch.end - 4..][..2].copy_from_slice(&distance.to_le_bytes());
            }
            return Ok(encoded);
        }
        for branch in bad.into_iter().rev() {
            let nop = graph.add(Inst::with_simm16(Opcode::S_NOP, 0));
            graph.blocks[branch.block].nodes.insert(branch.index + 1, nop);
        }
    }
}

fn encode_without_distances(graph: &CodeGraph) -> Result<Encoded> {
    let (bytes, sizes) = (Vec::with_capacity(graph.nodes.len() * 6 + 16), Vec::with_capacity(graph.nodes.len()));
    let mut encoded = Encoded { bytes, sizes, ..Encoded::default() };
    encoded.starts.resize(graph.blocks.len());
    let mut program_counter = 0;
    for &block in &graph.order {
        encoded.starts[block] = encoded.bytes.len() as u32;
        for (index, &id) in graph.blocks[block].nodes.iter().enumerate() {
            let start = encoded.bytes.len();
            encode_node(graph, id, &mut encoded.bytes)?;
            encoded.sizes.push((encoded.bytes.len() - start) as u8);
            let (node, end) = (&graph.nodes[id], encoded.bytes.len());
            match node.purpose {
                Purpose::Branch(destination) => encoded.branches.push(Branch { block, index, end, destination }),
                Purpose::Relocated(symbol, kind) => {
                    // The sum starts from what `s_getpc_b64` read, and the relocation from its own place.
                    let offset = end - 4;
                    let addend = if kind.is_relative() { (offset - program_counter) as i64 } else { 0 };
                    encoded.symbol_uses.push(SymbolUse { offset: offset as u32, symbol, kind, addend });
                }
                _ if node.opcode() == Opcode::S_GETPC_B64 => program_counter = end,
                _ => {}
            }
        }
    }
    Ok(encoded)
}

fn encode_node(graph: &CodeGraph, id: NodeId, bytes: &mut Vec<u8>) -> Result<()> {
    let node = &graph.nodes[id];
    let encoded = match node.partner.expand() {
        _ if !node.has_encoding() => Ok(()),
        Some(partner) => rgc_isa::encode_dual(&node.inst, &graph.nodes[partner].inst, &graph.target, bytes),
        None => rgc_isa::encode(&node.inst, &graph.target, bytes),
    };
    encoded.map_err(|error| illegal(node, graph, &error))
}

fn illegal(node: &Node, graph: &CodeGraph, error: &rgc_isa::EncodeError) -> Diagnostic {
    let Inst { opcode, defs, srcs, .. } = &node.inst;
    let gpu = graph.target.gpu.name;
    let diagnostic = match error.problem {
        _ if !graph.target.supports(*opcode) => Diagnostic::unsupported(format!("{gpu} has no `{opcode}`")),
        _ if node.is_verbatim() => Diagnostic::unsupported(format!("in inline assembly: {error}")),
        Problem::Modifier(name) if !COMPILERS_MODIFIERS.contains(&name) => {
            Diagnostic::unsupported(format!("this `{name}` of `{opcode}` is not supported on {gpu}"))
        }
        _ => Diagnostic::internal(format!("cannot encode {opcode} {defs:?}, {srcs:?}: {error}")),
    };
    diagnostic.at(node.origin)
}
