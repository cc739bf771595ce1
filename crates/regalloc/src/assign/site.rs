//! One instruction: lays out its operands, then moves whatever is in their way.
//!
//! Every value is one register wide, so once the operands have a layout, the other values fit in any gaps.

use std::cmp::Reverse;

use rgc_ir::machine::{Dword, Op, Temp};
use rgc_ir::{Block, Result};
use smallvec::SmallVec;

use super::Walk;
use super::copies::Source;
use crate::edits::Point;
use crate::file::{physical, too_few};
use crate::liveness::Span;
use crate::view::{Operand, Site};
use rgc_ir::machine::{RegIndex, RegSet};

/// The registers of one instruction's operands.
pub struct Layout {
    /// For each operand of the site. A loose source has none.
    bases: Vec<Option<RegIndex>>,
    /// Registers that must hold what `contents` says when the sources are read.
    read: RegSet,
    contents: [Dword; RegSet::CAPACITY],
    written: RegSet,
    /// Written before the sources are read.
    early: RegSet,
    /// Registers whose values are read here for the last time.
    dying: RegSet,
}

impl Default for Layout {
    fn default() -> Self {
        let none = RegSet::EMPTY;
        let contents = [Dword::Undef; RegSet::CAPACITY];
        Layout { bases: Vec::new(), read: none, contents, written: none, early: none, dying: none }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    FewestCopies,
    /// Widest first from the lowest register, for when the other leaves no run long enough.
    Packed,
}

impl Walk<'_> {
    pub(super) fn visit(&mut self, block: Block, site: &Site, layout: &mut Layout) -> Result<()> {
        if self.take_plain(site) {
            return Ok(());
        }
        if self.is_settled(site) {
            self.take_as_planned(site);
            return Ok(());
        }
        self.repair(block, site, layout).map_err(|error| {
            let inst = &self.func.blocks[block].insts[site.index as usize];
            error.at(inst.origin).with_hint(format!("the instruction is `{}`", self.func.display_inst(inst)))
        })
    }

    /// A shortcut for the commonest case: loose sources, and at most one result, of one dword, whose home is free.
    #[inline(always)]
    fn take_plain(&mut self, site: &Site) -> bool {
        if !site.is_plain {
            return false;
        }
        let result = match self.view.defs(site) {
            [] => None,
            [def] => match self.plan.base(site.def_range().start) {
                Some(reg) if self.occupant(reg).is_none_or(|temp| !self.live.survives(temp, site)) => {
                    Some((def.first_slot as usize, reg))
                }
                _ => return false,
            },
            _ => return false,
        };
        for source in self.view.uses(site) {
            let slot = &mut self.func.slots[source.first_slot as usize];
            let Some(temp) = slot.temp() else { continue };
            slot.set_reg(Some(physical(self.file.bank, self.locations[temp.as_u32() as usize])));
            if !self.live.survives(temp, site) {
                self.release(temp);
            }
        }
        if let Some((slot, reg)) = result {
            self.written.insert(reg);
            self.place_result(slot, reg);
        }
        true
    }

    #[inline(always)]
    fn place_result(&mut self, slot: usize, reg: RegIndex) {
        self.func.slots[slot].set_reg(Some(physical(self.file.bank, reg)));
        self.used.insert(reg);
        if let Some(temp) = self.func.slots[slot].temp().filter(|&temp| self.live.is_read(temp)) {
            self.occupy(reg, temp);
        }
    }

    #[inline(never)]
    fn repair(&mut self, block: Block, site: &Site, layout: &mut Layout) -> Result<()> {
        let sources = self.view.uses(site).iter().flat_map(|operand| operand.temps(self.func));
        layout.dying =
            sources.filter(|&temp| !self.live.survives(temp, site)).map(|temp| self.location(temp)).collect();
        self.lay_out(site, layout, Strategy::FewestCopies)
            .or_else(|| self.lay_out(site, layout, Strategy::Packed))
            .ok_or_else(|| too_few(self.file.bank))?;
        let busy = self.occupied;
        self.make_way(site, layout)?;
        self.flush_copy(Point { block, index: site.index }, busy | layout.read);
        if self.func.blocks[block].insts[site.index as usize].op != Op::Start {
            self.written |= layout.written;
        }
        self.finish(site, |_, number| layout.bases[number]);
        Ok(())
    }

    /// The common case: the sources are in place, and with no strays about, the results' homes are free.
    fn is_settled(&self, site: &Site) -> bool {
        let is_in_place = |(number, source): (usize, &Operand)| {
            source.is_loose()
                || self.plan.base(number).is_some_and(|base| {
                    let mut slots = source.slots(self.func).iter().zip(base..);
                    source.fixed.is_none()
                        && slots.all(|(slot, reg)| slot.temp().is_some_and(|temp| self.location(temp) == reg))
                })
        };
        let is_free = |(number, def): (usize, &Operand)| {
            let is_leaving = |temp| !def.is_early && !self.live.survives(temp, site);
            def.fixed.is_none()
                && self.plan.base(number).is_some_and(|base| {
                    (base..base + RegIndex::from(def.width)).all(|reg| self.occupant(reg).is_none_or(is_leaving))
                })
        };
        self.view.clobbers(site).is_none()
            && site.use_range().zip(self.view.uses(site)).all(is_in_place)
            && site.def_range().zip(self.view.defs(site)).all(is_free)
    }

    fn take_as_planned(&mut self, site: &Site) {
        for (number, def) in site.def_range().zip(self.view.defs(site)) {
            let base = self.plan.base(number).unwrap_or(0);
            (base..base + RegIndex::from(def.width)).for_each(|reg| self.written.insert(reg));
        }
        self.finish(site, |walk, number| walk.plan.base(site.first_operand as usize + number));
    }

    /// Records the operands' registers, frees the dying values and places the new ones.
    fn finish(&mut self, site: &Site, base_of: impl Fn(&Self, usize) -> Option<RegIndex>) {
        let (defs, uses) = (self.view.defs(site), self.view.uses(site));
        for (source, number) in uses.iter().zip(defs.len()..) {
            let base = if source.is_loose() { None } else { base_of(self, number) };
            for (slot, offset) in source.slot_range().zip(0..) {
                let temp = self.func.slots[slot].temp();
                let reg = base.map(|base| base + offset).or(temp.map(|temp| self.location(temp)));
                self.func.slots[slot].set_reg(reg.map(|reg| physical(self.file.bank, reg)));
                if let Some(temp) = temp.filter(|&temp| !self.live.survives(temp, site)) {
                    self.release(temp);
                }
            }
        }
        for (number, def) in defs.iter().enumerate() {
            let base = base_of(self, number).expect("every definition is laid out");
            def.slot_range().zip(base..).for_each(|(slot, reg)| self.place_result(slot, reg));
        }
    }

    fn lay_out(&mut self, site: &Site, layout: &mut Layout, strategy: Strategy) -> Option<()> {
        let operands = &self.view.operands[site.def_range().start..site.use_range().end];
        let def_count = site.def_range().len();
        let clobbers = self.view.clobbers(site);
        layout.bases.clear();
        layout.bases.resize(operands.len(), None);
        layout.read = RegSet::EMPTY;
        layout.written = clobbers.map_or(RegSet::EMPTY, |clobbers| clobbers.regs);
        layout.early = clobbers.filter(|clobbers| clobbers.is_early).map_or(RegSet::EMPTY, |clobbers| clobbers.regs);
        let needs_place = |&number: &usize| match operands[number] {
            def if number < def_count => def.tie.is_none(),
            source => !source.is_loose(),
        };
        let mut order: SmallVec<[usize; 8]> = (0..operands.len()).filter(needs_place).collect();
        order.sort_by_key(|&number| {
            let operand = operands[number];
            let is_late = strategy == Strategy::FewestCopies && number < def_count;
            (operand.fixed.is_none(), is_late, Reverse(operand.width))
        });
        for number in order {
            let operand = &operands[number];
            if number < def_count {
                let base = operand.fixed.or_else(|| self.choose_result(site, number, layout, strategy))?;
                layout.write(number, operand, base);
                continue;
            }
            let twin = || self.twin(&operands[def_count..], &layout.bases[def_count..], operand);
            let base = operand.fixed.or_else(twin).or_else(|| self.choose_source(site, number, layout, strategy))?;
            layout.bases[number] = Some(base);
            for (slot, reg) in
                operand.slots(self.func).iter().zip(base..).filter(|(slot, _)| slot.value() != Dword::Undef)
            {
                layout.read.insert(reg);
                layout.contents[usize::from(reg)] = slot.value();
            }
            self.used |= RegSet::run(base, operand.width);
            if let Some(def) = operand.tie {
                layout.write(def.into(), &operands[usize::from(def)], base);
            }
        }
        Some(())
    }

    /// Where an equal source lies. The two must share it, as the constant bus counts them as one.
    fn twin(&self, sources: &[Operand], bases: &[Option<RegIndex>], source: &Operand) -> Option<RegIndex> {
        let values = |operand: &Operand| operand.slots(self.func).iter().map(|slot| slot.value());
        let mut placed = sources.iter().zip(bases).filter_map(|(other, &base)| Some((other, base?)));
        placed
            .find(|(other, _)| source.tie.or(other.tie).is_none() && values(other).eq(values(source)))
            .map(|(_, base)| base)
    }

    fn choose_source(&self, site: &Site, number: usize, layout: &Layout, strategy: Strategy) -> Option<RegIndex> {
        let number = site.first_operand as usize + number;
        let source = &self.view.operands[number];
        let tied_def = source.tie.map(|def| &self.view.defs(site)[usize::from(def)]);
        let width = tied_def.map_or(source.width, |def| def.width.max(source.width));
        let barred = match tied_def {
            Some(def) if def.is_early => layout.written | layout.read,
            Some(_) => layout.written,
            None => layout.early,
        };
        let is_possible = |&base: &RegIndex| {
            let agrees = |(value, reg): (Dword, RegIndex)| {
                value == Dword::Undef || !layout.read.contains(reg) || layout.contents[usize::from(reg)] == value
            };
            self.file.holds(base, width, source.align)
                && (RegSet::run(base, width) & barred).is_empty()
                && source.slots(self.func).iter().map(|slot| slot.value()).zip(base..).all(agrees)
        };
        let cost = |&base: &RegIndex| {
            let astray = tied_def.filter(|_| self.plan.base(number).is_some_and(|planned| planned != base));
            self.copies_to_gather(site, source, base) + astray.map_or(0, |def| u32::from(def.width))
        };
        let mut anywhere = self.file.allowed.runs(width, source.align).iter().filter(is_possible);
        if strategy == Strategy::Packed {
            return anywhere.next();
        }
        let around =
            source.members(self.func).filter_map(|(temp, offset)| self.location(temp).checked_sub(offset.into()));
        let near = self.plan.base(number).into_iter().chain(around).filter(is_possible).min_by_key(cost);
        near.filter(|base| cost(base) <= width.into()).or_else(|| near.into_iter().chain(anywhere).min_by_key(cost))
    }

    fn copies_to_gather(&self, site: &Site, source: &Operand, base: RegIndex) -> u32 {
        let costs = source.slots(self.func).iter().zip(base..).map(|(slot, reg)| {
            let occupant = self.occupant(reg);
            let is_there = slot.value() == Dword::Undef || occupant.is_some() && slot.temp() == occupant;
            let must_move = occupant.is_some_and(|occupant| match self.live.survives(occupant, site) {
                true => !is_there || source.tie.is_some(),
                false => !is_there && !source.temps(self.func).any(|temp| temp == occupant),
            });
            u32::from(!is_there) + u32::from(must_move)
        });
        costs.sum()
    }

    fn choose_result(&mut self, site: &Site, number: usize, layout: &Layout, strategy: Strategy) -> Option<RegIndex> {
        let Operand { width, align, is_early, .. } = self.view.defs(site)[number];
        let (barred, in_the_way) = match is_early {
            true => (layout.written | layout.read, self.occupied),
            false => (layout.written, self.occupied - layout.dying),
        };
        let open = self.file.allowed - barred;
        if strategy == Strategy::Packed {
            return open.runs(width, align).first();
        }
        let planned = self.plan.base(site.first_operand as usize + number);
        planned.filter(|&base| (RegSet::run(base, width) & barred).is_empty()).or_else(|| {
            let ends = self.view.defs(site)[number].temps(self.func).map(|temp| self.live.hull(temp).end);
            let span = Span { start: site.write(), end: ends.max().unwrap_or(0) };
            let least_crowded =
                || open.runs(width, align).iter().min_by_key(|&base| (RegSet::run(base, width) & in_the_way).len());
            self.plan.improvise(self.file, open - in_the_way, width, align, span).or_else(least_crowded)
        })
    }

    /// Adds the copies that fill the sources' registers. Returns the registers whose values cannot stay.
    fn fill_sources(&mut self, layout: &Layout) -> RegSet {
        let mut lost = layout.early | (layout.written - layout.dying);
        let mut duplicated = RegSet::EMPTY;
        for reg in layout.read.iter() {
            let content = layout.contents[usize::from(reg)];
            let Some(source) = self.source_of(content).filter(|&source| source != Source::Register(reg)) else {
                continue;
            };
            self.copy.add(reg, source);
            lost.insert(reg);
            if let (Dword::Temp(temp), Source::Register(from)) = (content, source)
                && !layout.read.contains(from)
                && (layout.dying.contains(from) || !layout.written.contains(reg))
            {
                duplicated.insert(from);
                if self.plan.home(temp) == Some(reg) {
                    lost.insert(from);
                }
            }
        }
        // When registers are short, a value lives on in its copy and gives up the original.
        let vacant = self.file.allowed - self.occupied - layout.read - layout.written;
        if vacant.len() < (self.occupied & lost).len() { lost | duplicated } else { lost }
    }

    /// Adds the copies that bring the sources in, and those that save the values that would be lost.
    fn make_way(&mut self, site: &Site, layout: &Layout) -> Result<()> {
        let lost = self.fill_sources(layout);
        let loose = self.view.uses(site).iter().filter(|source| source.is_loose());
        let loose: RegSet = loose.flat_map(|source| source.temps(self.func)).map(|temp| self.location(temp)).collect();
        let needed = self.occupied - (layout.dying - loose);
        let (surviving, dying) = ((needed - layout.dying) & lost, needed & layout.dying & lost);
        let leaving: SmallVec<[(Temp, RegIndex); 8]> =
            surviving.iter().chain(dying.iter()).filter_map(|reg| Some((self.occupant(reg)?, reg))).collect();
        let mut free = self.file.allowed - layout.read - (needed - lost);
        for &(temp, _) in &leaving {
            self.release(temp);
        }
        for (temp, from) in leaving {
            let barred = if layout.dying.contains(from) { layout.early } else { layout.written };
            let copies =
                (layout.read - barred).iter().filter(|&reg| layout.contents[usize::from(reg)] == Dword::Temp(temp));
            let reg = match copies.max_by_key(|&reg| self.plan.home(temp) == Some(reg)) {
                Some(reg) => reg,
                None => {
                    let reg = self.shelter(temp, free - barred, site.read)?;
                    self.copy.add(reg, Source::Register(from));
                    free.remove(reg);
                    reg
                }
            };
            self.occupy(reg, temp);
        }
        Ok(())
    }
}

impl Layout {
    fn write(&mut self, number: usize, def: &Operand, base: RegIndex) {
        self.bases[number] = Some(base);
        self.written |= RegSet::run(base, def.width);
        if def.is_early {
            self.early |= RegSet::run(base, def.width);
        }
    }
}
