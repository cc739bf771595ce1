//! The attributes of a function that change its code.

use rgc_ir::generic::{Attributes, Convention, Inlining, Stage, UnusedHiddenArgs};
use rgc_ir::{Diagnostic, Result};
use smallvec::SmallVec;

use crate::float_mode;
use crate::llvm::{AttributePlace, Val};
use crate::names::Names;

const MAX_WORKGROUP_SIZE: u32 = 1024;

pub fn read(
    names: &Names,
    function: Val,
    convention: Convention,
    wave_size: u32,
    unaligned_access: bool,
) -> Result<Attributes> {
    let has = |kind| function.has_attribute(AttributePlace::Function, kind);
    let required_workgroup_size = function.symbol_metadata(names.required_workgroup_size).and_then(|node| {
        let [x, y, z] = [0, 1, 2].map(|axis| Some(node.node_operand(axis)?.as_integer()? as u32));
        Some([x?, y?, z?])
    });
    let is_graphics = matches!(convention, Convention::Shader(stage) if stage != Stage::Compute);
    let required_total = required_workgroup_size.map(|sizes| sizes.into_iter().fold(1, u32::saturating_mul));
    let declared_total = numbers(function, "amdgpu-flat-work-group-size")?.get(1).copied();
    let waves = numbers(function, "amdgpu-waves-per-eu")?;
    let waves_at = |index: usize| waves.get(index).copied().filter(|&waves| waves > 0);
    let number = |name| Ok::<_, Diagnostic>(numbers(function, name)?.first().copied().unwrap_or(0));
    let is_nonzero = |name| Ok::<_, Diagnostic>(numbers(function, name)?.first().map(|&number| number != 0));
    Ok(Attributes {
        float_mode: float_mode::read(function, convention),
        inlining: match (has(names.no_inline), has(names.always_inline)) {
            (true, _) => Inlining::Never,
            (false, true) => Inlining::Always,
            (false, false) => Inlining::Allowed,
        },
        max_workgroup_size: declared_total
            .or(required_total)
            .filter(|size| (1..=MAX_WORKGROUP_SIZE).contains(size))
            .unwrap_or(if is_graphics { wave_size } else { MAX_WORKGROUP_SIZE }),
        required_workgroup_size,
        uniform_workgroups: switch(function, "uniform-work-group-size").unwrap_or(false),
        min_waves_per_eu: waves_at(0),
        max_waves_per_eu: waves_at(1),
        address_high_bits: number("amdgpu-32bit-address-high-bits")?,
        unaligned_access,
        pixel_input_address: number("InitialPSInputAddr")?,
        color_export: is_nonzero("amdgpu-color-export")?.unwrap_or(convention == Convention::Shader(Stage::Pixel)),
        depth_export: is_nonzero("amdgpu-depth-export")?.unwrap_or(false),
        unused_hidden_args: if convention == Convention::Kernel {
            unused_hidden_args(function)
        } else {
            UnusedHiddenArgs::empty()
        },
    })
}

fn unused_hidden_args(kernel: Val) -> UnusedHiddenArgs {
    let promises = [
        ("amdgpu-no-hostcall-ptr", UnusedHiddenArgs::HOSTCALL),
        ("amdgpu-no-multigrid-sync-arg", UnusedHiddenArgs::MULTIGRID_SYNC),
        ("amdgpu-no-heap-ptr", UnusedHiddenArgs::HEAP),
        ("amdgpu-no-default-queue", UnusedHiddenArgs::DEFAULT_QUEUE),
        ("amdgpu-no-completion-action", UnusedHiddenArgs::COMPLETION_ACTION),
        ("amdgpu-no-queue-ptr", UnusedHiddenArgs::QUEUE),
    ];
    promises.into_iter().filter(|(name, _)| kernel.string_attribute(name).is_some()).map(|(_, flag)| flag).collect()
}

pub fn switch(function: Val, name: &str) -> Option<bool> {
    function.string_attribute(name).map(|value| value == "true")
}

/// An attribute that lists decimal or hexadecimal numbers.
fn numbers(function: Val, name: &str) -> Result<SmallVec<[u32; 2]>> {
    let Some(text) = function.string_attribute(name) else { return Ok(SmallVec::new()) };
    let parse = |number: &str| match number.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => number.parse(),
    };
    let numbers: std::result::Result<_, _> = text.split(',').map(|number| parse(number.trim())).collect();
    numbers.map_err(|_| Diagnostic::invalid(format!("the attribute \"{name}\" must hold numbers, not \"{text}\"")))
}
