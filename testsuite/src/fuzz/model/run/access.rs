//! Addresses, loads and stores, and the promises about them.

use super::instruction::Step;
use super::{Run, Value};
use crate::fuzz::model::meaning::memory::Footprint;
use crate::fuzz::model::meaning::{Element, Formula, Pointer, Setting, each_lane, signed};
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Function, INPUT, ObjectKind, Op};

/// A `via` has so many bits for the parameters of each call that is running.
const PARAMETER_BITS: usize = 8;

impl Run<'_> {
    /// The lowest two bits stand for the scopes.
    pub(super) fn parameter_bit(&self, position: usize) -> u64 {
        4 << (self.depth * PARAMETER_BITS + position)
    }

    pub(super) fn offset(&self, step: &Step, stride: u32, lane: usize) -> (Element, Promises) {
        let Some(index) = step.operands[1][lane].bits() else { return (Element::Unknown, Promises::NONE) };
        let distance = signed(index, step.types[1].bits()) * i128::from(stride);
        let all = Promises::INBOUNDS | Promises::NUSW | Promises::NUW;
        match step.operands[0][lane] {
            Element::Pointer(from) => {
                let exact = i128::from(from.offset) + distance;
                let to = Pointer { offset: signed(exact as u64, step.ty.bits()) as i64, ..from };
                let stays = exact == to.offset.into() && self.memory.contains(from, 0) && self.memory.contains(to, 0);
                (Element::Pointer(to), all.when(!stays) | Promises::NUW.when(distance < 0))
            }
            Element::Bits(from) => {
                let exact = i128::from(from) + distance;
                let wraps = u64::try_from(exact).is_err() || i64::try_from(distance).is_err();
                (Element::Bits(exact as u64), all.when(wraps) | Promises::INBOUNDS | Promises::NUW.when(distance < 0))
            }
            _ => (Element::Unknown, Promises::NONE),
        }
    }

    /// Where a lane's access has an element: nowhere, if a buffer's bounds keep it out. None for undefined behaviour.
    fn place(&self, step: &Step, element: u32, lane: usize) -> Option<Option<Pointer>> {
        let Element::Pointer(base) = step.operands[0][lane] else { return None };
        let size = u64::from(step.ty.bits() / 8);
        let mut offset = u64::from(element) * size;
        if let Op::BufferLoad(buffer) | Op::BufferStore(buffer) = step.instruction.op {
            offset += step.operands[1][lane].bits()?;
            // GPUs differ on accesses that are unaligned or that wrap in their middle.
            if offset % size != 0 || base.offset % 4 != 0 || offset > u32::MAX.into() {
                return None;
            }
            if offset >= buffer.bytes.into() {
                return Some(None);
            }
        }
        Some(Some(Pointer { offset: base.offset.checked_add(offset as i64)?, ..base }))
    }

    /// Calls `access` with each element of each lane that is inside its buffer.
    fn each_place(
        &mut self,
        step: &Step,
        writes: bool,
        mut access: impl FnMut(&mut Self, usize, usize, Pointer) -> Option<()>,
    ) -> Option<()> {
        let (mut promises, mut facts) = (step.instruction.promises.get(), step.instruction.facts.get());
        let first = self.memory.footprints.len();
        let scope = u64::from((promises & Promises::SCOPES).bits() / Promises::FIRST_SCOPE.bits());
        for lane in each_lane(step.mask) {
            for element in 0..step.ty.count() {
                let Some(pointer) = self.place(step, element, lane)? else { continue };
                access(self, element as usize * self.lanes() + lane, lane, pointer)?;
                facts.address_bits |= if element == 0 { self.memory.address_bits(pointer) } else { 0 };
                if pointer.object != INPUT {
                    promises -= Promises::INVARIANT;
                    self.memory.record(
                        first,
                        Pointer { via: pointer.via | scope, ..pointer },
                        step.ty.bits() / 8,
                        writes,
                    );
                }
            }
        }
        let (earlier, own) = self.memory.footprints.split_at(first);
        let earlier = if self.program.has_access_types { earlier } else { &earlier[self.first_access..] };
        let mut of_other_scope = earlier.iter().filter(|other| other.via & (3 - scope) != 0);
        promises -= Promises::SCOPES.when(of_other_scope.any(|other| own.iter().any(|own| own.conflicts_with(other))));
        if self.is_settling() {
            step.instruction.promises.set(promises);
            step.instruction.facts.set(facts);
        }
        Some(())
    }

    pub(super) fn load(&mut self, step: &Step) -> Option<Value> {
        let mut loaded = vec![Element::Bits(0); self.lanes() * step.ty.count() as usize];
        self.each_place(step, false, |run, at, lane, pointer| {
            let size = step.ty.bits() / 8;
            let bits = run.memory.read(lane, pointer, size)?;
            loaded[at] = Element::known(bits.filter(|_| !run.memory.meets_hidden_store(lane, pointer, size)));
            Some(())
        })?;
        self.try_map(step, |run, element, lane| Some((loaded[element * run.lanes() + lane], Promises::NONE)))
    }

    /// Helpers write only their own stack.
    pub(super) fn store(&mut self, step: &Step) -> Option<()> {
        let value = step.operands.last()?;
        self.each_place(step, true, |run, at, lane, pointer| {
            let is_hidden = run.live >> lane & 1 == 0 && run.program.objects[pointer.object].kind != ObjectKind::Stack;
            if is_hidden {
                run.memory.hide_store(lane, pointer, step.ty.bits() / 8);
                return Some(());
            }
            run.memory.write(lane, pointer, step.ty.bits() / 8, value[at].bits())
        })
    }

    /// A helper gets back nothing definite.
    pub(super) fn update(&mut self, step: &Step, formula: &Formula) -> Option<Value> {
        let mut old = vec![Element::Unknown; self.lanes()];
        let setting =
            Setting { operands: &[step.ty; 2], result: step.ty, promises: Promises::NONE, denormals: self.denormals };
        self.each_place(step, true, |run, _, lane, pointer| {
            let size = step.ty.bits() / 8;
            if run.program.objects[pointer.object].kind == ObjectKind::Stack || pointer.offset % i64::from(size) != 0 {
                return None;
            }
            let value = Element::known(run.memory.read(lane, pointer, size)?);
            if run.live >> lane & 1 == 0 {
                return Some(());
            }
            // A loop that compares and swaps must not be steered by undefined bits.
            old[lane] = Element::Bits(value.bits()?);
            let (new, _) = formula.apply(&setting, &[value, step.operands[1][lane]])?;
            run.memory.write(lane, pointer, size, Some(new.bits()?))
        })?;
        Some(old)
    }

    /// After a call, whose accesses are those from `first_access` on.
    pub(super) fn judge_parameters(&self, function: &Function, first_access: usize) {
        let footprints = &self.memory.footprints[first_access..];
        for instruction in function.body.iter().filter_map(|statement| statement.instruction()) {
            let Op::Parameter(position) = instruction.op else { continue };
            let (own, others): (Vec<Footprint>, Vec<_>) =
                footprints.iter().partition(|footprint| footprint.via & self.parameter_bit(position) != 0);
            let overlaps = own.iter().any(|own| others.iter().any(|other| own.conflicts_with(other)));
            let broken = Promises::NOALIAS.when(overlaps) | Promises::READONLY.when(own.iter().any(|own| own.writes));
            instruction.promises.set(instruction.promises.get() - broken);
        }
    }
}
