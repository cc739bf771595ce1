//! What a function's instructions demand of one bank's registers.
//!
//! Most instructions demand nothing: each operand is a single dword that may be anywhere. Only the others are recorded,
//! by one sweep for all banks.

mod record;

use std::ops::Range;

use rgc_ir::Block;
use rgc_ir::machine::{Bank, Flow, Function, Inst, RegIndex, RegSet, Slot, SlotSummary, Temp};

pub use self::record::record_views;
use crate::liveness::{Displacement, LivePosition, LiveSpan, Liveness};
use crate::recycled::{Recycled, recyclable};

#[derive(Clone, Copy, Debug)]
pub struct BankOperand {
    pub first_slot: u32,
    pub width: u8,
    pub align: u8,
    pub fixed: Option<RegIndex>,
    /// For a source, the definition that shares its registers, and the reverse. Counted within the site.
    pub tie: Option<u8>,
    /// A definition that is written before the sources are read.
    pub is_early: bool,
}

impl BankOperand {
    pub fn loose(first_slot: usize) -> Self {
        BankOperand { first_slot: first_slot as u32, width: 1, align: 1, fixed: None, tie: None, is_early: false }
    }

    #[inline]
    pub fn slot_range(&self) -> Range<usize> {
        self.first_slot as usize..self.first_slot as usize + usize::from(self.width)
    }

    #[inline]
    pub fn slots<'a>(&self, func: &'a Function) -> &'a [Slot] {
        &func.slots[self.slot_range()]
    }

    #[inline]
    pub fn temps<'a>(&self, func: &'a Function) -> impl Iterator<Item = Temp> + use<'a> {
        self.slots(func).iter().filter_map(Slot::temp)
    }

    /// Its values, each with its distance from the first register.
    #[inline]
    pub fn members<'a>(&self, func: &'a Function) -> impl Iterator<Item = (Temp, u8)> + Clone + use<'a> {
        self.slots(func).iter().zip(0..).filter_map(|(slot, offset)| Some((slot.temp()?, offset)))
    }

    /// One that can be wherever its value happens to be.
    #[inline]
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
    pub site: Site,
}

const NO_CLOBBERS: u32 = u32::MAX;

/// An instruction that touches the bank.
#[derive(Clone, Copy)]
pub struct Site {
    pub block: Block,
    /// Its place in its block.
    pub index: u32,
    pub read: LivePosition,
    /// Its operands in the bank. Loose ones are among them only under `lists_loose`.
    pub first_operand: u32,
    def_count: u16,
    use_count: u16,
    clobbers: u32,
    pub has_fixed: bool,
    /// Without this, all that is recorded of it is tuples that may be anywhere.
    pub lists_loose: bool,
}

impl Site {
    /// One that is not recorded, since its operands are loose.
    #[inline]
    pub fn plain(block: Block, index: u32, read: LivePosition) -> Self {
        Site {
            block,
            index,
            read,
            first_operand: 0,
            def_count: 0,
            use_count: 0,
            clobbers: NO_CLOBBERS,
            has_fixed: false,
            lists_loose: false,
        }
    }

    #[inline]
    pub fn write(&self) -> LivePosition {
        self.read + 1
    }

    #[inline]
    pub fn inst<'a>(&self, func: &'a Function) -> &'a Inst {
        &func.blocks[self.block].insts[self.index as usize]
    }

    #[inline]
    pub fn def_range(&self) -> Range<usize> {
        self.first_operand as usize..self.first_operand as usize + usize::from(self.def_count)
    }

    #[inline]
    pub fn use_range(&self) -> Range<usize> {
        self.def_range().end..self.def_range().end + usize::from(self.use_count)
    }
}

#[derive(Clone, Copy)]
pub struct Phi {
    pub block: Block,
    pub first_slot: u32,
}

impl Phi {
    #[inline]
    pub fn result(self, func: &Function) -> Temp {
        func.slots[self.first_slot as usize].temp().expect("a phi defines a value")
    }

    #[inline]
    pub fn source_slot(self, pred_index: usize) -> usize {
        self.first_slot as usize + 1 + pred_index
    }
}

recyclable!(BankOperand, Site, Phi, (Temp, Temp));

pub struct View {
    pub bank: Bank,
    /// The instructions with constraints, in layout order.
    pub sites: Recycled<Site>,
    pub operands: Recycled<BankOperand>,
    phis: Recycled<Phi>,
    pub clobbers: Vec<Clobbers>,
    /// The lane masks that short encodings need in `vcc`, some of them more than once.
    pub lane_masks: Recycled<Temp>,
    /// Each result that should take over the register of a source, as `v_fmac` needs, with that source.
    pub accumulators: Recycled<(Temp, Temp)>,
    /// Every register that an operand is fixed to, or that inline assembly overwrites.
    pub fixed: RegSet,
    /// Of those, the operands'.
    pub pinned: RegSet,
    /// No instruction's operands take more registers than this.
    pub widest_instruction: u32,
}

impl View {
    #[inline]
    pub fn flow<'a>(&self, func: &'a Function) -> Flow<'a> {
        func.flow(self.bank)
    }

    pub fn phis(&self, block: Block) -> &[Phi] {
        let rest = &self.phis[self.phis.partition_point(|phi| phi.block < block)..];
        &rest[..rest.iter().take_while(|phi| phi.block == block).count()]
    }

    /// Follows the insertion of instructions without constraints, which `live` has followed already.
    pub fn displace(&mut self, live: &Liveness, by: &Displacement) {
        for site in self.sites.iter_mut().chain(self.clobbers.iter_mut().map(|clobbers| &mut clobbers.site)) {
            site.read = by.of(site.read);
            site.index = (site.read - live.start(site.block)) / 2;
        }
    }

    pub fn all_phis(&self) -> &[Phi] {
        &self.phis
    }

    /// The block's instructions that touch the bank, plain ones included and phis aside.
    pub fn every_site(&self, func: &Function, live: &Liveness, block: Block) -> impl Iterator<Item = Site> {
        let mut recorded = self.sites[self.sites.partition_point(|site| site.block < block)..].iter().peekable();
        func.blocks[block].insts.iter().zip(0..).filter_map(move |(inst, index)| {
            let read = live.read(block, index);
            let is_touched = || !inst.is_phi() && SlotSummary::of(func.slots_of(inst)).has_values_in(self.bank);
            let site = recorded.next_if(|site| site.read == read).copied();
            site.or_else(|| is_touched().then(|| Site::plain(block, index, read)))
        })
    }

    #[inline]
    pub fn defs(&self, site: &Site) -> &[BankOperand] {
        &self.operands[site.def_range()]
    }

    #[inline]
    pub fn uses(&self, site: &Site) -> &[BankOperand] {
        &self.operands[site.use_range()]
    }

    /// The bank's values that the instruction defines.
    pub fn results<'a>(&self, func: &'a Function, site: &Site) -> impl Iterator<Item = Temp> + use<'a> {
        let bank = self.bank;
        func.defs(site.inst(func)).iter().filter_map(move |slot| slot.temp_in(bank))
    }

    /// The bank's values that the instruction reads, with repeats.
    pub fn sources<'a>(&self, func: &'a Function, site: &Site) -> impl Iterator<Item = Temp> + use<'a> {
        let bank = self.bank;
        func.uses(site.inst(func)).iter().filter_map(move |slot| slot.temp_in(bank))
    }

    pub fn has_clobbers_in(&self, span: LiveSpan) -> bool {
        let next = self.clobbers.partition_point(|clobbers| clobbers.site.read < span.start);
        self.clobbers.get(next).is_some_and(|clobbers| clobbers.site.read < span.end)
    }

    #[inline]
    pub fn clobbers_at(&self, site: &Site) -> Option<&Clobbers> {
        self.clobbers.get(site.clobbers as usize)
    }
}
