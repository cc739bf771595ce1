//! Lays out the stack frame, turns spills into real instructions, and adds the prologue and the epilogue.
//!
//! After the locals come the VGPR slots, the SGPR slots that found no lane, and the vector registers saved for
//! the caller.
//! SGPRs saved for the caller take the first SGPR slots.

mod scratch;
mod storage;

use std::ops::Range;

use rgc_ir::generic::Interface;
use rgc_ir::machine::convention::{self, FRAME_POINTER, RETURN_ADDRESS, STACK_ALIGN_LOG2, STACK_POINTER};
use rgc_ir::machine::{Bank, Dword, Frame, Function, Inst, Op, RegSet, Scratch, Slot};
use rgc_ir::{Block, Diagnostic, Result};
use rgc_isa::{Opcode, Reg};

pub use self::scratch::room_for_descriptor;
use self::storage::{SaveOrRestore, ScalarSlots, Temporaries, Writer};
use crate::file::{self, too_few};
use crate::moves;

const STACK_ALIGN: u32 = 1 << STACK_ALIGN_LOG2;

/// Returns through `s[30:31]`. Where a call overwrites that pair, the frame saves it, and the returns
/// lose their readers of it: then the result is true.
pub fn fix_return_address(func: &mut Function) -> bool {
    if func.convention.is_entry() || func.convention.is_chain() {
        return false;
    }
    for block in func.blocks.keys() {
        let exit = func.blocks[block].insts.last().filter(|inst| inst.op == Op::Return);
        for (slot, offset) in exit.map_or(0..0, Inst::use_range).zip(0..2) {
            func.slots[slot].set_reg(Some(RETURN_ADDRESS.offset(offset)));
            if func.frame.makes_calls {
                func.set_value(slot, Dword::Physical(RETURN_ADDRESS.offset(offset)));
            }
        }
    }
    func.frame.makes_calls
}

/// The registers of the bank that the function writes and its caller expects to find unchanged.
pub fn registers_to_save(func: &Function, bank: Bank, mut written: RegSet) -> RegSet {
    if func.convention.is_entry() {
        return RegSet::EMPTY;
    }
    let mut expected = file::callee_saved(func, bank) - operand_registers(func, is_exit, bank);
    if func.frame.makes_calls && bank != Bank::Sgpr {
        // These conventions promise more than their callees do.
        written |= RegSet::below(bank.size(&func.target)) - convention::preserved(bank, false, &func.target);
    }
    if bank == Bank::Sgpr && !func.convention.is_chain() {
        written |= file::frame_masks(func) | RegSet::from_bits(func.frame.reserved_sgprs) & written_physically(func);
        expected -= RegSet::run(STACK_POINTER.index(), 2);
        if func.frame.makes_calls {
            expected |= RegSet::run(RETURN_ADDRESS.index(), 2);
        }
    }
    written & expected
}

fn written_physically(func: &Function) -> RegSet {
    let physical = func.insts().flat_map(|inst| func.defs(inst)).filter_map(Slot::physical);
    physical.filter(|reg| reg.is_sgpr()).map(Reg::index).collect()
}

fn is_exit(op: Op) -> bool {
    matches!(op, Op::Return | Op::Chain)
}

/// The registers in which the function's inputs arrive, or its results leave.
fn operand_registers(func: &Function, is_wanted: fn(Op) -> bool, bank: Bank) -> RegSet {
    let insts = func.insts().filter(|inst| is_wanted(inst.op));
    let regs = insts.flat_map(|inst| func.defs(inst).iter().chain(func.uses(inst))).filter_map(|slot| slot.reg());
    regs.filter(|&reg| Bank::of(reg) == Some(bank)).map(Reg::index).collect()
}

fn is_realigned(func: &Function) -> bool {
    1 << func.frame.align_log2 > STACK_ALIGN
}

/// The frame pointer and, after realignment, the stack pointer cannot be worked out again at the end.
pub fn pointers_to_save(func: &Function) -> &'static [Reg] {
    match func.frame.base {
        Some(FRAME_POINTER) if is_realigned(func) => &[FRAME_POINTER, STACK_POINTER],
        Some(FRAME_POINTER) => &[FRAME_POINTER],
        _ => &[],
    }
}

/// What allocation has left for the frame to hold.
#[derive(Default)]
pub struct Contents {
    pub vgpr_slots: u32,
    /// The AGPRs that serve as the first of those.
    pub slot_agprs: Range<u32>,
    /// Spilled SGPRs only.
    pub sgpr_slots: u32,
    pub saved_sgprs: RegSet,
    pub saved_vgprs: RegSet,
    pub saved_agprs: RegSet,
    /// The VGPRs whose lanes are SGPR slots. If they are too few, the last one carries the rest to memory.
    pub lane_vgprs: RegSet,
    /// Those, and the registers of whole-wave values.
    pub whole_wave_vgprs: RegSet,
    /// SGPRs that hold nothing anywhere, and that the caller does not expect back.
    pub idle_sgprs: RegSet,
    /// SGPRs that were kept free in case the function has to set scratch memory up.
    pub descriptor_room: RegSet,
    /// By bank, the registers that hold values.
    pub used: [RegSet; Bank::COUNT],
}

impl Contents {
    fn saved_scalars(&self, func: &Function) -> u32 {
        self.saved_sgprs.len() + pointers_to_save(func).len() as u32
    }

    pub fn scalar_slots(&self, func: &Function) -> u32 {
        self.saved_scalars(func) + self.sgpr_slots
    }

    fn slots_without_lanes(&self, func: &Function) -> u32 {
        let (slots, lanes) = (self.scalar_slots(func), func.target.wave_size());
        if slots <= lanes * self.lane_vgprs.len() { 0 } else { slots - lanes * (self.lane_vgprs.len() - 1) }
    }

    fn vgpr_slots_in_memory(&self) -> u32 {
        self.vgpr_slots - self.slot_agprs.len() as u32
    }

    /// In dwords per lane.
    pub fn size(&self, func: &Function) -> u32 {
        let saved = (self.saved_vgprs | self.whole_wave_vgprs).len() + self.saved_agprs.len();
        self.vgpr_slots_in_memory()
            + self.slots_without_lanes(func)
            + if func.convention.is_entry() { 0 } else { saved }
    }
}

struct FrameLayout<'a> {
    contents: &'a Contents,
    scalar_slots: ScalarSlots,
    vgpr_slots_offset: u32,
    saved_vgprs_offset: u32,
}

pub fn lower(func: &mut Function, interface: &Interface, contents: &mut Contents) -> Result<()> {
    if func.frame.scratch == Scratch::Unavailable && contents.size(func) > 0 {
        scratch::place_descriptor(func, contents)?;
    }
    let is_never_reached = func.frame.has_frameless_callees
        && !func.frame.has_dynamic_allocas
        && !func.inputs.kernel.contains(rgc_ir::machine::KernelInputs::FLAT_SCRATCH_INIT)
        && func.frame.size + contents.size(func) == 0;
    if let Scratch::Buffer(descriptor) = func.frame.scratch
        && func.convention.is_entry()
        && !is_never_reached
    {
        scratch::set_up(func, interface, descriptor)?;
    }
    if func.frame.size.saturating_add(4 * contents.size(func)) > Frame::MAX_SIZE {
        return Err(Diagnostic::unsupported(format!("a stack frame of over {} bytes", Frame::MAX_SIZE)));
    }
    let vgpr_slots_offset = func.frame.size.next_multiple_of(4);
    let (overflow_offset, overflow) =
        (vgpr_slots_offset + 4 * contents.vgpr_slots_in_memory(), contents.slots_without_lanes(func));
    let mut vgprs: Vec<Reg> = contents.lane_vgprs.iter().map(Reg::vgpr).collect();
    let carrier = vgprs.pop_if(|_| overflow > 0);
    let scalar_slots = ScalarSlots { vgprs, overflow: carrier.map(|carrier| (carrier, overflow_offset)) };
    let layout =
        FrameLayout { contents, scalar_slots, vgpr_slots_offset, saved_vgprs_offset: overflow_offset + 4 * overflow };
    if contents.size(func) > 0 {
        func.frame.size = vgpr_slots_offset + 4 * contents.size(func);
    }
    if func.frame.makes_calls || func.frame.has_dynamic_allocas {
        func.frame.size = func.frame.size.next_multiple_of(STACK_ALIGN);
    }
    if contents.vgpr_slots + contents.sgpr_slots > 0 {
        layout.lower_spills(func)?;
    }
    match func.convention.is_entry() {
        true if hands_stack_on(func) => start_stack(func),
        false if contents.size(func) > 0 => layout.add_prologue_and_epilogues(func)?,
        _ => {}
    }
    Ok(())
}

fn hands_stack_on(func: &Function) -> bool {
    func.frame.has_dynamic_allocas || func.frame.makes_calls && !func.frame.has_frameless_callees
}

fn start_stack(func: &mut Function) {
    let scale = if func.frame.scratch == Scratch::Flat { 1 } else { func.target.wave_size() };
    let (pointer, size) = ([Dword::Physical(STACK_POINTER)], [Dword::Const(func.frame.size * scale)]);
    let inst = func.make(Op::Hardware(Opcode::S_MOV_B32), &[&pointer], &[&size]);
    insert_after_start(func, vec![inst]);
}

fn insert_after_start(func: &mut Function, new: Vec<Inst>) {
    let insts = &mut func.blocks[Block::ENTRY].insts;
    let index = insts.iter().position(|inst| inst.op == Op::Start).map_or(0, |start| start + 1);
    insts.splice(index..index, new);
}

impl FrameLayout<'_> {
    fn lower_spills(&self, func: &mut Function) -> Result<()> {
        let idle = self.contents.idle_sgprs;
        let temporaries = match self.scalar_slots.overflow {
            Some(_) => take_temporaries(func, &mut { idle })?,
            None => idle
                .first()
                .map(Reg::sgpr)
                .map(|address| Temporaries { address, mask: address })
                .ok_or_else(|| too_few(Bank::Sgpr))?,
        };
        let first_scalar_slot = self.contents.saved_scalars(func);
        for block in func.blocks.keys() {
            let old = std::mem::take(&mut func.blocks[block].insts);
            let mut writer = Writer { func, insts: Vec::with_capacity(old.len()), temporaries };
            for inst in old {
                let (direction, slot) = match inst.op {
                    Op::Spill(slot) => (SaveOrRestore::Save, slot),
                    Op::Reload(slot) => (SaveOrRestore::Restore, slot),
                    _ => {
                        writer.insts.push(inst);
                        continue;
                    }
                };
                let operand = writer.func.slots[inst.first_slot as usize];
                match operand.reg().expect("spills have their registers") {
                    reg if reg.is_vgpr() => self.vector_slots(&mut writer, direction, reg, operand.width(), slot),
                    reg => writer.scalar_slot(direction, reg, &self.scalar_slots, first_scalar_slot + slot),
                }
            }
            func.blocks[block].insts = writer.insts;
        }
        Ok(())
    }

    fn vector_slots(&self, writer: &mut Writer, direction: SaveOrRestore, first: Reg, width: u8, slot: u32) {
        let agprs = self.contents.slot_agprs.len() as u32;
        if slot >= agprs {
            return writer.scratch(direction, first, width, self.vgpr_slots_offset + 4 * (slot - agprs));
        }
        for (vgpr, slot) in (0..width.into()).map(|offset| first.offset(offset)).zip(slot..) {
            let [own, agpr] = [vgpr, Reg::agpr((self.contents.slot_agprs.start + slot) as u16)].map(Dword::Physical);
            match direction {
                _ if slot >= agprs => self.vector_slots(writer, direction, vgpr, 1, slot),
                SaveOrRestore::Save => moves::copy(writer.func, Bank::Agpr, agpr, own, &mut |it| writer.insts.push(it)),
                SaveOrRestore::Restore => {
                    moves::copy(writer.func, Bank::Vgpr, own, agpr, &mut |it| writer.insts.push(it))
                }
            }
        }
    }

    fn add_prologue_and_epilogues(&self, func: &mut Function) -> Result<()> {
        let usable = file::usable_sgprs(func);
        let kept = file::callee_saved(func, Bank::Sgpr);
        let live = operand_registers(func, |op| op == Op::Start || is_exit(op), Bank::Sgpr);
        let mut idle = usable - kept - live - RegSet::run(RETURN_ADDRESS.index(), 2);
        let temporaries = take_temporaries(func, &mut idle)?;
        let old_pointers: Vec<(Reg, Reg)> =
            pointers_to_save(func).iter().map(|&pointer| Ok((pointer, take(&mut idle, 1)?))).collect::<Result<_>>()?;
        let mut writer = Writer { func, insts: Vec::new(), temporaries };
        self.write_prologue(&mut writer, &old_pointers);
        let prologue = std::mem::take(&mut writer.insts);
        insert_after_start(writer.func, prologue);
        for block in writer.func.blocks.keys() {
            if let Some(exit) = writer.func.blocks[block].insts.iter().position(|inst| is_exit(inst.op)) {
                self.write_epilogue(&mut writer, &old_pointers);
                writer.func.blocks[block].insts.splice(exit..exit, writer.insts.drain(..));
            }
        }
        Ok(())
    }

    /// `old_pointers` pairs each pointer that the frame saves with a register that holds its old value meanwhile.
    fn write_prologue(&self, writer: &mut Writer, old_pointers: &[(Reg, Reg)]) {
        for &(pointer, copy) in old_pointers {
            writer.scalar(Opcode::S_MOV_B32, copy, &[Dword::Physical(pointer)]);
        }
        let (stack, frame) = (Dword::Physical(STACK_POINTER), Dword::Physical(FRAME_POINTER));
        let (size, align) = (writer.func.frame.size, 1 << writer.func.frame.align_log2);
        if is_realigned(writer.func) {
            writer.scalar(Opcode::S_ADD_I32, FRAME_POINTER, &[stack, Dword::Const(writer.stack_units(align - 1))]);
            writer.scalar(
                Opcode::S_AND_B32,
                FRAME_POINTER,
                &[frame, Dword::Const(writer.stack_units(align).wrapping_neg())],
            );
            writer.func.frame.size += align;
        } else if !old_pointers.is_empty() {
            writer.scalar(Opcode::S_MOV_B32, FRAME_POINTER, &[stack]);
        }
        if writer.func.frame.makes_calls || writer.func.frame.has_dynamic_allocas {
            writer.scalar(Opcode::S_ADD_I32, STACK_POINTER, &[frame, Dword::Const(writer.stack_units(size))]);
        }
        self.move_vectors(writer, SaveOrRestore::Save);
        self.move_sgprs(writer, SaveOrRestore::Save, old_pointers);
    }

    fn write_epilogue(&self, writer: &mut Writer, old_pointers: &[(Reg, Reg)]) {
        self.move_sgprs(writer, SaveOrRestore::Restore, old_pointers);
        self.move_vectors(writer, SaveOrRestore::Restore);
        if old_pointers.len() == 1 {
            writer.scalar(Opcode::S_MOV_B32, STACK_POINTER, &[Dword::Physical(FRAME_POINTER)]);
        }
        for &(pointer, copy) in old_pointers {
            writer.scalar(Opcode::S_MOV_B32, pointer, &[Dword::Physical(copy)]);
        }
    }

    fn move_sgprs(&self, writer: &mut Writer, direction: SaveOrRestore, old_pointers: &[(Reg, Reg)]) {
        let regs = old_pointers.iter().map(|&(_, copy)| copy).chain(self.contents.saved_sgprs.iter().map(Reg::sgpr));
        regs.zip(0..).for_each(|(reg, slot)| writer.scalar_slot(direction, reg, &self.scalar_slots, slot));
    }

    fn move_vectors(&self, writer: &mut Writer, direction: SaveOrRestore) {
        let mut offset = self.saved_vgprs_offset;
        let mut move_all = |writer: &mut Writer, bank: Bank, mut regs: RegSet| {
            let widest = if writer.func.frame.scratch == Scratch::Flat { 4 } else { 1 };
            while let Some(first) = regs.first() {
                let is_aligned = first.is_multiple_of(bank.alignment(2, &writer.func.target).into());
                let width = (first..first + widest).take_while(|&reg| regs.contains(reg)).count() as u8;
                let width = if is_aligned { width } else { 1 };
                writer.scratch(direction, bank.register(first), width, offset);
                regs -= RegSet::run(first, width);
                offset += 4 * u32::from(width);
            }
        };
        if !self.contents.whole_wave_vgprs.is_empty() {
            writer.in_whole_wave(false, |writer| move_all(writer, Bank::Vgpr, self.contents.whole_wave_vgprs));
        }
        move_all(writer, Bank::Vgpr, self.contents.saved_vgprs);
        move_all(writer, Bank::Agpr, self.contents.saved_agprs);
    }
}

fn take(idle: &mut RegSet, width: u8) -> Result<Reg> {
    let first = idle.runs(width, width).first().ok_or_else(|| too_few(Bank::Sgpr))?;
    *idle -= RegSet::run(first, width);
    Ok(Reg::sgpr(first))
}

fn take_temporaries(func: &Function, idle: &mut RegSet) -> Result<Temporaries> {
    let mask = take(idle, func.target.lane_mask_dwords())?;
    Ok(Temporaries { mask, address: take(idle, 1)? })
}
