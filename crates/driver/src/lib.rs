//! A fast AMDGPU back end for LLVM IR.
//!
//! ```
//! let ir = "define amdgpu_kernel void @nothing() { ret void }";
//! let options = rgc::Options { gpu: Some("gfx1100".into()), ..Default::default() };
//! let compiled = rgc::compile(ir.as_bytes(), &options)?;
//! assert!(compiled.bytes.starts_with(b"\x7fELF"));
//! assert_eq!(compiled.functions[0].name, "nothing");
//! # Ok::<(), rgc::Error>(())
//! ```
//!
//! Any number of threads may compile at once. Nothing here prints or exits, and a panic comes back as an [`Error`].
//! LLVM's reader can crash on corrupt bitcode, so bitcode must come from a source that you trust. Text need not.

mod context;
mod details;
mod error;
mod forms;
mod leaves;
mod observer;
mod options;
mod passes;
mod pipeline;
mod reading;
mod rir;

pub use details::{Details, Line, Note, Pressure};
pub use error::{Error, Warning};
pub use observer::Timings;
pub use options::{Options, OutputKind};
pub use passes::Pass;
pub use pipeline::{Compiled, Parsed};
pub use rgc_emit::Statistics;
pub use rgc_frontend::{Contraction, Source};
pub use rgc_ir::{Diagnostic, DiagnosticKind, Position};

/// Compiles one module of LLVM IR, given as text or bitcode.
pub fn compile(ir: &[u8], options: &Options) -> Result<Compiled, Error> {
    Parsed::read(&[Source { name: "<input>", bytes: ir }], &[], options)?.compile()
}
