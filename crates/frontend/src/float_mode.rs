//! The attributes of a function that govern its floating-point arithmetic.

use rgc_ir::generic::{Convention, Flags, FloatMode};

use crate::attributes::switch;
use crate::llvm::Val;

pub fn read(function: Val, convention: Convention) -> FloatMode {
    let general = function.string_attribute("denormal-fp-math");
    let single = function.string_attribute("denormal-fp-math-f32");
    let flushes = |mode: Option<&str>| match mode {
        Some(mode) if mode.starts_with("dynamic") => false,
        // The last part is for inputs. Flushing results is only ever a permission.
        Some(mode) => mode.ends_with("preserve-sign"),
        None => false,
    };
    FloatMode {
        flush_f32_denormals: flushes(single.as_deref().or(general.as_deref())),
        flush_f16_f64_denormals: flushes(general.as_deref()),
        ieee: switch(function, "amdgpu-ieee").unwrap_or(!matches!(convention, Convention::Shader(_))),
        dx10_clamp: switch(function, "amdgpu-dx10-clamp").unwrap_or(true),
    }
}

/// The fast-math flags that the function's attributes give to all its instructions.
pub fn fast_math_flags(function: Val) -> Flags {
    let promises = [
        ("no-nans-fp-math", Flags::NO_NANS),
        ("no-infs-fp-math", Flags::NO_INFS),
        ("no-signed-zeros-fp-math", Flags::NO_SIGNED_ZEROS),
    ];
    promises.into_iter().filter(|(name, _)| switch(function, name) == Some(true)).map(|(_, flag)| flag).collect()
}
