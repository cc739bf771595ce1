//! Once the vector ALU has read an SGPR, a new value in it must be waited for before the next read.
//!
//! On gfx11 this concerns lane masks in wave64, up to their next write. On gfx12 it concerns any pair, for good.

use rgc_isa::{Class, Feature};

use super::StepFault;
use super::code::CheckedCode;
use super::regs::Regs;
use super::step::Step;

const MASK_RULE: &str = "mask-rewritten";
const ANY_RULE: &str = "sgpr-rewritten";

pub fn names() -> impl Iterator<Item = &'static str> {
    [MASK_RULE, ANY_RULE].into_iter()
}

#[derive(Clone, Copy, Default, PartialEq)]
struct SgprState {
    /// What the vector ALU has read.
    exposed: Regs,
    /// Exposed registers that each ALU has written since the last wait for it.
    from_salu: Regs,
    from_valu: Regs,
}

pub fn check(code: &CheckedCode) -> Vec<StepFault> {
    if code.target.has(Feature::ValuReadSgprHazard) {
        let entry = SgprState { exposed: Regs::SGPRS.when(code.is_callee), ..SgprState::default() };
        code.flow_forward(entry, SgprState::merge, |state, index| state.advance_any(code, index))
    } else if code.target.has(Feature::ValuMaskWriteHazard) && code.target.is_wave64() {
        code.flow_forward(SgprState::default(), SgprState::merge, |state, index| {
            state.advance_masks(&code.steps[index], index)
        })
    } else {
        Vec::new()
    }
}

impl SgprState {
    fn merge(&mut self, other: &SgprState) -> bool {
        let merged = SgprState {
            exposed: self.exposed | other.exposed,
            from_salu: self.from_salu | other.from_salu,
            from_valu: self.from_valu | other.from_valu,
        };
        std::mem::replace(self, merged) != merged
    }

    fn advance_masks(&mut self, step: &Step, index: usize) -> Option<StepFault> {
        let fault = self.read(step, step.sources, step.is_valu(), MASK_RULE, index);
        self.write(step);
        self.exposed = (self.exposed - step.writes) | (step.lane_masks() & Regs::SGPRS);
        fault
    }

    fn advance_any(&mut self, code: &CheckedCode, index: usize) -> Option<StepFault> {
        let step = &code.steps[index];
        if matches!(step.class, Class::Smem | Class::Buffer | Class::Image) {
            (self.from_salu, self.from_valu) = (Regs::NONE, Regs::NONE);
        }
        // The scalar ALU waits for the vector ALU by itself.
        for group in [Regs::VCC, Regs::SGPRS - Regs::VCC] {
            self.from_valu = self.from_valu - group.when(step.is_salu() && step.sources.meets(group & self.exposed));
        }
        // Code in another function cannot know what is unfinished.
        let leaves = step.is_call() || code.leaves_by_jump(index);
        let fault =
            self.read(step, if leaves { Regs::SGPRS } else { step.sources }, step.is_valu() || leaves, ANY_RULE, index);
        self.exposed = self.exposed | (step.valu_sources() & Regs::SGPRS).pairs() | Regs::SGPRS.when(step.is_call());
        self.write(step);
        fault
    }

    fn read(
        &mut self,
        step: &Step,
        sources: Regs,
        sees_valu: bool,
        rule: &'static str,
        at: usize,
    ) -> Option<StepFault> {
        let waits = step.depctr();
        self.from_salu = self.from_salu.when(waits.sa_sdst != 0);
        self.from_valu =
            self.from_valu - Regs::VCC.when(waits.va_vcc == 0) - (Regs::SGPRS - Regs::VCC).when(waits.va_sdst == 0);
        let sources = sources.when(step.is_valu() || step.is_salu());
        let from_valu = (sources & self.from_valu).when(sees_valu);
        let unfinished =
            [(sources & self.from_salu, "sa_sdst"), (from_valu & Regs::VCC, "va_vcc"), (from_valu, "va_sdst")];
        let (regs, field) = unfinished.into_iter().find(|(regs, _)| !regs.is_empty())?;
        Some(StepFault { rule, at, cause: None, message: format!("reading {regs} needs a wait for {field}") })
    }

    fn write(&mut self, step: &Step) {
        let written = step.writes & self.exposed;
        // A new value in `vcc` takes the place of the old one, whichever ALU wrote that.
        let replaced = written & Regs::VCC;
        self.from_salu = (self.from_salu - replaced) | written.when(step.is_salu());
        self.from_valu = (self.from_valu - replaced) | written.when(step.is_valu());
    }
}
