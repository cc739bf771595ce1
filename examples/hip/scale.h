// What <hip/hip_runtime.h> would declare.
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
struct dim3 {
    unsigned x, y, z;
};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);

#ifdef RELOCATABLE
__device__ int factor(int lane);
#else
__device__ inline int factor(int lane) { return lane + 2; }
#endif
