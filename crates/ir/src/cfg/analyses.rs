//! The analyses of one graph together, in a form that can tell when it is out of date.

use cranelift_entity::EntityRef;

use super::{Block, Dominators, Graph, Loops};

#[derive(Debug)]
pub struct Cfg {
    pub dominators: Dominators,
    pub loops: Loops,
    /// Every block is reachable, and an edge leads to a later block or back to a dominator. So the graph is reducible.
    /// The analyses then follow the blocks' numbers, and do not depend on the order of successors.
    pub is_in_order: bool,
    /// It is in order and has no critical edge, and each loop header has the predecessors `[preheader, latch]`.
    pub is_canonical: bool,
    /// For each block, how many predecessors it has and then their numbers.
    edges: Vec<u32>,
}

fn blocks(graph: &impl Graph) -> impl Iterator<Item = Block> {
    (0..graph.block_count()).map(Block::new)
}

impl Cfg {
    pub fn new(graph: &impl Graph) -> Self {
        let mut dominators = Dominators::new(graph);
        let mut is_in_order = dominators.reverse_postorder().len() == graph.block_count();
        let (mut is_simple, mut edges) = (true, Vec::with_capacity(3 * graph.block_count()));
        for block in blocks(graph) {
            let preds = graph.preds(block);
            edges.push(preds.len() as u32);
            for (index, &pred) in preds.iter().enumerate() {
                edges.push(pred.as_u32());
                is_simple &= preds.len() == 1 || graph.succs(pred).len() == 1;
                if pred >= block {
                    is_in_order &= dominators.dominates(block, pred);
                    is_simple &= (index, preds.len()) == (1, 2);
                }
            }
        }
        if is_in_order && !dominators.reverse_postorder().is_sorted() {
            dominators.follow(blocks(graph).collect());
        }
        let loops = Loops::new(graph, &dominators);
        Cfg { dominators, loops, is_in_order, is_canonical: is_in_order && is_simple, edges }
    }

    /// Whether [`Cfg::new`] is sure to give the same again.
    pub fn describes(&self, graph: &impl Graph) -> bool {
        let mut rest = &self.edges[..];
        for block in blocks(graph) {
            rest = match (graph.preds(block), rest) {
                (&[pred], &[1, known, ref rest @ ..]) if pred.as_u32() == known => rest,
                (preds, [count, rest @ ..]) if *count as usize == preds.len() => {
                    if !preds.iter().zip(rest).all(|(pred, &known)| pred.as_u32() == known) {
                        return false;
                    }
                    &rest[preds.len()..]
                }
                _ => return false,
            };
        }
        self.is_in_order && rest.is_empty()
    }
}
