//! A code object or a relocatable object to assembly text.

mod code;
mod image;
mod instructions;

use std::fmt::{self, Display, Formatter};

use rgc_emit::descriptor::KernelDescriptor;
use rgc_emit::elf::{Binding, SectionKind, SymbolKind, SymbolPlace};
use rgc_emit::{Document, SymbolName};
use rgc_ir::Result;
use rgc_ir::generic::{Os, Visibility};
use rgc_objects::SourceLine;

pub use self::image::target_of;
use self::image::{ImageSection, ImageSymbol, ObjectImage};
use crate::Settings;

const BYTES_PER_LINE: usize = 16;

/// Disassembles an ELF file. The wave size comes from the file, unless `settings.features` names one.
/// Bytes that are no instruction are shown as data.
pub fn disassemble(bytes: &[u8], settings: &Settings) -> Result<String> {
    Ok(listing(bytes, settings)?.to_string())
}

/// The text of [`disassemble`], to be written piece by piece.
pub fn listing<'a>(bytes: &'a [u8], settings: &Settings) -> Result<impl Display + use<'a>> {
    let mut image = ObjectImage::read(bytes, settings)?;
    image.decode();
    Ok(image)
}

impl Display for ObjectImage<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let triple = self.os.triple();
        if self.os == Os::Hsa {
            writeln!(f, "\t.amdgcn_target \"{triple}--{}\"", self.target)?;
            writeln!(f, "\t.amdhsa_code_object_version {}", self.code_object_version)?;
        } else {
            let usual = format!("{triple}--{}", self.target.gpu.name);
            writeln!(f, "\t.amd_amdgpu_isa {}", SymbolName(self.isa_name.unwrap_or(&usual)))?;
        }
        self.sections.iter().try_for_each(|(&index, section)| self.write_section(f, index, section))?;
        self.elsewhere.iter().try_for_each(|symbol| write_symbol(f, symbol))?;
        self.pal_registers.iter().try_for_each(|list| writeln!(f, "{list}"))?;
        let block = if self.os == Os::Pal { "amdgpu_pal_metadata" } else { "amdgpu_metadata" };
        self.metadata.iter().try_for_each(|metadata| write!(f, "\n\t.{block}\n{}\t.end_{block}\n", Document(metadata)))
    }
}

impl ObjectImage<'_> {
    fn write_section(&self, f: &mut Formatter, index: usize, section: &ImageSection) -> fmt::Result {
        let attributes = section.kind.attributes();
        writeln!(
            f,
            "\n\t.section {},{attributes}\n\t.p2align {}",
            SymbolName(&section.name),
            section.align.max(1).ilog2()
        )?;
        let (mut offset, mut last_line) = (0, None);
        loop {
            let here = section.symbols.get(&offset).map_or(&[][..], Vec::as_slice);
            let kernel = section.descriptor_at(offset);
            let is_shown =
                |symbol: &&ImageSymbol| kernel.is_none_or(|(name, _)| symbol.name.strip_suffix(".kd") != Some(name));
            here.iter().filter(is_shown).try_for_each(|symbol| write_symbol(f, symbol))?;
            if offset == section.size {
                return Ok(());
            }
            let is_code = section.code.starting_from(offset).next().is_some_and(|(bytes, _)| bytes.start == offset);
            if section.kind == SectionKind::Code && (kernel.is_some() || !is_code) {
                self.new_line(index, offset, &mut last_line).iter().try_for_each(|line| f.write_str(line))?;
            }
            offset += match kernel {
                Some((name, bytes)) => {
                    let descriptor = KernelDescriptor::from_bytes(bytes, self.target);
                    writeln!(f, "\t.amdhsa_kernel {}\n{descriptor}\t.end_amdhsa_kernel", SymbolName(name))?;
                    KernelDescriptor::SIZE as u64
                }
                None if is_code => self.write_code(f, index, offset, &mut last_line)?,
                None => write_data(f, section, offset)?,
            };
        }
    }

    /// A comment with the source line of `offset`, unless it is the `last` one shown.
    fn new_line<'a>(&'a self, section: usize, offset: u64, last: &mut Option<&'a SourceLine>) -> Option<String> {
        self.lines
            .in_section(section, offset)
            .filter(|&line| last.replace(line) != Some(line))
            .map(|line| format!("; {line}\n"))
    }

    /// Writes the instructions from `start` up to the next symbol or data, and returns their size.
    fn write_code<'a>(
        &'a self,
        f: &mut Formatter,
        index: usize,
        start: u64,
        last_line: &mut Option<&'a SourceLine>,
    ) -> std::result::Result<u64, fmt::Error> {
        let section = &self.sections[&index];
        let (mut offset, end, mut out) = (start, start + section.room_at(start), Vec::with_capacity(2048));
        let mut symbolic = section.code.symbolic.range(start..end).peekable();
        for (bytes, text) in section.code.starting_from(start) {
            if bytes.start != offset || offset >= end {
                break;
            }
            if let Some(line) = self.new_line(index, offset, last_line) {
                out.extend_from_slice(line.as_bytes());
            }
            let decoded = symbolic.next_if(|&(&at, _)| at == offset);
            let named = decoded.and_then(|(_, decoded)| self.symbolic_text(section, offset, decoded));
            offset = bytes.end;
            code::push_line(&mut out, named.as_deref().unwrap_or(text), section, bytes);
        }
        f.write_str(str::from_utf8(&out).expect("the parts are text")).map(|()| offset - start)
    }
}

/// Writes one line of what lies at `offset`, and returns its size.
fn write_data(f: &mut Formatter, section: &ImageSection, offset: u64) -> std::result::Result<u64, fmt::Error> {
    let to_symbol = section.room_at(offset);
    if let Some(reference) = section.references.get(&offset).filter(|reference| reference.size <= to_symbol) {
        writeln!(f, "\t.{} {reference}", if reference.size == 8 { "quad" } else { "long" })?;
        return Ok(reference.size);
    }
    let others = [
        section.references.range(offset + 1..).next().map(|(&at, _)| at),
        section.code.starting_from(offset + 1).next().map(|(bytes, _)| bytes.start),
    ];
    let room = others.into_iter().flatten().fold(to_symbol, |room, next| room.min(next - offset));
    if section.kind == SectionKind::Zeroed {
        return writeln!(f, "\t.zero {room}").map(|()| room);
    }
    let bytes = &section.bytes[offset as usize..][..room as usize];
    let words = bytes.as_chunks().0;
    let repeats = words.iter().take_while(|&word| Some(word) == words.first()).count();
    let (directive, items, size): (_, Vec<_>, _) = match words.first().map(|&word| u32::from_le_bytes(word)) {
        Some(word) if repeats > 4 => ("fill", vec![format!("{repeats}, 4, {word:#x}")], 4 * repeats),
        Some(_) if offset.is_multiple_of(4) => {
            let words = &words[..words.len().min(BYTES_PER_LINE / 4)];
            ("long", words.iter().map(|&word| format!("{:#010x}", u32::from_le_bytes(word))).collect(), 4 * words.len())
        }
        _ => {
            let bytes = &bytes[..bytes.len().min(BYTES_PER_LINE)];
            ("byte", bytes.iter().map(|byte| format!("{byte:#04x}")).collect(), bytes.len())
        }
    };
    writeln!(f, "\t.{directive} {}", items.join(", ")).map(|()| size as u64)
}

fn write_symbol(f: &mut Formatter, symbol: &ImageSymbol) -> fmt::Result {
    let name = SymbolName(&symbol.name);
    if symbol.kind != SymbolKind::Unknown {
        writeln!(f)?;
    }
    let attributes = [
        (symbol.binding == Binding::Global, "globl"),
        (symbol.binding == Binding::Weak, "weak"),
        (symbol.visibility == Visibility::Protected, "protected"),
        (symbol.visibility == Visibility::Hidden, "hidden"),
    ];
    attributes
        .iter()
        .filter(|(holds, _)| *holds)
        .try_for_each(|(_, directive)| writeln!(f, "\t.{directive} {name}"))?;
    match symbol.place {
        Some(SymbolPlace::Absolute(value)) => return writeln!(f, "\t.set {name}, {value}"),
        Some(SymbolPlace::Lds { align }) => return writeln!(f, "\t.amdgpu_lds {name}, {}, {align}", symbol.size),
        Some(_) => return Ok(()),
        None => {}
    }
    if symbol.kind != SymbolKind::Unknown {
        let kind = if symbol.kind == SymbolKind::Function { "function" } else { "object" };
        writeln!(f, "\t.type {name},@{kind}\n\t.size {name}, {}", symbol.size)?;
    }
    writeln!(f, "{name}:")
}
