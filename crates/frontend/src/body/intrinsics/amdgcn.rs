//! The AMDGPU intrinsics, named without `llvm.amdgcn.`, but for the buffer, image and matrix families.
//!
//! Of two rows with one name, the first that the GPU has is taken.

use rgc_ir::generic::{AtomicOp, Intrinsic, Op};
use rgc_isa::Opcode::*;
use rgc_isa::{Feature, Opcode};

use super::Lowering::{
    ByWidth, Custom, Direct, Family, FromField, Ignored, Instruction, IntoField, LaneMove, Lanewise, OfOpcode,
};
use super::Role::{Clamp, Neg, OpSel, Source};
use super::{Role, Row, fills, memory, row, valu, wave};

const fn direct(name: &'static str, intrinsic: Intrinsic) -> Row {
    row(name, Direct(intrinsic))
}

const fn control(name: &'static str, opcode: Opcode) -> Row {
    direct(name, Intrinsic::Control(opcode))
}

const fn plain(name: &'static str, opcode: Opcode) -> Row {
    row(name, Instruction(opcode, &[]))
}

const fn float(name: &'static str, half: Opcode, single: Opcode, double: Option<Opcode>) -> Row {
    row(name, ByWidth([Some(half), Some(single), double]))
}

const fn reduction(name: &'static str, op: Op) -> Row {
    row(name, Family(wave::reduce, op))
}

const fn transposing(name: &'static str, opcode: Opcode) -> Row {
    row(name, OfOpcode(memory::transposing_load, opcode))
}

const CLAMPED: &[Role] = &[Source, Source, Source, Clamp];
pub const SIGNED_AND_CLAMPED: &[Role] = &[Neg(1), Source, Neg(2), Source, Source, Clamp];
const FIRST_INTERPOLATION: &[Role] = &[Source, Source, Source, OpSel(0b101)];
const SECOND_INTERPOLATION: &[Role] = &[Source, Source, Source, OpSel(0b001)];
const INTO_HALF: &[Role] = &[Source, Source, Source, OpSel(0b1000)];

pub const ROWS: &[Row] = &[
    // Inputs
    direct("dispatch.id", Intrinsic::DispatchId),
    direct("dispatch.ptr", Intrinsic::DispatchPtr),
    direct("groupstaticsize", Intrinsic::StaticLdsSize),
    direct("implicit.buffer.ptr", Intrinsic::ImplicitBufferPtr),
    direct("implicitarg.ptr", Intrinsic::ImplicitArgPtr),
    direct("kernarg.segment.ptr", Intrinsic::KernargSegmentPtr),
    direct("queue.ptr", Intrinsic::QueuePtr),
    direct("wave.id", Intrinsic::WaveId).on(Feature::ArchitectedSgprs),
    row("wavefrontsize", Custom(wave::size)),
    direct("workgroup.id.x", Intrinsic::WorkgroupId(0)),
    direct("workgroup.id.y", Intrinsic::WorkgroupId(1)),
    direct("workgroup.id.z", Intrinsic::WorkgroupId(2)),
    direct("workitem.id.x", Intrinsic::WorkitemId(0)),
    direct("workitem.id.y", Intrinsic::WorkitemId(1)),
    direct("workitem.id.z", Intrinsic::WorkitemId(2)),
    // Floats
    row("class", Custom(valu::class)),
    float("cos", V_COS_F16, V_COS_F32, None),
    plain("cubeid", V_CUBEID_F32),
    plain("cubema", V_CUBEMA_F32),
    plain("cubesc", V_CUBESC_F32),
    plain("cubetc", V_CUBETC_F32),
    float("div.fixup", V_DIV_FIXUP_F16, V_DIV_FIXUP_F32, Some(V_DIV_FIXUP_F64)),
    row("div.fmas", ByWidth([None, Some(V_DIV_FMAS_F32), Some(V_DIV_FMAS_F64)])),
    row("div.scale", Custom(valu::division_scale)),
    float("exp2", V_EXP_F16, V_EXP_F32, None),
    row("fdiv.fast", Custom(valu::fast_division)),
    plain("fma.legacy", V_FMA_DX9_ZERO_F32),
    float("fmad.ftz", V_MAD_F16, V_MAD_F32, None),
    float("fmed3", V_MED3_F16, V_MED3_F32, None),
    plain("fmul.legacy", V_MUL_DX9_ZERO_F32),
    float("fract", V_FRACT_F16, V_FRACT_F32, Some(V_FRACT_F64)),
    row("frexp.exp", Custom(valu::exponent)),
    row("frexp.mant", Lanewise(Op::FrexpMantissa, 1)),
    float("log", V_LOG_F16, V_LOG_F32, None),
    float("rcp", V_RCP_F16, V_RCP_F32, Some(V_RCP_F64)),
    float("rsq", V_RSQ_F16, V_RSQ_F32, Some(V_RSQ_F64)),
    row("rsq.clamp", Custom(valu::clamped_reciprocal_root)),
    float("sin", V_SIN_F16, V_SIN_F32, None),
    float("sqrt", V_SQRT_F16, V_SQRT_F32, Some(V_SQRT_F64)),
    row("trig.preop", ByWidth([None, None, Some(V_TRIG_PREOP_F64)])),
    // Conversions
    row("cvt.f32.bf8", FromField(V_CVT_F32_BF8, 8)),
    row("cvt.f32.fp8", FromField(V_CVT_F32_FP8, 8)),
    plain("cvt.off.f32.i4", V_CVT_OFF_F32_I4),
    row("cvt.pk.bf8.f32", Instruction(V_CVT_PK_BF8_F32, INTO_HALF)),
    row("cvt.pk.f32.bf8", FromField(V_CVT_PK_F32_BF8, 16)),
    row("cvt.pk.f32.fp8", FromField(V_CVT_PK_F32_FP8, 16)),
    row("cvt.pk.fp8.f32", Instruction(V_CVT_PK_FP8_F32, INTO_HALF)),
    plain("cvt.pk.i16", V_CVT_PK_I16_I32),
    plain("cvt.pk.u16", V_CVT_PK_U16_U32),
    plain("cvt.pk.u8.f32", V_CVT_PK_U8_F32),
    plain("cvt.pknorm.i16", V_CVT_PK_NORM_I16_F32),
    plain("cvt.pknorm.u16", V_CVT_PK_NORM_U16_F32),
    plain("cvt.pkrtz", V_CVT_PK_RTZ_F16_F32),
    row("cvt.sr.bf16.f32", IntoField(V_CVT_SR_BF16_F32, 16, 0)),
    row("cvt.sr.bf8.f32", IntoField(V_CVT_SR_BF8_F32, 8, 2)),
    row("cvt.sr.f16.f32", IntoField(V_CVT_SR_F16_F32, 16, 0)),
    row("cvt.sr.fp8.f32", IntoField(V_CVT_SR_FP8_F32, 8, 2)),
    // Integers
    plain("ashr.pk.i8.i32", V_ASHR_PK_I8_I32),
    plain("ashr.pk.u8.i32", V_ASHR_PK_U8_I32),
    plain("alignbyte", V_ALIGNBYTE_B32),
    row("bitop3", Custom(valu::truth_table)),
    plain("lerp", V_LERP_U8),
    plain("mqsad.pk.u16.u8", V_MQSAD_PK_U16_U8),
    plain("mqsad.u32.u8", V_MQSAD_U32_U8),
    plain("msad.u8", V_MSAD_U8),
    row("mul.i24", Custom(|call| valu::multiply_24(call, V_MUL_I32_I24, V_MUL_HI_I32_I24))),
    row("mul.u24", Custom(|call| valu::multiply_24(call, V_MUL_U32_U24, V_MUL_HI_U32_U24))),
    plain("mulhi.i24", V_MUL_HI_I32_I24),
    plain("mulhi.u24", V_MUL_HI_U32_U24),
    plain("perm", V_PERM_B32),
    plain("prng.b32", V_PRNG_B32),
    plain("qsad.pk.u16.u8", V_QSAD_PK_U16_U8),
    plain("sad.hi.u8", V_SAD_HI_U8),
    plain("sad.u16", V_SAD_U16),
    plain("sad.u8", V_SAD_U8),
    row("s.bitreplicate", Custom(wave::double_each_bit)),
    row("s.quadmask", Custom(wave::quad_mask)),
    row("s.wqm", Custom(wave::whole_quads)),
    row("sbfe", Family(valu::bit_field, Op::AShr)),
    row("sffbh", Custom(valu::leading_sign_bits)),
    row("ubfe", Family(valu::bit_field, Op::LShr)),
    // Dot products
    plain("dot4.f32.bf8.bf8", V_DOT4_F32_BF8_BF8),
    plain("dot4.f32.bf8.fp8", V_DOT4_F32_BF8_FP8),
    plain("dot4.f32.fp8.bf8", V_DOT4_F32_FP8_BF8),
    plain("dot4.f32.fp8.fp8", V_DOT4_F32_FP8_FP8),
    row("fdot2", Instruction(V_DOT2_F32_F16, CLAMPED)),
    plain("fdot2.bf16.bf16", V_DOT2_BF16_BF16),
    plain("fdot2.f16.f16", V_DOT2_F16_F16),
    row("fdot2.f32.bf16", Instruction(V_DOT2_F32_BF16, CLAMPED)),
    row("fdot2c.f32.bf16", Instruction(V_DOT2ACC_F32_BF16, CLAMPED)),
    row("sdot2", Instruction(V_DOT2_I32_I16, CLAMPED)),
    row("sdot4", Custom(|call| Ok(valu::signed_dot(call, V_DOT4_I32_IU8)))).with(V_DOT4_I32_IU8),
    row("sdot4", Instruction(V_DOT4_I32_I8, CLAMPED)),
    row("sdot8", Custom(|call| Ok(valu::signed_dot(call, V_DOT8_I32_IU4)))).with(V_DOT8_I32_IU4),
    row("sdot8", Instruction(V_DOT8_I32_I4, CLAMPED)),
    row("sudot4", Instruction(V_DOT4_I32_IU8, SIGNED_AND_CLAMPED)),
    row("sudot8", Instruction(V_DOT8_I32_IU4, SIGNED_AND_CLAMPED)),
    row("udot2", Instruction(V_DOT2_U32_U16, CLAMPED)),
    row("udot4", Instruction(V_DOT4_U32_U8, CLAMPED)),
    row("udot8", Instruction(V_DOT8_U32_U4, CLAMPED)),
    // Across lanes
    row("ballot", Custom(wave::ballot)),
    direct("ds.bpermute", Intrinsic::DsBackwardPermute),
    direct("ds.permute", Intrinsic::DsPermute),
    direct("ds.swizzle", Intrinsic::DsSwizzle),
    row("fcmp", Custom(wave::float_comparison)),
    row("icmp", Custom(wave::integer_comparison)),
    row("inverse.ballot", Custom(wave::inverse_ballot)),
    direct("mbcnt.hi", Intrinsic::MaskedBitCountHigh),
    direct("mbcnt.lo", Intrinsic::MaskedBitCountLow),
    row("mov.dpp", Custom(wave::move_dpp)),
    row("mov.dpp8", LaneMove(Intrinsic::MoveDpp8, 0b1)).on(Feature::Dpp8),
    row("permlane16", LaneMove(Intrinsic::Permlane16, 0b11)).with(V_PERMLANE16_B32),
    direct("permlane16.swap", Intrinsic::SwapRows).with(V_PERMLANE16_SWAP_B32),
    direct("permlane32.swap", Intrinsic::SwapHalves).with(V_PERMLANE32_SWAP_B32),
    row("permlane64", LaneMove(Intrinsic::Permlane64, 0b1)).with(V_PERMLANE64_B32),
    row("permlanex16", LaneMove(Intrinsic::PermlaneX16, 0b11)).with(V_PERMLANEX16_B32),
    row("readfirstlane", LaneMove(Intrinsic::ReadFirstLane, 0b1)),
    row("readlane", LaneMove(Intrinsic::ReadLane, 0b1)),
    row("set.inactive", LaneMove(Intrinsic::SetInactive, 0b11)),
    row("softwqm", LaneMove(Intrinsic::SoftWholeQuad, 0b1)),
    row("strict.wqm", LaneMove(Intrinsic::StrictWholeQuad, 0b1)),
    row("strict.wwm", LaneMove(Intrinsic::WholeWave, 0b1)),
    row("update.dpp", LaneMove(Intrinsic::UpdateDpp, 0b11)),
    reduction("wave.reduce.add", Op::Add),
    reduction("wave.reduce.and", Op::And),
    reduction("wave.reduce.fadd", Op::FAdd),
    reduction("wave.reduce.fmax", Op::MaxNum),
    reduction("wave.reduce.fmin", Op::MinNum),
    reduction("wave.reduce.fsub", Op::FSub),
    reduction("wave.reduce.max", Op::SMax),
    reduction("wave.reduce.min", Op::SMin),
    reduction("wave.reduce.or", Op::Or),
    reduction("wave.reduce.sub", Op::Sub),
    reduction("wave.reduce.umax", Op::UMax),
    reduction("wave.reduce.umin", Op::UMin),
    reduction("wave.reduce.xor", Op::Xor),
    row("wave.shuffle", Custom(wave::shuffle)),
    row("wqm", LaneMove(Intrinsic::WholeQuad, 0b1)),
    direct("wqm.vote", Intrinsic::WholeQuadVote),
    row("writelane", LaneMove(Intrinsic::WriteLane, 0b101)),
    row("wwm", LaneMove(Intrinsic::WholeWave, 0b1)),
    // Memory
    row("addrspacecast.nonnull", Custom(memory::cast_non_null)),
    transposing("ds.read.tr16.b64", DS_LOAD_B64_TR_B16),
    transposing("ds.read.tr4.b64", DS_LOAD_B64_TR_B4),
    transposing("ds.read.tr6.b96", DS_LOAD_B96_TR_B6),
    transposing("ds.read.tr8.b64", DS_LOAD_B64_TR_B8),
    row("flat.atomic.fmax.num", Custom(|call| memory::float_atomic(call, AtomicOp::FMax))).on(Feature::ScopeField),
    row("flat.atomic.fmin.num", Custom(|call| memory::float_atomic(call, AtomicOp::FMin))).on(Feature::ScopeField),
    row("global.atomic.fmax.num", Custom(|call| memory::float_atomic(call, AtomicOp::FMax))).on(Feature::ScopeField),
    row("global.atomic.fmin.num", Custom(|call| memory::float_atomic(call, AtomicOp::FMin))).on(Feature::ScopeField),
    row("global.load.lds", Custom(|call| fills::from_pointer(call, false))),
    transposing("global.load.tr.b128", GLOBAL_LOAD_TR_B128),
    transposing("global.load.tr.b64", GLOBAL_LOAD_TR_B64),
    row("is.private", Custom(|call| Ok(memory::is_in_aperture(call, Intrinsic::PrivateAperture)))),
    row("is.shared", Custom(|call| Ok(memory::is_in_aperture(call, Intrinsic::SharedAperture)))),
    row("load.to.lds", Custom(|call| fills::from_pointer(call, false))),
    row("global.load.async.lds", Custom(|call| fills::from_pointer(call, true))),
    row("load.async.to.lds", Custom(|call| fills::from_pointer(call, true))),
    row("asyncmark", Custom(fills::mark)),
    row("wait.asyncmark", Custom(fills::wait_for_marks)),
    direct("ptr.s.buffer.load", Intrinsic::ScalarBufferLoad),
    row("make.buffer.rsrc", Custom(memory::make_descriptor)),
    direct("s.buffer.load", Intrinsic::ScalarBufferLoad),
    row("s.buffer.prefetch.data", Ignored),
    row("s.prefetch.data", Ignored),
    // Control
    row("dead", Ignored),
    direct("endpgm", Intrinsic::EndProgram),
    direct("iglp.opt", Intrinsic::SchedulingStrategy),
    direct("s.barrier", Intrinsic::Barrier),
    direct("s.barrier.signal", Intrinsic::BarrierSignal).on(Feature::SplitBarriers),
    direct("s.barrier.wait", Intrinsic::BarrierWait).on(Feature::SplitBarriers),
    control("s.decperflevel", S_DECPERFLEVEL),
    direct("s.getpc", Intrinsic::ProgramCounter),
    direct("s.getreg", Intrinsic::GetRegister),
    control("s.incperflevel", S_INCPERFLEVEL),
    direct("s.memrealtime", Intrinsic::RealTimeCounter).with(S_MEMREALTIME),
    direct("s.memtime", Intrinsic::CycleCounter).with(S_MEMTIME),
    control("s.nop", S_NOP),
    direct("s.sendmsg", Intrinsic::SendMessage),
    row("s.sendmsg.rtn", Custom(wave::ask_for_real_time)).with(S_SENDMSG_RTN_B64),
    control("s.sethalt", S_SETHALT),
    control("s.setprio", S_SETPRIO),
    direct("s.setreg", Intrinsic::SetRegister),
    control("s.sleep", S_SLEEP),
    control("s.ttracedata.imm", S_TTRACEDATA_IMM),
    control("s.wait.bvhcnt", S_WAIT_BVHCNT),
    control("s.wait.dscnt", S_WAIT_DSCNT),
    control("s.wait.expcnt", S_WAIT_EXPCNT),
    control("s.wait.kmcnt", S_WAIT_KMCNT),
    control("s.wait.loadcnt", S_WAIT_LOADCNT),
    control("s.wait.samplecnt", S_WAIT_SAMPLECNT),
    control("s.wait.storecnt", S_WAIT_STORECNT),
    control("s.waitcnt", S_WAITCNT),
    direct("sched.barrier", Intrinsic::SchedulingBarrier),
    direct("sched.group.barrier", Intrinsic::SchedulingGroup),
    row("unreachable", Ignored),
    row("wave.barrier", Custom(wave::scheduling_barrier)),
    // Graphics
    direct("exp", Intrinsic::Export).on(Feature::Exports),
    direct("exp.compr", Intrinsic::ExportCompressed).on(Feature::CompressedExports),
    direct("init.exec", Intrinsic::InitExec),
    direct("init.exec.from.input", Intrinsic::InitExecFromInput),
    plain("interp.inreg.p10", V_INTERP_P10_F32),
    row("interp.inreg.p10.f16", Instruction(V_INTERP_P10_F16_F32, FIRST_INTERPOLATION)),
    plain("interp.inreg.p2", V_INTERP_P2_F32),
    row("interp.inreg.p2.f16", Instruction(V_INTERP_P2_F16_F32, SECOND_INTERPOLATION)),
    direct("interp.mov", Intrinsic::InterpMove).with(V_INTERP_MOV_F32),
    direct("interp.p1", Intrinsic::InterpP1).with(V_INTERP_P1_F32),
    direct("interp.p1.f16", Intrinsic::InterpP1Half).with(V_INTERP_P1LL_F16),
    row("interp.p10.rtz.f16", Instruction(V_INTERP_P10_RTZ_F16_F32, FIRST_INTERPOLATION)),
    direct("interp.p2", Intrinsic::InterpP2).with(V_INTERP_P1_F32),
    direct("interp.p2.f16", Intrinsic::InterpP2Half).with(V_INTERP_P1LL_F16),
    row("interp.p2.rtz.f16", Instruction(V_INTERP_P2_RTZ_F16_F32, SECOND_INTERPOLATION)),
    direct("kill", Intrinsic::Kill),
    direct("lds.direct.load", Intrinsic::LdsDirectLoad).on(Feature::LdsParamLoad),
    direct("lds.param.load", Intrinsic::LdsParamLoad).on(Feature::LdsParamLoad),
    direct("live.mask", Intrinsic::LiveMask),
    direct("ps.live", Intrinsic::PixelLive),
    direct("wqm.demote", Intrinsic::Demote),
];
