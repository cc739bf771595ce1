//! Which values differ between the lanes of a wave, and the route that the wave takes through a canonical graph.
//!
//! Blocks run in one fixed order. Where lanes part, those that go further ahead wait, and the wave always moves on
//! to the first block at which any lane may be waiting.

mod causes;
mod divergence;
mod order;
mod variation;
mod waiting;

pub use causes::Cause;
pub use divergence::{Divergence, Route, Skip, Uniformity};
pub use order::{WaveOrder, ends_in_kill, is_kill, only_jumps};
pub use variation::{Variation, Variations};
