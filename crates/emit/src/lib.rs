//! Turns allocated code into assembly and code objects.

pub mod descriptor;
pub mod elf;
