//! Where things lie in the emulated 48-bit address space.

/// Each mapped region has a slot of its own, and lies across the multiple of 4 GiB in the slot's middle, so that a
/// lost carry shows.
pub const FIRST_SLOT: u64 = 0x7000_0000_0000;
pub const SLOT_SIZE: u64 = 1 << 33;
/// The loaded code object, in the first slot.
pub const IMAGE: u64 = FIRST_SLOT + SLOT_SIZE / 2 - 0x1000;
/// Never mapped. Each undefined symbol gets an address here.
pub const UNDEFINED_SYMBOLS: u64 = 0x6000_0000_0000;
/// Where a function that runs on its own returns to.
pub const RETURN_ADDRESS: u64 = 0x6100_0000_0000;
/// In open memory: GDS. The registers for streamout follow its 64 KiB.
pub const GDS: u64 = 0x6200_0000_0000;
pub const GDS_SIZE: u64 = 1 << 16;
/// The base address in the buffer descriptor of scratch memory, and the address that flat scratch is set up from.
pub const SCRATCH_DESCRIPTOR_BASE: u64 = 0x72_ffff_ff00;
/// The flat addresses of LDS and of scratch memory.
pub const LDS_APERTURE: u64 = 0x1_0000_0000_0000;
pub const SCRATCH_APERTURE: u64 = 0x2_0000_0000_0000;
pub const APERTURE_SIZE: u64 = 1 << 32;
/// In open memory: from here on, the buffers and images of made-up descriptors.
pub const STAND_INS: u64 = 1 << 62;
/// In open memory: the parameters that pixel shaders interpolate.
pub const ATTRIBUTES: std::ops::Range<u64> = 1 << 61..STAND_INS;
