//! Loads, stores and atomics, in every address space.

pub mod address;
pub mod atomic;
mod counters;
pub mod format;
mod transposing;

use rgc_isa::{Class, Effects, Extra, Feature, Flags, Inst, Operand, Reg};

use super::{Action, Lowered, NextStep, OpBuilder, access, effect, lanes, register, scalar, unsupported};
use crate::alu::{AluType, mix};
use crate::fault::Finding;
use crate::machine::registers::{HIGH_HALF, LOW_HALF, LaneScope, RegisterAccess, RegisterAccesses, each_lane};
use crate::machine::waits::CompletionStream;
use crate::machine::{Wave, WorkgroupState};
use crate::memory::Datum;
use address::{AddressMode, BufferResource, LaneAddress, Space};
use atomic::Atomic;
use format::{Components, TexelLayout};

pub(super) fn lower(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (name, info) = (inst.opcode.name(), inst.opcode.info());
    if info.class == Class::Smem {
        return scalar_memory(b, inst);
    }
    if name.ends_with("_block") {
        return Err(unsupported(inst));
    }
    if inst.srcs.is_empty() && inst.defs.is_empty() {
        // Cache controls. Only gfx12 counts them.
        b.op.streams.extend((info.class == Class::Global).then_some(if name == "global_inv" {
            CompletionStream::Load
        } else {
            CompletionStream::Store
        }));
        return Ok(Action::Nothing);
    }
    count_on(b, inst);
    match name {
        _ if name.contains("_tr_") => transposing::lower(b, inst),
        _ if info.has(Effects::CROSS_LANE) => lanes::lower(b, inst),
        "ds_append" | "ds_consume" => counters::append(b, inst, if name == "ds_append" { 1 } else { -1 }),
        "ds_ordered_count" => counters::ordered(b, inst),
        "ds_add_gs_reg_rtn" | "ds_sub_gs_reg_rtn" => counters::streamout(b, inst, name.contains("add")),
        _ if info.has(Effects::TWO_OFFSETS) => two_addresses(b, inst),
        _ => one_address(b, inst),
    }
}

pub(super) fn count_on(b: &mut OpBuilder, inst: &Inst) {
    let (info, target) = (inst.opcode.info(), b.target);
    let returns =
        !info.may_store() || inst.defs.iter().any(|def| !def.is_off()) || info.may_load() && !info.has(Effects::ATOMIC);
    let vector = match returns || !target.has(Feature::Vscnt) {
        true if info.has(Effects::BVH) && target.has(Feature::SplitWaitCounters) => CompletionStream::Ray,
        true if info.has(Effects::SAMPLES) && target.has(Feature::SplitWaitCounters) => CompletionStream::Sample,
        true => CompletionStream::Load,
        false => CompletionStream::Store,
    };
    match info.class {
        Class::Ds => b.op.streams.push(CompletionStream::Lds),
        Class::Flat if target.has(Feature::FlatCountersInOrder) => b.op.streams.extend([vector, CompletionStream::Lds]),
        // Without global instructions, flat ones take their place, and those that miss LDS complete in order.
        Class::Flat if target.has(Feature::GlobalInstructions) => {
            b.op.streams.extend([CompletionStream::UnorderedVector, CompletionStream::UnorderedScalar])
        }
        _ => b.op.streams.push(vector),
    }
}

/// Runs `visit` for each active lane, once the registers in `address` are known to be defined.
pub(super) fn each_active_lane(
    address: RegisterAccesses,
    visit: impl Fn(&mut Wave, &mut WorkgroupState, usize) -> Result<(), Finding> + 'static,
) -> Lowered {
    effect(move |wave, shared| {
        let exec = wave.registers.exec();
        if exec != 0 {
            wave.registers.require_defined(&address, "an address")?;
        }
        each_lane(exec).try_for_each(|lane| visit(wave, shared, lane).map_err(|finding| finding.in_lane(lane)))?;
        Ok(NextStep::Next)
    })
}

/// The plain data of a load or a store, as the opcode's name describes it.
#[derive(Clone, Copy)]
struct DataTransfer {
    reg: Reg,
    size: usize,
    signed: bool,
    /// The position of a 16-bit value in its register.
    shift: u32,
    /// The bits of the register that a load leaves alone.
    kept: u32,
    /// The bits that a narrow load fills before the shift.
    filled: u32,
}

impl DataTransfer {
    fn new(inst: &Inst, reg: Reg, zeroes_other_half: bool) -> Result<Self, Finding> {
        let name = inst.opcode.name();
        let width = name
            .split('_')
            .find_map(|part| Some((part.strip_prefix(['b', 'u', 'i'])?.parse::<usize>().ok()?, part.starts_with('i'))));
        let (bits, signed) = width.ok_or_else(|| unsupported(inst))?;
        let (is_half, shift) = (name.contains("d16"), if name.contains("d16_hi") { 16 } else { 0 });
        let kept = if is_half && !zeroes_other_half { HIGH_HALF >> shift } else { 0 };
        Ok(Self { reg, size: bits / 8, signed, shift, kept, filled: if is_half { LOW_HALF } else { u32::MAX } })
    }

    fn loading(b: &mut OpBuilder, inst: &Inst) -> Result<Self, Finding> {
        let transfer = Self::new(inst, register(inst.defs[0])?, b.target.sramecc.may_be_on())?;
        b.op.writes.push(RegisterAccess {
            bits: !transfer.kept,
            ..access(transfer.reg, inst.defs[0].dwords(), LaneScope::Active)
        });
        Ok(transfer)
    }

    fn storing(b: &mut OpBuilder, inst: &Inst, data: Operand) -> Result<Self, Finding> {
        let transfer = Self::new(inst, register(data)?, false)?;
        let bits = if transfer.size < 4 { LOW_HALF << transfer.shift } else { u32::MAX };
        b.op.reads.push(RegisterAccess { bits, ..access(transfer.reg, data.dwords(), LaneScope::Active) });
        Ok(transfer)
    }

    #[inline]
    fn extend(self, datum: Datum) -> Datum {
        let sign = u128::from(self.signed) << (8 * self.size - 1);
        datum.map(|bits| ((bits ^ sign).wrapping_sub(sign) & u128::from(self.filled)) << self.shift)
    }

    #[inline]
    fn deliver(self, wave: &mut Wave, lane: usize, mut datum: Datum) {
        if self.size < 4 {
            datum =
                self.extend(datum).or(wave.registers.datum(self.reg, 1, lane).map(|bits| bits & u128::from(self.kept)));
        }
        wave.registers.set_datum(self.reg, self.size.div_ceil(4), lane, datum);
    }

    #[inline]
    fn store(
        self,
        wave: &mut Wave,
        shared: &mut WorkgroupState,
        lane: usize,
        location: LaneAddress,
    ) -> Result<(), Finding> {
        let datum = wave.registers.datum(self.reg, self.size.div_ceil(4), lane).map(|bits| bits >> self.shift);
        let origin = wave.registers.origin(self.reg.offset((datum.undefined.trailing_zeros() % 128 / 32) as u16));
        location.write(wave, shared, lane, self.size, datum, origin)
    }
}

/// The sources after the address.
fn data(inst: &Inst) -> &[Operand] {
    let first = match inst.opcode.class() {
        Class::Ds => usize::from(!inst.opcode.name().contains("addtid")),
        Class::Buffer => 3,
        _ => 2,
    };
    inst.srcs.get(first..).unwrap_or_default()
}

fn one_address(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (name, info) = (inst.opcode.name(), inst.opcode.info());
    let address = AddressMode::new(b, inst, inst.mods.offset.into())?;
    let (reads, result) = (b.op.reads.clone(), inst.defs.first().copied().unwrap_or_default());
    if inst.mods.flags.contains(Flags::LDS) || name.contains("load_lds") {
        return load_to_lds(b, inst, address);
    }
    if name.contains("format") {
        return formatted(b, inst, address);
    }
    if info.has(Effects::ATOMIC) && !data(inst).is_empty() {
        let operation = name.split_once("atomic_").map_or(&name[3..], |(_, operation)| operation).replace("_rtn", "");
        let atomic = Atomic::new(b, &operation, data(inst), result)?;
        each_active_lane(reads, move |wave, shared, lane| {
            atomic.run(wave, shared, lane, address.locate(wave, &shared.memory, lane)?)
        })
    } else if let (true, Some(&data)) = (info.may_store(), data(inst).first()) {
        let transfer = DataTransfer::storing(b, inst, data)?;
        each_active_lane(reads, move |wave, shared, lane| {
            transfer.store(wave, shared, lane, address.locate(wave, &shared.memory, lane)?)
        })
    } else if !result.is_off() && !info.may_store() {
        let (transfer, status) = (DataTransfer::loading(b, inst)?, StatusRegister::of(inst));
        each_active_lane(reads, move |wave, shared, lane| {
            let datum = address.locate(wave, &shared.memory, lane)?.read(wave, shared, lane, transfer.size)?;
            if status.is_none_or(|status| status.report(wave, lane, shared.memory.open.is_some())) {
                transfer.deliver(wave, lane, datum);
            }
            Ok(())
        })
    } else {
        Err(unsupported(inst))
    }
}

/// The register in which a load says that its texel is not resident. It then leaves its other results alone.
#[derive(Clone, Copy)]
pub(super) struct StatusRegister(Reg);

impl StatusRegister {
    pub fn of(inst: &Inst) -> Option<Self> {
        inst.defs.first().filter(|_| inst.mods.flags.intersects(Flags::TFE | Flags::LWE))?.regs().last().map(Self)
    }

    /// A stand-in image or buffer has nothing resident for a quarter of the lanes. Real buffers are resident.
    pub fn fails(lane: usize, is_stand_in: bool) -> bool {
        is_stand_in && mix(lane as u64).is_multiple_of(4)
    }

    pub fn register(self) -> Reg {
        self.0
    }

    /// Writes the status, and says whether the texel is resident.
    pub fn report(self, wave: &mut Wave, lane: usize, is_stand_in: bool) -> bool {
        wave.registers.initialize(self.0, lane, Self::fails(lane, is_stand_in).into());
        !Self::fails(lane, is_stand_in)
    }
}

fn two_addresses(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let name = inst.opcode.name();
    let unit = if name.ends_with("b64") { 8 } else { 4 } * if name.contains("stride64") { 64 } else { 1 };
    let addresses = [
        AddressMode::new(b, inst, unit * i64::from(inst.mods.offset))?,
        AddressMode::new(b, inst, unit * i64::from(inst.mods.offset1))?,
    ];
    let reads = b.op.reads.clone();
    if inst.opcode.info().has(Effects::ATOMIC) {
        let (result, dwords) = (register(inst.defs[0])?, inst.srcs[1].dwords());
        let mut swap = |index: u16| {
            let result = Operand::reg(result.offset(index * u16::from(dwords)), dwords);
            Atomic::new(b, &format!("swap_b{}", 32 * dwords), &inst.srcs[1 + usize::from(index)..][..1], result)
        };
        let swaps = [swap(0)?, swap(1)?];
        return each_active_lane(reads, move |wave, shared, lane| {
            // The first result may overwrite the address or the second value.
            let [first, second] = [0, 1].map(|index| addresses[index].locate(wave, &shared.memory, lane));
            let (first, second) = (first?, second?);
            let old = [swaps[0].update(wave, shared, lane, first)?, swaps[1].update(wave, shared, lane, second)?];
            swaps.iter().zip(old).for_each(|(swap, old)| swap.deliver(wave, lane, old));
            Ok(())
        });
    }
    if inst.defs.is_empty() {
        let transfers = [DataTransfer::storing(b, inst, inst.srcs[1])?, DataTransfer::storing(b, inst, inst.srcs[2])?];
        return each_active_lane(reads, move |wave, shared, lane| {
            let mut pairs = transfers.iter().zip(&addresses);
            pairs.try_for_each(|(transfer, address)| {
                transfer.store(wave, shared, lane, address.locate(wave, &shared.memory, lane)?)
            })
        });
    }
    let DataTransfer { reg, size, .. } = DataTransfer::loading(b, inst)?;
    each_active_lane(reads, move |wave, shared, lane| {
        let read = |address: &AddressMode| address.locate(wave, &shared.memory, lane)?.read(wave, shared, lane, size);
        let both = read(&addresses[0])?.or(read(&addresses[1])?.map(|bits| bits << (8 * size)));
        wave.registers.set_datum(reg, size / 2, lane, both);
        Ok(())
    })
}

fn load_to_lds(b: &mut OpBuilder, inst: &Inst, address: AddressMode) -> Lowered {
    let (transfer, offset) = (DataTransfer::new(inst, Reg::NULL, true)?, inst.mods.offset);
    b.read(Reg::M0, 1, LaneScope::All);
    each_active_lane(b.op.reads.clone(), move |wave, shared, lane| {
        let datum = address.locate(wave, &shared.memory, lane)?.read(wave, shared, lane, transfer.size)?;
        let (datum, size) = if transfer.size < 4 { (transfer.extend(datum), 4) } else { (datum, transfer.size) };
        let start = wave.registers.scalar(Reg::M0).wrapping_add_signed(offset);
        let place = u64::from(start) + (lane * size.next_power_of_two()) as u64;
        shared.lds.write(place, size, datum)?;
        shared.arrivals.expect(place, size, wave.site.wave, wave.waits.issued_loads() + 1, wave.site.pc);
        Ok(())
    })
}

fn formatted(b: &mut OpBuilder, inst: &Inst, address: AddressMode) -> Lowered {
    let (name, target, reads) = (inst.opcode.name(), b.target, b.op.reads.clone());
    let count = name.trim_end_matches("_unpacked").rsplit('_').next().map_or(1, str::len);
    let (is_store, status) = (inst.opcode.info().may_store(), StatusRegister::of(inst));
    let first = if is_store {
        b.read_operand(data(inst)[0], LaneScope::Active)?
    } else {
        b.write_operand(inst.defs[0], LaneScope::Active)?
    };
    let components =
        Components { start: name.contains("d16_hi").into(), ..Components::new(first, name.contains("d16"), &target) };
    let given = if let Extra::Format(code) = inst.mods.extra { Some(TexelLayout::of(code, &target)?) } else { None };
    each_active_lane(reads, move |wave, shared, lane| {
        let (location, resource) =
            (address.locate(wave, &shared.memory, lane)?, BufferResource::at(&wave.registers, address.resource));
        let layout = match given {
            Some(layout) => layout,
            None if resource.is_stand_in(&shared.memory) => TexelLayout::FOUR_FLOATS,
            None => TexelLayout::in_descriptor(resource.words[3], &target)?,
        };
        if is_store {
            let part = |index| layout.pack(components.get(&wave.registers, lane, index, layout.number), index);
            let texel = (0..count).map(part).fold(Datum::default(), Datum::or);
            return location.write(wave, shared, lane, layout.size(count), texel, wave.registers.origin(first));
        }
        let texel = location.read(wave, shared, lane, layout.size(count))?;
        if status.is_none_or(|status| status.report(wave, lane, shared.memory.open.is_some())) {
            for index in 0..count {
                components.set(&mut wave.registers, lane, index, layout.number, layout.unpack(texel, index));
            }
        }
        Ok(())
    })
}

fn scalar_memory(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (name, info) = (inst.opcode.name(), inst.opcode.info());
    match name {
        "s_memtime" | "s_memrealtime" => return scalar::read_clock(b, inst),
        "s_get_waveid_in_workgroup" => return scalar::read_wave_number(b, inst),
        _ if inst.defs.is_empty() && !info.may_store() => return Ok(Action::Nothing),
        _ if !name.starts_with("s_load") && !name.starts_with("s_buffer_load") => return Err(unsupported(inst)),
        _ => {}
    }
    let (base, is_buffer) = (b.read_operand(inst.srcs[0], LaneScope::All)?, name.contains("buffer"));
    let (register_offset, offset) = (b.uniform(inst.srcs[1], AluType::U32)?, inst.mods.offset);
    let (reads, transfer) = (b.op.reads.clone(), DataTransfer::loading(b, inst)?);
    b.op.streams.push(CompletionStream::UnorderedScalar);
    effect(move |wave, shared| {
        wave.registers.require_defined(&reads, "an address")?;
        let (registers, size) = (&wave.registers, transfer.size.min(4));
        let offset = register_offset.get(registers).wrapping_add_signed(offset.into());
        let mut location = match is_buffer {
            true => BufferResource::at(registers, base).locate_scalar(&shared.memory, offset as u32),
            false => LaneAddress::new(Space::Global, registers.scalar_pair(base).wrapping_add(offset)),
        };
        // The hardware ignores the low bits of the address.
        location.address &= !(size as u64 - 1);
        for index in 0..transfer.size.div_ceil(4) {
            let LaneAddress { address, in_range, .. } = location.plus(4 * index as u64);
            let alignment = transfer.size.next_power_of_two() as u64;
            let datum = if in_range == 0 { Datum::default() } else { shared.memory.read(address, size, alignment)? };
            DataTransfer { reg: transfer.reg.offset(index as u16), size, ..transfer }.deliver(wave, 0, datum);
        }
        Ok(NextStep::Next)
    })
}
