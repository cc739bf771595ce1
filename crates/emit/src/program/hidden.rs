//! The hidden arguments that follow a kernel's own.

use rgc_ir::generic::{AddressSpace, UnusedInputs};
use rgc_isa::Feature;

use super::Finished;

const BYTES: u32 = 256;
const BYTES_IN_VERSION_4: u32 = 56;

/// Its name, its offset and its size.
type HiddenArgument = (&'static str, u32, u32);

/// Those that every kernel with any has, from version 5 on.
const GRID: [HiddenArgument; 13] = [
    ("hidden_block_count_x", 0, 4),
    ("hidden_block_count_y", 4, 4),
    ("hidden_block_count_z", 8, 4),
    ("hidden_group_size_x", 12, 2),
    ("hidden_group_size_y", 14, 2),
    ("hidden_group_size_z", 16, 2),
    ("hidden_remainder_x", 18, 2),
    ("hidden_remainder_y", 20, 2),
    ("hidden_remainder_z", 22, 2),
    ("hidden_global_offset_x", 40, 8),
    ("hidden_global_offset_y", 48, 8),
    ("hidden_global_offset_z", 56, 8),
    ("hidden_grid_dims", 64, 2),
];

impl Finished<'_> {
    pub(super) fn is_from_version_5(&self) -> bool {
        self.interface.code_object_version >= 5
    }

    fn hidden_bytes(&self) -> u32 {
        let asked = self.source.attributes.launch.hidden_bytes;
        match self.is_from_version_5() {
            // Such a GPU finds its apertures there.
            true if !self.source.target.has(Feature::ApertureRegisters) => asked.unwrap_or(0).max(BYTES),
            true => asked.unwrap_or(BYTES),
            false => asked.unwrap_or(BYTES_IN_VERSION_4),
        }
    }

    pub(super) fn kernarg_size(&self) -> u32 {
        let os = self.interface.os;
        let end = match self.code.inputs.uses_hidden_arguments && self.hidden_bytes() > 0 {
            true => self.source.hidden_arguments_offset(os).saturating_add(self.hidden_bytes()),
            false => self.source.explicit_kernarg_end(os),
        };
        end.checked_next_multiple_of(4).unwrap_or(end)
    }

    /// What the runtime must fill in.
    pub(super) fn hidden_arguments(&self, has_dynamic_lds: bool) -> Vec<HiddenArgument> {
        let mut all = if self.is_from_version_5() { self.of_version_5(has_dynamic_lds) } else { self.of_version_4() };
        all.retain(|(_, offset, size)| offset + size <= self.hidden_bytes());
        all
    }

    fn may_use(&self, input: UnusedInputs) -> bool {
        !self.source.attributes.launch.unused.contains(input)
    }

    fn of_version_5(&self, has_dynamic_lds: bool) -> Vec<HiddenArgument> {
        let has_lds_argument = self.source.kernel_args.iter().any(|argument| argument.space == Some(AddressSpace::Lds));
        let lacks_apertures = !self.source.target.has(Feature::ApertureRegisters);
        let optional = [
            (("hidden_printf_buffer", 72, 8), !self.interface.printf_formats.is_empty()),
            (("hidden_hostcall_buffer", 80, 8), self.may_use(UnusedInputs::HOSTCALL)),
            (("hidden_multigrid_sync_arg", 88, 8), self.may_use(UnusedInputs::MULTIGRID_SYNC)),
            (("hidden_heap_v1", 96, 8), self.may_use(UnusedInputs::HEAP)),
            (("hidden_default_queue", 104, 8), self.may_use(UnusedInputs::DEFAULT_QUEUE)),
            (("hidden_completion_action", 112, 8), self.may_use(UnusedInputs::COMPLETION_ACTION)),
            (("hidden_dynamic_lds_size", 120, 4), has_dynamic_lds || has_lds_argument),
            (("hidden_private_base", 192, 4), lacks_apertures),
            (("hidden_shared_base", 196, 4), lacks_apertures),
            (("hidden_queue_ptr", 200, 8), self.may_use(UnusedInputs::QUEUE)),
        ];
        let used = optional.into_iter().filter_map(|(argument, is_used)| is_used.then_some(argument));
        GRID.into_iter().chain(used).collect()
    }

    /// Seven places of eight bytes, of which none may be left out.
    fn of_version_4(&self) -> Vec<HiddenArgument> {
        let optional = |name, input| if self.may_use(input) { name } else { "hidden_none" };
        let prints = !self.interface.printf_formats.is_empty();
        let names = [
            "hidden_global_offset_x",
            "hidden_global_offset_y",
            "hidden_global_offset_z",
            if prints { "hidden_printf_buffer" } else { optional("hidden_hostcall_buffer", UnusedInputs::HOSTCALL) },
            optional("hidden_default_queue", UnusedInputs::DEFAULT_QUEUE),
            optional("hidden_completion_action", UnusedInputs::COMPLETION_ACTION),
            optional("hidden_multigrid_sync_arg", UnusedInputs::MULTIGRID_SYNC),
        ];
        names.into_iter().zip(0..).map(|(name, place)| (name, 8 * place, 8)).collect()
    }
}
