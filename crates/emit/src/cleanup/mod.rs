//! Removes what selection and allocation could not know to be unnecessary.

mod branches;
mod dead;
mod edges;
mod repeats;
mod widen;

use rgc_isa::Class;

use crate::graph::{CodeGraph, Predecessors};

/// Removing instructions empties blocks, and removing branches makes instructions dead.
const MAX_ROUNDS: usize = 4;

/// Without `optimize`, only the blocks that do nothing go.
pub fn clean_up(graph: &mut CodeGraph, optimize: bool) {
    branches::remove_detours(graph);
    if !optimize {
        return;
    }
    let mut predecessors = Predecessors::new();
    for _ in 0..MAX_ROUNDS {
        let first_loop = graph.number_blocks();
        graph.find_predecessors(&mut predecessors);
        edges::merge_tails(graph, &predecessors);
        repeats::remove_repeats(graph, &predecessors);
        let live_in = dead::remove_dead_scalars(graph, &predecessors, first_loop);
        edges::hoist_copies(graph, &predecessors, &live_in);
        if !(branches::remove_short_skips(graph) | branches::remove_detours(graph)) {
            break;
        }
    }
    widen::widen(graph);
}

/// Gives each instruction its smallest encoding. Some have none before this.
pub fn choose_forms(graph: &mut CodeGraph) {
    for &block in &graph.order {
        for &id in &graph.blocks[block].nodes {
            let node = &mut graph.nodes[id];
            if node.is_plain() && (node.is_valu() || matches!(node.class, Class::Salu | Class::Image)) {
                rgc_isa::shortest_form(&mut node.inst, &graph.target);
                node.traits = node.opcode().info().effects;
            }
        }
    }
}
