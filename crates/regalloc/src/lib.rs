//! Scheduling and register allocation.

mod budget;

pub use budget::Budget;
