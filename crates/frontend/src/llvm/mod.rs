//! Handles over LLVM's C API, which reaches what inkwell's wrappers do not. All unsafe code of the crate is here.
//!
//! A handle borrows the context that owns it. LLVM does not check that a getter suits the kind of value: each is
//! called only on the kind that its documentation names, which the verifier and the opcode establish.

mod attribute;
mod module;
mod symbol;
mod types;
mod value;

use std::ffi::{CStr, c_char};

pub use attribute::{Attribute, AttributeKind, AttributePlace};
pub use inkwell::context::Context;
pub use inkwell::llvm_sys::comdat::LLVMComdatSelectionKind as ComdatKind;
pub use inkwell::llvm_sys::{
    LLVMAtomicOrdering as AtomicOrdering, LLVMAtomicRMWBinOp as RmwOp, LLVMIntPredicate as IntPredicate,
    LLVMLinkage as LinkageKind, LLVMOpcode as Opcode, LLVMTypeKind as TypeKind, LLVMValueKind as ValueKind,
    LLVMVisibility as VisibilityKind,
};
pub use module::{MetadataKind, Module, metadata_kind, sync_scope};
pub use types::Type;
pub use value::Val;
#[cfg(test)]
pub use value::known_intrinsics;

/// Copies a message that LLVM allocated, and frees it.
unsafe fn take_message(message: *mut c_char) -> String {
    if message.is_null() {
        return String::new();
    }
    unsafe {
        let text = CStr::from_ptr(message).to_string_lossy().into_owned();
        inkwell::llvm_sys::core::LLVMDisposeMessage(message);
        text
    }
}

/// Bytes that LLVM owns; it gives a null pointer for an empty string.
unsafe fn borrow_bytes<'c>(start: *const c_char, length: usize) -> &'c [u8] {
    if length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start.cast(), length) } }
}
