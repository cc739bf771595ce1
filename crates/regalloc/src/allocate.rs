//! The steps of allocation, bank by bank.

use std::ops::Range;

use cranelift_entity::EntityRef;
use rgc_ir::Result;
use rgc_ir::generic::Interface;
use rgc_ir::machine::convention::FIRST_SAVED_AGPR;
use rgc_ir::machine::{Bank, Function, Op, RegSet, Scratch};
use rgc_isa::Reg;

use crate::agprs;
use crate::assign::{BankUsage, assign};
use crate::budget::Budget;
use crate::demand::Demand;
use crate::edits::Edits;
use crate::file::{self, File};
use crate::frame::{self, Contents};
use crate::liveness::{LiveCounts, Liveness};
use crate::plan::{Draft, Plan};
use crate::recycled::Recycled;
use crate::spill::spill;
use crate::unshare::{TupleCopy, note_copies, unshare};
use crate::view::{View, record_views};

/// With less than one free register in this many, a file takes too many copies.
const TIGHTEST_FIT: u32 = 48;

/// Gives every operand its registers, lowers phis, spills and the frame, and sets scratch memory up if the function
/// needs it. With `verify`, also checks the result.
/// `live` is what [`schedule`](crate::schedule) returned, if the function has not changed since.
pub fn allocate(
    func: &mut Function,
    interface: &Interface,
    budget: &Budget,
    live: Option<Liveness>,
    verify: bool,
) -> Result<()> {
    let has_changed = prepare(func);
    let live = live.filter(|_| !has_changed).unwrap_or_else(|| Liveness::new(func));
    live.require_definitions()?;
    let has_changed = agprs::relieve_vgprs(func, budget, &live);
    let live = (!has_changed).then_some(live);
    let original = verify.then(|| func.clone());
    let mut contents = assign_banks(func, budget, live)?;
    if let Some(original) = original {
        crate::check::check(&original, func)?;
    }
    for data in func.blocks.values_mut() {
        data.insts.drain(..data.phis().len());
    }
    let first_added = func.slots.len();
    frame::lower(func, interface, &mut contents)?;
    let mut used = contents.used;
    for reg in func.slots[first_added..].iter().filter_map(|slot| slot.physical()) {
        Bank::of(reg).into_iter().for_each(|bank| used[bank as usize].insert(reg.index()));
    }
    used[Bank::Sgpr as usize] |= file::reserved_sgprs(func);
    let count = |bank: Bank| (used[bank as usize] & RegSet::below(bank.size(&func.target))).end().into();
    let resources = &mut func.resources;
    (resources.sgprs, resources.vgprs, resources.agprs) = (count(Bank::Sgpr), count(Bank::Vgpr), count(Bank::Agpr));
    (resources.spilled_sgprs, resources.spilled_vgprs) = (contents.sgpr_slots, contents.vgpr_slots);
    Ok(())
}

/// Spells out the constraints that follow from the convention and the GPU.
/// Returns whether values may have gained or lost readers.
pub(crate) fn prepare(func: &mut Function) -> bool {
    frame::fix_return_address(func) | agprs::place_bound_values(func)
}

/// What is known about the function as it was before the pending edits.
struct Analysis {
    live: Liveness,
    views: [View; Bank::COUNT],
    /// For the banks that have values or fixed registers.
    counts: [Option<LiveCounts>; Bank::COUNT],
    with_undefined: Vec<Range<usize>>,
}

impl Analysis {
    fn new(func: &Function, mut live: Liveness) -> Result<Self> {
        live.require_definitions()?;
        let (views, with_undefined) = record_views(func, &mut live);
        let mut known = Analysis { live, views, counts: Default::default(), with_undefined };
        known.count(&Bank::ALL);
        Ok(known)
    }

    fn count(&mut self, banks: &[Bank]) {
        for &bank in banks {
            let is_used = !self.live.defined(bank).is_empty() || !self.views[bank as usize].fixed.is_empty();
            self.counts[bank as usize] = (is_used || bank <= Bank::Vgpr).then(|| self.live.counts(&[bank]));
        }
    }

    fn has(&self, bank: Bank) -> bool {
        self.counts[bank as usize].is_some()
    }

    fn demand<'a>(&'a self, func: &'a Function, bank: Bank) -> Demand<'a> {
        let counts = self.counts[bank as usize].as_ref().expect("the bank is in use");
        Demand { func, view: &self.views[bank as usize], live: &self.live, counts }
    }
}

struct Allocator<'a> {
    func: &'a mut Function,
    budget: &'a Budget,
    known: Analysis,
    /// Copies wait here, so that one analysis serves all banks unless one of them spills.
    edits: Edits,
    /// The home of each value of the banks that are done.
    homes: Recycled<Option<Reg>>,
    contents: Contents,
}

pub(crate) fn assign_banks(func: &mut Function, budget: &Budget, live: Option<Liveness>) -> Result<Contents> {
    let known = Analysis::new(func, live.unwrap_or_else(|| Liveness::new(func)))?;
    let (edits, homes, contents) = Default::default();
    let mut allocator = Allocator { func, budget, known, edits, homes, contents };
    allocator.assign_sgprs()?;
    if allocator.known.has(Bank::Agpr) {
        allocator.assign_agprs()?;
    }
    allocator.assign_vgprs()?;
    allocator.edits.apply(allocator.func);
    allocator.place_values_at_home();
    allocator.place_undefined();
    Ok(allocator.contents)
}

impl Allocator<'_> {
    fn demand(&self, bank: Bank) -> Demand<'_> {
        self.known.demand(self.func, bank)
    }

    fn analyse_again(&mut self) -> Result<()> {
        self.edits.apply(self.func);
        self.known = Analysis::new(self.func, Liveness::new(self.func))?;
        Ok(())
    }

    fn assign_sgprs(&mut self) -> Result<()> {
        let (func, demand, budget) = (&*self.func, self.demand(Bank::Sgpr), self.budget.sgprs);
        let mut file = File::scalar(func, demand.view, budget, 1, RegSet::EMPTY)?;
        // With many slots, some may lie in scratch memory, and reaching those takes room for `exec` too.
        let is_crowded = demand.upper_bound() > file.allowed.len() + func.target.wave_size() / 2;
        let spares = if is_crowded || func.frame.makes_calls { 4 } else { 1 };
        let may_need_descriptor = func.frame.scratch == Scratch::Unavailable
            && !(demand.fits(&file)
                && !self.known.has(Bank::Agpr)
                && self.demand(Bank::Vgpr).fits(&self.vgpr_file(0)?));
        let descriptor = match may_need_descriptor {
            true => frame::room_for_descriptor(func, demand.view.fixed, budget)?,
            false => RegSet::EMPTY,
        };
        if spares > 1 || may_need_descriptor {
            file = File::scalar(func, demand.view, budget, spares, descriptor)?;
        }
        let usage = self.assign_bank(&file)?;
        self.contents.saved_sgprs = frame::registers_to_save(self.func, Bank::Sgpr, usage.written);
        self.contents.idle_sgprs = ((file.cheap & file.allowed) - usage.used) | file.spare;
        self.contents.descriptor_room = descriptor;
        Ok(())
    }

    fn assign_agprs(&mut self) -> Result<()> {
        let vgprs = self.demand(Bank::Vgpr).upper_bound() + self.whole_wave_demand() + self.lane_vgpr_count();
        let file = File::vector(self.func, self.demand(Bank::Agpr).view, self.budget.agprs_beside(vgprs), 0)?;
        let usage = self.assign_bank(&file)?;
        self.contents.saved_agprs = frame::registers_to_save(self.func, Bank::Agpr, usage.written);
        // Its copies may have made VGPR values.
        if self.edits.is_empty() { Ok(()) } else { self.analyse_again() }
    }

    fn whole_wave_demand(&self) -> u32 {
        if self.known.has(Bank::WholeWave) { self.demand(Bank::WholeWave).upper_bound() + 1 } else { 0 }
    }

    fn agprs_used(&self) -> u32 {
        self.contents.used[Bank::Agpr as usize].end().into()
    }

    fn vgpr_file(&self, lane_vgprs: u32) -> Result<File> {
        let (view, budget) = (self.demand(Bank::Vgpr).view, self.budget.vgprs_beside(self.agprs_used()));
        File::vector(self.func, view, budget, lane_vgprs + self.whole_wave_demand())
    }

    /// The VGPRs of the best occupancy that the values allow. Where planning leaves gaps, a few copies then save a wave.
    fn file_for_most_waves(&self, lane_vgprs: u32) -> Option<File> {
        let (demand, target, kept) =
            (self.demand(Bank::Vgpr), &self.func.target, lane_vgprs + self.whole_wave_demand());
        let needed = demand.counts.highest() + demand.counts.highest() / TIGHTEST_FIT + kept + 1;
        let size = target.vgprs_for_waves(target.waves_for_vgprs(needed).min(self.budget.max_waves));
        let is_alone = self.func.convention.is_entry() && !self.func.frame.makes_calls && self.agprs_used() == 0;
        if !is_alone || size >= self.budget.vgprs || size > 2 * needed {
            return None;
        }
        File::vector(self.func, demand.view, size, kept).ok().filter(|file| demand.fits(file))
    }

    fn assign_vgprs(&mut self) -> Result<()> {
        let lane_count = self.lane_vgpr_count();
        let file = self.file_for_most_waves(lane_count).map_or_else(|| self.vgpr_file(lane_count), Ok)?;
        let usage = self.assign_bank(&file)?;
        let idle = (file.allowed | file.spare) & (file::whole_wave_candidates(self.func) - usage.used);
        let lane_vgprs: RegSet = idle.iter().take(lane_count as usize).collect();
        let mut whole_wave = lane_vgprs;
        if self.known.has(Bank::WholeWave) {
            whole_wave |= self.assign_bank(&File::whole_wave(idle - lane_vgprs))?.used;
        }
        if self.contents.vgpr_slots > 0 {
            let first = self.agprs_used();
            self.contents.slot_agprs = first..self.agprs_for_spills().clamp(first, first + self.contents.vgpr_slots);
        }
        let contents = &mut self.contents;
        (contents.lane_vgprs, contents.whole_wave_vgprs) = (lane_vgprs, whole_wave);
        contents.used[Bank::Vgpr as usize] |= whole_wave;
        contents.saved_vgprs = frame::registers_to_save(self.func, Bank::Vgpr, usage.written) - whole_wave;
        Ok(())
    }

    fn assign_bank(&mut self, file: &File) -> Result<BankUsage> {
        let bank = file.bank;
        if !self.demand(bank).fits(file) {
            // Spilled AGPRs pass through VGPRs, and take slots of theirs.
            let slots = if bank == Bank::Sgpr { &mut self.contents.sgpr_slots } else { &mut self.contents.vgpr_slots };
            let Analysis { live, views, counts, .. } = &self.known;
            let counts = counts[bank as usize].as_ref().expect("the bank is in use");
            *slots += spill(self.func, &views[bank as usize], live, counts, file, &mut self.edits, *slots);
            self.analyse_again()?;
        }
        let mut draft = Draft::new(self.demand(bank), file);
        if bank != Bank::WholeWave && !draft.gaps.is_empty() {
            let Analysis { live, views, counts, .. } = &mut self.known;
            let counts = counts[bank as usize].as_mut().expect("the bank is in use");
            let copies = unshare(self.func, &views[bank as usize], live, counts, file, &draft.gaps, &mut self.edits);
            if !copies.is_empty() {
                self.take_in(bank, &copies)?;
                draft = Draft::new(self.demand(bank), file);
            }
        }
        let plan = Plan::new(self.demand(bank), file, draft);
        let Analysis { live, views, .. } = &self.known;
        self.homes.resize(self.func.temps.len(), None);
        let usage = assign(self.func, &views[bank as usize], live, file, plan, &mut self.edits, &mut self.homes)?;
        self.contents.used[bank as usize] = usage.used;
        Ok(usage)
    }

    fn take_in(&mut self, bank: Bank, copies: &[TupleCopy]) -> Result<()> {
        // A copy of an AGPR may have made a VGPR value too.
        if bank == Bank::Agpr {
            return self.analyse_again();
        }
        let by = self.edits.displacement(&self.known.live);
        self.edits.apply(self.func);
        note_copies(self.func, bank, &mut self.known.live, copies, &by);
        self.known.views.iter_mut().for_each(|view| view.displace(&self.known.live, &by));
        self.known.count(if bank == Bank::Sgpr { &Bank::ALL } else { &[Bank::Vgpr, Bank::WholeWave] });
        Ok(())
    }

    #[inline(never)]
    fn place_values_at_home(&mut self) {
        let homes = &self.homes[..];
        for slot in &mut self.func.slots {
            if let (Some(temp), None) = (slot.temp(), slot.reg()) {
                slot.set_reg(homes[temp.index()]);
            }
        }
    }

    /// The end of the AGPRs that can take spilled VGPRs. A call may overwrite the first ones, a callable function
    /// would have to save the others, and assembly may name any.
    fn agprs_for_spills(&self) -> u32 {
        let func = &*self.func;
        let has_text = |op| matches!(op, Op::InlineAsm(asm) if !func.inline_asm[asm as usize].text.is_empty());
        match func.convention.is_entry() {
            _ if func.frame.makes_calls || func.insts().any(|inst| has_text(inst.op)) => 0,
            true => self.budget.spare_agprs,
            false => self.budget.spare_agprs.min(FIRST_SAVED_AGPR.into()),
        }
    }

    /// The VGPRs to set aside for SGPR slots. One saves dozens of slow accesses to scratch memory, so they may take an
    /// eighth of a small budget and over half of a large one. There are always enough for the saved SGPRs.
    fn lane_vgpr_count(&self) -> u32 {
        let (slots, lanes) = (self.contents.scalar_slots(self.func), self.func.target.wave_size());
        if slots == 0 {
            return 0;
        }
        let has_room_for_exec = self.contents.idle_sgprs.runs(4, 4).first().is_some();
        let for_saves = (slots - self.contents.sgpr_slots).div_ceil(lanes);
        let vgprs = self.budget.vgprs_beside(self.agprs_used());
        let share = (vgprs / 8).max(vgprs.saturating_sub(64) * 3 / 4).max(for_saves + 1);
        slots.div_ceil(lanes).min(if has_room_for_exec { share } else { u32::MAX })
    }

    /// An operand that is wholly undefined reads the first VGPRs.
    fn place_undefined(&mut self) {
        for range in &self.known.with_undefined {
            let mut offset = 0;
            for slot in &mut self.func.slots[range.clone()] {
                offset = if slot.width() == 0 { offset + 1 } else { 0 };
                if slot.is_undefined() && slot.reg().is_none() {
                    slot.set_reg(Some(Reg::vgpr(offset)));
                    self.contents.used[Bank::Vgpr as usize].insert(offset);
                }
            }
        }
    }
}
