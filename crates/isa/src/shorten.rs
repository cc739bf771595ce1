//! Choosing the smallest encoding once registers are known.

use std::mem::replace;

use crate::constant::inline_code_on;
use crate::image::FIRST_ADDRESS;
use crate::table::{Accepts, Encoding};
use crate::{
    Class, Extra, Feature, Form, Inst, Modifiers, Omod, Opcode, Operand, OperandInfo, Reg, Role, Sdwa, SdwaSel, Target,
    Type, encoded_size,
};

/// Rewrites `inst` as the smallest legal instruction that has the same effect, if there is one; else leaves it.
/// [`Operand::Literal`]s stay literals.
pub fn shortest_form(inst: &mut Inst, target: &Target) {
    inst.spell_out_missing_constants(target);
    let shorter = match inst.opcode.class() {
        Class::Salu => shorter_scalar(inst, target),
        Class::Image => with_one_address(inst),
        class if class.is_valu() => return shorten_vector(inst, target),
        _ => None,
    };
    if let Some(shorter) = shorter.filter(|shorter| is_legal(shorter, target)) {
        *inst = shorter;
    }
}

fn is_legal(inst: &Inst, target: &Target) -> bool {
    encoded_size(inst, target).is_ok()
}

impl Inst {
    /// The same operation with sources 0 and 1 exchanged, each with its modifiers.
    pub fn commuted(&self) -> Option<Inst> {
        let mut inst = self.clone();
        inst.commute().then_some(inst)
    }

    fn commute(&mut self) -> bool {
        let (Some(opcode), Extra::None | Extra::Sdwa(_)) = (self.opcode.commuted(), self.mods.extra) else {
            return false;
        };
        self.opcode = opcode;
        self.srcs.swap(0, 1);
        let mods = &mut self.mods;
        let exchange = |mask: &mut u8| *mask = *mask & !3 | (*mask & 1) << 1 | (*mask & 2) >> 1;
        [&mut mods.neg, &mut mods.abs, &mut mods.neg_hi, &mut mods.op_sel, &mut mods.op_sel_hi]
            .into_iter()
            .for_each(exchange);
        if let Extra::Sdwa(sdwa) = &mut mods.extra {
            sdwa.src_sel.swap(0, 1);
            exchange(&mut sdwa.sext);
        }
        true
    }
}

fn shorten_vector(inst: &mut Inst, target: &Target) {
    let converts_byte = matches!(inst.opcode, Opcode::V_CVT_F32_FP8 | Opcode::V_CVT_F32_BF8);
    if converts_byte && target.has(Feature::CvtFp8Vop1Bug) && inst.mods.extra == Extra::None {
        inst.mods.extra = Extra::Sdwa(Sdwa { src_sel: [SdwaSel::Byte0, SdwaSel::Dword], ..Sdwa::default() });
    }
    let (short, long) = match inst.mods.extra {
        Extra::Dpp(_) | Extra::Dpp8 { .. } => (Form::Dpp, Form::E64Dpp),
        Extra::Sdwa(_) => (Form::Sdwa, Form::Sdwa),
        _ => (Form::E32, Form::E64),
    };
    if inst.opcode == Opcode::V_MOV_B32
        && let Some(without_literal) = move_without_literal(inst, target)
    {
        *inst = without_literal;
    }
    if fits(inst, short, target) {
        return;
    }
    // On gfx6 and gfx7, a few opcodes have only the short form, which then takes scalars.
    inst.form = if short == Form::E32 && !inst.opcode.has_form(long, target) { short } else { long };
    let Some((accumulate, with_literal)) = relatives(inst.opcode) else { return };
    let fitting = |mut other: Inst| fits(&mut other, short, target).then_some(other);
    if let Some(mods) = accumulating(inst, accumulate) {
        let original = (replace(&mut inst.opcode, accumulate), replace(&mut inst.mods, mods));
        if fits(inst, short, target) {
            return;
        }
        ((inst.opcode, inst.mods), inst.form) = (original, long);
    }
    let shorter = with_literal.and_then(|opcodes| with_own_literal(inst, opcodes)).and_then(fitting);
    if let Some(shorter) = shorter.filter(|other| is_legal(other, target)) {
        *inst = shorter;
    }
}

/// Puts `inst` into the short `form`, commuted if need be, if that form can hold it.
fn fits(inst: &mut Inst, form: Form, target: &Target) -> bool {
    let needs_commuting =
        form == Form::E32 && matches!(inst.srcs[..], [first, second, ..] if first.is_vgpr() && !second.is_vgpr());
    let opcode = inst.opcode.commuted().filter(|_| needs_commuting).unwrap_or(inst.opcode);
    let Some(encoding) = opcode.encoding(form, target) else { return false };
    let is_commuted = needs_commuting && inst.commute();
    inst.form = form;
    let is_usual = form == Form::E32 && inst.mods.op_sel == 0 && opcode.class() != Class::Interp;
    let does_fit = if is_usual { has_short_operands(inst, encoding) } else { is_legal(inst, target) };
    if is_commuted && !does_fit {
        inst.commute();
    }
    does_fit
}

/// What [`Form::E32`] asks beyond [`Form::E64`]. This is much quicker than asking the encoder.
fn has_short_operands(inst: &Inst, encoding: &Encoding) -> bool {
    let (mods, halves) = (&inst.mods, encoding.accepts.by_field(Accepts::HALF0));
    let fits = |(described, operand): (&OperandInfo, &Operand)| match operand.first_reg() {
        Some(reg) if reg.is_vgpr() => reg.index() < 128 || halves & described.role.modifier_bit() == 0,
        reg if described.ty == Type::LaneMask => reg.is_none_or(|reg| reg == Reg::VCC),
        _ => described.role != Role::Src1,
    };
    let info = inst.opcode.info();
    mods.neg | mods.abs | mods.neg_hi == 0
        && !mods.clamp
        && mods.omod == Omod::None
        && match info.has_plain_operands() && halves == 0 {
            true => {
                info.srcs().iter().zip(&inst.srcs).all(|(about, source)| about.role != Role::Src1 || source.is_vgpr())
            }
            false => info.srcs().iter().zip(&inst.srcs).all(fits) && info.defs().iter().zip(&inst.defs).all(fits),
        }
}

/// The relatives of a multiply-add: accumulating in place, with a literal addend, and with a literal factor.
/// `v_fmac_dx9_zero_f32` is left out: AMD describes it with a source that it lacks, so no emulator made from that runs it.
fn relatives(opcode: Opcode) -> Option<(Opcode, Option<(Opcode, Opcode)>)> {
    use Opcode::*;
    Some(match opcode {
        V_FMA_F32 | V_FMAC_F32 => (V_FMAC_F32, Some((V_FMAAK_F32, V_FMAMK_F32))),
        V_FMA_F16 | V_FMAC_F16 => (V_FMAC_F16, Some((V_FMAAK_F16, V_FMAMK_F16))),
        V_MAD_F32 | V_MAC_F32 => (V_MAC_F32, Some((V_MADAK_F32, V_MADMK_F32))),
        V_MAD_F16 | V_MAC_F16 => (V_MAC_F16, Some((V_MADAK_F16, V_MADMK_F16))),
        V_FMA_F64 => (V_FMAC_F64, None),
        V_MAD_LEGACY_F32 => (V_MAC_LEGACY_F32, None),
        V_DOT2_F32_F16 => (V_DOT2ACC_F32_F16, None),
        V_DOT4_I32_I8 => (V_DOT4C_I32_I8, None),
        _ => return None,
    })
}

/// The modifiers with which `opcode` does the same, if the addend is in the register of the result.
fn accumulating(inst: &Inst, opcode: Opcode) -> Option<Modifiers> {
    let mods = inst.mods;
    let is_in_place = inst.srcs.get(2) == inst.defs.first() && (mods.op_sel >> 2 ^ mods.op_sel >> 3) & 1 == 0;
    // The two forms of a dot product read a constant's high half differently.
    let has_plain_halves = || {
        opcode.class() != Class::Dot
            || mods.op_sel_hi == Modifiers::default_for(inst.opcode).op_sel_hi
                && inst.srcs.iter().all(|src| src.constant().is_none())
    };
    let mods = Modifiers { op_sel: mods.op_sel & !4, op_sel_hi: 0, ..mods };
    (is_in_place && has_plain_halves()).then_some(mods)
}

fn with_own_literal(inst: &Inst, (as_addend, as_factor): (Opcode, Opcode)) -> Option<Inst> {
    match (0..3).rfind(|&index| inst.needs_literal(index))? {
        2 => Some(Inst { opcode: as_addend, ..inst.clone() }),
        _ if inst.opcode.info().tied_source(0).is_some() => None,
        1 => Some(Inst { opcode: as_factor, ..inst.clone() }),
        _ => Some(Inst { opcode: as_factor, ..inst.commuted()? }),
    }
}

/// An inline constant that `transform` turns into the 32-bit `value`.
fn inline_preimage(value: u32, transform: fn(u32) -> u32, target: &Target) -> Option<Operand> {
    let preimage = transform(value).into();
    inline_code_on(preimage, Type::I32, target).map(|_| Operand::Const(preimage))
}

/// Where moves can pair up, a literal is the better choice: the other opcodes cannot.
fn move_without_literal(inst: &Inst, target: &Target) -> Option<Inst> {
    let [Operand::Const(bits)] = inst.srcs[..] else { return None };
    if !inst.needs_literal(0) || inst.mods != Modifiers::default() || target.has(Feature::Vopd) && !target.is_wave64() {
        return None;
    }
    let reversed = inline_preimage(bits as u32, u32::reverse_bits, target).map(|source| (Opcode::V_BFREV_B32, source));
    let inverted = || inline_preimage(bits as u32, |value| !value, target).map(|source| (Opcode::V_NOT_B32, source));
    reversed.or_else(inverted).map(|(opcode, source)| Inst::new(opcode, &inst.defs, &[source]))
}

fn shorter_scalar(inst: &Inst, target: &Target) -> Option<Inst> {
    let is_large = |source: &Operand| source.constant().is_some_and(|bits| bits > 64);
    let at = inst.srcs.iter().enumerate().position(|(index, source)| is_large(source) && inst.needs_literal(index))?;
    let commuted = if at == 0 { inst.commuted() } else { None };
    let inst = commuted.as_ref().unwrap_or(inst);
    let Operand::Const(bits) = *inst.srcs.last()? else { return None };
    let value = bits as u32;
    let (signed, unsigned) = (i16::try_from(value as i32).ok().map(|value| value as u16), u16::try_from(value).ok());
    let with_immediate = |opcode, srcs: &[Operand], simm16| {
        Inst::new(opcode, &inst.defs, srcs).with_mods(Modifiers { simm16, ..Modifiers::default() })
    };
    let (opcode, immediate) = match inst.opcode {
        Opcode::S_MOV_B32 => {
            return signed
                .map(|simm16| with_immediate(Opcode::S_MOVK_I32, &[], simm16))
                .or_else(|| computed_constant(inst, value, target));
        }
        Opcode::S_ADD_I32 => (Opcode::S_ADDK_I32, signed?),
        Opcode::S_MUL_I32 => (Opcode::S_MULK_I32, signed?),
        compare => {
            let (if_signed, if_unsigned) = compares_with_immediate(compare);
            if_signed.zip(signed).or(if_unsigned.zip(unsigned))?
        }
    };
    target.supports(opcode).then(|| with_immediate(opcode, &inst.srcs[..1], immediate))
}

/// Builds `value` from inline constants, leaving SCC alone.
fn computed_constant(inst: &Inst, value: u32, target: &Target) -> Option<Inst> {
    if let Some(source) = inline_preimage(value, u32::reverse_bits, target) {
        return Some(Inst::new(Opcode::S_BREV_B32, &inst.defs, &[source]));
    }
    let (ones, shift) = (value.count_ones(), value.trailing_zeros());
    let operands = [Operand::Const(ones.into()), Operand::Const(shift.into())];
    ((value >> shift).trailing_ones() == ones).then(|| Inst::new(Opcode::S_BFM_B32, &inst.defs, &operands))
}

/// The `s_cmpk_*` that sign-extends its immediate, and the one that zero-extends it.
fn compares_with_immediate(opcode: Opcode) -> (Option<Opcode>, Option<Opcode>) {
    use Opcode::*;
    match opcode {
        S_CMP_EQ_I32 | S_CMP_EQ_U32 => (Some(S_CMPK_EQ_I32), Some(S_CMPK_EQ_U32)),
        S_CMP_LG_I32 | S_CMP_LG_U32 => (Some(S_CMPK_LG_I32), Some(S_CMPK_LG_U32)),
        S_CMP_LT_I32 => (Some(S_CMPK_LT_I32), None),
        S_CMP_LE_I32 => (Some(S_CMPK_LE_I32), None),
        S_CMP_GT_I32 => (Some(S_CMPK_GT_I32), None),
        S_CMP_GE_I32 => (Some(S_CMPK_GE_I32), None),
        S_CMP_LT_U32 => (None, Some(S_CMPK_LT_U32)),
        S_CMP_LE_U32 => (None, Some(S_CMPK_LE_U32)),
        S_CMP_GT_U32 => (None, Some(S_CMPK_GT_U32)),
        S_CMP_GE_U32 => (None, Some(S_CMPK_GE_U32)),
        _ => (None, None),
    }
}

/// Joins separate addresses that lie in a row.
fn with_one_address(inst: &Inst) -> Option<Inst> {
    let addresses = inst.srcs.get(FIRST_ADDRESS..).filter(|addresses| addresses.len() > 1)?;
    let srcs = inst.srcs[..FIRST_ADDRESS].iter().copied().chain([Operand::joined(addresses)?]).collect();
    Some(Inst { srcs, ..inst.clone() })
}
