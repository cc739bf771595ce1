//! One whole-wave VGPR in place of many masks: each lane holds the number of the block that it waits for, or zero.

use rgc_ir::Block;
use rgc_ir::machine::Dword;
use rgc_isa::Opcode::{V_CMP_EQ_U32, V_CNDMASK_B32};

use super::Selector;
use super::alu::MASK_MOVE;
use super::control::MaskName;
use super::source::Src;

impl Selector<'_> {
    pub(super) fn park_lanes(&mut self, block: Block, lanes: Src) {
        if !self.flow.has_tickets {
            return self.add_to_mask(MaskName::Lanes(block), lanes);
        }
        let lanes = if let Dword::Physical(_) = lanes[0] { self.mask_op(MASK_MOVE, [lanes]) } else { lanes };
        let tickets = self.take_mask(MaskName::Tickets);
        self.hand_out(tickets, block.as_u32(), lanes);
    }

    pub(super) fn take_waiting_lanes(&mut self, block: Block) -> Src {
        if !self.flow.has_tickets {
            return self.take_mask(MaskName::Lanes(block));
        }
        let (tickets, own) = (self.take_mask(MaskName::Tickets), Dword::Const(block.as_u32()));
        let lanes = self.in_all_lanes(|this| this.valu(V_CMP_EQ_U32, &mut [own.into(), tickets]));
        self.hand_out(tickets, 0, lanes);
        lanes
    }

    fn hand_out(&mut self, tickets: Src, number: u32, lanes: Src) {
        let after =
            self.in_all_lanes(|this| this.valu(V_CNDMASK_B32, &mut [tickets, Dword::Const(number).into(), lanes]));
        self.control.masks.push((MaskName::Tickets, after));
    }
}
