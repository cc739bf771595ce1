//! An instruction that the plan does not suit: lays out its operands, then moves whatever is in their way.
//!
//! Every value is one register wide, so once the operands have a layout, the other values fit in any gaps.

use std::cmp::Reverse;

use rgc_ir::Result;
use rgc_ir::machine::{Dword, Op, RegIndex, RegSet, Slot, Temp};
use smallvec::SmallVec;

use super::Walk;
use super::copies::CopySource;
use crate::edits::InsertionPoint;
use crate::file::too_few;
use crate::liveness::LiveSpan;
use crate::view::{BankOperand, Site};

/// The registers of one instruction's operands.
pub struct OperandLayout {
    /// The definitions, then the sources.
    operands: Vec<BankOperand>,
    def_count: usize,
    /// For each operand, where the plan has room for it.
    planned: Vec<Option<RegIndex>>,
    /// For each operand. A loose source has none.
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

impl Default for OperandLayout {
    fn default() -> Self {
        let (operands, def_count, planned, bases, read, written, early, dying) = Default::default();
        let contents = [Dword::Undef; RegSet::CAPACITY];
        OperandLayout { operands, def_count, planned, bases, read, contents, written, early, dying }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LayoutStrategy {
    FewestCopies,
    /// Widest first from the lowest register, for when the other leaves no run long enough.
    Packed,
}

impl Walk<'_> {
    #[inline(never)]
    pub(super) fn repair(&mut self, site: &Site, layout: &mut OperandLayout) -> Result<()> {
        self.clear_dead(site.read);
        self.list_operands(site, layout);
        let sources = self.view.sources(self.func, site);
        layout.dying = sources.filter(|&temp| !self.survives(temp, site)).map(|temp| self.location(temp)).collect();
        self.lay_out(site, layout, LayoutStrategy::FewestCopies)
            .or_else(|| self.lay_out(site, layout, LayoutStrategy::Packed))
            .ok_or_else(|| too_few(self.file.bank))?;
        let busy = self.occupied;
        self.make_way(site, layout)?;
        self.flush_copy(InsertionPoint { block: site.block, index: site.index }, busy | layout.read);
        if !matches!(site.inst(self.func).op, Op::Start) {
            self.written |= layout.written;
        }
        self.record(layout);
        Ok(())
    }

    fn survives(&self, temp: Temp, site: &Site) -> bool {
        self.live.is_live(temp, site.write())
    }

    fn list_operands(&self, site: &Site, layout: &mut OperandLayout) {
        let (inst, recorded) = (site.inst(self.func), site.def_range().start..site.use_range().end);
        let mut listed: SmallVec<[_; 8]> = self.view.operands[recorded.clone()].iter().copied().zip(recorded).collect();
        if !site.lists_loose {
            let is_loose = |slot: &Slot| slot.width() == 1 && slot.bank() == Some(self.view.bank);
            let loose = inst.slot_range().filter(|&slot| is_loose(&self.func.slots[slot]));
            listed.extend(loose.map(|slot| (BankOperand::loose(slot), 0)));
            listed.sort_by_key(|(operand, _)| operand.first_slot);
        }
        layout.def_count =
            listed.iter().filter(|(operand, _)| operand.slot_range().end <= inst.def_range().end).count();
        layout.operands.clear();
        layout.planned.clear();
        for (operand, number) in listed {
            layout.operands.push(operand);
            layout.planned.push(match operand.is_loose() {
                true => operand.slots(self.func)[0].temp().and_then(|temp| self.plan.home(temp)),
                false => self.plan.base(number),
            });
        }
    }

    /// Records the operands' registers, and places the results.
    fn record(&mut self, layout: &OperandLayout) {
        let bank = self.view.bank;
        for (source, base) in layout.operands.iter().zip(&layout.bases).skip(layout.def_count) {
            for (slot, offset) in source.slot_range().zip(0..) {
                let own = || self.func.slots[slot].temp().map(|temp| self.location(temp));
                let reg = base.map(|base| base + offset).or_else(own);
                self.func.slots[slot].set_reg(reg.map(|reg| bank.register(reg)));
            }
        }
        for (def, base) in layout.defs().iter().zip(&layout.bases) {
            for (slot, reg) in def.slot_range().zip(base.expect("every definition is laid out")..) {
                self.func.slots[slot].set_reg(Some(bank.register(reg)));
                self.used.insert(reg);
                if let Some(temp) = self.func.slots[slot].temp().filter(|&temp| self.live.is_read(temp)) {
                    self.occupy(reg, temp);
                }
            }
        }
    }

    fn lay_out(&mut self, site: &Site, layout: &mut OperandLayout, strategy: LayoutStrategy) -> Option<()> {
        let (def_count, clobbers) = (layout.def_count, self.view.clobbers_at(site));
        layout.bases.clear();
        layout.bases.resize(layout.operands.len(), None);
        layout.read = RegSet::EMPTY;
        layout.written = clobbers.map_or(RegSet::EMPTY, |clobbers| clobbers.regs);
        layout.early = clobbers.filter(|clobbers| clobbers.is_early).map_or(RegSet::EMPTY, |clobbers| clobbers.regs);
        let needs_place = |&number: &usize| match layout.operands[number] {
            def if number < def_count => def.tie.is_none(),
            source => !source.is_loose(),
        };
        let mut order: SmallVec<[usize; 8]> = (0..layout.operands.len()).filter(needs_place).collect();
        order.sort_by_key(|&number| {
            let operand = layout.operands[number];
            let is_late = strategy == LayoutStrategy::FewestCopies && number < def_count;
            (operand.fixed.is_none(), is_late, Reverse(operand.width))
        });
        for number in order {
            let operand = layout.operands[number];
            if number < def_count {
                let base = operand.fixed.or_else(|| self.choose_result(site, number, layout, strategy))?;
                layout.write(number, base);
                continue;
            }
            let twin = || self.twin(layout, &operand);
            let base = operand.fixed.or_else(twin).or_else(|| self.choose_source(site, number, layout, strategy))?;
            layout.bases[number] = Some(base);
            for (slot, reg) in operand.slots(self.func).iter().zip(base..) {
                self.used.insert(reg);
                if !slot.is_undefined() {
                    layout.read.insert(reg);
                    layout.contents[usize::from(reg)] = slot.value();
                }
            }
            if let Some(def) = operand.tie {
                layout.write(def.into(), base);
            }
        }
        Some(())
    }

    /// Where an equal source lies. The two must share it, as the constant bus counts them as one.
    fn twin(&self, layout: &OperandLayout, source: &BankOperand) -> Option<RegIndex> {
        let values = |operand: &BankOperand| operand.slots(self.func).iter().map(Slot::value);
        let sources = layout.operands.iter().zip(&layout.bases).skip(layout.def_count);
        let mut placed = sources.filter_map(|(other, &base)| Some((other, base?)));
        placed
            .find(|(other, _)| source.tie.or(other.tie).is_none() && values(other).eq(values(source)))
            .map(|(_, base)| base)
    }

    fn choose_source(
        &self,
        site: &Site,
        number: usize,
        layout: &OperandLayout,
        strategy: LayoutStrategy,
    ) -> Option<RegIndex> {
        let (source, planned) = (&layout.operands[number], layout.planned[number]);
        let tied_def = source.tie.map(|def| &layout.operands[usize::from(def)]);
        let width = tied_def.map_or(source.width, |def| def.width.max(source.width));
        let barred = match tied_def {
            Some(def) if def.is_early => layout.written | layout.read,
            Some(_) => layout.written,
            None => layout.early,
        };
        let is_possible = |&base: &RegIndex| {
            let agrees = |(slot, reg): (&Slot, RegIndex)| {
                slot.is_undefined() || !layout.read.contains(reg) || layout.contents[usize::from(reg)] == slot.value()
            };
            self.file.holds(base, width, source.align)
                && !(base..base + RegIndex::from(width)).any(|reg| barred.contains(reg))
                && source.slots(self.func).iter().zip(base..).all(agrees)
        };
        let cost = |base: RegIndex| {
            let astray = tied_def.filter(|_| planned.is_some_and(|planned| planned != base));
            self.copies_to_gather(site, source, base) + astray.map_or(0, |def| u32::from(def.width))
        };
        let anywhere = || self.file.allowed.runs(width, source.align).iter().filter(is_possible);
        if strategy == LayoutStrategy::Packed {
            return anywhere().next();
        }
        let mut nearby: SmallVec<[RegIndex; 8]> = planned.into_iter().collect();
        for base in
            source.members(self.func).filter_map(|(temp, offset)| self.location(temp).checked_sub(offset.into()))
        {
            if !nearby.contains(&base) {
                nearby.push(base);
            }
        }
        let with_cost = |base| (cost(base), base);
        let best = match nearby.into_iter().filter(is_possible).map(with_cost).min_by_key(|&(cost, _)| cost) {
            Some(near) if near.0 <= width.into() => Some(near),
            near => near.into_iter().chain(anywhere().map(with_cost)).min_by_key(|&(cost, _)| cost),
        };
        best.map(|(_, base)| base)
    }

    fn copies_to_gather(&self, site: &Site, source: &BankOperand, base: RegIndex) -> u32 {
        let costs = source.slots(self.func).iter().zip(base..).map(|(slot, reg)| {
            let occupant = self.occupant(reg);
            let is_there = slot.is_undefined() || occupant.is_some() && slot.temp() == occupant;
            let must_move = occupant.is_some_and(|occupant| match self.survives(occupant, site) {
                true => !is_there || source.tie.is_some(),
                false => !is_there && !source.temps(self.func).any(|temp| temp == occupant),
            });
            u32::from(!is_there) + u32::from(must_move)
        });
        costs.sum()
    }

    fn choose_result(
        &mut self,
        site: &Site,
        number: usize,
        layout: &OperandLayout,
        strategy: LayoutStrategy,
    ) -> Option<RegIndex> {
        let def @ BankOperand { width, align, is_early, .. } = layout.operands[number];
        let (barred, in_the_way) = match is_early {
            true => (layout.written | layout.read, self.occupied),
            false => (layout.written, self.occupied - layout.dying),
        };
        let open = self.file.allowed - barred;
        if strategy == LayoutStrategy::Packed {
            return open.runs(width, align).first();
        }
        layout.planned[number].filter(|&base| (RegSet::run(base, width) & barred).is_empty()).or_else(|| {
            let ends = def.temps(self.func).map(|temp| self.live.hull(temp).end);
            let span = LiveSpan { start: site.write(), end: ends.max().unwrap_or(0) };
            let least_crowded =
                || open.runs(width, align).iter().min_by_key(|&base| (RegSet::run(base, width) & in_the_way).len());
            self.plan.improvise(self.file, open - in_the_way, width, align, span).or_else(least_crowded)
        })
    }

    /// Adds the copies that fill the sources' registers. Returns the registers whose values cannot stay.
    fn fill_sources(&mut self, layout: &OperandLayout) -> RegSet {
        let mut lost = layout.early | (layout.written - layout.dying);
        let mut duplicated = RegSet::EMPTY;
        for reg in layout.read.iter() {
            let content = layout.contents[usize::from(reg)];
            let Some(source) = self.source_of(content).filter(|&source| source != CopySource::Register(reg)) else {
                continue;
            };
            self.copy.add(reg, source);
            lost.insert(reg);
            if let (Dword::Temp(temp), CopySource::Register(from)) = (content, source)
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
    fn make_way(&mut self, site: &Site, layout: &OperandLayout) -> Result<()> {
        let lost = self.fill_sources(layout);
        let loose = layout.operands[layout.def_count..].iter().filter(|source| source.is_loose());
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
                    self.copy.add(reg, CopySource::Register(from));
                    free.remove(reg);
                    reg
                }
            };
            self.occupy(reg, temp);
        }
        Ok(())
    }
}

impl OperandLayout {
    fn defs(&self) -> &[BankOperand] {
        &self.operands[..self.def_count]
    }

    fn write(&mut self, number: usize, base: RegIndex) {
        let def = self.operands[number];
        self.bases[number] = Some(base);
        self.written |= RegSet::run(base, def.width);
        if def.is_early {
            self.early |= RegSet::run(base, def.width);
        }
    }
}
