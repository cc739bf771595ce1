//! Missing waits: a register is touched while a memory instruction may still write or read it.
//!
//! A wait for "at most N pending" proves an operation finished only if at least N later ones complete in order with it.

use rgc_isa::Opcode::*;
use rgc_isa::{Class, Effects, Extra, Feature, Flags, Opcode, Role, Target, Waitcnt};
use smallvec::{SmallVec, smallvec};

use super::StepFault;
use super::code::CheckedCode;
use super::regs::Regs;
use super::step::Step;

const READ_RULE: &str = "read-before-wait";
const WRITE_RULE: &str = "write-before-wait";
const BARRIER_RULE: &str = "barrier-before-wait";
const RETURN_RULE: &str = "return-before-wait";

pub fn names() -> impl Iterator<Item = &'static str> {
    [READ_RULE, WRITE_RULE, BARRIER_RULE, RETURN_RULE].into_iter()
}

/// The counters of gfx12. Earlier GPUs count several of these together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum WatchedCounter {
    Load,
    Store,
    Sample,
    Bvh,
    Ds,
    Scalar,
    Export,
}

impl WatchedCounter {
    /// The counter that `target` really uses.
    fn on(self, target: &Target) -> WatchedCounter {
        match self {
            _ if target.has(Feature::SplitWaitCounters) => self,
            WatchedCounter::Store if target.has(Feature::Vscnt) => self,
            WatchedCounter::Store | WatchedCounter::Sample | WatchedCounter::Bvh => WatchedCounter::Load,
            WatchedCounter::Scalar => WatchedCounter::Ds,
            _ => self,
        }
    }

    fn name(self, target: &Target) -> &'static str {
        match self {
            _ if target.has(Feature::SplitWaitCounters) => {
                ["loadcnt", "storecnt", "samplecnt", "bvhcnt", "dscnt", "kmcnt", "expcnt"][self as usize]
            }
            WatchedCounter::Load | WatchedCounter::Sample | WatchedCounter::Bvh => "vmcnt",
            WatchedCounter::Store => "vscnt",
            WatchedCounter::Ds | WatchedCounter::Scalar => "lgkmcnt",
            WatchedCounter::Export => "expcnt",
        }
    }

    /// The count at which a wait does nothing.
    fn limit(self, target: &Target) -> u8 {
        let most = target.limits().max_waitcnt;
        match self {
            WatchedCounter::Load | WatchedCounter::Store | WatchedCounter::Sample => most.vm,
            WatchedCounter::Ds => most.lgkm,
            WatchedCounter::Scalar => 31,
            WatchedCounter::Bvh | WatchedCounter::Export => most.exp,
        }
    }
}

/// Operations on one counter complete in order only within one queue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum OperationQueue {
    Unordered,
    Main,
    Gds,
    Colours,
    Positions,
    Parameters,
    StoreData,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Event {
    counter: WatchedCounter,
    queue: OperationQueue,
}

/// What a step counts on.
fn events(step: &Step, target: &Target) -> SmallVec<[Event; 2]> {
    let event = |counter: WatchedCounter, queue| Event { counter: counter.on(target), queue };
    match step.class {
        Class::Smem if step.is_named("s_prefetch") => smallvec![],
        Class::Smem => smallvec![event(WatchedCounter::Scalar, OperationQueue::Unordered)],
        _ if step.is(&[S_SENDMSG, S_SENDMSG_RTN_B32, S_SENDMSG_RTN_B64, S_GET_BARRIER_STATE]) => {
            smallvec![event(WatchedCounter::Scalar, OperationQueue::Unordered)]
        }
        Class::Ds if step.inst.mods.flags.contains(Flags::GDS) => {
            smallvec![
                event(WatchedCounter::Ds, OperationQueue::Gds),
                event(WatchedCounter::Export, OperationQueue::Gds)
            ]
        }
        Class::Ds if !step.is(&[DS_NOP]) => smallvec![event(WatchedCounter::Ds, OperationQueue::Main)],
        Class::LdsDirect => smallvec![event(WatchedCounter::Export, OperationQueue::Main)],
        Class::Export => smallvec![event(WatchedCounter::Export, export_queue(step))],
        Class::Flat => {
            let queue =
                if target.has(Feature::FlatCountersInOrder) { OperationQueue::Main } else { OperationQueue::Unordered };
            smallvec![event(vmem_counter(step), queue), event(WatchedCounter::Ds, queue)]
        }
        _ if step.is(&[
            BUFFER_GL0_INV,
            BUFFER_GL1_INV,
            BUFFER_INV,
            BUFFER_INVL2,
            BUFFER_WBINVL1,
            BUFFER_WBINVL1_SC,
            BUFFER_WBINVL1_VOL,
        ]) =>
        {
            smallvec![]
        }
        _ if step.class.is_vmem() && step.has(Effects::MAY_STORE) && target.has(Feature::StoresHoldData) => smallvec![
            event(vmem_counter(step), OperationQueue::Main),
            event(WatchedCounter::Export, OperationQueue::StoreData)
        ],
        _ if step.class.is_vmem() => smallvec![event(vmem_counter(step), OperationQueue::Main)],
        _ => smallvec![],
    }
}

fn export_queue(step: &Step) -> OperationQueue {
    match step.inst.mods.extra {
        Extra::Export { target: 12..=16 } => OperationQueue::Positions,
        Extra::Export { target: 32.. } => OperationQueue::Parameters,
        _ => OperationQueue::Colours,
    }
}

fn vmem_counter(step: &Step) -> WatchedCounter {
    match step.inst.opcode {
        GLOBAL_INV => WatchedCounter::Load,
        IMAGE_MSAA_LOAD => WatchedCounter::Sample,
        _ if step.has(Effects::BVH) => WatchedCounter::Bvh,
        _ if step.has(Effects::SAMPLES) => WatchedCounter::Sample,
        _ if step.writes.is_empty() && !step.loads_into_lds() => WatchedCounter::Store,
        _ => WatchedCounter::Load,
    }
}

/// The counts that a step waits for before it runs.
fn waits(step: &Step, target: &Target) -> SmallVec<[(WatchedCounter, u8); 3]> {
    const SINGLE: [(Opcode, WatchedCounter); 11] = [
        (S_WAITCNT_VMCNT, WatchedCounter::Load),
        (S_WAITCNT_VSCNT, WatchedCounter::Store),
        (S_WAITCNT_LGKMCNT, WatchedCounter::Ds),
        (S_WAITCNT_EXPCNT, WatchedCounter::Export),
        (S_WAIT_LOADCNT, WatchedCounter::Load),
        (S_WAIT_STORECNT, WatchedCounter::Store),
        (S_WAIT_SAMPLECNT, WatchedCounter::Sample),
        (S_WAIT_BVHCNT, WatchedCounter::Bvh),
        (S_WAIT_DSCNT, WatchedCounter::Ds),
        (S_WAIT_KMCNT, WatchedCounter::Scalar),
        (S_WAIT_EXPCNT, WatchedCounter::Export),
    ];
    let (all, (memory, ds)) = (Waitcnt::unpack(step.simm16(), target), Waitcnt::unpack_with_ds(step.simm16()));
    let count = step.simm16().min(255) as u8;
    match step.inst.opcode {
        S_WAITCNT => {
            smallvec![(WatchedCounter::Load, all.vm), (WatchedCounter::Ds, all.lgkm), (WatchedCounter::Export, all.exp)]
        }
        S_WAIT_LOADCNT_DSCNT => smallvec![(WatchedCounter::Load, memory), (WatchedCounter::Ds, ds)],
        S_WAIT_STORECNT_DSCNT => smallvec![(WatchedCounter::Store, memory), (WatchedCounter::Ds, ds)],
        S_WAIT_IDLE => SINGLE.iter().map(|&(_, counter)| (counter, 0)).collect(),
        _ if step.class == Class::Interp && target.has(Feature::LdsParamLoad) => {
            smallvec![(WatchedCounter::Export, count)]
        }
        // With a register, the count is not known.
        _ if !step.sources.is_empty() => smallvec![],
        opcode => SINGLE.iter().filter(|&&(wait, _)| wait == opcode).map(|&(_, counter)| (counter, count)).collect(),
    }
}

/// Whether the step completes in order with vector loads, on their counter.
pub fn counts_as_load(step: &Step, target: &Target) -> bool {
    events(step, target).contains(&Event { counter: WatchedCounter::Load, queue: OperationQueue::Main })
}

/// How many of those the step leaves in flight, if it waits for any.
pub fn allowed_loads(step: &Step, target: &Target) -> Option<u8> {
    let counts = waits(step, target).into_iter().filter(|&(counter, _)| counter == WatchedCounter::Load);
    counts.map(|(_, count)| count).find(|&count| count < WatchedCounter::Load.limit(target))
}

/// An operation that may not have finished.
#[derive(Clone, Copy)]
struct Pending {
    /// Its step, or `None` for whatever a caller left running.
    origin: Option<usize>,
    event: Event,
    /// The fewest operations that have followed it in its queue, on any path.
    followers: u8,
}

pub fn check(code: &CheckedCode) -> Vec<StepFault> {
    let callers = [
        WatchedCounter::Load,
        WatchedCounter::Sample,
        WatchedCounter::Bvh,
        WatchedCounter::Ds,
        WatchedCounter::Scalar,
        WatchedCounter::Export,
    ];
    let callers = callers.into_iter().filter(|&counter| code.is_callee && counter.on(&code.target) == counter);
    let entry = callers.map(|counter| Pending {
        origin: None,
        event: Event { counter, queue: OperationQueue::Unordered },
        followers: 0,
    });
    code.flow_forward(
        entry.collect(),
        |into, other| merge(code, into, other),
        |pending, index| advance(code, pending, index),
    )
}

/// Whether every step conflicts with both or with neither. Keeping one bounds what is pending where many paths join.
fn are_alike(code: &CheckedCode, old: &Pending, new: &Pending) -> bool {
    let kind =
        |pending: &Pending| (pending.origin.map(|origin| code.steps[origin].inst.opcode), fills_lds(code, pending));
    old.event == new.event && (old.origin == new.origin || kind(old) == kind(new) && held(code, old) == held(code, new))
}

fn merge(code: &CheckedCode, into: &mut Vec<Pending>, other: &[Pending]) -> bool {
    let mut changed = false;
    for new in other {
        let alike = into.iter_mut().filter(|old| are_alike(code, old, new));
        match alike.min_by_key(|old| old.followers) {
            Some(old) if old.followers <= new.followers => continue,
            Some(old) => *old = *new,
            None => into.push(*new),
        }
        changed = true;
    }
    changed
}

fn advance(code: &CheckedCode, pending: &mut Vec<Pending>, index: usize) -> Option<StepFault> {
    let (step, target) = (&code.steps[index], &code.target);
    for (counter, count) in waits(step, target).into_iter().filter(|&(counter, count)| count < counter.limit(target)) {
        pending.retain(|old| old.event.counter != counter || old.followers < count);
    }
    let fault = pending.iter().rev().find_map(|old| conflict(code, old, index));
    if step.is_call() {
        pending.clear();
    }
    for event in events(step, target) {
        // An operation that holds no register matters only for barriers, where the latest stands for all.
        let is_idle = |old: &Pending| held(code, old).is_empty() && (!fills_lds(code, old) || step.loads_into_lds());
        let is_superseded = |old: &Pending| old.origin.is_some_and(|origin| origin == index || is_idle(old));
        pending.retain(|old| old.event != event || !is_superseded(old));
        for old in pending.iter_mut().filter(|old| old.event == event && event.queue != OperationQueue::Unordered) {
            old.followers = old.followers.saturating_add(1);
        }
        // The wave stalls until a full export counter has room.
        pending.retain(|old| {
            old.event.counter != WatchedCounter::Export || old.followers < WatchedCounter::Export.limit(target)
        });
        pending.push(Pending { origin: Some(index), event, followers: 0 });
    }
    fault.or_else(|| {
        code.runs_off_end(index).then(|| pending.iter().find_map(|old| unfinished_at_exit(code, old, index)))?
    })
}

/// Whether the operation still reads its registers, as an export does, and does not write them.
fn is_reading(code: &CheckedCode, old: &Pending) -> bool {
    old.event.counter == WatchedCounter::Export
        && old.origin.is_none_or(|origin| code.steps[origin].class != Class::LdsDirect)
}

fn fills_lds(code: &CheckedCode, old: &Pending) -> bool {
    old.origin.is_some_and(|origin| code.steps[origin].loads_into_lds())
}

fn held(code: &CheckedCode, old: &Pending) -> Regs {
    match old.origin.map(|origin| &code.steps[origin]) {
        None => Regs::ALL - Regs::EXEC,
        Some(origin) if old.event.queue == OperationQueue::StoreData => origin.sources_in(Role::Data0),
        Some(origin) if is_reading(code, old) => origin.reads - Regs::M0,
        Some(origin) => origin.writes,
    }
}

fn fault(code: &CheckedCode, old: &Pending, index: usize, rule: &'static str, what: String) -> StepFault {
    let caller = if old.origin.is_none() { ", which the caller may have left pending" } else { "" };
    let message = format!("{what} needs a wait for {}{caller}", old.event.counter.name(&code.target));
    StepFault { rule, at: index, cause: old.origin, message }
}

fn conflict(code: &CheckedCode, old: &Pending, index: usize) -> Option<StepFault> {
    let (step, target) = (&code.steps[index], &code.target);
    let mut held = held(code, old);
    if step.is_valu() && target.has(Feature::D16Writes32BitVgpr) {
        held = held.whole();
    }
    let (rule, what) = if held.meets(step.reads) && !is_reading(code, old) {
        (READ_RULE, format!("reading {}", held & step.reads))
    } else if held.meets(step.writes) && !writes_in_order(code, old, step) {
        (WRITE_RULE, format!("writing {}", held & step.writes))
    } else if step.is(&[S_CBRANCH_VCCZ, S_CBRANCH_VCCNZ])
        && target.has(Feature::ScalarLoadsSpoilVccz)
        && old.origin.is_some_and(|origin| code.steps[origin].class == Class::Smem)
    {
        (READ_RULE, "testing vcc beside a scalar load".into())
    } else if step.is(&[S_BARRIER]) && !target.has(Feature::BackOffBarrier) {
        (BARRIER_RULE, "the barrier".into())
    } else {
        return code.is_return(index).then(|| unfinished_at_exit(code, old, index))?;
    };
    Some(fault(code, old, index, rule, what))
}

fn unfinished_at_exit(code: &CheckedCode, old: &Pending, index: usize) -> Option<StepFault> {
    let is_writing = !is_reading(code, old) && !held(code, old).is_empty() || fills_lds(code, old);
    is_writing.then(|| fault(code, old, index, RETURN_RULE, "leaving the function".into()))
}

/// Whether `step` is sure to write its result after the pending operation has written its own.
fn writes_in_order(code: &CheckedCode, old: &Pending, step: &Step) -> bool {
    let Some(origin) = old.origin.map(|origin| &code.steps[origin]) else { return false };
    let is_vmem = |step: &Step| step.class.is_vmem() && step.class != Class::Flat;
    if is_vmem(origin) && is_vmem(step) && old.event.queue != OperationQueue::StoreData {
        return code.target.has(Feature::VmemWritesInOrder) && vmem_counter(origin) == vmem_counter(step);
    }
    origin.class == step.class
        && matches!(step.class, Class::Ds | Class::LdsDirect)
        && events(step, &code.target).contains(&old.event)
}
