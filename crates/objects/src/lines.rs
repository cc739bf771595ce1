//! The source line of each instruction, from an object's DWARF.

use std::borrow::Cow;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use gimli::{ColumnType, Dwarf, DwarfSections, EndianSlice, Unit};
use object::read::elf::ElfFile64;
use object::{
    LittleEndian, Object, ObjectKind, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionIndex,
    SectionKind, SymbolKind,
};
use rustc_hash::FxHashMap;

const R_AMDGPU_ABS64: u32 = 3;
const R_AMDGPU_ABS32: u32 = 6;

type Elf<'a> = ElfFile64<'a, LittleEndian>;
type Slice<'a> = EndianSlice<'a, gimli::LittleEndian>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    pub file: Arc<str>,
    pub line: u64,
    /// 0 where it is unknown.
    pub column: u64,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A path may hold anything, and this goes into comments and onto terminals.
        let file: String = self.file.chars().map(|c| if c.is_control() { '?' } else { c }).collect();
        write!(f, "{file}:{}", self.line)?;
        if self.column > 0 { write!(f, ":{}", self.column) } else { Ok(()) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct SourceLines {
    /// By address. Each holds up to the next.
    rows: Vec<(u64, Option<SourceLine>)>,
    /// The addresses of sections by their index, and of functions.
    sections: FxHashMap<usize, u64>,
    functions: FxHashMap<String, u64>,
}

impl SourceLines {
    /// Empty where the debug information is missing or broken, which does not keep code from running.
    pub fn read(bytes: &[u8]) -> Self {
        let file = Elf::parse(bytes).ok().filter(|file| file.section_by_name(".debug_line").is_some());
        file.and_then(|file| Self::of_file(&file).ok()).unwrap_or_default()
    }

    pub fn in_function(&self, name: &str, offset: u64) -> Option<&SourceLine> {
        self.at(self.functions.get(name)?.wrapping_add(offset))
    }

    pub fn in_section(&self, index: usize, offset: u64) -> Option<&SourceLine> {
        self.at(self.sections.get(&index)?.wrapping_add(offset))
    }

    fn at(&self, address: u64) -> Option<&SourceLine> {
        self.rows[..self.rows.partition_point(|&(start, _)| start <= address)].last()?.1.as_ref()
    }

    fn of_file(file: &Elf) -> gimli::Result<Self> {
        let sections = DwarfSections::load(|id| gimli::Result::Ok(relocated(file, id.name()).unwrap_or_default()))?;
        let dwarf = sections.borrow(|bytes| Slice::new(bytes, gimli::LittleEndian));
        let (mut lines, mut units) = (Self::default(), dwarf.units());
        while let Some(header) = units.next()? {
            lines.add_rows(&dwarf, &dwarf.unit(header)?)?;
        }
        // One sequence may start where another ends.
        lines.rows.sort_by_key(|(address, line)| (*address, line.is_some()));
        for section in file.sections() {
            lines.sections.insert(section.index().0, section.address().wrapping_add(base(file, Some(section.index()))));
        }
        for symbol in file.symbols().chain(file.dynamic_symbols()).filter(|symbol| symbol.kind() == SymbolKind::Text) {
            let address = symbol.address().wrapping_add(base(file, symbol.section_index()));
            lines.functions.extend(symbol.name().map(|name| (name.to_owned(), address)));
        }
        Ok(lines)
    }

    fn add_rows(&mut self, dwarf: &Dwarf<Slice>, unit: &Unit<Slice>) -> gimli::Result<()> {
        let Some(program) = unit.line_program.clone() else { return Ok(()) };
        let (mut rows, mut files) = (program.rows(), FxHashMap::default());
        while let Some((header, row)) = rows.next_row()? {
            let path = files.entry(row.file_index()).or_insert_with(|| {
                let file = row.file(header)?;
                let parts = file.directory(header).into_iter().chain([file.path_name()]);
                let parts =
                    unit.comp_dir.into_iter().chain(parts.filter_map(|part| dwarf.attr_string(unit, part).ok()));
                let path: PathBuf = parts.map(|part| String::from_utf8_lossy(part.slice()).into_owned()).collect();
                Some(Arc::<str>::from(path.to_string_lossy()))
            });
            let column = if let ColumnType::Column(column) = row.column() { column.get() } else { 0 };
            let line = path.clone().zip(row.line()).filter(|_| !row.end_sequence());
            self.rows.push((row.address(), line.map(|(file, line)| SourceLine { file, line: line.get(), column })));
        }
        Ok(())
    }
}

/// In a relocatable object every section starts at 0, so those with code are moved apart.
fn base(file: &Elf, section: Option<SectionIndex>) -> u64 {
    let has_code =
        |index: &SectionIndex| file.section_by_index(*index).is_ok_and(|found| found.kind() == SectionKind::Text);
    section
        .filter(|index| file.kind() == ObjectKind::Relocatable && has_code(index))
        .map_or(0, |index| (index.0 as u64) << 32)
}

fn relocated<'a>(file: &Elf<'a>, name: &str) -> Option<Cow<'a, [u8]>> {
    let section = file.section_by_name(name)?;
    let mut bytes = Cow::Borrowed(section.data().ok()?);
    for (offset, relocation) in section.relocations() {
        let (size, symbol) = match (relocation.flags(), relocation.target()) {
            (RelocationFlags::Elf { r_type: R_AMDGPU_ABS64 }, RelocationTarget::Symbol(symbol)) => (8, symbol),
            (RelocationFlags::Elf { r_type: R_AMDGPU_ABS32 }, RelocationTarget::Symbol(symbol)) => (4, symbol),
            _ => continue,
        };
        let (symbol, mut stored) = (file.symbol_by_index(symbol).ok()?, [0; 8]);
        let field = bytes.to_mut().get_mut(offset as usize..)?.get_mut(..size)?;
        if relocation.has_implicit_addend() {
            stored[..size].copy_from_slice(field);
        }
        let address = symbol.address().wrapping_add(base(file, symbol.section_index()));
        let value = address.wrapping_add(u64::from_le_bytes(stored)).wrapping_add_signed(relocation.addend());
        field.copy_from_slice(&value.to_le_bytes()[..size]);
    }
    Some(bytes)
}
