//! gfx950's conversions with a scale or with stochastic rounding, of 1, 2 or 32 values in each lane.

use rgc_isa::{Extra, Inst, Operand, Reg};

use super::operand::Uniform;
use super::{Lowered, OpBuilder, access, compute, register, unsupported};
use super::{bit, unknown_modifier};
use crate::alu::{AluType, low_bits, next_random};
use crate::fault::Finding;
use crate::float::{Format, Rounding, power_of_two};
use crate::machine::registers::{LaneScope, RegisterAccess, RegisterFiles, each_lane};

/// What a name such as `v_cvt_scalef32_sr_pk_fp4_f16` says.
#[derive(Clone, Copy)]
struct Conversion {
    is_scaled: bool,
    is_stochastic: bool,
    count: u32,
    to: Format,
    from: Format,
}

impl Conversion {
    fn parse(name: &str) -> Option<Self> {
        let parts: Vec<&str> = name.split('_').collect();
        let [traits @ .., to, from] = &parts[..] else { return None };
        let count = match *traits.last()? {
            "pk" => 2,
            "pk32" | "2xpk16" => 32,
            _ => 1,
        };
        let (is_scaled, is_stochastic) = (traits.contains(&"scalef32"), traits.contains(&"sr"));
        Some(Self { is_scaled, is_stochastic, count, to: format_named(to)?, from: format_named(from)? })
    }
}

fn format_named(name: &str) -> Option<Format> {
    Some(match name {
        "f32" => Format::F32,
        "f16" => Format::F16,
        "bf16" => Format::BF16,
        "fp8" => Format::FP8,
        "bf8" => Format::BF8,
        "fp6" => Format::FP6,
        "bf6" => Format::BF6,
        "fp4" => Format::FP4,
        _ => return None,
    })
}

/// The factor that an 8-bit exponent stands for.
pub fn scale_factor(exponent: u8) -> f64 {
    if exponent == u8::MAX { f64::NAN } else { power_of_two(i32::from(exponent) - 127) }
}

/// A source as a string of bits in each lane.
#[derive(Clone, Copy)]
pub enum BitString {
    Vector(Reg),
    Uniform(Uniform),
}

impl BitString {
    /// `mask` has the bits of each register that count.
    pub(super) fn new(b: &mut OpBuilder, operand: Operand, mask: u32, scope: LaneScope) -> Result<Self, Finding> {
        let Some(reg) = operand.first_reg().filter(|reg| reg.is_vector()) else {
            return b.uniform(operand, AluType::U64).map(Self::Uniform);
        };
        b.op.reads.push(RegisterAccess { bits: mask, ..access(reg, operand.dwords(), scope) });
        Ok(Self::Vector(reg))
    }

    /// At most 32 bits, from bit `start` up.
    pub fn field(self, registers: &RegisterFiles, lane: usize, start: u32, width: u32) -> u32 {
        let bits = match self {
            Self::Uniform(uniform) => uniform.get(registers).unbounded_shr(start),
            Self::Vector(first) => {
                let word = |bit: u32| u64::from(registers.value(first.offset((bit / 32) as u16), lane));
                (word(start + width - 1) << 32 | word(start)) >> (start % 32)
            }
        };
        (bits & low_bits(width)) as u32
    }
}

/// Where `width` bits lie in a register, by the `op_sel` bits that pick a byte and by the one that picks a half.
fn position(width: u32, byte: u8, is_high: bool) -> (u32, u32) {
    let start = match width {
        8 => 8 * u32::from(byte & 3),
        16 => 16 * u32::from(is_high),
        _ => 0,
    };
    (start, (low_bits(width) << start) as u32)
}

pub(super) fn lower(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let Conversion { is_scaled, is_stochastic, count, to, from } = Conversion::parse(inst.opcode.name())
        .filter(|_| inst.mods.extra == Extra::None)
        .ok_or_else(|| unsupported(inst))?;
    let mods = inst.mods;
    let untied = inst.srcs.iter().zip(inst.opcode.info().srcs()).filter(|(_, about)| !about.is_tied());
    let mut operands: Vec<Operand> = untied.map(|(&operand, _)| operand).collect();
    let mut take_last = |is_there: bool| {
        operands.pop_if(|_| is_there).map(|operand| BitString::new(b, operand, u32::MAX, LaneScope::Active)).transpose()
    };
    let (scale, random) = (take_last(is_scaled)?, take_last(is_stochastic)?);
    // With two operands, the values come from each in turn.
    let turns = operands.len() as u32;
    let takes_signs = count == turns && from.bits() >= 16;
    if !takes_signs && (mods.neg | mods.abs) & low_bits(turns) as u8 != 0 {
        return Err(unknown_modifier(inst, if mods.neg != 0 { "neg" } else { "abs" }));
    }
    let selectors =
        |width: u32, for_byte: u8, for_half: u8| u8::from(width == 8) * for_byte + u8::from(width == 16) * for_half;
    if mods.op_sel
        & !(selectors(count / turns * from.bits(), 0b0011, 0b0001) | selectors(count * to.bits(), 0b1100, 0b1000))
        != 0
    {
        return Err(unknown_modifier(inst, "op_sel"));
    }
    let (source_start, read) = position(count / turns * from.bits(), mods.op_sel, bit(mods.op_sel, 0));
    let data = operands.into_iter().map(|operand| BitString::new(b, operand, read, LaneScope::Active));
    let data = data.collect::<Result<Vec<_>, _>>()?;
    let (result_start, written) = position(count * to.bits(), mods.op_sel >> 2, bit(mods.op_sel, 3));
    let (result, dwords) = (register(inst.defs[0])?, inst.defs[0].dwords());
    b.op.writes.push(RegisterAccess { bits: written, ..access(result, dwords, LaneScope::Active) });
    compute(move |registers, _| {
        let saturates = registers.mode.saturates() && to.bits() == 8;
        for lane in each_lane(registers.exec()) {
            let scale = scale.map_or(1.0, |scale| scale_factor(scale.field(registers, lane, 23, 8) as u8));
            let factor = if to.bits() < from.bits() { scale.recip() } else { scale };
            let mut random = random.map(|random| random.field(registers, lane, 0, 32));
            let mut words = [0u64; 32];
            for index in 0..count {
                let (turn, start) = ((index % turns) as usize, source_start + index / turns * from.bits());
                let value = from.decode(data[turn].field(registers, lane, start, from.bits())) * factor;
                let value = if bit(mods.abs, turn) { value.abs() } else { value };
                let value = if bit(mods.neg, turn) { -value } else { value };
                let value = if saturates { to.saturate(value) } else { value };
                let code = match random.as_mut() {
                    Some(state) => to.encode_stochastically(value, std::mem::replace(state, next_random(*state))),
                    None => to.encode(value, Rounding::NearestEven),
                };
                let start = result_start + index * to.bits();
                words[start as usize / 32] |= u64::from(code) << (start % 32);
            }
            let mut spilled = 0;
            for (offset, word) in (0..dwords.into()).zip(words) {
                let old = &mut registers.row_mut(result.offset(offset))[lane];
                *old = *old & !written | (word | std::mem::replace(&mut spilled, word >> 32)) as u32;
            }
        }
    })
}
