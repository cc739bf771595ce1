//! Loop transformations.

mod counters;
mod halves;
mod rotate;
mod unroll;

pub use counters::{follow_stepped_pointers, join_steps, narrow_phis, reduce_strength, test_stepped_counters};
pub use halves::pair_carried_halves;
pub use rotate::rotate_loops;
pub use unroll::{Unrolling, unroll_loops};

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::generic::{Body, Value};

/// What stands for each value in the latest copy of a block.
#[derive(Default)]
struct Copies(SecondaryMap<Value, Option<Value>>);

impl Copies {
    fn get(&self, value: Value) -> Value {
        self.0[value].unwrap_or(value)
    }

    /// Lets the phis stand for their arguments from this predecessor.
    fn enter(&mut self, body: &Body, phis: &[Value], pred: usize) {
        let incoming: Vec<Value> = phis.iter().map(|&phi| self.get(body[phi].args[pred])).collect();
        phis.iter().zip(incoming).for_each(|(&phi, value)| self.0[phi] = Some(value));
    }

    /// A block will hold parts of two iterations, so the originals lose their scopes too.
    fn append(&mut self, body: &mut Body, block: Block, insts: &[Value]) {
        for &value in insts {
            body.set_alias_tag(value, body.alias_tag(&body[value]).across_iterations());
            let mut copy = body[value].clone();
            copy.args.iter_mut().for_each(|arg| *arg = self.get(*arg));
            self.0[value] = Some(body.append(block, copy));
        }
    }

    fn forget(&mut self, values: &[Value]) {
        values.iter().for_each(|&value| self.0[value] = None);
    }
}
