//! Runs the operations that rgc expands on the emulator, over edge values and seeded ones, against the host's answers.
//!
//! `RGC_SAMPLES=100000` tries that many inputs per operation, and `RGC_GPUS=gfx803,gfx942` picks other GPUs.

mod conversions;
mod floats;
mod harness;
mod integers;
mod memory;
mod modes;
mod number;
mod shapes;
mod structure;
mod wave;
