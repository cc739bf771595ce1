#!/usr/bin/env python3
"""Compile the execution tests with rgc, run them on an AMD GPU through tinygrad's runtime, and compare the results."""

import argparse
import json
import re
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import rgc
from numpy.typing import NDArray
from tinygrad import Device, dtypes
from tinygrad.device import Buffer, TinyELF

EXECUTION_TESTS = Path(__file__).resolve().parent.parent / "execution"
SCALARS = {"i8": "<i1", "i16": "<i2", "i32": "<i4", "i64": "<i8", "f16": "<f2", "f32": "<f4", "f64": "<f8"}
# tinygrad's runtime would leave these as garbage, which can hang a GPU.
NOT_PROVIDED = re.compile(r"user_sgpr_(queue_ptr|dispatch_id|flat_scratch_init) 1|hidden_\w+|uses_dynamic_stack 1")


class Skipped(Exception):
    pass


def compile_kernel(ir: str, gpu: str, features: str) -> bytes:
    try:
        assembly = rgc.compile(ir, gpu, features=features, output="asm").decode()
    except rgc.UnsupportedError as error:
        raise Skipped(str(error).splitlines()[0]) from error
    if need := NOT_PROVIDED.search(assembly):
        raise Skipped(f"tinygrad's runtime does not provide {need[0].split()[0]}")
    if assembly.count(".end_amdhsa_kernel") != 1:
        raise Skipped("tinygrad loads only objects with one kernel")
    return bytes(rgc.compile(ir, gpu, features=features))


def upload(array: NDArray[Any]) -> Buffer:
    return Buffer("AMD", array.nbytes, dtypes.uint8, initial_value=array.tobytes())


def pack_arguments(arguments: list[dict[str, Any]], buffers: dict[int, Buffer]) -> bytes:
    packed = b""
    for index, argument in enumerate(arguments):
        if index in buffers:
            value = np.uint64(buffers[index]._buf.va_addr).tobytes()
        else:
            ((kind, number),) = argument.items()
            value = np.array(number).astype(SCALARS[kind]).tobytes()
        packed += bytes(-len(packed) % len(value)) + value
    return packed


def launch(code: bytes, case: dict[str, Any], arguments: bytes) -> None:
    device = Device["AMD"]
    # tinygrad puts all buffers before all scalars, so the whole block goes in as one scalar per byte.
    signature = tuple((None, slot, dtypes.uint8, ()) for slot in range(len(arguments)))
    program = device.runtime(TinyELF(code, case["kernel"], device.renderer.target, signature))
    program(global_size=case["workgroups"], local_size=case["workgroup_size"], vals=tuple(arguments), wait=True)


def as_numbers(array: NDArray[Any]) -> NDArray[Any]:
    is_bfloat = array.dtype == np.uint16
    return ((array.astype(np.uint32) << 16).view(np.float32) if is_bfloat else array).astype(np.float64)


def mismatch(argument: dict[str, Any], result: memoryview, expected: NDArray[Any]) -> str | None:
    actual, expected = np.frombuffer(result, expected.dtype), expected.ravel()
    if "rtol" in argument or "atol" in argument:
        relative, absolute = argument.get("rtol", 0), argument.get("atol", 0)
        agrees = np.isclose(as_numbers(actual), as_numbers(expected), relative, absolute, equal_nan=True)
    else:
        bits = f"u{expected.itemsize}"
        agrees = actual.view(bits) == expected.view(bits)
    if agrees.all():
        return None
    first = agrees.argmin()
    return f"{argument['buffer']}[{first}] is {actual[first]}, not {expected[first]} ({(~agrees).sum()} differ)"


def run_case(path: Path, features: str) -> list[str]:
    """Returns a description of each buffer that is wrong."""
    case = json.loads(path.read_text())
    arguments = case["args"]
    if case.get("dynamic_lds") or any("bytes" in argument for argument in arguments):
        raise Skipped("tinygrad's runtime has no dynamic LDS and no structs by value")
    ir = path.with_name(path.name.removesuffix(".run.json") + ".ll").read_text()
    code = compile_kernel(ir, Device["AMD"].arch, features)
    arrays = np.load(path.parent / case["data"])
    buffers = {index: upload(arrays[each["buffer"]]) for index, each in enumerate(arguments) if "buffer" in each}
    launch(code, case, pack_arguments(arguments, buffers))
    checked = [(index, argument) for index, argument in enumerate(arguments) if "expect" in argument]
    outcomes = [mismatch(each, buffers[index].as_memoryview(), arrays[each["expect"]]) for index, each in checked]
    return [outcome for outcome in outcomes if outcome]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[EXECUTION_TESTS], help="run cases, or folders of them")
    parser.add_argument("--mattr", default="+cumode", help="target features; the default is tinygrad's, +cumode")
    options = parser.parse_args()

    rgc.use_in_tinygrad()
    try:
        print(f"rgc {rgc.__version__} on {Device['AMD'].arch}, through {type(Device['AMD'].iface).__name__}")
    except Exception as error:  # noqa: BLE001 - tinygrad has no type for this
        sys.exit(f"error: tinygrad cannot open an AMD GPU: {error}")
    tally: Counter[str] = Counter()
    for root in options.paths:
        for path in sorted(root.rglob("*.run.json")) if root.is_dir() else [root]:
            # Printed first, in case the kernel hangs.
            print(path.name, end=": ", flush=True)
            try:
                details = run_case(path, options.mattr)
                verdict = "failed" if details else "passed"
            except Skipped as reason:
                verdict, details = "skipped", [str(reason)]
            tally[verdict] += 1
            print(verdict, *details, sep="\n  ")
    print(f"{tally['passed']} passed, {tally['failed']} failed, {tally['skipped']} skipped")
    return 0 if tally["passed"] and not tally["failed"] else 1


if __name__ == "__main__":
    sys.exit(main())
