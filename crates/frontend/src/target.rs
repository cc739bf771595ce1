//! The choice of GPU, features and operating system, from the options and the module.

use rgc_ir::generic::Os;
use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Target, TargetError};

use crate::ReadOptions;
use crate::llvm::Val;
use crate::parse::{NEWER_HINT, Unit};

const DEFAULT_GPU: &str = "gfx1100";
const DEFAULT_CODE_OBJECT_VERSION: u32 = 6;

/// Features of llc that leave the meaning of the code and its interface alone, whether on or off.
const TUNING_FEATURES: [&str; 7] =
    ["DumpCode", "dumpcode", "promote-alloca", "load-store-opt", "real-true16", "enable-ds128", "si-scheduler"];

/// Features that change the code or its interface when on, and that rgc does not implement.
const REFUSED_FEATURES: [&str; 3] = ["tgsplit", "precise-memory", "dynamic-vgpr"];

const UNALIGNED_FEATURE: &str = "unaligned-access-mode";

pub struct Targets {
    pub os: Os,
    pub default: Target,
    pub code_object_version: u32,
    /// The GPU with no features applied.
    base: Target,
    is_gpu_forced: bool,
    forced_features: String,
}

impl Targets {
    pub fn choose(units: &[Unit], options: &ReadOptions) -> std::result::Result<Self, (usize, Diagnostic)> {
        for (index, unit) in units.iter().enumerate() {
            check_unit(unit).map_err(|error| (index, error))?;
        }
        Self::of_inputs(units, options).map_err(|error| (0, error))
    }

    fn of_inputs(units: &[Unit], options: &ReadOptions) -> Result<Self> {
        let inputs = || units.iter().filter(|unit| !unit.is_library);
        let definitions =
            || inputs().flat_map(|unit| unit.module.functions()).filter(|function| !function.is_declaration());
        let own_triple = inputs().map(|unit| unit.triple.as_str()).find(|triple| !triple.is_empty());
        let gpu = options.cpu.clone().or_else(|| definitions().find_map(gpu_of));
        let base = Target::parse(gpu.as_deref().unwrap_or(DEFAULT_GPU)).map_err(target_error)?;
        let mut targets = Targets {
            os: operating_system(options.triple.as_deref().or(own_triple).unwrap_or_default())?,
            default: base,
            code_object_version: code_object_version(options, inputs().find_map(declared_code_object_version))?,
            base,
            is_gpu_forced: options.cpu.is_some(),
            forced_features: options.features.clone(),
        };
        targets.default = match definitions().next() {
            Some(first) => targets.of_function(first)?,
            None => targets.with_forced_features(base)?,
        };
        Ok(targets)
    }

    pub fn of_function(&self, function: Val) -> Result<Target> {
        let other_gpu = gpu_of(function).filter(|gpu| gpu != self.base.gpu.name);
        if let (Some(gpu), false) = (&other_gpu, self.is_gpu_forced) {
            let message = format!("@{} is for {gpu}, but another function is for {}", function.name(), self.base);
            return Err(Diagnostic::invalid(message).with_hint("choose one GPU with -mcpu"));
        }
        let mut target = self.base;
        for (name, on) in features(&function.string_attribute("target-features").unwrap_or_default()) {
            match target.set_feature(name, on) {
                // Front ends list what the GPU can do anyway.
                Err(TargetError::UnknownFeature(_)) if !(on && REFUSED_FEATURES.contains(&name)) => {}
                Err(TargetError::MissingFeature { .. }) if other_gpu.is_some() => {}
                result => result.map_err(target_error)?,
            }
        }
        self.with_forced_features(target)
    }

    pub fn allows_unaligned_access(&self, function: Val) -> bool {
        let own = function.string_attribute("target-features").unwrap_or_default();
        let settings = features(&own).chain(features(&self.forced_features));
        settings.filter(|(name, _)| *name == UNALIGNED_FEATURE).last().map_or(self.os == Os::Hsa, |(_, on)| on)
    }

    fn with_forced_features(&self, mut target: Target) -> Result<Target> {
        for (name, on) in features(&self.forced_features) {
            if !(TUNING_FEATURES.contains(&name)
                || name == UNALIGNED_FEATURE
                || (!on && REFUSED_FEATURES.contains(&name)))
            {
                target.set_feature(name, on).map_err(target_error)?;
            }
        }
        Ok(target)
    }
}

/// Those switched off come first, so that `+wavefrontsize64,-wavefrontsize32` means the same in either order.
fn features(list: &str) -> impl Iterator<Item = (&str, bool)> {
    let items = || list.split(',').map(str::trim).filter(|item| !item.is_empty());
    let is_wave_size_off = |item: &&str| item.starts_with("-wavefrontsize");
    let ordered = items().filter(is_wave_size_off).chain(items().filter(move |item| !is_wave_size_off(item)));
    ordered.map(|item| (item.trim_start_matches(['+', '-']), !item.starts_with('-')))
}

fn gpu_of(function: Val) -> Option<String> {
    function
        .string_attribute("target-cpu")
        .filter(|gpu| !matches!(&**gpu, "" | "generic" | "generic-hsa"))
        .map(Into::into)
}

fn target_error(error: TargetError) -> Diagnostic {
    match error {
        TargetError::UnknownFeature(_) => Diagnostic::unsupported(error.to_string()),
        TargetError::UnknownGpu { .. } | TargetError::MissingFeature { .. } => Diagnostic::invalid(error.to_string()),
    }
}

fn check_unit(unit: &Unit) -> Result<()> {
    operating_system(&unit.triple)?;
    if !unit.module.inline_asm().trim_ascii().is_empty() {
        return Err(Diagnostic::unsupported("`module asm` is not supported"));
    }
    Ok(())
}

fn operating_system(triple: &str) -> Result<Os> {
    let mut parts = triple.split('-');
    if triple.starts_with("amdgpu") {
        let error =
            Diagnostic::invalid(format!("this IR comes from a newer LLVM than 22, as its triple `{triple}` shows"));
        return Err(error.with_hint(NEWER_HINT));
    }
    if !matches!(parts.next(), Some("amdgcn" | "" | "unknown")) {
        let error = Diagnostic::invalid(format!("the target triple `{triple}` is not for AMD GPUs"));
        return Err(error.with_hint("compile the source for `amdgcn-amd-amdhsa`"));
    }
    let named = parts.find_map(|part| match part {
        "mesa3d" => Some(Os::Mesa),
        "amdpal" => Some(Os::Pal),
        _ => None,
    });
    Ok(named.unwrap_or(Os::Hsa))
}

/// Version 4 differs only in its hidden arguments, so it is no obstacle to a module that does not read them.
fn declared_code_object_version(unit: &Unit) -> Option<u32> {
    let declared = unit.module.named_metadata(c"llvm.module.flags").into_iter().find_map(|flag| {
        let name = flag.node_operand(1)?.as_metadata_string()?;
        let is_version = matches!(&*name, "amdhsa_code_object_version" | "amdgpu_code_object_version");
        is_version.then(|| Some(flag.node_operand(2)?.as_integer()? as u32 / 100))?
    });
    let reads_hidden_arguments =
        || unit.module.functions().any(|function| function.name() == "llvm.amdgcn.implicitarg.ptr");
    declared.filter(|&version| version > 4 || reads_hidden_arguments())
}

fn code_object_version(options: &ReadOptions, declared: Option<u32>) -> Result<u32> {
    match options.code_object_version.or(declared).unwrap_or(DEFAULT_CODE_OBJECT_VERSION) {
        version @ (5 | 6) => Ok(version),
        version => Err(Diagnostic::unsupported(format!("code object version {version} is not supported; 5 and 6 are"))),
    }
}
