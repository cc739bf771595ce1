//! Loads, stores and atomics.

mod address;
mod atomic;
mod buffer;
mod fills;
mod image;
mod lds;
mod lds_pairs;
mod model;
mod places;
mod rays;
mod scalar;
mod scratch;
mod transposing;

pub use lds_pairs::pair_lds_accesses;
pub use model::atomic_policy;
pub use places::Placing;
pub use scratch::StackPlace;

use rgc_ir::Result;
use rgc_ir::generic::{Access, AccessFlags, AddressSpace, Intrinsic, Op, Ordering, Value};
use rgc_ir::machine::{Dword, Scratch};
use rgc_isa::{Feature, Flags, Opcode};
use smallvec::SmallVec;

use super::build::gather;
use super::matching::Match;
use super::results::Outlet;
use super::rules::{Head, Template};
use super::{Dwords, Selector};
use model::Direction;

/// The operands and fields with which one instruction addresses memory.
struct AddressOperands {
    dwords: [Dword; 7],
    widths: [u8; 3],
    offset: i32,
    flags: Flags,
}

impl AddressOperands {
    #[inline]
    fn new(operands: &[&[Dword]], offset: i64) -> Self {
        let (mut dwords, mut widths) = ([Dword::Off; 7], [0; 3]);
        dwords.iter_mut().zip(operands.iter().copied().flatten()).for_each(|(own, dword)| *own = *dword);
        widths.iter_mut().zip(operands).for_each(|(width, operand)| *width = operand.len() as u8);
        AddressOperands { dwords, widths, offset: offset as i32, flags: Flags::empty() }
    }
}

impl Selector<'_> {
    pub(super) fn load(&mut self, value: Value, access: Access) -> Result<Dwords> {
        let (pointer, bits) = (self.body[value].args[0], self.body[value].bits);
        if access.suits_scalar_unit() && self.is_uniform(pointer) {
            return Ok(self.scalar_load(pointer, access, self.dword_count(value)));
        }
        self.before_access(access, Direction::Load);
        let mut result = Dwords::new();
        while result.len() < self.dword_count(value) {
            let done = 32 * result.len() as u32;
            let piece = self.piece_bits(access, done, bits - done);
            let loaded = self.access_piece(value, done, piece)?;
            if done == 0 {
                result = loaded
            } else {
                result.extend(loaded)
            }
            self.describe_access(access, Direction::Load);
        }
        self.after_access(access, Direction::Load);
        Ok(result)
    }

    pub(super) fn store(&mut self, value: Value, access: Access) -> Result<()> {
        let bits = self.body[self.stored_value(value)].bits;
        self.before_access(access, Direction::Store);
        let mut done = 0;
        while done < bits {
            let piece = self.piece_bits(access, done, bits - done);
            self.access_piece(value, done, piece)?;
            self.describe_access(access, Direction::Store);
            done += piece;
        }
        self.after_access(access, Direction::Store);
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
            _ => self.buffer_piece_bits(left),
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

    pub(super) fn stored_value(&self, store: Value) -> Value {
        let inst = &self.body[store];
        inst.args[if matches!(inst.op, Op::Store(_)) { 1 } else { 6 }]
    }

    /// Selects `bits` bits of a load or store, from bit `done` on.
    fn access_piece(&mut self, root: Value, done: u32, bits: u32) -> Result<Dwords> {
        let subject = Match::new(root, self.kind(root), bits, 0);
        self.apply_first(subject, &self.body[root].args, 0, Outlet::Piece(done)).ok_or_else(|| {
            match self.body[root].op {
                Op::Load(Access { space, .. }) | Op::Store(Access { space, .. }) => {
                    self.unsupported(format_args!("a plain access of {bits} bits to {space:?} memory"))
                }
                _ => self.unsupported(format_args!("a buffer access of {bits} bits")),
            }
        })
    }

    /// What a row for a load or store builds.
    pub(super) fn emit_piece(&mut self, opcode: Opcode, found: &Match, done: u32) -> Dwords {
        let (root, operands, extra, bits) = (found.root, found.form.rule.operands, done / 8, found.bits);
        let (args, first) = (&self.body[root].args, found.input(0));
        let address = match (operands[0].0, self.body[root].op) {
            (Head::GlobalAddress, _) => self.global_address(first, extra),
            (Head::FlatAddress, Op::Load(access) | Op::Store(access)) => self.flat_address(first, access.space, extra),
            (Head::LdsAddress, Op::Load(access) | Op::Store(access)) => self.lds_address(first, extra, access.flags),
            (_, Op::Intrinsic(Intrinsic::Buffer(op))) => self.intrinsic_address(args, op, extra),
            (_, Op::Intrinsic(_)) => self.buffer_address(first, None, (args[1], extra), Dword::Const(0)),
            (_, Op::Load(access) | Op::Store(access)) if access.space != AddressSpace::Private => {
                self.pointer_in_buffer(first, extra)
            }
            _ => self.private_address(first, extra),
        };
        let count = bits.div_ceil(32) as usize;
        let Some(Template(data, _)) = operands.get(1) else {
            let def = self.temps(self.vector_bank(), count);
            self.emit_access(opcode, &[&def], &address, &[]);
            match def[0] {
                Dword::Temp(temp) if bits < 32 && self.is_only_sign_extended(root) => {
                    self.facts[temp].signed_bits = bits as u8
                }
                loaded => self.note_leading_zeros(loaded, 32u32.saturating_sub(bits)),
            }
            return def;
        };
        let value = self.stored_value(root);
        let data = gather(count, |index| match data {
            Head::HighData => self.locate(value).0,
            _ => self.part(value, done as usize / 32 + index),
        });
        let data = self.in_vgprs(&data);
        self.emit_access(opcode, &[], &address, &[&data]);
        Dwords::new()
    }

    fn emit_access(&mut self, opcode: Opcode, defs: &[&[Dword]], address: &AddressOperands, data: &[&[Dword]]) {
        let (mut uses, mut rest) = (SmallVec::<[&[Dword]; 5]>::new(), &address.dwords[..]);
        for width in address.widths.into_iter().filter(|&width| width > 0) {
            uses.push(rest.split_off(..usize::from(width)).expect("an address holds its operands"));
        }
        data.iter().for_each(|&operand| uses.push(operand));
        let mods = &mut self.emit(opcode, defs, &uses).mods;
        (mods.offset, mods.flags) = (address.offset, address.flags);
    }
}
