//! Operations with two opcodes: one for each unit, or for lane masks one for each wave size.

use rgc_ir::machine::Dword;
use rgc_isa::Feature;
use rgc_isa::Opcode::{self, *};

use super::Selector;
use super::source::Src;

/// An opcode for wave32 and its relative for wave64.
pub type MaskOp = [Opcode; 2];

pub const MASK_MOVE: MaskOp = [S_MOV_B32, S_MOV_B64];
pub const MASK_AND: MaskOp = [S_AND_B32, S_AND_B64];
pub const MASK_AND_NOT: MaskOp = [S_AND_NOT1_B32, S_AND_NOT1_B64];
pub const MASK_OR: MaskOp = [S_OR_B32, S_OR_B64];
pub const MASK_OR_NOT: MaskOp = [S_OR_NOT1_B32, S_OR_NOT1_B64];
pub const MASK_XOR: MaskOp = [S_XOR_B32, S_XOR_B64];
pub const MASK_NOT: MaskOp = [S_NOT_B32, S_NOT_B64];
pub const MASK_QUADS: MaskOp = [S_WQM_B32, S_WQM_B64];
pub const MASK_SELECT: MaskOp = [S_CSELECT_B32, S_CSELECT_B64];
pub const MASK_NONZERO: MaskOp = [S_CMP_LG_U32, S_CMP_LG_U64];

#[derive(Clone, Copy)]
pub struct Alu {
    pub scalar: Opcode,
    pub vector: Opcode,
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
    #[inline]
    pub(super) fn alu(&mut self, op: Alu, a: Dword, b: Dword) -> Dword {
        if self.is_vector(a) && self.is_vector(b) {
            self.vector_alu(op, a.into(), b.into())
        } else {
            self.folding_alu(op, a, b)
        }
    }

    #[inline(never)]
    fn folding_alu(&mut self, op: Alu, a: Dword, b: Dword) -> Dword {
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

    fn vector_alu(&mut self, op: Alu, a: Src, b: Src) -> Dword {
        let opcode = match op.vector {
            V_ADD_NC_U32 if !self.target.has(Feature::AddNoCarry) => V_ADD_CO_U32,
            V_SUB_NC_U32 if !self.target.has(Feature::AddNoCarry) => V_SUB_CO_U32,
            opcode => opcode,
        };
        self.valu(opcode, &mut if op.reversed { [b, a] } else { [a, b] }).low()
    }

    /// For sources that may be fields of their registers.
    #[inline]
    pub(super) fn alu_of_sources(&mut self, op: Alu, a: Src, b: Src) -> Dword {
        if a.is_plain() && b.is_plain() {
            return self.alu(op, a.low(), b.low());
        }
        if !self.all_scalar(&[a.low(), b.low()]) {
            return self.vector_alu(op, a, b);
        }
        let [a, b] = [a, b].map(|source| self.read_field(source));
        self.alu(op, a, b)
    }

    /// Computes the source's `neg` and `abs` for a float of this width.
    pub(super) fn apply_sign(&mut self, source: &mut Src, bits: u32) {
        let sign = if bits == 16 { 1 << 15 } else { 1 << 31 };
        let top = usize::from(source.len) - 1;
        let dword = source.dwords[top];
        source.dwords[top] = match (source.neg, source.abs) {
            (true, true) => self.alu(OR, dword, Dword::Const(sign)),
            (true, false) => self.alu(XOR, dword, Dword::Const(sign)),
            (false, true) => self.alu(AND, dword, Dword::Const(sign - 1)),
            (false, false) => dword,
        };
        (source.neg, source.abs) = (false, false);
    }

    pub(super) fn alu_const(&mut self, op: Alu, a: Dword, b: u32) -> Dword {
        self.alu(op, a, Dword::Const(b))
    }
}
