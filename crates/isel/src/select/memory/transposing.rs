//! Loads that hand each lane a column of what the lanes read as rows.

use rgc_ir::Result;
use rgc_ir::generic::{Intrinsic, Value};
use rgc_isa::Opcode;

use super::Direction;
use crate::select::{Dwords, Selector};

impl Selector<'_> {
    pub(in crate::select) fn transposing_load(&mut self, value: Value, opcode: Opcode) -> Result<Dwords> {
        let (pointer, access) = (self.body[value].args[0], Intrinsic::transposing_access(self.require(opcode)?));
        let address = match access.space.pointer_bits() {
            32 => self.lds_address(pointer, 0, Default::default()),
            _ => self.global_address(pointer, 0),
        };
        let def = self.temps(self.vector_bank(), self.dword_count(value));
        self.emit_access(opcode, &[&def], &address, &[]);
        self.describe_access(access, Direction::Load);
        Ok(def)
    }
}
