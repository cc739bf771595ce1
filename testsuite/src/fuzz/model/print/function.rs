//! A function's header, and its statements as blocks.

use super::instruction::{Writer, attributes};
use crate::fuzz::model::tree::{
    Denormals, Exit, Flushing, Function, FunctionId, INPUT, Instruction, Kind, ObjectKind, Op, Operand, Program,
    RECORD_BYTES, SLICE_BYTES, Stage, Statement, WORK,
};
use crate::fuzz::print::{body_of, with_definitions};
use crate::fuzz::program::{self as flat, BlockId, VariableId};
use crate::fuzz::types::{BOOL, I32, Type};

/// A pixel shader with helpers starts with this, so that it has them whatever else it does.
const DERIVATIVE: &str = "  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %thread, i32 32945)\n  \
    %derivative = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)\n  store i32 %derivative, ptr addrspace(1) %record\n";
const EXPORT: &str =
    "  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float 0.0, float 0.0, float 0.0, float 0.0, i1 true, i1 true)\n";

impl Function {
    pub(super) fn result_type(&self) -> String {
        self.result.map_or("void".into(), |result| self.variables[result].ty.to_string())
    }
}

impl Program {
    /// What follows `define` and the linkage.
    pub(super) fn header(&self, id: FunctionId, name: &str, has_promises: bool) -> String {
        let function = &self.functions[id];
        let (convention, passing) = match self.stage {
            _ if !function.is_entry => (self.convention, ""),
            Stage::Compute => ("amdgpu_kernel ", ""),
            Stage::Pixel { .. } => ("amdgpu_ps ", "inreg "),
        };
        let buffers = ["%input", "%work", "%output"].into_iter().zip(function.buffer_attributes);
        let mut parameters: Vec<_> = buffers
            .filter(|&(name, _)| function.is_entry || name != "%work")
            .map(|(name, attributes)| format!("ptr addrspace(1) {passing}{attributes}{name}"))
            .collect();
        for (position, &ty) in function.parameters.iter().enumerate() {
            let mut instructions = function.body.iter().filter_map(Statement::instruction).filter(|_| has_promises);
            let own = instructions.find(|instruction| matches!(instruction.op, Op::Parameter(own) if own == position));
            let promises = own.map_or(String::new(), |own| attributes(own, ty));
            parameters.push(format!("{ty} {passing}{}{promises}%p{position}", self.extension_of(ty)));
        }
        let extension = function.result.map_or("", |result| self.extension_of(function.variables[result].ty));
        let result = function.result_type();
        format!(
            "{convention}{extension}{result} @{name}({}) {}{}",
            parameters.join(", "),
            function.attributes,
            self.modes(function)
        )
    }

    pub(super) fn extension_of(&self, ty: Type) -> &'static str {
        if ty.is_int() && ty.length.is_none() && ty.bits() < 32 { self.extension } else { "" }
    }

    fn modes(&self, function: &Function) -> String {
        let word = |flushes| if flushes { "preserve-sign" } else { "ieee" };
        let Denormals { single, others } = function.denormals.unwrap_or_default();
        let [for_single, for_others] =
            [single, others].map(|mode| format!("{},{}", word(mode.results), word(mode.inputs)));
        let settings = [
            ("denormal-fp-math", "dynamic,dynamic", function.denormals.is_none()),
            ("denormal-fp-math", &for_others, others != Flushing::default()),
            ("denormal-fp-math-f32", &for_single, single != others),
            ("amdgpu-ieee", "false", !self.ieee && self.stage == Stage::Compute),
            ("amdgpu-dx10-clamp", "false", !self.dx10_clamp),
            ("no-signed-zeros-fp-math", "true", self.ignores_zero_signs),
        ];
        settings.iter().filter(|setting| setting.2).map(|(name, value, _)| format!(r#" "{name}"="{value}""#)).collect()
    }

    pub(super) fn body(&self, function: &Function) -> String {
        // Those that are assigned by a copy are what a program's author would have named.
        let copies = function
            .statements()
            .into_iter()
            .filter(|statement| matches!(statement.instruction(), Some(Instruction { op: Op::Copy, .. })));
        let named: Vec<_> = copies.filter_map(|statement| statement.result).collect();
        let variables = function.variables.iter().enumerate().map(|(id, variable)| flat::Variable {
            ty: variable.ty,
            first: self.literal(&variable.first),
            in_memory: self.is_unoptimised && named.contains(&id),
        });
        let flat =
            flat::Function { variables: variables.collect(), blocks: vec![Default::default()], ..Default::default() };
        let mut lowering = Lowering { program: self, function, flat, labels: vec![0], loops: Vec::new() };
        lowering.body(&function.body);
        let mut text = body_of(&lowering.finish());
        if matches!(self.stage, Stage::Pixel { has_helpers: true, .. }) {
            text.insert_str(0, DERIVATIVE);
        }
        format!("b0:\n{}", with_definitions(text, &self.prelude()))
    }

    fn prelude(&self) -> Vec<String> {
        let thread = match self.stage {
            Stage::Compute => "call i32 @llvm.amdgcn.workitem.id.x()",
            Stage::Pixel { .. } if self.wave_size == 32 => "add i32 %low, 0",
            Stage::Pixel { .. } => "call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)",
        };
        let mut lines = vec![
            "  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)".into(),
            format!("  %thread = {}", if self.threads == 1 { "add i32 0, 0" } else { thread }),
            format!("  %record = getelementptr inbounds [{RECORD_BYTES} x i8], ptr addrspace(1) %output, i32 %thread"),
        ];
        for (id, object) in self.objects.iter().enumerate().filter(|(_, object)| object.kind == ObjectKind::Stack) {
            lines.push(format!("  %s{id} = alloca [{} x i32], align {}, addrspace(5)", SLICE_BYTES / 4, object.align));
        }
        lines
    }

    fn literal(&self, operand: &Operand) -> String {
        match operand {
            Operand::Constant(ty, _) if ty.is_pointer() => "null".into(),
            Operand::Constant(ty, elements) if elements.iter().all(|&bits| bits == elements[0]) => {
                ty.splat(elements[0].into())
            }
            Operand::Constant(ty, elements) => {
                let mut elements = elements.iter();
                ty.literal(|| elements.next().map_or(0, |&bits| bits.into()))
            }
            Operand::Object(INPUT) => "%input".into(),
            Operand::Object(WORK) => "%work".into(),
            Operand::Object(id) if self.objects[*id].kind == ObjectKind::Stack => format!("%s{id}"),
            Operand::Object(id) => format!("@g{id}"),
            Operand::Poison(_) | Operand::Variable(_) => "poison".into(),
        }
    }
}

/// Until the end, jumps name labels and not blocks.
type Label = usize;
const RETURN: Label = 0;

struct Lowering<'a> {
    program: &'a Program,
    function: &'a Function,
    flat: flat::Function,
    labels: Vec<BlockId>,
    /// The exit and the latch of each enclosing loop.
    loops: Vec<[Label; 2]>,
}

impl Lowering<'_> {
    fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() - 1
    }

    fn block(&mut self) -> &mut flat::Block {
        let last = self.flat.blocks.len() - 1;
        &mut self.flat.blocks[last]
    }

    /// Ends the present block with `exit`, and starts the one that `next` names.
    fn go(&mut self, exit: flat::Exit, next: Label) {
        self.block().exit = exit;
        self.labels[next] = self.flat.blocks.len();
        self.flat.blocks.push(flat::Block::default());
    }

    fn operand(&self, operand: &Operand) -> flat::Operand {
        match operand {
            Operand::Variable(variable) => flat::Operand::Variable(*variable),
            _ => flat::Operand::Constant(self.program.type_of(self.function, operand), self.program.literal(operand)),
        }
    }

    fn compute(&mut self, result: VariableId, text: &str, operands: Vec<flat::Operand>) {
        let (text, result) = (format!("  %~0 = {text}\n"), Some((result, "%~0".into())));
        self.block().statements.push(flat::Statement { text, operands, result, counts_loop: false });
    }

    fn body(&mut self, body: &[Statement]) {
        for statement in body {
            let mut operands: Vec<_> = statement.operands.iter().map(|operand| self.operand(operand)).collect();
            match &statement.kind {
                Kind::Instruction(instruction) => {
                    let types: Vec<_> = operands.iter().map(|operand| self.flat.type_of(operand)).collect();
                    let ty = statement.result.map(|result| self.function.variables[result].ty);
                    let (text, value) = Writer::write(self.program, instruction, &types, ty);
                    let result = statement.result.map(|result| (result, value));
                    self.block().statements.push(flat::Statement { text, operands, result, counts_loop: false });
                }
                Kind::Branch(arms) => self.branch(operands.remove(0), arms),
                Kind::Loop(body) => self.repeat(operands.remove(0), statement.result.expect("a loop counts"), body),
                Kind::Block(body) => {
                    let end = self.label();
                    self.loops.push([end; 2]);
                    self.body(body);
                    self.loops.pop();
                    self.go(flat::Exit::Jump(end), end);
                }
                Kind::Leave(exit, body) => {
                    // Where no lane comes, the model has not noticed that a loop is missing.
                    let target = match *exit {
                        Exit::Break(depth) => self.loops.iter().nth_back(depth).map_or(RETURN, |labels| labels[0]),
                        Exit::Continue(depth) => self.loops.iter().nth_back(depth).map_or(RETURN, |labels| labels[1]),
                        Exit::Return => RETURN,
                    };
                    let next = self.label();
                    let way = if body.is_empty() { target } else { self.label() };
                    let mut exit = flat::Exit::Branch { condition: operands.remove(0), targets: [way, next] };
                    if !body.is_empty() {
                        self.go(std::mem::replace(&mut exit, flat::Exit::Jump(target)), way);
                        self.body(body);
                    }
                    self.go(exit, next);
                }
            }
        }
    }

    fn branch(&mut self, value: flat::Operand, arms: &[Vec<Statement>]) {
        let join = self.label();
        let labels: Vec<_> = arms.iter().map(|arm| if arm.is_empty() { join } else { self.label() }).collect();
        let mut exit = match labels.split_last() {
            Some((&default, others)) if self.flat.type_of(&value) != BOOL => {
                flat::Exit::Switch { value, cases: (0..).zip(others.iter().copied()).collect(), default }
            }
            _ => flat::Exit::Branch { condition: value, targets: [labels[0], labels[1]] },
        };
        for (arm, label) in arms.iter().zip(labels).filter(|(arm, _)| !arm.is_empty()) {
            self.go(std::mem::replace(&mut exit, flat::Exit::Jump(join)), label);
            self.body(arm);
        }
        self.go(exit, join);
    }

    fn repeat(&mut self, rounds: flat::Operand, counter: VariableId, body: &[Statement]) {
        let [last, next, goes_on] = [I32, I32, BOOL].map(|ty| {
            self.flat.variables.push(flat::Variable { ty, first: "poison".into(), in_memory: false });
            self.flat.variables.len() - 1
        });
        let [header, latch, exit] = [(); 3].map(|()| self.label());
        let read = flat::Operand::Variable;
        self.compute(last, "and i32 $0$, 3", vec![rounds]);
        self.block().statements.push(flat::Statement::copy(next, flat::Operand::Constant(I32, "0".into())));
        self.go(flat::Exit::Jump(header), header);
        self.block().statements.push(flat::Statement::copy(counter, read(next)));
        self.loops.push([exit, latch]);
        self.body(body);
        self.loops.pop();
        self.go(flat::Exit::Jump(latch), latch);
        self.compute(next, "add nuw nsw i32 $0$, 1", vec![read(counter)]);
        let (condition, tested) =
            [("ule", next), ("ne", counter), ("ule", next), ("slt", counter), ("ult", counter)][counter % 5];
        self.compute(goes_on, &format!("icmp {condition} i32 $0$, $1$"), vec![read(tested), read(last)]);
        self.go(flat::Exit::Branch { condition: read(goes_on), targets: [header, exit] }, exit);
    }

    fn finish(mut self) -> flat::Function {
        self.go(flat::Exit::Jump(RETURN), RETURN);
        if self.program.stage != Stage::Compute {
            self.block().statements.push(flat::Statement { text: EXPORT.into(), ..Default::default() });
        }
        self.block().exit = flat::Exit::Return(self.function.result.map(flat::Operand::Variable));
        for block in &mut self.flat.blocks {
            block.exit.retarget(|label| self.labels[label]);
        }
        self.flat
    }
}
