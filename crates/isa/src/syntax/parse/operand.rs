//! Registers, constants and the modifiers written around them.

use std::ops::Range;

use smallvec::SmallVec;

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
    Unresolved(Box<Expr>),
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

struct RegisterFile {
    first: Reg,
    count: u16,
    /// The number and the half in `v1.h`. `None` if a range follows.
    single: Option<(u16, Option<bool>)>,
}

impl Written {
    pub fn has_modifier(&self) -> bool {
        self.neg | self.abs | self.sext | self.is_high.is_some()
    }

    #[inline]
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
    /// Fills a blank `written`.
    pub(super) fn operand(&mut self, written: &mut Written) -> Result<()> {
        let start = self.position;
        // Only a symbol takes a relocation, whatever else has its name.
        if self.after_word() == Some(b'@') {
            written.value = WrittenValue::Unresolved(self.expression()?.into());
        } else if let Some(file) = self.register_file() {
            let (reg, dwords, is_high) = self.numbered_registers(file)?;
            (written.value, written.is_high) = (WrittenValue::Registers(reg, dwords), is_high);
        } else {
            self.wrapped_value(written)?;
        }
        written.span = self.span_from(start);
        Ok(())
    }

    #[inline(never)]
    fn wrapped_value(&mut self, written: &mut Written) -> Result<()> {
        let mut closers = SmallVec::<[&str; 4]>::new();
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
        closers.iter().rev().try_for_each(|closer| self.expect(closer))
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
        if let Some(value) = self.plain_integer() {
            return Ok((WrittenValue::Integer(value), None));
        }
        let expr = self.expression_above(floor)?;
        Ok((expr.constant().map_or_else(|| WrittenValue::Unresolved(expr.into()), WrittenValue::Integer), None))
    }

    /// The file of the numbered registers that come next.
    #[inline]
    fn register_file(&self) -> Option<RegisterFile> {
        let word = self.peek_word().as_bytes();
        let (prefix, first, count) = match word {
            [b'v', ..] => (1, Reg::vgpr(0), self.target.limits().vgprs as u16),
            [b's', ..] => (1, Reg::sgpr(0), self.target.addressable_sgprs() as u16),
            [b't', b't', b'm', b'p', ..] => (4, Reg::ttmp(0), 16),
            [b'a', b'c', b'c', ..] => (3, Reg::agpr(0), Reg::FILE_SIZE),
            [b'a', ..] => (1, Reg::agpr(0), Reg::FILE_SIZE),
            _ => return None,
        };
        let (digits, is_high) = match &word[prefix..] {
            [] => {
                return (self.after_word() == Some(b'[')).then_some(RegisterFile { first, count, single: None });
            }
            [digits @ .., b'.', half @ (b'l' | b'h')] if !digits.is_empty() => (digits, Some(*half == b'h')),
            digits => (digits, None),
        };
        let append = |number: u16, digit: &u8| {
            digit.is_ascii_digit().then(|| number.saturating_mul(10).saturating_add((digit - b'0').into()))
        };
        Some(RegisterFile { first, count, single: Some((digits.iter().try_fold(0, append)?, is_high)) })
    }

    fn special_register(&self) -> Option<(Reg, u8)> {
        let word = Some(self.peek_word()).filter(|word| word.starts_with(|first: char| first.is_ascii_lowercase()))?;
        let mut known = special_registers(&self.target);
        let known = known.find(|(name, ..)| *name == word || name.strip_prefix("src_") == Some(word));
        known.map(|(_, reg, dwords)| (reg, dwords))
    }

    fn is_at_register(&self) -> bool {
        self.register_file().is_some() || self.special_register().is_some()
    }

    fn registers(&mut self) -> Result<(Reg, u8, Option<bool>)> {
        if let Some(file) = self.register_file() {
            return self.numbered_registers(file);
        }
        let (reg, dwords) = self.special_register().ok_or_else(|| self.error("expected a register"))?;
        if u32::from(reg.0) < self.target.addressable_sgprs() {
            return Err(self.error("this GPU has no such register"));
        }
        self.word();
        Ok((reg, dwords, None))
    }

    #[inline]
    fn numbered_registers(&mut self, file: RegisterFile) -> Result<(Reg, u8, Option<bool>)> {
        let start = self.position;
        self.word();
        let (first, last) = file.single.map_or_else(|| self.register_range(), |(number, _)| Ok((number, number)))?;
        let half = file.single.and_then(|(_, half)| half);
        let half =
            half.or_else(|| self.eat_word(".l").then_some(false).or_else(|| self.eat_word(".h").then_some(true)));
        if last >= file.count || last - first >= 32 {
            return Err(self.error_from(start, "this GPU has no such register"));
        }
        Ok((file.first.offset(first), (last - first + 1) as u8, half))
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
