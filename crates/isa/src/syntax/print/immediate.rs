//! The 16-bit immediates of scalar instructions, by name where they have one.

use std::fmt::{self, Write};

use super::{InstDisplay, separated, write_index};
use crate::syntax::names::{
    DELAY_FIELDS, GS_OPERATIONS, HARDWARE_REGISTERS, INDEXED_OPERANDS, INTERP_PARAMETERS, MESSAGES, depctr_fields,
    symbols_on,
};
use crate::table::{Encoding, Format};
use crate::{Class, Generation, HwReg, Message, Opcode, Waitcnt};

fn field(bits: u16, mask: u16) -> u16 {
    (bits & mask) >> mask.trailing_zeros()
}

impl InstDisplay<'_> {
    pub(super) fn immediate(&self, f: &mut String, encoding: &Encoding) -> fmt::Result {
        use Opcode::*;
        let (opcode, bits) = (self.inst.opcode, self.inst.mods.simm16);
        let named = match opcode {
            _ if opcode.class() == Class::Branch => Some(write!(f, "{}", self.label.unwrap_or(&(bits as i16)))),
            S_WAITCNT => self.waitcnt(f, bits),
            S_WAITCNT_DEPCTR => self.depctr(f, bits),
            S_DELAY_ALU => delay(f, bits),
            S_GETREG_B32 | S_SETREG_B32 | S_SETREG_IMM32_B32 => Some(self.hardware_register(f, bits)),
            S_SENDMSG | S_SENDMSGHALT | S_SENDMSG_RTN_B32 | S_SENDMSG_RTN_B64 => self.message(f, bits),
            S_SET_GPR_IDX_ON | S_SET_GPR_IDX_MODE if bits < 16 => {
                let operands = (0..4).filter(|bit| bits >> bit & 1 != 0).map(|bit| INDEXED_OPERANDS[bit]);
                Some(write!(f, "gpr_idx({})", separated(operands, ",")))
            }
            V_INTERP_MOV_F32 => INTERP_PARAMETERS.get(usize::from(bits)).map(|name| f.write_str(name)),
            S_BARRIER_WAIT => Some(write!(f, "{}", bits as i16)),
            _ => None,
        };
        let is_count = matches!(opcode, S_NOP | S_SLEEP | S_SETPRIO | S_TRAP | S_DENORM_MODE | S_SETHALT | S_ENDPGM);
        let is_decimal = (is_count || encoding.format == Format::Smem) && bits <= 64;
        named.unwrap_or_else(|| if is_decimal { write_index(f, bits) } else { write!(f, "{bits:#x}") })
    }

    fn waitcnt(&self, f: &mut String, bits: u16) -> Option<fmt::Result> {
        let (counts, max) = (Waitcnt::unpack(bits, self.target), self.target.limits().max_waitcnt);
        let fields =
            [("vmcnt", counts.vm, max.vm), ("expcnt", counts.exp, max.exp), ("lgkmcnt", counts.lgkm, max.lgkm)];
        (counts.pack(self.target) == bits).then(|| write_counters(f, fields.into_iter()))
    }

    fn depctr(&self, f: &mut String, bits: u16) -> Option<fmt::Result> {
        let fields = depctr_fields(self.target).iter();
        let known: u16 = fields.clone().map(|&(_, mask)| mask).sum();
        let counters = fields.map(|&(name, mask)| (name, field(bits, mask) as u8, field(mask, mask) as u8));
        (bits & !known == 0).then(|| write_counters(f, counters))
    }

    fn hardware_register(&self, f: &mut String, bits: u16) -> fmt::Result {
        let register = HwReg::unpack(bits);
        match symbols_on(&HARDWARE_REGISTERS, self.target).find(|symbol| symbol.id == register.id) {
            Some(symbol) => write!(f, "hwreg(HW_REG_{}", symbol.name)?,
            None => write!(f, "hwreg({}", register.id)?,
        }
        if register != HwReg::whole(register.id) {
            write!(f, ", {}, {}", register.offset, register.size)?;
        }
        f.write_str(")")
    }

    fn message(&self, f: &mut String, bits: u16) -> Option<fmt::Result> {
        let message = Message::unpack(bits, self.target);
        let name =
            symbols_on(&MESSAGES, self.target).find(|symbol| symbol.id == message.id && message.pack() == bits)?.name;
        let has_operation =
            matches!(message.id, Message::GS | Message::GS_DONE) && self.target.generation() < Generation::Gfx11;
        let operation = GS_OPERATIONS.get(usize::from(message.operation))?;
        match (has_operation, message.operation, message.stream) {
            (false, 0, 0) => Some(write!(f, "sendmsg(MSG_{name})")),
            (true, 0, 0) if message.id == Message::GS_DONE => Some(write!(f, "sendmsg(MSG_{name}, {operation})")),
            (true, 1.., stream) => Some(write!(f, "sendmsg(MSG_{name}, {operation}, {stream})")),
            _ => None,
        }
    }
}

/// Shows the counters that wait for something, or all if none does. Each comes with its maximum.
fn write_counters<'a>(f: &mut String, counters: impl Iterator<Item = (&'a str, u8, u8)> + Clone) -> fmt::Result {
    let waits = counters.clone().any(|(_, count, max)| count != max);
    let shown = counters.filter(move |&(_, count, max)| count != max || !waits);
    for (position, (name, count, _)) in shown.enumerate() {
        f.extend([if position == 0 { "" } else { " " }, name, "("]);
        write_index(f, count.into())?;
        f.push(')');
    }
    Ok(())
}

fn delay(f: &mut String, bits: u16) -> Option<fmt::Result> {
    let known: u16 = DELAY_FIELDS.iter().map(|&(_, mask, _)| mask).sum();
    let fields = DELAY_FIELDS.iter().map(|&(name, mask, values)| (name, usize::from(field(bits, mask)), values));
    let is_valid = bits != 0 && bits & !known == 0 && fields.clone().all(|(_, value, values)| value < values.len());
    is_valid.then(|| {
        for (position, (name, value, values)) in fields.filter(|&(_, value, _)| value != 0).enumerate() {
            f.extend([if position == 0 { "" } else { " | " }, name, "(", values[value], ")"]);
        }
        Ok(())
    })
}
