//! Instructions that affect only speed: `s_clause` and `s_delay_alu`.

use arrayvec::ArrayVec;
use rgc_isa::Opcode::*;
use rgc_isa::{Class, Delay, DelayAlu, DepCtr, Effects, Feature, Inst, Target};

use crate::graph::Graph;
use crate::node::{Node, NodeId, Role, SGPRS};
use crate::pairing::Nodes;

/// Only instructions that are equal in all of this may share a clause.
#[derive(PartialEq)]
struct ClauseKind {
    unit: Class,
    traits: Effects,
}

pub fn form_clauses(graph: &mut Graph) {
    let target = graph.target;
    if !target.has(Feature::HardClauses) {
        return;
    }
    let mut starts = Vec::new();
    let mut added = Vec::new();
    for position in 0..graph.order.len() {
        let block = graph.order[position];
        let kind = |&id: &NodeId| clause_kind(&graph.nodes[id], &target);
        let runs = graph.blocks[block].nodes.chunk_by(|one, next| kind(one).is_some_and(|own| kind(next) == Some(own)));
        let mut index = 0;
        for clause in runs.flat_map(|run| run.chunks(target.limits().max_clause as usize)) {
            starts.extend((clause.len() > 1).then_some((index, clause.len() as u16)));
            index += clause.len();
        }
        added.extend(
            starts.drain(..).map(|(index, length)| (index, graph.add(Inst::with_simm16(S_CLAUSE, length - 1)))),
        );
        graph.insert(block, added.drain(..));
    }
}

fn clause_kind(node: &Node, target: &Target) -> Option<ClauseKind> {
    if !(node.class.is_vmem() || node.class == Class::Smem) || node.role != Role::Plain {
        return None;
    }
    let is_load = node.has(Effects::MAY_LOAD) && !node.has(Effects::MAY_STORE);
    // The GPUs that tell loads from samples and stores in a clause are those with `s_delay_alu`.
    let may_store = target.has(Feature::DelayAlu) && node.has(Effects::MAY_STORE) && node.class != Class::Smem;
    let is_excluded = target.has(Feature::NsaClauseBug) && crate::hazards::is_nsa(node);
    let unit = if matches!(node.class, Class::Global | Class::Scratch) { Class::Buffer } else { node.class };
    let traits = node.traits & (Effects::MAY_LOAD | Effects::MAY_STORE | Effects::SAMPLES | Effects::BVH);
    ((is_load || may_store) && !is_excluded).then_some(ClauseKind { unit, traits })
}

/// The latest results of one pipeline, newest last, each with the cycle at which it is ready.
#[derive(Default)]
struct InFlight<const DEPTH: usize>(ArrayVec<(NodeId, u32), DEPTH>);

impl<const DEPTH: usize> InFlight<DEPTH> {
    fn push(&mut self, id: NodeId, ready: u32) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.push((id, ready));
    }

    /// How far back the latest unfinished producer of one of `node`'s sources is. All up to it count as finished.
    fn await_sources(&mut self, node: &Node, now: u32, nodes: &Nodes) -> Option<u8> {
        let feeds = |&(id, ready): &(NodeId, u32)| {
            let written = &nodes[id].writes;
            ready > now && (written.scalars & node.reads.scalars & SGPRS != 0 || written.shares_vectors(&node.reads))
        };
        let index = self.0.iter().rposition(feeds)?;
        let distance = self.0.len() - index;
        self.0.drain(..=index);
        Some(distance as u8)
    }
}

/// Tells the hardware of short dependencies between ALU instructions, so that it runs another wave meanwhile.
pub fn insert_delays(graph: &mut Graph) {
    if !graph.target.has(Feature::DelayAlu) {
        return;
    }
    let mut delays: Vec<(usize, DelayAlu)> = Vec::new();
    let mut added = Vec::new();
    for position in 0..graph.order.len() {
        let block = graph.order[position];
        find_delays(&graph.blocks[block].nodes, &graph.nodes, &mut delays);
        added.extend(
            delays.drain(..).map(|(index, delay)| (index, graph.add(Inst::with_simm16(S_DELAY_ALU, delay.pack())))),
        );
        graph.insert(block, added.drain(..));
    }
}

fn find_delays(list: &[NodeId], nodes: &Nodes, delays: &mut Vec<(usize, DelayAlu)>) {
    const MAX_SKIP: usize = 5;
    let (mut plain, mut transcendental) = (InFlight::<4>::default(), InFlight::<3>::default());
    let mut scalar_result = 0;
    for (index, &id) in list.iter().enumerate() {
        let (node, now) = (&nodes[id], index as u32);
        if node.is_valu() {
            let mut needs = ArrayVec::<Delay, 3>::new();
            needs.extend(transcendental.await_sources(node, now, nodes).map(Delay::Trans));
            needs.extend(plain.await_sources(node, now, nodes).map(Delay::Valu));
            needs.extend((scalar_result & node.reads.scalars != 0).then_some(Delay::Salu(1)));
            match (needs.as_slice(), delays.last_mut()) {
                _ if node.role == Role::Verbatim => {}
                ([], _) => {}
                (&[only], Some((at, last))) if last.second == Delay::None && index - *at <= MAX_SKIP => {
                    (last.skip, last.second) = ((index - *at) as u8, only);
                }
                (&[first, ref rest @ ..], _) => {
                    delays
                        .push((index, DelayAlu { first, skip: 0, second: rest.first().copied().unwrap_or_default() }));
                }
            }
            let ready = now + node.opcode().info().latency.cycles();
            match node.class {
                Class::Transcendental | Class::Matrix => transcendental.push(id, ready),
                _ => plain.push(id, ready),
            }
        } else if awaits_valu_results(node) {
            plain.0.clear();
            transcendental.0.clear();
        }
        scalar_result = if node.class == Class::Salu { node.writes.scalars & SGPRS } else { 0 };
    }
}

/// Whether it issues only when every earlier VALU instruction has written its vector result.
pub fn awaits_valu_results(node: &Node) -> bool {
    node.class.is_vmem()
        || matches!(node.class, Class::Ds | Class::Export)
        || (node.opcode() == S_WAITCNT_DEPCTR && DepCtr::unpack(node.inst.mods.simm16).va_vdst == 0)
}
