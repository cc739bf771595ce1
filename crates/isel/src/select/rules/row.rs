//! What a row is made of, and the macro that writes rows. `docs/instruction-selection.md` explains the notation.

use rgc_isa::{Omod, Opcode, Role};

use super::OpKind;
use crate::select::alu::{Alu, MaskOp};

pub struct Rule {
    pub name: &'static str,
    pub roots: &'static [OpKind],
    /// A matcher that takes the root apart, in place of its own operands.
    pub view: Option<Test>,
    /// Operands of the root beyond these match anything.
    pub pattern: &'static [Pattern],
    pub conditions: &'static [Condition],
    /// Sets of [`widths`](super::widths), each with the alternatives that serve it.
    pub forms: &'static [(u16, &'static [Head])],
    pub operands: &'static [Template],
}

#[derive(Clone, Copy)]
pub enum Pattern {
    /// Any value. An input that appears twice must be the same value.
    Input(u8),
    Node(OpKind, Sharing, &'static [Pattern]),
    Test(Test, &'static [Pattern]),
}

/// Who else may use an operation that a pattern folds.
#[derive(Clone, Copy)]
pub enum Sharing {
    Sole,
    /// Anyone, if it stands in the root's block.
    Local,
    Shared,
}

/// Matchers in a pattern. Each tests a value, and hands it or its parts to the patterns inside.
#[derive(Clone, Copy)]
pub enum Test {
    /// A constant, sign-extended to the width of the value.
    Integer(i32),
    /// The float that is two to this power.
    Power(i8),
    /// A constant in this range.
    Between(u32, u32),
    /// A constant one above a power of two.
    AbovePower,
    /// The value has this many bits.
    Is(u32),
    /// The value is known to fit in this many bits.
    Uint(u32),
    Int(u32),
    LowIsZero,
    /// The high dword is zero and takes no register.
    HighIsZero,
    /// The value is expected in VGPRs; a boolean, to differ between lanes.
    Vector,
    Uniform,
    NoNans,
    /// Both the value and the root allow contraction, and nothing else uses the value.
    Contracted,
    /// A shift amount of which this many bits count. Yields it without a mask that keeps those.
    Amount(u32),
    /// A run of another value's bits, extended. Yields that value, and the place for [`Head::Word`].
    BitField,
    /// The same for an unsigned byte at this index of its dword.
    Byte(u32),
    /// A sum or a difference. Yields two terms with their signs.
    Sum,
    /// What one fused multiply-add should compute. Yields the two factors and the addend with their signs.
    Fused,
    /// The same for `v_mad_f32`, which rounds twice and flushes denormals.
    Unfused,
}

/// What must hold of the match as a whole, or of the function.
#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    /// The instruction takes its operands where they are, without a copy.
    Fits,
    /// The root's operands have no set bit in common.
    Disjoint,
    /// The root's operand is not zero.
    NonZero,
    /// `b` and `c` are constants in ascending order.
    UnsignedBounds,
    SignedBounds,
    FloatBounds,
    /// An input is the high half of a register, or has a sign to change.
    ModifiesHalf,
    /// An input is a half that was widened to a float.
    ReadsHalf,
    /// Such an input has no other user, and no input is a constant.
    SavesConversion,
    /// `v_mad_mix_f32` treats denormal halves as the function's mode asks.
    MadMixKeepsMode,
    SlowFma,
    /// `v_max` would leave a denormal that must be flushed.
    MaxKeepsDenormals,
    NanClampsToZero,
    ThirtyTwoLdsBanks,
    /// The output modifier works: outside IEEE mode, without denormals, and where the sign of zero does not matter.
    OutputScales,
    /// The result is uniform, and the scalar unit can go on with it as far as a division.
    FeedsScalarUnit,
    Wave64,
    FlatScratch,
    /// The load's one user extends its sign.
    SignExtended,
    /// The store's data is in the high half of a VGPR.
    StoresHighHalf,
}

pub struct Template(pub Head, pub &'static [Template]);

/// What a row builds, and the matchers that turn its inputs into operands.
#[derive(Clone, Copy)]
pub enum Head {
    /// Operands that are left out get the table's default: undefined if tied, else zero.
    Inst(Opcode),
    /// The instruction that the root names, with the modifiers that it asks for.
    Own,
    /// On the unit that holds the operands, or folded if they are constant.
    Both(Alu),
    /// On lane masks, in the width of the wave.
    Mask(MaskOp),
    /// Two dwords, the low one first.
    Pair,
    /// The input's own instruction with the clamp bit, or else a maximum with it.
    Clamp,
    /// The input's own instruction with this output modifier.
    Scale(Omod),
    /// Irregular code. What it emits does not count as coming from a row.
    Run(Routine),

    /// As the operand's type reads it: a 16-bit operand may take the high half of a register.
    Input(u8),
    Constant(u32),
    /// Puts the operand in this field of the instruction, wherever the table lists that.
    At(Role),
    /// The high dword. A 32-bit operand takes the low one by itself.
    Hi,
    /// A 64-bit operand whose high dword does not matter.
    Widened,
    /// The dword that holds the matched [`Test::BitField`].
    Word,
    /// Folds `fneg` and `fabs`.
    Mods,
    /// Folds `fneg` alone.
    NoAbs,
    Neg,
    /// Folds an extended byte or word by SDWA.
    Field,
    /// The same, and extends an input that is narrower than the operand.
    Unsigned,
    Signed,
    /// Two halves: folds their order and their signs.
    Packed,
    /// A float, or the half that it was widened from.
    Mix,
    /// A constant half for a mixed-precision instruction. Its sign becomes a modifier, so that it stays inline.
    MixHalf(u16),
    /// A boolean, in `scc` for a scalar instruction and as a lane mask for a vector one.
    Flag,
    /// A boolean and the values for true and false, as the three operands of a select on either unit.
    Choice,
    /// Keeps the instruction's second result, for [`Head::KeptFlag`].
    KeepFlag,
    KeptFlag,
    /// The value and the flag are separate operations, and one instruction gives both.
    SharedFlag,
    Saturate,
    /// Two to the power of a constant.
    PowerOfTwo,
    /// The logarithm of one less than a constant.
    LogBelow,
    /// Constants for a float of the root's width. The first two belong to its top dword.
    SignBit,
    Magnitude,
    One,
    /// The root's mask of float classes.
    Classes,
    /// The root's operands from this one on: the channel, the attribute, for halves which one, and `m0`.
    Attribute(u8),
    /// Which of an attribute's three values is moved.
    Vertex,
    /// Each operand of the root, with the modifiers that its type has.
    EachByType,
    /// Each operand of the root, with packed ones left in their order.
    DotOperands,
    /// Each operand of the root, as a tuple of VGPRs or as zero.
    Matrices,
    /// Addressing modes. Each yields the address operands, the offset and the flags.
    GlobalAddress,
    FlatAddress,
    LdsAddress,
    StackAddress,
    BufferAddress,
    /// The piece of a store's value.
    Data,
    HighData,
}

#[derive(Clone, Copy)]
pub enum Routine {
    /// `a * b`, plus `c` if there is one, in 64 bits.
    Multiply,
    CarryChain,
    /// The carry of `a + b`, whose sum then comes from the same instruction.
    CarryOut,
    ExtractField,
    /// The first step for halves, where the attribute's own value must come through a register.
    InterpolateFromVertex,
}

impl OpKind {
    pub const fn of(self, operands: &'static [Pattern]) -> Pattern {
        Pattern::Node(self, Sharing::Sole, operands)
    }
}

impl Sharing {
    pub const fn of(self, node: &'static [Pattern]) -> Pattern {
        let [Pattern::Node(kind, _, operands)] = *node else { panic!("only an operation can be shared") };
        Pattern::Node(kind, self, operands)
    }
}

impl Test {
    pub const fn of(self, parts: &'static [Pattern]) -> Pattern {
        Pattern::Test(self, parts)
    }
}

macro_rules! rules {
    ($(
        $name:ident: $($root:ident)|+ $(as $view:ident)? ($($pattern:tt)*) $(if $($condition:ident),+)?
            => [$($($width:tt)|+: $($head:ident $([$detail:expr])?)|+),+]($($operands:tt)*);
    )*) => {
        &[$(Rule {
            name: stringify!($name),
            roots: &[$(OpKind::$root),+],
            view: [$(Some(Test::$view),)? None][0],
            pattern: each!(pattern $($pattern)*),
            conditions: &[$($(Condition::$condition),+)?],
            forms: &[$((0 $(| widths!($width))+, &[$(head!($head $([$detail])?)),+])),+],
            operands: each!(template $($operands)*),
        }),*]
    };
}

macro_rules! each {
    ($make:ident $($name:tt $([$($detail:expr),+])? $(($($inner:tt)*))?),*) => {
        &[$($make!($name $([$($detail),+])? $(($($inner)*))?)),*]
    };
}

macro_rules! pattern {
    (a) => { Pattern::Input(0) };
    (b) => { Pattern::Input(1) };
    (c) => { Pattern::Input(2) };
    ($number:literal) => { Test::Integer($number).of(&[]) };
    ($name:ident $([$($detail:expr),+])? $(($($inner:tt)*))?) =>
        { $name$(($($detail),+))?.of(each!(pattern $($($inner)*)?)) };
}

macro_rules! template {
    (a) => { Template(Head::Input(0), &[]) };
    (b) => { Template(Head::Input(1), &[]) };
    (c) => { Template(Head::Input(2), &[]) };
    ($number:literal) => { Template(Head::Constant($number), &[]) };
    ($name:ident $([$detail:expr])? $(($($inner:tt)*))?) =>
        { Template(Head::$name$(($detail))?, each!(template $($($inner)*)?)) };
}

macro_rules! head {
    (Own) => {
        Head::Own
    };
    (Pair) => {
        Head::Pair
    };
    (Clamp) => {
        Head::Clamp
    };
    ($opcode:ident) => {
        Head::Inst(Opcode::$opcode)
    };
    ($name:ident[$detail:expr]) => {
        Head::$name($detail)
    };
}

/// A bit for each [`width_class`](super::width_class).
macro_rules! widths {
    (narrow) => {
        widths!(8) | widths!(16) | widths!(32) | 1 << width_class(31)
    };
    (tuple) => {
        widths!(96) | widths!(128) | 1 << width_class(160)
    };
    (any) => {
        widths!(narrow) | widths!(64) | widths!(tuple) | 1 << width_class(33)
    };
    (each) => {
        widths!(any) | EACH_DWORD
    };
    ($bits:literal) => {
        1 << width_class($bits)
    };
}
