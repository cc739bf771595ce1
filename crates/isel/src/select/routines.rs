//! Arithmetic whose shape depends on more than a row can say.

use rgc_ir::generic::{Intrinsic, Op, Value};
use rgc_ir::machine::Dword;
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Class, Extra, Feature, Modifiers, OperandFlags};
use smallvec::SmallVec;

use super::alu::{ADD, MUL, UMUL_HIGH};
use super::build::{constant_pair, one};
use super::matching::Match;
use super::results::Outlet;
use super::rules::{OpKind, Routine};
use super::source::Src;
use super::{Dwords, Selector};

const ZERO: Dword = Dword::Const(0);
/// How many instructions with a shared flag are tried.
const RECENT_FLAGS: usize = 8;

/// An instruction whose value and flag are separate operations: its sources, and its two results.
pub type Flagged = ([Src; 3], [Src; 2]);

impl Selector<'_> {
    pub(super) fn run_routine(&mut self, routine: Routine, found: &Match) -> Option<Dwords> {
        let (inputs, kind) = (found.inputs(), found.kind);
        Some(match routine {
            Routine::Multiply => Dwords::from_slice(&self.multiply_64(inputs)),
            Routine::CarryChain => {
                let (a, b) = (self.dwords(inputs[0]), self.dwords(inputs[1]));
                self.carry_chain(&a, &b, kind == OpKind::Add)
            }
            Routine::CarryOut => {
                let sum = self.body[found.root].args[usize::from(kind == OpKind::Ugt)];
                if self.lanes != self.lanes_for(sum) || self.about(sum).stretch != self.stretch {
                    return None;
                }
                let (mut sources, carry) =
                    ([self.dword(inputs[0]).into(), self.dword(inputs[1]).into()], self.new_mask());
                let result = self.valu_with(V_ADD_CO_U32, &mut sources, Modifiers::default(), Some(carry));
                self.define(sum, &result);
                self.as_mask(V_ADD_CO_U32, &sources, carry, false).into()
            }
            Routine::InterpolateFromVertex => one(self.interpolate_from_vertex(found.root)?),
            Routine::ExtractField => {
                let run = self.as_bit_run(found.root)?;
                let whole = self.dword(run.whole);
                one(self.bit_field(whole, run.from, run.len, run.is_signed))
            }
        })
    }

    pub(super) fn add_64(&mut self, a: [Dword; 2], b: [Dword; 2]) -> [Dword; 2] {
        let args = [self.value_of(a), self.value_of(b)];
        let sum = self.compute(OpKind::Add, 64, &args, Outlet::Plain).expect("every GPU adds 64 bits");
        [sum[0], sum[1]]
    }

    fn carry_chain(&mut self, a: &[Dword], b: &[Dword], adds: bool) -> Dwords {
        let operands = a.iter().zip(b).enumerate();
        if self.all_scalar(a) && self.all_scalar(b) {
            let opcodes = if adds { [S_ADD_U32, S_ADDC_U32] } else { [S_SUB_U32, S_SUBB_U32] };
            return operands.map(|(index, (&a, &b))| self.salu1(opcodes[index.min(1)], &[a, b])).collect();
        }
        let opcodes = if adds { [V_ADD_CO_U32, V_ADD_CO_CI_U32] } else { [V_SUB_CO_U32, V_SUB_CO_CI_U32] };
        let (mut carry, last) = (None, a.len() - 1);
        let sums = operands.map(|(index, (&a, &b))| {
            let (mut sources, step) = ([a.into(), b.into(), carry.unwrap_or(ZERO.into())], index.min(1));
            carry = (index < last).then(|| self.new_mask());
            self.valu_with(opcodes[step], &mut sources[..2 + step], Modifiers::default(), carry).low()
        });
        sums.collect()
    }

    /// The product of the first two inputs, plus the third if there is one.
    fn multiply_64(&mut self, inputs: &[Value]) -> [Dword; 2] {
        let [a, b] = [inputs[0], inputs[1]].map(|value| match self.fits_in(value, 32, false) {
            true => [self.dword(value), ZERO],
            false => self.pair(value),
        });
        let addend = inputs.get(2).map_or(constant_pair(0), |&addend| self.pair(addend));
        let is_scalar = self.all_scalar(&[a[0], a[1], b[0], b[1]]) && self.target.supports(S_MUL_HI_U32);
        if is_scalar && self.target.supports(S_MUL_U64) && a[1] != ZERO && b[1] != ZERO {
            let product = self.salu(S_MUL_U64, &mut [a.into(), b.into()]);
            return self.add_64(product.dwords, addend);
        }
        let [low, mut high] = if is_scalar || !self.target.supports(V_MAD_U64_U32) {
            let product = [self.alu(MUL, a[0], b[0]), self.alu(UMUL_HIGH, a[0], b[0])];
            self.add_64(product, addend)
        } else {
            self.valu(V_MAD_U64_U32, &mut [a[0].into(), b[0].into(), addend.into()]).dwords
        };
        match [self.alu(MUL, a[0], b[1]), self.alu(MUL, a[1], b[0])] {
            [x, y] if self.is_vector(x) && self.is_vector(y) && self.target.supports(V_ADD3_U32) => {
                high = self.valu1(V_ADD3_U32, &[high, x, y]);
            }
            crossed => crossed.into_iter().for_each(|term| high = self.alu(ADD, high, term)),
        }
        [low, high]
    }

    /// The value or the flag of an instruction, which is emitted for whichever comes first.
    pub(super) fn share_flag(&mut self, opcode: Opcode, sources: &mut [Src], wants_flag: bool) -> Src {
        let key = [sources[0], sources[1], sources[2]];
        let serves = |(known, [value, _]): &&Flagged| {
            *known == key && self.producer(value.low()).is_some_and(|(by, _)| by == opcode)
        };
        let results =
            self.flagged.iter().rev().take(RECENT_FLAGS).find(serves).map(|known| known.1).unwrap_or_else(|| {
                let flag = self.new_mask();
                let results = [self.valu_with(opcode, sources, Modifiers::default(), Some(flag)), flag];
                self.flagged.push((key, results));
                results
            });
        results[usize::from(wants_flag)]
    }

    /// An instruction with operands of more than two dwords.
    pub(super) fn matrix(&mut self, value: Value) -> Option<Dwords> {
        let inst = &self.body[value];
        let (Op::Machine(opcode, asked) | Op::Intrinsic(Intrinsic::Matrix(opcode, asked))) = inst.op else {
            return None;
        };
        let info = Some(opcode.info()).filter(|_| self.target.supports(opcode))?;
        let takes_constant = !self.target.has(Feature::MfmaInlineConstantBug);
        let operands = inst.args.iter().enumerate().map(|(index, &arg)| {
            let (dwords, operand) = (self.dwords(arg), info.srcs().get(index));
            let is_inline = takes_constant && operand.is_some_and(|operand| operand.allows(OperandFlags::INLINE));
            if is_inline && dwords.iter().all(|&dword| dword == ZERO) {
                return dwords;
            }
            // One register per dword, so that the allocator need not take a repeated one apart.
            let fresh =
                |dword| if matches!(dword, Dword::Const(_)) { self.copy_to_vgpr(dword) } else { self.in_tuple(dword) };
            dwords.into_iter().map(fresh).collect()
        });
        let operands: SmallVec<[Dwords; 4]> = operands.collect();
        let mut mods =
            Modifiers { clamp: asked.clamp, neg: asked.neg, op_sel: asked.op_sel, ..Modifiers::default_for(opcode) };
        mods.op_sel_hi |= asked.op_sel_hi;
        if info.class == Class::Matrix && self.target.has(Feature::Agprs) {
            let [cbsz, abid, blgp] = asked.broadcast;
            mods.extra = Extra::Matrix { cbsz, abid, blgp };
        }
        let (def, first_slot) = (self.temps(self.vector_bank(), self.dword_count(value)), self.out.slots.len());
        let uses: SmallVec<[&[Dword]; 4]> = operands.iter().map(|operand| &operand[..]).collect();
        self.emit(opcode, &[&def], &uses).mods = mods;
        self.credit_to_row(first_slot);
        Some(def)
    }
}
