//! Makes once the copies that a tuple would otherwise need at each of its uses.
//!
//! A value that is part of two tuples, such as the constant half of two addresses, can be at home in only one.

use std::cmp::Reverse;

use rgc_ir::Block;
use rgc_ir::machine::{Bank, Dword, Function, Slot, Temp};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::demand::Demand;
use crate::edits::{Edits, InsertionPoint};
use crate::file::File;
use crate::liveness::{CopyExtent, Displacement, LiveCounts, LivePosition, LiveSpan, Liveness};
use crate::moves::copy_to_new;
use crate::plan::Gap;
use crate::view::View;

/// Bounds the time spent on checking that there are registers for the copies.
const MAX_TUPLES: usize = 48;

/// The uses of one tuple, and where its copies would go.
struct SharedTuple<'a> {
    gaps: Vec<&'a Gap>,
    point: InsertionPoint,
    span: LiveSpan,
    extent: CopyExtent,
}

/// A copy that is in the edits.
pub struct TupleCopy {
    result: Temp,
    source: Dword,
    point: InsertionPoint,
    /// Where the instruction after it reads.
    before: LivePosition,
    extent: CopyExtent,
}

/// Returns the copies that it has added to `edits`. `gaps` are the tuples that coalescing left incomplete.
pub fn unshare(
    func: &mut Function,
    view: &View,
    live: &Liveness,
    counts: &mut LiveCounts,
    file: &File,
    gaps: &[Gap],
    edits: &mut Edits,
) -> Vec<TupleCopy> {
    let mut tuples: Vec<_> =
        group(func, view, gaps).into_iter().filter_map(|gaps| locate(func, view, live, gaps)).collect();
    tuples.sort_by_key(|tuple| Reverse((func.blocks[tuple.gaps[0].site.block].loop_depth, tuple.gaps.len())));
    let mut copies = Vec::new();
    for SharedTuple { gaps, point, span, extent } in tuples.into_iter().take(MAX_TUPLES) {
        let missing = gaps.iter().fold(0, |missing, gap| missing | gap.missing);
        if !(Demand { func, view, live, counts }).has_room(file, span, missing.count_ones()) {
            continue;
        }
        counts.add_between(span.start, span.end - 1, missing.count_ones());
        for offset in (0..u64::BITS as usize).filter(|offset| missing >> offset & 1 != 0) {
            let slot = |gap: &Gap| view.operands[gap.operand].first_slot as usize + offset;
            let source = func.slots[slot(gaps[0])].value();
            let result = copy_to_new(func, view.bank, source, &mut |inst| edits.insert(point, inst));
            gaps.iter().for_each(|gap| func.set_value(slot(gap), Dword::Temp(result)));
            copies.push(TupleCopy { result, source, point, before: live.read(point.block, point.index), extent });
        }
    }
    copies
}

/// Brings the live ranges up to date, once the edits are applied. The copies must be the only new values.
pub fn note_copies(func: &Function, bank: Bank, live: &mut Liveness, copies: &[TupleCopy], by: &Displacement) {
    live.displace(by);
    let locate = |copy: &TupleCopy| {
        let (block, start) = (copy.point.block, live.start(copy.point.block));
        let earlier = &func.blocks[block].insts[..((by.of(copy.before) - start) / 2) as usize];
        let index = earlier.iter().rposition(|inst| func.defs(inst).first().and_then(Slot::temp) == Some(copy.result));
        let extent = if let CopyExtent::Until(end) = copy.extent { CopyExtent::Until(by.of(end)) } else { copy.extent };
        (copy.result, live.read(block, index.expect("the copy is there") as u32) + 1, extent)
    };
    let located: Vec<_> = copies.iter().map(locate).collect();
    live.add_copies(bank, located.iter().copied());
    for (copy, (_, start, extent)) in copies.iter().zip(located) {
        if let (Dword::Temp(source), CopyExtent::Until(end)) = (copy.source, extent) {
            live.shorten(func, source, copy.point.block, LiveSpan { start, end });
        }
    }
}

/// Sorts the gaps by tuple. Vector registers are too dear to hold a copy beyond one block.
fn group<'a>(func: &Function, view: &View, gaps: &'a [Gap]) -> Vec<Vec<&'a Gap>> {
    let mut numbers: FxHashMap<(SmallVec<[Dword; 8]>, Option<Block>), usize> = FxHashMap::default();
    let mut groups: Vec<Vec<&Gap>> = Vec::new();
    for gap in gaps {
        let values = view.operands[gap.operand].slots(func).iter().map(Slot::value).collect();
        let block = (view.bank != Bank::Sgpr).then_some(gap.site.block);
        let number = *numbers.entry((values, block)).or_insert(groups.len());
        groups.resize_with(groups.len().max(number + 1), Vec::new);
        groups[number].push(gap);
    }
    groups.iter_mut().for_each(|gaps| gaps.sort_by_key(|gap| gap.site.read));
    groups
}

fn locate<'a>(func: &Function, view: &View, live: &Liveness, gaps: Vec<&'a Gap>) -> Option<SharedTuple<'a>> {
    let (operand, first, last) = (&view.operands[gaps[0].operand], gaps[0].site, gaps[gaps.len() - 1].site);
    // A register outside allocation may change between the uses.
    if operand.slots(func).iter().any(|slot| slot.physical().is_some()) {
        return None;
    }
    let newest = operand.temps(func).max_by_key(|&temp| live.hull(temp).start)?;
    let (home, depth) = (live.defining_block(newest), |block: Block| func.blocks[block].loop_depth);
    let leaves_loop = view.bank == Bank::Sgpr && depth(home) < depth(first.block);
    if first.block == last.block && !leaves_loop {
        let (point, span) = (
            InsertionPoint { block: first.block, index: first.index },
            LiveSpan { start: first.read, end: last.write() },
        );
        return (first.read != last.read).then_some(SharedTuple {
            gaps,
            point,
            span,
            extent: CopyExtent::Until(span.end),
        });
    }
    let (point, span) = (after_definition(func, live, newest), live.hull(newest));
    gaps.iter().all(|gap| depth(gap.site.block) >= depth(home)).then_some(SharedTuple {
        gaps,
        point,
        span,
        extent: CopyExtent::Like(newest),
    })
}

fn after_definition(func: &Function, live: &Liveness, temp: Temp) -> InsertionPoint {
    let block = live.defining_block(temp);
    let index = (live.hull(temp).start - live.start(block)).div_ceil(2);
    InsertionPoint { block, index: index.max(func.blocks[block].phis().len() as u32) }
}
