//! Where things lie in the emulated 48-bit address space.

/// The loaded code object. It starts just below a multiple of 4 GiB, so that a lost carry shows.
pub const IMAGE: u64 = 0x7000_ffff_f000;
/// Never mapped. Each undefined symbol gets an address here.
pub const UNDEFINED_SYMBOLS: u64 = 0x7100_0000_0000;
/// The base address in the buffer descriptor of scratch memory.
pub const SCRATCH_DESCRIPTOR_BASE: u64 = 0x72_ffff_ff00;
