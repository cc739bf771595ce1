//! Removes what selection and allocation could not know to be unnecessary.

mod branches;
mod dead;
mod repeats;
mod widen;

use crate::graph::Graph;

/// Removing instructions empties blocks, and removing branches makes instructions dead.
const MAX_ROUNDS: usize = 4;

pub use branches::remove_detours;

pub fn clean_up(graph: &mut Graph) {
    remove_detours(graph);
    for _ in 0..MAX_ROUNDS {
        repeats::remove_repeats(graph);
        dead::remove_dead_scalars(graph);
        if !(branches::remove_short_skips(graph) | remove_detours(graph)) {
            break;
        }
    }
    widen::widen(graph);
}
