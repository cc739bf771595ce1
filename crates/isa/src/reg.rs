//! Physical registers.

/// A 32-bit register, numbered alike on every generation. The encoder translates to each GPU's own numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Reg(pub u16);

impl Reg {
    /// Before gfx10, where there are only 102 numbered SGPRs.
    pub const FLAT_SCRATCH: Reg = Reg(102);
    pub const FLAT_SCRATCH_HI: Reg = Reg(103);
    /// On gfx9.
    pub const XNACK_MASK: Reg = Reg(104);
    pub const VCC: Reg = Reg(106);
    pub const VCC_LO: Reg = Reg(106);
    pub const VCC_HI: Reg = Reg(107);
    pub const M0: Reg = Reg(124);
    pub const NULL: Reg = Reg(125);
    pub const EXEC: Reg = Reg(126);
    pub const EXEC_LO: Reg = Reg(126);
    pub const EXEC_HI: Reg = Reg(127);
    pub const SHARED_BASE: Reg = Reg(235);
    pub const SHARED_LIMIT: Reg = Reg(236);
    pub const PRIVATE_BASE: Reg = Reg(237);
    pub const PRIVATE_LIMIT: Reg = Reg(238);
    pub const POPS_EXITING_WAVE_ID: Reg = Reg(239);
    pub const VCCZ: Reg = Reg(251);
    pub const EXECZ: Reg = Reg(252);
    pub const SCC: Reg = Reg(253);
    pub const LDS_DIRECT: Reg = Reg(254);

    /// How many VGPRs, and how many AGPRs, have numbers. No GPU's row has more; a GPU with more only raises this.
    pub const FILE_SIZE: u16 = 256;
    /// The numbers below this are the scalar ones.
    const FIRST_VECTOR: u16 = 256;

    /// One more than the highest register number.
    pub const COUNT: usize = Reg::agpr(Reg::FILE_SIZE).0 as usize;

    #[inline]
    pub const fn sgpr(index: u16) -> Reg {
        Reg(index)
    }

    #[inline]
    pub const fn ttmp(index: u16) -> Reg {
        Reg(108 + index)
    }

    #[inline]
    pub const fn vgpr(index: u16) -> Reg {
        Reg(Self::FIRST_VECTOR + index)
    }

    #[inline]
    pub const fn agpr(index: u16) -> Reg {
        Reg::vgpr(Self::FILE_SIZE + index)
    }

    /// A numbered SGPR.
    #[inline]
    pub const fn is_sgpr(self) -> bool {
        self.0 < Self::VCC.0
    }

    #[inline]
    pub const fn is_ttmp(self) -> bool {
        self.0 >= Self::ttmp(0).0 && self.0 < Self::M0.0
    }

    /// Any register that is not per lane.
    #[inline]
    pub const fn is_scalar(self) -> bool {
        self.0 < Self::FIRST_VECTOR
    }

    #[inline]
    pub const fn is_vgpr(self) -> bool {
        self.0.wrapping_sub(Self::FIRST_VECTOR) < Self::FILE_SIZE
    }

    #[inline]
    pub const fn is_agpr(self) -> bool {
        self.0.wrapping_sub(Self::agpr(0).0) < Self::FILE_SIZE
    }

    /// A VGPR or an AGPR.
    #[inline]
    pub const fn is_vector(self) -> bool {
        self.0 >= Self::FIRST_VECTOR
    }

    /// The number within its file: 5 for s5, v5 and a5.
    #[inline]
    pub const fn index(self) -> u16 {
        if self.is_scalar() { self.0 } else { (self.0 - Self::FIRST_VECTOR) % Self::FILE_SIZE }
    }

    /// The register that lies `dwords` further on.
    #[inline]
    pub const fn offset(self, dwords: u16) -> Reg {
        Reg(self.0 + dwords)
    }
}
