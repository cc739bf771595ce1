//! The metadata note of PAL: one pipeline, with its stages, functions and register settings.
//!
//! It starts from what the module says. That also decides the form: a list of registers, a document that has such a list,
//! or from version 3 on a document with named fields.

use std::collections::BTreeMap;
use std::fmt;

use rgc_ir::generic::{Interface, PalMetadata, Stage};
use rgc_ir::{Diagnostic, Result};
use rgc_isa::Feature;
use rmpv::Value;

use super::Finished;
use super::registers::stage_info;
use crate::descriptor::Field;

/// Far more than any pipeline has.
const MAX_DEPTH: usize = 32;

/// In the list, the first keys of three runs that have a key for each stage.
const VGPR_COUNT_KEYS: u32 = 0x1000_0021;
const SGPR_COUNT_KEYS: u32 = 0x1000_0028;
const SCRATCH_SIZE_KEYS: u32 = 0x1000_0044;

const PIXEL_INPUTS: [&str; 16] = [
    ".persp_sample_ena",
    ".persp_center_ena",
    ".persp_centroid_ena",
    ".persp_pull_model_ena",
    ".linear_sample_ena",
    ".linear_center_ena",
    ".linear_centroid_ena",
    ".line_stipple_tex_ena",
    ".pos_x_float_ena",
    ".pos_y_float_ena",
    ".pos_z_float_ena",
    ".pos_w_float_ena",
    ".front_face_ena",
    ".ancillary_ena",
    ".sample_coverage_ena",
    ".pos_fixed_pt_ena",
];

pub enum PalNote {
    Document(Value),
    Registers(RegisterList),
}

/// Values by register number. It displays as its directive.
#[derive(Default)]
pub struct RegisterList(pub BTreeMap<u32, u32>);

impl RegisterList {
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|(&key, &value)| [key, value]).flat_map(u32::to_le_bytes).collect()
    }
}

/// The bits of all settings of a register add up.
impl FromIterator<[u32; 2]> for RegisterList {
    fn from_iter<T: IntoIterator<Item = [u32; 2]>>(settings: T) -> Self {
        let mut list = RegisterList::default();
        settings.into_iter().for_each(|[key, bits]| *list.0.entry(key).or_default() |= bits);
        list
    }
}

impl fmt::Display for RegisterList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<String> = self.0.iter().map(|(key, value)| format!("{key:#x},{value:#x}")).collect();
        write!(f, "\t.amd_amdgpu_pal_metadata {}", pairs.join(","))
    }
}

impl PalNote {
    pub(super) fn new(interface: &Interface, functions: &[Finished]) -> Result<Self> {
        let mut document = match &interface.pal_metadata {
            Some(PalMetadata::Registers(given)) => {
                let own = functions.iter().flat_map(|function| function.pal_registers().chain(function.pal_counts()));
                return Ok(PalNote::Registers(given.iter().copied().chain(own).collect()));
            }
            Some(PalMetadata::MessagePack(bytes)) if !bytes.is_empty() => {
                rmpv::decode::read_value_with_max_depth(&mut &bytes[..], 2 * MAX_DEPTH).map_err(|_| malformed())?
            }
            _ => Value::Nil,
        };
        let version = [0, 1].map(|part| document["amdpal.version"][part].as_u64().unwrap_or(0));
        let pipeline = first(member(&mut document, "amdpal.pipelines")?)?;
        functions.iter().try_for_each(|function| function.describe_for_pal(pipeline, version))?;
        tidy(&mut document)?;
        Ok(PalNote::Document(document))
    }
}

fn malformed() -> Diagnostic {
    Diagnostic::unsupported("`!amdgpu.pal.metadata.msgpack` is not a MessagePack document of PAL's form")
}

/// The value under `key`, which is added if it is missing.
fn member(map: &mut Value, key: impl Into<Value>) -> Result<&mut Value> {
    if map.is_nil() {
        *map = Value::Map(Vec::new());
    }
    let (Value::Map(entries), key) = (map, key.into()) else { return Err(malformed()) };
    let index = entries.iter().position(|(own, _)| *own == key).unwrap_or(entries.len());
    if index == entries.len() {
        entries.push((key, Value::Nil));
    }
    Ok(&mut entries[index].1)
}

fn first(array: &mut Value) -> Result<&mut Value> {
    if array.is_nil() || array.as_array().is_some_and(Vec::is_empty) {
        *array = Value::Array(vec![Value::Map(Vec::new())]);
    }
    if let Value::Array(items) = array { Ok(&mut items[0]) } else { Err(malformed()) }
}

fn set<'a>(map: &mut Value, fields: impl IntoIterator<Item = (&'a str, Value)>) -> Result<()> {
    fields.into_iter().try_for_each(|(key, value)| member(map, key).map(|field| *field = value))
}

/// Sorts every map, as LLVM writes them, and refuses what assembly cannot express.
fn tidy(value: &mut Value) -> Result<()> {
    match value {
        Value::Map(entries) => {
            entries.sort_by(|(a, _), (b, _)| (a.as_str(), a.as_u64()).cmp(&(b.as_str(), b.as_u64())));
            entries
                .iter_mut()
                .try_for_each(|(key, value)| if key.is_str() || key.is_u64() { tidy(value) } else { Err(malformed()) })
        }
        Value::Array(items) => items.iter_mut().try_for_each(tidy),
        _ if value.is_str() || value.is_bool() || value.is_i64() || value.is_u64() => Ok(()),
        _ => Err(malformed()),
    }
}

impl Finished<'_> {
    fn pal_registers(&self) -> impl Iterator<Item = [u32; 2]> {
        let stage = stage_info(self.stage());
        let is_wave32 = self.convention().is_entry() && !self.source.target.is_wave64();
        let named = stage.rsrc.into_iter().zip(self.resource_words()).chain(self.pixel_inputs());
        let settings =
            named.map(|(register, value)| (register.address, value)).chain(stage.wave32.filter(|_| is_wave32));
        settings.map(|(address, value)| [address / 4, value])
    }

    fn sgpr_count(&self) -> u32 {
        self.usage.total_sgprs(&self.source.target).max(1)
    }

    fn pal_scratch_size(&self) -> u32 {
        self.scratch_size().next_multiple_of(16)
    }

    /// What the list of registers says in place of a description of the stage.
    fn pal_counts(&self) -> impl Iterator<Item = [u32; 2]> {
        let counts = [
            (VGPR_COUNT_KEYS, self.allocated_vgprs()),
            (SGPR_COUNT_KEYS, self.sgpr_count()),
            (SCRATCH_SIZE_KEYS, self.pal_scratch_size()),
        ];
        counts
            .into_iter()
            .filter(|_| self.convention().is_entry())
            .map(|(first, count)| [first + self.stage() as u32, count])
    }

    /// The last shader of a stage describes it, and the register settings of all add up.
    fn describe_for_pal(&self, pipeline: &mut Value, version: [u64; 2]) -> Result<()> {
        let name = stage_info(self.stage()).name;
        let counts = [(".sgpr_count", self.sgpr_count().into()), (".vgpr_count", self.allocated_vgprs().into())];
        if self.convention().is_entry() {
            let stage = member(member(pipeline, ".hardware_stages")?, format!(".{name}"))?;
            set(stage, counts)?;
            set(
                stage,
                [(".entry_point_symbol", self.name().into()), (".scratch_memory_size", self.pal_scratch_size().into())],
            )?;
            set(stage, (version < [3, 6]).then(|| (".entry_point", format!("_amdgpu_{name}_main").into())))?;
            set(stage, self.source.target.has(Feature::Agprs).then(|| (".agpr_count", self.usage.agprs.into())))?;
        } else {
            let (function, stack) =
                (member(member(pipeline, ".shader_functions")?, self.name())?, self.code.usage.stack);
            set(function, counts)?;
            set(
                function,
                [
                    (".lds_size", self.usage.lds.into()),
                    (".backend_stack_size", stack.into()),
                    (".stack_frame_size_in_bytes", stack.into()),
                ],
            )?;
        }
        if version[0] >= 3 {
            self.set_stage_fields(member(member(pipeline, ".hardware_stages")?, format!(".{name}"))?)?;
            return if self.stage() == Stage::Pixel {
                self.set_pixel_fields(member(pipeline, ".graphics_registers")?)
            } else {
                Ok(())
            };
        }
        self.pal_registers().try_for_each(|[number, bits]| {
            let register = member(member(pipeline, ".registers")?, number)?;
            *register = (register.as_u64().unwrap_or(0) | u64::from(bits)).into();
            Ok(())
        })
    }

    fn set_stage_fields(&self, stage: &mut Value) -> Result<()> {
        let descriptor = self.descriptor();
        let flag = |(key, field)| (key, Value::from(descriptor.get(field) != 0));
        let lds = u64::from(self.usage.lds.next_multiple_of(self.lds_granule()))
            .max(stage[".lds_size"].as_u64().unwrap_or(0));
        let modes = [
            (".wgp_mode", Field::WgpMode),
            (".mem_ordered", Field::MemoryOrdered),
            (".forward_progress", Field::ForwardProgress),
        ];
        set(stage, modes.map(flag))?;
        set(stage, self.source.target.has(Feature::IeeeMode).then(|| flag((".ieee_mode", Field::Ieee))))?;
        set(stage, [(".lds_size", lds.into())])?;
        if self.convention().is_entry() {
            set(stage, [(".debug_mode", false.into()), (".scratch_en", self.usage.uses_scratch().into())])?;
        }
        if self.stage() == Stage::Compute {
            set(stage, [(".trap_present", self.source.attributes.has_trap_handler.into()), (".excp_en", 0.into())])?;
        }
        Ok(())
    }

    fn set_pixel_fields(&self, registers: &mut Value) -> Result<()> {
        let inputs = &self.code.inputs;
        set(registers, [(".ps_extra_lds_size", self.usage.lds.next_multiple_of(self.extra_lds_granule()).into())])?;
        for (key, bits) in
            [(".spi_ps_input_ena", inputs.pixel_inputs_enabled), (".spi_ps_input_addr", inputs.pixel_input_address)]
        {
            set(
                member(registers, key)?,
                PIXEL_INPUTS.into_iter().zip(0..).map(|(name, bit)| (name, (bits >> bit & 1 != 0).into())),
            )?;
        }
        Ok(())
    }
}
