//! Appending instructions to a block, and replacing values.

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;

use super::{Body, Flags, FloatCondition, Inst, IntCondition, Op, Value};
use crate::{Block, Origin};

/// Appends to the end of `block`. To rewrite a block, take its list of instructions and append each one again, or
/// what replaces it.
pub struct Builder<'a> {
    pub body: &'a mut Body,
    pub block: Block,
    pub origin: Origin,
}

impl<'a> Builder<'a> {
    pub fn new(body: &'a mut Body, block: Block) -> Self {
        Builder { body, block, origin: Origin::UNKNOWN }
    }

    pub fn emit(&mut self, op: Op, bits: u32, args: &[Value]) -> Value {
        self.emit_with(op, bits, Flags::empty(), args)
    }

    pub fn emit_with(&mut self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Value {
        self.body.append(self.block, Inst { flags, origin: self.origin, ..Inst::new(op, bits, args) })
    }

    /// The result is as wide as `left`.
    pub fn binary(&mut self, op: Op, left: Value, right: Value) -> Value {
        self.emit(op, self.body[left].bits, &[left, right])
    }

    pub fn icmp(&mut self, condition: IntCondition, left: Value, right: Value) -> Value {
        self.emit(Op::ICmp(condition), 1, &[left, right])
    }

    pub fn fcmp(&mut self, condition: FloatCondition, left: Value, right: Value) -> Value {
        self.emit(Op::FCmp(condition), 1, &[left, right])
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.emit(Op::Select, self.body[if_true].bits, &[condition, if_true, if_false])
    }

    pub fn jump(&mut self, target: Block) {
        self.emit(Op::Jump, 0, &[]);
        self.body.add_edge(self.block, target);
    }

    pub fn branch(&mut self, condition: Value, if_true: Block, if_false: Block) {
        self.emit(Op::Branch, 0, &[condition]);
        self.body.add_edge(self.block, if_true);
        self.body.add_edge(self.block, if_false);
    }
}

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

    pub fn contains(&self, value: Value) -> bool {
        self.map[value].is_some()
    }

    pub fn resolve(&mut self, value: Value) -> Value {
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

    pub fn resolve_args(&mut self, inst: &mut Inst) {
        for arg in &mut inst.args {
            *arg = self.resolve(*arg);
        }
    }

    pub fn apply(&mut self, body: &mut Body) {
        if self.is_used {
            for &value in body.blocks.values().flat_map(|block| &block.insts) {
                self.resolve_args(&mut body.insts[value]);
            }
        }
    }
}

impl Body {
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
