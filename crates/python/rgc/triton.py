"""rgc as the back end of Triton for AMD GPUs. It takes Triton's IR from before LLVM's optimiser."""

from __future__ import annotations

import hashlib
import os
import types
import warnings
from collections.abc import Callable
from typing import Any

from triton import knobs

import rgc

Metadata = dict[str, Any]
Stages = dict[str, Callable[[Any, Metadata], Any]]


class OptimiserOnDemand:
    """Stands for Triton's binding of LLVM."""

    def __init__(self, llvm: Any, is_needed: Callable[[str], bool]) -> None:
        self._llvm, self._is_needed = llvm, is_needed

    def __getattr__(self, name: str) -> Any:
        return getattr(self._llvm, name)

    def optimize_module(self, module: Any, *arguments: object, **options: object) -> None:
        if self._is_needed(str(module)):
            self._llvm.optimize_module(module, *arguments, **options)


def with_optimiser_on_demand(make_llir: types.FunctionType, is_needed: Callable[[str], bool]) -> types.FunctionType:
    """A copy with globals of its own, since other threads may run the original meanwhile."""
    names = make_llir.__globals__ | {"llvm": OptimiserOnDemand(make_llir.__globals__["llvm"], is_needed)}
    return types.FunctionType(make_llir.__code__, names, None, make_llir.__defaults__, make_llir.__closure__)


class Compilation:
    """The last three stages for one kernel. Triton may start at any of them, or replace what one gave."""

    def __init__(self, backend: Any, own_stages: Stages, options: Any, strict: bool) -> None:
        self.backend, self.own_stages, self.options, self.strict = backend, dict(own_stages), options, strict
        self.code: rgc.Compiled | None = None

    def llir(self, module: Any, metadata: Metadata) -> Any:
        return with_optimiser_on_demand(self.backend.make_llir, self.needs_optimiser)(module, metadata, self.options)

    def needs_optimiser(self, text: str) -> bool:
        """Triton's own back end does, and so does a kernel that would spill."""
        try:
            return any(function["spilled_vgprs"] for function in self.compile(text, with_assembly=False).statistics)
        except rgc.CompileError:
            return True

    def amdgcn(self, text: str, metadata: Metadata) -> Any:
        try:
            code = self.code = self.compile(text, with_assembly=True)
        except rgc.CompileError as error:
            if self.strict:
                raise
            warnings.warn(f"rgc hands this kernel to Triton's own back end:\n{error}", stacklevel=2)
            return self.own_stages["amdgcn"](text, metadata)
        (metadata["name"],) = (function["name"] for function in code.statistics if function["kind"] == "kernel")
        if knobs.amd.dump_amdgcn:
            print(code.assembly)
        return code.assembly

    def hsaco(self, assembly: str, metadata: Metadata) -> Any:
        if self.code is not None and assembly == self.code.assembly:
            return bytes(self.code)
        return self.own_stages["hsaco"](assembly, metadata)

    def compile(self, text: str, with_assembly: bool) -> rgc.Compiled:
        refuse_settings_for_llvm()
        fuses = self.options.enable_fp_fusion
        return rgc.compile(text, self.options.arch, fp_contract="fast" if fuses else "on", with_assembly=with_assembly)


def refuse_settings_for_llvm() -> None:
    settings = {
        "TRITON_ENABLE_ASAN": knobs.compilation.enable_asan,
        "TRITON_DUMP_MIR": getattr(knobs.amd, "dump_mir", None),
        "TRITON_SWAP_MIR": getattr(knobs.amd, "swap_mir", None),
        "DISABLE_LLVM_OPT": os.environ.get("DISABLE_LLVM_OPT", "").lower() not in ("", "0", "false", "off"),
    }
    for name, is_set in settings.items():
        if is_set:
            raise rgc.UnsupportedError(f"error: {name} needs LLVM's back end")


class StagesHook:
    """Without arguments, Triton asks it for a part of the cache key. An earlier hook sees rgc's stages."""

    def __init__(self, earlier: Callable[..., Any] | None, strict: bool) -> None:
        self.earlier, self.strict = earlier, strict
        # Two builds of one version may differ.
        library = os.stat(rgc._native.__file__)
        self.key = f"rgc-{rgc.__version__}-{library.st_size}-{library.st_mtime_ns}-{strict}"
        self.digest = hashlib.sha256(self.key.encode()).hexdigest()

    def __call__(self, backend: Any = None, stages: Stages | None = None, options: Any = None, *rest: Any) -> Any:
        if stages is None:
            key, digest = self.earlier() if self.earlier else ("", "")
            return self.key + key, f"{self.digest}{digest}"
        if "amdgcn" in stages:
            compilation = Compilation(backend, stages, options, self.strict)
            stages.update(llir=compilation.llir, amdgcn=compilation.amdgcn, hsaco=compilation.hsaco)
        return self.earlier(backend, stages, options, *rest) if self.earlier else None


def install(strict: bool) -> None:
    earlier = knobs.runtime.add_stages_inspection_hook
    knobs.runtime.add_stages_inspection_hook = StagesHook(
        earlier.earlier if isinstance(earlier, StagesHook) else earlier, strict
    )
