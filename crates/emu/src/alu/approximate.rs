//! Reciprocals, roots, logarithms and the like, which the hardware only approximates.
//!
//! Their results are made wrong on purpose, within the documented error, so that code which leaves out a refinement
//! step fails here as it would on a GPU. Results that are exact stay exact.

use std::f64::consts::TAU;

use super::{AluFunction, AluType, DenormalMode, random_rounding};
use crate::float::{Float, Format};

/// The bits of an `f64` estimate's mantissa that are dropped.
const ESTIMATE_NOISE: u64 = (1 << 26) - 1;

pub fn named<F: Float>(operation: &str) -> Option<AluFunction> {
    let exact: fn(f64) -> f64 = match operation {
        "rcp" | "rcp_iflag" => f64::recip,
        "rsq" => |a| a.sqrt().recip(),
        "sqrt" => f64::sqrt,
        "exp" | "exp_legacy" => f64::exp2,
        "log" | "log_legacy" => f64::log2,
        "sin" => |turns| if turns == 0.0 { turns } else { sine(turns % 1.0) },
        "cos" => |turns| sine(0.25 - turns % 1.0),
        _ => return None,
    };
    // Integer division is built on reciprocals that are never too large.
    let may_grow = !operation.starts_with("rcp");
    let format = AluType::of::<F>();
    let function = AluFunction::new(format, &[format], move |batch| {
        let noise = batch.noise;
        batch.map(|a, _, _| match (exact(F::value(a)), F::NARROW, noise) {
            (value, None, _) => estimate(value),
            (value, Some(narrow), Some(seed)) => narrow.encode(value, random_rounding(seed, value)).into(),
            (value, Some(Format::F32), None) => within_an_ulp(value, may_grow),
            (value, ..) => F::nearest(value),
        });
    });
    let flushes = F::BITS == 32 && !matches!(operation, "sin" | "cos");
    Some(function.with_denormals(if flushes { DenormalMode::Flush } else { DenormalMode::ByMode }))
}

fn sine(turns: f64) -> f64 {
    if turns % 0.5 == 0.0 { 0.0 } else { (turns * TAU).sin() }
}

/// Takes the farther of the two neighbouring `f32` values when it is 0.55 to 0.9 ULP away. Near ties are left alone:
/// no refinement recovers from them.
fn within_an_ulp(exact: f64, may_grow: bool) -> u64 {
    let nearest = exact as f32;
    let farther = if f64::from(nearest) < exact { nearest.next_up() } else { nearest.next_down() };
    let error = ((f64::from(farther) - exact) / f64::from(farther - nearest)).abs();
    let allowed = (0.55..0.9).contains(&error) && farther.is_normal() && (may_grow || farther.abs() < nearest.abs());
    if allowed { farther } else { nearest }.to_bits().into()
}

/// Keeps about half of the mantissa, except just above a power of two, from where no refinement gets back.
fn estimate(exact: f64) -> u64 {
    let coarse = exact.to_bits() & !ESTIMATE_NOISE;
    if exact.is_normal() && coarse << 12 != 0 { coarse } else { exact.to_bits() }
}
