//! Hides latencies by moving nodes ahead of a frugal order, as far as a register limit allows.
//!
//! The profile is the pressure at each step of the frugal order. A node that goes early raises it over the steps that
//! it passes, so what is left of that order can always be finished within the limit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use rgc_isa::Class;

use super::Pressure;
use super::graph::{Graph, NodeId, Region, span};
use super::limits::Limits;
use super::survey::{Role, Survey, Workload, narrow};
use super::tracker::Tracker;

/// The most steps that a node may move ahead.
const WINDOW: usize = 384;

/// Registers that will be needed within this many steps anyway may be used now, whatever the limit.
const NEAR_FUTURE: usize = 48;

/// A stall of more cycles than this is worth a search.
const SHORT_STALL: u32 = 8;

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

const NO_ENTRY: (i32, NodeId) = (i32::MAX, NodeId::MAX);

/// Nodes by a key, lowest first. Packing both into one word makes each comparison a single one.
#[derive(Default)]
struct Queue(BinaryHeap<Reverse<i64>>);

impl Queue {
    #[inline]
    fn push(&mut self, key: i32, node: NodeId) {
        self.0.push(Reverse(i64::from(key) << 32 | i64::from(node)));
    }

    #[inline]
    fn peek(&self) -> Option<(i32, NodeId)> {
        self.0.peek().map(|&Reverse(entry)| ((entry >> 32) as i32, entry as NodeId))
    }

    #[inline]
    fn pop_below(&mut self, bound: u32) -> Option<NodeId> {
        let (_, node) = self.peek().filter(|&(key, _)| key < bound as i32)?;
        self.0.pop();
        Some(node)
    }

    /// The first node that is still to be issued.
    #[inline]
    fn front(&mut self, tracker: &Tracker) -> (i32, NodeId) {
        while self.peek().is_some_and(|(_, node)| tracker.is_issued(node)) {
            self.0.pop();
        }
        self.peek().unwrap_or(NO_ENTRY)
    }
}

pub struct Hider<'a> {
    graph: &'a Graph,
    tracker: Tracker<'a>,
    survey: Survey,
    limits: Limits,
    times: Vec<Times>,
    /// Ready nodes that are beyond the window, by step.
    distant: Queue,
    /// Ready nodes whose sources are not there yet, by cycle.
    stalled: Queue,
    /// By deadline: one queue for each [`Role`].
    offers: [Queue; 3],
    /// From the first step that is not issued to the end of the region.
    steps: Range<usize>,
    cycle: u32,
    /// Scalar loads return in any order, so a wait for one is a wait for all: when all are done, and the last wait.
    scalars_done: u32,
    scalars_awaited: u32,
    last_load: Option<Class>,
    /// The VGPRs that nodes issued ahead of their steps hold.
    ahead: i32,
    result: Vec<NodeId>,
}

impl<'a> Hider<'a> {
    pub fn new(tracker: Tracker<'a>, survey: Survey, limits: Limits) -> Self {
        let (distant, stalled, offers) = Default::default();
        Hider {
            graph: tracker.graph,
            times: vec![Times::default(); tracker.graph.nodes.len()],
            result: Vec::with_capacity(tracker.graph.nodes.len()),
            tracker,
            survey,
            limits,
            distant,
            stalled,
            offers,
            steps: 0..0,
            cycle: 0,
            scalars_done: 0,
            scalars_awaited: 0,
            last_load: None,
            ahead: 0,
        }
    }

    /// Takes the frugal order of all regions, and returns the final one.
    pub fn improve(mut self, order: &[NodeId]) -> Vec<NodeId> {
        for (index, region) in self.graph.regions.iter().enumerate() {
            match self.survey.regions[index] {
                Workload { stalls: true, .. } => self.improve_region(region, order),
                Workload { work, .. } => {
                    self.result.extend_from_slice(&order[span(&region.nodes)]);
                    self.cycle += work as u32;
                }
            }
        }
        self.result
    }

    fn improve_region(&mut self, region: &Region, order: &[NodeId]) {
        self.tracker.start(region);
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
    fn route(&mut self, node: NodeId) {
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
    fn offer(&mut self, node: NodeId) {
        let urgency = self.survey.nodes[node as usize];
        self.offers[urgency.role as usize].push(urgency.deadline, node);
    }

    /// When the node could start, given the wait for scalar loads that it may need.
    #[inline]
    fn start_of(&self, node: NodeId) -> u32 {
        let times = self.times[node as usize];
        if times.scalar_source > self.scalars_awaited { times.ready.max(self.scalars_done) } else { times.ready }
    }

    /// `rest` is what is left of the frugal order. Its first node is always ready and always fits.
    #[inline]
    fn choose(&mut self, rest: &[NodeId]) -> NodeId {
        let first = rest[0];
        loop {
            while let Some(node) = self.stalled.pop_below(self.cycle + 1) {
                self.offer(node);
            }
            let mut fronts = [NO_ENTRY; 3];
            for (front, queue) in fronts.iter_mut().zip(&mut self.offers) {
                *front = queue.front(&self.tracker);
            }
            let load = &mut fronts[Role::Load as usize];
            if *load != NO_ENTRY && self.last_load.is_some() && self.graph.node(load.1).load == self.last_load {
                load.0 = i32::MIN;
            }
            let mut is_blocked = false;
            let choice = loop {
                let role = if fronts[0] < fronts[1] { 0 } else { 1 };
                let role = if fronts[role] < fronts[2] { role } else { 2 };
                match std::mem::replace(&mut fronts[role], NO_ENTRY) {
                    NO_ENTRY => break None,
                    (_, node) if node == first || self.fits(node) || role < 2 && self.fits_crowded(node) => {
                        self.offers[role].0.pop();
                        break Some(node);
                    }
                    _ => is_blocked |= role != Role::Other as usize,
                }
            };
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
            match self.stalled.peek() {
                Some((cycle, _)) if self.cycle < self.start_of(first) => self.cycle = cycle as u32,
                _ => return first,
            }
        }
    }

    /// The most urgent load may lie too far ahead to fit, while a nearer one does.
    fn nearby_load(&self, rest: &[NodeId]) -> Option<NodeId> {
        let is_candidate = |&node: &NodeId| {
            self.tracker.is_ready(node)
                && self.survey.nodes[node as usize].role != Role::Other
                && self.start_of(node) <= self.cycle
        };
        rest.iter().copied().take(NEAR_FUTURE).filter(is_candidate).take(2).find(|&node| self.fits(node))
    }

    #[inline]
    fn passed_steps(&self, node: NodeId) -> Range<usize> {
        self.steps.start..self.survey.nodes[node as usize].step as usize
    }

    #[inline]
    fn fits(&self, node: NodeId) -> bool {
        let (growth, passed) = (self.tracker.growth(node), self.passed_steps(node));
        let near_future = passed.start..self.steps.end.min(passed.start + NEAR_FUTURE);
        let fits_vgprs = || {
            let needed = highest(&self.survey.vgprs[passed.clone()]) + growth.vgprs;
            let limit = self.limits.pressure.vgprs;
            needed + RESERVE <= limit || {
                let overtaken: u16 = self.survey.loaded[passed.clone()].iter().map(|&vgprs| u16::from(vgprs)).sum();
                let needed = needed + i32::from(overtaken).min(RESERVE);
                needed <= limit || needed <= highest(&self.survey.vgprs[near_future.clone()])
            }
        };
        let fits_sgprs = || {
            let needed = highest(&self.survey.sgprs[passed.clone()]) + growth.sgprs;
            needed <= self.limits.pressure.sgprs || needed <= highest(&self.survey.sgprs[near_future.clone()])
        };
        (growth.vgprs <= 0 || fits_vgprs()) && (growth.sgprs <= 0 || fits_sgprs())
    }

    fn fits_crowded(&self, node: NodeId) -> bool {
        let growth = self.tracker.growth(node);
        i32::from(self.survey.vgprs[self.steps.start]) - self.ahead > self.limits.capacity
            && growth.sgprs <= 0
            && self.ahead + growth.vgprs <= CROWDED_LOADS
    }

    #[inline]
    fn issue(&mut self, id: NodeId) {
        let (graph, passed, growth) = (self.graph, self.passed_steps(id), self.tracker.growth(id));
        let node = graph.node(id);
        if !passed.is_empty() {
            self.raise(passed.clone(), growth);
            self.ahead += growth.vgprs;
            self.survey.loaded[passed.end] = 0;
        }
        self.tracker.issue(id);
        for &input in graph.shared_inputs(node) {
            let left = self.tracker.read(input, id);
            // A value whose last reader in the frugal order has gone ahead already ends here, not there.
            if left.reader_count == 0 {
                let end = (self.survey.last_reads[input as usize] as usize).min(passed.start + WINDOW);
                if end > passed.end {
                    self.raise(passed.end + 1..end + 1, Pressure::default() - left.size);
                }
            }
        }
        let start = self.cycle.max(self.start_of(id));
        if self.times[id as usize].scalar_source > self.scalars_awaited {
            self.scalars_awaited = self.scalars_done;
        }
        let done = start + u32::from(node.latency);
        let scalar_source = if node.load == Some(Class::Smem) { done } else { 0 };
        self.scalars_done = self.scalars_done.max(scalar_source);
        (self.times[id as usize].ready, self.cycle) = (done, start + u32::from(node.duration));
        self.last_load = node.load;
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
    fn raise(&mut self, steps: Range<usize>, by: Pressure) {
        for (profile, by) in [(&mut self.survey.vgprs, by.vgprs), (&mut self.survey.sgprs, by.sgprs)] {
            if by != 0 {
                profile[steps.clone()].iter_mut().for_each(|live| *live = live.saturating_add(narrow(by)));
            }
        }
    }
}

fn highest(profile: &[i16]) -> i32 {
    profile.iter().fold(0, |peak, &live| peak.max(live)).into()
}
