//! The passes over one function, in their order. `docs/middle-end.md` says what each needs and leaves.
//!
//! All that one hands to the next is in the body, and so in its text. Each makes for itself what it lacks, so any may
//! run alone on a verified body.

use rgc_ir::cfg::Cfg;
use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{Body, Facts, Function, Interface, KnownBits, Op};
use rgc_isa::Feature;

use crate::dead_code::remove_dead_code;
use crate::freeze::define_frozen_values;
use crate::memory::{Addressing, SlotIndices};
use crate::simplify::Sweep;
use crate::{cfg, indexing, memory, motion, unoptimised};

pub type FunctionPass = fn(&mut Body, &Interface, &Function);

/// Lowers switches and drops what cannot be reached.
pub fn prune(body: &mut Body, interface: &Interface, function: &Function) {
    cfg::prune(body);
    // Device libraries guard their code for other GPUs with tests of constant globals. It must go at every level.
    if memory::fold_constant_loads(body, interface) {
        unoptimised::tidy(body, function);
    }
}

/// Names address spaces and keeps stack slots in registers.
pub fn promote(body: &mut Body, _: &Interface, function: &Function) {
    cfg::prune_unless_in_order(body);
    cfg::join_blocks(body);
    // Variables on the stack are the mark of input that no optimiser has seen.
    if unoptimised::resolve_pointers(body, function) {
        unoptimised::optimize_loops(body, function);
    }
}

/// Removes dead code, and gives a value to each `Undef` that is frozen.
pub fn clean(body: &mut Body, _: &Interface, _: &Function) {
    remove_dead_code(body);
    define_frozen_values(body);
}

/// Makes loads of the atomics that change nothing, and lets one lane do others for its wave.
pub fn atomics(body: &mut Body, _: &Interface, function: &Function) {
    if body.may_have(|inst| matches!(inst.op, Op::Atomic(..))) {
        memory::replace_idempotent_atomics(body);
        memory::combine_atomics(body, function);
    }
}

// The rest come after legalization, and keep the body legal.

/// Keeps small arrays with variable indices in registers, and lets the other slots share their memory.
pub fn arrays(body: &mut Body, _: &Interface, function: &Function) {
    if memory::has_stack_slots(body) {
        cfg::prune(body);
        remove_dead_code(body);
        if memory::promote_slots(body, function, SlotIndices::Any) {
            remove_dead_code(body);
            // What was in memory has come into view.
            define_frozen_values(body);
        }
        memory::overlay_slots(body);
    }
}

/// Makes the graph canonical, and turns small branches and variable indices into selects.
pub fn flatten(body: &mut Body, _: &Interface, function: &Function) {
    let mut variations = cfg::straighten(body, function);
    if indexing::expand_indices(body, &variations) {
        variations = Variations::compute(body, function);
    }
    body.facts.variations = Some(variations);
}

/// Marks the loads whose memory does not change.
pub fn mark_loads(body: &mut Body, interface: &Interface, function: &Function) {
    let cfg = cfg::canonical_cfg(body);
    memory::mark_unchanging_loads(body, &cfg, interface, function);
}

/// Folds, rewrites and numbers values.
pub fn simplify(body: &mut Body, interface: &Interface, function: &Function) {
    let mut known = KnownBits::of_leaves(body, function);
    known.record_globals(body, interface);
    body.facts.known = Some(known);
    with_facts(body, function, |body, cfg, known, variations| {
        if function.target.has(Feature::PackedMath) {
            crate::loops::pair_carried_halves(body, cfg, variations);
        }
        if Sweep::First.run(body, cfg, function, known, variations) {
            *variations = cfg::straighten(body, function);
        }
    });
}

/// Narrows counters, and rebuilds addresses in the shapes that memory instructions take.
pub fn addresses(body: &mut Body, interface: &Interface, function: &Function) {
    with_facts(body, function, |body, cfg, known, variations| {
        known.record_globals(body, interface);
        crate::loops::narrow_phis(body, function, known, variations);
        let mut addressing = Addressing::new(body, cfg, function, known, variations);
        addressing.share_bases();
        addressing.raise_alignments();
        addressing.widen_scalar_loads();
    });
}

/// Merges neighbouring accesses, forwards stores, and gives far offsets a nearer base.
pub fn merge(body: &mut Body, interface: &Interface, function: &Function) {
    with_facts(body, function, |body, cfg, known, variations| {
        let is_forwarded = memory::merge_accesses(body, interface, function, known, variations);
        Addressing::new(body, cfg, function, known, variations).anchor_far_offsets();
        if is_forwarded {
            define_frozen_values(body);
        }
    });
}

/// Hoists invariants and reduces strength.
pub fn loops(body: &mut Body, _: &Interface, function: &Function) {
    with_facts(body, function, |body, cfg, known, variations| {
        if !cfg.loops.all.is_empty() {
            remove_dead_code(body);
            motion::hoist_invariants(body, cfg);
            crate::loops::join_steps(body, cfg);
            crate::loops::reduce_strength(body, cfg, known, variations);
            crate::loops::test_stepped_counters(body, cfg, known);
            crate::loops::follow_stepped_pointers(body, cfg);
        }
    });
}

/// Simplifies again, drops work on bits that nobody reads, and takes 64-bit operations apart.
pub fn narrow(body: &mut Body, _: &Interface, function: &Function) {
    with_facts(body, function, |body, cfg, known, variations| {
        _ = Sweep::Narrowing.run(body, cfg, function, known, variations)
    });
    body.facts.known = None;
}

/// Moves instructions down into the branches that need them, loads up across branches, and invariants for which
/// there is no register back into their loops.
pub fn sink(body: &mut Body, _: &Interface, function: &Function) {
    let cfg = cfg::canonical_cfg(body);
    let variations = std::mem::take(&mut body.facts).variations.unwrap_or_else(|| Variations::compute(body, function));
    motion::sink(body, &cfg, &variations);
    motion::hoist_loads(body, &cfg, &variations);
    motion::recompute_invariants(body, &cfg, &variations);
}

/// Leaves what selection needs: a canonical graph without dead instructions or branches on constants, with at most one
/// `Return`.
pub fn canonicalize(body: &mut Body, _: &Interface, _: &Function) {
    body.facts = Facts::default();
    cfg::prune(body);
    cfg::normalize(body);
    remove_dead_code(body);
}

fn with_facts(
    body: &mut Body,
    function: &Function,
    work: impl FnOnce(&mut Body, &Cfg, &mut KnownBits, &mut Variations),
) {
    let cfg = cfg::canonical_cfg(body);
    let Facts { known, variations } = std::mem::take(&mut body.facts);
    let mut known = known.unwrap_or_else(|| KnownBits::compute(body, function));
    let mut variations = variations.unwrap_or_else(|| Variations::compute(body, function));
    work(body, &cfg, &mut known, &mut variations);
    body.facts = Facts { known: Some(known), variations: Some(variations) };
}
