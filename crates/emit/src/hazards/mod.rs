//! Sequences that the hardware gets wrong unless something stands between their instructions.
//!
//! Each hazard is a state that flows forward over the graph. Remedies never cause a hazard of a later row.

mod gcn;
mod gfx10;
mod gfx11;
mod matrix;
mod recent;
mod rewrites;
mod scalar;

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_isa::{Class, DepCtr, Effects, Feature, Inst, Modifiers, Opcode, Operand, Reg, Target};

pub use gfx10::is_nsa;
pub use rewrites::rewrite_unsafe_instructions;

use crate::dataflow::{Insertions, State, insert_at_fixed_point};
use crate::graph::Graph;
use crate::node::{Node, NodeId, Role};
use crate::pairing::Nodes;
use crate::waits::loads_into_lds;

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
type Row = (fn(&Census) -> bool, fn(&mut Graph));

const HAZARDS: &[Row] = &[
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

pub fn avoid_hazards(graph: &mut Graph) {
    let mut census =
        Census { target: graph.target, classes: 0, traits: Effects::empty(), reaches_lds: false, hands_over: false };
    for node in graph.all_nodes() {
        census.classes |= 1 << node.class as u32;
        census.traits |= node.traits;
        census.hands_over |= matches!(node.role, Role::Call | Role::Epilog);
        census.reaches_lds |= node.class == Class::Ds || node.class.is_vmem() && loads_into_lds(node);
    }
    HAZARDS.iter().filter(|(applies, _)| applies(&census)).for_each(|(_, avoid)| avoid(graph));
}

trait Hazard: State + Default {
    /// The state at the start of a function.
    fn on_entry(_graph: &Graph) -> Self {
        Self::default()
    }

    /// Whether the VALU instructions shortly before `node` matter. [`Place::valus_ahead`] counts up to such a node.
    fn looks_back(_node: &Node) -> bool {
        true
    }

    /// Whether any remedy can be due at `node`. Code from which no such node is reached is left out.
    fn may_strike(_node: &Node) -> bool {
        true
    }

    /// Applies the remedy that `node` needs, if any, and then steps over it.
    fn visit(&mut self, node: &Node, at: &mut Place);
}

/// The place before one instruction.
struct Place<'a> {
    target: &'a Target,
    nodes: &'a Nodes,
    id: NodeId,
    index: usize,
    /// The VALU instructions between this one and the next that looks back, or else the end of the block.
    valus_ahead: usize,
    insertions: &'a mut Insertions,
    /// New modifiers for the instruction itself.
    mods: Option<Modifiers>,
}

impl Place<'_> {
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

fn avoid<H: Hazard>(graph: &mut Graph) {
    let exposed = exposed_lengths(graph, H::may_strike);
    insert_at_fixed_point(graph, H::on_entry(graph), |graph, block, hazard, insertions| {
        let (list, mut valus_ahead) = (&graph.blocks[block].nodes[..exposed[block]], 0);
        for (index, &id) in list.iter().enumerate() {
            if index == 0 || H::looks_back(&graph.nodes[id]) {
                let later = list[index + 1..].iter().map(|&later| &graph.nodes[later]);
                valus_ahead = later.take_while(|node| !H::looks_back(node)).filter(|node| node.is_valu()).count();
            } else {
                valus_ahead -= usize::from(graph.nodes[id].is_valu());
            }
            let mut at =
                Place { target: &graph.target, nodes: &graph.nodes, id, index, valus_ahead, insertions, mods: None };
            hazard.visit(&graph.nodes[id], &mut at);
            if let Some(mods) = at.mods {
                graph.nodes[id].inst.mods = mods;
            }
        }
    });
}

/// For each block, how many of its first nodes may run before one that is `wanted`, or are so themselves.
fn exposed_lengths(graph: &Graph, wanted: impl Fn(&Node) -> bool) -> SecondaryMap<Block, usize> {
    let (positions, mut lengths, mut is_exposed) = (graph.positions(), SecondaryMap::new(), false);
    for (position, &block) in graph.order.iter().enumerate().rev() {
        let data = &graph.blocks[block];
        is_exposed |= data.exit.successors().any(|next| positions[next] <= position);
        let last = || data.nodes.iter().rposition(|&id| wanted(&graph.nodes[id]));
        lengths[block] = if is_exposed { data.nodes.len() } else { last().map_or(0, |last| last + 1) };
        is_exposed |= lengths[block] > 0;
    }
    lengths
}

/// What `node` waits for, if it is `s_waitcnt_depctr`.
fn awaited(node: &Node) -> DepCtr {
    if node.opcode() == Opcode::S_WAITCNT_DEPCTR { DepCtr::unpack(node.inst.mods.simm16) } else { DepCtr::NONE }
}

/// Implements [`State`] for a struct of bit sets and flags.
macro_rules! join_by_union {
    ($state:ty: $($field:tt),+) => {
        impl $crate::dataflow::State for $state {
            fn join(&mut self, other: &Self) -> bool {
                let before = ($(self.$field,)+);
                $(self.$field |= other.$field;)+
                before != ($(self.$field,)+)
            }
        }
    };
}
use join_by_union;
