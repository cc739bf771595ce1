//! GPUs as rows of features and limits.

mod feature;
mod occupancy;
mod rows;
mod target;

pub use feature::Feature;
use feature::Features;
pub use target::{Setting, Target, TargetError};

use crate::Waitcnt;

/// A family of instruction encodings. Passes ask for a [`Feature`] instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Generation {
    /// With gfx7.
    Gfx6,
    Gfx8,
    Gfx9,
    Gfx10,
    Gfx11,
    Gfx12,
}

/// The byte offsets that an instruction can hold, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OffsetRange {
    pub min: i32,
    pub max: i32,
}

impl OffsetRange {
    pub(crate) const NONE: Self = Self::unsigned(0);

    const fn signed(bits: u32) -> Self {
        Self { min: -(1 << (bits - 1)), max: (1 << (bits - 1)) - 1 }
    }

    pub(crate) const fn unsigned(bits: u32) -> Self {
        Self { min: 0, max: (1 << bits) - 1 }
    }

    pub fn contains(self, offset: i64) -> bool {
        (i64::from(self.min)..=i64::from(self.max)).contains(&offset)
    }
}

/// The sizes and counts of a GPU. Figures that depend on the wave size are methods of [`Target`].
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Numbered SGPRs, without `vcc`.
    pub addressable_sgprs: u32,
    /// The VGPRs and the AGPRs that one wave can name.
    pub vgprs: u32,
    pub agprs: u32,
    /// VGPRs per SIMD, in registers of 64 lanes.
    vgpr_file: u32,
    /// The allocation granule in wave64.
    vgpr_granule: u32,
    /// What the kernel descriptor counts VGPRs in, in wave64.
    vgpr_unit: u32,
    /// Waves per SIMD.
    pub max_waves: u32,
    /// Distinct SGPRs and literals in one vector instruction; see also [`Target::constant_bus_limit`].
    pub constant_bus: u32,
    /// LDS that one workgroup can address, in bytes.
    pub lds_bytes: u32,
    pub global_offset: OffsetRange,
    pub flat_offset: OffsetRange,
    pub scratch_offset: OffsetRange,
    /// For `s_load_*`. A negative offset is safe only without an SGPR offset.
    pub smem_offset: OffsetRange,
    /// For `s_buffer_load_*`.
    pub smem_buffer_offset: OffsetRange,
    pub buffer_offset: OffsetRange,
    /// The value of each counter of `s_waitcnt` that waits for nothing. Split counters keep these maxima.
    pub max_waitcnt: Waitcnt,
    /// Separate address operands of an image instruction; 1 where there is no such encoding.
    /// See also [`Target::max_image_addresses`].
    pub max_nsa: u32,
    /// Instructions under one `s_clause`; 0 where there is none.
    pub max_clause: u32,
}

/// One chip, or one generic target.
#[derive(Clone, Copy, Debug)]
pub struct Gpu {
    pub name: &'static str,
    pub products: &'static str,
    /// `EF_AMDGPU_MACH` in the ELF header's flags.
    pub elf_machine: u8,
    /// `EF_AMDGPU_GENERIC_VERSION`: 0 for a real chip.
    pub generic_version: u8,
    /// How the names of a generic target's chips begin.
    members: &'static [&'static str],
    pub generation: Generation,
    pub limits: Limits,
    features: Features,
    /// This GPU's bit in the masks of the opcode table.
    pub(crate) column: u32,
}

impl Gpu {
    pub fn all() -> &'static [Gpu] {
        &rows::GPUS
    }

    /// Finds a GPU by its `gfx` name, or by a code name that LLVM knows it under.
    pub fn from_name(name: &str) -> Option<&'static Gpu> {
        let by_code_name = rows::CODE_NAMES.iter().find(|(_, code_names)| code_names.contains(&name));
        let name = by_code_name.map_or(name, |&(own, _)| own);
        Self::all().iter().find(|gpu| gpu.name == name)
    }

    pub fn from_elf_machine(machine: u8) -> Option<&'static Gpu> {
        Self::all().iter().find(|gpu| gpu.elf_machine == machine)
    }

    /// Whether code for this GPU runs on `other`.
    pub fn covers(&self, other: &Gpu) -> bool {
        self == other || self.members.iter().any(|prefix| other.name.starts_with(prefix))
    }

    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(feature)
    }
}

impl Target {
    /// On gfx12, the target whose 16-bit operands can all be either half of a register. LLVM 22's assembler does not
    /// take that by default, so the compiler needs `+real-true16`, and whatever reads code falls back on it.
    pub fn with_register_halves(&self) -> Option<Target> {
        let mut wider = *self;
        wider.gpu = rows::WITH_REGISTER_HALVES.iter().find(|&gpu| gpu == self.gpu && !self.has(Feature::True16))?;
        Some(wider)
    }

    /// Whether `+real-true16` has changed it.
    pub fn has_asked_for_halves(&self) -> bool {
        self.gpu.column == crate::generated::table::GFX1200_TRUE16
    }
}

impl PartialEq for Gpu {
    fn eq(&self, other: &Self) -> bool {
        self.elf_machine == other.elf_machine
    }
}

impl Eq for Gpu {}
