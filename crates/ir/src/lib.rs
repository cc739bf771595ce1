//! The generic and the machine SSA IR of rgc.
