//! The text of one instruction, in which `$N$` stands for operand N.

use crate::fuzz::model::meaning::{Form, Formula};
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Buffer, FunctionId, Instruction, Op, Program, Route};
use crate::fuzz::types::{I32, Type};

pub struct Writer<'a> {
    pub program: &'a Program,
    instruction: &'a Instruction,
    pub types: &'a [Type],
    /// That of the result, or else of the last operand.
    pub ty: Type,
    text: String,
}

/// The two ends of the promised range, unless it holds every value.
fn range(instruction: &Instruction, ty: Type) -> Option<[String; 2]> {
    let (low, high) = instruction.facts.get().bounds();
    let is_promised = instruction.promises.get().contains(Promises::RANGE) && ty.is_int() && ty.bits() > 1;
    (is_promised && high + 1 - low < 1 << ty.bits())
        .then(|| [low, high + 1].map(|end| ty.element_type().splat(end as u128)))
}

/// The attributes of a parameter or a result, each followed by a space.
pub fn attributes(instruction: &Instruction, ty: Type) -> String {
    let promises = instruction.promises.get();
    let is_parameter = matches!(instruction.op, Op::Parameter(_));
    let range = range(instruction, ty).map(|[low, end]| format!("range({} {low}, {end}) ", ty.element_type()));
    let align = format!("align {} ", instruction.facts.get().alignment());
    let classes = match (promises.contains(Promises::NNAN), promises.contains(Promises::NINF)) {
        (true, true) if is_parameter => "nofpclass(nan inf) ",
        (true, false) if is_parameter => "nofpclass(nan) ",
        (false, true) if is_parameter => "nofpclass(inf) ",
        _ => "",
    };
    let words = [
        (Promises::ALIGN, &*align),
        (Promises::NONNULL, "nonnull "),
        (Promises::NOUNDEF, "noundef "),
        (Promises::DEREFERENCEABLE, "dereferenceable(4) "),
        (Promises::NOALIAS, "noalias "),
        (Promises::READONLY, "readonly "),
    ];
    let words = words.into_iter().filter(|&(promise, _)| promises.contains(promise)).map(|(_, word)| word);
    range.as_deref().into_iter().chain(words).chain([classes]).collect()
}

impl<'a> Writer<'a> {
    /// Returns the lines and the name of the result.
    pub fn write(
        program: &'a Program,
        instruction: &'a Instruction,
        types: &'a [Type],
        result: Option<Type>,
    ) -> (String, String) {
        let ty = result.or(types.last().copied()).unwrap_or(I32);
        let mut writer = Writer { program, instruction, types, ty, text: String::new() };
        let value = writer.operation();
        (writer.text, value)
    }

    /// An operand with its type.
    pub fn typed(&self, operand: usize) -> String {
        format!("{} ${operand}$", self.types[operand])
    }

    fn all_typed(&self) -> String {
        (0..self.types.len()).map(|operand| self.typed(operand)).collect::<Vec<_>>().join(", ")
    }

    pub fn line(&mut self, text: String) -> String {
        let name = format!("%~{}", self.text.lines().count());
        self.text += &format!("  {name} = {text}\n");
        name
    }

    /// Returns no name.
    fn effect(&mut self, text: String) -> String {
        self.text += &format!("  {text}\n");
        String::new()
    }

    /// LLVM's parser declares an intrinsic, and completes its name, from the call.
    pub fn intrinsic(&mut self, name: &str, ty: Type, arguments: &str) -> String {
        self.line(format!("call {ty} @llvm.{name}({arguments})"))
    }

    fn operation(&mut self) -> String {
        let (ty, flags, operands) = (self.ty, self.instruction.promises.get().flags(), self.all_typed());
        match &self.instruction.op {
            Op::Copy if self.types[0].to_string() == ty.to_string() => "$0$".into(),
            Op::Copy => self.line(format!("addrspacecast {operands} to {ty}")),
            Op::Formula(formula) => self.formula(formula),
            Op::Select => self.line(format!("select {flags}{operands}")),
            &Op::Freeze(offset) => {
                let frozen = self.line(format!("freeze {operands}"));
                self.observe(&frozen, offset);
                frozen
            }
            Op::Extract => self.line(format!("extractelement {operands}")),
            Op::Insert => self.line(format!("insertelement {operands}")),
            Op::Shuffle(sources) => {
                let source =
                    |source: &Option<u32>| source.map_or("i32 poison".into(), |source| format!("i32 {source}"));
                let sources = sources.iter().map(source).collect::<Vec<_>>().join(", ");
                self.line(format!("shufflevector {operands}, {} <{sources}>", ty.of_int(32)))
            }
            Op::Bitcast => self.line(format!("bitcast {operands} to {ty}")),
            Op::Thread if self.instruction.promises.get().is_empty() => "%thread".into(),
            Op::Thread => {
                self.line(format!("call {}i32 @llvm.amdgcn.workitem.id.x()", attributes(self.instruction, ty)))
            }
            Op::Parameter(position) => format!("%p{position}"),
            Op::Assume => {
                let sign = if self.instruction.promises.get().contains(Promises::SIGNED) { 's' } else { 'u' };
                let greatest = ty.splat(self.instruction.facts.get().bounds().1 as u128);
                let holds = self.line(format!("icmp {sign}le {operands}, {greatest}"));
                self.effect(format!("call void @llvm.assume(i1 {holds})"))
            }
            Op::Offset(stride) => self.line(format!("getelementptr {flags}[{stride} x i8], {operands}")),
            Op::Load => self.line(format!("load {ty}, {operands}{}", self.access_notes())),
            Op::Store => self.effect(format!("store {}, {}{}", self.typed(1), self.typed(0), self.access_notes())),
            &Op::Lifetime { starts } => {
                self.effect(format!("call void @llvm.lifetime.{}.p5({operands})", if starts { "start" } else { "end" }))
            }
            &Op::BufferLoad(buffer) | &Op::BufferStore(buffer) => self.buffer_access(buffer),
            Op::Update(name, _) => {
                self.line(format!(r#"atomicrmw {name} {operands} syncscope("agent") monotonic, align {}"#, ty.bytes()))
            }
            &Op::Observe(offset) => self.observe("$0$", offset),
            &Op::Call { callees, has_table } => self.call(callees, has_table),
            &Op::Lanes { op, whole_quad } => {
                let value = self.between_lanes(op);
                if whole_quad { self.intrinsic("amdgcn.wqm", ty, &format!("{ty} {value}")) } else { value }
            }
            Op::IsLive => self.intrinsic("amdgcn.live.mask", ty, ""),
            Op::Kill { demotes: true } => self.effect(format!("call void @llvm.amdgcn.wqm.demote({operands})")),
            Op::Kill { demotes: false } => self.effect(format!("call void @llvm.amdgcn.kill({operands})")),
        }
    }

    fn formula(&mut self, formula: &Formula) -> String {
        let (ty, promises, mut operands) = (self.ty, self.instruction.promises.get(), self.all_typed());
        let (name, flags) = (formula.name.split(':').next().unwrap_or_default(), promises.flags());
        match formula.form {
            Form::Instruction => {
                let (opcode, predicate) = name.split_at(name.find(' ').unwrap_or(name.len()));
                let words = format!("{opcode} {flags}{predicate} {}", self.typed(0));
                let second = if self.types.len() > 1 { ", $1$" } else { "" };
                self.line(words.split_whitespace().collect::<Vec<_>>().join(" ") + second)
            }
            Form::Cast => self.line(format!("{name} {flags}{operands} to {ty}")),
            Form::Intrinsic => {
                if formula.promises.contains(Promises::NO_EDGE) {
                    operands += &format!(", i1 {}", promises.contains(Promises::NO_EDGE));
                }
                if name == "amdgcn.cvt.pkrtz" {
                    let [low, high] = [0, 1].map(|index| self.line(format!("extractelement {operands}, i32 {index}")));
                    operands = format!("float {low}, float {high}");
                }
                self.line(format!("call {flags}{}{ty} @llvm.{name}({operands})", attributes(self.instruction, ty)))
            }
            Form::Assembly(constraints) => {
                let text = formula.name.replace(
                    "v_cmp_ne_u32 ",
                    if self.program.wave_size == 32 { "v_cmp_ne_u32 vcc_lo, " } else { "v_cmp_ne_u32 vcc, " },
                );
                self.line(format!(r#"call {ty} asm "{}", "{constraints}"({operands})"#, text.replace('$', "\\24")))
            }
        }
    }

    fn access_notes(&self) -> String {
        let (promises, ty) = (self.instruction.promises.get(), self.ty);
        let most = if promises.contains(Promises::ALIGN) { 64 } else { ty.bits() / 8 };
        let mut text = format!(", align {}", self.instruction.facts.get().alignment().min(most.into()));
        if let Some([low, end]) = range(self.instruction, ty) {
            text += &format!(", !range !{{{0} {low}, {0} {end}}}", ty.element_type());
        }
        let [first, second, neither] = match self.program.has_access_types {
            true => [", !tbaa !10", ", !tbaa !11", ["", ", !tbaa !9"][ty.count() as usize % 2]],
            false => [", !alias.scope !3, !noalias !4", ", !alias.scope !4, !noalias !3", ""],
        };
        text += if promises.intersects(Promises::SCOPES) { "" } else { neither };
        let notes = [
            (Promises::NOUNDEF, ", !noundef !{}"),
            (Promises::INVARIANT, ", !invariant.load !{}"),
            (Promises::FIRST_SCOPE, first),
            (Promises::SECOND_SCOPE, second),
        ];
        text.extend(notes.into_iter().filter(|&(promise, _)| promises.contains(promise)).map(|(_, note)| note));
        text
    }

    fn buffer_access(&mut self, Buffer { bytes, route }: Buffer) -> String {
        let arguments = format!("{}, i16 0, i64 {bytes}, i32 {}", self.typed(0), self.program.buffer_format);
        let made = self.line(format!("call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc({arguments})"));
        let (ty, mut descriptor) = (self.ty, format!("ptr addrspace(8) {made}"));
        let stored = (self.types.len() > 2).then(|| self.typed(2));
        if route == Route::Fat {
            let start = self.line(format!("addrspacecast {descriptor} to ptr addrspace(7)"));
            let place = self.line(format!("getelementptr i8, ptr addrspace(7) {start}, i32 $1$"));
            let place = format!("ptr addrspace(7) {place}, align {}", ty.bits() / 8);
            return match stored {
                Some(value) => self.effect(format!("store {value}, {place}")),
                None => self.line(format!("load {ty}, {place}")),
            };
        }
        if route != Route::Resource {
            let number = self.line(format!("ptrtoint {descriptor} to i128"));
            descriptor = format!("<4 x i32> {}", self.line(format!("bitcast i128 {number} to <4 x i32>")));
        }
        let family = if route == Route::Resource { "amdgcn.raw.ptr.buffer" } else { "amdgcn.raw.buffer" };
        let place = format!("{descriptor}, i32 $1$, i32 0");
        match stored {
            Some(value) => self.effect(format!("call void @llvm.{family}.store({value}, {place}, i32 0)")),
            None if route == Route::Scalar => self.intrinsic("amdgcn.s.buffer.load", ty, &place),
            None => self.intrinsic(&format!("{family}.load"), ty, &format!("{place}, i32 0")),
        }
    }

    fn observe(&mut self, value: &str, offset: u32) -> String {
        let (ty, stored) = (self.ty, self.ty.storable());
        let value = if stored == ty { value.into() } else { self.line(format!("zext {ty} {value} to {stored}")) };
        let place = self.line(format!("getelementptr inbounds i8, ptr addrspace(1) %record, i32 {offset}"));
        self.effect(format!(
            "store {stored} {value}, ptr addrspace(1) {place}, align {}",
            1 << (offset | 16).trailing_zeros()
        ))
    }

    fn call(&mut self, callees: [FunctionId; 2], has_table: bool) -> String {
        let (program, ty) = (self.program, self.ty);
        let [first, second] = callees.map(|callee| format!("@{}", program.function_name(callee)));
        let callee = if first == second {
            first
        } else if has_table {
            let index = self.line("zext i1 $0$ to i32".into());
            let entry =
                self.line(format!("getelementptr ptr, ptr addrspace(4) {}, i32 {index}", program.table_name(callees)));
            self.line(format!("load ptr, ptr addrspace(4) {entry}"))
        } else {
            self.line(format!("select i1 $0$, ptr {first}, ptr {second}"))
        };
        let argument = |(operand, &ty)| format!(", {ty} {}${operand}$", program.extension_of(ty));
        let arguments: String = self.types.iter().enumerate().skip(1).map(argument).collect();
        let result =
            format!("{}{}{}{ty}", program.convention, program.extension_of(ty), attributes(self.instruction, ty));
        self.line(format!(
            "call {result} {callee}(ptr addrspace(1) %input, ptr addrspace(1) %output{arguments}) convergent"
        ))
    }
}
