#!/usr/bin/env python3
"""Time tinygrad's step from IR to binary, with its own LLVM compiler and with rgc, over the same kernels.

Needs the `rgc` package, tinygrad and libLLVM, and no GPU. The kernels are the `.ll` files in the folders, or else those
of a training step of a small convolutional network and of a transformer block. Each kernel's least CPU time counts.
"""

import argparse
import ctypes
import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path

os.environ |= {"DEV": "NULL:AMDLLVM:gfx1100", "PARALLEL": "0", "CCACHE": "0"}

from rgc.tinygrad import RgcCompiler
from tinygrad import Tensor, nn
from tinygrad.runtime.autogen import llvm
from tinygrad.runtime.support import compiler_llvm

GPU = "gfx1100"


def train_convolutions() -> None:
    first, second, last = nn.Conv2d(3, 32, 3), nn.Conv2d(32, 64, 3), nn.Linear(64 * 6 * 6, 10)
    features = second(first(Tensor.empty(32, 3, 32, 32)).relu().max_pool2d()).relu().max_pool2d()
    loss = last(features.flatten(1)).sparse_categorical_crossentropy(Tensor.empty(32, dtype="int32"))
    differentiate(loss, [first, second, last])


def train_transformer() -> None:
    norm, project, up, down = nn.LayerNorm(256), nn.Linear(256, 768), nn.Linear(256, 1024), nn.Linear(1024, 256)
    tokens = Tensor.empty(4, 128, 256)
    query, key, value = project(norm(tokens)).half().reshape(4, 128, 12, 64).transpose(1, 2).chunk(3, dim=1)
    tokens += query.scaled_dot_product_attention(key, value, is_causal=True).transpose(1, 2).flatten(2)
    differentiate((tokens + down(up(tokens).gelu())).square().mean(), [norm, project, up, down])


def differentiate(loss: Tensor, layers: list[object]) -> None:
    loss.realize(*loss.gradient(*nn.state.get_parameters(layers)))


def model_kernels() -> list[str]:
    kernels: list[str] = []

    class Recorder(RgcCompiler):
        def compile(self, src: str) -> bytes:
            kernels.append(src)
            return super().compile(src)

    compiler_llvm.AMDLLVMCompiler = Recorder
    train_convolutions()
    train_transformer()
    return kernels


def seconds(compile_kernel: Callable[[str], bytes], ir: str, runs: int) -> float:
    def once() -> float:
        start = time.process_time()
        compile_kernel(ir)
        return time.process_time() - start

    return min(once() for _ in range(runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="tinygrad's raw IR for gfx1100")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth kernel")
    options = parser.parse_args()

    compilers = [compiler_llvm.AMDLLVMCompiler(GPU), RgcCompiler(GPU)]
    saved = [path.read_text() for folder in options.folders for path in sorted(folder.rglob("*.ll"))]
    kernels = (saved if options.folders else model_kernels())[:: options.every]
    times = [[seconds(compiler.compile, ir, options.runs) for compiler in compilers] for ir in kernels]

    version = [ctypes.c_uint() for _ in range(3)]
    llvm.LLVMGetVersion(*version)
    print(f"{len(kernels)} kernels\n\n| Compiler | Total, ms | Median, ms |\n|---|---:|---:|")
    for name, column in zip([f"LLVM {version[0].value}", "rgc"], zip(*times, strict=True), strict=True):
        print(f"| {name} | {1000 * sum(column):.0f} | {1000 * statistics.median(column):.2f} |")
    print(f"\nGeometric mean of the ratios: {statistics.geometric_mean(slow / fast for slow, fast in times):.1f}")


if __name__ == "__main__":
    main()
