//! Matrix multiply-accumulate: WMMA and MFMA, dense, sparse and scaled.

use rgc_isa::{Extra, Feature, Inst, Operand, Reg};

use super::bit;
use super::scaled::{BitString, scale_factor};
use super::{Lowered, OpBuilder, access, compute, unsupported};
use crate::alu::{low_bits, sign_extend};
use crate::fault::Finding;
use crate::float::{Format, Rounding};
use crate::machine::registers::{LaneScope, RegisterAccess, RegisterFiles};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Element {
    Float(Format),
    /// An `f32` with the precision of an `f16`.
    Reduced,
    Double,
    Integer {
        bits: u32,
        signed: bool,
    },
}

impl Element {
    fn parse(name: &str, signed: bool, is_ocp: bool) -> Option<Self> {
        Some(match name {
            "f32" => Self::Float(Format::F32),
            "f16" => Self::Float(Format::F16),
            "bf16" => Self::Float(Format::BF16),
            "fp8" => Self::Float(if is_ocp { Format::FP8 } else { Format::FP8_FNUZ }),
            "bf8" => Self::Float(if is_ocp { Format::BF8 } else { Format::BF8_FNUZ }),
            "xf32" => Self::Reduced,
            "f64" => Self::Double,
            "i32" => Self::Integer { bits: 32, signed: true },
            "i8" => Self::Integer { bits: 8, signed: true },
            "iu8" => Self::Integer { bits: 8, signed },
            "iu4" => Self::Integer { bits: 4, signed },
            _ => return None,
        })
    }

    fn bits(self) -> u32 {
        match self {
            Self::Float(format) => format.bits(),
            Self::Reduced => 32,
            Self::Double => 64,
            Self::Integer { bits, .. } => bits,
        }
    }

    fn value(self, bits: u64) -> f64 {
        match self {
            Self::Float(format) => format.decode(bits as u32),
            Self::Reduced => f32::from_bits(bits as u32 & !0x1fff).into(),
            Self::Double => f64::from_bits(bits),
            Self::Integer { bits: width, signed: true } => sign_extend(bits, width) as f64,
            Self::Integer { bits: width, signed: false } => (bits & low_bits(width)) as f64,
        }
    }

    fn encode(self, value: f64, clamp: bool) -> u64 {
        match self {
            Self::Float(format) => format.encode(value, Rounding::NearestEven).into(),
            Self::Integer { .. } if clamp => value as i32 as u64,
            Self::Integer { .. } => value as i64 as u64,
            Self::Reduced | Self::Double => value.to_bits(),
        }
    }
}

/// A matrix operand: in each lane, items at regular distances in consecutive registers.
#[derive(Clone, Copy)]
struct Items {
    operand: Operand,
    element: Element,
    /// In bits.
    first: usize,
    stride: usize,
    abs: bool,
    /// For even and for odd items.
    neg: [bool; 2],
}

impl Items {
    fn packed(operand: Operand, element: Element) -> Self {
        Self { operand, element, first: 0, stride: element.bits() as usize, abs: false, neg: [false; 2] }
    }

    fn count(self) -> usize {
        usize::from(self.operand.dwords()) * 32 / self.stride
    }

    fn position(self, first: Reg, item: usize) -> (Reg, usize) {
        let offset = self.first + item * self.stride;
        (first.offset((offset / 32) as u16), offset % 32)
    }

    fn get(self, registers: &RegisterFiles, lane: usize, item: usize) -> f64 {
        let bits = match self.operand.first_reg().map(|first| self.position(first, item)) {
            Some((reg, _)) if self.element == Element::Double => registers.datum(reg, 2, lane).bits as u64,
            Some((reg, shift)) if shift + self.element.bits() as usize > 32 => {
                (registers.datum(reg, 2, lane).bits >> shift) as u64
            }
            Some((reg, shift)) => (registers.value(reg, lane) >> shift).into(),
            None => self.operand.constant().unwrap_or(0),
        };
        let value = if self.abs { self.element.value(bits).abs() } else { self.element.value(bits) };
        if self.neg[item % 2] { -value } else { value }
    }

    /// Every item, lane by lane.
    fn all(self, registers: &RegisterFiles) -> Vec<f64> {
        (0..registers.lanes)
            .flat_map(|lane| (0..self.count()).map(move |item| self.get(registers, lane, item)))
            .collect()
    }

    fn set(self, registers: &mut RegisterFiles, first: Reg, lane: usize, item: usize, bits: u64) {
        let (reg, shift) = self.position(first, item);
        let mask = (low_bits(self.element.bits()) as u32) << shift;
        let word = &mut registers.row_mut(reg)[lane];
        *word = *word & !mask | (bits as u32) << shift & mask;
        if self.element == Element::Double {
            registers.row_mut(reg.offset(1))[lane] = (bits >> 32) as u32;
        }
    }
}

/// Where one element of the result lies, and the first lanes of its row of A and its column of B.
struct Output {
    lane: usize,
    item: usize,
    a_lane: usize,
    b_lane: usize,
}

/// A row of A or a column of B is spread over `groups` lanes, `stride` apart.
struct MatrixLayout {
    outputs: Vec<Output>,
    groups: usize,
    stride: usize,
}

/// A result that lies one column to a lane, modulo 16. `row` maps a group of 16 lanes and an item to a row.
fn wmma_outputs(lanes: usize, replicated: bool, row: impl Fn(usize, usize) -> usize) -> Vec<Output> {
    let output = |lane: usize, item| {
        let copy = if replicated { lane & !15 } else { 0 };
        Output { lane, item, a_lane: copy + row(lane / 16, item), b_lane: copy + lane % 16 }
    };
    (0..lanes)
        .flat_map(|lane| (0..256 / lanes).map(move |item| (lane, item)))
        .map(|(lane, item)| output(lane, item))
        .collect()
}

fn mfma_layout(size: usize, items: usize, is_double: bool, extra: Extra) -> MatrixLayout {
    let (cbsz, abid) = if let Extra::Matrix { cbsz, abid, .. } = extra { (cbsz, abid) } else { (0, 0) };
    let blocks = items * 64 / (size * size);
    // Consecutive rows in one lane, then the blocks and the groups of rows that lie side by side across lanes.
    let height: usize = if is_double { 1 } else { 4 };
    let lane_blocks = (64 * height).div_ceil(size * size);
    let lane_rows = 64 / lane_blocks / size;
    let mut outputs = Vec::with_capacity(items * 64);
    for (block, row, column) in
        (0..blocks * size * size).map(|index| (index / (size * size), index / size % size, index % size))
    {
        let item = row % height + height * (row / (height * lane_rows)) + size / lane_rows * (block / lane_blocks);
        let lane = match is_double && size == 4 {
            true => 16 * row + 4 * block + column,
            false => column + size * (row / height % lane_rows + lane_rows * (block % lane_blocks)),
        };
        let a_block = (block >> cbsz << cbsz | usize::from(abid) & ((1 << cbsz) - 1)) % blocks;
        outputs.push(Output { lane, item, a_lane: row + size * a_block, b_lane: column + size * block });
    }
    MatrixLayout { outputs, groups: 64 / (size * blocks), stride: size * blocks }
}

/// The lane whose part of B a lane uses.
fn b_lane(pattern: u8, lane: usize) -> usize {
    match pattern {
        0 => lane,
        1 => lane % 32,
        2 => lane % 32 + 32,
        3 => (lane + 16) % 64,
        _ => lane % 16 + 16 * usize::from(pattern & 3),
    }
}

/// A name such as `v_mfma_f32_16x16x32_fp8_bf8`, as the size of the result, the depth, and the types of A, B and D.
fn parse(b: &OpBuilder, inst: &Inst) -> Option<(usize, usize, [Element; 3])> {
    let name = inst.opcode.name().trim_end_matches("_gfx12").replace("bf16", "_bf16");
    let parts: Vec<&str> = name.split(['_', 'x']).filter(|part| !part.is_empty()).collect();
    let ["v", "wmma" | "mfma" | "swmmac" | "smfmac", result, size, _, depth, a, ref rest @ ..] = parts[..] else {
        return None;
    };
    if a == "f8f6f4" {
        let formats = [Format::FP8, Format::BF8, Format::FP6, Format::BF6, Format::FP4];
        let (cbsz, blgp) = if let Extra::Matrix { cbsz, blgp, .. } = inst.mods.extra { (cbsz, blgp) } else { (0, 0) };
        let formats = [*formats.get(usize::from(cbsz))?, *formats.get(usize::from(blgp))?, Format::F32];
        return Some((size.parse().ok()?, depth.parse().ok()?, formats.map(Element::Float)));
    }
    let a = if name.ends_with("xf32") { "xf32" } else { a };
    let element = |name, index| Element::parse(name, bit(inst.mods.neg, index), b.target.has(Feature::OcpFp8));
    Some((
        size.parse().ok()?,
        depth.parse().ok()?,
        [element(a, 0)?, element(rest.first().unwrap_or(&a), 1)?, element(result, 2)?],
    ))
}

/// The operands A, B, C and D, and the pattern of B's lanes.
fn operands(inst: &Inst, [a, b, result]: [Element; 3], extra: Extra, is_spread: bool) -> ([Items; 4], u8) {
    let mods = &inst.mods;
    let addend = if is_sparse(inst) { inst.defs[0] } else { inst.srcs[2] };
    let mut items = [(inst.srcs[0], a), (inst.srcs[1], b), (addend, result), (inst.defs[0], result)]
        .map(|(operand, element)| Items::packed(operand, element));
    if is_spread {
        let first = if result.bits() == 16 && mods.op_sel & 0b1100 != 0 { 16 } else { 0 };
        items[2..].iter_mut().for_each(|items| (items.first, items.stride) = (first, 32));
    }
    let pattern = if let Extra::Matrix { blgp, .. } = extra { blgp } else { 0 };
    let (neg, pattern) = if result == Element::Double { (pattern, 0) } else { (mods.neg, pattern) };
    if !matches!(result, Element::Integer { .. }) {
        let neg_odd = if a.bits() == 16 { mods.neg_hi } else { neg };
        (0..2).for_each(|index| items[index].neg = [bit(neg, index), bit(neg_odd, index)]);
        (items[2].abs, items[2].neg) = (bit(mods.neg_hi, 2), [bit(neg, 2); 2]);
    }
    (items, pattern)
}

/// The values in each lane of a factor of `v_mfma_*_f8f6f4`, which share a scale.
const BLOCK: usize = 32;

/// On gfx950, a factor of eight registers has the first half of its depth in the first four. This gives each lane
/// `count` consecutive values, as narrower factors have them.
fn into_blocks(values: &[f64], size: usize, count: usize) -> Vec<f64> {
    let (half, half_depth) = (count / 2, count / 2 * 64 / size);
    let value = |index: usize| {
        let (lane, item) = (index / count, index % count);
        let depth = lane / size * count + item;
        values[(lane % size + size * (depth % half_depth / half)) * count + half * (depth / half_depth) + depth % half]
    };
    (0..values.len()).map(value).collect()
}

fn is_sparse(inst: &Inst) -> bool {
    inst.opcode.name().starts_with("v_s")
}

/// Where a sparse A has its values: two of every four, each placed by two bits.
#[derive(Clone, Copy)]
struct Sparsity {
    indices: BitString,
    start: u32,
    /// The values of A in each lane.
    count: usize,
}

impl Sparsity {
    fn new(b: &mut OpBuilder, inst: &Inst, count: usize) -> Result<Self, Finding> {
        let set = match inst.mods.extra {
            Extra::Matrix { cbsz, abid, .. } => abid * u8::from(cbsz & 3 == 0),
            _ => inst.mods.op_sel,
        };
        let width = 2 * count as u32;
        let start = u32::from(set) * width % 32;
        let is_tied = inst.opcode.info().srcs()[2].is_tied();
        let indices =
            BitString::new(b, inst.srcs[2 + usize::from(is_tied)], (low_bits(width) << start) as u32, LaneScope::All)?;
        Ok(Self { indices, start, count })
    }

    /// With the zeros filled in, laid out as B is, which has `dense_count` values in each lane.
    fn expand(self, registers: &RegisterFiles, values: &[f64], dense_count: usize) -> Vec<f64> {
        let mut dense = vec![0.0; registers.lanes * dense_count];
        for (index, &value) in values.iter().enumerate().take(dense.len() / 2) {
            let (lane, item) = (index / self.count, index % self.count);
            let place = item / 2 * 4 + self.indices.field(registers, lane, self.start + 2 * item as u32, 2) as usize;
            // Where A fills only half of the wave, a lane of it matches two of B.
            dense[(lane + 32 * (place / dense_count)) * dense_count + place % dense_count] += value;
        }
        dense
    }
}

/// For A and for B, the scale's register and the first bit of the byte that counts.
fn scale_sources(b: &mut OpBuilder, inst: &Inst) -> Result<[Option<(BitString, u32)>; 2], Finding> {
    let (scales, mods) = (&inst.srcs[3..], &inst.mods);
    let lacks_prefix = matches!(mods.extra, Extra::Matrix { abid, .. } if abid & 1 != 0);
    if lacks_prefix || !scales.iter().all(|scale| scale.is_vgpr()) {
        return Err(Finding::unsupported("a scaled MFMA without scales in VGPRs"));
    }
    let mut source = |index: usize| {
        let start = 8 * u32::from(bit(mods.op_sel, index)) + 16 * u32::from(bit(mods.op_sel_hi, index));
        let read = |&scale| BitString::new(b, scale, 0xff << start, LaneScope::All).map(|bits| (bits, start));
        scales.get(index).map(read).transpose()
    };
    Ok([source(0)?, source(1)?])
}

pub(super) fn lower(builder: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (size, depth, elements) = parse(builder, inst).ok_or_else(|| unsupported(inst))?;
    let (name, lanes) = (inst.opcode.name(), builder.target.wave_size() as usize);
    let (is_mfma, has_blocks) = (name.contains("mfma"), name.ends_with("f8f6f4"));
    let is_gfx12 = name.ends_with("_gfx12") || name.starts_with("v_swmmac");
    let scales = if has_blocks { scale_sources(builder, inst)? } else { [None; 2] };
    // There, the fields that would move lanes name the formats or the set of indices.
    let extra = if has_blocks || is_sparse(inst) { Extra::None } else { inst.mods.extra };
    let ([a, b, c, d], pattern) = operands(inst, elements, extra, !is_mfma && !is_gfx12);
    let sparsity = is_sparse(inst).then(|| Sparsity::new(builder, inst, a.count())).transpose()?;
    let layout = if is_mfma {
        mfma_layout(size, d.count(), d.element == Element::Double, extra)
    } else if is_gfx12 {
        let outputs = wmma_outputs(lanes, false, |group, item| 8 * (group & 1) + 4 * (group >> 1) + item);
        MatrixLayout { outputs, groups: depth / b.count(), stride: 16 }
    } else {
        MatrixLayout {
            outputs: wmma_outputs(lanes, true, |group, item| item * lanes / 16 + group),
            groups: 1,
            stride: 0,
        }
    };
    let (result, clamp) = (declare(builder, inst, c, d)?, inst.mods.clamp);
    compute(move |registers, _| {
        let [rows, columns] = [(a, scales[0]), (b, scales[1])].map(|(factor, scale)| {
            let values = factor.all(registers);
            let is_split = is_mfma && factor.operand.dwords() == 8 && factor.element.bits() >= 8;
            let mut values = if is_split { into_blocks(&values, size, factor.count()) } else { values };
            for ((lane, block), (scale, start)) in values.chunks_mut(BLOCK).enumerate().zip(scale.into_iter().cycle()) {
                let factor = scale_factor(scale.field(registers, lane, start, 8) as u8);
                block.iter_mut().for_each(|value| *value *= factor);
            }
            values
        });
        let count = b.count();
        let rows = sparsity.map(|sparsity| sparsity.expand(registers, &rows, count)).unwrap_or(rows);
        let sum = |output: &Output| {
            (0..layout.groups).fold(c.get(registers, output.lane, output.item), |sum, group| {
                let row = &rows[(output.a_lane + group * layout.stride) * count..][..count];
                let column = &columns[b_lane(pattern, output.b_lane + group * layout.stride) * count..];
                row.iter().zip(column).fold(sum, |sum, (x, y)| sum + x * y)
            })
        };
        let sums: Vec<f64> = layout.outputs.iter().map(sum).collect();
        for (output, sum) in layout.outputs.iter().zip(sums) {
            d.set(registers, result, output.lane, output.item, d.element.encode(sum, clamp));
        }
    })
}

/// Lists the registers, and returns the result's first. Matrix instructions ignore `exec`.
fn declare(b: &mut OpBuilder, inst: &Inst, c: Items, d: Items) -> Result<Reg, Finding> {
    let bits = if d.stride == 32 { (low_bits(d.element.bits()) as u32) << d.first } else { u32::MAX };
    b.read_operand(inst.srcs[0], LaneScope::All)?;
    b.read_operand(inst.srcs[1], LaneScope::All)?;
    if let Operand::Reg { reg, dwords } = c.operand {
        b.op.reads.push(RegisterAccess { bits, ..access(reg, dwords, LaneScope::All) });
    }
    let result = b.write_operand(d.operand, LaneScope::All)?;
    b.op.writes[0].bits = bits;
    Ok(result)
}
