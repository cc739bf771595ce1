//! Chooses the values that live in AGPRs. Selection leaves them all in VGPRs.
//!
//! Values move a web at a time: where the GPU demands it, where that saves copies to and from inline assembly, and
//! where the VGPRs would not hold everything. In a shared file there is no other gain in AGPRs.

mod places;
mod rewrite;
mod webs;

use std::cmp::Reverse;

use cranelift_entity::EntitySet;
use rgc_ir::machine::{Bank, Function, Inst, Op, Temp};
use rgc_isa::{Class, Feature, Opcode};

use self::webs::{Web, find_webs};
use crate::budget::Budget;
use crate::liveness::{LiveCounts, Liveness};

/// Results and gaps take about this many VGPRs beyond the live ones.
const VGPR_SLACK: u32 = 4;

/// Planning finds homes without copies if about one register in this many is free.
const COMFORT: u32 = 8;

pub fn is_product(inst: &Inst) -> bool {
    matches!(inst.op, Op::Hardware(opcode) if opcode.class() == Class::Matrix && inst.def_count > 0)
}

/// Moves the webs that belong in AGPRs whatever the pressure. Returns whether there are any.
pub fn place_bound_values(func: &mut Function) -> bool {
    let must_accumulate_there = !func.target.has(Feature::UnifiedAgprs);
    let is_bound = |inst: &Inst| match inst.op {
        Op::Hardware(Opcode::V_ACCVGPR_READ_B32 | Opcode::V_ACCVGPR_WRITE_B32) => !func.inline_asm.is_empty(),
        _ => must_accumulate_there && is_product(inst) && func.defs(inst)[0].bank() != Some(Bank::Agpr),
    };
    let may_have_any = func.target.has(Feature::Agprs) && (must_accumulate_there || !func.inline_asm.is_empty());
    if !may_have_any || !func.insts().any(is_bound) {
        return false;
    }
    let mut chosen = EntitySet::new();
    for web in find_webs(func).iter().filter(|web| web.copies < 0 || must_accumulate_there && web.accumulates) {
        web.values.iter().for_each(|&temp| _ = chosen.insert(temp));
    }
    rewrite::move_to_agprs(func, &chosen)
}

/// Moves webs until the VGPRs suffice or the AGPRs are full. Returns whether it has moved any.
pub fn relieve_vgprs(func: &mut Function, budget: &Budget, live: &Liveness) -> bool {
    if room(func, budget) == 0 || live.defined(Bank::Vgpr).len() as u32 + VGPR_SLACK <= budget.vgprs {
        return false;
    }
    let Some(widest) = func.insts().filter(|inst| is_product(inst)).map(|inst| inst.def_count).max() else {
        return false;
    };
    let mut vgprs = live.counts(&[Bank::Vgpr, Bank::WholeWave]);
    if vgprs.highest() + VGPR_SLACK <= budget.vgprs {
        return false;
    }
    let (mut agprs, mut chosen) = (live.counts(&[Bank::Agpr]), EntitySet::new());
    let room = room(func, budget).saturating_sub(widest.into());
    let mut webs = find_webs(func);
    // Those without copies in loops come first, and among them the long-lived, which leave the fewest gaps.
    webs.sort_by_cached_key(|web| {
        let area: i64 = spans(live, web).map(|span| i64::from(span.end - span.start)).sum();
        ((web.loop_copies.max(0) << 16) / area.max(1), Reverse(area))
    });
    for web in &webs {
        let slack = if web.loop_copies > 0 { VGPR_SLACK } else { VGPR_SLACK + budget.vgprs / COMFORT };
        let is_worth_moving = web.is_for_products || web.copies <= 0;
        if is_worth_moving
            && spans(live, web).any(|span| vgprs.highest_in(span) + slack > budget.vgprs)
            && try_adding(&mut agprs, live, web, room)
        {
            spans(live, web).for_each(|span| vgprs.change(span, -1));
            web.values.iter().for_each(|&temp| _ = chosen.insert(temp));
        }
    }
    rewrite::move_to_agprs(func, &chosen)
}

/// How many values the scheduler can count on leaving the VGPRs: the results of products that a loop carries.
pub fn movable_accumulators(func: &Function, budget: &Budget) -> u32 {
    let (mut results, mut widest) = (EntitySet::<Temp>::new(), 0);
    for inst in func.insts().filter(|inst| is_product(inst)) {
        func.defs(inst).iter().filter_map(|slot| slot.temp()).for_each(|temp| _ = results.insert(temp));
        widest = widest.max(inst.def_count);
    }
    let is_carried = |phi: &&Inst| func.uses(phi).iter().filter_map(|slot| slot.temp()).any(|it| results.contains(it));
    let most = func.blocks.values().map(|data| data.phis().iter().filter(is_carried).count()).max().unwrap_or(0);
    (most as u32).min(room(func, budget).saturating_sub(widest.into()))
}

/// The AGPRs that cost no VGPR. Around calls they would have to be saved.
fn room(func: &Function, budget: &Budget) -> u32 {
    let beyond_vgprs = budget.shared.map_or(0, |all| all.saturating_sub(budget.vgprs.next_multiple_of(4)));
    if func.frame.makes_calls { 0 } else { beyond_vgprs.min(budget.agprs) }
}

fn spans<'a>(live: &'a Liveness, web: &'a Web) -> impl Iterator<Item = crate::liveness::LiveSpan> + 'a {
    web.values.iter().filter(|&&temp| live.is_read(temp)).flat_map(|&temp| live.spans(temp)).copied()
}

fn try_adding(agprs: &mut LiveCounts, live: &Liveness, web: &Web, room: u32) -> bool {
    spans(live, web).for_each(|span| agprs.change(span, 1));
    let fits = spans(live, web).all(|span| agprs.highest_in(span) <= room);
    if !fits {
        spans(live, web).for_each(|span| agprs.change(span, -1));
    }
    fits
}
