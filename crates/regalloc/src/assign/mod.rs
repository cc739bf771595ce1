//! Gives every operand its registers, in one walk over the blocks.
//!
//! Values stay in their planned homes unless an instruction needs them elsewhere or needs their register. A value
//! that has strayed returns home when it is in the way, and at the end of its block at the latest.

pub mod copies;
mod edges;
mod site;

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::machine::{Function, Temp};
use rgc_ir::{Block, Result};

use self::copies::ParallelCopy;
use self::edges::Boundaries;
use self::site::Layout;
use crate::edits::{Edits, Point};
use crate::file::File;
use crate::liveness::{Liveness, Span};
use crate::plan::Plan;
use crate::view::{Position, View};
use rgc_ir::machine::{RegIndex, RegSet};

#[derive(Clone, Copy)]
pub struct Usage {
    /// The registers that an instruction names.
    pub used: RegSet,
    /// Those that may hold something else at the end than at the start.
    pub written: RegSet,
}

/// Needs demand that fits the file. Fills in the bank's slots and adds copies. Phis stay, without registers.
pub fn assign(func: &mut Function, view: &View, live: &Liveness, file: &File, plan: Plan) -> Result<Usage> {
    let mut walk = Walk {
        plan,
        locations: vec![0; func.temps.len()],
        boundaries: Boundaries::new(func, view, live),
        func,
        view,
        live,
        file,
        edits: Edits::default(),
        occupants: [None; RegSet::CAPACITY],
        occupied: RegSet::EMPTY,
        used: view.fixed,
        written: RegSet::EMPTY,
        strays: Vec::new(),
        homeless: SecondaryMap::new(),
        copy: ParallelCopy::default(),
    };
    let mut layout = Layout::default();
    for block in walk.func.blocks.keys().filter(|&block| view.start(block) < view.end(block)) {
        walk.enter(block);
        for site in view.sites_in(block) {
            walk.visit(block, site, &mut layout)?;
        }
        walk.leave(block)?;
    }
    walk.edits.apply(walk.func);
    Ok(Usage { used: walk.used, written: walk.written })
}

struct Walk<'a> {
    func: &'a mut Function,
    view: &'a View,
    live: &'a Liveness,
    file: &'a File,
    edits: Edits,
    plan: Plan,
    locations: Vec<RegIndex>,
    occupants: [Option<Temp>; RegSet::CAPACITY],
    occupied: RegSet,
    used: RegSet,
    written: RegSet,
    /// Holds every live value that is not in its home, and others that were so in this block.
    strays: Vec<Temp>,
    /// Where each block expects the values without a home. Its first predecessor decides.
    homeless: SecondaryMap<Block, Vec<(Temp, RegIndex)>>,
    boundaries: Boundaries,
    copy: ParallelCopy,
}

impl Walk<'_> {
    fn location(&self, temp: Temp) -> RegIndex {
        self.locations[temp.index()]
    }

    fn occupant(&self, reg: RegIndex) -> Option<Temp> {
        self.occupants[usize::from(reg)]
    }

    fn occupy(&mut self, reg: RegIndex, temp: Temp) {
        self.locations[temp.index()] = reg;
        self.occupants[usize::from(reg)] = Some(temp);
        self.occupied.insert(reg);
        self.used.insert(reg);
        if self.plan.home(temp) != Some(reg) {
            self.strays.push(temp);
        }
    }

    /// Frees the value's register, and returns whether it had one.
    fn release(&mut self, temp: Temp) -> bool {
        let reg = self.location(temp);
        let is_there = self.occupant(reg) == Some(temp);
        if is_there {
            self.occupants[usize::from(reg)] = None;
            self.occupied.remove(reg);
        }
        is_there
    }

    /// One of the `free` registers, for a value from `now` on.
    fn shelter(&mut self, temp: Temp, free: RegSet, now: Position) -> Result<RegIndex> {
        let span = Span { start: now, end: self.live.hull(temp).end };
        let home = self.plan.home(temp).filter(|&home| free.contains(home));
        home.or_else(|| self.plan.improvise(self.file, free, 1, 1, span))
            .ok_or_else(|| crate::file::too_few(self.file.bank))
    }

    /// `busy` are the registers that hold values before the copy.
    fn flush_copy(&mut self, at: Point, busy: RegSet) {
        if !self.copy.is_empty() {
            let written = self.copy.sequence(self.func, self.file, busy, |inst| self.edits.insert(at, inst));
            self.written |= written;
            self.used |= written;
        }
    }
}
