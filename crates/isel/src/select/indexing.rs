//! Reads and writes one of several VGPRs by a uniform index.

use rgc_ir::generic::Value;
use rgc_isa::Opcode::{V_MOVRELD_B32, V_MOVRELS_B32};

use super::alu::UMIN;
use super::{Dwords, Selector};

impl Selector<'_> {
    pub(super) fn indexed(&mut self, value: Value) -> Dwords {
        let args = &self.body[value].args;
        let (index, whole) = (self.dword(args[0]), self.vgprs_of(args[1]));
        let element = args.get(2).map(|&element| self.vgprs_of(element));
        // An index out of range gives poison, but must not reach other registers.
        let index = self.in_sgpr(index);
        let index = self.alu_const(UMIN, index, whole.len() as u32 - 1);
        self.write_m0(index);
        let result = self.temps(self.vector_bank(), self.dword_count(value));
        match element {
            Some(element) => self.emit(V_MOVRELD_B32, &[&result], &[&element, &whole]),
            None => self.emit(V_MOVRELS_B32, &[&result], &[&whole]),
        };
        // The index mode that stands in for these on some GPUs changes `m0`.
        self.history.m0 = None;
        result
    }
}
