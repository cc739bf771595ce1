//! A machine function and its two control-flow graphs.

use cranelift_entity::PrimaryMap;
use rgc_isa::{Modifiers, Reg, Target};
use smallvec::SmallVec;

use super::{Bank, Dword, Effects, Frame, Inputs, Inst, Lanes, Op, Place, Resources, Slot, Temp};
use crate::generic::{Convention, FunctionId};
use crate::{Block, Origin};

pub type Edges = SmallVec<[Block; 4]>;

#[derive(Clone, Debug, Default)]
pub struct BlockData {
    pub insts: Vec<Inst>,
    pub wave_preds: Edges,
    pub wave_succs: Edges,
    pub lane_preds: Edges,
    pub lane_succs: Edges,
    pub loop_depth: u32,
}

impl BlockData {
    #[inline]
    pub fn phis(&self) -> &[Inst] {
        &self.insts[..self.insts.iter().take_while(|inst| inst.is_phi()).count()]
    }
}

#[derive(Clone, Debug, Default)]
pub struct InlineAsm {
    /// With `$0`, `$1` and so on for the outputs and then the inputs.
    pub text: String,
    /// Pairs of an output and the input that shares its registers, each counted among its own kind.
    pub ties: Vec<(u8, u8)>,
    /// A bit for each output that is written before the inputs are read.
    pub early_clobbers: u32,
    pub clobbers: Vec<Reg>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub id: FunctionId,
    pub target: Target,
    pub convention: Convention,
    pub blocks: PrimaryMap<Block, BlockData>,
    /// A value's bank does not change once an instruction names it.
    pub temps: PrimaryMap<Temp, Bank>,
    pub slots: Vec<Slot>,
    pub inline_asm: Vec<InlineAsm>,
    pub places: Vec<Place>,
    pub inputs: Inputs,
    pub frame: Frame,
    pub resources: Resources,
}

impl Function {
    /// One without blocks.
    pub fn new(id: FunctionId, target: Target, convention: Convention) -> Self {
        Function {
            id,
            target,
            convention,
            blocks: PrimaryMap::new(),
            temps: PrimaryMap::new(),
            slots: Vec::new(),
            inline_asm: Vec::new(),
            places: Vec::new(),
            inputs: Inputs::default(),
            frame: Frame::new(&target, convention),
            resources: Resources::default(),
        }
    }

    /// Makes an instruction that is in no block yet, from the dwords of each operand.
    #[inline]
    pub fn make(&mut self, op: Op, defs: &[&[Dword]], uses: &[&[Dword]]) -> Inst {
        let first_def = self.slots.len();
        defs.iter().for_each(|def| self.push_operand(def));
        let first_use = self.slots.len();
        uses.iter().for_each(|source| self.push_operand(source));
        let mods = match op {
            Op::Hardware(opcode) => Modifiers::default_for(opcode),
            _ => Modifiers::default(),
        };
        self.finish_inst(op, mods, first_def, first_use)
    }

    /// Adds an operand of the next instruction to the pool.
    #[inline(always)]
    pub fn push_operand(&mut self, operand: &[Dword]) {
        match *operand {
            [only] => self.slots.push(Slot::new(only, 1, &self.temps)),
            [low, high] => self.slots.extend([Slot::new(low, 2, &self.temps), Slot::new(high, 0, &self.temps)]),
            _ => self.push_tuple(operand),
        }
    }

    fn push_tuple(&mut self, operand: &[Dword]) {
        let mut width = operand.len() as u8;
        self.slots.extend(operand.iter().map(|&value| Slot::new(value, std::mem::take(&mut width), &self.temps)));
    }

    /// The instruction whose definitions and sources were pushed from these lengths of the pool on.
    #[inline(always)]
    pub fn finish_inst(&self, op: Op, mods: Modifiers, first_def: usize, first_use: usize) -> Inst {
        let (def_count, use_count) = ((first_use - first_def) as u16, (self.slots.len() - first_use) as u16);
        let (effects, lanes, origin) = (Effects::empty(), Lanes::Active, Origin::UNKNOWN);
        Inst { op, mods, effects, place: None, lanes, origin, first_slot: first_def as u32, def_count, use_count }
    }

    /// Changes what a slot of the pool holds.
    #[inline]
    pub fn set_value(&mut self, slot: usize, value: Dword) {
        let slot = &mut self.slots[slot];
        let reg = slot.reg();
        *slot = Slot::new(value, slot.width(), &self.temps);
        slot.set_reg(reg);
    }

    /// In layout order.
    pub fn insts(&self) -> impl Iterator<Item = &Inst> {
        self.blocks.values().flat_map(|data| &data.insts)
    }

    /// The definitions, then the sources.
    #[inline]
    pub fn slots_of(&self, inst: &Inst) -> &[Slot] {
        &self.slots[inst.slot_range()]
    }

    #[inline]
    pub fn defs(&self, inst: &Inst) -> &[Slot] {
        &self.slots[inst.def_range()]
    }

    #[inline]
    pub fn uses(&self, inst: &Inst) -> &[Slot] {
        &self.slots[inst.use_range()]
    }
}
