//! Finds what must be computed in inactive lanes too: everything that feeds a whole-wave or strict whole-quad
//! result, back to the `set.inactive` that supplies those lanes.
//!
//! A whole-wave register is set aside for the whole function. So a pure value from another block is computed again, and
//! only the others are carried over.

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::generic::{Body, Effect, Inst, Intrinsic, Op, Value, is_identity_asm};
use rgc_ir::machine::Lanes;
use rustc_hash::FxHashMap;

/// How deep an expression from another block is copied.
const MAX_DEPTH: u32 = 16;

#[derive(Default)]
pub struct Strict {
    /// Those that each instruction runs in.
    pub lanes: SecondaryMap<Value, Lanes>,
    /// Identities through which other blocks read all lanes of a value. They read the value itself in the active ones.
    pub carriers: EntitySet<Value>,
}

pub fn mark(body: &mut Body) -> Option<Strict> {
    use Intrinsic::{SetInactive, SetInactiveToArgument, StrictWholeQuad, WholeWave};
    let is_strict = |inst: &Inst| {
        matches!(inst.op, Op::Intrinsic(WholeWave | StrictWholeQuad | SetInactive | SetInactiveToArgument))
    };
    if !body.may_have(is_strict) || !body.listed().any(|(_, inst)| is_strict(inst)) {
        return None;
    }
    let roots = body.listed().filter_map(|(value, inst)| match inst.op {
        Op::Intrinsic(WholeWave) => Some((value, Lanes::WholeWave)),
        Op::Intrinsic(StrictWholeQuad) => Some((value, Lanes::WholeQuad)),
        _ => None,
    });
    let (users, homes) = (roots.collect(), body.homes());
    let (strict, copies, carried, added) = Default::default();
    let mut marker = Marker { body, homes, users, strict, copies, carried, added };
    while let Some((user, lanes)) = marker.users.pop() {
        marker.mark_args(user, lanes, 0);
    }
    Some(marker.finish())
}

struct Marker<'a> {
    body: &'a mut Body,
    homes: Vec<Block>,
    /// The instructions whose arguments are still to be marked.
    users: Vec<(Value, Lanes)>,
    strict: Strict,
    copies: FxHashMap<(Value, Block, u8), Value>,
    /// Each value's carrier.
    carried: FxHashMap<Value, Value>,
    /// The copies for the start of each block, each after its arguments.
    added: SecondaryMap<Block, Vec<Value>>,
}

impl Marker<'_> {
    fn mark_args(&mut self, user: Value, lanes: Lanes, depth: u32) {
        let (block, is_phi) = (self.homes[user.index()], self.body[user].op == Op::Phi);
        for index in 0..self.body[user].args.len() {
            let arg = self.body[user].args[index];
            if self.strict.carriers.contains(arg) {
                self.widen(self.body[arg].args[0], lanes);
                continue;
            }
            let op = self.body[arg].op;
            if op.is_leaf() || op == Op::Intrinsic(Intrinsic::WholeWave) {
                continue;
            }
            if self.homes[arg.index()] == block && !is_phi {
                self.widen(arg, lanes);
            } else if op.effect() == Effect::Pure && op != Op::Phi && !is_phi && depth < MAX_DEPTH {
                self.body[user].args[index] = self.copy(arg, block, lanes, depth);
            } else if lanes == Lanes::WholeWave && self.is_repeatable(arg) {
                self.widen(arg, lanes);
                self.body[user].args[index] = self.carrier(arg);
            }
        }
    }

    /// Whether it may run in more lanes.
    fn is_repeatable(&self, value: Value) -> bool {
        self.body[value].op.effect() != Effect::Writes || is_identity_asm(self.body, value)
    }

    fn widen(&mut self, value: Value, lanes: Lanes) {
        let (op, known) = (self.body[value].op, self.strict.lanes[value]);
        let is_wider = known != lanes && known != Lanes::WholeWave;
        // The quads of a phi are whole already.
        if is_wider && self.is_repeatable(value) && (op != Op::Phi || lanes == Lanes::WholeWave) {
            self.strict.lanes[value] = lanes;
            let is_source = matches!(op, Op::Intrinsic(Intrinsic::SetInactive | Intrinsic::SetInactiveToArgument));
            self.users.extend((!is_source).then_some((value, lanes)));
        }
    }

    fn add(&mut self, inst: Inst, block: Block, lanes: Lanes) -> Value {
        let value = self.body.insts.push(inst);
        self.homes.push(block);
        self.strict.lanes[value] = lanes;
        value
    }

    fn copy(&mut self, value: Value, block: Block, lanes: Lanes, depth: u32) -> Value {
        if let Some(&copy) = self.copies.get(&(value, block, lanes as u8)) {
            return copy;
        }
        let copy = self.add(self.body[value].clone(), block, lanes);
        self.mark_args(copy, lanes, depth + 1);
        self.added[block].push(copy);
        self.copies.insert((value, block, lanes as u8), copy);
        copy
    }

    fn carrier(&mut self, value: Value) -> Value {
        self.carried.get(&value).copied().unwrap_or_else(|| {
            let Inst { bits, origin, .. } = self.body[value];
            let identity = Inst { origin, ..Inst::new(Op::Intrinsic(Intrinsic::SoftWholeQuad), bits, &[value]) };
            let carrier = self.add(identity, self.homes[value.index()], Lanes::WholeWave);
            self.strict.carriers.insert(carrier);
            *self.carried.entry(value).or_insert(carrier)
        })
    }

    fn finish(self) -> Strict {
        for block in self.body.blocks.keys() {
            let (phis, old) = (self.body.phis(block).len(), &mut self.body.blocks[block].insts);
            let carrier = |value: &Value| self.carried.get(value).copied();
            let rest = self.added[block].iter().chain(&old[phis..]).flat_map(|value| [Some(*value), carrier(value)]);
            *old = old[..phis].iter().copied().chain(old[..phis].iter().map(carrier).chain(rest).flatten()).collect();
        }
        self.strict
    }
}
