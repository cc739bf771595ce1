//! Turns assembly into LLVM's machine IR, by way of `llvm-mc -show-inst`.

use std::collections::BTreeSet;

use anyhow::Result;
use rgc_isa::Target;
use rustc_hash::FxHashSet;

use super::pseudo::Pseudo;
use crate::build::Build;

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

/// The functions of `assembly`, split into blocks.
pub fn functions(assembly: &str, build: &Build) -> Result<Vec<Function>> {
    // LLVM's verifier counts a status register for `lwe` alone, and its assembler does not.
    let listing = String::from_utf8(build.run_llvm_mc(&assembly.replace(" lwe", ""), "-show-inst")?)?;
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
            function.push(text.trim(), Pseudo::of(opcode)?, &operands, &build.target);
        }
    }
    Ok(functions)
}

impl Function {
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }

    fn push(&mut self, text: &str, pseudo: &Pseudo, operands: &[&str], target: &Target) {
        let (name, values) = pseudo.translate(operands, target);
        let (defs, uses) = values.split_at(pseudo.defs);
        let mut instruction = Instruction { text: text.into(), falls_through: true, ..Instruction::default() };
        let branches = pseudo.name == "S_BRANCH" || pseudo.name.starts_with("S_CBRANCH");
        let mut arguments = uses
            .iter()
            .skip(branches.into())
            .chain(pseudo.implicit())
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(", ");
        if text.contains("UNUSED_PRESERVE") {
            arguments += &format!(", implicit {}(tied-def 0)", defs[0]);
        }
        let name = match name.as_str() {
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
        if name.starts_with("GLOBAL_LOAD_LDS") {
            // Otherwise LLVM 22 takes it for a flat access, which would count on `lgkmcnt` too.
            instruction.mir += " :: (load (s32), addrspace 1)";
        }
        if self.blocks.last().and_then(|block| block.instructions.last()).is_some_and(|last| last.ends_block) {
            self.blocks.push(Block::default());
        }
        if let Some(block) = self.blocks.last_mut() {
            block.instructions.push(instruction);
        }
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
            let successors = BTreeSet::from_iter([target, next, Some(end + 1)].into_iter().flatten());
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
