//! All that passes need to know about each intrinsic, in one row.

use super::{AccessFlags, AtomicOp, Body, BufferOp, Effect, ImageFlags, ImageKind, Inst, Intrinsic, Transfer, Value};

#[derive(Clone, Copy)]
pub struct IntrinsicDescriptor {
    pub signature: IntrinsicSignature,
    pub effect: Effect,
    pub uniformity: Agreement,
    /// Where the arguments stand that must be the same in all lanes; a negative position counts from the end.
    scalar_operands: &'static [i8],
}

/// When the active lanes get one result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Agreement {
    Always,
    /// If they have the same arguments. The scalar unit makes the result then, wherever those are.
    IfArgsAgreeScalar,
    /// If they have the same arguments.
    IfArgsAgree,
    /// If they have the same arguments, though only the vector unit can make the result.
    IfArgsAgreeVector,
    Never,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ArgWidth {
    Bits(u16),
    Any,
    /// Or none.
    Optional,
    LikeResult,
    /// A constant of any width.
    Immediate,
    /// In first place: any number of arguments come before the others.
    Several,
}

#[derive(Clone, Copy)]
pub struct IntrinsicSignature {
    args: &'static [ArgWidth],
    result: ArgWidth,
}

impl IntrinsicSignature {
    pub fn admits(&self, body: &Body, inst: &Inst) -> bool {
        let fits = |width: ArgWidth, bits: u32| match width {
            ArgWidth::Bits(wanted) => bits == wanted.into(),
            ArgWidth::LikeResult => bits == inst.bits,
            ArgWidth::Optional => true,
            _ => bits > 0,
        };
        let is_admitted = |(&width, &arg): (&ArgWidth, &Value)| {
            fits(width, body[arg].bits) && (width != ArgWidth::Immediate || body.as_constant(arg).is_some())
        };
        let (fixed, is_count_right) = match self.args {
            [ArgWidth::Several, fixed @ ..] => (fixed, inst.args.len() >= fixed.len()),
            all => (all, inst.args.len() == all.len()),
        };
        is_count_right
            && fits(self.result, inst.bits)
            && fixed.iter().rev().zip(inst.args.iter().rev()).all(is_admitted)
    }
}

impl IntrinsicDescriptor {
    /// The positions of the arguments that selection needs in SGPRs, and loops over where lanes differ.
    pub fn scalar_operands(self, arg_count: usize) -> impl Iterator<Item = usize> {
        self.scalar_operands
            .iter()
            .map(move |&at| if at < 0 { arg_count - usize::from(at.unsigned_abs()) } else { at as usize })
    }

    const fn with_scalar(self, scalar_operands: &'static [i8]) -> Self {
        IntrinsicDescriptor { scalar_operands, ..self }
    }
}

const NONE: ArgWidth = ArgWidth::Bits(0);
const BOOL: ArgWidth = ArgWidth::Bits(1);
const B16: ArgWidth = ArgWidth::Bits(16);
const B32: ArgWidth = ArgWidth::Bits(32);
const B64: ArgWidth = ArgWidth::Bits(64);
const B128: ArgWidth = ArgWidth::Bits(128);
const ANY: ArgWidth = ArgWidth::Any;
const SAME: ArgWidth = ArgWidth::LikeResult;
const IMM: ArgWidth = ArgWidth::Immediate;

const fn row(
    args: &'static [ArgWidth],
    result: ArgWidth,
    effect: Effect,
    uniformity: Agreement,
) -> IntrinsicDescriptor {
    IntrinsicDescriptor { signature: IntrinsicSignature { args, result }, effect, uniformity, scalar_operands: &[] }
}

/// It has no result, and stays where it is.
const fn action(args: &'static [ArgWidth]) -> IntrinsicDescriptor {
    row(args, NONE, Effect::Writes, Agreement::Never)
}

/// The result and the effect of a buffer or image access.
fn access(args: &'static [ArgWidth], transfer: Transfer, flags: AccessFlags) -> IntrinsicDescriptor {
    match transfer {
        Transfer::Store => action(args),
        Transfer::Load if !flags.contains(AccessFlags::VOLATILE) => row(args, ANY, Effect::Reads, Agreement::Never),
        _ => row(args, ANY, Effect::Writes, Agreement::Never),
    }
}

impl Intrinsic {
    #[inline(never)]
    pub(super) fn agreement(&self) -> Agreement {
        self.describe().uniformity
    }

    #[inline(never)]
    pub(super) fn effect(&self) -> Effect {
        self.describe().effect
    }

    #[inline(always)]
    pub fn describe(self) -> IntrinsicDescriptor {
        use Agreement::*;
        use Effect::*;
        use Intrinsic::*;
        match self {
            WorkitemId(_) => row(&[], B32, Pure, Never),
            WorkgroupId(_) | WaveId | StaticLdsSize | SharedAperture | PrivateAperture => row(&[], B32, Pure, Always),
            KernargSegmentPtr | ImplicitArgPtr | DispatchPtr | DispatchId | QueuePtr | ImplicitBufferPtr => {
                row(&[], B64, Pure, Always)
            }
            StackSave => row(&[], ANY, Reads, Always),
            StackRestore => action(&[ANY]),
            ProgramCounter => row(&[], B64, Reads, Always),

            ReturnAddress => row(&[], B64, Pure, Always),
            LowAddress => row(&[B64], B32, Pure, Always),
            LdsKernelId => row(&[], B32, Pure, Always),
            Pinned => row(&[SAME], ANY, Writes, Never),
            CallerLanes => row(&[], BOOL, Writes, Never),
            Chain(_) => action(&[ArgWidth::Several, ANY]),
            WaveAction(_) => row(&[ArgWidth::Several, IMM, B32], ArgWidth::Optional, Writes, Always),
            DataShare(..) => row(&[ArgWidth::Several, IMM, B32], ArgWidth::Optional, Writes, Never),
            Ray(..) => row(&[ArgWidth::Several, B128], ANY, Reads, Never).with_scalar(&[-1]),
            PermlaneByLane(_) => row(&[B32, B32, B32, IMM, IMM], B32, Convergent, Never),
            ExportRow => action(&[IMM, IMM, ANY, ANY, ANY, ANY, IMM, B32]),
            DwordAt => row(&[B32, ANY], B32, Pure, IfArgsAgreeVector).with_scalar(&[0]),
            WithDword => row(&[B32, SAME, B32], ANY, Pure, IfArgsAgreeVector).with_scalar(&[0]),
            DivScaleCondition => row(&[ANY, ANY, ANY], BOOL, Pure, IfArgsAgree),
            Matrix(..) => row(&[ArgWidth::Several, ANY], ANY, Convergent, Never),

            Ballot => row(&[BOOL], ANY, Convergent, Always),
            InverseBallot => row(&[ANY], BOOL, Convergent, Never),
            MaskedBitCountLow | MaskedBitCountHigh => row(&[B32, B32], B32, Pure, Never),
            ReadFirstLane => row(&[SAME], ANY, Convergent, Always),
            ReadLane => row(&[SAME, B32], ANY, Convergent, Always),
            WriteLane => row(&[SAME, B32, SAME], ANY, Convergent, Never),
            UpdateDpp => row(&[SAME, SAME, IMM, IMM, IMM, IMM], ANY, Convergent, Never),
            MoveDpp8 | DsSwizzle => row(&[SAME, IMM], ANY, Convergent, Never),
            Permlane16 | PermlaneX16 => row(&[SAME, SAME, B32, B32, IMM, IMM], ANY, Convergent, Never),
            Permlane64 => row(&[SAME], ANY, Convergent, Never),
            SwapRows | SwapHalves => row(&[B32, B32, IMM, IMM], B64, Convergent, Never),
            DsPermute | DsBackwardPermute | DsBackwardPermuteAll => row(&[B32, B32], B32, Convergent, Never),
            SetInactive | SetInactiveToArgument => row(&[SAME, SAME], ANY, Convergent, Never),
            WholeWave | WholeQuad | SoftWholeQuad | StrictWholeQuad => row(&[SAME], ANY, Convergent, IfArgsAgree),
            WholeQuadVote => row(&[BOOL], BOOL, Convergent, Never),

            Barrier | Trap | DebugTrap | EndProgram => action(&[]),
            SchedulingBarrier | SchedulingStrategy => action(&[IMM]),
            SchedulingGroup => action(&[IMM, IMM, IMM]),
            BarrierSignal | BarrierWait | Control(_) | InitExec => action(&[IMM]),
            SendMessage | SetRegister => action(&[IMM, B32]),
            GetRegister => row(&[IMM], B32, Writes, Always),
            CycleCounter | RealTimeCounter => row(&[], B64, Writes, Always),

            InitExecFromInput => action(&[B32, IMM]),
            Kill | Demote => action(&[BOOL]),
            LiveMask => row(&[], BOOL, Reads, Never),
            PixelLive => row(&[], BOOL, Pure, Never),
            InterpP1 => row(&[B32, IMM, IMM, B32], B32, Pure, Never),
            InterpP2 => row(&[B32, B32, IMM, IMM, B32], B32, Pure, Never),
            InterpP1Half => row(&[B32, IMM, IMM, IMM, B32], B32, Pure, Never),
            InterpP2Half => row(&[B32, B32, IMM, IMM, IMM, B32], B16, Pure, Never),
            InterpMove => row(&[IMM, IMM, IMM, B32], B32, Pure, Never),
            LdsParamLoad => row(&[IMM, IMM, B32], B32, Convergent, Never),
            LdsDirectLoad => row(&[B32], ANY, Reads, Never),
            Export => action(&[IMM, IMM, ANY, ANY, ANY, ANY, IMM, IMM]),
            ExportCompressed => action(&[IMM, IMM, ANY, ANY, IMM, IMM]),

            ScalarBufferLoad => row(&[B128, B32, IMM], ANY, Pure, IfArgsAgreeScalar).with_scalar(&[0]),
            Buffer(BufferOp { transfer, access: flags, .. }) => {
                let args: &[ArgWidth] = match transfer {
                    Transfer::Load => &[B128, B32, B32, B32, IMM, IMM],
                    Transfer::Atomic(AtomicOp::CompareSwap) => &[B128, B32, B32, B32, IMM, IMM, SAME, SAME],
                    _ => &[B128, B32, B32, B32, IMM, IMM, ANY],
                };
                access(args, transfer, flags).with_scalar(&[0, 3])
            }
            FillLds(fill) if fill.from_buffer => action(&[B128, B32, B32, B32, IMM, IMM, B32]).with_scalar(&[0, 3]),
            FillLds(_) => action(&[B64, IMM, IMM, B32]),
            AddMark => action(&[]),
            WaitForMarks => action(&[IMM]),
            TransposingLoad(_) => row(&[ANY], ANY, Reads, Never),
            Image(op) if op.has_sampler() => {
                let kept = if op.flags.contains(ImageFlags::PREFETCH) { AccessFlags::VOLATILE } else { op.access };
                access(&[ArgWidth::Several, ANY, ANY, ANY, IMM, IMM, IMM], Transfer::Load, kept).with_scalar(&[-5, -4])
            }
            Image(op) => {
                let transfer = if let ImageKind::Transfer(transfer) = op.kind { transfer } else { Transfer::Load };
                access(&[ArgWidth::Several, ANY, ANY, IMM, IMM], transfer, op.access).with_scalar(&[-3])
            }
        }
    }
}
