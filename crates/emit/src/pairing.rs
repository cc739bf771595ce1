//! Finds instructions of one block that can be brought together and made one.

use cranelift_entity::PrimaryMap;
use rgc_isa::{Class, Effects};

use crate::graph::Graph;
use crate::node::{Node, NodeId, Registers, Role, SCC};

pub type Nodes = PrimaryMap<NodeId, Node>;

pub trait Pairing {
    /// What a quick test needs to know of a candidate.
    type Key;
    /// How many instructions ahead to look for a partner.
    const WINDOW: usize;

    fn key(&self, node: &Node) -> Option<Self::Key>;
    fn may_pair(&self, first: &Self::Key, second: &Self::Key) -> bool;
    /// Makes a node that reads the sources of both before it writes the results of both. It has no effect on failure.
    fn fuse(&self, first: NodeId, second: NodeId, nodes: &mut Nodes) -> Option<NodeId>;
}

/// Scalar registers, and vector registers modulo 128: a false conflict only loses a pair.
#[derive(Clone, Copy, Default)]
struct Set([u128; 2]);

impl Set {
    fn of(registers: &Registers) -> Set {
        Set([registers.scalars, registers.vectors.iter().fold(0, |set, span| set | span.folded())])
    }

    fn meets(self, other: Set) -> bool {
        (self.0[0] & other.0[0]) | (self.0[1] & other.0[1]) != 0
    }

    fn add(&mut self, other: Set) {
        *self = Set([self.0[0] | other.0[0], self.0[1] | other.0[1]]);
    }
}

#[derive(Clone, Copy, Default)]
struct Footprint {
    reads: Set,
    writes: Set,
}

impl Footprint {
    fn of(node: &Node) -> Footprint {
        Footprint { reads: Set::of(&node.reads), writes: Set::of(&node.writes) }
    }

    fn conflicts(&self, other: &Footprint) -> bool {
        self.writes.meets(other.reads) || self.writes.meets(other.writes) || self.reads.meets(other.writes)
    }

    fn add(&mut self, other: &Footprint) {
        self.reads.add(other.reads);
        self.writes.add(other.writes);
    }

    /// A candidate's `scc` result is dead, and the pair stands where one of them wrote it anyway.
    fn moving(mut self) -> Footprint {
        self.writes.0[0] &= !SCC;
        self
    }
}

struct Entry<K> {
    /// `None` once it has moved away.
    id: Option<NodeId>,
    key: Option<K>,
    footprint: Footprint,
    is_barrier: bool,
    is_load: bool,
}

pub fn pair<P: Pairing>(graph: &mut Graph, pairing: &P) {
    let mut entries = Vec::new();
    for &block in &graph.order {
        let list = &mut graph.blocks[block].nodes;
        let key = |node: &Node| pairing.key(node).filter(|_| node.is_pure());
        let Some(start) = list.iter().position(|&id| key(&graph.nodes[id]).is_some()) else { continue };
        // Only what lies within the window after a candidate matters.
        let mut reach = 0;
        entries.extend(list.drain(start..).map(|id| {
            let node = &graph.nodes[id];
            let key = key(node);
            reach = if key.is_some() { P::WINDOW + 1 } else { reach.max(1) - 1 };
            let footprint = if reach > 0 { Footprint::of(node) } else { Footprint::default() };
            let is_load = node.class.is_memory() && node.has(Effects::MAY_LOAD);
            Entry { id: Some(id), key, footprint, is_barrier: reach == 0 || is_barrier(node), is_load }
        }));
        for first in 0..entries.len() {
            if entries[first].key.is_some() {
                let end = entries.len().min(first + 1 + P::WINDOW);
                find_partner(&mut entries[first..end], pairing, &mut graph.nodes);
            }
        }
        list.extend(entries.drain(..).filter_map(|entry| entry.id));
    }
}

fn is_barrier(node: &Node) -> bool {
    node.leaves_function()
        || node.role == Role::Verbatim
        || node.effects.contains(rgc_ir::machine::Effects::WRITES_MODE)
        || (node.has(Effects::SIDE_EFFECTS)
            && !node.class.is_memory()
            && node.class != Class::Export
            && node.has_encoding())
}

/// Pairs the first of `entries` with a later one, by moving that one up or the first one down.
fn find_partner<P: Pairing>(entries: &mut [Entry<P::Key>], pairing: &P, nodes: &mut Nodes) -> Option<()> {
    let first = entries[0].footprint.moving();
    let mut between = Footprint::default();
    // An instruction that moved above a load might wait for an earlier one, and so hold that load up.
    let mut passed_load = false;
    for index in 1..entries.len() {
        let entry = &entries[index];
        if entry.key.as_ref().is_some_and(|key| entries[0].key.as_ref().is_some_and(|own| pairing.may_pair(own, key))) {
            let second = entry.footprint.moving();
            let is_independent = !first.writes.meets(second.reads) && !first.writes.meets(second.writes);
            let can_rise = !passed_load && !between.conflicts(&second);
            if is_independent
                && (can_rise || !between.conflicts(&first))
                && let Some(fused) = pairing.fuse(entries[0].id?, entry.id?, nodes)
            {
                let (stays, leaves) = if can_rise { (0, index) } else { (index, 0) };
                let moved = std::mem::take(&mut entries[leaves].footprint);
                (entries[leaves].id, entries[leaves].key) = (None, None);
                (entries[stays].id, entries[stays].key) = (Some(fused), None);
                entries[stays].footprint.add(&moved);
                return Some(());
            }
        }
        if entry.is_barrier {
            break;
        }
        passed_load |= entry.is_load;
        between.add(&entry.footprint);
    }
    None
}
