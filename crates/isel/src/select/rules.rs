//! Trees of operations that one instruction computes, as named rows.
//!
//! A row says nothing about GPUs or register banks. It applies where its opcode exists and takes the matched
//! operands as they are: a scalar opcode when all of them are scalar, a vector opcode when not. The first row wins.

use rgc_ir::generic::{Op, PackedOp};
use rgc_isa::Opcode::{self, *};

#[derive(Clone, Copy)]
pub enum Pattern {
    /// Any value. An input that appears twice must be the same value.
    Input(u8),
    /// Sign-extended to the width of the value.
    Const(i8),
    /// An operation that has no other user. Commutative ones match either way round.
    Node(Op, &'static [Pattern]),
    /// An operation that may have other users, since folding it costs nothing.
    Shared(Op, &'static [Pattern]),
}

#[derive(Clone, Copy)]
pub enum Width {
    Exactly(u32),
    /// The bits above a narrower value do not reach the result's own bits.
    UpTo32,
    /// Bitwise, so applied to each dword.
    Any,
}

#[derive(Clone, Copy)]
pub enum Condition {
    Always,
    /// The first two inputs fit in this many bits.
    Unsigned(u32),
    Signed(u32),
    /// The last two inputs are constants in ascending order.
    UnsignedBounds,
    SignedBounds,
    /// The root's operands have no set bit in common, so that `or` is `add`.
    Disjoint,
}

#[derive(Clone, Copy)]
pub struct Rule {
    pub name: &'static str,
    /// The operands of the root.
    pub operands: [Pattern; 2],
    pub opcode: Opcode,
    pub sources: &'static [Pattern],
    pub width: Width,
    pub condition: Condition,
}

use Op::{Add, And, MaxNum, MinNum, Mul, Or, SMax, SMin, Shl, UMax, UMin, Xor};
use Pattern::{Const, Node, Shared};

const A: Pattern = Pattern::Input(0);
const B: Pattern = Pattern::Input(1);
const C: Pattern = Pattern::Input(2);
const ONES: Pattern = Const(-1);
const NOT_A: Pattern = Shared(Xor, &[A, ONES]);
const NOT_B: Pattern = Shared(Xor, &[B, ONES]);

const fn rule(name: &'static str, operands: [Pattern; 2], opcode: Opcode, sources: &'static [Pattern]) -> Rule {
    Rule { name, operands, opcode, sources, width: Width::Exactly(32), condition: Condition::Always }
}

/// `root(inner(A, B), C)` as one instruction on `A, B, C`.
macro_rules! chain {
    ($name:literal, $inner:expr, $opcode:ident) => {
        rule($name, [Node($inner, &[A, B]), C], $opcode, &[A, B, C])
    };
}

impl Rule {
    const fn bits(self, bits: u32) -> Self {
        Rule { width: Width::Exactly(bits), ..self }
    }

    const fn narrow_too(self) -> Self {
        Rule { width: Width::UpTo32, ..self }
    }

    const fn bitwise(self) -> Self {
        Rule { width: Width::Any, ..self }
    }

    const fn when(self, condition: Condition) -> Self {
        Rule { condition, ..self }
    }
}

const AND: &[Rule] = &[
    rule("andn2_64", [A, NOT_B], S_AND_NOT1_B64, &[A, B]).bits(64),
    rule("andn2", [A, NOT_B], S_AND_NOT1_B32, &[A, B]).bitwise(),
    rule("andn2_by_bfi", [A, NOT_B], V_BFI_B32, &[B, Const(0), A]).bitwise(),
];

const OR: &[Rule] = &[
    rule("orn2_64", [A, NOT_B], S_OR_NOT1_B64, &[A, B]).bits(64),
    rule("orn2", [A, NOT_B], S_OR_NOT1_B32, &[A, B]).bitwise(),
    rule("orn2_by_bfi", [A, NOT_B], V_BFI_B32, &[B, A, ONES]).bitwise(),
    rule("bfi", [Node(And, &[A, B]), Node(And, &[NOT_A, C])], V_BFI_B32, &[A, B, C]).bitwise(),
    chain!("lshl_or", Shl, V_LSHL_OR_B32).narrow_too(),
    chain!("and_or", And, V_AND_OR_B32).bitwise(),
    chain!("or3", Or, V_OR3_B32).bitwise(),
    chain!("mad_u24_disjoint", Mul, V_MAD_U32_U24).when(Condition::Disjoint),
];

const XOR: &[Rule] = &[
    rule("nand", [Node(And, &[A, B]), ONES], S_NAND_B32, &[A, B]).bitwise(),
    rule("nor", [Node(Or, &[A, B]), ONES], S_NOR_B32, &[A, B]).bitwise(),
    rule("xnor", [Node(Xor, &[A, B]), ONES], S_XNOR_B32, &[A, B]).bitwise(),
    rule("not_64", [A, ONES], S_NOT_B64, &[A]).bits(64),
    rule("not", [A, ONES], S_NOT_B32, &[A]).bitwise(),
    rule("vector_xnor", [Node(Xor, &[A, B]), ONES], V_XNOR_B32, &[A, B]).bitwise(),
    rule("vector_not", [A, ONES], V_NOT_B32, &[A]).bitwise(),
    rule("bfi_by_xor", [Node(And, &[A, Node(Xor, &[B, C])]), C], V_BFI_B32, &[A, B, C]).bitwise(),
    chain!("xor3", Xor, V_XOR3_B32).bitwise(),
];

const ADD: &[Rule] = &[
    rule("lshl1_add", [Node(Shl, &[A, Const(1)]), B], S_LSHL1_ADD_U32, &[A, B]).narrow_too(),
    rule("lshl2_add", [Node(Shl, &[A, Const(2)]), B], S_LSHL2_ADD_U32, &[A, B]).narrow_too(),
    rule("lshl3_add", [Node(Shl, &[A, Const(3)]), B], S_LSHL3_ADD_U32, &[A, B]).narrow_too(),
    rule("lshl4_add", [Node(Shl, &[A, Const(4)]), B], S_LSHL4_ADD_U32, &[A, B]).narrow_too(),
    chain!("mad_u16", Mul, V_MAD_U16).bits(16),
    chain!("mad_u24", Mul, V_MAD_U32_U24).when(Condition::Unsigned(24)),
    chain!("mad_i24", Mul, V_MAD_I32_I24).when(Condition::Signed(24)),
    chain!("lshl_add", Shl, V_LSHL_ADD_U32).narrow_too(),
    chain!("add3", Add, V_ADD3_U32).narrow_too(),
    chain!("add3_pointer", Op::PtrAdd, V_ADD3_U32),
    chain!("xad", Xor, V_XAD_U32).narrow_too(),
    rule("bcnt_add", [Node(Op::PopCount, &[A]), B], V_BCNT_U32_B32, &[A, B]),
];

const SHL: &[Rule] = &[chain!("add_lshl", Add, V_ADD_LSHL_U32).narrow_too()];

const MUL: &[Rule] = &[
    rule("mul_u24", [A, B], V_MUL_U32_U24, &[A, B]).when(Condition::Unsigned(24)),
    rule("mul_i24", [A, B], V_MUL_I32_I24, &[A, B]).when(Condition::Signed(24)),
];

const UMIN: &[Rule] = &[
    chain!("med3_u32", UMax, V_MED3_U32).when(Condition::UnsignedBounds),
    chain!("min3_u32", UMin, V_MIN3_U32),
    chain!("min3_u16", UMin, V_MIN3_U16).bits(16),
    chain!("maxmin_u32", UMax, V_MAXMIN_U32),
];

const UMAX: &[Rule] = &[
    chain!("max3_u32", UMax, V_MAX3_U32),
    chain!("max3_u16", UMax, V_MAX3_U16).bits(16),
    chain!("minmax_u32", UMin, V_MINMAX_U32),
];

const SMIN: &[Rule] = &[
    chain!("med3_i32", SMax, V_MED3_I32).when(Condition::SignedBounds),
    chain!("med3_i16", SMax, V_MED3_I16).bits(16).when(Condition::SignedBounds),
    chain!("min3_i32", SMin, V_MIN3_I32),
    chain!("min3_i16", SMin, V_MIN3_I16).bits(16),
    chain!("maxmin_i32", SMax, V_MAXMIN_I32),
];

const SMAX: &[Rule] = &[
    rule("med3_i32_min_first", [Node(SMin, &[A, C]), B], V_MED3_I32, &[A, B, C]).when(Condition::SignedBounds),
    chain!("max3_i32", SMax, V_MAX3_I32),
    chain!("max3_i16", SMax, V_MAX3_I16).bits(16),
    chain!("minmax_i32", SMin, V_MINMAX_I32),
];

const MIN_NUM: &[Rule] = &[
    chain!("min3_f32", MinNum, V_MIN3_F32),
    chain!("min3_f16", MinNum, V_MIN3_F16).bits(16),
    chain!("maxmin_f32", MaxNum, V_MAXMIN_F32),
    chain!("maxmin_f16", MaxNum, V_MAXMIN_F16).bits(16),
];

const MAX_NUM: &[Rule] = &[
    chain!("max3_f32", MaxNum, V_MAX3_F32),
    chain!("max3_f16", MaxNum, V_MAX3_F16).bits(16),
    chain!("minmax_f32", MinNum, V_MINMAX_F32),
    chain!("minmax_f16", MinNum, V_MINMAX_F16).bits(16),
];

const PACKED_ADD: &[Rule] = &[chain!("pk_mad", Op::Packed(PackedOp::Mul), V_PK_MAD_U16)];

const ROOTS: [Op; 13] =
    [And, Or, Xor, Add, Shl, Mul, UMin, UMax, SMin, SMax, MinNum, MaxNum, Op::Packed(PackedOp::Add)];

#[inline]
pub fn rules_for(root: Op) -> &'static [Rule] {
    match root {
        And => AND,
        Or => OR,
        Xor => XOR,
        Add | Op::PtrAdd => ADD,
        Shl => SHL,
        Mul => MUL,

        UMin => UMIN,
        UMax => UMAX,
        SMin => SMIN,
        SMax => SMAX,
        MinNum => MIN_NUM,
        MaxNum => MAX_NUM,
        Op::Packed(PackedOp::Add) => PACKED_ADD,
        _ => &[],
    }
}

/// Each rule's name and the instruction that it selects.
pub fn rule_names() -> impl Iterator<Item = (&'static str, Opcode)> {
    ROOTS.into_iter().flat_map(rules_for).map(|rule| (rule.name, rule.opcode))
}
