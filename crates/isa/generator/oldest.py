"""The instructions of gfx6 and gfx7, for which LLVM has an assembler but no disassembler.

Each instruction of gfx803 is offered to that assembler. What it accepts has gfx803's operands, and the bytes give
its format and its opcode number.
"""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import replace

from sweep import Found

# The format, the bits that mark it and how many those are, and the opcode's first bit and width.
_FORMATS = [
    ("Sop1", 0x17D, 9, 8, 8),
    ("Sopc", 0x17E, 9, 16, 7),
    ("Sopp", 0x17F, 9, 16, 7),
    ("Sopk", 0xB, 4, 23, 5),
    ("Sop2", 0x2, 2, 23, 7),
    ("Smem", 0x18, 5, 22, 5),
    ("Vop1", 0x3F, 7, 9, 8),
    ("Vopc", 0x3E, 7, 17, 8),
    ("Vop2", 0x0, 1, 25, 6),
    ("Vintrp", 0x32, 6, 16, 2),
    ("Vop3", 0x34, 6, 17, 9),
    ("Ds", 0x36, 6, 18, 8),
    ("Flat", 0x37, 6, 18, 7),
    ("Mubuf", 0x38, 6, 18, 7),
    ("Mtbuf", 0x3A, 6, 16, 3),
    ("Image", 0x3C, 6, 18, 7),
    ("Export", 0x3E, 6, 0, 0),
]

# Instructions that gfx803 lacks, each beside one that it has with the same operands.
_RELATIVES = [
    (r"^v_(add|sub|subrev)_u32", r"v_\1_i32"),
    (r"^v_(lshl|lshr|ashr)rev_(.(32|64))", r"v_\1_\2"),
    (r"^v_(min|max|mac|rcp|rsq)_f32", r"v_\1_legacy_f32"),
    (r"^v_(rcp|rsq|log)_(f32|f64)", r"v_\1_clamp_\2"),
    (r"^v_mad_f32", "v_mullit_f32"),
    (r"^v_mul_lo_u32", "v_mul_lo_i32"),
    (r"_atomic_s(min|max)", r"_atomic_f\1"),
    (r"_atomic_cmpswap", "_atomic_fcmpswap"),
    (r"^buffer_wbinvl1_vol", "buffer_wbinvl1_sc"),
]

# What the disassembler prints and no assembler takes.
_MENDINGS = [
    (r"^(v_m?qsad_\w+) v\[0:(\d)\]", r"\1 v[20:2\2]"),
    (r"^(image_atomic_cmpswap.*)dmask:0x1", r"\1dmask:0x3"),
    (r"v0/\*Invalid[^*]*SReg.*?\*/", "s0"),
    (r"^(v_(cndmask|addc|subb).*)v\[0:1\]$", r"\1s[0:1]"),
]
_MODIFIERS = {"CLAMP": " clamp", "OMOD": " mul:2"}


def _assemble(gpu: str, lines: list[str]) -> list[tuple[str, int] | None]:
    """The text as LLVM prints it and the first dword, for each line that is accepted."""
    source = "".join(f"{line}\nend{index}:\n" for index, line in enumerate(lines))
    command = ["llvm-mc-22", "-triple=amdgcn", f"-mcpu={gpu}", "-show-encoding"]
    output = subprocess.run(command, input=source, text=True, capture_output=True, check=False).stdout
    matches = [re.search(r"\t(\S.*?) *; encoding: \[(.*)\]", part) for part in re.split(r"end\d+:", output)[:-1]]
    return [
        (match[1], int.from_bytes(bytes(int(byte, 16) for byte in match[2].split(",")), "little")) if match else None
        for match in matches
    ]


def _with_text(found: Found, text: str) -> Found:
    return replace(found, inst=replace(found.inst, text=text))


def _with_sources_exchanged(found: Found) -> Found:
    result, amount, value = found.inst.operands
    head, first, second = found.inst.text.split(", ")
    return replace(found, inst=replace(found.inst, operands=[result, value, amount], text=f"{head}, {second}, {first}"))


def _candidates(donor: Found) -> Iterator[Found]:
    text = donor.inst.text.strip()
    for pattern, replacement in _MENDINGS:
        text = re.sub(pattern, replacement, text)
    texts = [text, *(re.sub(pattern, name, text) for pattern, name in _RELATIVES if re.search(pattern, text))]
    for each in texts:
        is_forward_shift = re.match(r"v_(lshl|lshr|ashr)_.64", each)
        yield _with_sources_exchanged(_with_text(donor, each)) if is_forward_shift else _with_text(donor, each)
        if donor.format == "Vop3" and "_e64" not in each:
            # It may have a short form too.
            yield _with_text(donor, re.sub(r"^\S+", r"\g<0>_e64", each))
            yield _with_text(donor, each.replace(" ", "_e32 ", 1))


def derive(gpu: str, donors: list[Found]) -> list[Found]:
    candidates = [candidate for donor in donors for candidate in _candidates(donor)]
    texts = [candidate.inst.text for candidate in candidates]
    modified = {name: _assemble(gpu, [text + suffix for text in texts]) for name, suffix in _MODIFIERS.items()}
    found: dict[tuple[str, int], Found] = {}
    for index, (candidate, assembled) in enumerate(zip(candidates, _assemble(gpu, texts), strict=True)):
        # The assembler takes three dwords on gfx6 too, and the hardware does not.
        if assembled is None or (gpu == "gfx600" and "dwordx3" in assembled[0]):
            continue
        text, bits = assembled
        word = bits & 0xFFFFFFFF
        format_, shift, width = next((row[0], *row[3:]) for row in _FORMATS if word >> 32 - row[2] == row[1])
        options = candidate.options - {"DPP", "SDWA"} if format_ == candidate.format else set()
        options -= {name for name, results in modified.items() if (results[index] or assembled)[1] == bits}
        code = word >> shift & (1 << width) - 1
        derived = replace(_with_text(candidate, text), format=format_, code=code, bits=bits, options=options)
        found.setdefault((format_, code), derived)
    return list(found.values())
