//! Loads, stores and atomics.

mod address;
mod atomic;
mod buffer;
mod image;
mod lds;
mod lds_pairs;
mod model;
mod scalar;
mod scratch;

pub use lds_pairs::pair_lds_accesses;
pub use scalar::ScalarAddress;
pub use scratch::StackPlace;

use rgc_ir::Result;
use rgc_ir::generic::{Access, AccessFlags, AddressSpace, Ordering, Value};
use rgc_ir::machine::{Dword, Scratch};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Feature, Flags};
use smallvec::SmallVec;

use super::build::one;
use super::{Dwords, Selector};
use model::Kind;

/// One family's opcodes by size: 8 bits, 16 bits, then one to four dwords.
struct Family {
    loads: [Opcode; 6],
    /// Loads of 8 and 16 bits that extend the sign.
    signed_loads: [Opcode; 2],
    stores: [Opcode; 6],
    /// Stores of 8 and 16 bits from the high half of a register.
    high_stores: [Opcode; 2],
}

const GLOBAL: Family = Family {
    loads: [GLOBAL_LOAD_U8, GLOBAL_LOAD_U16, GLOBAL_LOAD_B32, GLOBAL_LOAD_B64, GLOBAL_LOAD_B96, GLOBAL_LOAD_B128],
    signed_loads: [GLOBAL_LOAD_I8, GLOBAL_LOAD_I16],
    stores: [
        GLOBAL_STORE_B8,
        GLOBAL_STORE_B16,
        GLOBAL_STORE_B32,
        GLOBAL_STORE_B64,
        GLOBAL_STORE_B96,
        GLOBAL_STORE_B128,
    ],
    high_stores: [GLOBAL_STORE_D16_HI_B8, GLOBAL_STORE_D16_HI_B16],
};

const FLAT: Family = Family {
    loads: [FLAT_LOAD_U8, FLAT_LOAD_U16, FLAT_LOAD_B32, FLAT_LOAD_B64, FLAT_LOAD_B96, FLAT_LOAD_B128],
    signed_loads: [FLAT_LOAD_I8, FLAT_LOAD_I16],
    stores: [FLAT_STORE_B8, FLAT_STORE_B16, FLAT_STORE_B32, FLAT_STORE_B64, FLAT_STORE_B96, FLAT_STORE_B128],
    high_stores: [FLAT_STORE_D16_HI_B8, FLAT_STORE_D16_HI_B16],
};

const SCRATCH: Family = Family {
    loads: [SCRATCH_LOAD_U8, SCRATCH_LOAD_U16, SCRATCH_LOAD_B32, SCRATCH_LOAD_B64, SCRATCH_LOAD_B96, SCRATCH_LOAD_B128],
    signed_loads: [SCRATCH_LOAD_I8, SCRATCH_LOAD_I16],
    stores: [
        SCRATCH_STORE_B8,
        SCRATCH_STORE_B16,
        SCRATCH_STORE_B32,
        SCRATCH_STORE_B64,
        SCRATCH_STORE_B96,
        SCRATCH_STORE_B128,
    ],
    high_stores: [SCRATCH_STORE_D16_HI_B8, SCRATCH_STORE_D16_HI_B16],
};

const BUFFER: Family = Family {
    loads: [BUFFER_LOAD_U8, BUFFER_LOAD_U16, BUFFER_LOAD_B32, BUFFER_LOAD_B64, BUFFER_LOAD_B96, BUFFER_LOAD_B128],
    signed_loads: [BUFFER_LOAD_I8, BUFFER_LOAD_I16],
    stores: [
        BUFFER_STORE_B8,
        BUFFER_STORE_B16,
        BUFFER_STORE_B32,
        BUFFER_STORE_B64,
        BUFFER_STORE_B96,
        BUFFER_STORE_B128,
    ],
    high_stores: [BUFFER_STORE_D16_HI_B8, BUFFER_STORE_D16_HI_B16],
};

const LDS: Family = Family {
    loads: [DS_LOAD_U8, DS_LOAD_U16, DS_LOAD_B32, DS_LOAD_B64, DS_LOAD_B96, DS_LOAD_B128],
    signed_loads: [DS_LOAD_I8, DS_LOAD_I16],
    stores: [DS_STORE_B8, DS_STORE_B16, DS_STORE_B32, DS_STORE_B64, DS_STORE_B96, DS_STORE_B128],
    high_stores: [DS_STORE_B8_D16_HI, DS_STORE_B16_D16_HI],
};

fn size_index(bits: u32) -> usize {
    if bits < 32 { bits as usize / 16 } else { bits as usize / 32 + 1 }
}

/// The operands and fields with which one instruction addresses memory.
struct Address {
    family: &'static Family,
    operands: SmallVec<[Dwords; 3]>,
    offset: i32,
    flags: Flags,
}

impl Address {
    fn new(family: &'static Family, operands: &[&[Dword]], offset: i64) -> Self {
        let operands = operands.iter().map(|operand| Dwords::from_slice(operand)).collect();
        Address { family, operands, offset: offset as i32, flags: Flags::empty() }
    }
}

impl Selector<'_> {
    pub(super) fn load(&mut self, value: Value, access: Access) -> Result<Dwords> {
        let (pointer, bits) = (self.body[value].args[0], self.body[value].bits);
        if access.suits_scalar_unit() && self.is_uniform(pointer) {
            return Ok(self.scalar_load(pointer, access, self.dword_count(value)));
        }
        self.before_access(access, Kind::Load);
        let mut result = Dwords::new();
        while result.len() < self.dword_count(value) {
            let done = 32 * result.len() as u32;
            let piece = self.piece_bits(access, done, bits - done);
            let address = self.address(pointer, access.space, done / 8)?;
            result.extend(self.load_piece(&address, value, piece));
            self.describe_access(access, Kind::Load);
        }
        self.after_access(access, Kind::Load);
        Ok(result)
    }

    pub(super) fn store(&mut self, value: Value, access: Access) -> Result<()> {
        let (pointer, data) = (self.body[value].args[0], self.body[value].args[1]);
        let bits = self.body[data].bits;
        self.before_access(access, Kind::Store);
        let mut done = 0;
        while done < bits {
            let piece = self.piece_bits(access, done, bits - done);
            let address = self.address(pointer, access.space, done / 8)?;
            self.store_piece(&address, data, done, piece);
            self.describe_access(access, Kind::Store);
            done += piece;
        }
        self.after_access(access, Kind::Store);
        Ok(())
    }

    /// How many of the `left` bits one instruction takes, after `done` bits.
    fn piece_bits(&self, access: Access, done: u32, left: u32) -> u32 {
        let most = match access.space {
            AddressSpace::Lds => return self.lds_piece_bits(access, done, left),
            AddressSpace::Private if !self.target.has(Feature::ArchitectedFlatScratch) => 32,
            AddressSpace::Flat if self.target.has(Feature::LdsMisalignedBug) && !self.target.cumode => {
                return self.lds_piece_bits(access, done, left);
            }
            AddressSpace::Flat if self.may_reach_interleaved_stack(access) => 32,
            _ => 128,
        };
        left.min(most)
    }

    /// The lanes' stacks are interleaved by dwords, and the oldest flat instructions do not allow for that.
    fn may_reach_interleaved_stack(&self, access: Access) -> bool {
        !self.target.has(Feature::FlatScratchIsPointer)
            && matches!(self.out.frame.scratch, Scratch::Buffer(_))
            && access.ordering == Ordering::NotAtomic
            && !access.flags.contains(AccessFlags::NOT_PRIVATE)
    }

    fn address(&mut self, pointer: Value, space: AddressSpace, extra: u32) -> Result<Address> {
        Ok(match space {
            AddressSpace::Lds => self.lds_address(pointer, extra),
            AddressSpace::Private => self.private_address(pointer, extra),
            AddressSpace::BufferFat | AddressSpace::BufferResource => {
                return Err(self.unsupported("a plain access through a buffer pointer"));
            }
            _ => self.wide_address(pointer, space, extra),
        })
    }

    fn emit_access(&mut self, opcode: Opcode, defs: &[&[Dword]], address: &Address, data: &[&[Dword]]) {
        let uses: SmallVec<[&[Dword]; 4]> =
            address.operands.iter().map(|operand| &operand[..]).chain(data.iter().copied()).collect();
        let mods = &mut self.emit(opcode, defs, &uses).mods;
        (mods.offset, mods.flags) = (address.offset, address.flags);
    }

    fn emit_load(&mut self, address: &Address, bits: u32) -> Dwords {
        let def = self.temps(self.vector_bank(), bits.div_ceil(32) as usize);
        self.emit_access(address.family.loads[size_index(bits)], &[&def], address, &[]);
        self.note_leading_zeros(def[0], 32u32.saturating_sub(bits));
        def
    }

    fn load_piece(&mut self, address: &Address, value: Value, bits: u32) -> Dwords {
        if bits >= 32 || !self.is_only_sign_extended(value) {
            return self.emit_load(address, bits);
        }
        let def = self.out.temps.push(self.vector_bank());
        self.emit_access(address.family.signed_loads[size_index(bits)], &[&[Dword::Temp(def)]], address, &[]);
        self.facts[def].signed_bits = bits as u8;
        one(Dword::Temp(def))
    }

    fn emit_store(&mut self, address: &Address, data: &[Dword], bits: u32) {
        let data = self.in_vgprs(data);
        self.emit_access(address.family.stores[size_index(bits)], &[], address, &[&data]);
    }

    fn store_piece(&mut self, address: &Address, data: Value, done: u32, bits: u32) {
        if bits < 32
            && let (dword, 16) = self.locate(data)
            && let opcode = address.family.high_stores[size_index(bits)]
            && self.is_vector(dword)
            && self.target.supports(opcode)
        {
            return self.emit_access(opcode, &[], address, &[&[dword]]);
        }
        let dwords: Dwords =
            (done / 32..(done + bits).div_ceil(32)).map(|index| self.part(data, index as usize)).collect();
        self.emit_store(address, &dwords, bits);
    }
}
