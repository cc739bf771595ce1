//! The types of the operands of instructions and constant expressions.

use hashbrown::HashSet;

use crate::arena::{
    CastOp, Constant, Flags, Instruction, Op, Ordering, Type, TypeId, TypeKind, Unit, UpdateOp, Val, ValueId,
};
use crate::fault::{Fault, Result, ensure};

#[inline(always)]
pub fn types(inst: Instruction) -> Result<()> {
    let (ty, operands) = (inst.ty(), inst.operand_ids());
    macro_rules! operand {
        ($index:expr) => {
            inst.ir.handle(operands[$index]).ty()
        };
    }
    let fits = match inst.op {
        Op::Binary(op) => {
            operand!(0) == ty
                && operand!(1) == ty
                && if op.is_float() { ty.scalar().is_float() } else { ty.scalar().is_integer() }
        }
        Op::FNeg => ty.scalar().is_float(),
        Op::ICmp(_) => {
            operand!(0) == operand!(1) && (operand!(0).scalar().is_integer() || operand!(0).scalar().is_pointer())
        }
        Op::FCmp(_) => operand!(0) == operand!(1) && operand!(0).scalar().is_float(),
        Op::Cast(op) => is_cast(op, operand!(0), ty),
        Op::Select => {
            let condition = operand!(0);
            let chooses =
                condition.scalar().id == TypeId::I1 && (!condition.is_vector() || condition.lanes() == ty.lanes());
            chooses && operand!(1) == operand!(2) && is_data(ty)
        }
        Op::Phi | Op::Freeze => is_data(ty),
        Op::ExtractElement => operand!(0).is_vector() && operand!(1).is_integer(),
        Op::InsertElement => ty.is_vector() && operand!(1) == ty.scalar() && operand!(2).is_integer(),
        Op::Shuffle => operand!(0) == operand!(1) && is_mask(inst.operand(2), operand!(0)),
        Op::InsertValue(_) => {
            inst.indices().iter().try_fold(ty, |ty, &index| ty.member(index.into())) == Some(operand!(1))
        }
        Op::ExtractBits => is_field(ty, operand!(0)) && operand!(1).is_integer(),
        Op::InsertBits => is_field(operand!(1), ty) && operand!(2).is_integer(),
        Op::ElementPointer(_) => has_indices(inst),
        Op::Alloca { .. } => operand!(0).is_integer(),
        Op::Load(_) | Op::VaArg => operand!(0).is_pointer() && is_data(ty),
        Op::Store(_) => operand!(1).is_pointer(),
        Op::Update(op, _) => operand!(0).is_pointer() && is_updated(op, ty, inst.flags),
        Op::CompareSwap(..) => {
            operand!(0).is_pointer()
                && operand!(1) == operand!(2)
                && (operand!(1).is_integer() || operand!(1).is_pointer())
        }
        Op::Branch => inst.operand_count() == 1 || operand!(0).id == TypeId::I1,
        Op::Switch => return switch(inst),
        Op::Param(_)
        | Op::Return
        | Op::Unreachable
        | Op::ExtractValue(_)
        | Op::Fence(_)
        | Op::Call(_)
        | Op::Invoke(_)
        | Op::Foreign(_) => true,
    };
    if !fits {
        return Err(misfit(inst));
    }
    ensure(
        !inst.flags.intersects(Flags::FAST_MATH) || inst.takes_fast_math_flags(),
        "only floats can have fast-math flags",
    )
}

#[cold]
fn misfit(inst: Instruction) -> Fault {
    let (name, first) = (inst.op.name(), inst.operands().next().map_or(inst.ty(), Val::ty));
    if let Op::Cast(_) = inst.op {
        return Fault::invalid(format_args!("`{name}` cannot turn `{first}` into `{}`", inst.ty()));
    }
    let types: Vec<String> = inst.operands().take(8).map(|operand| format!("`{}`", operand.ty())).collect();
    Fault::invalid(format_args!("`{name}` cannot take these operands, of type {}", types.join(", ")))
}

fn is_data(ty: Type) -> bool {
    !matches!(
        ty.kind(),
        TypeKind::Void | TypeKind::Label | TypeKind::Metadata | TypeKind::Token | TypeKind::Function { .. }
    )
}

fn is_byte(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Byte(_))
}

fn is_field(field: Type, whole: Type) -> bool {
    is_byte(whole) && (field.is_pointer() || field.bits().is_some_and(|bits| Some(bits) <= whole.bits()))
}

#[inline]
fn is_cast(op: CastOp, from: Type, to: Type) -> bool {
    let (source, result) = (from.scalar(), to.scalar());
    let (integers, floats) = (source.is_integer() && result.is_integer(), source.is_float() && result.is_float());
    let fits = match op {
        CastOp::Trunc => integers && source.bits() > result.bits(),
        CastOp::ZExt | CastOp::SExt => integers && source.bits() < result.bits(),
        CastOp::FTrunc => floats && source.bits() > result.bits(),
        CastOp::FExt => floats && source.bits() < result.bits(),
        CastOp::FToUnsigned | CastOp::FToSigned => source.is_float() && result.is_integer(),
        CastOp::UnsignedToF | CastOp::SignedToF => source.is_integer() && result.is_float(),
        CastOp::PtrToInt | CastOp::PtrToAddr => source.is_pointer() && result.is_integer(),
        CastOp::IntToPtr => source.is_integer() && result.is_pointer(),
        CastOp::AddressSpace => source.is_pointer() && result.is_pointer() && source != result,
        CastOp::Bitcast => {
            let lanes = |ty: Type| ty.lanes().unwrap_or((1, false));
            let size = |ty: Type| Some((u64::from(ty.scalar().bits()?) * u64::from(lanes(ty).0), lanes(ty).1));
            return match (source.is_pointer(), result.is_pointer()) {
                (true, true) => source == result && lanes(from) == lanes(to),
                (false, false) => size(from).is_some() && size(from) == size(to),
                _ => is_byte(source) || is_byte(result),
            };
        }
    };
    fits && from.lanes() == to.lanes()
}

fn is_mask(mask: Val, vector: Type) -> bool {
    let (Some((lanes, is_scalable)), Some((_, is_mask_scalable))) = (vector.lanes(), mask.ty().lanes()) else {
        return false;
    };
    let ir = mask.ir;
    let is_lane = |index: &ValueId| match ir.handle(*index).constant() {
        Some(Constant::Number(index)) => index < 2 * u64::from(lanes),
        other => matches!(other, Some(Constant::Undefined)) || ir.handle(*index).is_zero(),
    };
    let is_listed = || match mask.constant() {
        Some(Constant::Splat(lane)) => !is_scalable && is_lane(&lane),
        Some(Constant::Aggregate(members)) => !is_scalable && ir.members[members].iter().all(is_lane),
        _ => false,
    };
    mask.ty().scalar().id == TypeId::I32
        && is_scalable == is_mask_scalable
        && (mask.is_undefined() || mask.is_zero() || is_listed())
}

fn has_indices(gep: Instruction) -> bool {
    let (mut element, lanes) = (gep.element_type(), gep.ty().lanes());
    let fits = |ty: Type| !ty.is_vector() || ty.lanes() == lanes;
    let mut indices = gep.operands().skip(1);
    let is_index = |index: Val| index.ty().scalar().is_integer() && fits(index.ty());
    if let (&[_, index], None) = (gep.operand_ids(), lanes) {
        return gep.ir.handle(index).ty().is_integer();
    }
    fits(gep.operand(0).ty())
        && indices.next().is_none_or(is_index)
        && indices.all(|index| {
            let member = match element.kind() {
                TypeKind::Struct { .. } => index
                    .as_splat_integer()
                    .filter(|_| index.ty().scalar().id == TypeId::I32)
                    .and_then(|field| element.member(field)),
                TypeKind::Array { .. } | TypeKind::Vector { .. } => element.members().next(),
                _ => None,
            };
            is_index(index) && member.map(|member| element = member).is_some()
        })
}

fn is_updated(op: UpdateOp, ty: Type, flags: Flags) -> bool {
    let lane = if op.is_float() || flags.contains(Flags::ELEMENTWISE) { ty.scalar() } else { ty };
    match op {
        UpdateOp::Swap => lane.bits().is_some() || lane.is_pointer(),
        _ if op.is_float() => lane.is_float(),
        _ => lane.is_integer(),
    }
}

fn switch(inst: Instruction) -> Result<()> {
    let (ty, mut seen) = (inst.operand(0).ty(), HashSet::new());
    ensure(ty.is_integer(), "`switch` must be on an integer")?;
    inst.operands().skip(2).step_by(2).try_for_each(|case| {
        ensure(case.ty() == ty && case.is_number(), "each case must be a constant of the type that is switched on")?;
        ensure(seen.insert(case), "two cases have the same value")
    })
}

/// The orderings and the size of an access that may be atomic.
#[inline(never)]
pub fn atomic(inst: Instruction, unit: Unit) -> Result<()> {
    use Ordering::*;
    let (ordering, accessed) = match inst.op {
        Op::Load(access) | Op::Update(_, access) => (access.ordering, inst.ty()),
        Op::Store(access) => (access.ordering, inst.operand(0).ty()),
        Op::CompareSwap(access, _) => (access.ordering, inst.operand(1).ty()),
        Op::Fence(access) => {
            return ensure(
                !matches!(access.ordering, None | Some(Unordered | Monotonic)),
                "a fence cannot have this ordering",
            );
        }
        _ => return Ok(()),
    };
    let Some(ordering) = ordering else { return Ok(()) };
    let is_wrong = match inst.op {
        Op::Load(_) => matches!(ordering, Release | AcquireRelease),
        Op::Store(_) => matches!(ordering, Acquire | AcquireRelease),
        Op::CompareSwap(_, Unordered | Release | AcquireRelease) => true,
        _ => ordering == Unordered,
    };
    ensure(!is_wrong, "this access cannot have this ordering")?;
    let bits = unit.data().layout.bits(&inst.ir.types, accessed.id);
    ensure(
        bits.is_some_and(|bits| bits >= 8 && bits.is_power_of_two()),
        "an atomic access must be of numbers or pointers, and a power of two of bytes",
    )
}

pub fn address_width(cast: Instruction, unit: Unit) -> Result<()> {
    let width = cast.operand(0).ty().scalar().address_space().map(|space| unit.data().layout.pointer(space).index_bits);
    ensure(cast.ty().scalar().bits() == width, "`ptrtoaddr` must give an integer as wide as an address")
}
