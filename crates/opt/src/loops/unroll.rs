//! Unrolls loops of one block whose number of iterations is a constant.

use rgc_ir::Block;
use rgc_ir::generic::{AddressSpace, Body, Inst, Op, Value, low_mask};

use super::Copies;
use crate::memory::access_of;
use crate::simplify::constant::{evaluate_binary, evaluate_comparison};

const MAX_TRIPS: usize = 1024;
/// Sizes in instructions after unrolling: completely, completely so that an array can live in registers, and in part.
const FULL_SIZE: usize = 256;
const FULL_SIZE_FOR_ARRAYS: usize = 1024;
const PARTIAL_SIZE: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unrolling {
    ForArrays,
    Complete,
    AlsoPartial,
}

/// Returns whether anything changed. A loop that is unrolled completely is left with a branch on a constant.
pub fn unroll_loops(body: &mut Body, unrolling: Unrolling) -> bool {
    let cfg = body.cfg();
    let (mut copies, mut changed) = (Copies::default(), false);
    for header in cfg.loops.all.values().map(|data| data.header) {
        let Some((trips, repeats_if)) = count_trips(body, header) else { continue };
        let insts = &body.blocks[header].insts;
        let is_private =
            |&value: &Value| access_of(body[value].op).is_some_and(|access| access.space == AddressSpace::Private);
        let full_size = match unrolling {
            _ if insts.iter().any(is_private) => FULL_SIZE_FOR_ARRAYS,
            Unrolling::ForArrays => continue,
            _ => FULL_SIZE,
        };
        let is_free = |op| matches!(op, Op::Phi | Op::Extract(_) | Op::Concat | Op::ZExt | Op::SExt | Op::PtrAdd);
        let size = insts.iter().filter(|&&value| !is_free(body[value].op)).count().max(insts.len() / 4);
        let fits = |&factor: &usize| {
            unrolling == Unrolling::AlsoPartial && trips.is_multiple_of(factor) && size * factor <= PARTIAL_SIZE
        };
        let Some(factor) =
            (size * trips <= full_size).then_some(trips).or_else(|| [16, 8, 4, 2].into_iter().find(fits))
        else {
            continue;
        };
        repeat(body, header, factor, &mut copies);
        if factor == trips {
            let branch = body.terminator(header);
            body[branch].args[0] = body.constant((!repeats_if).into(), 1);
        }
        changed = true;
    }
    changed
}

/// How often the header runs, and the outcome of its branch that repeats it.
fn count_trips(body: &Body, header: Block) -> Option<(usize, bool)> {
    let latch = body.blocks[header].preds[1];
    if body.blocks[latch].insts.len() > 1 || body.blocks[latch].preds[..] != [header] {
        return None;
    }
    let is_repeatable = |&value: &Value| !matches!(body[value].op, Op::Call(_) | Op::InlineAsm(_));
    let test = &body[*body[body.terminator(header)].args.first()?];
    let Op::ICmp(condition) = test.op else { return None };
    let (tested, bound, bits) = (test.args[0], body.as_constant(test.args[1])?, body[test.args[1]].bits);
    let &phi = body.phis(header).iter().find(|&&phi| phi == tested || body[phi].args[1] == tested)?;
    let stepping = &body[body[phi].args[1]];
    let [stepped, step] = stepping.args[..] else { return None };
    if stepped != phi || !body.blocks[header].insts.iter().all(is_repeatable) {
        return None;
    }
    let (mut counter, step) = (body.as_constant(body[phi].args[0])?, body.as_constant(step)?);
    let repeats_if = body.blocks[header].succs[0] == latch;
    for trips in 1..=MAX_TRIPS {
        let next = evaluate_binary(stepping.op, bits, counter, step)? & low_mask(bits);
        if evaluate_comparison(condition, bits, if tested == phi { counter } else { next }, bound) != repeats_if {
            return Some((trips, repeats_if));
        }
        counter = next;
    }
    None
}

/// The original instructions come last, so that users after the loop still see the final iteration.
fn repeat(body: &mut Body, header: Block, factor: usize, copies: &mut Copies) {
    let phi_count = body.phis(header).len();
    let insts = std::mem::take(&mut body.blocks[header].insts);
    let (phis, rest) = insts.split_at(phi_count);
    for &phi in phis {
        copies.0[phi] = Some(body.append(header, body[phi].clone()));
    }
    for _ in 1..factor {
        copies.append(body, header, &rest[..rest.len() - 1]);
        copies.enter(body, phis, 1);
    }
    for &phi in phis {
        body[phi] = Inst::copy(copies.get(phi), body[phi].bits);
    }
    body.blocks[header].insts.extend_from_slice(&insts);
    copies.forget(&insts);
}
