//! What to say about a name that is no GPU of rgc's.

use super::TargetError;
use crate::Gpu;

/// Names under which LLVM knows GPUs that rgc lacks, older ones than GCN among them.
const LACKING: &str = "gfx940 gfx941 generic generic-hsa r600 r630 rs880 rv610 rv620 rv630 rv635 rv670 rv710 rv730 \
    rv740 rv770 rs780 cedar palm cypress hemlock juniper redwood sumo sumo2 barts caicos aruba cayman turks";

pub fn error_for(name: &str) -> TargetError {
    match LACKING.split(' ').any(|lacking| lacking.eq_ignore_ascii_case(name)) || is_newer(name) {
        true => TargetError::UnsupportedGpu(name.to_owned()),
        false => TargetError::UnknownGpu { name: name.to_owned(), suggestion: closest_gpu(name) },
    }
}

/// Whether it has the form of a chip or a generic target from gfx11.5 on, where new ones appear.
fn is_newer(name: &str) -> bool {
    let Some(version) = name.strip_prefix("gfx") else { return false };
    let is_chip = version.len() == 4 && version.bytes().all(|digit| digit.is_ascii_hexdigit());
    (is_chip && ("1150".."2").contains(&version)) || (version.ends_with("-generic") && ("11".."2").contains(&version))
}

fn closest_gpu(name: &str) -> &'static str {
    let name: String = name.chars().take(64).flat_map(char::to_lowercase).collect();
    let mut chips = Gpu::all().iter().filter(|gpu| gpu.generic_version == 0);
    let by_product = chips.find(|gpu| name.len() > 3 && gpu.products.to_lowercase().contains(&name));
    let by_spelling = || Gpu::all().iter().min_by_key(|gpu| strsim::damerau_levenshtein(gpu.name, &name));
    by_product.or_else(by_spelling).map_or("", |gpu| gpu.name)
}
