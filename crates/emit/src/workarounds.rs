//! Faults that are avoided by changing or surrounding one instruction. This comes before waits are inserted.

use rgc_ir::generic::{Convention, Stage};
use rgc_isa::Opcode::*;
use rgc_isa::{Class, Effects, Feature, Form, HwReg, Inst, Modifiers, Operand, Reg, Waitcnt};

use crate::graph::{CodeGraph, Insertions};
use crate::node::{Node, NodeId, Purpose};
use crate::registers::{VCC, VectorSpan, scalars_of};
use crate::waits::wait_on_one;

const NORMAL_PRIORITY: u16 = 2;
const MAX_PRIORITY: u16 = 3;

pub fn work_around_faults(graph: &mut CodeGraph, optimize: bool) {
    // A message may yet be put before `s_endpgm`.
    let (target, frees_vgprs) = (graph.target, optimize && graph.header.gains_by_freeing_vgprs);
    if target.has(Feature::PackedF32OpSelBug) {
        exchange_packed_sources(graph);
    }
    if target.has(Feature::Shift64HighRegBug) && graph.all_nodes().any(|node| high_shift_amount(node).is_some()) {
        move_high_shift_amounts(graph);
    }
    if target.has(Feature::WaitStateHazards) {
        refresh_vccz(graph);
    }
    if target.supports(V_INTERP_P1LV_F16) && graph.all_nodes().any(interpolates_halves) {
        interpolate_halves_toward_zero(graph);
    }
    let is_compute = matches!(graph.convention, Convention::Kernel | Convention::Shader(Stage::Compute));
    let exports = |node: &Node| node.class == Class::Export;
    if target.has(Feature::RequiredExportPriority) && (!is_compute || graph.all_nodes().any(exports)) {
        lower_priority_after_exports(graph, frees_vgprs);
    }
}

/// `surround` may change the node at an index of a list, and adds instructions with the index that they go before.
fn surround_nodes(graph: &mut CodeGraph, mut surround: impl FnMut(&mut CodeGraph, &[NodeId], usize, &mut Insertions)) {
    let mut additions = Vec::new();
    for position in 0..graph.order.len() {
        let block = graph.order[position];
        let list = std::mem::take(&mut graph.blocks[block].nodes);
        (0..list.len()).for_each(|index| surround(graph, &list, index, &mut additions));
        graph.blocks[block].nodes = list;
        graph.insert(block, &mut additions);
    }
}

fn exchange_packed_sources(graph: &mut CodeGraph) {
    for Node { inst, purpose, .. } in graph.nodes.values_mut() {
        if inst.opcode.has_faulty_op_sel(inst.mods.op_sel, &graph.target)
            && *purpose == Purpose::Plain
            && let Some(exchanged) = inst.commuted()
        {
            *inst = exchanged;
        }
    }
}

/// The amount of a 64-bit shift, if it is the last VGPR of an allocation block.
fn high_shift_amount(node: &Node) -> Option<Reg> {
    matches!(node.opcode(), V_LSHLREV_B64 | V_LSHRREV_B64 | V_ASHRREV_I64)
        .then(|| node.inst.srcs[0].first_reg())?
        .filter(|reg| reg.is_vgpr() && reg.0 % 8 == 7)
}

/// A 64-bit shift reads the VGPR after its amount too, which fails at the end of the wave's registers.
fn move_high_shift_amounts(graph: &mut CodeGraph) {
    let mut used = [false; Reg::COUNT];
    for span in graph.all_nodes().flat_map(|node| node.reads.vectors.iter().chain(node.writes.vectors.iter())) {
        used[span.start.into()..span.end.into()].fill(true);
    }
    surround_nodes(graph, |graph, list, index, additions| {
        let node = &graph.nodes[list[index]];
        let is_last =
            |reg: &Reg| u32::from(reg.index()) + 1 == graph.target.limits().vgprs || !used[usize::from(reg.0) + 1];
        let Some(amount) = high_shift_amount(node).filter(is_last) else { return };
        let mut inst = node.inst.clone();
        if let Some(result) = inst.defs[0].first_reg().filter(|_| !inst.defs[0].overlaps(inst.srcs[1])) {
            additions.push((index, Inst::new(V_MOV_B32, &[result.into()], &[amount.into()]).with_form(Form::E32)));
            inst.srcs[0] = result.into();
            graph.nodes[list[index]] = node.replaced(inst, &graph.target);
            return;
        }
        // The shift takes at most two other pairs, so one of the first three is free to trade places with.
        let is_free = |pair: &Reg| !node.touches_vector(VectorSpan { start: pair.0, end: pair.0 + 2 });
        let (high, Some(spare)) = (Reg(amount.0 - 1), [0, 2, 4].map(Reg::vgpr).into_iter().find(is_free)) else {
            return;
        };
        for operand in inst.defs.iter_mut().chain(&mut inst.srcs) {
            if let Operand::Reg { reg, .. } = operand
                && reg.0 & !1 == high.0
            {
                *reg = spare.offset(reg.0 & 1);
            }
        }
        graph.nodes[list[index]] = node.replaced(inst, &graph.target);
        for (place, half) in [(index, 0), (index, 1), (index + 1, 0), (index + 1, 1)] {
            let [one, other] = [high, spare].map(|pair| Operand::from(pair.offset(half)));
            additions.push((place, Inst::new(V_SWAP_B32, &[one, other], &[other, one]).with_form(Form::E32)));
        }
    });
}

/// Before gfx10, only an ALU instruction that writes all of `vcc` updates the flag that branches test.
fn refresh_vccz(graph: &mut CodeGraph) {
    let tests_vcc = |node: &Node| matches!(node.opcode(), S_CBRANCH_VCCZ | S_CBRANCH_VCCNZ);
    if !graph.order.iter().any(|&block| graph.nodes_in(block).rev().take(2).any(tests_vcc)) {
        return;
    }
    let may_be_spoilt =
        graph.target.has(Feature::ScalarLoadsSpoilVccz) && graph.all_nodes().any(|node| node.class == Class::Smem);
    surround_nodes(graph, |graph, list, index, additions| {
        if tests_vcc(&graph.nodes[list[index]]) {
            let writer =
                list[..index].iter().rev().map(|&id| &graph.nodes[id]).find(|node| node.writes.scalars & VCC != 0);
            let vcc = Operand::vcc(&graph.target);
            if may_be_spoilt {
                let scalar_loads = Waitcnt { lgkm: 0, ..Waitcnt::NONE }.pack(&graph.target);
                additions.push((index, Inst::with_simm16(S_WAITCNT, scalar_loads)));
            }
            if may_be_spoilt
                || !writer.is_some_and(|writer| {
                    writer.class != Class::Smem && writer.inst.defs.iter().any(|&def| scalars_of(def) == VCC)
                })
            {
                additions.push((index, Inst::new(S_MOV_B64, &[vcc], &[vcc])));
            }
        }
    });
}

fn interpolates_halves(node: &Node) -> bool {
    node.is_plain()
        && matches!(node.opcode(), V_INTERP_P1LL_F16 | V_INTERP_P1LV_F16 | V_INTERP_P2_F16 | V_INTERP_P2_LEGACY_F16)
}

/// Rounded to nearest, an interpolated `half` can leave the range of its vertices. Neighbours share one change of mode.
fn interpolate_halves_toward_zero(graph: &mut CodeGraph) {
    const TO_NEAREST: u32 = 0;
    const TOWARD_ZERO: u32 = 3;
    let set_rounding = |mode: u32| {
        let simm16 = HwReg { id: HwReg::MODE, offset: 2, size: 2 }.pack();
        Inst::new(S_SETREG_IMM32_B32, &[], &[Operand::Const(mode.into())])
            .with_mods(Modifiers { simm16, ..Modifiers::default() })
    };
    let ignores_mode = |node: &Node| {
        matches!(node.opcode(), S_MOV_B32 | V_MOV_B32 | V_INTERP_MOV_F32 | V_INTERP_P1_F32 | V_INTERP_P2_F32_VINTRP)
    };
    let mut is_switched = false;
    surround_nodes(graph, |graph, list, index, additions| {
        if !interpolates_halves(&graph.nodes[list[index]]) {
            return;
        }
        if !is_switched {
            additions.push((index, set_rounding(TOWARD_ZERO)));
        }
        let next = list[index + 1..].iter().map(|&id| &graph.nodes[id]).find(|node| !ignores_mode(node));
        is_switched = next.is_some_and(interpolates_halves);
        if !is_switched {
            additions.push((index + 1, set_rounding(TO_NEAREST)));
        }
    });
}

/// The wave runs at a raised priority, and drops it briefly after each run of exports.
fn lower_priority_after_exports(graph: &mut CodeGraph, frees_vgprs: bool) {
    let may_export = graph.all_nodes().any(|node| node.class == Class::Export || node.is_call());
    let stores = |node: &Node| node.is_call() || node.class.is_vmem() && node.has(Effects::MAY_STORE);
    let may_free_vgprs = frees_vgprs && graph.all_nodes().any(stores);
    let set_priority = |priority| Inst::with_simm16(S_SETPRIO, priority);
    surround_nodes(graph, |graph, list, index, additions| {
        let next = list.get(index + 1).map(|&id| (graph.nodes[id].class, graph.nodes[id].opcode()));
        let node = &mut graph.nodes[list[index]];
        if node.opcode() == S_SETPRIO {
            node.inst.mods.simm16 = node.inst.mods.simm16.saturating_add(NORMAL_PRIORITY).min(MAX_PRIORITY);
        } else if node.class == Class::Export && !matches!(next, Some((Class::Export, _))) {
            let goes_on = may_free_vgprs || !matches!(next, Some((_, S_ENDPGM)));
            let nop = || Some(Inst::with_simm16(S_NOP, 0));
            let (wait, restore) = (wait_on_one(S_WAITCNT_EXPCNT, 0), set_priority(NORMAL_PRIORITY));
            let sequence = [Some(set_priority(0)), goes_on.then_some(wait), nop(), nop(), goes_on.then_some(restore)];
            additions.extend(sequence.into_iter().flatten().map(|inst| (index + 1, inst)));
        }
    });
    if may_export && graph.convention.is_entry() {
        graph.insert(graph.order[0], &mut vec![(0, set_priority(NORMAL_PRIORITY))]);
    }
}
