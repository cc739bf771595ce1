//! What a machine function needs from the hardware and the runtime.

use bitflags::bitflags;
use rgc_isa::{Feature, Reg, Target};

use super::Bank;
use super::convention::{SCRATCH_DESCRIPTOR, STACK_POINTER};
use crate::generic::Convention;

bitflags! {
    /// The values that a kernel asks to find in SGPRs, in the order in which they arrive.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct KernelInputs: u16 {
        const SCRATCH_DESCRIPTOR = 1;
        const DISPATCH_PTR = 1 << 1;
        const QUEUE_PTR = 1 << 2;
        const KERNARG_PTR = 1 << 3;
        const DISPATCH_ID = 1 << 4;
        const FLAT_SCRATCH_INIT = 1 << 5;
        const WORKGROUP_ID_X = 1 << 6;
        const WORKGROUP_ID_Y = 1 << 7;
        const WORKGROUP_ID_Z = 1 << 8;
        const SCRATCH_WAVE_OFFSET = 1 << 9;
    }
}

impl KernelInputs {
    /// Those that arrive before any preloaded arguments, with their sizes.
    pub const USER_SGPRS: [(KernelInputs, u16); 6] = [
        (KernelInputs::SCRATCH_DESCRIPTOR, 4),
        (KernelInputs::DISPATCH_PTR, 2),
        (KernelInputs::QUEUE_PTR, 2),
        (KernelInputs::KERNARG_PTR, 2),
        (KernelInputs::DISPATCH_ID, 2),
        (KernelInputs::FLAT_SCRATCH_INIT, 2),
    ];

    /// Where one of [`Self::USER_SGPRS`] arrives, when these are enabled.
    pub fn register_of(self, input: KernelInputs) -> Reg {
        let earlier = Self::USER_SGPRS.into_iter().take_while(|&(other, _)| other != input);
        Reg::sgpr(earlier.filter(|&(other, _)| self.contains(other)).map(|(_, count)| count).sum())
    }
}

/// The initial registers that selection relied on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs {
    pub kernel: KernelInputs,
    /// The highest axis whose work-item id is read.
    pub workitem_id_axis: u8,
    /// As the descriptor states it, padding and preloaded arguments included.
    pub user_sgprs: u32,
    pub preloaded_kernarg_dwords: u32,
    /// The SGPRs and VGPRs that the hardware initialises, used or not.
    pub sgprs: u32,
    pub vgprs: u32,
    /// Where a kernel that asks for the wave's offset in scratch memory has it, before `Start`.
    pub scratch_wave_offset: Option<Reg>,
    pub uses_hidden_arguments: bool,
    pub pixel_inputs_enabled: u32,
    pub pixel_input_address: u32,
}

impl Inputs {
    pub fn are_possible_on(&self, target: &Target) -> bool {
        self.sgprs.max(self.user_sgprs).max(self.preloaded_kernarg_dwords) <= Bank::Sgpr.size(target).into()
            && self.vgprs <= Bank::Vgpr.size(target).into()
            && self.scratch_wave_offset.is_none_or(Reg::is_sgpr)
            && self.workitem_id_axis < 3
    }
}

/// How a function reaches scratch memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scratch {
    /// Not yet. If the function spills, allocation finds registers for a descriptor.
    #[default]
    Unavailable,
    /// By `scratch_*` instructions. The stack pointer counts bytes.
    Flat,
    /// By `buffer_*` instructions on the descriptor in these four SGPRs. The stack pointer counts bytes times lanes.
    /// For a kernel or shader, allocation adds the instructions that fill it.
    Buffer(Reg),
}

/// The stack frame, which grows upward, and the registers kept out of allocation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub scratch: Scratch,
    /// The SGPR that offsets are relative to: none in an entry function, else the frame pointer `s33` when the
    /// function makes calls, allocates dynamically or realigns its frame, else the stack pointer `s32`.
    pub base: Option<Reg>,
    /// Bytes per lane: incoming stack arguments, then local variables, then what allocation adds.
    pub size: u32,
    pub align_log2: u8,
    /// Bytes above the stack pointer that the largest call's arguments take.
    pub outgoing_size: u32,
    pub makes_calls: bool,
    /// Every call is known to be of a function that has no frame.
    pub has_frameless_callees: bool,
    pub has_dynamic_allocas: bool,
    /// A bit for each SGPR that allocation must leave alone.
    pub reserved_sgprs: u128,
    /// The lane mask that holds `exec` around instructions that do not run in [`Lanes::Active`](super::Lanes).
    pub saved_exec: Option<Reg>,
    /// The lane mask of a pixel shader's lanes that are neither helpers nor killed.
    pub live_mask: Option<Reg>,
}

impl Frame {
    /// In bytes per lane. It keeps arithmetic on the stack pointer within 32 bits.
    pub const MAX_SIZE: u32 = 1 << 24;

    /// An empty one, with what the hardware or a caller provides.
    pub fn new(target: &Target, convention: Convention) -> Self {
        let scratch = match target.has(Feature::ArchitectedFlatScratch) {
            true => Scratch::Flat,
            false if convention.is_entry() => Scratch::Unavailable,
            false => Scratch::Buffer(SCRATCH_DESCRIPTOR),
        };
        Frame { scratch, base: (!convention.is_entry()).then_some(STACK_POINTER), ..Frame::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Resources {
    /// Static LDS in bytes, callees included. Set by selection, as is `kills_pixels`.
    pub lds_size: u32,
    pub kills_pixels: bool,
    /// Set by allocation, as are the rest. One more than the highest register used, `vcc` aside.
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    pub spilled_sgprs: u32,
    pub spilled_vgprs: u32,
}
