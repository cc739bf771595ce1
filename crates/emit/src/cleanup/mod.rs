//! Removes what selection and allocation could not know to be unnecessary.

mod branches;
mod dead;
mod edges;
mod repeats;
mod widen;

use crate::graph::Graph;

/// Removing instructions empties blocks, and removing branches makes instructions dead.
const MAX_ROUNDS: usize = 4;

pub use branches::remove_detours;

pub fn clean_up(graph: &mut Graph) {
    remove_detours(graph);
    for _ in 0..MAX_ROUNDS {
        let predecessors = graph.predecessors();
        edges::merge_tails(graph, &predecessors);
        repeats::remove_repeats(graph, &predecessors);
        let live_in = dead::remove_dead_scalars(graph, &predecessors);
        edges::hoist_copies(graph, &predecessors, &live_in);
        if !(branches::remove_short_skips(graph) | remove_detours(graph)) {
            break;
        }
    }
    widen::widen(graph);
}
