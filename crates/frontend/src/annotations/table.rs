//! What rgc does with each name that can change llc's output. `docs/attributes.md` is made from this.

use super::Treatment::{Dropped, Honoured, Refused};
use super::{Place, Row};

const fn honoured(names: &'static str, effect: &'static str) -> Row {
    Row { names, treatment: Honoured(effect) }
}

const fn dropped(names: &'static str, reason: &'static str) -> Row {
    Row { names, treatment: Dropped(reason) }
}

const fn refused(names: &'static str, reason: &'static str) -> Row {
    Row { names, treatment: Refused(reason) }
}

const PROMISE: &str = "A promise. Code that does not rely on it is right too";
const HINT: &str = "It tunes a pass, and leaves the meaning of the code alone";
const OTHER_TARGETS: &str = "It means nothing on an AMD GPU";
const RETIRED: &str = "llc 22 no longer reads it";
const DEBUGGING: &str = "It serves debuggers and profilers, for which rgc writes only source lines";
const ALIGNED_STACK: &str = "Every variable on the stack gets the alignment that it asks for";
const UNKNOWN: &str = "Any other may ask for something";

pub const ALL: &[(Place, &[Row])] = &[
    (Place::Quoted, QUOTED),
    (Place::Keyword, KEYWORDS),
    (Place::Parameter, PARAMETERS),
    (Place::Property, PROPERTIES),
    (Place::InstructionMetadata, INSTRUCTION_METADATA),
    (Place::SymbolMetadata, SYMBOL_METADATA),
    (Place::NamedMetadata, NAMED_METADATA),
    (Place::ModuleFlag, MODULE_FLAGS),
    (Place::Bundle, BUNDLES),
    (Place::FeatureOn, FEATURES_ON),
    (Place::FeatureOff, FEATURES_OFF),
];

const QUOTED: &[Row] = &[
    honoured("target-cpu target-features", "Choose the GPU and its features"),
    honoured("amdgpu-flat-work-group-size", "The registers leave room for a workgroup of the largest size"),
    honoured(
        "amdgpu-waves-per-eu",
        "The lower bound limits the registers. The upper one makes the kernel allocate enough VGPRs to keep more waves \
         away, unless a workgroup needs them",
    ),
    honoured(
        "amdgpu-num-vgpr amdgpu-num-sgpr",
        "Limit the registers. As in llc, the first counts double where AGPRs share the file",
    ),
    honoured("amdgpu-agpr-alloc", "The AGPRs to leave room for, and the most to use"),
    honoured("amdgpu-lds-size", "The LDS that is taken already, and the most that may be"),
    honoured("amdgpu-gds-size", "How far accesses to GDS may reach. Variables in GDS come after that"),
    honoured("amdgpu-implicitarg-num-bytes", "The size of the hidden arguments"),
    honoured(
        "amdgpu-no-hostcall-ptr amdgpu-no-multigrid-sync-arg amdgpu-no-heap-ptr amdgpu-no-default-queue \
         amdgpu-no-completion-action",
        "Leave that hidden argument out of the metadata",
    ),
    honoured(
        "amdgpu-no-queue-ptr amdgpu-no-dispatch-ptr amdgpu-no-dispatch-id amdgpu-no-implicitarg-ptr",
        "Outside HSA, where no descriptor lists a kernel's user SGPRs, they decide which it gets",
    ),
    honoured(
        "amdgpu-max-num-workgroups uniform-work-group-size device-init device-fini",
        "Go into the kernel's metadata",
    ),
    honoured("amdgpu-32bit-address-high-bits", "The high half of addresses in address space 6"),
    honoured("amdgpu-git-ptr-high", "The high half of the address of PAL's global table"),
    honoured("InitialPSInputAddr", "The pixel inputs that get registers"),
    honoured("amdgpu-color-export amdgpu-depth-export", "What a pixel shader exports when all its lanes are killed"),
    honoured("amdgpu-ps-wqm-outputs", "A pixel shader's results are computed in helper lanes too"),
    honoured("denormal-fp-math denormal-fp-math-f32 amdgpu-ieee amdgpu-dx10-clamp", "Set the floating-point mode"),
    honoured(
        "no-nans-fp-math no-infs-fp-math no-signed-zeros-fp-math",
        "Give that fast-math flag to every instruction",
    ),
    honoured("amdgpu-unsafe-fp-atomics", "The floating-point atomics may ignore the denormal mode"),
    dropped(
        "amdgpu-no-workgroup-id-* amdgpu-no-workitem-id-* amdgpu-no-cluster-id-* amdgpu-no-lds-kernel-id \
         amdgpu-no-flat-scratch-init amdgpu-no-agpr amdgpu-no-wwm amdgpu-no-lds-dma",
        "rgc sees for itself what a function uses",
    ),
    dropped(
        "unsafe-fp-math approx-func-fp-math less-precise-fpmad no-trapping-math",
        "A permission. The exact result is allowed too",
    ),
    dropped(
        "amdgpu-memory-bound amdgpu-wave-limiter amdgpu-sched-strategy amdgpu-post-sched-strategy amdgpu-post-ra-direction \
         amdgpu-expert-scheduling-mode amdgpu-max-memory-cluster-dwords amdgpu-max-memory-clause amdgpu-nsa-threshold \
         amdgpu-unroll-threshold amdgpu-promote-alloca-to-vector-* amdgpu-wave-priority-threshold \
         amdgpu-prealloc-sgpr-spill-vgprs amdgpu-sgpr-hazard-* tune-cpu no-jump-tables disable-tail-calls no-builtins \
         profile-sample-accurate use-sample-profile",
        HINT,
    ),
    dropped("frame-pointer no-inline-line-tables amdgpu-expand-waitcnt-profiling", DEBUGGING),
    dropped("stackrealign no-realign-stack", ALIGNED_STACK),
    dropped("warn-stack-size dontcall-warn", "It asks only for a warning"),
    dropped("amdgpu-cluster-dims", "It concerns clusters, whose operations are refused"),
    dropped(
        "stack-protector-buffer-size probe-stack stack-probe-size loader-replaceable use-soft-float",
        OTHER_TARGETS,
    ),
    dropped(
        "amdgpu-max-work-group-size amdgpu-calls amdgpu-stack-objects amdgpu-elide-module-lds amdgpu-work-item-id-* \
         amdgpu-work-group-id-* amdgpu-dispatch-ptr amdgpu-dispatch-id amdgpu-queue-ptr amdgpu-implicitarg-ptr \
         amdgpu-kernarg-segment-ptr amdgpu-flat-scratch calls-enqueue-kernel",
        RETIRED,
    ),
    refused("amdgpu-dynamic-vgpr-block-size", "Dynamic VGPRs, unless the size is 0"),
    refused("runtime-handle enqueued-block", "The form that device enqueue had before LLVM 21"),
    refused("trap-func-name dontcall-error", "It turns a trap into a call, or a call into an error"),
    refused(
        "instrument-function-entry instrument-function-exit instrument-function-entry-inlined \
         instrument-function-exit-inlined function-instrument fentry-call patchable-function patchable-function-entry \
         patchable-function-prefix split-stack",
        "It adds code at the function's entry or exit",
    ),
    refused("amdgpu*", UNKNOWN),
    dropped("*", "llc does not read it either"),
];

const KEYWORDS: &[Row] = &[
    honoured("alwaysinline noinline", "Decide on inlining"),
    honoured("denormal_fpenv", "Sets the floating-point mode"),
    honoured("memory", "Tells how a kernel accesses its arguments"),
    dropped("convergent", "Every call and cross-lane operation is treated so"),
    dropped("strictfp", "The constrained intrinsics that go with it say all"),
    dropped(
        "allockind allocsize mustprogress nocallback nocreateundeforpoison nodivergencesource nofree norecurse \
         noreturn nosync nounwind speculatable willreturn vscale_range",
        PROMISE,
    ),
    dropped(
        "builtin nobuiltin cold hot inlinehint minsize optsize optnone optdebug optforfuzzing noduplicate nomerge \
         noimplicitfloat jumptable nonlazybind flatten nooutline noipa",
        HINT,
    ),
    dropped("null_pointer_is_valid", "rgc never takes an access to address 0 for unreachable"),
    dropped(
        "ssp sspstrong sspreq safestack shadowcallstack speculative_load_hardening",
        "It guards against programs that have undefined behaviour, and changes no other",
    ),
    dropped(
        "sanitize_thread sanitize_type sanitize_memory sanitize_hwaddress sanitize_memtag sanitize_numerical_stability \
         sanitize_realtime sanitize_realtime_blocking sanitize_alloc_token sanitize_concurrency nosanitize_concurrency nosanitize_bounds nosanitize_coverage \
         disable_sanitizer_instrumentation noprofile skipprofile presplitcoroutine coro_elide_safe \
         coro_only_destroy_when_complete",
        "It is for passes that run before the back end",
    ),
    dropped("alignstack", ALIGNED_STACK),
    dropped("uwtable", DEBUGGING),
    dropped(
        "noredzone nocf_check fn_ret_thunk_extern hybrid_patchable marked_for_windows_hot_patching \
         allow_direct_access_in_hot_patch_function",
        OTHER_TARGETS,
    ),
    refused("sanitize_address", "llc moves LDS into global memory for it"),
    refused("naked returns_twice", "It needs another kind of stack frame"),
];

const PARAMETERS: &[Row] = &[
    honoured("inreg byval byref signext zeroext", "Decide how the value travels"),
    honoured(
        "align noundef noalias readonly writeonly readnone",
        "Used for addresses, aliasing and the kernel's metadata",
    ),
    honoured("immarg", "The operand must be a constant"),
    dropped("sret nest swiftself swiftasync noext", "The value travels like any other, as in llc"),
    dropped(
        "allocalign allocptr captures dead_on_return dead_on_unwind dereferenceable dereferenceable_or_null \
         initializes nofpclass nofreeobj nonnull range returned writable",
        PROMISE,
    ),
    dropped("elementtype", "It goes with memory operands of inline assembly, which are refused"),
    refused("inalloca preallocated swifterror", "Conventions of other targets"),
    refused("amdgpu-hidden-argument", "A hidden argument that llc has turned into a preloaded one"),
    refused("amdgpu*", UNKNOWN),
];

const PROPERTIES: &[Row] = &[
    honoured(
        "align section prefix",
        "Place the function or variable. The prefix must keep the code aligned, and hold no address",
    ),
    honoured("hidden protected constant externally_initialized", "Go into the symbol, and choose its section"),
    honoured(
        "comdat",
        "Decides between definitions when inputs are linked. In a relocatable object the symbol is weak",
    ),
    honoured(
        "llvm.global_ctors llvm.global_dtors",
        "The kernels `amdgcn.device.init` and `amdgcn.device.fini` call them",
    ),
    honoured("llvm.used llvm.compiler.used", "What they list stays in the output"),
    honoured("unnamed_addr local_unnamed_addr", "Let the copy of an `available_externally` constant serve"),
    dropped("prefalign", HINT),
    dropped("dso_local", "The global offset table reaches such a symbol too"),
    dropped("tail notail", "Every call returns to its caller"),
    dropped("personality", "Nothing unwinds on a GPU, so an `invoke` is a call"),
    dropped("partition code_model dllimport dllexport", OTHER_TARGETS),
    refused(
        "musttail",
        "Unless the callee is defined here and makes no such call itself, the stack could grow without end",
    ),
    refused("prologue gc thread_local ifunc", "Not implemented"),
    refused(
        "bss-section data-section rodata-section relro-section",
        "Attributes of a variable. They are found in text only: LLVM's C interface does not show them in bitcode",
    ),
];

const INSTRUCTION_METADATA: &[Row] = &[
    honoured("fpmath", "Allows a shorter division or square root"),
    honoured("nontemporal", "Sets the cache policy"),
    honoured("invariant.load amdgpu.noclobber amdgpu.uniform", "Let a load be moved, or be scalar"),
    honoured(
        "amdgpu.no.fine.grained.memory amdgpu.no.remote.memory amdgpu.ignore.denormal.mode noalias.addrspace",
        "Let an atomic be one instruction",
    ),
    honoured("tbaa alias.scope noalias", "Let a load pass a store"),
    honoured("mmra", "With `amdgpu-synchronize-as` and `local`, a fence orders only LDS. Other tags are dropped"),
    dropped(
        "tbaa.struct range nonnull noundef align dereferenceable dereferenceable_or_null \
         invariant.group callees callee_type captures nofree llvm.access.group llvm.mem.parallel_loop_access",
        PROMISE,
    ),
    dropped("prof unpredictable llvm.loop irr_loop make.implicit amdgpu.last.use", HINT),
    honoured("dbg", "The place in the line table"),
    dropped("DIAssignID srcloc annotation memprof callsite", DEBUGGING),
    refused("pcsections", "It asks for a table of addresses"),
    dropped("*", "LLVM lets any pass drop the metadata of an instruction"),
];

const SYMBOL_METADATA: &[Row] = &[
    honoured("absolute_symbol", "The address of an LDS variable. A range, or any other symbol, is refused"),
    honoured("associated", "On a kernel, the handle through which others enqueue it. Both are exported"),
    honoured("reqd_work_group_size", "Goes into the metadata, and bounds the work-item ids"),
    honoured(
        "work_group_size_hint vec_type_hint kernel_arg_name kernel_arg_type kernel_arg_base_type kernel_arg_type_qual \
         kernel_arg_access_qual",
        "Go into the kernel's metadata",
    ),
    honoured("llvm.amdgcn.lds.kernel.id", "What the intrinsic of that name gives in the kernel and its callees"),
    dropped("prof section_prefix", HINT),
    dropped("dbg", DEBUGGING),
    refused("exclude kcfi_type func_sanitize pcsections", "It asks for a section flag, or for data beside the code"),
    dropped("*", "llc does not read it either"),
];

const NAMED_METADATA: &[Row] = &[
    honoured("llvm.printf.fmts opencl.ocl.version", "Go into the HSA metadata"),
    honoured(
        "amdgpu.pal.metadata.msgpack amdgpu.pal.metadata",
        "PAL's note starts from it, and keeps its form and version",
    ),
    dropped("llvm.dbg.cu llvm.ident llvm.commandline", DEBUGGING),
    dropped(
        "llvm.dependent-libraries llvm.linker.options",
        "What is missing for want of it shows as an undefined symbol",
    ),
    dropped("*", "llc does not read it either"),
];

const MODULE_FLAGS: &[Row] = &[
    honoured("amdhsa_code_object_version amdgpu_code_object_version", "Version 4, 5 or 6. Any other is refused"),
    honoured("amdgpu.xnack amdgpu.sramecc", "Set that mode, unless the name of the GPU does"),
    honoured("openmp", "Without it, a call to `printf` is one that llc would lower, and is refused"),
    dropped("amdgpu.buffer.oob.mode amdgpu.tbuffer.oob.mode", "Accesses to buffers always keep the strict mode"),
    dropped("amdgpu_printf_kind amdgpu_hostcall", "It is for passes that run before the back end"),
    refused("amdgpu* amdhsa*", UNKNOWN),
    dropped("*", "It serves the front end, the optimiser or debuggers. Code is always independent of its position"),
];

const BUNDLES: &[Row] = &[
    dropped("convergencectrl", "Lanes meet as the control flow says, which is where the usual tokens make them meet"),
    dropped("ExplicitUse", "It names LDS that \"amdgpu-lds-size\" covers"),
    refused("*", "llc refuses most too. Those of `llvm.assume` are promises, and are dropped"),
];

const FEATURES_ON: &[Row] = &[
    honoured("wavefrontsize32 wavefrontsize64 cumode xnack sramecc", "Set that mode"),
    honoured("unaligned-access-mode", "Loads and stores may be unaligned. It is the default under HSA"),
    honoured("trap-handler", "A trap calls the handler. It is the default under HSA, and only HSA has one"),
    honoured("real-true16", "On gfx12, any 16-bit operand can be either half of a register. On gfx11 it always can"),
    honoured("DumpCode dumpcode", "An object gets the section `.AMDGPU.disasm`"),
    dropped(
        "*-insts *-inst dpp dpp8 dpp-64bit dpp-src1-sgpr sdwa* vop3p vopd fmaf fp64 gds gws a16 g16 movrel \
         s-memrealtime scalar-stores scalar-atomics salu-float permlane16-swap permlane32-swap",
        "It allows instructions. rgc uses those of the GPU, and refuses an intrinsic that needs others",
    ),
    dropped(
        "promote-alloca load-store-opt enable-ds128 si-scheduler flat-for-global block-vgpr-csr fast-fmaf \
         fast-denormal-f32 half-rate-64-ops full-rate-64-ops assembler-permissive-wavesize",
        HINT,
    ),
    dropped(
        "relaxed-buffer-oob-mode unsafe-ds-offset-folding unaligned-buffer-access unaligned-ds-access \
         unaligned-scratch-access auto-waitcnt-before-barrier back-off-barrier safe-cu-prefetch safe-smem-prefetch",
        "A permission. Code that does not use it is right too",
    ),
    dropped("enable-prt-strict-null max-private-element-size-4", "rgc always does that"),
    dropped(
        "fp32-denormals fp64-denormals fp64-fp16-denormals fp-exceptions dx10-clamp code-object-v3 vgpr-spilling sram-ecc",
        RETIRED,
    ),
    refused("tgsplit precise-memory dynamic-vgpr dynamic-vgpr-block-size-32", "Modes that are not implemented"),
    refused("enable-flat-scratch", "Another way to reach the stack, unless the GPU has no other"),
];

const FEATURES_OFF: &[Row] = &[
    honoured("wavefrontsize32 wavefrontsize64 cumode xnack sramecc unaligned-access-mode", "Set that mode"),
    honoured("trap-handler", "A trap ends the wave"),
    honoured(
        "packed-fp32-ops fma-mix-insts mad-mix-insts mad-mac-f32-insts dl-insts fmacf64-inst vopd dot1-insts dot2-insts \
         dot3-insts dot4-insts dot5-insts dot6-insts dot7-insts dot8-insts dot9-insts dot10-insts dot11-insts \
         dot12-insts dot13-insts",
        "The code has none of those instructions, and an intrinsic that needs one is refused",
    ),
    honoured("real-true16", "On gfx12 that is the default. It changes nothing on gfx11"),
    dropped("*-bug *-hazard", "The remedy stays, and does no harm"),
    dropped("fast-fmaf fast-denormal-f32 half-rate-64-ops full-rate-64-ops", HINT),
    dropped(
        "fp32-denormals fp64-denormals fp64-fp16-denormals fp-exceptions dx10-clamp code-object-v3 vgpr-spilling sram-ecc \
         dynamic-vgpr dynamic-vgpr-block-size-32 force-store-sc0-sc1 vgpr-singleuse-hint \
         localmemorysize0 localmemorysize32768 localmemorysize65536",
        RETIRED,
    ),
    refused("*", "rgc would use it all the same"),
];
