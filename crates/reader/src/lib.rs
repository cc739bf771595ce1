//! Parses and verifies LLVM IR: text from LLVM 7 on with a parser of its own, and bitcode through LLVM's reader.
//!
//! Both fill one [`Ir`], in the forms of today's LLVM. Nothing that reads text recurses as deep as the text nests.

#![deny(unsafe_code)]

mod arena;
#[cfg(feature = "bitcode")]
#[expect(unsafe_code, reason = "inkwell has no safe form of much that is copied")]
mod bitcode;
mod expressions;
mod fault;
mod intrinsics;
pub mod limits;
mod loader;
mod loading;
mod memo;
mod producer;
mod source;
mod text;
mod upgrade;
mod verify;

pub use arena::{
    Access, Attachment, AttributeSet, Attributes, BinaryOp, Block, CastOp, ComdatKind, DebugInfo, FIRST_INT_PREDICATE,
    Flags, FloatType, ForeignOp, GlobalKind, GlobalValue, Holder, InlineAsm, Instruction, Ir, Keyword, Linkage,
    Location, Metadata, Op, Ordering, Properties, Scope, Site, SourceLocation, SourcePoint, Type, TypeKind, Unit,
    UpdateOp, Val, ValueKind, Visibility,
};
#[cfg(feature = "bitcode")]
pub use bitcode::before_first_bitcode;
pub use intrinsics::Intrinsic;
pub use loading::read;
pub use memo::Memo;
pub use source::{Lines, Source};
