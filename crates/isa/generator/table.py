"""Merges the sweeps of all GPUs into one row per meaning."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from names import canonical_name
from operands import Signature, signature, with_wave64_widths
from sweep import Found


@dataclass(frozen=True)
class Column:
    """The instructions of one GPU, and of all others that have the same ones."""

    gpu: str
    generation: int
    found: list[Found]
    found_in_wave64: list[Found]


@dataclass(frozen=True)
class Encoding:
    format: str
    code: int
    mnemonic: str
    accepts: frozenset[str]


@dataclass
class Row:
    example: Found
    signature: Signature
    encodings: dict[Encoding, int] = field(default_factory=dict)
    """The columns that have each encoding, as a bit mask."""


_CDNA2_UP = ["gfx90a", "gfx942", "gfx950", "gfx9-4-generic"]
_HALF_POSITIONS = {"Src0": 0, "Src1": 1, "Src2": 2, "Dst": 3}


def _accepts(found: Found, gpu: str) -> frozenset[str]:
    """What the sweep found, less what only the disassembler takes."""
    accepts = set(found.options)
    for index, role in found.roles.items():
        if re.search("_16|Lo128", found.inst.operands[index].file) and role in _HALF_POSITIONS:
            accepts.add(f"HALF{_HALF_POSITIONS[role]}")
    if "_t16_" in found.inst.name:
        # The disassembler shows op_sel bits that select nothing.
        accepts -= {f"OP_SEL{position}" for position in range(4) if f"HALF{position}" not in accepts}
    if re.match(r"v_(wmma|swmmac)", found.mnemonic):
        accepts -= {"OP_SEL_HI"}
    if re.match(r"v_(mfma_[fi]|smfmac|bitop3_b32)", found.mnemonic):
        accepts.clear()
    if found.mnemonic == "v_bitop3_b16":
        accepts = {flag for flag in accepts if flag.startswith("OP_SEL")}
    is_wide = re.search(r"64(_|$)", found.mnemonic)
    if found.mnemonic == "v_nop" or (is_wide and gpu not in _CDNA2_UP):
        accepts -= {"DPP", "SDWA"}
    if found.mnemonic.startswith("v_dot") and gpu in _CDNA2_UP[1:]:
        accepts = {flag for flag in accepts if not flag.startswith("OP_SEL")}
    if re.search(r"_e(32|64)\b", found.inst.text):
        accepts.add("SUFFIX")
    if found.mnemonic.startswith("ds_cmpst_"):
        accepts.add("SWAPS_DATA")
    return frozenset(accepts)


def _merged(name: str, known: Signature, other: Signature) -> Signature:
    """Keeps the types already known, and allows whatever either generation allows."""
    for ours, theirs in zip(known, other, strict=True):
        if [(o.role, o.dwords) for o in ours] != [(o.role, o.dwords) for o in theirs]:
            raise ValueError(f"{name} has different operands on two GPUs: {known} and {other}")
    defs, sources = (
        tuple(replace(ours, flags=ours.flags | theirs.flags) for ours, theirs in zip(*lists, strict=True))
        for lists in zip(known, other, strict=True)
    )
    return defs, sources


def _fullest_forms(column: Column, found: list[Found]) -> dict[str, Found]:
    """For each opcode, the encoding that spells out all of its operands."""
    fullest: dict[str, Found] = {}
    for each in found:
        name = canonical_name(each, column.generation)
        if each.format == "Vop3" or (name not in fullest and each.format != "Vopd"):
            fullest[name] = each
    return fullest


def build(columns: list[Column]) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for column in sorted(columns, key=lambda column: (column.generation != 11, column.generation < 8)):
        wave64 = _fullest_forms(column, column.found_in_wave64)
        for name, found in _fullest_forms(column, column.found).items():
            operands = with_wave64_widths(signature(name, found), signature(name, wave64.get(name, found)))
            row = rows.setdefault(name, Row(found, operands))
            row.signature = _merged(name, row.signature, operands)
    masks: dict[str, dict[Encoding, int]] = defaultdict(lambda: defaultdict(int))
    for index, column in enumerate(columns):
        for found in column.found:
            encoding = Encoding(found.format, found.code, found.mnemonic, _accepts(found, column.gpu))
            masks[canonical_name(found, column.generation)][encoding] |= 1 << index
    return {name: replace(rows[name], encodings=dict(masks[name])) for name in sorted(rows)}
