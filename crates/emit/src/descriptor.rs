//! The 64-byte kernel descriptor, and the `.amdhsa_*` directives that spell it.

use std::fmt;

use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Feature, Generation, Target};

/// Where the words of the descriptor start, in bits.
const RSRC3: u32 = 44 * 8;
const RSRC1: u32 = 48 * 8;
const RSRC2: u32 = 52 * 8;
const PROPERTIES: u32 = 56 * 8;
const PRELOAD: u32 = 58 * 8;
/// The place of a figure that is not stored as it is.
const DERIVED: u32 = u32::MAX;

struct FieldRow {
    field: Field,
    name: &'static str,
    position: u32,
    width: u32,
    exists: fn(&Target) -> bool,
}

macro_rules! fields {
    ($($field:ident $name:literal $position:expr, $width:literal, $exists:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Field { $($field),* }

        const ROWS: &[FieldRow] = &[$(FieldRow { field: Field::$field, name: $name, position: $position, width: $width, exists: $exists }),*];
    };
}

fields! {
    LdsSize "group_segment_fixed_size" 0, 32, always;
    ScratchSize "private_segment_fixed_size" 32, 32, always;
    KernargSize "kernarg_size" 64, 32, always;
    UserSgprs "user_sgpr_count" RSRC2 + 1, 5, always;
    ScratchDescriptor "user_sgpr_private_segment_buffer" PROPERTIES, 1, sets_scratch_up;
    DispatchPtr "user_sgpr_dispatch_ptr" PROPERTIES + 1, 1, always;
    QueuePtr "user_sgpr_queue_ptr" PROPERTIES + 2, 1, always;
    KernargPtr "user_sgpr_kernarg_segment_ptr" PROPERTIES + 3, 1, always;
    DispatchId "user_sgpr_dispatch_id" PROPERTIES + 4, 1, always;
    FlatScratchInit "user_sgpr_flat_scratch_init" PROPERTIES + 5, 1, sets_scratch_up;
    PreloadLength "user_sgpr_kernarg_preload_length" PRELOAD, 7, |target| target.has(Feature::KernargPreload);
    PreloadOffset "user_sgpr_kernarg_preload_offset" PRELOAD + 7, 9, |target| target.has(Feature::KernargPreload);
    ScratchSizeInput "user_sgpr_private_segment_size" PROPERTIES + 6, 1, always;
    Wave32 "wavefront_size32" PROPERTIES + 10, 1, has_wave32;
    DynamicStack "uses_dynamic_stack" PROPERTIES + 11, 1, always;
    ScratchWaveOffset "system_sgpr_private_segment_wavefront_offset" RSRC2, 1, sets_scratch_up;
    EnableScratch "enable_private_segment" RSRC2, 1, |target| !sets_scratch_up(target);
    WorkgroupIdX "system_sgpr_workgroup_id_x" RSRC2 + 7, 1, always;
    WorkgroupIdY "system_sgpr_workgroup_id_y" RSRC2 + 8, 1, always;
    WorkgroupIdZ "system_sgpr_workgroup_id_z" RSRC2 + 9, 1, always;
    WorkgroupInfo "system_sgpr_workgroup_info" RSRC2 + 10, 1, always;
    WorkitemIdAxis "system_vgpr_workitem_id" RSRC2 + 11, 2, always;
    Vgprs "next_free_vgpr" DERIVED, 10, always;
    Sgprs "next_free_sgpr" DERIVED, 7, always;
    AgprOffset "accum_offset" DERIVED, 9, |target| target.has(Feature::UnifiedAgprs);
    ReserveVcc "reserve_vcc" DERIVED, 1, always;
    ReserveFlatScratch "reserve_flat_scratch" DERIVED, 1, has_flat_scratch_pair;
    RoundF32 "float_round_mode_32" RSRC1 + 12, 2, always;
    RoundF16F64 "float_round_mode_16_64" RSRC1 + 14, 2, always;
    DenormalsF32 "float_denorm_mode_32" RSRC1 + 16, 2, always;
    DenormalsF16F64 "float_denorm_mode_16_64" RSRC1 + 18, 2, always;
    Dx10Clamp "dx10_clamp" RSRC1 + 21, 1, |target| target.has(Feature::IeeeMode);
    Ieee "ieee_mode" RSRC1 + 23, 1, |target| target.has(Feature::IeeeMode);
    F16Overflow "fp16_overflow" RSRC1 + 26, 1, |target| target.generation() >= Generation::Gfx9;
    ThreadgroupSplit "tg_split" RSRC3 + 16, 1, |target| target.has(Feature::ThreadgroupSplit);
    WgpMode "workgroup_processor_mode" RSRC1 + 29, 1, has_wgp_mode;
    MemoryOrdered "memory_ordered" RSRC1 + 30, 1, has_ordering_modes;
    ForwardProgress "forward_progress" RSRC1 + 31, 1, has_ordering_modes;
    SharedVgprs "shared_vgpr_count" RSRC3, 4, |target| matches!(target.generation(), Generation::Gfx10 | Generation::Gfx11);
    Prefetch "inst_pref_size" RSRC3 + 4, 6, |target| target.generation() == Generation::Gfx11;
    LongPrefetch "inst_pref_size" RSRC3 + 4, 8, |target| target.generation() == Generation::Gfx12;
    RoundRobin "round_robin_scheduling" RSRC1 + 21, 1, |target| !target.has(Feature::IeeeMode);
    TrapInvalid "exception_fp_ieee_invalid_op" RSRC2 + 24, 1, always;
    TrapDenormal "exception_fp_denorm_src" RSRC2 + 25, 1, always;
    TrapFloatDivision "exception_fp_ieee_div_zero" RSRC2 + 26, 1, always;
    TrapOverflow "exception_fp_ieee_overflow" RSRC2 + 27, 1, always;
    TrapUnderflow "exception_fp_ieee_underflow" RSRC2 + 28, 1, always;
    TrapInexact "exception_fp_ieee_inexact" RSRC2 + 29, 1, always;
    TrapIntegerDivision "exception_int_div_zero" RSRC2 + 30, 1, always;
}

/// The user SGPRs that each input takes.
const USER_SGPRS: [(Field, u32); 8] = [
    (Field::ScratchDescriptor, 4),
    (Field::DispatchPtr, 2),
    (Field::QueuePtr, 2),
    (Field::KernargPtr, 2),
    (Field::DispatchId, 2),
    (Field::FlatScratchInit, 2),
    (Field::PreloadLength, 1),
    (Field::ScratchSizeInput, 1),
];

fn always(_: &Target) -> bool {
    true
}

fn has_wave32(target: &Target) -> bool {
    target.has(Feature::Wave32)
}

fn has_wgp_mode(target: &Target) -> bool {
    target.has(Feature::WgpMode)
}

fn has_ordering_modes(target: &Target) -> bool {
    target.has(Feature::OrderingModes)
}

fn has_flat_scratch_pair(target: &Target) -> bool {
    sets_scratch_up(target) && target.supports(rgc_isa::Opcode::FLAT_LOAD_B32)
}

fn sets_scratch_up(target: &Target) -> bool {
    !target.has(Feature::ArchitectedFlatScratch)
}

/// It displays as its directives, one a line.
#[derive(Clone, Debug)]
pub struct KernelDescriptor {
    target: Target,
    values: [u32; ROWS.len()],
}

impl KernelDescriptor {
    pub const SIZE: usize = 64;
    /// Where the distance from the descriptor to the code stands. It takes a `Rel64` relocation with this addend.
    pub const ENTRY_OFFSET: u64 = 16;

    /// What an `.amdhsa_kernel` block means when it is empty.
    pub fn new(target: Target) -> Self {
        use Field::*;
        let mut descriptor = KernelDescriptor { target, values: [0; ROWS.len()] };
        for field in [WorkgroupIdX, ReserveVcc, ReserveFlatScratch, Dx10Clamp, Ieee, MemoryOrdered, ForwardProgress] {
            descriptor.set(field, true);
        }
        descriptor.set(DenormalsF16F64, 3u32);
        descriptor.set(Wave32, !target.is_wave64());
        descriptor.set(WgpMode, !target.cumode);
        descriptor
    }

    pub fn get(&self, field: Field) -> u32 {
        self.values[field as usize]
    }

    /// Does nothing if the GPU lacks the field. A value that is too large becomes the largest.
    pub fn set(&mut self, field: Field, value: impl Into<u32>) {
        let row = &ROWS[field as usize];
        if (row.exists)(&self.target) {
            self.values[field as usize] = value.into().min(row.max());
        }
    }

    /// Applies a directive such as `.amdhsa_kernarg_size`.
    pub fn set_directive(&mut self, directive: &str, value: u64) -> Result<()> {
        let name = directive.strip_prefix(".amdhsa_").unwrap_or_default();
        if name == "reserve_xnack_mask" && value == u64::from(self.target.xnack.may_be_on()) {
            return Ok(());
        }
        let Some(row) = self.rows().find(|row| row.name == name) else {
            return Err(Diagnostic::invalid(format!("`{directive} {value}` is not valid on {}", self.target)));
        };
        let is_valid = match row.field {
            Field::Vgprs => value <= self.target.addressable_vgprs().into(),
            Field::Sgprs => value <= self.target.addressable_sgprs().into(),
            Field::AgprOffset => (4..=256).contains(&value) && value.is_multiple_of(4),
            _ => value <= row.max().into(),
        };
        if !is_valid {
            return Err(Diagnostic::invalid(format!("{value} is out of range for `{directive}`")));
        }
        self.set(row.field, value as u32);
        Ok(())
    }

    /// The bytes, with zero for the distance to the code.
    pub fn to_bytes(&self) -> [u8; Self::SIZE] {
        let mut words = [0; Self::SIZE / 4];
        let mut store = |position: u32, value: u32| words[position as usize / 32] |= value << (position % 32);
        let implied = USER_SGPRS.iter().map(|&(field, count)| self.get(field) * count).sum::<u32>();
        for row in ROWS.iter().filter(|row| row.position != DERIVED) {
            let floor = if row.field == Field::UserSgprs { implied.min(row.max()) } else { 0 };
            store(row.position, self.get(row.field).max(floor));
        }
        store(RSRC1, self.get(Field::Vgprs).max(1).div_ceil(self.vgpr_unit()) - 1);
        if self.target.has(Feature::SgprsLimitOccupancy) {
            // Where no directive can give the pair up, LLVM's assembler counts it.
            let flat_scratch = self.get(Field::ReserveFlatScratch) != 0 || !has_flat_scratch_pair(&self.target);
            let reserved = self.target.reserved_sgprs(self.get(Field::ReserveVcc) != 0, flat_scratch);
            store(RSRC1 + 6, self.target.allocated_sgprs(self.get(Field::Sgprs) + reserved).max(1).div_ceil(8) - 1);
        }
        store(RSRC3, (self.get(Field::AgprOffset) / 4).saturating_sub(1));
        std::array::from_fn(|index| words[index / 4].to_le_bytes()[index % 4])
    }

    /// Directives that give these bytes again. Register counts come back rounded up.
    pub fn from_bytes(bytes: &[u8; Self::SIZE], target: Target) -> Self {
        let load = |position: u32, max: u32| word(bytes, position) >> (position % 32) & max;
        let mut descriptor = KernelDescriptor { target, values: [0; ROWS.len()] };
        for row in ROWS.iter().filter(|row| row.position != DERIVED) {
            descriptor.set(row.field, load(row.position, row.max()));
        }
        let vgprs = (load(RSRC1, 63) + 1) * descriptor.vgpr_unit();
        descriptor.set(Field::Vgprs, vgprs.min(target.addressable_vgprs()));
        descriptor.set(Field::AgprOffset, (load(RSRC3, 63) + 1) * 4);
        let sgprs = match target.has(Feature::SgprsLimitOccupancy) {
            true => (load(RSRC1 + 6, 15) + 1) * 8 - target.reserved_sgprs(false, !has_flat_scratch_pair(&target)),
            false => u32::MAX,
        };
        descriptor.set(Field::Sgprs, sgprs.min(target.addressable_sgprs()));
        // Only the reserved registers can take the count into the last granule.
        descriptor
            .set(Field::ReserveFlatScratch, sgprs >= target.addressable_sgprs() + target.reserved_sgprs(true, true));
        descriptor
    }

    /// `COMPUTE_PGM_RSRC1` and `COMPUTE_PGM_RSRC2`
    pub fn resource_words(&self) -> [u32; 2] {
        let bytes = self.to_bytes();
        [word(&bytes, RSRC1), word(&bytes, RSRC2)]
    }

    fn vgpr_unit(&self) -> u32 {
        let lanes = if self.get(Field::Wave32) != 0 { 32 } else { 64 };
        self.target.vgpr_encoding_unit() * self.target.wave_size() / lanes
    }

    fn rows(&self) -> impl Iterator<Item = &'static FieldRow> + use<> {
        let target = self.target;
        ROWS.iter().filter(move |row| (row.exists)(&target))
    }
}

impl FieldRow {
    fn max(&self) -> u32 {
        u32::MAX >> (32 - self.width)
    }
}

fn word(bytes: &[u8; KernelDescriptor::SIZE], position: u32) -> u32 {
    u32::from_le_bytes(bytes.as_chunks().0[position as usize / 32])
}

impl fmt::Display for KernelDescriptor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "\t\t.amdhsa_{} {}", row.name, self.get(row.field)))
    }
}
