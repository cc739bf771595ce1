//! Follows a region as its nodes are issued: which become ready, and which would free registers.

use super::FilePressure;
use super::graph::{Dependence, DependenceGraph, Region, SchedNodeId, Shared, span};
use crate::recycled::{Recycled, recyclable};

/// Stands in the count of a node's missing predecessors.
const ISSUED: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Status {
    waits_for: u32,
    /// How pressure would change if it were issued now.
    growth: FilePressure,
}

recyclable!(Status);

pub struct Tracker<'a> {
    pub graph: &'a DependenceGraph,
    /// With only the readers that are still to be issued.
    shared: Recycled<Shared>,
    nodes: Recycled<Status>,
    pub live: FilePressure,
}

impl<'a> Tracker<'a> {
    pub fn new(graph: &'a DependenceGraph) -> Self {
        let nodes = Recycled::filled(Status { waits_for: 0, growth: FilePressure::default() }, graph.nodes.len());
        Tracker { graph, shared: graph.shared.iter().copied().collect(), nodes, live: FilePressure::default() }
    }

    pub fn start(&mut self, region: &Region) {
        self.live = region.live_in;
        self.shared[span(&region.shared)].copy_from_slice(&self.graph.shared[span(&region.shared)]);
        for (status, node) in self.nodes[span(&region.nodes)].iter_mut().zip(&self.graph.nodes[span(&region.nodes)]) {
            *status = Status { waits_for: node.pred_count(), growth: node.growth };
        }
    }

    #[inline]
    pub fn is_issued(&self, node: SchedNodeId) -> bool {
        self.nodes[node as usize].waits_for == ISSUED
    }

    #[inline]
    pub fn is_ready(&self, node: SchedNodeId) -> bool {
        self.nodes[node as usize].waits_for == 0
    }

    #[inline]
    pub fn growth(&self, node: SchedNodeId) -> FilePressure {
        self.nodes[node as usize].growth
    }

    /// Marks the node as issued. [`Self::read`] must follow for its shared inputs, and [`Self::release`] for its edges.
    #[inline]
    pub fn issue(&mut self, node: SchedNodeId) {
        let status = &mut self.nodes[node as usize];
        status.waits_for = ISSUED;
        self.live += status.growth;
    }

    /// Returns the value with the readers that are left.
    #[inline]
    pub fn read(&mut self, input: u32, reader: SchedNodeId) -> Shared {
        let shared = &mut self.shared[input as usize];
        (shared.reader_count, shared.readers) = (shared.reader_count - 1, shared.readers ^ reader);
        if shared.reader_count == 1 {
            self.nodes[shared.readers as usize].growth -= shared.size;
        }
        *shared
    }

    /// Returns whether the successor has become ready.
    #[inline]
    pub fn release(&mut self, edge: &Dependence) -> bool {
        let status = &mut self.nodes[edge.succ as usize];
        status.waits_for -= 1;
        status.waits_for == 0
    }
}
