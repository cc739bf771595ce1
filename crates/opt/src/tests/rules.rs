//! The rows in `rules/`, and variants of them.
//!
//! `A => B` says that the passes turn A into B, and `A stays` is a near miss. Either way the result must mean what A
//! does. A line that begins with `at` sets the widths, the passes and the denormal mode for the rows below it.

use std::sync::LazyLock;

use fastrand::Rng;
use rgc_ir::generic::{Denormals, Flags, Op, verify};

use super::floats::{gives_float, is_nan, is_signalling, sign};
use super::interpreter::Interpreter;
use super::notation::{Expressions, INTERFACE, tokens};
use super::samples::{constants_of, edge, pick, try_inputs};
use super::{LATE, report, scaled};
use crate::passes::{FunctionPass, narrow, simplify};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Passes {
    FirstSweep,
    BothSweeps,
    AllOfLate,
}

#[derive(Clone, Copy, Debug)]
struct RowSetting {
    width: u32,
    passes: Passes,
    denormals: Denormals,
}

struct RuleRow {
    before: &'static str,
    after: &'static str,
    setting: RowSetting,
}

fn rows(table: &'static str) -> Vec<RuleRow> {
    let (mut rows, mut settings) = (Vec::new(), Vec::new());
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with("at ") {
            let choices = [("narrowing", Passes::BothSweeps), ("late", Passes::AllOfLate)];
            let passes =
                choices.iter().find(|choice| line.contains(choice.0)).map_or(Passes::FirstSweep, |choice| choice.1);
            let modes = [("flushed", Denormals::Flushed), ("dynamic", Denormals::Dynamic)];
            let denormals = modes.iter().find(|mode| line.contains(mode.0)).map_or(Denormals::Kept, |mode| mode.1);
            let widths = line.split(' ').filter_map(|word| word.parse().ok());
            settings = widths.map(|width| RowSetting { width, passes, denormals }).collect();
            continue;
        }
        let near_miss = line.strip_suffix(" stays").map(|same| (same, same));
        let (before, after) = near_miss.or(line.split_once(" => ")).unwrap_or_else(|| panic!("what is `{line}`?"));
        rows.extend(settings.iter().map(|&setting| RuleRow { before, after, setting }));
    }
    rows
}

fn optimized(source: &Expressions, setting: RowSetting) -> Expressions {
    let mut program = source.clone();
    let Expressions { body, function, .. } = &mut program;
    let mode = &mut function.attributes.float_mode;
    (mode.f32_denormals, mode.f16_f64_denormals) = (setting.denormals, setting.denormals);
    let passes: &[FunctionPass] = match setting.passes {
        Passes::FirstSweep => &[simplify],
        Passes::BothSweeps => &[simplify, narrow],
        Passes::AllOfLate => &LATE,
    };
    passes.iter().for_each(|pass| pass(body, &INTERFACE, function));
    program
}

/// Whether `found` will do for result number `index`. NaNs are alike, except that `canonicalize` gives a quiet one.
fn agrees(source: &Expressions, index: usize, expected: u128, found: u128) -> bool {
    let inst = &source.body[source.results()[index]];
    let has_float_arm = || inst.args.iter().any(|&arg| gives_float(source.body[arg].op));
    let is_float = || gives_float(inst.op) || matches!(inst.op, Op::Select | Op::Freeze) && has_float_arm();
    let are_nans = || is_nan(expected, inst.bits) && is_nan(found, inst.bits);
    expected == found
        || inst.flags.contains(Flags::NO_SIGNED_ZEROS) && expected | found == sign(inst.bits)
        || is_float() && are_nans() && !(inst.op == Op::Canonicalize && is_signalling(found, inst.bits))
}

/// Gives the number of inputs for which the source has a meaning.
fn compare(
    source: &Expressions,
    result: &Expressions,
    denormals: Denormals,
    count: Option<usize>,
) -> Result<usize, String> {
    use Denormals::*;
    verify(&result.body, &result.function).map_err(|error| format!("{error:?}"))?;
    let (mut before, mut after) = (Interpreter::new(&source.body), Interpreter::new(&result.body));
    let has_undef = source.body.leaves().any(|leaf| source.body[leaf].op == Op::Undef);
    let (mut random, mut defined) = (Rng::with_seed(1), 0);
    try_inputs(&source.widths(), &constants_of(&source.body), count, |inputs| {
        let mode = if denormals == Dynamic {
            *pick(&mut random, &[Kept, Flushed, InputsFlushed, ResultsFlushed])
        } else {
            denormals
        };
        let (arbitrary, lane) = (random.u128(..), random.u32(..1024));
        (before.denormals, before.lane, after.denormals, after.lane) = (mode, lane, mode, lane);
        (after.undefined, after.spoiled) = (arbitrary, arbitrary);
        let found = after.run(inputs);
        // Rows with `undef` have 8 bits, and may give what any value in its place would.
        let mut is_allowed = |undefined: u128| {
            before.undefined = undefined;
            let Some(expected) = before.run(inputs) else { return true };
            (0..expected.len()).all(|index| {
                let wanted = before.value(expected[index]);
                defined += usize::from(!wanted.is_poison);
                let found = found.map(|found| after.value(found[index]).pattern);
                wanted.is_poison || found.is_some_and(|found| agrees(source, index, wanted.pattern, found))
            })
        };
        let choices = if has_undef { 0..256 } else { 0..1 };
        if choices.into_iter().any(&mut is_allowed) { Ok(()) } else { Err(format!("differs for {inputs:x?}")) }
    })?;
    Ok(defined)
}

fn check_row(&RuleRow { before, after, setting }: &RuleRow) -> Option<String> {
    let source = Expressions::parse(before, setting.width);
    verify(&source.body, &source.function).unwrap_or_else(|error| panic!("{before}: {error:?}"));
    let result = optimized(&source, setting);
    // Nothing has to be tried twice over on a near miss.
    let count = (before == after).then_some(64);
    let fault = match compare(&source, &result, setting.denormals, count) {
        Err(difference) => difference,
        Ok(0) if before != after => "never has a meaning".into(),
        _ if result.text() != Expressions::parse(after, setting.width).text() => format!("is not {after}"),
        _ => return None,
    };
    Some(format!("at {}: {before} => {}    {fault}", setting.width, result.text()))
}

/// Operations and flags that can stand in for each other.
const ALIKE: [&str; 8] = [
    "add add.nsw add.nuw add.nuw.nsw sub sub.nsw sub.nuw mul mul.nsw mul.nuw and or or.disjoint xor",
    "add sub and or xor umin umax smin smax udiv udiv.exact sdiv urem srem usub_sat uadd_sat umul_high smul_high",
    "shl shl.nsw shl.nuw shl.nuw.nsw lshr lshr.exact ashr ashr.exact",
    "icmp(eq) icmp(ne) icmp(ult) icmp(ule) icmp(ugt) icmp(uge) icmp(slt) icmp(sle) icmp(sgt) icmp(sge)",
    "zext zext.non_negative sext",
    "ptr_add ptr_add.nuw ptr_add.nsw",
    "extract(0) extract(1) extract(8) extract(16) extract(24) extract(31) extract(32) extract(48)",
    "fcmp(equal) fcmp(greater) fcmp(equal|greater) fcmp(less) \
     fcmp(equal|less) fcmp(greater|less) fcmp(equal|unordered) fcmp(greater|unordered) \
     fcmp(equal|greater|unordered) fcmp(less|unordered) fcmp(equal|less|unordered) fcmp(greater|less|unordered)",
];
const FLOAT_ARITHMETIC: &str = "fadd fsub fmul fdiv";

/// What may stand for the variable `$`, so that something is known of it or a rule can look into it. `#` is a constant.
const WRAPPINGS: [&str; 15] = [
    "(and% $ #)",
    "(or% $ #)",
    "(or.disjoint% $ #)",
    "(xor% $ #)",
    "(add% $ #)",
    "(add.nsw% $ #)",
    "(add.nuw% $ y)",
    "(umin% $ #)",
    "(lshr% $ ^)",
    "(ashr% $ ^)",
    "(shl% $ ^)",
    "(select% c $ #)",
    "(zext% $:&)",
    "(sext% $:&)",
    "#%",
];

/// The first expression of each row about integers, to stand for a variable in another.
static EXPRESSIONS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let tables = TABLES.iter().filter(|(name, _)| !matches!(*name, "floats" | "addresses"));
    let rows = tables.flat_map(|(_, table)| rows(table)).filter(|row| row.setting.width <= 64);
    let first_expression = |row: RuleRow| {
        let mut depth = 0;
        let closes = |letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        };
        row.before.split_inclusive(closes).next().expect("an expression").to_owned()
    };
    rows.map(first_expression).filter(|text| !text.contains("undef") && !text.contains("(f")).collect()
});

/// Changes one word of an expression.
fn vary(random: &mut Rng, text: &str, width: u32, is_float: bool) -> String {
    let mut words = tokens(text);
    let index = random.usize(..words.len());
    let (name, suffix) = words[index].split_at(words[index].find(':').unwrap_or(words[index].len()));
    let bits = suffix.get(1..).map_or(width, |bits| bits.parse().expect("a width"));
    let constant = format!("{:#x}", edge(random, bits.min(64)));
    let classes = ALIKE.iter().chain([&FLOAT_ARITHMETIC]).map(|class| class.split(' ').collect::<Vec<_>>());
    let classes: Vec<_> = classes.filter(|class| class.contains(&name)).collect();
    words[index] = match name {
        "(" | ")" => return vary(random, text, width, is_float),
        _ if !classes.is_empty() => {
            let class = pick(random, &classes);
            format!("{}{suffix}", pick(random, class))
        }
        _ if index > 0 && words[index - 1] == "(" || bits > 64 => return text.into(),
        _ if name.len() > 1 || !name.starts_with(char::is_alphabetic) || is_float => constant + suffix,
        _ if random.u32(..6) == 0 => format!("{}{suffix}", pick(random, &["x", "y", "u"])),
        _ if suffix.is_empty() && random.u32(..3) == 0 => pick(random, &EXPRESSIONS).clone(),
        _ => pick(random, &WRAPPINGS)
            .replace('%', suffix)
            .replace('$', name)
            .replace('#', &constant)
            .replace('^', &random.u32(..bits).to_string())
            .replace('&', &pick(random, &[1, 8, 16, 32]).to_string()),
    };
    words.join(" ")
}

fn check_variant(random: &mut Rng, row: &RuleRow, is_float: bool) -> Option<String> {
    let mut setting = row.setting;
    if setting.passes == Passes::FirstSweep && random.bool() {
        setting.passes = Passes::BothSweeps;
    }
    let text =
        (0..random.u32(1..6)).fold(row.before.to_owned(), |text, _| vary(random, &text, setting.width, is_float));
    let source = Expressions::parse(&text, setting.width);
    verify(&source.body, &source.function).ok()?;
    let result = optimized(&source, setting);
    let fault = compare(&source, &result, setting.denormals, Some(48)).err()?;
    Some(format!("{setting:?}: {} => {}    {fault}", source.text(), result.text()))
}

fn check(name: &str) {
    let (mut rows, is_float) =
        (rows(TABLES.iter().find(|table| table.0 == name).expect("a table").1), name == "floats");
    report(rows.iter().filter_map(check_row));
    // In a mode that flushes, LLVM lets `x * 1.0` keep a denormal, so a variant has several right results.
    rows.retain(|row| !row.before.contains("undef") && row.setting.denormals == Denormals::Kept);
    let mut random = Rng::with_seed(1);
    report((0..scaled(1500)).filter_map(|number| check_variant(&mut random, &rows[number % rows.len()], is_float)));
}

macro_rules! tables {
    ($($name:ident)*) => {
        const TABLES: &[(&str, &str)] =
            &[$((stringify!($name), include_str!(concat!("rules/", stringify!($name), ".txt")))),*];
        $(
            #[test]
            fn $name() {
                check(stringify!($name));
            }
        )*
    };
}

tables!(arithmetic logic shifts comparisons selects resizing narrowing floats addresses);
