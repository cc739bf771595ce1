//! A function body: instructions in an arena, and blocks that list them.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{AliasTag, AliasTagId, Facts, Flags, Op, Signature};
use crate::cfg::{Cfg, Graph};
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
    /// For an access to memory. Dropping it is always safe.
    pub tag: PackedOption<AliasTagId>,
}

impl Inst {
    #[inline]
    pub fn new(op: Op, bits: u32, args: &[Value]) -> Self {
        // Copying so few one by one is quicker than the call that `from_slice` makes.
        let args = match *args {
            [a] => Args::from_buf_and_len([a; 4], 1),
            [a, b] => Args::from_buf_and_len([a, b, b, b], 2),
            [a, b, c] => Args::from_buf_and_len([a, b, c, c], 3),
            [] => Args::new(),
            _ => Args::from_slice(args),
        };
        Inst { op, bits, flags: Flags::empty(), args, origin: Origin::UNKNOWN, tag: None.into() }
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
    /// The slots that name one slot here, and that slot, are never alive together.
    pub overlays: Option<StackSlot>,
}

impl StackSlotData {
    pub fn new(size: u32, align_log2: u8) -> Self {
        StackSlotData { size, align_log2, overlays: None }
    }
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
    pub alias_tags: PrimaryMap<AliasTagId, AliasTag>,
    pub facts: Facts,
    /// A `Canonicalize` has been dropped because the arithmetic before it flushes denormals and quietens NaNs anyway.
    pub counts_on_canonical_results: bool,
    leaves: Vec<Value>,
    leaf_numbers: FxHashMap<LeafKey, Value>,
    cfg: Option<Arc<Cfg>>,
}

/// The kind of leaf with its width, and the leaf's one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct LeafKey(u64, u64);

impl LeafKey {
    #[inline]
    fn new(op: Op, bits: u32) -> Self {
        let (kind, field) = match op {
            Op::Const(constant) => (0, constant),
            Op::Undef => (1, 0),
            Op::Param(index) => (2, index.into()),
            Op::GlobalAddress(id) => (3, id.as_u32().into()),
            Op::FunctionAddress(id) => (4, id.as_u32().into()),
            Op::StackAddress(slot) => (5, slot.as_u32().into()),
            _ => unreachable!("this operation is no leaf"),
        };
        LeafKey(u64::from(bits) << 3 | kind, field)
    }
}

impl Body {
    /// The analyses of the graph as it is now. They are kept, and made again only when an edge has changed.
    pub fn cfg(&mut self) -> Arc<Cfg> {
        let kept = self.cfg.take().filter(|cfg| cfg.describes(self));
        let cfg = kept.unwrap_or_else(|| Arc::new(Cfg::new(self)));
        Arc::clone(self.cfg.insert(cfg))
    }

    /// Whether each block has a predecessor before it. Then all can be reached, and each comes after its dominators.
    pub fn lists_dominators_first(&self) -> bool {
        self.blocks.iter().skip(1).all(|(block, data)| data.preds.iter().any(|&pred| pred < block))
    }

    /// The block of each instruction; the entry for leaves.
    pub fn homes(&self) -> Vec<Block> {
        let mut homes = vec![Block::ENTRY; self.insts.len()];
        for (block, data) in self.blocks.iter().skip(1) {
            data.insts.iter().for_each(|value| homes[value.index()] = block);
        }
        homes
    }

    /// A quick test that may also answer for instructions that are gone. It serves only to skip work.
    #[inline]
    pub fn may_have(&self, is_wanted: impl Fn(&Inst) -> bool) -> bool {
        self.insts.values().any(is_wanted)
    }

    /// The one value for this leaf operation and width.
    #[inline]
    pub fn leaf(&mut self, op: Op, bits: u32) -> Value {
        let key = LeafKey::new(op, bits);
        self.leaf_numbers.get(&key).copied().unwrap_or_else(|| self.add_leaf(key, op, bits))
    }

    fn add_leaf(&mut self, key: LeafKey, op: Op, bits: u32) -> Value {
        /// Most functions have fewer.
        const USUAL_COUNT: usize = 56;
        if self.leaves.is_empty() {
            self.leaves.reserve(USUAL_COUNT);
            self.leaf_numbers.reserve(USUAL_COUNT);
        }
        let leaf = self.insts.push(Inst::new(op, bits, &[]));
        self.leaves.push(leaf);
        self.leaf_numbers.insert(key, leaf);
        leaf
    }

    /// Turns an unlisted value that is newer than all leaves into one. Returns whether that leaf is new.
    pub(super) fn make_leaf(&mut self, value: Value, op: Op, bits: u32) -> bool {
        self[value] = Inst::new(op, bits, &[]);
        self.leaves.push(value);
        self.leaf_numbers.insert(LeafKey::new(op, bits), value).is_none()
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
    #[inline]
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

    /// Whether the value is a phi's pointer, moved on for that phi's next round. An address that is read through it
    /// keeps the old pointer alive beside the new one.
    #[inline]
    pub fn is_stepped_pointer(&self, value: Value) -> bool {
        // An unrolled loop takes a step for each copy.
        const MAX_STEPS: usize = 4;
        let before = |&pointer: &Value| match &self[pointer] {
            Inst { op: Op::PtrAdd, args, bits: 64, .. } => Some(args[0]),
            _ => None,
        };
        let start = std::iter::successors(before(&value), before).take(MAX_STEPS).last();
        start.is_some_and(|start| matches!(&self[start], Inst { op: Op::Phi, args, .. } if args.get(1) == Some(&value)))
    }

    /// Gives back the room that is kept for more instructions.
    pub fn shrink_to_fit(&mut self) {
        self.insts.shrink_to_fit();
        self.blocks.shrink_to_fit();
        self.blocks.values_mut().for_each(|data| data.insts.shrink_to_fit());
        self.leaves.shrink_to_fit();
        self.leaf_numbers.shrink_to_fit();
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
    // A look-up takes half the instructions of a shift that is right for 0 and for 64.
    static MASKS: [u64; 65] = {
        let (mut masks, mut bits) = ([u64::MAX; 65], 0);
        while bits < 64 {
            masks[bits] = (1 << bits) - 1;
            bits += 1;
        }
        masks
    };
    MASKS[bits.min(64) as usize]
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
