//! LLVM's types.

use std::fmt;
use std::marker::PhantomData;
use std::ptr::null_mut;

use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMTypeRef;

use super::{TypeKind, take_message};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type<'c> {
    raw: LLVMTypeRef,
    context: PhantomData<&'c ()>,
}

impl<'c> Type<'c> {
    pub(super) fn new(raw: LLVMTypeRef) -> Self {
        Type { raw, context: PhantomData }
    }

    pub fn kind(self) -> TypeKind {
        unsafe { LLVMGetTypeKind(self.raw) }
    }

    /// Of an integer.
    pub fn width(self) -> u32 {
        unsafe { LLVMGetIntTypeWidth(self.raw) }
    }

    /// Of a pointer.
    pub fn address_space(self) -> u32 {
        unsafe { LLVMGetPointerAddressSpace(self.raw) }
    }

    /// Of an array or vector.
    pub fn element(self) -> Self {
        Self::new(unsafe { LLVMGetElementType(self.raw) })
    }

    /// Of a vector.
    pub fn lanes(self) -> u32 {
        unsafe { LLVMGetVectorSize(self.raw) }
    }

    /// Of an array.
    pub fn length(self) -> u64 {
        unsafe { LLVMGetArrayLength2(self.raw) }
    }

    /// Of a struct.
    pub fn fields(self) -> impl Iterator<Item = Self> {
        let count = unsafe { LLVMCountStructElementTypes(self.raw) };
        (0..count).map(move |index| Self::new(unsafe { LLVMStructGetTypeAtIndex(self.raw, index) }))
    }

    /// Of a struct.
    pub fn is_packed(self) -> bool {
        unsafe { LLVMIsPackedStruct(self.raw) != 0 }
    }

    /// Of a function.
    pub fn result(self) -> Self {
        Self::new(unsafe { LLVMGetReturnType(self.raw) })
    }

    /// Of a function.
    pub fn params(self) -> Vec<Self> {
        unsafe {
            let mut params = vec![null_mut(); LLVMCountParamTypes(self.raw) as usize];
            LLVMGetParamTypes(self.raw, params.as_mut_ptr());
            params.into_iter().map(Self::new).collect()
        }
    }

    /// Of a function.
    pub fn is_variadic(self) -> bool {
        unsafe { LLVMIsFunctionVarArg(self.raw) != 0 }
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&unsafe { take_message(LLVMPrintTypeToString(self.raw)) })
    }
}
