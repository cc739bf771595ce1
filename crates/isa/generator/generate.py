"""Regenerates crates/isa/src/generated from LLVM 22's disassembler. Needs llvm-22-dev and a C++ compiler."""

import tempfile
from pathlib import Path

import oldest
import rust
import table
from formats import DUAL, formats
from llvm import Disassembler, build_probe
from sweep import sweep

GPUS = {
    8: ["gfx803", "gfx810"],
    9: ["gfx900", "gfx904", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950", "gfx9-generic", "gfx9-4-generic"],
    10: ["gfx1010", "gfx1011", "gfx1013", "gfx1030"],
    11: ["gfx1100", "gfx1150"],
    12: ["gfx1200", "gfx1200-true16"],
}
"""One GPU for each distinct set of instructions."""

OLDEST_GPUS = {6: "gfx600", 7: "gfx700"}


def probe_column(probe: Path, name: str, generation: int) -> table.Column:
    gpu = name.removesuffix("-true16")
    features = "" if gpu == name else "+real-true16"
    every = formats(generation) + ([DUAL] if generation >= 11 else [])
    sized_by_wave = [format_ for format_ in every if format_.name in ("Vop3p", "Global")]
    found = sweep(Disassembler(probe, gpu, features), every)
    return table.Column(name, generation, found, sweep(Disassembler(probe, gpu, "+wavefrontsize64"), sized_by_wave))


def write(columns: list[table.Column]) -> None:
    rows = table.build(columns)
    folder = Path(__file__).parent.parent / "src" / "generated"
    (folder / "opcode.rs").write_text(rust.opcodes(rows))
    (folder / "table.rs").write_text(rust.table(rows, columns))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        probe = build_probe(Path(folder))
        columns = [probe_column(probe, gpu, generation) for generation, gpus in GPUS.items() for gpu in gpus]
    donors = columns[0].found
    write([table.Column(gpu, age, oldest.derive(gpu, donors), []) for age, gpu in OLDEST_GPUS.items()] + columns)


if __name__ == "__main__":
    main()
