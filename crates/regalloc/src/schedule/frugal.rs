//! Finds an order that needs few registers, whatever the latencies.

use std::cmp::Reverse;

use rgc_ir::machine::Function;

use super::FilePressure;
use super::graph::{Region, SchedNodeId};
use super::pipelines::{self, Group};
use super::tracker::Tracker;
use crate::recycled::Recycled;

/// How the next node is chosen when none can be issued for free.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    /// The first one in source order.
    Source,
    /// The first one in source order that frees something, after the nodes that it needs.
    Consumers,
    /// The first one that nothing in the region needs, after those that it needs, longest chain first.
    Sinks,
    /// The one with the shortest chain before it that costs nothing, after those that it needs. This takes the
    /// accumulators of a matrix product one step at a time.
    Levels,
}

/// Each is tried only while the best peak so far is higher than wanted by more than this.
const STRATEGIES: [(Strategy, i32); 4] =
    [(Strategy::Consumers, 0), (Strategy::Sinks, 8), (Strategy::Levels, 24), (Strategy::Source, 64)];

/// Source order is kept among this many nodes that are free at once.
const SORTED_FREE: usize = 32;

pub struct Frugal {
    /// Above this, scalar results are not made early to free VGPRs.
    sgpr_limit: i32,
    /// Every few VGPRs cost a wave, so a second order is always worth a try.
    is_file_small: bool,
    /// Ready nodes that do not raise the pressure, the first in source order last.
    free: Recycled<SchedNodeId>,
    stack: Recycled<SchedNodeId>,
    by_depth: Recycled<SchedNodeId>,
    attempt: Recycled<SchedNodeId>,
    peak: FilePressure,
}

impl Frugal {
    pub fn new(sgpr_limit: i32, is_file_small: bool) -> Self {
        let (free, stack, by_depth, attempt) = Default::default();
        Frugal { sgpr_limit, is_file_small, free, stack, by_depth, attempt, peak: FilePressure::default() }
    }

    /// Improves on the source order in `order`, until its peak is `good_enough`. Returns the peak.
    pub fn order(
        &mut self,
        tracker: &mut Tracker,
        region: &Region,
        order: &mut [SchedNodeId],
        good_enough: i32,
    ) -> FilePressure {
        let floor = region.live_in.max(region.live_out);
        let wanted = FilePressure { sgprs: self.sgpr_limit.max(floor.sgprs), vgprs: good_enough.max(floor.vgprs + 2) };
        let excess = |peak: FilePressure| (peak.vgprs - wanted.vgprs).max(0) + (peak.sgprs - wanted.sgprs).max(0);
        let mut best = region.source_peak;
        for (strategy, tolerance) in STRATEGIES {
            let tolerance = if self.is_file_small && strategy == Strategy::Sinks { 0 } else { tolerance };
            let to_beat = excess(best);
            if to_beat > tolerance && self.attempt(tracker, region, strategy, |peak| excess(peak) < to_beat) {
                best = self.peak;
                order.copy_from_slice(&self.attempt);
            }
        }
        best
    }

    /// Writes the order that the groups ask for, and returns its peak. Other nodes come when they are needed.
    pub fn order_by_groups(
        &mut self,
        func: &Function,
        tracker: &mut Tracker,
        region: &Region,
        groups: &[Group],
        order: &mut [SchedNodeId],
    ) -> FilePressure {
        tracker.start(region);
        self.peak = region.live_in;
        self.attempt.clear();
        pipelines::follow(func, tracker, region, groups, |tracker, node| {
            self.issue_with_ancestors::<false>(tracker, node)
        });
        region.nodes.clone().for_each(|node| self.issue_with_ancestors::<false>(tracker, node));
        self.free.clear();
        order.copy_from_slice(&self.attempt);
        self.peak
    }

    /// Returns whether the order is better, and gives up as soon as it is not.
    #[inline(never)]
    fn attempt(
        &mut self,
        tracker: &mut Tracker,
        region: &Region,
        strategy: Strategy,
        is_better: impl Fn(FilePressure) -> bool,
    ) -> bool {
        let graph = tracker.graph;
        tracker.start(region);
        self.peak = region.live_in;
        self.attempt.clear();
        self.attempt.reserve(region.nodes.len());
        region.nodes.clone().rev().for_each(|node| self.offer(tracker, node));
        self.issue_free(tracker);
        if strategy == Strategy::Levels {
            self.by_depth.clear();
            self.by_depth.extend(region.nodes.clone());
            self.by_depth.sort_by_key(|&node| graph.node(node).depth);
        }
        for (index, id) in region.nodes.clone().enumerate() {
            let id = if strategy == Strategy::Levels { self.by_depth[index] } else { id };
            if tracker.is_issued(id) {
                continue;
            }
            let (growth, node) = (tracker.growth(id), graph.node(id));
            let drives = match strategy {
                Strategy::Source => true,
                Strategy::Consumers => node.is_sink || growth.vgprs + growth.sgprs < 0,
                Strategy::Sinks => node.is_sink,
                Strategy::Levels => growth.vgprs <= 0 && node.load.is_none(),
            };
            if drives {
                self.issue_with_ancestors::<true>(tracker, id);
                if !is_better(self.peak) {
                    return false;
                }
            }
        }
        if self.attempt.len() < region.nodes.len() {
            region.nodes.clone().for_each(|node| self.issue_with_ancestors::<true>(tracker, node));
        }
        is_better(self.peak)
    }

    fn issue_with_ancestors<const WITH_FREE: bool>(&mut self, tracker: &mut Tracker, root: SchedNodeId) {
        let graph = tracker.graph;
        self.stack.push(root);
        while let Some(&node) = self.stack.last() {
            if tracker.is_issued(node) {
                self.stack.pop();
            } else if tracker.is_ready(node) {
                self.stack.pop();
                self.issue(tracker, node);
                if WITH_FREE {
                    self.issue_free(tracker);
                }
            } else {
                let first = self.stack.len();
                for edge in graph.preds(graph.node(node)).iter().filter(|edge| !tracker.is_issued(edge.pred)) {
                    self.stack.push(edge.pred);
                }
                self.stack[first..].sort_unstable_by_key(|&pred| (graph.node(pred).depth, Reverse(pred)));
            }
        }
    }

    #[inline(always)]
    fn issue(&mut self, tracker: &mut Tracker, id: SchedNodeId) {
        let (graph, node) = (tracker.graph, tracker.graph.node(id));
        self.attempt.push(id);
        tracker.issue(id);
        self.peak = self.peak.max(tracker.live);
        for &input in graph.shared_inputs(node) {
            let left = tracker.read(input, id);
            if left.reader_count == 1 {
                self.offer(tracker, left.readers);
            }
        }
        for edge in graph.succs(node) {
            if tracker.release(edge) {
                self.offer(tracker, edge.succ);
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, tracker: &Tracker, node: SchedNodeId) {
        let growth = tracker.growth(node);
        if tracker.is_ready(node) && (growth.vgprs < 0 || growth.vgprs == 0 && growth.sgprs <= 0) {
            let later = self.free.iter().rev().take(SORTED_FREE).take_while(|&&other| other < node).count();
            let place = self.free.len() - later;
            self.free.insert(place, node);
        }
    }

    /// Issues every ready node that does not raise the pressure.
    fn issue_free(&mut self, tracker: &mut Tracker) {
        while let Some(node) = self.free.pop() {
            let sgprs = tracker.growth(node).sgprs;
            if tracker.is_ready(node) && (sgprs <= 0 || tracker.live.sgprs + sgprs <= self.sgpr_limit) {
                self.issue(tracker, node);
            }
        }
    }
}
