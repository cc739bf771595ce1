//! The instructions that move registers to and from lanes and scratch memory.

use rgc_ir::machine::{Dword, Effects, Function, Inst, Op, Scratch};
use rgc_isa::{Opcode, Reg};
use smallvec::SmallVec;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SaveOrRestore {
    Save,
    Restore,
}

/// Where the SGPR slots are. They fill the lanes of whole-wave VGPRs, and any others lie in scratch memory.
#[derive(Default)]
pub struct ScalarSlots {
    pub vgprs: Vec<Reg>,
    /// The VGPR that the others pass through, and the frame offset of the first of them.
    pub overflow: Option<(Reg, u32)>,
}

/// SGPRs that hold nothing at this point.
#[derive(Clone, Copy)]
pub struct Temporaries {
    pub address: Reg,
    /// As wide as a lane mask.
    pub mask: Reg,
}

pub struct Writer<'a> {
    pub func: &'a mut Function,
    pub insts: Vec<Inst>,
    pub temporaries: Temporaries,
}

pub fn run(first: Reg, width: u8) -> SmallVec<[Dword; 4]> {
    (0..width.into()).map(|offset| Dword::Physical(first.offset(offset))).collect()
}

impl Writer<'_> {
    fn push(&mut self, opcode: Opcode, defs: &[&[Dword]], uses: &[&[Dword]]) -> &mut Inst {
        self.insts.push(self.func.make(Op::Hardware(opcode), defs, uses));
        self.insts.last_mut().expect("it was just added")
    }

    /// A scalar instruction on single dwords.
    pub fn scalar(&mut self, opcode: Opcode, def: Reg, sources: &[Dword]) {
        let sources: SmallVec<[&[Dword]; 2]> = sources.chunks(1).collect();
        self.push(opcode, &[&run(def, 1)], &sources);
    }

    /// What the stack pointer advances by for this many bytes per lane.
    pub fn stack_units(&self, bytes: u32) -> u32 {
        if self.func.frame.scratch == Scratch::Flat { bytes } else { bytes.wrapping_mul(self.func.target.wave_size()) }
    }

    /// Runs `body` with all lanes on. Keeping `scc` takes one more instruction.
    pub fn in_whole_wave(&mut self, keeps_scc: bool, body: impl FnOnce(&mut Self)) {
        let width = self.func.target.lane_mask_dwords();
        let (copy, save_and_fill) = match width {
            1 => (Opcode::S_MOV_B32, Opcode::S_OR_SAVEEXEC_B32),
            _ => (Opcode::S_MOV_B64, Opcode::S_OR_SAVEEXEC_B64),
        };
        let (exec, saved) = (run(Reg::EXEC, width), run(self.temporaries.mask, width));
        let all = &[Dword::Const(u32::MAX); 2][..width.into()];
        if keeps_scc {
            self.push(copy, &[&saved], &[&exec]);
            self.push(copy, &[&exec], &[all]);
        } else {
            self.push(save_and_fill, &[&saved], &[all]);
        }
        body(self);
        self.push(copy, &[&exec], &[&saved]);
    }

    pub fn scalar_slot(&mut self, direction: SaveOrRestore, reg: Reg, slots: &ScalarSlots, slot: u32) {
        let lanes = self.func.target.wave_size();
        if let Some(&vgpr) = slots.vgprs.get((slot / lanes) as usize) {
            return self.lane(direction, reg, vgpr, slot % lanes);
        }
        let (vgpr, first) = slots.overflow.expect("slots without a lane have scratch memory");
        let offset = first + 4 * (slot - lanes * slots.vgprs.len() as u32);
        if direction == SaveOrRestore::Save {
            self.lane(direction, reg, vgpr, 0);
        }
        self.in_whole_wave(true, |writer| writer.scratch(direction, vgpr, 1, offset));
        if direction == SaveOrRestore::Restore {
            self.lane(direction, reg, vgpr, 0);
        }
    }

    fn lane(&mut self, direction: SaveOrRestore, sgpr: Reg, vgpr: Reg, lane: u32) {
        let (sgpr, vgpr, lane) = (run(sgpr, 1), run(vgpr, 1), [Dword::Const(lane)]);
        match direction {
            SaveOrRestore::Save => self.push(Opcode::V_WRITELANE_B32, &[&vgpr], &[&sgpr, &lane, &vgpr]),
            SaveOrRestore::Restore => self.push(Opcode::V_READLANE_B32, &[&sgpr], &[&vgpr, &lane]),
        };
    }

    /// Moves vector registers to or from a frame offset. Only flat scratch takes more than one.
    pub fn scratch(&mut self, direction: SaveOrRestore, first: Reg, width: u8, offset: u32) {
        use Opcode::*;
        const STORES: [Opcode; 4] = [SCRATCH_STORE_B32, SCRATCH_STORE_B64, SCRATCH_STORE_B96, SCRATCH_STORE_B128];
        const LOADS: [Opcode; 4] = [SCRATCH_LOAD_B32, SCRATCH_LOAD_B64, SCRATCH_LOAD_B96, SCRATCH_LOAD_B128];
        let (base, offset) = self.address(offset);
        let (data, size, off) = (run(first, width), usize::from(width) - 1, [Dword::Off]);
        let (flat_base, buffer_base) =
            (base.map_or(Dword::Off, Dword::Physical), base.map_or(Dword::Const(0), Dword::Physical));
        let inst = match (self.func.frame.scratch, direction) {
            (Scratch::Buffer(descriptor), SaveOrRestore::Save) => {
                self.push(BUFFER_STORE_B32, &[], &[&off, &run(descriptor, 4), &[buffer_base], &data])
            }
            (Scratch::Buffer(descriptor), SaveOrRestore::Restore) => {
                self.push(BUFFER_LOAD_B32, &[&data], &[&off, &run(descriptor, 4), &[buffer_base]])
            }
            (_, SaveOrRestore::Save) => self.push(STORES[size], &[], &[&off, &[flat_base], &data]),
            (_, SaveOrRestore::Restore) => self.push(LOADS[size], &[&data], &[&off, &[flat_base]]),
        };
        inst.mods.offset = offset as i32;
        inst.effects = if direction == SaveOrRestore::Save { Effects::WRITES_SCRATCH } else { Effects::READS_SCRATCH };
    }

    /// Splits a frame offset into a base register and an offset that an instruction can hold.
    fn address(&mut self, offset: u32) -> (Option<Reg>, u32) {
        let limits = self.func.target.limits();
        let range = if self.func.frame.scratch == Scratch::Flat { limits.scratch_offset } else { limits.buffer_offset };
        let (near, temporary) = (offset & range.max as u32, self.temporaries.address);
        let far = Dword::Const(self.stack_units(offset - near));
        match self.func.frame.base {
            base if near == offset => return (base, offset),
            None => self.scalar(Opcode::S_MOV_B32, temporary, &[far]),
            // The sum is even, so its lowest bit can keep `scc` across the addition.
            Some(base) => {
                self.scalar(Opcode::S_ADDC_U32, temporary, &[Dword::Physical(base), far]);
                self.push(Opcode::S_BITCMP1_B32, &[], &[&run(temporary, 1), &[Dword::Const(0)]]);
                self.scalar(Opcode::S_BITSET0_B32, temporary, &[Dword::Const(0), Dword::Physical(temporary)]);
            }
        }
        (Some(temporary), near)
    }
}
