//! Operands: what the table allows, and their source codes. Plain registers take a short way, since speed counts here.

use super::{Checked, Encoder, require};
use crate::codec::layout::Field;
use crate::codec::{Culprit, Problem, code, operand_dwords, register};
use crate::constant::{inline_code_on, is_literal_constant, literal_dword};
use crate::{Class, Effects, Flags, Opcode, Operand, OperandFlags, OperandInfo, Reg, Role};

impl Encoder<'_> {
    /// Checks each operand against the table, and hands those that have a field to `visit` with their source code.
    #[inline(always)]
    pub(super) fn each_operand(
        &mut self,
        mut visit: impl FnMut(&mut Self, &OperandInfo, Operand, u32) -> Checked,
    ) -> Checked {
        let (defs, srcs) = (&self.inst.defs[..], &self.inst.srcs[..]);
        for (position, described) in self.info.operands().iter().enumerate() {
            self.position = Some(position as u8);
            let operand = *defs.get(position).unwrap_or_else(|| &srcs[position - defs.len()]);
            let code = self.operand_code(described, operand)?;
            if !matches!(described.role, Role::Tied | Role::Literal | Role::Absent) {
                visit(self, described, operand, code)?;
            }
        }
        if self.info.constrains_defs() {
            self.check_defs_against_sources()?;
        }
        self.position = None;
        Ok(())
    }

    #[inline(always)]
    fn operand_code(&mut self, described: &OperandInfo, operand: Operand) -> Checked<u32> {
        let is_single = self.has_fixed_widths && described.dwords(self.target) == 1;
        match operand {
            Operand::Reg { reg, dwords: 1 } if is_single && reg.is_vgpr() => {
                require(described.allows(OperandFlags::VGPR), Problem::OperandKind).map(|()| reg.0.into())
            }
            Operand::Reg { reg, dwords: 1 } if is_single && reg < Reg::FLAT_SCRATCH => {
                self.scalar_operands += 1;
                require(described.allows(OperandFlags::SGPR), Problem::OperandKind).map(|()| reg.0.into())
            }
            Operand::Reg { reg, dwords } => self.register_code(described, reg, dwords),
            Operand::Const(bits) => self.constant_code(described, bits, false),
            Operand::Literal(bits) => self.constant_code(described, bits, true),
            Operand::Off if described.role == Role::Dst && self.inst.mods.flags.contains(Flags::LDS) => Ok(0),
            Operand::Off => require(described.allows(OperandFlags::OPTIONAL), Problem::OperandKind).map(|()| 0),
        }
    }

    fn register_code(&mut self, described: &OperandInfo, reg: Reg, dwords: u8) -> Checked<u32> {
        require(self.allows_register(described, reg), Problem::OperandKind)?;
        let expected = match self.has_fixed_widths {
            true => described.dwords(self.target),
            false => operand_dwords(self.inst.opcode, described, &self.inst.mods, self.target),
        };
        require(dwords == expected || expected == 0 && dwords != 0, Problem::Width(expected))?;
        self.scalar_operands += u8::from(reg.is_scalar());
        register::to_code(reg, dwords, self.target)
    }

    fn allows_register(&self, described: &OperandInfo, reg: Reg) -> bool {
        match reg {
            _ if reg.is_vgpr() => described.allows(OperandFlags::VGPR),
            _ if reg < Reg::M0 => described.allows(OperandFlags::SGPR),
            _ if reg.is_vector() => described.allows(OperandFlags::AGPR),
            Reg::LDS_DIRECT => {
                let is_reversed = self.inst.opcode.name().contains("rev_") && self.inst.opcode != Opcode::V_BFREV_B32;
                described.role == Role::Src0
                    && described.flags.contains(OperandFlags::VGPR | OperandFlags::SGPR)
                    && !is_reversed
            }
            Reg::M0 if described.allows(OperandFlags::NOT_M0) => false,
            Reg::EXEC_LO | Reg::EXEC_HI if described.allows(OperandFlags::NOT_EXEC) => false,
            _ => {
                described.allows(OperandFlags::SGPR) && (reg <= Reg::EXEC_HI || described.allows(OperandFlags::INLINE))
            }
        }
    }

    fn constant_code(&mut self, described: &OperandInfo, bits: u64, is_forced: bool) -> Checked<u32> {
        let Culprit::Src(index) = self.place() else { return Err(Problem::OperandKind) };
        require(described.allows(OperandFlags::INLINE | OperandFlags::LITERAL), Problem::OperandKind)?;
        let ty = if self.info.has(Effects::MIX) { self.inst.source_type(index) } else { described.ty };
        if !is_forced
            && described.allows(OperandFlags::INLINE)
            && let Some(code) = inline_code_on(bits, ty, self.target)
        {
            return Ok(code.into());
        }
        // LLVM's assembler reads all constants of `v_fma_mix*` as 16 bits, so the table offers no literal there.
        let is_short_mix = self.info.has(Effects::MIX) && literal_dword(bits, ty).is_some_and(|dword| dword >> 16 == 0);
        require(described.allows(OperandFlags::LITERAL) || is_short_mix, Problem::LiteralNotAllowed)?;
        let is_unambiguous = is_forced || is_literal_constant(bits, ty) || self.inst.opcode == Opcode::S_MOV_B64;
        let dword = literal_dword(bits, ty).filter(|_| is_unambiguous).ok_or(Problem::LiteralRange)?;
        require(*self.literal.get_or_insert(dword) == dword, Problem::SecondLiteral)?;
        self.scalar_operands += 1;
        Ok(code::LITERAL)
    }

    fn check_defs_against_sources(&mut self) -> Checked {
        let (inst, info) = (self.inst, self.info);
        for (index, (described, &def)) in info.defs().iter().zip(&inst.defs).enumerate() {
            if let Some(tied) = info.tied_source(index) {
                self.blame_source(tied);
                require(def.is_off() || def == inst.srcs[tied], Problem::NotTied)?;
            }
            // Not `is_early_clobber`: LLVM lets the result of `v_mad_u64_u32` overlap an undefined part of a source.
            if described.allows(OperandFlags::EARLY_CLOBBER) {
                let is_accumulator = |index, src| info.class == Class::Matrix && index >= 2 && src == def;
                let clashes = |&(index, &src): &(usize, &Operand)| src.overlaps(def) && !is_accumulator(index, src);
                if let Some((index, _)) = inst.srcs.iter().enumerate().find(clashes) {
                    self.blame_source(index);
                    return Err(Problem::Overlap);
                }
            }
        }
        Ok(())
    }

    /// Stores an operand in its own field. One of fewer than 9 bits holds only vector registers, or none.
    #[inline(always)]
    pub(super) fn put_operand(&mut self, described: &OperandInfo, operand: Operand, code: u32) -> Checked {
        let field = Field::from(described.role);
        let value = match self.layout.width(field) {
            9 => code,
            _ if !described.allows(OperandFlags::VGPR | OperandFlags::AGPR) => code >> self.layout.dropped_bits(field),
            _ if operand.is_off() => 0,
            _ => code ^ code::FIRST_VGPR,
        };
        require(self.layout.put(&mut self.words, field, value), Problem::OperandKind)
    }
}
