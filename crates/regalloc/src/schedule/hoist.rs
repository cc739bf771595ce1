//! Moves the constants and addresses that selection makes inside a matrix loop to before it, as far as registers allow.
//!
//! In other loops the waves that the registers would cost are worth more than these few instructions.

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::machine::{Bank, Dword, Function, Inst, Lanes, Op, Temp};
use rgc_isa::{Modifiers, Opcode};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::FilePressure;
use super::graph::DependenceGraph;
use crate::edits::InsertionPoint;
use crate::liveness::Liveness;

/// `peaks` has the least pressure of each region. Returns whether anything has moved.
pub fn hoist_invariants(
    func: &mut Function,
    live: &Liveness,
    graph: &DependenceGraph,
    peaks: &[FilePressure],
    limit: FilePressure,
) -> bool {
    let mut hoister = Hoister { func, live, twins: FxHashMap::default(), has_moved: false };
    // A loop that holds no other one ends before the next header.
    let mut open = None;
    for block in hoister.func.blocks.keys() {
        let data = &hoister.func.blocks[block];
        if let [preheader, latch] = data.wave_preds[..]
            && latch >= block
        {
            open = (data.lane_preds.first() == Some(&preheader)).then_some([preheader, block, latch]);
        }
        let Some([preheader, header, latch]) = open.take_if(|[.., latch]| *latch == block) else { continue };
        let inside = graph.regions.partition_point(|region| region.block < header)
            ..graph.regions.partition_point(|region| region.block <= latch);
        if graph.regions[inside.clone()].iter().any(|region| region.products > 0) {
            let peak = peaks[inside].iter().fold(FilePressure::default(), |peak, &own| peak.max(own));
            hoister.hoist_from(preheader, header, latch, limit - peak);
        }
    }
    let Hoister { func, twins, has_moved, .. } = hoister;
    for slot in (0..func.slots.len()).take_while(|_| !twins.is_empty()) {
        if let Some(&twin) = func.slots[slot].temp().and_then(|temp| twins.get(&temp)) {
            func.set_value(slot, Dword::Temp(twin));
        }
    }
    has_moved
}

struct Hoister<'a> {
    func: &'a mut Function,
    /// From before anything moved.
    live: &'a Liveness,
    /// For the result of an instruction that is dropped, that of an equal one.
    twins: FxHashMap<Temp, Temp>,
    has_moved: bool,
}

impl Hoister<'_> {
    fn hoist_from(&mut self, preheader: Block, header: Block, latch: Block, mut room: FilePressure) {
        let blocks = (header.index()..=latch.index()).map(Block::new);
        let mut readers = self.count_readers(header, blocks.clone());
        let mut known = FxHashMap::<(Opcode, SmallVec<[Dword; 2]>), Temp>::default();
        let mut insts = blocks.clone().flat_map(|block| &self.func.blocks[block].insts);
        let keeps_lanes = !insts.any(|inst| self.func.writes_exec(inst));
        let (mut hoisted, mut results) = (Vec::new(), FxHashSet::default());
        for block in blocks {
            let mut insts = std::mem::take(&mut self.func.blocks[block].insts);
            insts.retain(|inst| {
                let Some((opcode, result)) = self.candidate(inst, keeps_lanes) else { return true };
                let sources = || self.func.uses(inst).iter().filter_map(|slot| slot.temp());
                if !sources().all(|temp| self.is_defined_before(temp, header) || results.contains(&temp)) {
                    return true;
                }
                let key = (opcode, self.func.uses(inst).iter().map(|slot| slot.value()).collect());
                let twin = known.get(&key).copied();
                let mut growth = if twin.is_some() { FilePressure::default() } else { self.weight(result) };
                sources().filter(|temp| readers.get(temp) == Some(&1)).for_each(|temp| growth -= self.weight(temp));
                if growth.sgprs > room.sgprs.max(0) || growth.vgprs > room.vgprs.max(0) {
                    return true;
                }
                room -= growth;
                sources().for_each(|temp| _ = readers.entry(temp).and_modify(|count| *count -= 1));
                results.insert(result);
                match twin {
                    Some(twin) => _ = self.twins.insert(result, twin),
                    None => {
                        known.insert(key, result);
                        hoisted.push(*inst);
                    }
                }
                false
            });
            self.func.blocks[block].insts = insts;
        }
        self.has_moved |= !hoisted.is_empty();
        let exit = InsertionPoint::exit(self.func, preheader).index as usize;
        self.func.blocks[preheader].insts.splice(exit..exit, hoisted);
    }

    /// For each value that enters the loop and does not outlive it, how often the loop reads it.
    fn count_readers(&self, header: Block, blocks: impl Iterator<Item = Block> + Clone) -> FxHashMap<Temp, u32> {
        let end = blocks.clone().last().map_or(0, |latch| self.live.end(latch));
        let mut readers = FxHashMap::default();
        for slot in blocks.flat_map(|block| &self.func.blocks[block].insts).flat_map(|inst| self.func.uses(inst)) {
            if let Some(temp) = slot.temp()
                && self.is_defined_before(temp, header)
                && self.live.hull(temp).end <= end
            {
                *readers.entry(temp).or_default() += 1;
            }
        }
        readers
    }

    fn is_defined_before(&self, temp: Temp, header: Block) -> bool {
        self.live.hull(temp).start < self.live.start(header)
    }

    fn weight(&self, temp: Temp) -> FilePressure {
        let is_scalar = self.func.temps[temp] == Bank::Sgpr;
        FilePressure { sgprs: is_scalar.into(), vgprs: (!is_scalar).into() }
    }

    /// Its opcode and result, if it depends on its sources alone and changes nothing else.
    fn candidate(&self, inst: &Inst, keeps_lanes: bool) -> Option<(Opcode, Temp)> {
        let opcode = match inst.op {
            Op::Hardware(opcode @ (Opcode::S_MOV_B32 | Opcode::V_MOV_B32 | Opcode::V_ADD_NC_U32)) => opcode,
            Op::Hardware(opcode @ Opcode::V_READFIRSTLANE_B32) if keeps_lanes => opcode,
            _ => return None,
        };
        let is_plain = |slot: &rgc_ir::machine::Slot| {
            slot.reg().is_none() && slot.physical().is_none() && slot.bank() != Some(Bank::WholeWave)
        };
        let is_pure = inst.lanes == Lanes::Active
            && inst.effects.is_empty()
            && inst.mods == Modifiers::default_for(opcode)
            && self.func.slots_of(inst).iter().all(is_plain);
        self.func.defs(inst)[0].temp().filter(|_| is_pure).map(|result| (opcode, result))
    }
}
