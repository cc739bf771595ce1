//! Where the hardware is known to differ from its manuals. The compiler keeps its own account of these.

use rgc_isa::{Feature, Opcode, Target};

/// The source that DPP permutes. Integer opcodes with reversed operands exchange them before DPP applies.
pub fn permuted_source(opcode: Opcode, target: &Target) -> usize {
    let name = opcode.name();
    let is_subtraction = name.starts_with("v_subrev_") && !name.starts_with("v_subrev_f");
    let is_shift = ["v_lshlrev_", "v_lshrrev_", "v_ashrrev_"].iter().any(|prefix| name.starts_with(prefix));
    usize::from(
        is_subtraction && target.has(Feature::DppSubrevPermutesSrc1)
            || is_shift && target.has(Feature::DppShiftsPermuteSrc1),
    )
}
