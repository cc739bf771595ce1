//! A wave's registers, and which of their bits are undefined.
//!
//! Undefinedness is followed without a rule for each opcode. An instruction that reads undefined bits runs again with
//! those bits flipped, and again with them cleared: the bits of its results that change are undefined.

use std::ops::Range;

use rgc_isa::Reg;
use smallvec::SmallVec;

use crate::alu::{MAX_LANES, Mode, low_bits, mix};
use crate::fault::{Finding, Origin, WaveStop};
use crate::memory::Datum;

pub type LaneDwords = [u32; MAX_LANES];

pub const LOW_HALF: u32 = 0xffff;
pub const HIGH_HALF: u32 = !LOW_HALF;

/// The lanes that an access concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneScope {
    Active,
    All,
    /// A lane mask, of which only the active lanes' bits are read.
    ActiveBits,
}

/// Consecutive registers that an instruction reads or writes.
#[derive(Clone, Copy, Debug)]
pub struct RegisterAccess {
    pub first: Reg,
    pub count: u8,
    pub scope: LaneScope,
    /// The bits concerned in each register.
    pub bits: u32,
}

impl RegisterAccess {
    #[inline]
    pub fn range(self) -> Range<usize> {
        usize::from(self.first.0)..usize::from(self.first.0) + usize::from(self.count)
    }

    pub fn regs(self) -> impl Iterator<Item = Reg> {
        (0..self.count.into()).map(move |index| self.first.offset(index))
    }
}

pub type RegisterAccesses = SmallVec<[RegisterAccess; 4]>;

#[derive(Clone)]
struct VectorRegister {
    values: LaneDwords,
    undefined: LaneDwords,
    /// The lanes whose low half, and those whose high half, has undefined bits.
    tainted: [u64; 2],
}

impl VectorRegister {
    #[inline]
    fn tainted(&self, bits: u32) -> u64 {
        let half = |index: usize, half: u32| if bits & half != 0 { self.tainted[index] } else { 0 };
        half(0, LOW_HALF) | half(1, HIGH_HALF)
    }
}

#[derive(Clone)]
pub struct RegisterFiles {
    pub lanes: usize,
    pub mode: Mode,
    /// The lanes that a pixel shader started with; the others are helpers.
    pub pixels: u64,
    scalars: [u32; 256],
    scalar_undefined: [u32; 256],
    /// VGPRs, then AGPRs.
    vectors: Vec<VectorRegister>,
    origins: Vec<Origin>,
}

/// The bits of a register or of memory, and which of them are undefined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word {
    pub bits: u32,
    pub undefined: u32,
}

impl From<u32> for Word {
    fn from(bits: u32) -> Self {
        Self { bits, undefined: 0 }
    }
}

impl From<Datum> for Word {
    fn from(datum: Datum) -> Self {
        Self { bits: datum.bits as u32, undefined: datum.undefined as u32 }
    }
}

/// The set bits of a mask, lowest first.
#[inline]
pub fn each_lane(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

impl RegisterFiles {
    /// Registers below `end`, all full of garbage.
    pub fn new(lanes: usize, end: Reg, mode: Mode) -> Self {
        let garbage = |number: u16| mix(u64::from(number) + 1) as u32;
        let vector = |number| {
            let first = garbage(number);
            let values = std::array::from_fn(|lane| first.wrapping_add((lane as u32).wrapping_mul(0x9e37_79b9)));
            VectorRegister { values, undefined: [u32::MAX; MAX_LANES], tainted: [low_bits(lanes as u32); 2] }
        };
        let mut registers = Self {
            lanes,
            mode,
            pixels: 0,
            scalars: std::array::from_fn(|number| garbage(number as u16)),
            scalar_undefined: [u32::MAX; 256],
            vectors: (Reg::vgpr(0).0..end.0).map(vector).collect(),
            origins: (0..end.0).map(|number| Origin::Register(Reg(number))).collect(),
        };
        registers.set_scalar(Reg::SCC, 0);
        registers.scalar_undefined[usize::from(Reg::SCC.0)] = 1;
        registers
    }

    #[inline]
    pub fn all_lanes(&self) -> u64 {
        u64::MAX >> (64 - self.lanes)
    }

    #[inline]
    pub fn exec(&self) -> u64 {
        self.mask(Reg::EXEC)
    }

    #[inline]
    pub fn scalar(&self, reg: Reg) -> u32 {
        self.scalars[usize::from(reg.0 as u8)]
    }

    #[inline]
    pub fn scalar_pair(&self, reg: Reg) -> u64 {
        u64::from(self.scalar(reg)) | u64::from(self.scalar(reg.offset(1))) << 32
    }

    #[inline]
    pub fn mask(&self, reg: Reg) -> u64 {
        self.scalar_pair(reg) & self.all_lanes()
    }

    /// Changes a value, but not whether it counts as defined.
    #[inline]
    pub fn set_scalar(&mut self, reg: Reg, value: u32) {
        self.scalars[usize::from(reg.0 as u8)] = value;
    }

    #[inline]
    pub fn set_scalars(&mut self, reg: Reg, dwords: u8, value: u64) {
        for index in 0..dwords.min(2) {
            self.set_scalar(reg.offset(index.into()), (value >> (32 * index)) as u32);
        }
    }

    #[inline]
    fn vector(&self, reg: Reg) -> &VectorRegister {
        &self.vectors[usize::from(reg.0 - Reg::vgpr(0).0)]
    }

    #[inline]
    fn vector_mut(&mut self, reg: Reg) -> &mut VectorRegister {
        &mut self.vectors[usize::from(reg.0 - Reg::vgpr(0).0)]
    }

    #[inline]
    pub fn row(&self, reg: Reg) -> &LaneDwords {
        &self.vector(reg).values
    }

    #[inline]
    pub fn row_mut(&mut self, reg: Reg) -> &mut LaneDwords {
        &mut self.vector_mut(reg).values
    }

    /// One lane's value and undefined bits. A scalar register is the same in every lane.
    #[inline]
    fn cell(&self, reg: Reg, lane: usize) -> (u32, u32) {
        if reg.is_scalar() {
            return (self.scalar(reg), self.scalar_undefined[usize::from(reg.0)]);
        }
        (self.vector(reg).values[lane], self.vector(reg).undefined[lane])
    }

    #[inline]
    fn set_cell(&mut self, reg: Reg, lane: usize, value: u32, undefined: u32) {
        if reg.is_scalar() {
            self.set_scalar(reg, value);
            self.scalar_undefined[usize::from(reg.0)] = undefined;
            return;
        }
        let vector = self.vector_mut(reg);
        vector.values[lane] = value;
        if std::mem::replace(&mut vector.undefined[lane], undefined) != undefined {
            for (tainted, half) in vector.tainted.iter_mut().zip([LOW_HALF, HIGH_HALF]) {
                *tainted = *tainted & !(1 << lane) | u64::from(undefined & half != 0) << lane;
            }
        }
    }

    #[inline]
    pub fn value(&self, reg: Reg, lane: usize) -> u32 {
        self.cell(reg, lane).0
    }

    /// Gives a register its defined value at the start of a wave.
    pub fn initialize(&mut self, reg: Reg, lane: usize, value: u32) {
        self.set_cell(reg, lane, value, 0);
    }

    pub fn initialize_partly(&mut self, reg: Reg, lane: usize, word: Word) {
        self.set_cell(reg, lane, word.bits, word.undefined);
    }

    /// Up to four registers of one lane.
    #[inline]
    pub fn datum(&self, first: Reg, dwords: usize, lane: usize) -> Datum {
        (0..dwords as u16).rev().fold(Datum::default(), |datum, index| {
            let (bits, undefined) = self.cell(first.offset(index), lane);
            datum.map(|bits| bits << 32).or(Datum { bits: bits.into(), undefined: undefined.into() })
        })
    }

    #[inline]
    pub fn set_datum(&mut self, first: Reg, dwords: usize, lane: usize, mut datum: Datum) {
        for reg in (0..dwords as u16).map(|index| first.offset(index)) {
            self.set_cell(reg, lane, datum.bits as u32, datum.undefined as u32);
            if datum.undefined as u32 != 0 {
                self.origins[usize::from(reg.0)] = Origin::Memory;
            }
            datum = datum.map(|bits| bits >> 32);
        }
    }

    pub fn origin(&self, reg: Reg) -> Origin {
        self.origins[usize::from(reg.0)]
    }

    #[inline]
    fn lanes_of(&self, access: RegisterAccess, exec: u64) -> u64 {
        if access.scope == LaneScope::All { self.all_lanes() } else { exec }
    }

    /// The first register that may have undefined bits where `accesses` read it, and the lanes or bits concerned.
    #[inline]
    pub fn first_undefined(&self, accesses: &[RegisterAccess]) -> Option<(Reg, u64)> {
        let exec = self.exec();
        for &access in accesses {
            for (index, reg) in access.regs().enumerate() {
                let tainted = match (reg.is_scalar(), access.scope) {
                    (true, LaneScope::ActiveBits) => u64::from(self.cell(reg, 0).1) << (32 * index) & exec,
                    (true, _) => (self.cell(reg, 0).1 & access.bits).into(),
                    (false, _) => self.vector(reg).tainted(access.bits) & self.lanes_of(access, exec),
                };
                if tainted != 0 {
                    return Some((reg, tainted));
                }
            }
        }
        None
    }

    #[inline]
    pub fn require_defined(&self, accesses: &[RegisterAccess], decides: &'static str) -> Result<(), WaveStop> {
        let Some((register, tainted)) = self.first_undefined(accesses) else { return Ok(()) };
        let finding = Finding::Undefined { register, origin: self.origin(register), decides };
        Err(match register {
            Reg::EXEC_HI => finding.in_lane(32 + tainted.trailing_zeros() as usize),
            _ if register.is_vector() || register == Reg::EXEC_LO => finding.in_lane(tainted.trailing_zeros() as usize),
            _ => finding.into(),
        })
    }

    /// Runs an instruction that does nothing but compute `writes` from `reads`.
    #[inline]
    pub fn compute(&mut self, reads: &[RegisterAccess], writes: &[RegisterAccess], mut run: impl FnMut(&mut Self)) {
        if let Some((undefined, _)) = self.first_undefined(reads) {
            return self.compute_from_undefined(reads, writes, self.origin(undefined), &mut run);
        }
        let exec = self.exec();
        run(self);
        for &access in writes {
            self.define(access, self.lanes_of(access, exec));
        }
    }

    #[inline]
    fn define(&mut self, access: RegisterAccess, lanes: u64) {
        if access.first.is_scalar() {
            return self.scalar_undefined[access.range()].fill(0);
        }
        for reg in access.regs() {
            let vector = self.vector_mut(reg);
            for lane in each_lane(vector.tainted(access.bits) & lanes) {
                vector.undefined[lane] &= !access.bits;
            }
            for (tainted, half) in vector.tainted.iter_mut().zip([LOW_HALF, HIGH_HALF]) {
                *tainted &= if access.bits & half == half { !lanes } else { u64::MAX };
            }
        }
    }

    /// A register's values and undefined bits: one of each for a scalar register.
    fn cells(&mut self, reg: Reg) -> (&mut [u32], &mut [u32]) {
        let (number, lanes) = (usize::from(reg.0), self.lanes);
        if reg.is_scalar() {
            return (&mut self.scalars[number..=number], &mut self.scalar_undefined[number..=number]);
        }
        let vector = self.vector_mut(reg);
        (&mut vector.values[..lanes], &mut vector.undefined[..lanes])
    }

    fn snapshot(&mut self, accesses: &[RegisterAccess]) -> Vec<u32> {
        let mut values = Vec::with_capacity(4 * MAX_LANES);
        for reg in accesses.iter().flat_map(|access| access.regs()) {
            values.extend_from_slice(self.cells(reg).0);
        }
        values
    }

    /// Puts a snapshot back, each value changed by `alter` as a function of its undefined bits.
    fn restore(&mut self, accesses: &[RegisterAccess], mut snapshot: &[u32], alter: impl Fn(u32, u32) -> u32) {
        for reg in accesses.iter().flat_map(|access| access.regs()) {
            let (values, undefined) = self.cells(reg);
            for ((value, undefined), saved) in values.iter_mut().zip(&*undefined).zip(snapshot) {
                *value = alter(*saved, *undefined);
            }
            snapshot = &snapshot[values.len()..];
        }
    }

    #[inline(never)]
    fn compute_from_undefined(
        &mut self,
        reads: &[RegisterAccess],
        writes: &[RegisterAccess],
        origin: Origin,
        run: &mut dyn FnMut(&mut Self),
    ) {
        // The results' old values take part, so that what the instruction leaves alone stays as undefined as it was.
        let involved: SmallVec<[RegisterAccess; 12]> = reads.iter().chain(writes).copied().collect();
        let before = self.snapshot(&involved);
        // Each probe is the bits to keep, and the bits then to flip, of those that are undefined.
        let [flipped, cleared, actual] = [(u32::MAX, u32::MAX), (0, 0), (u32::MAX, 0)].map(|(keep, flip)| {
            self.restore(&involved, &before, |value, undefined| value & (keep | !undefined) ^ flip & undefined);
            run(self);
            self.snapshot(writes)
        });
        let mut changes = actual.iter().zip(flipped).zip(cleared).map(|((a, b), c)| (a ^ b) | (a ^ c));
        for reg in writes.iter().flat_map(|access| access.regs()) {
            let mut tainted = [0; 2];
            for (lane, (undefined, changed)) in self.cells(reg).1.iter_mut().zip(&mut changes).enumerate() {
                *undefined = changed;
                tainted[0] |= u64::from(changed & LOW_HALF != 0) << lane;
                tainted[1] |= u64::from(changed & HIGH_HALF != 0) << lane;
            }
            if reg.is_vector() {
                self.vector_mut(reg).tainted = tainted;
            }
            self.origins[usize::from(reg.0)] = origin;
        }
    }
}
