//! Global instruction selection: from the generic IR of a whole function to its machine IR.

mod flow;
mod legalize;
mod plan;
mod select;

pub use legalize::legalize;
pub use plan::ModulePlan;
pub use select::{Explanation, pair_floats, pair_lds_accesses, rule_remarks, select};
