//! The operands of one instruction.

use rgc_isa::{Class, Extra, Feature, Opcode, OperandFlags, OperandInfo, Reg, Role, factor_dwords};

use super::{Verdict, require};
use crate::machine::{Bank, Dword, Function, InlineAsm, Inst, Lanes, Op, Slot, operands};

/// Above the addresses of any image instruction.
const MAX_HARDWARE_OPERANDS: usize = 24;

pub fn verify_unallocated(func: &Function, inst: &Inst) -> Verdict {
    for operand in operands(func.slots_of(inst)) {
        let is_whole_wave = bank_of(operand) == Some(Bank::WholeWave);
        require(!is_whole_wave || operand[0].reg().is_none(), "fixes a value to a register outside its bank")?;
    }
    verify_common(func, inst)?;
    verify_ties(func, inst)?;
    let (defs, uses) = (func.defs(inst), func.uses(inst));
    let is_fixed = |slots: &[Slot]| slots.iter().all(|slot| slot.reg().is_some() || slot.temp().is_none());
    let leaves_in_registers = match inst.op {
        Op::Start => is_fixed(defs),
        Op::Call { .. } => is_fixed(defs) && is_fixed(&uses[2..]),
        Op::Return => is_fixed(&uses[if func.convention.is_entry() { 0 } else { 2 }..]),
        _ => true,
    };
    require(leaves_in_registers, "has an operand without the fixed register that it needs")?;
    require(!has_conflict(uses) && (inst.op == Op::Start || !has_conflict(defs)), "fixes two values to one register")
}

pub fn verify_allocated(func: &Function, inst: &Inst) -> Verdict {
    require(!inst.is_phi(), "is left after allocation")?;
    verify_common(func, inst)?;
    let needs_register = |slot: &Slot| slot.temp().is_some() || slot.is_undefined();
    require(func.slots_of(inst).iter().all(|slot| slot.reg().is_some() || !needs_register(slot)), "lacks a register")
}

fn bank_of(operand: &[Slot]) -> Option<Bank> {
    operand.iter().find_map(Slot::bank)
}

fn has_conflict(slots: &[Slot]) -> bool {
    let defined = slots.iter().filter(|slot| !slot.is_undefined());
    let mut fixed: Vec<(Reg, Dword)> = defined.filter_map(|slot| Some((slot.reg()?, slot.value()))).collect();
    fixed.sort_by_key(|&(reg, _)| reg);
    fixed.windows(2).any(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1)
}

fn verify_common(func: &Function, inst: &Inst) -> Verdict {
    let (defs, uses) = (func.defs(inst), func.uses(inst));
    operands(func.slots_of(inst)).try_for_each(|operand| verify_operand(func, operand))?;
    require(defs.iter().all(|def| !matches!(def.value(), Dword::Const(_))), "writes a constant")?;
    let has_masks = match inst.lanes {
        Lanes::Active => true,
        Lanes::Exact => func.frame.saved_exec.and(func.frame.live_mask).is_some(),
        Lanes::WholeQuad | Lanes::WholeWave => func.frame.saved_exec.is_some(),
    };
    require(has_masks, "runs in other lanes, but the frame has no mask for that")?;
    let starts_with_pair = |slots: &[Slot]| {
        operands(slots).next().is_some_and(|first| first.len() == 2 && bank_of(first).is_none_or(|it| it == Bank::Sgpr))
    };
    let takes_constants = |count: usize| {
        defs.is_empty() && uses.len() == count && uses.iter().all(|slot| matches!(slot.value(), Dword::Const(_)))
    };
    let has_right_operands = match inst.op {
        Op::Hardware(opcode) => return verify_against_table(func, opcode, inst),
        Op::InlineAsm(asm) => return verify_asm(func, &func.inline_asm[asm as usize], inst),
        Op::Spill(_) | Op::Reload(_) => return Err("exists only during allocation".to_owned()),
        Op::Start => uses.is_empty(),
        Op::Phi => uses.iter().chain(defs).all(|slot| slot.width() == 1 && slot.reg().is_none()),
        Op::GlobalAddress(_) | Op::FunctionAddress(_) => {
            let is_register = |slot: &Slot| slot.temp().is_some() || slot.physical().is_some();
            uses.is_empty()
                && defs.iter().all(is_register)
                && (defs.len() == 1 || defs.len() == 2 && starts_with_pair(defs))
        }
        Op::Call { .. } => {
            require(func.frame.makes_calls, "is in a frame without `makes_calls`")?;
            starts_with_pair(uses)
        }
        Op::Return => func.convention.is_entry() || starts_with_pair(uses),
        Op::TrapWithQueue => defs.is_empty() && uses.len() == 2 && starts_with_pair(uses),
        Op::Chain => defs.is_empty() && starts_with_pair(uses) && uses.len() > 2,
        Op::EndProgram | Op::Wait(_) | Op::Marks(_) => defs.is_empty() && uses.is_empty(),
        Op::SchedulingBarrier => takes_constants(0) || takes_constants(1),
        Op::SchedulingGroup => takes_constants(3),
        Op::SchedulingStrategy => takes_constants(1),
    };
    require(has_right_operands, "has the wrong operands")
}

fn verify_operand(func: &Function, operand: &[Slot]) -> Verdict {
    let bank = bank_of(operand);
    require(operand.iter().filter_map(Slot::bank).all(|other| Some(other) == bank), "mixes banks in one operand")?;
    require(bank.is_none_or(|bank| bank.size(&func.target) > 0), "has a value in a bank that this GPU lacks")?;
    let is_off = |slot: &Slot| slot.value() == Dword::Off;
    require(!operand.iter().any(is_off) || operand.len() == 1 && operand[0].reg().is_none(), "misplaces `off`")?;
    let span = |first: Reg| (0..operand.len() as u16).map(move |offset| first.offset(offset));
    let Some(first) = operand[0].reg() else {
        let stays_in_file = |first: Reg| first.is_scalar() || span(first).all(|reg| Bank::of(reg) == Bank::of(first));
        require(operand[0].physical().is_none_or(stays_in_file), "runs past the end of its file")?;
        return require(operand.iter().all(|slot| slot.reg().is_none()), "fixes a part of an operand");
    };
    let is_run = operand.iter().zip(span(first)).all(|(slot, reg)| slot.reg() == Some(reg));
    require(is_run, "fixes an operand to registers that are not neighbours")?;
    let exists = |bank: Bank, reg: Reg| {
        bank.holds(reg) && (reg.index() < bank.size(&func.target) || matches!(reg, Reg::VCC_LO | Reg::VCC_HI))
    };
    let is_itself = operand[0].physical() == Some(first);
    let suits_bank =
        bank.or(Bank::of(first).filter(|_| !is_itself)).is_none_or(|it| span(first).all(|reg| exists(it, reg)));
    require(suits_bank, "fixes a value to a register outside its bank")
}

fn verify_ties(func: &Function, inst: &Inst) -> Verdict {
    for (number, def) in operands(func.defs(inst)).enumerate() {
        let Some(source) = func.tied_source(inst, number).and_then(|tied| operands(func.uses(inst)).nth(tied)) else {
            continue;
        };
        let banks_differ = bank_of(def).zip(bank_of(source)).is_some_and(|(a, b)| a != b);
        let registers_differ = def[0].reg().zip(source[0].reg()).is_some_and(|(a, b)| a != b);
        require(!banks_differ && !registers_differ, "ties operands that cannot share registers")?;
    }
    Ok(())
}

fn verify_asm(func: &Function, asm: &InlineAsm, inst: &Inst) -> Verdict {
    let [outputs, inputs] = [func.defs(inst), func.uses(inst)].map(|slots| operands(slots).count());
    let is_sound = |(number, &(output, input)): (usize, &(u8, u8))| {
        let is_new = asm.ties[..number].iter().all(|other| other.0 != output && other.1 != input);
        usize::from(output) < outputs && usize::from(input) < inputs && is_new
    };
    require(asm.ties.iter().enumerate().all(is_sound), "ties an operand that is missing or tied already")
}

fn verify_against_table(func: &Function, opcode: Opcode, inst: &Inst) -> Verdict {
    let info = opcode.info();
    let is_indexed = matches!(opcode, Opcode::V_MOVRELS_B32 | Opcode::V_MOVRELD_B32);
    require(func.target.supports(opcode) || is_indexed, "does not exist on this GPU")?;
    let (defs, uses) = (operands(func.defs(inst)), operands(func.uses(inst)));
    let [def_count, use_count] = [&defs, &uses].map(|list| list.clone().count());
    require(def_count >= info.defs().len() && use_count >= info.srcs().len(), "lacks an operand")?;
    require(def_count + use_count <= MAX_HARDWARE_OPERANDS, "has too many operands")?;
    require(
        defs.clone().all(|def| !def.iter().all(|slot| slot.is_undefined() && slot.reg().is_none())),
        "writes no particular register",
    )?;
    if info.class == Class::Matrix && !info.srcs().is_empty() {
        let [result, accumulator] = [defs.clone().next(), uses.clone().nth(2)].map(|it| it.and_then(bank_of));
        let is_accumulator = info.srcs().get(2).is_some_and(|third| third.allows(OperandFlags::AGPR));
        let differ = result.zip(accumulator).is_some_and(|(a, b)| (a == Bank::Agpr) != (b == Bank::Agpr));
        require(!is_accumulator || !differ, "has its result and its accumulator in different banks")?;
    }
    if opcode.has_choice_of_formats() {
        let formats = if let Extra::Matrix { cbsz, blgp, .. } = inst.mods.extra { [cbsz, blgp] } else { [0; 2] };
        let suit_formats = uses.clone().zip(formats).all(|(factor, it)| factor.len() == factor_dwords(it).into());
        let is_scale = |scale: &[Slot]| {
            scale.len() == 1
                && (scale[0].is_undefined() || matches!(bank_of(scale), Some(Bank::Vgpr | Bank::WholeWave)))
        };
        let has_scales = use_count == 5 && uses.clone().skip(3).all(is_scale);
        require(suit_formats && (use_count == 3 || has_scales), "has factors or scales that do not suit it")?;
    }
    let further_addresses = info.srcs().last().filter(|_| info.class == Class::Image).into_iter().cycle();
    let mut described = defs.zip(info.defs()).chain(uses.zip(info.srcs().iter().chain(further_addresses)));
    described.try_for_each(|(operand, described)| verify_kind(func, operand, described, opcode))
}

fn verify_kind(func: &Function, operand: &[Slot], info: &OperandInfo, opcode: Opcode) -> Verdict {
    let class = opcode.class();
    let needed = match (bank_of(operand), operand[0].value()) {
        (Some(Bank::Sgpr), _) => OperandFlags::SGPR,
        (Some(Bank::Vgpr | Bank::WholeWave), _) => OperandFlags::VGPR,
        (Some(Bank::Agpr), _) if class.is_memory() && !func.target.has(Feature::UnifiedAgprs) => OperandFlags::empty(),
        (Some(Bank::Agpr), _) => OperandFlags::AGPR,
        (None, Dword::Const(_)) if operand[0].reg().is_none() => {
            OperandFlags::INLINE | OperandFlags::LITERAL | OperandFlags::TIED
        }
        _ => return Ok(()),
    };
    if !info.allows(needed) {
        return Err(format!("has the wrong kind of operand as {:?}", info.role));
    }
    // A status dword may follow a load's data, and one constant may fill a matrix.
    let is_narrow_factor = opcode.has_choice_of_formats() && matches!(info.role, Role::Src0 | Role::Src1);
    match operand.len() >= info.dwords(&func.target).into() || bank_of(operand).is_none() || is_narrow_factor {
        true => Ok(()),
        false => Err(format!("has too few dwords as {:?}", info.role)),
    }
}
