//! Matrix instructions on GPUs where they accumulate in AGPRs only.

use rgc_ir::machine::{Bank, Dword, Function, Inst, Op, Slot, operands};
use rgc_isa::{Class, Feature};

use crate::moves::{copy, copy_to_new};

/// Where a matrix instruction has its accumulator and result in VGPR values, passes them through new AGPR values.
/// Returns whether the GPU needs that.
pub fn route_accumulators(func: &mut Function) -> bool {
    if !func.target.has(Feature::Agprs) || func.target.has(Feature::UnifiedAgprs) {
        return false;
    }
    for block in func.blocks.keys() {
        let old = std::mem::take(&mut func.blocks[block].insts);
        let mut insts = Vec::with_capacity(old.len());
        for inst in old {
            let is_matrix = matches!(inst.op, Op::Hardware(opcode) if opcode.class() == Class::Matrix);
            match is_matrix && func.defs(&inst).iter().any(|def| def.bank() == Some(Bank::Vgpr)) {
                true => route(func, inst, &mut insts),
                false => insts.push(inst),
            }
        }
        func.blocks[block].insts = insts;
    }
    true
}

fn route(func: &mut Function, inst: Inst, insts: &mut Vec<Inst>) {
    let factors: usize = operands(func.uses(&inst)).take(2).map(<[Slot]>::len).sum();
    for slot in inst.use_range().skip(factors) {
        let agpr = match func.slots[slot].value() {
            value @ Dword::Temp(_) => copy_to_new(func, Bank::Agpr, value, &mut |copy| insts.push(copy)),
            Dword::Undef => copy_to_new(func, Bank::Agpr, Dword::Const(0), &mut |copy| insts.push(copy)),
            _ => continue,
        };
        func.set_value(slot, Dword::Temp(agpr));
    }
    let results = inst.def_range();
    insts.push(inst);
    for slot in results {
        let (result, agpr) = (func.slots[slot].value(), Dword::Temp(func.temps.push(Bank::Agpr)));
        func.set_value(slot, agpr);
        if result != Dword::Undef {
            copy(func, Bank::Vgpr, result, agpr, &mut |copy| insts.push(copy));
        }
    }
}
