//! Readies a control-flow graph whose lanes may disagree for the route that [`rgc_ir::generic::lanes`] finds.
//!
//! A branch that all lanes take together stays a real branch, so only divergent regions cost mask operations, and no
//! block is ever duplicated or added for structure.

mod gates;
mod loop_results;
mod split;
mod strict;
mod waterfall;

pub use gates::Gate;

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::generic::lanes::{Divergence, WaveOrder};
use rgc_ir::generic::{Body, Function, Inst};

pub struct LaneFlow {
    pub layout: WaveOrder,
    pub divergence: Divergence,
    pub gates: SecondaryMap<Block, Gate>,
    /// The lanes that wait for a [`Gate::Gather`] are told by their tickets, and not by a mask for each block.
    pub has_tickets: bool,
    /// If any instruction runs in more than the active lanes.
    pub strict: Option<strict::Strict>,
}

impl LaneFlow {
    /// Needs a canonical graph, and leaves one. Running it again on its own result changes nothing.
    pub fn new(body: &mut Body, function: &Function, has_scalar_form: impl Fn(&Body, &Inst) -> bool) -> Self {
        split::end_blocks_at_kills(body);
        let strict = strict::mark(body);
        loop {
            let mut layout = WaveOrder::new(body);
            let mut divergence = Divergence::new(body, function, &layout, |inst| has_scalar_form(body, inst));
            if waterfall::make_operands_uniform(body, &layout, &divergence) {
                continue;
            }
            if let Some(block) = divergence.early_return {
                split::postpone_return(body, block);
                continue;
            }
            loop_results::insert(body, &mut layout, &mut divergence);
            let gates = gates::choose(body, &layout, &divergence);
            let has_tickets = gates::needs_tickets(body, &layout, &gates);
            return LaneFlow { layout, divergence, gates, has_tickets, strict };
        }
    }
}
