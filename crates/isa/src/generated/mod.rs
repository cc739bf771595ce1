//! The output of `crates/isa/generator/generate.py`.

#[rustfmt::skip]
pub mod opcode;
#[rustfmt::skip]
pub mod table;
