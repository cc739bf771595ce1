//! A module: its functions as callers and runtimes see them, and its global variables.

use std::ops::RangeInclusive;

use bitflags::bitflags;
use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use rgc_isa::Target;

use super::{AddressSpace, Body, FloatMode};
use crate::Origin;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FunctionId(u32);
entity_impl!(FunctionId, "fn");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GlobalId(u32);
entity_impl!(GlobalId, "global");

/// Bodies stand apart from the interface, so that each is compiled on its own thread while all read the interface.
pub struct Module {
    pub interface: Interface,
    /// `None` for a declaration.
    pub bodies: SecondaryMap<FunctionId, Option<Body>>,
}

#[derive(Clone, Debug)]
pub struct Interface {
    pub os: Os,
    pub target: Target,
    pub code_object_version: u32,
    pub functions: PrimaryMap<FunctionId, Function>,
    pub globals: PrimaryMap<GlobalId, Global>,
    /// The format strings of OpenCL's `printf`, for the metadata.
    pub printf_formats: Vec<String>,
    pub opencl_version: Option<[u32; 2]>,
    /// What the front end has put into PAL's note, to which rgc adds.
    pub pal_metadata: Option<PalMetadata>,
    /// `module asm`, which goes before the code.
    pub assembly: String,
    /// The output is a linked code object, which no other code joins.
    pub is_linked: bool,
    pub source: super::SourcePlaces,
}

impl Interface {
    /// Searches them all. No two have one name.
    pub fn find_symbol(&self, name: &str) -> Option<SymbolId> {
        let function = self.functions.iter().find(|(_, function)| function.symbol.name == name);
        let global = || self.globals.iter().find(|(_, global)| global.symbol.name == name);
        function.map(|(id, _)| SymbolId::Function(id)).or_else(|| global().map(|(id, _)| SymbolId::Global(id)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PalMetadata {
    MessagePack(Vec<u8>),
    /// The older form: pairs of a register's number and its value.
    Registers(Vec<[u32; 2]>),
}

/// The operating system of the triple, which picks the ABI and the container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Os {
    Hsa,
    Mesa,
    Pal,
    /// The triple names none, as radeonsi's does.
    None,
}

impl Os {
    pub fn triple(self) -> &'static str {
        match self {
            Os::Hsa => "amdgcn-amd-amdhsa",
            Os::Mesa => "amdgcn-mesa-mesa3d",
            Os::Pal => "amdgcn-amd-amdpal",
            Os::None => "amdgcn-unknown-unknown",
        }
    }

    /// The system that a triple for AMD GPUs names.
    pub fn of_triple(triple: &str) -> Os {
        let named = triple.split('-').find_map(|part| match part {
            "amdhsa" => Some(Os::Hsa),
            "mesa3d" => Some(Os::Mesa),
            "amdpal" => Some(Os::Pal),
            _ => None,
        });
        named.unwrap_or(Os::None)
    }

    /// Mesa's loader reads `.AMDGPU.config`, and can place LDS variables.
    pub fn has_mesa_loader(self) -> bool {
        matches!(self, Os::Mesa | Os::None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    Internal,
    /// May be dropped when unused, and merged with an equal definition.
    LinkOnce,
    /// May be merged with an equal definition.
    WeakOdr,
    /// May give way to a different definition. If it is not defined, it may be null.
    Weak,
    External,
    /// Not defined, and sure to be there by the time the code is loaded.
    Elsewhere,
}

/// From the widest to the narrowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Visibility {
    Default,
    Protected,
    Hidden,
}

#[derive(Clone, Debug)]
pub struct Symbol {
    pub name: String,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub is_defined: bool,
    /// It stays in the output even if nothing uses it.
    pub is_kept: bool,
    pub section: Option<String>,
    pub origin: Origin,
}

impl Symbol {
    /// One that rgc adds itself.
    pub fn new(name: &str, linkage: Linkage) -> Self {
        let (name, is_defined) = (name.to_owned(), linkage != Linkage::Elsewhere);
        Symbol {
            name,
            linkage,
            visibility: Visibility::Default,
            is_defined,
            is_kept: false,
            section: None,
            origin: Origin::UNKNOWN,
        }
    }

    pub fn is_droppable(&self) -> bool {
        matches!(self.linkage, Linkage::Internal | Linkage::LinkOnce) && !self.is_kept
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SymbolId {
    Function(FunctionId),
    Global(GlobalId),
}

#[derive(Clone, Debug)]
pub struct Global {
    pub symbol: Symbol,
    pub space: AddressSpace,
    /// 0 for dynamic LDS.
    pub size: u64,
    pub align_log2: u8,
    /// Nothing writes it while code runs, and if it is defined, these are its contents.
    pub is_constant: bool,
    /// Code does not write it, though the host or the linker may give it other contents.
    pub is_read_only: bool,
    /// Of an LDS variable that has been placed already.
    pub fixed_address: Option<u32>,
    /// It is in LDS, and the loader gives it an address.
    pub is_left_to_loader: bool,
    /// It takes no room, and stands where its one pointer leads.
    pub is_alias: bool,
    /// The initial contents; bytes past the end are zero.
    pub bytes: Vec<u8>,
    pub pointers: Vec<StoredPointer>,
}

impl Global {
    /// Constant data that rgc adds itself.
    pub fn constant(symbol: Symbol, bytes: Vec<u8>) -> Self {
        let (space, size, pointers) = (AddressSpace::Constant, bytes.len() as u64, Vec::new());
        Global {
            symbol,
            space,
            size,
            align_log2: 2,
            is_constant: true,
            is_read_only: true,
            fixed_address: None,
            is_left_to_loader: false,
            is_alias: false,
            bytes,
            pointers,
        }
    }
}

/// A 64-bit address inside an initialiser.
#[derive(Clone, Copy, Debug)]
pub struct StoredPointer {
    pub offset: u64,
    pub symbol: SymbolId,
    pub addend: i64,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub symbol: Symbol,
    pub signature: Signature,
    /// The module's target with this function's own features, such as its wave size.
    pub target: Target,
    pub attributes: Attributes,
    /// A kernel's explicit arguments, as the metadata describes them. Entry `i` belongs to `Op::Param(i)`.
    pub kernel_args: Vec<KernelArg>,
}

impl Function {
    /// Whether it may go when nothing in the module names it.
    pub fn is_droppable(&self) -> bool {
        self.symbol.is_droppable() && !self.signature.convention.is_entry()
    }

    /// Where a kernel's explicit arguments end.
    pub fn explicit_kernarg_end(&self, os: Os) -> u32 {
        self.kernel_args.last().map_or(first_kernarg_offset(os), |last| last.offset + last.size)
    }

    pub fn hidden_arguments_offset(&self, os: Os) -> u32 {
        self.explicit_kernarg_end(os).next_multiple_of(if os == Os::Hsa { 8 } else { 4 })
    }
}

/// With no operating system, nine dwords that describe the grid come before a kernel's arguments.
pub fn first_kernarg_offset(os: Os) -> u32 {
    if os == Os::None { 36 } else { 0 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Convention {
    Kernel,
    Shader(Stage),
    /// The C and fast conventions.
    Callable,
    /// `amdgpu_gfx`
    Graphics,
    /// The same, but the callee runs in all lanes, and leaves the inactive ones as they were.
    WholeWave,
    /// `amdgpu_cs_chain`, and with `true` `amdgpu_cs_chain_preserve`. Such a function is jumped to, and never returns.
    Chain(bool),
}

impl Convention {
    /// Whether calls use the registers as `amdgpu_gfx` does.
    pub fn is_graphics(self) -> bool {
        matches!(self, Convention::Graphics | Convention::WholeWave)
    }

    pub fn is_chain(self) -> bool {
        matches!(self, Convention::Chain(_))
    }

    /// Started by the hardware, not by a call.
    pub fn is_entry(self) -> bool {
        matches!(self, Convention::Kernel | Convention::Shader(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Local,
    Hull,
    Export,
    Geometry,
    Vertex,
    Pixel,
    Compute,
}

/// A kernel has one parameter per argument of the source. In all other conventions, parameters and results are
/// already split into the parts that travel in one register each, of at most 32 bits.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub convention: Convention,
    pub params: Vec<Param>,
    pub results: Vec<Passing>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Param {
    pub bits: u32,
    pub passing: Passing,
    /// The position of the source's argument that this is a part of.
    pub source_index: u32,
    pub no_alias: bool,
    pub read_only: bool,
    /// The alignment of what a pointer points to.
    pub align_log2: u8,
    /// What the caller has put above the lowest `source_bits` bits.
    pub extension: Extension,
    pub source_bits: u32,
}

/// What fills a register above a narrow value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    Undefined,
    Zero,
    Sign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    Sgpr,
    Vgpr,
    /// In the kernel-argument segment.
    Kernarg {
        offset: u32,
        preload: bool,
    },
    /// The value is the private address of a copy that the call makes on the stack.
    ByValue {
        size: u32,
        align_log2: u8,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KernelArg {
    pub offset: u32,
    pub size: u32,
    pub align_log2: u8,
    /// Set for a pointer.
    pub space: Option<AddressSpace>,
    pub name: Option<String>,
    pub type_name: Option<String>,
    pub base_type_name: Option<String>,
    /// OpenCL's `const`, `restrict`, `volatile` and `pipe`, separated by spaces.
    pub type_qualifiers: Option<String>,
    /// OpenCL's `read_only`, `write_only`, `read_write` or `none`.
    pub access_qualifier: Option<String>,
    /// `read_only` or `write_only`, where the attributes of a `noalias` pointer prove it.
    pub actual_access: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inlining {
    Never,
    Allowed,
    Always,
}

/// Every field holds its default when the source leaves it out.
#[derive(Clone, Debug)]
pub struct Attributes {
    pub float_mode: FloatMode,
    pub inlining: Inlining,
    pub max_workgroup_size: u32,
    pub required_workgroup_size: Option<[u32; 3]>,
    pub uniform_workgroups: bool,
    pub min_waves_per_eu: Option<u32>,
    pub max_waves_per_eu: Option<u32>,
    /// With the reserved ones.
    pub max_sgprs: Option<u32>,
    /// With the AGPRs, where they share the file.
    pub max_vgprs: Option<u32>,
    /// The AGPRs to leave room for, and the most to use.
    pub agprs: RangeInclusive<u32>,
    /// The bytes of LDS that are taken already, and the most that may be.
    pub lds_bytes: RangeInclusive<u32>,
    /// How far accesses to GDS may reach.
    pub gds_bytes: u16,
    pub address_high_bits: u32,
    /// The high half of the address of PAL's global table, where that is not the code's.
    pub global_table_high_bits: Option<u32>,
    /// The system lets loads and stores be unaligned, where the GPU can do that.
    pub unaligned_access: bool,
    pub has_trap_handler: bool,
    /// `"InitialPSInputAddr"`
    pub pixel_input_address: u32,
    /// Whether a pixel shader, or the epilog that it returns to, exports a colour.
    pub color_export: bool,
    pub depth_export: bool,
    /// A pixel shader's results must be right in helper lanes too.
    pub whole_quad_results: bool,
    /// Its assembly goes into the object.
    pub dumps_code: bool,
    /// Of the prefix, if there is one, and else of the code.
    pub align_log2: u8,
    /// Data that stands right before the code.
    pub prefix: Vec<u8>,
    pub launch: Launch,
}

/// What a kernel tells the runtime that launches it.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub unused: UnusedInputs,
    /// The size of the hidden arguments, where it is not the usual one.
    pub hidden_bytes: Option<u32>,
    /// `init` or `fini`, for a kernel that runs when the code is loaded or unloaded.
    pub role: Option<&'static str>,
    pub lds_kernel_id: Option<u32>,
    pub max_workgroups: [Option<u32>; 3],
    pub workgroup_size_hint: Option<[u32; 3]>,
    /// As OpenCL spells it, such as `float4`.
    pub vector_type_hint: Option<String>,
    /// Through which other kernels enqueue it.
    pub enqueue_handle: Option<GlobalId>,
}

bitflags! {
    /// The hidden arguments and registers that the source promises a kernel does not use.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct UnusedInputs: u16 {
        const HOSTCALL = 1;
        const MULTIGRID_SYNC = 1 << 1;
        const HEAP = 1 << 2;
        const DEFAULT_QUEUE = 1 << 3;
        const COMPLETION_ACTION = 1 << 4;
        const QUEUE = 1 << 5;
        const DISPATCH_PTR = 1 << 6;
        const DISPATCH_ID = 1 << 7;
        const HIDDEN_ARGUMENTS = 1 << 8;
    }
}
