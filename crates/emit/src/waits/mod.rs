//! Inserts the waits for memory operations, each as late and as weak as every path allows.

mod counters;
mod marks;
mod scoreboard;

use rgc_ir::machine::{self, FillGroups, Marks, Pending};
use rgc_isa::Opcode::*;
use rgc_isa::{CachePolicy, Class, Effects, Extra, Feature, Flags, Inst, Message, Reg, Target};

pub use counters::wait_on_one;
use counters::{ANY, Wait, WaitCounter};
use scoreboard::{Claim, CounterNote, OperationKind, Scoreboard};

use crate::dataflow::insert_at_fixed_point;
use crate::graph::CodeGraph;
use crate::node::{Node, Purpose};
use crate::registers::{EXEC, VectorSpan};

/// Registers beyond the real ones stand for what each group of loads into LDS writes.
const FIRST_GROUP: u16 = Reg::COUNT as u16;
const LDS_CONTENTS: VectorSpan = VectorSpan { start: FIRST_GROUP, end: FIRST_GROUP + FillGroups::LAST as u16 + 1 };
const NO_VECTORS: VectorSpan = VectorSpan { start: 0, end: 0 };
const NO_EXPORT_WAIT: u8 = 7;

/// With `optimize`, a wave may give up its VGPRs while its last stores are in flight.
pub fn insert_waits(graph: &mut CodeGraph, optimize: bool) {
    let (target, frees_vgprs) = (graph.target, optimize && graph.header.gains_by_freeing_vgprs);
    let mut entry = Scoreboard::default();
    if !graph.convention.is_entry() {
        assume_stores(&mut entry, &target);
    }
    let first_loop = graph.number_blocks();
    insert_at_fixed_point(graph, first_loop, entry, |graph, block, board, insertions| {
        let mut wait = Wait::NONE;
        for (index, &id) in graph.blocks[block].nodes.iter().enumerate() {
            let node = &mut graph.nodes[id];
            require_for_registers(node, board, &mut wait, &target);
            if !node.is_valu() && node.class != Class::Salu {
                require_for_effects(node, board, &mut wait, &target);
            } else if wait == Wait::NONE && node.class == Class::Valu {
                continue;
            }
            let is_last = index + 1 == graph.blocks[block].nodes.len();
            if node.purpose == Purpose::Marks(Marks::Add) {
                board.marked.add_mark();
            }
            if node.is_wait_marker() && !is_last {
                continue;
            }
            if wait != Wait::NONE {
                board.apply(&wait, &target);
            }
            if node.class == Class::Interp && target.has(Feature::LdsParamLoad) && node.is_plain() {
                node.inst.mods.simm16 =
                    std::mem::replace(&mut wait[WaitCounter::Export], ANY).min(NO_EXPORT_WAIT).into();
            }
            if wait != Wait::NONE {
                std::mem::replace(&mut wait, Wait::NONE).instructions(&target, |inst| insertions.push((index, inst)));
            }
            if frees_vgprs && node.opcode() == S_ENDPGM && may_free_vgprs(board) {
                let message = Message { id: Message::DEALLOC_VGPRS, ..Message::default() };
                insertions.extend(
                    [Inst::with_simm16(S_NOP, 0), Inst::with_simm16(S_SENDMSG, message.pack())]
                        .map(|inst| (index, inst)),
                );
            }
            if !node.is_valu() {
                record(node, board, &target);
            }
        }
    });
    for &block in &graph.order {
        graph.blocks[block].nodes.retain(|&id| !graph.nodes[id].is_wait_marker());
    }
    if !graph.convention.is_entry() {
        let mut added = Vec::new();
        entry_wait(&target).instructions(&target, |inst| added.push((0, inst)));
        graph.insert(graph.order[0], &mut added);
    }
}

/// A callee starts by waiting for everything but a separate store counter, and its caller relies on that.
fn entry_wait(target: &Target) -> Wait {
    let mut wait = Wait::NONE;
    WaitCounter::ALL
        .into_iter()
        .filter(|&counter| counter != WaitCounter::Store)
        .for_each(|counter| wait[counter.on(target)] = 0);
    wait
}

/// Another function may have left stores of any kind in flight.
fn assume_stores(board: &mut Scoreboard, target: &Target) {
    if target.has(Feature::Vscnt) {
        board.issue(WaitCounter::Store, OperationKind::Vector, target);
        board.note(WaitCounter::Store, CounterNote::ScratchStore);
    }
}

/// The message frees the wave's scratch memory too.
fn may_free_vgprs(board: &Scoreboard) -> bool {
    board.is_busy(WaitCounter::Store) && !board.has_note(WaitCounter::Store, CounterNote::ScratchStore)
}

fn is_plain_load(node: &Node) -> bool {
    node.class.is_vmem() && node.class != Class::Flat && !node.has(Effects::SAMPLES | Effects::BVH)
}

#[inline(always)]
fn require_for_registers(node: &Node, board: &Scoreboard, wait: &mut Wait, target: &Target) {
    // An export reads `exec` when it is granted, not when it is issued.
    let readers =
        [OperationKind::ColorExport, OperationKind::PositionExport, OperationKind::ParameterExport, OperationKind::Gds];
    if node.writes.scalars & EXEC != 0 && readers.iter().any(|&kind| board.has_kind(WaitCounter::Export, kind)) {
        wait[WaitCounter::Export] = 0;
    }
    if !board.has_claims() {
        return;
    }
    // A callee waits for its arguments itself, so only the address counts.
    let reads = match node.purpose {
        Purpose::Call(_) => crate::registers::scalars_of(node.inst.srcs[0]),
        _ => node.reads.scalars,
    };
    let scalars = reads | node.writes.scalars;
    if board.may_concern(scalars, &node.reads.vectors) || board.may_concern(0, &node.writes.vectors) {
        let overtakes = !(target.has(Feature::VmemWritesInOrder) && is_plain_load(node));
        // Where halves are registers of their own, a load into one does not read the other, which is its last source.
        let is_half_load = node.opcode().info().tied_source(0).is_some()
            && !node.has(Effects::MAY_STORE)
            && !node.writes.vectors.is_empty();
        let keeps_half = !overtakes && is_half_load && node.class != Class::Image && target.has(Feature::True16);
        let sources = &node.reads.vectors[..node.reads.vectors.len().saturating_sub(keeps_half.into())];
        board.require(wait, target, |claim| {
            let is_read = !claim.is_source && claim.vectors.overlaps_any(sources);
            let is_overwritten =
                claim.vectors.overlaps_any(&node.writes.vectors) && (overtakes || !claim.is_plain_load);
            claim.scalars & scalars != 0 || is_read || is_overwritten
        });
    }
}

fn require_for_effects(node: &Node, board: &Scoreboard, wait: &mut Wait, target: &Target) {
    let mut drain = |counters: &[WaitCounter]| {
        let busy = counters.iter().map(|counter| counter.on(target)).filter(|&counter| board.is_busy(counter));
        busy.for_each(|counter| wait[counter] = 0);
    };
    const VECTOR_LOADS: &[WaitCounter] = &[WaitCounter::Load, WaitCounter::Sample, WaitCounter::Bvh];
    let scalar = WaitCounter::Scalar.on(target);
    match (node.purpose, node.opcode()) {
        (Purpose::Wait(pending), _) => {
            let has_lds =
                [OperationKind::Lds, OperationKind::Gds].iter().any(|&kind| board.has_kind(WaitCounter::Lds, kind));
            let needs = [
                (pending.contains(Pending::VECTOR_LOADS), VECTOR_LOADS),
                (pending.contains(Pending::VECTOR_STORES), &[WaitCounter::Store]),
                (pending.contains(Pending::LDS) && has_lds, &[WaitCounter::Lds]),
                (
                    pending.contains(Pending::SCALAR_LOADS) && board.has_kind(scalar, OperationKind::ScalarLoad),
                    &[WaitCounter::Scalar],
                ),
                (
                    pending.contains(Pending::VECTOR_LOADS) && board.has_note(scalar, CounterNote::MutableScalarLoad),
                    &[WaitCounter::Scalar],
                ),
            ];
            needs.into_iter().filter(|&(applies, _)| applies).for_each(|(_, counters)| drain(counters));
        }
        (Purpose::Marks(Marks::Await(open)), _) => return board.require_marks(wait, target, open),
        (Purpose::Return | Purpose::Epilog, _) => {
            drain(VECTOR_LOADS);
            drain(&[WaitCounter::Lds, WaitCounter::Scalar, WaitCounter::Export]);
        }
        (_, S_BARRIER) if !target.has(Feature::BackOffBarrier) => drain(&WaitCounter::ALL),
        (_, S_SENDMSG | S_SENDMSGHALT) if is_geometry_done(node, target) => drain(&[WaitCounter::Load]),
        // A load in flight could bring a stale line back.
        (_, BUFFER_GL0_INV | BUFFER_GL1_INV | BUFFER_WBINVL1 | BUFFER_WBINVL1_VOL) => drain(&[WaitCounter::Load]),
        _ if node.class.is_vmem() && node.has(Effects::MAY_STORE) => {
            // The scalar cache is not ordered with vector stores: the load must see the old value.
            if board.has_note(scalar, CounterNote::MutableScalarLoad)
                && node.effects.contains(machine::Effects::WRITES_GLOBAL)
            {
                drain(&[WaitCounter::Scalar]);
            }
            let is_system_scope = node.inst.mods.cache.contains(CachePolicy::SCOPE_SYS) && !node.has(Effects::ATOMIC);
            if target.has(Feature::WaitsBeforeSystemScopeStores) && is_system_scope {
                drain(VECTOR_LOADS);
                drain(&[WaitCounter::Scalar, WaitCounter::Store]);
            }
        }
        _ => {}
    }
    let reaches_lds = matches!(node.class, Class::Ds | Class::Flat) && node.has(Effects::MAY_LOAD | Effects::MAY_STORE)
        || matches!(node.purpose, Purpose::Wait(pending) if pending.contains(Pending::LDS));
    if reaches_lds && board.may_concern(0, &[LDS_CONTENTS]) {
        board.require(wait, target, |claim| contents_of(node.fill_groups).any(|group| claim.vectors == group));
    }
}

fn contents_of(groups: FillGroups) -> impl Iterator<Item = VectorSpan> {
    groups.numbers().map(|group| VectorSpan { start: FIRST_GROUP + group, end: FIRST_GROUP + group + 1 })
}

fn is_geometry_done(node: &Node, target: &Target) -> bool {
    !target.has(Feature::DeallocVgprs) && Message::unpack(node.inst.mods.simm16, target).id == Message::GS_DONE
}

/// Notes what `node` puts in flight, or waits for.
fn record(node: &Node, board: &mut Scoreboard, target: &Target) {
    let mut issue = |counter: WaitCounter, kind: OperationKind, notes: &[(CounterNote, bool)]| {
        let counter = counter.on(target);
        board.issue(counter, kind, target);
        notes.iter().filter(|(_, applies)| *applies).for_each(|&(note, _)| board.note(counter, note));
        let claim =
            Claim { scalars: 0, vectors: NO_VECTORS, counter, is_source: false, is_plain_load: is_plain_load(node) };
        if kind == OperationKind::StoreData {
            let data = if node.class == Class::Image { node.inst.srcs.get(2) } else { node.inst.srcs.last() };
            let is_data =
                |span: &&VectorSpan| data.and_then(|data| data.first_reg()).is_some_and(|reg| span.start == reg.0);
            node.reads
                .vectors
                .iter()
                .filter(is_data)
                .for_each(|&vectors| board.claim(Claim { vectors, is_source: true, is_plain_load: false, ..claim }));
        } else if counter == WaitCounter::Export && kind != OperationKind::ParameterLoad {
            let held = Claim { is_source: true, is_plain_load: false, ..claim };
            node.reads.vectors.iter().for_each(|&vectors| board.claim(Claim { vectors, ..held }));
        } else if node.class.is_scalar() && node.writes.scalars != 0 {
            board.claim(Claim { scalars: node.writes.scalars, ..claim });
        } else if node.loads_into_lds() {
            contents_of(node.fill_groups).for_each(|vectors| board.claim(Claim { vectors, ..claim }));
            if node.fill_groups == FillGroups::NONE {
                board.marked.add_load();
            }
        } else {
            node.writes.vectors.iter().for_each(|&vectors| board.claim(Claim { vectors, ..claim }));
        }
    };
    match (node.class, node.opcode()) {
        (Class::Smem, _) => {
            issue(
                WaitCounter::Scalar,
                OperationKind::ScalarLoad,
                &[(CounterNote::MutableScalarLoad, node.effects.contains(machine::Effects::READS_GLOBAL))],
            );
        }
        (Class::Ds, _) if node.inst.mods.flags.contains(Flags::GDS) => {
            issue(WaitCounter::Lds, OperationKind::Gds, &[]);
            issue(WaitCounter::Export, OperationKind::Gds, &[]);
        }
        (Class::Ds, _) => issue(WaitCounter::Lds, OperationKind::Lds, &[]),
        (Class::LdsDirect, _) => issue(WaitCounter::Export, OperationKind::ParameterLoad, &[]),
        (Class::Export, _) => issue(WaitCounter::Export, export_kind(node), &[]),
        (_, BUFFER_GL0_INV | BUFFER_GL1_INV | BUFFER_INV | BUFFER_INVL2 | BUFFER_WBINVL1 | BUFFER_WBINVL1_VOL) => {}
        (_, GLOBAL_INV | BUFFER_WBINVL1_SC) => {}
        (_, BUFFER_WBL2 | GLOBAL_WB | GLOBAL_WBINV) => {
            board.issue_unordered(WaitCounter::Store.on(target), OperationKind::Vector)
        }
        (class, _) if class.is_vmem() => {
            let (counter, is_flat) = (vector_counter(node), class == Class::Flat);
            let may_be_scratch =
                is_flat || class == Class::Scratch || node.effects.contains(machine::Effects::WRITES_SCRATCH);
            issue(
                counter,
                OperationKind::Vector,
                &[(CounterNote::Flat, is_flat), (CounterNote::ScratchStore, may_be_scratch)],
            );
            if is_flat {
                issue(WaitCounter::Lds, OperationKind::Lds, &[(CounterNote::Flat, true)]);
            }
            if target.has(Feature::StoresHoldData) && node.has(Effects::MAY_STORE) {
                issue(WaitCounter::Export, OperationKind::StoreData, &[]);
            } else if target.has(Feature::StoresHoldData) && node.loads_into_lds() {
                // LLVM takes it to hold its address. It may not count at all, so it must keep no order with stores.
                issue(WaitCounter::Export, OperationKind::Gds, &[]);
            }
        }
        (_, S_SENDMSG | S_SENDMSGHALT | S_SENDMSG_RTN_B32 | S_SENDMSG_RTN_B64) => {
            issue(WaitCounter::Scalar, OperationKind::Message, &[])
        }
        (_, S_BARRIER_SIGNAL_ISFIRST | S_BARRIER_LEAVE | S_GET_BARRIER_STATE) => {
            issue(WaitCounter::Scalar, OperationKind::ScalarLoad, &[])
        }
        _ if node.is_call() => {
            board.apply(&entry_wait(target), target);
            assume_stores(board, target);
        }
        (Class::Control, _) => board.apply(&Wait::of(&node.inst, target), target),
        _ => {}
    }
}

fn vector_counter(node: &Node) -> WaitCounter {
    let returns = !node.writes.vectors.is_empty() || node.loads_into_lds();
    match returns {
        true if node.has(Effects::BVH) => WaitCounter::Bvh,
        true if node.has(Effects::SAMPLES) || node.opcode() == IMAGE_MSAA_LOAD => WaitCounter::Sample,
        true => WaitCounter::Load,
        false => WaitCounter::Store,
    }
}

fn export_kind(node: &Node) -> OperationKind {
    match node.inst.mods.extra {
        Extra::Export { target: 32.. } => OperationKind::ParameterExport,
        Extra::Export { target: 12..=16 } => OperationKind::PositionExport,
        _ => OperationKind::ColorExport,
    }
}
