//! Loads a code object from any compiler: linked or relocatable, for HSA, Mesa or PAL.

mod descriptor;
mod image;
mod metadata;

use std::ops::Range;

use object::elf::{EM_AMDGPU, ET_DYN, ET_REL};
use object::read::elf::{ElfFile64, FileHeader};
use object::{LittleEndian, Object, ObjectSection, ObjectSymbol, SymbolKind};

pub use descriptor::{LoadedDescriptor, UserSgpr};
pub use image::IMAGE_BASE;
pub use metadata::{KernelArgument, field};

use image::LoadedImage;

type Elf<'a> = ElfFile64<'a, LittleEndian>;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("not a valid ELF file: {0}")]
    Elf(#[from] object::Error),
    #[error("not an AMDGPU code object")]
    NotAmdgpu,
    #[error("invalid metadata: {0}")]
    Metadata(#[from] rmpv::decode::Error),
    #[error("invalid code object: {0}")]
    Invalid(String),
}

/// A function symbol: a kernel, a shader or a callable function.
#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    /// Where its code lies in [`CodeObject::image`].
    pub range: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Kernel {
    pub name: String,
    /// The offset of its first instruction in [`CodeObject::image`].
    pub entry: usize,
    pub descriptor: LoadedDescriptor,
    /// Explicit and hidden arguments, or `None` if the metadata does not describe the kernel.
    pub arguments: Option<Vec<KernelArgument>>,
    pub max_workgroup_size: Option<u32>,
    /// `init` or `fini`, for one that the runtime starts when it loads or unloads the code.
    pub kind: Option<String>,
}

/// A code object laid out at [`IMAGE_BASE`], with its relocations applied.
#[derive(Clone, Debug)]
pub struct CodeObject {
    /// The ELF header's `e_flags`: the GPU and its XNACK and SRAM ECC settings.
    pub flags: u32,
    pub os_abi: u8,
    pub image: Vec<u8>,
    /// The parts of the image that hold code.
    pub executable: Vec<Range<usize>>,
    pub writable: Vec<Range<usize>>,
    /// Sorted by address.
    pub functions: Vec<Function>,
    pub kernels: Vec<Kernel>,
    /// Symbols that nothing defines, with the unmapped address that each was given.
    pub undefined: Vec<(String, u64)>,
    /// The MessagePack note of HSA or PAL; nil when there is none.
    pub metadata: rmpv::Value,
    /// Mesa's `.AMDGPU.config` section, as pairs of register and value.
    pub config: Vec<(u32, u32)>,
    pub lines: rgc_objects::SourceLines,
}

impl CodeObject {
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        let elf = Elf::parse(bytes)?;
        let header = elf.elf_header();
        if header.e_machine(LittleEndian) != EM_AMDGPU || ![ET_DYN, ET_REL].contains(&header.e_type(LittleEndian)) {
            return Err(LoadError::NotAmdgpu);
        }
        let image = LoadedImage::build(&elf)?;
        let metadata = metadata::read_note(&elf)?;
        Ok(Self {
            flags: header.e_flags(LittleEndian),
            os_abi: header.e_ident().os_abi,
            functions: functions(&elf, &image)?,
            kernels: kernels(&elf, &image, &metadata)?,
            config: config(&elf)?,
            lines: rgc_objects::SourceLines::read(bytes),
            metadata,
            image: image.bytes,
            executable: image.executable,
            writable: image.writable,
            undefined: image.undefined,
        })
    }

    pub fn kernel(&self, name: &str) -> Option<&Kernel> {
        self.kernels.iter().find(|kernel| kernel.name == name)
    }

    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
    }

    /// The function that holds this offset into the image.
    pub fn function_at(&self, offset: usize) -> Option<&Function> {
        let after = self.functions.partition_point(|function| function.range.start <= offset);
        self.functions[..after].last().filter(|function| function.range.contains(&offset))
    }
}

fn functions(elf: &Elf, image: &LoadedImage) -> Result<Vec<Function>, LoadError> {
    let mut functions = Vec::new();
    for symbol in elf.symbols().chain(elf.dynamic_symbols()).filter(|symbol| symbol.kind() == SymbolKind::Text) {
        let Some(start) = image.offset_of(&symbol) else { continue };
        let Some(section) = image.executable.iter().find(|range| range.contains(&start)) else { continue };
        let end = match symbol.size() {
            0 => section.end,
            size => start.saturating_add(size as usize).min(section.end),
        };
        functions.push(Function { name: symbol.name()?.to_owned(), range: start..end });
    }
    if functions.is_empty() {
        functions
            .extend(image.executable.iter().filter(|code| !code.is_empty()).map(|code| bare_code(elf, image, code)));
    }
    functions.sort_by(|a, b| (a.range.start, &a.name).cmp(&(b.range.start, &b.name)));
    functions.dedup_by(|a, b| a.name == b.name && a.range == b.range);
    // Assembly without `.size` leaves a function's end open: it stops where the next one starts.
    for index in 1..functions.len() {
        let next = functions[index].range.start;
        let range = &mut functions[index - 1].range;
        if range.start < next {
            range.end = range.end.min(next);
        }
    }
    Ok(functions)
}

/// A listing without directives has no function symbol. It counts as one function, under its first label.
fn bare_code(elf: &Elf, image: &LoadedImage, code: &Range<usize>) -> Function {
    let labels = elf.symbols().filter(|symbol| image.offset_of(symbol) == Some(code.start));
    let name = labels.filter_map(|symbol| symbol.name().ok()).find(|name| !name.is_empty());
    Function { name: name.unwrap_or("code").to_owned(), range: code.clone() }
}

fn kernels(elf: &Elf, image: &LoadedImage, metadata: &rmpv::Value) -> Result<Vec<Kernel>, LoadError> {
    let described = metadata::kernels_by_symbol(metadata);
    let mut seen = rustc_hash::FxHashSet::default();
    let mut kernels = Vec::new();
    for symbol in elf.symbols().chain(elf.dynamic_symbols()) {
        let symbol_name = symbol.name()?;
        let (Some(name), Some(offset)) = (symbol_name.strip_suffix(".kd"), image.offset_of(&symbol)) else { continue };
        if symbol.kind() == SymbolKind::Text || !seen.insert(name) {
            continue;
        }
        let invalid = |what| LoadError::Invalid(format!("the descriptor of `{name}` {what}"));
        let bytes = image.bytes.get(offset..).and_then(<[u8]>::first_chunk).ok_or_else(|| invalid("is cut short"))?;
        let descriptor = LoadedDescriptor::parse(bytes);
        let entry = offset.wrapping_add_signed(descriptor.entry_offset as isize);
        if !image.executable.iter().any(|range| range.contains(&entry)) {
            return Err(invalid("does not point to code"));
        }
        let description = described.get(symbol_name).copied();
        kernels.push(Kernel {
            name: name.to_owned(),
            entry,
            descriptor,
            arguments: description.map(metadata::arguments).transpose()?,
            kind: description.and_then(|kernel| Some(field(kernel, ".kind")?.as_str()?.to_owned())),
            max_workgroup_size: description.and_then(|kernel| metadata::number(kernel, ".max_flat_workgroup_size")),
        });
    }
    Ok(kernels)
}

fn config(elf: &Elf) -> Result<Vec<(u32, u32)>, LoadError> {
    let Some(section) = elf.section_by_name(".AMDGPU.config") else { return Ok(Vec::new()) };
    let pairs = section.data()?.as_chunks().0.iter().map(|&pair| u64::from_le_bytes(pair));
    Ok(pairs.map(|pair| (pair as u32, (pair >> 32) as u32)).collect())
}
