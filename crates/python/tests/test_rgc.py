"""Tests of the installed package: `pip install . && python -m unittest discover crates/python/tests`."""

import unittest
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import rgc

SCALE = """
define amdgpu_kernel void @scale(ptr addrspace(1) %out, ptr addrspace(1) %in, float %factor) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr float, ptr addrspace(1) %in, i32 %lane
  %to = getelementptr float, ptr addrspace(1) %out, i32 %lane
  %value = load float, ptr addrspace(1) %from
  %scaled = fmul float %value, %factor
  store float %scaled, ptr addrspace(1) %to
  ret void
}
"""


class PackageTest(unittest.TestCase):
    def test_a_kernel_runs_on_arrays(self) -> None:
        for gpu in ("gfx900", "gfx1100"):
            values, out = np.arange(40, dtype=np.float32), np.zeros(80, dtype=np.float32)[::2]
            values.flags.writeable = False
            rgc.run(rgc.compile(SCALE, gpu), out, values, np.float32(1.5), workgroup_size=40)
            np.testing.assert_array_equal(out, values * 1.5)

    def test_an_access_outside_a_buffer_is_reported(self) -> None:
        small = np.zeros(4, dtype=np.float32)
        with self.assertRaisesRegex(rgc.RunError, "global_load"):
            rgc.run(rgc.compile(SCALE), small, small, np.float32(1), workgroup_size=32)

    def test_a_python_number_is_refused(self) -> None:
        number: object = 1.5
        with self.assertRaisesRegex(TypeError, "NumPy scalar"):
            rgc.run(rgc.compile(SCALE), number)  # type: ignore[arg-type]

    def test_statistics_and_text(self) -> None:
        code = rgc.compile(SCALE, "gfx900")
        self.assertEqual([(entry["name"], entry["wave_size"]) for entry in code.statistics], [("scale", 64)])
        self.assertIn("global_store_dword", rgc.disassemble(code))
        self.assertIn(b"global_store_b32", rgc.compile(SCALE, output="asm"))

    def test_contraction_is_an_option(self) -> None:
        ir = SCALE.replace("store float %scaled", "%sum = fadd float %scaled, 1.0\n  store float %sum")
        self.assertNotIn(b"v_fma", rgc.compile(ir, output="asm"))
        self.assertIn(b"v_fma", rgc.compile(ir, output="asm", fp_contract="fast"))
        with self.assertRaisesRegex(ValueError, "'fast', 'on' or 'off'"):
            rgc.compile(ir, fp_contract="yes")  # type: ignore[arg-type]

    def test_errors_say_whether_another_compiler_may_help(self) -> None:
        with self.assertRaisesRegex(rgc.CompileError, "<input>:1") as invalid:
            rgc.compile("nonsense")
        self.assertNotIsInstance(invalid.exception, rgc.UnsupportedError)
        with self.assertRaisesRegex(rgc.UnsupportedError, "fp128"):
            rgc.compile("define fp128 @f(fp128 %x) {\n %y = fmul fp128 %x, %x\n ret fp128 %y\n}")

    def test_a_warning_reaches_the_caller(self) -> None:
        with self.assertWarnsRegex(UserWarning, "brand-new"):
            rgc.compile('define void @f() "target-features"="+brand-new" { ret void }')

    def test_threads_get_the_same_code(self) -> None:
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(len(set(pool.map(rgc.compile, [SCALE] * 32))), 1)
