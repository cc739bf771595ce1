//! Decides how many registers latency hiding may use.
//!
//! Work in flight needs registers, and registers cost waves, which hide latency too. So the function's time is
//! estimated for a few register counts, and the best one wins.

use rgc_ir::machine::Function;
use rgc_ir::machine::convention::FIRST_SAVED_VGPR;
use rgc_isa::Opcode;

use super::graph::DependenceGraph;
use super::survey::Workload;
use super::{FilePressure, SGPR_MARGIN};
use crate::agprs::movable_accumulators;
use crate::budget::Budget;

/// Every GPU allocates VGPRs in multiples of this, or of half of it.
const GRANULE: i32 = 8;

/// A wave's cost is its time, times its registers to this power: going from 24 to 32 must save 16% of the time.
const REGISTER_WEIGHT: f32 = 0.6;

/// The same for the waves that those registers crowd out.
const WAVE_WEIGHT: f32 = 0.3;

/// Starting a wave and draining its stores take about so many trips to memory, whatever the order.
const FIXED_TRIPS: f32 = 3.0;

/// A callable function passes over the VGPRs that it would have to save, which are half of those after these.
const FREE_VGPRS_OF_CALLEE: i32 = FIRST_SAVED_VGPR as i32;

/// The VGPRs that one more chain of arithmetic takes.
const CHAIN_WIDTH: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct PressureLimits {
    /// The pressure up to which a node may go early.
    pub pressure: FilePressure,
    /// How many more VGPRs cost no wave, up to a granule.
    pub stretch: i32,
    /// Above this many VGPRs, values are spilled.
    pub capacity: i32,
}

/// Tuples and copies make allocation use a few more registers than are live.
fn margin(vgprs: i32) -> i32 {
    2 + vgprs / 32
}

/// The VGPRs that a matrix loop should have beyond its least, for operands on their way.
const MATRIX_OVERLAP: i32 = 32;

/// Of those, the ones that are not spent on loop invariants.
const LEAST_MATRIX_OVERLAP: i32 = 8;

/// The VGPRs that can be live without spills. A function with products that outgrows the VGPRs has AGPRs too.
pub fn capacity(func: &Function, budget: &Budget, has_agprs: bool, has_products: bool, peak: i32) -> u32 {
    match budget.shared {
        Some(all) if has_agprs => all,
        Some(_) if has_products && peak + margin(peak) > budget.vgprs as i32 => {
            budget.vgprs + movable_accumulators(func, budget)
        }
        _ => budget.vgprs,
    }
}

/// Products keep a SIMD busy with few waves, so a matrix loop gets all the registers of its step of occupancy.
fn matrix_vgprs(func: &Function, budget: &Budget, peak: i32) -> i32 {
    let waves = func.target.waves_for_vgprs(((peak + margin(peak) + MATRIX_OVERLAP) as u32).min(budget.vgprs));
    func.target.vgprs_for_waves(waves.min(budget.max_waves)).min(budget.vgprs) as i32
}

/// The pressure up to which invariants leave a matrix loop.
pub fn hoisting_limit(func: &Function, budget: &Budget, peak: i32) -> FilePressure {
    let vgprs = matrix_vgprs(func, budget, peak);
    FilePressure { sgprs: budget.sgprs as i32 - SGPR_MARGIN, vgprs: vgprs - margin(vgprs) - LEAST_MATRIX_OVERLAP }
}

impl PressureLimits {
    /// `peak` is the least number of VGPRs that the function needs.
    pub fn choose(
        func: &Function,
        budget: &Budget,
        graph: &DependenceGraph,
        workloads: &[Workload],
        peak: i32,
    ) -> Self {
        let (target, capacity) = (&func.target, budget.vgprs as i32);
        let waves_for = |vgprs: i32| target.waves_for_vgprs(vgprs as u32).min(budget.max_waves);
        let round_up = |vgprs: i32| ((vgprs + GRANULE - 1) / GRANULE * GRANULE).min(capacity);
        let least = round_up(peak);
        let fixed_time = FIXED_TRIPS * f32::from(target.model().timing(Opcode::BUFFER_LOAD_B32).latency);
        let cost = |vgprs: i32| {
            let spanned = vgprs + if func.convention.is_entry() { 0 } else { (vgprs - FREE_VGPRS_OF_CALLEE).max(0) };
            let room = vgprs - margin(vgprs);
            let times = graph.regions.iter().zip(workloads).map(|(region, load)| {
                let runs = (1 << (3 * func.blocks[region.block].loop_depth.min(4))) as f32;
                runs * (load.work as f32 + stalls(load, room as f32))
            });
            let crowding = waves_for(least) as f32 / waves_for(spanned).max(1) as f32;
            (times.sum::<f32>() + fixed_time) * (spanned as f32).powf(REGISTER_WEIGHT) * crowding.powf(WAVE_WEIGHT)
        };
        // A callable function stays a granule short of the point where it would have to save registers.
        let most = match capacity - FREE_VGPRS_OF_CALLEE {
            beyond @ 1.. if !func.convention.is_entry() => {
                FREE_VGPRS_OF_CALLEE + (beyond / (2 * GRANULE) - 1) * GRANULE
            }
            _ => capacity,
        };
        let (mut vgprs, mut best, mut lowest_cost) = (least, least, cost(least));
        // Two steps without a gain end the search. No step passes over the last count before a wave is lost.
        let mut misses = 0;
        while vgprs < most && misses < 2 {
            let end_of_step = target.vgprs_for_waves(waves_for(vgprs + 1)) as i32;
            vgprs = round_up(vgprs + 1 + (vgprs - least) / 3).min(end_of_step.max(vgprs + 1)).min(most);
            match cost(vgprs) {
                lower if lower < lowest_cost => (best, lowest_cost, misses) = (vgprs, lower, 0),
                _ => misses += 1,
            }
        }
        if graph.regions.iter().any(|region| region.has_shadows) {
            // Tiles that are loaded straight into LDS fill that before the registers limit the waves.
            let wanted = if graph.has_fills { best.max(matrix_vgprs(func, budget, peak)) } else { best };
            best = (target.vgprs_for_waves(waves_for(wanted)) as i32).min(most).max(best);
        }
        let sgprs = target.sgprs_for_waves(waves_for(best)).min(budget.sgprs) as i32 - SGPR_MARGIN;
        let stretch = (target.vgprs_for_waves(waves_for(best)) as i32).min(most).clamp(best, best + GRANULE) - best;
        PressureLimits { pressure: FilePressure { sgprs, vgprs: best - margin(best) }, stretch, capacity }
    }
}

/// How long a region waits, if `room` VGPRs may be live. Loads and chains overlap as far as they fit at once.
fn stalls(load: &Workload, room: f32) -> f32 {
    let spare = |usual: f32| (room - (usual + load.peak_vgprs as f32) / 2.0).max(0.0);
    let mut starved = 0.0;
    if load.chain_time > 0.0 {
        starved += load.chain_time / (1.0 + spare(load.chain_crowding / load.chain_time) / CHAIN_WIDTH);
    }
    if load.load_area > 0.0 {
        // Addresses take registers too.
        let width = load.load_area / load.load_time + 1.0;
        starved += load.load_time / (1.0 + (spare(load.load_crowding / load.load_area) - 2.0).max(0.0) / width);
    }
    let (work, length) = (load.work as f32, load.length as f32);
    ((length - work) * (length - work) + starved * starved).sqrt()
}
