// Stands in for csmith's runtime, so that one program builds as a kernel and for the host. Both leave a checksum.

#include <float.h>
#include <limits.h>
#include <stdint.h>

#define STATIC static
#define FUNC_NAME(name) (safe_##name)
#define UNDEFINED(value) (value)
#define LOG_INDEX
#define LOG_EXEC
#define fabsf __builtin_fabsf
#define fabs __builtin_fabs
#define ldexpf __builtin_ldexpf
#define ldexp __builtin_ldexp
#include <csmith/safe_math.h>

#define _CSMITH_BITFIELD(width) ((width) > 32 ? (width) % 32 : (width))
#define platform_main_begin()
#define platform_main_end(sum, verbose)
#define crc32_gentab()
#define transparent_crc(value, name, verbose) mix(value)

static uint64_t checksum;
static int program(void);

static void mix(uint64_t value) {
    checksum = (checksum ^ value) * 0x9e3779b97f4a7c15;
    checksum ^= checksum >> 29;
}

#ifdef __AMDGPU__
__attribute__((device_kernel)) void fuzz(uint64_t *output) {
    program();
    *output = checksum;
}
#else
int printf(const char *, ...);
void exit(int);

// Called in every block. A program that would take the emulator too long prints nothing.
__attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc(void) {
    static unsigned blocks;
    if (++blocks > 200000)
        exit(0);
}

int main(void) {
    program();
    printf("%lu", checksum);
}
#endif

#define main program
#define printf(...)
