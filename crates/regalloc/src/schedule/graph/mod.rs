//! What must come before what, within each region: a stretch of a block between instructions that nothing crosses.

mod build;
mod bundles;
mod kinds;

use std::ops::Range;

use rgc_ir::Block;
use rgc_isa::Class;

pub use self::kinds::{hint_operand, kinds_of};
use super::FilePressure;
use crate::recycled::{Recycled, recyclable};

pub type SchedNodeId = u32;

pub const NONE: u32 = u32::MAX;

/// Instructions that stay together.
#[derive(Clone)]
pub struct SchedNode {
    pub insts: Range<u32>,
    preds: Range<u32>,
    shared_inputs: Range<u32>,
    /// The start of a list through [`Dependence::next_succ`].
    first_succ: u32,
    /// Its results, less the values that only it reads.
    pub growth: FilePressure,
    /// In issue slots, until its results can be used and until the next node can start.
    pub latency: u16,
    pub duration: u16,
    /// How much longer it keeps the matrix unit busy.
    pub shadow: u8,
    /// It cannot start in a shadow.
    pub needs_matrix_unit: bool,
    /// For a load, the unit that serves it.
    pub load: Option<Class>,
    /// For a load, the VGPRs that it fills.
    pub loaded_vgprs: u8,
    /// It has a result that is used after the region.
    pub escapes: bool,
    /// Nothing needs it before the next fence.
    pub is_sink: bool,
    /// The length of the longest chain that leads to it. Every node after a fence is deeper than all before.
    pub depth: u32,
}

#[derive(Clone, Copy)]
pub struct Dependence {
    pub pred: SchedNodeId,
    pub succ: SchedNodeId,
    next_succ: u32,
    pub latency: u16,
}

/// A value that ends in its region and that several nodes read, or the parts of a tuple that end together.
#[derive(Clone, Copy)]
pub struct Shared {
    pub reader_count: u32,
    /// The XOR of the readers' numbers, which names the last one.
    pub readers: SchedNodeId,
    latest_reader: SchedNodeId,
    pub size: FilePressure,
}

pub struct Region {
    pub block: Block,
    pub nodes: Range<SchedNodeId>,
    pub shared: Range<u32>,
    /// Its part of [`DependenceGraph::arrivals`].
    pub arrivals: Range<u32>,
    pub live_in: FilePressure,
    pub live_out: FilePressure,
    /// The highest pressure in source order.
    pub source_peak: FilePressure,
    /// Its matrix instructions, and whether other work can run beside them.
    pub products: u32,
    pub has_shadows: bool,
    /// It has a scheduling group or strategy.
    pub has_pattern: bool,
}

recyclable!(SchedNode, Dependence, Shared, Region);

#[derive(Default)]
pub struct DependenceGraph {
    pub nodes: Recycled<SchedNode>,
    pub regions: Recycled<Region>,
    pub shared: Recycled<Shared>,
    /// Pairs of a load and a node of a later region that reads it.
    pub arrivals: Recycled<(SchedNodeId, SchedNodeId)>,
    /// Some node loads straight into LDS.
    pub has_fills: bool,
    edges: Recycled<Dependence>,
    shared_inputs: Recycled<u32>,
}

#[inline]
pub fn span(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl DependenceGraph {
    #[inline]
    pub fn node(&self, node: SchedNodeId) -> &SchedNode {
        &self.nodes[node as usize]
    }

    #[inline]
    pub fn preds(&self, node: &SchedNode) -> &[Dependence] {
        &self.edges[span(&node.preds)]
    }

    #[inline]
    pub fn succs(&self, node: &SchedNode) -> impl Iterator<Item = &Dependence> {
        let mut next = node.first_succ;
        std::iter::from_fn(move || self.edges.get(next as usize).inspect(|edge| next = edge.next_succ))
    }

    /// Indices into [`DependenceGraph::shared`].
    #[inline]
    pub fn shared_inputs(&self, node: &SchedNode) -> &[u32] {
        &self.shared_inputs[span(&node.shared_inputs)]
    }
}

impl SchedNode {
    pub fn pred_count(&self) -> u32 {
        self.preds.end - self.preds.start
    }
}
