//! Dual-issue pairs.

use super::presence::Present;
use super::vector::ScalarReads;
use super::{Checked, Encoder, require};
use crate::codec::layout::{DUAL, Field};
use crate::codec::{EncodeError, Problem};
use crate::{Feature, Form, Inst, Opcode, Operand, Reg, Role, Target, Type};

/// Appends the bytes of a pair, whatever form its halves have. On an error, `out` is unchanged.
pub fn encode_dual(x: &Inst, y: &Inst, target: &Target, out: &mut Vec<u8>) -> Result<(), EncodeError> {
    pair(x, y, target).map(|encoder| encoder.write(out))
}

/// Whether a compiler may make `x` the first half of a pair and `y` the second; more than that can be encoded. Both
/// halves read before either writes: whether one needs the other's result is for the caller to ask.
pub fn can_dual(x: &Inst, y: &Inst, target: &Target) -> bool {
    let overwrites_source = || x.defs.iter().any(|&def| y.srcs.iter().any(|src| src.overlaps(def)));
    x.opcode.has_form(Form::DualX, target)
        && y.opcode.has_form(Form::DualY, target)
        && clashing_sources(x, y, dual_source_banks(target), target).next().is_none()
        && !(target.has(Feature::VopdWritesInOrder) && overwrites_source())
        && pair(x, y, target).is_ok()
}

/// The number modulo which a compiler must keep the two src0 VGPRs of a pair apart, and the two src1.
#[inline]
pub fn dual_source_banks(target: &Target) -> u16 {
    if target.has(Feature::VopdParityHazard) { 2 } else { BANKS }
}

const BANKS: u16 = 4;

fn share_bank(a: Operand, b: Operand, banks: u16) -> bool {
    let vgprs = a.first_reg().zip(b.first_reg()).filter(|(a, b)| a.is_vgpr() && b.is_vgpr());
    vgprs.is_some_and(|(a, b)| (a.0 ^ b.0) & (banks - 1) == 0)
}

/// The sources that the two halves read through one port from one bank.
fn clashing_sources(x: &Inst, y: &Inst, banks: u16, target: &Target) -> impl Iterator<Item = (Operand, Operand)> {
    let are_moves = x.opcode == Opcode::V_MOV_B32 && y.opcode == Opcode::V_MOV_B32;
    let is_exempt = are_moves && target.has(Feature::VopdMovesShareBank);
    let ports = x.srcs.iter().copied().zip(y.srcs.iter().copied()).zip([banks, banks, 2]);
    ports.filter(move |&((a, b), banks)| !is_exempt && share_bank(a, b, banks)).map(|(sources, _)| sources)
}

pub(crate) fn check_dual(x: &Inst, y: &Inst, target: &Target) -> Result<(), EncodeError> {
    pair(x, y, target).map(drop)
}

fn pair<'a>(x: &'a Inst, y: &'a Inst, target: &'a Target) -> Result<Encoder<'a>, EncodeError> {
    let first = half(x, Form::DualX, target, None)?;
    let mut both = half(y, Form::DualY, target, first.literal)?;
    both.words = std::array::from_fn(|index| both.words[index] | first.words[index]);
    check_pairing(x, y, both.literal.is_some(), target).map_err(|problem| both.error(problem))?;
    Ok(both)
}

fn half<'a>(inst: &'a Inst, form: Form, target: &'a Target, literal: Option<u32>) -> Result<Encoder<'a>, EncodeError> {
    let layout = &DUAL[usize::from(form == Form::DualY)];
    let mut encoder = Encoder { layout, words: [layout.prefix, 0, 0, 0], literal, ..Encoder::new(inst, form, target)? };
    encoder.fill_half(form).map_err(|problem| encoder.error(problem))?;
    Ok(encoder)
}

impl Encoder<'_> {
    fn fill_half(&mut self, form: Form) -> Checked {
        self.present.only(Present::empty())?;
        self.put(Field::Op, self.encoding.code.into())?;
        self.each_operand(|this, described, operand, code| match described.role {
            _ if described.ty == Type::LaneMask => require(operand.first_reg() == Some(Reg::VCC), Problem::NotVcc),
            Role::Dst if form == Form::DualY => this.put(Field::Dst, (code & 0xff) >> 1),
            _ => this.put_operand(described, operand, code),
        })
    }
}

fn check_pairing(x: &Inst, y: &Inst, has_literal: bool, target: &Target) -> Checked {
    require(!target.is_wave64(), Problem::Pairing("it needs wave32"))?;
    require(!share_bank(x.defs[0], y.defs[0], 2), Problem::Pairing("one result must be even and one odd"))?;
    let are_apart = clashing_sources(x, y, BANKS, target).all(|(a, b)| a == b && target.has(Feature::VopdSameVgpr));
    require(are_apart, Problem::Pairing("two sources are in the same register bank"))?;
    let mut reads = ScalarReads::default();
    reads.add(x);
    reads.add(y);
    let selects = [x, y].iter().any(|half| half.opcode == Opcode::V_CNDMASK_B32);
    let reads_vcc_twice = selects && [x, y].iter().any(|half| half.srcs[0] == Reg::VCC.into());
    require(reads.count() + u32::from(has_literal) + u32::from(reads_vcc_twice) <= 2, Problem::ConstantBus(2))
}
