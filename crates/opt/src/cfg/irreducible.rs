//! Gives each cycle with several entries one header that dispatches to them.

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::cfg::Dominators;
use rgc_ir::generic::{Args, Body, Build, Cursor, IntCondition, Replacements, Value};
use rustc_hash::FxHashMap;

use super::edit::{gather_preds, retarget};

/// Taking out a cycle's entries may leave a smaller such cycle, and so on. The last of this many takes all that could follow.
const MOST_NESTED: u32 = 4;

pub fn make_reducible(body: &mut Body) {
    let (dominators, original_count) = (Dominators::new(body), body.blocks.len());
    let (mut marks, mut replacements) = (Marks::default(), Replacements::default());
    let mut regions = vec![(body.blocks.keys().collect::<Vec<_>>(), 1)];
    while let Some((region, depth)) = regions.pop() {
        for mut cycle in marks.cycles(body, &region) {
            let inside = marks.mark_all(&cycle);
            let is_entry = |block: Block| body.blocks[block].preds.iter().any(|&pred| marks.of[pred] != inside);
            let mut entries: Vec<Block> = cycle.iter().copied().filter(|&block| is_entry(block)).collect();
            if let [header] = entries[..] {
                cycle.retain(|&block| block != header);
                regions.push((cycle, depth));
                continue;
            }
            if depth >= MOST_NESTED {
                // What no block of the cycle dominates reads no value of the cycle but through its phis.
                let is_independent = |block: Block| {
                    block.index() < original_count && dominators.idom(block).is_some_and(|top| marks.of[top] != inside)
                };
                entries.extend(cycle.iter().filter(|&&block| !is_entry(block) && is_independent(block)));
            }
            add_dispatch(body, &entries, |block| marks.of[block] == inside, &mut replacements);
            regions.push((cycle, depth + 1));
        }
    }
    replacements.apply(body);
}

/// Sets of blocks, each told apart by a fresh number.
#[derive(Default)]
struct Marks {
    of: SecondaryMap<Block, u32>,
    latest: u32,
}

impl Marks {
    fn mark_all(&mut self, blocks: &[Block]) -> u32 {
        self.latest += 1;
        for &block in blocks {
            self.of[block] = self.latest;
        }
        self.latest
    }

    /// The strongly connected components of more than one block, by Kosaraju's algorithm.
    fn cycles(&mut self, body: &Body, region: &[Block]) -> Vec<Vec<Block>> {
        let unseen = self.mark_all(region);
        let seen = self.mark_all(&[]);
        let mut postorder = Vec::new();
        let mut stack = vec![(None, region.iter())];
        while let Some((block, succs)) = stack.last_mut() {
            if let Some(&succ) = succs.find(|&&succ| self.of[succ] == unseen) {
                self.of[succ] = seen;
                stack.push((Some(succ), body.blocks[succ].succs.iter()));
            } else {
                postorder.extend(*block);
                stack.pop();
            }
        }
        let mut cycles = Vec::new();
        for &root in postorder.iter().rev() {
            let (mut component, mut work) = (Vec::new(), vec![root]);
            while let Some(block) = work.pop() {
                if self.of[block] == seen {
                    self.of[block] = 0;
                    component.push(block);
                    work.extend_from_slice(&body.blocks[block].preds);
                }
            }
            if component.len() > 1 {
                cycles.push(component);
            }
        }
        cycles
    }
}

/// Every edge to an entry now goes to a new header, which takes over the entries' phis. If there are many entries, their
/// phis share as few as can be.
fn add_dispatch(
    body: &mut Body,
    entries: &[Block],
    is_inside: impl Fn(Block) -> bool,
    replacements: &mut Replacements,
) {
    const MOST_APART: usize = 8;
    let (header, mut shared) = (body.add_block(), FxHashMap::<(u32, usize), Value>::default());
    let mut labels = Args::new();
    for (&entry, label) in entries.iter().zip(0..) {
        // One block for both kinds of edge would be another entry.
        let has_outside = body.blocks[entry].preds.iter().any(|&pred| !is_inside(pred));
        let outside = has_outside.then(|| gather_preds(body, entry, |pred| !is_inside(pred)));
        gather_preds(body, entry, |pred| Some(pred) != outside);
        labels.extend(std::iter::repeat_n(body.constant(label, 32), body.blocks[entry].preds.len()));
    }
    for &entry in entries {
        let first_edge = body.blocks[header].preds.len();
        for gather in std::mem::take(&mut body.blocks[entry].preds) {
            retarget(body, gather, entry, header);
            body.blocks[header].preds.push(gather);
        }
        let phi_count = body.phis(entry).len();
        let mut taken = FxHashMap::default();
        for phi in body.blocks[entry].insts.drain(..phi_count).collect::<Vec<_>>() {
            let (bits, own) = (body[phi].bits, std::mem::take(&mut body[phi].args));
            let rank = *taken.entry(bits).and_modify(|rank| *rank += 1).or_insert(0);
            let holder = if entries.len() > MOST_APART { *shared.entry((bits, rank)).or_insert(phi) } else { phi };
            if holder == phi {
                body[phi].args = Args::from_elem(body.undef(bits), labels.len());
                body.blocks[header].insts.push(phi);
            } else {
                replacements.insert(phi, holder);
            }
            body[holder].args[first_edge..][..own.len()].copy_from_slice(&own);
        }
    }
    let cursor = Cursor::new(body, header);
    let label = cursor.phi(32, &labels);
    let (&last, others) = entries.split_last().expect("a reachable cycle has an entry");
    for (&entry, own) in others.iter().zip(0..) {
        let is_wanted = cursor.icmp(IntCondition::Eq, label, cursor.constant(own, 32));
        let next = cursor.body_mut().add_block();
        cursor.branch(is_wanted, entry, next);
        cursor.block.set(next);
    }
    cursor.jump(last);
}
