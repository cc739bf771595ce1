//! Parsing, verifying and walking a module.

use std::borrow::Cow;
use std::ffi::{CStr, c_char};
use std::iter::successors;
use std::marker::PhantomData;
use std::ptr::{null, null_mut};
use std::sync::Once;

use inkwell::llvm_sys::analysis::{LLVMVerifierFailureAction, LLVMVerifyFunction, LLVMVerifyModule};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::LLVMStripModuleDebugInfo;
use inkwell::llvm_sys::ir_reader::LLVMParseIRInContext2;
use inkwell::llvm_sys::prelude::{LLVMContextRef, LLVMMemoryBufferRef, LLVMModuleRef, LLVMValueRef};
use inkwell::llvm_sys::support::LLVMParseCommandLineOptions;

use super::{Context, Val, borrow_bytes, take_message};

unsafe extern "C" {
    // Unlike its successor, which llvm-sys prefers, it returns an error and does not exit.
    fn LLVMGetBitcodeModuleInContext(
        context: LLVMContextRef,
        buffer: LLVMMemoryBufferRef,
        module: *mut LLVMModuleRef,
        message: *mut *mut c_char,
    ) -> i32;
}

/// The copy adds the NUL that the lexer needs.
fn buffer(bytes: &[u8]) -> LLVMMemoryBufferRef {
    unsafe { LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes.as_ptr().cast(), bytes.len(), c"input".as_ptr()) }
}

#[derive(Clone, Copy)]
pub struct MetadataKind(pub(super) u32);

pub fn metadata_kind(context: &Context, name: &str) -> MetadataKind {
    MetadataKind(context.get_kind_id(name))
}

/// The number that [`Val::sync_scope`] gives for the scope of this name.
pub fn sync_scope(context: &Context, name: &str) -> u32 {
    unsafe { LLVMGetSyncScopeID(context.raw(), name.as_ptr().cast(), name.len()) }
}

/// It is freed with its context.
pub struct Module<'c> {
    raw: LLVMModuleRef,
    context: PhantomData<&'c Context>,
}

impl<'c> Module<'c> {
    /// Parses text or bitcode. A message about text starts with `:LINE:COLUMN: `.
    pub fn parse(context: &'c Context, bytes: &[u8]) -> Result<Self, String> {
        static OPTIONS: Once = Once::new();
        // Without this option the parser aborts on an invalid module that has debug information.
        OPTIONS.call_once(|| unsafe {
            let args = [c"rgc".as_ptr(), c"-disable-auto-upgrade-debug-info".as_ptr()];
            LLVMParseCommandLineOptions(2, args.as_ptr(), null());
        });
        let (mut module, mut message) = (null_mut(), null_mut());
        unsafe {
            let buffer = buffer(bytes);
            let failed = LLVMParseIRInContext2(context.raw(), buffer, &mut module, &mut message) != 0;
            LLVMDisposeMemoryBuffer(buffer);
            if failed {
                return Err(take_message(message).trim_start_matches("input").to_owned());
            }
            Ok(Module { raw: module, context: PhantomData })
        }
    }

    /// Reads bitcode but for the bodies of its functions, which [`Self::load`] reads.
    pub fn parse_lazily(context: &'c Context, bytes: &[u8]) -> Result<Self, String> {
        let (mut module, mut message) = (null_mut(), null_mut());
        // The module takes the buffer.
        if unsafe { LLVMGetBitcodeModuleInContext(context.raw(), buffer(bytes), &mut module, &mut message) } != 0 {
            return Err(unsafe { take_message(message) });
        }
        Ok(Module { raw: module, context: PhantomData })
    }

    /// Reads a function's body if that is still to do, and verifies it.
    pub fn load(&self, function: Val<'c>) -> Result<(), String> {
        unsafe {
            // The C API reads a body only in order to run passes on it. There are none here.
            let no_passes = LLVMCreateFunctionPassManagerForModule(self.raw);
            LLVMRunFunctionPassManager(no_passes, function.raw);
            LLVMDisposePassManager(no_passes);
            match LLVMVerifyFunction(function.raw, LLVMVerifierFailureAction::LLVMReturnStatusAction) {
                0 => Ok(()),
                _ => Err(format!("the library's @{} is not valid IR", function.name())),
            }
        }
    }

    pub fn verify(&self) -> Result<(), String> {
        let mut message = null_mut();
        unsafe {
            let failed = LLVMVerifyModule(self.raw, LLVMVerifierFailureAction::LLVMReturnStatusAction, &mut message);
            let message = take_message(message);
            if failed != 0 { Err(message) } else { Ok(()) }
        }
    }

    /// Returns whether there was any.
    pub fn strip_debug_info(&self) -> bool {
        unsafe { LLVMStripModuleDebugInfo(self.raw) != 0 }
    }

    /// Removes the triple from the module.
    pub fn take_triple(&self) -> String {
        unsafe {
            let triple = CStr::from_ptr(LLVMGetTarget(self.raw)).to_string_lossy().into_owned();
            LLVMSetTarget(self.raw, c"".as_ptr());
            triple
        }
    }

    pub fn inline_asm(&self) -> &[u8] {
        let mut length = 0;
        unsafe { borrow_bytes(LLVMGetModuleInlineAsm(self.raw, &mut length), length) }
    }

    fn list(
        &self,
        first: unsafe extern "C" fn(LLVMModuleRef) -> LLVMValueRef,
        next: unsafe extern "C" fn(LLVMValueRef) -> LLVMValueRef,
    ) -> impl Iterator<Item = Val<'c>> {
        successors(Val::optional(unsafe { first(self.raw) }), move |item| Val::optional(unsafe { next(item.raw) }))
    }

    pub fn functions(&self) -> impl Iterator<Item = Val<'c>> {
        self.list(LLVMGetFirstFunction, LLVMGetNextFunction)
    }

    pub fn globals(&self) -> impl Iterator<Item = Val<'c>> {
        self.list(LLVMGetFirstGlobal, LLVMGetNextGlobal)
    }

    pub fn aliases(&self) -> impl Iterator<Item = Val<'c>> {
        self.list(LLVMGetFirstGlobalAlias, LLVMGetNextGlobalAlias)
    }

    pub fn indirect_functions(&self) -> impl Iterator<Item = Val<'c>> {
        self.list(LLVMGetFirstGlobalIFunc, LLVMGetNextGlobalIFunc)
    }

    /// The name and the value of each module flag.
    pub fn flags(&self) -> impl Iterator<Item = (Cow<'c, str>, Val<'c>)> {
        let flags = self.named_metadata(c"llvm.module.flags").into_iter();
        flags.filter_map(|flag| Some((flag.node_operand(1)?.as_metadata_string()?, flag.node_operand(2)?)))
    }

    /// The nodes of a named list of metadata.
    pub fn named_metadata(&self, name: &CStr) -> Vec<Val<'c>> {
        unsafe {
            let mut nodes = vec![null_mut(); LLVMGetNamedMetadataNumOperands(self.raw, name.as_ptr()) as usize];
            LLVMGetNamedMetadataOperands(self.raw, name.as_ptr(), nodes.as_mut_ptr());
            nodes.into_iter().filter_map(Val::optional).collect()
        }
    }
}
