//! Turns allocated code into assembly and code objects.
//!
//! [`finish`] takes one function as far as its bytes. A [`Program`] then puts the functions of a module together
//! with its data, descriptors and metadata.

mod cleanup;
mod dataflow;
pub mod descriptor;
mod dual_issue;
pub mod elf;
mod encode;
mod graph;
mod hazards;
mod hints;
mod layout;
mod lower;
mod node;
mod pairing;
mod program;
mod waits;

use rgc_ir::Result;
use rgc_ir::generic::{FunctionId, Interface, Linkage, Symbol, SymbolId, Visibility};
use rgc_ir::machine::{self, Inputs};
use rgc_isa::{Class, Feature};

pub use encode::Listing;
pub use program::{Document, Limiter, Program, RegisterList, Statistics, SymbolName};

use encode::SymbolUse;
use graph::Graph;
use lower::Callees;
use node::Role;
use program::Usage;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub optimize: bool,
    pub dual_issue: bool,
    pub delay_hints: bool,
    /// Keep the assembly text too.
    pub with_listing: bool,
    /// The output has a place for the assembly of functions that ask for it.
    pub with_dumps: bool,
}

/// A finished function.
pub struct Code {
    pub id: FunctionId,
    /// Empty without [`Options::with_listing`].
    pub listing: Listing,
    bytes: Vec<u8>,
    /// For `.AMDGPU.disasm`, where the function asks for that.
    dump: Option<String>,
    symbol_uses: Vec<SymbolUse>,
    /// Without waits, nops and hints. A dual-issue pair is one.
    instructions: u32,
    inputs: Inputs,
    usage: Usage,
    callees: Callees,
}

impl Code {
    /// One more than the highest VGPR that a call to it may change. Unknown if it makes calls itself.
    pub fn written_vgprs(&self) -> Option<u16> {
        (self.callees.direct.is_empty() && !self.callees.has_indirect).then_some(self.usage.written_vgprs)
    }
}

pub fn finish(function: &machine::Function, interface: &Interface, options: &Options) -> Result<Code> {
    let (mut graph, callees) = lower::lower(function, interface)?;
    match options.optimize {
        true => cleanup::clean_up(&mut graph),
        false => _ = cleanup::remove_detours(&mut graph),
    }
    let usage = Usage::of(function, &graph);
    choose_forms(&mut graph);
    if options.optimize && options.dual_issue {
        dual_issue::pair_for_dual_issue(&mut graph);
    }
    layout::place_branches(&mut graph);
    let instructions = graph.all_nodes().filter(|node| node.has_encoding()).count() as u32;
    let frees_vgprs = options.optimize && gains_by_freeing_vgprs(function);
    hazards::rewrite_unsafe_instructions(&mut graph, frees_vgprs);
    waits::insert_waits(&mut graph, frees_vgprs);
    hazards::avoid_hazards(&mut graph);
    if options.optimize {
        hints::form_clauses(&mut graph);
    }
    if options.optimize && options.delay_hints {
        hints::insert_delays(&mut graph);
    }
    encode::add_preload_fallback(&mut graph, &function.inputs);
    let encoded = encode::encode(&mut graph)?;
    let is_dumped = options.with_dumps && interface.functions[function.id].attributes.dumps_code;
    let listing = if options.with_listing || is_dumped {
        Listing::new(&graph, &encoded, function.id, interface)
    } else {
        Listing::default()
    };
    let (bytes, symbol_uses) = (encoded.bytes, encoded.symbol_uses);
    Ok(Code {
        id: function.id,
        dump: is_dumped.then(|| listing.dump(&bytes)),
        listing,
        bytes,
        symbol_uses,
        instructions,
        inputs: function.inputs.clone(),
        usage,
        callees,
    })
}

fn choose_forms(graph: &mut Graph) {
    for &block in &graph.order {
        for &id in &graph.blocks[block].nodes {
            let node = &mut graph.nodes[id];
            if node.role == Role::Plain && (node.is_valu() || matches!(node.class, Class::Salu | Class::Image)) {
                rgc_isa::shortest_form(&mut node.inst, &graph.target);
            }
        }
    }
}

/// Freeing VGPRs early lets another wave start only if they are what limits the number of waves.
fn gains_by_freeing_vgprs(function: &machine::Function) -> bool {
    let target = &function.target;
    let is_limited =
        function.frame.makes_calls || target.waves_for_vgprs(function.resources.vgprs) < target.max_waves();
    target.has(Feature::DeallocVgprs) && is_limited
}

fn symbol_of(interface: &Interface, id: SymbolId) -> &Symbol {
    match id {
        SymbolId::Function(function) => &interface.functions[function].symbol,
        SymbolId::Global(global) => &interface.globals[global].symbol,
    }
}

/// Whether the code must find the symbol through the global offset table: it may end up outside the code object, or nowhere.
fn needs_offset_table(interface: &Interface, id: SymbolId) -> Result<bool> {
    let symbol = symbol_of(interface, id);
    let may_be_missing = !symbol.is_defined && matches!(symbol.linkage, Linkage::Weak | Linkage::Elsewhere);
    let is_found = symbol.is_defined || may_be_missing || elf::section_bounded_by(&symbol.name).is_some();
    if interface.is_linked && !is_found {
        return Err(elf::undefined_symbol(&symbol.name));
    }
    let is_preemptible = symbol.visibility == Visibility::Default && symbol.linkage != Linkage::Internal;
    Ok(may_be_missing || (is_preemptible && !interface.is_linked))
}
