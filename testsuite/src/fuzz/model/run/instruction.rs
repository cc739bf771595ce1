//! Runs one instruction in the active lanes, and judges its promises.

use super::{Frame, Run, Value};
use crate::fuzz::model::meaning::lanes::{LaneOp, Wave};
use crate::fuzz::model::meaning::{Element, Formula, Pointer, Setting, each_lane, real, truncate};
use crate::fuzz::model::promise::{Facts, Promises};
use crate::fuzz::model::tree::{FunctionId, Instruction, Op, RECORD_BYTES, Stage, Statement};
use crate::fuzz::types::{I32, Type};

/// One instruction as the active lanes meet it.
pub struct Step<'a> {
    pub instruction: &'a Instruction,
    pub operands: &'a [Value],
    pub types: &'a [Type],
    /// That of the result, or else of the last operand.
    pub ty: Type,
    pub mask: u64,
}

impl<'a> Run<'a> {
    /// Returns the result, or None for undefined behaviour.
    pub(super) fn instruction(
        &mut self,
        frame: &Frame,
        statement: &Statement,
        instruction: &Instruction,
        operands: &[Value],
        mask: u64,
    ) -> Option<Value> {
        let types: Vec<_> =
            statement.operands.iter().map(|operand| self.program.type_of(frame.function, operand)).collect();
        let result_type = statement.result.map(|variable| frame.function.variables[variable].ty);
        let ty = result_type.or(types.last().copied()).unwrap_or(I32);
        let (step, lanes) = (&Step { instruction, operands, types: &types, ty, mask }, self.lanes());
        let at = |operand: usize, element: usize, lane: usize| operands[operand][element * lanes + lane];
        let index = |operand, lane| at(operand, 0, lane).bits().filter(|&index| index < types[0].count().into());
        match &instruction.op {
            Op::Copy => self.map(step, |element, lane| at(0, element, lane)),
            Op::Formula(formula) => self.formula(step, formula),
            Op::Select => self.map(step, |element, lane| match at(0, element % types[0].count() as usize, lane) {
                Element::Bits(holds) => at(2 - holds as usize, element, lane),
                _ => Element::Unknown,
            }),
            &Op::Freeze(offset) => {
                self.freeze(step, offset, !frame.loops.iter().any(|own| own.repeats) && self.depth == 0)
            }
            Op::Extract => {
                self.map(step, |_, lane| index(1, lane).map_or(Element::Unknown, |i| at(0, i as usize, lane)))
            }
            Op::Insert => self.map(step, |element, lane| match index(2, lane) {
                Some(index) if index == element as u64 => at(1, 0, lane),
                Some(_) => at(0, element, lane),
                None => Element::Unknown,
            }),
            Op::Shuffle(sources) => self.map(step, |element, lane| {
                let source = sources[element].map(|source| (source / types[0].count(), source % types[0].count()));
                source.map_or(Element::Unknown, |(operand, element)| at(operand as usize, element as usize, lane))
            }),
            Op::Bitcast if ty.count() == types[0].count() => {
                self.map(step, |element, lane| Element::known(at(0, element, lane).bits()))
            }
            Op::Bitcast => self.map(step, |element, lane| {
                let mut parts = (0..types[0].count() as usize).rev().map(|part| at(0, part, lane).bits());
                let all = parts.try_fold(0, |all, part| Some(all << types[0].bits() | i128::from(part?)));
                Element::known(all.map(|all| truncate(all >> (element as u32 * ty.bits()), ty.bits())))
            }),
            Op::Thread => self.map(step, |_, lane| Element::Bits(lane as u64)),
            &Op::Parameter(position) => {
                self.map(step, |element, lane| match frame.arguments[position][element * lanes + lane] {
                    Element::Pointer(pointer) => {
                        Element::Pointer(Pointer { via: pointer.via | self.parameter_bit(position), ..pointer })
                    }
                    other => other,
                })
            }
            Op::Assume => {
                self.try_map(step, |_, _, lane| at(0, 0, lane).bits().map(|_| (at(0, 0, lane), Promises::NONE)))
            }
            &Op::Offset(stride) => self.try_map(step, |run, _, lane| Some(run.offset(step, stride, lane))),
            Op::Load | Op::BufferLoad(_) => self.load(step),
            Op::Store | Op::BufferStore(_) => self.store(step).map(|()| Value::new()),
            &Op::Lifetime { starts } => {
                let Element::Pointer(object) = at(0, 0, 0) else { return None };
                each_lane(mask).try_for_each(|lane| self.memory.set_alive(lane, object, starts)).map(|()| Value::new())
            }
            &Op::Observe(offset) => {
                self.observe(step, offset, &operands[0]);
                Some(Value::new())
            }
            Op::Update(_, formula) => self.update(step, formula),
            &Op::Call { callees, .. } => self.call(step, callees),
            &Op::Lanes { op, .. } => self.between_lanes(step, op, self.doubtful(frame) & mask),
            Op::IsLive => self.map(step, {
                let live = self.live;
                move |_, lane| Element::Bits(live >> lane & 1)
            }),
            &Op::Kill { demotes } => self.kill(step, demotes).map(|()| Value::new()),
        }
    }

    fn map(&self, step: &Step, compute: impl Fn(usize, usize) -> Element) -> Option<Value> {
        let is_select = matches!(step.instruction.op, Op::Select);
        let promises =
            step.instruction.promises.get() | Promises::NSZ.when(is_select && self.program.ignores_zero_signs);
        self.try_map(step, |_, element, lane| {
            let value = compute(element, lane);
            Some(step.ty.float().map_or((value, Promises::NONE), |float| real::pass(value, float, promises)))
        })
    }

    /// `compute` gives an element in a lane, and the promises that it breaks.
    pub(super) fn try_map(
        &self,
        step: &Step,
        mut compute: impl FnMut(&Self, usize, usize) -> Option<(Element, Promises)>,
    ) -> Option<Value> {
        let lanes = self.lanes();
        let mut result = vec![Element::Unknown; lanes * step.ty.count() as usize];
        for element in 0..step.ty.count() as usize {
            for lane in each_lane(step.mask) {
                let (value, broken) = compute(self, element, lane)?;
                result[element * lanes + lane] = self.judge(step, value, broken);
            }
        }
        Some(result)
    }

    /// Takes back the broken promises, or else makes the value poison.
    fn judge(&self, step: &Step, value: Element, broken: Promises) -> Element {
        let Instruction { promises, is_reckless, .. } = step.instruction;
        if promises.get().is_empty() {
            return value;
        }
        let broken = promises.get() & (broken | self.broken_by_result(step, value));
        let poisons = broken.intersects(Promises::POISONING) && (*is_reckless || !self.is_settling());
        if self.is_settling() {
            let kept = Promises::POISONING.when(poisons);
            let undefined = (Promises::NOUNDEF | Promises::DEREFERENCEABLE).when(poisons);
            promises.set(promises.get() - (broken - kept) - undefined);
        }
        if poisons { Element::Unknown } else { value }
    }

    fn broken_by_result(&self, step: &Step, value: Element) -> Promises {
        let (promises, mut facts) = (step.instruction.promises.get(), step.instruction.facts.get());
        let (number, address) = match value {
            Element::Unknown => return Promises::NOUNDEF | Promises::DEREFERENCEABLE,
            Element::Either(..) | Element::Nan => return Promises::NONE,
            Element::Bits(bits) => (Facts::number(promises, bits, step.ty.bits()), bits),
            Element::Pointer(pointer) => (0, self.memory.address_bits(pointer)),
        };
        // The alignment of an access is that of its address.
        let address = if step.ty.is_pointer() { address } else { 0 };
        if self.is_settling() {
            facts.include(number);
            facts.address_bits |= address;
            step.instruction.facts.set(facts);
        }
        let is_inside = matches!(value, Element::Pointer(pointer) if self.memory.contains(pointer, 4));
        Promises::RANGE.when(!(facts.bounds().0..=facts.bounds().1).contains(&number))
            | Promises::ALIGN.when(address % facts.alignment() != 0)
            | Promises::NONNULL.when(value == Element::Bits(0))
            | Promises::DEREFERENCEABLE.when(!is_inside)
    }

    fn formula(&self, step: &Step, formula: &Formula) -> Option<Value> {
        let mut elements = vec![Element::Unknown; step.operands.len()];
        let ignored_signs = Promises::NSZ.when(self.program.ignores_zero_signs);
        let promises = step.instruction.promises.get() | ignored_signs;
        let setting = Setting { operands: step.types, result: step.ty, promises, denormals: self.denormals };
        for (operand, _) in formula.constraints().enumerate().filter(|&(_, constraint)| constraint == "s") {
            self.require_uniform(&step.operands[operand], step.mask)?;
        }
        self.try_map(step, |run, element, lane| {
            let at = element * run.lanes() + lane;
            elements.iter_mut().zip(step.operands).for_each(|(element, operand)| *element = operand[at]);
            formula.apply(&setting, &elements)
        })
    }

    fn require_uniform(&self, value: &[Element], mask: u64) -> Option<()> {
        let first = value[mask.trailing_zeros() as usize].bits()?;
        each_lane(mask).all(|lane| value[lane] == Element::Bits(first)).then_some(())
    }

    /// What the compiled code picked for poison shows only if it runs just once, and in a lane that can store.
    fn freeze(&mut self, step: &Step, offset: u32, runs_once: bool) -> Option<Value> {
        let size = step.ty.storable().bits() as usize / 8;
        let value =
            self.map(step, |element, lane| match (step.operands[0][element * self.lanes() + lane], self.output) {
                (Element::Unknown, Some(output)) if runs_once && self.live >> lane & 1 == 1 && !output.is_empty() => {
                    let bytes = &output[lane * RECORD_BYTES as usize + offset as usize + element * size..][..size];
                    Element::Bits(truncate(
                        bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | i128::from(byte)),
                        step.ty.bits(),
                    ))
                }
                (value, _) => value,
            })?;
        self.observe(step, offset, &value);
        Some(value)
    }

    fn observe(&mut self, step: &Step, offset: u32, value: &[Element]) {
        let (lanes, storing) = (self.lanes(), step.mask & self.live);
        let (_, seen) = self.observed.entry(offset).or_insert_with(|| (step.ty.storable(), vec![None; value.len()]));
        for start in (0..value.len()).step_by(lanes) {
            each_lane(storing).for_each(|lane| seen[start + lane] = Some(value[start + lane]));
        }
    }

    fn call(&mut self, step: &Step, callees: [FunctionId; 2]) -> Option<Value> {
        let choices: Option<Vec<_>> =
            each_lane(step.mask).map(|lane| Some(step.operands[0][lane].bits()? << lane)).collect();
        let to_first = if callees[0] == callees[1] { step.mask } else { choices?.into_iter().sum() };
        let results = [(callees[0], to_first), (callees[1], step.mask & !to_first)].map(|(callee, mask)| {
            let (function, first_access) = (&self.program.functions[callee], self.memory.footprints.len());
            let callers_first = std::mem::replace(&mut self.first_access, first_access);
            self.depth += 1;
            let result = self.function(function, step.operands[1..].to_vec(), mask);
            self.judge_parameters(function, first_access);
            (self.depth, self.first_access) = (self.depth - 1, callers_first);
            result
        });
        self.map(step, |element, lane| results[usize::from(to_first >> lane & 1 == 0)][element * self.lanes() + lane])
    }

    fn between_lanes(&self, step: &Step, op: LaneOp, doubtful: u64) -> Option<Value> {
        let (size, lanes) = (self.program.wave_size as usize, self.lanes());
        let mut result = Value::new();
        for start in (0..step.ty.count() as usize).map(|element| element * lanes) {
            for first in (0..lanes).step_by(size) {
                let own = |mask: u64| mask >> first & u64::MAX >> (64 - size);
                // A scalar operand serves every element.
                let operands: Vec<_> =
                    step.operands.iter().map(|operand| &operand[start % operand.len() + first..]).collect();
                let wave = Wave {
                    size,
                    active: own(step.mask),
                    doubtful: own(doubtful),
                    operands: &operands,
                    bits: step.ty.bits(),
                };
                result.extend(if wave.active == 0 { vec![Element::Unknown; size] } else { op.apply(&wave)? });
            }
            result.truncate(start + lanes);
        }
        self.map(step, |element, lane| result[element * lanes + lane])
    }

    fn kill(&mut self, step: &Step, demotes: bool) -> Option<()> {
        let dying = each_lane(step.mask)
            .try_fold(0, |dying, lane| Some(dying | (1 - step.operands[0][lane].bits()?) << lane))?;
        self.live &= !dying;
        if !(demotes && matches!(self.program.stage, Stage::Pixel { has_helpers: true, .. })) {
            self.running &= !dying;
        }
        Some(())
    }
}
