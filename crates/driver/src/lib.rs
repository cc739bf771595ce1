//! A fast AMDGPU back end for LLVM IR.
