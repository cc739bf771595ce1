//! Variables on the stack.

use rgc_ir::generic::{Os, StackSlot, Value};
use rgc_ir::machine::convention::{STACK_ALIGN_LOG2, STACK_POINTER};
use rgc_ir::machine::{Dword, Scratch};
use rgc_ir::{Diagnostic, Result};
use rgc_isa::Opcode::{S_CSELECT_B32, S_MOV_B32, V_CMP_GT_U32};
use rgc_isa::{Feature, Reg};

use super::AbiUses;
use crate::select::alu::{ADD, AND, LSHR, SHL};
use crate::select::build::one;
use crate::select::source::Src;
use crate::select::{Dwords, Selector};

/// No GPU gives a lane more scratch memory than this.
const MAX_STACK_LOG2: u32 = 21;

impl Selector<'_> {
    pub(super) fn lay_out_stack_slots(&mut self, usage: AbiUses) -> Result<()> {
        // Only HSA tells a kernel where `flat_scratch` is.
        let is_set_up = self.interface.os == Os::Hsa || self.target.has(Feature::ArchitectedFlatScratch);
        if !is_set_up && usage.reads_private_aperture && usage.uses_flat_pointers && !usage.slots.is_empty() {
            return Err(self.unsupported("a flat pointer to the stack outside amdhsa"));
        }
        if self.out.frame.makes_calls || self.out.frame.has_dynamic_allocas {
            self.keep_out_of_allocation(STACK_POINTER, 1);
        }
        let mut slots = usage.slots;
        // Small variables first, where the offset field reaches them.
        slots.sort_by_key(|&slot| self.body.stack_slots[slot].size);
        for slot in slots {
            let mut data = self.body.stack_slots[slot];
            let mut padding = 0;
            if self.is_padded(slot) {
                padding = (1u64 << data.align_log2) - (1 << STACK_ALIGN_LOG2);
                data.align_log2 = STACK_ALIGN_LOG2;
            }
            let frame = &mut self.out.frame;
            let offset = u64::from(frame.size).next_multiple_of(1 << data.align_log2.max(2));
            let end = offset + padding + u64::from(data.size);
            if end >= 1 << MAX_STACK_LOG2 {
                let message = format!("a stack frame of {end} bytes is more than the hardware allows");
                return Err(Diagnostic::unsupported(message));
            }
            self.abi.slot_offsets[slot] = offset as u32;
            (frame.size, frame.align_log2) = (end.next_multiple_of(4) as u32, frame.align_log2.max(data.align_log2));
        }
        Ok(())
    }

    fn is_padded(&self, slot: StackSlot) -> bool {
        self.abi.pads_slots && self.body.stack_slots[slot].align_log2 > STACK_ALIGN_LOG2
    }

    /// The slot's distance from the frame's base, if that is a constant.
    pub(in crate::select) fn slot_offset(&self, slot: StackSlot) -> Option<u32> {
        (!self.is_padded(slot)).then(|| self.abi.slot_offsets[slot])
    }

    pub(super) fn slot_address(&mut self, slot: StackSlot) -> Dword {
        let start = self.frame_address(self.abi.slot_offsets[slot]);
        if self.is_padded(slot) { self.round_up(start, self.body.stack_slots[slot].align_log2) } else { start }
    }

    /// Through a buffer descriptor, stack registers count the bytes of all lanes together.
    fn stack_scale_log2(&self) -> u32 {
        if matches!(self.out.frame.scratch, Scratch::Buffer(_)) { self.target.wave_size().ilog2() } else { 0 }
    }

    fn address_in(&mut self, register: Reg) -> Dword {
        self.alu_const(LSHR, Dword::Physical(register), self.stack_scale_log2())
    }

    /// A value may outlive what a register holds, so it gets a temp of its own.
    fn snapshot(&mut self, dword: Dword) -> Dword {
        if matches!(dword, Dword::Physical(_)) { self.salu1(S_MOV_B32, &[dword]) } else { dword }
    }

    pub(super) fn frame_address(&mut self, offset: u32) -> Dword {
        let base = self.out.frame.base.map_or(Dword::Const(0), |base| self.address_in(base));
        let address = self.alu_const(ADD, base, offset);
        self.snapshot(address)
    }

    pub(in crate::select) fn stack_top(&mut self) -> Dword {
        let top = self.address_in(STACK_POINTER);
        self.snapshot(top)
    }

    pub(in crate::select) fn restore_stack(&mut self, top: Value) -> Dwords {
        let top = self.sgprs_of(top)[0];
        self.set_stack_top(top);
        Dwords::new()
    }

    fn set_stack_top(&mut self, top: Dword) {
        let scaled = self.alu_const(SHL, top, self.stack_scale_log2());
        self.salu_into(S_MOV_B32, Some(Dword::Physical(STACK_POINTER).into()), &mut [scaled.into()]);
        self.order_with_everything();
    }

    fn round_up(&mut self, dword: Dword, align_log2: u8) -> Dword {
        let low_bits = (1 << align_log2) - 1;
        let raised = self.alu_const(ADD, dword, low_bits);
        self.alu_const(AND, raised, !low_bits)
    }

    pub(in crate::select) fn allocate_on_stack(&mut self, size: Value, align_log2: u8) -> Dwords {
        let own = self.dword(size);
        let size = if self.is_uniform(size) { self.out_of_vgpr(own) } else { self.power_of_two_above_all(own) };
        let mut start = self.stack_top();
        if align_log2 > STACK_ALIGN_LOG2 {
            start = self.round_up(start, align_log2);
        }
        let size = self.round_up(size, STACK_ALIGN_LOG2);
        let end = self.alu(ADD, start, size);
        self.set_stack_top(end);
        one(start)
    }

    /// The lanes of a wave share one stack pointer, so each gets what the greediest asks for.
    fn power_of_two_above_all(&mut self, size: Dword) -> Dword {
        (u32::from(STACK_ALIGN_LOG2)..MAX_STACK_LOG2).fold(Dword::Const(1 << STACK_ALIGN_LOG2), |enough, log2| {
            let exceeding = self.valu(V_CMP_GT_U32, &mut [size.into(), Src::constant(1 << log2)]);
            self.test_mask(exceeding);
            self.salu1(S_CSELECT_B32, &[Dword::Const(2 << log2), enough])
        })
    }
}
