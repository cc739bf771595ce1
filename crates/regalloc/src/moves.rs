//! The instructions that copy one dword.

use rgc_ir::machine::{Bank, Dword, Function, Inst, Lanes, Op, Temp};
use rgc_isa::{Modifiers, Opcode, Type, is_inline_constant};

/// The bank of the register that a dword is in, if it is in one that allocation covers.
fn bank_of(func: &Function, dword: Dword) -> Option<Bank> {
    match dword {
        Dword::Temp(temp) => Some(func.temps[temp]),
        Dword::Physical(reg) => Bank::of(reg),
        _ => None,
    }
}

/// Sets `to`, which is of `bank`. Where an AGPR cannot be set directly, the dword passes through a new VGPR value,
/// so AGPRs are allocated before VGPRs.
pub fn copy(func: &mut Function, bank: Bank, to: Dword, mut from: Dword, emit: &mut dyn FnMut(Inst)) {
    let opcode = match (bank, bank_of(func, from)) {
        (Bank::Agpr, Some(Bank::Agpr)) if func.target.supports(Opcode::V_ACCVGPR_MOV_B32) => Opcode::V_ACCVGPR_MOV_B32,
        (Bank::Agpr, Some(Bank::Vgpr)) => bank.mover(),
        (Bank::Agpr, _) => {
            if !matches!(from, Dword::Const(bits) if is_inline_constant(bits.into(), Type::I32, &func.target)) {
                from = Dword::Temp(copy_to_new(func, Bank::Vgpr, from, emit));
            }
            bank.mover()
        }
        (_, Some(Bank::Agpr)) => Opcode::V_ACCVGPR_READ_B32,
        _ => bank.mover(),
    };
    let mut inst = func.make(Op::Hardware(opcode), &[&[to]], &[&[from]]);
    if bank == Bank::WholeWave {
        inst.lanes = Lanes::WholeWave;
    }
    emit(inst);
}

/// Copies a dword to a new value of `bank`.
pub fn copy_to_new(func: &mut Function, bank: Bank, from: Dword, emit: &mut dyn FnMut(Inst)) -> Temp {
    let to = func.temps.push(bank);
    copy(func, bank, Dword::Temp(to), from, emit);
    to
}

/// The constant that the instruction puts in a register of the bank, if that is all it does.
pub fn moved_constant(func: &Function, bank: Bank, inst: &Inst) -> Option<u32> {
    let is_move = matches!(inst.op, Op::Hardware(opcode) if opcode == bank.mover());
    match func.uses(inst) {
        [only] if is_move && let Dword::Const(bits) = only.value() => {
            (inst.lanes == Lanes::Active && inst.mods == Modifiers::default_for(bank.mover())).then_some(bits)
        }
        _ => None,
    }
}
