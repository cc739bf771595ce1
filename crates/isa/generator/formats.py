"""Where each instruction format keeps its opcode and operands: as much as a sweep has to know."""

from dataclasses import dataclass, field

VGPR = 256


@dataclass(frozen=True)
class Format:
    name: str
    """The variant of `Format` in Rust."""
    codes: dict[int, int]
    """The instruction bits for each opcode number."""
    roles: dict[str, int]
    """For each operand field, a bit whose flip selects another register of the same alignment."""
    templates: list[int] = field(default_factory=lambda: [0])
    """Values for the remaining bits, to be tried in order: unused fields must often be zero."""
    options: dict[str, int] = field(default_factory=dict)
    """For each modifier or form, the bits to flip to ask for it."""


def _codes(prefix: int, shift: int, count: int, first: int = 0) -> dict[int, int]:
    return {code: prefix | code << shift for code in range(first, count)}


def _scalar(generation: int) -> list[Format]:
    memory = {8: 0xC0000000, 9: 0xC0000000}.get(generation, 0xF4000000)
    memory_codes = _codes(memory, 13, 64) if generation == 12 else _codes(memory, 18, 256)
    return [
        Format("Sop2", _codes(0x80000000, 23, 0x60), {"Dst": 19, "Src0": 3, "Src1": 11, "Literal": 35}),
        Format("Sopk", _codes(0xB0000000, 23, 29), {"Dst": 19, "Literal": 35}),
        Format("Sop1", _codes(0xBE800000, 8, 256), {"Dst": 19, "Src0": 3}, [0, 0x80, 0x7D]),
        Format("Sopc", _codes(0xBF000000, 16, 128), {"Src0": 3, "Src1": 11}),
        Format("Sopp", _codes(0xBF800000, 16, 128), {}, options={"SIMM16": 1}),
        Format("Smem", memory_codes, {"Data0": 9, "ScalarAddress": 2}, [0, 1 << 17]),
    ]


def _short_vector(generation: int) -> list[Format]:
    forms = {"DPP": VGPR | 0xFA | 0xFF00E400 << 32}
    if generation >= 10:
        forms["DPP8"] = VGPR | 0xE9
    sdwa = [VGPR | 0xF9 | selects << 32 for selects in (0x00060600, 0x06060600, 0x06060000)]
    vop1, vop2, vopc = ({**forms, "SDWA": bits} if generation <= 10 else forms for bits in sdwa)
    return [
        Format("Vop1", _codes(0x7E000000, 9, 256), {"Dst": 22, "Src0": 5}, [VGPR, 0], vop1),
        Format("Vop2", _codes(0, 25, 0x3E), {"Dst": 22, "Src0": 5, "Src1": 14, "Literal": 35}, [VGPR], vop2),
        Format("Vopc", _codes(0x7C000000, 17, 256), {"Src0": 5, "Src1": 14}, [VGPR], vopc),
    ]


def _per_source(name: str, bits: list[int]) -> dict[str, int]:
    return {f"{name}{index}": 1 << bit for index, bit in enumerate(bits)}


def _long_vector(generation: int) -> list[Format]:
    roles = {"Dst": 5, "Src0": 37, "Src1": 46, "Src2": 55}
    sources = [sum(VGPR << 32 + 9 * index for index in range(count)) for count in (3, 2, 1, 0)]
    sources += [VGPR << 41, VGPR << 41 | VGPR << 50]
    exec_destination = [bits | 0x7E for bits in sources]
    high_halves = [bits | 1 << 14 | 3 << 59 for bits in sources]
    common = {"CLAMP": 1 << 15, **_per_source("NEG", [61, 62, 63]), **_per_source("OP_SEL", [11, 12, 13])}
    dpp = {"DPP": (VGPR | 0xFA) << 32 | 0xFF00E400 << 64, "DPP8": (VGPR | 0xE9) << 32} if generation >= 11 else {}
    vop3 = {**common, **dpp, **_per_source("ABS", [8, 9, 10]), "OP_SEL3": 1 << 14, "OMOD": 1 << 59}
    vop3p = {**common, **dpp, **_per_source("ABS", [8, 9, 10]), "OP_SEL_HI": 1 << 59}
    old = generation <= 9
    vop3_codes = _codes(0xD0000000, 16, 0x380) if old else _codes(0xD4000000, 16, 1024)
    formats = [
        Format("Vop3", vop3_codes, {**roles, "MaskDst": 13}, sources + exec_destination, vop3),
        Format("Vop3p", _codes(0xD3800000 if old else 0xCC000000, 16, 128), roles, high_halves + sources, vop3p),
    ]
    if generation <= 10:
        return [*formats, Format("Vintrp", _codes(0xD4000000 if old else 0xC8000000, 16, 4), {"Dst": 23, "Src1": 5})]
    return [
        *formats,
        Format("Vinterp", _codes(0xCD000000, 16, 32), roles, sources, {**common, "OP_SEL3": 1 << 14}),
        Format("LdsDirect", _codes(0xCE000000, 20, 4), {"Dst": 5}),
    ]


def _flat(generation: int) -> list[Format]:
    segments = list(enumerate(["Flat", "Scratch", "Global"]))
    if generation == 12:
        roles = {"Dst": 37, "Data0": 60, "Address": 69}
        templates = [enable | returns | 0x7C for enable in (1 << 49, 0) for returns in (1 << 52, 0)]
        return [Format(name, _codes(0xEC000000 | seg << 24, 14, 256), roles, templates) for seg, name in segments]
    shift, glc, off = (16, 14, [0xFC, 0x7C]) if generation == 11 else (14, 16, [0x7F, 0x7D, 0])
    roles = {"Dst": 61, "Data0": 45, "Address": 37}
    enables = [0, 1 << 13] if generation == 9 else [0]
    templates = [base << 48 | returns | enable for enable in enables for base in off for returns in (1 << glc, 0)]
    return [Format(name, _codes(0xDC000000 | seg << shift, 18, 128), roles, templates) for seg, name in segments]


def _buffer(generation: int) -> list[Format]:
    if generation == 12:
        roles, templates = {"Data0": 37, "Resource": 44}, [1 << 55, 0]
        typed = _codes(0xC4000000 | 0x80 << 14, 14, 16)
        return [Format("Mubuf", _codes(0xC4000000, 14, 128), roles, templates), Format("Mtbuf", typed, roles)]
    roles = {"Data0": 45, "Resource": 49}
    typed = _codes(0xE8000000, 15, 16)
    if generation == 10:
        typed = {code: 0xE8000000 | (code & 7) << 16 | code >> 3 << 53 for code in range(16)}
    untyped = _codes(0xE0000000, 18, 256 if generation >= 10 else 128)
    options = {"LDS": 1 << 16} if generation <= 10 else {}
    return [Format("Mubuf", untyped, roles, [0, 1 << 16], options), Format("Mtbuf", typed, roles)]


def _image(generation: int) -> list[Format]:
    if generation == 12:
        templates = [1 << 22, 15 << 22 | 1 << 4]
        return [
            Format("Image", _codes(0xD0000000, 14, 256), {}, templates),
            Format("Sample", _codes(0xE4000000, 14, 256), {}, templates),
        ]
    if generation == 11:
        return [Format("Image", _codes(0xF0000000, 18, 256), {}, [1 << 8, 15 << 8 | 1 << 7 | 1 << 15])]
    codes = {code: 0xF0000000 | (code & 127) << 18 | code >> 7 for code in range(256 if generation == 10 else 128)}
    return [Format("Image", codes, {}, [1 << 8, 15 << 8 | 1 << 12 | 1 << 15])]


def formats(generation: int) -> list[Format]:
    old = generation <= 9
    ds_roles = {"Address": 37, "Data0": 45, "Data1": 53, "Dst": 61}
    gds = 1 << (16 if old else 17)
    return [
        *_scalar(generation),
        *_short_vector(generation),
        *_long_vector(generation),
        Format("Ds", _codes(0xD8000000, 17 if old else 18, 256), ds_roles, [0, gds], {"GDS": gds}),
        *_flat(generation),
        *_buffer(generation),
        *_image(generation),
        Format("Export", {0: 0xC4000000 if old else 0xF8000000}, {}),
    ]


DUAL = Format("Vopd", _codes(0xC8000000 | 8 << 22, 17, 32), {})
"""The second half of a dual-issue pair whose first half is a move."""
