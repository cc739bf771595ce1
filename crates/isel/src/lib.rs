//! Global instruction selection for rgc.
