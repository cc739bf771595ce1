"""One name per meaning: gfx11's where gfx11 has the instruction."""

import re

from sweep import Found

_SIZES = {"dword": "b32", "ubyte": "u8", "sbyte": "i8", "ushort": "u16", "sshort": "i16", "byte": "b8", "short": "b16"}
_SIZES |= {f"dwordx{count}": f"b{32 * count}" for count in (2, 3, 4, 8, 16)}
_ATOMICS = {"swap": "swap_b", "cmpswap": "cmpswap_b", "and": "and_b", "or": "or_b", "xor": "xor_b"}
_ATOMICS |= {name: f"{name}_u" for name in ("add", "sub", "inc", "dec", "csub")}
_ATOMICS |= {"smin": "min_i", "smax": "max_i", "umin": "min_u", "umax": "max_u"}
_ATOMICS |= {"fmin": "min_f", "fmax": "max_f", "fcmpswap": "cmpswap_f"}

_RENAMES = [
    (r"^v_dual_", "v_"),
    (r"_num_", "_"),
    (r"^export$", "exp"),
    (r"^s_(and|or)n2", r"s_\1_not1"),
    (r"^s_(and|or)n1", r"s_\1_not0"),
    (r"^s_ff1_", "s_ctz_"),
    (r"^s_flbit_i32_b", "s_clz_i32_u"),
    (r"^s_flbit_", "s_cls_"),
    (r"^s_inst_prefetch", "s_set_inst_prefetch_distance"),
    (r"^s_(add|sub|addk)_co_([iu]32)", r"s_\1_\2"),
    (r"^s_add_co_ci_", "s_addc_"),
    (r"^s_sub_co_ci_", "s_subb_"),
    (r"^s_wait_alu", "s_waitcnt_depctr"),
    (r"^v_cvt_rpi", "v_cvt_nearest"),
    (r"^v_cvt_flr", "v_cvt_floor"),
    (r"^v_ffbh_u32", "v_clz_i32_u32"),
    (r"^v_ffbl_b32", "v_ctz_i32_b32"),
    (r"^v_ffbh_i32", "v_cls_i32"),
    (r"^v_(mul|fma|fmac)_legacy_f32", r"v_\1_dx9_zero_f32"),
    (r"^v_addc_(co_)?", "v_add_co_ci_"),
    (r"^v_subb(rev)?_(co_)?", r"v_sub\1_co_ci_"),
    (r"^v_(add|sub|subrev)_([iu](16|32))", r"v_\1_nc_\2"),
    (r"^v_mad_co_", "v_mad_"),
    (r"^v_cvt_pk(norm|rtz)", r"v_cvt_pk_\1"),
    (r"^v_dot2c_f32", "v_dot2acc_f32"),
    (r"^(v_cmpx?)_tru_", r"\1_t_"),
    (r"^(v_mfma_.*x\d+)(_\d+b)?_?(f16|f32|f64|i8)$", r"\1_\3"),
    (r"^(v_mfma_.*x\d+)(bf16_1k|_\d+b_bf16)$", r"\1_bf16"),
    (r"^ds_(param|direct)_load", r"lds_\1_load"),
    (r"^ds_read", "ds_load"),
    (r"^ds_write(?!_src2)", "ds_store"),
    (r"^ds_wrxchg", "ds_storexchg"),
    (r"^(ds_[a-z]+)2st64", r"\1_2addr_stride64"),
    (r"^(ds_[a-z]+)2_", r"\1_2addr_"),
    (r"^ds_cmpst_", "ds_cmpstore_"),
    (r"^ds_bvh_stack_push4_pop1_", "ds_bvh_stack_"),
    (r"_format_(d16(_hi)?)", r"_\1_format"),
    (r"_dword_addtid", "_addtid_dword"),
    (r"_([us]?byte|short)_(d16(_hi)?)", r"_\2_\1"),
    (r"_atomic_sub_clamp_", "_atomic_csub_"),
    (r"^image_atomic_(min|max)_int", r"image_atomic_s\1"),
    (r"^image_atomic_(min|max)_uint", r"image_atomic_u\1"),
    (r"^image_atomic_(min|max)_flt", r"image_atomic_f\1"),
    (r"^(image_atomic_.*)_uint", r"\1"),
]


def canonical_name(found: Found, generation: int) -> str:
    name = found.mnemonic
    if generation <= 8:
        name = re.sub(r"^v_(add|sub|subrev)_[iu]32", r"v_\1_co_u32", name)
    for pattern, replacement in _RENAMES:
        name = re.sub(pattern, replacement, name)
    stem, _, last = name.rpartition("_")
    if last in _SIZES:
        name = f"{stem}_{_SIZES[last]}"
    if (atomic := re.fullmatch(r"((?!image).*_atomic)_([a-z]+)(_x2)?", name)) and atomic[2] in _ATOMICS:
        name = f"{atomic[1]}_{_ATOMICS[atomic[2]]}{64 if atomic[3] else 32}"
    return name + _distinction(name, found, generation)


def _distinction(name: str, found: Found, generation: int) -> str:
    """A suffix for a mnemonic that means something else on gfx11."""
    if name == "v_interp_p2_f32" and generation <= 10:
        return "_vintrp"
    if name.startswith("v_wmma_") and generation == 12:
        return "_gfx12"
    if "_d16_format_" in name and "gfx80" in found.inst.name:
        return "_unpacked"
    return ""
