//! Runs and checks AMDGPU code objects on the CPU.

mod address_map;
pub mod check;
pub mod object;

pub use crate::object::{CodeObject, LoadError};
