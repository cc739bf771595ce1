//! The static checker's own tests: for each rule, code that keeps it and nearly the same code that breaks it.

use std::fs;

use anyhow::{Context, Result, ensure};
use rgc_emu::CodeObject;

use crate::build::Build;
use crate::{second_opinion, tools};

pub struct Case {
    /// The rule, the GPU and a remark.
    pub title: String,
    pub rule: String,
    build: Build,
    llvm_agrees: bool,
    code: String,
}

/// The cases of every file in `testsuite/checker`.
pub fn cases() -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for file in tools::files_below(&tools::root().join("checker"))? {
        for text in fs::read_to_string(file)?.split("\n== ").skip(1) {
            let (title, code) = text.split_once('\n').context("a case without code")?;
            let words: Vec<_> = title.split(':').take(1).flat_map(str::split_whitespace).collect();
            let [rule, gpu, flags @ ..] = &words[..] else { anyhow::bail!("`{title}` needs a rule and a GPU") };
            let llvm_agrees = flags != ["unlike-llvm"];
            cases.push(Case {
                title: title.into(),
                rule: rule.to_string(),
                build: gpu.parse()?,
                llvm_agrees,
                code: code.into(),
            });
        }
    }
    Ok(cases)
}

impl Case {
    pub fn run(&self) -> Result<()> {
        let (good, bad) = (self.assembly('+'), self.assembly('-'));
        self.build.check(&self.assemble(&good)?).context("the correct code draws a finding")?;
        let findings = rgc_emu::check::check(&self.assemble(&bad)?, &self.build.target);
        ensure!(findings.iter().any(|finding| finding.rule == self.rule), "the faulty code draws {findings:?}");
        if self.llvm_agrees {
            let additions = second_opinion::additions(&good, &self.build)?;
            ensure!(additions.is_empty(), "LLVM adds to the correct code: {additions:?}");
            ensure!(!second_opinion::additions(&bad, &self.build)?.is_empty(), "LLVM adds nothing to the faulty code");
        }
        Ok(())
    }

    fn assembly(&self, kept: char) -> String {
        let lines = self.code.lines().filter_map(|line| line.strip_prefix([' ', kept]));
        format!(".type f,@function\nf:\n{}\ns_endpgm\n", lines.collect::<Vec<_>>().join("\n"))
    }

    fn assemble(&self, assembly: &str) -> Result<CodeObject> {
        Ok(CodeObject::load(&self.build.run_llvm_mc(assembly, "-filetype=obj")?)?)
    }
}
