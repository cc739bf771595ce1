//! A function body: instructions in an arena, and blocks that list them.

use std::ops::{Index, IndexMut};

use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Flags, Op, Signature};
use crate::cfg::Graph;
use crate::{Block, Origin};

/// An instruction, and the one value that it gives.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(u32);
entity_impl!(Value, "%");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StackSlot(u32);
entity_impl!(StackSlot, "slot");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SignatureId(u32);
entity_impl!(SignatureId, "sig");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AsmId(u32);
entity_impl!(AsmId, "asm");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RefusalId(u32);
entity_impl!(RefusalId, "refusal");

pub type Args = SmallVec<[Value; 4]>;

#[derive(Clone, Debug)]
pub struct Inst {
    pub op: Op,
    /// The width of the result; 0 when there is none.
    pub bits: u32,
    pub flags: Flags,
    pub args: Args,
    pub origin: Origin,
}

impl Inst {
    #[inline]
    pub fn new(op: Op, bits: u32, args: &[Value]) -> Self {
        Inst { op, bits, flags: Flags::empty(), args: Args::from_slice(args), origin: Origin::UNKNOWN }
    }

    /// Holds the place of an instruction that is gone.
    pub(super) fn unlisted() -> Self {
        Self::new(Op::Unreachable, 0, &[])
    }

    /// Gives `value` unchanged, until a simplifying sweep removes it.
    pub fn copy(value: Value, bits: u32) -> Self {
        if bits == 1 { Self::new(Op::And, 1, &[value, value]) } else { Self::new(Op::Concat, bits, &[value]) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct BlockData {
    /// Phis, then other instructions, then one terminator.
    pub insts: Vec<Value>,
    /// One entry per edge, so a block can appear twice.
    pub preds: SmallVec<[Block; 4]>,
    pub succs: SmallVec<[Block; 4]>,
}

#[derive(Clone, Copy, Debug)]
pub struct StackSlotData {
    pub size: u32,
    pub align_log2: u8,
}

#[derive(Clone, Debug, Default)]
pub struct InlineAsm {
    pub text: String,
    /// In LLVM's syntax, such as `=v,s,~{vcc}`.
    pub constraints: String,
    pub output_bits: Vec<u32>,
    pub has_side_effects: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Body {
    /// May hold instructions that no block lists any more. The text form drops those, so no pass may look at them.
    pub insts: PrimaryMap<Value, Inst>,
    pub blocks: PrimaryMap<Block, BlockData>,
    pub stack_slots: PrimaryMap<StackSlot, StackSlotData>,
    pub call_signatures: PrimaryMap<SignatureId, Signature>,
    pub inline_asm: PrimaryMap<AsmId, InlineAsm>,
    /// Error messages.
    pub refusals: PrimaryMap<RefusalId, String>,
    leaves: Vec<Value>,
    leaf_numbers: FxHashMap<(Op, u32), Value>,
}

impl Body {
    /// The one value for this leaf operation and width.
    pub fn leaf(&mut self, op: Op, bits: u32) -> Value {
        *self.leaf_numbers.entry((op, bits)).or_insert_with(|| {
            self.leaves.push(self.insts.next_key());
            self.insts.push(Inst::new(op, bits, &[]))
        })
    }

    /// Turns an unlisted value that is newer than all leaves into one. Returns whether that leaf is new.
    pub(super) fn make_leaf(&mut self, value: Value, op: Op, bits: u32) -> bool {
        self[value] = Inst::new(op, bits, &[]);
        self.leaves.push(value);
        self.leaf_numbers.insert((op, bits), value).is_none()
    }

    /// The instructions of all blocks, in order.
    #[inline]
    pub fn listed(&self) -> impl DoubleEndedIterator<Item = (Value, &Inst)> {
        self.blocks.values().flat_map(|block| &block.insts).map(|&value| (value, &self.insts[value]))
    }

    /// In the order in which they were made.
    pub fn leaves(&self) -> impl Iterator<Item = Value> {
        self.leaves.iter().copied()
    }

    /// A constant of 1 to 64 bits; higher bits of `value` are dropped.
    pub fn constant(&mut self, value: u64, bits: u32) -> Value {
        self.leaf(Op::Const(value & low_mask(bits)), bits)
    }

    pub fn undef(&mut self, bits: u32) -> Value {
        self.leaf(Op::Undef, bits)
    }

    #[inline]
    pub fn as_constant(&self, value: Value) -> Option<u64> {
        match self[value].op {
            Op::Const(constant) => Some(constant),
            _ => None,
        }
    }

    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    #[inline]
    pub fn append(&mut self, block: Block, inst: Inst) -> Value {
        let value = self.insts.push(inst);
        self.blocks[block].insts.push(value);
        value
    }

    pub fn add_edge(&mut self, from: Block, to: Block) {
        self.blocks[from].succs.push(to);
        self.blocks[to].preds.push(from);
    }

    #[inline]
    pub fn phis(&self, block: Block) -> &[Value] {
        let insts = &self.blocks[block].insts;
        &insts[..insts.iter().take_while(|&&value| matches!(self[value].op, Op::Phi)).count()]
    }

    #[inline]
    pub fn terminator(&self, block: Block) -> Value {
        *self.blocks[block].insts.last().expect("a block ends in a terminator")
    }
}

/// The lowest `bits` bits set; all of them from 64 up.
#[inline]
pub fn low_mask(bits: u32) -> u64 {
    if bits >= 64 { u64::MAX } else { (1 << bits) - 1 }
}

/// The lowest 1 to 64 bits of `value`, read as a signed number.
#[inline]
pub fn sign_extend(value: u64, bits: u32) -> i64 {
    (value as i64) << (64 - bits) >> (64 - bits)
}

impl Index<Value> for Body {
    type Output = Inst;

    #[inline]
    fn index(&self, value: Value) -> &Inst {
        &self.insts[value]
    }
}

impl IndexMut<Value> for Body {
    #[inline]
    fn index_mut(&mut self, value: Value) -> &mut Inst {
        &mut self.insts[value]
    }
}

impl Graph for Body {
    fn block_count(&self) -> usize {
        self.blocks.len()
    }

    #[inline]
    fn preds(&self, block: Block) -> &[Block] {
        &self.blocks[block].preds
    }

    #[inline]
    fn succs(&self, block: Block) -> &[Block] {
        &self.blocks[block].succs
    }
}
