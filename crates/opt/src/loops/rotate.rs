//! Moves the test of a `while` loop to its end, leaving a copy to guard the entry.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::cfg::{Cfg, Loop};
use rgc_ir::generic::{Body, Cursor, Effect, Op, Replacements, Value};

use super::Copies;
use crate::variables::{LocalVariable, Variables};

const MAX_COPIED: usize = 16;

#[derive(Default)]
struct Rotator {
    variables: Variables,
    /// The variable that carries each value of a header, and that header.
    carriers: SecondaryMap<Value, Option<(LocalVariable, Block)>>,
    copies: Copies,
}

/// Returns whether anything changed.
pub fn rotate_loops(body: &mut Body, cfg: &Cfg) -> bool {
    let chosen: Vec<Loop> = cfg.loops.all.keys().filter(|&this| tests_only_at_top(body, cfg, this)).collect();
    if chosen.is_empty() {
        return false;
    }
    let mut rotator = Rotator::default();
    for this in chosen {
        rotator.copy_header(body, cfg.loops.all[this].header);
    }
    for block in body.blocks.keys() {
        rotator.read_carried_values(body, block);
    }
    rotator.variables.resolve(body, Replacements::default());
    true
}

fn tests_only_at_top(body: &Body, cfg: &Cfg, this: Loop) -> bool {
    let header = cfg.loops.all[this].header;
    let exits = |block: Block| body.blocks[block].succs.iter().any(|&succ| !cfg.loops.contains(this, succ));
    let latch = &body.blocks[body.blocks[header].preds[1]];
    let tests_at_bottom = latch.insts.len() == 1 && matches!(latch.preds[..], [pred] if exits(pred));
    let (_, copied) = body.blocks[header].insts[body.phis(header).len()..].split_last().expect("there is a terminator");
    let can_copy = |&value: &Value| match body[value].op {
        Op::Load(access) => access.is_simple(),
        op => op.effect() == Effect::Pure,
    };
    exits(header) && !tests_at_bottom && copied.len() <= MAX_COPIED && copied.iter().all(can_copy)
}

impl Rotator {
    fn copy_header(&mut self, body: &mut Body, header: Block) {
        let insts = body.blocks[header].insts.clone();
        let (phis, rest) = insts.split_at(body.phis(header).len());
        let preheader = body.blocks[header].preds.remove(0);
        self.copies.enter(body, phis, 0);
        phis.iter().for_each(|&phi| _ = body[phi].args.remove(0));
        body.blocks[preheader].insts.pop();
        body.blocks[preheader].succs.clear();
        self.copies.append(body, preheader, rest);
        let branches = [preheader, header].map(|block| (block, body.blocks[block].insts.pop().unwrap()));
        for &value in &insts[..insts.len() - 1] {
            let variable = self.variables.declare(body[value].bits);
            self.carriers[value] = Some((variable, header));
            self.variables.write(&Cursor::new(body, preheader), variable, self.copies.get(value));
            self.variables.write(&Cursor::new(body, header), variable, value);
        }
        branches.into_iter().for_each(|(block, branch)| body.blocks[block].insts.push(branch));
        for succ in body.blocks[header].succs.clone() {
            body.add_edge(preheader, succ);
        }
        self.copies.forget(&insts);
    }

    fn read_carried_values(&mut self, body: &mut Body, block: Block) {
        let insts = std::mem::take(&mut body.blocks[block].insts);
        for &value in &insts {
            for index in 0..body[value].args.len() {
                let Some((variable, header)) = self.carriers[body[value].args[index]] else { continue };
                if body[value].op == Op::Phi {
                    let pred = body.blocks[block].preds[index];
                    let terminator = body.blocks[pred].insts.pop();
                    body[value].args[index] = self.variables.read(&Cursor::new(body, pred), variable);
                    body.blocks[pred].insts.extend(terminator);
                } else if header != block {
                    body[value].args[index] = self.variables.read(&Cursor::new(body, block), variable);
                }
            }
            body.blocks[block].insts.push(value);
        }
    }
}
