#!/usr/bin/env python3
"""Compare rgc with `llc-22 -O2` on folders of LLVM IR, and print a Markdown table.

A file's GPU is the name of its folder if that starts with `gfx`, and else --gpu. Both compilers run as whole processes,
in turn, and the least CPU time of several runs counts. Instructions and VGPRs are read from LLVM's tools, not from
either compiler. The back ends are compared without start-up and reading: rgc's by its own clock, over all of a folder's
files in one process, and llc's as its whole time less its start-up and less what rgc spends on reading.
"""

from __future__ import annotations

import argparse
import html
import math
import re
import resource
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EMPTY_KERNEL = "define amdgpu_kernel void @empty() { ret void }\n"
NO_WORK = ("s_wait", "s_nop", "s_delay_alu", "s_clause", "s_code_end", "s_set_inst", "s_inst_pre")


@dataclass
class Result:
    """One compiler's work on one file. Each time is the least so far."""

    command: list[str | Path]
    instructions: int
    vgprs: int
    seconds: float = math.inf

    def time(self) -> None:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(self.command, check=True, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        self.seconds = min(self.seconds, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


@dataclass
class Comparison:
    source: Path
    gpu: str
    rgc: Result
    llc: Result
    reading_seconds: float = math.inf
    back_end_seconds: float = math.inf

    @property
    def length(self) -> float:
        return self.rgc.instructions / self.llc.instructions


def inspect(command: list[str | Path], output: Path) -> Result:
    command = [*command, "-o", output]
    subprocess.run(command, check=True, capture_output=True)
    listing = subprocess.check_output(["llvm-objdump-22", "-d", output], text=True)
    lines = [line.split("//")[0].strip() for line in listing.splitlines() if line.startswith("\t")]
    work = [line for line in lines if not line.startswith(NO_WORK) and "DEALLOC_VGPRS" not in line]
    registers = re.findall(r"\bv\[?(?:\d+:)?(\d+)", "\n".join(work))
    return Result(command, max(len(work), 1), 1 + max(map(int, registers), default=0))


def compare(source: Path, options: argparse.Namespace, scratch: Path) -> Comparison:
    gpu = source.parent.name if source.parent.name.startswith("gfx") else options.gpu
    triple = [] if "target triple" in source.read_text() else ["-mtriple=amdgcn"]
    rgc = inspect([options.rgc, f"-mcpu={gpu}", source], scratch / "rgc.hsaco")
    llc = inspect(["llc-22", "-O2", "-filetype=obj", f"-mcpu={gpu}", *triple, source], scratch / "llc.o")
    return Comparison(source, gpu, rgc, llc)


def compare_folder(folder: Path, options: argparse.Namespace, scratch: Path) -> list[Comparison]:
    comparisons = []
    for source in sorted(folder.rglob("*.ll")):
        try:
            comparisons.append(compare(source, options, scratch))
        except subprocess.CalledProcessError as error:
            print(f"<!-- left out: {Path(error.cmd[0]).name} fails on {source} -->")
    return comparisons


def time_processes(group: list[Comparison]) -> None:
    for each in group:
        each.rgc.time()
        each.llc.time()


def time_phases(group: list[Comparison], rgc: Path) -> None:
    for gpu in {each.gpu for each in group}:
        batch = [each for each in group if each.gpu == gpu]
        options = [f"-mcpu={gpu}", "-time-passes", "-filetype=null", "-threads=1"]
        command: list[str | Path] = [rgc, *options, *(each.source for each in batch)]
        report = subprocess.run(command, check=True, capture_output=True, text=True).stderr
        times = re.findall(r"^read +([\d.]+) ms.*?^total +([\d.]+) ms", report, re.MULTILINE | re.DOTALL)
        for each, (reading, total) in zip(batch, times, strict=True):
            each.reading_seconds = min(each.reading_seconds, float(reading) / 1e3)
            each.back_end_seconds = min(each.back_end_seconds, (float(total) - float(reading)) / 1e3)


def speed_up(group: list[Comparison], start_up: Comparison | None = None) -> float:
    rgc_start, llc_start = (start_up.rgc.seconds, start_up.llc.seconds) if start_up else (0.0, 0.0)
    return sum(each.llc.seconds - llc_start for each in group) / sum(each.rgc.seconds - rgc_start for each in group)


def table_row(name: str, group: list[Comparison], start_up: Comparison) -> str:
    llc_back_end = sum(each.llc.seconds - start_up.llc.seconds - each.reading_seconds for each in group)
    cells = [
        name,
        str(len(group)),
        f"{1e3 * sum(each.llc.seconds for each in group):.0f}",
        f"{1e3 * sum(each.rgc.seconds for each in group):.0f}",
        f"{speed_up(group):.1f}",
        f"{speed_up(group, start_up):.1f}",
        f"{llc_back_end / sum(each.back_end_seconds for each in group):.1f}",
        f"{statistics.geometric_mean(each.length for each in group):.2f}",
        f"{statistics.geometric_mean(each.rgc.vgprs / each.llc.vgprs for each in group):.2f}",
    ]
    return f"| {' | '.join(cells)} |"


def chart(groups: dict[str, list[Comparison]]) -> str:
    """A pair of bars for each folder: llc's time, and rgc's as a share of it."""
    parts = []
    for index, (name, group) in enumerate(groups.items()):
        top, share = 30 + 44 * index, 400 / speed_up(group)
        parts += [
            f'<text x="150" y="{top + 21}" text-anchor="end">{html.escape(name)}</text>',
            f'<rect x="160" y="{top}" width="400" height="15" fill="#999"/><text x="566" y="{top + 12}">llc</text>',
            f'<rect x="160" y="{top + 17}" width="{share:.1f}" height="15" fill="#d9480f"/>',
            f'<text x="{166 + share:.1f}" y="{top + 29}">rgc: {speed_up(group):.1f} times faster</text>',
        ]
    size = f'width="620" height="{34 + 44 * len(groups)}"'
    title = '<text x="160" y="18" font-weight="bold">CPU time to compile, relative to llc -O2</text>'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([head, f'<rect {size} fill="white"/>', title, *parts, "</svg>\n"])


def group_name(folder: Path) -> str:
    return "/".join(folder.parts[-2:]) if folder.name.startswith("gfx") else folder.name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--rgc", type=lambda name: Path(name).resolve(), default=ROOT / "target/release/rgc")
    parser.add_argument("--gpu", default="gfx1100")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--chart", type=Path, help="write an SVG chart here")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "empty.ll").write_text(EMPTY_KERNEL)
        start_up = compare(scratch / "empty.ll", options, scratch)
        found = {group_name(folder): compare_folder(folder, options, scratch) for folder in options.folders}
        groups = {name: group for name, group in found.items() if group}
        # Whole rounds, so that a busy moment of the machine spoils no figure.
        for _ in range(options.runs):
            for group in groups.values():
                time_processes([start_up, *group])
                time_phases(group, options.rgc)
    everything = [each for group in groups.values() for each in group]
    if not everything:
        parser.error("no file compiled with both compilers")

    print("| Programs | Files | llc, ms | rgc, ms | Speed-up | Net of start-up | Back end | Instructions | VGPRs |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    for name, group in [*groups.items(), ("all", everything)]:
        print(table_row(name, group, start_up))
    print(f"\nStart-up: rgc {1e3 * start_up.rgc.seconds:.2f} ms, llc {1e3 * start_up.llc.seconds:.1f} ms.")
    print("\nLongest against llc:\n")
    for each in sorted(everything, key=lambda each: -each.length)[:5]:
        where = "/".join(each.source.parts[-3:])
        print(f"- `{where}`: {each.rgc.instructions} instructions against {each.llc.instructions}")
    if options.chart:
        options.chart.write_text(chart(groups))


if __name__ == "__main__":
    main()
