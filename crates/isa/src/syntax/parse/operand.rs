//! Registers, constants and the modifiers written around them.

use std::ops::Range;

use super::{Expr, Parser, Result};
use crate::constant::{inline_code, literal_value};
use crate::syntax::names::special_registers;
use crate::{Operand, Reg, Type, is_literal_constant};

/// Binds tighter than every operator, so that a closing `|` is not taken for one.
const PRIMARY: u8 = u8::MAX;

#[derive(Clone, Debug, Default)]
pub enum WrittenValue {
    #[default]
    Off,
    /// A width of 0 is whatever the instruction needs.
    Registers(Reg, u8),
    Integer(i64),
    Float(f64),
    Unresolved(Expr),
}

/// An operand as written. What a constant means is known only with the modifiers that follow.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub value: WrittenValue,
    pub span: Range<usize>,
    pub neg: bool,
    pub abs: bool,
    pub sext: bool,
    pub is_literal: bool,
    /// `.l` or `.h`.
    pub is_high: Option<bool>,
}

impl Written {
    pub fn operand(&self, ty: Type, dwords: u8) -> Result<Operand, &'static str> {
        let bits = match self.value {
            WrittenValue::Off => return Ok(Operand::Off),
            WrittenValue::Registers(reg, 0) => return Ok(Operand::reg(reg, dwords.max(1))),
            WrittenValue::Registers(reg, dwords) => return Ok(Operand::reg(reg, dwords)),
            WrittenValue::Unresolved(_) => return Ok(Operand::Literal(0)),
            WrittenValue::Integer(value) => {
                self.integer_bits(value, ty).ok_or("the constant does not fit the operand")?
            }
            WrittenValue::Float(value) => float_bits(value, ty).ok_or("the operand cannot hold this float")?,
        };
        // LLVM does not take a large 16-bit integer for a negative one.
        let is_forced = match (ty, &self.value) {
            (Type::I64, _) => !is_literal_constant(bits, ty) && bits >> 32 == 0,
            (Type::I16, WrittenValue::Integer(value)) => (0xfff0..=0xffff).contains(value),
            _ => false,
        };
        Ok(if self.is_literal || is_forced { Operand::Literal(bits) } else { Operand::Const(bits) })
    }

    /// For a 64-bit operand, an integer that is not inline gives the bits of the literal.
    fn integer_bits(&self, value: i64, ty: Type) -> Option<u64> {
        let fits = |width: u32| (-(1 << (width - 1))..1 << width).contains(&value);
        match ty.constant_bits() {
            64 if !self.is_literal && inline_code(value as u64, ty).is_some() => Some(value as u64),
            width => fits(width.min(32)).then(|| literal_value(value as u32, ty)),
        }
    }
}

fn float_bits(value: f64, ty: Type) -> Option<u64> {
    let (bits, is_finite) = match ty {
        Type::F16 | Type::PkF16 => {
            (half::f16::from_f64(value).to_bits().into(), half::f16::from_f64(value).is_finite())
        }
        // Truncated, so that 1/(2π) becomes the inline constant.
        Type::Bf16 | Type::PkBf16 => (((value as f32).to_bits() >> 16).into(), (value as f32).is_finite()),
        Type::F64 | Type::I64 => (value.to_bits(), value.is_finite()),
        _ => ((value as f32).to_bits().into(), (value as f32).is_finite()),
    };
    let must_be_inline = matches!(ty, Type::I16 | Type::I64);
    let is_inline =
        inline_code(bits, ty).is_some_and(|code| bits == 0 || crate::constant::inline_integer(code).is_none());
    (is_finite && (is_inline || !must_be_inline)).then_some(bits)
}

impl Parser<'_> {
    pub(super) fn operand(&mut self) -> Result<Written> {
        let (start, mut written) = (self.position, Written::default());
        // Only a symbol takes a relocation, whatever else has its name.
        if self.rest()[self.peek_word().len()..].starts_with('@') {
            let value = WrittenValue::Unresolved(self.expression()?);
            return Ok(Written { value, span: self.span_from(start), ..written });
        }
        let mut closers = Vec::new();
        let mut wrapper = |parser: &mut Self, name| parser.eat_call(name).then(|| closers.push(")")).is_some();
        written.sext = wrapper(self, "sext");
        written.neg = wrapper(self, "neg") || self.eat_negation();
        written.abs = wrapper(self, "abs");
        let has_bars = !written.abs && self.eat("|");
        written.abs |= has_bars;
        written.is_literal = wrapper(self, "lit");
        if has_bars {
            closers.insert(closers.len() - usize::from(written.is_literal), "|");
        }
        (written.value, written.is_high) = self.value(if has_bars && !written.is_literal { PRIMARY } else { 0 })?;
        closers.iter().rev().try_for_each(|closer| self.expect(closer))?;
        written.span = self.span_from(start);
        Ok(written)
    }

    /// Before a number, a minus sign is part of the number.
    fn eat_negation(&mut self) -> bool {
        let is_modifier = |parser: &mut Self| {
            parser.eat("-") && (parser.is_at("|") || parser.is_at("abs(") || parser.is_at_register())
        };
        self.attempt(|parser| is_modifier(parser).then_some(())).is_some()
    }

    fn value(&mut self, floor: u8) -> Result<(WrittenValue, Option<bool>)> {
        if self.eat_word("off") {
            return Ok((WrittenValue::Off, None));
        }
        if self.is_at("[") {
            return self.consecutive_registers().map(|value| (value, None));
        }
        if self.is_at_register() {
            let (reg, dwords, half) = self.registers()?;
            return Ok((WrittenValue::Registers(reg, dwords), half));
        }
        if let Some(value) = self.float() {
            return Ok((WrittenValue::Float(value), None));
        }
        let expr = self.expression_above(floor)?;
        Ok((expr.constant().map_or(WrittenValue::Unresolved(expr), WrittenValue::Integer), None))
    }

    /// The first register of the file that the next word names, the size of that file, and the rest of the word.
    fn register_file(&self) -> Option<(Reg, u16, &str)> {
        let (sgprs, vgprs) = (self.target.addressable_sgprs() as u16, self.target.limits().vgprs as u16);
        let files = [
            ("v", Reg::vgpr(0), vgprs),
            ("s", Reg::sgpr(0), sgprs),
            ("ttmp", Reg::ttmp(0), 16),
            ("acc", Reg::agpr(0), Reg::FILE_SIZE),
            ("a", Reg::agpr(0), Reg::FILE_SIZE),
        ];
        files.into_iter().find_map(|(prefix, first, count)| {
            let rest = self.peek_word().strip_prefix(prefix)?;
            let digits = rest.strip_suffix(".l").or(rest.strip_suffix(".h")).unwrap_or(rest);
            let is_numbered = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            (is_numbered || self.rest()[prefix.len()..].starts_with('[')).then_some((first, count, rest))
        })
    }

    fn special_register(&self) -> Option<(Reg, u8)> {
        let word = self.peek_word();
        let mut known = special_registers(&self.target);
        let known = known.find(|(name, ..)| *name == word || name.strip_prefix("src_") == Some(word));
        known.map(|(_, reg, dwords)| (reg, dwords))
    }

    fn is_at_register(&self) -> bool {
        self.register_file().is_some() || self.special_register().is_some()
    }

    fn registers(&mut self) -> Result<(Reg, u8, Option<bool>)> {
        let start = self.position;
        if let Some((reg, dwords)) = self.special_register() {
            if u32::from(reg.0) < self.target.addressable_sgprs() {
                return Err(self.error("this GPU has no such register"));
            }
            self.word();
            return Ok((reg, dwords, None));
        }
        let (file, count, rest) = self.register_file().ok_or_else(|| self.error("expected a register"))?;
        let (digits, half) = rest.split_once('.').map_or((rest, None), |(digits, half)| (digits, Some(half == "h")));
        let number = (!digits.is_empty()).then(|| digits.parse().unwrap_or(u16::MAX));
        self.word();
        let (first, last) = number.map_or_else(|| self.register_range(), |number| Ok((number, number)))?;
        let half =
            half.or_else(|| [".l", ".h"].iter().position(|suffix| self.eat_word(suffix)).map(|index| index == 1));
        if last >= count || last - first >= 32 {
            return Err(self.error_from(start, "this GPU has no such register"));
        }
        Ok((file.offset(first), (last - first + 1) as u8, half))
    }

    fn register_range(&mut self) -> Result<(u16, u16)> {
        self.expect("[")?;
        let first = self.integer(0..=Reg::FILE_SIZE - 1)?;
        let last = if self.eat(":") { self.integer(first..=Reg::FILE_SIZE - 1)? } else { first };
        self.expect("]").map(|()| (first, last))
    }

    /// `[v1, v5, v[8:9]]`.
    pub(super) fn register_list(&mut self) -> Result<Vec<Operand>> {
        self.expect("[")?;
        let mut list = Vec::new();
        while list.is_empty() || self.eat(",") {
            let (reg, dwords, _) = self.registers()?;
            list.push(Operand::reg(reg, dwords));
        }
        self.expect("]").map(|()| list)
    }

    fn consecutive_registers(&mut self) -> Result<WrittenValue> {
        let start = self.position;
        match Operand::joined(&self.register_list()?) {
            Some(Operand::Reg { reg, dwords }) => Ok(WrittenValue::Registers(reg, dwords)),
            _ => Err(self.error_from(start, "the registers must be consecutive")),
        }
    }
}
