// Compiles a kernel and prints its assembly:
//   cargo build --release -p rgc-capi
//   cc crates/capi/examples/compile.c -Icrates/capi/include -Ltarget/release -lrgc_c -o compile
//   LD_LIBRARY_PATH=target/release ./compile gfx1100
#include <stdio.h>

#include "rgc.h"

static const char ir[] =
    "define amdgpu_kernel void @fill(ptr addrspace(1) %out, i32 %value) {\n"
    "  %lane = call i32 @llvm.amdgcn.workitem.id.x()\n"
    "  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane\n"
    "  store i32 %value, ptr addrspace(1) %slot\n"
    "  ret void\n"
    "}\n";

int main(int argc, char **argv) {
    RgcOptions options = {.gpu = argc > 1 ? argv[1] : NULL, .output = RGC_OUTPUT_ASSEMBLY};
    RgcResult *result = rgc_compile((const uint8_t *)ir, sizeof ir - 1, &options);
    int status = result->status;
    if (status == RGC_STATUS_OK) {
        fwrite(result->bytes, 1, result->size, stdout);
        printf("; %s\n", result->statistics);
    } else {
        fprintf(stderr, "%s\n", result->message);
    }
    rgc_result_free(result);
    return status;
}
