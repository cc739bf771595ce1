//! Replacing values, and splitting blocks.

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;

use super::{Args, Body, Inst, Op, Value};
use crate::Block;

/// Values that stand in for others until [`Replacements::apply`] has rewritten every use.
#[derive(Default)]
pub struct Replacements {
    map: SecondaryMap<Value, PackedOption<Value>>,
    is_used: bool,
}

impl Replacements {
    /// The caller takes `old` out of its block.
    pub fn insert(&mut self, old: Value, new: Value) {
        self.map[old] = new.into();
        self.is_used = true;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.is_used
    }

    #[inline]
    fn resolve(&mut self, value: Value) -> Value {
        if self.map[value].is_none() { value } else { self.follow_chain(value) }
    }

    fn follow_chain(&mut self, value: Value) -> Value {
        let mut last = value;
        while let Some(next) = self.map[last].expand() {
            last = next;
        }
        let mut link = value;
        while link != last {
            link = std::mem::replace(&mut self.map[link], last.into()).unwrap();
        }
        last
    }

    #[inline]
    pub fn resolve_args(&mut self, inst: &mut Inst) {
        for arg in &mut inst.args {
            *arg = self.resolve(*arg);
        }
    }

    pub fn apply(&mut self, body: &mut Body) {
        if self.is_used {
            for block in body.blocks.values() {
                block.insts.iter().for_each(|&value| self.resolve_args(&mut body.insts[value]));
            }
        }
    }

    /// Enough after a sweep that has resolved each instruction's arguments, if it met dominators first.
    pub fn apply_to_phis(&mut self, body: &mut Body) {
        for block in body.blocks.keys() {
            for index in 0..body.phis(block).len() {
                self.resolve_args(&mut body.insts[body.blocks[block].insts[index]]);
            }
        }
    }
}

impl Body {
    /// Shows `edit` the arguments of each phi in turn.
    pub fn edit_phis(&mut self, block: Block, mut edit: impl FnMut(&mut Args)) {
        for &value in &self.blocks[block].insts {
            let inst = &mut self.insts[value];
            if inst.op != Op::Phi {
                break;
            }
            edit(&mut inst.args);
        }
    }

    /// Moves the instructions from `index` on, and the block's successors, to a new block.
    pub fn split_off(&mut self, block: Block, index: usize) -> Block {
        let rest = self.add_block();
        self.blocks[rest].insts = self.blocks[block].insts.split_off(index);
        self.move_succs(block, rest);
        rest
    }

    /// Hands all edges out of `from` to `to`, which has none yet. The caller moves the terminator.
    pub fn move_succs(&mut self, from: Block, to: Block) {
        let succs = std::mem::take(&mut self.blocks[from].succs);
        for &succ in &succs {
            for pred in self.blocks[succ].preds.iter_mut().filter(|pred| **pred == from) {
                *pred = to;
            }
        }
        self.blocks[to].succs = succs;
    }
}
