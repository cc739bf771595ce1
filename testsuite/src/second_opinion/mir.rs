//! Turns assembly into LLVM's machine IR, by way of `llvm-mc -show-inst`.

use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::build::Build;
use crate::tools;

pub struct Function {
    pub name: String,
    is_kernel: bool,
    blocks: Vec<Block>,
}

#[derive(Default)]
struct Block {
    label: Option<String>,
    instructions: Vec<Instruction>,
}

#[derive(Default)]
pub struct Instruction {
    pub text: String,
    /// A branch lacks its operand here.
    pub mir: String,
    target: Option<String>,
    falls_through: bool,
    ends_block: bool,
}

/// What LLVM's passes know an encoded opcode as.
struct Pseudo {
    name: String,
    defs: usize,
    /// For each operand, the def that it is tied to.
    ties: Vec<Option<usize>>,
    implicit: Vec<String>,
}

fn pseudos() -> Result<&'static FxHashMap<String, Pseudo>> {
    static TABLE: LazyLock<Result<FxHashMap<String, Pseudo>>> = LazyLock::new(read_pseudos);
    TABLE.as_ref().map_err(|error| anyhow!("{error:#}"))
}

fn read_pseudos() -> Result<FxHashMap<String, Pseudo>> {
    const SOURCE: &str = include_str!("opcodes.cpp");
    let program = tools::cached(SOURCE, |program| {
        let ask = |options: &[&str]| {
            anyhow::Ok(String::from_utf8(tools::output(tools::llvm("llvm-config")?.args(options), b"")?)?)
        };
        let (flags, libraries) = (ask(&["--cxxflags"])?, ask(&["--link-static", "--ldflags", "--libs", "amdgpudesc"])?);
        let mut compiler = Command::new("g++");
        compiler.args(flags.split_whitespace()).args(["-x", "c++", "-", "-Wl,--gc-sections", "-o"]).arg(program);
        tools::output(compiler.args(libraries.split_whitespace()), SOURCE.as_bytes()).map(drop)
    })?;
    let mut table = FxHashMap::default();
    for line in String::from_utf8(tools::output(&mut Command::new(program), b"")?)?.lines() {
        let mut parts = line.split(", ");
        if let [encoded, name, defs, ref ties @ ..] =
            parts.next().unwrap_or_default().split_whitespace().collect::<Vec<_>>()[..]
        {
            let pseudo = Pseudo {
                name: name.into(),
                defs: defs.parse()?,
                ties: ties.iter().map(|def| def.parse().ok()).collect(),
                implicit: parts.map(String::from).collect(),
            };
            table.insert(encoded.into(), pseudo);
        }
    }
    Ok(table)
}

/// The functions of `assembly`, split into blocks.
pub fn functions(assembly: &str, build: &Build) -> Result<Vec<Function>> {
    let listing = String::from_utf8(build.run_llvm_mc(assembly, "-show-inst")?)?;
    let targets: FxHashSet<_> = listing.split("<MCOperand Expr:").filter_map(|rest| rest.split('>').next()).collect();
    let mut functions: Vec<Function> = Vec::new();
    let mut lines = listing.lines().peekable();
    while let Some(line) = lines.next() {
        if let Some(name) = line.trim().strip_prefix(".type\t").and_then(|rest| rest.strip_suffix(",@function")) {
            let is_kernel = assembly.contains(&format!(".amdhsa_kernel {name}\n"));
            functions.push(Function { name: name.into(), is_kernel, blocks: vec![Block::default()] });
        }
        let Some(function) = functions.last_mut() else { continue };
        if let Some(label) = line.strip_suffix(':').filter(|label| targets.contains(label)) {
            function.blocks.push(Block { label: Some(label.into()), instructions: Vec::new() });
        } else if let Some((text, encoded)) = line.split_once("; <MCInst #") {
            let operands = std::iter::from_fn(|| lines.next_if(|line| line.contains("<MCOperand ")));
            let operands: Vec<_> = operands
                .filter_map(|line| line.split_once("<MCOperand "))
                .map(|(_, rest)| rest.trim_end_matches('>'))
                .collect();
            let opcode = encoded.split([' ', '>']).nth(1).unwrap_or_default();
            let pseudo = pseudos()?.get(opcode).with_context(|| format!("no pseudo opcode for {opcode}"))?;
            function.push(text.trim(), pseudo, &operands, build.target.is_wave64());
        }
    }
    Ok(functions)
}

fn operand(text: &str) -> String {
    match text.split_once(':') {
        Some(("Reg", register)) => {
            let suffixes = ["_gfx11plus", "_gfxpre11", "_gfx9plus", "_vi"];
            let plain = suffixes.iter().fold(register.to_owned(), |name, suffix| name.replace(suffix, ""));
            format!("${}", plain.to_lowercase())
        }
        Some(("Imm", number)) => number.into(),
        _ => "0".into(),
    }
}

impl Pseudo {
    /// The assembler's operands, as LLVM's verifier wants them.
    fn operands(&self, operands: &[&str], is_wave64: bool) -> Vec<String> {
        let mut values: Vec<_> = operands.iter().map(|text| operand(text)).collect();
        // The assembler leaves out some tied operands, and modifiers that the GPU lacks.
        for (index, def) in self.ties.iter().enumerate().filter_map(|(index, def)| Some((index, (*def)?))) {
            if values.len() < self.ties.len() && values.get(index) != Some(&values[def]) {
                values.insert(index.min(values.len()), "0".into());
            }
            values.resize(values.len().max(index + 1), "0".into());
            values[index] = values[def].clone();
        }
        values.resize(self.ties.len(), "0".into());
        if ["S_MOVK", "S_CMOVK", "S_ADDK", "S_MULK", "S_SETREG", "S_GETREG"]
            .iter()
            .any(|name| self.name.starts_with(name))
            || self.name.starts_with("S_CMPK") && self.name.ends_with("_I32")
        {
            // The assembler's immediate has no sign.
            values.iter_mut().for_each(|value| {
                *value = value.parse::<u16>().map_or(value.clone(), |bits| bits.cast_signed().to_string())
            });
        }
        if is_wave64 && self.name.starts_with("V_") {
            // The assembler has one name for `null` of either width.
            values[..self.defs].iter_mut().filter(|def| *def == "$sgpr_null").for_each(|def| *def += "64");
        }
        if self.name.ends_with("_sdwa") {
            // The hardware takes a constant here, but LLVM never puts one.
            let register = values.iter().rfind(|value| value.starts_with("$vgpr")).cloned().unwrap_or("$vgpr0".into());
            let sources = values
                .iter_mut()
                .skip(self.defs + 1)
                .step_by(2)
                .take(if self.ties.len() - self.defs > 7 || self.name.starts_with("V_CMP") { 2 } else { 1 });
            sources.filter(|source| !source.starts_with('$')).for_each(|source| source.clone_from(&register));
        }
        values
    }
}

impl Function {
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }

    fn push(&mut self, text: &str, pseudo: &Pseudo, operands: &[&str], is_wave64: bool) {
        let values = pseudo.operands(operands, is_wave64);
        let (defs, uses) = values.split_at(pseudo.defs);
        let mut instruction = Instruction { text: text.into(), falls_through: true, ..Instruction::default() };
        let branches = pseudo.name == "S_BRANCH" || pseudo.name.starts_with("S_CBRANCH");
        let mut arguments = uses
            .iter()
            .skip(branches.into())
            .chain(&pseudo.implicit)
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(", ");
        let name = match pseudo.name.as_str() {
            // LLVM adds these after its hazard passes, and counts them as nothing.
            "S_DELAY_ALU" | "S_CLAUSE" | "S_CODE_END" => return,
            "S_SWAPPC_B64" => {
                arguments += ", 0";
                "SI_CALL"
            }
            "S_SETPC_B64" if arguments == "$sgpr30_sgpr31" => "S_SETPC_B64_return",
            name => name,
        };
        instruction.target =
            operands.first().and_then(|operand| operand.strip_prefix("Expr:")).filter(|_| branches).map(String::from);
        instruction.falls_through = !["S_BRANCH", "S_SETPC", "S_ENDPGM"].iter().any(|end| name.starts_with(end));
        instruction.ends_block = branches || !instruction.falls_through;
        let results = if defs.is_empty() { String::new() } else { defs.join(", ") + " = " };
        instruction.mir = format!("{results}{name} {arguments}").trim_end().into();
        if self.blocks.last().and_then(|block| block.instructions.last()).is_some_and(|last| last.ends_block) {
            self.blocks.push(Block::default());
        }
        self.blocks.last_mut().into_iter().for_each(|block| block.instructions.push(std::mem::take(&mut instruction)));
    }

    fn is_callee(&self) -> bool {
        !self.is_kernel && self.instructions().any(|instruction| instruction.mir.starts_with("S_SETPC_B64_return"))
    }

    fn body(&self) -> String {
        let end = self.blocks.len();
        let mut text = String::new();
        for (index, block) in self.blocks.iter().enumerate() {
            let last = block.instructions.last();
            let label = last.and_then(|last| last.target.as_ref());
            let target =
                label.and_then(|label| self.blocks.iter().position(|block| block.label.as_ref() == Some(label)));
            let next = last.is_none_or(|last| last.falls_through).then_some(index + 1);
            // An edge to a landing pad leaves loops without a preheader, where LLVM would add a wait for speed alone.
            let successors = std::collections::BTreeSet::from_iter([target, next, Some(end + 1)].into_iter().flatten());
            let successors: Vec<_> = successors.iter().map(|block| format!("%bb.{block}")).collect();
            text += &format!("  bb.{index}:\n    successors: {}\n", successors.join(", "));
            for instruction in &block.instructions {
                text += &match target.filter(|_| instruction.target.is_some()) {
                    Some(target) => {
                        let (opcode, implicit) = instruction.mir.split_once(' ').unwrap_or((&instruction.mir, ""));
                        format!("    {opcode} %bb.{target}{}{implicit}\n", if implicit.is_empty() { "" } else { ", " })
                    }
                    None => format!("    {}\n", instruction.mir),
                };
            }
        }
        text + &format!("  bb.{end}:\n    successors:\n  bb.{} (landing-pad):\n", end + 1)
    }
}

/// A `.mir` file with all of `functions`.
pub fn module(functions: &[Function]) -> String {
    let (mut stubs, mut documents) = (String::new(), String::new());
    for (index, function) in functions.iter().enumerate() {
        let convention = match function.is_kernel {
            true => "amdgpu_kernel",
            false if function.is_callee() => "",
            false => "amdgpu_ps",
        };
        stubs += &format!("  define {convention} void @f{index}() {{ ret void }}\n");
        documents += &format!(
            "---\nname: f{index}\nfailsVerification: true\nmachineFunctionInfo: {{ isEntryFunction: {} }}\nbody: |\n{}...\n",
            !function.is_callee(),
            function.body(),
        );
    }
    format!("--- |\n{stubs}...\n{documents}")
}
