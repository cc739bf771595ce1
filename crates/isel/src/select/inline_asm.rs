//! Inline assembly: puts the operands where their constraints say.

use rgc_ir::Result;
use rgc_ir::generic::{AsmConstraints, AsmId, Constraint, Value, is_identity_asm, named_registers};
use rgc_ir::machine::{Bank, Dword, InlineAsm, Op};
use rgc_isa::{Feature, Opcode, Reg};

use super::build::{Pinned, gather, one, physical};
use super::{Dwords, Selector};

/// No register tuple is longer.
const MAX_DWORDS: usize = 32;

impl Selector<'_> {
    pub(super) fn inline_asm(&mut self, value: Value, id: AsmId) -> Result<Dwords> {
        if is_identity_asm(self.body, value) {
            return Ok(self.dwords(self.body[value].args[0]));
        }
        let (source, args) = (&self.body.inline_asm[id], &self.body[value].args);
        let refuse = |this: &Self, text: &str| this.unsupported(format_args!("the assembly constraint `{text}`"));
        let constraints = AsmConstraints::of(self.body, id).map_err(|text| refuse(self, text))?;
        if (constraints.outputs.len(), constraints.inputs.len()) != (source.output_bits.len(), args.len()) {
            return Err(refuse(self, &source.constraints));
        }
        let mut asm = InlineAsm { text: source.text.clone(), ..InlineAsm::default() };
        let mut is_ordered = source.has_side_effects;
        for &name in &constraints.clobbers {
            match named_registers(name) {
                Some((first, _)) if first.is_agpr() && !self.target.has(Feature::Agprs) => {}
                Some((first, _)) if is_unallocated(first) && first != Reg::M0 => is_ordered = true,
                Some((first, count)) => {
                    asm.clobbers.extend((0..self.register_count(count)).map(|offset| first.offset(offset)))
                }
                None if name == "memory" || name.starts_with("xnack_mask") => is_ordered = true,
                None if matches!(name, "scc" | "cc" | "dirflag" | "fpsr" | "flags") => {}
                None => return Err(refuse(self, &format!("~{{{name}}}"))),
            }
        }
        let mut outputs = Vec::<Pinned>::new();
        for (index, (&(constraint, is_early), bits)) in constraints.outputs.iter().zip(&source.output_bits).enumerate()
        {
            let is_scalar = constraints.is_scalar_output(index, args, |arg| !self.is_uniform(arg));
            let bank = if is_scalar { Bank::Sgpr } else { self.vector_bank_for(constraint)? };
            let dwords = self.temps(bank, bits.div_ceil(32) as usize);
            let bit = u32::from(is_early).checked_shl(index as u32).or((!is_early).then_some(0));
            asm.early_clobbers |= bit.ok_or_else(|| self.unsupported("an early clobber after 32 assembly outputs"))?;
            let fixed = self.fixed_register(constraint, dwords.len())?;
            is_ordered |= fixed.is_some_and(is_unallocated);
            outputs.push(match fixed {
                Some(first) if is_unallocated(first) => (None, physical(self.on_this_gpu(first), dwords.len())),
                _ => (fixed, dwords),
            });
        }
        let mut inputs = Vec::<Pinned>::new();
        for (index, &arg) in args.iter().enumerate() {
            let constraint = constraints.of_input(index);
            let mut is_scalar = constraint.is_scalar(!self.is_uniform(arg));
            if let Constraint::Tied(output) = constraints.inputs[index] {
                let tie = u8::try_from(output).ok().zip(u8::try_from(index).ok());
                let tie = tie.filter(|_| outputs[output].1.len() == self.dword_count(arg));
                asm.ties.push(tie.ok_or_else(|| self.unsupported("this tie between assembly operands"))?);
                is_scalar = self.bank(outputs[output].1[0]) == Some(Bank::Sgpr);
            }
            inputs.push(self.asm_input(arg, constraint, is_scalar)?);
        }
        if overlap(&outputs) || overlap(&inputs) {
            return Err(self.unsupported("one register for two assembly operands"));
        }
        self.push_asm(asm, &outputs, &inputs);
        if is_ordered {
            self.order_with_everything();
        }
        let results = outputs.into_iter().flat_map(|(_, dwords)| dwords);
        Ok(results.map(|dword| self.as_value(dword)).collect())
    }

    fn vector_bank_for(&self, constraint: Constraint) -> Result<Bank> {
        match constraint.is_for_agprs() {
            false => Ok(self.vector_bank()),
            true if !self.target.has(Feature::Agprs) => Err(self.unsupported("an AGPR operand on a GPU without AGPRs")),
            true if self.vector_bank() == Bank::WholeWave => {
                Err(self.unsupported("an AGPR operand in whole-wave code"))
            }
            true => Ok(Bank::Agpr),
        }
    }

    /// Selection keeps every value in VGPRs. Allocation drops these copies where the value can stay in an AGPR.
    fn as_value(&mut self, dword: Dword) -> Dword {
        match self.bank(dword) {
            _ if matches!(dword, Dword::Physical(_)) => self.move_between_files(Opcode::S_MOV_B32, Bank::Sgpr, dword),
            Some(Bank::Agpr) => self.move_between_files(Opcode::V_ACCVGPR_READ_B32, Bank::Vgpr, dword),
            _ => dword,
        }
    }

    fn move_between_files(&mut self, opcode: Opcode, to: Bank, dword: Dword) -> Dword {
        let copy = self.temp(to);
        self.emit(opcode, &[&[copy]], &[&[dword]]);
        copy
    }

    pub(super) fn push_asm(&mut self, asm: InlineAsm, outputs: &[Pinned], inputs: &[Pinned]) {
        self.out.inline_asm.push(asm);
        self.push_fixed(Op::InlineAsm(self.out.inline_asm.len() as u32 - 1), outputs, inputs);
    }

    fn on_this_gpu(&self, reg: Reg) -> Reg {
        let half = reg.0.wrapping_sub(Reg::FLAT_SCRATCH.0);
        if half < 2 { self.target.flat_scratch().offset(half) } else { reg }
    }

    fn register_count(&self, named: Option<u16>) -> u16 {
        named.unwrap_or(self.mask_dwords() as u16)
    }

    /// Also refuses an operand that no registers can hold. A single name stands for a tuple that starts there.
    fn fixed_register(&self, constraint: Constraint, dwords: usize) -> Result<Option<Reg>> {
        if !(1..=MAX_DWORDS).contains(&dwords) {
            return Err(self.unsupported(format_args!("an assembly operand of {dwords} registers")));
        }
        let Constraint::Fixed(first, named) = constraint else { return Ok(None) };
        let (count, limits) = (dwords as u16, self.target.limits());
        let bank = Bank::of(first).unwrap_or(Bank::Sgpr);
        let room = match first {
            Reg::VCC_LO | Reg::EXEC_LO | Reg::FLAT_SCRATCH => 2,
            _ if first == Reg::VCC_HI || is_unallocated(first) => 1,
            _ if bank != Bank::Sgpr => bank.size(&self.target).saturating_sub(first.index()),
            _ => (limits.addressable_sgprs as u16).saturating_sub(first.index()),
        };
        if first.0 & !1 == Reg::FLAT_SCRATCH.0 && self.target.has(Feature::WgpMode) {
            return Err(self.unsupported("`flat_scratch` as an assembly operand"));
        }
        let is_reserved = first.is_sgpr()
            && !is_unallocated(first)
            && self.out.frame.reserved_sgprs >> first.index() & ((1 << count) - 1) != 0;
        let is_aligned = count == 1 || first.0.is_multiple_of(bank.alignment(count as u8, &self.target).into());
        let fits =
            count <= room && named.is_none_or(|named| named == 1 || named == count) && is_aligned && !is_reserved;
        let refusal =
            || self.unsupported(format_args!("this fixed place for an assembly operand of {count} register(s)"));
        fits.then_some(Some(first)).ok_or_else(refusal)
    }

    fn asm_input(&mut self, arg: Value, constraint: Constraint, is_scalar: bool) -> Result<Pinned> {
        let dwords = match self.body.as_constant(arg) {
            Some(boolean) if self.body[arg].bits == 1 => one(Dword::Const(boolean as u32)),
            _ => self.dwords(arg),
        };
        let fixed = self.fixed_register(constraint, dwords.len())?;
        Ok(match constraint {
            Constraint::Immediate
                if dwords.len() <= 2 && dwords.iter().all(|dword| matches!(dword, Dword::Const(_))) =>
            {
                (None, dwords)
            }
            Constraint::Immediate => return Err(self.unsupported("an immediate assembly operand that is no number")),
            _ if fixed == Some(Reg::M0) => {
                self.write_m0(dwords[0]);
                (None, one(Dword::Physical(Reg::M0)))
            }
            _ if let Some(first) = fixed.filter(|&first| is_unallocated(first)) => {
                let registers = physical(self.on_this_gpu(first), dwords.len());
                for (register, dword) in registers.iter().zip(dwords) {
                    let source = self.in_sgpr(dword);
                    self.emit(Opcode::S_MOV_B32, &[&[*register]], &[&[source]]);
                    self.order_with_everything();
                }
                (None, registers)
            }
            _ if is_scalar => (fixed, gather(dwords.len(), |index| self.in_sgpr(dwords[index]))),
            _ if self.vector_bank_for(constraint)? == Bank::Agpr => {
                let vgprs = self.in_vgprs(&dwords).into_iter();
                (
                    fixed,
                    vgprs
                        .map(|dword| self.move_between_files(Opcode::V_ACCVGPR_WRITE_B32, Bank::Agpr, dword))
                        .collect(),
                )
            }
            _ => (fixed, self.in_vgprs(&dwords)),
        })
    }
}

/// No value lives there: operands are copied in and out.
fn is_unallocated(reg: Reg) -> bool {
    reg == Reg::M0 || [Reg::EXEC.0, Reg::FLAT_SCRATCH.0].contains(&(reg.0 & !1))
}

fn overlap(operands: &[Pinned]) -> bool {
    let named = operands.iter().filter_map(|(first, dwords)| Some(((*first)?, dwords.len() as u16)));
    let mut registers: Vec<Reg> = named.flat_map(|(first, count)| (0..count).map(move |at| first.offset(at))).collect();
    registers.sort_unstable();
    registers.windows(2).any(|pair| pair[0] == pair[1])
}
