//! An assembler and a disassembler for AMDGPU code objects, in LLVM's syntax.
//!
//! Instructions are read and printed by `rgc-isa`. This crate adds sections, symbols, relocations, kernel descriptors
//! and metadata. What [`disassemble`] prints, [`assemble`] reads back.

mod assembler;
mod disassembler;

pub use assembler::assemble;
pub use disassembler::{disassemble, listing, target_of};
use rgc_emit::elf::RelocationKind;

/// What the command line may say. The input has the word on whatever is left open.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings<'a> {
    /// A target id such as `gfx90a:xnack-`.
    pub gpu: Option<&'a str>,
    /// A list such as `+wavefrontsize64,+cumode`.
    pub features: &'a str,
    pub triple: Option<&'a str>,
    pub code_object_version: Option<u32>,
}

/// The owner and the type of a note.
const METADATA_NOTE: (&str, u32) = ("AMDGPU", 32);
const ISA_NAME_NOTE: (&str, u32) = ("AMD", 11);
const PAL_REGISTERS_NOTE: (&str, u32) = ("AMD", 12);

/// Metadata has no use for more, and the code that walks it is recursive.
const MAX_METADATA_DEPTH: usize = 32;

/// What follows the `@` after a symbol, the relocation that it stands for, and the size of the field.
const VARIANTS: [(&str, RelocationKind, usize); 10] = [
    ("", RelocationKind::Abs64, 8),
    ("", RelocationKind::Abs32, 4),
    ("rel64", RelocationKind::Rel64, 8),
    ("rel32", RelocationKind::Rel32, 4),
    ("abs32@lo", RelocationKind::Abs32Low, 4),
    ("abs32@hi", RelocationKind::Abs32High, 4),
    ("rel32@lo", RelocationKind::Rel32Low, 4),
    ("rel32@hi", RelocationKind::Rel32High, 4),
    ("gotpcrel32@lo", RelocationKind::GotRel32Low, 4),
    ("gotpcrel32@hi", RelocationKind::GotRel32High, 4),
];
