//! Makes a failing program small. Any edit will do, since the model settles the program again after each.

use super::promise::Promises;
use super::run::settle;
use super::tree::{Denormals, Function, FunctionId, Instruction, Kind, Op, Operand, Program, Stage, Statement, Symbol};

/// The smallest program found for which `fails` still holds. That gets each candidate with its text.
pub fn shrink(program: Program, fails: impl FnMut(&Program, &str) -> bool) -> Program {
    let mut shrinker = Shrinker { text: program.to_string(), program, fails };
    loop {
        let before = shrinker.text.len();
        for function in (0..shrinker.program.functions.len()).rev() {
            if shrinker.program.reached_from(shrinker.program.entries())[function] {
                shrinker.drop_entry(function);
                shrinker.drop_statements(function);
                shrinker.simplify_statements(function);
            }
        }
        shrinker.simplify_settings();
        if shrinker.text.len() >= before {
            return shrinker.program;
        }
    }
}

struct Shrinker<F> {
    program: Program,
    text: String,
    fails: F,
}

impl<F: FnMut(&Program, &str) -> bool> Shrinker<F> {
    fn attempt(&mut self, edit: impl Fn(&mut Program)) -> bool {
        self.attempt_with(true, &edit)
    }

    fn attempt_with(&mut self, removes_unused: bool, edit: &dyn Fn(&mut Program)) -> bool {
        let mut candidate = self.program.clone();
        edit(&mut candidate);
        if removes_unused {
            candidate.functions.iter_mut().for_each(remove_unused);
        }
        settle(&mut candidate);
        let text = candidate.to_string();
        let keep = text != self.text && (self.fails)(&candidate, &text);
        if keep {
            (self.program, self.text) = (candidate, text);
        }
        keep
    }

    fn drop_entry(&mut self, function: FunctionId) {
        if self.program.functions[function].is_entry && self.program.entries().count() > 1 {
            self.attempt(|program| {
                (program.functions[function].is_entry, program.functions[function].body) = (false, vec![])
            });
        }
    }

    /// Drops ever shorter runs of the statements that have an effect. What only they used goes with them.
    fn drop_statements(&mut self, function: FunctionId) {
        let roots = |program: &Program| -> Vec<usize> {
            let statements = program.functions[function].statements().into_iter().enumerate();
            statements.filter(|(_, statement)| has_effect(statement)).map(|(place, _)| place).collect()
        };
        let mut length = roots(&self.program).len();
        while length > 1 {
            length = length.div_ceil(2);
            let mut kept = 0;
            while let Some(dropped) = roots(&self.program).chunks(length).nth(kept) {
                let mut drop = |place, statement| if dropped.contains(&place) { vec![] } else { vec![statement] };
                let mut edited = self.program.functions[function].clone();
                edited.rewrite(&mut drop);
                kept += usize::from(!self.attempt(|program| program.functions[function] = edited.clone()));
            }
        }
    }

    fn simplify_statements(&mut self, function: FunctionId) {
        let count = |program: &Program| program.functions[function].statements().len();
        // Counted from the end, since a change removes mostly what comes before it.
        let mut done = 0;
        while let Some(place) = count(&self.program).checked_sub(done + 1) {
            let candidates = simpler(&self.program, &self.program.functions[function], place);
            candidates.iter().any(|replacement| {
                self.attempt(|program| {
                    program.functions[function]
                        .rewrite(&mut |at, statement| if at == place { replacement.clone() } else { vec![statement] })
                })
            });
            done += 1;
        }
    }

    fn simplify_settings(&mut self) {
        let edits: [fn(&mut Program); 10] = [
            |program| program.is_unoptimised = false,
            |program| (program.convention, program.extension) = ("", ""),
            |program| (program.ieee, program.dx10_clamp) = (program.stage == Stage::Compute, true),
            |program| program.dx10_clamp = true,
            |program| program.ignores_zero_signs = false,
            |program| program.functions.iter_mut().for_each(|function| function.denormals = Some(Denormals::default())),
            |program| program.functions.iter_mut().for_each(|function| function.buffer_attributes = [""; 3]),
            |program| program.functions.iter_mut().for_each(|function| function.symbol = Symbol::default()),
            |program| program.objects.iter_mut().for_each(|object| object.symbol = Symbol::default()),
            |program| {
                program.functions.iter_mut().for_each(|function| {
                    function.rewrite(&mut |_, statement| vec![without(statement, Promises::all())])
                })
            },
        ];
        for edit in edits {
            self.attempt_with(false, &edit);
        }
    }
}

fn has_effect(statement: &Statement) -> bool {
    match &statement.kind {
        Kind::Instruction(instruction) => {
            statement.result.is_none() || matches!(instruction.op, Op::Call { .. } | Op::Update(..))
        }
        Kind::Leave(..) => true,
        Kind::Branch(_) | Kind::Loop(_) | Kind::Block(_) => false,
    }
}

fn without(statement: Statement, promises: Promises) -> Statement {
    if let Some(instruction) = statement.instruction().filter(|instruction| !matches!(instruction.op, Op::Assume)) {
        instruction.promises.set(instruction.promises.get() - promises);
    }
    statement
}

/// What might stand in a statement's place.
fn simpler(program: &Program, function: &Function, place: usize) -> Vec<Vec<Statement>> {
    let statement = function.statements()[place];
    let mut candidates = vec![vec![]];
    candidates.extend(statement.bodies().iter().filter(|body| !body.is_empty()).cloned());
    let Some(instruction) = statement.instruction() else { return candidates };
    if let Some(result) = statement.result.filter(|_| !matches!(instruction.op, Op::Copy)) {
        let alike = statement
            .operands
            .iter()
            .filter(|operand| program.type_of(function, operand) == function.variables[result].ty);
        let copy = |operand: &Operand| {
            Statement::new(
                Kind::Instruction(Instruction::new(Op::Copy, Promises::NONE)),
                vec![operand.clone()],
                Some(result),
            )
        };
        candidates.extend(alike.map(|operand| vec![copy(operand)]));
    }
    if !instruction.promises.get().is_empty() {
        candidates.push(vec![without(statement.clone(), Promises::all())]);
    }
    candidates
}

/// Removes the statements on which no effect depends.
fn remove_unused(function: &mut Function) {
    let mut is_used = vec![false; function.variables.len()];
    function.result.into_iter().for_each(|result| is_used[result] = true);
    fn is_needed(statement: &Statement, is_used: &[bool]) -> bool {
        has_effect(statement)
            || statement.result.is_some_and(|result| is_used[result])
            || statement.bodies().iter().flatten().any(|inner| is_needed(inner, is_used))
    }
    let (statements, mut has_changed) = (function.statements(), true);
    while std::mem::take(&mut has_changed) {
        for statement in statements.iter().rev() {
            for operand in statement.operands.iter().take(if is_needed(statement, &is_used) { usize::MAX } else { 0 }) {
                if let Operand::Variable(variable) = operand {
                    has_changed |= !std::mem::replace(&mut is_used[*variable], true);
                }
            }
        }
    }
    function.rewrite(&mut |_, statement| if is_needed(&statement, &is_used) { vec![statement] } else { vec![] });
}
