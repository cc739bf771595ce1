//! Appending machine instructions, and moving dwords between banks.

use rgc_ir::Block;
use rgc_ir::generic::Value;
use rgc_ir::machine::{Bank, Dword, Effects, Inst, Lanes, Op, Slot};
use rgc_isa::{Modifiers, Opcode, Reg};

pub use super::history::Derived;
use super::history::{Change, READS};
use super::source::Src;
use super::{Dwords, Selector};

/// An operand, and its first register if that is fixed.
pub type Pinned = (Option<Reg>, Dwords);

/// What is known about a mask's bits for inactive lanes.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum MaskKind {
    #[default]
    Arbitrary,
    /// All bits are equal.
    Full,
    /// Zero outside the `exec` of this number.
    Within(u32),
}

#[derive(Clone, Copy, Default)]
pub struct TempFacts {
    /// The block and index of the instruction that defines it.
    pub home: Option<(Block, u32)>,
    /// This many of its high bits are zero.
    pub leading_zeros: u8,
    /// If not 0, it is this many bits with their sign extended.
    pub signed_bits: u8,
    pub mask: MaskKind,
}

impl Selector<'_> {
    pub(super) fn temps(&mut self, bank: Bank, count: usize) -> Dwords {
        gather(count, |_| self.temp(bank))
    }

    pub(super) fn temp(&mut self, bank: Bank) -> Dword {
        Dword::Temp(self.out.temps.push(bank))
    }

    /// The bank of the vector results of the instruction being selected.
    pub(super) fn vector_bank(&self) -> Bank {
        match self.lanes {
            Lanes::Active | Lanes::Exact => Bank::Vgpr,
            Lanes::WholeQuad | Lanes::WholeWave => Bank::WholeWave,
        }
    }

    pub(super) fn bank(&self, dword: Dword) -> Option<Bank> {
        match dword {
            Dword::Temp(temp) => Some(self.out.temps[temp]),
            Dword::Physical(_) => Some(Bank::Sgpr),
            Dword::Const(_) | Dword::Undef | Dword::Off => None,
        }
    }

    pub(super) fn is_vector(&self, dword: Dword) -> bool {
        matches!(self.bank(dword), Some(Bank::Vgpr | Bank::WholeWave))
    }

    pub(super) fn all_scalar(&self, dwords: &[Dword]) -> bool {
        !dwords.iter().any(|&dword| self.is_vector(dword))
    }

    pub(super) fn facts(&self, dword: Dword) -> TempFacts {
        match dword {
            Dword::Temp(temp) => self.facts[temp],
            _ => TempFacts::default(),
        }
    }

    pub(super) fn note_leading_zeros(&mut self, dword: Dword, count: u32) {
        if let Dword::Temp(temp) = dword {
            self.facts[temp].leading_zeros = count as u8;
        }
    }

    /// Appends an instruction whose operands are already legal.
    pub(super) fn push(&mut self, op: Op, defs: &[&[Dword]], uses: &[&[Dword]]) -> &mut Inst {
        let mut inst = self.out.make(op, defs, uses);
        inst.origin = self.origin;
        if let Op::Hardware(opcode) = op {
            inst.lanes = self.lanes_of(opcode);
        }
        let changes_exec = self.out.writes_exec(&inst);
        let insts = &mut self.out.blocks[self.block].insts;
        for temp in self.out.slots[inst.def_range()].iter().filter_map(Slot::temp) {
            self.facts[temp].home = Some((self.block, insts.len() as u32));
        }
        insts.push(inst);
        if changes_exec {
            self.note(Change::Exec);
        }
        if matches!(op, Op::Call { .. } | Op::InlineAsm(_)) {
            self.history.m0 = None;
        }
        self.last_inst()
    }

    /// The same for an ALU instruction with up to two results.
    #[inline(always)]
    pub(super) fn emit_alu(&mut self, opcode: Opcode, defs: [Option<&Src>; 2], uses: &[Src], mods: Modifiers) {
        let (first_def, home) = (self.out.slots.len(), (self.block, self.out.blocks[self.block].insts.len() as u32));
        for def in defs.into_iter().flatten() {
            self.out.push_operand(def);
            for dword in def.dwords {
                if let Dword::Temp(temp) = dword {
                    self.facts[temp].home = Some(home);
                }
            }
        }
        let first_use = self.out.slots.len();
        uses.iter().for_each(|source| self.out.push_operand(source));
        let mut inst = self.out.finish_inst(Op::Hardware(opcode), mods, first_def, first_use);
        (inst.origin, inst.lanes) = (self.origin, self.lanes_of(opcode));
        self.out.blocks[self.block].insts.push(inst);
    }

    #[inline]
    fn lanes_of(&self, opcode: Opcode) -> Lanes {
        if self.lanes == Lanes::Active || opcode.class().is_scalar() { Lanes::Active } else { self.lanes }
    }

    pub(super) fn emit(&mut self, opcode: Opcode, defs: &[&[Dword]], uses: &[&[Dword]]) -> &mut Inst {
        self.push(Op::Hardware(opcode), defs, uses)
    }

    pub(super) fn push_fixed(&mut self, op: Op, defs: &[Pinned], uses: &[Pinned]) {
        let first_slot = self.out.slots.len();
        let dwords = [defs, uses].map(|list| list.iter().map(|(_, dwords)| &dwords[..]).collect::<Vec<_>>());
        self.push(op, &dwords[0], &dwords[1]);
        let registers = |&(first, ref dwords): &Pinned| (0..dwords.len() as u16).map(move |at| Some(first?.offset(at)));
        let slots = self.out.slots[first_slot..].iter_mut();
        slots.zip(defs.iter().chain(uses).flat_map(registers)).for_each(|(slot, reg)| slot.set_reg(reg));
    }

    /// For completing the instruction just emitted, before anything reads its result.
    pub(super) fn last_inst(&mut self) -> &mut Inst {
        self.out.blocks[self.block].insts.last_mut().expect("an instruction was emitted")
    }

    /// Gives the last instruction its effects. Helper lanes take no part in one that writes memory.
    pub(super) fn set_effects(&mut self, effects: Effects) {
        match self.last_inst().op {
            Op::InlineAsm(_) => self.note(Change::Exec),
            Op::Call { .. } => self.note(Change::Mode),
            _ if effects.contains(Effects::WRITES_MODE) => self.note(Change::Mode),
            _ if !READS.contains(effects) => self.note(Change::Memory),
            _ => {}
        }
        let hides_helpers = effects.contains(Effects::WRITES_GLOBAL) && self.quads.has_helpers();
        let inst = self.last_inst();
        inst.effects = effects;
        if hides_helpers && matches!(inst.op, Op::Hardware(opcode) if opcode.info().may_store()) {
            inst.lanes = Lanes::Exact;
        }
    }

    /// Keeps the last instruction in order with every access to memory.
    pub(super) fn order_with_everything(&mut self) {
        self.set_effects(Effects::EVERY_ACCESS);
    }

    /// Appends an instruction without results that keeps its order with every access to memory.
    pub(super) fn push_ordered(&mut self, op: Op, uses: &[&[Dword]]) {
        self.push(op, &[], uses);
        self.order_with_everything();
    }

    pub(super) fn emit_control(&mut self, opcode: Opcode, simm16: u16) {
        self.push_ordered(Op::Hardware(opcode), &[]);
        self.last_inst().mods.simm16 = simm16;
    }

    /// Demands that the last `count` source slots of the last instruction be in the registers from `first` on.
    pub(super) fn fix_last_sources(&mut self, first: Reg, count: usize) {
        let end = self.last_inst().use_range().end;
        for (slot, offset) in self.out.slots[end - count..end].iter_mut().zip(0..) {
            slot.set_reg(Some(first.offset(offset)));
        }
    }

    pub(super) fn copy_to_vgpr(&mut self, dword: Dword) -> Dword {
        let copy = self.temp(self.vector_bank());
        self.emit(Opcode::V_MOV_B32, &[&[copy]], &[&[dword]]);
        copy
    }

    pub(super) fn in_all_lanes<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let own = std::mem::replace(&mut self.lanes, Lanes::WholeWave);
        let result = build(self);
        self.lanes = own;
        result
    }

    pub(super) fn copy_all_lanes(&mut self, dword: Dword) -> Dword {
        self.in_all_lanes(|this| this.copy_to_vgpr(dword))
    }

    pub(super) fn in_vgpr(&mut self, dword: Dword) -> Dword {
        if self.is_vector(dword) { dword } else { self.before_loop(dword, |this| this.in_tuple(dword)) }
    }

    /// The generic block before the innermost loop, if code for the current instruction may go there.
    pub(super) fn preheader(&self) -> Option<Block> {
        let loops = &self.flow.layout.loops;
        let is_in_body = self.lanes == Lanes::Active && self.block == self.control.lane_blocks[self.source_block];
        let inner = loops.of(self.source_block).filter(|_| is_in_body)?;
        Some(self.body.blocks[loops.all[inner].header].preds[0])
    }

    /// Runs `copy` ahead of the innermost loop if `dword` exists there already, and else here.
    pub(super) fn before_loop(&mut self, dword: Dword, copy: impl FnOnce(&mut Self) -> Dword) -> Dword {
        let preheader = self.preheader().map(|preheader| self.control.lane_blocks[preheader]);
        let exists_in = |block: &Block| {
            matches!(dword, Dword::Const(_)) || self.facts(dword).home.is_some_and(|(home, _)| home <= *block)
        };
        self.at_end_of(preheader.filter(exists_in).unwrap_or(self.block), copy)
    }

    /// In a VGPR that may neighbour, or be tied to, the results of the current instruction.
    pub(super) fn in_tuple(&mut self, dword: Dword) -> Dword {
        if dword == Dword::Undef || self.bank(dword) == Some(self.vector_bank()) {
            return dword;
        }
        self.derive_one(Derived::InVgpr(dword), |this| this.copy_to_vgpr(dword))
    }

    pub(super) fn in_vgprs(&mut self, dwords: &[Dword]) -> Dwords {
        gather(dwords.len(), |index| self.in_tuple(dwords[index]))
    }

    pub(super) fn vgprs_of(&mut self, value: Value) -> Dwords {
        let dwords = self.dwords(value);
        self.in_vgprs(&dwords)
    }

    /// In an SGPR. A dword in a VGPR must be the same in all active lanes.
    #[inline]
    pub(super) fn in_sgpr(&mut self, dword: Dword) -> Dword {
        if matches!(dword, Dword::Temp(temp) if self.out.temps[temp] == Bank::Sgpr) {
            dword
        } else {
            self.copy_to_sgpr(dword)
        }
    }

    #[inline(never)]
    fn copy_to_sgpr(&mut self, dword: Dword) -> Dword {
        let dword = if dword == Dword::Undef { Dword::Const(0) } else { dword };
        self.derive_one(Derived::InSgpr(dword), |this| {
            let copy = this.temp(Bank::Sgpr);
            let opcode = if this.is_vector(dword) { Opcode::V_READFIRSTLANE_B32 } else { Opcode::S_MOV_B32 };
            this.emit(opcode, &[&[copy]], &[&[dword]]);
            copy
        })
    }

    pub(super) fn sgprs_of(&mut self, value: Value) -> Dwords {
        let mut dwords = self.dwords(value);
        dwords.iter_mut().for_each(|dword| *dword = self.in_sgpr(*dword));
        dwords
    }

    /// In an SGPR, or still a constant.
    pub(super) fn out_of_vgpr(&mut self, dword: Dword) -> Dword {
        if self.is_vector(dword) { self.in_sgpr(dword) } else { dword }
    }

    pub(super) fn write_m0(&mut self, dword: Dword) {
        if self.history.m0 != Some((self.block, dword)) {
            let source = self.out_of_vgpr(dword);
            self.salu_into(Opcode::S_MOV_B32, Some(Dword::Physical(Reg::M0).into()), &mut [source.into()]);
            self.history.m0 = Some((self.block, dword));
        }
    }

    /// Runs `fill` at the end of a block that has no terminator.
    pub(super) fn at_end_of<T>(&mut self, block: Block, fill: impl FnOnce(&mut Self) -> T) -> T {
        let current = std::mem::replace(&mut self.block, block);
        let result = fill(self);
        self.block = current;
        result
    }
}

pub fn physical(first: Reg, count: usize) -> Dwords {
    gather(count, |offset| Dword::Physical(first.offset(offset as u16)))
}

pub fn one(dword: Dword) -> Dwords {
    Dwords::from_buf_and_len([dword; 4], 1)
}

/// Much quicker than `collect` for the usual counts.
#[inline]
pub fn gather(count: usize, mut make: impl FnMut(usize) -> Dword) -> Dwords {
    let mut dwords = [Dword::Undef; 4];
    let Some(wanted) = dwords.get_mut(..count) else { return Dwords::from_vec((0..count).map(make).collect()) };
    wanted.iter_mut().enumerate().for_each(|(index, dword)| *dword = make(index));
    Dwords::from_buf_and_len(dwords, count)
}

pub fn constant_pair(value: u64) -> [Dword; 2] {
    [Dword::Const(value as u32), Dword::Const((value >> 32) as u32)]
}
