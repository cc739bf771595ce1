//! A quick estimate of how long values live: from the definition to the last use in layout order.

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::machine::{Bank, Dword, Effects, Function, Inst, Op, Slot, Temp};
use rgc_isa::{self as isa, Class, Feature, Flags, Opcode, Reg};

use super::Pressure;

/// How many instructions of another branch are searched for values that only it needs.
const MAX_SKIPPED: u32 = 512;
const MAX_JOINED: usize = 4;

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
    /// The values that [`Self::end_early`] has changed, with their true ends.
    shortened: Vec<(Temp, u32)>,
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
                    match slot.value {
                        Dword::Temp(temp) => values[temp.index()].start = position,
                        Dword::Physical(Reg::M0) => effects |= isa::Effects::WRITES_M0,
                        Dword::Physical(reg) if reg != Reg::NULL => effects |= isa::Effects::WRITES_EXEC,
                        _ => {}
                    }
                }
                let is_phi = matches!(inst.op, Op::Phi);
                for (number, slot) in func.uses(inst).iter().enumerate() {
                    match slot.value {
                        Dword::Temp(temp) => {
                            let value = &mut values[temp.index()];
                            let end = if is_phi {
                                end_of(func.flow(func.temps[temp]).preds(block)[number])
                            } else if value.start >= loop_start {
                                position
                            } else {
                                loops[loops.partition_point(|around| around.0 <= value.start)].1
                            };
                            value.end = value.end.max(end);
                            value.is_fixed_to_vcc |= slot.reg == Some(Reg::VCC);
                        }
                        Dword::Physical(Reg::M0) => effects |= isa::Effects::READS_M0,
                        Dword::Physical(Reg::SCC) => effects |= isa::Effects::READS_SCC,
                        _ => {}
                    }
                }
                all_effects[position as usize] = effects;
            }
        }
        Lifetimes { values, block_starts, effects: all_effects, shortened: Vec::new() }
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

    /// Lets a VGPR end within the block if all its later uses lie in blocks that the block's lanes jump over, as the
    /// old value of a variable does where only one branch updates it. This holds until [`Self::restore`].
    pub fn end_early(&mut self, func: &Function, block: Block, pressure: &mut [Pressure]) {
        let flow = func.flow(Bank::Vgpr);
        let &[next] = flow.succs(block) else { return };
        let [start, end, resumed] =
            [block.index(), block.index() + 1, next.index()].map(|index| self.block_starts[index]);
        if resumed <= end || resumed - end > MAX_SKIPPED || flow.preds(next).len() > MAX_JOINED {
            return;
        }
        let skipped = (block.index() + 1..next.index()).flat_map(|index| &func.blocks[Block::new(index)].insts);
        let phis = func.blocks[next].insts.iter().take_while(|inst| inst.op == Op::Phi);
        let sources = |inst: &Inst| func.uses(inst).iter().filter_map(Slot::temp);
        for temp in skipped.chain(phis.clone()).flat_map(sources).filter(|&temp| func.temps[temp] == Bank::Vgpr) {
            let value = &mut self.values[temp.index()];
            if value.start < start && (end..resumed).contains(&value.end) {
                self.shortened.push((temp, std::mem::replace(&mut value.end, start - 1)));
            }
        }
        if self.shortened.is_empty() {
            return;
        }
        let edge = flow.preds(next).iter().position(|&pred| pred == block).unwrap_or_default();
        let phi_sources = phis.filter_map(|phi| func.uses(phi).get(edge)?.temp()).map(|temp| (temp, end - 1));
        let reads = func.blocks[block]
            .insts
            .iter()
            .zip(start..)
            .flat_map(|(inst, at)| sources(inst).map(move |temp| (temp, at)));
        for (temp, position) in reads.chain(phi_sources) {
            self.values[temp.index()].end = self.values[temp.index()].end.max(position);
        }
        self.shortened.sort_unstable_by_key(|&(temp, _)| self.values[temp.index()].end);
        let mut ended = 0;
        for position in start..end {
            let has_ended = |(temp, _): &&(Temp, u32)| self.values[temp.index()].end < position;
            ended += self.shortened[ended..].iter().take_while(has_ended).count();
            pressure[position as usize].vgprs -= ended as i32;
        }
    }

    /// Tells `notify` of each value that lives on after all.
    pub fn restore(&mut self, mut notify: impl FnMut(Temp)) {
        for (temp, end) in self.shortened.drain(..) {
            self.values[temp.index()].end = end;
            notify(temp);
        }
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
        Op::SymbolAddress(_) | Op::Wait(_) => (isa::Effects::empty(), false),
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
