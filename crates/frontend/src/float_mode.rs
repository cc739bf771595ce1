//! The attributes of a function that govern its floating-point arithmetic.

use rgc_ir::generic::{Convention, Denormals, Flags, FloatMode};
use rgc_reader::AttributeSet;

pub fn switch(function: AttributeSet, name: &str) -> Option<bool> {
    function.string(name).map(|value| value == "true")
}

pub fn read(function: AttributeSet, convention: Convention) -> FloatMode {
    let given = |name| function.string(name).map(|spelling| denormals(&spelling));
    let general = given("denormal-fp-math").unwrap_or(Denormals::Kept);
    let single = given("denormal-fp-math-f32").unwrap_or(general);
    FloatMode {
        f32_denormals: single,
        f16_f64_denormals: general,
        ieee: switch(function, "amdgpu-ieee")
            .unwrap_or(!matches!(convention, Convention::Shader(_) | Convention::Chain(_))),
        dx10_clamp: switch(function, "amdgpu-dx10-clamp").unwrap_or(true),
    }
}

/// The spelling is `RESULTS,INPUTS`, or one word for both. The hardware cannot flush to `positive-zero`, so as in
/// llc that keeps denormals.
fn denormals(spelling: &str) -> Denormals {
    match spelling.split_once(',').unwrap_or((spelling, spelling)) {
        (_, "dynamic") => Denormals::Dynamic,
        ("preserve-sign", "preserve-sign") => Denormals::Flushed,
        ("preserve-sign", _) => Denormals::ResultsFlushed,
        (_, "preserve-sign") => Denormals::InputsFlushed,
        _ => Denormals::Kept,
    }
}

/// The fast-math flags that the function's attributes give to all its instructions.
pub fn fast_math_flags(function: AttributeSet) -> Flags {
    let promises = [
        ("no-nans-fp-math", Flags::NO_NANS),
        ("no-infs-fp-math", Flags::NO_INFS),
        ("no-signed-zeros-fp-math", Flags::NO_SIGNED_ZEROS),
    ];
    promises.into_iter().filter(|(name, _)| switch(function, name) == Some(true)).map(|(_, flag)| flag).collect()
}

/// Where a product and a sum may become one operation that rounds once, as for llc's `-fp-contract`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contraction {
    /// Only where both have the flag `contract`.
    Off,
    /// In `llvm.fmuladd` too.
    #[default]
    On,
    /// Everywhere.
    Fast,
}

impl std::str::FromStr for Contraction {
    type Err = String;

    fn from_str(name: &str) -> std::result::Result<Self, String> {
        match name {
            "off" => Ok(Self::Off),
            "on" => Ok(Self::On),
            "fast" => Ok(Self::Fast),
            other => Err(format!("contraction is 'fast', 'on' or 'off', not '{other}'")),
        }
    }
}
