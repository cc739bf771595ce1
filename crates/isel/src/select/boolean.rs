//! Booleans. Each is a lane mask; a uniform one can also be brought into `scc`, right before the reader.

use rgc_ir::Result;
use rgc_ir::generic::{IntCondition, Op, Value};
use rgc_ir::machine::{Dword, Lanes};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Feature, Reg, SdwaSel};

use super::alu::AND;
use super::build::{gather, one, physical};
use super::operands::Source;
use super::{Dwords, Selector};

/// What is known about a mask's bits for inactive lanes.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum MaskKind {
    #[default]
    Arbitrary,
    /// All bits are equal.
    Full,
    /// Zero outside the `exec` of this number.
    Within(u32),
}

/// An opcode for wave32 and its relative for wave64.
pub type MaskOp = [Opcode; 2];

pub const MASK_MOVE: MaskOp = [S_MOV_B32, S_MOV_B64];
pub const MASK_AND: MaskOp = [S_AND_B32, S_AND_B64];
pub const MASK_AND_NOT: MaskOp = [S_AND_NOT1_B32, S_AND_NOT1_B64];
pub const MASK_OR: MaskOp = [S_OR_B32, S_OR_B64];
pub const MASK_QUADS: MaskOp = [S_WQM_B32, S_WQM_B64];
const MASK_OR_NOT: MaskOp = [S_OR_NOT1_B32, S_OR_NOT1_B64];
const MASK_XOR: MaskOp = [S_XOR_B32, S_XOR_B64];
const MASK_NOT: MaskOp = [S_NOT_B32, S_NOT_B64];
const MASK_SELECT: MaskOp = [S_CSELECT_B32, S_CSELECT_B64];
const MASK_NONZERO: MaskOp = [S_CMP_LG_U32, S_CMP_LG_U64];

/// By condition: the scalar comparison, then the vector ones for 16, 32 and 64 bits.
const INTEGER_COMPARES: [[Opcode; 4]; 10] = [
    [S_CMP_EQ_U32, V_CMP_EQ_U16, V_CMP_EQ_U32, V_CMP_EQ_U64],
    [S_CMP_LG_U32, V_CMP_NE_U16, V_CMP_NE_U32, V_CMP_NE_U64],
    [S_CMP_LT_U32, V_CMP_LT_U16, V_CMP_LT_U32, V_CMP_LT_U64],
    [S_CMP_LE_U32, V_CMP_LE_U16, V_CMP_LE_U32, V_CMP_LE_U64],
    [S_CMP_GT_U32, V_CMP_GT_U16, V_CMP_GT_U32, V_CMP_GT_U64],
    [S_CMP_GE_U32, V_CMP_GE_U16, V_CMP_GE_U32, V_CMP_GE_U64],
    [S_CMP_LT_I32, V_CMP_LT_I16, V_CMP_LT_I32, V_CMP_LT_I64],
    [S_CMP_LE_I32, V_CMP_LE_I16, V_CMP_LE_I32, V_CMP_LE_I64],
    [S_CMP_GT_I32, V_CMP_GT_I16, V_CMP_GT_I32, V_CMP_GT_I64],
    [S_CMP_GE_I32, V_CMP_GE_I16, V_CMP_GE_I32, V_CMP_GE_I64],
];

/// The same for floats, by the condition's bits less one. "Never" and "always" are constants.
const FLOAT_COMPARES: [[Opcode; 4]; 14] = [
    [S_CMP_EQ_F32, V_CMP_EQ_F16, V_CMP_EQ_F32, V_CMP_EQ_F64],
    [S_CMP_GT_F32, V_CMP_GT_F16, V_CMP_GT_F32, V_CMP_GT_F64],
    [S_CMP_GE_F32, V_CMP_GE_F16, V_CMP_GE_F32, V_CMP_GE_F64],
    [S_CMP_LT_F32, V_CMP_LT_F16, V_CMP_LT_F32, V_CMP_LT_F64],
    [S_CMP_LE_F32, V_CMP_LE_F16, V_CMP_LE_F32, V_CMP_LE_F64],
    [S_CMP_LG_F32, V_CMP_LG_F16, V_CMP_LG_F32, V_CMP_LG_F64],
    [S_CMP_O_F32, V_CMP_O_F16, V_CMP_O_F32, V_CMP_O_F64],
    [S_CMP_U_F32, V_CMP_U_F16, V_CMP_U_F32, V_CMP_U_F64],
    [S_CMP_NLG_F32, V_CMP_NLG_F16, V_CMP_NLG_F32, V_CMP_NLG_F64],
    [S_CMP_NLE_F32, V_CMP_NLE_F16, V_CMP_NLE_F32, V_CMP_NLE_F64],
    [S_CMP_NLT_F32, V_CMP_NLT_F16, V_CMP_NLT_F32, V_CMP_NLT_F64],
    [S_CMP_NGE_F32, V_CMP_NGE_F16, V_CMP_NGE_F32, V_CMP_NGE_F64],
    [S_CMP_NGT_F32, V_CMP_NGT_F16, V_CMP_NGT_F32, V_CMP_NGT_F64],
    [S_CMP_NEQ_F32, V_CMP_NEQ_F16, V_CMP_NEQ_F32, V_CMP_NEQ_F64],
];

impl Selector<'_> {
    pub(super) fn mask_dwords(&self) -> usize {
        self.target.lane_mask_dwords().into()
    }

    pub(super) fn exec(&self) -> Dwords {
        physical(Reg::EXEC, self.mask_dwords())
    }

    pub(super) fn constant_mask(&self, set: bool) -> Dwords {
        Dwords::from_elem(Dword::Const(u32::from(set).wrapping_neg()), self.mask_dwords())
    }

    pub(super) fn mask_op(&mut self, op: MaskOp, sources: &[&[Dword]]) -> Dwords {
        self.salu(op[self.mask_dwords() - 1], sources)
    }

    pub(super) fn mask_op_into(&mut self, op: MaskOp, def: &[Dword], sources: &[&[Dword]]) {
        self.salu_into(op[self.mask_dwords() - 1], def, sources);
    }

    fn mask_kind(&self, mask: &[Dword]) -> MaskKind {
        match mask[0] {
            Dword::Const(_) | Dword::Undef if mask.iter().all(|&dword| dword == mask[0]) => MaskKind::Full,
            first => self.facts(first).mask,
        }
    }

    fn with_kind(&mut self, mask: Dwords, kind: MaskKind) -> Dwords {
        if let Dword::Temp(temp) = mask[0] {
            self.facts[temp].mask = kind;
        }
        mask
    }

    /// What a vector comparison leaves here: zeros for the lanes that did not run it.
    fn within_exec(&self) -> MaskKind {
        match self.lanes {
            Lanes::Active => MaskKind::Within(self.history.exec_number),
            _ => MaskKind::Arbitrary,
        }
    }

    pub(super) fn is_within_exec(&self, mask: &[Dword]) -> bool {
        self.mask_kind(mask) == MaskKind::Within(self.history.exec_number)
    }

    /// The active lanes in which the boolean is `wanted`.
    pub(super) fn lanes_where(&mut self, boolean: Value, wanted: bool) -> Dwords {
        let (boolean, wanted) = self.strip_not(boolean, wanted);
        let (mask, exec) = (self.dwords(boolean), self.exec());
        match self.body.as_constant(boolean) {
            Some(constant) if (constant != 0) == wanted => self.mask_op(MASK_MOVE, &[&exec]),
            Some(_) => self.constant_mask(false),
            None if wanted && self.is_within_exec(&mask) => mask,
            None => self.mask_op(if wanted { MASK_AND } else { MASK_AND_NOT }, &[&exec, &mask]),
        }
    }

    pub(super) fn strip_not(&self, boolean: Value, wanted: bool) -> (Value, bool) {
        match (self.body[boolean].op, &self.body[boolean].args[..]) {
            (Op::Xor, &[inner, ones]) if self.body.as_constant(ones) == Some(1) => (inner, !wanted),
            _ => (boolean, wanted),
        }
    }

    /// Sets `scc` to a uniform boolean.
    pub(super) fn set_scc(&mut self, boolean: Value) {
        if self.is_local(boolean) && self.scalar_compare(boolean) {
            return;
        }
        let mask = self.dwords(boolean);
        if self.mask_kind(&mask) == MaskKind::Full || self.is_within_exec(&mask) {
            self.test_mask(&mask);
        } else {
            self.mask_op(MASK_AND, &[&mask, &self.exec()]);
        }
    }

    /// Sets `scc` if any bit is set.
    pub(super) fn test_mask(&mut self, mask: &[Dword]) {
        self.mask_op(MASK_NONZERO, &[mask, &self.constant_mask(false)]);
    }

    /// Compares into `scc`, if the value is a comparison that the scalar unit can make.
    fn scalar_compare(&mut self, value: Value) -> bool {
        let inst = &self.body[value];
        let (Op::ICmp(_) | Op::FCmp(_), &[a, b]) = (inst.op, &inst.args[..]) else { return false };
        if !self.in_scalar_unit(a) || !self.in_scalar_unit(b) {
            return false;
        }
        let (opcode, [a, b]) = match (inst.op, self.body[a].bits) {
            (Op::ICmp(IntCondition::Eq), 64) => (S_CMP_EQ_U64, [a, b].map(|arg| self.dwords(arg))),
            (Op::ICmp(IntCondition::Ne), 64) => (S_CMP_LG_U64, [a, b].map(|arg| self.dwords(arg))),
            (Op::ICmp(condition), ..=32) => {
                let operands = [a, b].map(|arg| one(self.extended(arg, condition.is_signed())));
                (INTEGER_COMPARES[condition as usize][0], operands)
            }
            (Op::FCmp(condition), 32)
                if self.target.has(Feature::ScalarFloat) && (1..15).contains(&condition.bits()) =>
            {
                (FLOAT_COMPARES[usize::from(condition.bits()) - 1][0], [a, b].map(|arg| self.dwords(arg)))
            }
            _ => return false,
        };
        self.salu(opcode, &[&a, &b]);
        true
    }

    pub(super) fn compare(&mut self, value: Value) -> Result<Dwords> {
        if self.scalar_compare(value) {
            return Ok(self.mask_from_scc());
        }
        if let Some(carry) = self.as_carry(value) {
            return Ok(self.with_kind(carry, self.within_exec()));
        }
        let inst = &self.body[value];
        let (a, b) = (inst.args[0], inst.args[inst.args.len() - 1]);
        let column = match self.body[a].bits {
            16 => 1,
            32 => 2,
            64 => 3,
            bits => return Err(self.unsupported(format_args!("a comparison of {bits} bits"))),
        };
        let (opcode, sources) = match inst.op {
            Op::ICmp(condition) => {
                (INTEGER_COMPARES[condition as usize][column], [self.integer_source(a), self.integer_source(b)])
            }
            Op::FCmp(condition) if condition.is_empty() || condition.is_all() => {
                return Ok(self.constant_mask(condition.is_all()));
            }
            Op::FCmp(condition) => (
                FLOAT_COMPARES[usize::from(condition.bits()) - 1][column],
                [self.float_source(a), self.float_source(b)],
            ),
            Op::IsClass(classes) => (
                [V_CMP_CLASS_F16, V_CMP_CLASS_F32, V_CMP_CLASS_F64][column - 1],
                [self.float_source(a), Source::constant(classes.into())],
            ),
            _ => unreachable!("not a comparison"),
        };
        let mask = self.valu(opcode, &sources);
        Ok(self.with_kind(mask, self.within_exec()))
    }

    pub(super) fn boolean_logic(&mut self, value: Value) -> Dwords {
        let inst = &self.body[value];
        if inst.op == Op::Select {
            return self.choose_boolean(&inst.args);
        }
        let (a, b) = (inst.args[0], inst.args[1]);
        if let (inner, false) = self.strip_not(value, true) {
            let mask = self.dwords(inner);
            let (kind, inverted) = (self.mask_kind(&mask), self.mask_op(MASK_NOT, &[&mask]));
            return self.with_kind(inverted, if kind == MaskKind::Full { kind } else { MaskKind::Arbitrary });
        }
        let (a, b) = if self.strip_not(a, true).1 { (a, b) } else { (b, a) };
        let (b, upright) = if inst.op == Op::Xor { (b, true) } else { self.strip_not(b, true) };
        let op = match (inst.op, upright) {
            (Op::And, true) => MASK_AND,
            (Op::And, false) => MASK_AND_NOT,
            (Op::Or, true) => MASK_OR,
            (Op::Or, false) => MASK_OR_NOT,
            _ => MASK_XOR,
        };
        let (a, b) = (self.dwords(a), self.dwords(b));
        let kind = match (self.mask_kind(&a), self.mask_kind(&b)) {
            (MaskKind::Full, MaskKind::Full) => MaskKind::Full,
            (left, right) if left == right && op != MASK_OR_NOT => left,
            (left, _) if inst.op == Op::And && self.is_within_exec(&a) => left,
            (_, right) if op == MASK_AND && self.is_within_exec(&b) => right,
            _ => MaskKind::Arbitrary,
        };
        let mask = self.mask_op(op, &[&a, &b]);
        self.with_kind(mask, kind)
    }

    fn choose_boolean(&mut self, args: &[Value]) -> Dwords {
        let [condition, a, b] = [0, 1, 2].map(|index| self.dwords(args[index]));
        match [1, 2].map(|index| self.body.as_constant(args[index])) {
            [_, Some(0)] => self.mask_op(MASK_AND, &[&condition, &a]),
            [Some(1), _] => self.mask_op(MASK_OR, &[&condition, &b]),
            [Some(0), _] => self.mask_op(MASK_AND_NOT, &[&b, &condition]),
            [_, Some(1)] => self.mask_op(MASK_OR_NOT, &[&a, &condition]),
            _ if self.is_uniform(args[0]) => {
                self.set_scc(args[0]);
                self.mask_op(MASK_SELECT, &[&a, &b])
            }
            _ => {
                let taken = self.mask_op(MASK_AND, &[&a, &condition]);
                let others = self.mask_op(MASK_AND_NOT, &[&b, &condition]);
                self.mask_op(MASK_OR, &[&taken, &others])
            }
        }
    }

    pub(super) fn choose(&mut self, value: Value) -> Dwords {
        let inst = &self.body[value];
        let (condition, upright) = self.strip_not(inst.args[0], true);
        let (a, b) = if upright { (inst.args[1], inst.args[2]) } else { (inst.args[2], inst.args[1]) };
        let is_scalar = self.is_uniform(condition) && self.in_scalar_unit(a) && self.in_scalar_unit(b);
        if !is_scalar && matches!(inst.bits, 16 | 32 | 64) {
            let sources = [self.float_source(b), self.float_source(a), Source::new(&self.dwords(condition))];
            let has_sign = sources.iter().any(|source| source.neg || source.abs);
            let has_half = sources.iter().any(|source| source.field != SdwaSel::Dword);
            match inst.bits {
                16 if self.target.supports(V_CNDMASK_B16) && (has_sign || has_half) => {
                    return self.valu(V_CNDMASK_B16, &sources);
                }
                32 if has_sign => return self.valu(V_CNDMASK_B32, &sources),
                _ => {}
            }
        }
        let (a, b) = (self.dwords(a), self.dwords(b));
        self.choose_dwords(condition, &a, &b)
    }

    pub(super) fn choose_dwords(&mut self, condition: Value, a: &[Dword], b: &[Dword]) -> Dwords {
        let mask = Source::new(&self.dwords(condition));
        let mut has_scc = false;
        gather(a.len(), |index| match (a[index], b[index]) {
            (chosen, Dword::Undef) | (Dword::Undef, chosen) => chosen,
            (a, b) if a == b => a,
            (a, b) if self.is_uniform(condition) && self.all_scalar(&[a, b]) => {
                if !std::mem::replace(&mut has_scc, true) {
                    self.set_scc(condition);
                }
                self.salu1(S_CSELECT_B32, &[a, b])
            }
            (a, b) => {
                has_scc = false;
                self.valu(V_CNDMASK_B32, &[b.into(), a.into(), mask])[0]
            }
        })
    }

    pub(super) fn lowest_bit(&mut self, dword: Dword) -> Dwords {
        if self.is_vector(dword) {
            let bit = self.alu_const(AND, dword, 1);
            return self.valu(V_CMP_NE_U32, &[Source::constant(0), bit.into()]);
        }
        self.salu(S_BITCMP1_B32, &[&[dword], &[Dword::Const(0)]]);
        self.mask_from_scc()
    }

    fn mask_from_scc(&mut self) -> Dwords {
        let mask = self.mask_op(MASK_SELECT, &[&self.constant_mask(true), &self.constant_mask(false)]);
        self.with_kind(mask, MaskKind::Full)
    }

    pub(super) fn widen_boolean(&mut self, value: Value) -> Dwords {
        let inst = &self.body[value];
        let (boolean, upright) = self.strip_not(inst.args[0], true);
        let signed = inst.op == Op::SExt;
        let mut choices = [[Dword::Const(if signed { !0 } else { 1 })], [Dword::Const(0)]];
        choices.rotate_left(usize::from(!upright));
        let mut dwords = self.choose_dwords(boolean, &choices[0], &choices[1]);
        if !signed {
            self.note_leading_zeros(dwords[0], 31);
        }
        dwords.resize(self.dword_count(value), if signed { dwords[0] } else { Dword::Const(0) });
        dwords
    }
}
