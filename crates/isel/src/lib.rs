//! Global instruction selection: from the generic IR of a whole function to its machine IR.

mod flow;
mod legalize;
mod plan;
mod select;

pub use legalize::legalize;
pub use plan::ModulePlan;
pub use select::{rule_names, select};
