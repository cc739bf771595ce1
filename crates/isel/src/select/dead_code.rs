//! Drops the machine instructions whose results nothing reads, such as the high half of a sum that is truncated.

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Dword, Function, Inst, Op, Slot};
use rgc_isa::{Class, Effects as Traits, Reg};

use super::history::READS;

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
    let (live, mut dead) = (&mut live[..], Vec::new());
    for data in function.blocks.values_mut().rev() {
        let mut scc_is_live = false;
        for (index, inst) in data.insts.iter().enumerate().rev() {
            let is_read = |def: &Slot| match def.temp() {
                Some(temp) => live[temp.index()],
                None => !matches!(def.value(), Dword::Off | Dword::Physical(Reg::NULL)),
            };
            let traits = if let Op::Hardware(opcode) = inst.op { opcode.info().effects } else { Traits::empty() };
            let sets_live_scc = scc_is_live && traits.contains(Traits::WRITES_SCC);
            if slots[inst.def_range()].iter().any(is_read) || sets_live_scc || is_observable(inst) {
                mark(live, &slots[inst.use_range()]);
                scc_is_live = traits.contains(Traits::READS_SCC) || scc_is_live && !sets_live_scc;
            } else {
                dead.push(index);
            }
        }
        if !dead.is_empty() {
            let mut indices = 0..;
            data.insts.retain(|_| {
                let index = indices.next();
                dead.pop_if(|next| Some(*next) == index).is_none()
            });
        }
    }
}

fn is_observable(inst: &Inst) -> bool {
    match inst.op {
        _ if !READS.contains(inst.effects) => true,
        Op::Hardware(opcode) => {
            let info = opcode.info();
            info.class == Class::Branch || info.has(Traits::SIDE_EFFECTS | Traits::MAY_STORE | Traits::WRITES_EXEC)
        }
        Op::Phi | Op::GlobalAddress(_) | Op::FunctionAddress(_) | Op::InlineAsm(_) => false,
        _ => true,
    }
}
