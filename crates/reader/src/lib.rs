//! Parses and verifies LLVM IR: text from LLVM 7 on with a parser of its own, and bitcode through LLVM's reader.
//!
//! Both fill one [`Ir`], in the forms of today's LLVM. Nothing that reads text recurses as deep as the text nests.

mod arena;
#[cfg(feature = "bitcode")]
mod bitcode;
mod data_layout;
mod fault;
mod intrinsics;
pub mod limits;
mod loading;
mod memo;
mod source;
mod text;
mod upgrade;
mod verify;

pub use arena::attributes::{AttributeSet, Attributes, Holder, Keyword};
pub use arena::debug_info::{DebugInfo, Location, SourceLocation};
pub use arena::instruction::{
    Access, BinaryOp, CastOp, FIRST_INT_PREDICATE, Flags, Instruction, Op, Ordering, Site, UpdateOp,
};
pub use arena::metadata::{Attachment, Metadata};
pub use arena::symbol::{Block, ComdatKind, GlobalKind, GlobalValue, Linkage, Properties, Visibility};
pub use arena::types::{FloatType, Type, TypeKind};
pub use arena::unit::Unit;
pub use arena::value::{InlineAsm, Val, ValueKind};
pub use arena::Ir;
pub use intrinsics::Intrinsic;
pub use loading::read;
pub use memo::Memo;
pub use source::{Lines, Source};
