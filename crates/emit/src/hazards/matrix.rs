//! The wait states around MFMA.

use rgc_isa::Opcode::*;
use rgc_isa::{Class, Feature, Operand, Target};

use super::row::{WaitStateRow, states_if, touches_result};
use crate::node::Node;
use crate::registers::{EXEC, VectorSpan};

const LONGEST: u8 = 20;

pub const MFMA_TO_MFMA: WaitStateRow =
    WaitStateRow { feature: Feature::Agprs, first: is_mfma, then: is_mfma, window: LONGEST, states: mfma_to_mfma };

pub const MFMA_TO_OTHER: WaitStateRow = WaitStateRow {
    feature: Feature::Agprs,
    first: is_mfma,
    then: |node| !node.class.is_scalar() && !is_mfma(node),
    window: LONGEST,
    states: mfma_to_other,
};

pub const VALU_TO_MFMA: WaitStateRow = WaitStateRow {
    feature: Feature::Agprs,
    first: is_other_valu,
    then: is_mfma,
    window: 4,
    states: valu_to_matrix_unit,
};

pub const DOUBLE_MFMA_TO_FMA: WaitStateRow = WaitStateRow {
    feature: Feature::UnifiedAgprs,
    first: is_double,
    then: |node| matches!(node.opcode(), V_FMA_F64 | V_FMAC_F64),
    window: 2,
    states: |_, _, _| 2,
};

/// On gfx90a, such an MFMA hides a VALU write before it from a memory instruction after it.
pub const DOUBLE_MFMA_TO_MEMORY: WaitStateRow = WaitStateRow {
    feature: Feature::UnifiedAgprs,
    first: is_double,
    then: |node| node.class.is_vmem() || node.class == Class::Ds,
    window: 1,
    states: |_, _, target| states_if(!target.has(Feature::ForwardingHazards), 1),
};

/// On gfx908, the matrix unit does the moves to and from AGPRs.
pub const VALU_TO_AGPR_WRITE: WaitStateRow = WaitStateRow {
    feature: Feature::Agprs,
    first: is_other_valu,
    then: |node| node.opcode() == V_ACCVGPR_WRITE_B32,
    window: 4,
    states: |first, then, target| {
        states_if(!target.has(Feature::UnifiedAgprs), valu_to_matrix_unit(first, then, target))
    },
};

pub const AGPR_MOVE_RESULT: WaitStateRow = WaitStateRow {
    feature: Feature::Agprs,
    first: |node| matches!(node.opcode(), V_ACCVGPR_WRITE_B32 | V_ACCVGPR_READ_B32),
    then: |node| is_mfma(node) || node.class.is_memory() || node.opcode() == V_ACCVGPR_READ_B32,
    window: 3,
    states: |first, then, target| match (first.writes.shares_vectors(&then.reads), then.class.is_memory()) {
        _ if target.has(Feature::UnifiedAgprs) => 0,
        (true, false) => 3,
        (true, true) => 2,
        (false, is_memory) => is_memory.into(),
    },
};

fn is_mfma(node: &Node) -> bool {
    node.class == Class::Matrix && node.inst.srcs.len() > 2
}

fn is_other_valu(node: &Node) -> bool {
    node.is_valu() && !is_mfma(node)
}

fn is_double(node: &Node) -> bool {
    matches!(node.opcode(), V_MFMA_F64_4X4X4_F64 | V_MFMA_F64_16X16X4_F64)
}

/// Other formats, and scales, make another kind of an opcode that has the choice.
fn is_same_kind(first: &Node, then: &Node) -> bool {
    let widths = |node: &Node| (node.inst.srcs[0].dwords(), node.inst.srcs[1].dwords(), node.inst.srcs.len());
    first.opcode() == then.opcode() && widths(first) == widths(then)
}

/// The C of A times B plus C. A sparse MFMA accumulates in its result.
fn accumulator(node: &Node) -> Operand {
    match node.opcode().info().tied_source(0) {
        Some(tied) => node.inst.srcs[tied],
        None => node.inst.srcs[2],
    }
}

/// Its passes, and whether it runs on the unit for narrow inputs.
fn passes_and_unit(mfma: &Node, target: &Target) -> (u8, bool) {
    let shape = mfma.opcode().matrix_shape().map(|shape| shape.with_formats(mfma.inst.mods.extra));
    shape.map_or((0, false), |shape| (shape.passes(target), shape.is_xdl(target)))
}

/// Until a VALU instruction, or a factor of another MFMA, may use the result.
fn result_states(mfma: &Node, target: &Target) -> u8 {
    let is_gfx950 = target.has(Feature::Gfx950Hazards);
    match mfma.opcode() {
        V_MFMA_F64_4X4X4_F64 => 6,
        V_MFMA_F64_16X16X4_F64 => 11 + states_if(is_gfx950, 8),
        _ => match passes_and_unit(mfma, target) {
            (passes, true) => passes + 3 + u8::from(is_gfx950 && passes > 2),
            (passes, false) => passes + 2,
        },
    }
}

fn mfma_to_mfma(first: &Node, then: &Node, target: &Target) -> u8 {
    let (result, addend) = (first.inst.defs[0], accumulator(then));
    let tied = then.opcode().info().tied_source(0).unwrap_or(2);
    let factors =
        then.inst.srcs.iter().enumerate().filter(|&(index, &source)| index != 2 && index != tied || source != addend);
    if factors.into_iter().any(|(_, factor)| factor.overlaps(result)) {
        return result_states(first, target);
    }
    let is_gfx950 = target.has(Feature::Gfx950Hazards);
    let overwrites =
        !target.has(Feature::UnifiedAgprs) && then.inst.defs[0] != result && then.inst.defs[0].overlaps(result);
    // From gfx942 on, an accumulator is forwarded only between MFMAs of one kind.
    let is_forwarded = addend == result && (is_same_kind(first, then) || !target.has(Feature::NarrowMfmaUnit));
    match first.opcode() {
        _ if !addend.overlaps(result) => states_if(overwrites, 4),
        V_MFMA_F64_4X4X4_F64 => 4,
        V_MFMA_F64_16X16X4_F64 => states_if(!is_forwarded, 9 + states_if(is_gfx950, 8)),
        _ => match (passes_and_unit(first, target), target.has(Feature::NarrowMfmaUnit)) {
            ((passes, _), has_two_units) if is_forwarded => states_if(has_two_units && passes == 2, 2),
            ((passes, is_xdl), true) => passes + u8::from(is_xdl) + u8::from(is_xdl && is_gfx950),
            ((passes, _), false) => passes + u8::from(is_double(then)),
        },
    }
}

fn mfma_to_other(mfma: &Node, then: &Node, target: &Target) -> u8 {
    if touches_result(mfma, then) {
        let memory_reads = !then.is_valu() && mfma.writes.shares_vectors(&then.reads);
        return match mfma.opcode() {
            V_MFMA_F64_4X4X4_F64 if memory_reads => 9,
            V_MFMA_F64_16X16X4_F64 if memory_reads => 18,
            _ => result_states(mfma, target),
        };
    }
    if is_double(mfma)
        || !VectorSpan::of(accumulator(mfma)).is_some_and(|addend| addend.overlaps_any(&then.writes.vectors))
    {
        return 0;
    }
    let (passes, is_xdl) = passes_and_unit(mfma, target);
    states_if(is_xdl, passes - 1)
}

fn valu_to_matrix_unit(first: &Node, then: &Node, _: &Target) -> u8 {
    states_if(first.writes.scalars & EXEC != 0, 4).max(states_if(first.writes.shares_vectors(&then.reads), 2))
}
