//! AMD GPUs and their instruction sets.
