//! Runs a kernel as the HSA runtime and the dispatcher would: from its descriptor and its metadata.

use std::collections::VecDeque;

use rgc_isa::{Feature, Reg, Target};

use crate::address_map::{GDS, GDS_SIZE, LDS_APERTURE, SCRATCH_APERTURE, SCRATCH_DESCRIPTOR_BASE};
use crate::alu::{Mode, low_bits};
use crate::fault::{RunError, WaveSite};
use crate::hostcall::Hostcall;
use crate::interpreter::{Machine, Workgroup};
use crate::lower::ImageShapes;
use crate::machine::sync::rendezvouses;
use crate::machine::{Wave, halves};
use crate::memory::{Memory, TrackedBytes};
use crate::object::{Kernel, LoadedDescriptor, UserSgpr};
use crate::program::{Declared, DecodedProgram};
use crate::{Emulator, Statistics, Word};

const MAX_WORKGROUP_SIZE: u64 = 1024;
const MAX_RESIDENT_WAVES: usize = 4096;
const MAX_KERNARG_SIZE: u32 = 1 << 24;
/// What a kernel with recursion, indirect calls or dynamic allocas gets beyond its fixed scratch size.
const DYNAMIC_STACK_SIZE: u32 = 1 << 16;
/// Keeps the scratch offsets of two waves apart, and from zero.
const WAVE_SCRATCH_STEP: u32 = 1 << 26;
/// Where the queue holds the high words of the two apertures.
const QUEUE_APERTURES: usize = 0x40;

#[derive(Clone, Debug)]
pub enum Argument {
    /// A buffer whose final contents count: no undefined value may be left in it.
    Output(Vec<u8>),
    /// Any other buffer. The kernel may write to it too.
    Input(Vec<u8>),
    /// A scalar or a struct, as little-endian bytes.
    Value(Vec<u8>),
}

#[derive(Clone, Debug)]
pub struct Launch {
    pub kernel: String,
    pub workgroups: [u32; 3],
    pub workgroup_size: [u32; 3],
    pub dynamic_lds: u32,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    /// For each argument, the buffer's final contents; empty for a value.
    pub buffers: Vec<Vec<u8>>,
    pub statistics: Statistics,
}

/// The addresses of what the runtime sets up.
struct Segments {
    buffers: Vec<Option<u64>>,
    kernarg: u64,
    dispatch: u64,
    queue: u64,
    preloaded: Vec<Word>,
}

/// The addresses that hidden arguments hold.
#[derive(Clone, Copy)]
struct Services {
    queue: u64,
    hostcall: u64,
    grid_sync: u64,
}

struct Dispatch<'a> {
    launch: &'a Launch,
    kernel: &'a Kernel,
    descriptor: LoadedDescriptor,
    target: Target,
}

pub(crate) fn scratch_descriptor() -> [u32; 4] {
    let [low, high] = halves(SCRATCH_DESCRIPTOR_BASE);
    [low, high | 1 << 31, u32::MAX, 0x00e0_0000]
}

impl Emulator<'_> {
    /// Runs every workgroup of a grid, between the code object's constructors and its destructors.
    pub fn launch(&mut self, launch: &Launch) -> Result<Outcome, RunError> {
        let kernel = self.object.kernel(&launch.kernel).ok_or_else(|| {
            let names: Vec<&str> = self.object.kernels.iter().map(|kernel| kernel.name.as_str()).take(8).collect();
            RunError::Launch(format!(
                "there is no kernel `{}`; the code object has [{}]",
                launch.kernel,
                names.join(", ")
            ))
        })?;
        let alone = Launch {
            workgroups: [1; 3],
            workgroup_size: [1; 3],
            dynamic_lds: 0,
            arguments: Vec::new(),
            kernel: String::new(),
        };
        let of_kind = |kind| {
            let others = self.object.kernels.iter().filter(|other| other.name != kernel.name);
            others.filter(move |other| other.kind.as_deref() == Some(kind)).map(|other| (other, &alone))
        };
        let (mut dispatches, mut programs) = (Vec::new(), Vec::new());
        for (kernel, launch) in of_kind("init").chain([(kernel, launch)]).chain(of_kind("fini")) {
            let descriptor = kernel.descriptor;
            let dispatch = Dispatch { launch, kernel, descriptor, target: self.target(descriptor.wave_size())? };
            dispatch.validate().map_err(RunError::Launch)?;
            programs.push(self.program(dispatch.target, dispatch.declared(), ImageShapes::default()));
            dispatches.push(dispatch);
        }
        let (mut programs, mut addresses) = (programs.into_iter(), Vec::new());
        let mut machine = self.machine(programs.next().expect("the kernel is among them"));
        for dispatch in dispatches {
            let buffers = dispatch.run(&mut machine)?;
            if dispatch.kernel.name == kernel.name {
                (addresses, machine.statistics.occupancy) = (buffers, dispatch.occupancy());
            }
            programs.next().into_iter().for_each(|next| machine.program = next);
        }
        let mut buffers = Vec::new();
        for (argument, address) in launch.arguments.iter().zip(addresses) {
            let checked = address.filter(|_| matches!(argument, Argument::Output(_)));
            if let Some((finding, site)) = checked.and_then(|address| machine.shared.memory.first_undefined(address)) {
                return Err(machine.fault(finding, site));
            }
            buffers.push(address.map(|address| machine.shared.memory.take(address)).unwrap_or_default());
        }
        Ok(Outcome { buffers, statistics: machine.statistics })
    }
}

impl Dispatch<'_> {
    /// Workgroups run one after the other, unless they wait. Gives the address of each buffer.
    fn run(&self, machine: &mut Machine) -> Result<Vec<Option<u64>>, RunError> {
        if self.takes("hidden_hostcall_buffer") && machine.hostcall.is_none() {
            machine.hostcall = Hostcall::new(&mut machine.shared.memory).ok();
        }
        let hostcall = machine.hostcall.as_ref().map_or(0, |hostcall| hostcall.address);
        let segments = self.map_segments(&mut machine.shared.memory, hostcall).map_err(RunError::Launch)?;
        machine.shared.queue = Some(segments.queue);
        // As the runtime leaves them for a cooperative launch.
        machine.shared.resources = rendezvouses(0);
        machine.shared.resources[0].count = self.workgroup_count() - 1;
        let ([width, height, depth], mut waiting) = (self.launch.workgroups, VecDeque::new());
        let mut grid = (0..depth).flat_map(|z| (0..height).flat_map(move |y| (0..width).map(move |x| [x, y, z])));
        loop {
            let start = |workgroup| {
                let site = |wave| WaveSite { pc: self.kernel.entry, workgroup, wave, lane: None };
                let waves = (0..self.waves()).map(|wave| self.start_wave(&machine.program, &segments, site(wave)));
                Workgroup::new(machine.program.object, waves.collect(), self.lds_size())
            };
            let has_room = waiting.len() * (self.waves() as usize) < MAX_RESIDENT_WAVES;
            let new = has_room.then(|| grid.next()).flatten().map(start);
            let Some(mut group) = new.or_else(|| waiting.pop_front()) else { return Ok(segments.buffers) };
            if !machine.advance(&mut group)? {
                waiting.push_back(group);
            }
        }
    }

    fn takes(&self, kind: &str) -> bool {
        self.kernel.arguments.iter().flatten().any(|argument| argument.kind == kind)
    }

    fn workgroup_count(&self) -> u32 {
        self.launch.workgroups.into_iter().fold(1, u32::saturating_mul)
    }

    /// What ROCm's device library reads to synchronise a grid: there is one, and it has so many workgroups.
    fn grid_sync_info(&self) -> TrackedBytes {
        let mut info = TrackedBytes::defined(vec![0; 48]);
        info.write_slice(12, &1u32.to_le_bytes());
        info.write_slice(40, &self.workgroup_count().to_le_bytes());
        info
    }

    fn work_items(&self) -> u32 {
        self.launch.workgroup_size.iter().product()
    }

    fn waves(&self) -> u32 {
        self.work_items().div_ceil(self.target.wave_size())
    }

    fn lds_size(&self) -> u32 {
        self.descriptor.lds_size.saturating_add(self.launch.dynamic_lds)
    }

    fn scratch_size(&self) -> u32 {
        let dynamic = if self.descriptor.uses_dynamic_stack() { DYNAMIC_STACK_SIZE } else { 0 };
        if self.descriptor.enables_scratch() { self.descriptor.scratch_size.min(1 << 20) + dynamic } else { 0 }
    }

    fn validate(&self) -> Result<(), String> {
        let Launch { workgroups, workgroup_size, .. } = self.launch;
        let size = workgroup_size.iter().fold(1u64, |size, &extent| size.saturating_mul(extent.into()));
        let limit = self.kernel.max_workgroup_size.map_or(MAX_WORKGROUP_SIZE, u64::from).min(MAX_WORKGROUP_SIZE);
        if !(1..=limit).contains(&size) {
            return Err(format!("a workgroup of {size} work-items: the kernel allows 1 to {limit}"));
        }
        if workgroups.iter().zip(workgroup_size).any(|(&count, &size)| count == 0 || count.checked_mul(size).is_none())
        {
            return Err("each side of the grid must have 1 to 2^32 - 1 work-items".into());
        }
        if self.lds_size() > self.target.limits().lds_bytes {
            return Err(format!("{} bytes of LDS: the GPU has {}", self.lds_size(), self.target.limits().lds_bytes));
        }
        if self.descriptor.kernarg_size > MAX_KERNARG_SIZE {
            return Err(format!(
                "{} bytes of kernel arguments: the limit is {MAX_KERNARG_SIZE}",
                self.descriptor.kernarg_size
            ));
        }
        if self.target.waves_for_vgprs(self.vector_registers()) < self.target.min_waves_for_workgroup(size as u32) {
            return Err(format!(
                "a workgroup of {size} work-items does not fit with {} VGPRs each",
                self.vector_registers()
            ));
        }
        let asked: usize =
            UserSgpr::ALL.iter().filter(|&&input| self.descriptor.enables(input)).map(|input| input.dwords()).sum();
        if asked + self.descriptor.preloaded_dwords().len() > self.descriptor.user_sgpr_count() as usize {
            return Err("the descriptor enables more user SGPRs than it counts".into());
        }
        Ok(())
    }

    fn vector_registers(&self) -> u32 {
        ((self.descriptor.rsrc1 & 63) + 1) * self.target.vgpr_encoding_unit()
    }

    fn declared(&self) -> Declared {
        let (total, addressable) = (self.vector_registers(), self.target.addressable_sgprs());
        let counted = 8 * ((self.descriptor.rsrc1 >> 6 & 15) + 1);
        let sgprs = if self.target.has(Feature::SgprsLimitOccupancy) { counted.min(addressable) } else { addressable };
        let (vgprs, agprs) = if self.target.has(Feature::UnifiedAgprs) {
            let first_agpr = 4 * ((self.descriptor.rsrc3 & 63) + 1);
            (first_agpr.min(total), total.saturating_sub(first_agpr))
        } else {
            (total, if self.target.has(Feature::Agprs) { total } else { 0 })
        };
        Declared { sgprs, vgprs: vgprs.min(self.target.limits().vgprs), agprs: agprs.min(self.target.limits().agprs) }
    }

    fn occupancy(&self) -> u32 {
        let by_registers = self
            .target
            .waves_for_vgprs(self.vector_registers())
            .min(self.target.waves_for_sgprs(self.declared().sgprs));
        by_registers.min(self.target.waves_for_lds(self.lds_size(), self.work_items()))
    }

    fn dimensions(&self) -> u64 {
        let is_used = |axis: &usize| self.launch.workgroups[*axis] > 1 || self.launch.workgroup_size[*axis] > 1;
        (0..3).rfind(is_used).unwrap_or(0) as u64 + 1
    }

    fn map_segments(&self, memory: &mut Memory, hostcall: u64) -> Result<Segments, String> {
        let map = |(index, argument): (usize, &Argument)| match argument {
            Argument::Output(bytes) | Argument::Input(bytes) => {
                Some(memory.map(format!("the buffer of argument {index}"), TrackedBytes::defined(bytes.clone()), true))
            }
            Argument::Value(_) => None,
        };
        let buffers: Vec<_> = self.launch.arguments.iter().enumerate().map(map).collect();
        let mut queue = TrackedBytes::defined(vec![0; 256]);
        queue.write_slice(QUEUE_APERTURES, &(LDS_APERTURE >> 32 | SCRATCH_APERTURE).to_le_bytes());
        let queue = memory.map("the queue".into(), queue, false);
        let grid_sync = memory.map("the grid's synchronisation".into(), self.grid_sync_info(), true);
        if self.target.has(Feature::Gds) && memory.gds == GDS {
            memory.gds = memory.map("GDS".into(), TrackedBytes::defined(vec![0; GDS_SIZE as usize + 256]), true);
        }
        let arguments = self.kernel_arguments(&buffers, Services { queue, hostcall, grid_sync })?;
        let preloaded = self.descriptor.preloaded_dwords().map(|dword| arguments.read(4 * dword, 4).into()).collect();
        let kernarg = memory.map("the kernel arguments".into(), arguments, false);
        let dispatch = memory.map("the dispatch packet".into(), self.packet(kernarg), false);
        Ok(Segments { buffers, kernarg, dispatch, queue, preloaded })
    }

    fn packet(&self, kernarg: u64) -> TrackedBytes {
        let mut packet = TrackedBytes::defined(vec![0; 64]);
        packet.write_slice(0, &[2, 0, self.dimensions() as u8]);
        for axis in 0..3 {
            let size = self.launch.workgroup_size[axis];
            packet.write_slice(4 + 2 * axis, &(size as u16).to_le_bytes());
            packet.write_slice(12 + 4 * axis, &(size * self.launch.workgroups[axis]).to_le_bytes());
        }
        packet.write_slice(24, &self.scratch_size().to_le_bytes());
        packet.write_slice(28, &self.lds_size().to_le_bytes());
        packet.write_slice(40, &kernarg.to_le_bytes());
        packet
    }

    /// Padding, and hidden arguments that the metadata does not list, stay undefined.
    fn kernel_arguments(&self, buffers: &[Option<u64>], services: Services) -> Result<TrackedBytes, String> {
        let values = self.launch.arguments.iter().zip(buffers).map(|(argument, address)| match argument {
            Argument::Value(bytes) => bytes.clone(),
            _ => address.unwrap_or_default().to_le_bytes().into(),
        });
        let mut segment = TrackedBytes::undefined(self.descriptor.kernarg_size.next_multiple_of(16) as usize);
        let Some(described) = &self.kernel.arguments else {
            // Without metadata, each argument has its natural alignment.
            values.fold(0usize, |end, value| {
                let offset = end.next_multiple_of(value.len().next_power_of_two().min(8));
                segment.write_slice(offset, &value);
                offset + value.len()
            });
            return Ok(segment);
        };
        if described.iter().any(|argument| argument.offset.saturating_add(argument.size) > self.descriptor.kernarg_size)
        {
            return Err("the metadata lists an argument beyond the descriptor's kernarg size".into());
        }
        let (hidden, explicit): (Vec<_>, Vec<_>) = described.iter().partition(|argument| argument.is_hidden());
        if explicit.len() != buffers.len() {
            return Err(format!("the kernel takes {} arguments, and {} are given", explicit.len(), buffers.len()));
        }
        for (index, (argument, value)) in explicit.iter().zip(values).enumerate() {
            if value.len() != argument.size as usize {
                return Err(format!("argument {index} has {} bytes, and {} are given", argument.size, value.len()));
            }
            segment.write_slice(argument.offset as usize, &value);
        }
        for argument in hidden {
            let value = self.hidden_argument(&argument.kind["hidden_".len()..], services).to_le_bytes();
            segment.write_slice(argument.offset as usize, &value[..value.len().min(argument.size as usize)]);
        }
        Ok(segment)
    }

    fn hidden_argument(&self, kind: &str, services: Services) -> u64 {
        let axis = ["_x", "_y", "_z"].iter().position(|suffix| kind.ends_with(suffix));
        match (kind, axis) {
            (_, Some(axis)) if kind.starts_with("block_count") => self.launch.workgroups[axis].into(),
            (_, Some(axis)) if kind.starts_with("group_size") => self.launch.workgroup_size[axis].into(),
            ("grid_dims", _) => self.dimensions(),
            ("dynamic_lds_size", _) => self.launch.dynamic_lds.into(),
            ("private_base", _) => SCRATCH_APERTURE >> 32,
            ("shared_base", _) => LDS_APERTURE >> 32,
            ("queue_ptr", _) => services.queue,
            ("hostcall_buffer", _) => services.hostcall,
            ("multigrid_sync_arg", _) => services.grid_sync,
            _ => 0,
        }
    }

    fn start_wave(&self, program: &DecodedProgram, segments: &Segments, site: WaveSite) -> Wave {
        let mut wave = Wave::new(
            &program.target,
            program.declared.end(),
            site,
            Mode::from_rsrc1(self.descriptor.rsrc1),
            self.scratch_size(),
        );
        wave.scratch_offset = (site.wave + 1) * WAVE_SCRATCH_STEP;
        self.set_user_sgprs(&mut wave, segments);
        self.set_system_sgprs(&mut wave);
        self.set_work_item_ids(&mut wave);
        wave
    }

    fn set_user_sgprs(&self, wave: &mut Wave, segments: &Segments) {
        let mut next = Reg::sgpr(0);
        for input in UserSgpr::ALL.into_iter().filter(|&input| self.descriptor.enables(input)) {
            let values: &[u32] = match input {
                UserSgpr::ScratchDescriptor => &scratch_descriptor(),
                UserSgpr::DispatchPointer => &halves(segments.dispatch),
                UserSgpr::QueuePointer => &halves(segments.queue),
                UserSgpr::KernargPointer => &halves(segments.kernarg),
                UserSgpr::DispatchId => &[0; 2],
                UserSgpr::FlatScratchInit if self.target.has(Feature::FlatScratchIsPointer) => {
                    &halves(SCRATCH_DESCRIPTOR_BASE)
                }
                UserSgpr::FlatScratchInit => &[SCRATCH_DESCRIPTOR_BASE as u32, self.scratch_size()],
                UserSgpr::PrivateSegmentSize => &[self.scratch_size()],
            };
            next = wave.initialize_scalars(next, values);
        }
        for (index, &word) in (0..).zip(&segments.preloaded) {
            wave.registers.initialize_partly(next.offset(index), 0, word);
        }
        if !segments.preloaded.is_empty() {
            // Firmware that preloads skips the code that would load the same values.
            wave.site.pc += 256;
        }
    }

    fn set_system_sgprs(&self, wave: &mut Wave) {
        let (descriptor, WaveSite { workgroup, wave: index, .. }) = (self.descriptor, wave.site);
        let mut values = Vec::new();
        if self.target.has(Feature::ArchitectedSgprs) {
            let id = |axis: usize| if descriptor.enables_workgroup_id(axis) { workgroup[axis] } else { 0 };
            wave.initialize_scalars(Reg::ttmp(7), &[id(1) | id(2) << 16, index << 25, workgroup[0]]);
        } else {
            values.extend((0..3).filter(|&axis| descriptor.enables_workgroup_id(axis)).map(|axis| workgroup[axis]));
        }
        values.extend(
            descriptor.enables_workgroup_info().then(|| u32::from(index == 0) << 31 | index << 20 | self.waves()),
        );
        if descriptor.enables_scratch() && !self.target.has(Feature::ArchitectedFlatScratch) {
            values.push(wave.scratch_offset);
        }
        wave.initialize_scalars(Reg::sgpr(descriptor.user_sgpr_count() as u16), &values);
    }

    fn set_work_item_ids(&self, wave: &mut Wave) {
        let ([width, height, _], first) = (self.launch.workgroup_size, wave.site.wave * self.target.wave_size());
        let count = (self.work_items() - first).min(self.target.wave_size());
        wave.initialize_scalars(Reg::EXEC, &halves(low_bits(count)));
        for (lane, item) in (first..first + count).enumerate() {
            let ids = [item % width, item / width % height, item / width / height];
            let ids = &ids[..self.descriptor.workitem_axes()];
            if self.target.has(Feature::PackedWorkItemIds) {
                wave.registers.initialize(Reg::vgpr(0), lane, ids.iter().rev().fold(0, |packed, id| packed << 10 | id));
            } else {
                (0..).zip(ids).for_each(|(index, &id)| wave.registers.initialize(Reg::vgpr(index), lane, id));
            }
        }
    }
}
