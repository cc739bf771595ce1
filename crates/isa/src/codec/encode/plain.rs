//! A short way for half of all instructions: vector arithmetic on single registers, without modifiers.

use super::presence::Present;
use crate::codec::code;
use crate::codec::layout::{Field, Layout};
use crate::constant::inline_code;
use crate::table::{Accepts, Format};
use crate::{Class, Effects, Form, Inst, Operand, OperandFlags, Role, Target, Type};

/// The one dword of a VOP1 or VOP2 instruction. What it does not know to be legal, it leaves to the full encoder.
#[inline]
pub fn encode_plain(inst: &Inst, target: &Target) -> Option<u32> {
    if inst.form != Form::E32 || !Present::in_modifiers(&inst.mods).is_empty() {
        return None;
    }
    let (info, encoding) = (inst.opcode.info(), inst.opcode.encoding(Form::E32, target)?);
    let (&[result], [about_result]) = (inst.defs.as_slice(), info.defs()) else { return None };
    let is_usual = matches!(info.class, Class::Valu | Class::Transcendental)
        && matches!(encoding.format, Format::Vop1 | Format::Vop2)
        && encoding.accepts.by_field(Accepts::HALF0) == 0
        && !info.has(Effects::READS_VCC | Effects::READS_M0 | Effects::PACKED)
        && (about_result.role, about_result.dwords(target)) == (Role::Dst, 1)
        && about_result.flags == OperandFlags::VGPR
        && inst.srcs.len() == info.srcs().len();
    if !is_usual {
        return None;
    }
    let layout = Layout::of(encoding.format, target.generation());
    let mut words = [layout.prefix, 0, 0, 0];
    let mut fits =
        layout.put(&mut words, Field::Op, encoding.code.into()) & layout.put(&mut words, Field::Dst, vgpr(result)?);
    for (&source, about) in inst.srcs.iter().zip(info.srcs()) {
        fits &= about.dwords(target) == 1 && about.ty != Type::LaneMask;
        fits &= match (about.role, source) {
            (Role::Tied, _) => source == result,
            _ if about.is_tied() => false,
            (Role::Src0, Operand::Const(bits)) if about.allows(OperandFlags::INLINE) => {
                layout.put(&mut words, Field::Src0, inline_code(bits, about.ty)?.into())
            }
            (Role::Src0, Operand::Reg { reg, dwords: 1 }) if u32::from(reg.0) < target.addressable_sgprs() => {
                about.allows(OperandFlags::SGPR) && layout.put(&mut words, Field::Src0, reg.0.into())
            }
            _ if !about.allows(OperandFlags::VGPR) => false,
            (Role::Src0, _) => layout.put(&mut words, Field::Src0, code::FIRST_VGPR | vgpr(source)?),
            (Role::Src1, _) => layout.put(&mut words, Field::Src1, vgpr(source)?),
            _ => false,
        };
    }
    fits.then_some(words[0])
}

#[inline]
fn vgpr(operand: Operand) -> Option<u32> {
    match operand {
        Operand::Reg { reg, dwords: 1 } if reg.is_vgpr() => Some(reg.index().into()),
        _ => None,
    }
}
