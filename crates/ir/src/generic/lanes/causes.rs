//! Why a value differs between lanes, for remarks.

use cranelift_entity::SecondaryMap;

use super::divergence::{Divergence, Uniformity};
use super::order::WaveOrder;
use crate::Origin;
use crate::generic::{Body, Intrinsic, Op, Value};

/// Where lanes first came to differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// A parameter in a VGPR.
    Parameter,
    WorkitemId,
    /// An operation that gives each lane its own result, whatever its arguments.
    Operation(Origin),
    /// A phi that lanes reach by different paths.
    Join(Origin),
    /// A value of a loop that lanes leave in different iterations.
    Exit(Origin),
}

impl Divergence {
    /// Gives each divergent value the cause of its nearest source.
    pub fn causes(&self, body: &Body, order: &WaveOrder) -> SecondaryMap<Value, Option<Cause>> {
        let is_divergent = |&value: &Value| self.class(value) == Uniformity::Divergent;
        let mut sources: Vec<_> = body.leaves().filter(is_divergent).map(|leaf| (leaf, Cause::Parameter)).collect();
        let mut users: SecondaryMap<Value, Vec<Value>> = SecondaryMap::new();
        for (value, inst) in body.listed().filter(|(value, _)| is_divergent(value)) {
            let block = order.home(value);
            inst.args.iter().for_each(|&arg| users[arg].push(value));
            let escaping = inst.args.iter().find(|&&arg| self.escapes(order, arg, block));
            let cause = match inst.op {
                Op::Phi if self.routes[block].gathers => Cause::Join(inst.origin),
                _ if inst.args.iter().any(is_divergent) => continue,
                _ if let Some(&arg) = escaping => Cause::Exit(body[arg].origin),
                Op::LoopResult => Cause::Exit(body[inst.args[0]].origin),
                Op::Intrinsic(Intrinsic::WorkitemId(_)) => Cause::WorkitemId,
                _ => Cause::Operation(inst.origin),
            };
            sources.push((value, cause));
        }
        let (mut causes, mut next) = (SecondaryMap::<Value, Option<Cause>>::new(), 0);
        while let Some(&(value, cause)) = sources.get(next) {
            if causes[value].is_none() {
                causes[value] = Some(cause);
                sources.extend(users[value].iter().map(|&user| (user, cause)));
            }
            next += 1;
        }
        // What is left takes itself for divergent round a loop: its own operation is, or the analysis gave up on it.
        for (value, inst) in body.listed().filter(|(value, _)| is_divergent(value)) {
            causes[value].get_or_insert(Cause::Operation(inst.origin));
        }
        causes
    }
}
