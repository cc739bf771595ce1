//! Instructions to text.

mod immediate;
mod modifiers;

use std::fmt::{self, Display, Formatter, Write};

use super::names::{CHANNELS, EXPORT_TARGETS, MFMA, SCALED_MFMA, special_registers};
use super::slots::{TextSlot, slots};
use crate::codec::is_bitop3;
use crate::codec::register::to_code;
use crate::constant::{inline_code, inline_code_on, inline_float_text, inline_integer, literal_dword};
use crate::image::{addresses, surplus_in_text};
use crate::opcode::mnemonic_at;
use crate::table::{Accepts, Encoding, Format};
use crate::{
    Class, Effects, Extra, Feature, Flags, Form, Inst, Modifiers, Opcode, Operand, OperandFlags, OperandInfo, Reg,
    Role, Target, Type, encoded_size,
};

/// An instruction as `llvm-mc` reads it. One that cannot be encoded is still shown, as well as may be.
#[derive(Clone, Copy)]
pub struct InstDisplay<'a> {
    inst: &'a Inst,
    form: Form,
    target: &'a Target,
    label: Option<&'a dyn Display>,
    literal: Option<&'a dyn Display>,
}

impl Inst {
    pub fn display<'a>(&'a self, target: &'a Target) -> InstDisplay<'a> {
        InstDisplay { inst: self, form: self.form, target, label: None, literal: None }
    }
}

/// A dual-issue pair, whatever form its halves have.
pub fn display_dual<'a>(x: &'a Inst, y: &'a Inst, target: &'a Target) -> impl Display + 'a {
    let half = |inst: &'a Inst, form| InstDisplay { form, ..inst.display(target) };
    fmt::from_fn(move |f| write!(f, "{} :: {}", half(x, Form::DualX), half(y, Form::DualY)))
}

impl Operand {
    /// Registers as the assembly names them, and constants in hexadecimal.
    pub fn display(self, target: &Target) -> impl Display {
        fmt::from_fn(move |f| {
            let mut text = String::new();
            self.write_to(&mut text, target).and_then(|()| f.write_str(&text))
        })
    }

    #[inline]
    fn write_to(self, f: &mut String, target: &Target) -> fmt::Result {
        match self {
            Operand::Off => f.write_str("off"),
            Operand::Const(bits) | Operand::Literal(bits) => write!(f, "{bits:#x}"),
            Operand::Reg { reg, dwords } => write_registers(f, reg, dwords, target),
        }
    }
}

fn write_registers(f: &mut String, reg: Reg, dwords: u8, target: &Target) -> fmt::Result {
    let (file, index) = match reg {
        _ if reg.is_vgpr() => ('v', reg.index()),
        _ if reg.is_vector() => ('a', reg.index()),
        _ if reg.is_ttmp() => {
            f.push_str("ttmp");
            return write_numbers(f, reg.0 - Reg::ttmp(0).0, dwords);
        }
        _ if u32::from(reg.0) < target.addressable_sgprs() => ('s', reg.0),
        _ => match special_registers(target).find(|&(_, first, width)| first == reg && (width == dwords || width == 0))
        {
            Some((name, ..)) => return f.write_str(name),
            None => ('s', reg.0),
        },
    };
    f.push(file);
    write_numbers(f, index, dwords)
}

#[inline]
fn write_numbers(f: &mut String, index: u16, dwords: u8) -> fmt::Result {
    if dwords <= 1 {
        return write_index(f, index);
    }
    f.write_str("[")?;
    write_index(f, index)?;
    f.write_str(":")?;
    write_index(f, index + u16::from(dwords) - 1)?;
    f.write_str("]")
}

/// Register numbers are most of a listing, and `Display` takes several times as long for one.
#[inline]
fn write_index(f: &mut String, index: u16) -> fmt::Result {
    let digit = |number: u16| char::from((b'0' + (number % 10) as u8) & 0x7f);
    if index >= 100 {
        write!(f, "{}", index / 100)?;
    }
    if index >= 10 {
        f.push(digit(index / 10));
    }
    f.push(digit(index));
    Ok(())
}

impl<'a> InstDisplay<'a> {
    /// Shows `label` in place of a branch's distance.
    pub fn with_label(self, label: &'a dyn Display) -> Self {
        Self { label: Some(label), ..self }
    }

    /// Shows `expression` in place of the value of an [`Operand::Literal`].
    pub fn with_literal(self, expression: &'a dyn Display) -> Self {
        Self { literal: Some(expression), ..self }
    }

    fn mnemonic(&self, f: &mut String, encoding: &Encoding) -> fmt::Result {
        f.write_str(mnemonic_at(encoding.name))?;
        f.write_str(match self.form {
            Form::E32 if encoding.accepts.contains(Accepts::SUFFIX) => "_e32",
            Form::E64 if self.inst.opcode.has_form(Form::E32, self.target) => "_e64",
            Form::Dpp => "_dpp",
            Form::E64Dpp => "_e64_dpp",
            Form::Sdwa => "_sdwa",
            _ => return Ok(()),
        })
    }

    fn slot(&self, f: &mut String, slot: TextSlot, encoding: &Encoding) -> fmt::Result {
        let inst = self.inst;
        match slot {
            TextSlot::Def(index) => self.register(
                f,
                self.as_written(inst.defs[index], &inst.opcode.info().defs()[index]),
                inst.def_bit(index),
                encoding,
            ),
            TextSlot::Returned => inst.defs[0].write_to(f, self.target),
            TextSlot::Src(index) if inst.mods.flags.contains(Flags::COMPR) => {
                inst.srcs[index / 2].write_to(f, self.target)
            }
            TextSlot::Src(index) => self.source(f, index, encoding),
            TextSlot::Immediate => self.immediate(f, encoding),
            TextSlot::ScalarOffset(index) | TextSlot::OffsetRegister(index) if is_sgpr_offset(inst.srcs[index]) => {
                inst.srcs[index].write_to(f, self.target)
            }
            TextSlot::ScalarOffset(_) | TextSlot::Offset => {
                write!(f, "{}", signed_hex(inst.mods.offset / self.target.smem_offset_unit()))
            }
            TextSlot::OffsetRegister(_) => f.write_str("null"),
            TextSlot::Off => f.write_str("off"),
            TextSlot::Attribute => match inst.mods.extra {
                Extra::Attribute { attr, chan, .. } => write!(f, "attr{attr}.{}", CHANNELS[usize::from(chan & 3)]),
                _ => f.write_str("attr?"),
            },
            TextSlot::ImageAddresses => match &addresses(inst, self.target)[..] {
                [only] => only.write_to(f, self.target),
                several => write!(f, "[{}]", separated(several.iter().map(|each| each.display(self.target)), ", ")),
            },
        }
    }

    /// LLVM's width, unless that runs past the last register.
    fn as_written(&self, operand: Operand, described: &OperandInfo) -> Operand {
        if self.inst.mods.flags.is_empty() {
            return operand;
        }
        match operand.resized(surplus_in_text(self.inst.opcode, &self.inst.mods, described.role)) {
            Operand::Reg { reg, dwords } if to_code(reg, dwords, self.target).is_err() => operand,
            resized => resized,
        }
    }

    fn register(&self, f: &mut String, operand: Operand, bit: u8, encoding: &Encoding) -> fmt::Result {
        operand.write_to(f, self.target)?;
        if encoding.accepts.by_field(Accepts::HALF0) != 0 && self.inst.named_halves(encoding, self.target) & bit != 0 {
            f.write_str(if self.inst.mods.op_sel & bit != 0 { ".h" } else { ".l" })?;
        }
        Ok(())
    }

    fn source(&self, f: &mut String, index: usize, encoding: &Encoding) -> fmt::Result {
        let (mods, info, operand) = (&self.inst.mods, self.inst.opcode.info(), self.inst.srcs[index]);
        if mods.neg | mods.abs == 0 && !matches!(mods.extra, Extra::Sdwa(_)) {
            return self.bare_source(f, index, encoding);
        }
        let has_lists = info.has(Effects::PACKED) && !info.has(Effects::MIX);
        let is_set = |mask: u8| mask >> index & 1 != 0;
        // LLVM ignores `lit` between bars.
        let is_forced =
            matches!(operand, Operand::Literal(bits) if inline_code(bits, self.inst.source_type(index)).is_some());
        let is_extended = matches!(mods.extra, Extra::Sdwa(sdwa) if is_set(sdwa.sext));
        let (open, close) = match (is_set(mods.neg) && !has_lists, is_set(mods.abs)) {
            _ if is_extended => ("sext(", ")"),
            (true, true) if is_forced => ("neg(abs(", "))"),
            (false, true) if is_forced => ("abs(", ")"),
            (true, true) => ("-|", "|"),
            (true, false) if operand.constant().is_some() => ("neg(", ")"),
            (true, false) => ("-", ""),
            (false, true) => ("|", "|"),
            (false, false) => ("", ""),
        };
        f.write_str(open)?;
        self.bare_source(f, index, encoding)?;
        f.write_str(close)
    }

    fn bare_source(&self, f: &mut String, index: usize, encoding: &Encoding) -> fmt::Result {
        let (info, operand) = (self.inst.opcode.info(), self.inst.srcs[index]);
        match operand {
            Operand::Const(0) if info.class == Class::Buffer && self.target.has(Feature::RestrictedSoffset) => {
                f.write_str("null")
            }
            Operand::Const(bits) | Operand::Literal(bits) => self.constant(f, index, bits),
            _ => self.register(f, self.as_written(operand, info.src(index)), 1 << index & 7, encoding),
        }
    }

    fn constant(&self, f: &mut String, index: usize, bits: u64) -> fmt::Result {
        let (ty, is_forced) = (self.inst.source_type(index), matches!(self.inst.srcs[index], Operand::Literal(_)));
        let described = self.inst.opcode.info().src(index);
        let takes_inline = described.allows(OperandFlags::INLINE);
        let has_modifiers = (self.inst.mods.neg | self.inst.mods.abs) >> index & 1 != 0;
        let shown = literal_dword(bits, ty).map_or(bits, u64::from);
        match (self.literal.filter(|_| is_forced), inline_code_on(bits, ty, self.target).filter(|_| takes_inline)) {
            (Some(expression), _) => write!(f, "{expression}"),
            (_, Some(code)) if !is_forced => match inline_integer(code) {
                Some(value) => {
                    f.extend((value < 0).then_some('-'));
                    write_index(f, value.unsigned_abs() as u16)
                }
                None => f.write_str(inline_float_text(code, ty)),
            },
            // LLVM takes modifiers on a 64-bit literal only if that is written as a float.
            (_, inline) if ty == Type::F64 && has_modifiers && f64::from_bits(bits).is_finite() => {
                let value = f64::from_bits(bits);
                if inline.is_some() { write!(f, "lit({value:?})") } else { write!(f, "{value:?}") }
            }
            (_, inline) if takes_inline && inline.or(inline_code_on(shown, described.ty, self.target)).is_some() => {
                write!(f, "lit({shown:#x})")
            }
            _ => write!(f, "{shown:#x}"),
        }
    }

    fn export_target(&self, f: &mut String) -> fmt::Result {
        let Extra::Export { target } = self.inst.mods.extra else { return Ok(()) };
        match EXPORT_TARGETS.iter().find(|&&(_, first, count)| (first..first + count.max(1)).contains(&target)) {
            Some(&(name, _, 0)) => write!(f, " {name}"),
            Some(&(name, first, _)) => write!(f, " {name}{}", target - first),
            None => write!(f, " invalid_target_{target}"),
        }
    }

    /// The operands of both parts, then the modifiers of both.
    fn scaled_mfma(&self, f: &mut String, load: &Inst, product: Inst) -> fmt::Result {
        let bare = product.with_mods(Modifiers::default()).display(self.target).to_string();
        f.write_str(&bare.replacen(MFMA, SCALED_MFMA, 1))?;
        let scales = load.clone().with_mods(Modifiers::default_for(load.opcode)).display(self.target).to_string();
        write!(f, ",{}", scales.trim_start_matches(load.opcode.name()))?;
        let list = |mask: u8| format!("[{},{},0]", mask & 1, mask >> 1 & 1);
        if load.mods.op_sel != 0 {
            write!(f, " op_sel:{}", list(load.mods.op_sel))?;
        }
        write!(f, " op_sel_hi:{}", list(load.mods.op_sel_hi))?;
        let Extra::Matrix { cbsz, blgp, .. } = self.inst.mods.extra else { return Ok(()) };
        modifiers::number(f, "cbsz", cbsz).and_then(|()| modifiers::number(f, "blgp", blgp))
    }

    /// For an instruction that this GPU lacks, or whose operands do not match its opcode.
    fn malformed(&self, f: &mut String) -> fmt::Result {
        let operands = self.inst.defs.iter().chain(&self.inst.srcs).map(|operand| operand.display(self.target));
        write!(f, "{} {}", self.inst.opcode, separated(operands, ", "))
    }

    fn is_hidden(&self, slot: TextSlot) -> bool {
        match slot {
            TextSlot::Returned => self.inst.defs[0].is_off(),
            TextSlot::Immediate => self.inst.opcode == Opcode::S_ENDPGM && self.inst.mods.simm16 == 0,
            _ => false,
        }
    }
}

impl Display for InstDisplay<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut text = String::with_capacity(96);
        self.write_to(&mut text).and_then(|()| f.write_str(&text))
    }
}

impl InstDisplay<'_> {
    /// Appends the text, in half the time that a formatter takes.
    pub fn write_to(&self, f: &mut String) -> fmt::Result {
        let (inst, opcode, info) = (self.inst, self.inst.opcode, self.inst.opcode.info());
        let has_operands = inst.defs.len() == info.defs().len() && inst.srcs.len() >= info.srcs().len();
        if has_operands
            && (inst.mods.op_sel != 0 || !opcode.has_form(self.form, self.target))
            && let Some(wider) = self.target.with_register_halves()
            && encoded_size(inst, self.target).is_err()
        {
            return InstDisplay { target: &wider, ..*self }.write_to(f);
        }
        let Some(encoding) = opcode.encoding(self.form, self.target).filter(|_| has_operands) else {
            return self.malformed(f);
        };
        if let Some([load, product]) = inst.split_scales() {
            return self.scaled_mfma(f, &load, product);
        }
        self.mnemonic(f, encoding)?;
        self.export_target(f)?;
        let slots = slots(opcode, encoding, inst.mods.flags.contains(Flags::LDS), self.target);
        for (position, slot) in slots.into_iter().filter(|&slot| !self.is_hidden(slot)).enumerate() {
            if position != 0 {
                f.push(',');
            }
            f.push(' ');
            self.slot(f, slot, encoding)?;
        }
        match encoding.format {
            Format::Vopd | Format::Sop1 | Format::Sop2 | Format::Sopc | Format::Sopk | Format::Sopp => Ok(()),
            Format::Vop1 | Format::Vop2 | Format::Vopc if self.form == Form::E32 => Ok(()),
            Format::Vop3 if inst.mods == Modifiers::default() && !is_bitop3(opcode) => Ok(()),
            _ if info.class.is_valu() => self.vector_modifiers(f, encoding),
            _ => self.memory_modifiers(f, info.srcs().iter().position(|src| src.role == Role::ScalarOffset)),
        }
    }
}

fn separated<T: Display>(items: impl Iterator<Item = T> + Clone, separator: &str) -> impl Display {
    fmt::from_fn(move |f| {
        items
            .clone()
            .enumerate()
            .try_for_each(|(index, item)| write!(f, "{}{item}", if index == 0 { "" } else { separator }))
    })
}

fn is_sgpr_offset(operand: Operand) -> bool {
    !operand.is_off() && operand != Reg::NULL.into()
}

fn signed_hex(value: i32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{}{:#x}", if value < 0 { "-" } else { "" }, value.unsigned_abs()))
}
