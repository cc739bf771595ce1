//! Where each format keeps its fields, generation by generation.

use self::Field::*;
use crate::Generation::{self, *};
use crate::Role;
use crate::table::Format;

macro_rules! fields {
    ($($field:ident $name:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Field { $($field,)* }

        const FIELD_COUNT: usize = [$($field),*].len();

        impl Field {
            /// What the assembly calls it.
            pub fn name(self) -> &'static str {
                match self { $($field => $name,)* }
            }
        }
    };
}

fields! {
    Missing "operand"  Op "opcode"  OpHigh "opcode"  Dst "dst"  MaskDst "sdst"
    Src0 "src0"  Src1 "src1"  Src2 "src2"  Src3 "src3"  Simm16 "immediate"
    Neg "neg"  Abs "abs"  OpSel "op_sel"  OpSelHi "op_sel_hi"  OpSelHi2 "op_sel_hi"  Clamp "clamp"  Omod "omod"
    Address "vaddr"  ScalarAddress "saddr"  ScalarOffset "soffset"  Resource "rsrc"  Sampler "samp"
    Data0 "data"  Data1 "data1"  Offset "offset"  Offset1 "offset1"
    OffsetIsImmediate "offset"  HasScalarOffset "soffset"  HasAddress "vaddr"  InAgprs "acc"
    Glc "glc"  Slc "slc"  Dlc "dlc"  Scc "scc"  Hint "th"  Scope "scope"
    Offen "offen"  Idxen "idxen"  Lds "lds"  Gds "gds"  Tfe "tfe"  Lwe "lwe"  Unorm "unorm"  R128 "r128"  A16 "a16"
    D16 "d16"  Done "done"  Vm "vm"  Compr "compr"  RowEn "row_en"  Addr64 "addr64"
    DataFormat "format"  Dmask "dmask"  Dim "dim"  Da "da"  Nsa "nsa"  MoreAddresses "vaddr"  LastAddress "vaddr"
    ExportTarget "target"  Enable "en"  Attr "attr"  Chan "chan"  WaitVdst "wait_vdst"  WaitVsrc "wait_vm_vsrc"
    DppCtrl "dpp_ctrl"  FetchInactive "fi"  BoundCtrl "bound_ctrl"  BankMask "bank_mask"  RowMask "row_mask"
    DstSel "dst_sel"  DstUnused "dst_unused"  HasMaskDst "sdst"
    Select "src_sel"  Sext "sext"  IsScalar "scalar source"
}

impl From<Role> for Field {
    #[inline]
    fn from(role: Role) -> Self {
        match role {
            Role::Dst => Dst,
            Role::MaskDst => MaskDst,
            Role::Src0 => Src0,
            Role::Src1 => Src1,
            Role::Src2 => Src2,
            Role::Src3 => Src3,
            Role::Address => Address,
            Role::ScalarAddress => ScalarAddress,
            Role::ScalarOffset => ScalarOffset,
            Role::Resource => Resource,
            Role::Sampler => Sampler,
            Role::Data0 => Data0,
            Role::Data1 => Data1,
            Role::Literal | Role::Tied | Role::Absent => Missing,
        }
    }
}

/// The fixed part of an instruction, with room to spare.
pub type FixedDwords = [u32; 4];

#[derive(Clone, Copy)]
pub struct FieldLayout {
    /// The value of all bits outside the fields.
    pub prefix: u32,
    pub bytes: u8,
    field_bits: u128,
    /// The first bit and the width of each field. A field that the format lacks has no width.
    fields: [(u8, u8); FIELD_COUNT],
}

impl FieldLayout {
    const NONE: Self = Self::new(0, 0);

    const fn new(prefix: u32, bytes: u8) -> Self {
        Self { prefix, bytes, field_bits: 0, fields: [(0, 0); FIELD_COUNT] }
    }

    const fn with(mut self, fields: &[(Field, u8, u8)]) -> Self {
        let [(field, first, width), rest @ ..] = fields else { return self };
        self.fields[*field as usize] = (*first, *width);
        self.field_bits |= ((1 << *width) - 1) << *first;
        self.with(rest)
    }

    #[inline]
    pub fn width(&self, field: Field) -> u8 {
        self.fields[field as usize].1
    }

    /// Puts `value` in its place if it fits, and says whether it did. No field crosses from one dword into the next.
    #[inline(always)]
    pub fn put(&self, words: &mut FixedDwords, field: Field, value: u32) -> bool {
        let (first, width) = self.fields[field as usize];
        let fits = value.wrapping_shr(width.into()) == 0;
        if fits {
            words[usize::from(first / 32 % 4)] |= value << (first % 32);
        }
        fits
    }

    #[inline]
    pub fn get(&self, words: &FixedDwords, field: Field) -> u32 {
        let (first, width) = self.fields[field as usize];
        words[usize::from(first / 32 % 4)] >> (first % 32) & !u32::MAX.wrapping_shl(width.into())
    }

    /// A narrow field for an aligned SGPR tuple leaves out this many low bits of the register number.
    #[inline]
    pub fn dropped_bits(&self, field: Field) -> u8 {
        if matches!(field, ScalarAddress | Resource | Sampler) { 7u8.saturating_sub(self.width(field)) } else { 0 }
    }

    #[inline]
    pub fn matches(&self, words: &FixedDwords) -> bool {
        let is_clear = |index: usize| words[index] & !(self.field_bits >> (32 * index)) as u32 == 0;
        words[0] & !self.field_bits as u32 == self.prefix
            && self.bytes != 0
            && (1..usize::from(self.bytes / 4)).all(is_clear)
    }

    #[inline]
    pub fn of(format: Format, generation: Generation) -> &'static FieldLayout {
        &LAYOUTS[generation as usize][format as usize]
    }
}

/// The dword that follows a DPP instruction. Its modifiers serve the short forms only.
pub static DPP: FieldLayout = FieldLayout::new(0, 4)
    .with(&[(Src0, 0, 8), (DppCtrl, 8, 9), (FetchInactive, 18, 1), (BoundCtrl, 19, 1), (BankMask, 24, 4)])
    .with(&[(RowMask, 28, 4)]);

/// `neg` and `abs` of each source in the DPP dword.
pub static DPP_SOURCES: [FieldLayout; 2] = [
    FieldLayout::new(0, 4).with(&[(Neg, 20, 1), (Abs, 21, 1)]),
    FieldLayout::new(0, 4).with(&[(Neg, 22, 1), (Abs, 23, 1)]),
];

/// The dword that follows an SDWA instruction. A compare may have `MaskDst` in place of the other result fields.
pub static SDWA: FieldLayout = FieldLayout::new(0, 4)
    .with(&[(Src0, 0, 8), (DstSel, 8, 3), (DstUnused, 11, 2), (Clamp, 13, 1), (Omod, 14, 2)])
    .with(&[(MaskDst, 8, 7), (HasMaskDst, 15, 1)]);

pub static SDWA_SOURCES: [FieldLayout; 2] = [sdwa_source(16), sdwa_source(24)];

const fn sdwa_source(at: u8) -> FieldLayout {
    FieldLayout::new(0, 4).with(&[
        (Select, at, 3),
        (Sext, at + 3, 1),
        (Neg, at + 4, 1),
        (Abs, at + 5, 1),
        (IsScalar, at + 7, 1),
    ])
}

/// The two halves of a dual-issue pair. The second destination lacks its low bit: the opposite of the first one's.
pub static DUAL: [FieldLayout; 2] = [
    FieldLayout::new(0xc800_0000, 8).with(&[(Src0, 0, 9), (Src1, 9, 8), (Op, 22, 4), (Dst, 56, 8)]),
    FieldLayout::new(0xc800_0000, 8).with(&[(Src0, 32, 9), (Src1, 41, 8), (Op, 17, 5), (Dst, 49, 7)]),
];

static LAYOUTS: [[FieldLayout; Format::ALL.len()]; 6] =
    [layouts(Gfx6), layouts(Gfx8), layouts(Gfx9), layouts(Gfx10), layouts(Gfx11), layouts(Gfx12)];

const fn layouts(generation: Generation) -> [FieldLayout; Format::ALL.len()] {
    let mut layouts = [FieldLayout::NONE; Format::ALL.len()];
    let mut index = 0;
    while index < layouts.len() {
        layouts[Format::ALL[index] as usize] = layout(Format::ALL[index], generation);
        index += 1;
    }
    layouts
}

const fn layout(format: Format, generation: Generation) -> FieldLayout {
    let is_gcn = matches!(generation, Gfx8 | Gfx9);
    let sources = [(Dst, 0, 8), (Clamp, 15, 1), (Src0, 32, 9), (Src1, 41, 9), (Src2, 50, 9), (Neg, 61, 3)];
    match (format, generation) {
        (Format::Sop2, _) => {
            FieldLayout::new(0x8000_0000, 4).with(&[(Src0, 0, 8), (Src1, 8, 8), (Dst, 16, 7), (Op, 23, 7)])
        }
        (Format::Sopk, _) => FieldLayout::new(0xb000_0000, 4).with(&[(Simm16, 0, 16), (Dst, 16, 7), (Op, 23, 5)]),
        (Format::Sop1, _) => FieldLayout::new(0xbe80_0000, 4).with(&[(Src0, 0, 8), (Op, 8, 8), (Dst, 16, 7)]),
        (Format::Sopc, _) => FieldLayout::new(0xbf00_0000, 4).with(&[(Src0, 0, 8), (Src1, 8, 8), (Op, 16, 7)]),
        (Format::Sopp, _) => FieldLayout::new(0xbf80_0000, 4).with(&[(Simm16, 0, 16), (Op, 16, 7)]),
        (Format::Vop2, _) => FieldLayout::new(0, 4).with(&[(Src0, 0, 9), (Src1, 9, 8), (Dst, 17, 8), (Op, 25, 6)]),
        (Format::Vop1, _) => FieldLayout::new(0x7e00_0000, 4).with(&[(Src0, 0, 9), (Op, 9, 8), (Dst, 17, 8)]),
        (Format::Vopc, _) => FieldLayout::new(0x7c00_0000, 4).with(&[(Src0, 0, 9), (Src1, 9, 8), (Op, 17, 8)]),
        (Format::Vop3, Gfx6) => FieldLayout::new(0xd000_0000, 8)
            .with(&[(Dst, 0, 8), (Abs, 8, 3), (Clamp, 11, 1), (MaskDst, 8, 7), (Op, 17, 9)])
            .with(&[(Src0, 32, 9), (Src1, 41, 9), (Src2, 50, 9), (Omod, 59, 2), (Neg, 61, 3)]),
        (Format::Vop3, _) => FieldLayout::new(if is_gcn { 0xd000_0000 } else { 0xd400_0000 }, 8)
            .with(&sources)
            .with(&[(Abs, 8, 3), (OpSel, 11, 4), (MaskDst, 8, 7), (Op, 16, 10), (Omod, 59, 2)]),
        (Format::Vop3p, _) => FieldLayout::new(if is_gcn { 0xd380_0000 } else { 0xcc00_0000 }, 8)
            .with(&sources)
            .with(&[(Abs, 8, 3), (OpSel, 11, 3), (OpSelHi2, 14, 1), (Op, 16, 7), (OpSelHi, 59, 2)]),
        (Format::Vintrp, Gfx6 | Gfx8 | Gfx9 | Gfx10) => {
            FieldLayout::new(if is_gcn { 0xd400_0000 } else { 0xc800_0000 }, 4).with(&[
                (Src1, 0, 8),
                (Chan, 8, 2),
                (Attr, 10, 6),
                (Op, 16, 2),
                (Dst, 18, 8),
            ])
        }
        (Format::Vinterp, Gfx11 | Gfx12) => {
            FieldLayout::new(0xcd00_0000, 8).with(&sources).with(&[(Simm16, 8, 3), (OpSel, 11, 4), (Op, 16, 5)])
        }
        (Format::LdsDirect, Gfx11 | Gfx12) => FieldLayout::new(0xce00_0000, 4)
            .with(&[(Dst, 0, 8), (Chan, 8, 2), (Attr, 10, 6), (WaitVdst, 16, 4), (Op, 20, 2)])
            .with(&[(WaitVsrc, 23, matches!(generation, Gfx12) as u8)]),
        (Format::Smem, _) => smem(generation),
        (Format::Ds, _) => ds(generation),
        (Format::Flat, _) => flat(generation, 0),
        (Format::Scratch, _) => flat(generation, 1),
        (Format::Global, _) => flat(generation, 2),
        (Format::Mubuf, _) => mubuf(generation),
        (Format::Mtbuf, _) => mtbuf(generation),
        (Format::Image, _) => image(generation),
        (Format::Sample, Gfx12) => {
            image_gfx12(0xe400_0000).with(&[(Tfe, 3, 1), (Unorm, 13, 1), (Lwe, 40, 1), (Sampler, 55, 9)])
        }
        (Format::Export, _) => export(generation),
        _ => FieldLayout::NONE,
    }
}

const GFX12_POLICY: [(Field, u8, u8); 2] = [(Scope, 50, 2), (Hint, 52, 3)];

const fn smem(generation: Generation) -> FieldLayout {
    let registers = [(ScalarAddress, 0, 6), (Data0, 6, 7)];
    let gcn = FieldLayout::new(0xc000_0000, 8).with(&registers).with(&[
        (Glc, 16, 1),
        (OffsetIsImmediate, 17, 1),
        (Op, 18, 8),
    ]);
    let rdna = FieldLayout::new(0xf400_0000, 8).with(&registers).with(&[(ScalarOffset, 57, 7)]);
    match generation {
        Gfx6 => FieldLayout::new(0xc000_0000, 4).with(&[
            (Offset, 0, 8),
            (OffsetIsImmediate, 8, 1),
            (ScalarAddress, 9, 6),
            (Data0, 15, 7),
            (Op, 22, 5),
        ]),
        Gfx8 => gcn.with(&[(Offset, 32, 20)]),
        Gfx9 => gcn.with(&[(HasScalarOffset, 14, 1), (Offset, 32, 21), (ScalarOffset, 57, 7)]),
        Gfx10 => rdna.with(&[(Dlc, 14, 1), (Glc, 16, 1), (Op, 18, 8), (Offset, 32, 21)]),
        Gfx11 => rdna.with(&[(Dlc, 13, 1), (Glc, 14, 1), (Op, 18, 8), (Offset, 32, 21)]),
        Gfx12 => rdna.with(&[(Op, 13, 6), (Scope, 21, 2), (Hint, 23, 2), (Offset, 32, 24)]),
    }
}

const fn ds(generation: Generation) -> FieldLayout {
    let common = FieldLayout::new(0xd800_0000, 8).with(&[
        (Offset, 0, 16),
        (Offset1, 8, 8),
        (Address, 32, 8),
        (Data0, 40, 8),
        (Data1, 48, 8),
        (Dst, 56, 8),
    ]);
    match generation {
        Gfx8 | Gfx9 => common.with(&[(Gds, 16, 1), (Op, 17, 8), (InAgprs, 25, 1)]),
        Gfx6 | Gfx10 | Gfx11 => common.with(&[(Gds, 17, 1), (Op, 18, 8)]),
        Gfx12 => common.with(&[(Op, 18, 8)]),
    }
}

const fn flat(generation: Generation, segment: u32) -> FieldLayout {
    let registers = [(Op, 18, 7), (Address, 32, 8), (Data0, 40, 8), (ScalarAddress, 48, 7), (Dst, 56, 8)];
    let early = FieldLayout::new(0xdc00_0000 | segment << 14, 8).with(&registers).with(&[(Glc, 16, 1), (Slc, 17, 1)]);
    let is_scratch = (segment == 1) as u8;
    let lds = [(Lds, 13, (segment == 2) as u8)];
    match generation {
        Gfx6 | Gfx8 => early,
        Gfx9 => early.with(&[(Offset, 0, 13), (HasAddress, 13, is_scratch), (Scc, 25, 1), (InAgprs, 55, 1)]).with(&lds),
        Gfx10 => early.with(&[(Offset, 0, 12), (Dlc, 12, 1)]).with(&lds),
        Gfx11 => FieldLayout::new(0xdc00_0000 | segment << 16, 8).with(&registers).with(&[
            (Offset, 0, 13),
            (Dlc, 13, 1),
            (Glc, 14, 1),
            (Slc, 15, 1),
            (HasAddress, 55, is_scratch),
        ]),
        Gfx12 => FieldLayout::new(0xec00_0000 | segment << 24, 12)
            .with(&[(ScalarAddress, 0, 7), (Op, 14, 8), (Dst, 32, 8), (HasAddress, 49, is_scratch), (Data0, 55, 8)])
            .with(&[(Address, 64, 8), (Offset, 72, 24)])
            .with(&GFX12_POLICY),
    }
}

/// What typed and untyped buffer instructions share.
const fn buffer(prefix: u32, generation: Generation) -> FieldLayout {
    let common = FieldLayout::new(prefix, 8)
        .with(&[(Offset, 0, 12), (Glc, 14, 1), (Address, 32, 8), (Data0, 40, 8), (Resource, 48, 5)])
        .with(&[(ScalarOffset, 56, 8)]);
    let early = common.with(&[(Offen, 12, 1), (Idxen, 13, 1), (Tfe, 55, 1)]);
    match generation {
        Gfx6 => early.with(&[(Addr64, 15, 1), (Slc, 54, 1)]),
        Gfx8 | Gfx9 => early.with(&[(InAgprs, 55, 1)]),
        Gfx10 => early.with(&[(Dlc, 15, 1), (Slc, 54, 1)]),
        Gfx11 => common.with(&[(Slc, 12, 1), (Dlc, 13, 1), (Tfe, 53, 1), (Offen, 54, 1), (Idxen, 55, 1)]),
        Gfx12 => FieldLayout::new(prefix, 12)
            .with(&[(ScalarOffset, 0, 7), (Tfe, 22, 1), (Data0, 32, 8), (Resource, 41, 9), (DataFormat, 55, 7)])
            .with(&[(Offen, 62, 1), (Idxen, 63, 1), (Address, 64, 8), (Offset, 72, 24)])
            .with(&GFX12_POLICY),
    }
}

const fn mubuf(generation: Generation) -> FieldLayout {
    let common = buffer(0xe000_0000, generation);
    match generation {
        Gfx6 => common.with(&[(Lds, 16, 1), (Op, 18, 7)]),
        Gfx8 | Gfx9 => common.with(&[(Scc, 15, 1), (Lds, 16, 1), (Slc, 17, 1), (Op, 18, 7)]),
        Gfx10 => common.with(&[(Lds, 16, 1), (Op, 18, 8)]),
        Gfx11 => common.with(&[(Op, 18, 8)]),
        Gfx12 => buffer(0xc400_0000, generation).with(&[(Op, 14, 7)]),
    }
}

const fn mtbuf(generation: Generation) -> FieldLayout {
    let common = buffer(0xe800_0000, generation).with(&[(DataFormat, 19, 7)]);
    match generation {
        Gfx6 => common.with(&[(Op, 16, 3)]),
        Gfx8 | Gfx9 => common.with(&[(Op, 15, 4), (Scc, 53, 1), (Slc, 54, 1)]),
        Gfx10 => common.with(&[(Op, 16, 3), (OpHigh, 53, 1)]),
        Gfx11 => common.with(&[(Op, 15, 4)]),
        Gfx12 => buffer(0xc420_0000, generation).with(&[(Op, 14, 4)]),
    }
}

const fn image(generation: Generation) -> FieldLayout {
    let common =
        FieldLayout::new(0xf000_0000, 8).with(&[(Dmask, 8, 4), (Address, 32, 8), (Data0, 40, 8), (Resource, 48, 5)]);
    let early = common
        .with(&[(Unorm, 12, 1), (Glc, 13, 1), (Tfe, 16, 1), (Lwe, 17, 1), (Op, 18, 7), (Slc, 25, 1)])
        .with(&[(Sampler, 53, 5), (D16, 63, !matches!(generation, Gfx6) as u8)]);
    match generation {
        Gfx6 | Gfx8 => early.with(&[(Da, 14, 1), (R128, 15, 1)]),
        Gfx9 => early.with(&[(Scc, 7, 1), (Da, 14, 1), (A16, 15, 1), (InAgprs, 16, 1)]),
        Gfx10 => early.with(&[(OpHigh, 0, 1), (Nsa, 1, 2), (Dim, 3, 3), (Dlc, 7, 1), (R128, 15, 1), (A16, 62, 1)]),
        Gfx11 => common
            .with(&[(Nsa, 0, 1), (Dim, 2, 3), (Unorm, 7, 1), (Slc, 12, 1), (Dlc, 13, 1), (Glc, 14, 1), (R128, 15, 1)])
            .with(&[(A16, 16, 1), (D16, 17, 1), (Op, 18, 8), (Tfe, 53, 1), (Lwe, 54, 1), (Sampler, 58, 5)]),
        Gfx12 => image_gfx12(0xd000_0000).with(&[(Tfe, 55, 1), (LastAddress, 56, 8)]),
    }
}

const fn image_gfx12(prefix: u32) -> FieldLayout {
    FieldLayout::new(prefix, 12)
        .with(&[(Dim, 0, 3), (R128, 4, 1), (D16, 5, 1), (A16, 6, 1), (Op, 14, 8), (Dmask, 22, 4), (Data0, 32, 8)])
        .with(&[(Resource, 41, 9), (Address, 64, 8), (MoreAddresses, 72, 24)])
        .with(&GFX12_POLICY)
}

const fn export(generation: Generation) -> FieldLayout {
    let common = FieldLayout::new(if matches!(generation, Gfx8 | Gfx9) { 0xc400_0000 } else { 0xf800_0000 }, 8)
        .with(&[(Enable, 0, 4), (ExportTarget, 4, 6), (Done, 11, 1)])
        .with(&[(Src0, 32, 8), (Src1, 40, 8), (Src2, 48, 8), (Src3, 56, 8)]);
    match generation {
        Gfx6 | Gfx8 | Gfx9 | Gfx10 => common.with(&[(Compr, 10, 1), (Vm, 12, 1)]),
        Gfx11 | Gfx12 => common.with(&[(RowEn, 13, 1)]),
    }
}
