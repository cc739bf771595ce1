//! Matches the rows of [`rules`](super::rules).

use std::mem::discriminant;

use rgc_ir::generic::{Flags, Intrinsic, Op, PackedOp, Value, low_mask, sign_extend};
use rgc_ir::machine::Dword;
use rgc_isa::Type;
use smallvec::SmallVec;

use super::operands::Source;
use super::rules::{Condition, Pattern, Rule, Width, rules_for};
use super::{Dwords, Selector};

type Inputs = [Option<Value>; 3];
/// Takes a complete match or, by returning false, asks for the next one.
type Accept<'a> = &'a mut dyn FnMut(Inputs) -> bool;

fn commutes(op: Op) -> bool {
    use Op::*;
    matches!(op, Add | PtrAdd | Mul | And | Or | Xor | UMin | UMax | SMin | SMax | MinNum | MaxNum)
        || matches!(op, Packed(PackedOp::Add | PackedOp::Mul))
}

impl Selector<'_> {
    #[inline]
    pub(super) fn fuse(&mut self, value: Value) -> Option<Dwords> {
        match rules_for(self.body[value].op) {
            [] => None,
            rules => self.apply_first(rules, value),
        }
    }

    #[inline(never)]
    fn apply_first(&mut self, rules: &'static [Rule], value: Value) -> Option<Dwords> {
        let inst = &self.body[value];
        if inst.bits == 1 || self.as_clamp(value).is_some() {
            return None;
        }
        let kinds = [0, 1].map(|index| inst.args.get(index).map(|&arg| discriminant(&self.body[arg].op)));
        for rule in rules {
            let has_width = match rule.width {
                Width::Exactly(bits) => inst.bits == bits,
                Width::UpTo32 => inst.bits <= 32,
                Width::Any => true,
            };
            if !has_width {
                continue;
            }
            // Most rows fail on the operation of an operand, which is quick to see.
            let may_match = rule.operands.iter().all(|pattern| match pattern {
                Pattern::Node(op, _) | Pattern::Shared(op, _) => kinds.contains(&Some(discriminant(op))),
                _ => true,
            });
            if !may_match || !self.target.supports(rule.opcode) {
                continue;
            }
            let mut matches = SmallVec::<[Inputs; 4]>::new();
            self.match_operands(value, &rule.operands, [None; 3], &mut |inputs| {
                if self.holds(rule.condition, value, inputs) {
                    matches.push(inputs);
                }
                false
            });
            if let Some(result) = matches.into_iter().find_map(|inputs| self.apply(rule, value, inputs)) {
                self.out.fired_rules.push((self.origin, rule.name));
                return Some(result);
            }
        }
        None
    }

    fn match_operands(&self, node: Value, patterns: &[Pattern], inputs: Inputs, accept: Accept) -> bool {
        let inst = &self.body[node];
        match (patterns, &inst.args[..]) {
            ([only], &[arg]) => self.match_value(only, arg, inputs, accept),
            ([first, second], &[a, b]) => {
                let mut in_order = |a, b| {
                    self.match_value(first, a, inputs, &mut |inputs| self.match_value(second, b, inputs, accept))
                };
                in_order(a, b) || commutes(inst.op) && in_order(b, a)
            }
            _ => false,
        }
    }

    fn match_value(&self, pattern: &Pattern, value: Value, mut inputs: Inputs, accept: Accept) -> bool {
        let inst = &self.body[value];
        match *pattern {
            Pattern::Input(index) => *inputs[usize::from(index)].get_or_insert(value) == value && accept(inputs),
            Pattern::Const(wanted) => inst.op == Op::Const(wanted as u64 & low_mask(inst.bits)) && accept(inputs),
            Pattern::Node(op, operands) => {
                inst.op == op && self.is_foldable(value) && self.match_operands(value, operands, inputs, accept)
            }
            Pattern::Shared(op, operands) => inst.op == op && self.match_operands(value, operands, inputs, accept),
        }
    }

    fn holds(&self, condition: Condition, root: Value, inputs: Inputs) -> bool {
        let fit = |bits, signed| inputs[..2].iter().flatten().all(|&input| self.fits_in(input, bits, signed));
        let constant = |input: Option<Value>| input.and_then(|input| self.body.as_constant(input));
        let bounds = || constant(inputs[1]).zip(constant(inputs[2]));
        let bits = self.body[root].bits;
        match condition {
            Condition::Always => true,
            Condition::Unsigned(bits) => fit(bits, false),
            Condition::Signed(bits) => fit(bits, true),
            Condition::UnsignedBounds => bounds().is_some_and(|(low, high)| low <= high),
            Condition::SignedBounds => {
                bounds().is_some_and(|(low, high)| sign_extend(low, bits) <= sign_extend(high, bits))
            }
            Condition::Disjoint => self.body[root].flags.contains(Flags::DISJOINT) && fit(24, false),
        }
    }

    fn apply(&mut self, rule: &Rule, root: Value, inputs: Inputs) -> Option<Dwords> {
        let info = rule.opcode.info();
        if info.srcs()[0].ty.is_packed() {
            let operands: SmallVec<[Value; 3]> = inputs.into_iter().flatten().collect();
            return Some(self.packed_instruction(rule.opcode, &operands, false));
        }
        let is_scalar = inputs.iter().flatten().all(|&input| self.in_scalar_unit(input));
        let is_float = info.srcs()[0].ty.is_float();
        if is_scalar != info.class.is_scalar() && !is_float {
            return None;
        }
        // The plain instruction can take in a DPP move, which saves as much.
        if self.has_dpp_moves
            && inputs.iter().flatten().any(|&input| self.body[input].op == Op::Intrinsic(Intrinsic::UpdateDpp))
        {
            return None;
        }
        let steps = if matches!(rule.width, Width::Any) { self.dword_count(root) } else { 1 };
        let mut all_sources = SmallVec::<[SmallVec<[Source; 3]>; 2]>::new();
        for step in 0..steps {
            let sources = rule.sources.iter().zip(info.srcs()).map(|(pattern, operand)| match *pattern {
                Pattern::Input(index) => {
                    let input = inputs[usize::from(index)].expect("a rule's sources appear in its pattern");
                    match operand.ty {
                        _ if is_float => self.float_source(input),
                        Type::I16 | Type::I64 => self.source(input),
                        _ if rule.sources.len() == 2 && !is_scalar && steps == 1 && self.body[input].bits == 32 => {
                            self.integer_source(input)
                        }
                        _ => self.part(input, step).into(),
                    }
                }
                Pattern::Const(constant) => Source::constant(constant as u32),
                _ => unreachable!("a rule's sources are inputs and constants"),
            });
            all_sources.push(sources.collect());
        }
        if info.class.is_scalar() {
            let results = all_sources.iter().map(|sources| {
                self.salu(rule.opcode, &sources.iter().map(Source::dwords).collect::<SmallVec<[&[Dword]; 2]>>())
            });
            return Some(results.flatten().collect());
        }
        let fits = all_sources.iter().all(|sources| self.fits(rule.opcode, sources));
        fits.then(|| all_sources.iter().flat_map(|sources| self.valu(rule.opcode, sources)).collect())
    }
}
