//! Instructions that affect only speed: `s_clause` and `s_delay_alu`.

use arrayvec::ArrayVec;
use rgc_isa::Opcode::*;
use rgc_isa::{Class, Delay, DelayAlu, Effects, Feature, Inst, MachineModel, Reg, Target};

use crate::graph::CodeGraph;
use crate::node::Nodes;
use crate::node::{Node, NodeId};
use crate::registers::{SGPRS, Scalars};

/// Only instructions that are equal in all of this may share a clause.
#[derive(PartialEq)]
struct ClauseKind {
    unit: Class,
    traits: Effects,
}

pub fn form_clauses(graph: &mut CodeGraph) {
    let target = graph.target;
    if !target.has(Feature::HardClauses) {
        return;
    }
    let max_length = target.limits().max_clause as usize;
    let mut clauses = Vec::new();
    for position in 0..graph.order.len() {
        let block = graph.order[position];
        let (mut open, mut length, mut end) = (None, 0, 0);
        let mut close = |end: usize, length: usize| {
            if length > 1 {
                clauses.push((end - length, Inst::with_simm16(S_CLAUSE, length as u16 - 1)));
            }
        };
        for (index, node) in graph.nodes_in(block).enumerate().filter(|(_, node)| node.class.is_memory()) {
            let kind = clause_kind(node, &target);
            if kind != open || index != end || length == max_length {
                close(end, length);
                (open, length) = (kind, 0);
            }
            (end, length) = (index + 1, length + usize::from(open.is_some()));
        }
        close(end, length);
        graph.insert(block, &mut clauses);
    }
}

#[inline]
fn clause_kind(node: &Node, target: &Target) -> Option<ClauseKind> {
    if !(node.class.is_vmem() || node.class == Class::Smem) || !node.is_plain() {
        return None;
    }
    let is_load = node.has(Effects::MAY_LOAD) && !node.has(Effects::MAY_STORE);
    // The GPUs that tell loads from samples and stores in a clause are those with `s_delay_alu`.
    let may_store = target.has(Feature::DelayAlu) && node.has(Effects::MAY_STORE) && node.class != Class::Smem;
    let is_excluded = target.has(Feature::NsaClauseBug) && node.is_nsa();
    let unit = if matches!(node.class, Class::Global | Class::Scratch) { Class::Buffer } else { node.class };
    let traits = node.traits & (Effects::MAY_LOAD | Effects::MAY_STORE | Effects::SAMPLES | Effects::BVH);
    ((is_load || may_store) && !is_excluded).then_some(ClauseKind { unit, traits })
}

/// The last result of the ALU in one register.
#[derive(Clone, Copy, Default)]
struct Producer {
    /// Its number in its pipeline, from 1.
    number: u32,
    /// The index in its block at which it is ready.
    ready: u32,
}

/// The results of one pipeline, of which a delay can name the last `DEPTH`.
struct AluPipeline<const DEPTH: u32> {
    vectors: [Producer; Reg::FILE_SIZE as usize],
    /// Results in SGPRs are rare, so they are simply listed.
    scalars: Vec<(Scalars, Producer)>,
    issued: u32,
    /// All up to this number count as finished.
    finished: u32,
}

impl<const DEPTH: u32> AluPipeline<DEPTH> {
    fn new() -> Self {
        AluPipeline { vectors: [Producer::default(); _], scalars: Vec::new(), issued: 0, finished: 0 }
    }

    #[inline]
    fn push(&mut self, node: &Node, ready: u32) {
        self.issued += 1;
        self.finished = self.finished.max(self.issued.saturating_sub(DEPTH));
        let producer = Producer { number: self.issued, ready };
        for span in node.writes.vectors.iter() {
            span.for_each_index(|index| self.vectors[index] = producer);
        }
        if node.writes.scalars & SGPRS != 0 {
            self.scalars.retain(|(_, earlier)| earlier.number > self.finished);
            self.scalars.push((node.writes.scalars & SGPRS, producer));
        }
    }

    fn finish_all(&mut self) {
        self.finished = self.issued;
        self.scalars.clear();
    }

    /// How far back the latest unfinished producer of one of `node`'s sources is. All up to it count as finished.
    #[inline]
    fn await_sources(&mut self, node: &Node, now: u32) -> Option<u8> {
        if self.finished == self.issued {
            return None;
        }
        let mut latest = self.finished;
        let mut consider =
            |producer: Producer| latest = latest.max(if producer.ready > now { producer.number } else { 0 });
        for span in node.reads.vectors.iter() {
            span.for_each_index(|index| consider(self.vectors[index]));
        }
        self.scalars
            .iter()
            .filter(|(written, _)| written & node.reads.scalars != 0)
            .for_each(|entry| consider(entry.1));
        (std::mem::replace(&mut self.finished, latest) != latest).then(|| (self.issued + 1 - latest) as u8)
    }
}

struct Pipelines {
    plain: AluPipeline<4>,
    transcendental: AluPipeline<3>,
    model: MachineModel,
}

/// Tells the hardware of short dependencies between ALU instructions, so that it runs another wave meanwhile.
pub fn insert_delays(graph: &mut CodeGraph) {
    if !graph.target.has(Feature::DelayAlu) {
        return;
    }
    let mut delays: Vec<(usize, DelayAlu)> = Vec::new();
    let mut added = Vec::new();
    let mut pipelines =
        Pipelines { plain: AluPipeline::new(), transcendental: AluPipeline::new(), model: graph.target.model() };
    for position in 0..graph.order.len() {
        let block = graph.order[position];
        find_delays(&graph.blocks[block].nodes, &graph.nodes, &mut pipelines, &mut delays);
        added.extend(delays.drain(..).map(|(index, delay)| (index, Inst::with_simm16(S_DELAY_ALU, delay.pack()))));
        graph.insert(block, &mut added);
    }
}

fn find_delays(list: &[NodeId], nodes: &Nodes, pipelines: &mut Pipelines, delays: &mut Vec<(usize, DelayAlu)>) {
    const MAX_SKIP: usize = 5;
    let Pipelines { plain, transcendental, model } = pipelines;
    plain.finish_all();
    transcendental.finish_all();
    let mut scalar_result = 0;
    for (index, &id) in list.iter().enumerate() {
        let (node, now) = (&nodes[id], index as u32);
        if node.is_valu() {
            let mut needs = ArrayVec::<Delay, 3>::new();
            if let Some(distance) = transcendental.await_sources(node, now) {
                needs.push(Delay::Trans(distance));
            }
            if let Some(distance) = plain.await_sources(node, now) {
                needs.push(Delay::Valu(distance));
            }
            if scalar_result & node.reads.scalars != 0 {
                needs.push(Delay::Salu(1));
            }
            match (needs.as_slice(), delays.last_mut()) {
                _ if node.is_verbatim() => {}
                ([], _) => {}
                (&[only], Some((at, last))) if last.second == Delay::None && index - *at <= MAX_SKIP => {
                    (last.skip, last.second) = ((index - *at) as u8, only);
                }
                (&[first, ref rest @ ..], _) => {
                    delays
                        .push((index, DelayAlu { first, skip: 0, second: rest.first().copied().unwrap_or_default() }));
                }
            }
            let ready = now + u32::from(model.timing(node.opcode()).latency);
            match node.class {
                Class::Transcendental | Class::Matrix => transcendental.push(node, ready),
                _ => plain.push(node, ready),
            }
        } else if node.awaits_valu_results() {
            plain.finish_all();
            transcendental.finish_all();
        }
        scalar_result = if node.class == Class::Salu { node.writes.scalars & SGPRS } else { 0 };
    }
}
