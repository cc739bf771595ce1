//! Orders the instructions of each block, before allocation.
//!
//! It first finds a frugal order for each region. The highest pressure among those sets the occupancy, and the
//! registers that this leaves over are then spent on issuing loads early and interleaving arithmetic.

mod frugal;
mod graph;
mod latency;
mod lifetimes;
mod tracker;

use std::ops::{AddAssign, Sub, SubAssign};

use rgc_ir::machine::{Bank, Function};

use self::frugal::Frugal;
use self::graph::{Graph, NodeId};
use self::latency::{Hider, Limits};
use self::tracker::Tracker;
use crate::Budget;

/// SGPRs left for reserved registers, alignment and copies.
const SGPR_MARGIN: i32 = 16;

/// So few allow the highest occupancy on every GPU, so no order is sought that needs fewer.
const FEW_VGPRS: i32 = 20;

/// Latency hiding gets this many VGPRs even if that costs waves, where those are only a small step of VGPRs apart.
const LEAST_HEADROOM: i32 = 6;
const SMALL_STEP: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Pressure {
    sgprs: i32,
    vgprs: i32,
}

impl Pressure {
    fn max(self, other: Self) -> Self {
        Pressure { sgprs: self.sgprs.max(other.sgprs), vgprs: self.vgprs.max(other.vgprs) }
    }
}

impl From<Bank> for Pressure {
    fn from(bank: Bank) -> Self {
        Pressure { sgprs: (bank == Bank::Sgpr).into(), vgprs: (bank != Bank::Sgpr).into() }
    }
}

impl AddAssign for Pressure {
    fn add_assign(&mut self, other: Self) {
        *self = Pressure { sgprs: self.sgprs + other.sgprs, vgprs: self.vgprs + other.vgprs };
    }
}

impl Sub for Pressure {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Pressure { sgprs: self.sgprs - other.sgprs, vgprs: self.vgprs - other.vgprs }
    }
}

impl SubAssign for Pressure {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

pub fn schedule(func: &mut Function, budget: &Budget) {
    let graph = Graph::new(func);
    let mut tracker = Tracker::new(&graph, func.temps.len());
    let mut order: Vec<NodeId> = (0..graph.nodes.len() as NodeId).collect();
    let span = |nodes: &std::ops::Range<NodeId>| nodes.start as usize..nodes.end as usize;
    let mut frugal = Frugal::new(budget.sgprs as i32 - SGPR_MARGIN);
    let mut peak = Pressure::default();
    for region in &graph.regions {
        peak = peak.max(frugal.order(&mut tracker, region, &mut order[span(&region.nodes)], peak.vgprs.max(FEW_VGPRS)));
    }
    let limits = limits(func, budget, peak);
    let mut hider = Hider::new(&graph, func.temps.len());
    let mut insts = Vec::new();
    for region in &graph.regions {
        let order = &mut order[span(&region.nodes)];
        hider.improve(&mut tracker, region, order, limits);
        let (block, start) =
            (&mut func.blocks[region.block].insts, graph.node(region.nodes.start).insts.start as usize);
        order.iter().for_each(|&node| insts.extend_from_slice(&block[span(&graph.node(node).insts)]));
        block[start..start + insts.len()].swap_with_slice(&mut insts);
        insts.clear();
    }
}

/// How far latency hiding may raise the pressure, given the least that the function needs.
fn limits(func: &Function, budget: &Budget, peak: Pressure) -> Limits {
    let target = &func.target;
    // Tuples and copies make allocation use a few more registers than are live.
    let margin = |vgprs: i32| 2 + vgprs / 16;
    let waves_for = |vgprs: i32| target.waves_for_vgprs(vgprs as u32).min(budget.max_waves);
    let needed = peak.vgprs + margin(peak.vgprs);
    let (tight, roomy) = (waves_for(needed), waves_for(needed + LEAST_HEADROOM));
    let waves = if target.vgprs_for_waves(roomy) <= target.vgprs_for_waves(tight) + SMALL_STEP { roomy } else { tight };
    let most = target.vgprs_for_waves(waves).min(budget.vgprs) as i32;
    let sgprs = target.sgprs_for_waves(waves).min(budget.sgprs) as i32 - SGPR_MARGIN;
    let within_occupancy = |wanted: i32| Pressure { sgprs, vgprs: wanted.min(most - margin(most)) };
    Limits { long_stall: within_occupancy(2 * peak.vgprs + 16), short_stall: within_occupancy(peak.vgprs * 8 / 7 + 8) }
}
