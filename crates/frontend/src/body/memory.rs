//! Loads, stores, atomics and fences.

use rgc_ir::generic::{
    Access, AccessFlags, AddressSpace, AtomicOp, Build, Flags, IntCondition, Op, Ordering, Scope, Value,
};
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{
    Access as Written, Attachment, Holder, Instruction, Metadata, Op as Opcode, Ordering as AtomicOrdering, UpdateOp,
    Val,
};

use super::Translator;
use super::lanes::{Emitter, Pieces, Vector};
use crate::float_mode::switch;
use crate::layout::{Kind, Leaf, Shape};

const PRIVATE_SPACE_NUMBER: u64 = 5;

impl<'c> Translator<'_, '_, 'c> {
    /// The access of an instruction that reaches memory through `pointer`.
    fn access(&self, inst: Instruction<'c>, pointer: Val<'c>, written: Written) -> Result<Access> {
        let mut access = self.b.plain_access(Shape::of(pointer.ty())?, written.align_log2)?;
        if inst.flags.contains(rgc_reader::Flags::VOLATILE) {
            access.flags |= AccessFlags::VOLATILE;
        }
        let hints = [
            (Attachment::Nontemporal, AccessFlags::NONTEMPORAL),
            (Attachment::InvariantLoad, AccessFlags::INVARIANT),
            (Attachment::NoClobber, AccessFlags::UNCLOBBERED),
        ];
        access.flags |= flags_from_metadata(inst, &hints);
        let mut access = self.ordered(access, inst, written)?;
        // LLVM takes these on any instruction, but they mean something only on a plain load.
        if !access.is_simple() || !matches!(inst.op, Opcode::Load(_)) {
            access.flags -= AccessFlags::INVARIANT | AccessFlags::UNCLOBBERED;
        }
        Ok(access)
    }

    fn ordered(&self, mut access: Access, inst: Instruction<'c>, written: Written) -> Result<Access> {
        access.ordering = match written.ordering {
            None => return Ok(access),
            Some(AtomicOrdering::Unordered) => {
                return Ok(Access { ordering: Ordering::Relaxed, scope: Scope::Thread, ..access });
            }
            Some(AtomicOrdering::Monotonic) => Ordering::Relaxed,
            Some(AtomicOrdering::Acquire) => Ordering::Acquire,
            Some(AtomicOrdering::Release) => Ordering::Release,
            Some(AtomicOrdering::AcquireRelease) => Ordering::AcquireRelease,
            Some(AtomicOrdering::SequentiallyConsistent) => Ordering::SequentiallyConsistent,
        };
        let unknown =
            || Diagnostic::unsupported(format!("the `syncscope` of this `{}` is not one of AMDGPU's", inst.op.name()));
        let name = written.scope().ok_or_else(unknown)?;
        let scope = match name.split('-').next() {
            Some("agent" | "cluster") => Scope::Agent,
            Some("workgroup") => Scope::Workgroup,
            Some("wavefront") => Scope::Wave,
            Some("singlethread") => Scope::Thread,
            _ => Scope::System,
        };
        let promises = [
            (Attachment::NoFineGrainedMemory, AccessFlags::NO_FINE_GRAINED_MEMORY),
            (Attachment::NoRemoteMemory, AccessFlags::NO_REMOTE_MEMORY),
            (Attachment::IgnoreDenormalMode, AccessFlags::IGNORE_DENORMAL_MODE),
        ];
        access.flags |= flags_from_metadata(inst, &promises);
        if matches!(inst.op, Opcode::Update(op, _) if op.is_float())
            && switch(self.source.attributes().of(Holder::Function), "amdgpu-unsafe-fp-atomics") == Some(true)
        {
            access.flags |= AccessFlags::IGNORE_DENORMAL_MODE;
        }
        access.flags.set(AccessFlags::ONE_ADDRESS_SPACE, name.ends_with("one-as"));
        access
            .flags
            .set(AccessFlags::NOT_PRIVATE, inst.metadata(Attachment::ExcludedSpaces).is_some_and(excludes_private));
        Ok(Access { scope, ..access })
    }

    pub(super) fn load(&mut self, inst: Instruction<'c>, written: Written) -> Result<Pieces> {
        let pointer = inst.operand(0);
        let (address, access) = (self.scalar(pointer)?, self.access(inst, pointer, written)?);
        let leaves = self.layouts.leaves(inst.ty())?;
        Ok(self.b.load_leaves(access, address, &leaves))
    }

    pub(super) fn store(&mut self, inst: Instruction<'c>, written: Written) -> Result<Pieces> {
        let pointer = inst.operand(1);
        let (address, access) = (self.scalar(pointer)?, self.access(inst, pointer, written)?);
        for (offset, vector) in self.leaves(inst.operand(0))? {
            self.b.store_vector(access, address, offset, &vector);
        }
        Ok(Pieces::new())
    }

    pub(super) fn fence(&mut self, inst: Instruction<'c>, written: Written) -> Result<Pieces> {
        let is_local = inst.metadata(Attachment::Relaxations).is_some_and(orders_only_lds);
        let space = if is_local { AddressSpace::Lds } else { AddressSpace::Flat };
        let access = self.ordered(Access::plain(space, 0), inst, written)?;
        self.b.op(Op::Fence(access), 0, &[]);
        Ok(Pieces::new())
    }

    pub(super) fn compare_swap(
        &mut self,
        inst: Instruction<'c>,
        written: Written,
        failure: AtomicOrdering,
    ) -> Result<Pieces> {
        use AtomicOrdering::*;
        let ordering = match (written.ordering.unwrap_or(failure), failure) {
            (_, strongest @ SequentiallyConsistent) => strongest,
            (Monotonic, failure) => failure,
            (Release, Acquire) => AcquireRelease,
            (success, _) => success,
        };
        let (b, access) = (self.b, self.access(inst, inst.operand(0), written.with_ordering(ordering))?);
        let [address, expected, new] = [0, 1, 2].map(|index| self.scalar(inst.operand(index)));
        let expected = expected?;
        let old = b.op(Op::Atomic(AtomicOp::CompareSwap, access), b.bits(expected), &[address?, new?, expected]);
        Ok(Pieces::from_slice(&[old, b.icmp(IntCondition::Eq, old, expected)]))
    }

    pub(super) fn atomic_update(&mut self, inst: Instruction<'c>, op: UpdateOp, written: Written) -> Result<Pieces> {
        let (b, access) = (self.b, self.access(inst, inst.operand(0), written)?);
        let (address, operand) = (self.scalar(inst.operand(0))?, self.vector(inst.operand(1))?);
        let (shape, bits) = (operand.shape, operand.shape.total_bits());
        if shape.lanes > 1 && !op.is_float() && op != UpdateOp::Swap {
            return Err(Diagnostic::unsupported(format!("`atomicrmw {}` on a vector is not supported", op.name())));
        }
        if bits > 64 {
            return Err(Diagnostic::unsupported(format!("an atomic operation on {bits} bits is not supported")));
        }
        let old = match atomic_op(op, shape) {
            Ok(op) => b.op(Op::Atomic(op, access), bits, &[address, b.join(&operand)]),
            Err(op) => b.update_atomically(access, address, bits, |old| {
                let args = [Vector { shape, pieces: b.split(old, 0, shape) }, operand];
                b.join(&Vector { shape, pieces: b.lanewise(op, Flags::empty(), shape, &args) })
            }),
        };
        Ok(b.split(old, 0, shape))
    }
}

/// For a fence's `!mmra`, which is one tag or a list of them. A tag is two strings.
fn orders_only_lds(relaxations: Metadata) -> bool {
    let tags = std::iter::once(relaxations).chain(relaxations.operands());
    let words = tags.filter_map(|tag| Some([tag.operand(0)?.as_bytes()?, tag.operand(1)?.as_bytes()?]));
    let mut spaces = words.filter(|[kind, _]| *kind == b"amdgpu-synchronize-as").map(|[_, space]| space).peekable();
    spaces.peek().is_some() && spaces.all(|space| space == b"local")
}

fn flags_from_metadata(inst: Instruction, table: &[(Attachment, AccessFlags)]) -> AccessFlags {
    inst.attachments().filter_map(|(own, _)| Some(table.iter().find(|&&(kind, _)| kind == own)?.1)).collect()
}

/// The atomic operation, or else the ordinary one to put in a loop.
fn atomic_op(op: UpdateOp, shape: Shape) -> std::result::Result<AtomicOp, Op> {
    use UpdateOp::*;
    let is_plain_float = shape.kind == Kind::Float && shape.lanes == 1;
    let is_pair = shape.bits == 16 && shape.lanes == 2;
    Ok(match op {
        Swap => AtomicOp::Swap,
        Add => AtomicOp::Add,
        Sub => AtomicOp::Sub,
        And => AtomicOp::And,
        Nand => AtomicOp::Nand,
        Or => AtomicOp::Or,
        Xor => AtomicOp::Xor,
        SMax => AtomicOp::SMax,
        SMin => AtomicOp::SMin,
        UMax => AtomicOp::UMax,
        UMin => AtomicOp::UMin,
        IncWrap => AtomicOp::IncWrap,
        DecWrap => AtomicOp::DecWrap,
        USubCond => AtomicOp::USubCond,
        USubSat => AtomicOp::USubSat,
        FAdd if is_plain_float => AtomicOp::FAdd,
        FMax if is_plain_float => AtomicOp::FMax,
        FMin if is_plain_float => AtomicOp::FMin,
        FAdd if is_pair && shape.kind == Kind::Float => AtomicOp::PackedFAdd,
        FAdd if is_pair => AtomicOp::PackedBfloatAdd,
        FAdd => return Err(Op::FAdd),
        FSub => return Err(Op::FSub),
        FMax => return Err(Op::MaxNum),
        FMin => return Err(Op::MinNum),
        FMaximum => return Err(Op::Maximum),
        FMinimum => return Err(Op::Minimum),
        FMaximumNum => return Err(Op::MaximumNum),
        FMinimumNum => return Err(Op::MinimumNum),
    })
}

/// The address space of a pointer, or of a vector of pointers, through which memory is reached.
pub fn accessible_space(pointer: Shape) -> Result<AddressSpace> {
    match pointer.space() {
        Some(AddressSpace::BufferResource) | None => {
            Err(Diagnostic::invalid("only the buffer intrinsics can access a buffer resource"))
        }
        Some(space @ (AddressSpace::BufferStrided | AddressSpace::Gds)) => {
            Err(Diagnostic::unsupported(format!("this access through a {space:?} pointer is not supported")))
        }
        Some(space) => Ok(space),
    }
}

/// Whether one of the ranges in `!noalias.addrspace` holds the private address space.
fn excludes_private(ranges: Metadata) -> bool {
    let bound = |index| ranges.operand(index).and_then(Metadata::as_integer).unwrap_or(0);
    (0..ranges.operands().len() as u32)
        .step_by(2)
        .any(|index| (bound(index)..bound(index + 1)).contains(&PRIVATE_SPACE_NUMBER))
}

impl Emitter<'_> {
    pub fn plain_access(&self, pointer: Shape, align_log2: u8) -> Result<Access> {
        if pointer.space() != Some(AddressSpace::Gds) {
            return Ok(Access::plain(accessible_space(pointer)?, align_log2));
        }
        self.require_gds()?;
        Ok(Access { flags: AccessFlags::VOLATILE | AccessFlags::GDS, ..Access::plain(AddressSpace::Lds, align_log2) })
    }

    pub fn require_gds(&self) -> Result<()> {
        match self.target.has(rgc_isa::Feature::Gds) {
            true => Ok(()),
            false => Err(Diagnostic::unsupported(format!("{} has no GDS (address space 2)", self.target.gpu.name))),
        }
    }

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
