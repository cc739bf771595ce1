//! The choice of GPU, features, operating system and code object version, from the options and the module.

use std::borrow::Cow;

use rgc_ir::generic::Os;
use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Gpu, Setting, Target};
use rgc_reader::{GlobalKind, GlobalValue, Holder, Unit};
use rustc_hash::FxHashMap;

use crate::ReadOptions;
use crate::features::{self, Settings};

const DEFAULT_GPU: &str = "gfx1100";
const DEFAULT_CODE_OBJECT_VERSION: u32 = 6;

pub struct Targets<'c> {
    pub os: Os,
    /// What the object's header says.
    pub module: Target,
    pub code_object_version: u32,
    pub warnings: Vec<Diagnostic>,
    /// The GPU with no features applied.
    base: Target,
    is_gpu_forced: bool,
    forced_features: String,
    /// By a function's list of features, and the other GPU that it names.
    known: FxHashMap<(Cow<'c, str>, Option<Cow<'c, str>>), Settings>,
}

impl<'c> Targets<'c> {
    pub fn choose(units: &'c [Unit<'c>], options: &ReadOptions) -> std::result::Result<Self, (usize, Diagnostic)> {
        let mut system = None;
        for (index, unit) in units.iter().enumerate() {
            let own = operating_system(unit.triple(), options.triple.is_some()).map_err(|error| (index, error))?;
            if !unit.is_library()
                && options.triple.is_none()
                && own.is_some_and(|own| *system.get_or_insert(own) != own)
            {
                let error =
                    Diagnostic::unsupported(format!("the triple `{}` is not that of the inputs before", unit.triple()));
                return Err((index, error.with_hint("choose one with -mtriple")));
            }
        }
        Self::of_inputs(units, options, system).map_err(|error| (0, error))
    }

    fn of_inputs(units: &'c [Unit<'c>], options: &ReadOptions, declared: Option<Os>) -> Result<Self> {
        let inputs = || units.iter().filter(|unit| !unit.is_library());
        let definitions = || {
            inputs().flat_map(|unit| unit.symbols(GlobalKind::Function)).filter(|function| !function.is_declaration())
        };
        let forced_gpu =
            options.cpu.as_deref().map(Cow::from).or_else(|| Some(gpu_in_triple(options.triple.as_deref()?)?.into()));
        let is_gpu_forced = forced_gpu.is_some();
        let named = forced_gpu.or_else(|| definitions().find_map(gpu_of));
        let gpu = named.or_else(|| Some(inputs().find_map(|unit| gpu_in_triple(unit.triple()))?.into()));
        let mut base = Target::parse(gpu.as_deref().unwrap_or(DEFAULT_GPU))?;
        for (name, value) in inputs().flat_map(|unit| unit.flags()) {
            let setting = match &*name {
                "amdgpu.xnack" => &mut base.xnack,
                "amdgpu.sramecc" => &mut base.sramecc,
                _ => continue,
            };
            if *setting == Setting::Any {
                *setting = if value.as_integer() == Some(0) { Setting::Off } else { Setting::On };
            }
        }
        let os = match options.triple.as_deref().map_or(Ok(declared), |triple| operating_system(triple, false))? {
            // No loader takes a linked file without an operating system.
            Some(Os::None) if options.is_linked => Os::Hsa,
            named => named.unwrap_or(Os::Hsa),
        };
        let mut targets = Targets {
            os,
            module: base,
            code_object_version: code_object_version(units, options, os, base.gpu)?,
            warnings: Vec::new(),
            base,
            is_gpu_forced,
            forced_features: options.features.clone(),
            known: FxHashMap::default(),
        };
        targets.module = match definitions().next() {
            Some(first) => targets.of_function(first).map_err(|error| error.in_function(&first.name()))?.target,
            None => targets.with_forced_features(Settings::new(base, os))?.target,
        };
        Ok(targets)
    }

    /// Of a function that an input defines.
    pub fn of_function(&mut self, function: GlobalValue<'c>) -> Result<Settings> {
        let other_gpu = gpu_of(function).filter(|gpu| Gpu::from_name(gpu) != Some(self.base.gpu));
        if let (Some(gpu), false) = (&other_gpu, self.is_gpu_forced) {
            let message = format!("@{} is for {gpu}, but another function is for {}", function.name(), self.base);
            return Err(Diagnostic::unsupported(message).with_hint("choose one GPU with -mcpu"));
        }
        let key = (function.attributes().of(Holder::Function).string("target-features").unwrap_or_default(), other_gpu);
        if let Some(&settings) = self.known.get(&key) {
            return Ok(settings);
        }
        let mut settings = Settings::new(self.base, self.os);
        for name in settings.apply(&key.0, key.1.as_deref())? {
            let message = format!("the target feature `{name}` is unknown to LLVM 22, and changes nothing");
            if self.warnings.iter().all(|earlier| earlier.message != message) {
                self.warnings.push(Diagnostic::unsupported(message).in_function(&function.name()));
            }
        }
        let settings = self.with_forced_features(settings)?;
        self.require(settings.target)?;
        self.known.insert(key, settings);
        Ok(settings)
    }

    /// Of a declaration or a library's function, which any function may call. `user` is the first that does.
    pub fn of_borrowed(&self, user: Target) -> Result<Settings> {
        let mut settings = self.with_forced_features(Settings::new(user, self.os))?;
        // What is right for a workgroup on two compute units is right on one.
        settings.target.cumode &= self.known.values().all(|known| known.target.cumode);
        settings.unaligned_access &= self.known.values().all(|known| known.unaligned_access);
        (settings.target.xnack, settings.target.sramecc) = (self.module.xnack, self.module.sramecc);
        Ok(settings)
    }

    /// A setting on which one function depends holds for the whole object.
    fn require(&mut self, target: Target) -> Result<()> {
        let module = &mut self.module;
        for (name, all, own) in
            [("xnack", &mut module.xnack, target.xnack), ("sramecc", &mut module.sramecc, target.sramecc)]
        {
            if *all == Setting::Any {
                *all = own;
            } else if own != Setting::Any && own != *all && !self.known.is_empty() {
                return Err(Diagnostic::unsupported(format!(
                    "one function needs `{name}` on, and another needs it off"
                )));
            }
        }
        Ok(())
    }

    fn with_forced_features(&self, mut settings: Settings) -> Result<Settings> {
        match settings.apply(&self.forced_features, None)?.first() {
            Some(unknown) => Err(features::refusal(unknown, true)),
            None => Ok(settings),
        }
    }
}

fn gpu_of(function: GlobalValue<'_>) -> Option<Cow<'_, str>> {
    let own = function.attributes().of(Holder::Function).string("target-cpu");
    let in_triple = || Some(gpu_in_triple(function.unit().triple()).filter(|gpu| !gpu.ends_with("generic"))?.into());
    own.filter(|gpu| !matches!(&**gpu, "" | "generic" | "generic-hsa")).or_else(in_triple)
}

/// `amdgpu9.42` is gfx942. With fewer digits, as in `amdgpu9.4` or `amdgpu11`, it is the generic target of a family.
fn gpu_in_triple(triple: &str) -> Option<String> {
    let version = triple.split('-').next()?.strip_prefix("amdgpu").filter(|version| !version.is_empty())?;
    Some(match (version, version.split_once('.')) {
        (_, Some((major, rest))) if rest.len() > 1 => format!("gfx{major}{rest}"),
        ("9.5", _) => "gfx9-4-generic".to_owned(),
        ("10", _) => "gfx10-1-generic".to_owned(),
        _ => format!("gfx{}-generic", version.replace('.', "-")),
    })
}

/// `None` for a triple that names no target either. llc takes any module's triple when it `is_overridden`.
fn operating_system(triple: &str, is_overridden: bool) -> Result<Option<Os>> {
    match triple.split('-').next().unwrap_or_default() {
        "amdgcn" => Ok(Some(Os::of_triple(triple))),
        "" | "unknown" => Ok(Some(Os::of_triple(triple)).filter(|&os| os != Os::None)),
        newer if newer.starts_with("amdgpu") => Ok(Some(Os::of_triple(triple))),
        "r600" => Err(Diagnostic::unsupported(format!("the GPUs of the triple `{triple}` are not supported"))),
        _ => {
            let kind = if is_overridden { Diagnostic::unsupported } else { Diagnostic::invalid };
            let error = kind(format!("the target triple `{triple}` is not for AMD GPUs"));
            Err(error.with_hint("compile the source for `amdgcn-amd-amdhsa`"))
        }
    }
}

fn declared_code_object_version(unit: &Unit) -> Option<u32> {
    let is_version = |name: &str| matches!(name, "amdhsa_code_object_version" | "amdgpu_code_object_version");
    let (_, version) = unit.flags().find(|(name, _)| is_version(name))?;
    Some(version.as_integer()? as u32 / 100).filter(|&version| version != 0)
}

fn code_object_version(units: &[Unit], options: &ReadOptions, os: Os, gpu: &Gpu) -> Result<u32> {
    let inputs = || units.iter().filter(|unit| !unit.is_library());
    let declared = || inputs().filter_map(declared_code_object_version);
    let is_generic = os == Os::Hsa && gpu.generic_version != 0;
    // Code for version 5 is right under version 6, which alone can name a generic target.
    let suitable = declared().max().map(|version| if is_generic && version == 5 { 6 } else { version });
    let version = options.code_object_version.or(suitable).unwrap_or(DEFAULT_CODE_OBJECT_VERSION);
    if !(4..=6).contains(&version) {
        return Err(Diagnostic::unsupported(format!("code object version {version} is not supported; 4, 5 and 6 are")));
    }
    if version < 6 && is_generic {
        return Err(Diagnostic::unsupported(format!("code object version {version} cannot name {}", gpu.name)));
    }
    // Versions 5 and 6 have the same hidden arguments, and the earlier ones have others.
    let has_other_layout = |own: &u32| (*own < 5) != (version < 5);
    let reads_hidden = |unit: &&Unit| {
        unit.symbols(GlobalKind::Function).any(|function| function.name() == "llvm.amdgcn.implicitarg.ptr")
    };
    let clash = inputs()
        .filter(|unit| declared_code_object_version(unit).filter(has_other_layout).is_some())
        .find(reads_hidden);
    match clash {
        Some(unit) => Err(Diagnostic::unsupported(format!(
            "{} reads the hidden arguments of another code object version than {version}",
            unit.name()
        ))),
        None => Ok(version),
    }
}
