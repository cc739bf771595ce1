//! No selection rule is dead or shadowed: each has a function in the FileCheck suite that selects its instruction.

use rgc::{Options, Pass};

const RULES: &str = include_str!("../../../testsuite/filecheck/select/rules.ll");

#[test]
fn every_rule_selects_its_instruction() {
    let options = Options { gpu: Some("gfx1100".into()), stop_after: Some(Pass::Select), ..Options::default() };
    let selects = |name: &str, opcode: &str| {
        let function = RULES.split("\n\n").find(|function| function.contains(&format!("@{name}(")));
        let selected = function.map(|function| rgc::compile(function.as_bytes(), &options).unwrap().bytes);
        selected.is_some_and(|text| String::from_utf8(text).unwrap().split_whitespace().any(|word| word == opcode))
    };
    let idle: Vec<_> = rgc_isel::rule_names().filter(|(name, opcode)| !selects(name, opcode.name())).collect();
    assert!(idle.is_empty(), "{idle:?}");
}
