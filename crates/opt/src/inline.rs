//! Inlines calls, callees first, and drops the functions that nothing can reach any more.

use std::collections::VecDeque;

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::generic::{
    Access, AccessFlags, AddressSpace, AliasTag, AliasTagId, Args, BlockData, Body, Build, CallGraph, Convention,
    Cursor, Function, FunctionId, Inlining, Inst, Interface, Intrinsic, Linkage, Module, Op, Passing, Replacements,
    StackSlot, StackSlotData, Value,
};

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

fn count_families(body: &Body) -> u32 {
    body.alias_tags.values().map(|tag| tag.family + 1).max().unwrap_or(0)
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
    let mut graph = CallGraph::new(module);
    let Module { interface, bodies } = module;
    let order = graph.reachable_postorder(interface);
    let mut use_counts: SecondaryMap<FunctionId, u32> = SecondaryMap::new();
    order.iter().flat_map(|&id| graph[id].named()).for_each(|callee| use_counts[callee] += 1);
    let mut candidates = Candidates::new();
    let mut allowance =
        SPARE_COPIES + COPIES_PER_INSTRUCTION * bodies.values().flatten().map(|body| body.insts.len()).sum::<usize>();
    let mut inline_into = |id, bodies: &mut Bodies, candidates: &Candidates, graph: &mut CallGraph| {
        let Some(mut body) = bodies[id].take() else { return };
        let (function, size, is_unoptimised) = (&interface.functions[id], size(&body), is_unoptimised(&body));
        Inliner { interface, bodies, candidates, function, size, is_unoptimised, allowance: &mut allowance }
            .run(&mut body);
        graph.update(id, &body);
        bodies[id] = Some(body);
    };
    // Those that some function names after its calls have been inlined.
    let mut still_named = EntitySet::new();
    for &id in &order {
        let Some(body) = &bodies[id] else { continue };
        let function = &interface.functions[id];
        let is_required = function.attributes.inlining == Inlining::Always;
        let has_one_caller = function.is_droppable() && use_counts[id] == 1;
        let callees = || graph[id].named().filter_map(|callee| candidates[callee]);
        let is_large = |callee: Inlinable| callee.is_deferred || callee.size > LARGE && callee.size > size(body);
        let is_deferred =
            has_one_caller && (optimize || is_required) && callees().any(is_large) && can_be_inlined(body, function);
        if !is_deferred {
            if callees().next().is_some() {
                inline_into(id, bodies, &candidates, &mut graph);
            }
            graph[id].named().for_each(|callee| _ = still_named.insert(callee));
        }
        let Some(body) = &bodies[id] else { continue };
        if use_counts[id] > 0 && graph[id].named().all(|named| named != id) && can_be_inlined(body, function) {
            let size = size(body);
            let is_wanted = size <= TINY || has_one_caller;
            let is_possible = is_required || (optimize && (is_wanted || size <= UNOPTIMISED));
            candidates[id] = is_possible.then_some(Inlinable { size, is_wanted, is_deferred });
        }
    }
    for &id in order.iter().rev() {
        if still_named.contains(id) && candidates[id].is_some_and(|own| own.is_deferred) {
            inline_into(id, bodies, &candidates, &mut graph);
            graph[id].named().for_each(|callee| _ = still_named.insert(callee));
        }
    }
    let mut is_reachable = vec![false; interface.functions.len()];
    graph.reachable_postorder(interface).into_iter().for_each(|id| is_reachable[id.index()] = true);
    interface.functions.keys().filter(|id| !is_reachable[id.index()]).for_each(|id| bodies[id] = None);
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

fn pass(cursor: &Cursor, passing: Passing, arg: Value) -> Value {
    let Passing::ByValue { size, align_log2 } = passing else { return arg };
    let slot = cursor.body_mut().stack_slots.push(StackSlotData::new(size, align_log2));
    let copy = cursor.body_mut().leaf(Op::StackAddress(slot), 32);
    let access = Access::plain(AddressSpace::Private, align_log2);
    cursor.op(Op::MemCopy(access, access), 0, &[copy, arg, cursor.constant(size.into(), 32)]);
    copy
}

/// Whether the block is one side of a test that rules it out, as the default of a `switch` often is.
fn is_ruled_out(body: &Body, data: &BlockData) -> bool {
    data.insts.len() == 1 && !data.preds.is_empty() && data.preds.iter().all(|&pred| body.blocks[pred].succs.len() > 1)
}

/// Adds a copy of `callee` whose ends lead to `rest`. Gives its entry, and the results of each end, or none where it does
/// not return.
fn copy_body(body: &mut Body, callee: &Body, args: &[Value], rest: Block, families: &mut u32) -> (Block, Vec<Args>) {
    body.counts_on_canonical_results |= callee.counts_on_canonical_results;
    let first_block = body.blocks.len();
    let block_of = |block: &Block| Block::new(first_block + block.index());
    let first_slot = body.stack_slots.len();
    let slot_of = |slot: StackSlot| StackSlot::new(first_slot + slot.index());
    for &slot in callee.stack_slots.values() {
        body.stack_slots.push(StackSlotData { overlays: slot.overlays.map(slot_of), ..slot });
    }
    // A scope holds within one call, so each copy gets families of its own.
    let first_tag = body.alias_tags.len();
    for &tag in callee.alias_tags.values() {
        body.alias_tags.push(AliasTag { family: *families + tag.family, ..tag });
    }
    *families += count_families(callee);
    let mut copies = vec![Value::new(0); callee.insts.len()];
    for (value, inst) in callee.leaves().map(|leaf| (leaf, &callee[leaf])) {
        copies[value.index()] = match inst.op {
            Op::Param(index) => args[index as usize],
            Op::StackAddress(slot) => body.leaf(Op::StackAddress(slot_of(slot)), inst.bits),
            op => body.leaf(op, inst.bits),
        };
    }
    for data in callee.blocks.values() {
        let block = body.add_block();
        body.blocks[block].preds = data.preds.iter().map(block_of).collect();
        body.blocks[block].succs = data.succs.iter().map(block_of).collect();
        for &value in &data.insts {
            let op = match callee[value].op {
                Op::Call(signature) => Op::Call(body.call_signatures.push(callee.call_signatures[signature].clone())),
                Op::InlineAsm(asm) => Op::InlineAsm(body.inline_asm.push(callee.inline_asm[asm].clone())),
                Op::Refuse(refusal) => Op::Refuse(body.refusals.push(callee.refusals[refusal].clone())),
                // The caller may have written the memory. Marking finds out.
                Op::Load(access) => Op::Load(Access { flags: access.flags - AccessFlags::UNCLOBBERED, ..access }),
                op => op,
            };
            // The waits for a load into LDS trust its scopes beyond one call.
            let tag = callee[value].tag.expand().filter(|_| !matches!(op, Op::Intrinsic(Intrinsic::FillLds(_))));
            let tag = tag.map(|tag| AliasTagId::new(first_tag + tag.index())).into();
            copies[value.index()] = body.append(block, Inst { op, tag, ..callee[value].clone() });
        }
    }
    let mut returns = Vec::new();
    for (block, data) in &callee.blocks {
        for value in &data.insts {
            body[copies[value.index()]].args.iter_mut().for_each(|arg| *arg = copies[arg.index()]);
        }
        let terminator = body.terminator(block_of(&block));
        // Code that leads only to a dead end would fall out of the loops around the call.
        if body[terminator].op == Op::Return || body[terminator].op == Op::Unreachable && !is_ruled_out(callee, data) {
            returns.push(std::mem::replace(&mut body[terminator], Inst::new(Op::Jump, 0, &[])).args);
            body.add_edge(block_of(&block), rest);
        }
    }
    (block_of(&Block::ENTRY), returns)
}

fn join_results(cursor: &Cursor, returns: &[Args], bits: u32) -> Value {
    let Some(first) = returns.iter().find(|results| !results.is_empty()) else { return cursor.undef(bits) };
    let merge = |index: usize| {
        let bits = cursor.bits(first[index]);
        let result_of = |results: &Args| results.get(index).copied().unwrap_or_else(|| cursor.undef(bits));
        cursor.phi(bits, &returns.iter().map(result_of).collect::<Args>())
    };
    let phis: Args = (0..first.len()).map(merge).collect();
    cursor.concat(&phis.into_iter().map(|phi| cursor.zext(phi, 32)).collect::<Args>())
}
