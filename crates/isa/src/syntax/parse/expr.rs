//! Integer expressions over symbols, with the operators and precedence of the GNU assembler.

use std::ops::{Range, RangeInclusive};

use super::{Parser, Result};
use crate::Feature;
use crate::syntax::names::PREDEFINED;

const MAX_NESTING: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    LogicalAnd,
    LogicalOr,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Max,
    AlignTo,
    /// AGPRs and VGPRs in one file, where the AGPRs start at a multiple of 4.
    UnifiedTotal,
}

use BinaryOp::*;

/// Each with its precedence. An operator comes before those that are a prefix of it.
const OPERATORS: [(&str, BinaryOp, u8); 18] = [
    ("||", LogicalOr, 1),
    ("&&", LogicalAnd, 2),
    ("<<", ShiftLeft, 6),
    (">>", ShiftRight, 6),
    ("==", Equal, 3),
    ("!=", NotEqual, 3),
    ("<=", LessOrEqual, 3),
    (">=", GreaterOrEqual, 3),
    ("<", Less, 3),
    (">", Greater, 3),
    ("+", Add, 4),
    ("-", Subtract, 4),
    ("|", Or, 5),
    ("^", Xor, 5),
    ("&", And, 5),
    ("*", Multiply, 6),
    ("/", Divide, 6),
    ("%", Remainder, 6),
];

impl BinaryOp {
    /// `None` for a division by zero and the like. A comparison that holds is -1.
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        let truth = |holds: bool| -i64::from(holds);
        Some(match self {
            Add => a.wrapping_add(b),
            Subtract => a.wrapping_sub(b),
            Multiply => a.wrapping_mul(b),
            Divide => a.checked_div(b)?,
            Remainder => a.checked_rem(b)?,
            ShiftLeft => a.checked_shl(b.try_into().ok()?)?,
            ShiftRight => (a as u64).checked_shr(b.try_into().ok()?)? as i64,
            And => a & b,
            Or => a | b,
            Xor => a ^ b,
            LogicalAnd => (a != 0 && b != 0).into(),
            LogicalOr => (a != 0 || b != 0).into(),
            Equal => truth(a == b),
            NotEqual => truth(a != b),
            Less => truth(a < b),
            LessOrEqual => truth(a <= b),
            Greater => truth(a > b),
            GreaterOrEqual => truth(a >= b),
            Max => a.max(b),
            AlignTo => (a as u64).checked_next_multiple_of(b as u64)? as i64,
            UnifiedTotal if a == 0 => b,
            UnifiedTotal => AlignTo.apply(b, 4)?.wrapping_add(a),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Number(i64),
    /// `variant` is what follows the first `@`, such as `rel32@lo`, or empty.
    Symbol {
        name: String,
        variant: String,
    },
    Apply(BinaryOp),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    /// In postfix order, with all that is constant folded.
    pub terms: Vec<Term>,
    pub span: Range<usize>,
}

impl Expr {
    pub fn constant(&self) -> Option<i64> {
        match self.terms[..] {
            [Term::Number(value)] => Some(value),
            _ => None,
        }
    }

    /// The name, if the expression is one symbol and nothing else.
    pub fn symbol(&self) -> Option<&str> {
        match &self.terms[..] {
            [Term::Symbol { name, variant }] if variant.is_empty() => Some(name),
            _ => None,
        }
    }
}

impl Parser<'_> {
    pub fn expression(&mut self) -> Result<Expr> {
        self.expression_above(0)
    }

    /// An expression whose operators outside of parentheses all have a higher precedence than `floor`.
    pub(super) fn expression_above(&mut self, floor: u8) -> Result<Expr> {
        let (start, mut terms) = (self.position, Vec::new());
        self.binary(&mut terms, floor, 0)?;
        Ok(Expr { terms, span: self.span_from(start) })
    }

    /// An expression whose value is known here, and lies in `range`.
    pub fn integer<T: TryFrom<i64> + Into<i64> + Copy>(&mut self, range: RangeInclusive<T>) -> Result<T> {
        let (start, low, high) = (self.position, (*range.start()).into(), (*range.end()).into());
        let value = match self.plain_integer() {
            Some(value) => value,
            None => self.expression()?.constant().ok_or_else(|| self.error_from(start, "expected a constant"))?,
        };
        let in_range = T::try_from(value).ok().filter(|_| (low..=high).contains(&value));
        in_range.ok_or_else(|| self.error_from(start, format!("expected a value from {low} to {high}")))
    }

    /// Reads a number that is a whole expression, as most are, without building its terms.
    pub(super) fn plain_integer(&mut self) -> Option<i64> {
        let word = Some(self.peek_word()).filter(|word| word.starts_with(|first: char| first.is_ascii_digit()))?;
        let Term::Number(value) = self.number(word)? else { return None };
        self.attempt(|parser| {
            parser.word();
            parser.operator().is_none().then_some(value)
        })
    }

    fn operator(&self) -> Option<(&'static str, BinaryOp, u8)> {
        let next = self.after_word().filter(|_| self.peek_word().is_empty())?;
        let is_end = matches!(next, b',' | b':' | b']' | b')' | b'\n');
        if is_end { None } else { OPERATORS.into_iter().find(|(text, ..)| self.is_at(text)) }
    }

    fn binary(&mut self, terms: &mut Vec<Term>, floor: u8, depth: u32) -> Result<()> {
        self.unary(terms, depth)?;
        while let Some((text, op, precedence)) = self.operator()
            && precedence > floor
        {
            self.advance(text.len());
            self.binary(terms, precedence, depth + 1)?;
            self.apply(terms, op)?;
        }
        Ok(())
    }

    fn apply(&self, terms: &mut Vec<Term>, op: BinaryOp) -> Result<()> {
        let [.., Term::Number(a), Term::Number(b)] = terms[..] else {
            terms.push(Term::Apply(op));
            return Ok(());
        };
        terms.truncate(terms.len() - 2);
        terms.push(Term::Number(op.apply(a, b).ok_or_else(|| self.error("the operation before this has no result"))?));
        Ok(())
    }

    fn apply_with(&self, terms: &mut Vec<Term>, op: BinaryOp, operand: i64) -> Result<()> {
        terms.push(Term::Number(operand));
        self.apply(terms, op)
    }

    fn unary(&mut self, terms: &mut Vec<Term>, depth: u32) -> Result<()> {
        if depth > MAX_NESTING {
            return Err(self.error("the expression is nested too deeply"));
        }
        let prefixes: [(&str, &[(BinaryOp, i64)]); 4] =
            [("+", &[]), ("-", &[(Multiply, -1)]), ("~", &[(Xor, -1)]), ("!", &[(Equal, 0), (And, 1)])];
        if let Some((_, steps)) = prefixes.iter().find(|(text, _)| self.eat(text)) {
            self.unary(terms, depth + 1)?;
            return steps.iter().try_for_each(|&(op, operand)| self.apply_with(terms, op, operand));
        }
        if self.eat("(") {
            self.binary(terms, 0, depth + 1)?;
            return self.expect(")");
        }
        let total = if self.target.has(Feature::UnifiedAgprs) { UnifiedTotal } else { Max };
        let functions = [("max", Max), ("or", Or), ("alignto", AlignTo), ("totalnumvgprs", total)];
        if let Some(&(_, op)) = functions.iter().find(|(name, _)| self.eat_call(name)) {
            return self.arguments(terms, op, depth + 1);
        }
        if self.eat_call("extrasgprs") {
            return self.extra_sgprs(terms, depth + 1);
        }
        terms.push(self.leaf()?);
        Ok(())
    }

    fn arguments(&mut self, terms: &mut Vec<Term>, op: BinaryOp, depth: u32) -> Result<()> {
        self.binary(terms, 0, depth)?;
        while self.eat(",") {
            self.binary(terms, 0, depth)?;
            self.apply(terms, op)?;
        }
        self.expect(")")
    }

    /// The SGPRs reserved for `vcc`, `flat_scratch` and the XNACK mask, given whether each is used.
    fn extra_sgprs(&mut self, terms: &mut Vec<Term>, depth: u32) -> Result<()> {
        let shared = i64::from(self.target.has(Feature::SgprsLimitOccupancy));
        terms.push(Term::Number(6 * shared * i64::from(self.target.has(Feature::ArchitectedFlatScratch))));
        for (count, end) in [(2, ","), (6 * shared, ","), (4 * shared, ")")] {
            self.binary(terms, 0, depth)?;
            self.apply_with(terms, NotEqual, 0)?;
            self.apply_with(terms, And, count)?;
            self.apply(terms, Max)?;
            self.expect(end)?;
        }
        Ok(())
    }

    fn leaf(&mut self) -> Result<Term> {
        let word = self.peek_word();
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            let term = self.number(word).ok_or_else(|| self.error("not an integer of 64 bits"))?;
            self.word();
            return Ok(term);
        }
        if word.is_empty() && !self.is_at("\"") {
            return Err(self.error("expected an expression"));
        }
        let name = self.symbol()?.into_owned();
        let mut variants = Vec::new();
        while self.eat("@") {
            variants.push(self.word());
        }
        let predefined = || PREDEFINED.iter().find(|(known, _)| *known == name).map(|(_, value)| value);
        match self.constants.get(&name).or_else(predefined) {
            Some(&value) if variants.is_empty() => Ok(Term::Number(value)),
            _ => Ok(Term::Symbol { name, variant: variants.join("@") }),
        }
    }

    fn number(&self, word: &str) -> Option<Term> {
        let (digits, radix) = match word.as_bytes() {
            [digits @ .., direction @ (b'b' | b'f')] if digits.iter().all(u8::is_ascii_digit) => {
                let name = self.numeric_label(&word[..digits.len()], (*direction == b'f').into());
                return Some(Term::Symbol { name, variant: String::new() });
            }
            [b'0', b'x' | b'X', ..] => (&word[2..], 16),
            [b'0', b'b' | b'B', ..] => (&word[2..], 2),
            [b'0', _, ..] => (word, 8),
            _ => (word, 10),
        };
        u64::from_str_radix(digits, radix).ok().map(|value| Term::Number(value as i64))
    }
}
