//! The metadata note of PAL: one pipeline, with its stages, functions and register settings.

use std::collections::BTreeMap;

use rgc_isa::Feature;
use rmpv::Value;

use super::metadata::Map;
use super::registers::stage_info;
use super::{Finished, Program};

impl Program<'_> {
    pub(super) fn pal_metadata(&self) -> Value {
        // The last shader of a stage describes it, and the settings of all add up.
        let mut stages = BTreeMap::new();
        let mut functions = BTreeMap::new();
        let mut registers = BTreeMap::new();
        for function in &self.functions {
            let stage = stage_info(function.stage());
            let mut set = |address: u32, value: u32| *registers.entry(address / 4).or_insert(0) |= value;
            let [rsrc1, rsrc2] = function.resource_words();
            set(stage.rsrc[0].address, rsrc1);
            set(stage.rsrc[1].address, rsrc2);
            function.pixel_inputs().for_each(|(register, value)| set(register.address, value));
            if !function.convention().is_entry() {
                functions.insert(function.name().to_owned(), function.pal_function());
                continue;
            }
            if let (Some((address, bit)), false) = (stage.wave32, function.source.target.is_wave64()) {
                set(address, bit);
            }
            stages.insert(format!(".{}", stage.name), function.pal_stage(stage.name));
        }
        let pipeline = Map::default()
            .with_some(".hardware_stages", map_of(stages))
            .with_some(".shader_functions", map_of(functions))
            .with_some(".registers", map_of(registers));
        Map::default().with("amdpal.pipelines", Value::Array(vec![pipeline.into()])).into()
    }
}

fn map_of(entries: BTreeMap<impl Into<Value>, impl Into<Value>>) -> Option<Value> {
    (!entries.is_empty())
        .then(|| Value::Map(entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect()))
}

impl Finished<'_> {
    fn pal_counts(&self) -> Map<'static> {
        let (target, usage) = (&self.source.target, &self.usage);
        Map::default()
            .with(".sgpr_count", usage.total_sgprs(target).max(1))
            .with(".vgpr_count", usage.total_vgprs(target).max(1))
    }

    fn pal_stage(&self, stage: &str) -> Map<'static> {
        self.pal_counts()
            .with_some(".agpr_count", self.source.target.has(Feature::Agprs).then_some(self.usage.agprs))
            .with(".entry_point", format!("_amdgpu_{stage}_main"))
            .with(".entry_point_symbol", self.name())
            .with(".scratch_memory_size", self.usage.stack.next_multiple_of(16))
    }

    fn pal_function(&self) -> Map<'static> {
        self.pal_counts()
            .with(".lds_size", self.usage.lds)
            .with(".backend_stack_size", self.code.usage.stack)
            .with(".stack_frame_size_in_bytes", self.code.usage.stack)
    }
}
