//! Prints a program as LLVM IR: builds SSA form, and adds the prelude and globals that the text mentions.

use std::collections::BTreeSet;
use std::fmt;

use super::abi::{ARRAY_LENGTH, Grid, INPUT, INPUT_MIDDLE, RECORD_BYTES, SHARED_BYTES, SLICE_BYTES};
use super::program::{BlockId, Exit, Function, Operand, Program, Statement, VariableId};
use super::types::I32;

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        for function in self.functions.iter().rev() {
            if text.is_empty() || mentions(&text, &function.name) {
                let body = with_definitions(body_of(function), &prelude(self.grid));
                text = format!("\n{} {{\nb0:\n{body}}}\n{text}", function.header);
            }
        }
        write!(f, "{}\n{}", self.grid, with_definitions(text, &globals(self.grid)))
    }
}

/// The blocks of a function, without the first one's label.
pub fn body_of(function: &Function) -> String {
    Ssa::new(function).body()
}

fn mentions(text: &str, name: &str) -> bool {
    let continues = |next: char| next.is_alphanumeric() || next == '.';
    text.match_indices(name).any(|(at, _)| !text[at + name.len()..].starts_with(continues))
}

/// Puts the definitions that `text` needs before it. Each starts with its name, and may use earlier ones.
pub fn with_definitions(mut text: String, definitions: &[String]) -> String {
    for definition in definitions.iter().rev() {
        if definition.split_whitespace().next().is_some_and(|name| mentions(&text, name)) {
            text.insert_str(0, &format!("{definition}\n"));
        }
    }
    text
}

fn globals(grid: Grid) -> [String; 3] {
    let mut words = INPUT.as_chunks::<4>().0.iter().map(|&word| u32::from_le_bytes(word).into());
    let table_type = I32.with_length(SLICE_BYTES / 4);
    let table = table_type.literal(|| words.next().unwrap_or_default());
    let lanes = grid.workgroup_size;
    [
        format!("@fuzz.table = internal addrspace(4) constant {table_type} {table}, align 16"),
        format!("@fuzz.local = internal addrspace(3) global [{lanes} x [{SLICE_BYTES} x i8]] poison, align 16"),
        format!("@fuzz.mailbox = internal addrspace(3) global [{lanes} x i32] poison, align 4"),
    ]
}

fn prelude(grid: Grid) -> Vec<String> {
    let lanes = grid.workgroup_size;
    let slice = I32.with_length(SLICE_BYTES / 4);
    // A lone lane's memory is all at uniform addresses.
    let lane = if lanes == 1 { "add i32 0, 0" } else { "call i32 @llvm.amdgcn.workitem.id.x()" };
    let lines = [
        format!("%lane = {lane}"),
        "%group = call i32 @llvm.amdgcn.workgroup.id.x()".into(),
        format!("%first = mul i32 %group, {lanes}"),
        "%thread = add i32 %first, %lane".into(),
        format!("%input.middle = getelementptr inbounds i8, ptr addrspace(1) %input, i64 {INPUT_MIDDLE}"),
        format!("%records = getelementptr inbounds i8, ptr addrspace(1) %output, i64 {SHARED_BYTES}"),
        format!("%record = getelementptr inbounds [{RECORD_BYTES} x i8], ptr addrspace(1) %records, i32 %thread"),
        "%filler.at = getelementptr inbounds i32, ptr addrspace(1) %input, i32 %thread".into(),
        format!("%filler = load {slice}, ptr addrspace(1) %filler.at, align 4"),
        format!(
            "%local = getelementptr inbounds [{SLICE_BYTES} x i8], ptr addrspace(3) @fuzz.local, i32 %lane\n  \
             store {slice} %filler, ptr addrspace(3) %local, align 16"
        ),
        format!(
            "%stack = alloca [{} x i32], align 16, addrspace(5)\n  \
             store {slice} %filler, ptr addrspace(5) %stack, align 16",
            slice.count()
        ),
        format!(
            "%array = alloca [{ARRAY_LENGTH} x i32], addrspace(5)\n  \
             store [{ARRAY_LENGTH} x i32] zeroinitializer, ptr addrspace(5) %array"
        ),
        "%flat = addrspacecast ptr addrspace(5) %stack to ptr".into(),
    ];
    lines.map(|line| format!("  {line}")).into()
}

/// Where a variable's value at some point comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    First,
    Statement(BlockId, usize),
    Phi(BlockId),
}

struct Ssa<'a> {
    function: &'a Function,
    predecessors: Vec<Vec<BlockId>>,
    /// For each reachable block, the source of each variable on entry.
    entry: Vec<Option<Vec<Source>>>,
    phis: BTreeSet<(BlockId, VariableId)>,
    unprinted_phis: Vec<(BlockId, VariableId)>,
    slots: BTreeSet<VariableId>,
}

impl<'a> Ssa<'a> {
    fn new(function: &'a Function) -> Self {
        let predecessors = function.predecessors();
        let entry = reaching_sources(function, &predecessors);
        Ssa { function, predecessors, entry, phis: BTreeSet::new(), unprinted_phis: vec![], slots: BTreeSet::new() }
    }

    fn body(mut self) -> String {
        let reachable: Vec<_> = (0..self.entry.len()).filter(|&block| self.entry[block].is_some()).collect();
        let code: Vec<_> = reachable.iter().map(|&block| self.block(block)).collect();
        let mut heads: Vec<_> = (0..self.entry.len()).map(|block| format!("b{block}:\n")).collect();
        while let Some((block, variable)) = self.unprinted_phis.pop() {
            heads[block] += &self.phi(block, variable);
        }
        heads[0] = self.slots.iter().map(|&variable| self.slot(variable)).collect();
        reachable.iter().zip(code).map(|(&block, code)| format!("{}{code}", heads[block])).collect()
    }

    fn slot(&self, variable: VariableId) -> String {
        let (ty, first) = (self.function.variables[variable].ty, &self.function.variables[variable].first);
        format!("  %v{variable} = alloca {ty}, addrspace(5)\n  store {ty} {first}, ptr addrspace(5) %v{variable}\n")
    }

    fn phi(&mut self, block: BlockId, variable: VariableId) -> String {
        let incoming = self.predecessors[block].clone().into_iter();
        let incoming: Vec<_> =
            incoming.map(|from| format!("[ {}, %b{from} ]", self.value(variable, from, usize::MAX))).collect();
        format!("  %v{variable}.{block} = phi {} {}\n", self.function.variables[variable].ty, incoming.join(", "))
    }

    fn block(&mut self, block: BlockId) -> String {
        let function = self.function;
        let mut text = String::new();
        for (index, statement) in function.blocks[block].statements.iter().enumerate() {
            text += &self.loads(&statement.operands, block, index);
            text += &self.expand(&statement.text, statement, block, index);
            if let Some((variable, value)) =
                statement.result.as_ref().filter(|(to, _)| function.variables[*to].in_memory)
            {
                self.slots.insert(*variable);
                let value = self.expand(value, statement, block, index);
                text +=
                    &format!("  store {} {value}, ptr addrspace(5) %v{variable}\n", function.variables[*variable].ty);
            }
        }
        text + &self.exit(block)
    }

    fn exit(&mut self, block: BlockId) -> String {
        let (exit, end) = (&self.function.blocks[block].exit, self.function.blocks[block].statements.len());
        let loads = self.loads(exit.operand().cloned().as_slice(), block, end);
        let operand = exit.operand().map_or("void".into(), |operand| {
            format!("{} {}", self.function.type_of(operand), self.operand(operand, block, end))
        });
        let line = match exit {
            Exit::Return(_) => format!("ret {operand}"),
            Exit::Jump(target) => format!("br label %b{target}"),
            Exit::Branch { targets: [yes, no], .. } | Exit::LoopTest { stay: yes, leave: no, .. } => {
                format!("br {operand}, label %b{yes}, label %b{no}")
            }
            Exit::Switch { value, cases, default } => {
                let ty = self.function.type_of(value);
                let cases = cases.iter().map(|&(key, target)| format!(" {ty} {}, label %b{target} ", ty.splat(key)));
                format!("switch {operand}, label %b{default} [{}]", cases.collect::<String>())
            }
        };
        format!("{loads}  {line}\n")
    }

    /// Loads those of a statement's operands that live in memory.
    fn loads(&mut self, operands: &[Operand], block: BlockId, index: usize) -> String {
        let variables = &self.function.variables;
        let loaded = operands.iter().filter_map(|operand| match operand {
            Operand::Variable(variable) if variables[*variable].in_memory => Some(*variable),
            _ => None,
        });
        let loaded: BTreeSet<_> = loaded.collect();
        self.slots.extend(&loaded);
        let load =
            |&v: &VariableId| format!("  %v{v}.{block}.{index} = load {}, ptr addrspace(5) %v{v}\n", variables[v].ty);
        loaded.iter().map(load).collect()
    }

    fn expand(&mut self, text: &str, statement: &Statement, block: BlockId, index: usize) -> String {
        let text = text.replace("%~", &format!("%t{block}.{index}."));
        let mut expanded = String::new();
        for (position, piece) in text.split('$').enumerate() {
            match piece.parse::<usize>() {
                Ok(operand) if position % 2 == 1 => {
                    expanded += &self.operand(&statement.operands[operand], block, index)
                }
                _ => expanded += piece,
            }
        }
        expanded
    }

    fn operand(&mut self, operand: &Operand, block: BlockId, index: usize) -> String {
        match operand {
            Operand::Constant(_, text) => text.clone(),
            Operand::Variable(variable) if self.function.variables[*variable].in_memory => {
                format!("%v{variable}.{block}.{index}")
            }
            Operand::Variable(variable) => self.value(*variable, block, index),
        }
    }

    /// The SSA value of `variable` before statement `index` of `block`.
    fn value(&mut self, variable: VariableId, block: BlockId, index: usize) -> String {
        let function = self.function;
        let statements = &function.blocks[block].statements;
        let local = statements[..index.min(statements.len())].iter().rposition(|s| s.assigned() == Some(variable));
        let on_entry = self.entry[block].as_ref().map_or(Source::First, |sources| sources[variable]);
        match local.map_or(on_entry, |index| Source::Statement(block, index)) {
            Source::First => function.variables[variable].first.clone(),
            Source::Statement(block, index) => {
                let statement = &function.blocks[block].statements[index];
                statement.result.iter().map(|(_, value)| self.expand(value, statement, block, index)).collect()
            }
            Source::Phi(block) => {
                if self.phis.insert((block, variable)) {
                    self.unprinted_phis.push((block, variable));
                }
                format!("%v{variable}.{block}")
            }
        }
    }
}

/// Propagates sources along the edges until nothing changes. Where two have once met, a phi stays.
fn reaching_sources(function: &Function, predecessors: &[Vec<BlockId>]) -> Vec<Option<Vec<Source>>> {
    let mut entry: Vec<Option<Vec<Source>>> = vec![None; function.blocks.len()];
    let mut exit = entry.clone();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (block, contents) in function.blocks.iter().enumerate() {
            let mut known = predecessors[block].iter().filter_map(|&from| exit[from].as_ref());
            let first = (block == 0).then(|| vec![Source::First; function.variables.len()]);
            let Some(mut sources) = first.or_else(|| known.next().cloned()) else { continue };
            let others: Vec<_> = known.collect();
            for (variable, source) in sources.iter_mut().enumerate() {
                let had_phi = entry[block].as_ref().is_some_and(|old| old[variable] == Source::Phi(block));
                if had_phi || others.iter().any(|other| other[variable] != *source) {
                    *source = Source::Phi(block);
                }
            }
            changed |= entry[block].as_ref() != Some(&sources);
            entry[block] = Some(sources.clone());
            for (index, statement) in contents.statements.iter().enumerate() {
                if let Some(variable) = statement.assigned() {
                    sources[variable] = Source::Statement(block, index);
                }
            }
            exit[block] = Some(sources);
        }
    }
    entry
}
