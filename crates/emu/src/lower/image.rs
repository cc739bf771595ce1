//! Image instructions, on stand-in images. Descriptors are not decoded: each distinct one names its own image.
//!
//! Sampling gives a smooth function of every address operand and, where the level of detail is implicit, of the
//! coordinates in the quad's other lanes. Loads, stores and atomics use open memory, at a hash of the coordinates.

use rgc_isa::{Dim, Effects, Extra, Feature, Flags, Inst, Reg};
use smallvec::SmallVec;

use super::memory::address::{LaneAddress, Space};
use super::memory::atomic::Atomic;
use super::memory::format::{Components, Number, TexelLayout};
use super::memory::{StatusRegister, count_on, each_active_lane};
use super::{Lowered, OpBuilder, access, compute, register, unsupported};
use crate::alu::{low_bits, mix};
use crate::fault::Finding;
use crate::float::{Format, Rounding};
use crate::machine::registers::{LaneScope, RegisterAccess, RegisterFiles, each_lane};
use crate::memory::{Datum, Memory};

const TEXEL_SIZE: usize = 16;

/// What an address operand means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AddressRole {
    Offset,
    Bias,
    Compare,
    Gradient(u8),
    Coordinate(u8),
    Level,
}

#[derive(Clone, Copy, Debug)]
struct AddressPart {
    role: AddressRole,
    reg: Reg,
    shift: u32,
    width: u32,
}

impl AddressPart {
    fn bits(self, registers: &RegisterFiles, lane: usize) -> u32 {
        registers.value(self.reg, lane) >> self.shift & low_bits(self.width) as u32
    }

    /// Anything that is not finite counts as zero.
    fn value(self, registers: &RegisterFiles, lane: usize) -> f64 {
        let value = if self.width == 16 { Format::F16 } else { Format::F32 }.decode(self.bits(registers, lane));
        if value.is_finite() { value.asinh() } else { 0.0 }
    }

    fn weight(self) -> f64 {
        match self.role {
            AddressRole::Offset => 0.0,
            AddressRole::Bias => 0.31,
            AddressRole::Compare => 0.83,
            AddressRole::Level => 0.47,
            AddressRole::Gradient(index) => 0.19 + 0.07 * f64::from(index),
            AddressRole::Coordinate(index) => 1.7 - 0.43 * f64::from(index),
        }
    }
}

/// The operands that all image instructions have.
struct ImageOperands {
    descriptors: SmallVec<[Reg; 12]>,
    /// Tells apart the shapes and flags that an image is used with.
    variant: u32,
    parts: SmallVec<[AddressPart; 8]>,
    channels: SmallVec<[usize; 4]>,
}

/// The address operands in groups, each of which starts a register, with the width of their members.
fn address_groups(inst: &Inst, dim: Dim, has_g16: bool) -> Vec<(Vec<AddressRole>, u32)> {
    let info = inst.opcode.info();
    let width = if inst.mods.flags.contains(Flags::A16) { 16 } else { 32 };
    let mut groups = Vec::new();
    for (effect, role, width) in [
        (Effects::IMAGE_OFFSET, AddressRole::Offset, 32),
        (Effects::IMAGE_BIAS, AddressRole::Bias, width),
        (Effects::IMAGE_COMPARE, AddressRole::Compare, 32),
    ] {
        groups.extend(info.has(effect).then(|| (vec![role], width)));
    }
    if info.has(Effects::IMAGE_GRADIENTS) {
        let width = if info.has(Effects::IMAGE_G16) {
            16
        } else if has_g16 {
            32
        } else {
            width
        };
        groups
            .extend([0, 3].map(|first| ((first..first + dim.gradients()).map(AddressRole::Gradient).collect(), width)));
    }
    let coordinates = if inst.opcode.name().ends_with("resinfo") { 0 } else { dim.coordinates() };
    groups.push((
        (0..coordinates)
            .map(AddressRole::Coordinate)
            .chain(info.has(Effects::IMAGE_LOD).then_some(AddressRole::Level))
            .collect(),
        width,
    ));
    groups
}

impl ImageOperands {
    fn new(b: &mut OpBuilder, inst: &Inst, scope: LaneScope) -> Result<Self, Finding> {
        let Extra::Image { dmask, mut dim } = inst.mods.extra else { return Err(unsupported(inst)) };
        let variant = dim as u32 | u32::from(inst.mods.flags.contains(Flags::UNORM)) << 8;
        if !b.target.has(Feature::ImageDim) {
            dim = if dim.is_layered() { b.lowering.shapes.layered } else { b.lowering.shapes.plain };
        }
        let mut descriptors = SmallVec::new();
        for &descriptor in inst.srcs[..2].iter().filter(|operand| !operand.is_off()) {
            b.read_operand(descriptor, LaneScope::All)?;
            descriptors.extend(descriptor.regs());
        }
        let last = inst.srcs[inst.srcs.len() - 1];
        let following = (register(last)?.0 + u16::from(last.dwords())..Reg::agpr(0).0).map(Reg);
        let mut registers = inst.srcs[3..].iter().flat_map(|operand| operand.regs()).chain(following);
        let mut parts = SmallVec::new();
        for (roles, width) in address_groups(inst, dim, b.target.has(Feature::ImageG16)) {
            for roles in roles.chunks((32 / width) as usize) {
                let reg = registers.next().ok_or_else(|| unsupported(inst))?;
                parts.extend(roles.iter().zip([0, 16]).map(|(&role, shift)| AddressPart { role, reg, shift, width }));
                b.op.reads.push(RegisterAccess {
                    bits: low_bits(width * roles.len() as u32) as u32,
                    ..access(reg, 1, scope)
                });
            }
        }
        let first = dmask.trailing_zeros() as usize;
        let channels = match inst.opcode.info().has(Effects::GATHERS) {
            true => (0..4).map(|texel| 4 + 4 * first + texel).collect(),
            false => (0..4).filter(|channel| dmask >> channel & 1 != 0).collect(),
        };
        Ok(Self { descriptors, variant, parts, channels })
    }

    fn identity(&self, registers: &RegisterFiles) -> u64 {
        Memory::stand_in_address(self.descriptors.iter().map(|&reg| registers.scalar(reg)).chain([self.variant]))
    }

    fn texel(&self, registers: &RegisterFiles, lane: usize) -> LaneAddress {
        // A level of zero adds nothing, as compilers drop it.
        let term = |part: &AddressPart| mix(part.weight().to_bits()).wrapping_mul(part.bits(registers, lane).into());
        let hash = mix(self.parts.iter().map(term).fold(0, u64::wrapping_add));
        LaneAddress::new(Space::Global, self.identity(registers) + (hash >> 28) * TEXEL_SIZE as u64)
    }

    fn sample(
        &self,
        registers: &RegisterFiles,
        lane: usize,
        is_implicit: bool,
        noise: Option<u64>,
    ) -> impl Fn(usize) -> f64 + use<> {
        let offset = self
            .parts
            .iter()
            .find(|part| part.role == AddressRole::Offset)
            .map_or(0, |part| part.bits(registers, lane) & 0x3f_3f3f);
        let seed = self.identity(registers) ^ u64::from(offset) << 8;
        let mut angle: f64 = self.parts.iter().map(|part| part.weight() * part.value(registers, lane)).sum();
        for part in self.parts.iter().filter(|part| is_implicit && matches!(part.role, AddressRole::Coordinate(0 | 1)))
        {
            let [corner, right, below] = [0, 1, 2].map(|neighbour| part.value(registers, lane & !3 | neighbour));
            angle += part.weight() * (0.3 * (right - corner) + 0.2 * (below - corner));
        }
        // Derivatives mean nothing where the lanes of a quad have gone different ways, so there they are noise.
        let exec = registers.exec();
        let has_diverged = is_implicit && exec != registers.pixels && exec >> (lane & !3) & 15 != 15;
        angle += noise.filter(|_| has_diverged).map_or(0.0, |noise| (mix(noise) >> 54) as f64);
        move |channel| 0.5 + 0.45 * (angle + (mix(seed ^ channel as u64) >> 54) as f64).sin()
    }
}

pub(super) fn lower(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (name, info) = (inst.opcode.name(), inst.opcode.info());
    count_on(b, inst);
    let is_sampled = !inst.srcs[1].is_off();
    let has_level = name.split('_').any(|part| matches!(part, "l" | "lz"));
    let is_implicit = is_sampled && !has_level && !info.has(Effects::IMAGE_GRADIENTS);
    let image = ImageOperands::new(b, inst, if is_implicit { LaneScope::All } else { LaneScope::Active })?;
    match name.strip_prefix("image_atomic_") {
        Some(operation) => atomic(b, inst, image, operation),
        None if info.may_store() => store(b, inst, image),
        None if is_sampled => sample(b, inst, image, is_implicit),
        None => load(b, inst, image),
    }
}

fn results(b: &mut OpBuilder, inst: &Inst) -> Result<Components, Finding> {
    let first = b.write_operand(inst.defs.first().copied().unwrap_or_default(), LaneScope::Active)?;
    Ok(Components::new(first, inst.mods.flags.contains(Flags::D16), &b.target))
}

fn sample(b: &mut OpBuilder, inst: &Inst, image: ImageOperands, is_implicit: bool) -> Lowered {
    let (results, def, status) = (results(b, inst)?, inst.defs[0], StatusRegister::of(inst));
    if status.is_some() {
        b.read_operand(def, LaneScope::Active)?;
    }
    compute(move |registers, shared| {
        // Every lane is sampled before any result overwrites a neighbour's coordinates.
        let samples: Vec<_> = each_lane(registers.exec())
            .map(|lane| (lane, image.sample(registers, lane, is_implicit, shared.batch.noise)))
            .collect();
        let format = if results.d16 { Format::F16 } else { Format::F32 };
        for (lane, sample) in samples {
            if let Some(status) = status.filter(|_| StatusRegister::fails(lane, true)) {
                registers.row_mut(status.register())[lane] = 1;
                continue;
            }
            def.regs().for_each(|reg| registers.row_mut(reg)[lane] = 0);
            for (index, &channel) in image.channels.iter().enumerate() {
                let (reg, shift) = results.place(index);
                registers.row_mut(reg)[lane] |= format.encode(sample(channel), Rounding::NearestEven) << shift;
            }
        }
    })
}

fn load(b: &mut OpBuilder, inst: &Inst, image: ImageOperands) -> Lowered {
    let (reads, results, status) = (b.op.reads.clone(), results(b, inst)?, StatusRegister::of(inst));
    let is_query = inst.opcode.name().ends_with("resinfo");
    each_active_lane(reads, move |wave, shared, lane| {
        let location = image.texel(&wave.registers, lane);
        if status.is_some_and(|status| !status.report(wave, lane, true)) {
            return Ok(());
        }
        let texel = match is_query {
            true => Datum::defined(
                (u128::from(mix(location.address)) * 0x1_0000_0000_0000_0001) & 0xff_0000_00ff_0000_00ff_0000_00ff,
            ),
            false => location.read(wave, shared, lane, TEXEL_SIZE)?,
        };
        for (index, &channel) in image.channels.iter().enumerate() {
            results.set(
                &mut wave.registers,
                lane,
                index,
                Number::Float,
                TexelLayout::FOUR_FLOATS.unpack(texel, channel % 4),
            );
        }
        Ok(())
    })
}

fn store(b: &mut OpBuilder, inst: &Inst, image: ImageOperands) -> Lowered {
    let reads = b.op.reads.clone();
    let data = Components::new(
        b.read_operand(inst.srcs[2], LaneScope::Active)?,
        inst.mods.flags.contains(Flags::D16),
        &b.target,
    );
    each_active_lane(reads, move |wave, shared, lane| {
        let (location, origin) = (image.texel(&wave.registers, lane), wave.registers.origin(data.first));
        image.channels.iter().enumerate().try_for_each(|(index, &channel)| {
            let word = data.get(&wave.registers, lane, index, Number::Float);
            location.plus(4 * channel as u64).write(wave, shared, lane, 4, word, origin)
        })
    })
}

fn atomic(b: &mut OpBuilder, inst: &Inst, image: ImageOperands, operation: &str) -> Lowered {
    let bits = 32 * image.channels.len() / if operation.ends_with("cmpswap") { 2 } else { 1 };
    let name = match operation {
        "smin" | "smax" => format!("{}_i{bits}", &operation[1..]),
        "umin" | "umax" => format!("{}_u{bits}", &operation[1..]),
        "fmin" | "fmax" | "fcmpswap" => format!("{}_f{bits}", &operation[1..]),
        "add_flt" => "add_f32".into(),
        "pk_add_f16" | "pk_add_bf16" => operation.into(),
        _ => format!("{operation}_u{bits}"),
    };
    let reads = b.op.reads.clone();
    let atomic = Atomic::new(b, &name, &inst.srcs[2..3], inst.defs[0])?;
    each_active_lane(reads, move |wave, shared, lane| {
        atomic.run(wave, shared, lane, image.texel(&wave.registers, lane))
    })
}
