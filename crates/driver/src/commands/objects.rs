//! The code objects that a file stands for: itself, what it compiles to, or the device code inside it.

use std::path::Path;

use rgc::{Options, OutputKind};
use rgc_isa::Target;
use rgc_objects::{BundleError, DeviceCode};

use super::inputs::{compile, is_assembly, read_all};
use super::settings::Settings;
use crate::cli::Failure;
use crate::cli::files::{self, Input};

/// At least one.
pub fn read(path: &Path, settings: &Settings) -> Result<Vec<Input>, Failure> {
    let input = files::read(path)?;
    if let Some(finished) = finished(&input, settings)? {
        return Ok(finished);
    }
    let options = settings.options(OutputKind::CodeObject);
    let bytes = match is_assembly(path) {
        true => super::assemble::assemble(&input, &options)?,
        false => compile(std::slice::from_ref(&input), &read_all(&settings.link_bitcode)?, &options)?.bytes,
    };
    Ok(vec![Input { name: input.name, bytes }])
}

/// `None` for source text and bitcode.
pub fn finished(input: &Input, settings: &Settings) -> Result<Option<Vec<Input>>, Failure> {
    let bundled = rgc_objects::device_code(&input.bytes).map_err(|error| match error {
        BundleError::Unknown(..) | BundleError::TooLarge => Failure::unsupported(format!("{}: {error}", input.name)),
        _ => Failure::invalid(format!("{}: {error}", input.name)),
    })?;
    match bundled {
        Some(all) => unpack(&input.name, all, settings).map(Some),
        None if is_elf(&input.bytes) => settings.agree_with(input).map(|()| Some(vec![input.clone()])),
        None => Ok(None),
    }
}

fn is_elf(bytes: &[u8]) -> bool {
    bytes.starts_with(files::ELF_MAGIC)
}

/// Keeps what runs on the GPU that `-mcpu` names.
fn unpack(name: &str, all: Vec<DeviceCode>, settings: &Settings) -> Result<Vec<Input>, Failure> {
    // Under -fgpu-rdc, one object's bitcode may call into another's.
    let options = settings.options(OutputKind::Relocatable);
    let asked = options.gpu.as_deref().map(Target::parse).transpose().map_err(Failure::usage)?;
    let is_wanted =
        |code: &DeviceCode| asked.is_none_or(|asked| Target::parse(&code.gpu).is_ok_and(|built| built.runs_on(&asked)));
    if !all.iter().any(is_wanted) {
        let gpus: std::collections::BTreeSet<_> = all.iter().map(|code| code.gpu.escape_debug().to_string()).collect();
        return Err(Failure::invalid(match asked {
            Some(asked) if !all.is_empty() => {
                format!("{name} has code for {}, but -mcpu says {asked}", Vec::from_iter(gpus).join(", "))
            }
            _ => format!("{name} is not an AMDGPU code object, and holds none"),
        }));
    }
    let finish = |DeviceCode { gpu, bytes }| {
        let mut input = Input { name: format!("{name}({})", gpu.escape_debug()), bytes };
        if !is_elf(&input.bytes) {
            let options = Options { gpu: Some(gpu), ..options.clone() };
            input.bytes = compile(std::slice::from_ref(&input), &[], &options)?.bytes;
        }
        Ok(input)
    };
    all.into_iter().filter(is_wanted).map(finish).collect()
}
