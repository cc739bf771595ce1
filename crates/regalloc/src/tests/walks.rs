//! A second judge of an allocation, to test the checker by: it runs the function on numbers, along random paths.

use std::collections::HashMap;

use fastrand::Rng;
use rgc_ir::Block;
use rgc_ir::machine::convention;
use rgc_ir::machine::{Bank, Dword, Function, Inst, Op, Slot, Temp};
use rgc_isa::{Opcode, Reg};

const MAX_BLOCKS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Register(Reg),
    Slot(u32),
}

struct RandomWalk<'a> {
    original: &'a Function,
    allocated: &'a Function,
    bank: Bank,
    rng: Rng,
    /// What each original value is. An undefined one has no entry.
    values: HashMap<Temp, u64>,
    contents: HashMap<Holder, u64>,
}

/// Whether, on one of `count` paths in each bank, an original instruction reads a wrong number.
pub fn goes_wrong(original: &Function, allocated: &Function, count: u64) -> bool {
    let walk = |bank, seed| {
        let (values, contents) = Default::default();
        RandomWalk { original, allocated, bank, rng: Rng::with_seed(seed), values, contents }.run()
    };
    (0..count).any(|seed| walk(Bank::Sgpr, seed).and(walk(Bank::Vgpr, seed)).is_none())
}

impl RandomWalk<'_> {
    fn run(&mut self) -> Option<()> {
        let (flow, mut block) = (self.original.flow(self.bank), Block::ENTRY);
        // The allocator may drop the move of a constant, and make it again where it is needed.
        for inst in self.original.blocks.values().flat_map(|data| &data.insts) {
            if let Some((temp, bits)) = self.constant(inst) {
                self.values.insert(temp, bits);
            }
        }
        for _ in 0..MAX_BLOCKS {
            for inst in self.allocated.blocks[block].insts.iter().filter(|inst| inst.op != Op::Phi) {
                match inst.use_range().end <= self.original.slots.len() {
                    true => self.run_original(inst)?,
                    false => self.run_copy(inst),
                }
            }
            let Some(&next) = self.rng.choice(flow.succs(block)) else { break };
            let source = flow.preds(next).iter().position(|&pred| pred == block).unwrap();
            let phis = self.original.blocks[next].insts.iter().filter(|inst| inst.op == Op::Phi);
            let results = phis.filter_map(|phi| Some((self.original.defs(phi)[0].temp()?, phi)));
            let results =
                results.filter(|&(temp, _)| self.original.temps[temp].follows_lanes() == self.bank.follows_lanes());
            let moves: Vec<_> =
                results.map(|(temp, phi)| (temp, self.value(self.original.uses(phi)[source].value()))).collect();
            for (temp, value) in moves {
                self.values.remove(&temp);
                self.values.extend(value.map(|value| (temp, value)));
            }
            block = next;
        }
        Some(())
    }

    fn constant(&self, inst: &Inst) -> Option<(Temp, u64)> {
        let is_move =
            matches!(inst.op, Op::Hardware(Opcode::S_MOV_B32 | Opcode::V_MOV_B32 | Opcode::V_ACCVGPR_WRITE_B32));
        match (is_move, self.original.defs(inst), self.original.uses(inst)) {
            (true, [def], [source]) if let Dword::Const(bits) = source.value() => Some((def.temp()?, bits.into())),
            _ => None,
        }
    }

    fn value(&self, dword: Dword) -> Option<u64> {
        match dword {
            Dword::Temp(temp) => self.values.get(&temp).copied(),
            Dword::Const(bits) => Some(bits.into()),
            _ => None,
        }
    }

    fn place(&self, slot: &Slot) -> Option<Holder> {
        slot.named_register().filter(|reg| reg.is_vector() == self.bank.follows_lanes()).map(Holder::Register)
    }

    fn read(&mut self, place: Holder) -> u64 {
        *self.contents.entry(place).or_insert_with(|| self.rng.u64(..))
    }

    fn run_original(&mut self, inst: &Inst) -> Option<()> {
        let (before, after) = (self.original, self.allocated);
        if let Op::InlineAsm(asm) = inst.op {
            after.inline_asm[asm as usize]
                .clobbers
                .iter()
                .for_each(|&reg| _ = self.contents.remove(&Holder::Register(reg)));
        }
        for (wanted, slot) in before.uses(inst).iter().zip(after.uses(inst)) {
            if let Some((value, place)) = self.value(wanted.value()).zip(self.place(slot)) {
                (self.read(place) == value).then_some(())?;
            }
        }
        if let Op::Call { saves_graphics, written, .. } = inst.op {
            let survives = |reg: Reg| {
                Bank::of(reg)
                    .is_some_and(|it| convention::preserved(it, saves_graphics, &after.target).contains(reg.index()))
                    || written.spares(reg)
            };
            self.contents.retain(|&place, _| !matches!(place, Holder::Register(reg) if !survives(reg)));
        }
        for (defined, slot) in before.defs(inst).iter().zip(after.defs(inst)) {
            let Some(place) = self.place(slot) else { continue };
            let value = self.constant(inst).map_or_else(|| self.rng.u64(..), |(_, bits)| bits);
            self.contents.insert(place, value);
            self.values.extend(defined.temp().map(|temp| (temp, value)));
        }
        Some(())
    }

    fn run_copy(&mut self, inst: &Inst) {
        let (defs, uses) = (self.allocated.defs(inst), self.allocated.uses(inst));
        let places = |slots: &[Slot]| slots.iter().filter_map(|slot| self.place(slot)).collect::<Vec<_>>();
        let (to, from) = match (inst.op, places(defs), places(uses)) {
            (Op::Spill(first), _, from) => ((first..).take(from.len()).map(Holder::Slot).collect(), from),
            (Op::Reload(first), to, _) => (to.clone(), (first..).take(to.len()).map(Holder::Slot).collect()),
            (_, to, from) => (to, from),
        };
        let mut values: Vec<u64> = from.into_iter().map(|place| self.read(place)).collect();
        match (inst.op, &values[..]) {
            (Op::Hardware(Opcode::V_XOR_B32), &[a, b]) => values = vec![a ^ b],
            (Op::Hardware(_), []) => values = vec![self.value(uses[0].value()).unwrap_or(u64::MAX)],
            _ => {}
        }
        self.contents.extend(to.into_iter().zip(values));
    }
}
