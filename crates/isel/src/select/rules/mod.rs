//! The rules, as constant data indexed by root and width, and what follows from them.
//!
//! A row says nothing about GPUs or banks. It applies where its opcodes exist: a scalar one if all inputs are scalar,
//! a vector one if they are not or if the root has no scalar form. The first such row wins.

#[macro_use]
mod row;
mod float;
mod integer;
mod kind;
mod logic;
mod memory;

pub use kind::OpKind;
pub use row::*;

use rgc_ir::generic::{Body, Inst, Op};
use rgc_isa::{Class, Feature, Opcode, OperandFlags, Target};

use super::alu::*;

/// `for`, in constant code.
macro_rules! visit {
    ($item:pat in $list:expr => $body:expr) => {{
        let mut left: &[_] = $list;
        while let [$item, rest @ ..] = left {
            left = rest;
            $body;
        }
    }};
}

const TABLES: [&[Rule]; 4] = [logic::RULES, integer::RULES, float::RULES, memory::RULES];
const WIDTH_CLASSES: usize = 10;
/// Among a form's widths: it is applied to each dword in turn.
const EACH_DWORD: u16 = 1 << WIDTH_CLASSES;

const ONES: Test = Test::Integer(-1);

const fn width_class(bits: u32) -> usize {
    match bits {
        32 => 0,
        64 => 1,
        1 => 2,
        8 | 16 => 2 + bits as usize / 8,
        96 | 128 => 2 + bits as usize / 32,
        ..32 => 7,
        _ => 8 + bits.is_multiple_of(32) as usize,
    }
}

/// What a row may need and a root may have, for a quick first test: a unit, and operands of certain kinds.
pub const SCALAR_UNIT: u64 = 1 << 62;
pub const VECTOR_UNIT: u64 = 1 << 63;
/// The function converts halves to floats.
pub const WIDENS_HALVES: u64 = 1 << 61;
/// The function may use `v_mad_f32`, which is exact for a separate multiply and add but flushes denormals.
pub const ROUNDS_TWICE: u64 = 1 << 60;

/// Kinds may share a bit.
pub const fn operand_of_kind(kind: OpKind) -> u64 {
    if (kind as u8) < 60 { 1 << kind as u8 } else { 1 }
}

/// What an operand of each kind offers. A negation may hide a product.
pub static OFFERS: [u64; 256] = {
    let (mut offers, mut kind) = ([1; 256], 0);
    while kind < 60 {
        (offers[kind], kind) = (1 << kind, kind + 1);
    }
    offers[OpKind::FNeg as usize] |= operand_of_kind(OpKind::FMul);
    offers
};

/// One alternative of one row.
#[derive(Clone, Copy)]
pub struct RowForm {
    pub needs: u64,
    pub rule: &'static Rule,
    pub head: &'static Head,
    pub is_for_each_dword: bool,
    pub must_fit: bool,
    /// It matches whatever the operands are, but for their widths.
    pub is_total: bool,
    /// Its pattern is the root's operands in their order.
    pub is_flat: bool,
    has_nested_opcodes: bool,
}

impl RowForm {
    const fn new(rule: &'static Rule, widths: u16, head: &'static Head) -> Self {
        let mut needs = unit_of(head, rule.operands);
        let mut is_total = rule.view.is_none() && rule.conditions.is_empty();
        let (mut is_flat, mut index) = (rule.view.is_none(), 0);
        while index < rule.pattern.len() && rule.view.is_none() {
            let pattern = &rule.pattern[index];
            needs |= needs_of(pattern);
            is_flat &= matches!(*pattern, Pattern::Input(input) if input as usize == index);
            is_total &= matches!(
                pattern,
                Pattern::Input(_) | Pattern::Test(Test::Is(_) | Test::Amount(_), [Pattern::Input(_)])
            );
            index += 1;
        }
        needs |= match rule.view {
            Some(Test::Unfused) => operand_of_kind(OpKind::FMul) | ROUNDS_TWICE,
            Some(Test::Fused) => operand_of_kind(OpKind::FMul),
            Some(Test::BitField) => operand_of_kind(OpKind::Const),
            _ => 0,
        };
        let (mut must_fit, is_for_each_dword) = (false, widths & EACH_DWORD != 0);
        visit!(condition in rule.conditions => match condition {
            Condition::ReadsHalf | Condition::SavesConversion => needs |= WIDENS_HALVES,
            Condition::Fits => must_fit = true,
            _ => {}
        });
        let has_nested_opcodes =
            unit_of(&Head::Pair, rule.operands) != 0 || matches!(rule.operands, [.., Template(Head::Saturate, _)]);
        RowForm { needs, rule, head, is_for_each_dword, must_fit, is_total, is_flat, has_nested_opcodes }
    }

    #[inline]
    pub fn exists_on(&self, target: &Target) -> bool {
        fn all_exist(templates: &[Template], target: &Target) -> bool {
            templates.iter().all(|Template(head, inner)| head.exists_on(target) && all_exist(inner, target))
        }
        self.head.exists_on(target) && (!self.has_nested_opcodes || all_exist(self.rule.operands, target))
    }

    /// Whether it selects the operation for any first operand of this width.
    fn always_serves(&self, operand_bits: u32, target: &Target) -> bool {
        self.is_total
            && !matches!(self.rule.pattern, [Pattern::Test(Test::Is(bits), _), ..] if *bits != operand_bits)
            && self.exists_on(target)
    }

    /// What `--explain` says when it is applied.
    pub fn remark(&self) -> String {
        match self.head {
            Head::Inst(opcode) => format!("rule `{}` fired: {opcode}", self.rule.name),
            _ => format!("rule `{}` fired", self.rule.name),
        }
    }
}

impl Head {
    #[inline]
    fn exists_on(&self, target: &Target) -> bool {
        match *self {
            Head::Inst(opcode) => target.supports(opcode),
            Head::Saturate => target.has(Feature::IntegerClamp),
            _ => true,
        }
    }
}

/// For a match that is still to be made.
pub static NO_FORM: RowForm = RowForm::new(&TABLES[0][0], 0, &Head::Pair);

const fn needs_of(pattern: &Pattern) -> u64 {
    match *pattern {
        Pattern::Node(kind, ..) => operand_of_kind(kind),
        Pattern::Test(Test::Integer(_) | Test::Power(_) | Test::Between(..) | Test::AbovePower, _) => {
            operand_of_kind(OpKind::Const)
        }
        Pattern::Test(Test::Vector | Test::NoNans | Test::Contracted, [inner]) => needs_of(inner),
        _ => 0,
    }
}

/// The unit of the first opcode in a result; 0 if either will do.
const fn unit_of(head: &Head, mut operands: &[Template]) -> u64 {
    match *head {
        Head::Inst(opcode) => match opcode.info().class {
            Class::Salu => SCALAR_UNIT,
            Class::Transcendental if !opcode.info().defs()[0].flags.contains(OperandFlags::VGPR) => SCALAR_UNIT,
            class if class.is_valu() => VECTOR_UNIT,
            _ => 0,
        },
        Head::Own | Head::Clamp | Head::Scale(_) => VECTOR_UNIT,
        _ => {
            while let [Template(head, inner), rest @ ..] = operands {
                match unit_of(head, inner) {
                    0 => operands = rest,
                    unit => return unit,
                }
            }
            0
        }
    }
}

const BUCKETS: usize = OpKind::COUNT * WIDTH_CLASSES;

/// Puts each form at `next` of its bucket and advances that. With no room for forms, it only counts.
const fn distribute(next: &mut [u16; BUCKETS + 1], forms: &mut [RowForm]) {
    visit!(table in &TABLES => visit!(rule in table => visit!((widths, heads) in rule.forms => visit!(head in heads => {
        let form = RowForm::new(rule, *widths, head);
        visit!(root in rule.roots => {
            let mut classes = *widths & !EACH_DWORD;
            while classes != 0 {
                let bucket = *root as usize * WIDTH_CLASSES + classes.trailing_zeros() as usize;
                if !forms.is_empty() {
                    forms[next[bucket] as usize] = form;
                }
                next[bucket] += 1;
                classes &= classes - 1;
            }
        })
    }))))
}

/// Where the forms for each root and width start.
static STARTS: [u16; BUCKETS + 1] = {
    let (mut counts, mut starts, mut bucket) = ([0; BUCKETS + 1], [0; BUCKETS + 1], 0);
    distribute(&mut counts, &mut []);
    while bucket < BUCKETS {
        starts[bucket + 1] = starts[bucket] + counts[bucket];
        bucket += 1;
    }
    starts
};

static FORMS: [RowForm; STARTS[BUCKETS] as usize] = {
    let mut forms = [NO_FORM; STARTS[BUCKETS] as usize];
    distribute(&mut { STARTS }, &mut forms);
    forms
};

/// In the order of the rows.
#[inline]
pub fn forms(root: OpKind, result_bits: u32, operand_bits: u32) -> &'static [RowForm] {
    let bits = if root.is_test() { operand_bits } else { result_bits };
    let bucket = root as usize * WIDTH_CLASSES + if bits == 32 { width_class(32) } else { width_class(bits) };
    &FORMS[STARTS[bucket].into()..STARTS[bucket + 1].into()]
}

/// Operations that move bits around, at any width and on either unit.
fn only_rearranges(op: Op) -> bool {
    matches!(op, Op::Phi | Op::Freeze | Op::Extract(_) | Op::Concat | Op::ZExt | Op::SExt)
}

/// Whether an ALU operation can be selected at these widths of its result and first operand, whatever the operands.
pub fn is_legal(op: Op, result_bits: u32, operand_bits: u32, target: &Target) -> bool {
    let root = OpKind::of_op(op);
    let serves = |form: &RowForm| form.needs & SCALAR_UNIT == 0 && form.always_serves(operand_bits, target);
    only_rearranges(op) || root.has_alu_rows() && forms(root, result_bits, operand_bits).iter().any(serves)
}

/// Whether the instruction stays on the scalar unit when its operands are there.
pub fn has_scalar_form(body: &Body, inst: &Inst, target: &Target) -> bool {
    let (root, operand_bits) = (OpKind::of_op(inst.op), inst.args.first().map_or(0, |&arg| body[arg].bits));
    only_rearranges(inst.op)
        || root.has_alu_rows() && offers_scalar(forms(root, inst.bits, operand_bits), operand_bits, target)
}

pub fn offers_scalar(forms: &[RowForm], operand_bits: u32, target: &Target) -> bool {
    let is_scalar = |form: &&RowForm| match *form.head {
        _ if form.needs & VECTOR_UNIT != 0 => false,
        Head::Both(op) => target.supports(op.scalar),
        Head::Run(Routine::Multiply) => target.supports(UMUL_HIGH.scalar),
        _ => true,
    };
    forms.iter().filter(is_scalar).any(|form| form.always_serves(operand_bits, target))
}

/// The remark of every alternative of every row, with repeats.
pub fn rule_remarks() -> impl Iterator<Item = String> {
    FORMS.iter().map(RowForm::remark)
}
