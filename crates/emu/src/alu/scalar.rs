//! Scalar integer operations.

use super::AluType::{I32, U32, U64};
use super::compare::integer_predicate;
use super::integer::{bit_field, leading_signs, leading_zeros, trailing_zeros};
use super::{AluType, low_bits, sign_extend, split_type};

/// From two sources and SCC to a result and the new SCC.
type Compute = Box<dyn Fn(u64, u64, bool) -> (u64, bool)>;

pub struct ScalarFunction {
    pub sources: Vec<AluType>,
    /// `None` for a comparison.
    pub result: Option<AluType>,
    pub reads_scc: bool,
    pub writes_scc: bool,
    pub run: Compute,
}

impl ScalarFunction {
    /// `name` is a scalar opcode's, without `s_`.
    pub fn named(name: &str) -> Option<Self> {
        irregular(name).or_else(|| {
            let (operation, t) = split_type(name).filter(|(_, t)| !t.is_float())?;
            [comparison, arithmetic, bitwise].into_iter().find_map(|family| family(operation, t))
        })
    }

    fn reading_scc(self) -> Self {
        Self { reads_scc: true, ..self }
    }
}

fn flagged(
    result: AluType,
    sources: &[AluType],
    run: impl Fn(u64, u64, bool) -> (u64, bool) + 'static,
) -> ScalarFunction {
    ScalarFunction {
        sources: sources.to_vec(),
        result: Some(result),
        reads_scc: false,
        writes_scc: true,
        run: Box::new(run),
    }
}

/// Leaves SCC alone.
fn plain(result: AluType, sources: &[AluType], run: impl Fn(u64, u64) -> u64 + 'static) -> ScalarFunction {
    ScalarFunction { writes_scc: false, ..flagged(result, sources, move |a, b, scc| (run(a, b), scc)) }
}

/// Sets SCC when the result is not zero.
fn tested(result: AluType, sources: &[AluType], run: impl Fn(u64, u64) -> u64 + 'static) -> ScalarFunction {
    let mask = low_bits(result.bits());
    flagged(result, sources, move |a, b, _| {
        let value = run(a, b);
        (value, value & mask != 0)
    })
}

/// Sets SCC when the result does not fit its 32-bit type.
fn overflowing(t: AluType, run: impl Fn(i64, i64, i64) -> i64 + 'static) -> ScalarFunction {
    let (least, greatest) = t.range();
    flagged(t, &[t; 2], move |a, b, scc| {
        let value = run(a as i64, b as i64, scc.into());
        (value as u64, !(least..=greatest).contains(&value))
    })
}

fn comparison(operation: &str, t: AluType) -> Option<ScalarFunction> {
    let limit = u64::from(t.bits() - 1);
    let function = match operation.split_once('_') {
        Some(("cmp" | "cmpk", predicate)) => {
            let holds = integer_predicate(predicate, t)?;
            flagged(t, &[t; 2], move |a, b, _| (0, holds(a, b)))
        }
        _ => {
            let expected: u64 = operation.strip_prefix("bitcmp")?.parse().ok()?;
            flagged(t, &[t, U32], move |a, bit, _| (0, a >> (bit & limit) & 1 == expected))
        }
    };
    Some(ScalarFunction { result: None, ..function })
}

fn arithmetic(operation: &str, t: AluType) -> Option<ScalarFunction> {
    let two = &[t; 2];
    let choose = |first_wins: fn(&i64, &i64) -> bool| {
        flagged(t, two, move |a, b, _| if first_wins(&(a as i64), &(b as i64)) { (a, true) } else { (b, false) })
    };
    Some(match operation {
        "add" | "add_nc" if t == U64 => plain(t, two, u64::wrapping_add),
        "sub" | "sub_nc" if t == U64 => plain(t, two, u64::wrapping_sub),
        "add" | "addk" => overflowing(t, |a, b, _| a + b),
        "sub" => overflowing(t, |a, b, _| a - b),
        "addc" => overflowing(t, |a, b, carry| a + b + carry).reading_scc(),
        "subb" => overflowing(t, |a, b, borrow| a - b - borrow).reading_scc(),
        "mul" | "mulk" => plain(t, two, u64::wrapping_mul),
        "mul_hi" => plain(t, two, |a, b| a.wrapping_mul(b) >> 32),
        "min" => choose(i64::lt),
        "max" => choose(i64::gt),
        "abs" => tested(t, &[t], |a, _| (a as i64).unsigned_abs()),
        "absdiff" => tested(t, two, |a, b| (a.wrapping_sub(b) as i32).unsigned_abs().into()),
        _ => {
            let count: u32 = operation.strip_prefix("lshl")?.strip_suffix("_add")?.parse().ok()?;
            overflowing(t, move |a, b, _| (a << count) + b)
        }
    })
}

fn bitwise(operation: &str, t: AluType) -> Option<ScalarFunction> {
    let (width, two, shifted) = (t.bits(), &[t; 2], &[t, U32]);
    let limit = u64::from(width - 1);
    Some(match operation {
        "mov" | "movk" => plain(t, &[t], |a, _| a),
        "cselect" | "cmov" | "cmovk" => {
            let select = flagged(t, two, |a, b, scc| (if scc { a } else { b }, scc));
            ScalarFunction { writes_scc: false, ..select.reading_scc() }
        }
        "not" => tested(t, &[t], |a, _| !a),
        "and" => tested(t, two, |a, b| a & b),
        "or" => tested(t, two, |a, b| a | b),
        "xor" => tested(t, two, |a, b| a ^ b),
        "nand" => tested(t, two, |a, b| !(a & b)),
        "nor" => tested(t, two, |a, b| !(a | b)),
        "xnor" => tested(t, two, |a, b| !(a ^ b)),
        "and_not0" => tested(t, two, |a, b| !a & b),
        "and_not1" => tested(t, two, |a, b| a & !b),
        "or_not0" => tested(t, two, |a, b| !a | b),
        "or_not1" => tested(t, two, |a, b| a | !b),
        "lshl" => tested(t, shifted, move |a, count| a << (count & limit)),
        "lshr" => tested(t, shifted, move |a, count| a >> (count & limit)),
        "ashr" => tested(t, shifted, move |a, count| (a as i64 >> (count & limit)) as u64),
        "bfe" => tested(t, shifted, move |a, field| bit_field(t, a, field & limit, field >> 16 & 127)),
        "bfm" => plain(t, &[U32; 2], move |count, offset| low_bits((count & limit) as u32) << (offset & limit)),
        "brev" => plain(t, &[t], move |a, _| a.reverse_bits() >> (64 - width)),
        "bitset0" => plain(t, &[U32, t], move |bit, old| old & !(1 << (bit & limit))),
        "bitset1" => plain(t, &[U32, t], move |bit, old| old | 1 << (bit & limit)),
        "wqm" => tested(t, &[t], |a, _| busy_quads(a) * 15),
        "quadmask" => tested(t, &[t], |a, _| (0..16).map(|quad| (busy_quads(a) >> (4 * quad) & 1) << quad).sum()),
        "bcnt0_i32" => tested(I32, &[t], move |a, _| (width - a.count_ones()).into()),
        "bcnt1_i32" => tested(I32, &[t], |a, _| a.count_ones().into()),
        "ff0_i32" => plain(I32, &[t], move |a, _| trailing_zeros(!a & low_bits(width))),
        "ctz_i32" => plain(I32, &[t], |a, _| trailing_zeros(a)),
        "clz_i32" => plain(I32, &[t], move |a, _| leading_zeros(a, width)),
        "cls" | "cls_i32" => plain(I32, &[t], move |a, _| leading_signs(a, width)),
        _ => return None,
    })
}

/// The lowest bit of each group of four that has any bit set.
fn busy_quads(mask: u64) -> u64 {
    (mask | mask >> 1 | mask >> 2 | mask >> 3) & 0x1111_1111_1111_1111
}

fn irregular(name: &str) -> Option<ScalarFunction> {
    let pack = |low: u32, high: u32| plain(U32, &[U32; 2], move |a, b| a >> low & 0xffff | b >> high << 16);
    Some(match name {
        "sext_i32_i8" => plain(I32, &[U32], |a, _| sign_extend(a, 8) as u64),
        "sext_i32_i16" => plain(I32, &[U32], |a, _| sign_extend(a, 16) as u64),
        "pack_ll_b32_b16" => pack(0, 0),
        "pack_lh_b32_b16" => pack(0, 16),
        "pack_hl_b32_b16" => pack(16, 0),
        "pack_hh_b32_b16" => pack(16, 16),
        "bitreplicate_b64_b32" => plain(U64, &[U32], |a, _| (0..32).map(|bit| ((a >> bit & 1) * 3) << (2 * bit)).sum()),
        _ => return None,
    })
}
