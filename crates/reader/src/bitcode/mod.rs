//! Has LLVM read bitcode, and copies the module through LLVM's C interface. All unsafe code of the crate is here.
//!
//! LLVM does not check that a getter suits the kind of value: each is called only on the kind that its documentation
//! names. Its reader can crash on corrupt bitcode, and it and the copier recurse as deep as the input nests.

mod attributes;
mod body;
mod constant;
mod metadata;
mod symbol;

use std::ffi::{CStr, c_char};
use std::ptr::{null, null_mut};
use std::sync::{Once, OnceLock};

use hashbrown::HashMap;
use inkwell::context::Context;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::*;
use inkwell::llvm_sys::support::LLVMParseCommandLineOptions;

use crate::arena::{Access, DataLayout, Ir, SymbolId, TypeId, ValueId};
use crate::fault::{Fault, Result};
use crate::loader::Loader;
use crate::producer::producer_version;
use crate::source::Source;

type Read = unsafe extern "C" fn(LLVMContextRef, LLVMMemoryBufferRef, *mut LLVMModuleRef, *mut *mut c_char) -> i32;

unsafe extern "C" {
    // Unlike their successors, which llvm-sys prefers, these return an error and do not exit.
    fn LLVMParseBitcodeInContext(
        _: LLVMContextRef,
        _: LLVMMemoryBufferRef,
        _: *mut LLVMModuleRef,
        _: *mut *mut c_char,
    ) -> i32;
    fn LLVMGetBitcodeModuleInContext(
        _: LLVMContextRef,
        _: LLVMMemoryBufferRef,
        _: *mut LLVMModuleRef,
        _: *mut *mut c_char,
    ) -> i32;
}

static PREPARE: OnceLock<fn()> = OnceLock::new();

/// Has `prepare` run once, before LLVM is first used.
pub fn before_first_bitcode(prepare: fn()) {
    PREPARE.get_or_init(|| prepare);
}

fn start_llvm() {
    if let Some(prepare) = PREPARE.get() {
        prepare();
    }
    // Without this option the reader aborts on an invalid module that has debug information.
    let args = [c"rgc".as_ptr(), c"-disable-auto-upgrade-debug-info".as_ptr()];
    unsafe { LLVMParseCommandLineOptions(2, args.as_ptr(), null()) };
}

pub fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::grow(256 << 20, work)
}

/// One module, and what has been copied of it.
pub struct Copier<'s> {
    /// It owns the module.
    context: Context,
    module: LLVMModuleRef,
    /// A library's module reads its bodies from here.
    _source: Source<'s>,
    unit: usize,
    types: HashMap<LLVMTypeRef, TypeId>,
    /// Constants and symbols.
    values: HashMap<LLVMValueRef, ValueId>,
    originals: HashMap<SymbolId, LLVMValueRef>,
    /// LLVM's number for each of [`Access::SCOPES`].
    scopes: [u32; Access::SCOPES.len()],
    attributes: attributes::Copied,
    metadata: metadata::Copied,
    /// Of the types and constants that are being copied.
    depth: usize,
}

/// Of a library, it copies symbols only when they are asked for.
pub fn copy<'s>(ir: &mut Ir, source: Source<'s>, unit: usize) -> Result<Copier<'s>> {
    static STARTED: Once = Once::new();
    STARTED.call_once(start_llvm);
    let (context, is_library) = (Context::create(), ir.units[unit].is_library);
    let module = parse(&context, source, is_library)?;
    let scopes =
        Access::SCOPES.map(|name| unsafe { LLVMGetSyncScopeID(context.raw(), name.as_ptr().cast(), name.len()) });
    let (attributes, metadata) = (attributes::Copied::new(), metadata::Copied::new(&context));
    let (types, values, originals) = (HashMap::new(), HashMap::new(), HashMap::new());
    let mut copier = Copier {
        context,
        module,
        _source: source,
        unit,
        types,
        values,
        originals,
        scopes,
        attributes,
        metadata,
        depth: 0,
    };
    let data = &mut ir.units[unit];
    unsafe {
        data.triple = String::from_utf8_lossy(c_string(LLVMGetTarget(module))).into_owned();
        data.assembly = counted(|length| LLVMGetModuleInlineAsm(module, length)).to_vec();
        if let layout @ [_, ..] = c_string(LLVMGetDataLayoutStr(module)) {
            data.layout = DataLayout::parse(layout)?;
        }
    }
    if !is_library {
        copier.all_symbols(ir)?;
    }
    copier.named_metadata(ir)?;
    Ok(copier)
}

fn parse(context: &Context, source: Source, is_lazy: bool) -> Result<LLVMModuleRef> {
    let (mut module, mut message) = (null_mut(), null_mut());
    let read: Read = if is_lazy { LLVMGetBitcodeModuleInContext } else { LLVMParseBitcodeInContext };
    unsafe {
        let buffer =
            LLVMCreateMemoryBufferWithMemoryRange(source.bytes.as_ptr().cast(), source.bytes.len(), c"".as_ptr(), 0);
        let has_failed = read(context.raw(), buffer, &mut module, &mut message) != 0;
        // A lazy module takes the buffer.
        if has_failed || !is_lazy {
            LLVMDisposeMemoryBuffer(buffer);
        }
        if !has_failed {
            return Ok(module);
        }
        let cause = String::from_utf8_lossy(c_string(message)).into_owned();
        LLVMDisposeMessage(message);
        Err(match producer_version(source.bytes) {
            Some(version) if source.is_newer() => {
                let message = format_args!(
                    "this bitcode comes from LLVM {version}, a newer LLVM than rgc's bitcode reader understands"
                );
                Fault::unsupported(message)
                    .with_hint("give rgc the text: `llvm-dis` of that LLVM, or `clang -S -emit-llvm`, writes it")
            }
            _ => Fault::invalid(format_args!("the bitcode is truncated or corrupt: {cause}")),
        })
    }
}

impl Loader for Copier<'_> {
    fn find(&mut self, ir: &mut Ir, name: &[u8]) -> Result<Option<SymbolId>> {
        let lookups = [LLVMGetNamedFunctionWithLength, LLVMGetNamedGlobalWithLength, LLVMGetNamedGlobalAlias];
        let mut found =
            lookups.into_iter().map(|lookup| unsafe { lookup(self.module, name.as_ptr().cast(), name.len()) });
        found.find(|symbol| !symbol.is_null()).map(|symbol| self.symbol(ir, symbol)).transpose()
    }

    fn load(&mut self, ir: &mut Ir, symbol: SymbolId) -> Result<()> {
        let original = self.originals[&symbol];
        if ir.handle(symbol).is_function() {
            // The C interface reads a body only in order to run passes on it. There are none here.
            unsafe {
                let no_passes = LLVMCreateFunctionPassManagerForModule(self.module);
                LLVMRunFunctionPassManager(no_passes, original);
                LLVMDisposePassManager(no_passes);
            }
        }
        self.contents(ir, symbol, original)
    }
}

/// Bytes that LLVM owns, or none for a null pointer.
unsafe fn c_string<'c>(start: *const c_char) -> &'c [u8] {
    if start.is_null() { &[] } else { unsafe { CStr::from_ptr(start) }.to_bytes() }
}

/// The same from a getter that stores their number.
unsafe fn counted<'c, N: Default + TryInto<usize>>(getter: impl FnOnce(&mut N) -> *const c_char) -> &'c [u8] {
    let mut length = N::default();
    match (getter(&mut length), length.try_into()) {
        (start, Ok(length @ 1..)) => unsafe { std::slice::from_raw_parts(start.cast(), length) },
        _ => &[],
    }
}

/// One of LLVM's linked lists.
unsafe fn linked<T>(first: *mut T, next: unsafe extern "C" fn(*mut T) -> *mut T) -> impl Iterator<Item = *mut T> {
    let present = |item: *mut T| (!item.is_null()).then_some(item);
    std::iter::successors(present(first), move |&item| present(unsafe { next(item) }))
}

/// Of an instruction, an expression, an aggregate or a metadata node.
unsafe fn operands(user: LLVMValueRef) -> impl Iterator<Item = LLVMValueRef> {
    (0..unsafe { LLVMGetNumOperands(user) } as u32).map(move |index| unsafe { LLVMGetOperand(user, index) })
}
