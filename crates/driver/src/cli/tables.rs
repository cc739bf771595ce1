//! The tables that `--stats` and `--list-gpus` print.

use rgc::Statistics;
use rgc_isa::{Feature, Gpu};

pub fn statistics(functions: &[Statistics]) -> String {
    let row = |function: &Statistics| {
        let spills = format!("{}s {}v", function.spilled_sgprs, function.spilled_vgprs);
        let scratch = format!("{}{}", function.scratch_bytes, if function.has_dynamic_stack { "+" } else { "" });
        let limiter = format!("{:?}", function.limited_by).to_lowercase();
        let counts = [function.instructions, function.code_bytes, function.sgprs, function.vgprs, function.agprs];
        let names = [function.name.escape_debug().to_string(), function.kind.to_owned()];
        let memory = [spills, function.lds_bytes.to_string(), scratch, function.occupancy.to_string(), limiter];
        names.into_iter().chain(counts.map(|count| count.to_string())).chain(memory).collect()
    };
    let heads = [
        "function",
        "kind",
        "insts",
        "bytes",
        "SGPRs",
        "VGPRs",
        "AGPRs",
        "spills",
        "LDS",
        "scratch",
        "waves",
        "limited by",
    ];
    align(&heads, functions.iter().map(row))
}

pub fn gpus() -> String {
    let row = |gpu: &Gpu| {
        let waves = if gpu.has(Feature::Wave32) { "32, 64" } else { "64" };
        [gpu.name, waves, gpu.products].map(str::to_owned).to_vec()
    };
    align(&["GPU", "wave sizes", "products"], Gpu::all().iter().map(row))
}

fn align(heads: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> =
        std::iter::once(heads.iter().map(|&head| head.to_owned()).collect()).chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..heads.len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells =
            row.iter().zip(&widths).map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.chars().count()));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
