//! A callable function runs in the floating-point mode that it asks for, whatever its caller's is.

use rgc_ir::machine::Dword;
use rgc_isa::Opcode::S_GETREG_B32;
use rgc_isa::{Feature, HwReg};

use super::Selector;

impl Selector<'_> {
    /// Costs nothing unless the module's functions disagree.
    pub(super) fn enter_own_mode(&mut self) {
        if self.function.signature.convention.is_entry() {
            return;
        }
        for (offset, size, value) in self.plan.modes.to_set(self.function.attributes.float_mode) {
            if size == 2 || self.target.has(Feature::IeeeMode) {
                let field = HwReg { id: HwReg::MODE, offset, size }.pack();
                let before = self.read_state(S_GETREG_B32, field)[0];
                self.callers_mode.push((field, before));
                self.set_register(field, Dword::Const(value));
            }
        }
    }

    pub(super) fn restore_callers_mode(&mut self) {
        for (field, before) in self.callers_mode.clone() {
            self.set_register(field, before);
        }
    }
}
