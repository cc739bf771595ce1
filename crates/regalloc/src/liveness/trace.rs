//! Follows the uses in other blocks back to their definitions.

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::machine::{Flow, Function, Temp};

use super::stretches::Stretches;
use super::{DistantUses, LivePosition, LiveSpan, Liveness, NONE};
use crate::recycled::Recycled;

/// One of the two graphs.
struct TracedGraph<'a> {
    flow: Flow<'a>,
    stretches: Stretches,
    /// For each block, the start of the graph's next one. A value that leaves it is live up to there.
    ends: Recycled<LivePosition>,
    /// For each block, the number of the last value that was found to be live into it.
    visitors: Recycled<u32>,
}

impl<'a> TracedGraph<'a> {
    #[inline(never)]
    fn new(flow: Flow<'a>, live: &Liveness) -> Self {
        let count = live.blocks.len() - 1;
        let (mut ends, mut end) = (Recycled::filled(0, count), live.position_count());
        let stretches = Stretches::new(flow);
        for (index, (slot, block)) in ends.iter_mut().zip(live.blocks.iter()).enumerate().rev() {
            *slot = end;
            if stretches.covers(Block::new(index)) {
                end = block.start;
            }
        }
        TracedGraph { flow, stretches, ends, visitors: Recycled::filled(NONE, count) }
    }
}

impl Liveness {
    #[inline(never)]
    pub(super) fn trace(&mut self, func: &Function, distant: &DistantUses) {
        let (mut graphs, mut work, mut spans) = ([None, None], Vec::new(), Recycled::<LiveSpan>::default());
        for &temp in distant.values.iter() {
            let (bank, value) = (func.temps[temp], &mut self.values[temp.index()]);
            let mut link = std::mem::replace(&mut value.link, NONE);
            if value.hull.start == 0 {
                self.unreached = Some(temp);
                continue;
            }
            while let Some(far) = distant.all.get(link as usize) {
                if far.end <= value.hull.start {
                    self.unreached = Some(temp);
                }
                work.push((far.block, far.end));
                link = far.previous;
            }
            let graph = &mut graphs[usize::from(bank.follows_lanes())];
            self.follow(
                temp,
                graph.get_or_insert_with(|| TracedGraph::new(func.flow(bank), self)),
                &mut work,
                &mut spans,
            );
            if !spans.is_empty() {
                self.record(temp, &mut spans);
            }
        }
    }

    /// Extends the value's hull through the blocks that follow its own, and adds the other spans to `spans`.
    fn follow(
        &mut self,
        temp: Temp,
        graph: &mut TracedGraph,
        work: &mut Vec<(Block, LivePosition)>,
        spans: &mut Vec<LiveSpan>,
    ) {
        let home = self.defining_block(temp);
        // A stretch that starts at a loop's header may go round the loop, where the value is defined anew.
        let lowest = home.as_u32() + u32::from(graph.flow.latch(home).is_some());
        while let Some((block, end)) = work.pop() {
            let top = graph.stretches.start(block, lowest);
            if top == home {
                let hull = &mut self.values[temp.index()].hull;
                hull.end = hull.end.max(end);
                continue;
            }
            if top < home {
                self.unreached = Some(temp);
                continue;
            }
            let start = self.start(top);
            match spans.iter_mut().rev().take(2).find(|span| span.start == start) {
                Some(span) => span.end = span.end.max(end),
                None => spans.push(LiveSpan { start, end }),
            }
            if std::mem::replace(&mut graph.visitors[top.index()], temp.as_u32()) != temp.as_u32() {
                graph.flow.preds(top).iter().for_each(|&pred| work.push((pred, graph.ends[pred.index()])));
            }
        }
    }

    fn record(&mut self, temp: Temp, spans: &mut Vec<LiveSpan>) {
        let value = &mut self.values[temp.index()];
        spans.push(value.hull);
        spans.reverse();
        spans.sort_unstable_by_key(|span| span.start);
        spans.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });
        value.hull.end = spans[spans.len() - 1].end;
        if spans.len() > 1 {
            let first = self.spans.len() as u32;
            value.link = self.broken.len() as u32;
            self.broken.push((temp, first..first + spans.len() as u32));
            self.spans.extend_from_slice(spans);
        }
        spans.clear();
    }
}
