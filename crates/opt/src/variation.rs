//! An estimate of how each value varies between lanes and between iterations. It only guides choices.

use std::ops::Index;

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::generic::{AddressSpace, Body, Effect, Flags, Function, Intrinsic, Op, Passing, Value};

use crate::cfg::Shape;

/// Ordered so that a sum is best built from its least term up.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variation {
    /// The depth of the innermost loop whose iterations change the value.
    pub level: u8,
    pub is_divergent: bool,
}

impl Variation {
    pub fn join(self, other: Self) -> Self {
        Variation { level: self.level.max(other.level), is_divergent: self.is_divergent || other.is_divergent }
    }
}

pub struct Variations {
    values: Vec<Variation>,
}

impl Index<Value> for Variations {
    type Output = Variation;

    #[inline]
    fn index(&self, value: Value) -> &Variation {
        self.values.get(value.index()).unwrap_or(&Variation { level: 0, is_divergent: false })
    }
}

impl Variations {
    pub fn compute(body: &Body, function: &Function, shape: &Shape) -> Self {
        let mut result = Variations { values: vec![Variation::default(); body.insts.len()] };
        for leaf in body.leaves() {
            if let Op::Param(index) = body[leaf].op {
                let passing = function.signature.params[index as usize].passing;
                result.values[leaf.index()].is_divergent = passing == Passing::Vgpr;
            }
        }
        body.blocks.keys().for_each(|block| result.sweep_block(body, shape, block));
        let is_stale = |&phi: &Value| !result[phi].is_divergent && result.of_all(&body[phi].args).is_divergent;
        let stale_headers =
            shape.loops.all.values().map(|data| data.header).filter(|&header| body.phis(header).iter().any(is_stale));
        if let Some(first) = stale_headers.min() {
            body.blocks.keys().skip(first.index()).for_each(|block| result.sweep_block(body, shape, block));
        }
        result
    }

    fn sweep_block(&mut self, body: &Body, shape: &Shape, block: Block) {
        let depth = shape.loops.depth(block).min(u8::MAX.into()) as u8;
        let joins_lanes = shape.loops.headed_by(block).is_none()
            && shape.dominators.idom(block).is_some_and(|idom| self.branches_divergently(body, idom));
        for &value in &body.blocks[block].insts {
            let inst = &body[value];
            let of_args = self.of_all(&inst.args);
            let is_divergent = match inst.op {
                _ if inst.flags.contains(Flags::UNIFORM) => false,
                Op::Phi => of_args.is_divergent || joins_lanes,
                Op::Atomic(..) | Op::Call(_) | Op::InlineAsm(_) => true,
                Op::Load(access) if matches!(access.space, AddressSpace::Private | AddressSpace::Flat) => true,
                Op::Intrinsic(intrinsic) => is_divergent(intrinsic, of_args.is_divergent),
                _ => of_args.is_divergent,
            };
            let can_move = !matches!(inst.op, Op::Phi) && inst.op.effect() == Effect::Pure;
            let level = if can_move { of_args.level.min(depth) } else { depth };
            self.values[value.index()] = Variation { level, is_divergent };
        }
    }

    #[inline]
    pub fn of_all(&self, values: &[Value]) -> Variation {
        values.iter().fold(Variation::default(), |all, &value| all.join(self[value]))
    }

    pub fn set(&mut self, value: Value, variation: Variation) {
        if value.index() >= self.values.len() {
            self.values.resize(value.index() + 64, Variation::default());
        }
        self.values[value.index()] = variation;
    }

    pub fn branches_divergently(&self, body: &Body, block: Block) -> bool {
        let terminator = &body[body.terminator(block)];
        terminator.op == Op::Branch && self[terminator.args[0]].is_divergent
    }
}

fn is_divergent(intrinsic: Intrinsic, args_diverge: bool) -> bool {
    use Intrinsic::*;
    match intrinsic {
        WorkgroupId(_) | WaveId | KernargSegmentPtr | ImplicitArgPtr | DispatchPtr | DispatchId | QueuePtr => false,
        ImplicitBufferPtr | StaticLdsSize | SharedAperture | PrivateAperture | ProgramCounter => false,
        Ballot | ReadFirstLane | ReadLane => false,
        ScalarBufferLoad | WholeWave | WholeQuad | SoftWholeQuad | StrictWholeQuad | DivScaleCondition => args_diverge,
        DwordAt | WithDword => args_diverge,
        _ => true,
    }
}
