//! What the reader takes and what it rejects, beside llvm-as-22.

use std::io::Write;
use std::process::{Command, Stdio};

use rgc_ir::{Diagnostic, DiagnosticKind, Position};
use rgc_reader::{GlobalKind, Ir, Source};

fn read(bytes: &[u8]) -> Result<Ir, Diagnostic> {
    rgc_reader::read(&[Source { name: "test", bytes }], &[]).map_err(|(_, error)| error)
}

fn bitcode_of(text: &str) -> Option<Vec<u8>> {
    let mut command = Command::new("llvm-as-22");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    Some(child.wait_with_output().unwrap()).filter(|output| output.status.success()).map(|output| output.stdout)
}

/// The text, and its bitcode if that can be read.
fn both_forms(text: &str) -> impl Iterator<Item = Vec<u8>> {
    [text.into(), bitcode_of(text).expect("LLVM reads it")].into_iter().take(1 + usize::from(cfg!(feature = "bitcode")))
}

#[test]
fn the_whole_language_is_read() {
    for bytes in both_forms(include_str!("inputs/whole_language.ll")) {
        let ir = read(&bytes).unwrap_or_else(|error| panic!("{error:?}"));
        let unit = ir.units().next().unwrap();
        let counts =
            [GlobalKind::Function, GlobalKind::Variable, GlobalKind::Alias].map(|kind| unit.symbols(kind).count());
        assert_eq!(counts, [11, 8, 1]);
        let large = unit.symbols(GlobalKind::Variable).find(|variable| variable.name() == "large").unwrap();
        let low = -123456789012345678901234567890i128;
        assert!(large.contents().unwrap().words().eq([low as u64, (low >> 64) as u64, u64::MAX, 0xff]));
    }
}

#[test]
fn invalid_modules_get_a_message_and_a_position() {
    for line in include_str!("inputs/invalid.txt").lines().filter(|line| !line.starts_with('#')) {
        let (message, marked) = line.split_once(" | ").unwrap();
        let (text, column) = (marked.replace('^', ""), marked.find('^').unwrap() as u32 + 1);
        let error = read(text.as_bytes()).err().unwrap_or_else(|| panic!("accepted: {line}"));
        assert!(error.message.contains(message) && error.kind == DiagnosticKind::Invalid, "{line}: {error:?}");
        assert_eq!(error.position, Some(Position { line: 1, column }), "{line}");
        assert!(bitcode_of(&text).is_none(), "LLVM accepts: {line}");
    }
}

#[test]
fn only_unfamiliar_syntax_is_blamed_on_a_newer_llvm() {
    let kind = |triple: &str, rest: &str| {
        read(format!("target triple = \"{triple}\" {rest}").as_bytes()).err().map(|error| error.kind)
    };
    for unfamiliar in [
        "declare void @f() telepathic",
        "declare void @f(q32)",
        "define void @f() { call void @llvm.trap(i8 1) ret void }",
    ] {
        assert_eq!(kind("amdgpu9.42", unfamiliar), Some(DiagnosticKind::Unsupported));
        assert_eq!(kind("amdgcn", unfamiliar), Some(DiagnosticKind::Invalid));
    }
    assert_eq!(kind("amdgpu9.42", "define i8 @f() { ret i8 %x }"), Some(DiagnosticKind::Invalid));
    assert_eq!(
        kind("amdgpu9.42", "!0 = !DIFile(filename: \"\", directory: \"\", mood: DW_MOOD_calm) !1 = !DINew(a: \")\")"),
        None
    );
}

/// The bits are those that LLVM 24 gives.
#[test]
fn floats_have_the_bits_of_their_spelling() {
    let spellings = [
        ("float +nan(0x3F)", 0x7fc0_003f),
        ("float +nan(0x400001)", 0x7fc0_0001),
        ("float -qnan", 0xffc0_0000),
        ("float +snan(0x1)", 0x7f80_0001),
        ("float +snan(0x0)", 0x7fa0_0000),
        ("float 0x7FF4000000000000", 0x7fa0_0000),
        ("float 1.0e-06", 0x3586_37bd),
        ("float 1.401300e-45", 1),
        ("float -0.000000e+00", 0x8000_0000),
        ("float f0x3FB8AA3B", 0x3fb8_aa3b),
        ("float -0xfff.fffp5", 0xc7ff_ffff),
        ("half -inf", 0xfc00),
        ("half +0x1.e3p-16", 0x01e3),
        // Through a `double`, these would be rounded twice.
        ("half 1.00048828125000000000001", 0x3c01),
        ("float 1.00000005960464477539062500000001", 0x3f80_0001),
        ("bfloat 1.000000e-01", 0x3dcd),
        ("double +inf", 0x7ff0_0000_0000_0000),
    ];
    for (spelling, bits) in spellings {
        let ir = read(format!("@a = global {spelling}").as_bytes()).unwrap();
        let variable = ir.units().flat_map(|unit| unit.symbols(GlobalKind::Variable)).next().unwrap();
        assert_eq!(variable.contents().unwrap().words().next(), Some(bits), "{spelling}");
    }
}

#[test]
fn locations_lead_to_the_source_and_through_inlining() {
    let text = r#"
        define void @outer() !dbg !3 { ret void, !dbg !6 }
        !llvm.dbg.cu = !{!1}
        !llvm.module.flags = !{!0}
        !0 = !{i32 2, !"Debug Info Version", i32 3}
        !1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
        !2 = !DIFile(filename: "main.c", directory: "/src")
        !3 = distinct !DISubprogram(name: "outer", file: !2, unit: !1, spFlags: DISPFlagDefinition)
        !4 = distinct !DISubprogram(name: "inner", file: !5, unit: !1, spFlags: DISPFlagDefinition)
        !5 = !DIFile(filename: "inner.h", directory: "/include")
        !6 = !DILocation(line: 7, column: 9, scope: !DILexicalBlock(scope: !4, file: !5), inlinedAt: !DILocation(line: 30, scope: !3))"#;
    for bytes in both_forms(text) {
        let ir = read(&bytes).unwrap();
        let function = ir.units().flat_map(|unit| unit.symbols(GlobalKind::Function)).next().unwrap();
        let location = function.instructions().next().unwrap().site().location;
        let info = ir.into_debug_info();
        let places = std::iter::successors(info.resolve(location), |inner| info.resolve(inner.inlined_at));
        let places: Vec<_> = places
            .map(|at| format!("{} {}/{}:{}:{}", at.function, at.directory, at.file, at.line, at.column))
            .collect();
        assert_eq!(places, ["inner /include/inner.h:7:9", "outer /src/main.c:30:0"]);
    }
}

#[test]
fn a_library_is_read_only_as_far_as_it_is_reached() {
    let input =
        Source { name: "input", bytes: b"declare void @used() define void @f() { call void @used() ret void }" };
    let library = "define void @unused() { ret void ; }\n }  define void @used() { call void @deep() ret void }
        define internal void @deep() { call void asm \"}\", \"\"() ret void }";
    for bytes in both_forms(library) {
        let ir = rgc_reader::read(&[input], &[Source { name: "library", bytes: &bytes }]).unwrap();
        let functions = ir.units().last().unwrap().symbols(GlobalKind::Function);
        assert!(
            functions
                .filter(|function| function.blocks().len() > 0)
                .map(|function| function.name())
                .eq(["used", "deep"])
        );
    }
    let broken = Source { name: "library", bytes: b"define void @used() {\n  ret i8 %x\n}" };
    let (index, error) = rgc_reader::read(&[input], &[broken]).err().unwrap();
    assert_eq!((index, error.position), (1, Some(Position { line: 2, column: 10 })));
}

#[test]
#[cfg(feature = "bitcode")]
fn bitcode_that_llvm_cannot_read_is_corrupt_unless_it_is_newer() {
    let mut bitcode = bitcode_of("define void @f() { ret void }").unwrap();
    bitcode.truncate(600);
    assert_eq!(read(&bitcode).err().unwrap().kind, DiagnosticKind::Invalid);
    // The first digit of `LLVM22`, in an alphabet of six bits, goes from 2 to 3.
    let digit = 96 + 5 + 22 + 5 + 6 + 4 * 6;
    bitcode[digit / 8] ^= 1 << (digit % 8);
    let error = read(&bitcode).err().unwrap();
    assert!(error.kind == DiagnosticKind::Unsupported && error.message.contains("LLVM 32"), "{error}");
}
