//! Trees of operations on `a`, `b` and `c`: as LLVM IR, and as the host computes them.

use std::fmt::{self, Write};

#[derive(Clone, Copy)]
pub struct Type {
    pub bits: u32,
    pub lanes: u32,
}

impl Type {
    /// Reads `i16` or `2xi16`.
    pub fn parse(text: &str) -> Type {
        let (lanes, element) = text.split_once('x').unwrap_or(("1", text));
        Type { bits: element[1..].parse().unwrap(), lanes: lanes.parse().unwrap() }
    }

    pub fn total_bits(self) -> u32 {
        self.bits * self.lanes
    }

    pub fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits)
    }

    fn signed(self, value: u64) -> i64 {
        (value as i64) << (64 - self.bits) >> (64 - self.bits)
    }

    /// The pattern of a float of this width.
    pub fn infinity(self) -> u64 {
        if self.bits == 16 { 0x7c00 } else { 0x7f80_0000 }
    }

    pub fn is_nan(self, value: u64) -> bool {
        value & self.mask() >> 1 > self.infinity()
    }

    /// Orders floats, with -0 below +0.
    fn rank(self, value: u64) -> i64 {
        let magnitude = (value & self.mask() >> 1) as i64;
        if self.signed(value) < 0 { !magnitude } else { magnitude }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.lanes == 1 { write!(f, "i{}", self.bits) } else { write!(f, "<{} x i{}>", self.lanes, self.bits) }
    }
}

type Meaning = fn(Type, u64, u64) -> u64;

pub enum Tree {
    Input(usize),
    Constant(i64),
    Node(&'static str, Meaning, Box<[Tree; 2]>),
}

fn meaning(op: &str) -> Meaning {
    match op {
        "and" => |_, x, y| x & y,
        "or" | "disjoint" => |_, x, y| x | y,
        "xor" => |_, x, y| x ^ y,
        "add" | "gep" => |_, x, y| x.wrapping_add(y),
        "sub" => |_, x, y| x.wrapping_sub(y),
        "mul" => |_, x, y| x.wrapping_mul(y),
        "shl" => |_, x, y| x << y,
        "lshr" => |_, x, y| x >> y,
        "ashr" => |ty, x, y| (ty.signed(x) >> y) as u64,
        "ctpop" => |_, x, _| x.count_ones().into(),
        "umin" => |_, x, y| x.min(y),
        "umax" => |_, x, y| x.max(y),
        "smin" => |ty, x, y| ty.signed(x).min(ty.signed(y)) as u64,
        "smax" => |ty, x, y| ty.signed(x).max(ty.signed(y)) as u64,
        "minnum" => |ty, x, y| if ty.is_nan(y) || !ty.is_nan(x) && ty.rank(x) < ty.rank(y) { x } else { y },
        "maxnum" => |ty, x, y| if ty.is_nan(y) || !ty.is_nan(x) && ty.rank(x) > ty.rank(y) { x } else { y },
        _ => panic!("no operation `{op}`"),
    }
}

impl Tree {
    pub fn parse(text: &'static str, ty: Type) -> Tree {
        let mut words = text.split_whitespace();
        let tree = Tree::take(&mut words, ty);
        assert_eq!(words.next(), None, "{text}");
        tree
    }

    fn take(words: &mut impl Iterator<Item = &'static str>, ty: Type) -> Tree {
        let word = words.next().expect("an operand");
        let (op, second) = match word {
            "a" | "b" | "c" => return Tree::Input(usize::from(word.as_bytes()[0] - b'a')),
            _ if word.ends_with(|last: char| last.is_ascii_digit()) => return Tree::Constant(word.parse().unwrap()),
            "not" => ("xor", Some(-1)),
            "amount" => ("and", Some(i64::from(ty.bits) - 1)),
            "ctpop" => (word, Some(0)),
            _ => (word, None),
        };
        let first = Tree::take(words, ty);
        Tree::Node(op, meaning(op), Box::new([first, second.map_or_else(|| Tree::take(words, ty), Tree::Constant)]))
    }

    pub fn gives_float(&self) -> bool {
        matches!(self, Tree::Node("minnum" | "maxnum", ..))
    }

    pub fn evaluate(&self, ty: Type, inputs: [u64; 3]) -> u64 {
        let at = |offset| self.evaluate_lane(ty, inputs.map(|input| input >> offset)) << offset;
        (0..ty.lanes).map(|lane| at(lane * ty.bits)).sum()
    }

    fn evaluate_lane(&self, ty: Type, inputs: [u64; 3]) -> u64 {
        ty.mask()
            & match self {
                Tree::Input(index) => inputs[*index],
                Tree::Constant(constant) => *constant as u64,
                Tree::Node(_, meaning, operands) => {
                    meaning(ty, operands[0].evaluate_lane(ty, inputs), operands[1].evaluate_lane(ty, inputs))
                }
            }
    }

    /// Appends the instructions, and gives the name of the result.
    pub fn write(&self, ty: Type, code: &mut String) -> String {
        let (op, [x, y]) = match self {
            Tree::Input(index) => return format!("%in{index}"),
            Tree::Constant(constant) => return constant.to_string(),
            Tree::Node(op, _, operands) => (*op, operands.each_ref().map(|operand| operand.write(ty, code))),
        };
        let (r, float) = (format!("%t{}", code.len()), if ty.bits == 16 { "half" } else { "float" });
        match op {
            "disjoint" => writeln!(code, "{r} = or disjoint {ty} {x}, {y}"),
            "ctpop" => writeln!(code, "{r} = call {ty} @llvm.ctpop({ty} {x})"),
            "umin" | "umax" | "smin" | "smax" => writeln!(code, "{r} = call {ty} @llvm.{op}({ty} {x}, {ty} {y})"),
            "gep" => writeln!(
                code,
                "{r}.base = inttoptr {ty} {x} to ptr addrspace(3)
                 {r}.sum = getelementptr i8, ptr addrspace(3) {r}.base, {ty} {y}
                 {r} = ptrtoint ptr addrspace(3) {r}.sum to {ty}"
            ),
            "minnum" | "maxnum" => writeln!(
                code,
                "{r}.x = bitcast {ty} {x} to {float}
                 {r}.y = bitcast {ty} {y} to {float}
                 {r}.float = call {float} @llvm.{op}({float} {r}.x, {float} {r}.y)
                 {r} = bitcast {float} {r}.float to {ty}"
            ),
            _ => writeln!(code, "{r} = {op} {ty} {x}, {y}"),
        }
        .unwrap();
        r
    }
}
