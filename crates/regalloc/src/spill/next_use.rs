//! How soon each value is needed, judged by layout order and loops.

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Function, Temp};

use crate::liveness::{Liveness, Span};
use crate::view::{Position, View};

pub struct Uses {
    /// Where each value's positions start, and one more entry for the end.
    starts: Vec<u32>,
    positions: Vec<Position>,
    /// Later than any use in the current loop.
    horizon: Position,
}

impl Uses {
    pub fn new(func: &Function, view: &View) -> Self {
        let mut uses = Vec::with_capacity(view.operands.len());
        let flow = view.flow(func);
        for block in flow.blocks() {
            for site in view.sites_in(block) {
                uses.extend(view.uses(site).iter().flat_map(|source| source.temps(func)).map(|temp| (temp, site.read)));
            }
            let phis = flow.succs(block).iter().flat_map(|&succ| view.phis(succ));
            let sources = phis.filter_map(|phi| func.slots[phi.source_slot(view.pred_number(block))].temp());
            uses.extend(sources.map(|temp| (temp, view.edge(block))));
        }
        let mut starts = vec![0; func.temps.len() + 1];
        uses.iter().for_each(|(temp, _)| starts[temp.index()] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut positions = vec![0; uses.len()];
        for &(temp, position) in uses.iter().rev() {
            starts[temp.index()] -= 1;
            positions[starts[temp.index()] as usize] = position;
        }
        Uses { starts, positions, horizon: 2 * view.position_count() }
    }

    /// A position that stands for the next use from `now` on, given the innermost loop there.
    pub fn next(&self, live: &Liveness, temp: Temp, now: Position, within: Option<Span>) -> Position {
        let positions = &self.positions[self.starts[temp.index()] as usize..self.starts[temp.index() + 1] as usize];
        let first_from = |start| positions.get(positions.partition_point(|&position| position < start)).copied();
        let next = first_from(now).unwrap_or(self.horizon);
        let Some(within) = within.filter(|within| next >= within.end) else { return next };
        match first_from(within.start) {
            Some(first) if first < within.end && live.hull(temp).start < within.start => {
                within.end + first - within.start
            }
            _ => self.horizon + next,
        }
    }

    pub fn is_within_loop(&self, next_use: Position) -> bool {
        next_use < self.horizon
    }
}
