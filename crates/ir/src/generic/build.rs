//! The builder: writing straight-line code, branches and loops as nested expressions.

use std::cell::{Cell, Ref, RefCell, RefMut};

use rgc_isa::Opcode;

use super::{
    Access, AccessFlags, Args, AtomicOp, Body, Flags, FloatCondition, Inst, IntCondition, Intrinsic, MachineModifiers,
    Op, Ordering, Value, low_mask, sign_extend,
};
use crate::{Block, Origin};

/// The end of a block, where new instructions go. It is shared, so that calls of [`Build`] can nest.
pub struct Cursor<'a> {
    body: RefCell<&'a mut Body>,
    pub block: Cell<Block>,
    pub origin: Cell<Origin>,
}

impl<'a> Cursor<'a> {
    pub fn new(body: &'a mut Body, block: Block) -> Self {
        Cursor { body: RefCell::new(body), block: Cell::new(block), origin: Cell::new(Origin::UNKNOWN) }
    }

    /// For code that stands in for the instruction at `origin`.
    pub fn with_origin(self, origin: Origin) -> Self {
        self.origin.set(origin);
        self
    }

    /// Folds nothing.
    #[inline]
    pub fn append(&self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Value {
        let inst = Inst { flags, origin: self.origin.get(), ..Inst::new(op, bits, args) };
        self.body.borrow_mut().append(self.block.get(), inst)
    }
}

/// A value, or a number that becomes a constant as wide as the other operand.
pub trait IntoValue {
    fn to_value<'a>(self, builder: &impl Build<'a>, bits: u32) -> Value;
}

impl IntoValue for Value {
    fn to_value<'a>(self, _: &impl Build<'a>, _: u32) -> Value {
        self
    }
}

impl IntoValue for u32 {
    fn to_value<'a>(self, builder: &impl Build<'a>, bits: u32) -> Value {
        builder.constant(self.into(), bits)
    }
}

impl IntoValue for u64 {
    fn to_value<'a>(self, builder: &impl Build<'a>, bits: u32) -> Value {
        builder.constant(self, bits)
    }
}

impl IntoValue for i32 {
    fn to_value<'a>(self, builder: &impl Build<'a>, bits: u32) -> Value {
        builder.sext(builder.constant(self as u64, bits.min(64)), bits)
    }
}

impl IntoValue for f64 {
    fn to_value<'a>(self, builder: &impl Build<'a>, bits: u32) -> Value {
        builder.float(self, bits)
    }
}

macro_rules! binary_helpers {
    ($($name:ident $op:ident),*) => {$(
        fn $name(&self, a: Value, b: impl IntoValue) -> Value {
            self.binary(Op::$op, a, b)
        }
    )*};
}

macro_rules! shift_helpers {
    ($($name:ident $op:ident),*) => {$(
        fn $name(&self, a: Value, amount: impl IntoValue) -> Value {
            self.op(Op::$op, self.bits(a), &[a, amount.to_value(self, 32)])
        }
    )*};
}

/// Builds instructions. It folds only rearrangements of bits and operations with a neutral or absorbing constant.
pub trait Build<'a>: Sized {
    fn cursor(&self) -> &Cursor<'a>;

    /// Adds an instruction that did not fold.
    #[inline]
    fn place(&self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Value {
        self.cursor().append(op, bits, flags, args)
    }

    #[inline]
    fn body<'s>(&'s self) -> Ref<'s, &'a mut Body> {
        self.cursor().body.borrow()
    }

    #[inline]
    fn body_mut<'s>(&'s self) -> RefMut<'s, &'a mut Body> {
        self.cursor().body.borrow_mut()
    }

    #[inline]
    fn bits(&self, value: Value) -> u32 {
        self.body()[value].bits
    }

    #[inline]
    fn op_of(&self, value: Value) -> Op {
        self.body()[value].op
    }

    #[inline]
    fn arg(&self, value: Value, index: usize) -> Value {
        self.body()[value].args[index]
    }

    #[inline]
    fn as_constant(&self, value: Value) -> Option<u64> {
        self.body().as_constant(value)
    }

    /// `value`, zero-extended or truncated to any width.
    fn constant(&self, value: u64, bits: u32) -> Value {
        if bits <= 64 {
            return self.body_mut().constant(value, bits);
        }
        self.place(Op::ZExt, bits, Flags::empty(), &[self.constant(value, 64)])
    }

    /// The float of this width that is nearest to `value`.
    fn float(&self, value: f64, bits: u32) -> Value {
        let pattern = match bits {
            16 => half::f16::from_f64(value).to_bits().into(),
            32 => (value as f32).to_bits().into(),
            _ => value.to_bits(),
        };
        self.constant(pattern, bits)
    }

    fn undef(&self, bits: u32) -> Value {
        self.body_mut().undef(bits)
    }

    fn op(&self, op: Op, bits: u32, args: &[Value]) -> Value {
        self.flagged(op, bits, Flags::empty(), args)
    }

    fn flagged(&self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Value {
        let folded = fold_identity(&self.body(), op, bits, args);
        folded.unwrap_or_else(|| self.place(op, bits, flags, args))
    }

    fn unary(&self, op: Op, a: Value) -> Value {
        self.op(op, self.bits(a), &[a])
    }

    fn binary(&self, op: Op, a: Value, b: impl IntoValue) -> Value {
        let bits = self.bits(a);
        self.op(op, bits, &[a, b.to_value(self, bits)])
    }

    fn machine(&self, opcode: Opcode, bits: u32, args: &[Value]) -> Value {
        self.op(Op::Machine(opcode, MachineModifiers::default()), bits, args)
    }

    fn intrinsic(&self, intrinsic: Intrinsic, bits: u32, args: &[Value]) -> Value {
        self.op(Op::Intrinsic(intrinsic), bits, args)
    }

    binary_helpers!(add Add, sub Sub, mul Mul, and And, or Or, xor Xor, ptr_add PtrAdd, fadd FAdd, fsub FSub, fmul FMul);
    shift_helpers!(shl Shl, lshr LShr, ashr AShr);

    fn not(&self, a: Value) -> Value {
        self.xor(a, -1)
    }

    fn neg(&self, a: Value) -> Value {
        self.sub(self.constant(0, self.bits(a)), a)
    }

    fn fneg(&self, a: Value) -> Value {
        self.unary(Op::FNeg, a)
    }

    fn fabs(&self, a: Value) -> Value {
        self.unary(Op::FAbs, a)
    }

    fn fma(&self, a: Value, b: impl IntoValue, c: impl IntoValue) -> Value {
        let bits = self.bits(a);
        self.op(Op::Fma, bits, &[a, b.to_value(self, bits), c.to_value(self, bits)])
    }

    fn icmp(&self, condition: IntCondition, a: Value, b: impl IntoValue) -> Value {
        self.op(Op::ICmp(condition), 1, &[a, b.to_value(self, self.bits(a))])
    }

    fn fcmp(&self, condition: FloatCondition, a: Value, b: impl IntoValue) -> Value {
        self.op(Op::FCmp(condition), 1, &[a, b.to_value(self, self.bits(a))])
    }

    fn select(&self, condition: Value, if_true: Value, if_false: impl IntoValue) -> Value {
        let bits = self.bits(if_true);
        self.op(Op::Select, bits, &[condition, if_true, if_false.to_value(self, bits)])
    }

    /// `choices[index]`, by selects.
    fn choose(&self, choices: &[Value], index: Value) -> Value {
        /// Up to this many choices, comparing the index with each is shorter than testing its bits.
        const LONGEST_CHAIN: usize = 8;
        if choices.len() <= LONGEST_CHAIN {
            let prefer =
                |rest, (&choice, at): (&Value, u32)| self.select(self.icmp(IntCondition::Eq, index, at), choice, rest);
            return choices[1..].iter().zip(1..).fold(choices[0], prefer);
        }
        let mut choices = Args::from_slice(choices);
        for bit in 0..choices.len().next_power_of_two().ilog2() {
            let is_odd = self.extract(index, bit, 1);
            let pick = |pair: &[Value]| if let [even, odd] = *pair { self.select(is_odd, odd, even) } else { pair[0] };
            choices = choices.chunks(2).map(pick).collect();
        }
        choices[0]
    }

    /// The choices, with `new` in place of the one at `index`.
    fn replace_choice(&self, choices: &[Value], index: Value, new: Value) -> Args {
        let replace = |(&old, at): (&Value, u32)| self.select(self.icmp(IntCondition::Eq, index, at), new, old);
        choices.iter().zip(0..).map(replace).collect()
    }

    fn zext(&self, value: Value, bits: u32) -> Value {
        match self.as_constant(value) {
            _ if self.bits(value) == bits => value,
            Some(constant) => self.constant(constant, bits),
            None => self.place(Op::ZExt, bits, Flags::empty(), &[value]),
        }
    }

    fn sext(&self, value: Value, bits: u32) -> Value {
        let from = self.bits(value);
        match self.as_constant(value) {
            _ if from == bits => value,
            Some(constant) if bits <= 64 => self.constant(sign_extend(constant, from) as u64, bits),
            _ => self.place(Op::SExt, bits, Flags::empty(), &[value]),
        }
    }

    /// Widens, leaving the new bits undefined.
    fn widen(&self, value: Value, bits: u32) -> Value {
        let from = self.bits(value);
        if from == 1 || bits - from <= 1 {
            return self.zext(value, bits);
        }
        if self.op_of(value) == Op::Extract(0) && self.bits(self.arg(value, 0)) == bits {
            return self.arg(value, 0);
        }
        self.concat(&[value, self.undef(bits - from)])
    }

    /// Truncates, or extends as a signed or unsigned number.
    fn resize(&self, value: Value, bits: u32, signed: bool) -> Value {
        match (bits <= self.bits(value), signed) {
            (true, _) => self.extract(value, 0, bits),
            (false, true) => self.sext(value, bits),
            (false, false) => self.zext(value, bits),
        }
    }

    /// `bits` bits from `offset` up; a single one comes as a boolean.
    fn extract(&self, value: Value, offset: u32, bits: u32) -> Value {
        let (value, offset) = trace_bits(&self.body(), value, offset, bits);
        let width = self.bits(value);
        match self.op_of(value) {
            _ if width == bits => value,
            Op::Const(constant) => self.constant(constant >> offset, bits),
            Op::Undef => self.undef(bits),
            Op::ZExt if offset >= self.bits(self.arg(value, 0)) => self.constant(0, bits),
            op @ (Op::ZExt | Op::SExt) if offset == 0 => self.resize(self.arg(value, 0), bits, op == Op::SExt),
            _ if bits == 1 => {
                let word = self.extract(self.widen(value, width.next_multiple_of(32)), offset & !31, 32);
                self.icmp(IntCondition::Ne, self.and(word, 1u32 << (offset % 32)), 0)
            }
            _ => self.place(Op::Extract(offset), bits, Flags::empty(), &[value]),
        }
    }

    fn low_half(&self, value: Value) -> Value {
        self.extract(value, 0, self.bits(value) / 2)
    }

    fn high_half(&self, value: Value) -> Value {
        let half = self.bits(value) / 2;
        self.extract(value, half, half)
    }

    /// Joins one or more parts, lowest first. None may be a boolean.
    fn concat(&self, parts: &[Value]) -> Value {
        if let [only] = parts {
            return *only;
        }
        let bits = parts.iter().map(|&part| self.bits(part)).sum();
        let joined = join_parts(&self.body(), parts, bits);
        match joined {
            Joined::Undef => self.undef(bits),
            Joined::Constant(constant) => self.constant(constant, bits),
            Joined::Slice(whole, offset) => self.extract(whole, offset, bits),
            Joined::Unrelated => self.place(Op::Concat, bits, Flags::empty(), parts),
        }
    }

    /// Adds an offset to a pointer of any kind. That of a fat pointer has 32 bits.
    fn advance(&self, pointer: Value, offset: Value, flags: Flags) -> Value {
        let bits = self.bits(pointer);
        if bits <= 64 {
            return self.flagged(Op::PtrAdd, bits, flags, &[pointer, offset]);
        }
        let sum = self.flagged(Op::Add, 32, flags & Flags::NUW, &[self.extract(pointer, 0, 32), offset]);
        self.concat(&[sum, self.extract(pointer, 32, bits - 32)])
    }

    /// The address this many bytes further into the same object.
    fn at_offset(&self, pointer: Value, bytes: u32) -> Value {
        if bytes == 0 {
            return pointer;
        }
        let bits = if self.bits(pointer) == 64 { 64 } else { 32 };
        self.advance(pointer, self.constant(bytes.into(), bits), Flags::NUW)
    }

    /// Makes compilation fail with this message, unless the current block turns out to be unreachable.
    fn refuse_if_reached(&self, message: String) {
        let id = self.body_mut().refusals.push(message);
        self.op(Op::Refuse(id), 0, &[]);
    }

    /// Ends the current block.
    fn terminate(&self, op: Op, args: &[Value], targets: &[Block]) {
        self.cursor().append(op, 0, Flags::empty(), args);
        for &target in targets {
            self.body_mut().add_edge(self.cursor().block.get(), target);
        }
    }

    fn jump(&self, target: Block) {
        self.terminate(Op::Jump, &[], &[target]);
    }

    fn branch(&self, condition: Value, if_true: Block, if_false: Block) {
        self.terminate(Op::Branch, &[condition], &[if_true, if_false]);
    }

    /// With one argument for each predecessor so far. The block must hold only phis.
    fn phi(&self, bits: u32, args: &[Value]) -> Value {
        self.cursor().append(Op::Phi, bits, Flags::empty(), args)
    }

    /// Runs one of two pieces of code, which give equally many values, and gives those of the one that ran.
    fn if_else(&self, condition: Value, if_true: impl FnOnce() -> Args, if_false: impl FnOnce() -> Args) -> Args {
        let cursor = self.cursor();
        let [taken, other, join] = [(); 3].map(|()| self.body_mut().add_block());
        self.branch(condition, taken, other);
        cursor.block.set(taken);
        let true_values = if_true();
        self.jump(join);
        cursor.block.set(other);
        let false_values = if_false();
        self.jump(join);
        cursor.block.set(join);
        let merge = |(&a, b)| self.phi(self.bits(a), &[a, b]);
        true_values.iter().zip(false_values).map(merge).collect()
    }

    /// Runs `step` at least once. It maps the state to the next state and the condition to go on. Gives the last state.
    fn repeat<const N: usize>(
        &self,
        initial: [Value; N],
        step: impl FnOnce([Value; N]) -> ([Value; N], Value),
    ) -> [Value; N] {
        let cursor = self.cursor();
        let [header, exit] = [(); 2].map(|()| self.body_mut().add_block());
        self.jump(header);
        cursor.block.set(header);
        let phis = initial.map(|value| self.phi(self.bits(value), &[value]));
        let (next, again) = step(phis);
        self.branch(again, header, exit);
        for (phi, value) in phis.into_iter().zip(next) {
            self.body_mut()[phi].args.push(value);
        }
        cursor.block.set(exit);
        next
    }

    /// Replaces the contents of memory by `update` of them in one atomic step, and gives the old contents.
    fn update_atomically(
        &self,
        access: Access,
        address: Value,
        bits: u32,
        update: impl FnOnce(Value) -> Value,
    ) -> Value {
        // A stale first guess only costs another round.
        let flags = access.flags & (AccessFlags::VOLATILE | AccessFlags::GDS);
        let peek = Access { ordering: Ordering::Relaxed, scope: super::Scope::Thread, flags, ..access };
        let guess = self.op(Op::Load(peek), bits, &[address]);
        let [old] = self.repeat([guess], |[expected]| {
            let found =
                self.op(Op::Atomic(AtomicOp::CompareSwap, access), bits, &[address, update(expected), expected]);
            ([found], self.icmp(IntCondition::Ne, found, expected))
        });
        old
    }
}

impl<'a> Build<'a> for Cursor<'a> {
    #[inline]
    fn cursor(&self) -> &Cursor<'a> {
        self
    }
}

/// The argument that an operation gives unchanged, if any.
#[inline]
fn fold_identity(body: &Body, op: Op, bits: u32, args: &[Value]) -> Option<Value> {
    let is = |index: usize, constant| body[args[index]].op == Op::Const(constant);
    let neutral = |constant| [(1, 0), (0, 1)].into_iter().find(|&(at, _)| is(at, constant)).map(|(_, kept)| args[kept]);
    let zero = || (0..2).find(|&at| is(at, 0)).map(|at| args[at]);
    match op {
        Op::Add | Op::Or | Op::Xor => neutral(0),
        Op::Sub | Op::PtrAdd => is(1, 0).then(|| args[0]),
        Op::Shl | Op::LShr | Op::AShr => (is(0, 0) || is(1, 0)).then(|| args[0]),
        Op::Mul => zero().or_else(|| neutral(1)),
        Op::And => zero().or_else(|| neutral(low_mask(bits))),
        Op::UMulHigh => zero(),
        Op::Select if args[1] == args[2] => Some(args[1]),
        Op::Select => body.as_constant(args[0]).map(|condition| args[2 - condition as usize]),
        _ => None,
    }
}

/// The earliest value that holds a range of bits in one piece, and their offset in it.
fn trace_bits(body: &Body, mut value: Value, mut offset: u32, bits: u32) -> (Value, u32) {
    loop {
        let inst = &body[value];
        let source = match inst.op {
            _ if inst.bits == bits => None,
            Op::Extract(base) => Some((inst.args[0], base + offset)),
            Op::ZExt | Op::SExt => Some((inst.args[0], offset)),
            Op::Concat => part_at(body, &inst.args, offset),
            _ => None,
        };
        match source {
            Some((inner, at)) if at + bits <= body[inner].bits => (value, offset) = (inner, at),
            _ => return (value, offset),
        }
    }
}

/// The part of a concatenation that holds a bit, and the bit's offset in it.
fn part_at(body: &Body, parts: &[Value], mut offset: u32) -> Option<(Value, u32)> {
    for &part in parts {
        if offset < body[part].bits {
            return Some((part, offset));
        }
        offset -= body[part].bits;
    }
    None
}

enum Joined {
    Undef,
    Constant(u64),
    Slice(Value, u32),
    Unrelated,
}

fn join_parts(body: &Body, parts: &[Value], bits: u32) -> Joined {
    if parts.iter().all(|&part| body[part].op == Op::Undef) {
        return Joined::Undef;
    }
    if bits <= 64 && parts.iter().all(|&part| matches!(body[part].op, Op::Const(_) | Op::Undef)) {
        let append = |high: u64, &part: &Value| high << body[part].bits | body.as_constant(part).unwrap_or(0);
        return Joined::Constant(parts.iter().rev().fold(0, append));
    }
    let Op::Extract(start) = body[parts[0]].op else { return Joined::Unrelated };
    let whole = body[parts[0]].args[0];
    let mut next = start;
    for part in parts.iter().map(|&part| &body[part]) {
        if part.op != Op::Extract(next) || part.args[0] != whole {
            return Joined::Unrelated;
        }
        next += part.bits;
    }
    Joined::Slice(whole, start)
}
