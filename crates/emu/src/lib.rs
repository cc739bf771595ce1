//! Runs and checks AMDGPU code objects on the CPU.
