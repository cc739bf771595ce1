//! rgc as a C library. `include/rgc.h` is generated from this file.

use std::ffi::{CStr, CString, c_char};
use std::sync::Once;

use rgc::{Contraction, DiagnosticKind, Options, OutputKind, Parsed, Source};

#[repr(C)]
#[derive(Clone, Copy)]
pub enum RgcStatus {
    Ok = 0,
    /// The input or an option is wrong.
    Invalid = 1,
    /// The input is valid, but rgc cannot compile it. Another compiler may.
    Unsupported = 3,
    /// rgc caught a fault of its own.
    Internal = 4,
}

/// A linked code object that a runtime can load.
pub const RGC_OUTPUT_CODE_OBJECT: u32 = 0;
/// An object for a linker.
pub const RGC_OUTPUT_RELOCATABLE: u32 = 1;
/// Assembly text, without a final NUL.
pub const RGC_OUTPUT_ASSEMBLY: u32 = 2;

/// Products and sums are fused in llvm.fmuladd, and where both have the flag `contract`.
pub const RGC_FP_CONTRACT_ON: u32 = 0;
/// They are fused everywhere, as Triton's IR expects.
pub const RGC_FP_CONTRACT_FAST: u32 = 1;
/// They are fused only by that flag.
pub const RGC_FP_CONTRACT_OFF: u32 = 2;

/// All zeros give the defaults. Strings are UTF-8 and end in NUL.
#[repr(C)]
pub struct RgcOptions {
    /// Such as "gfx1100" or "gfx90a:xnack-". NULL means the module's "target-cpu", and else gfx1100.
    pub gpu: *const c_char,
    /// Such as "+wavefrontsize64,+cumode", or NULL.
    pub features: *const c_char,
    /// Overrides the module's triple, unless NULL.
    pub triple: *const c_char,
    /// What messages call the input, or NULL.
    pub name: *const c_char,
    /// One of RGC_OUTPUT_*.
    pub output: u32,
    /// 4, 5 or 6; 0 means the module's, and else 6.
    pub code_object_version: u32,
    /// The most threads to use on a large module; 0 means one per core.
    pub threads: u32,
    /// As -O0.
    pub skip_optimization: bool,
    /// Run the verifiers after every pass.
    pub verify: bool,
    /// One of RGC_FP_CONTRACT_*.
    pub fp_contract: u32,
    /// Give the assembly beside the object.
    pub with_assembly: bool,
}

/// Owns everything that it points to, until rgc_result_free.
#[repr(C)]
pub struct RgcResult {
    pub status: RgcStatus,
    /// The output; empty after a failure.
    pub bytes: *const u8,
    pub size: usize,
    /// The error with its source line. After a success, the warnings; usually there are none.
    pub message: *const c_char,
    /// A JSON array with each function's registers, memory and occupancy.
    pub statistics: *const c_char,
    /// The code as text under `with_assembly`, and else empty.
    pub assembly: *const c_char,
}

/// The result comes first, so that a pointer to it is a pointer to this.
#[repr(C)]
struct Owned {
    result: RgcResult,
    bytes: Vec<u8>,
    texts: [CString; 3],
}

type Failure = (RgcStatus, String);

/// Compiles LLVM IR, as text or bitcode. Any number of threads may call it at once. It never returns NULL.
/// LLVM's reader can crash on corrupt bitcode, so bitcode must come from a source that you trust.
///
/// # Safety
///
/// `ir` points to `size` bytes. `options` is NULL, for the defaults, or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rgc_compile(ir: *const u8, size: usize, options: *const RgcOptions) -> *mut RgcResult {
    // This library has a Rust runtime of its own, so the hook concerns no other code in the process.
    static QUIET_PANICS: Once = Once::new();
    QUIET_PANICS.call_once(|| std::panic::set_hook(Box::new(|_| {})));
    // SAFETY: the caller's promise. Zeros are valid options.
    let outcome = unsafe {
        let ir = if ir.is_null() { &[] } else { std::slice::from_raw_parts(ir, size) };
        let defaults = std::mem::zeroed();
        let options = options.as_ref().unwrap_or(&defaults);
        std::panic::catch_unwind(|| compile(ir, options))
    };
    let (status, bytes, texts) = match outcome.unwrap_or_else(|_| Err((RgcStatus::Internal, "rgc panicked".into()))) {
        Ok((bytes, texts)) => (RgcStatus::Ok, bytes, texts),
        Err((status, message)) => (status, Vec::new(), [message, "[]".into(), String::new()]),
    };
    let texts = texts.map(|text| CString::new(text.replace('\0', "\\0")).unwrap_or_default());
    let [message, statistics, assembly] = texts.each_ref().map(|text| text.as_ptr());
    let result = RgcResult { status, bytes: bytes.as_ptr(), size: bytes.len(), message, statistics, assembly };
    Box::into_raw(Box::new(Owned { result, bytes, texts })).cast()
}

/// Frees a result, and everything that it points to.
///
/// # Safety
///
/// `result` is NULL, or comes from rgc_compile and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rgc_result_free(result: *mut RgcResult) {
    if !result.is_null() {
        // SAFETY: `rgc_compile` made it from this box.
        drop(unsafe { Box::from_raw(result.cast::<Owned>()) });
    }
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn rgc_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The output, with the warnings, the statistics and the assembly.
///
/// # Safety
///
/// Each string in `given` is null or ends in NUL.
unsafe fn compile(ir: &[u8], given: &RgcOptions) -> Result<(Vec<u8>, [String; 3]), Failure> {
    // SAFETY: the caller's promise.
    let text = |pointer: *const c_char| {
        (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_string_lossy().into_owned())
    };
    let options = Options {
        gpu: text(given.gpu),
        features: text(given.features).unwrap_or_default(),
        triple: text(given.triple),
        output: match given.output {
            RGC_OUTPUT_CODE_OBJECT => OutputKind::CodeObject,
            RGC_OUTPUT_RELOCATABLE => OutputKind::Relocatable,
            RGC_OUTPUT_ASSEMBLY => OutputKind::Assembly,
            other => return Err((RgcStatus::Invalid, format!("error: {other} is no kind of output"))),
        },
        code_object_version: (given.code_object_version != 0).then_some(given.code_object_version),
        threads: given.threads as usize,
        optimize: !given.skip_optimization,
        verify: given.verify,
        with_assembly: given.with_assembly,
        fp_contract: match given.fp_contract {
            RGC_FP_CONTRACT_ON => Contraction::On,
            RGC_FP_CONTRACT_FAST => Contraction::Fast,
            RGC_FP_CONTRACT_OFF => Contraction::Off,
            other => return Err((RgcStatus::Invalid, format!("error: {other} is no kind of contraction"))),
        },
        ..Options::default()
    };
    let name = text(given.name).unwrap_or_else(|| "<input>".into());
    let compiled = Parsed::read(&[Source { name: &name, bytes: ir }], &[], &options)
        .and_then(Parsed::compile)
        .map_err(|error| {
            let status = match error.kind {
                DiagnosticKind::Invalid => RgcStatus::Invalid,
                DiagnosticKind::Unsupported => RgcStatus::Unsupported,
                DiagnosticKind::Internal => RgcStatus::Internal,
            };
            (status, error.render(false))
        })?;
    let statistics =
        serde_json::to_string(&compiled.functions).map_err(|error| (RgcStatus::Internal, error.to_string()))?;
    let warnings = compiled.warnings.iter().map(|warning| warning.render(false) + "\n").collect();
    Ok((compiled.bytes, [warnings, statistics, compiled.assembly]))
}
