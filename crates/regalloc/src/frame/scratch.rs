//! The prologue with which a kernel or shader reaches scratch memory, on a GPU that does not set that up itself.
//!
//! Selection asks for scratch memory if the function has a stack. Otherwise only spills can need it, and the initial
//! registers were laid out without it. The prologue then also moves them to where the code expects them.

use rgc_ir::generic::{Convention, GlobalId, Interface, Os, Stage, SymbolId};
use rgc_ir::machine::convention::{self, SCRATCH_DESCRIPTOR, SCRATCH_SYMBOLS};
use rgc_ir::machine::{Bank, Dword, Effects, Function, Inst, KernelInputs, Op, Pending, RegSet, Scratch};
use rgc_ir::{Block, Diagnostic, Result};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Feature, HwReg, Reg, Target};

use super::Contents;
use super::storage::run;
use crate::file::{self, too_few};

const DESCRIPTOR_DWORDS: u8 = 4;

/// The quads of `free` that hold no input, even once the hardware has added those for scratch memory.
fn descriptor_bases(func: &Function, free: RegSet) -> RegSet {
    let inputs = match func.convention {
        Convention::Shader(stage) => {
            convention::shader_scratch_inputs(stage, func.inputs.sgprs as u16, &func.target).end
        }
        _ => func.inputs.sgprs as u16 + u16::from(DESCRIPTOR_DWORDS) + 1,
    };
    (free - RegSet::below(inputs)).runs(DESCRIPTOR_DWORDS, DESCRIPTOR_DWORDS)
}

/// Four SGPRs to keep out of allocation in case the function spills to memory: the last that are within the budget.
pub fn room_for_descriptor(func: &Function, fixed: RegSet, budget: u32) -> Result<RegSet> {
    let bases = descriptor_bases(func, file::usable_sgprs(func) - fixed);
    let within_budget = bases & RegSet::below((budget as u16).saturating_sub(u16::from(DESCRIPTOR_DWORDS) - 1));
    let base = within_budget.last().or(bases.first()).ok_or_else(|| too_few(Bank::Sgpr))?;
    Ok(RegSet::run(base, DESCRIPTOR_DWORDS))
}

/// Puts the descriptor in the room that was kept for it, or in lower registers that have stayed unused.
pub fn place_descriptor(func: &mut Function, contents: &mut Contents) -> Result<()> {
    let (idle, room) = (contents.idle_sgprs, contents.descriptor_room);
    let base =
        descriptor_bases(func, (idle - contents.used[Bank::Sgpr as usize]) | room).first().filter(|_| !room.is_empty());
    let base = base.ok_or_else(|| Diagnostic::internal("no registers were kept for the scratch descriptor"))?;
    contents.idle_sgprs = (idle | room) - RegSet::run(base, DESCRIPTOR_DWORDS);
    func.frame.scratch = Scratch::Buffer(Reg::sgpr(base));
    Ok(())
}

/// Adds the instructions that fill the descriptor, right before `Start`.
pub fn set_up(func: &mut Function, interface: &Interface, descriptor: Reg) -> Result<()> {
    let mut prologue = ScratchPrologue { func, interface, descriptor, insts: Vec::new() };
    match prologue.func.convention {
        Convention::Shader(stage) => prologue.write_for_shader(stage)?,
        _ => prologue.write_for_kernel()?,
    }
    let ScratchPrologue { func, mut insts, .. } = prologue;
    insts.iter_mut().for_each(|inst| inst.origin = interface.functions[func.id].symbol.origin);
    let entry = &mut func.blocks[Block::ENTRY].insts;
    let start = entry.iter().position(|inst| inst.op == Op::Start).unwrap_or(0);
    entry.splice(start..start, insts);
    Ok(())
}

struct ScratchPrologue<'a> {
    func: &'a mut Function,
    interface: &'a Interface,
    descriptor: Reg,
    insts: Vec<Inst>,
}

impl ScratchPrologue<'_> {
    fn push(&mut self, op: Op, defs: &[&[Dword]], uses: &[&[Dword]]) -> &mut Inst {
        self.insts.push(self.func.make(op, defs, uses));
        self.insts.last_mut().expect("it was just added")
    }

    /// An instruction on single dwords.
    fn scalar(&mut self, opcode: Opcode, def: Reg, sources: &[Dword]) {
        self.push(Op::Hardware(opcode), &[&run(def, 1)], &sources.chunks(1).collect::<Vec<_>>());
    }

    fn copy_pair(&mut self, to: Reg, from: Reg) {
        self.push(Op::Hardware(S_MOV_B64), &[&run(to, 2)], &[&run(from, 2)]);
    }

    fn add_wave_offset(&mut self, sum: Reg, base: Reg, wave_offset: Reg) {
        self.scalar(S_ADD_U32, sum, &[base, wave_offset].map(Dword::Physical));
        self.scalar(S_ADDC_U32, sum.offset(1), &[Dword::Physical(base.offset(1)), Dword::Const(0)]);
    }

    fn unsupported(&self, what: &str) -> Diagnostic {
        Diagnostic::unsupported(format!("{what} is not supported on {}", self.func.target.gpu.name))
    }

    fn write_for_kernel(&mut self) -> Result<()> {
        let (os, inputs) = (self.interface.os, &mut self.func.inputs);
        let (mut shift, expected) = (0, inputs.sgprs as u16);
        let wave_offset = inputs.scratch_wave_offset.unwrap_or_else(|| {
            if os == Os::Hsa {
                shift = DESCRIPTOR_DWORDS.into();
                inputs.kernel |= KernelInputs::SCRATCH_DESCRIPTOR;
            }
            inputs.kernel |= KernelInputs::SCRATCH_WAVE_OFFSET;
            (inputs.user_sgprs, inputs.sgprs) = (inputs.user_sgprs + u32::from(shift), u32::from(expected + shift) + 1);
            Reg::sgpr(expected + shift)
        });
        inputs.scratch_wave_offset = Some(wave_offset);
        if inputs.kernel.contains(KernelInputs::FLAT_SCRATCH_INIT) {
            let init = inputs.kernel.register_of(KernelInputs::FLAT_SCRATCH_INIT);
            self.set_up_flat_scratch(init, wave_offset);
        }
        match os {
            Os::Hsa => {
                self.add_wave_offset(self.descriptor, SCRATCH_DESCRIPTOR, wave_offset);
                if self.descriptor != SCRATCH_DESCRIPTOR {
                    self.copy_pair(self.descriptor.offset(2), SCRATCH_DESCRIPTOR.offset(2));
                }
            }
            Os::None => {
                self.relocate_descriptor()?;
                self.add_wave_offset(self.descriptor, self.descriptor, wave_offset);
            }
            Os::Pal => {
                self.load_from_global_table(Reg::sgpr(0), Stage::Compute);
                self.add_wave_offset(self.descriptor, self.descriptor, wave_offset);
            }
            Os::Mesa => return Err(self.unsupported("scratch memory in a kernel for mesa3d")),
        }
        for to in (0..expected).step_by(2).filter(|_| shift > 0) {
            match expected - to {
                1 => self.scalar(S_MOV_B32, Reg::sgpr(to), &[Dword::Physical(Reg::sgpr(to + shift))]),
                _ => self.copy_pair(Reg::sgpr(to), Reg::sgpr(to + shift)),
            }
        }
        Ok(())
    }

    fn set_up_flat_scratch(&mut self, init: Reg, wave_offset: Reg) {
        if self.func.target.has(Feature::FlatScratchHwReg) {
            self.add_wave_offset(init, init, wave_offset);
            for (half, id) in run(init, 2).into_iter().zip([HwReg::FLAT_SCR_LO, HwReg::FLAT_SCR_HI]) {
                self.push(Op::Hardware(S_SETREG_B32), &[], &[&[half]]).mods.simm16 = HwReg::whole(id).pack();
            }
        } else if self.func.target.has(Feature::FlatScratchIsPointer) {
            self.add_wave_offset(Reg::FLAT_SCRATCH, init, wave_offset);
        } else {
            // The size per lane, and the offset in units of 256 bytes.
            let flat_scratch = self.func.target.flat_scratch();
            self.scalar(S_MOV_B32, flat_scratch, &[Dword::Physical(init.offset(1))]);
            self.scalar(S_ADD_U32, init, &[init, wave_offset].map(Dword::Physical));
            self.scalar(S_LSHR_B32, flat_scratch.offset(1), &[Dword::Physical(init), Dword::Const(8)]);
        }
    }

    fn write_for_shader(&mut self, stage: Stage) -> Result<()> {
        let given = convention::shader_scratch_inputs(stage, self.func.inputs.sgprs as u16, &self.func.target);
        self.func.inputs.sgprs = self.func.inputs.sgprs.max(u32::from(given.wave_offset.index()) + 1);
        let (first, descriptor) = (self.descriptor, run(self.descriptor, DESCRIPTOR_DWORDS));
        match self.interface.os {
            Os::Mesa => {
                match stage {
                    Stage::Compute => self.copy_pair(first, Reg::sgpr(0)),
                    _ => {
                        _ = self.push(
                            Op::Hardware(S_LOAD_B64),
                            &[&descriptor[..2]],
                            &[&run(Reg::sgpr(0), 2), &[Dword::Off]],
                        )
                    }
                }
                self.complete_descriptor();
            }
            Os::None => self.relocate_descriptor()?,
            Os::Pal => self.load_from_global_table(given.global_table, stage),
            Os::Hsa => {
                let error = self.unsupported("scratch memory in a shader for amdhsa");
                return Err(error.with_hint("the mesa3d and amdpal triples define where a shader finds it"));
            }
        }
        self.add_wave_offset(first, first, given.wave_offset);
        Ok(())
    }

    /// `low` has the low half of the table's address, and may be the descriptor's first register.
    fn load_from_global_table(&mut self, low: Reg, stage: Stage) {
        let (table, descriptor) = (self.descriptor.offset(2), run(self.descriptor, DESCRIPTOR_DWORDS));
        match self.interface.functions[self.func.id].attributes.global_table_high_bits {
            Some(high) => self.scalar(S_MOV_B32, table.offset(1), &[Dword::Const(high)]),
            None => _ = self.push(Op::Hardware(S_GETPC_B64), &[&descriptor[2..]], &[]),
        }
        self.scalar(S_MOV_B32, table, &[Dword::Physical(low)]);
        let load = self.push(Op::Hardware(S_LOAD_B128), &[&descriptor], &[&descriptor[2..], &[Dword::Off]]);
        load.mods.offset = if stage == Stage::Compute { 16 } else { 0 };
        self.push(Op::Wait(Pending::SCALAR_LOADS), &[], &[]).effects = Effects::EVERY_ACCESS;
        if !self.func.target.is_wave64() {
            self.scalar(S_AND_B32, self.descriptor.offset(3), &[descriptor[3], Dword::Const(!(1 << 21))]);
        }
    }

    /// Leaves the address in the descriptor for the loader to fill in.
    fn relocate_descriptor(&mut self) -> Result<()> {
        for (name, dword) in SCRATCH_SYMBOLS.into_iter().zip(run(self.descriptor, 2)) {
            self.push(Op::GlobalAddress(self.global_named(name)?), &[&[dword]], &[]);
        }
        self.complete_descriptor();
        Ok(())
    }

    fn global_named(&self, name: &str) -> Result<GlobalId> {
        match self.interface.find_symbol(name) {
            Some(SymbolId::Global(id)) => Ok(id),
            _ => Err(Diagnostic::invalid(format!("scratch memory needs the variable @{name}"))),
        }
    }

    fn complete_descriptor(&mut self) {
        self.scalar(S_MOV_B32, self.descriptor.offset(2), &[Dword::Const(!0)]);
        self.scalar(S_MOV_B32, self.descriptor.offset(3), &[Dword::Const(descriptor_flags(&self.func.target))]);
    }
}

/// The last dword of a descriptor that interleaves the lanes of a wave.
fn descriptor_flags(target: &Target) -> u32 {
    const ADD_LANE_ID: u32 = 1 << 23;
    const DWORD_ELEMENTS: u32 = 1 << 19;
    const OLDEST_FORMAT: u32 = 0xf000;
    const RDNA_FORMAT_AND_BOUNDS: u32 = 0x3101_6000;
    let lanes = if target.is_wave64() { 3 << 21 } else { 2 << 21 };
    let layout = match (target.has(Feature::UnifiedBufferFormat), target.has(Feature::FlatScratchIsPointer)) {
        (true, _) => RDNA_FORMAT_AND_BOUNDS,
        (false, true) => 0,
        (false, false) if target.has(Feature::Addr64) => DWORD_ELEMENTS | OLDEST_FORMAT,
        (false, false) => DWORD_ELEMENTS,
    };
    ADD_LANE_ID | lanes | layout
}
