//! A quick estimate of how long values live: from the definition to the last use in layout order.

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Bank, Function, Op, Slot, Temp};
use rgc_isa::Reg;

#[derive(Clone, Copy, Default)]
struct Lifetime {
    start: u32,
    /// 0 if nothing reads the value.
    end: u32,
    is_fixed_to_vcc: bool,
}

/// Each instruction takes one position, and so does the end of each block.
pub struct Lifetimes {
    values: Vec<Lifetime>,
    /// Where each block starts, and one more entry for the end.
    pub block_starts: Vec<u32>,
}

impl Lifetimes {
    pub fn new(func: &Function) -> Self {
        let mut block_starts = vec![1];
        func.blocks
            .values()
            .for_each(|data| block_starts.push(block_starts[block_starts.len() - 1] + data.insts.len() as u32 + 1));
        let mut values = vec![Lifetime::default(); func.temps.len()];
        let end_of = |block: rgc_ir::Block| block_starts[block.index() + 1] - 1;
        // The start and the end of each loop around the block, outermost first.
        let mut loops: Vec<(u32, u32)> = Vec::new();
        for (block, data) in &func.blocks {
            let start = block_starts[block.index()];
            while loops.pop_if(|(_, end)| *end < start).is_some() {}
            loops.extend(func.flow(Bank::Sgpr).latch(block).map(|latch| (start, end_of(latch))));
            for (inst, position) in data.insts.iter().zip(start..) {
                func.defs(inst).iter().filter_map(Slot::temp).for_each(|temp| values[temp.index()].start = position);
                for (number, slot) in func.uses(inst).iter().enumerate() {
                    let Some(temp) = slot.temp() else { continue };
                    let value = &mut values[temp.index()];
                    let end = match inst.op {
                        Op::Phi => end_of(func.flow(func.temps[temp]).preds(block)[number]),
                        _ if value.start >= start => position,
                        _ => loops
                            .get(loops.partition_point(|around| around.0 <= value.start))
                            .map_or(position, |around| around.1),
                    };
                    value.end = value.end.max(end);
                    value.is_fixed_to_vcc |= slot.reg == Some(Reg::VCC);
                }
            }
        }
        Lifetimes { values, block_starts }
    }

    pub fn last_use(&self, temp: Temp) -> u32 {
        self.values[temp.index()].end
    }

    pub fn is_fixed_to_vcc(&self, temp: Temp) -> bool {
        self.values[temp.index()].is_fixed_to_vcc
    }

    /// How many values are live just before each position.
    pub fn pressure(&self, func: &Function) -> Vec<super::Pressure> {
        let mut changes = vec![super::Pressure::default(); self.block_starts[self.block_starts.len() - 1] as usize + 1];
        for (value, &bank) in self.values.iter().zip(func.temps.values()).filter(|(value, _)| value.end > value.start) {
            changes[value.start as usize + 1] += bank.into();
            changes[value.end as usize + 1] -= bank.into();
        }
        for position in 1..changes.len() {
            let before = changes[position - 1];
            changes[position] += before;
        }
        changes
    }
}
