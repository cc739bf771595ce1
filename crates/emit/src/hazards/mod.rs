//! Sequences that the hardware gets wrong unless something stands between their instructions.
//!
//! Each hazard is a state that flows forward over the graph. Remedies never cause a hazard of a later row.

mod gcn;
mod gfx10;
mod gfx11;
mod matrix;
mod recent;
mod row;
mod scalar;
mod vectors;

use std::cmp::Ordering;

use rgc_isa::{Class, DepCtr, Effects, Extra, Feature, Inst, Opcode, Operand, Reg, Target};

use crate::dataflow::{FlowState, insert_at_fixed_point};
use crate::graph::{CodeGraph, Insertions};
use crate::node::Nodes;
use crate::node::{Node, NodeId, Purpose};

/// What a function holds, to skip the hazards that it cannot have.
struct Census {
    target: Target,
    classes: u32,
    traits: Effects,
    reaches_lds: bool,
    /// It makes a call, or runs on into an epilog.
    hands_over: bool,
}

impl Census {
    fn has(&self, class: Class) -> bool {
        self.classes & 1 << class as u32 != 0
    }

    fn on(&self, feature: Feature) -> bool {
        self.target.has(feature)
    }

    fn on_wave64(&self, feature: Feature) -> bool {
        self.on(feature) && self.target.is_wave64()
    }
}

/// When a hazard can arise, and the pass that avoids it.
type HazardRow = (fn(&Census) -> bool, fn(&mut CodeGraph, usize));

const HAZARDS: &[HazardRow] = &[
    (
        |it| it.on(Feature::VcmpxPermlaneHazard) && (it.traits.contains(Effects::CROSS_LANE) || it.hands_over),
        avoid::<gfx10::CmpxToPermlane>,
    ),
    (|it| it.on(Feature::Wmma) && it.has(Class::Matrix), avoid::<gfx11::WmmaToWmma>),
    (|it| it.on(Feature::SmemToVectorWriteHazard) && it.has(Class::Smem), avoid::<gfx10::SmemToVectorWrite>),
    (|it| it.on(Feature::VmemToScalarWriteHazard), avoid::<gfx10::VmemToScalarWrite>),
    (|it| it.on(Feature::VcmpxExecWarHazard), avoid::<gfx10::ExecReadToVectorWrite>),
    (|it| it.on(Feature::LdsBranchVmemWarHazard) && it.reaches_lds, avoid::<gfx10::LdsBranchVmem>),
    (|it| it.on(Feature::ValuTransUseHazard) && it.has(Class::Transcendental), avoid::<gfx11::TranscendentalUse>),
    (|it| it.on_wave64(Feature::ValuPartialForwardingHazard), avoid::<gfx11::PartialForwarding>),
    (|it| it.has(Class::LdsDirect), avoid::<gfx11::ValuToLdsDirect>),
    (|it| it.has(Class::LdsDirect), avoid::<gfx11::MemoryToLdsDirect>),
    (|it| it.on_wave64(Feature::ValuMaskWriteHazard), avoid::<scalar::MaskWrite>),
    (|it| it.on(Feature::ValuReadSgprHazard), avoid::<scalar::ReadSgprWrite>),
    (|it| it.on(Feature::LongNsaAfterExecBug) && it.has(Class::Image), avoid::<gfx10::ExecToLongNsa>),
    (|it| it.on(Feature::WaitStateHazards) || it.on(Feature::FpAtomicToDenormModeHazard), avoid::<gcn::WaitStates>),
    (|it| it.target.xnack.may_be_on(), avoid::<gcn::SoftClause>),
];

pub fn avoid_hazards(graph: &mut CodeGraph) {
    let mut census =
        Census { target: graph.target, classes: 0, traits: Effects::empty(), reaches_lds: false, hands_over: false };
    graph.all_nodes().for_each(|node| {
        census.classes |= 1 << node.class as u32;
        census.traits |= node.traits;
        if !node.is_valu() {
            census.hands_over |= matches!(node.purpose, Purpose::Call(_) | Purpose::Epilog);
            census.reaches_lds |= node.class == Class::Ds || node.loads_into_lds();
        }
    });
    let first_loop = graph.number_blocks();
    HAZARDS.iter().filter(|(applies, _)| applies(&census)).for_each(|(_, avoid)| avoid(graph, first_loop));
}

trait Hazard: FlowState + Default {
    /// The state at the start of a function.
    fn on_entry(_graph: &CodeGraph) -> Self {
        Self::default()
    }

    /// Whether the VALU instructions shortly before `node` matter. [`RemedySite::valus_ahead`] counts up to such a node.
    fn looks_back(_node: &Node) -> bool {
        true
    }

    /// Whether any remedy can be due at `node`. Code from which no such node is reached is left out.
    fn may_strike(_node: &Node) -> bool {
        true
    }

    /// Applies the remedy that `node` needs, if any, and then steps over it.
    fn visit(&mut self, node: &Node, at: &mut RemedySite);
}

/// The place before one instruction.
struct RemedySite<'a> {
    target: &'a Target,
    nodes: &'a Nodes,
    id: NodeId,
    index: usize,
    /// The VALU instructions between this one and the next that looks back, or else the end of the block.
    valus_ahead: usize,
    insertions: &'a mut Insertions,
    /// New wait fields for the instruction itself.
    extra: Option<Extra>,
}

impl RemedySite<'_> {
    fn insert(&mut self, inst: Inst) {
        self.insertions.push((self.index, inst));
    }

    /// Inserts a VALU instruction that touches no VGPR, as loads into any may be pending.
    fn compare_for_nothing(&mut self, source: Operand) {
        let nowhere = Operand::reg(Reg::NULL, self.target.lane_mask_dwords());
        self.insert(Inst::new(Opcode::V_CMP_EQ_U32, &[nowhere], &[source, source]));
    }

    fn wait(&mut self, counters: DepCtr) {
        self.insert(Inst::with_simm16(Opcode::S_WAITCNT_DEPCTR, counters.pack()));
    }
}

fn avoid<H: Hazard>(graph: &mut CodeGraph, first_loop: usize) {
    let (last_position, last_length) = end_of_exposure(graph, H::may_strike);
    insert_at_fixed_point(graph, first_loop, H::on_entry(graph), |graph, block, hazard, insertions| {
        let data = &graph.blocks[block];
        let exposed = match data.position.cmp(&last_position) {
            Ordering::Less => data.nodes.len(),
            Ordering::Equal => last_length,
            Ordering::Greater => 0,
        };
        let (list, mut valus_ahead) = (&data.nodes[..exposed], 0);
        for (index, &id) in list.iter().enumerate() {
            if index == 0 || H::looks_back(&graph.nodes[id]) {
                let later = list[index + 1..].iter().map(|&later| &graph.nodes[later]);
                valus_ahead = later.take_while(|node| !H::looks_back(node)).filter(|node| node.is_valu()).count();
            } else {
                valus_ahead -= usize::from(graph.nodes[id].is_valu());
            }
            let mut at = RemedySite {
                target: &graph.target,
                nodes: &graph.nodes,
                id,
                index,
                valus_ahead,
                insertions,
                extra: None,
            };
            hazard.visit(&graph.nodes[id], &mut at);
            if let Some(extra) = at.extra {
                graph.nodes[id].inst.mods.extra = extra;
            }
        }
    });
}

/// Up to which block, and to how many of its nodes, code may run before a node that is `wanted`, or is so itself.
fn end_of_exposure(graph: &CodeGraph, wanted: impl Fn(&Node) -> bool) -> (usize, usize) {
    let end = graph.order.iter().enumerate().rev().find_map(|(position, &block)| {
        let data = &graph.blocks[block];
        match data.exit.successors().any(|next| graph.blocks[next].position <= position) {
            true => Some((position, data.nodes.len())),
            false => data.nodes.iter().rposition(|&id| wanted(&graph.nodes[id])).map(|last| (position, last + 1)),
        }
    });
    end.unwrap_or_default()
}

/// Implements [`FlowState`] for a struct of bit sets and flags.
macro_rules! join_by_union {
    ($state:ty: $($field:tt),+) => {
        impl $crate::dataflow::FlowState for $state {
            fn join(&mut self, other: &Self) -> bool {
                let before = ($(self.$field,)+);
                $(self.$field |= other.$field;)+
                before != ($(self.$field,)+)
            }
        }
    };
}
use join_by_union;
