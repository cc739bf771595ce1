//! A function's reachable instructions, and the two ways to reason over all paths through them.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;
use std::ops::Range;

use rgc_isa::Opcode::*;
use rgc_isa::{Class, Operand, Reg, Target};
use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

use super::regs::Regs;
use super::step::Step;

const NOT_FOUND: u32 = u32::MAX;
const RETURN_ADDRESS: Operand = Operand::reg(Reg::sgpr(30), 2);

pub struct CheckedCode {
    pub target: Target,
    /// In the order of their addresses.
    pub steps: Vec<Step>,
    successors: Vec<SmallVec<[usize; 2]>>,
    predecessors: Vec<SmallVec<[usize; 2]>>,
    /// Whether other code calls it, and so may have left anything unfinished.
    pub is_callee: bool,
    pub is_kernel: bool,
    /// All that transcendental instructions write, anywhere.
    pub transcendental_results: Regs,
}

/// What a backward search makes of one earlier instruction.
pub enum PathVerdict {
    Hazard,
    Safe,
    LookFurther,
}

impl PathVerdict {
    pub fn of(is_hazard: bool, is_safe: bool) -> PathVerdict {
        match (is_hazard, is_safe) {
            (true, _) => PathVerdict::Hazard,
            (false, true) => PathVerdict::Safe,
            (false, false) => PathVerdict::LookFurther,
        }
    }
}

impl CheckedCode {
    /// Decodes what is reachable from the start of `bytes`. An error has the offset of the fault.
    pub fn decode(bytes: &[u8], target: Target, is_kernel: bool) -> Result<CheckedCode, (usize, String)> {
        // By offset in dwords: where each step lies among those found.
        let (mut places, mut steps) = (vec![NOT_FOUND; bytes.len() / 4 + 1], Vec::with_capacity(bytes.len() / 6));
        let (mut successors, mut pending) = (Vec::with_capacity(steps.capacity()), vec![0]);
        while let Some(offset) = pending.pop() {
            // A shader part runs off its end into the next part.
            if offset == bytes.len() || places[offset / 4] != NOT_FOUND {
                continue;
            }
            let decoded = rgc_isa::decode(&bytes[offset..], &target).map_err(|error| (offset, error.to_string()))?;
            places[offset / 4] = steps.len() as u32;
            steps.push(Step::new(offset, decoded, &target));
            let earlier = places[..offset / 4].iter().rev().filter_map(|&place| steps.get(place as usize));
            let next = next_offsets(&steps[steps.len() - 1], earlier, bytes.len());
            if next.iter().any(|&next| next > bytes.len() || next % 4 != 0) {
                return Err((offset, "the branch leaves the function".into()));
            }
            pending.extend(next.iter().rev());
            successors.push(next);
        }
        if !steps.is_sorted_by_key(|step| step.offset) {
            let found = places.iter().filter_map(|&place| successors.get_mut(place as usize).map(std::mem::take));
            successors = found.collect();
            steps.sort_by_cached_key(|step| step.offset);
            steps.iter().zip(0..).for_each(|(step, place)| places[step.offset / 4] = place);
        }
        for next in &mut successors {
            next.retain(|to| {
                *to = places[*to / 4] as usize;
                *to < steps.len()
            });
        }
        let mut predecessors = vec![SmallVec::new(); steps.len()];
        for (from, next) in successors.iter().enumerate() {
            next.iter().for_each(|&to| predecessors[to].push(from));
        }
        let transcendental_results =
            steps.iter().filter(|step| step.is_transcendental()).map(|step| step.writes).collect();
        let mut code = CheckedCode {
            target,
            steps,
            successors,
            predecessors,
            is_callee: false,
            is_kernel,
            transcendental_results,
        };
        code.is_callee =
            !is_kernel && (0..code.steps.len()).any(|index| code.leaves_by_jump(index) && !code.is_chain(index));
        Ok(code)
    }

    /// A return or a tail call.
    pub fn leaves_by_jump(&self, index: usize) -> bool {
        self.steps[index].is(&[S_SETPC_B64]) && self.successors[index].is_empty()
    }

    /// A jump to the next shader sets the lanes for it. The code that makes it may be a shader, which has no caller.
    fn is_chain(&self, jump: usize) -> bool {
        let before = self.steps[..jump].iter().rfind(|step| step.class != rgc_isa::Class::Control);
        !self.is_return(jump) && before.is_some_and(|step| step.is_named("s_mov") && step.writes.meets(Regs::EXEC))
    }

    pub fn is_return(&self, index: usize) -> bool {
        self.leaves_by_jump(index) && self.steps[index].inst.srcs[0] == RETURN_ADDRESS
    }

    /// Whether execution goes on past the end of the function after this step, as from a shader part into its epilog.
    pub fn runs_off_end(&self, index: usize) -> bool {
        let step = &self.steps[index];
        let expected = usize::from(falls_through(step)) + usize::from(is_relative_branch(step));
        self.successors[index].len() < expected
    }

    /// Follows every path back from step `from`, and returns an earlier step that `judge` calls a hazard.
    /// Each path has its own copy of `state`.
    pub fn search_back<S: Copy + Eq + Hash>(
        &self,
        from: usize,
        state: S,
        mut judge: impl FnMut(&mut S, &Step) -> PathVerdict,
    ) -> Option<usize> {
        let mut seen = FxHashSet::default();
        let mut pending: SmallVec<[_; 4]> = smallvec![(from, state)];
        while let Some((later, state)) = pending.pop() {
            let is_join = self.predecessors[later].len() + usize::from(later == 0) > 1;
            if is_join && !seen.insert((later, state)) {
                continue;
            }
            for &index in &self.predecessors[later] {
                let mut state = state;
                match judge(&mut state, &self.steps[index]) {
                    PathVerdict::Hazard => return Some(index),
                    PathVerdict::Safe => {}
                    PathVerdict::LookFurther => pending.push((index, state)),
                }
            }
        }
        None
    }

    /// Runs `advance` along every path until the states at joins settle, and then returns what it reports.
    /// `merge` adds its second state to its first, and says whether that changed anything.
    pub fn flow_forward<S: Clone, R>(
        &self,
        entry: S,
        merge: impl Fn(&mut S, &S) -> bool,
        advance: impl Fn(&mut S, usize) -> Option<R>,
    ) -> Vec<R> {
        let mut states = BTreeMap::from_iter((!self.steps.is_empty()).then_some((0, entry)));
        let mut pending: BTreeSet<_> = states.keys().copied().collect();
        while let Some(start) = pending.pop_first() {
            let (mut state, block) = (states[&start].clone(), self.block_at(start));
            block.clone().for_each(|index| drop(advance(&mut state, index)));
            for &next in &self.successors[block.end - 1] {
                let is_new = !states.contains_key(&next);
                if merge(states.entry(next).or_insert_with(|| state.clone()), &state) || is_new {
                    pending.insert(next);
                }
            }
        }
        let advance = &advance;
        let report = |(start, mut state)| self.block_at(start).filter_map(move |index| advance(&mut state, index));
        states.into_iter().flat_map(report).collect()
    }

    /// The step that follows comes before a branch's target.
    pub fn successors_of(&self, index: usize) -> &[usize] {
        &self.successors[index]
    }

    pub fn block_at(&self, start: usize) -> Range<usize> {
        let continues =
            |&index: &usize| self.successors[index - 1][..] == [index] && self.predecessors[index].len() == 1;
        start..(start + 1..self.steps.len()).find(|index| !continues(index)).unwrap_or(self.steps.len())
    }
}

fn falls_through(step: &Step) -> bool {
    !step.is(&[S_BRANCH, S_SETPC_B64, S_ENDPGM, S_ENDPGM_SAVED, S_ENDPGM_ORDERED_PS_DONE, S_RFE_B64, S_CODE_END])
}

pub fn is_relative_branch(step: &Step) -> bool {
    step.class == Class::Branch && (step.is(&[S_BRANCH]) || step.is_named("s_cbranch"))
}

/// `earlier` goes backwards from `step`.
fn next_offsets<'a>(step: &Step, earlier: impl Iterator<Item = &'a Step>, size: usize) -> SmallVec<[usize; 2]> {
    let end = step.offset + step.size;
    let near = is_relative_branch(step).then(|| end.wrapping_add_signed(4 * isize::from(step.simm16().cast_signed())));
    // The same sequence is a tail call if it leaves the function.
    let far = step.is(&[S_SETPC_B64]).then(|| long_branch_target(earlier, step)).flatten().filter(|&far| far < size);
    falls_through(step).then_some(end).into_iter().chain(near).chain(far).collect()
}

/// Recognises `s_getpc_b64`, the addition of a constant and `s_setpc_b64`.
fn long_branch_target<'a>(earlier: impl Iterator<Item = &'a Step>, jump: &Step) -> Option<usize> {
    let low = Operand::from(jump.inst.srcs[0].first_reg()?);
    let mut writers = earlier.take(8).filter(|step| step.inst.defs.iter().any(|def| def.overlaps(low)));
    let (add, get_pc) = (writers.next()?, writers.next()?);
    let distance = add.inst.srcs.iter().find_map(|source| source.constant())? as i32;
    let is_branch = add.is(&[S_ADD_U32]) && get_pc.is(&[S_GETPC_B64]);
    is_branch.then(|| (get_pc.offset + get_pc.size).wrapping_add_signed(distance as isize))
}
