#include "scale.h"

extern "C" __global__ void scale(int *numbers) {
    int lane = __builtin_amdgcn_workitem_id_x();
    numbers[lane] *= factor(lane);
}

int main() {}
