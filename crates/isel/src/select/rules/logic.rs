//! Bitwise operations, lane masks, selects and comparisons.

use super::{OpKind::*, Routine::*, Sharing::*, Test::*, *};

pub const RULES: &[Rule] = rules! {
    andn2_64: And(a, Shared(Xor(b, ONES))) => [64: S_AND_NOT1_B64](a, b);
    andn2: And(a, Shared(Xor(b, ONES))) => [each: S_AND_NOT1_B32, 1: Mask[MASK_AND_NOT]](a, b);
    andn2_by_bfi: And(a, Shared(Xor(b, ONES))) if Fits => [each: V_BFI_B32](b, 0, a);
    bit_field: And | LShr | AShr as BitField(a) => [32: Run[ExtractField]]();
    and_16: And(a, b) if ModifiesHalf => [16: V_AND_B16](a, b);
    and: And(a, b) => [each: Both[AND], 1: Mask[MASK_AND]](Field(a), Field(b));

    orn2_64: Or(a, Shared(Xor(b, ONES))) => [64: S_OR_NOT1_B64](a, b);
    orn2: Or(a, Shared(Xor(b, ONES))) => [each: S_OR_NOT1_B32, 1: Mask[MASK_OR_NOT]](a, b);
    orn2_by_bfi: Or(a, Shared(Xor(b, ONES))) if Fits => [each: V_BFI_B32](b, a, 0xffff_ffff);
    bfi: Or(And(a, b), And(Shared(Xor(a, ONES)), c)) if Fits => [each: V_BFI_B32](a, b, c);
    lshl_or: Or(Shl(a, Amount[5](b)), c) if Fits => [narrow: V_LSHL_OR_B32](a, b, c);
    and_or: Or(And(a, b), c) if Fits => [each: V_AND_OR_B32](a, b, c);
    or3: Or(Or(a, b), c) if Fits => [each: V_OR3_B32](a, b, c);
    mad_u24_disjoint: Or(Mul(Uint[24](a), Uint[24](b)), c) if Disjoint, Fits => [32: V_MAD_U32_U24](a, b, c);
    or_16: Or(a, b) if ModifiesHalf => [16: V_OR_B16](a, b);
    or: Or(a, b) => [each: Both[OR], 1: Mask[MASK_OR]](Field(a), Field(b));

    nand: Xor(And(a, b), ONES) => [each: S_NAND_B32](a, b);
    nor: Xor(Or(a, b), ONES) => [each: S_NOR_B32](a, b);
    xnor: Xor(Xor(a, b), ONES) if Fits => [each: S_XNOR_B32 | V_XNOR_B32](Field(a), Field(b));
    not_64: Xor(a, ONES) => [64: S_NOT_B64](a);
    not: Xor(a, ONES) => [each: S_NOT_B32 | V_NOT_B32, 1: Mask[MASK_NOT]](a);
    bfi_by_xor: Xor(And(a, Xor(b, c)), c) if Fits => [each: V_BFI_B32](a, b, c);
    xor3: Xor(Xor(a, b), c) if Fits => [each: V_XOR3_B32](a, b, c);
    xor_16: Xor(a, b) if ModifiesHalf => [16: V_XOR_B16](a, b);
    xor: Xor(a, b) => [each: Both[XOR], 1: Mask[MASK_XOR]](Field(a), Field(b));

    select_16: Select(a, b, c) if ModifiesHalf => [16: V_CNDMASK_B16](Choice(a, Mods(b), Mods(c)));
    select_inverted: Select(Shared(Xor(a, ONES)), b, c) => [32: V_CNDMASK_B32](Mods(b), Mods(c), a);
    select_32: Select(a, b, c) => [32: V_CNDMASK_B32](Mods(c), Mods(b), a);
    select: Select(a, b, c) => [each: S_CSELECT_B32 | V_CNDMASK_B32](Choice(a, b, c));
    zext_boolean: ZExt(Is[1](a)) => [narrow: S_CSELECT_B32 | V_CNDMASK_B32](Choice(a, 1, 0));
    sext_boolean: SExt(Is[1](a)) => [narrow: S_CSELECT_B32 | V_CNDMASK_B32](Choice(a, 0xffff_ffff, 0));
    select_as_and: Select(a, b, 0) => [1: Mask[MASK_AND]](a, b);
    select_as_or: Select(a, ONES, b) => [1: Mask[MASK_OR]](a, b);
    select_as_andn2: Select(a, 0, b) => [1: Mask[MASK_AND_NOT]](b, a);
    select_as_orn2: Select(a, b, ONES) => [1: Mask[MASK_OR_NOT]](b, a);
    select_mask: Select(Uniform(a), b, c) => [1: Mask[MASK_SELECT]](Choice(a, b, c));
    merge_masks: Select(a, b, c) => [1: Mask[MASK_OR]](Mask[MASK_AND](b, a), Mask[MASK_AND_NOT](c, a));

    carry: Ult(Vector(Local(Add(a, b))), a) => [32: Run[CarryOut]]();
    carry_swapped: Ugt(a, Vector(Local(Add(a, b)))) => [32: Run[CarryOut]]();
    eq: Eq(a, b) => [narrow: S_CMP_EQ_U32, 16: V_CMP_EQ_U16, 32: V_CMP_EQ_U32](Unsigned(a), Unsigned(b));
    ne: Ne(a, b) => [narrow: S_CMP_LG_U32, 16: V_CMP_NE_U16, 32: V_CMP_NE_U32](Unsigned(a), Unsigned(b));
    eq_64: Eq(a, b) => [64: S_CMP_EQ_U64 | V_CMP_EQ_U64](a, b);
    ne_64: Ne(a, b) => [64: S_CMP_LG_U64 | V_CMP_NE_U64](a, b);
    ult: Ult(a, b)
        => [narrow: S_CMP_LT_U32, 16: V_CMP_LT_U16, 32: V_CMP_LT_U32, 64: V_CMP_LT_U64](Unsigned(a), Unsigned(b));
    ule: Ule(a, b)
        => [narrow: S_CMP_LE_U32, 16: V_CMP_LE_U16, 32: V_CMP_LE_U32, 64: V_CMP_LE_U64](Unsigned(a), Unsigned(b));
    ugt: Ugt(a, b)
        => [narrow: S_CMP_GT_U32, 16: V_CMP_GT_U16, 32: V_CMP_GT_U32, 64: V_CMP_GT_U64](Unsigned(a), Unsigned(b));
    uge: Uge(a, b)
        => [narrow: S_CMP_GE_U32, 16: V_CMP_GE_U16, 32: V_CMP_GE_U32, 64: V_CMP_GE_U64](Unsigned(a), Unsigned(b));
    slt: Slt(a, b)
        => [narrow: S_CMP_LT_I32, 16: V_CMP_LT_I16, 32: V_CMP_LT_I32, 64: V_CMP_LT_I64](Signed(a), Signed(b));
    sle: Sle(a, b)
        => [narrow: S_CMP_LE_I32, 16: V_CMP_LE_I16, 32: V_CMP_LE_I32, 64: V_CMP_LE_I64](Signed(a), Signed(b));
    sgt: Sgt(a, b)
        => [narrow: S_CMP_GT_I32, 16: V_CMP_GT_I16, 32: V_CMP_GT_I32, 64: V_CMP_GT_I64](Signed(a), Signed(b));
    sge: Sge(a, b)
        => [narrow: S_CMP_GE_I32, 16: V_CMP_GE_I16, 32: V_CMP_GE_I32, 64: V_CMP_GE_I64](Signed(a), Signed(b));

    foeq: FOeq(a, b) => [16: V_CMP_EQ_F16, 32: S_CMP_EQ_F32 | V_CMP_EQ_F32, 64: V_CMP_EQ_F64](Mods(a), Mods(b));
    fogt: FOgt(a, b) => [16: V_CMP_GT_F16, 32: S_CMP_GT_F32 | V_CMP_GT_F32, 64: V_CMP_GT_F64](Mods(a), Mods(b));
    foge: FOge(a, b) => [16: V_CMP_GE_F16, 32: S_CMP_GE_F32 | V_CMP_GE_F32, 64: V_CMP_GE_F64](Mods(a), Mods(b));
    folt: FOlt(a, b) => [16: V_CMP_LT_F16, 32: S_CMP_LT_F32 | V_CMP_LT_F32, 64: V_CMP_LT_F64](Mods(a), Mods(b));
    fole: FOle(a, b) => [16: V_CMP_LE_F16, 32: S_CMP_LE_F32 | V_CMP_LE_F32, 64: V_CMP_LE_F64](Mods(a), Mods(b));
    fone: FOne(a, b) => [16: V_CMP_LG_F16, 32: S_CMP_LG_F32 | V_CMP_LG_F32, 64: V_CMP_LG_F64](Mods(a), Mods(b));
    ford: FOrd(a, b) => [16: V_CMP_O_F16, 32: S_CMP_O_F32 | V_CMP_O_F32, 64: V_CMP_O_F64](Mods(a), Mods(b));
    funo: FUno(a, b) => [16: V_CMP_U_F16, 32: S_CMP_U_F32 | V_CMP_U_F32, 64: V_CMP_U_F64](Mods(a), Mods(b));
    fueq: FUeq(a, b) => [16: V_CMP_NLG_F16, 32: S_CMP_NLG_F32 | V_CMP_NLG_F32, 64: V_CMP_NLG_F64](Mods(a), Mods(b));
    fugt: FUgt(a, b) => [16: V_CMP_NLE_F16, 32: S_CMP_NLE_F32 | V_CMP_NLE_F32, 64: V_CMP_NLE_F64](Mods(a), Mods(b));
    fuge: FUge(a, b) => [16: V_CMP_NLT_F16, 32: S_CMP_NLT_F32 | V_CMP_NLT_F32, 64: V_CMP_NLT_F64](Mods(a), Mods(b));
    fult: FUlt(a, b) => [16: V_CMP_NGE_F16, 32: S_CMP_NGE_F32 | V_CMP_NGE_F32, 64: V_CMP_NGE_F64](Mods(a), Mods(b));
    fule: FUle(a, b) => [16: V_CMP_NGT_F16, 32: S_CMP_NGT_F32 | V_CMP_NGT_F32, 64: V_CMP_NGT_F64](Mods(a), Mods(b));
    fune: FUne(a, b) => [16: V_CMP_NEQ_F16, 32: S_CMP_NEQ_F32 | V_CMP_NEQ_F32, 64: V_CMP_NEQ_F64](Mods(a), Mods(b));
    never: Never() => [16 | 32 | 64: Mask[MASK_MOVE]](0);
    always: Always() => [16 | 32 | 64: Mask[MASK_MOVE]](0xffff_ffff);
    class: IsClass(a) => [16: V_CMP_CLASS_F16, 32: V_CMP_CLASS_F32, 64: V_CMP_CLASS_F64](Mods(a), Classes);
};
