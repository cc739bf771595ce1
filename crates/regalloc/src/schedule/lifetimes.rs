//! A quick estimate of how long values live: from the definition to the last use in layout order.

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::machine::{Bank, Dword, Effects, Function, Inst, Op};
use rgc_isa::{self as isa, Class, Feature, Flags, Opcode, Reg};

use super::Pressure;

#[derive(Clone, Copy, Default)]
pub struct Lifetime {
    start: u32,
    /// 0 if nothing reads the value.
    pub end: u32,
    pub is_fixed_to_vcc: bool,
}

/// Each instruction takes one position, and so does the end of each block.
pub struct Lifetimes {
    pub values: Vec<Lifetime>,
    /// Where each block starts, and one more entry for the end.
    pub block_starts: Vec<u32>,
    /// What each position does to registers outside allocation. Whatever nothing may cross counts as writing `exec`.
    pub effects: Vec<isa::Effects>,
}

impl Lifetimes {
    pub fn new(func: &Function) -> Self {
        let mut block_starts = Vec::with_capacity(func.blocks.len() + 1);
        let mut position_count = 1;
        for data in func.blocks.values() {
            block_starts.push(position_count);
            position_count += data.insts.len() as u32 + 1;
        }
        block_starts.push(position_count);
        let mut values = vec![Lifetime::default(); func.temps.len()];
        let mut all_effects = vec![isa::Effects::empty(); position_count as usize];
        let end_of = |block: Block| block_starts[block.index() + 1] - 1;
        // The start and the end of each loop around the block, outermost first.
        let mut loops: Vec<(u32, u32)> = Vec::new();
        for (block, data) in &func.blocks {
            let start = block_starts[block.index()];
            while loops.pop_if(|(_, end)| *end < start).is_some() {}
            loops.extend(func.flow(Bank::Sgpr).latch(block).map(|latch| (start, end_of(latch))));
            let loop_start = loops.last().map_or(0, |innermost| innermost.0);
            for (inst, position) in data.insts.iter().zip(start..) {
                let mut effects = implicit_effects(func, inst);
                for slot in func.defs(inst) {
                    match slot.value() {
                        Dword::Temp(temp) => values[temp.index()].start = position,
                        Dword::Physical(Reg::M0) => effects |= isa::Effects::WRITES_M0,
                        Dword::Physical(reg) if reg != Reg::NULL => effects |= isa::Effects::WRITES_EXEC,
                        _ => {}
                    }
                }
                let is_phi = matches!(inst.op, Op::Phi);
                for (number, slot) in func.uses(inst).iter().enumerate() {
                    match slot.value() {
                        Dword::Temp(temp) => {
                            let value = &mut values[temp.index()];
                            let end = if is_phi {
                                end_of(source_block(func, func.temps[temp], block, number))
                            } else if value.start >= loop_start {
                                position
                            } else {
                                loops[loops.partition_point(|around| around.0 <= value.start)].1
                            };
                            value.end = value.end.max(end);
                            value.is_fixed_to_vcc |= slot.reg() == Some(Reg::VCC);
                        }
                        Dword::Physical(Reg::M0) => effects |= isa::Effects::READS_M0,
                        Dword::Physical(Reg::SCC) => effects |= isa::Effects::READS_SCC,
                        _ => {}
                    }
                }
                all_effects[position as usize] = effects;
            }
        }
        Lifetimes { values, block_starts, effects: all_effects }
    }

    /// How many values are live just before each position.
    pub fn pressure(&self, func: &Function) -> Vec<Pressure> {
        let mut changes = vec![Pressure::default(); self.effects.len() + 1];
        for (value, &bank) in self.values.iter().zip(func.temps.values()).filter(|(value, _)| value.end > value.start) {
            changes[value.start as usize + 1] += bank.into();
            changes[value.end as usize + 1] -= bank.into();
        }
        let mut live = Pressure::default();
        for change in &mut changes {
            live += *change;
            *change = live;
        }
        changes
    }
}

/// The block at whose end a phi takes its source. An empty one that stands for a jump ahead does not count: the blocks
/// that it jumps over would seem to hold the old value beside the new one.
fn source_block(func: &Function, bank: Bank, phi_block: Block, number: usize) -> Block {
    let (flow, blocks) = (func.flow(bank), &func.blocks);
    let pred = flow.preds(phi_block)[number];
    match *flow.preds(pred) {
        [fork]
            if blocks[pred].insts.is_empty()
                && blocks[fork].loop_depth <= blocks[pred].loop_depth
                && pred < phi_block =>
        {
            fork
        }
        _ => pred,
    }
}

/// Whether it keeps its place among all accesses to memory, and lets arithmetic pass.
#[inline]
pub fn is_fence(inst: &Inst) -> bool {
    matches!(inst.op, Op::Wait(_) | Op::Hardware(Opcode::S_BARRIER | Opcode::S_BARRIER_SIGNAL | Opcode::S_BARRIER_WAIT))
}

fn implicit_effects(func: &Function, inst: &Inst) -> isa::Effects {
    let (mut effects, is_barrier) = match inst.op {
        Op::Hardware(opcode) => match (opcode.class(), opcode.info().effects) {
            (Class::Ds, effects) if func.target.has(Feature::LdsNeedsM0) => (effects | isa::Effects::READS_M0, false),
            (_, effects) if is_fence(inst) => (effects, false),
            (class, effects) => (effects, matches!(class, Class::Branch | Class::Control)),
        },
        Op::GlobalAddress(_) | Op::FunctionAddress(_) | Op::Wait(_) => (isa::Effects::empty(), false),
        Op::InlineAsm(asm) => (isa::Effects::empty(), !func.inline_asm[asm as usize].text.trim().is_empty()),
        _ => (isa::Effects::empty(), true),
    };
    if inst.mods.flags.intersects(Flags::GDS | Flags::LDS | Flags::ROW_EN) {
        effects |= isa::Effects::READS_M0;
    }
    if is_barrier || inst.effects.contains(Effects::WRITES_MODE) {
        effects |= isa::Effects::WRITES_EXEC;
    }
    effects
}
