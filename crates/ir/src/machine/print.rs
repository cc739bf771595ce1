//! The text form of the machine IR, for `-print-after-all` and tests.
//!
//! A value is `%7`, with `s`, `v` or `w` for its bank where it is defined, and `:v3` for its register.

use std::fmt::{self, Display, Formatter};

use rgc_isa::{Extra, Modifiers, Reg};

use super::{Bank, Dword, Function, Inst, Lanes, Op, Slot, operands};
use crate::Block;

impl Function {
    pub fn display<'a>(&'a self, name: &'a str) -> impl Display + 'a {
        PrintedFunction { func: self, name }
    }

    pub fn display_inst<'a>(&'a self, inst: &'a Inst) -> impl Display + 'a {
        PrintedInst { func: self, inst }
    }
}

struct PrintedFunction<'a> {
    func: &'a Function,
    name: &'a str,
}

impl Display for PrintedFunction<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "machine function @{} {{", self.name.escape_debug())?;
        for (block, data) in &self.func.blocks {
            write!(f, "{block}:")?;
            write_edges(f, "wave", &data.wave_preds, &data.wave_succs)?;
            write_edges(f, "lane", &data.lane_preds, &data.lane_succs)?;
            if data.loop_depth > 0 {
                write!(f, " depth {}", data.loop_depth)?;
            }
            writeln!(f)?;
            data.insts.iter().try_for_each(|inst| writeln!(f, "  {}", self.func.display_inst(inst)))?;
        }
        writeln!(f, "}}")
    }
}

fn write_edges(f: &mut Formatter<'_>, graph: &str, preds: &[Block], succs: &[Block]) -> fmt::Result {
    if preds.is_empty() && succs.is_empty() {
        return Ok(());
    }
    write!(f, " {graph}(")?;
    preds.iter().try_for_each(|pred| write!(f, "{pred} "))?;
    f.write_str("->")?;
    succs.iter().try_for_each(|succ| write!(f, " {succ}"))?;
    f.write_str(")")
}

struct PrintedInst<'a> {
    func: &'a Function,
    inst: &'a Inst,
}

impl Display for PrintedInst<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let inst = self.inst;
        if inst.def_count > 0 {
            self.write_operands(f, self.func.defs(inst), true)?;
            f.write_str(" = ")?;
        }
        match inst.op {
            Op::Hardware(opcode) => write!(f, "{opcode}")?,
            Op::InlineAsm(asm) => write!(f, "asm {:?}", self.func.inline_asm[asm as usize].text)?,
            other => f.write_str(&format!("{other:?}").to_lowercase())?,
        }
        if inst.use_count > 0 {
            f.write_str(" ")?;
            self.write_operands(f, self.func.uses(inst), false)?;
        }
        if let Op::Hardware(opcode) = inst.op {
            write_modifiers(f, &inst.mods, &Modifiers::default_for(opcode))?;
        }
        inst.effects.iter_names().try_for_each(|(name, _)| write!(f, " !{}", name.to_lowercase()))?;
        match inst.lanes {
            Lanes::Active => Ok(()),
            lanes => write!(f, " in {lanes:?}"),
        }
    }
}

impl PrintedInst<'_> {
    fn write_operands(&self, f: &mut Formatter<'_>, slots: &[Slot], with_bank: bool) -> fmt::Result {
        for (index, operand) in operands(slots).enumerate() {
            let (open, close) = if operand.len() > 1 { ("[", "]") } else { ("", "") };
            write!(f, "{}{open}", if index > 0 { ", " } else { "" })?;
            for (index, slot) in operand.iter().enumerate() {
                f.write_str(if index > 0 { " " } else { "" })?;
                self.write_slot(f, slot, with_bank)?;
            }
            f.write_str(close)?;
        }
        Ok(())
    }

    fn write_slot(&self, f: &mut Formatter<'_>, slot: &Slot, with_bank: bool) -> fmt::Result {
        match slot.value() {
            Dword::Temp(temp) if with_bank => match self.func.temps[temp] {
                Bank::Sgpr => write!(f, "s{temp}")?,
                Bank::Vgpr => write!(f, "v{temp}")?,
                Bank::Agpr => write!(f, "a{temp}")?,
                Bank::WholeWave => write!(f, "w{temp}")?,
            },
            Dword::Temp(temp) => write!(f, "{temp}")?,
            Dword::Const(bits @ 0..=64) => write!(f, "{bits}")?,
            Dword::Const(bits) => write!(f, "{bits:#x}")?,
            Dword::Undef => f.write_str("undef")?,
            Dword::Physical(reg) => return write_reg(f, reg),
            Dword::Off => f.write_str("off")?,
        }
        slot.reg().map_or(Ok(()), |reg| f.write_str(":").and_then(|()| write_reg(f, reg)))
    }
}

fn write_reg(f: &mut Formatter<'_>, reg: Reg) -> fmt::Result {
    match reg {
        Reg::VCC_LO => f.write_str("vcc_lo"),
        Reg::VCC_HI => f.write_str("vcc_hi"),
        Reg::EXEC_LO => f.write_str("exec_lo"),
        Reg::EXEC_HI => f.write_str("exec_hi"),
        Reg::M0 => f.write_str("m0"),
        Reg::NULL => f.write_str("null"),
        Reg::SCC => f.write_str("scc"),
        _ => write!(f, "{}{}", ["s", "v", "a"][usize::from(reg.0 >> 8)], reg.index()),
    }
}

fn write_modifiers(f: &mut Formatter<'_>, mods: &Modifiers, default: &Modifiers) -> fmt::Result {
    macro_rules! changed_fields {
        ($($field:ident)*) => {$(
            if mods.$field != default.$field {
                write!(f, " {}:{:?}", stringify!($field), mods.$field)?;
            }
        )*};
    }
    changed_fields!(offset offset1 simm16 neg abs neg_hi op_sel op_sel_hi clamp omod cache flags);
    match mods.extra {
        Extra::None => Ok(()),
        extra => write!(f, " {extra:?}"),
    }
}
