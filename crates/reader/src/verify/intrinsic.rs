//! What single intrinsics ask for beyond their signatures.

use crate::arena::{Flags, GlobalValue, Holder, Instruction, Keyword, Op, Type, TypeId, ValueKind};

/// The call has the intrinsic's signature.
pub fn broken_rule(name: &str, caller: GlobalValue, call: Instruction) -> Option<&'static str> {
    let (result, ty) = (call.ty(), |index| call.operand(index).ty());
    let number = |index| call.operand(index).as_integer().unwrap_or(u64::MAX);
    let (holds, rule) = match name {
        "bswap" => (result.scalar().bits().is_some_and(|bits| bits % 16 == 0), "the number of bytes must be even"),
        "is.fpclass" => (number(1) <= 0x3ff, "the mask has bits that name no class"),
        "fptosi.sat" | "fptoui.sat" | "lrint" | "llrint" | "lround" | "llround" => {
            (result.lanes() == ty(0).lanes(), SAME_LANES)
        }
        "ldexp" => (ty(0).lanes() == ty(1).lanes(), SAME_LANES),
        "frexp" => (result.members().all(|field| field.lanes() == ty(0).lanes()), SAME_LANES),
        "scmp" | "ucmp" if result.lanes() != ty(0).lanes() => (false, SAME_LANES),
        "scmp" | "ucmp" => (result.scalar().bits() >= Some(2), "the result must have 2 bits or more"),
        "fptrunc.round" if result.lanes() != ty(0).lanes() => (false, SAME_LANES),
        "fptrunc.round" => {
            let mode = call.operand(1).as_metadata().and_then(|mode| mode.as_bytes()).unwrap_or_default();
            let is_mode = matches!(
                mode,
                b"round.tonearest" | b"round.tonearestaway" | b"round.downward" | b"round.upward" | b"round.towardzero"
            );
            (is_mode, "the rounding mode must be a fixed one")
        }
        "stepvector" => (
            result.scalar().is_integer() && result.scalar().bits() >= Some(8),
            "the lanes must be integers of 8 bits or more",
        ),
        "vector.extract" => (is_subvector(result, ty(0), number(1)), SUBVECTOR),
        "vector.insert" => (is_subvector(ty(1), result, number(2)), SUBVECTOR),
        "vector.reduce.fadd" | "vector.reduce.fmul" => (result.is_float(), "the lanes must be floats"),
        _ if let Some(operation) = name.strip_prefix("vector.reduce.") => (
            if operation.starts_with('f') { result.is_float() } else { result.is_integer() },
            "the lanes are of the wrong kind",
        ),
        "ptrmask" => {
            let width =
                result.scalar().address_space().map(|space| caller.unit().data().layout.pointer(space).index_bits);
            (
                width.is_some() && width == ty(1).scalar().bits() && result.lanes() == ty(1).lanes(),
                "the mask must be as wide as the pointer's offsets",
            )
        }
        "prefetch" => (number(1) < 2 && number(2) < 4 && number(3) < 2, "an argument is out of range"),
        "va_start" => (caller.value_type().is_variadic(), "the caller must be variadic"),
        "lifetime.start" | "lifetime.end" => {
            let is_alloca =
                matches!(call.operand(0).kind(), ValueKind::Local(inst) if matches!(inst.op, Op::Alloca { .. }));
            (
                is_alloca || call.operand(0).is_undefined() || call.flags.contains(Flags::UPGRADED),
                "the pointer must be an `alloca`",
            )
        }
        "read_register" | "read_volatile_register" | "write_register" => {
            let register = call.operand(0).as_metadata().and_then(|node| node.operand(0)?.as_bytes());
            (register.is_some(), "the first argument must be a node with the register's name")
        }
        "amdgcn.init.exec.from.input" => {
            let index = call.operand(0).local_number().map(|number| number - caller.local_numbers().start);
            let is_scalar_param =
                index.is_some_and(|index| caller.attributes().has(Holder::Param(index), Keyword::InRegister));
            (is_scalar_param, "the first argument must be an `inreg` parameter")
        }
        "amdgcn.mfma.scale.f32.16x16x128.f8f6f4" | "amdgcn.mfma.scale.f32.32x32x64.f8f6f4" => {
            let holds_format = |matrix: Type, format| {
                let least = [8, 8, 6, 6, 4].get(format as usize).copied();
                matrix.scalar().id == TypeId::I32
                    && matrix
                        .lanes()
                        .zip(least)
                        .is_some_and(|((lanes, _), least)| matches!(lanes, 4 | 6 | 8) && lanes >= least)
            };
            (holds_format(ty(0), number(3)) && holds_format(ty(1), number(4)), "a matrix does not fit its format")
        }
        _ => return None,
    };
    (!holds).then_some(rule)
}

const SAME_LANES: &str = "the vectors must have the same number of lanes";
const SUBVECTOR: &str = "the part must lie inside the vector, at a multiple of its own length";

fn is_subvector(part: Type, whole: Type, start: u64) -> bool {
    let (Some((length, _)), Some((lanes, is_scalable))) = (part.lanes(), whole.lanes()) else { return false };
    let fits = is_scalable || start.checked_add(length.into()).is_some_and(|end| end <= lanes.into());
    part.scalar() == whole.scalar() && start.is_multiple_of(length.into()) && fits
}
