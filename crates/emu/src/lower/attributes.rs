//! The parameters that interpolation reads.

use rgc_isa::Reg;

use crate::address_map::ATTRIBUTES;
use crate::alu::mix;
use crate::machine::registers::RegisterFiles;
use crate::memory::Memory;

/// A parameter of the primitive that `m0` names. Without open memory, every parameter is zero.
pub fn parameter(memory: &Memory, registers: &RegisterFiles, offset: u64, is_half: bool) -> u64 {
    let address = ATTRIBUTES.start + (mix(registers.scalar(Reg::M0).into()) >> 32 << 16) + offset;
    memory.read(address, if is_half { 2 } else { 4 }, 1).map_or(0, |datum| datum.bits as u64)
}
