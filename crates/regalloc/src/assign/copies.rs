//! Turns copies that happen at once into a sequence of moves. None of them touches `scc`.

use rgc_ir::machine::{Bank, Dword, Function, Inst, Lanes, Op};
use rgc_isa::{Opcode, Reg};

use crate::file::{File, physical};
use rgc_ir::machine::{RegIndex, RegSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Register(RegIndex),
    /// A constant, or a register outside allocation.
    Other(Dword),
}

#[derive(Default)]
pub struct ParallelCopy(Vec<(RegIndex, Source)>);

impl ParallelCopy {
    /// Each destination may be named once.
    pub fn add(&mut self, to: RegIndex, from: Source) {
        if from != Source::Register(to) {
            self.0.push((to, from));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Empties the copy into instructions. `busy` are the registers that hold values before it.
    /// Returns the registers that it writes.
    pub fn sequence(&mut self, func: &mut Function, file: &File, busy: RegSet, mut emit: impl FnMut(Inst)) -> RegSet {
        let mut moves = Moves { func, bank: file.bank, emit: &mut emit };
        let (mut sources, mut readers) = ([None; RegSet::CAPACITY], [0_u16; RegSet::CAPACITY]);
        let mut pending: RegSet = self.0.iter().map(|&(to, _)| to).collect();
        let mut written = pending;
        // The spare VGPRs hold whole-wave values.
        let spare = if file.bank == Bank::Sgpr { file.spare } else { RegSet::EMPTY };
        let idle = (file.allowed & file.cheap | spare) - busy - pending;
        for (to, from) in self.0.drain(..) {
            sources[usize::from(to)] = Some(from);
            if let Source::Register(from) = from {
                readers[usize::from(from)] += 1;
            }
        }
        for mut to in pending.iter() {
            while let Some(from) = sources[usize::from(to)].take_if(|_| readers[usize::from(to)] == 0) {
                moves.copy(to, from);
                pending.remove(to);
                let Source::Register(from) = from else { break };
                readers[usize::from(from)] -= 1;
                to = from;
            }
        }
        // Only cycles remain.
        while let Some(first) = pending.first() {
            let next = |&reg: &RegIndex| match sources[usize::from(reg)] {
                Some(Source::Register(from)) if from != first => Some(from),
                _ => None,
            };
            let cycle: Vec<RegIndex> = std::iter::successors(Some(first), next).collect();
            cycle.iter().for_each(|&reg| pending.remove(reg));
            written |= moves.rotate(&cycle, idle).into_iter().collect();
        }
        written
    }
}

struct Moves<'a> {
    func: &'a mut Function,
    bank: Bank,
    emit: &'a mut dyn FnMut(Inst),
}

impl Moves<'_> {
    fn push(&mut self, opcode: Opcode, defs: &[&[Dword]], uses: &[&[Dword]]) {
        let mut inst = self.func.make(Op::Hardware(opcode), defs, uses);
        if self.bank == Bank::WholeWave {
            inst.lanes = Lanes::WholeWave;
        }
        (self.emit)(inst);
    }

    fn reg(&self, index: RegIndex) -> Reg {
        physical(self.bank, index)
    }

    fn copy(&mut self, to: RegIndex, from: Source) {
        let from = match from {
            Source::Register(from) => Dword::Physical(self.reg(from)),
            Source::Other(value) => value,
        };
        self.push(move_opcode(self.bank), &[&[Dword::Physical(self.reg(to))]], &[&[from]]);
    }

    /// Gives each register the value of the next, and the last that of the first. Returns the one it borrowed.
    fn rotate(&mut self, cycle: &[RegIndex], idle: RegSet) -> Option<RegIndex> {
        let has_swap = self.bank != Bank::Sgpr && self.func.target.supports(Opcode::V_SWAP_B32);
        let Some(temporary) = idle.first().filter(|_| !has_swap) else {
            assert!(self.bank != Bank::Sgpr, "a scalar file has a spare register");
            cycle.windows(2).for_each(|pair| self.swap(pair[0], pair[1]));
            return None;
        };
        self.copy(temporary, Source::Register(cycle[0]));
        cycle.windows(2).for_each(|pair| self.copy(pair[0], Source::Register(pair[1])));
        self.copy(cycle[cycle.len() - 1], Source::Register(temporary));
        Some(temporary)
    }

    fn swap(&mut self, a: RegIndex, b: RegIndex) {
        let [a, b] = [a, b].map(|reg| [Dword::Physical(self.reg(reg))]);
        if self.func.target.supports(Opcode::V_SWAP_B32) {
            return self.push(Opcode::V_SWAP_B32, &[&a, &b], &[&b, &a]);
        }
        for to in [&a, &b, &a] {
            self.push(Opcode::V_XOR_B32, &[to], &[&a, &b]);
        }
    }
}

pub fn move_opcode(bank: Bank) -> Opcode {
    if bank == Bank::Sgpr { Opcode::S_MOV_B32 } else { Opcode::V_MOV_B32 }
}
