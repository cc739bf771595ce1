"""What an opcode does, as far as passes ask: its unit, its effects, its speed and its mirror image."""

import re

from operands import Signature
from sweep import Found

_CLASSES = {
    **dict.fromkeys(["Sop1", "Sop2", "Sopk", "Sopc"], "Salu"),
    **dict.fromkeys(["Mubuf", "Mtbuf"], "Buffer"),
    **{name: name for name in ("Smem", "Ds", "Flat", "Global", "Scratch", "Image", "Export", "LdsDirect")},
    "Sopp": "Control",
    "Sample": "Image",
}
_CLASSES_BY_NAME = {
    "Branch": r"s_c?branch|s_(set|swap)pc|s_call|s_rfe|s_subvector",
    "Control": r"s_waitcnt|s_version|s_barrier|s_sleep",
    "Transcendental": r"v_(s_)?(exp|log|rcp|rsq|sqrt|sin|cos)_",
    "Dot": r"v_dot",
    "Matrix": r"v_(mfma|smfmac|wmma|swmmac)_[fib]",
    "Interp": r"v_interp",
}
_VALU = {"Valu", "Transcendental", "Dot", "Matrix", "Interp"}
_SCALAR = {"Salu", "Smem", "Branch", "Control"}

_CACHE_CONTROL = r".*_(inv|wb|dcache|atc_probe|prefetch)"
_FLAGS_BY_NAME = {
    "READS_SCC": r"s_(addc|subb|cselect|cmov|cbranch_scc|barrier_signal_isfirst)",
    "READS_VCC": r"v_div_fmas|s_cbranch_vcc",
    "READS_EXEC": r"s_.*(saveexec|wrexec)|s_cbranch_exec|s_subvector|s_sendmsg(halt)?$",
    "WRITES_EXEC": r"s_.*(saveexec|wrexec)|v_cmpx|s_subvector",
    "READS_M0": r"[sv]_movrel|v_swaprel|s_sendmsg(halt)?$|s_ttracedata$|lds_|.*_lds_|s_set_gpr_idx_(on|idx|mode)"
    r"|ds_(gws|append|consume|ordered|.*addtid)|v_interp_(mov|p1_|p1l|p2_f32_|p2_f16$|p2_legacy)|.*_block$",
    "WRITES_M0": r"s_set_gpr_idx_(on|idx|mode)",
    "SIDE_EFFECTS": r"s_[sg]etreg|s_sendmsg|s_mem(real)?time|s_set_gpr|s_setvskip|s_alloc|s_get_|[sv]_movrel|v_swaprel"
    r"|v_(nop|clrexcp|pipeflush|mfma_ld_scale)|ds_(gws|nop|ordered|bvh|.*gs_reg)|exp$|" + _CACHE_CONTROL,
    "ATOMIC": r".*_atomic_|ds_(?!load|store_|swizzle|b?permute|nop|gws)",
    "COMPARE": r"[sv]_(bit)?cmp",
    "CROSS_LANE": r"v_(read|readfirst|write|perm)lane|ds_(swizzle|b?permute)|v_(mfma|smfmac|wmma|swmmac)",
    "TWO_OFFSETS": r"ds_.*_2addr_",
    "MIX": r"v_(fma|mad)_mix",
    "WRITES_HIGH_HALF": r".*load.*_d16_hi|.*_mixhi",
    "SAMPLES": r"image_(sample|gather|get_lod|msaa)",
    "GATHERS": r"image_(gather|msaa)",
    "BVH": r"image_bvh",
    "IMAGE_OFFSET": r"image_(sample|gather).*_o(_|$)",
    "IMAGE_BIAS": r"image_(sample|gather).*_b(_|$)",
    "IMAGE_COMPARE": r"image_(sample|gather).*_c(_|$)",
    "IMAGE_GRADIENTS": r"image_sample.*_c?d(_|$)",
    "IMAGE_G16": r"image_.*_g16",
    "IMAGE_LOD": r"image_.*_(l|cl|mip|resinfo)(_|$)",
}

_COMMUTATIVE = re.compile(
    r"[sv]_(pk_)?(add|addc|add3|mul|mad|mac|madak|fma|fmac|fmaak|n?and|n?or|xn?or|x?or3|xad|m?sad"
    r"|(min|max)(3|imum3?|max|min)?|med3|dot\d(c|acc)?)_(?!.*(saveexec|wrexec|not1|iu[48]|[fb][pf]8_))"
)
_MIRRORS = {"lt": "gt", "gt": "lt", "le": "ge", "ge": "le"}


def unit(name: str, found: Found) -> str:
    by_name = (unit for unit, pattern in _CLASSES_BY_NAME.items() if re.match(pattern, name))
    return next(by_name, _CLASSES.get(found.format, "Valu"))


def flags(name: str, found: Found) -> list[str]:
    class_ = unit(name, found)
    result = {flag for flag, pattern in _FLAGS_BY_NAME.items() if re.match(pattern, name)}
    is_memory = class_ in {"Smem", "Ds", "Flat", "Global", "Scratch", "Buffer", "Image", "LdsDirect"}
    conditions = {
        "WRITES_SCC": "SCC" in found.inst.writes or re.match(r"s_(bit)?cmp", name),
        "READS_EXEC": class_ not in _SCALAR and not re.match(r"v_(read|write)lane", name),
        "MAY_LOAD": is_memory and ("ATOMIC" in result or re.search("load|sample|gather|bvh", name)),
        "MAY_STORE": is_memory and ("ATOMIC" in result or re.search("store|load_lds", name)),
        "SIDE_EFFECTS": class_ in {"Branch", "Control"},
        "PACKED": found.format == "Vop3p",
    }
    return sorted(result | {flag for flag, holds in conditions.items() if holds})


def latency(name: str, found: Found, signature: Signature) -> str:
    class_ = unit(name, found)
    is_double = any(operand.type == "F64" for operands in signature for operand in operands)
    if class_ == "Transcendental":
        return "DoubleTranscendental" if is_double else class_
    if class_ == "Matrix":
        return class_
    if class_ in _VALU:
        is_slow = re.match(r"v_mul_(lo|hi)_[iu]32$|v_mad_[iu]64|v_m?qsad|v_(l|a)sh.(rev)?_.64|v_cmp.*_[iu]64", name)
        plain = "Conversion" if name.startswith("v_cvt_") else "Valu"
        return "Double" if is_double else "SlowValu" if is_slow else plain
    if class_ == "Image":
        return "Sample" if re.match("image_(sample|gather|bvh)", name) else "Vmem"
    direct = {"Salu": "Salu", "Control": "Salu", "Ds": "Lds", "LdsDirect": "Lds"}
    return direct.get(class_, class_ if class_ in {"Smem", "Branch", "Export"} else "Vmem")


def commuted(name: str) -> str | None:
    """The name of the opcode that gives the same result with the first two sources exchanged."""
    if compare := re.fullmatch(r"([sv]_cmpx?_n?)(lt|gt|le|ge)(_.*)", name):
        return compare[1] + _MIRRORS[compare[2]] + compare[3]
    if re.match(r"[sv]_cmpx?_(?!class)", name):
        return name
    if re.match(r"v_sub(rev)?_", name):
        return name.replace("subrev", "sub") if "subrev" in name else name.replace("sub", "subrev")
    is_exception = re.match(r"v_msad|v_med3_f|s_(min|max)_[iu]32|v_(min|max)_legacy", name)
    return name if _COMMUTATIVE.match(name) and not is_exception else None
