//! Hides latencies by moving nodes ahead of a frugal order, as far as a register limit allows.
//!
//! The profile is the pressure at each step of the frugal order. A node that goes early raises it over the steps that
//! it passes, so what is left of that order can always be finished within the limit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cranelift_entity::EntityRef;
use rgc_isa::Class;

use super::Pressure;
use super::graph::{Graph, NodeId, Region};
use super::tracker::Tracker;

/// The most steps that a node may move ahead.
const WINDOW: usize = 384;

/// Registers that will be needed within this many steps anyway may be used now, whatever the limit.
const NEAR_FUTURE: usize = 48;

/// How much earlier than needed an address is made, so that its load can follow other loads directly.
const CLAUSE_LEAD: i32 = 24;

/// A stall of more cycles than this is worth more registers.
const SHORT_STALL: u32 = 7;

/// The pressure up to which a node may go early.
#[derive(Clone, Copy)]
pub struct Limits {
    /// For loads and what they need, and for other nodes when the wave would wait long without them.
    pub long_stall: Pressure,
    pub short_stall: Pressure,
}

#[derive(Clone, Copy, Default)]
struct Timing {
    /// Its place in the frugal order.
    step: u32,
    /// The step by which it should be issued, so that nothing in the frugal order waits for it.
    deadline: i32,
    /// The cycle in which its sources are there.
    earliest: u32,
    leads_to_load: bool,
    is_queued: bool,
}

/// Nodes by a key, lowest first. Packing both into one word makes each comparison a single one.
#[derive(Default)]
struct Queue(BinaryHeap<Reverse<i64>>);

impl Queue {
    fn push(&mut self, key: i32, node: NodeId) {
        self.0.push(Reverse(i64::from(key) << 32 | i64::from(node)));
    }

    fn peek(&self) -> Option<(i32, NodeId)> {
        self.0.peek().map(|&Reverse(entry)| ((entry >> 32) as i32, entry as NodeId))
    }

    fn pop_below(&mut self, bound: u32) -> Option<NodeId> {
        let (_, node) = self.peek().filter(|&(key, _)| key < bound as i32)?;
        self.0.pop();
        Some(node)
    }

    /// The first node that is still to be issued.
    fn front(&mut self, tracker: &Tracker) -> Option<(i32, NodeId)> {
        while self.peek().is_some_and(|(_, node)| tracker.is_issued(node)) {
            self.0.pop();
        }
        self.peek()
    }
}

pub struct Hider<'a> {
    graph: &'a Graph,
    timings: Vec<Timing>,
    /// For each value, the last step that reads it.
    last_reads: Vec<u32>,
    vgpr_profile: Vec<i16>,
    sgpr_profile: Vec<i16>,
    /// Ready nodes that are beyond the window, by step.
    distant: Queue,
    /// Ready nodes whose sources are not there yet, by cycle.
    stalled: Queue,
    /// By deadline: loads and what they need, and the rest.
    urgent: Queue,
    others: Queue,
    /// The first step that is not issued.
    head: usize,
    cycle: u32,
    result: Vec<NodeId>,
}

impl<'a> Hider<'a> {
    pub fn new(graph: &'a Graph, value_count: usize) -> Self {
        Hider {
            graph,
            timings: vec![Timing::default(); graph.nodes.len()],
            last_reads: vec![0; value_count],
            vgpr_profile: Vec::new(),
            sgpr_profile: Vec::new(),
            distant: Queue::default(),
            stalled: Queue::default(),
            urgent: Queue::default(),
            others: Queue::default(),
            head: 0,
            cycle: 0,
            result: Vec::new(),
        }
    }

    pub fn improve(&mut self, tracker: &mut Tracker, region: &Region, order: &mut [NodeId], limits: Limits) {
        self.measure(region, order);
        self.set_deadlines(order);
        tracker.start(region);
        (self.head, self.cycle) = (0, 0);
        self.result.clear();
        order.iter().filter(|&&node| tracker.is_ready(node)).for_each(|&node| self.enqueue(node));
        while self.head < order.len() {
            let node = self.choose(tracker, order[self.head], limits);
            self.issue(tracker, node);
            while order.get(self.head).is_some_and(|&node| tracker.is_issued(node)) {
                self.head += 1;
            }
        }
        for queue in [&mut self.distant, &mut self.stalled, &mut self.urgent, &mut self.others] {
            queue.0.clear();
        }
        order.copy_from_slice(&self.result);
    }

    fn measure(&mut self, region: &Region, order: &[NodeId]) {
        self.vgpr_profile.clear();
        self.sgpr_profile.clear();
        let mut live = region.live_in;
        for (&node, step) in order.iter().zip(0..) {
            self.timings[node as usize].step = step;
            self.graph.inputs(node).iter().for_each(|input| self.last_reads[input.value.index()] = step);
        }
        for (&node, step) in order.iter().zip(0..) {
            let before = live;
            live += self.graph.node(node).results;
            let dying = self.graph.inputs(node).iter().filter(|input| self.last_reads[input.value.index()] == step);
            dying.for_each(|input| live -= input.bank.into());
            self.vgpr_profile.push(narrow(live.max(before).vgprs));
            self.sgpr_profile.push(narrow(live.max(before).sgprs));
        }
    }

    fn set_deadlines(&mut self, order: &[NodeId]) {
        for (step, &id) in order.iter().enumerate().rev() {
            let node = self.graph.node(id);
            let mut deadline = step as i32;
            if node.escapes {
                deadline = deadline.min(order.len() as i32 - i32::from(node.latency));
            }
            let mut leads_to_load = node.load.is_some();
            for succ in self.graph.succs(id) {
                let later = self.timings[succ.node as usize];
                let lead =
                    if node.load.is_none() && self.graph.node(succ.node).load.is_some() { CLAUSE_LEAD } else { 0 };
                deadline = deadline.min(later.deadline - i32::from(succ.latency) - lead);
                leads_to_load |= later.leads_to_load && succ.latency > 0;
            }
            let timing = &mut self.timings[id as usize];
            (timing.deadline, timing.leads_to_load) = (deadline, leads_to_load);
        }
    }

    fn enqueue(&mut self, node: NodeId) {
        let timing = &mut self.timings[node as usize];
        if !std::mem::replace(&mut timing.is_queued, true) {
            self.route(node);
        }
    }

    fn route(&mut self, node: NodeId) {
        let timing = self.timings[node as usize];
        if timing.step as usize >= self.head + WINDOW {
            self.distant.push(timing.step as i32, node);
        } else if timing.earliest > self.cycle {
            self.stalled.push(timing.earliest as i32, node);
        } else if timing.leads_to_load {
            self.urgent.push(timing.deadline, node);
        } else {
            self.others.push(timing.deadline, node);
        }
    }

    fn wake(&mut self) {
        while let Some(node) = self.distant.pop_below((self.head + WINDOW) as u32) {
            self.route(node);
        }
        while let Some(node) = self.stalled.pop_below(self.cycle + 1) {
            self.route(node);
        }
    }

    /// `first` is the next node of the frugal order, which is always ready and always fits.
    fn choose(&mut self, tracker: &Tracker, first: NodeId, limits: Limits) -> NodeId {
        loop {
            self.wake();
            let start = self.timings[first as usize].earliest;
            let limit = if start > self.cycle + SHORT_STALL { limits.long_stall } else { limits.short_stall };
            let urgent = self.urgent.front(tracker).filter(|&(_, node)| self.fits(tracker, node, limits.long_stall));
            let other = self.others.front(tracker).filter(|&(_, node)| self.fits(tracker, node, limit));
            let in_clause = |&(_, node): &(i32, NodeId)| {
                self.load_class(Some(&node)).is_some_and(|class| Some(class) == self.load_class(self.result.last()))
            };
            if let Some((_, node)) = urgent.filter(in_clause).or(urgent.into_iter().chain(other).min()) {
                return node;
            }
            match self.stalled.peek() {
                Some((cycle, _)) if self.cycle < start => self.cycle = cycle as u32,
                _ => return first,
            }
        }
    }

    fn load_class(&self, node: Option<&NodeId>) -> Option<Class> {
        self.graph.node(*node?).load
    }

    fn passed_steps(&self, node: NodeId) -> std::ops::Range<usize> {
        self.head..self.timings[node as usize].step as usize
    }

    fn fits(&self, tracker: &Tracker, node: NodeId, limit: Pressure) -> bool {
        let growth = tracker.growth(node);
        let fits = |profile: &[i16], growth: i32, limit: i32| {
            let highest = |steps: &[i16]| i32::from(steps.iter().fold(0, |peak, &live| peak.max(live)));
            growth <= 0 || {
                let needed = highest(&profile[self.passed_steps(node)]) + growth;
                needed <= limit || needed <= highest(&profile[self.head..profile.len().min(self.head + NEAR_FUTURE)])
            }
        };
        fits(&self.vgpr_profile, growth.vgprs, limit.vgprs) && fits(&self.sgpr_profile, growth.sgprs, limit.sgprs)
    }

    fn issue(&mut self, tracker: &mut Tracker, node: NodeId) {
        let (passed, growth) = (self.passed_steps(node), tracker.growth(node));
        if !passed.is_empty() {
            self.raise(passed.clone(), growth);
        }
        // A value whose last reader in the frugal order has gone ahead already ends here, not there.
        for input in self.graph.inputs(node) {
            let end = (self.last_reads[input.value.index()] as usize).min(self.head + WINDOW);
            if end > passed.end && tracker.has_one_reader(input.value) {
                self.raise(passed.end + 1..end + 1, Pressure::default() - input.bank.into());
            }
        }
        self.cycle = self.cycle.max(self.timings[node as usize].earliest);
        for succ in self.graph.succs(node) {
            let earliest = &mut self.timings[succ.node as usize].earliest;
            *earliest = (self.cycle + u32::from(succ.latency)).max(*earliest);
        }
        self.cycle += u32::from(self.graph.node(node).duration);
        self.result.push(node);
        tracker.issue(node, |ready| self.enqueue(ready));
    }

    fn raise(&mut self, steps: std::ops::Range<usize>, by: Pressure) {
        for (profile, by) in [(&mut self.vgpr_profile, by.vgprs), (&mut self.sgpr_profile, by.sgprs)] {
            if by != 0 && !steps.is_empty() {
                let end = steps.end.min(profile.len());
                profile[steps.start..end].iter_mut().for_each(|live| *live = live.saturating_add(narrow(by)));
            }
        }
    }
}

/// Sixteen bits are far above every limit, and let the profile's loops handle eight steps at once.
fn narrow(count: i32) -> i16 {
    count.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}
