//! Read-modify-write operations.

use rgc_isa::{Operand, Reg};

use super::address::LaneAddress;
use crate::alu::{AluType, low_bits, sign_extend};
use crate::fault::{Finding, Origin};
use crate::float::{Format, Rounding};
use crate::lower::OpBuilder;
use crate::machine::registers::LaneScope;
use crate::machine::{Wave, WorkgroupState};
use crate::memory::Datum;

/// From the type, the old value and the two operands to the new value.
type Update = fn(AluType, u64, u64, u64) -> u64;

#[derive(Clone, Copy)]
pub struct Atomic {
    update: Update,
    t: AluType,
    /// The first registers of the operands. The second is the expected value of a compare-and-swap.
    operands: [Option<Reg>; 2],
    result: Option<Reg>,
}

fn number(t: AluType, bits: u64) -> f64 {
    if t == AluType::F64 { f64::from_bits(bits) } else { f32::from_bits(bits as u32).into() }
}

fn add_halves(format: Format, a: u64, b: u64) -> u64 {
    let sum = |shift: u32| format.decode((a >> shift) as u32) + format.decode((b >> shift) as u32);
    [0, 16].map(|shift| u64::from(format.encode(sum(shift), Rounding::NearestEven)) << shift).into_iter().sum()
}

fn add(t: AluType, a: u64, b: u64) -> u64 {
    match t {
        AluType::F16 => add_halves(Format::F16, a, b),
        AluType::Bf16 => add_halves(Format::BF16, a, b),
        AluType::F32 => ((number(t, a) + number(t, b)) as f32).to_bits().into(),
        AluType::F64 => (number(t, a) + number(t, b)).to_bits(),
        _ => a.wrapping_add(b),
    }
}

/// The least or the greatest of two values; a NaN loses.
fn extreme(t: AluType, old: u64, new: u64, greatest: bool) -> u64 {
    let is_less = match t {
        _ if t.is_float() && number(t, new).is_nan() => return old,
        _ if t.is_float() && number(t, old).is_nan() => return new,
        _ if t.is_float() => number(t, new).total_cmp(&number(t, old)).is_lt(),
        _ if t.is_signed() => sign_extend(new, t.bits()) < sign_extend(old, t.bits()),
        _ => new < old,
    };
    if is_less == greatest { old } else { new }
}

fn update(operation: &str) -> Option<Update> {
    Some(match operation {
        "swap" | "storexchg" => |_, _, a, _| a,
        "cmpswap" | "cmpstore" => |t, old, new, expected| {
            let is_equal = if t.is_float() { number(t, old) == number(t, expected) } else { old == expected };
            if is_equal { new } else { old }
        },
        "add" | "pk_add" => |t, old, a, _| add(t, old, a),
        "ordered_add" => |_, old, a, _| {
            let [ticket, total] = [old as u32, (old >> 32) as u32];
            let next = u64::from(ticket.wrapping_add(1)) | u64::from(total.wrapping_add((a >> 32) as u32)) << 32;
            if ticket == a as u32 { next } else { old }
        },
        "sub" => |_, old, a, _| old.wrapping_sub(a),
        "rsub" => |_, old, a, _| a.wrapping_sub(old),
        "csub" | "sub_clamp" => |_, old, a, _| old.saturating_sub(a),
        "cond_sub" => |_, old, a, _| old.checked_sub(a).unwrap_or(old),
        "wrap" => |_, old, a, b| old.checked_sub(a).unwrap_or(old + b),
        "inc" => |_, old, limit, _| if old >= limit { 0 } else { old + 1 },
        "dec" => |_, old, limit, _| if old == 0 || old > limit { limit } else { old - 1 },
        "min" => |t, old, a, _| extreme(t, old, a, false),
        "max" => |t, old, a, _| extreme(t, old, a, true),
        "and" => |_, old, a, _| old & a,
        "or" => |_, old, a, _| old | a,
        "xor" => |_, old, a, _| old ^ a,
        "mskor" => |_, old, mask, bits| old & !mask | bits,
        _ => return None,
    })
}

impl Atomic {
    /// `name` is an operation and a type, such as `add_u32`. `data` is one operand, or two side by side or apart.
    pub(in crate::lower) fn new(
        b: &mut OpBuilder,
        name: &str,
        data: &[Operand],
        result: Operand,
    ) -> Result<Self, Finding> {
        let parsed = name.rsplit_once('_').and_then(|(operation, t)| Some((update(operation)?, AluType::parse(t)?)));
        let (update, t) = parsed.ok_or_else(|| Finding::unsupported(format_args!("the atomic operation `{name}`")))?;
        let dwords = t.bits().div_ceil(32) as u8;
        let first = b.read_operand(data[0], LaneScope::Active)?;
        let beside = (data[0].dwords() >= 2 * dwords).then(|| first.offset(dwords.into()));
        let second = data.get(1).map(|&second| b.read_operand(second, LaneScope::Active)).transpose()?.or(beside);
        let result = result.first_reg().map(|reg| b.write(reg, dwords, LaneScope::Active));
        Ok(Self { update, t, operands: [Some(first), second], result })
    }

    pub fn run(
        &self,
        wave: &mut Wave,
        shared: &mut WorkgroupState,
        lane: usize,
        location: LaneAddress,
    ) -> Result<(), Finding> {
        self.update(wave, shared, lane, location).map(|old| self.deliver(wave, lane, old))
    }

    pub fn deliver(&self, wave: &mut Wave, lane: usize, old: Datum) {
        if let Some(result) = self.result {
            wave.registers.set_datum(result, self.t.bits().div_ceil(32) as usize, lane, old);
        }
    }

    /// Changes memory, and returns its old value.
    pub fn update(
        &self,
        wave: &mut Wave,
        shared: &mut WorkgroupState,
        lane: usize,
        location: LaneAddress,
    ) -> Result<Datum, Finding> {
        let dwords = self.t.bits().div_ceil(32) as usize;
        let old = location.read(wave, shared, lane, 4 * dwords)?;
        let [a, b] =
            self.operands.map(|reg| reg.map_or(Datum::default(), |reg| wave.registers.datum(reg, dwords, lane)));
        let apply = |probe: fn(Datum) -> u128| {
            let [old, a, b] = [old, a, b].map(|datum| probe(datum) as u64);
            u128::from((self.update)(self.t, old, a, b) & low_bits(32 * dwords as u32))
        };
        let bits = apply(|datum| datum.bits);
        let undefined = bits ^ apply(|datum| datum.bits ^ datum.undefined);
        let origin =
            self.operands[0].filter(|_| a.undefined != 0).map_or(Origin::Memory, |reg| wave.registers.origin(reg));
        location.write(wave, shared, lane, 4 * dwords, Datum { bits, undefined }, origin)?;
        Ok(old)
    }
}
