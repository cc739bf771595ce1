//! Spreads work over threads without leaving a pool behind.

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Diagnostic, Result};

/// Below this many instructions, starting threads costs more than they save.
pub const PARALLEL_INSTRUCTIONS: usize = 20_000;

/// The threads start when they are first needed, and end with this.
pub struct Threads {
    count: usize,
    pool: Option<ThreadPool>,
}

impl Threads {
    /// Up to `count` threads (0 for one per core), or the caller's pool if it has one.
    pub fn new(count: usize) -> Self {
        Threads { count, pool: None }
    }

    /// The results are in the order of `items`.
    pub fn map<T: Send, U: Send>(&mut self, items: Vec<T>, work: impl Fn(T) -> U + Sync) -> Result<Vec<U>> {
        if self.count == 1 || items.len() < 2 {
            return Ok(items.into_iter().map(work).collect());
        }
        let spread = || items.into_par_iter().with_max_len(16).map(&work).collect();
        if rayon::current_thread_index().is_some() {
            return Ok(spread());
        }
        let pool = self.pool.take().map_or_else(|| ThreadPoolBuilder::new().num_threads(self.count).build(), Ok);
        let pool = pool.map_err(|error| Diagnostic::internal(format!("cannot start threads: {error}")))?;
        Ok(self.pool.insert(pool).install(spread))
    }
}
