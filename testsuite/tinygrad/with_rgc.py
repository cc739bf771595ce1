"""A pytest plugin that runs tinygrad's own tests with rgc as the compiler. docs/testing.md has the command."""

import ctypes
import hashlib
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import rgc
from rgc.tinygrad import RgcCompiler
from tinygrad.runtime.ops_amd import AMDProgram


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--keep-kernels", type=Path, metavar="FOLDER", help="save the IR of every kernel here")
    parser.addoption("--rgc-emulator", action="store_true", help="on the mock GPU, run kernels on rgc's emulator")


def pytest_configure(config: pytest.Config) -> None:
    rgc.use_in_tinygrad()
    if folder := config.getoption("--keep-kernels"):
        keep_kernels(folder)
    if config.getoption("--rgc-emulator"):
        AMDProgram.__call__ = launch_on_emulator


def keep_kernels(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    compile_kernel = RgcCompiler.compile

    def save_and_compile(compiler: RgcCompiler, ir: str) -> bytes:
        (folder / f"{hashlib.sha256(ir.encode()).hexdigest()[:16]}.ll").write_text(ir)
        return compile_kernel(compiler, ir)

    RgcCompiler.compile = save_and_compile


def launch_on_emulator(
    program: AMDProgram,
    *buffers: Any,
    global_size: tuple[int, ...] = (1, 1, 1),
    local_size: tuple[int, ...] = (1, 1, 1),
    vals: tuple[int, ...] = (),
    **_: object,
) -> None:
    program.dev.synchronize()
    # The mock's memory is the process's own.
    arrays = [np.ctypeslib.as_array((ctypes.c_uint8 * each.size).from_address(each.va_addr)) for each in buffers]
    types = [np.dtype(dtype.fmt).type for _, _, dtype, _ in program.signature[len(buffers) :]]
    scalars = [scalar(value) for scalar, value in zip(types, vals, strict=True)]
    rgc.run(program.lib, *arrays, *scalars, workgroups=global_size, workgroup_size=local_size)
