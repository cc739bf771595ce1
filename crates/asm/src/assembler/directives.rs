//! Directives for sections, symbols and the file as a whole.

use rgc_emit::elf::{Binding, SectionKind, SymbolKind, SymbolPlace};
use rgc_ir::generic::Visibility;

use super::sections::usual_kind;
use super::symbols::SymbolEntry;
use super::{Assembler, Result, SourceFault};
use crate::ISA_NAME_NOTE;

/// Directives of the GNU assembler and of LLVM that are valid, but that rgc does not have.
const UNSUPPORTED: [&str; 17] = [
    ".macro",
    ".rept",
    ".irp",
    ".irpc",
    ".if",
    ".ifdef",
    ".ifndef",
    ".include",
    ".incbin",
    ".org",
    ".comm",
    ".lcomm",
    ".pushsection",
    ".previous",
    ".uleb128",
    ".sleb128",
    ".amd_kernel_code_t",
];

pub fn leaves_section(directive: &str) -> bool {
    matches!(directive, ".section" | ".text" | ".data" | ".rodata" | ".bss") || directive.starts_with(".amd")
}

impl Assembler<'_> {
    pub(super) fn directive(&mut self) -> Result {
        match self.parser.word() {
            name @ (".text" | ".data" | ".rodata" | ".bss") => {
                self.sections.switch_to(name, usual_kind(name), &self.span())
            }
            ".section" => self.section(),
            ".globl" | ".global" => self.each_symbol(|entry| entry.binding = Some(Binding::Global)),
            ".weak" => self.each_symbol(|entry| entry.binding = Some(Binding::Weak)),
            ".local" => self.each_symbol(|entry| entry.binding = Some(Binding::Local)),
            ".protected" => self.each_symbol(|entry| entry.symbol.visibility = Visibility::Protected),
            ".hidden" => self.each_symbol(|entry| entry.symbol.visibility = Visibility::Hidden),
            ".type" => self.symbol_type(),
            ".size" => {
                let name = self.symbol_and_comma()?;
                self.expression().map(|size| self.symbols.entry(&name).size = Some(size))
            }
            ".set" | ".equ" => self.symbol_and_comma().and_then(|name| self.assign(&name)),
            ".amdgpu_lds" => self.lds_symbol(),
            ".amdhsa_kernel" => self.kernel(),
            ".amdgpu_metadata" => self.metadata(".end_amdgpu_metadata"),
            ".amdgpu_pal_metadata" => self.metadata(".end_amdgpu_pal_metadata"),
            ".amd_amdgpu_pal_metadata" => self.pal_registers(),
            ".amdhsa_code_object_version" => {
                Ok(self.parser.integer(4..=6).map(|version| self.choice.code_object_version = version)?)
            }
            // The target was read before everything else.
            ".amdgcn_target" => Ok(self.parser.string().map(drop)?),
            ".amd_amdgpu_isa" => Ok(self.parser.string().map(|name| self.notes.push((ISA_NAME_NOTE, name)))?),
            name if name.starts_with(".cfi_")
                || matches!(name, ".file" | ".loc" | ".ident" | ".addrsig" | ".addrsig_sym") =>
            {
                self.parser.skip_line();
                Ok(())
            }
            name if UNSUPPORTED.contains(&name) => {
                Err(SourceFault::unsupported(&self.span(), format!("`{name}` is not supported")))
            }
            name => self.data_directive(name),
        }
    }

    fn section(&mut self) -> Result {
        let mut name = self.parser.symbol()?.into_owned();
        while self.parser.eat("-") {
            name = format!("{name}-{}", self.parser.word());
        }
        let flags = if self.parser.eat(",") { Some(self.parser.string()?) } else { None };
        let is_zeroed =
            self.parser.eat(",") && (self.parser.eat("@") || self.parser.eat("%")) && self.parser.word() == "nobits";
        // Groups and merging only save space when linking, and the symbols in a group are weak.
        self.parser.skip_line();
        let kind = match flags {
            _ if is_zeroed => SectionKind::Zeroed,
            None => usual_kind(&name),
            Some(flags) if flags.contains(&b'x') => SectionKind::Code,
            Some(flags) if flags.contains(&b'w') => SectionKind::Data,
            Some(flags) if flags.contains(&b'a') => SectionKind::ReadOnly,
            Some(_) => SectionKind::Unloaded,
        };
        self.sections.switch_to(&name, kind, &self.span())
    }

    fn each_symbol(&mut self, change: impl Fn(&mut SymbolEntry)) -> Result {
        loop {
            change(self.symbols.entry(&self.parser.symbol()?));
            if !self.parser.eat(",") {
                return Ok(());
            }
        }
    }

    fn symbol_and_comma(&mut self) -> Result<String> {
        let name = self.parser.symbol()?.into_owned();
        self.parser.expect(",")?;
        Ok(name)
    }

    fn symbol_type(&mut self) -> Result {
        let name = self.symbol_and_comma()?;
        self.parser.expect("@").or_else(|_| self.parser.expect("%"))?;
        let kinds = [SymbolKind::Function, SymbolKind::Object, SymbolKind::Unknown];
        self.symbols.entry(&name).symbol.kind = kinds[self.parser.choice("", &["function", "object", "notype"])?];
        Ok(())
    }

    fn lds_symbol(&mut self) -> Result {
        let name = self.symbol_and_comma()?;
        let size = self.parser.integer(0..=self.target().limits().lds_bytes)?;
        let align = if self.parser.eat(",") { self.alignment(false)? } else { 4 };
        let symbol = &mut self.symbols.fresh(&name, &self.parser.span_from(self.statement_start))?.symbol;
        (symbol.kind, symbol.place, symbol.size) = (SymbolKind::Object, SymbolPlace::Lds { align }, size.into());
        Ok(())
    }
}
