//! Register numbers as each GPU encodes them.

use super::{Problem, code};
use crate::{Feature, Generation, Reg, Target};

/// Before gfx9, a GPU has four registers of its own below its twelve trap temporaries.
const GFX8_TTMP_SHIFT: u16 = 4;

/// The 9-bit source field for a tuple. An AGPR has the number of the VGPR with its index.
#[inline]
pub fn to_code(reg: Reg, dwords: u8, target: &Target) -> Result<u32, Problem> {
    let end = reg.0.saturating_add(dwords.into());
    if reg.is_vector() {
        let (first, count) = match reg.is_vgpr() {
            true => (Reg::vgpr(0), target.limits().vgprs),
            false => (Reg::agpr(0), target.limits().agprs),
        };
        if u32::from(end - first.0) > count {
            return Err(Problem::NoSuchRegister);
        }
        if dwords > 1 && reg.0 & 1 != 0 && target.has(Feature::AlignedVgprTuples) {
            return Err(Problem::Alignment(2));
        }
        return Ok(code::FIRST_VGPR | u32::from(reg.index()));
    }
    if dwords == 1 && u32::from(end) <= target.addressable_sgprs() {
        return Ok(reg.0.into());
    }
    if u32::from(end) > target.addressable_sgprs() && !is_special(reg, dwords, target) {
        return Err(Problem::NoSuchRegister);
    }
    let alignment = dwords.min(4).next_power_of_two();
    if reg <= Reg::EXEC_HI && reg != Reg::NULL && !reg.0.is_multiple_of(alignment.into()) {
        return Err(Problem::Alignment(alignment));
    }
    let shift = if reg.is_ttmp() && target.generation() <= Generation::Gfx8 { GFX8_TTMP_SHIFT } else { 0 };
    Ok(u32::from(exchange_m0_and_null(reg, target).0 + shift))
}

fn is_special(reg: Reg, dwords: u8, target: &Target) -> bool {
    let generation = target.generation();
    let within = |first: Reg, count: u16| first <= reg && reg.0 + u16::from(dwords) <= first.0 + count;
    match reg {
        Reg::NULL => target.has(Feature::NullRegister),
        Reg::M0 => dwords == 1,
        Reg::SCC => dwords <= 2,
        Reg::VCCZ | Reg::EXECZ => dwords <= 2 && generation <= Generation::Gfx10,
        Reg::LDS_DIRECT => dwords == 1 && generation <= Generation::Gfx10 && !target.has(Feature::UnifiedAgprs),
        Reg::POPS_EXITING_WAVE_ID => dwords <= 2 && matches!(generation, Generation::Gfx9 | Generation::Gfx10),
        Reg(235..=238) => dwords <= 2 && target.has(Feature::ApertureRegisters),
        _ => {
            within(Reg::VCC, 2)
                || within(Reg::EXEC, 2)
                || within(Reg::ttmp(0), if generation <= Generation::Gfx8 { 12 } else { 16 })
                || within(target.flat_scratch(), 2) && target.supports(crate::Opcode::FLAT_LOAD_B32)
                || within(Reg::XNACK_MASK, 2) && target.has(Feature::XnackSupport)
        }
    }
}

fn exchange_m0_and_null(reg: Reg, target: &Target) -> Reg {
    let is_exchanged = matches!(reg, Reg::M0 | Reg::NULL) && target.generation() >= Generation::Gfx11;
    Reg(reg.0 ^ u16::from(is_exchanged))
}

/// The register behind a source field that is no constant. It may be one that does not exist.
pub fn from_code(code: u32, target: &Target) -> Reg {
    let reg = exchange_m0_and_null(Reg(code as u16), target);
    match reg.is_ttmp() && target.generation() <= Generation::Gfx8 {
        true if reg < Reg::ttmp(GFX8_TTMP_SHIFT) => Reg::NULL,
        true => Reg(reg.0 - GFX8_TTMP_SHIFT),
        false => reg,
    }
}

/// The number of `null`, which stands for an absent scalar operand from gfx10 on.
pub fn null_code(target: &Target) -> u32 {
    exchange_m0_and_null(Reg::NULL, target).0.into()
}
