//! How register and LDS use limit the number of waves on a SIMD.

use super::{Feature, Generation, Target};
use crate::Reg;

/// With [`Feature::SgprInitBug`], reserved ones included.
const FIXED_SGPRS: u32 = 96;

impl Target {
    /// In wave32 the same silicon holds twice as many registers.
    fn per_wave_size(&self, wave64_figure: u32) -> u32 {
        wave64_figure * 64 / self.wave_size()
    }

    /// Waves per SIMD.
    pub fn max_waves(&self) -> u32 {
        self.limits().max_waves
    }

    /// VGPRs per SIMD. With [`Feature::UnifiedAgprs`], this and all VGPR counts here include the AGPRs.
    pub fn vgpr_file_size(&self) -> u32 {
        self.per_wave_size(self.limits().vgpr_file)
    }

    /// VGPRs are allocated in multiples of this.
    pub fn vgpr_granule(&self) -> u32 {
        self.per_wave_size(self.limits().vgpr_granule)
    }

    /// The kernel descriptor holds `ceil(VGPRs / unit) - 1`.
    pub fn vgpr_encoding_unit(&self) -> u32 {
        self.per_wave_size(self.limits().vgpr_unit)
    }

    pub fn addressable_vgprs(&self) -> u32 {
        self.limits().vgprs + if self.has(Feature::UnifiedAgprs) { self.limits().agprs } else { 0 }
    }

    pub fn addressable_sgprs(&self) -> u32 {
        self.limits().addressable_sgprs
    }

    pub fn waves_for_vgprs(&self, vgprs: u32) -> u32 {
        (self.vgpr_file_size() / vgprs.max(1).next_multiple_of(self.vgpr_granule())).clamp(1, self.max_waves())
    }

    pub fn vgprs_for_waves(&self, waves: u32) -> u32 {
        self.share_of_vgprs(waves).min(self.addressable_vgprs())
    }

    fn share_of_vgprs(&self, waves: u32) -> u32 {
        let share = self.vgpr_file_size() / waves.clamp(1, self.max_waves());
        share - share % self.vgpr_granule()
    }

    /// The fewest VGPRs that keep more than `waves` off a SIMD, or that come closest to it. 0 if no more fit anyway.
    pub fn vgprs_to_limit_waves(&self, waves: u32) -> u32 {
        let waves = waves.max(self.waves_for_vgprs(self.addressable_vgprs()));
        let (most, granule) = (self.share_of_vgprs(waves), self.vgpr_granule());
        // One granule more may cost more waves than were asked for.
        let too_few = self.vgprs_for_waves(waves + 1).min(most - granule);
        if most == self.vgprs_for_waves(self.max_waves()) { 0 } else { too_few + 1 }
    }

    /// The numbered SGPRs that a compiler may hand out.
    pub fn usable_sgprs(&self) -> u32 {
        match self.has(Feature::SgprInitBug) {
            true => FIXED_SGPRS - self.reserved_sgprs(true, true),
            // The reserved ones lie among the addressable ones.
            false if self.generation() == Generation::Gfx6 => {
                self.addressable_sgprs() - self.reserved_sgprs(true, true)
            }
            false => self.addressable_sgprs(),
        }
    }

    /// The first of the two registers, where they are no hardware registers.
    pub fn flat_scratch(&self) -> Reg {
        if self.generation() == Generation::Gfx6 { Reg::sgpr(104) } else { Reg::FLAT_SCRATCH }
    }

    /// SGPRs that a wave holds beyond its numbered ones: `vcc`, the XNACK mask and `flat_scratch`.
    pub fn reserved_sgprs(&self, uses_vcc: bool, uses_flat_scratch: bool) -> u32 {
        let shared_file = self.has(Feature::SgprsLimitOccupancy);
        if shared_file && (uses_flat_scratch || self.has(Feature::ArchitectedFlatScratch)) {
            if self.generation() == Generation::Gfx6 { 4 } else { 6 }
        } else if shared_file && self.xnack.may_be_on() {
            4
        } else {
            2 * u32::from(uses_vcc)
        }
    }

    /// What a wave must be given that uses so many, [`Self::reserved_sgprs`] included.
    pub fn allocated_sgprs(&self, sgprs: u32) -> u32 {
        if self.has(Feature::SgprInitBug) { sgprs.max(FIXED_SGPRS) } else { sgprs }
    }

    /// The most SGPRs, reserved ones included, that allow each number of waves. Any more allow one wave less.
    fn sgpr_steps(&self) -> &'static [(u32, u32)] {
        match self.generation() {
            _ if !self.has(Feature::SgprsLimitOccupancy) => &[],
            Generation::Gfx6 => &[(48, 10), (56, 9), (64, 8), (72, 7), (80, 6)],
            _ => &[(80, 10), (88, 9), (100, 8)],
        }
    }

    /// `sgprs` includes [`Self::reserved_sgprs`].
    pub fn waves_for_sgprs(&self, sgprs: u32) -> u32 {
        let (steps, sgprs) = (self.sgpr_steps(), self.allocated_sgprs(sgprs));
        let with_all = steps.last().map_or(u32::MAX, |&(_, waves)| waves - 1);
        steps.iter().find(|&&(most, _)| sgprs <= most).map_or(with_all, |&(_, waves)| waves).min(self.max_waves())
    }

    /// The numbered SGPRs that still allow `waves`, with room left for all reserved ones.
    pub fn sgprs_for_waves(&self, waves: u32) -> u32 {
        let waves = waves.min(self.waves_for_sgprs(0));
        match self.sgpr_steps().iter().rfind(|&&(_, allowed)| allowed >= waves) {
            Some(&(most, _)) if waves > self.waves_for_sgprs(u32::MAX) => {
                (most - self.reserved_sgprs(true, true)).min(self.usable_sgprs())
            }
            _ => self.usable_sgprs(),
        }
    }

    /// The SIMDs that share one workgroup and its LDS.
    pub fn simds_per_workgroup(&self) -> u32 {
        if self.has(Feature::WgpMode) && self.cumode { 2 } else { 4 }
    }

    /// The waves that one SIMD must hold for a workgroup of `work_items` to fit at once.
    pub fn min_waves_for_workgroup(&self, work_items: u32) -> u32 {
        work_items.div_ceil(self.wave_size()).div_ceil(self.simds_per_workgroup()).max(1)
    }

    /// The waves per SIMD that LDS allows, when each workgroup of `work_items` takes `lds_bytes`.
    pub fn waves_for_lds(&self, lds_bytes: u32, work_items: u32) -> u32 {
        let available = self.limits().lds_bytes << u32::from(!self.cumode);
        let Some(workgroups) = available.checked_div(lds_bytes) else { return self.max_waves() };
        let waves = workgroups.saturating_mul(work_items.div_ceil(self.wave_size()));
        waves.div_ceil(self.simds_per_workgroup()).clamp(1, self.max_waves())
    }
}
