//! Finds an order that needs few registers, whatever the latencies.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Pressure;
use super::graph::{NodeId, Region};
use super::tracker::Tracker;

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

pub struct Frugal {
    /// Above this, scalar results are not made early to free VGPRs.
    sgpr_limit: i32,
    free: BinaryHeap<Reverse<NodeId>>,
    stack: Vec<NodeId>,
    attempt: Vec<NodeId>,
}

impl Frugal {
    pub fn new(sgpr_limit: i32) -> Self {
        Frugal { sgpr_limit, free: BinaryHeap::new(), stack: Vec::new(), attempt: Vec::new() }
    }

    /// Improves on the source order in `order`, until its peak is `good_enough`. Returns the peak.
    pub fn order(
        &mut self,
        tracker: &mut Tracker,
        region: &Region,
        order: &mut [NodeId],
        good_enough: i32,
    ) -> Pressure {
        let sgpr_limit = self.sgpr_limit;
        let excess = |peak: Pressure| {
            (peak.vgprs - good_enough.max(region.live_in.vgprs + 2)).max(0) + (peak.sgprs - sgpr_limit).max(0)
        };
        let mut best = region.source_peak;
        for (strategy, tolerance) in STRATEGIES {
            if excess(best) > tolerance {
                self.attempt(tracker, region, strategy);
                if excess(tracker.peak) < excess(best) {
                    best = tracker.peak;
                    order.copy_from_slice(&self.attempt);
                }
            }
        }
        best
    }

    fn attempt(&mut self, tracker: &mut Tracker, region: &Region, strategy: Strategy) {
        tracker.start(region);
        self.attempt.clear();
        self.free.extend(region.nodes.clone().filter(|&node| tracker.is_ready(node)).map(Reverse));
        self.issue_free(tracker);
        let mut nodes: Vec<NodeId> = region.nodes.clone().collect();
        if strategy == Strategy::Levels {
            nodes.sort_by_key(|&node| tracker.graph.node(node).depth);
        }
        for node in nodes {
            let (growth, is_sink) = (tracker.growth(node), tracker.graph.succs(node).is_empty());
            let drives = match strategy {
                Strategy::Source => true,
                Strategy::Consumers => is_sink || growth.vgprs + growth.sgprs < 0,
                Strategy::Sinks => is_sink,
                Strategy::Levels => growth.vgprs <= 0 && tracker.graph.node(node).load.is_none(),
            };
            if drives {
                self.issue_with_ancestors(tracker, node);
            }
        }
        if self.attempt.len() < region.nodes.len() {
            region.nodes.clone().for_each(|node| self.issue_with_ancestors(tracker, node));
        }
    }

    fn issue_with_ancestors(&mut self, tracker: &mut Tracker, root: NodeId) {
        self.stack.push(root);
        while let Some(&node) = self.stack.last() {
            if tracker.is_issued(node) {
                self.stack.pop();
            } else if tracker.is_ready(node) {
                self.issue(tracker, node);
                self.issue_free(tracker);
            } else {
                let first = self.stack.len();
                self.stack.extend(
                    tracker.graph.preds(node).iter().map(|pred| pred.node).filter(|&pred| !tracker.is_issued(pred)),
                );
                self.stack[first..].sort_unstable_by_key(|&pred| (tracker.graph.node(pred).depth, Reverse(pred)));
            }
        }
    }

    fn issue(&mut self, tracker: &mut Tracker, node: NodeId) {
        self.attempt.push(node);
        tracker.issue(node, |candidate| self.free.push(Reverse(candidate)));
    }

    /// Issues every ready node that does not raise the pressure.
    fn issue_free(&mut self, tracker: &mut Tracker) {
        while let Some(Reverse(node)) = self.free.pop() {
            let growth = tracker.growth(node);
            let trades_well = growth.vgprs < 0 && tracker.live.sgprs + growth.sgprs <= self.sgpr_limit;
            if tracker.is_ready(node) && (growth.vgprs <= 0 && growth.sgprs <= 0 || trades_well) {
                self.issue(tracker, node);
            }
        }
    }
}
