//! Drops the machine instructions whose results nothing reads: above all, those that a user has folded.

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Dword, Effects, Function, Inst, Op, Slot};
use rgc_isa::{Class, Reg};

/// One backward sweep. What a loop carries round counts as live.
pub fn remove(function: &mut Function) {
    let mut live = vec![false; function.temps.len()];
    let slots = &function.slots;
    let mark = |live: &mut [bool], slots: &[Slot]| {
        slots.iter().filter_map(Slot::temp).for_each(|temp| live[temp.index()] = true);
    };
    for (block, data) in &function.blocks {
        if data.wave_preds.last().is_some_and(|&pred| pred >= block) {
            let phis = data.insts.iter().take_while(|inst| inst.op == Op::Phi);
            phis.for_each(|phi| mark(&mut live, &slots[phi.use_range()]));
        }
    }
    let mut keep = Vec::new();
    for data in function.blocks.values_mut().rev() {
        let mut scc_is_live = false;
        for inst in data.insts.iter().rev() {
            let (reads_scc, writes_scc) = scc_use(inst);
            let is_read = |def: &Slot| match def.value() {
                Dword::Temp(temp) => live[temp.index()],
                other => !matches!(other, Dword::Off | Dword::Physical(Reg::NULL)),
            };
            let needed =
                is_observable(inst) || writes_scc && scc_is_live || slots[inst.def_range()].iter().any(is_read);
            if needed {
                mark(&mut live, &slots[inst.use_range()]);
                scc_is_live = reads_scc || scc_is_live && !writes_scc;
            }
            keep.push(needed);
        }
        data.insts.retain(|_| keep.pop() == Some(true));
    }
}

fn scc_use(inst: &Inst) -> (bool, bool) {
    let Op::Hardware(opcode) = inst.op else { return (false, false) };
    (opcode.info().has(rgc_isa::Effects::READS_SCC), opcode.info().has(rgc_isa::Effects::WRITES_SCC))
}

fn is_observable(inst: &Inst) -> bool {
    use rgc_isa::Effects as Traits;
    let only_reads = Effects::READS_GLOBAL | Effects::READS_LDS | Effects::READS_SCRATCH;
    match inst.op {
        _ if !only_reads.contains(inst.effects) => true,
        Op::Hardware(opcode) => {
            let info = opcode.info();
            info.class == Class::Branch || info.has(Traits::SIDE_EFFECTS | Traits::MAY_STORE | Traits::WRITES_EXEC)
        }
        Op::Phi | Op::GlobalAddress(_) | Op::FunctionAddress(_) | Op::InlineAsm(_) => false,
        _ => true,
    }
}
