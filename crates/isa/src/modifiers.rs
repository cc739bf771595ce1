//! Everything in an instruction that is no operand.

use bitflags::bitflags;

use crate::{Class, Effects, Opcode};

/// The output modifier: a factor applied to a float result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Omod {
    #[default]
    None,
    Mul2,
    Mul4,
    Div2,
}

bitflags! {
    /// Cache controls, with the same bits as the `aux` argument of LLVM's buffer and image intrinsics.
    ///
    /// The bit that makes an atomic return (`glc`, `sc0`, or bit 0 of the temporal hint) follows from its def: the
    /// encoder ignores it here and the decoder leaves it clear.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct CachePolicy: u8 {
        const GLC = 1;
        const SLC = 1 << 1;
        const DLC = 1 << 2;
        /// gfx90a.
        const SCC = 1 << 4;

        /// This and the next two are the names with [`crate::Feature::ScopeBits`].
        const SC0 = 1;
        const NT = 1 << 1;
        const SC1 = 1 << 4;

        /// The temporal hint, with [`crate::Feature::ScopeField`]. The rest of the names belong to that feature too.
        const TH_MASK = 7;
        /// Non-temporal, for loads and stores.
        const TH_NT = 1;
        const TH_ATOMIC_NT = 2;
        const SCOPE_SE = 1 << 3;
        const SCOPE_DEV = 2 << 3;
        const SCOPE_SYS = 3 << 3;
    }
}

bitflags! {
    /// Switches of memory and export instructions.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        /// Buffer: the VGPR address holds an offset, after the index if there is one.
        const OFFEN = 1;
        /// Buffer: the VGPR address holds an index.
        const IDXEN = 1 << 1;
        /// Buffer and global: load into LDS.
        const LDS = 1 << 2;
        const GDS = 1 << 3;
        /// Buffer and image: the def has one more register, for the status.
        const TFE = 1 << 4;
        /// Image: the def has one more register for the status, shared with `TFE`.
        const LWE = 1 << 5;
        const UNORM = 1 << 6;
        /// Image: the resource has four registers.
        const R128 = 1 << 7;
        const A16 = 1 << 8;
        const D16 = 1 << 9;
        const DONE = 1 << 10;
        /// Export: `exec` is the valid mask.
        const VM = 1 << 11;
        /// Export: sources 0 and 1 hold two halves each, and the others are off.
        const COMPR = 1 << 12;
        const ROW_EN = 1 << 13;
        /// Buffer: the VGPR address has 64 bits, and no range is checked.
        const ADDR64 = 1 << 14;
    }
}

impl Flags {
    /// The VGPRs in the address of a buffer instruction.
    pub fn address_dwords(self) -> u8 {
        if self.contains(Self::ADDR64) { 2 } else { (self & (Self::OFFEN | Self::IDXEN)).bits().count_ones() as u8 }
    }
}

/// The shape of an image.
///
/// Before gfx10 the encoding says only whether it is layered, so the decoder gives `D1` or `D1Array`, and the address
/// registers of a 1D image: any others follow those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dim {
    #[default]
    D1,
    D2,
    D3,
    Cube,
    D1Array,
    D2Array,
    D2Msaa,
    D2MsaaArray,
}

impl Dim {
    pub const ALL: [Dim; 8] =
        [Self::D1, Self::D2, Self::D3, Self::Cube, Self::D1Array, Self::D2Array, Self::D2Msaa, Self::D2MsaaArray];

    /// Coordinates, with the layer, face and sample.
    pub const fn coordinates(self) -> u8 {
        [1, 2, 3, 3, 2, 3, 3, 4][self as usize]
    }

    /// Gradients in one screen direction.
    pub const fn gradients(self) -> u8 {
        [1, 2, 3, 2, 1, 2, 2, 2][self as usize]
    }

    pub const fn is_layered(self) -> bool {
        matches!(self, Self::Cube | Self::D1Array | Self::D2Array | Self::D2MsaaArray)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dpp {
    /// The lane pattern, as in `llvm.amdgcn.update.dpp`.
    pub ctrl: u16,
    pub row_mask: u8,
    pub bank_mask: u8,
    /// A source lane that is out of range or inactive reads as zero, and does not disable the write.
    pub bound_ctrl: bool,
    pub fetch_inactive: bool,
}

impl Dpp {
    /// The pattern `ctrl` on all rows and banks.
    pub const fn new(ctrl: u16) -> Self {
        Self { ctrl, row_mask: 15, bank_mask: 15, bound_ctrl: false, fetch_inactive: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SdwaSel {
    Byte0,
    Byte1,
    Byte2,
    Byte3,
    Word0,
    Word1,
    #[default]
    Dword,
}

impl SdwaSel {
    pub(crate) const ALL: [Self; 7] =
        [Self::Byte0, Self::Byte1, Self::Byte2, Self::Byte3, Self::Word0, Self::Word1, Self::Dword];
}

/// What becomes of the bits of the def outside its selection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SdwaUnused {
    #[default]
    Pad,
    SignExtend,
    Preserve,
}

impl SdwaUnused {
    pub(crate) const ALL: [Self; 3] = [Self::Pad, Self::SignExtend, Self::Preserve];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sdwa {
    pub dst_sel: SdwaSel,
    pub dst_unused: SdwaUnused,
    pub src_sel: [SdwaSel; 2],
    /// Bit `i` sign-extends the selection of source `i`.
    pub sext: u8,
}

/// The fields that only one kind of instruction has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Extra {
    #[default]
    None,
    Dpp(Dpp),
    /// `lanes` holds eight 3-bit lane numbers, least significant byte first.
    Dpp8 {
        lanes: [u8; 3],
        fetch_inactive: bool,
    },
    Sdwa(Sdwa),
    Image {
        dmask: u8,
        dim: Dim,
    },
    /// Typed buffer: the unified format, or the data format plus 16 times the number format.
    Format(u8),
    /// 0 to 7 are `mrt`, 8 is `mrtz`, 9 `null`, 12 to 16 `pos`, 20 `prim`, 21 and 22 `dual_src_blend`, 32 up `param`.
    Export {
        target: u8,
    },
    /// Interpolation from LDS, and the direct loads from it. `high` picks the upper f16 of the attribute.
    /// `wait_vdst` and `wait_vsrc` are the wait fields of the direct loads; only gfx12 has the second.
    Attribute {
        attr: u8,
        chan: u8,
        high: bool,
        wait_vdst: u8,
        wait_vsrc: u8,
    },
    /// MFMA. For f64, gfx942 reads `blgp` as the negation of the three sources.
    Matrix {
        cbsz: u8,
        abid: u8,
        blgp: u8,
    },
}

/// In the masks, bit `i` belongs to source `i`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers {
    /// The byte offset of a memory instruction; `offset0` of a DS instruction with two.
    pub offset: i32,
    /// The immediate of a scalar instruction: a wait count, a message, a hardware register, a constant, or a branch
    /// distance in dwords from the next instruction. Also `wait_exp` of VINTERP, the parameter of `v_interp_mov_f32`
    /// (0 is p10, 1 p20, 2 p0), the truth table of `v_bitop3_*`, and the immediate of `s_prefetch_*`.
    pub simm16: u16,
    /// The second offset of a DS instruction with two.
    pub offset1: u8,
    /// Negation; `neg_lo` in VOP3P.
    pub neg: u8,
    /// Absolute value, applied before `neg`; also for `v_fma_mix*`.
    pub abs: u8,
    pub neg_hi: u8,
    /// Selects the high half of a 16-bit operand, in every form. Bit 3 belongs to the def and to a source tied to it.
    /// For `v_permlane*16`, bit 0 is `fi` and bit 1 is `bound_ctrl`. The 8-bit float conversions keep the bits as
    /// encoded.
    pub op_sel: u8,
    pub op_sel_hi: u8,
    pub clamp: bool,
    pub omod: Omod,
    pub cache: CachePolicy,
    pub flags: Flags,
    pub extra: Extra,
}

const _: () = assert!(size_of::<Modifiers>() <= 24);

impl Modifiers {
    /// What the assembly means when it names no modifier: packed sources take their high half from the high half.
    #[inline]
    pub fn default_for(opcode: Opcode) -> Self {
        let info = opcode.info();
        let is_packed = info.effects & (Effects::PACKED | Effects::MIX) == Effects::PACKED;
        let selects_halves = is_packed && info.class != Class::Matrix;
        Self { op_sel_hi: if selects_halves { info.source_mask() } else { 0 }, ..Self::default() }
    }
}
