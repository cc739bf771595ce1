//! A GPU together with the settings that code is built for.

mod names;
mod switches;

use std::fmt;

use super::{Feature, Generation, Gpu, Limits};
use crate::{Effects, Opcode};

/// A mode that the system chooses, and that code may or may not depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    Unsupported,
    /// The code runs in either mode.
    Any,
    Off,
    On,
}

impl Setting {
    pub fn may_be_on(self) -> bool {
        matches!(self, Self::Any | Self::On)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TargetError {
    #[error("unknown GPU `{name}`; did you mean `{suggestion}`?")]
    UnknownGpu { name: String, suggestion: &'static str },
    #[error("the GPU `{0}` is not supported")]
    UnsupportedGpu(String),
    #[error("the target feature `{0}` is not supported")]
    UnknownFeature(String),
    #[error("{gpu} does not have `{feature}`")]
    MissingFeature { gpu: &'static str, feature: String },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Target {
    pub gpu: &'static Gpu,
    wave64: bool,
    pub xnack: Setting,
    pub sramecc: Setting,
    /// A workgroup stays on one compute unit. Always set on a GPU without [`Feature::WgpMode`].
    pub cumode: bool,
    /// A bit for each of [`switches::ALL`] that is off.
    switched_off: u32,
}

impl Target {
    /// The GPU with LLVM's default settings.
    pub fn new(gpu: &'static Gpu) -> Self {
        let setting = |feature| if gpu.has(feature) { Setting::Any } else { Setting::Unsupported };
        Self {
            gpu,
            wave64: !gpu.has(Feature::Wave32),
            xnack: setting(Feature::XnackSupport),
            sramecc: setting(Feature::SramEccSupport),
            cumode: !gpu.has(Feature::WgpMode),
            switched_off: 0,
        }
    }

    /// Reads a target id such as `gfx90a:sramecc+:xnack-`.
    pub fn parse(id: &str) -> Result<Self, TargetError> {
        let mut parts = id.split(':');
        let name = parts.next().unwrap_or_default();
        let mut target = Self::new(Gpu::from_name(name).ok_or_else(|| names::error_for(name))?);
        for part in parts {
            match part {
                "xnack+" | "sramecc+" => target.set_feature(&part[..part.len() - 1], true)?,
                "xnack-" | "sramecc-" => target.set_feature(&part[..part.len() - 1], false)?,
                _ => return Err(TargetError::UnknownFeature(part.to_owned())),
            }
        }
        Ok(target)
    }

    /// Applies a list such as `+wavefrontsize64,-xnack`.
    pub fn with_features(mut self, list: &str) -> Result<Self, TargetError> {
        for feature in list.split(',').filter(|feature| !feature.is_empty()) {
            self.set_feature(feature.trim_start_matches(['+', '-']), !feature.starts_with('-'))?;
        }
        Ok(self)
    }

    /// Switches `wavefrontsize32`, `wavefrontsize64`, `cumode`, `xnack`, `sramecc`, or a group of instructions that
    /// code can do without. Any other name is a [`TargetError::UnknownFeature`].
    pub fn set_feature(&mut self, name: &str, on: bool) -> Result<(), TargetError> {
        let setting = if on { Setting::On } else { Setting::Off };
        let has = |feature| self.gpu.has(feature);
        match name {
            "wavefrontsize32" | "wavefrontsize64" if has(Feature::Wave32) => self.wave64 = on == name.ends_with("64"),
            "real-true16" if on => *self = self.with_register_halves().unwrap_or(*self),
            "real-true16" => self.gpu = Gpu::from_elf_machine(self.gpu.elf_machine).unwrap_or(self.gpu),
            "cumode" if has(Feature::WgpMode) => self.cumode = on,
            "xnack" if has(Feature::XnackSupport) => self.xnack = setting,
            "sramecc" if has(Feature::SramEccSupport) => self.sramecc = setting,
            "wavefrontsize32" | "xnack" | "sramecc" if on => {
                return Err(TargetError::MissingFeature { gpu: self.gpu.name, feature: name.to_owned() });
            }
            "wavefrontsize32" | "wavefrontsize64" | "cumode" | "xnack" | "sramecc" => {}
            _ => {
                let bit = switches::bit_of(name).ok_or_else(|| TargetError::UnknownFeature(name.to_owned()))?;
                self.switched_off = if on { self.switched_off & !bit } else { self.switched_off | bit };
            }
        }
        Ok(())
    }

    /// The names under which groups of instructions can be switched off.
    pub fn switches() -> impl Iterator<Item = &'static str> {
        switches::ALL.iter().map(|switch| switch.name)
    }

    /// Whether code that was built for this target can be loaded on `system`.
    pub fn runs_on(&self, system: &Target) -> bool {
        let clash = |pair| matches!(pair, (Setting::On, Setting::Off) | (Setting::Off, Setting::On));
        self.gpu.covers(system.gpu) && !clash((self.xnack, system.xnack)) && !clash((self.sramecc, system.sramecc))
    }

    /// The same target with 32 or 64 lanes per wave.
    pub fn with_wave_size(mut self, lanes: u32) -> Result<Self, TargetError> {
        self.set_feature(&format!("wavefrontsize{lanes}"), true).map(|()| self)
    }

    /// Reads the flags of an ELF header. They do not record the wave size.
    pub fn from_elf_flags(flags: u32) -> Option<Self> {
        let setting =
            |shift: u32| [Setting::Unsupported, Setting::Any, Setting::Off, Setting::On][(flags >> shift & 3) as usize];
        Some(Self { xnack: setting(8), sramecc: setting(10), ..Self::new(Gpu::from_elf_machine(flags as u8)?) })
    }

    /// The flags of the ELF header in an HSA code object.
    pub fn elf_flags(&self) -> u32 {
        u32::from(self.gpu.elf_machine)
            | (self.xnack as u32) << 8
            | (self.sramecc as u32) << 10
            | u32::from(self.gpu.generic_version) << 24
    }

    /// The flags of the ELF header for Mesa and PAL: one bit for each setting that may be on.
    pub fn legacy_elf_flags(&self) -> u32 {
        u32::from(self.gpu.elf_machine)
            | u32::from(self.xnack.may_be_on()) << 8
            | u32::from(self.sramecc.may_be_on()) << 9
    }

    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.gpu.has(feature) && (self.switched_off == 0 || !switches::hides_feature(self.switched_off, feature))
    }

    #[inline]
    pub fn supports(&self, opcode: Opcode) -> bool {
        opcode.row().columns & self.gpu.column != 0 && !self.has_switched_off(opcode)
    }

    #[inline]
    pub(crate) fn has_switched_off(&self, opcode: Opcode) -> bool {
        self.switched_off != 0 && switches::hides_opcode(self.switched_off, opcode)
    }

    #[inline]
    pub fn generation(&self) -> Generation {
        self.gpu.generation
    }

    #[inline]
    pub fn limits(&self) -> &'static Limits {
        &self.gpu.limits
    }

    #[inline]
    pub fn wave_size(&self) -> u32 {
        if self.wave64 { 64 } else { 32 }
    }

    #[inline]
    pub fn is_wave64(&self) -> bool {
        self.wave64
    }

    /// SGPRs in a lane mask.
    #[inline]
    pub fn lane_mask_dwords(&self) -> u8 {
        1 + u8::from(self.wave64)
    }

    /// How many distinct SGPRs and literals a vector instruction may read. Lane masks count, and so do the implicit
    /// `vcc` of `v_div_fmas` and the implicit `m0` of `v_movrel*`.
    pub fn constant_bus_limit(&self, opcode: Opcode) -> u32 {
        let is_wide_shift = matches!(opcode, Opcode::V_LSHLREV_B64 | Opcode::V_LSHRREV_B64 | Opcode::V_ASHRREV_I64);
        if is_wide_shift { 1 } else { self.limits().constant_bus }
    }

    pub fn has_dpp(&self) -> bool {
        self.has(Feature::DppWaveShifts) || self.has(Feature::DppRowShare)
    }

    /// Takes the number of [`crate::Extra::Export`].
    pub fn has_export_target(&self, export: u8) -> bool {
        match export {
            0..=8 | 12..=15 => true,
            9 | 32..=63 => self.has(Feature::CompressedExports),
            16 | 20 => self.generation() >= Generation::Gfx10,
            21 | 22 => self.generation() >= Generation::Gfx11,
            _ => false,
        }
    }

    /// The bytes that the text and the encoding of a scalar load count its constant offset in.
    pub(crate) fn smem_offset_unit(&self) -> i32 {
        if self.has(Feature::SmemDwordOffsets) { 4 } else { 1 }
    }

    /// How many separate address operands an image instruction may have.
    pub fn max_image_addresses(&self, opcode: Opcode) -> u32 {
        let holds_sampler = self.generation() == Generation::Gfx12 && opcode.info().has(Effects::SAMPLES);
        self.limits().max_nsa - u32::from(holds_sampler)
    }
}

/// The target id, as [`Target::parse`] reads it.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.gpu.name)?;
        for (name, setting) in [("sramecc", self.sramecc), ("xnack", self.xnack)] {
            match setting {
                Setting::On => write!(f, ":{name}+")?,
                Setting::Off => write!(f, ":{name}-")?,
                Setting::Any | Setting::Unsupported => {}
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} (wave{})", self.wave_size())
    }
}
