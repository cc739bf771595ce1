//! Inline assembly.

use rgc_ir::machine::{self, InlineAsm};
use rgc_ir::{Diagnostic, Result};

use super::Lowering;

impl Lowering<'_> {
    pub(super) fn inline_asm(&mut self, asm: &InlineAsm, _inst: &machine::Inst) -> Result<()> {
        match asm.text.lines().all(|line| line.trim().is_empty() || line.trim().starts_with(';')) {
            true => Ok(()),
            false => Err(Diagnostic::unsupported("inline assembly is not supported")),
        }
    }
}
