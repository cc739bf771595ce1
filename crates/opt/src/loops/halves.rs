//! Keeps two 16-bit values that a loop carries in one register.

use rgc_ir::Block;
use rgc_ir::cfg::Cfg;
use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{Body, Inst, Op, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::counters::insert_before_terminator;
use crate::simplify::packed_form;

/// With fewer, the registers saved do not pay for taking the halves apart after the loop.
const MIN_CARRIED_HALVES: usize = 4;

/// How many instructions may lie between the two operations of a pair.
const MAX_DISTANCE: usize = 64;

/// Brings two results together where they are made, so that readers after the loop take them from the pair too.
#[derive(Default)]
struct Joiner {
    places: FxHashMap<Value, (Block, usize)>,
    /// What takes the place of each instruction.
    replacements: FxHashMap<Value, SmallVec<[Value; 4]>>,
}

impl Joiner {
    fn join(&mut self, body: &mut Body, parts: [Value; 2], variations: &mut Variations) -> Option<Value> {
        if self.places.is_empty() {
            for (block, data) in body.blocks.iter() {
                let halves = data.insts.iter().enumerate().filter(|(_, value)| body[**value].bits == 16);
                self.places.extend(halves.map(|(index, &value)| (value, (block, index))));
            }
        }
        let ((block, low), (other, high)) = (*self.places.get(&parts[0])?, *self.places.get(&parts[1])?);
        let (early, late) = (usize::from(high < low), usize::from(high >= low));
        let span = body.blocks[block].insts.get(low.min(high)..=low.max(high)).filter(|_| block == other)?;
        let is_free = |value: &Value| !self.replacements.contains_key(value);
        let reads_early = |value: &Value| {
            let actual = self.replacements.get(value).map_or(std::slice::from_ref(value), |new| new);
            actual.iter().any(|&reader| body[reader].args.contains(&parts[early]))
        };
        if low == high || span.len() > MAX_DISTANCE || !parts.iter().all(is_free) || span.iter().any(reads_early) {
            return None;
        }
        let copies = parts.map(|part| body.insts.push(body[part].clone()));
        let both = body.insts.push(Inst::new(Op::Concat, 32, &copies));
        for (index, offset) in [(0, 0), (1, 16)] {
            body[parts[index]] = Inst::new(Op::Extract(offset), 16, &[both]);
            variations.set(copies[index], variations[parts[index]]);
        }
        variations.set(both, variations.of_all(&parts));
        self.replacements.insert(parts[early], [copies[early]][..].into());
        self.replacements.insert(parts[late], [copies[late], both, parts[0], parts[1]].into());
        Some(both)
    }

    fn insert_added(&mut self, body: &mut Body) {
        let mut blocks: Vec<Block> = self.replacements.keys().map(|value| self.places[value].0).collect();
        blocks.sort_unstable();
        blocks.dedup();
        for block in blocks {
            let insts = &mut body.blocks[block].insts;
            *insts =
                insts.iter().flat_map(|value| self.replacements.remove(value).unwrap_or([*value][..].into())).collect();
            self.places.extend(insts.iter().enumerate().map(|(index, &value)| (value, (block, index))));
        }
    }
}

/// Pairs the phis whose next values come from like operations, which `simplify` may then pack.
pub fn pair_carried_halves(body: &mut Body, cfg: &Cfg, variations: &mut Variations) {
    let mut joiner = Joiner::default();
    for header in cfg.loops.all.values().map(|data| data.header) {
        let next = |body: &Body, phi: Value| body[phi].args[1];
        let is_candidate = |&phi: &Value| {
            body[phi].bits == 16 && variations[phi].is_divergent && packed_form(body[next(body, phi)].op).is_some()
        };
        let mut halves: SmallVec<[Value; 8]> = body.phis(header).iter().copied().filter(is_candidate).collect();
        if halves.len() < MIN_CARRIED_HALVES {
            continue;
        }
        // Neighbours in the source are the likeliest to have neighbours for operands.
        halves.sort_unstable_by_key(|&phi| (next(body, phi), phi));
        let (count, mut wholes, mut rest) = (body.phis(header).len(), Vec::new(), &halves[..]);
        while let [low, high, ..] = *rest {
            let are_alike = body[next(body, low)].op == body[next(body, high)].op;
            rest = &rest[1 + usize::from(are_alike)..];
            if !are_alike {
                continue;
            }
            let [first, next] = [0, 1].map(|edge| [low, high].map(|phi| body[phi].args[edge]));
            let Some(next) = joiner.join(body, next, variations) else { continue };
            let start = insert_before_terminator(body, body.blocks[header].preds[0], Inst::new(Op::Concat, 32, &first));
            variations.set(start, variations.of_all(&first));
            let whole = body.insts.push(Inst::new(Op::Phi, 32, &[start, next]));
            variations.set(whole, variations[low]);
            body[low] = Inst::new(Op::Extract(0), 16, &[whole]);
            body[high] = Inst::new(Op::Extract(16), 16, &[whole]);
            wholes.push(whole);
        }
        joiner.insert_added(body);
        let mut insts = std::mem::take(&mut body.blocks[header].insts);
        insts[..count].sort_by_key(|&value| body[value].op != Op::Phi);
        insts.splice(..0, wholes);
        joiner.places.extend(insts.iter().enumerate().map(|(index, &value)| (value, (header, index))));
        body.blocks[header].insts = insts;
    }
}
