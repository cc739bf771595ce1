//! Hides latencies by moving nodes ahead of a frugal order, as far as a register limit allows.
//!
//! The profile is the pressure at each step of the frugal order. A node that goes early raises it over the steps that
//! it passes, so what is left of that order can always be finished within the limit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use rgc_isa::Class;

use super::FilePressure;
use super::graph::{DependenceGraph, Region, SchedNodeId, span};
use super::limits::PressureLimits;
use super::survey::{NodeRole, Survey, Workload};
use super::tracker::Tracker;
use crate::recycled::{Recycled, recyclable};

/// The most steps that a node may move ahead.
const WINDOW: usize = 384;

/// Registers that will be needed within this many steps anyway may be used now, whatever the limit.
const NEAR_FUTURE: usize = 48;

/// A node that does not fit is not tried again for this many steps.
const PAUSE: usize = 3;

/// A stall of more cycles than this is worth a search.
const SHORT_STALL: u32 = 8;

/// Only a load from memory takes longer than this.
const LONG_STALL: u32 = 80;

/// A node leaves up to this many VGPRs to the loads that it overtakes, since those are needed sooner.
const RESERVE: i32 = 16;

/// Where values are spilled anyway, loads in flight may take this many more VGPRs.
const CROWDED_LOADS: i32 = 16;

/// Cycles are counted through the whole function in layout order, so a region knows which loads are still under way.
#[derive(Clone, Copy, Default)]
struct Times {
    /// When its sources are there. Once it is issued, when its results are.
    ready: u32,
    /// When the latest scalar load that it reads is done.
    scalar_source: u32,
}

recyclable!(Times);

const NO_ENTRY: i64 = i64::MAX;

/// Packing a key and a node into one word makes each comparison a single one.
#[inline]
fn entry(key: i32, node: SchedNodeId) -> i64 {
    i64::from(key) << 32 | i64::from(node)
}

/// Nodes by a key, lowest first.
#[derive(Default)]
struct Queue(BinaryHeap<Reverse<i64>>);

impl Queue {
    #[inline]
    fn push(&mut self, key: i32, node: SchedNodeId) {
        self.0.push(Reverse(entry(key, node)));
    }

    #[inline]
    fn peek(&self) -> Option<(i32, SchedNodeId)> {
        self.0.peek().map(|&Reverse(entry)| ((entry >> 32) as i32, entry as SchedNodeId))
    }

    #[inline]
    fn pop_below(&mut self, bound: u32) -> Option<SchedNodeId> {
        let (_, node) = self.peek().filter(|&(key, _)| key < bound as i32)?;
        self.0.pop();
        Some(node)
    }

    #[inline]
    fn front(&self) -> i64 {
        self.0.peek().map_or(NO_ENTRY, |&Reverse(entry)| entry)
    }
}

pub struct Hider<'a> {
    graph: &'a DependenceGraph,
    tracker: Tracker<'a>,
    survey: Survey,
    limits: PressureLimits,
    times: Recycled<Times>,
    /// Ready nodes that are beyond the window, by step.
    distant: Queue,
    /// Ready nodes whose sources are not there yet, by cycle.
    stalled: Queue,
    /// By deadline: one queue for each [`NodeRole`].
    offers: [Queue; 5],
    /// For each of them, the node that last did not fit, and the step at which it is tried again.
    refusals: [(SchedNodeId, usize); 5],
    /// From the first step that is not issued to the end of the region.
    steps: Range<usize>,
    cycle: u32,
    /// When the matrix unit can take the next product.
    matrix_free: u32,
    /// Scalar loads return in any order, so a wait for one is a wait for all: when all are done, and the last wait.
    scalars_done: u32,
    scalars_awaited: u32,
    last_load: Option<Class>,
    /// The VGPRs that nodes issued ahead of their steps hold.
    ahead: i32,
    has_shadows: bool,
    result: Recycled<SchedNodeId>,
    /// The packed instructions that were put in a shadow.
    halved: Vec<SchedNodeId>,
}

impl<'a> Hider<'a> {
    pub fn new(tracker: Tracker<'a>, survey: Survey, limits: PressureLimits) -> Self {
        let (distant, stalled, offers) = Default::default();
        Hider {
            graph: tracker.graph,
            times: Recycled::filled(Times::default(), tracker.graph.nodes.len()),
            result: Recycled::with_capacity(tracker.graph.nodes.len()),
            tracker,
            survey,
            limits,
            distant,
            stalled,
            offers,
            refusals: [(0, 0); 5],
            steps: 0..0,
            cycle: 0,
            matrix_free: 0,
            scalars_done: 0,
            scalars_awaited: 0,
            last_load: None,
            ahead: 0,
            has_shadows: false,
            halved: Vec::new(),
        }
    }

    /// Takes the frugal order of all regions, and returns the final one, and the packed instructions to split.
    #[inline(never)]
    pub fn improve(mut self, order: &[SchedNodeId]) -> (Recycled<SchedNodeId>, Vec<SchedNodeId>) {
        for (index, region) in self.graph.regions.iter().enumerate() {
            match self.survey.regions[index] {
                Workload { stalls: true, .. } if !region.has_pattern => self.improve_region(region, order),
                Workload { work, .. } => {
                    self.result.extend_from_slice(&order[span(&region.nodes)]);
                    self.cycle += work as u32;
                }
            }
        }
        (self.result, self.halved)
    }

    fn improve_region(&mut self, region: &Region, order: &[SchedNodeId]) {
        self.tracker.start(region);
        self.has_shadows = region.has_shadows;
        (self.steps, self.last_load, self.ahead) = (span(&region.nodes), None, 0);
        for &(load, reader) in &self.graph.arrivals[span(&region.arrivals)] {
            self.times[reader as usize].ready = self.times[reader as usize].ready.max(self.times[load as usize].ready);
        }
        for node in region.nodes.clone() {
            if self.tracker.is_ready(node) {
                self.route(node);
            }
        }
        while !self.steps.is_empty() {
            let first = order[self.steps.start];
            let node = self.choose(&order[self.steps.clone()]);
            self.issue(node);
            if node == first {
                self.steps.start += 1;
                while !self.steps.is_empty() && self.tracker.is_issued(order[self.steps.start]) {
                    self.ahead -= self.tracker.growth(order[self.steps.start]).vgprs;
                    self.steps.start += 1;
                }
                while let Some(node) = self.distant.pop_below((self.steps.start + WINDOW) as u32) {
                    self.route(node);
                }
            }
        }
        for queue in self.offers.iter_mut().chain([&mut self.stalled]) {
            queue.0.clear();
        }
    }

    #[inline]
    fn route(&mut self, node: SchedNodeId) {
        let (step, ready) = (self.survey.nodes[node as usize].step, self.times[node as usize].ready);
        if step as usize >= self.steps.start + WINDOW {
            self.distant.push(step as i32, node);
        } else if ready > self.cycle {
            self.stalled.push(ready as i32, node);
        } else {
            self.offer(node);
        }
    }

    #[inline]
    fn offer(&mut self, node: SchedNodeId) {
        let urgency = self.survey.nodes[node as usize];
        self.offers[urgency.role as usize].push(urgency.deadline, node);
    }

    /// When the node could start, given the wait for scalar loads that it may need.
    #[inline]
    fn start_of(&self, node: SchedNodeId) -> u32 {
        let times = self.times[node as usize];
        if times.scalar_source > self.scalars_awaited { times.ready.max(self.scalars_done) } else { times.ready }
    }

    /// `rest` is what is left of the frugal order. Its first node is always ready and always fits.
    #[inline]
    fn choose(&mut self, rest: &[SchedNodeId]) -> SchedNodeId {
        let first = rest[0];
        loop {
            while let Some(node) = self.stalled.pop_below(self.cycle + 1) {
                self.offer(node);
            }
            let is_in_shadow = self.has_shadows && self.cycle < self.matrix_free;
            if self.has_shadows
                && !is_in_shadow
                && let Some(node) = self.next_for_matrix_unit(first)
            {
                return node;
            }
            let (choice, is_blocked) = self.most_urgent(first);
            if let Some(node) = choice {
                let start = self.start_of(node);
                if start <= self.cycle {
                    return node;
                }
                self.stalled.push(start as i32, node);
                continue;
            }
            if is_blocked
                && self.start_of(first) > self.cycle + SHORT_STALL
                && let Some(node) = self.nearby_load(rest)
            {
                return node;
            }
            if is_blocked && self.start_of(first) > self.cycle + LONG_STALL && self.stretch_limit() {
                continue;
            }
            if is_in_shadow && let Some((_, node)) = self.front_that_fits(NodeRole::Packed, first) {
                return node;
            }
            let must_wait = self.cycle < self.start_of(first) || is_in_shadow && self.graph.node(first).shadow > 0;
            let next_event = self.stalled.peek().map(|(cycle, _)| cycle as u32);
            match next_event.into_iter().chain(is_in_shadow.then_some(self.matrix_free)).min() {
                Some(cycle) if must_wait => self.cycle = cycle,
                _ => return first,
            }
        }
    }

    /// A free matrix unit comes before all else.
    #[inline(never)]
    fn next_for_matrix_unit(&mut self, first: SchedNodeId) -> Option<SchedNodeId> {
        let fronts = [NodeRole::Product, NodeRole::Packed].map(|role| self.front_that_fits(role, first));
        fronts.into_iter().flatten().min().map(|(_, node)| node)
    }

    /// It stays in its queue until it is found issued.
    fn front_that_fits(&mut self, role: NodeRole, first: SchedNodeId) -> Option<(i32, SchedNodeId)> {
        let queue = &mut self.offers[role as usize];
        while self.tracker.is_issued(queue.peek()?.1) {
            queue.0.pop();
        }
        queue.peek().filter(|&(_, node)| node == first || self.is_admitted(node, role as usize))
    }

    /// Takes the first node that fits from the fronts of the queues. Also returns whether a load is short of room.
    #[inline]
    fn most_urgent(&mut self, first: SchedNodeId) -> (Option<SchedNodeId>, bool) {
        let mut fronts = [0, 1, 2].map(|role| self.offers[role].front());
        let load = &mut fronts[NodeRole::Load as usize];
        if self.last_load.is_some() && *load != NO_ENTRY && self.graph.node(*load as SchedNodeId).load == self.last_load
        {
            *load = entry(i32::MIN, *load as SchedNodeId);
        }
        let mut is_blocked = false;
        loop {
            let lowest = fronts[0].min(fronts[1]).min(fronts[2]);
            if lowest == NO_ENTRY {
                return (None, is_blocked);
            }
            let (node, role) =
                (lowest as SchedNodeId, if lowest == fronts[2] { 2 } else { usize::from(lowest == fronts[1]) });
            if self.tracker.is_issued(node) {
                self.offers[role].0.pop();
                fronts[role] = self.offers[role].front();
                continue;
            }
            if node == first || self.is_admitted(node, role) {
                self.offers[role].0.pop();
                return (Some(node), is_blocked);
            }
            is_blocked |= role != NodeRole::Other as usize;
            fronts[role] = NO_ENTRY;
        }
    }

    #[inline]
    fn is_admitted(&mut self, node: SchedNodeId, role: usize) -> bool {
        let (refused, until) = self.refusals[role];
        if node == refused && self.steps.start < until {
            return false;
        }
        let fits = self.fits(node) || role < NodeRole::Other as usize && self.fits_crowded(node);
        if !fits {
            self.refusals[role] = (node, self.steps.start + PAUSE);
        }
        fits
    }

    /// The estimate behind the limit misses the case where a few last loads would cost a round trip of their own.
    fn stretch_limit(&mut self) -> bool {
        let pays = (1..=self.limits.stretch).contains(&self.survey.loaded.sum(self.next_steps(WINDOW)));
        if pays {
            self.limits.pressure.vgprs += std::mem::take(&mut self.limits.stretch);
            self.refusals = [(0, 0); 5];
        }
        pays
    }

    /// The most urgent load may lie too far ahead to fit, while a nearer one does.
    fn nearby_load(&self, rest: &[SchedNodeId]) -> Option<SchedNodeId> {
        let is_candidate = |&node: &SchedNodeId| {
            self.tracker.is_ready(node)
                && matches!(self.survey.nodes[node as usize].role, NodeRole::Load | NodeRole::Feeder)
                && self.start_of(node) <= self.cycle
        };
        rest.iter().copied().take(NEAR_FUTURE).filter(is_candidate).take(2).find(|&node| self.fits(node))
    }

    #[inline]
    fn passed_steps(&self, node: SchedNodeId) -> Range<usize> {
        self.steps.start..self.survey.nodes[node as usize].step as usize
    }

    #[inline]
    fn fits(&self, node: SchedNodeId) -> bool {
        let growth = self.tracker.growth(node);
        (growth.vgprs <= 0 || self.fits_vgprs(node, growth.vgprs))
            && (growth.sgprs <= 0 || self.fits_sgprs(node, growth.sgprs))
    }

    fn next_steps(&self, count: usize) -> Range<usize> {
        self.steps.start..self.steps.end.min(self.steps.start + count)
    }

    fn fits_vgprs(&self, node: SchedNodeId, growth: i32) -> bool {
        let (profile, limit) = (&self.survey.vgprs, self.limits.pressure.vgprs);
        let needed = profile.highest(self.passed_steps(node)) + growth;
        needed + RESERVE <= limit || {
            let needed = needed + self.survey.loaded.sum(self.passed_steps(node)).min(RESERVE);
            needed <= limit || needed <= profile.highest(self.next_steps(NEAR_FUTURE))
        }
    }

    fn fits_sgprs(&self, node: SchedNodeId, growth: i32) -> bool {
        let needed = self.survey.sgprs.highest(self.passed_steps(node)) + growth;
        needed <= self.limits.pressure.sgprs || needed <= self.survey.sgprs.highest(self.next_steps(NEAR_FUTURE))
    }

    fn fits_crowded(&self, node: SchedNodeId) -> bool {
        let growth = self.tracker.growth(node);
        self.survey.vgprs.get(self.steps.start) - self.ahead > self.limits.capacity
            && growth.sgprs <= 0
            && self.ahead + growth.vgprs <= CROWDED_LOADS
    }

    #[inline]
    fn issue(&mut self, id: SchedNodeId) {
        let (graph, passed, growth) = (self.graph, self.passed_steps(id), self.tracker.growth(id));
        let node = graph.node(id);
        if !passed.is_empty() {
            self.raise(passed.clone(), growth);
            self.ahead += growth.vgprs;
            self.survey.loaded.set(passed.end, 0);
        }
        self.tracker.issue(id);
        for &input in graph.shared_inputs(node) {
            let left = self.tracker.read(input, id);
            // A value whose last reader in the frugal order has gone ahead already ends here, not there.
            if left.reader_count == 0 {
                let end = (self.survey.last_reads[input as usize] as usize).min(passed.start + WINDOW);
                if end > passed.end {
                    self.raise(passed.end + 1..end + 1, FilePressure::default() - left.size);
                }
            }
        }
        let mut start = self.cycle.max(self.start_of(id));
        if node.shadow > 0 {
            start = start.max(self.matrix_free);
            self.matrix_free = start + u32::from(node.duration) + u32::from(node.shadow);
        } else if node.needs_matrix_unit && start + 1 < self.matrix_free {
            self.halved.push(id);
            start += 1;
        }
        if self.times[id as usize].scalar_source > self.scalars_awaited {
            self.scalars_awaited = self.scalars_done;
        }
        let done = start + u32::from(node.latency);
        let scalar_source = if node.load == Some(Class::Smem) { done } else { 0 };
        self.scalars_done = self.scalars_done.max(scalar_source);
        (self.times[id as usize].ready, self.cycle) = (done, start + u32::from(node.duration));
        self.last_load = node.load.filter(|_| !self.has_shadows);
        self.result.push(id);
        for edge in graph.succs(node) {
            let times = &mut self.times[edge.succ as usize];
            times.ready = times.ready.max(start + u32::from(edge.latency));
            times.scalar_source = times.scalar_source.max(scalar_source);
            if self.tracker.release(edge) {
                self.route(edge.succ);
            }
        }
    }

    #[inline]
    fn raise(&mut self, steps: Range<usize>, by: FilePressure) {
        if by.vgprs != 0 {
            self.survey.vgprs.add(steps.clone(), by.vgprs);
        }
        if by.sgprs != 0 {
            self.survey.sgprs.add(steps, by.sgprs);
        }
    }
}
