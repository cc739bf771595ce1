//! How many registers a function may use.

use rgc_ir::{generic, machine};
use rgc_isa::Feature;

/// Limits that allocation keeps to, unless one instruction's own operands need more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Numbered SGPRs, without `vcc`.
    pub sgprs: u32,
    pub vgprs: u32,
    /// The AGPRs that can take spilled VGPRs.
    pub agprs: u32,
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
        let kept_for_agprs = match target.has(Feature::UnifiedAgprs) {
            true => (*attributes.agprs.start()).min(vectors / 2).next_multiple_of(4),
            false => 0,
        };
        let vgprs = vectors.saturating_sub(kept_for_agprs).min(256);
        Budget {
            sgprs: target.sgprs_for_waves(min_waves).min(attributes.max_sgprs.and_then(numbered).unwrap_or(u32::MAX)),
            vgprs,
            agprs: vectors.saturating_sub(vgprs.next_multiple_of(4) + kept_for_agprs).min(*attributes.agprs.end()),
            max_waves: max_waves.min(attributes.max_waves_per_eu.unwrap_or(u32::MAX)).max(min_waves),
        }
    }

    /// Lowers both limits to `registers`, which makes small programs spill.
    pub fn limited_to(self, registers: u32) -> Self {
        Budget { sgprs: self.sgprs.min(registers), vgprs: self.vgprs.min(registers), ..self }
    }
}
