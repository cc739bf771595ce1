//! Fields whose value is known only at the end of the file, or to the linker.

use rgc_emit::elf::{ElfObject, Relocation, SectionKind};
use rgc_ir::Diagnostic;
use rgc_isa::parse::Expr;
use rgc_isa::{Feature, Target};

use super::sections::{OpenSections, SectionOffset};
use super::symbols::{SymbolValue, Symbols};
use super::{Assembler, Result, SourceFault};
use crate::VARIANTS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PatchKind {
    /// This many bytes.
    Data(usize),
    Literal,
    Branch,
}

pub struct Patch {
    at: SectionOffset,
    kind: PatchKind,
    expr: Expr,
}

/// `number` in `size` bytes, which may hold it as signed or as unsigned.
pub fn bytes_of(number: i64, size: usize, expr: &Expr) -> Result<Vec<u8>> {
    let limit = 1i128 << (8 * size);
    match (-limit / 2..limit).contains(&number.into()) {
        true => Ok(number.to_le_bytes()[..size].to_vec()),
        false => Err(SourceFault::invalid(&expr.span, format!("{number} does not fit in {} bits", 8 * size))),
    }
}

impl Assembler<'_> {
    pub(super) fn patch_later(&mut self, at: SectionOffset, kind: PatchKind, expr: Expr) -> Result {
        if self.sections.kind() == SectionKind::Zeroed {
            return Err(SourceFault::invalid(&expr.span, "this section can hold only zeros"));
        }
        let expr = self.pin_location(expr)?;
        self.patches.push(Patch { at, kind, expr });
        Ok(())
    }
}

impl Patch {
    pub fn apply(
        &self,
        object: &mut ElfObject,
        sections: &OpenSections,
        symbols: &mut Symbols,
        target: &Target,
    ) -> Result {
        let (value, section) = (symbols.evaluate(&self.expr)?, sections.in_object(self.at));
        let size = if let PatchKind::Data(size) = self.kind { size } else { 4 };
        let bytes = match &value.anchor {
            _ if self.kind == PatchKind::Branch => {
                self.branch_distance(&value, symbols, target)?.to_le_bytes().to_vec()
            }
            None => bytes_of(value.number, size, &self.expr)?,
            Some((index, variant)) => {
                // As in LLVM, a plain symbol in an instruction is relative to the literal's own address.
                let variant = if variant.is_empty() && self.kind == PatchKind::Literal { "rel32" } else { variant };
                let known = VARIANTS.iter().find(|&&(name, _, field)| name == variant && field == size);
                let no_relocation =
                    || SourceFault::invalid(&self.expr.span, format!("no relocation puts this into {size} byte(s)"));
                let (kind, symbol) =
                    (known.ok_or_else(no_relocation)?.1, symbols.reference(*index, object, &self.expr.span)?);
                let relocation = Relocation { offset: self.at.offset, kind, symbol, addend: value.number };
                object.sections[section].relocations.push(relocation);
                return Ok(());
            }
        };
        object.sections[section].bytes[self.at.offset as usize..][..bytes.len()].copy_from_slice(&bytes);
        Ok(())
    }

    fn branch_distance(&self, value: &SymbolValue, symbols: &Symbols, target: &Target) -> Result<i16> {
        let span = &self.expr.span;
        let bytes = match symbols.location(value) {
            Some(to) if to.section == self.at.section => {
                value.number.saturating_add(to.offset as i64 - self.at.offset as i64 - 4)
            }
            Some(_) => return Err(SourceFault::invalid(span, "a branch cannot leave its section")),
            None if value.anchor.is_none() => value.number.saturating_mul(4),
            None => return Err(symbols.not_constant(&[value], span)),
        };
        match i16::try_from(bytes / 4) {
            Ok(0x3f) if target.has(Feature::BranchOffset3fBug) => {
                let diagnostic = Diagnostic::invalid(format!("a branch over 63 dwords fails on {}", target.gpu.name));
                Err(SourceFault::at(span, diagnostic.with_hint("put `s_nop 0` after it")))
            }
            Ok(dwords) if bytes % 4 == 0 => Ok(dwords),
            _ => Err(SourceFault::invalid(span, format!("a branch cannot go {bytes} bytes"))),
        }
    }
}
