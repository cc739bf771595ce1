//! Vector ALU instructions in all their forms: modifiers, SDWA, DPP, packed and dual issue.

use std::rc::Rc;

use rgc_isa::{Class, Effects, Extra, Feature, Inst, Omod, Operand, Reg, SdwaSel, SdwaUnused};
use smallvec::SmallVec;

use super::attributes::parameter;
use super::dpp::Shuffle;
use super::operand::{BitField, Destination, SourceReader, Uniform};
use super::scaled::BitString;
use super::{Action, Lowered, OpBuilder, bit, compute, lanes, scaled, unknown_modifier, unsupported};
use crate::alu::{AluFunction, AluType, DenormalMode, Mode, differences, for_float, mix};
use crate::errata;
use crate::fault::Finding;
use crate::float::{Float, Format, Half, Rounding};
use crate::machine::WorkgroupState;
use crate::machine::registers::{LaneScope, RegisterFiles, each_lane};

/// A source, and what happens to it before the function sees it.
pub struct AluInput {
    pub source: SourceReader,
    pub shuffle: Option<Box<Shuffle>>,
    /// It is an `f16`, and the function takes an `f32`.
    pub widens: bool,
    /// Its value is that of an interpolation parameter, at this address plus a hash of `m0`.
    pub parameter: Option<u64>,
}

impl From<SourceReader> for AluInput {
    fn from(source: SourceReader) -> Self {
        Self { source, shuffle: None, widens: false, parameter: None }
    }
}

/// One function applied to every lane. A packed or dual-issue instruction has two.
pub struct LaneOperation {
    pub function: Rc<AluFunction>,
    pub inputs: SmallVec<[AluInput; 3]>,
    pub destination: Destination,
    pub flags: Option<Uniform>,
    pub denormals: DenormalMode,
    pub clamp: bool,
    pub omod: Omod,
    /// The function gives an `f32`, and the result is an `f16`.
    pub narrows: bool,
    pub rounds_toward_zero: bool,
}

impl LaneOperation {
    pub fn new(
        inst: &Inst,
        function: Rc<AluFunction>,
        inputs: SmallVec<[AluInput; 3]>,
        destination: Destination,
    ) -> Self {
        let (denormals, clamp, omod) = (function.denormals, inst.mods.clamp, inst.mods.omod);
        Self {
            function,
            inputs,
            destination,
            flags: None,
            denormals,
            clamp,
            omod,
            narrows: false,
            rounds_toward_zero: false,
        }
    }

    /// Leaves the result in the batch, and returns the lanes that take it.
    fn evaluate(&self, registers: &RegisterFiles, shared: &mut WorkgroupState) -> u64 {
        let count = if matches!(self.destination, Destination::Scalar { .. }) { 1 } else { registers.lanes };
        let mode = if self.rounds_toward_zero { registers.mode.rounding_toward_zero() } else { registers.mode };
        let (exec, batch) = (registers.exec(), &mut *shared.batch);
        let mut enabled = exec;
        batch.noise = batch.noise.map(|seed| mix(seed.wrapping_add(1)));
        (batch.lanes, batch.mode, batch.clamp) = (count, mode, self.clamp);
        for ((input, &t), lanes) in self.inputs.iter().zip(&self.function.sources).zip(&mut batch.sources) {
            input.source.fetch(registers, lanes, count);
            if let Some(address) = input.parameter {
                lanes.fill(parameter(&shared.memory, registers, address, input.widens));
            }
            if let Some(shuffle) = &input.shuffle {
                enabled &= shuffle.apply(lanes, count, exec, input.source.zero());
            }
            let lanes = &mut lanes[..count];
            if input.widens {
                self.flush_input(AluType::F16, mode, lanes);
                lanes.iter_mut().for_each(|bits| *bits = f32::nearest(Half::value(*bits)));
            } else if t.is_float() {
                self.flush_input(t, mode, lanes);
            }
        }
        (self.function.run)(batch);
        if !self.function.any_rounding && mode.rounding(self.function.result) != Rounding::NearestEven {
            shared.unsupported = Some("this instruction under a directed rounding mode");
        }
        self.finish(mode, &mut batch.result[..count]);
        let is_infinite = |lane: usize| batch.result[lane] & 0x7fff == Half::INFINITY;
        if mode.saturates() && self.result_type() == AluType::F16 && each_lane(enabled).any(is_infinite) {
            shared.unsupported = Some("an infinite half while FP16_OVFL is set");
        }
        enabled
    }

    fn flush_input(&self, t: AluType, mode: Mode, lanes: &mut [u64]) {
        if self.denormals == DenormalMode::Flush || self.denormals == DenormalMode::ByMode && mode.flushes_inputs(t) {
            for_float!(t, flush(lanes), ());
        }
    }

    fn result_type(&self) -> AluType {
        if self.narrows { AluType::F16 } else { self.function.result }
    }

    fn finish(&self, mode: Mode, result: &mut [u64]) {
        let t = self.result_type();
        if self.narrows {
            result.iter_mut().for_each(|bits| *bits = Format::F16.encode(f32::value(*bits), mode.rounding(t)).into());
        }
        // A `bf16` is the high half of an `f32`.
        let (part, shifts, padding): (_, &[u32], _) = match t {
            AluType::F16 | AluType::F32 | AluType::F64 => return self.finish_floats(t, mode, result),
            _ if !self.clamp && self.omod == Omod::None => return,
            AluType::I16 | AluType::U16 | AluType::I32 | AluType::U32 if self.clamp => {
                let (least, greatest) = t.range();
                return result.iter_mut().for_each(|bits| *bits = (*bits as i64).clamp(least, greatest) as u64);
            }
            AluType::PairF16 => (AluType::F16, &[0, 16], 0),
            AluType::PairBf16 => (AluType::F32, &[0, 16], 16),
            AluType::Bf16 => (AluType::F32, &[0], 16),
            _ => return,
        };
        for bits in result {
            let finish_part = |&shift: &u32| {
                let mut lane = [(*bits >> shift & 0xffff) << padding];
                self.finish_floats(part, mode, &mut lane);
                lane[0] >> padding << shift
            };
            *bits = shifts.iter().map(finish_part).sum();
        }
    }

    /// Applies the output modifier, the clamp and the denormal mode.
    fn finish_floats(&self, t: AluType, mode: Mode, result: &mut [u64]) {
        if self.omod != Omod::None && !mode.is_ieee() && mode.flushes_results(t) {
            for_float!(t, multiply(result, self.omod), ());
        }
        if self.clamp {
            for_float!(t, saturate(result, mode.clamps_nan_to_zero()), ());
        }
        if self.denormals == DenormalMode::Flush || self.denormals != DenormalMode::Keep && mode.flushes_results(t) {
            for_float!(t, flush(result), ());
        }
    }

    fn run(&self, registers: &mut RegisterFiles, shared: &mut WorkgroupState) {
        let enabled = self.evaluate(registers, shared);
        self.destination.store(registers, &shared.batch.result, enabled);
        if let Some(flags) = self.flags {
            flags.set(registers, shared.batch.flags & enabled);
        }
    }

    pub fn alone(self) -> Lowered {
        compute(move |registers, shared| self.run(registers, shared))
    }

    /// Both operations read their sources before either writes.
    fn beside(self, other: Self) -> Lowered {
        compute(move |registers, shared| {
            let enabled = self.evaluate(registers, shared);
            let result = shared.batch.result;
            other.run(registers, shared);
            self.destination.store(registers, &result, enabled);
        })
    }
}

fn flush<F: Float>(lanes: &mut [u64]) {
    lanes.iter_mut().for_each(|bits| *bits = F::flush(*bits));
}

fn multiply<F: Float>(lanes: &mut [u64], omod: Omod) {
    let factor = [1.0, 2.0, 4.0, 0.5][omod as usize];
    lanes.iter_mut().for_each(|bits| *bits = F::nearest(F::value(*bits) * factor + 0.0));
}

fn saturate<F: Float>(lanes: &mut [u64], nan_to_zero: bool) {
    for bits in lanes.iter_mut().filter(|bits| nan_to_zero || !F::is_nan(**bits)) {
        *bits = if F::value(*bits) > 0.0 { (*bits).min(F::nearest(1.0)) } else { 0 };
    }
}

pub(super) fn lower(b: &mut OpBuilder, inst: &Inst, dual: Option<&Inst>) -> Lowered {
    let (name, info) = (&inst.opcode.name()[2..], inst.opcode.info());
    if let Some(dual) = dual {
        return plain(b, inst, name)?.beside(plain(b, dual, &dual.opcode.name()[2..])?);
    }
    match name {
        "nop" | "clrexcp" | "pipeflush" => Ok(Action::Nothing),
        "swap_b32" | "swap_b16" => swap(b, inst, 0)?.beside(swap(b, inst, 1)?),
        "mqsad_u32_u8" => wide_differences(b, inst),
        _ if info.has(Effects::CROSS_LANE) => lanes::lower(b, inst),
        _ if info.has(Effects::MIX) => mixed(b, inst, name)?.alone(),
        _ if name.starts_with("pk_") => packed(b, inst, &name[3..], 0)?.beside(packed(b, inst, &name[3..], 1)?),
        _ if name.starts_with("movrel") => plain(b, inst, "mov_b32")?.alone(),
        _ if name.starts_with("cvt_scalef32_") || matches!(name, "cvt_sr_f16_f32" | "cvt_sr_bf16_f32") => {
            scaled::lower(b, inst)
        }
        _ if name.starts_with("cvt_") && (name.contains("_fp8") || name.contains("_bf8")) => {
            eight_bit(b, inst, name)?.alone()
        }
        _ => plain(b, inst, name.strip_prefix("s_").unwrap_or(name))?.alone(),
    }
}

/// `v_mqsad_u32_u8`, whose operands are too wide for a [`AluFunction`].
fn wide_differences(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let [values, reference, sums] =
        [0, 1, 2].map(|index| BitString::new(b, inst.srcs[index], u32::MAX, LaneScope::Active));
    let (values, reference, sums) = (values?, reference?, sums?);
    let (result, clamp) = (b.write_operand(inst.defs[0], LaneScope::Active)?, inst.mods.clamp);
    compute(move |registers, _| {
        for lane in each_lane(registers.exec()) {
            let word = |bits: BitString, start| u64::from(bits.field(registers, lane, start, 32));
            let sum =
                |index: u32| differences(word(values, 8 * index), word(reference, 0), 8, true) + word(sums, 32 * index);
            for (offset, sum) in (0..).zip([0, 1, 2, 3].map(sum)) {
                let sum = if clamp { sum.min(u32::MAX.into()) } else { sum };
                registers.row_mut(result.offset(offset))[lane] = sum as u32;
            }
        }
    })
}

fn sdwa_field(select: SdwaSel, signed: bool) -> BitField {
    let (shift, width) = [(0, 8), (8, 8), (16, 8), (24, 8), (0, 16), (16, 16), (0, 32)][select as usize];
    BitField { shift, width, signed }
}

/// The operand for a function's source. Those beyond the instruction's list are implied by the opcode.
fn operand(b: &OpBuilder, inst: &Inst, index: usize, t: AluType) -> Operand {
    match inst.srcs.get(index) {
        Some(&operand) => operand,
        None if t == AluType::Mask => Operand::vcc(&b.target),
        None if inst.opcode.class() == Class::Dot => Operand::Const(inst.mods.neg.into()),
        None => Operand::Const(inst.mods.simm16.into()),
    }
}

/// A field of a source, with the instruction's DPP if that applies to it.
fn shuffled(b: &mut OpBuilder, inst: &Inst, index: usize, t: AluType, field: BitField) -> Result<AluInput, Finding> {
    let permuted = if b.lowering.has_errata { errata::permuted_source(inst.opcode, &b.target) } else { 0 };
    let shuffle = if index == permuted { Shuffle::of(inst.mods.extra)?.map(Box::new) } else { None };
    let scope = if shuffle.is_some() { LaneScope::All } else { LaneScope::Active };
    Ok(AluInput { shuffle, ..b.source(operand(b, inst, index, t), t, field, scope)?.into() })
}

fn is_half(inst: &Inst, index: usize) -> bool {
    inst.opcode.info().srcs().get(index).is_some_and(|source| source.ty.is_16_bit())
}

/// Refuses the modifiers that can be encoded, but whose effect on `function` is not documented.
fn check_modifiers(inst: &Inst, function: &AluFunction) -> Result<(), Finding> {
    let (mods, sources, is_packed) = (&inst.mods, &function.sources, inst.opcode.info().has(Effects::PACKED));
    let has_halves = |index: usize| match sources.get(index) {
        _ if index == 3 => function.result.bits() == 16,
        Some(AluType::PairF16 | AluType::PairBf16 | AluType::PairInteger) => is_packed,
        t => t.is_some_and(|t| t.bits() == 16) || is_half(inst, index),
    };
    let is_integer_dot = is_packed && matches!(function.result, AluType::I32 | AluType::U32);
    // A fourth source has the signedness of the first two.
    let signed = if sources.len() == 4 { 3 } else { 0 };
    let unknown = [
        ("op_sel", (0..4).any(|index| bit(mods.op_sel, index) && !has_halves(index))),
        ("neg", is_integer_dot && (mods.neg & !signed) | mods.neg_hi != 0),
        ("clamp", function.result == AluType::U64 && mods.clamp && inst.defs.len() == 1),
        ("omod", function.result == AluType::U64 && mods.omod != Omod::None),
    ];
    unknown.into_iter().find(|&(_, is_set)| is_set).map_or(Ok(()), |(name, _)| Err(unknown_modifier(inst, name)))
}

fn input(b: &mut OpBuilder, inst: &Inst, index: usize, t: AluType) -> Result<AluInput, Finding> {
    let (mods, info) = (&inst.mods, inst.opcode.info());
    let is_tied = info.srcs().get(index).is_some_and(|source| source.is_tied());
    let field = match mods.extra {
        Extra::Sdwa(sdwa) if index < 2 && t != AluType::Mask => sdwa_field(sdwa.src_sel[index], bit(sdwa.sext, index)),
        // The shift count of `v_alignbit_b32` is half of a register.
        _ if t.bits() == 32 && is_half(inst, index) && bit(mods.op_sel, index) => BitField::new(16, 16),
        _ => BitField::of(t, bit(mods.op_sel, if is_tied { 3 } else { index })),
    };
    let AluInput { source, shuffle, .. } = shuffled(b, inst, index, t, field)?;
    let (abs, neg) = (bit(mods.abs, index), bit(mods.neg, index));
    let source = match t {
        AluType::PairF16 | AluType::PairBf16 | AluType::PairInteger if info.has(Effects::PACKED) => source
            .with_halves([mods.op_sel, mods.op_sel_hi].map(|mask| bit(mask, index)), [neg, bit(mods.neg_hi, index)]),
        // In an integer dot product, `neg` says which sources are signed.
        AluType::U32 | AluType::I32 if info.has(Effects::PACKED) => source,
        // The addend of a dot product of 8-bit floats has its `abs` in `neg_hi`.
        _ if inst.opcode.name().starts_with("v_dot4_f32") => source.with_signs(t, bit(mods.neg_hi, index), neg),
        _ => source.with_signs(t, abs, neg),
    };
    Ok(AluInput { shuffle, ..source.into() })
}

fn destination(b: &mut OpBuilder, inst: &Inst, t: AluType) -> Result<Destination, Finding> {
    let def = inst.defs.first().copied().unwrap_or_default();
    if t == AluType::Mask {
        let exec = if inst.opcode.info().has(Effects::WRITES_EXEC) { Operand::exec(&b.target) } else { Operand::Off };
        let mask = if inst.opcode.class().is_scalar() { Reg::SCC.into() } else { def };
        let (mask, exec) = (b.uniform_result(mask)?, b.uniform_result(exec)?);
        return Ok(if inst.opcode.class().is_scalar() {
            Destination::Scalar { reg: mask, mask: 1 }
        } else {
            Destination::Mask { mask, exec }
        });
    }
    let high = bit(inst.mods.op_sel, 3) || inst.opcode.info().has(Effects::WRITES_HIGH_HALF);
    let (field, keeps) = match inst.mods.extra {
        Extra::Sdwa(sdwa) if sdwa.dst_sel != SdwaSel::Dword => (
            sdwa_field(sdwa.dst_sel, sdwa.dst_unused == SdwaUnused::SignExtend),
            sdwa.dst_unused == SdwaUnused::Preserve,
        ),
        _ => (BitField::of(t, high), t.bits() == 16 && (high || !inst.opcode.zeroes_other_half(&b.target))),
    };
    // Where DPP skips a lane or only a byte changes, the old value is part of the result.
    if matches!(inst.mods.extra, Extra::Dpp(_)) || keeps && field.width == 8 {
        b.read_operand(def, LaneScope::Active)?;
    }
    b.destination(def, field, keeps)
}

/// An instruction that computes the function `name` once for each lane.
pub(super) fn plain(b: &mut OpBuilder, inst: &Inst, name: &str) -> Result<LaneOperation, Finding> {
    let function = b.function(inst, name)?;
    check_modifiers(inst, &function)?;
    let mut inputs = SmallVec::new();
    for (index, &t) in function.sources.iter().enumerate() {
        inputs.push(input(b, inst, index, t)?);
    }
    let destination = destination(b, inst, function.result)?;
    let mut operation = LaneOperation::new(inst, function, inputs, destination);
    operation.flags = inst.defs.get(1).map(|&def| b.uniform_result(def)).transpose()?;
    if !b.target.has(Feature::MinMaxDenormModes) && ["min", "max", "med"].iter().any(|prefix| name.starts_with(prefix))
    {
        operation.denormals = DenormalMode::Keep;
    }
    Ok(operation)
}

/// The low or the high half of a packed instruction.
fn packed(b: &mut OpBuilder, inst: &Inst, name: &str, half: usize) -> Result<LaneOperation, Finding> {
    let (function, mods) = (b.function(inst, name)?, &inst.mods);
    if mods.extra != Extra::None || mods.abs != 0 {
        return Err(unknown_modifier(inst, if mods.abs != 0 { "abs" } else { "dpp" }));
    }
    let t = function.result;
    let selects = if inst.opcode.info().has(Effects::PACKED) { [mods.op_sel, mods.op_sel_hi] } else { [0, 7] };
    let part = |operand: Operand, high: bool| match operand {
        Operand::Reg { reg, .. } if t.bits() == 32 => (reg.offset(high.into()).into(), BitField::of(t, false)),
        _ if t.bits() == 32 && high => (Operand::Const(0), BitField::of(t, false)),
        _ => (operand, BitField::of(t, high)),
    };
    let mut inputs = SmallVec::new();
    for (index, &t) in function.sources.iter().enumerate() {
        // A packed move takes one source for each half.
        let (index, selects) = if name == "mov_b32" { (half, mods.op_sel) } else { (index, selects[half]) };
        let (operand, field) = part(inst.srcs[index], bit(selects, index));
        let source = b.source(operand, t, field, LaneScope::Active)?;
        inputs.push(source.with_signs(t, false, bit([mods.neg, mods.neg_hi][half], index)).into());
    }
    let (operand, field) = part(inst.defs[0], half == 1);
    Ok(LaneOperation::new(inst, function, inputs, b.destination(operand, field, true)?))
}

/// `v_fma_mix*` and `v_mad_mix*`.
fn mixed(b: &mut OpBuilder, inst: &Inst, name: &str) -> Result<LaneOperation, Finding> {
    let (is_fused, is_half) = (name.starts_with("fma"), name.ends_with("f16"));
    let rounds_once = is_half && b.lowering.has_errata && b.target.has(Feature::FmaMixRoundsOnce);
    // The unfused function flushes all denormals, those of halves too.
    let function = b.function(
        inst,
        if rounds_once {
            "fma_f16_f32"
        } else if is_fused {
            "fma_f32"
        } else {
            "mad_f32"
        },
    )?;
    let mut inputs = SmallVec::new();
    for index in 0..3 {
        let widens = bit(inst.mods.op_sel_hi, index);
        inputs.push(AluInput { widens, ..input(b, inst, index, if widens { AluType::F16 } else { AluType::F32 })? });
    }
    let destination = destination(b, inst, if is_half { AluType::F16 } else { AluType::F32 })?;
    Ok(LaneOperation { narrows: is_half && !rounds_once, ..LaneOperation::new(inst, function, inputs, destination) })
}

/// The move into def `index` of a swap.
fn swap(b: &mut OpBuilder, inst: &Inst, index: usize) -> Result<LaneOperation, Finding> {
    let function = b.function(inst, &inst.opcode.name().replace("v_swap", "mov"))?;
    let t = function.result;
    let field = |def: usize| BitField::of(t, bit(inst.mods.op_sel, [3, 0][def]));
    let source = b.source(inst.defs[1 - index], t, field(1 - index), LaneScope::Active)?;
    let destination = b.destination(inst.defs[index], field(index), true)?;
    Ok(LaneOperation::new(inst, function, [source.into()].into_iter().collect(), destination))
}

/// Conversions to and from 8-bit floats, whose `op_sel` bits pick a byte or a half.
fn eight_bit(b: &mut OpBuilder, inst: &Inst, name: &str) -> Result<LaneOperation, Finding> {
    let function = b.function(inst, &format!("{name}{}", if b.target.has(Feature::OcpFp8) { "" } else { "_fnuz" }))?;
    let op_sel = u32::from(inst.mods.op_sel);
    let mut unselected = inst.clone();
    unselected.mods.op_sel = 0;
    match (&name[..name.len() - 4], inst.mods.extra) {
        ("cvt_f32", Extra::None | Extra::Dpp(_) | Extra::Dpp8 { .. }) => {
            let byte = BitField::new(8 * (op_sel >> 1 & 1) + 16 * (op_sel & 1), 8);
            let input = shuffled(b, inst, 0, AluType::U32, byte)?;
            Ok(LaneOperation::new(
                inst,
                function,
                [input].into_iter().collect(),
                destination(b, &unselected, AluType::F32)?,
            ))
        }
        ("cvt_sr_fp8" | "cvt_sr_bf8", _) if op_sel & 3 != 0 => Err(unknown_modifier(inst, "op_sel")),
        ("cvt_sr_fp8" | "cvt_sr_bf8", _) => {
            let inputs = [input(b, &unselected, 0, AluType::F32)?, input(b, &unselected, 1, AluType::U32)?];
            b.read_operand(inst.defs[0], LaneScope::Active)?;
            let destination = b.destination(inst.defs[0], BitField::new(8 * (op_sel >> 2), 8), true)?;
            Ok(LaneOperation::new(inst, function, inputs.into_iter().collect(), destination))
        }
        ("cvt_f32" | "cvt_pk_f32" | "cvt_pk_fp8" | "cvt_pk_bf8", _) => plain(b, inst, name),
        _ => Err(unsupported(inst)),
    }
}
