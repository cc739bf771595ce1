//! Scheduling and register allocation for rgc.
