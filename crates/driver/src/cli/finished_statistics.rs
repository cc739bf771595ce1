//! `--stats` for any compiler's code object, from the metadata and the code of its kernels.

use rgc::Statistics;
use rgc_isa::Target;

use super::Failure;
use super::files::Input;

const NOT_COUNTED: [&str; 5] = ["s_wait", "s_nop", "s_clause", "s_delay_alu", "s_code_end"];

pub fn of_kernels(input: &Input) -> Result<Vec<Statistics>, Failure> {
    let (object, target) = input.load_object()?;
    let entries =
        object.metadata["amdhsa.kernels"].as_array().ok_or_else(|| input.invalid("it has no HSA metadata"))?;
    let mut all = Vec::new();
    for entry in entries {
        let name = entry[".symbol"].as_str().and_then(|symbol| symbol.strip_suffix(".kd"));
        let function = object.functions.iter().find(|function| Some(function.name.as_str()) == name);
        let function = function.ok_or_else(|| input.invalid("its metadata names a kernel that has no code"))?;
        let figure = |key: &str| entry[key].as_u64().unwrap_or(0).min(1 << 30) as u32;
        let target = target.with_wave_size(figure(".wavefront_size")).map_err(|error| input.invalid(error))?;
        let (sgprs, lds_bytes) = (figure(".sgpr_count"), figure(".group_segment_fixed_size"));
        let (all_vgprs, agprs) = (figure(".vgpr_count"), figure(".agpr_count"));
        let workgroup_size = figure(".max_flat_workgroup_size").max(1);
        let (occupancy, limited_by) =
            Statistics::occupancy(&target, all_vgprs.max(1), sgprs, lds_bytes, workgroup_size);
        let shared_agprs = if target.has(rgc_isa::Feature::UnifiedAgprs) { agprs } else { 0 };
        all.push(Statistics {
            name: function.name.clone(),
            kind: "kernel",
            gpu: target.gpu.name,
            wave_size: target.wave_size(),
            instructions: count_instructions(&object.image[function.range.clone()], &target)
                .map_err(|error| input.invalid(error))?,
            code_bytes: function.range.len() as u32,
            sgprs,
            vgprs: all_vgprs.saturating_sub(shared_agprs),
            agprs,
            spilled_sgprs: figure(".sgpr_spill_count"),
            spilled_vgprs: figure(".vgpr_spill_count"),
            lds_bytes,
            scratch_bytes: figure(".private_segment_fixed_size"),
            has_dynamic_stack: entry[".uses_dynamic_stack"].as_bool() == Some(true),
            occupancy,
            limited_by,
        });
    }
    Ok(all)
}

fn count_instructions(mut code: &[u8], target: &Target) -> Result<u32, rgc_isa::DecodeError> {
    let mut count = 0;
    while !code.is_empty() {
        let decoded = rgc_isa::decode(code, target)?;
        count += u32::from(!NOT_COUNTED.iter().any(|start| decoded.inst.opcode.name().starts_with(start)));
        code = &code[decoded.size..];
    }
    Ok(count)
}
