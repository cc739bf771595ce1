//! What `--explain` prints and `--report` writes.

use rgc::{Compiled, Line};
use serde_json::json;

use super::files::Input;

const PAGE: &str = include_str!("report.html");

pub fn explanation(compiled: &Compiled, inputs: &[&Input]) -> String {
    let place = |line: Line| match line.number {
        0 => inputs[line.input].name.clone(),
        number => format!("{}:{number}", inputs[line.input].name),
    };
    let mut text = String::new();
    for function in &compiled.details {
        text += &format!("@{}\n", function.name.escape_debug());
        for remark in &function.remarks {
            let cause = remark.cause.filter(|line| line.number > 0).map(|line| format!(", at {}", place(line)));
            text += &format!("  {}: {}{}\n", place(remark.line), remark.text, cause.unwrap_or_default());
        }
        let (from_rules, all) = (function.alu_instructions_from_rules, function.alu_instructions);
        if all > 0 {
            text += &format!("  {from_rules} of {all} selected ALU instructions come from rules\n");
        }
    }
    text
}

/// One page that needs no other file. The page's script shows every string of the data as text.
pub fn page(compiled: &Compiled, inputs: &[&Input]) -> String {
    let source = |input: &&Input| json!({"name": input.name, "text": String::from_utf8_lossy(input.source().text().unwrap_or_default())});
    let data = json!({
        "inputs": inputs.iter().map(source).collect::<Vec<_>>(),
        "statistics": compiled.functions,
        "details": compiled.details,
    });
    // Without any `<`, nothing in the data can end its element.
    PAGE.replacen("{{data}}", &data.to_string().replace('<', "\\u003c"), 1)
}
