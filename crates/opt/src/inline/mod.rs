//! Inlines calls, callees first, and drops the functions that nothing can reach any more.

mod copy;

use std::collections::VecDeque;

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::generic::{
    Args, Body, Build, CallGraph, Convention, Cursor, Function, FunctionId, Inlining, Interface, Intrinsic, Linkage,
    Module, Op, Replacements, Value,
};

use self::copy::{copy_body, count_families, join_results, pass};

/// Sizes in instructions: of a callee no longer than its call, of one that is worth it when unoptimised, and of a
/// caller that takes only what must be inlined.
const TINY: usize = 24;
const UNOPTIMISED: usize = 600;
const FULL_CALLER: usize = 50_000;
/// Not even `alwaysinline` copies more than this many instructions, and so many for each that the module has. A chain of
/// doubling calls would never end.
const SPARE_COPIES: usize = 100_000;
const COPIES_PER_INSTRUCTION: usize = 32;
/// A function with one caller leaves it to that one to inline callees larger than this and than itself. Otherwise each
/// link of a chain would copy all links below it.
const LARGE: usize = 200;

fn size(body: &Body) -> usize {
    body.blocks.values().map(|block| block.insts.len()).sum()
}

#[derive(Clone, Copy)]
struct Inlinable {
    size: usize,
    is_wanted: bool,
    /// Its own calls are still to be inlined.
    is_deferred: bool,
}

type Bodies = SecondaryMap<FunctionId, Option<Body>>;
type Candidates = SecondaryMap<FunctionId, Option<Inlinable>>;

/// Also drops the bodies of internal functions that nothing uses.
pub fn inline_calls(module: &mut Module, optimize: bool) {
    let graph = CallGraph::new(module);
    let Module { interface, bodies } = module;
    let order = graph.reachable_postorder(interface);
    let mut use_counts: SecondaryMap<FunctionId, u32> = SecondaryMap::new();
    order.iter().flat_map(|&id| graph[id].named()).for_each(|callee| use_counts[callee] += 1);
    let instructions: usize = bodies.values().flatten().map(|body| body.insts.len()).sum();
    let allowance = SPARE_COPIES + COPIES_PER_INSTRUCTION * instructions;
    let (candidates, still_named) = (Candidates::new(), EntitySet::new());
    let mut walk = CallWalk { interface, bodies, graph, candidates, still_named, allowance, optimize };
    order.iter().for_each(|&id| walk.visit(id, use_counts[id]));
    for &id in order.iter().rev() {
        if walk.still_named.contains(id) && walk.candidates[id].is_some_and(|own| own.is_deferred) {
            walk.inline_into(id);
        }
    }
    let mut reachable = EntitySet::new();
    walk.graph.reachable_postorder(interface).into_iter().for_each(|id| _ = reachable.insert(id));
    interface.functions.keys().filter(|&id| !reachable.contains(id)).for_each(|id| bodies[id] = None);
}

struct CallWalk<'a> {
    interface: &'a Interface,
    bodies: &'a mut Bodies,
    graph: CallGraph,
    candidates: Candidates,
    /// Those that some function names after its calls have been inlined.
    still_named: EntitySet<FunctionId>,
    allowance: usize,
    optimize: bool,
}

impl CallWalk<'_> {
    /// Inlines into the function unless that is deferred, and makes it a candidate if it suits. Its callees come first.
    fn visit(&mut self, id: FunctionId, use_count: u32) {
        let function = &self.interface.functions[id];
        let is_required = function.attributes.inlining == Inlining::Always;
        let has_one_caller = function.is_droppable() && use_count == 1;
        let is_deferred = has_one_caller && (self.optimize || is_required) && self.has_large_callee(id);
        if !is_deferred {
            self.inline_into(id);
        }
        let Some(body) = &self.bodies[id] else { return };
        if use_count > 0
            && self.graph[id].named().all(|named| named != id)
            && (is_deferred || can_be_inlined(body, function))
        {
            let size = size(body);
            let is_wanted = size <= TINY || has_one_caller;
            let is_possible = is_required || (self.optimize && (is_wanted || size <= UNOPTIMISED));
            self.candidates[id] = is_possible.then_some(Inlinable { size, is_wanted, is_deferred });
        }
    }

    /// Only of a function that can be inlined itself.
    fn has_large_callee(&self, id: FunctionId) -> bool {
        let Some(body) = &self.bodies[id] else { return false };
        let is_large = |callee: Inlinable| callee.is_deferred || callee.size > LARGE && callee.size > size(body);
        self.callees(id).any(is_large) && can_be_inlined(body, &self.interface.functions[id])
    }

    fn callees(&self, id: FunctionId) -> impl Iterator<Item = Inlinable> {
        self.graph[id].named().filter_map(|callee| self.candidates[callee])
    }

    fn inline_into(&mut self, id: FunctionId) {
        if self.callees(id).next().is_some()
            && let Some(mut body) = self.bodies[id].take()
        {
            let CallWalk { interface, bodies, candidates, allowance, .. } = self;
            let (function, size, is_unoptimised) = (&interface.functions[id], size(&body), is_unoptimised(&body));
            Inliner { interface, bodies, candidates, function, size, is_unoptimised, allowance }.run(&mut body);
            self.graph.update(id, &body);
            self.bodies[id] = Some(body);
        }
        self.graph[id].named().for_each(|callee| _ = self.still_named.insert(callee));
    }
}

/// An optimiser leaves no single number or pointer on the stack unless its address is needed, which is rare.
fn is_unoptimised(body: &Body) -> bool {
    body.stack_slots.values().any(|slot| slot.size <= 8)
}

fn can_be_inlined(body: &Body, function: &Function) -> bool {
    let needs_frame =
        |&value: &Value| matches!(body[value].op, Op::DynamicAlloca { .. } | Op::Intrinsic(Intrinsic::StackSave));
    function.attributes.inlining != Inlining::Never
        && function.symbol.linkage != Linkage::Weak
        && matches!(function.signature.convention, Convention::Callable | Convention::Graphics)
        && !body.blocks.values().flat_map(|block| &block.insts).any(needs_frame)
}

struct Inliner<'a> {
    interface: &'a Interface,
    bodies: &'a Bodies,
    candidates: &'a Candidates,
    function: &'a Function,
    size: usize,
    is_unoptimised: bool,
    /// How many more instructions the module may copy.
    allowance: &'a mut usize,
}

impl<'a> Inliner<'a> {
    fn run(&mut self, body: &mut Body) {
        let (mut replacements, mut families) = (Replacements::default(), count_families(body));
        let mut pending: VecDeque<Block> = body.blocks.keys().collect();
        while let Some(first) = pending.pop_front() {
            let insts = std::mem::take(&mut body.blocks[first].insts);
            let mut block = first;
            for value in insts {
                let Some((callee, function, is_deferred)) = self.choose(body, value) else {
                    body.blocks[block].insts.push(value);
                    continue;
                };
                let call = body[value].clone();
                let rest = body.add_block();
                body.move_succs(block, rest);
                let cursor = Cursor::new(body, block).with_origin(call.origin);
                let params = function.signature.params.iter().zip(&call.args[1..]);
                let args: Args = params.map(|(param, &arg)| pass(&cursor, param.passing, arg)).collect();
                let (entry, returns) = copy_body(&mut cursor.body_mut(), callee, &args, rest, &mut families);
                if is_deferred {
                    pending.extend((entry.index()..).take(callee.blocks.len()).map(Block::new));
                }
                cursor.jump(entry);
                block = rest;
                cursor.block.set(rest);
                if call.bits != 0 {
                    replacements.insert(value, join_results(&cursor, &returns, call.bits));
                }
            }
        }
        replacements.apply(body);
    }

    fn choose(&mut self, body: &Body, call: Value) -> Option<(&'a Body, &'a Function, bool)> {
        let Op::Call(signature) = body[call].op else { return None };
        let Op::FunctionAddress(id) = body[body[call].args[0]].op else { return None };
        let (candidate, callee, signature) =
            (self.candidates[id]?, &self.interface.functions[id], &body.call_signatures[signature]);
        let arguments = body[call].args[1..].iter().map(|&arg| body[arg].bits);
        let agrees = arguments.eq(callee.signature.params.iter().map(|param| param.bits))
            && signature.results.len() == callee.signature.results.len()
            && callee.target.wave_size() == self.function.target.wave_size();
        let is_required = callee.attributes.inlining == Inlining::Always;
        let is_wanted = (candidate.is_wanted || self.is_unoptimised)
            && self.size < FULL_CALLER
            && callee.attributes.float_mode.suits(self.function.attributes.float_mode)
            && callee.attributes.address_high_bits == self.function.attributes.address_high_bits;
        if !agrees || !(is_required || is_wanted) {
            return None;
        }
        *self.allowance = self.allowance.checked_sub(candidate.size)?;
        self.size += candidate.size;
        self.is_unoptimised |= candidate.is_deferred && self.bodies[id].as_ref().is_some_and(is_unoptimised);
        Some((self.bodies[id].as_ref()?, callee, candidate.is_deferred))
    }
}
