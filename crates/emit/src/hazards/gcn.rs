//! Pairs of instructions that need wait states between them. Each instruction is one, and `s_nop N` is N + 1.

use rgc_isa::Opcode::*;
use rgc_isa::{Class, Effects, Extra, Feature, Flags, HwReg, Inst, Role, SdwaSel, Target};

use super::recent::{Recent, join_recent};
use super::row::{WaitStateRow, states_if, touches_result};
use super::vectors::Vectors;
use super::{Hazard, RemedySite, gfx10, join_by_union, matrix};
use crate::graph::CodeGraph;
use crate::node::Node;
use crate::registers::{EXEC, M0, SCC, Scalars, VCC, scalars_of};

const MAX_NOP_STATES: u8 = 16;
/// For the code that it jumps to, a call or a return outlasts this many states, as it refills the instruction buffer.
/// For the code after it, it counts as one, as in LLVM.
const STATES_OF_A_CALL: u8 = 5;

const SGPR_TO_VMEM: WaitStateRow = WaitStateRow {
    feature: Feature::WaitStateHazards,
    first: valu_writes_scalar,
    then: |node| node.class.is_vmem(),
    window: 5,
    states: |first, then, _| states_if(first.writes.scalars & then.reads.scalars != 0, 5),
};

const SGPR_TO_SMEM: WaitStateRow = WaitStateRow {
    feature: Feature::SgprToSmemHazard,
    first: |node| node.class != Class::Smem && node.writes.scalars & !SCC != 0,
    then: |node| node.class == Class::Smem,
    window: 4,
    // A scalar write matters only for a load through a descriptor.
    states: |first, then, _| {
        let is_buffer = then.inst.srcs.first().is_some_and(|base| base.dwords() == 4);
        states_if(first.writes.scalars & then.reads.scalars != 0 && (first.is_valu() || is_buffer), 4)
    },
};

const SGPR_TO_LANE_SELECT: WaitStateRow = WaitStateRow {
    feature: Feature::WaitStateHazards,
    first: valu_writes_scalar,
    then: |node| matches!(node.opcode(), V_READLANE_B32 | V_WRITELANE_B32),
    window: 4,
    states: |first, then, _| states_if(first.writes.scalars & scalars_of(then.inst.srcs[1]) != 0, 4),
};

const VCC_TO_DIV_FMAS: WaitStateRow = WaitStateRow {
    feature: Feature::WaitStateHazards,
    first: |node| node.is_valu() && node.writes.scalars & VCC != 0,
    then: |node| node.is_valu() && node.has(Effects::READS_VCC),
    window: 4,
    states: |_, _, _| 4,
};

const VGPR_TO_DPP: WaitStateRow = WaitStateRow {
    feature: Feature::WaitStateHazards,
    first: |node| !node.writes.vectors.is_empty(),
    then: Node::is_dpp,
    window: 2,
    states: |first, then, _| states_if(touches_result(first, then), 2),
};

const EXEC_TO_DPP: WaitStateRow = WaitStateRow {
    feature: Feature::WaitStateHazards,
    first: valu_writes_exec,
    then: Node::is_dpp,
    window: 5,
    states: |_, _, _| 5,
};

const SETREG_TO_HWREG: WaitStateRow = WaitStateRow {
    feature: Feature::WaitStateHazards,
    first: is_setreg,
    then: |node| is_setreg(node) || node.opcode() == S_GETREG_B32,
    window: 2,
    states: |first, then, _| {
        states_if(HwReg::unpack(first.inst.mods.simm16).id == HwReg::unpack(then.inst.mods.simm16).id, 2)
    },
};

const VSKIP_TO_VECTOR: WaitStateRow = WaitStateRow {
    feature: Feature::WaitStateHazards,
    first: |node| is_setreg(node) && HwReg::unpack(node.inst.mods.simm16).holds_vskip(),
    then: |node| !node.class.is_scalar(),
    window: 2,
    states: |_, _, _| 2,
};

const M0_TO_MESSAGE: WaitStateRow = WaitStateRow {
    feature: Feature::WaitStateHazards,
    first: salu_writes_m0,
    then: |node| {
        matches!(node.opcode(), S_SENDMSG | S_SENDMSGHALT | S_TTRACEDATA) || node.inst.mods.flags.contains(Flags::GDS)
    },
    window: 1,
    states: |_, _, _| 1,
};

const M0_TO_IMPLICIT_READ: WaitStateRow = WaitStateRow {
    feature: Feature::ReadM0Hazard,
    first: salu_writes_m0,
    then: |node| node.has(Effects::READS_M0) || node.inst.mods.flags.contains(Flags::LDS),
    window: 1,
    states: |_, _, _| 1,
};

const STORE_DATA_OVERWRITE: WaitStateRow = WaitStateRow {
    feature: Feature::WaitStateHazards,
    first: |node| node.class.is_vmem() && node.has(Effects::MAY_STORE),
    then: Node::is_valu,
    window: 2,
    states: store_data_states,
};

const TRANSCENDENTAL_FORWARDING: WaitStateRow = WaitStateRow {
    feature: Feature::ForwardingHazards,
    first: |node| node.class == Class::Transcendental,
    then: |node| node.is_valu() && node.class != Class::Transcendental,
    window: 1,
    states: |first, then, _| states_if(first.writes.shares_vectors(&then.reads), 1),
};

const PARTIAL_WRITE_FORWARDING: WaitStateRow = WaitStateRow {
    feature: Feature::ForwardingHazards,
    first: selects_part_of_result,
    then: Node::is_valu,
    window: 1,
    states: |first, then, _| states_if(touches_result(first, then), 1),
};

const SGPR_FORWARDING: WaitStateRow = WaitStateRow {
    feature: Feature::ForwardingHazards,
    first: valu_writes_scalar,
    then: Node::is_valu,
    window: 2,
    states: |first, then, _| {
        let named = then.inst.srcs.iter().fold(then.reads.scalars & !EXEC, |set, &source| set | scalars_of(source));
        states_if(first.writes.scalars & named != 0, 2)
    },
};

const VGPR_TO_LANE_READ: WaitStateRow = WaitStateRow {
    feature: Feature::ForwardingHazards,
    first: Node::is_valu,
    then: |node| matches!(node.opcode(), V_READLANE_B32 | V_READFIRSTLANE_B32),
    window: 1,
    states: |first, then, _| states_if(first.writes.shares_vectors(&then.reads), 1),
};

const EXEC_TO_LANE_ACCESS: WaitStateRow = WaitStateRow {
    feature: Feature::ForwardingHazards,
    first: valu_writes_exec,
    then: |node| matches!(node.opcode(), V_READLANE_B32 | V_READFIRSTLANE_B32 | V_WRITELANE_B32) || node.is_permlane(),
    window: 4,
    states: |_, _, _| 4,
};

const VGPR_TO_PERMLANE: WaitStateRow = WaitStateRow {
    feature: Feature::Gfx950Hazards,
    first: Node::is_valu,
    then: Node::is_permlane,
    window: 2,
    states: |first, then, _| states_if(touches_result(first, then), 2),
};

const DOT_RESULT: WaitStateRow = WaitStateRow {
    feature: Feature::DotHazard,
    first: |node| node.class == Class::Dot,
    then: |node| !node.class.is_scalar(),
    window: 3,
    states: |first, then, _| match first.opcode() == then.opcode() {
        true => states_if(then.inst.srcs[..2].iter().any(|&factor| first.writes.has_vector(factor)), 3),
        false => states_if(touches_result(first, then), 3),
    },
};

const ROWS: &[&WaitStateRow] = &[
    &SGPR_TO_VMEM,
    &SGPR_TO_SMEM,
    &SGPR_TO_LANE_SELECT,
    &VCC_TO_DIV_FMAS,
    &VGPR_TO_DPP,
    &EXEC_TO_DPP,
    &SETREG_TO_HWREG,
    &VSKIP_TO_VECTOR,
    &M0_TO_MESSAGE,
    &M0_TO_IMPLICIT_READ,
    &STORE_DATA_OVERWRITE,
    &TRANSCENDENTAL_FORWARDING,
    &PARTIAL_WRITE_FORWARDING,
    &SGPR_FORWARDING,
    &VGPR_TO_LANE_READ,
    &EXEC_TO_LANE_ACCESS,
    &VGPR_TO_PERMLANE,
    &DOT_RESULT,
    &matrix::MFMA_TO_MFMA,
    &matrix::MFMA_TO_OTHER,
    &matrix::VALU_TO_MFMA,
    &matrix::DOUBLE_MFMA_TO_FMA,
    &matrix::DOUBLE_MFMA_TO_MEMORY,
    &matrix::VALU_TO_AGPR_WRITE,
    &matrix::AGPR_MOVE_RESULT,
    &gfx10::FLOAT_ATOMIC_TO_DENORM_MODE,
    &gfx10::WRITELANE_TO_NSA,
];

fn valu_writes_scalar(node: &Node) -> bool {
    node.is_valu() && node.writes.scalars != 0
}

fn valu_writes_exec(node: &Node) -> bool {
    node.is_valu() && node.writes.scalars & EXEC != 0
}

fn salu_writes_m0(node: &Node) -> bool {
    node.class.is_scalar() && node.writes.scalars & M0 != 0
}

fn is_setreg(node: &Node) -> bool {
    matches!(node.opcode(), S_SETREG_B32 | S_SETREG_IMM32_B32)
}

fn selects_part_of_result(node: &Node) -> bool {
    let mods = &node.inst.mods;
    let by_sdwa = matches!(mods.extra, Extra::Sdwa(sdwa) if sdwa.dst_sel != SdwaSel::Dword);
    // In VOP3P, the first `op_sel_hi` bit counts as well: LLVM reads it as the selector of the result.
    let by_op_sel = mods.op_sel & 0b1100 != 0 || (node.has(Effects::PACKED) && mods.op_sel_hi & 1 != 0);
    let always = node.has(Effects::WRITES_HIGH_HALF)
        || matches!(
            node.opcode(),
            V_CVT_SCALEF32_SR_PK_FP4_F32 | V_CVT_SCALEF32_SR_PK_FP4_F16 | V_CVT_SCALEF32_SR_PK_FP4_BF16
        );
    node.is_valu() && node.class != Class::Matrix && (by_sdwa || by_op_sel || always)
}

fn store_data_states(store: &Node, then: &Node, target: &Target) -> u8 {
    let info = store.opcode().info();
    let source =
        |role| store.inst.srcs.iter().zip(info.srcs()).find(|(_, about)| about.role == role).map(|(&source, _)| source);
    let is_data = |(&source, about): (&rgc_isa::Operand, &rgc_isa::OperandInfo)| {
        matches!(about.role, Role::Data0 | Role::Tied) && source.dwords() > 2 && then.writes.has_vector(source)
    };
    let has_long_resource = store.class == Class::Image && !store.inst.mods.flags.contains(Flags::R128);
    if has_long_resource || !store.inst.srcs.iter().zip(info.srcs()).any(is_data) {
        return 0;
    }
    // Reading an SGPR offset takes the store one of the states.
    let has_sgpr_offset = source(Role::ScalarOffset).is_some_and(|offset| offset.is_scalar_reg());
    u8::from(target.has(Feature::ForwardingHazards)) + u8::from(!has_sgpr_offset)
}

/// An entry's `detail` has a bit for each row of which it is the first instruction.
#[derive(Clone, Default)]
pub struct WaitStates {
    recent: Recent,
    /// A bit for each row that applies to the GPU.
    enabled: u32,
}
join_recent!(WaitStates: recent);

fn rows_in(mut set: u32) -> impl Iterator<Item = (u32, &'static WaitStateRow)> {
    std::iter::from_fn(move || {
        let (bit, row) = (set & set.wrapping_neg(), ROWS.get(set.trailing_zeros() as usize)?);
        set ^= bit;
        Some((bit, *row))
    })
}

fn rows_where(set: u32, test: impl Fn(&WaitStateRow) -> bool) -> u32 {
    rows_in(set).fold(0, |found, (bit, row)| if test(row) { found | bit } else { found })
}

fn window_of(rows: u32) -> u8 {
    rows_in(rows).map(|(_, row)| row.window).max().unwrap_or(0)
}

impl WaitStates {
    fn missing_before(&self, node: &Node, at: &RemedySite) -> u8 {
        let entries = self.recent.entries().iter();
        if node.leaves_function() {
            let own = if node.has_encoding() { STATES_OF_A_CALL } else { 0 };
            return entries.map(|entry| window_of(entry.detail).saturating_sub(entry.age + own)).max().unwrap_or(0);
        }
        let started = entries.clone().fold(0, |rows, entry| rows | entry.detail);
        let ending = rows_where(started, |row| (row.then)(node));
        let missing = entries.flat_map(|entry| {
            let open = rows_in(entry.detail & ending).filter(|(_, row)| row.window > entry.age);
            open.map(|(_, row)| (row.states)(&at.nodes[entry.id], node, at.target).saturating_sub(entry.age))
        });
        missing.max().unwrap_or(0)
    }
}

impl Hazard for WaitStates {
    fn on_entry(graph: &CodeGraph) -> Self {
        let enabled = rows_where(u32::MAX, |row| graph.target.has(row.feature));
        WaitStates { recent: Recent::default(), enabled }
    }

    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        let missing = match self.recent.is_full() {
            true => window_of(self.enabled),
            false => self.missing_before(node, at),
        };
        for done in (0..missing).step_by(MAX_NOP_STATES.into()) {
            at.insert(Inst::with_simm16(S_NOP, u16::from((missing - done).min(MAX_NOP_STATES)) - 1));
        }
        let own = match node.opcode() {
            // It may follow a conditional branch, whose other path does not pass it.
            S_BRANCH => 0,
            S_NOP => (node.inst.mods.simm16 as u8) % MAX_NOP_STATES + 1,
            _ => 1,
        };
        self.recent.advance(missing + own, |entry| window_of(entry.detail));
        let starting = rows_where(self.enabled, |row| (row.first)(node));
        if starting != 0 {
            self.recent.push(at.id, starting);
        }
    }
}

/// After a page fault, an unbroken run of memory instructions starts again from its first. So none may overwrite a
/// register that the run reads, and none may store after a load.
#[derive(Clone, Default)]
pub struct SoftClause {
    has_scalar: bool,
    has_vector: bool,
    read_scalars: Scalars,
    written_scalars: Scalars,
    read_vectors: Vectors,
    written_vectors: Vectors,
}
join_by_union!(SoftClause: has_scalar, has_vector, read_scalars, written_scalars, read_vectors, written_vectors);

impl SoftClause {
    fn add(&mut self, node: &Node) {
        self.has_scalar |= node.class == Class::Smem;
        self.has_vector |= node.class.is_vmem();
        self.read_scalars |= node.reads.scalars & !SCC;
        self.written_scalars |= node.writes.scalars;
        self.read_vectors.add(&node.reads);
        self.written_vectors.add(&node.writes);
    }
}

impl Hazard for SoftClause {
    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        let is_memory = node.class == Class::Smem || node.class.is_vmem();
        let continues = is_memory && if node.class == Class::Smem { self.has_scalar } else { self.has_vector };
        if continues {
            let has_results = self.written_scalars != 0 || !self.written_vectors.is_empty();
            self.add(node);
            let overwrites =
                self.read_scalars & self.written_scalars != 0 || self.read_vectors.meets(&self.written_vectors);
            if !(has_results && (overwrites || node.has(Effects::MAY_STORE) || node.loads_into_lds())) {
                return;
            }
            at.insert(Inst::with_simm16(S_NOP, 0));
        }
        if self.has_scalar || self.has_vector {
            *self = SoftClause::default();
        }
        if is_memory {
            self.add(node);
        }
    }
}
