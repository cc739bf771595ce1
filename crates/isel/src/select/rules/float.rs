//! Floating-point arithmetic and conversions, and the instructions that the generic IR names by their opcode.

use rgc_isa::Opcode::*;
use rgc_isa::{Omod, Role};

use super::{OpKind::*, Sharing::*, Test::*, *};

const ONE: Test = Power(0);
const PACKED_ONE: Test = Integer(0x3c00_3c00);

pub const RULES: &[Rule] = rules! {
    // A NaN must go to 0, as it does in the hardware.
    clamp: MinNum(MaxNum(a, 0), ONE) if NanClampsToZero => [16 | 32 | 64: Clamp](a);
    clamp_no_nans: MinNum(NoNans(MaxNum(a, 0)), ONE) => [16 | 32 | 64: Clamp](a);
    clamp_min_first: MaxNum(NoNans(MinNum(a, ONE)), 0) => [16 | 32 | 64: Clamp](a);
    clamp_med3: Med3(a, 0, ONE) if NanClampsToZero => [16 | 32: Clamp](a);
    clamp_med3_zero_last: Med3(a, ONE, 0) if NanClampsToZero => [16 | 32: Clamp](a);
    clamp_med3_bounds_first: Med3(0, ONE, a) if NanClampsToZero => [16 | 32: Clamp](a);
    pk_clamp: PkMinNum(PkMaxNum(a, 0), PACKED_ONE) if NanClampsToZero => [32: Clamp](a);
    pk_clamp_no_nans: PkMinNum(NoNans(PkMaxNum(a, 0)), PACKED_ONE) => [32: Clamp](a);
    pk_clamp_min_first: PkMaxNum(NoNans(PkMinNum(a, PACKED_ONE)), 0) => [32: Clamp](a);
    output_div2: FMul(a, Power[-1]) if OutputScales => [16 | 32 | 64: Scale[Omod::Div2]](a);
    output_mul2: FMul(a, Power[1]) if OutputScales => [16 | 32 | 64: Scale[Omod::Mul2]](a);
    output_mul4: FMul(a, Power[2]) if OutputScales => [16 | 32 | 64: Scale[Omod::Mul4]](a);

    mad_mix: FAdd | FSub | FMulAdd as Unfused(a, b, c) if ReadsHalf, MadMixKeepsMode
        => [32: V_MAD_MIX_F32](Mix(a), Mix(b), Mix(c));
    mad: FAdd | FSub | FMulAdd as Unfused(a, b, c) => [32: V_MAD_F32](Mods(a), Mods(b), Mods(c));
    fma_mix: Fma | FMulAdd(a, b, c) if ReadsHalf => [32: V_FMA_MIX_F32](Mix(a), Mix(b), Mix(c));
    fma_mix_contracted: FAdd | FSub as Fused(a, b, c) if ReadsHalf => [32: V_FMA_MIX_F32](Mix(a), Mix(b), Mix(c));
    mul_then_add: FMulAdd(a, b, c) if SlowFma => [32: V_ADD_F32](Inst[V_MUL_F32](Mods(a), Mods(b)), Mods(c));
    fma: Fma | FMulAdd(a, b, c)
        => [16: S_FMAC_F16 | V_FMA_F16, 32: S_FMAC_F32 | V_FMA_F32, 64: V_FMA_F64](Mods(a), Mods(b), Mods(c));
    fma_contracted: FAdd | FSub as Fused(a, b, c)
        => [16: V_FMA_F16, 32: V_FMA_F32, 64: V_FMA_F64](Mods(a), Mods(b), Mods(c));
    add_mix: FAdd | FSub as Sum(a, b) if SavesConversion => [32: V_FMA_MIX_F32](Mix(a), MixHalf[0x3c00], Mix(b));
    // A subtraction keeps the short encoding, where a modifier would not.
    fadd_negated: FAdd(a, Shared(FNeg(b))) => [16: V_SUB_F16, 32: V_SUB_F32](Mods(a), Mods(b));
    fadd: FAdd(a, b) => [16: S_ADD_F16 | V_ADD_F16, 32: S_ADD_F32 | V_ADD_F32, 64: V_ADD_F64](Mods(a), Mods(b));
    fsub: FSub(a, b) => [16: S_SUB_F16 | V_SUB_F16, 32: S_SUB_F32 | V_SUB_F32](Mods(a), Mods(b));
    fsub_64: FSub(a, b) => [64: V_ADD_F64](Mods(a), Neg(Mods(b)));
    fmul: FMul(a, b) => [16: S_MUL_F16 | V_MUL_F16, 32: S_MUL_F32 | V_MUL_F32, 64: V_MUL_F64](Mods(a), Mods(b));

    min3: MinNum(MinNum(a, b), c) if Fits => [16: V_MIN3_F16, 32: V_MIN3_F32](Mods(a), Mods(b), Mods(c));
    max3: MaxNum(MaxNum(a, b), c) if Fits => [16: V_MAX3_F16, 32: V_MAX3_F32](Mods(a), Mods(b), Mods(c));
    maxmin: MinNum(MaxNum(a, b), c) if Fits => [16: V_MAXMIN_F16, 32: V_MAXMIN_F32](Mods(a), Mods(b), Mods(c));
    minmax: MaxNum(MinNum(a, b), c) if Fits => [16: V_MINMAX_F16, 32: V_MINMAX_F32](Mods(a), Mods(b), Mods(c));
    med3: MinNum(MaxNum(a, b), c) if FloatBounds, Fits => [32: V_MED3_F32](Mods(a), b, c);
    fmin: MinNum(a, b) => [16: S_MIN_F16 | V_MIN_F16, 32: S_MIN_F32 | V_MIN_F32, 64: V_MIN_F64](Mods(a), Mods(b));
    fmax: MaxNum(a, b) => [16: S_MAX_F16 | V_MAX_F16, 32: S_MAX_F32 | V_MAX_F32, 64: V_MAX_F64](Mods(a), Mods(b));
    flush: Canonicalize(a) if MaxKeepsDenormals => [16: V_MUL_F16, 32: V_MUL_F32, 64: V_MUL_F64](One, Mods(a));
    canonicalize: Canonicalize(a) => [16: V_MAX_F16, 32: V_MAX_F32, 64: V_MAX_F64](Mods(a), Mods(a));

    floor: Floor(a) => [16: S_FLOOR_F16 | V_FLOOR_F16, 32: S_FLOOR_F32 | V_FLOOR_F32, 64: V_FLOOR_F64](Mods(a));
    ceil: Ceil(a) => [16: S_CEIL_F16 | V_CEIL_F16, 32: S_CEIL_F32 | V_CEIL_F32, 64: V_CEIL_F64](Mods(a));
    ftrunc: FTrunc(a) => [16: S_TRUNC_F16 | V_TRUNC_F16, 32: S_TRUNC_F32 | V_TRUNC_F32, 64: V_TRUNC_F64](Mods(a));
    round_even: RoundEven(a)
        => [16: S_RNDNE_F16 | V_RNDNE_F16, 32: S_RNDNE_F32 | V_RNDNE_F32, 64: V_RNDNE_F64](Mods(a));
    ldexp: Ldexp(a, b) => [16: V_LDEXP_F16, 32: V_LDEXP_F32, 64: V_LDEXP_F64](Mods(a), b);
    mantissa: FrexpMantissa(a) => [16: V_FREXP_MANT_F16, 32: V_FREXP_MANT_F32, 64: V_FREXP_MANT_F64](Mods(a));
    exponent_16: FrexpExponent(Is[16](a)) => [32: V_BFE_I32](Inst[V_FREXP_EXP_I16_F16](Mods(a)), 0, 16);
    exponent_32: FrexpExponent(Is[32](a)) => [32: V_FREXP_EXP_I32_F32](Mods(a));
    exponent_64: FrexpExponent(Is[64](a)) => [32: V_FREXP_EXP_I32_F64](Mods(a));

    set_sign: FNeg(Shared(FAbs(a))) => [16 | 32: Both[OR]](a, SignBit);
    set_sign_64: FNeg(Shared(FAbs(a))) => [64: Pair](a, Both[OR](Hi(a), SignBit));
    fneg: FNeg(a) => [16 | 32: Both[XOR]](a, SignBit);
    fneg_64: FNeg(a) => [64: Pair](a, Both[XOR](Hi(a), SignBit));
    fabs: FAbs(a) => [16 | 32: Both[AND]](a, Magnitude);
    fabs_64: FAbs(a) => [64: Pair](a, Both[AND](Hi(a), Magnitude));
    copy_sign: CopySign(a, b) => [16 | 32: V_BFI_B32](Magnitude, a, b);
    copy_sign_64: CopySign(a, b) => [64: Pair](a, Inst[V_BFI_B32](Magnitude, Hi(a), Hi(b)));
    copy_sign_scalar: CopySign(a, b) => [16 | 32: Both[OR]](Both[AND](a, Magnitude), Both[AND](b, SignBit));
    copy_sign_64_scalar: CopySign(a, b)
        => [64: Pair](a, Both[OR](Both[AND](Hi(a), Magnitude), Both[AND](Hi(b), SignBit)));

    // Some GPUs skip the rounding to `float` here, which takes `contract` on both operations.
    mad_mixlo: FConvert(Contracted(Unfused(a, b, c))) if ReadsHalf, MadMixKeepsMode
        => [16: V_MAD_MIXLO_F16](Mix(a), Mix(b), Mix(c));
    fma_mixlo: FConvert(Contracted(Fused(a, b, c))) => [16: V_FMA_MIXLO_F16](Mix(a), Mix(b), Mix(c));
    add_mixlo: FConvert(Contracted(Sum(a, b))) if SavesConversion
        => [16: V_FMA_MIXLO_F16](Mix(a), MixHalf[0x3c00], Mix(b));
    // Only adding -0 keeps the sign of a zero.
    mul_mixlo: FConvert(Contracted(FMul(a, b))) => [16: V_FMA_MIXLO_F16](Mix(a), Mix(b), MixHalf[0x8000]);
    convert_16: FConvert(Is[16](a)) => [32: S_CVT_F32_F16 | V_CVT_F32_F16](Mods(a));
    convert_32: FConvert(Is[32](a)) => [16: S_CVT_F16_F32 | V_CVT_F16_F32, 64: V_CVT_F64_F32](Mods(a));
    convert_64: FConvert(Is[64](a)) => [32: V_CVT_F32_F64](Mods(a));
    to_signed_16: FToSigned(Is[16](a)) => [16: V_CVT_I16_F16](Mods(a));
    to_signed_32: FToSigned(Is[32](a)) => [32: S_CVT_I32_F32 | V_CVT_I32_F32](Mods(a));
    to_signed_64: FToSigned(Is[64](a)) => [32: V_CVT_I32_F64](Mods(a));
    to_unsigned_uniform: FToUnsigned(Is[32](a)) if FeedsScalarUnit
        => [32: V_READFIRSTLANE_B32](Inst[V_CVT_U32_F32](Mods(a)));
    to_unsigned_16: FToUnsigned(Is[16](a)) => [16: V_CVT_U16_F16](Mods(a));
    to_unsigned_32: FToUnsigned(Is[32](a)) => [32: S_CVT_U32_F32 | V_CVT_U32_F32](Mods(a));
    to_unsigned_64: FToUnsigned(Is[64](a)) => [32: V_CVT_U32_F64](Mods(a));
    from_byte0: SignedToF | UnsignedToF(Byte[0](a)) => [32: V_CVT_F32_UBYTE0](Word(a));
    from_byte1: SignedToF | UnsignedToF(Byte[1](a)) => [32: V_CVT_F32_UBYTE1](Word(a));
    from_byte2: SignedToF | UnsignedToF(Byte[2](a)) => [32: V_CVT_F32_UBYTE2](Word(a));
    from_byte3: SignedToF | UnsignedToF(Byte[3](a)) => [32: V_CVT_F32_UBYTE3](Word(a));
    from_signed_16: SignedToF(Is[16](a)) => [16: V_CVT_F16_I16](a);
    from_signed_32: SignedToF(Is[32](a)) => [32: S_CVT_F32_I32 | V_CVT_F32_I32, 64: V_CVT_F64_I32](Field(a));
    from_unsigned_16: UnsignedToF(Is[16](a)) => [16: V_CVT_F16_U16](a);
    from_unsigned_32: UnsignedToF(Is[32](a)) => [32: S_CVT_F32_U32 | V_CVT_F32_U32, 64: V_CVT_F64_U32](Field(a));

    pk_fma_contracted: PkFAdd(Contracted(Local(PkFMul(a, b))), c)
        => [32: V_PK_FMA_F16](Packed(a), Packed(b), Packed(c));
    pk_fma: PkFma(a, b, c) => [32: V_PK_FMA_F16](Packed(a), Packed(b), Packed(c));
    pk_fadd: PkFAdd(a, b) => [32: V_PK_ADD_F16](Packed(a), Packed(b));
    pk_fmul: PkFMul(a, b) => [32: V_PK_MUL_F16](Packed(a), Packed(b));
    pk_fmin: PkMinNum(a, b) => [32: V_PK_MIN_F16](Packed(a), Packed(b));
    pk_fmax: PkMaxNum(a, b) => [32: V_PK_MAX_F16](Packed(a), Packed(b));
    pk_canonicalize: PkCanonicalize(a) => [32: V_PK_MAX_F16](Packed(a), Packed(a));
    pk_fneg: PkFNeg(a) => [32: Both[XOR]](a, 0x8000_8000);
    pk_fabs: PkFAbs(a) => [32: Both[AND]](a, 0x7fff_7fff);

    rcp_scalar: Rcp(a) => [32: V_S_RCP_F32](Mods(a));
    rsq_scalar: Rsq(a) => [32: V_S_RSQ_F32](Mods(a));
    sqrt_scalar: Sqrt(a) => [32: V_S_SQRT_F32](Mods(a));
    exp_scalar: Exp(a) => [32: V_S_EXP_F32](Mods(a));
    log_scalar: Log(a) => [32: V_S_LOG_F32](Mods(a));
    // The first source must be the very register of the second or the third, and none has room for `abs`.
    div_scale: DivScale | DivScaleFlag(a, b, c)
        => [32: V_DIV_SCALE_F32, 64: V_DIV_SCALE_F64](NoAbs(a), NoAbs(b), NoAbs(c), SharedFlag);
    transcendental: Rcp | Rsq | Sqrt | Exp | Log(a) => [32: Own](Mods(a));
    named: Machine | Med3() => [1 | any: Own](EachByType);
    dot: Dot() => [any: Own](DotOperands);
    matrix: Matrix() => [any: Own](Matrices);

    interp_p1: InterpP1(a) => [32: V_INTERP_P1_F32](a, Attribute[1]);
    interp_p2: InterpP2(a, b) => [32: V_INTERP_P2_F32_VINTRP](At[Role::Tied](a), b, Attribute[2]);
    interp_p1_half: InterpP1Half(a) if ThirtyTwoLdsBanks => [32: V_INTERP_P1LL_F16](a, Attribute[1]);
    interp_p1_half_16_banks: InterpP1Half(a) => [32: Run[Routine::InterpolateFromVertex]]();
    interp_p2_half: InterpP2Half(a, b) => [16: V_INTERP_P2_F16](b, a, Attribute[2]);
    interp_move: InterpMove(a) => [32: V_INTERP_MOV_F32](Vertex(a), Attribute[1]);
};
