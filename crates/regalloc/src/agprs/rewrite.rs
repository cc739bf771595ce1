//! Changes the bank of values, and adds copies where an instruction needs the other one.

use cranelift_entity::{EntitySet, SecondaryMap};
use rgc_ir::machine::{Bank, Dword, Function, Inst, Op, Temp};
use rgc_isa::{Modifiers, Opcode};
use rustc_hash::FxHashMap;

use super::places::{Need, Producer, needs, producer};
use crate::edits::{Edits, InsertionPoint};
use crate::moves::copy_to_new;

/// A copy serves the readers among this many instructions, and does not hold its VGPR for longer.
const COPY_REACH: u32 = 16;

struct Rewriter<'a> {
    func: &'a mut Function,
    chosen: &'a EntitySet<Temp>,
    edits: Edits,
    /// The latest copy of each value in the block, and the index of the instruction that it was made for.
    copies: FxHashMap<Temp, (Temp, u32)>,
    /// For the result of a copy that is now from one AGPR to another, its source.
    originals: SecondaryMap<Temp, Option<Temp>>,
}

/// `chosen` must be whole webs. Returns whether there are any.
pub fn move_to_agprs(func: &mut Function, chosen: &EntitySet<Temp>) -> bool {
    if chosen.is_empty() {
        return false;
    }
    // Until the end, slots still show the old banks, by which instructions are told apart.
    let (edits, copies, originals) = Default::default();
    let mut rewriter = Rewriter { func, chosen, edits, copies, originals };
    chosen.keys().filter(|&temp| chosen.contains(temp)).for_each(|temp| rewriter.func.temps[temp] = Bank::Agpr);
    for block in rewriter.func.blocks.keys() {
        rewriter.copies.clear();
        for index in 0..rewriter.func.blocks[block].insts.len() as u32 {
            rewriter.visit(InsertionPoint { block, index });
        }
    }
    rewriter.finish();
    true
}

impl Rewriter<'_> {
    fn visit(&mut self, at: InsertionPoint) {
        let inst = self.func.blocks[at.block].insts[at.index as usize];
        let result = self.func.defs(&inst).iter().find_map(|slot| slot.temp());
        let result_bank = result.map_or(Bank::Vgpr, |temp| self.func.temps[temp]);
        if inst.is_phi() {
            return self.visit_phi(at, &inst, result_bank);
        }
        let moved = result.filter(|&temp| self.chosen.contains(temp));
        match moved.zip(producer(self.func, &inst)) {
            Some((_, Producer::Constant)) => {
                let (op, mods) = (Opcode::V_ACCVGPR_WRITE_B32, Modifiers::default_for(Opcode::V_ACCVGPR_WRITE_B32));
                return self.func.blocks[at.block].insts[at.index as usize] =
                    Inst { op: Op::Hardware(op), mods, ..inst };
            }
            Some((copy, Producer::Read)) => return self.originals[copy] = self.func.uses(&inst)[0].temp(),
            None if !inst.use_range().any(|slot| self.moved_value(slot).is_some()) => return,
            _ => {}
        }
        for (range, need) in needs(self.func, &inst) {
            let is_whole = range.clone().all(|slot| self.moved_value(slot).is_some());
            match (need, result) {
                (Need::Accumulator, _) => range.for_each(|slot| self.bring(slot, result_bank, at)),
                (Need::Factor | Need::Stored, _) if is_whole => {}
                (Need::Written, Some(copy)) if is_whole => self.originals[copy] = self.moved_value(range.start),
                _ => range.for_each(|slot| {
                    if self.moved_value(slot).is_some() {
                        self.bring(slot, Bank::Vgpr, at);
                    }
                }),
            }
        }
    }

    fn visit_phi(&mut self, at: InsertionPoint, phi: &Inst, bank: Bank) {
        for (number, slot) in phi.use_range().enumerate() {
            if let Some(source) = self.func.slots[slot].temp().filter(|&temp| self.func.temps[temp] != bank) {
                let exit = InsertionPoint::exit(self.func, self.func.blocks[at.block].lane_preds[number]);
                let copy = self.copy(source, bank, exit);
                self.func.set_value(slot, Dword::Temp(copy));
            }
        }
    }

    fn moved_value(&self, slot: usize) -> Option<Temp> {
        self.func.slots[slot].temp().filter(|&temp| self.chosen.contains(temp))
    }

    fn bring(&mut self, slot: usize, bank: Bank, at: InsertionPoint) {
        let Some(source) = self.func.slots[slot].temp().filter(|&temp| self.func.temps[temp] != bank) else { return };
        // An accumulator is overwritten, so a copy into an AGPR serves once.
        let known = self.copies.get(&source).filter(|known| bank == Bank::Vgpr && at.index < known.1 + COPY_REACH);
        let copy = known.map(|known| known.0).unwrap_or_else(|| {
            let copy = self.copy(source, bank, at);
            self.copies.extend((bank == Bank::Vgpr).then_some((source, (copy, at.index))));
            copy
        });
        self.func.set_value(slot, Dword::Temp(copy));
    }

    fn copy(&mut self, source: Temp, bank: Bank, at: InsertionPoint) -> Temp {
        copy_to_new(self.func, bank, Dword::Temp(source), &mut |inst| self.edits.insert(at, inst))
    }

    fn finish(mut self) {
        let func = self.func;
        self.edits.apply(func);
        for block in func.blocks.keys() {
            let mut insts = std::mem::take(&mut func.blocks[block].insts);
            let result = |inst: &Inst| func.defs(inst).first().and_then(|slot| slot.temp());
            insts.retain(|inst| result(inst).is_none_or(|temp| self.originals[temp].is_none()));
            func.blocks[block].insts = insts;
        }
        for slot in 0..func.slots.len() {
            let Some(mut temp) = func.slots[slot].temp() else { continue };
            while let Some(original) = self.originals[temp] {
                temp = original;
            }
            func.set_value(slot, Dword::Temp(temp));
        }
    }
}
