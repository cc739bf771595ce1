//! Cuts a block into the runs of instructions that move as one, and finds those that nothing may cross.

use std::ops::Range;

use rgc_ir::machine::{Effects, Function, Inst, Lanes, Marks, Op, SlotSummary, Temp};
use rgc_isa::{self as isa, Class, Feature, Flags, Opcode, Reg};

use crate::recycled::recyclable;

/// Instructions that `scc` ties together, or a run in special lanes.
#[derive(Clone)]
pub struct Bundle {
    pub insts: Range<u32>,
    /// What they do to registers outside allocation.
    pub effects: isa::Effects,
    pub ends_region: bool,
    pub is_hint: bool,
}

recyclable!(Bundle);

/// Whether it keeps its place among all accesses to memory, and lets arithmetic pass.
#[inline]
pub fn is_fence(inst: &Inst) -> bool {
    matches!(
        inst.op,
        Op::Wait(_)
            | Op::Marks(Marks::Await(_))
            | Op::Hardware(Opcode::S_BARRIER | Opcode::S_BARRIER_SIGNAL | Opcode::S_BARRIER_WAIT)
    )
}

/// Also reports the values that a source fixes to `vcc`.
#[inline(never)]
pub fn find_bundles(func: &Function, insts: &[Inst], bundles: &mut Vec<Bundle>, mut in_vcc: impl FnMut(Temp)) {
    bundles.clear();
    bundles.reserve(insts.len());
    for (index, inst) in insts.iter().enumerate() {
        let (mut effects, mut ends_region) = implicit_effects(func, inst);
        let summary = SlotSummary::of(func.slots_of(inst));
        if summary.has_physical() {
            add_named_registers(func, inst, &mut effects, &mut ends_region);
        }
        if summary.has_registers() {
            let fixed = func.uses(inst).iter().filter(|slot| slot.reg() == Some(Reg::VCC));
            fixed.filter_map(|slot| slot.temp()).for_each(&mut in_vcc);
        }
        let is_hint = matches!(inst.op, Op::SchedulingBarrier | Op::SchedulingGroup | Op::SchedulingStrategy);
        let mut bundle = Bundle { insts: index as u32..index as u32 + 1, effects, ends_region, is_hint };
        let mut is_scc_needed = effects.contains(isa::Effects::READS_SCC);
        let mut continues_run = inst.lanes != Lanes::Active && index > 0 && insts[index - 1].lanes == inst.lanes;
        while (is_scc_needed || continues_run)
            && let Some(earlier) = bundles.pop()
        {
            is_scc_needed &= !earlier.effects.contains(isa::Effects::WRITES_SCC);
            continues_run = false;
            bundle.insts.start = earlier.insts.start;
            bundle.effects |= earlier.effects;
            bundle.ends_region |= earlier.ends_region;
        }
        bundles.push(bundle);
    }
}

#[inline(always)]
fn implicit_effects(func: &Function, inst: &Inst) -> (isa::Effects, bool) {
    let (mut effects, is_barrier) = match inst.op {
        Op::Hardware(opcode) => match (opcode.class(), opcode.info().effects) {
            (Class::Ds, effects) if func.target.has(Feature::LdsNeedsM0) => (effects | isa::Effects::READS_M0, false),
            (Class::Branch | Class::Control, effects) => (effects, !is_fence(inst)),
            (_, effects) => (effects, false),
        },
        Op::GlobalAddress(_) | Op::FunctionAddress(_) | Op::Wait(_) | Op::Marks(_) => (isa::Effects::empty(), false),
        Op::SchedulingGroup | Op::SchedulingStrategy => (isa::Effects::empty(), false),
        Op::SchedulingBarrier => (isa::Effects::empty(), inst.use_count == 0),
        Op::InlineAsm(asm) => (isa::Effects::empty(), !func.inline_asm[asm as usize].text.trim().is_empty()),
        _ => (isa::Effects::empty(), true),
    };
    if inst.mods.flags.intersects(Flags::GDS | Flags::LDS | Flags::ROW_EN) {
        effects |= isa::Effects::READS_M0;
    }
    let changes_mode = effects.contains(isa::Effects::WRITES_EXEC) | inst.effects.contains(Effects::WRITES_MODE);
    (effects, is_barrier | changes_mode)
}

/// The readers of a register outside allocation are tracked only for `m0` and `scc`, so nothing crosses a write of
/// another one.
fn add_named_registers(func: &Function, inst: &Inst, effects: &mut isa::Effects, ends_region: &mut bool) {
    for reg in func.defs(inst).iter().filter_map(|slot| slot.physical()) {
        match reg {
            Reg::M0 => *effects |= isa::Effects::WRITES_M0,
            Reg::NULL => {}
            _ => *ends_region = true,
        }
    }
    for reg in func.uses(inst).iter().filter_map(|slot| slot.physical()) {
        match reg {
            Reg::M0 => *effects |= isa::Effects::READS_M0,
            Reg::SCC => *effects |= isa::Effects::READS_SCC,
            _ => {}
        }
    }
}
