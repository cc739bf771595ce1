//! Expressions as text, such as `(add.nsw (zext x:8) 3)`.
//!
//! A width follows a colon; without one, a value is as wide as its place suggests. On a comparison it is that of the
//! arguments. `p`, `u` and `v` are uniform variables, and other letters divergent ones. `min` and `max` are the signed
//! extremes, `top` is the number of the sign bit, and a number with a point is a float. Equal text is one value.

use std::collections::HashMap;
use std::sync::LazyLock;

use rgc_ir::Block;
use rgc_ir::generic::{
    Access, AccessFlags, AddressSpace, Args, Body, BufferLayout, BufferOp, Flags, FloatCondition, Function, Inst,
    IntCondition, Interface, Intrinsic, Op, PackedOp, Passing, Transfer, Value,
};

use super::floats::{encode, sign};
use super::integers::{mask, signed};

const FLAGS: [(&str, Flags); 9] = [
    ("nuw", Flags::NUW),
    ("nsw", Flags::NSW),
    ("exact", Flags::EXACT),
    ("disjoint", Flags::DISJOINT),
    ("nneg", Flags::NON_NEGATIVE),
    ("nonzero", Flags::NONZERO),
    ("nnan", Flags::NO_NANS),
    ("nsz", Flags::NO_SIGNED_ZEROS),
    ("contract", Flags::CONTRACT),
];
const FLOAT_CONDITIONS: &str = "never oeq ogt oge olt ole one ord uno ueq fugt fuge fult fule une always";
const BUFFER_OFFSET: usize = 2;

static OPS: LazyLock<HashMap<String, Op>> = LazyLock::new(|| {
    use {IntCondition::*, Op::*};
    let (transfer, layout, access) = (Transfer::Load, BufferLayout::Bytes, AccessFlags::empty());
    let buffer = BufferOp { transfer, layout, indexed: false, d16: false, status: false, access };
    let intrinsics = {
        use self::Intrinsic::*;
        [WorkitemId(0), ImplicitArgPtr, MaskedBitCountLow, MaskedBitCountHigh, ReadFirstLane, Buffer(buffer)]
    };
    let packed = [PackedOp::FAdd, PackedOp::FMul, PackedOp::FNeg, PackedOp::FAbs, PackedOp::Canonicalize];
    let spaces = [AddressSpace::Global, AddressSpace::Lds];
    let groups: [&[Op]; 11] = [
        &[Select, Freeze, Concat, ZExt, SExt, Add, Sub, Mul, UMulHigh, SMulHigh, UDiv, SDiv, URem, SRem, And, Or, Xor],
        &[Shl, LShr, AShr, FunnelShl, FunnelShr, UMin, UMax, SMin, SMax, Abs, UAddSat, USubSat, PtrAdd],
        &[LeadingZeros, TrailingZeros, PopCount, BitReverse, ByteSwap, FAdd, FSub, FMul, FDiv, Fma, FMulAdd, FNeg],
        &[FAbs, CopySign, MinNum, MaxNum, Floor, Ceil, FTrunc, RoundEven, Canonicalize, Ldexp, FConvert],
        &[FToSigned, FToUnsigned, SignedToF, UnsignedToF, Load(Access::plain(AddressSpace::Constant, 0))],
        &[Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge].map(ICmp),
        &std::array::from_fn::<_, 16, _>(|number| FCmp(FloatCondition::from_bits_retain(number as u8))),
        &std::array::from_fn::<_, 128, _>(|offset| Extract(offset as u32)),
        &packed.map(Packed),
        &intrinsics.map(Intrinsic),
        &spaces.map(|space| Load(Access::plain(space, 2))),
    ];
    groups.concat().into_iter().map(|op| (name_of(op), op)).collect()
});

fn name_of(op: Op) -> String {
    let name = match op {
        Op::ICmp(condition) => format!("{condition:?}"),
        Op::FCmp(condition) => FLOAT_CONDITIONS.split(' ').nth(condition.bits().into()).expect("a name").into(),
        Op::Extract(offset) => format!("bits@{offset}"),
        Op::Packed(packed) => format!("pk{packed:?}"),
        Op::Load(access) => format!("{:?}", access.space),
        Op::Intrinsic(intrinsic) => format!("{intrinsic:?}").split('(').next().expect("a name").into(),
        _ => format!("{op:?}"),
    };
    name.to_lowercase()
}

/// The width that an argument has if it names none. `own` is that of the instruction, and `usual` that of the row.
fn suggested_width(op: Op, index: usize, own: u32, usual: u32) -> u32 {
    use Op::*;
    match (op, index) {
        (Select, 0) => 1,
        (Shl | LShr | AShr | Ldexp, 1) | (FunnelShl | FunnelShr, 2) | (Intrinsic(_), _) => 32,
        (Load(access), _) => access.space.pointer_bits(),
        (Concat, _) => own / 2,
        (Extract(_) | ZExt | SExt | FConvert | FToSigned | FToUnsigned | SignedToF | UnsignedToF, _) => usual,
        _ => own,
    }
}

pub fn tokens(text: &str) -> Vec<String> {
    text.replace('(', " ( ").replace(')', " ) ").split_whitespace().map(Into::into).collect()
}

/// A function that returns some expressions.
#[derive(Clone)]
pub struct Program {
    pub body: Body,
    pub function: Function,
    names: Vec<(String, u32)>,
    usual: u32,
}

pub static INTERFACE: LazyLock<Interface> =
    LazyLock::new(|| super::read("define void @f(i32 inreg %uniform, i32 %divergent) { ret void }").interface);

fn template() -> &'static Function {
    INTERFACE.functions.values().next().expect("a function")
}

impl Program {
    pub fn parse(text: &str, usual: u32) -> Self {
        let mut program = Program { body: Body::default(), function: template().clone(), names: Vec::new(), usual };
        program.function.signature.params.clear();
        program.body.add_block();
        let (tokens, mut results) = (tokens(text), Args::new());
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            results.push(program.expression(&mut rest, usual));
            program.function.signature.results.push(Passing::Vgpr);
        }
        program.body.append(Block::ENTRY, Inst::new(Op::Return, 0, &results));
        program
    }

    pub fn widths(&self) -> Vec<u32> {
        self.names.iter().map(|&(_, bits)| bits).collect()
    }

    pub fn results(&self) -> &[Value] {
        &self.body[self.body.terminator(Block::ENTRY)].args
    }

    fn expression(&mut self, rest: &mut &[String], suggested: u32) -> Value {
        let is_list = rest[0] == "(";
        let head = &rest[usize::from(is_list)];
        *rest = &rest[1 + usize::from(is_list)..];
        let (name, width) = head.split_once(':').map_or((&head[..], None), |(name, bits)| (name, bits.parse().ok()));
        if !is_list {
            return self.leaf(name, width.unwrap_or(suggested));
        }
        let mut words = name.split('.');
        let op = *words.next().and_then(|name| OPS.get(name)).unwrap_or_else(|| panic!("what is `{name}`?"));
        let flags = words.map(|word| FLAGS.iter().find(|flag| flag.0 == word).expect("a flag").1).collect();
        let compares = matches!(op, Op::ICmp(_) | Op::FCmp(_));
        let (own, mut args) = (width.unwrap_or(if compares { self.usual } else { suggested }), Args::new());
        while rest[0] != ")" {
            args.push(self.expression(rest, suggested_width(op, args.len(), own, self.usual)));
        }
        *rest = &rest[1..];
        if matches!(op, Op::Intrinsic(Intrinsic::Buffer(_))) {
            let zero = self.body.constant(0, 32);
            let descriptor = self.body.append(Block::ENTRY, Inst::new(Op::ZExt, 128, &[zero]));
            args = Args::from_slice(&[descriptor, zero, args[0], zero, zero, zero]);
        }
        let inst = Inst { flags, ..Inst::new(op, if compares { 1 } else { own }, &args) };
        let is_same = |old: &Inst| (old.op, old.bits, old.flags, &old.args) == (op, inst.bits, flags, &args);
        let same = self.body.insts.iter().find_map(|(value, old)| is_same(old).then_some(value));
        same.unwrap_or_else(|| self.body.append(Block::ENTRY, inst))
    }

    fn leaf(&mut self, name: &str, bits: u32) -> Value {
        let pattern = match name {
            "undef" => return self.body.undef(bits),
            "min" => sign(bits),
            "max" => mask(bits) >> 1,
            "top" => (self.usual - 1).into(),
            _ if name.starts_with(char::is_alphabetic) => return self.variable(name, bits),
            _ if name.contains('.') => encode(name.parse().expect("a float"), bits),
            _ if let Some(digits) = name.strip_prefix("0x") => u128::from_str_radix(digits, 16).expect("a number"),
            _ => name.parse::<i128>().expect("a number") as u128,
        };
        self.body.constant(pattern as u64, bits)
    }

    fn variable(&mut self, name: &str, bits: u32) -> Value {
        let key = (name.to_owned(), bits);
        if !self.names.contains(&key) {
            self.names.push(key.clone());
            let mut param = template().signature.params[usize::from(!"puv".contains(name))];
            param.bits = bits;
            self.function.signature.params.push(param);
        }
        self.body.leaf(Op::Param(self.names.iter().position(|other| *other == key).expect("it is there") as u32), bits)
    }

    pub fn text(&self) -> String {
        self.results().iter().map(|&result| self.text_of(result, self.usual)).collect::<Vec<_>>().join(" ")
    }

    fn text_of(&self, value: Value, suggested: u32) -> String {
        let inst = &self.body[value];
        let (own, suggested) = match inst.op {
            Op::ICmp(_) | Op::FCmp(_) => (self.body[inst.args[0]].bits, self.usual),
            _ => (inst.bits, suggested),
        };
        let width = if own == suggested { String::new() } else { format!(":{own}") };
        let args = match inst.op {
            Op::Param(index) => return format!("{}{width}", self.names[index as usize].0),
            Op::Undef => return format!("undef{width}"),
            Op::Const(constant) => {
                return match signed(constant.into(), own) {
                    small @ -9999..=9999 => format!("{small}{width}"),
                    _ => format!("{constant:#x}{width}"),
                };
            }
            Op::Intrinsic(Intrinsic::Buffer(_)) => &inst.args[BUFFER_OFFSET..=BUFFER_OFFSET],
            _ => &inst.args[..],
        };
        let flags = FLAGS.iter().filter(|flag| inst.flags.contains(flag.1));
        let head = flags.fold(name_of(inst.op), |head, flag| head + "." + flag.0) + &width;
        let add_arg = |text: String, (index, &arg): (usize, &Value)| {
            text + " " + &self.text_of(arg, suggested_width(inst.op, index, own, self.usual))
        };
        format!("({})", args.iter().enumerate().fold(head, add_arg))
    }
}
