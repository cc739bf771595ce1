//! What a pattern may learn from the machine code selected so far. Nothing else looks back at it.
//!
//! An instruction never changes once its generic instruction is selected, so every value keeps its meaning. Code
//! that wants an earlier instruction to write beside another value emits it again, and the first one then dies.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::generic::Value;
use rgc_ir::machine::{Dword, Effects, Inst, Op, operands};
use rgc_isa::{Modifiers, Opcode};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Selector;

pub const READS: Effects = Effects::READS_GLOBAL.union(Effects::READS_LDS).union(Effects::READS_SCRATCH);

/// Something derived once and then reused, in the same block and the same lanes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Derived {
    InVgpr(Dword),
    InSgpr(Dword),
    HighHalf(Dword),
    Sum([Dword; 2], i64),
    Leaf(Value),
    /// The first address with this high dword.
    PointerBase(u32),
}

impl Derived {
    /// Only temps and constants keep their value.
    fn lasts(self) -> bool {
        match self {
            Self::InVgpr(from) | Self::InSgpr(from) | Self::HighHalf(from) => is_value(from),
            Self::Sum(from, _) => from.into_iter().all(is_value),
            Self::Leaf(_) | Self::PointerBase(_) => true,
        }
    }
}

fn is_value(dword: Dword) -> bool {
    !matches!(dword, Dword::Physical(_))
}

/// State that instructions read without naming it. A change of one kind counts as one of the later kinds too.
#[derive(Clone, Copy)]
pub enum Change {
    Exec,
    Mode,
    Memory,
}

#[derive(Default)]
pub struct History {
    /// For each block and kind of change, the index of the first instruction after the last such change.
    settled: SecondaryMap<Block, [u32; 3]>,
    /// With the value of `settled` for `exec` when each was made.
    derived: FxHashMap<(Derived, Block, u8), ([Dword; 2], u32)>,
    /// What `m0` was last set to, and in which block.
    pub m0: Option<(Block, Dword)>,
    /// Counts the changes of `exec`.
    pub exec_number: u32,
}

impl History {
    pub fn new(blocks: usize) -> Self {
        let mut history = History::default();
        history.settled.resize(blocks);
        history
    }
}

impl Selector<'_> {
    /// The last instruction of the current block has made this change.
    pub(super) fn note(&mut self, change: Change) {
        let end = self.out.blocks[self.block].insts.len() as u32;
        self.history.settled[self.block][change as usize..].fill(end);
        if matches!(change, Change::Exec) {
            self.history.exec_number += 1;
            self.history.m0 = None;
        }
    }

    fn settled(&self, change: Change) -> u32 {
        self.history.settled[self.block][change as usize]
    }

    fn producer_since(&self, dword: Dword, change: Change) -> Option<(Opcode, &Inst)> {
        let is_recent = |&(block, index): &(Block, u32)| block == self.block && index >= self.settled(change);
        let (_, index) = self.facts(dword).home.filter(is_recent)?;
        let inst = &self.out.blocks[self.block].insts[index as usize];
        let Op::Hardware(opcode) = inst.op else { return None };
        (inst.lanes == self.lanes && self.out.uses(inst).iter().all(|slot| is_value(slot.value())))
            .then_some((opcode, inst))
    }

    /// The instruction that defines `dword`, if it ran in this block, in the same lanes and in the same mode, and its
    /// sources still hold what it read.
    pub(super) fn producer(&self, dword: Dword) -> Option<(Opcode, &Inst)> {
        self.producer_since(dword, Change::Mode)
    }

    /// The same, if the instruction has one result and would give that again here.
    pub(super) fn repeatable_producer(&self, dword: Dword) -> Option<(Opcode, Inst)> {
        let (opcode, inst) = self.producer(dword)?;
        let hidden_inputs = rgc_isa::Effects::READS_M0 | rgc_isa::Effects::READS_SCC;
        let is_repeatable = READS.contains(inst.effects)
            && !opcode.info().has(hidden_inputs)
            && opcode.info().defs().len() == 1
            && (inst.effects.is_empty() || self.producer_since(dword, Change::Memory).is_some());
        is_repeatable.then_some((opcode, *inst))
    }

    /// Emits an instruction from [`repeatable_producer`](Self::repeatable_producer) again, with a result of its own.
    /// It writes half a register, and keeps the other half of `beside`.
    pub(super) fn repeat(&mut self, earlier: &Inst, opcode: Opcode, mods: Modifiers, beside: Dword) -> Dword {
        let kept = opcode.info().srcs().len() - usize::from(opcode.info().tied_source(0).is_some());
        let mut uses: SmallVec<[_; 5]> = operands(self.out.uses(earlier))
            .take(kept)
            .map(|operand| (operand[0].reg(), operand.iter().map(|slot| slot.value()).collect()))
            .collect();
        uses.push((None, self.in_vgprs(&[beside])));
        let bank = self.bank(self.out.defs(earlier)[0].value()).expect("a producer defines a temp");
        let def = self.temps(bank, earlier.def_count.into());
        self.push_fixed(Op::Hardware(opcode), &[(None, def.clone())], &uses);
        let inst = self.last_inst();
        (inst.mods, inst.effects, inst.place) = (mods, earlier.effects, earlier.place);
        def[0]
    }

    pub(super) fn derive(&mut self, what: Derived, make: impl FnOnce(&mut Self) -> [Dword; 2]) -> [Dword; 2] {
        let (key, since) = ((what, self.block, self.lanes as u8), self.settled(Change::Exec));
        if let Some(&(made, _)) = self.history.derived.get(&key).filter(|&&(_, then)| then == since) {
            return made;
        }
        let made = make(self);
        if what.lasts() {
            self.history.derived.insert(key, (made, since));
        }
        made
    }

    pub(super) fn derive_one(&mut self, what: Derived, make: impl FnOnce(&mut Self) -> Dword) -> Dword {
        self.derive(what, |this| [make(this), Dword::Undef])[0]
    }
}
