//! What a function needs in order to run.

use rgc_isa::{Feature, Target};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResourceUsage {
    /// Numbered SGPRs.
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    pub uses_vcc: bool,
    pub uses_flat_scratch: bool,
    /// Scratch per lane, in bytes. With `has_dynamic_stack`, only the part that is known.
    pub stack: u32,
    pub has_dynamic_stack: bool,
    pub lds: u32,
    pub kills_pixels: bool,
    pub spilled_sgprs: u32,
    pub spilled_vgprs: u32,
    /// Room that calls need above the frame, whatever the callee.
    pub outgoing: u32,
}

impl ResourceUsage {
    /// Where the AGPRs start in a file that holds both kinds.
    pub fn agpr_offset(&self) -> u32 {
        self.vgprs.max(1).next_multiple_of(4)
    }

    /// VGPRs and AGPRs, as the hardware allocates them.
    pub fn total_vgprs(&self, target: &Target) -> u32 {
        match target.has(Feature::UnifiedAgprs) && self.agprs > 0 {
            true => self.agpr_offset() + self.agprs,
            false => self.vgprs.max(self.agprs),
        }
    }

    pub fn total_sgprs(&self, target: &Target) -> u32 {
        self.sgprs + target.reserved_sgprs(self.uses_vcc, self.uses_flat_scratch)
    }

    pub fn uses_scratch(&self) -> bool {
        self.stack > 0 || self.has_dynamic_stack
    }

    pub fn cover_registers(&mut self, other: &ResourceUsage) {
        self.sgprs = self.sgprs.max(other.sgprs);
        self.vgprs = self.vgprs.max(other.vgprs);
        self.agprs = self.agprs.max(other.agprs);
        self.uses_vcc |= other.uses_vcc;
        self.uses_flat_scratch |= other.uses_flat_scratch;
    }
}
