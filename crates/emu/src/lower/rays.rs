//! Stand-ins for ray tracing. No hierarchy is decoded: each result is a hash of all operands, and mostly the invalid
//! node, so that a traversal ends.

use rgc_isa::{Class, Inst, Reg, image_address_dwords};

use super::memory::{count_on, each_active_lane};
use super::{Lowered, OpBuilder, access};
use crate::alu::mix;
use crate::machine::registers::LaneScope;

const INVALID_NODE: u32 = u32::MAX;

pub(super) fn lower(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    count_on(b, inst);
    // The last operand of an image instruction may be longer than what is read of it.
    let count = match inst.opcode.class() {
        Class::Image => 4 + usize::from(image_address_dwords(inst.opcode, &inst.mods, &b.target)),
        _ => usize::MAX,
    };
    let inputs: Vec<Reg> = inst.srcs.iter().flat_map(|source| source.regs()).take(count).collect();
    b.op.reads.extend(inputs.iter().map(|&reg| access(reg, 1, LaneScope::Active)));
    let (reads, seed) = (b.op.reads.clone(), inst.mods.offset as u64);
    // What is waited for comes first.
    let changed = inst.srcs.iter().skip(5).take(if inst.opcode.transforms_ray() { 2 } else { 0 });
    let written: Vec<_> = inst.defs.iter().rev().chain(changed).copied().collect();
    for &operand in &written {
        b.write_operand(operand, LaneScope::Active)?;
    }
    each_active_lane(reads, move |wave, _, lane| {
        let value =
            |reg: Reg| if reg.is_scalar() { wave.registers.scalar(reg) } else { wave.registers.value(reg, lane) };
        let mut hash = inputs.iter().fold(seed, |hash, &reg| mix(hash ^ u64::from(value(reg))));
        for (index, operand) in written.iter().enumerate() {
            for reg in operand.regs() {
                hash = mix(hash);
                let is_node = index == 0;
                wave.registers.initialize(
                    reg,
                    lane,
                    if is_node && hash >> 61 != 0 { INVALID_NODE } else { hash as u32 >> 2 },
                );
            }
        }
        Ok(())
    })
}
