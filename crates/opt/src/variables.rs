//! Variables that may be written many times, and their conversion to SSA values.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use rgc_ir::Block;
use rgc_ir::cfg::Dominators;
use rgc_ir::generic::{Args, Body, Build, Cursor, Inst, Op, Replacements, Value};
use smallvec::SmallVec;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LocalVariable(u32);
entity_impl!(LocalVariable);

#[derive(Default)]
pub struct Variables {
    widths: PrimaryMap<LocalVariable, u32>,
    /// The phis that have been placed.
    phis: SecondaryMap<Value, PackedOption<LocalVariable>>,
}

impl Variables {
    pub fn declare(&mut self, bits: u32) -> LocalVariable {
        self.widths.push(bits)
    }

    pub fn read(&self, cursor: &Cursor, variable: LocalVariable) -> Value {
        cursor.op(Op::ReadVariable(variable.as_u32()), self.widths[variable], &[])
    }

    pub fn write(&self, cursor: &Cursor, variable: LocalVariable, value: Value) {
        cursor.op(Op::WriteVariable(variable.as_u32()), 0, &[value]);
    }

    /// Replaces every read by the value that reaches it. Needs every block reachable, and may leave dead phis.
    pub fn resolve(mut self, body: &mut Body, mut replacements: Replacements) {
        let dominators = Dominators::new(body);
        self.place_phis(body, &dominators);
        let mut edges: SecondaryMap<Block, SmallVec<[(Block, usize); 2]>> = SecondaryMap::new();
        for (block, data) in body.blocks.iter().filter(|(_, data)| data.preds.len() > 1) {
            data.preds.iter().enumerate().for_each(|(index, &pred)| edges[pred].push((block, index)));
        }
        let mut current: PrimaryMap<LocalVariable, Value> =
            self.widths.values().map(|&bits| body.undef(bits)).collect();
        let mut shadowed: Vec<(Block, LocalVariable, Value)> = Vec::new();
        for block in dominators.preorder() {
            while let Some((_, variable, old)) = shadowed.pop_if(|last| !dominators.dominates(last.0, block)) {
                current[variable] = old;
            }
            body.blocks[block].insts.retain(|&value| {
                let inst = &body.insts[value];
                let (variable, new) = match inst.op {
                    Op::ReadVariable(number) => {
                        replacements.insert(value, current[LocalVariable(number)]);
                        return false;
                    }
                    Op::WriteVariable(number) => (LocalVariable(number), inst.args[0]),
                    Op::Phi if let Some(variable) = self.phis[value].expand() => (variable, value),
                    _ => return true,
                };
                shadowed.push((block, variable, std::mem::replace(&mut current[variable], new)));
                inst.op == Op::Phi
            });
            for &(succ, index) in &edges[block] {
                for &phi in &body.blocks[succ].insts {
                    let Some(variable) = self.phis[phi].expand() else { break };
                    body.insts[phi].args[index] = current[variable];
                }
            }
        }
        replacements.apply(body);
    }

    /// Puts phis at the iterated dominance frontier of each variable's writes, ahead of the block's other phis.
    fn place_phis(&mut self, body: &mut Body, dominators: &Dominators) {
        let mut writers: SecondaryMap<LocalVariable, Vec<Block>> = SecondaryMap::new();
        let mut crosses_blocks = SecondaryMap::new();
        for (block, data) in &body.blocks {
            for &value in &data.insts {
                let (Op::ReadVariable(number) | Op::WriteVariable(number)) = body[value].op else { continue };
                match body[value].op {
                    _ if writers[LocalVariable(number)].last() == Some(&block) => {}
                    Op::WriteVariable(_) => writers[LocalVariable(number)].push(block),
                    _ => crosses_blocks[LocalVariable(number)] = true,
                }
            }
        }
        let frontiers = dominance_frontiers(body, dominators);
        let mut phis: SecondaryMap<Block, Vec<Value>> = SecondaryMap::new();
        for variable in self.widths.keys().filter(|&variable| crosses_blocks[variable]) {
            let (mut work, bits) = (std::mem::take(&mut writers[variable]), self.widths[variable]);
            while let Some(writer) = work.pop() {
                for &join in &frontiers[writer] {
                    if phis[join].last().is_none_or(|&last| self.phis[last] != variable.into()) {
                        let args = Args::from_elem(body.undef(bits), body.blocks[join].preds.len());
                        let phi = body.insts.push(Inst::new(Op::Phi, bits, &args));
                        self.phis[phi] = variable.into();
                        phis[join].push(phi);
                        work.push(join);
                    }
                }
            }
        }
        for (block, phis) in phis.iter().filter(|(_, phis)| !phis.is_empty()) {
            body.blocks[block].insts.splice(0..0, phis.iter().copied());
        }
    }
}

fn dominance_frontiers(body: &Body, dominators: &Dominators) -> SecondaryMap<Block, SmallVec<[Block; 4]>> {
    let mut frontiers: SecondaryMap<Block, SmallVec<[Block; 4]>> = SecondaryMap::new();
    for (join, data) in &body.blocks {
        for &pred in &data.preds {
            let mut above = Some(pred);
            while let Some(block) = above.filter(|_| above != dominators.idom(join))
                && frontiers[block].last() != Some(&join)
            {
                frontiers[block].push(join);
                above = dominators.idom(block);
            }
        }
    }
    frontiers
}
