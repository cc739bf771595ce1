//! Instructions that the generic IR names by their opcode.

use rgc_ir::Result;
use rgc_ir::generic::{Intrinsic, MachineModifiers, Op, Value};
use rgc_ir::machine::Dword;
use rgc_isa::{Class, Effects, Extra, Feature, Modifiers, Opcode, OperandFlags, Type};
use smallvec::SmallVec;

use super::operands::Source;
use super::{Dwords, Selector};

/// A `v_div_scale` already emitted.
pub struct DivisionScale {
    args: [Value; 3],
    results: (Dwords, Dwords),
}

impl Selector<'_> {
    pub(super) fn machine_op(&mut self, value: Value, opcode: Opcode, asked: MachineModifiers) -> Result<Dwords> {
        if !self.target.supports(opcode) {
            return Err(self.unsupported(format_args!("`{opcode}`")));
        }
        let (inst, info) = (&self.body[value], opcode.info());
        let mods =
            Modifiers { clamp: asked.clamp, neg: asked.neg, op_sel: asked.op_sel, ..Modifiers::default_for(opcode) };
        if info.class == Class::Matrix || info.srcs().iter().any(|source| source.dwords(&self.target) > 2) {
            return Ok(self.matrix(value, opcode, mods, asked.broadcast));
        }
        if let Some(clamped) = self.as_clamp(value).and_then(|clamped| self.clamp(clamped)) {
            return Ok(clamped);
        }
        if info.has(Effects::PACKED) && info.srcs()[0].ty.is_packed() && asked.neg | asked.op_sel == 0 {
            return Ok(self.packed_instruction(opcode, &inst.args, asked.clamp));
        }
        if let Some(result) = self.scalar_transcendental(opcode, inst.args[0]) {
            return Ok(result);
        }
        let mut sources = self.machine_sources(value, opcode);
        // These read a part of a 32-bit operand, and have no room for a literal or may expand a constant as a half.
        let reads_part = matches!(
            opcode,
            Opcode::V_CVT_F32_FP8 | Opcode::V_CVT_F32_BF8 | Opcode::V_CVT_PK_F32_FP8 | Opcode::V_CVT_PK_F32_BF8
        );
        if reads_part && sources[0].bits().is_some() {
            sources[0] = self.in_sgpr(sources[0].dwords()[0]).into();
        }
        let is_div_scale = matches!(opcode, Opcode::V_DIV_SCALE_F32 | Opcode::V_DIV_SCALE_F64);
        let mut result = if is_div_scale {
            self.scale_for_division(value, opcode, &mut sources).0
        } else {
            self.valu_with(opcode, &sources, mods)
        };
        if inst.bits == 32 && info.defs()[0].ty == Type::I16 {
            result[0] = self.bit_field(result[0], 0, 16, true);
        }
        Ok(result)
    }

    fn machine_sources(&mut self, value: Value, opcode: Opcode) -> SmallVec<[Source; 4]> {
        let infos = opcode.info().srcs();
        let mut sources = SmallVec::new();
        for (index, &arg) in self.body[value].args.iter().enumerate() {
            sources.push(match infos.get(index).map(|info| info.ty) {
                Some(ty) if ty.is_float() && ty.constant_bits() == self.body[arg].bits && !ty.is_packed() => {
                    self.float_source(arg)
                }
                Some(ty) if ty.is_16_bit() => self.source(arg),
                _ => Source::new(&self.dwords(arg)),
            });
        }
        sources
    }

    fn scalar_transcendental(&mut self, opcode: Opcode, operand: Value) -> Option<Dwords> {
        let scalar = match opcode {
            Opcode::V_RCP_F32 => Opcode::V_S_RCP_F32,
            Opcode::V_RSQ_F32 => Opcode::V_S_RSQ_F32,
            Opcode::V_SQRT_F32 => Opcode::V_S_SQRT_F32,
            Opcode::V_EXP_F32 => Opcode::V_S_EXP_F32,
            Opcode::V_LOG_F32 => Opcode::V_S_LOG_F32,
            _ => return None,
        };
        (self.target.supports(scalar) && self.in_scalar_unit(operand)).then(|| {
            let source = self.float_source(operand);
            self.valu(scalar, &[source])
        })
    }

    /// The flag of `v_div_scale`, from the instruction that gave the value if there is one.
    pub(super) fn division_scale_condition(&mut self, value: Value) -> Dwords {
        let inst = &self.body[value];
        let opcode = if self.body[inst.args[0]].bits == 64 { Opcode::V_DIV_SCALE_F64 } else { Opcode::V_DIV_SCALE_F32 };
        let mut sources = self.machine_sources(value, opcode);
        self.scale_for_division(value, opcode, &mut sources).1
    }

    /// Both results of `v_div_scale`. The value and the flag are separate generic instructions that share it.
    fn scale_for_division(&mut self, value: Value, opcode: Opcode, sources: &mut [Source]) -> (Dwords, Dwords) {
        let inst = &self.body[value];
        debug_assert!(matches!(inst.op, Op::Machine(..) | Op::Intrinsic(Intrinsic::DivScaleCondition)));
        let args = [0, 1, 2].map(|index| inst.args[index]);
        let serves = |known: &&DivisionScale| known.args == args && self.producer(known.results.0[0]).is_some();
        if let Some(known) = self.division_scales.iter().rev().take(8).find(serves) {
            return known.results.clone();
        }
        // The first source must be the very register of the second or the third, so equal ones move together.
        let bits = opcode.info().srcs()[0].ty.constant_bits();
        for index in 1..3 {
            let is_first = sources[index] == sources[0];
            if sources[index].abs || sources[index].bits().is_some() {
                self.apply_sign(&mut sources[index], bits);
            }
            if is_first {
                sources[0] = sources[index];
            }
        }
        let results = self.valu_with_flag(opcode, sources);
        self.division_scales.push(DivisionScale { args, results: results.clone() });
        results
    }

    fn matrix(&mut self, value: Value, opcode: Opcode, mut mods: Modifiers, [cbsz, abid, blgp]: [u8; 3]) -> Dwords {
        let info = opcode.info();
        let takes_constant = !self.target.has(Feature::MfmaInlineConstantBug);
        let operands = self.body[value].args.iter().zip(info.srcs());
        let operands: SmallVec<[Dwords; 4]> = operands
            .map(|(&arg, operand)| {
                let dwords = self.dwords(arg);
                let is_zero = dwords.iter().all(|&dword| dword == Dword::Const(0));
                if is_zero && takes_constant && operand.allows(OperandFlags::INLINE) {
                    return dwords;
                }
                // One register per dword, so that the allocator need not take a repeated one apart.
                let fresh = |dword| {
                    if matches!(dword, Dword::Const(_)) { self.copy_to_vgpr(dword) } else { self.in_tuple(dword) }
                };
                dwords.into_iter().map(fresh).collect()
            })
            .collect();
        if info.class == Class::Matrix && self.target.has(Feature::Agprs) {
            mods.extra = Extra::Matrix { cbsz, abid, blgp };
        }
        let def = self.temps(self.vector_bank(), self.dword_count(value));
        let uses: SmallVec<[&[Dword]; 4]> = operands.iter().map(|operand| &operand[..]).collect();
        self.emit(opcode, &[&def], &uses).mods = mods;
        def
    }
}
