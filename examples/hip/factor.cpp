#include "scale.h"

#ifdef RELOCATABLE
__device__ int factor(int lane) { return lane + 2; }
#endif

extern "C" __global__ void clear(int *numbers) { numbers[__builtin_amdgcn_workitem_id_x()] = 0; }
