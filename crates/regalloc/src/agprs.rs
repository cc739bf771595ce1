//! Matrix instructions on GPUs where they accumulate in AGPRs only.

use rgc_ir::machine::{Dword, Function, Inst, Op, operands};
use rgc_isa::{Class, Feature, Opcode, Reg};

/// Needs assigned registers. Passes each matrix instruction's accumulator and result through the first AGPRs.
pub fn route_accumulators(func: &mut Function) {
    if !func.target.has(Feature::Agprs) || func.target.has(Feature::UnifiedAgprs) {
        return;
    }
    let is_matrix = |inst: &Inst| matches!(inst.op, Op::Hardware(opcode) if opcode.class() == Class::Matrix);
    for block in func.blocks.keys() {
        for inst in std::mem::take(&mut func.blocks[block].insts) {
            let (mut before, mut after) = (Vec::new(), Vec::new());
            if is_matrix(&inst) {
                let factors: usize = operands(func.uses(&inst)).take(2).map(<[_]>::len).sum();
                for (slot, agpr) in inst.use_range().skip(factors).zip((0..).map(Reg::agpr)) {
                    before.extend(redirect(func, slot, agpr).map(|vgpr| transfer(func, agpr, vgpr)));
                }
                for (slot, agpr) in inst.def_range().zip((0..).map(Reg::agpr)) {
                    after.extend(redirect(func, slot, agpr).map(|vgpr| transfer(func, vgpr, agpr)));
                }
            }
            func.blocks[block].insts.extend(before.into_iter().chain([inst]).chain(after));
        }
    }
}

/// Returns the register that the slot had, unless it is a constant.
fn redirect(func: &mut Function, slot: usize, agpr: Reg) -> Option<Reg> {
    let vgpr = func.slots[slot].reg().or(func.slots[slot].is_undefined().then_some(Reg::vgpr(0)))?;
    func.set_value(slot, Dword::Physical(agpr));
    func.slots[slot].set_reg(Some(agpr));
    Some(vgpr)
}

/// A move between a VGPR and an AGPR, in either direction.
pub fn transfer(func: &mut Function, to: Reg, from: Reg) -> Inst {
    let opcode = if to.is_agpr() { Opcode::V_ACCVGPR_WRITE_B32 } else { Opcode::V_ACCVGPR_READ_B32 };
    func.make(Op::Hardware(opcode), &[&[Dword::Physical(to)]], &[&[Dword::Physical(from)]])
}
