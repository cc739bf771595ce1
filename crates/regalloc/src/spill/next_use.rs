//! How soon each value is needed, judged by layout order and loops.

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Bank, Function, Temp};

use crate::liveness::{LivePosition, LiveSpan, Liveness};

pub struct Uses {
    /// Where each value's positions start, and one more entry for the end.
    starts: Vec<u32>,
    positions: Vec<LivePosition>,
    /// Later than any use in the current loop.
    horizon: LivePosition,
}

impl Uses {
    pub fn new(func: &Function, bank: Bank, live: &Liveness) -> Self {
        let (flow, mut uses) = (func.flow(bank), Vec::new());
        for block in flow.blocks() {
            let data = &func.blocks[block];
            for (inst, index) in data.insts.iter().zip(0..).skip(data.phis().len()) {
                let sources = func.uses(inst).iter().filter_map(|slot| slot.temp_in(bank));
                uses.extend(sources.map(|temp| (temp, live.read(block, index))));
            }
            let phis = flow.succs(block).iter().flat_map(|&succ| func.blocks[succ].phis());
            let sources = phis.filter_map(|phi| func.uses(phi).get(live.pred_number(bank, block))?.temp_in(bank));
            uses.extend(sources.map(|temp| (temp, live.edge(block))));
        }
        let mut starts = vec![0; func.temps.len() + 1];
        uses.iter().for_each(|(temp, _)| starts[temp.index()] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut positions = vec![0; uses.len()];
        for &(temp, position) in uses.iter().rev() {
            starts[temp.index()] -= 1;
            positions[starts[temp.index()] as usize] = position;
        }
        Uses { starts, positions, horizon: 2 * live.position_count() }
    }

    /// A position that stands for the next use from `now` on, given the innermost loop there.
    pub fn next(&self, live: &Liveness, temp: Temp, now: LivePosition, within: Option<LiveSpan>) -> LivePosition {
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

    pub fn is_within_loop(&self, next_use: LivePosition) -> bool {
        next_use < self.horizon
    }
}
