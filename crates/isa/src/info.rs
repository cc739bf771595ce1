//! What the table knows about an opcode, whatever its form and generation.
//!
//! Memory instructions list their operands in one order per family. An absent operand is [`crate::Operand::Off`], and
//! brackets mark those that only some opcodes have.
//!
//! | Family | Defs | Sources |
//! |---|---|---|
//! | Scalar memory | \[data\] | base, SGPR offset or off, \[data\] |
//! | DS | \[result\] | \[address\], \[data0\], \[data1\], \[old\] |
//! | Flat, global, scratch | \[result\] | VGPR address or off, SGPR base or off, \[data or old\] |
//! | Buffer, typed buffer | \[result\] | VGPR index and offset or off, resource, scalar offset, \[data or old\] |
//! | Image | \[result\] | resource, sampler or off, data or off, one or more addresses |
//! | Export | | four values, each of which may be off |
//!
//! - An atomic has one def, which is off unless it returns the old value. The encoder sets the bit that asks for it.
//!   Buffer, image and scalar atomics return in their data registers: the def has the data's whole width.
//! - `ds_cmpstore_*` takes the new value as data0 and the expected one as data1 on every GPU.
//! - `ds_bvh_stack_*` has the new address as its first def, in the register of the old one.
//! - `old` is the tied source of a 16-bit load, which keeps the other half.
//! - A load into LDS has [`crate::Flags::LDS`] and its def is off, unless it has an opcode of its own.
//! - A scaled MFMA is an `f8f6f4` one with the scales of A and B as two further sources. Bit 0 of `op_sel` and of
//!   `op_sel_hi` are the low and the high bit of the number of A's byte, and bit 1 likewise for B.
//! - `v_cmpx_*` has one def, which is off on GPUs where it writes `exec` alone.
//! - The constant of `v_fmaak`, `v_fmamk` and `s_setreg_imm32_b32` is a source, where the assembly shows it.

use bitflags::bitflags;

use crate::{Feature, Target};

/// The unit that runs an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Salu,
    Smem,
    /// Branches, calls and returns.
    Branch,
    /// Waits, nops, barriers, messages, traps and the end of the program.
    Control,
    Valu,
    Transcendental,
    Dot,
    /// MFMA and WMMA, dense or sparse.
    Matrix,
    Interp,
    /// `lds_param_load` and `lds_direct_load`.
    LdsDirect,
    Ds,
    Flat,
    Global,
    Scratch,
    /// Typed and untyped buffer instructions, and the cache controls among them.
    Buffer,
    Image,
    Export,
}

impl Class {
    #[inline]
    pub const fn is_valu(self) -> bool {
        matches!(self, Self::Valu | Self::Transcendental | Self::Dot | Self::Matrix | Self::Interp)
    }

    #[inline]
    pub const fn is_vmem(self) -> bool {
        matches!(self, Self::Flat | Self::Global | Self::Scratch | Self::Buffer | Self::Image)
    }

    #[inline]
    pub const fn is_scalar(self) -> bool {
        matches!(self, Self::Salu | Self::Smem | Self::Branch | Self::Control)
    }

    #[inline]
    pub const fn is_memory(self) -> bool {
        self.is_vmem() || matches!(self, Self::Smem | Self::Ds | Self::LdsDirect)
    }
}

/// Instructions that take about equally long. [`crate::MachineModel`] has the figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Latency {
    Salu,
    Branch,
    Valu,
    Conversion,
    /// 32-bit multiplies and 64-bit integer operations, at a quarter or half of the rate.
    SlowValu,
    Transcendental,
    Double,
    DoubleTranscendental,
    Matrix,
    Smem,
    Lds,
    Vmem,
    Sample,
    Export,
}

impl Latency {
    pub(crate) const ALL: [Latency; 14] = {
        use Latency::*;
        [
            Salu,
            Branch,
            Valu,
            Conversion,
            SlowValu,
            Transcendental,
            Double,
            DoubleTranscendental,
            Matrix,
            Smem,
            Lds,
            Vmem,
            Sample,
            Export,
        ]
    };
}

bitflags! {
    /// Implicit registers, memory effects and other traits of an opcode.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Effects: u32 {
        const READS_SCC = 1;
        const WRITES_SCC = 1 << 1;
        /// Only `v_div_fmas_*` and `s_cbranch_vcc*`: everywhere else, `vcc` is an explicit operand.
        const READS_VCC = 1 << 2;
        const READS_EXEC = 1 << 3;
        /// Beside its defs, which may name `exec` too.
        const WRITES_EXEC = 1 << 4;
        /// On every GPU. [`crate::Inst::reads_m0`] adds the cases that depend on the GPU or on a modifier.
        const READS_M0 = 1 << 5;
        const WRITES_M0 = 1 << 6;
        const MAY_LOAD = 1 << 7;
        const MAY_STORE = 1 << 8;
        /// Does something that its defs and the flags above do not show.
        const SIDE_EFFECTS = 1 << 9;
        const ATOMIC = 1 << 10;
        const COMPARE = 1 << 11;
        /// Reads or writes other lanes than its own.
        const CROSS_LANE = 1 << 12;
        /// A DS instruction with two 8-bit offsets.
        const TWO_OFFSETS = 1 << 13;
        /// Encoded as VOP3P.
        const PACKED = 1 << 14;
        /// `v_fma_mix*` and `v_mad_mix*`: an `op_sel_hi` bit makes its source an f16.
        const MIX = 1 << 15;
        /// Writes the high half of its def without `op_sel`.
        const WRITES_HIGH_HALF = 1 << 16;
        /// Goes through the sampler, and counts on `samplecnt`.
        const SAMPLES = 1 << 17;
        /// Returns four texels, whatever `dmask` says.
        const GATHERS = 1 << 18;
        const BVH = 1 << 19;
        /// The image address starts with packed texel offsets. The next four flags follow in address order.
        const IMAGE_OFFSET = 1 << 20;
        const IMAGE_BIAS = 1 << 21;
        const IMAGE_COMPARE = 1 << 22;
        const IMAGE_GRADIENTS = 1 << 23;
        /// A level of detail, a clamp or a mip level follows the coordinates.
        const IMAGE_LOD = 1 << 24;
        /// The gradients have 16 bits.
        const IMAGE_G16 = 1 << 25;
    }
}

/// How an instruction reads an operand. It decides which constants are inline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    I16,
    F16,
    Bf16,
    I32,
    F32,
    I64,
    F64,
    PkI16,
    PkF16,
    PkBf16,
    /// Two registers. A constant has 32 bits and fills the first.
    PkI32,
    /// Two registers. A constant has 32 bits and fills the first.
    PkF32,
    LaneMask,
    /// Registers with no arithmetic type: addresses, descriptors, data and matrices.
    Bits,
}

impl Type {
    /// The width of a constant of this type.
    #[inline]
    pub const fn constant_bits(self) -> u32 {
        match self {
            Self::I16 | Self::F16 | Self::Bf16 => 16,
            Self::I64 | Self::F64 => 64,
            _ => 32,
        }
    }

    /// Occupies half of a register.
    #[inline]
    pub const fn is_16_bit(self) -> bool {
        self.constant_bits() == 16
    }

    pub const fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::Bf16 | Self::F32 | Self::F64 | Self::PkF16 | Self::PkBf16 | Self::PkF32)
    }

    pub const fn is_packed(self) -> bool {
        matches!(self, Self::PkI16 | Self::PkF16 | Self::PkBf16 | Self::PkI32 | Self::PkF32)
    }
}

/// The field of the encoding that holds an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Dst,
    /// The carry or scale flag beside a vector result.
    MaskDst,
    Src0,
    Src1,
    Src2,
    Src3,
    /// A constant that always follows the instruction.
    Literal,
    /// No field: the register of a def.
    Tied,
    Address,
    ScalarAddress,
    ScalarOffset,
    Resource,
    Sampler,
    Data0,
    Data1,
    /// Always off for this opcode.
    Absent,
}

impl Role {
    /// The field's bit in the encoded `neg`, `abs` and `op_sel` masks.
    pub(crate) fn modifier_bit(self) -> u8 {
        match self {
            Self::Src0 => 1,
            Self::Src1 => 2,
            Self::Src2 => 4,
            Self::Dst => 8,
            _ => 0,
        }
    }
}

bitflags! {
    /// What an operand may be, in the most permissive form and generation.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct OperandFlags: u16 {
        const SGPR = 1;
        const VGPR = 1 << 1;
        /// In a memory instruction, only with [`Feature::UnifiedAgprs`].
        const AGPR = 1 << 2;
        const INLINE = 1 << 3;
        /// In VOP3 and VOP3P, only with [`Feature::Vop3Literal`].
        const LITERAL = 1 << 4;
        /// May be [`crate::Operand::Off`].
        const OPTIONAL = 1 << 5;
        /// A source in the same registers as a def: see [`OpcodeInfo::tied_source`].
        const TIED = 1 << 6;
        /// See [`OperandInfo::is_early_clobber`].
        const EARLY_CLOBBER = 1 << 7;
        /// Early clobber with [`Feature::MadIntraForwardBug`].
        const FORWARDING_BUG = 1 << 8;
        /// A scalar def that cannot be `m0`, such as that of `v_readfirstlane_b32`.
        const NOT_M0 = 1 << 9;
        const NOT_EXEC = 1 << 10;
        /// Early clobber with [`Feature::SixteenLdsBanks`].
        const BANK_BUG = 1 << 11;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OperandInfo {
    pub role: Role,
    pub ty: Type,
    /// In wave32 and in wave64.
    dwords: [u8; 2],
    pub flags: OperandFlags,
}

impl OperandInfo {
    pub(crate) const fn new(role: Role, ty: Type, dwords: [u8; 2], flags: OperandFlags) -> Self {
        Self { role, ty, dwords, flags }
    }

    pub(crate) fn depends_on_wave_size(&self) -> bool {
        self.dwords[0] != self.dwords[1]
    }

    pub(crate) const fn dwords_in_wave64(&self) -> u8 {
        self.dwords[1]
    }

    pub(crate) fn in_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// The number of registers, or 0 where the modifiers or the other operands decide, as for vector addresses.
    #[inline]
    pub fn dwords(&self, target: &Target) -> u8 {
        self.dwords[usize::from(target.is_wave64())]
    }

    /// Whether any of `flags` is set.
    #[inline]
    pub const fn allows(&self, flags: OperandFlags) -> bool {
        self.flags.intersects(flags)
    }

    #[inline]
    pub const fn is_tied(&self) -> bool {
        self.flags.contains(OperandFlags::TIED)
    }

    /// Whether this def must not overlap a source. A matrix result may still be exactly its accumulator.
    #[inline]
    pub fn is_early_clobber(&self, target: &Target) -> bool {
        self.allows(OperandFlags::EARLY_CLOBBER)
            || self.allows(OperandFlags::FORWARDING_BUG) && target.has(Feature::MadIntraForwardBug)
            || self.allows(OperandFlags::BANK_BUG) && target.has(Feature::SixteenLdsBanks)
    }
}

#[derive(Debug)]
pub struct OpcodeInfo {
    pub class: Class,
    pub latency: Latency,
    pub effects: Effects,
    def_count: u8,
    operand_count: u8,
    /// Some def is tied, or may be an early clobber.
    constrains_defs: bool,
    /// No operand is tied, early clobber or a lane mask.
    has_plain_operands: bool,
    /// One bit for each of the first three sources that has a field and is no lane mask.
    source_mask: u8,
    /// The sources, as a mask, whose modifier bits are encoded one place higher, and one place lower.
    shifted: [u8; 2],
    operands: [OperandInfo; Self::MAX_OPERANDS],
}

impl OpcodeInfo {
    const MAX_OPERANDS: usize = 5;

    pub(crate) const fn new(
        class: Class,
        latency: Latency,
        effects: Effects,
        defs: &[OperandInfo],
        srcs: &[OperandInfo],
    ) -> Self {
        let mut operands =
            [OperandInfo::new(Role::Absent, Type::Bits, [0; 2], OperandFlags::empty()); Self::MAX_OPERANDS];
        let (def_slots, rest) = operands.split_at_mut(defs.len());
        def_slots.copy_from_slice(defs);
        rest.split_at_mut(srcs.len()).0.copy_from_slice(srcs);
        let (def_count, operand_count) = (defs.len() as u8, (defs.len() + srcs.len()) as u8);
        let (mut constrains_defs, mut source_mask, mut index) = (false, 0, 0);
        let mut has_plain_operands = true;
        while index < operand_count as usize {
            let OperandInfo { flags, ty, .. } = operands[index];
            constrains_defs |=
                flags.intersects(OperandFlags::TIED.union(OperandFlags::EARLY_CLOBBER).union(OperandFlags::BANK_BUG));
            has_plain_operands &=
                !(constrains_defs || flags.contains(OperandFlags::FORWARDING_BUG) || matches!(ty, Type::LaneMask));
            if index >= defs.len() && !flags.contains(OperandFlags::TIED) && !matches!(ty, Type::LaneMask) {
                source_mask |= 1 << (index - defs.len()) & 7;
            }
            index += 1;
        }
        let shifted = match srcs {
            [OperandInfo { role: Role::Src1, .. }, ..] => [3, 0],
            [_, OperandInfo { role: Role::Literal, .. }, _] => [0, 4],
            _ => [0, 0],
        };
        Self {
            class,
            latency,
            effects,
            def_count,
            operand_count,
            constrains_defs,
            has_plain_operands,
            source_mask,
            shifted,
            operands,
        }
    }

    /// The defs, then the sources.
    #[inline]
    pub(crate) fn operands(&self) -> &[OperandInfo] {
        &self.operands[..self.operand_count.into()]
    }

    /// Whether some def is tied, or early clobber on every GPU.
    #[inline]
    pub fn constrains_defs(&self) -> bool {
        self.constrains_defs
    }

    /// Whether no operand is tied, early clobber on any GPU, or a lane mask.
    #[inline]
    pub fn has_plain_operands(&self) -> bool {
        self.has_plain_operands
    }

    /// Whether some operand has more than two registers.
    pub fn has_wide_operand(&self) -> bool {
        self.operands().iter().any(|operand| operand.dwords_in_wave64() > 2)
    }

    #[inline]
    pub(crate) fn source_mask(&self) -> u8 {
        self.source_mask
    }

    /// Turns a modifier mask over the sources into one over the fields that hold them. Bit 3 stays.
    #[inline]
    pub(crate) fn mask_by_field(&self, by_operand: u8) -> u8 {
        let [up, down] = self.shifted;
        by_operand & self.unshifted() | (by_operand & up) << 1 | (by_operand & down) >> 1
    }

    #[inline]
    pub(crate) fn mask_by_operand(&self, by_field: u8) -> u8 {
        let [up, down] = self.shifted;
        by_field & self.unshifted() | by_field >> 1 & up | by_field << 1 & down
    }

    #[inline]
    fn unshifted(&self) -> u8 {
        let [up, down] = self.shifted;
        !(up | up << 1 | down | down >> 1)
    }

    #[inline]
    pub const fn defs(&self) -> &[OperandInfo] {
        self.operands.split_at(self.def_count as usize).0
    }

    /// The sources. The last one of an image instruction stands for all of its addresses.
    #[inline]
    pub const fn srcs(&self) -> &[OperandInfo] {
        self.operands.split_at(self.operand_count as usize).0.split_at(self.def_count as usize).1
    }

    /// Describes source `index`, also if that is a further address of an image instruction. A scale is
    /// described as the accumulator is.
    #[inline]
    pub fn src(&self, index: usize) -> &OperandInfo {
        let srcs = self.srcs();
        &srcs[if matches!(self.class, Class::Image | Class::Matrix) { index.min(srcs.len() - 1) } else { index }]
    }

    /// The source that must be in the same registers as def `def`, unless that def is off.
    /// Only the swaps have two, and their first source is tied to their second def.
    #[inline]
    pub fn tied_source(&self, def: usize) -> Option<usize> {
        if !self.constrains_defs {
            return None;
        }
        let tied = self.srcs().iter().enumerate().filter(|(_, src)| src.is_tied());
        tied.map(|(index, _)| index).nth_back(def)
    }

    /// Whether any of `effects` applies.
    #[inline]
    pub const fn has(&self, effects: Effects) -> bool {
        self.effects.intersects(effects)
    }

    #[inline]
    pub fn may_load(&self) -> bool {
        self.has(Effects::MAY_LOAD)
    }

    #[inline]
    pub fn may_store(&self) -> bool {
        self.has(Effects::MAY_STORE)
    }

    pub fn has_side_effects(&self) -> bool {
        self.has(Effects::SIDE_EFFECTS)
    }
}
