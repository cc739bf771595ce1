//! Runs a program, all lanes in step. Lanes that part meet again where the statement that parted them ends.

mod access;
mod instruction;

use std::collections::BTreeMap;

use super::input::ARGUMENTS;
use super::meaning::memory::Memory;
use super::meaning::{Element, Pointer, each_lane};
use super::tree::{Denormals, Exit, Function, FunctionId, Kind, Operand, Program, Stage, Statement};
use crate::fuzz::program::VariableId;
use crate::fuzz::types::Type;

/// For each element of a type, its value in each lane.
type Value = Vec<Element>;

/// Makes `program` free of undefined behaviour, and its promises true.
pub fn settle(program: &mut Program) {
    let voids_any = |program: &Program| program.entries().any(|entry| Run::of(program, entry, None).has_voided);
    while voids_any(program) {}
    program.functions.iter_mut().for_each(Function::remove_void_statements);
}

/// One launch.
pub struct Run<'a> {
    program: &'a Program,
    denormals: Denormals,
    /// What the compiled program wrote to its records. Without it, this run settles the program.
    output: Option<&'a [u8]>,
    has_voided: bool,
    /// The lanes that have not ended.
    running: u64,
    /// Those of them that are no helpers.
    pub live: u64,
    /// Those that are live at the end.
    survivors: u64,
    depth: usize,
    /// The first footprint of the call that is running.
    first_access: usize,
    pub memory: Memory<'a>,
    /// By offset in the record. None where a lane wrote nothing.
    pub observed: BTreeMap<u32, (Type, Vec<Option<Element>>)>,
}

struct Frame<'a> {
    function: &'a Function,
    arguments: Vec<Value>,
    /// Empty for a variable that still has its first value.
    variables: Vec<Value>,
    /// The loops and blocks that are running.
    loops: Vec<Loop<'a>>,
    /// How many bodies are running.
    nesting: usize,
}

#[derive(Default)]
struct Loop<'a> {
    repeats: bool,
    /// The lanes that have left it, and those that wait for its next round.
    left: u64,
    waiting: u64,
    /// The code on the ways out of it, with the lanes that have taken each.
    ways_out: Vec<(&'a [Statement], u64)>,
}

/// The quads that have a lane in `mask`.
fn whole_quads(mask: u64) -> u64 {
    each_lane(mask).fold(0, |quads, lane| quads | 15 << (lane & !3))
}

impl<'a> Run<'a> {
    pub fn of(program: &'a Program, entry: FunctionId, output: Option<&'a [u8]>) -> Self {
        let mut run = Run::knowing(program, entry, output, u64::MAX);
        if matches!(program.stage, Stage::Pixel { has_helpers: true, .. }) && !run.has_voided {
            run = Run::knowing(program, entry, output, run.live);
        }
        run
    }

    fn knowing(program: &'a Program, entry: FunctionId, output: Option<&'a [u8]>, survivors: u64) -> Self {
        let (live, running) = match program.stage {
            Stage::Compute => [u64::MAX >> (64 - program.threads); 2].into(),
            Stage::Pixel { coverage, has_helpers } => {
                (coverage, if has_helpers { whole_quads(coverage) } else { coverage })
            }
        };
        let function = &program.functions[entry];
        let mut run = Run {
            program,
            denormals: function.denormals.unwrap_or_default(),
            output,
            has_voided: false,
            running,
            live,
            survivors,
            depth: 0,
            first_access: 0,
            memory: Memory::new(&program.objects),
            observed: BTreeMap::new(),
        };
        let arguments = ARGUMENTS.map(|bits| vec![Element::Bits(bits.into()); run.lanes()]);
        run.function(function, arguments.into(), running);
        run
    }

    fn lanes(&self) -> usize {
        self.program.threads as usize
    }

    /// The helpers that may have ended. The arms of a branch run in any order, so inside one later kills count too.
    fn doubtful(&self, frame: &Frame) -> u64 {
        !whole_quads(self.live & if frame.nesting > 1 { self.survivors } else { u64::MAX })
    }

    fn is_settling(&self) -> bool {
        self.output.is_none()
    }

    /// Returns the result, if there is one.
    fn function(&mut self, function: &'a Function, arguments: Vec<Value>, mask: u64) -> Value {
        let variables = vec![Value::new(); function.variables.len()];
        let mut frame = Frame { function, arguments, variables, loops: Vec::new(), nesting: 0 };
        self.body(&mut frame, &function.body, mask);
        function.result.map_or(Value::new(), |result| self.value(&frame, &Operand::Variable(result)))
    }

    fn value(&self, frame: &Frame, operand: &Operand) -> Value {
        let lanes = self.lanes();
        match operand {
            Operand::Variable(variable) if frame.variables[*variable].is_empty() => {
                self.value(frame, &frame.function.variables[*variable].first)
            }
            Operand::Variable(variable) => frame.variables[*variable].clone(),
            Operand::Constant(_, elements) => {
                elements.iter().map(|&bits| vec![Element::Bits(bits); lanes]).collect::<Vec<_>>().concat()
            }
            Operand::Poison(ty) => vec![Element::Unknown; lanes * ty.count() as usize],
            &Operand::Object(object) => vec![Element::Pointer(Pointer { object, offset: 0, via: 0 }); lanes],
        }
    }

    fn assign(&self, frame: &mut Frame, variable: VariableId, value: &[Element], mask: u64) {
        let mut merged = self.value(frame, &Operand::Variable(variable));
        for start in (0..merged.len()).step_by(self.lanes()) {
            each_lane(mask).for_each(|lane| merged[start + lane] = value[start + lane]);
        }
        frame.variables[variable] = merged;
    }

    /// Returns the lanes that reach its end.
    fn body(&mut self, frame: &mut Frame<'a>, body: &'a [Statement], mut mask: u64) -> u64 {
        frame.nesting += 1;
        for statement in body.iter().filter(|statement| !statement.is_void.get()) {
            if mask == 0 {
                break;
            }
            match self.statement(frame, statement, mask) {
                Some(remaining) => mask = remaining & self.running,
                None => {
                    assert!(self.is_settling(), "a settled program has undefined behaviour");
                    statement.is_void.set(true);
                    self.has_voided = true;
                }
            }
        }
        frame.nesting -= 1;
        mask
    }

    /// Returns the lanes that go on, or None for undefined behaviour.
    fn statement(&mut self, frame: &mut Frame<'a>, statement: &'a Statement, mask: u64) -> Option<u64> {
        let operands: Vec<_> = statement.operands.iter().map(|operand| self.value(frame, operand)).collect();
        let lanes_where = |holds: &dyn Fn(u64) -> bool| {
            each_lane(mask).try_fold(0, |lanes, lane| Some(lanes | u64::from(holds(operands[0][lane].bits()?)) << lane))
        };
        match &statement.kind {
            Kind::Instruction(instruction) => {
                let value = self.instruction(frame, statement, instruction, &operands, mask)?;
                if let Some(variable) = statement.result {
                    self.assign(frame, variable, &value, mask);
                }
                Some(mask)
            }
            Kind::Branch(arms) => {
                let is_condition = self.program.type_of(frame.function, &statement.operands[0]).bits() == 1;
                let arm_for = |value: u64| if is_condition { 1 - value } else { value.min(arms.len() as u64 - 1) };
                let mut rejoined = 0;
                for (arm, index) in arms.iter().zip(0..) {
                    rejoined |= self.body(frame, arm, lanes_where(&|value| arm_for(value) == index)?);
                }
                Some(rejoined)
            }
            Kind::Loop(body) => {
                let lasts: Option<Vec<_>> = (0..4).map(|round| lanes_where(&|value| value % 4 == round)).collect();
                Some(self.repeat(frame, body, statement.result, &lasts?, mask))
            }
            Kind::Block(body) => Some(self.repeat(frame, body, None, &[mask], mask)),
            Kind::Leave(exit, body) => {
                let leaving = lanes_where(&|value| value == 1)?;
                self.leave(frame, *exit, body, leaving)?;
                Some(mask & !leaving)
            }
        }
    }

    fn leave(&mut self, frame: &mut Frame<'a>, exit: Exit, body: &'a [Statement], mask: u64) -> Option<()> {
        let first_left = match exit {
            Exit::Break(depth) => {
                frame.loops.iter_mut().nth_back(depth)?.left |= mask;
                frame.loops.len() - depth - 1
            }
            Exit::Continue(depth) => {
                frame.loops.iter_mut().nth_back(depth)?.waiting |= mask;
                frame.loops.len() - depth
            }
            Exit::Return => 0,
        };
        match frame.loops[first_left..].iter_mut().find(|left| left.repeats) {
            Some(Loop { ways_out, .. }) => match ways_out.iter_mut().find(|(known, _)| std::ptr::eq(*known, body)) {
                Some((_, lanes)) => *lanes |= mask,
                None => ways_out.push((body, mask)),
            },
            None => drop(self.body(frame, body, mask)),
        }
        Some(())
    }

    /// `lasts` holds, for each round, the lanes for which it is the last.
    fn repeat(
        &mut self,
        frame: &mut Frame<'a>,
        body: &'a [Statement],
        counter: Option<VariableId>,
        lasts: &[u64],
        mut mask: u64,
    ) -> u64 {
        let (mut finished, own) = (0, frame.loops.len());
        frame.loops.push(Loop { repeats: counter.is_some(), ..Loop::default() });
        for (last, round) in lasts.iter().zip(0..) {
            counter.inspect(|&counter| self.assign(frame, counter, &vec![Element::Bits(round); self.lanes()], mask));
            mask = self.body(frame, body, mask) | std::mem::take(&mut frame.loops[own].waiting);
            finished |= mask & last;
            mask &= !last;
        }
        let Loop { left, ways_out, .. } = frame.loops.remove(own);
        for (body, lanes) in ways_out {
            self.body(frame, body, lanes);
        }
        finished | left
    }
}
