//! One sweep that folds, rewrites and numbers values.
//!
//! A rule sees an operation whose arguments are already simplified, and may answer with another value. What it
//! builds goes through the rules too. Rules keep a legal body legal.

mod compare;
pub mod constant;
mod demanded;
mod float;
mod integer;
mod narrow;
mod resize;
mod select;
mod table;

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::generic::{Args, Bits, Body, Effect, Flags, Function, Inst, KnownBits, Op, Value};
use rgc_ir::{Block, Origin};

use crate::cfg::Shape;
use crate::dead_code::retain_backwards;
use crate::memory::is_unchanging_load;
use crate::motion::{can_speculate, speculate};
use crate::variation::Variations;
use table::Table;

/// Bounds the recursion of rules that build on each other.
const MAX_DEPTH: u32 = 12;
/// How far up the dominator tree a value may move to serve two branches.
const MAX_SHARING_CLIMB: usize = 4;

/// A copy of an instruction's head and first arguments, for rules to match on.
#[derive(Clone, Copy)]
struct Node {
    op: Op,
    bits: u32,
    flags: Flags,
    args: [Value; 3],
}

impl Node {
    fn new(op: Op, bits: u32, flags: Flags, args: &[Value]) -> Self {
        let arg = |index: usize| args.get(index).copied().unwrap_or(Value::from_u32(0));
        Node { op, bits, flags, args: [arg(0), arg(1), arg(2)] }
    }
}

#[derive(Clone, Copy)]
struct Record {
    replacement: Value,
    /// Approximate, once rules have fired.
    uses: u32,
    /// Where the value stands, once the sweep has passed it.
    home: Option<Block>,
}

struct Rewriter<'a> {
    body: &'a mut Body,
    known: KnownBits,
    /// What the sweep before this one found, which may be more for a phi whose arguments have been rewritten.
    earlier: Option<KnownBits>,
    function: &'a Function,
    shape: &'a Shape,
    variations: &'a mut Variations,
    records: Vec<Record>,
    table: Table,
    /// The bits of each value that its users read. Present when 64-bit operations may be taken apart.
    demanded: Option<Vec<u64>>,
    /// The blocks in which a branch condition is known to be true and false.
    outcomes: SecondaryMap<Value, [Option<Block>; 2]>,
    block: Block,
    placed: Vec<Value>,
    origin: Origin,
    /// Changes whenever the set of active lanes may have.
    epoch: u32,
    depth: u32,
    found_constant_branch: bool,
    /// Whether anything may count on arithmetic to flush denormals and quieten NaNs. Found out when first asked.
    needs_canonical_results: Option<bool>,
}

pub struct Simplified {
    pub known: KnownBits,
    pub found_constant_branch: bool,
}

pub fn simplify(body: &mut Body, function: &Function, shape: &Shape, variations: &mut Variations) -> Simplified {
    Rewriter::new(body, function, shape, variations).sweep()
}

/// Follows [`simplify`], which found `earlier`. Also drops work on bits that nobody reads, and takes 64-bit operations
/// apart, which hides them from later rules. Leaves the constants of addresses where they are.
pub fn simplify_and_narrow(
    body: &mut Body,
    function: &Function,
    shape: &Shape,
    variations: &mut Variations,
    earlier: KnownBits,
) {
    let rewriter = Rewriter::new(body, function, shape, variations);
    let demanded = Some(demanded::demanded_bits(rewriter.body));
    Rewriter { demanded, earlier: Some(earlier), ..rewriter }.sweep();
}

/// Counts the uses of each value, and drops the instructions that have none and do nothing.
fn count_uses(body: &mut Body) -> Vec<Record> {
    let mut records: Vec<Record> =
        body.insts.keys().map(|value| Record { replacement: value, uses: 0, home: None }).collect();
    for arg in body.blocks.keys().flat_map(|block| body.phis(block)).flat_map(|&phi| &body[phi].args) {
        records[arg.index()].uses += 1;
    }
    for block in body.blocks.values_mut().rev() {
        retain_backwards(&mut block.insts, |value| {
            let inst = &body.insts[value];
            let is_needed = records[value.index()].uses > 0 || inst.op.effect() == Effect::Writes;
            if is_needed && !matches!(inst.op, Op::Phi) {
                inst.args.iter().for_each(|arg| records[arg.index()].uses += 1);
            }
            is_needed
        });
    }
    records
}

/// Operations of whose bits nothing is known, and for which the second sweep has no new rule.
fn is_float_arithmetic(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        FAdd | FSub | FMul | Fma | FMulAdd | FNeg | FAbs | MinNum | MaxNum | FConvert | Packed(_) | Machine(..)
    )
}

impl<'a> Rewriter<'a> {
    fn new(body: &'a mut Body, function: &'a Function, shape: &'a Shape, variations: &'a mut Variations) -> Self {
        let records = count_uses(body);
        let count = body.blocks.values().map(|block| block.insts.len()).sum();
        Rewriter {
            known: KnownBits::of_leaves(body, function),
            body,
            function,
            shape,
            variations,
            records,
            table: Table::with_capacity(count),
            demanded: None,
            earlier: None,
            outcomes: SecondaryMap::new(),
            block: Block::ENTRY,
            placed: Vec::new(),
            origin: Origin::UNKNOWN,
            epoch: 0,
            depth: 0,
            found_constant_branch: false,
            needs_canonical_results: None,
        }
    }

    fn sweep(mut self) -> Simplified {
        let order = self.shape.dominators.preorder();
        for &block in &order {
            self.block = block;
            self.epoch += 1;
            for index in 0..self.body.blocks[block].insts.len() {
                let value = self.body.blocks[block].insts[index];
                let is_changed = self.resolve_args(value);
                if !is_changed && self.earlier.is_some() && is_float_arithmetic(self.body[value].op) {
                    self.known.record(self.body, self.function, value);
                    self.keep(value);
                    continue;
                }
                self.origin = self.body[value].origin;
                let result = self.visit(value);
                if result != value {
                    self.records[value.index()].replacement = result;
                    self.records[result.index()].uses += self.records[value.index()].uses;
                }
            }
            self.body.blocks[block].insts.clone_from(&self.placed);
            self.placed.clear();
        }
        for &block in &order {
            if order.len() > 1 {
                self.body.blocks[block].insts.retain(|value| self.records[value.index()].home == Some(block));
            }
            for index in 0..self.body.phis(block).len() {
                self.resolve_args(self.body.blocks[block].insts[index]);
            }
        }
        Simplified { known: self.known, found_constant_branch: self.found_constant_branch }
    }

    /// Returns whether any has been replaced.
    fn resolve_args(&mut self, value: Value) -> bool {
        let mut is_changed = false;
        for arg in &mut self.body.insts[value].args {
            let replacement = self.records[arg.index()].replacement;
            is_changed |= std::mem::replace(arg, replacement) != replacement;
        }
        is_changed
    }

    fn keep(&mut self, value: Value) {
        self.records[value.index()].home = Some(self.block);
        self.placed.push(value);
    }

    fn visit(&mut self, value: Value) -> Value {
        let node = self.node(value);
        let folded = match node.op {
            Op::Phi => self.fold_phi(value),
            Op::Concat => self.fold_concat(&self.body[value].args.clone(), node.bits),
            Op::Branch => {
                self.simplify_branch(value);
                None
            }
            _ => self.fold_undemanded(value, node).or_else(|| self.fold(node)),
        };
        folded.unwrap_or_else(|| self.place(value))
    }

    fn fold_phi(&mut self, phi: Value) -> Option<Value> {
        let (mut only, mut has_undef) = (None, false);
        for &arg in self.body[phi].args.iter().filter(|&&arg| arg != phi) {
            if self.is_undef(arg) {
                has_undef = true;
            } else if only.replace(arg).is_some_and(|other| other != arg) {
                return None;
            }
        }
        let Some(only) = only else { return Some(self.undef(self.bits(phi))) };
        let is_available = match self.records[only.index()].home {
            Some(home) => !has_undef || (home != self.block && self.shape.dominators.dominates(home, self.block)),
            None => self.body[only].op.is_leaf(),
        };
        is_available.then_some(only)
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
        self.outcomes[condition] =
            [0, 1].map(|side| Some(succs[side]).filter(|&to| self.body.blocks[to].preds.len() == 1));
    }

    /// What a branch that leads here has shown a condition to be.
    fn outcome(&self, condition: Value) -> Option<bool> {
        let leads_here =
            |side: &Option<Block>| side.is_some_and(|side| self.shape.dominators.dominates(side, self.block));
        self.outcomes[condition].iter().position(leads_here).map(|side| side == 0)
    }

    fn fold(&mut self, node: Node) -> Option<Value> {
        if self.depth >= MAX_DEPTH {
            return None;
        }
        self.depth += 1;
        let folded = self.apply_rules(node);
        self.depth -= 1;
        folded
    }

    fn apply_rules(&mut self, node: Node) -> Option<Value> {
        use Op::*;
        match node.op {
            Extract(offset) => self.fold_extract(node.args[0], offset, node.bits),
            ZExt | SExt => self.fold_extension(node),
            Select => self.fold_select(node),
            Freeze => self.fold_freeze(node),
            Intrinsic(rgc_ir::generic::Intrinsic::MaskedBitCountHigh) if !self.function.target.is_wave64() => {
                Some(node.args[1])
            }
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
    fn place(&mut self, value: Value) -> Value {
        let inst = &self.body[value];
        let (op, bits) = (inst.op, inst.bits);
        let known = match op {
            Op::Phi => {
                let fresh = self.known.of_phi(self.body, self.block, value);
                self.earlier
                    .as_ref()
                    .map(|earlier| earlier[value])
                    .filter(|earlier| earlier.max < fresh.max)
                    .unwrap_or(fresh)
            }
            _ => self.known.of_inst(self.body, self.function, inst),
        };
        if let Some(constant) = known.as_constant(bits) {
            return self.constant(constant, bits);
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

    fn find_equal(&mut self, value: Value) -> Option<Value> {
        let op = self.body[value].op;

        let epoch = match (op, op.effect()) {
            (Op::Phi, _) | (_, Effect::Convergent) => self.epoch,
            (_, Effect::Pure) => 0,
            (_, Effect::Reads) if is_unchanging_load(op) => 0,
            (_, Effect::Reads) => self.epoch,
            (_, Effect::Writes) => {
                self.epoch += 1;
                return None;
            }
        };
        let (slot, equal) = self.table.find(self.body, value, epoch);
        let equal = equal.filter(|&equal| self.make_available(equal));
        if equal.is_none() {
            self.table.insert(slot, value);
        }
        equal
    }

    /// Whether an earlier value can be used here. One from a neighbouring branch moves up to where the two part.
    fn make_available(&mut self, value: Value) -> bool {
        let Shape { dominators, loops } = self.shape;
        let Some(home) = self.records[value.index()].home else { return false };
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
        self.records[value.index()].home = Some(fork);
        true
    }

    fn emit_with(&mut self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Value {
        let folded = self.fold(Node::new(op, bits, flags, args));
        folded.unwrap_or_else(|| self.emit_unfolded(op, bits, flags, args))
    }

    fn emit_unfolded(&mut self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Value {
        let value = self.body.insts.push(Inst { op, bits, flags, args: Args::from_slice(args), origin: self.origin });
        self.records.push(Record { replacement: value, uses: 0, home: None });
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

    fn constant(&mut self, constant: u64, bits: u32) -> Value {
        let value = self.body.constant(constant, bits);
        self.adopt_leaf(value)
    }

    fn undef(&mut self, bits: u32) -> Value {
        let value = self.body.undef(bits);
        self.adopt_leaf(value)
    }

    fn adopt_leaf(&mut self, value: Value) -> Value {
        if value.index() == self.records.len() {
            self.records.push(Record { replacement: value, uses: 0, home: None });
            self.known.record(self.body, self.function, value);
        }
        value
    }

    fn node(&self, value: Value) -> Node {
        let inst = &self.body[value];
        Node::new(inst.op, inst.bits, inst.flags, &inst.args)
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
        self.records[value.index()].uses <= 1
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
