//! 32-bit integer operations that exist on both units.

use rgc_ir::generic::{Body, Inst, IntCondition, Op};
use rgc_ir::machine::Dword;
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Feature, Target};

use super::Selector;
use super::float::scalar_opcode;
use super::operands::Source;

#[derive(Clone, Copy)]
pub struct Alu {
    scalar: Opcode,
    vector: Opcode,
    /// The vector instruction takes its operands the other way round.
    reversed: bool,
    /// The right operand that leaves the left one as it is.
    identity: Option<u32>,
    fold: fn(u32, u32) -> u32,
}

const fn alu(scalar: Opcode, vector: Opcode, identity: Option<u32>, fold: fn(u32, u32) -> u32) -> Alu {
    Alu { scalar, vector, reversed: false, identity, fold }
}

const fn shift(scalar: Opcode, vector: Opcode, fold: fn(u32, u32) -> u32) -> Alu {
    Alu { scalar, vector, reversed: true, identity: Some(0), fold }
}

pub const ADD: Alu = alu(S_ADD_I32, V_ADD_NC_U32, Some(0), u32::wrapping_add);
pub const SUB: Alu = alu(S_SUB_I32, V_SUB_NC_U32, Some(0), u32::wrapping_sub);
pub const MUL: Alu = alu(S_MUL_I32, V_MUL_LO_U32, Some(1), u32::wrapping_mul);
pub const UMUL_HIGH: Alu = alu(S_MUL_HI_U32, V_MUL_HI_U32, None, |a, b| ((u64::from(a) * u64::from(b)) >> 32) as u32);
pub const SMUL_HIGH: Alu =
    alu(S_MUL_HI_I32, V_MUL_HI_I32, None, |a, b| ((i64::from(a as i32) * i64::from(b as i32)) >> 32) as u32);
pub const AND: Alu = alu(S_AND_B32, V_AND_B32, Some(!0), |a, b| a & b);
pub const OR: Alu = alu(S_OR_B32, V_OR_B32, Some(0), |a, b| a | b);
pub const XOR: Alu = alu(S_XOR_B32, V_XOR_B32, Some(0), |a, b| a ^ b);
pub const UMIN: Alu = alu(S_MIN_U32, V_MIN_U32, Some(!0), u32::min);
pub const UMAX: Alu = alu(S_MAX_U32, V_MAX_U32, Some(0), u32::max);
pub const SMIN: Alu = alu(S_MIN_I32, V_MIN_I32, None, |a, b| (a as i32).min(b as i32) as u32);
pub const SMAX: Alu = alu(S_MAX_I32, V_MAX_I32, None, |a, b| (a as i32).max(b as i32) as u32);
pub const SHL: Alu = shift(S_LSHL_B32, V_LSHLREV_B32, u32::wrapping_shl);
pub const LSHR: Alu = shift(S_LSHR_B32, V_LSHRREV_B32, u32::wrapping_shr);
pub const ASHR: Alu = shift(S_ASHR_I32, V_ASHRREV_I32, |a, b| (a as i32).wrapping_shr(b) as u32);

impl Selector<'_> {
    pub(super) fn alu(&mut self, op: Alu, a: Dword, b: Dword) -> Dword {
        let is_identity = |dword| op.identity.is_some_and(|identity| dword == Dword::Const(identity));
        let absorbs = |dword| dword == Dword::Const(0) && matches!(op.scalar, S_AND_B32 | S_MUL_I32 | S_MUL_HI_U32);
        match (a, b) {
            (Dword::Const(a), Dword::Const(b)) => Dword::Const((op.fold)(a, b)),
            _ if absorbs(a) || absorbs(b) => Dword::Const(0),
            _ if is_identity(b) => a,
            _ if is_identity(a) && op.scalar.commuted() == Some(op.scalar) => b,
            _ if op.scalar == S_AND_B32
                && self.all_scalar(&[b])
                && let Some(inverted) = self.inverse_of(a) =>
            {
                self.salu1(S_AND_NOT1_B32, &[b, inverted])
            }
            _ if self.all_scalar(&[a, b]) && self.target.supports(op.scalar) => self.salu1(op.scalar, &[a, b]),
            _ => self.vector_alu(op, a.into(), b.into()),
        }
    }

    fn inverse_of(&self, dword: Dword) -> Option<Dword> {
        let (_, inst) = self.producer(dword).filter(|&(opcode, _)| opcode == S_NOT_B32)?;
        Some(self.out.uses(inst)[0].value())
    }

    pub(super) fn vector_alu(&mut self, op: Alu, a: Source, b: Source) -> Dword {
        let opcode = self.without_carry(op.vector);
        self.valu(opcode, &if op.reversed { [b, a] } else { [a, b] })[0]
    }

    /// The opcode, or on GPUs where every addition writes a carry, its relative that does.
    pub(super) fn without_carry(&self, opcode: Opcode) -> Opcode {
        match opcode {
            V_ADD_NC_U32 if !self.target.has(Feature::AddNoCarry) => V_ADD_CO_U32,
            V_SUB_NC_U32 if !self.target.has(Feature::AddNoCarry) => V_SUB_CO_U32,
            _ => opcode,
        }
    }

    pub(super) fn alu_const(&mut self, op: Alu, a: Dword, b: u32) -> Dword {
        self.alu(op, a, Dword::Const(b))
    }

    /// An operation with one operand, on whichever unit holds it.
    pub(super) fn unary(&mut self, scalar: Opcode, vector: Opcode, a: Dword) -> Dword {
        if self.is_vector(a) { self.valu1(vector, &[a]) } else { self.salu1(scalar, &[a]) }
    }
}

/// Whether selection is expected to keep the instruction on the scalar unit when its operands are there. A wrong
/// answer costs a copy, no more.
pub fn has_scalar_form(body: &Body, inst: &Inst, target: &Target) -> bool {
    use Op::*;
    match inst.op {
        Phi | Select | Freeze | Extract(_) | Concat | ZExt | SExt | Add | Sub | PtrAdd | And | Or | Xor => true,
        Shl | LShr | AShr | FunnelShr | UMin | UMax | SMin | SMax | Abs | UAddSat | USubSat => true,
        LeadingZeros | TrailingZeros | PopCount | BitReverse | FNeg | FAbs | CopySign => true,
        Mul if inst.bits <= 32 => true,
        Mul | UMulHigh | SMulHigh => target.supports(S_MUL_HI_U32),
        ICmp(condition) => body[inst.args[0]].bits <= 32 || matches!(condition, IntCondition::Eq | IntCondition::Ne),
        Load(_) => false,
        _ => target.has(Feature::ScalarFloat) && scalar_opcode(body, inst).is_some(),
    }
}
