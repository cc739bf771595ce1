//! Gives each cycle with several entries one header that dispatches to them.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::generic::{Args, Body, Build, Cursor, IntCondition};

use super::edit::{gather_preds, retarget};

pub fn make_reducible(body: &mut Body) {
    let mut marks = Marks::default();
    let mut regions = vec![body.blocks.keys().collect::<Vec<_>>()];
    while let Some(region) = regions.pop() {
        for mut cycle in marks.cycles(body, &region) {
            let inside = marks.mark_all(&cycle);
            let is_entry = |block: &Block| body.blocks[*block].preds.iter().any(|&pred| marks.of[pred] != inside);
            let entries: Vec<Block> = cycle.iter().copied().filter(is_entry).collect();
            if let [header] = entries[..] {
                cycle.retain(|&block| block != header);
            } else {
                add_dispatch(body, &entries, |block| marks.of[block] == inside);
            }
            regions.push(cycle);
        }
    }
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

/// Every edge to an entry now goes to a new header, which takes over the entries' phis.
fn add_dispatch(body: &mut Body, entries: &[Block], is_inside: impl Fn(Block) -> bool) {
    let header = body.add_block();
    for (index, &entry) in entries.iter().enumerate() {
        // One block for both kinds of edge would be another entry.
        let outside = gather_preds(body, entry, |pred| !is_inside(pred));
        gather_preds(body, entry, |pred| pred != outside);
        for gather in std::mem::take(&mut body.blocks[entry].preds) {
            retarget(body, gather, entry, header);
            body.blocks[header].preds.push(gather);
        }
        let phi_count = body.phis(entry).len();
        for phi in body.blocks[entry].insts.drain(..phi_count).collect::<Vec<_>>() {
            let mut args = Args::from_elem(body.undef(body[phi].bits), 2 * entries.len());
            args[2 * index..][..2].copy_from_slice(&body[phi].args);
            body[phi].args = args;
            body.blocks[header].insts.push(phi);
        }
    }
    let labels: Args = (0..2 * entries.len()).map(|edge| body.constant(edge as u64 / 2, 32)).collect();
    let cursor = Cursor::new(body, header);
    let label = cursor.phi(32, &labels);
    let (&last, others) = entries.split_last().expect("a reachable cycle has an entry");
    for (&entry, &constant) in others.iter().zip(labels.iter().step_by(2)) {
        let is_wanted = cursor.icmp(IntCondition::Eq, label, constant);
        let next = cursor.body_mut().add_block();
        cursor.branch(is_wanted, entry, next);
        cursor.block.set(next);
    }
    cursor.jump(last);
}
