//! The constraints of inline assembly, and which of its operands are scalar.

use std::ops::Range;

use rgc_isa::Reg;
use smallvec::SmallVec;

use super::{AsmId, Body, Op, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Constraint {
    Vector,
    /// `a`: AGPRs.
    Accumulator,
    Scalar,
    /// `r`: SGPRs, unless the value differs between lanes.
    Either,
    /// The first register, and how many are named. `vcc` has no count, as that goes with the wave size.
    Fixed(Reg, Option<u16>),
    Immediate,
    /// In the registers of this output.
    Tied(usize),
}

#[derive(Default)]
pub struct AsmConstraints<'a> {
    /// With whether each is written before the inputs are read.
    pub outputs: SmallVec<[(Constraint, bool); 4]>,
    pub inputs: SmallVec<[Constraint; 8]>,
    pub clobbers: SmallVec<[&'a str; 4]>,
}

/// The first register and the count of a name such as `v3`, `s[4:7]` or `vcc`.
pub fn named_registers(name: &str) -> Option<(Reg, Option<u16>)> {
    match name {
        "vcc" => return Some((Reg::VCC, None)),
        "vcc_lo" => return Some((Reg::VCC_LO, Some(1))),
        "vcc_hi" => return Some((Reg::VCC_HI, Some(1))),
        "m0" => return Some((Reg::M0, Some(1))),
        "exec" => return Some((Reg::EXEC, None)),
        "exec_lo" => return Some((Reg::EXEC_LO, Some(1))),
        "exec_hi" => return Some((Reg::EXEC_HI, Some(1))),
        "flat_scratch" => return Some((Reg::FLAT_SCRATCH, Some(2))),
        "flat_scratch_lo" => return Some((Reg::FLAT_SCRATCH, Some(1))),
        "flat_scratch_hi" => return Some((Reg::FLAT_SCRATCH.offset(1), Some(1))),
        _ => {}
    }
    let (file, range) = name.split_at_checked(1)?;
    let range = range.trim_start_matches('[').trim_end_matches(']');
    let (first, last) = range.split_once(':').unwrap_or((range, range));
    let (first, last): (u16, u16) = (first.parse().ok()?, last.parse().ok()?);
    let count = Some(last.checked_sub(first)?.checked_add(1)?);
    match file {
        "s" if last < 106 => Some((Reg::sgpr(first), count)),
        "v" if last < 256 => Some((Reg::vgpr(first), count)),
        "a" if last < 256 => Some((Reg::agpr(first), count)),
        _ => None,
    }
}

fn in_braces(code: &str) -> Option<&str> {
    code.strip_prefix('{')?.strip_suffix('}')
}

/// A named register comes first. Of several letters, the most general register counts, and an immediate only if there is none.
fn constraint(code: &str) -> Option<Constraint> {
    use Constraint::*;
    if let Some(name) = code.find('{').and_then(|start| in_braces(&code[start..])) {
        return named_registers(name).map(|(first, count)| Fixed(first, count));
    }
    let letters = code.replace("^VA", "v").replace("^DA", "i").replace("^DB", "i");
    let letters = if matches!(code, "DA" | "DB") { "i" } else { &letters };
    let ranked = [("v", Vector), ("rgX", Either), ("s", Scalar), ("a", Accumulator), ("inIJABC", Immediate)];
    let is_known = letters.chars().all(|letter| letter == '|' || ranked.iter().any(|(own, _)| own.contains(letter)));
    let best = ranked.into_iter().find(|(own, _)| letters.contains(|letter| own.contains(letter)));
    best.filter(|_| is_known).map(|(_, constraint)| constraint)
}

impl<'a> AsmConstraints<'a> {
    /// Fails with the constraint that is not supported.
    pub fn of(body: &'a Body, id: AsmId) -> Result<Self, &'a str> {
        let mut all = AsmConstraints::default();
        for text in body.inline_asm[id].constraints.split(',').filter(|text| !text.is_empty()) {
            if let Some(clobber) = text.strip_prefix('~') {
                all.clobbers.push(in_braces(clobber).ok_or(text)?);
            } else if let Some(code) = text.strip_prefix('=') {
                let output = constraint(code.trim_start_matches('&')).filter(|&it| it != Constraint::Immediate);
                all.outputs.push((output.ok_or(text)?, code.starts_with('&')));
            } else {
                all.inputs.push(match text.parse() {
                    Ok(output) if output < all.outputs.len() => Constraint::Tied(output),
                    _ => constraint(text.trim_start_matches('%')).ok_or(text)?,
                });
            }
        }
        Ok(all)
    }

    /// The constraint of an input, or of the output that it is tied to.
    pub fn of_input(&self, index: usize) -> Constraint {
        match self.inputs[index] {
            Constraint::Tied(output) => self.outputs[output].0,
            own => own,
        }
    }

    /// The inputs that must be the same in all lanes.
    pub fn scalar_inputs(&self) -> impl Iterator<Item = usize> {
        (0..self.inputs.len()).filter(|&index| self.of_input(index).is_scalar(true))
    }

    pub fn is_scalar_output(&self, output: usize, args: &[Value], is_divergent: impl Fn(Value) -> bool) -> bool {
        let mut tied = self.inputs.iter().zip(args).filter(|&(&input, _)| input == Constraint::Tied(output));
        self.outputs[output].0.is_scalar(tied.any(|(_, &arg)| is_divergent(arg)))
    }
}

impl Constraint {
    pub fn is_for_agprs(self) -> bool {
        self == Constraint::Accumulator || matches!(self, Constraint::Fixed(first, _) if first.is_agpr())
    }

    pub fn is_scalar(self, is_divergent: bool) -> bool {
        match self {
            Constraint::Scalar => true,
            Constraint::Either => !is_divergent,
            Constraint::Fixed(first, _) => first.is_scalar(),
            Constraint::Vector | Constraint::Accumulator | Constraint::Immediate | Constraint::Tied(_) => false,
        }
    }
}

/// Whether these bits of the result of inline assembly all come from scalar outputs.
pub(super) fn gives_scalar_bits(
    body: &Body,
    asm: Value,
    id: AsmId,
    bits: Range<u32>,
    is_divergent: impl Fn(Value) -> bool,
) -> bool {
    let Ok(constraints) = AsmConstraints::of(body, id) else { return false };
    let mut end = 0;
    body.inline_asm[id].output_bits.iter().take(constraints.outputs.len()).enumerate().all(|(output, own_bits)| {
        let start = end;
        end += own_bits.next_multiple_of(32);
        end <= bits.start || bits.end <= start || constraints.is_scalar_output(output, &body[asm].args, &is_divergent)
    })
}

/// Drivers pass a value through empty assembly to keep optimisers from moving its uses.
pub fn is_identity_asm(body: &Body, value: Value) -> bool {
    let Op::InlineAsm(id) = body[value].op else { return false };
    let asm = &body.inline_asm[id];
    let is_empty = asm.text.lines().all(|line| line.trim().is_empty() || line.trim().starts_with(';'));
    let has_own_width =
        matches!(body[value].args[..], [arg] if body[arg].bits.div_ceil(32) == body[value].bits.div_ceil(32));
    is_empty && asm.constraints == "=v,0" && body[value].bits > 1 && has_own_width
}
