"""rgc as the compiler of tinygrad's AMD device. It takes tinygrad's raw IR, so it needs no libLLVM."""

from __future__ import annotations

from typing import Any

from tinygrad.device import CompileError, Compiler
from tinygrad.renderer import llvmir
from tinygrad.runtime import ops_amd
from tinygrad.runtime.support import compiler_llvm

import rgc


class RgcCompiler(Compiler):
    def __init__(self, arch: str) -> None:
        self.arch = arch
        # Compiling takes about as long as a look-up in tinygrad's disk cache, so there is no key for it.
        super().__init__(None)

    def compile(self, src: str) -> bytes:
        try:
            return bytes(rgc.compile(src, self.arch, features="+cumode"))
        except rgc.CompileError as error:
            raise CompileError(str(error)) from error

    def disassemble(self, lib: bytes) -> None:
        print(rgc.disassemble(lib))


class AMDLLVMRenderer(llvmir.AMDLLVMRenderer):
    """Has its parent's name, by which `DEV=AMD:LLVM` selects it. tinygrad's worker processes rebuild it from here."""

    def __init__(self, target: Any) -> None:
        compiler_llvm.AMDLLVMCompiler = RgcCompiler
        super().__init__(target)


def install() -> None:
    # The device takes the first renderer that starts, and HIP's comes first.
    ops_amd.HIPRenderer = ops_amd.AMDLLVMRenderer = AMDLLVMRenderer
