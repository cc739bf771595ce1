//! A module: its functions as callers and runtimes see them, and its global variables.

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
}

/// The operating system of the triple, which picks the ABI and the container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Os {
    Hsa,
    Mesa,
    Pal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    Internal,
    /// May be dropped when unused, and merged with an equal definition.
    LinkOnce,
    Weak,
    External,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub origin: Origin,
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
    pub is_constant: bool,
    /// The initial contents; bytes past the end are zero.
    pub bytes: Vec<u8>,
    pub pointers: Vec<StoredPointer>,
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
    /// How many instructions the source has. Their origins follow the symbol's.
    pub source_instructions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Convention {
    Kernel,
    Shader(Stage),
    /// The C and fast conventions.
    Callable,
    /// `amdgpu_gfx`
    Graphics,
}

impl Convention {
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

#[derive(Clone, Debug, Default)]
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
    pub address_high_bits: u32,
    /// The system lets loads and stores be unaligned, where the GPU can do that.
    pub unaligned_access: bool,
    /// `"InitialPSInputAddr"`
    pub pixel_input_address: u32,
    /// Whether a pixel shader, or the epilog that it returns to, exports a colour.
    pub color_export: bool,
    pub depth_export: bool,
    pub unused_hidden_args: UnusedHiddenArgs,
}

bitflags! {
    /// The hidden arguments that the source promises a kernel does not use.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct UnusedHiddenArgs: u8 {
        const HOSTCALL = 1;
        const MULTIGRID_SYNC = 1 << 1;
        const HEAP = 1 << 2;
        const DEFAULT_QUEUE = 1 << 3;
        const COMPLETION_ACTION = 1 << 4;
        const QUEUE = 1 << 5;
    }
}
