//! `.amdhsa_kernel` blocks. Their values may refer ahead, so the descriptors are written last.

use std::ops::Range;

use rgc_emit::descriptor::KernelDescriptor;
use rgc_emit::elf::SymbolKind;
use rgc_ir::generic::Visibility;
use rgc_isa::Feature;
use rgc_isa::parse::{BinaryOp, Expr, Term};

use super::patch::PatchKind;
use super::sections::SectionOffset;
use super::{Assembler, Result, SourceFault};

const END: &str = ".end_amdhsa_kernel";

pub struct KernelBlock<'a> {
    name: String,
    at: SectionOffset,
    directives: Vec<(&'a str, Range<usize>, Expr)>,
}

impl<'a> Assembler<'a> {
    pub(super) fn kernel(&mut self) -> Result {
        let name = self.parser.symbol()?.into_owned();
        let (span, at) = (self.span(), self.sections.here());
        if !at.offset.is_multiple_of(KernelDescriptor::SIZE as u64) {
            return Err(SourceFault::invalid(
                &span,
                "a kernel descriptor must be aligned to 64 bytes: put `.p2align 6` before it",
            ));
        }
        let directives = self.kernel_directives(&span)?;
        let accumulators = self.target().has(Feature::UnifiedAgprs).then_some(".amdhsa_accum_offset");
        let mut required = [".amdhsa_next_free_vgpr", ".amdhsa_next_free_sgpr"].into_iter().chain(accumulators);
        if let Some(missing) = required.find(|required| directives.iter().all(|(given, ..)| given != required)) {
            return Err(SourceFault::invalid(&span, format!("the kernel needs `{missing}`")));
        }
        self.symbols.define_label(&format!("{name}.kd"), at, &span)?;
        let entry = [
            Term::Symbol { name: name.clone(), variant: "rel64".into() },
            Term::Number(KernelDescriptor::ENTRY_OFFSET as i64),
        ];
        let distance =
            Expr { terms: entry.into_iter().chain([Term::Apply(BinaryOp::Add)]).collect(), span: span.clone() };
        self.patch_later(
            SectionOffset { offset: at.offset + KernelDescriptor::ENTRY_OFFSET, ..at },
            PatchKind::Data(8),
            distance,
        )?;
        self.kernels.push(KernelBlock { name, at, directives });
        self.sections.align(KernelDescriptor::SIZE as u64, &[0], &span)?;
        self.sections.append(&[0], KernelDescriptor::SIZE as u64, &span)
    }

    fn kernel_directives(&mut self, block: &Range<usize>) -> Result<Vec<(&'a str, Range<usize>, Expr)>> {
        let mut directives: Vec<(&str, Range<usize>, Expr)> = Vec::new();
        loop {
            self.parser.expect_line_end()?;
            if !self.parser.next_statement() {
                return Err(SourceFault::invalid(block, format!("`{END}` is missing")));
            }
            self.statement_start = self.parser.position();
            let (directive, span) = (self.parser.word(), self.span());
            if directive == END {
                return Ok(directives);
            }
            if !directive.starts_with(".amdhsa_") || directives.iter().any(|(earlier, ..)| *earlier == directive) {
                return Err(SourceFault::invalid(
                    &span,
                    format!("expected `{END}`, or an `.amdhsa_` directive not yet given"),
                ));
            }
            let value = self.expression()?;

            directives.push((directive, span, value));
        }
    }

    pub(super) fn write_descriptors(&mut self) -> Result {
        for KernelBlock { name, at, directives } in std::mem::take(&mut self.kernels) {
            let is_fixed = self.choice.alternative.is_none();
            let of_code = self.waves.of(&name).or(is_fixed.then_some(self.target()));
            let mut descriptor = KernelDescriptor::new(of_code.unwrap_or(self.target()));
            for (directive, span, value) in &directives {
                let value = self.symbols.constant(value)?;
                descriptor.set_directive(directive, value as u64).map_err(|error| SourceFault::at(span, error))?;
                if let Some(code) = of_code
                    && *directive == ".amdhsa_wavefront_size32"
                    && (value == 0) != code.is_wave64()
                {
                    return Err(SourceFault::invalid(span, format!("the code is for waves of {}", code.wave_size())));
                }
            }
            self.sections.overwrite(at, &descriptor.to_bytes());
            let code = self.symbols.entry(&name);
            let (binding, visibility) = (code.binding, code.symbol.visibility);
            // The distance to the code is fixed at link time, so nothing may take the code's place.
            if visibility == Visibility::Default {
                code.symbol.visibility = Visibility::Protected;
            }
            let own = self.symbols.entry(&format!("{name}.kd"));
            (own.binding, own.symbol.visibility) = (binding, visibility);
            (own.symbol.kind, own.symbol.size) = (SymbolKind::Object, KernelDescriptor::SIZE as u64);
        }
        Ok(())
    }
}
