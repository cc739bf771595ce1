//! The operations as rules see them: one byte each, with no payload.

use rgc_ir::generic::Intrinsic::{Buffer, ScalarBufferLoad};
use rgc_ir::generic::{AddressSpace as Space, BufferOp, IntCondition, Intrinsic, Op, PackedOp, Transfer};
use rgc_isa::{Class, Effects, Opcode};

macro_rules! kinds {
    ($($same:ident)*; $($packed:ident = $half:ident)*; $($integer:ident)*; $($float:ident)*;
     $($own:ident = $op:pat $(if $guard:expr)?,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum OpKind {
            /// The root of no rule.
            #[default]
            Other,
            $($same,)* $($packed,)* $($integer,)* $($float,)* $($own,)*
        }

        impl OpKind {
            #[inline(always)]
            pub fn of_op(op: Op) -> OpKind {
                match op {
                    $(Op::$same { .. } => OpKind::$same,)*
                    Op::PtrAdd => OpKind::Add,
                    Op::Packed(op) => match op { $(PackedOp::$half => OpKind::$packed,)* },
                    Op::ICmp(condition) => match condition { $(IntCondition::$integer => OpKind::$integer,)* },
                    Op::FCmp(condition) => [$(OpKind::$float),*][usize::from(condition.bits() & 15)],
                    $($op $(if $guard)? => OpKind::$own,)*
                    _ => OpKind::Other,
                }
            }
        }
    };
}

kinds! {
    Const Extract Concat Select ZExt SExt Add Sub Mul UMulHigh SMulHigh And Or Xor Shl LShr AShr FunnelShr UMin UMax
    SMin SMax Abs UAddSat USubSat SAddSat SSubSat LeadingZeros TrailingZeros PopCount BitReverse ByteSwap FAdd FSub FMul
    Fma FMulAdd FNeg FAbs CopySign MinNum MaxNum Floor Ceil FTrunc RoundEven Canonicalize Ldexp FrexpMantissa
    FrexpExponent FConvert FToSigned FToUnsigned SignedToF UnsignedToF;
    PkMul = Mul  PkFMul = FMul  PkFNeg = FNeg  PkMinNum = MinNum  PkMaxNum = MaxNum  PkAdd = Add  PkSub = Sub
    PkShl = Shl  PkLShr = LShr  PkAShr = AShr  PkUMin = UMin  PkUMax = UMax  PkSMin = SMin  PkSMax = SMax
    PkUAddSat = UAddSat  PkUSubSat = USubSat  PkSAddSat = SAddSat  PkSSubSat = SSubSat  PkFAdd = FAdd  PkFma = Fma
    PkFAbs = FAbs  PkCanonicalize = Canonicalize;
    Eq Ne Ult Ule Ugt Uge Slt Sle Sgt Sge;
    Never FOeq FOgt FOge FOlt FOle FOne FOrd FUno FUeq FUgt FUge FUlt FUle FUne Always;
    IsClass = Op::IsClass(_),
    DivScaleFlag = Op::Intrinsic(Intrinsic::DivScaleCondition),
    DivScale = Op::Machine(Opcode::V_DIV_SCALE_F32 | Opcode::V_DIV_SCALE_F64, _),
    Med3 = Op::Machine(Opcode::V_MED3_F16 | Opcode::V_MED3_F32, _),
    Rcp = Op::Machine(Opcode::V_RCP_F32, _),
    Rsq = Op::Machine(Opcode::V_RSQ_F32, _),
    Sqrt = Op::Machine(Opcode::V_SQRT_F32, _),
    Exp = Op::Machine(Opcode::V_EXP_F32, _),
    Log = Op::Machine(Opcode::V_LOG_F32, _),
    Dot = Op::Machine(opcode, asked) if takes_halves(opcode) && asked.neg | asked.op_sel == 0,
    Machine = Op::Machine(opcode, _) if opcode.class() != Class::Matrix && !opcode.info().has_wide_operand(),
    Matrix = Op::Machine(..) | Op::Intrinsic(Intrinsic::Matrix(..)),
    CountLow = Op::Intrinsic(Intrinsic::MaskedBitCountLow),
    CountHigh = Op::Intrinsic(Intrinsic::MaskedBitCountHigh),
    InterpP1 = Op::Intrinsic(Intrinsic::InterpP1),
    InterpP2 = Op::Intrinsic(Intrinsic::InterpP2),
    InterpP1Half = Op::Intrinsic(Intrinsic::InterpP1Half),
    InterpP2Half = Op::Intrinsic(Intrinsic::InterpP2Half),
    InterpMove = Op::Intrinsic(Intrinsic::InterpMove),
    LdsLoad = Op::Load(access) if access.space == Space::Lds,
    FlatLoad = Op::Load(access) if access.space == Space::Flat,
    PrivateLoad = Op::Load(access) if access.space == Space::Private,
    GlobalLoad = Op::Load(access) if matches!(access.space, Space::Global | Space::Constant | Space::Constant32),
    BufferLoad = Op::Intrinsic(ScalarBufferLoad | Buffer(BufferOp { transfer: Transfer::Load, .. })),
    LdsStore = Op::Store(access) if access.space == Space::Lds,
    FlatStore = Op::Store(access) if access.space == Space::Flat,
    PrivateStore = Op::Store(access) if access.space == Space::Private,
    GlobalStore = Op::Store(access) if access.space == Space::Global,
    BufferStore = Op::Intrinsic(Buffer(BufferOp { transfer: Transfer::Store, .. })),
}

fn takes_halves(opcode: Opcode) -> bool {
    let info = opcode.info();
    info.has(Effects::PACKED) && info.class != Class::Matrix && info.srcs()[0].ty.is_packed()
}

impl OpKind {
    pub const COUNT: usize = OpKind::BufferStore as usize + 1;

    /// It depends on its operands alone, so it can be selected later than it stands, or not at all.
    pub fn is_movable(self) -> bool {
        self != OpKind::Other && self < OpKind::Matrix
    }

    /// One row gives the whole result, where a load or a store takes a row for each piece.
    pub fn has_alu_rows(self) -> bool {
        (OpKind::Select..OpKind::LdsLoad).contains(&self)
    }

    /// It gives a boolean, so its rows go by the width of its first operand.
    pub fn is_test(self) -> bool {
        (OpKind::Eq..=OpKind::DivScaleFlag).contains(&self)
    }

    /// Its first two operands may be exchanged.
    pub fn commutes(self) -> bool {
        use OpKind::*;
        matches!(self, Add | Mul | And | Or | Xor | UMin | UMax | SMin | SMax | FAdd | FMul | MinNum | MaxNum | Med3)
            || matches!(self, PkAdd | PkMul | PkFAdd | PkFMul | PkMinNum | PkMaxNum)
    }
}
