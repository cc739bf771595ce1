//! Spreads work over threads without leaving a pool behind.

use rayon::prelude::*;
use rgc_ir::{Diagnostic, Result};

/// Maps `items` in order, on up to `threads` threads (0 for one per core), or on the caller's pool if it has one.
pub fn map<T: Send, U: Send>(items: Vec<T>, threads: usize, work: impl Fn(T) -> U + Sync) -> Result<Vec<U>> {
    if threads == 1 || items.len() < 2 {
        return Ok(items.into_iter().map(work).collect());
    }
    let spread = || items.into_par_iter().map(&work).collect();
    if rayon::current_thread_index().is_some() {
        return Ok(spread());
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    Ok(pool.map_err(|error| Diagnostic::internal(format!("cannot start threads: {error}")))?.install(spread))
}
