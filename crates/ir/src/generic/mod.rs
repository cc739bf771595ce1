//! The generic IR: SSA over plain strings of bits.
//!
//! A value has a width and no other type; the operation says whether it is an integer, a float or an
//! address. So there are no bitcasts and no vector types: a vector or aggregate is taken apart by
//! [`Op::Extract`] and put together by [`Op::Concat`]. Values of one bit are booleans, and are never part of
//! a longer string. A float of 16 bits is IEEE half; bfloat is computed as `float`.

mod alias;
mod build;
mod calls;
mod constraints;
mod descriptor;
mod edit;
mod facts;
mod float_mode;
mod function;
pub mod growth;
mod intrinsic;
mod known_bits;
pub mod lanes;
mod memory;
mod module;
mod op;
mod source_places;
mod text;
mod verify;

pub use alias::*;
pub use build::{Build, Cursor, IntoValue};
pub use calls::{CallGraph, References};
pub use constraints::*;
pub use descriptor::*;
pub use edit::Replacements;
pub use facts::Facts;
pub use float_mode::*;
pub use function::*;
pub use intrinsic::*;
pub use known_bits::{Bits, KnownBits};
pub use memory::*;
pub use module::*;
pub use op::*;
pub use source_places::{SourcePlace, SourcePlaces};
pub use text::SymbolNames;
pub use verify::{verify, verify_canonical};
