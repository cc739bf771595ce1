//! How a kernel or shader reaches scratch memory on a GPU that does not set it up itself.

use rgc_ir::Result;
use rgc_ir::generic::{Os, Stage, SymbolId};
use rgc_ir::machine::{self, Dword, Pending, Scratch};
use rgc_isa::Opcode::*;
use rgc_isa::{Feature, HwReg, Reg};

use super::Usage;
use crate::select::Selector;
use crate::select::build::physical;

impl Selector<'_> {
    /// Only HSA tells a kernel where `flat_scratch` is.
    pub(super) fn check_flat_stack_pointers(&self, usage: &Usage) -> Result<()> {
        let is_set_up = self.interface.os == Os::Hsa || self.target.has(Feature::ArchitectedFlatScratch);
        match !is_set_up
            && usage.reads_private_aperture
            && usage.uses_flat_pointers
            && self.used_slots().next().is_some()
        {
            true => Err(self.unsupported("a flat pointer to the stack outside amdhsa")),
            false => Ok(()),
        }
    }

    /// Moves the descriptor's base to this wave's part of scratch memory.
    pub(super) fn use_scratch_descriptor(&mut self, descriptor: Reg, wave_offset: Reg) {
        self.add_wave_offset(descriptor, descriptor, wave_offset);
        self.out.frame.scratch = Scratch::Buffer(descriptor);
    }

    fn add_wave_offset(&mut self, sum: Reg, base: Reg, wave_offset: Reg) {
        let (sum, base) = (physical(sum, 2), physical(base, 2));
        self.emit(S_ADD_U32, &[&sum[..1]], &[&base[..1], &[Dword::Physical(wave_offset)]]);
        self.emit(S_ADDC_U32, &[&sum[1..]], &[&base[1..], &[Dword::Const(0)]]);
    }

    pub(super) fn set_up_flat_scratch(&mut self, init: Reg, wave_offset: Reg) {
        let (given, flat_scratch) = (physical(init, 2), physical(Reg::FLAT_SCRATCH, 2));
        if self.target.has(Feature::FlatScratchHwReg) {
            self.add_wave_offset(init, init, wave_offset);
            for (half, id) in given.iter().zip([HwReg::FLAT_SCR_LO, HwReg::FLAT_SCR_HI]) {
                self.emit(S_SETREG_B32, &[], &[&[*half]]).mods.simm16 = HwReg::whole(id).pack();
            }
        } else if self.target.has(Feature::FlatScratchIsPointer) {
            self.add_wave_offset(Reg::FLAT_SCRATCH, init, wave_offset);
        } else {
            // The size per lane, and the offset in units of 256 bytes.
            self.emit(S_MOV_B32, &[&flat_scratch[..1]], &[&given[1..]]);
            self.emit(S_ADD_U32, &[&given[..1]], &[&given[..1], &[Dword::Physical(wave_offset)]]);
            self.emit(S_LSHR_B32, &[&flat_scratch[1..]], &[&given[..1], &[Dword::Const(8)]]);
        }
    }

    pub(super) fn set_up_shader_scratch(&mut self, stage: Stage, user_sgprs: u16) -> Result<()> {
        let is_merged = self.target.has(Feature::MergedShaders) && matches!(stage, Stage::Hull | Stage::Geometry);
        let wave_offset = Reg::sgpr(if is_merged { 5 } else { user_sgprs });
        self.out.inputs.sgprs = self.out.inputs.sgprs.max(u32::from(wave_offset.index()) + 1);
        self.abi.first_free_sgpr = self.abi.first_free_sgpr.max(if is_merged { 9 } else { 0 });
        if self.out.frame.makes_calls {
            return Err(self.unsupported("a call from a shader"));
        }
        let first = self.reserve_sgprs(4);
        let (descriptor, given) = (physical(first, 4), physical(Reg::sgpr(0), 2));
        match self.interface.os {
            Os::Mesa => {
                match stage {
                    Stage::Compute => self.emit(S_MOV_B64, &[&descriptor[..2]], &[&given]),
                    _ => self.emit(S_LOAD_B64, &[&descriptor[..2]], &[&given, &[Dword::Off]]),
                };
                self.complete_scratch_descriptor(first);
            }
            Os::None => self.relocate_scratch_descriptor(first),
            Os::Pal => {
                // The descriptor stands in a table whose address has its low half in an SGPR.
                let table = Dword::Physical(Reg::sgpr(if is_merged { 8 } else { 0 }));
                match self.function.attributes.global_table_high_bits {
                    Some(high) => self.emit(S_MOV_B32, &[&descriptor[1..2]], &[&[Dword::Const(high)]]),
                    None => self.emit(S_GETPC_B64, &[&descriptor[..2]], &[]),
                };
                self.emit(S_MOV_B32, &[&descriptor[..1]], &[&[table]]);
                let load = self.emit(S_LOAD_B128, &[&descriptor], &[&descriptor[..2], &[Dword::Off]]);
                load.mods.offset = if stage == Stage::Compute { 16 } else { 0 };
                self.wait_for(Pending::SCALAR_LOADS);
                if !self.target.is_wave64() {
                    self.emit(S_AND_B32, &[&descriptor[3..]], &[&descriptor[3..], &[Dword::Const(!(1 << 21))]]);
                }
            }
            Os::Hsa => {
                let error = self.unsupported("scratch memory in a shader for amdhsa");
                return Err(error.with_hint("the mesa3d and amdpal triples define where a shader finds it"));
            }
        }
        self.use_scratch_descriptor(first, wave_offset);
        Ok(())
    }

    /// Leaves the address in the descriptor for the loader to fill in.
    pub(super) fn relocate_scratch_descriptor(&mut self, first: Reg) {
        for (symbol, dword) in self.plan.scratch_symbols.into_iter().flatten().zip(physical(first, 2)) {
            self.push(machine::Op::address_of(SymbolId::Global(symbol)), &[&[dword]], &[]);
        }
        self.complete_scratch_descriptor(first);
    }

    fn complete_scratch_descriptor(&mut self, first: Reg) {
        for (dword, bits) in physical(first.offset(2), 2).into_iter().zip([!0, self.scratch_descriptor_flags()]) {
            self.emit(S_MOV_B32, &[&[dword]], &[&[Dword::Const(bits)]]);
        }
    }

    /// The last dword of a descriptor that interleaves the lanes of a wave.
    fn scratch_descriptor_flags(&self) -> u32 {
        const ADD_LANE_ID: u32 = 1 << 23;
        const DWORD_ELEMENTS: u32 = 1 << 19;
        const RDNA_FORMAT_AND_BOUNDS: u32 = 0x3101_6000;
        let lanes = if self.target.is_wave64() { 3 << 21 } else { 2 << 21 };
        let layout =
            match (self.target.has(Feature::UnifiedBufferFormat), self.target.has(Feature::FlatScratchIsPointer)) {
                (true, _) => RDNA_FORMAT_AND_BOUNDS,
                (false, true) => 0,
                (false, false) => DWORD_ELEMENTS,
            };
        ADD_LANE_ID | lanes | layout
    }
}
