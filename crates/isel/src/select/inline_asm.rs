//! Inline assembly: reads the constraints and puts the operands where they say.

use rgc_ir::Result;
use rgc_ir::generic::{self, AsmId, Body, Value};
use rgc_ir::machine::{Bank, Dword, InlineAsm, Op};
use rgc_isa::Reg;

use super::{Dwords, Selector};

#[derive(Clone, Copy)]
struct Place {
    bank: Bank,
    fixed: Option<Reg>,
}

/// The first register and the count of a name such as `v3`, `s[4:7]` or `vcc`.
fn named_registers(name: &str, mask_dwords: u16) -> Option<(Reg, u16)> {
    let special =
        [("vcc", Reg::VCC, mask_dwords), ("vcc_lo", Reg::VCC_LO, 1), ("vcc_hi", Reg::VCC_HI, 1), ("m0", Reg::M0, 1)];
    if let Some(&(_, reg, count)) = special.iter().find(|(known, ..)| *known == name) {
        return Some((reg, count));
    }
    let (file, range) = name.split_at_checked(1)?;
    let range = range.trim_start_matches('[').trim_end_matches(']');
    let (first, last) = range.split_once(':').unwrap_or((range, range));
    let (first, last): (u16, u16) = (first.parse().ok()?, last.parse().ok()?);
    let count = last.checked_sub(first)? + 1;
    match file {
        "s" if last < 106 => Some((Reg::sgpr(first), count)),
        "v" if last < 256 => Some((Reg::vgpr(first), count)),
        _ => None,
    }
}

/// Drivers pass a value through empty assembly to keep optimisers from moving its uses.
pub fn is_identity_asm(body: &Body, value: Value) -> bool {
    let generic::Op::InlineAsm(id) = body[value].op else { return false };
    let asm = &body.inline_asm[id];
    let is_empty = asm.text.lines().all(|line| line.trim().is_empty() || line.trim().starts_with(';'));
    is_empty && asm.constraints == "=v,0" && body[value].bits > 1
}

impl Selector<'_> {
    pub(super) fn inline_asm(&mut self, value: Value, id: AsmId) -> Result<Dwords> {
        if is_identity_asm(self.body, value) {
            return Ok(self.dwords(self.body[value].args[0]));
        }
        let source = &self.body.inline_asm[id];
        let mut asm =
            InlineAsm { text: source.text.clone(), ties: Vec::new(), early_clobbers: 0, clobbers: Vec::new() };
        let (mut outputs, mut inputs) = (Vec::<(Dwords, Place)>::new(), Vec::<(Dwords, Place)>::new());
        let mut is_ordered = source.has_side_effects;
        for constraint in source.constraints.split(',').filter(|constraint| !constraint.is_empty()) {
            let refused = |this: &Self| this.unsupported(format_args!("the assembly constraint `{constraint}`"));
            if let Some(name) = constraint.strip_prefix("~{").and_then(|rest| rest.strip_suffix('}')) {
                match named_registers(name, self.mask_dwords() as u16) {
                    Some((first, count)) => asm.clobbers.extend((0..count).map(|offset| first.offset(offset))),
                    None if matches!(name, "memory" | "scc" | "exec" | "dirflag" | "fpsr" | "flags") => {
                        is_ordered |= name == "memory"
                    }
                    None => return Err(refused(self)),
                }
            } else if let Some(code) = constraint.strip_prefix('=') {
                let place = self.place_of(code.trim_start_matches('&')).ok_or_else(|| refused(self))?;
                let bits =
                    *source.output_bits.get(outputs.len()).filter(|&&bits| bits > 1).ok_or_else(|| refused(self))?;
                asm.early_clobbers |= u32::from(code.starts_with('&')).unbounded_shl(outputs.len() as u32);
                outputs.push((self.temps(place.bank, bits.div_ceil(32) as usize), place));
            } else {
                let arg = *self.body[value].args.get(inputs.len()).ok_or_else(|| refused(self))?;
                let tied = constraint.parse::<u8>().ok().filter(|&output| usize::from(output) < outputs.len());
                asm.ties.extend(tied.map(|output| (output, inputs.len() as u8)));
                let place = tied.map(|output| outputs[usize::from(output)].1).or_else(|| self.place_of(constraint));
                inputs.push(self.asm_input(arg, place, constraint).ok_or_else(|| refused(self))?);
            }
        }
        self.out.inline_asm.push(asm);
        let [defs, uses] = [&outputs, &inputs]
            .map(|operands| operands.iter().map(|(dwords, place)| (place.fixed, dwords.clone())).collect::<Vec<_>>());
        self.push_fixed(Op::InlineAsm(self.out.inline_asm.len() as u32 - 1), &defs, &uses);
        if is_ordered {
            self.order_with_everything();
        }
        Ok(outputs.into_iter().flat_map(|(dwords, _)| dwords).collect())
    }

    fn place_of(&self, code: &str) -> Option<Place> {
        let fixed = match code {
            "v" | "s" | "r" => None,
            _ => Some(named_registers(code.strip_prefix('{')?.strip_suffix('}')?, 1)?.0)
                .filter(|&reg| reg != Reg::M0)
                .map(Some)?,
        };
        let is_vector = fixed.map_or(code == "v", Reg::is_vgpr);
        Some(Place { bank: if is_vector { self.vector_bank() } else { Bank::Sgpr }, fixed })
    }

    fn asm_input(&mut self, arg: Value, place: Option<Place>, constraint: &str) -> Option<(Dwords, Place)> {
        let dwords = self.dwords(arg);
        let Some(place) = place else {
            let is_immediate = matches!(constraint, "i" | "n" | "I" | "J" | "A" | "B" | "C" | "DA" | "DB");
            let is_constant = dwords.iter().all(|dword| matches!(dword, Dword::Const(_)));
            return (is_immediate && is_constant).then_some((dwords, Place { bank: Bank::Sgpr, fixed: None }));
        };
        Some((if place.bank == Bank::Sgpr { self.in_sgprs(&dwords) } else { self.in_vgprs(&dwords) }, place))
    }
}
