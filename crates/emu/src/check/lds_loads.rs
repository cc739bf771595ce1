//! Missing waits for loads into LDS: an LDS instruction reaches bytes that such a load is yet to write.
//!
//! Code may rightly use one part of LDS while another is being filled, so this needs addresses. It follows those of a
//! kernel's first lane, and reports only a load that is in flight on every path with the same number of backward jumps.

use std::collections::BTreeMap;

use rgc_isa::Opcode::*;
use rgc_isa::{Class, Effects, Flags, Reg};

use super::StepFault;
use super::code::CheckedCode;
use super::first_lane::FirstLane;
use super::step::Step;
use super::waits::{allowed_loads, counts_as_load};

pub const RULE: &str = "lds-before-wait";

/// Enough for the buffers of a pipelined loop to come round.
const BACKWARD_JUMPS: u32 = 8;
/// No counter gets this high.
const MAX_IN_FLIGHT: u8 = 64;

#[derive(Clone, Copy)]
struct InFlight {
    origin: usize,
    start: u32,
    /// The most operations that have followed it on its counter, on any path.
    followers: u8,
}

#[derive(Clone)]
struct State {
    lane: FirstLane,
    loads: Vec<InFlight>,
}

impl State {
    fn meet(&mut self, other: &State) {
        self.lane.meet(&other.lane);
        self.loads.retain_mut(|load| {
            let twin = other.loads.iter().find(|twin| (twin.origin, twin.start) == (load.origin, load.start));
            twin.inspect(|twin| load.followers = load.followers.max(twin.followers)).is_some()
        });
    }
}

pub fn check(code: &CheckedCode) -> Vec<StepFault> {
    if !code.steps.iter().any(Step::loads_into_lds) {
        return Vec::new();
    }
    let mut states = BTreeMap::from([((0, 0), State { lane: FirstLane::on_entry(code.is_kernel), loads: Vec::new() })]);
    let mut faults = Vec::new();
    while let Some(((jumps, start), mut state)) = states.pop_first() {
        let block = code.block_at(start);
        faults.extend(block.clone().filter_map(|index| advance(code, &mut state, index)));
        let (last, successors) = (&code.steps[block.end - 1], code.successors_of(block.end - 1));
        let is_taken = match (last.inst.opcode, state.lane.get(Reg::SCC)) {
            (S_CBRANCH_SCC0, scc) => scc.map(|scc| scc == 0),
            (S_CBRANCH_SCC1, scc) => scc.map(|scc| scc != 0),
            _ => None,
        };
        for (position, &next) in successors.iter().enumerate() {
            let jumps = jumps + u32::from(next < block.end);
            if jumps <= BACKWARD_JUMPS && is_taken.is_none_or(|is_taken| usize::from(is_taken) == position) {
                states.entry((jumps, next)).and_modify(|known| known.meet(&state)).or_insert_with(|| state.clone());
            }
        }
    }
    faults
}

fn advance(code: &CheckedCode, state: &mut State, index: usize) -> Option<StepFault> {
    let (step, target) = (&code.steps[index], &code.target);
    let allowed = if step.is_call() { 0 } else { allowed_loads(step, target).unwrap_or(MAX_IN_FLIGHT) };
    state.loads.retain(|load| load.followers < allowed);
    let all_lanes_run = state.lane.all_lanes_run(target);
    let fault = lds_addresses(step, &state.lane).filter(|_| all_lanes_run).find_map(|address| {
        let load = state.loads.iter().rfind(|load| writes(code, load, address))?;
        let message = format!("reaching byte {address} of LDS needs a wait for vmcnt({})", load.followers);
        Some(StepFault { rule: RULE, at: index, cause: Some(load.origin), message })
    });
    if counts_as_load(step, target) {
        state.loads.iter_mut().for_each(|load| load.followers += 1);
    }
    if let Some(base) = state.lane.get(Reg::M0).filter(|_| all_lanes_run && step.loads_into_lds()) {
        let start = base.wrapping_add_signed(step.inst.mods.offset);
        state.loads.retain(|load| (load.origin, load.start) != (index, start));
        state.loads.push(InFlight { origin: index, start, followers: 0 });
    }
    state.lane.advance(step, target);
    fault
}

fn writes(code: &CheckedCode, load: &InFlight, address: u32) -> bool {
    let (size, stride) = match code.steps[load.origin].inst.opcode.name().rsplit('_').next() {
        Some("b128") => (16, 16),
        Some("b96") => (12, 16),
        _ => (4, 4),
    };
    let distance = address.wrapping_sub(load.start);
    distance / stride < code.target.wave_size() && distance % stride < size
}

/// The first byte of each access that the lane makes.
fn lds_addresses(step: &Step, lane: &FirstLane) -> impl Iterator<Item = u32> {
    let (name, mods) = (step.inst.opcode.name(), step.inst.mods);
    let has_address = step.class == Class::Ds
        && step.has(Effects::MAY_LOAD | Effects::MAY_STORE)
        && !mods.flags.contains(Flags::GDS)
        && !["addtid", "permute", "swizzle"].iter().any(|word| name.contains(word));
    let base = step.inst.srcs.first().filter(|_| has_address).and_then(|&address| lane.dword(address, 0));
    let (count, unit) = match step.has(Effects::TWO_OFFSETS) {
        true => (2, if name.ends_with("b64") { 8 } else { 4 } * if name.contains("stride64") { 64 } else { 1 }),
        false => (1, 1),
    };
    let offsets = [mods.offset as u32, mods.offset1.into()].into_iter().take(count);
    offsets.filter_map(move |offset| Some(base?.wrapping_add(unit * offset)))
}
