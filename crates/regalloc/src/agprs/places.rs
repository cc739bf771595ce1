//! Where an instruction can have AGPRs in place of VGPRs.

use std::ops::Range;

use rgc_ir::machine::{Bank, Function, Inst, Lanes, Op, operands};
use rgc_isa::{Class, Effects, Feature, Opcode, OperandFlags, Type, is_inline_constant};
use smallvec::SmallVec;

use crate::moves::moved_constant;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Producer {
    Product,
    Load,
    Phi,
    Constant,
    /// A copy of an AGPR.
    Read,
}

/// What the instruction is, if its results could be AGPRs.
pub fn producer(func: &Function, inst: &Inst) -> Option<Producer> {
    let defs = func.defs(inst);
    if !defs.iter().any(|slot| slot.bank() == Some(Bank::Vgpr)) || defs[0].reg().is_some() {
        return None;
    }
    let opcode = match inst.op {
        Op::Phi => return Some(Producer::Phi),
        Op::Hardware(opcode) => opcode,
        _ => return None,
    };
    let is_inline = |bits: u32| is_inline_constant(bits.into(), Type::I32, &func.target);
    match opcode {
        _ if opcode.class() == Class::Matrix => Some(Producer::Product),
        Opcode::V_ACCVGPR_READ_B32 => is_plain_copy(func, inst, Bank::Agpr).then_some(Producer::Read),
        Opcode::V_MOV_B32 => {
            moved_constant(func, Bank::Vgpr, inst).is_some_and(is_inline).then_some(Producer::Constant)
        }
        _ => (is_plain_transfer(func, inst, opcode)
            && opcode.info().defs().first().is_some_and(|def| def.allows(OperandFlags::AGPR))
            && func.tied_source(inst, 0).is_none())
        .then_some(Producer::Load),
    }
}

fn is_plain_copy(func: &Function, inst: &Inst, from: Bank) -> bool {
    inst.lanes == Lanes::Active
        && matches!(func.slots_of(inst), [to, source] if to.temp().is_some() && source.bank() == Some(from))
        && func.slots_of(inst).iter().all(|slot| slot.reg().is_none())
}

/// A load or a store whose data could be in AGPRs.
fn is_plain_transfer(func: &Function, inst: &Inst, opcode: Opcode) -> bool {
    let (effects, both_ways) = (opcode.info().effects, Effects::MAY_LOAD | Effects::MAY_STORE);
    matches!(opcode.class(), Class::Ds | Class::Flat | Class::Global | Class::Scratch | Class::Buffer)
        && func.target.has(Feature::UnifiedAgprs)
        && effects.intersects(both_ways)
        && !effects.contains(both_ways)
        && effects.contains(Effects::MAY_LOAD) == func.defs(inst).iter().any(|slot| slot.temp().is_some())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Vgprs,
    /// In the bank of the result.
    Accumulator,
    /// All in one bank, whichever.
    Factor,
    /// Likewise.
    Stored,
    /// It is copied to an AGPR.
    Written,
}

/// The source slots of an instruction that is no phi, in the runs that must share a bank.
pub fn needs(func: &Function, inst: &Inst) -> SmallVec<[(Range<usize>, Need); 6]> {
    let mut runs: SmallVec<[(Range<usize>, Need); 6]> = SmallVec::new();
    let mut start = inst.use_range().start;
    for (number, operand) in operands(func.uses(inst)).enumerate() {
        let need = match inst.op {
            Op::Hardware(opcode) if operand[0].reg().is_none() => need(func, inst, opcode, number),
            _ => Need::Vgprs,
        };
        let end = start + operand.len();
        match runs.last_mut() {
            // One bit of the encoding gives the bank of all data.
            Some((run, Need::Stored)) if need == Need::Stored => run.end = end,
            _ => runs.push((start..end, need)),
        }
        start = end;
    }
    runs
}

fn need(func: &Function, inst: &Inst, opcode: Opcode, source: usize) -> Need {
    let info = opcode.info();
    match opcode {
        Opcode::V_ACCVGPR_WRITE_B32 if is_plain_copy(func, inst, Bank::Vgpr) => Need::Written,
        _ if !info.srcs().get(source).is_some_and(|it| it.allows(OperandFlags::AGPR)) => Need::Vgprs,
        _ if info.class == Class::Matrix && source == info.tied_source(0).unwrap_or(2) => Need::Accumulator,
        _ if info.class == Class::Matrix => Need::Factor,
        _ if info.effects.contains(Effects::MAY_STORE) && is_plain_transfer(func, inst, opcode) => Need::Stored,
        _ => Need::Vgprs,
    }
}
