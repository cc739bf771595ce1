//! Moves whose source or result is the VGPR that `m0` picks from a tuple.

use rgc_isa::Opcode::*;
use rgc_isa::{Feature, Form, Inst, Modifiers, Operand, Reg};

use super::GraphMaker;
use crate::node::{NodeId, Purpose};
use crate::registers::M0;

/// The bits of `s_set_gpr_idx_on` for the operand that is indexed.
const SOURCE_MODE: u16 = 1;
const RESULT_MODE: u16 = 8;

impl GraphMaker<'_> {
    /// Takes the latest node, which reads and writes whole tuples. Its encoding names only their first registers.
    pub(super) fn finish_indexed_move(&mut self, id: NodeId) {
        let has_mode = self.graph.target.has(Feature::VgprIndexMode);
        let node = &mut self.graph.nodes[id];
        let [result, source] = [node.inst.defs[0], node.inst.srcs[0]]
            .map(|tuple| tuple.first_reg().map_or(tuple, |first| Operand::reg(first, 1)));
        let mode = if node.opcode() == V_MOVRELD_B32 { RESULT_MODE } else { SOURCE_MODE };
        let opcode = if has_mode { V_MOV_B32 } else { node.opcode() };
        (node.inst, node.purpose) = (Inst::new(opcode, &[result], &[source]).with_form(Form::E32), Purpose::Verbatim);
        if !has_mode {
            return;
        }
        node.traits = opcode.info().effects;
        self.nodes.pop();
        let on = Inst::new(S_SET_GPR_IDX_ON, &[], &[Operand::reg(Reg::M0, 1)]);
        let on = self.push(on.with_mods(Modifiers { simm16: mode, ..Modifiers::default() }));
        on.purpose = Purpose::Verbatim;
        on.writes.scalars |= M0;
        self.nodes.push(id);
        self.push(Inst::new(S_SET_GPR_IDX_OFF, &[], &[])).purpose = Purpose::Verbatim;
    }
}
