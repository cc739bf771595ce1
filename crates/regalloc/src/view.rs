//! A function as one bank sees it: the instructions that touch the bank, their constraints and their positions.
//!
//! A block takes one position for its phis, two for each instruction (it reads, then it writes) and one for the
//! edge that leaves it. A block outside the bank's graph takes none.

use std::ops::Range;

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::machine::{Bank, Dword, Flow, Function, Inst, Op, Slot, Temp, operands};
use rgc_isa::{Class, Opcode, OpcodeInfo, Type};
use smallvec::SmallVec;

use crate::file::{VCC, bank_of};
use crate::liveness::{Liveness, Span};
use rgc_ir::machine::convention;
use rgc_ir::machine::{RegIndex, RegSet};

pub type Position = u32;

#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub first_slot: u32,
    pub width: u8,
    pub align: u8,
    pub fixed: Option<RegIndex>,
    /// For a source, the definition that shares its registers, and the reverse. Counted within the site.
    pub tie: Option<u8>,
    /// A definition that is written before the sources are read.
    pub is_early: bool,
    /// The short encoding needs this lane mask in `vcc`.
    pub wants_vcc: bool,
    /// A source whose registers the first definition should take over, as `v_fmac` needs.
    pub is_accumulator: bool,
}

impl Operand {
    fn loose(first_slot: u32) -> Self {
        Operand {
            first_slot,
            width: 1,
            align: 1,
            fixed: None,
            tie: None,
            is_early: false,
            wants_vcc: false,
            is_accumulator: false,
        }
    }

    pub fn slot_range(&self) -> Range<usize> {
        self.first_slot as usize..self.first_slot as usize + usize::from(self.width)
    }

    pub fn slots<'a>(&self, func: &'a Function) -> &'a [Slot] {
        &func.slots[self.slot_range()]
    }

    pub fn temps<'a>(&self, func: &'a Function) -> impl Iterator<Item = Temp> + use<'a> {
        self.slots(func).iter().filter_map(Slot::temp)
    }

    /// Its values, each with its distance from the first register.
    pub fn members<'a>(&self, func: &'a Function) -> impl Iterator<Item = (Temp, u8)> + Clone + use<'a> {
        self.slots(func).iter().zip(0..).filter_map(|(slot, offset)| Some((slot.temp()?, offset)))
    }

    /// A source that can be read wherever its value happens to be.
    pub fn is_loose(&self) -> bool {
        self.width == 1 && self.fixed.is_none() && self.tie.is_none()
    }
}

/// The registers that a call or inline assembly overwrites.
#[derive(Clone, Copy)]
pub struct Clobbers {
    pub regs: RegSet,
    /// Before the sources are read.
    pub is_early: bool,
    position: Position,
}

/// An instruction that touches the bank.
#[derive(Clone, Copy)]
pub struct Site {
    /// Its place in its block.
    pub index: u32,
    pub read: Position,
    pub first_operand: u32,
    def_count: u16,
    use_count: u16,
    clobbers: u32,
    pub has_fixed: bool,
    /// All its operands are single dwords that may be in any register.
    pub is_plain: bool,
}

impl Site {
    pub fn write(&self) -> Position {
        self.read + 1
    }

    pub fn def_range(&self) -> Range<usize> {
        self.first_operand as usize..self.first_operand as usize + usize::from(self.def_count)
    }

    pub fn use_range(&self) -> Range<usize> {
        self.def_range().end..self.def_range().end + usize::from(self.use_count)
    }
}

#[derive(Clone, Copy)]
pub struct Phi {
    pub first_slot: u32,
}

impl Phi {
    pub fn result(self, func: &Function) -> Temp {
        func.slots[self.first_slot as usize].temp().expect("a phi defines a value")
    }

    pub fn source_slot(self, pred_index: usize) -> usize {
        self.first_slot as usize + 1 + pred_index
    }
}

#[derive(Clone, Copy)]
struct BlockStart {
    position: Position,
    site: u32,
    phi: u32,
    /// Its number among the predecessors of a successor with phis.
    pred_number: u32,
}

pub struct View {
    pub bank: Bank,
    pub sites: Vec<Site>,
    pub operands: Vec<Operand>,
    phis: Vec<Phi>,
    /// Has one more entry, for the end of the last block.
    blocks: Vec<BlockStart>,
    clobbers: Vec<Clobbers>,
    /// Every register that an operand is fixed to, or that inline assembly overwrites.
    pub fixed: RegSet,
    /// The most registers that one instruction's operands take.
    pub widest_instruction: u32,
}

const NO_CLOBBERS: u32 = u32::MAX;

impl View {
    /// Also finds the live ranges, on which some constraints depend.
    pub fn new(func: &Function, bank: Bank) -> (Self, Liveness) {
        let size = func.blocks.values().map(|data| data.insts.len()).sum();
        let mut view = View {
            bank,
            sites: Vec::with_capacity(size),
            operands: Vec::with_capacity(3 * size),
            phis: Vec::new(),
            blocks: Vec::with_capacity(func.blocks.len() + 1),
            clobbers: Vec::new(),
            fixed: RegSet::EMPTY,
            widest_instruction: 0,
        };
        let (mut position, mut matrix_sites) = (0, Vec::new());
        for (block, data) in &func.blocks {
            view.start_block(position);
            if !func.flow(bank).contains(block) {
                continue;
            }
            for (inst, index) in data.insts.iter().zip(0..) {
                if view.add(func, inst, index, position + 1) {
                    position += 2;
                    if matches!(inst.op, Op::Hardware(opcode) if opcode.class() == Class::Matrix) {
                        matrix_sites.push(view.sites.len() - 1);
                    }
                }
            }
            position += 2;
        }
        view.start_block(position);
        for block in func.blocks.keys() {
            for (pred, number) in func.flow(bank).preds(block).iter().zip(0..) {
                view.blocks[pred.index()].pred_number = number;
            }
        }
        let mut live = Liveness::new(func, &view);
        for site in matrix_sites {
            view.tie_accumulator(func, &mut live, view.sites[site]);
        }
        (view, live)
    }

    fn start_block(&mut self, position: Position) {
        self.blocks.push(BlockStart {
            position,
            site: self.sites.len() as u32,
            phi: self.phis.len() as u32,
            pred_number: 0,
        });
    }

    /// Returns whether the instruction became a site.
    fn add(&mut self, func: &Function, inst: &Inst, index: u32, read: Position) -> bool {
        if matches!(inst.op, Op::Phi) {
            let phi = Phi { first_slot: inst.first_slot };
            self.phis.extend(Some(phi).filter(|phi| func.temps[phi.result(func)] == self.bank));
            return false;
        }
        if let Op::Hardware(opcode) = inst.op {
            let first = self.operands.len();
            match self.push_loose_operands(func, inst) {
                Some(_) if self.operands.len() == first => return false,
                Some(def_count) if self.is_unconstrained(func, opcode.info(), inst) => {
                    self.add_plain(inst, index, read, first, def_count);
                    return true;
                }
                _ => self.operands.truncate(first),
            }
        }
        self.add_constrained(func, inst, index, read)
    }

    #[inline(never)]
    fn add_constrained(&mut self, func: &Function, inst: &Inst, index: u32, read: Position) -> bool {
        let first = self.operands.len();
        let ties = self.add_defs(func, inst);
        let def_count = self.operands.len() - first;
        self.add_uses(func, inst, first, &ties);
        let clobbers = self.add_clobbers(func, inst, read);
        let operands = &self.operands[first..];
        if operands.is_empty() && clobbers == NO_CLOBBERS {
            return false;
        }
        let widths = operands.iter().map(|operand| (u32::from(operand.width - 1) | u32::from(operand.align - 1)) + 1);
        let has_fixed = operands.iter().any(|operand| operand.fixed.is_some());
        self.widest_instruction = self.widest_instruction.max(widths.sum());
        let (def_count, use_count) = (def_count as u16, (operands.len() - def_count) as u16);
        self.sites.push(Site {
            index,
            read,
            first_operand: first as u32,
            def_count,
            use_count,
            clobbers,
            has_fixed,
            is_plain: false,
        });
        true
    }

    /// Takes the bank's values as single dwords that may be anywhere. Returns how many of them are results, or nothing
    /// as soon as it meets a tuple of the bank or a fixed register.
    #[inline(always)]
    fn push_loose_operands(&mut self, func: &Function, inst: &Inst) -> Option<u16> {
        let mut def_count = 0;
        for (slot, number) in func.slots_of(inst).iter().zip(0..) {
            if slot.reg().is_some() {
                return None;
            }
            if slot.temp().is_some_and(|temp| func.temps[temp] == self.bank) {
                if slot.width() != 1 {
                    return None;
                }
                def_count += u16::from(number < inst.def_count);
                self.operands.push(Operand::loose(inst.first_slot + u32::from(number)));
            }
        }
        Some(def_count)
    }

    /// For an instruction whose values in this bank are single dwords: whether none is tied, early clobber or a lane mask.
    #[inline(always)]
    fn is_unconstrained(&self, func: &Function, info: &OpcodeInfo, inst: &Inst) -> bool {
        let has_implicit_source =
            usize::from(inst.use_count) != info.srcs().len() && operands(func.uses(inst)).count() != info.srcs().len();
        !has_implicit_source
            && if self.bank == Bank::Sgpr { info.has_plain_operands() } else { !info.constrains_defs() }
    }

    /// A shortcut for most instructions, whose loose operands are there from `first` on.
    #[inline(always)]
    fn add_plain(&mut self, inst: &Inst, index: u32, read: Position, first: usize, def_count: u16) {
        if self.bank != Bank::Sgpr && def_count > 0 && accumulates(inst) {
            let addend = self.operands.last_mut().filter(|last| last.slot_range().end == inst.use_range().end);
            addend.into_iter().for_each(|addend| addend.is_accumulator = true);
        }
        let count = (self.operands.len() - first) as u16;
        self.widest_instruction = self.widest_instruction.max(count.into());
        let (first_operand, use_count) = (first as u32, count - def_count);
        self.sites.push(Site {
            index,
            read,
            first_operand,
            def_count,
            use_count,
            clobbers: NO_CLOBBERS,
            has_fixed: false,
            is_plain: true,
        });
    }

    /// Returns pairs of a source's number in the instruction and its tied definition's number in the site.
    fn add_defs(&mut self, func: &Function, inst: &Inst) -> SmallVec<[(usize, u8); 2]> {
        let (first, mut slot, mut ties) = (self.operands.len(), inst.first_slot, SmallVec::new());
        for (number, slots) in operands(func.defs(inst)).enumerate() {
            if self.owns(func, slots) {
                ties.extend(func.tied_source(inst, number).map(|source| (source, (self.operands.len() - first) as u8)));
                let is_early = func.is_early_clobber(inst, number);
                let wants_vcc =
                    self.bank == Bank::Sgpr && takes_vcc(inst, |info| info.defs().get(number).map(|def| def.ty));
                let operand = self.operand(func, slot, slots);
                self.operands.push(Operand { is_early, wants_vcc, ..operand });
            }
            slot += slots.len() as u32;
        }
        ties
    }

    fn add_uses(&mut self, func: &Function, inst: &Inst, first_def: usize, ties: &[(usize, u8)]) {
        let (first, mut slot) = (self.operands.len(), inst.use_range().start as u32);
        for (number, slots) in operands(func.uses(inst)).enumerate() {
            let tie = ties.iter().find(|&&(source, _)| source == number).map(|&(_, def)| def);
            let tie = tie.filter(|_| !matches!(slots[0].value(), Dword::Off));
            if tie.is_some() || self.owns(func, slots) {
                let mut operand = Operand { tie, ..self.operand(func, slot, slots) };
                match self.bank {
                    Bank::Sgpr => operand.wants_vcc = takes_vcc(inst, |info| info.srcs().get(number).map(|src| src.ty)),
                    _ => operand.is_accumulator = number == 2 && first > first_def && accumulates(inst),
                }
                if let Some(def) = tie {
                    let own_number = (self.operands.len() - first) as u8;
                    let def = &mut self.operands[first_def + usize::from(def)];
                    operand.fixed = operand.fixed.or(def.fixed);
                    (def.tie, def.fixed) = (Some(own_number), operand.fixed);
                }
                self.operands.push(operand);
            }
            slot += slots.len() as u32;
        }
    }

    #[inline(always)]
    fn owns(&self, func: &Function, slots: &[Slot]) -> bool {
        match (slots.iter().find_map(Slot::temp), slots[0].reg()) {
            (Some(temp), _) => func.temps[temp] == self.bank,
            (None, Some(reg)) => bank_of(reg) == Some(self.bank) && slots[0].value() != Dword::Physical(reg),
            (None, _) => false,
        }
    }

    #[inline(always)]
    fn operand(&mut self, func: &Function, first_slot: u32, slots: &[Slot]) -> Operand {
        let (width, fixed) = (slots.len() as u8, slots[0].reg().map(|reg| reg.index()));
        if let Some(base) = fixed {
            self.fixed |= RegSet::run(base, width);
        }
        let align = self.bank.alignment(width, &func.target);
        Operand { width, align, fixed, ..Operand::loose(first_slot) }
    }

    fn add_clobbers(&mut self, func: &Function, inst: &Inst, position: Position) -> u32 {
        let clobbers = match inst.op {
            Op::Call { saves_graphics, written_vgprs, .. } => {
                let all = RegSet::below(if self.bank == Bank::Sgpr { VCC + 2 } else { written_vgprs });
                Clobbers {
                    regs: all - convention::preserved(self.bank, saves_graphics, &func.target),
                    is_early: false,
                    position,
                }
            }
            Op::InlineAsm(asm) => {
                let own = func.inline_asm[asm as usize].clobbers.iter().filter(|&&reg| bank_of(reg) == Some(self.bank));
                let regs = own.map(|reg| reg.index()).collect();
                self.fixed |= regs;
                Clobbers { regs, is_early: true, position }
            }
            _ => return NO_CLOBBERS,
        };
        if clobbers.regs.is_empty() {
            return NO_CLOBBERS;
        }
        self.clobbers.push(clobbers);
        self.clobbers.len() as u32 - 1
    }

    /// A matrix result lies exactly on its accumulator or apart from it. The first is better, unless the
    /// accumulator is a finished tuple that is still needed.
    fn tie_accumulator(&mut self, func: &Function, live: &mut Liveness, site: Site) {
        let uses = self.uses(&site);
        let Some(number) = uses.iter().position(|operand| operand.is_accumulator) else { return };
        let (def, source) = (self.defs(&site)[0], uses[number]);
        let holds = |operand: &Operand, temp| operand.temps(func).filter(|&other| other == temp).count();
        let is_factor = source.temps(func).any(|temp| uses[..number].iter().any(|factor| holds(factor, temp) > 0));
        let is_splat = source.temps(func).any(|temp| holds(&source, temp) > 1);
        let is_needed = source.temps(func).any(|temp| live.survives(temp, &site));
        if !def.is_early
            || def.tie.is_some()
            || source.temps(func).count() != def.width.into()
            || is_factor
            || is_needed && !is_splat
        {
            return;
        }
        def.temps(func).for_each(|temp| live.start_late(temp));
        self.operands[site.def_range().start] = Operand { tie: Some(number as u8), is_early: false, ..def };
        self.operands[site.use_range().start + number].tie = Some(0);
    }

    pub fn flow<'a>(&self, func: &'a Function) -> Flow<'a> {
        func.flow(self.bank)
    }

    pub fn start(&self, block: Block) -> Position {
        self.blocks[block.index()].position
    }

    pub fn end(&self, block: Block) -> Position {
        self.blocks[block.index() + 1].position
    }

    /// Where only the values that a successor needs as they are remain live. Phi sources end here.
    pub fn edge(&self, block: Block) -> Position {
        self.end(block) - 1
    }

    pub fn position_count(&self) -> Position {
        self.blocks[self.blocks.len() - 1].position
    }

    pub fn phis(&self, block: Block) -> &[Phi] {
        &self.phis[self.blocks[block.index()].phi as usize..self.blocks[block.index() + 1].phi as usize]
    }

    /// Which source of its successor's phis a block supplies.
    pub fn pred_number(&self, block: Block) -> usize {
        self.blocks[block.index()].pred_number as usize
    }

    pub fn sites_in(&self, block: Block) -> &[Site] {
        &self.sites[self.blocks[block.index()].site as usize..self.blocks[block.index() + 1].site as usize]
    }

    pub fn defs(&self, site: &Site) -> &[Operand] {
        &self.operands[site.def_range()]
    }

    pub fn uses(&self, site: &Site) -> &[Operand] {
        &self.operands[site.use_range()]
    }

    pub fn has_clobbers_in(&self, span: Span) -> bool {
        let next = self.clobbers.partition_point(|clobbers| clobbers.position < span.start);
        self.clobbers.get(next).is_some_and(|clobbers| clobbers.position < span.end)
    }

    pub fn clobbers(&self, site: &Site) -> Option<&Clobbers> {
        self.clobbers.get(site.clobbers as usize)
    }
}

/// Whether the operand that `type_of` picks is the lane mask of a vector instruction.
fn takes_vcc(inst: &Inst, type_of: impl Fn(&OpcodeInfo) -> Option<Type>) -> bool {
    let Op::Hardware(opcode) = inst.op else { return false };
    let has_short_form = !matches!(opcode, Opcode::V_MAD_U64_U32 | Opcode::V_MAD_I64_I32);
    opcode.class().is_valu() && has_short_form && type_of(opcode.info()) == Some(Type::LaneMask)
}

fn accumulates(inst: &Inst) -> bool {
    use Opcode::*;
    let Op::Hardware(opcode) = inst.op else { return false };
    let is_plain = inst.mods.neg | inst.mods.abs == 0 && !inst.mods.clamp;
    opcode.class() == Class::Matrix || is_plain && matches!(opcode, V_FMA_F32 | V_MAD_F32 | V_FMA_F16 | V_FMA_F64)
}
