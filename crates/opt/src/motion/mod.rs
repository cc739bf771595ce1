//! Moves instructions out of loops, and down into the branches that need them.

mod loads;
mod recompute;

pub use loads::hoist_loads;
pub use recompute::recompute_invariants;

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::cfg::Cfg;
use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{Body, Effect, Intrinsic, Op, Value};

use crate::dead_code::retain_backwards;
use crate::mobility::{can_speculate, is_unchanging_load, reads_other_lanes, speculate};

/// Bounds every walk up the loop forest or the dominator tree.
const MAX_CLIMB: usize = 16;

fn is_invariant_load(op: Op) -> bool {
    is_unchanging_load(op) || op == Op::Intrinsic(Intrinsic::ScalarBufferLoad)
}

/// Whether lanes that reach the operation may never get past it.
fn may_not_return(op: Op) -> bool {
    use Intrinsic::*;
    matches!(op, Op::Call(_) | Op::InlineAsm(_) | Op::Intrinsic(Kill | Demote | Trap | EndProgram | Chain(_)))
}

pub fn hoist_invariants(body: &mut Body, cfg: &Cfg) {
    let mut homes = vec![Block::ENTRY; body.insts.len()];
    for block in body.blocks.keys() {
        if cfg.loops.of(block).is_none() {
            body.blocks[block].insts.iter().for_each(|value| homes[value.index()] = block);
            continue;
        }
        let mut insts = std::mem::take(&mut body.blocks[block].insts);
        let mut always_runs = cfg.loops.headed_by(block).is_some();
        insts.retain(|&value| {
            let op = body[value].op;
            always_runs &= !may_not_return(op);
            let levels = if can_speculate(op) { MAX_CLIMB } else { usize::from(always_runs && is_invariant_load(op)) };
            let around = std::iter::successors(cfg.loops.of(block), |&inner| cfg.loops.all[inner].parent);
            let left = around.take(levels).take_while(|&around| {
                body[value].args.iter().all(|arg| !cfg.loops.contains(around, homes[arg.index()]))
            });
            let home = left.last().map_or(block, |left| body.blocks[cfg.loops.all[left].header].preds[0]);
            homes[value.index()] = home;
            if home != block {
                speculate(&mut body[value]);
                let preheader = &mut body.blocks[home].insts;
                preheader.insert(preheader.len() - 1, value);
            }
            home == block
        });
        body.blocks[block].insts = insts;
    }
}

struct Sinker<'a> {
    cfg: &'a Cfg,
    variations: &'a Variations,
    /// The nearest block that dominates all users so far. The entry block also stands for "do not move".
    wanted_in: Vec<PackedOption<Block>>,
}

pub fn sink(body: &mut Body, cfg: &Cfg, variations: &Variations) {
    if body.blocks.len() == 1 {
        return;
    }
    let mut sinker = Sinker { cfg, variations, wanted_in: vec![None.into(); body.insts.len()] };
    for (block, data) in &body.blocks {
        for &phi in body.phis(block) {
            body[phi].args.iter().zip(&data.preds).for_each(|(&arg, &pred)| sinker.add_use(arg, pred));
        }
    }
    body.leaves().for_each(|leaf| sinker.wanted_in[leaf.index()] = Block::ENTRY.into());
    let mut arrivals: SecondaryMap<Block, Vec<Value>> = SecondaryMap::new();
    for block in body.blocks.keys().rev() {
        let mut insts = std::mem::take(&mut body.blocks[block].insts);
        retain_backwards(&mut insts, |value| {
            if sinker.wanted_in[value.index()].is_none() && body[value].op.effect() == Effect::Pure {
                return false;
            }
            let home = sinker.place(body, value, block);
            if home != block {
                arrivals[home].push(value);
            }
            home == block
        });

        body.blocks[block].insts = insts;
    }
    for (block, values) in arrivals.iter().filter(|(_, values)| !values.is_empty()) {
        let start = body.phis(block).len();
        body.blocks[block].insts.splice(start..start, values.iter().rev().copied());
    }
}

impl Sinker<'_> {
    fn add_use(&mut self, value: Value, block: Block) {
        let dominators = &self.cfg.dominators;
        let wanted = &mut self.wanted_in[value.index()];
        *wanted = PackedOption::from(wanted.expand().filter(|&other| other != block).map_or(block, |other| {
            let mut above = std::iter::successors(Some(block), |&below| dominators.idom(below)).take(MAX_CLIMB);
            above.find(|&above| dominators.dominates(above, other)).unwrap_or(Block::ENTRY)
        }));
    }

    #[inline]
    fn place(&mut self, body: &Body, value: Value, block: Block) -> Block {
        let inst = &body[value];
        if matches!(inst.op, Op::Phi) {
            return block;
        }
        let wanted = self.wanted_in[value.index()]
            .expand()
            .filter(|&wanted| wanted != block && inst.op.effect() == Effect::Pure);
        let home = wanted.and_then(|wanted| self.choose(body, value, block, wanted)).unwrap_or(block);
        // What other lanes read must be computed for all lanes that computed it before.
        let block = if reads_other_lanes(&inst.op) { Block::ENTRY } else { home };
        for &arg in &inst.args {
            match self.wanted_in[arg.index()].expand() {
                None => self.wanted_in[arg.index()] = block.into(),
                Some(other) if other == block || other == Block::ENTRY => {}
                Some(_) => self.add_use(arg, block),
            }
        }
        home
    }

    #[inline(never)]
    fn choose(&self, body: &Body, value: Value, block: Block, wanted: Block) -> Option<Block> {
        let Cfg { dominators, loops, .. } = self.cfg;
        if !dominators.dominates(block, wanted) {
            return None;
        }
        let vector_bits = |&value: &Value| if self.variations[value].is_divergent { body[value].bits } else { 0 };
        let frees_registers = body[value].args.iter().map(vector_bits).sum::<u32>() <= vector_bits(&value)
            && (vector_bits(&value) > 1 || body[value].args.len() <= 1);
        let above = std::iter::successors(Some(wanted), |&below| dominators.idom(below)).take(MAX_CLIMB);
        above.take_while(|&target| target != block).find(|&target| {
            let data = &body.blocks[target];
            let is_worth_it = frees_registers || data.preds[..] == [block];
            // An empty block costs nothing as long as it stays empty.
            is_worth_it && loops.of(target) == loops.of(block) && (data.insts.len() > 1 || data.succs.len() != 1)
        })
    }
}
