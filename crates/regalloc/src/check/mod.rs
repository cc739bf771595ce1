//! A symbolic checker of an allocation. It shares nothing with the allocator but the IR and the calling convention.
//!
//! It runs the allocated function on names: each register and spill slot holds the set of original values that it
//! is known to equal on every path. Each original instruction must then find its sources where it looks for them.

mod state;

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use cranelift_entity::SecondaryMap;
use rgc_ir::machine::convention;
use rgc_ir::machine::{Bank, Dword, Function, Inst, Lanes, Op, Slot, Temp, operands};
use rgc_ir::{Block, Diagnostic, Result};
use rgc_isa::{Class, Modifiers, Opcode, Reg};

use self::state::{KnownNames, Location, Mixture, State};

type CheckOutcome = std::result::Result<(), String>;

/// Compares a function before and after assignment. Original instructions are known by their slots.
pub fn check(original: &Function, allocated: &Function) -> Result<()> {
    let checker =
        Checker { original, allocated, constants: constants(original), whole_wave: whole_wave_registers(allocated) };
    checker
        .check_instructions()
        .and_then(|()| checker.check_values(Bank::Sgpr))
        .and_then(|()| checker.check_values(Bank::Vgpr))
        .map_err(|fault| Diagnostic::internal(format!("bad register allocation: {fault}")))
}

struct Checker<'a> {
    original: &'a Function,
    allocated: &'a Function,
    /// The values that are just a constant, which any move of that constant makes again.
    constants: SecondaryMap<Temp, Option<u32>>,
    /// They hold values of the whole wave, as SGPRs do.
    whole_wave: BTreeSet<Reg>,
}

const MOVES: [Opcode; 5] = {
    use Opcode::*;
    [S_MOV_B32, V_MOV_B32, V_ACCVGPR_MOV_B32, V_ACCVGPR_READ_B32, V_ACCVGPR_WRITE_B32]
};

fn is_move(inst: &Inst) -> bool {
    matches!(inst.op, Op::Hardware(opcode) if MOVES.contains(&opcode) && inst.mods == Modifiers::default_for(opcode))
}

fn constants(func: &Function) -> SecondaryMap<Temp, Option<u32>> {
    let mut constants = SecondaryMap::new();
    for inst in
        func.blocks.values().flat_map(|data| &data.insts).filter(|inst| is_move(inst) && inst.lanes == Lanes::Active)
    {
        if let (Dword::Temp(temp), Dword::Const(bits)) = (func.defs(inst)[0].value(), func.uses(inst)[0].value()) {
            constants[temp] = Some(bits);
        }
    }
    constants
}

fn whole_wave_registers(func: &Function) -> BTreeSet<Reg> {
    let strict = func.insts().filter(|inst| matches!(inst.lanes, Lanes::WholeWave | Lanes::WholeQuad));
    let written = strict.flat_map(|inst| func.defs(inst)).filter_map(Slot::named_register);
    written.filter(|reg| reg.is_vector()).collect()
}

impl Checker<'_> {
    fn is_original(&self, inst: &Inst) -> bool {
        inst.use_range().end <= self.original.slots.len()
    }

    fn name(&self, value: Dword) -> Dword {
        match value {
            Dword::Temp(temp) => self.constants[temp].map_or(value, Dword::Const),
            _ => value,
        }
    }

    fn describe(&self, block: Block, inst: &Inst, fault: &str) -> String {
        format!("in {block}, `{}` {fault}", self.allocated.display_inst(inst))
    }

    /// Checks that the original instructions are all there, in order, with legal registers.
    fn check_instructions(&self) -> CheckOutcome {
        let mut banks: BTreeMap<Reg, Bank> = BTreeMap::new();
        for (block, data) in &self.allocated.blocks {
            let is_essential = |inst: &&Inst| {
                let is_constant = || {
                    self.original.defs(inst).iter().filter_map(Slot::temp).any(|temp| self.constants[temp].is_some())
                };
                inst.op != Op::Phi && self.is_original(inst) && !is_constant()
            };
            let [before, after] =
                [&self.original.blocks[block], data].map(|data| data.insts.iter().filter(is_essential));
            if !before.map(|inst| (inst.op, inst.first_slot)).eq(after.map(|inst| (inst.op, inst.first_slot))) {
                return Err(format!("{block} has lost or reordered an instruction"));
            }
            for inst in data.insts.iter().filter(|inst| inst.op != Op::Phi) {
                self.check_registers(inst, &mut banks)
                    .and_then(|()| self.check_overlaps(inst))
                    .map_err(|fault| self.describe(block, inst, &fault))?;
            }
        }
        Ok(())
    }

    fn check_registers(&self, inst: &Inst, banks: &mut BTreeMap<Reg, Bank>) -> CheckOutcome {
        let (func, range) = (self.allocated, inst.first_slot as usize..inst.use_range().end);
        let demanded = self.original.slots.get(range.clone()).unwrap_or_default();
        if demanded
            .iter()
            .zip(&func.slots[range.clone()])
            .any(|(before, after)| before.reg().is_some() && before.reg() != after.reg())
        {
            return Err("does not use a fixed register".to_owned());
        }
        for operand in operands(&func.slots[range]) {
            let Some(bank) = operand.iter().find_map(Slot::temp).map(|temp| func.temps[temp]) else { continue };
            let first = operand[0].reg().ok_or("has an operand without registers")?;
            let (last, align) =
                (first.offset(operand.len() as u16 - 1), bank.alignment(operand.len() as u8, &func.target));
            let is_in_bank = match bank {
                Bank::Sgpr => {
                    u32::from(last.0) < func.target.addressable_sgprs() || first >= Reg::VCC && last <= Reg::VCC_HI
                }
                _ => bank.holds(first) && bank.holds(last) && last.index() < bank.size(&func.target),
            };
            let is_run = operand.iter().zip(0..).all(|(slot, offset)| slot.reg() == Some(first.offset(offset)));
            let is_free = demanded.iter().any(|slot| slot.reg().is_some());
            if !is_in_bank || !is_run || !is_free && !first.index().is_multiple_of(align.into()) {
                return Err("has an operand that is not an aligned run in its bank".to_owned());
            }
            for reg in operand.iter().filter(|slot| slot.temp().is_some()).filter_map(Slot::named_register) {
                let is_reserved = reg.is_sgpr() && func.frame.reserved_sgprs >> reg.0 & 1 != 0;
                if is_reserved && !is_free || *banks.entry(reg).or_insert(bank) != bank {
                    return Err("takes a register that is kept for another purpose".to_owned());
                }
            }
        }
        Ok(())
    }

    fn check_overlaps(&self, inst: &Inst) -> CheckOutcome {
        let func = self.allocated;
        let overlap = |a: &[Slot], b: &[Slot]| {
            let regs = |slots: &[Slot]| {
                slots
                    .iter()
                    .filter(|slot| slot.temp().is_some())
                    .filter_map(Slot::named_register)
                    .collect::<BTreeSet<_>>()
            };
            !regs(a).is_disjoint(&regs(b))
        };
        for (number, def) in operands(func.defs(inst)).enumerate().filter(|(_, def)| def[0].temp().is_some()) {
            if inst.op != Op::Start && operands(func.defs(inst)).take(number).any(|other| overlap(def, other)) {
                return Err("writes a register twice".to_owned());
            }
            let (tied, is_early) = (func.tied_source(inst, number), func.is_early_clobber(inst, number));
            for (index, source) in operands(func.uses(inst)).enumerate() {
                let is_same = source[0].reg() == def[0].reg();
                let is_accumulator =
                    index == 2 && matches!(inst.op, Op::Hardware(opcode) if opcode.class() == Class::Matrix);
                match tied == Some(index) && source[0].value() != Dword::Off {
                    true if !is_same => return Err("breaks a tie".to_owned()),
                    false if is_early && !(is_accumulator && is_same) && overlap(def, source) => {
                        return Err("overwrites a source too early".to_owned());
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Finds what holds on all paths through the bank's graph, which another bank may share, then checks every
    /// read against it.
    fn check_values(&self, bank: Bank) -> CheckOutcome {
        let flow = self.allocated.flow(bank);
        let mut entries: SecondaryMap<Block, Option<State>> = SecondaryMap::new();
        entries[Block::ENTRY] = Some(State::default());
        let mut work = BTreeSet::from([Block::ENTRY]);
        while let Some(block) = work.pop_first() {
            // With one predecessor, the state is handed over anew each time.
            let entry = if flow.preds(block).len() == 1 { entries[block].take() } else { entries[block].clone() };
            let mut state = entry.unwrap_or_default();
            for inst in self.allocated.blocks[block].insts.iter().filter(|inst| inst.op != Op::Phi) {
                let finding = match self.is_original(inst) {
                    true => self.run_original(inst, bank, &mut state),
                    false => self.run_added(inst, bank, &mut state),
                };
                finding.map_err(|fault| self.describe(block, inst, &fault))?;
            }
            for &succ in flow.succs(block) {
                let arriving = self.cross_edge(&state, block, succ, bank);
                let is_new = entries[succ].is_none();
                if entries[succ].get_or_insert_with(|| arriving.clone()).meet(&arriving) || is_new {
                    work.insert(succ);
                }
            }
        }
        Ok(())
    }

    fn cross_edge(&self, state: &State, pred: Block, block: Block, bank: Bank) -> State {
        let func = self.original;
        let number =
            LazyCell::new(|| func.flow(bank).preds(block).iter().position(|&other| other == pred).unwrap_or(0));
        let phis = func.blocks[block].insts.iter().take_while(|inst| inst.op == Op::Phi).filter_map(|phi| {
            let result =
                func.defs(phi)[0].temp().filter(|&temp| func.temps[temp].follows_lanes() == bank.follows_lanes())?;
            Some((self.name(func.uses(phi)[*number].value()), result))
        });
        let mut after = state.clone();
        after.mixture = None;
        after.enter_phis(phis.collect());
        after
    }

    /// The slot's register, if this run follows it.
    fn tracked(&self, slot: &Slot, bank: Bank) -> Option<Location> {
        let follows_lanes = |reg: &Reg| reg.is_vector() && !self.whole_wave.contains(reg);
        slot.named_register().filter(|reg| follows_lanes(reg) == bank.follows_lanes()).map(Location::Register)
    }

    fn run_original(&self, inst: &Inst, bank: Bank, state: &mut State) -> CheckOutcome {
        let (before, after) = (self.original, self.allocated);
        state.mixture = None;
        if let Op::InlineAsm(asm) = inst.op {
            state.overwrite_registers(|reg| after.inline_asm[asm as usize].clobbers.contains(&reg));
        }
        for (wanted, slot) in before.uses(inst).iter().zip(after.uses(inst)) {
            let is_trivial =
                wanted.value() == Dword::Undef || slot.reg().is_none_or(|reg| wanted.value() == Dword::Physical(reg));
            if !is_trivial
                && self.tracked(slot, bank).is_some_and(|location| !state.holds(location, self.name(wanted.value())))
            {
                return Err(format!("does not find {:?} in its register", wanted.value()));
            }
        }
        if let Op::Call { saves_graphics, written, .. } = inst.op {
            let is_saved = |reg: Reg| {
                Bank::of(reg)
                    .is_some_and(|it| convention::preserved(it, saves_graphics, &after.target).contains(reg.index()))
            };
            state.overwrite_registers(|reg| !is_saved(reg) && !written.spares(reg));
        }
        for (defined, slot) in before.defs(inst).iter().zip(after.defs(inst)) {
            if let Some(location) = self.tracked(slot, bank) {
                state.set(location, [self.name(defined.value())].into_iter().collect());
            }
        }
        Ok(())
    }

    fn run_added(&self, inst: &Inst, bank: Bank, state: &mut State) -> CheckOutcome {
        let (defs, uses) = (self.allocated.defs(inst), self.allocated.uses(inst));
        let locations = |slots: &[Slot]| slots.iter().filter_map(|slot| self.tracked(slot, bank)).collect::<Vec<_>>();
        let (to, from, mixture) = (locations(defs), locations(uses), state.mixture.take());
        let slots = |first: u32, count: usize| (first..).take(count).map(Location::Slot).collect::<Vec<_>>();
        let (to, from) = match inst.op {
            _ if to.is_empty() && (from.is_empty() || !defs.is_empty()) => return Ok(()),
            _ if inst.lanes == Lanes::Active
                && defs.iter().any(|def| def.named_register().is_some_and(|reg| self.whole_wave.contains(&reg))) =>
            {
                return Err("copies only the active lanes".to_owned());
            }
            Op::Spill(first) => (slots(first, from.len()), from),
            Op::Reload(first) => (to, slots(first, defs.len())),
            Op::Hardware(Opcode::V_SWAP_B32) => (to, from),
            Op::Hardware(Opcode::V_XOR_B32) => {
                Self::run_xor(to[0], [from[0], from[1]], mixture, state);
                return Ok(());
            }
            _ if is_move(inst) && uses[0].named_register().is_some_and(|reg| self.is_allocated(reg)) => (to, from),
            _ if is_move(inst) => {
                state.set(to[0], [uses[0].value()].into_iter().collect());
                return Ok(());
            }
            _ => return Err("is not a copy".to_owned()),
        };
        let moved: Vec<KnownNames> = from.iter().map(|&location| state.names(location)).collect();
        to.into_iter().zip(moved).for_each(|(location, names)| state.set(location, names));
        Ok(())
    }

    fn is_allocated(&self, reg: Reg) -> bool {
        reg.is_vector() || reg <= Reg::VCC_HI && !crate::file::reserved_sgprs(self.original).contains(reg.index())
    }

    /// Follows a swap by three XORs, during which one register holds a mixture of two values.
    fn run_xor(to: Location, from: [Location; 2], mixture: Option<Mixture>, state: &mut State) {
        let [a, b] = from.map(|location| state.names(location));
        let Some((place, [left, right])) = mixture.filter(|(place, _)| from.contains(place)) else {
            state.set(to, KnownNames::new());
            state.mixture = Some((to, [a, b]));
            return;
        };
        let plain = if place == from[0] { b } else { a };
        let other = [(&left, &right), (&right, &left)].into_iter().find(|&(side, _)| *side == plain);
        state.set(to, other.map(|(_, other)| other.clone()).unwrap_or_default());
        state.mixture = (to != place).then_some((place, [left, right]));
    }
}
