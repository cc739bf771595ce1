// Prints the code or the error for each contraction, with a form feed after it.
#include <stdio.h>

#include "rgc.h"

static const char ir[] =
    "define float @plain(float %a, float %b, float %c) {\n"
    "  %product = fmul float %a, %b\n"
    "  %sum = fadd float %product, %c\n"
    "  ret float %sum\n"
    "}\n"
    "define float @blessed(float %a, float %b, float %c) {\n"
    "  %sum = call float @llvm.fmuladd.f32(float %a, float %b, float %c)\n"
    "  ret float %sum\n"
    "}\n";

int main(void) {
    const uint32_t modes[] = {RGC_FP_CONTRACT_OFF, RGC_FP_CONTRACT_ON, RGC_FP_CONTRACT_FAST, 3};
    for (int at = 0; at < 4; at++) {
        RgcOptions options = {.gpu = "gfx942", .output = RGC_OUTPUT_RELOCATABLE, .fp_contract = modes[at], .with_assembly = true};
        RgcResult *result = rgc_compile((const uint8_t *)ir, sizeof ir - 1, &options);
        printf("%s%s\f", result->assembly, result->message);
        rgc_result_free(result);
    }
}
