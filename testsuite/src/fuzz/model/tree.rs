//! A program as the model runs it: structured statements over variables that all have a first value.
//!
//! The generator writes statements without knowing whether they are defined. A run of the model then takes back each
//! promise that does not hold and voids each statement with undefined behaviour, which is why those fields are cells.

use std::cell::Cell;

use super::meaning::Formula;
use super::meaning::lanes::LaneOp;
use super::promise::{Facts, Promises};
use crate::fuzz::program::VariableId;
use crate::fuzz::types::{Float, Region, Scalar, Type};

pub type FunctionId = usize;
pub type ObjectId = usize;

/// Every program has these objects first.
pub const INPUT: ObjectId = 0;
pub const WORK: ObjectId = 1;

pub const MOST_THREADS: u32 = 64;
/// Each thread's share of a writable object.
pub const SLICE_BYTES: u32 = 32;
pub const SLICED_BYTES: u32 = MOST_THREADS * SLICE_BYTES;
/// Each thread's share of the output.
pub const RECORD_BYTES: u32 = 512;

#[derive(Clone)]
pub struct Program {
    pub stage: Stage,
    pub threads: u32,
    pub wave_size: u32,
    /// The last word of a raw buffer's descriptor.
    pub buffer_format: u32,
    /// `amdgpu-ieee` and `amdgpu-dx10-clamp`, which change no result.
    pub ieee: bool,
    pub dx10_clamp: bool,
    /// Whether all functions have `no-signed-zeros-fp-math`.
    pub ignores_zero_signs: bool,
    /// The calling convention of callees, and the attribute of the narrow integers that they take and give.
    pub convention: &'static str,
    pub extension: &'static str,
    /// Whether variables live in `alloca`s, as in unoptimised IR.
    pub is_unoptimised: bool,
    /// Whether the two scopes of [`Promises::SCOPES`] are written as types, which hold across calls too.
    pub has_access_types: bool,
    pub objects: Vec<Object>,
    /// Callees come before their callers.
    pub functions: Vec<Function>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Compute,
    /// `has_helpers` makes the shader take a derivative first, so that the uncovered lanes of its quads run.
    Pixel {
        coverage: u64,
        has_helpers: bool,
    },
}

/// What is flushed for `float`, and for the other formats.
#[derive(Clone, Copy, PartialEq, Default)]
pub struct Denormals {
    pub single: Flushing,
    pub others: Flushing,
}

#[derive(Clone, Copy, PartialEq, Default)]
pub struct Flushing {
    pub inputs: bool,
    pub results: bool,
}

impl Denormals {
    /// `bfloat` is computed as `float`.
    pub fn of(self, float: Float) -> Flushing {
        if matches!(float, Float::Single | Float::Bf16) { self.single } else { self.others }
    }
}

#[derive(Clone)]
pub struct Object {
    pub kind: ObjectKind,
    pub align: u32,
    pub symbol: Symbol,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ObjectKind {
    Input,
    Work,
    Stack,
    /// `spare` bytes follow the slices, so that the variables of all kernels may not fit together.
    Lds {
        spare: u32,
    },
    DynamicLds,
    /// A global variable, with the word that fills each half of it.
    Data([u32; 2]),
}

impl ObjectKind {
    pub fn region(self) -> Region {
        match self {
            ObjectKind::Input => Region::Input,
            ObjectKind::Work | ObjectKind::Data(_) => Region::Work,
            ObjectKind::Stack => Region::Stack,
            ObjectKind::Lds { .. } | ObjectKind::DynamicLds => Region::Local,
        }
    }
}

pub const fn pointer_to(region: Region) -> Type {
    Type::scalar(Scalar::Pointer { region, align: 1 })
}

/// The module that defines a function or a variable, and what its other users have in its place.
#[derive(Clone, Copy, PartialEq, Default)]
pub struct Symbol {
    pub module: usize,
    pub linkage: Linkage,
}

/// The module that is linked as a library. The others are inputs.
pub const LIBRARY: usize = 3;

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Linkage {
    /// Others declare it.
    #[default]
    External,
    /// Others have another symbol of this name. It is external if they need this one.
    Internal,
    Private,
    /// Others declare it, and it is an alias of an internal function.
    Aliased,
    /// Others have `linkonce` copies.
    Weak,
    /// Others have `linkonce_odr` copies.
    LinkOnce,
    WeakOdr,
    /// Others have a `weak` definition that differs.
    OverWeak,
    /// Others have `available_externally` copies.
    Copied,
    /// Others have a smaller `common` variable.
    Common,
    /// The next module has the second half.
    Appending,
}

#[derive(Clone)]
pub struct Function {
    pub is_entry: bool,
    pub symbol: Symbol,
    /// None for a callee that takes its kernel's mode.
    pub denormals: Option<Denormals>,
    /// Attributes of the function, and of each of its buffer parameters, that hold in every program.
    pub attributes: String,
    pub buffer_attributes: [&'static str; 3],
    pub parameters: Vec<Type>,
    /// What a callee returns: this variable's last value.
    pub result: Option<VariableId>,
    pub variables: Vec<Variable>,
    pub body: Vec<Statement>,
}

#[derive(Clone)]
pub struct Variable {
    pub ty: Type,
    /// A constant or poison.
    pub first: Operand,
}

#[derive(Clone, PartialEq)]
pub enum Operand {
    Variable(VariableId),
    Constant(Type, Vec<u64>),
    Poison(Type),
    Object(ObjectId),
}

impl Operand {
    pub fn splat(ty: Type, value: u64) -> Operand {
        Operand::Constant(ty, vec![value & u64::MAX >> (64 - ty.bits()); ty.count() as usize])
    }
}

#[derive(Clone)]
pub struct Statement {
    pub kind: Kind,
    /// What an instruction computes from, or the one value that steers control flow.
    pub operands: Vec<Operand>,
    pub result: Option<VariableId>,
    pub is_void: Cell<bool>,
}

#[derive(Clone)]
pub enum Kind {
    Instruction(Instruction),
    /// Runs the arm that the operand numbers, or else the last one. A condition numbers the first arm when true.
    Branch(Vec<Vec<Statement>>),
    /// Runs one to four times, by the operand's low bits, and counts in the result.
    Loop(Vec<Statement>),
    /// Runs once. It counts as a loop for those who leave it, and so makes control flow that does not nest.
    Block(Vec<Statement>),
    /// Jumps if the operand is true, by way of some instructions. Those lie outside the loops that the jump leaves, so
    /// the lanes of all rounds run them together.
    Leave(Exit, Vec<Statement>),
}

/// Loops are numbered from the innermost.
#[derive(Clone, Copy)]
pub enum Exit {
    Break(usize),
    Continue(usize),
    Return,
}

#[derive(Clone)]
pub struct Instruction {
    pub op: Op,
    pub promises: Cell<Promises>,
    /// Keeps the promises that give poison in the lanes that break them.
    pub is_reckless: bool,
    pub facts: Cell<Facts>,
}

#[derive(Clone)]
pub enum Op {
    /// Also casts a pointer to a flat one.
    Copy,
    Formula(&'static Formula),
    Select,
    /// Writes its result at this offset of the record too, so that the model learns what was picked for poison.
    Freeze(u32),
    Extract,
    Insert,
    Shuffle(Vec<Option<u32>>),
    Bitcast,
    Thread,
    Parameter(usize),
    /// Of the operand's range.
    Assume,
    /// Adds so many bytes for each step of an index.
    Offset(u32),
    Load,
    Store,
    /// Of a stack object.
    Lifetime {
        starts: bool,
    },
    /// At an offset into a buffer.
    BufferLoad(Buffer),
    BufferStore(Buffer),
    /// An `atomicrmw` with this operation, whose formula follows.
    Update(&'static str, &'static Formula),
    /// Writes the operand at this offset of the thread's record.
    Observe(u32),
    /// The first operand chooses between two callees, by a `select` or from a table.
    Call {
        callees: [FunctionId; 2],
        has_table: bool,
    },
    /// `whole_quad` passes the result through `llvm.amdgcn.wqm`.
    Lanes {
        op: LaneOp,
        whole_quad: bool,
    },
    IsLive,
    /// Ends the pixels for which the operand is false.
    Kill {
        demotes: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Buffer {
    pub bytes: u32,
    pub route: Route,
}

/// How a buffer is accessed.
#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    /// The descriptor is a pointer, or four words.
    Resource,
    Words,
    /// By `s.buffer.load`.
    Scalar,
    /// Through a pointer of address space 7.
    Fat,
}

impl Statement {
    pub fn new(kind: Kind, operands: Vec<Operand>, result: Option<VariableId>) -> Statement {
        Statement { kind, operands, result, is_void: Cell::new(false) }
    }

    pub fn instruction(&self) -> Option<&Instruction> {
        if let Kind::Instruction(instruction) = &self.kind { Some(instruction) } else { None }
    }

    pub fn bodies(&self) -> &[Vec<Statement>] {
        match &self.kind {
            Kind::Branch(arms) => arms,
            Kind::Loop(body) | Kind::Block(body) | Kind::Leave(_, body) => std::slice::from_ref(body),
            Kind::Instruction(_) => &[],
        }
    }

    pub fn bodies_mut(&mut self) -> &mut [Vec<Statement>] {
        match &mut self.kind {
            Kind::Branch(arms) => arms,
            Kind::Loop(body) | Kind::Block(body) | Kind::Leave(_, body) => std::slice::from_mut(body),
            Kind::Instruction(_) => &mut [],
        }
    }
}

impl Instruction {
    pub fn new(op: Op, promises: Promises) -> Instruction {
        Instruction { op, promises: Cell::new(promises), is_reckless: false, facts: Cell::default() }
    }
}

impl Function {
    /// All statements, each before those inside it.
    pub fn statements(&self) -> Vec<&Statement> {
        let mut all = Vec::new();
        let mut pending: Vec<_> = self.body.iter().rev().collect();
        while let Some(statement) = pending.pop() {
            all.push(statement);
            pending.extend(statement.bodies().iter().flatten().rev());
        }
        all
    }

    /// Replaces each statement by what `edit` gives for it and its place in [`Function::statements`].
    pub fn rewrite(&mut self, edit: &mut dyn FnMut(usize, Statement) -> Vec<Statement>) {
        fn visit(
            body: &mut Vec<Statement>,
            next: &mut usize,
            edit: &mut dyn FnMut(usize, Statement) -> Vec<Statement>,
        ) {
            for mut statement in std::mem::take(body) {
                let place = std::mem::replace(next, *next + 1);
                statement.bodies_mut().iter_mut().for_each(|inner| visit(inner, next, edit));
                body.extend(edit(place, statement));
            }
        }
        visit(&mut self.body, &mut 0, edit);
    }

    pub fn remove_void_statements(&mut self) {
        self.rewrite(&mut |_, statement| if statement.is_void.get() { vec![] } else { vec![statement] });
    }

    /// The callees of each call.
    pub fn calls(&self) -> impl Iterator<Item = [FunctionId; 2]> {
        let ops = self.statements().into_iter().filter_map(|statement| Some(&statement.instruction()?.op));
        ops.filter_map(|op| if let Op::Call { callees, .. } = op { Some(*callees) } else { None })
    }

    pub fn names(&self, object: ObjectId) -> bool {
        self.statements().iter().any(|statement| statement.operands.contains(&Operand::Object(object)))
    }
}

impl Program {
    pub fn type_of(&self, function: &Function, operand: &Operand) -> Type {
        match operand {
            Operand::Variable(variable) => function.variables[*variable].ty,
            Operand::Constant(ty, _) | Operand::Poison(ty) => *ty,
            Operand::Object(object) => pointer_to(self.objects[*object].kind.region()),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = FunctionId> {
        (0..self.functions.len()).filter(|&id| self.functions[id].is_entry)
    }

    /// For each function, whether one of `roots` calls it, directly or not, or is it.
    pub fn reached_from(&self, roots: impl IntoIterator<Item = FunctionId>) -> Vec<bool> {
        let mut is_reached = vec![false; self.functions.len()];
        roots.into_iter().for_each(|root| is_reached[root] = true);
        for (id, function) in self.functions.iter().enumerate().rev() {
            if is_reached[id] {
                function.calls().flatten().for_each(|callee| is_reached[callee] = true);
            }
        }
        is_reached
    }
}
