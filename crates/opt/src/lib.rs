//! The middle end of rgc.
