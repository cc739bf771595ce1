//! Appending machine instructions, and moving dwords between banks.

use rgc_ir::Block;
use rgc_ir::generic::Value;
use rgc_ir::machine::{Bank, Dword, Effects, Function, Inst, Lanes, Op, Slot, operands};
use rgc_isa::{Opcode, Reg};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::boolean::MaskKind;
use super::{Dwords, Selector};

#[derive(Clone, Copy, Default)]
pub struct TempFacts {
    /// The block and index of the instruction that defines it.
    home: Option<(Block, u32)>,
    /// This many of its high bits are zero.
    pub leading_zeros: u8,
    pub mask: MaskKind,
}

/// Something derived once per block and then reused.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Derived {
    InVgpr(Dword),
    InSgpr(Dword),
    HighHalf(Dword),
    Sum([Dword; 2], i64),
    Leaf(Value),
}

pub type Copies = FxHashMap<(Derived, Block, u8), [Dword; 2]>;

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
        if self.lanes != Lanes::Active && matches!(op, Op::Hardware(opcode) if !opcode.class().is_scalar()) {
            inst.lanes = self.lanes;
        }
        if matches!(op, Op::Call { .. } | Op::InlineAsm(_)) {
            self.m0 = None;
        }
        let insts = &mut self.out.blocks[self.block].insts;
        for temp in self.out.slots[inst.def_range()].iter().filter_map(Slot::temp) {
            self.facts[temp].home = Some((self.block, insts.len() as u32));
        }
        insts.push(inst);
        insts.last_mut().expect("just pushed")
    }

    pub(super) fn emit(&mut self, opcode: Opcode, defs: &[&[Dword]], uses: &[&[Dword]]) -> &mut Inst {
        self.push(Op::Hardware(opcode), defs, uses)
    }

    pub(super) fn last_inst(&mut self) -> &mut Inst {
        self.out.blocks[self.block].insts.last_mut().expect("an instruction was emitted")
    }

    /// Gives the last instruction its effects. Helper lanes take no part in one that writes memory.
    pub(super) fn set_effects(&mut self, effects: Effects) {
        let writes = effects.intersects(Effects::WRITES_GLOBAL | Effects::WRITES_LDS | Effects::WRITES_SCRATCH);
        if writes || effects.contains(Effects::ORDERED) {
            self.last_write = self.out.blocks[self.block].insts.len();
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
        self.set_effects(Effects::all() - Effects::WRITES_MODE);
    }

    pub(super) fn emit_control(&mut self, opcode: Opcode, simm16: u16) {
        self.emit(opcode, &[], &[]).mods.simm16 = simm16;
        self.order_with_everything();
    }

    /// Demands that the last `count` source slots of the last instruction be in the registers from `first` on.
    pub(super) fn fix_last_sources(&mut self, first: Reg, count: usize) {
        let end = self.last_inst().use_range().end;
        for (slot, offset) in self.out.slots[end - count..end].iter_mut().zip(0..) {
            slot.reg = Some(first.offset(offset));
        }
    }

    /// The index in the current block of the hardware instruction that defines `dword`, if it ran in the same lanes.
    pub(super) fn producer(&self, dword: Dword) -> Option<(usize, Opcode)> {
        let (_, index) = self.facts(dword).home.filter(|&(block, _)| block == self.block)?;
        let inst = &self.out.blocks[self.block].insts[index as usize];
        match inst.op {
            Op::Hardware(opcode) if inst.lanes == self.lanes && index as usize >= self.last_exec_write => {
                Some((index as usize, opcode))
            }
            _ => None,
        }
    }

    pub(super) fn inst_at(&mut self, index: usize) -> &mut Inst {
        &mut self.out.blocks[self.block].insts[index]
    }

    /// Repeats an earlier instruction of this block as `opcode`, writing into the register of `tied`.
    pub(super) fn repeat_into(&mut self, index: usize, opcode: Opcode, kept_sources: usize, tied: Dword) -> Dword {
        let earlier = self.inst_at(index).clone();
        let sources: SmallVec<[Dwords; 4]> = operands(self.out.uses(&earlier))
            .take(kept_sources)
            .map(|operand| operand.iter().map(|slot| slot.value).collect())
            .collect();
        let (def, tied) = (self.temp(self.vector_bank()), [self.in_tuple(tied)]);
        let uses: SmallVec<[&[Dword]; 5]> = sources.iter().map(|source| &source[..]).chain([&tied[..]]).collect();
        let inst = self.emit(opcode, &[&[def]], &uses);
        (inst.mods, inst.effects) = (earlier.mods, earlier.effects);
        def
    }

    /// Whether `dword` can be the tied source of the current block's instruction at `index`.
    pub(super) fn is_defined_before(&self, dword: Dword, index: usize) -> bool {
        let precedes = |(block, at): (Block, u32)| block != self.block || (at as usize) < index;
        self.bank(dword) == Some(self.vector_bank()) && self.facts(dword).home.is_some_and(precedes)
    }

    /// Puts the last instruction in the place of an earlier one that nothing reads.
    pub(super) fn move_last_inst_to(&mut self, index: usize) {
        let insts = &mut self.out.blocks[self.block].insts;
        insts.swap_remove(index);
        for temp in self.out.slots[insts[index].def_range()].iter().filter_map(Slot::temp) {
            self.facts[temp].home = Some((self.block, index as u32));
        }
    }

    pub(super) fn derive(&mut self, what: Derived, make: impl FnOnce(&mut Self) -> [Dword; 2]) -> [Dword; 2] {
        let key = (what, self.block, self.lanes as u8);
        if let Some(&made) = self.copies.get(&key) {
            return made;
        }
        let made = make(self);
        self.copies.insert(key, made);
        made
    }

    pub(super) fn derive_one(&mut self, what: Derived, make: impl FnOnce(&mut Self) -> Dword) -> Dword {
        self.derive(what, |this| [make(this), Dword::Undef])[0]
    }

    pub(super) fn copy_to_vgpr(&mut self, dword: Dword) -> Dword {
        let copy = self.temp(self.vector_bank());
        self.emit(Opcode::V_MOV_B32, &[&[copy]], &[&[dword]]);
        copy
    }

    pub(super) fn in_vgpr(&mut self, dword: Dword) -> Dword {
        if self.is_vector(dword) { dword } else { self.before_loop(dword, |this| this.in_tuple(dword)) }
    }

    /// Runs `copy` ahead of the innermost loop if `dword` exists there already, and else here.
    pub(super) fn before_loop(&mut self, dword: Dword, copy: impl FnOnce(&mut Self) -> Dword) -> Dword {
        let loops = &self.flow.layout.loops;
        let is_in_body = self.lanes == Lanes::Active && self.block == self.control.lane_blocks[self.source_block];
        let header = loops.of(self.source_block).filter(|_| is_in_body).map(|inner| loops.all[inner].header);
        let preheader = header.map(|header| self.control.lane_blocks[self.body.blocks[header].preds[0]]);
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
    pub(super) fn in_sgpr(&mut self, dword: Dword) -> Dword {
        if matches!(dword, Dword::Temp(temp) if self.out.temps[temp] == Bank::Sgpr) {
            return dword;
        }
        let dword = if dword == Dword::Undef { Dword::Const(0) } else { dword };
        self.derive_one(Derived::InSgpr(dword), |this| {
            let copy = this.temp(Bank::Sgpr);
            let opcode = if this.is_vector(dword) { Opcode::V_READFIRSTLANE_B32 } else { Opcode::S_MOV_B32 };
            this.emit(opcode, &[&[copy]], &[&[dword]]);
            copy
        })
    }

    pub(super) fn in_sgprs(&mut self, dwords: &[Dword]) -> Dwords {
        gather(dwords.len(), |index| self.in_sgpr(dwords[index]))
    }

    pub(super) fn sgprs_of(&mut self, value: Value) -> Dwords {
        let dwords = self.dwords(value);
        self.in_sgprs(&dwords)
    }

    /// In an SGPR, or still a constant.
    pub(super) fn out_of_vgpr(&mut self, dword: Dword) -> Dword {
        if self.is_vector(dword) { self.in_sgpr(dword) } else { dword }
    }

    pub(super) fn write_m0(&mut self, dword: Dword) {
        if self.m0.replace((self.block, dword)) == Some((self.block, dword)) {
            return;
        }
        let source = self.out_of_vgpr(dword);
        self.salu_into(Opcode::S_MOV_B32, &[Dword::Physical(Reg::M0)], &[&[source]]);
    }

    /// Runs `fill` at the end of a block that has no terminator.
    pub(super) fn at_end_of<T>(&mut self, block: Block, fill: impl FnOnce(&mut Self) -> T) -> T {
        let current = std::mem::replace(&mut self.block, block);
        let result = fill(self);
        self.block = current;
        result
    }
}

pub fn writes_exec(function: &Function, inst: &Inst) -> bool {
    function.defs(inst).first().is_some_and(|def| def.value == Dword::Physical(Reg::EXEC))
}

pub fn physical(first: Reg, count: usize) -> Dwords {
    (0..count as u16).map(|offset| Dword::Physical(first.offset(offset))).collect()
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
