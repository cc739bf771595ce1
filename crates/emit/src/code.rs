//! A finished function: its bytes, and what the container must say about it.

use rgc_ir::generic::{FunctionId, Interface};
use rgc_ir::machine::Inputs;
use rgc_isa::{Effects, Feature, Flags, Reg};

use crate::encode::{Encoded, Listing, SymbolUse};
use crate::graph::CodeGraph;
use crate::node::Purpose;
use crate::registers::{VCC, VectorSpan};
use crate::usage::ResourceUsage;

/// Which assembly text to keep beside the bytes.
#[derive(Clone, Copy, Debug)]
pub struct Listings {
    pub of_every_function: bool,
    /// The output has a place for the assembly of functions that ask for it.
    pub with_dumps: bool,
}

/// What a function calls.
#[derive(Clone, Debug, Default)]
pub struct Callees {
    pub direct: Vec<FunctionId>,
    pub has_indirect: bool,
}

pub struct Code {
    pub id: FunctionId,
    /// Empty unless [`Listings`] asked for it.
    pub listing: Listing,
    pub(crate) bytes: Vec<u8>,
    /// For `.AMDGPU.disasm`, where the function asks for that.
    pub(crate) dump: Option<Vec<u8>>,
    pub(crate) symbol_uses: Vec<SymbolUse>,
    /// Each offset from which the code belongs to another place in the source, and that place's number.
    pub(crate) places: Vec<(u32, u32)>,
    pub(crate) instructions: u32,
    pub(crate) inputs: Inputs,
    pub(crate) usage: ResourceUsage,
    pub(crate) callees: Callees,
}

impl Code {
    pub fn new(graph: CodeGraph, encoded: Encoded, interface: &Interface, listings: Listings) -> Code {
        let is_dumped = listings.with_dumps && interface.functions[graph.id].attributes.dumps_code;
        let is_listed = listings.of_every_function || is_dumped;
        let listing = if is_listed { Listing::new(&graph, &encoded, interface) } else { Listing::default() };
        let (usage, callees) = measure(&graph);
        let code = Code {
            id: graph.id,
            dump: is_dumped.then(|| listing.dump(&encoded.bytes)),
            listing,
            places: encoded.source_places(&graph, interface),
            bytes: encoded.bytes,
            symbol_uses: encoded.symbol_uses,
            instructions: graph.header.instructions,
            inputs: graph.header.inputs.clone(),
            usage,
            callees,
        };
        graph.recycle();
        code
    }
}

/// Adds what the instructions name to what the graph declares.
fn measure(graph: &CodeGraph) -> (ResourceUsage, Callees) {
    let (target, mut usage, mut callees) = (&graph.target, graph.header.usage, Callees::default());
    let (mut scalars, mut vgprs_end, mut agprs_end) = (0, Reg::vgpr(0).0, Reg::agpr(0).0);
    let mut cover = |&VectorSpan { start, end }: &VectorSpan| {
        // Nearly every span lies below what is known already.
        if end > vgprs_end {
            let file_end = if Reg(start).is_vgpr() { &mut vgprs_end } else { &mut agprs_end };
            *file_end = end.max(*file_end);
        }
    };
    for &block in &graph.order {
        for node in graph.nodes_in(block) {
            scalars |= node.writes.scalars | if node.leaves_function() { 0 } else { node.reads.scalars };
            node.writes.vectors.iter().for_each(&mut cover);
            node.reads.vectors.iter().for_each(&mut cover);
            if let Purpose::Call(callee) = node.purpose {
                callees.direct.extend(callee.expand());
                callees.has_indirect |= callee.is_none();
            } else if node.inst.mods.flags.contains(Flags::D16) {
                // The hardware checks that there is room for four registers, although it uses two.
                let widened = |span: &VectorSpan| VectorSpan { end: (span.start + 4).min(Reg::agpr(0).0), ..*span };
                if node.has(Effects::GATHERS) && target.has(Feature::ImageGather4D16Bug) {
                    node.writes.vectors.iter().for_each(|span| cover(&widened(span)));
                } else if node.inst.opcode.info().may_store() && target.has(Feature::ImageStoreD16Bug) {
                    node.reads.vectors.iter().for_each(|span| cover(&widened(span)));
                }
            }
        }
    }
    let numbered: u128 = scalars & ((1 << target.addressable_sgprs()) - 1);
    usage.sgprs = usage.sgprs.max(graph.header.inputs.sgprs).max(u128::BITS - numbered.leading_zeros());
    usage.vgprs = usage.vgprs.max(graph.header.inputs.vgprs).max((vgprs_end - Reg::vgpr(0).0).into());
    usage.agprs = usage.agprs.max((agprs_end - Reg::agpr(0).0).into());
    usage.uses_vcc |= scalars & VCC != 0;
    usage.uses_flat_scratch |= target.has(Feature::SgprsLimitOccupancy) && scalars >> target.flat_scratch().0 & 3 != 0;
    (usage, callees)
}
