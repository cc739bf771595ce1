//! A machine function and its two control-flow graphs.

use cranelift_entity::PrimaryMap;
use rgc_isa::{Modifiers, Reg, Target};
use smallvec::SmallVec;

use super::{Bank, Dword, Effects, Frame, Inputs, Inst, Lanes, Op, Resources, Slot, Temp};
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

#[derive(Clone, Debug)]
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
    pub temps: PrimaryMap<Temp, Bank>,
    pub slots: Vec<Slot>,
    pub inline_asm: Vec<InlineAsm>,
    pub inputs: Inputs,
    pub frame: Frame,
    pub resources: Resources,
    /// The selection rules that matched, for `--explain`.
    pub fired_rules: Vec<(Origin, &'static str)>,
}

impl Function {
    /// Makes an instruction that is in no block yet, from the dwords of each operand.
    #[inline]
    pub fn make(&mut self, op: Op, defs: &[&[Dword]], uses: &[&[Dword]]) -> Inst {
        let first_slot = self.slots.len() as u32;
        let def_count = self.push_operands(defs);
        let use_count = self.push_operands(uses);
        let mods = match op {
            Op::Hardware(opcode) => Modifiers::default_for(opcode),
            _ => Modifiers::default(),
        };
        let (effects, lanes, origin) = (Effects::empty(), Lanes::Active, Origin::UNKNOWN);
        Inst { op, mods, effects, lanes, origin, first_slot, def_count, use_count }
    }

    #[inline]
    fn push_operands(&mut self, operands: &[&[Dword]]) -> u16 {
        let start = self.slots.len();
        for operand in operands {
            let mut width = operand.len() as u8;
            for &value in *operand {
                self.slots.push(Slot { value, reg: None, width: std::mem::take(&mut width) });
            }
        }
        (self.slots.len() - start) as u16
    }

    /// The definitions, then the sources.
    #[inline]
    pub fn slots_of(&self, inst: &Inst) -> &[Slot] {
        &self.slots[inst.first_slot as usize..inst.use_range().end]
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
