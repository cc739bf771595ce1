//! Decides how a wave walks a control-flow graph whose lanes may disagree.
//!
//! Blocks run in one fixed order. Where lanes part, those that go further ahead wait, and the wave always moves on
//! to the first block at which any lane may be waiting. A branch that all lanes take together stays a real branch,
//! so only divergent regions cost mask operations, and no block is ever duplicated or added for structure.

mod divergence;
mod gates;
mod layout;
mod loop_results;
mod split;
mod strict;
mod waiting;
mod waterfall;

pub use divergence::{Class, Divergence, Skip};
pub use gates::Gate;
pub use layout::{Layout, only_jumps};

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::generic::{Body, Function, Value};
use rgc_ir::machine::Lanes;

pub struct Flow {
    pub layout: Layout,
    pub divergence: Divergence,
    pub gates: SecondaryMap<Block, Gate>,
    /// The lanes that each instruction runs in, if any runs in more than the active ones.
    pub strict: Option<SecondaryMap<Value, Lanes>>,
}

impl Flow {
    /// Needs a canonical graph, and leaves one. Running it again on its own result changes nothing.
    pub fn new(body: &mut Body, function: &Function) -> Self {
        split::end_blocks_at_kills(body);
        let strict = strict::mark(body);
        loop {
            let mut layout = Layout::new(body);
            let mut divergence = Divergence::new(body, function, &layout);
            if waterfall::make_operands_uniform(body, &layout, &divergence) {
                continue;
            }
            if let Some(block) = divergence.early_return {
                split::postpone_return(body, block);
                continue;
            }
            loop_results::insert(body, &mut layout, &mut divergence);
            let gates = gates::choose(body, &layout, &divergence);
            return Flow { layout, divergence, gates, strict };
        }
    }
}
