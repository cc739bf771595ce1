//! Integer arithmetic, packed too.

use rgc_isa::Opcode::*;
use rgc_isa::Role::*;

use super::{OpKind::*, Routine::*, Sharing::*, Test::*, *};

pub const RULES: &[Rule] = rules! {
    add_carry: Add(Add(a, b), Shared(ZExt(Is[1](c)))) => [32: S_ADDC_U32 | V_ADD_CO_CI_U32](a, b, Flag(c));
    sub_borrow: Sub(Sub(a, b), Shared(ZExt(Is[1](c)))) => [32: S_SUBB_U32 | V_SUB_CO_CI_U32](a, b, Flag(c));
    sub_borrow_signed: Add(Sub(a, b), Shared(SExt(Is[1](c)))) => [32: S_SUBB_U32 | V_SUB_CO_CI_U32](a, b, Flag(c));
    add_carry_signed: Sub(Add(a, b), Shared(SExt(Is[1](c)))) => [32: S_ADDC_U32 | V_ADD_CO_CI_U32](a, b, Flag(c));
    increment: Add(a, Shared(ZExt(Is[1](b)))) => [32: S_ADDC_U32 | V_ADD_CO_CI_U32](a, 0, Flag(b));
    decrement: Sub(a, Shared(ZExt(Is[1](b)))) => [32: S_SUBB_U32 | V_SUB_CO_CI_U32](a, 0, Flag(b));
    decrement_signed: Add(a, Shared(SExt(Is[1](b)))) => [32: S_SUBB_U32 | V_SUB_CO_CI_U32](a, 0, Flag(b));
    increment_signed: Sub(a, Shared(SExt(Is[1](b)))) => [32: S_ADDC_U32 | V_ADD_CO_CI_U32](a, 0, Flag(b));

    lshl1_add: Add(Shl(a, 1), b) => [narrow: S_LSHL1_ADD_U32](a, b);
    lshl2_add: Add(Shl(a, 2), b) => [narrow: S_LSHL2_ADD_U32](a, b);
    lshl3_add: Add(Shl(a, 3), b) => [narrow: S_LSHL3_ADD_U32](a, b);
    lshl4_add: Add(Shl(a, 4), b) => [narrow: S_LSHL4_ADD_U32](a, b);
    mad_u16: Add(Mul(a, b), c) if Fits => [16: V_MAD_U16](a, b, c);
    mad_u24: Add(Mul(Uint[24](a), Uint[24](b)), c) if Fits => [32: V_MAD_U32_U24](a, b, c);
    mad_i24: Add(Mul(Int[24](a), Int[24](b)), c) if Fits => [32: V_MAD_I32_I24](a, b, c);
    lshl_add: Add(Shl(a, Amount[5](b)), c) if Fits => [narrow: V_LSHL_ADD_U32](a, b, c);
    add3: Add(Add(a, b), c) if Fits => [narrow: V_ADD3_U32](a, b, c);
    xad: Add(Xor(a, b), c) if Fits => [narrow: V_XAD_U32](a, b, c);
    bcnt_add: Add(PopCount(a), b) if Fits => [32: V_BCNT_U32_B32](Field(a), Field(b));
    mad_low: Add(c, Vector(Mul(a, b))) if Fits => [32: V_MAD_U64_U32](a, b, Widened(c));
    add: Add(a, b) => [16: V_ADD_NC_U16, 16 | 32: Both[ADD]](Field(a), Field(b));
    sub: Sub(a, b) => [16: V_SUB_NC_U16, 16 | 32: Both[SUB]](Field(a), Field(b));

    mad_u64: Add(c, Vector(Mul(Uint[32](a), Uint[32](b)))) => [64: V_MAD_U64_U32](a, b, c);
    mad_i64: Add(c, Vector(Mul(Int[32](a), Int[32](b)))) => [64: V_MAD_I64_I32](a, b, c);
    mad_64: Add(c, Vector(Mul(a, b))) => [64: Run[Multiply]]();
    // The GPUs that have `v_lshl_add_u64` also multiply at full rate, which spares an index its sign extension.
    index_extended: Add(c, Vector(Shl(SExt(Is[32](a)), Between[0, 30](b)))) if Fits
        => [64: V_MAD_I64_I32](a, PowerOfTwo(b), c);
    lshl_add_64: Add(c, Vector(Local(Shl(a, Between[0, 4](b))))) => [64: V_LSHL_ADD_U64](a, b, c);
    index_u32: Add(c, Vector(Shared(Shl(Uint[32](a), Between[0, 30](b))))) if Fits
        => [64: V_MAD_U64_U32](a, PowerOfTwo(b), c);
    index_i32: Add(c, Vector(Shared(Shl(Int[32](a), Between[0, 30](b))))) if Fits
        => [64: V_MAD_I64_I32](a, PowerOfTwo(b), c);
    add_high: Add(a, LowIsZero(b)) => [64: Pair](a, Both[ADD](Hi(a), Hi(b)));
    sub_high: Sub(a, LowIsZero(b)) => [64: Pair](a, Both[SUB](Hi(a), Hi(b)));
    add_64_whole: Add(a, b) if Fits => [64: S_ADD_NC_U64](a, b);
    sub_64_whole: Sub(a, b) if Fits => [64: S_SUB_NC_U64](a, b);
    add_64_unshifted: Add(a, b) => [64: V_LSHL_ADD_U64](a, At[Src2](b));
    add_64_scalar: Add(a, b) => [64: Pair](Inst[S_ADD_U32](a, b), Inst[S_ADDC_U32](Hi(a), Hi(b)));
    sub_64_scalar: Sub(a, b) => [64: Pair](Inst[S_SUB_U32](a, b), Inst[S_SUBB_U32](Hi(a), Hi(b)));
    add_64: Add(a, b) => [64: Pair](Inst[V_ADD_CO_U32](a, b, KeepFlag), Inst[V_ADD_CO_CI_U32](Hi(a), Hi(b), KeptFlag));
    sub_64: Sub(a, b) => [64: Pair](Inst[V_SUB_CO_U32](a, b, KeepFlag), Inst[V_SUB_CO_CI_U32](Hi(a), Hi(b), KeptFlag));
    carry_chain: Add | Sub(a, b) => [tuple: Run[CarryChain]]();

    mul_u24: Mul(Uint[24](a), Uint[24](b)) if Fits => [32: V_MUL_U32_U24](Field(a), Field(b));
    mul_i24: Mul(Int[24](a), Int[24](b)) if Fits => [32: V_MUL_I32_I24](Field(a), Field(b));
    // At four times the multiplier's rate.
    mul_by_shift: Mul(a, AbovePower(b)) => [32: V_LSHL_ADD_U32](a, LogBelow(b), a);
    mul: Mul(a, b) => [16: V_MUL_LO_U16, 16 | 32: Both[MUL]](a, b);
    mul_high_u32: UMulHigh(a, b) => [32: Both[UMUL_HIGH]](a, b);
    mul_high_i32: SMulHigh(a, b) => [32: Both[SMUL_HIGH]](a, b);
    mul_u64: Mul(Uint[32](a), Uint[32](b)) => [64: V_MAD_U64_U32](a, b);
    mul_i64: Mul(Int[32](a), Int[32](b)) => [64: V_MAD_I64_I32](a, b);
    mul_u64_scalar: Mul(Uint[32](a), Uint[32](b)) => [64: Pair](Both[MUL](a, b), Both[UMUL_HIGH](a, b));
    mul_i64_scalar: Mul(Int[32](a), Int[32](b)) => [64: Pair](Both[MUL](a, b), Both[SMUL_HIGH](a, b));
    mul_64: Mul(a, b) => [64: Run[Multiply]]();

    add_lshl: Shl(Add(a, b), Amount[5](c)) if Fits => [narrow: V_ADD_LSHL_U32](a, b, c);
    shl_16: Shl(a, Amount[4](b)) => [16: V_LSHLREV_B16](b, a);
    lshr_16: LShr(a, Amount[4](b)) => [16: V_LSHRREV_B16](b, a);
    ashr_16: AShr(a, Amount[4](b)) => [16: V_ASHRREV_I16](b, a);
    shl: Shl(a, Amount[5](b)) => [16 | 32: Both[SHL]](Field(a), Field(b));
    lshr: LShr(a, Amount[5](b)) => [16 | 32: Both[LSHR]](Unsigned(a), Field(b));
    ashr: AShr(a, Amount[5](b)) => [16 | 32: Both[ASHR]](Signed(a), Field(b));
    shl_far: Shl(a, Between[32, 63](b)) => [64: Pair](0, Both[SHL](a, Both[SUB](b, 32)));
    lshr_far: LShr(a, Between[32, 63](b)) => [64: Pair](Both[LSHR](Hi(a), Both[SUB](b, 32)), 0);
    ashr_far: AShr(a, Between[32, 63](b)) => [64: Pair](Both[ASHR](Hi(a), Both[SUB](b, 32)), Both[ASHR](Hi(a), 31));
    shl_dword: Shl(HighIsZero(a), Between[1, 31](b)) => [64: Pair](Both[SHL](a, b), Both[LSHR](a, Both[SUB](32, b)));
    shl_64_scalar: Shl(a, Amount[6](b)) => [64: S_LSHL_B64](a, b);
    lshr_64_scalar: LShr(a, Amount[6](b)) => [64: S_LSHR_B64](a, b);
    ashr_64_scalar: AShr(a, Amount[6](b)) => [64: S_ASHR_I64](a, b);
    shl_64: Shl(a, Amount[6](b)) => [64: V_LSHLREV_B64](b, a);
    lshr_64: LShr(a, Amount[6](b)) => [64: V_LSHRREV_B64](b, a);
    ashr_64: AShr(a, Amount[6](b)) => [64: V_ASHRREV_I64](b, a);
    shl_64_unreversed: Shl(a, Amount[6](b)) => [64: V_LSHL_B64](a, b);
    lshr_64_unreversed: LShr(a, Amount[6](b)) => [64: V_LSHR_B64](a, b);
    ashr_64_unreversed: AShr(a, Amount[6](b)) => [64: V_ASHR_I64](a, b);
    funnel_scalar: FunnelShr(a, b, c) => [32: S_LSHR_B64](Pair(b, a), Both[AND](c, 31));
    funnel: FunnelShr(a, b, c) => [32: V_ALIGNBIT_B32](a, b, c);

    med3_u: UMin(UMax(a, b), c) if UnsignedBounds, Fits => [32: V_MED3_U32](a, b, c);
    med3_i: SMin(SMax(a, b), c) if SignedBounds, Fits => [16: V_MED3_I16, 32: V_MED3_I32](a, b, c);
    med3_i_min_first: SMax(SMin(a, c), b) if SignedBounds, Fits => [32: V_MED3_I32](a, b, c);
    min3_u: UMin(UMin(a, b), c) if Fits => [16: V_MIN3_U16, 32: V_MIN3_U32](a, b, c);
    max3_u: UMax(UMax(a, b), c) if Fits => [16: V_MAX3_U16, 32: V_MAX3_U32](a, b, c);
    min3_i: SMin(SMin(a, b), c) if Fits => [16: V_MIN3_I16, 32: V_MIN3_I32](a, b, c);
    max3_i: SMax(SMax(a, b), c) if Fits => [16: V_MAX3_I16, 32: V_MAX3_I32](a, b, c);
    maxmin_u: UMin(UMax(a, b), c) if Fits => [32: V_MAXMIN_U32](a, b, c);
    minmax_u: UMax(UMin(a, b), c) if Fits => [32: V_MINMAX_U32](a, b, c);
    maxmin_i: SMin(SMax(a, b), c) if Fits => [32: V_MAXMIN_I32](a, b, c);
    minmax_i: SMax(SMin(a, b), c) if Fits => [32: V_MINMAX_I32](a, b, c);
    umin: UMin(a, b) => [16: V_MIN_U16, 16 | 32: Both[UMIN]](Unsigned(a), Unsigned(b));
    umax: UMax(a, b) => [16: V_MAX_U16, 16 | 32: Both[UMAX]](Unsigned(a), Unsigned(b));
    smin: SMin(a, b) => [16: V_MIN_I16, 16 | 32: Both[SMIN]](Signed(a), Signed(b));
    smax: SMax(a, b) => [16: V_MAX_I16, 16 | 32: Both[SMAX]](Signed(a), Signed(b));
    abs_scalar: Abs(a) => [32: S_ABS_I32](a);
    abs: Abs(a) => [32: V_MAX_I32](a, Both[SUB](0, a));

    uadd_sat_scalar: UAddSat(a, b) => [32: S_CSELECT_B32](0xffff_ffff, Inst[S_ADD_U32](a, b));
    usub_sat_scalar: USubSat(a, b) => [32: S_CSELECT_B32](0, Inst[S_SUB_U32](a, b));
    uadd_sat: UAddSat(a, b) => [16: V_ADD_NC_U16, 32: V_ADD_NC_U32 | V_ADD_CO_U32](a, b, Saturate);
    usub_sat: USubSat(a, b) => [16: V_SUB_NC_U16, 32: V_SUB_NC_U32 | V_SUB_CO_U32](a, b, Saturate);
    uadd_sat_by_min: UAddSat(a, b) => [32: Both[ADD]](Both[UMIN](a, Both[XOR](b, 0xffff_ffff)), b);
    usub_sat_by_max: USubSat(a, b) => [32: Both[SUB]](Both[UMAX](a, b), b);
    sadd_sat: SAddSat(a, b) => [16: V_ADD_NC_I16, 32: V_ADD_NC_I32](a, b, Saturate);
    ssub_sat: SSubSat(a, b) => [16: V_SUB_NC_I16, 32: V_SUB_NC_I32](a, b, Saturate);

    bit_reverse: BitReverse(a) => [32: S_BREV_B32 | V_BFREV_B32](a);
    byte_swap: ByteSwap(a) => [32: V_PERM_B32](At[Src1](a), At[Src2](0x0001_0203));
    byte_swap_by_rotations: ByteSwap(a)
        => [32: V_BFI_B32](0x00ff_00ff, Inst[V_ALIGNBIT_B32](a, a, 24), Inst[V_ALIGNBIT_B32](a, a, 8));
    pop_count: PopCount(a) => [32: S_BCNT1_I32_B32 | V_BCNT_U32_B32](a);
    count_low: CountLow(a, b) => [32: V_MBCNT_LO_U32_B32](a, b);
    count_high: CountHigh(a, b) if Wave64 => [32: V_MBCNT_HI_U32_B32](a, b);
    // The hardware counts -1 for zero, which a minimum passes over.
    clz_nonzero: LeadingZeros(a) if NonZero => [32: S_CLZ_I32_U32 | V_CLZ_I32_U32](a);
    ctz_nonzero: TrailingZeros(a) if NonZero => [32: S_CTZ_I32_B32 | V_CTZ_I32_B32](a);
    clz_scalar: LeadingZeros(a) => [32: S_MIN_U32](Inst[S_CLZ_I32_U32](a), 32);
    ctz_scalar: TrailingZeros(a) => [32: S_MIN_U32](Inst[S_CTZ_I32_B32](a), 32);
    clz: LeadingZeros(a) => [32: V_MIN_U32](Inst[V_CLZ_I32_U32](a), 32);
    ctz: TrailingZeros(a) => [32: V_MIN_U32](Inst[V_CTZ_I32_B32](a), 32);
    clz_64_nonzero: LeadingZeros(a) if NonZero => [64: Pair](Inst[S_CLZ_I32_U64](a), 0);
    ctz_64_nonzero: TrailingZeros(a) if NonZero => [64: Pair](Inst[S_CTZ_I32_B64](a), 0);
    clz_64_scalar: LeadingZeros(a) => [64: Pair](Both[UMIN](Inst[S_CLZ_I32_U64](a), 64), 0);
    ctz_64_scalar: TrailingZeros(a) => [64: Pair](Both[UMIN](Inst[S_CTZ_I32_B64](a), 64), 0);
    clz_64: LeadingZeros(a)
        => [64: Pair](Inst[V_MIN3_U32](Inst[V_CLZ_I32_U32](Hi(a)), Both[OR](Inst[V_CLZ_I32_U32](a), 32), 64), 0);
    ctz_64: TrailingZeros(a)
        => [64: Pair](Inst[V_MIN3_U32](Inst[V_CTZ_I32_B32](a), Both[OR](Inst[V_CTZ_I32_B32](Hi(a)), 32), 64), 0);

    pk_mad: PkAdd(PkMul(a, b), c) => [32: V_PK_MAD_U16](Packed(a), Packed(b), Packed(c));
    pk_add: PkAdd(a, b) => [32: V_PK_ADD_U16](Packed(a), Packed(b));
    pk_sub: PkSub(a, b) => [32: V_PK_SUB_I16](Packed(a), Packed(b));
    pk_mul: PkMul(a, b) => [32: V_PK_MUL_LO_U16](Packed(a), Packed(b));
    pk_shl: PkShl(a, b) => [32: V_PK_LSHLREV_B16](Packed(b), Packed(a));
    pk_lshr: PkLShr(a, b) => [32: V_PK_LSHRREV_B16](Packed(b), Packed(a));
    pk_ashr: PkAShr(a, b) => [32: V_PK_ASHRREV_I16](Packed(b), Packed(a));
    pk_umin: PkUMin(a, b) => [32: V_PK_MIN_U16](Packed(a), Packed(b));
    pk_umax: PkUMax(a, b) => [32: V_PK_MAX_U16](Packed(a), Packed(b));
    pk_smin: PkSMin(a, b) => [32: V_PK_MIN_I16](Packed(a), Packed(b));
    pk_smax: PkSMax(a, b) => [32: V_PK_MAX_I16](Packed(a), Packed(b));
    pk_uadd_sat: PkUAddSat(a, b) => [32: V_PK_ADD_U16](Packed(a), Packed(b), Saturate);
    pk_usub_sat: PkUSubSat(a, b) => [32: V_PK_SUB_U16](Packed(a), Packed(b), Saturate);
    pk_sadd_sat: PkSAddSat(a, b) => [32: V_PK_ADD_I16](Packed(a), Packed(b), Saturate);
    pk_ssub_sat: PkSSubSat(a, b) => [32: V_PK_SUB_I16](Packed(a), Packed(b), Saturate);
};
