//! Operands of ALU instructions: where their bits lie, and how they get to and from a [`Batch`](crate::alu::Batch).

use rgc_isa::{Operand, Reg};

use super::{OpBuilder, access};
use crate::address_map::{APERTURE_SIZE, LDS_APERTURE, SCRATCH_APERTURE};
use crate::alu::{AluType, LaneValues, MAX_LANES, low_bits};
use crate::fault::{Finding, RegisterName};
use crate::machine::registers::{LaneScope, RegisterAccess, RegisterFiles, each_lane};

/// A value that is the same in every lane.
#[derive(Clone, Copy, Debug)]
pub enum Uniform {
    Constant(u64),
    Register(Reg),
    Pair(Reg),
}

impl Uniform {
    #[inline]
    pub fn get(self, registers: &RegisterFiles) -> u64 {
        match self {
            Self::Constant(value) => value,
            Self::Register(reg) => registers.scalar(reg).into(),
            Self::Pair(reg) => registers.scalar_pair(reg),
        }
    }

    /// A constant stands for a result that is thrown away.
    #[inline]
    pub fn set(self, registers: &mut RegisterFiles, value: u64) {
        match self {
            Self::Constant(_) => {}
            Self::Register(reg) => registers.set_scalars(reg, 1, value),
            Self::Pair(reg) => registers.set_scalars(reg, 2, value),
        }
    }

    fn access(self, scope: LaneScope) -> Option<RegisterAccess> {
        match self {
            Self::Constant(_) => None,
            Self::Register(reg) => Some(access(reg, 1, scope)),
            Self::Pair(reg) => Some(access(reg, 2, scope)),
        }
    }

    fn of(operand: Operand, t: AluType) -> Result<Self, Finding> {
        let aperture = |address: u64| Self::Constant(if t.bits() == 64 { address } else { address & 0xffff_ffff });
        Ok(match operand {
            Operand::Off | Operand::Reg { reg: Reg::NULL, .. } => Self::Constant(0),
            Operand::Literal(bits) if t == AluType::I64 && bits >> 32 == 0 => Self::Constant(bits as i32 as u64),
            Operand::Const(bits) | Operand::Literal(bits) => Self::Constant(bits),
            Operand::Reg { reg: Reg::SHARED_BASE, .. } => aperture(LDS_APERTURE),
            Operand::Reg { reg: Reg::SHARED_LIMIT, .. } => aperture(LDS_APERTURE + APERTURE_SIZE - 1),
            Operand::Reg { reg: Reg::PRIVATE_BASE, .. } => aperture(SCRATCH_APERTURE),
            Operand::Reg { reg: Reg::PRIVATE_LIMIT, .. } => aperture(SCRATCH_APERTURE + APERTURE_SIZE - 1),
            Operand::Reg { reg: Reg::SCC, .. } => Self::Register(Reg::SCC),
            Operand::Reg { reg, .. } if reg > Reg::EXEC_HI => {
                return Err(Finding::unsupported(format_args!("{} as this operand", RegisterName(reg))));
            }
            Operand::Reg { reg, dwords: 1 } => Self::Register(reg),
            Operand::Reg { reg, .. } => Self::Pair(reg),
        })
    }
}

/// Some bits of an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitField {
    pub shift: u32,
    pub width: u32,
    /// The field's sign fills the bits above it, up to bit 31.
    pub signed: bool,
}

impl BitField {
    pub fn new(shift: u32, width: u32) -> Self {
        Self { shift, width, signed: false }
    }

    /// Where a value of type `t` lies; `high` selects the upper half for a 16-bit one.
    pub fn of(t: AluType, high: bool) -> Self {
        Self::new(if high && t.bits() == 16 { 16 } else { 0 }, t.bits())
    }

    fn mask(self) -> u64 {
        low_bits(self.width) << self.shift
    }

    fn register_bits(self) -> u32 {
        if self.width == 64 { u32::MAX } else { self.mask() as u32 }
    }

    fn sign(self) -> u64 {
        u64::from(self.signed) << (self.width - 1)
    }
}

/// Cuts a value to the width of its type, and extends it to 64 bits as the type says.
#[derive(Clone, Copy, Debug)]
pub struct FieldExtension {
    mask: u64,
    sign: u64,
}

impl FieldExtension {
    pub fn of(t: AluType) -> Self {
        let width = if matches!(t, AluType::I24 | AluType::U24) { 24 } else { t.bits() };
        Self { mask: low_bits(width), sign: u64::from(t.is_signed()) << (width - 1) }
    }

    #[inline]
    pub fn apply(self, bits: u64) -> u64 {
        (bits & self.mask ^ self.sign).wrapping_sub(self.sign)
    }
}

#[derive(Clone, Copy, Debug)]
enum OperandHome {
    Uniform(Uniform),
    Vector(Reg),
    VectorPair(Reg),
    Mask(Uniform),
}

/// A source of a vector instruction.
#[derive(Clone, Copy, Debug)]
pub struct SourceReader {
    place: OperandHome,
    shift: u32,
    field: FieldExtension,
    /// Sign bits to clear, and then to flip.
    abs: u64,
    neg: u64,
    extension: FieldExtension,
    /// For a pair of 16-bit values, how far each is from the low end.
    halves: Option<[u32; 2]>,
}

impl SourceReader {
    pub fn with_signs(self, t: AluType, abs: bool, neg: bool) -> Self {
        let sign = 1 << (t.bits() - 1);
        Self { abs: if abs { sign } else { 0 }, neg: if neg { sign } else { 0 }, ..self }
    }

    /// Takes each half of a pair from the high or the low half, and negates it or not.
    pub fn with_halves(self, high: [bool; 2], neg: [bool; 2]) -> Self {
        let halves = (high != [false, true]).then(|| high.map(|high| 16 * u32::from(high)));
        Self { halves, neg: u64::from(neg[0]) << 15 | u64::from(neg[1]) << 31, ..self }
    }

    #[inline]
    fn finish(&self, bits: u64) -> u64 {
        self.extension.apply(self.field.apply(bits >> self.shift) & !self.abs ^ self.neg)
    }

    fn is_plain_word(&self) -> bool {
        self.field.mask & self.extension.mask == 0xffff_ffff && self.abs | self.neg | self.extension.sign == 0
    }

    pub fn fetch(&self, registers: &RegisterFiles, lanes: &mut LaneValues, count: usize) {
        let lanes = &mut lanes[..count.min(MAX_LANES)];
        let paired = |bits: u64| self.halves.map_or(bits, |[low, high]| bits >> low & 0xffff | bits >> high << 16);
        match self.place {
            OperandHome::Uniform(uniform) => {
                lanes.fill(self.finish(paired(uniform.get(registers) & self.uniform_bits())))
            }
            OperandHome::Mask(mask) => {
                let mask = mask.get(registers);
                lanes.iter_mut().enumerate().for_each(|(lane, bit)| *bit = mask >> lane & 1);
            }
            OperandHome::Vector(reg) => {
                let pairs = lanes.iter_mut().zip(registers.row(reg));
                match self.halves {
                    Some(_) => pairs.for_each(|(lane, &bits)| *lane = self.finish(paired(bits.into()))),
                    None if self.is_plain_word() => pairs.for_each(|(lane, &bits)| *lane = bits.into()),
                    None => pairs.for_each(|(lane, &bits)| *lane = self.finish(bits.into())),
                }
            }
            OperandHome::VectorPair(reg) => {
                for ((lane, &low), &high) in lanes.iter_mut().zip(registers.row(reg)).zip(registers.row(reg.offset(1)))
                {
                    *lane = self.finish(u64::from(low) | u64::from(high) << 32);
                }
            }
        }
    }

    /// Zero with this source's modifiers, which LLVM takes to follow DPP.
    pub fn zero(&self) -> u64 {
        self.finish(0)
    }

    fn uniform_bits(&self) -> u64 {
        self.field.mask << self.shift
    }
}

/// Where a vector instruction's result goes.
#[derive(Clone, Copy, Debug)]
pub enum Destination {
    /// `kept` are the bits of the register that stay as they were.
    Vector {
        reg: Reg,
        field: BitField,
        kept: u32,
    },
    VectorPair(Reg),
    /// The result is a lane mask, which may go to `exec` as well.
    Mask {
        mask: Uniform,
        exec: Uniform,
    },
    Scalar {
        reg: Uniform,
        mask: u64,
    },
}

impl Destination {
    pub fn store(self, registers: &mut RegisterFiles, result: &LaneValues, enabled: u64) {
        match self {
            Self::Vector { reg, field: BitField { width: 32, .. }, .. } => {
                store_row(registers, reg, enabled, result, |_, new| new as u32)
            }
            Self::Vector { reg, field, kept } => {
                let extension = FieldExtension { mask: low_bits(field.width), sign: field.sign() };
                store_row(registers, reg, enabled, result, |old, new| {
                    old & kept | (extension.apply(new) as u32) << field.shift
                });
            }
            Self::VectorPair(reg) => {
                store_row(registers, reg, enabled, result, |_, new| new as u32);
                store_row(registers, reg.offset(1), enabled, result, |_, new| (new >> 32) as u32);
            }
            Self::Mask { mask, exec } => {
                let bits = result[..registers.lanes].iter().rev().fold(0, |bits, &bit| bits << 1 | bit) & enabled;
                mask.set(registers, bits);
                exec.set(registers, bits);
            }
            Self::Scalar { reg, mask } => reg.set(registers, result[0] & mask),
        }
    }
}

#[inline]
fn store_row(
    registers: &mut RegisterFiles,
    reg: Reg,
    enabled: u64,
    result: &LaneValues,
    merge: impl Fn(u32, u64) -> u32,
) {
    let (count, all) = (registers.lanes, registers.all_lanes());
    let row = registers.row_mut(reg);
    if enabled == all {
        row[..count].iter_mut().zip(result).for_each(|(old, &new)| *old = merge(*old, new));
    } else {
        each_lane(enabled).for_each(|lane| row[lane] = merge(row[lane], result[lane]));
    }
}

impl OpBuilder<'_> {
    pub(super) fn uniform(&mut self, operand: Operand, t: AluType) -> Result<Uniform, Finding> {
        let uniform = Uniform::of(operand, t)?;
        self.op.reads.extend(uniform.access(if t == AluType::Mask { LaneScope::ActiveBits } else { LaneScope::All }));
        Ok(uniform)
    }

    pub(super) fn uniform_result(&mut self, operand: Operand) -> Result<Uniform, Finding> {
        let uniform = Uniform::of(operand, AluType::U64)?;
        self.op.writes.extend(uniform.access(LaneScope::All));
        Ok(uniform)
    }

    pub(super) fn source(
        &mut self,
        operand: Operand,
        t: AluType,
        field: BitField,
        scope: LaneScope,
    ) -> Result<SourceReader, Finding> {
        let bits = field.register_bits();
        let place = match operand {
            _ if t == AluType::Mask => OperandHome::Mask(self.uniform(operand, t)?),
            Operand::Reg { reg, .. } if reg.is_vector() => {
                self.op.reads.push(RegisterAccess { bits, ..access(reg, field.width.div_ceil(32) as u8, scope) });
                if field.width == 64 { OperandHome::VectorPair(reg) } else { OperandHome::Vector(reg) }
            }
            _ => {
                let uniform = Uniform::of(operand, t)?;
                self.op.reads.extend(uniform.access(LaneScope::All).map(|access| RegisterAccess { bits, ..access }));
                OperandHome::Uniform(uniform)
            }
        };
        let (shift, field) = (field.shift, FieldExtension { mask: low_bits(field.width), sign: field.sign() });
        Ok(SourceReader { place, shift, field, abs: 0, neg: 0, extension: FieldExtension::of(t), halves: None })
    }

    /// With `keeps`, the register's bits outside `field` stay; without, they become zero or the field's sign.
    pub(super) fn destination(
        &mut self,
        operand: Operand,
        field: BitField,
        keeps: bool,
    ) -> Result<Destination, Finding> {
        let Some(reg) = operand.first_reg().filter(|reg| reg.is_vector()) else {
            return Ok(Destination::Scalar { reg: self.uniform_result(operand)?, mask: low_bits(field.width) });
        };
        if field.width == 64 {
            return Ok(Destination::VectorPair(self.write(reg, 2, LaneScope::Active)));
        }
        let kept = if keeps { !field.register_bits() } else { 0 };
        self.op.writes.push(RegisterAccess { bits: !kept, ..access(reg, 1, LaneScope::Active) });
        Ok(Destination::Vector { reg, field, kept })
    }
}
