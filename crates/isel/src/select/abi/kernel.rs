//! A kernel's initial registers and arguments.

use rgc_ir::Result;
use rgc_ir::generic::{Intrinsic, Op, Os, Passing, UnusedInputs, Value};
use rgc_ir::machine::convention::{FIRST_SAVED_SGPR, SCRATCH_DESCRIPTOR};
use rgc_ir::machine::{Dword, KernelInputs, Scratch};
use rgc_isa::{Feature, Opcode, Reg};

use super::AbiUses;
use crate::plan::Needs;
use crate::select::build::constant_pair;
use crate::select::{Dwords, Selector};

const MAX_USER_SGPRS: u16 = 16;

/// The inputs that callees get too: what needs each, the promise that it is unused, and its size.
const PASSED_ON: [(KernelInputs, Needs, UnusedInputs, usize); 6] = [
    (KernelInputs::DISPATCH_PTR, Needs::DISPATCH_PTR, UnusedInputs::DISPATCH_PTR, 2),
    (KernelInputs::QUEUE_PTR, Needs::QUEUE_PTR, UnusedInputs::QUEUE, 2),
    (KernelInputs::DISPATCH_ID, Needs::DISPATCH_ID, UnusedInputs::DISPATCH_ID, 2),
    (KernelInputs::WORKGROUP_ID_X, Needs::WORKGROUP_ID_X, UnusedInputs::empty(), 1),
    (KernelInputs::WORKGROUP_ID_Y, Needs::WORKGROUP_ID_Y, UnusedInputs::empty(), 1),
    (KernelInputs::WORKGROUP_ID_Z, Needs::WORKGROUP_ID_Z, UnusedInputs::empty(), 1),
];

impl Selector<'_> {
    pub(super) fn enter_kernel(&mut self, usage: &AbiUses) -> Result<()> {
        let enabled = self.kernel_inputs(usage)?;
        let mut registers = Vec::new();
        let mut next = 0;
        for (input, count) in KernelInputs::USER_SGPRS.into_iter().filter(|(input, _)| enabled.contains(*input)) {
            registers.push((input, Reg::sgpr(next)));
            next += count;
        }
        // If the kernel turns out to spill, the descriptor takes user SGPRs too.
        let may_add_descriptor = self.out.frame.scratch == Scratch::Unavailable && !usage.uses_scratch;
        let room = MAX_USER_SGPRS - next - if may_add_descriptor && self.interface.os == Os::Hsa { 4 } else { 0 };
        let preloaded = (Reg::sgpr(next), self.preloaded_dwords(room));
        next += preloaded.1;
        self.out.inputs.preloaded_kernarg_dwords = preloaded.1.into();
        let system: Vec<_> = enabled.iter().skip(registers.len()).collect();
        if self.target.has(Feature::UserSgprInit16Bug) && !self.target.is_wave64() {
            next = next.max(16 - system.len() as u16);
        }
        self.out.inputs.user_sgprs = next.into();
        registers.extend(system.into_iter().zip(next..).map(|(input, index)| (input, Reg::sgpr(index))));
        self.out.inputs.kernel = enabled;
        self.out.inputs.sgprs = u32::from(next) + (enabled.bits() >> KernelInputs::USER_SGPRS.len()).count_ones();
        self.abi.first_free_sgpr =
            if self.out.frame.makes_calls { FIRST_SAVED_SGPR } else { self.out.inputs.sgprs as u16 };
        let builds_descriptor = enabled.contains(KernelInputs::SCRATCH_WAVE_OFFSET) && self.interface.os != Os::Hsa;
        if builds_descriptor {
            self.vacate_descriptor(&mut registers, preloaded.1)?;
        }
        let register = |wanted| registers.iter().find(|(input, _)| *input == wanted).map(|&(_, reg)| reg);
        self.out.inputs.scratch_wave_offset = register(KernelInputs::SCRATCH_WAVE_OFFSET);
        if enabled.contains(KernelInputs::SCRATCH_WAVE_OFFSET) {
            self.keep_out_of_allocation(SCRATCH_DESCRIPTOR, 4);
            self.out.frame.scratch = Scratch::Buffer(SCRATCH_DESCRIPTOR);
        }

        self.abi.inputs.kernarg_ptr =
            register(KernelInputs::KERNARG_PTR).map_or(Dwords::new(), |reg| self.receive(reg, 2));
        for (input, need, _, count) in PASSED_ON {
            *self.special_input(need) = register(input).map_or(Dwords::new(), |first| self.receive(first, count));
        }
        self.receive_workitem_ids(usage.needs);
        let preloaded: Dwords = (0..preloaded.1).map(|index| self.receive(preloaded.0.offset(index), 1)[0]).collect();
        self.start();
        self.load_arguments(usage, &preloaded);
        Ok(())
    }

    /// Moves the inputs in s0 to s3 behind the others, since callees expect the scratch descriptor there.
    fn vacate_descriptor(&mut self, registers: &mut [(KernelInputs, Reg)], preloaded: u16) -> Result<()> {
        if preloaded > 0 {
            return Err(self.unsupported("scratch memory beside preloaded arguments outside amdhsa"));
        }
        let above = (self.out.inputs.sgprs as u16).next_multiple_of(4).max(4);
        for index in 0..4.min(self.out.inputs.sgprs as u16) {
            let [from, to] = [index, above + index].map(|index| [Dword::Physical(Reg::sgpr(index))]);
            self.emit(Opcode::S_MOV_B32, &[&to], &[&from]);
        }
        registers.iter_mut().filter(|(_, reg)| reg.index() < 4).for_each(|(_, reg)| *reg = reg.offset(above));
        self.abi.first_free_sgpr = self.abi.first_free_sgpr.max(above + 4);
        Ok(())
    }

    /// The dwords of the leading `inreg` arguments that fit in `room` SGPRs.
    fn preloaded_dwords(&self, room: u16) -> u16 {
        let ends = self.function.signature.params.iter().map_while(|param| match param.passing {
            Passing::Kernarg { offset, preload: true } => Some((8 * offset + param.bits).div_ceil(32)),
            _ => None,
        });
        let fitting = ends.take_while(|&end| end <= room.into() && self.target.has(Feature::KernargPreload));
        fitting.last().unwrap_or(0) as u16
    }

    fn kernel_inputs(&self, usage: &AbiUses) -> Result<KernelInputs> {
        let has = |feature| self.target.has(feature);
        let needs_descriptor = usage.uses_scratch && !has(Feature::ArchitectedFlatScratch);
        let is_hsa = self.interface.os == Os::Hsa;
        let reads_apertures = usage.needs.contains(Needs::HIDDEN_ARGUMENTS) && !has(Feature::ApertureRegisters);
        let traps = usage.needs.contains(Needs::QUEUE_PTR) && !has(Feature::ApertureRegisters);
        if is_hsa && self.interface.code_object_version < 5 && (reads_apertures || traps) {
            return Err(self.unsupported("a hidden argument, a trap or a flat pointer in code object version 4"));
        }
        // Only HSA records which user SGPRs a kernel takes. Elsewhere the loader goes by the attributes, as llc does.
        let unused = if is_hsa { UnusedInputs::all() } else { self.function.attributes.launch.unused };
        let reads_kernargs = usage.params.iter().any(|param| param.is_some() || !is_hsa)
            || usage.reads_kernarg_pointer
            || self.preloaded_dwords(MAX_USER_SGPRS) > 0
            || usage.needs.contains(Needs::HIDDEN_ARGUMENTS)
            || (!unused.contains(UnusedInputs::HIDDEN_ARGUMENTS)
                && self.function.attributes.launch.hidden_bytes != Some(0));
        let mut enabled = KernelInputs::empty();
        enabled.set(KernelInputs::SCRATCH_WAVE_OFFSET, needs_descriptor);
        enabled.set(KernelInputs::SCRATCH_DESCRIPTOR, needs_descriptor && is_hsa);
        let reaches_stack_flatly = usage.uses_flat_pointers && self.target.supports(Opcode::FLAT_LOAD_B32);
        enabled.set(KernelInputs::FLAT_SCRATCH_INIT, needs_descriptor && is_hsa && reaches_stack_flatly);
        enabled.set(KernelInputs::KERNARG_PTR, reads_kernargs);
        for (input, need, promise, _) in PASSED_ON {
            enabled.set(input, usage.needs.contains(need) || !unused.contains(promise));
        }
        Ok(enabled)
    }

    fn receive_workitem_ids(&mut self, needs: Needs) {
        let highest =
            (0..3).rfind(|&axis| needs.contains(Needs::workitem_id(axis)) && !self.is_flat_along(axis)).unwrap_or(0);
        let packed = self.target.has(Feature::PackedWorkItemIds);
        let count = if packed { 1 } else { highest + 1 };
        (self.out.inputs.workitem_id_axis, self.out.inputs.vgprs) = (highest, count.into());
        self.abi.inputs.has_packed_ids = packed;
        self.abi.inputs.workitem_ids = (0..count).map(|index| self.receive(Reg::vgpr(index.into()), 1)[0]).collect();
    }

    /// A kernel finds its hidden arguments at a constant distance from its explicit ones.
    pub(in crate::select) fn as_kernarg_offset(&self, pointer: Value) -> Option<([Dword; 2], u32)> {
        let segment = *self.abi.inputs.kernarg_ptr.first_chunk()?;
        let is_hidden = self.body[pointer].op == Op::Intrinsic(Intrinsic::ImplicitArgPtr);
        is_hidden.then(|| (segment, self.function.hidden_arguments_offset(self.interface.os)))
    }

    fn load_arguments(&mut self, usage: &AbiUses, preloaded: &[Dword]) {
        let base = self.abi.inputs.kernarg_ptr.clone();
        let end = self.function.explicit_kernarg_end(self.interface.os);
        if usage.needs.contains(Needs::HIDDEN_ARGUMENTS) {
            self.out.inputs.uses_hidden_arguments = true;
            let offset = self.function.hidden_arguments_offset(self.interface.os);
            let hidden = self.add_64([base[0], base[1]], constant_pair(offset.into()));
            *self.special_input(Needs::HIDDEN_ARGUMENTS) = Dwords::from_slice(&hidden);
        }
        let params = self.function.signature.params.iter().zip(&usage.params);
        let offset_of = |passing| if let Passing::Kernarg { offset, .. } = passing { Some(offset) } else { None };
        let used = params.filter_map(|(param, value)| value.zip(offset_of(param.passing)));
        // HSA aligns the arguments to 16 bytes, so the rest of their last 16 can be read.
        let readable = if self.interface.os == Os::Hsa { end.next_multiple_of(16) } else { end };
        let mut wanted = vec![false; readable.div_ceil(4) as usize];
        for (value, offset) in used.clone() {
            wanted[offset as usize / 4..(8 * offset + self.body[value].bits).div_ceil(32) as usize].fill(true);
        }
        let mut segment = vec![Dword::Undef; wanted.len()];
        segment[..preloaded.len()].copy_from_slice(preloaded);
        let mut next = preloaded.len();
        while let Some(first) = (next..wanted.len()).find(|&index| wanted[index]) {
            // A wider load pays when it stays inside the arguments and saves a second one.
            let is_dense = |upper: &[bool]| upper.iter().filter(|&&used| !used).count() <= 4.min(upper.len() - 1);
            let pays =
                |&size: &usize| first % 2 == 0 && wanted.get(first + size / 2..first + size).is_some_and(is_dense);
            next = first + [16, 8, 4, 2].into_iter().find(pays).unwrap_or(1);
            segment[first..next].copy_from_slice(&self.load_constants(&base, 4 * first as i64, next - first));
        }
        for (value, offset) in used {
            let dwords = self.bits_at(&segment, 8 * offset, self.body[value].bits);
            self.define_from_register(value, dwords);
        }
    }
}
