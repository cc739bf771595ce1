//! The spelling of operations.

use std::fmt::{self, Display, Formatter};

use rgc_isa::{Dim, Opcode};

use crate::Result;
use crate::generic::{
    Access, AccessFlags, AddressSpace, AliasTag, AsmId, AtomicOp, BufferLayout, BufferOp, Flags, FloatCondition,
    FunctionId, GlobalId, ImageFlags, ImageKind, ImageOp, IntCondition, Intrinsic, LdsFill, MachineModifiers,
    MathFunction, Op, Ordering, PackedOp, RefusalId, Scope, SignatureId, StackSlot, Transfer,
};
use crate::text::{Fields, Reader, Spelling, Text, text_entity, text_enum, text_flags, text_record};

pub const MAX_ALIGN_LOG2: u8 = 32;

/// As `text_enum!`, for a type that stands where others may too.
macro_rules! named_enum {
    ($type:ty, $what:literal: $($variant:ident $(($($item:ident),+))?),+ $(,)?) => {
        text_enum!($type, $what: $($variant $(($($item),+))?),+);

        impl $type {
            fn comes_next(reader: &Reader) -> bool {
                let word = reader.peek_word();
                [$(stringify!($variant)),+].into_iter().any(|name| Spelling(name).is(word))
            }
        }
    };
}

text_enum!(Op, "an operation":
    Const(value), Undef, Param(index), GlobalAddress(id), FunctionAddress(id), StackAddress(slot),
    Phi, Select, Freeze, LoopResult, ReadVariable(number), WriteVariable(number), Extract(offset), Concat, ZExt, SExt,
    Add, Sub, Mul, UMulHigh, SMulHigh, UDiv, SDiv, URem, SRem, And, Or, Xor, Shl, LShr, AShr, FunnelShl, FunnelShr,
    UMin, UMax, SMin, SMax, Abs, UAddSat, USubSat, SAddSat, SSubSat, LeadingZeros, TrailingZeros, PopCount, BitReverse,
    ByteSwap, ICmp(condition), PtrAdd, AddrSpaceCast { from, to },
    FAdd, FSub, FMul, FDiv, FRem, Fma, FMulAdd, FNeg, FAbs, CopySign, MinNum, MaxNum, Minimum, Maximum, MinimumNum,
    MaximumNum, Floor, Ceil, FTrunc, RoundEven, Round, Canonicalize, Sqrt, Math(function), Ldexp, FrexpMantissa,
    FrexpExponent, IsClass(mask), FCmp(condition), FConvert, FToBfloat, FToSigned, FToUnsigned, FToSignedSat,
    FToUnsignedSat, SignedToF, UnsignedToF, Packed(op), Machine(opcode, modifiers), Intrinsic(intrinsic),
    Load(access), Store(access), Atomic(op, access), Fence(access), MemCopy(to, from), MemMove(to, from),
    MemSet(access), DynamicAlloca { align_log2 }, Call(signature), InlineAsm(id), Refuse(id),
    Jump, Branch, Switch, Return, Unreachable,
);
named_enum!(Intrinsic, "an intrinsic":
    WorkitemId(axis), WorkgroupId(axis), WaveId, KernargSegmentPtr, ImplicitArgPtr, DispatchPtr, DispatchId, QueuePtr,
    ImplicitBufferPtr, StaticLdsSize, SharedAperture, PrivateAperture, StackSave, StackRestore, ProgramCounter,
    DwordAt, WithDword, DivScaleCondition, Matrix(opcode, modifiers),
    Ballot, InverseBallot, MaskedBitCountLow, MaskedBitCountHigh, ReadFirstLane, ReadLane, WriteLane, UpdateDpp,
    MoveDpp8, Permlane16, PermlaneX16, Permlane64, DsSwizzle, DsPermute, DsBackwardPermute, SetInactive, WholeWave,
    SetInactiveToArgument,
    WholeQuad, SoftWholeQuad, StrictWholeQuad, WholeQuadVote, SwapRows, SwapHalves, TransposingLoad(opcode),
    SchedulingBarrier, SchedulingGroup, SchedulingStrategy,
    Barrier, BarrierSignal, BarrierWait, Control(opcode), SendMessage, GetRegister, SetRegister,
    CycleCounter, RealTimeCounter, Trap, DebugTrap, EndProgram,
    InitExec, InitExecFromInput, Kill, Demote, LiveMask, PixelLive, InterpP1, InterpP2, InterpP1Half, InterpP2Half,
    InterpMove, LdsParamLoad, LdsDirectLoad, Export, ExportCompressed, ScalarBufferLoad, Buffer(op), Image(op),
    FillLds(fill), AddMark, WaitForMarks, ReturnAddress, LowAddress, LdsKernelId, Pinned, CallerLanes, Chain(sgprs),
    PermlaneByLane(opcode), DsBackwardPermuteAll, WaveAction(opcode), DataShare(opcode, is_global),
    Ray(opcode, has_halves), ExportRow,
);
text_enum!(MathFunction, "a function such as `exp`": Exp, Exp2, Exp10, Log, Log2, Log10, Sin, Cos, Pow);
text_enum!(PackedOp, "a packed operation":
    Add, Sub, Mul, Shl, LShr, AShr, UMin, UMax, SMin, SMax, UAddSat, USubSat, SAddSat, SSubSat, FAdd, FMul, Fma, FNeg,
    FAbs, MinNum, MaxNum, Canonicalize,
);
text_enum!(IntCondition, "a condition": Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge);
text_enum!(AddressSpace, "an address space":
    Flat, Global, Lds, Constant, Private, Constant32, BufferFat, BufferResource, BufferStrided, Gds,
);
named_enum!(Ordering, "an ordering": NotAtomic, Relaxed, Acquire, Release, AcquireRelease, SequentiallyConsistent);
text_enum!(Scope, "a scope": Thread, Wave, Workgroup, Agent, System);
text_enum!(AtomicOp, "an atomic operation":
    Swap, CompareSwap, Add, Sub, And, Nand, Or, Xor, SMin, SMax, UMin, UMax, IncWrap, DecWrap, USubCond, USubSat, FAdd,
    FMin, FMax, PackedFAdd, PackedBfloatAdd, OrderedAdd,
);
text_enum!(Transfer, "`load`, `store` or `atomic`": Load, Store, Atomic(op));
text_enum!(BufferLayout, "a buffer layout": Bytes, Formatted, Typed);
text_enum!(ImageKind, "a kind of image access": Transfer(transfer), Sample, Gather, Lod, ResourceInfo, MsaaLoad);
text_flags!(Flags, "a flag of an instruction");
text_flags!(FloatCondition, "an outcome of a comparison");
text_flags!(AccessFlags, "a flag of an access");
text_flags!(ImageFlags, "a flag of an image operation");
text_record!(MachineModifiers = MachineModifiers::default(); clamp, neg, op_sel, op_sel_hi, broadcast);
text_record!(AliasTag = AliasTag::default(); types, family, scopes, excluded);
text_entity!(StackSlot, "slot");
text_entity!(SignatureId, "sig");
text_entity!(AsmId, "asm");
text_entity!(RefusalId, "refusal");
text_entity!(FunctionId, "fn");
text_entity!(GlobalId, "global");
text_record!(BufferOp = usual_buffer_op(); transfer, layout, indexed, d16, status, access);
text_record!(LdsFill = LdsFill::default(); bytes, from_buffer, indexed, is_asynchronous, access);
text_record!(ImageOp = usual_image_op(); kind, dimension, flags, access);

fn usual_buffer_op() -> BufferOp {
    let (indexed, d16, status, access) = Default::default();
    BufferOp { transfer: Transfer::Load, layout: BufferLayout::Bytes, indexed, d16, status, access }
}

fn usual_image_op() -> ImageOp {
    ImageOp { kind: ImageKind::Sample, dimension: Dim::D2, flags: ImageFlags::empty(), access: AccessFlags::empty() }
}

impl Op {
    /// As it begins an instruction's line, where an intrinsic or a machine instruction goes by its own name.
    pub fn mnemonic(self) -> impl Display {
        fmt::from_fn(move |f| match self {
            Op::Intrinsic(intrinsic) => intrinsic.write(f),
            Op::Machine(opcode, modifiers) => {
                opcode.write(f).and_then(|()| modifiers.write_fields(&Default::default(), f))
            }
            _ => self.write(f),
        })
    }

    pub fn read_mnemonic(reader: &mut Reader) -> Result<Op> {
        if Intrinsic::comes_next(reader) {
            return Intrinsic::read(reader).map(Op::Intrinsic);
        }
        let Some(opcode) = reader.eat_word(Opcode::from_name) else { return Op::read(reader) };
        let mut modifiers = MachineModifiers::default();
        modifiers.read_fields(reader).map(|()| Op::Machine(opcode, modifiers))
    }
}

/// Each name after `separator`.
pub fn write_flag_names(flags: impl bitflags::Flags, separator: &str, f: &mut Formatter<'_>) -> fmt::Result {
    flags.iter_names().try_for_each(|(name, _)| write!(f, "{separator}{}", Spelling(name)))
}

pub fn eat_flag<F: bitflags::Flags + Copy>(reader: &mut Reader) -> Option<F> {
    reader.eat_word(|word| F::FLAGS.iter().find(|flag| Spelling(flag.name()).is(word))).map(|flag| *flag.value())
}

/// `global, align 4, acquire agent, volatile`. All but the space may be left out.
impl Text for Access {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Access { space, align_log2, ordering, scope, flags } = *self;
        write!(f, "{}, align {}", space.text(), 1u64 << align_log2)?;
        if (ordering, scope) != (Ordering::NotAtomic, Scope::System) {
            write!(f, ", {} {}", ordering.text(), scope.text())?;
        }
        write_flag_names(flags, ", ", f)
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let mut access = Access::plain(AddressSpace::read(reader)?, 0);
        while let (at_comma, true) = (reader.clone(), reader.eat(",")) {
            if reader.eat("align") {
                access.align_log2 = read_alignment(reader)?;
            } else if Ordering::comes_next(reader) {
                (access.ordering, access.scope) = (Ordering::read(reader)?, Scope::read(reader)?);
            } else if let Some(flag) = eat_flag(reader) {
                access.flags |= flag;
            } else {
                *reader = at_comma;
                break;
            }
        }
        Ok(access)
    }
}

/// Reads a number of bytes, and gives its logarithm.
pub fn read_alignment(reader: &mut Reader) -> Result<u8> {
    let (start, bytes) = (reader.mark(), reader.number::<u64>()?);
    if !bytes.is_power_of_two() || bytes > 1 << MAX_ALIGN_LOG2 {
        return Err(reader.error_at(start, "an alignment must be a power of two, up to 4 GB"));
    }
    Ok(bytes.ilog2() as u8)
}
