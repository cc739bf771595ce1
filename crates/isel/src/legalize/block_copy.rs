//! `memcpy`, `memmove` and `memset`, as straight code when short and as loops otherwise.

use rgc_ir::generic::{Access, AddressSpace, Args, Build, Flags, IntCondition, Op, Value};

use super::Legalizer;

/// The longest block, in bytes, that needs no loop.
const LONGEST_STRAIGHT: u64 = 256;
/// The bytes that one round of a loop moves, when the length is constant and when it is not.
const CONSTANT_STRIDE: u32 = 64;
const VARIABLE_STRIDE: u32 = 16;

/// One side of a block operation.
#[derive(Clone, Copy)]
struct BlockSide {
    access: Access,
    address: Value,
}

/// Bytes of a block. Unless `offset` is constant, it is a multiple of `length`.
#[derive(Clone, Copy)]
struct ByteRun {
    offset: Value,
    length: u32,
}

impl Legalizer<'_> {
    pub(super) fn copy_block(&self, to: Access, from: Access, args: &[Value], may_overlap: bool) -> Value {
        let (to, from, length) =
            (BlockSide { access: to, address: args[0] }, BlockSide { access: from, address: args[1] }, args[2]);
        let copy = |span: ByteRun| {
            let BlockSide { access, address } = self.within(from, span);
            self.store_span(to, span, self.op(Op::Load(access), 8 * span.length, &[address]));
        };
        let run = |downwards| {
            self.each_span(length, downwards, &copy);
            Args::new()
        };
        // A short block is read whole before any of it is written.
        let is_short = self.as_constant(length).is_some_and(|length| length <= LONGEST_STRAIGHT);
        match (may_overlap && !is_short).then(|| self.comparable(to, from)).flatten() {
            Some([to, from]) => self.if_else(self.icmp(IntCondition::Ugt, to, from), || run(true), || run(false)),
            None => run(false),
        };
        self.nothing()
    }

    pub(super) fn fill_block(&self, access: Access, args: &[Value]) -> Value {
        let dword = match self.as_constant(args[1]) {
            Some(byte) => self.constant(byte * 0x0101_0101, 32),
            None => self.mul(self.zext(args[1], 32), 0x0101_0101),
        };
        self.each_span(args[2], false, &|span| {
            let pattern = self.concat(&Args::from_elem(dword, span.length.div_ceil(4) as usize));
            self.store_span(BlockSide { access, address: args[0] }, span, self.extract(pattern, 0, 8 * span.length));
        });
        self.nothing()
    }

    /// Both addresses in one space, unless their spaces are apart.
    fn comparable(&self, a: BlockSide, b: BlockSide) -> Option<[Value; 2]> {
        use AddressSpace::*;
        let flat = |place: BlockSide| self.cast_address(place.access.space, Flat, Flags::NONZERO, place.address);
        match (a.access.space, b.access.space) {
            (BufferFat, BufferFat) => Some([a, b].map(|place| self.extract(place.address, 0, 32))),
            (first, second) if first == second => Some([a.address, b.address]),
            (Flat, _) | (_, Flat) => Some([a, b].map(flat)),
            (Lds | Private, _) | (_, Lds | Private) => None,
            _ => Some([a, b].map(flat)),
        }
    }

    fn within(&self, place: BlockSide, span: ByteRun) -> BlockSide {
        let bits = if self.bits(place.address) == 64 { 64 } else { 32 };
        let step = self.as_constant(span.offset).map_or(span.length, |offset| offset as u32);
        let address = self.advance(place.address, self.resize(span.offset, bits, false), Flags::NUW);
        BlockSide { access: place.access.at_offset(step), address }
    }

    fn store_span(&self, place: BlockSide, span: ByteRun, value: Value) {
        let BlockSide { access, address } = self.within(place, span);
        self.op(Op::Store(access), 0, &[address, value]);
    }

    /// Covers `length` bytes with a loop of long spans and then the rest, or the same backwards.
    fn each_span(&self, length: Value, downwards: bool, visit: &dyn Fn(ByteRun)) {
        let constant = self.as_constant(length);
        let bits = if constant.is_some_and(|length| length >> 31 == 0) { 32 } else { self.bits(length) };
        let zero = self.constant(0, bits);
        let (stride, middle) = match constant {
            Some(..=LONGEST_STRAIGHT) => (CONSTANT_STRIDE, zero),
            Some(length) => (CONSTANT_STRIDE, self.constant(length - length % u64::from(CONSTANT_STRIDE), bits)),
            None => (VARIABLE_STRIDE, self.and(length, -(VARIABLE_STRIDE as i32))),
        };
        let bulk = || self.span_loop([zero, middle], stride, downwards, visit);
        let rest = || match constant.zip(self.as_constant(middle)) {
            Some((length, start)) if length == start => {}
            Some((length, start)) => visit(ByteRun { offset: middle, length: (length - start) as u32 }),
            None => self.span_loop([middle, length], 1, downwards, visit),
        };
        if downwards {
            rest();
            bulk();
        } else {
            bulk();
            rest();
        }
    }

    fn span_loop(&self, [low, high]: [Value; 2], length: u32, downwards: bool, visit: &dyn Fn(ByteRun)) {
        let (first, last, step) = if downwards { (high, low, Op::Sub) } else { (low, high, Op::Add) };
        let run = || {
            self.repeat([first], |[at]| {
                let next = self.binary(step, at, length);
                visit(ByteRun { offset: if downwards { next } else { at }, length });
                ([next], self.icmp(IntCondition::Ne, next, last))
            });
            Args::new()
        };
        match self.as_constant(high) {
            _ if low == high => Args::new(),
            Some(_) => run(),
            None => self.if_else(self.icmp(IntCondition::Ne, low, high), run, Args::new),
        };
    }
}
