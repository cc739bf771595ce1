//! Counters in the data shares that a wave updates once, for all its lanes.

use rgc_isa::{Flags, Inst, Reg};

use super::address::{LaneAddress, Space};
use crate::address_map::GDS_SIZE;
use crate::fault::{Finding, Origin};
use crate::lower::{Lowered, NextStep, OpBuilder, effect};
use crate::machine::registers::{LaneScope, each_lane};
use crate::machine::{Wave, WorkgroupState};
use crate::memory::Datum;

/// The streamout registers from this offset on have 64 bits.
const FIRST_WIDE_REGISTER: u64 = 32;

/// Gives the old value.
fn update(
    wave: &mut Wave,
    shared: &mut WorkgroupState,
    (place, size): (LaneAddress, usize),
    change: impl FnOnce(Datum) -> Datum,
) -> Result<Datum, Finding> {
    let old = place.read(wave, shared, 0, size)?;
    place.write(wave, shared, 0, size, change(old), Origin::Memory).map(|()| old)
}

fn plus(old: Datum, amount: Datum, adds: bool) -> Datum {
    let bits = if adds { old.bits.wrapping_add(amount.bits) } else { old.bits.wrapping_sub(amount.bits) };
    Datum { bits, undefined: if old.undefined | amount.undefined != 0 { u128::MAX } else { 0 } }
}

/// Adds the number of active lanes, times `sign`.
pub fn append(b: &mut OpBuilder, inst: &Inst, sign: i32) -> Lowered {
    let (offset, result) = (inst.mods.offset as u64, b.write_operand(inst.defs[0], LaneScope::Active)?);
    let is_global = inst.mods.flags.contains(Flags::GDS);
    b.read(Reg::M0, 1, LaneScope::All);
    effect(move |wave, shared| {
        let (exec, address) = (wave.registers.exec(), u64::from(wave.registers.scalar(Reg::M0) & 0xffff) + offset);
        let place = match is_global {
            true => LaneAddress::new(Space::Global, shared.memory.gds + address),
            false => LaneAddress::new(Space::Lds, address),
        };
        let old =
            update(wave, shared, (place, 4), |old| plus(old, Datum::defined(exec.count_ones().into()), sign > 0))?;
        each_lane(exec).for_each(|lane| wave.registers.set_datum(result, 1, lane, old));
        Ok(NextStep::Next)
    })
}

/// Each of the first active lanes updates a dword, and the others get what the first gets. Waves come in the order in
/// which they run.
pub fn ordered(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (data, offset) = (b.read_operand(inst.srcs[0], LaneScope::Active)?, inst.mods.offset as u64);
    let (swaps, dwords) = (offset >> 12 & 1 != 0, (offset >> 14 & 3) + 1);
    let (m0, result) = (b.read(Reg::M0, 1, LaneScope::All), b.write_operand(inst.defs[0], LaneScope::Active)?);
    effect(move |wave, shared| {
        let (start, mut first) =
            (shared.memory.gds + u64::from(wave.registers.scalar(m0) >> 16) + (offset & 0xff), None);
        for (lane, index) in each_lane(wave.registers.exec()).zip(0..) {
            let (amount, place) =
                (wave.registers.datum(data, 1, lane), LaneAddress::new(Space::Global, start + 4 * index));
            let old = match first {
                Some(old) if index >= dwords => old,
                _ => update(wave, shared, (place, 4), |old| if swaps { amount } else { plus(old, amount, true) })?,
            };
            first.get_or_insert(old);
            wave.registers.set_datum(result, 1, lane, old);
        }
        Ok(NextStep::Next)
    })
}

/// The first active lane gives the amount.
pub fn streamout(b: &mut OpBuilder, inst: &Inst, adds: bool) -> Lowered {
    let (data, offset) = (b.read_operand(inst.srcs[0], LaneScope::Active)?, inst.mods.offset as u64 & 0x3c);
    let result = b.write_operand(inst.defs[0], LaneScope::Active)?;
    effect(move |wave, shared| {
        let exec = wave.registers.exec();
        let Some(first) = each_lane(exec).next() else { return Ok(NextStep::Next) };
        let (amount, size) = (wave.registers.datum(data, 1, first), if offset < FIRST_WIDE_REGISTER { 4 } else { 8 });
        let place = LaneAddress::new(Space::Global, shared.memory.gds + GDS_SIZE + 2 * offset);
        let old = update(wave, shared, (place, size), |old| plus(old, amount, adds))?;
        each_lane(exec).for_each(|lane| wave.registers.set_datum(result, 2, lane, old));
        Ok(NextStep::Next)
    })
}
