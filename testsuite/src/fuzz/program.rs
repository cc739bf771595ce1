//! A random program before it is put into SSA form.
//!
//! Statements assign to variables that all have a first value, and each is defined for any values of its operands.
//! So a statement can be dropped, or an operand or a branch changed, and the program stays free of undefined behaviour.

use super::abi::Grid;
use super::types::Type;

pub type VariableId = usize;
pub type BlockId = usize;

#[derive(Clone)]
pub struct Program {
    pub grid: Grid,
    /// The helper functions, callees first, and then the kernel.
    pub functions: Vec<Function>,
}

#[derive(Clone, Default)]
pub struct Function {
    pub name: String,
    /// The `define` line, up to the brace.
    pub header: String,
    pub variables: Vec<Variable>,
    /// Only a loop's back edge leads to an earlier block.
    pub blocks: Vec<Block>,
}

#[derive(Clone)]
pub struct Variable {
    pub ty: Type,
    /// A constant, a parameter or a value of the prelude.
    pub first: String,
    /// Whether it lives in an `alloca`, as in unoptimised IR.
    pub in_memory: bool,
}

#[derive(Clone, PartialEq)]
pub enum Operand {
    Variable(VariableId),
    Constant(Type, String),
}

#[derive(Clone, Default)]
pub struct Statement {
    /// Lines of IR. `$N$` stands for operand N, and names that start with `%~` are the statement's own.
    pub text: String,
    pub operands: Vec<Operand>,
    /// The variable assigned and its new value, in the notation of `text`.
    pub result: Option<(VariableId, String)>,
    /// Set where the end of a loop depends on the statement staying as it is.
    pub counts_loop: bool,
}

impl Statement {
    pub fn copy(variable: VariableId, value: Operand) -> Statement {
        Statement { operands: vec![value], result: Some((variable, "$0$".into())), ..Statement::default() }
    }

    pub fn assigned(&self) -> Option<VariableId> {
        self.result.as_ref().map(|&(variable, _)| variable)
    }
}

#[derive(Clone, Default)]
pub struct Block {
    pub statements: Vec<Statement>,
    pub exit: Exit,
}

#[derive(Clone)]
pub enum Exit {
    Return(Option<Operand>),
    Jump(BlockId),
    Branch {
        condition: Operand,
        targets: [BlockId; 2],
    },
    /// A branch that bounds a loop, and so must keep its edge to `leave`.
    LoopTest {
        condition: Operand,
        stay: BlockId,
        leave: BlockId,
    },
    Switch {
        value: Operand,
        cases: Vec<(u128, BlockId)>,
        default: BlockId,
    },
}

impl Default for Exit {
    fn default() -> Exit {
        Exit::Return(None)
    }
}

impl Exit {
    pub fn operand(&self) -> Option<&Operand> {
        match self {
            Exit::Return(value) => value.as_ref(),
            Exit::Jump(_) => None,
            Exit::Branch { condition, .. } | Exit::LoopTest { condition, .. } => Some(condition),
            Exit::Switch { value, .. } => Some(value),
        }
    }

    pub fn retarget(&mut self, new: impl Fn(BlockId) -> BlockId) {
        let targets: Vec<_> = match self {
            Exit::Return(_) => vec![],
            Exit::Jump(target) => vec![target],
            Exit::Branch { targets, .. } => targets.iter_mut().collect(),
            Exit::LoopTest { stay, leave, .. } => vec![stay, leave],
            Exit::Switch { cases, default, .. } => {
                cases.iter_mut().map(|(_, target)| target).chain([default]).collect()
            }
        };
        targets.into_iter().for_each(|target| *target = new(*target));
    }

    /// One entry for each edge.
    pub fn targets(&self) -> Vec<BlockId> {
        match self {
            Exit::Return(_) => vec![],
            Exit::Jump(target) => vec![*target],
            Exit::Branch { targets, .. } => targets.to_vec(),
            Exit::LoopTest { stay, leave, .. } => vec![*stay, *leave],
            Exit::Switch { cases, default, .. } => cases.iter().map(|&(_, target)| target).chain([*default]).collect(),
        }
    }
}

impl Function {
    pub fn type_of(&self, operand: &Operand) -> Type {
        match operand {
            Operand::Variable(variable) => self.variables[*variable].ty,
            Operand::Constant(ty, _) => *ty,
        }
    }

    /// For each block, the reachable block that each edge into it comes from.
    pub fn predecessors(&self) -> Vec<Vec<BlockId>> {
        let mut predecessors = vec![Vec::new(); self.blocks.len()];
        let mut pending = vec![0];
        while let Some(block) = pending.pop() {
            for target in self.blocks[block].exit.targets() {
                if predecessors[target].is_empty() {
                    pending.push(target);
                }
                predecessors[target].push(block);
            }
        }
        predecessors
    }
}
