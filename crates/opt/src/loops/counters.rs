//! Makes the values that loops carry cheaper to update.

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::cfg::{Cfg, Loop};
use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{Args, Body, Flags, Function, Inst, IntCondition, KnownBits, Op, Value, low_mask};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(super) fn insert_before_terminator(body: &mut Body, block: Block, inst: Inst) -> Value {
    let value = body.insts.push(inst);
    let insts = &mut body.blocks[block].insts;
    insts.insert(insts.len() - 1, value);
    value
}

/// Turns each 64-bit phi whose high half is zero into the extension of a 32-bit one.
pub fn narrow_phis(body: &mut Body, function: &Function, known: &mut KnownBits, variations: &mut Variations) {
    for block in body.blocks.keys() {
        let count = body.phis(block).len();
        let mut extensions = Vec::new();
        for index in 0..count {
            let wide = body.blocks[block].insts[index];
            if body[wide].bits != 64 || known[wide].max > u32::MAX.into() {
                continue;
            }
            let edges = body[wide].args.clone().into_iter().zip(body.blocks[block].preds.clone());
            let halves: Args = edges
                .map(|(arg, pred)| insert_before_terminator(body, pred, Inst::new(Op::Extract(0), 32, &[arg])))
                .collect();
            let narrow = body.insts.push(Inst::new(Op::Phi, 32, &halves));
            known.set(narrow, known.of_inst(body, function, &Inst::new(Op::Extract(0), 32, &[wide])));
            variations.set(narrow, variations[wide]);
            body[wide] = Inst::new(Op::ZExt, 64, &[narrow]);
            body.blocks[block].insts[index] = narrow;
            extensions.push(wide);
        }
        if !extensions.is_empty() {
            body.blocks[block].insts.splice(count..count, extensions);
        }
    }
}

/// Makes a loop's test read its counter after the step, so that the old value need not be kept beside the new one.
pub fn test_stepped_counters(body: &mut Body, cfg: &Cfg, known: &KnownBits) {
    let mut homes = None;
    for (this, data) in &cfg.loops.all {
        let latch = &body.blocks[body.blocks[data.header].preds[1]];
        let (&[block], &[_]) = (&latch.preds[..], &latch.insts[..]) else { continue };
        let branch = body.terminator(block);
        let (Op::Branch, Some(&test)) = (body[branch].op, body[branch].args.first()) else { continue };
        let (Op::ICmp(condition), &[counter, bound]) = (body[test].op, &body[test].args[..]) else { continue };
        // An unrolled loop tests the counter of its last copy.
        let (counter, ahead) = match (body[counter].op, &body[counter].args[..]) {
            (Op::Or, &[base, low]) => body
                .as_constant(low)
                .filter(|low| low & !known[base].zeros == 0)
                .map_or((counter, 0), |low| (base, low)),
            _ => (counter, 0),
        };
        let (bits, is_counter) = (body[counter].bits, body.phis(data.header).contains(&counter));
        let Some(&next) = body[counter].args.get(1).filter(|_| is_counter && matches!(bits, 32 | 64)) else { continue };
        let (Op::Add, &[stepped, step]) = (body[next].op, &body[next].args[..]) else { continue };
        let Some(amount) = body.as_constant(step).filter(|&amount| stepped == counter && amount > ahead) else {
            continue;
        };
        let cannot_wrap = |value: Value| known[value].max.saturating_add(amount) <= low_mask(bits - 1);
        let homes = homes.get_or_insert_with(|| body.homes());
        let is_invariant = homes.get(bound.index()).is_some_and(|&home| !cfg.loops.contains(this, home));
        if (matches!(condition, IntCondition::Eq | IntCondition::Ne) || cannot_wrap(counter) && cannot_wrap(bound))
            && is_invariant
            && homes.get(next.index()) == Some(&block)
        {
            // The test must not depend on a promise that only the last step breaks.
            body[next].flags = Flags::empty();
            let preheader = body.blocks[data.header].preds[0];
            let distance = body.constant(amount - ahead, bits);
            let bound = insert_before_terminator(body, preheader, Inst::new(Op::Add, bits, &[bound, distance]));
            let test = Inst { origin: body[test].origin, ..Inst::new(Op::ICmp(condition), 1, &[next, bound]) };
            body[branch].args[0] = insert_before_terminator(body, block, test);
        }
    }
}

/// Gives a pointer one step for each round, where nothing else reads the steps on its way. Needs invariants hoisted and
/// no dead code.
pub fn join_steps(body: &mut Body, cfg: &Cfg) {
    let mut reducer = None;
    for (this, data) in &cfg.loops.all {
        for index in 0..body.phis(data.header).len() {
            let phi = body.blocks[data.header].insts[index];
            let next = body[phi].args[1];
            while body.is_stepped_pointer(next) && body[body[next].args[0]].op == Op::PtrAdd {
                let Reducer { homes, uses, .. } = reducer.get_or_insert_with(|| Reducer::new(body, cfg));
                let (inner, last) = (body[next].args[0], body[next].args[1]);
                let (start, first) = (body[inner].args[0], body[inner].args[1]);
                let is_invariant =
                    |step: Value| homes.get(step.index()).is_none_or(|&home| !cfg.loops.contains(this, home));
                if uses[inner.index()] > 1 || !is_invariant(first) || !is_invariant(last) {
                    break;
                }
                let both = Inst::new(Op::Add, 64, &[first, last]);
                let both = insert_before_terminator(body, body.blocks[data.header].preds[0], both);
                body[next].args.copy_from_slice(&[start, both]);
                body[next].flags = Flags::empty();
            }
        }
    }
}

/// Counts what lies ahead of a stepped pointer from that pointer, so that the old one need not be kept.
pub fn follow_stepped_pointers(body: &mut Body, cfg: &Cfg) {
    let distance = |body: &Body, value: Value| body.as_constant(body[value].args[1]).filter(|&bytes| bytes < 1 << 31);
    let mut steps = FxHashMap::default();
    for block in body.blocks.keys().filter(|&block| cfg.loops.of(block).is_some()) {
        steps.clear();
        for index in 0..body.blocks[block].insts.len() {
            let value = body.blocks[block].insts[index];
            let Some(bytes) = (body[value].op == Op::PtrAdd).then(|| distance(body, value)).flatten() else { continue };
            if body.is_stepped_pointer(value) {
                steps.insert(body[value].args[0], (value, bytes));
            } else if let Some(&(next, step)) = steps.get(&body[value].args[0]).filter(|&&(_, step)| step <= bytes) {
                // The access must not depend on a promise of the step.
                body[next].flags = Flags::empty();
                body[value].flags = Flags::empty();
                let rest = body.constant(bytes - step, 64);
                body[value].args.copy_from_slice(&[next, rest]);
            }
        }
    }
}

/// How many operations may stand between a counter and a value that becomes a counter of its own.
const MAX_CHAIN: usize = 4;
/// Each new counter holds registers for the whole loop.
const MAX_NEW_COUNTERS: u32 = 4;

/// Operations that each combine the one before, or at first the counter, with an invariant.
struct Chain {
    counter: Value,
    step: Value,
    /// Last first, each with the position of its varying argument.
    links: SmallVec<[(Value, usize); MAX_CHAIN]>,
}

struct Reducer<'a> {
    cfg: &'a Cfg,
    homes: Vec<Block>,
    uses: Vec<u32>,
}

/// Replaces slow multiples of a loop's counter by counters of their own. Needs invariants hoisted and no dead code.
pub fn reduce_strength(body: &mut Body, cfg: &Cfg, known: &KnownBits, variations: &Variations) {
    let is_wide = |value: &Value| known[*value].max >= 1 << 24;
    let is_slow = |inst: &Inst| match inst.op {
        Op::Mul => inst.bits == 64 || (variations.of_all(&inst.args).is_divergent && inst.args.iter().any(is_wide)),
        Op::Shl => inst.bits == 64,
        _ => false,
    };
    let in_loops = || body.blocks.iter().filter(|(block, _)| cfg.loops.of(*block).is_some());
    if !in_loops().flat_map(|(_, data)| &data.insts).any(|&value| is_slow(&body[value])) {
        return;
    }
    let reducer = Reducer::new(body, cfg);
    let mut added = SecondaryMap::<Loop, u32>::new();
    let (mut chains, mut is_claimed) = (Vec::new(), vec![false; body.insts.len()]);
    for (block, data) in in_loops().rev() {
        let this = cfg.loops.of(block).expect("the block is in a loop");
        let always_runs = cfg.dominators.dominates(block, body.blocks[cfg.loops.all[this].header].preds[1]);
        for &value in data.insts.iter().rev().filter(|_| always_runs) {
            if !is_claimed[value.index()]
                && added[this] < MAX_NEW_COUNTERS
                && let Some(chain) = reducer.chain(body, this, value)
                && chain.links.iter().any(|&(link, _)| is_slow(&body[link]))
                && (chain.links.len() > 1 || body[value].op == Op::Mul)
            {
                chain.links.iter().for_each(|(link, _)| is_claimed[link.index()] = true);
                added[this] += 1;
                chains.push(chain);
            }
        }
    }
    chains.iter().for_each(|chain| reducer.replace(body, chain));
}

impl<'a> Reducer<'a> {
    fn new(body: &Body, cfg: &'a Cfg) -> Self {
        let mut uses = vec![0; body.insts.len()];
        body.listed().for_each(|(_, inst)| inst.args.iter().for_each(|arg| uses[arg.index()] += 1));
        Reducer { cfg, homes: body.homes(), uses }
    }

    fn chain(&self, body: &Body, this: Loop, mut value: Value) -> Option<Chain> {
        let is_invariant = |value: Value| !self.cfg.loops.contains(this, self.homes[value.index()]);
        let mut links = SmallVec::new();
        while body[value].op != Op::Phi {
            let inst = &body[value];
            let sides = match inst.op {
                Op::Add | Op::Mul => 0..2,
                Op::Shl => 0..1,

                Op::PtrAdd if links.is_empty() => 1..2,
                _ => return None,
            };
            let side = sides.into_iter().find(|&side| is_invariant(inst.args[1 - side]))?;
            let is_offset = links.is_empty() && inst.op == Op::Add && body.as_constant(inst.args[1]).is_some();
            if is_offset || links.len() == MAX_CHAIN || (!links.is_empty() && self.uses[value.index()] > 1) {
                return None;
            }
            links.push((value, side));
            value = inst.args[side];
        }
        let next =
            &body[*body[value].args.get(1).filter(|_| self.homes[value.index()] == self.cfg.loops.all[this].header)?];
        let side = next.args.iter().position(|&arg| arg == value).filter(|_| next.op == Op::Add)?;
        let step = next.args[1 - side];
        let is_increment = links.iter().any(|&(link, _)| link == body[value].args[1]);
        (is_invariant(step) && !is_increment).then_some(Chain { counter: value, step, links })
    }

    fn replace(&self, body: &mut Body, chain: &Chain) {
        let header = self.homes[chain.counter.index()];
        let preheader = body.blocks[header].preds[0];
        let (mut start, mut step) = (body[chain.counter].args[0], chain.step);
        for &(link, side) in chain.links.iter().rev() {
            let inst = Inst { flags: Flags::empty(), ..body[link].clone() };
            let mut apply = |value: Value| {
                let mut copy = inst.clone();
                copy.args[side] = value;
                insert_before_terminator(body, preheader, copy)
            };
            start = apply(start);
            if matches!(inst.op, Op::Mul | Op::Shl) {
                step = apply(step);
            }
        }
        let root = chain.links[0].0;
        let (op, bits) = (if body[root].op == Op::PtrAdd { Op::PtrAdd } else { Op::Add }, body[root].bits);
        let phi = body.insts.push(Inst::new(Op::Phi, bits, &[start]));
        body.blocks[header].insts.insert(0, phi);
        let stepping_block = self.homes[body[chain.counter].args[1].index()];
        let next = insert_before_terminator(body, stepping_block, Inst::new(op, bits, &[phi, step]));
        body[phi].args.push(next);
        body[root] = Inst::copy(phi, bits);
    }
}
