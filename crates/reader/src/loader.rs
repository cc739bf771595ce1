//! How a library is read bit by bit.

use crate::arena::{Ir, SymbolId};
use crate::fault::Result;

/// A source of which parts are still to be read.
pub trait Loader {
    /// The symbol of this name, if there is one.
    fn find(&mut self, ir: &mut Ir, name: &[u8]) -> Result<Option<SymbolId>>;

    /// Reads the body or initialiser of one of its symbols.
    fn load(&mut self, ir: &mut Ir, symbol: SymbolId) -> Result<()>;
}
