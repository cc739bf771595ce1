"""The recipes of docs/embedding.md for clang and tinygrad."""

import os
import subprocess
import sys
import unittest
from pathlib import Path

import numpy as np
import rgc

EXAMPLES = Path(__file__).resolve().parents[3] / "examples"
OPENCL = "-x cl -cl-std=CL2.0 -target amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib"
HIP = "-x hip --offload-arch=gfx1100 --offload-device-only -nogpulib -nogpuinc"

# Compiles with the renderer that tinygrad's AMD device would take, and reads the result with tinygrad's loader.
TINYGRAD = """
import rgc
from tinygrad import Tensor
from tinygrad.codegen import to_program
from tinygrad.helpers import Target
from tinygrad.runtime import ops_amd

rgc.use_in_tinygrad()
renderer = ops_amd.HIPRenderer(Target("AMD", arch="gfx1100"))
(call,) = (Tensor.empty(64) * 3).schedule_linear().src
code = to_program(call.src[0], renderer).src[-1].arg
image, sections, relocations = ops_amd.elf_loader(code)
assert not relocations and ".rodata" in [section.name for section in sections]
assert "libLLVM" not in open("/proc/self/maps").read()
print(rgc.disassemble(code))
"""


def clang(options: str, example: str) -> bytes:
    command = ["clang-22", *options.split(), "-O2", "-c", "-emit-llvm", str(EXAMPLES / example), "-o", "-"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


class RecipeTest(unittest.TestCase):
    def test_opencl(self) -> None:
        library = Path("/usr/lib/clc/amdgcn-amd-amdhsa.bc").read_bytes()
        code = rgc.compile(clang(OPENCL, "hypot.cl"), libraries=[library])
        x, y = np.random.default_rng(0).normal(size=(2, 128)).astype(np.float32)
        out = np.zeros_like(x)
        rgc.run(code, out, x, y, workgroups=2, workgroup_size=64)
        np.testing.assert_allclose(out, np.hypot(x, y), rtol=1e-6)

    def test_hip(self) -> None:
        numbers = np.arange(128, dtype=np.int32).reshape(2, 64)
        expected = numbers[:, ::-1].copy()
        rgc.run(rgc.compile(clang(HIP, "reverse.hip")), numbers, workgroups=2, workgroup_size=64)
        np.testing.assert_array_equal(numbers, expected)

    def test_tinygrad_needs_no_llvm(self) -> None:
        # tinygrad loads the library that LLVM_PATH names, and else any libLLVM that it finds.
        environment = os.environ | {"DEV": "NULL", "LLVM_PATH": __file__}
        assembly = subprocess.run([sys.executable, "-c", TINYGRAD], env=environment, check=True, stdout=subprocess.PIPE)
        self.assertRegex(assembly.stdout.decode(), r"mul_f32\w* v\d+, 0x40400000")
