//! The MessagePack metadata note.

use object::LittleEndian;
use object::read::elf::SectionHeader;
use rmpv::Value;
use rustc_hash::FxHashMap;

use super::{Elf, LoadError};

const NT_AMDGPU_METADATA: u32 = 32;
const MAX_NESTING: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KernelArgument {
    pub offset: u32,
    pub size: u32,
    /// The metadata's `.value_kind`, such as `global_buffer` or `hidden_block_count_x`.
    pub kind: String,
}

impl KernelArgument {
    pub fn is_hidden(&self) -> bool {
        self.kind.starts_with("hidden_")
    }
}

/// Looks up a key of a MessagePack map.
pub fn field<'a>(map: &'a Value, key: &str) -> Option<&'a Value> {
    map.as_map()?.iter().find(|(name, _)| name.as_str() == Some(key)).map(|(_, value)| value)
}

pub(super) fn number(map: &Value, key: &str) -> Option<u32> {
    field(map, key)?.as_u64()?.try_into().ok()
}

fn list<'a>(map: &'a Value, key: &str) -> &'a [Value] {
    field(map, key).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// All metadata notes as one map. A linker keeps one note for each input file, so lists under one key are joined.
pub(super) fn read_note(elf: &Elf) -> Result<Value, LoadError> {
    let mut merged: Vec<(Value, Value)> = Vec::new();
    for section in elf.elf_section_table().iter() {
        let Some(mut notes) = section.notes(LittleEndian, elf.data())? else { continue };
        while let Some(note) = notes.next()? {
            if note.name() != b"AMDGPU" || note.n_type(LittleEndian) != NT_AMDGPU_METADATA {
                continue;
            }
            if let Value::Map(entries) = rmpv::decode::read_value_with_max_depth(&mut note.desc(), MAX_NESTING)? {
                entries.into_iter().for_each(|entry| merge(&mut merged, entry));
            }
        }
    }
    Ok(if merged.is_empty() { Value::Nil } else { Value::Map(merged) })
}

fn merge(map: &mut Vec<(Value, Value)>, (key, value): (Value, Value)) {
    match (map.iter_mut().find(|(known, _)| *known == key), value) {
        (Some((_, Value::Array(known))), Value::Array(more)) => known.extend(more.into_iter().filter(Value::is_map)),
        (Some(_), _) => {}
        (None, value) => map.push((key, value)),
    }
}

pub(super) fn kernels_by_symbol(metadata: &Value) -> FxHashMap<&str, &Value> {
    let kernels = list(metadata, "amdhsa.kernels").iter();
    kernels.filter_map(|kernel| Some((field(kernel, ".symbol")?.as_str()?, kernel))).collect()
}

pub(super) fn arguments(kernel: &Value) -> Result<Vec<KernelArgument>, LoadError> {
    let argument = |entry| {
        let kind = field(entry, ".value_kind")?.as_str()?.to_owned();
        Some(KernelArgument { offset: number(entry, ".offset")?, size: number(entry, ".size")?, kind })
    };
    let arguments: Option<_> = list(kernel, ".args").iter().map(argument).collect();
    arguments.ok_or_else(|| LoadError::Invalid("a kernel argument lacks its offset, size or kind".into()))
}
