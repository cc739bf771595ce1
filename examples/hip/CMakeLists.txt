# A HIP program that needs no ROCm, built with rgc as clang's back end:
#
#   cmake -S examples/hip -B build -DCMAKE_CXX_COMPILER=clang++-22 -DRELOCATABLE=ON \
#       -DCMAKE_CXX_COMPILER_LAUNCHER='rgc;launch' -DCMAKE_CXX_LINKER_LAUNCHER='rgc;launch'
#   cmake --build build
#   rgc run build/scale examples/hip/scale.run.json -mcpu=gfx1100
cmake_minimum_required(VERSION 3.21)
project(scale CXX)
option(RELOCATABLE "Link the device code of both files, with -fgpu-rdc" OFF)

set(GPUS --offload-arch=gfx942 --offload-arch=gfx1100)
add_executable(scale main.cpp factor.cpp)
target_compile_options(scale PRIVATE -x hip ${GPUS} -O2 -g -nogpuinc -nogpulib)
if(RELOCATABLE)
    target_compile_definitions(scale PRIVATE RELOCATABLE)
    target_compile_options(scale PRIVATE -fgpu-rdc)
    target_link_options(scale PRIVATE -fgpu-rdc --hip-link -no-hip-rt ${GPUS})
endif()
# With ROCm, its runtime defines the functions that register and launch kernels.
target_link_options(scale PRIVATE LINKER:--unresolved-symbols=ignore-all)
