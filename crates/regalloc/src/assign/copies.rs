//! Turns copies that happen at once into a sequence of moves. None of them touches `scc`.

use rgc_ir::machine::{Bank, Dword, Function, Inst, Lanes, Op, RegIndex, RegSet};
use rgc_isa::Opcode;

use crate::file::File;
use crate::moves;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopySource {
    Register(RegIndex),
    /// A constant, or a register outside allocation.
    Other(Dword),
}

#[derive(Default)]
pub struct ParallelCopy(Vec<(RegIndex, CopySource)>);

impl ParallelCopy {
    /// Each destination may be named once.
    pub fn add(&mut self, to: RegIndex, from: CopySource) {
        if from != CopySource::Register(to) {
            self.0.push((to, from));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Empties the copy into instructions. `busy` are the registers that hold values before it.
    /// Returns the registers that it writes.
    pub fn sequence(&mut self, func: &mut Function, file: &File, busy: RegSet, emit: &mut dyn FnMut(Inst)) -> RegSet {
        let mut moves = Moves { func, bank: file.bank, emit };
        self.0.sort_unstable_by_key(|&(to, _)| to);
        let source_of = |reg: RegIndex| self.0[self.0.partition_point(|&(to, _)| to < reg)].1;
        let (mut pending, mut readers) = (RegSet::EMPTY, [0_u16; RegSet::CAPACITY]);
        for &(to, from) in &self.0 {
            pending.insert(to);
            if let CopySource::Register(from) = from {
                readers[usize::from(from)] += 1;
            }
        }
        let mut written = pending;
        // The spare VGPRs hold whole-wave values.
        let spare = if file.bank == Bank::Sgpr { file.spare } else { RegSet::EMPTY };
        let idle = (file.allowed & file.cheap | spare) - busy - pending;
        for &(mut to, _) in &self.0 {
            while pending.contains(to) && readers[usize::from(to)] == 0 {
                let from = source_of(to);
                moves.copy(to, from);
                pending.remove(to);
                let CopySource::Register(from) = from else { break };
                readers[usize::from(from)] -= 1;
                to = from;
            }
        }
        // Only cycles remain.
        while let Some(first) = pending.first() {
            let next = |&reg: &RegIndex| match source_of(reg) {
                CopySource::Register(from) if from != first => Some(from),
                _ => None,
            };
            let cycle: Vec<RegIndex> = std::iter::successors(Some(first), next).collect();
            cycle.iter().for_each(|&reg| pending.remove(reg));
            written |= moves.rotate(&cycle, idle).into_iter().collect();
        }
        self.0.clear();
        written
    }
}

struct Moves<'a> {
    func: &'a mut Function,
    bank: Bank,
    emit: &'a mut dyn FnMut(Inst),
}

impl Moves<'_> {
    fn reg(&self, index: RegIndex) -> Dword {
        Dword::Physical(self.bank.register(index))
    }

    fn copy(&mut self, to: RegIndex, from: CopySource) {
        let from = match from {
            CopySource::Register(from) => self.reg(from),
            CopySource::Other(value) => value,
        };
        moves::copy(self.func, self.bank, self.reg(to), from, self.emit);
    }

    /// Gives each register the value of the next, and the last that of the first. Returns the one it borrowed.
    fn rotate(&mut self, cycle: &[RegIndex], idle: RegSet) -> Option<RegIndex> {
        let can_swap = self.func.target.supports(Opcode::V_SWAP_B32);
        let (first, borrowed) = match (self.bank, idle.first()) {
            (Bank::Agpr, _) => {
                (Dword::Temp(moves::copy_to_new(self.func, Bank::Vgpr, self.reg(cycle[0]), self.emit)), None)
            }
            (bank, Some(temporary)) if bank == Bank::Sgpr || !can_swap => {
                self.copy(temporary, CopySource::Register(cycle[0]));
                (self.reg(temporary), Some(temporary))
            }
            (bank, _) => {
                assert!(bank != Bank::Sgpr, "a scalar file has a spare register");
                cycle.windows(2).for_each(|pair| self.swap(pair[0], pair[1], can_swap));
                return None;
            }
        };
        cycle.windows(2).for_each(|pair| self.copy(pair[0], CopySource::Register(pair[1])));
        self.copy(cycle[cycle.len() - 1], CopySource::Other(first));
        borrowed
    }

    fn swap(&mut self, a: RegIndex, b: RegIndex, can_swap: bool) {
        let [a, b] = [a, b].map(|reg| [self.reg(reg)]);
        let lanes = if self.bank == Bank::WholeWave { Lanes::WholeWave } else { Lanes::Active };
        let mut push = |opcode, defs: &[&[Dword]], uses: &[&[Dword]]| {
            (self.emit)(Inst { lanes, ..self.func.make(Op::Hardware(opcode), defs, uses) });
        };
        match can_swap {
            true => push(Opcode::V_SWAP_B32, &[&a, &b], &[&b, &a]),
            false => [&a, &b, &a].into_iter().for_each(|to| push(Opcode::V_XOR_B32, &[to], &[&a, &b])),
        }
    }
}
