//! Where the hardware is known to differ from its manuals. The compiler keeps its own account of these.

use rgc_isa::{Feature, Opcode, Target};

use crate::alu::{AluFunction, AluType, Batch};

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

/// Gives `function` the faults of gfx6.
pub fn with_faults(name: &str, function: AluFunction, target: &Target) -> AluFunction {
    let infinity = if function.sources.first() == Some(&AluType::F64) { 0x7ff << 52 } else { 0xff << 23 };
    let wrong = match name {
        "div_scale_f64" if target.has(Feature::DivScaleFlagBug) => None,
        _ if !name.starts_with("frexp") || !target.has(Feature::FrexpInfinityBug) => return function,
        _ if name.starts_with("frexp_mant") => Some(infinity | infinity >> 1),
        _ => Some(u64::MAX),
    };
    let right = function.run;
    let run = Box::new(move |batch: &mut Batch| {
        right(batch);
        batch.flags = 0;
        for lane in (0..batch.lanes).filter(|&lane| batch.sources[0][lane] & infinity == infinity) {
            batch.result[lane] = wrong.unwrap_or(batch.result[lane]);
        }
    });
    AluFunction { run, ..function }
}
