//! Follows a region as its nodes are issued: which become ready, and which would free registers.

use cranelift_entity::EntityRef;

use super::Pressure;
use super::graph::{Graph, NodeId, Region};

#[derive(Clone, Copy, Default)]
struct Readers {
    count: u32,
    /// The XOR of their numbers, which names the last one.
    combined: NodeId,
}

#[derive(Clone, Copy, Default)]
struct Status {
    waits_for: u32,
    /// How pressure would change if it were issued now.
    growth: Pressure,
    is_issued: bool,
}

pub struct Tracker<'a> {
    pub graph: &'a Graph,
    readers: Vec<Readers>,
    nodes: Vec<Status>,
    pub live: Pressure,
    pub peak: Pressure,
}

impl<'a> Tracker<'a> {
    pub fn new(graph: &'a Graph, value_count: usize) -> Self {
        let (readers, nodes) = (vec![Readers::default(); value_count], vec![Status::default(); graph.nodes.len()]);
        Tracker { graph, readers, nodes, live: Pressure::default(), peak: Pressure::default() }
    }

    /// Every node of the previous region must have been issued.
    pub fn start(&mut self, region: &Region) {
        (self.live, self.peak) = (region.live_in, region.live_in);
        for node in region.nodes.clone() {
            for input in self.graph.inputs(node) {
                let readers = &mut self.readers[input.value.index()];
                (readers.count, readers.combined) = (readers.count + 1, readers.combined ^ node);
            }
        }
        for node in region.nodes.clone() {
            let mut growth = self.graph.node(node).results;
            let last_reads =
                self.graph.inputs(node).iter().filter(|input| self.readers[input.value.index()].count == 1);
            last_reads.for_each(|input| growth -= input.bank.into());
            self.nodes[node as usize] =
                Status { waits_for: self.graph.preds(node).len() as u32, growth, is_issued: false };
        }
    }

    pub fn is_issued(&self, node: NodeId) -> bool {
        self.nodes[node as usize].is_issued
    }

    pub fn is_ready(&self, node: NodeId) -> bool {
        self.nodes[node as usize].waits_for == 0 && !self.is_issued(node)
    }

    pub fn growth(&self, node: NodeId) -> Pressure {
        self.nodes[node as usize].growth
    }

    /// Whether only one reader of the value is still to be issued.
    pub fn has_one_reader(&self, value: rgc_ir::machine::Temp) -> bool {
        self.readers[value.index()].count == 1
    }

    /// Tells `notify` of each node that becomes ready, and of each ready one that now frees a register.
    pub fn issue(&mut self, node: NodeId, mut notify: impl FnMut(NodeId)) {
        self.nodes[node as usize].is_issued = true;
        self.live += self.growth(node);
        self.peak = self.peak.max(self.live);
        for input in self.graph.inputs(node) {
            let readers = &mut self.readers[input.value.index()];
            (readers.count, readers.combined) = (readers.count - 1, readers.combined ^ node);
            if readers.count == 1 {
                let last = &mut self.nodes[readers.combined as usize];
                last.growth -= input.bank.into();
                if last.waits_for == 0 {
                    notify(readers.combined);
                }
            }
        }
        for succ in self.graph.succs(node) {
            let status = &mut self.nodes[succ.node as usize];
            status.waits_for -= 1;
            if status.waits_for == 0 {
                notify(succ.node);
            }
        }
    }
}
