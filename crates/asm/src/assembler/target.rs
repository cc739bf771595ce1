//! The GPU and the container, from the settings and from the text.

use rgc_emit::elf::ElfObject;
use rgc_ir::Diagnostic;
use rgc_ir::generic::Os;
use rgc_isa::Target;

use super::{Result, SourceFault};
use crate::Settings;

const DEFAULT_GPU: &str = "gfx1100";
const DEFAULT_VERSION: u32 = 6;

#[derive(Clone, Copy)]
pub struct Choice {
    pub target: Target,
    /// The same in wave64, if the wave size is open.
    pub alternative: Option<Target>,
    pub os: Os,
    pub code_object_version: u32,
}

/// What the first target directive says. It may be the last line of a file, but decides how the first one is read.
struct DeclaredTarget<'a> {
    offset: usize,
    os: Os,
    gpu: &'a str,
}

fn declared(text: &str) -> Option<DeclaredTarget<'_>> {
    let mut offset = 0;
    text.split_inclusive('\n').find_map(|line| {
        offset += line.len();
        let line = line.trim_start();
        let id =
            [".amdgcn_target", ".amd_amdgpu_isa"].iter().find_map(|name| line.strip_prefix(name))?.split('"').nth(1)?;
        let (triple, gpu) = id.split_at(id.find("gfx").unwrap_or(id.len()));
        // Outside of HSA, the settings follow a plus sign and mean only that they may be on.
        Some(DeclaredTarget {
            offset: offset - line.len(),
            os: Os::of_triple(triple),
            gpu: gpu.split('+').next().filter(|_| !gpu.contains(':')).unwrap_or(gpu),
        })
    })
}

impl Choice {
    pub fn new(text: &str, settings: &Settings) -> Result<Self> {
        let fault = |offset, message: String| SourceFault { offset, diagnostic: Diagnostic::invalid(message) };
        let parse = |gpu, offset| Target::parse(gpu).map_err(|error| SourceFault { offset, diagnostic: error.into() });
        let declared = declared(text);
        let mut target = parse(settings.gpu.unwrap_or(DEFAULT_GPU), None)?;
        if let Some(DeclaredTarget { offset, gpu, .. }) = declared {
            let in_text = parse(gpu, Some(offset))?;
            let is_compatible = target == in_text || target == Target::new(in_text.gpu);
            if settings.gpu.is_some() && !is_compatible {
                return Err(fault(Some(offset), format!("the file is for {in_text}, but -mcpu says {target}")));
            }
            target = in_text;
        }
        let target = target
            .with_features(settings.features)
            .map_err(|error| SourceFault { offset: None, diagnostic: error.into() })?;
        let named = settings.triple.map(Os::of_triple).filter(|&os| os != Os::None);
        let os = named.or(declared.map(|declared| declared.os)).unwrap_or(Os::Hsa);
        let is_open = !target.is_wave64() && !settings.features.contains("wavefrontsize");
        let alternative = target.with_wave_size(64).ok().filter(|_| is_open);
        match settings.code_object_version.unwrap_or(DEFAULT_VERSION) {
            code_object_version @ 4..=6 => Ok(Self { target, alternative, os, code_object_version }),
            other => Err(fault(None, format!("there is no code object version {other}"))),
        }
    }

    pub fn empty_object(&self) -> ElfObject {
        let flags = if self.os == Os::Hsa { self.target.elf_flags() } else { self.target.legacy_elf_flags() };
        ElfObject::new(self.os, self.code_object_version, flags)
    }
}
