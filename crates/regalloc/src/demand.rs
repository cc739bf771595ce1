//! How many registers each instruction needs. Assignment succeeds wherever that is within the file.

use rgc_ir::machine::{Bank, Function, RegSet, Slot, Temp};
use rgc_ir::{Block, Origin};
use smallvec::SmallVec;

use crate::file::File;
use crate::liveness::{LiveCounts, LiveSpan, Liveness};
use crate::view::{Site, View};

/// The registers that an instruction needs beyond one for each value that is live before it.
pub fn extra(func: &Function, view: &View, live: &Liveness, site: &Site) -> u32 {
    let defs = view.defs(site).iter().filter(|def| def.tie.is_none() || def.is_early);
    let mut extra = defs.map(|def| u32::from(def.width)).sum();
    if !site.lists_loose {
        let is_loose = |slot: &&Slot| slot.width() == 1 && slot.bank() == Some(view.bank);
        extra += func.defs(site.inst(func)).iter().filter(is_loose).count() as u32;
    }
    let mut placed: SmallVec<[Temp; 32]> = SmallVec::new();
    for operand in view.uses(site).iter().filter(|operand| !operand.is_loose()) {
        let is_kept = |temp| operand.tie.is_some() && live.is_live(temp, site.write());
        for slot in operand.slots(func) {
            match slot.temp() {
                Some(temp) if !(placed.contains(&temp) || is_kept(temp)) => placed.push(temp),
                _ => extra += 1,
            }
        }
    }
    extra
}

/// How many values can live through an instruction that overwrites registers.
pub fn room_across(view: &View, file: &File, site: &Site) -> Option<u32> {
    let mut safe = file.allowed - view.clobbers_at(site)?.regs;
    let mut unfixed = 0;
    for operand in view.defs(site).iter().chain(view.uses(site)) {
        match operand.fixed {
            Some(base) => safe -= RegSet::run(base, operand.width),
            None => unfixed += u32::from(operand.width),
        }
    }
    Some(safe.len().saturating_sub(unfixed))
}

/// One bank's live values and constraints.
#[derive(Clone, Copy)]
pub struct Demand<'a> {
    pub func: &'a Function,
    pub view: &'a View,
    pub live: &'a Liveness,
    pub counts: &'a LiveCounts,
}

impl Demand<'_> {
    /// A figure that no instruction exceeds, clobbers aside.
    pub fn upper_bound(&self) -> u32 {
        self.counts.highest() + self.view.widest_instruction
    }

    /// Whether `values` more over the span fit with ease.
    pub fn has_room(&self, file: &File, span: LiveSpan, values: u32) -> bool {
        let highest = self.counts.highest_between(span.start, span.end - 1);
        highest + values + self.view.widest_instruction <= file.allowed.len() && !self.view.has_clobbers_in(span)
    }

    /// The size that the file must have for an instruction, given what it overwrites.
    fn at(&self, file: &File, site: &Site) -> u32 {
        let own = self.counts.before(site.read) + extra(self.func, self.view, self.live, site);
        room_across(self.view, file, site).map_or(own, |room| {
            let results = self.view.results(self.func, site).filter(|&temp| self.live.is_read(temp)).count();
            own.max(self.counts.before(site.write()) - results as u32 + file.allowed.len() - room)
        })
    }

    /// The size that the file must have for the block.
    pub fn peak(&self, file: &File, block: Block) -> u32 {
        let needs = self.view.every_site(self.func, self.live, block).map(|site| self.at(file, &site));
        needs.fold(self.counts.before(self.live.start(block)), u32::max)
    }

    pub fn fits(&self, file: &File) -> bool {
        let size = file.allowed.len();
        match self.upper_bound() <= size {
            true => self.view.clobbers.iter().all(|clobbers| self.at(file, &clobbers.site) <= size),
            false if self.counts.highest() > size => false,
            false => self.view.flow(self.func).blocks().all(|block| self.peak(file, block) <= size),
        }
    }
}

/// The origin of each instruction in layout order, with the SGPRs and VGPRs that are live as it starts.
pub fn pressure(func: &Function) -> Vec<(Origin, u32, u32)> {
    let live = Liveness::new(func);
    let [sgprs, vgprs] = [Bank::Sgpr, Bank::Vgpr].map(|bank| live.counts(&[bank]));
    let insts = func.blocks.iter().flat_map(|(block, data)| data.insts.iter().zip((live.read(block, 0)..).step_by(2)));
    insts.map(|(inst, read)| (inst.origin, sgprs.before(read), vgprs.before(read))).collect()
}
