//! What passes hand on to each other about a body's values.

use super::KnownBits;
use super::lanes::Variations;

/// Passes keep these up to date as they rewrite, and so they may say more than a fresh analysis would. That is why the
/// text form prints them.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub known: Option<KnownBits>,
    pub variations: Option<Variations>,
}
