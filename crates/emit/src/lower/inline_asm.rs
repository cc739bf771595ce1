//! Inline assembly. Its instructions stay as written, and get waits and hazard remedies like any others.

use rgc_ir::machine::{self, InlineAsm, Pending, operands};
use rgc_ir::{Block, Diagnostic, Result};
use rgc_isa::parse::{self, ParseError, Statement};
use rgc_isa::{Opcode, Operand};

use super::{GraphMaker, operand, scalars_in};
use crate::graph::{CodeBlock, Exit};
use crate::layout::opposite;
use crate::node::{Node, Purpose};

impl GraphMaker<'_> {
    pub(super) fn inline_asm(&mut self, asm: &InlineAsm, inst: &machine::Inst) -> Result<()> {
        let (defs, uses, target) = (self.function.defs(inst), self.function.uses(inst), self.graph.target);
        let as_written = |slots: &[machine::Slot]| match operand(slots) {
            Operand::Const(bits) if slots.len() == 1 => Operand::Const(bits as i32 as u64),
            other => other,
        };
        let mut values: Vec<Operand> = operands(defs).chain(operands(uses)).map(as_written).collect();
        // LLVM numbers the clobbers too.
        values.extend(asm.clobbers.first().copied().map(Operand::from));
        let text = parse::substitute_operands(&asm.text, &values, &target).map_err(refusal)?;
        let statements = parse::parse_block(&text, &target).map_err(refusal)?;
        if !statements.is_empty() {
            self.switch_lanes(inst.lanes)?;
        }
        if scalars_in(uses) != 0 {
            // Keeps inputs alive that the text does not name.
            let mut marker = Node::marker(Purpose::Wait(Pending::empty()), &target);
            marker.reads.scalars = scalars_in(uses);
            self.nodes.push(self.graph.nodes.push(marker));
        }
        self.push_statements(statements, inst.effects)
    }

    fn push_statements(&mut self, statements: Vec<Statement>, effects: machine::Effects) -> Result<()> {
        let mut starts: Vec<Option<Block>> = vec![None; statements.len() + 1];
        for (index, statement) in statements.iter().enumerate() {
            for start in statement.branch_to.into_iter().flat_map(|destination| [destination, index + 1]) {
                starts[start].get_or_insert_with(|| self.graph.blocks.push(CodeBlock::default()));
            }
        }
        self.continue_in(starts[0], None);
        for (Statement { inst, dual, branch_to }, &next) in statements.into_iter().zip(&starts[1..]) {
            let exit = match (branch_to.and_then(|destination| starts[destination]), next) {
                (Some(destination), _) if inst.opcode == Opcode::S_BRANCH => Some(Exit::Jump(destination)),
                (Some(taken), Some(other)) if opposite(inst.opcode).is_some() => {
                    Some(Exit::Branch { condition: inst.opcode, taken, other })
                }
                (Some(_), _) => {
                    return Err(Diagnostic::unsupported(format!(
                        "`{}` in inline assembly is not supported",
                        inst.opcode
                    )));
                }
                (None, _) => {
                    let partner = dual.map(|second| Node::new(second, &self.graph.target));
                    let node = self.push(inst);
                    (node.purpose, node.effects) = (Purpose::Verbatim, effects);
                    if let Some(partner) = partner {
                        let id = self.nodes[self.nodes.len() - 1];
                        let partner = self.graph.nodes.push(partner);
                        crate::node::unite(id, partner, &mut self.graph.nodes);
                    }
                    None
                }
            };
            self.continue_in(next, exit);
        }
        Ok(())
    }

    /// Ends the block, by `exit` or else by falling into `next`, if there is one.
    fn continue_in(&mut self, next: Option<Block>, exit: Option<Exit>) {
        if let Some(next) = next {
            self.end_block(exit.unwrap_or(Exit::Jump(next)));
            self.block = next;
        }
    }
}

/// LLVM's assembler takes more than rgc's, so the text may well be valid.
fn refusal(error: ParseError) -> Diagnostic {
    Diagnostic::unsupported(format!("in inline assembly: {}", error.message))
}
