//! The operations of the generic IR.

use std::mem::discriminant;

use bitflags::bitflags;
use rgc_isa::Opcode;

use super::{
    Access, AddressSpace, AsmId, AtomicOp, FunctionId, GlobalId, Intrinsic, RefusalId, SignatureId, StackSlot,
};

/// Unless noted, an operation means what LLVM's of the same name does, and its arguments are as wide as its result.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    // Leaves. They stand in no block and are available everywhere.
    /// At most 64 bits, zero-extended. Wider constants are concatenations.
    Const(u64),
    Undef,
    /// An index into the signature's parameters.
    Param(u32),
    GlobalAddress(GlobalId),
    FunctionAddress(FunctionId),
    /// An address in the private address space.
    StackAddress(StackSlot),

    /// One argument for each entry of the block's `preds`. Phis come first in their block.
    Phi,
    /// `[condition, if true, if false]`
    Select,
    /// Its argument as one value for all its uses, through which no rule or pattern looks.
    Freeze,
    /// The argument as each lane last saw it in a loop that lanes leave at different times. Made during selection.
    LoopResult,

    /// With the next, a variable that is not yet in SSA form. They exist only inside a pass.
    ReadVariable(u32),
    /// `[value]`
    WriteVariable(u32),

    /// The argument's bits from this offset up. Truncation is `Extract(0)`. Never yields a boolean.
    Extract(u32),
    /// Low bits first. With a trailing `Undef`, it widens without defining the new bits.
    Concat,
    ZExt,
    SExt,

    Add,
    Sub,
    Mul,
    UMulHigh,
    SMulHigh,
    UDiv,
    SDiv,
    URem,
    SRem,
    And,
    Or,
    Xor,
    /// The amount of a shift, funnel shifts too, is always 32 bits wide.
    Shl,
    LShr,
    AShr,
    FunnelShl,
    FunnelShr,
    UMin,
    UMax,
    SMin,
    SMax,
    Abs,
    UAddSat,
    USubSat,
    SAddSat,
    SSubSat,
    /// Gives the width for zero, unless [`Flags::NONZERO`] is set.
    LeadingZeros,
    TrailingZeros,
    PopCount,
    BitReverse,
    ByteSwap,
    ICmp(IntCondition),
    /// `[pointer, offset in bytes]`: an addition whose result points into the same object.
    PtrAdd,
    AddrSpaceCast {
        from: AddressSpace,
        to: AddressSpace,
    },

    FAdd,
    FSub,
    FMul,
    /// The accuracy allowed is in the flags.
    FDiv,
    FRem,
    Fma,
    /// Fused or not, whichever is faster.
    FMulAdd,
    FNeg,
    FAbs,
    CopySign,
    MinNum,
    MaxNum,
    Minimum,
    Maximum,
    MinimumNum,
    MaximumNum,
    Floor,
    Ceil,
    FTrunc,
    RoundEven,
    Round,
    Canonicalize,
    Sqrt,
    Math(MathFunction),
    /// `[float, 32-bit exponent]`
    Ldexp,
    FrexpMantissa,
    /// 32 bits wide.
    FrexpExponent,
    /// LLVM's class mask, which is also the hardware's.
    IsClass(u16),
    FCmp(FloatCondition),
    /// Between two IEEE widths, either way.
    FConvert,
    FToBfloat,
    FToSigned,
    FToUnsigned,
    FToSignedSat,
    FToUnsignedSat,
    SignedToF,
    UnsignedToF,

    /// Works on both 16-bit halves of 32-bit values. Shift amounts are packed too.
    Packed(PackedOp),
    /// A vector ALU instruction without side effects that reads only its own lane. The
    /// arguments are its sources in the opcode table's order; a lane mask is a boolean, and an implicit `vcc` comes
    /// last. The result is its first definition. `FNeg` and `FAbs` arguments become source modifiers.
    Machine(Opcode, MachineModifiers),
    Intrinsic(Intrinsic),

    /// `[address]`
    Load(Access),
    /// `[address, value]`
    Store(Access),
    /// `[address, value]`, or `[address, value, expected]` for `CompareSwap`. Gives the old value.
    Atomic(AtomicOp, Access),
    /// Only the ordering and scope of the access matter.
    Fence(Access),
    /// `[destination, source, length]`, with the access of each.
    MemCopy(Access, Access),
    MemMove(Access, Access),
    /// `[destination, byte, length]`
    MemSet(Access),
    /// `[size in bytes]`
    DynamicAlloca {
        align_log2: u8,
    },
    /// `[callee, one argument per parameter]`. Gives the signature's results, each padded to 32 bits, concatenated.
    Call(SignatureId),
    /// One argument per input. Gives the outputs, each padded to a multiple of 32 bits, concatenated.
    InlineAsm(AsmId),
    /// What cannot be compiled, but may turn out to be unreachable, as code for other GPUs in a library is.
    /// Legalization reports it.
    Refuse(RefusalId),

    // Terminators. Their targets are the block's `succs`.
    Jump,
    /// `[condition]`; the first successor is taken when it is true.
    Branch,
    /// `[value, case constants...]`, of 32 or 64 bits; the first successor is the default.
    Switch,
    /// One argument per result of the signature.
    Return,
    Unreachable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MathFunction {
    Exp,
    Exp2,
    Exp10,
    Log,
    Log2,
    Log10,
    Sin,
    Cos,
    Pow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PackedOp {
    Add,
    Sub,
    Mul,
    Shl,
    LShr,
    AShr,
    UMin,
    UMax,
    SMin,
    SMax,
    UAddSat,
    USubSat,
    SAddSat,
    SSubSat,
    FAdd,
    FMul,
    Fma,
    FNeg,
    FAbs,
    MinNum,
    MaxNum,
    Canonicalize,
}

/// Modifier bits that an intrinsic's immediate arguments ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MachineModifiers {
    pub clamp: bool,
    pub neg: u8,
    pub op_sel: u8,
    /// Only for the scales of an MFMA.
    pub op_sel_hi: u8,
    /// MFMA's `cbsz`, `abid` and `blgp`.
    pub broadcast: [u8; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntCondition {
    Eq,
    Ne,
    Ult,
    Ule,
    Ugt,
    Uge,
    Slt,
    Sle,
    Sgt,
    Sge,
}

impl IntCondition {
    pub fn inverted(self) -> Self {
        use IntCondition::*;
        [Ne, Eq, Uge, Ugt, Ule, Ult, Sge, Sgt, Sle, Slt][self as usize]
    }

    /// The condition that gives the same answer with the arguments exchanged.
    pub fn swapped(self) -> Self {
        use IntCondition::*;
        [Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle][self as usize]
    }

    pub fn is_signed(self) -> bool {
        self as u8 >= Self::Slt as u8
    }
}

bitflags! {
    /// The outcomes for which a comparison is true. The bits equal LLVM's predicate numbers.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct FloatCondition: u8 {
        const EQUAL = 1;
        const GREATER = 2;
        const LESS = 4;
        const UNORDERED = 8;
    }
}

impl FloatCondition {
    pub fn inverted(self) -> Self {
        self.complement()
    }

    pub fn swapped(self) -> Self {
        let one_sided = self.contains(Self::GREATER) != self.contains(Self::LESS);
        if one_sided { self ^ (Self::GREATER | Self::LESS) } else { self }
    }
}

bitflags! {
    /// Promises about an instruction. Dropping one is always safe.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        const NUW = 1;
        /// On `PtrAdd`: LLVM's `inbounds`. The pointer and the sum lie in one object.
        const NSW = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        const NON_NEGATIVE = 1 << 4;
        const NONZERO = 1 << 5;
        const NO_NANS = 1 << 6;
        const NO_INFS = 1 << 7;
        const NO_SIGNED_ZEROS = 1 << 8;
        const RECIPROCAL = 1 << 9;
        const CONTRACT = 1 << 10;
        const APPROXIMATE = 1 << 11;
        const REASSOCIATE = 1 << 12;
        /// `!fpmath` allows an error of 1 ULP.
        const ULP_1 = 1 << 13;
        /// `!fpmath` allows an error of 2.5 ULP.
        const ULP_2_5 = 1 << 14;
        /// The producer vouches that the lanes which run the instruction get the same value (`!amdgpu.uniform`).
        const UNIFORM = 1 << 15;
    }
}

/// How freely an instruction may be removed, merged or moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Depends on its arguments alone.
    Pure,
    /// Depends on which lanes are active, or on other lanes: removable, but it stays in its block.
    Convergent,
    /// Reads memory: removable.
    Reads,
    /// Writes memory or is otherwise observable.
    Writes,
}

/// Written out so that a comparison with a known operation comes down to one test of the tag.
impl PartialEq for Op {
    #[inline(always)]
    fn eq(&self, other: &Op) -> bool {
        discriminant(self) == discriminant(other) && (!other.has_fields() || self.has_fields_of(other))
    }
}

impl Eq for Op {}

impl Op {
    #[inline(always)]
    fn has_fields(&self) -> bool {
        use Op::*;
        match self {
            Const(_) | Param(_) | GlobalAddress(_) | FunctionAddress(_) | StackAddress(_) | Extract(_) | ICmp(_) => {
                true
            }
            AddrSpaceCast { .. } | Math(_) | IsClass(_) | FCmp(_) | Packed(_) | Machine(..) | Intrinsic(_) => true,
            Load(_) | Store(_) | Atomic(..) | Fence(_) | MemCopy(..) | MemMove(..) | MemSet(_) => true,
            DynamicAlloca { .. } | Call(_) | InlineAsm(_) | Refuse(_) | ReadVariable(_) | WriteVariable(_) => true,
            Undef | Phi | Select | Freeze | LoopResult | Concat | ZExt | SExt | Add | Sub | Mul | UMulHigh => false,
            SMulHigh | UDiv | SDiv | URem | SRem | And | Or | Xor | Shl | LShr | AShr | FunnelShl | FunnelShr => false,
            UMin | UMax | SMin | SMax | Abs | UAddSat | USubSat | SAddSat | SSubSat | LeadingZeros => false,
            TrailingZeros | PopCount | BitReverse | ByteSwap | PtrAdd | FAdd | FSub | FMul | FDiv | FRem | Fma => false,
            FMulAdd | FNeg | FAbs | CopySign | MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum => false,
            Floor | Ceil | FTrunc | RoundEven | Round | Canonicalize | Sqrt | Ldexp | FrexpMantissa => false,
            FrexpExponent | FConvert | FToBfloat | FToSigned | FToUnsigned | FToSignedSat | FToUnsignedSat => false,
            SignedToF | UnsignedToF | Jump | Branch | Switch | Return | Unreachable => false,
        }
    }

    #[inline(always)]
    fn has_fields_of(&self, other: &Op) -> bool {
        match (self, other) {
            (Op::Const(a), Op::Const(b)) => a == b,
            (Op::Extract(a), Op::Extract(b)) => a == b,
            _ => self.has_rare_fields_of(other),
        }
    }

    fn has_rare_fields_of(&self, other: &Op) -> bool {
        use Op::*;
        match (self, other) {
            (Param(a), Param(b)) | (ReadVariable(a), ReadVariable(b)) | (WriteVariable(a), WriteVariable(b)) => a == b,
            (GlobalAddress(a), GlobalAddress(b)) => a == b,
            (FunctionAddress(a), FunctionAddress(b)) => a == b,
            (StackAddress(a), StackAddress(b)) => a == b,
            (ICmp(a), ICmp(b)) => a == b,
            (AddrSpaceCast { from: a, to: c }, AddrSpaceCast { from: b, to: d }) => (a, c) == (b, d),
            (Math(a), Math(b)) => a == b,
            (IsClass(a), IsClass(b)) => a == b,
            (FCmp(a), FCmp(b)) => a == b,
            (Packed(a), Packed(b)) => a == b,
            (Machine(a, c), Machine(b, d)) => (a, c) == (b, d),
            (Intrinsic(a), Intrinsic(b)) => a == b,
            (Load(a), Load(b)) | (Store(a), Store(b)) | (Fence(a), Fence(b)) | (MemSet(a), MemSet(b)) => a == b,
            (Atomic(a, c), Atomic(b, d)) => (a, c) == (b, d),
            (MemCopy(a, c), MemCopy(b, d)) | (MemMove(a, c), MemMove(b, d)) => (a, c) == (b, d),
            (DynamicAlloca { align_log2: a }, DynamicAlloca { align_log2: b }) => a == b,
            (Call(a), Call(b)) => a == b,
            (InlineAsm(a), InlineAsm(b)) => a == b,
            (Refuse(a), Refuse(b)) => a == b,
            _ => false,
        }
    }

    #[inline]
    pub fn is_leaf(self) -> bool {
        use Op::*;
        matches!(self, Const(_) | Undef | Param(_) | GlobalAddress(_) | FunctionAddress(_) | StackAddress(_))
    }

    #[inline]
    pub fn is_terminator(self) -> bool {
        matches!(self, Op::Jump | Op::Branch | Op::Switch | Op::Return | Op::Unreachable)
    }

    #[inline(always)]
    pub fn effect(&self) -> Effect {
        use Op::*;
        match self {
            Load(access) if access.is_simple() => Effect::Reads,
            Load(_) | Store(_) | Atomic(..) | Fence(_) | MemCopy(..) | MemMove(..) | MemSet(_) => Effect::Writes,
            DynamicAlloca { .. } | Call(_) | InlineAsm(_) | Refuse(_) => Effect::Writes,
            Jump | Branch | Switch | Return | Unreachable => Effect::Writes,
            Intrinsic(intrinsic) => intrinsic.effect(),
            LoopResult => Effect::Convergent,
            ReadVariable(_) | WriteVariable(_) => Effect::Writes,
            _ => Effect::Pure,
        }
    }
}
