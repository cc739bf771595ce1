//! Loads, stores, atomics and fences.

use rgc_ir::generic::{
    Access, AccessFlags, AddressSpace, AtomicOp, Build, Flags, IntCondition, Op, Ordering, Scope, Value,
};
use rgc_ir::{Diagnostic, Result};

use super::Translator;
use super::lanes::{Emitter, Pieces, Vector};
use crate::layout::{Kind, Leaf, Shape, log2};
use crate::llvm::{AtomicOrdering, MetadataKind, Opcode, RmwOp, Val};

const PRIVATE_SPACE_NUMBER: u64 = 5;

impl<'c> Translator<'_, '_, 'c> {
    /// The access of an instruction that reaches memory through `pointer`.
    fn access(&self, inst: Val<'c>, pointer: Val<'c>, ordering: AtomicOrdering) -> Result<Access> {
        let mut access = Access::plain(accessible_space(Shape::of(pointer.ty())?)?, log2(inst.alignment()));
        access.flags.set(AccessFlags::VOLATILE, inst.is_volatile());
        if inst.has_metadata() {
            let names = &self.module.names;
            let hints = [
                (names.nontemporal, AccessFlags::NONTEMPORAL),
                (names.invariant_load, AccessFlags::INVARIANT),
                (names.no_clobber, AccessFlags::UNCLOBBERED),
            ];
            access.flags |= flags_from_metadata(inst, &hints);
        }
        let mut access = self.ordered(access, inst, ordering)?;
        // LLVM takes these on any instruction, but they mean something only on a plain load.
        if !access.is_simple() || inst.opcode() != Opcode::LLVMLoad {
            access.flags -= AccessFlags::INVARIANT | AccessFlags::UNCLOBBERED;
        }
        Ok(access)
    }

    fn ordered(&self, mut access: Access, inst: Val<'c>, ordering: AtomicOrdering) -> Result<Access> {
        use AtomicOrdering::*;
        access.ordering = match ordering {
            LLVMAtomicOrderingNotAtomic => return Ok(access),
            LLVMAtomicOrderingUnordered => {
                return Ok(Access { ordering: Ordering::Relaxed, scope: Scope::Thread, ..access });
            }
            LLVMAtomicOrderingMonotonic => Ordering::Relaxed,
            LLVMAtomicOrderingAcquire => Ordering::Acquire,
            LLVMAtomicOrderingRelease => Ordering::Release,
            LLVMAtomicOrderingAcquireRelease => Ordering::AcquireRelease,
            LLVMAtomicOrderingSequentiallyConsistent => Ordering::SequentiallyConsistent,
        };
        let names = &self.module.names;
        let Some(&(_, scope, one_space)) = names.scopes.iter().find(|(number, ..)| *number == inst.sync_scope()) else {
            return Err(Diagnostic::unsupported(format!("the `syncscope` of `{inst}` is not one of AMDGPU's")));
        };
        let promises = [
            (names.no_fine_grained_memory, AccessFlags::NO_FINE_GRAINED_MEMORY),
            (names.no_remote_memory, AccessFlags::NO_REMOTE_MEMORY),
            (names.ignore_denormal_mode, AccessFlags::IGNORE_DENORMAL_MODE),
        ];
        access.flags |= flags_from_metadata(inst, &promises);
        access.flags.set(AccessFlags::ONE_ADDRESS_SPACE, one_space);
        access.flags.set(AccessFlags::NOT_PRIVATE, inst.metadata(names.excluded_spaces).is_some_and(excludes_private));
        Ok(Access { scope, ..access })
    }

    pub(super) fn load(&mut self, inst: Val<'c>) -> Result<Pieces> {
        let pointer = inst.operand(0);
        let (address, access) = (self.scalar(pointer)?, self.access(inst, pointer, inst.ordering())?);
        let leaves = self.module.layouts.leaves(inst.ty())?;
        Ok(self.b.load_leaves(access, address, &leaves))
    }

    pub(super) fn store(&mut self, inst: Val<'c>) -> Result<Pieces> {
        let pointer = inst.operand(1);
        let (address, access) = (self.scalar(pointer)?, self.access(inst, pointer, inst.ordering())?);
        for (offset, vector) in self.leaves(inst.operand(0))? {
            self.b.store_vector(access, address, offset, &vector);
        }
        Ok(Pieces::new())
    }

    pub(super) fn fence(&mut self, inst: Val<'c>) -> Result<Pieces> {
        let access = self.ordered(Access::plain(AddressSpace::Flat, 0), inst, inst.ordering())?;
        self.b.op(Op::Fence(access), 0, &[]);
        Ok(Pieces::new())
    }

    pub(super) fn compare_swap(&mut self, inst: Val<'c>) -> Result<Pieces> {
        use AtomicOrdering::*;
        let ordering = match (inst.success_ordering(), inst.failure_ordering()) {
            (_, strongest @ LLVMAtomicOrderingSequentiallyConsistent) => strongest,
            (LLVMAtomicOrderingMonotonic, failure) => failure,
            (LLVMAtomicOrderingRelease, LLVMAtomicOrderingAcquire) => LLVMAtomicOrderingAcquireRelease,
            (success, _) => success,
        };
        let (b, access) = (self.b, self.access(inst, inst.operand(0), ordering)?);
        let [address, expected, new] = [0, 1, 2].map(|index| self.scalar(inst.operand(index)));
        let expected = expected?;
        let old = b.op(Op::Atomic(AtomicOp::CompareSwap, access), b.bits(expected), &[address?, new?, expected]);
        Ok(Pieces::from_slice(&[old, b.icmp(IntCondition::Eq, old, expected)]))
    }

    pub(super) fn atomic_update(&mut self, inst: Val<'c>) -> Result<Pieces> {
        let (b, access) = (self.b, self.access(inst, inst.operand(0), inst.ordering())?);
        let (address, operand) = (self.scalar(inst.operand(0))?, self.vector(inst.operand(1))?);
        let (shape, bits) = (operand.shape, operand.shape.total_bits());
        if bits > 64 {
            return Err(Diagnostic::unsupported(format!("an atomic operation on {bits} bits is not supported")));
        }
        let old = match atomic_op(inst.rmw_op(), shape) {
            Ok(op) => b.op(Op::Atomic(op, access), bits, &[address, b.join(&operand)]),
            Err(op) => b.update_atomically(access, address, bits, |old| {
                let args = [Vector { shape, pieces: b.split(old, 0, shape) }, operand];
                b.join(&Vector { shape, pieces: b.lanewise(op, Flags::empty(), shape, &args) })
            }),
        };
        Ok(b.split(old, 0, shape))
    }
}

fn flags_from_metadata(inst: Val, table: &[(MetadataKind, AccessFlags)]) -> AccessFlags {
    table.iter().filter(|&&(kind, _)| inst.metadata(kind).is_some()).map(|&(_, flag)| flag).collect()
}

/// The atomic operation, or else the ordinary one to put in a loop.
fn atomic_op(op: RmwOp, shape: Shape) -> std::result::Result<AtomicOp, Op> {
    use RmwOp::*;
    let is_plain_float = shape.kind == Kind::Float && shape.lanes == 1;
    let is_pair = shape.bits == 16 && shape.lanes == 2;
    Ok(match op {
        LLVMAtomicRMWBinOpXchg => AtomicOp::Swap,
        LLVMAtomicRMWBinOpAdd => AtomicOp::Add,
        LLVMAtomicRMWBinOpSub => AtomicOp::Sub,
        LLVMAtomicRMWBinOpAnd => AtomicOp::And,
        LLVMAtomicRMWBinOpNand => AtomicOp::Nand,
        LLVMAtomicRMWBinOpOr => AtomicOp::Or,
        LLVMAtomicRMWBinOpXor => AtomicOp::Xor,
        LLVMAtomicRMWBinOpMax => AtomicOp::SMax,
        LLVMAtomicRMWBinOpMin => AtomicOp::SMin,
        LLVMAtomicRMWBinOpUMax => AtomicOp::UMax,
        LLVMAtomicRMWBinOpUMin => AtomicOp::UMin,
        LLVMAtomicRMWBinOpUIncWrap => AtomicOp::IncWrap,
        LLVMAtomicRMWBinOpUDecWrap => AtomicOp::DecWrap,
        LLVMAtomicRMWBinOpUSubCond => AtomicOp::USubCond,
        LLVMAtomicRMWBinOpUSubSat => AtomicOp::USubSat,
        LLVMAtomicRMWBinOpFAdd if is_plain_float => AtomicOp::FAdd,
        LLVMAtomicRMWBinOpFMax if is_plain_float => AtomicOp::FMax,
        LLVMAtomicRMWBinOpFMin if is_plain_float => AtomicOp::FMin,
        LLVMAtomicRMWBinOpFAdd if is_pair && shape.kind == Kind::Float => AtomicOp::PackedFAdd,
        LLVMAtomicRMWBinOpFAdd if is_pair => AtomicOp::PackedBfloatAdd,
        LLVMAtomicRMWBinOpFAdd => return Err(Op::FAdd),
        LLVMAtomicRMWBinOpFSub => return Err(Op::FSub),
        LLVMAtomicRMWBinOpFMax => return Err(Op::MaxNum),
        LLVMAtomicRMWBinOpFMin => return Err(Op::MinNum),
        LLVMAtomicRMWBinOpFMaximum => return Err(Op::Maximum),
        LLVMAtomicRMWBinOpFMinimum => return Err(Op::Minimum),
    })
}

/// The address space of a pointer, or of a vector of pointers, through which memory is reached.
pub fn accessible_space(pointer: Shape) -> Result<AddressSpace> {
    let space = pointer.space().filter(|&space| space != AddressSpace::BufferResource);
    space.ok_or_else(|| Diagnostic::invalid("only the buffer intrinsics can access a buffer resource"))
}

/// Whether one of the ranges in `!noalias.addrspace` holds the private address space.
fn excludes_private(ranges: Val) -> bool {
    let bound = |index| ranges.node_operand(index).and_then(Val::as_integer).unwrap_or(0);
    (0..ranges.operand_count()).step_by(2).any(|index| (bound(index)..bound(index + 1)).contains(&PRIVATE_SPACE_NUMBER))
}

impl Emitter<'_> {
    pub fn load_leaves(&self, access: Access, address: Value, leaves: &[Leaf]) -> Pieces {
        let load = |&Leaf { offset, shape }: &Leaf| {
            let value =
                self.op(Op::Load(access.at_offset(offset)), shape.memory_bits(), &[self.at_offset(address, offset)]);
            self.split(value, 0, shape)
        };
        if let [only] = leaves { load(only) } else { leaves.iter().flat_map(load).collect() }
    }

    pub fn store_vector(&self, access: Access, address: Value, offset: u32, vector: &Vector) {
        let value = self.zext(self.join(vector), vector.shape.memory_bits());
        self.op(Op::Store(access.at_offset(offset)), 0, &[self.at_offset(address, offset), value]);
    }
}
