//! Known bits against the values that instructions really give, also where their promises are broken.

use fastrand::Rng;
use rgc_ir::Block;
use rgc_ir::generic::{Bits, Body, Build, Cursor, Extension, Flags, IntCondition, KnownBits, Op, Value};

use super::integers::{mask, signed};
use super::interpreter::Interpreter;
use super::notation::Expressions;
use super::samples::{constants_of, edge, pick, try_inputs};
use super::{report, scaled};

fn sign_bits(pattern: u128, bits: u32) -> u8 {
    (0..bits).take_while(|count| matches!(signed(pattern, bits) >> (bits - 1 - count), 0 | -1)).count() as u8
}

fn holds(facts: Bits, pattern: u128, bits: u32) -> bool {
    let (zeros, ones) = (u128::from(facts.zeros), u128::from(facts.ones));
    (zeros | ones) & !mask(bits) == 0
        && (pattern & zeros, pattern & ones) == (0, ones)
        && pattern <= facts.max.into()
        && (1..=bits).contains(&facts.sign_bits.into())
        && matches!(signed(pattern, bits) >> (bits - u32::from(facts.sign_bits)), 0 | -1)
}

/// Finds a value in a run that contradicts what is known.
fn contradiction(body: &Body, machine: &mut Interpreter, known: &KnownBits, inputs: &[u128]) -> Result<(), String> {
    let mut found = None;
    let outcome = machine.watch(inputs, |value, pattern| {
        if body[value].bits <= 64 && !holds(known[value], pattern, body[value].bits) {
            found.get_or_insert((value, pattern));
        }
    });
    match found.filter(|_| outcome.is_some()) {
        Some((value, pattern)) => Err(format!("{value} is {pattern:#x} for {inputs:x?}, against {:x?}", known[value])),
        None => Ok(()),
    }
}

/// The bits from the top down, the bound and the number of sign bits.
fn describe(facts: Bits, bits: u32) -> String {
    let digit = |bit: u32| ['?', '0', '1', '!'][(facts.zeros >> bit & 1 | (facts.ones >> bit & 1) << 1) as usize];
    format!("{} {} {}", (0..bits).rev().map(digit).collect::<String>(), facts.max, facts.sign_bits)
}

#[test]
fn rows() {
    let lines = include_str!("facts.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    report(lines.filter_map(|line| {
        let (text, expected) = line.split_once(" => ").expect("a row");
        let program = Expressions::parse(text, 8);
        let (body, result) = (&program.body, program.results()[0]);
        let (known, mut machine) = (KnownBits::compute(body, &program.function), Interpreter::new(body));
        let outcome = try_inputs(&program.widths(), &constants_of(body), None, |inputs| {
            machine.lane = (machine.lane + 1) % 1024;
            contradiction(body, &mut machine, &known, inputs)
        });
        let found = describe(known[result], body[result].bits);
        let fault = outcome.err().or((found != expected).then(|| format!("is not {expected}")))?;
        Some(format!("{text} => {found}    {fault}"))
    }));
}

/// All that can be said of some numbers.
fn summary(patterns: &[u128], bits: u32) -> Bits {
    Bits {
        zeros: patterns.iter().fold(mask(bits), |zeros, pattern| zeros & !pattern) as u64,
        ones: patterns.iter().fold(mask(bits), |ones, pattern| ones & pattern) as u64,
        max: patterns.iter().fold(0, |max, &pattern| pattern.max(max)) as u64,
        sign_bits: patterns.iter().map(|&pattern| sign_bits(pattern, bits)).min().expect("some numbers"),
    }
}

/// Gives each argument a few values and the facts that they share, or none.
#[test]
fn seeded_arguments() {
    let binary = "add add.nsw add.nuw sub sub.nsw sub.nuw mul mul.nsw mul.nuw ptr_add and or or.disjoint xor umul_high udiv \
                  urem usub_sat umin umax smin smax shl shl.nsw shl.nuw lshr ashr ashr.exact";
    let others = "(select c x y), (freeze x), (pop_count x), (leading_zeros x), (trailing_zeros.nonzero x), (zext x:3), \
                  (zext.non_negative x:4), (sext x:1), (sext x:4), (zext:64 x:33), (sext:64 x:32), (extract(0):3 x), (extract(2):3 x), \
                  (extract(32):16 x:64), (extract(8):8 x:96), (concat:64 x y), (concat:16 x:3 y:8 z:5), (read_first_lane:32 x), \
                  (masked_bit_count_low:32 x y), (masked_bit_count_high:32 x y)";
    let texts = binary.split(' ').map(|op| format!("({op} x y)")).chain(others.split(", ").map(Into::into));
    let mut random = Rng::with_seed(1);
    let programs = texts.flat_map(|text| [5, 8, 16, 32, 64].map(|width| Expressions::parse(&text, width)));
    report(programs.filter_map(|program| {
        let fault = (0..scaled(100)).find_map(|_| check_seeded(&mut random, &program).err())?;
        Some(format!("{} at {:?}: {fault}", program.text(), program.widths()))
    }));
}

fn check_seeded(random: &mut Rng, program: &Expressions) -> Result<(), String> {
    let Expressions { body, function, .. } = program;
    let (result, mut known) = (program.results()[0], KnownBits::of_leaves(body, function));
    let mut choices = Vec::new();
    for &arg in &body[result].args {
        let (bits, first) = (body[arg].bits, edge(random, body[arg].bits));
        let mut other = || if random.bool() { edge(random, bits) } else { first ^ 1 << random.u32(..bits) };
        let mut patterns = vec![first, other(), other()];
        patterns.truncate(random.usize(1..=3));
        let is_known = bits <= 64 && random.u32(..8) != 0;
        known.set(arg, if is_known { summary(&patterns, bits) } else { Bits::UNKNOWN });
        choices.push(patterns);
    }
    known.record(body, function, result);
    let mut machine = Interpreter::new(body);
    (0..6).try_for_each(|_| {
        let inputs: Vec<u128> = choices.iter().map(|patterns| *pick(random, patterns)).collect();
        machine.lane = random.u32(..32);
        contradiction(body, &mut machine, &known, &inputs).map_err(|fault| format!("{fault}, from {choices:x?}"))
    })
}

#[test]
fn parameters() {
    let facts_of = |extension, align_log2| {
        let mut program = Expressions::parse("x", 8);
        let param = &mut program.function.signature.params[0];
        (param.extension, param.align_log2, param.source_bits) = (extension, align_log2, 3);
        describe(KnownBits::compute(&program.body, &program.function)[program.results()[0]], 8)
    };
    assert_eq!(facts_of(Extension::Zero, 0), "00000??? 7 5");
    assert_eq!(facts_of(Extension::Sign, 0), "???????? 255 6");
    assert_eq!(facts_of(Extension::Undefined, 2), "??????00 252 1");
    assert_eq!(facts_of(Extension::Undefined, 0), "???????? 255 1");
}

/// A loop of the form `counter = start; do { next = op(counter, step) } while (condition(tested, bound))`.
#[derive(Clone, Debug)]
struct LoopCounter {
    /// Expressions for the three.
    start_step_bound: String,
    op: (Op, Flags),
    condition: IntCondition,
    tests_next: bool,
    /// Bits that are set in the tested value before it is compared.
    tested_with: u64,
    /// The loop ends when the condition holds, and its back edge has a block of its own.
    is_inverted: bool,
}

impl LoopCounter {
    fn build(&self, bits: u32) -> (Expressions, Value) {
        let mut program = Expressions::parse(&self.start_step_bound, bits);
        let [start, step, bound] = *program.results() else { panic!("three expressions") };
        let body = &mut program.body;
        let leave = body.blocks[Block::ENTRY].insts.pop().expect("a return");
        let [header, exit] = [(); 2].map(|()| body.add_block());
        body.blocks[exit].insts.push(leave);
        let cursor = Cursor::new(body, Block::ENTRY);
        cursor.jump(header);
        cursor.block.set(header);
        let phi = cursor.phi(bits, &[start]);
        let next = cursor.append(self.op.0, bits, self.op.1, &[phi, step]);
        cursor.body_mut()[phi].args.push(next);
        let tested = cursor.or(if self.tests_next { next } else { phi }, self.tested_with);
        let test = cursor.icmp(self.condition, tested, bound);
        if self.is_inverted {
            let latch = cursor.body_mut().add_block();
            cursor.branch(test, exit, latch);
            cursor.block.set(latch);
            cursor.jump(header);
        } else {
            cursor.branch(test, header, exit);
        }
        (program, phi)
    }

    fn check(&self, bits: u32, count: Option<usize>) -> Result<String, String> {
        let (program, phi) = self.build(bits);
        let (body, known) = (&program.body, KnownBits::compute(&program.body, &program.function));
        let mut machine = Interpreter::new(body);
        machine.max_blocks = 2 << bits;
        try_inputs(&program.widths(), &[], count, |inputs| contradiction(body, &mut machine, &known, inputs))
            .map_err(|fault| format!("{self:?}: {fault}"))?;
        Ok(describe(known[phi], bits))
    }
}

#[test]
fn counters() {
    use IntCondition::*;
    let (plain, nsw) = ((Op::Add, Flags::empty()), (Op::Add, Flags::NSW));
    let rows = [
        ("0 4 100", plain, Ult, true, "0?????00 96 1"),
        ("0 4 100", plain, Ule, false, "0?????00 104 1"),
        ("0 1 (and x 15)", plain, Slt, true, "0000???? 14 4"),
        ("2 3 20", plain, Ne, true, "000????? 17 3"),
        ("2 3 21", plain, Ne, true, "???????? 255 1"),
        ("0 16 x", nsw, Slt, true, "0???0000 112 1"),
        ("0 16 x", plain, Slt, true, "????0000 240 1"),
        ("0 16 x", nsw, Slt, false, "????0000 240 1"),
        ("(and x 63) 1:32 0", (Op::LShr, Flags::empty()), Ne, true, "00?????? 63 2"),
        ("0 1 9", (Op::Sub, Flags::empty()), Ne, true, "???????? 255 1"),
    ];
    for (text, op, condition, tests_next, expected) in rows {
        let counter = LoopCounter {
            start_step_bound: text.into(),
            op,
            condition,
            tests_next,
            tested_with: 0,
            is_inverted: false,
        };
        assert_eq!(counter.check(8, None).as_deref(), Ok(expected), "{counter:?}");
        if condition == Ule {
            assert_eq!(LoopCounter { tested_with: 3, ..counter }.check(8, None).as_deref(), Ok(expected));
        }
    }
    let mut random = Rng::with_seed(1);
    report((0..scaled(3000)).filter_map(|_| {
        let operands = ["x", "y", "z"].map(|name| match (random.u32(..4), edge(&mut random, 5)) {
            (0, mask) => format!("(and {name} {mask})"),
            (_, constant) => constant.to_string(),
        });
        let counter = LoopCounter {
            start_step_bound: operands.join(" "),
            op: *pick(&mut random, &[plain, nsw, (Op::PtrAdd, Flags::NSW), (Op::Add, Flags::NUW)]),
            condition: *pick(&mut random, &[Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge]),
            tests_next: random.bool(),
            tested_with: if random.u32(..4) == 0 { random.u64(..32) } else { 0 },
            is_inverted: random.bool(),
        };
        counter.check(5, Some(8)).err()
    }));
}
