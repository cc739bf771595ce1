//! What the front end takes apart: vectors, aggregates, addresses, constants and calls.

use crate::harness::{Case, case, check};
use crate::number::Type::{self, Float, Half, Int};
use crate::number::{mask, signed};

/// `%a` and `%b` have 128 bits and `%c` has 32.
fn on_words(result: Type, code: &str, reference: impl Fn(u128, u128, u32) -> u128 + Send + Sync + 'static) -> Case {
    case(&[Int(128), Int(128), Int(32)], result, code.into(), move |x| Some(reference(x[0], x[1], x[2] as u32)))
}

#[derive(Clone, Copy)]
struct Vector {
    lanes: u32,
    bits: u32,
}

const VECTORS: [Vector; 9] = {
    const fn of(lanes: u32, bits: u32) -> Vector {
        Vector { lanes, bits }
    }
    [of(37, 1), of(3, 8), of(7, 8), of(16, 8), of(3, 16), of(8, 16), of(11, 11), of(4, 32), of(2, 48)]
};

impl Vector {
    fn lane(self, word: u128, index: u32) -> u128 {
        word >> (index * self.bits) & mask(self.bits)
    }

    fn gather(self, lane: impl Fn(u32) -> u128) -> u128 {
        (0..self.lanes).map(|index| (lane(index) & mask(self.bits)) << (index * self.bits)).sum()
    }

    /// `code` computes `%z` from the vectors `%x` and `%y`, of type `V` with lanes `E`, and from a lane's index `%i`.
    fn case(self, code: &str, reference: impl Fn(u128, u128, u32) -> u128 + Send + Sync + 'static) -> Case {
        let Vector { lanes, bits } = self;
        let code = format!(
            "%a.cut = bitcast i128 %a to <128 x i1>\n%a.bits = call B @llvm.vector.extract(<128 x i1> %a.cut, i64 0)
             %b.cut = bitcast i128 %b to <128 x i1>\n%b.bits = call B @llvm.vector.extract(<128 x i1> %b.cut, i64 0)
             %x = bitcast B %a.bits to V\n%y = bitcast B %b.bits to V\n%i = urem i32 %c, {lanes}
             {code}\n%r = bitcast V %z to i{}",
            lanes * bits
        );
        let code = code.replace('V', &format!("<{lanes} x E>")).replace('E', &format!("i{bits}"));
        let code = code.replace('B', &format!("<{} x i1>", lanes * bits)).replace('M', &format!("<{lanes} x i1>"));
        on_words(Int(lanes * bits), &code, move |a, b, c| reference(a, b, c % lanes))
    }
}

#[test]
fn vectors() {
    let cases = |v: Vector| {
        let lanewise = move |op: fn(u32, u128, u128) -> u128| {
            move |x, y, _| v.gather(|at| op(v.bits, v.lane(x, at), v.lane(y, at)))
        };
        let with_first = move |y, first| v.gather(|at| if at == 0 { first } else { v.lane(y, at) });
        [
            v.case("%z = sub V %x, %y", lanewise(|_, x, y| x.wrapping_sub(y))),
            v.case("%z = xor V %x, %y", lanewise(|_, x, y| x ^ y)),
            v.case("%z = call V @llvm.abs(V %x, i1 0)", lanewise(|bits, x, _| signed(x, bits).unsigned_abs())),
            v.case("%m = icmp ult V %x, %y\n%z = select M %m, V %x, V %y", lanewise(|_, x, y| x.min(y))),
            v.case("%z = call V @llvm.vector.reverse(V %x)", move |x, _, _| v.gather(|at| v.lane(x, v.lanes - 1 - at))),
            v.case("%e = extractelement V %x, i32 %i\n%z = insertelement V %y, E %e, i32 0", move |x, y, i| {
                with_first(y, v.lane(x, i))
            }),
            v.case("%e = extractelement V %x, i32 1\n%z = insertelement V %y, E %e, i32 %i", move |x, y, i| {
                v.gather(|at| if at == i { v.lane(x, 1) } else { v.lane(y, at) })
            }),
            v.case(
                "%e = call E @llvm.vector.reduce.add(V %x)\n%z = insertelement V %y, E %e, i32 0",
                move |x, y, _| with_first(y, (0..v.lanes).map(|at| v.lane(x, at)).sum()),
            ),
        ]
    };
    check(&VECTORS.into_iter().flat_map(cases).collect::<Vec<_>>());
}

#[test]
fn integers_beyond_128_bits() {
    let join = "%x = zext i128 %a to i200\n%y = zext i128 %b to i200\n%high = shl i200 %x, 72\n";
    let wide = |code: &str, reference: fn(u128, u128, u32) -> u128| {
        on_words(Int(128), &format!("{join}{code}\n%r = trunc i200 %z to i128"), reference)
    };
    check(&[
        wide("%sum = add i200 %x, %y\n%z = lshr i200 %sum, 1", |a, b, _| a.midpoint(b)),
        wide(
            "%n = and i32 %c, 127\n%m = zext i32 %n to i200\n%s = ashr i200 %high, %m\n%z = ashr i200 %s, 72",
            |a, _, c| (a as i128 >> (c % 128)) as u128,
        ),
        wide("%d = or i200 %y, 1\n%e = shl i200 %d, 72\n%z = udiv i200 %high, %e", |a, b, _| a / (b | 1)),
        wide("%p = mul i200 %high, %y\n%z = lshr i200 %p, 72", |a, b, _| a.wrapping_mul(b)),
    ]);
}

#[test]
fn constants_and_addresses() {
    let table = "@cell = addrspace(1) global i64 7
        @table = addrspace(4) constant { i8, [3 x <{ i24, i16 }>], <3 x i5>, i65, ptr } { i8 1,
          [3 x <{ i24, i16 }>] [<{ i24, i16 }> <{ i24 2, i16 3 }>, <{ i24, i16 }> zeroinitializer, <{ i24, i16 }> <{ i24 4, i16 5 }>],
          <3 x i5> <i5 1, i5 2, i5 31>, i65 -2, ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(1) @cell to ptr), i64 8) }";
    let field = |path: &str, ty: &str| {
        let place = format!(
            "getelementptr {{ i8, [3 x <{{ i24, i16 }}>], <3 x i5>, i65, ptr }}, ptr addrspace(4) @table, i32 0, {path}"
        );
        format!("%i = urem i32 %c, 3\n%p = {place}\n%v = load volatile {ty}, ptr addrspace(4) %p, align 1\n")
    };
    let cases = [
        on_words(Int(16), &(field("i32 1, i32 %i, i32 1", "i16") + "%r = add i16 %v, 0"), |_, _, c| {
            [3, 0, 5][c as usize % 3]
        }),
        on_words(Int(5), &(field("i32 2", "<3 x i5>") + "%r = extractelement <3 x i5> %v, i32 %i"), |_, _, c| {
            [1, 2, 31][c as usize % 3]
        }),
        on_words(Int(65), &(field("i32 3", "i65") + "%r = add i65 %v, 18446744073709551616"), |_, _, _| mask(64) - 1),
        on_words(
            Int(64),
            &(field("i32 4", "ptr") + "%q = getelementptr i64, ptr %v, i8 -1\n%r = load i64, ptr %q"),
            |_, _, _| 7,
        ),
    ];
    check(&cases.map(|case| case.with_definitions(table)));
}

#[test]
fn calls() {
    let definitions = "define i128 @variadic(i32 %count, ...) noinline {
          %list = alloca ptr, addrspace(5)
          call void @llvm.va_start(ptr addrspace(5) %list)
          %byte = va_arg ptr addrspace(5) %list, i8
          %wide = va_arg ptr addrspace(5) %list, i128
          %small = zext i8 %byte to i128
          %sum = add i128 %wide, %small
          ret i128 %sum
        }
        define [9 x i128] @large(i128 %a, i128 %b) noinline {
          %first = insertvalue [9 x i128] zeroinitializer, i128 %a, 0
          %both = insertvalue [9 x i128] %first, i128 %b, 8
          ret [9 x i128] %both
        }
        define { <3 x i8>, i1, <3 x i16> } @mixed(<3 x i16> %a, i1 %b, <3 x i8> %c) noinline {
          %x = insertvalue { <3 x i8>, i1, <3 x i16> } poison, <3 x i8> %c, 0
          %y = insertvalue { <3 x i8>, i1, <3 x i16> } %x, i1 %b, 1
          %z = insertvalue { <3 x i8>, i1, <3 x i16> } %y, <3 x i16> %a, 2
          ret { <3 x i8>, i1, <3 x i16> } %z
        }";
    let mixed = "%n = trunc i128 %a to i48\n%v = bitcast i48 %n to <3 x i16>\n%odd = trunc i32 %c to i1
        %s = call { <3 x i8>, i1, <3 x i16> } @mixed(<3 x i16> %v, i1 %odd, <3 x i8> zeroinitializer)
        %w = extractvalue { <3 x i8>, i1, <3 x i16> } %s, 2\n%keep = extractvalue { <3 x i8>, i1, <3 x i16> } %s, 1
        %m = bitcast <3 x i16> %w to i48\n%r = select i1 %keep, i48 %m, i48 0";
    let cases = [
        on_words(Int(128), "%r = call i128 (i32, ...) @variadic(i32 2, i8 3, i128 %a)", |a, _, _| a.wrapping_add(3)),
        on_words(
            Int(128),
            "%s = call [9 x i128] @large(i128 %a, i128 %b)\n%r = extractvalue [9 x i128] %s, 8",
            |_, b, _| b,
        ),
        on_words(Int(48), mixed, |a, _, c| a * u128::from(c % 2)),
    ];
    check(&cases.map(|case| case.with_definitions(definitions)));
}

#[test]
fn masked_memory() {
    let code = "%p = alloca i128, addrspace(5)\nstore i128 %a, ptr addrspace(5) %p
        %n = trunc i32 %c to i8\n%m = bitcast i8 %n to <8 x i1>\n%y = bitcast i128 %b to <8 x i16>\n";
    let merged = |on: u128, off: u128, c: u32| {
        let v = Vector { lanes: 8, bits: 16 };
        v.gather(|at| v.lane(if c >> at & 1 == 1 { on } else { off }, at))
    };
    let load = "%z = call <8 x i16> @llvm.masked.load(ptr addrspace(5) align 2 %p, <8 x i1> %m, <8 x i16> %y)\n%r = bitcast <8 x i16> %z to i128";
    let store = "call void @llvm.masked.store(<8 x i16> %y, ptr addrspace(5) align 2 %p, <8 x i1> %m)\n%r = load i128, ptr addrspace(5) %p";
    check(&[
        on_words(Int(128), &format!("{code}{load}"), merged),
        on_words(Int(128), &format!("{code}{store}"), move |a, b, c| merged(b, a, c)),
    ]);
}

#[test]
fn intrinsics_on_bits() {
    let quads = |mask: u128, quad: fn(u32) -> u128| (0..16).filter(|at| mask >> (4 * at) & 15 != 0).map(quad).sum();
    let unary = |name: &str, from: u32, to: u32, reference: Box<dyn Fn(u128) -> u128 + Send + Sync>| {
        case(&[Int(from)], Int(to), format!("%r = call i{to} @llvm.amdgcn.{name}(i{from} %a)"), move |x| {
            Some(reference(x[0]))
        })
    };
    let mut cases =
        vec![unary("s.bitreplicate", 32, 64, Box::new(|a| (0..32).map(|at| (a >> at & 1) * (3 << (2 * at))).sum()))];
    for bits in [32, 64] {
        cases.push(unary("s.wqm", bits, bits, Box::new(move |a| quads(a, |at| 15 << (4 * at)))));
        cases.push(unary("s.quadmask", bits, bits, Box::new(move |a| quads(a, |at| 1 << at))));
    }
    for table in [0x00u128, 0x96, 0xca, 0x17, 0xff] {
        let lookup = move |x: &[u128], at: u32| table >> x.iter().fold(0, |row, input| row * 2 + (input >> at & 1)) & 1;
        let code = format!("%r = call i32 @llvm.amdgcn.bitop3(i32 %a, i32 %b, i32 %c, i32 {table})");
        cases.push(case(&[Int(32); 3], Int(32), code, move |x| Some((0..32).map(|at| lookup(x, at) << at).sum())));
    }
    for (offset, width) in [(3, 7), (28, 9), (5, 32)] {
        let field = move |x: &[u128]| {
            Some(if width == 32 { 0 } else { signed((signed(x[0], 32) >> offset) as u128, width) as u128 })
        };
        cases.push(case(
            &[Int(32)],
            Int(32),
            format!("%r = call i32 @llvm.amdgcn.sbfe(i32 %a, i32 {offset}, i32 {width})"),
            field,
        ));
    }
    check(&cases);
}

/// A name, and whether a rounded number lies on the allowed side of the exact one.
type RoundingMode = (&'static str, fn(f64, f64) -> bool);

#[test]
fn intrinsics_on_floats() {
    let directed = |(mode, is_allowed): RoundingMode| {
        let reference = move |x: &[u128]| {
            let exact = Float.decode(x[0]);
            let nearest = Half.encode(exact);
            let candidates =
                [nearest, nearest.wrapping_sub(1), nearest + 1].into_iter().filter(|near| near >> 15 == nearest >> 15);
            candidates.into_iter().find(|&near| exact.is_nan() || is_allowed(Half.decode(near), exact))
        };
        case(
            &[Float],
            Half,
            format!("%r = call half @llvm.fptrunc.round(float %a, metadata !\"round.{mode}\")"),
            reference,
        )
    };
    let modes: [RoundingMode; 3] = [
        ("upward", |rounded, exact| rounded >= exact),
        ("downward", |rounded, exact| rounded <= exact),
        ("towardzero", |rounded, exact| rounded.abs() <= exact.abs()),
    ];
    let mut cases = Vec::from(modes.map(directed));
    let code = "%pair = call {float, float} @llvm.modf(float %a)\n%r = extractvalue {float, float} %pair, 0";
    let fraction = |x: f64| if x.is_infinite() { 0.0 } else { x.fract() }.copysign(x);
    cases.push(case(&[Float], Float, code.into(), move |x| Some(Float.encode(fraction(Float.decode(x[0]))))));
    let power = |x: &[u128]| Some(Float.encode((-2f64).powi(signed(x[0], 7) as i32)));
    cases.push(case(&[Int(7)], Float, "%r = call float @llvm.powi(float -2.0, i7 %a)".into(), power));
    check(&cases);
}
