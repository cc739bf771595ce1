//! What a memory operation says about its access.

use bitflags::bitflags;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AddressSpace {
    Flat,
    Global,
    Lds,
    Constant,
    Private,
    /// 32-bit pointers whose high half is the function's `address_high_bits`.
    Constant32,
    /// A 32-bit offset in the low bits, then a 128-bit descriptor.
    BufferFat,
    BufferResource,
    /// Such pointers are only passed around.
    BufferStrided,
    /// Only pointers have it. Their accesses are to `Lds`, with [`AccessFlags::GDS`].
    Gds,
}

impl AddressSpace {
    pub fn pointer_bits(self) -> u32 {
        match self {
            Self::Flat | Self::Global | Self::Constant => 64,
            Self::Lds | Self::Gds | Self::Private | Self::Constant32 => 32,
            Self::BufferStrided => 192,
            Self::BufferFat => 160,
            Self::BufferResource => 128,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ordering {
    NotAtomic,
    Relaxed,
    Acquire,
    Release,
    AcquireRelease,
    SequentiallyConsistent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Scope {
    Thread,
    Wave,
    Workgroup,
    Agent,
    System,
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct AccessFlags: u16 {
        const VOLATILE = 1;
        const NONTEMPORAL = 1 << 1;
        /// Nothing writes this memory while the function runs.
        const INVARIANT = 1 << 2;
        /// Nothing has written this memory since the kernel began, so the scalar cache may serve it.
        const UNCLOBBERED = 1 << 3;
        /// The ordering covers only the address space accessed (a `one-as` scope).
        const ONE_ADDRESS_SPACE = 1 << 4;
        const NO_FINE_GRAINED_MEMORY = 1 << 5;
        const NO_REMOTE_MEMORY = 1 << 6;
        const IGNORE_DENORMAL_MODE = 1 << 7;
        /// A flat address that does not point into private memory.
        const NOT_PRIVATE = 1 << 8;
        /// A volatile access to LDS goes to the global data share instead.
        const GDS = 1 << 9;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub space: AddressSpace,
    pub align_log2: u8,
    pub ordering: Ordering,
    pub scope: Scope,
    pub flags: AccessFlags,
}

impl Access {
    pub fn plain(space: AddressSpace, align_log2: u8) -> Self {
        Access { space, align_log2, ordering: Ordering::NotAtomic, scope: Scope::System, flags: AccessFlags::empty() }
    }

    /// The same access, this many bytes further on.
    pub fn at_offset(self, bytes: u32) -> Self {
        Access { align_log2: self.align_log2.min(bytes.trailing_zeros() as u8), ..self }
    }

    /// The scalar cache does not see vector stores, and reads whole aligned dwords.
    pub fn suits_scalar_unit(self) -> bool {
        let is_unwritten = match self.space {
            AddressSpace::Constant | AddressSpace::Constant32 => true,
            AddressSpace::Global => self.flags.intersects(AccessFlags::INVARIANT | AccessFlags::UNCLOBBERED),
            _ => false,
        };
        is_unwritten && self.is_simple() && self.align_log2 >= 2
    }

    /// Neither volatile nor atomic.
    pub fn is_simple(self) -> bool {
        self.ordering == Ordering::NotAtomic && !self.flags.contains(AccessFlags::VOLATILE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AtomicOp {
    Swap,
    CompareSwap,
    Add,
    Sub,
    And,
    Nand,
    Or,
    Xor,
    SMin,
    SMax,
    UMin,
    UMax,
    IncWrap,
    DecWrap,
    USubCond,
    USubSat,
    FAdd,
    FMin,
    FMax,
    /// Adds two halves to two halves.
    PackedFAdd,
    PackedBfloatAdd,
    /// If the low dwords are equal, counts that one up and adds the high ones.
    OrderedAdd,
}
