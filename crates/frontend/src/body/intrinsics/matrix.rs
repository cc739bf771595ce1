//! The WMMA and MFMA families, whose opcodes follow from their names.

use rgc_ir::generic::{Args, Build, Intrinsic, MachineModifiers, Op};
use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Opcode, factor_dwords};
use smallvec::SmallVec;

use super::Role::{Broadcast, Clamp, Neg, OpSel, Source};
use super::amdgcn::SIGNED_AND_CLAMPED;
use super::{Call, Lowering, Role, Row, row};
use crate::body::lanes::{Pieces, Vector};

const ACCUMULATOR: usize = 2;

pub fn rows(name: &str) -> SmallVec<[Row; 2]> {
    if let Some(shape) = name.strip_prefix("mfma.scale.") {
        let opcode = Opcode::from_name(&mnemonic(&format!("mfma.{shape}")));
        return opcode.map(|opcode| row("", Lowering::OfOpcode(scaled, opcode))).into_iter().collect();
    }
    let (stem, keeps_other_half) = name.strip_suffix(".tied").map_or((name, false), |stem| (stem, true));
    let is_integer = stem.ends_with(".iu8") || stem.ends_with(".iu4");
    let roles: &[Role] = match stem.split('.').next() {
        Some("mfma") => &[Source, Source, Source, Broadcast(0), Broadcast(1), Broadcast(2)],
        Some("smfmac") => &[Source, Source, Source, Source, Broadcast(0), Broadcast(1)],
        Some("wmma") if is_integer => SIGNED_AND_CLAMPED,
        Some("wmma") => &[Source, Source, Source, OpSel(1 << ACCUMULATOR)],
        _ if is_integer => &[Neg(1), Source, Neg(2), Source, Source, Source, Clamp],
        _ => &[],
    };
    let mnemonic = mnemonic(stem);
    let opcodes =
        [Opcode::from_name(&mnemonic), Opcode::from_name(&(mnemonic + "_gfx12")).filter(|_| !keeps_other_half)];
    opcodes.into_iter().flatten().map(|opcode| row("", Lowering::Matrix { opcode, roles, keeps_other_half })).collect()
}

/// In older names the input type follows the sizes without a dot. Only the oldest bfloat mnemonics keep it so.
fn mnemonic(name: &str) -> String {
    let (stem, is_newer_bfloat) = name.strip_suffix(".1k").map_or((name, false), |stem| (stem, true));
    let mut mnemonic = format!("v_{}", stem.replace('.', "_"));
    let sizes = stem.split('.').nth(2).unwrap_or_default();
    let input = sizes.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == 'x');
    if !input.is_empty() && (input != "bf16" || is_newer_bfloat) {
        mnemonic.insert(mnemonic.len() - input.len(), '_');
    }
    mnemonic
}

pub fn lower(call: &Call, opcode: Opcode, roles: &[Role], keeps_other_half: bool) -> Result<Pieces> {
    let (b, info) = (call.b, opcode.info());
    let (mut sources, modifiers) = call.operands(roles);
    if sources.len() > ACCUMULATOR + 1 {
        // A sparse product has an index too, before or after the accumulator that it updates in place.
        let index = sources.pop().expect("there are four");
        let place = if info.srcs()[ACCUMULATOR].is_tied() { ACCUMULATOR + 1 } else { ACCUMULATOR };
        sources.insert(place, b.widen(index, b.bits(index).next_multiple_of(32)));
    }
    let expected = info.srcs().iter().map(|source| u32::from(source.dwords(&b.target)) * 32);
    let can_select_half = modifiers.op_sel & !opcode.legal_modifiers(&b.target).op_sel == 0;
    if !can_select_half || !sources.iter().map(|&source| b.bits(source)).eq(expected) {
        let (name, gpu, lanes) = (call.callee.name(), b.target.gpu.name, b.target.wave_size());
        return Err(Diagnostic::unsupported(format!(
            "this use of `{name}` does not suit {gpu} with waves of {lanes} lanes"
        )));
    }
    let result = Vector {
        shape: call.shape(),
        pieces: call.emit(Op::Intrinsic(Intrinsic::Matrix(opcode, modifiers)), &sources),
    };
    if !keeps_other_half {
        return Ok(result.pieces);
    }
    let written = u32::from(modifiers.op_sel != 0);
    Ok(b.gather(result.shape, |lane| b.lane(if lane % 2 == written { &result } else { &call.args[ACCUMULATOR] }, lane)))
}

/// After the matrices come the formats of A and B, and then for each of the two a byte's number and a word of scales.
fn scaled(call: &Call, opcode: Opcode) -> Result<Pieces> {
    let (b, formats, bytes) = (call.b, [3, 4].map(|at| call.immediate(at)), [5, 7].map(|at| call.immediate(at)));
    if formats.iter().any(|&format| format > 4) || bytes.iter().any(|&byte| byte > 3) {
        return Err(call.refusal());
    }
    let [formats, bytes] = [formats, bytes].map(|pair| pair.map(|number| number as u8));
    let factor = |at: usize| b.extract(call.value(at), 0, 32 * u32::from(factor_dwords(formats[at])));
    let mut sources = Args::from_slice(&[factor(0), factor(1), call.value(ACCUMULATOR)]);
    let mut modifiers = MachineModifiers { broadcast: [formats[0], 0, formats[1]], ..MachineModifiers::default() };
    // Two constant zeros stand for no scales at all, and not for the smallest ones.
    if [6, 8].into_iter().any(|at| call.inst.operand(at).as_integer() != Some(0)) {
        sources.extend([call.value(6), call.value(8)]);
        modifiers.op_sel = bytes[0] & 1 | (bytes[1] & 1) << 1;
        modifiers.op_sel_hi = bytes[0] >> 1 | bytes[1] & 2;
    }
    Ok(call.emit(Op::Intrinsic(Intrinsic::Matrix(opcode, modifiers)), &sources))
}
