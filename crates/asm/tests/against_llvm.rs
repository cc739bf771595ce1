//! The assembler gives `llvm-mc-22`'s sections, and reads back what the disassembler prints.

use std::collections::BTreeMap;
use std::process::Command;

use object::{Object, ObjectSection, ObjectSymbol, SectionKind};
use rgc_asm::{Settings, assemble, disassemble};

const KERNEL: &str = include_str!("../../../examples/scale.s");
const SOURCES: [&str; 3] = [KERNEL, include_str!("data/directives.s"), include_str!("data/vop3p.s")];

/// The size, the bytes and the relocations of a section.
type Contents = (u64, Vec<u8>, Vec<String>);

fn contents(file: &[u8]) -> BTreeMap<String, Contents> {
    let file = object::File::parse(file).unwrap();
    let relocation = |(offset, relocation): (u64, object::Relocation)| {
        let object::RelocationTarget::Symbol(index) = relocation.target() else { panic!("a relocation has no symbol") };
        let symbol = file.symbol_by_index(index).unwrap();
        let home = symbol.section_index().map_or(symbol.name(), |home| file.section_by_index(home).unwrap().name());
        format!(
            "{offset} {:?} {}{:+}",
            relocation.flags(),
            home.unwrap(),
            symbol.address() as i64 + relocation.addend()
        )
    };
    let sections =
        file.sections().filter(|section| !matches!(section.kind(), SectionKind::Metadata | SectionKind::Elf(_)));
    let entry = |section: object::Section| {
        let mut relocations: Vec<_> = section.relocations().map(relocation).collect();
        relocations.sort();
        (section.name().unwrap().to_owned(), (section.size(), section.data().unwrap().to_vec(), relocations))
    };
    sections.map(entry).collect()
}

fn llvm_mc(source: &str) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, source).unwrap();
    let options = ["-triple=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-filetype=obj", "-o", "-"];
    let output =
        Command::new("llvm-mc-22").args(options).arg(file.path()).output().expect("llvm-mc-22 must be installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn relocatable(source: &str) -> Vec<u8> {
    assemble(source, &Settings::default()).unwrap().write_relocatable().unwrap()
}

fn linked(source: &str) -> Vec<u8> {
    assemble(source, &Settings::default()).unwrap().write_linked().unwrap()
}

#[test]
fn sections_are_llvms() {
    for source in SOURCES {
        let theirs = contents(&llvm_mc(source));
        assert!(theirs.contains_key(".text"));
        assert_eq!(contents(&relocatable(source)), theirs);
    }
}

#[test]
fn both_assemblers_read_the_disassembly() {
    for source in SOURCES {
        let original = llvm_mc(source);
        let text = disassemble(&original, &Settings::default()).unwrap();
        assert_eq!(contents(&relocatable(&text)), contents(&original));
        assert_eq!(contents(&llvm_mc(&text)), contents(&original));
    }
}

#[test]
fn a_linked_file_gets_its_symbols_back() {
    let original = linked(KERNEL);
    let text = disassemble(&original, &Settings::default()).unwrap();
    assert!(text.contains("s_add_u32 s2, s2, factor@rel32@lo+4") && text.contains("s_cbranch_execz .L0"), "{text}");
    assert_eq!(contents(&linked(&text)), contents(&original));
}

#[test]
fn lines_that_start_alike_keep_their_own_text() {
    let source = "s_mov_b32 s0, 0x1234\ns_mov_b32 s0, 0x4321\n".repeat(40) + ".long 0xbe8000ff";
    let text = disassemble(&relocatable(&source), &Settings::default()).unwrap();
    let lines: Vec<_> = text.lines().filter_map(|line| line.split(';').next()).map(str::trim).collect();
    assert!(lines.ends_with(&Vec::from_iter(source.lines())), "{text}");
}

#[test]
fn bytes_that_are_no_instruction_stay_data() {
    let text = disassemble(&relocatable("s_nop 0\n.long -1\ns_endpgm"), &Settings::default()).unwrap();
    let lines: Vec<_> = text.lines().filter_map(|line| line.split(';').next()).map(str::trim).collect();
    assert!(lines.ends_with(&["s_nop 0", ".long 0xffffffff", "s_endpgm"]), "{text}");
}

#[test]
fn a_truncated_file_is_refused() {
    let file = linked(KERNEL);
    assert!((0..file.len()).step_by(37).all(|length| disassemble(&file[..length], &Settings::default()).is_err()));
}
