//! A code object's instructions, decoded and lowered when they first run.

use std::ops::Range;

use rgc_isa::{Decoded, Extra, Inst, Opcode, Operand, Reg, Target, decode, display_dual};

use crate::CodeObject;
use crate::address_map::IMAGE;
use crate::fault::{Finding, WaveStop};
use crate::lower::{OpMaker, Operation, relative_offsets};
use crate::machine::Wave;
use crate::machine::registers::RegisterAccess;

/// How many registers of each kind a wave has.
#[derive(Clone, Copy, Debug)]
pub struct Declared {
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
}

impl Declared {
    /// The register after the last one that exists.
    pub fn end(self) -> Reg {
        if self.agprs == 0 { Reg::vgpr(self.vgprs as u16) } else { Reg::agpr(self.agprs as u16) }
    }

    fn check(self, access: RegisterAccess, target: &Target) -> Result<(), Finding> {
        let declared = match access.first {
            first if first.is_vgpr() => self.vgprs,
            first if first.is_agpr() => self.agprs,
            first if u32::from(first.0) < target.addressable_sgprs() => self.sgprs,
            _ => 256,
        };
        if u32::from(access.first.index()) + u32::from(access.count) <= declared {
            return Ok(());
        }
        let register =
            access.first.offset((declared.min(Reg::FILE_SIZE as u32 - 1) as u16).saturating_sub(access.first.index()));
        Err(Finding::UndeclaredRegister { register, declared })
    }
}

pub struct DecodedProgram<'a> {
    pub object: &'a CodeObject,
    pub target: Target,
    pub declared: Declared,
    /// For each dword of the image, one more than the index of the instruction that starts there.
    index: Vec<u32>,
    ops: Vec<Operation>,
    lowering: OpMaker,
}

impl<'a> DecodedProgram<'a> {
    pub fn new(object: &'a CodeObject, target: Target, declared: Declared, lowering: OpMaker) -> Self {
        let index = vec![0; object.executable.iter().map(|range| range.end / 4 + 1).max().unwrap_or(0)];
        Self { object, target, declared, index, ops: Vec::new(), lowering }
    }

    #[inline]
    pub fn fetch(&mut self, pc: usize) -> Result<&Operation, Finding> {
        let position = match self.index.get(pc / 4) {
            Some(&known @ 1..) => known as usize,
            _ => self.add(pc)?,
        };
        Ok(&self.ops[position - 1])
    }

    #[inline(never)]
    fn add(&mut self, pc: usize) -> Result<usize, Finding> {
        let decoded = self.decode(pc)?;
        let joined = self.xor_swap(&decoded, pc);
        let op = self.lower(&joined.unwrap_or(decoded), pc)?;
        self.ops.push(op);
        self.index[pc / 4] = self.ops.len() as u32;
        Ok(self.ops.len())
    }

    /// The swap that three XORs from `first` on amount to. One by one, they would spread undefined bits to both registers.
    fn xor_swap(&self, first: &Decoded, pc: usize) -> Option<Decoded> {
        let [a, b] = xor_in_place(first)?;
        let second = self.decode(pc + first.size).ok().filter(|next| xor_in_place(next) == Some([b, a]))?;
        let size = first.size + second.size;
        let third = self.decode(pc + size).ok().filter(|next| xor_in_place(next) == Some([a, b]))?;
        Some(Decoded { inst: Inst::new(Opcode::V_SWAP_B32, &[a, b], &[b, a]), dual: None, size: size + third.size })
    }

    /// The wave's current instruction, with its registers moved as `m0` says.
    #[inline(never)]
    pub fn fetch_relative(&mut self, wave: &Wave) -> Result<Operation, WaveStop> {
        let mut decoded = self.decode(wave.site.pc)?;
        let inst = &mut decoded.inst;
        let offsets = relative_offsets(inst, wave)?;
        let operands = inst.srcs.iter_mut().zip(&offsets[..3]).chain(inst.defs.iter_mut().zip(&offsets[3..]));
        for (operand, &offset) in operands {
            if let Operand::Reg { ref mut reg, .. } = *operand
                && reg.is_vector() != inst.opcode.class().is_scalar()
            {
                let declared = if reg.is_scalar() { self.declared.sgprs } else { self.target.limits().vgprs };
                if offset != 0 && u32::from(reg.index()).saturating_add(offset) >= declared {
                    return Err(Finding::UndeclaredRegister { register: *reg, declared }.into());
                }
                *reg = reg.offset(offset as u16);
            }
        }
        Ok(self.lower(&decoded, wave.site.pc)?)
    }

    fn lower(&mut self, decoded: &Decoded, pc: usize) -> Result<Operation, Finding> {
        let op = self.lowering.lower(decoded, IMAGE + (pc + decoded.size) as u64)?;
        op.reads.iter().chain(&op.writes).try_for_each(|&access| self.declared.check(access, &self.target))?;
        Ok(op)
    }

    fn decode(&self, pc: usize) -> Result<Decoded, Finding> {
        let section = self.object.executable.iter().find(|range| range.contains(&pc));
        let section =
            section.ok_or_else(|| Finding::Undecodable("the wave has run past the end of the code".into()))?;
        decode(&self.object.image[pc..section.end], &self.target)
            .map_err(|error| Finding::Undecodable(error.to_string()))
    }

    pub fn covered(&self) -> Vec<Range<usize>> {
        let lowered = self.index.iter().enumerate().filter(|&(_, &position)| position != 0);
        lowered.map(|(dword, &position)| 4 * dword..4 * dword + self.ops[position as usize - 1].size).collect()
    }

    pub fn text(&self, pc: usize) -> String {
        match self.decode(pc) {
            Ok(Decoded { inst, dual: Some(dual), .. }) => display_dual(&inst, &dual, &self.target).to_string(),
            Ok(Decoded { inst, .. }) => inst.display(&self.target).to_string(),
            Err(_) => "?".into(),
        }
    }

    /// The offset into the image of a jump's target.
    #[inline]
    pub fn code_offset(&self, address: u64) -> Result<usize, Finding> {
        let offset = address.wrapping_sub(IMAGE) as usize;
        if offset.is_multiple_of(4) && self.object.executable.iter().any(|range| range.contains(&offset)) {
            return Ok(offset);
        }
        Err(Finding::BadJump(match self.object.undefined.iter().find(|(_, given)| *given == address) {
            Some((name, _)) => format!("the undefined symbol `{name}`"),
            None => format!("{address:#x}"),
        }))
    }
}

/// The two different VGPRs of a plain `a ^= b`.
fn xor_in_place(Decoded { inst, dual, .. }: &Decoded) -> Option<[Operand; 2]> {
    if inst.opcode != Opcode::V_XOR_B32 || dual.is_some() || inst.mods.extra != Extra::None {
        return None;
    }
    let a = inst.defs[0];
    let b = *inst.srcs.iter().find(|&&source| source != a)?;
    (inst.srcs.contains(&a) && b.first_reg()?.is_vgpr()).then_some([a, b])
}
