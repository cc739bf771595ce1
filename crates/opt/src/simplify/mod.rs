//! One sweep that folds, rewrites and numbers values.
//!
//! A rule sees an operation whose arguments are already simplified, and may answer with another value. What it
//! builds goes through the rules too. Rules keep a legal body legal.

mod compare;
pub mod constant;
mod demanded;
mod float;
mod halves;
mod integer;
mod lanes;
mod narrow;
mod phis;
mod resize;
mod select;
mod table;

use std::cell::Cell;

use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::PackedOption;
use rgc_ir::cfg::Cfg;
use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{Args, Bits, Body, Effect, Flags, Function, Inst, KnownBits, Op, Value};
use rgc_ir::{Block, Origin};
use rgc_isa::Opcode;
use rustc_hash::FxHashMap;

use crate::dead_code::retain_backwards;
use crate::mobility::{can_speculate, is_unchanging_load, speculate};
use demanded::demand_args;
pub use halves::packed_form;
use table::Table;

/// Bounds the recursion of rules that build on each other.
const MAX_DEPTH: u32 = 12;
/// How far up the dominator tree a value may move to serve two branches.
const MAX_SHARING_CLIMB: usize = 4;

/// A copy of an instruction's head and first arguments, for rules to match on.
#[derive(Clone, Copy)]
struct Operation {
    op: Op,
    bits: u32,
    flags: Flags,
    args: [Value; 3],
}

impl Operation {
    #[inline(always)]
    fn new(op: Op, bits: u32, flags: Flags, args: &[Value]) -> Self {
        let arg = |index: usize| args.get(index).copied().unwrap_or(Value::from_u32(0));
        Operation { op, bits, flags, args: [arg(0), arg(1), arg(2)] }
    }
}

#[derive(Clone, Copy, Default)]
struct ValueState {
    replacement: PackedOption<Value>,
    /// Approximate, once rules have fired.
    uses: u32,
    /// Where the value stands, once the sweep has passed it.
    home: PackedOption<Block>,
    /// In which it may stand for an equal value; 0 for any.
    epoch: u32,
}

/// A thread keeps these from one sweep to the next.
#[derive(Default)]
struct Buffers {
    states: Vec<ValueState>,
    demanded: Vec<u64>,
    table: Table,
    placed: Vec<Value>,
    outcomes: FxHashMap<Value, [Option<Block>; 2]>,
}

thread_local!(static BUFFERS: Cell<Buffers> = Cell::default());

struct Rewriter<'a> {
    sweep: Sweep,
    body: &'a mut Body,
    known: KnownBits,
    function: &'a Function,
    cfg: &'a Cfg,
    variations: &'a mut Variations,
    states: Vec<ValueState>,
    table: Table,
    /// The bits of each value that its users read. Only when narrowing.
    demanded: Vec<u64>,
    /// The blocks in which a branch condition is known to be true and false.
    outcomes: FxHashMap<Value, [Option<Block>; 2]>,
    block: Block,
    placed: Vec<Value>,
    origin: Origin,
    /// Changes whenever the set of active lanes may have.
    epoch: u32,
    depth: u32,
    /// The blocks that values have moved out of.
    vacated: Vec<Block>,
    found_constant_branch: bool,
    /// Whether anything may count on arithmetic to flush denormals and quieten NaNs. Found out when first asked.
    needs_canonical_results: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sweep {
    /// Needs the known bits of the leaves, and finds the others.
    First,
    /// Follows the first, and starts from what that found. Also drops work on bits that nobody reads, and takes 64-bit
    /// operations apart, which hides them from later rules. Leaves the constants of addresses where they are.
    Narrowing,
}

impl Sweep {
    /// Needs a canonical graph. Returns whether a branch is now on a constant.
    pub fn run(
        self,
        body: &mut Body,
        cfg: &Cfg,
        function: &Function,
        known: &mut KnownBits,
        variations: &mut Variations,
    ) -> bool {
        if self == Sweep::Narrowing {
            known.record_leaves(body, function);
        }
        let Buffers { states, demanded, table, placed, outcomes } = BUFFERS.take();
        let mut rewriter = Rewriter {
            sweep: self,
            body,
            known: std::mem::take(known),
            function,
            cfg,
            variations,
            states,
            table,
            demanded,
            outcomes,
            block: Block::ENTRY,
            placed,
            origin: Origin::UNKNOWN,
            epoch: 0,
            depth: 0,
            vacated: Vec::new(),
            found_constant_branch: false,
            needs_canonical_results: None,
        };
        rewriter.count_uses();
        rewriter.rewrite_blocks();
        let Rewriter { states, demanded, table, placed, outcomes, .. } = rewriter;
        BUFFERS.set(Buffers { states, demanded, table, placed, outcomes });
        *known = rewriter.known;
        rewriter.found_constant_branch
    }
}

/// Returns whether any argument has been replaced.
#[inline(always)]
fn resolve(args: &mut [Value], states: &[ValueState]) -> bool {
    let mut is_changed = false;
    for arg in args {
        if let Some(replacement) = states[arg.index()].replacement.expand() {
            (*arg, is_changed) = (replacement, true);
        }
    }
    is_changed
}

#[inline]
fn is_float_arithmetic(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        FAdd | FSub | FMul | Fma | FMulAdd | FNeg | FAbs | MinNum | MaxNum | FConvert | Packed(_) | Machine(..)
    )
}

impl Rewriter<'_> {
    /// Counts the uses of each value, and drops the instructions that have none and do nothing.
    fn count_uses(&mut self) {
        let (body, narrows) = (&mut *self.body, self.sweep == Sweep::Narrowing);
        let count = body.insts.len();
        self.states.clear();
        self.states.reserve(count + count / 2);
        self.states.resize(count, ValueState::default());
        self.demanded.clear();
        self.demanded.resize(if narrows { count } else { 0 }, 0);
        let (states, demanded) = (&mut self.states[..], &mut self.demanded[..]);
        for block in body.blocks.keys() {
            for arg in body.phis(block).iter().flat_map(|&phi| &body[phi].args) {
                states[arg.index()].uses += 1;
                demanded.get_mut(arg.index()).into_iter().for_each(|demanded| *demanded = u64::MAX);
            }
        }
        let mut listed = 0;
        for block in body.blocks.keys().rev() {
            let (mut insts, seen) = (std::mem::take(&mut body.blocks[block].insts), &*body);
            retain_backwards(&mut insts, |value| {
                let inst = &seen[value];
                let is_needed = states[value.index()].uses > 0 || inst.op.effect() == Effect::Writes;
                if is_needed && inst.op != Op::Phi {
                    inst.args.iter().for_each(|arg| states[arg.index()].uses += 1);
                    if narrows {
                        demand_args(seen, value, inst, demanded);
                    }
                }
                is_needed
            });
            listed += insts.len();
            body.blocks[block].insts = insts;
        }
        self.placed.clear();
        self.placed.reserve(listed);
        self.table.reset(listed);
        self.outcomes.clear();
    }

    fn rewrite_blocks(&mut self) {
        for block in self.cfg.dominators.preorder() {
            self.block = block;
            self.epoch += 1;
            // Rules may look at the block as it was, so its list stays until the end.
            let count = self.body.blocks[block].insts.len();
            self.placed.clear();
            for index in 0..count {
                let value = self.body.blocks[block].insts[index];
                let result = self.visit(value);
                if result != value {
                    self.states[value.index()].replacement = result.into();
                    self.states[result.index()].uses += self.states[value.index()].uses;
                }
            }
            self.body.blocks[block].insts.clone_from(&self.placed);
        }
        self.vacated.sort_unstable();
        self.vacated.dedup();
        for &block in &self.vacated {
            self.body.blocks[block].insts.retain(|value| self.states[value.index()].home == block.into());
        }
        for block in self.body.blocks.keys() {
            self.body.edit_phis(block, |args| _ = resolve(args, &self.states));
        }
    }

    #[inline(always)]
    fn keep(&mut self, value: Value) {
        self.states[value.index()].home = self.block.into();
        self.placed.push(value);
    }

    #[inline(always)]
    fn visit(&mut self, value: Value) -> Value {
        let (inst, narrows) = (&mut self.body[value], self.sweep == Sweep::Narrowing);
        let is_changed = resolve(&mut inst.args, &self.states);
        // The second sweep has no new rule for these, and learns nothing new of their bits.
        if narrows && !is_changed && is_float_arithmetic(inst.op) {
            self.keep(value);
            return value;
        }
        self.origin = inst.origin;
        let bits = inst.bits;
        let folded = match inst.op {
            Op::Phi => self.fold_phi(value),
            Op::Concat => self.fold_concat(&Args::from_slice(&self.body[value].args), bits),
            Op::Branch => {
                self.simplify_branch(value);
                None
            }
            Op::Store(_) | Op::Jump => {
                self.epoch += 1;
                self.keep(value);
                return value;
            }
            Op::Machine(Opcode::V_RCP_F32, _) => self.fold_reciprocal(self.node(value)),
            Op::Machine(Opcode::V_CVT_PK_RTZ_F16_F32, _) => self.fold_round_trip(self.node(value)),
            Op::Load(_) | Op::Machine(..) => None,
            _ => match if narrows { self.fold_undemanded(value, bits) } else { None } {
                None => {
                    self.depth = 1;
                    let folded = self.apply_rules(self.node(value));
                    self.depth = 0;
                    folded
                }
                folded => folded,
            },
        };
        match folded {
            Some(folded) => folded,
            None => self.place(value),
        }
    }

    fn simplify_branch(&mut self, branch: Value) {
        let mut condition = self.body[branch].args[0];
        if let Some(opposite) = self.as_not(condition) {
            condition = opposite;
            self.body.blocks[self.block].succs.swap(0, 1);
        }
        if let Some(outcome) = self.outcome(condition) {
            condition = self.constant(outcome.into(), 1);
        }
        self.body[branch].args[0] = condition;
        self.found_constant_branch |= matches!(self.body[condition].op, Op::Const(_) | Op::Undef);
        let succs = &self.body.blocks[self.block].succs;
        let sides = [0, 1].map(|side| Some(succs[side]).filter(|&to| self.body.blocks[to].preds.len() == 1));
        self.outcomes.insert(condition, sides);
    }

    /// What a branch that leads here has shown a condition to be.
    fn outcome(&self, condition: Value) -> Option<bool> {
        let leads_here =
            |side: &Option<Block>| side.is_some_and(|side| self.cfg.dominators.dominates(side, self.block));
        self.outcomes.get(&condition)?.iter().position(leads_here).map(|side| side == 0)
    }

    fn fold(&mut self, node: Operation) -> Option<Value> {
        if self.depth >= MAX_DEPTH {
            return None;
        }
        self.depth += 1;
        let folded = self.apply_rules(node);
        self.depth -= 1;
        folded
    }

    #[inline(always)]
    fn apply_rules(&mut self, node: Operation) -> Option<Value> {
        use Op::*;
        match node.op {
            Extract(offset) => self.fold_extract(node.args[0], offset, node.bits),
            ZExt | SExt => self.fold_extension(node),
            Select => self.fold_select(node),
            Freeze => self.fold_freeze(node),
            Intrinsic(rgc_ir::generic::Intrinsic::MaskedBitCountHigh) if !self.function.target.is_wave64() => {
                Some(node.args[1])
            }
            Intrinsic(rgc_ir::generic::Intrinsic::DsBackwardPermute) => self.fold_backward_permute(node),
            ICmp(condition) => self.fold_icmp(condition, node.args[0], node.args[1]),
            Add | Sub | Mul | UMulHigh | SMulHigh | UDiv | SDiv | URem | SRem | And | Or | Xor | Shl | LShr | AShr
            | UMin | UMax | SMin | SMax | UAddSat | USubSat | PtrAdd
                if node.bits <= 64 =>
            {
                self.fold_binary(node)
            }
            Abs | LeadingZeros | TrailingZeros | PopCount | BitReverse | ByteSwap | FunnelShl | FunnelShr => {
                self.fold_bit_operation(node)
            }
            FAdd | FSub | FMul | FDiv | Fma | FMulAdd | FNeg | FAbs | CopySign | Canonicalize | FCmp(_) | FConvert
            | FToSigned | FToUnsigned | SignedToF | UnsignedToF | MinNum | MaxNum | Floor | Ceil | FTrunc
            | RoundEven | Ldexp | Packed(_) => self.fold_float(node),
            _ => None,
        }
    }

    /// Puts an instruction that no rule changed into the block, unless a constant or an equal one can stand for it.
    #[inline(always)]
    fn place(&mut self, value: Value) -> Value {
        let inst = &self.body[value];
        let known = match inst.op {
            Op::Phi => self.facts_of_phi(value),
            _ => self.known.of_inst(self.body, self.function, inst),
        };
        if let Some(constant) = known.as_constant(inst.bits) {
            return self.constant(constant, inst.bits);
        }
        let result = self.find_equal(value).unwrap_or(value);
        if result == value {
            self.keep(value);
        } else {
            // It now stands for both, so it promises only what both did.
            let flags = self.body[value].flags;
            self.body[result].flags &= flags;
        }
        self.known.set(result, known);
        result
    }

    /// An earlier sweep may have found more, before the arguments were rewritten.
    fn facts_of_phi(&self, phi: Value) -> Bits {
        let (earlier, fresh) = (self.known[phi], self.known.of_phi(self.body, self.block, phi));
        if earlier.max < fresh.max { earlier } else { fresh }
    }

    #[inline(always)]
    fn find_equal(&mut self, value: Value) -> Option<Value> {
        let inst = &self.body[value];
        let epoch = match inst.op.effect() {
            Effect::Pure if inst.op != Op::Phi => 0,
            Effect::Reads if is_unchanging_load(inst.op) => 0,
            Effect::Pure | Effect::Convergent | Effect::Reads => self.epoch,
            Effect::Writes => {
                self.epoch += 1;
                return None;
            }
        };
        let (slot, equal) = self.table.find(self.body, inst, epoch, |other| self.states[other.index()].epoch);
        if equal.is_some_and(|equal| self.make_available(equal)) {
            return equal;
        }
        self.states[value.index()].epoch = epoch;
        if self.table.insert(slot, value) {
            self.table.grow(self.body, |value| self.states[value.index()].epoch);
        }
        None
    }

    /// Whether an earlier value can be used here. One from a neighbouring branch moves up to where the two part.
    fn make_available(&mut self, value: Value) -> bool {
        let Cfg { dominators, loops, .. } = self.cfg;
        let Some(home) = self.states[value.index()].home.expand() else { return false };
        if dominators.dominates(home, self.block) {
            return true;
        }
        let inst = &self.body[value];
        if !can_speculate(inst.op) || inst.bits == 1 {
            return false;
        }
        let mut above =
            std::iter::successors(dominators.idom(self.block), |&block| dominators.idom(block)).take(MAX_SHARING_CLIMB);
        let is_no_deeper = |&fork: &Block| {
            loops.of(fork).is_none_or(|around| loops.contains(around, self.block) && loops.contains(around, home))
        };
        let Some(fork) = above.find(|&block| dominators.dominates(block, home)).filter(is_no_deeper) else {
            return false;
        };
        speculate(&mut self.body[value]);
        let insts = &mut self.body.blocks[fork].insts;
        insts.insert(insts.len() - 1, value);
        self.states[value.index()].home = fork.into();
        self.vacated.push(home);
        true
    }

    /// A pure operation that has been computed on every path to here.
    fn existing(&self, op: Op, bits: u32, args: &[Value]) -> Option<Value> {
        let (_, equal) =
            self.table.find(self.body, &Inst::new(op, bits, args), 0, |other| self.states[other.index()].epoch);
        let dominates = |home: Block| self.cfg.dominators.dominates(home, self.block);
        equal.filter(|equal| self.states[equal.index()].home.expand().is_some_and(dominates))
    }

    fn emit_with(&mut self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Value {
        let folded = self.fold(Operation::new(op, bits, flags, args));
        folded.unwrap_or_else(|| self.emit_unfolded(op, bits, flags, args))
    }

    fn emit_unfolded(&mut self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Value {
        let value = self.body.insts.push(Inst { flags, origin: self.origin, ..Inst::new(op, bits, args) });
        self.states.push(ValueState::default());
        self.variations.set(value, self.variations.of_all(args));
        self.place(value)
    }

    fn emit(&mut self, op: Op, bits: u32, args: &[Value]) -> Value {
        self.emit_with(op, bits, Flags::empty(), args)
    }

    fn binary(&mut self, op: Op, left: Value, right: Value) -> Value {
        self.emit(op, self.bits(left), &[left, right])
    }

    fn with_constant(&mut self, op: Op, flags: Flags, left: Value, right: u64) -> Value {
        let bits = self.bits(left);
        let right = self.constant(right, if matches!(op, Op::Shl | Op::LShr | Op::AShr) { 32 } else { bits });
        self.emit_with(op, bits, flags, &[left, right])
    }

    #[inline(never)]
    fn constant(&mut self, constant: u64, bits: u32) -> Value {
        let value = self.body.constant(constant, bits);
        self.adopt_leaf(value)
    }

    fn undef(&mut self, bits: u32) -> Value {
        let value = self.body.undef(bits);
        self.adopt_leaf(value)
    }

    fn adopt_leaf(&mut self, value: Value) -> Value {
        if value.index() == self.states.len() {
            self.states.push(ValueState::default());
            self.known.record(self.body, self.function, value);
        }
        value
    }

    #[inline(always)]
    fn node(&self, value: Value) -> Operation {
        let inst = &self.body[value];
        Operation::new(inst.op, inst.bits, inst.flags, &inst.args)
    }

    fn bits(&self, value: Value) -> u32 {
        self.body[value].bits
    }

    fn facts(&self, value: Value) -> Bits {
        self.known[value]
    }

    fn is_undef(&self, value: Value) -> bool {
        matches!(self.body[value].op, Op::Undef)
    }

    fn has_one_use(&self, value: Value) -> bool {
        self.states[value.index()].uses <= 1
    }

    /// Whether the operation being folded is the value's only user, and not one of several that a rule builds.
    fn is_only_user_of(&self, value: Value) -> bool {
        self.depth == 1 && self.has_one_use(value)
    }

    /// Matches `op x, constant`.
    #[inline(always)]
    fn as_with_constant(&self, value: Value, op: Op) -> Option<(Value, u64)> {
        let inst = &self.body[value];
        if inst.op == op { Some((inst.args[0], self.body.as_constant(inst.args[1])?)) } else { None }
    }

    #[inline(always)]
    fn as_unary(&self, value: Value, op: Op) -> Option<Value> {
        (self.body[value].op == op).then(|| self.body[value].args[0])
    }

    fn as_not(&self, value: Value) -> Option<Value> {
        let (inner, mask) = self.as_with_constant(value, Op::Xor)?;
        (mask == rgc_ir::generic::low_mask(self.bits(value))).then_some(inner)
    }

    fn not(&mut self, value: Value) -> Value {
        self.with_constant(Op::Xor, Flags::empty(), value, u64::MAX)
    }
}
