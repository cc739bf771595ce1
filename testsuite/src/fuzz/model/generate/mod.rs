//! The seeded generator. It promises freely and guards little: the model takes back what does not hold.

mod buffer;
mod control;
mod expression;
mod idioms;
mod integer;
mod lanes;
mod memory;
mod real;
mod statement;
mod style;
mod symbols;
mod twins;

use fastrand::Rng;
pub use symbols::buffer_format;

use super::meaning::Formula;
use super::promise::Promises;
use super::run::settle;
use super::tree::{Function, Instruction, Kind, Op, Operand, Program, RECORD_BYTES, Statement, Variable};
use crate::build::{Build, Compiler};
use crate::fuzz::program::VariableId;
use crate::fuzz::types::{BOOL, Type};
pub use style::Theme;
use style::{Style, Topic};

/// The program for `seed`. It uses what the build's GPU has.
pub fn generate(theme: Theme, seed: u64, build: &Build) -> Program {
    let mut rng = Rng::with_seed(seed ^ (theme as u64 + 1) << 56);
    let style = Style::random(theme, &mut rng);
    let program = symbols::outline(theme, &style, build, &mut rng);
    let mut generator = Generator {
        rng,
        style,
        build: *build,
        program,
        // The first word is for a pixel shader's first derivative.
        record_used: 4,
        scope: Vec::new(),
        unobserved: Vec::new(),
        history: Vec::new(),
        objects: Vec::new(),
        pointers: Vec::new(),
        is_uniform: false,
        depth: 0,
        loops: 0,
        budget: 0,
    };
    generator.functions();
    settle(&mut generator.program);
    generator.program
}

/// A variable that later statements may read.
#[derive(Clone, Copy)]
struct Known {
    variable: VariableId,
    /// Whether it was computed from uniform values. Control flow may still make it divergent.
    is_uniform: bool,
}

/// Writes the last function of `program`.
struct Generator {
    rng: Rng,
    style: Style,
    build: Build,
    program: Program,
    record_used: u32,
    scope: Vec<Known>,
    /// Variables to be observed when the function ends.
    unobserved: Vec<VariableId>,
    /// The instructions that may get a twin.
    history: Vec<Statement>,
    /// The writable objects that the function uses by name.
    objects: Vec<usize>,
    /// Its parameters that point to slices.
    pointers: Vec<Operand>,
    /// Whether the expression being written uses uniform values alone, and how many more levels it may have.
    is_uniform: bool,
    depth: u32,
    loops: usize,
    /// How many more instructions the function may have.
    budget: usize,
}

impl Generator {
    fn function(&mut self) -> &mut Function {
        self.program.functions.last_mut().expect("a function is being written")
    }

    fn type_of(&self, operand: &Operand) -> Type {
        self.program.type_of(&self.program.functions[self.program.functions.len() - 1], operand)
    }

    /// Programs for llc, which are to show that the model is right, avoid what llc is known to do otherwise.
    fn is_for_llc(&self) -> bool {
        self.build.compiler == Compiler::Llc
    }

    /// llc's code lets helpers write global memory.
    fn helpers_write(&self) -> bool {
        self.is_for_llc() && self.has_helpers()
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.rng.u32(..100) < percent
    }

    fn sometimes(&mut self, topic: Topic, percent: u32) -> bool {
        self.style.has(topic) && self.chance(percent)
    }

    /// Picks by weight among the rows whose topic the program has.
    fn weighted<T: Copy>(&mut self, rows: &[(Option<Topic>, u32, T)]) -> T {
        let weight = |&(topic, weight, _): &(Option<Topic>, u32, T)| {
            weight * u32::from(topic.is_none_or(|topic| self.style.has(topic)))
        };
        let mut rest = self.rng.u32(..rows.iter().map(weight).sum::<u32>());
        rows.iter()
            .find(|row| rest.checked_sub(weight(row)).map(|less| rest = less).is_none())
            .expect("the weights add up")
            .2
    }

    fn any_type(&mut self) -> Type {
        let ty = Type::scalar(self.pick(&self.style.elements()));
        if self.sometimes(Topic::Vectors, 50) {
            ty.with_length(self.style.vector_length.min(128 / ty.storable().bits()))
        } else {
            ty
        }
    }

    fn any_int(&mut self, shape: Type) -> Type {
        shape.of_int(self.pick(&self.style.int_widths.clone()))
    }

    fn variable(&mut self, ty: Type) -> VariableId {
        let first =
            if ty.is_pointer() || self.sometimes(Topic::Poison, 30) { Operand::Poison(ty) } else { self.constant(ty) };
        self.function().variables.push(Variable { ty, first });
        self.function().variables.len() - 1
    }

    fn push(&mut self, statement: Statement) {
        self.budget = self.budget.saturating_sub(1);
        self.function().body.push(statement);
    }

    /// Some of the `possible` promises.
    fn instruction(&mut self, op: Op, possible: Promises) -> Instruction {
        let percent = if self.chance(15) { 0 } else { self.style.promise_percent };
        let mut promises: Promises = possible.iter().filter(|_| self.chance(percent)).collect();
        if promises.contains(Promises::SCOPES) {
            promises -= self.pick(&[Promises::FIRST_SCOPE, Promises::SECOND_SCOPE]);
        }
        let is_reckless = self.sometimes(Topic::Poison, 15) || possible.intersects(Promises::FAST) && self.chance(4);
        Instruction { is_reckless, ..Instruction::new(op, promises) }
    }

    fn compute(&mut self, ty: Type, op: Op, possible: Promises, operands: Vec<Operand>) -> Operand {
        let may_repeat =
            matches!(op, Op::Formula(_) | Op::Offset(_) | Op::Load | Op::BufferLoad(_) | Op::Lanes { .. } | Op::Select);
        let is_source = matches!(op, Op::Parameter(_) | Op::Load | Op::Call { .. } | Op::Freeze(_));
        let (variable, instruction) = (self.variable(ty), self.instruction(op, possible));
        let statement = Statement::new(Kind::Instruction(instruction), operands, Some(variable));
        self.history.extend(may_repeat.then(|| statement.clone()));
        self.push(statement);
        if is_source || self.chance(self.style.shared_percent) {
            self.scope.push(Known { variable, is_uniform: self.is_uniform });
        }
        Operand::Variable(variable)
    }

    fn effect(&mut self, op: Op, possible: Promises, operands: Vec<Operand>) {
        let needs_guard = self.helpers_write() && !matches!(op, Op::Kill { .. } | Op::Lifetime { .. });
        let mut statement = Statement::new(Kind::Instruction(self.instruction(op, possible)), operands, None);
        if needs_guard {
            let is_live = self.compute(BOOL, Op::IsLive, Promises::NONE, vec![]);
            statement = Statement::new(Kind::Branch(vec![vec![statement], vec![]]), vec![is_live], None);
        }
        self.push(statement);
    }

    fn apply(&mut self, name: &str, ty: Type, operands: Vec<Operand>) -> Operand {
        let formula = Formula::named(name);
        self.compute(ty, Op::Formula(formula), formula.promises, operands)
    }

    fn with_constant(&mut self, name: &str, value: Operand, bits: u64) -> Operand {
        let ty = self.type_of(&value);
        let result = if name.starts_with("icmp") { ty.of_int(1) } else { ty };
        self.apply(name, result, vec![value, Operand::splat(ty, bits)])
    }

    /// A place in the record, while there is room.
    fn slot(&mut self, ty: Type) -> Option<u32> {
        let size = ty.storable().bytes().next_power_of_two();
        let offset = self.record_used.next_multiple_of(size);
        (offset + size <= RECORD_BYTES).then(|| {
            self.record_used = offset + size;
            offset
        })
    }

    fn observe(&mut self, value: Operand) {
        let ty = self.type_of(&value);
        if let Some(offset) = Some(ty).filter(|ty| !ty.is_pointer()).and_then(|ty| self.slot(ty)) {
            self.effect(Op::Observe(offset), Promises::NONE, vec![value]);
        }
    }
}
