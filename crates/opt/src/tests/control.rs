//! The functions in `control.ll`, through all the passes.
//!
//! The comments before each say which operations the passes remove (`loses`), make (`gains`) and must leave (`keeps`).

use rgc_ir::generic::{AddressSpace, Body, FunctionId, Interface, verify, verify_canonical};

use super::interpreter::{Interpreter, Memory, address_of};
use super::samples::{constants_of, try_inputs};
use super::{EARLY, LATE, read, report};

const SOURCE: &str = include_str!("control.ll");

/// The results that are not poison, and the memory that the caller can see.
fn observe(machine: &mut Interpreter, inputs: &[u128]) -> Option<(Vec<Option<u128>>, Memory)> {
    let results = machine.run(inputs)?.iter().map(|&result| machine.value(result));
    let results = results.map(|datum| (!datum.is_poison).then_some(datum.pattern)).collect();
    let written = std::mem::take(&mut machine.written).into_iter();
    Some((results, written.filter(|((space, _), _)| *space != AddressSpace::Private as u8).collect()))
}

fn check(source: &Body, interface: &Interface, id: FunctionId) -> Result<(), String> {
    let function = &interface.functions[id];
    let mut result = source.clone();
    EARLY.iter().chain(&LATE).for_each(|pass| pass(&mut result, interface, function));
    crate::passes::canonicalize(&mut result, interface, function);
    verify(&result, function).and(verify_canonical(&result, function)).map_err(|error| format!("{error:?}"))?;
    let [old, new] = [source, &result].map(|body| {
        let text = body.display(interface, id).to_string();
        text.split("\nleaves ").next().unwrap_or_default().to_owned()
    });

    let head = &SOURCE[..SOURCE.find(&format!("@{}(", function.symbol.name)).expect("a definition")];
    let comments = head.lines().rev().skip(1).take_while(|line| line.starts_with(';'));
    let claims: Vec<_> = comments.filter_map(|line| line[2..].split_once(": ")).collect();
    assert!(!claims.is_empty(), "nothing is said of {old}");
    for (verb, text) in claims {
        let counts = [&old, &new].map(|printed| printed.replace(':', " ").matches(&format!(" {text}")).count());
        let is_true = match verb {
            "loses" => counts[0] > 0 && counts[1] == 0,
            "gains" => counts[0] == 0 && counts[1] > 0,
            "keeps" => counts[0] > 0 && counts[1] >= counts[0],
            _ => panic!("what is `{verb}`?"),
        };
        if !is_true {
            return Err(format!("it is false that it {verb} `{text}`:\n{new}"));
        }
    }

    let widths: Vec<u32> = function.signature.params.iter().map(|param| param.bits).collect();
    let (mut before, mut after, mut defined) = (Interpreter::new(source), Interpreter::new(&result), 0);
    for (id, global) in &interface.globals {
        let byte = |index: u64| global.bytes.get(index as usize).copied().unwrap_or(0);
        let place = |index: u64| (global.space as u8, address_of(id) + u128::from(index));
        before.initial.extend((0..global.size).map(|index| (place(index), byte(index))));
    }
    after.initial.clone_from(&before.initial);
    (after.undefined, after.spoiled) = (0x5555_5555_5555_5555, u128::MAX);
    // Loops make a run long.
    let count = if old.contains("phi") && widths.iter().sum::<u32>() > 9 { Some(1024) } else { None };
    try_inputs(&widths, &constants_of(source), count, |inputs| {
        let Some(expected) = observe(&mut before, inputs).filter(|seen| !seen.0.contains(&None)) else { return Ok(()) };
        defined += 1;
        if observe(&mut after, inputs) == Some(expected) {
            Ok(())
        } else {
            Err(format!("it differs for {inputs:x?}:\n{new}"))
        }
    })?;
    if defined > 0 { Ok(()) } else { Err("it never has a meaning".into()) }
}

#[test]
fn functions() {
    let module = read(SOURCE);
    report(module.interface.functions.iter().filter_map(|(id, function)| {
        let fault = check(module.bodies[id].as_ref()?, &module.interface, id).err()?;
        Some(format!("@{}: {fault}", function.symbol.name))
    }));
}
