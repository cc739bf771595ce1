//! Decides what is in registers where paths join, and makes each predecessor agree.

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::machine::{Dword, Inst, Op, Slot, Temp};

use super::{Here, OpenLoop, Resident, Spiller};
use crate::demand::Demand;
use crate::edits::InsertionPoint;
use crate::file::File;
use crate::liveness::LiveSpan;
use crate::plan::groups::GroupColumn;
use crate::view::Phi;

#[derive(Clone, Copy, Default)]
pub struct LoopFacts {
    /// The number of loops around the block, in the bank's own graph.
    pub depth: usize,
    /// For a header, how far the demand in its loop rises above what is live into it.
    rise: u32,
    has_inner_loop: bool,
}

impl LoopFacts {
    pub fn gather(demand: Demand, file: &File) -> SecondaryMap<Block, Self> {
        let Demand { func, view, live, counts } = demand;
        let flow = view.flow(func);
        let mut facts: SecondaryMap<Block, Self> = SecondaryMap::with_capacity(func.blocks.len());
        let mut open: Vec<(Block, u32)> = Vec::new();
        for block in flow.blocks() {
            open.extend(flow.latch(block).map(|_| (block, 0)));
            facts[block].depth = open.len();
            if let Some((_, peak)) = open.last_mut() {
                *peak = demand.peak(file, block).max(*peak);
            }
            if let Some((header, peak)) = open.pop_if(|(header, _)| flow.latch(*header) == Some(block)) {
                facts[header].rise = peak - counts.before(live.start(header));
                if let Some((outer, outer_peak)) = open.last_mut() {
                    *outer_peak = peak.max(*outer_peak);
                    facts[*outer].has_inner_loop = true;
                }
            }
        }
        facts
    }
}

/// What a block with phis or several predecessors expects of them.
#[derive(Default)]
pub struct Entry {
    /// Values from outside that are in registers.
    carried: Vec<Temp>,
    /// New phis that join the names of those values. Each source is the value until its predecessor is done.
    new_phis: Vec<Inst>,
    register_phis: Vec<Phi>,
    memory_phis: Vec<Phi>,
}

#[derive(Clone, Copy)]
struct Entrant {
    resident: Resident,
    phi: Option<Phi>,
    /// Whether it has the same name on all edges.
    is_settled: bool,
}

impl Spiller<'_> {
    pub(super) fn enter(&mut self, block: Block) {
        let flow = self.view.flow(self.func);
        let (latch, start) = (flow.latch(block), self.live.start(block));
        let preds: Vec<Block> = flow.preds(block).iter().copied().filter(|&pred| pred < block).collect();
        if let Some(latch) = latch {
            let span = LiveSpan { start, end: self.live.end(latch) };
            self.open_loops.push(OpenLoop { header: block, span, entry: Entry::default() });
        }
        let mut candidates = self.common_residents(&preds, start);
        if latch.is_some() || preds.len() > 1 || !self.view.phis(block).is_empty() {
            let mut entry = self.choose_entry(block, &preds, &mut candidates);
            for &pred in &preds {
                let exit = std::mem::take(&mut self.exits[pred]);
                self.replace_residents(exit);
                self.conform(pred, &entry);
            }
            match self.open_loops.last_mut().filter(|open| open.header == block) {
                Some(open) => open.entry = entry,
                None => {
                    entry.new_phis.drain(..).for_each(|phi| self.edits.insert(InsertionPoint { block, index: 0 }, phi))
                }
            }
        } else if let [pred] = preds[..]
            && self.view.flow(self.func).succs(pred).iter().all(|&succ| succ <= block)
        {
            self.exits[pred] = Vec::new();
        }
        self.replace_residents(candidates.iter().map(|candidate| candidate.resident).collect());
    }

    pub(super) fn leave(&mut self, block: Block) {
        let flow = self.view.flow(self.func);
        let Some(open) = self.open_loops.pop_if(|open| flow.latch(open.header) == Some(block)) else {
            self.exits[block] = std::mem::take(&mut self.residents);
            return;
        };
        // The loop counts as open for the stores on its back edge.
        self.open_loops.push(OpenLoop { entry: Entry::default(), ..open });
        self.conform(block, &open.entry);
        self.open_loops.pop();
        for phi in open.entry.new_phis {
            let [name, before, after] =
                std::array::from_fn(|slot| self.func.slots[phi.first_slot as usize + slot].temp());
            match name.filter(|&name| before.is_some() && after.is_some_and(|after| self.resolve(after) == name)) {
                Some(name) => self.aliases[name] = before,
                None => self.edits.insert(InsertionPoint { block: open.header, index: 0 }, phi),
            }
        }
    }

    fn replace_residents(&mut self, residents: Vec<Resident>) {
        self.residents = residents;
        for (resident, index) in self.residents.iter().zip(0..) {
            self.values[resident.value.index()].resident = index;
        }
    }

    /// The values that are live at `start` and resident at the end of all these blocks.
    fn common_residents(&mut self, preds: &[Block], start: u32) -> Vec<Entrant> {
        let Some((&first, others)) = preds.split_first() else { return Vec::new() };
        let live_in = self.exits[first].iter().filter(|resident| self.live.is_live(resident.value, start));
        let mut candidates: Vec<Entrant> = live_in
            .map(|&resident| Resident { name: self.resolve(resident.name), ..resident })
            .map(|resident| Resident { next_use: self.next_use(resident.value, start), ..resident })
            .map(|resident| Entrant { resident, phi: None, is_settled: true })
            .collect();
        for &pred in others {
            let exit = std::mem::take(&mut self.exits[pred]);
            self.replace_residents(exit);
            candidates.retain_mut(|candidate| {
                let Some(index) = self.find(candidate.resident.value) else { return false };
                candidate.resident.is_clean &= self.residents[index].is_clean;
                candidate.is_settled &= self.resolve(self.residents[index].name) == candidate.resident.name;
                true
            });
            self.exits[pred] = std::mem::take(&mut self.residents);
        }
        candidates
    }

    /// Cuts the candidates down to those that start the block in registers, and gives them their names there.
    fn choose_entry(&mut self, block: Block, preds: &[Block], candidates: &mut Vec<Entrant>) -> Entry {
        let start = self.live.start(block);
        let is_header = self.view.flow(self.func).latch(block).is_some();
        let phi_count = self.func.blocks[block].phis().len();
        for &phi in self.view.phis(block).iter().filter(|phi| self.live.is_read(phi.result(self.func))) {
            let value = phi.result(self.func);
            self.values[value.index()].defined_before = phi_count as u32;
            let resident = Resident { value, name: value, next_use: self.next_use(value, start), is_clean: false };
            candidates.push(Entrant { resident, phi: Some(phi), is_settled: true });
        }
        let mut count = self.limit;
        if is_header {
            self.add_loop_inputs(block, candidates);
            let used =
                candidates.iter().filter(|candidate| self.uses.is_within_loop(candidate.resident.next_use)).count();
            count = count.min(used.max(count.saturating_sub(self.loops[block].rise as usize)));
        }
        let mut entry = Entry::default();
        if !is_header {
            let spilled = candidates
                .extract_if(.., |candidate| candidate.phi.is_some_and(|phi| self.arrives_in_memory(phi, preds)));
            entry.memory_phis.extend(spilled.filter_map(|candidate| candidate.phi));
        }
        if candidates.len() > count {
            candidates.sort_by_key(|candidate| self.eviction_gain(&candidate.resident, start));
            entry.memory_phis.extend(candidates.drain(count..).filter_map(|candidate| candidate.phi));
        }
        for phi in &entry.memory_phis {
            self.values[phi.result(self.func).index()].is_saved = true;
        }
        for Entrant { resident, phi, is_settled } in candidates {
            entry.register_phis.extend(*phi);
            entry.carried.extend(phi.is_none().then_some(resident.value));
            if phi.is_none() && (is_header || !*is_settled) {
                resident.name = self.func.temps.push(self.view.bank);
                let source = [Dword::Temp(resident.value)];
                let sources = vec![&source[..]; preds.len() + usize::from(is_header)];
                entry.new_phis.push(self.func.make(Op::Phi, &[&[Dword::Temp(resident.name)]], &sources));
            }
        }
        entry
    }

    /// Whether the phi's slot holds its source on every edge already.
    fn arrives_in_memory(&self, phi: Phi, preds: &[Block]) -> bool {
        preds.iter().enumerate().all(|(number, &pred)| {
            self.func.slots[phi.source_slot(number)].temp().is_some_and(|source| {
                self.slots.of(source) == self.slots.of(phi.result(self.func))
                    && self.values[source.index()].constant.is_none()
                    && self.exits[pred].iter().all(|resident| resident.value != source)
            })
        })
    }

    /// Adds the evicted values that an innermost loop reads, which are better loaded before it.
    fn add_loop_inputs(&mut self, header: Block, candidates: &mut Vec<Entrant>) {
        let (flow, start) = (self.view.flow(self.func), self.live.start(header));
        let Some(latch) = flow.latch(header).filter(|_| !self.loops[header].has_inner_loop) else { return };
        let blocks = (header.as_u32()..=latch.as_u32()).map(|block| &self.func.blocks[Block::from_u32(block)]);
        let insts = blocks.flat_map(|data| &data.insts[data.phis().len()..]);
        let sources = insts.flat_map(|inst| self.func.uses(inst)).filter_map(|slot| slot.temp_in(self.view.bank));
        let mut inputs: Vec<Temp> = sources.filter(|&value| self.live.hull(value).start < start).collect();
        inputs.sort_unstable();
        inputs.dedup();
        let mut known: Vec<Temp> = candidates.iter().map(|candidate| candidate.resident.value).collect();
        known.sort_unstable();
        inputs.retain(|value| known.binary_search(value).is_err());
        candidates.extend(inputs.into_iter().map(|value| {
            let resident = Resident { value, name: value, next_use: self.next_use(value, start), is_clean: true };
            Entrant { resident, phi: None, is_settled: false }
        }));
    }

    /// Turns the residents at the end of `pred` into those of its successor's entry.
    fn conform(&mut self, pred: Block, entry: &Entry) {
        let here = Here { point: InsertionPoint::exit(self.func, pred), position: self.live.edge(pred) };
        let number = self.live.pred_number(self.view.bank, pred);
        let mut is_carried = vec![false; self.residents.len()];
        entry.carried.iter().filter_map(|&value| self.find(value)).for_each(|index| is_carried[index] = true);
        for index in (0..is_carried.len()).filter(|&index| !is_carried[index]) {
            if self.live.is_live(self.residents[index].value, here.position) {
                self.save(index, here);
            }
        }
        let rescued = self.store_memory_phis(entry, number, here);
        let new_phis = entry.new_phis.iter().map(|phi| phi.use_range().start + number);
        let slots: Vec<usize> = entry.register_phis.iter().map(|phi| phi.source_slot(number)).chain(new_phis).collect();
        for &(value, place) in &rescued {
            if slots.iter().any(|&slot| self.func.slots[slot].temp() == Some(value)) && self.find(value).is_none() {
                let name = self.load(place, 1, here)[0];
                self.admit(Resident { value, name, next_use: here.position, is_clean: true });
            }
        }
        let sources = slots.iter().filter_map(|&slot| self.func.slots[slot].temp());
        let mut missing: Vec<Temp> = sources.filter(|&value| self.is_only_in_memory(value)).collect();
        missing.sort_unstable_by_key(|&value| (self.slots.of(value), value));
        missing.dedup();
        self.reload(&missing, here);
        for slot in slots {
            let evicted = self.func.slots[slot].temp().filter(|&value| self.find(value).is_none());
            match evicted.and_then(|value| self.values[value.index()].constant) {
                Some(bits) => self.func.set_value(slot, Dword::Const(bits)),
                None => self.rename(slot),
            }
        }
    }

    pub(super) fn is_only_in_memory(&self, value: Temp) -> bool {
        self.find(value).is_none() && self.values[value.index()].constant.is_none()
    }

    /// Writes the slots of the phis that live in memory. Returns where it has put the sources that were in those.
    fn store_memory_phis(&mut self, entry: &Entry, number: usize, here: Here) -> Vec<(Temp, GroupColumn)> {
        let source_of = |phi: &Phi| self.func.slots[phi.source_slot(number)];
        let is_done = |value: Temp, place| {
            self.slots.of(value) == place
                && self.values[value.index()].constant.is_none()
                && self.find(value).is_none_or(|index| !self.needs_store(&self.residents[index]))
        };
        let stores = entry.memory_phis.iter().map(|phi| (self.slots.of(phi.result(self.func)), source_of(phi)));
        let mut stores: Vec<_> = stores
            .filter(|&(place, source)| {
                source.value() != Dword::Undef && !source.temp().is_some_and(|value| is_done(value, place))
            })
            .collect();
        stores.sort_unstable_by_key(|&(place, _)| place);
        let is_overwritten = |value| stores.binary_search_by_key(&self.slots.of(value), |&(place, _)| place).is_ok();
        let sources = entry.register_phis.iter().chain(&entry.memory_phis).filter_map(|phi| source_of(phi).temp());
        let endangered: Vec<Temp> =
            sources.filter(|&value| self.is_only_in_memory(value) && is_overwritten(value)).collect();
        let mut rescued = Vec::new();
        for value in endangered {
            let (name, place) = (self.load(self.slots.of(value), 1, here)[0], self.slots.temporary(here.position));
            self.store(place, &[Dword::Temp(name)], here);
            rescued.push((value, place));
        }
        let resident = |source: Slot| source.temp().and_then(|value| self.find(value));
        let stores: Vec<_> =
            stores.into_iter().map(|(place, source)| (place, source.value(), resident(source))).collect();
        // Only values that lie side by side in registers too can share a store.
        let follows =
            |a, b| matches!((a, b), (Dword::Temp(a), Dword::Temp(b)) if self.slots.of(a).plus(1) == self.slots.of(b));
        let runs = stores.chunk_by(|a, b| b.0 == a.0.plus(1) && a.2.is_some() && b.2.is_some() && follows(a.1, b.1));
        for run in runs.flat_map(|run| run.chunks(self.widest_access)).collect::<Vec<_>>() {
            let names: Vec<Dword> = run.iter().map(|&(_, source, _)| self.fetch(source, &rescued, here)).collect();
            self.store(run[0].0, &names, here);
        }
        rescued
    }

    /// A register with the phi source in it, which does not become a resident.
    fn fetch(&mut self, source: Dword, rescued: &[(Temp, GroupColumn)], here: Here) -> Dword {
        let Dword::Temp(value) = source else { return Dword::Temp(self.materialize(source, here)) };
        match (self.find(value), self.values[value.index()].constant) {
            (Some(index), _) => self.read(self.residents[index]),
            (None, Some(bits)) => Dword::Temp(self.materialize(Dword::Const(bits), here)),
            (None, None) => {
                let moved = rescued.iter().find(|&&(other, _)| other == value);
                Dword::Temp(self.load(moved.map_or(self.slots.of(value), |&(_, place)| place), 1, here)[0])
            }
        }
    }
}
