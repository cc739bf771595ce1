//! Booleans. Each is a lane mask; a uniform one can also be brought into `scc`, right before the reader.

use rgc_ir::generic::Value;
use rgc_ir::machine::{Bank, Dword, Lanes, Slot, operands};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Effects, Reg};

use super::alu::*;
use super::build::MaskKind;
use super::results::Outlet;
use super::rules::OpKind;
use super::source::Src;
use super::{Dwords, Selector};

#[rustfmt::skip]
const SET_SCC_UNLESS_ZERO: [Opcode; 12] = [
    S_AND_B32, S_AND_B64, S_OR_B32, S_OR_B64, S_XOR_B32, S_XOR_B64, S_AND_NOT1_B32, S_AND_NOT1_B64, S_LSHL_B32, S_LSHR_B32,
    S_ASHR_I32, S_BFE_U32,
];

impl Selector<'_> {
    pub(super) fn mask_dwords(&self) -> usize {
        self.target.lane_mask_dwords().into()
    }

    fn mask_of(&self, low: Dword, high: Dword) -> Src {
        if self.target.is_wave64() { [low, high].into() } else { low.into() }
    }

    pub(super) fn mask_in(&self, first: Reg) -> Src {
        self.mask_of(Dword::Physical(first), Dword::Physical(first.offset(1)))
    }

    pub(super) fn exec(&self) -> Src {
        self.mask_in(Reg::EXEC)
    }

    pub(super) fn constant_mask(&self, set: bool) -> Src {
        let bits = Dword::Const(u32::from(set).wrapping_neg());
        self.mask_of(bits, bits)
    }

    pub(super) fn mask(&mut self, boolean: Value) -> Src {
        if self.target.is_wave64() { self.pair(boolean).into() } else { self.dword(boolean).into() }
    }

    pub(super) fn mask_op<const N: usize>(&mut self, op: MaskOp, mut sources: [Src; N]) -> Src {
        self.salu(op[self.mask_dwords() - 1], &mut sources)
    }

    pub(super) fn mask_op_into<const N: usize>(&mut self, op: MaskOp, def: Src, mut sources: [Src; N]) {
        self.salu_into(op[self.mask_dwords() - 1], Some(def), &mut sources);
    }

    fn mask_kind(&self, mask: &[Dword]) -> MaskKind {
        match mask[0] {
            Dword::Const(_) | Dword::Undef if mask.iter().all(|&dword| dword == mask[0]) => MaskKind::Full,
            first => self.facts(first).mask,
        }
    }

    pub(super) fn new_mask(&mut self) -> Src {
        self.new_source(Bank::Sgpr, self.mask_dwords())
    }

    /// The boolean that an instruction has just computed, with what is known about it.
    pub(super) fn as_mask(&mut self, opcode: Opcode, sources: &[Src], mask: Src, stays_in_scc: bool) -> Src {
        let (info, kind_of) = (opcode.info(), |source: &Src| self.mask_kind(source));
        let within_exec = MaskKind::Within(self.history.exec_number);
        let kind = match sources {
            _ if stays_in_scc => return mask,
            _ if info.defs().is_empty() => return self.mask_from_scc(),
            // The lanes that do not run a vector comparison get zeros.
            _ if (info.has(Effects::COMPARE) || opcode == V_ADD_CO_U32) && self.lanes == Lanes::Active => within_exec,
            _ if info.class.is_valu() => MaskKind::Arbitrary,
            _ if sources.iter().all(|source| kind_of(source) == MaskKind::Full) => MaskKind::Full,
            [a, b] if kind_of(a) == kind_of(b) && !MASK_OR_NOT.contains(&opcode) => kind_of(a),
            [a, _] if kind_of(a) == within_exec && MASK_AND_NOT.contains(&opcode) => within_exec,
            [a, b] if [kind_of(a), kind_of(b)].contains(&within_exec) && MASK_AND.contains(&opcode) => within_exec,
            _ => MaskKind::Arbitrary,
        };
        self.note_mask(mask.low(), kind);
        mask
    }

    fn note_mask(&mut self, first: Dword, kind: MaskKind) {
        if let Dword::Temp(temp) = first {
            self.facts[temp].mask = kind;
        }
    }

    pub(super) fn is_within_exec(&self, mask: &[Dword]) -> bool {
        self.mask_kind(mask) == MaskKind::Within(self.history.exec_number)
    }

    /// The active lanes in which the boolean is `wanted`.
    pub(super) fn lanes_where(&mut self, boolean: Value, wanted: bool) -> Src {
        let (boolean, wanted) = self.strip_not(boolean, wanted);
        let (mask, exec) = (self.mask(boolean), self.exec());
        match self.body.as_constant(boolean) {
            Some(constant) if (constant != 0) == wanted => self.mask_op(MASK_MOVE, [exec]),
            Some(_) => self.constant_mask(false),
            None if wanted && self.is_within_exec(&mask) => mask,
            None => self.mask_op(if wanted { MASK_AND } else { MASK_AND_NOT }, [exec, mask]),
        }
    }

    pub(super) fn strip_not(&self, boolean: Value, wanted: bool) -> (Value, bool) {
        match (self.kind(boolean), &self.body[boolean].args[..]) {
            (OpKind::Xor, &[inner, ones]) if self.body.as_constant(ones) == Some(1) => (inner, !wanted),
            _ => (boolean, wanted),
        }
    }

    /// Sets `scc` to a uniform boolean.
    pub(super) fn set_scc(&mut self, boolean: Value) {
        if self.compare_into_scc(boolean) {
            return;
        }
        let mask = self.mask(boolean);
        if self.mask_kind(&mask) == MaskKind::Full || self.is_within_exec(&mask) {
            if !(self.is_foldable(boolean) && self.repeat_for_scc(mask.low(), mask.len())) {
                self.test_mask(mask);
            }
        } else {
            self.mask_op(MASK_AND, [mask, self.exec()]);
        }
    }

    /// Makes a value of `count` dwords again, if its instruction sets `scc` when it is not zero. The first one then dies.
    fn repeat_for_scc(&mut self, first: Dword, count: usize) -> bool {
        let tells_zero = |&(opcode, inst): &(Opcode, rgc_ir::machine::Inst)| {
            SET_SCC_UNLESS_ZERO.contains(&opcode)
                && usize::from(inst.def_count) == count
                && self.out.defs(&inst)[0].value() == first
        };
        let Some((opcode, earlier)) = self.repeatable_producer(first).filter(tells_zero) else { return false };
        let source = |operand: &[Slot]| Src::new(&operand.iter().map(|slot| slot.value()).collect::<Dwords>());
        let mut sources: Vec<Src> = operands(self.out.uses(&earlier)).map(source).collect();
        self.salu(opcode, &mut sources);
        true
    }

    /// Has the instruction that a comparison with zero tests set `scc`. Gives what the boolean is when that is set.
    pub(super) fn zero_test_into_scc(&mut self, boolean: Value) -> Option<bool> {
        let (OpKind::Eq | OpKind::Ne, &[tested, zero]) = (self.kind(boolean), &self.body[boolean].args[..]) else {
            return None;
        };
        let is_last_use = self.is_foldable(boolean) && self.is_foldable(tested) && self.body[tested].bits == 32;
        let dword = (is_last_use && self.body.as_constant(zero) == Some(0)).then(|| self.dword(tested))?;
        self.repeat_for_scc(dword, 1).then(|| self.kind(boolean) == OpKind::Ne)
    }

    /// Sets `scc` if any bit is set.
    pub(super) fn test_mask(&mut self, mask: Src) {
        let test = if self.target.supports(S_CMP_LG_U64) { MASK_NONZERO } else { MASK_OR };
        self.mask_op(test, [mask, self.constant_mask(false)]);
    }

    /// Says whether the boolean is a comparison that the scalar unit could make.
    pub(super) fn compare_into_scc(&mut self, boolean: Value) -> bool {
        let reader = std::mem::replace(&mut self.origin, self.body[boolean].origin);
        // One register is no more to keep alive than the mask.
        let is_cheap_to_repeat = || {
            matches!(self.body[boolean].args[..], [value, bound] if self.kind(bound) == OpKind::Const
                && self.body[value].bits == 32 && self.about(value).first_part != 0)
        };
        let is_within_reach = self.kind(boolean).is_test() && (self.is_local(boolean) || is_cheap_to_repeat());
        let is_made = is_within_reach && self.select_by_rules(boolean, Outlet::Scc).is_some();
        self.origin = reader;
        is_made
    }

    pub(super) fn lowest_bit(&mut self, dword: Dword) -> Src {
        if self.is_vector(dword) {
            let bit = self.alu_const(AND, dword, 1);
            return self.valu(V_CMP_NE_U32, &mut [Src::constant(0), bit.into()]);
        }
        self.salu1(S_BITCMP1_B32, &[dword, Dword::Const(0)]);
        self.mask_from_scc()
    }

    fn mask_from_scc(&mut self) -> Src {
        let mask = self.mask_op(MASK_SELECT, [self.constant_mask(true), self.constant_mask(false)]);
        self.note_mask(mask[0], MaskKind::Full);
        mask
    }

    /// As 0 or 1, or if `is_signed` as 0 or -1.
    pub(super) fn boolean_as_dword(&mut self, boolean: Value, is_signed: bool) -> Dword {
        let widened = self.compute(if is_signed { OpKind::SExt } else { OpKind::ZExt }, 32, &[boolean], Outlet::Plain);
        widened.expect("every GPU selects")[0]
    }
}
