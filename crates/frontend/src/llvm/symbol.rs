//! What functions and global variables say about their place in the object.

use std::borrow::Cow;
use std::ffi::{CStr, c_char};

use inkwell::llvm_sys::LLVMUnnamedAddr;
use inkwell::llvm_sys::comdat::{LLVMGetComdat, LLVMGetComdatSelectionKind};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMUseRef;

use super::{ComdatKind, Val, ValueKind};

unsafe fn nonempty<'c>(text: *const c_char) -> Option<Cow<'c, str>> {
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy()).filter(|text| !text.is_empty())
}

impl<'c> Val<'c> {
    pub fn is_function(self) -> bool {
        self.kind() == ValueKind::LLVMFunctionValueKind
    }

    pub fn is_variable(self) -> bool {
        self.kind() == ValueKind::LLVMGlobalVariableValueKind
    }

    /// Whether [`Val::name`] gives it unchanged, and an object can hold it.
    pub fn has_plain_name(self) -> bool {
        matches!(self.name(), Cow::Borrowed(name) if !name.contains('\0'))
    }

    pub fn section(self) -> Option<Cow<'c, str>> {
        unsafe { nonempty(LLVMGetSection(self.raw)) }
    }

    pub fn comdat(self) -> Option<ComdatKind> {
        let comdat = (self.is_function() || self.is_variable()).then(|| unsafe { LLVMGetComdat(self.raw) })?;
        (!comdat.is_null()).then(|| unsafe { LLVMGetComdatSelectionKind(comdat) })
    }

    /// Whether nothing in its module depends on its address.
    pub fn has_unnamed_address(self) -> bool {
        unsafe { LLVMGetUnnamedAddress(self.raw) != LLVMUnnamedAddr::LLVMNoUnnamedAddr }
    }

    /// Of a function. Whether anything but calls to it name it.
    pub fn has_address_taken(self) -> bool {
        let present = |raw: LLVMUseRef| (!raw.is_null()).then_some(raw);
        let first = present(unsafe { LLVMGetFirstUse(self.raw) });
        std::iter::successors(first, |&used| present(unsafe { LLVMGetNextUse(used) })).any(|used| unsafe {
            let user = LLVMGetUser(used);
            // The callee is the last operand.
            LLVMIsACallInst(user).is_null() || LLVMGetOperandUse(user, LLVMGetNumOperands(user) as u32 - 1) != used
        })
    }

    pub fn is_used(self) -> bool {
        unsafe { !LLVMGetFirstUse(self.raw).is_null() }
    }

    /// Of a function.
    pub fn prefix_data(self) -> Option<Self> {
        unsafe { (LLVMHasPrefixData(self.raw) != 0).then(|| Self::optional(LLVMGetPrefixData(self.raw)))? }
    }

    /// Of a function.
    pub fn has_prologue_data(self) -> bool {
        unsafe { LLVMHasPrologueData(self.raw) != 0 }
    }

    /// Of a function.
    pub fn has_collector(self) -> bool {
        unsafe { nonempty(LLVMGetGC(self.raw)).is_some() }
    }
}
