//! How many registers each instruction needs. Assignment succeeds wherever that is within the file.

use rgc_ir::machine::{Bank, Function, Temp};
use rgc_ir::{Block, Origin};
use smallvec::SmallVec;

use crate::file::File;
use crate::liveness::{Liveness, Span};
use crate::view::{Site, View};
use rgc_ir::machine::RegSet;

/// The registers that an instruction needs beyond one for each value that is live before it.
pub fn extra(func: &Function, view: &View, live: &Liveness, site: &Site) -> u32 {
    let defs = view.defs(site);
    let mut extra = defs.iter().filter(|def| def.tie.is_none() || def.is_early).map(|def| u32::from(def.width)).sum();
    let mut placed: SmallVec<[Temp; 32]> = SmallVec::new();
    for operand in view.uses(site).iter().filter(|operand| !operand.is_loose()) {
        for slot in operand.slots(func) {
            match slot.temp() {
                Some(temp) if !(placed.contains(&temp) || operand.tie.is_some() && live.survives(temp, site)) => {
                    placed.push(temp);
                }
                _ => extra += 1,
            }
        }
    }
    extra
}

/// How many values can live through an instruction that overwrites registers.
pub fn room_across(view: &View, file: &File, site: &Site) -> Option<u32> {
    let mut safe = file.allowed - view.clobbers(site)?.regs;
    let mut unfixed = 0;
    for operand in view.defs(site).iter().chain(view.uses(site)) {
        match operand.fixed {
            Some(base) => safe -= RegSet::run(base, operand.width),
            None => unfixed += u32::from(operand.width),
        }
    }
    Some(safe.len().saturating_sub(unfixed))
}

pub struct Demand {
    pressure: Vec<u32>,
}

impl Demand {
    pub fn new(view: &View, live: &Liveness) -> Self {
        Demand { pressure: live.pressure(view) }
    }

    pub fn at_start(&self, view: &View, block: Block) -> u32 {
        self.pressure[view.start(block) as usize]
    }

    /// The most values that are live at once.
    pub fn highest(&self) -> u32 {
        self.pressure.iter().fold(0, |highest, &count| highest.max(count))
    }

    /// A figure that no instruction exceeds, clobbers aside.
    pub fn upper_bound(&self, view: &View) -> u32 {
        self.highest() + view.widest_instruction
    }

    /// Counts `count` more values over the span, if they fit with ease.
    pub fn try_add(&mut self, view: &View, file: &File, span: Span, count: u32) -> bool {
        let counts = &mut self.pressure[span.start as usize..span.end as usize];
        let highest = counts.iter().fold(0, |highest, &count| highest.max(count));
        let fits = highest + count + view.widest_instruction <= file.allowed.len() && !view.has_clobbers_in(span);
        counts.iter_mut().filter(|_| fits).for_each(|live| *live += count);
        fits
    }

    /// The size that the file must have for the block, given what its instructions overwrite.
    pub fn peak(&self, func: &Function, view: &View, live: &Liveness, file: &File, block: Block) -> u32 {
        let needs = view.sites_in(block).iter().map(|site| {
            let count = |only_early: bool| {
                let defs = view.defs(site).iter().filter(|def| def.is_early || !only_early);
                defs.flat_map(|def| def.temps(func)).count() as u32
            };
            let own = self.pressure[site.read as usize] - count(true) + extra(func, view, live, site);
            let through = || self.pressure[site.write() as usize] - count(false);
            room_across(view, file, site).map_or(own, |room| own.max(through() + file.allowed.len() - room))
        });
        needs.fold(self.at_start(view, block), u32::max)
    }

    pub fn fits(&self, func: &Function, view: &View, live: &Liveness, file: &File) -> bool {
        let size = file.allowed.len();
        self.upper_bound(view) <= size && !view.has_clobbers_in(Span { start: 0, end: view.position_count() })
            || view.flow(func).blocks().all(|block| self.peak(func, view, live, file, block) <= size)
    }
}

/// The origin of each instruction in layout order, with the SGPRs and VGPRs that are live as it starts.
pub fn pressure(func: &Function) -> Vec<(Origin, u32, u32)> {
    let [sgprs, vgprs] = [Bank::Sgpr, Bank::Vgpr].map(|bank| {
        let (view, live) = View::new(func, bank);
        let (counts, mut by_inst) = (live.pressure(&view), Vec::new());
        for (block, data) in &func.blocks {
            let sites = view.sites_in(block);
            by_inst.extend((0..data.insts.len() as u32).map(|index| {
                let next = sites.get(sites.partition_point(|site| site.index < index));
                counts[next.map_or(view.edge(block), |site| site.read) as usize]
            }));
        }
        by_inst
    });
    let insts = func.blocks.values().flat_map(|data| &data.insts);
    insts.zip(sgprs).zip(vgprs).map(|((inst, sgprs), vgprs)| (inst.origin, sgprs, vgprs)).collect()
}
