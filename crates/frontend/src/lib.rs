//! Reads LLVM IR into rgc's generic IR.
