//! Missing waits: a register is touched while a memory instruction may still write or read it.
//!
//! A wait for "at most N pending" proves an operation finished only if at least N later ones complete in order with it.

use rgc_isa::Opcode::*;
use rgc_isa::{Class, Effects, Extra, Feature, Flags, Opcode, Target, Waitcnt};
use smallvec::{SmallVec, smallvec};

use super::Fault;
use super::code::Code;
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
enum Counter {
    Load,
    Store,
    Sample,
    Bvh,
    Ds,
    Scalar,
    Export,
}

impl Counter {
    /// The counter that `target` really uses.
    fn on(self, target: &Target) -> Counter {
        match self {
            _ if target.has(Feature::SplitWaitCounters) => self,
            Counter::Store if target.has(Feature::Vscnt) => self,
            Counter::Store | Counter::Sample | Counter::Bvh => Counter::Load,
            Counter::Scalar => Counter::Ds,
            _ => self,
        }
    }

    fn name(self, target: &Target) -> &'static str {
        match self {
            _ if target.has(Feature::SplitWaitCounters) => {
                ["loadcnt", "storecnt", "samplecnt", "bvhcnt", "dscnt", "kmcnt", "expcnt"][self as usize]
            }
            Counter::Load | Counter::Sample | Counter::Bvh => "vmcnt",
            Counter::Store => "vscnt",
            Counter::Ds | Counter::Scalar => "lgkmcnt",
            Counter::Export => "expcnt",
        }
    }

    /// The count at which a wait does nothing.
    fn limit(self, target: &Target) -> u8 {
        let most = target.limits().max_waitcnt;
        match self {
            Counter::Load | Counter::Store | Counter::Sample => most.vm,
            Counter::Ds => most.lgkm,
            Counter::Scalar => 31,
            Counter::Bvh | Counter::Export => most.exp,
        }
    }
}

/// Operations on one counter complete in order only within one queue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Queue {
    Unordered,
    Main,
    Gds,
    Colours,
    Positions,
    Parameters,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Event {
    counter: Counter,
    queue: Queue,
}

/// What a step counts on.
fn events(step: &Step, target: &Target) -> SmallVec<[Event; 2]> {
    let event = |counter: Counter, queue| Event { counter: counter.on(target), queue };
    match step.class {
        Class::Smem if step.is_named("s_prefetch") => smallvec![],
        Class::Smem => smallvec![event(Counter::Scalar, Queue::Unordered)],
        _ if step.is(&[S_SENDMSG, S_SENDMSG_RTN_B32, S_SENDMSG_RTN_B64, S_GET_BARRIER_STATE]) => {
            smallvec![event(Counter::Scalar, Queue::Unordered)]
        }
        Class::Ds if step.inst.mods.flags.contains(Flags::GDS) => {
            smallvec![event(Counter::Ds, Queue::Gds), event(Counter::Export, Queue::Gds)]
        }
        Class::Ds if !step.is(&[DS_NOP]) => smallvec![event(Counter::Ds, Queue::Main)],
        Class::LdsDirect => smallvec![event(Counter::Export, Queue::Main)],
        Class::Export => smallvec![event(Counter::Export, export_queue(step))],
        Class::Flat => {
            let queue = if target.has(Feature::FlatCountersInOrder) { Queue::Main } else { Queue::Unordered };
            smallvec![event(vmem_counter(step), queue), event(Counter::Ds, queue)]
        }
        _ if step.is(&[
            BUFFER_GL0_INV,
            BUFFER_GL1_INV,
            BUFFER_INV,
            BUFFER_INVL2,
            BUFFER_WBINVL1,
            BUFFER_WBINVL1_VOL,
        ]) =>
        {
            smallvec![]
        }
        _ if step.class.is_vmem() => smallvec![event(vmem_counter(step), Queue::Main)],
        _ => smallvec![],
    }
}

fn export_queue(step: &Step) -> Queue {
    match step.inst.mods.extra {
        Extra::Export { target: 12..=16 } => Queue::Positions,
        Extra::Export { target: 32.. } => Queue::Parameters,
        _ => Queue::Colours,
    }
}

fn vmem_counter(step: &Step) -> Counter {
    match step.inst.opcode {
        GLOBAL_INV => Counter::Load,
        IMAGE_MSAA_LOAD => Counter::Sample,
        _ if step.has(Effects::BVH) => Counter::Bvh,
        _ if step.has(Effects::SAMPLES) => Counter::Sample,
        _ if step.writes.is_empty() && !step.inst.mods.flags.contains(Flags::LDS) => Counter::Store,
        _ => Counter::Load,
    }
}

/// The counts that a step waits for before it runs.
fn waits(step: &Step, target: &Target) -> SmallVec<[(Counter, u8); 3]> {
    const SINGLE: [(Opcode, Counter); 11] = [
        (S_WAITCNT_VMCNT, Counter::Load),
        (S_WAITCNT_VSCNT, Counter::Store),
        (S_WAITCNT_LGKMCNT, Counter::Ds),
        (S_WAITCNT_EXPCNT, Counter::Export),
        (S_WAIT_LOADCNT, Counter::Load),
        (S_WAIT_STORECNT, Counter::Store),
        (S_WAIT_SAMPLECNT, Counter::Sample),
        (S_WAIT_BVHCNT, Counter::Bvh),
        (S_WAIT_DSCNT, Counter::Ds),
        (S_WAIT_KMCNT, Counter::Scalar),
        (S_WAIT_EXPCNT, Counter::Export),
    ];
    let (all, (memory, ds)) = (Waitcnt::unpack(step.simm16(), target), Waitcnt::unpack_with_ds(step.simm16()));
    let count = step.simm16().min(255) as u8;
    match step.inst.opcode {
        S_WAITCNT => smallvec![(Counter::Load, all.vm), (Counter::Ds, all.lgkm), (Counter::Export, all.exp)],
        S_WAIT_LOADCNT_DSCNT => smallvec![(Counter::Load, memory), (Counter::Ds, ds)],
        S_WAIT_STORECNT_DSCNT => smallvec![(Counter::Store, memory), (Counter::Ds, ds)],
        S_WAIT_IDLE => SINGLE.iter().map(|&(_, counter)| (counter, 0)).collect(),
        _ if step.class == Class::Interp && target.has(Feature::LdsParamLoad) => smallvec![(Counter::Export, count)],
        // With a register, the count is not known.
        _ if !step.sources.is_empty() => smallvec![],
        opcode => SINGLE.iter().filter(|&&(wait, _)| wait == opcode).map(|&(_, counter)| (counter, count)).collect(),
    }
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

pub fn check(code: &Code) -> Vec<Fault> {
    let callers = [Counter::Load, Counter::Sample, Counter::Bvh, Counter::Ds, Counter::Scalar, Counter::Export];
    let callers = callers.into_iter().filter(|&counter| code.is_callee && counter.on(&code.target) == counter);
    let entry = callers.map(|counter| Pending {
        origin: None,
        event: Event { counter, queue: Queue::Unordered },
        followers: 0,
    });
    code.flow_forward(entry.collect(), merge, |pending, index| advance(code, pending, index))
}

fn merge(into: &mut Vec<Pending>, other: &Vec<Pending>) -> bool {
    let mut changed = false;
    for new in other {
        match into.iter_mut().find(|old| (old.origin, old.event) == (new.origin, new.event)) {
            Some(old) if old.followers <= new.followers => continue,
            Some(old) => *old = *new,
            None => into.push(*new),
        }
        changed = true;
    }
    changed
}

fn advance(code: &Code, pending: &mut Vec<Pending>, index: usize) -> Option<Fault> {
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
        let is_superseded =
            |old: &Pending| old.origin.is_some_and(|origin| origin == index || held(code, old).is_empty());
        pending.retain(|old| old.event != event || !is_superseded(old));
        for old in pending.iter_mut().filter(|old| old.event == event && event.queue != Queue::Unordered) {
            old.followers = old.followers.saturating_add(1);
        }
        // The wave stalls until a full export counter has room.
        pending.retain(|old| old.event.counter != Counter::Export || old.followers < Counter::Export.limit(target));
        pending.push(Pending { origin: Some(index), event, followers: 0 });
    }
    fault.or_else(|| {
        code.runs_off_end(index).then(|| pending.iter().find_map(|old| unfinished_at_exit(code, old, index)))?
    })
}

/// Whether the operation still reads its registers, as an export does, and does not write them.
fn is_reading(code: &Code, old: &Pending) -> bool {
    old.event.counter == Counter::Export && old.origin.is_none_or(|origin| code.steps[origin].class != Class::LdsDirect)
}

fn held(code: &Code, old: &Pending) -> Regs {
    match old.origin.map(|origin| &code.steps[origin]) {
        None => Regs::ALL - Regs::EXEC,
        Some(origin) if is_reading(code, old) => origin.reads - Regs::M0,
        Some(origin) => origin.writes,
    }
}

fn fault(code: &Code, old: &Pending, index: usize, rule: &'static str, what: String) -> Fault {
    let caller = if old.origin.is_none() { ", which the caller may have left pending" } else { "" };
    let message = format!("{what} needs a wait for {}{caller}", old.event.counter.name(&code.target));
    Fault { rule, at: index, cause: old.origin, message }
}

fn conflict(code: &Code, old: &Pending, index: usize) -> Option<Fault> {
    let (step, target) = (&code.steps[index], &code.target);
    let mut held = held(code, old);
    if step.is_valu() && target.has(Feature::D16Writes32BitVgpr) {
        held = held.whole();
    }
    let (rule, what) = if held.meets(step.reads) && !is_reading(code, old) {
        (READ_RULE, format!("reading {}", held & step.reads))
    } else if held.meets(step.writes) && !writes_in_order(code, old, step) {
        (WRITE_RULE, format!("writing {}", held & step.writes))
    } else if step.is(&[S_BARRIER]) && !target.has(Feature::BackOffBarrier) {
        (BARRIER_RULE, "the barrier".into())
    } else {
        return code.is_return(index).then(|| unfinished_at_exit(code, old, index))?;
    };
    Some(fault(code, old, index, rule, what))
}

fn unfinished_at_exit(code: &Code, old: &Pending, index: usize) -> Option<Fault> {
    let is_writing = !is_reading(code, old) && !held(code, old).is_empty();
    is_writing.then(|| fault(code, old, index, RETURN_RULE, "leaving the function".into()))
}

/// Whether `step` is sure to write its result after the pending operation has written its own.
fn writes_in_order(code: &Code, old: &Pending, step: &Step) -> bool {
    let Some(origin) = old.origin.map(|origin| &code.steps[origin]) else { return false };
    let is_vmem = |step: &Step| step.class.is_vmem() && step.class != Class::Flat;
    if is_vmem(origin) && is_vmem(step) {
        return code.target.has(Feature::VmemWritesInOrder) && vmem_counter(origin) == vmem_counter(step);
    }
    origin.class == step.class
        && matches!(step.class, Class::Ds | Class::LdsDirect)
        && events(step, &code.target).contains(&old.event)
}
