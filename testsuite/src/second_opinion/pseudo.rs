//! The opcodes and operands that LLVM's passes work on, which differ a little from its assembler's.

use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};
use rgc_isa::{Feature, Target};
use rustc_hash::FxHashMap;

use crate::tools;

/// What LLVM's passes know an encoded opcode as.
pub struct Pseudo {
    pub name: String,
    pub defs: usize,
    /// For each operand, the def that it is tied to.
    ties: Vec<Option<usize>>,
    implicit: Vec<String>,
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

fn operand(text: &str) -> String {
    match text.split_once(':') {
        Some(("Reg", register)) => {
            let suffixes = ["_gfx11plus", "_gfxpre11", "_gfx9plus", "_vi", "_ci"];
            let plain = suffixes.iter().fold(register.to_owned(), |name, suffix| name.replace(suffix, ""));
            format!("${}", plain.to_lowercase())
        }
        Some(("Imm", number)) => number.into(),
        _ => "0".into(),
    }
}

impl Pseudo {
    pub fn of(encoded: &str) -> Result<&'static Pseudo> {
        static TABLE: LazyLock<Result<FxHashMap<String, Pseudo>>> = LazyLock::new(read_pseudos);
        let table = TABLE.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        table.get(encoded).with_context(|| format!("no pseudo opcode for {encoded}"))
    }

    /// LLVM has a comparison with SDWA write `vcc`, also where it names its result. A plain one stands in for it.
    fn has_false_vcc(&self) -> bool {
        self.name.starts_with("V_CMP_") && self.name.ends_with("_sdwa") && self.defs == 1
    }

    /// The operands that the assembly does not name.
    pub fn implicit(&self) -> impl Iterator<Item = &String> {
        self.implicit.iter().filter(|operand| !self.has_false_vcc() || *operand != "implicit-def $vcc")
    }

    /// The opcode and the operands of an instruction, as LLVM's verifier wants them.
    pub fn translate(&self, operands: &[&str], target: &Target) -> (String, Vec<String>) {
        let mut values = self.complete(operands.iter().map(|text| operand(text)).collect());
        let is = |prefixes: &[&str]| prefixes.iter().any(|prefix| self.name.starts_with(prefix));
        if is(&["S_MOVK", "S_CMOVK", "S_ADDK", "S_MULK", "S_SETREG"]) || is(&["S_CMPK"]) && self.name.ends_with("_I32")
        {
            // The assembler's immediate has no sign.
            for value in &mut values {
                *value = value.parse::<u16>().map_or(value.clone(), |bits| bits.cast_signed().to_string());
            }
        }
        if target.is_wave64() && is(&["V_"]) {
            // The assembler has one name for `null` of either width.
            values[..self.defs].iter_mut().filter(|def| *def == "$sgpr_null").for_each(|def| *def += "64");
        }
        if target.has(Feature::ArchitectedSgprs) {
            // LLVM's SGPR hazard pass takes the workgroup ids for s0, and ignores m0.
            values
                .iter_mut()
                .filter(|value| ["$ttmp7", "$ttmp9"].contains(&value.as_str()))
                .for_each(|id| *id = "$m0".into());
        }
        if is(&["DS_GWS"]) && target.has(Feature::AlignedVgprTuples) {
            // LLVM says with a pair that the one register must be even.
            if let Some(number) = values[0].strip_prefix("$vgpr").and_then(|number| number.parse::<u32>().ok()) {
                values[0] += &format!("_vgpr{}", number + 1);
            }
        }
        if self.name.ends_with("_sdwa") {
            self.replace_sdwa_constants(&mut values);
        }
        if self.has_false_vcc() {
            return ("V_CMP_EQ_U32_e64".into(), values.into_iter().step_by(2).take(3).collect());
        }
        if target.has(Feature::True16)
            && self.name.contains("_D16")
            && is(&["DS_READ", "FLAT_LOAD", "GLOBAL_LOAD", "SCRATCH_LOAD"])
        {
            // Such a load defines a half, and has no tied source.
            values[0] += if self.name.contains("_HI") { "_hi16" } else { "_lo16" };
            values.pop();
            let name = self.name.replace("_HI", "");
            return (if is(&["DS_"]) { name.replace("_D16", "") } else { name } + "_t16", values);
        }
        if is(&["V_MOVREL"]) {
            // LLVM's verifier wants the whole indexed tuple, which the assembly does not name.
            values[0].insert_str(0, if self.defs == 0 { "def " } else { "" });
            return ("V_MOV_B32_e32".into(), values);
        }
        (self.name.clone(), values)
    }

    /// The assembler leaves out some tied operands, and modifiers that the GPU lacks.
    fn complete(&self, mut values: Vec<String>) -> Vec<String> {
        for (index, def) in self.ties.iter().enumerate().filter_map(|(index, def)| Some((index, (*def)?))) {
            if values.len() < self.ties.len() && values.get(index) != Some(&values[def]) {
                values.insert(index.min(values.len()), "0".into());
            }
            values.resize(values.len().max(index + 1), "0".into());
            values[index] = values[def].clone();
        }
        values.resize(self.ties.len(), "0".into());
        values
    }

    /// The hardware takes a constant as an SDWA source, but LLVM's verifier does not. Each source follows its modifiers.
    fn replace_sdwa_constants(&self, values: &mut [String]) {
        const OPERANDS_WITH_ONE_SOURCE: usize = 7;
        let has_two = values.len() - self.defs > OPERANDS_WITH_ONE_SOURCE || self.name.starts_with("V_CMP");
        let register = values.iter().rfind(|value| value.starts_with("$vgpr")).cloned().unwrap_or("$vgpr0".into());
        let sources = values.iter_mut().skip(self.defs + 1).step_by(2).take(if has_two { 2 } else { 1 });
        sources.filter(|source| !source.starts_with('$')).for_each(|source| source.clone_from(&register));
    }
}
