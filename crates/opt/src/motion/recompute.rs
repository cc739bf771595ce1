//! Computes cheap uniform invariants inside their loop again, when there are more of them than the scalar file holds.

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::cfg::{Cfg, Loop};
use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{Body, Flags, Inst, Op, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

/// What invariants may take of the hundred or so SGPRs, in dwords.
const BUDGET: u32 = 64;
/// A spilled value costs a vector instruction for each dword, and wait states. A longer recipe costs more than that.
const MAX_STEPS: usize = 6;
/// An ingredient is worth its own registers if it serves so many values.
const MIN_SHARERS: u32 = 3;
/// Deeper loops are looked at only as parts of those around them.
const MAX_DEPTH: u32 = 3;

#[derive(Default)]
struct Recipe {
    /// Each after its arguments.
    steps: SmallVec<[Value; MAX_STEPS]>,
    ingredients: SmallVec<[Value; 4]>,
}

impl Recipe {
    /// Goes back as far as the values that `stays` names, and those that are not cheap.
    fn add(&mut self, body: &Body, value: Value, stays: &dyn Fn(Value) -> bool, depth: usize) {
        for &arg in &body[value].args {
            if body.as_constant(arg).is_some() || self.steps.contains(&arg) || self.ingredients.contains(&arg) {
                continue;
            }
            match depth > 0 && is_cheap(body, &body[arg]) && !stays(arg) {
                true => self.add(body, arg, stays, depth - 1),
                false => self.ingredients.push(arg),
            }
        }
        self.steps.push(value);
    }
}

fn is_cheap(body: &Body, inst: &Inst) -> bool {
    use Op::*;
    match inst.op {
        PtrAdd | Add | Sub | Shl | LShr | AShr | And | Or | Xor | ZExt | SExt | Concat => (2..=64).contains(&inst.bits),
        Mul => inst.bits == 32,
        Extract(_) => body[inst.args[0]].bits <= 64,
        ICmp(_) => body[inst.args[0]].bits == 32,
        _ => false,
    }
}

fn dwords(body: &Body, value: Value) -> u32 {
    if body[value].bits == 1 { 2 } else { body[value].bits.div_ceil(32) }
}

pub fn recompute_invariants(body: &mut Body, cfg: &Cfg, variations: &Variations) {
    if cfg.loops.all.is_empty() {
        return;
    }
    let (mut homes, mut reader) = (body.homes(), vec![None; body.insts.len()]);
    for (this, data) in cfg.loops.all.iter().rev().filter(|(_, data)| data.depth <= MAX_DEPTH) {
        let latch = body.blocks[data.header].preds[1];
        let blocks =
            (data.header.index()..=latch.index()).map(Block::new).filter(|&block| cfg.loops.contains(this, block));
        let mut invariants = Vec::new();
        for &value in blocks.clone().flat_map(|block| &body.blocks[block].insts[body.phis(block).len()..]) {
            for &arg in &body[value].args {
                let is_invariant = homes[arg.index()] < data.header && !variations[arg].is_divergent;
                if is_invariant && body.as_constant(arg).is_none() && reader[arg.index()].replace(this) != Some(this) {
                    invariants.push(arg);
                }
            }
        }
        let recipes = choose(body, &invariants, |value| reader[value.index()] == Some::<Loop>(this));
        for block in blocks.filter(|_| !recipes.is_empty()) {
            recompute_in(body, block, &recipes);
            homes.resize(body.insts.len(), block);
        }
        reader.resize(body.insts.len(), None);
    }
}

/// The shortest recipes that bring the invariants within the budget, or as near as they can.
fn choose(body: &Body, invariants: &[Value], is_read: impl Fn(Value) -> bool) -> FxHashMap<Value, Recipe> {
    let mut total: u32 = invariants.iter().map(|&value| dwords(body, value)).sum();
    if total <= BUDGET {
        return FxHashMap::default();
    }
    let mut uses = FxHashMap::<Value, u32>::default();
    let recipe_of = |value: Value, stays: &dyn Fn(Value) -> bool| {
        let mut recipe = Recipe::default();
        recipe.add(body, value, stays, MAX_STEPS / 2);
        (value, recipe)
    };
    let cheap = || invariants.iter().copied().filter(|&value| is_cheap(body, &body[value]));
    for (_, recipe) in cheap().map(|value| recipe_of(value, &is_read)) {
        recipe.steps.iter().chain(&recipe.ingredients).for_each(|&part| *uses.entry(part).or_default() += 1);
    }
    let is_shared = |value: Value| uses.get(&value).is_some_and(|&count| count >= MIN_SHARERS);
    let stays = |value: Value| is_shared(value) || is_read(value);
    let mut candidates: Vec<_> =
        cheap().filter(|&value| !is_shared(value)).map(|value| recipe_of(value, &stays)).collect();
    candidates.retain(|(_, recipe)| recipe.steps.len() <= MAX_STEPS && recipe.ingredients.iter().copied().all(stays));
    candidates.sort_by_key(|(_, recipe)| recipe.steps.len());
    let mut added = FxHashSet::default();
    let is_needed = |(value, recipe): &(Value, Recipe)| {
        let new = recipe.ingredients.iter().filter(|&&part| !is_read(part) && added.insert(part));
        let after = total + new.map(|&part| dwords(body, part)).sum::<u32>() - dwords(body, *value);
        std::mem::replace(&mut total, after) > BUDGET
    };
    candidates.into_iter().take_while(is_needed).collect()
}

/// Right before its first user in the block. An ingredient that has been made again serves in place of the first.
fn recompute_in(body: &mut Body, block: Block, recipes: &FxHashMap<Value, Recipe>) {
    let mut made = FxHashMap::<Value, Value>::default();
    for user in std::mem::take(&mut body.blocks[block].insts) {
        for index in (0..body[user].args.len()).filter(|_| body[user].op != Op::Phi).collect::<SmallVec<[_; 8]>>() {
            let arg = body[user].args[index];
            let Some(recipe) = recipes.get(&arg) else { continue };
            for &step in &recipe.steps {
                if !made.contains_key(&step) {
                    let mut copy = Inst { flags: body[step].flags - Flags::UNIFORM, ..body[step].clone() };
                    copy.args.iter_mut().for_each(|arg| *arg = made.get(arg).copied().unwrap_or(*arg));
                    made.insert(step, body.append(block, copy));
                }
            }
            body[user].args[index] = made[&arg];
        }
        body.blocks[block].insts.push(user);
    }
}
