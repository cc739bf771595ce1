//! The wave size of each function, when the command line leaves it open.

use rgc_isa::Target;
use rgc_isa::parse::ParsedInst;
use rustc_hash::FxHashMap;

use super::{Assembler, Result};

#[derive(Default)]
pub struct WaveSizes {
    function: String,
    /// Its entry in `settled`.
    current: Option<Target>,
    /// The functions with an instruction that is valid in only one wave size.
    settled: FxHashMap<String, Target>,
}

impl WaveSizes {
    /// A label starts a function unless it is one of those that mark blocks. LLVM names private functions `.L_...`.
    pub fn pass_label(&mut self, name: &str) {
        if !name.starts_with(".L") || name.starts_with(".L_") {
            name.clone_into(&mut self.function);
            self.current = self.of(name);
        }
    }

    pub fn of(&self, function: &str) -> Option<Target> {
        self.settled.get(function).copied()
    }
}

impl Assembler<'_> {
    /// Leaves the parser set to the wave size in which the instruction is valid.
    pub(super) fn instruction_in_any_wave_size(&mut self, parsed: &mut ParsedInst) -> Result {
        let (start, settled) = (self.parser.position(), self.waves.current);
        self.parser.target = settled.unwrap_or(self.target());
        let mut outcome = self.parser.read_instruction(parsed);
        if let (Err(in_wave32), None, Some(wave64)) = (outcome.as_ref(), settled, self.choice.alternative) {
            self.parser.rewind(start);
            self.parser.target = wave64;
            outcome = self.parser.read_instruction(parsed).map_err(|_| in_wave32.clone());
        }
        outcome?;
        if settled.is_none() && (parsed.inst.depends_on_wave_size() || parsed.dual.is_some()) {
            self.waves.current = Some(self.parser.target);
            self.waves.settled.insert(self.waves.function.clone(), self.parser.target);
        }
        Ok(())
    }
}
