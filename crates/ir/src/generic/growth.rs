//! How far a module may grow when vectors, wide integers and zeros are written out. Small input could else take gigabytes.

use crate::{Diagnostic, Result};

/// Of all that an object stores, with the zeros between.
pub const MAX_DATA_BYTES: u64 = 256 << 20;

pub const SPARE_OPERATIONS: usize = 400_000;

/// `added` operations have been made of `instructions`, each of which may give `share` of them.
#[inline]
pub fn check(added: usize, share: usize, instructions: impl FnOnce() -> usize) -> Result<()> {
    if added > SPARE_OPERATIONS && added - SPARE_OPERATIONS > share * instructions() {
        Err(exceeded(share))
    } else {
        Ok(())
    }
}

#[cold]
fn exceeded(share: usize) -> Diagnostic {
    Diagnostic::unsupported(format!(
        "written out, the code exceeds the limit of {SPARE_OPERATIONS} operations and {share} for each instruction"
    ))
}
