use crate::generic::{Interface, SymbolNames};
use crate::machine::{Function, verify, verify_allocated};
use crate::text::Reader;
use crate::{Position, Result};

const INTERFACE: &str = r#"target "gfx90a"
variable @table constant size=4
declare @"odd name" callable() is_defined=false
declare @f kernel()
"#;

/// As it prints, with a little of everything.
const SELECTED: &str = r#"machine @f {
  inputs kernel=scratch_descriptor|kernarg_ptr|scratch_wave_offset user_sgprs=6 sgprs=7 vgprs=1
  frame scratch=buffer(s0) size=16 makes_calls reserved_sgprs=15 saved_exec=s34
  resources lds_size=64
bb0: -> bb1
  [s%0 s%1]:s4, v%2:v0 = start
  [s%3 s%4] = address @"odd name" ^7
  s%5 = address @table
  v%6:v0 = call @"odd name" [s%3 s%4], -1:v0, [s%0 s%1]:s8 written_vgprs=3 !every_access
  call [s%3 s%4] saves_graphics
bb1: -> bb2, bb3
  v%7 = phi v%6, v%90
  w%8 = v_mov_b32 v%7 in whole_wave
  v%90 = v_fma_f32 w%8, 0x3f800000, undef neg=1 clamp
  s_cmp_eq_u32 s%5, m0
  s_cbranch_scc1
bb2: -> bb1 depth=3
bb3: -> bb4 lanes=[]
  a%10 = v_accvgpr_write_b32 v%90
  v%11 = asm "v_nop ; \22\0a" v%2 ties=[(0, 0)] early_clobbers=1 clobbers=[a3, vcc_lo]
  global_store_b32 [v%11 0], off, a%10 offset=-4 !writes_global|ordered
  wait vector_stores|lds
  scheduling_barrier
  trap_with_queue [s%0 s%1]
  end_program
bb4:
  s_endpgm
}
"#;

const ALLOCATED: &str = "machine @f {
  resources sgprs=2 vgprs=4
bb0: -> bb1, bb2
  [v%3 7]:v2 = v_lshlrev_b64 1, [v%1 undef]:v0
  s_cbranch_execz
bb1: -> bb3
  v1 = v_mov_b32 v2
bb2: -> bb3
bb3: preds=[bb2, bb1] lane_preds=[bb2, bb1]
  s_endpgm
}
";

fn read(text: &str) -> Result<(Function, Interface)> {
    let interface = Interface::read(&mut Reader::new(INTERFACE))?;
    let (names, mut reader) = (SymbolNames::new(&interface), Reader::new(text));
    reader.expect("machine")?;
    let id = names.read_function(&mut reader)?;
    Ok((Function::read(&mut reader, &interface, &names, id)?, interface))
}

#[test]
fn what_is_printed_reads_back() {
    for text in [SELECTED, ALLOCATED] {
        let (func, interface) = read(text).unwrap();
        assert_eq!(func.display(&interface).to_string(), text);
    }
}

#[test]
fn each_stage_has_its_verifier() {
    let (selected, _) = read(SELECTED).unwrap();
    verify(&selected).unwrap();
    assert!(verify_allocated(&selected).unwrap_err().message.contains("lacks a register"));
    assert!(verify_allocated(&read(ALLOCATED).unwrap().0).unwrap_err().message.contains("writes a constant"));
    let (allocated, _) = read(&ALLOCATED.replace(" 7]", " v%4]")).unwrap();
    verify_allocated(&allocated).unwrap();
    assert!(verify(&allocated).unwrap_err().message.contains("whose definition does not reach it"));
}

#[test]
fn errors_have_positions() {
    for (line, column, message) in [
        ("v%1 = v_mov_b32 s%1", 17, "in another bank"),
        ("v%4000000000 = v_mov_b32 0", 1, "too high"),
        ("v%1 v_mov_b32 0", 5, "expected `=`"),
        ("v%1 = v_mov_b32 0,", 19, "expected an operand"),
        ("v%1 = v_mov_b32 []", 18, "expected a value"),
        ("v%1 = v_move 0", 7, "found `v_move`"),
        ("v%1 = v_mov_b32 0x100000000", 17, "out of range"),
        ("v%1:x = v_mov_b32 0", 5, "expected a register"),
        ("call @table [s0 s1]", 6, "not a function"),
        ("wait lds clamp", 10, "the end of the line"),
        ("bb2:", 1, "the next block must be bb1"),
        ("bb0: -> bb1", 1, "there is no block bb1"),
    ] {
        let Err(error) = read(&format!("machine @f {{\n{line}\n}}\n")) else { panic!("`{line}` was accepted") };
        assert_eq!(error.position, Some(Position { line: 2, column }), "{line}: {error}");
        assert!(error.message.contains(message), "{line}: {error}");
    }
}

#[test]
fn the_verifier_refuses_what_passes_rely_on() {
    for (from, to, finding) in [
        ("scratch=buffer(s0)", "scratch=buffer(s2)", "does not suit the GPU"),
        ("scratch=buffer(s0)", "scratch=flat", "does not suit the GPU"),
        ("scratch=buffer(s0)", "", "lacks `scratch`"),
        ("size=16", "base=s33", "wrong `base`"),
        ("size=16", "align_log2=200", "too large"),
        ("saved_exec=s34", "saved_exec=v0", "not in aligned SGPRs"),
        ("saved_exec=s34", "", "no mask for that"),
        ("sgprs=7", "sgprs=700", "more than the GPU has"),
        (" makes_calls", "", "without `makes_calls`"),
        ("v%2:v0 = start", "v%2 = start", "without the fixed register"),
        ("[s%0 s%1]:s4,", "[s%0 s%1]:s101,", "outside its bank"),
        ("[s%0 s%1]:s8", "v%2:v0", "two values to one register"),
        ("call [s%3 s%4]", "call s%3", "has the wrong operands"),
        ("[(0, 0)]", "[(0, 1)]", "missing or tied already"),
        ("\" v%2", "\" s%5", "cannot share registers"),
        ("[v%11 0]", "[v%11 off]", "misplaces `off`"),
        ("v_accvgpr_write_b32", "v_mov_b32", "the wrong kind of operand"),
        ("s_cbranch_scc1", "s_branch", "the successors that its terminator needs"),
        ("end_program", "start", "a `start` too many"),
    ] {
        let error = verify(&read(&SELECTED.replacen(from, to, 1)).unwrap().0).expect_err(finding);
        assert!(error.message.contains(finding), "{error}");
    }
}
