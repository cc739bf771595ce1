//! The attributes of a function that change its code or its description.

use rgc_ir::generic::{Attributes, Convention, Inlining, Launch, Stage, UnusedInputs};
use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Feature, Target};
use rgc_reader::{Attachment, AttributeSet, FloatType, GlobalValue, Holder, Keyword, Type, TypeKind};
use smallvec::SmallVec;

use crate::features::Settings;
use crate::float_mode;

const MAX_WORKGROUP_SIZE: u32 = 1024;

/// All but the prefix and the handle for enqueueing, which may name other symbols.
pub fn read(symbol: GlobalValue, convention: Convention, settings: &Settings) -> Result<Attributes> {
    let function = symbol.attributes().of(Holder::Function);
    let number = |name| Ok::<_, Diagnostic>(numbers(function, name)?.first().copied());
    let is_nonzero = |name| Ok::<_, Diagnostic>(number(name)?.map(|number| number != 0));
    let range = |name| {
        let bounds = numbers(function, name)?;
        Ok::<_, Diagnostic>(bounds.first().copied().unwrap_or(0)..=bounds.get(1).copied().unwrap_or(u32::MAX))
    };
    let required_workgroup_size = three_sizes(symbol, Attachment::RequiredWorkgroupSize);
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
        inlining: match (function.has(Keyword::NoInline), function.has(Keyword::AlwaysInline)) {
            (true, _) => Inlining::Never,
            (false, true) => Inlining::Always,
            (false, false) => Inlining::Allowed,
        },
        max_workgroup_size,
        required_workgroup_size,
        uniform_workgroups: function
            .string("uniform-work-group-size")
            .is_some_and(|value| matches!(&*value, "" | "true")),
        min_waves_per_eu,
        max_waves_per_eu,
        max_sgprs: number("amdgpu-num-sgpr")?.filter(|&count| count > 0),
        max_vgprs: number("amdgpu-num-vgpr")?
            .filter(|&count| count > 0)
            .map(|count| count.saturating_mul(vector_files)),
        agprs: range("amdgpu-agpr-alloc")?,
        lds_bytes: range("amdgpu-lds-size")?,
        gds_bytes: number("amdgpu-gds-size")?.and_then(|bytes| bytes.try_into().ok()).unwrap_or(u16::MAX),
        address_high_bits: number("amdgpu-32bit-address-high-bits")?.unwrap_or(0),
        global_table_high_bits: number("amdgpu-git-ptr-high")?.filter(|&bits| bits != u32::MAX),
        unaligned_access: settings.unaligned_access,
        has_trap_handler: settings.has_trap_handler,
        pixel_input_address: number("InitialPSInputAddr")?.unwrap_or(0),
        color_export: is_nonzero("amdgpu-color-export")?.unwrap_or(is_pixel_shader),
        depth_export: is_nonzero("amdgpu-depth-export")?.unwrap_or(false),
        whole_quad_results: is_pixel_shader && function.string("amdgpu-ps-wqm-outputs").is_some(),
        dumps_code: settings.dumps_code,
        align_log2: symbol.align_log2().unwrap_or(0),
        prefix: Vec::new(),
        launch: if convention == Convention::Kernel { launch(symbol)? } else { Launch::default() },
    })
}

/// As in llc, bounds that contradict each other count for nothing, and the upper one gives way to the workgroup.
fn waves(function: AttributeSet, target: &Target, workgroup_size: u32) -> Result<[Option<u32>; 2]> {
    let bounds = numbers(function, "amdgpu-waves-per-eu")?;
    let [least, most] = [0, 1].map(|index| bounds.get(index).copied().filter(|&waves| waves > 0));
    Ok(match most {
        Some(most) if least > Some(most) => [None; 2],
        _ => [least, most.filter(|&most| most >= target.min_waves_for_workgroup(workgroup_size))],
    })
}

fn launch(symbol: GlobalValue) -> Result<Launch> {
    let kernel = symbol.attributes().of(Holder::Function);
    let has = |name| kernel.string(name).is_some();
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
    let vector_type_hint = symbol
        .metadata(Attachment::VectorTypeHint)
        .and_then(|hint| Some(opencl_name(hint.operand(0)?.as_value()?.ty(), hint.operand(1)?.as_integer()? != 0)));
    Ok(Launch {
        unused: promises.into_iter().filter(|(name, _)| has(name)).map(|(_, flag)| flag).collect(),
        hidden_bytes: numbers(kernel, "amdgpu-implicitarg-num-bytes")?.first().copied(),
        role: [("device-init", "init"), ("device-fini", "fini")]
            .into_iter()
            .find(|(name, _)| has(name))
            .map(|(_, role)| role),
        lds_kernel_id: symbol.metadata(Attachment::LdsKernelId).and_then(|id| Some(id.integers().next()? as u32)),
        max_workgroups: [0, 1, 2]
            .map(|axis| workgroups.get(axis).copied().filter(|count| (1..u32::MAX).contains(count))),
        workgroup_size_hint: three_sizes(symbol, Attachment::WorkgroupSizeHint),
        vector_type_hint,
        enqueue_handle: None,
    })
}

fn opencl_name(ty: Type, is_signed: bool) -> String {
    match ty.kind() {
        TypeKind::Integer(width) => {
            let sign = if is_signed { "" } else { "u" };
            let name =
                [(8, "char"), (16, "short"), (32, "int"), (64, "long")].into_iter().find(|&(bits, _)| bits == width);
            name.map_or(format!("{sign}{ty}"), |(_, name)| format!("{sign}{name}"))
        }
        TypeKind::Float(FloatType::Half | FloatType::Float | FloatType::Double) => ty.to_string(),
        TypeKind::Vector { lanes, .. } => format!("{}{lanes}", opencl_name(ty.scalar(), is_signed)),
        _ => "unknown".into(),
    }
}

fn three_sizes(function: GlobalValue, kind: Attachment) -> Option<[u32; 3]> {
    let mut sizes = function.metadata(kind)?.integers().map(|size| size as u32);
    Some([sizes.next()?, sizes.next()?, sizes.next()?])
}

/// An attribute that lists numbers, written as in C.
fn numbers(function: AttributeSet, name: &str) -> Result<SmallVec<[u32; 3]>> {
    let Some(text) = function.string(name) else { return Ok(SmallVec::new()) };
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
