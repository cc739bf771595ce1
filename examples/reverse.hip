// Reverses each block of 64 numbers. It uses clang's own built-ins, so it needs no ROCm: see docs/embedding.md.
extern "C" __attribute__((global)) void reverse(int *numbers) {
    __attribute__((shared)) int block[64];
    unsigned lane = __builtin_amdgcn_workitem_id_x();
    int *own = numbers + 64 * __builtin_amdgcn_workgroup_id_x() + lane;
    block[lane] = *own;
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
    *own = block[63 - lane];
}
