//! Assembly text to sections and symbols.
//!
//! No instruction changes its size with the value of a symbol, so one pass places everything. What refers ahead is
//! noted, and filled in at the end.

mod data;
mod directives;
mod kernel;
mod metadata;
mod patch;
mod sections;
mod symbols;
mod target;
mod waves;

use std::ops::Range;

use rgc_emit::elf::{ElfObject, SectionKind};
use rgc_ir::{Diagnostic, Position};
use rgc_isa::parse::{Expr, Fixup, ParseError, ParsedInst, Parser, Term};
use rgc_isa::{Inst, Target};

use self::kernel::KernelBlock;
use self::patch::{Patch, PatchKind};
use self::sections::{OpenSections, SectionOffset};
use self::symbols::Symbols;
use self::target::Choice;
use self::waves::WaveSizes;
use crate::Settings;

/// Assembles `text`. Unless the settings name a wave size, each function has that of its first lane mask.
pub fn assemble(text: &str, settings: &Settings) -> rgc_ir::Result<ElfObject> {
    // A comment ends at a line feed, so a lone carriage return would let it swallow the lines after it.
    let text = text.trim_start_matches('\u{feff}');
    let text = if text.contains('\r') { &text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
    let outcome = Choice::new(text, settings).and_then(|choice| Assembler::new(text, choice).run());
    outcome.map_err(|fault| fault.located_in(text))
}

/// A diagnostic whose place is still a byte offset.
struct SourceFault {
    offset: Option<usize>,
    diagnostic: Diagnostic,
}

type Result<T = ()> = std::result::Result<T, SourceFault>;

impl SourceFault {
    fn at(span: &Range<usize>, diagnostic: Diagnostic) -> Self {
        Self { offset: Some(span.start), diagnostic }
    }

    fn invalid(span: &Range<usize>, message: impl Into<String>) -> Self {
        Self::at(span, Diagnostic::invalid(message))
    }

    fn unsupported(span: &Range<usize>, message: impl Into<String>) -> Self {
        Self::at(span, Diagnostic::unsupported(message))
    }

    fn located_in(self, text: &str) -> Diagnostic {
        let Some(offset) = self.offset else { return self.diagnostic };
        let before = &text.as_bytes()[..offset.min(text.len())];
        let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
        let column = before.iter().rev().take_while(|&&byte| byte != b'\n').count() + 1;
        self.diagnostic.with_position(Position { line: line as u32, column: column as u32 })
    }
}

impl From<ParseError> for SourceFault {
    fn from(error: ParseError) -> Self {
        Self::invalid(&error.span, error.message)
    }
}

struct Assembler<'a> {
    parser: Parser<'a>,
    choice: Choice,
    sections: OpenSections,
    symbols: Symbols,
    patches: Vec<Patch>,
    kernels: Vec<KernelBlock<'a>>,
    /// The owner, the type and the contents of each.
    notes: Vec<((&'static str, u32), Vec<u8>)>,
    /// One more than the highest VGPR and SGPR named so far.
    next_free: [u16; 2],
    statement_start: usize,
    waves: WaveSizes,
}

const NEXT_FREE_SYMBOLS: [&str; 2] = [".amdgcn.next_free_vgpr", ".amdgcn.next_free_sgpr"];

impl<'a> Assembler<'a> {
    fn new(text: &'a str, choice: Choice) -> Self {
        let mut parser = Parser::new(text, choice.target);
        NEXT_FREE_SYMBOLS.iter().for_each(|name| parser.set_constant(name, Some(0)));
        let (sections, symbols, patches, kernels, notes, waves) = Default::default();
        Self {
            parser,
            choice,
            sections,
            symbols,
            patches,
            kernels,
            notes,
            waves,
            next_free: [0; 2],
            statement_start: 0,
        }
    }

    fn target(&self) -> Target {
        self.choice.target
    }

    fn run(mut self) -> Result<ElfObject> {
        let mut parsed = ParsedInst::default();
        while self.parser.next_statement() {
            self.statement_start = self.parser.position();
            self.statement(&mut parsed)?;
        }
        self.finish()
    }

    /// The current statement, as far as it has been read.
    fn span(&self) -> Range<usize> {
        self.parser.span_from(self.statement_start)
    }

    /// `parsed` is room for an instruction.
    fn statement(&mut self, parsed: &mut ParsedInst) -> Result {
        if self.sections.is_discarding() && !directives::leaves_section(self.parser.peek_word()) {
            self.parser.skip_line();
            return Ok(());
        }
        if let Some(label) = self.parser.label() {
            let here = self.sections.here();
            self.waves.pass_label(&label);
            return self.symbols.define_label(&label, here, &self.span());
        }
        if let Some(name) = self.parser.assigned_symbol() {
            self.assign(&name)?;
        } else if self.parser.is_at(".") {
            self.directive()?;
        } else {
            self.instruction(parsed)?;
        }
        Ok(self.parser.expect_line_end()?)
    }

    fn instruction(&mut self, parsed: &mut ParsedInst) -> Result {
        self.instruction_in_any_wave_size(parsed)?;
        let (span, start) = (self.span(), self.sections.here());
        if !start.offset.is_multiple_of(4) && self.sections.kind() == SectionKind::Code {
            return Err(SourceFault::invalid(&span, "an instruction must start at a multiple of 4 bytes"));
        }
        [&parsed.inst].into_iter().chain(&parsed.dual).for_each(|inst| self.count_registers(inst));
        let last_dword = SectionOffset { offset: start.offset + self.parser.encoding().len() as u64 - 4, ..start };
        match parsed.fixup.take() {
            Some(Fixup::Literal(expr)) => self.patch_later(last_dword, PatchKind::Literal, expr)?,
            Some(Fixup::Branch(expr)) => self.patch_later(start, PatchKind::Branch, expr)?,
            None => {}
        }
        self.sections.append(self.parser.encoding(), 1, &span)
    }

    fn count_registers(&mut self, inst: &Inst) {
        for last in inst.defs.iter().chain(&inst.srcs).filter_map(|operand| operand.regs().next_back()) {
            let is_sgpr = u32::from(last.0) < self.choice.target.addressable_sgprs();
            let file = usize::from(is_sgpr);
            if (is_sgpr || last.is_vgpr()) && last.index() >= self.next_free[file] {
                self.next_free[file] = last.index() + 1;
                self.parser.set_constant(NEXT_FREE_SYMBOLS[file], Some(self.next_free[file].into()));
            }
        }
    }

    fn assign(&mut self, name: &str) -> Result {
        let expr = self.expression()?;
        self.parser.set_constant(name, expr.constant());
        if let (Some(file), Some(value)) = (NEXT_FREE_SYMBOLS.iter().position(|&known| known == name), expr.constant())
        {
            self.next_free[file] = value.clamp(0, rgc_isa::Reg::FILE_SIZE.into()) as u16;
        }
        self.symbols.assign(name, expr)
    }

    /// An expression that keeps its meaning until the end of the file.
    fn expression(&mut self) -> Result<Expr> {
        let expr = self.parser.expression()?;
        self.pin_location(expr)
    }

    /// Replaces `.` with a label at the current place.
    fn pin_location(&mut self, mut expr: Expr) -> Result<Expr> {
        for (index, term) in expr.terms.iter_mut().enumerate() {
            if let Term::Symbol { name, .. } = term
                && name == "."
            {
                *name = format!(".L#{}#{index}", expr.span.start);
                self.symbols.define_label(name, self.sections.here(), &expr.span)?;
            }
        }
        Ok(expr)
    }

    fn finish(mut self) -> Result<ElfObject> {
        self.write_descriptors()?;
        let mut object = self.choice.empty_object();
        self.sections.move_into(&mut object);
        for patch in &self.patches {
            patch.apply(&mut object, &self.sections, &mut self.symbols, &self.choice.target)?;
        }
        self.symbols.move_into(&mut object, &self.sections)?;
        self.notes.iter().for_each(|((owner, kind), contents)| object.add_note(owner, *kind, contents));
        Ok(object)
    }
}
