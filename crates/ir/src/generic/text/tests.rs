use std::sync::Arc;

use crate::generic::{Bits, Module, Value, verify};
use crate::text::Reader;
use crate::{Block, Diagnostic, Position};

/// As it prints, with a little of everything.
const PRINTED: &str = r#"target "gfx90a:xnack-" os=pal is_linked=false printf_formats=["1:\22\0a"] pal_metadata=registers([[1, 2]])
variable @table constant size=24 align_log2=3 is_constant linkage=internal section="a b" ^4
  bytes "\01z"
  pointer 8: @"odd name", -4
variable @shared lds size=64 fixed_address=128
declare @"odd name" callable(32 sgpr, 32 vgpr extension=zero source_bits=8) -> (vgpr) is_defined=false ieee=false
declare @k kernel(64 kernarg(0, false) no_alias, 16 kernarg(8, true)) max_workgroup_size=64 f32_denormals=flushed role=init
  arg0 space=global name="out" actual_access=write_only
  enqueue_handle @table

function @k {
  slot0: size 8, align 4
  sig0: callable(32 sgpr, 32 vgpr) -> (vgpr)
  asm0: {text="v_nop ; \22" constraints="=v" output_bits=[16] has_side_effects}
  refusal0: "no"
bb0:
  %9:32 = workitem_id(0) ^17
  %4:1 = icmp(ult) arg1, -2
  branch %4 to bb2, bb1
bb1:
  %5:32 = call(sig0) @"odd name", 0x12345, %9
  mem_set(private, align 4) slot0, 0:8, 8
  refuse(refusal0)
  jump to bb2
bb2: from bb1, bb0
  %12:32 = phi %5 from bb1, undef from bb0
  %13:32 = v_dot2_f32_f16 clamp neg=1 no_nans contract %12, %12, 0
  %14:32 = inline_asm(asm0)
  %15:32 = atomic(compare_swap, lds, align 4, acquire workgroup, volatile) @shared, %13, %14
  mem_copy(global, align 1, nontemporal, private, align 4) arg0, slot0, 8:64
  buffer({transfer=store indexed}) undef:128, %9, 0, 0, 0, 0, %15
  return
leaves %0 = arg1, %1 = -2:16, %2 = @"odd name", %3 = 0x12345, %6 = slot0, %7 = 0:8, %8 = 8, %10 = undef
leaves %11 = 0, %16 = @shared, %17 = arg0, %18 = 8:64, %19 = undef:128, %20 = true
}
"#;

fn read(text: &str) -> Result<Module, Diagnostic> {
    let module = Module::read(&mut Reader::new(text))?;
    for (id, body) in module.bodies.iter().filter_map(|(id, body)| Some((id, body.as_ref()?))) {
        verify(body, &module.interface.functions[id])?;
    }
    Ok(module)
}

#[test]
fn what_is_printed_reads_back() {
    assert_eq!(read(PRINTED).unwrap().display().to_string(), PRINTED);
}

#[test]
fn names_and_the_order_of_phi_arguments_are_free() {
    let text = r#"target "gfx900"
        declare @f callable(32 vgpr) -> (vgpr)
        function @f {
        entry:
          jump to loop
        loop:
          %i:32 = phi %next from loop, 0 from entry
          %next:32 = add nuw %i, 1
          %again:1 = icmp(ult) %next, arg0
          branch %again to loop, exit
        exit:
          return %next
        }"#;
    let printed = read(text).unwrap().display().to_string();
    assert!(printed.contains("%0:32 = phi 0 from bb0, %1 from bb1\n  %1:32 = add nuw %0, 1\n"), "{printed}");
}

#[test]
fn distant_numbers_keep_only_their_order() {
    let module = read(&PRINTED.replace("%9", "%4000000000")).unwrap();
    assert!(module.display().to_string().contains("%20:32 = workitem_id(0)"));
}

#[test]
fn facts_read_back() {
    let text = r#"target "gfx900"
declare @f callable(32 vgpr) -> (vgpr)

function @f {
  keeps known_bits
  keeps variations
bb0:
  %2:32 = and arg0, 12 {divergent level=2 max=12 zeros=0xfffffff3}
  %3:32 = xor %2, -1 {ones=0xfffffff3 sign_bits=28}
  return %3
leaves %0 = arg0 {divergent}, %1 = 12, %4 = -1
}
"#;
    let module = read(text).unwrap();
    assert_eq!(module.display().to_string(), text);
    let known = module.bodies.values().flatten().next().unwrap().facts.known.as_ref().unwrap();
    assert_eq!(known[Value::from_u32(2)], Bits { zeros: 0xffff_fff3, ones: 0, max: 12, sign_bits: 28 });
    assert_eq!(known[Value::from_u32(1)].as_constant(32), Some(12));
    for (old, new, message) in
        [("sign_bits=28", "zeros=1", "contradict"), ("  keeps variations\n", "", "keeps variations")]
    {
        assert!(read(&text.replace(old, new)).is_err_and(|error| error.message.contains(message)), "{new}");
    }
}

#[test]
fn the_verifier_knows_what_each_operation_takes() {
    for (old, new) in [
        ("%13:32", "%13:64"),
        ("%12, %12, 0", "%12, %12, 0:64"),
        ("workitem_id(0)", "workitem_id(3)"),
        ("workitem_id(0)", "workitem_id(0) 1"),
        ("undef:128", "undef:64"),
        ("0, 0, %15", "0, %9, %15"),
        ("refusal0)", "refusal1)"),
        ("refuse(refusal0)", "write_variable(0) 1"),
        ("refuse(refusal0)", "%30:128 = image({}) 15, %9, %9, undef:256, false, 0, 0"),
    ] {
        assert!(read(&PRINTED.replace(old, new)).is_err_and(|error| error.message.contains("bad generic IR")), "{new}");
    }
    let sample = "%30:128 = image({}) 15, %9, %9, undef:256, undef:128, false, 0, 0";
    read(&PRINTED.replace("refuse(refusal0)", sample)).unwrap();
}

#[test]
fn analyses_are_kept_until_an_edge_changes() {
    let mut body = read(PRINTED).unwrap().bodies.values().flatten().next().unwrap().clone();
    let (first, [entry, middle, last]) = (body.cfg(), [0, 1, 2].map(Block::from_u32));
    assert!(first.is_in_order && !first.is_canonical);
    body.blocks[entry].succs.swap(0, 1);
    assert!(Arc::ptr_eq(&first, &body.cfg()));
    body.add_edge(middle, middle);
    assert!(body.cfg().loops.headed_by(middle).is_some());
    body.add_edge(last, middle);
    assert!(!body.cfg().is_in_order);
}

#[test]
fn errors_have_positions() {
    for (old, new, line, column, message) in [
        ("size=24", "size=15", 2, 1, "exceed its size"),
        ("@shared lds", "@table lds", 5, 10, "declared twice"),
        ("handle @table", "handle @k", 9, 18, "not a variable"),
        ("16 kernarg(8, true)", "16 vgpr", 7, 50, "passed as `kernarg`"),
        ("16 kernarg(8, true)", "16 kernarg(7, true)", 7, 1, "without overlap"),
        ("arg1, -2", "arg1, 65536", 18, 26, "does not fit in 16 bits"),
        ("to bb2, bb1", "to bb2, bb7", 19, 21, "no such block"),
        ("undef from bb0", "undef from bb1", 26, 3, "from each predecessor"),
        ("%13, %14", "%13, %99", 29, 91, "not defined"),
        ("%14:32", "%13:32", 28, 4, "defined twice"),
    ] {
        let Err(error) = read(&PRINTED.replace(old, new)) else { panic!("`{new}` passes") };
        assert!(error.message.contains(message), "{error}");
        assert_eq!(error.position, Some(Position { line, column }), "{error}");
    }
}

/// Whatever the outcome, there is no panic.
#[test]
fn damage_gets_a_message() {
    let mut refused = 0;
    for (index, _) in PRINTED.match_indices(|letter: char| letter.is_ascii_digit() || letter == '\n') {
        for new in ["", "7", "4294967290"] {
            refused += usize::from(read(&format!("{}{new}{}", &PRINTED[..index], &PRINTED[index + 1..])).is_err());
        }
    }
    assert!(refused > 400, "{refused}");
}
