"""Runs probe.cpp, which disassembles bytes with the tables behind llvm-mc."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

INSTRUCTION_BYTES = 16


@dataclass(frozen=True)
class McOperand:
    value: str
    file: str
    type: int
    tied: int
    early: bool


@dataclass(frozen=True)
class McInst:
    name: str
    size: int
    text: str
    defs: int
    operands: list[McOperand]
    reads: list[str]
    writes: list[str]
    loads: bool
    stores: bool


def build_probe(folder: Path) -> Path:
    program = folder / "probe"
    flags = subprocess.check_output(["llvm-config-22", "--cxxflags", "--ldflags", "--libs"], text=True).split()
    subprocess.run(["c++", Path(__file__).with_name("probe.cpp"), "-o", program, *flags], check=True)
    return program


@dataclass(frozen=True)
class Disassembler:
    program: Path
    gpu: str
    features: str

    def __call__(self, words: list[int]) -> list[McInst | None]:
        lines = "".join(word.to_bytes(INSTRUCTION_BYTES, "little").hex() + "\n" for word in words)
        output = subprocess.check_output([self.program, self.gpu, self.features], input=lines, text=True)
        return [_read(line) for line in output.splitlines()]


def _read(line: str) -> McInst | None:
    fields = json.loads(line)
    if fields is None:
        return None
    fields["operands"] = [McOperand(**operand) for operand in fields["operands"]]
    return McInst(**fields)
