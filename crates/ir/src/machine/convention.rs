//! LLVM's conventions: which registers have a role, which survive a call, and where arguments and results travel.

use rgc_isa::{Feature, Reg, Target};

use super::{Bank, RegSet};
use crate::generic::{Convention, Passing, Signature, Stage};

/// A pair.
pub const RETURN_ADDRESS: Reg = Reg::sgpr(30);
pub const STACK_POINTER: Reg = Reg::sgpr(32);
pub const FRAME_POINTER: Reg = Reg::sgpr(33);
/// Four registers, on GPUs that reach scratch memory through a buffer.
pub const SCRATCH_DESCRIPTOR: Reg = Reg::sgpr(0);

/// Where a function of the chain conventions finds it.
pub const CHAIN_SCRATCH_DESCRIPTOR: Reg = Reg::sgpr(48);
/// The VGPRs below this one carry no argument of a chain.
pub const FIRST_CHAIN_VGPR: u16 = 8;
/// Where a function that turns all lanes on has those of its caller, as it begins and as it returns.
pub const CALLER_LANES: Reg = Reg::sgpr(34);
/// With no operating system, the loader supplies the descriptor's first two dwords through these.
pub const SCRATCH_SYMBOLS: [&str; 2] = ["SCRATCH_RSRC_DWORD0", "SCRATCH_RSRC_DWORD1"];

// The inputs of a kernel that the C convention hands on. The first four are pairs.
pub const DISPATCH_PTR: Reg = Reg::sgpr(4);
pub const QUEUE_PTR: Reg = Reg::sgpr(6);
pub const HIDDEN_ARGUMENTS: Reg = Reg::sgpr(8);
pub const DISPATCH_ID: Reg = Reg::sgpr(10);
pub const WORKGROUP_IDS: [Reg; 3] = [Reg::sgpr(12), Reg::sgpr(13), Reg::sgpr(14)];
pub const LDS_ROW: Reg = Reg::sgpr(15);
pub const WORKITEM_IDS: Reg = Reg::vgpr(31);

/// The first SGPR that survives a call and has no other role.
pub const FIRST_SAVED_SGPR: u16 = 34;
/// The first of eight SGPRs that survive a call of either convention and carry no argument.
pub const FIRST_ALWAYS_SAVED_SGPR: u16 = 64;
/// The first SGPR that a callee may overwrite and that carries no argument.
pub const FIRST_SCRATCH_SGPR: u16 = 40;
/// The VGPRs below this one are the callee's to overwrite, and so is every second block of eight above it.
pub const FIRST_SAVED_VGPR: u16 = 40;
/// Where AGPRs share a file with VGPRs, this one and those above it survive a call. Elsewhere none does.
pub const FIRST_SAVED_AGPR: u16 = 32;

/// In bytes per lane.
pub const STACK_ALIGN_LOG2: u8 = 4;

const SAVED_SGPRS: RegSet =
    RegSet::range(STACK_POINTER.0..FIRST_SCRATCH_SGPR).union(every_second_eight(48, 96)).union(RegSet::range(96..106));
const SAVED_GRAPHICS_SGPRS: RegSet =
    RegSet::range(4..RETURN_ADDRESS.0).union(RegSet::run(STACK_POINTER.0, 2)).union(RegSet::range(64..106));
const SAVED_VGPRS: RegSet = every_second_eight(FIRST_SAVED_VGPR, RegSet::CAPACITY as u16);

const fn every_second_eight(start: u16, end: u16) -> RegSet {
    if start >= end { RegSet::EMPTY } else { RegSet::run(start, 8).union(every_second_eight(start + 16, end)) }
}

/// The registers that hold the same after a call as before it. `is_graphics` selects `amdgpu_gfx`'s set.
pub fn preserved(bank: Bank, is_graphics: bool, target: &Target) -> RegSet {
    match bank {
        Bank::Sgpr if is_graphics => SAVED_GRAPHICS_SGPRS,
        Bank::Sgpr => SAVED_SGPRS,
        Bank::Vgpr | Bank::WholeWave => SAVED_VGPRS,
        Bank::Agpr if target.has(Feature::UnifiedAgprs) => RegSet::range(FIRST_SAVED_AGPR..bank.size(target)),
        Bank::Agpr => RegSet::EMPTY,
    }
}

/// The registers that a function of this convention must leave as it found them.
pub fn callee_saved(bank: Bank, convention: Convention, target: &Target) -> RegSet {
    match convention {
        Convention::WholeWave if bank != Bank::Sgpr => RegSet::below(bank.size(target)),
        Convention::Chain(true) if bank == Bank::Vgpr => RegSet::range(FIRST_CHAIN_VGPR..bank.size(target)),
        Convention::Kernel | Convention::Shader(_) | Convention::Chain(_) => RegSet::EMPTY,
        _ => preserved(bank, convention.is_graphics(), target),
    }
}

#[derive(Clone, Copy)]
pub enum ParamHome {
    Register(Reg),
    /// Bytes from the start of the callee's frame.
    Stack(u32),
}

/// Where each parameter of a callable function travels, and the bytes of stack that they take.
pub fn locate_params(signature: &Signature, target: &Target) -> (Vec<ParamHome>, u32) {
    let (is_chain, is_graphics) = (signature.convention.is_chain(), signature.convention.is_graphics());
    let (low_sgprs, sgprs, vgprs) = match signature.convention {
        _ if is_chain => (0..0, 0..STACK_POINTER.index(), FIRST_CHAIN_VGPR..Bank::Vgpr.size(target)),
        _ if is_graphics => (0..0, 4..RETURN_ADDRESS.index(), 0..WORKITEM_IDS.index() + 1),
        _ if target.has(Feature::ArchitectedFlatScratch) => (0..4, 16..RETURN_ADDRESS.index(), 0..WORKITEM_IDS.index()),
        _ => (0..0, 16..RETURN_ADDRESS.index(), 0..WORKITEM_IDS.index()),
    };
    let (mut sgprs, mut vgprs) = (low_sgprs.chain(sgprs).map(Reg::sgpr), vgprs.map(Reg::vgpr));
    let mut stack_size = 0u32;
    let homes = signature.params.iter().map(|param| {
        let (register, size, align_log2) = match param.passing {
            Passing::ByValue { size, align_log2 } => (None, size.next_multiple_of(4), align_log2.max(2)),
            Passing::Sgpr if is_graphics || is_chain => (sgprs.next(), 4, 2),
            Passing::Sgpr => (sgprs.next().or_else(|| vgprs.next()), 4, 2),
            _ => (vgprs.next(), 4, 2),
        };
        register.map(ParamHome::Register).unwrap_or_else(|| {
            let offset = stack_size.next_multiple_of(1 << align_log2);
            stack_size = offset + size;
            ParamHome::Stack(offset)
        })
    });
    (homes.collect(), stack_size)
}

/// The register of each result, if all of them find one.
pub fn result_registers(signature: &Signature) -> Option<Vec<Reg>> {
    let (sgpr_count, vgpr_count) = match signature.convention {
        Convention::Callable => (0, 32),
        Convention::Graphics | Convention::WholeWave => (0, 136),
        _ => (44, 136),
    };
    let (mut sgprs, mut vgprs) = ((0..sgpr_count).map(Reg::sgpr), (0..vgpr_count).map(Reg::vgpr));
    let register = |&passing| if passing == Passing::Sgpr && sgpr_count > 0 { sgprs.next() } else { vgprs.next() };
    signature.results.iter().map(register).collect()
}

/// What the hardware gives a shader with which to set scratch memory up.
pub struct ShaderScratchInputs {
    pub wave_offset: Reg,
    /// The low half of the address of PAL's table, which has the descriptor.
    pub global_table: Reg,
    /// The first SGPR above these and the arguments.
    pub end: u16,
}

pub fn shader_scratch_inputs(stage: Stage, argument_sgprs: u16, target: &Target) -> ShaderScratchInputs {
    let is_merged = target.has(Feature::MergedShaders) && matches!(stage, Stage::Hull | Stage::Geometry);
    let (wave_offset, global_table) = if is_merged { (5, 8) } else { (argument_sgprs, 0) };
    let end = argument_sgprs.max(global_table) + 1;
    ShaderScratchInputs { wave_offset: Reg::sgpr(wave_offset), global_table: Reg::sgpr(global_table), end }
}
