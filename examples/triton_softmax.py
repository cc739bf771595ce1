"""Compiles a Triton kernel with rgc and runs it on the emulator. Needs `pip install '.[triton]'`, and no GPU."""

import numpy as np
import rgc
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

rgc.use_in_triton(strict=True)

ROWS, COLUMNS = 4, 300


@triton.jit
def softmax(out, scores, columns, BLOCK: tl.constexpr):
    column = tl.arange(0, BLOCK)
    index, is_inside = tl.program_id(0) * columns + column, column < columns
    row = tl.load(scores + index, is_inside, other=-float("inf"))
    weights = tl.exp(row - tl.max(row))
    tl.store(out + index, weights / tl.sum(weights), is_inside)


source = ASTSource(softmax, {"out": "*fp32", "scores": "*fp32", "columns": "i32", "BLOCK": "constexpr"}, {"BLOCK": 512})
compiled = triton.compile(source, target=GPUTarget("hip", "gfx1100", 32))
code = compiled.asm["hsaco"]

scores = np.random.default_rng(0).normal(size=(ROWS, COLUMNS)).astype(np.float32)
out = np.zeros_like(scores)
# Triton gives every kernel two more pointers, which this one does not use.
arguments = (out, scores, np.int32(COLUMNS), np.uint64(0), np.uint64(0))
lanes = 32 * compiled.metadata.num_warps
rgc.run(code, *arguments, workgroups=ROWS, workgroup_size=lanes, dynamic_lds=compiled.metadata.shared)
np.testing.assert_allclose(out, np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True), rtol=1e-5)
print("The results match NumPy's.")
