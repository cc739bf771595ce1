//! Where each lane of a memory instruction goes, and the access itself.

use rgc_isa::{Class, Feature, Flags, Generation, Inst, Operand, Reg, Target};

use crate::address_map::{APERTURE_SIZE, LDS_APERTURE, SCRATCH_APERTURE, SCRATCH_DESCRIPTOR_BASE};
use crate::alu::{AluType, low_bits};
use crate::fault::{Finding, Origin, WaveSite};
use crate::lower::operand::Uniform;
use crate::lower::{OpBuilder, register};
use crate::machine::registers::{LaneScope, RegisterFiles};
use crate::machine::{Wave, WorkgroupState, halves};
use crate::memory::{Datum, Memory};

/// The distance between the records of a made-up buffer.
const STAND_IN_STRIDE: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Global,
    Lds,
    Scratch,
}

#[derive(Clone, Copy, Debug)]
pub struct LaneAddress {
    pub space: Space,
    pub address: u64,
    /// The bytes from here that pass a buffer's range check. Beyond them, loads give zero and stores do nothing.
    pub in_range: u64,
    swizzle: Option<Swizzle>,
}

/// In a swizzled buffer, an access that runs past the end of an element goes on in the next row of elements.
#[derive(Clone, Copy, Debug)]
struct Swizzle {
    element_size: u8,
    /// Elements in a row.
    index_stride: u8,
    /// Where in its element the access starts.
    start: u8,
}

impl Swizzle {
    /// From the start of an element to the byte at `offset` of the same record.
    fn distance(self, offset: u64) -> u64 {
        let size = u64::from(self.element_size);
        offset / size * size * u64::from(self.index_stride) + offset % size
    }
}

impl LaneAddress {
    pub fn new(space: Space, address: u64) -> Self {
        Self { space, address, in_range: u64::MAX, swizzle: None }
    }

    pub fn plus(self, offset: u64) -> Self {
        Self { address: self.address.wrapping_add(offset), in_range: self.in_range.saturating_sub(offset), ..self }
    }

    /// The dwords of an access that is swizzled: the offset, the size and the place of each.
    #[cold]
    fn dwords(self, swizzle: Swizzle, size: usize) -> impl Iterator<Item = (usize, usize, Self)> {
        (0..size).step_by(4).map(move |offset| {
            let start = u64::from(swizzle.start);
            let address = self.address + swizzle.distance(start + offset as u64) - start;
            (offset, (size - offset).min(4), Self { address, swizzle: None, ..self.plus(offset as u64) })
        })
    }

    /// The range check passes or fails whole dwords.
    #[inline]
    fn clip(self, size: usize) -> usize {
        if size as u64 <= self.in_range { size } else { self.in_range as usize & !3 }
    }

    #[inline]
    pub fn read(self, wave: &Wave, shared: &WorkgroupState, lane: usize, size: usize) -> Result<Datum, Finding> {
        if let Some(swizzle) = self.swizzle {
            return self.dwords(swizzle, size).try_fold(Datum::default(), |all, (offset, size, place)| {
                Ok(all.or(place.read(wave, shared, lane, size)?.map(|bits| bits << (8 * offset))))
            });
        }
        match (self.space, self.clip(size)) {
            (_, 0) => Ok(Datum::default()),
            (Space::Global, size) => shared.memory.read(self.address, size, size.next_power_of_two() as u64),
            (Space::Lds, size) => {
                shared.arrivals.require_arrived(self.address, size, wave.site.wave)?;
                shared.lds.read(self.address, size)
            }
            (Space::Scratch, size) => wave.scratch[lane].read(self.address, size),
        }
    }

    /// `origin` says where the datum's undefined bits come from.
    #[inline]
    pub fn write(
        self,
        wave: &mut Wave,
        shared: &mut WorkgroupState,
        lane: usize,
        size: usize,
        datum: Datum,
        origin: Origin,
    ) -> Result<(), Finding> {
        if let Some(swizzle) = self.swizzle {
            return self.dwords(swizzle, size).try_for_each(|(offset, size, place)| {
                place.write(wave, shared, lane, size, datum.map(|bits| bits >> (8 * offset)), origin)
            });
        }
        match (self.space, self.clip(size)) {
            (_, 0) => Ok(()),
            (Space::Global, size) => {
                if datum.undefined << (128 - 8 * size) != 0 {
                    let site = WaveSite { lane: Some(lane as u32), ..wave.site };
                    shared.memory.note_undefined_store(self.address, size, site, origin);
                }
                shared.memory.write(self.address, size, datum)
            }
            (Space::Lds, size) => {
                shared.arrivals.require_arrived(self.address, size, wave.site.wave)?;
                shared.lds.write(self.address, size, datum)
            }
            (Space::Scratch, size) => wave.scratch[lane].write(self.address, size, datum),
        }
    }
}

/// A buffer descriptor.
#[derive(Clone, Copy, Debug)]
pub struct BufferResource {
    pub words: [u32; 4],
}

impl BufferResource {
    pub fn at(registers: &RegisterFiles, first: Reg) -> Self {
        Self { words: [0, 1, 2, 3].map(|index| registers.scalar(first.offset(index))) }
    }

    fn base(self) -> u64 {
        u64::from(self.words[1] & 0xffff) << 32 | u64::from(self.words[0])
    }

    fn stride(self) -> u64 {
        (self.words[1] >> 16 & 0x3fff).into()
    }

    fn swizzle(self, target: &Target, offset: u32) -> Option<Swizzle> {
        let (enable, index_stride) = (self.words[1] >> 30, 8 << (self.words[3] >> 21 & 3));
        // Before gfx11 the lower of the two bits only spreads accesses over the cache.
        let element_size: u8 = match target.generation() {
            Generation::Gfx6 | Generation::Gfx8 => (enable >= 2).then_some(2 << (self.words[3] >> 19 & 3))?,
            Generation::Gfx9 | Generation::Gfx10 => (enable >= 2).then_some(4)?,
            _ => (enable != 0).then_some(2 << enable)?,
        };
        Some(Swizzle { element_size, index_stride, start: (offset % u32::from(element_size)) as u8 })
    }

    fn is_scratch(self) -> bool {
        self.base().wrapping_sub(SCRATCH_DESCRIPTOR_BASE) < APERTURE_SIZE
    }

    pub fn is_stand_in(self, memory: &Memory) -> bool {
        let only_wraps_pointer = self.words[2] == u32::MAX && self.words[3] & !(1 << 24) == 0xf000;
        memory.is_open(self.base()) && !self.is_scratch() && !only_wraps_pointer
    }

    fn stand_in(self, offset: u64) -> LaneAddress {
        LaneAddress::new(Space::Global, Memory::stand_in_address(self.words.into_iter()) + offset)
    }

    /// For a scalar load, which knows no index.
    pub fn locate_scalar(self, memory: &Memory, offset: u32) -> LaneAddress {
        if self.is_stand_in(memory) {
            return self.stand_in(offset.into());
        }
        let in_range = u64::from(self.words[2]) * self.stride().max(1);
        LaneAddress { in_range, ..LaneAddress::new(Space::Global, self.base()) }.plus(offset.into())
    }

    fn in_range(self, target: &Target, index: Option<u32>, offset: u32, is_swizzled: bool) -> u64 {
        let (records, offset) = (u64::from(self.words[2]), u64::from(offset));
        let has_record = u64::from(index.unwrap_or(0)) < records;
        let legacy_check = if index.is_some() && self.stride() != 0 { 1 } else { 3 };
        match if target.has(Feature::UnifiedBufferFormat) { self.words[3] >> 28 & 3 } else { legacy_check } {
            0 if has_record => self.stride().saturating_sub(offset),
            1 if has_record => u64::MAX,
            2 if records != 0 => u64::MAX,
            3 if is_swizzled && self.stride() != 0 => self.stride().saturating_sub(offset) * u64::from(has_record),
            3 => records.saturating_sub(offset),
            _ => 0,
        }
    }
}

/// `m0` has the start of the wave's part of GDS, and its size.
fn locate_gds(memory: &Memory, address: u64, m0: u64) -> Result<LaneAddress, Finding> {
    let (start, limit) = (m0 >> 16 & 0xffff, m0 & 0xffff);
    if address >= limit {
        return Err(Finding::OutOfRange {
            space: "the GDS that m0 allows".into(),
            offset: address as i64,
            size: 1,
            limit,
        });
    }
    Ok(LaneAddress::new(Space::Global, memory.gds + start + address))
}

/// The address operands of a vector memory instruction.
#[derive(Clone, Copy, Debug)]
pub struct AddressMode {
    class: Class,
    target: Target,
    /// The first VGPR and how many there are.
    vector: Option<(Reg, usize)>,
    scalar: Uniform,
    pub resource: Reg,
    flags: Flags,
    offset: i64,
    /// Each lane's number, times four, takes the place of a VGPR.
    adds_lane: bool,
    /// It has a VGPR and an SGPR, on a GPU that adds the two wrongly in scratch memory.
    has_two_bases: bool,
    /// It is a flat access of several dwords, on a GPU that does not split those in scratch memory.
    is_too_wide_for_stack: bool,
}

impl AddressMode {
    pub(in crate::lower) fn new(b: &mut OpBuilder, inst: &Inst, offset: i64) -> Result<Self, Finding> {
        let (class, adds_lane) = (inst.opcode.class(), inst.opcode.name().contains("addtid"));
        let vector = inst.srcs.first().filter(|operand| !adds_lane && !operand.is_off());
        let vector = vector
            .map(|&operand| Ok((b.read_operand(operand, LaneScope::Active)?, operand.dwords().into())))
            .transpose()?;
        let scalar = match class {
            Class::Ds if inst.reads_m0(&b.target) => Reg::M0.into(),
            Class::Ds => Operand::Off,
            Class::Buffer => inst.srcs[2],
            _ => inst.srcs[1],
        };
        let resource =
            if class == Class::Buffer { b.read(register(inst.srcs[1])?, 4, LaneScope::All) } else { Reg::NULL };
        let has_two_bases = vector.is_some() && !scalar.is_off() && b.target.has(Feature::ScratchSvsSwizzleBug);
        let (scalar, flags) = (b.uniform(scalar, AluType::U64)?, inst.mods.flags);
        let is_too_wide_for_stack = !b.target.has(Feature::FlatScratchIsPointer)
            && ["_b64", "_b96", "_b128"].iter().any(|width| inst.opcode.name().ends_with(width));
        Ok(Self {
            class,
            target: b.target,
            vector,
            scalar,
            resource,
            flags,
            offset,
            adds_lane,
            has_two_bases,
            is_too_wide_for_stack,
        })
    }

    #[inline]
    pub fn locate(&self, wave: &Wave, memory: &Memory, lane: usize) -> Result<LaneAddress, Finding> {
        let registers = &wave.registers;
        let vector = match self.vector {
            Some((reg, 1)) => registers.row(reg)[lane].into(),
            Some((reg, _)) => u64::from(registers.row(reg)[lane]) | u64::from(registers.row(reg.offset(1))[lane]) << 32,
            None => 4 * lane as u64 * u64::from(self.adds_lane),
        };
        let scalar = self.scalar.get(registers);
        let sum = vector.wrapping_add(scalar).wrapping_add_signed(self.offset);
        match self.class {
            Class::Ds if vector >> 31 != 0 && self.offset != 0 && self.target.has(Feature::DsNegativeBaseBug) => {
                Err(Finding::NegativeLdsBase)
            }
            Class::Ds if self.flags.contains(Flags::GDS) => {
                locate_gds(memory, vector.wrapping_add_signed(self.offset) & low_bits(32), scalar)
            }
            Class::Ds => self.locate_lds(vector.wrapping_add_signed(self.offset) & low_bits(32), scalar),
            Class::Buffer => self.locate_buffer(wave, memory, lane, vector, scalar as u32),
            Class::Scratch if self.has_two_bases && (vector & 3) + (sum.wrapping_sub(vector) & 3) > 3 => {
                Err(Finding::ScratchCarry)
            }
            // Only gfx12 takes the registers of a scratch address as signed.
            Class::Scratch if self.target.has(Feature::ScopeField) => self.locate_scratch(wave, sum & low_bits(32)),
            Class::Scratch => self.locate_scratch(wave, sum),
            // The space is chosen before the offset is added.
            Class::Flat if vector & !low_bits(32) == LDS_APERTURE => {
                wave.flat_reached_lds.set(!self.target.has(Feature::GlobalInstructions));
                Ok(LaneAddress::new(Space::Lds, sum.wrapping_sub(LDS_APERTURE)))
            }
            Class::Flat if vector & !low_bits(32) == SCRATCH_APERTURE && self.is_too_wide_for_stack => {
                Err(Finding::WideFlatToStack)
            }
            Class::Flat if vector & !low_bits(32) == SCRATCH_APERTURE => {
                self.locate_scratch(wave, sum.wrapping_sub(SCRATCH_APERTURE))
            }
            _ => Ok(LaneAddress::new(Space::Global, sum)),
        }
    }

    #[inline]
    fn locate_lds(&self, address: u64, m0: u64) -> Result<LaneAddress, Finding> {
        if self.adds_lane {
            return Ok(LaneAddress::new(Space::Lds, address + (m0 & 0xffff)));
        }
        if self.target.has(Feature::LdsNeedsM0) && address >= m0 {
            return Err(Finding::OutOfRange {
                space: "the LDS that m0 allows".into(),
                offset: address as i64,
                size: 1,
                limit: m0,
            });
        }
        Ok(LaneAddress::new(Space::Lds, address))
    }

    fn locate_scratch(&self, wave: &Wave, address: u64) -> Result<LaneAddress, Finding> {
        let expected = SCRATCH_DESCRIPTOR_BASE + u64::from(wave.scratch_offset);
        let is_set_up = match &self.target {
            target if target.has(Feature::ArchitectedFlatScratch) => true,
            target if target.has(Feature::FlatScratchHwReg) => wave.flat_scratch == halves(expected),
            target if target.has(Feature::FlatScratchIsPointer) => {
                wave.registers.scalar_pair(Reg::FLAT_SCRATCH) == expected
            }
            _ => wave.registers.scalar(self.target.flat_scratch().offset(1)) == expected as u32 >> 8,
        };
        if is_set_up { Ok(LaneAddress::new(Space::Scratch, address)) } else { Err(Finding::ScratchNotSetUp) }
    }

    fn locate_buffer(
        &self,
        wave: &Wave,
        memory: &Memory,
        lane: usize,
        vector: u64,
        scalar: u32,
    ) -> Result<LaneAddress, Finding> {
        let resource = BufferResource::at(&wave.registers, self.resource);
        if self.flags.contains(Flags::ADDR64) {
            let address = resource.base().wrapping_add(vector).wrapping_add(scalar.into());
            return Ok(LaneAddress::new(Space::Global, address.wrapping_add_signed(self.offset)));
        }
        let index = self.flags.contains(Flags::IDXEN).then_some(vector as u32);
        let offset =
            if self.flags.contains(Flags::OFFEN) { (vector >> (32 * u32::from(index.is_some()))) as u32 } else { 0 };
        let offset = offset.wrapping_add(self.offset as u32);
        if resource.is_scratch() {
            // The base and the scalar offset count the bytes of all lanes together.
            let start = resource.base() - SCRATCH_DESCRIPTOR_BASE + u64::from(scalar);
            let lanes = wave.registers.lanes as u64;
            let start = start.checked_sub(wave.scratch_offset.into()).filter(|start| start % (4 * lanes) == 0);
            return Ok(LaneAddress::new(
                Space::Scratch,
                start.ok_or(Finding::ScratchNotSetUp)? / lanes + u64::from(offset),
            ));
        }
        let record = u64::from(index.unwrap_or(0));
        if resource.is_stand_in(memory) {
            return Ok(resource.stand_in(record * STAND_IN_STRIDE + u64::from(offset.wrapping_add(scalar))));
        }
        let adds_lane = resource.words[3] >> 23 & 1 != 0;
        let extends_stride = matches!(self.target.generation(), Generation::Gfx8 | Generation::Gfx9);
        if adds_lane && extends_stride && resource.words[3] >> 15 & 15 != 0 {
            return Err(Finding::unsupported("a buffer whose data format extends its stride"));
        }
        let (record, swizzle) = (record + lane as u64 * u64::from(adds_lane), resource.swizzle(&self.target, offset));
        let within = swizzle.map_or(record * resource.stride() + u64::from(offset), |swizzle| {
            let column = record % u64::from(swizzle.index_stride);
            (record - column) * resource.stride()
                + column * u64::from(swizzle.element_size)
                + swizzle.distance(offset.into())
        });
        let in_range = resource.in_range(
            &self.target,
            index.or(adds_lane.then_some(0)).map(|_| record as u32),
            offset,
            swizzle.is_some(),
        );
        Ok(LaneAddress {
            space: Space::Global,
            address: resource.base() + u64::from(scalar) + within,
            in_range,
            swizzle,
        })
    }
}
