//! The attributes of a function that change its code or its description.

use rgc_ir::generic::{Attributes, Convention, Inlining, Launch, Stage, UnusedInputs};
use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Feature, Target};
use smallvec::SmallVec;

use crate::features::Settings;
use crate::float_mode;
use crate::layout::log2;
use crate::llvm::{AttributePlace, MetadataKind, Type, TypeKind, Val};
use crate::names::Names;

const MAX_WORKGROUP_SIZE: u32 = 1024;

/// All but the prefix and the handle for enqueueing, which may name other symbols.
pub fn read(names: &Names, function: Val, convention: Convention, settings: &Settings) -> Result<Attributes> {
    let has = |kind| function.has_attribute(AttributePlace::Function, kind);
    let number = |name| Ok::<_, Diagnostic>(numbers(function, name)?.first().copied());
    let is_nonzero = |name| Ok::<_, Diagnostic>(number(name)?.map(|number| number != 0));
    let range = |name| {
        let bounds = numbers(function, name)?;
        Ok::<_, Diagnostic>(bounds.first().copied().unwrap_or(0)..=bounds.get(1).copied().unwrap_or(u32::MAX))
    };
    let required_workgroup_size = three_sizes(function, names.required_workgroup_size);
    let is_graphics = matches!(convention, Convention::Shader(stage) if stage != Stage::Compute);
    let required_total = required_workgroup_size.map(|sizes| sizes.into_iter().fold(1, u32::saturating_mul));
    let declared_total = Some(range("amdgpu-flat-work-group-size")?).filter(|sizes| !sizes.is_empty());
    let is_size = |size: &u32| (1..=MAX_WORKGROUP_SIZE).contains(size);
    let max_workgroup_size = (declared_total.map(|sizes| *sizes.end()).filter(is_size))
        .or(required_total.filter(is_size))
        .unwrap_or(if is_graphics { settings.target.wave_size() } else { MAX_WORKGROUP_SIZE });
    let [min_waves_per_eu, max_waves_per_eu] = waves(function, &settings.target, max_workgroup_size)?;
    let is_pixel_shader = convention == Convention::Shader(Stage::Pixel);
    let vector_files = 1 + u32::from(settings.target.has(Feature::UnifiedAgprs));
    Ok(Attributes {
        float_mode: float_mode::read(function, convention),
        inlining: match (has(names.no_inline), has(names.always_inline)) {
            (true, _) => Inlining::Never,
            (false, true) => Inlining::Always,
            (false, false) => Inlining::Allowed,
        },
        max_workgroup_size,
        required_workgroup_size,
        uniform_workgroups: switch(function, "uniform-work-group-size").unwrap_or(false),
        min_waves_per_eu,
        max_waves_per_eu,
        max_sgprs: number("amdgpu-num-sgpr")?.filter(|&count| count > 0),
        max_vgprs: number("amdgpu-num-vgpr")?
            .filter(|&count| count > 0)
            .map(|count| count.saturating_mul(vector_files)),
        agprs: range("amdgpu-agpr-alloc")?,
        lds_bytes: range("amdgpu-lds-size")?,
        address_high_bits: number("amdgpu-32bit-address-high-bits")?.unwrap_or(0),
        global_table_high_bits: number("amdgpu-git-ptr-high")?.filter(|&bits| bits != u32::MAX),
        unaligned_access: settings.unaligned_access,
        has_trap_handler: settings.has_trap_handler,
        pixel_input_address: number("InitialPSInputAddr")?.unwrap_or(0),
        color_export: is_nonzero("amdgpu-color-export")?.unwrap_or(is_pixel_shader),
        depth_export: is_nonzero("amdgpu-depth-export")?.unwrap_or(false),
        whole_quad_results: is_pixel_shader && function.string_attribute("amdgpu-ps-wqm-outputs").is_some(),
        dumps_code: settings.dumps_code,
        align_log2: log2(function.alignment().max(1)),
        prefix: Vec::new(),
        launch: if convention == Convention::Kernel { launch(names, function)? } else { Launch::default() },
    })
}

/// As in llc, bounds that contradict each other count for nothing, and the upper one gives way to the workgroup.
fn waves(function: Val, target: &Target, workgroup_size: u32) -> Result<[Option<u32>; 2]> {
    let bounds = numbers(function, "amdgpu-waves-per-eu")?;
    let [least, most] = [0, 1].map(|index| bounds.get(index).copied().filter(|&waves| waves > 0));
    Ok(match most {
        Some(most) if least > Some(most) => [None; 2],
        _ => [least, most.filter(|&most| most >= target.min_waves_for_workgroup(workgroup_size))],
    })
}

fn launch(names: &Names, kernel: Val) -> Result<Launch> {
    let has = |name| kernel.string_attribute(name).is_some();
    let promises = [
        ("amdgpu-no-hostcall-ptr", UnusedInputs::HOSTCALL),
        ("amdgpu-no-multigrid-sync-arg", UnusedInputs::MULTIGRID_SYNC),
        ("amdgpu-no-heap-ptr", UnusedInputs::HEAP),
        ("amdgpu-no-default-queue", UnusedInputs::DEFAULT_QUEUE),
        ("amdgpu-no-completion-action", UnusedInputs::COMPLETION_ACTION),
        ("amdgpu-no-queue-ptr", UnusedInputs::QUEUE),
        ("amdgpu-no-dispatch-ptr", UnusedInputs::DISPATCH_PTR),
        ("amdgpu-no-dispatch-id", UnusedInputs::DISPATCH_ID),
        ("amdgpu-no-implicitarg-ptr", UnusedInputs::HIDDEN_ARGUMENTS),
    ];
    let workgroups = numbers(kernel, "amdgpu-max-num-workgroups")?;
    let vector_type_hint = kernel
        .symbol_metadata(names.vector_type_hint)
        .and_then(|hint| Some(opencl_name(hint.node_operand(0)?.ty(), hint.node_operand(1)?.as_integer()? != 0)));
    Ok(Launch {
        unused: promises.into_iter().filter(|(name, _)| has(name)).map(|(_, flag)| flag).collect(),
        hidden_bytes: numbers(kernel, "amdgpu-implicitarg-num-bytes")?.first().copied(),
        role: [("device-init", "init"), ("device-fini", "fini")]
            .into_iter()
            .find(|(name, _)| has(name))
            .map(|(_, role)| role),
        max_workgroups: [0, 1, 2]
            .map(|axis| workgroups.get(axis).copied().filter(|count| (1..u32::MAX).contains(count))),
        workgroup_size_hint: three_sizes(kernel, names.workgroup_size_hint),
        vector_type_hint,
        enqueue_handle: None,
    })
}

fn opencl_name(ty: Type, is_signed: bool) -> String {
    match ty.kind() {
        TypeKind::LLVMIntegerTypeKind => {
            let sign = if is_signed { "" } else { "u" };
            let name = [(8, "char"), (16, "short"), (32, "int"), (64, "long")]
                .into_iter()
                .find(|&(bits, _)| bits == ty.width());
            name.map_or(format!("{sign}{ty}"), |(_, name)| format!("{sign}{name}"))
        }
        TypeKind::LLVMHalfTypeKind | TypeKind::LLVMFloatTypeKind | TypeKind::LLVMDoubleTypeKind => ty.to_string(),
        TypeKind::LLVMVectorTypeKind => format!("{}{}", opencl_name(ty.element(), is_signed), ty.lanes()),
        _ => "unknown".into(),
    }
}

fn three_sizes(function: Val, kind: MetadataKind) -> Option<[u32; 3]> {
    let mut sizes = function.symbol_metadata(kind)?.node_integers().map(|size| size as u32);
    Some([sizes.next()?, sizes.next()?, sizes.next()?])
}

pub fn switch(function: Val, name: &str) -> Option<bool> {
    function.string_attribute(name).map(|value| value == "true")
}

/// An attribute that lists numbers, written as in C.
fn numbers(function: Val, name: &str) -> Result<SmallVec<[u32; 3]>> {
    let Some(text) = function.string_attribute(name) else { return Ok(SmallVec::new()) };
    let parse = |number: &str| {
        let prefixed =
            [("0x", 16), ("0X", 16), ("0b", 2), ("0o", 8), ("0", 8)].into_iter().find_map(|(prefix, radix)| {
                Some((number.strip_prefix(prefix).filter(|digits| !digits.is_empty())?, radix))
            });
        let (digits, radix) = prefixed.unwrap_or((number, 10));
        u32::from_str_radix(digits, radix)
    };
    let numbers: std::result::Result<_, _> = text.split_terminator(',').map(|number| parse(number.trim())).collect();
    numbers.map_err(|_| Diagnostic::unsupported(format!("the attribute \"{name}\" must hold numbers, not \"{text}\"")))
}
