//! Inline assembly.

use std::fmt::Write;

use super::{Fixup, ParseError, ParsedInst, Parser, Result};
use crate::{Inst, Operand, Target};

/// One instruction of a block, or one dual-issue pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub inst: Inst,
    /// The second half, if `inst` is the first half of a dual-issue pair.
    pub dual: Option<Inst>,
    /// For a branch to a label, the index of the statement there; the length of the block for its end.
    pub branch_to: Option<usize>,
}

/// Fills an LLVM inline assembly template: `$0` and `${0}` are operands, `${0:n}` is a negated constant, `$$` is a
/// dollar sign, and `${:uid}` a number that makes labels unique. Constants are signed 64-bit values.
pub fn substitute_operands(template: &str, operands: &[Operand], target: &Target) -> Result<String> {
    let mut text = String::with_capacity(template.len());
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('$') {
        text.push_str(before);
        let (reference, length) = match after.strip_prefix('{').and_then(|braced| braced.split_once('}')) {
            Some((inside, _)) => (inside, inside.len() + 2),
            None if after.starts_with('$') => ("$", 1),
            None => after.split(|c: char| !c.is_ascii_digit()).next().map_or(("", 0), |digits| (digits, digits.len())),
        };
        let start = template.len() - after.len() - 1;
        let error = || ParseError::new(start..start + 1 + length, "this refers to no operand");
        write_reference(&mut text, reference, operands, target).ok_or_else(error)?;
        rest = &after[length..];
    }
    text.push_str(rest);
    Ok(text)
}

fn write_reference(text: &mut String, reference: &str, operands: &[Operand], target: &Target) -> Option<()> {
    let (number, modifier) = reference.split_once(':').unwrap_or((reference, ""));
    let operand = number.parse().ok().and_then(|index: usize| operands.get(index));
    match (operand.map(|operand| (operand, operand.constant())), number, modifier) {
        (_, "$", "") => text.write_char('$'),
        // Each block has its own labels, so one number serves them all.
        (_, "", "uid") => text.write_char('0'),
        (_, "", "private") => text.write_str(".L"),
        (_, "", "comment") => text.write_char(';'),
        (Some((_, Some(bits))), _, "" | "c" | "r") => write!(text, "{}", bits as i64),
        (Some((_, Some(bits))), _, "n") => write!(text, "{}", (bits as i64).wrapping_neg()),
        (Some((operand, None)), _, "" | "r") => write!(text, "{}", operand.display(target)),
        _ => return None,
    }
    .ok()
}

/// Reads instructions and labels. Branches must stay within the block, and there are no directives or relocations.
pub fn parse_block(text: &str, target: &Target) -> Result<Vec<Statement>> {
    let mut parser = Parser::new(text, *target);
    let (mut statements, mut branches) = (Vec::new(), Vec::new());
    let mut labels = rustc_hash::FxHashMap::default();
    while parser.next_statement() {
        let start = parser.position();
        if let Some(label) = parser.label() {
            if labels.insert(label, statements.len()).is_some() {
                return Err(parser.error_from(start, "the label is defined twice"));
            }
            continue;
        }
        if parser.is_at(".") {
            return Err(parser.error("directives are not supported in inline assembly"));
        }
        let ParsedInst { inst, dual, fixup } = parser.instruction()?;
        match fixup {
            Some(Fixup::Literal(expr)) => {
                return Err(ParseError::new(expr.span, "symbols are not supported in inline assembly"));
            }
            Some(Fixup::Branch(expr)) => branches.push((statements.len(), expr)),
            None => {}
        }
        statements.push(Statement { inst, dual, branch_to: None });
    }
    for (index, expr) in branches {
        let label = expr.symbol().and_then(|name| labels.get(name)).copied();
        let label =
            label.ok_or_else(|| ParseError::new(expr.span.clone(), "the label must be in the same inline assembly"))?;
        statements[index].branch_to = Some(label);
    }
    Ok(statements)
}
