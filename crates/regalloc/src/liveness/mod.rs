//! The exact live ranges of all values, as runs of positions in layout order. The scheduler and the allocator share it.
//!
//! A block takes one position for its start, where phis are defined, two for each instruction (it reads, then it
//! writes) and one for the edge that leaves it. So reads and edges are odd.

mod stretches;
mod trace;
mod update;

use std::ops::Range;

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Bank, BlockData, Function, Inst, Temp};
use rgc_ir::{Block, Diagnostic, Result};

pub use self::update::{CopyExtent, Displacement};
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

/// It stays true only while the function does not change.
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

struct DistantUses {
    all: Recycled<DistantUse>,
    /// The values that have any.
    values: Recycled<Temp>,
}

impl DistantUses {
    #[inline(never)]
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
    pub(crate) fn new(func: &Function) -> Self {
        let unset = Lifetime { hull: LiveSpan::default(), link: NONE, is_read: false };
        let mut live = Liveness {
            values: Recycled::filled(unset, func.temps.len()),
            blocks: Recycled::with_capacity(func.blocks.len() + 1),
            defined: Bank::ALL
                .map(|bank| Recycled::with_capacity(if bank <= Bank::Vgpr { func.temps.len() } else { 0 })),
            broken: Vec::new(),
            spans: Recycled::default(),
            unreached: None,
        };
        let mut next = FIRST_POSITION;
        live.blocks.extend(func.blocks.values().as_slice().iter().map(|data| {
            let start = next;
            next += 2 * data.insts.len() as u32 + 2;
            BlockPositions { start, pred_numbers: [0; 2] }
        }));
        live.blocks.push(BlockPositions { start: next, pred_numbers: [0; 2] });
        let room = if func.blocks.len() > 1 { func.temps.len() / 2 } else { 0 };
        let mut distant = DistantUses { all: Recycled::with_capacity(room), values: Recycled::with_capacity(room) };
        for (block, data) in &func.blocks {
            if data.wave_preds.len() > 1 || data.lane_preds.len() > 1 {
                live.number_preds(data);
            }
            let phis = data.phis();
            if !phis.is_empty() {
                live.scan_phis(func, block, phis, &mut distant);
            }
            if phis.len() < data.insts.len() {
                live.scan(func, block, &data.insts, phis.len(), &mut distant);
            }
        }
        live.trace(func, &distant);
        live
    }

    fn number_preds(&mut self, data: &BlockData) {
        for (graph, preds) in [&data.wave_preds[..], &data.lane_preds[..]].into_iter().enumerate() {
            for (number, pred) in preds.iter().enumerate().skip(1) {
                self.blocks[pred.index()].pred_numbers[graph] = number as u32;
            }
        }
    }

    fn scan_phis(&mut self, func: &Function, block: Block, phis: &[Inst], distant: &mut DistantUses) {
        let start = self.start(block);
        for phi in phis {
            let (result, bank) = func.defs(phi)[0].temp_and_bank().expect("a phi defines a value");
            self.values[result.index()].hull = LiveSpan { start, end: start };
            self.defined[bank as usize].push(result);
            for (slot, &pred) in func.uses(phi).iter().zip(func.flow(bank).preds(block)) {
                if let Some(temp) = slot.temp() {
                    let (edge, value) = (self.edge(pred), &mut self.values[temp.index()]);
                    value.is_read = true;
                    distant.add(temp, value, pred, edge);
                }
            }
        }
    }

    #[inline(never)]
    fn scan(&mut self, func: &Function, block: Block, insts: &[Inst], first: usize, distant: &mut DistantUses) {
        let (start, values, pool) = (self.start(block), &mut self.values[..], &func.slots[..]);
        let mut write = start + 2 * first as u32;
        for inst in &insts[first..] {
            write += 2;
            let (defs, uses) = pool[inst.slot_range()].split_at(inst.def_count.into());
            for slot in uses {
                let Some(temp) = slot.temp() else { continue };
                let value = &mut values[temp.index()];
                value.is_read = true;
                if value.hull.start >= start {
                    value.hull.end = write;
                } else {
                    // If it is defined later in this block, tracing finds that this use is before its definition.
                    distant.add(temp, value, block, write);
                }
            }
            for slot in defs {
                let Some((temp, bank)) = slot.temp_and_bank() else { continue };
                values[temp.index()].hull = LiveSpan { start: write, end: write + 1 };
                self.defined[bank as usize].push(temp);
            }
        }
    }

    /// Fails unless each use has its definition on every path to it.
    pub(crate) fn require_definitions(&self) -> Result<()> {
        let fault = |temp| Diagnostic::internal(format!("{temp} is read where its definition does not reach"));
        self.unreached.map_or(Ok(()), |temp| Err(fault(temp)))
    }

    /// Makes an early clobber of the value: it overlaps the sources of its instruction.
    pub(crate) fn start_early(&mut self, temp: Temp) {
        let value = &mut self.values[temp.index()];
        value.hull.start -= 1;
        if let Some((_, spans)) = self.broken.get(value.link as usize) {
            self.spans[spans.start as usize].start -= 1;
        }
    }

    #[inline]
    pub(crate) fn start(&self, block: Block) -> LivePosition {
        self.blocks[block.index()].start
    }

    #[inline]
    pub(crate) fn end(&self, block: Block) -> LivePosition {
        self.blocks[block.index() + 1].start
    }

    /// Where only the values that a successor needs as they are remain live. Phi sources end here.
    #[inline]
    pub(crate) fn edge(&self, block: Block) -> LivePosition {
        self.end(block) - 1
    }

    /// Where the block's instruction with this index reads.
    #[inline]
    pub(crate) fn read(&self, block: Block, index: u32) -> LivePosition {
        self.start(block) + 2 * index + 1
    }

    pub(crate) fn position_count(&self) -> LivePosition {
        self.blocks[self.blocks.len() - 1].start
    }

    /// Which source of its successor's phis of this bank a block supplies.
    pub(crate) fn pred_number(&self, bank: Bank, block: Block) -> usize {
        self.blocks[block.index()].pred_numbers[usize::from(bank.follows_lanes())] as usize
    }

    /// The bank's values in the order of their definitions. A phi that nothing reads has an empty hull.
    #[inline]
    pub(crate) fn defined(&self, bank: Bank) -> &[Temp] {
        &self.defined[bank as usize]
    }

    /// The values that die in one block and are live again at the start of a later one.
    pub(crate) fn broken(&self) -> impl Iterator<Item = Temp> {
        self.broken.iter().map(|&(temp, _)| temp)
    }

    #[inline]
    pub(crate) fn spans(&self, temp: Temp) -> &[LiveSpan] {
        let value = &self.values[temp.index()];
        if value.link == NONE { std::slice::from_ref(&value.hull) } else { self.spans_of_broken(value) }
    }

    fn spans_of_broken(&self, value: &Lifetime) -> &[LiveSpan] {
        let spans = &self.broken[value.link as usize].1;
        &self.spans[spans.start as usize..spans.end as usize]
    }

    /// From its definition to its last use.
    #[inline]
    pub(crate) fn hull(&self, temp: Temp) -> LiveSpan {
        self.values[temp.index()].hull
    }

    /// The end of the span in which the value is live at `at`.
    #[inline]
    pub(crate) fn end_after(&self, temp: Temp, at: LivePosition) -> LivePosition {
        let value = &self.values[temp.index()];
        if value.link == NONE { value.hull.end } else { self.span_reaching(value, at).end }
    }

    /// The first span that ends after `at`, or else the last.
    fn span_reaching(&self, value: &Lifetime, at: LivePosition) -> LiveSpan {
        let spans = self.spans_of_broken(value);
        spans[spans[..spans.len() - 1].partition_point(|span| span.end <= at)]
    }

    pub(crate) fn defining_block(&self, temp: Temp) -> Block {
        let start = self.hull(temp).start;
        Block::new(self.blocks.partition_point(|block| block.start <= start) - 1)
    }

    #[inline]
    pub(crate) fn is_read(&self, temp: Temp) -> bool {
        self.values[temp.index()].is_read
    }

    #[inline]
    pub(crate) fn is_live(&self, temp: Temp, at: LivePosition) -> bool {
        let value = &self.values[temp.index()];
        (value.hull.start..value.hull.end).contains(&at)
            && (value.link == NONE || self.span_reaching(value, at).start <= at)
    }

    /// How many values of these banks are still to be read, before each instruction and at the end of each block.
    #[inline(never)]
    pub(crate) fn counts(&self, banks: &[Bank]) -> LiveCounts {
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
    (span.start as usize + 1) >> 1..(span.end as usize + 1) >> 1
}

pub struct LiveCounts {
    counts: Recycled<u32>,
    highest: u32,
}

impl LiveCounts {
    /// Just before the instruction that reads at `at`, or at the start or the end of a block.
    #[inline]
    pub(crate) fn before(&self, at: LivePosition) -> u32 {
        self.counts[at as usize / 2]
    }

    #[inline]
    pub(crate) fn highest(&self) -> u32 {
        self.highest
    }

    /// The highest count from the instruction or edge at `first` to that at `last`.
    #[inline]
    pub(crate) fn highest_between(&self, first: LivePosition, last: LivePosition) -> u32 {
        self.counts[first as usize / 2..=last as usize / 2].iter().fold(0, |highest, &count| highest.max(count))
    }

    pub(crate) fn highest_in(&self, span: LiveSpan) -> u32 {
        self.counts[steps(span)].iter().fold(0, |highest, &count| highest.max(count))
    }

    /// Leaves [`Self::highest`] as it is.
    pub(crate) fn change(&mut self, span: LiveSpan, by: i32) {
        self.counts[steps(span)].iter_mut().for_each(|count| *count = count.wrapping_add_signed(by));
    }

    /// Counts more values from the instruction at `first` to that at `last`.
    pub(crate) fn add_between(&mut self, first: LivePosition, last: LivePosition, values: u32) {
        self.counts[first as usize / 2..=last as usize / 2].iter_mut().for_each(|count| *count += values);
        self.highest = self.highest.max(self.highest_between(first, last));
    }
}
