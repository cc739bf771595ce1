//! Operations that are particular to AMD GPUs.

use std::ops::Range;

use bitflags::bitflags;
use rgc_isa::{Class, Dim, Opcode, Target};

use super::{Access, AccessFlags, AddressSpace, AtomicOp, MachineModifiers};

/// Unless noted, the arguments are those of the `llvm.amdgcn` intrinsic in its order, each as one string of bits,
/// immediates as constants, and the result is its result with a struct's fields concatenated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intrinsic {
    /// The axis is 0, 1 or 2.
    WorkitemId(u8),
    WorkgroupId(u8),
    WaveId,
    KernargSegmentPtr,
    ImplicitArgPtr,
    DispatchPtr,
    DispatchId,
    QueuePtr,
    ImplicitBufferPtr,
    StaticLdsSize,
    /// The high 32 bits of flat addresses in LDS.
    SharedAperture,
    PrivateAperture,
    StackSave,
    StackRestore,
    ProgramCounter,
    /// Zero in a function that nothing has called.
    ReturnAddress,
    /// `[address of a variable]`: its low half, as the loader fills it in.
    LowAddress,
    /// The number that LLVM's lowering of LDS has given to the kernel.
    LdsKernelId,
    /// Gives its argument, and stays where it is. Arithmetic between two of these keeps its place among changes of mode.
    Pinned,
    /// The whole function runs with all lanes on. This is true in those that were on when it began.
    CallerLanes,
    /// `[callee, exec, registers...]`: jumps there for good. So many of the registers are SGPRs.
    Chain(u8),

    /// `[index, dwords]`: one of up to 32 dwords. An index beyond them gives an arbitrary result.
    DwordAt,
    /// `[index, dwords, dword]`: the same with one replaced.
    WithDword,
    /// The condition that `v_div_scale` gives; its value is an `Op::Machine` with the same arguments.
    DivScaleCondition,
    /// An `Op::Machine` that must stay where it is: WMMA and MFMA, and arithmetic between two changes of the mode.
    Matrix(Opcode, MachineModifiers),

    Ballot,
    InverseBallot,
    MaskedBitCountLow,
    MaskedBitCountHigh,
    /// This and the other lane operations move a multiple of 32 bits.
    ReadFirstLane,
    ReadLane,
    WriteLane,
    UpdateDpp,
    MoveDpp8,
    Permlane16,
    PermlaneX16,
    Permlane64,
    /// `permlane16.var` and `permlanex16.var`.
    PermlaneByLane(Opcode),
    /// `permlane16.swap` and `permlane32.swap`.
    SwapRows,
    SwapHalves,
    DsSwizzle,
    DsPermute,
    DsBackwardPermute,
    /// It reads inactive lanes too.
    DsBackwardPermuteAll,
    SetInactive,
    /// The same, with what a parameter's register held in those lanes when the function began.
    SetInactiveToArgument,
    WholeWave,
    WholeQuad,
    SoftWholeQuad,
    StrictWholeQuad,
    WholeQuadVote,

    Barrier,
    BarrierSignal,
    BarrierWait,
    /// These three are the [machine operations](crate::machine::Op::SchedulingBarrier) of the same names.
    SchedulingBarrier,
    SchedulingGroup,
    SchedulingStrategy,
    /// A scalar control instruction with one immediate, such as `s_sleep`, `s_setprio` or `s_waitcnt`.
    Control(Opcode),
    /// `[sources..., immediate, m0]`: an instruction that runs once for the wave, in order with every access to memory.
    /// A source that is `Undef` stands for `m0`. The result is its own, or else `scc`.
    WaveAction(Opcode),
    /// `[sources..., offset, m0]`: an instruction of the data share that is no plain access, on GDS if `true`.
    DataShare(Opcode, bool),
    /// `[addresses..., descriptor]`, with the addresses in the instruction's groups. `true` if they have halves.
    Ray(Opcode, bool),
    /// `[message, m0]`
    SendMessage,
    GetRegister,
    SetRegister,
    CycleCounter,
    RealTimeCounter,
    Trap,
    DebugTrap,
    EndProgram,

    InitExec,
    InitExecFromInput,
    Kill,
    Demote,
    LiveMask,
    PixelLive,
    InterpP1,
    InterpP2,
    InterpP1Half,
    InterpP2Half,
    InterpMove,
    LdsParamLoad,
    LdsDirectLoad,
    Export,
    ExportCompressed,
    ExportRow,

    /// `[descriptor, offset, cache policy]`
    ScalarBufferLoad,
    /// `[descriptor, index, offset, scalar offset, format, cache policy, data, expected]`, whatever the source's
    /// order. The index is `Undef` unless `indexed`, the format is 0 unless typed, and the last two may be absent.
    Buffer(BufferOp),
    Image(ImageOp),
    /// `[address]`, in LDS or in global memory as the opcode says. Each lane gets parts of what others read.
    TransposingLoad(Opcode),
    /// `[address, offset, cache policy, destination]`, where a buffer has `descriptor, index, offset, scalar offset` for
    /// the address. The constant offset counts on both sides. The first active lane gives the destination.
    FillLds(LdsFill),
    /// `asyncmark`
    AddMark,
    /// `[how many may stay incomplete]`
    WaitForMarks,
}

impl Intrinsic {
    /// What an [`Intrinsic::TransposingLoad`] reads.
    pub fn transposing_access(opcode: Opcode) -> Access {
        Access::plain(if opcode.class() == Class::Ds { AddressSpace::Lds } else { AddressSpace::Global }, 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transfer {
    Load,
    Store,
    Atomic(AtomicOp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BufferLayout {
    Bytes,
    /// Converted by the descriptor's format.
    Formatted,
    /// Converted by the instruction's format.
    Typed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BufferOp {
    pub transfer: Transfer,
    pub layout: BufferLayout,
    /// The `struct` intrinsics, as opposed to the `raw` ones.
    pub indexed: bool,
    /// Converted components are 16 bits wide.
    pub d16: bool,
    /// The last 32 bits of the result are a status word.
    pub status: bool,
    /// `VOLATILE` or `INVARIANT`.
    pub access: AccessFlags,
}

/// A load into LDS. Lanes write 4 bytes apart, or 16 if they load more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LdsFill {
    pub bytes: u8,
    pub from_buffer: bool,
    pub indexed: bool,
    /// Nothing waits for it but [`Intrinsic::WaitForMarks`].
    pub is_asynchronous: bool,
    /// `VOLATILE`
    pub access: AccessFlags,
}

impl LdsFill {
    /// One that has a result stands for it with [`rgc_isa::Flags::LDS`].
    pub fn opcode(self, target: &Target) -> Option<Opcode> {
        use Opcode::*;
        let [buffer, global, own] = match self.bytes {
            1 => [BUFFER_LOAD_U8, GLOBAL_LOAD_U8, GLOBAL_LOAD_LDS_U8],
            2 => [BUFFER_LOAD_U16, GLOBAL_LOAD_U16, GLOBAL_LOAD_LDS_U16],
            4 => [BUFFER_LOAD_B32, GLOBAL_LOAD_B32, GLOBAL_LOAD_LDS_B32],
            12 => [BUFFER_LOAD_B96, GLOBAL_LOAD_B96, GLOBAL_LOAD_LDS_B96],
            16 => [BUFFER_LOAD_B128, GLOBAL_LOAD_B128, GLOBAL_LOAD_LDS_B128],
            _ => return None,
        };
        let plain = Some(if self.from_buffer { buffer } else { global }).filter(|it| it.takes_lds_flag(target));
        plain.or((!self.from_buffer && target.supports(own)).then_some(own))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ImageKind {
    Transfer(Transfer),
    Sample,
    Gather,
    Lod,
    ResourceInfo,
    MsaaLoad,
}

bitflags! {
    /// The parts of an image intrinsic's name, and its overloads.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ImageFlags: u16 {
        const OFFSET = 1;
        const BIAS = 1 << 1;
        const COMPARE = 1 << 2;
        const DERIVATIVES = 1 << 3;
        const COARSE_DERIVATIVES = 1 << 4;
        /// `.l`, or `.mip` on loads and stores.
        const LEVEL = 1 << 5;
        const LEVEL_ZERO = 1 << 6;
        const CLAMP = 1 << 7;
        /// Data components are 16 bits wide.
        const D16 = 1 << 8;
        /// The last 32 bits of the result are a status word.
        const STATUS = 1 << 9;
        /// It only warms the cache, and stays though nothing reads its result.
        const PREFETCH = 1 << 10;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImageOp {
    pub kind: ImageKind,
    pub dimension: Dim,
    pub flags: ImageFlags,
    /// `VOLATILE` or `INVARIANT`.
    pub access: AccessFlags,
}

/// What comes before an image intrinsic's coordinates, in this order.
pub struct ImageArguments {
    pub data: usize,
    pub has_mask: bool,
    /// The offset, bias and comparison value.
    pub leading: usize,
    pub gradients: usize,
}

impl ImageOp {
    pub fn argument_counts(self) -> ImageArguments {
        let (data, has_mask) = match self.kind {
            ImageKind::Transfer(Transfer::Store) => (1, true),
            ImageKind::Transfer(Transfer::Atomic(atomic)) => (1 + usize::from(atomic == AtomicOp::CompareSwap), false),
            _ => (0, true),
        };
        let leading = (self.flags & (ImageFlags::OFFSET | ImageFlags::BIAS | ImageFlags::COMPARE)).bits().count_ones();
        let has_gradients = self.flags.intersects(ImageFlags::DERIVATIVES | ImageFlags::COARSE_DERIVATIVES);
        let gradients = if has_gradients { 2 * self.dimension.gradients() } else { 0 };
        ImageArguments { data, has_mask, leading: leading as usize, gradients: gradients.into() }
    }

    pub fn has_sampler(self) -> bool {
        matches!(self.kind, ImageKind::Sample | ImageKind::Gather | ImageKind::Lod)
    }

    /// Which of the intrinsic's arguments are descriptors. The addresses end where they begin.
    pub fn descriptors(self, arg_count: usize) -> Range<usize> {
        if self.has_sampler() { arg_count - 5..arg_count - 3 } else { arg_count - 3..arg_count - 2 }
    }

    /// Whether the level of detail comes from the neighbours in the quad.
    pub fn has_implicit_derivatives(self) -> bool {
        let explicit =
            ImageFlags::DERIVATIVES | ImageFlags::COARSE_DERIVATIVES | ImageFlags::LEVEL | ImageFlags::LEVEL_ZERO;
        self.has_sampler() && !self.flags.intersects(explicit)
    }
}
