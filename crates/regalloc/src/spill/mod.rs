//! Brings a bank's demand within its file, by evicting the values whose next use is farthest away.
//!
//! One walk over the blocks keeps the set of values that are in registers. Every other live value is in its slot,
//! or is a constant that can be made again. A reload defines a new name for the value, and phis join the names.

mod edges;
mod next_use;
mod prefetch;
mod slots;

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::machine::{Bank, Dword, Function, Inst, Op, Scratch, Temp};
use smallvec::{SmallVec, smallvec};

use self::edges::{Entry, LoopFacts};
use self::next_use::Uses;
use self::prefetch::Prefetches;
use self::slots::Slots;
use crate::demand::{self, Demand};
use crate::edits::{Edits, InsertionPoint};
use crate::file::File;
use crate::liveness::{LiveCounts, LivePosition, LiveSpan, Liveness};
use crate::moves::{self, copy_to_new};
use crate::plan::groups::GroupColumn;
use crate::plan::natural_groups;
use crate::view::{Site, View};

/// The dwords that one `scratch_*` instruction can move.
const WIDEST_ACCESS: usize = 4;

/// Applies `edits` along with its own. Leaves `Spill` and `Reload` instructions, and returns the number of slots that
/// they use from `first_slot` on.
#[inline(never)]
pub fn spill(
    func: &mut Function,
    view: &View,
    live: &Liveness,
    counts: &LiveCounts,
    file: &File,
    edits: &mut Edits,
    first_slot: u32,
) -> u32 {
    let (demand, first_added) = (Demand { func, view, live, counts }, func.slots.len() as u32);
    let mut spiller = Spiller {
        // One register stays free, to carry a phi's value from slot to slot.
        limit: file.allowed.len() as usize - 1,
        widest_access: if view.bank.follows_lanes() && func.frame.scratch == Scratch::Flat { WIDEST_ACCESS } else { 1 },
        uses: Uses::new(func, view.bank, live),
        slots: Slots::new(natural_groups(demand, file)),
        loops: LoopFacts::gather(demand, file),
        values: vec![SpillFacts::default(); func.temps.len()],
        prefetches: Prefetches::new(file),
        residents: Vec::new(),
        exits: SecondaryMap::new(),
        open_loops: Vec::new(),
        aliases: SecondaryMap::new(),
        edits,
        func,
        view,
        live,
        counts,
        file,
    };
    for block in view.flow(spiller.func).blocks().collect::<Vec<_>>() {
        spiller.enter(block);
        let sites: Vec<Site> = view.every_site(spiller.func, live, block).collect();
        for (number, site) in sites.iter().enumerate() {
            spiller.prefetch(&sites, number);
            spiller.visit(site);
        }
        spiller.leave(block);
    }
    spiller.finish();
    spiller.slots.pack(spiller.func, first_added, first_slot)
}

/// What is known about a value of the original program.
#[derive(Clone, Copy, Default)]
struct SpillFacts {
    /// Its index among the residents, if it is one.
    resident: u32,
    /// The gap after its definition.
    defined_before: u32,
    constant: Option<u32>,
    /// Its slot holds it wherever it is live from here on.
    is_saved: bool,
    /// Something reads the register that its definition writes.
    is_named: bool,
}

/// A value that is in a register.
#[derive(Clone, Copy)]
struct Resident {
    value: Temp,
    name: Temp,
    next_use: LivePosition,
    /// Its slot holds it on this path.
    is_clean: bool,
}

struct OpenLoop {
    header: Block,
    span: LiveSpan,
    entry: Entry,
}

struct Spiller<'a> {
    func: &'a mut Function,
    view: &'a View,
    live: &'a Liveness,
    counts: &'a LiveCounts,
    file: &'a File,
    limit: usize,
    /// The most dwords that one instruction stores or loads.
    widest_access: usize,
    uses: Uses,
    slots: Slots,
    loops: SecondaryMap<Block, LoopFacts>,
    values: Vec<SpillFacts>,
    residents: Vec<Resident>,
    prefetches: Prefetches,
    /// The residents at the end of each block that still has a successor to come.
    exits: SecondaryMap<Block, Vec<Resident>>,
    open_loops: Vec<OpenLoop>,
    /// For a name made at a loop's header that turned out to be needless, the name from before the loop.
    aliases: SecondaryMap<Temp, Option<Temp>>,
    edits: &'a mut Edits,
}

/// A place in the program, for inserting code and for liveness.
#[derive(Clone, Copy)]
struct Here {
    point: InsertionPoint,
    position: LivePosition,
}

impl Spiller<'_> {
    fn visit(&mut self, site: &Site) {
        let here = Here { point: InsertionPoint { block: site.block, index: site.index }, position: site.read };
        let mut sources: SmallVec<[Temp; 16]> = SmallVec::new();
        for value in self.view.sources(self.func, site) {
            if !sources.contains(&value) {
                sources.push(value);
            }
        }
        let missing: SmallVec<[Temp; 16]> =
            sources.iter().copied().filter(|&value| self.find(value).is_none()).collect();
        let needed = missing.len() + demand::extra(self.func, self.view, self.live, site) as usize;
        self.evict_down_to(self.limit.saturating_sub(needed), &sources, here);
        self.reload(&missing, here);
        for slot in site.inst(self.func).use_range() {
            if self.func.slots[slot].bank() == Some(self.view.bank) {
                self.rename(slot);
            }
        }
        for value in sources {
            let index = self.find(value).expect("a source was just made resident");
            if self.live.is_live(value, site.write()) {
                self.residents[index].next_use = self.next_use(value, site.write());
            } else {
                self.remove(index);
            }
        }
        if let Some(room) = demand::room_across(self.view, self.file, site) {
            self.evict_down_to(room as usize, &[], here);
        }
        self.define(site);
    }

    fn define(&mut self, site: &Site) {
        let constant = moves::moved_constant(self.func, self.view.bank, site.inst(self.func));
        for slot in site.inst(self.func).def_range() {
            let value = self.func.slots[slot].temp_in(self.view.bank);
            let Some(value) = value.filter(|&value| self.live.is_read(value)) else { continue };
            self.values[value.index()] =
                SpillFacts { defined_before: site.index + 1, constant, ..SpillFacts::default() };
            self.admit(Resident { value, name: value, next_use: self.next_use(value, site.write()), is_clean: false });
        }
    }

    fn next_use(&self, value: Temp, now: LivePosition) -> LivePosition {
        self.uses.next(self.live, value, now, self.open_loops.last().map(|open| open.span))
    }

    fn find(&self, value: Temp) -> Option<usize> {
        let index = self.values[value.index()].resident as usize;
        self.residents.get(index).is_some_and(|resident| resident.value == value).then_some(index)
    }

    fn admit(&mut self, resident: Resident) {
        self.values[resident.value.index()].resident = self.residents.len() as u32;
        self.residents.push(resident);
    }

    fn remove(&mut self, index: usize) {
        self.residents.swap_remove(index);
        if let Some(moved) = self.residents.get(index) {
            self.values[moved.value.index()].resident = index as u32;
        }
    }

    /// The current name of a resident, for an instruction that reads it.
    fn read(&mut self, resident: Resident) -> Dword {
        self.values[resident.value.index()].is_named |= resident.name == resident.value;
        Dword::Temp(resident.name)
    }

    fn rename(&mut self, slot: usize) {
        if let Some(index) = self.func.slots[slot].temp().and_then(|value| self.find(value)) {
            let name = self.read(self.residents[index]);
            self.func.set_value(slot, name);
        }
    }

    fn needs_store(&self, resident: &Resident) -> bool {
        let value = self.values[resident.value.index()];
        !resident.is_clean && !value.is_saved && value.constant.is_none()
    }

    /// How much is gained by evicting the value: the time for which its register is free, weighed by the cost.
    fn eviction_gain(&self, resident: &Resident, now: LivePosition) -> u64 {
        let weight = match self.values[resident.value.index()].constant {
            Some(_) => 16,
            None => 3 - u64::from(self.needs_store(resident)),
        };
        u64::from(resident.next_use.saturating_sub(now)) * weight
    }

    fn evict_down_to(&mut self, count: usize, kept: &[Temp], here: Here) {
        while self.residents.len() > count
            && let Some(victim) = self.best_victim(kept, here)
        {
            self.evict(victim, here);
        }
    }

    fn best_victim(&self, kept: &[Temp], here: Here) -> Option<usize> {
        let mut best: Option<(u64, usize)> = None;
        for (index, resident) in self.residents.iter().enumerate() {
            let gain = self.eviction_gain(resident, here.position);
            if best.is_none_or(|(highest, _)| gain >= highest) && !kept.contains(&resident.value) {
                best = Some((gain, index));
            }
        }
        best.map(|(_, index)| index)
    }

    fn evict(&mut self, index: usize, here: Here) {
        self.prefetches.note_eviction(self.residents[index].next_use);
        self.save(index, here);
        self.remove(index);
    }

    /// Makes sure that the resident's slot holds it from here on.
    fn save(&mut self, index: usize, here: Here) {
        let resident = self.residents[index];
        if !self.needs_store(&resident) {
            return;
        }
        let (home, defined) = (self.live.defining_block(resident.value), self.live.hull(resident.value).start);
        let home_depth = self.loops[home].depth;
        let is_in_its_loop = home_depth
            .checked_sub(1)
            .is_none_or(|outer| self.open_loops.get(outer).is_some_and(|open| open.span.start <= defined));
        // One store after the definition serves all paths, but would run far too often in a loop that is over.
        let is_final = home == here.point.block || is_in_its_loop;
        let run = self.neighbours(index);
        let is_here = !is_final || home == here.point.block;
        let mut names: SmallVec<[Dword; 4]> = SmallVec::new();
        let mut early = Here { point: InsertionPoint { block: home, index: 0 }, position: defined };
        for &index in &run {
            let part = self.residents[index];
            names.push(self.read(if is_here { part } else { Resident { name: part.value, ..part } }));
            early.point.index = early.point.index.max(self.values[part.value.index()].defined_before);
            self.residents[index].is_clean = true;
            self.values[part.value.index()].is_saved = is_final;
        }
        self.store(self.slots.of(self.residents[run[0]].value), &names, if is_here { here } else { early });
    }

    /// The unsaved residents that can go in one store with the one at `own`, that one included, by slot.
    fn neighbours(&self, own: usize) -> SmallVec<[usize; 4]> {
        let value = self.residents[own].value;
        let Some(first) = self.slots.chunk(self.slots.of(value), self.widest_access) else { return smallvec![own] };
        let mut chunk = [None; WIDEST_ACCESS];
        for (index, resident) in self.residents.iter().enumerate() {
            let place = self.slots.of(resident.value);
            if place.group == first.group
                && self.needs_store(resident)
                && self.live.defining_block(resident.value) == self.live.defining_block(value)
                && let Some(part) = chunk.get_mut((place.column - first.column) as usize)
            {
                *part = Some(index);
            }
        }
        let run = chunk.split(Option::is_none).find(|run| run.contains(&Some(own)));
        run.map_or(smallvec![own], |run| run.iter().flatten().copied().collect())
    }

    /// The bank whose registers are stored and loaded. AGPRs pass through VGPRs, which every GPU can store.
    fn stored_bank(&self) -> Bank {
        if self.view.bank == Bank::Agpr { Bank::Vgpr } else { self.view.bank }
    }

    fn copy_to_new(&mut self, bank: Bank, source: Dword, at: Here) -> Temp {
        copy_to_new(self.func, bank, source, &mut |inst| self.edits.insert(at.point, inst))
    }

    fn store(&mut self, place: GroupColumn, names: &[Dword], at: Here) {
        let (bank, mut names) = (self.stored_bank(), SmallVec::<[Dword; 4]>::from_slice(names));
        let is_indirect = bank != self.view.bank;
        for name in names.iter_mut().filter(|_| is_indirect) {
            *name = Dword::Temp(self.copy_to_new(bank, *name, at));
        }
        let inst = self.func.make(Op::Spill(self.slots.access(place, at.position)), &[], &[&names]);
        self.edits.insert(at.point, inst);
    }

    fn load(&mut self, place: GroupColumn, width: usize, at: Here) -> SmallVec<[Temp; 4]> {
        let bank = self.stored_bank();
        let names: SmallVec<[Temp; 4]> = (0..width).map(|_| self.func.temps.push(bank)).collect();
        let defs: SmallVec<[Dword; 4]> = names.iter().copied().map(Dword::Temp).collect();
        let inst = self.func.make(Op::Reload(self.slots.access(place, at.position)), &[&defs], &[]);
        self.edits.insert(at.point, inst);
        if bank == self.view.bank { names } else { defs.into_iter().map(|def| self.materialize(def, at)).collect() }
    }

    fn materialize(&mut self, source: Dword, at: Here) -> Temp {
        self.copy_to_new(self.view.bank, source, at)
    }

    /// Makes the values resident, with one load for those whose slots follow each other.
    fn reload(&mut self, mut values: &[Temp], here: Here) {
        while let [first, ..] = *values {
            let place = self.slots.of(first);
            let follows = |&(&value, column): &(&Temp, i16)| {
                self.slots.of(value) == place.plus(column) && self.values[value.index()].constant.is_none()
            };
            let width = values.iter().zip(0..).take(self.widest_access).take_while(follows).count();
            let names = match self.values[first.index()].constant {
                Some(bits) => [self.materialize(Dword::Const(bits), here)].into_iter().collect(),
                None => self.load(place, width, here),
            };
            for (&value, &name) in values.iter().zip(&names) {
                self.admit(Resident { value, name, next_use: here.position, is_clean: true });
            }
            values = &values[names.len()..];
        }
    }

    fn resolve(&self, mut name: Temp) -> Temp {
        while let Some(earlier) = self.aliases[name] {
            name = earlier;
        }
        name
    }

    /// Applies the edits, and drops the phis that live in memory and the constants that nothing reads any more.
    fn finish(&mut self) {
        // An alias is always older than its name, so in this order each chain is one step long.
        for name in self.func.temps.keys() {
            if let Some(earlier) = self.aliases[name] {
                self.aliases[name] = Some(self.resolve(earlier));
            }
        }
        for slot in 0..self.func.slots.len() {
            if let Some(name) = self.func.slots[slot].temp().and_then(|name| self.aliases[name]) {
                self.func.set_value(slot, Dword::Temp(name));
            }
        }
        self.edits.apply(self.func);
        let Function { blocks, slots, .. } = self.func;
        let is_needed = |inst: &Inst| {
            let result = slots[inst.def_range()].first().and_then(|slot| slot.temp_in(self.view.bank));
            let value = result.and_then(|temp| self.values.get(temp.index()));
            value.is_none_or(|value| value.is_named || !inst.is_phi() && value.constant.is_none())
        };
        blocks.values_mut().for_each(|data| data.insts.retain(is_needed));
    }
}
