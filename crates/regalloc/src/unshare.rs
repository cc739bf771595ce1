//! Makes once the copies that a tuple would otherwise need at each of its uses.
//!
//! A value that is part of two tuples, such as the constant half of two addresses, can be at home in only one.

use std::cmp::Reverse;

use rgc_ir::Block;
use rgc_ir::machine::{Bank, Dword, Function, Op, Temp};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::assign::copies::move_opcode;
use crate::demand::Demand;
use crate::edits::{Edits, Point};
use crate::file::File;
use crate::liveness::{Liveness, Span};
use crate::plan::Gap;
use crate::view::{Position, View};

/// Bounds the time spent on checking that there are registers for the copies.
const MAX_TUPLES: usize = 48;

/// The uses of one tuple, and where its copies would go.
struct Candidate<'a> {
    gaps: Vec<&'a Gap>,
    point: Point,
    span: Span,
}

/// Returns whether it changed the function. `gaps` are the tuples that coalescing left incomplete.
pub fn unshare(
    func: &mut Function,
    view: &View,
    live: &Liveness,
    demand: &mut Demand,
    file: &File,
    gaps: &[Gap],
) -> bool {
    let mut candidates: Vec<_> =
        group(func, view, gaps).into_iter().filter_map(|gaps| locate(func, view, live, gaps)).collect();
    candidates
        .sort_by_key(|candidate| Reverse((func.blocks[candidate.gaps[0].block].loop_depth, candidate.gaps.len())));
    let (mut edits, mut has_changed) = (Edits::default(), false);
    for Candidate { gaps, point, span } in candidates.into_iter().take(MAX_TUPLES) {
        let missing = gaps.iter().fold(0, |missing, gap| missing | gap.missing);
        if !demand.try_add(view, file, span, missing.count_ones()) {
            continue;
        }
        for offset in (0..u64::BITS as usize).filter(|offset| missing >> offset & 1 != 0) {
            let slot = |gap: &Gap| view.operands[gap.operand].first_slot as usize + offset;
            let (source, copy) = (func.slots[slot(gaps[0])].value(), Dword::Temp(func.temps.push(view.bank)));
            edits.insert(point, func.make(Op::Hardware(move_opcode(view.bank)), &[&[copy]], &[&[source]]));
            gaps.iter().for_each(|gap| func.set_value(slot(gap), copy));
        }
        has_changed = true;
    }
    edits.apply(func);
    has_changed
}

/// Sorts the gaps by tuple. VGPRs are too dear to hold a copy beyond one block.
fn group<'a>(func: &Function, view: &View, gaps: &'a [Gap]) -> Vec<Vec<&'a Gap>> {
    let mut numbers: FxHashMap<(SmallVec<[Dword; 8]>, Option<Block>), usize> = FxHashMap::default();
    let mut groups: Vec<Vec<&Gap>> = Vec::new();
    for gap in gaps {
        let values = view.operands[gap.operand].slots(func).iter().map(|slot| slot.value()).collect();
        let number = *numbers.entry((values, (view.bank != Bank::Sgpr).then_some(gap.block))).or_insert(groups.len());
        groups.resize_with(groups.len().max(number + 1), Vec::new);
        groups[number].push(gap);
    }
    groups.iter_mut().for_each(|gaps| gaps.sort_by_key(|gap| gap.site.read));
    groups
}

fn locate<'a>(func: &Function, view: &View, live: &Liveness, gaps: Vec<&'a Gap>) -> Option<Candidate<'a>> {
    let (first, last) = (gaps[0], gaps[gaps.len() - 1]);
    let operand = &view.operands[first.operand];
    // A register outside allocation may change between the uses.
    if operand.slots(func).iter().any(|slot| matches!(slot.value(), Dword::Physical(_))) {
        return None;
    }
    let newest = operand.temps(func).max_by_key(|&temp| live.hull(temp).start)?;
    let (home, depth) = (live.defining_block(newest), |block: Block| func.blocks[block].loop_depth);
    let leaves_loop = view.bank == Bank::Sgpr && depth(home) < depth(first.block);
    if first.block == last.block && !leaves_loop {
        let (point, span) = (
            Point { block: first.block, index: first.site.index },
            Span { start: first.site.read, end: last.site.write() },
        );
        return (first.site.read != last.site.read).then_some(Candidate { gaps, point, span });
    }
    let (point, start) = after_definition(func, view, live, newest);
    let span = Span { start, end: live.hull(newest).end };
    gaps.iter().all(|gap| depth(gap.block) >= depth(home)).then_some(Candidate { gaps, point, span })
}

fn after_definition(func: &Function, view: &View, live: &Liveness, temp: Temp) -> (Point, Position) {
    let (block, start) = (live.defining_block(temp), live.hull(temp).start);
    let sites = view.sites_in(block);
    let index = match sites.partition_point(|site| site.read <= start).checked_sub(1) {
        Some(site) => sites[site].index + 1,
        None => func.blocks[block].insts.iter().take_while(|inst| inst.op == Op::Phi).count() as u32,
    };
    (Point { block, index }, start)
}
