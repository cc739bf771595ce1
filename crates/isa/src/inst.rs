//! Physical instructions.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use crate::constant::{inline_code, inline_code_on};
use crate::table::{Accepts, Encoding};
use crate::{Class, Effects, Feature, Flags, Modifiers, Opcode, Reg, Role, Target, Type};

/// Which of an opcode's encodings an instruction uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Form {
    /// VOP3 or VOP3P, and the only form of everything that is no vector ALU instruction.
    #[default]
    E64,
    /// VOP1, VOP2, VOPC or VINTRP.
    E32,
    /// [`Form::E32`] with [`crate::Extra::Dpp`] or [`crate::Extra::Dpp8`].
    Dpp,
    /// [`Form::E64`] with either of those.
    E64Dpp,
    /// [`Form::E32`] with [`crate::Extra::Sdwa`].
    Sdwa,
    /// The first half of a dual-issue pair.
    DualX,
    /// The second half of a dual-issue pair.
    DualY,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Operand {
    #[default]
    Off,
    /// `dwords` consecutive registers.
    Reg { reg: Reg, dwords: u8 },
    /// The bits that the instruction sees, at the width of [`Type::constant_bits`]; any above that are ignored.
    /// The encoder makes it an inline constant if it can, else a literal.
    Const(u64),
    /// Like `Const`, but always a literal: for relocations, and for what was decoded that way although it could be
    /// inline. A 64-bit integer from 2³¹ up is one too, since signed instructions extend its sign and others do not.
    Literal(u64),
}

impl Operand {
    #[inline]
    pub const fn reg(reg: Reg, dwords: u8) -> Self {
        Self::Reg { reg, dwords }
    }

    #[inline]
    pub const fn sgpr(index: u16) -> Self {
        Self::reg(Reg::sgpr(index), 1)
    }

    #[inline]
    pub const fn vgpr(index: u16) -> Self {
        Self::reg(Reg::vgpr(index), 1)
    }

    /// `vcc` or `vcc_lo`, by wave size.
    #[inline]
    pub fn vcc(target: &Target) -> Self {
        Self::reg(Reg::VCC, target.lane_mask_dwords())
    }

    /// `exec` or `exec_lo`, by wave size.
    #[inline]
    pub fn exec(target: &Target) -> Self {
        Self::reg(Reg::EXEC, target.lane_mask_dwords())
    }

    /// A register tuple with `change` more registers.
    pub(crate) fn resized(self, change: i8) -> Self {
        self.first_reg().map_or(self, |reg| Self::reg(reg, self.dwords().saturating_add_signed(change)))
    }

    /// One tuple for `parts`, if they are registers that lie in a row.
    pub(crate) fn joined(parts: &[Operand]) -> Option<Self> {
        let first = parts.first()?.first_reg()?;
        let dwords = parts.iter().try_fold(0u8, |dwords, part| {
            dwords.checked_add(part.dwords()).filter(|_| part.first_reg() == Some(first.offset(dwords.into())))
        })?;
        Some(Self::reg(first, dwords))
    }

    #[inline]
    pub const fn is_off(self) -> bool {
        matches!(self, Self::Off)
    }

    #[inline]
    pub const fn first_reg(self) -> Option<Reg> {
        match self {
            Self::Reg { reg, .. } => Some(reg),
            _ => None,
        }
    }

    /// The number of registers: 0 for a constant or off.
    #[inline]
    pub const fn dwords(self) -> u8 {
        match self {
            Self::Reg { dwords, .. } => dwords,
            _ => 0,
        }
    }

    /// The registers that hold the value. `null` and the aperture registers count once, whatever their width.
    #[inline]
    pub fn regs(self) -> impl DoubleEndedIterator<Item = Reg> {
        self.span().map(Reg)
    }

    #[inline]
    fn span(self) -> std::ops::Range<u16> {
        match self {
            Self::Reg { reg, .. } if reg == Reg::NULL || reg > Reg::EXEC_HI && reg.is_scalar() => reg.0..reg.0 + 1,
            Self::Reg { reg, dwords } => reg.0..reg.0 + u16::from(dwords),
            _ => 0..0,
        }
    }

    #[inline]
    pub fn overlaps(self, other: Operand) -> bool {
        let (ours, theirs) = (self.span(), other.span());
        ours.start < theirs.end && theirs.start < ours.end
    }

    #[inline]
    pub const fn constant(self) -> Option<u64> {
        match self {
            Self::Const(bits) | Self::Literal(bits) => Some(bits),
            _ => None,
        }
    }

    #[inline]
    pub const fn is_vgpr(self) -> bool {
        matches!(self, Self::Reg { reg, .. } if reg.is_vgpr())
    }

    #[inline]
    pub const fn is_scalar_reg(self) -> bool {
        matches!(self, Self::Reg { reg, .. } if reg.is_scalar())
    }
}

impl From<Reg> for Operand {
    #[inline]
    fn from(reg: Reg) -> Self {
        Self::reg(reg, 1)
    }
}

/// An instruction on physical registers. Its operands are those of [`Opcode::info`], in every form.
///
/// Lanes that DPP disables, and bits that SDWA preserves, keep the old value of the def; no source stands for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inst {
    pub opcode: Opcode,
    pub form: Form,
    pub defs: ArrayVec<Operand, 2>,
    /// Only a scaled MFMA and an image instruction with several addresses have more than four, and so allocate.
    pub srcs: SmallVec<[Operand; 4]>,
    pub mods: Modifiers,
}

impl Default for Inst {
    fn default() -> Self {
        Self::new(Opcode::S_NOP, &[], &[])
    }
}

impl Inst {
    /// An instruction in [`Form::E64`], with the opcode's default modifiers.
    pub fn new(opcode: Opcode, defs: &[Operand], srcs: &[Operand]) -> Self {
        let (defs, srcs) = (defs.iter().copied().collect(), SmallVec::from_slice(srcs));
        Self { opcode, form: Form::E64, defs, srcs, mods: Modifiers::default_for(opcode) }
    }

    /// Leaves no operand, and the opcode's default modifiers.
    #[inline]
    pub(crate) fn start_over(&mut self, opcode: Opcode, form: Form) {
        (self.opcode, self.form, self.mods) = (opcode, form, Modifiers::default_for(opcode));
        self.defs.clear();
        self.srcs.clear();
    }

    /// An instruction with nothing but a 16-bit immediate, such as `s_nop`, `s_waitcnt` or `s_branch`.
    pub fn with_simm16(opcode: Opcode, simm16: u16) -> Self {
        Self::new(opcode, &[], &[]).with_mods(Modifiers { simm16, ..Modifiers::default() })
    }

    pub fn with_mods(self, mods: Modifiers) -> Self {
        Self { mods, ..self }
    }

    pub fn with_form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// How source `index` is read. Unlike the table, this knows which sources of `v_fma_mix*` are halves.
    #[inline]
    pub fn source_type(&self, index: usize) -> Type {
        let info = self.opcode.info();
        if info.has(Effects::MIX) && index < 3 {
            return if self.mods.op_sel_hi >> index & 1 != 0 { Type::F16 } else { Type::F32 };
        }
        info.src(index).ty
    }

    /// Whether source `index` is a constant that takes the instruction's literal.
    #[inline]
    pub fn needs_literal(&self, index: usize) -> bool {
        match self.srcs.get(index) {
            Some(&Operand::Const(bits)) => {
                self.opcode.info().src(index).role == Role::Literal
                    || inline_code(bits, self.source_type(index)).is_none()
            }
            other => matches!(other, Some(Operand::Literal(_))),
        }
    }

    /// Makes a literal of the one constant that is inline on all but the oldest GPUs.
    #[inline]
    pub(crate) fn spell_out_missing_constants(&mut self, target: &Target) {
        for index in 0..if target.has(Feature::InlineInverseTau) { 0 } else { self.srcs.len() } {
            if let Operand::Const(bits) = self.srcs[index]
                && inline_code(bits, self.source_type(index)) != inline_code_on(bits, self.source_type(index), target)
            {
                self.srcs[index] = Operand::Literal(bits);
            }
        }
    }

    /// The `op_sel` bit of a def. The second def of a swap has that of the field it is in.
    pub(crate) fn def_bit(&self, index: usize) -> u8 {
        self.opcode.info().defs()[index].role.modifier_bit()
    }

    /// The `op_sel` bits that the assembly shows as `.l` or `.h`.
    pub(crate) fn named_halves(&self, encoding: &Encoding, target: &Target) -> u8 {
        if !target.has(Feature::True16) {
            return 0;
        }
        let others: u8 = self.srcs.iter().zip([1, 2, 4]).filter(|(src, _)| !src.is_vgpr()).map(|(_, bit)| bit).sum();
        self.opcode.info().mask_by_operand(encoding.accepts.by_field(Accepts::HALF0)) & !others
    }

    /// Whether some operand would have another width in the other wave size.
    pub fn depends_on_wave_size(&self) -> bool {
        let info = self.opcode.info();
        let mut operands = info.defs().iter().zip(&self.defs).chain(info.srcs().iter().zip(&self.srcs));
        operands.any(|(described, operand)| {
            described.depends_on_wave_size() && operand.first_reg().is_some_and(|reg| reg != Reg::NULL)
        })
    }

    /// Whether `m0` is an implicit source.
    #[inline]
    pub fn reads_m0(&self, target: &Target) -> bool {
        let info = self.opcode.info();
        let bounds_lds = target.has(Feature::LdsNeedsM0) && info.has(Effects::MAY_LOAD | Effects::MAY_STORE);
        info.has(Effects::READS_M0)
            || self.mods.flags.intersects(Flags::GDS | Flags::LDS | Flags::ROW_EN)
            || info.class == Class::Ds && bounds_lds
    }
}
