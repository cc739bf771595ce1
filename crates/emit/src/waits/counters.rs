//! The counters of outstanding operations, and the instructions that wait on them.

use std::ops::{Index, IndexMut};

use rgc_isa::Opcode::{self, *};
use rgc_isa::{Feature, Inst, Modifiers, Operand, Reg, Target, Waitcnt};

/// Without split counters, `Load` is `vmcnt` and `Lds` is `lgkmcnt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaitCounter {
    Load,
    Store,
    Sample,
    Bvh,
    Lds,
    Scalar,
    Export,
}

const SPLIT_OPCODES: [Opcode; WaitCounter::ALL.len()] =
    [S_WAIT_LOADCNT, S_WAIT_STORECNT, S_WAIT_SAMPLECNT, S_WAIT_BVHCNT, S_WAIT_DSCNT, S_WAIT_KMCNT, S_WAIT_EXPCNT];

impl WaitCounter {
    pub const ALL: [WaitCounter; 7] =
        [Self::Load, Self::Store, Self::Sample, Self::Bvh, Self::Lds, Self::Scalar, Self::Export];

    /// The counter that stands in for this one on a GPU with fewer.
    pub fn on(self, target: &Target) -> WaitCounter {
        match self {
            _ if target.has(Feature::SplitWaitCounters) => self,
            Self::Store if !target.has(Feature::Vscnt) => Self::Load,
            Self::Sample | Self::Bvh => Self::Load,
            Self::Scalar => Self::Lds,
            _ => self,
        }
    }

    /// The highest count that still waits for something.
    pub fn limit(self, target: &Target) -> u8 {
        let max = target.limits().max_waitcnt;
        match self {
            Self::Load | Self::Store | Self::Sample => max.vm - 1,
            Self::Lds => max.lgkm - 1,
            Self::Scalar => 30,
            Self::Bvh | Self::Export => max.exp - 1,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerCounter<T>(pub [T; WaitCounter::ALL.len()]);

impl<T> Index<WaitCounter> for PerCounter<T> {
    type Output = T;

    fn index(&self, counter: WaitCounter) -> &T {
        &self.0[counter as usize]
    }
}

impl<T> IndexMut<WaitCounter> for PerCounter<T> {
    fn index_mut(&mut self, counter: WaitCounter) -> &mut T {
        &mut self.0[counter as usize]
    }
}

/// How many operations may stay outstanding on each counter.
pub type Wait = PerCounter<u8>;

pub const ANY: u8 = u8::MAX;

impl Wait {
    pub const NONE: Wait = PerCounter([ANY; WaitCounter::ALL.len()]);

    pub fn require(&mut self, counter: WaitCounter, count: u8) {
        self[counter] = self[counter].min(count);
    }

    /// What a wait instruction in the input waits for.
    pub fn of(inst: &Inst, target: &Target) -> Wait {
        let mut wait = Wait::NONE;
        let mut set = |counter: WaitCounter, count: u16| {
            if count <= counter.limit(target).into() {
                wait.require(counter.on(target), count as u8);
            }
        };
        let immediate = inst.mods.simm16;
        let is_immediate = inst.srcs.iter().all(|source| source.first_reg() == Some(Reg::NULL));
        match inst.opcode {
            S_WAITCNT if !target.has(Feature::SplitWaitCounters) => {
                let Waitcnt { vm, exp, lgkm } = Waitcnt::unpack(immediate, target);
                [(WaitCounter::Load, vm), (WaitCounter::Export, exp), (WaitCounter::Lds, lgkm)]
                    .into_iter()
                    .for_each(|(counter, count)| set(counter, count.into()));
            }
            S_WAITCNT_VSCNT if is_immediate => set(WaitCounter::Store, immediate),
            opcode => {
                if let Some(index) = SPLIT_OPCODES.iter().position(|&split| split == opcode) {
                    set(WaitCounter::ALL[index], immediate);
                }
            }
        }
        wait
    }

    pub fn instructions(mut self, target: &Target, mut emit: impl FnMut(Inst)) {
        if target.has(Feature::SplitWaitCounters) {
            for (counter, opcode) in
                [(WaitCounter::Load, S_WAIT_LOADCNT_DSCNT), (WaitCounter::Store, S_WAIT_STORECNT_DSCNT)]
            {
                if self[counter] != ANY && self[WaitCounter::Lds] != ANY {
                    emit(Inst::with_simm16(opcode, Waitcnt::pack_with_ds(self[counter], self[WaitCounter::Lds])));
                    (self[counter], self[WaitCounter::Lds]) = (ANY, ANY);
                }
            }
            let singles = SPLIT_OPCODES.into_iter().zip(self.0).filter(|&(_, count)| count != ANY);
            return singles.for_each(|(opcode, count)| emit(Inst::with_simm16(opcode, count.into())));
        }
        let combined =
            Waitcnt { vm: self[WaitCounter::Load], exp: self[WaitCounter::Export], lgkm: self[WaitCounter::Lds] };
        if combined != Waitcnt::NONE {
            emit(Inst::with_simm16(S_WAITCNT, combined.pack(target)));
        }
        if self[WaitCounter::Store] != ANY {
            emit(wait_on_one(S_WAITCNT_VSCNT, self[WaitCounter::Store]));
        }
    }
}

/// `s_waitcnt_vscnt` or one of its relatives, which take a register as well.
pub fn wait_on_one(opcode: Opcode, count: u8) -> Inst {
    Inst::new(opcode, &[], &[Operand::from(Reg::NULL)])
        .with_mods(Modifiers { simm16: count.into(), ..Modifiers::default() })
}
