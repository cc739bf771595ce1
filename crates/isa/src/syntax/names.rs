//! The words of the assembly language other than mnemonics.

use crate::Generation::{self, *};
use crate::{CachePolicy, Class, Effects, Feature, Flags, Opcode, Reg, Target};

/// Registers with a name of their own, and the width that the name implies; 0 for any.
pub fn special_registers(target: &Target) -> impl Iterator<Item = (&'static str, Reg, u8)> {
    let shift = target.flat_scratch().0 - Reg::FLAT_SCRATCH.0;
    let existing = SPECIAL_REGISTERS.iter().copied().filter(move |(name, ..)| shift == 0 || !name.starts_with("xnack"));
    existing.map(move |(name, reg, dwords)| {
        (name, reg.offset(if shift != 0 && name.starts_with("flat") { shift } else { 0 }), dwords)
    })
}

static SPECIAL_REGISTERS: [(&str, Reg, u8); 23] = [
    ("vcc", Reg::VCC, 2),
    ("vcc_lo", Reg::VCC_LO, 1),
    ("vcc_hi", Reg::VCC_HI, 1),
    ("exec", Reg::EXEC, 2),
    ("exec_lo", Reg::EXEC_LO, 1),
    ("exec_hi", Reg::EXEC_HI, 1),
    ("m0", Reg::M0, 1),
    ("null", Reg::NULL, 0),
    ("flat_scratch", Reg::FLAT_SCRATCH, 2),
    ("flat_scratch_lo", Reg::FLAT_SCRATCH, 1),
    ("flat_scratch_hi", Reg::FLAT_SCRATCH_HI, 1),
    ("xnack_mask", Reg::XNACK_MASK, 2),
    ("xnack_mask_lo", Reg::XNACK_MASK, 1),
    ("xnack_mask_hi", Reg::XNACK_MASK.offset(1), 1),
    ("src_shared_base", Reg::SHARED_BASE, 0),
    ("src_shared_limit", Reg::SHARED_LIMIT, 0),
    ("src_private_base", Reg::PRIVATE_BASE, 0),
    ("src_private_limit", Reg::PRIVATE_LIMIT, 0),
    ("src_pops_exiting_wave_id", Reg::POPS_EXITING_WAVE_ID, 0),
    ("src_vccz", Reg::VCCZ, 0),
    ("src_execz", Reg::EXECZ, 0),
    ("src_scc", Reg::SCC, 0),
    ("src_lds_direct", Reg::LDS_DIRECT, 0),
];

pub const FLAGS: [(&str, Flags); 15] = [
    ("addr64", Flags::ADDR64),
    ("idxen", Flags::IDXEN),
    ("offen", Flags::OFFEN),
    ("unorm", Flags::UNORM),
    ("gds", Flags::GDS),
    ("lds", Flags::LDS),
    ("r128", Flags::R128),
    ("a16", Flags::A16),
    ("tfe", Flags::TFE),
    ("lwe", Flags::LWE),
    ("d16", Flags::D16),
    ("done", Flags::DONE),
    ("compr", Flags::COMPR),
    ("vm", Flags::VM),
    ("row_en", Flags::ROW_EN),
];

pub fn cache_bits(opcode: Opcode, target: &Target) -> &'static [(&'static str, CachePolicy)] {
    match target.has(Feature::ScopeBits) && opcode.class() != Class::Smem {
        _ if target.has(Feature::ScopeField) => &[],
        true => &[("sc0", CachePolicy::SC0), ("nt", CachePolicy::NT), ("sc1", CachePolicy::SC1)],
        false => &[
            ("glc", CachePolicy::GLC),
            ("slc", CachePolicy::SLC),
            ("dlc", CachePolicy::DLC),
            ("scc", CachePolicy::SCC),
        ],
    }
}

pub const SCOPES: [&str; 4] = ["SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS"];

/// The prefix and the names of the temporal hints; a reserved value has an empty name.
pub fn temporal_hints(opcode: Opcode, is_system_scope: bool) -> (&'static str, [&'static str; 8]) {
    let info = opcode.info();
    let third = |name| if is_system_scope { "BYPASS" } else { name };
    if info.has(Effects::ATOMIC) {
        ("TH_ATOMIC_", ["RT", "RETURN", "NT", "NT_RETURN", "CASCADE_RT", "", "CASCADE_NT", ""])
    } else if info.may_store() {
        ("TH_STORE_", ["RT", "NT", "HT", third("WB"), "NT_RT", "RT_NT", "NT_HT", "NT_WB"])
    } else {
        ("TH_LOAD_", ["RT", "NT", "HT", third("LU"), "NT_RT", "RT_NT", "NT_HT", ""])
    }
}

pub const DIM_PREFIX: &str = "SQ_RSRC_IMG_";
pub const DIMS: [&str; 8] = ["1D", "2D", "3D", "CUBE", "1D_ARRAY", "2D_ARRAY", "2D_MSAA", "2D_MSAA_ARRAY"];
pub const SDWA_SELECTS: [&str; 7] = ["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"];
pub const SDWA_UNUSED: [&str; 3] = ["UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE"];
pub const CHANNELS: [&str; 4] = ["x", "y", "z", "w"];
pub const INTERP_PARAMETERS: [&str; 3] = ["p10", "p20", "p0"];
pub const INDEXED_OPERANDS: [&str; 4] = ["SRC0", "SRC1", "SRC2", "DST"];

/// DPP patterns other than `quad_perm`: the name, the control of the first argument, and the arguments.
pub fn dpp_controls(target: &Target) -> [(&'static str, u16, std::ops::RangeInclusive<u16>); 13] {
    [
        ("row_shl", 0x101, 1..=15),
        ("row_shr", 0x111, 1..=15),
        ("row_ror", 0x121, 1..=15),
        ("wave_shl", 0x130, 1..=1),
        ("wave_rol", 0x134, 1..=1),
        ("wave_shr", 0x138, 1..=1),
        ("wave_ror", 0x13c, 1..=1),
        ("row_mirror", 0x140, NO_ARGUMENT),
        ("row_half_mirror", 0x141, NO_ARGUMENT),
        ("row_bcast", 0x142, 15..=15),
        ("row_bcast", 0x143, 31..=31),
        (if target.has(Feature::DppRowNewBroadcast) { "row_newbcast" } else { "row_share" }, 0x150, 0..=15),
        ("row_xmask", 0x160, 0..=15),
    ]
}

pub const NO_ARGUMENT: std::ops::RangeInclusive<u16> = 0..=0;

/// The name, the first target and how many are numbered from it; 0 if the name has no number.
pub const EXPORT_TARGETS: [(&str, u8, u8); 7] = [
    ("mrtz", 8, 0),
    ("mrt", 0, 8),
    ("null", 9, 0),
    ("pos", 12, 5),
    ("prim", 20, 0),
    ("dual_src_blend", 21, 2),
    ("param", 32, 32),
];

pub const DEPCTR_FIELDS: [(&str, u16); 7] = [
    ("depctr_hold_cnt", 0x80),
    ("depctr_sa_sdst", 1),
    ("depctr_va_vdst", 0xf000),
    ("depctr_va_sdst", 0xe00),
    ("depctr_va_ssrc", 0x100),
    ("depctr_va_vcc", 2),
    ("depctr_vm_vsrc", 0x1c),
];

pub fn depctr_fields(target: &Target) -> &'static [(&'static str, u16)] {
    &DEPCTR_FIELDS[usize::from(!target.has(Feature::DepCtrHoldCount))..]
}

const DELAYS: &[&str] = &[
    "NO_DEP",
    "VALU_DEP_1",
    "VALU_DEP_2",
    "VALU_DEP_3",
    "VALU_DEP_4",
    "TRANS32_DEP_1",
    "TRANS32_DEP_2",
    "TRANS32_DEP_3",
    "FMA_ACCUM_CYCLE_1",
    "SALU_CYCLE_1",
    "SALU_CYCLE_2",
    "SALU_CYCLE_3",
];

/// The name, the mask and the values of each field of `s_delay_alu`.
pub const DELAY_FIELDS: [(&str, u16, &[&str]); 3] = [
    ("instid0", 0xf, DELAYS),
    ("instskip", 0x70, &["SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"]),
    ("instid1", 0x780, DELAYS),
];

/// A name for a number, on a range of generations.
pub struct NamedId {
    pub name: &'static str,
    pub id: u8,
    first: Generation,
    last: Generation,
    needs: Option<Feature>,
}

const fn symbol(name: &'static str, id: u8, first: Generation, last: Generation) -> NamedId {
    NamedId { name, id, first, last, needs: None }
}

impl NamedId {
    const fn with(self, feature: Feature) -> Self {
        Self { needs: Some(feature), ..self }
    }
}

pub fn symbols_on<'a>(symbols: &'static [NamedId], target: &'a Target) -> impl Iterator<Item = &'static NamedId> + 'a {
    symbols.iter().filter(|symbol| {
        (symbol.first..=symbol.last).contains(&target.generation())
            && symbol.needs.is_none_or(|needs| target.has(needs))
    })
}

/// Without `HW_REG_`. The first name for a number is the one printed.
pub static HARDWARE_REGISTERS: [NamedId; 49] = [
    symbol("WAVE_MODE", 1, Gfx12, Gfx12),
    symbol("WAVE_STATUS", 2, Gfx12, Gfx12),
    symbol("WAVE_STATE_PRIV", 4, Gfx12, Gfx12),
    symbol("WAVE_GPR_ALLOC", 5, Gfx12, Gfx12),
    symbol("WAVE_LDS_ALLOC", 6, Gfx12, Gfx12),
    symbol("WAVE_EXCP_FLAG_PRIV", 17, Gfx12, Gfx12),
    symbol("WAVE_EXCP_FLAG_USER", 18, Gfx12, Gfx12),
    symbol("WAVE_TRAP_CTRL", 19, Gfx12, Gfx12),
    symbol("WAVE_SCRATCH_BASE_LO", 20, Gfx12, Gfx12),
    symbol("WAVE_SCRATCH_BASE_HI", 21, Gfx12, Gfx12),
    symbol("WAVE_HW_ID1", 23, Gfx12, Gfx12),
    symbol("WAVE_HW_ID2", 24, Gfx12, Gfx12),
    symbol("WAVE_SCHED_MODE", 26, Gfx12, Gfx12),
    symbol("SHADER_CYCLES_LO", 29, Gfx12, Gfx12),
    symbol("SHADER_CYCLES_HI", 30, Gfx12, Gfx12),
    symbol("MODE", 1, Gfx6, Gfx12),
    symbol("STATUS", 2, Gfx6, Gfx12),
    symbol("TRAPSTS", 3, Gfx6, Gfx11),
    symbol("HW_ID", 4, Gfx6, Gfx9),
    symbol("GPR_ALLOC", 5, Gfx6, Gfx12),
    symbol("LDS_ALLOC", 6, Gfx6, Gfx12),
    symbol("IB_STS", 7, Gfx6, Gfx12),
    symbol("SH_MEM_BASES", 15, Gfx9, Gfx11),
    symbol("TBA_LO", 16, Gfx9, Gfx10),
    symbol("TBA_HI", 17, Gfx9, Gfx10),
    symbol("TMA_LO", 18, Gfx9, Gfx10),
    symbol("TMA_HI", 19, Gfx9, Gfx10),
    symbol("XCC_ID", 20, Gfx9, Gfx9).with(Feature::ScopeBits),
    symbol("FLAT_SCR_LO", 20, Gfx10, Gfx11),
    symbol("FLAT_SCR_HI", 21, Gfx10, Gfx11),
    symbol("XNACK_MASK", 22, Gfx10, Gfx10).with(Feature::XnackSupport),
    symbol("HW_ID1", 23, Gfx10, Gfx12),
    symbol("HW_ID2", 24, Gfx10, Gfx12),
    symbol("POPS_PACKER", 25, Gfx10, Gfx10),
    symbol("WAVE_DVGPR_ALLOC_LO", 31, Gfx12, Gfx12),
    symbol("WAVE_DVGPR_ALLOC_HI", 32, Gfx12, Gfx12),
    symbol("PERF_SNAPSHOT_DATA", 10, Gfx12, Gfx12),
    symbol("PERF_SNAPSHOT_PC_LO", 11, Gfx12, Gfx12),
    symbol("PERF_SNAPSHOT_PC_HI", 12, Gfx12, Gfx12),
    symbol("PERF_SNAPSHOT_DATA1", 15, Gfx12, Gfx12),
    symbol("PERF_SNAPSHOT_DATA2", 16, Gfx12, Gfx12),
    symbol("PERF_SNAPSHOT_PC_LO", 18, Gfx11, Gfx11),
    symbol("PERF_SNAPSHOT_PC_HI", 19, Gfx11, Gfx11),
    symbol("PERF_SNAPSHOT_DATA", 27, Gfx11, Gfx11),
    symbol("SQ_PERF_SNAPSHOT_DATA", 21, Gfx9, Gfx9).with(Feature::ScopeBits),
    symbol("SQ_PERF_SNAPSHOT_DATA1", 22, Gfx9, Gfx9).with(Feature::ScopeBits),
    symbol("SQ_PERF_SNAPSHOT_PC_LO", 23, Gfx9, Gfx9).with(Feature::ScopeBits),
    symbol("SQ_PERF_SNAPSHOT_PC_HI", 24, Gfx9, Gfx9).with(Feature::ScopeBits),
    symbol("SHADER_CYCLES", 29, Gfx10, Gfx11).with(Feature::ShaderCyclesRegister),
];

/// Without `MSG_`.
pub static MESSAGES: [NamedId; 21] = [
    symbol("INTERRUPT", 1, Gfx6, Gfx12),
    symbol("GS", 2, Gfx6, Gfx10),
    symbol("GS_DONE", 3, Gfx6, Gfx10),
    symbol("HS_TESSFACTOR", 2, Gfx11, Gfx12),
    symbol("DEALLOC_VGPRS", 3, Gfx11, Gfx12),
    symbol("SAVEWAVE", 4, Gfx8, Gfx10),
    symbol("STALL_WAVE_GEN", 5, Gfx9, Gfx11),
    symbol("HALT_WAVES", 6, Gfx9, Gfx11),
    symbol("ORDERED_PS_DONE", 7, Gfx9, Gfx10),
    symbol("EARLY_PRIM_DEALLOC", 8, Gfx9, Gfx10),
    symbol("GS_ALLOC_REQ", 9, Gfx9, Gfx12),
    symbol("GET_DOORBELL", 10, Gfx9, Gfx10),
    symbol("GET_DDID", 11, Gfx10, Gfx10),
    symbol("RTN_GET_DOORBELL", 128, Gfx11, Gfx12),
    symbol("RTN_GET_DDID", 129, Gfx11, Gfx12),
    symbol("RTN_GET_TMA", 130, Gfx11, Gfx12),
    symbol("RTN_GET_REALTIME", 131, Gfx11, Gfx12),
    symbol("RTN_SAVE_WAVE", 132, Gfx11, Gfx12),
    symbol("RTN_GET_TBA", 133, Gfx11, Gfx12),
    symbol("RTN_GET_TBA_TO_PC", 134, Gfx11, Gfx12),
    symbol("RTN_GET_SE_AID_ID", 135, Gfx12, Gfx12),
];

/// The operands of `s_version`.
pub const PREDEFINED: [(&str, i64); 7] = [
    ("UC_VERSION_GFX7", 0),
    ("UC_VERSION_GFX10", 4),
    ("UC_VERSION_GFX11", 6),
    ("UC_VERSION_GFX12", 9),
    ("UC_VERSION_W64_BIT", 0x2000),
    ("UC_VERSION_W32_BIT", 0x4000),
    ("UC_VERSION_MDP_BIT", 0x8000),
];

pub const GS_OPERATIONS: [&str; 4] = ["GS_OP_NOP", "GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT"];

pub const DATA_FORMATS: [&str; 16] = [
    "INVALID",
    "8",
    "16",
    "8_8",
    "32",
    "16_16",
    "10_11_11",
    "11_11_10",
    "10_10_10_2",
    "2_10_10_10",
    "8_8_8_8",
    "32_32",
    "16_16_16_16",
    "32_32_32",
    "32_32_32_32",
    "RESERVED_15",
];
pub const NUMBER_FORMATS: [&str; 8] = ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "RESERVED_6", "FLOAT"];
/// Eight bits of unsigned normalised data, in either numbering.
pub const DEFAULT_FORMAT: u8 = 1;

/// How the mnemonics of an MFMA without and with scales begin.
pub const MFMA: &str = "v_mfma_";
pub const SCALED_MFMA: &str = "v_mfma_scale_";
