//! Finds instructions of one block that can be brought together and made one.

use cranelift_entity::packed_option::ReservedValue;
use rgc_isa::{Class, Effects};

use crate::graph::CodeGraph;
use crate::node::{Node, NodeId, Nodes};
use crate::registers::{RegisterUse, SCC};

pub trait PairingRule {
    /// What a quick test needs to know of a candidate.
    type Key: Copy;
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
struct FoldedSet([u128; 2]);

impl FoldedSet {
    fn of(registers: &RegisterUse) -> FoldedSet {
        FoldedSet([registers.scalars, registers.vectors.iter().fold(0, |set, span| set | span.folded())])
    }

    fn meets(self, other: FoldedSet) -> bool {
        (self.0[0] & other.0[0]) | (self.0[1] & other.0[1]) != 0
    }

    fn add(&mut self, other: FoldedSet) {
        *self = FoldedSet([self.0[0] | other.0[0], self.0[1] | other.0[1]]);
    }
}

#[derive(Clone, Copy, Default)]
struct Footprint {
    reads: FoldedSet,
    writes: FoldedSet,
}

impl Footprint {
    fn of(node: &Node) -> Footprint {
        Footprint { reads: FoldedSet::of(&node.reads), writes: FoldedSet::of(&node.writes) }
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

struct PairingEntry<K> {
    /// `None` once it has moved away.
    id: Option<NodeId>,
    key: Option<K>,
    footprint: Footprint,
    is_barrier: bool,
    is_load: bool,
}

pub fn pair<P: PairingRule>(graph: &mut CodeGraph, pairing: &P) {
    let (mut candidates, mut entries) = (Vec::new(), Vec::new());
    for &block in &graph.order {
        let (list, nodes) = (&mut graph.blocks[block].nodes, &mut graph.nodes);
        candidates.clear();
        for (index, &id) in list.iter().enumerate() {
            if let Some(key) = pairing.key(&nodes[id]).filter(|_| nodes[id].is_pure()) {
                candidates.push((index, key));
            }
        }
        let (mut rest, mut has_holes) = (candidates.as_slice(), false);
        while rest.len() > 1 {
            let run;
            (run, rest) = rest.split_at(linked_count(rest, pairing));
            if let [(start, _), .., (last, _)] = *run {
                entries.clear();
                entries.extend(list[start..=last].iter().map(|&id| PairingEntry::new(id, &nodes[id])));
                run.iter().for_each(|&(index, key)| entries[index - start].key = Some(key));
                pair_entries(&mut entries, pairing, nodes);
                for (place, entry) in list[start..].iter_mut().zip(&entries) {
                    *place = entry.id.unwrap_or(NodeId::reserved_value());
                    has_holes |= entry.id.is_none();
                }
            }
        }
        if has_holes {
            list.retain(|id| !id.is_reserved_value());
        }
    }
}

/// How many of the first candidates must be looked at together, because none of them can pair with a later one.
fn linked_count<P: PairingRule>(candidates: &[(usize, P::Key)], pairing: &P) -> usize {
    let (mut first, mut count, mut window_end) = (0, 1, 1);
    while first < count && count < candidates.len() {
        let (index, key) = &candidates[first];
        while candidates.get(window_end).is_some_and(|(later, _)| later - index <= P::WINDOW) {
            window_end += 1;
        }
        let farthest = (count..window_end).rfind(|&other| pairing.may_pair(key, &candidates[other].1));
        (first, count) = (first + 1, farthest.map_or(count, |farthest| farthest + 1));
    }
    count
}

impl<K> PairingEntry<K> {
    #[inline]
    fn new(id: NodeId, node: &Node) -> Self {
        let is_load = node.class.is_memory() && node.has(Effects::MAY_LOAD);
        PairingEntry { id: Some(id), key: None, footprint: Footprint::of(node), is_barrier: is_barrier(node), is_load }
    }
}

fn pair_entries<P: PairingRule>(entries: &mut [PairingEntry<P::Key>], pairing: &P, nodes: &mut Nodes) {
    for first in 0..entries.len() {
        let end = entries.len().min(first + 1 + P::WINDOW);
        // When one moves down, the next takes its place.
        while find_partner(&mut entries[first..end], pairing, nodes).is_some() {}
    }
}

fn is_barrier(node: &Node) -> bool {
    node.leaves_function()
        || node.is_verbatim()
        || node.effects.contains(rgc_ir::machine::Effects::WRITES_MODE)
        || (node.has(Effects::SIDE_EFFECTS)
            && !node.class.is_memory()
            && node.class != Class::Export
            && node.has_encoding())
}

/// Pairs the first of `entries` with a later one. That one moves up, and if it cannot come all the way, the first
/// moves down as far as it can to meet it.
fn find_partner<P: PairingRule>(entries: &mut [PairingEntry<P::Key>], pairing: &P, nodes: &mut Nodes) -> Option<()> {
    let (own_key, first) = (entries[0].key?, entries[0].footprint.moving());
    // These cover the entries before `passed`, and are brought up to date only for a likely partner.
    let (mut between, mut passed) = (Obstacles::default(), 1);
    // The entry that the first cannot pass, and what lies from there on.
    let mut stop: Option<(usize, Obstacles)> = None;
    for index in 1..entries.len() {
        let entry = &entries[index];
        if entry.key.is_some_and(|key| pairing.may_pair(&own_key, &key))
            && let second = entry.footprint.moving()
            && !first.writes.meets(second.reads)
            && !first.writes.meets(second.writes)
        {
            for (index, entry) in entries[..index].iter().enumerate().skip(std::mem::replace(&mut passed, index)) {
                between.add(entry);
                if stop.is_none() && entry.footprint.conflicts(&first) {
                    stop = Some((index, Obstacles::default()));
                }
                stop.iter_mut().for_each(|(_, rest)| rest.add(entry));
            }
            let place = match &stop {
                _ if between.let_rise(&second) => Some(0),
                None => Some(index),
                Some((stop, rest)) => (P::MAY_STAND_ANYWHERE && rest.let_rise(&second)).then(|| stop - 1),
            };
            if let Some(place) = place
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
    fn add<K>(&mut self, entry: &PairingEntry<K>) {
        self.footprint.add(&entry.footprint);
        self.has_load |= entry.is_load;
    }

    fn let_rise(&self, footprint: &Footprint) -> bool {
        !self.has_load && !self.footprint.conflicts(footprint)
    }
}
