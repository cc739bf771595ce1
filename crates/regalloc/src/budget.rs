//! How many registers a function may use.

use rgc_ir::{generic, machine};
use rgc_isa::Feature;

/// Where VGPRs and AGPRs share a file, the AGPRs start at a multiple of this.
const AGPR_OFFSET_UNIT: u32 = 4;

/// Limits that allocation keeps to, unless one instruction's own operands need more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Numbered SGPRs, without `vcc`.
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    /// VGPRs and AGPRs together, where they share a file.
    pub shared: Option<u32>,
    /// The AGPRs that cost no VGPR. Those that hold no value take spilled VGPRs.
    pub spare_agprs: u32,
    /// The most waves per SIMD that saving registers can bring.
    pub max_waves: u32,
}

impl Budget {
    /// Leaves room for a whole workgroup, and for the waves that the attributes ask for.
    pub fn new(source: &generic::Function, selected: &machine::Function) -> Self {
        let (target, attributes) = (&source.target, &source.attributes);
        let workgroup = attributes.max_workgroup_size;
        let min_waves = target.min_waves_for_workgroup(workgroup).max(attributes.min_waves_per_eu.unwrap_or(1));
        let max_waves = target.waves_for_lds(selected.resources.lds_size, workgroup);
        let numbered = |all: u32| all.checked_sub(target.reserved_sgprs(true, true)).filter(|&numbered| numbered > 0);
        let vectors = target.vgprs_for_waves(min_waves).min(attributes.max_vgprs.unwrap_or(u32::MAX));
        let shared = target.has(Feature::UnifiedAgprs).then_some(vectors);
        let kept_for_agprs =
            shared.map_or(0, |all| (*attributes.agprs.start()).min(all / 2).next_multiple_of(AGPR_OFFSET_UNIT));
        let vgprs = vectors.saturating_sub(kept_for_agprs).min(target.limits().vgprs);
        let agprs = vectors.min(target.limits().agprs).min(*attributes.agprs.end());
        Budget {
            sgprs: target.sgprs_for_waves(min_waves).min(attributes.max_sgprs.and_then(numbered).unwrap_or(u32::MAX)),
            vgprs,
            agprs,
            shared,
            spare_agprs: vectors.saturating_sub(vgprs.next_multiple_of(AGPR_OFFSET_UNIT) + kept_for_agprs).min(agprs),
            max_waves: max_waves.min(attributes.max_waves_per_eu.unwrap_or(u32::MAX)).max(min_waves),
        }
    }

    /// Lowers the limits, which makes small programs spill.
    pub fn limited_to(self, sgprs: Option<u32>, vgprs: Option<u32>) -> Self {
        let lower = |own: u32, limit: Option<u32>| limit.map_or(own, |limit| limit.min(own));
        Budget { sgprs: lower(self.sgprs, sgprs), vgprs: lower(self.vgprs, vgprs), ..self }
    }

    /// The AGPRs for a function that would like this many VGPRs. Of a shared file they may always take half.
    pub(crate) fn agprs_beside(&self, vgprs: u32) -> u32 {
        let vgprs = vgprs.min(self.vgprs).next_multiple_of(AGPR_OFFSET_UNIT);
        self.shared.map_or(self.agprs, |all| self.agprs.min(all.saturating_sub(vgprs).max(all / 2)))
    }

    /// The VGPRs for a function that uses this many AGPRs.
    pub(crate) fn vgprs_beside(&self, agprs: u32) -> u32 {
        let left = self.shared.filter(|_| agprs > 0).map_or(u32::MAX, |all| all.saturating_sub(agprs));
        self.vgprs.min(left - left % AGPR_OFFSET_UNIT)
    }
}
