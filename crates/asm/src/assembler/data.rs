//! Directives that put bytes into a section.

use rgc_emit::elf::SectionKind;

use super::patch::{PatchKind, bytes_of};
use super::{Assembler, Result, SourceFault};

const MAX_ALIGN_LOG2: u32 = 24;
const S_NOP: [u8; 4] = 0xbf80_0000u32.to_le_bytes();

impl Assembler<'_> {
    pub(super) fn data_directive(&mut self, name: &str) -> Result {
        match name {
            ".byte" => self.each_item(|this| this.integer_item(1)),
            ".short" | ".2byte" => self.each_item(|this| this.integer_item(2)),
            ".long" | ".int" | ".4byte" => self.each_item(|this| this.integer_item(4)),
            ".quad" | ".8byte" => self.each_item(|this| this.integer_item(8)),
            ".float" => self.each_item(|this| this.float().map(|value| (value as f32).to_le_bytes().into())),
            ".double" => self.each_item(|this| this.float().map(|value| value.to_le_bytes().into())),
            ".ascii" => self.each_item(|this| Ok(this.parser.string()?)),
            ".asciz" | ".string" => self.each_item(|this| Ok([this.parser.string()?, vec![0]].concat())),
            ".zero" | ".space" | ".skip" => {
                let count = self.count()?;
                self.fill(count, 1)
            }
            ".fill" => {
                let count = self.count()?;
                let size = if self.parser.eat(",") { self.parser.integer(1..=8u8)? } else { 1 };
                self.fill(count, size.into())
            }
            ".p2align" => self.align(true, 1),
            ".p2alignl" => self.align(true, 4),
            ".align" | ".balign" => self.align(false, 1),
            _ => Err(SourceFault::invalid(&self.span(), format!("unknown directive `{name}`"))),
        }
    }

    fn each_item(&mut self, item: impl Fn(&mut Self) -> Result<Vec<u8>>) -> Result {
        loop {
            let bytes = item(self)?;
            self.sections.append(&bytes, 1, &self.span())?;
            if !self.parser.eat(",") {
                return Ok(());
            }
        }
    }

    fn integer_item(&mut self, size: usize) -> Result<Vec<u8>> {
        let (expr, here) = (self.parser.expression()?, self.sections.here());
        match expr.constant() {
            Some(number) => bytes_of(number, size, &expr),
            None => self.patch_later(here, PatchKind::Data(size), expr).map(|()| vec![0; size]),
        }
    }

    fn float(&mut self) -> Result<f64> {
        Ok(self.parser.float().map_or_else(|| self.parser.integer(i32::MIN..=i32::MAX).map(f64::from), Ok)?)
    }

    /// It may depend on the labels so far.
    fn count(&mut self) -> Result<u64> {
        let expr = self.expression()?;
        self.symbols.constant(&expr)?.try_into().map_err(|_| SourceFault::invalid(&expr.span, "the count is negative"))
    }

    fn fill_value(&mut self, size: usize) -> Result<Option<Vec<u8>>> {
        if !self.parser.eat(",") {
            return Ok(None);
        }
        let expr = self.expression()?;
        bytes_of(self.symbols.constant(&expr)?, size, &expr).map(Some)
    }

    fn fill(&mut self, count: u64, size: usize) -> Result {
        let value = self.fill_value(size)?.unwrap_or(vec![0; size]);
        self.sections.append(&value, count, &self.span())
    }

    pub(super) fn alignment(&mut self, is_exponent: bool) -> Result<u64> {
        let start = self.parser.position();
        let bytes = if is_exponent {
            1 << self.parser.integer(0..=MAX_ALIGN_LOG2)?
        } else {
            self.parser.integer(1..=1u32 << MAX_ALIGN_LOG2)?
        };
        if bytes.is_power_of_two() {
            Ok(bytes.into())
        } else {
            Err(self.parser.error_from(start, "expected a power of two").into())
        }
    }

    fn align(&mut self, is_exponent: bool, fill_size: usize) -> Result {
        let alignment = self.alignment(is_exponent)?;
        let usual = if self.sections.kind() == SectionKind::Code { S_NOP.to_vec() } else { vec![0] };
        let fill = self.fill_value(fill_size)?.unwrap_or(usual);
        self.sections.align(alignment, &fill, &self.span())
    }
}
