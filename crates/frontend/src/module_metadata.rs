//! The named metadata that goes into the object's notes.

use std::collections::hash_map::Entry;

use rgc_ir::generic::PalMetadata;
use rgc_ir::{Diagnostic, Result};
use rgc_reader::Unit;
use rustc_hash::FxHashMap;

/// Each begins with the number that code stores in its place, or with 0 where code stores a hash.
pub fn printf_formats(units: &[Unit]) -> Result<Vec<String>> {
    let nodes = units.iter().flat_map(|unit| unit.named_metadata("llvm.printf.fmts"));
    let formats: Vec<String> = nodes.filter_map(|node| Some(node.operand(0)?.as_string()?.into_owned())).collect();
    let mut by_number = FxHashMap::default();
    for format in &formats {
        match by_number.entry(format.split(':').next().unwrap_or_default()) {
            Entry::Occupied(other) if *other.key() != "0" && *other.get() != format => {
                let error = Diagnostic::unsupported(format!("two `printf` formats have the number {}", other.key()));
                return Err(error.with_hint("link the modules before `printf` is lowered"));
            }
            entry => _ = entry.or_insert(format),
        }
    }
    Ok(formats)
}

pub fn opencl_version(unit: Unit) -> Option<[u32; 2]> {
    let mut numbers = unit.named_metadata("opencl.ocl.version").next()?.integers();
    Some([numbers.next()? as u32, numbers.next()? as u32])
}

pub fn pal_metadata(units: &[Unit]) -> Result<Option<PalMetadata>> {
    let mut given = units.iter().filter(|unit| !unit.is_library()).filter_map(|unit| {
        let first = |name| unit.named_metadata(name).next();
        if let Some(node) = first("amdgpu.pal.metadata.msgpack") {
            let bytes = node.operand(0).and_then(|blob| blob.as_bytes());
            return Some(PalMetadata::MessagePack(bytes.unwrap_or_default().to_vec()));
        }
        let numbers: Vec<u32> = first("amdgpu.pal.metadata")?.integers().map(|number| number as u32).collect();
        Some(PalMetadata::Registers(numbers.as_chunks().0.to_vec()))
    });
    match (given.next(), given.next()) {
        (_, Some(_)) => Err(Diagnostic::unsupported("PAL metadata in more than one input is not supported")),
        (only, _) => Ok(only),
    }
}
