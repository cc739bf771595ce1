//! Scheduling and register allocation. `docs/register-allocation.md` explains the steps.

mod agprs;
mod allocate;
mod assign;
mod budget;
mod check;
mod demand;
mod edits;
mod file;
mod frame;
mod liveness;
mod moves;
mod plan;
mod recycled;
mod schedule;
mod spill;
#[cfg(test)]
mod tests;
mod unshare;
mod view;

pub use allocate::allocate;
pub use budget::Budget;
pub use demand::pressure;
pub use liveness::Liveness;
pub use schedule::schedule;
