"""Turns LLVM's operand lists into the one order that rgc uses on every generation."""

import re
from dataclasses import dataclass, replace

from llvm import McOperand
from sweep import Found


@dataclass(frozen=True)
class Operand:
    role: str
    type: str
    dwords: int
    """In wave32; 0 if the modifiers or other operands decide."""
    dwords64: int
    flags: frozenset[str]

    def plus(self, *flags: str) -> "Operand":
        return replace(self, flags=self.flags | set(flags))


Signature = tuple[tuple[Operand, ...], tuple[Operand, ...]]

# LLVM's AMDGPU::OperandType, from 13 upwards.
_LITERAL_TYPES = ["I32", "I64", "I16", "F32", "F64", "Bf16", "F16"]
_LITERAL_TYPES += ["PkBf16", "PkF16", "PkF16", "PkI16", "PkF16", "PkI32", "PkF32"]
_INLINE_TYPES = ["I16", "I32", "I64", "Bf16", "F16", "F32", "F64", "PkI16", "PkBf16", "PkF16", "I32"]
_TYPES = dict(enumerate([*_LITERAL_TYPES, *_INLINE_TYPES, "F32", "F16", "F64", "I32", "F32", "F64"], start=13))
_LITERAL_CODES = range(13, 13 + len(_LITERAL_TYPES))
_FILES = {"VS": ["SGPR", "VGPR"], "AV": ["VGPR", "AGPR"], "V": ["VGPR"], "A": ["AGPR"], "S": ["SGPR"]}
_EXCLUSIONS = {"XM0": "NOT_M0", "XEXEC": "NOT_EXEC"}
_VECTOR = ("VGPR", "AGPR")
_LANE_MASK_SOURCE = re.compile(r"v_cndmask_|v_.*_co_ci_")
_KEEPS_DESTINATION = re.compile(r"s_cmovk?_|s_bitset|v_cvt_pkaccum|v_dot2acc|v_pk_fmac|v_interp_p2_f32_vintrp")


def _operand(role: str, dwords: int, *flags: str, type_: str = "Bits") -> Operand:
    return Operand(role, type_, dwords, dwords, frozenset(flags))


def _lane_mask(role: str) -> Operand:
    return Operand(role, "LaneMask", 1, 2, frozenset(["SGPR"]))


def _dwords(operand: McOperand) -> int:
    bits = re.search(r"_(\d+)", operand.file)
    return max(1, int(bits[1]) // 32) if bits else 1


def _files(operand: McOperand) -> list[str]:
    return next((files for prefix, files in _FILES.items() if operand.file.startswith(prefix)), ["SGPR"])


def _result_type(name: str, dwords: int) -> str:
    """The type of an ALU result, which LLVM does not record: the first one that the mnemonic names."""
    named = re.search(r"_(bf|[fiub])(16|32|64)(_|$)", name)
    if not named or dwords > 2 or name.startswith(("v_mfma", "v_smfmac")):
        return "Bits"
    kind, bits = {"f": "F", "bf": "Bf"}.get(named[1], "I"), int(named[2])
    if name.startswith(("v_interp_p10", "v_interp_p1l")):
        return "F32"
    if re.search("_(pk|pkaccum)_", name):
        packed = re.match(r"[sv]_(pk|cvt_pk|cvt_pk_rtz|cvt_pk_norm)_(?!u8|fp8|bf8)", name)
        return f"Pk{kind}{bits}" if packed else "I16" if name.startswith("v_sat_pk") else f"I{32 * dwords}"
    if bits == 16 and not re.match(r"v_sad|v_cvt_s", name):
        return f"{kind}16"
    return f"{kind}{bits}" if bits == 32 * dwords else f"I{32 * dwords}"


def _alu_source(operand: McOperand, role: str) -> Operand:
    if role == "Literal":
        return _operand(role, 1, "LITERAL", type_=_TYPES.get(operand.type, "I32"))
    type_ = _TYPES.get(operand.type, "Bits")
    flags = _files(operand)
    if type_ != "Bits":
        flags = [*flags, "INLINE", "LITERAL"] if operand.type in _LITERAL_CODES else [*flags, "INLINE"]
    return _operand(role, _dwords(operand), *flags, type_=type_)


def _alu(name: str, found: Found) -> Signature:
    defs: list[Operand] = []
    sources: list[Operand] = []
    def_count = 1 if "movreld" in name or "movrelsd" in name else found.inst.defs
    for index, operand in enumerate(found.inst.operands):
        role = found.roles.get(index)
        if operand.tied >= 0:
            sources.append(_tied(defs[operand.tied]))
        elif role and index < def_count:
            result = _operand(role, _dwords(operand), *_files(operand), type_=_result_type(name, _dwords(operand)))
            result = result.plus(*(flag for mark, flag in _EXCLUSIONS.items() if mark in operand.file))
            result = _lane_mask(role) if role == "MaskDst" else result
            defs.append(result.plus("EARLY_CLOBBER") if operand.early else result)
        elif role:
            is_mask = role == "Src2" and _LANE_MASK_SOURCE.match(name)
            sources.append(_lane_mask(role) if is_mask else _alu_source(operand, role))
    if _KEEPS_DESTINATION.match(name) and not any("TIED" in source.flags for source in sources):
        sources.append(_tied(defs[0]))
    return _corrected_defs(name, defs), _corrected_sources(name, sources)


def _corrected_defs(name: str, defs: list[Operand]) -> tuple[Operand, ...]:
    if name.startswith("v_cmp"):
        return (_lane_mask("Dst").plus("OPTIONAL") if name.startswith("v_cmpx") else _lane_mask("Dst"),)
    if re.match(r"v_mad_[iu]64", name):
        return replace(defs[0], flags=frozenset(["VGPR", "FORWARDING_BUG"])), defs[1]
    if name == "v_interp_p1_f32":
        return (defs[0].plus("BANK_BUG"),)
    if name.startswith("v_wmma"):
        return (defs[0].plus("EARLY_CLOBBER"),)
    if re.match(r"v_mfma_[fi]", name):
        return (defs[0].plus(*_VECTOR, *(["EARLY_CLOBBER"] if defs[0].dwords > 4 else [])),)
    return tuple(defs)


def _corrected_sources(name: str, sources: list[Operand]) -> tuple[Operand, ...]:
    """Mends what LLVM leaves untyped, or types by the way that it prints."""
    if re.match(r"s_barrier_(signal|init|join)|s_get_barrier", name):
        return (_operand("Src0", 1, "SGPR", "INLINE", type_="I32"),)
    if re.match(r"v_(fma|mad)[am]k|v_dot|v_pk_fmac", name) and sources[-2].type == "Bits":
        sources[-2] = replace(sources[-2], type=sources[0].type)
    if re.match(r"v_(fma|mad)mk", name):
        sources[2] = replace(sources[2], type=sources[0].type)
    if re.match(r"v_align|v_cvt_pk_f32_", name):
        sources[-1] = replace(sources[-1], type="I32")
    if re.match(r"v_mfma_[fi]", name):
        sources[2] = replace(sources[2].plus(*_VECTOR), type=name.split("_")[2].upper())
    if name.startswith("v_interp"):
        sources = sorted((replace(source, type="F32") for source in sources), key=lambda source: source.role == "Tied")
    if scalar_float := re.fullmatch(r"s_.*_f(16|32)", name):
        # LLVM gives the one-source and compare instructions no 16-bit float constants.
        type_ = "I16" if scalar_float[1] == "16" and sources[0].type != "F16" else f"F{scalar_float[1]}"
        sources = [replace(source, type=type_) for source in sources]
    if name == "v_pk_fmac_f16":
        # Generations differ on what a constant puts in the high half.
        sources[:2] = [replace(source, flags=source.flags - {"INLINE", "LITERAL"}) for source in sources[:2]]
    if name == "s_cvt_hi_f32_f16":
        sources = [replace(sources[0], type="I32")]
    return tuple(sources)


def _tied(result: Operand) -> Operand:
    return replace(result, role="Tied", flags=result.flags - {"EARLY_CLOBBER"} | {"TIED"})


def _widths(found: Found) -> dict[str, int]:
    return {role: _dwords(found.inst.operands[index]) for index, role in found.roles.items()}


def _old_value(name: str, defs: list[Operand]) -> list[Operand]:
    """A load of 16 bits keeps the rest of its destination."""
    keeps = re.search(r"load_.*d16(?!_format_(xy|x_unpacked))", name)
    return [_tied(defs[0])] if keeps else []


def _ds(name: str, found: Found) -> Signature:
    widths = _widths(found)
    defs = [_operand("Dst", widths["Dst"], *_VECTOR)] if "Dst" in widths else []
    sources = [_operand("Address", 1, *(_VECTOR if "gws" in name else ["VGPR"]))] if "Address" in widths else []
    sources += [_operand(role, widths[role], *_VECTOR) for role in ("Data0", "Data1") if role in widths]
    if "bvh_stack" in name:
        # It moves the stack's address on.
        defs, sources[0] = [sources[0], *defs], sources[0].plus("TIED")
    return tuple(defs), (*sources, *_old_value(name, defs))


def _flat(name: str, found: Found) -> Signature:
    if re.fullmatch(r"global_(inv|wb|wbinv)", name):
        return (), ()
    widths = _widths(found)
    optional = ["OPTIONAL"] if "atomic" in name else []
    if optional:
        widths["Dst"] = widths["Data0"] // 2 if "cmpswap" in name else widths["Data0"]
    defs = [_operand("Dst", widths["Dst"], *_VECTOR, *optional)] if "Dst" in widths else []
    base = _operand("ScalarAddress", 1 if name.startswith("scratch") else 2, "SGPR", "OPTIONAL")
    data = [_operand("Data0", widths["Data0"], *_VECTOR)] if "Data0" in widths else []
    return tuple(defs), (_operand("Address", 0, "VGPR", "OPTIONAL"), base, *data, *_old_value(name, defs))


def _shared_data(name: str, data: Operand) -> tuple[list[Operand], list[Operand]]:
    """The defs and sources for a field that holds what is stored as well as what is loaded."""
    if "atomic" in name:
        return [data.plus("OPTIONAL")], [data.plus("TIED")]
    return ([], [data]) if "store" in name else ([data], [])


def _buffer(name: str, found: Found) -> Signature:
    widths = _widths(found)
    if "Resource" not in widths:
        return (), ()
    defs, data = _shared_data(name, _operand("Data0", widths["Data0"], *_VECTOR)) if "Data0" in widths else ([], [])
    old = _old_value(name, defs)
    if re.fullmatch(r"buffer_load_([uib]\d+|format_x)", name):
        defs = [defs[0].plus("OPTIONAL")]
    address = [
        _operand("Address", 0, "VGPR", "OPTIONAL"),
        _operand("Resource", 4, "SGPR"),
        _operand("ScalarOffset", 1, "SGPR", "INLINE", type_="I32"),
    ]
    return tuple(defs), (*address, *data, *old)


def _smem(name: str, found: Found) -> Signature:
    widths = _widths(found)
    defs, data = _shared_data(name, _operand("Data0", widths["Data0"], "SGPR")) if "Data0" in widths else ([], [])
    address = [_operand("ScalarAddress", widths["ScalarAddress"], "SGPR")] if "ScalarAddress" in widths else []
    if address or "prefetch" in name:
        address.append(_operand("ScalarOffset", 1, "SGPR", "OPTIONAL"))
    return tuple(defs), (*address, *data)


def _image(name: str, _: Found) -> Signature:
    defs, data = _shared_data(name, _operand("Data0", 0, *_VECTOR))
    if name.endswith("_nortn"):
        defs = []
    sampler = _operand("Sampler", 4, "SGPR")
    return tuple(defs), (
        _operand("Resource", 0, "SGPR"),
        sampler if re.match("image_(sample|gather|get_lod)", name) else _operand("Absent", 0, "OPTIONAL"),
        data[0] if data else _operand("Absent", 0, "OPTIONAL"),
        _operand("Address", 0, "VGPR"),
    )


def _export(_name: str, _found: Found) -> Signature:
    return (), tuple(_operand(role, 1, "VGPR", "OPTIONAL") for role in ("Src0", "Src1", "Src2", "Src3"))


_FAMILIES = {"Ds": _ds, "Smem": _smem, "Export": _export, "Image": _image, "Sample": _image}
_FAMILIES |= {"Flat": _flat, "Global": _flat, "Scratch": _flat, "Mubuf": _buffer, "Mtbuf": _buffer}


def signature(name: str, found: Found) -> Signature:
    return _FAMILIES.get(found.format, _alu)(name, found)


def with_wave64_widths(wave32: Signature, wave64: Signature) -> Signature:
    defs, sources = (
        tuple(replace(narrow, dwords64=wide.dwords64) for narrow, wide in zip(*lists, strict=True))
        for lists in zip(wave32, wave64, strict=True)
    )
    return defs, sources
