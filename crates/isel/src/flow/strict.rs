//! Finds what must be computed in inactive lanes too: everything that feeds a whole-wave or strict whole-quad
//! result, back to the `set.inactive` that supplies those lanes.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::generic::{Body, Effect, Inst, Intrinsic, Op, Value, is_identity_asm};
use rgc_ir::machine::Lanes;
use rustc_hash::FxHashMap;

/// How deep an expression from another block is copied.
const MAX_DEPTH: u32 = 16;

/// Whole-wave registers last for one block, so what a chain needs from other blocks is computed again in its own.
pub fn mark(body: &mut Body) -> Option<SecondaryMap<Value, Lanes>> {
    use Intrinsic::{SetInactive, StrictWholeQuad, WholeWave};
    let is_strict = |inst: &Inst| matches!(inst.op, Op::Intrinsic(WholeWave | StrictWholeQuad | SetInactive));
    if !body.may_have(is_strict) || !body.listed().any(|(_, inst)| is_strict(inst)) {
        return None;
    }
    let homes = body.homes();
    let mut marker =
        Marker { body, homes, lanes: SecondaryMap::new(), copies: FxHashMap::default(), added: Vec::new() };
    for block in marker.body.blocks.keys() {
        for index in (0..marker.body.blocks[block].insts.len()).rev() {
            let value = marker.body.blocks[block].insts[index];
            match (marker.body[value].op, marker.lanes[value]) {
                (Op::Intrinsic(WholeWave), _) => marker.mark_args(value, block, Lanes::WholeWave, 0),
                (Op::Intrinsic(StrictWholeQuad), Lanes::Active) => marker.mark_args(value, block, Lanes::WholeQuad, 0),
                (Op::Intrinsic(SetInactive), _) | (_, Lanes::Active) => {}
                (_, lanes) => marker.mark_args(value, block, lanes, 0),
            }
        }
        let phis = marker.body.phis(block).len();
        marker.body.blocks[block].insts.splice(phis..phis, marker.added.drain(..));
        marker.copies.clear();
    }
    Some(marker.lanes)
}

struct Marker<'a> {
    body: &'a mut Body,
    homes: Vec<Block>,
    lanes: SecondaryMap<Value, Lanes>,
    copies: FxHashMap<(Value, u8), Value>,
    /// The copies for the current block, each after its arguments.
    added: Vec<Value>,
}

impl Marker<'_> {
    fn mark_args(&mut self, user: Value, block: Block, lanes: Lanes, depth: u32) {
        for index in 0..self.body[user].args.len() {
            let arg = self.body[user].args[index];
            let op = self.body[arg].op;
            if op.is_leaf() || matches!(op, Op::Phi | Op::Intrinsic(Intrinsic::WholeWave)) {
                continue;
            }
            if self.homes[arg.as_u32() as usize] == block {
                let is_repeatable = op.effect() != Effect::Writes || is_identity_asm(self.body, arg);
                if is_repeatable && self.lanes[arg] != Lanes::WholeWave {
                    self.lanes[arg] = lanes;
                }
            } else if op.effect() == Effect::Pure && depth < MAX_DEPTH {
                self.body[user].args[index] = self.copy(arg, block, lanes, depth);
            }
        }
    }

    fn copy(&mut self, value: Value, block: Block, lanes: Lanes, depth: u32) -> Value {
        if let Some(&copy) = self.copies.get(&(value, lanes as u8)) {
            return copy;
        }
        let copy = self.body.insts.push(self.body[value].clone());
        self.homes.push(block);
        self.lanes[copy] = lanes;
        self.mark_args(copy, block, lanes, depth + 1);
        self.added.push(copy);
        self.copies.insert((value, lanes as u8), copy);
        copy
    }
}
