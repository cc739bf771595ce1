//! Orders the instructions of each block, before allocation.
//!
//! It first finds a frugal order for each region. It then decides how many more registers are worth
//! having, and spends them on issuing loads early and interleaving arithmetic.

mod frugal;
mod graph;
mod latency;
mod lifetimes;
mod limits;
mod profile;
mod survey;
mod tracker;

use std::ops::{AddAssign, Sub, SubAssign};

use rgc_ir::machine::{Bank, Function};

use self::frugal::Frugal;
use self::graph::{Graph, NodeId, span};
use self::latency::Hider;
use self::limits::Limits;
use self::survey::Survey;
use self::tracker::Tracker;
use crate::Budget;

/// SGPRs left for reserved registers, alignment and copies.
const SGPR_MARGIN: i32 = 16;

/// So few allow the highest occupancy on every GPU, so no order is sought that needs fewer.
const FEW_VGPRS: i32 = 20;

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
    if graph.regions.is_empty() {
        return;
    }
    let mut tracker = Tracker::new(&graph);
    let mut order: Vec<NodeId> = (0..graph.nodes.len() as NodeId).collect();
    let mut frugal = Frugal::new(budget.sgprs as i32 - SGPR_MARGIN, func.target.vgpr_granule() < 8);
    // No order can change what is live between regions.
    let mut peak = graph.regions.iter().fold(0, |peak, region| region.live_in.max(region.live_out).vgprs.max(peak));
    for region in &graph.regions {
        let order = &mut order[span(&region.nodes)];
        peak = peak.max(frugal.order(&mut tracker, region, order, peak.max(FEW_VGPRS)).vgprs);
    }
    let survey = Survey::new(&graph, &order);
    let limits = Limits::choose(func, budget, &graph, &survey.regions, peak);
    let order = Hider::new(tracker, survey, limits).improve(&order);
    let mut original = Vec::new();
    for region in graph.regions.iter().filter(|region| !order[span(&region.nodes)].is_sorted()) {
        let (start, end) = (graph.node(region.nodes.start).insts.start, graph.node(region.nodes.end - 1).insts.end);
        let insts = &mut func.blocks[region.block].insts[span(&(start..end))];
        insts.clone_into(&mut original);
        let sources = order[span(&region.nodes)].iter().flat_map(|&node| graph.node(node).insts.clone());
        insts.iter_mut().zip(sources).for_each(|(inst, index)| inst.clone_from(&original[(index - start) as usize]));
    }
}
