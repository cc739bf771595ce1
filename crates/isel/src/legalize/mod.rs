//! Rewrites the operations that the GPU lacks with those that it has.
//!
//! Whether a regular operation is legal follows from the rows of selection. One sweep visits every instruction.
//! An expansion may use any operation: what it builds is legalized in turn.

mod atomic;
mod block_copy;
mod constant_division;
mod convert;
mod division;
mod float;
mod float_division;
mod integer;
mod memory;
mod oldest;
mod transcendental;
mod wide;

use std::cell::{Cell, OnceCell, RefCell};

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::generic::{
    Args, Attributes, Body, Build, Cursor, Flags, Function, Inst, Intrinsic, KnownBits, Op, PackedOp, Passing,
    Replacements, Value, growth, low_mask,
};
use rgc_ir::{Block, Diagnostic, Result};
use rgc_isa::{Opcode, Target};

use crate::select::is_legal;

/// Leaves only operations that instruction selection accepts. It may add blocks, and leaves dead code behind.
pub fn legalize(body: &mut Body, function: &Function) -> Result<()> {
    let uses_ranges = |inst: &Inst| match inst.op {
        Op::UDiv | Op::SDiv | Op::URem | Op::SRem => true,
        Op::SignedToF | Op::UnsignedToF => body[inst.args[0]].bits > 32,
        _ => false,
    };
    let known = (body.may_have(uses_ranges) && body.listed().any(|(_, inst)| uses_ranges(inst)))
        .then(|| KnownBits::compute(body, function));
    let use_counts = if known.is_some() { constant_division::count_remainder_uses(body) } else { SecondaryMap::new() };
    let (blocks, is_in_order) = (body.blocks.keys(), body.lists_dominators_first());
    let first_added = body.insts.len();
    let legalizer = Legalizer {
        first_added,
        copied_dwords: Cell::new(0),
        source_count: OnceCell::new(),
        cursor: Cursor::new(body, Block::new(0)),
        target: &function.target,
        is_oldest: !function.target.supports(Opcode::V_ADD_F16),
        attributes: &function.attributes,
        known,
        use_counts,
        originals: RefCell::default(),
        divisions: RefCell::default(),
        error: OnceCell::new(),
    };
    let mut replacements = Replacements::default();
    for block in blocks {
        legalizer.rewrite(block, &mut replacements);
    }
    let error = legalizer.error.into_inner();
    match is_in_order {
        _ if replacements.is_empty() => {}
        true => replacements.apply_to_phis(body),
        false => replacements.apply(body),
    }
    error.map_or(Ok(()), Err)
}

struct Legalizer<'a> {
    cursor: Cursor<'a>,
    target: &'a Target,
    /// gfx6 or gfx7, where few operations are plainly legal.
    is_oldest: bool,
    attributes: &'a Attributes,
    /// Of the body before any rewriting, if an expansion gains from it.
    known: Option<KnownBits>,
    /// Of the unsigned remainders in that body.
    use_counts: SecondaryMap<Value, u32>,
    /// The instruction that an expansion's result stands for.
    originals: RefCell<SecondaryMap<Value, PackedOption<Value>>>,
    /// The long divisions of the current block, whose quotient and remainder come together.
    divisions: RefCell<Vec<division::DoneDivision>>,
    error: OnceCell<Diagnostic>,
    first_added: usize,
    /// Of `byval` arguments, each of which selection loads and stores.
    copied_dwords: Cell<usize>,
    source_count: OnceCell<usize>,
}

impl<'a> Build<'a> for Legalizer<'a> {
    fn cursor(&self) -> &Cursor<'a> {
        &self.cursor
    }

    fn place(&self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Value {
        self.expand(op, bits, flags, args).unwrap_or_else(|| self.cursor.append(op, bits, flags, args))
    }
}

impl Legalizer<'_> {
    fn rewrite(&self, block: Block, replacements: &mut Replacements) {
        let values = std::mem::take(&mut self.body_mut().blocks[block].insts);
        let succs = std::mem::take(&mut self.body_mut().blocks[block].succs);
        self.cursor.block.set(block);
        self.divisions.borrow_mut().clear();
        let mut rest = &values[..];
        while let Some(index) = self.find_doubtful(rest, replacements).filter(|_| self.error.get().is_none()) {
            let (value, current) = (rest[index], self.cursor.block.get());
            let mut body = self.body_mut();
            body.blocks[current].insts.reserve(if rest.len() == values.len() { values.len() } else { 0 });
            body.blocks[current].insts.extend_from_slice(&rest[..index]);
            let Inst { op, bits, flags, origin, .. } = body[value];
            let args = Args::from_slice(&body[value].args);
            drop(body);
            self.cursor.origin.set(origin);
            match self.expand(op, bits, flags, &args) {
                Some(new) => {
                    replacements.insert(value, new);
                    self.originals.borrow_mut()[new] = value.into();
                }
                None => self.body_mut().blocks[self.cursor.block.get()].insts.push(value),
            }
            self.limit_growth(op);
            rest = &rest[index + 1..];
        }
        let (mut body, last) = (self.body_mut(), self.cursor.block.get());
        match rest.len() == values.len() {
            true => body.blocks[last].insts = values,
            false => body.blocks[last].insts.extend_from_slice(rest),
        }
        if last != block {
            for &succ in &succs {
                body.blocks[succ].preds.iter_mut().filter(|pred| **pred == block).for_each(|pred| *pred = last);
            }
        }
        body.blocks[last].succs = succs;
    }

    fn limit_growth(&self, latest: Op) {
        const OPERATIONS_PER_INSTRUCTION: usize = 300;
        let body = self.body();
        if let Op::Call(signature) = latest {
            let size = |passing| if let Passing::ByValue { size, .. } = passing { size as usize } else { 0 };
            let bytes: usize = body.call_signatures[signature].params.iter().map(|param| size(param.passing)).sum();
            self.copied_dwords.update(|dwords| dwords + bytes / 4);
        }
        // The pieces of one instruction follow one another.
        let originals = &body.insts.as_values_slice()[..self.first_added];
        let count = || {
            *self.source_count.get_or_init(|| {
                originals
                    .iter()
                    .filter(|inst| !inst.op.is_leaf())
                    .map(|inst| inst.origin)
                    .collect::<Vec<_>>()
                    .chunk_by(|a, b| a == b)
                    .count()
            })
        };
        let added = body.insts.len() - self.first_added + 2 * self.copied_dwords.get();
        if let Err(error) = growth::check(added, OPERATIONS_PER_INSTRUCTION, count) {
            _ = self.error.set(error.at(self.cursor.origin.get()));
        }
    }

    /// The first instruction that may need expanding. Brings the arguments up to date as far as that one.
    fn find_doubtful(&self, values: &[Value], replacements: &mut Replacements) -> Option<usize> {
        let (body, is_any_replaced) = (&mut **self.body_mut(), !replacements.is_empty());
        values.iter().position(|&value| {
            if is_any_replaced {
                replacements.resolve_args(&mut body[value]);
            }
            let inst = &body[value];
            let is_arithmetic = matches!(inst.op, Op::Add | Op::Sub | Op::Mul | Op::Shl | Op::LShr | Op::AShr);
            self.is_oldest && inst.op != Op::Phi
                || !(Self::is_plainly_legal(body, inst)
                    || is_arithmetic && is_legal(inst.op, inst.bits, inst.bits, self.target))
        })
    }

    /// A quick test that settles most instructions: those that have no expansion, and the usual accesses.
    #[inline]
    fn is_plainly_legal(body: &Body, inst: &Inst) -> bool {
        use Op::*;
        match inst.op {
            Phi | Select | Freeze | Extract(_) | Concat | ZExt | SExt | And | Or | Xor | Jump | Branch | Return => true,
            FAdd | FSub | FMul | Fma | FMulAdd | FNeg | FAbs | FCmp(_) | Machine(..) => true,
            PtrAdd => inst.bits <= 64,
            Load(access) => memory::is_plain(access, inst.bits),
            Store(access) => memory::is_plain(access, body[inst.args[1]].bits),
            _ => false,
        }
    }

    /// Builds what replaces an operation, or gives `None` if it is legal.
    fn expand(&self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Option<Value> {
        use Op::*;
        match op {
            _ if self.is_oldest
                && let Some(expanded) = self.expand_for_oldest(op, bits, flags, args) =>
            {
                Some(expanded)
            }
            PtrAdd if bits > 64 => Some(self.advance(args[0], args[1], flags)),
            ICmp(condition) if let Some(test) = self.test_of_remainder(condition, args[0], args[1]) => Some(test),
            UDiv | SDiv | URem | SRem => Some(self.division(op, flags, args[0], args[1])),

            FDiv => Some(self.float_division(flags, args[0], args[1])),
            FRem => Some(self.float_remainder(args[0], args[1])),
            Sqrt => Some(self.square_root(flags, args[0])),
            Math(function) => Some(self.math(function, flags, args)),
            Round => Some(self.round_half_away(args[0])),
            Ldexp if bits == 16 => Some(self.scale_half(flags, args[0], args[1])),
            MinNum | MaxNum | Packed(PackedOp::MinNum | PackedOp::MaxNum) => self.quieten(op, flags, args[0], args[1]),
            MinimumNum => Some(self.flagged(MinNum, bits, flags, args)),
            MaximumNum => Some(self.flagged(MaxNum, bits, flags, args)),
            Minimum | Maximum => Some(self.propagating_extremum(op, flags, args[0], args[1])),

            FToBfloat => Some(self.float_to_bfloat(flags, args[0])),
            FToSignedSat | FToUnsignedSat => Some(self.float_to_saturated(op == FToSignedSat, bits, args[0])),

            AddrSpaceCast { from, to } => Some(self.cast_address(from, to, flags, args[0])),
            Load(access) => self.load(access, bits, args[0]),
            Store(access) => self.store(access, args[0], args[1]),
            Atomic(update, access) => self.atomic(update, access, args),
            MemCopy(to, from) | MemMove(to, from) => Some(self.copy_block(to, from, args, matches!(op, MemMove(..)))),
            MemSet(to) => Some(self.fill_block(to, args)),
            Op::Intrinsic(self::Intrinsic::Buffer(buffer)) => self.buffer_transfer(buffer, bits, args),
            Refuse(refusal) => {
                let message = self.body().refusals[refusal].clone();
                Some(self.fail(message, bits))
            }
            _ if is_legal(op, bits, self.bits(*args.first()?), self.target) => None,
            _ => self.expand_regular(op, bits, flags, args),
        }
    }

    /// For an operation that no row of selection serves at these widths. What has no expansion is for selection to
    /// handle or to refuse.
    fn expand_regular(&self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Option<Value> {
        use Op::*;
        Some(match op {
            Add | Sub | Mul | Shl | LShr | AShr => self.basic_arithmetic(op, bits, args),
            ICmp(condition) => self.comparison(condition, args[0], args[1]),
            UMulHigh | SMulHigh => self.high_product(args[0], args[1], op == SMulHigh),
            UMin | UMax | SMin | SMax => self.extremum(op, args[0], args[1]),
            Abs => self.absolute(args[0]),
            UAddSat | USubSat | SAddSat | SSubSat => self.saturating(op, args[0], args[1]),
            FunnelShl | FunnelShr => self.funnel_shift(op, args[0], args[1], args[2]),
            LeadingZeros | TrailingZeros | PopCount => self.count_bits(op, flags, args[0]),
            BitReverse | ByteSwap => self.reverse(op, args[0]),
            FConvert => self.float_to_float(bits, flags, args[0]),
            FToSigned | FToUnsigned => self.float_to_integer(op, bits, args[0]),
            SignedToF | UnsignedToF => self.integer_to_float(op, bits, args[0]),
            _ => return None,
        })
    }

    fn refuse(&self, what: impl std::fmt::Display, bits: u32) -> Value {
        self.fail(format!("{what} is not supported on {}", self.target.gpu.name), bits)
    }

    /// Records an error, and gives a stand-in for the result.
    fn fail(&self, message: String, bits: u32) -> Value {
        self.error.get_or_init(|| Diagnostic::unsupported(message).at(self.cursor.origin.get()));
        self.undef(bits)
    }

    /// The result of an expansion that has none.
    fn nothing(&self) -> Value {
        self.undef(0)
    }

    /// The instruction that gave this value before it was expanded.
    fn original(&self, value: Value) -> Value {
        self.originals.borrow()[value].expand().unwrap_or(value)
    }

    /// An unsigned upper bound, unless it would take more than 64 bits.
    fn upper_bound(&self, value: Value) -> Option<u64> {
        let bits = self.bits(value);
        match self.op_of(value) {
            Op::Const(constant) => Some(constant),
            Op::ZExt => self.upper_bound(self.arg(value, 0)),
            _ if bits > 64 => None,
            _ => {
                Some(self.known.as_ref().map_or(u64::MAX, |known| known[self.original(value)].max).min(low_mask(bits)))
            }
        }
    }

    /// How many bits hold the value, as a signed or an unsigned number.
    fn needed_bits(&self, value: Value, signed: bool) -> u32 {
        let bits = self.bits(value);
        let unsigned = self.upper_bound(value).map_or(bits, |bound| u64::BITS - bound.leading_zeros());
        match self.op_of(value) {
            _ if !signed => unsigned,
            Op::SExt => self.needed_bits(self.arg(value, 0), true),
            Op::Const(constant) if unsigned == bits => u64::BITS - (!constant & low_mask(bits)).leading_zeros() + 1,
            _ => {
                let sign_bits = self.known.as_ref().map_or(1, |known| known[self.original(value)].sign_bits);
                (bits + 1 - u32::from(sign_bits)).min(unsigned + 1)
            }
        }
    }

    fn is_non_negative(&self, value: Value) -> bool {
        self.needed_bits(value, false) < self.bits(value)
    }
}
