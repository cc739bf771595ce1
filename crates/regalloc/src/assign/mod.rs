//! Gives every operand its registers, in one walk over the blocks.
//!
//! Values stay in their planned homes unless an instruction needs them elsewhere or needs their register. A value
//! that has strayed returns home when it is in the way, and at the end of its block at the latest.
//!
//! While every live value is at home, the plan says it all. The walk then only looks at the instructions with
//! constraints, and finds out what the registers hold when one of those needs copies.

mod copies;
mod edges;
mod repair;

use std::cmp::Reverse;

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::machine::{Function, Op, RegIndex, RegSet, Slot, Temp};
use rgc_ir::{Block, Result};
use rgc_isa::Reg;

use self::copies::ParallelCopy;
use self::repair::OperandLayout;
use crate::edits::{Edits, InsertionPoint};
use crate::file::{File, too_few};
use crate::liveness::{LivePosition, LiveSpan, Liveness};
use crate::plan::Plan;
use crate::recycled::Recycled;
use crate::view::{BankOperand, Site, View};

#[derive(Clone, Copy)]
pub struct BankUsage {
    /// The registers that an instruction names.
    pub used: RegSet,
    /// In a callable function, those that may hold something else at the end than at the start.
    pub written: RegSet,
}

/// In [`Walk::detours`], stands for a value that is at home.
const AT_HOME: RegIndex = RegIndex::MAX;

/// Needs demand that fits the file. Adds copies to `edits`, and the bank's homes to `homes`. A slot of the bank that gets no
/// register here finds its value at home. Phis stay.
#[inline(never)]
pub fn assign(
    func: &mut Function,
    view: &View,
    live: &Liveness,
    file: &File,
    plan: Plan,
    edits: &mut Edits,
    homes: &mut [Option<Reg>],
) -> Result<BankUsage> {
    let returns = |temp| live.spans(temp)[1..].iter().map(move |span| (Reverse(span.start), temp));
    let mut returning: Vec<_> = live.broken().filter(|&temp| func.temps[temp] == view.bank).flat_map(returns).collect();
    returning.sort_unstable();
    let mut walk = Walk {
        detours: Recycled::filled(AT_HOME, func.temps.len()),
        occupants: [None; RegSet::CAPACITY],
        occupied: RegSet::EMPTY,
        unborn: live.defined(view.bank),
        returning,
        strays: Vec::new(),
        calm_from: if plan.is_incomplete { LivePosition::MAX } else { 0 },
        homeless: SecondaryMap::new(),
        used: view.fixed | plan.used(),
        written: RegSet::EMPTY,
        copy: ParallelCopy::default(),
        func,
        view,
        live,
        file,
        plan,
        edits,
    };
    let (mut layout, mut sites) = (None, &view.sites[..]);
    for block in walk.func.blocks.keys() {
        if view.flow(walk.func).contains(block) {
            walk.enter(block);
            walk.cross(block, &mut sites, &mut layout)?;
            walk.leave(block)?;
        }
    }
    walk.note_results_at_home();
    let first = view.bank.register(0);
    for &temp in live.defined(view.bank) {
        homes[temp.index()] = walk.plan.home(temp).map(|home| first.offset(home));
    }
    Ok(BankUsage { used: walk.used, written: walk.written })
}

struct Walk<'a> {
    func: &'a mut Function,
    view: &'a View,
    live: &'a Liveness,
    file: &'a File,
    edits: &'a mut Edits,
    plan: Plan,
    /// For each value that has strayed, its register.
    detours: Recycled<RegIndex>,
    /// The last value that came into each register, which may have died since. [`Walk::catch_up`] brings it up to date.
    occupants: [Option<Temp>; RegSet::CAPACITY],
    /// The registers that have an occupant.
    occupied: RegSet,
    /// The values whose definitions the walk has not met.
    unborn: &'a [Temp],
    /// The later spans of broken values, by their starts, the next one last.
    returning: Vec<(Reverse<LivePosition>, Temp)>,
    /// Holds every live value that is not in its home, and others that were so in this block.
    strays: Vec<Temp>,
    /// From here on, every live value is at home.
    calm_from: LivePosition,
    /// Where each block expects the values without a home. Its first predecessor decides.
    homeless: SecondaryMap<Block, Vec<(Temp, RegIndex)>>,
    used: RegSet,
    written: RegSet,
    copy: ParallelCopy,
}

impl<'a> Walk<'a> {
    /// Takes the block's sites off the front of `sites`.
    fn cross(&mut self, block: Block, sites: &mut &'a [Site], layout: &mut Option<Box<OperandLayout>>) -> Result<()> {
        let data = &self.func.blocks[block];
        let (mut index, count) = (data.phis().len() as u32, data.insts.len() as u32);
        loop {
            let next = sites.first().filter(|site| site.block == block);
            while index < next.map_or(count, |site| site.index) && self.live.read(block, index) < self.calm_from {
                self.visit(&Site::plain(block, index, self.live.read(block, index)), layout)?;
                index += 1;
            }
            let Some(site) = next else { return Ok(()) };
            let is_doubtful = self.plan.take_doubt(site) || site.has_fixed || self.view.clobbers_at(site).is_some();
            if site.read < self.calm_from || is_doubtful && !self.is_as_planned(site) {
                self.visit(site, layout)?;
            }
            (index, *sites) = (site.index + 1, &sites[1..]);
        }
    }

    /// While all values are at home: whether their homes suit the instruction.
    #[inline]
    fn is_as_planned(&self, site: &Site) -> bool {
        let is_in_place = |(number, operand): (usize, &BankOperand)| {
            operand.is_loose()
                || operand.fixed.or_else(|| self.plan.base(number)).is_some_and(|base| {
                    let is_home =
                        |(slot, reg): (&Slot, _)| slot.temp().is_some_and(|it| self.plan.home(it) == Some(reg));
                    operand.slots(self.func).iter().zip(base..).all(is_home)
                })
        };
        let operands = site.def_range().start..site.use_range().end;
        self.view.clobbers_at(site).is_none() && operands.clone().zip(&self.view.operands[operands]).all(is_in_place)
    }

    /// Takes an instruction with the registers in sight.
    #[inline(never)]
    fn visit(&mut self, site: &Site, layout: &mut Option<Box<OperandLayout>>) -> Result<()> {
        self.catch_up(site.read - 1);
        if !self.take_if_settled(site) {
            self.repair(site, layout.get_or_insert_default()).map_err(|error| {
                let inst = site.inst(self.func);
                error.at(inst.origin).with_hint(format!("the instruction is `{}`", self.func.display_inst(inst)))
            })?;
        }
        while let Some((_, later)) =
            self.unborn.split_first().filter(|&(&it, _)| self.live.hull(it).start <= site.write())
        {
            self.unborn = later;
        }
        Ok(())
    }

    /// Puts the values that have appeared up to `now` in their homes. That includes the phis of a block that starts there.
    #[inline]
    fn catch_up(&mut self, now: LivePosition) {
        while let Some((&temp, later)) = self.unborn.split_first().filter(|&(&it, _)| self.live.hull(it).start <= now) {
            self.unborn = later;
            self.arrive(temp, self.plan.home(temp), now);
        }
        while let Some((_, temp)) = self.returning.pop_if(|(Reverse(start), _)| *start <= now) {
            self.arrive(temp, self.plan.home(temp), now);
        }
    }

    #[inline]
    fn arrive(&mut self, temp: Temp, reg: Option<RegIndex>, now: LivePosition) {
        if let Some(reg) = reg.filter(|_| self.live.is_live(temp, now)) {
            self.occupy(reg, temp);
        }
    }

    /// Leaves only the occupants that are live at `now`.
    fn clear_dead(&mut self, now: LivePosition) {
        for reg in self.occupied.iter() {
            if self.occupants[usize::from(reg)].take_if(|temp| !self.live.is_live(*temp, now)).is_some() {
                self.occupied.remove(reg);
            }
        }
    }

    /// Takes an instruction whose sources are in place, and whose results find their homes free.
    #[inline]
    fn take_if_settled(&mut self, site: &Site) -> bool {
        let (inst, bank) = (site.inst(self.func), self.view.bank);
        let (defs, uses) = (inst.def_range(), inst.use_range());
        let is_free = |temp: Temp| {
            let start = self.live.hull(temp).start;
            self.plan.home(temp).is_some_and(|home| self.occupant(home).is_none_or(|it| !self.live.is_live(it, start)))
        };
        let is_at_home = |temp: Temp| self.detours[temp.index()] == AT_HOME;
        let mut tuples = self.view.uses(site).iter().filter(|source| !source.is_loose());
        if !self.is_as_planned(site)
            || !tuples.all(|source| source.temps(self.func).all(is_at_home))
            || !self.func.slots[defs.clone()].iter().filter_map(|slot| slot.temp_in(bank)).all(is_free)
        {
            return false;
        }
        for slot in uses {
            if let Some(temp) = self.func.slots[slot].temp_in(bank) {
                let reg = bank.register(self.location(temp));
                self.func.slots[slot].set_reg(Some(reg));
            }
        }
        for slot in defs {
            if let Some(temp) = self.func.slots[slot].temp_in(bank) {
                self.occupy(self.location(temp), temp);
            }
        }
        true
    }

    /// The homes of the values that are no inputs.
    fn note_results_at_home(&mut self) {
        if self.func.convention.is_entry() {
            return;
        }
        let entry = &self.func.blocks[Block::ENTRY].insts;
        let start = entry.iter().position(|inst| inst.op == Op::Start);
        let arrival = start.map(|index| self.live.read(Block::ENTRY, index as u32) + 1);
        let results =
            self.live.defined(self.view.bank).iter().filter(|&&temp| Some(self.live.hull(temp).start) != arrival);
        self.written |= results.filter_map(|&temp| self.plan.home(temp)).collect();
    }

    /// Of a live value.
    #[inline]
    fn location(&self, temp: Temp) -> RegIndex {
        match self.detours[temp.index()] {
            AT_HOME => self.plan.home(temp).expect("a value without a home has a detour"),
            reg => reg,
        }
    }

    #[inline]
    fn occupant(&self, reg: RegIndex) -> Option<Temp> {
        self.occupants[usize::from(reg)]
    }

    #[inline]
    fn occupy(&mut self, reg: RegIndex, temp: Temp) {
        self.occupants[usize::from(reg)] = Some(temp);
        self.occupied.insert(reg);
        self.detours[temp.index()] = AT_HOME;
        if self.plan.home(temp) != Some(reg) {
            self.stray(reg, temp);
        }
    }

    #[cold]
    fn stray(&mut self, reg: RegIndex, temp: Temp) {
        self.detours[temp.index()] = reg;
        self.used.insert(reg);
        self.strays.push(temp);
        self.calm_from = self.calm_from.max(self.live.hull(temp).end);
    }

    /// Frees the value's register, and returns whether it had one.
    fn release(&mut self, temp: Temp) -> bool {
        let reg = self.location(temp);
        let is_there = self.occupant(reg) == Some(temp);
        if is_there {
            self.occupants[usize::from(reg)] = None;
            self.occupied.remove(reg);
        }
        is_there
    }

    /// One of the `free` registers, for a value from `now` on.
    fn shelter(&mut self, temp: Temp, free: RegSet, now: LivePosition) -> Result<RegIndex> {
        let span = LiveSpan { start: now, end: self.live.hull(temp).end };
        let home = self.plan.home(temp).filter(|&home| free.contains(home));
        home.or_else(|| self.plan.improvise(self.file, free, 1, 1, span)).ok_or_else(|| too_few(self.file.bank))
    }

    /// `busy` are the registers that hold values before the copy.
    fn flush_copy(&mut self, at: InsertionPoint, busy: RegSet) {
        if !self.copy.is_empty() {
            let written = self.copy.sequence(self.func, self.file, busy, &mut |inst| self.edits.insert(at, inst));
            self.written |= written;
            self.used |= written;
        }
    }
}
