//! Makes a failing program small. Every edit keeps the program free of undefined behaviour.

use super::program::{BlockId, Exit, Function, Operand, Program, Statement};

/// The smallest program found for which `fails` still holds.
pub fn shrink(program: Program, fails: impl FnMut(&str) -> bool) -> Program {
    let mut shrinker = Shrinker { text: program.to_string(), program, fails };
    loop {
        let before = shrinker.text.len();
        for function in (0..shrinker.program.functions.len()).rev() {
            shrinker.drop_statements(function);
            shrinker.simplify_exits(function);
            shrinker.simplify_statements(function);
        }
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

/// A statement's block and its index there.
type Place = (BlockId, usize);

fn places(function: &Function) -> Vec<Place> {
    let blocks = function.blocks.iter().enumerate();
    blocks.flat_map(|(block, contents)| (0..contents.statements.len()).map(move |index| (block, index))).collect()
}

fn statement(function: &mut Function, (block, index): Place) -> &mut Statement {
    &mut function.blocks[block].statements[index]
}

fn is_empty(statement: &Statement) -> bool {
    statement.text.is_empty() && statement.result.is_none()
}

impl<F: FnMut(&str) -> bool> Shrinker<F> {
    /// Keeps an edit, best with the code that it leaves unused removed, if the program still fails.
    fn attempt(&mut self, function: usize, edit: impl FnOnce(&mut Function)) -> bool {
        let mut candidate = self.program.clone();
        edit(&mut candidate.functions[function]);
        let text = candidate.to_string();
        let keep = text == self.text || (self.fails)(&text);
        if keep {
            (self.program, self.text) = (candidate, text);
        }
        keep
    }

    /// Drops ever shorter runs of the statements that have an effect. What only they used goes with them.
    fn drop_statements(&mut self, function: usize) {
        self.attempt(function, remove_unused);
        let mut run = usize::MAX;
        while run > 1 {
            let mut roots = places(&self.program.functions[function]);
            roots.retain(|&place| {
                let statement = statement(&mut self.program.functions[function], place);
                !is_empty(statement) && has_effect(statement)
            });
            run = run.min(roots.len()).div_ceil(2).max(1);
            for dropped in roots.chunks(run).rev() {
                self.attempt(function, |function| {
                    dropped.iter().for_each(|&place| *statement(function, place) = Statement::default());
                    remove_unused(function);
                });
            }
        }
    }

    fn simplify_exits(&mut self, function: usize) {
        for block in 0..self.program.functions[function].blocks.len() {
            for exit in simpler_exits(&self.program.functions[function], block) {
                let edit = |function: &mut Function| {
                    function.blocks[block].exit = exit;
                    remove_unused(function);
                };
                if self.attempt(function, edit) {
                    break;
                }
            }
        }
        self.attempt(function, merge_blocks);
    }

    /// Tries each statement, last first, without its work: dropped, or as a copy of one operand.
    fn simplify_statements(&mut self, function: usize) {
        for place in places(&self.program.functions[function]).into_iter().rev() {
            for simpler in simpler_statements(&self.program.functions[function], place) {
                let edit = |function: &mut Function| {
                    *statement(function, place) = simpler;
                    remove_unused(function);
                };
                if self.attempt(function, edit) {
                    break;
                }
            }
        }
    }
}

fn has_effect(statement: &Statement) -> bool {
    statement.result.is_none()
        || ["store ", "atomicrmw", "cmpxchg", "%input,"].iter().any(|word| statement.text.contains(word))
}

fn simpler_statements(function: &Function, (block, index): Place) -> Vec<Statement> {
    let statement = &function.blocks[block].statements[index];
    let Some(variable) = statement.assigned().filter(|_| !statement.counts_loop) else { return vec![] };
    let same_type = |operand: &&Operand| function.type_of(operand) == function.variables[variable].ty;
    let copies = statement.operands.iter().filter(|_| !statement.text.is_empty()).filter(same_type);
    [Statement::default()].into_iter().chain(copies.map(|operand| Statement::copy(variable, operand.clone()))).collect()
}

fn simpler_exits(function: &Function, block: BlockId) -> Vec<Exit> {
    match &function.blocks[block].exit {
        Exit::Jump(target) if *target <= block => vec![Exit::Jump(block + 1)],
        Exit::Return(_) | Exit::Jump(_) => vec![],
        Exit::Branch { targets, .. } => targets.map(Exit::Jump).into(),
        Exit::LoopTest { leave, .. } => vec![Exit::Jump(*leave)],
        exit @ Exit::Switch { value, cases, default } => {
            let without = |dropped| {
                let cases = cases.iter().filter(|case| *case != dropped).copied().collect();
                Exit::Switch { value: value.clone(), cases, default: *default }
            };
            exit.targets().into_iter().map(Exit::Jump).chain(cases.iter().map(without)).collect()
        }
    }
}

/// Moves each block that only one jump leads to into the block that jumps.
fn merge_blocks(function: &mut Function) {
    let predecessors = function.predecessors();
    for block in (0..function.blocks.len()).rev() {
        let Exit::Jump(target) = function.blocks[block].exit else { continue };
        let merged = &function.blocks[target];
        // Moving a back edge would change which block follows it.
        let leads_back = merged.exit.targets().iter().any(|&next| next <= target);
        if target > block && predecessors[target] == [block] && !leads_back {
            let merged = merged.clone();
            function.blocks[block].statements.extend(merged.statements);
            function.blocks[block].exit = merged.exit;
        }
    }
}

/// Empties unreachable statements, and those whose results no effect or branch depends on.
fn remove_unused(function: &mut Function) {
    let predecessors = function.predecessors();
    let mut used = vec![false; function.variables.len()];
    let is_reachable = |block: BlockId| block == 0 || !predecessors[block].is_empty();
    let is_needed =
        |statement: &Statement, used: &[bool]| has_effect(statement) || statement.assigned().is_some_and(|v| used[v]);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (_, block) in function.blocks.iter().enumerate().rev().filter(|&(block, _)| is_reachable(block)) {
            let needed = block.statements.iter().filter(|statement| is_needed(statement, &used));
            let operands: Vec<_> =
                needed.flat_map(|statement| &statement.operands).chain(block.exit.operand()).collect();
            for operand in operands {
                if let Operand::Variable(variable) = operand {
                    changed |= !std::mem::replace(&mut used[*variable], true);
                }
            }
        }
    }
    for place in places(function) {
        let statement = statement(function, place);
        if !is_reachable(place.0) || !is_needed(statement, &used) {
            *statement = Statement::default();
        }
    }
}
