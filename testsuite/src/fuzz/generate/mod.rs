//! The seeded generator of random programs.
//!
//! Every program ends, has no undefined behaviour, poison or data race, and has one right output up to the bits of NaNs.

mod control;
mod expression;
mod float;
mod integer;
mod memory;
mod style;

use std::fmt;

use fastrand::Rng;

use super::abi::{Grid, KERNEL, SCALAR_ARGUMENTS};
use super::program::{Block, Exit, Function, Operand, Program, Statement, Variable, VariableId};
use super::types::{Float, I32, Region, Scalar, Type};
pub use style::Feature;
use style::Style;

/// The pointers that the kernel receives and hands on to every helper.
const INPUTS: &str = "ptr addrspace(1) %input, ptr addrspace(4) %constant";

/// The program for `seed`, with none of the features in `without`.
pub fn generate(seed: u64, without: &[Feature]) -> Program {
    let mut rng = Rng::with_seed(seed);
    let style = Style::random(&mut rng, without);
    let grids = [(1, 64), (1, 64), (1, 40), (1, 40), (2, 35), (1, 96), (3, 7), (3, 1)];
    let (workgroups, workgroup_size) = grids[rng.usize(..grids.len())];
    let grid = Grid { workgroups, workgroup_size };
    let mut functions = Vec::new();
    let mut callees: Vec<Callee> = Vec::new();
    for index in 0..if style.has(Feature::Calls) { rng.usize(1..4) } else { 0 } {
        let (function, callee) = Generator::new(&mut rng, &style, grid, &callees).helper(index);
        functions.push(function);
        callees.push(callee);
    }
    functions.push(Generator::new(&mut rng, &style, grid, &callees).kernel());
    Program { grid, functions }
}

#[derive(Clone, PartialEq)]
struct Signature {
    parameters: Vec<Type>,
    result: Type,
}

struct Callee {
    name: String,
    signature: Signature,
}

/// A value inside the statement being written. It prints with its type.
#[derive(Clone)]
struct Value {
    ty: Type,
    name: String,
}

impl Value {
    fn splat(ty: Type, bits: u128) -> Value {
        Value { ty, name: ty.splat(bits) }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.ty, self.name)
    }
}

/// A variable that later statements may use.
struct Known {
    variable: VariableId,
    /// Whether it was computed from uniform values. Control flow may still make it divergent.
    uniform: bool,
    writable: bool,
}

/// Writes one function.
struct Generator<'a> {
    rng: &'a mut Rng,
    style: &'a Style,
    grid: Grid,
    callees: &'a [Callee],
    is_kernel: bool,
    function: Function,
    known: Vec<Known>,
    /// Variables whose latest value nothing has used yet.
    unobserved: Vec<VariableId>,
    /// The statement being written.
    statement: Statement,
    /// Whether the expression being written uses uniform values alone.
    uniform: bool,
    /// How many more levels the expression being written may have.
    depth: u32,
    /// How many more statements the function may have.
    budget: usize,
    /// The bytes taken in each section of the record.
    output_used: [u32; Float::ALL.len() + 1],
    flow: control::Flow,
}

impl<'a> Generator<'a> {
    fn new(rng: &'a mut Rng, style: &'a Style, grid: Grid, callees: &'a [Callee]) -> Self {
        Generator {
            rng,
            style,
            grid,
            callees,
            is_kernel: false,
            function: Function { blocks: vec![Block::default()], ..Function::default() },
            known: Vec::new(),
            unobserved: Vec::new(),
            statement: Statement::default(),
            uniform: false,
            depth: 0,
            budget: 0,
            output_used: Default::default(),
            flow: control::Flow::default(),
        }
    }

    fn kernel(mut self) -> Function {
        self.is_kernel = true;
        self.budget = self.pick(&[15, 30, 50, 80, 120]);
        let mut parameters = INPUTS.replace("%input", self.pick(&["%input", "noalias readonly %input"]));
        parameters += &format!(", ptr addrspace(1) {}%output", self.pick(&["", "noalias "]));
        for (name, ty, _) in SCALAR_ARGUMENTS {
            parameters += &format!(", {ty} {name}");
            self.parameter(name, ty, true);
        }
        self.parameter("%group", I32, true);
        self.parameter("%thread", I32, false);
        self.body();
        for variable in std::mem::take(&mut self.unobserved) {
            self.output(Operand::Variable(variable));
        }
        let size = self.grid.workgroup_size;
        let sizes = self.pick(&[(1, 1024), (1, 256), (size, size)]);
        let attribute = format!(r#""amdgpu-flat-work-group-size"="{},{}""#, sizes.0, sizes.1);
        let header = format!("define amdgpu_kernel void @{KERNEL}({parameters}) {attribute}");
        Function { name: format!("@{KERNEL}"), header, ..self.function }
    }

    fn helper(mut self, index: usize) -> (Function, Callee) {
        self.budget = self.pick(&[4, 10, 25]);
        let signature = self.signature();
        let mut parameters = INPUTS.to_string();
        for (position, &ty) in signature.parameters.iter().enumerate() {
            parameters += &format!(", {ty} %p{position}");
            self.parameter(&format!("%p{position}"), ty, false);
        }
        self.flow.result = Some(signature.result);
        self.body();
        self.return_here();
        let name = format!("@{KERNEL}.f{index}");
        let (linkage, inlining) = (self.pick(&["", "internal "]), self.pick(&["", "noinline", "noinline"]));
        let header = format!("define {linkage}{} {name}({parameters}) {inlining}", signature.result);
        (Function { name: name.clone(), header, ..self.function }, Callee { name, signature })
    }

    /// Often the previous helper's, so that a call can choose between the two.
    fn signature(&mut self) -> Signature {
        if let Some(previous) = self.callees.last().filter(|_| self.rng.bool()) {
            return previous.signature.clone();
        }
        let count = self.pick(&[1, 2, 3, 5, 20]);
        let mut parameters: Vec<_> = (0..count).map(|_| self.any_type()).collect();
        if self.style.has(Feature::Flat) {
            parameters.push(Type::scalar(Scalar::Pointer { region: Region::Flat, align: 4 }));
        }
        Signature { parameters, result: self.any_type() }
    }

    fn return_here(&mut self) {
        let value = self.flow.result.map(|ty| self.root_expression(ty));
        self.block().exit = Exit::Return(value);
    }

    fn parameter(&mut self, name: &str, ty: Type, uniform: bool) {
        let variable = self.variable(ty);
        self.function.variables[variable].first = name.into();
        self.known.push(Known { variable, uniform, writable: false });
    }

    fn variable(&mut self, ty: Type) -> VariableId {
        let first = ty.random_literal(self.rng);
        self.function.variables.push(Variable { ty, first, in_memory: false });
        self.function.variables.len() - 1
    }

    fn block(&mut self) -> &mut Block {
        let last = self.function.blocks.len() - 1;
        &mut self.function.blocks[last]
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.rng.u32(..100) < percent
    }

    fn any_type(&mut self) -> Type {
        let ty = Type::scalar(self.pick(&self.style.elements()));
        if self.style.vector_lengths.is_empty() || self.rng.bool() {
            return ty;
        }
        let length = self.pick(&self.style.vector_lengths);
        ty.with_length(length.min(256 / ty.bits()))
    }

    fn any_int(&mut self, shape: Type) -> Type {
        shape.of_int(self.pick(&self.style.int_widths))
    }

    /// Adds the statement that `write` describes, after those that compute its operands.
    fn statement(&mut self, write: impl FnOnce(&mut Self)) {
        let outer = std::mem::take(&mut self.statement);
        write(self);
        let statement = std::mem::replace(&mut self.statement, outer);
        self.block().statements.push(statement);
        self.budget = self.budget.saturating_sub(1);
    }

    fn assign(&mut self, variable: VariableId, write: impl FnOnce(&mut Self) -> Value) {
        self.statement(|this| this.statement.result = Some((variable, write(this).name)));
    }

    /// Assigns to a new variable.
    fn define(&mut self, ty: Type, write: impl FnOnce(&mut Self) -> Value) -> VariableId {
        let variable = self.variable(ty);
        self.assign(variable, write);
        variable
    }

    /// Makes `operand` an operand of the statement being written.
    fn read(&mut self, operand: Operand) -> Value {
        let value = Value { ty: self.function.type_of(&operand), name: format!("${}$", self.statement.operands.len()) };
        self.statement.operands.push(operand);
        value
    }

    fn effect(&mut self, instruction: String) {
        self.statement.text += &format!("  {instruction}\n");
    }

    fn instruction(&mut self, ty: Type, instruction: String) -> Value {
        let name = format!("%~{}", self.statement.text.lines().count());
        self.effect(format!("{name} = {instruction}"));
        Value { ty, name }
    }

    fn binary(&mut self, opcode: &str, a: &Value, b: &Value) -> Value {
        self.instruction(a.ty, format!("{opcode} {a}, {}", b.name))
    }

    fn with_constant(&mut self, opcode: &str, a: &Value, bits: u128) -> Value {
        self.binary(opcode, a, &Value::splat(a.ty, bits))
    }

    fn compare(&mut self, predicate: &str, a: &Value, b: &Value) -> Value {
        Value { ty: a.ty.of_int(1), ..self.binary(predicate, a, b) }
    }

    fn select(&mut self, condition: &Value, yes: &Value, no: &Value) -> Value {
        self.instruction(yes.ty, format!("select {condition}, {yes}, {no}"))
    }

    fn cast(&mut self, opcode: &str, value: &Value, ty: Type) -> Value {
        if value.ty == ty { value.clone() } else { self.instruction(ty, format!("{opcode} {value} to {ty}")) }
    }

    /// Truncates, or extends by `extension`.
    fn resize(&mut self, extension: &str, value: &Value, bits: u32) -> Value {
        self.cast(if bits < value.ty.bits() { "trunc" } else { extension }, value, value.ty.of_int(bits))
    }

    /// LLVM's parser declares an intrinsic, and completes its name, from the call.
    fn intrinsic(&mut self, name: &str, ty: Type, arguments: &[&Value]) -> Value {
        let arguments: Vec<_> = arguments.iter().map(ToString::to_string).collect();
        self.instruction(ty, format!("call {ty} @llvm.{name}({})", arguments.join(", ")))
    }
}
