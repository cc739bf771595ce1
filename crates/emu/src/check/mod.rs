//! Finds missing waits and hazards on every path through a code object, without running it.
//!
//! It judges any compiler's code, and shares nothing with the passes that insert waits and nops.

mod code;
mod first_lane;
mod lds_loads;
mod matrix;
mod placement;
mod regs;
mod row;
mod sequences;
mod sgprs;
mod spacing;
mod step;
mod waits;

use std::fmt;

use rgc_isa::Target;

use crate::CodeObject;
use crate::object::Function;
use code::CheckedCode;
use regs::Regs;
use step::Step;

/// One place where the code breaks a rule.
#[derive(Clone, Debug)]
pub struct Finding {
    pub function: String,
    /// One of [`rules`].
    pub rule: &'static str,
    pub message: String,
    pub at: CodePoint,
    /// The earlier instruction that makes it unsafe.
    pub cause: Option<CodePoint>,
}

#[derive(Clone, Debug)]
pub struct CodePoint {
    /// Bytes from the start of the function.
    pub offset: usize,
    pub instruction: String,
    pub line: Option<rgc_objects::SourceLine>,
}

/// A finding, by the indices of its steps.
struct StepFault {
    rule: &'static str,
    at: usize,
    cause: Option<usize>,
    message: String,
}

const UNDECODABLE: &str = "undecodable";

/// The name of every rule.
pub fn rules() -> impl Iterator<Item = &'static str> {
    let hazards = spacing::names().chain(sequences::names()).chain(sgprs::names()).chain(placement::names());
    waits::names().chain(hazards).chain([lds_loads::RULE, UNDECODABLE])
}

/// Checks every function. `target` gives the wave size of those for which the object records none.
pub fn check(object: &CodeObject, target: &Target) -> Vec<Finding> {
    object.functions.iter().flat_map(|function| check_function(object, function, target)).collect()
}

fn check_function(object: &CodeObject, function: &Function, target: &Target) -> Vec<Finding> {
    let kernel = object.kernels.iter().find(|kernel| kernel.entry == function.range.start);
    // A callee has the wave size of the kernels that call it.
    let lanes = kernel.or(object.kernels.first()).map(|kernel| kernel.descriptor.wave_size());
    let finding = |rule, message, at, cause| Finding { function: function.name.clone(), rule, message, at, cause };
    let point = |offset: usize, instruction| CodePoint {
        offset,
        instruction,
        line: object.lines.in_function(&function.name, offset as u64).cloned(),
    };
    let code = match decode(&object.image[function.range.clone()], target, lanes, kernel.is_some()) {
        Ok(code) => code,
        Err((offset, message)) => {
            return vec![finding(UNDECODABLE, message, point(offset, "?".into()), None)];
        }
    };
    let checks = [waits::check, lds_loads::check, spacing::check, sequences::check, sgprs::check, placement::check];
    let mut faults: Vec<_> = checks.iter().flat_map(|check| check(&code)).collect();
    faults.sort_by_key(|fault| fault.at);
    // One missing wait is one finding, however many instructions then use the register.
    let mut causes = rustc_hash::FxHashSet::default();
    faults.retain(|fault| fault.cause.is_none_or(|cause| causes.insert((fault.rule, cause))));
    let place = |index: usize| point(code.steps[index].offset, code.steps[index].text(&code.target));
    faults
        .into_iter()
        .map(|fault| finding(fault.rule, fault.message, place(fault.at), fault.cause.map(place)))
        .collect()
}

/// Without `lanes`, code that writes both halves of `exec` at once is wave64 code, whatever `target` says.
fn decode(bytes: &[u8], target: &Target, lanes: Option<u32>, is_kernel: bool) -> Result<CheckedCode, (usize, String)> {
    let sized = |lanes| target.with_wave_size(lanes).unwrap_or(*target);
    let code = CheckedCode::decode(bytes, lanes.map_or(*target, sized), is_kernel)?;
    let is_wide = |step: &Step| {
        step.is_salu() && step.inst.opcode.name().ends_with("exec_b64") || (Regs::EXEC - step.writes).is_empty()
    };
    if lanes.is_none() && !target.is_wave64() && code.steps.iter().any(is_wide) {
        return CheckedCode::decode(bytes, sized(64), is_kernel);
    }
    Ok(code)
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Finding { function, rule, message, at, cause } = self;
        write!(f, "{function}{at}: {rule}: `{}`: {message}", at.instruction)?;
        cause.iter().try_for_each(|cause| write!(f, " (after `{}` at {cause})", cause.instruction))
    }
}

impl fmt::Display for CodePoint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "+{:#x}", self.offset)?;
        self.line.iter().try_for_each(|line| write!(f, " ({line})"))
    }
}
