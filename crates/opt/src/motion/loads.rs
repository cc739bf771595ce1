//! Starts loads before a branch that they follow, so that its work hides their latency.

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::cfg::Cfg;
use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{AccessFlags, Body, Effect, Intrinsic, Op, Value};

use super::{is_invariant_load, may_not_return};
use crate::mobility::can_speculate;

const MAX_BLOCKS: usize = 16;
/// A branch with fewer instructions and no load hides too little.
const MIN_WORK: usize = 16;
/// How many instructions for its address a load takes along.
const MAX_ADDRESS: usize = 4;
/// Scalar and vector dwords that cost no wave on any GPU. Vector ones are also free up to most of the function's peak.
const FREE: [u32; 2] = [48, 16];
/// For each branch.
const MAX_HOISTED: u32 = 24;

fn is_hoistable(op: Op) -> bool {
    is_invariant_load(op)
        || matches!(op, Op::Intrinsic(Intrinsic::Buffer(buffer)) if buffer.access == AccessFlags::INVARIANT
            && op.effect() <= Effect::Reads)
}

pub fn hoist_loads(body: &mut Body, cfg: &Cfg, variations: &Variations) {
    let mut state = None;
    for join in body.blocks.keys().rev() {
        let data = &body.blocks[join];
        if data.preds.len() < 2 || !data.insts.iter().any(|&value| is_hoistable(body[value].op)) {
            continue;
        }
        let Some(fork) = fork_before(body, cfg, join) else { continue };
        let (homes, pressure) = state.get_or_insert_with(|| (body.homes(), Pressure::new(body, cfg, variations)));
        let (mut room, mut moved) = (pressure.room(fork, join), Vec::new());
        for &load in data.insts.iter().take_while(|&&value| !may_not_return(body[value].op)) {
            let (file, dwords) = registers(body, variations, load);
            let first = moved.len();
            if !is_hoistable(body[load].op) || dwords > room[file] {
                continue;
            }
            if take_along(body, homes, load, (join, fork), &mut moved, first + MAX_ADDRESS) {
                room[file] -= dwords;
                pressure.peaks[fork.index()..join.index()].iter_mut().for_each(|peak| peak[file] += dwords);
            } else {
                moved.drain(first..).for_each(|value| homes[value.index()] = join);
            }
        }
        body.blocks[join].insts.retain(|value| homes[value.index()] == join);
        let end = body.blocks[fork].insts.len() - 1;
        body.blocks[fork].insts.splice(end..end, moved);
    }
}

/// The block whose lanes are exactly those of `join`, if there is work between them, but no loop.
fn fork_before(body: &Body, cfg: &Cfg, join: Block) -> Option<Block> {
    let fork = cfg.dominators.idom(join).filter(|fork| join.index() - fork.index() <= MAX_BLOCKS)?;
    let region = || (fork.index()..join.index()).map(|index| (Block::new(index), &body.blocks[Block::new(index)]));
    let is_closed = region().all(|(block, data)| {
        cfg.loops.of(block) == cfg.loops.of(join)
            && !data.succs.is_empty()
            && data.succs.iter().all(|&succ| block < succ && succ <= join)
    });
    let ops = || region().skip(1).flat_map(|(_, data)| &data.insts).map(|&value| body[value].op);
    let has_work = || ops().enumerate().any(|(count, op)| count >= MIN_WORK || op.effect() == Effect::Reads);
    (is_closed && has_work() && !ops().any(may_not_return)).then_some(fork)
}

/// Lists `value` after what it needs from its own block. Fails where that cannot move, or makes the list too long.
fn take_along(
    body: &Body,
    homes: &mut [Block],
    value: Value,
    (from, to): (Block, Block),
    moved: &mut Vec<Value>,
    limit: usize,
) -> bool {
    for &arg in &body[value].args {
        // A load that needs another would wait for it before the branch.
        if is_hoistable(body[arg].op) && moved.contains(&arg) {
            return false;
        }
        let is_there = homes[arg.index()] != from;
        let may_follow = || can_speculate(body[arg].op) && moved.len() < limit;
        if !(is_there || may_follow() && take_along(body, homes, arg, (from, to), moved, limit - 1)) {
            return false;
        }
    }
    homes[value.index()] = to;
    moved.push(value);
    true
}

/// The file, 0 for scalar and 1 for vector, and the dwords in it.
fn registers(body: &Body, variations: &Variations, value: Value) -> (usize, u32) {
    match body[value].bits {
        1 => (0, 2),
        bits => (variations[value].is_divergent.into(), bits.div_ceil(32)),
    }
}

/// An estimate of the registers that each block needs, from the first and the last place of each value.
struct Pressure {
    peaks: Vec<[u32; 2]>,
    limits: [u32; 2],
}

impl Pressure {
    fn new(body: &Body, cfg: &Cfg, variations: &Variations) -> Self {
        let (mut ends, mut position) = (Vec::with_capacity(body.blocks.len()), 0);
        let mut spans = vec![(0, 0); body.insts.len()];
        for data in body.blocks.values() {
            data.insts.iter().zip(position + 1..).for_each(|(value, own)| spans[value.index()] = (own, own));
            position += data.insts.len();
            ends.push(position);
        }
        for (block, data) in &body.blocks {
            // What comes from before a loop lives until its end.
            let around = cfg.loops.of(block).map(|this| &body.blocks[cfg.loops.all[this].header].preds);
            let (entry, exit) = around.map_or((0, 0), |preds| (ends[preds[0].index()], ends[preds[1].index()]));
            for &value in &data.insts {
                for (index, arg) in body[value].args.iter().enumerate() {
                    let used = if body[value].op == Op::Phi {
                        ends[data.preds[index].index()]
                    } else {
                        spans[value.index()].0
                    };
                    let (start, end) = &mut spans[arg.index()];
                    *end = (*end).max(used).max(if *start <= entry { exit } else { 0 });
                }
            }
        }
        let mut changes = vec![[0i32; 2]; position + 1];
        let params = body.leaves().filter(|&leaf| matches!(body[leaf].op, Op::Param(_)));
        for value in params.chain(body.listed().map(|(value, _)| value)) {
            let ((start, end), (file, dwords)) = (spans[value.index()], registers(body, variations, value));
            changes[start][file] += dwords as i32;
            changes[end][file] -= dwords as i32;
        }
        let (mut live, mut start) = ([0; 2], 0);
        let peak_until = |&end: &usize| {
            changes[std::mem::replace(&mut start, end + 1)..=end].iter().fold([0; 2], |peak: [u32; 2], change| {
                live = [live[0] + change[0], live[1] + change[1]];
                [0, 1].map(|file| peak[file].max(live[file] as u32))
            })
        };
        let peaks: Vec<_> = ends.iter().map(peak_until).collect();
        Pressure { limits: [FREE[0], peaks.iter().fold(FREE[1], |most, peak| most.max(peak[1] * 3 / 4))], peaks }
    }

    fn room(&self, fork: Block, join: Block) -> [u32; 2] {
        let highest = |file: usize| self.peaks[fork.index() + 1..join.index()].iter().map(|peak| peak[file]).max();
        [0, 1].map(|file| self.limits[file].saturating_sub(highest(file).unwrap_or(0)).min(MAX_HOISTED))
    }
}
