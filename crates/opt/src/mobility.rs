//! Where an instruction may run, other than where it stands.

use rgc_ir::generic::{AccessFlags, Effect, Flags, Inst, Intrinsic, Op};

/// Whether the operation may run for lanes, or in iterations, that did not ask for it.
#[inline]
pub fn can_speculate(op: Op) -> bool {
    use Op::*;
    // What is known about a quotient or remainder assumes a divisor other than zero.
    op.effect() == Effect::Pure && !matches!(op, Phi | UDiv | URem | Intrinsic(self::Intrinsic::ScalarBufferLoad))
}

/// Readies an instruction to run for more lanes than it did. That lanes agree was promised only of those.
pub fn speculate(inst: &mut Inst) {
    inst.flags -= Flags::UNIFORM;
}

#[inline]
pub fn reads_other_lanes(op: &Op) -> bool {
    match op {
        Op::Intrinsic(Intrinsic::Image(image)) => image.has_implicit_derivatives(),
        Op::Call(_) | Op::InlineAsm(_) | Op::Intrinsic(Intrinsic::TransposingLoad(_)) => true,
        _ => op.effect() == Effect::Convergent,
    }
}

/// Whether the operation is a plain load of memory that cannot have changed since the kernel began.
#[inline]
pub fn is_unchanging_load(op: Op) -> bool {
    let unchanging = AccessFlags::INVARIANT | AccessFlags::UNCLOBBERED;
    matches!(op, Op::Load(access) if access.is_simple() && access.flags.intersects(unchanging))
}
