//! The exact live ranges of all values, as runs of positions in layout order. The scheduler and the allocator share it.
//!
//! A block takes one position for its start, where phis are defined, two for each instruction (it reads, then it
//! writes) and one for the edge that leaves it. So reads and edges are odd.

mod stretches;
mod trace;

use std::ops::Range;

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Bank, BlockData, Function, Slot, Temp};
use rgc_ir::{Block, Diagnostic, Result};

use crate::recycled::{Recycled, recyclable};

pub type LivePosition = u32;

/// Above 0, so that a value whose definition has not been met is in no block.
const FIRST_POSITION: LivePosition = 2;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LiveSpan {
    pub start: LivePosition,
    pub end: LivePosition,
}

#[derive(Clone, Copy)]
struct Lifetime {
    hull: LiveSpan,
    block: Block,
    /// While blocks are scanned, the latest of its [`DistantUse`]s. Afterwards, its entry in `broken`, if any.
    link: u32,
    is_read: bool,
}

#[derive(Clone, Copy)]
struct BlockPositions {
    start: LivePosition,
    /// Its number among the predecessors of a successor that has several: in the wave graph, and in the lane graph.
    pred_numbers: [u32; 2],
}

/// A use that needs its value in `block` up to `end`, and that is in a phi or outside the definition's block.
#[derive(Clone, Copy)]
struct DistantUse {
    block: Block,
    end: LivePosition,
    previous: u32,
}

recyclable!(Lifetime, BlockPositions, DistantUse, LiveSpan);

pub struct Liveness {
    values: Recycled<Lifetime>,
    /// Has one more entry, for the end of the last block.
    blocks: Recycled<BlockPositions>,
    /// By bank, in the order of their definitions.
    defined: [Recycled<Temp>; Bank::COUNT],
    /// The values that are live in several spans, and those as a range of `spans`.
    broken: Vec<(Temp, Range<u32>)>,
    spans: Recycled<LiveSpan>,
    /// A value that is read where its definition does not reach. Nothing else here is then of use.
    unreached: Option<Temp>,
}

#[derive(Default)]
struct DistantUses {
    all: Recycled<DistantUse>,
    /// The values that have any.
    values: Recycled<Temp>,
}

impl DistantUses {
    #[inline]
    fn add(&mut self, temp: Temp, value: &mut Lifetime, block: Block, end: LivePosition) {
        match self.all.get_mut(value.link as usize) {
            Some(latest) if latest.block == block => return latest.end = latest.end.max(end),
            Some(_) => {}
            None => self.values.push(temp),
        }
        let previous = std::mem::replace(&mut value.link, self.all.len() as u32);
        self.all.push(DistantUse { block, end, previous });
    }
}

impl Liveness {
    #[inline(never)]
    pub fn new(func: &Function) -> Self {
        let unset = Lifetime { hull: LiveSpan::default(), block: Block::ENTRY, link: NONE, is_read: false };
        let mut live = Liveness {
            values: Recycled::filled(unset, func.temps.len()),
            blocks: Recycled::with_capacity(func.blocks.len() + 1),
            defined: Default::default(),
            broken: Vec::new(),
            spans: Recycled::default(),
            unreached: None,
        };
        let mut start = FIRST_POSITION;
        for count in func.blocks.values().map(|data| data.insts.len() as u32).chain([0]) {
            live.blocks.push(BlockPositions { start, pred_numbers: [0; 2] });
            start += 2 * count + 2;
        }
        let mut distant = DistantUses::default();
        for (block, data) in &func.blocks {
            live.scan(func, block, data, &mut distant);
        }
        live.trace(func, &distant);
        live
    }

    fn scan(&mut self, func: &Function, block: Block, data: &BlockData, distant: &mut DistantUses) {
        let (start, phis) = (self.start(block), data.phis());
        for (graph, preds) in [&data.wave_preds, &data.lane_preds].into_iter().enumerate().filter(|it| it.1.len() > 1) {
            preds.iter().zip(0..).for_each(|(pred, number)| self.blocks[pred.index()].pred_numbers[graph] = number);
        }
        let values = &mut self.values[..];
        let mut define = |values: &mut [Lifetime], slot: &Slot, hull: LiveSpan| {
            if let (Some(temp), Some(bank)) = (slot.temp(), slot.bank()) {
                let value = &mut values[temp.index()];
                (value.hull, value.block) = (hull, block);
                self.defined[bank as usize].push(temp);
            }
        };
        for phi in phis {
            let result = &func.defs(phi)[0];
            define(values, result, LiveSpan { start, end: start });
            let preds = func.flow(result.bank().expect("a phi defines a value")).preds(block);
            for (temp, &pred) in func.uses(phi).iter().zip(preds).filter_map(|(slot, pred)| Some((slot.temp()?, pred)))
            {
                values[temp.index()].is_read = true;
                distant.add(temp, &mut values[temp.index()], pred, self.blocks[pred.index() + 1].start - 1);
            }
        }
        let mut write = start + 2 * phis.len() as u32;
        for inst in &data.insts[phis.len()..] {
            write += 2;
            let (defs, uses) = func.slots_of(inst).split_at(inst.def_count.into());
            for slot in uses {
                let Some(temp) = slot.temp() else { continue };
                let value = &mut values[temp.index()];
                value.is_read = true;
                match value.hull.start {
                    defined if defined >= start => value.hull.end = write,
                    0 => self.unreached = Some(temp),
                    _ => distant.add(temp, value, block, write),
                }
            }
            defs.iter().for_each(|slot| define(values, slot, LiveSpan { start: write, end: write + 1 }));
        }
    }

    /// Fails unless each use has its definition on every path to it.
    pub fn require_definitions(&self) -> Result<()> {
        let fault = |temp| Diagnostic::internal(format!("{temp} is read where its definition does not reach"));
        self.unreached.map_or(Ok(()), |temp| Err(fault(temp)))
    }

    /// Makes an early clobber of the value: it overlaps the sources of its instruction.
    pub fn start_early(&mut self, temp: Temp) {
        let value = &mut self.values[temp.index()];
        value.hull.start -= 1;
        if let Some((_, spans)) = self.broken.get(value.link as usize) {
            self.spans[spans.start as usize].start -= 1;
        }
    }

    #[inline]
    pub fn start(&self, block: Block) -> LivePosition {
        self.blocks[block.index()].start
    }

    #[inline]
    pub fn end(&self, block: Block) -> LivePosition {
        self.blocks[block.index() + 1].start
    }

    /// Where only the values that a successor needs as they are remain live. Phi sources end here.
    #[inline]
    pub fn edge(&self, block: Block) -> LivePosition {
        self.end(block) - 1
    }

    /// Where the block's instruction with this index reads.
    #[inline]
    pub fn read(&self, block: Block, index: u32) -> LivePosition {
        self.start(block) + 2 * index + 1
    }

    pub fn position_count(&self) -> LivePosition {
        self.blocks[self.blocks.len() - 1].start
    }

    /// Which source of its successor's phis of this bank a block supplies.
    pub fn pred_number(&self, bank: Bank, block: Block) -> usize {
        self.blocks[block.index()].pred_numbers[usize::from(bank.follows_lanes())] as usize
    }

    /// The bank's values in the order of their definitions. A phi that nothing reads has an empty hull.
    #[inline]
    pub fn defined(&self, bank: Bank) -> &[Temp] {
        &self.defined[bank as usize]
    }

    /// The values that die in one block and are live again at the start of a later one.
    pub fn broken(&self) -> impl Iterator<Item = Temp> {
        self.broken.iter().map(|&(temp, _)| temp)
    }

    #[inline]
    pub fn spans(&self, temp: Temp) -> &[LiveSpan] {
        let value = &self.values[temp.index()];
        if value.link == NONE { std::slice::from_ref(&value.hull) } else { self.spans_of_broken(value) }
    }

    fn spans_of_broken(&self, value: &Lifetime) -> &[LiveSpan] {
        let spans = &self.broken[value.link as usize].1;
        &self.spans[spans.start as usize..spans.end as usize]
    }

    /// From its definition to its last use.
    #[inline]
    pub fn hull(&self, temp: Temp) -> LiveSpan {
        self.values[temp.index()].hull
    }

    /// The end of the span in which the value is live at `at`.
    #[inline]
    pub fn end_after(&self, temp: Temp, at: LivePosition) -> LivePosition {
        let value = &self.values[temp.index()];
        if value.link == NONE { value.hull.end } else { self.span_reaching(value, at).end }
    }

    /// The first span that ends after `at`, or else the last.
    fn span_reaching(&self, value: &Lifetime, at: LivePosition) -> LiveSpan {
        let spans = self.spans_of_broken(value);
        spans[spans[..spans.len() - 1].partition_point(|span| span.end <= at)]
    }

    #[inline]
    pub fn defining_block(&self, temp: Temp) -> Block {
        self.values[temp.index()].block
    }

    #[inline]
    pub fn is_read(&self, temp: Temp) -> bool {
        self.values[temp.index()].is_read
    }

    #[inline]
    pub fn is_live(&self, temp: Temp, at: LivePosition) -> bool {
        let value = &self.values[temp.index()];
        (value.hull.start..value.hull.end).contains(&at)
            && (value.link == NONE || self.span_reaching(value, at).start <= at)
    }

    /// How many values of these banks are still to be read, before each instruction and at the end of each block.
    #[inline(never)]
    pub fn counts(&self, banks: &[Bank]) -> LiveCounts {
        let mut counts = Recycled::filled(0_u32, self.position_count() as usize / 2 + 1);
        let table = &mut counts[..];
        let mut add = |span: LiveSpan| {
            let steps = steps(span);
            table[steps.start] = table[steps.start].wrapping_add(1);
            table[steps.end] = table[steps.end].wrapping_sub(1);
        };
        for &bank in banks {
            for value in self.defined(bank).iter().map(|temp| &self.values[temp.index()]).filter(|it| it.is_read) {
                match value.link {
                    NONE => add(value.hull),
                    _ => self.spans_of_broken(value).iter().copied().for_each(&mut add),
                }
            }
        }
        let (mut live, mut highest) = (0_u32, 0);
        for count in table {
            live = live.wrapping_add(*count);
            (*count, highest) = (live, highest.max(live));
        }
        LiveCounts { counts, highest }
    }
}

/// The instructions and edges before which a value with this span is live, by half their positions.
#[inline]
fn steps(span: LiveSpan) -> Range<usize> {
    (span.start as usize).div_ceil(2)..(span.end as usize).div_ceil(2)
}

pub struct LiveCounts {
    counts: Recycled<u32>,
    highest: u32,
}

impl LiveCounts {
    /// Just before the instruction that reads at `at`, or at the start or the end of a block.
    #[inline]
    pub fn before(&self, at: LivePosition) -> u32 {
        self.counts[at as usize / 2]
    }

    #[inline]
    pub fn highest(&self) -> u32 {
        self.highest
    }

    /// The highest count from the instruction or edge at `first` to that at `last`.
    #[inline]
    pub fn highest_between(&self, first: LivePosition, last: LivePosition) -> u32 {
        self.counts[first as usize / 2..=last as usize / 2].iter().fold(0, |highest, &count| highest.max(count))
    }

    /// Counts more values from the instruction at `first` to that at `last`.
    pub fn add_between(&mut self, first: LivePosition, last: LivePosition, values: u32) {
        self.counts[first as usize / 2..=last as usize / 2].iter_mut().for_each(|count| *count += values);
        self.highest = self.highest.max(self.highest_between(first, last));
    }
}
