//! The sweep that records the constraints of all banks.

use std::ops::Range;

use rgc_ir::machine::{Bank, Dword, Function, Inst, Op, RegSet, Slot, SlotSummary, convention, operands};
use rgc_isa::{Class, Opcode, OpcodeInfo, Reg, Type};

use super::{BankOperand, Clobbers, NO_CLOBBERS, Phi, Site, View};
use crate::liveness::Liveness;
use crate::recycled::Recycled;

/// Also makes the results that are early clobbers start early. Returns the view of each bank, and the slots of the
/// instructions that have an undefined dword.
#[inline(never)]
pub fn record_views(func: &Function, live: &mut Liveness) -> ([View; Bank::COUNT], Vec<Range<usize>>) {
    let size = live.position_count() as usize / 2;
    let room = |bank| if bank <= Bank::Vgpr { size } else { 0 };
    let mut views = Bank::ALL.map(|bank| View {
        bank,
        sites: Recycled::with_capacity(room(bank)),
        operands: Recycled::with_capacity(2 * room(bank)),
        phis: Default::default(),
        clobbers: Vec::new(),
        lane_masks: Default::default(),
        accumulators: Default::default(),
        fixed: RegSet::EMPTY,
        pinned: RegSet::EMPTY,
        widest_instruction: 0,
    });
    let (mut with_undefined, mut widest_plain) = (Vec::new(), 0);
    for (block, data) in &func.blocks {
        for (index, inst) in data.insts.iter().enumerate() {
            let (slots, index) = (func.slots_of(inst), index as u32);
            let summary = SlotSummary::of(slots);
            if summary.has_undefined() && !inst.is_phi() {
                with_undefined.push(inst.slot_range());
            }
            match inst.op {
                Op::Hardware(opcode) => {
                    let info = opcode.info();
                    if !info.has_plain_operands() && summary.has_values_in(Bank::Sgpr) {
                        views[Bank::Sgpr as usize].add_lane_masks(opcode, inst, slots);
                    }
                    if is_fma(opcode) {
                        add_accumulator(&mut views, inst, slots);
                    }
                    if is_plain(inst, info, summary) {
                        widest_plain = widest_plain.max(slots.len());
                        continue;
                    }
                    if !summary.has_registers() && info.class != Class::Matrix && !func.may_constrain_defs(inst, info) {
                        add_tuples(&mut views, func, inst, Site::plain(block, index, live.read(block, index)));
                        continue;
                    }
                }
                Op::Phi => {
                    let bank = slots[0].bank().expect("a phi defines a value");
                    views[bank as usize].phis.push(Phi { block, first_slot: inst.first_slot });
                    continue;
                }
                _ => {}
            }
            let site = Site { lists_loose: true, ..Site::plain(block, index, live.read(block, index)) };
            let may_touch_any = summary.has_registers() || matches!(inst.op, Op::Call { .. } | Op::InlineAsm(_));
            for view in &mut views {
                if may_touch_any || summary.has_values_in(view.bank) {
                    view.add(func, live, inst, site);
                }
            }
        }
    }
    for bank in [Bank::Sgpr, Bank::Vgpr] {
        let widest = &mut views[bank as usize].widest_instruction;
        *widest = (*widest).max(widest_plain as u32);
    }
    (views, with_undefined)
}

/// A quick test for most of the instructions whose operands are all loose. It leaves out the small banks, whose operands
/// must be counted exactly.
#[inline(always)]
fn is_plain(inst: &Inst, info: &OpcodeInfo, summary: SlotSummary) -> bool {
    let has_small_banks = summary.has_values_in(Bank::Agpr) | summary.has_values_in(Bank::WholeWave);
    !(summary.has_tuples() | summary.has_registers() | has_small_banks)
        && !info.constrains_defs()
        && usize::from(inst.use_count) == info.srcs().len()
}

#[inline(always)]
fn is_fma(opcode: Opcode) -> bool {
    matches!(opcode, Opcode::V_FMA_F32 | Opcode::V_MAD_F32 | Opcode::V_FMA_F16 | Opcode::V_FMA_F64)
}

#[inline]
fn add_accumulator(views: &mut [View; Bank::COUNT], inst: &Inst, slots: &[Slot]) {
    let result = &slots[0];
    if inst.mods.neg | inst.mods.abs == 0
        && !inst.mods.clamp
        && let Some(addend) = operands(&slots[inst.def_count.into()..]).nth(2)
        && let Some(bank) = result.bank()
    {
        views[bank as usize].accumulators.extend(result.temp().zip(addend[0].temp_in(bank)));
    }
}

/// Records an instruction whose only constraint is that the dwords of each operand lie side by side.
#[inline(never)]
fn add_tuples(views: &mut [View; Bank::COUNT], func: &Function, inst: &Inst, site: Site) {
    let (slots, mut at, mut rooms) = (func.slots_of(inst), 0, [0; Bank::COUNT]);
    while let Some(head) = slots.get(at) {
        let (width, first_slot) = (head.width(), inst.first_slot as usize + at);
        let is_def = at < inst.def_count.into();
        at += usize::from(width);
        let Some(bank) = head.bank().or_else(|| (width > 1).then(|| owner(&slots[at - usize::from(width)..at]))?)
        else {
            continue;
        };
        let view = &mut views[bank as usize];
        if width == 1 {
            rooms[bank as usize] += 1;
        } else {
            if view.sites.last().is_none_or(|last| last.read != site.read) {
                view.sites.push(Site { first_operand: view.operands.len() as u32, ..site });
            }
            if let Some(own) = view.sites.last_mut() {
                *if is_def { &mut own.def_count } else { &mut own.use_count } += 1;
            }
            let align = bank.alignment(width, &func.target);
            rooms[bank as usize] += room_for(width, align);
            view.operands.push(BankOperand { width, align, ..BankOperand::loose(first_slot) });
        }
        view.widest_instruction = view.widest_instruction.max(rooms[bank as usize]);
    }
}

/// The registers that an operand takes, with the gap up to the next aligned one.
#[inline(always)]
fn room_for(width: u8, align: u8) -> u32 {
    u32::from((width - 1) | (align - 1)) + 1
}

/// The bank that gives registers to an operand that does not start with a value.
#[inline(never)]
fn owner(operand: &[Slot]) -> Option<Bank> {
    let fixed = operand[0].reg().filter(|&reg| operand[0].physical() != Some(reg));
    operand.iter().find_map(Slot::bank).or_else(|| Bank::of(fixed?))
}

impl View {
    fn add_lane_masks(&mut self, opcode: Opcode, inst: &Inst, slots: &[Slot]) {
        let info = opcode.info();
        if !info.class.is_valu() || matches!(opcode, Opcode::V_MAD_U64_U32 | Opcode::V_MAD_I64_I32) {
            return;
        }
        let (defs, uses) = slots.split_at(inst.def_count.into());
        for (slots, described) in [(uses, info.srcs()), (defs, info.defs())] {
            let mut first = 0;
            for described in described {
                let Some(slot) = slots.get(first) else { break };
                if described.ty == Type::LaneMask
                    && let Some(mask) = slot.temp_in(Bank::Sgpr).filter(|mask| self.lane_masks.last() != Some(mask))
                {
                    self.lane_masks.push(mask);
                }
                first += usize::from(slot.width());
            }
        }
    }

    /// Records the instruction, unless its operands in this bank turn out to be loose.
    #[inline(never)]
    fn add(&mut self, func: &Function, live: &mut Liveness, inst: &Inst, mut site: Site) {
        let first = self.operands.len();
        let (mut room, mut is_constrained) = (0, false);
        self.push_operands(func, inst.def_range(), &mut site, &mut room, &mut is_constrained);
        let def_count = self.operands.len() - first;
        self.push_operands(func, inst.use_range(), &mut site, &mut room, &mut is_constrained);
        (site.first_operand, site.def_count) = (first as u32, def_count as u16);
        if def_count > 0 {
            is_constrained |= self.constrain_defs(func, live, inst, &mut site, &mut room);
        }
        site.use_count = (self.operands.len() - first - def_count) as u16;
        self.widest_instruction = self.widest_instruction.max(room);
        if let Some((regs, is_early)) = self.overwritten_by(func, inst) {
            site.clobbers = self.clobbers.len() as u32;
            self.clobbers.push(Clobbers { regs, is_early, site });
        }
        match is_constrained || site.clobbers != NO_CLOBBERS {
            true => self.sites.push(site),
            false => self.operands.truncate(first),
        }
    }

    /// Adds those of the operands that are of this bank.
    #[inline(always)]
    fn push_operands(
        &mut self,
        func: &Function,
        range: Range<usize>,
        site: &mut Site,
        room: &mut u32,
        is_constrained: &mut bool,
    ) {
        let (slots, mut at) = (&func.slots[range.clone()], 0);
        while let Some(head) = slots.get(at) {
            let width = usize::from(head.width());
            let is_loose = width == 1 && head.reg().is_none();
            let is_own = head.temp_in(self.bank).is_some()
                || !is_loose && head.temp().is_none() && owner(&slots[at..at + width]) == Some(self.bank);
            if is_own && is_loose {
                self.operands.push(BankOperand::loose(range.start + at));
                *room += 1;
            } else if is_own {
                self.push_operand(func, range.start + at, site, room);
                *is_constrained = true;
            }
            at += width;
        }
    }

    #[inline(always)]
    fn push_operand(&mut self, func: &Function, first_slot: usize, site: &mut Site, room: &mut u32) {
        let head = &func.slots[first_slot];
        let (width, fixed) = (head.width(), head.reg().map(Reg::index));
        if let Some(base) = fixed {
            self.fixed |= RegSet::run(base, width);
            self.pinned |= RegSet::run(base, width);
            site.has_fixed = true;
        }
        let align = self.bank.alignment(width, &func.target);
        *room += room_for(width, align);
        self.operands.push(BankOperand { width, align, fixed, ..BankOperand::loose(first_slot) });
    }

    /// Adds the ties and early clobbers of the site, whose operands are the last ones. Returns whether it has any.
    #[inline(never)]
    fn constrain_defs(
        &mut self,
        func: &Function,
        live: &mut Liveness,
        inst: &Inst,
        site: &mut Site,
        room: &mut u32,
    ) -> bool {
        let (mut own, mut first_slot, mut has_any) = (site.def_range(), inst.first_slot, false);
        for (number, slots) in operands(func.defs(inst)).enumerate() {
            if own.is_empty() || self.operands[own.start].first_slot != first_slot {
                first_slot += slots.len() as u32;
                continue;
            }
            let (mut is_early, mut tied) = (func.is_early_clobber(inst, number), func.tied_source(inst, number));
            if number == 0 && matches!(inst.op, Op::Hardware(opcode) if opcode.class() == Class::Matrix) {
                let accumulator = operands(func.uses(inst)).nth(2).unwrap_or_default();
                self.accumulators.extend(slots[0].temp().zip(accumulator.first().and_then(|it| it.temp_in(self.bank))));
                if accumulator.len() == slots.len() && accumulator.iter().all(Slot::is_undefined) {
                    // It must still be in the result's bank.
                    tied = Some(2);
                } else if is_early && tied.is_none() && self.accumulates_in_place(func, live, inst, site, accumulator) {
                    (is_early, tied) = (false, Some(2));
                }
            }
            if is_early {
                self.operands[own.start].is_early = true;
                slots.iter().filter_map(Slot::temp).for_each(|temp| live.start_early(temp));
            }
            if let Some(source) = tied {
                let skipped: usize = operands(func.uses(inst)).take(source).map(<[_]>::len).sum();
                self.tie(func, own.start, inst.use_range().start + skipped, site, room);
            }
            has_any |= is_early || tied.is_some();
            (own.start, first_slot) = (own.start + 1, first_slot + slots.len() as u32);
        }
        has_any
    }

    fn tie(&mut self, func: &Function, def: usize, source_slot: usize, site: &mut Site, room: &mut u32) {
        if func.slots[source_slot].value() == Dword::Off {
            return;
        }
        let first_use = site.def_range().end;
        let known = self.operands[first_use..].iter().position(|source| source.first_slot as usize == source_slot);
        // A constant or an undefined source needs a register only for being tied.
        let number = known.unwrap_or_else(|| {
            self.push_operand(func, source_slot, site, room);
            self.operands.len() - 1 - first_use
        });
        let fixed = self.operands[first_use + number].fixed.or(self.operands[def].fixed);
        for (operand, other) in [(def, number), (first_use + number, def - site.def_range().start)] {
            (self.operands[operand].tie, self.operands[operand].fixed) = (Some(other as u8), fixed);
        }
    }

    /// A matrix result lies exactly on its accumulator or apart from it. The first is better, unless the
    /// accumulator is a finished tuple that is still needed.
    fn accumulates_in_place(
        &self,
        func: &Function,
        live: &Liveness,
        inst: &Inst,
        site: &Site,
        accumulator: &[Slot],
    ) -> bool {
        let values = || accumulator.iter().filter_map(|slot| slot.temp_in(self.bank));
        let holds = |slots: &[Slot], temp| slots.iter().filter(|slot| slot.temp() == Some(temp)).count();
        let factors = &func.uses(inst)[..operands(func.uses(inst)).take(2).map(<[_]>::len).sum()];
        // The factors' numbers are usually close together, which saves searching them.
        let numbers = factors.iter().filter_map(|slot| slot.temp_in(self.bank)).map(|temp| temp.as_u32());
        let (low, high) = numbers.fold((u32::MAX, 0), |(low, high), number| (low.min(number), high.max(number)));
        values().count() == func.defs(inst)[0].width().into()
            && !values().any(|temp| (low..=high).contains(&temp.as_u32()) && holds(factors, temp) > 0)
            && (!values().any(|temp| live.is_live(temp, site.write()))
                || values().any(|temp| holds(accumulator, temp) > 1))
    }

    /// The registers that the instruction overwrites besides its results, and whether it does so early.
    #[inline(always)]
    fn overwritten_by(&mut self, func: &Function, inst: &Inst) -> Option<(RegSet, bool)> {
        let (regs, is_early) = match inst.op {
            Op::Call { saves_graphics, written, .. } => {
                let size = self.bank.size(&func.target);
                let below = |count: u8| RegSet::below(if count == u8::MAX { size } else { count.into() });
                let reached = match self.bank {
                    Bank::Sgpr => below(written.sgprs) | RegSet::run(Reg::VCC.index(), 2),
                    Bank::Agpr => RegSet::below(size),
                    Bank::Vgpr | Bank::WholeWave => below(written.vgprs),
                };
                (reached - convention::preserved(self.bank, saves_graphics, &func.target), false)
            }
            Op::InlineAsm(asm) => {
                let named = func.inline_asm[asm as usize].clobbers.iter();
                let regs = named.filter(|&&reg| Bank::of(reg) == Some(self.bank)).map(|reg| reg.index()).collect();
                self.fixed |= regs;
                (regs, true)
            }
            _ => return None,
        };
        (!regs.is_empty()).then_some((regs, is_early))
    }
}
