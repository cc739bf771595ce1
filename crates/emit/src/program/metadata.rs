//! The metadata note of an HSA code object.

use rgc_ir::generic::{AddressSpace, Convention, KernelArg};
use rgc_isa::Feature;
use rmpv::Value;

use super::registers::stage_info;
use super::{Finished, Program};

/// A map whose keys come out sorted, as LLVM writes them.
#[derive(Default)]
pub struct Map<'a>(Vec<(&'a str, Value)>);

impl<'a> Map<'a> {
    pub fn with(mut self, key: &'a str, value: impl Into<Value>) -> Self {
        self.0.push((key, value.into()));
        self
    }

    pub fn with_some(self, key: &'a str, value: Option<impl Into<Value>>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }
}

impl From<Map<'_>> for Value {
    fn from(mut map: Map) -> Value {
        map.0.sort_by_key(|&(key, _)| key);
        Value::Map(map.0.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }
}

fn list(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    Value::Array(items.into_iter().map(Into::into).collect())
}

fn unless_empty(items: Vec<Value>) -> Option<Value> {
    (!items.is_empty()).then_some(Value::Array(items))
}

impl Program<'_> {
    pub(super) fn hsa_metadata(&self) -> Value {
        let has_dynamic_lds =
            self.interface.globals.values().any(|global| global.space == AddressSpace::Lds && global.size == 0);
        let shaders = self.functions.iter().filter(|function| matches!(function.convention(), Convention::Shader(_)));
        let formats = self.interface.printf_formats.iter().map(|format| format.as_str().into());
        Map::default()
            .with("amdhsa.kernels", list(self.kernels().map(|kernel| kernel.kernel_entry(has_dynamic_lds))))
            .with_some("amdhsa.printf", unless_empty(formats.collect()))
            .with("amdhsa.target", self.triple_and_target())
            .with("amdhsa.version", list([1, if self.interface.code_object_version < 5 { 1 } else { 2 }]))
            .with_some("rgc.shaders", unless_empty(shaders.map(|shader| shader.shader_entry().into()).collect()))
            .into()
    }
}

impl Finished<'_> {
    /// What kernels and shaders both state.
    fn common_entry(&self) -> Map<'static> {
        let (target, usage) = (&self.source.target, &self.usage);
        let has_modes = target.has(Feature::WgpMode) && self.is_from_version_5();
        Map::default()
            .with(".name", self.name())
            .with(".wavefront_size", target.wave_size())
            .with(".sgpr_count", usage.total_sgprs(target))
            .with(".vgpr_count", usage.total_vgprs(target))
            .with_some(".agpr_count", target.has(Feature::Agprs).then_some(usage.agprs))
            .with(".sgpr_spill_count", usage.spilled_sgprs)
            .with(".vgpr_spill_count", usage.spilled_vgprs)
            .with(".group_segment_fixed_size", usage.lds)
            .with(".private_segment_fixed_size", self.scratch_size())
            .with_some(".uses_dynamic_stack", self.is_from_version_5().then_some(usage.has_dynamic_stack))
            .with_some(".workgroup_processor_mode", has_modes.then_some(u32::from(!target.cumode)))
    }

    fn kernel_entry(&self, has_dynamic_lds: bool) -> Map<'static> {
        let (interface, launch) = (self.interface, &self.source.attributes.launch);
        let (explicit, attributes) = (&self.source.kernel_args, &self.source.attributes);
        let described = explicit.iter().zip(&self.source.signature.params);
        let mut arguments: Vec<Value> =
            described.map(|(argument, param)| argument_entry(argument, param.align_log2).into()).collect();
        let mut align = explicit.iter().fold(4, |align, argument| align.max(1 << argument.align_log2));
        if self.code.inputs.uses_hidden_arguments {
            let base = self.source.hidden_arguments_offset(interface.os);
            let entry = |(kind, offset, size)| {
                Map::default().with(".offset", base + offset).with(".size", size).with(".value_kind", kind)
            };
            arguments.extend(self.hidden_arguments(has_dynamic_lds).into_iter().map(|hidden| entry(hidden).into()));
            align = align.max(8);
        }
        self.common_entry()
            .with(".symbol", format!("{}.kd", self.name()))
            .with(".args", Value::Array(arguments))
            .with(".kernarg_segment_size", self.kernarg_size())
            .with(".kernarg_segment_align", align)
            .with(".max_flat_workgroup_size", attributes.max_workgroup_size)
            .with_some(".reqd_workgroup_size", attributes.required_workgroup_size.map(list))
            .with_some(
                ".uniform_work_group_size",
                (attributes.uniform_workgroups && self.is_from_version_5()).then_some(1),
            )
            .with_some(".workgroup_size_hint", launch.workgroup_size_hint.map(list))
            .with_some(".vec_type_hint", launch.vector_type_hint.as_deref())
            .with_some(".max_num_workgroups_x", launch.max_workgroups[0])
            .with_some(".max_num_workgroups_y", launch.max_workgroups[1])
            .with_some(".max_num_workgroups_z", launch.max_workgroups[2])
            .with_some(".kind", launch.role)
            .with_some(
                ".device_enqueue_symbol",
                launch.enqueue_handle.map(|id| interface.globals[id].symbol.name.as_str()),
            )
            .with_some(".language", interface.opencl_version.map(|_| "OpenCL C"))
            .with_some(".language_version", interface.opencl_version.map(list))
    }

    fn shader_entry(&self) -> Map<'static> {
        let (stage, inputs) = (stage_info(self.stage()), &self.code.inputs);
        let settings =
            stage.rsrc.into_iter().zip(self.resource_words()).chain([self.scratch_ring()]).chain(self.pixel_inputs());
        self.common_entry()
            .with(".symbol", self.name())
            .with(".stage", stage.name)
            .with(".input_sgpr_count", inputs.sgprs)
            .with(".input_vgpr_count", inputs.vgprs)
            .with(".kills_pixels", self.usage.kills_pixels)
            .with(".registers", settings.fold(Map::default(), |map, (register, value)| map.with(register.name, value)))
    }
}

fn argument_entry(argument: &KernelArg, pointee_align_log2: u8) -> Map<'static> {
    let qualifier = |word| {
        argument.type_qualifiers.as_ref().is_some_and(|all| all.split(' ').any(|each| each == word)).then_some(true)
    };
    let kind = match (argument.base_type_name.as_deref(), argument.space) {
        _ if qualifier("pipe").is_some() => "pipe",
        (Some(name), _) if name.starts_with("image") && name.ends_with("_t") => "image",
        (Some("sampler_t"), _) => "sampler",
        (Some("queue_t"), _) => "queue",
        (_, Some(AddressSpace::Lds)) => "dynamic_shared_pointer",
        (_, Some(_)) => "global_buffer",
        (_, None) => "by_value",
    };
    let space =
        argument.space.filter(|_| matches!(kind, "global_buffer" | "dynamic_shared_pointer")).and_then(|space| {
            match space {
                AddressSpace::Flat => Some("generic"),
                AddressSpace::Global => Some("global"),
                AddressSpace::Lds => Some("local"),
                AddressSpace::Constant => Some("constant"),
                AddressSpace::Private => Some("private"),
                AddressSpace::Gds => Some("region"),
                _ => None,
            }
        });
    let text = |text: &'_ Option<String>| text.clone().filter(|text| !text.is_empty());
    Map::default()
        .with(".offset", argument.offset)
        .with(".size", argument.size)
        .with(".value_kind", kind)
        .with_some(".address_space", space)
        .with_some(".pointee_align", (argument.space == Some(AddressSpace::Lds)).then(|| 1u64 << pointee_align_log2))
        .with_some(".name", text(&argument.name))
        .with_some(".type_name", text(&argument.type_name))
        .with_some(
            ".access",
            text(&argument.access_qualifier)
                .filter(|access| matches!(access.as_str(), "read_only" | "write_only" | "read_write")),
        )
        .with_some(".actual_access", argument.actual_access)
        .with_some(".is_const", qualifier("const"))
        .with_some(".is_restrict", qualifier("restrict"))
        .with_some(".is_volatile", qualifier("volatile"))
        .with_some(".is_pipe", qualifier("pipe"))
}
