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
    /// A pair may stand between the places of its halves, as it does not write `scc`.
    const MAY_STAND_ANYWHERE: bool = false;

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
            let end = entries.len().min(first + 1 + P::WINDOW);
            // When one moves down, the next takes its place.
            while entries[first].key.is_some()
                && find_partner(&mut entries[first..end], pairing, &mut graph.nodes).is_some()
            {}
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

/// Pairs the first of `entries` with a later one. That one moves up, and if it cannot come all the way, the first
/// moves down as far as it can to meet it.
fn find_partner<P: Pairing>(entries: &mut [Entry<P::Key>], pairing: &P, nodes: &mut Nodes) -> Option<()> {
    let first = entries[0].footprint.moving();
    let mut between = Obstacles::default();
    // The entry that the first cannot pass, and what lies from there on.
    let mut stop: Option<(usize, Obstacles)> = None;
    for index in 1..entries.len() {
        let entry = &entries[index];
        if entry.key.as_ref().is_some_and(|key| entries[0].key.as_ref().is_some_and(|own| pairing.may_pair(own, key))) {
            let second = entry.footprint.moving();
            let is_independent = !first.writes.meets(second.reads) && !first.writes.meets(second.writes);
            let place = match &stop {
                _ if between.let_rise(&second) => Some(0),
                None => Some(index),
                Some((stop, rest)) => (P::MAY_STAND_ANYWHERE && rest.let_rise(&second)).then(|| stop - 1),
            };
            if is_independent
                && let Some(place) = place
                && let Some(fused) = pairing.fuse(entries[0].id?, entry.id?, nodes)
            {
                let moved = std::mem::take(&mut entries[index].footprint);
                (entries[index].id, entries[index].key) = (None, None);
                (entries[0].id, entries[0].key) = (Some(fused), None);
                entries[0].footprint.add(&moved);
                entries[..=place].rotate_left(1);
                return Some(());
            }
        }
        if entry.is_barrier {
            break;
        }
        between.add(entry);
        if stop.is_none() && entry.footprint.conflicts(&first) {
            stop = Some((index, Obstacles::default()));
        }
        stop.iter_mut().for_each(|(_, rest)| rest.add(entry));
    }
    None
}

/// What an instruction would pass on its way up.
#[derive(Default)]
struct Obstacles {
    footprint: Footprint,
    /// An instruction that moved above a load might wait for an earlier one, and so hold that load up.
    has_load: bool,
}

impl Obstacles {
    fn add<K>(&mut self, entry: &Entry<K>) {
        self.footprint.add(&entry.footprint);
        self.has_load |= entry.is_load;
    }

    fn let_rise(&self, footprint: &Footprint) -> bool {
        !self.has_load && !self.footprint.conflicts(footprint)
    }
}
