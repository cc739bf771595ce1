//! The registers that LLVM's calling conventions give a role.

use rgc_ir::machine::Bank;
use rgc_isa::Reg;

use crate::regset::{Index, RegSet};

pub const RETURN_ADDRESS: Reg = Reg::sgpr(30);
pub const STACK_POINTER: Reg = Reg::sgpr(32);
pub const FRAME_POINTER: Reg = Reg::sgpr(33);

/// The registers that hold the same after a call as before it. `graphics` selects `amdgpu_gfx`'s set.
pub fn preserved(bank: Bank, graphics: bool) -> RegSet {
    match bank {
        Bank::Sgpr if graphics => RegSet::range(4..30) | RegSet::range(32..34) | RegSet::range(64..106),
        Bank::Sgpr => RegSet::range(32..40) | every_second_eight(48, 96) | RegSet::range(96..106),
        Bank::Vgpr | Bank::WholeWave => every_second_eight(40, 256),
    }
}

fn every_second_eight(start: Index, end: Index) -> RegSet {
    (start..end).step_by(16).fold(RegSet::EMPTY, |regs, base| regs | RegSet::run(base, 8))
}
