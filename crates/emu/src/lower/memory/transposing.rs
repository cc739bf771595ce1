//! Loads in which groups of lanes read the rows of a matrix, and get its columns.

use rgc_isa::{Inst, Opcode};

use super::address::AddressMode;
use crate::fault::Finding;
use crate::lower::{Lowered, NextStep, OpBuilder, effect, unsupported};
use crate::machine::registers::LaneScope;
use crate::memory::Datum;

struct Transposition {
    element_bits: usize,
    /// What each lane reads.
    row_bytes: usize,
    /// The lanes from here on read nothing.
    readers: usize,
    /// For a lane and an element of its result: the lane that read it, and its position there.
    source: fn(usize, usize) -> (usize, usize),
}

/// Each 16 lanes read `COUNT` rows of 16 elements, `COUNT` elements to a lane.
fn among_16<const COUNT: usize>(lane: usize, item: usize) -> (usize, usize) {
    ((lane & !15) + (16 * item + lane % 16) / COUNT, lane % COUNT)
}

/// Runs of four lanes read for the first and the second 16 of 32 lanes in turn.
fn among_32(lane: usize, item: usize) -> (usize, usize) {
    ((lane & 32) + item / 4 * 8 + (lane & 16) / 4 + item % 4, lane % 16)
}

/// Each 8 lanes read 8 rows. In wave64, the upper half of the wave gets the last four.
fn among_8(lane: usize, item: usize) -> (usize, usize) {
    ((lane & 24) + lane / 32 * 4 + item, lane % 8)
}

impl Transposition {
    fn of(opcode: Opcode) -> Option<Self> {
        let new = |element_bits, row_bytes, readers, source| Self { element_bits, row_bytes, readers, source };
        Some(match opcode {
            Opcode::DS_LOAD_B64_TR_B4 => new(4, 8, 64, among_16::<16>),
            Opcode::DS_LOAD_B64_TR_B8 => new(8, 8, 64, among_16::<8>),
            Opcode::DS_LOAD_B64_TR_B16 => new(16, 8, 64, among_16::<4>),
            Opcode::DS_LOAD_B96_TR_B6 => new(6, 12, 64, among_32),
            Opcode::GLOBAL_LOAD_TR_B64 => new(8, 8, 32, among_8),
            Opcode::GLOBAL_LOAD_TR_B128 => new(16, 16, 32, among_8),
            _ => return None,
        })
    }
}

pub(super) fn lower(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let Transposition { element_bits, row_bytes, readers, source } =
        Transposition::of(inst.opcode).ok_or_else(|| unsupported(inst))?;
    let address = AddressMode::new(b, inst, inst.mods.offset.into())?;
    let (reads, result) = (b.op.reads.clone(), b.write_operand(inst.defs[0], LaneScope::Active)?);
    let dwords = usize::from(inst.defs[0].dwords());
    effect(move |wave, shared| {
        match wave.registers.exec().count_ones() as usize {
            0 => return Ok(NextStep::Next),
            active if active == wave.registers.lanes => wave.registers.require_defined(&reads, "an address")?,
            _ => return Err(Finding::unsupported("a transposing load with inactive lanes").into()),
        }
        let read = |lane| address.locate(wave, &shared.memory, lane)?.read(wave, shared, lane, row_bytes);
        let rows = (0..readers).map(|lane| read(lane).map_err(|finding| finding.in_lane(lane)));
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        for lane in 0..wave.registers.lanes {
            let element = |item: usize| {
                let (reader, position) = source(lane, item);
                let mask = (1 << element_bits) - 1;
                rows[reader].map(|bits| (bits >> (position * element_bits) & mask) << (item * element_bits))
            };
            let column = (0..32 * dwords / element_bits).map(element).fold(Datum::default(), Datum::or);
            wave.registers.set_datum(result, dwords, lane, column);
        }
        Ok(NextStep::Next)
    })
}
