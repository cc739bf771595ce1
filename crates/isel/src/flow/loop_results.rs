//! Carries values out of divergent loops.
//!
//! An SGPR holds only the last iteration's value, but each lane needs the one from the iteration in which it left.
//! So every use outside reads a per-lane copy made inside. The copy also stops patterns from matching across the exit.

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use rgc_ir::Block;
use rgc_ir::generic::lanes::{Divergence, Uniformity, WaveOrder, ends_in_kill};
use rgc_ir::generic::{Body, Inst, IntCondition, Op, Value};

pub fn insert(body: &mut Body, layout: &mut WaveOrder, divergence: &mut Divergence) {
    if !divergence.divergent_loops.values().any(|&divergent| divergent) {
        return;
    }
    let mut rewrite = Rewrite { body, copies: SecondaryMap::new(), appended: SecondaryMap::new() };
    for &block in &layout.order {
        let mut insts = Vec::with_capacity(rewrite.body.blocks[block].insts.len());
        for user in std::mem::take(&mut rewrite.body.blocks[block].insts) {
            for index in 0..rewrite.body[user].args.len() {
                let arg = rewrite.body[user].args[index];
                if !divergence.escapes(layout, arg, block) || rewrite.body[arg].op == Op::LoopResult {
                    continue;
                }
                let mut copy = rewrite.copy_of(arg, layout.home(arg));
                if rewrite.body[arg].bits == 1 {
                    copy = rewrite.as_boolean(copy);
                    match rewrite.body[user].op {
                        Op::Phi => rewrite.appended[rewrite.body.blocks[block].preds[index]].push(copy),
                        _ => insts.push(copy),
                    }
                }
                rewrite.body[user].args[index] = copy;
            }
            insts.push(user);
        }
        rewrite.body.blocks[block].insts = insts;
    }
    for (block, appended) in rewrite.appended.iter().filter(|(_, appended)| !appended.is_empty()) {
        let ends_in_kill = ends_in_kill(rewrite.body, block);
        let insts = &mut rewrite.body.blocks[block].insts;
        let end = insts.len() - 1 - usize::from(ends_in_kill);
        insts.splice(end..end, appended.iter().copied());
    }
    layout.home = body.homes();
    divergence.classes.resize(body.insts.len(), Uniformity::Divergent);
}

struct Rewrite<'a> {
    body: &'a mut Body,
    copies: SecondaryMap<Value, PackedOption<Value>>,
    /// Instructions for the end of each block.
    appended: SecondaryMap<Block, Vec<Value>>,
}

impl Rewrite<'_> {
    /// A boolean is widened first, as a lane mask is an SGPR too.
    fn copy_of(&mut self, value: Value, home: Block) -> Value {
        if let Some(copy) = self.copies[value].expand() {
            return copy;
        }
        let mut source = value;
        if self.body[value].bits == 1 {
            source = self.append(home, Inst::new(Op::ZExt, 32, &[value]));
        }
        let copy = self.append(home, Inst::new(Op::LoopResult, self.body[source].bits, &[source]));
        self.copies[value] = copy.into();
        copy
    }

    fn append(&mut self, block: Block, inst: Inst) -> Value {
        let value = self.body.insts.push(inst);
        self.appended[block].push(value);
        value
    }

    fn as_boolean(&mut self, widened: Value) -> Value {
        let zero = self.body.constant(0, 32);
        self.body.insts.push(Inst::new(Op::ICmp(IntCondition::Ne), 1, &[widened, zero]))
    }
}
