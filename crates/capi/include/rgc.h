/* rgc: a fast AMDGPU back end for LLVM IR. Link with -lrgc_c. */

#ifndef RGC_H
#define RGC_H

/* Generated from src/lib.rs. To update: RGC_UPDATE_HEADER=1 cargo test -p rgc-capi */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A linked code object that a runtime can load.
#define RGC_OUTPUT_CODE_OBJECT 0

// An object for a linker.
#define RGC_OUTPUT_RELOCATABLE 1

// Assembly text, without a final NUL.
#define RGC_OUTPUT_ASSEMBLY 2

// Products and sums are fused in llvm.fmuladd, and where both have the flag `contract`.
#define RGC_FP_CONTRACT_ON 0

// They are fused everywhere, as Triton's IR expects.
#define RGC_FP_CONTRACT_FAST 1

// They are fused only by that flag.
#define RGC_FP_CONTRACT_OFF 2

typedef enum RgcStatus {
  RGC_STATUS_OK = 0,
  // The input or an option is wrong.
  RGC_STATUS_INVALID = 1,
  // The input is valid, but rgc cannot compile it. Another compiler may.
  RGC_STATUS_UNSUPPORTED = 3,
  // rgc caught a fault of its own.
  RGC_STATUS_INTERNAL = 4,
} RgcStatus;

// Owns everything that it points to, until rgc_result_free.
typedef struct RgcResult {
  enum RgcStatus status;
  // The output; empty after a failure.
  const uint8_t *bytes;
  size_t size;
  // The error with its source line. After a success, the warnings; usually there are none.
  const char *message;
  // A JSON array with each function's registers, memory and occupancy.
  const char *statistics;
  // The code as text under `with_assembly`, and else empty.
  const char *assembly;
} RgcResult;

// All zeros give the defaults. Strings are UTF-8 and end in NUL.
typedef struct RgcOptions {
  // Such as "gfx1100" or "gfx90a:xnack-". NULL means the module's "target-cpu", and else gfx1100.
  const char *gpu;
  // Such as "+wavefrontsize64,+cumode", or NULL.
  const char *features;
  // Overrides the module's triple, unless NULL.
  const char *triple;
  // What messages call the input, or NULL.
  const char *name;
  // One of RGC_OUTPUT_*.
  uint32_t output;
  // 4, 5 or 6; 0 means the module's, and else 6.
  uint32_t code_object_version;
  // The most threads to use on a large module; 0 means one per core.
  uint32_t threads;
  // As -O0.
  bool skip_optimization;
  // Run the verifiers after every pass.
  bool verify;
  // One of RGC_FP_CONTRACT_*.
  uint32_t fp_contract;
  // Give the assembly beside the object.
  bool with_assembly;
} RgcOptions;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Compiles LLVM IR, as text or bitcode. Any number of threads may call it at once. It never returns NULL.
// LLVM's reader can crash on corrupt bitcode, so bitcode must come from a source that you trust.
//
// # Safety
//
// `ir` points to `size` bytes. `options` is NULL, for the defaults, or valid.
struct RgcResult *rgc_compile(const uint8_t *ir,
                              size_t size,
                              const struct RgcOptions *options);

// Frees a result, and everything that it points to.
//
// # Safety
//
// `result` is NULL, or comes from rgc_compile and has not been freed.
void rgc_result_free(struct RgcResult *result);

// The library's version, such as "0.1.0".
const char *rgc_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* RGC_H */
