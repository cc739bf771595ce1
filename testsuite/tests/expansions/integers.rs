//! Integer arithmetic of every width.

use crate::harness::{Case, case, check};
use crate::number::Type::Int;
use crate::number::{mask, signed};

const WIDTHS: [u32; 10] = [1, 7, 8, 16, 24, 32, 33, 64, 96, 128];

/// An operation on two numbers of a width, each given unsigned and signed.
type Binary = fn(u32, (u128, i128), (u128, i128)) -> Option<u128>;

fn range(bits: u32) -> (i128, i128) {
    (signed(1 << (bits - 1), bits), (mask(bits) >> 1) as i128)
}

fn saturate(value: i128, bits: u32) -> Option<u128> {
    Some(value.clamp(range(bits).0, range(bits).1) as u128)
}

fn overflows(exact: Option<i128>, bits: u32) -> Option<u128> {
    Some(exact.is_none_or(|exact| signed(exact as u128, bits) != exact).into())
}

fn is_defined(bits: u32, a: i128, b: i128) -> Option<()> {
    (b != 0 && (a, b) != (range(bits).0, -1)).then_some(())
}

const DIVISIONS: [(&str, Binary); 4] = [
    ("udiv", |_, (a, _), (b, _)| a.checked_div(b)),
    ("urem", |_, (a, _), (b, _)| a.checked_rem(b)),
    ("sdiv", |bits, (_, a), (_, b)| is_defined(bits, a, b).map(|()| (a / b) as u128)),
    ("srem", |bits, (_, a), (_, b)| is_defined(bits, a, b).map(|()| (a % b) as u128)),
];

fn binary(bits: u32, result_bits: u32, code: String, compute: Binary) -> Case {
    let reference = move |x: &[u128]| compute(bits, (x[0], signed(x[0], bits)), (x[1], signed(x[1], bits)));
    case(&[Int(bits); 2], Int(result_bits), code, reference)
}

/// Checks each operation at each width. `code` gives the width of the result too.
fn check_table(table: &[(&str, Binary)], code: impl Fn(&str, u32) -> (u32, String)) {
    let at_width = |&(name, compute): &(&str, Binary), bits| {
        let (result_bits, code) = code(name, bits);
        binary(bits, result_bits, code, compute)
    };
    check(&table.iter().flat_map(|row| WIDTHS.map(|bits| at_width(row, bits))).collect::<Vec<_>>());
}

fn instruction(name: &str, bits: u32) -> (u32, String) {
    (bits, format!("%r = {name} i{bits} %a, %b"))
}

#[test]
fn sums_products_and_quotients() {
    let table: [(&str, Binary); 3] = [
        ("add", |_, (a, _), (b, _)| Some(a.wrapping_add(b))),
        ("sub", |_, (a, _), (b, _)| Some(a.wrapping_sub(b))),
        ("mul", |_, (a, _), (b, _)| Some(a.wrapping_mul(b))),
    ];
    check_table(&[table.as_slice(), &DIVISIONS].concat(), instruction);
}

#[test]
fn comparisons() {
    let table: [(&str, Binary); 6] = [
        ("eq", |_, (a, _), (b, _)| Some((a == b).into())),
        ("ne", |_, (a, _), (b, _)| Some((a != b).into())),
        ("ult", |_, (a, _), (b, _)| Some((a < b).into())),
        ("uge", |_, (a, _), (b, _)| Some((a >= b).into())),
        ("sgt", |_, (_, a), (_, b)| Some((a > b).into())),
        ("sle", |_, (_, a), (_, b)| Some((a <= b).into())),
    ];
    check_table(&table, |name, bits| (1, format!("%r = icmp {name} i{bits} %a, %b")));
}

#[test]
fn extrema_and_saturation() {
    let table: [(&str, Binary); 8] = [
        ("umin", |_, (a, _), (b, _)| Some(a.min(b))),
        ("umax", |_, (a, _), (b, _)| Some(a.max(b))),
        ("smin", |_, (_, a), (_, b)| Some(a.min(b) as u128)),
        ("smax", |_, (_, a), (_, b)| Some(a.max(b) as u128)),
        ("uadd.sat", |bits, (a, _), (b, _)| Some(a.saturating_add(b).min(mask(bits)))),
        ("usub.sat", |_, (a, _), (b, _)| Some(a.saturating_sub(b))),
        ("sadd.sat", |bits, (_, a), (_, b)| saturate(a.saturating_add(b), bits)),
        ("ssub.sat", |bits, (_, a), (_, b)| saturate(a.saturating_sub(b), bits)),
    ];
    check_table(&table, |name, bits| (bits, format!("%r = call i{bits} @llvm.{name}(i{bits} %a, i{bits} %b)")));
}

#[test]
fn overflow() {
    let table: [(&str, Binary); 6] = [
        ("uadd", |bits, (a, _), (b, _)| Some(a.checked_add(b).is_none_or(|sum| sum > mask(bits)).into())),
        ("usub", |_, (a, _), (b, _)| Some((a < b).into())),
        ("umul", |bits, (a, _), (b, _)| Some(a.checked_mul(b).is_none_or(|product| product > mask(bits)).into())),
        ("sadd", |bits, (_, a), (_, b)| overflows(a.checked_add(b), bits)),
        ("ssub", |bits, (_, a), (_, b)| overflows(a.checked_sub(b), bits)),
        ("smul", |bits, (_, a), (_, b)| overflows(a.checked_mul(b), bits)),
    ];
    check_table(&table, |name, bits| {
        let call = format!("%pair = call {{i{bits}, i1}} @llvm.{name}.with.overflow(i{bits} %a, i{bits} %b)");
        (1, format!("{call}\n%r = extractvalue {{i{bits}, i1}} %pair, 1"))
    });
}

#[test]
fn bit_counts_and_reversals() {
    let table: [(&str, Binary); 5] = [
        ("ctlz(%a, i1 0)", |bits, (a, _), _| Some((a.leading_zeros() - (128 - bits)).into())),
        ("cttz(%a, i1 0)", |bits, (a, _), _| Some(a.trailing_zeros().min(bits).into())),
        ("abs(%a, i1 0)", |_, (_, a), _| Some(a.unsigned_abs())),
        ("ctpop(%a)", |_, (a, _), _| Some(a.count_ones().into())),
        ("bitreverse(%a)", |bits, (a, _), _| Some(a.reverse_bits() >> (128 - bits))),
    ];
    let code = |call: &str, bits| format!("%r = call i{bits} @llvm.{}", call.replace("%a", &format!("i{bits} %a")));
    check_table(&table, |call, bits| (bits, code(call, bits)));
    let swap: Binary = |bits, (a, _), _| Some(a.swap_bytes() >> (128 - bits));
    check(&[16, 48, 64, 128].map(|bits| binary(bits, bits, code("bswap(%a)", bits), swap)));
}

/// Shifts a number, or two, of a width by an amount below it.
type Shift = fn(u32, u128, u128, u32) -> u128;

#[test]
fn shifts() {
    let table: [(&str, Shift); 7] = [
        ("shl T %a, %n", |_, a, _, by| a << by),
        ("lshr T %a, %n", |_, a, _, by| a >> by),
        ("ashr T %a, %n", |bits, a, _, by| (signed(a, bits) >> by) as u128),
        ("call T @llvm.fshl(T %a, T %b, T %m)", |bits, a, b, by| a << by | b >> 1 >> (bits - 1 - by)),
        ("call T @llvm.fshr(T %a, T %b, T %m)", |bits, a, b, by| a << 1 << (bits - 1 - by) | b >> by),
        ("call T @llvm.fshl(T %a, T %a, T %m)", |bits, a, _, by| a << by | a >> 1 >> (bits - 1 - by)),
        ("call T @llvm.ushl.sat(T %a, T %n)", |bits, a, _, by| if a > mask(bits) >> by { u128::MAX } else { a << by }),
    ];
    let mut cases = Vec::new();
    for ((code, shift), bits) in table.into_iter().flat_map(|row| WIDTHS[1..].iter().map(move |&bits| (row, bits))) {
        for constant in [None, Some(5), Some(bits - 1), Some(bits / 2)] {
            let amount = constant.map_or("%c".into(), |constant| constant.to_string());
            let code = format!("%m = add T {amount}, 0\n%n = urem T %m, {bits}\n%r = {code}")
                .replace('T', &format!("i{bits}"));
            let by = move |x: &[u128]| constant.unwrap_or((x[2] % u128::from(bits)) as u32);
            cases.push(case(&[Int(bits); 3], Int(bits), code, move |x| Some(shift(bits, x[0], x[1], by(x)))));
        }
    }
    check(&cases);
}

#[test]
fn division_by_constants() {
    let divisors: [i128; 13] = [1, -1, 2, 3, -5, 7, 14, -16, 100, 641, 0x7fff_ffff, -0x8000_0000, (1 << 62) + 1];
    let mut cases = Vec::new();
    for ((name, divide), bits) in DIVISIONS.into_iter().flat_map(|row| [8, 16, 32, 64].map(|bits| (row, bits))) {
        for divisor in divisors.into_iter().filter(|&divisor| signed(divisor as u128, bits) == divisor) {
            let reference =
                move |x: &[u128]| divide(bits, (x[0], signed(x[0], bits)), (divisor as u128 & mask(bits), divisor));
            cases.push(case(&[Int(bits)], Int(bits), format!("%r = {name} i{bits} %a, {divisor}"), reference));
            if name.ends_with("div") && bits >= 32 {
                let is_exact =
                    move |x: &[u128]| reference(x).filter(|q| q.wrapping_mul(divisor as u128) & mask(bits) == x[0]);
                cases.push(case(&[Int(bits)], Int(bits), format!("%r = {name} exact i{bits} %a, {divisor}"), is_exact));
            }
        }
    }
    check(&cases);
}

#[test]
fn division_of_numbers_known_to_be_small() {
    let mut cases = Vec::new();
    for ((name, divide), bits) in DIVISIONS.into_iter().flat_map(|row| [32, 64].map(|bits| (row, bits))) {
        for (shift, kept) in
            ["lshr", "ashr"].into_iter().flat_map(|shift| [12, 21, 22, 31, 32].map(|kept| (shift, kept)))
        {
            let dropped = bits - kept;
            let shifted = move |x: u128| {
                if shift == "lshr" { x >> dropped } else { (signed(x, bits) >> dropped) as u128 & mask(bits) }
            };
            let both = move |x: u128| (x, signed(x, bits));
            let start = format!(
                "%x = {shift} i{bits} %a, {dropped}\n%y = {shift} i{bits} %b, {dropped}\n%r = {name} i{bits} %x"
            );
            let inputs = [Int(bits); 2];
            cases.push(case(&inputs, Int(bits), format!("{start}, %y"), move |x| {
                divide(bits, both(shifted(x[0])), both(shifted(x[1])))
            }));
            cases.push(case(&inputs, Int(bits), format!("{start}, %b"), move |x| {
                divide(bits, both(shifted(x[0])), both(x[1]))
            }));
            cases.push(case(&inputs, Int(bits), format!("{start}, 7"), move |x| {
                divide(bits, both(shifted(x[0])), both(7))
            }));
        }
    }
    check(&cases);
}
