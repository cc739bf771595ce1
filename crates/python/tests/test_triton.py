"""The plug-in for Triton. It needs no GPU."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
import warnings
from pathlib import Path

import numpy as np
import rgc
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

EXAMPLES = Path(__file__).resolve().parents[3] / "examples"


@triton.jit
def square_and_add(out):
    x = tl.load(out + tl.arange(0, 32))
    tl.store(out + tl.arange(0, 32), x * x + 1.0)


def build(**options):
    source = ASTSource(square_and_add, {"out": "*fp32"})
    return triton.compile(source, target=GPUTarget("hip", "gfx1100", 32), options={"num_warps": 1} | options)


def is_rgcs(kernel):
    return b"rgc " + rgc.__version__.encode() in kernel.asm["hsaco"]


class TritonTest(unittest.TestCase):
    def setUp(self):
        cache = tempfile.TemporaryDirectory()
        self.addCleanup(cache.cleanup)
        os.environ["TRITON_CACHE_DIR"] = cache.name
        triton.knobs.runtime.add_stages_inspection_hook = None

    def assert_runs(self, kernel):
        numbers = np.arange(32, dtype=np.float32)
        rgc.run(kernel.asm["hsaco"], numbers, np.uint64(0), np.uint64(0), kernel=kernel.name, workgroup_size=32)
        np.testing.assert_array_equal(numbers, np.arange(32) ** 2 + 1)

    def test_the_example_runs(self):
        subprocess.run([sys.executable, EXAMPLES / "triton_softmax.py"], check=True, stdout=subprocess.DEVNULL)

    def test_the_cache_keeps_the_compilers_apart(self):
        self.assertFalse(is_rgcs(build()))
        rgc.use_in_triton()
        kernel = build()
        self.assertTrue(is_rgcs(kernel))
        self.assertIn("test_triton.py:", rgc.disassemble(kernel.asm["hsaco"]))
        self.assert_runs(kernel)

    def test_fusion_is_honoured(self):
        rgc.use_in_triton(strict=True)
        for fuses in (True, False):
            self.assertEqual(bool(re.search("v_fma", build(enable_fp_fusion=fuses).asm["amdgcn"])), fuses)

    def test_a_refused_kernel_goes_to_tritons_back_end(self):
        unknown = {"llvm_fn_attrs": "amdgpu-no-such-attribute=1"}
        rgc.use_in_triton()
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            kernel = build(**unknown)
        (warning,) = (str(warning.message) for warning in caught if "rgc" in str(warning.message))
        self.assertIn("amdgpu-no-such-attribute", warning)
        self.assertFalse(is_rgcs(kernel))
        self.assert_runs(kernel)
        rgc.use_in_triton(strict=True)
        self.assertRaisesRegex(rgc.UnsupportedError, "amdgpu-no-such-attribute", build, **unknown)

    def test_an_earlier_hook_still_runs(self):
        seen = []

        def hook(backend=None, stages=None, *rest):
            seen.extend(stages or ())
            return "key", "hash"

        triton.knobs.runtime.add_stages_inspection_hook = hook
        rgc.use_in_triton()
        self.assertTrue(is_rgcs(build()))
        self.assertIn("hsaco", seen)
