//! Orders the instructions of each block, before allocation.
//!
//! It first finds a frugal order for each region. It then decides how many more registers are worth
//! having, and spends them on issuing loads early and interleaving arithmetic.

mod frugal;
mod graph;
mod hoist;
mod latency;
mod limits;
mod pipelines;
mod profile;
mod survey;
mod tracker;
mod unpack;

use std::ops::{AddAssign, Sub, SubAssign};

use rgc_ir::machine::{Bank, Function, Inst};

use self::frugal::Frugal;
use self::graph::{DependenceGraph, SchedNodeId, span};
use self::latency::Hider;
use self::limits::PressureLimits;
use self::survey::Survey;
use self::tracker::Tracker;
use crate::agprs;
use crate::budget::Budget;
use crate::liveness::Liveness;
use crate::recycled::Recycled;

/// SGPRs left for reserved registers, alignment and copies.
const SGPR_MARGIN: i32 = 16;

/// No order is sought that needs fewer than this, which fits in two granules.
const FEW_VGPRS: i32 = 14;

/// Live values in the scalar file and in the vector file. AGPRs count as VGPRs where they share a file with them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct FilePressure {
    sgprs: i32,
    vgprs: i32,
}

impl FilePressure {
    fn max(self, other: Self) -> Self {
        FilePressure { sgprs: self.sgprs.max(other.sgprs), vgprs: self.vgprs.max(other.vgprs) }
    }
}

impl AddAssign for FilePressure {
    fn add_assign(&mut self, other: Self) {
        *self = FilePressure { sgprs: self.sgprs + other.sgprs, vgprs: self.vgprs + other.vgprs };
    }
}

impl Sub for FilePressure {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        FilePressure { sgprs: self.sgprs - other.sgprs, vgprs: self.vgprs - other.vgprs }
    }
}

impl SubAssign for FilePressure {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// Returns the live ranges in the new order, for allocation.
pub fn schedule(func: &mut Function, budget: &Budget) -> Liveness {
    agprs::place_bound_values(func);
    schedule_with(func, budget, true)
}

fn schedule_with(func: &mut Function, budget: &Budget, may_hoist: bool) -> Liveness {
    let mut live = Liveness::new(func);
    let mut graph = DependenceGraph::new(func, &live);
    if graph.regions.is_empty() {
        return live;
    }
    let mut patterns = Vec::new();
    for number in 0..graph.regions.len() {
        if graph.regions[number].has_pattern {
            let groups = pipelines::groups(func, &graph, &graph.regions[number]);
            graph.regions[number].has_pattern = !groups.is_empty();
            patterns.extend((!groups.is_empty()).then_some(groups));
        }
    }
    let (mut tracker, mut patterns) = (Tracker::new(&graph), patterns.iter());
    let mut order: Recycled<SchedNodeId> = (0..graph.nodes.len() as SchedNodeId).collect();
    let mut frugal = Frugal::new(budget.sgprs as i32 - SGPR_MARGIN, func.target.vgpr_granule() < 8);
    // No order can change what is live between regions.
    let mut peak = graph.regions.iter().fold(0, |peak, region| region.live_in.max(region.live_out).vgprs.max(peak));
    let (has_products, mut peaks) = (graph.regions.iter().any(|region| region.products > 0), Vec::new());
    for region in graph.regions.iter() {
        let order = &mut order[span(&region.nodes)];
        let own = match region.has_pattern.then(|| patterns.next()).flatten() {
            Some(groups) => frugal.order_by_groups(func, &mut tracker, region, groups, order),
            None => frugal.order(&mut tracker, region, order, peak.max(FEW_VGPRS)),
        };
        peak = peak.max(own.vgprs);
        peaks.extend(has_products.then_some(own));
    }
    let vgprs = limits::capacity(func, budget, !live.defined(Bank::Agpr).is_empty(), has_products, peak);
    let widened = Budget { vgprs, ..*budget };
    if may_hoist && has_products {
        let limit = limits::hoisting_limit(func, &widened, peak);
        if hoist::hoist_invariants(func, &live, &graph, &peaks, limit) {
            return schedule_with(func, budget, false);
        }
    }
    let survey = Survey::new(&graph, &order);
    let limits = PressureLimits::choose(func, &widened, &graph, &survey.regions, peak);
    let (order, halved) = Hider::new(tracker, survey, limits).improve(&order);
    let halved = unpack::identify(func, &graph, &halved);
    rearrange(func, &mut live, &graph, &order);
    if unpack::split(func, &halved) { Liveness::new(func) } else { live }
}

#[inline(never)]
fn rearrange(func: &mut Function, live: &mut Liveness, graph: &DependenceGraph, order: &[SchedNodeId]) {
    let mut moved = Recycled::<Inst>::default();
    for region in graph.regions.iter() {
        let order = &order[span(&region.nodes)];
        let kept = order.iter().zip(region.nodes.clone()).take_while(|&(&node, own)| node == own).count();
        if kept == order.len() {
            continue;
        }
        let settled = order.iter().zip(region.nodes.clone()).rev().take_while(|&(&node, own)| node == own).count();
        let insts = &mut func.blocks[region.block].insts;
        moved.clear();
        moved.reserve(insts.len());
        for &node in &order[kept..order.len() - settled] {
            match insts[span(&graph.node(node).insts)] {
                [only] => moved.push(only),
                ref several => moved.extend_from_slice(several),
            }
        }
        let first = graph.node(region.nodes.start + kept as SchedNodeId).insts.start as usize;
        insts[first..][..moved.len()].copy_from_slice(&moved);
        live.reorder(func, region.block, first..first + moved.len());
    }
}
