"""A fast AMDGPU back end for LLVM IR, with a disassembler and an emulator. Calls release the GIL."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._native import CompileError, RunError, UnsupportedError, __version__, disassemble

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = [
    "CompileError",
    "Compiled",
    "RunError",
    "UnsupportedError",
    "__version__",
    "compile",
    "disassemble",
    "run",
    "use_in_tinygrad",
    "use_in_triton",
]


class Compiled(bytes):
    """The output of `compile`."""

    statistics: list[dict[str, Any]]
    """Each function's registers, memory and occupancy, as `rgc --stats=json` gives them."""

    assembly: str
    """The same code as text under `with_assembly`, and else empty."""


def compile(
    ir: str | bytes,
    gpu: str | None = None,
    *,
    features: str = "",
    triple: str | None = None,
    output: Literal["hsaco", "obj", "asm"] = "hsaco",
    libraries: Sequence[bytes] = (),
    optimize: bool = True,
    fp_contract: Literal["fast", "on", "off"] = "on",
    verify: bool = False,
    threads: int = 0,
    with_assembly: bool = False,
) -> Compiled:
    """Compile LLVM IR, as text or bitcode, to a loadable code object, a relocatable object or assembly.

    Without `gpu`, the module's "target-cpu" counts, and else gfx1100. Of `libraries`, only what the module uses is
    linked in. LLVM's reader can crash on corrupt bitcode, so bitcode must come from a source that you trust.
    `fp_contract` is llc's `-fp-contract`; Triton's IR is meant for "fast".
    """
    settings = {
        "gpu": gpu,
        "features": features,
        "triple": triple,
        "output": output,
        "optimize": optimize,
        "fp_contract": fp_contract,
        "verify": verify,
        "threads": threads,
        "with_assembly": with_assembly,
    }
    code, statistics, assembly = _native.compile(ir.encode() if isinstance(ir, str) else ir, libraries, settings)
    compiled = Compiled(code)
    compiled.statistics, compiled.assembly = json.loads(statistics), assembly
    return compiled


def run(
    code_object: bytes,
    *args: NDArray[Any] | np.generic | bytes,
    kernel: str | None = None,
    workgroups: int | Sequence[int] = 1,
    workgroup_size: int | Sequence[int] = 1,
    dynamic_lds: int = 0,
) -> None:
    """Run a kernel on the emulator, and update the arrays among `args` in place.

    Each array becomes a buffer of its own. A NumPy scalar, such as `np.int32(5)`, and `bytes` are passed by value.
    `kernel` may be left out if the object has only one.
    """
    import numpy as np

    for arg in args:
        if not isinstance(arg, (np.ndarray, np.generic, bytes)):
            raise TypeError(f"{type(arg).__name__} has no fixed width: pass a NumPy scalar such as np.int32(5)")
    packed = [(isinstance(arg, np.ndarray), bytes(arg) if isinstance(arg, bytes) else arg.tobytes()) for arg in args]
    results = _native.run(code_object, kernel, (_three(workgroups), _three(workgroup_size)), dynamic_lds, packed)
    for arg, (_, before), after in zip(args, packed, results, strict=True):
        if isinstance(arg, np.ndarray) and after != before:
            arg[...] = np.frombuffer(after, arg.dtype).reshape(arg.shape)


def use_in_tinygrad() -> None:
    """Make tinygrad's AMD device compile with rgc. Call it before the device is first used."""
    from .tinygrad import install

    install()


def use_in_triton(*, strict: bool = False) -> None:
    """Make `triton.compile` and `@triton.jit` compile for AMD GPUs with rgc.

    A kernel that rgc cannot take goes to Triton's own back end, with a warning. With `strict`, that is an error.
    """
    from .triton import install

    install(strict)


def _three(sizes: int | Sequence[int]) -> list[int]:
    given = list(sizes) if isinstance(sizes, Sequence) else [sizes]
    return given + [1] * (3 - len(given))
