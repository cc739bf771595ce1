//! What `--explain` tells of selection.

use rgc_ir::Origin;
use rgc_ir::machine::{Function, Op};
use rgc_isa::Class;

use super::Selector;
use super::rules::RowForm;

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// A remark for each row that was applied.
    pub fired: Vec<(Origin, String)>,
    /// All scalar and vector ALU instructions that selection leaves, copies and operations on `exec` included.
    pub alu_instructions: u32,
    /// Those of them that the result of a row names.
    pub from_rules: u32,
    /// The first slot of each instruction that a row has named, in ascending order.
    named: Vec<u32>,
}

impl Explanation {
    pub(super) fn count(&mut self, function: &Function) {
        let is_alu = |class: Class| class == Class::Salu || class.is_valu();
        for inst in function.insts().filter(|inst| matches!(inst.op, Op::Hardware(opcode) if is_alu(opcode.class()))) {
            self.alu_instructions += 1;
            self.from_rules += u32::from(self.named.binary_search(&inst.first_slot).is_ok());
        }
        self.named = Vec::new();
    }
}

impl Selector<'_> {
    #[inline]
    pub(super) fn note_fired(&mut self, form: &RowForm) {
        self.log.iter_mut().for_each(|log| log.fired.push((self.origin, form.remark())));
    }

    /// Counts the last instruction as a row's, if it was made since the pool of slots had this length.
    #[inline]
    pub(super) fn credit_to_row(&mut self, since: usize) {
        if let Some(log) = &mut self.log {
            let last = self.out.blocks[self.block].insts.last().map(|inst| inst.first_slot);
            log.named.extend(last.filter(|&first_slot| first_slot as usize >= since));
        }
    }
}
