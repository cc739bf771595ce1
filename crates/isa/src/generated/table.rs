// Written by crates/isa/generator/generate.py. Do not edit.

use crate::info::{Class, Effects, Latency, OpcodeInfo, OperandFlags, OperandInfo, Role, Type};
use crate::table::{Accepts, Encoding, Format::*, OpcodeRow, encoding as e, flags, row as r};
use crate::Opcode;

pub const GFX600: u32 = 1 << 0;
pub const GFX700: u32 = 1 << 1;
pub const GFX803: u32 = 1 << 2;
pub const GFX810: u32 = 1 << 3;
pub const GFX900: u32 = 1 << 4;
pub const GFX904: u32 = 1 << 5;
pub const GFX906: u32 = 1 << 6;
pub const GFX908: u32 = 1 << 7;
pub const GFX90A: u32 = 1 << 8;
pub const GFX942: u32 = 1 << 9;
pub const GFX950: u32 = 1 << 10;
pub const GFX9_GENERIC: u32 = 1 << 11;
pub const GFX9_4_GENERIC: u32 = 1 << 12;
pub const GFX1010: u32 = 1 << 13;
pub const GFX1011: u32 = 1 << 14;
pub const GFX1013: u32 = 1 << 15;
pub const GFX1030: u32 = 1 << 16;
pub const GFX1100: u32 = 1 << 17;
pub const GFX1150: u32 = 1 << 18;
pub const GFX1200: u32 = 1 << 19;
pub const GFX1200_TRUE16: u32 = 1 << 20;

const O0: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [1, 1], flags!(OperandFlags: AGPR OPTIONAL VGPR));
const O1: OperandInfo = OperandInfo::new(Role::Address, Type::Bits, [0, 0], flags!(OperandFlags: OPTIONAL VGPR));
const O2: OperandInfo = OperandInfo::new(Role::Resource, Type::Bits, [4, 4], flags!(OperandFlags: SGPR));
const O3: OperandInfo = OperandInfo::new(Role::ScalarOffset, Type::I32, [1, 1], flags!(OperandFlags: INLINE SGPR));
const O4: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [1, 1], flags!(OperandFlags: AGPR TIED VGPR));
const O5: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [2, 2], flags!(OperandFlags: AGPR OPTIONAL VGPR));
const O6: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [2, 2], flags!(OperandFlags: AGPR TIED VGPR));
const O7: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [4, 4], flags!(OperandFlags: AGPR OPTIONAL VGPR));
const O8: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [4, 4], flags!(OperandFlags: AGPR TIED VGPR));
const O9: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [3, 3], flags!(OperandFlags: AGPR OPTIONAL VGPR));
const O10: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [1, 1], flags!(OperandFlags: AGPR VGPR));
const O11: OperandInfo = OperandInfo::new(Role::Tied, Type::Bits, [1, 1], flags!(OperandFlags: AGPR TIED VGPR));
const O12: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [2, 2], flags!(OperandFlags: AGPR VGPR));
const O13: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [3, 3], flags!(OperandFlags: AGPR VGPR));
const O14: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [4, 4], flags!(OperandFlags: AGPR VGPR));
const O15: OperandInfo = OperandInfo::new(Role::Address, Type::Bits, [1, 1], flags!(OperandFlags: VGPR));
const O16: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [2, 2], flags!(OperandFlags: AGPR VGPR));
const O17: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [1, 1], flags!(OperandFlags: AGPR VGPR));
const O18: OperandInfo = OperandInfo::new(Role::Address, Type::Bits, [1, 1], flags!(OperandFlags: TIED VGPR));
const O19: OperandInfo = OperandInfo::new(Role::Data1, Type::Bits, [8, 8], flags!(OperandFlags: AGPR VGPR));
const O20: OperandInfo = OperandInfo::new(Role::Data1, Type::Bits, [4, 4], flags!(OperandFlags: AGPR VGPR));
const O21: OperandInfo = OperandInfo::new(Role::Data1, Type::Bits, [1, 1], flags!(OperandFlags: AGPR VGPR));
const O22: OperandInfo = OperandInfo::new(Role::Data1, Type::Bits, [2, 2], flags!(OperandFlags: AGPR VGPR));
const O23: OperandInfo = OperandInfo::new(Role::Address, Type::Bits, [1, 1], flags!(OperandFlags: AGPR VGPR));
const O24: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [4, 4], flags!(OperandFlags: AGPR VGPR));
const O25: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [3, 3], flags!(OperandFlags: AGPR VGPR));
const O26: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL VGPR));
const O27: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL VGPR));
const O28: OperandInfo = OperandInfo::new(Role::Src2, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL VGPR));
const O29: OperandInfo = OperandInfo::new(Role::Src3, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL VGPR));
const O30: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [1, 1], flags!(OperandFlags: AGPR OPTIONAL VGPR));
const O31: OperandInfo = OperandInfo::new(Role::ScalarAddress, Type::Bits, [2, 2], flags!(OperandFlags: OPTIONAL SGPR));
const O32: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [2, 2], flags!(OperandFlags: AGPR OPTIONAL VGPR));
const O33: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [32, 32], flags!(OperandFlags: AGPR VGPR));
const O34: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [4, 2], flags!(OperandFlags: AGPR VGPR));
const O35: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [2, 1], flags!(OperandFlags: AGPR VGPR));
const O36: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [32, 32], flags!(OperandFlags: AGPR VGPR));
const O37: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [0, 0], flags!(OperandFlags: AGPR OPTIONAL VGPR));
const O38: OperandInfo = OperandInfo::new(Role::Resource, Type::Bits, [0, 0], flags!(OperandFlags: SGPR));
const O39: OperandInfo = OperandInfo::new(Role::Absent, Type::Bits, [0, 0], flags!(OperandFlags: OPTIONAL));
const O40: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [0, 0], flags!(OperandFlags: AGPR TIED VGPR));
const O41: OperandInfo = OperandInfo::new(Role::Address, Type::Bits, [0, 0], flags!(OperandFlags: VGPR));
const O42: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [0, 0], flags!(OperandFlags: AGPR VGPR));
const O43: OperandInfo = OperandInfo::new(Role::Sampler, Type::Bits, [4, 4], flags!(OperandFlags: SGPR));
const O44: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [1, 1], flags!(OperandFlags: VGPR));
const O45: OperandInfo = OperandInfo::new(Role::Dst, Type::I32, [1, 1], flags!(OperandFlags: SGPR));
const O46: OperandInfo = OperandInfo::new(Role::Src0, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O47: OperandInfo = OperandInfo::new(Role::Src1, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O48: OperandInfo = OperandInfo::new(Role::Dst, Type::F16, [1, 1], flags!(OperandFlags: SGPR));
const O49: OperandInfo = OperandInfo::new(Role::Src0, Type::F16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O50: OperandInfo = OperandInfo::new(Role::Src1, Type::F16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O51: OperandInfo = OperandInfo::new(Role::Dst, Type::F32, [1, 1], flags!(OperandFlags: SGPR));
const O52: OperandInfo = OperandInfo::new(Role::Src0, Type::F32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O53: OperandInfo = OperandInfo::new(Role::Src1, Type::F32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O54: OperandInfo = OperandInfo::new(Role::Dst, Type::I64, [2, 2], flags!(OperandFlags: SGPR));
const O55: OperandInfo = OperandInfo::new(Role::Src0, Type::I64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR));
const O56: OperandInfo = OperandInfo::new(Role::Src1, Type::I64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR));
const O57: OperandInfo = OperandInfo::new(Role::Tied, Type::I32, [1, 1], flags!(OperandFlags: SGPR TIED));
const O58: OperandInfo = OperandInfo::new(Role::ScalarAddress, Type::Bits, [2, 2], flags!(OperandFlags: SGPR));
const O59: OperandInfo = OperandInfo::new(Role::ScalarOffset, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL SGPR));
const O60: OperandInfo = OperandInfo::new(Role::ScalarAddress, Type::Bits, [4, 4], flags!(OperandFlags: SGPR));
const O61: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL SGPR));
const O62: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [1, 1], flags!(OperandFlags: SGPR TIED));
const O63: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [2, 2], flags!(OperandFlags: OPTIONAL SGPR));
const O64: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [2, 2], flags!(OperandFlags: SGPR TIED));
const O65: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [4, 4], flags!(OperandFlags: OPTIONAL SGPR));
const O66: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [4, 4], flags!(OperandFlags: SGPR TIED));
const O67: OperandInfo = OperandInfo::new(Role::Src0, Type::I32, [1, 1], flags!(OperandFlags: INLINE SGPR));
const O68: OperandInfo = OperandInfo::new(Role::Tied, Type::I64, [2, 2], flags!(OperandFlags: SGPR TIED));
const O69: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [4, 4], flags!(OperandFlags: SGPR));
const O70: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [8, 8], flags!(OperandFlags: SGPR));
const O71: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [1, 1], flags!(OperandFlags: SGPR));
const O72: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [16, 16], flags!(OperandFlags: SGPR));
const O73: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [2, 2], flags!(OperandFlags: SGPR));
const O74: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [3, 3], flags!(OperandFlags: SGPR));
const O75: OperandInfo = OperandInfo::new(Role::Src0, Type::I64, [2, 2], flags!(OperandFlags: INLINE SGPR));
const O76: OperandInfo = OperandInfo::new(Role::Src1, Type::I64, [2, 2], flags!(OperandFlags: INLINE SGPR));
const O77: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [2, 2], flags!(OperandFlags: SGPR));
const O78: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [1, 1], flags!(OperandFlags: SGPR));
const O79: OperandInfo = OperandInfo::new(Role::Src0, Type::I16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O80: OperandInfo = OperandInfo::new(Role::Src1, Type::I16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O81: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [1, 1], flags!(OperandFlags: SGPR));
const O82: OperandInfo = OperandInfo::new(Role::Dst, Type::PkF16, [1, 1], flags!(OperandFlags: SGPR));
const O83: OperandInfo = OperandInfo::new(Role::Literal, Type::F32, [1, 1], flags!(OperandFlags: LITERAL));
const O84: OperandInfo = OperandInfo::new(Role::Tied, Type::F16, [1, 1], flags!(OperandFlags: SGPR TIED));
const O85: OperandInfo = OperandInfo::new(Role::Tied, Type::F32, [1, 1], flags!(OperandFlags: SGPR TIED));
const O86: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [2, 2], flags!(OperandFlags: SGPR));
const O87: OperandInfo = OperandInfo::new(Role::Literal, Type::I32, [1, 1], flags!(OperandFlags: LITERAL));
const O88: OperandInfo = OperandInfo::new(Role::ScalarAddress, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL SGPR));
const O89: OperandInfo = OperandInfo::new(Role::Dst, Type::I32, [1, 1], flags!(OperandFlags: AGPR));
const O90: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [1, 1], flags!(OperandFlags: AGPR));
const O91: OperandInfo = OperandInfo::new(Role::Dst, Type::I32, [1, 1], flags!(OperandFlags: VGPR));
const O92: OperandInfo = OperandInfo::new(Role::Src0, Type::I32, [1, 1], flags!(OperandFlags: INLINE SGPR VGPR));
const O93: OperandInfo = OperandInfo::new(Role::Src0, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O94: OperandInfo = OperandInfo::new(Role::Src1, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O95: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O96: OperandInfo = OperandInfo::new(Role::MaskDst, Type::LaneMask, [1, 2], flags!(OperandFlags: SGPR));
const O97: OperandInfo = OperandInfo::new(Role::Src2, Type::LaneMask, [1, 2], flags!(OperandFlags: SGPR));
const O98: OperandInfo = OperandInfo::new(Role::Dst, Type::F16, [1, 1], flags!(OperandFlags: VGPR));
const O99: OperandInfo = OperandInfo::new(Role::Src0, Type::F16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O100: OperandInfo = OperandInfo::new(Role::Src1, Type::F16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O101: OperandInfo = OperandInfo::new(Role::Dst, Type::F32, [1, 1], flags!(OperandFlags: VGPR));
const O102: OperandInfo = OperandInfo::new(Role::Src0, Type::F32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O103: OperandInfo = OperandInfo::new(Role::Src1, Type::F32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O104: OperandInfo = OperandInfo::new(Role::Dst, Type::F64, [2, 2], flags!(OperandFlags: VGPR));
const O105: OperandInfo = OperandInfo::new(Role::Src0, Type::F64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O106: OperandInfo = OperandInfo::new(Role::Src1, Type::F64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O107: OperandInfo = OperandInfo::new(Role::Dst, Type::I16, [1, 1], flags!(OperandFlags: VGPR));
const O108: OperandInfo = OperandInfo::new(Role::Src0, Type::I16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O109: OperandInfo = OperandInfo::new(Role::Src1, Type::I16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O110: OperandInfo = OperandInfo::new(Role::Dst, Type::I64, [2, 2], flags!(OperandFlags: VGPR));
const O111: OperandInfo = OperandInfo::new(Role::Src0, Type::I64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O112: OperandInfo = OperandInfo::new(Role::Src1, Type::I64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O113: OperandInfo = OperandInfo::new(Role::Src2, Type::I16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O114: OperandInfo = OperandInfo::new(Role::Dst, Type::LaneMask, [1, 2], flags!(OperandFlags: SGPR));
const O115: OperandInfo = OperandInfo::new(Role::Dst, Type::LaneMask, [1, 2], flags!(OperandFlags: OPTIONAL SGPR));
const O116: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O117: OperandInfo = OperandInfo::new(Role::Src0, Type::Bf16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O118: OperandInfo = OperandInfo::new(Role::Dst, Type::PkBf16, [1, 1], flags!(OperandFlags: VGPR));
const O119: OperandInfo = OperandInfo::new(Role::Tied, Type::I32, [1, 1], flags!(OperandFlags: TIED VGPR));
const O120: OperandInfo = OperandInfo::new(Role::Dst, Type::PkF16, [1, 1], flags!(OperandFlags: VGPR));
const O121: OperandInfo = OperandInfo::new(Role::Dst, Type::PkF32, [2, 2], flags!(OperandFlags: VGPR));
const O122: OperandInfo = OperandInfo::new(Role::Dst, Type::PkI16, [1, 1], flags!(OperandFlags: VGPR));
const O123: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [6, 6], flags!(OperandFlags: VGPR));
const O124: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [16, 16], flags!(OperandFlags: VGPR));
const O125: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [16, 16], flags!(OperandFlags: VGPR));
const O126: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [16, 16], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O127: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [6, 6], flags!(OperandFlags: VGPR));
const O128: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [6, 6], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O129: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [32, 32], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O130: OperandInfo = OperandInfo::new(Role::Src0, Type::PkBf16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O131: OperandInfo = OperandInfo::new(Role::Src0, Type::PkF16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O132: OperandInfo = OperandInfo::new(Role::Tied, Type::F32, [1, 1], flags!(OperandFlags: TIED VGPR));
const O133: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [32, 32], flags!(OperandFlags: VGPR));
const O134: OperandInfo = OperandInfo::new(Role::Dst, Type::I32, [1, 1], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O135: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [2, 2], flags!(OperandFlags: VGPR));
const O136: OperandInfo = OperandInfo::new(Role::Src2, Type::F16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O137: OperandInfo = OperandInfo::new(Role::Src2, Type::F64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O138: OperandInfo = OperandInfo::new(Role::Dst, Type::Bf16, [1, 1], flags!(OperandFlags: VGPR));
const O139: OperandInfo = OperandInfo::new(Role::Src1, Type::PkBf16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O140: OperandInfo = OperandInfo::new(Role::Src2, Type::Bf16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O141: OperandInfo = OperandInfo::new(Role::Src1, Type::PkF16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O142: OperandInfo = OperandInfo::new(Role::Src0, Type::PkI16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O143: OperandInfo = OperandInfo::new(Role::Src1, Type::PkI16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O144: OperandInfo = OperandInfo::new(Role::Src0, Type::F16, [1, 1], flags!(OperandFlags: INLINE SGPR VGPR));
const O145: OperandInfo = OperandInfo::new(Role::Src1, Type::F16, [1, 1], flags!(OperandFlags: INLINE SGPR VGPR));
const O146: OperandInfo = OperandInfo::new(Role::Src2, Type::F16, [1, 1], flags!(OperandFlags: INLINE SGPR VGPR));
const O147: OperandInfo = OperandInfo::new(Role::Tied, Type::F16, [1, 1], flags!(OperandFlags: TIED VGPR));
const O148: OperandInfo = OperandInfo::new(Role::Src1, Type::F16, [1, 1], flags!(OperandFlags: VGPR));
const O149: OperandInfo = OperandInfo::new(Role::Literal, Type::F16, [1, 1], flags!(OperandFlags: LITERAL));
const O150: OperandInfo = OperandInfo::new(Role::Src1, Type::F32, [1, 1], flags!(OperandFlags: VGPR));
const O151: OperandInfo = OperandInfo::new(Role::Tied, Type::F64, [2, 2], flags!(OperandFlags: TIED VGPR));
const O152: OperandInfo = OperandInfo::new(Role::Src0, Type::F32, [1, 1], flags!(OperandFlags: VGPR));
const O153: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [1, 1], flags!(OperandFlags: VGPR));
const O154: OperandInfo = OperandInfo::new(Role::Dst, Type::F32, [1, 1], flags!(OperandFlags: BANK_BUG VGPR));
const O155: OperandInfo = OperandInfo::new(Role::Src2, Type::I64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O156: OperandInfo = OperandInfo::new(Role::Dst, Type::I64, [2, 2], flags!(OperandFlags: FORWARDING_BUG VGPR));
const O157: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [8, 8], flags!(OperandFlags: AGPR VGPR));
const O158: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [8, 8], flags!(OperandFlags: AGPR VGPR));
const O159: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [4, 4], flags!(OperandFlags: AGPR INLINE VGPR));
const O160: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [2, 2], flags!(OperandFlags: AGPR VGPR));
const O161: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [2, 2], flags!(OperandFlags: AGPR VGPR));
const O162: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [16, 16], flags!(OperandFlags: AGPR EARLY_CLOBBER VGPR));
const O163: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [1, 1], flags!(OperandFlags: AGPR VGPR));
const O164: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [1, 1], flags!(OperandFlags: AGPR VGPR));
const O165: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [16, 16], flags!(OperandFlags: AGPR INLINE VGPR));
const O166: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [4, 4], flags!(OperandFlags: AGPR VGPR));
const O167: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [4, 4], flags!(OperandFlags: AGPR VGPR));
const O168: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [32, 32], flags!(OperandFlags: AGPR EARLY_CLOBBER VGPR));
const O169: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [32, 32], flags!(OperandFlags: AGPR INLINE VGPR));
const O170: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [8, 8], flags!(OperandFlags: AGPR EARLY_CLOBBER VGPR));
const O171: OperandInfo = OperandInfo::new(Role::Src2, Type::F64, [8, 8], flags!(OperandFlags: AGPR INLINE VGPR));
const O172: OperandInfo = OperandInfo::new(Role::Src2, Type::F64, [2, 2], flags!(OperandFlags: AGPR INLINE VGPR));
const O173: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [4, 4], flags!(OperandFlags: AGPR INLINE VGPR));
const O174: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [16, 16], flags!(OperandFlags: AGPR INLINE VGPR));
const O175: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [32, 32], flags!(OperandFlags: AGPR INLINE VGPR));
const O176: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [1, 1], flags!(OperandFlags: VGPR));
const O177: OperandInfo = OperandInfo::new(Role::Dst, Type::I64, [2, 2], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O178: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [4, 4], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O179: OperandInfo = OperandInfo::new(Role::Src2, Type::Bits, [4, 4], flags!(OperandFlags: VGPR));
const O180: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O181: OperandInfo = OperandInfo::new(Role::Src0, Type::I32, [1, 1], flags!(OperandFlags: VGPR));
const O182: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [1, 1], flags!(OperandFlags: VGPR));
const O183: OperandInfo = OperandInfo::new(Role::Src0, Type::PkF32, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O184: OperandInfo = OperandInfo::new(Role::Src1, Type::PkF32, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O185: OperandInfo = OperandInfo::new(Role::Src2, Type::PkF16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O186: OperandInfo = OperandInfo::new(Role::Src2, Type::PkF32, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O187: OperandInfo = OperandInfo::new(Role::Src0, Type::PkF16, [1, 1], flags!(OperandFlags: SGPR VGPR));
const O188: OperandInfo = OperandInfo::new(Role::Src1, Type::PkF16, [1, 1], flags!(OperandFlags: SGPR VGPR));
const O189: OperandInfo = OperandInfo::new(Role::Tied, Type::PkF16, [1, 1], flags!(OperandFlags: TIED VGPR));
const O190: OperandInfo = OperandInfo::new(Role::Src2, Type::PkI16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O191: OperandInfo = OperandInfo::new(Role::Dst, Type::PkI32, [2, 2], flags!(OperandFlags: VGPR));
const O192: OperandInfo = OperandInfo::new(Role::Src0, Type::PkI32, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O193: OperandInfo = OperandInfo::new(Role::Src1, Type::PkI32, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O194: OperandInfo = OperandInfo::new(Role::Dst, Type::I32, [1, 1], flags!(OperandFlags: NOT_M0 SGPR));
const O195: OperandInfo = OperandInfo::new(Role::Src1, Type::I32, [1, 1], flags!(OperandFlags: INLINE SGPR));
const O196: OperandInfo = OperandInfo::new(Role::Dst, Type::F16, [1, 1], flags!(OperandFlags: NOT_EXEC SGPR));
const O197: OperandInfo = OperandInfo::new(Role::Dst, Type::F32, [1, 1], flags!(OperandFlags: NOT_EXEC SGPR));
const O198: OperandInfo = OperandInfo::new(Role::Src2, Type::Bits, [1, 1], flags!(OperandFlags: VGPR));
const O199: OperandInfo = OperandInfo::new(Role::Tied, Type::Bits, [4, 4], flags!(OperandFlags: AGPR TIED VGPR));
const O200: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [16, 16], flags!(OperandFlags: AGPR VGPR));
const O201: OperandInfo = OperandInfo::new(Role::Tied, Type::Bits, [16, 16], flags!(OperandFlags: AGPR TIED VGPR));
const O202: OperandInfo = OperandInfo::new(Role::Src0, Type::I16, [1, 1], flags!(OperandFlags: VGPR));
const O203: OperandInfo = OperandInfo::new(Role::Tied, Type::I16, [1, 1], flags!(OperandFlags: TIED VGPR));
const O204: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [4, 2], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O205: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [4, 2], flags!(OperandFlags: VGPR));
const O206: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [8, 4], flags!(OperandFlags: VGPR));
const O207: OperandInfo = OperandInfo::new(Role::Tied, Type::Bits, [4, 2], flags!(OperandFlags: TIED VGPR));
const O208: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [8, 4], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O209: OperandInfo = OperandInfo::new(Role::Tied, Type::Bits, [8, 4], flags!(OperandFlags: TIED VGPR));
const O210: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [2, 1], flags!(OperandFlags: VGPR));
const O211: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [4, 2], flags!(OperandFlags: VGPR));
const O212: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [2, 1], flags!(OperandFlags: VGPR));
const O213: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [8, 8], flags!(OperandFlags: VGPR));
const O214: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [8, 8], flags!(OperandFlags: VGPR));
const O215: OperandInfo = OperandInfo::new(Role::Src2, Type::F64, [8, 4], flags!(OperandFlags: INLINE VGPR));
const O216: OperandInfo = OperandInfo::new(Role::Src2, Type::Bf16, [4, 2], flags!(OperandFlags: INLINE VGPR));
const O217: OperandInfo = OperandInfo::new(Role::Src2, Type::F16, [4, 2], flags!(OperandFlags: INLINE VGPR));
const O218: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [8, 4], flags!(OperandFlags: INLINE VGPR));
const O219: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [2, 2], flags!(OperandFlags: VGPR));
const O220: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [8, 4], flags!(OperandFlags: INLINE VGPR));
const O221: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [4, 4], flags!(OperandFlags: VGPR));
const O222: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [4, 4], flags!(OperandFlags: VGPR));

const A0: Accepts = flags!(Accepts: );
const A1: Accepts = flags!(Accepts: LDS);
const A2: Accepts = flags!(Accepts: GDS);
const A3: Accepts = flags!(Accepts: GDS SWAPS_DATA);
const A4: Accepts = flags!(Accepts: SWAPS_DATA);
const A5: Accepts = flags!(Accepts: SIMM16);
const A6: Accepts = flags!(Accepts: DPP DPP8);
const A7: Accepts = flags!(Accepts: SUFFIX);
const A8: Accepts = flags!(Accepts: DPP SDWA SUFFIX);
const A9: Accepts = flags!(Accepts: CLAMP SUFFIX);
const A10: Accepts = flags!(Accepts: DPP DPP8 SDWA SUFFIX);
const A11: Accepts = flags!(Accepts: DPP DPP8 SUFFIX);
const A12: Accepts = flags!(Accepts: CLAMP DPP DPP8 SUFFIX);
const A13: Accepts = flags!(Accepts: CLAMP);
const A14: Accepts = flags!(Accepts: CLAMP DPP DPP8);
const A15: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP NEG0 NEG1 OMOD SUFFIX);
const A16: Accepts = flags!(Accepts: DPP DPP8 HALF0 HALF1 HALF3 SUFFIX);
const A17: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 HALF0 HALF1 HALF3 NEG0 NEG1 OMOD OP_SEL0 OP_SEL1 OP_SEL3 SUFFIX);
const A18: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 NEG0 NEG1 OMOD SUFFIX);
const A19: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP NEG0 NEG1 OMOD);
const A20: Accepts = flags!(Accepts: CLAMP OP_SEL0 OP_SEL1 OP_SEL3);
const A21: Accepts = flags!(Accepts: CLAMP DPP DPP8 HALF0 HALF1 HALF3 OP_SEL0 OP_SEL1 OP_SEL3);
const A22: Accepts = flags!(Accepts: CLAMP DPP DPP8 OP_SEL0 OP_SEL1 OP_SEL3);
const A23: Accepts = flags!(Accepts: CLAMP OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A24: Accepts = flags!(Accepts: CLAMP DPP DPP8 HALF2 OP_SEL2);
const A25: Accepts = flags!(Accepts: CLAMP DPP DPP8 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A26: Accepts = flags!(Accepts: DPP DPP8 HALF0 HALF1 HALF3 OP_SEL0 OP_SEL1 OP_SEL3);
const A27: Accepts = flags!(Accepts: OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A28: Accepts = flags!(Accepts: ABS0 CLAMP NEG0 OMOD SUFFIX);
const A29: Accepts = flags!(Accepts: DPP DPP8 HALF0 HALF3 SUFFIX);
const A30: Accepts = flags!(Accepts: ABS0 CLAMP DPP DPP8 HALF0 HALF3 NEG0 OMOD OP_SEL0 OP_SEL3 SUFFIX);
const A31: Accepts = flags!(Accepts: ABS0 CLAMP DPP DPP8 NEG0 OMOD SUFFIX);
const A32: Accepts = flags!(Accepts: DPP SUFFIX);
const A33: Accepts = flags!(Accepts: SDWA SUFFIX);
const A34: Accepts = flags!(Accepts: ABS0 NEG0 SUFFIX);
const A35: Accepts = flags!(Accepts: DPP DPP8 HALF0 HALF1 SUFFIX);
const A36: Accepts = flags!(Accepts: ABS0 ABS1 DPP DPP8 HALF0 HALF1 NEG0 NEG1 OP_SEL0 OP_SEL1 SUFFIX);
const A37: Accepts = flags!(Accepts: ABS0 ABS1 DPP DPP8 NEG0 NEG1 SUFFIX);
const A38: Accepts = flags!(Accepts: ABS0 DPP DPP8 NEG0 SUFFIX);
const A39: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP NEG0 NEG1 SUFFIX);
const A40: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 HALF0 HALF1 NEG0 NEG1 OP_SEL0 OP_SEL1 SUFFIX);
const A41: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 NEG0 NEG1 SUFFIX);
const A42: Accepts = flags!(Accepts: ABS0 ABS1 NEG0 NEG1 SUFFIX);
const A43: Accepts = flags!(Accepts: DPP DPP8 HALF0 HALF1 OP_SEL0 OP_SEL1 SUFFIX);
const A44: Accepts = flags!(Accepts: ABS0 ABS1 DPP DPP8 HALF0 HALF1 HALF3 NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A45: Accepts = flags!(Accepts: ABS0 ABS1 DPP DPP8 NEG0 NEG1);
const A46: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP NEG0 NEG1 NEG2 OMOD);
const A47: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP DPP DPP8 NEG0 NEG1 NEG2 OMOD);
const A48: Accepts = flags!(Accepts: DPP DPP8 HALF3 SUFFIX);
const A49: Accepts = flags!(Accepts: ABS0 CLAMP DPP DPP8 HALF3 NEG0 OMOD OP_SEL3 SUFFIX);
const A50: Accepts = flags!(Accepts: CLAMP OMOD SUFFIX);
const A51: Accepts = flags!(Accepts: CLAMP DPP DPP8 HALF0 HALF3 OMOD OP_SEL0 OP_SEL3 SUFFIX);
const A52: Accepts = flags!(Accepts: CLAMP DPP DPP8 OMOD SUFFIX);
const A53: Accepts = flags!(Accepts: DPP DPP8 OP_SEL0 OP_SEL1 SUFFIX);
const A54: Accepts = flags!(Accepts: DPP DPP8 HALF0 SUFFIX);
const A55: Accepts = flags!(Accepts: ABS0 CLAMP DPP DPP8 HALF0 NEG0 OMOD OP_SEL0 SUFFIX);
const A56: Accepts = flags!(Accepts: ABS0 CLAMP NEG0 SUFFIX);
const A57: Accepts = flags!(Accepts: ABS0 CLAMP DPP DPP8 NEG0 SUFFIX);
const A58: Accepts = flags!(Accepts: ABS0 NEG0 OMOD SUFFIX);
const A59: Accepts = flags!(Accepts: DPP DPP8 HALF0 OP_SEL0 SUFFIX);
const A60: Accepts = flags!(Accepts: ABS0 ABS1 NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A61: Accepts = flags!(Accepts: ABS0 ABS1 DPP DPP8 NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A62: Accepts = flags!(Accepts: ABS0 ABS1 DPP DPP8 HALF3 NEG0 NEG1 OP_SEL3);
const A63: Accepts = flags!(Accepts: HALF0 SUFFIX);
const A64: Accepts = flags!(Accepts: OP_SEL0 OP_SEL3 SUFFIX);
const A65: Accepts = flags!(Accepts: HALF0 OP_SEL0 SUFFIX);
const A66: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 NEG0 NEG1);
const A67: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A68: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 HALF0 HALF1 NEG0 NEG1 OP_SEL0 OP_SEL1);
const A69: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A70: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP NEG0 NEG1);
const A71: Accepts = flags!(Accepts: ABS0 NEG0);
const A72: Accepts = flags!(Accepts: ABS0 CLAMP NEG0);
const A73: Accepts = flags!(Accepts: ABS0 CLAMP DPP DPP8 NEG0);
const A74: Accepts = flags!(Accepts: ABS1 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A75: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 NEG0 NEG1 NEG2 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A76: Accepts = flags!(Accepts: ABS0 ABS1 NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A77: Accepts = flags!(Accepts: ABS0 ABS2 NEG0 NEG2 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A78: Accepts = flags!(Accepts: ABS0 NEG0 OP_SEL0 OP_SEL1 OP_SEL3);
const A79: Accepts = flags!(Accepts: ABS0 NEG0 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A80: Accepts = flags!(Accepts: ABS0 DPP DPP8 NEG0 OP_SEL2 OP_SEL3);
const A81: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP NEG0 NEG1 NEG2 OMOD OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A82: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP DPP DPP8 HALF0 HALF1 HALF2 HALF3 NEG0 NEG1 NEG2 OMOD OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A83: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP DPP DPP8 NEG0 NEG1 NEG2 OMOD OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A84: Accepts = flags!(Accepts: NEG0 NEG1 NEG2 OMOD);
const A85: Accepts = flags!(Accepts: CLAMP NEG0 NEG1 NEG2 OMOD);
const A86: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 DPP DPP8 HALF2 HALF3 NEG0 NEG1 NEG2 OP_SEL2 OP_SEL3);
const A87: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 DPP DPP8 NEG0 NEG1 NEG2 OP_SEL2 OP_SEL3);
const A88: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP NEG0 NEG1 NEG2);
const A89: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP DPP DPP8 NEG0 NEG1 NEG2 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL_HI);
const A90: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP NEG0 NEG1 NEG2 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL_HI);
const A91: Accepts = flags!(Accepts: ABS2 DPP DPP8 NEG2);
const A92: Accepts = flags!(Accepts: HALF0 HALF1 HALF3);
const A93: Accepts = flags!(Accepts: CLAMP HALF0 HALF2 NEG0 NEG1 NEG2 OP_SEL0 OP_SEL2);
const A94: Accepts = flags!(Accepts: CLAMP NEG0 NEG1 NEG2 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A95: Accepts = flags!(Accepts: CLAMP NEG0 NEG1 NEG2);
const A96: Accepts = flags!(Accepts: ABS1 CLAMP NEG1 OMOD SUFFIX);
const A97: Accepts = flags!(Accepts: ABS1 CLAMP NEG1 OMOD);
const A98: Accepts = flags!(Accepts: ABS1 ABS2 CLAMP NEG1 NEG2 OMOD);
const A99: Accepts = flags!(Accepts: ABS1 ABS2 CLAMP NEG1 NEG2);
const A100: Accepts = flags!(Accepts: ABS1 ABS2 CLAMP NEG1 NEG2 OP_SEL0 OP_SEL2 OP_SEL3);
const A101: Accepts = flags!(Accepts: CLAMP HALF0 HALF3 NEG0 NEG1 NEG2 OP_SEL0 OP_SEL3);
const A102: Accepts = flags!(Accepts: ABS0 CLAMP DPP DPP8 HALF0 HALF1 HALF3 NEG0 OMOD OP_SEL0 OP_SEL1 OP_SEL3 SUFFIX);
const A103: Accepts = flags!(Accepts: ABS0 CLAMP NEG0 OMOD);
const A104: Accepts = flags!(Accepts: ABS0 CLAMP DPP DPP8 NEG0 OMOD);
const A105: Accepts = flags!(Accepts: CLAMP DPP DPP8 HALF0 HALF1 HALF2 HALF3 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A106: Accepts = flags!(Accepts: CLAMP DPP DPP8 HALF0 HALF1 OP_SEL0 OP_SEL1);
const A107: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 NEG0 NEG1 OMOD OP_SEL0 OP_SEL1 OP_SEL3);
const A108: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 HALF0 HALF1 HALF3 NEG0 NEG1 OMOD OP_SEL0 OP_SEL1 OP_SEL3);
const A109: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 NEG0 NEG1 OMOD);
const A110: Accepts = flags!(Accepts: OP_SEL0 OP_SEL1 OP_SEL_HI);
const A111: Accepts = flags!(Accepts: DPP DPP8 HALF0 HALF3 OP_SEL0 OP_SEL3 SUFFIX);
const A112: Accepts = flags!(Accepts: DPP8);
const A113: Accepts = flags!(Accepts: OP_SEL0 OP_SEL1);
const A114: Accepts = flags!(Accepts: OP_SEL0 OP_SEL1 SUFFIX);
const A115: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL_HI);
const A116: Accepts = flags!(Accepts: DPP DPP8 HALF3 OP_SEL3 SUFFIX);
const A117: Accepts = flags!(Accepts: HALF0 HALF3);
const A118: Accepts = flags!(Accepts: ABS0 ABS1 NEG0 NEG1 OP_SEL0);
const A119: Accepts = flags!(Accepts: OP_SEL0);
const A120: Accepts = flags!(Accepts: CLAMP NEG0 NEG1 OP_SEL0);
const A121: Accepts = flags!(Accepts: CLAMP NEG0 NEG1);
const A122: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 NEG0 NEG1 NEG2 OP_SEL0 OP_SEL1 OP_SEL2);
const A123: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 NEG0 NEG1 NEG2);
const A124: Accepts = flags!(Accepts: ABS2 NEG2);

pub static INFOS: [OpcodeInfo; 462] = [
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O0], &[O1, O2, O3, O4]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O5], &[O1, O2, O3, O6]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O7], &[O1, O2, O3, O8]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: READS_EXEC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O7], &[O1, O2, O3]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O0], &[O1, O2, O3]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O5], &[O1, O2, O3]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O9], &[O1, O2, O3]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O10], &[O1, O2, O3, O11]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O10], &[O1, O2, O3]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O12], &[O1, O2, O3]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O13], &[O1, O2, O3]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O14], &[O1, O2, O3]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC WRITES_HIGH_HALF), &[O10], &[O1, O2, O3, O11]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O2, O3, O14]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O2, O3, O10]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O2, O3, O12]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O2, O3, O13]),
    OpcodeInfo::new(Class::Buffer, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC READS_M0), &[], &[O1, O2, O3]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[], &[O15, O10]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[], &[O15, O12]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC SIDE_EFFECTS), &[O16], &[O10]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O17], &[O15, O10]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O16], &[O15, O12]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC READS_M0), &[O17], &[]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: CROSS_LANE READS_EXEC), &[O17], &[O15, O10]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC SIDE_EFFECTS), &[O15, O17], &[O18, O10, O19]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC SIDE_EFFECTS), &[O15, O16], &[O18, O10, O19]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC SIDE_EFFECTS), &[O15, O17], &[O18, O10, O20]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[], &[O15, O10, O21]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[], &[O15, O12, O22]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O17], &[O15, O10, O21]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O16], &[O15, O12, O22]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[], &[O23]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC TWO_OFFSETS), &[O16], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC TWO_OFFSETS), &[O24], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC READS_M0), &[O17], &[]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC), &[O24], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC), &[O16], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC), &[O25], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O15, O11]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC WRITES_HIGH_HALF), &[O17], &[O15, O11]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: READS_EXEC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC READS_M0 SIDE_EFFECTS), &[O17], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC TWO_OFFSETS), &[], &[O15, O10, O21]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC TWO_OFFSETS), &[], &[O15, O12, O22]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC READS_M0), &[], &[O10]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O15, O14]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O15, O10]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O15, O12]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O15, O13]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC TWO_OFFSETS), &[O16], &[O15, O10, O21]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC TWO_OFFSETS), &[O24], &[O15, O12, O22]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: CROSS_LANE READS_EXEC), &[O17], &[O15]),
    OpcodeInfo::new(Class::Export, Latency::Export, flags!(Effects: READS_EXEC SIDE_EFFECTS), &[], &[O26, O27, O28, O29]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O30], &[O1, O31, O10]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O32], &[O1, O31, O12]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O30], &[O1, O31, O12]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O32], &[O1, O31, O14]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O24], &[O1, O31]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O31]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O16], &[O1, O31]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O25], &[O1, O31]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O31, O11]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC WRITES_HIGH_HALF), &[O17], &[O1, O31, O11]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O31, O14]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O31, O10]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O31, O12]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O31, O13]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O30], &[O1, O31, O10]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O32], &[O1, O31, O12]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O30], &[O1, O31, O12]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O32], &[O1, O31, O14]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: READS_EXEC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O31]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O24], &[O1, O31]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O16], &[O1, O31]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O25], &[O1, O31]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC READS_M0), &[O33], &[O1, O31]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O31, O11]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC WRITES_HIGH_HALF), &[O17], &[O1, O31, O11]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD MAY_STORE READS_EXEC READS_M0), &[], &[O1, O31]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O34], &[O1, O31]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O35], &[O1, O31]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O31, O10]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O31, O14]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O31, O12]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O31, O13]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC READS_M0), &[], &[O1, O31, O36]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O37], &[O38, O39, O40, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: BVH MAY_LOAD READS_EXEC), &[O42], &[O38, O39, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_COMPARE MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_COMPARE MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_COMPARE IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_COMPARE IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_COMPARE IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_COMPARE IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_COMPARE IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_COMPARE IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: IMAGE_LOD READS_EXEC), &[O42], &[O38, O39, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O42], &[O38, O39, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: IMAGE_LOD MAY_LOAD READS_EXEC), &[O42], &[O38, O39, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: GATHERS MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O39, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_COMPARE MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_COMPARE IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_COMPARE IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_COMPARE IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_GRADIENTS MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_GRADIENTS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_G16 IMAGE_GRADIENTS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_GRADIENTS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_G16 IMAGE_GRADIENTS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_G16 IMAGE_GRADIENTS MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_GRADIENTS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_G16 IMAGE_GRADIENTS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_GRADIENTS MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_GRADIENTS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_G16 IMAGE_GRADIENTS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_GRADIENTS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_G16 IMAGE_GRADIENTS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_G16 IMAGE_GRADIENTS MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_GRADIENTS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_G16 IMAGE_GRADIENTS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O42], &[O38, O43, O39, O41]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O38, O39, O42, O41]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: IMAGE_LOD MAY_STORE READS_EXEC), &[], &[O38, O39, O42, O41]),
    OpcodeInfo::new(Class::LdsDirect, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC READS_M0), &[O44], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O45], &[O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O45], &[O46, O47]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O48], &[O49, O50]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O51], &[O52, O53]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O54], &[O55, O56]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC WRITES_SCC), &[O45], &[O46, O47]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O45], &[O57]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS WRITES_SCC), &[], &[O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O54], &[O55, O56]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_EXEC WRITES_EXEC WRITES_SCC), &[O45], &[O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_EXEC WRITES_EXEC WRITES_SCC), &[O54], &[O55]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O54], &[O55, O47]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[], &[O58, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[], &[O60, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O61], &[O58, O59, O62]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O63], &[O58, O59, O64]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O65], &[O58, O59, O66]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[O67]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: SIDE_EFFECTS WRITES_SCC), &[], &[]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: READS_SCC SIDE_EFFECTS WRITES_SCC), &[], &[O67]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O45], &[O55]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O45], &[O46, O47]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O54], &[O46, O47]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O46, O47]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O55, O47]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O54], &[O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O45], &[O46, O57]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O54], &[O46, O68]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O45], &[O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O54], &[O55]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O61], &[O60, O59, O62]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O63], &[O60, O59, O64]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O65], &[O60, O59, O66]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O69], &[O60, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O70], &[O60, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O71], &[O60, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O72], &[O60, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O73], &[O60, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O74], &[O60, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O60, O59, O69]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O60, O59, O71]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O60, O59, O73]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[O54], &[]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: READS_EXEC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[O75, O76]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[O77]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[O78]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: READS_SCC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: READS_VCC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O48], &[O79]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O51], &[O52]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O45], &[O55]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC), &[O45], &[O46, O57]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC), &[O54], &[O55, O68]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC), &[O45], &[O57]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O79, O80]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O52, O53]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O55, O56]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O81]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC), &[O45], &[O46, O47]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC), &[O54], &[O55, O56]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O48], &[O52]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O51], &[O79]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O51], &[O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O45], &[O52]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O82], &[O52, O53]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O51], &[O52, O53, O83]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O48], &[O49, O50, O84]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O51], &[O52, O53, O85]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O51], &[O52, O83, O53]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[O81], &[O67]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[O71], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O54], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[O45], &[]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O69], &[O58, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O70], &[O58, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O71], &[O58, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O72], &[O58, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O73], &[O58, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O74], &[O58, O59]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[O73], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O45], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS), &[O45], &[O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS), &[O54], &[O55]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS), &[O45], &[O78]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS), &[O54], &[O86]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O45], &[O57]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O54], &[O55]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[], &[O59]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[O86]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[O55, O47]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O58, O59, O69]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O58, O59, O71]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O58, O59, O73]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[O54], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS WRITES_M0), &[], &[O46]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS WRITES_M0), &[], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[O81]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[O87]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS WRITES_SCC), &[], &[O46, O47]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[O46]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: READS_EXEC SIDE_EFFECTS WRITES_EXEC), &[], &[O81]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[O54], &[O55]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[O81]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O24], &[O1, O88]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O88]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O16], &[O1, O88]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O25], &[O1, O88]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC READS_M0), &[O33], &[O1, O88]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O88, O11]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC WRITES_HIGH_HALF), &[O17], &[O1, O88, O11]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD MAY_STORE READS_EXEC READS_M0), &[], &[O1, O88]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O88, O14]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O88, O10]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O88, O12]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O88, O13]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC READS_M0), &[], &[O1, O88, O36]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O89], &[O90]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O91], &[O90]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O89], &[O92]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O91], &[O93, O94, O95]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O91, O96], &[O93, O94, O97]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O91, O96], &[O93, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O98], &[O99, O100]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O101], &[O102, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O104], &[O105, O106]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O107], &[O108, O109]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O91], &[O93, O94]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: READS_EXEC), &[O110], &[O111, O94]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: READS_EXEC), &[O110], &[O93, O112]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O91], &[O93]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O107], &[O108, O109, O113]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O98], &[O99]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O101], &[O102]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O104], &[O105]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC), &[O114], &[O99, O100]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC), &[O114], &[O102, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: COMPARE READS_EXEC), &[O114], &[O105, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC), &[O114], &[O102, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: COMPARE READS_EXEC), &[O114], &[O105, O106]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC), &[O114], &[O108, O109]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC), &[O114], &[O93, O94]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: COMPARE READS_EXEC), &[O114], &[O111, O112]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O115], &[O99, O100]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O115], &[O102, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O115], &[O105, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O115], &[O102, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O115], &[O105, O106]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O115], &[O108, O109]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O115], &[O93, O94]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O115], &[O111, O112]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O107], &[O108, O109, O97]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O91], &[O93, O94, O97]),
    OpcodeInfo::new(Class::Transcendental, Latency::Transcendental, flags!(Effects: READS_EXEC), &[O98], &[O99]),
    OpcodeInfo::new(Class::Transcendental, Latency::Transcendental, flags!(Effects: READS_EXEC), &[O101], &[O102]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O101], &[O102, O103, O116]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O98], &[O102]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O98], &[O108]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O101], &[O117]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O101], &[O93]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O101], &[O99]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O101], &[O105]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O104], &[O102]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O104], &[O93]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O102]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O107], &[O99]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O91], &[O105]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O108]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O118], &[O102, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O102, O103, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O120], &[O102, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O121], &[O93]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O122], &[O102, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O122], &[O93, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O122], &[O99, O100]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O102, O94, O95]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O102, O94, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O123], &[O124, O125, O116]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O93, O103, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O101], &[O93, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O126], &[O127, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O128], &[O124, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O129], &[O127, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O93, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O130, O103, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O131, O103, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O102, O103, O116, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O110], &[O93, O103]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O117, O94, O116, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O91], &[O99, O94, O116, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O101], &[O102, O94, O116, O132]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O128], &[O124, O94, O116]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O128], &[O133, O94, O116]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O134], &[O130, O94, O116]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O134], &[O131, O94, O116]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O134], &[O135, O94, O116]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O101], &[O102, O94, O132]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O98], &[O99, O100, O136]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O104], &[O105, O106, O137]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC READS_VCC), &[O101], &[O102, O103, O116]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC READS_VCC), &[O104], &[O105, O106, O137]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O101, O96], &[O102, O103, O116]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O104, O96], &[O105, O106, O137]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: READS_EXEC), &[O138], &[O130, O139, O140]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: READS_EXEC), &[O98], &[O131, O141, O136]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O101], &[O130, O139, O116]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O101], &[O131, O141, O116]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O91], &[O142, O143, O95]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: READS_EXEC), &[O101], &[O130, O139, O132]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: READS_EXEC), &[O101], &[O131, O141, O132]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: READS_EXEC), &[O91], &[O93, O94, O119]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O101], &[O93, O94, O116]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O91], &[O93, O94, O95]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: MIX PACKED READS_EXEC), &[O101], &[O144, O145, O146]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: MIX PACKED READS_EXEC WRITES_HIGH_HALF), &[O98], &[O144, O145, O146, O147]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: MIX PACKED READS_EXEC), &[O98], &[O144, O145, O146, O147]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O98], &[O99, O148, O149]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O101], &[O102, O150, O83]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O101], &[O102, O103, O132]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O98], &[O99, O100, O147]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O104], &[O105, O106, O151]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O98], &[O99, O149, O148]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O101], &[O102, O83, O150]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O107], &[O99]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O91], &[O102]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC READS_M0), &[O101], &[]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC), &[O101], &[O152, O150, O153]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC READS_M0), &[O154], &[O150]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC READS_M0), &[O101], &[O150]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC READS_M0), &[O101], &[O150, O153]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC READS_M0), &[O98], &[O150, O153]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC), &[O98], &[O152, O150, O153]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC READS_M0), &[O101], &[O150, O132]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O101], &[O102, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O104], &[O105, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O44], &[O93, O94, O95]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O110], &[O111, O94, O155]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O91], &[O108, O109, O95]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: READS_EXEC), &[O156, O96], &[O93, O94, O155]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O24], &[O157, O158, O159]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O24], &[O160, O161, O159]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O162], &[O163, O164, O165]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O24], &[O166, O167, O159]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O162], &[O160, O161, O165]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O24], &[O163, O164, O159]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O162], &[O166, O167, O165]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O168], &[O163, O164, O169]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O168], &[O160, O161, O169]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O162], &[O157, O158, O165]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O170], &[O160, O161, O171]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O16], &[O160, O161, O172]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O24], &[O163, O164, O173]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O24], &[O160, O161, O173]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O162], &[O163, O164, O174]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O24], &[O166, O167, O173]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O162], &[O160, O161, O174]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O162], &[O166, O167, O174]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O168], &[O163, O164, O175]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE PACKED READS_EXEC SIDE_EFFECTS), &[], &[O93, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O107], &[O108]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O110], &[O111]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[O91], &[O93]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[O91], &[O176]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: READS_EXEC), &[O177], &[O111, O94, O155]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: READS_EXEC), &[O178], &[O111, O94, O179]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: READS_EXEC), &[O91], &[O93, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O91], &[O99, O100]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE READS_EXEC), &[O91], &[O176, O47, O180, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE READS_EXEC), &[O91, O181], &[O119, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE READS_EXEC), &[O91], &[O176, O182, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE READS_EXEC), &[O91], &[O176]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O120], &[O131, O141]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O121], &[O183, O184]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O122], &[O142, O143]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O120], &[O131, O141, O185]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O121], &[O183, O184, O186]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O120], &[O187, O188, O189]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O122], &[O142, O143, O190]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O191], &[O192, O193]),
    OpcodeInfo::new(Class::Transcendental, Latency::DoubleTranscendental, flags!(Effects: READS_EXEC), &[O104], &[O105]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE READS_EXEC), &[O194], &[O176]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE), &[O194], &[O176, O195]),
    OpcodeInfo::new(Class::Transcendental, Latency::Transcendental, flags!(Effects: READS_EXEC), &[O196], &[O49]),
    OpcodeInfo::new(Class::Transcendental, Latency::Transcendental, flags!(Effects: READS_EXEC), &[O197], &[O52]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O107], &[O93]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O24], &[O166, O158, O198, O199]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O24], &[O160, O167, O198, O199]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O200], &[O160, O167, O198, O201]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O200], &[O166, O158, O198, O201]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O107, O202], &[O203, O203]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O91, O181], &[O119, O119]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[O91, O181], &[O119, O119]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O204], &[O205, O206, O207, O198]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O208], &[O205, O206, O209, O198]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O208], &[O210, O211, O209, O198]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O208], &[O176, O212, O209, O198]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O208], &[O213, O214, O215]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O204], &[O205, O211, O216]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O204], &[O205, O211, O217]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O208], &[O205, O211, O218]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O208], &[O210, O212, O218]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O208], &[O135, O219, O215]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O208], &[O176, O182, O220]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O208], &[O221, O222, O215]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O208], &[O210, O212, O220]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE), &[O91], &[O46, O195, O119]),
];

pub static ROWS: [OpcodeRow; 1738] = [
    r(0x1e1780, 0, 0, 2, None), // buffer_atomic_add_f32
    r(0x1700, 1, 2, 1, None), // buffer_atomic_add_f64
    r(0x1fffff, 0, 3, 3, None), // buffer_atomic_add_u32
    r(0x1fffff, 1, 6, 3, None), // buffer_atomic_add_u64
    r(0x1fffff, 0, 9, 3, None), // buffer_atomic_and_b32
    r(0x1fffff, 1, 12, 3, None), // buffer_atomic_and_b64
    r(0x1fffff, 1, 15, 3, None), // buffer_atomic_cmpswap_b32
    r(0x1fffff, 2, 18, 3, None), // buffer_atomic_cmpswap_b64
    r(0x7e003, 1, 21, 2, None), // buffer_atomic_cmpswap_f32
    r(0x1e003, 2, 23, 1, None), // buffer_atomic_cmpswap_f64
    r(0x180000, 0, 24, 1, None), // buffer_atomic_cond_sub_u32
    r(0x1f0000, 0, 25, 3, None), // buffer_atomic_csub_u32
    r(0x1fffff, 0, 28, 3, None), // buffer_atomic_dec_u32
    r(0x1fffff, 1, 31, 3, None), // buffer_atomic_dec_u64
    r(0x1fffff, 0, 34, 3, None), // buffer_atomic_inc_u32
    r(0x1fffff, 1, 37, 3, None), // buffer_atomic_inc_u64
    r(0x1fe003, 0, 40, 3, None), // buffer_atomic_max_f32
    r(0x1f703, 1, 43, 2, None), // buffer_atomic_max_f64
    r(0x1fffff, 0, 45, 3, None), // buffer_atomic_max_i32
    r(0x1fffff, 1, 48, 3, None), // buffer_atomic_max_i64
    r(0x1fffff, 0, 51, 3, None), // buffer_atomic_max_u32
    r(0x1fffff, 1, 54, 3, None), // buffer_atomic_max_u64
    r(0x1fe003, 0, 57, 3, None), // buffer_atomic_min_f32
    r(0x1f703, 1, 60, 2, None), // buffer_atomic_min_f64
    r(0x1fffff, 0, 62, 3, None), // buffer_atomic_min_i32
    r(0x1fffff, 1, 65, 3, None), // buffer_atomic_min_i64
    r(0x1fffff, 0, 68, 3, None), // buffer_atomic_min_u32
    r(0x1fffff, 1, 71, 3, None), // buffer_atomic_min_u64
    r(0x1fffff, 0, 74, 3, None), // buffer_atomic_or_b32
    r(0x1fffff, 1, 77, 3, None), // buffer_atomic_or_b64
    r(0x180400, 0, 80, 2, None), // buffer_atomic_pk_add_bf16
    r(0x181780, 0, 82, 2, None), // buffer_atomic_pk_add_f16
    r(0x1fffff, 0, 84, 3, None), // buffer_atomic_sub_u32
    r(0x1fffff, 1, 87, 3, None), // buffer_atomic_sub_u64
    r(0x1fffff, 0, 90, 3, None), // buffer_atomic_swap_b32
    r(0x1fffff, 1, 93, 3, None), // buffer_atomic_swap_b64
    r(0x1fffff, 0, 96, 3, None), // buffer_atomic_xor_b32
    r(0x1fffff, 1, 99, 3, None), // buffer_atomic_xor_b64
    r(0x7e000, 3, 102, 2, None), // buffer_gl0_inv
    r(0x7e000, 3, 104, 2, None), // buffer_gl1_inv
    r(0x1600, 3, 106, 1, None), // buffer_inv
    r(0x100, 3, 107, 1, None), // buffer_invl2
    r(0x1fffff, 4, 108, 4, None), // buffer_load_b128
    r(0x1fffff, 5, 112, 3, None), // buffer_load_b32
    r(0x1fffff, 6, 115, 3, None), // buffer_load_b64
    r(0x1ffffe, 7, 118, 4, None), // buffer_load_b96
    r(0x1ffff0, 8, 122, 2, None), // buffer_load_d16_b16
    r(0x1ffff8, 8, 124, 3, None), // buffer_load_d16_format_x
    r(0x4, 9, 127, 1, None), // buffer_load_d16_format_x_unpacked
    r(0x1ffff8, 9, 128, 3, None), // buffer_load_d16_format_xy
    r(0x4, 10, 131, 1, None), // buffer_load_d16_format_xy_unpacked
    r(0x1ffff8, 10, 132, 3, None), // buffer_load_d16_format_xyz
    r(0x4, 11, 135, 1, None), // buffer_load_d16_format_xyz_unpacked
    r(0x1ffff8, 10, 136, 3, None), // buffer_load_d16_format_xyzw
    r(0x4, 12, 139, 1, None), // buffer_load_d16_format_xyzw_unpacked
    r(0x1ffff0, 13, 140, 2, None), // buffer_load_d16_hi_b16
    r(0x1ffff0, 13, 142, 2, None), // buffer_load_d16_hi_format_x
    r(0x1ffff0, 13, 144, 2, None), // buffer_load_d16_hi_i8
    r(0x1ffff0, 13, 146, 2, None), // buffer_load_d16_hi_u8
    r(0x1ffff0, 8, 148, 2, None), // buffer_load_d16_i8
    r(0x1ffff0, 8, 150, 2, None), // buffer_load_d16_u8
    r(0x1fffff, 5, 152, 2, None), // buffer_load_format_x
    r(0x1fffff, 10, 154, 1, None), // buffer_load_format_xy
    r(0x1fffff, 11, 155, 1, None), // buffer_load_format_xyz
    r(0x1fffff, 12, 156, 1, None), // buffer_load_format_xyzw
    r(0x1fffff, 5, 157, 3, None), // buffer_load_i16
    r(0x1fffff, 5, 160, 3, None), // buffer_load_i8
    r(0x1fffff, 5, 163, 3, None), // buffer_load_u16
    r(0x1fffff, 5, 166, 3, None), // buffer_load_u8
    r(0x1fffff, 14, 169, 3, None), // buffer_store_b128
    r(0x1fffff, 15, 172, 2, None), // buffer_store_b16
    r(0x1fffff, 15, 174, 2, None), // buffer_store_b32
    r(0x1fffff, 16, 176, 2, None), // buffer_store_b64
    r(0x1fffff, 15, 178, 2, None), // buffer_store_b8
    r(0x1ffffe, 17, 180, 3, None), // buffer_store_b96
    r(0x1ffff8, 15, 183, 3, None), // buffer_store_d16_format_x
    r(0x4, 15, 186, 1, None), // buffer_store_d16_format_x_unpacked
    r(0x1ffff8, 15, 187, 3, None), // buffer_store_d16_format_xy
    r(0x4, 16, 190, 1, None), // buffer_store_d16_format_xy_unpacked
    r(0x1ffff8, 16, 191, 3, None), // buffer_store_d16_format_xyz
    r(0x4, 17, 194, 1, None), // buffer_store_d16_format_xyz_unpacked
    r(0x1ffff8, 16, 195, 3, None), // buffer_store_d16_format_xyzw
    r(0x4, 14, 198, 1, None), // buffer_store_d16_format_xyzw_unpacked
    r(0x1ffff0, 15, 199, 2, None), // buffer_store_d16_hi_b16
    r(0x1ffff0, 15, 201, 2, None), // buffer_store_d16_hi_b8
    r(0x1ffff0, 15, 203, 2, None), // buffer_store_d16_hi_format_x
    r(0x1fffff, 15, 205, 1, None), // buffer_store_format_x
    r(0x1fffff, 16, 206, 1, None), // buffer_store_format_xy
    r(0x1fffff, 17, 207, 1, None), // buffer_store_format_xyz
    r(0x1fffff, 14, 208, 1, None), // buffer_store_format_xyzw
    r(0x9fc, 18, 209, 1, None), // buffer_store_lds_b32
    r(0x9ff, 3, 210, 2, None), // buffer_wbinvl1
    r(0x1, 3, 212, 1, None), // buffer_wbinvl1_sc
    r(0x9fe, 3, 213, 2, None), // buffer_wbinvl1_vol
    r(0x1700, 3, 215, 1, None), // buffer_wbl2
    r(0x1ffffc, 19, 216, 2, None), // ds_add_f32
    r(0x1700, 20, 218, 1, None), // ds_add_f64
    r(0x60000, 21, 219, 1, None), // ds_add_gs_reg_rtn
    r(0x1ffffc, 22, 220, 5, None), // ds_add_rtn_f32
    r(0x1700, 23, 225, 1, None), // ds_add_rtn_f64
    r(0x1fffff, 22, 226, 2, None), // ds_add_rtn_u32
    r(0x1fffff, 23, 228, 2, None), // ds_add_rtn_u64
    r(0xe8fc, 24, 230, 1, None), // ds_add_src2_f32
    r(0xe8ff, 24, 231, 1, None), // ds_add_src2_u32
    r(0xe8ff, 24, 232, 1, None), // ds_add_src2_u64
    r(0x1fffff, 19, 233, 2, None), // ds_add_u32
    r(0x1fffff, 20, 235, 2, None), // ds_add_u64
    r(0x1fffff, 19, 237, 2, None), // ds_and_b32
    r(0x1fffff, 20, 239, 2, None), // ds_and_b64
    r(0x1fffff, 22, 241, 2, None), // ds_and_rtn_b32
    r(0x1fffff, 23, 243, 2, None), // ds_and_rtn_b64
    r(0xe8ff, 24, 245, 1, None), // ds_and_src2_b32
    r(0xe8ff, 24, 246, 1, None), // ds_and_src2_b64
    r(0x1fffff, 25, 247, 4, None), // ds_append
    r(0x1ffffc, 26, 251, 2, None), // ds_bpermute_b32
    r(0x180000, 26, 253, 1, None), // ds_bpermute_fi_b32
    r(0x180000, 27, 254, 1, None), // ds_bvh_stack_push8_pop1_rtn_b32
    r(0x180000, 28, 255, 1, None), // ds_bvh_stack_push8_pop2_rtn_b64
    r(0x1e0000, 29, 256, 2, None), // ds_bvh_stack_rtn_b32
    r(0x1fffff, 30, 258, 4, None), // ds_cmpstore_b32
    r(0x1fffff, 31, 262, 4, None), // ds_cmpstore_b64
    r(0x7ffff, 30, 266, 3, None), // ds_cmpstore_f32
    r(0x7ffff, 31, 269, 3, None), // ds_cmpstore_f64
    r(0x1fffff, 32, 272, 4, None), // ds_cmpstore_rtn_b32
    r(0x1fffff, 33, 276, 4, None), // ds_cmpstore_rtn_b64
    r(0x7ffff, 32, 280, 3, None), // ds_cmpstore_rtn_f32
    r(0x7ffff, 33, 283, 3, None), // ds_cmpstore_rtn_f64
    r(0x180000, 22, 286, 1, None), // ds_cond_sub_rtn_u32
    r(0x180000, 19, 287, 1, None), // ds_cond_sub_u32
    r(0x1ffffe, 23, 288, 2, None), // ds_condxchg32_rtn_b64
    r(0x1fffff, 25, 290, 4, None), // ds_consume
    r(0x1fffff, 22, 294, 2, None), // ds_dec_rtn_u32
    r(0x1fffff, 23, 296, 2, None), // ds_dec_rtn_u64
    r(0xe8ff, 24, 298, 1, None), // ds_dec_src2_u32
    r(0xe8ff, 24, 299, 1, None), // ds_dec_src2_u64
    r(0x1fffff, 19, 300, 2, None), // ds_dec_u32
    r(0x1fffff, 20, 302, 2, None), // ds_dec_u64
    r(0x7ffff, 34, 304, 2, None), // ds_gws_barrier
    r(0x7ffff, 34, 306, 2, None), // ds_gws_init
    r(0x7ffff, 34, 308, 2, None), // ds_gws_sema_br
    r(0x7ffff, 35, 310, 2, None), // ds_gws_sema_p
    r(0x7fffe, 35, 312, 2, None), // ds_gws_sema_release_all
    r(0x7ffff, 35, 314, 2, None), // ds_gws_sema_v
    r(0x1fffff, 22, 316, 2, None), // ds_inc_rtn_u32
    r(0x1fffff, 23, 318, 2, None), // ds_inc_rtn_u64
    r(0xe8ff, 24, 320, 1, None), // ds_inc_src2_u32
    r(0xe8ff, 24, 321, 1, None), // ds_inc_src2_u64
    r(0x1fffff, 19, 322, 2, None), // ds_inc_u32
    r(0x1fffff, 20, 324, 2, None), // ds_inc_u64
    r(0x1fffff, 36, 326, 4, None), // ds_load_2addr_b32
    r(0x1fffff, 37, 330, 4, None), // ds_load_2addr_b64
    r(0x1fffff, 36, 334, 4, None), // ds_load_2addr_stride64_b32
    r(0x1fffff, 37, 338, 4, None), // ds_load_2addr_stride64_b64
    r(0x1ffff0, 38, 342, 5, None), // ds_load_addtid_b32
    r(0x1ffffe, 39, 347, 4, None), // ds_load_b128
    r(0x1fffff, 40, 351, 4, None), // ds_load_b32
    r(0x1fffff, 41, 355, 4, None), // ds_load_b64
    r(0x400, 41, 359, 1, None), // ds_load_b64_tr_b16
    r(0x400, 41, 360, 1, None), // ds_load_b64_tr_b4
    r(0x400, 41, 361, 1, None), // ds_load_b64_tr_b8
    r(0x1ffffe, 42, 362, 4, None), // ds_load_b96
    r(0x400, 42, 366, 1, None), // ds_load_b96_tr_b6
    r(0x1fffff, 40, 367, 4, None), // ds_load_i16
    r(0x1fffff, 40, 371, 4, None), // ds_load_i8
    r(0x1ffff0, 43, 375, 5, None), // ds_load_i8_d16
    r(0x1ffff0, 44, 380, 5, None), // ds_load_i8_d16_hi
    r(0x1fffff, 40, 385, 4, None), // ds_load_u16
    r(0x1ffff0, 43, 389, 5, None), // ds_load_u16_d16
    r(0x1ffff0, 44, 394, 5, None), // ds_load_u16_d16_hi
    r(0x1fffff, 40, 399, 4, None), // ds_load_u8
    r(0x1ffff0, 43, 403, 5, None), // ds_load_u8_d16
    r(0x1ffff0, 44, 408, 5, None), // ds_load_u8_d16_hi
    r(0x1fffff, 19, 413, 3, None), // ds_max_f32
    r(0x1fffff, 20, 416, 3, None), // ds_max_f64
    r(0x1fffff, 19, 419, 2, None), // ds_max_i32
    r(0x1fffff, 20, 421, 2, None), // ds_max_i64
    r(0x1fffff, 22, 423, 3, None), // ds_max_rtn_f32
    r(0x1fffff, 23, 426, 3, None), // ds_max_rtn_f64
    r(0x1fffff, 22, 429, 2, None), // ds_max_rtn_i32
    r(0x1fffff, 23, 431, 2, None), // ds_max_rtn_i64
    r(0x1fffff, 22, 433, 2, None), // ds_max_rtn_u32
    r(0x1fffff, 23, 435, 2, None), // ds_max_rtn_u64
    r(0xe8ff, 24, 437, 1, None), // ds_max_src2_f32
    r(0xe8ff, 24, 438, 1, None), // ds_max_src2_f64
    r(0xe8ff, 24, 439, 1, None), // ds_max_src2_i32
    r(0xe8ff, 24, 440, 1, None), // ds_max_src2_i64
    r(0xe8ff, 24, 441, 1, None), // ds_max_src2_u32
    r(0xe8ff, 24, 442, 1, None), // ds_max_src2_u64
    r(0x1fffff, 19, 443, 2, None), // ds_max_u32
    r(0x1fffff, 20, 445, 2, None), // ds_max_u64
    r(0x1fffff, 19, 447, 3, None), // ds_min_f32
    r(0x1fffff, 20, 450, 3, None), // ds_min_f64
    r(0x1fffff, 19, 453, 2, None), // ds_min_i32
    r(0x1fffff, 20, 455, 2, None), // ds_min_i64
    r(0x1fffff, 22, 457, 3, None), // ds_min_rtn_f32
    r(0x1fffff, 23, 460, 3, None), // ds_min_rtn_f64
    r(0x1fffff, 22, 463, 2, None), // ds_min_rtn_i32
    r(0x1fffff, 23, 465, 2, None), // ds_min_rtn_i64
    r(0x1fffff, 22, 467, 2, None), // ds_min_rtn_u32
    r(0x1fffff, 23, 469, 2, None), // ds_min_rtn_u64
    r(0xe8ff, 24, 471, 1, None), // ds_min_src2_f32
    r(0xe8ff, 24, 472, 1, None), // ds_min_src2_f64
    r(0xe8ff, 24, 473, 1, None), // ds_min_src2_i32
    r(0xe8ff, 24, 474, 1, None), // ds_min_src2_i64
    r(0xe8ff, 24, 475, 1, None), // ds_min_src2_u32
    r(0xe8ff, 24, 476, 1, None), // ds_min_src2_u64
    r(0x1fffff, 19, 477, 2, None), // ds_min_u32
    r(0x1fffff, 20, 479, 2, None), // ds_min_u64
    r(0x1fffff, 30, 481, 2, None), // ds_mskor_b32
    r(0x1fffff, 31, 483, 2, None), // ds_mskor_b64
    r(0x1fffff, 32, 485, 2, None), // ds_mskor_rtn_b32
    r(0x1fffff, 33, 487, 2, None), // ds_mskor_rtn_b64
    r(0x1ffffe, 45, 489, 1, None), // ds_nop
    r(0x1fffff, 19, 490, 2, None), // ds_or_b32
    r(0x1fffff, 20, 492, 2, None), // ds_or_b64
    r(0x1fffff, 22, 494, 2, None), // ds_or_rtn_b32
    r(0x1fffff, 23, 496, 2, None), // ds_or_rtn_b64
    r(0xe8ff, 24, 498, 1, None), // ds_or_src2_b32
    r(0xe8ff, 24, 499, 1, None), // ds_or_src2_b64
    r(0x7e8ff, 46, 500, 2, None), // ds_ordered_count
    r(0x1ffffc, 26, 502, 2, None), // ds_permute_b32
    r(0x181600, 19, 504, 2, None), // ds_pk_add_bf16
    r(0x181600, 19, 506, 2, None), // ds_pk_add_f16
    r(0x181600, 22, 508, 2, None), // ds_pk_add_rtn_bf16
    r(0x181600, 22, 510, 2, None), // ds_pk_add_rtn_f16
    r(0x1fffff, 22, 512, 2, None), // ds_rsub_rtn_u32
    r(0x1fffff, 23, 514, 2, None), // ds_rsub_rtn_u64
    r(0xe8ff, 24, 516, 1, None), // ds_rsub_src2_u32
    r(0xe8ff, 24, 517, 1, None), // ds_rsub_src2_u64
    r(0x1fffff, 19, 518, 2, None), // ds_rsub_u32
    r(0x1fffff, 20, 520, 2, None), // ds_rsub_u64
    r(0x1fffff, 47, 522, 4, None), // ds_store_2addr_b32
    r(0x1fffff, 48, 526, 4, None), // ds_store_2addr_b64
    r(0x1fffff, 47, 530, 4, None), // ds_store_2addr_stride64_b32
    r(0x1fffff, 48, 534, 4, None), // ds_store_2addr_stride64_b64
    r(0x1ffff0, 49, 538, 5, None), // ds_store_addtid_b32
    r(0x1ffffe, 50, 543, 4, None), // ds_store_b128
    r(0x1fffff, 51, 547, 4, None), // ds_store_b16
    r(0x1ffff0, 51, 551, 5, None), // ds_store_b16_d16_hi
    r(0x1fffff, 51, 556, 4, None), // ds_store_b32
    r(0x1fffff, 52, 560, 4, None), // ds_store_b64
    r(0x1fffff, 51, 564, 4, None), // ds_store_b8
    r(0x1ffff0, 51, 568, 5, None), // ds_store_b8_d16_hi
    r(0x1ffffe, 53, 573, 4, None), // ds_store_b96
    r(0x1fffff, 54, 577, 4, None), // ds_storexchg_2addr_rtn_b32
    r(0x1fffff, 55, 581, 4, None), // ds_storexchg_2addr_rtn_b64
    r(0x1fffff, 54, 585, 4, None), // ds_storexchg_2addr_stride64_rtn_b32
    r(0x1fffff, 55, 589, 4, None), // ds_storexchg_2addr_stride64_rtn_b64
    r(0x1fffff, 22, 593, 4, None), // ds_storexchg_rtn_b32
    r(0x1fffff, 23, 597, 4, None), // ds_storexchg_rtn_b64
    r(0x180000, 22, 601, 1, None), // ds_sub_clamp_rtn_u32
    r(0x180000, 19, 602, 1, None), // ds_sub_clamp_u32
    r(0x60000, 21, 603, 1, None), // ds_sub_gs_reg_rtn
    r(0x1fffff, 22, 604, 2, None), // ds_sub_rtn_u32
    r(0x1fffff, 23, 606, 2, None), // ds_sub_rtn_u64
    r(0xe8ff, 24, 608, 1, None), // ds_sub_src2_u32
    r(0xe8ff, 24, 609, 1, None), // ds_sub_src2_u64
    r(0x1fffff, 19, 610, 2, None), // ds_sub_u32
    r(0x1fffff, 20, 612, 2, None), // ds_sub_u64
    r(0x1fffff, 56, 614, 4, None), // ds_swizzle_b32
    r(0x7fffe, 32, 618, 2, None), // ds_wrap_rtn_b32
    r(0xe8ff, 24, 620, 1, None), // ds_write_src2_b32
    r(0xe8ff, 24, 621, 1, None), // ds_write_src2_b64
    r(0x1fffff, 19, 622, 2, None), // ds_xor_b32
    r(0x1fffff, 20, 624, 2, None), // ds_xor_b64
    r(0x1fffff, 22, 626, 2, None), // ds_xor_rtn_b32
    r(0x1fffff, 23, 628, 2, None), // ds_xor_rtn_b64
    r(0xe8ff, 24, 630, 1, None), // ds_xor_src2_b32
    r(0xe8ff, 24, 631, 1, None), // ds_xor_src2_b64
    r(0x1fe8ff, 57, 632, 2, None), // exp
    r(0x1e1600, 58, 634, 2, None), // flat_atomic_add_f32
    r(0x1700, 59, 636, 1, None), // flat_atomic_add_f64
    r(0x1ffffe, 58, 637, 3, None), // flat_atomic_add_u32
    r(0x1ffffe, 59, 640, 3, None), // flat_atomic_add_u64
    r(0x1ffffe, 58, 643, 3, None), // flat_atomic_and_b32
    r(0x1ffffe, 59, 646, 3, None), // flat_atomic_and_b64
    r(0x1ffffe, 60, 649, 3, None), // flat_atomic_cmpswap_b32
    r(0x1ffffe, 61, 652, 3, None), // flat_atomic_cmpswap_b64
    r(0x7e002, 60, 655, 2, None), // flat_atomic_cmpswap_f32
    r(0x1e002, 61, 657, 1, None), // flat_atomic_cmpswap_f64
    r(0x180000, 58, 658, 1, None), // flat_atomic_cond_sub_u32
    r(0x180000, 58, 659, 1, None), // flat_atomic_csub_u32
    r(0x1ffffe, 58, 660, 3, None), // flat_atomic_dec_u32
    r(0x1ffffe, 59, 663, 3, None), // flat_atomic_dec_u64
    r(0x1ffffe, 58, 666, 3, None), // flat_atomic_inc_u32
    r(0x1ffffe, 59, 669, 3, None), // flat_atomic_inc_u64
    r(0x1fe002, 58, 672, 3, None), // flat_atomic_max_f32
    r(0x1f702, 59, 675, 2, None), // flat_atomic_max_f64
    r(0x1ffffe, 58, 677, 3, None), // flat_atomic_max_i32
    r(0x1ffffe, 59, 680, 3, None), // flat_atomic_max_i64
    r(0x1ffffe, 58, 683, 3, None), // flat_atomic_max_u32
    r(0x1ffffe, 59, 686, 3, None), // flat_atomic_max_u64
    r(0x1fe002, 58, 689, 3, None), // flat_atomic_min_f32
    r(0x1f702, 59, 692, 2, None), // flat_atomic_min_f64
    r(0x1ffffe, 58, 694, 3, None), // flat_atomic_min_i32
    r(0x1ffffe, 59, 697, 3, None), // flat_atomic_min_i64
    r(0x1ffffe, 58, 700, 3, None), // flat_atomic_min_u32
    r(0x1ffffe, 59, 703, 3, None), // flat_atomic_min_u64
    r(0x1ffffe, 58, 706, 3, None), // flat_atomic_or_b32
    r(0x1ffffe, 59, 709, 3, None), // flat_atomic_or_b64
    r(0x181600, 58, 712, 2, None), // flat_atomic_pk_add_bf16
    r(0x181600, 58, 714, 2, None), // flat_atomic_pk_add_f16
    r(0x1ffffe, 58, 716, 3, None), // flat_atomic_sub_u32
    r(0x1ffffe, 59, 719, 3, None), // flat_atomic_sub_u64
    r(0x1ffffe, 58, 722, 3, None), // flat_atomic_swap_b32
    r(0x1ffffe, 59, 725, 3, None), // flat_atomic_swap_b64
    r(0x1ffffe, 58, 728, 3, None), // flat_atomic_xor_b32
    r(0x1ffffe, 59, 731, 3, None), // flat_atomic_xor_b64
    r(0x1ffffe, 62, 734, 3, None), // flat_load_b128
    r(0x1ffffe, 63, 737, 3, None), // flat_load_b32
    r(0x1ffffe, 64, 740, 3, None), // flat_load_b64
    r(0x1ffffe, 65, 743, 3, None), // flat_load_b96
    r(0x1ffff0, 66, 746, 2, None), // flat_load_d16_b16
    r(0x1ffff0, 67, 748, 2, None), // flat_load_d16_hi_b16
    r(0x1ffff0, 67, 750, 2, None), // flat_load_d16_hi_i8
    r(0x1ffff0, 67, 752, 2, None), // flat_load_d16_hi_u8
    r(0x1ffff0, 66, 754, 2, None), // flat_load_d16_i8
    r(0x1ffff0, 66, 756, 2, None), // flat_load_d16_u8
    r(0x1ffffe, 63, 758, 3, None), // flat_load_i16
    r(0x1ffffe, 63, 761, 3, None), // flat_load_i8
    r(0x1ffffe, 63, 764, 3, None), // flat_load_u16
    r(0x1ffffe, 63, 767, 3, None), // flat_load_u8
    r(0x1ffffe, 68, 770, 3, None), // flat_store_b128
    r(0x1ffffe, 69, 773, 2, None), // flat_store_b16
    r(0x1ffffe, 69, 775, 2, None), // flat_store_b32
    r(0x1ffffe, 70, 777, 2, None), // flat_store_b64
    r(0x1ffffe, 69, 779, 2, None), // flat_store_b8
    r(0x1ffffe, 71, 781, 3, None), // flat_store_b96
    r(0x1ffff0, 69, 784, 2, None), // flat_store_d16_hi_b16
    r(0x1ffff0, 69, 786, 2, None), // flat_store_d16_hi_b8
    r(0x1e1780, 72, 788, 2, None), // global_atomic_add_f32
    r(0x1700, 73, 790, 1, None), // global_atomic_add_f64
    r(0x1ffff0, 72, 791, 3, None), // global_atomic_add_u32
    r(0x1ffff0, 73, 794, 3, None), // global_atomic_add_u64
    r(0x1ffff0, 72, 797, 3, None), // global_atomic_and_b32
    r(0x1ffff0, 73, 800, 3, None), // global_atomic_and_b64
    r(0x1ffff0, 74, 803, 3, None), // global_atomic_cmpswap_b32
    r(0x1ffff0, 75, 806, 3, None), // global_atomic_cmpswap_b64
    r(0x7e000, 74, 809, 2, None), // global_atomic_cmpswap_f32
    r(0x1e000, 75, 811, 1, None), // global_atomic_cmpswap_f64
    r(0x180000, 72, 812, 1, None), // global_atomic_cond_sub_u32
    r(0x1f0000, 72, 813, 3, None), // global_atomic_csub_u32
    r(0x1ffff0, 72, 816, 3, None), // global_atomic_dec_u32
    r(0x1ffff0, 73, 819, 3, None), // global_atomic_dec_u64
    r(0x1ffff0, 72, 822, 3, None), // global_atomic_inc_u32
    r(0x1ffff0, 73, 825, 3, None), // global_atomic_inc_u64
    r(0x1fe000, 72, 828, 3, None), // global_atomic_max_f32
    r(0x1f700, 73, 831, 2, None), // global_atomic_max_f64
    r(0x1ffff0, 72, 833, 3, None), // global_atomic_max_i32
    r(0x1ffff0, 73, 836, 3, None), // global_atomic_max_i64
    r(0x1ffff0, 72, 839, 3, None), // global_atomic_max_u32
    r(0x1ffff0, 73, 842, 3, None), // global_atomic_max_u64
    r(0x1fe000, 72, 845, 3, None), // global_atomic_min_f32
    r(0x1f700, 73, 848, 2, None), // global_atomic_min_f64
    r(0x1ffff0, 72, 850, 3, None), // global_atomic_min_i32
    r(0x1ffff0, 73, 853, 3, None), // global_atomic_min_i64
    r(0x1ffff0, 72, 856, 3, None), // global_atomic_min_u32
    r(0x1ffff0, 73, 859, 3, None), // global_atomic_min_u64
    r(0x1ffff0, 72, 862, 3, None), // global_atomic_or_b32
    r(0x1ffff0, 73, 865, 3, None), // global_atomic_or_b64
    r(0x180000, 73, 868, 1, None), // global_atomic_ordered_add_b64
    r(0x181600, 72, 869, 2, None), // global_atomic_pk_add_bf16
    r(0x181780, 72, 871, 2, None), // global_atomic_pk_add_f16
    r(0x1ffff0, 72, 873, 3, None), // global_atomic_sub_u32
    r(0x1ffff0, 73, 876, 3, None), // global_atomic_sub_u64
    r(0x1ffff0, 72, 879, 3, None), // global_atomic_swap_b32
    r(0x1ffff0, 73, 882, 3, None), // global_atomic_swap_b64
    r(0x1ffff0, 72, 885, 3, None), // global_atomic_xor_b32
    r(0x1ffff0, 73, 888, 3, None), // global_atomic_xor_b64
    r(0x180000, 76, 891, 1, None), // global_inv
    r(0x1f0000, 77, 892, 2, None), // global_load_addtid_b32
    r(0x1ffff0, 78, 894, 3, None), // global_load_b128
    r(0x1ffff0, 77, 897, 3, None), // global_load_b32
    r(0x1ffff0, 79, 900, 3, None), // global_load_b64
    r(0x1ffff0, 80, 903, 3, None), // global_load_b96
    r(0x180000, 81, 906, 1, None), // global_load_block
    r(0x1ffff0, 82, 907, 2, None), // global_load_d16_b16
    r(0x1ffff0, 83, 909, 2, None), // global_load_d16_hi_b16
    r(0x1ffff0, 83, 911, 2, None), // global_load_d16_hi_i8
    r(0x1ffff0, 83, 913, 2, None), // global_load_d16_hi_u8
    r(0x1ffff0, 82, 915, 2, None), // global_load_d16_i8
    r(0x1ffff0, 82, 917, 2, None), // global_load_d16_u8
    r(0x1ffff0, 77, 919, 3, None), // global_load_i16
    r(0x1ffff0, 77, 922, 3, None), // global_load_i8
    r(0x400, 84, 925, 1, None), // global_load_lds_b128
    r(0x1600, 84, 926, 1, None), // global_load_lds_b32
    r(0x400, 84, 927, 1, None), // global_load_lds_b96
    r(0x1600, 84, 928, 1, None), // global_load_lds_i16
    r(0x1600, 84, 929, 1, None), // global_load_lds_i8
    r(0x1600, 84, 930, 1, None), // global_load_lds_u16
    r(0x1600, 84, 931, 1, None), // global_load_lds_u8
    r(0x180000, 85, 932, 1, None), // global_load_tr_b128
    r(0x180000, 86, 933, 1, None), // global_load_tr_b64
    r(0x1ffff0, 77, 934, 3, None), // global_load_u16
    r(0x1ffff0, 77, 937, 3, None), // global_load_u8
    r(0x1f0000, 87, 940, 2, None), // global_store_addtid_b32
    r(0x1ffff0, 88, 942, 3, None), // global_store_b128
    r(0x1ffff0, 87, 945, 2, None), // global_store_b16
    r(0x1ffff0, 87, 947, 2, None), // global_store_b32
    r(0x1ffff0, 89, 949, 2, None), // global_store_b64
    r(0x1ffff0, 87, 951, 2, None), // global_store_b8
    r(0x1ffff0, 90, 953, 3, None), // global_store_b96
    r(0x180000, 91, 956, 1, None), // global_store_block
    r(0x1ffff0, 87, 957, 2, None), // global_store_d16_hi_b16
    r(0x1ffff0, 87, 959, 2, None), // global_store_d16_hi_b8
    r(0x180000, 76, 961, 1, None), // global_wb
    r(0x180000, 76, 962, 1, None), // global_wbinv
    r(0x1fe9ff, 92, 963, 4, None), // image_atomic_add
    r(0x180000, 92, 967, 1, None), // image_atomic_add_flt
    r(0x1fe9ff, 92, 968, 2, None), // image_atomic_and
    r(0x1fe9ff, 92, 970, 3, None), // image_atomic_cmpswap
    r(0x1fe9ff, 92, 973, 3, None), // image_atomic_dec
    r(0x1e003, 92, 976, 1, None), // image_atomic_fcmpswap
    r(0x19e003, 92, 977, 2, None), // image_atomic_fmax
    r(0x19e003, 92, 979, 2, None), // image_atomic_fmin
    r(0x1fe9ff, 92, 981, 3, None), // image_atomic_inc
    r(0x1fe9ff, 92, 984, 2, None), // image_atomic_or
    r(0x180000, 92, 986, 1, None), // image_atomic_pk_add_bf16
    r(0x180000, 92, 987, 1, None), // image_atomic_pk_add_f16
    r(0x1fe9ff, 92, 988, 3, None), // image_atomic_smax
    r(0x1fe9ff, 92, 991, 3, None), // image_atomic_smin
    r(0x1fe9ff, 92, 994, 4, None), // image_atomic_sub
    r(0x1fe9ff, 92, 998, 3, None), // image_atomic_swap
    r(0x1fe9ff, 92, 1001, 3, None), // image_atomic_umax
    r(0x1fe9ff, 92, 1004, 3, None), // image_atomic_umin
    r(0x1fe9ff, 92, 1007, 2, None), // image_atomic_xor
    r(0x1f8000, 93, 1009, 2, None), // image_bvh64_intersect_ray
    r(0x180000, 93, 1011, 1, None), // image_bvh8_intersect_ray
    r(0x180000, 93, 1012, 1, None), // image_bvh_dual_intersect_ray
    r(0x1f8000, 93, 1013, 2, None), // image_bvh_intersect_ray
    r(0x1fe8ff, 94, 1015, 3, None), // image_gather4
    r(0x1fe8ff, 95, 1018, 3, None), // image_gather4_b
    r(0x1fe8ff, 96, 1021, 3, None), // image_gather4_b_cl
    r(0x1e8ff, 97, 1024, 1, None), // image_gather4_b_cl_o
    r(0x1e8ff, 98, 1025, 1, None), // image_gather4_b_o
    r(0x1fe8ff, 99, 1026, 3, None), // image_gather4_c
    r(0x1fe8ff, 100, 1029, 3, None), // image_gather4_c_b
    r(0x1fe8ff, 101, 1032, 3, None), // image_gather4_c_b_cl
    r(0x1e8ff, 102, 1035, 1, None), // image_gather4_c_b_cl_o
    r(0x1e8ff, 103, 1036, 1, None), // image_gather4_c_b_o
    r(0x1fe8ff, 104, 1037, 3, None), // image_gather4_c_cl
    r(0x1e8ff, 105, 1040, 1, None), // image_gather4_c_cl_o
    r(0x1fe8ff, 104, 1041, 3, None), // image_gather4_c_l
    r(0x1e8ff, 105, 1044, 1, None), // image_gather4_c_l_o
    r(0x1fe8ff, 99, 1045, 3, None), // image_gather4_c_lz
    r(0x1fe8ff, 106, 1048, 3, None), // image_gather4_c_lz_o
    r(0x1e8ff, 106, 1051, 1, None), // image_gather4_c_o
    r(0x1fe8ff, 107, 1052, 3, None), // image_gather4_cl
    r(0x1e8ff, 108, 1055, 1, None), // image_gather4_cl_o
    r(0x1fe8ff, 107, 1056, 3, None), // image_gather4_l
    r(0x1e8ff, 108, 1059, 1, None), // image_gather4_l_o
    r(0x1fe8ff, 94, 1060, 3, None), // image_gather4_lz
    r(0x1fe8ff, 109, 1063, 3, None), // image_gather4_lz_o
    r(0x1fe8ff, 109, 1066, 3, None), // image_gather4_o
    r(0x1fe8f0, 94, 1069, 4, None), // image_gather4h
    r(0x1fe8ff, 110, 1073, 3, None), // image_get_lod
    r(0x1fe9ff, 111, 1076, 2, None), // image_get_resinfo
    r(0x1fe9ff, 112, 1078, 1, None), // image_load
    r(0x1fe9ff, 113, 1079, 1, None), // image_load_mip
    r(0x1fe9ff, 113, 1080, 1, None), // image_load_mip_pck
    r(0x1fe9ff, 113, 1081, 1, None), // image_load_mip_pck_sgn
    r(0x1fe9ff, 112, 1082, 1, None), // image_load_pck
    r(0x1fe9ff, 112, 1083, 1, None), // image_load_pck_sgn
    r(0x1f8000, 114, 1084, 3, None), // image_msaa_load
    r(0x1fe9ff, 115, 1087, 3, None), // image_sample
    r(0x1fe8ff, 116, 1090, 3, None), // image_sample_b
    r(0x1fe8ff, 117, 1093, 3, None), // image_sample_b_cl
    r(0x1fe8ff, 118, 1096, 3, None), // image_sample_b_cl_o
    r(0x1fe8ff, 119, 1099, 3, None), // image_sample_b_o
    r(0x1fe8ff, 120, 1102, 3, None), // image_sample_c
    r(0x1fe8ff, 121, 1105, 3, None), // image_sample_c_b
    r(0x1fe8ff, 122, 1108, 3, None), // image_sample_c_b_cl
    r(0x1fe8ff, 123, 1111, 3, None), // image_sample_c_b_cl_o
    r(0x1fe8ff, 124, 1114, 3, None), // image_sample_c_b_o
    r(0x1e8ff, 125, 1117, 1, None), // image_sample_c_cd
    r(0x1e8ff, 126, 1118, 1, None), // image_sample_c_cd_cl
    r(0x1e000, 127, 1119, 1, None), // image_sample_c_cd_cl_g16
    r(0x1e8ff, 128, 1120, 1, None), // image_sample_c_cd_cl_o
    r(0x1e000, 129, 1121, 1, None), // image_sample_c_cd_cl_o_g16
    r(0x1e000, 130, 1122, 1, None), // image_sample_c_cd_g16
    r(0x1e8ff, 131, 1123, 1, None), // image_sample_c_cd_o
    r(0x1e000, 132, 1124, 1, None), // image_sample_c_cd_o_g16
    r(0x1fe8ff, 133, 1125, 3, None), // image_sample_c_cl
    r(0x1fe8ff, 134, 1128, 3, None), // image_sample_c_cl_o
    r(0x1fe8ff, 125, 1131, 3, None), // image_sample_c_d
    r(0x1fe8ff, 126, 1134, 3, None), // image_sample_c_d_cl
    r(0x1fe000, 127, 1137, 3, None), // image_sample_c_d_cl_g16
    r(0x1fe8ff, 128, 1140, 3, None), // image_sample_c_d_cl_o
    r(0x1fe000, 129, 1143, 3, None), // image_sample_c_d_cl_o_g16
    r(0x1fe000, 130, 1146, 3, None), // image_sample_c_d_g16
    r(0x1fe8ff, 131, 1149, 3, None), // image_sample_c_d_o
    r(0x1fe000, 132, 1152, 3, None), // image_sample_c_d_o_g16
    r(0x1fe8ff, 133, 1155, 3, None), // image_sample_c_l
    r(0x1fe8ff, 134, 1158, 3, None), // image_sample_c_l_o
    r(0x1fe8ff, 120, 1161, 3, None), // image_sample_c_lz
    r(0x1fe8ff, 135, 1164, 3, None), // image_sample_c_lz_o
    r(0x1fe8ff, 135, 1167, 3, None), // image_sample_c_o
    r(0x1e8ff, 136, 1170, 1, None), // image_sample_cd
    r(0x1e8ff, 137, 1171, 1, None), // image_sample_cd_cl
    r(0x1e000, 138, 1172, 1, None), // image_sample_cd_cl_g16
    r(0x1e8ff, 139, 1173, 1, None), // image_sample_cd_cl_o
    r(0x1e000, 140, 1174, 1, None), // image_sample_cd_cl_o_g16
    r(0x1e000, 141, 1175, 1, None), // image_sample_cd_g16
    r(0x1e8ff, 142, 1176, 1, None), // image_sample_cd_o
    r(0x1e000, 143, 1177, 1, None), // image_sample_cd_o_g16
    r(0x1fe8ff, 144, 1178, 3, None), // image_sample_cl
    r(0x1fe8ff, 145, 1181, 3, None), // image_sample_cl_o
    r(0x1fe8ff, 136, 1184, 3, None), // image_sample_d
    r(0x1fe8ff, 137, 1187, 3, None), // image_sample_d_cl
    r(0x1fe000, 138, 1190, 3, None), // image_sample_d_cl_g16
    r(0x1fe8ff, 139, 1193, 3, None), // image_sample_d_cl_o
    r(0x1fe000, 140, 1196, 3, None), // image_sample_d_cl_o_g16
    r(0x1fe000, 141, 1199, 3, None), // image_sample_d_g16
    r(0x1fe8ff, 142, 1202, 3, None), // image_sample_d_o
    r(0x1fe000, 143, 1205, 3, None), // image_sample_d_o_g16
    r(0x1fe8ff, 144, 1208, 3, None), // image_sample_l
    r(0x1fe8ff, 145, 1211, 3, None), // image_sample_l_o
    r(0x1fe8ff, 115, 1214, 3, None), // image_sample_lz
    r(0x1fe8ff, 146, 1217, 3, None), // image_sample_lz_o
    r(0x1fe8ff, 146, 1220, 3, None), // image_sample_o
    r(0x1fe9ff, 147, 1223, 2, None), // image_store
    r(0x1fe9ff, 148, 1225, 2, None), // image_store_mip
    r(0x1fe9ff, 148, 1227, 2, None), // image_store_mip_pck
    r(0x1fe9ff, 147, 1229, 2, None), // image_store_pck
    r(0x1e0000, 149, 1231, 2, None), // lds_direct_load
    r(0x1e0000, 149, 1233, 2, None), // lds_param_load
    r(0x1fffff, 150, 1235, 3, None), // s_abs_i32
    r(0x1fffff, 151, 1238, 3, None), // s_absdiff_i32
    r(0x1c0000, 152, 1241, 1, Some(Opcode::S_ADD_F16)), // s_add_f16
    r(0x1c0000, 153, 1242, 1, Some(Opcode::S_ADD_F32)), // s_add_f32
    r(0x1fffff, 151, 1243, 2, Some(Opcode::S_ADD_I32)), // s_add_i32
    r(0x180000, 154, 1245, 1, Some(Opcode::S_ADD_NC_U64)), // s_add_nc_u64
    r(0x1fffff, 151, 1246, 2, Some(Opcode::S_ADD_U32)), // s_add_u32
    r(0x1fffff, 155, 1248, 2, Some(Opcode::S_ADDC_U32)), // s_addc_u32
    r(0x1fffff, 156, 1250, 3, None), // s_addk_i32
    r(0x180000, 157, 1253, 1, None), // s_alloc_vgpr
    r(0x1fffff, 151, 1254, 3, Some(Opcode::S_AND_B32)), // s_and_b32
    r(0x1fffff, 158, 1257, 3, Some(Opcode::S_AND_B64)), // s_and_b64
    r(0x1fe000, 159, 1260, 2, None), // s_and_not0_saveexec_b32
    r(0x1ffff0, 160, 1262, 3, None), // s_and_not0_saveexec_b64
    r(0x1fe000, 159, 1265, 2, None), // s_and_not0_wrexec_b32
    r(0x1ffff0, 160, 1267, 3, None), // s_and_not0_wrexec_b64
    r(0x1fffff, 151, 1270, 3, None), // s_and_not1_b32
    r(0x1fffff, 158, 1273, 3, None), // s_and_not1_b64
    r(0x1fe000, 159, 1276, 2, None), // s_and_not1_saveexec_b32
    r(0x1fffff, 160, 1278, 3, None), // s_and_not1_saveexec_b64
    r(0x1fe000, 159, 1281, 2, None), // s_and_not1_wrexec_b32
    r(0x1ffff0, 160, 1283, 3, None), // s_and_not1_wrexec_b64
    r(0x1fe000, 159, 1286, 2, None), // s_and_saveexec_b32
    r(0x1fffff, 160, 1288, 3, None), // s_and_saveexec_b64
    r(0x1fffff, 151, 1291, 3, None), // s_ashr_i32
    r(0x1fffff, 161, 1294, 3, None), // s_ashr_i64
    r(0x1ffffc, 162, 1297, 2, None), // s_atc_probe
    r(0x1ffffc, 163, 1299, 2, None), // s_atc_probe_buffer
    r(0xfff0, 164, 1301, 1, None), // s_atomic_add_u32
    r(0xfff0, 165, 1302, 1, None), // s_atomic_add_u64
    r(0xfff0, 164, 1303, 1, None), // s_atomic_and_b32
    r(0xfff0, 165, 1304, 1, None), // s_atomic_and_b64
    r(0xfff0, 165, 1305, 1, None), // s_atomic_cmpswap_b32
    r(0xfff0, 166, 1306, 1, None), // s_atomic_cmpswap_b64
    r(0xfff0, 164, 1307, 1, None), // s_atomic_dec_u32
    r(0xfff0, 165, 1308, 1, None), // s_atomic_dec_u64
    r(0xfff0, 164, 1309, 1, None), // s_atomic_inc_u32
    r(0xfff0, 165, 1310, 1, None), // s_atomic_inc_u64
    r(0xfff0, 164, 1311, 1, None), // s_atomic_max_i32
    r(0xfff0, 165, 1312, 1, None), // s_atomic_max_i64
    r(0xfff0, 164, 1313, 1, None), // s_atomic_max_u32
    r(0xfff0, 165, 1314, 1, None), // s_atomic_max_u64
    r(0xfff0, 164, 1315, 1, None), // s_atomic_min_i32
    r(0xfff0, 165, 1316, 1, None), // s_atomic_min_i64
    r(0xfff0, 164, 1317, 1, None), // s_atomic_min_u32
    r(0xfff0, 165, 1318, 1, None), // s_atomic_min_u64
    r(0xfff0, 164, 1319, 1, None), // s_atomic_or_b32
    r(0xfff0, 165, 1320, 1, None), // s_atomic_or_b64
    r(0xfff0, 164, 1321, 1, None), // s_atomic_sub_u32
    r(0xfff0, 165, 1322, 1, None), // s_atomic_sub_u64
    r(0xfff0, 164, 1323, 1, None), // s_atomic_swap_b32
    r(0xfff0, 165, 1324, 1, None), // s_atomic_swap_b64
    r(0xfff0, 164, 1325, 1, None), // s_atomic_xor_b32
    r(0xfff0, 165, 1326, 1, None), // s_atomic_xor_b64
    r(0x7ffff, 167, 1327, 2, None), // s_barrier
    r(0x180000, 168, 1329, 1, None), // s_barrier_init
    r(0x180000, 168, 1330, 1, None), // s_barrier_join
    r(0x180000, 169, 1331, 1, None), // s_barrier_leave
    r(0x180000, 168, 1332, 1, None), // s_barrier_signal
    r(0x180000, 170, 1333, 1, None), // s_barrier_signal_isfirst
    r(0x180000, 167, 1334, 1, None), // s_barrier_wait
    r(0x1fffff, 150, 1335, 3, None), // s_bcnt0_i32_b32
    r(0x1fffff, 171, 1338, 3, None), // s_bcnt0_i32_b64
    r(0x1fffff, 150, 1341, 3, None), // s_bcnt1_i32_b32
    r(0x1fffff, 171, 1344, 3, None), // s_bcnt1_i32_b64
    r(0x1fffff, 151, 1347, 3, None), // s_bfe_i32
    r(0x1fffff, 161, 1350, 3, None), // s_bfe_i64
    r(0x1fffff, 151, 1353, 3, None), // s_bfe_u32
    r(0x1fffff, 161, 1356, 3, None), // s_bfe_u64
    r(0x1fffff, 172, 1359, 3, None), // s_bfm_b32
    r(0x1fffff, 173, 1362, 3, None), // s_bfm_b64
    r(0x1fffff, 174, 1365, 1, None), // s_bitcmp0_b32
    r(0x1fffff, 175, 1366, 1, None), // s_bitcmp0_b64
    r(0x1fffff, 174, 1367, 1, None), // s_bitcmp1_b32
    r(0x1fffff, 175, 1368, 1, None), // s_bitcmp1_b64
    r(0x1ffff0, 176, 1369, 3, None), // s_bitreplicate_b64_b32
    r(0x1fffff, 177, 1372, 3, None), // s_bitset0_b32
    r(0x1fffff, 178, 1375, 3, None), // s_bitset0_b64
    r(0x1fffff, 177, 1378, 3, None), // s_bitset1_b32
    r(0x1fffff, 178, 1381, 3, None), // s_bitset1_b64
    r(0x1fffff, 179, 1384, 2, None), // s_branch
    r(0x1fffff, 180, 1386, 3, None), // s_brev_b32
    r(0x1fffff, 181, 1389, 3, None), // s_brev_b64
    r(0xfff0, 182, 1392, 1, None), // s_buffer_atomic_add_u32
    r(0xfff0, 183, 1393, 1, None), // s_buffer_atomic_add_u64
    r(0xfff0, 182, 1394, 1, None), // s_buffer_atomic_and_b32
    r(0xfff0, 183, 1395, 1, None), // s_buffer_atomic_and_b64
    r(0xfff0, 183, 1396, 1, None), // s_buffer_atomic_cmpswap_b32
    r(0xfff0, 184, 1397, 1, None), // s_buffer_atomic_cmpswap_b64
    r(0xfff0, 182, 1398, 1, None), // s_buffer_atomic_dec_u32
    r(0xfff0, 183, 1399, 1, None), // s_buffer_atomic_dec_u64
    r(0xfff0, 182, 1400, 1, None), // s_buffer_atomic_inc_u32
    r(0xfff0, 183, 1401, 1, None), // s_buffer_atomic_inc_u64
    r(0xfff0, 182, 1402, 1, None), // s_buffer_atomic_max_i32
    r(0xfff0, 183, 1403, 1, None), // s_buffer_atomic_max_i64
    r(0xfff0, 182, 1404, 1, None), // s_buffer_atomic_max_u32
    r(0xfff0, 183, 1405, 1, None), // s_buffer_atomic_max_u64
    r(0xfff0, 182, 1406, 1, None), // s_buffer_atomic_min_i32
    r(0xfff0, 183, 1407, 1, None), // s_buffer_atomic_min_i64
    r(0xfff0, 182, 1408, 1, None), // s_buffer_atomic_min_u32
    r(0xfff0, 183, 1409, 1, None), // s_buffer_atomic_min_u64
    r(0xfff0, 182, 1410, 1, None), // s_buffer_atomic_or_b32
    r(0xfff0, 183, 1411, 1, None), // s_buffer_atomic_or_b64
    r(0xfff0, 182, 1412, 1, None), // s_buffer_atomic_sub_u32
    r(0xfff0, 183, 1413, 1, None), // s_buffer_atomic_sub_u64
    r(0xfff0, 182, 1414, 1, None), // s_buffer_atomic_swap_b32
    r(0xfff0, 183, 1415, 1, None), // s_buffer_atomic_swap_b64
    r(0xfff0, 182, 1416, 1, None), // s_buffer_atomic_xor_b32
    r(0xfff0, 183, 1417, 1, None), // s_buffer_atomic_xor_b64
    r(0x1fffff, 185, 1418, 3, None), // s_buffer_load_b128
    r(0x1fffff, 186, 1421, 3, None), // s_buffer_load_b256
    r(0x1fffff, 187, 1424, 3, None), // s_buffer_load_b32
    r(0x1fffff, 188, 1427, 3, None), // s_buffer_load_b512
    r(0x1fffff, 189, 1430, 3, None), // s_buffer_load_b64
    r(0x180000, 190, 1433, 1, None), // s_buffer_load_b96
    r(0x180000, 187, 1434, 1, None), // s_buffer_load_i16
    r(0x180000, 187, 1435, 1, None), // s_buffer_load_i8
    r(0x180000, 187, 1436, 1, None), // s_buffer_load_u16
    r(0x180000, 187, 1437, 1, None), // s_buffer_load_u8
    r(0x180000, 163, 1438, 1, None), // s_buffer_prefetch_data
    r(0xfffc, 191, 1439, 1, None), // s_buffer_store_b128
    r(0xfffc, 192, 1440, 1, None), // s_buffer_store_b32
    r(0xfffc, 193, 1441, 1, None), // s_buffer_store_b64
    r(0x1ffff0, 194, 1442, 3, None), // s_call_b64
    r(0x7ffff, 179, 1445, 2, None), // s_cbranch_cdbgsys
    r(0x7ffff, 179, 1447, 2, None), // s_cbranch_cdbgsys_and_user
    r(0x7ffff, 179, 1449, 2, None), // s_cbranch_cdbgsys_or_user
    r(0x7ffff, 179, 1451, 2, None), // s_cbranch_cdbguser
    r(0x1fffff, 195, 1453, 2, None), // s_cbranch_execnz
    r(0x1fffff, 195, 1455, 2, None), // s_cbranch_execz
    r(0x1fff, 196, 1457, 2, None), // s_cbranch_g_fork
    r(0x1fff, 197, 1459, 2, None), // s_cbranch_i_fork
    r(0x1fff, 198, 1461, 2, None), // s_cbranch_join
    r(0x1fffff, 199, 1463, 2, None), // s_cbranch_scc0
    r(0x1fffff, 199, 1465, 2, None), // s_cbranch_scc1
    r(0x1fffff, 200, 1467, 2, None), // s_cbranch_vccnz
    r(0x1fffff, 200, 1469, 2, None), // s_cbranch_vccz
    r(0x1c0000, 201, 1471, 1, None), // s_ceil_f16
    r(0x1c0000, 202, 1472, 1, None), // s_ceil_f32
    r(0x1fe000, 167, 1473, 2, None), // s_clause
    r(0x1fffff, 180, 1475, 3, None), // s_cls_i32
    r(0x1fffff, 203, 1478, 3, None), // s_cls_i32_i64
    r(0x1fffff, 180, 1481, 3, None), // s_clz_i32_u32
    r(0x1fffff, 203, 1484, 3, None), // s_clz_i32_u64
    r(0x1fffff, 204, 1487, 2, None), // s_cmov_b32
    r(0x1fffff, 205, 1489, 2, None), // s_cmov_b64
    r(0x1fffff, 206, 1491, 2, None), // s_cmovk_i32
    r(0x1c0000, 207, 1493, 1, Some(Opcode::S_CMP_EQ_F16)), // s_cmp_eq_f16
    r(0x1c0000, 208, 1494, 1, Some(Opcode::S_CMP_EQ_F32)), // s_cmp_eq_f32
    r(0x1fffff, 174, 1495, 1, Some(Opcode::S_CMP_EQ_I32)), // s_cmp_eq_i32
    r(0x1fffff, 174, 1496, 1, Some(Opcode::S_CMP_EQ_U32)), // s_cmp_eq_u32
    r(0x1ffffc, 209, 1497, 2, Some(Opcode::S_CMP_EQ_U64)), // s_cmp_eq_u64
    r(0x1c0000, 207, 1499, 1, Some(Opcode::S_CMP_LE_F16)), // s_cmp_ge_f16
    r(0x1c0000, 208, 1500, 1, Some(Opcode::S_CMP_LE_F32)), // s_cmp_ge_f32
    r(0x1fffff, 174, 1501, 1, Some(Opcode::S_CMP_LE_I32)), // s_cmp_ge_i32
    r(0x1fffff, 174, 1502, 1, Some(Opcode::S_CMP_LE_U32)), // s_cmp_ge_u32
    r(0x1c0000, 207, 1503, 1, Some(Opcode::S_CMP_LT_F16)), // s_cmp_gt_f16
    r(0x1c0000, 208, 1504, 1, Some(Opcode::S_CMP_LT_F32)), // s_cmp_gt_f32
    r(0x1fffff, 174, 1505, 1, Some(Opcode::S_CMP_LT_I32)), // s_cmp_gt_i32
    r(0x1fffff, 174, 1506, 1, Some(Opcode::S_CMP_LT_U32)), // s_cmp_gt_u32
    r(0x1c0000, 207, 1507, 1, Some(Opcode::S_CMP_GE_F16)), // s_cmp_le_f16
    r(0x1c0000, 208, 1508, 1, Some(Opcode::S_CMP_GE_F32)), // s_cmp_le_f32
    r(0x1fffff, 174, 1509, 1, Some(Opcode::S_CMP_GE_I32)), // s_cmp_le_i32
    r(0x1fffff, 174, 1510, 1, Some(Opcode::S_CMP_GE_U32)), // s_cmp_le_u32
    r(0x1c0000, 207, 1511, 1, Some(Opcode::S_CMP_LG_F16)), // s_cmp_lg_f16
    r(0x1c0000, 208, 1512, 1, Some(Opcode::S_CMP_LG_F32)), // s_cmp_lg_f32
    r(0x1fffff, 174, 1513, 1, Some(Opcode::S_CMP_LG_I32)), // s_cmp_lg_i32
    r(0x1fffff, 174, 1514, 1, Some(Opcode::S_CMP_LG_U32)), // s_cmp_lg_u32
    r(0x1ffffc, 209, 1515, 2, Some(Opcode::S_CMP_LG_U64)), // s_cmp_lg_u64
    r(0x1c0000, 207, 1517, 1, Some(Opcode::S_CMP_GT_F16)), // s_cmp_lt_f16
    r(0x1c0000, 208, 1518, 1, Some(Opcode::S_CMP_GT_F32)), // s_cmp_lt_f32
    r(0x1fffff, 174, 1519, 1, Some(Opcode::S_CMP_GT_I32)), // s_cmp_lt_i32
    r(0x1fffff, 174, 1520, 1, Some(Opcode::S_CMP_GT_U32)), // s_cmp_lt_u32
    r(0x1c0000, 207, 1521, 1, Some(Opcode::S_CMP_NEQ_F16)), // s_cmp_neq_f16
    r(0x1c0000, 208, 1522, 1, Some(Opcode::S_CMP_NEQ_F32)), // s_cmp_neq_f32
    r(0x1c0000, 207, 1523, 1, Some(Opcode::S_CMP_NLE_F16)), // s_cmp_nge_f16
    r(0x1c0000, 208, 1524, 1, Some(Opcode::S_CMP_NLE_F32)), // s_cmp_nge_f32
    r(0x1c0000, 207, 1525, 1, Some(Opcode::S_CMP_NLT_F16)), // s_cmp_ngt_f16
    r(0x1c0000, 208, 1526, 1, Some(Opcode::S_CMP_NLT_F32)), // s_cmp_ngt_f32
    r(0x1c0000, 207, 1527, 1, Some(Opcode::S_CMP_NGE_F16)), // s_cmp_nle_f16
    r(0x1c0000, 208, 1528, 1, Some(Opcode::S_CMP_NGE_F32)), // s_cmp_nle_f32
    r(0x1c0000, 207, 1529, 1, Some(Opcode::S_CMP_NLG_F16)), // s_cmp_nlg_f16
    r(0x1c0000, 208, 1530, 1, Some(Opcode::S_CMP_NLG_F32)), // s_cmp_nlg_f32
    r(0x1c0000, 207, 1531, 1, Some(Opcode::S_CMP_NGT_F16)), // s_cmp_nlt_f16
    r(0x1c0000, 208, 1532, 1, Some(Opcode::S_CMP_NGT_F32)), // s_cmp_nlt_f32
    r(0x1c0000, 207, 1533, 1, Some(Opcode::S_CMP_O_F16)), // s_cmp_o_f16
    r(0x1c0000, 208, 1534, 1, Some(Opcode::S_CMP_O_F32)), // s_cmp_o_f32
    r(0x1c0000, 207, 1535, 1, Some(Opcode::S_CMP_U_F16)), // s_cmp_u_f16
    r(0x1c0000, 208, 1536, 1, Some(Opcode::S_CMP_U_F32)), // s_cmp_u_f32
    r(0x7ffff, 210, 1537, 2, None), // s_cmpk_eq_i32
    r(0x7ffff, 210, 1539, 2, None), // s_cmpk_eq_u32
    r(0x7ffff, 210, 1541, 2, None), // s_cmpk_ge_i32
    r(0x7ffff, 210, 1543, 2, None), // s_cmpk_ge_u32
    r(0x7ffff, 210, 1545, 2, None), // s_cmpk_gt_i32
    r(0x7ffff, 210, 1547, 2, None), // s_cmpk_gt_u32
    r(0x7ffff, 210, 1549, 2, None), // s_cmpk_le_i32
    r(0x7ffff, 210, 1551, 2, None), // s_cmpk_le_u32
    r(0x7ffff, 210, 1553, 2, None), // s_cmpk_lg_i32
    r(0x7ffff, 210, 1555, 2, None), // s_cmpk_lg_u32
    r(0x7ffff, 210, 1557, 2, None), // s_cmpk_lt_i32
    r(0x7ffff, 210, 1559, 2, None), // s_cmpk_lt_u32
    r(0x1fe000, 167, 1561, 1, None), // s_code_end
    r(0x1fffff, 211, 1562, 2, None), // s_cselect_b32
    r(0x1fffff, 212, 1564, 2, None), // s_cselect_b64
    r(0x1fffff, 180, 1566, 3, None), // s_ctz_i32_b32
    r(0x1fffff, 203, 1569, 3, None), // s_ctz_i32_b64
    r(0x1c0000, 213, 1572, 1, None), // s_cvt_f16_f32
    r(0x1c0000, 214, 1573, 1, None), // s_cvt_f32_f16
    r(0x1c0000, 215, 1574, 1, None), // s_cvt_f32_i32
    r(0x1c0000, 215, 1575, 1, None), // s_cvt_f32_u32
    r(0x1c0000, 215, 1576, 1, None), // s_cvt_hi_f32_f16
    r(0x1c0000, 216, 1577, 1, None), // s_cvt_i32_f32
    r(0x1c0000, 217, 1578, 1, None), // s_cvt_pk_rtz_f16_f32
    r(0x1c0000, 216, 1579, 1, None), // s_cvt_u32_f32
    r(0xfff0, 162, 1580, 1, None), // s_dcache_discard
    r(0xfff0, 162, 1581, 1, None), // s_dcache_discard_x2
    r(0x1fffff, 218, 1582, 3, None), // s_dcache_inv
    r(0x1ffe, 218, 1585, 2, None), // s_dcache_inv_vol
    r(0xfffc, 218, 1587, 1, None), // s_dcache_wb
    r(0x1ffc, 218, 1588, 1, None), // s_dcache_wb_vol
    r(0x1fffff, 167, 1589, 2, None), // s_decperflevel
    r(0x1e0000, 167, 1591, 1, None), // s_delay_alu
    r(0x1fe000, 167, 1592, 2, None), // s_denorm_mode
    r(0x1fffff, 167, 1594, 2, None), // s_endpgm
    r(0x7fff0, 167, 1596, 2, None), // s_endpgm_ordered_ps_done
    r(0x1ffffc, 167, 1598, 2, None), // s_endpgm_saved
    r(0x1ffff, 180, 1600, 2, None), // s_ff0_i32_b32
    r(0x1ffff, 203, 1602, 2, None), // s_ff0_i32_b64
    r(0x1c0000, 201, 1604, 1, None), // s_floor_f16
    r(0x1c0000, 202, 1605, 1, None), // s_floor_f32
    r(0x1c0000, 219, 1606, 1, Some(Opcode::S_FMAAK_F32)), // s_fmaak_f32
    r(0x1c0000, 220, 1607, 1, Some(Opcode::S_FMAC_F16)), // s_fmac_f16
    r(0x1c0000, 221, 1608, 1, Some(Opcode::S_FMAC_F32)), // s_fmac_f32
    r(0x1c0000, 222, 1609, 1, None), // s_fmamk_f32
    r(0x180000, 223, 1610, 1, None), // s_get_barrier_state
    r(0xe000, 224, 1611, 1, None), // s_get_waveid_in_workgroup
    r(0x1fffff, 225, 1612, 3, None), // s_getpc_b64
    r(0x1fffff, 226, 1615, 2, None), // s_getreg_b32
    r(0x7e000, 218, 1617, 2, None), // s_gl1_inv
    r(0x1fffff, 167, 1619, 2, None), // s_icache_inv
    r(0x1fffff, 167, 1621, 2, None), // s_incperflevel
    r(0x1fffff, 227, 1623, 2, None), // s_load_b128
    r(0x1fffff, 228, 1625, 2, None), // s_load_b256
    r(0x1fffff, 229, 1627, 2, None), // s_load_b32
    r(0x1fffff, 230, 1629, 2, None), // s_load_b512
    r(0x1fffff, 231, 1631, 2, None), // s_load_b64
    r(0x180000, 232, 1633, 1, None), // s_load_b96
    r(0x180000, 229, 1634, 1, None), // s_load_i16
    r(0x180000, 229, 1635, 1, None), // s_load_i8
    r(0x180000, 229, 1636, 1, None), // s_load_u16
    r(0x180000, 229, 1637, 1, None), // s_load_u8
    r(0x1ffff0, 151, 1638, 2, None), // s_lshl1_add_u32
    r(0x1ffff0, 151, 1640, 2, None), // s_lshl2_add_u32
    r(0x1ffff0, 151, 1642, 2, None), // s_lshl3_add_u32
    r(0x1ffff0, 151, 1644, 2, None), // s_lshl4_add_u32
    r(0x1fffff, 151, 1646, 3, None), // s_lshl_b32
    r(0x1fffff, 161, 1649, 3, None), // s_lshl_b64
    r(0x1fffff, 151, 1652, 3, None), // s_lshr_b32
    r(0x1fffff, 161, 1655, 3, None), // s_lshr_b64
    r(0x1c0000, 152, 1658, 2, Some(Opcode::S_MAX_F16)), // s_max_f16
    r(0x1c0000, 153, 1660, 2, Some(Opcode::S_MAX_F32)), // s_max_f32
    r(0x1fffff, 151, 1662, 2, None), // s_max_i32
    r(0x1fffff, 151, 1664, 2, None), // s_max_u32
    r(0x180000, 152, 1666, 1, Some(Opcode::S_MAXIMUM_F16)), // s_maximum_f16
    r(0x180000, 153, 1667, 1, Some(Opcode::S_MAXIMUM_F32)), // s_maximum_f32
    r(0x1fffc, 233, 1668, 1, None), // s_memrealtime
    r(0x1ffff, 233, 1669, 2, None), // s_memtime
    r(0x1c0000, 152, 1671, 2, Some(Opcode::S_MIN_F16)), // s_min_f16
    r(0x1c0000, 153, 1673, 2, Some(Opcode::S_MIN_F32)), // s_min_f32
    r(0x1fffff, 151, 1675, 2, None), // s_min_i32
    r(0x1fffff, 151, 1677, 2, None), // s_min_u32
    r(0x180000, 152, 1679, 1, Some(Opcode::S_MINIMUM_F16)), // s_minimum_f16
    r(0x180000, 153, 1680, 1, Some(Opcode::S_MINIMUM_F32)), // s_minimum_f32
    r(0x1fffff, 180, 1681, 2, None), // s_mov_b32
    r(0x1fffff, 181, 1683, 2, None), // s_mov_b64
    r(0x1fffff, 234, 1685, 1, None), // s_movk_i32
    r(0x1fffff, 235, 1686, 3, None), // s_movreld_b32
    r(0x1fffff, 236, 1689, 3, None), // s_movreld_b64
    r(0x1fffff, 237, 1692, 3, None), // s_movrels_b32
    r(0x1fffff, 238, 1695, 3, None), // s_movrels_b64
    r(0x1fe000, 235, 1698, 2, None), // s_movrelsd_2_b32
    r(0x1c0000, 152, 1700, 1, Some(Opcode::S_MUL_F16)), // s_mul_f16
    r(0x1c0000, 153, 1701, 1, Some(Opcode::S_MUL_F32)), // s_mul_f32
    r(0x1ffff0, 172, 1702, 3, Some(Opcode::S_MUL_HI_I32)), // s_mul_hi_i32
    r(0x1ffff0, 172, 1705, 3, Some(Opcode::S_MUL_HI_U32)), // s_mul_hi_u32
    r(0x1fffff, 172, 1708, 3, Some(Opcode::S_MUL_I32)), // s_mul_i32
    r(0x180000, 154, 1711, 1, Some(Opcode::S_MUL_U64)), // s_mul_u64
    r(0x1fffff, 239, 1712, 2, None), // s_mulk_i32
    r(0x1fffff, 151, 1714, 3, Some(Opcode::S_NAND_B32)), // s_nand_b32
    r(0x1fffff, 158, 1717, 3, Some(Opcode::S_NAND_B64)), // s_nand_b64
    r(0x1fe000, 159, 1720, 2, None), // s_nand_saveexec_b32
    r(0x1fffff, 160, 1722, 3, None), // s_nand_saveexec_b64
    r(0x1fffff, 167, 1725, 1, None), // s_nop
    r(0x1fffff, 151, 1726, 3, Some(Opcode::S_NOR_B32)), // s_nor_b32
    r(0x1fffff, 158, 1729, 3, Some(Opcode::S_NOR_B64)), // s_nor_b64
    r(0x1fe000, 159, 1732, 2, None), // s_nor_saveexec_b32
    r(0x1fffff, 160, 1734, 3, None), // s_nor_saveexec_b64
    r(0x1fffff, 150, 1737, 3, None), // s_not_b32
    r(0x1fffff, 240, 1740, 3, None), // s_not_b64
    r(0x1fffff, 151, 1743, 3, Some(Opcode::S_OR_B32)), // s_or_b32
    r(0x1fffff, 158, 1746, 3, Some(Opcode::S_OR_B64)), // s_or_b64
    r(0x1fe000, 159, 1749, 2, None), // s_or_not0_saveexec_b32
    r(0x1ffff0, 160, 1751, 3, None), // s_or_not0_saveexec_b64
    r(0x1fffff, 151, 1754, 3, None), // s_or_not1_b32
    r(0x1fffff, 158, 1757, 3, None), // s_or_not1_b64
    r(0x1fe000, 159, 1760, 2, None), // s_or_not1_saveexec_b32
    r(0x1fffff, 160, 1762, 3, None), // s_or_not1_saveexec_b64
    r(0x1fe000, 159, 1765, 2, None), // s_or_saveexec_b32
    r(0x1fffff, 160, 1767, 3, None), // s_or_saveexec_b64
    r(0x1ffff0, 172, 1770, 1, None), // s_pack_hh_b32_b16
    r(0x1e0000, 172, 1771, 1, None), // s_pack_hl_b32_b16
    r(0x1ffff0, 172, 1772, 1, None), // s_pack_lh_b32_b16
    r(0x1ffff0, 172, 1773, 1, None), // s_pack_ll_b32_b16
    r(0x180000, 162, 1774, 1, None), // s_prefetch_data
    r(0x180000, 241, 1775, 1, None), // s_prefetch_data_pc_rel
    r(0x180000, 162, 1776, 1, None), // s_prefetch_inst
    r(0x180000, 241, 1777, 1, None), // s_prefetch_inst_pc_rel
    r(0x1fffff, 150, 1778, 3, None), // s_quadmask_b32
    r(0x1fffff, 240, 1781, 3, None), // s_quadmask_b64
    r(0x1fffff, 242, 1784, 3, None), // s_rfe_b64
    r(0x1ffc, 243, 1787, 1, None), // s_rfe_restore_b64
    r(0x1c0000, 201, 1788, 1, None), // s_rndne_f16
    r(0x1c0000, 202, 1789, 1, None), // s_rndne_f32
    r(0x1fe000, 167, 1790, 2, None), // s_round_mode
    r(0xfff0, 227, 1792, 1, None), // s_scratch_load_b128
    r(0xfff0, 229, 1793, 1, None), // s_scratch_load_b32
    r(0xfff0, 231, 1794, 1, None), // s_scratch_load_b64
    r(0xfff0, 244, 1795, 1, None), // s_scratch_store_b128
    r(0xfff0, 245, 1796, 1, None), // s_scratch_store_b32
    r(0xfff0, 246, 1797, 1, None), // s_scratch_store_b64
    r(0x1fffff, 247, 1798, 2, None), // s_sendmsg
    r(0x1e0000, 226, 1800, 1, None), // s_sendmsg_rtn_b32
    r(0x1e0000, 248, 1801, 1, None), // s_sendmsg_rtn_b64
    r(0x1fffff, 247, 1802, 2, None), // s_sendmsghalt
    r(0x1ffc, 249, 1804, 1, None), // s_set_gpr_idx_idx
    r(0x1ffc, 250, 1805, 1, None), // s_set_gpr_idx_mode
    r(0x1ffc, 167, 1806, 1, None), // s_set_gpr_idx_off
    r(0x1ffc, 249, 1807, 1, None), // s_set_gpr_idx_on
    r(0x7e000, 167, 1808, 2, None), // s_set_inst_prefetch_distance
    r(0x1fffff, 167, 1810, 2, None), // s_sethalt
    r(0x1fffff, 167, 1812, 2, None), // s_setkill
    r(0x1fffff, 242, 1814, 3, None), // s_setpc_b64
    r(0x1fffff, 167, 1817, 2, None), // s_setprio
    r(0x1fffff, 251, 1819, 2, None), // s_setreg_b32
    r(0x1fffff, 252, 1821, 3, None), // s_setreg_imm32_b32
    r(0x1fff, 253, 1824, 1, None), // s_setvskip
    r(0x1fffff, 180, 1825, 3, None), // s_sext_i32_i16
    r(0x1fffff, 180, 1828, 3, None), // s_sext_i32_i8
    r(0x1fffff, 167, 1831, 2, None), // s_sleep
    r(0x180000, 254, 1833, 1, None), // s_sleep_var
    r(0xfffc, 244, 1834, 1, None), // s_store_b128
    r(0xfffc, 245, 1835, 1, None), // s_store_b32
    r(0xfffc, 246, 1836, 1, None), // s_store_b64
    r(0x1c0000, 152, 1837, 1, None), // s_sub_f16
    r(0x1c0000, 153, 1838, 1, None), // s_sub_f32
    r(0x1fffff, 151, 1839, 2, None), // s_sub_i32
    r(0x180000, 154, 1841, 1, None), // s_sub_nc_u64
    r(0x1fffff, 151, 1842, 2, None), // s_sub_u32
    r(0x1fffff, 155, 1844, 2, None), // s_subb_u32
    r(0x7e000, 255, 1846, 2, None), // s_subvector_loop_begin
    r(0x7e000, 255, 1848, 2, None), // s_subvector_loop_end
    r(0x1fffff, 256, 1850, 3, None), // s_swappc_b64
    r(0x1fffff, 167, 1853, 2, None), // s_trap
    r(0x1c0000, 201, 1855, 1, None), // s_trunc_f16
    r(0x1c0000, 202, 1856, 1, None), // s_trunc_f32
    r(0x1fffff, 257, 1857, 2, None), // s_ttracedata
    r(0x1fe000, 167, 1859, 2, None), // s_ttracedata_imm
    r(0x1fe000, 167, 1861, 1, None), // s_version
    r(0x180000, 167, 1862, 1, None), // s_wait_bvhcnt
    r(0x180000, 167, 1863, 1, None), // s_wait_dscnt
    r(0x1e0000, 167, 1864, 1, None), // s_wait_event
    r(0x180000, 167, 1865, 1, None), // s_wait_expcnt
    r(0x1fe000, 167, 1866, 2, None), // s_wait_idle
    r(0x180000, 167, 1868, 1, None), // s_wait_kmcnt
    r(0x180000, 167, 1869, 1, None), // s_wait_loadcnt
    r(0x180000, 167, 1870, 1, None), // s_wait_loadcnt_dscnt
    r(0x180000, 167, 1871, 1, None), // s_wait_samplecnt
    r(0x180000, 167, 1872, 1, None), // s_wait_storecnt
    r(0x180000, 167, 1873, 1, None), // s_wait_storecnt_dscnt
    r(0x1fffff, 167, 1874, 2, None), // s_waitcnt
    r(0x1fe000, 167, 1876, 3, None), // s_waitcnt_depctr
    r(0x7e000, 258, 1879, 2, None), // s_waitcnt_expcnt
    r(0x7e000, 258, 1881, 2, None), // s_waitcnt_lgkmcnt
    r(0x7e000, 258, 1883, 2, None), // s_waitcnt_vmcnt
    r(0x7e000, 258, 1885, 2, None), // s_waitcnt_vscnt
    r(0x1ffffc, 167, 1887, 2, None), // s_wakeup
    r(0x1fffff, 150, 1889, 3, None), // s_wqm_b32
    r(0x1fffff, 240, 1892, 3, None), // s_wqm_b64
    r(0x1fffff, 151, 1895, 3, Some(Opcode::S_XNOR_B32)), // s_xnor_b32
    r(0x1fffff, 158, 1898, 3, Some(Opcode::S_XNOR_B64)), // s_xnor_b64
    r(0x1fe000, 159, 1901, 2, None), // s_xnor_saveexec_b32
    r(0x1fffff, 160, 1903, 2, None), // s_xnor_saveexec_b64
    r(0x1fffff, 151, 1905, 3, Some(Opcode::S_XOR_B32)), // s_xor_b32
    r(0x1fffff, 158, 1908, 3, Some(Opcode::S_XOR_B64)), // s_xor_b64
    r(0x1fe000, 159, 1911, 2, None), // s_xor_saveexec_b32
    r(0x1fffff, 160, 1913, 3, None), // s_xor_saveexec_b64
    r(0x1ffff0, 259, 1916, 3, None), // scratch_load_b128
    r(0x1ffff0, 260, 1919, 3, None), // scratch_load_b32
    r(0x1ffff0, 261, 1922, 3, None), // scratch_load_b64
    r(0x1ffff0, 262, 1925, 3, None), // scratch_load_b96
    r(0x180000, 263, 1928, 1, None), // scratch_load_block
    r(0x1ffff0, 264, 1929, 2, None), // scratch_load_d16_b16
    r(0x1ffff0, 265, 1931, 2, None), // scratch_load_d16_hi_b16
    r(0x1ffff0, 265, 1933, 2, None), // scratch_load_d16_hi_i8
    r(0x1ffff0, 265, 1935, 2, None), // scratch_load_d16_hi_u8
    r(0x1ffff0, 264, 1937, 2, None), // scratch_load_d16_i8
    r(0x1ffff0, 264, 1939, 2, None), // scratch_load_d16_u8
    r(0x1ffff0, 260, 1941, 3, None), // scratch_load_i16
    r(0x1ffff0, 260, 1944, 3, None), // scratch_load_i8
    r(0x1600, 266, 1947, 1, None), // scratch_load_lds_b32
    r(0x1600, 266, 1948, 1, None), // scratch_load_lds_i16
    r(0x1600, 266, 1949, 1, None), // scratch_load_lds_i8
    r(0x1600, 266, 1950, 1, None), // scratch_load_lds_u16
    r(0x1600, 266, 1951, 1, None), // scratch_load_lds_u8
    r(0x1ffff0, 260, 1952, 3, None), // scratch_load_u16
    r(0x1ffff0, 260, 1955, 3, None), // scratch_load_u8
    r(0x1ffff0, 267, 1958, 3, None), // scratch_store_b128
    r(0x1ffff0, 268, 1961, 2, None), // scratch_store_b16
    r(0x1ffff0, 268, 1963, 2, None), // scratch_store_b32
    r(0x1ffff0, 269, 1965, 2, None), // scratch_store_b64
    r(0x1ffff0, 268, 1967, 2, None), // scratch_store_b8
    r(0x1ffff0, 270, 1969, 3, None), // scratch_store_b96
    r(0x180000, 271, 1972, 1, None), // scratch_store_block
    r(0x1ffff0, 268, 1973, 2, None), // scratch_store_d16_hi_b16
    r(0x1ffff0, 268, 1975, 2, None), // scratch_store_d16_hi_b8
    r(0x1ffff8, 8, 1977, 2, None), // tbuffer_load_d16_format_x
    r(0x4, 9, 1979, 1, None), // tbuffer_load_d16_format_x_unpacked
    r(0x1ffff8, 9, 1980, 2, None), // tbuffer_load_d16_format_xy
    r(0x4, 10, 1982, 1, None), // tbuffer_load_d16_format_xy_unpacked
    r(0x1ffff8, 10, 1983, 2, None), // tbuffer_load_d16_format_xyz
    r(0x4, 11, 1985, 1, None), // tbuffer_load_d16_format_xyz_unpacked
    r(0x1ffff8, 10, 1986, 2, None), // tbuffer_load_d16_format_xyzw
    r(0x4, 12, 1988, 1, None), // tbuffer_load_d16_format_xyzw_unpacked
    r(0x1fffff, 9, 1989, 1, None), // tbuffer_load_format_x
    r(0x1fffff, 10, 1990, 1, None), // tbuffer_load_format_xy
    r(0x1fffff, 11, 1991, 1, None), // tbuffer_load_format_xyz
    r(0x1fffff, 12, 1992, 1, None), // tbuffer_load_format_xyzw
    r(0x1ffff8, 15, 1993, 2, None), // tbuffer_store_d16_format_x
    r(0x4, 15, 1995, 1, None), // tbuffer_store_d16_format_x_unpacked
    r(0x1ffff8, 15, 1996, 2, None), // tbuffer_store_d16_format_xy
    r(0x4, 16, 1998, 1, None), // tbuffer_store_d16_format_xy_unpacked
    r(0x1ffff8, 16, 1999, 2, None), // tbuffer_store_d16_format_xyz
    r(0x4, 17, 2001, 1, None), // tbuffer_store_d16_format_xyz_unpacked
    r(0x1ffff8, 16, 2002, 2, None), // tbuffer_store_d16_format_xyzw
    r(0x4, 14, 2004, 1, None), // tbuffer_store_d16_format_xyzw_unpacked
    r(0x1fffff, 15, 2005, 1, None), // tbuffer_store_format_x
    r(0x1fffff, 16, 2006, 1, None), // tbuffer_store_format_xy
    r(0x1fffff, 17, 2007, 1, None), // tbuffer_store_format_xyz
    r(0x1fffff, 14, 2008, 1, None), // tbuffer_store_format_xyzw
    r(0x1700, 272, 2009, 1, None), // v_accvgpr_mov_b32
    r(0x1780, 273, 2010, 1, None), // v_accvgpr_read_b32
    r(0x1780, 274, 2011, 1, None), // v_accvgpr_write_b32
    r(0x1ffff0, 275, 2012, 3, Some(Opcode::V_ADD3_U32)), // v_add3_u32
    r(0x1fffff, 276, 2015, 10, Some(Opcode::V_ADD_CO_CI_U32)), // v_add_co_ci_u32
    r(0x1fffff, 277, 2025, 8, Some(Opcode::V_ADD_CO_U32)), // v_add_co_u32
    r(0x1ffffc, 278, 2033, 7, Some(Opcode::V_ADD_F16)), // v_add_f16
    r(0x1fffff, 279, 2040, 8, Some(Opcode::V_ADD_F32)), // v_add_f32
    r(0x1fffff, 280, 2048, 5, Some(Opcode::V_ADD_F64)), // v_add_f64
    r(0x1ffff0, 275, 2053, 3, Some(Opcode::V_ADD_LSHL_U32)), // v_add_lshl_u32
    r(0x1ffff0, 281, 2056, 4, Some(Opcode::V_ADD_NC_I16)), // v_add_nc_i16
    r(0x1ffff0, 282, 2060, 3, Some(Opcode::V_ADD_NC_I32)), // v_add_nc_i32
    r(0x1ffffc, 281, 2063, 5, Some(Opcode::V_ADD_NC_U16)), // v_add_nc_u16
    r(0x1ffff0, 282, 2068, 7, Some(Opcode::V_ADD_NC_U32)), // v_add_nc_u32
    r(0x1fffff, 275, 2075, 6, None), // v_alignbit_b32
    r(0x1fffff, 275, 2081, 6, None), // v_alignbyte_b32
    r(0x1e0000, 281, 2087, 2, Some(Opcode::V_AND_B16)), // v_and_b16
    r(0x1fffff, 282, 2089, 8, Some(Opcode::V_AND_B32)), // v_and_b32
    r(0x1ffff0, 275, 2097, 3, Some(Opcode::V_AND_OR_B32)), // v_and_or_b32
    r(0x3, 282, 2100, 2, None), // v_ashr_i32
    r(0x3, 283, 2102, 1, None), // v_ashr_i64
    r(0x400, 275, 2103, 1, None), // v_ashr_pk_i8_i32
    r(0x400, 275, 2104, 1, None), // v_ashr_pk_u8_i32
    r(0x1ffffc, 281, 2105, 5, None), // v_ashrrev_i16
    r(0x1fffff, 282, 2110, 7, None), // v_ashrrev_i32
    r(0x1ffffc, 284, 2117, 3, None), // v_ashrrev_i64
    r(0x1fffff, 282, 2120, 5, None), // v_bcnt_u32_b32
    r(0x1fffff, 275, 2125, 3, None), // v_bfe_i32
    r(0x1fffff, 275, 2128, 3, None), // v_bfe_u32
    r(0x1fffff, 275, 2131, 3, None), // v_bfi_b32
    r(0x1fffff, 282, 2134, 5, None), // v_bfm_b32
    r(0x1fffff, 285, 2139, 7, None), // v_bfrev_b32
    r(0x400, 286, 2146, 1, None), // v_bitop3_b16
    r(0x400, 275, 2147, 1, None), // v_bitop3_b32
    r(0x1ffffc, 287, 2148, 7, None), // v_ceil_f16
    r(0x1fffff, 288, 2155, 7, None), // v_ceil_f32
    r(0x1ffffe, 289, 2162, 4, None), // v_ceil_f64
    r(0x1ffff, 290, 2166, 4, None), // v_clrexcp
    r(0x1fffff, 285, 2170, 7, None), // v_cls_i32
    r(0x1fffff, 285, 2177, 7, None), // v_clz_i32_u32
    r(0x1ffffc, 291, 2184, 7, None), // v_cmp_class_f16
    r(0x1fffff, 292, 2191, 7, None), // v_cmp_class_f32
    r(0x1fffff, 293, 2198, 6, None), // v_cmp_class_f64
    r(0x1ffffc, 291, 2204, 7, Some(Opcode::V_CMP_EQ_F16)), // v_cmp_eq_f16
    r(0x1fffff, 294, 2211, 8, Some(Opcode::V_CMP_EQ_F32)), // v_cmp_eq_f32
    r(0x1fffff, 295, 2219, 5, Some(Opcode::V_CMP_EQ_F64)), // v_cmp_eq_f64
    r(0x1ffffc, 296, 2224, 7, Some(Opcode::V_CMP_EQ_I16)), // v_cmp_eq_i16
    r(0x1fffff, 297, 2231, 7, Some(Opcode::V_CMP_EQ_I32)), // v_cmp_eq_i32
    r(0x1fffff, 298, 2238, 6, Some(Opcode::V_CMP_EQ_I64)), // v_cmp_eq_i64
    r(0x1ffffc, 296, 2244, 5, Some(Opcode::V_CMP_EQ_U16)), // v_cmp_eq_u16
    r(0x1fffff, 297, 2249, 7, Some(Opcode::V_CMP_EQ_U32)), // v_cmp_eq_u32
    r(0x1fffff, 298, 2256, 6, Some(Opcode::V_CMP_EQ_U64)), // v_cmp_eq_u64
    r(0x7fffc, 291, 2262, 6, Some(Opcode::V_CMP_F_F16)), // v_cmp_f_f16
    r(0x7ffff, 294, 2268, 8, Some(Opcode::V_CMP_F_F32)), // v_cmp_f_f32
    r(0x7ffff, 295, 2276, 5, Some(Opcode::V_CMP_F_F64)), // v_cmp_f_f64
    r(0x1ffc, 296, 2281, 2, Some(Opcode::V_CMP_F_I16)), // v_cmp_f_i16
    r(0x7ffff, 297, 2283, 7, Some(Opcode::V_CMP_F_I32)), // v_cmp_f_i32
    r(0x7ffff, 298, 2290, 6, Some(Opcode::V_CMP_F_I64)), // v_cmp_f_i64
    r(0x1ffc, 296, 2296, 2, Some(Opcode::V_CMP_F_U16)), // v_cmp_f_u16
    r(0x7ffff, 297, 2298, 7, Some(Opcode::V_CMP_F_U32)), // v_cmp_f_u32
    r(0x7ffff, 298, 2305, 6, Some(Opcode::V_CMP_F_U64)), // v_cmp_f_u64
    r(0x1ffffc, 291, 2311, 7, Some(Opcode::V_CMP_LE_F16)), // v_cmp_ge_f16
    r(0x1fffff, 294, 2318, 8, Some(Opcode::V_CMP_LE_F32)), // v_cmp_ge_f32
    r(0x1fffff, 295, 2326, 5, Some(Opcode::V_CMP_LE_F64)), // v_cmp_ge_f64
    r(0x1ffffc, 296, 2331, 7, Some(Opcode::V_CMP_LE_I16)), // v_cmp_ge_i16
    r(0x1fffff, 297, 2338, 7, Some(Opcode::V_CMP_LE_I32)), // v_cmp_ge_i32
    r(0x1fffff, 298, 2345, 6, Some(Opcode::V_CMP_LE_I64)), // v_cmp_ge_i64
    r(0x1ffffc, 296, 2351, 5, Some(Opcode::V_CMP_LE_U16)), // v_cmp_ge_u16
    r(0x1fffff, 297, 2356, 7, Some(Opcode::V_CMP_LE_U32)), // v_cmp_ge_u32
    r(0x1fffff, 298, 2363, 6, Some(Opcode::V_CMP_LE_U64)), // v_cmp_ge_u64
    r(0x1ffffc, 291, 2369, 7, Some(Opcode::V_CMP_LT_F16)), // v_cmp_gt_f16
    r(0x1fffff, 294, 2376, 8, Some(Opcode::V_CMP_LT_F32)), // v_cmp_gt_f32
    r(0x1fffff, 295, 2384, 5, Some(Opcode::V_CMP_LT_F64)), // v_cmp_gt_f64
    r(0x1ffffc, 296, 2389, 7, Some(Opcode::V_CMP_LT_I16)), // v_cmp_gt_i16
    r(0x1fffff, 297, 2396, 7, Some(Opcode::V_CMP_LT_I32)), // v_cmp_gt_i32
    r(0x1fffff, 298, 2403, 6, Some(Opcode::V_CMP_LT_I64)), // v_cmp_gt_i64
    r(0x1ffffc, 296, 2409, 5, Some(Opcode::V_CMP_LT_U16)), // v_cmp_gt_u16
    r(0x1fffff, 297, 2414, 7, Some(Opcode::V_CMP_LT_U32)), // v_cmp_gt_u32
    r(0x1fffff, 298, 2421, 6, Some(Opcode::V_CMP_LT_U64)), // v_cmp_gt_u64
    r(0x1ffffc, 291, 2427, 7, Some(Opcode::V_CMP_GE_F16)), // v_cmp_le_f16
    r(0x1fffff, 294, 2434, 8, Some(Opcode::V_CMP_GE_F32)), // v_cmp_le_f32
    r(0x1fffff, 295, 2442, 5, Some(Opcode::V_CMP_GE_F64)), // v_cmp_le_f64
    r(0x1ffffc, 296, 2447, 7, Some(Opcode::V_CMP_GE_I16)), // v_cmp_le_i16
    r(0x1fffff, 297, 2454, 7, Some(Opcode::V_CMP_GE_I32)), // v_cmp_le_i32
    r(0x1fffff, 298, 2461, 6, Some(Opcode::V_CMP_GE_I64)), // v_cmp_le_i64
    r(0x1ffffc, 296, 2467, 5, Some(Opcode::V_CMP_GE_U16)), // v_cmp_le_u16
    r(0x1fffff, 297, 2472, 7, Some(Opcode::V_CMP_GE_U32)), // v_cmp_le_u32
    r(0x1fffff, 298, 2479, 6, Some(Opcode::V_CMP_GE_U64)), // v_cmp_le_u64
    r(0x1ffffc, 291, 2485, 7, Some(Opcode::V_CMP_LG_F16)), // v_cmp_lg_f16
    r(0x1fffff, 294, 2492, 8, Some(Opcode::V_CMP_LG_F32)), // v_cmp_lg_f32
    r(0x1fffff, 295, 2500, 5, Some(Opcode::V_CMP_LG_F64)), // v_cmp_lg_f64
    r(0x1ffffc, 291, 2505, 7, Some(Opcode::V_CMP_GT_F16)), // v_cmp_lt_f16
    r(0x1fffff, 294, 2512, 8, Some(Opcode::V_CMP_GT_F32)), // v_cmp_lt_f32
    r(0x1fffff, 295, 2520, 5, Some(Opcode::V_CMP_GT_F64)), // v_cmp_lt_f64
    r(0x1ffffc, 296, 2525, 7, Some(Opcode::V_CMP_GT_I16)), // v_cmp_lt_i16
    r(0x1fffff, 297, 2532, 7, Some(Opcode::V_CMP_GT_I32)), // v_cmp_lt_i32
    r(0x1fffff, 298, 2539, 6, Some(Opcode::V_CMP_GT_I64)), // v_cmp_lt_i64
    r(0x1ffffc, 296, 2545, 5, Some(Opcode::V_CMP_GT_U16)), // v_cmp_lt_u16
    r(0x1fffff, 297, 2550, 7, Some(Opcode::V_CMP_GT_U32)), // v_cmp_lt_u32
    r(0x1fffff, 298, 2557, 6, Some(Opcode::V_CMP_GT_U64)), // v_cmp_lt_u64
    r(0x1ffffc, 296, 2563, 7, Some(Opcode::V_CMP_NE_I16)), // v_cmp_ne_i16
    r(0x1fffff, 297, 2570, 7, Some(Opcode::V_CMP_NE_I32)), // v_cmp_ne_i32
    r(0x1fffff, 298, 2577, 6, Some(Opcode::V_CMP_NE_I64)), // v_cmp_ne_i64
    r(0x1ffffc, 296, 2583, 5, Some(Opcode::V_CMP_NE_U16)), // v_cmp_ne_u16
    r(0x1fffff, 297, 2588, 7, Some(Opcode::V_CMP_NE_U32)), // v_cmp_ne_u32
    r(0x1fffff, 298, 2595, 6, Some(Opcode::V_CMP_NE_U64)), // v_cmp_ne_u64
    r(0x1ffffc, 291, 2601, 7, Some(Opcode::V_CMP_NEQ_F16)), // v_cmp_neq_f16
    r(0x1fffff, 294, 2608, 8, Some(Opcode::V_CMP_NEQ_F32)), // v_cmp_neq_f32
    r(0x1fffff, 295, 2616, 5, Some(Opcode::V_CMP_NEQ_F64)), // v_cmp_neq_f64
    r(0x1ffffc, 291, 2621, 7, Some(Opcode::V_CMP_NLE_F16)), // v_cmp_nge_f16
    r(0x1fffff, 294, 2628, 8, Some(Opcode::V_CMP_NLE_F32)), // v_cmp_nge_f32
    r(0x1fffff, 295, 2636, 5, Some(Opcode::V_CMP_NLE_F64)), // v_cmp_nge_f64
    r(0x1ffffc, 291, 2641, 7, Some(Opcode::V_CMP_NLT_F16)), // v_cmp_ngt_f16
    r(0x1fffff, 294, 2648, 8, Some(Opcode::V_CMP_NLT_F32)), // v_cmp_ngt_f32
    r(0x1fffff, 295, 2656, 5, Some(Opcode::V_CMP_NLT_F64)), // v_cmp_ngt_f64
    r(0x1ffffc, 291, 2661, 7, Some(Opcode::V_CMP_NGE_F16)), // v_cmp_nle_f16
    r(0x1fffff, 294, 2668, 8, Some(Opcode::V_CMP_NGE_F32)), // v_cmp_nle_f32
    r(0x1fffff, 295, 2676, 5, Some(Opcode::V_CMP_NGE_F64)), // v_cmp_nle_f64
    r(0x1ffffc, 291, 2681, 7, Some(Opcode::V_CMP_NLG_F16)), // v_cmp_nlg_f16
    r(0x1fffff, 294, 2688, 8, Some(Opcode::V_CMP_NLG_F32)), // v_cmp_nlg_f32
    r(0x1fffff, 295, 2696, 5, Some(Opcode::V_CMP_NLG_F64)), // v_cmp_nlg_f64
    r(0x1ffffc, 291, 2701, 7, Some(Opcode::V_CMP_NGT_F16)), // v_cmp_nlt_f16
    r(0x1fffff, 294, 2708, 8, Some(Opcode::V_CMP_NGT_F32)), // v_cmp_nlt_f32
    r(0x1fffff, 295, 2716, 5, Some(Opcode::V_CMP_NGT_F64)), // v_cmp_nlt_f64
    r(0x1ffffc, 291, 2721, 7, Some(Opcode::V_CMP_O_F16)), // v_cmp_o_f16
    r(0x1fffff, 294, 2728, 8, Some(Opcode::V_CMP_O_F32)), // v_cmp_o_f32
    r(0x1fffff, 295, 2736, 5, Some(Opcode::V_CMP_O_F64)), // v_cmp_o_f64
    r(0x7fffc, 291, 2741, 6, Some(Opcode::V_CMP_T_F16)), // v_cmp_t_f16
    r(0x7ffff, 294, 2747, 8, Some(Opcode::V_CMP_T_F32)), // v_cmp_t_f32
    r(0x7ffff, 295, 2755, 7, Some(Opcode::V_CMP_T_F64)), // v_cmp_t_f64
    r(0x1ffc, 296, 2762, 2, Some(Opcode::V_CMP_T_I16)), // v_cmp_t_i16
    r(0x7ffff, 297, 2764, 7, Some(Opcode::V_CMP_T_I32)), // v_cmp_t_i32
    r(0x7ffff, 298, 2771, 6, Some(Opcode::V_CMP_T_I64)), // v_cmp_t_i64
    r(0x1ffc, 296, 2777, 2, Some(Opcode::V_CMP_T_U16)), // v_cmp_t_u16
    r(0x7ffff, 297, 2779, 7, Some(Opcode::V_CMP_T_U32)), // v_cmp_t_u32
    r(0x7ffff, 298, 2786, 6, Some(Opcode::V_CMP_T_U64)), // v_cmp_t_u64
    r(0x1ffffc, 291, 2792, 7, Some(Opcode::V_CMP_U_F16)), // v_cmp_u_f16
    r(0x1fffff, 294, 2799, 8, Some(Opcode::V_CMP_U_F32)), // v_cmp_u_f32
    r(0x1fffff, 295, 2807, 5, Some(Opcode::V_CMP_U_F64)), // v_cmp_u_f64
    r(0x1ffffc, 299, 2812, 7, None), // v_cmpx_class_f16
    r(0x1fffff, 300, 2819, 7, None), // v_cmpx_class_f32
    r(0x1fffff, 301, 2826, 6, None), // v_cmpx_class_f64
    r(0x1ffffc, 299, 2832, 7, Some(Opcode::V_CMPX_EQ_F16)), // v_cmpx_eq_f16
    r(0x1fffff, 302, 2839, 8, Some(Opcode::V_CMPX_EQ_F32)), // v_cmpx_eq_f32
    r(0x1fffff, 303, 2847, 7, Some(Opcode::V_CMPX_EQ_F64)), // v_cmpx_eq_f64
    r(0x1ffffc, 304, 2854, 7, Some(Opcode::V_CMPX_EQ_I16)), // v_cmpx_eq_i16
    r(0x1fffff, 305, 2861, 7, Some(Opcode::V_CMPX_EQ_I32)), // v_cmpx_eq_i32
    r(0x1fffff, 306, 2868, 6, Some(Opcode::V_CMPX_EQ_I64)), // v_cmpx_eq_i64
    r(0x1ffffc, 304, 2874, 5, Some(Opcode::V_CMPX_EQ_U16)), // v_cmpx_eq_u16
    r(0x1fffff, 305, 2879, 7, Some(Opcode::V_CMPX_EQ_U32)), // v_cmpx_eq_u32
    r(0x1fffff, 306, 2886, 6, Some(Opcode::V_CMPX_EQ_U64)), // v_cmpx_eq_u64
    r(0x7fffc, 299, 2892, 6, Some(Opcode::V_CMPX_F_F16)), // v_cmpx_f_f16
    r(0x7ffff, 302, 2898, 8, Some(Opcode::V_CMPX_F_F32)), // v_cmpx_f_f32
    r(0x7ffff, 303, 2906, 7, Some(Opcode::V_CMPX_F_F64)), // v_cmpx_f_f64
    r(0x1ffc, 304, 2913, 2, Some(Opcode::V_CMPX_F_I16)), // v_cmpx_f_i16
    r(0x7ffff, 305, 2915, 7, Some(Opcode::V_CMPX_F_I32)), // v_cmpx_f_i32
    r(0x7ffff, 306, 2922, 6, Some(Opcode::V_CMPX_F_I64)), // v_cmpx_f_i64
    r(0x1ffc, 304, 2928, 2, Some(Opcode::V_CMPX_F_U16)), // v_cmpx_f_u16
    r(0x7ffff, 305, 2930, 7, Some(Opcode::V_CMPX_F_U32)), // v_cmpx_f_u32
    r(0x7ffff, 306, 2937, 6, Some(Opcode::V_CMPX_F_U64)), // v_cmpx_f_u64
    r(0x1ffffc, 299, 2943, 7, Some(Opcode::V_CMPX_LE_F16)), // v_cmpx_ge_f16
    r(0x1fffff, 302, 2950, 8, Some(Opcode::V_CMPX_LE_F32)), // v_cmpx_ge_f32
    r(0x1fffff, 303, 2958, 7, Some(Opcode::V_CMPX_LE_F64)), // v_cmpx_ge_f64
    r(0x1ffffc, 304, 2965, 7, Some(Opcode::V_CMPX_LE_I16)), // v_cmpx_ge_i16
    r(0x1fffff, 305, 2972, 7, Some(Opcode::V_CMPX_LE_I32)), // v_cmpx_ge_i32
    r(0x1fffff, 306, 2979, 6, Some(Opcode::V_CMPX_LE_I64)), // v_cmpx_ge_i64
    r(0x1ffffc, 304, 2985, 5, Some(Opcode::V_CMPX_LE_U16)), // v_cmpx_ge_u16
    r(0x1fffff, 305, 2990, 7, Some(Opcode::V_CMPX_LE_U32)), // v_cmpx_ge_u32
    r(0x1fffff, 306, 2997, 6, Some(Opcode::V_CMPX_LE_U64)), // v_cmpx_ge_u64
    r(0x1ffffc, 299, 3003, 7, Some(Opcode::V_CMPX_LT_F16)), // v_cmpx_gt_f16
    r(0x1fffff, 302, 3010, 8, Some(Opcode::V_CMPX_LT_F32)), // v_cmpx_gt_f32
    r(0x1fffff, 303, 3018, 7, Some(Opcode::V_CMPX_LT_F64)), // v_cmpx_gt_f64
    r(0x1ffffc, 304, 3025, 7, Some(Opcode::V_CMPX_LT_I16)), // v_cmpx_gt_i16
    r(0x1fffff, 305, 3032, 7, Some(Opcode::V_CMPX_LT_I32)), // v_cmpx_gt_i32
    r(0x1fffff, 306, 3039, 6, Some(Opcode::V_CMPX_LT_I64)), // v_cmpx_gt_i64
    r(0x1ffffc, 304, 3045, 5, Some(Opcode::V_CMPX_LT_U16)), // v_cmpx_gt_u16
    r(0x1fffff, 305, 3050, 7, Some(Opcode::V_CMPX_LT_U32)), // v_cmpx_gt_u32
    r(0x1fffff, 306, 3057, 6, Some(Opcode::V_CMPX_LT_U64)), // v_cmpx_gt_u64
    r(0x1ffffc, 299, 3063, 7, Some(Opcode::V_CMPX_GE_F16)), // v_cmpx_le_f16
    r(0x1fffff, 302, 3070, 8, Some(Opcode::V_CMPX_GE_F32)), // v_cmpx_le_f32
    r(0x1fffff, 303, 3078, 7, Some(Opcode::V_CMPX_GE_F64)), // v_cmpx_le_f64
    r(0x1ffffc, 304, 3085, 7, Some(Opcode::V_CMPX_GE_I16)), // v_cmpx_le_i16
    r(0x1fffff, 305, 3092, 7, Some(Opcode::V_CMPX_GE_I32)), // v_cmpx_le_i32
    r(0x1fffff, 306, 3099, 6, Some(Opcode::V_CMPX_GE_I64)), // v_cmpx_le_i64
    r(0x1ffffc, 304, 3105, 5, Some(Opcode::V_CMPX_GE_U16)), // v_cmpx_le_u16
    r(0x1fffff, 305, 3110, 7, Some(Opcode::V_CMPX_GE_U32)), // v_cmpx_le_u32
    r(0x1fffff, 306, 3117, 6, Some(Opcode::V_CMPX_GE_U64)), // v_cmpx_le_u64
    r(0x1ffffc, 299, 3123, 7, Some(Opcode::V_CMPX_LG_F16)), // v_cmpx_lg_f16
    r(0x1fffff, 302, 3130, 8, Some(Opcode::V_CMPX_LG_F32)), // v_cmpx_lg_f32
    r(0x1fffff, 303, 3138, 7, Some(Opcode::V_CMPX_LG_F64)), // v_cmpx_lg_f64
    r(0x1ffffc, 299, 3145, 7, Some(Opcode::V_CMPX_GT_F16)), // v_cmpx_lt_f16
    r(0x1fffff, 302, 3152, 8, Some(Opcode::V_CMPX_GT_F32)), // v_cmpx_lt_f32
    r(0x1fffff, 303, 3160, 7, Some(Opcode::V_CMPX_GT_F64)), // v_cmpx_lt_f64
    r(0x1ffffc, 304, 3167, 7, Some(Opcode::V_CMPX_GT_I16)), // v_cmpx_lt_i16
    r(0x1fffff, 305, 3174, 7, Some(Opcode::V_CMPX_GT_I32)), // v_cmpx_lt_i32
    r(0x1fffff, 306, 3181, 6, Some(Opcode::V_CMPX_GT_I64)), // v_cmpx_lt_i64
    r(0x1ffffc, 304, 3187, 5, Some(Opcode::V_CMPX_GT_U16)), // v_cmpx_lt_u16
    r(0x1fffff, 305, 3192, 7, Some(Opcode::V_CMPX_GT_U32)), // v_cmpx_lt_u32
    r(0x1fffff, 306, 3199, 6, Some(Opcode::V_CMPX_GT_U64)), // v_cmpx_lt_u64
    r(0x1ffffc, 304, 3205, 7, Some(Opcode::V_CMPX_NE_I16)), // v_cmpx_ne_i16
    r(0x1fffff, 305, 3212, 7, Some(Opcode::V_CMPX_NE_I32)), // v_cmpx_ne_i32
    r(0x1fffff, 306, 3219, 6, Some(Opcode::V_CMPX_NE_I64)), // v_cmpx_ne_i64
    r(0x1ffffc, 304, 3225, 5, Some(Opcode::V_CMPX_NE_U16)), // v_cmpx_ne_u16
    r(0x1fffff, 305, 3230, 7, Some(Opcode::V_CMPX_NE_U32)), // v_cmpx_ne_u32
    r(0x1fffff, 306, 3237, 6, Some(Opcode::V_CMPX_NE_U64)), // v_cmpx_ne_u64
    r(0x1ffffc, 299, 3243, 7, Some(Opcode::V_CMPX_NEQ_F16)), // v_cmpx_neq_f16
    r(0x1fffff, 302, 3250, 8, Some(Opcode::V_CMPX_NEQ_F32)), // v_cmpx_neq_f32
    r(0x1fffff, 303, 3258, 7, Some(Opcode::V_CMPX_NEQ_F64)), // v_cmpx_neq_f64
    r(0x1ffffc, 299, 3265, 7, Some(Opcode::V_CMPX_NLE_F16)), // v_cmpx_nge_f16
    r(0x1fffff, 302, 3272, 8, Some(Opcode::V_CMPX_NLE_F32)), // v_cmpx_nge_f32
    r(0x1fffff, 303, 3280, 7, Some(Opcode::V_CMPX_NLE_F64)), // v_cmpx_nge_f64
    r(0x1ffffc, 299, 3287, 7, Some(Opcode::V_CMPX_NLT_F16)), // v_cmpx_ngt_f16
    r(0x1fffff, 302, 3294, 8, Some(Opcode::V_CMPX_NLT_F32)), // v_cmpx_ngt_f32
    r(0x1fffff, 303, 3302, 7, Some(Opcode::V_CMPX_NLT_F64)), // v_cmpx_ngt_f64
    r(0x1ffffc, 299, 3309, 7, Some(Opcode::V_CMPX_NGE_F16)), // v_cmpx_nle_f16
    r(0x1fffff, 302, 3316, 8, Some(Opcode::V_CMPX_NGE_F32)), // v_cmpx_nle_f32
    r(0x1fffff, 303, 3324, 7, Some(Opcode::V_CMPX_NGE_F64)), // v_cmpx_nle_f64
    r(0x1ffffc, 299, 3331, 7, Some(Opcode::V_CMPX_NLG_F16)), // v_cmpx_nlg_f16
    r(0x1fffff, 302, 3338, 8, Some(Opcode::V_CMPX_NLG_F32)), // v_cmpx_nlg_f32
    r(0x1fffff, 303, 3346, 7, Some(Opcode::V_CMPX_NLG_F64)), // v_cmpx_nlg_f64
    r(0x1ffffc, 299, 3353, 7, Some(Opcode::V_CMPX_NGT_F16)), // v_cmpx_nlt_f16
    r(0x1fffff, 302, 3360, 8, Some(Opcode::V_CMPX_NGT_F32)), // v_cmpx_nlt_f32
    r(0x1fffff, 303, 3368, 7, Some(Opcode::V_CMPX_NGT_F64)), // v_cmpx_nlt_f64
    r(0x1ffffc, 299, 3375, 7, Some(Opcode::V_CMPX_O_F16)), // v_cmpx_o_f16
    r(0x1fffff, 302, 3382, 8, Some(Opcode::V_CMPX_O_F32)), // v_cmpx_o_f32
    r(0x1fffff, 303, 3390, 7, Some(Opcode::V_CMPX_O_F64)), // v_cmpx_o_f64
    r(0x7fffc, 299, 3397, 6, Some(Opcode::V_CMPX_T_F16)), // v_cmpx_t_f16
    r(0x7ffff, 302, 3403, 8, Some(Opcode::V_CMPX_T_F32)), // v_cmpx_t_f32
    r(0x7ffff, 303, 3411, 7, Some(Opcode::V_CMPX_T_F64)), // v_cmpx_t_f64
    r(0x1ffc, 304, 3418, 2, Some(Opcode::V_CMPX_T_I16)), // v_cmpx_t_i16
    r(0x7ffff, 305, 3420, 7, Some(Opcode::V_CMPX_T_I32)), // v_cmpx_t_i32
    r(0x7ffff, 306, 3427, 6, Some(Opcode::V_CMPX_T_I64)), // v_cmpx_t_i64
    r(0x1ffc, 304, 3433, 2, Some(Opcode::V_CMPX_T_U16)), // v_cmpx_t_u16
    r(0x7ffff, 305, 3435, 7, Some(Opcode::V_CMPX_T_U32)), // v_cmpx_t_u32
    r(0x7ffff, 306, 3442, 6, Some(Opcode::V_CMPX_T_U64)), // v_cmpx_t_u64
    r(0x1ffffc, 299, 3448, 7, Some(Opcode::V_CMPX_U_F16)), // v_cmpx_u_f16
    r(0x1fffff, 302, 3455, 8, Some(Opcode::V_CMPX_U_F32)), // v_cmpx_u_f32
    r(0x1fffff, 303, 3463, 7, Some(Opcode::V_CMPX_U_F64)), // v_cmpx_u_f64
    r(0x1e0000, 307, 3470, 2, None), // v_cndmask_b16
    r(0x1fffff, 308, 3472, 8, None), // v_cndmask_b32
    r(0x1ffffc, 309, 3480, 7, None), // v_cos_f16
    r(0x1fffff, 310, 3487, 7, None), // v_cos_f32
    r(0x1fffff, 285, 3494, 7, None), // v_ctz_i32_b32
    r(0x1fffff, 311, 3501, 3, None), // v_cubeid_f32
    r(0x1fffff, 311, 3504, 3, None), // v_cubema_f32
    r(0x1fffff, 311, 3507, 3, None), // v_cubesc_f32
    r(0x1fffff, 311, 3510, 3, None), // v_cubetc_f32
    r(0x1fffff, 312, 3513, 8, None), // v_cvt_f16_f32
    r(0x1ffffc, 313, 3521, 7, None), // v_cvt_f16_i16
    r(0x1ffffc, 313, 3528, 7, None), // v_cvt_f16_u16
    r(0x400, 314, 3535, 2, None), // v_cvt_f32_bf16
    r(0x180600, 315, 3537, 4, None), // v_cvt_f32_bf8
    r(0x1fffff, 316, 3541, 8, None), // v_cvt_f32_f16
    r(0x1fffff, 317, 3549, 4, None), // v_cvt_f32_f64
    r(0x180600, 315, 3553, 4, None), // v_cvt_f32_fp8
    r(0x1fffff, 315, 3557, 7, None), // v_cvt_f32_i32
    r(0x1fffff, 315, 3564, 7, None), // v_cvt_f32_u32
    r(0x1fffff, 315, 3571, 7, None), // v_cvt_f32_ubyte0
    r(0x1fffff, 315, 3578, 7, None), // v_cvt_f32_ubyte1
    r(0x1fffff, 315, 3585, 7, None), // v_cvt_f32_ubyte2
    r(0x1fffff, 315, 3592, 7, None), // v_cvt_f32_ubyte3
    r(0x1fffff, 318, 3599, 4, None), // v_cvt_f64_f32
    r(0x1fffff, 319, 3603, 4, None), // v_cvt_f64_i32
    r(0x1fffff, 319, 3607, 4, None), // v_cvt_f64_u32
    r(0x1fffff, 320, 3611, 8, None), // v_cvt_floor_i32_f32
    r(0x1ffffc, 321, 3619, 7, None), // v_cvt_i16_f16
    r(0x1fffff, 320, 3626, 8, None), // v_cvt_i32_f32
    r(0x1fffff, 322, 3634, 5, None), // v_cvt_i32_f64
    r(0x1e0000, 323, 3639, 3, None), // v_cvt_i32_i16
    r(0x1fffff, 320, 3642, 8, None), // v_cvt_nearest_i32_f32
    r(0x1ffff0, 321, 3650, 7, None), // v_cvt_norm_i16_f16
    r(0x1ffff0, 321, 3657, 7, None), // v_cvt_norm_u16_f16
    r(0x1fffff, 315, 3664, 7, None), // v_cvt_off_f32_i4
    r(0x400, 324, 3671, 1, None), // v_cvt_pk_bf16_f32
    r(0x180600, 325, 3672, 3, None), // v_cvt_pk_bf8_f32
    r(0x400, 326, 3675, 1, None), // v_cvt_pk_f16_f32
    r(0x180600, 327, 3676, 5, None), // v_cvt_pk_f32_bf8
    r(0x180600, 327, 3681, 5, None), // v_cvt_pk_f32_fp8
    r(0x180600, 325, 3686, 3, None), // v_cvt_pk_fp8_f32
    r(0x1e0000, 328, 3689, 1, None), // v_cvt_pk_i16_f32
    r(0x1fffff, 329, 3690, 5, None), // v_cvt_pk_i16_i32
    r(0x1ffff0, 330, 3695, 4, None), // v_cvt_pk_norm_i16_f16
    r(0x1fffff, 328, 3699, 5, None), // v_cvt_pk_norm_i16_f32
    r(0x1ffff0, 330, 3704, 4, None), // v_cvt_pk_norm_u16_f16
    r(0x1fffff, 328, 3708, 5, None), // v_cvt_pk_norm_u16_f32
    r(0x1fffff, 326, 3713, 6, None), // v_cvt_pk_rtz_f16_f32
    r(0x1e0000, 328, 3719, 1, None), // v_cvt_pk_u16_f32
    r(0x1fffff, 329, 3720, 5, None), // v_cvt_pk_u16_u32
    r(0x1fffff, 331, 3725, 4, None), // v_cvt_pk_u8_f32
    r(0x1fff, 332, 3729, 3, None), // v_cvt_pkaccum_u8_f32
    r(0x400, 333, 3732, 1, None), // v_cvt_scalef32_2xpk16_bf6_f32
    r(0x400, 333, 3733, 1, None), // v_cvt_scalef32_2xpk16_fp6_f32
    r(0x400, 334, 3734, 1, None), // v_cvt_scalef32_f16_bf8
    r(0x400, 334, 3735, 1, None), // v_cvt_scalef32_f16_fp8
    r(0x400, 335, 3736, 1, None), // v_cvt_scalef32_f32_bf8
    r(0x400, 335, 3737, 1, None), // v_cvt_scalef32_f32_fp8
    r(0x400, 336, 3738, 1, None), // v_cvt_scalef32_pk32_bf16_bf6
    r(0x400, 336, 3739, 1, None), // v_cvt_scalef32_pk32_bf16_fp6
    r(0x400, 337, 3740, 1, None), // v_cvt_scalef32_pk32_bf6_bf16
    r(0x400, 337, 3741, 1, None), // v_cvt_scalef32_pk32_bf6_f16
    r(0x400, 336, 3742, 1, None), // v_cvt_scalef32_pk32_f16_bf6
    r(0x400, 336, 3743, 1, None), // v_cvt_scalef32_pk32_f16_fp6
    r(0x400, 338, 3744, 1, None), // v_cvt_scalef32_pk32_f32_bf6
    r(0x400, 338, 3745, 1, None), // v_cvt_scalef32_pk32_f32_fp6
    r(0x400, 337, 3746, 1, None), // v_cvt_scalef32_pk32_fp6_bf16
    r(0x400, 337, 3747, 1, None), // v_cvt_scalef32_pk32_fp6_f16
    r(0x400, 339, 3748, 1, None), // v_cvt_scalef32_pk_bf16_bf8
    r(0x400, 339, 3749, 1, None), // v_cvt_scalef32_pk_bf16_fp4
    r(0x400, 339, 3750, 1, None), // v_cvt_scalef32_pk_bf16_fp8
    r(0x400, 340, 3751, 1, None), // v_cvt_scalef32_pk_bf8_bf16
    r(0x400, 341, 3752, 1, None), // v_cvt_scalef32_pk_bf8_f16
    r(0x400, 342, 3753, 1, None), // v_cvt_scalef32_pk_bf8_f32
    r(0x400, 339, 3754, 1, None), // v_cvt_scalef32_pk_f16_bf8
    r(0x400, 339, 3755, 1, None), // v_cvt_scalef32_pk_f16_fp4
    r(0x400, 339, 3756, 1, None), // v_cvt_scalef32_pk_f16_fp8
    r(0x400, 343, 3757, 1, None), // v_cvt_scalef32_pk_f32_bf8
    r(0x400, 343, 3758, 1, None), // v_cvt_scalef32_pk_f32_fp4
    r(0x400, 343, 3759, 1, None), // v_cvt_scalef32_pk_f32_fp8
    r(0x400, 340, 3760, 1, None), // v_cvt_scalef32_pk_fp4_bf16
    r(0x400, 341, 3761, 1, None), // v_cvt_scalef32_pk_fp4_f16
    r(0x400, 342, 3762, 1, None), // v_cvt_scalef32_pk_fp4_f32
    r(0x400, 340, 3763, 1, None), // v_cvt_scalef32_pk_fp8_bf16
    r(0x400, 341, 3764, 1, None), // v_cvt_scalef32_pk_fp8_f16
    r(0x400, 342, 3765, 1, None), // v_cvt_scalef32_pk_fp8_f32
    r(0x400, 344, 3766, 1, None), // v_cvt_scalef32_sr_bf8_bf16
    r(0x400, 345, 3767, 1, None), // v_cvt_scalef32_sr_bf8_f16
    r(0x400, 346, 3768, 1, None), // v_cvt_scalef32_sr_bf8_f32
    r(0x400, 344, 3769, 1, None), // v_cvt_scalef32_sr_fp8_bf16
    r(0x400, 345, 3770, 1, None), // v_cvt_scalef32_sr_fp8_f16
    r(0x400, 346, 3771, 1, None), // v_cvt_scalef32_sr_fp8_f32
    r(0x400, 347, 3772, 1, None), // v_cvt_scalef32_sr_pk32_bf6_bf16
    r(0x400, 347, 3773, 1, None), // v_cvt_scalef32_sr_pk32_bf6_f16
    r(0x400, 348, 3774, 1, None), // v_cvt_scalef32_sr_pk32_bf6_f32
    r(0x400, 347, 3775, 1, None), // v_cvt_scalef32_sr_pk32_fp6_bf16
    r(0x400, 347, 3776, 1, None), // v_cvt_scalef32_sr_pk32_fp6_f16
    r(0x400, 348, 3777, 1, None), // v_cvt_scalef32_sr_pk32_fp6_f32
    r(0x400, 349, 3778, 1, None), // v_cvt_scalef32_sr_pk_fp4_bf16
    r(0x400, 350, 3779, 1, None), // v_cvt_scalef32_sr_pk_fp4_f16
    r(0x400, 351, 3780, 1, None), // v_cvt_scalef32_sr_pk_fp4_f32
    r(0x400, 332, 3781, 1, None), // v_cvt_sr_bf16_f32
    r(0x180600, 352, 3782, 2, None), // v_cvt_sr_bf8_f32
    r(0x400, 332, 3784, 1, None), // v_cvt_sr_f16_f32
    r(0x180600, 352, 3785, 2, None), // v_cvt_sr_fp8_f32
    r(0x1ffffc, 321, 3787, 7, None), // v_cvt_u16_f16
    r(0x1fffff, 320, 3794, 8, None), // v_cvt_u32_f32
    r(0x1fffff, 322, 3802, 5, None), // v_cvt_u32_f64
    r(0x1e0000, 323, 3807, 3, None), // v_cvt_u32_u16
    r(0x1ffffc, 353, 3810, 5, None), // v_div_fixup_f16
    r(0x1fffff, 311, 3815, 3, None), // v_div_fixup_f32
    r(0x1fffff, 354, 3818, 3, None), // v_div_fixup_f64
    r(0x1ff0, 353, 3821, 1, None), // v_div_fixup_legacy_f16
    r(0x1fffff, 355, 3822, 3, None), // v_div_fmas_f32
    r(0x1fffff, 356, 3825, 3, None), // v_div_fmas_f64
    r(0x1fffff, 357, 3828, 4, None), // v_div_scale_f32
    r(0x1fffff, 358, 3832, 4, None), // v_div_scale_f64
    r(0x1e0000, 359, 3836, 2, Some(Opcode::V_DOT2_BF16_BF16)), // v_dot2_bf16_bf16
    r(0x1e0000, 360, 3838, 2, Some(Opcode::V_DOT2_F16_F16)), // v_dot2_f16_f16
    r(0x1e0400, 361, 3840, 2, Some(Opcode::V_DOT2_F32_BF16)), // v_dot2_f32_bf16
    r(0x1f57c0, 362, 3842, 4, Some(Opcode::V_DOT2_F32_F16)), // v_dot2_f32_f16
    r(0x157c0, 363, 3846, 3, Some(Opcode::V_DOT2_I32_I16)), // v_dot2_i32_i16
    r(0x157c0, 363, 3849, 3, Some(Opcode::V_DOT2_U32_U16)), // v_dot2_u32_u16
    r(0x400, 364, 3852, 3, Some(Opcode::V_DOT2ACC_F32_BF16)), // v_dot2acc_f32_bf16
    r(0x75780, 365, 3855, 5, Some(Opcode::V_DOT2ACC_F32_F16)), // v_dot2acc_f32_f16
    r(0x1780, 366, 3860, 2, Some(Opcode::V_DOT2C_I32_I16)), // v_dot2c_i32_i16
    r(0x180000, 367, 3862, 1, None), // v_dot4_f32_bf8_bf8
    r(0x180000, 367, 3863, 1, None), // v_dot4_f32_bf8_fp8
    r(0x180000, 367, 3864, 1, None), // v_dot4_f32_fp8_bf8
    r(0x180000, 367, 3865, 1, None), // v_dot4_f32_fp8_fp8
    r(0x157c0, 368, 3866, 2, Some(Opcode::V_DOT4_I32_I8)), // v_dot4_i32_i8
    r(0x1e0000, 368, 3868, 1, None), // v_dot4_i32_iu8
    r(0x1f57c0, 368, 3869, 2, Some(Opcode::V_DOT4_U32_U8)), // v_dot4_u32_u8
    r(0x15780, 366, 3871, 3, Some(Opcode::V_DOT4C_I32_I8)), // v_dot4c_i32_i8
    r(0x157c0, 368, 3874, 2, Some(Opcode::V_DOT8_I32_I4)), // v_dot8_i32_i4
    r(0x1e0000, 368, 3876, 1, None), // v_dot8_i32_iu4
    r(0x1f57c0, 368, 3877, 2, Some(Opcode::V_DOT8_U32_U4)), // v_dot8_u32_u4
    r(0x1780, 366, 3879, 2, Some(Opcode::V_DOT8C_I32_I4)), // v_dot8c_i32_i4
    r(0x1ffffc, 309, 3881, 7, None), // v_exp_f16
    r(0x1fffff, 310, 3888, 7, None), // v_exp_f32
    r(0x1ffe, 310, 3895, 4, None), // v_exp_legacy_f32
    r(0x1ffffc, 287, 3899, 7, None), // v_floor_f16
    r(0x1fffff, 288, 3906, 7, None), // v_floor_f32
    r(0x1ffffe, 289, 3913, 4, None), // v_floor_f64
    r(0x1f0000, 311, 3917, 2, Some(Opcode::V_FMA_DX9_ZERO_F32)), // v_fma_dx9_zero_f32
    r(0x1ffffc, 353, 3919, 5, Some(Opcode::V_FMA_F16)), // v_fma_f16
    r(0x1fffff, 311, 3924, 3, Some(Opcode::V_FMA_F32)), // v_fma_f32
    r(0x1fffff, 354, 3927, 3, Some(Opcode::V_FMA_F64)), // v_fma_f64
    r(0x1ff0, 353, 3930, 1, Some(Opcode::V_FMA_LEGACY_F16)), // v_fma_legacy_f16
    r(0x1ff7e0, 369, 3931, 2, Some(Opcode::V_FMA_MIX_F32)), // v_fma_mix_f32
    r(0x1ff7e0, 370, 3933, 2, Some(Opcode::V_FMA_MIXHI_F16)), // v_fma_mixhi_f16
    r(0x1ff7e0, 371, 3935, 2, Some(Opcode::V_FMA_MIXLO_F16)), // v_fma_mixlo_f16
    r(0x1fe000, 372, 3937, 2, Some(Opcode::V_FMAAK_F16)), // v_fmaak_f16
    r(0x1ff600, 373, 3939, 3, Some(Opcode::V_FMAAK_F32)), // v_fmaak_f32
    r(0x70000, 374, 3942, 4, Some(Opcode::V_FMAC_DX9_ZERO_F32)), // v_fmac_dx9_zero_f32
    r(0x1fe000, 375, 3946, 5, Some(Opcode::V_FMAC_F16)), // v_fmac_f16
    r(0x1ff7c0, 374, 3951, 6, Some(Opcode::V_FMAC_F32)), // v_fmac_f32
    r(0x1700, 376, 3957, 2, Some(Opcode::V_FMAC_F64)), // v_fmac_f64
    r(0x1fe000, 377, 3959, 2, None), // v_fmamk_f16
    r(0x1ff600, 378, 3961, 3, None), // v_fmamk_f32
    r(0x1ffffc, 287, 3964, 7, None), // v_fract_f16
    r(0x1fffff, 288, 3971, 7, None), // v_fract_f32
    r(0x1fffff, 289, 3978, 5, None), // v_fract_f64
    r(0x1ffffc, 379, 3983, 7, None), // v_frexp_exp_i16_f16
    r(0x1fffff, 380, 3990, 8, None), // v_frexp_exp_i32_f32
    r(0x1fffff, 322, 3998, 6, None), // v_frexp_exp_i32_f64
    r(0x1ffffc, 287, 4004, 7, None), // v_frexp_mant_f16
    r(0x1fffff, 288, 4011, 7, None), // v_frexp_mant_f32
    r(0x1fffff, 289, 4018, 5, None), // v_frexp_mant_f64
    r(0x1e8ff, 381, 4023, 4, None), // v_interp_mov_f32
    r(0x1e0000, 382, 4027, 2, None), // v_interp_p10_f16_f32
    r(0x1e0000, 382, 4029, 1, None), // v_interp_p10_f32
    r(0x1e0000, 382, 4030, 2, None), // v_interp_p10_rtz_f16_f32
    r(0x1e8ff, 383, 4032, 4, None), // v_interp_p1_f32
    r(0x1e8fc, 384, 4036, 2, None), // v_interp_p1ll_f16
    r(0x1e8fc, 385, 4038, 2, None), // v_interp_p1lv_f16
    r(0x1e8fc, 386, 4040, 3, None), // v_interp_p2_f16
    r(0x1e0000, 387, 4043, 2, None), // v_interp_p2_f16_f32
    r(0x1e0000, 382, 4045, 1, None), // v_interp_p2_f32
    r(0x1e8ff, 388, 4046, 4, None), // v_interp_p2_f32_vintrp
    r(0x8f0, 386, 4050, 1, None), // v_interp_p2_legacy_f16
    r(0x1e0000, 387, 4051, 2, None), // v_interp_p2_rtz_f16_f32
    r(0x1ffffc, 278, 4053, 7, None), // v_ldexp_f16
    r(0x1fffff, 389, 4060, 5, None), // v_ldexp_f32
    r(0x1fffff, 390, 4065, 3, None), // v_ldexp_f64
    r(0x1fffff, 391, 4068, 3, None), // v_lerp_u8
    r(0x3, 310, 4071, 2, None), // v_log_clamp_f32
    r(0x1ffffc, 309, 4073, 7, None), // v_log_f16
    r(0x1fffff, 310, 4080, 7, None), // v_log_f32
    r(0x1ffe, 310, 4087, 4, None), // v_log_legacy_f32
    r(0x1ffff0, 275, 4091, 3, None), // v_lshl_add_u32
    r(0x1600, 392, 4094, 1, None), // v_lshl_add_u64
    r(0x3, 282, 4095, 2, None), // v_lshl_b32
    r(0x3, 283, 4097, 1, None), // v_lshl_b64
    r(0x1ffff0, 275, 4098, 3, None), // v_lshl_or_b32
    r(0x1ffffc, 281, 4101, 5, None), // v_lshlrev_b16
    r(0x1fffff, 282, 4106, 8, None), // v_lshlrev_b32
    r(0x1ffffc, 284, 4114, 5, None), // v_lshlrev_b64
    r(0x3, 282, 4119, 2, None), // v_lshr_b32
    r(0x3, 283, 4121, 1, None), // v_lshr_b64
    r(0x1ffffc, 281, 4122, 5, None), // v_lshrrev_b16
    r(0x1fffff, 282, 4127, 7, None), // v_lshrrev_b32
    r(0x1ffffc, 284, 4134, 3, None), // v_lshrrev_b64
    r(0x1ffc, 375, 4137, 3, Some(Opcode::V_MAC_F16)), // v_mac_f16
    r(0xe9ff, 374, 4140, 6, Some(Opcode::V_MAC_F32)), // v_mac_f32
    r(0xe003, 374, 4146, 2, Some(Opcode::V_MAC_LEGACY_F32)), // v_mac_legacy_f32
    r(0x1ffc, 353, 4148, 2, Some(Opcode::V_MAD_F16)), // v_mad_f16
    r(0xe9ff, 311, 4150, 2, Some(Opcode::V_MAD_F32)), // v_mad_f32
    r(0x1ffffc, 286, 4152, 5, Some(Opcode::V_MAD_I16)), // v_mad_i16
    r(0x1ffff0, 393, 4157, 4, Some(Opcode::V_MAD_I32_I16)), // v_mad_i32_i16
    r(0x1fffff, 275, 4161, 4, Some(Opcode::V_MAD_I32_I24)), // v_mad_i32_i24
    r(0x1ffffe, 394, 4165, 5, Some(Opcode::V_MAD_I64_I32)), // v_mad_i64_i32
    r(0x1ff0, 353, 4170, 1, Some(Opcode::V_MAD_LEGACY_F16)), // v_mad_legacy_f16
    r(0xe9ff, 311, 4171, 2, Some(Opcode::V_MAD_LEGACY_F32)), // v_mad_legacy_f32
    r(0x1ff0, 286, 4173, 1, Some(Opcode::V_MAD_LEGACY_I16)), // v_mad_legacy_i16
    r(0x1ff0, 286, 4174, 1, Some(Opcode::V_MAD_LEGACY_U16)), // v_mad_legacy_u16
    r(0x10, 369, 4175, 1, Some(Opcode::V_MAD_MIX_F32)), // v_mad_mix_f32
    r(0x10, 370, 4176, 1, Some(Opcode::V_MAD_MIXHI_F16)), // v_mad_mixhi_f16
    r(0x10, 371, 4177, 1, Some(Opcode::V_MAD_MIXLO_F16)), // v_mad_mixlo_f16
    r(0x1ffffc, 286, 4178, 5, Some(Opcode::V_MAD_U16)), // v_mad_u16
    r(0x1ffff0, 393, 4183, 4, Some(Opcode::V_MAD_U32_U16)), // v_mad_u32_u16
    r(0x1fffff, 275, 4187, 4, Some(Opcode::V_MAD_U32_U24)), // v_mad_u32_u24
    r(0x1ffffe, 394, 4191, 5, Some(Opcode::V_MAD_U64_U32)), // v_mad_u64_u32
    r(0x1ffc, 372, 4196, 1, Some(Opcode::V_MADAK_F16)), // v_madak_f16
    r(0xe9ff, 373, 4197, 2, Some(Opcode::V_MADAK_F32)), // v_madak_f32
    r(0x1ffc, 377, 4199, 1, None), // v_madmk_f16
    r(0xe9ff, 378, 4200, 2, None), // v_madmk_f32
    r(0x1ffff0, 353, 4202, 5, Some(Opcode::V_MAX3_F16)), // v_max3_f16
    r(0x1fffff, 311, 4207, 4, Some(Opcode::V_MAX3_F32)), // v_max3_f32
    r(0x1ffff0, 286, 4211, 4, Some(Opcode::V_MAX3_I16)), // v_max3_i16
    r(0x1fffff, 275, 4215, 3, Some(Opcode::V_MAX3_I32)), // v_max3_i32
    r(0x1ffff0, 286, 4218, 4, Some(Opcode::V_MAX3_U16)), // v_max3_u16
    r(0x1fffff, 275, 4222, 3, Some(Opcode::V_MAX3_U32)), // v_max3_u32
    r(0x1ffffc, 278, 4225, 9, Some(Opcode::V_MAX_F16)), // v_max_f16
    r(0x1fffff, 279, 4234, 11, Some(Opcode::V_MAX_F32)), // v_max_f32
    r(0x1fffff, 280, 4245, 5, Some(Opcode::V_MAX_F64)), // v_max_f64
    r(0x1ffffc, 281, 4250, 5, Some(Opcode::V_MAX_I16)), // v_max_i16
    r(0x1fffff, 282, 4255, 7, Some(Opcode::V_MAX_I32)), // v_max_i32
    r(0x3, 279, 4262, 2, None), // v_max_legacy_f32
    r(0x1ffffc, 281, 4264, 5, Some(Opcode::V_MAX_U16)), // v_max_u16
    r(0x1fffff, 282, 4269, 7, Some(Opcode::V_MAX_U32)), // v_max_u32
    r(0x180000, 353, 4276, 2, Some(Opcode::V_MAXIMUM3_F16)), // v_maximum3_f16
    r(0x180400, 311, 4278, 2, Some(Opcode::V_MAXIMUM3_F32)), // v_maximum3_f32
    r(0x180000, 278, 4280, 2, Some(Opcode::V_MAXIMUM_F16)), // v_maximum_f16
    r(0x180000, 279, 4282, 1, Some(Opcode::V_MAXIMUM_F32)), // v_maximum_f32
    r(0x180000, 280, 4283, 1, Some(Opcode::V_MAXIMUM_F64)), // v_maximum_f64
    r(0x180000, 353, 4284, 2, None), // v_maximumminimum_f16
    r(0x180000, 311, 4286, 1, None), // v_maximumminimum_f32
    r(0x1e0000, 353, 4287, 3, Some(Opcode::V_MAXMIN_F16)), // v_maxmin_f16
    r(0x1e0000, 311, 4290, 2, Some(Opcode::V_MAXMIN_F32)), // v_maxmin_f32
    r(0x1e0000, 275, 4292, 1, Some(Opcode::V_MAXMIN_I32)), // v_maxmin_i32
    r(0x1e0000, 275, 4293, 1, Some(Opcode::V_MAXMIN_U32)), // v_maxmin_u32
    r(0x1fffff, 282, 4294, 5, None), // v_mbcnt_hi_u32_b32
    r(0x1fffff, 282, 4299, 5, None), // v_mbcnt_lo_u32_b32
    r(0x1ffff0, 353, 4304, 5, None), // v_med3_f16
    r(0x1fffff, 311, 4309, 4, None), // v_med3_f32
    r(0x1ffff0, 286, 4313, 4, Some(Opcode::V_MED3_I16)), // v_med3_i16
    r(0x1fffff, 275, 4317, 3, Some(Opcode::V_MED3_I32)), // v_med3_i32
    r(0x1ffff0, 286, 4320, 4, Some(Opcode::V_MED3_U16)), // v_med3_u16
    r(0x1fffff, 275, 4324, 3, Some(Opcode::V_MED3_U32)), // v_med3_u32
    r(0x400, 395, 4327, 1, None), // v_mfma_f32_16x16x128_f8f6f4
    r(0x1700, 396, 4328, 2, None), // v_mfma_f32_16x16x16_bf16
    r(0x1780, 396, 4330, 2, None), // v_mfma_f32_16x16x16_f16
    r(0x1780, 397, 4332, 2, None), // v_mfma_f32_16x16x1_f32
    r(0x180, 397, 4334, 1, None), // v_mfma_f32_16x16x2bf16
    r(0x400, 398, 4335, 1, None), // v_mfma_f32_16x16x32_bf16
    r(0x600, 396, 4336, 1, None), // v_mfma_f32_16x16x32_bf8_bf8
    r(0x600, 396, 4337, 1, None), // v_mfma_f32_16x16x32_bf8_fp8
    r(0x400, 398, 4338, 1, None), // v_mfma_f32_16x16x32_f16
    r(0x600, 396, 4339, 1, None), // v_mfma_f32_16x16x32_fp8_bf8
    r(0x600, 396, 4340, 1, None), // v_mfma_f32_16x16x32_fp8_fp8
    r(0x1700, 399, 4341, 2, None), // v_mfma_f32_16x16x4_bf16
    r(0x1780, 399, 4343, 2, None), // v_mfma_f32_16x16x4_f16
    r(0x1780, 400, 4345, 2, None), // v_mfma_f32_16x16x4_f32
    r(0x200, 396, 4347, 1, None), // v_mfma_f32_16x16x8_xf32
    r(0x180, 400, 4348, 1, None), // v_mfma_f32_16x16x8bf16
    r(0x400, 401, 4349, 1, None), // v_mfma_f32_32x32x16_bf16
    r(0x600, 399, 4350, 1, None), // v_mfma_f32_32x32x16_bf8_bf8
    r(0x600, 399, 4351, 1, None), // v_mfma_f32_32x32x16_bf8_fp8
    r(0x400, 401, 4352, 1, None), // v_mfma_f32_32x32x16_f16
    r(0x600, 399, 4353, 1, None), // v_mfma_f32_32x32x16_fp8_bf8
    r(0x600, 399, 4354, 1, None), // v_mfma_f32_32x32x16_fp8_fp8
    r(0x1780, 402, 4355, 2, None), // v_mfma_f32_32x32x1_f32
    r(0x1780, 397, 4357, 2, None), // v_mfma_f32_32x32x2_f32
    r(0x180, 402, 4359, 1, None), // v_mfma_f32_32x32x2bf16
    r(0x1700, 403, 4360, 2, None), // v_mfma_f32_32x32x4_bf16
    r(0x1780, 403, 4362, 2, None), // v_mfma_f32_32x32x4_f16
    r(0x200, 399, 4364, 1, None), // v_mfma_f32_32x32x4_xf32
    r(0x180, 397, 4365, 1, None), // v_mfma_f32_32x32x4bf16
    r(0x400, 404, 4366, 1, None), // v_mfma_f32_32x32x64_f8f6f4
    r(0x1700, 399, 4367, 2, None), // v_mfma_f32_32x32x8_bf16
    r(0x1780, 399, 4369, 2, None), // v_mfma_f32_32x32x8_f16
    r(0x1780, 400, 4371, 2, None), // v_mfma_f32_4x4x1_f32
    r(0x180, 400, 4373, 1, None), // v_mfma_f32_4x4x2bf16
    r(0x1700, 396, 4374, 2, None), // v_mfma_f32_4x4x4_bf16
    r(0x1780, 396, 4376, 2, None), // v_mfma_f32_4x4x4_f16
    r(0x1700, 405, 4378, 2, None), // v_mfma_f64_16x16x4_f64
    r(0x1700, 406, 4380, 2, None), // v_mfma_f64_4x4x4_f64
    r(0x180, 407, 4382, 1, None), // v_mfma_i32_16x16x16_i8
    r(0x1600, 408, 4383, 1, None), // v_mfma_i32_16x16x32_i8
    r(0x1780, 409, 4384, 2, None), // v_mfma_i32_16x16x4_i8
    r(0x400, 410, 4386, 1, None), // v_mfma_i32_16x16x64_i8
    r(0x1600, 411, 4387, 1, None), // v_mfma_i32_32x32x16_i8
    r(0x400, 412, 4388, 1, None), // v_mfma_i32_32x32x32_i8
    r(0x1780, 413, 4389, 2, None), // v_mfma_i32_32x32x4_i8
    r(0x180, 409, 4391, 1, None), // v_mfma_i32_32x32x8_i8
    r(0x1780, 407, 4392, 2, None), // v_mfma_i32_4x4x4_i8
    r(0x400, 414, 4394, 1, None), // v_mfma_ld_scale_b32
    r(0x1ffff0, 353, 4395, 5, Some(Opcode::V_MIN3_F16)), // v_min3_f16
    r(0x1fffff, 311, 4400, 4, Some(Opcode::V_MIN3_F32)), // v_min3_f32
    r(0x1ffff0, 286, 4404, 4, Some(Opcode::V_MIN3_I16)), // v_min3_i16
    r(0x1fffff, 275, 4408, 3, Some(Opcode::V_MIN3_I32)), // v_min3_i32
    r(0x1ffff0, 286, 4411, 4, Some(Opcode::V_MIN3_U16)), // v_min3_u16
    r(0x1fffff, 275, 4415, 3, Some(Opcode::V_MIN3_U32)), // v_min3_u32
    r(0x1ffffc, 278, 4418, 9, Some(Opcode::V_MIN_F16)), // v_min_f16
    r(0x1fffff, 279, 4427, 11, Some(Opcode::V_MIN_F32)), // v_min_f32
    r(0x1fffff, 280, 4438, 5, Some(Opcode::V_MIN_F64)), // v_min_f64
    r(0x1ffffc, 281, 4443, 5, Some(Opcode::V_MIN_I16)), // v_min_i16
    r(0x1fffff, 282, 4448, 7, Some(Opcode::V_MIN_I32)), // v_min_i32
    r(0x3, 279, 4455, 2, None), // v_min_legacy_f32
    r(0x1ffffc, 281, 4457, 5, Some(Opcode::V_MIN_U16)), // v_min_u16
    r(0x1fffff, 282, 4462, 7, Some(Opcode::V_MIN_U32)), // v_min_u32
    r(0x180000, 353, 4469, 2, Some(Opcode::V_MINIMUM3_F16)), // v_minimum3_f16
    r(0x180400, 311, 4471, 2, Some(Opcode::V_MINIMUM3_F32)), // v_minimum3_f32
    r(0x180000, 278, 4473, 2, Some(Opcode::V_MINIMUM_F16)), // v_minimum_f16
    r(0x180000, 279, 4475, 1, Some(Opcode::V_MINIMUM_F32)), // v_minimum_f32
    r(0x180000, 280, 4476, 1, Some(Opcode::V_MINIMUM_F64)), // v_minimum_f64
    r(0x180000, 353, 4477, 2, None), // v_minimummaximum_f16
    r(0x180000, 311, 4479, 1, None), // v_minimummaximum_f32
    r(0x1e0000, 353, 4480, 3, Some(Opcode::V_MINMAX_F16)), // v_minmax_f16
    r(0x1e0000, 311, 4483, 2, Some(Opcode::V_MINMAX_F32)), // v_minmax_f32
    r(0x1e0000, 275, 4485, 1, Some(Opcode::V_MINMAX_I32)), // v_minmax_i32
    r(0x1e0000, 275, 4486, 1, Some(Opcode::V_MINMAX_U32)), // v_minmax_u32
    r(0x160000, 415, 4487, 2, None), // v_mov_b16
    r(0x1fffff, 285, 4489, 8, None), // v_mov_b32
    r(0x1600, 416, 4497, 2, None), // v_mov_b64
    r(0x1fe00f, 417, 4499, 7, None), // v_movreld_b32
    r(0x1fe00f, 418, 4506, 7, None), // v_movrels_b32
    r(0x1fe000, 418, 4513, 4, None), // v_movrelsd_2_b32
    r(0x1fe00f, 418, 4517, 7, None), // v_movrelsd_b32
    r(0x1fffff, 419, 4524, 4, None), // v_mqsad_pk_u16_u8
    r(0x1ffffe, 420, 4528, 4, None), // v_mqsad_u32_u8
    r(0x1fffff, 391, 4532, 4, None), // v_msad_u8
    r(0x1fffff, 279, 4536, 9, Some(Opcode::V_MUL_DX9_ZERO_F32)), // v_mul_dx9_zero_f32
    r(0x1ffffc, 278, 4545, 7, Some(Opcode::V_MUL_F16)), // v_mul_f16
    r(0x1fffff, 279, 4552, 8, Some(Opcode::V_MUL_F32)), // v_mul_f32
    r(0x1fffff, 280, 4560, 5, Some(Opcode::V_MUL_F64)), // v_mul_f64
    r(0x1fffff, 421, 4565, 3, Some(Opcode::V_MUL_HI_I32)), // v_mul_hi_i32
    r(0x1fffff, 282, 4568, 7, Some(Opcode::V_MUL_HI_I32_I24)), // v_mul_hi_i32_i24
    r(0x1fffff, 421, 4575, 3, Some(Opcode::V_MUL_HI_U32)), // v_mul_hi_u32
    r(0x1fffff, 282, 4578, 7, Some(Opcode::V_MUL_HI_U32_U24)), // v_mul_hi_u32_u24
    r(0x1fffff, 282, 4585, 8, Some(Opcode::V_MUL_I32_I24)), // v_mul_i32_i24
    r(0xe003, 421, 4593, 1, Some(Opcode::V_MUL_LO_I32)), // v_mul_lo_i32
    r(0x1ffffc, 281, 4594, 5, Some(Opcode::V_MUL_LO_U16)), // v_mul_lo_u16
    r(0x1fffff, 421, 4599, 3, Some(Opcode::V_MUL_LO_U32)), // v_mul_lo_u32
    r(0x1fffff, 282, 4602, 8, Some(Opcode::V_MUL_U32_U24)), // v_mul_u32_u24
    r(0x1fe003, 311, 4610, 2, None), // v_mullit_f32
    r(0x1fffff, 290, 4612, 4, None), // v_nop
    r(0x1e0000, 415, 4616, 3, None), // v_not_b16
    r(0x1fffff, 285, 4619, 7, None), // v_not_b32
    r(0x1ffff0, 275, 4626, 3, Some(Opcode::V_OR3_B32)), // v_or3_b32
    r(0x1e0000, 281, 4629, 2, Some(Opcode::V_OR_B16)), // v_or_b16
    r(0x1fffff, 282, 4631, 7, Some(Opcode::V_OR_B32)), // v_or_b32
    r(0x1ffff0, 422, 4638, 4, None), // v_pack_b32_f16
    r(0x1ffffc, 275, 4642, 3, None), // v_perm_b32
    r(0x1fe000, 423, 4645, 2, None), // v_permlane16_b32
    r(0x400, 424, 4647, 2, None), // v_permlane16_swap_b32
    r(0x180000, 425, 4649, 1, None), // v_permlane16_var_b32
    r(0x400, 424, 4650, 2, None), // v_permlane32_swap_b32
    r(0x1e0000, 426, 4652, 1, None), // v_permlane64_b32
    r(0x1fe000, 423, 4653, 2, None), // v_permlanex16_b32
    r(0x180000, 425, 4655, 1, None), // v_permlanex16_var_b32
    r(0x1fe000, 290, 4656, 2, None), // v_pipeflush
    r(0x1ffff0, 427, 4658, 1, Some(Opcode::V_PK_ADD_F16)), // v_pk_add_f16
    r(0x1700, 428, 4659, 1, Some(Opcode::V_PK_ADD_F32)), // v_pk_add_f32
    r(0x1ffff0, 429, 4660, 1, Some(Opcode::V_PK_ADD_I16)), // v_pk_add_i16
    r(0x1ffff0, 429, 4661, 1, Some(Opcode::V_PK_ADD_U16)), // v_pk_add_u16
    r(0x1ffff0, 429, 4662, 1, None), // v_pk_ashrrev_i16
    r(0x1ffff0, 430, 4663, 1, Some(Opcode::V_PK_FMA_F16)), // v_pk_fma_f16
    r(0x1700, 431, 4664, 1, Some(Opcode::V_PK_FMA_F32)), // v_pk_fma_f32
    r(0x1ff780, 432, 4665, 4, Some(Opcode::V_PK_FMAC_F16)), // v_pk_fmac_f16
    r(0x1ffff0, 429, 4669, 1, None), // v_pk_lshlrev_b16
    r(0x1ffff0, 429, 4670, 1, None), // v_pk_lshrrev_b16
    r(0x1ffff0, 433, 4671, 1, Some(Opcode::V_PK_MAD_I16)), // v_pk_mad_i16
    r(0x1ffff0, 433, 4672, 1, Some(Opcode::V_PK_MAD_U16)), // v_pk_mad_u16
    r(0x1ffff0, 427, 4673, 2, Some(Opcode::V_PK_MAX_F16)), // v_pk_max_f16
    r(0x1ffff0, 429, 4675, 1, Some(Opcode::V_PK_MAX_I16)), // v_pk_max_i16
    r(0x1ffff0, 429, 4676, 1, Some(Opcode::V_PK_MAX_U16)), // v_pk_max_u16
    r(0x400, 430, 4677, 1, Some(Opcode::V_PK_MAXIMUM3_F16)), // v_pk_maximum3_f16
    r(0x180000, 427, 4678, 1, Some(Opcode::V_PK_MAXIMUM_F16)), // v_pk_maximum_f16
    r(0x1ffff0, 427, 4679, 2, Some(Opcode::V_PK_MIN_F16)), // v_pk_min_f16
    r(0x1ffff0, 429, 4681, 1, Some(Opcode::V_PK_MIN_I16)), // v_pk_min_i16
    r(0x1ffff0, 429, 4682, 1, Some(Opcode::V_PK_MIN_U16)), // v_pk_min_u16
    r(0x400, 430, 4683, 1, Some(Opcode::V_PK_MINIMUM3_F16)), // v_pk_minimum3_f16
    r(0x180000, 427, 4684, 1, Some(Opcode::V_PK_MINIMUM_F16)), // v_pk_minimum_f16
    r(0x1700, 434, 4685, 1, None), // v_pk_mov_b32
    r(0x1ffff0, 427, 4686, 1, Some(Opcode::V_PK_MUL_F16)), // v_pk_mul_f16
    r(0x1700, 428, 4687, 1, Some(Opcode::V_PK_MUL_F32)), // v_pk_mul_f32
    r(0x1ffff0, 429, 4688, 1, Some(Opcode::V_PK_MUL_LO_U16)), // v_pk_mul_lo_u16
    r(0x1ffff0, 429, 4689, 1, None), // v_pk_sub_i16
    r(0x1ffff0, 429, 4690, 1, None), // v_pk_sub_u16
    r(0x400, 285, 4691, 2, None), // v_prng_b32
    r(0x1ffffe, 419, 4693, 4, None), // v_qsad_pk_u16_u8
    r(0x3, 310, 4697, 2, None), // v_rcp_clamp_f32
    r(0x3, 435, 4699, 2, None), // v_rcp_clamp_f64
    r(0x1ffffc, 309, 4701, 7, None), // v_rcp_f16
    r(0x1fffff, 310, 4708, 7, None), // v_rcp_f32
    r(0x1fffff, 435, 4715, 5, None), // v_rcp_f64
    r(0x1fffff, 310, 4720, 7, None), // v_rcp_iflag_f32
    r(0x3, 310, 4727, 2, None), // v_rcp_legacy_f32
    r(0x1fffff, 436, 4729, 1, None), // v_readfirstlane_b32
    r(0x1fffff, 437, 4730, 3, None), // v_readlane_b32
    r(0x1ffffc, 287, 4733, 7, None), // v_rndne_f16
    r(0x1fffff, 288, 4740, 7, None), // v_rndne_f32
    r(0x1ffffe, 289, 4747, 4, None), // v_rndne_f64
    r(0x3, 310, 4751, 2, None), // v_rsq_clamp_f32
    r(0x3, 435, 4753, 2, None), // v_rsq_clamp_f64
    r(0x1ffffc, 309, 4755, 7, None), // v_rsq_f16
    r(0x1fffff, 310, 4762, 7, None), // v_rsq_f32
    r(0x1fffff, 435, 4769, 5, None), // v_rsq_f64
    r(0x3, 310, 4774, 2, None), // v_rsq_legacy_f32
    r(0x180000, 438, 4776, 1, None), // v_s_exp_f16
    r(0x180000, 439, 4777, 1, None), // v_s_exp_f32
    r(0x180000, 438, 4778, 1, None), // v_s_log_f16
    r(0x180000, 439, 4779, 1, None), // v_s_log_f32
    r(0x180000, 438, 4780, 1, None), // v_s_rcp_f16
    r(0x180000, 439, 4781, 1, None), // v_s_rcp_f32
    r(0x180000, 438, 4782, 1, None), // v_s_rsq_f16
    r(0x180000, 439, 4783, 1, None), // v_s_rsq_f32
    r(0x180000, 438, 4784, 1, None), // v_s_sqrt_f16
    r(0x180000, 439, 4785, 1, None), // v_s_sqrt_f32
    r(0x1fffff, 391, 4786, 4, Some(Opcode::V_SAD_HI_U8)), // v_sad_hi_u8
    r(0x1fffff, 275, 4790, 4, Some(Opcode::V_SAD_U16)), // v_sad_u16
    r(0x1fffff, 275, 4794, 4, Some(Opcode::V_SAD_U32)), // v_sad_u32
    r(0x1fffff, 391, 4798, 4, Some(Opcode::V_SAD_U8)), // v_sad_u8
    r(0x1ffff0, 440, 4802, 7, None), // v_sat_pk_u8_i16
    r(0x1ff0, 285, 4809, 2, None), // v_screen_partition_4se_b32
    r(0x1ffffc, 309, 4811, 7, None), // v_sin_f16
    r(0x1fffff, 310, 4818, 7, None), // v_sin_f32
    r(0x400, 441, 4825, 1, None), // v_smfmac_f32_16x16x128_bf8_bf8
    r(0x400, 441, 4826, 1, None), // v_smfmac_f32_16x16x128_bf8_fp8
    r(0x400, 441, 4827, 1, None), // v_smfmac_f32_16x16x128_fp8_bf8
    r(0x400, 441, 4828, 1, None), // v_smfmac_f32_16x16x128_fp8_fp8
    r(0x1600, 442, 4829, 1, None), // v_smfmac_f32_16x16x32_bf16
    r(0x1600, 442, 4830, 1, None), // v_smfmac_f32_16x16x32_f16
    r(0x400, 441, 4831, 1, None), // v_smfmac_f32_16x16x64_bf16
    r(0x600, 442, 4832, 1, None), // v_smfmac_f32_16x16x64_bf8_bf8
    r(0x600, 442, 4833, 1, None), // v_smfmac_f32_16x16x64_bf8_fp8
    r(0x400, 441, 4834, 1, None), // v_smfmac_f32_16x16x64_f16
    r(0x600, 442, 4835, 1, None), // v_smfmac_f32_16x16x64_fp8_bf8
    r(0x600, 442, 4836, 1, None), // v_smfmac_f32_16x16x64_fp8_fp8
    r(0x1600, 443, 4837, 1, None), // v_smfmac_f32_32x32x16_bf16
    r(0x1600, 443, 4838, 1, None), // v_smfmac_f32_32x32x16_f16
    r(0x400, 444, 4839, 1, None), // v_smfmac_f32_32x32x32_bf16
    r(0x600, 443, 4840, 1, None), // v_smfmac_f32_32x32x32_bf8_bf8
    r(0x600, 443, 4841, 1, None), // v_smfmac_f32_32x32x32_bf8_fp8
    r(0x400, 444, 4842, 1, None), // v_smfmac_f32_32x32x32_f16
    r(0x600, 443, 4843, 1, None), // v_smfmac_f32_32x32x32_fp8_bf8
    r(0x600, 443, 4844, 1, None), // v_smfmac_f32_32x32x32_fp8_fp8
    r(0x400, 444, 4845, 1, None), // v_smfmac_f32_32x32x64_bf8_bf8
    r(0x400, 444, 4846, 1, None), // v_smfmac_f32_32x32x64_bf8_fp8
    r(0x400, 444, 4847, 1, None), // v_smfmac_f32_32x32x64_fp8_bf8
    r(0x400, 444, 4848, 1, None), // v_smfmac_f32_32x32x64_fp8_fp8
    r(0x400, 441, 4849, 1, None), // v_smfmac_i32_16x16x128_i8
    r(0x1600, 442, 4850, 1, None), // v_smfmac_i32_16x16x64_i8
    r(0x1600, 443, 4851, 1, None), // v_smfmac_i32_32x32x32_i8
    r(0x400, 444, 4852, 1, None), // v_smfmac_i32_32x32x64_i8
    r(0x1ffffc, 309, 4853, 7, None), // v_sqrt_f16
    r(0x1fffff, 310, 4860, 7, None), // v_sqrt_f32
    r(0x1fffff, 435, 4867, 5, None), // v_sqrt_f64
    r(0x1fffff, 276, 4872, 10, Some(Opcode::V_SUBREV_CO_CI_U32)), // v_sub_co_ci_u32
    r(0x1fffff, 277, 4882, 8, Some(Opcode::V_SUBREV_CO_U32)), // v_sub_co_u32
    r(0x1ffffc, 278, 4890, 7, Some(Opcode::V_SUBREV_F16)), // v_sub_f16
    r(0x1fffff, 279, 4897, 8, Some(Opcode::V_SUBREV_F32)), // v_sub_f32
    r(0x1ffff0, 281, 4905, 4, None), // v_sub_nc_i16
    r(0x1ffff0, 282, 4909, 3, None), // v_sub_nc_i32
    r(0x1ffffc, 281, 4912, 5, Some(Opcode::V_SUBREV_NC_U16)), // v_sub_nc_u16
    r(0x1ffff0, 282, 4917, 6, Some(Opcode::V_SUBREV_NC_U32)), // v_sub_nc_u32
    r(0x1fffff, 276, 4923, 10, Some(Opcode::V_SUB_CO_CI_U32)), // v_subrev_co_ci_u32
    r(0x1fffff, 277, 4933, 8, Some(Opcode::V_SUB_CO_U32)), // v_subrev_co_u32
    r(0x1ffffc, 278, 4941, 7, Some(Opcode::V_SUB_F16)), // v_subrev_f16
    r(0x1fffff, 279, 4948, 8, Some(Opcode::V_SUB_F32)), // v_subrev_f32
    r(0x1ffc, 281, 4956, 2, Some(Opcode::V_SUB_NC_U16)), // v_subrev_nc_u16
    r(0x1ffff0, 282, 4958, 6, Some(Opcode::V_SUB_NC_U32)), // v_subrev_nc_u32
    r(0x160000, 445, 4964, 1, None), // v_swap_b16
    r(0x1ffff0, 446, 4965, 2, None), // v_swap_b32
    r(0x1fe000, 447, 4967, 1, None), // v_swaprel_b32
    r(0x180000, 448, 4968, 1, None), // v_swmmac_bf16_16x16x32_bf16
    r(0x180000, 448, 4969, 1, None), // v_swmmac_f16_16x16x32_f16
    r(0x180000, 449, 4970, 1, None), // v_swmmac_f32_16x16x32_bf16
    r(0x180000, 450, 4971, 1, None), // v_swmmac_f32_16x16x32_bf8_bf8
    r(0x180000, 450, 4972, 1, None), // v_swmmac_f32_16x16x32_bf8_fp8
    r(0x180000, 449, 4973, 1, None), // v_swmmac_f32_16x16x32_f16
    r(0x180000, 450, 4974, 1, None), // v_swmmac_f32_16x16x32_fp8_bf8
    r(0x180000, 450, 4975, 1, None), // v_swmmac_f32_16x16x32_fp8_fp8
    r(0x180000, 451, 4976, 1, None), // v_swmmac_i32_16x16x32_iu4
    r(0x180000, 450, 4977, 1, None), // v_swmmac_i32_16x16x32_iu8
    r(0x180000, 450, 4978, 1, None), // v_swmmac_i32_16x16x64_iu4
    r(0x1fffff, 390, 4979, 3, None), // v_trig_preop_f64
    r(0x1ffffc, 287, 4982, 7, None), // v_trunc_f16
    r(0x1fffff, 288, 4989, 7, None), // v_trunc_f32
    r(0x1ffffe, 289, 4996, 4, None), // v_trunc_f64
    r(0x60000, 452, 5000, 1, None), // v_wmma_bf16_16x16x16_bf16
    r(0x180000, 453, 5001, 1, None), // v_wmma_bf16_16x16x16_bf16_gfx12
    r(0x60000, 452, 5002, 1, None), // v_wmma_f16_16x16x16_f16
    r(0x180000, 454, 5003, 1, None), // v_wmma_f16_16x16x16_f16_gfx12
    r(0x60000, 452, 5004, 1, None), // v_wmma_f32_16x16x16_bf16
    r(0x180000, 455, 5005, 1, None), // v_wmma_f32_16x16x16_bf16_gfx12
    r(0x180000, 456, 5006, 1, None), // v_wmma_f32_16x16x16_bf8_bf8_gfx12
    r(0x180000, 456, 5007, 1, None), // v_wmma_f32_16x16x16_bf8_fp8_gfx12
    r(0x60000, 452, 5008, 1, None), // v_wmma_f32_16x16x16_f16
    r(0x180000, 455, 5009, 1, None), // v_wmma_f32_16x16x16_f16_gfx12
    r(0x180000, 456, 5010, 1, None), // v_wmma_f32_16x16x16_fp8_bf8_gfx12
    r(0x180000, 456, 5011, 1, None), // v_wmma_f32_16x16x16_fp8_fp8_gfx12
    r(0x60000, 457, 5012, 1, None), // v_wmma_i32_16x16x16_iu4
    r(0x180000, 458, 5013, 1, None), // v_wmma_i32_16x16x16_iu4_gfx12
    r(0x60000, 459, 5014, 1, None), // v_wmma_i32_16x16x16_iu8
    r(0x180000, 460, 5015, 1, None), // v_wmma_i32_16x16x16_iu8_gfx12
    r(0x180000, 460, 5016, 1, None), // v_wmma_i32_16x16x32_iu4_gfx12
    r(0x1fffff, 461, 5017, 3, None), // v_writelane_b32
    r(0x1ffff0, 275, 5020, 3, Some(Opcode::V_XAD_U32)), // v_xad_u32
    r(0x1ff7c0, 282, 5023, 6, Some(Opcode::V_XNOR_B32)), // v_xnor_b32
    r(0x1fe000, 275, 5029, 2, Some(Opcode::V_XOR3_B32)), // v_xor3_b32
    r(0x1e0000, 281, 5031, 2, Some(Opcode::V_XOR_B16)), // v_xor_b16
    r(0x1fffff, 282, 5033, 7, Some(Opcode::V_XOR_B32)), // v_xor_b32
];

pub static ENCODINGS: [Encoding; 5040] = [
    e(0x1780, Mubuf, 77, 0, A0), e(0x1e0000, Mubuf, 86, 0, A0), // buffer_atomic_add_f32
    e(0x1700, Mubuf, 79, 1, A0), // buffer_atomic_add_f64
    e(0x1e003, Mubuf, 50, 1738, A0), e(0x1ffc, Mubuf, 66, 1738, A0), e(0x1e0000, Mubuf, 53, 2, A0), // buffer_atomic_add_u32
    e(0x1e003, Mubuf, 82, 1739, A0), e(0x1ffc, Mubuf, 98, 1739, A0), e(0x1e0000, Mubuf, 67, 3, A0), // buffer_atomic_add_u64
    e(0x1e003, Mubuf, 57, 1740, A0), e(0x1ffc, Mubuf, 72, 1740, A0), e(0x1e0000, Mubuf, 60, 4, A0), // buffer_atomic_and_b32
    e(0x1e003, Mubuf, 89, 1741, A0), e(0x1ffc, Mubuf, 104, 1741, A0), e(0x1e0000, Mubuf, 73, 5, A0), // buffer_atomic_and_b64
    e(0x1e003, Mubuf, 49, 1742, A0), e(0x1ffc, Mubuf, 65, 1742, A0), e(0x1e0000, Mubuf, 52, 6, A0), // buffer_atomic_cmpswap_b32
    e(0x1e003, Mubuf, 81, 1743, A0), e(0x1ffc, Mubuf, 97, 1743, A0), e(0x1e0000, Mubuf, 66, 7, A0), // buffer_atomic_cmpswap_b64
    e(0x1e003, Mubuf, 62, 1744, A0), e(0x60000, Mubuf, 80, 8, A0), // buffer_atomic_cmpswap_f32
    e(0x1e003, Mubuf, 94, 1745, A0), // buffer_atomic_cmpswap_f64
    e(0x180000, Mubuf, 80, 10, A0), // buffer_atomic_cond_sub_u32
    e(0x10000, Mubuf, 52, 1746, A0), e(0x60000, Mubuf, 55, 11, A0), e(0x180000, Mubuf, 55, 1747, A0), // buffer_atomic_csub_u32
    e(0x1e003, Mubuf, 61, 1748, A0), e(0x1ffc, Mubuf, 76, 1748, A0), e(0x1e0000, Mubuf, 64, 12, A0), // buffer_atomic_dec_u32
    e(0x1e003, Mubuf, 93, 1749, A0), e(0x1ffc, Mubuf, 108, 1749, A0), e(0x1e0000, Mubuf, 77, 13, A0), // buffer_atomic_dec_u64
    e(0x1e003, Mubuf, 60, 1750, A0), e(0x1ffc, Mubuf, 75, 1750, A0), e(0x1e0000, Mubuf, 63, 14, A0), // buffer_atomic_inc_u32
    e(0x1e003, Mubuf, 92, 1751, A0), e(0x1ffc, Mubuf, 107, 1751, A0), e(0x1e0000, Mubuf, 76, 15, A0), // buffer_atomic_inc_u64
    e(0x1e003, Mubuf, 64, 1752, A0), e(0x60000, Mubuf, 82, 16, A0), e(0x180000, Mubuf, 82, 1753, A0), // buffer_atomic_max_f32
    e(0x1e003, Mubuf, 96, 1754, A0), e(0x1700, Mubuf, 81, 17, A0), // buffer_atomic_max_f64
    e(0x1e003, Mubuf, 55, 1755, A0), e(0x1ffc, Mubuf, 70, 1755, A0), e(0x1e0000, Mubuf, 58, 18, A0), // buffer_atomic_max_i32
    e(0x1e003, Mubuf, 87, 1756, A0), e(0x1ffc, Mubuf, 102, 1756, A0), e(0x1e0000, Mubuf, 71, 19, A0), // buffer_atomic_max_i64
    e(0x1e003, Mubuf, 56, 1757, A0), e(0x1ffc, Mubuf, 71, 1757, A0), e(0x1e0000, Mubuf, 59, 20, A0), // buffer_atomic_max_u32
    e(0x1e003, Mubuf, 88, 1758, A0), e(0x1ffc, Mubuf, 103, 1758, A0), e(0x1e0000, Mubuf, 72, 21, A0), // buffer_atomic_max_u64
    e(0x1e003, Mubuf, 63, 1759, A0), e(0x60000, Mubuf, 81, 22, A0), e(0x180000, Mubuf, 81, 1760, A0), // buffer_atomic_min_f32
    e(0x1e003, Mubuf, 95, 1761, A0), e(0x1700, Mubuf, 80, 23, A0), // buffer_atomic_min_f64
    e(0x1e003, Mubuf, 53, 1762, A0), e(0x1ffc, Mubuf, 68, 1762, A0), e(0x1e0000, Mubuf, 56, 24, A0), // buffer_atomic_min_i32
    e(0x1e003, Mubuf, 85, 1763, A0), e(0x1ffc, Mubuf, 100, 1763, A0), e(0x1e0000, Mubuf, 69, 25, A0), // buffer_atomic_min_i64
    e(0x1e003, Mubuf, 54, 1764, A0), e(0x1ffc, Mubuf, 69, 1764, A0), e(0x1e0000, Mubuf, 57, 26, A0), // buffer_atomic_min_u32
    e(0x1e003, Mubuf, 86, 1765, A0), e(0x1ffc, Mubuf, 101, 1765, A0), e(0x1e0000, Mubuf, 70, 27, A0), // buffer_atomic_min_u64
    e(0x1e003, Mubuf, 58, 1766, A0), e(0x1ffc, Mubuf, 73, 1766, A0), e(0x1e0000, Mubuf, 61, 28, A0), // buffer_atomic_or_b32
    e(0x1e003, Mubuf, 90, 1767, A0), e(0x1ffc, Mubuf, 105, 1767, A0), e(0x1e0000, Mubuf, 74, 29, A0), // buffer_atomic_or_b64
    e(0x400, Mubuf, 82, 30, A0), e(0x180000, Mubuf, 90, 30, A0), // buffer_atomic_pk_add_bf16
    e(0x1780, Mubuf, 78, 31, A0), e(0x180000, Mubuf, 89, 31, A0), // buffer_atomic_pk_add_f16
    e(0x1e003, Mubuf, 51, 1768, A0), e(0x1ffc, Mubuf, 67, 1768, A0), e(0x1e0000, Mubuf, 54, 32, A0), // buffer_atomic_sub_u32
    e(0x1e003, Mubuf, 83, 1769, A0), e(0x1ffc, Mubuf, 99, 1769, A0), e(0x1e0000, Mubuf, 68, 33, A0), // buffer_atomic_sub_u64
    e(0x1e003, Mubuf, 48, 1770, A0), e(0x1ffc, Mubuf, 64, 1770, A0), e(0x1e0000, Mubuf, 51, 34, A0), // buffer_atomic_swap_b32
    e(0x1e003, Mubuf, 80, 1771, A0), e(0x1ffc, Mubuf, 96, 1771, A0), e(0x1e0000, Mubuf, 65, 35, A0), // buffer_atomic_swap_b64
    e(0x1e003, Mubuf, 59, 1772, A0), e(0x1ffc, Mubuf, 74, 1772, A0), e(0x1e0000, Mubuf, 62, 36, A0), // buffer_atomic_xor_b32
    e(0x1e003, Mubuf, 91, 1773, A0), e(0x1ffc, Mubuf, 106, 1773, A0), e(0x1e0000, Mubuf, 75, 37, A0), // buffer_atomic_xor_b64
    e(0x1e000, Mubuf, 113, 38, A0), e(0x60000, Mubuf, 43, 38, A0), // buffer_gl0_inv
    e(0x1e000, Mubuf, 114, 39, A0), e(0x60000, Mubuf, 44, 39, A0), // buffer_gl1_inv
    e(0x1600, Mubuf, 41, 40, A0), // buffer_inv
    e(0x100, Mubuf, 41, 41, A0), // buffer_invl2
    e(0x1e003, Mubuf, 14, 1774, A0), e(0x1bfc, Mubuf, 23, 1774, A0), e(0x400, Mubuf, 23, 1774, A1), e(0x1e0000, Mubuf, 23, 42, A0), // buffer_load_b128
    e(0x1e003, Mubuf, 12, 1775, A1), e(0x1ffc, Mubuf, 20, 1775, A1), e(0x1e0000, Mubuf, 20, 43, A0), // buffer_load_b32
    e(0x1e003, Mubuf, 13, 1776, A0), e(0x1ffc, Mubuf, 21, 1776, A0), e(0x1e0000, Mubuf, 21, 44, A0), // buffer_load_b64
    e(0x1e002, Mubuf, 15, 1777, A0), e(0x1bfc, Mubuf, 22, 1777, A0), e(0x400, Mubuf, 22, 1777, A1), e(0x1e0000, Mubuf, 22, 45, A0), // buffer_load_b96
    e(0x1fff0, Mubuf, 36, 1778, A0), e(0x1e0000, Mubuf, 32, 46, A0), // buffer_load_d16_b16
    e(0x1ff8, Mubuf, 8, 1779, A0), e(0x1e000, Mubuf, 128, 1779, A0), e(0x1e0000, Mubuf, 8, 47, A0), // buffer_load_d16_format_x
    e(0x4, Mubuf, 8, 1779, A0), // buffer_load_d16_format_x_unpacked
    e(0x1ff8, Mubuf, 9, 1780, A0), e(0x1e000, Mubuf, 129, 1780, A0), e(0x1e0000, Mubuf, 9, 49, A0), // buffer_load_d16_format_xy
    e(0x4, Mubuf, 9, 1780, A0), // buffer_load_d16_format_xy_unpacked
    e(0x1ff8, Mubuf, 10, 1781, A0), e(0x1e000, Mubuf, 130, 1781, A0), e(0x1e0000, Mubuf, 10, 51, A0), // buffer_load_d16_format_xyz
    e(0x4, Mubuf, 10, 1781, A0), // buffer_load_d16_format_xyz_unpacked
    e(0x1ff8, Mubuf, 11, 1782, A0), e(0x1e000, Mubuf, 131, 1782, A0), e(0x1e0000, Mubuf, 11, 53, A0), // buffer_load_d16_format_xyzw
    e(0x4, Mubuf, 11, 1782, A0), // buffer_load_d16_format_xyzw_unpacked
    e(0x1fff0, Mubuf, 37, 1783, A0), e(0x1e0000, Mubuf, 35, 55, A0), // buffer_load_d16_hi_b16
    e(0x1fff0, Mubuf, 38, 1784, A0), e(0x1e0000, Mubuf, 38, 56, A0), // buffer_load_d16_hi_format_x
    e(0x1fff0, Mubuf, 35, 1785, A0), e(0x1e0000, Mubuf, 34, 57, A0), // buffer_load_d16_hi_i8
    e(0x1fff0, Mubuf, 33, 1786, A0), e(0x1e0000, Mubuf, 33, 58, A0), // buffer_load_d16_hi_u8
    e(0x1fff0, Mubuf, 34, 1787, A0), e(0x1e0000, Mubuf, 31, 59, A0), // buffer_load_d16_i8
    e(0x1fff0, Mubuf, 32, 1788, A0), e(0x1e0000, Mubuf, 30, 60, A0), // buffer_load_d16_u8
    e(0x1ffff, Mubuf, 0, 61, A1), e(0x1e0000, Mubuf, 0, 61, A0), // buffer_load_format_x
    e(0x1fffff, Mubuf, 1, 62, A0), // buffer_load_format_xy
    e(0x1fffff, Mubuf, 2, 63, A0), // buffer_load_format_xyz
    e(0x1fffff, Mubuf, 3, 64, A0), // buffer_load_format_xyzw
    e(0x1e003, Mubuf, 11, 1789, A1), e(0x1ffc, Mubuf, 19, 1789, A1), e(0x1e0000, Mubuf, 19, 65, A0), // buffer_load_i16
    e(0x1e003, Mubuf, 9, 1790, A1), e(0x1ffc, Mubuf, 17, 1790, A1), e(0x1e0000, Mubuf, 17, 66, A0), // buffer_load_i8
    e(0x1e003, Mubuf, 10, 1791, A1), e(0x1ffc, Mubuf, 18, 1791, A1), e(0x1e0000, Mubuf, 18, 67, A0), // buffer_load_u16
    e(0x1e003, Mubuf, 8, 1792, A1), e(0x1ffc, Mubuf, 16, 1792, A1), e(0x1e0000, Mubuf, 16, 68, A0), // buffer_load_u8
    e(0x1e003, Mubuf, 30, 1793, A0), e(0x1ffc, Mubuf, 31, 1793, A0), e(0x1e0000, Mubuf, 29, 69, A0), // buffer_store_b128
    e(0x1ffff, Mubuf, 26, 1794, A0), e(0x1e0000, Mubuf, 25, 70, A0), // buffer_store_b16
    e(0x1ffff, Mubuf, 28, 1795, A0), e(0x1e0000, Mubuf, 26, 71, A0), // buffer_store_b32
    e(0x1ffff, Mubuf, 29, 1796, A0), e(0x1e0000, Mubuf, 27, 72, A0), // buffer_store_b64
    e(0x1ffff, Mubuf, 24, 1797, A0), e(0x1e0000, Mubuf, 24, 73, A0), // buffer_store_b8
    e(0x1e002, Mubuf, 31, 1798, A0), e(0x1ffc, Mubuf, 30, 1798, A0), e(0x1e0000, Mubuf, 28, 74, A0), // buffer_store_b96
    e(0x1ff8, Mubuf, 12, 1799, A0), e(0x1e000, Mubuf, 132, 1799, A0), e(0x1e0000, Mubuf, 12, 75, A0), // buffer_store_d16_format_x
    e(0x4, Mubuf, 12, 1799, A0), // buffer_store_d16_format_x_unpacked
    e(0x1ff8, Mubuf, 13, 1800, A0), e(0x1e000, Mubuf, 133, 1800, A0), e(0x1e0000, Mubuf, 13, 77, A0), // buffer_store_d16_format_xy
    e(0x4, Mubuf, 13, 1800, A0), // buffer_store_d16_format_xy_unpacked
    e(0x1ff8, Mubuf, 14, 1801, A0), e(0x1e000, Mubuf, 134, 1801, A0), e(0x1e0000, Mubuf, 14, 79, A0), // buffer_store_d16_format_xyz
    e(0x4, Mubuf, 14, 1801, A0), // buffer_store_d16_format_xyz_unpacked
    e(0x1ff8, Mubuf, 15, 1802, A0), e(0x1e000, Mubuf, 135, 1802, A0), e(0x1e0000, Mubuf, 15, 81, A0), // buffer_store_d16_format_xyzw
    e(0x4, Mubuf, 15, 1802, A0), // buffer_store_d16_format_xyzw_unpacked
    e(0x1fff0, Mubuf, 27, 1803, A0), e(0x1e0000, Mubuf, 37, 83, A0), // buffer_store_d16_hi_b16
    e(0x1fff0, Mubuf, 25, 1804, A0), e(0x1e0000, Mubuf, 36, 84, A0), // buffer_store_d16_hi_b8
    e(0x1fff0, Mubuf, 39, 1805, A0), e(0x1e0000, Mubuf, 39, 85, A0), // buffer_store_d16_hi_format_x
    e(0x1fffff, Mubuf, 4, 86, A0), // buffer_store_format_x
    e(0x1fffff, Mubuf, 5, 87, A0), // buffer_store_format_xy
    e(0x1fffff, Mubuf, 6, 88, A0), // buffer_store_format_xyz
    e(0x1fffff, Mubuf, 7, 89, A0), // buffer_store_format_xyzw
    e(0x9fc, Mubuf, 61, 1806, A0), // buffer_store_lds_b32
    e(0x3, Mubuf, 113, 91, A0), e(0x9fc, Mubuf, 62, 91, A0), // buffer_wbinvl1
    e(0x1, Mubuf, 112, 92, A0), // buffer_wbinvl1_sc
    e(0x2, Mubuf, 112, 93, A0), e(0x9fc, Mubuf, 63, 93, A0), // buffer_wbinvl1_vol
    e(0x1700, Mubuf, 40, 94, A0), // buffer_wbl2
    e(0x7e8fc, Ds, 21, 95, A2), e(0x181700, Ds, 21, 95, A0), // ds_add_f32
    e(0x1700, Ds, 92, 96, A0), // ds_add_f64
    e(0x60000, Ds, 122, 97, A0), // ds_add_gs_reg_rtn
    e(0x8fc, Ds, 53, 98, A2), e(0x1700, Ds, 53, 98, A0), e(0x1e000, Ds, 85, 98, A2), e(0x60000, Ds, 121, 98, A2), e(0x180000, Ds, 121, 98, A0), // ds_add_rtn_f32
    e(0x1700, Ds, 124, 99, A0), // ds_add_rtn_f64
    e(0x7e8ff, Ds, 32, 100, A2), e(0x181700, Ds, 32, 100, A0), // ds_add_rtn_u32
    e(0x7e8ff, Ds, 96, 101, A2), e(0x181700, Ds, 96, 101, A0), // ds_add_rtn_u64
    e(0xe8fc, Ds, 149, 102, A2), // ds_add_src2_f32
    e(0xe8ff, Ds, 128, 103, A2), // ds_add_src2_u32
    e(0xe8ff, Ds, 192, 104, A2), // ds_add_src2_u64
    e(0x7e8ff, Ds, 0, 105, A2), e(0x181700, Ds, 0, 105, A0), // ds_add_u32
    e(0x7e8ff, Ds, 64, 106, A2), e(0x181700, Ds, 64, 106, A0), // ds_add_u64
    e(0x7e8ff, Ds, 9, 107, A2), e(0x181700, Ds, 9, 107, A0), // ds_and_b32
    e(0x7e8ff, Ds, 73, 108, A2), e(0x181700, Ds, 73, 108, A0), // ds_and_b64
    e(0x7e8ff, Ds, 41, 109, A2), e(0x181700, Ds, 41, 109, A0), // ds_and_rtn_b32
    e(0x7e8ff, Ds, 105, 110, A2), e(0x181700, Ds, 105, 110, A0), // ds_and_rtn_b64
    e(0xe8ff, Ds, 137, 111, A2), // ds_and_src2_b32
    e(0xe8ff, Ds, 201, 112, A2), // ds_and_src2_b64
    e(0x7e003, Ds, 62, 113, A2), e(0x8fc, Ds, 190, 113, A2), e(0x1700, Ds, 190, 113, A0), e(0x180000, Ds, 62, 113, A0), // ds_append
    e(0x1ffc, Ds, 63, 114, A0), e(0x1fe000, Ds, 179, 114, A0), // ds_bpermute_b32
    e(0x180000, Ds, 205, 115, A0), // ds_bpermute_fi_b32
    e(0x180000, Ds, 225, 116, A0), // ds_bvh_stack_push8_pop1_rtn_b32
    e(0x180000, Ds, 226, 117, A0), // ds_bvh_stack_push8_pop2_rtn_b64
    e(0x60000, Ds, 173, 118, A0), e(0x180000, Ds, 224, 1807, A0), // ds_bvh_stack_rtn_b32
    e(0x1e8ff, Ds, 16, 1808, A3), e(0x1700, Ds, 16, 1808, A4), e(0x60000, Ds, 16, 119, A2), e(0x180000, Ds, 16, 119, A0), // ds_cmpstore_b32
    e(0x1e8ff, Ds, 80, 1809, A3), e(0x1700, Ds, 80, 1809, A4), e(0x60000, Ds, 80, 120, A2), e(0x180000, Ds, 80, 120, A0), // ds_cmpstore_b64
    e(0x1e8ff, Ds, 17, 1810, A3), e(0x1700, Ds, 17, 1810, A4), e(0x60000, Ds, 17, 121, A2), // ds_cmpstore_f32
    e(0x1e8ff, Ds, 81, 1811, A3), e(0x1700, Ds, 81, 1811, A4), e(0x60000, Ds, 81, 122, A2), // ds_cmpstore_f64
    e(0x1e8ff, Ds, 48, 1812, A3), e(0x1700, Ds, 48, 1812, A4), e(0x60000, Ds, 48, 123, A2), e(0x180000, Ds, 48, 123, A0), // ds_cmpstore_rtn_b32
    e(0x1e8ff, Ds, 112, 1813, A3), e(0x1700, Ds, 112, 1813, A4), e(0x60000, Ds, 112, 124, A2), e(0x180000, Ds, 112, 124, A0), // ds_cmpstore_rtn_b64
    e(0x1e8ff, Ds, 49, 1814, A3), e(0x1700, Ds, 49, 1814, A4), e(0x60000, Ds, 49, 125, A2), // ds_cmpstore_rtn_f32
    e(0x1e8ff, Ds, 113, 1815, A3), e(0x1700, Ds, 113, 1815, A4), e(0x60000, Ds, 113, 126, A2), // ds_cmpstore_rtn_f64
    e(0x180000, Ds, 168, 127, A0), // ds_cond_sub_rtn_u32
    e(0x180000, Ds, 152, 128, A0), // ds_cond_sub_u32
    e(0x7e8fe, Ds, 126, 129, A2), e(0x181700, Ds, 126, 129, A0), // ds_condxchg32_rtn_b64
    e(0x7e003, Ds, 61, 130, A2), e(0x8fc, Ds, 189, 130, A2), e(0x1700, Ds, 189, 130, A0), e(0x180000, Ds, 61, 130, A0), // ds_consume
    e(0x7e8ff, Ds, 36, 131, A2), e(0x181700, Ds, 36, 131, A0), // ds_dec_rtn_u32
    e(0x7e8ff, Ds, 100, 132, A2), e(0x181700, Ds, 100, 132, A0), // ds_dec_rtn_u64
    e(0xe8ff, Ds, 132, 133, A2), // ds_dec_src2_u32
    e(0xe8ff, Ds, 196, 134, A2), // ds_dec_src2_u64
    e(0x7e8ff, Ds, 4, 135, A2), e(0x181700, Ds, 4, 135, A0), // ds_dec_u32
    e(0x7e8ff, Ds, 68, 136, A2), e(0x181700, Ds, 68, 136, A0), // ds_dec_u64
    e(0x7e003, Ds, 29, 137, A0), e(0x1ffc, Ds, 157, 137, A0), // ds_gws_barrier
    e(0x7e003, Ds, 25, 138, A0), e(0x1ffc, Ds, 153, 138, A0), // ds_gws_init
    e(0x7e003, Ds, 27, 139, A0), e(0x1ffc, Ds, 155, 139, A0), // ds_gws_sema_br
    e(0x7e003, Ds, 28, 140, A0), e(0x1ffc, Ds, 156, 140, A0), // ds_gws_sema_p
    e(0x7e002, Ds, 24, 141, A0), e(0x1ffc, Ds, 152, 141, A0), // ds_gws_sema_release_all
    e(0x7e003, Ds, 26, 142, A0), e(0x1ffc, Ds, 154, 142, A0), // ds_gws_sema_v
    e(0x7e8ff, Ds, 35, 143, A2), e(0x181700, Ds, 35, 143, A0), // ds_inc_rtn_u32
    e(0x7e8ff, Ds, 99, 144, A2), e(0x181700, Ds, 99, 144, A0), // ds_inc_rtn_u64
    e(0xe8ff, Ds, 131, 145, A2), // ds_inc_src2_u32
    e(0xe8ff, Ds, 195, 146, A2), // ds_inc_src2_u64
    e(0x7e8ff, Ds, 3, 147, A2), e(0x181700, Ds, 3, 147, A0), // ds_inc_u32
    e(0x7e8ff, Ds, 67, 148, A2), e(0x181700, Ds, 67, 148, A0), // ds_inc_u64
    e(0x1e8ff, Ds, 55, 1816, A2), e(0x1700, Ds, 55, 1816, A0), e(0x60000, Ds, 55, 149, A2), e(0x180000, Ds, 55, 149, A0), // ds_load_2addr_b32
    e(0x1e8ff, Ds, 119, 1817, A2), e(0x1700, Ds, 119, 1817, A0), e(0x60000, Ds, 119, 150, A2), e(0x180000, Ds, 119, 150, A0), // ds_load_2addr_b64
    e(0x1e8ff, Ds, 56, 1818, A2), e(0x1700, Ds, 56, 1818, A0), e(0x60000, Ds, 56, 151, A2), e(0x180000, Ds, 56, 151, A0), // ds_load_2addr_stride64_b32
    e(0x1e8ff, Ds, 120, 1819, A2), e(0x1700, Ds, 120, 1819, A0), e(0x60000, Ds, 120, 152, A2), e(0x180000, Ds, 120, 152, A0), // ds_load_2addr_stride64_b64
    e(0x8f0, Ds, 182, 1820, A2), e(0x1700, Ds, 182, 1820, A0), e(0x1e000, Ds, 177, 1820, A2), e(0x60000, Ds, 177, 153, A2), e(0x180000, Ds, 177, 153, A0), // ds_load_addtid_b32
    e(0x1e8fe, Ds, 255, 1821, A2), e(0x1700, Ds, 255, 1821, A0), e(0x60000, Ds, 255, 154, A2), e(0x180000, Ds, 255, 154, A0), // ds_load_b128
    e(0x1e8ff, Ds, 54, 1822, A2), e(0x1700, Ds, 54, 1822, A0), e(0x60000, Ds, 54, 155, A2), e(0x180000, Ds, 54, 155, A0), // ds_load_b32
    e(0x1e8ff, Ds, 118, 1823, A2), e(0x1700, Ds, 118, 1823, A0), e(0x60000, Ds, 118, 156, A2), e(0x180000, Ds, 118, 156, A0), // ds_load_b64
    e(0x400, Ds, 227, 1824, A0), // ds_load_b64_tr_b16
    e(0x400, Ds, 224, 1825, A0), // ds_load_b64_tr_b4
    e(0x400, Ds, 226, 1826, A0), // ds_load_b64_tr_b8
    e(0x1e8fe, Ds, 254, 1827, A2), e(0x1700, Ds, 254, 1827, A0), e(0x60000, Ds, 254, 160, A2), e(0x180000, Ds, 254, 160, A0), // ds_load_b96
    e(0x400, Ds, 225, 1828, A0), // ds_load_b96_tr_b6
    e(0x1e8ff, Ds, 59, 1829, A2), e(0x1700, Ds, 59, 1829, A0), e(0x60000, Ds, 59, 162, A2), e(0x180000, Ds, 59, 162, A0), // ds_load_i16
    e(0x1e8ff, Ds, 57, 1830, A2), e(0x1700, Ds, 57, 1830, A0), e(0x60000, Ds, 57, 163, A2), e(0x180000, Ds, 57, 163, A0), // ds_load_i8
    e(0x8f0, Ds, 88, 1831, A2), e(0x1700, Ds, 88, 1831, A0), e(0x1e000, Ds, 164, 1831, A2), e(0x60000, Ds, 164, 164, A2), e(0x180000, Ds, 164, 164, A0), // ds_load_i8_d16
    e(0x8f0, Ds, 89, 1832, A2), e(0x1700, Ds, 89, 1832, A0), e(0x1e000, Ds, 165, 1832, A2), e(0x60000, Ds, 165, 165, A2), e(0x180000, Ds, 165, 165, A0), // ds_load_i8_d16_hi
    e(0x1e8ff, Ds, 60, 1833, A2), e(0x1700, Ds, 60, 1833, A0), e(0x60000, Ds, 60, 166, A2), e(0x180000, Ds, 60, 166, A0), // ds_load_u16
    e(0x8f0, Ds, 90, 1834, A2), e(0x1700, Ds, 90, 1834, A0), e(0x1e000, Ds, 166, 1834, A2), e(0x60000, Ds, 166, 167, A2), e(0x180000, Ds, 166, 167, A0), // ds_load_u16_d16
    e(0x8f0, Ds, 91, 1835, A2), e(0x1700, Ds, 91, 1835, A0), e(0x1e000, Ds, 167, 1835, A2), e(0x60000, Ds, 167, 168, A2), e(0x180000, Ds, 167, 168, A0), // ds_load_u16_d16_hi
    e(0x1e8ff, Ds, 58, 1836, A2), e(0x1700, Ds, 58, 1836, A0), e(0x60000, Ds, 58, 169, A2), e(0x180000, Ds, 58, 169, A0), // ds_load_u8
    e(0x8f0, Ds, 86, 1837, A2), e(0x1700, Ds, 86, 1837, A0), e(0x1e000, Ds, 162, 1837, A2), e(0x60000, Ds, 162, 170, A2), e(0x180000, Ds, 162, 170, A0), // ds_load_u8_d16
    e(0x8f0, Ds, 87, 1838, A2), e(0x1700, Ds, 87, 1838, A0), e(0x1e000, Ds, 163, 1838, A2), e(0x60000, Ds, 163, 171, A2), e(0x180000, Ds, 163, 171, A0), // ds_load_u8_d16_hi
    e(0x7e8ff, Ds, 19, 172, A2), e(0x1700, Ds, 19, 172, A0), e(0x180000, Ds, 19, 1839, A0), // ds_max_f32
    e(0x7e8ff, Ds, 83, 173, A2), e(0x1700, Ds, 83, 173, A0), e(0x180000, Ds, 83, 1840, A0), // ds_max_f64
    e(0x7e8ff, Ds, 6, 174, A2), e(0x181700, Ds, 6, 174, A0), // ds_max_i32
    e(0x7e8ff, Ds, 70, 175, A2), e(0x181700, Ds, 70, 175, A0), // ds_max_i64
    e(0x7e8ff, Ds, 51, 176, A2), e(0x1700, Ds, 51, 176, A0), e(0x180000, Ds, 51, 1841, A0), // ds_max_rtn_f32
    e(0x7e8ff, Ds, 115, 177, A2), e(0x1700, Ds, 115, 177, A0), e(0x180000, Ds, 115, 1842, A0), // ds_max_rtn_f64
    e(0x7e8ff, Ds, 38, 178, A2), e(0x181700, Ds, 38, 178, A0), // ds_max_rtn_i32
    e(0x7e8ff, Ds, 102, 179, A2), e(0x181700, Ds, 102, 179, A0), // ds_max_rtn_i64
    e(0x7e8ff, Ds, 40, 180, A2), e(0x181700, Ds, 40, 180, A0), // ds_max_rtn_u32
    e(0x7e8ff, Ds, 104, 181, A2), e(0x181700, Ds, 104, 181, A0), // ds_max_rtn_u64
    e(0xe8ff, Ds, 147, 182, A2), // ds_max_src2_f32
    e(0xe8ff, Ds, 211, 183, A2), // ds_max_src2_f64
    e(0xe8ff, Ds, 134, 184, A2), // ds_max_src2_i32
    e(0xe8ff, Ds, 198, 185, A2), // ds_max_src2_i64
    e(0xe8ff, Ds, 136, 186, A2), // ds_max_src2_u32
    e(0xe8ff, Ds, 200, 187, A2), // ds_max_src2_u64
    e(0x7e8ff, Ds, 8, 188, A2), e(0x181700, Ds, 8, 188, A0), // ds_max_u32
    e(0x7e8ff, Ds, 72, 189, A2), e(0x181700, Ds, 72, 189, A0), // ds_max_u64
    e(0x7e8ff, Ds, 18, 190, A2), e(0x1700, Ds, 18, 190, A0), e(0x180000, Ds, 18, 1843, A0), // ds_min_f32
    e(0x7e8ff, Ds, 82, 191, A2), e(0x1700, Ds, 82, 191, A0), e(0x180000, Ds, 82, 1844, A0), // ds_min_f64
    e(0x7e8ff, Ds, 5, 192, A2), e(0x181700, Ds, 5, 192, A0), // ds_min_i32
    e(0x7e8ff, Ds, 69, 193, A2), e(0x181700, Ds, 69, 193, A0), // ds_min_i64
    e(0x7e8ff, Ds, 50, 194, A2), e(0x1700, Ds, 50, 194, A0), e(0x180000, Ds, 50, 1845, A0), // ds_min_rtn_f32
    e(0x7e8ff, Ds, 114, 195, A2), e(0x1700, Ds, 114, 195, A0), e(0x180000, Ds, 114, 1846, A0), // ds_min_rtn_f64
    e(0x7e8ff, Ds, 37, 196, A2), e(0x181700, Ds, 37, 196, A0), // ds_min_rtn_i32
    e(0x7e8ff, Ds, 101, 197, A2), e(0x181700, Ds, 101, 197, A0), // ds_min_rtn_i64
    e(0x7e8ff, Ds, 39, 198, A2), e(0x181700, Ds, 39, 198, A0), // ds_min_rtn_u32
    e(0x7e8ff, Ds, 103, 199, A2), e(0x181700, Ds, 103, 199, A0), // ds_min_rtn_u64
    e(0xe8ff, Ds, 146, 200, A2), // ds_min_src2_f32
    e(0xe8ff, Ds, 210, 201, A2), // ds_min_src2_f64
    e(0xe8ff, Ds, 133, 202, A2), // ds_min_src2_i32
    e(0xe8ff, Ds, 197, 203, A2), // ds_min_src2_i64
    e(0xe8ff, Ds, 135, 204, A2), // ds_min_src2_u32
    e(0xe8ff, Ds, 199, 205, A2), // ds_min_src2_u64
    e(0x7e8ff, Ds, 7, 206, A2), e(0x181700, Ds, 7, 206, A0), // ds_min_u32
    e(0x7e8ff, Ds, 71, 207, A2), e(0x181700, Ds, 71, 207, A0), // ds_min_u64
    e(0x7e8ff, Ds, 12, 208, A2), e(0x181700, Ds, 12, 208, A0), // ds_mskor_b32
    e(0x7e8ff, Ds, 76, 209, A2), e(0x181700, Ds, 76, 209, A0), // ds_mskor_b64
    e(0x7e8ff, Ds, 44, 210, A2), e(0x181700, Ds, 44, 210, A0), // ds_mskor_rtn_b32
    e(0x7e8ff, Ds, 108, 211, A2), e(0x181700, Ds, 108, 211, A0), // ds_mskor_rtn_b64
    e(0x1ffffe, Ds, 20, 212, A0), // ds_nop
    e(0x7e8ff, Ds, 10, 213, A2), e(0x181700, Ds, 10, 213, A0), // ds_or_b32
    e(0x7e8ff, Ds, 74, 214, A2), e(0x181700, Ds, 74, 214, A0), // ds_or_b64
    e(0x7e8ff, Ds, 42, 215, A2), e(0x181700, Ds, 42, 215, A0), // ds_or_rtn_b32
    e(0x7e8ff, Ds, 106, 216, A2), e(0x181700, Ds, 106, 216, A0), // ds_or_rtn_b64
    e(0xe8ff, Ds, 138, 217, A2), // ds_or_src2_b32
    e(0xe8ff, Ds, 202, 218, A2), // ds_or_src2_b64
    e(0x7e003, Ds, 63, 219, A0), e(0x8fc, Ds, 191, 219, A0), // ds_ordered_count
    e(0x1ffc, Ds, 62, 220, A0), e(0x1fe000, Ds, 178, 220, A0), // ds_permute_b32
    e(0x1600, Ds, 24, 221, A0), e(0x180000, Ds, 155, 221, A0), // ds_pk_add_bf16
    e(0x1600, Ds, 23, 222, A0), e(0x180000, Ds, 154, 222, A0), // ds_pk_add_f16
    e(0x1600, Ds, 184, 223, A0), e(0x180000, Ds, 171, 223, A0), // ds_pk_add_rtn_bf16
    e(0x1600, Ds, 183, 224, A0), e(0x180000, Ds, 170, 224, A0), // ds_pk_add_rtn_f16
    e(0x7e8ff, Ds, 34, 225, A2), e(0x181700, Ds, 34, 225, A0), // ds_rsub_rtn_u32
    e(0x7e8ff, Ds, 98, 226, A2), e(0x181700, Ds, 98, 226, A0), // ds_rsub_rtn_u64
    e(0xe8ff, Ds, 130, 227, A2), // ds_rsub_src2_u32
    e(0xe8ff, Ds, 194, 228, A2), // ds_rsub_src2_u64
    e(0x7e8ff, Ds, 2, 229, A2), e(0x181700, Ds, 2, 229, A0), // ds_rsub_u32
    e(0x7e8ff, Ds, 66, 230, A2), e(0x181700, Ds, 66, 230, A0), // ds_rsub_u64
    e(0x1e8ff, Ds, 14, 1847, A2), e(0x1700, Ds, 14, 1847, A0), e(0x60000, Ds, 14, 231, A2), e(0x180000, Ds, 14, 231, A0), // ds_store_2addr_b32
    e(0x1e8ff, Ds, 78, 1848, A2), e(0x1700, Ds, 78, 1848, A0), e(0x60000, Ds, 78, 232, A2), e(0x180000, Ds, 78, 232, A0), // ds_store_2addr_b64
    e(0x1e8ff, Ds, 15, 1849, A2), e(0x1700, Ds, 15, 1849, A0), e(0x60000, Ds, 15, 233, A2), e(0x180000, Ds, 15, 233, A0), // ds_store_2addr_stride64_b32
    e(0x1e8ff, Ds, 79, 1850, A2), e(0x1700, Ds, 79, 1850, A0), e(0x60000, Ds, 79, 234, A2), e(0x180000, Ds, 79, 234, A0), // ds_store_2addr_stride64_b64
    e(0x8f0, Ds, 29, 1851, A2), e(0x1700, Ds, 29, 1851, A0), e(0x1e000, Ds, 176, 1851, A2), e(0x60000, Ds, 176, 235, A2), e(0x180000, Ds, 176, 235, A0), // ds_store_addtid_b32
    e(0x1e8fe, Ds, 223, 1852, A2), e(0x1700, Ds, 223, 1852, A0), e(0x60000, Ds, 223, 236, A2), e(0x180000, Ds, 223, 236, A0), // ds_store_b128
    e(0x1e8ff, Ds, 31, 1853, A2), e(0x1700, Ds, 31, 1853, A0), e(0x60000, Ds, 31, 237, A2), e(0x180000, Ds, 31, 237, A0), // ds_store_b16
    e(0x8f0, Ds, 85, 1854, A2), e(0x1700, Ds, 85, 1854, A0), e(0x1e000, Ds, 161, 1854, A2), e(0x60000, Ds, 161, 238, A2), e(0x180000, Ds, 161, 238, A0), // ds_store_b16_d16_hi
    e(0x1e8ff, Ds, 13, 1855, A2), e(0x1700, Ds, 13, 1855, A0), e(0x60000, Ds, 13, 239, A2), e(0x180000, Ds, 13, 239, A0), // ds_store_b32
    e(0x1e8ff, Ds, 77, 1856, A2), e(0x1700, Ds, 77, 1856, A0), e(0x60000, Ds, 77, 240, A2), e(0x180000, Ds, 77, 240, A0), // ds_store_b64
    e(0x1e8ff, Ds, 30, 1857, A2), e(0x1700, Ds, 30, 1857, A0), e(0x60000, Ds, 30, 241, A2), e(0x180000, Ds, 30, 241, A0), // ds_store_b8
    e(0x8f0, Ds, 84, 1858, A2), e(0x1700, Ds, 84, 1858, A0), e(0x1e000, Ds, 160, 1858, A2), e(0x60000, Ds, 160, 242, A2), e(0x180000, Ds, 160, 242, A0), // ds_store_b8_d16_hi
    e(0x1e8fe, Ds, 222, 1859, A2), e(0x1700, Ds, 222, 1859, A0), e(0x60000, Ds, 222, 243, A2), e(0x180000, Ds, 222, 243, A0), // ds_store_b96
    e(0x1e8ff, Ds, 46, 1860, A2), e(0x1700, Ds, 46, 1860, A0), e(0x60000, Ds, 46, 244, A2), e(0x180000, Ds, 46, 244, A0), // ds_storexchg_2addr_rtn_b32
    e(0x1e8ff, Ds, 110, 1861, A2), e(0x1700, Ds, 110, 1861, A0), e(0x60000, Ds, 110, 245, A2), e(0x180000, Ds, 110, 245, A0), // ds_storexchg_2addr_rtn_b64
    e(0x1e8ff, Ds, 47, 1862, A2), e(0x1700, Ds, 47, 1862, A0), e(0x60000, Ds, 47, 246, A2), e(0x180000, Ds, 47, 246, A0), // ds_storexchg_2addr_stride64_rtn_b32
    e(0x1e8ff, Ds, 111, 1863, A2), e(0x1700, Ds, 111, 1863, A0), e(0x60000, Ds, 111, 247, A2), e(0x180000, Ds, 111, 247, A0), // ds_storexchg_2addr_stride64_rtn_b64
    e(0x1e8ff, Ds, 45, 1864, A2), e(0x1700, Ds, 45, 1864, A0), e(0x60000, Ds, 45, 248, A2), e(0x180000, Ds, 45, 248, A0), // ds_storexchg_rtn_b32
    e(0x1e8ff, Ds, 109, 1865, A2), e(0x1700, Ds, 109, 1865, A0), e(0x60000, Ds, 109, 249, A2), e(0x180000, Ds, 109, 249, A0), // ds_storexchg_rtn_b64
    e(0x180000, Ds, 169, 250, A0), // ds_sub_clamp_rtn_u32
    e(0x180000, Ds, 153, 251, A0), // ds_sub_clamp_u32
    e(0x60000, Ds, 123, 252, A0), // ds_sub_gs_reg_rtn
    e(0x7e8ff, Ds, 33, 253, A2), e(0x181700, Ds, 33, 253, A0), // ds_sub_rtn_u32
    e(0x7e8ff, Ds, 97, 254, A2), e(0x181700, Ds, 97, 254, A0), // ds_sub_rtn_u64
    e(0xe8ff, Ds, 129, 255, A2), // ds_sub_src2_u32
    e(0xe8ff, Ds, 193, 256, A2), // ds_sub_src2_u64
    e(0x7e8ff, Ds, 1, 257, A2), e(0x181700, Ds, 1, 257, A0), // ds_sub_u32
    e(0x7e8ff, Ds, 65, 258, A2), e(0x181700, Ds, 65, 258, A0), // ds_sub_u64
    e(0x7e003, Ds, 53, 259, A2), e(0x8fc, Ds, 61, 259, A2), e(0x1700, Ds, 61, 259, A0), e(0x180000, Ds, 53, 259, A0), // ds_swizzle_b32
    e(0x7e8fe, Ds, 52, 260, A2), e(0x1700, Ds, 52, 260, A0), // ds_wrap_rtn_b32
    e(0xe8ff, Ds, 141, 261, A2), // ds_write_src2_b32
    e(0xe8ff, Ds, 205, 262, A2), // ds_write_src2_b64
    e(0x7e8ff, Ds, 11, 263, A2), e(0x181700, Ds, 11, 263, A0), // ds_xor_b32
    e(0x7e8ff, Ds, 75, 264, A2), e(0x181700, Ds, 75, 264, A0), // ds_xor_b64
    e(0x7e8ff, Ds, 43, 265, A2), e(0x181700, Ds, 43, 265, A0), // ds_xor_rtn_b32
    e(0x7e8ff, Ds, 107, 266, A2), e(0x181700, Ds, 107, 266, A0), // ds_xor_rtn_b64
    e(0xe8ff, Ds, 139, 267, A2), // ds_xor_src2_b32
    e(0xe8ff, Ds, 203, 268, A2), // ds_xor_src2_b64
    e(0x7e8ff, Export, 0, 269, A0), e(0x180000, Export, 0, 1866, A0), // exp
    e(0x1600, Flat, 77, 270, A0), e(0x1e0000, Flat, 86, 270, A0), // flat_atomic_add_f32
    e(0x1700, Flat, 79, 271, A0), // flat_atomic_add_f64
    e(0x1e002, Flat, 50, 1867, A0), e(0x1ffc, Flat, 66, 1867, A0), e(0x1e0000, Flat, 53, 272, A0), // flat_atomic_add_u32
    e(0x1e002, Flat, 82, 1868, A0), e(0x1ffc, Flat, 98, 1868, A0), e(0x1e0000, Flat, 67, 273, A0), // flat_atomic_add_u64
    e(0x1e002, Flat, 57, 1869, A0), e(0x1ffc, Flat, 72, 1869, A0), e(0x1e0000, Flat, 60, 274, A0), // flat_atomic_and_b32
    e(0x1e002, Flat, 89, 1870, A0), e(0x1ffc, Flat, 104, 1870, A0), e(0x1e0000, Flat, 73, 275, A0), // flat_atomic_and_b64
    e(0x1e002, Flat, 49, 1871, A0), e(0x1ffc, Flat, 65, 1871, A0), e(0x1e0000, Flat, 52, 276, A0), // flat_atomic_cmpswap_b32
    e(0x1e002, Flat, 81, 1872, A0), e(0x1ffc, Flat, 97, 1872, A0), e(0x1e0000, Flat, 66, 277, A0), // flat_atomic_cmpswap_b64
    e(0x1e002, Flat, 62, 1873, A0), e(0x60000, Flat, 80, 278, A0), // flat_atomic_cmpswap_f32
    e(0x1e002, Flat, 94, 1874, A0), // flat_atomic_cmpswap_f64
    e(0x180000, Flat, 80, 280, A0), // flat_atomic_cond_sub_u32
    e(0x180000, Flat, 55, 1875, A0), // flat_atomic_csub_u32
    e(0x1e002, Flat, 61, 1876, A0), e(0x1ffc, Flat, 76, 1876, A0), e(0x1e0000, Flat, 64, 282, A0), // flat_atomic_dec_u32
    e(0x1e002, Flat, 93, 1877, A0), e(0x1ffc, Flat, 108, 1877, A0), e(0x1e0000, Flat, 77, 283, A0), // flat_atomic_dec_u64
    e(0x1e002, Flat, 60, 1878, A0), e(0x1ffc, Flat, 75, 1878, A0), e(0x1e0000, Flat, 63, 284, A0), // flat_atomic_inc_u32
    e(0x1e002, Flat, 92, 1879, A0), e(0x1ffc, Flat, 107, 1879, A0), e(0x1e0000, Flat, 76, 285, A0), // flat_atomic_inc_u64
    e(0x1e002, Flat, 64, 1880, A0), e(0x60000, Flat, 82, 286, A0), e(0x180000, Flat, 82, 1881, A0), // flat_atomic_max_f32
    e(0x1e002, Flat, 96, 1882, A0), e(0x1700, Flat, 81, 287, A0), // flat_atomic_max_f64
    e(0x1e002, Flat, 55, 1883, A0), e(0x1ffc, Flat, 70, 1883, A0), e(0x1e0000, Flat, 58, 288, A0), // flat_atomic_max_i32
    e(0x1e002, Flat, 87, 1884, A0), e(0x1ffc, Flat, 102, 1884, A0), e(0x1e0000, Flat, 71, 289, A0), // flat_atomic_max_i64
    e(0x1e002, Flat, 56, 1885, A0), e(0x1ffc, Flat, 71, 1885, A0), e(0x1e0000, Flat, 59, 290, A0), // flat_atomic_max_u32
    e(0x1e002, Flat, 88, 1886, A0), e(0x1ffc, Flat, 103, 1886, A0), e(0x1e0000, Flat, 72, 291, A0), // flat_atomic_max_u64
    e(0x1e002, Flat, 63, 1887, A0), e(0x60000, Flat, 81, 292, A0), e(0x180000, Flat, 81, 1888, A0), // flat_atomic_min_f32
    e(0x1e002, Flat, 95, 1889, A0), e(0x1700, Flat, 80, 293, A0), // flat_atomic_min_f64
    e(0x1e002, Flat, 53, 1890, A0), e(0x1ffc, Flat, 68, 1890, A0), e(0x1e0000, Flat, 56, 294, A0), // flat_atomic_min_i32
    e(0x1e002, Flat, 85, 1891, A0), e(0x1ffc, Flat, 100, 1891, A0), e(0x1e0000, Flat, 69, 295, A0), // flat_atomic_min_i64
    e(0x1e002, Flat, 54, 1892, A0), e(0x1ffc, Flat, 69, 1892, A0), e(0x1e0000, Flat, 57, 296, A0), // flat_atomic_min_u32
    e(0x1e002, Flat, 86, 1893, A0), e(0x1ffc, Flat, 101, 1893, A0), e(0x1e0000, Flat, 70, 297, A0), // flat_atomic_min_u64
    e(0x1e002, Flat, 58, 1894, A0), e(0x1ffc, Flat, 73, 1894, A0), e(0x1e0000, Flat, 61, 298, A0), // flat_atomic_or_b32
    e(0x1e002, Flat, 90, 1895, A0), e(0x1ffc, Flat, 105, 1895, A0), e(0x1e0000, Flat, 74, 299, A0), // flat_atomic_or_b64
    e(0x1600, Flat, 82, 300, A0), e(0x180000, Flat, 90, 300, A0), // flat_atomic_pk_add_bf16
    e(0x1600, Flat, 78, 301, A0), e(0x180000, Flat, 89, 301, A0), // flat_atomic_pk_add_f16
    e(0x1e002, Flat, 51, 1896, A0), e(0x1ffc, Flat, 67, 1896, A0), e(0x1e0000, Flat, 54, 302, A0), // flat_atomic_sub_u32
    e(0x1e002, Flat, 83, 1897, A0), e(0x1ffc, Flat, 99, 1897, A0), e(0x1e0000, Flat, 68, 303, A0), // flat_atomic_sub_u64
    e(0x1e002, Flat, 48, 1898, A0), e(0x1ffc, Flat, 64, 1898, A0), e(0x1e0000, Flat, 51, 304, A0), // flat_atomic_swap_b32
    e(0x1e002, Flat, 80, 1899, A0), e(0x1ffc, Flat, 96, 1899, A0), e(0x1e0000, Flat, 65, 305, A0), // flat_atomic_swap_b64
    e(0x1e002, Flat, 59, 1900, A0), e(0x1ffc, Flat, 74, 1900, A0), e(0x1e0000, Flat, 62, 306, A0), // flat_atomic_xor_b32
    e(0x1e002, Flat, 91, 1901, A0), e(0x1ffc, Flat, 106, 1901, A0), e(0x1e0000, Flat, 75, 307, A0), // flat_atomic_xor_b64
    e(0x1e002, Flat, 14, 1902, A0), e(0x1ffc, Flat, 23, 1902, A0), e(0x1e0000, Flat, 23, 308, A0), // flat_load_b128
    e(0x1e002, Flat, 12, 1903, A0), e(0x1ffc, Flat, 20, 1903, A0), e(0x1e0000, Flat, 20, 309, A0), // flat_load_b32
    e(0x1e002, Flat, 13, 1904, A0), e(0x1ffc, Flat, 21, 1904, A0), e(0x1e0000, Flat, 21, 310, A0), // flat_load_b64
    e(0x1e002, Flat, 15, 1905, A0), e(0x1ffc, Flat, 22, 1905, A0), e(0x1e0000, Flat, 22, 311, A0), // flat_load_b96
    e(0x1fff0, Flat, 36, 1906, A0), e(0x1e0000, Flat, 32, 312, A0), // flat_load_d16_b16
    e(0x1fff0, Flat, 37, 1907, A0), e(0x1e0000, Flat, 35, 313, A0), // flat_load_d16_hi_b16
    e(0x1fff0, Flat, 35, 1908, A0), e(0x1e0000, Flat, 34, 314, A0), // flat_load_d16_hi_i8
    e(0x1fff0, Flat, 33, 1909, A0), e(0x1e0000, Flat, 33, 315, A0), // flat_load_d16_hi_u8
    e(0x1fff0, Flat, 34, 1910, A0), e(0x1e0000, Flat, 31, 316, A0), // flat_load_d16_i8
    e(0x1fff0, Flat, 32, 1911, A0), e(0x1e0000, Flat, 30, 317, A0), // flat_load_d16_u8
    e(0x1e002, Flat, 11, 1912, A0), e(0x1ffc, Flat, 19, 1912, A0), e(0x1e0000, Flat, 19, 318, A0), // flat_load_i16
    e(0x1e002, Flat, 9, 1913, A0), e(0x1ffc, Flat, 17, 1913, A0), e(0x1e0000, Flat, 17, 319, A0), // flat_load_i8
    e(0x1e002, Flat, 10, 1914, A0), e(0x1ffc, Flat, 18, 1914, A0), e(0x1e0000, Flat, 18, 320, A0), // flat_load_u16
    e(0x1e002, Flat, 8, 1915, A0), e(0x1ffc, Flat, 16, 1915, A0), e(0x1e0000, Flat, 16, 321, A0), // flat_load_u8
    e(0x1e002, Flat, 30, 1916, A0), e(0x1ffc, Flat, 31, 1916, A0), e(0x1e0000, Flat, 29, 322, A0), // flat_store_b128
    e(0x1fffe, Flat, 26, 1917, A0), e(0x1e0000, Flat, 25, 323, A0), // flat_store_b16
    e(0x1fffe, Flat, 28, 1918, A0), e(0x1e0000, Flat, 26, 324, A0), // flat_store_b32
    e(0x1fffe, Flat, 29, 1919, A0), e(0x1e0000, Flat, 27, 325, A0), // flat_store_b64
    e(0x1fffe, Flat, 24, 1920, A0), e(0x1e0000, Flat, 24, 326, A0), // flat_store_b8
    e(0x1e002, Flat, 31, 1921, A0), e(0x1ffc, Flat, 30, 1921, A0), e(0x1e0000, Flat, 28, 327, A0), // flat_store_b96
    e(0x1fff0, Flat, 27, 1922, A0), e(0x1e0000, Flat, 37, 328, A0), // flat_store_d16_hi_b16
    e(0x1fff0, Flat, 25, 1923, A0), e(0x1e0000, Flat, 36, 329, A0), // flat_store_d16_hi_b8
    e(0x1780, Global, 77, 330, A0), e(0x1e0000, Global, 86, 330, A0), // global_atomic_add_f32
    e(0x1700, Global, 79, 331, A0), // global_atomic_add_f64
    e(0x1ff0, Global, 66, 1924, A0), e(0x1e000, Global, 50, 1924, A0), e(0x1e0000, Global, 53, 332, A0), // global_atomic_add_u32
    e(0x1ff0, Global, 98, 1925, A0), e(0x1e000, Global, 82, 1925, A0), e(0x1e0000, Global, 67, 333, A0), // global_atomic_add_u64
    e(0x1ff0, Global, 72, 1926, A0), e(0x1e000, Global, 57, 1926, A0), e(0x1e0000, Global, 60, 334, A0), // global_atomic_and_b32
    e(0x1ff0, Global, 104, 1927, A0), e(0x1e000, Global, 89, 1927, A0), e(0x1e0000, Global, 73, 335, A0), // global_atomic_and_b64
    e(0x1ff0, Global, 65, 1928, A0), e(0x1e000, Global, 49, 1928, A0), e(0x1e0000, Global, 52, 336, A0), // global_atomic_cmpswap_b32
    e(0x1ff0, Global, 97, 1929, A0), e(0x1e000, Global, 81, 1929, A0), e(0x1e0000, Global, 66, 337, A0), // global_atomic_cmpswap_b64
    e(0x1e000, Global, 62, 1930, A0), e(0x60000, Global, 80, 338, A0), // global_atomic_cmpswap_f32
    e(0x1e000, Global, 94, 1931, A0), // global_atomic_cmpswap_f64
    e(0x180000, Global, 80, 340, A0), // global_atomic_cond_sub_u32
    e(0x10000, Global, 52, 1932, A0), e(0x60000, Global, 55, 341, A0), e(0x180000, Global, 55, 1933, A0), // global_atomic_csub_u32
    e(0x1ff0, Global, 76, 1934, A0), e(0x1e000, Global, 61, 1934, A0), e(0x1e0000, Global, 64, 342, A0), // global_atomic_dec_u32
    e(0x1ff0, Global, 108, 1935, A0), e(0x1e000, Global, 93, 1935, A0), e(0x1e0000, Global, 77, 343, A0), // global_atomic_dec_u64
    e(0x1ff0, Global, 75, 1936, A0), e(0x1e000, Global, 60, 1936, A0), e(0x1e0000, Global, 63, 344, A0), // global_atomic_inc_u32
    e(0x1ff0, Global, 107, 1937, A0), e(0x1e000, Global, 92, 1937, A0), e(0x1e0000, Global, 76, 345, A0), // global_atomic_inc_u64
    e(0x1e000, Global, 64, 1938, A0), e(0x60000, Global, 82, 346, A0), e(0x180000, Global, 82, 1939, A0), // global_atomic_max_f32
    e(0x1700, Global, 81, 347, A0), e(0x1e000, Global, 96, 1940, A0), // global_atomic_max_f64
    e(0x1ff0, Global, 70, 1941, A0), e(0x1e000, Global, 55, 1941, A0), e(0x1e0000, Global, 58, 348, A0), // global_atomic_max_i32
    e(0x1ff0, Global, 102, 1942, A0), e(0x1e000, Global, 87, 1942, A0), e(0x1e0000, Global, 71, 349, A0), // global_atomic_max_i64
    e(0x1ff0, Global, 71, 1943, A0), e(0x1e000, Global, 56, 1943, A0), e(0x1e0000, Global, 59, 350, A0), // global_atomic_max_u32
    e(0x1ff0, Global, 103, 1944, A0), e(0x1e000, Global, 88, 1944, A0), e(0x1e0000, Global, 72, 351, A0), // global_atomic_max_u64
    e(0x1e000, Global, 63, 1945, A0), e(0x60000, Global, 81, 352, A0), e(0x180000, Global, 81, 1946, A0), // global_atomic_min_f32
    e(0x1700, Global, 80, 353, A0), e(0x1e000, Global, 95, 1947, A0), // global_atomic_min_f64
    e(0x1ff0, Global, 68, 1948, A0), e(0x1e000, Global, 53, 1948, A0), e(0x1e0000, Global, 56, 354, A0), // global_atomic_min_i32
    e(0x1ff0, Global, 100, 1949, A0), e(0x1e000, Global, 85, 1949, A0), e(0x1e0000, Global, 69, 355, A0), // global_atomic_min_i64
    e(0x1ff0, Global, 69, 1950, A0), e(0x1e000, Global, 54, 1950, A0), e(0x1e0000, Global, 57, 356, A0), // global_atomic_min_u32
    e(0x1ff0, Global, 101, 1951, A0), e(0x1e000, Global, 86, 1951, A0), e(0x1e0000, Global, 70, 357, A0), // global_atomic_min_u64
    e(0x1ff0, Global, 73, 1952, A0), e(0x1e000, Global, 58, 1952, A0), e(0x1e0000, Global, 61, 358, A0), // global_atomic_or_b32
    e(0x1ff0, Global, 105, 1953, A0), e(0x1e000, Global, 90, 1953, A0), e(0x1e0000, Global, 74, 359, A0), // global_atomic_or_b64
    e(0x180000, Global, 115, 360, A0), // global_atomic_ordered_add_b64
    e(0x1600, Global, 82, 361, A0), e(0x180000, Global, 90, 361, A0), // global_atomic_pk_add_bf16
    e(0x1780, Global, 78, 362, A0), e(0x180000, Global, 89, 362, A0), // global_atomic_pk_add_f16
    e(0x1ff0, Global, 67, 1954, A0), e(0x1e000, Global, 51, 1954, A0), e(0x1e0000, Global, 54, 363, A0), // global_atomic_sub_u32
    e(0x1ff0, Global, 99, 1955, A0), e(0x1e000, Global, 83, 1955, A0), e(0x1e0000, Global, 68, 364, A0), // global_atomic_sub_u64
    e(0x1ff0, Global, 64, 1956, A0), e(0x1e000, Global, 48, 1956, A0), e(0x1e0000, Global, 51, 365, A0), // global_atomic_swap_b32
    e(0x1ff0, Global, 96, 1957, A0), e(0x1e000, Global, 80, 1957, A0), e(0x1e0000, Global, 65, 366, A0), // global_atomic_swap_b64
    e(0x1ff0, Global, 74, 1958, A0), e(0x1e000, Global, 59, 1958, A0), e(0x1e0000, Global, 62, 367, A0), // global_atomic_xor_b32
    e(0x1ff0, Global, 106, 1959, A0), e(0x1e000, Global, 91, 1959, A0), e(0x1e0000, Global, 75, 368, A0), // global_atomic_xor_b64
    e(0x180000, Global, 43, 369, A0), // global_inv
    e(0x10000, Global, 22, 1960, A0), e(0x1e0000, Global, 40, 370, A0), // global_load_addtid_b32
    e(0x1ff0, Global, 23, 1961, A0), e(0x1e000, Global, 14, 1961, A0), e(0x1e0000, Global, 23, 371, A0), // global_load_b128
    e(0x1ff0, Global, 20, 1962, A0), e(0x1e000, Global, 12, 1962, A0), e(0x1e0000, Global, 20, 372, A0), // global_load_b32
    e(0x1ff0, Global, 21, 1963, A0), e(0x1e000, Global, 13, 1963, A0), e(0x1e0000, Global, 21, 373, A0), // global_load_b64
    e(0x1ff0, Global, 22, 1964, A0), e(0x1e000, Global, 15, 1964, A0), e(0x1e0000, Global, 22, 374, A0), // global_load_b96
    e(0x180000, Global, 83, 375, A0), // global_load_block
    e(0x1fff0, Global, 36, 1965, A0), e(0x1e0000, Global, 32, 376, A0), // global_load_d16_b16
    e(0x1fff0, Global, 37, 1966, A0), e(0x1e0000, Global, 35, 377, A0), // global_load_d16_hi_b16
    e(0x1fff0, Global, 35, 1967, A0), e(0x1e0000, Global, 34, 378, A0), // global_load_d16_hi_i8
    e(0x1fff0, Global, 33, 1968, A0), e(0x1e0000, Global, 33, 379, A0), // global_load_d16_hi_u8
    e(0x1fff0, Global, 34, 1969, A0), e(0x1e0000, Global, 31, 380, A0), // global_load_d16_i8
    e(0x1fff0, Global, 32, 1970, A0), e(0x1e0000, Global, 30, 381, A0), // global_load_d16_u8
    e(0x1ff0, Global, 19, 1971, A0), e(0x1e000, Global, 11, 1971, A0), e(0x1e0000, Global, 19, 382, A0), // global_load_i16
    e(0x1ff0, Global, 17, 1972, A0), e(0x1e000, Global, 9, 1972, A0), e(0x1e0000, Global, 17, 383, A0), // global_load_i8
    e(0x400, Global, 125, 1973, A0), // global_load_lds_b128
    e(0x1600, Global, 42, 1974, A0), // global_load_lds_b32
    e(0x400, Global, 126, 1975, A0), // global_load_lds_b96
    e(0x1600, Global, 41, 1976, A0), // global_load_lds_i16
    e(0x1600, Global, 39, 1977, A0), // global_load_lds_i8
    e(0x1600, Global, 40, 1978, A0), // global_load_lds_u16
    e(0x1600, Global, 38, 1979, A0), // global_load_lds_u8
    e(0x180000, Global, 87, 391, A0), // global_load_tr_b128
    e(0x180000, Global, 88, 392, A0), // global_load_tr_b64
    e(0x1ff0, Global, 18, 1980, A0), e(0x1e000, Global, 10, 1980, A0), e(0x1e0000, Global, 18, 393, A0), // global_load_u16
    e(0x1ff0, Global, 16, 1981, A0), e(0x1e000, Global, 8, 1981, A0), e(0x1e0000, Global, 16, 394, A0), // global_load_u8
    e(0x10000, Global, 23, 1982, A0), e(0x1e0000, Global, 41, 395, A0), // global_store_addtid_b32
    e(0x1ff0, Global, 31, 1983, A0), e(0x1e000, Global, 30, 1983, A0), e(0x1e0000, Global, 29, 396, A0), // global_store_b128
    e(0x1fff0, Global, 26, 1984, A0), e(0x1e0000, Global, 25, 397, A0), // global_store_b16
    e(0x1fff0, Global, 28, 1985, A0), e(0x1e0000, Global, 26, 398, A0), // global_store_b32
    e(0x1fff0, Global, 29, 1986, A0), e(0x1e0000, Global, 27, 399, A0), // global_store_b64
    e(0x1fff0, Global, 24, 1987, A0), e(0x1e0000, Global, 24, 400, A0), // global_store_b8
    e(0x1ff0, Global, 30, 1988, A0), e(0x1e000, Global, 31, 1988, A0), e(0x1e0000, Global, 28, 401, A0), // global_store_b96
    e(0x180000, Global, 84, 402, A0), // global_store_block
    e(0x1fff0, Global, 27, 1989, A0), e(0x1e0000, Global, 37, 403, A0), // global_store_d16_hi_b16
    e(0x1fff0, Global, 25, 1990, A0), e(0x1e0000, Global, 36, 404, A0), // global_store_d16_hi_b8
    e(0x180000, Global, 44, 405, A0), // global_wb
    e(0x180000, Global, 79, 406, A0), // global_wbinv
    e(0x1e003, Image, 17, 407, A0), e(0x9fc, Image, 18, 407, A0), e(0x60000, Image, 12, 407, A0), e(0x180000, Image, 12, 1991, A0), // image_atomic_add
    e(0x180000, Image, 131, 408, A0), // image_atomic_add_flt
    e(0x1e9ff, Image, 24, 409, A0), e(0x1e0000, Image, 18, 409, A0), // image_atomic_and
    e(0x1e003, Image, 16, 410, A0), e(0x9fc, Image, 17, 410, A0), e(0x1e0000, Image, 11, 410, A0), // image_atomic_cmpswap
    e(0x1e9ff, Image, 28, 411, A0), e(0x60000, Image, 22, 411, A0), e(0x180000, Image, 22, 1992, A0), // image_atomic_dec
    e(0x1e003, Image, 29, 412, A0), // image_atomic_fcmpswap
    e(0x1e003, Image, 31, 413, A0), e(0x180000, Image, 133, 1993, A0), // image_atomic_fmax
    e(0x1e003, Image, 30, 414, A0), e(0x180000, Image, 132, 1994, A0), // image_atomic_fmin
    e(0x1e9ff, Image, 27, 415, A0), e(0x60000, Image, 21, 415, A0), e(0x180000, Image, 21, 1995, A0), // image_atomic_inc
    e(0x1e9ff, Image, 25, 416, A0), e(0x1e0000, Image, 19, 416, A0), // image_atomic_or
    e(0x180000, Image, 135, 417, A0), // image_atomic_pk_add_bf16
    e(0x180000, Image, 134, 418, A0), // image_atomic_pk_add_f16
    e(0x1e9ff, Image, 22, 419, A0), e(0x60000, Image, 16, 419, A0), e(0x180000, Image, 16, 1996, A0), // image_atomic_smax
    e(0x1e9ff, Image, 20, 420, A0), e(0x60000, Image, 14, 420, A0), e(0x180000, Image, 14, 1997, A0), // image_atomic_smin
    e(0x1e003, Image, 18, 421, A0), e(0x9fc, Image, 19, 421, A0), e(0x60000, Image, 13, 421, A0), e(0x180000, Image, 13, 1998, A0), // image_atomic_sub
    e(0x1e003, Image, 15, 422, A0), e(0x9fc, Image, 16, 422, A0), e(0x1e0000, Image, 10, 422, A0), // image_atomic_swap
    e(0x1e9ff, Image, 23, 423, A0), e(0x60000, Image, 17, 423, A0), e(0x180000, Image, 17, 1999, A0), // image_atomic_umax
    e(0x1e9ff, Image, 21, 424, A0), e(0x60000, Image, 15, 424, A0), e(0x180000, Image, 15, 2000, A0), // image_atomic_umin
    e(0x1e9ff, Image, 26, 425, A0), e(0x1e0000, Image, 20, 425, A0), // image_atomic_xor
    e(0x18000, Image, 231, 426, A0), e(0x1e0000, Image, 26, 426, A0), // image_bvh64_intersect_ray
    e(0x180000, Image, 129, 427, A0), // image_bvh8_intersect_ray
    e(0x180000, Image, 128, 428, A0), // image_bvh_dual_intersect_ray
    e(0x18000, Image, 230, 429, A0), e(0x1e0000, Image, 25, 429, A0), // image_bvh_intersect_ray
    e(0x1e8ff, Image, 64, 430, A0), e(0x60000, Image, 47, 430, A0), e(0x180000, Sample, 47, 430, A0), // image_gather4
    e(0x1e8ff, Image, 69, 431, A0), e(0x60000, Image, 49, 431, A0), e(0x180000, Sample, 49, 431, A0), // image_gather4_b
    e(0x1e8ff, Image, 70, 432, A0), e(0x60000, Image, 97, 432, A0), e(0x180000, Sample, 97, 432, A0), // image_gather4_b_cl
    e(0x1e8ff, Image, 86, 433, A0), // image_gather4_b_cl_o
    e(0x1e8ff, Image, 85, 434, A0), // image_gather4_b_o
    e(0x1e8ff, Image, 72, 435, A0), e(0x60000, Image, 51, 435, A0), e(0x180000, Sample, 51, 435, A0), // image_gather4_c
    e(0x1e8ff, Image, 77, 436, A0), e(0x60000, Image, 100, 436, A0), e(0x180000, Sample, 100, 436, A0), // image_gather4_c_b
    e(0x1e8ff, Image, 78, 437, A0), e(0x60000, Image, 101, 437, A0), e(0x180000, Sample, 101, 437, A0), // image_gather4_c_b_cl
    e(0x1e8ff, Image, 94, 438, A0), // image_gather4_c_b_cl_o
    e(0x1e8ff, Image, 93, 439, A0), // image_gather4_c_b_o
    e(0x1e8ff, Image, 73, 440, A0), e(0x60000, Image, 98, 440, A0), e(0x180000, Sample, 98, 440, A0), // image_gather4_c_cl
    e(0x1e8ff, Image, 89, 441, A0), // image_gather4_c_cl_o
    e(0x1e8ff, Image, 76, 442, A0), e(0x60000, Image, 99, 442, A0), e(0x180000, Sample, 99, 442, A0), // image_gather4_c_l
    e(0x1e8ff, Image, 92, 443, A0), // image_gather4_c_l_o
    e(0x1e8ff, Image, 79, 444, A0), e(0x60000, Image, 52, 444, A0), e(0x180000, Sample, 52, 444, A0), // image_gather4_c_lz
    e(0x1e8ff, Image, 95, 445, A0), e(0x60000, Image, 55, 445, A0), e(0x180000, Sample, 55, 445, A0), // image_gather4_c_lz_o
    e(0x1e8ff, Image, 88, 446, A0), // image_gather4_c_o
    e(0x1e8ff, Image, 65, 447, A0), e(0x60000, Image, 96, 447, A0), e(0x180000, Sample, 96, 447, A0), // image_gather4_cl
    e(0x1e8ff, Image, 81, 448, A0), // image_gather4_cl_o
    e(0x1e8ff, Image, 68, 449, A0), e(0x60000, Image, 48, 449, A0), e(0x180000, Sample, 48, 449, A0), // image_gather4_l
    e(0x1e8ff, Image, 84, 450, A0), // image_gather4_l_o
    e(0x1e8ff, Image, 71, 451, A0), e(0x60000, Image, 50, 451, A0), e(0x180000, Sample, 50, 451, A0), // image_gather4_lz
    e(0x1e8ff, Image, 87, 452, A0), e(0x60000, Image, 54, 452, A0), e(0x180000, Sample, 54, 452, A0), // image_gather4_lz_o
    e(0x1e8ff, Image, 80, 453, A0), e(0x60000, Image, 53, 453, A0), e(0x180000, Sample, 53, 453, A0), // image_gather4_o
    e(0x8f0, Image, 66, 454, A0), e(0x1e000, Image, 97, 454, A0), e(0x60000, Image, 144, 454, A0), e(0x180000, Sample, 144, 454, A0), // image_gather4h
    e(0x1e8ff, Image, 96, 455, A0), e(0x60000, Image, 56, 455, A0), e(0x180000, Sample, 56, 455, A0), // image_get_lod
    e(0x1e9ff, Image, 14, 456, A0), e(0x1e0000, Image, 23, 456, A0), // image_get_resinfo
    e(0x1fe9ff, Image, 0, 457, A0), // image_load
    e(0x1fe9ff, Image, 1, 458, A0), // image_load_mip
    e(0x1fe9ff, Image, 4, 459, A0), // image_load_mip_pck
    e(0x1fe9ff, Image, 5, 460, A0), // image_load_mip_pck_sgn
    e(0x1fe9ff, Image, 2, 461, A0), // image_load_pck
    e(0x1fe9ff, Image, 3, 462, A0), // image_load_pck_sgn
    e(0x18000, Image, 128, 463, A0), e(0x60000, Image, 24, 463, A0), e(0x180000, Sample, 24, 463, A0), // image_msaa_load
    e(0x1e9ff, Image, 32, 464, A0), e(0x60000, Image, 27, 464, A0), e(0x180000, Sample, 27, 464, A0), // image_sample
    e(0x1e8ff, Image, 37, 465, A0), e(0x60000, Image, 30, 465, A0), e(0x180000, Sample, 30, 465, A0), // image_sample_b
    e(0x1e8ff, Image, 38, 466, A0), e(0x60000, Image, 66, 466, A0), e(0x180000, Sample, 66, 466, A0), // image_sample_b_cl
    e(0x1e8ff, Image, 54, 467, A0), e(0x60000, Image, 72, 467, A0), e(0x180000, Sample, 72, 467, A0), // image_sample_b_cl_o
    e(0x1e8ff, Image, 53, 468, A0), e(0x60000, Image, 40, 468, A0), e(0x180000, Sample, 40, 468, A0), // image_sample_b_o
    e(0x1e8ff, Image, 40, 469, A0), e(0x60000, Image, 32, 469, A0), e(0x180000, Sample, 32, 469, A0), // image_sample_c
    e(0x1e8ff, Image, 45, 470, A0), e(0x60000, Image, 35, 470, A0), e(0x180000, Sample, 35, 470, A0), // image_sample_c_b
    e(0x1e8ff, Image, 46, 471, A0), e(0x60000, Image, 69, 471, A0), e(0x180000, Sample, 69, 471, A0), // image_sample_c_b_cl
    e(0x1e8ff, Image, 62, 472, A0), e(0x60000, Image, 75, 472, A0), e(0x180000, Sample, 75, 472, A0), // image_sample_c_b_cl_o
    e(0x1e8ff, Image, 61, 473, A0), e(0x60000, Image, 45, 473, A0), e(0x180000, Sample, 45, 473, A0), // image_sample_c_b_o
    e(0x1e8ff, Image, 106, 474, A0), // image_sample_c_cd
    e(0x1e8ff, Image, 107, 475, A0), // image_sample_c_cd_cl
    e(0x1e000, Image, 235, 476, A0), // image_sample_c_cd_cl_g16
    e(0x1e8ff, Image, 111, 477, A0), // image_sample_c_cd_cl_o
    e(0x1e000, Image, 239, 478, A0), // image_sample_c_cd_cl_o_g16
    e(0x1e000, Image, 234, 479, A0), // image_sample_c_cd_g16
    e(0x1e8ff, Image, 110, 480, A0), // image_sample_c_cd_o
    e(0x1e000, Image, 238, 481, A0), // image_sample_c_cd_o_g16
    e(0x1e8ff, Image, 41, 482, A0), e(0x60000, Image, 67, 482, A0), e(0x180000, Sample, 67, 482, A0), // image_sample_c_cl
    e(0x1e8ff, Image, 57, 483, A0), e(0x60000, Image, 73, 483, A0), e(0x180000, Sample, 73, 483, A0), // image_sample_c_cl_o
    e(0x1e8ff, Image, 42, 484, A0), e(0x60000, Image, 33, 484, A0), e(0x180000, Sample, 33, 484, A0), // image_sample_c_d
    e(0x1e8ff, Image, 43, 485, A0), e(0x60000, Image, 68, 485, A0), e(0x180000, Sample, 68, 485, A0), // image_sample_c_d_cl
    e(0x1e000, Image, 171, 486, A0), e(0x60000, Image, 84, 486, A0), e(0x180000, Sample, 84, 486, A0), // image_sample_c_d_cl_g16
    e(0x1e8ff, Image, 59, 487, A0), e(0x60000, Image, 74, 487, A0), e(0x180000, Sample, 74, 487, A0), // image_sample_c_d_cl_o
    e(0x1e000, Image, 187, 488, A0), e(0x60000, Image, 86, 488, A0), e(0x180000, Sample, 86, 488, A0), // image_sample_c_d_cl_o_g16
    e(0x1e000, Image, 170, 489, A0), e(0x60000, Image, 58, 489, A0), e(0x180000, Sample, 58, 489, A0), // image_sample_c_d_g16
    e(0x1e8ff, Image, 58, 490, A0), e(0x60000, Image, 43, 490, A0), e(0x180000, Sample, 43, 490, A0), // image_sample_c_d_o
    e(0x1e000, Image, 186, 491, A0), e(0x60000, Image, 60, 491, A0), e(0x180000, Sample, 60, 491, A0), // image_sample_c_d_o_g16
    e(0x1e8ff, Image, 44, 492, A0), e(0x60000, Image, 34, 492, A0), e(0x180000, Sample, 34, 492, A0), // image_sample_c_l
    e(0x1e8ff, Image, 60, 493, A0), e(0x60000, Image, 44, 493, A0), e(0x180000, Sample, 44, 493, A0), // image_sample_c_l_o
    e(0x1e8ff, Image, 47, 494, A0), e(0x60000, Image, 36, 494, A0), e(0x180000, Sample, 36, 494, A0), // image_sample_c_lz
    e(0x1e8ff, Image, 63, 495, A0), e(0x60000, Image, 46, 495, A0), e(0x180000, Sample, 46, 495, A0), // image_sample_c_lz_o
    e(0x1e8ff, Image, 56, 496, A0), e(0x60000, Image, 42, 496, A0), e(0x180000, Sample, 42, 496, A0), // image_sample_c_o
    e(0x1e8ff, Image, 104, 497, A0), // image_sample_cd
    e(0x1e8ff, Image, 105, 498, A0), // image_sample_cd_cl
    e(0x1e000, Image, 233, 499, A0), // image_sample_cd_cl_g16
    e(0x1e8ff, Image, 109, 500, A0), // image_sample_cd_cl_o
    e(0x1e000, Image, 237, 501, A0), // image_sample_cd_cl_o_g16
    e(0x1e000, Image, 232, 502, A0), // image_sample_cd_g16
    e(0x1e8ff, Image, 108, 503, A0), // image_sample_cd_o
    e(0x1e000, Image, 236, 504, A0), // image_sample_cd_o_g16
    e(0x1e8ff, Image, 33, 505, A0), e(0x60000, Image, 64, 505, A0), e(0x180000, Sample, 64, 505, A0), // image_sample_cl
    e(0x1e8ff, Image, 49, 506, A0), e(0x60000, Image, 70, 506, A0), e(0x180000, Sample, 70, 506, A0), // image_sample_cl_o
    e(0x1e8ff, Image, 34, 507, A0), e(0x60000, Image, 28, 507, A0), e(0x180000, Sample, 28, 507, A0), // image_sample_d
    e(0x1e8ff, Image, 35, 508, A0), e(0x60000, Image, 65, 508, A0), e(0x180000, Sample, 65, 508, A0), // image_sample_d_cl
    e(0x1e000, Image, 163, 509, A0), e(0x60000, Image, 95, 509, A0), e(0x180000, Sample, 95, 509, A0), // image_sample_d_cl_g16
    e(0x1e8ff, Image, 51, 510, A0), e(0x60000, Image, 71, 510, A0), e(0x180000, Sample, 71, 510, A0), // image_sample_d_cl_o
    e(0x1e000, Image, 179, 511, A0), e(0x60000, Image, 85, 511, A0), e(0x180000, Sample, 85, 511, A0), // image_sample_d_cl_o_g16
    e(0x1e000, Image, 162, 512, A0), e(0x60000, Image, 57, 512, A0), e(0x180000, Sample, 57, 512, A0), // image_sample_d_g16
    e(0x1e8ff, Image, 50, 513, A0), e(0x60000, Image, 38, 513, A0), e(0x180000, Sample, 38, 513, A0), // image_sample_d_o
    e(0x1e000, Image, 178, 514, A0), e(0x60000, Image, 59, 514, A0), e(0x180000, Sample, 59, 514, A0), // image_sample_d_o_g16
    e(0x1e8ff, Image, 36, 515, A0), e(0x60000, Image, 29, 515, A0), e(0x180000, Sample, 29, 515, A0), // image_sample_l
    e(0x1e8ff, Image, 52, 516, A0), e(0x60000, Image, 39, 516, A0), e(0x180000, Sample, 39, 516, A0), // image_sample_l_o
    e(0x1e8ff, Image, 39, 517, A0), e(0x60000, Image, 31, 517, A0), e(0x180000, Sample, 31, 517, A0), // image_sample_lz
    e(0x1e8ff, Image, 55, 518, A0), e(0x60000, Image, 41, 518, A0), e(0x180000, Sample, 41, 518, A0), // image_sample_lz_o
    e(0x1e8ff, Image, 48, 519, A0), e(0x60000, Image, 37, 519, A0), e(0x180000, Sample, 37, 519, A0), // image_sample_o
    e(0x1e9ff, Image, 8, 520, A0), e(0x1e0000, Image, 6, 520, A0), // image_store
    e(0x1e9ff, Image, 9, 521, A0), e(0x1e0000, Image, 7, 521, A0), // image_store_mip
    e(0x1e9ff, Image, 11, 522, A0), e(0x1e0000, Image, 9, 522, A0), // image_store_mip_pck
    e(0x1e9ff, Image, 10, 523, A0), e(0x1e0000, Image, 8, 523, A0), // image_store_pck
    e(0x60000, LdsDirect, 1, 524, A0), e(0x180000, LdsDirect, 1, 2001, A0), // lds_direct_load
    e(0x60000, LdsDirect, 0, 525, A0), e(0x180000, LdsDirect, 0, 2002, A0), // lds_param_load
    e(0x1e003, Sop1, 52, 526, A0), e(0x1ffc, Sop1, 48, 526, A0), e(0x1e0000, Sop1, 21, 526, A0), // s_abs_i32
    e(0x1e003, Sop2, 44, 527, A0), e(0x1ffc, Sop2, 42, 527, A0), e(0x1e0000, Sop2, 6, 527, A0), // s_absdiff_i32
    e(0x1c0000, Sop2, 73, 528, A0), // s_add_f16
    e(0x1c0000, Sop2, 64, 529, A0), // s_add_f32
    e(0x7ffff, Sop2, 2, 530, A0), e(0x180000, Sop2, 2, 2003, A0), // s_add_i32
    e(0x180000, Sop2, 83, 531, A0), // s_add_nc_u64
    e(0x7ffff, Sop2, 0, 532, A0), e(0x180000, Sop2, 0, 2004, A0), // s_add_u32
    e(0x7ffff, Sop2, 4, 533, A0), e(0x180000, Sop2, 4, 2005, A0), // s_addc_u32
    e(0x7e003, Sopk, 15, 534, A0), e(0x1ffc, Sopk, 14, 534, A0), e(0x180000, Sopk, 15, 2006, A0), // s_addk_i32
    e(0x180000, Sop1, 83, 535, A0), // s_alloc_vgpr
    e(0x1e003, Sop2, 14, 536, A0), e(0x1ffc, Sop2, 12, 536, A0), e(0x1e0000, Sop2, 22, 536, A0), // s_and_b32
    e(0x1e003, Sop2, 15, 537, A0), e(0x1ffc, Sop2, 13, 537, A0), e(0x1e0000, Sop2, 23, 537, A0), // s_and_b64
    e(0x1e000, Sop1, 68, 2007, A0), e(0x1e0000, Sop1, 44, 538, A0), // s_and_not0_saveexec_b32
    e(0x1ff0, Sop1, 51, 2008, A0), e(0x1e000, Sop1, 55, 2008, A0), e(0x1e0000, Sop1, 45, 539, A0), // s_and_not0_saveexec_b64
    e(0x1e000, Sop1, 70, 2009, A0), e(0x1e0000, Sop1, 52, 540, A0), // s_and_not0_wrexec_b32
    e(0x1ff0, Sop1, 53, 2010, A0), e(0x1e000, Sop1, 57, 2010, A0), e(0x1e0000, Sop1, 53, 541, A0), // s_and_not0_wrexec_b64
    e(0x1e003, Sop2, 20, 2011, A0), e(0x1ffc, Sop2, 18, 2011, A0), e(0x1e0000, Sop2, 34, 542, A0), // s_and_not1_b32
    e(0x1e003, Sop2, 21, 2012, A0), e(0x1ffc, Sop2, 19, 2012, A0), e(0x1e0000, Sop2, 35, 543, A0), // s_and_not1_b64
    e(0x1e000, Sop1, 63, 2013, A0), e(0x1e0000, Sop1, 48, 544, A0), // s_and_not1_saveexec_b32
    e(0x1e003, Sop1, 39, 2014, A0), e(0x1ffc, Sop1, 35, 2014, A0), e(0x1e0000, Sop1, 49, 545, A0), // s_and_not1_saveexec_b64
    e(0x1e000, Sop1, 71, 2015, A0), e(0x1e0000, Sop1, 54, 546, A0), // s_and_not1_wrexec_b32
    e(0x1ff0, Sop1, 54, 2016, A0), e(0x1e000, Sop1, 58, 2016, A0), e(0x1e0000, Sop1, 55, 547, A0), // s_and_not1_wrexec_b64
    e(0x1e000, Sop1, 60, 548, A0), e(0x1e0000, Sop1, 32, 548, A0), // s_and_saveexec_b32
    e(0x1e003, Sop1, 36, 549, A0), e(0x1ffc, Sop1, 32, 549, A0), e(0x1e0000, Sop1, 33, 549, A0), // s_and_saveexec_b64
    e(0x1e003, Sop2, 34, 550, A0), e(0x1ffc, Sop2, 32, 550, A0), e(0x1e0000, Sop2, 12, 550, A0), // s_ashr_i32
    e(0x1e003, Sop2, 35, 551, A0), e(0x1ffc, Sop2, 33, 551, A0), e(0x1e0000, Sop2, 13, 551, A0), // s_ashr_i64
    e(0x1fffc, Smem, 38, 552, A0), e(0x1e0000, Smem, 34, 552, A0), // s_atc_probe
    e(0x1fffc, Smem, 39, 553, A0), e(0x1e0000, Smem, 35, 553, A0), // s_atc_probe_buffer
    e(0xfff0, Smem, 130, 2017, A0), // s_atomic_add_u32
    e(0xfff0, Smem, 162, 2018, A0), // s_atomic_add_u64
    e(0xfff0, Smem, 136, 2019, A0), // s_atomic_and_b32
    e(0xfff0, Smem, 168, 2020, A0), // s_atomic_and_b64
    e(0xfff0, Smem, 129, 2021, A0), // s_atomic_cmpswap_b32
    e(0xfff0, Smem, 161, 2022, A0), // s_atomic_cmpswap_b64
    e(0xfff0, Smem, 140, 2023, A0), // s_atomic_dec_u32
    e(0xfff0, Smem, 172, 2024, A0), // s_atomic_dec_u64
    e(0xfff0, Smem, 139, 2025, A0), // s_atomic_inc_u32
    e(0xfff0, Smem, 171, 2026, A0), // s_atomic_inc_u64
    e(0xfff0, Smem, 134, 2027, A0), // s_atomic_max_i32
    e(0xfff0, Smem, 166, 2028, A0), // s_atomic_max_i64
    e(0xfff0, Smem, 135, 2029, A0), // s_atomic_max_u32
    e(0xfff0, Smem, 167, 2030, A0), // s_atomic_max_u64
    e(0xfff0, Smem, 132, 2031, A0), // s_atomic_min_i32
    e(0xfff0, Smem, 164, 2032, A0), // s_atomic_min_i64
    e(0xfff0, Smem, 133, 2033, A0), // s_atomic_min_u32
    e(0xfff0, Smem, 165, 2034, A0), // s_atomic_min_u64
    e(0xfff0, Smem, 137, 2035, A0), // s_atomic_or_b32
    e(0xfff0, Smem, 169, 2036, A0), // s_atomic_or_b64
    e(0xfff0, Smem, 131, 2037, A0), // s_atomic_sub_u32
    e(0xfff0, Smem, 163, 2038, A0), // s_atomic_sub_u64
    e(0xfff0, Smem, 128, 2039, A0), // s_atomic_swap_b32
    e(0xfff0, Smem, 160, 2040, A0), // s_atomic_swap_b64
    e(0xfff0, Smem, 138, 2041, A0), // s_atomic_xor_b32
    e(0xfff0, Smem, 170, 2042, A0), // s_atomic_xor_b64
    e(0x1ffff, Sopp, 10, 580, A0), e(0x60000, Sopp, 61, 580, A0), // s_barrier
    e(0x180000, Sop1, 81, 581, A0), // s_barrier_init
    e(0x180000, Sop1, 82, 582, A0), // s_barrier_join
    e(0x180000, Sopp, 21, 583, A0), // s_barrier_leave
    e(0x180000, Sop1, 78, 584, A0), // s_barrier_signal
    e(0x180000, Sop1, 79, 585, A0), // s_barrier_signal_isfirst
    e(0x180000, Sopp, 20, 586, A5), // s_barrier_wait
    e(0x1e003, Sop1, 13, 587, A0), e(0x1ffc, Sop1, 10, 587, A0), e(0x1e0000, Sop1, 22, 587, A0), // s_bcnt0_i32_b32
    e(0x1e003, Sop1, 14, 588, A0), e(0x1ffc, Sop1, 11, 588, A0), e(0x1e0000, Sop1, 23, 588, A0), // s_bcnt0_i32_b64
    e(0x1e003, Sop1, 15, 589, A0), e(0x1ffc, Sop1, 12, 589, A0), e(0x1e0000, Sop1, 24, 589, A0), // s_bcnt1_i32_b32
    e(0x1e003, Sop1, 16, 590, A0), e(0x1ffc, Sop1, 13, 590, A0), e(0x1e0000, Sop1, 25, 590, A0), // s_bcnt1_i32_b64
    e(0x1e003, Sop2, 40, 591, A0), e(0x1ffc, Sop2, 38, 591, A0), e(0x1e0000, Sop2, 39, 591, A0), // s_bfe_i32
    e(0x1e003, Sop2, 42, 592, A0), e(0x1ffc, Sop2, 40, 592, A0), e(0x1e0000, Sop2, 41, 592, A0), // s_bfe_i64
    e(0x1e003, Sop2, 39, 593, A0), e(0x1ffc, Sop2, 37, 593, A0), e(0x1e0000, Sop2, 38, 593, A0), // s_bfe_u32
    e(0x1e003, Sop2, 41, 594, A0), e(0x1ffc, Sop2, 39, 594, A0), e(0x1e0000, Sop2, 40, 594, A0), // s_bfe_u64
    e(0x1e003, Sop2, 36, 595, A0), e(0x1ffc, Sop2, 34, 595, A0), e(0x1e0000, Sop2, 42, 595, A0), // s_bfm_b32
    e(0x1e003, Sop2, 37, 596, A0), e(0x1ffc, Sop2, 35, 596, A0), e(0x1e0000, Sop2, 43, 596, A0), // s_bfm_b64
    e(0x1fffff, Sopc, 12, 597, A0), // s_bitcmp0_b32
    e(0x1fffff, Sopc, 14, 598, A0), // s_bitcmp0_b64
    e(0x1fffff, Sopc, 13, 599, A0), // s_bitcmp1_b32
    e(0x1fffff, Sopc, 15, 600, A0), // s_bitcmp1_b64
    e(0x1ff0, Sop1, 55, 601, A0), e(0x1e000, Sop1, 59, 601, A0), e(0x1e0000, Sop1, 20, 601, A0), // s_bitreplicate_b64_b32
    e(0x1e003, Sop1, 27, 602, A0), e(0x1ffc, Sop1, 24, 602, A0), e(0x1e0000, Sop1, 16, 602, A0), // s_bitset0_b32
    e(0x1e003, Sop1, 28, 603, A0), e(0x1ffc, Sop1, 25, 603, A0), e(0x1e0000, Sop1, 17, 603, A0), // s_bitset0_b64
    e(0x1e003, Sop1, 29, 604, A0), e(0x1ffc, Sop1, 26, 604, A0), e(0x1e0000, Sop1, 18, 604, A0), // s_bitset1_b32
    e(0x1e003, Sop1, 30, 605, A0), e(0x1ffc, Sop1, 27, 605, A0), e(0x1e0000, Sop1, 19, 605, A0), // s_bitset1_b64
    e(0x1ffff, Sopp, 2, 606, A5), e(0x1e0000, Sopp, 32, 606, A5), // s_branch
    e(0x1e003, Sop1, 11, 607, A0), e(0x1ffc, Sop1, 8, 607, A0), e(0x1e0000, Sop1, 4, 607, A0), // s_brev_b32
    e(0x1e003, Sop1, 12, 608, A0), e(0x1ffc, Sop1, 9, 608, A0), e(0x1e0000, Sop1, 5, 608, A0), // s_brev_b64
    e(0xfff0, Smem, 66, 2043, A0), // s_buffer_atomic_add_u32
    e(0xfff0, Smem, 98, 2044, A0), // s_buffer_atomic_add_u64
    e(0xfff0, Smem, 72, 2045, A0), // s_buffer_atomic_and_b32
    e(0xfff0, Smem, 104, 2046, A0), // s_buffer_atomic_and_b64
    e(0xfff0, Smem, 65, 2047, A0), // s_buffer_atomic_cmpswap_b32
    e(0xfff0, Smem, 97, 2048, A0), // s_buffer_atomic_cmpswap_b64
    e(0xfff0, Smem, 76, 2049, A0), // s_buffer_atomic_dec_u32
    e(0xfff0, Smem, 108, 2050, A0), // s_buffer_atomic_dec_u64
    e(0xfff0, Smem, 75, 2051, A0), // s_buffer_atomic_inc_u32
    e(0xfff0, Smem, 107, 2052, A0), // s_buffer_atomic_inc_u64
    e(0xfff0, Smem, 70, 2053, A0), // s_buffer_atomic_max_i32
    e(0xfff0, Smem, 102, 2054, A0), // s_buffer_atomic_max_i64
    e(0xfff0, Smem, 71, 2055, A0), // s_buffer_atomic_max_u32
    e(0xfff0, Smem, 103, 2056, A0), // s_buffer_atomic_max_u64
    e(0xfff0, Smem, 68, 2057, A0), // s_buffer_atomic_min_i32
    e(0xfff0, Smem, 100, 2058, A0), // s_buffer_atomic_min_i64
    e(0xfff0, Smem, 69, 2059, A0), // s_buffer_atomic_min_u32
    e(0xfff0, Smem, 101, 2060, A0), // s_buffer_atomic_min_u64
    e(0xfff0, Smem, 73, 2061, A0), // s_buffer_atomic_or_b32
    e(0xfff0, Smem, 105, 2062, A0), // s_buffer_atomic_or_b64
    e(0xfff0, Smem, 67, 2063, A0), // s_buffer_atomic_sub_u32
    e(0xfff0, Smem, 99, 2064, A0), // s_buffer_atomic_sub_u64
    e(0xfff0, Smem, 64, 2065, A0), // s_buffer_atomic_swap_b32
    e(0xfff0, Smem, 96, 2066, A0), // s_buffer_atomic_swap_b64
    e(0xfff0, Smem, 74, 2067, A0), // s_buffer_atomic_xor_b32
    e(0xfff0, Smem, 106, 2068, A0), // s_buffer_atomic_xor_b64
    e(0x1ffff, Smem, 10, 2069, A0), e(0x60000, Smem, 10, 635, A0), e(0x180000, Smem, 18, 635, A0), // s_buffer_load_b128
    e(0x1ffff, Smem, 11, 2070, A0), e(0x60000, Smem, 11, 636, A0), e(0x180000, Smem, 19, 636, A0), // s_buffer_load_b256
    e(0x1ffff, Smem, 8, 2071, A0), e(0x60000, Smem, 8, 637, A0), e(0x180000, Smem, 16, 637, A0), // s_buffer_load_b32
    e(0x1ffff, Smem, 12, 2072, A0), e(0x60000, Smem, 12, 638, A0), e(0x180000, Smem, 20, 638, A0), // s_buffer_load_b512
    e(0x1ffff, Smem, 9, 2073, A0), e(0x60000, Smem, 9, 639, A0), e(0x180000, Smem, 17, 639, A0), // s_buffer_load_b64
    e(0x180000, Smem, 21, 640, A0), // s_buffer_load_b96
    e(0x180000, Smem, 26, 641, A0), // s_buffer_load_i16
    e(0x180000, Smem, 24, 642, A0), // s_buffer_load_i8
    e(0x180000, Smem, 27, 643, A0), // s_buffer_load_u16
    e(0x180000, Smem, 25, 644, A0), // s_buffer_load_u8
    e(0x180000, Smem, 39, 645, A0), // s_buffer_prefetch_data
    e(0xfffc, Smem, 26, 2074, A0), // s_buffer_store_b128
    e(0xfffc, Smem, 24, 2075, A0), // s_buffer_store_b32
    e(0xfffc, Smem, 25, 2076, A0), // s_buffer_store_b64
    e(0x1ff0, Sopk, 21, 649, A0), e(0x1e000, Sopk, 22, 649, A0), e(0x1e0000, Sopk, 20, 649, A0), // s_call_b64
    e(0x1ffff, Sopp, 23, 650, A5), e(0x60000, Sopp, 39, 650, A5), // s_cbranch_cdbgsys
    e(0x1ffff, Sopp, 26, 651, A5), e(0x60000, Sopp, 42, 651, A5), // s_cbranch_cdbgsys_and_user
    e(0x1ffff, Sopp, 25, 652, A5), e(0x60000, Sopp, 41, 652, A5), // s_cbranch_cdbgsys_or_user
    e(0x1ffff, Sopp, 24, 653, A5), e(0x60000, Sopp, 40, 653, A5), // s_cbranch_cdbguser
    e(0x1ffff, Sopp, 9, 654, A5), e(0x1e0000, Sopp, 38, 654, A5), // s_cbranch_execnz
    e(0x1ffff, Sopp, 8, 655, A5), e(0x1e0000, Sopp, 37, 655, A5), // s_cbranch_execz
    e(0x3, Sop2, 43, 656, A0), e(0x1ffc, Sop2, 41, 656, A0), // s_cbranch_g_fork
    e(0x3, Sopk, 17, 657, A0), e(0x1ffc, Sopk, 16, 657, A0), // s_cbranch_i_fork
    e(0x3, Sop1, 50, 658, A0), e(0x1ffc, Sop1, 46, 658, A0), // s_cbranch_join
    e(0x1ffff, Sopp, 4, 659, A5), e(0x1e0000, Sopp, 33, 659, A5), // s_cbranch_scc0
    e(0x1ffff, Sopp, 5, 660, A5), e(0x1e0000, Sopp, 34, 660, A5), // s_cbranch_scc1
    e(0x1ffff, Sopp, 7, 661, A5), e(0x1e0000, Sopp, 36, 661, A5), // s_cbranch_vccnz
    e(0x1ffff, Sopp, 6, 662, A5), e(0x1e0000, Sopp, 35, 662, A5), // s_cbranch_vccz
    e(0x1c0000, Sop1, 107, 663, A0), // s_ceil_f16
    e(0x1c0000, Sop1, 96, 664, A0), // s_ceil_f32
    e(0x1e000, Sopp, 33, 665, A5), e(0x1e0000, Sopp, 5, 665, A5), // s_clause
    e(0x1e003, Sop1, 23, 2077, A0), e(0x1ffc, Sop1, 20, 2077, A0), e(0x1e0000, Sop1, 12, 666, A0), // s_cls_i32
    e(0x1e003, Sop1, 24, 2078, A0), e(0x1ffc, Sop1, 21, 2078, A0), e(0x1e0000, Sop1, 13, 667, A0), // s_cls_i32_i64
    e(0x1e003, Sop1, 21, 2079, A0), e(0x1ffc, Sop1, 18, 2079, A0), e(0x1e0000, Sop1, 10, 668, A0), // s_clz_i32_u32
    e(0x1e003, Sop1, 22, 2080, A0), e(0x1ffc, Sop1, 19, 2080, A0), e(0x1e0000, Sop1, 11, 669, A0), // s_clz_i32_u64
    e(0x1e003, Sop1, 5, 670, A0), e(0x1e1ffc, Sop1, 2, 670, A0), // s_cmov_b32
    e(0x1e003, Sop1, 6, 671, A0), e(0x1e1ffc, Sop1, 3, 671, A0), // s_cmov_b64
    e(0x1fe003, Sopk, 2, 672, A0), e(0x1ffc, Sopk, 1, 672, A0), // s_cmovk_i32
    e(0x1c0000, Sopc, 82, 673, A0), // s_cmp_eq_f16
    e(0x1c0000, Sopc, 66, 674, A0), // s_cmp_eq_f32
    e(0x1fffff, Sopc, 0, 675, A0), // s_cmp_eq_i32
    e(0x1fffff, Sopc, 6, 676, A0), // s_cmp_eq_u32
    e(0x1fffc, Sopc, 18, 677, A0), e(0x1e0000, Sopc, 16, 677, A0), // s_cmp_eq_u64
    e(0x1c0000, Sopc, 86, 678, A0), // s_cmp_ge_f16
    e(0x1c0000, Sopc, 70, 679, A0), // s_cmp_ge_f32
    e(0x1fffff, Sopc, 3, 680, A0), // s_cmp_ge_i32
    e(0x1fffff, Sopc, 9, 681, A0), // s_cmp_ge_u32
    e(0x1c0000, Sopc, 84, 682, A0), // s_cmp_gt_f16
    e(0x1c0000, Sopc, 68, 683, A0), // s_cmp_gt_f32
    e(0x1fffff, Sopc, 2, 684, A0), // s_cmp_gt_i32
    e(0x1fffff, Sopc, 8, 685, A0), // s_cmp_gt_u32
    e(0x1c0000, Sopc, 83, 686, A0), // s_cmp_le_f16
    e(0x1c0000, Sopc, 67, 687, A0), // s_cmp_le_f32
    e(0x1fffff, Sopc, 5, 688, A0), // s_cmp_le_i32
    e(0x1fffff, Sopc, 11, 689, A0), // s_cmp_le_u32
    e(0x1c0000, Sopc, 85, 690, A0), // s_cmp_lg_f16
    e(0x1c0000, Sopc, 69, 691, A0), // s_cmp_lg_f32
    e(0x1fffff, Sopc, 1, 692, A0), // s_cmp_lg_i32
    e(0x1fffff, Sopc, 7, 693, A0), // s_cmp_lg_u32
    e(0x1fffc, Sopc, 19, 694, A0), e(0x1e0000, Sopc, 17, 694, A0), // s_cmp_lg_u64
    e(0x1c0000, Sopc, 81, 695, A0), // s_cmp_lt_f16
    e(0x1c0000, Sopc, 65, 696, A0), // s_cmp_lt_f32
    e(0x1fffff, Sopc, 4, 697, A0), // s_cmp_lt_i32
    e(0x1fffff, Sopc, 10, 698, A0), // s_cmp_lt_u32
    e(0x1c0000, Sopc, 93, 699, A0), // s_cmp_neq_f16
    e(0x1c0000, Sopc, 77, 700, A0), // s_cmp_neq_f32
    e(0x1c0000, Sopc, 89, 701, A0), // s_cmp_nge_f16
    e(0x1c0000, Sopc, 73, 702, A0), // s_cmp_nge_f32
    e(0x1c0000, Sopc, 91, 703, A0), // s_cmp_ngt_f16
    e(0x1c0000, Sopc, 75, 704, A0), // s_cmp_ngt_f32
    e(0x1c0000, Sopc, 92, 705, A0), // s_cmp_nle_f16
    e(0x1c0000, Sopc, 76, 706, A0), // s_cmp_nle_f32
    e(0x1c0000, Sopc, 90, 707, A0), // s_cmp_nlg_f16
    e(0x1c0000, Sopc, 74, 708, A0), // s_cmp_nlg_f32
    e(0x1c0000, Sopc, 94, 709, A0), // s_cmp_nlt_f16
    e(0x1c0000, Sopc, 78, 710, A0), // s_cmp_nlt_f32
    e(0x1c0000, Sopc, 87, 711, A0), // s_cmp_o_f16
    e(0x1c0000, Sopc, 71, 712, A0), // s_cmp_o_f32
    e(0x1c0000, Sopc, 88, 713, A0), // s_cmp_u_f16
    e(0x1c0000, Sopc, 72, 714, A0), // s_cmp_u_f32
    e(0x7e003, Sopk, 3, 715, A0), e(0x1ffc, Sopk, 2, 715, A0), // s_cmpk_eq_i32
    e(0x7e003, Sopk, 9, 716, A0), e(0x1ffc, Sopk, 8, 716, A0), // s_cmpk_eq_u32
    e(0x7e003, Sopk, 6, 717, A0), e(0x1ffc, Sopk, 5, 717, A0), // s_cmpk_ge_i32
    e(0x7e003, Sopk, 12, 718, A0), e(0x1ffc, Sopk, 11, 718, A0), // s_cmpk_ge_u32
    e(0x7e003, Sopk, 5, 719, A0), e(0x1ffc, Sopk, 4, 719, A0), // s_cmpk_gt_i32
    e(0x7e003, Sopk, 11, 720, A0), e(0x1ffc, Sopk, 10, 720, A0), // s_cmpk_gt_u32
    e(0x7e003, Sopk, 8, 721, A0), e(0x1ffc, Sopk, 7, 721, A0), // s_cmpk_le_i32
    e(0x7e003, Sopk, 14, 722, A0), e(0x1ffc, Sopk, 13, 722, A0), // s_cmpk_le_u32
    e(0x7e003, Sopk, 4, 723, A0), e(0x1ffc, Sopk, 3, 723, A0), // s_cmpk_lg_i32
    e(0x7e003, Sopk, 10, 724, A0), e(0x1ffc, Sopk, 9, 724, A0), // s_cmpk_lg_u32
    e(0x7e003, Sopk, 7, 725, A0), e(0x1ffc, Sopk, 6, 725, A0), // s_cmpk_lt_i32
    e(0x7e003, Sopk, 13, 726, A0), e(0x1ffc, Sopk, 12, 726, A0), // s_cmpk_lt_u32
    e(0x1fe000, Sopp, 31, 727, A0), // s_code_end
    e(0x1ffff, Sop2, 10, 728, A0), e(0x1e0000, Sop2, 48, 728, A0), // s_cselect_b32
    e(0x1ffff, Sop2, 11, 729, A0), e(0x1e0000, Sop2, 49, 729, A0), // s_cselect_b64
    e(0x1e003, Sop1, 19, 2081, A0), e(0x1ffc, Sop1, 16, 2081, A0), e(0x1e0000, Sop1, 8, 730, A0), // s_ctz_i32_b32
    e(0x1e003, Sop1, 20, 2082, A0), e(0x1ffc, Sop1, 17, 2082, A0), e(0x1e0000, Sop1, 9, 731, A0), // s_ctz_i32_b64
    e(0x1c0000, Sop1, 104, 732, A0), // s_cvt_f16_f32
    e(0x1c0000, Sop1, 105, 733, A0), // s_cvt_f32_f16
    e(0x1c0000, Sop1, 100, 734, A0), // s_cvt_f32_i32
    e(0x1c0000, Sop1, 101, 735, A0), // s_cvt_f32_u32
    e(0x1c0000, Sop1, 106, 736, A0), // s_cvt_hi_f32_f16
    e(0x1c0000, Sop1, 102, 737, A0), // s_cvt_i32_f32
    e(0x1c0000, Sop2, 72, 738, A0), // s_cvt_pk_rtz_f16_f32
    e(0x1c0000, Sop1, 103, 739, A0), // s_cvt_u32_f32
    e(0xfff0, Smem, 40, 740, A0), // s_dcache_discard
    e(0xfff0, Smem, 41, 741, A0), // s_dcache_discard_x2
    e(0x3, Smem, 31, 742, A0), e(0x1fffc, Smem, 32, 742, A0), e(0x1e0000, Smem, 33, 742, A0), // s_dcache_inv
    e(0x2, Smem, 29, 743, A0), e(0x1ffc, Smem, 34, 743, A0), // s_dcache_inv_vol
    e(0xfffc, Smem, 33, 744, A0), // s_dcache_wb
    e(0x1ffc, Smem, 35, 745, A0), // s_dcache_wb_vol
    e(0x1ffff, Sopp, 21, 746, A5), e(0x1e0000, Sopp, 57, 746, A5), // s_decperflevel
    e(0x1e0000, Sopp, 7, 747, A5), // s_delay_alu
    e(0x1e000, Sopp, 37, 748, A5), e(0x1e0000, Sopp, 18, 748, A5), // s_denorm_mode
    e(0x1ffff, Sopp, 1, 749, A5), e(0x1e0000, Sopp, 48, 749, A5), // s_endpgm
    e(0x1fff0, Sopp, 30, 750, A0), e(0x60000, Sopp, 50, 750, A0), // s_endpgm_ordered_ps_done
    e(0x1fffc, Sopp, 27, 751, A0), e(0x1e0000, Sopp, 49, 751, A0), // s_endpgm_saved
    e(0x1e003, Sop1, 17, 752, A0), e(0x1ffc, Sop1, 14, 752, A0), // s_ff0_i32_b32
    e(0x1e003, Sop1, 18, 753, A0), e(0x1ffc, Sop1, 15, 753, A0), // s_ff0_i32_b64
    e(0x1c0000, Sop1, 108, 754, A0), // s_floor_f16
    e(0x1c0000, Sop1, 97, 755, A0), // s_floor_f32
    e(0x1c0000, Sop2, 69, 756, A0), // s_fmaak_f32
    e(0x1c0000, Sop2, 78, 757, A0), // s_fmac_f16
    e(0x1c0000, Sop2, 71, 758, A0), // s_fmac_f32
    e(0x1c0000, Sop2, 70, 759, A0), // s_fmamk_f32
    e(0x180000, Sop1, 80, 760, A0), // s_get_barrier_state
    e(0xe000, Smem, 42, 761, A0), // s_get_waveid_in_workgroup
    e(0x1e003, Sop1, 31, 762, A0), e(0x1ffc, Sop1, 28, 762, A0), e(0x1e0000, Sop1, 71, 762, A0), // s_getpc_b64
    e(0x1e003, Sopk, 18, 763, A0), e(0x1e1ffc, Sopk, 17, 763, A0), // s_getreg_b32
    e(0x1e000, Smem, 31, 764, A0), e(0x60000, Smem, 32, 764, A0), // s_gl1_inv
    e(0x1ffff, Sopp, 19, 765, A0), e(0x1e0000, Sopp, 60, 765, A0), // s_icache_inv
    e(0x1ffff, Sopp, 20, 766, A5), e(0x1e0000, Sopp, 56, 766, A5), // s_incperflevel
    e(0x1ffff, Smem, 2, 2083, A0), e(0x1e0000, Smem, 2, 767, A0), // s_load_b128
    e(0x1ffff, Smem, 3, 2084, A0), e(0x1e0000, Smem, 3, 768, A0), // s_load_b256
    e(0x1ffff, Smem, 0, 2085, A0), e(0x1e0000, Smem, 0, 769, A0), // s_load_b32
    e(0x1ffff, Smem, 4, 2086, A0), e(0x1e0000, Smem, 4, 770, A0), // s_load_b512
    e(0x1ffff, Smem, 1, 2087, A0), e(0x1e0000, Smem, 1, 771, A0), // s_load_b64
    e(0x180000, Smem, 5, 772, A0), // s_load_b96
    e(0x180000, Smem, 10, 773, A0), // s_load_i16
    e(0x180000, Smem, 8, 774, A0), // s_load_i8
    e(0x180000, Smem, 11, 775, A0), // s_load_u16
    e(0x180000, Smem, 9, 776, A0), // s_load_u8
    e(0x1fff0, Sop2, 46, 777, A0), e(0x1e0000, Sop2, 14, 777, A0), // s_lshl1_add_u32
    e(0x1fff0, Sop2, 47, 778, A0), e(0x1e0000, Sop2, 15, 778, A0), // s_lshl2_add_u32
    e(0x1fff0, Sop2, 48, 779, A0), e(0x1e0000, Sop2, 16, 779, A0), // s_lshl3_add_u32
    e(0x1fff0, Sop2, 49, 780, A0), e(0x1e0000, Sop2, 17, 780, A0), // s_lshl4_add_u32
    e(0x1e003, Sop2, 30, 781, A0), e(0x1ffc, Sop2, 28, 781, A0), e(0x1e0000, Sop2, 8, 781, A0), // s_lshl_b32
    e(0x1e003, Sop2, 31, 782, A0), e(0x1ffc, Sop2, 29, 782, A0), e(0x1e0000, Sop2, 9, 782, A0), // s_lshl_b64
    e(0x1e003, Sop2, 32, 783, A0), e(0x1ffc, Sop2, 30, 783, A0), e(0x1e0000, Sop2, 10, 783, A0), // s_lshr_b32
    e(0x1e003, Sop2, 33, 784, A0), e(0x1ffc, Sop2, 31, 784, A0), e(0x1e0000, Sop2, 11, 784, A0), // s_lshr_b64
    e(0x40000, Sop2, 76, 785, A0), e(0x180000, Sop2, 76, 2088, A0), // s_max_f16
    e(0x40000, Sop2, 67, 786, A0), e(0x180000, Sop2, 67, 2089, A0), // s_max_f32
    e(0x1ffff, Sop2, 8, 787, A0), e(0x1e0000, Sop2, 20, 787, A0), // s_max_i32
    e(0x1ffff, Sop2, 9, 788, A0), e(0x1e0000, Sop2, 21, 788, A0), // s_max_u32
    e(0x180000, Sop2, 82, 789, A0), // s_maximum_f16
    e(0x180000, Sop2, 80, 790, A0), // s_maximum_f32
    e(0x1fffc, Smem, 37, 791, A0), // s_memrealtime
    e(0x3, Smem, 30, 792, A0), e(0x1fffc, Smem, 36, 792, A0), // s_memtime
    e(0x40000, Sop2, 75, 793, A0), e(0x180000, Sop2, 75, 2090, A0), // s_min_f16
    e(0x40000, Sop2, 66, 794, A0), e(0x180000, Sop2, 66, 2091, A0), // s_min_f32
    e(0x1ffff, Sop2, 6, 795, A0), e(0x1e0000, Sop2, 18, 795, A0), // s_min_i32
    e(0x1ffff, Sop2, 7, 796, A0), e(0x1e0000, Sop2, 19, 796, A0), // s_min_u32
    e(0x180000, Sop2, 81, 797, A0), // s_minimum_f16
    e(0x180000, Sop2, 79, 798, A0), // s_minimum_f32
    e(0x1e003, Sop1, 3, 799, A0), e(0x1e1ffc, Sop1, 0, 799, A0), // s_mov_b32
    e(0x1e003, Sop1, 4, 800, A0), e(0x1e1ffc, Sop1, 1, 800, A0), // s_mov_b64
    e(0x1fffff, Sopk, 0, 801, A0), // s_movk_i32
    e(0x1e003, Sop1, 48, 802, A0), e(0x1ffc, Sop1, 44, 802, A0), e(0x1e0000, Sop1, 66, 802, A0), // s_movreld_b32
    e(0x1e003, Sop1, 49, 803, A0), e(0x1ffc, Sop1, 45, 803, A0), e(0x1e0000, Sop1, 67, 803, A0), // s_movreld_b64
    e(0x1e003, Sop1, 46, 804, A0), e(0x1ffc, Sop1, 42, 804, A0), e(0x1e0000, Sop1, 64, 804, A0), // s_movrels_b32
    e(0x1e003, Sop1, 47, 805, A0), e(0x1ffc, Sop1, 43, 805, A0), e(0x1e0000, Sop1, 65, 805, A0), // s_movrels_b64
    e(0x1e000, Sop1, 73, 806, A0), e(0x1e0000, Sop1, 68, 806, A0), // s_movrelsd_2_b32
    e(0x1c0000, Sop2, 77, 807, A0), // s_mul_f16
    e(0x1c0000, Sop2, 68, 808, A0), // s_mul_f32
    e(0x1ff0, Sop2, 45, 809, A0), e(0x1e000, Sop2, 54, 809, A0), e(0x1e0000, Sop2, 46, 809, A0), // s_mul_hi_i32
    e(0x1ff0, Sop2, 44, 810, A0), e(0x1e000, Sop2, 53, 810, A0), e(0x1e0000, Sop2, 45, 810, A0), // s_mul_hi_u32
    e(0x1e003, Sop2, 38, 811, A0), e(0x1ffc, Sop2, 36, 811, A0), e(0x1e0000, Sop2, 44, 811, A0), // s_mul_i32
    e(0x180000, Sop2, 85, 812, A0), // s_mul_u64
    e(0x1fe003, Sopk, 16, 813, A0), e(0x1ffc, Sopk, 15, 813, A0), // s_mulk_i32
    e(0x1e003, Sop2, 24, 814, A0), e(0x1ffc, Sop2, 22, 814, A0), e(0x1e0000, Sop2, 28, 814, A0), // s_nand_b32
    e(0x1e003, Sop2, 25, 815, A0), e(0x1ffc, Sop2, 23, 815, A0), e(0x1e0000, Sop2, 29, 815, A0), // s_nand_b64
    e(0x1e000, Sop1, 65, 816, A0), e(0x1e0000, Sop1, 38, 816, A0), // s_nand_saveexec_b32
    e(0x1e003, Sop1, 41, 817, A0), e(0x1ffc, Sop1, 37, 817, A0), e(0x1e0000, Sop1, 39, 817, A0), // s_nand_saveexec_b64
    e(0x1fffff, Sopp, 0, 818, A5), // s_nop
    e(0x1e003, Sop2, 26, 819, A0), e(0x1ffc, Sop2, 24, 819, A0), e(0x1e0000, Sop2, 30, 819, A0), // s_nor_b32
    e(0x1e003, Sop2, 27, 820, A0), e(0x1ffc, Sop2, 25, 820, A0), e(0x1e0000, Sop2, 31, 820, A0), // s_nor_b64
    e(0x1e000, Sop1, 66, 821, A0), e(0x1e0000, Sop1, 40, 821, A0), // s_nor_saveexec_b32
    e(0x1e003, Sop1, 42, 822, A0), e(0x1ffc, Sop1, 38, 822, A0), e(0x1e0000, Sop1, 41, 822, A0), // s_nor_saveexec_b64
    e(0x1e003, Sop1, 7, 823, A0), e(0x1ffc, Sop1, 4, 823, A0), e(0x1e0000, Sop1, 30, 823, A0), // s_not_b32
    e(0x1e003, Sop1, 8, 824, A0), e(0x1ffc, Sop1, 5, 824, A0), e(0x1e0000, Sop1, 31, 824, A0), // s_not_b64
    e(0x1e003, Sop2, 16, 825, A0), e(0x1ffc, Sop2, 14, 825, A0), e(0x1e0000, Sop2, 24, 825, A0), // s_or_b32
    e(0x1e003, Sop2, 17, 826, A0), e(0x1ffc, Sop2, 15, 826, A0), e(0x1e0000, Sop2, 25, 826, A0), // s_or_b64
    e(0x1e000, Sop1, 69, 2092, A0), e(0x1e0000, Sop1, 46, 827, A0), // s_or_not0_saveexec_b32
    e(0x1ff0, Sop1, 52, 2093, A0), e(0x1e000, Sop1, 56, 2093, A0), e(0x1e0000, Sop1, 47, 828, A0), // s_or_not0_saveexec_b64
    e(0x1e003, Sop2, 22, 2094, A0), e(0x1ffc, Sop2, 20, 2094, A0), e(0x1e0000, Sop2, 36, 829, A0), // s_or_not1_b32
    e(0x1e003, Sop2, 23, 2095, A0), e(0x1ffc, Sop2, 21, 2095, A0), e(0x1e0000, Sop2, 37, 830, A0), // s_or_not1_b64
    e(0x1e000, Sop1, 64, 2096, A0), e(0x1e0000, Sop1, 50, 831, A0), // s_or_not1_saveexec_b32
    e(0x1e003, Sop1, 40, 2097, A0), e(0x1ffc, Sop1, 36, 2097, A0), e(0x1e0000, Sop1, 51, 832, A0), // s_or_not1_saveexec_b64
    e(0x1e000, Sop1, 61, 833, A0), e(0x1e0000, Sop1, 34, 833, A0), // s_or_saveexec_b32
    e(0x1e003, Sop1, 37, 834, A0), e(0x1ffc, Sop1, 33, 834, A0), e(0x1e0000, Sop1, 35, 834, A0), // s_or_saveexec_b64
    e(0x1ffff0, Sop2, 52, 835, A0), // s_pack_hh_b32_b16
    e(0x1e0000, Sop2, 53, 836, A0), // s_pack_hl_b32_b16
    e(0x1ffff0, Sop2, 51, 837, A0), // s_pack_lh_b32_b16
    e(0x1ffff0, Sop2, 50, 838, A0), // s_pack_ll_b32_b16
    e(0x180000, Smem, 38, 839, A0), // s_prefetch_data
    e(0x180000, Smem, 40, 840, A0), // s_prefetch_data_pc_rel
    e(0x180000, Smem, 36, 841, A0), // s_prefetch_inst
    e(0x180000, Smem, 37, 842, A0), // s_prefetch_inst_pc_rel
    e(0x1e003, Sop1, 44, 843, A0), e(0x1ffc, Sop1, 40, 843, A0), e(0x1e0000, Sop1, 26, 843, A0), // s_quadmask_b32
    e(0x1e003, Sop1, 45, 844, A0), e(0x1ffc, Sop1, 41, 844, A0), e(0x1e0000, Sop1, 27, 844, A0), // s_quadmask_b64
    e(0x1e003, Sop1, 34, 845, A0), e(0x1ffc, Sop1, 31, 845, A0), e(0x1e0000, Sop1, 74, 845, A0), // s_rfe_b64
    e(0x1ffc, Sop2, 43, 846, A0), // s_rfe_restore_b64
    e(0x1c0000, Sop1, 110, 847, A0), // s_rndne_f16
    e(0x1c0000, Sop1, 99, 848, A0), // s_rndne_f32
    e(0x1e000, Sopp, 36, 849, A5), e(0x1e0000, Sopp, 17, 849, A5), // s_round_mode
    e(0xfff0, Smem, 7, 2098, A0), // s_scratch_load_b128
    e(0xfff0, Smem, 5, 2099, A0), // s_scratch_load_b32
    e(0xfff0, Smem, 6, 2100, A0), // s_scratch_load_b64
    e(0xfff0, Smem, 23, 2101, A0), // s_scratch_store_b128
    e(0xfff0, Smem, 21, 2102, A0), // s_scratch_store_b32
    e(0xfff0, Smem, 22, 2103, A0), // s_scratch_store_b64
    e(0x1ffff, Sopp, 16, 856, A5), e(0x1e0000, Sopp, 54, 856, A5), // s_sendmsg
    e(0x1e0000, Sop1, 76, 857, A0), // s_sendmsg_rtn_b32
    e(0x1e0000, Sop1, 77, 858, A0), // s_sendmsg_rtn_b64
    e(0x1ffff, Sopp, 17, 859, A5), e(0x1e0000, Sopp, 55, 859, A5), // s_sendmsghalt
    e(0x1ffc, Sop1, 50, 860, A0), // s_set_gpr_idx_idx
    e(0x1ffc, Sopp, 29, 861, A5), // s_set_gpr_idx_mode
    e(0x1ffc, Sopp, 28, 862, A0), // s_set_gpr_idx_off
    e(0x1ffc, Sopc, 17, 863, A0), // s_set_gpr_idx_on
    e(0x1e000, Sopp, 32, 2104, A5), e(0x60000, Sopp, 4, 864, A5), // s_set_inst_prefetch_distance
    e(0x1ffff, Sopp, 13, 865, A5), e(0x1e0000, Sopp, 2, 865, A5), // s_sethalt
    e(0x1ffff, Sopp, 11, 866, A5), e(0x1e0000, Sopp, 1, 866, A5), // s_setkill
    e(0x1e003, Sop1, 32, 867, A0), e(0x1ffc, Sop1, 29, 867, A0), e(0x1e0000, Sop1, 72, 867, A0), // s_setpc_b64
    e(0x1ffff, Sopp, 15, 868, A5), e(0x1e0000, Sopp, 53, 868, A5), // s_setprio
    e(0x1e003, Sopk, 19, 869, A0), e(0x1e1ffc, Sopk, 18, 869, A0), // s_setreg_b32
    e(0x1e003, Sopk, 21, 870, A0), e(0x1ffc, Sopk, 20, 870, A0), e(0x1e0000, Sopk, 19, 870, A0), // s_setreg_imm32_b32
    e(0x1fff, Sopc, 16, 871, A0), // s_setvskip
    e(0x1e003, Sop1, 26, 872, A0), e(0x1ffc, Sop1, 23, 872, A0), e(0x1e0000, Sop1, 15, 872, A0), // s_sext_i32_i16
    e(0x1e003, Sop1, 25, 873, A0), e(0x1ffc, Sop1, 22, 873, A0), e(0x1e0000, Sop1, 14, 873, A0), // s_sext_i32_i8
    e(0x1ffff, Sopp, 14, 874, A5), e(0x1e0000, Sopp, 3, 874, A5), // s_sleep
    e(0x180000, Sop1, 88, 875, A0), // s_sleep_var
    e(0xfffc, Smem, 18, 2105, A0), // s_store_b128
    e(0xfffc, Smem, 16, 2106, A0), // s_store_b32
    e(0xfffc, Smem, 17, 2107, A0), // s_store_b64
    e(0x1c0000, Sop2, 74, 879, A0), // s_sub_f16
    e(0x1c0000, Sop2, 65, 880, A0), // s_sub_f32
    e(0x7ffff, Sop2, 3, 881, A0), e(0x180000, Sop2, 3, 2108, A0), // s_sub_i32
    e(0x180000, Sop2, 84, 882, A0), // s_sub_nc_u64
    e(0x7ffff, Sop2, 1, 883, A0), e(0x180000, Sop2, 1, 2109, A0), // s_sub_u32
    e(0x7ffff, Sop2, 5, 884, A0), e(0x180000, Sop2, 5, 2110, A0), // s_subb_u32
    e(0x1e000, Sopk, 27, 885, A0), e(0x60000, Sopk, 22, 885, A0), // s_subvector_loop_begin
    e(0x1e000, Sopk, 28, 886, A0), e(0x60000, Sopk, 23, 886, A0), // s_subvector_loop_end
    e(0x1e003, Sop1, 33, 887, A0), e(0x1ffc, Sop1, 30, 887, A0), e(0x1e0000, Sop1, 73, 887, A0), // s_swappc_b64
    e(0x1ffff, Sopp, 18, 888, A5), e(0x1e0000, Sopp, 16, 888, A5), // s_trap
    e(0x1c0000, Sop1, 109, 889, A0), // s_trunc_f16
    e(0x1c0000, Sop1, 98, 890, A0), // s_trunc_f32
    e(0x1ffff, Sopp, 22, 891, A0), e(0x1e0000, Sopp, 58, 891, A0), // s_ttracedata
    e(0x1e000, Sopp, 40, 892, A5), e(0x1e0000, Sopp, 59, 892, A5), // s_ttracedata_imm
    e(0x1fe000, Sopk, 1, 893, A0), // s_version
    e(0x180000, Sopp, 67, 894, A5), // s_wait_bvhcnt
    e(0x180000, Sopp, 70, 895, A5), // s_wait_dscnt
    e(0x1e0000, Sopp, 11, 896, A5), // s_wait_event
    e(0x180000, Sopp, 68, 897, A5), // s_wait_expcnt
    e(0x1e000, Sopp, 34, 898, A0), e(0x1e0000, Sopp, 10, 898, A0), // s_wait_idle
    e(0x180000, Sopp, 71, 899, A5), // s_wait_kmcnt
    e(0x180000, Sopp, 64, 900, A5), // s_wait_loadcnt
    e(0x180000, Sopp, 72, 901, A5), // s_wait_loadcnt_dscnt
    e(0x180000, Sopp, 66, 902, A5), // s_wait_samplecnt
    e(0x180000, Sopp, 65, 903, A5), // s_wait_storecnt
    e(0x180000, Sopp, 73, 904, A5), // s_wait_storecnt_dscnt
    e(0x1ffff, Sopp, 12, 905, A5), e(0x1e0000, Sopp, 9, 905, A5), // s_waitcnt
    e(0x1e000, Sopp, 35, 906, A5), e(0x60000, Sopp, 8, 906, A5), e(0x180000, Sopp, 8, 2111, A5), // s_waitcnt_depctr
    e(0x1e000, Sopk, 25, 907, A0), e(0x60000, Sopk, 26, 907, A0), // s_waitcnt_expcnt
    e(0x1e000, Sopk, 26, 908, A0), e(0x60000, Sopk, 27, 908, A0), // s_waitcnt_lgkmcnt
    e(0x1e000, Sopk, 24, 909, A0), e(0x60000, Sopk, 25, 909, A0), // s_waitcnt_vmcnt
    e(0x1e000, Sopk, 23, 910, A0), e(0x60000, Sopk, 24, 910, A0), // s_waitcnt_vscnt
    e(0x1fffc, Sopp, 3, 911, A0), e(0x1e0000, Sopp, 52, 911, A0), // s_wakeup
    e(0x1e003, Sop1, 9, 912, A0), e(0x1ffc, Sop1, 6, 912, A0), e(0x1e0000, Sop1, 28, 912, A0), // s_wqm_b32
    e(0x1e003, Sop1, 10, 913, A0), e(0x1ffc, Sop1, 7, 913, A0), e(0x1e0000, Sop1, 29, 913, A0), // s_wqm_b64
    e(0x1e003, Sop2, 28, 914, A0), e(0x1ffc, Sop2, 26, 914, A0), e(0x1e0000, Sop2, 32, 914, A0), // s_xnor_b32
    e(0x1e003, Sop2, 29, 915, A0), e(0x1ffc, Sop2, 27, 915, A0), e(0x1e0000, Sop2, 33, 915, A0), // s_xnor_b64
    e(0x1e000, Sop1, 67, 916, A0), e(0x1e0000, Sop1, 42, 916, A0), // s_xnor_saveexec_b32
    e(0x1fe003, Sop1, 43, 917, A0), e(0x1ffc, Sop1, 39, 917, A0), // s_xnor_saveexec_b64
    e(0x1e003, Sop2, 18, 918, A0), e(0x1ffc, Sop2, 16, 918, A0), e(0x1e0000, Sop2, 26, 918, A0), // s_xor_b32
    e(0x1e003, Sop2, 19, 919, A0), e(0x1ffc, Sop2, 17, 919, A0), e(0x1e0000, Sop2, 27, 919, A0), // s_xor_b64
    e(0x1e000, Sop1, 62, 920, A0), e(0x1e0000, Sop1, 36, 920, A0), // s_xor_saveexec_b32
    e(0x1e003, Sop1, 38, 921, A0), e(0x1ffc, Sop1, 34, 921, A0), e(0x1e0000, Sop1, 37, 921, A0), // s_xor_saveexec_b64
    e(0x1ff0, Scratch, 23, 2112, A0), e(0x1e000, Scratch, 14, 2112, A0), e(0x1e0000, Scratch, 23, 922, A0), // scratch_load_b128
    e(0x1ff0, Scratch, 20, 2113, A0), e(0x1e000, Scratch, 12, 2113, A0), e(0x1e0000, Scratch, 20, 923, A0), // scratch_load_b32
    e(0x1ff0, Scratch, 21, 2114, A0), e(0x1e000, Scratch, 13, 2114, A0), e(0x1e0000, Scratch, 21, 924, A0), // scratch_load_b64
    e(0x1ff0, Scratch, 22, 2115, A0), e(0x1e000, Scratch, 15, 2115, A0), e(0x1e0000, Scratch, 22, 925, A0), // scratch_load_b96
    e(0x180000, Scratch, 83, 926, A0), // scratch_load_block
    e(0x1fff0, Scratch, 36, 2116, A0), e(0x1e0000, Scratch, 32, 927, A0), // scratch_load_d16_b16
    e(0x1fff0, Scratch, 37, 2117, A0), e(0x1e0000, Scratch, 35, 928, A0), // scratch_load_d16_hi_b16
    e(0x1fff0, Scratch, 35, 2118, A0), e(0x1e0000, Scratch, 34, 929, A0), // scratch_load_d16_hi_i8
    e(0x1fff0, Scratch, 33, 2119, A0), e(0x1e0000, Scratch, 33, 930, A0), // scratch_load_d16_hi_u8
    e(0x1fff0, Scratch, 34, 2120, A0), e(0x1e0000, Scratch, 31, 931, A0), // scratch_load_d16_i8
    e(0x1fff0, Scratch, 32, 2121, A0), e(0x1e0000, Scratch, 30, 932, A0), // scratch_load_d16_u8
    e(0x1ff0, Scratch, 19, 2122, A0), e(0x1e000, Scratch, 11, 2122, A0), e(0x1e0000, Scratch, 19, 933, A0), // scratch_load_i16
    e(0x1ff0, Scratch, 17, 2123, A0), e(0x1e000, Scratch, 9, 2123, A0), e(0x1e0000, Scratch, 17, 934, A0), // scratch_load_i8
    e(0x1600, Scratch, 42, 2124, A0), // scratch_load_lds_b32
    e(0x1600, Scratch, 41, 2125, A0), // scratch_load_lds_i16
    e(0x1600, Scratch, 39, 2126, A0), // scratch_load_lds_i8
    e(0x1600, Scratch, 40, 2127, A0), // scratch_load_lds_u16
    e(0x1600, Scratch, 38, 2128, A0), // scratch_load_lds_u8
    e(0x1ff0, Scratch, 18, 2129, A0), e(0x1e000, Scratch, 10, 2129, A0), e(0x1e0000, Scratch, 18, 940, A0), // scratch_load_u16
    e(0x1ff0, Scratch, 16, 2130, A0), e(0x1e000, Scratch, 8, 2130, A0), e(0x1e0000, Scratch, 16, 941, A0), // scratch_load_u8
    e(0x1ff0, Scratch, 31, 2131, A0), e(0x1e000, Scratch, 30, 2131, A0), e(0x1e0000, Scratch, 29, 942, A0), // scratch_store_b128
    e(0x1fff0, Scratch, 26, 2132, A0), e(0x1e0000, Scratch, 25, 943, A0), // scratch_store_b16
    e(0x1fff0, Scratch, 28, 2133, A0), e(0x1e0000, Scratch, 26, 944, A0), // scratch_store_b32
    e(0x1fff0, Scratch, 29, 2134, A0), e(0x1e0000, Scratch, 27, 945, A0), // scratch_store_b64
    e(0x1fff0, Scratch, 24, 2135, A0), e(0x1e0000, Scratch, 24, 946, A0), // scratch_store_b8
    e(0x1ff0, Scratch, 30, 2136, A0), e(0x1e000, Scratch, 31, 2136, A0), e(0x1e0000, Scratch, 28, 947, A0), // scratch_store_b96
    e(0x180000, Scratch, 84, 948, A0), // scratch_store_block
    e(0x1fff0, Scratch, 27, 2137, A0), e(0x1e0000, Scratch, 37, 949, A0), // scratch_store_d16_hi_b16
    e(0x1fff0, Scratch, 25, 2138, A0), e(0x1e0000, Scratch, 36, 950, A0), // scratch_store_d16_hi_b8
    e(0x1fff8, Mtbuf, 8, 2139, A0), e(0x1e0000, Mtbuf, 8, 951, A0), // tbuffer_load_d16_format_x
    e(0x4, Mtbuf, 8, 2139, A0), // tbuffer_load_d16_format_x_unpacked
    e(0x1fff8, Mtbuf, 9, 2140, A0), e(0x1e0000, Mtbuf, 9, 953, A0), // tbuffer_load_d16_format_xy
    e(0x4, Mtbuf, 9, 2140, A0), // tbuffer_load_d16_format_xy_unpacked
    e(0x1fff8, Mtbuf, 10, 2141, A0), e(0x1e0000, Mtbuf, 10, 955, A0), // tbuffer_load_d16_format_xyz
    e(0x4, Mtbuf, 10, 2141, A0), // tbuffer_load_d16_format_xyz_unpacked
    e(0x1fff8, Mtbuf, 11, 2142, A0), e(0x1e0000, Mtbuf, 11, 957, A0), // tbuffer_load_d16_format_xyzw
    e(0x4, Mtbuf, 11, 2142, A0), // tbuffer_load_d16_format_xyzw_unpacked
    e(0x1fffff, Mtbuf, 0, 959, A0), // tbuffer_load_format_x
    e(0x1fffff, Mtbuf, 1, 960, A0), // tbuffer_load_format_xy
    e(0x1fffff, Mtbuf, 2, 961, A0), // tbuffer_load_format_xyz
    e(0x1fffff, Mtbuf, 3, 962, A0), // tbuffer_load_format_xyzw
    e(0x1fff8, Mtbuf, 12, 2143, A0), e(0x1e0000, Mtbuf, 12, 963, A0), // tbuffer_store_d16_format_x
    e(0x4, Mtbuf, 12, 2143, A0), // tbuffer_store_d16_format_x_unpacked
    e(0x1fff8, Mtbuf, 13, 2144, A0), e(0x1e0000, Mtbuf, 13, 965, A0), // tbuffer_store_d16_format_xy
    e(0x4, Mtbuf, 13, 2144, A0), // tbuffer_store_d16_format_xy_unpacked
    e(0x1fff8, Mtbuf, 14, 2145, A0), e(0x1e0000, Mtbuf, 14, 967, A0), // tbuffer_store_d16_format_xyz
    e(0x4, Mtbuf, 14, 2145, A0), // tbuffer_store_d16_format_xyz_unpacked
    e(0x1fff8, Mtbuf, 15, 2146, A0), e(0x1e0000, Mtbuf, 15, 969, A0), // tbuffer_store_d16_format_xyzw
    e(0x4, Mtbuf, 15, 2146, A0), // tbuffer_store_d16_format_xyzw_unpacked
    e(0x1fffff, Mtbuf, 4, 971, A0), // tbuffer_store_format_x
    e(0x1fffff, Mtbuf, 5, 972, A0), // tbuffer_store_format_xy
    e(0x1fffff, Mtbuf, 6, 973, A0), // tbuffer_store_format_xyz
    e(0x1fffff, Mtbuf, 7, 974, A0), // tbuffer_store_format_xyzw
    e(0x1700, Vop1, 82, 975, A0), // v_accvgpr_mov_b32
    e(0x1780, Vop3p, 88, 976, A0), // v_accvgpr_read_b32
    e(0x1780, Vop3p, 89, 977, A0), // v_accvgpr_write_b32
    e(0x1ff0, Vop3, 511, 978, A0), e(0x1e000, Vop3, 877, 978, A0), e(0x1e0000, Vop3, 597, 978, A6), // v_add3_u32
    e(0x3, Vop2, 40, 2147, A7), e(0x3, Vop3, 296, 2147, A7), e(0xc, Vop2, 28, 2147, A8), e(0xc, Vop3, 284, 2147, A9), e(0x1ff0, Vop2, 28, 2148, A8), e(0x1ff0, Vop3, 284, 2148, A9), e(0x1e000, Vop2, 40, 979, A10), e(0x1e000, Vop3, 296, 979, A9), e(0x1e0000, Vop2, 32, 979, A11), e(0x1e0000, Vop3, 288, 979, A12), // v_add_co_ci_u32
    e(0x3, Vop2, 37, 2149, A7), e(0x3, Vop3, 293, 2149, A7), e(0xc, Vop2, 25, 2150, A8), e(0xc, Vop3, 281, 2150, A9), e(0x1ff0, Vop2, 25, 980, A8), e(0x1ff0, Vop3, 281, 980, A9), e(0x1e000, Vop3, 783, 980, A13), e(0x1e0000, Vop3, 768, 980, A14), // v_add_co_u32
    e(0x1ffc, Vop2, 31, 981, A8), e(0x1ffc, Vop3, 287, 981, A15), e(0x1e000, Vop2, 50, 981, A10), e(0x1e000, Vop3, 306, 981, A15), e(0x1e0000, Vop2, 50, 981, A16), e(0x160000, Vop3, 306, 981, A17), e(0x80000, Vop3, 306, 981, A18), // v_add_f16
    e(0x3, Vop2, 3, 982, A7), e(0x1e003, Vop3, 259, 982, A15), e(0x1ffc, Vop2, 1, 982, A8), e(0x1ffc, Vop3, 257, 982, A15), e(0x1e000, Vop2, 3, 982, A10), e(0x1e0000, Vop2, 3, 982, A11), e(0x1e0000, Vop3, 259, 982, A18), e(0x1e0000, Vopd, 4, 2151, A0), // v_add_f32
    e(0x1e003, Vop3, 356, 983, A19), e(0x1ffc, Vop3, 640, 983, A19), e(0x60000, Vop3, 807, 983, A19), e(0x180000, Vop2, 2, 983, A7), e(0x180000, Vop3, 258, 983, A15), // v_add_f64
    e(0x1ff0, Vop3, 510, 984, A0), e(0x1e000, Vop3, 839, 984, A0), e(0x1e0000, Vop3, 583, 984, A6), // v_add_lshl_u32
    e(0x1ff0, Vop3, 670, 2152, A20), e(0x1e000, Vop3, 781, 985, A20), e(0x160000, Vop3, 781, 985, A21), e(0x80000, Vop3, 781, 985, A22), // v_add_nc_i16
    e(0x1ff0, Vop3, 668, 2149, A13), e(0x1e000, Vop3, 895, 986, A13), e(0x1e0000, Vop3, 806, 986, A14), // v_add_nc_i32
    e(0x1ffc, Vop2, 38, 2153, A8), e(0x1ffc, Vop3, 294, 2153, A9), e(0x1e000, Vop3, 771, 987, A20), e(0x160000, Vop3, 771, 987, A21), e(0x80000, Vop3, 771, 987, A22), // v_add_nc_u16
    e(0x1ff0, Vop2, 52, 2150, A8), e(0x1ff0, Vop3, 308, 2150, A9), e(0x1e000, Vop2, 37, 988, A10), e(0x1e000, Vop3, 293, 988, A9), e(0x1e0000, Vop2, 37, 988, A11), e(0x1e0000, Vop3, 293, 988, A12), e(0x1e0000, Vopd, 16, 2154, A0), // v_add_nc_u32
    e(0x3, Vop3, 334, 989, A0), e(0xc, Vop3, 462, 989, A0), e(0x1ff0, Vop3, 462, 989, A23), e(0x1e000, Vop3, 334, 989, A23), e(0x160000, Vop3, 534, 989, A24), e(0x80000, Vop3, 534, 989, A25), // v_alignbit_b32
    e(0x3, Vop3, 335, 990, A0), e(0xc, Vop3, 463, 990, A0), e(0x1ff0, Vop3, 463, 990, A23), e(0x1e000, Vop3, 335, 990, A23), e(0x160000, Vop3, 535, 990, A24), e(0x80000, Vop3, 535, 990, A25), // v_alignbyte_b32
    e(0x160000, Vop3, 866, 991, A26), e(0x80000, Vop3, 866, 991, A6), // v_and_b16
    e(0x3, Vop2, 27, 992, A7), e(0x1e003, Vop3, 283, 992, A7), e(0x1ffc, Vop2, 19, 992, A8), e(0x1ffc, Vop3, 275, 992, A7), e(0x1e000, Vop2, 27, 992, A10), e(0x1e0000, Vop2, 27, 992, A11), e(0x1e0000, Vop3, 283, 992, A11), e(0x1e0000, Vopd, 18, 2155, A0), // v_and_b32
    e(0x1ff0, Vop3, 513, 993, A0), e(0x1e000, Vop3, 881, 993, A0), e(0x1e0000, Vop3, 599, 993, A6), // v_and_or_b32
    e(0x3, Vop2, 23, 994, A7), e(0x3, Vop3, 279, 994, A7), // v_ashr_i32
    e(0x3, Vop3, 355, 995, A0), // v_ashr_i64
    e(0x400, Vop3, 613, 996, A27), // v_ashr_pk_i8_i32
    e(0x400, Vop3, 614, 997, A27), // v_ashr_pk_u8_i32
    e(0x1ffc, Vop2, 44, 998, A8), e(0x1ffc, Vop3, 300, 998, A7), e(0x1e000, Vop3, 776, 998, A20), e(0x160000, Vop3, 826, 998, A26), e(0x80000, Vop3, 826, 998, A6), // v_ashrrev_i16
    e(0x3, Vop2, 24, 999, A7), e(0x1e003, Vop3, 280, 999, A7), e(0x1ffc, Vop2, 17, 999, A8), e(0x1ffc, Vop3, 273, 999, A7), e(0x1e000, Vop2, 24, 999, A10), e(0x1e0000, Vop2, 26, 999, A11), e(0x1e0000, Vop3, 282, 999, A11), // v_ashrrev_i32
    e(0x1ffc, Vop3, 657, 1000, A0), e(0x1e000, Vop3, 769, 1000, A0), e(0x1e0000, Vop3, 830, 1000, A0), // v_ashrrev_i64
    e(0x3, Vop2, 34, 1001, A7), e(0x3, Vop3, 290, 1001, A7), e(0x1ffc, Vop3, 651, 1001, A0), e(0x1e000, Vop3, 868, 1001, A0), e(0x1e0000, Vop3, 798, 1001, A6), // v_bcnt_u32_b32
    e(0x1e003, Vop3, 329, 1002, A0), e(0x1ffc, Vop3, 457, 1002, A0), e(0x1e0000, Vop3, 529, 1002, A6), // v_bfe_i32
    e(0x1e003, Vop3, 328, 1003, A0), e(0x1ffc, Vop3, 456, 1003, A0), e(0x1e0000, Vop3, 528, 1003, A6), // v_bfe_u32
    e(0x1e003, Vop3, 330, 1004, A0), e(0x1ffc, Vop3, 458, 1004, A0), e(0x1e0000, Vop3, 530, 1004, A6), // v_bfi_b32
    e(0x3, Vop2, 30, 1005, A7), e(0x3, Vop3, 286, 1005, A7), e(0x1ffc, Vop3, 659, 1005, A0), e(0x1e000, Vop3, 867, 1005, A0), e(0x1e0000, Vop3, 797, 1005, A6), // v_bfm_b32
    e(0x3, Vop1, 56, 1006, A7), e(0x1e003, Vop3, 440, 1006, A7), e(0x1ffc, Vop1, 44, 1006, A8), e(0x1ffc, Vop3, 364, 1006, A7), e(0x1e000, Vop1, 56, 1006, A10), e(0x1e0000, Vop1, 56, 1006, A11), e(0x1e0000, Vop3, 440, 1006, A11), // v_bfrev_b32
    e(0x400, Vop3, 563, 1007, A27), // v_bitop3_b16
    e(0x400, Vop3, 564, 1008, A0), // v_bitop3_b32
    e(0x1ffc, Vop1, 69, 1009, A8), e(0x1ffc, Vop3, 389, 1009, A28), e(0x1e000, Vop1, 92, 1009, A10), e(0x1e000, Vop3, 476, 1009, A28), e(0x1e0000, Vop1, 92, 1009, A29), e(0x160000, Vop3, 476, 1009, A30), e(0x80000, Vop3, 476, 1009, A31), // v_ceil_f16
    e(0x3, Vop1, 34, 1010, A7), e(0x1e003, Vop3, 418, 1010, A28), e(0x1ffc, Vop1, 29, 1010, A8), e(0x1ffc, Vop3, 349, 1010, A28), e(0x1e000, Vop1, 34, 1010, A10), e(0x1e0000, Vop1, 34, 1010, A11), e(0x1e0000, Vop3, 418, 1010, A31), // v_ceil_f32
    e(0x1fe8fe, Vop1, 24, 1011, A7), e(0x1fe002, Vop3, 408, 1011, A28), e(0x1ffc, Vop3, 344, 1011, A28), e(0x1700, Vop1, 24, 1011, A32), // v_ceil_f64
    e(0x1e003, Vop1, 65, 1012, A0), e(0x1e003, Vop3, 449, 1012, A0), e(0x1ffc, Vop1, 53, 1012, A0), e(0x1ffc, Vop3, 373, 1012, A0), // v_clrexcp
    e(0x3, Vop1, 59, 2156, A7), e(0x1e003, Vop3, 443, 2156, A7), e(0x1ffc, Vop1, 47, 2156, A8), e(0x1ffc, Vop3, 367, 2156, A7), e(0x1e000, Vop1, 59, 2156, A10), e(0x1e0000, Vop1, 59, 1013, A11), e(0x1e0000, Vop3, 443, 1013, A11), // v_cls_i32
    e(0x3, Vop1, 57, 2157, A7), e(0x1e003, Vop3, 441, 2157, A7), e(0x1ffc, Vop1, 45, 2157, A8), e(0x1ffc, Vop3, 365, 2157, A7), e(0x1e000, Vop1, 57, 2157, A10), e(0x1e0000, Vop1, 57, 1014, A11), e(0x1e0000, Vop3, 441, 1014, A11), // v_clz_i32_u32
    e(0x1ffc, Vopc, 20, 1015, A33), e(0x1ffc, Vop3, 20, 1015, A34), e(0x1e000, Vopc, 143, 1015, A33), e(0x1e000, Vop3, 143, 1015, A34), e(0x1e0000, Vopc, 125, 1015, A35), e(0x160000, Vop3, 125, 1015, A36), e(0x80000, Vop3, 125, 1015, A37), // v_cmp_class_f16
    e(0x3, Vopc, 136, 1016, A7), e(0x1e003, Vop3, 136, 1016, A34), e(0x1ffc, Vopc, 16, 1016, A33), e(0x1ffc, Vop3, 16, 1016, A34), e(0x1e000, Vopc, 136, 1016, A33), e(0x1e0000, Vopc, 126, 1016, A11), e(0x1e0000, Vop3, 126, 1016, A38), // v_cmp_class_f32
    e(0x1e003, Vopc, 168, 1017, A7), e(0x1e003, Vop3, 168, 1017, A34), e(0x1ffc, Vopc, 18, 1017, A7), e(0x1ffc, Vop3, 18, 1017, A34), e(0x1e0000, Vopc, 127, 1017, A7), e(0x1e0000, Vop3, 127, 1017, A34), // v_cmp_class_f64
    e(0x1ffc, Vopc, 34, 1018, A33), e(0x1ffc, Vop3, 34, 1018, A39), e(0x1e000, Vopc, 202, 1018, A33), e(0x1e000, Vop3, 202, 1018, A39), e(0x1e0000, Vopc, 2, 1018, A35), e(0x160000, Vop3, 2, 1018, A40), e(0x80000, Vop3, 2, 1018, A41), // v_cmp_eq_f16
    e(0x3, Vopc, 2, 1019, A7), e(0x3, Vop3, 2, 1019, A42), e(0x1ffc, Vopc, 66, 1019, A33), e(0x1ffc, Vop3, 66, 1019, A39), e(0x1e000, Vopc, 2, 1019, A33), e(0x1e000, Vop3, 2, 1019, A39), e(0x1e0000, Vopc, 18, 1019, A11), e(0x1e0000, Vop3, 18, 1019, A41), // v_cmp_eq_f32
    e(0x1fe003, Vopc, 34, 1020, A7), e(0x3, Vop3, 34, 1020, A42), e(0x1ffc, Vopc, 98, 1020, A7), e(0x1ffc, Vop3, 98, 1020, A39), e(0x1fe000, Vop3, 34, 1020, A39), // v_cmp_eq_f64
    e(0x1ffc, Vopc, 162, 1021, A33), e(0x1ffc, Vop3, 162, 1021, A7), e(0x1e000, Vopc, 138, 1021, A33), e(0x1e000, Vop3, 138, 1021, A7), e(0x1e0000, Vopc, 50, 1021, A35), e(0x160000, Vop3, 50, 1021, A43), e(0x80000, Vop3, 50, 1021, A11), // v_cmp_eq_i16
    e(0x3, Vopc, 130, 1022, A7), e(0x1e003, Vop3, 130, 1022, A7), e(0x1ffc, Vopc, 194, 1022, A33), e(0x1ffc, Vop3, 194, 1022, A7), e(0x1e000, Vopc, 130, 1022, A33), e(0x1e0000, Vopc, 66, 1022, A11), e(0x1e0000, Vop3, 66, 1022, A11), // v_cmp_eq_i32
    e(0x1e003, Vopc, 162, 1023, A7), e(0x1e003, Vop3, 162, 1023, A7), e(0x1ffc, Vopc, 226, 1023, A7), e(0x1ffc, Vop3, 226, 1023, A7), e(0x1e0000, Vopc, 82, 1023, A7), e(0x1e0000, Vop3, 82, 1023, A7), // v_cmp_eq_i64
    e(0x1fffc, Vopc, 170, 1024, A33), e(0x1fffc, Vop3, 170, 1024, A7), e(0x1e0000, Vopc, 58, 1024, A35), e(0x160000, Vop3, 58, 1024, A43), e(0x80000, Vop3, 58, 1024, A11), // v_cmp_eq_u16
    e(0x3, Vopc, 194, 1025, A7), e(0x1e003, Vop3, 194, 1025, A7), e(0x1ffc, Vopc, 202, 1025, A33), e(0x1ffc, Vop3, 202, 1025, A7), e(0x1e000, Vopc, 194, 1025, A33), e(0x1e0000, Vopc, 74, 1025, A11), e(0x1e0000, Vop3, 74, 1025, A11), // v_cmp_eq_u32
    e(0x1e003, Vopc, 226, 1026, A7), e(0x1e003, Vop3, 226, 1026, A7), e(0x1ffc, Vopc, 234, 1026, A7), e(0x1ffc, Vop3, 234, 1026, A7), e(0x1e0000, Vopc, 90, 1026, A7), e(0x1e0000, Vop3, 90, 1026, A7), // v_cmp_eq_u64
    e(0x1ffc, Vopc, 32, 1027, A33), e(0x1ffc, Vop3, 32, 1027, A39), e(0x1e000, Vopc, 200, 1027, A33), e(0x1e000, Vop3, 200, 1027, A39), e(0x60000, Vopc, 0, 1027, A35), e(0x60000, Vop3, 0, 1027, A40), // v_cmp_f_f16
    e(0x3, Vopc, 0, 1028, A7), e(0x3, Vop3, 0, 1028, A42), e(0x1ffc, Vopc, 64, 1028, A33), e(0x1ffc, Vop3, 64, 1028, A39), e(0x1e000, Vopc, 0, 1028, A33), e(0x1e000, Vop3, 0, 1028, A39), e(0x60000, Vopc, 16, 1028, A11), e(0x60000, Vop3, 16, 1028, A41), // v_cmp_f_f32
    e(0x7e003, Vopc, 32, 1029, A7), e(0x3, Vop3, 32, 1029, A42), e(0x1ffc, Vopc, 96, 1029, A7), e(0x1ffc, Vop3, 96, 1029, A39), e(0x7e000, Vop3, 32, 1029, A39), // v_cmp_f_f64
    e(0x1ffc, Vopc, 160, 1030, A33), e(0x1ffc, Vop3, 160, 1030, A7), // v_cmp_f_i16
    e(0x3, Vopc, 128, 1031, A7), e(0x1e003, Vop3, 128, 1031, A7), e(0x1ffc, Vopc, 192, 1031, A33), e(0x1ffc, Vop3, 192, 1031, A7), e(0x1e000, Vopc, 128, 1031, A33), e(0x60000, Vopc, 64, 1031, A11), e(0x60000, Vop3, 64, 1031, A11), // v_cmp_f_i32
    e(0x1e003, Vopc, 160, 1032, A7), e(0x1e003, Vop3, 160, 1032, A7), e(0x1ffc, Vopc, 224, 1032, A7), e(0x1ffc, Vop3, 224, 1032, A7), e(0x60000, Vopc, 80, 1032, A7), e(0x60000, Vop3, 80, 1032, A7), // v_cmp_f_i64
    e(0x1ffc, Vopc, 168, 1033, A33), e(0x1ffc, Vop3, 168, 1033, A7), // v_cmp_f_u16
    e(0x3, Vopc, 192, 1034, A7), e(0x1e003, Vop3, 192, 1034, A7), e(0x1ffc, Vopc, 200, 1034, A33), e(0x1ffc, Vop3, 200, 1034, A7), e(0x1e000, Vopc, 192, 1034, A33), e(0x60000, Vopc, 72, 1034, A11), e(0x60000, Vop3, 72, 1034, A11), // v_cmp_f_u32
    e(0x1e003, Vopc, 224, 1035, A7), e(0x1e003, Vop3, 224, 1035, A7), e(0x1ffc, Vopc, 232, 1035, A7), e(0x1ffc, Vop3, 232, 1035, A7), e(0x60000, Vopc, 88, 1035, A7), e(0x60000, Vop3, 88, 1035, A7), // v_cmp_f_u64
    e(0x1ffc, Vopc, 38, 1036, A33), e(0x1ffc, Vop3, 38, 1036, A39), e(0x1e000, Vopc, 206, 1036, A33), e(0x1e000, Vop3, 206, 1036, A39), e(0x1e0000, Vopc, 6, 1036, A35), e(0x160000, Vop3, 6, 1036, A40), e(0x80000, Vop3, 6, 1036, A41), // v_cmp_ge_f16
    e(0x3, Vopc, 6, 1037, A7), e(0x3, Vop3, 6, 1037, A42), e(0x1ffc, Vopc, 70, 1037, A33), e(0x1ffc, Vop3, 70, 1037, A39), e(0x1e000, Vopc, 6, 1037, A33), e(0x1e000, Vop3, 6, 1037, A39), e(0x1e0000, Vopc, 22, 1037, A11), e(0x1e0000, Vop3, 22, 1037, A41), // v_cmp_ge_f32
    e(0x1fe003, Vopc, 38, 1038, A7), e(0x3, Vop3, 38, 1038, A42), e(0x1ffc, Vopc, 102, 1038, A7), e(0x1ffc, Vop3, 102, 1038, A39), e(0x1fe000, Vop3, 38, 1038, A39), // v_cmp_ge_f64
    e(0x1ffc, Vopc, 166, 1039, A33), e(0x1ffc, Vop3, 166, 1039, A7), e(0x1e000, Vopc, 142, 1039, A33), e(0x1e000, Vop3, 142, 1039, A7), e(0x1e0000, Vopc, 54, 1039, A35), e(0x160000, Vop3, 54, 1039, A43), e(0x80000, Vop3, 54, 1039, A11), // v_cmp_ge_i16
    e(0x3, Vopc, 134, 1040, A7), e(0x1e003, Vop3, 134, 1040, A7), e(0x1ffc, Vopc, 198, 1040, A33), e(0x1ffc, Vop3, 198, 1040, A7), e(0x1e000, Vopc, 134, 1040, A33), e(0x1e0000, Vopc, 70, 1040, A11), e(0x1e0000, Vop3, 70, 1040, A11), // v_cmp_ge_i32
    e(0x1e003, Vopc, 166, 1041, A7), e(0x1e003, Vop3, 166, 1041, A7), e(0x1ffc, Vopc, 230, 1041, A7), e(0x1ffc, Vop3, 230, 1041, A7), e(0x1e0000, Vopc, 86, 1041, A7), e(0x1e0000, Vop3, 86, 1041, A7), // v_cmp_ge_i64
    e(0x1fffc, Vopc, 174, 1042, A33), e(0x1fffc, Vop3, 174, 1042, A7), e(0x1e0000, Vopc, 62, 1042, A35), e(0x160000, Vop3, 62, 1042, A43), e(0x80000, Vop3, 62, 1042, A11), // v_cmp_ge_u16
    e(0x3, Vopc, 198, 1043, A7), e(0x1e003, Vop3, 198, 1043, A7), e(0x1ffc, Vopc, 206, 1043, A33), e(0x1ffc, Vop3, 206, 1043, A7), e(0x1e000, Vopc, 198, 1043, A33), e(0x1e0000, Vopc, 78, 1043, A11), e(0x1e0000, Vop3, 78, 1043, A11), // v_cmp_ge_u32
    e(0x1e003, Vopc, 230, 1044, A7), e(0x1e003, Vop3, 230, 1044, A7), e(0x1ffc, Vopc, 238, 1044, A7), e(0x1ffc, Vop3, 238, 1044, A7), e(0x1e0000, Vopc, 94, 1044, A7), e(0x1e0000, Vop3, 94, 1044, A7), // v_cmp_ge_u64
    e(0x1ffc, Vopc, 36, 1045, A33), e(0x1ffc, Vop3, 36, 1045, A39), e(0x1e000, Vopc, 204, 1045, A33), e(0x1e000, Vop3, 204, 1045, A39), e(0x1e0000, Vopc, 4, 1045, A35), e(0x160000, Vop3, 4, 1045, A40), e(0x80000, Vop3, 4, 1045, A41), // v_cmp_gt_f16
    e(0x3, Vopc, 4, 1046, A7), e(0x3, Vop3, 4, 1046, A42), e(0x1ffc, Vopc, 68, 1046, A33), e(0x1ffc, Vop3, 68, 1046, A39), e(0x1e000, Vopc, 4, 1046, A33), e(0x1e000, Vop3, 4, 1046, A39), e(0x1e0000, Vopc, 20, 1046, A11), e(0x1e0000, Vop3, 20, 1046, A41), // v_cmp_gt_f32
    e(0x1fe003, Vopc, 36, 1047, A7), e(0x3, Vop3, 36, 1047, A42), e(0x1ffc, Vopc, 100, 1047, A7), e(0x1ffc, Vop3, 100, 1047, A39), e(0x1fe000, Vop3, 36, 1047, A39), // v_cmp_gt_f64
    e(0x1ffc, Vopc, 164, 1048, A33), e(0x1ffc, Vop3, 164, 1048, A7), e(0x1e000, Vopc, 140, 1048, A33), e(0x1e000, Vop3, 140, 1048, A7), e(0x1e0000, Vopc, 52, 1048, A35), e(0x160000, Vop3, 52, 1048, A43), e(0x80000, Vop3, 52, 1048, A11), // v_cmp_gt_i16
    e(0x3, Vopc, 132, 1049, A7), e(0x1e003, Vop3, 132, 1049, A7), e(0x1ffc, Vopc, 196, 1049, A33), e(0x1ffc, Vop3, 196, 1049, A7), e(0x1e000, Vopc, 132, 1049, A33), e(0x1e0000, Vopc, 68, 1049, A11), e(0x1e0000, Vop3, 68, 1049, A11), // v_cmp_gt_i32
    e(0x1e003, Vopc, 164, 1050, A7), e(0x1e003, Vop3, 164, 1050, A7), e(0x1ffc, Vopc, 228, 1050, A7), e(0x1ffc, Vop3, 228, 1050, A7), e(0x1e0000, Vopc, 84, 1050, A7), e(0x1e0000, Vop3, 84, 1050, A7), // v_cmp_gt_i64
    e(0x1fffc, Vopc, 172, 1051, A33), e(0x1fffc, Vop3, 172, 1051, A7), e(0x1e0000, Vopc, 60, 1051, A35), e(0x160000, Vop3, 60, 1051, A43), e(0x80000, Vop3, 60, 1051, A11), // v_cmp_gt_u16
    e(0x3, Vopc, 196, 1052, A7), e(0x1e003, Vop3, 196, 1052, A7), e(0x1ffc, Vopc, 204, 1052, A33), e(0x1ffc, Vop3, 204, 1052, A7), e(0x1e000, Vopc, 196, 1052, A33), e(0x1e0000, Vopc, 76, 1052, A11), e(0x1e0000, Vop3, 76, 1052, A11), // v_cmp_gt_u32
    e(0x1e003, Vopc, 228, 1053, A7), e(0x1e003, Vop3, 228, 1053, A7), e(0x1ffc, Vopc, 236, 1053, A7), e(0x1ffc, Vop3, 236, 1053, A7), e(0x1e0000, Vopc, 92, 1053, A7), e(0x1e0000, Vop3, 92, 1053, A7), // v_cmp_gt_u64
    e(0x1ffc, Vopc, 35, 1054, A33), e(0x1ffc, Vop3, 35, 1054, A39), e(0x1e000, Vopc, 203, 1054, A33), e(0x1e000, Vop3, 203, 1054, A39), e(0x1e0000, Vopc, 3, 1054, A35), e(0x160000, Vop3, 3, 1054, A40), e(0x80000, Vop3, 3, 1054, A41), // v_cmp_le_f16
    e(0x3, Vopc, 3, 1055, A7), e(0x3, Vop3, 3, 1055, A42), e(0x1ffc, Vopc, 67, 1055, A33), e(0x1ffc, Vop3, 67, 1055, A39), e(0x1e000, Vopc, 3, 1055, A33), e(0x1e000, Vop3, 3, 1055, A39), e(0x1e0000, Vopc, 19, 1055, A11), e(0x1e0000, Vop3, 19, 1055, A41), // v_cmp_le_f32
    e(0x1fe003, Vopc, 35, 1056, A7), e(0x3, Vop3, 35, 1056, A42), e(0x1ffc, Vopc, 99, 1056, A7), e(0x1ffc, Vop3, 99, 1056, A39), e(0x1fe000, Vop3, 35, 1056, A39), // v_cmp_le_f64
    e(0x1ffc, Vopc, 163, 1057, A33), e(0x1ffc, Vop3, 163, 1057, A7), e(0x1e000, Vopc, 139, 1057, A33), e(0x1e000, Vop3, 139, 1057, A7), e(0x1e0000, Vopc, 51, 1057, A35), e(0x160000, Vop3, 51, 1057, A43), e(0x80000, Vop3, 51, 1057, A11), // v_cmp_le_i16
    e(0x3, Vopc, 131, 1058, A7), e(0x1e003, Vop3, 131, 1058, A7), e(0x1ffc, Vopc, 195, 1058, A33), e(0x1ffc, Vop3, 195, 1058, A7), e(0x1e000, Vopc, 131, 1058, A33), e(0x1e0000, Vopc, 67, 1058, A11), e(0x1e0000, Vop3, 67, 1058, A11), // v_cmp_le_i32
    e(0x1e003, Vopc, 163, 1059, A7), e(0x1e003, Vop3, 163, 1059, A7), e(0x1ffc, Vopc, 227, 1059, A7), e(0x1ffc, Vop3, 227, 1059, A7), e(0x1e0000, Vopc, 83, 1059, A7), e(0x1e0000, Vop3, 83, 1059, A7), // v_cmp_le_i64
    e(0x1fffc, Vopc, 171, 1060, A33), e(0x1fffc, Vop3, 171, 1060, A7), e(0x1e0000, Vopc, 59, 1060, A35), e(0x160000, Vop3, 59, 1060, A43), e(0x80000, Vop3, 59, 1060, A11), // v_cmp_le_u16
    e(0x3, Vopc, 195, 1061, A7), e(0x1e003, Vop3, 195, 1061, A7), e(0x1ffc, Vopc, 203, 1061, A33), e(0x1ffc, Vop3, 203, 1061, A7), e(0x1e000, Vopc, 195, 1061, A33), e(0x1e0000, Vopc, 75, 1061, A11), e(0x1e0000, Vop3, 75, 1061, A11), // v_cmp_le_u32
    e(0x1e003, Vopc, 227, 1062, A7), e(0x1e003, Vop3, 227, 1062, A7), e(0x1ffc, Vopc, 235, 1062, A7), e(0x1ffc, Vop3, 235, 1062, A7), e(0x1e0000, Vopc, 91, 1062, A7), e(0x1e0000, Vop3, 91, 1062, A7), // v_cmp_le_u64
    e(0x1ffc, Vopc, 37, 1063, A33), e(0x1ffc, Vop3, 37, 1063, A39), e(0x1e000, Vopc, 205, 1063, A33), e(0x1e000, Vop3, 205, 1063, A39), e(0x1e0000, Vopc, 5, 1063, A35), e(0x160000, Vop3, 5, 1063, A40), e(0x80000, Vop3, 5, 1063, A41), // v_cmp_lg_f16
    e(0x3, Vopc, 5, 1064, A7), e(0x3, Vop3, 5, 1064, A42), e(0x1ffc, Vopc, 69, 1064, A33), e(0x1ffc, Vop3, 69, 1064, A39), e(0x1e000, Vopc, 5, 1064, A33), e(0x1e000, Vop3, 5, 1064, A39), e(0x1e0000, Vopc, 21, 1064, A11), e(0x1e0000, Vop3, 21, 1064, A41), // v_cmp_lg_f32
    e(0x1fe003, Vopc, 37, 1065, A7), e(0x3, Vop3, 37, 1065, A42), e(0x1ffc, Vopc, 101, 1065, A7), e(0x1ffc, Vop3, 101, 1065, A39), e(0x1fe000, Vop3, 37, 1065, A39), // v_cmp_lg_f64
    e(0x1ffc, Vopc, 33, 1066, A33), e(0x1ffc, Vop3, 33, 1066, A39), e(0x1e000, Vopc, 201, 1066, A33), e(0x1e000, Vop3, 201, 1066, A39), e(0x1e0000, Vopc, 1, 1066, A35), e(0x160000, Vop3, 1, 1066, A40), e(0x80000, Vop3, 1, 1066, A41), // v_cmp_lt_f16
    e(0x3, Vopc, 1, 1067, A7), e(0x3, Vop3, 1, 1067, A42), e(0x1ffc, Vopc, 65, 1067, A33), e(0x1ffc, Vop3, 65, 1067, A39), e(0x1e000, Vopc, 1, 1067, A33), e(0x1e000, Vop3, 1, 1067, A39), e(0x1e0000, Vopc, 17, 1067, A11), e(0x1e0000, Vop3, 17, 1067, A41), // v_cmp_lt_f32
    e(0x1fe003, Vopc, 33, 1068, A7), e(0x3, Vop3, 33, 1068, A42), e(0x1ffc, Vopc, 97, 1068, A7), e(0x1ffc, Vop3, 97, 1068, A39), e(0x1fe000, Vop3, 33, 1068, A39), // v_cmp_lt_f64
    e(0x1ffc, Vopc, 161, 1069, A33), e(0x1ffc, Vop3, 161, 1069, A7), e(0x1e000, Vopc, 137, 1069, A33), e(0x1e000, Vop3, 137, 1069, A7), e(0x1e0000, Vopc, 49, 1069, A35), e(0x160000, Vop3, 49, 1069, A43), e(0x80000, Vop3, 49, 1069, A11), // v_cmp_lt_i16
    e(0x3, Vopc, 129, 1070, A7), e(0x1e003, Vop3, 129, 1070, A7), e(0x1ffc, Vopc, 193, 1070, A33), e(0x1ffc, Vop3, 193, 1070, A7), e(0x1e000, Vopc, 129, 1070, A33), e(0x1e0000, Vopc, 65, 1070, A11), e(0x1e0000, Vop3, 65, 1070, A11), // v_cmp_lt_i32
    e(0x1e003, Vopc, 161, 1071, A7), e(0x1e003, Vop3, 161, 1071, A7), e(0x1ffc, Vopc, 225, 1071, A7), e(0x1ffc, Vop3, 225, 1071, A7), e(0x1e0000, Vopc, 81, 1071, A7), e(0x1e0000, Vop3, 81, 1071, A7), // v_cmp_lt_i64
    e(0x1fffc, Vopc, 169, 1072, A33), e(0x1fffc, Vop3, 169, 1072, A7), e(0x1e0000, Vopc, 57, 1072, A35), e(0x160000, Vop3, 57, 1072, A43), e(0x80000, Vop3, 57, 1072, A11), // v_cmp_lt_u16
    e(0x3, Vopc, 193, 1073, A7), e(0x1e003, Vop3, 193, 1073, A7), e(0x1ffc, Vopc, 201, 1073, A33), e(0x1ffc, Vop3, 201, 1073, A7), e(0x1e000, Vopc, 193, 1073, A33), e(0x1e0000, Vopc, 73, 1073, A11), e(0x1e0000, Vop3, 73, 1073, A11), // v_cmp_lt_u32
    e(0x1e003, Vopc, 225, 1074, A7), e(0x1e003, Vop3, 225, 1074, A7), e(0x1ffc, Vopc, 233, 1074, A7), e(0x1ffc, Vop3, 233, 1074, A7), e(0x1e0000, Vopc, 89, 1074, A7), e(0x1e0000, Vop3, 89, 1074, A7), // v_cmp_lt_u64
    e(0x1ffc, Vopc, 165, 1075, A33), e(0x1ffc, Vop3, 165, 1075, A7), e(0x1e000, Vopc, 141, 1075, A33), e(0x1e000, Vop3, 141, 1075, A7), e(0x1e0000, Vopc, 53, 1075, A35), e(0x160000, Vop3, 53, 1075, A43), e(0x80000, Vop3, 53, 1075, A11), // v_cmp_ne_i16
    e(0x3, Vopc, 133, 1076, A7), e(0x1e003, Vop3, 133, 1076, A7), e(0x1ffc, Vopc, 197, 1076, A33), e(0x1ffc, Vop3, 197, 1076, A7), e(0x1e000, Vopc, 133, 1076, A33), e(0x1e0000, Vopc, 69, 1076, A11), e(0x1e0000, Vop3, 69, 1076, A11), // v_cmp_ne_i32
    e(0x1e003, Vopc, 165, 1077, A7), e(0x1e003, Vop3, 165, 1077, A7), e(0x1ffc, Vopc, 229, 1077, A7), e(0x1ffc, Vop3, 229, 1077, A7), e(0x1e0000, Vopc, 85, 1077, A7), e(0x1e0000, Vop3, 85, 1077, A7), // v_cmp_ne_i64
    e(0x1fffc, Vopc, 173, 1078, A33), e(0x1fffc, Vop3, 173, 1078, A7), e(0x1e0000, Vopc, 61, 1078, A35), e(0x160000, Vop3, 61, 1078, A43), e(0x80000, Vop3, 61, 1078, A11), // v_cmp_ne_u16
    e(0x3, Vopc, 197, 1079, A7), e(0x1e003, Vop3, 197, 1079, A7), e(0x1ffc, Vopc, 205, 1079, A33), e(0x1ffc, Vop3, 205, 1079, A7), e(0x1e000, Vopc, 197, 1079, A33), e(0x1e0000, Vopc, 77, 1079, A11), e(0x1e0000, Vop3, 77, 1079, A11), // v_cmp_ne_u32
    e(0x1e003, Vopc, 229, 1080, A7), e(0x1e003, Vop3, 229, 1080, A7), e(0x1ffc, Vopc, 237, 1080, A7), e(0x1ffc, Vop3, 237, 1080, A7), e(0x1e0000, Vopc, 93, 1080, A7), e(0x1e0000, Vop3, 93, 1080, A7), // v_cmp_ne_u64
    e(0x1ffc, Vopc, 45, 1081, A33), e(0x1ffc, Vop3, 45, 1081, A39), e(0x1e000, Vopc, 237, 1081, A33), e(0x1e000, Vop3, 237, 1081, A39), e(0x1e0000, Vopc, 13, 1081, A35), e(0x160000, Vop3, 13, 1081, A40), e(0x80000, Vop3, 13, 1081, A41), // v_cmp_neq_f16
    e(0x3, Vopc, 13, 1082, A7), e(0x3, Vop3, 13, 1082, A42), e(0x1ffc, Vopc, 77, 1082, A33), e(0x1ffc, Vop3, 77, 1082, A39), e(0x1e000, Vopc, 13, 1082, A33), e(0x1e000, Vop3, 13, 1082, A39), e(0x1e0000, Vopc, 29, 1082, A11), e(0x1e0000, Vop3, 29, 1082, A41), // v_cmp_neq_f32
    e(0x1fe003, Vopc, 45, 1083, A7), e(0x3, Vop3, 45, 1083, A42), e(0x1ffc, Vopc, 109, 1083, A7), e(0x1ffc, Vop3, 109, 1083, A39), e(0x1fe000, Vop3, 45, 1083, A39), // v_cmp_neq_f64
    e(0x1ffc, Vopc, 41, 1084, A33), e(0x1ffc, Vop3, 41, 1084, A39), e(0x1e000, Vopc, 233, 1084, A33), e(0x1e000, Vop3, 233, 1084, A39), e(0x1e0000, Vopc, 9, 1084, A35), e(0x160000, Vop3, 9, 1084, A40), e(0x80000, Vop3, 9, 1084, A41), // v_cmp_nge_f16
    e(0x3, Vopc, 9, 1085, A7), e(0x3, Vop3, 9, 1085, A42), e(0x1ffc, Vopc, 73, 1085, A33), e(0x1ffc, Vop3, 73, 1085, A39), e(0x1e000, Vopc, 9, 1085, A33), e(0x1e000, Vop3, 9, 1085, A39), e(0x1e0000, Vopc, 25, 1085, A11), e(0x1e0000, Vop3, 25, 1085, A41), // v_cmp_nge_f32
    e(0x1fe003, Vopc, 41, 1086, A7), e(0x3, Vop3, 41, 1086, A42), e(0x1ffc, Vopc, 105, 1086, A7), e(0x1ffc, Vop3, 105, 1086, A39), e(0x1fe000, Vop3, 41, 1086, A39), // v_cmp_nge_f64
    e(0x1ffc, Vopc, 43, 1087, A33), e(0x1ffc, Vop3, 43, 1087, A39), e(0x1e000, Vopc, 235, 1087, A33), e(0x1e000, Vop3, 235, 1087, A39), e(0x1e0000, Vopc, 11, 1087, A35), e(0x160000, Vop3, 11, 1087, A40), e(0x80000, Vop3, 11, 1087, A41), // v_cmp_ngt_f16
    e(0x3, Vopc, 11, 1088, A7), e(0x3, Vop3, 11, 1088, A42), e(0x1ffc, Vopc, 75, 1088, A33), e(0x1ffc, Vop3, 75, 1088, A39), e(0x1e000, Vopc, 11, 1088, A33), e(0x1e000, Vop3, 11, 1088, A39), e(0x1e0000, Vopc, 27, 1088, A11), e(0x1e0000, Vop3, 27, 1088, A41), // v_cmp_ngt_f32
    e(0x1fe003, Vopc, 43, 1089, A7), e(0x3, Vop3, 43, 1089, A42), e(0x1ffc, Vopc, 107, 1089, A7), e(0x1ffc, Vop3, 107, 1089, A39), e(0x1fe000, Vop3, 43, 1089, A39), // v_cmp_ngt_f64
    e(0x1ffc, Vopc, 44, 1090, A33), e(0x1ffc, Vop3, 44, 1090, A39), e(0x1e000, Vopc, 236, 1090, A33), e(0x1e000, Vop3, 236, 1090, A39), e(0x1e0000, Vopc, 12, 1090, A35), e(0x160000, Vop3, 12, 1090, A40), e(0x80000, Vop3, 12, 1090, A41), // v_cmp_nle_f16
    e(0x3, Vopc, 12, 1091, A7), e(0x3, Vop3, 12, 1091, A42), e(0x1ffc, Vopc, 76, 1091, A33), e(0x1ffc, Vop3, 76, 1091, A39), e(0x1e000, Vopc, 12, 1091, A33), e(0x1e000, Vop3, 12, 1091, A39), e(0x1e0000, Vopc, 28, 1091, A11), e(0x1e0000, Vop3, 28, 1091, A41), // v_cmp_nle_f32
    e(0x1fe003, Vopc, 44, 1092, A7), e(0x3, Vop3, 44, 1092, A42), e(0x1ffc, Vopc, 108, 1092, A7), e(0x1ffc, Vop3, 108, 1092, A39), e(0x1fe000, Vop3, 44, 1092, A39), // v_cmp_nle_f64
    e(0x1ffc, Vopc, 42, 1093, A33), e(0x1ffc, Vop3, 42, 1093, A39), e(0x1e000, Vopc, 234, 1093, A33), e(0x1e000, Vop3, 234, 1093, A39), e(0x1e0000, Vopc, 10, 1093, A35), e(0x160000, Vop3, 10, 1093, A40), e(0x80000, Vop3, 10, 1093, A41), // v_cmp_nlg_f16
    e(0x3, Vopc, 10, 1094, A7), e(0x3, Vop3, 10, 1094, A42), e(0x1ffc, Vopc, 74, 1094, A33), e(0x1ffc, Vop3, 74, 1094, A39), e(0x1e000, Vopc, 10, 1094, A33), e(0x1e000, Vop3, 10, 1094, A39), e(0x1e0000, Vopc, 26, 1094, A11), e(0x1e0000, Vop3, 26, 1094, A41), // v_cmp_nlg_f32
    e(0x1fe003, Vopc, 42, 1095, A7), e(0x3, Vop3, 42, 1095, A42), e(0x1ffc, Vopc, 106, 1095, A7), e(0x1ffc, Vop3, 106, 1095, A39), e(0x1fe000, Vop3, 42, 1095, A39), // v_cmp_nlg_f64
    e(0x1ffc, Vopc, 46, 1096, A33), e(0x1ffc, Vop3, 46, 1096, A39), e(0x1e000, Vopc, 238, 1096, A33), e(0x1e000, Vop3, 238, 1096, A39), e(0x1e0000, Vopc, 14, 1096, A35), e(0x160000, Vop3, 14, 1096, A40), e(0x80000, Vop3, 14, 1096, A41), // v_cmp_nlt_f16
    e(0x3, Vopc, 14, 1097, A7), e(0x3, Vop3, 14, 1097, A42), e(0x1ffc, Vopc, 78, 1097, A33), e(0x1ffc, Vop3, 78, 1097, A39), e(0x1e000, Vopc, 14, 1097, A33), e(0x1e000, Vop3, 14, 1097, A39), e(0x1e0000, Vopc, 30, 1097, A11), e(0x1e0000, Vop3, 30, 1097, A41), // v_cmp_nlt_f32
    e(0x1fe003, Vopc, 46, 1098, A7), e(0x3, Vop3, 46, 1098, A42), e(0x1ffc, Vopc, 110, 1098, A7), e(0x1ffc, Vop3, 110, 1098, A39), e(0x1fe000, Vop3, 46, 1098, A39), // v_cmp_nlt_f64
    e(0x1ffc, Vopc, 39, 1099, A33), e(0x1ffc, Vop3, 39, 1099, A39), e(0x1e000, Vopc, 207, 1099, A33), e(0x1e000, Vop3, 207, 1099, A39), e(0x1e0000, Vopc, 7, 1099, A35), e(0x160000, Vop3, 7, 1099, A40), e(0x80000, Vop3, 7, 1099, A41), // v_cmp_o_f16
    e(0x3, Vopc, 7, 1100, A7), e(0x3, Vop3, 7, 1100, A42), e(0x1ffc, Vopc, 71, 1100, A33), e(0x1ffc, Vop3, 71, 1100, A39), e(0x1e000, Vopc, 7, 1100, A33), e(0x1e000, Vop3, 7, 1100, A39), e(0x1e0000, Vopc, 23, 1100, A11), e(0x1e0000, Vop3, 23, 1100, A41), // v_cmp_o_f32
    e(0x1fe003, Vopc, 39, 1101, A7), e(0x3, Vop3, 39, 1101, A42), e(0x1ffc, Vopc, 103, 1101, A7), e(0x1ffc, Vop3, 103, 1101, A39), e(0x1fe000, Vop3, 39, 1101, A39), // v_cmp_o_f64
    e(0x1ffc, Vopc, 47, 2158, A33), e(0x1ffc, Vop3, 47, 2158, A39), e(0x1e000, Vopc, 239, 2158, A33), e(0x1e000, Vop3, 239, 2158, A39), e(0x60000, Vopc, 15, 1102, A35), e(0x60000, Vop3, 15, 1102, A40), // v_cmp_t_f16
    e(0x3, Vopc, 15, 2159, A7), e(0x3, Vop3, 15, 2159, A42), e(0x1ffc, Vopc, 79, 2159, A33), e(0x1ffc, Vop3, 79, 2159, A39), e(0x1e000, Vopc, 15, 2159, A33), e(0x1e000, Vop3, 15, 2159, A39), e(0x60000, Vopc, 31, 1103, A11), e(0x60000, Vop3, 31, 1103, A41), // v_cmp_t_f32
    e(0x1e003, Vopc, 47, 2160, A7), e(0x3, Vop3, 47, 2160, A42), e(0x1ffc, Vopc, 111, 2160, A7), e(0x1ffc, Vop3, 111, 2160, A39), e(0x1e000, Vop3, 47, 2160, A39), e(0x60000, Vopc, 47, 1104, A7), e(0x60000, Vop3, 47, 1104, A39), // v_cmp_t_f64
    e(0x1ffc, Vopc, 167, 1105, A33), e(0x1ffc, Vop3, 167, 1105, A7), // v_cmp_t_i16
    e(0x3, Vopc, 135, 1106, A7), e(0x1e003, Vop3, 135, 1106, A7), e(0x1ffc, Vopc, 199, 1106, A33), e(0x1ffc, Vop3, 199, 1106, A7), e(0x1e000, Vopc, 135, 1106, A33), e(0x60000, Vopc, 71, 1106, A11), e(0x60000, Vop3, 71, 1106, A11), // v_cmp_t_i32
    e(0x1e003, Vopc, 167, 1107, A7), e(0x1e003, Vop3, 167, 1107, A7), e(0x1ffc, Vopc, 231, 1107, A7), e(0x1ffc, Vop3, 231, 1107, A7), e(0x60000, Vopc, 87, 1107, A7), e(0x60000, Vop3, 87, 1107, A7), // v_cmp_t_i64
    e(0x1ffc, Vopc, 175, 1108, A33), e(0x1ffc, Vop3, 175, 1108, A7), // v_cmp_t_u16
    e(0x3, Vopc, 199, 1109, A7), e(0x1e003, Vop3, 199, 1109, A7), e(0x1ffc, Vopc, 207, 1109, A33), e(0x1ffc, Vop3, 207, 1109, A7), e(0x1e000, Vopc, 199, 1109, A33), e(0x60000, Vopc, 79, 1109, A11), e(0x60000, Vop3, 79, 1109, A11), // v_cmp_t_u32
    e(0x1e003, Vopc, 231, 1110, A7), e(0x1e003, Vop3, 231, 1110, A7), e(0x1ffc, Vopc, 239, 1110, A7), e(0x1ffc, Vop3, 239, 1110, A7), e(0x60000, Vopc, 95, 1110, A7), e(0x60000, Vop3, 95, 1110, A7), // v_cmp_t_u64
    e(0x1ffc, Vopc, 40, 1111, A33), e(0x1ffc, Vop3, 40, 1111, A39), e(0x1e000, Vopc, 232, 1111, A33), e(0x1e000, Vop3, 232, 1111, A39), e(0x1e0000, Vopc, 8, 1111, A35), e(0x160000, Vop3, 8, 1111, A40), e(0x80000, Vop3, 8, 1111, A41), // v_cmp_u_f16
    e(0x3, Vopc, 8, 1112, A7), e(0x3, Vop3, 8, 1112, A42), e(0x1ffc, Vopc, 72, 1112, A33), e(0x1ffc, Vop3, 72, 1112, A39), e(0x1e000, Vopc, 8, 1112, A33), e(0x1e000, Vop3, 8, 1112, A39), e(0x1e0000, Vopc, 24, 1112, A11), e(0x1e0000, Vop3, 24, 1112, A41), // v_cmp_u_f32
    e(0x1fe003, Vopc, 40, 1113, A7), e(0x3, Vop3, 40, 1113, A42), e(0x1ffc, Vopc, 104, 1113, A7), e(0x1ffc, Vop3, 104, 1113, A39), e(0x1fe000, Vop3, 40, 1113, A39), // v_cmp_u_f64
    e(0x1ffc, Vopc, 21, 1114, A33), e(0x1ffc, Vop3, 21, 1114, A34), e(0x1e000, Vopc, 159, 1114, A33), e(0x1e000, Vop3, 159, 1114, A34), e(0x1e0000, Vopc, 253, 1114, A35), e(0x160000, Vop3, 253, 1114, A36), e(0x80000, Vop3, 253, 1114, A37), // v_cmpx_class_f16
    e(0x3, Vopc, 152, 1115, A7), e(0x1e003, Vop3, 152, 1115, A34), e(0x1ffc, Vopc, 17, 1115, A33), e(0x1ffc, Vop3, 17, 1115, A34), e(0x1e000, Vopc, 152, 1115, A33), e(0x1e0000, Vopc, 254, 1115, A11), e(0x1e0000, Vop3, 254, 1115, A38), // v_cmpx_class_f32
    e(0x1e003, Vopc, 184, 1116, A7), e(0x1e003, Vop3, 184, 1116, A34), e(0x1ffc, Vopc, 19, 1116, A7), e(0x1ffc, Vop3, 19, 1116, A34), e(0x1e0000, Vopc, 255, 1116, A7), e(0x1e0000, Vop3, 255, 1116, A34), // v_cmpx_class_f64
    e(0x1ffc, Vopc, 50, 1117, A33), e(0x1ffc, Vop3, 50, 1117, A39), e(0x1e000, Vopc, 218, 1117, A33), e(0x1e000, Vop3, 218, 1117, A39), e(0x1e0000, Vopc, 130, 1117, A35), e(0x160000, Vop3, 130, 1117, A40), e(0x80000, Vop3, 130, 1117, A41), // v_cmpx_eq_f16
    e(0x3, Vopc, 18, 1118, A7), e(0x3, Vop3, 18, 1118, A42), e(0x1ffc, Vopc, 82, 1118, A33), e(0x1ffc, Vop3, 82, 1118, A39), e(0x1e000, Vopc, 18, 1118, A33), e(0x1e000, Vop3, 18, 1118, A39), e(0x1e0000, Vopc, 146, 1118, A11), e(0x1e0000, Vop3, 146, 1118, A41), // v_cmpx_eq_f32
    e(0x1e003, Vopc, 50, 1119, A7), e(0x3, Vop3, 50, 1119, A42), e(0x1ffc, Vopc, 114, 1119, A7), e(0x1ffc, Vop3, 114, 1119, A39), e(0x1e000, Vop3, 50, 1119, A39), e(0x1e0000, Vopc, 162, 1119, A7), e(0x1e0000, Vop3, 162, 1119, A39), // v_cmpx_eq_f64
    e(0x1ffc, Vopc, 178, 1120, A33), e(0x1ffc, Vop3, 178, 1120, A7), e(0x1e000, Vopc, 154, 1120, A33), e(0x1e000, Vop3, 154, 1120, A7), e(0x1e0000, Vopc, 178, 1120, A35), e(0x160000, Vop3, 178, 1120, A43), e(0x80000, Vop3, 178, 1120, A11), // v_cmpx_eq_i16
    e(0x3, Vopc, 146, 1121, A7), e(0x1e003, Vop3, 146, 1121, A7), e(0x1ffc, Vopc, 210, 1121, A33), e(0x1ffc, Vop3, 210, 1121, A7), e(0x1e000, Vopc, 146, 1121, A33), e(0x1e0000, Vopc, 194, 1121, A11), e(0x1e0000, Vop3, 194, 1121, A11), // v_cmpx_eq_i32
    e(0x1e003, Vopc, 178, 1122, A7), e(0x1e003, Vop3, 178, 1122, A7), e(0x1ffc, Vopc, 242, 1122, A7), e(0x1ffc, Vop3, 242, 1122, A7), e(0x1e0000, Vopc, 210, 1122, A7), e(0x1e0000, Vop3, 210, 1122, A7), // v_cmpx_eq_i64
    e(0x1fffc, Vopc, 186, 1123, A33), e(0x1fffc, Vop3, 186, 1123, A7), e(0x1e0000, Vopc, 186, 1123, A35), e(0x160000, Vop3, 186, 1123, A43), e(0x80000, Vop3, 186, 1123, A11), // v_cmpx_eq_u16
    e(0x3, Vopc, 210, 1124, A7), e(0x1e003, Vop3, 210, 1124, A7), e(0x1ffc, Vopc, 218, 1124, A33), e(0x1ffc, Vop3, 218, 1124, A7), e(0x1e000, Vopc, 210, 1124, A33), e(0x1e0000, Vopc, 202, 1124, A11), e(0x1e0000, Vop3, 202, 1124, A11), // v_cmpx_eq_u32
    e(0x1e003, Vopc, 242, 1125, A7), e(0x1e003, Vop3, 242, 1125, A7), e(0x1ffc, Vopc, 250, 1125, A7), e(0x1ffc, Vop3, 250, 1125, A7), e(0x1e0000, Vopc, 218, 1125, A7), e(0x1e0000, Vop3, 218, 1125, A7), // v_cmpx_eq_u64
    e(0x1ffc, Vopc, 48, 1126, A33), e(0x1ffc, Vop3, 48, 1126, A39), e(0x1e000, Vopc, 216, 1126, A33), e(0x1e000, Vop3, 216, 1126, A39), e(0x60000, Vopc, 128, 1126, A35), e(0x60000, Vop3, 128, 1126, A40), // v_cmpx_f_f16
    e(0x3, Vopc, 16, 1127, A7), e(0x3, Vop3, 16, 1127, A42), e(0x1ffc, Vopc, 80, 1127, A33), e(0x1ffc, Vop3, 80, 1127, A39), e(0x1e000, Vopc, 16, 1127, A33), e(0x1e000, Vop3, 16, 1127, A39), e(0x60000, Vopc, 144, 1127, A11), e(0x60000, Vop3, 144, 1127, A41), // v_cmpx_f_f32
    e(0x1e003, Vopc, 48, 1128, A7), e(0x3, Vop3, 48, 1128, A42), e(0x1ffc, Vopc, 112, 1128, A7), e(0x1ffc, Vop3, 112, 1128, A39), e(0x1e000, Vop3, 48, 1128, A39), e(0x60000, Vopc, 160, 1128, A7), e(0x60000, Vop3, 160, 1128, A39), // v_cmpx_f_f64
    e(0x1ffc, Vopc, 176, 1129, A33), e(0x1ffc, Vop3, 176, 1129, A7), // v_cmpx_f_i16
    e(0x3, Vopc, 144, 1130, A7), e(0x1e003, Vop3, 144, 1130, A7), e(0x1ffc, Vopc, 208, 1130, A33), e(0x1ffc, Vop3, 208, 1130, A7), e(0x1e000, Vopc, 144, 1130, A33), e(0x60000, Vopc, 192, 1130, A11), e(0x60000, Vop3, 192, 1130, A11), // v_cmpx_f_i32
    e(0x1e003, Vopc, 176, 1131, A7), e(0x1e003, Vop3, 176, 1131, A7), e(0x1ffc, Vopc, 240, 1131, A7), e(0x1ffc, Vop3, 240, 1131, A7), e(0x60000, Vopc, 208, 1131, A7), e(0x60000, Vop3, 208, 1131, A7), // v_cmpx_f_i64
    e(0x1ffc, Vopc, 184, 1132, A33), e(0x1ffc, Vop3, 184, 1132, A7), // v_cmpx_f_u16
    e(0x3, Vopc, 208, 1133, A7), e(0x1e003, Vop3, 208, 1133, A7), e(0x1ffc, Vopc, 216, 1133, A33), e(0x1ffc, Vop3, 216, 1133, A7), e(0x1e000, Vopc, 208, 1133, A33), e(0x60000, Vopc, 200, 1133, A11), e(0x60000, Vop3, 200, 1133, A11), // v_cmpx_f_u32
    e(0x1e003, Vopc, 240, 1134, A7), e(0x1e003, Vop3, 240, 1134, A7), e(0x1ffc, Vopc, 248, 1134, A7), e(0x1ffc, Vop3, 248, 1134, A7), e(0x60000, Vopc, 216, 1134, A7), e(0x60000, Vop3, 216, 1134, A7), // v_cmpx_f_u64
    e(0x1ffc, Vopc, 54, 1135, A33), e(0x1ffc, Vop3, 54, 1135, A39), e(0x1e000, Vopc, 222, 1135, A33), e(0x1e000, Vop3, 222, 1135, A39), e(0x1e0000, Vopc, 134, 1135, A35), e(0x160000, Vop3, 134, 1135, A40), e(0x80000, Vop3, 134, 1135, A41), // v_cmpx_ge_f16
    e(0x3, Vopc, 22, 1136, A7), e(0x3, Vop3, 22, 1136, A42), e(0x1ffc, Vopc, 86, 1136, A33), e(0x1ffc, Vop3, 86, 1136, A39), e(0x1e000, Vopc, 22, 1136, A33), e(0x1e000, Vop3, 22, 1136, A39), e(0x1e0000, Vopc, 150, 1136, A11), e(0x1e0000, Vop3, 150, 1136, A41), // v_cmpx_ge_f32
    e(0x1e003, Vopc, 54, 1137, A7), e(0x3, Vop3, 54, 1137, A42), e(0x1ffc, Vopc, 118, 1137, A7), e(0x1ffc, Vop3, 118, 1137, A39), e(0x1e000, Vop3, 54, 1137, A39), e(0x1e0000, Vopc, 166, 1137, A7), e(0x1e0000, Vop3, 166, 1137, A39), // v_cmpx_ge_f64
    e(0x1ffc, Vopc, 182, 1138, A33), e(0x1ffc, Vop3, 182, 1138, A7), e(0x1e000, Vopc, 158, 1138, A33), e(0x1e000, Vop3, 158, 1138, A7), e(0x1e0000, Vopc, 182, 1138, A35), e(0x160000, Vop3, 182, 1138, A43), e(0x80000, Vop3, 182, 1138, A11), // v_cmpx_ge_i16
    e(0x3, Vopc, 150, 1139, A7), e(0x1e003, Vop3, 150, 1139, A7), e(0x1ffc, Vopc, 214, 1139, A33), e(0x1ffc, Vop3, 214, 1139, A7), e(0x1e000, Vopc, 150, 1139, A33), e(0x1e0000, Vopc, 198, 1139, A11), e(0x1e0000, Vop3, 198, 1139, A11), // v_cmpx_ge_i32
    e(0x1e003, Vopc, 182, 1140, A7), e(0x1e003, Vop3, 182, 1140, A7), e(0x1ffc, Vopc, 246, 1140, A7), e(0x1ffc, Vop3, 246, 1140, A7), e(0x1e0000, Vopc, 214, 1140, A7), e(0x1e0000, Vop3, 214, 1140, A7), // v_cmpx_ge_i64
    e(0x1fffc, Vopc, 190, 1141, A33), e(0x1fffc, Vop3, 190, 1141, A7), e(0x1e0000, Vopc, 190, 1141, A35), e(0x160000, Vop3, 190, 1141, A43), e(0x80000, Vop3, 190, 1141, A11), // v_cmpx_ge_u16
    e(0x3, Vopc, 214, 1142, A7), e(0x1e003, Vop3, 214, 1142, A7), e(0x1ffc, Vopc, 222, 1142, A33), e(0x1ffc, Vop3, 222, 1142, A7), e(0x1e000, Vopc, 214, 1142, A33), e(0x1e0000, Vopc, 206, 1142, A11), e(0x1e0000, Vop3, 206, 1142, A11), // v_cmpx_ge_u32
    e(0x1e003, Vopc, 246, 1143, A7), e(0x1e003, Vop3, 246, 1143, A7), e(0x1ffc, Vopc, 254, 1143, A7), e(0x1ffc, Vop3, 254, 1143, A7), e(0x1e0000, Vopc, 222, 1143, A7), e(0x1e0000, Vop3, 222, 1143, A7), // v_cmpx_ge_u64
    e(0x1ffc, Vopc, 52, 1144, A33), e(0x1ffc, Vop3, 52, 1144, A39), e(0x1e000, Vopc, 220, 1144, A33), e(0x1e000, Vop3, 220, 1144, A39), e(0x1e0000, Vopc, 132, 1144, A35), e(0x160000, Vop3, 132, 1144, A40), e(0x80000, Vop3, 132, 1144, A41), // v_cmpx_gt_f16
    e(0x3, Vopc, 20, 1145, A7), e(0x3, Vop3, 20, 1145, A42), e(0x1ffc, Vopc, 84, 1145, A33), e(0x1ffc, Vop3, 84, 1145, A39), e(0x1e000, Vopc, 20, 1145, A33), e(0x1e000, Vop3, 20, 1145, A39), e(0x1e0000, Vopc, 148, 1145, A11), e(0x1e0000, Vop3, 148, 1145, A41), // v_cmpx_gt_f32
    e(0x1e003, Vopc, 52, 1146, A7), e(0x3, Vop3, 52, 1146, A42), e(0x1ffc, Vopc, 116, 1146, A7), e(0x1ffc, Vop3, 116, 1146, A39), e(0x1e000, Vop3, 52, 1146, A39), e(0x1e0000, Vopc, 164, 1146, A7), e(0x1e0000, Vop3, 164, 1146, A39), // v_cmpx_gt_f64
    e(0x1ffc, Vopc, 180, 1147, A33), e(0x1ffc, Vop3, 180, 1147, A7), e(0x1e000, Vopc, 156, 1147, A33), e(0x1e000, Vop3, 156, 1147, A7), e(0x1e0000, Vopc, 180, 1147, A35), e(0x160000, Vop3, 180, 1147, A43), e(0x80000, Vop3, 180, 1147, A11), // v_cmpx_gt_i16
    e(0x3, Vopc, 148, 1148, A7), e(0x1e003, Vop3, 148, 1148, A7), e(0x1ffc, Vopc, 212, 1148, A33), e(0x1ffc, Vop3, 212, 1148, A7), e(0x1e000, Vopc, 148, 1148, A33), e(0x1e0000, Vopc, 196, 1148, A11), e(0x1e0000, Vop3, 196, 1148, A11), // v_cmpx_gt_i32
    e(0x1e003, Vopc, 180, 1149, A7), e(0x1e003, Vop3, 180, 1149, A7), e(0x1ffc, Vopc, 244, 1149, A7), e(0x1ffc, Vop3, 244, 1149, A7), e(0x1e0000, Vopc, 212, 1149, A7), e(0x1e0000, Vop3, 212, 1149, A7), // v_cmpx_gt_i64
    e(0x1fffc, Vopc, 188, 1150, A33), e(0x1fffc, Vop3, 188, 1150, A7), e(0x1e0000, Vopc, 188, 1150, A35), e(0x160000, Vop3, 188, 1150, A43), e(0x80000, Vop3, 188, 1150, A11), // v_cmpx_gt_u16
    e(0x3, Vopc, 212, 1151, A7), e(0x1e003, Vop3, 212, 1151, A7), e(0x1ffc, Vopc, 220, 1151, A33), e(0x1ffc, Vop3, 220, 1151, A7), e(0x1e000, Vopc, 212, 1151, A33), e(0x1e0000, Vopc, 204, 1151, A11), e(0x1e0000, Vop3, 204, 1151, A11), // v_cmpx_gt_u32
    e(0x1e003, Vopc, 244, 1152, A7), e(0x1e003, Vop3, 244, 1152, A7), e(0x1ffc, Vopc, 252, 1152, A7), e(0x1ffc, Vop3, 252, 1152, A7), e(0x1e0000, Vopc, 220, 1152, A7), e(0x1e0000, Vop3, 220, 1152, A7), // v_cmpx_gt_u64
    e(0x1ffc, Vopc, 51, 1153, A33), e(0x1ffc, Vop3, 51, 1153, A39), e(0x1e000, Vopc, 219, 1153, A33), e(0x1e000, Vop3, 219, 1153, A39), e(0x1e0000, Vopc, 131, 1153, A35), e(0x160000, Vop3, 131, 1153, A40), e(0x80000, Vop3, 131, 1153, A41), // v_cmpx_le_f16
    e(0x3, Vopc, 19, 1154, A7), e(0x3, Vop3, 19, 1154, A42), e(0x1ffc, Vopc, 83, 1154, A33), e(0x1ffc, Vop3, 83, 1154, A39), e(0x1e000, Vopc, 19, 1154, A33), e(0x1e000, Vop3, 19, 1154, A39), e(0x1e0000, Vopc, 147, 1154, A11), e(0x1e0000, Vop3, 147, 1154, A41), // v_cmpx_le_f32
    e(0x1e003, Vopc, 51, 1155, A7), e(0x3, Vop3, 51, 1155, A42), e(0x1ffc, Vopc, 115, 1155, A7), e(0x1ffc, Vop3, 115, 1155, A39), e(0x1e000, Vop3, 51, 1155, A39), e(0x1e0000, Vopc, 163, 1155, A7), e(0x1e0000, Vop3, 163, 1155, A39), // v_cmpx_le_f64
    e(0x1ffc, Vopc, 179, 1156, A33), e(0x1ffc, Vop3, 179, 1156, A7), e(0x1e000, Vopc, 155, 1156, A33), e(0x1e000, Vop3, 155, 1156, A7), e(0x1e0000, Vopc, 179, 1156, A35), e(0x160000, Vop3, 179, 1156, A43), e(0x80000, Vop3, 179, 1156, A11), // v_cmpx_le_i16
    e(0x3, Vopc, 147, 1157, A7), e(0x1e003, Vop3, 147, 1157, A7), e(0x1ffc, Vopc, 211, 1157, A33), e(0x1ffc, Vop3, 211, 1157, A7), e(0x1e000, Vopc, 147, 1157, A33), e(0x1e0000, Vopc, 195, 1157, A11), e(0x1e0000, Vop3, 195, 1157, A11), // v_cmpx_le_i32
    e(0x1e003, Vopc, 179, 1158, A7), e(0x1e003, Vop3, 179, 1158, A7), e(0x1ffc, Vopc, 243, 1158, A7), e(0x1ffc, Vop3, 243, 1158, A7), e(0x1e0000, Vopc, 211, 1158, A7), e(0x1e0000, Vop3, 211, 1158, A7), // v_cmpx_le_i64
    e(0x1fffc, Vopc, 187, 1159, A33), e(0x1fffc, Vop3, 187, 1159, A7), e(0x1e0000, Vopc, 187, 1159, A35), e(0x160000, Vop3, 187, 1159, A43), e(0x80000, Vop3, 187, 1159, A11), // v_cmpx_le_u16
    e(0x3, Vopc, 211, 1160, A7), e(0x1e003, Vop3, 211, 1160, A7), e(0x1ffc, Vopc, 219, 1160, A33), e(0x1ffc, Vop3, 219, 1160, A7), e(0x1e000, Vopc, 211, 1160, A33), e(0x1e0000, Vopc, 203, 1160, A11), e(0x1e0000, Vop3, 203, 1160, A11), // v_cmpx_le_u32
    e(0x1e003, Vopc, 243, 1161, A7), e(0x1e003, Vop3, 243, 1161, A7), e(0x1ffc, Vopc, 251, 1161, A7), e(0x1ffc, Vop3, 251, 1161, A7), e(0x1e0000, Vopc, 219, 1161, A7), e(0x1e0000, Vop3, 219, 1161, A7), // v_cmpx_le_u64
    e(0x1ffc, Vopc, 53, 1162, A33), e(0x1ffc, Vop3, 53, 1162, A39), e(0x1e000, Vopc, 221, 1162, A33), e(0x1e000, Vop3, 221, 1162, A39), e(0x1e0000, Vopc, 133, 1162, A35), e(0x160000, Vop3, 133, 1162, A40), e(0x80000, Vop3, 133, 1162, A41), // v_cmpx_lg_f16
    e(0x3, Vopc, 21, 1163, A7), e(0x3, Vop3, 21, 1163, A42), e(0x1ffc, Vopc, 85, 1163, A33), e(0x1ffc, Vop3, 85, 1163, A39), e(0x1e000, Vopc, 21, 1163, A33), e(0x1e000, Vop3, 21, 1163, A39), e(0x1e0000, Vopc, 149, 1163, A11), e(0x1e0000, Vop3, 149, 1163, A41), // v_cmpx_lg_f32
    e(0x1e003, Vopc, 53, 1164, A7), e(0x3, Vop3, 53, 1164, A42), e(0x1ffc, Vopc, 117, 1164, A7), e(0x1ffc, Vop3, 117, 1164, A39), e(0x1e000, Vop3, 53, 1164, A39), e(0x1e0000, Vopc, 165, 1164, A7), e(0x1e0000, Vop3, 165, 1164, A39), // v_cmpx_lg_f64
    e(0x1ffc, Vopc, 49, 1165, A33), e(0x1ffc, Vop3, 49, 1165, A39), e(0x1e000, Vopc, 217, 1165, A33), e(0x1e000, Vop3, 217, 1165, A39), e(0x1e0000, Vopc, 129, 1165, A35), e(0x160000, Vop3, 129, 1165, A40), e(0x80000, Vop3, 129, 1165, A41), // v_cmpx_lt_f16
    e(0x3, Vopc, 17, 1166, A7), e(0x3, Vop3, 17, 1166, A42), e(0x1ffc, Vopc, 81, 1166, A33), e(0x1ffc, Vop3, 81, 1166, A39), e(0x1e000, Vopc, 17, 1166, A33), e(0x1e000, Vop3, 17, 1166, A39), e(0x1e0000, Vopc, 145, 1166, A11), e(0x1e0000, Vop3, 145, 1166, A41), // v_cmpx_lt_f32
    e(0x1e003, Vopc, 49, 1167, A7), e(0x3, Vop3, 49, 1167, A42), e(0x1ffc, Vopc, 113, 1167, A7), e(0x1ffc, Vop3, 113, 1167, A39), e(0x1e000, Vop3, 49, 1167, A39), e(0x1e0000, Vopc, 161, 1167, A7), e(0x1e0000, Vop3, 161, 1167, A39), // v_cmpx_lt_f64
    e(0x1ffc, Vopc, 177, 1168, A33), e(0x1ffc, Vop3, 177, 1168, A7), e(0x1e000, Vopc, 153, 1168, A33), e(0x1e000, Vop3, 153, 1168, A7), e(0x1e0000, Vopc, 177, 1168, A35), e(0x160000, Vop3, 177, 1168, A43), e(0x80000, Vop3, 177, 1168, A11), // v_cmpx_lt_i16
    e(0x3, Vopc, 145, 1169, A7), e(0x1e003, Vop3, 145, 1169, A7), e(0x1ffc, Vopc, 209, 1169, A33), e(0x1ffc, Vop3, 209, 1169, A7), e(0x1e000, Vopc, 145, 1169, A33), e(0x1e0000, Vopc, 193, 1169, A11), e(0x1e0000, Vop3, 193, 1169, A11), // v_cmpx_lt_i32
    e(0x1e003, Vopc, 177, 1170, A7), e(0x1e003, Vop3, 177, 1170, A7), e(0x1ffc, Vopc, 241, 1170, A7), e(0x1ffc, Vop3, 241, 1170, A7), e(0x1e0000, Vopc, 209, 1170, A7), e(0x1e0000, Vop3, 209, 1170, A7), // v_cmpx_lt_i64
    e(0x1fffc, Vopc, 185, 1171, A33), e(0x1fffc, Vop3, 185, 1171, A7), e(0x1e0000, Vopc, 185, 1171, A35), e(0x160000, Vop3, 185, 1171, A43), e(0x80000, Vop3, 185, 1171, A11), // v_cmpx_lt_u16
    e(0x3, Vopc, 209, 1172, A7), e(0x1e003, Vop3, 209, 1172, A7), e(0x1ffc, Vopc, 217, 1172, A33), e(0x1ffc, Vop3, 217, 1172, A7), e(0x1e000, Vopc, 209, 1172, A33), e(0x1e0000, Vopc, 201, 1172, A11), e(0x1e0000, Vop3, 201, 1172, A11), // v_cmpx_lt_u32
    e(0x1e003, Vopc, 241, 1173, A7), e(0x1e003, Vop3, 241, 1173, A7), e(0x1ffc, Vopc, 249, 1173, A7), e(0x1ffc, Vop3, 249, 1173, A7), e(0x1e0000, Vopc, 217, 1173, A7), e(0x1e0000, Vop3, 217, 1173, A7), // v_cmpx_lt_u64
    e(0x1ffc, Vopc, 181, 1174, A33), e(0x1ffc, Vop3, 181, 1174, A7), e(0x1e000, Vopc, 157, 1174, A33), e(0x1e000, Vop3, 157, 1174, A7), e(0x1e0000, Vopc, 181, 1174, A35), e(0x160000, Vop3, 181, 1174, A43), e(0x80000, Vop3, 181, 1174, A11), // v_cmpx_ne_i16
    e(0x3, Vopc, 149, 1175, A7), e(0x1e003, Vop3, 149, 1175, A7), e(0x1ffc, Vopc, 213, 1175, A33), e(0x1ffc, Vop3, 213, 1175, A7), e(0x1e000, Vopc, 149, 1175, A33), e(0x1e0000, Vopc, 197, 1175, A11), e(0x1e0000, Vop3, 197, 1175, A11), // v_cmpx_ne_i32
    e(0x1e003, Vopc, 181, 1176, A7), e(0x1e003, Vop3, 181, 1176, A7), e(0x1ffc, Vopc, 245, 1176, A7), e(0x1ffc, Vop3, 245, 1176, A7), e(0x1e0000, Vopc, 213, 1176, A7), e(0x1e0000, Vop3, 213, 1176, A7), // v_cmpx_ne_i64
    e(0x1fffc, Vopc, 189, 1177, A33), e(0x1fffc, Vop3, 189, 1177, A7), e(0x1e0000, Vopc, 189, 1177, A35), e(0x160000, Vop3, 189, 1177, A43), e(0x80000, Vop3, 189, 1177, A11), // v_cmpx_ne_u16
    e(0x3, Vopc, 213, 1178, A7), e(0x1e003, Vop3, 213, 1178, A7), e(0x1ffc, Vopc, 221, 1178, A33), e(0x1ffc, Vop3, 221, 1178, A7), e(0x1e000, Vopc, 213, 1178, A33), e(0x1e0000, Vopc, 205, 1178, A11), e(0x1e0000, Vop3, 205, 1178, A11), // v_cmpx_ne_u32
    e(0x1e003, Vopc, 245, 1179, A7), e(0x1e003, Vop3, 245, 1179, A7), e(0x1ffc, Vopc, 253, 1179, A7), e(0x1ffc, Vop3, 253, 1179, A7), e(0x1e0000, Vopc, 221, 1179, A7), e(0x1e0000, Vop3, 221, 1179, A7), // v_cmpx_ne_u64
    e(0x1ffc, Vopc, 61, 1180, A33), e(0x1ffc, Vop3, 61, 1180, A39), e(0x1e000, Vopc, 253, 1180, A33), e(0x1e000, Vop3, 253, 1180, A39), e(0x1e0000, Vopc, 141, 1180, A35), e(0x160000, Vop3, 141, 1180, A40), e(0x80000, Vop3, 141, 1180, A41), // v_cmpx_neq_f16
    e(0x3, Vopc, 29, 1181, A7), e(0x3, Vop3, 29, 1181, A42), e(0x1ffc, Vopc, 93, 1181, A33), e(0x1ffc, Vop3, 93, 1181, A39), e(0x1e000, Vopc, 29, 1181, A33), e(0x1e000, Vop3, 29, 1181, A39), e(0x1e0000, Vopc, 157, 1181, A11), e(0x1e0000, Vop3, 157, 1181, A41), // v_cmpx_neq_f32
    e(0x1e003, Vopc, 61, 1182, A7), e(0x3, Vop3, 61, 1182, A42), e(0x1ffc, Vopc, 125, 1182, A7), e(0x1ffc, Vop3, 125, 1182, A39), e(0x1e000, Vop3, 61, 1182, A39), e(0x1e0000, Vopc, 173, 1182, A7), e(0x1e0000, Vop3, 173, 1182, A39), // v_cmpx_neq_f64
    e(0x1ffc, Vopc, 57, 1183, A33), e(0x1ffc, Vop3, 57, 1183, A39), e(0x1e000, Vopc, 249, 1183, A33), e(0x1e000, Vop3, 249, 1183, A39), e(0x1e0000, Vopc, 137, 1183, A35), e(0x160000, Vop3, 137, 1183, A40), e(0x80000, Vop3, 137, 1183, A41), // v_cmpx_nge_f16
    e(0x3, Vopc, 25, 1184, A7), e(0x3, Vop3, 25, 1184, A42), e(0x1ffc, Vopc, 89, 1184, A33), e(0x1ffc, Vop3, 89, 1184, A39), e(0x1e000, Vopc, 25, 1184, A33), e(0x1e000, Vop3, 25, 1184, A39), e(0x1e0000, Vopc, 153, 1184, A11), e(0x1e0000, Vop3, 153, 1184, A41), // v_cmpx_nge_f32
    e(0x1e003, Vopc, 57, 1185, A7), e(0x3, Vop3, 57, 1185, A42), e(0x1ffc, Vopc, 121, 1185, A7), e(0x1ffc, Vop3, 121, 1185, A39), e(0x1e000, Vop3, 57, 1185, A39), e(0x1e0000, Vopc, 169, 1185, A7), e(0x1e0000, Vop3, 169, 1185, A39), // v_cmpx_nge_f64
    e(0x1ffc, Vopc, 59, 1186, A33), e(0x1ffc, Vop3, 59, 1186, A39), e(0x1e000, Vopc, 251, 1186, A33), e(0x1e000, Vop3, 251, 1186, A39), e(0x1e0000, Vopc, 139, 1186, A35), e(0x160000, Vop3, 139, 1186, A40), e(0x80000, Vop3, 139, 1186, A41), // v_cmpx_ngt_f16
    e(0x3, Vopc, 27, 1187, A7), e(0x3, Vop3, 27, 1187, A42), e(0x1ffc, Vopc, 91, 1187, A33), e(0x1ffc, Vop3, 91, 1187, A39), e(0x1e000, Vopc, 27, 1187, A33), e(0x1e000, Vop3, 27, 1187, A39), e(0x1e0000, Vopc, 155, 1187, A11), e(0x1e0000, Vop3, 155, 1187, A41), // v_cmpx_ngt_f32
    e(0x1e003, Vopc, 59, 1188, A7), e(0x3, Vop3, 59, 1188, A42), e(0x1ffc, Vopc, 123, 1188, A7), e(0x1ffc, Vop3, 123, 1188, A39), e(0x1e000, Vop3, 59, 1188, A39), e(0x1e0000, Vopc, 171, 1188, A7), e(0x1e0000, Vop3, 171, 1188, A39), // v_cmpx_ngt_f64
    e(0x1ffc, Vopc, 60, 1189, A33), e(0x1ffc, Vop3, 60, 1189, A39), e(0x1e000, Vopc, 252, 1189, A33), e(0x1e000, Vop3, 252, 1189, A39), e(0x1e0000, Vopc, 140, 1189, A35), e(0x160000, Vop3, 140, 1189, A40), e(0x80000, Vop3, 140, 1189, A41), // v_cmpx_nle_f16
    e(0x3, Vopc, 28, 1190, A7), e(0x3, Vop3, 28, 1190, A42), e(0x1ffc, Vopc, 92, 1190, A33), e(0x1ffc, Vop3, 92, 1190, A39), e(0x1e000, Vopc, 28, 1190, A33), e(0x1e000, Vop3, 28, 1190, A39), e(0x1e0000, Vopc, 156, 1190, A11), e(0x1e0000, Vop3, 156, 1190, A41), // v_cmpx_nle_f32
    e(0x1e003, Vopc, 60, 1191, A7), e(0x3, Vop3, 60, 1191, A42), e(0x1ffc, Vopc, 124, 1191, A7), e(0x1ffc, Vop3, 124, 1191, A39), e(0x1e000, Vop3, 60, 1191, A39), e(0x1e0000, Vopc, 172, 1191, A7), e(0x1e0000, Vop3, 172, 1191, A39), // v_cmpx_nle_f64
    e(0x1ffc, Vopc, 58, 1192, A33), e(0x1ffc, Vop3, 58, 1192, A39), e(0x1e000, Vopc, 250, 1192, A33), e(0x1e000, Vop3, 250, 1192, A39), e(0x1e0000, Vopc, 138, 1192, A35), e(0x160000, Vop3, 138, 1192, A40), e(0x80000, Vop3, 138, 1192, A41), // v_cmpx_nlg_f16
    e(0x3, Vopc, 26, 1193, A7), e(0x3, Vop3, 26, 1193, A42), e(0x1ffc, Vopc, 90, 1193, A33), e(0x1ffc, Vop3, 90, 1193, A39), e(0x1e000, Vopc, 26, 1193, A33), e(0x1e000, Vop3, 26, 1193, A39), e(0x1e0000, Vopc, 154, 1193, A11), e(0x1e0000, Vop3, 154, 1193, A41), // v_cmpx_nlg_f32
    e(0x1e003, Vopc, 58, 1194, A7), e(0x3, Vop3, 58, 1194, A42), e(0x1ffc, Vopc, 122, 1194, A7), e(0x1ffc, Vop3, 122, 1194, A39), e(0x1e000, Vop3, 58, 1194, A39), e(0x1e0000, Vopc, 170, 1194, A7), e(0x1e0000, Vop3, 170, 1194, A39), // v_cmpx_nlg_f64
    e(0x1ffc, Vopc, 62, 1195, A33), e(0x1ffc, Vop3, 62, 1195, A39), e(0x1e000, Vopc, 254, 1195, A33), e(0x1e000, Vop3, 254, 1195, A39), e(0x1e0000, Vopc, 142, 1195, A35), e(0x160000, Vop3, 142, 1195, A40), e(0x80000, Vop3, 142, 1195, A41), // v_cmpx_nlt_f16
    e(0x3, Vopc, 30, 1196, A7), e(0x3, Vop3, 30, 1196, A42), e(0x1ffc, Vopc, 94, 1196, A33), e(0x1ffc, Vop3, 94, 1196, A39), e(0x1e000, Vopc, 30, 1196, A33), e(0x1e000, Vop3, 30, 1196, A39), e(0x1e0000, Vopc, 158, 1196, A11), e(0x1e0000, Vop3, 158, 1196, A41), // v_cmpx_nlt_f32
    e(0x1e003, Vopc, 62, 1197, A7), e(0x3, Vop3, 62, 1197, A42), e(0x1ffc, Vopc, 126, 1197, A7), e(0x1ffc, Vop3, 126, 1197, A39), e(0x1e000, Vop3, 62, 1197, A39), e(0x1e0000, Vopc, 174, 1197, A7), e(0x1e0000, Vop3, 174, 1197, A39), // v_cmpx_nlt_f64
    e(0x1ffc, Vopc, 55, 1198, A33), e(0x1ffc, Vop3, 55, 1198, A39), e(0x1e000, Vopc, 223, 1198, A33), e(0x1e000, Vop3, 223, 1198, A39), e(0x1e0000, Vopc, 135, 1198, A35), e(0x160000, Vop3, 135, 1198, A40), e(0x80000, Vop3, 135, 1198, A41), // v_cmpx_o_f16
    e(0x3, Vopc, 23, 1199, A7), e(0x3, Vop3, 23, 1199, A42), e(0x1ffc, Vopc, 87, 1199, A33), e(0x1ffc, Vop3, 87, 1199, A39), e(0x1e000, Vopc, 23, 1199, A33), e(0x1e000, Vop3, 23, 1199, A39), e(0x1e0000, Vopc, 151, 1199, A11), e(0x1e0000, Vop3, 151, 1199, A41), // v_cmpx_o_f32
    e(0x1e003, Vopc, 55, 1200, A7), e(0x3, Vop3, 55, 1200, A42), e(0x1ffc, Vopc, 119, 1200, A7), e(0x1ffc, Vop3, 119, 1200, A39), e(0x1e000, Vop3, 55, 1200, A39), e(0x1e0000, Vopc, 167, 1200, A7), e(0x1e0000, Vop3, 167, 1200, A39), // v_cmpx_o_f64
    e(0x1ffc, Vopc, 63, 2161, A33), e(0x1ffc, Vop3, 63, 2161, A39), e(0x1e000, Vopc, 255, 2161, A33), e(0x1e000, Vop3, 255, 2161, A39), e(0x60000, Vopc, 143, 1201, A35), e(0x60000, Vop3, 143, 1201, A40), // v_cmpx_t_f16
    e(0x3, Vopc, 31, 2162, A7), e(0x3, Vop3, 31, 2162, A42), e(0x1ffc, Vopc, 95, 2162, A33), e(0x1ffc, Vop3, 95, 2162, A39), e(0x1e000, Vopc, 31, 2162, A33), e(0x1e000, Vop3, 31, 2162, A39), e(0x60000, Vopc, 159, 1202, A11), e(0x60000, Vop3, 159, 1202, A41), // v_cmpx_t_f32
    e(0x1e003, Vopc, 63, 2163, A7), e(0x3, Vop3, 63, 2163, A42), e(0x1ffc, Vopc, 127, 2163, A7), e(0x1ffc, Vop3, 127, 2163, A39), e(0x1e000, Vop3, 63, 2163, A39), e(0x60000, Vopc, 175, 1203, A7), e(0x60000, Vop3, 175, 1203, A39), // v_cmpx_t_f64
    e(0x1ffc, Vopc, 183, 1204, A33), e(0x1ffc, Vop3, 183, 1204, A7), // v_cmpx_t_i16
    e(0x3, Vopc, 151, 1205, A7), e(0x1e003, Vop3, 151, 1205, A7), e(0x1ffc, Vopc, 215, 1205, A33), e(0x1ffc, Vop3, 215, 1205, A7), e(0x1e000, Vopc, 151, 1205, A33), e(0x60000, Vopc, 199, 1205, A11), e(0x60000, Vop3, 199, 1205, A11), // v_cmpx_t_i32
    e(0x1e003, Vopc, 183, 1206, A7), e(0x1e003, Vop3, 183, 1206, A7), e(0x1ffc, Vopc, 247, 1206, A7), e(0x1ffc, Vop3, 247, 1206, A7), e(0x60000, Vopc, 215, 1206, A7), e(0x60000, Vop3, 215, 1206, A7), // v_cmpx_t_i64
    e(0x1ffc, Vopc, 191, 1207, A33), e(0x1ffc, Vop3, 191, 1207, A7), // v_cmpx_t_u16
    e(0x3, Vopc, 215, 1208, A7), e(0x1e003, Vop3, 215, 1208, A7), e(0x1ffc, Vopc, 223, 1208, A33), e(0x1ffc, Vop3, 223, 1208, A7), e(0x1e000, Vopc, 215, 1208, A33), e(0x60000, Vopc, 207, 1208, A11), e(0x60000, Vop3, 207, 1208, A11), // v_cmpx_t_u32
    e(0x1e003, Vopc, 247, 1209, A7), e(0x1e003, Vop3, 247, 1209, A7), e(0x1ffc, Vopc, 255, 1209, A7), e(0x1ffc, Vop3, 255, 1209, A7), e(0x60000, Vopc, 223, 1209, A7), e(0x60000, Vop3, 223, 1209, A7), // v_cmpx_t_u64
    e(0x1ffc, Vopc, 56, 1210, A33), e(0x1ffc, Vop3, 56, 1210, A39), e(0x1e000, Vopc, 248, 1210, A33), e(0x1e000, Vop3, 248, 1210, A39), e(0x1e0000, Vopc, 136, 1210, A35), e(0x160000, Vop3, 136, 1210, A40), e(0x80000, Vop3, 136, 1210, A41), // v_cmpx_u_f16
    e(0x3, Vopc, 24, 1211, A7), e(0x3, Vop3, 24, 1211, A42), e(0x1ffc, Vopc, 88, 1211, A33), e(0x1ffc, Vop3, 88, 1211, A39), e(0x1e000, Vopc, 24, 1211, A33), e(0x1e000, Vop3, 24, 1211, A39), e(0x1e0000, Vopc, 152, 1211, A11), e(0x1e0000, Vop3, 152, 1211, A41), // v_cmpx_u_f32
    e(0x1e003, Vopc, 56, 1212, A7), e(0x3, Vop3, 56, 1212, A42), e(0x1ffc, Vopc, 120, 1212, A7), e(0x1ffc, Vop3, 120, 1212, A39), e(0x1e000, Vop3, 56, 1212, A39), e(0x1e0000, Vopc, 168, 1212, A7), e(0x1e0000, Vop3, 168, 1212, A39), // v_cmpx_u_f64
    e(0x160000, Vop3, 605, 1213, A44), e(0x80000, Vop3, 605, 1213, A45), // v_cndmask_b16
    e(0x3, Vop2, 0, 1214, A7), e(0x1fff, Vop3, 256, 1214, A42), e(0x1ffc, Vop2, 0, 1214, A8), e(0x1e000, Vop2, 1, 1214, A10), e(0x1e000, Vop3, 257, 1214, A42), e(0x1e0000, Vop2, 1, 1214, A11), e(0x1e0000, Vop3, 257, 1214, A37), e(0x1e0000, Vopd, 9, 2164, A0), // v_cndmask_b32
    e(0x1ffc, Vop1, 74, 1215, A8), e(0x1ffc, Vop3, 394, 1215, A28), e(0x1e000, Vop1, 97, 1215, A10), e(0x1e000, Vop3, 481, 1215, A28), e(0x1e0000, Vop1, 97, 1215, A29), e(0x160000, Vop3, 481, 1215, A30), e(0x80000, Vop3, 481, 1215, A31), // v_cos_f16
    e(0x3, Vop1, 54, 1216, A7), e(0x1e003, Vop3, 438, 1216, A28), e(0x1ffc, Vop1, 42, 1216, A8), e(0x1ffc, Vop3, 362, 1216, A28), e(0x1e000, Vop1, 54, 1216, A10), e(0x1e0000, Vop1, 54, 1216, A11), e(0x1e0000, Vop3, 438, 1216, A31), // v_cos_f32
    e(0x3, Vop1, 58, 2165, A7), e(0x1e003, Vop3, 442, 2165, A7), e(0x1ffc, Vop1, 46, 2165, A8), e(0x1ffc, Vop3, 366, 2165, A7), e(0x1e000, Vop1, 58, 2165, A10), e(0x1e0000, Vop1, 58, 1217, A11), e(0x1e0000, Vop3, 442, 1217, A11), // v_ctz_i32_b32
    e(0x1e003, Vop3, 324, 1218, A46), e(0x1ffc, Vop3, 452, 1218, A46), e(0x1e0000, Vop3, 524, 1218, A47), // v_cubeid_f32
    e(0x1e003, Vop3, 327, 1219, A46), e(0x1ffc, Vop3, 455, 1219, A46), e(0x1e0000, Vop3, 527, 1219, A47), // v_cubema_f32
    e(0x1e003, Vop3, 325, 1220, A46), e(0x1ffc, Vop3, 453, 1220, A46), e(0x1e0000, Vop3, 525, 1220, A47), // v_cubesc_f32
    e(0x1e003, Vop3, 326, 1221, A46), e(0x1ffc, Vop3, 454, 1221, A46), e(0x1e0000, Vop3, 526, 1221, A47), // v_cubetc_f32
    e(0x3, Vop1, 10, 1222, A7), e(0x1e003, Vop3, 394, 1222, A28), e(0x1ffc, Vop1, 10, 1222, A8), e(0x1ffc, Vop3, 330, 1222, A28), e(0x1e000, Vop1, 10, 1222, A10), e(0x1e0000, Vop1, 10, 1222, A48), e(0x160000, Vop3, 394, 1222, A49), e(0x80000, Vop3, 394, 1222, A31), // v_cvt_f16_f32
    e(0x1ffc, Vop1, 58, 1223, A8), e(0x1ffc, Vop3, 378, 1223, A50), e(0x1e000, Vop1, 81, 1223, A10), e(0x1e000, Vop3, 465, 1223, A50), e(0x1e0000, Vop1, 81, 1223, A29), e(0x160000, Vop3, 465, 1223, A51), e(0x80000, Vop3, 465, 1223, A52), // v_cvt_f16_i16
    e(0x1ffc, Vop1, 57, 1224, A8), e(0x1ffc, Vop3, 377, 1224, A50), e(0x1e000, Vop1, 80, 1224, A10), e(0x1e000, Vop3, 464, 1224, A50), e(0x1e0000, Vop1, 80, 1224, A29), e(0x160000, Vop3, 464, 1224, A51), e(0x80000, Vop3, 464, 1224, A52), // v_cvt_f16_u16
    e(0x400, Vop1, 91, 1225, A8), e(0x400, Vop3, 411, 1225, A28), // v_cvt_f32_bf16
    e(0x600, Vop1, 85, 1226, A8), e(0x600, Vop3, 405, 1226, A50), e(0x180000, Vop1, 109, 1226, A11), e(0x180000, Vop3, 493, 1226, A53), // v_cvt_f32_bf8
    e(0x3, Vop1, 11, 1227, A7), e(0x1e003, Vop3, 395, 1227, A28), e(0x1ffc, Vop1, 11, 1227, A8), e(0x1ffc, Vop3, 331, 1227, A28), e(0x1e000, Vop1, 11, 1227, A10), e(0x1e0000, Vop1, 11, 1227, A54), e(0x160000, Vop3, 395, 1227, A55), e(0x80000, Vop3, 395, 1227, A31), // v_cvt_f32_f16
    e(0x1fe8ff, Vop1, 15, 1228, A7), e(0x1fe003, Vop3, 399, 1228, A28), e(0x1ffc, Vop3, 335, 1228, A28), e(0x1700, Vop1, 15, 1228, A32), // v_cvt_f32_f64
    e(0x600, Vop1, 84, 1229, A8), e(0x600, Vop3, 404, 1229, A50), e(0x180000, Vop1, 108, 1229, A11), e(0x180000, Vop3, 492, 1229, A53), // v_cvt_f32_fp8
    e(0x3, Vop1, 5, 1230, A7), e(0x1e003, Vop3, 389, 1230, A50), e(0x1ffc, Vop1, 5, 1230, A8), e(0x1ffc, Vop3, 325, 1230, A50), e(0x1e000, Vop1, 5, 1230, A10), e(0x1e0000, Vop1, 5, 1230, A11), e(0x1e0000, Vop3, 389, 1230, A52), // v_cvt_f32_i32
    e(0x3, Vop1, 6, 1231, A7), e(0x1e003, Vop3, 390, 1231, A50), e(0x1ffc, Vop1, 6, 1231, A8), e(0x1ffc, Vop3, 326, 1231, A50), e(0x1e000, Vop1, 6, 1231, A10), e(0x1e0000, Vop1, 6, 1231, A11), e(0x1e0000, Vop3, 390, 1231, A52), // v_cvt_f32_u32
    e(0x3, Vop1, 17, 1232, A7), e(0x1e003, Vop3, 401, 1232, A50), e(0x1ffc, Vop1, 17, 1232, A8), e(0x1ffc, Vop3, 337, 1232, A50), e(0x1e000, Vop1, 17, 1232, A10), e(0x1e0000, Vop1, 17, 1232, A11), e(0x1e0000, Vop3, 401, 1232, A52), // v_cvt_f32_ubyte0
    e(0x3, Vop1, 18, 1233, A7), e(0x1e003, Vop3, 402, 1233, A50), e(0x1ffc, Vop1, 18, 1233, A8), e(0x1ffc, Vop3, 338, 1233, A50), e(0x1e000, Vop1, 18, 1233, A10), e(0x1e0000, Vop1, 18, 1233, A11), e(0x1e0000, Vop3, 402, 1233, A52), // v_cvt_f32_ubyte1
    e(0x3, Vop1, 19, 1234, A7), e(0x1e003, Vop3, 403, 1234, A50), e(0x1ffc, Vop1, 19, 1234, A8), e(0x1ffc, Vop3, 339, 1234, A50), e(0x1e000, Vop1, 19, 1234, A10), e(0x1e0000, Vop1, 19, 1234, A11), e(0x1e0000, Vop3, 403, 1234, A52), // v_cvt_f32_ubyte2
    e(0x3, Vop1, 20, 1235, A7), e(0x1e003, Vop3, 404, 1235, A50), e(0x1ffc, Vop1, 20, 1235, A8), e(0x1ffc, Vop3, 340, 1235, A50), e(0x1e000, Vop1, 20, 1235, A10), e(0x1e0000, Vop1, 20, 1235, A11), e(0x1e0000, Vop3, 404, 1235, A52), // v_cvt_f32_ubyte3
    e(0x1fe8ff, Vop1, 16, 1236, A7), e(0x1fe003, Vop3, 400, 1236, A28), e(0x1ffc, Vop3, 336, 1236, A28), e(0x1700, Vop1, 16, 1236, A32), // v_cvt_f64_f32
    e(0x1fe8ff, Vop1, 4, 1237, A7), e(0x1fe003, Vop3, 388, 1237, A50), e(0x1ffc, Vop3, 324, 1237, A50), e(0x1700, Vop1, 4, 1237, A32), // v_cvt_f64_i32
    e(0x1fe8ff, Vop1, 22, 1238, A7), e(0x1fe003, Vop3, 406, 1238, A50), e(0x1ffc, Vop3, 342, 1238, A50), e(0x1700, Vop1, 22, 1238, A32), // v_cvt_f64_u32
    e(0x3, Vop1, 13, 2166, A7), e(0x3, Vop3, 397, 2166, A34), e(0x1ffc, Vop1, 13, 2166, A8), e(0x1ffc, Vop3, 333, 2166, A56), e(0x1e000, Vop1, 13, 2166, A10), e(0x1e000, Vop3, 397, 2166, A56), e(0x1e0000, Vop1, 13, 1239, A11), e(0x1e0000, Vop3, 397, 1239, A57), // v_cvt_floor_i32_f32
    e(0x1ffc, Vop1, 60, 1240, A8), e(0x1ffc, Vop3, 380, 1240, A28), e(0x1e000, Vop1, 83, 1240, A10), e(0x1e000, Vop3, 467, 1240, A28), e(0x1e0000, Vop1, 83, 1240, A29), e(0x160000, Vop3, 467, 1240, A30), e(0x80000, Vop3, 467, 1240, A31), // v_cvt_i16_f16
    e(0x3, Vop1, 8, 1241, A7), e(0x3, Vop3, 392, 1241, A58), e(0x1ffc, Vop1, 8, 1241, A8), e(0x1ffc, Vop3, 328, 1241, A28), e(0x1e000, Vop1, 8, 1241, A10), e(0x1e000, Vop3, 392, 1241, A28), e(0x1e0000, Vop1, 8, 1241, A11), e(0x1e0000, Vop3, 392, 1241, A31), // v_cvt_i32_f32
    e(0x1fe8ff, Vop1, 3, 1242, A7), e(0x3, Vop3, 387, 1242, A58), e(0x1ffc, Vop3, 323, 1242, A28), e(0x1700, Vop1, 3, 1242, A32), e(0x1fe000, Vop3, 387, 1242, A28), // v_cvt_i32_f64
    e(0x1e0000, Vop1, 106, 1243, A54), e(0x160000, Vop3, 490, 1243, A59), e(0x80000, Vop3, 490, 1243, A11), // v_cvt_i32_i16
    e(0x3, Vop1, 12, 2167, A7), e(0x3, Vop3, 396, 2167, A34), e(0x1ffc, Vop1, 12, 2167, A8), e(0x1ffc, Vop3, 332, 2167, A56), e(0x1e000, Vop1, 12, 2167, A10), e(0x1e000, Vop3, 396, 2167, A56), e(0x1e0000, Vop1, 12, 1244, A11), e(0x1e0000, Vop3, 396, 1244, A57), // v_cvt_nearest_i32_f32
    e(0x1ff0, Vop1, 77, 1245, A8), e(0x1ff0, Vop3, 397, 1245, A28), e(0x1e000, Vop1, 99, 1245, A10), e(0x1e000, Vop3, 483, 1245, A28), e(0x1e0000, Vop1, 99, 1245, A29), e(0x160000, Vop3, 483, 1245, A30), e(0x80000, Vop3, 483, 1245, A31), // v_cvt_norm_i16_f16
    e(0x1ff0, Vop1, 78, 1246, A8), e(0x1ff0, Vop3, 398, 1246, A28), e(0x1e000, Vop1, 100, 1246, A10), e(0x1e000, Vop3, 484, 1246, A28), e(0x1e0000, Vop1, 100, 1246, A29), e(0x160000, Vop3, 484, 1246, A30), e(0x80000, Vop3, 484, 1246, A31), // v_cvt_norm_u16_f16
    e(0x3, Vop1, 14, 1247, A7), e(0x1e003, Vop3, 398, 1247, A50), e(0x1ffc, Vop1, 14, 1247, A8), e(0x1ffc, Vop3, 334, 1247, A50), e(0x1e000, Vop1, 14, 1247, A10), e(0x1e0000, Vop1, 14, 1247, A11), e(0x1e0000, Vop3, 398, 1247, A52), // v_cvt_off_f32_i4
    e(0x400, Vop3, 616, 1248, A19), // v_cvt_pk_bf16_f32
    e(0x600, Vop3, 675, 1249, A60), e(0x80000, Vop3, 874, 1249, A61), e(0x100000, Vop3, 874, 1249, A62), // v_cvt_pk_bf8_f32
    e(0x400, Vop3, 615, 1250, A19), // v_cvt_pk_f16_f32
    e(0x600, Vop1, 87, 1251, A8), e(0x600, Vop3, 407, 1251, A50), e(0x180000, Vop1, 111, 1251, A63), e(0x80000, Vop3, 495, 1251, A64), e(0x100000, Vop3, 495, 1251, A65), // v_cvt_pk_f32_bf8
    e(0x600, Vop1, 86, 1252, A8), e(0x600, Vop3, 406, 1252, A50), e(0x180000, Vop1, 110, 1252, A63), e(0x80000, Vop3, 494, 1252, A64), e(0x100000, Vop3, 494, 1252, A65), // v_cvt_pk_f32_fp8
    e(0x600, Vop3, 674, 1253, A60), e(0x80000, Vop3, 873, 1253, A61), e(0x100000, Vop3, 873, 1253, A62), // v_cvt_pk_fp8_f32
    e(0x1e0000, Vop3, 774, 1254, A66), // v_cvt_pk_i16_f32
    e(0x3, Vop2, 49, 1255, A7), e(0x3, Vop3, 305, 1255, A7), e(0x1ffc, Vop3, 664, 1255, A0), e(0x1e000, Vop3, 875, 1255, A0), e(0x1e0000, Vop3, 804, 1255, A6), // v_cvt_pk_i16_i32
    e(0x1ff0, Vop3, 665, 2168, A67), e(0x1e000, Vop3, 786, 2168, A67), e(0x160000, Vop3, 786, 1256, A68), e(0x80000, Vop3, 786, 1256, A69), // v_cvt_pk_norm_i16_f16
    e(0x3, Vop2, 45, 2169, A7), e(0x3, Vop3, 301, 2169, A42), e(0x1ffc, Vop3, 660, 2169, A70), e(0x1e000, Vop3, 872, 2169, A70), e(0x1e0000, Vop3, 801, 1257, A66), // v_cvt_pk_norm_i16_f32
    e(0x1ff0, Vop3, 666, 2170, A67), e(0x1e000, Vop3, 787, 2170, A67), e(0x160000, Vop3, 787, 1258, A68), e(0x80000, Vop3, 787, 1258, A69), // v_cvt_pk_norm_u16_f16
    e(0x3, Vop2, 46, 2171, A7), e(0x3, Vop3, 302, 2171, A42), e(0x1ffc, Vop3, 661, 2171, A70), e(0x1e000, Vop3, 873, 2171, A70), e(0x1e0000, Vop3, 802, 1259, A66), // v_cvt_pk_norm_u16_f32
    e(0x3, Vop2, 47, 2172, A7), e(0x1e003, Vop3, 303, 2172, A15), e(0x1ffc, Vop3, 662, 2172, A19), e(0x1e000, Vop2, 47, 2172, A10), e(0x1e0000, Vop2, 47, 1260, A11), e(0x1e0000, Vop3, 303, 1260, A18), // v_cvt_pk_rtz_f16_f32
    e(0x1e0000, Vop3, 775, 1261, A66), // v_cvt_pk_u16_f32
    e(0x3, Vop2, 48, 1262, A7), e(0x3, Vop3, 304, 1262, A7), e(0x1ffc, Vop3, 663, 1262, A0), e(0x1e000, Vop3, 874, 1262, A0), e(0x1e0000, Vop3, 803, 1262, A6), // v_cvt_pk_u16_u32
    e(0x3, Vop3, 350, 1263, A71), e(0x1ffc, Vop3, 477, 1263, A72), e(0x1e000, Vop3, 350, 1263, A72), e(0x1e0000, Vop3, 550, 1263, A73), // v_cvt_pk_u8_f32
    e(0x3, Vop2, 44, 1264, A7), e(0x3, Vop3, 300, 1264, A34), e(0x1ffc, Vop3, 496, 1264, A72), // v_cvt_pkaccum_u8_f32
    e(0x400, Vop3, 595, 1265, A0), // v_cvt_scalef32_2xpk16_bf6_f32
    e(0x400, Vop3, 594, 1266, A0), // v_cvt_scalef32_2xpk16_fp6_f32
    e(0x400, Vop3, 587, 1267, A74), // v_cvt_scalef32_f16_bf8
    e(0x400, Vop3, 586, 1268, A74), // v_cvt_scalef32_f16_fp8
    e(0x400, Vop3, 572, 1269, A74), // v_cvt_scalef32_f32_bf8
    e(0x400, Vop3, 571, 1270, A74), // v_cvt_scalef32_f32_fp8
    e(0x400, Vop3, 611, 1271, A0), // v_cvt_scalef32_pk32_bf16_bf6
    e(0x400, Vop3, 609, 1272, A0), // v_cvt_scalef32_pk32_bf16_fp6
    e(0x400, Vop3, 603, 1273, A0), // v_cvt_scalef32_pk32_bf6_bf16
    e(0x400, Vop3, 602, 1274, A0), // v_cvt_scalef32_pk32_bf6_f16
    e(0x400, Vop3, 610, 1275, A0), // v_cvt_scalef32_pk32_f16_bf6
    e(0x400, Vop3, 608, 1276, A0), // v_cvt_scalef32_pk32_f16_fp6
    e(0x400, Vop3, 599, 1277, A0), // v_cvt_scalef32_pk32_f32_bf6
    e(0x400, Vop3, 598, 1278, A0), // v_cvt_scalef32_pk32_f32_fp6
    e(0x400, Vop3, 601, 1279, A0), // v_cvt_scalef32_pk32_fp6_bf16
    e(0x400, Vop3, 600, 1280, A0), // v_cvt_scalef32_pk32_fp6_f16
    e(0x400, Vop3, 618, 1281, A74), // v_cvt_scalef32_pk_bf16_bf8
    e(0x400, Vop3, 593, 1282, A74), // v_cvt_scalef32_pk_bf16_fp4
    e(0x400, Vop3, 617, 1283, A74), // v_cvt_scalef32_pk_bf16_fp8
    e(0x400, Vop3, 581, 1284, A60), // v_cvt_scalef32_pk_bf8_bf16
    e(0x400, Vop3, 577, 1285, A60), // v_cvt_scalef32_pk_bf8_f16
    e(0x400, Vop3, 566, 1286, A75), // v_cvt_scalef32_pk_bf8_f32
    e(0x400, Vop3, 585, 1287, A74), // v_cvt_scalef32_pk_f16_bf8
    e(0x400, Vop3, 592, 1288, A74), // v_cvt_scalef32_pk_f16_fp4
    e(0x400, Vop3, 584, 1289, A74), // v_cvt_scalef32_pk_f16_fp8
    e(0x400, Vop3, 570, 1290, A74), // v_cvt_scalef32_pk_f32_bf8
    e(0x400, Vop3, 575, 1291, A74), // v_cvt_scalef32_pk_f32_fp4
    e(0x400, Vop3, 569, 1292, A74), // v_cvt_scalef32_pk_f32_fp8
    e(0x400, Vop3, 589, 1293, A76), // v_cvt_scalef32_pk_fp4_bf16
    e(0x400, Vop3, 588, 1294, A76), // v_cvt_scalef32_pk_fp4_f16
    e(0x400, Vop3, 573, 1295, A75), // v_cvt_scalef32_pk_fp4_f32
    e(0x400, Vop3, 580, 1296, A60), // v_cvt_scalef32_pk_fp8_bf16
    e(0x400, Vop3, 576, 1297, A60), // v_cvt_scalef32_pk_fp8_f16
    e(0x400, Vop3, 565, 1298, A75), // v_cvt_scalef32_pk_fp8_f32
    e(0x400, Vop3, 583, 1299, A77), // v_cvt_scalef32_sr_bf8_bf16
    e(0x400, Vop3, 579, 1300, A77), // v_cvt_scalef32_sr_bf8_f16
    e(0x400, Vop3, 568, 1301, A77), // v_cvt_scalef32_sr_bf8_f32
    e(0x400, Vop3, 582, 1302, A77), // v_cvt_scalef32_sr_fp8_bf16
    e(0x400, Vop3, 578, 1303, A77), // v_cvt_scalef32_sr_fp8_f16
    e(0x400, Vop3, 567, 1304, A77), // v_cvt_scalef32_sr_fp8_f32
    e(0x400, Vop3, 607, 1305, A0), // v_cvt_scalef32_sr_pk32_bf6_bf16
    e(0x400, Vop3, 606, 1306, A0), // v_cvt_scalef32_sr_pk32_bf6_f16
    e(0x400, Vop3, 597, 1307, A0), // v_cvt_scalef32_sr_pk32_bf6_f32
    e(0x400, Vop3, 605, 1308, A0), // v_cvt_scalef32_sr_pk32_fp6_bf16
    e(0x400, Vop3, 604, 1309, A0), // v_cvt_scalef32_sr_pk32_fp6_f16
    e(0x400, Vop3, 596, 1310, A0), // v_cvt_scalef32_sr_pk32_fp6_f32
    e(0x400, Vop3, 591, 1311, A77), // v_cvt_scalef32_sr_pk_fp4_bf16
    e(0x400, Vop3, 590, 1312, A77), // v_cvt_scalef32_sr_pk_fp4_f16
    e(0x400, Vop3, 574, 1313, A77), // v_cvt_scalef32_sr_pk_fp4_f32
    e(0x400, Vop3, 679, 1314, A78), // v_cvt_sr_bf16_f32
    e(0x600, Vop3, 677, 1315, A79), e(0x180000, Vop3, 876, 1315, A80), // v_cvt_sr_bf8_f32
    e(0x400, Vop3, 678, 1316, A78), // v_cvt_sr_f16_f32
    e(0x600, Vop3, 676, 1317, A79), e(0x180000, Vop3, 875, 1317, A80), // v_cvt_sr_fp8_f32
    e(0x1ffc, Vop1, 59, 1318, A8), e(0x1ffc, Vop3, 379, 1318, A28), e(0x1e000, Vop1, 82, 1318, A10), e(0x1e000, Vop3, 466, 1318, A28), e(0x1e0000, Vop1, 82, 1318, A29), e(0x160000, Vop3, 466, 1318, A30), e(0x80000, Vop3, 466, 1318, A31), // v_cvt_u16_f16
    e(0x3, Vop1, 7, 1319, A7), e(0x3, Vop3, 391, 1319, A58), e(0x1ffc, Vop1, 7, 1319, A8), e(0x1ffc, Vop3, 327, 1319, A28), e(0x1e000, Vop1, 7, 1319, A10), e(0x1e000, Vop3, 391, 1319, A28), e(0x1e0000, Vop1, 7, 1319, A11), e(0x1e0000, Vop3, 391, 1319, A31), // v_cvt_u32_f32
    e(0x1fe8ff, Vop1, 21, 1320, A7), e(0x3, Vop3, 405, 1320, A58), e(0x1ffc, Vop3, 341, 1320, A28), e(0x1700, Vop1, 21, 1320, A32), e(0x1fe000, Vop3, 405, 1320, A28), // v_cvt_u32_f64
    e(0x1e0000, Vop1, 107, 1321, A54), e(0x160000, Vop3, 491, 1321, A59), e(0x80000, Vop3, 491, 1321, A11), // v_cvt_u32_u16
    e(0xc, Vop3, 495, 1322, A46), e(0x1ff0, Vop3, 519, 1322, A81), e(0x1e000, Vop3, 863, 1322, A81), e(0x160000, Vop3, 596, 1322, A82), e(0x80000, Vop3, 596, 1322, A83), // v_div_fixup_f16
    e(0x1e003, Vop3, 351, 1323, A46), e(0x1ffc, Vop3, 478, 1323, A46), e(0x1e0000, Vop3, 551, 1323, A46), // v_div_fixup_f32
    e(0x1e003, Vop3, 352, 1324, A46), e(0x1ffc, Vop3, 479, 1324, A46), e(0x1e0000, Vop3, 552, 1324, A46), // v_div_fixup_f64
    e(0x1ff0, Vop3, 495, 1325, A46), // v_div_fixup_legacy_f16
    e(0x1e003, Vop3, 367, 1326, A46), e(0x1ffc, Vop3, 482, 1326, A46), e(0x1e0000, Vop3, 567, 1326, A46), // v_div_fmas_f32
    e(0x1e003, Vop3, 368, 1327, A46), e(0x1ffc, Vop3, 483, 1327, A46), e(0x1e0000, Vop3, 568, 1327, A46), // v_div_fmas_f64
    e(0x3, Vop3, 365, 1328, A84), e(0x1ffc, Vop3, 480, 1328, A85), e(0x1e000, Vop3, 365, 1328, A85), e(0x1e0000, Vop3, 764, 1328, A85), // v_div_scale_f32
    e(0x3, Vop3, 366, 1329, A84), e(0x1ffc, Vop3, 481, 1329, A85), e(0x1e000, Vop3, 366, 1329, A85), e(0x1e0000, Vop3, 765, 1329, A85), // v_div_scale_f64
    e(0x160000, Vop3, 615, 1330, A86), e(0x80000, Vop3, 615, 1330, A87), // v_dot2_bf16_bf16
    e(0x160000, Vop3, 614, 1331, A86), e(0x80000, Vop3, 614, 1331, A87), // v_dot2_f16_f16
    e(0x400, Vop3p, 26, 1332, A88), e(0x1e0000, Vop3p, 26, 1332, A89), // v_dot2_f32_bf16
    e(0x1c0, Vop3p, 35, 1333, A90), e(0x1600, Vop3p, 35, 1333, A88), e(0x14000, Vop3p, 19, 1333, A90), e(0x1e0000, Vop3p, 19, 1333, A89), // v_dot2_f32_f16
    e(0x1c0, Vop3p, 38, 1334, A90), e(0x1600, Vop3p, 38, 1334, A88), e(0x14000, Vop3p, 20, 1334, A90), // v_dot2_i32_i16
    e(0x1c0, Vop3p, 39, 1335, A90), e(0x1600, Vop3p, 39, 1335, A88), e(0x14000, Vop3p, 21, 1335, A90), // v_dot2_u32_u16
    e(0x400, Vop2, 22, 2173, A32), e(0x400, Vop3, 278, 2173, A15), e(0x1e0000, Vopd, 13, 2174, A0), // v_dot2acc_f32_bf16
    e(0x1780, Vop2, 55, 2175, A32), e(0x1780, Vop3, 311, 2175, A15), e(0x14000, Vop2, 2, 2175, A6), e(0x60000, Vop2, 2, 1337, A6), e(0x1e0000, Vopd, 12, 2176, A0), // v_dot2acc_f32_f16
    e(0x1780, Vop2, 56, 1338, A32), e(0x1780, Vop3, 312, 1338, A9), // v_dot2c_i32_i16
    e(0x180000, Vop3p, 39, 1339, A91), // v_dot4_f32_bf8_bf8
    e(0x180000, Vop3p, 37, 1340, A91), // v_dot4_f32_bf8_fp8
    e(0x180000, Vop3p, 36, 1341, A91), // v_dot4_f32_fp8_bf8
    e(0x180000, Vop3p, 38, 1342, A91), // v_dot4_f32_fp8_fp8
    e(0x17c0, Vop3p, 40, 1343, A88), e(0x14000, Vop3p, 22, 1343, A88), // v_dot4_i32_i8
    e(0x1e0000, Vop3p, 22, 1344, A88), // v_dot4_i32_iu8
    e(0x17c0, Vop3p, 41, 1345, A88), e(0x1f4000, Vop3p, 23, 1345, A88), // v_dot4_u32_u8
    e(0x1780, Vop2, 57, 1346, A32), e(0x1780, Vop3, 313, 1346, A9), e(0x14000, Vop2, 13, 1346, A6), // v_dot4c_i32_i8
    e(0x17c0, Vop3p, 42, 1347, A88), e(0x14000, Vop3p, 24, 1347, A88), // v_dot8_i32_i4
    e(0x1e0000, Vop3p, 24, 1348, A88), // v_dot8_i32_iu4
    e(0x17c0, Vop3p, 43, 1349, A88), e(0x1f4000, Vop3p, 25, 1349, A88), // v_dot8_u32_u4
    e(0x1780, Vop2, 58, 1350, A32), e(0x1780, Vop3, 314, 1350, A9), // v_dot8c_i32_i4
    e(0x1ffc, Vop1, 65, 1351, A8), e(0x1ffc, Vop3, 385, 1351, A28), e(0x1e000, Vop1, 88, 1351, A10), e(0x1e000, Vop3, 472, 1351, A28), e(0x1e0000, Vop1, 88, 1351, A29), e(0x160000, Vop3, 472, 1351, A30), e(0x80000, Vop3, 472, 1351, A31), // v_exp_f16
    e(0x3, Vop1, 37, 1352, A7), e(0x1e003, Vop3, 421, 1352, A28), e(0x1ffc, Vop1, 32, 1352, A8), e(0x1ffc, Vop3, 352, 1352, A28), e(0x1e000, Vop1, 37, 1352, A10), e(0x1e0000, Vop1, 37, 1352, A11), e(0x1e0000, Vop3, 421, 1352, A31), // v_exp_f32
    e(0x2, Vop1, 70, 1353, A7), e(0x2, Vop3, 454, 1353, A28), e(0x1ffc, Vop1, 75, 1353, A8), e(0x1ffc, Vop3, 395, 1353, A28), // v_exp_legacy_f32
    e(0x1ffc, Vop1, 68, 1354, A8), e(0x1ffc, Vop3, 388, 1354, A28), e(0x1e000, Vop1, 91, 1354, A10), e(0x1e000, Vop3, 475, 1354, A28), e(0x1e0000, Vop1, 91, 1354, A29), e(0x160000, Vop3, 475, 1354, A30), e(0x80000, Vop3, 475, 1354, A31), // v_floor_f16
    e(0x3, Vop1, 36, 1355, A7), e(0x1e003, Vop3, 420, 1355, A28), e(0x1ffc, Vop1, 31, 1355, A8), e(0x1ffc, Vop3, 351, 1355, A28), e(0x1e000, Vop1, 36, 1355, A10), e(0x1e0000, Vop1, 36, 1355, A11), e(0x1e0000, Vop3, 420, 1355, A31), // v_floor_f32
    e(0x1fe8fe, Vop1, 26, 1356, A7), e(0x1fe002, Vop3, 410, 1356, A28), e(0x1ffc, Vop3, 346, 1356, A28), e(0x1700, Vop1, 26, 1356, A32), // v_floor_f64
    e(0x10000, Vop3, 320, 2177, A46), e(0x1e0000, Vop3, 521, 1357, A46), // v_fma_dx9_zero_f32
    e(0xc, Vop3, 494, 1358, A46), e(0x1ff0, Vop3, 518, 1358, A81), e(0x1e000, Vop3, 843, 1358, A81), e(0x160000, Vop3, 584, 1358, A82), e(0x80000, Vop3, 584, 1358, A83), // v_fma_f16
    e(0x1e003, Vop3, 331, 1359, A46), e(0x1ffc, Vop3, 459, 1359, A46), e(0x1e0000, Vop3, 531, 1359, A47), // v_fma_f32
    e(0x1e003, Vop3, 332, 1360, A46), e(0x1ffc, Vop3, 460, 1360, A46), e(0x1e0000, Vop3, 532, 1360, A46), // v_fma_f64
    e(0x1ff0, Vop3, 494, 1361, A46), // v_fma_legacy_f16
    e(0x1f7e0, Vop3p, 32, 1362, A90), e(0x1e0000, Vop3p, 32, 1362, A89), // v_fma_mix_f32
    e(0x1f7e0, Vop3p, 34, 1363, A90), e(0x1e0000, Vop3p, 34, 1363, A89), // v_fma_mixhi_f16
    e(0x1f7e0, Vop3p, 33, 1364, A90), e(0x1e0000, Vop3p, 33, 1364, A89), // v_fma_mixlo_f16
    e(0x1e000, Vop2, 56, 1365, A0), e(0x1e0000, Vop2, 56, 1365, A92), // v_fmaak_f16
    e(0x1600, Vop2, 24, 1366, A0), e(0x1fe000, Vop2, 45, 1366, A0), e(0x1e0000, Vopd, 1, 2178, A0), // v_fmaak_f32
    e(0x10000, Vop2, 6, 2179, A7), e(0x10000, Vop3, 262, 2179, A15), e(0x60000, Vop2, 6, 1367, A7), e(0x60000, Vop3, 262, 1367, A15), // v_fmac_dx9_zero_f32
    e(0x1e000, Vop2, 54, 1368, A11), e(0x1e000, Vop3, 310, 1368, A15), e(0x1e0000, Vop2, 54, 1368, A16), e(0x160000, Vop3, 310, 1368, A17), e(0x80000, Vop3, 310, 1368, A18), // v_fmac_f16
    e(0x17c0, Vop2, 59, 1369, A32), e(0x17c0, Vop3, 315, 1369, A15), e(0x1fe000, Vop2, 43, 1369, A11), e(0x1e000, Vop3, 299, 1369, A15), e(0x1e0000, Vop3, 299, 1369, A18), e(0x1e0000, Vopd, 0, 2180, A0), // v_fmac_f32
    e(0x1700, Vop2, 4, 1370, A32), e(0x1700, Vop3, 260, 1370, A15), // v_fmac_f64
    e(0x1e000, Vop2, 55, 1371, A0), e(0x1e0000, Vop2, 55, 1371, A92), // v_fmamk_f16
    e(0x1600, Vop2, 23, 1372, A0), e(0x1fe000, Vop2, 44, 1372, A0), e(0x1e0000, Vopd, 2, 2181, A0), // v_fmamk_f32
    e(0x1ffc, Vop1, 72, 1373, A8), e(0x1ffc, Vop3, 392, 1373, A28), e(0x1e000, Vop1, 95, 1373, A10), e(0x1e000, Vop3, 479, 1373, A28), e(0x1e0000, Vop1, 95, 1373, A29), e(0x160000, Vop3, 479, 1373, A30), e(0x80000, Vop3, 479, 1373, A31), // v_fract_f16
    e(0x3, Vop1, 32, 1374, A7), e(0x1e003, Vop3, 416, 1374, A28), e(0x1ffc, Vop1, 27, 1374, A8), e(0x1ffc, Vop3, 347, 1374, A28), e(0x1e000, Vop1, 32, 1374, A10), e(0x1e0000, Vop1, 32, 1374, A11), e(0x1e0000, Vop3, 416, 1374, A31), // v_fract_f32
    e(0x1fe003, Vop1, 62, 1375, A7), e(0x1fe003, Vop3, 446, 1375, A28), e(0x8fc, Vop1, 50, 1375, A7), e(0x1ffc, Vop3, 370, 1375, A28), e(0x1700, Vop1, 50, 1375, A32), // v_fract_f64
    e(0x1ffc, Vop1, 67, 1376, A8), e(0x1ffc, Vop3, 387, 1376, A28), e(0x1e000, Vop1, 90, 1376, A10), e(0x1e000, Vop3, 474, 1376, A28), e(0x1e0000, Vop1, 90, 1376, A29), e(0x160000, Vop3, 474, 1376, A30), e(0x80000, Vop3, 474, 1376, A31), // v_frexp_exp_i16_f16
    e(0x3, Vop1, 63, 1377, A7), e(0x3, Vop3, 447, 1377, A34), e(0x1ffc, Vop1, 51, 1377, A8), e(0x1ffc, Vop3, 371, 1377, A56), e(0x1e000, Vop1, 63, 1377, A10), e(0x1e000, Vop3, 447, 1377, A56), e(0x1e0000, Vop1, 63, 1377, A11), e(0x1e0000, Vop3, 447, 1377, A57), // v_frexp_exp_i32_f32
    e(0x1fe003, Vop1, 60, 1378, A7), e(0x3, Vop3, 444, 1378, A58), e(0x8fc, Vop1, 48, 1378, A7), e(0x1ffc, Vop3, 368, 1378, A28), e(0x1700, Vop1, 48, 1378, A32), e(0x1fe000, Vop3, 444, 1378, A28), // v_frexp_exp_i32_f64
    e(0x1ffc, Vop1, 66, 1379, A8), e(0x1ffc, Vop3, 386, 1379, A28), e(0x1e000, Vop1, 89, 1379, A10), e(0x1e000, Vop3, 473, 1379, A28), e(0x1e0000, Vop1, 89, 1379, A29), e(0x160000, Vop3, 473, 1379, A30), e(0x80000, Vop3, 473, 1379, A31), // v_frexp_mant_f16
    e(0x3, Vop1, 64, 1380, A7), e(0x1e003, Vop3, 448, 1380, A28), e(0x1ffc, Vop1, 52, 1380, A8), e(0x1ffc, Vop3, 372, 1380, A28), e(0x1e000, Vop1, 64, 1380, A10), e(0x1e0000, Vop1, 64, 1380, A11), e(0x1e0000, Vop3, 448, 1380, A31), // v_frexp_mant_f32
    e(0x1fe003, Vop1, 61, 1381, A7), e(0x1fe003, Vop3, 445, 1381, A28), e(0x8fc, Vop1, 49, 1381, A7), e(0x1ffc, Vop3, 369, 1381, A28), e(0x1700, Vop1, 49, 1381, A32), // v_frexp_mant_f64
    e(0x3, Vintrp, 2, 1382, A0), e(0x8fc, Vop3, 626, 1382, A50), e(0x1e8fc, Vintrp, 2, 1382, A7), e(0x1e000, Vop3, 514, 1382, A50), // v_interp_mov_f32
    e(0x160000, Vinterp, 2, 1383, A93), e(0x80000, Vinterp, 2, 1383, A94), // v_interp_p10_f16_f32
    e(0x1e0000, Vinterp, 0, 1384, A95), // v_interp_p10_f32
    e(0x160000, Vinterp, 4, 1385, A93), e(0x80000, Vinterp, 4, 1385, A94), // v_interp_p10_rtz_f16_f32
    e(0x3, Vintrp, 0, 1386, A0), e(0x8fc, Vop3, 624, 1386, A96), e(0x1e8fc, Vintrp, 0, 1386, A7), e(0x1e000, Vop3, 512, 1386, A96), // v_interp_p1_f32
    e(0x8fc, Vop3, 628, 1387, A97), e(0x1e000, Vop3, 834, 1387, A97), // v_interp_p1ll_f16
    e(0x8fc, Vop3, 629, 1388, A98), e(0x1e000, Vop3, 835, 1388, A98), // v_interp_p1lv_f16
    e(0xc, Vop3, 630, 1389, A99), e(0x8f0, Vop3, 631, 1389, A100), e(0x1e000, Vop3, 858, 1389, A99), // v_interp_p2_f16
    e(0x160000, Vinterp, 3, 1390, A101), e(0x80000, Vinterp, 3, 1390, A94), // v_interp_p2_f16_f32
    e(0x1e0000, Vinterp, 1, 1391, A95), // v_interp_p2_f32
    e(0x3, Vintrp, 1, 1391, A0), e(0x8fc, Vop3, 625, 1391, A96), e(0x1e8fc, Vintrp, 1, 1391, A7), e(0x1e000, Vop3, 513, 1391, A96), // v_interp_p2_f32_vintrp
    e(0x8f0, Vop3, 630, 1393, A99), // v_interp_p2_legacy_f16
    e(0x160000, Vinterp, 5, 1394, A101), e(0x80000, Vinterp, 5, 1394, A94), // v_interp_p2_rtz_f16_f32
    e(0x1ffc, Vop2, 51, 1395, A8), e(0x1ffc, Vop3, 307, 1395, A28), e(0x1e000, Vop2, 59, 1395, A10), e(0x1e000, Vop3, 315, 1395, A28), e(0x1e0000, Vop2, 59, 1395, A16), e(0x160000, Vop3, 315, 1395, A102), e(0x80000, Vop3, 315, 1395, A31), // v_ldexp_f16
    e(0x3, Vop2, 43, 1396, A7), e(0x3, Vop3, 299, 1396, A28), e(0x1ffc, Vop3, 648, 1396, A103), e(0x1e000, Vop3, 866, 1396, A103), e(0x1e0000, Vop3, 796, 1396, A104), // v_ldexp_f32
    e(0x1e003, Vop3, 360, 1397, A103), e(0x1ffc, Vop3, 644, 1397, A103), e(0x1e0000, Vop3, 811, 1397, A103), // v_ldexp_f64
    e(0x1e003, Vop3, 333, 1398, A0), e(0x1ffc, Vop3, 461, 1398, A0), e(0x1e0000, Vop3, 533, 1398, A6), // v_lerp_u8
    e(0x3, Vop1, 38, 1399, A7), e(0x3, Vop3, 422, 1399, A28), // v_log_clamp_f32
    e(0x1ffc, Vop1, 64, 1400, A8), e(0x1ffc, Vop3, 384, 1400, A28), e(0x1e000, Vop1, 87, 1400, A10), e(0x1e000, Vop3, 471, 1400, A28), e(0x1e0000, Vop1, 87, 1400, A29), e(0x160000, Vop3, 471, 1400, A30), e(0x80000, Vop3, 471, 1400, A31), // v_log_f16
    e(0x3, Vop1, 39, 1401, A7), e(0x1e003, Vop3, 423, 1401, A28), e(0x1ffc, Vop1, 33, 1401, A8), e(0x1ffc, Vop3, 353, 1401, A28), e(0x1e000, Vop1, 39, 1401, A10), e(0x1e0000, Vop1, 39, 1401, A11), e(0x1e0000, Vop3, 423, 1401, A31), // v_log_f32
    e(0x2, Vop1, 69, 1402, A7), e(0x2, Vop3, 453, 1402, A28), e(0x1ffc, Vop1, 76, 1402, A8), e(0x1ffc, Vop3, 396, 1402, A28), // v_log_legacy_f32
    e(0x1ff0, Vop3, 509, 1403, A0), e(0x1e000, Vop3, 838, 1403, A0), e(0x1e0000, Vop3, 582, 1403, A6), // v_lshl_add_u32
    e(0x1600, Vop3, 520, 1404, A0), // v_lshl_add_u64
    e(0x3, Vop2, 25, 1405, A7), e(0x3, Vop3, 281, 1405, A7), // v_lshl_b32
    e(0x3, Vop3, 353, 1406, A0), // v_lshl_b64
    e(0x1ff0, Vop3, 512, 1407, A0), e(0x1e000, Vop3, 879, 1407, A0), e(0x1e0000, Vop3, 598, 1407, A6), // v_lshl_or_b32
    e(0x1ffc, Vop2, 42, 1408, A8), e(0x1ffc, Vop3, 298, 1408, A7), e(0x1e000, Vop3, 788, 1408, A20), e(0x160000, Vop3, 824, 1408, A26), e(0x80000, Vop3, 824, 1408, A6), // v_lshlrev_b16
    e(0x3, Vop2, 26, 1409, A7), e(0x1e003, Vop3, 282, 1409, A7), e(0x1ffc, Vop2, 18, 1409, A8), e(0x1ffc, Vop3, 274, 1409, A7), e(0x1e000, Vop2, 26, 1409, A10), e(0x1e0000, Vop2, 24, 1409, A11), e(0x1e0000, Vop3, 280, 1409, A11), e(0x1e0000, Vopd, 17, 2182, A0), // v_lshlrev_b32
    e(0x1ffc, Vop3, 655, 1410, A0), e(0x1e000, Vop3, 767, 1410, A0), e(0x60000, Vop3, 828, 1410, A0), e(0x180000, Vop2, 31, 1410, A7), e(0x180000, Vop3, 287, 1410, A7), // v_lshlrev_b64
    e(0x3, Vop2, 21, 1411, A7), e(0x3, Vop3, 277, 1411, A7), // v_lshr_b32
    e(0x3, Vop3, 354, 1412, A0), // v_lshr_b64
    e(0x1ffc, Vop2, 43, 1413, A8), e(0x1ffc, Vop3, 299, 1413, A7), e(0x1e000, Vop3, 775, 1413, A20), e(0x160000, Vop3, 825, 1413, A26), e(0x80000, Vop3, 825, 1413, A6), // v_lshrrev_b16
    e(0x3, Vop2, 22, 1414, A7), e(0x1e003, Vop3, 278, 1414, A7), e(0x1ffc, Vop2, 16, 1414, A8), e(0x1ffc, Vop3, 272, 1414, A7), e(0x1e000, Vop2, 22, 1414, A10), e(0x1e0000, Vop2, 25, 1414, A11), e(0x1e0000, Vop3, 281, 1414, A11), // v_lshrrev_b32
    e(0x1ffc, Vop3, 656, 1415, A0), e(0x1e000, Vop3, 768, 1415, A0), e(0x1e0000, Vop3, 829, 1415, A0), // v_lshrrev_b64
    e(0xc, Vop2, 35, 1416, A8), e(0x1ffc, Vop3, 291, 1416, A15), e(0x1ff0, Vop2, 35, 1416, A32), // v_mac_f16
    e(0x3, Vop2, 31, 1417, A7), e(0xe003, Vop3, 287, 1417, A15), e(0xc, Vop2, 22, 1417, A8), e(0x9fc, Vop3, 278, 1417, A15), e(0x9f0, Vop2, 22, 1417, A32), e(0xe000, Vop2, 31, 1417, A11), // v_mac_f32
    e(0xe003, Vop2, 6, 1418, A7), e(0xe003, Vop3, 262, 1418, A15), // v_mac_legacy_f32
    e(0xc, Vop3, 490, 1419, A46), e(0x1ff0, Vop3, 515, 1419, A81), // v_mad_f16
    e(0xe003, Vop3, 321, 1420, A46), e(0x9fc, Vop3, 449, 1420, A46), // v_mad_f32
    e(0xc, Vop3, 492, 1421, A13), e(0x1ff0, Vop3, 517, 1421, A23), e(0x1e000, Vop3, 862, 1421, A23), e(0x160000, Vop3, 595, 1421, A105), e(0x80000, Vop3, 595, 1421, A25), // v_mad_i16
    e(0x1ff0, Vop3, 498, 1422, A23), e(0x1e000, Vop3, 885, 1422, A23), e(0x160000, Vop3, 602, 1422, A106), e(0x80000, Vop3, 602, 1422, A25), // v_mad_i32_i16
    e(0x3, Vop3, 322, 1423, A0), e(0x1ffc, Vop3, 450, 1423, A13), e(0x1e000, Vop3, 322, 1423, A13), e(0x1e0000, Vop3, 522, 1423, A14), // v_mad_i32_i24
    e(0x2, Vop3, 375, 1424, A0), e(0x1ffc, Vop3, 489, 1424, A13), e(0x1e000, Vop3, 375, 1424, A13), e(0x60000, Vop3, 767, 1424, A13), e(0x180000, Vop3, 767, 2183, A13), // v_mad_i64_i32
    e(0x1ff0, Vop3, 490, 1425, A46), // v_mad_legacy_f16
    e(0xe003, Vop3, 320, 1426, A46), e(0x9fc, Vop3, 448, 1426, A46), // v_mad_legacy_f32
    e(0x1ff0, Vop3, 492, 1427, A13), // v_mad_legacy_i16
    e(0x1ff0, Vop3, 491, 1428, A13), // v_mad_legacy_u16
    e(0x10, Vop3p, 32, 1429, A90), // v_mad_mix_f32
    e(0x10, Vop3p, 34, 1430, A90), // v_mad_mixhi_f16
    e(0x10, Vop3p, 33, 1431, A90), // v_mad_mixlo_f16
    e(0xc, Vop3, 491, 1432, A13), e(0x1ff0, Vop3, 516, 1432, A23), e(0x1e000, Vop3, 832, 1432, A23), e(0x160000, Vop3, 577, 1432, A105), e(0x80000, Vop3, 577, 1432, A25), // v_mad_u16
    e(0x1ff0, Vop3, 497, 1433, A23), e(0x1e000, Vop3, 883, 1433, A23), e(0x160000, Vop3, 601, 1433, A106), e(0x80000, Vop3, 601, 1433, A25), // v_mad_u32_u16
    e(0x3, Vop3, 323, 1434, A0), e(0x1ffc, Vop3, 451, 1434, A13), e(0x1e000, Vop3, 323, 1434, A13), e(0x1e0000, Vop3, 523, 1434, A14), // v_mad_u32_u24
    e(0x2, Vop3, 374, 1435, A0), e(0x1ffc, Vop3, 488, 1435, A13), e(0x1e000, Vop3, 374, 1435, A13), e(0x60000, Vop3, 766, 1435, A13), e(0x180000, Vop3, 766, 2184, A13), // v_mad_u64_u32
    e(0x1ffc, Vop2, 37, 1436, A0), // v_madak_f16
    e(0xe003, Vop2, 33, 1437, A0), e(0x9fc, Vop2, 24, 1437, A0), // v_madak_f32
    e(0x1ffc, Vop2, 36, 1438, A0), // v_madmk_f16
    e(0xe003, Vop2, 32, 1439, A0), e(0x9fc, Vop2, 23, 1439, A0), // v_madmk_f32
    e(0x1ff0, Vop3, 503, 1440, A81), e(0x1e000, Vop3, 852, 1440, A81), e(0x60000, Vop3, 588, 1440, A82), e(0x80000, Vop3, 556, 2185, A83), e(0x100000, Vop3, 556, 2185, A82), // v_max3_f16
    e(0x1e003, Vop3, 340, 1441, A46), e(0x1ffc, Vop3, 467, 1441, A46), e(0x60000, Vop3, 540, 1441, A47), e(0x180000, Vop3, 554, 2186, A47), // v_max3_f32
    e(0x1ff0, Vop3, 504, 1442, A23), e(0x1e000, Vop3, 853, 1442, A23), e(0x160000, Vop3, 589, 1442, A105), e(0x80000, Vop3, 589, 1442, A25), // v_max3_i16
    e(0x1e003, Vop3, 341, 1443, A0), e(0x1ffc, Vop3, 468, 1443, A0), e(0x1e0000, Vop3, 541, 1443, A6), // v_max3_i32
    e(0x1ff0, Vop3, 505, 1444, A23), e(0x1e000, Vop3, 854, 1444, A23), e(0x160000, Vop3, 590, 1444, A105), e(0x80000, Vop3, 590, 1444, A25), // v_max3_u16
    e(0x1e003, Vop3, 342, 1445, A0), e(0x1ffc, Vop3, 469, 1445, A0), e(0x1e0000, Vop3, 542, 1445, A6), // v_max3_u32
    e(0x1ffc, Vop2, 45, 1446, A8), e(0x1ffc, Vop3, 301, 1446, A15), e(0x1e000, Vop2, 57, 1446, A10), e(0x1e000, Vop3, 313, 1446, A15), e(0x60000, Vop2, 57, 1446, A16), e(0x60000, Vop3, 313, 1446, A17), e(0x180000, Vop2, 49, 2187, A16), e(0x80000, Vop3, 305, 2187, A18), e(0x100000, Vop3, 305, 2187, A17), // v_max_f16
    e(0x3, Vop2, 16, 1447, A7), e(0x1e003, Vop3, 272, 1447, A15), e(0x1ffc, Vop2, 11, 1447, A8), e(0x1ffc, Vop3, 267, 1447, A15), e(0x1e000, Vop2, 16, 1447, A10), e(0x60000, Vop2, 16, 1447, A11), e(0x60000, Vop3, 272, 1447, A18), e(0x60000, Vopd, 10, 2188, A0), e(0x180000, Vop2, 22, 2189, A11), e(0x180000, Vop3, 278, 2189, A18), e(0x180000, Vopd, 10, 2190, A0), // v_max_f32
    e(0x1e003, Vop3, 359, 1448, A19), e(0x1ffc, Vop3, 643, 1448, A19), e(0x60000, Vop3, 810, 1448, A19), e(0x180000, Vop2, 14, 2191, A7), e(0x180000, Vop3, 270, 2191, A15), // v_max_f64
    e(0x1ffc, Vop2, 48, 1449, A8), e(0x1ffc, Vop3, 304, 1449, A7), e(0x1e000, Vop3, 778, 1449, A20), e(0x160000, Vop3, 778, 1449, A26), e(0x80000, Vop3, 778, 1449, A6), // v_max_i16
    e(0x3, Vop2, 18, 1450, A7), e(0x1e003, Vop3, 274, 1450, A7), e(0x1ffc, Vop2, 13, 1450, A8), e(0x1ffc, Vop3, 269, 1450, A7), e(0x1e000, Vop2, 18, 1450, A10), e(0x1e0000, Vop2, 18, 1450, A11), e(0x1e0000, Vop3, 274, 1450, A11), // v_max_i32
    e(0x3, Vop2, 14, 1451, A7), e(0x3, Vop3, 270, 1451, A15), // v_max_legacy_f32
    e(0x1ffc, Vop2, 47, 1452, A8), e(0x1ffc, Vop3, 303, 1452, A7), e(0x1e000, Vop3, 777, 1452, A20), e(0x160000, Vop3, 777, 1452, A26), e(0x80000, Vop3, 777, 1452, A6), // v_max_u16
    e(0x3, Vop2, 20, 1453, A7), e(0x1e003, Vop3, 276, 1453, A7), e(0x1ffc, Vop2, 15, 1453, A8), e(0x1ffc, Vop3, 271, 1453, A7), e(0x1e000, Vop2, 20, 1453, A10), e(0x1e0000, Vop2, 20, 1453, A11), e(0x1e0000, Vop3, 276, 1453, A11), // v_max_u32
    e(0x80000, Vop3, 560, 1454, A83), e(0x100000, Vop3, 560, 1454, A82), // v_maximum3_f16
    e(0x400, Vop3, 681, 1455, A46), e(0x180000, Vop3, 558, 1455, A47), // v_maximum3_f32
    e(0x80000, Vop3, 872, 1456, A107), e(0x100000, Vop3, 872, 1456, A108), // v_maximum_f16
    e(0x180000, Vop3, 870, 1457, A109), // v_maximum_f32
    e(0x180000, Vop3, 834, 1458, A19), // v_maximum_f64
    e(0x80000, Vop3, 623, 1459, A83), e(0x100000, Vop3, 623, 1459, A82), // v_maximumminimum_f16
    e(0x180000, Vop3, 621, 1460, A47), // v_maximumminimum_f32
    e(0x60000, Vop3, 608, 1461, A82), e(0x80000, Vop3, 619, 2192, A83), e(0x100000, Vop3, 619, 2192, A82), // v_maxmin_f16
    e(0x60000, Vop3, 606, 1462, A47), e(0x180000, Vop3, 617, 2193, A47), // v_maxmin_f32
    e(0x1e0000, Vop3, 612, 1463, A6), // v_maxmin_i32
    e(0x1e0000, Vop3, 610, 1464, A6), // v_maxmin_u32
    e(0x3, Vop2, 36, 1465, A7), e(0x3, Vop3, 292, 1465, A7), e(0x1ffc, Vop3, 653, 1465, A0), e(0x1e000, Vop3, 870, 1465, A0), e(0x1e0000, Vop3, 800, 1465, A6), // v_mbcnt_hi_u32_b32
    e(0x3, Vop2, 35, 1466, A7), e(0x3, Vop3, 291, 1466, A7), e(0x1ffc, Vop3, 652, 1466, A0), e(0x1e000, Vop3, 869, 1466, A0), e(0x1e0000, Vop3, 799, 1466, A6), // v_mbcnt_lo_u32_b32
    e(0x1ff0, Vop3, 506, 1467, A81), e(0x1e000, Vop3, 855, 1467, A81), e(0x60000, Vop3, 591, 1467, A82), e(0x80000, Vop3, 562, 2194, A83), e(0x100000, Vop3, 562, 2194, A82), // v_med3_f16
    e(0x1e003, Vop3, 343, 1468, A46), e(0x1ffc, Vop3, 470, 1468, A46), e(0x60000, Vop3, 543, 1468, A47), e(0x180000, Vop3, 561, 2195, A47), // v_med3_f32
    e(0x1ff0, Vop3, 507, 1469, A23), e(0x1e000, Vop3, 856, 1469, A23), e(0x160000, Vop3, 592, 1469, A105), e(0x80000, Vop3, 592, 1469, A25), // v_med3_i16
    e(0x1e003, Vop3, 344, 1470, A0), e(0x1ffc, Vop3, 471, 1470, A0), e(0x1e0000, Vop3, 544, 1470, A6), // v_med3_i32
    e(0x1ff0, Vop3, 508, 1471, A23), e(0x1e000, Vop3, 857, 1471, A23), e(0x160000, Vop3, 593, 1471, A105), e(0x80000, Vop3, 593, 1471, A25), // v_med3_u16
    e(0x1e003, Vop3, 345, 1472, A0), e(0x1ffc, Vop3, 472, 1472, A0), e(0x1e0000, Vop3, 545, 1472, A6), // v_med3_u32
    e(0x400, Vop3p, 45, 1473, A0), // v_mfma_f32_16x16x128_f8f6f4
    e(0x100, Vop3p, 103, 2196, A0), e(0x1600, Vop3p, 97, 1474, A0), // v_mfma_f32_16x16x16_bf16
    e(0x180, Vop3p, 77, 2197, A0), e(0x1600, Vop3p, 77, 1475, A0), // v_mfma_f32_16x16x16_f16
    e(0x180, Vop3p, 65, 2198, A0), e(0x1600, Vop3p, 65, 2199, A0), // v_mfma_f32_16x16x1_f32
    e(0x180, Vop3p, 105, 1477, A0), // v_mfma_f32_16x16x2bf16
    e(0x400, Vop3p, 53, 1478, A0), // v_mfma_f32_16x16x32_bf16
    e(0x600, Vop3p, 112, 1479, A0), // v_mfma_f32_16x16x32_bf8_bf8
    e(0x600, Vop3p, 113, 1480, A0), // v_mfma_f32_16x16x32_bf8_fp8
    e(0x400, Vop3p, 84, 1481, A0), // v_mfma_f32_16x16x32_f16
    e(0x600, Vop3p, 114, 1482, A0), // v_mfma_f32_16x16x32_fp8_bf8
    e(0x600, Vop3p, 115, 1483, A0), // v_mfma_f32_16x16x32_fp8_fp8
    e(0x100, Vop3p, 100, 2200, A0), e(0x1600, Vop3p, 94, 2201, A0), // v_mfma_f32_16x16x4_bf16
    e(0x180, Vop3p, 73, 2202, A0), e(0x1600, Vop3p, 73, 2203, A0), // v_mfma_f32_16x16x4_f16
    e(0x180, Vop3p, 69, 2204, A0), e(0x1600, Vop3p, 69, 1486, A0), // v_mfma_f32_16x16x4_f32
    e(0x200, Vop3p, 62, 1487, A0), // v_mfma_f32_16x16x8_xf32
    e(0x180, Vop3p, 109, 1488, A0), // v_mfma_f32_16x16x8bf16
    e(0x400, Vop3p, 55, 1489, A0), // v_mfma_f32_32x32x16_bf16
    e(0x600, Vop3p, 116, 1490, A0), // v_mfma_f32_32x32x16_bf8_bf8
    e(0x600, Vop3p, 117, 1491, A0), // v_mfma_f32_32x32x16_bf8_fp8
    e(0x400, Vop3p, 85, 1492, A0), // v_mfma_f32_32x32x16_f16
    e(0x600, Vop3p, 118, 1493, A0), // v_mfma_f32_32x32x16_fp8_bf8
    e(0x600, Vop3p, 119, 1494, A0), // v_mfma_f32_32x32x16_fp8_fp8
    e(0x180, Vop3p, 64, 2205, A0), e(0x1600, Vop3p, 64, 2206, A0), // v_mfma_f32_32x32x1_f32
    e(0x180, Vop3p, 68, 2207, A0), e(0x1600, Vop3p, 68, 1496, A0), // v_mfma_f32_32x32x2_f32
    e(0x180, Vop3p, 104, 1497, A0), // v_mfma_f32_32x32x2bf16
    e(0x100, Vop3p, 99, 2208, A0), e(0x1600, Vop3p, 93, 2209, A0), // v_mfma_f32_32x32x4_bf16
    e(0x180, Vop3p, 72, 2210, A0), e(0x1600, Vop3p, 72, 2211, A0), // v_mfma_f32_32x32x4_f16
    e(0x200, Vop3p, 63, 1500, A0), // v_mfma_f32_32x32x4_xf32
    e(0x180, Vop3p, 108, 1501, A0), // v_mfma_f32_32x32x4bf16
    e(0x400, Vop3p, 46, 1502, A0), // v_mfma_f32_32x32x64_f8f6f4
    e(0x100, Vop3p, 102, 2212, A0), e(0x1600, Vop3p, 96, 1503, A0), // v_mfma_f32_32x32x8_bf16
    e(0x180, Vop3p, 76, 2213, A0), e(0x1600, Vop3p, 76, 1504, A0), // v_mfma_f32_32x32x8_f16
    e(0x180, Vop3p, 66, 2214, A0), e(0x1600, Vop3p, 66, 2215, A0), // v_mfma_f32_4x4x1_f32
    e(0x180, Vop3p, 107, 1506, A0), // v_mfma_f32_4x4x2bf16
    e(0x100, Vop3p, 101, 2216, A0), e(0x1600, Vop3p, 95, 2217, A0), // v_mfma_f32_4x4x4_bf16
    e(0x180, Vop3p, 74, 2218, A0), e(0x1600, Vop3p, 74, 2219, A0), // v_mfma_f32_4x4x4_f16
    e(0x100, Vop3p, 110, 2220, A0), e(0x1600, Vop3p, 110, 1509, A0), // v_mfma_f64_16x16x4_f64
    e(0x100, Vop3p, 111, 2221, A0), e(0x1600, Vop3p, 111, 2222, A0), // v_mfma_f64_4x4x4_f64
    e(0x180, Vop3p, 85, 2223, A0), // v_mfma_i32_16x16x16_i8
    e(0x1600, Vop3p, 87, 1512, A0), // v_mfma_i32_16x16x32_i8
    e(0x180, Vop3p, 81, 2224, A0), e(0x1600, Vop3p, 81, 2225, A0), // v_mfma_i32_16x16x4_i8
    e(0x400, Vop3p, 54, 1514, A0), // v_mfma_i32_16x16x64_i8
    e(0x1600, Vop3p, 86, 1515, A0), // v_mfma_i32_32x32x16_i8
    e(0x400, Vop3p, 56, 1516, A0), // v_mfma_i32_32x32x32_i8
    e(0x180, Vop3p, 80, 2226, A0), e(0x1600, Vop3p, 80, 2227, A0), // v_mfma_i32_32x32x4_i8
    e(0x180, Vop3p, 84, 2228, A0), // v_mfma_i32_32x32x8_i8
    e(0x180, Vop3p, 82, 2229, A0), e(0x1600, Vop3p, 82, 2230, A0), // v_mfma_i32_4x4x4_i8
    e(0x400, Vop3p, 44, 1520, A110), // v_mfma_ld_scale_b32
    e(0x1ff0, Vop3, 500, 1521, A81), e(0x1e000, Vop3, 849, 1521, A81), e(0x60000, Vop3, 585, 1521, A82), e(0x80000, Vop3, 555, 2231, A83), e(0x100000, Vop3, 555, 2231, A82), // v_min3_f16
    e(0x1e003, Vop3, 337, 1522, A46), e(0x1ffc, Vop3, 464, 1522, A46), e(0x60000, Vop3, 537, 1522, A47), e(0x180000, Vop3, 553, 2232, A47), // v_min3_f32
    e(0x1ff0, Vop3, 501, 1523, A23), e(0x1e000, Vop3, 850, 1523, A23), e(0x160000, Vop3, 586, 1523, A105), e(0x80000, Vop3, 586, 1523, A25), // v_min3_i16
    e(0x1e003, Vop3, 338, 1524, A0), e(0x1ffc, Vop3, 465, 1524, A0), e(0x1e0000, Vop3, 538, 1524, A6), // v_min3_i32
    e(0x1ff0, Vop3, 502, 1525, A23), e(0x1e000, Vop3, 851, 1525, A23), e(0x160000, Vop3, 587, 1525, A105), e(0x80000, Vop3, 587, 1525, A25), // v_min3_u16
    e(0x1e003, Vop3, 339, 1526, A0), e(0x1ffc, Vop3, 466, 1526, A0), e(0x1e0000, Vop3, 539, 1526, A6), // v_min3_u32
    e(0x1ffc, Vop2, 46, 1527, A8), e(0x1ffc, Vop3, 302, 1527, A15), e(0x1e000, Vop2, 58, 1527, A10), e(0x1e000, Vop3, 314, 1527, A15), e(0x60000, Vop2, 58, 1527, A16), e(0x60000, Vop3, 314, 1527, A17), e(0x180000, Vop2, 48, 2233, A16), e(0x80000, Vop3, 304, 2233, A18), e(0x100000, Vop3, 304, 2233, A17), // v_min_f16
    e(0x3, Vop2, 15, 1528, A7), e(0x1e003, Vop3, 271, 1528, A15), e(0x1ffc, Vop2, 10, 1528, A8), e(0x1ffc, Vop3, 266, 1528, A15), e(0x1e000, Vop2, 15, 1528, A10), e(0x60000, Vop2, 15, 1528, A11), e(0x60000, Vop3, 271, 1528, A18), e(0x60000, Vopd, 11, 2234, A0), e(0x180000, Vop2, 21, 2235, A11), e(0x180000, Vop3, 277, 2235, A18), e(0x180000, Vopd, 11, 2236, A0), // v_min_f32
    e(0x1e003, Vop3, 358, 1529, A19), e(0x1ffc, Vop3, 642, 1529, A19), e(0x60000, Vop3, 809, 1529, A19), e(0x180000, Vop2, 13, 2237, A7), e(0x180000, Vop3, 269, 2237, A15), // v_min_f64
    e(0x1ffc, Vop2, 50, 1530, A8), e(0x1ffc, Vop3, 306, 1530, A7), e(0x1e000, Vop3, 780, 1530, A20), e(0x160000, Vop3, 780, 1530, A26), e(0x80000, Vop3, 780, 1530, A6), // v_min_i16
    e(0x3, Vop2, 17, 1531, A7), e(0x1e003, Vop3, 273, 1531, A7), e(0x1ffc, Vop2, 12, 1531, A8), e(0x1ffc, Vop3, 268, 1531, A7), e(0x1e000, Vop2, 17, 1531, A10), e(0x1e0000, Vop2, 17, 1531, A11), e(0x1e0000, Vop3, 273, 1531, A11), // v_min_i32
    e(0x3, Vop2, 13, 1532, A7), e(0x3, Vop3, 269, 1532, A15), // v_min_legacy_f32
    e(0x1ffc, Vop2, 49, 1533, A8), e(0x1ffc, Vop3, 305, 1533, A7), e(0x1e000, Vop3, 779, 1533, A20), e(0x160000, Vop3, 779, 1533, A26), e(0x80000, Vop3, 779, 1533, A6), // v_min_u16
    e(0x3, Vop2, 19, 1534, A7), e(0x1e003, Vop3, 275, 1534, A7), e(0x1ffc, Vop2, 14, 1534, A8), e(0x1ffc, Vop3, 270, 1534, A7), e(0x1e000, Vop2, 19, 1534, A10), e(0x1e0000, Vop2, 19, 1534, A11), e(0x1e0000, Vop3, 275, 1534, A11), // v_min_u32
    e(0x80000, Vop3, 559, 1535, A83), e(0x100000, Vop3, 559, 1535, A82), // v_minimum3_f16
    e(0x400, Vop3, 680, 1536, A46), e(0x180000, Vop3, 557, 1536, A47), // v_minimum3_f32
    e(0x80000, Vop3, 871, 1537, A107), e(0x100000, Vop3, 871, 1537, A108), // v_minimum_f16
    e(0x180000, Vop3, 869, 1538, A109), // v_minimum_f32
    e(0x180000, Vop3, 833, 1539, A19), // v_minimum_f64
    e(0x80000, Vop3, 622, 1540, A83), e(0x100000, Vop3, 622, 1540, A82), // v_minimummaximum_f16
    e(0x180000, Vop3, 620, 1541, A47), // v_minimummaximum_f32
    e(0x60000, Vop3, 609, 1542, A82), e(0x80000, Vop3, 618, 2238, A83), e(0x100000, Vop3, 618, 2238, A82), // v_minmax_f16
    e(0x60000, Vop3, 607, 1543, A47), e(0x180000, Vop3, 616, 2239, A47), // v_minmax_f32
    e(0x1e0000, Vop3, 613, 1544, A6), // v_minmax_i32
    e(0x1e0000, Vop3, 611, 1545, A6), // v_minmax_u32
    e(0x160000, Vop1, 28, 1546, A29), e(0x160000, Vop3, 412, 1546, A111), // v_mov_b16
    e(0x3, Vop1, 1, 1547, A7), e(0x1e003, Vop3, 385, 1547, A7), e(0x1ffc, Vop1, 1, 1547, A8), e(0x1ffc, Vop3, 321, 1547, A7), e(0x1e000, Vop1, 1, 1547, A10), e(0x1e0000, Vop1, 1, 1547, A11), e(0x1e0000, Vop3, 385, 1547, A11), e(0x1e0000, Vopd, 8, 2240, A0), // v_mov_b32
    e(0x1600, Vop1, 56, 1548, A32), e(0x1600, Vop3, 376, 1548, A7), // v_mov_b64
    e(0x3, Vop1, 66, 1549, A7), e(0x1e003, Vop3, 450, 1549, A7), e(0xc, Vop1, 54, 1549, A7), e(0xc, Vop3, 374, 1549, A7), e(0x1e000, Vop1, 66, 1549, A10), e(0x1e0000, Vop1, 66, 1549, A11), e(0x1e0000, Vop3, 450, 1549, A11), // v_movreld_b32
    e(0x3, Vop1, 67, 1550, A7), e(0x1e003, Vop3, 451, 1550, A7), e(0xc, Vop1, 55, 1550, A7), e(0xc, Vop3, 375, 1550, A7), e(0x1e000, Vop1, 67, 1550, A10), e(0x1e0000, Vop1, 67, 1550, A11), e(0x1e0000, Vop3, 451, 1550, A11), // v_movrels_b32
    e(0x1e000, Vop1, 72, 1551, A10), e(0x1e000, Vop3, 456, 1551, A7), e(0x1e0000, Vop1, 72, 1551, A11), e(0x1e0000, Vop3, 456, 1551, A11), // v_movrelsd_2_b32
    e(0x3, Vop1, 68, 1552, A7), e(0x1e003, Vop3, 452, 1552, A7), e(0xc, Vop1, 56, 1552, A7), e(0xc, Vop3, 376, 1552, A7), e(0x1e000, Vop1, 68, 1552, A10), e(0x1e0000, Vop1, 68, 1552, A11), e(0x1e0000, Vop3, 452, 1552, A11), // v_movrelsd_b32
    e(0x3, Vop3, 371, 1553, A0), e(0x1ffc, Vop3, 486, 1553, A13), e(0x1e000, Vop3, 371, 1553, A13), e(0x1e0000, Vop3, 571, 1553, A13), // v_mqsad_pk_u16_u8
    e(0x2, Vop3, 373, 1554, A0), e(0x1ffc, Vop3, 487, 1554, A13), e(0x1e000, Vop3, 373, 1554, A13), e(0x1e0000, Vop3, 573, 1554, A13), // v_mqsad_u32_u8
    e(0x3, Vop3, 369, 1555, A0), e(0x1ffc, Vop3, 484, 1555, A13), e(0x1e000, Vop3, 369, 1555, A13), e(0x1e0000, Vop3, 569, 1555, A14), // v_msad_u8
    e(0x3, Vop2, 7, 2241, A7), e(0x1e003, Vop3, 263, 2241, A15), e(0x8fc, Vop2, 4, 2241, A8), e(0x8fc, Vop3, 260, 2241, A15), e(0x1700, Vop3, 673, 2241, A19), e(0x1e000, Vop2, 7, 2241, A10), e(0x1e0000, Vop2, 7, 1556, A11), e(0x1e0000, Vop3, 263, 1556, A18), e(0x1e0000, Vopd, 7, 2242, A0), // v_mul_dx9_zero_f32
    e(0x1ffc, Vop2, 34, 1557, A8), e(0x1ffc, Vop3, 290, 1557, A15), e(0x1e000, Vop2, 53, 1557, A10), e(0x1e000, Vop3, 309, 1557, A15), e(0x1e0000, Vop2, 53, 1557, A16), e(0x160000, Vop3, 309, 1557, A17), e(0x80000, Vop3, 309, 1557, A18), // v_mul_f16
    e(0x3, Vop2, 8, 1558, A7), e(0x1e003, Vop3, 264, 1558, A15), e(0x1ffc, Vop2, 5, 1558, A8), e(0x1ffc, Vop3, 261, 1558, A15), e(0x1e000, Vop2, 8, 1558, A10), e(0x1e0000, Vop2, 8, 1558, A11), e(0x1e0000, Vop3, 264, 1558, A18), e(0x1e0000, Vopd, 3, 2243, A0), // v_mul_f32
    e(0x1e003, Vop3, 357, 1559, A19), e(0x1ffc, Vop3, 641, 1559, A19), e(0x60000, Vop3, 808, 1559, A19), e(0x180000, Vop2, 6, 1559, A7), e(0x180000, Vop3, 262, 1559, A15), // v_mul_f64
    e(0x1e003, Vop3, 364, 1560, A0), e(0x1ffc, Vop3, 647, 1560, A0), e(0x1e0000, Vop3, 814, 1560, A0), // v_mul_hi_i32
    e(0x3, Vop2, 10, 1561, A7), e(0x1e003, Vop3, 266, 1561, A7), e(0x1ffc, Vop2, 7, 1561, A8), e(0x1ffc, Vop3, 263, 1561, A7), e(0x1e000, Vop2, 10, 1561, A10), e(0x1e0000, Vop2, 10, 1561, A11), e(0x1e0000, Vop3, 266, 1561, A11), // v_mul_hi_i32_i24
    e(0x1e003, Vop3, 362, 1562, A0), e(0x1ffc, Vop3, 646, 1562, A0), e(0x1e0000, Vop3, 813, 1562, A0), // v_mul_hi_u32
    e(0x3, Vop2, 12, 1563, A7), e(0x1e003, Vop3, 268, 1563, A7), e(0x1ffc, Vop2, 9, 1563, A8), e(0x1ffc, Vop3, 265, 1563, A7), e(0x1e000, Vop2, 12, 1563, A10), e(0x1e0000, Vop2, 12, 1563, A11), e(0x1e0000, Vop3, 268, 1563, A11), // v_mul_hi_u32_u24
    e(0x3, Vop2, 9, 1564, A7), e(0x3, Vop3, 265, 1564, A7), e(0x1ffc, Vop2, 6, 1564, A8), e(0x1ffc, Vop3, 262, 1564, A9), e(0x1e000, Vop2, 9, 1564, A10), e(0x1e000, Vop3, 265, 1564, A9), e(0x1e0000, Vop2, 9, 1564, A11), e(0x1e0000, Vop3, 265, 1564, A12), // v_mul_i32_i24
    e(0xe003, Vop3, 363, 1565, A0), // v_mul_lo_i32
    e(0x1ffc, Vop2, 41, 1566, A8), e(0x1ffc, Vop3, 297, 1566, A7), e(0x1e000, Vop3, 773, 1566, A20), e(0x160000, Vop3, 773, 1566, A26), e(0x80000, Vop3, 773, 1566, A6), // v_mul_lo_u16
    e(0x1e003, Vop3, 361, 1567, A0), e(0x1ffc, Vop3, 645, 1567, A0), e(0x1e0000, Vop3, 812, 1567, A0), // v_mul_lo_u32
    e(0x3, Vop2, 11, 1568, A7), e(0x3, Vop3, 267, 1568, A7), e(0x1ffc, Vop2, 8, 1568, A8), e(0x1ffc, Vop3, 264, 1568, A9), e(0x1e000, Vop2, 11, 1568, A10), e(0x1e000, Vop3, 267, 1568, A9), e(0x1e0000, Vop2, 11, 1568, A11), e(0x1e0000, Vop3, 267, 1568, A12), // v_mul_u32_u24
    e(0x1e003, Vop3, 336, 1569, A46), e(0x1e0000, Vop3, 536, 1569, A47), // v_mullit_f32
    e(0x1e1fff, Vop1, 0, 1570, A0), e(0x1fe003, Vop3, 384, 1570, A0), e(0x1ffc, Vop3, 320, 1570, A0), e(0x1e000, Vop1, 0, 1570, A112), // v_nop
    e(0x1e0000, Vop1, 105, 1571, A29), e(0x160000, Vop3, 489, 1571, A111), e(0x80000, Vop3, 489, 1571, A11), // v_not_b16
    e(0x3, Vop1, 55, 1572, A7), e(0x1e003, Vop3, 439, 1572, A7), e(0x1ffc, Vop1, 43, 1572, A8), e(0x1ffc, Vop3, 363, 1572, A7), e(0x1e000, Vop1, 55, 1572, A10), e(0x1e0000, Vop1, 55, 1572, A11), e(0x1e0000, Vop3, 439, 1572, A11), // v_not_b32
    e(0x1ff0, Vop3, 514, 1573, A0), e(0x1e000, Vop3, 882, 1573, A0), e(0x1e0000, Vop3, 600, 1573, A6), // v_or3_b32
    e(0x160000, Vop3, 867, 1574, A26), e(0x80000, Vop3, 867, 1574, A6), // v_or_b16
    e(0x3, Vop2, 28, 1575, A7), e(0x1e003, Vop3, 284, 1575, A7), e(0x1ffc, Vop2, 20, 1575, A8), e(0x1ffc, Vop3, 276, 1575, A7), e(0x1e000, Vop2, 28, 1575, A10), e(0x1e0000, Vop2, 28, 1575, A11), e(0x1e0000, Vop3, 284, 1575, A11), // v_or_b32
    e(0x1ff0, Vop3, 672, 1576, A67), e(0x1e000, Vop3, 785, 1576, A67), e(0x160000, Vop3, 785, 1576, A68), e(0x80000, Vop3, 785, 1576, A69), // v_pack_b32_f16
    e(0x1ffc, Vop3, 493, 1577, A0), e(0x1e000, Vop3, 836, 1577, A0), e(0x1e0000, Vop3, 580, 1577, A6), // v_perm_b32
    e(0x1e000, Vop3, 887, 1578, A113), e(0x1e0000, Vop3, 603, 1578, A113), // v_permlane16_b32
    e(0x400, Vop1, 89, 1579, A7), e(0x400, Vop3, 409, 1579, A114), // v_permlane16_swap_b32
    e(0x180000, Vop3, 783, 1580, A113), // v_permlane16_var_b32
    e(0x400, Vop1, 90, 1581, A7), e(0x400, Vop3, 410, 1581, A114), // v_permlane32_swap_b32
    e(0x1e0000, Vop1, 103, 1582, A0), // v_permlane64_b32
    e(0x1e000, Vop3, 888, 1583, A113), e(0x1e0000, Vop3, 604, 1583, A113), // v_permlanex16_b32
    e(0x180000, Vop3, 784, 1584, A113), // v_permlanex16_var_b32
    e(0x1fe000, Vop1, 27, 1585, A0), e(0x1fe000, Vop3, 411, 1585, A0), // v_pipeflush
    e(0x1ffff0, Vop3p, 15, 1586, A115), // v_pk_add_f16
    e(0x1700, Vop3p, 50, 1587, A115), // v_pk_add_f32
    e(0x1ffff0, Vop3p, 2, 1588, A115), // v_pk_add_i16
    e(0x1ffff0, Vop3p, 10, 1589, A115), // v_pk_add_u16
    e(0x1ffff0, Vop3p, 6, 1590, A115), // v_pk_ashrrev_i16
    e(0x1ffff0, Vop3p, 14, 1591, A90), // v_pk_fma_f16
    e(0x1700, Vop3p, 48, 1592, A90), // v_pk_fma_f32
    e(0x1780, Vop2, 60, 1593, A8), e(0x1780, Vop3, 316, 1593, A15), e(0x1e000, Vop2, 60, 1593, A6), e(0x1e0000, Vop2, 60, 1593, A0), // v_pk_fmac_f16
    e(0x1ffff0, Vop3p, 4, 1594, A115), // v_pk_lshlrev_b16
    e(0x1ffff0, Vop3p, 5, 1595, A115), // v_pk_lshrrev_b16
    e(0x1ffff0, Vop3p, 0, 1596, A90), // v_pk_mad_i16
    e(0x1ffff0, Vop3p, 9, 1597, A90), // v_pk_mad_u16
    e(0x7fff0, Vop3p, 18, 1598, A115), e(0x180000, Vop3p, 28, 2244, A115), // v_pk_max_f16
    e(0x1ffff0, Vop3p, 7, 1599, A115), // v_pk_max_i16
    e(0x1ffff0, Vop3p, 12, 1600, A115), // v_pk_max_u16
    e(0x400, Vop3p, 28, 1601, A90), // v_pk_maximum3_f16
    e(0x180000, Vop3p, 30, 1602, A115), // v_pk_maximum_f16
    e(0x7fff0, Vop3p, 17, 1603, A115), e(0x180000, Vop3p, 27, 2245, A115), // v_pk_min_f16
    e(0x1ffff0, Vop3p, 8, 1604, A115), // v_pk_min_i16
    e(0x1ffff0, Vop3p, 13, 1605, A115), // v_pk_min_u16
    e(0x400, Vop3p, 27, 1606, A90), // v_pk_minimum3_f16
    e(0x180000, Vop3p, 29, 1607, A115), // v_pk_minimum_f16
    e(0x1700, Vop3p, 51, 1608, A115), // v_pk_mov_b32
    e(0x1ffff0, Vop3p, 16, 1609, A115), // v_pk_mul_f16
    e(0x1700, Vop3p, 49, 1610, A115), // v_pk_mul_f32
    e(0x1ffff0, Vop3p, 1, 1611, A115), // v_pk_mul_lo_u16
    e(0x1ffff0, Vop3p, 3, 1612, A115), // v_pk_sub_i16
    e(0x1ffff0, Vop3p, 11, 1613, A115), // v_pk_sub_u16
    e(0x400, Vop1, 88, 1614, A8), e(0x400, Vop3, 408, 1614, A7), // v_prng_b32
    e(0x2, Vop3, 370, 1615, A0), e(0x1ffc, Vop3, 485, 1615, A13), e(0x1e000, Vop3, 370, 1615, A13), e(0x1e0000, Vop3, 570, 1615, A13), // v_qsad_pk_u16_u8
    e(0x3, Vop1, 40, 1616, A7), e(0x3, Vop3, 424, 1616, A28), // v_rcp_clamp_f32
    e(0x3, Vop1, 48, 1617, A7), e(0x3, Vop3, 432, 1617, A28), // v_rcp_clamp_f64
    e(0x1ffc, Vop1, 61, 1618, A8), e(0x1ffc, Vop3, 381, 1618, A28), e(0x1e000, Vop1, 84, 1618, A10), e(0x1e000, Vop3, 468, 1618, A28), e(0x1e0000, Vop1, 84, 1618, A29), e(0x160000, Vop3, 468, 1618, A30), e(0x80000, Vop3, 468, 1618, A31), // v_rcp_f16
    e(0x3, Vop1, 42, 1619, A7), e(0x1e003, Vop3, 426, 1619, A28), e(0x1ffc, Vop1, 34, 1619, A8), e(0x1ffc, Vop3, 354, 1619, A28), e(0x1e000, Vop1, 42, 1619, A10), e(0x1e0000, Vop1, 42, 1619, A11), e(0x1e0000, Vop3, 426, 1619, A31), // v_rcp_f32
    e(0x1fe003, Vop1, 47, 1620, A7), e(0x1fe003, Vop3, 431, 1620, A28), e(0x8fc, Vop1, 37, 1620, A7), e(0x1ffc, Vop3, 357, 1620, A28), e(0x1700, Vop1, 37, 1620, A32), // v_rcp_f64
    e(0x3, Vop1, 43, 1621, A7), e(0x1e003, Vop3, 427, 1621, A28), e(0x1ffc, Vop1, 35, 1621, A8), e(0x1ffc, Vop3, 355, 1621, A28), e(0x1e000, Vop1, 43, 1621, A10), e(0x1e0000, Vop1, 43, 1621, A11), e(0x1e0000, Vop3, 427, 1621, A31), // v_rcp_iflag_f32
    e(0x3, Vop1, 41, 1622, A7), e(0x3, Vop3, 425, 1622, A28), // v_rcp_legacy_f32
    e(0x1fffff, Vop1, 2, 1623, A0), // v_readfirstlane_b32
    e(0x3, Vop2, 1, 1624, A0), e(0x1ffc, Vop3, 649, 1624, A0), e(0x1fe000, Vop3, 864, 1624, A0), // v_readlane_b32
    e(0x1ffc, Vop1, 71, 1625, A8), e(0x1ffc, Vop3, 391, 1625, A28), e(0x1e000, Vop1, 94, 1625, A10), e(0x1e000, Vop3, 478, 1625, A28), e(0x1e0000, Vop1, 94, 1625, A29), e(0x160000, Vop3, 478, 1625, A30), e(0x80000, Vop3, 478, 1625, A31), // v_rndne_f16
    e(0x3, Vop1, 35, 1626, A7), e(0x1e003, Vop3, 419, 1626, A28), e(0x1ffc, Vop1, 30, 1626, A8), e(0x1ffc, Vop3, 350, 1626, A28), e(0x1e000, Vop1, 35, 1626, A10), e(0x1e0000, Vop1, 35, 1626, A11), e(0x1e0000, Vop3, 419, 1626, A31), // v_rndne_f32
    e(0x1fe8fe, Vop1, 25, 1627, A7), e(0x1fe002, Vop3, 409, 1627, A28), e(0x1ffc, Vop3, 345, 1627, A28), e(0x1700, Vop1, 25, 1627, A32), // v_rndne_f64
    e(0x3, Vop1, 44, 1628, A7), e(0x3, Vop3, 428, 1628, A28), // v_rsq_clamp_f32
    e(0x3, Vop1, 50, 1629, A7), e(0x3, Vop3, 434, 1629, A28), // v_rsq_clamp_f64
    e(0x1ffc, Vop1, 63, 1630, A8), e(0x1ffc, Vop3, 383, 1630, A28), e(0x1e000, Vop1, 86, 1630, A10), e(0x1e000, Vop3, 470, 1630, A28), e(0x1e0000, Vop1, 86, 1630, A29), e(0x160000, Vop3, 470, 1630, A30), e(0x80000, Vop3, 470, 1630, A31), // v_rsq_f16
    e(0x3, Vop1, 46, 1631, A7), e(0x1e003, Vop3, 430, 1631, A28), e(0x1ffc, Vop1, 36, 1631, A8), e(0x1ffc, Vop3, 356, 1631, A28), e(0x1e000, Vop1, 46, 1631, A10), e(0x1e0000, Vop1, 46, 1631, A11), e(0x1e0000, Vop3, 430, 1631, A31), // v_rsq_f32
    e(0x1fe003, Vop1, 49, 1632, A7), e(0x1fe003, Vop3, 433, 1632, A28), e(0x8fc, Vop1, 38, 1632, A7), e(0x1ffc, Vop3, 358, 1632, A28), e(0x1700, Vop1, 38, 1632, A32), // v_rsq_f64
    e(0x3, Vop1, 45, 1633, A7), e(0x3, Vop3, 429, 1633, A28), // v_rsq_legacy_f32
    e(0x180000, Vop3, 641, 1634, A103), // v_s_exp_f16
    e(0x180000, Vop3, 640, 1635, A103), // v_s_exp_f32
    e(0x180000, Vop3, 643, 1636, A103), // v_s_log_f16
    e(0x180000, Vop3, 642, 1637, A103), // v_s_log_f32
    e(0x180000, Vop3, 645, 1638, A103), // v_s_rcp_f16
    e(0x180000, Vop3, 644, 1639, A103), // v_s_rcp_f32
    e(0x180000, Vop3, 647, 1640, A103), // v_s_rsq_f16
    e(0x180000, Vop3, 646, 1641, A103), // v_s_rsq_f32
    e(0x180000, Vop3, 649, 1642, A103), // v_s_sqrt_f16
    e(0x180000, Vop3, 648, 1643, A103), // v_s_sqrt_f32
    e(0x3, Vop3, 347, 1644, A0), e(0x1ffc, Vop3, 474, 1644, A13), e(0x1e000, Vop3, 347, 1644, A13), e(0x1e0000, Vop3, 547, 1644, A14), // v_sad_hi_u8
    e(0x3, Vop3, 348, 1645, A0), e(0x1ffc, Vop3, 475, 1645, A13), e(0x1e000, Vop3, 348, 1645, A13), e(0x1e0000, Vop3, 548, 1645, A14), // v_sad_u16
    e(0x3, Vop3, 349, 1646, A0), e(0x1ffc, Vop3, 476, 1646, A13), e(0x1e000, Vop3, 349, 1646, A13), e(0x1e0000, Vop3, 549, 1646, A14), // v_sad_u32
    e(0x3, Vop3, 346, 1647, A0), e(0x1ffc, Vop3, 473, 1647, A13), e(0x1e000, Vop3, 346, 1647, A13), e(0x1e0000, Vop3, 546, 1647, A14), // v_sad_u8
    e(0x1ff0, Vop1, 79, 1648, A8), e(0x1ff0, Vop3, 399, 1648, A7), e(0x1e000, Vop1, 98, 1648, A10), e(0x1e000, Vop3, 482, 1648, A7), e(0x1e0000, Vop1, 98, 1648, A48), e(0x160000, Vop3, 482, 1648, A116), e(0x80000, Vop3, 482, 1648, A11), // v_sat_pk_u8_i16
    e(0x1ff0, Vop1, 55, 1649, A8), e(0x1ff0, Vop3, 375, 1649, A7), // v_screen_partition_4se_b32
    e(0x1ffc, Vop1, 73, 1650, A8), e(0x1ffc, Vop3, 393, 1650, A28), e(0x1e000, Vop1, 96, 1650, A10), e(0x1e000, Vop3, 480, 1650, A28), e(0x1e0000, Vop1, 96, 1650, A29), e(0x160000, Vop3, 480, 1650, A30), e(0x80000, Vop3, 480, 1650, A31), // v_sin_f16
    e(0x3, Vop1, 53, 1651, A7), e(0x1e003, Vop3, 437, 1651, A28), e(0x1ffc, Vop1, 41, 1651, A8), e(0x1ffc, Vop3, 361, 1651, A28), e(0x1e000, Vop1, 53, 1651, A10), e(0x1e0000, Vop1, 53, 1651, A11), e(0x1e0000, Vop3, 437, 1651, A31), // v_sin_f32
    e(0x400, Vop3p, 59, 1652, A0), // v_smfmac_f32_16x16x128_bf8_bf8
    e(0x400, Vop3p, 60, 1653, A0), // v_smfmac_f32_16x16x128_bf8_fp8
    e(0x400, Vop3p, 61, 1654, A0), // v_smfmac_f32_16x16x128_fp8_bf8
    e(0x400, Vop3p, 67, 1655, A0), // v_smfmac_f32_16x16x128_fp8_fp8
    e(0x1600, Vop3p, 102, 1656, A0), // v_smfmac_f32_16x16x32_bf16
    e(0x1600, Vop3p, 98, 1657, A0), // v_smfmac_f32_16x16x32_f16
    e(0x400, Vop3p, 57, 1658, A0), // v_smfmac_f32_16x16x64_bf16
    e(0x600, Vop3p, 120, 1659, A0), // v_smfmac_f32_16x16x64_bf8_bf8
    e(0x600, Vop3p, 121, 1660, A0), // v_smfmac_f32_16x16x64_bf8_fp8
    e(0x400, Vop3p, 90, 1661, A0), // v_smfmac_f32_16x16x64_f16
    e(0x600, Vop3p, 122, 1662, A0), // v_smfmac_f32_16x16x64_fp8_bf8
    e(0x600, Vop3p, 123, 1663, A0), // v_smfmac_f32_16x16x64_fp8_fp8
    e(0x1600, Vop3p, 104, 1664, A0), // v_smfmac_f32_32x32x16_bf16
    e(0x1600, Vop3p, 100, 1665, A0), // v_smfmac_f32_32x32x16_f16
    e(0x400, Vop3p, 70, 1666, A0), // v_smfmac_f32_32x32x32_bf16
    e(0x600, Vop3p, 124, 1667, A0), // v_smfmac_f32_32x32x32_bf8_bf8
    e(0x600, Vop3p, 125, 1668, A0), // v_smfmac_f32_32x32x32_bf8_fp8
    e(0x400, Vop3p, 91, 1669, A0), // v_smfmac_f32_32x32x32_f16
    e(0x600, Vop3p, 126, 1670, A0), // v_smfmac_f32_32x32x32_fp8_bf8
    e(0x600, Vop3p, 127, 1671, A0), // v_smfmac_f32_32x32x32_fp8_fp8
    e(0x400, Vop3p, 75, 1672, A0), // v_smfmac_f32_32x32x64_bf8_bf8
    e(0x400, Vop3p, 78, 1673, A0), // v_smfmac_f32_32x32x64_bf8_fp8
    e(0x400, Vop3p, 79, 1674, A0), // v_smfmac_f32_32x32x64_fp8_bf8
    e(0x400, Vop3p, 83, 1675, A0), // v_smfmac_f32_32x32x64_fp8_fp8
    e(0x400, Vop3p, 58, 1676, A0), // v_smfmac_i32_16x16x128_i8
    e(0x1600, Vop3p, 106, 1677, A0), // v_smfmac_i32_16x16x64_i8
    e(0x1600, Vop3p, 108, 1678, A0), // v_smfmac_i32_32x32x32_i8
    e(0x400, Vop3p, 71, 1679, A0), // v_smfmac_i32_32x32x64_i8
    e(0x1ffc, Vop1, 62, 1680, A8), e(0x1ffc, Vop3, 382, 1680, A28), e(0x1e000, Vop1, 85, 1680, A10), e(0x1e000, Vop3, 469, 1680, A28), e(0x1e0000, Vop1, 85, 1680, A29), e(0x160000, Vop3, 469, 1680, A30), e(0x80000, Vop3, 469, 1680, A31), // v_sqrt_f16
    e(0x3, Vop1, 51, 1681, A7), e(0x1e003, Vop3, 435, 1681, A28), e(0x1ffc, Vop1, 39, 1681, A8), e(0x1ffc, Vop3, 359, 1681, A28), e(0x1e000, Vop1, 51, 1681, A10), e(0x1e0000, Vop1, 51, 1681, A11), e(0x1e0000, Vop3, 435, 1681, A31), // v_sqrt_f32
    e(0x1fe003, Vop1, 52, 1682, A7), e(0x1fe003, Vop3, 436, 1682, A28), e(0x8fc, Vop1, 40, 1682, A7), e(0x1ffc, Vop3, 360, 1682, A28), e(0x1700, Vop1, 40, 1682, A32), // v_sqrt_f64
    e(0x3, Vop2, 41, 2246, A7), e(0x3, Vop3, 297, 2246, A7), e(0xc, Vop2, 29, 2246, A8), e(0xc, Vop3, 285, 2246, A9), e(0x1ff0, Vop2, 29, 2247, A8), e(0x1ff0, Vop3, 285, 2247, A9), e(0x1e000, Vop2, 41, 1683, A10), e(0x1e000, Vop3, 297, 1683, A9), e(0x1e0000, Vop2, 33, 1683, A11), e(0x1e0000, Vop3, 289, 1683, A12), // v_sub_co_ci_u32
    e(0x3, Vop2, 38, 2248, A7), e(0x3, Vop3, 294, 2248, A7), e(0xc, Vop2, 26, 2249, A8), e(0xc, Vop3, 282, 2249, A9), e(0x1ff0, Vop2, 26, 1684, A8), e(0x1ff0, Vop3, 282, 1684, A9), e(0x1e000, Vop3, 784, 1684, A13), e(0x1e0000, Vop3, 769, 1684, A14), // v_sub_co_u32
    e(0x1ffc, Vop2, 32, 1685, A8), e(0x1ffc, Vop3, 288, 1685, A15), e(0x1e000, Vop2, 51, 1685, A10), e(0x1e000, Vop3, 307, 1685, A15), e(0x1e0000, Vop2, 51, 1685, A16), e(0x160000, Vop3, 307, 1685, A17), e(0x80000, Vop3, 307, 1685, A18), // v_sub_f16
    e(0x3, Vop2, 4, 1686, A7), e(0x1e003, Vop3, 260, 1686, A15), e(0x1ffc, Vop2, 2, 1686, A8), e(0x1ffc, Vop3, 258, 1686, A15), e(0x1e000, Vop2, 4, 1686, A10), e(0x1e0000, Vop2, 4, 1686, A11), e(0x1e0000, Vop3, 260, 1686, A18), e(0x1e0000, Vopd, 5, 2250, A0), // v_sub_f32
    e(0x1ff0, Vop3, 671, 2251, A20), e(0x1e000, Vop3, 782, 1687, A20), e(0x160000, Vop3, 782, 1687, A21), e(0x80000, Vop3, 782, 1687, A22), // v_sub_nc_i16
    e(0x1ff0, Vop3, 669, 2248, A13), e(0x1e000, Vop3, 886, 1688, A13), e(0x1e0000, Vop3, 805, 1688, A14), // v_sub_nc_i32
    e(0x1ffc, Vop2, 39, 2252, A8), e(0x1ffc, Vop3, 295, 2252, A9), e(0x1e000, Vop3, 772, 1689, A20), e(0x160000, Vop3, 772, 1689, A21), e(0x80000, Vop3, 772, 1689, A22), // v_sub_nc_u16
    e(0x1ff0, Vop2, 53, 2249, A8), e(0x1ff0, Vop3, 309, 2249, A9), e(0x1e000, Vop2, 38, 1690, A10), e(0x1e000, Vop3, 294, 1690, A9), e(0x1e0000, Vop2, 38, 1690, A11), e(0x1e0000, Vop3, 294, 1690, A12), // v_sub_nc_u32
    e(0x3, Vop2, 42, 2253, A7), e(0x3, Vop3, 298, 2253, A7), e(0xc, Vop2, 30, 2253, A8), e(0xc, Vop3, 286, 2253, A9), e(0x1ff0, Vop2, 30, 2254, A8), e(0x1ff0, Vop3, 286, 2254, A9), e(0x1e000, Vop2, 42, 1691, A10), e(0x1e000, Vop3, 298, 1691, A9), e(0x1e0000, Vop2, 34, 1691, A11), e(0x1e0000, Vop3, 290, 1691, A12), // v_subrev_co_ci_u32
    e(0x3, Vop2, 39, 2255, A7), e(0x3, Vop3, 295, 2255, A7), e(0xc, Vop2, 27, 2256, A8), e(0xc, Vop3, 283, 2256, A9), e(0x1ff0, Vop2, 27, 1692, A8), e(0x1ff0, Vop3, 283, 1692, A9), e(0x1e000, Vop3, 793, 1692, A13), e(0x1e0000, Vop3, 770, 1692, A14), // v_subrev_co_u32
    e(0x1ffc, Vop2, 33, 1693, A8), e(0x1ffc, Vop3, 289, 1693, A15), e(0x1e000, Vop2, 52, 1693, A10), e(0x1e000, Vop3, 308, 1693, A15), e(0x1e0000, Vop2, 52, 1693, A16), e(0x160000, Vop3, 308, 1693, A17), e(0x80000, Vop3, 308, 1693, A18), // v_subrev_f16
    e(0x3, Vop2, 5, 1694, A7), e(0x1e003, Vop3, 261, 1694, A15), e(0x1ffc, Vop2, 3, 1694, A8), e(0x1ffc, Vop3, 259, 1694, A15), e(0x1e000, Vop2, 5, 1694, A10), e(0x1e0000, Vop2, 5, 1694, A11), e(0x1e0000, Vop3, 261, 1694, A18), e(0x1e0000, Vopd, 6, 2257, A0), // v_subrev_f32
    e(0x1ffc, Vop2, 40, 2258, A8), e(0x1ffc, Vop3, 296, 2258, A9), // v_subrev_nc_u16
    e(0x1ff0, Vop2, 54, 2256, A8), e(0x1ff0, Vop3, 310, 2256, A9), e(0x1e000, Vop2, 39, 1696, A10), e(0x1e000, Vop3, 295, 1696, A9), e(0x1e0000, Vop2, 39, 1696, A11), e(0x1e0000, Vop3, 295, 1696, A12), // v_subrev_nc_u32
    e(0x160000, Vop1, 102, 1697, A117), // v_swap_b16
    e(0x1ff0, Vop1, 81, 1698, A0), e(0x1fe000, Vop1, 101, 1698, A0), // v_swap_b32
    e(0x1fe000, Vop1, 104, 1699, A0), // v_swaprel_b32
    e(0x180000, Vop3p, 83, 1700, A118), // v_swmmac_bf16_16x16x32_bf16
    e(0x180000, Vop3p, 82, 1701, A118), // v_swmmac_f16_16x16x32_f16
    e(0x180000, Vop3p, 81, 1702, A118), // v_swmmac_f32_16x16x32_bf16
    e(0x180000, Vop3p, 90, 1703, A119), // v_swmmac_f32_16x16x32_bf8_bf8
    e(0x180000, Vop3p, 89, 1704, A119), // v_swmmac_f32_16x16x32_bf8_fp8
    e(0x180000, Vop3p, 80, 1705, A118), // v_swmmac_f32_16x16x32_f16
    e(0x180000, Vop3p, 88, 1706, A119), // v_swmmac_f32_16x16x32_fp8_bf8
    e(0x180000, Vop3p, 87, 1707, A119), // v_swmmac_f32_16x16x32_fp8_fp8
    e(0x180000, Vop3p, 85, 1708, A120), // v_swmmac_i32_16x16x32_iu4
    e(0x180000, Vop3p, 84, 1709, A120), // v_swmmac_i32_16x16x32_iu8
    e(0x180000, Vop3p, 86, 1710, A121), // v_swmmac_i32_16x16x64_iu4
    e(0x1e003, Vop3, 372, 1711, A103), e(0x1ffc, Vop3, 658, 1711, A103), e(0x1e0000, Vop3, 815, 1711, A103), // v_trig_preop_f64
    e(0x1ffc, Vop1, 70, 1712, A8), e(0x1ffc, Vop3, 390, 1712, A28), e(0x1e000, Vop1, 93, 1712, A10), e(0x1e000, Vop3, 477, 1712, A28), e(0x1e0000, Vop1, 93, 1712, A29), e(0x160000, Vop3, 477, 1712, A30), e(0x80000, Vop3, 477, 1712, A31), // v_trunc_f16
    e(0x3, Vop1, 33, 1713, A7), e(0x1e003, Vop3, 417, 1713, A28), e(0x1ffc, Vop1, 28, 1713, A8), e(0x1ffc, Vop3, 348, 1713, A28), e(0x1e000, Vop1, 33, 1713, A10), e(0x1e0000, Vop1, 33, 1713, A11), e(0x1e0000, Vop3, 417, 1713, A31), // v_trunc_f32
    e(0x1fe8fe, Vop1, 23, 1714, A7), e(0x1fe002, Vop3, 407, 1714, A28), e(0x1ffc, Vop3, 343, 1714, A28), e(0x1700, Vop1, 23, 1714, A32), // v_trunc_f64
    e(0x60000, Vop3p, 67, 1715, A122), // v_wmma_bf16_16x16x16_bf16
    e(0x180000, Vop3p, 67, 1715, A123), // v_wmma_bf16_16x16x16_bf16_gfx12
    e(0x60000, Vop3p, 66, 1717, A122), // v_wmma_f16_16x16x16_f16
    e(0x180000, Vop3p, 66, 1717, A123), // v_wmma_f16_16x16x16_f16_gfx12
    e(0x60000, Vop3p, 65, 1719, A123), // v_wmma_f32_16x16x16_bf16
    e(0x180000, Vop3p, 65, 1719, A123), // v_wmma_f32_16x16x16_bf16_gfx12
    e(0x180000, Vop3p, 73, 2259, A124), // v_wmma_f32_16x16x16_bf8_bf8_gfx12
    e(0x180000, Vop3p, 72, 2260, A124), // v_wmma_f32_16x16x16_bf8_fp8_gfx12
    e(0x60000, Vop3p, 64, 1723, A123), // v_wmma_f32_16x16x16_f16
    e(0x180000, Vop3p, 64, 1723, A123), // v_wmma_f32_16x16x16_f16_gfx12
    e(0x180000, Vop3p, 71, 2261, A124), // v_wmma_f32_16x16x16_fp8_bf8_gfx12
    e(0x180000, Vop3p, 70, 2262, A124), // v_wmma_f32_16x16x16_fp8_fp8_gfx12
    e(0x60000, Vop3p, 69, 1727, A88), // v_wmma_i32_16x16x16_iu4
    e(0x180000, Vop3p, 69, 1727, A121), // v_wmma_i32_16x16x16_iu4_gfx12
    e(0x60000, Vop3p, 68, 1729, A88), // v_wmma_i32_16x16x16_iu8
    e(0x180000, Vop3p, 68, 1729, A121), // v_wmma_i32_16x16x16_iu8_gfx12
    e(0x180000, Vop3p, 74, 2263, A121), // v_wmma_i32_16x16x32_iu4_gfx12
    e(0x3, Vop2, 2, 1732, A0), e(0x1ffc, Vop3, 650, 1732, A0), e(0x1fe000, Vop3, 865, 1732, A0), // v_writelane_b32
    e(0x1ff0, Vop3, 499, 1733, A0), e(0x1e000, Vop3, 837, 1733, A0), e(0x1e0000, Vop3, 581, 1733, A6), // v_xad_u32
    e(0x17c0, Vop2, 61, 1734, A8), e(0x17c0, Vop3, 317, 1734, A7), e(0x1e000, Vop2, 30, 1734, A10), e(0x1e000, Vop3, 286, 1734, A7), e(0x1e0000, Vop2, 30, 1734, A11), e(0x1e0000, Vop3, 286, 1734, A11), // v_xnor_b32
    e(0x1e000, Vop3, 376, 1735, A0), e(0x1e0000, Vop3, 576, 1735, A6), // v_xor3_b32
    e(0x160000, Vop3, 868, 1736, A26), e(0x80000, Vop3, 868, 1736, A6), // v_xor_b16
    e(0x3, Vop2, 29, 1737, A7), e(0x1e003, Vop3, 285, 1737, A7), e(0x1ffc, Vop2, 21, 1737, A8), e(0x1ffc, Vop3, 277, 1737, A7), e(0x1e000, Vop2, 29, 1737, A10), e(0x1e0000, Vop2, 29, 1737, A11), e(0x1e0000, Vop3, 285, 1737, A11), // v_xor_b32
];

pub static NAMES: &str = "\
buffer_atomic_add_f32buffer_atomic_add_f64buffer_atomic_add_u32buffer_atomic_add_u64buffer_atomic_and_b32buffer_atomic_and_b64\
buffer_atomic_cmpswap_b32buffer_atomic_cmpswap_b64buffer_atomic_cmpswap_f32buffer_atomic_cmpswap_f64buffer_atomic_cond_sub_u32buffer_atomic_csub_u32\
buffer_atomic_dec_u32buffer_atomic_dec_u64buffer_atomic_inc_u32buffer_atomic_inc_u64buffer_atomic_max_f32buffer_atomic_max_f64\
buffer_atomic_max_i32buffer_atomic_max_i64buffer_atomic_max_u32buffer_atomic_max_u64buffer_atomic_min_f32buffer_atomic_min_f64\
buffer_atomic_min_i32buffer_atomic_min_i64buffer_atomic_min_u32buffer_atomic_min_u64buffer_atomic_or_b32buffer_atomic_or_b64\
buffer_atomic_pk_add_bf16buffer_atomic_pk_add_f16buffer_atomic_sub_u32buffer_atomic_sub_u64buffer_atomic_swap_b32buffer_atomic_swap_b64\
buffer_atomic_xor_b32buffer_atomic_xor_b64buffer_gl0_invbuffer_gl1_invbuffer_invbuffer_invl2\
buffer_load_b128buffer_load_b32buffer_load_b64buffer_load_b96buffer_load_d16_b16buffer_load_d16_format_x\
buffer_load_d16_format_x_unpackedbuffer_load_d16_format_xybuffer_load_d16_format_xy_unpackedbuffer_load_d16_format_xyzbuffer_load_d16_format_xyz_unpackedbuffer_load_d16_format_xyzw\
buffer_load_d16_format_xyzw_unpackedbuffer_load_d16_hi_b16buffer_load_d16_hi_format_xbuffer_load_d16_hi_i8buffer_load_d16_hi_u8buffer_load_d16_i8\
buffer_load_d16_u8buffer_load_format_xbuffer_load_format_xybuffer_load_format_xyzbuffer_load_format_xyzwbuffer_load_i16\
buffer_load_i8buffer_load_u16buffer_load_u8buffer_store_b128buffer_store_b16buffer_store_b32\
buffer_store_b64buffer_store_b8buffer_store_b96buffer_store_d16_format_xbuffer_store_d16_format_x_unpackedbuffer_store_d16_format_xy\
buffer_store_d16_format_xy_unpackedbuffer_store_d16_format_xyzbuffer_store_d16_format_xyz_unpackedbuffer_store_d16_format_xyzwbuffer_store_d16_format_xyzw_unpackedbuffer_store_d16_hi_b16\
buffer_store_d16_hi_b8buffer_store_d16_hi_format_xbuffer_store_format_xbuffer_store_format_xybuffer_store_format_xyzbuffer_store_format_xyzw\
buffer_store_lds_b32buffer_wbinvl1buffer_wbinvl1_scbuffer_wbinvl1_volbuffer_wbl2ds_add_f32\
ds_add_f64ds_add_gs_reg_rtnds_add_rtn_f32ds_add_rtn_f64ds_add_rtn_u32ds_add_rtn_u64\
ds_add_src2_f32ds_add_src2_u32ds_add_src2_u64ds_add_u32ds_add_u64ds_and_b32\
ds_and_b64ds_and_rtn_b32ds_and_rtn_b64ds_and_src2_b32ds_and_src2_b64ds_append\
ds_bpermute_b32ds_bpermute_fi_b32ds_bvh_stack_push8_pop1_rtn_b32ds_bvh_stack_push8_pop2_rtn_b64ds_bvh_stack_rtn_b32ds_cmpstore_b32\
ds_cmpstore_b64ds_cmpstore_f32ds_cmpstore_f64ds_cmpstore_rtn_b32ds_cmpstore_rtn_b64ds_cmpstore_rtn_f32\
ds_cmpstore_rtn_f64ds_cond_sub_rtn_u32ds_cond_sub_u32ds_condxchg32_rtn_b64ds_consumeds_dec_rtn_u32\
ds_dec_rtn_u64ds_dec_src2_u32ds_dec_src2_u64ds_dec_u32ds_dec_u64ds_gws_barrier\
ds_gws_initds_gws_sema_brds_gws_sema_pds_gws_sema_release_allds_gws_sema_vds_inc_rtn_u32\
ds_inc_rtn_u64ds_inc_src2_u32ds_inc_src2_u64ds_inc_u32ds_inc_u64ds_load_2addr_b32\
ds_load_2addr_b64ds_load_2addr_stride64_b32ds_load_2addr_stride64_b64ds_load_addtid_b32ds_load_b128ds_load_b32\
ds_load_b64ds_load_b64_tr_b16ds_load_b64_tr_b4ds_load_b64_tr_b8ds_load_b96ds_load_b96_tr_b6\
ds_load_i16ds_load_i8ds_load_i8_d16ds_load_i8_d16_hids_load_u16ds_load_u16_d16\
ds_load_u16_d16_hids_load_u8ds_load_u8_d16ds_load_u8_d16_hids_max_f32ds_max_f64\
ds_max_i32ds_max_i64ds_max_rtn_f32ds_max_rtn_f64ds_max_rtn_i32ds_max_rtn_i64\
ds_max_rtn_u32ds_max_rtn_u64ds_max_src2_f32ds_max_src2_f64ds_max_src2_i32ds_max_src2_i64\
ds_max_src2_u32ds_max_src2_u64ds_max_u32ds_max_u64ds_min_f32ds_min_f64\
ds_min_i32ds_min_i64ds_min_rtn_f32ds_min_rtn_f64ds_min_rtn_i32ds_min_rtn_i64\
ds_min_rtn_u32ds_min_rtn_u64ds_min_src2_f32ds_min_src2_f64ds_min_src2_i32ds_min_src2_i64\
ds_min_src2_u32ds_min_src2_u64ds_min_u32ds_min_u64ds_mskor_b32ds_mskor_b64\
ds_mskor_rtn_b32ds_mskor_rtn_b64ds_nopds_or_b32ds_or_b64ds_or_rtn_b32\
ds_or_rtn_b64ds_or_src2_b32ds_or_src2_b64ds_ordered_countds_permute_b32ds_pk_add_bf16\
ds_pk_add_f16ds_pk_add_rtn_bf16ds_pk_add_rtn_f16ds_rsub_rtn_u32ds_rsub_rtn_u64ds_rsub_src2_u32\
ds_rsub_src2_u64ds_rsub_u32ds_rsub_u64ds_store_2addr_b32ds_store_2addr_b64ds_store_2addr_stride64_b32\
ds_store_2addr_stride64_b64ds_store_addtid_b32ds_store_b128ds_store_b16ds_store_b16_d16_hids_store_b32\
ds_store_b64ds_store_b8ds_store_b8_d16_hids_store_b96ds_storexchg_2addr_rtn_b32ds_storexchg_2addr_rtn_b64\
ds_storexchg_2addr_stride64_rtn_b32ds_storexchg_2addr_stride64_rtn_b64ds_storexchg_rtn_b32ds_storexchg_rtn_b64ds_sub_clamp_rtn_u32ds_sub_clamp_u32\
ds_sub_gs_reg_rtnds_sub_rtn_u32ds_sub_rtn_u64ds_sub_src2_u32ds_sub_src2_u64ds_sub_u32\
ds_sub_u64ds_swizzle_b32ds_wrap_rtn_b32ds_write_src2_b32ds_write_src2_b64ds_xor_b32\
ds_xor_b64ds_xor_rtn_b32ds_xor_rtn_b64ds_xor_src2_b32ds_xor_src2_b64exp\
flat_atomic_add_f32flat_atomic_add_f64flat_atomic_add_u32flat_atomic_add_u64flat_atomic_and_b32flat_atomic_and_b64\
flat_atomic_cmpswap_b32flat_atomic_cmpswap_b64flat_atomic_cmpswap_f32flat_atomic_cmpswap_f64flat_atomic_cond_sub_u32flat_atomic_csub_u32\
flat_atomic_dec_u32flat_atomic_dec_u64flat_atomic_inc_u32flat_atomic_inc_u64flat_atomic_max_f32flat_atomic_max_f64\
flat_atomic_max_i32flat_atomic_max_i64flat_atomic_max_u32flat_atomic_max_u64flat_atomic_min_f32flat_atomic_min_f64\
flat_atomic_min_i32flat_atomic_min_i64flat_atomic_min_u32flat_atomic_min_u64flat_atomic_or_b32flat_atomic_or_b64\
flat_atomic_pk_add_bf16flat_atomic_pk_add_f16flat_atomic_sub_u32flat_atomic_sub_u64flat_atomic_swap_b32flat_atomic_swap_b64\
flat_atomic_xor_b32flat_atomic_xor_b64flat_load_b128flat_load_b32flat_load_b64flat_load_b96\
flat_load_d16_b16flat_load_d16_hi_b16flat_load_d16_hi_i8flat_load_d16_hi_u8flat_load_d16_i8flat_load_d16_u8\
flat_load_i16flat_load_i8flat_load_u16flat_load_u8flat_store_b128flat_store_b16\
flat_store_b32flat_store_b64flat_store_b8flat_store_b96flat_store_d16_hi_b16flat_store_d16_hi_b8\
global_atomic_add_f32global_atomic_add_f64global_atomic_add_u32global_atomic_add_u64global_atomic_and_b32global_atomic_and_b64\
global_atomic_cmpswap_b32global_atomic_cmpswap_b64global_atomic_cmpswap_f32global_atomic_cmpswap_f64global_atomic_cond_sub_u32global_atomic_csub_u32\
global_atomic_dec_u32global_atomic_dec_u64global_atomic_inc_u32global_atomic_inc_u64global_atomic_max_f32global_atomic_max_f64\
global_atomic_max_i32global_atomic_max_i64global_atomic_max_u32global_atomic_max_u64global_atomic_min_f32global_atomic_min_f64\
global_atomic_min_i32global_atomic_min_i64global_atomic_min_u32global_atomic_min_u64global_atomic_or_b32global_atomic_or_b64\
global_atomic_ordered_add_b64global_atomic_pk_add_bf16global_atomic_pk_add_f16global_atomic_sub_u32global_atomic_sub_u64global_atomic_swap_b32\
global_atomic_swap_b64global_atomic_xor_b32global_atomic_xor_b64global_invglobal_load_addtid_b32global_load_b128\
global_load_b32global_load_b64global_load_b96global_load_blockglobal_load_d16_b16global_load_d16_hi_b16\
global_load_d16_hi_i8global_load_d16_hi_u8global_load_d16_i8global_load_d16_u8global_load_i16global_load_i8\
global_load_lds_b128global_load_lds_b32global_load_lds_b96global_load_lds_i16global_load_lds_i8global_load_lds_u16\
global_load_lds_u8global_load_tr_b128global_load_tr_b64global_load_u16global_load_u8global_store_addtid_b32\
global_store_b128global_store_b16global_store_b32global_store_b64global_store_b8global_store_b96\
global_store_blockglobal_store_d16_hi_b16global_store_d16_hi_b8global_wbglobal_wbinvimage_atomic_add\
image_atomic_add_fltimage_atomic_andimage_atomic_cmpswapimage_atomic_decimage_atomic_fcmpswapimage_atomic_fmax\
image_atomic_fminimage_atomic_incimage_atomic_orimage_atomic_pk_add_bf16image_atomic_pk_add_f16image_atomic_smax\
image_atomic_sminimage_atomic_subimage_atomic_swapimage_atomic_umaximage_atomic_uminimage_atomic_xor\
image_bvh64_intersect_rayimage_bvh8_intersect_rayimage_bvh_dual_intersect_rayimage_bvh_intersect_rayimage_gather4image_gather4_b\
image_gather4_b_climage_gather4_b_cl_oimage_gather4_b_oimage_gather4_cimage_gather4_c_bimage_gather4_c_b_cl\
image_gather4_c_b_cl_oimage_gather4_c_b_oimage_gather4_c_climage_gather4_c_cl_oimage_gather4_c_limage_gather4_c_l_o\
image_gather4_c_lzimage_gather4_c_lz_oimage_gather4_c_oimage_gather4_climage_gather4_cl_oimage_gather4_l\
image_gather4_l_oimage_gather4_lzimage_gather4_lz_oimage_gather4_oimage_gather4himage_get_lod\
image_get_resinfoimage_loadimage_load_mipimage_load_mip_pckimage_load_mip_pck_sgnimage_load_pck\
image_load_pck_sgnimage_msaa_loadimage_sampleimage_sample_bimage_sample_b_climage_sample_b_cl_o\
image_sample_b_oimage_sample_cimage_sample_c_bimage_sample_c_b_climage_sample_c_b_cl_oimage_sample_c_b_o\
image_sample_c_cdimage_sample_c_cd_climage_sample_c_cd_cl_g16image_sample_c_cd_cl_oimage_sample_c_cd_cl_o_g16image_sample_c_cd_g16\
image_sample_c_cd_oimage_sample_c_cd_o_g16image_sample_c_climage_sample_c_cl_oimage_sample_c_dimage_sample_c_d_cl\
image_sample_c_d_cl_g16image_sample_c_d_cl_oimage_sample_c_d_cl_o_g16image_sample_c_d_g16image_sample_c_d_oimage_sample_c_d_o_g16\
image_sample_c_limage_sample_c_l_oimage_sample_c_lzimage_sample_c_lz_oimage_sample_c_oimage_sample_cd\
image_sample_cd_climage_sample_cd_cl_g16image_sample_cd_cl_oimage_sample_cd_cl_o_g16image_sample_cd_g16image_sample_cd_o\
image_sample_cd_o_g16image_sample_climage_sample_cl_oimage_sample_dimage_sample_d_climage_sample_d_cl_g16\
image_sample_d_cl_oimage_sample_d_cl_o_g16image_sample_d_g16image_sample_d_oimage_sample_d_o_g16image_sample_l\
image_sample_l_oimage_sample_lzimage_sample_lz_oimage_sample_oimage_storeimage_store_mip\
image_store_mip_pckimage_store_pcklds_direct_loadlds_param_loads_abs_i32s_absdiff_i32\
s_add_f16s_add_f32s_add_i32s_add_nc_u64s_add_u32s_addc_u32\
s_addk_i32s_alloc_vgprs_and_b32s_and_b64s_and_not0_saveexec_b32s_and_not0_saveexec_b64\
s_and_not0_wrexec_b32s_and_not0_wrexec_b64s_and_not1_b32s_and_not1_b64s_and_not1_saveexec_b32s_and_not1_saveexec_b64\
s_and_not1_wrexec_b32s_and_not1_wrexec_b64s_and_saveexec_b32s_and_saveexec_b64s_ashr_i32s_ashr_i64\
s_atc_probes_atc_probe_buffers_atomic_add_u32s_atomic_add_u64s_atomic_and_b32s_atomic_and_b64\
s_atomic_cmpswap_b32s_atomic_cmpswap_b64s_atomic_dec_u32s_atomic_dec_u64s_atomic_inc_u32s_atomic_inc_u64\
s_atomic_max_i32s_atomic_max_i64s_atomic_max_u32s_atomic_max_u64s_atomic_min_i32s_atomic_min_i64\
s_atomic_min_u32s_atomic_min_u64s_atomic_or_b32s_atomic_or_b64s_atomic_sub_u32s_atomic_sub_u64\
s_atomic_swap_b32s_atomic_swap_b64s_atomic_xor_b32s_atomic_xor_b64s_barriers_barrier_init\
s_barrier_joins_barrier_leaves_barrier_signals_barrier_signal_isfirsts_barrier_waits_bcnt0_i32_b32\
s_bcnt0_i32_b64s_bcnt1_i32_b32s_bcnt1_i32_b64s_bfe_i32s_bfe_i64s_bfe_u32\
s_bfe_u64s_bfm_b32s_bfm_b64s_bitcmp0_b32s_bitcmp0_b64s_bitcmp1_b32\
s_bitcmp1_b64s_bitreplicate_b64_b32s_bitset0_b32s_bitset0_b64s_bitset1_b32s_bitset1_b64\
s_branchs_brev_b32s_brev_b64s_buffer_atomic_add_u32s_buffer_atomic_add_u64s_buffer_atomic_and_b32\
s_buffer_atomic_and_b64s_buffer_atomic_cmpswap_b32s_buffer_atomic_cmpswap_b64s_buffer_atomic_dec_u32s_buffer_atomic_dec_u64s_buffer_atomic_inc_u32\
s_buffer_atomic_inc_u64s_buffer_atomic_max_i32s_buffer_atomic_max_i64s_buffer_atomic_max_u32s_buffer_atomic_max_u64s_buffer_atomic_min_i32\
s_buffer_atomic_min_i64s_buffer_atomic_min_u32s_buffer_atomic_min_u64s_buffer_atomic_or_b32s_buffer_atomic_or_b64s_buffer_atomic_sub_u32\
s_buffer_atomic_sub_u64s_buffer_atomic_swap_b32s_buffer_atomic_swap_b64s_buffer_atomic_xor_b32s_buffer_atomic_xor_b64s_buffer_load_b128\
s_buffer_load_b256s_buffer_load_b32s_buffer_load_b512s_buffer_load_b64s_buffer_load_b96s_buffer_load_i16\
s_buffer_load_i8s_buffer_load_u16s_buffer_load_u8s_buffer_prefetch_datas_buffer_store_b128s_buffer_store_b32\
s_buffer_store_b64s_call_b64s_cbranch_cdbgsyss_cbranch_cdbgsys_and_users_cbranch_cdbgsys_or_users_cbranch_cdbguser\
s_cbranch_execnzs_cbranch_execzs_cbranch_g_forks_cbranch_i_forks_cbranch_joins_cbranch_scc0\
s_cbranch_scc1s_cbranch_vccnzs_cbranch_vcczs_ceil_f16s_ceil_f32s_clause\
s_cls_i32s_cls_i32_i64s_clz_i32_u32s_clz_i32_u64s_cmov_b32s_cmov_b64\
s_cmovk_i32s_cmp_eq_f16s_cmp_eq_f32s_cmp_eq_i32s_cmp_eq_u32s_cmp_eq_u64\
s_cmp_ge_f16s_cmp_ge_f32s_cmp_ge_i32s_cmp_ge_u32s_cmp_gt_f16s_cmp_gt_f32\
s_cmp_gt_i32s_cmp_gt_u32s_cmp_le_f16s_cmp_le_f32s_cmp_le_i32s_cmp_le_u32\
s_cmp_lg_f16s_cmp_lg_f32s_cmp_lg_i32s_cmp_lg_u32s_cmp_lg_u64s_cmp_lt_f16\
s_cmp_lt_f32s_cmp_lt_i32s_cmp_lt_u32s_cmp_neq_f16s_cmp_neq_f32s_cmp_nge_f16\
s_cmp_nge_f32s_cmp_ngt_f16s_cmp_ngt_f32s_cmp_nle_f16s_cmp_nle_f32s_cmp_nlg_f16\
s_cmp_nlg_f32s_cmp_nlt_f16s_cmp_nlt_f32s_cmp_o_f16s_cmp_o_f32s_cmp_u_f16\
s_cmp_u_f32s_cmpk_eq_i32s_cmpk_eq_u32s_cmpk_ge_i32s_cmpk_ge_u32s_cmpk_gt_i32\
s_cmpk_gt_u32s_cmpk_le_i32s_cmpk_le_u32s_cmpk_lg_i32s_cmpk_lg_u32s_cmpk_lt_i32\
s_cmpk_lt_u32s_code_ends_cselect_b32s_cselect_b64s_ctz_i32_b32s_ctz_i32_b64\
s_cvt_f16_f32s_cvt_f32_f16s_cvt_f32_i32s_cvt_f32_u32s_cvt_hi_f32_f16s_cvt_i32_f32\
s_cvt_pk_rtz_f16_f32s_cvt_u32_f32s_dcache_discards_dcache_discard_x2s_dcache_invs_dcache_inv_vol\
s_dcache_wbs_dcache_wb_vols_decperflevels_delay_alus_denorm_modes_endpgm\
s_endpgm_ordered_ps_dones_endpgm_saveds_ff0_i32_b32s_ff0_i32_b64s_floor_f16s_floor_f32\
s_fmaak_f32s_fmac_f16s_fmac_f32s_fmamk_f32s_get_barrier_states_get_waveid_in_workgroup\
s_getpc_b64s_getreg_b32s_gl1_invs_icache_invs_incperflevels_load_b128\
s_load_b256s_load_b32s_load_b512s_load_b64s_load_b96s_load_i16\
s_load_i8s_load_u16s_load_u8s_lshl1_add_u32s_lshl2_add_u32s_lshl3_add_u32\
s_lshl4_add_u32s_lshl_b32s_lshl_b64s_lshr_b32s_lshr_b64s_max_f16\
s_max_f32s_max_i32s_max_u32s_maximum_f16s_maximum_f32s_memrealtime\
s_memtimes_min_f16s_min_f32s_min_i32s_min_u32s_minimum_f16\
s_minimum_f32s_mov_b32s_mov_b64s_movk_i32s_movreld_b32s_movreld_b64\
s_movrels_b32s_movrels_b64s_movrelsd_2_b32s_mul_f16s_mul_f32s_mul_hi_i32\
s_mul_hi_u32s_mul_i32s_mul_u64s_mulk_i32s_nand_b32s_nand_b64\
s_nand_saveexec_b32s_nand_saveexec_b64s_nops_nor_b32s_nor_b64s_nor_saveexec_b32\
s_nor_saveexec_b64s_not_b32s_not_b64s_or_b32s_or_b64s_or_not0_saveexec_b32\
s_or_not0_saveexec_b64s_or_not1_b32s_or_not1_b64s_or_not1_saveexec_b32s_or_not1_saveexec_b64s_or_saveexec_b32\
s_or_saveexec_b64s_pack_hh_b32_b16s_pack_hl_b32_b16s_pack_lh_b32_b16s_pack_ll_b32_b16s_prefetch_data\
s_prefetch_data_pc_rels_prefetch_insts_prefetch_inst_pc_rels_quadmask_b32s_quadmask_b64s_rfe_b64\
s_rfe_restore_b64s_rndne_f16s_rndne_f32s_round_modes_scratch_load_b128s_scratch_load_b32\
s_scratch_load_b64s_scratch_store_b128s_scratch_store_b32s_scratch_store_b64s_sendmsgs_sendmsg_rtn_b32\
s_sendmsg_rtn_b64s_sendmsghalts_set_gpr_idx_idxs_set_gpr_idx_modes_set_gpr_idx_offs_set_gpr_idx_on\
s_set_inst_prefetch_distances_sethalts_setkills_setpc_b64s_setprios_setreg_b32\
s_setreg_imm32_b32s_setvskips_sext_i32_i16s_sext_i32_i8s_sleeps_sleep_var\
s_store_b128s_store_b32s_store_b64s_sub_f16s_sub_f32s_sub_i32\
s_sub_nc_u64s_sub_u32s_subb_u32s_subvector_loop_begins_subvector_loop_ends_swappc_b64\
s_traps_trunc_f16s_trunc_f32s_ttracedatas_ttracedata_imms_version\
s_wait_bvhcnts_wait_dscnts_wait_events_wait_expcnts_wait_idles_wait_kmcnt\
s_wait_loadcnts_wait_loadcnt_dscnts_wait_samplecnts_wait_storecnts_wait_storecnt_dscnts_waitcnt\
s_waitcnt_depctrs_waitcnt_expcnts_waitcnt_lgkmcnts_waitcnt_vmcnts_waitcnt_vscnts_wakeup\
s_wqm_b32s_wqm_b64s_xnor_b32s_xnor_b64s_xnor_saveexec_b32s_xnor_saveexec_b64\
s_xor_b32s_xor_b64s_xor_saveexec_b32s_xor_saveexec_b64scratch_load_b128scratch_load_b32\
scratch_load_b64scratch_load_b96scratch_load_blockscratch_load_d16_b16scratch_load_d16_hi_b16scratch_load_d16_hi_i8\
scratch_load_d16_hi_u8scratch_load_d16_i8scratch_load_d16_u8scratch_load_i16scratch_load_i8scratch_load_lds_b32\
scratch_load_lds_i16scratch_load_lds_i8scratch_load_lds_u16scratch_load_lds_u8scratch_load_u16scratch_load_u8\
scratch_store_b128scratch_store_b16scratch_store_b32scratch_store_b64scratch_store_b8scratch_store_b96\
scratch_store_blockscratch_store_d16_hi_b16scratch_store_d16_hi_b8tbuffer_load_d16_format_xtbuffer_load_d16_format_x_unpackedtbuffer_load_d16_format_xy\
tbuffer_load_d16_format_xy_unpackedtbuffer_load_d16_format_xyztbuffer_load_d16_format_xyz_unpackedtbuffer_load_d16_format_xyzwtbuffer_load_d16_format_xyzw_unpackedtbuffer_load_format_x\
tbuffer_load_format_xytbuffer_load_format_xyztbuffer_load_format_xyzwtbuffer_store_d16_format_xtbuffer_store_d16_format_x_unpackedtbuffer_store_d16_format_xy\
tbuffer_store_d16_format_xy_unpackedtbuffer_store_d16_format_xyztbuffer_store_d16_format_xyz_unpackedtbuffer_store_d16_format_xyzwtbuffer_store_d16_format_xyzw_unpackedtbuffer_store_format_x\
tbuffer_store_format_xytbuffer_store_format_xyztbuffer_store_format_xyzwv_accvgpr_mov_b32v_accvgpr_read_b32v_accvgpr_write_b32\
v_add3_u32v_add_co_ci_u32v_add_co_u32v_add_f16v_add_f32v_add_f64\
v_add_lshl_u32v_add_nc_i16v_add_nc_i32v_add_nc_u16v_add_nc_u32v_alignbit_b32\
v_alignbyte_b32v_and_b16v_and_b32v_and_or_b32v_ashr_i32v_ashr_i64\
v_ashr_pk_i8_i32v_ashr_pk_u8_i32v_ashrrev_i16v_ashrrev_i32v_ashrrev_i64v_bcnt_u32_b32\
v_bfe_i32v_bfe_u32v_bfi_b32v_bfm_b32v_bfrev_b32v_bitop3_b16\
v_bitop3_b32v_ceil_f16v_ceil_f32v_ceil_f64v_clrexcpv_cls_i32\
v_clz_i32_u32v_cmp_class_f16v_cmp_class_f32v_cmp_class_f64v_cmp_eq_f16v_cmp_eq_f32\
v_cmp_eq_f64v_cmp_eq_i16v_cmp_eq_i32v_cmp_eq_i64v_cmp_eq_u16v_cmp_eq_u32\
v_cmp_eq_u64v_cmp_f_f16v_cmp_f_f32v_cmp_f_f64v_cmp_f_i16v_cmp_f_i32\
v_cmp_f_i64v_cmp_f_u16v_cmp_f_u32v_cmp_f_u64v_cmp_ge_f16v_cmp_ge_f32\
v_cmp_ge_f64v_cmp_ge_i16v_cmp_ge_i32v_cmp_ge_i64v_cmp_ge_u16v_cmp_ge_u32\
v_cmp_ge_u64v_cmp_gt_f16v_cmp_gt_f32v_cmp_gt_f64v_cmp_gt_i16v_cmp_gt_i32\
v_cmp_gt_i64v_cmp_gt_u16v_cmp_gt_u32v_cmp_gt_u64v_cmp_le_f16v_cmp_le_f32\
v_cmp_le_f64v_cmp_le_i16v_cmp_le_i32v_cmp_le_i64v_cmp_le_u16v_cmp_le_u32\
v_cmp_le_u64v_cmp_lg_f16v_cmp_lg_f32v_cmp_lg_f64v_cmp_lt_f16v_cmp_lt_f32\
v_cmp_lt_f64v_cmp_lt_i16v_cmp_lt_i32v_cmp_lt_i64v_cmp_lt_u16v_cmp_lt_u32\
v_cmp_lt_u64v_cmp_ne_i16v_cmp_ne_i32v_cmp_ne_i64v_cmp_ne_u16v_cmp_ne_u32\
v_cmp_ne_u64v_cmp_neq_f16v_cmp_neq_f32v_cmp_neq_f64v_cmp_nge_f16v_cmp_nge_f32\
v_cmp_nge_f64v_cmp_ngt_f16v_cmp_ngt_f32v_cmp_ngt_f64v_cmp_nle_f16v_cmp_nle_f32\
v_cmp_nle_f64v_cmp_nlg_f16v_cmp_nlg_f32v_cmp_nlg_f64v_cmp_nlt_f16v_cmp_nlt_f32\
v_cmp_nlt_f64v_cmp_o_f16v_cmp_o_f32v_cmp_o_f64v_cmp_t_f16v_cmp_t_f32\
v_cmp_t_f64v_cmp_t_i16v_cmp_t_i32v_cmp_t_i64v_cmp_t_u16v_cmp_t_u32\
v_cmp_t_u64v_cmp_u_f16v_cmp_u_f32v_cmp_u_f64v_cmpx_class_f16v_cmpx_class_f32\
v_cmpx_class_f64v_cmpx_eq_f16v_cmpx_eq_f32v_cmpx_eq_f64v_cmpx_eq_i16v_cmpx_eq_i32\
v_cmpx_eq_i64v_cmpx_eq_u16v_cmpx_eq_u32v_cmpx_eq_u64v_cmpx_f_f16v_cmpx_f_f32\
v_cmpx_f_f64v_cmpx_f_i16v_cmpx_f_i32v_cmpx_f_i64v_cmpx_f_u16v_cmpx_f_u32\
v_cmpx_f_u64v_cmpx_ge_f16v_cmpx_ge_f32v_cmpx_ge_f64v_cmpx_ge_i16v_cmpx_ge_i32\
v_cmpx_ge_i64v_cmpx_ge_u16v_cmpx_ge_u32v_cmpx_ge_u64v_cmpx_gt_f16v_cmpx_gt_f32\
v_cmpx_gt_f64v_cmpx_gt_i16v_cmpx_gt_i32v_cmpx_gt_i64v_cmpx_gt_u16v_cmpx_gt_u32\
v_cmpx_gt_u64v_cmpx_le_f16v_cmpx_le_f32v_cmpx_le_f64v_cmpx_le_i16v_cmpx_le_i32\
v_cmpx_le_i64v_cmpx_le_u16v_cmpx_le_u32v_cmpx_le_u64v_cmpx_lg_f16v_cmpx_lg_f32\
v_cmpx_lg_f64v_cmpx_lt_f16v_cmpx_lt_f32v_cmpx_lt_f64v_cmpx_lt_i16v_cmpx_lt_i32\
v_cmpx_lt_i64v_cmpx_lt_u16v_cmpx_lt_u32v_cmpx_lt_u64v_cmpx_ne_i16v_cmpx_ne_i32\
v_cmpx_ne_i64v_cmpx_ne_u16v_cmpx_ne_u32v_cmpx_ne_u64v_cmpx_neq_f16v_cmpx_neq_f32\
v_cmpx_neq_f64v_cmpx_nge_f16v_cmpx_nge_f32v_cmpx_nge_f64v_cmpx_ngt_f16v_cmpx_ngt_f32\
v_cmpx_ngt_f64v_cmpx_nle_f16v_cmpx_nle_f32v_cmpx_nle_f64v_cmpx_nlg_f16v_cmpx_nlg_f32\
v_cmpx_nlg_f64v_cmpx_nlt_f16v_cmpx_nlt_f32v_cmpx_nlt_f64v_cmpx_o_f16v_cmpx_o_f32\
v_cmpx_o_f64v_cmpx_t_f16v_cmpx_t_f32v_cmpx_t_f64v_cmpx_t_i16v_cmpx_t_i32\
v_cmpx_t_i64v_cmpx_t_u16v_cmpx_t_u32v_cmpx_t_u64v_cmpx_u_f16v_cmpx_u_f32\
v_cmpx_u_f64v_cndmask_b16v_cndmask_b32v_cos_f16v_cos_f32v_ctz_i32_b32\
v_cubeid_f32v_cubema_f32v_cubesc_f32v_cubetc_f32v_cvt_f16_f32v_cvt_f16_i16\
v_cvt_f16_u16v_cvt_f32_bf16v_cvt_f32_bf8v_cvt_f32_f16v_cvt_f32_f64v_cvt_f32_fp8\
v_cvt_f32_i32v_cvt_f32_u32v_cvt_f32_ubyte0v_cvt_f32_ubyte1v_cvt_f32_ubyte2v_cvt_f32_ubyte3\
v_cvt_f64_f32v_cvt_f64_i32v_cvt_f64_u32v_cvt_floor_i32_f32v_cvt_i16_f16v_cvt_i32_f32\
v_cvt_i32_f64v_cvt_i32_i16v_cvt_nearest_i32_f32v_cvt_norm_i16_f16v_cvt_norm_u16_f16v_cvt_off_f32_i4\
v_cvt_pk_bf16_f32v_cvt_pk_bf8_f32v_cvt_pk_f16_f32v_cvt_pk_f32_bf8v_cvt_pk_f32_fp8v_cvt_pk_fp8_f32\
v_cvt_pk_i16_f32v_cvt_pk_i16_i32v_cvt_pk_norm_i16_f16v_cvt_pk_norm_i16_f32v_cvt_pk_norm_u16_f16v_cvt_pk_norm_u16_f32\
v_cvt_pk_rtz_f16_f32v_cvt_pk_u16_f32v_cvt_pk_u16_u32v_cvt_pk_u8_f32v_cvt_pkaccum_u8_f32v_cvt_scalef32_2xpk16_bf6_f32\
v_cvt_scalef32_2xpk16_fp6_f32v_cvt_scalef32_f16_bf8v_cvt_scalef32_f16_fp8v_cvt_scalef32_f32_bf8v_cvt_scalef32_f32_fp8v_cvt_scalef32_pk32_bf16_bf6\
v_cvt_scalef32_pk32_bf16_fp6v_cvt_scalef32_pk32_bf6_bf16v_cvt_scalef32_pk32_bf6_f16v_cvt_scalef32_pk32_f16_bf6v_cvt_scalef32_pk32_f16_fp6v_cvt_scalef32_pk32_f32_bf6\
v_cvt_scalef32_pk32_f32_fp6v_cvt_scalef32_pk32_fp6_bf16v_cvt_scalef32_pk32_fp6_f16v_cvt_scalef32_pk_bf16_bf8v_cvt_scalef32_pk_bf16_fp4v_cvt_scalef32_pk_bf16_fp8\
v_cvt_scalef32_pk_bf8_bf16v_cvt_scalef32_pk_bf8_f16v_cvt_scalef32_pk_bf8_f32v_cvt_scalef32_pk_f16_bf8v_cvt_scalef32_pk_f16_fp4v_cvt_scalef32_pk_f16_fp8\
v_cvt_scalef32_pk_f32_bf8v_cvt_scalef32_pk_f32_fp4v_cvt_scalef32_pk_f32_fp8v_cvt_scalef32_pk_fp4_bf16v_cvt_scalef32_pk_fp4_f16v_cvt_scalef32_pk_fp4_f32\
v_cvt_scalef32_pk_fp8_bf16v_cvt_scalef32_pk_fp8_f16v_cvt_scalef32_pk_fp8_f32v_cvt_scalef32_sr_bf8_bf16v_cvt_scalef32_sr_bf8_f16v_cvt_scalef32_sr_bf8_f32\
v_cvt_scalef32_sr_fp8_bf16v_cvt_scalef32_sr_fp8_f16v_cvt_scalef32_sr_fp8_f32v_cvt_scalef32_sr_pk32_bf6_bf16v_cvt_scalef32_sr_pk32_bf6_f16v_cvt_scalef32_sr_pk32_bf6_f32\
v_cvt_scalef32_sr_pk32_fp6_bf16v_cvt_scalef32_sr_pk32_fp6_f16v_cvt_scalef32_sr_pk32_fp6_f32v_cvt_scalef32_sr_pk_fp4_bf16v_cvt_scalef32_sr_pk_fp4_f16v_cvt_scalef32_sr_pk_fp4_f32\
v_cvt_sr_bf16_f32v_cvt_sr_bf8_f32v_cvt_sr_f16_f32v_cvt_sr_fp8_f32v_cvt_u16_f16v_cvt_u32_f32\
v_cvt_u32_f64v_cvt_u32_u16v_div_fixup_f16v_div_fixup_f32v_div_fixup_f64v_div_fixup_legacy_f16\
v_div_fmas_f32v_div_fmas_f64v_div_scale_f32v_div_scale_f64v_dot2_bf16_bf16v_dot2_f16_f16\
v_dot2_f32_bf16v_dot2_f32_f16v_dot2_i32_i16v_dot2_u32_u16v_dot2acc_f32_bf16v_dot2acc_f32_f16\
v_dot2c_i32_i16v_dot4_f32_bf8_bf8v_dot4_f32_bf8_fp8v_dot4_f32_fp8_bf8v_dot4_f32_fp8_fp8v_dot4_i32_i8\
v_dot4_i32_iu8v_dot4_u32_u8v_dot4c_i32_i8v_dot8_i32_i4v_dot8_i32_iu4v_dot8_u32_u4\
v_dot8c_i32_i4v_exp_f16v_exp_f32v_exp_legacy_f32v_floor_f16v_floor_f32\
v_floor_f64v_fma_dx9_zero_f32v_fma_f16v_fma_f32v_fma_f64v_fma_legacy_f16\
v_fma_mix_f32v_fma_mixhi_f16v_fma_mixlo_f16v_fmaak_f16v_fmaak_f32v_fmac_dx9_zero_f32\
v_fmac_f16v_fmac_f32v_fmac_f64v_fmamk_f16v_fmamk_f32v_fract_f16\
v_fract_f32v_fract_f64v_frexp_exp_i16_f16v_frexp_exp_i32_f32v_frexp_exp_i32_f64v_frexp_mant_f16\
v_frexp_mant_f32v_frexp_mant_f64v_interp_mov_f32v_interp_p10_f16_f32v_interp_p10_f32v_interp_p10_rtz_f16_f32\
v_interp_p1_f32v_interp_p1ll_f16v_interp_p1lv_f16v_interp_p2_f16v_interp_p2_f16_f32v_interp_p2_f32\
v_interp_p2_f32_vintrpv_interp_p2_legacy_f16v_interp_p2_rtz_f16_f32v_ldexp_f16v_ldexp_f32v_ldexp_f64\
v_lerp_u8v_log_clamp_f32v_log_f16v_log_f32v_log_legacy_f32v_lshl_add_u32\
v_lshl_add_u64v_lshl_b32v_lshl_b64v_lshl_or_b32v_lshlrev_b16v_lshlrev_b32\
v_lshlrev_b64v_lshr_b32v_lshr_b64v_lshrrev_b16v_lshrrev_b32v_lshrrev_b64\
v_mac_f16v_mac_f32v_mac_legacy_f32v_mad_f16v_mad_f32v_mad_i16\
v_mad_i32_i16v_mad_i32_i24v_mad_i64_i32v_mad_legacy_f16v_mad_legacy_f32v_mad_legacy_i16\
v_mad_legacy_u16v_mad_mix_f32v_mad_mixhi_f16v_mad_mixlo_f16v_mad_u16v_mad_u32_u16\
v_mad_u32_u24v_mad_u64_u32v_madak_f16v_madak_f32v_madmk_f16v_madmk_f32\
v_max3_f16v_max3_f32v_max3_i16v_max3_i32v_max3_u16v_max3_u32\
v_max_f16v_max_f32v_max_f64v_max_i16v_max_i32v_max_legacy_f32\
v_max_u16v_max_u32v_maximum3_f16v_maximum3_f32v_maximum_f16v_maximum_f32\
v_maximum_f64v_maximumminimum_f16v_maximumminimum_f32v_maxmin_f16v_maxmin_f32v_maxmin_i32\
v_maxmin_u32v_mbcnt_hi_u32_b32v_mbcnt_lo_u32_b32v_med3_f16v_med3_f32v_med3_i16\
v_med3_i32v_med3_u16v_med3_u32v_mfma_f32_16x16x128_f8f6f4v_mfma_f32_16x16x16_bf16v_mfma_f32_16x16x16_f16\
v_mfma_f32_16x16x1_f32v_mfma_f32_16x16x2bf16v_mfma_f32_16x16x32_bf16v_mfma_f32_16x16x32_bf8_bf8v_mfma_f32_16x16x32_bf8_fp8v_mfma_f32_16x16x32_f16\
v_mfma_f32_16x16x32_fp8_bf8v_mfma_f32_16x16x32_fp8_fp8v_mfma_f32_16x16x4_bf16v_mfma_f32_16x16x4_f16v_mfma_f32_16x16x4_f32v_mfma_f32_16x16x8_xf32\
v_mfma_f32_16x16x8bf16v_mfma_f32_32x32x16_bf16v_mfma_f32_32x32x16_bf8_bf8v_mfma_f32_32x32x16_bf8_fp8v_mfma_f32_32x32x16_f16v_mfma_f32_32x32x16_fp8_bf8\
v_mfma_f32_32x32x16_fp8_fp8v_mfma_f32_32x32x1_f32v_mfma_f32_32x32x2_f32v_mfma_f32_32x32x2bf16v_mfma_f32_32x32x4_bf16v_mfma_f32_32x32x4_f16\
v_mfma_f32_32x32x4_xf32v_mfma_f32_32x32x4bf16v_mfma_f32_32x32x64_f8f6f4v_mfma_f32_32x32x8_bf16v_mfma_f32_32x32x8_f16v_mfma_f32_4x4x1_f32\
v_mfma_f32_4x4x2bf16v_mfma_f32_4x4x4_bf16v_mfma_f32_4x4x4_f16v_mfma_f64_16x16x4_f64v_mfma_f64_4x4x4_f64v_mfma_i32_16x16x16_i8\
v_mfma_i32_16x16x32_i8v_mfma_i32_16x16x4_i8v_mfma_i32_16x16x64_i8v_mfma_i32_32x32x16_i8v_mfma_i32_32x32x32_i8v_mfma_i32_32x32x4_i8\
v_mfma_i32_32x32x8_i8v_mfma_i32_4x4x4_i8v_mfma_ld_scale_b32v_min3_f16v_min3_f32v_min3_i16\
v_min3_i32v_min3_u16v_min3_u32v_min_f16v_min_f32v_min_f64\
v_min_i16v_min_i32v_min_legacy_f32v_min_u16v_min_u32v_minimum3_f16\
v_minimum3_f32v_minimum_f16v_minimum_f32v_minimum_f64v_minimummaximum_f16v_minimummaximum_f32\
v_minmax_f16v_minmax_f32v_minmax_i32v_minmax_u32v_mov_b16v_mov_b32\
v_mov_b64v_movreld_b32v_movrels_b32v_movrelsd_2_b32v_movrelsd_b32v_mqsad_pk_u16_u8\
v_mqsad_u32_u8v_msad_u8v_mul_dx9_zero_f32v_mul_f16v_mul_f32v_mul_f64\
v_mul_hi_i32v_mul_hi_i32_i24v_mul_hi_u32v_mul_hi_u32_u24v_mul_i32_i24v_mul_lo_i32\
v_mul_lo_u16v_mul_lo_u32v_mul_u32_u24v_mullit_f32v_nopv_not_b16\
v_not_b32v_or3_b32v_or_b16v_or_b32v_pack_b32_f16v_perm_b32\
v_permlane16_b32v_permlane16_swap_b32v_permlane16_var_b32v_permlane32_swap_b32v_permlane64_b32v_permlanex16_b32\
v_permlanex16_var_b32v_pipeflushv_pk_add_f16v_pk_add_f32v_pk_add_i16v_pk_add_u16\
v_pk_ashrrev_i16v_pk_fma_f16v_pk_fma_f32v_pk_fmac_f16v_pk_lshlrev_b16v_pk_lshrrev_b16\
v_pk_mad_i16v_pk_mad_u16v_pk_max_f16v_pk_max_i16v_pk_max_u16v_pk_maximum3_f16\
v_pk_maximum_f16v_pk_min_f16v_pk_min_i16v_pk_min_u16v_pk_minimum3_f16v_pk_minimum_f16\
v_pk_mov_b32v_pk_mul_f16v_pk_mul_f32v_pk_mul_lo_u16v_pk_sub_i16v_pk_sub_u16\
v_prng_b32v_qsad_pk_u16_u8v_rcp_clamp_f32v_rcp_clamp_f64v_rcp_f16v_rcp_f32\
v_rcp_f64v_rcp_iflag_f32v_rcp_legacy_f32v_readfirstlane_b32v_readlane_b32v_rndne_f16\
v_rndne_f32v_rndne_f64v_rsq_clamp_f32v_rsq_clamp_f64v_rsq_f16v_rsq_f32\
v_rsq_f64v_rsq_legacy_f32v_s_exp_f16v_s_exp_f32v_s_log_f16v_s_log_f32\
v_s_rcp_f16v_s_rcp_f32v_s_rsq_f16v_s_rsq_f32v_s_sqrt_f16v_s_sqrt_f32\
v_sad_hi_u8v_sad_u16v_sad_u32v_sad_u8v_sat_pk_u8_i16v_screen_partition_4se_b32\
v_sin_f16v_sin_f32v_smfmac_f32_16x16x128_bf8_bf8v_smfmac_f32_16x16x128_bf8_fp8v_smfmac_f32_16x16x128_fp8_bf8v_smfmac_f32_16x16x128_fp8_fp8\
v_smfmac_f32_16x16x32_bf16v_smfmac_f32_16x16x32_f16v_smfmac_f32_16x16x64_bf16v_smfmac_f32_16x16x64_bf8_bf8v_smfmac_f32_16x16x64_bf8_fp8v_smfmac_f32_16x16x64_f16\
v_smfmac_f32_16x16x64_fp8_bf8v_smfmac_f32_16x16x64_fp8_fp8v_smfmac_f32_32x32x16_bf16v_smfmac_f32_32x32x16_f16v_smfmac_f32_32x32x32_bf16v_smfmac_f32_32x32x32_bf8_bf8\
v_smfmac_f32_32x32x32_bf8_fp8v_smfmac_f32_32x32x32_f16v_smfmac_f32_32x32x32_fp8_bf8v_smfmac_f32_32x32x32_fp8_fp8v_smfmac_f32_32x32x64_bf8_bf8v_smfmac_f32_32x32x64_bf8_fp8\
v_smfmac_f32_32x32x64_fp8_bf8v_smfmac_f32_32x32x64_fp8_fp8v_smfmac_i32_16x16x128_i8v_smfmac_i32_16x16x64_i8v_smfmac_i32_32x32x32_i8v_smfmac_i32_32x32x64_i8\
v_sqrt_f16v_sqrt_f32v_sqrt_f64v_sub_co_ci_u32v_sub_co_u32v_sub_f16\
v_sub_f32v_sub_nc_i16v_sub_nc_i32v_sub_nc_u16v_sub_nc_u32v_subrev_co_ci_u32\
v_subrev_co_u32v_subrev_f16v_subrev_f32v_subrev_nc_u16v_subrev_nc_u32v_swap_b16\
v_swap_b32v_swaprel_b32v_swmmac_bf16_16x16x32_bf16v_swmmac_f16_16x16x32_f16v_swmmac_f32_16x16x32_bf16v_swmmac_f32_16x16x32_bf8_bf8\
v_swmmac_f32_16x16x32_bf8_fp8v_swmmac_f32_16x16x32_f16v_swmmac_f32_16x16x32_fp8_bf8v_swmmac_f32_16x16x32_fp8_fp8v_swmmac_i32_16x16x32_iu4v_swmmac_i32_16x16x32_iu8\
v_swmmac_i32_16x16x64_iu4v_trig_preop_f64v_trunc_f16v_trunc_f32v_trunc_f64v_wmma_bf16_16x16x16_bf16\
v_wmma_bf16_16x16x16_bf16_gfx12v_wmma_f16_16x16x16_f16v_wmma_f16_16x16x16_f16_gfx12v_wmma_f32_16x16x16_bf16v_wmma_f32_16x16x16_bf16_gfx12v_wmma_f32_16x16x16_bf8_bf8_gfx12\
v_wmma_f32_16x16x16_bf8_fp8_gfx12v_wmma_f32_16x16x16_f16v_wmma_f32_16x16x16_f16_gfx12v_wmma_f32_16x16x16_fp8_bf8_gfx12v_wmma_f32_16x16x16_fp8_fp8_gfx12v_wmma_i32_16x16x16_iu4\
v_wmma_i32_16x16x16_iu4_gfx12v_wmma_i32_16x16x16_iu8v_wmma_i32_16x16x16_iu8_gfx12v_wmma_i32_16x16x32_iu4_gfx12v_writelane_b32v_xad_u32\
v_xnor_b32v_xor3_b32v_xor_b16v_xor_b32buffer_atomic_addbuffer_atomic_add_x2\
buffer_atomic_andbuffer_atomic_and_x2buffer_atomic_cmpswapbuffer_atomic_cmpswap_x2buffer_atomic_fcmpswapbuffer_atomic_fcmpswap_x2\
buffer_atomic_csubbuffer_atomic_sub_clamp_u32buffer_atomic_decbuffer_atomic_dec_x2buffer_atomic_incbuffer_atomic_inc_x2\
buffer_atomic_fmaxbuffer_atomic_max_num_f32buffer_atomic_fmax_x2buffer_atomic_smaxbuffer_atomic_smax_x2buffer_atomic_umax\
buffer_atomic_umax_x2buffer_atomic_fminbuffer_atomic_min_num_f32buffer_atomic_fmin_x2buffer_atomic_sminbuffer_atomic_smin_x2\
buffer_atomic_uminbuffer_atomic_umin_x2buffer_atomic_orbuffer_atomic_or_x2buffer_atomic_subbuffer_atomic_sub_x2\
buffer_atomic_swapbuffer_atomic_swap_x2buffer_atomic_xorbuffer_atomic_xor_x2buffer_load_dwordx4buffer_load_dword\
buffer_load_dwordx2buffer_load_dwordx3buffer_load_short_d16buffer_load_format_d16_xbuffer_load_format_d16_xybuffer_load_format_d16_xyz\
buffer_load_format_d16_xyzwbuffer_load_short_d16_hibuffer_load_format_d16_hi_xbuffer_load_sbyte_d16_hibuffer_load_ubyte_d16_hibuffer_load_sbyte_d16\
buffer_load_ubyte_d16buffer_load_sshortbuffer_load_sbytebuffer_load_ushortbuffer_load_ubytebuffer_store_dwordx4\
buffer_store_shortbuffer_store_dwordbuffer_store_dwordx2buffer_store_bytebuffer_store_dwordx3buffer_store_format_d16_x\
buffer_store_format_d16_xybuffer_store_format_d16_xyzbuffer_store_format_d16_xyzwbuffer_store_short_d16_hibuffer_store_byte_d16_hibuffer_store_format_d16_hi_x\
buffer_store_lds_dwordds_bvh_stack_push4_pop1_rtn_b32ds_cmpst_b32ds_cmpst_b64ds_cmpst_f32ds_cmpst_f64\
ds_cmpst_rtn_b32ds_cmpst_rtn_b64ds_cmpst_rtn_f32ds_cmpst_rtn_f64ds_read2_b32ds_read2_b64\
ds_read2st64_b32ds_read2st64_b64ds_read_addtid_b32ds_read_b128ds_read_b32ds_read_b64\
ds_read_b64_tr_b16ds_read_b64_tr_b4ds_read_b64_tr_b8ds_read_b96ds_read_b96_tr_b6ds_read_i16\
ds_read_i8ds_read_i8_d16ds_read_i8_d16_hids_read_u16ds_read_u16_d16ds_read_u16_d16_hi\
ds_read_u8ds_read_u8_d16ds_read_u8_d16_hids_max_num_f32ds_max_num_f64ds_max_num_rtn_f32\
ds_max_num_rtn_f64ds_min_num_f32ds_min_num_f64ds_min_num_rtn_f32ds_min_num_rtn_f64ds_write2_b32\
ds_write2_b64ds_write2st64_b32ds_write2st64_b64ds_write_addtid_b32ds_write_b128ds_write_b16\
ds_write_b16_d16_hids_write_b32ds_write_b64ds_write_b8ds_write_b8_d16_hids_write_b96\
ds_wrxchg2_rtn_b32ds_wrxchg2_rtn_b64ds_wrxchg2st64_rtn_b32ds_wrxchg2st64_rtn_b64ds_wrxchg_rtn_b32ds_wrxchg_rtn_b64\
exportflat_atomic_addflat_atomic_add_x2flat_atomic_andflat_atomic_and_x2flat_atomic_cmpswap\
flat_atomic_cmpswap_x2flat_atomic_fcmpswapflat_atomic_fcmpswap_x2flat_atomic_sub_clamp_u32flat_atomic_decflat_atomic_dec_x2\
flat_atomic_incflat_atomic_inc_x2flat_atomic_fmaxflat_atomic_max_num_f32flat_atomic_fmax_x2flat_atomic_smax\
flat_atomic_smax_x2flat_atomic_umaxflat_atomic_umax_x2flat_atomic_fminflat_atomic_min_num_f32flat_atomic_fmin_x2\
flat_atomic_sminflat_atomic_smin_x2flat_atomic_uminflat_atomic_umin_x2flat_atomic_orflat_atomic_or_x2\
flat_atomic_subflat_atomic_sub_x2flat_atomic_swapflat_atomic_swap_x2flat_atomic_xorflat_atomic_xor_x2\
flat_load_dwordx4flat_load_dwordflat_load_dwordx2flat_load_dwordx3flat_load_short_d16flat_load_short_d16_hi\
flat_load_sbyte_d16_hiflat_load_ubyte_d16_hiflat_load_sbyte_d16flat_load_ubyte_d16flat_load_sshortflat_load_sbyte\
flat_load_ushortflat_load_ubyteflat_store_dwordx4flat_store_shortflat_store_dwordflat_store_dwordx2\
flat_store_byteflat_store_dwordx3flat_store_short_d16_hiflat_store_byte_d16_higlobal_atomic_addglobal_atomic_add_x2\
global_atomic_andglobal_atomic_and_x2global_atomic_cmpswapglobal_atomic_cmpswap_x2global_atomic_fcmpswapglobal_atomic_fcmpswap_x2\
global_atomic_csubglobal_atomic_sub_clamp_u32global_atomic_decglobal_atomic_dec_x2global_atomic_incglobal_atomic_inc_x2\
global_atomic_fmaxglobal_atomic_max_num_f32global_atomic_fmax_x2global_atomic_smaxglobal_atomic_smax_x2global_atomic_umax\
global_atomic_umax_x2global_atomic_fminglobal_atomic_min_num_f32global_atomic_fmin_x2global_atomic_sminglobal_atomic_smin_x2\
global_atomic_uminglobal_atomic_umin_x2global_atomic_orglobal_atomic_or_x2global_atomic_subglobal_atomic_sub_x2\
global_atomic_swapglobal_atomic_swap_x2global_atomic_xorglobal_atomic_xor_x2global_load_dword_addtidglobal_load_dwordx4\
global_load_dwordglobal_load_dwordx2global_load_dwordx3global_load_short_d16global_load_short_d16_higlobal_load_sbyte_d16_hi\
global_load_ubyte_d16_higlobal_load_sbyte_d16global_load_ubyte_d16global_load_sshortglobal_load_sbyteglobal_load_lds_dwordx4\
global_load_lds_dwordglobal_load_lds_dwordx3global_load_lds_sshortglobal_load_lds_sbyteglobal_load_lds_ushortglobal_load_lds_ubyte\
global_load_ushortglobal_load_ubyteglobal_store_dword_addtidglobal_store_dwordx4global_store_shortglobal_store_dword\
global_store_dwordx2global_store_byteglobal_store_dwordx3global_store_short_d16_higlobal_store_byte_d16_hiimage_atomic_add_uint\
image_atomic_dec_uintimage_atomic_max_fltimage_atomic_min_fltimage_atomic_inc_uintimage_atomic_max_intimage_atomic_min_int\
image_atomic_sub_uintimage_atomic_max_uintimage_atomic_min_uintds_direct_loadds_param_loads_add_co_i32\
s_add_co_u32s_add_co_ci_u32s_addk_co_i32s_andn1_saveexec_b32s_andn1_saveexec_b64s_andn1_wrexec_b32\
s_andn1_wrexec_b64s_andn2_b32s_andn2_b64s_andn2_saveexec_b32s_andn2_saveexec_b64s_andn2_wrexec_b32\
s_andn2_wrexec_b64s_atomic_adds_atomic_add_x2s_atomic_ands_atomic_and_x2s_atomic_cmpswap\
s_atomic_cmpswap_x2s_atomic_decs_atomic_dec_x2s_atomic_incs_atomic_inc_x2s_atomic_smax\
s_atomic_smax_x2s_atomic_umaxs_atomic_umax_x2s_atomic_smins_atomic_smin_x2s_atomic_umin\
s_atomic_umin_x2s_atomic_ors_atomic_or_x2s_atomic_subs_atomic_sub_x2s_atomic_swap\
s_atomic_swap_x2s_atomic_xors_atomic_xor_x2s_buffer_atomic_adds_buffer_atomic_add_x2s_buffer_atomic_and\
s_buffer_atomic_and_x2s_buffer_atomic_cmpswaps_buffer_atomic_cmpswap_x2s_buffer_atomic_decs_buffer_atomic_dec_x2s_buffer_atomic_inc\
s_buffer_atomic_inc_x2s_buffer_atomic_smaxs_buffer_atomic_smax_x2s_buffer_atomic_umaxs_buffer_atomic_umax_x2s_buffer_atomic_smin\
s_buffer_atomic_smin_x2s_buffer_atomic_umins_buffer_atomic_umin_x2s_buffer_atomic_ors_buffer_atomic_or_x2s_buffer_atomic_sub\
s_buffer_atomic_sub_x2s_buffer_atomic_swaps_buffer_atomic_swap_x2s_buffer_atomic_xors_buffer_atomic_xor_x2s_buffer_load_dwordx4\
s_buffer_load_dwordx8s_buffer_load_dwords_buffer_load_dwordx16s_buffer_load_dwordx2s_buffer_store_dwordx4s_buffer_store_dword\
s_buffer_store_dwordx2s_flbit_i32s_flbit_i32_i64s_flbit_i32_b32s_flbit_i32_b64s_ff1_i32_b32\
s_ff1_i32_b64s_load_dwordx4s_load_dwordx8s_load_dwords_load_dwordx16s_load_dwordx2\
s_max_num_f16s_max_num_f32s_min_num_f16s_min_num_f32s_orn1_saveexec_b32s_orn1_saveexec_b64\
s_orn2_b32s_orn2_b64s_orn2_saveexec_b32s_orn2_saveexec_b64s_scratch_load_dwordx4s_scratch_load_dword\
s_scratch_load_dwordx2s_scratch_store_dwordx4s_scratch_store_dwords_scratch_store_dwordx2s_inst_prefetchs_store_dwordx4\
s_store_dwords_store_dwordx2s_sub_co_i32s_sub_co_u32s_sub_co_ci_u32s_wait_alu\
scratch_load_dwordx4scratch_load_dwordscratch_load_dwordx2scratch_load_dwordx3scratch_load_short_d16scratch_load_short_d16_hi\
scratch_load_sbyte_d16_hiscratch_load_ubyte_d16_hiscratch_load_sbyte_d16scratch_load_ubyte_d16scratch_load_sshortscratch_load_sbyte\
scratch_load_lds_dwordscratch_load_lds_sshortscratch_load_lds_sbytescratch_load_lds_ushortscratch_load_lds_ubytescratch_load_ushort\
scratch_load_ubytescratch_store_dwordx4scratch_store_shortscratch_store_dwordscratch_store_dwordx2scratch_store_byte\
scratch_store_dwordx3scratch_store_short_d16_hiscratch_store_byte_d16_hitbuffer_load_format_d16_xtbuffer_load_format_d16_xytbuffer_load_format_d16_xyz\
tbuffer_load_format_d16_xyzwtbuffer_store_format_d16_xtbuffer_store_format_d16_xytbuffer_store_format_d16_xyztbuffer_store_format_d16_xyzwv_addc_u32\
v_addc_co_u32v_add_i32v_add_u32v_dual_add_f32v_add_i16v_add_u16\
v_dual_add_nc_u32v_dual_and_b32v_ffbh_i32v_ffbh_u32v_cmp_tru_f16v_cmp_tru_f32\
v_cmp_tru_f64v_cmpx_tru_f16v_cmpx_tru_f32v_cmpx_tru_f64v_dual_cndmask_b32v_ffbl_b32\
v_cvt_flr_i32_f32v_cvt_rpi_i32_f32v_cvt_pknorm_i16_f16v_cvt_pknorm_i16_f32v_cvt_pknorm_u16_f16v_cvt_pknorm_u16_f32\
v_cvt_pkrtz_f16_f32v_dot2c_f32_bf16v_dual_dot2acc_f32_bf16v_dot2c_f32_f16v_dual_dot2acc_f32_f16v_fma_legacy_f32\
v_dual_fmaak_f32v_fmac_legacy_f32v_dual_fmac_f32v_dual_fmamk_f32v_dual_lshlrev_b32v_mad_co_i64_i32\
v_mad_co_u64_u32v_max3_num_f16v_max3_num_f32v_max_num_f16v_dual_max_f32v_max_num_f32\
v_dual_max_num_f32v_max_num_f64v_maxmin_num_f16v_maxmin_num_f32v_med3_num_f16v_med3_num_f32\
v_mfma_f32_16x16x16bf16_1kv_mfma_f32_16x16x16f16v_mfma_f32_16x16x1f32v_mfma_f32_16x16x1_4b_f32v_mfma_f32_16x16x4bf16_1kv_mfma_f32_16x16x4_4b_bf16\
v_mfma_f32_16x16x4f16v_mfma_f32_16x16x4_4b_f16v_mfma_f32_16x16x4f32v_mfma_f32_32x32x1f32v_mfma_f32_32x32x1_2b_f32v_mfma_f32_32x32x2f32\
v_mfma_f32_32x32x4bf16_1kv_mfma_f32_32x32x4_2b_bf16v_mfma_f32_32x32x4f16v_mfma_f32_32x32x4_2b_f16v_mfma_f32_32x32x8bf16_1kv_mfma_f32_32x32x8f16\
v_mfma_f32_4x4x1f32v_mfma_f32_4x4x1_16b_f32v_mfma_f32_4x4x4bf16_1kv_mfma_f32_4x4x4_16b_bf16v_mfma_f32_4x4x4f16v_mfma_f32_4x4x4_16b_f16\
v_mfma_f64_16x16x4f64v_mfma_f64_4x4x4f64v_mfma_f64_4x4x4_4b_f64v_mfma_i32_16x16x16i8v_mfma_i32_16x16x4i8v_mfma_i32_16x16x4_4b_i8\
v_mfma_i32_32x32x4i8v_mfma_i32_32x32x4_2b_i8v_mfma_i32_32x32x8i8v_mfma_i32_4x4x4i8v_mfma_i32_4x4x4_16b_i8v_min3_num_f16\
v_min3_num_f32v_min_num_f16v_dual_min_f32v_min_num_f32v_dual_min_num_f32v_min_num_f64\
v_minmax_num_f16v_minmax_num_f32v_dual_mov_b32v_mul_legacy_f32v_dual_mul_dx9_zero_f32v_dual_mul_f32\
v_pk_max_num_f16v_pk_min_num_f16v_subb_u32v_subb_co_u32v_sub_i32v_sub_u32\
v_dual_sub_f32v_sub_i16v_sub_u16v_subbrev_u32v_subbrev_co_u32v_subrev_i32\
v_subrev_u32v_dual_subrev_f32v_subrev_u16v_wmma_f32_16x16x16_bf8_bf8v_wmma_f32_16x16x16_bf8_fp8v_wmma_f32_16x16x16_fp8_bf8\
v_wmma_f32_16x16x16_fp8_fp8v_wmma_i32_16x16x32_iu4\
";

pub static NAME_STARTS: [u32; 2265] = [
    0, 21, 42, 63, 84, 105, 126, 151, 176, 201, 226, 252, 274, 295, 316, 337,
    358, 379, 400, 421, 442, 463, 484, 505, 526, 547, 568, 589, 610, 630, 650, 675,
    699, 720, 741, 763, 785, 806, 827, 841, 855, 865, 877, 893, 908, 923, 938, 957,
    981, 1014, 1039, 1073, 1099, 1134, 1161, 1197, 1219, 1246, 1267, 1288, 1306, 1324, 1344, 1365,
    1387, 1410, 1425, 1439, 1454, 1468, 1485, 1501, 1517, 1533, 1548, 1564, 1589, 1623, 1649, 1684,
    1711, 1747, 1775, 1812, 1835, 1857, 1885, 1906, 1928, 1951, 1975, 1995, 2009, 2026, 2044, 2055,
    2065, 2075, 2092, 2106, 2120, 2134, 2148, 2163, 2178, 2193, 2203, 2213, 2223, 2233, 2247, 2261,
    2276, 2291, 2300, 2315, 2333, 2364, 2395, 2415, 2430, 2445, 2460, 2475, 2494, 2513, 2532, 2551,
    2570, 2585, 2606, 2616, 2630, 2644, 2659, 2674, 2684, 2694, 2708, 2719, 2733, 2746, 2769, 2782,
    2796, 2810, 2825, 2840, 2850, 2860, 2877, 2894, 2920, 2946, 2964, 2976, 2987, 2998, 3016, 3033,
    3050, 3061, 3078, 3089, 3099, 3113, 3130, 3141, 3156, 3174, 3184, 3198, 3215, 3225, 3235, 3245,
    3255, 3269, 3283, 3297, 3311, 3325, 3339, 3354, 3369, 3384, 3399, 3414, 3429, 3439, 3449, 3459,
    3469, 3479, 3489, 3503, 3517, 3531, 3545, 3559, 3573, 3588, 3603, 3618, 3633, 3648, 3663, 3673,
    3683, 3695, 3707, 3723, 3739, 3745, 3754, 3763, 3776, 3789, 3803, 3817, 3833, 3847, 3861, 3874,
    3892, 3909, 3924, 3939, 3955, 3971, 3982, 3993, 4011, 4029, 4056, 4083, 4102, 4115, 4127, 4146,
    4158, 4170, 4181, 4199, 4211, 4237, 4263, 4298, 4333, 4353, 4373, 4393, 4409, 4426, 4440, 4454,
    4469, 4484, 4494, 4504, 4518, 4533, 4550, 4567, 4577, 4587, 4601, 4615, 4630, 4645, 4648, 4667,
    4686, 4705, 4724, 4743, 4762, 4785, 4808, 4831, 4854, 4878, 4898, 4917, 4936, 4955, 4974, 4993,
    5012, 5031, 5050, 5069, 5088, 5107, 5126, 5145, 5164, 5183, 5202, 5220, 5238, 5261, 5283, 5302,
    5321, 5341, 5361, 5380, 5399, 5413, 5426, 5439, 5452, 5469, 5489, 5508, 5527, 5543, 5559, 5572,
    5584, 5597, 5609, 5624, 5638, 5652, 5666, 5679, 5693, 5714, 5734, 5755, 5776, 5797, 5818, 5839,
    5860, 5885, 5910, 5935, 5960, 5986, 6008, 6029, 6050, 6071, 6092, 6113, 6134, 6155, 6176, 6197,
    6218, 6239, 6260, 6281, 6302, 6323, 6344, 6364, 6384, 6413, 6438, 6462, 6483, 6504, 6526, 6548,
    6569, 6590, 6600, 6622, 6638, 6653, 6668, 6683, 6700, 6719, 6741, 6762, 6783, 6801, 6819, 6834,
    6848, 6868, 6887, 6906, 6925, 6943, 6962, 6980, 6999, 7017, 7032, 7046, 7069, 7086, 7102, 7118,
    7134, 7149, 7165, 7183, 7206, 7228, 7237, 7249, 7265, 7285, 7301, 7321, 7337, 7358, 7375, 7392,
    7408, 7423, 7447, 7470, 7487, 7504, 7520, 7537, 7554, 7571, 7587, 7612, 7636, 7664, 7687, 7700,
    7715, 7733, 7753, 7770, 7785, 7802, 7822, 7844, 7863, 7881, 7901, 7918, 7937, 7955, 7975, 7992,
    8008, 8026, 8041, 8058, 8074, 8092, 8107, 8121, 8134, 8151, 8161, 8175, 8193, 8215, 8229, 8247,
    8262, 8274, 8288, 8305, 8324, 8340, 8354, 8370, 8389, 8410, 8428, 8445, 8465, 8489, 8511, 8537,
    8558, 8577, 8600, 8617, 8636, 8652, 8671, 8694, 8715, 8740, 8760, 8778, 8800, 8816, 8834, 8851,
    8870, 8886, 8901, 8919, 8941, 8961, 8985, 9004, 9021, 9042, 9057, 9074, 9088, 9105, 9126, 9145,
    9168, 9186, 9202, 9222, 9236, 9252, 9267, 9284, 9298, 9309, 9324, 9343, 9358, 9373, 9387, 9396,
    9409, 9418, 9427, 9436, 9448, 9457, 9467, 9477, 9489, 9498, 9507, 9530, 9553, 9574, 9595, 9609,
    9623, 9646, 9669, 9690, 9711, 9729, 9747, 9757, 9767, 9778, 9796, 9812, 9828, 9844, 9860, 9880,
    9900, 9916, 9932, 9948, 9964, 9980, 9996, 10012, 10028, 10044, 10060, 10076, 10092, 10107, 10122, 10138,
    10154, 10171, 10188, 10204, 10220, 10229, 10243, 10257, 10272, 10288, 10312, 10326, 10341, 10356, 10371, 10386,
    10395, 10404, 10413, 10422, 10431, 10440, 10453, 10466, 10479, 10492, 10514, 10527, 10540, 10553, 10566, 10574,
    10584, 10594, 10617, 10640, 10663, 10686, 10713, 10740, 10763, 10786, 10809, 10832, 10855, 10878, 10901, 10924,
    10947, 10970, 10993, 11016, 11038, 11060, 11083, 11106, 11130, 11154, 11177, 11200, 11218, 11236, 11253, 11271,
    11288, 11305, 11322, 11338, 11355, 11371, 11393, 11412, 11430, 11448, 11458, 11475, 11501, 11526, 11544, 11560,
    11575, 11591, 11607, 11621, 11635, 11649, 11664, 11678, 11688, 11698, 11706, 11715, 11728, 11741, 11754, 11764,
    11774, 11785, 11797, 11809, 11821, 11833, 11845, 11857, 11869, 11881, 11893, 11905, 11917, 11929, 11941, 11953,
    11965, 11977, 11989, 12001, 12013, 12025, 12037, 12049, 12061, 12073, 12085, 12097, 12110, 12123, 12136, 12149,
    12162, 12175, 12188, 12201, 12214, 12227, 12240, 12253, 12264, 12275, 12286, 12297, 12310, 12323, 12336, 12349,
    12362, 12375, 12388, 12401, 12414, 12427, 12440, 12453, 12463, 12476, 12489, 12502, 12515, 12528, 12541, 12554,
    12567, 12583, 12596, 12616, 12629, 12645, 12664, 12676, 12692, 12703, 12718, 12732, 12743, 12756, 12764, 12788,
    12802, 12815, 12828, 12839, 12850, 12861, 12871, 12881, 12892, 12911, 12936, 12947, 12959, 12968, 12980, 12994,
    13005, 13016, 13026, 13037, 13047, 13057, 13067, 13076, 13086, 13095, 13110, 13125, 13140, 13155, 13165, 13175,
    13185, 13195, 13204, 13213, 13222, 13231, 13244, 13257, 13270, 13279, 13288, 13297, 13306, 13315, 13328, 13341,
    13350, 13359, 13369, 13382, 13395, 13408, 13421, 13437, 13446, 13455, 13467, 13479, 13488, 13497, 13507, 13517,
    13527, 13546, 13565, 13570, 13579, 13588, 13606, 13624, 13633, 13642, 13650, 13658, 13680, 13702, 13715, 13728,
    13750, 13772, 13789, 13806, 13823, 13840, 13857, 13874, 13889, 13911, 13926, 13948, 13962, 13976, 13985, 14002,
    14013, 14024, 14036, 14055, 14073, 14091, 14111, 14130, 14149, 14158, 14175, 14192, 14205, 14222, 14240, 14257,
    14273, 14301, 14310, 14319, 14330, 14339, 14351, 14369, 14379, 14393, 14406, 14413, 14424, 14436, 14447, 14458,
    14467, 14476, 14485, 14497, 14506, 14516, 14538, 14558, 14570, 14576, 14587, 14598, 14610, 14626, 14635, 14648,
    14660, 14672, 14685, 14696, 14708, 14722, 14742, 14758, 14773, 14794, 14803, 14819, 14835, 14852, 14867, 14882,
    14890, 14899, 14908, 14918, 14928, 14947, 14966, 14975, 14984, 15002, 15020, 15037, 15053, 15069, 15085, 15103,
    15123, 15146, 15168, 15190, 15209, 15228, 15244, 15259, 15279, 15299, 15318, 15338, 15357, 15373, 15388, 15406,
    15423, 15440, 15457, 15473, 15490, 15509, 15533, 15556, 15581, 15615, 15641, 15676, 15703, 15739, 15767, 15804,
    15825, 15847, 15870, 15894, 15920, 15955, 15982, 16018, 16046, 16083, 16112, 16150, 16172, 16195, 16219, 16244,
    16261, 16279, 16298, 16308, 16323, 16335, 16344, 16353, 16362, 16376, 16388, 16400, 16412, 16424, 16438, 16453,
    16462, 16471, 16483, 16493, 16503, 16519, 16535, 16548, 16561, 16574, 16588, 16597, 16606, 16615, 16624, 16635,
    16647, 16659, 16669, 16679, 16689, 16698, 16707, 16720, 16735, 16750, 16765, 16777, 16789, 16801, 16813, 16825,
    16837, 16849, 16861, 16873, 16884, 16895, 16906, 16917, 16928, 16939, 16950, 16961, 16972, 16984, 16996, 17008,
    17020, 17032, 17044, 17056, 17068, 17080, 17092, 17104, 17116, 17128, 17140, 17152, 17164, 17176, 17188, 17200,
    17212, 17224, 17236, 17248, 17260, 17272, 17284, 17296, 17308, 17320, 17332, 17344, 17356, 17368, 17380, 17392,
    17404, 17416, 17428, 17440, 17452, 17464, 17476, 17488, 17500, 17512, 17525, 17538, 17551, 17564, 17577, 17590,
    17603, 17616, 17629, 17642, 17655, 17668, 17681, 17694, 17707, 17720, 17733, 17746, 17757, 17768, 17779, 17790,
    17801, 17812, 17823, 17834, 17845, 17856, 17867, 17878, 17889, 17900, 17911, 17927, 17943, 17959, 17972, 17985,
    17998, 18011, 18024, 18037, 18050, 18063, 18076, 18088, 18100, 18112, 18124, 18136, 18148, 18160, 18172, 18184,
    18197, 18210, 18223, 18236, 18249, 18262, 18275, 18288, 18301, 18314, 18327, 18340, 18353, 18366, 18379, 18392,
    18405, 18418, 18431, 18444, 18457, 18470, 18483, 18496, 18509, 18522, 18535, 18548, 18561, 18574, 18587, 18600,
    18613, 18626, 18639, 18652, 18665, 18678, 18691, 18704, 18717, 18730, 18743, 18756, 18769, 18783, 18797, 18811,
    18825, 18839, 18853, 18867, 18881, 18895, 18909, 18923, 18937, 18951, 18965, 18979, 18993, 19007, 19021, 19033,
    19045, 19057, 19069, 19081, 19093, 19105, 19117, 19129, 19141, 19153, 19165, 19177, 19189, 19201, 19214, 19227,
    19236, 19245, 19258, 19270, 19282, 19294, 19306, 19319, 19332, 19345, 19359, 19372, 19385, 19398, 19411, 19424,
    19437, 19453, 19469, 19485, 19501, 19514, 19527, 19540, 19559, 19572, 19585, 19598, 19611, 19632, 19650, 19668,
    19684, 19701, 19717, 19733, 19749, 19765, 19781, 19797, 19813, 19834, 19855, 19876, 19897, 19917, 19933, 19949,
    19964, 19984, 20013, 20042, 20064, 20086, 20108, 20130, 20158, 20186, 20214, 20241, 20268, 20295, 20322, 20349,
    20377, 20404, 20430, 20456, 20482, 20508, 20533, 20558, 20583, 20608, 20633, 20658, 20683, 20708, 20734, 20759,
    20784, 20810, 20835, 20860, 20886, 20911, 20936, 20962, 20987, 21012, 21043, 21073, 21103, 21134, 21164, 21194,
    21223, 21251, 21279, 21296, 21312, 21328, 21344, 21357, 21370, 21383, 21396, 21411, 21426, 21441, 21463, 21477,
    21491, 21506, 21521, 21537, 21551, 21566, 21580, 21594, 21608, 21626, 21643, 21658, 21676, 21694, 21712, 21730,
    21743, 21757, 21770, 21784, 21797, 21811, 21824, 21838, 21847, 21856, 21872, 21883, 21894, 21905, 21923, 21932,
    21941, 21950, 21966, 21979, 21994, 22009, 22020, 22031, 22050, 22060, 22070, 22080, 22091, 22102, 22113, 22124,
    22135, 22154, 22173, 22192, 22208, 22224, 22240, 22256, 22276, 22292, 22316, 22331, 22348, 22365, 22380, 22399,
    22414, 22436, 22458, 22481, 22492, 22503, 22514, 22523, 22538, 22547, 22556, 22572, 22586, 22600, 22610, 22620,
    22633, 22646, 22659, 22672, 22682, 22692, 22705, 22718, 22731, 22740, 22749, 22765, 22774, 22783, 22792, 22805,
    22818, 22831, 22847, 22863, 22879, 22895, 22908, 22923, 22938, 22947, 22960, 22973, 22986, 22997, 23008, 23019,
    23030, 23040, 23050, 23060, 23070, 23080, 23090, 23099, 23108, 23117, 23126, 23135, 23151, 23160, 23169, 23183,
    23197, 23210, 23223, 23236, 23256, 23276, 23288, 23300, 23312, 23324, 23342, 23360, 23370, 23380, 23390, 23400,
    23410, 23420, 23447, 23471, 23494, 23516, 23538, 23562, 23589, 23616, 23639, 23666, 23693, 23716, 23738, 23760,
    23783, 23805, 23829, 23856, 23883, 23906, 23933, 23960, 23982, 24004, 24026, 24049, 24071, 24094, 24116, 24142,
    24165, 24187, 24207, 24227, 24248, 24268, 24290, 24310, 24332, 24354, 24375, 24397, 24419, 24441, 24462, 24483,
    24502, 24521, 24531, 24541, 24551, 24561, 24571, 24581, 24590, 24599, 24608, 24617, 24626, 24642, 24651, 24660,
    24674, 24688, 24701, 24714, 24727, 24747, 24767, 24779, 24791, 24803, 24815, 24824, 24833, 24842, 24855, 24868,
    24884, 24898, 24915, 24929, 24938, 24956, 24965, 24974, 24983, 24995, 25011, 25023, 25039, 25052, 25064, 25076,
    25088, 25101, 25113, 25118, 25127, 25136, 25145, 25153, 25161, 25175, 25185, 25201, 25222, 25242, 25263, 25279,
    25296, 25317, 25328, 25340, 25352, 25364, 25376, 25392, 25404, 25416, 25429, 25445, 25461, 25473, 25485, 25497,
    25509, 25521, 25538, 25554, 25566, 25578, 25590, 25607, 25623, 25635, 25647, 25659, 25674, 25686, 25698, 25708,
    25724, 25739, 25754, 25763, 25772, 25781, 25796, 25812, 25831, 25845, 25856, 25867, 25878, 25893, 25908, 25917,
    25926, 25935, 25951, 25962, 25973, 25984, 25995, 26006, 26017, 26028, 26039, 26051, 26063, 26074, 26083, 26092,
    26100, 26115, 26141, 26150, 26159, 26189, 26219, 26249, 26279, 26305, 26330, 26356, 26385, 26414, 26439, 26468,
    26497, 26523, 26548, 26574, 26603, 26632, 26657, 26686, 26715, 26744, 26773, 26802, 26831, 26856, 26880, 26904,
    26928, 26938, 26948, 26958, 26973, 26985, 26994, 27003, 27015, 27027, 27039, 27051, 27069, 27084, 27096, 27108,
    27123, 27138, 27148, 27158, 27171, 27198, 27223, 27249, 27278, 27307, 27332, 27361, 27390, 27415, 27440, 27465,
    27481, 27492, 27503, 27514, 27539, 27570, 27593, 27622, 27646, 27676, 27709, 27742, 27765, 27794, 27827, 27860,
    27883, 27912, 27935, 27964, 27993, 28008, 28017, 28027, 28037, 28046, 28055, 28072, 28092, 28109, 28129, 28150,
    28174, 28196, 28221, 28239, 28266, 28283, 28303, 28320, 28340, 28358, 28383, 28404, 28422, 28443, 28461, 28482,
    28500, 28525, 28546, 28564, 28585, 28603, 28624, 28640, 28659, 28676, 28696, 28714, 28735, 28752, 28772, 28791,
    28808, 28827, 28846, 28867, 28891, 28916, 28942, 28969, 28993, 29020, 29044, 29068, 29089, 29110, 29128, 29145,
    29163, 29180, 29200, 29218, 29236, 29256, 29273, 29293, 29318, 29344, 29371, 29399, 29424, 29448, 29476, 29498,
    29529, 29541, 29553, 29565, 29577, 29593, 29609, 29625, 29641, 29653, 29665, 29681, 29697, 29715, 29727, 29738,
    29749, 29767, 29784, 29801, 29812, 29829, 29840, 29850, 29864, 29881, 29892, 29907, 29925, 29935, 29949, 29966,
    29980, 29994, 30012, 30030, 30044, 30058, 30076, 30094, 30107, 30120, 30137, 30154, 30173, 30186, 30198, 30217,
    30229, 30241, 30252, 30270, 30282, 30300, 30318, 30340, 30362, 30379, 30396, 30402, 30417, 30435, 30450, 30468,
    30487, 30509, 30529, 30552, 30577, 30592, 30610, 30625, 30643, 30659, 30682, 30701, 30717, 30736, 30752, 30771,
    30787, 30810, 30829, 30845, 30864, 30880, 30899, 30913, 30930, 30945, 30963, 30979, 30998, 31013, 31031, 31048,
    31063, 31080, 31097, 31116, 31138, 31160, 31182, 31201, 31220, 31236, 31251, 31267, 31282, 31300, 31316, 31332,
    31350, 31365, 31383, 31406, 31428, 31445, 31465, 31482, 31502, 31523, 31547, 31569, 31594, 31612, 31639, 31656,
    31676, 31693, 31713, 31731, 31756, 31777, 31795, 31816, 31834, 31855, 31873, 31898, 31919, 31937, 31958, 31976,
    31997, 32013, 32032, 32049, 32069, 32087, 32108, 32125, 32145, 32169, 32188, 32205, 32224, 32243, 32264, 32288,
    32312, 32336, 32357, 32378, 32396, 32413, 32436, 32457, 32480, 32502, 32523, 32545, 32566, 32584, 32601, 32626,
    32646, 32664, 32682, 32702, 32719, 32739, 32764, 32788, 32809, 32830, 32850, 32870, 32891, 32911, 32931, 32952,
    32973, 32994, 33008, 33021, 33033, 33045, 33060, 33073, 33093, 33113, 33131, 33149, 33160, 33171, 33191, 33211,
    33229, 33247, 33259, 33274, 33286, 33301, 33317, 33336, 33348, 33363, 33375, 33390, 33403, 33419, 33432, 33448,
    33461, 33477, 33490, 33506, 33517, 33531, 33543, 33558, 33571, 33587, 33599, 33614, 33633, 33655, 33674, 33696,
    33719, 33745, 33764, 33786, 33805, 33827, 33847, 33870, 33890, 33913, 33933, 33956, 33976, 33999, 34017, 34038,
    34057, 34079, 34099, 34122, 34141, 34163, 34184, 34205, 34224, 34246, 34267, 34289, 34309, 34331, 34342, 34357,
    34372, 34387, 34400, 34413, 34427, 34441, 34453, 34468, 34482, 34495, 34508, 34521, 34534, 34553, 34572, 34582,
    34592, 34611, 34630, 34652, 34672, 34694, 34717, 34738, 34761, 34776, 34791, 34804, 34819, 34831, 34843, 34858,
    34868, 34888, 34906, 34926, 34946, 34968, 34993, 35018, 35043, 35065, 35087, 35106, 35124, 35146, 35169, 35191,
    35214, 35236, 35255, 35273, 35294, 35313, 35332, 35353, 35371, 35392, 35418, 35443, 35468, 35494, 35521, 35549,
    35575, 35602, 35630, 35659, 35669, 35682, 35691, 35700, 35714, 35723, 35732, 35749, 35763, 35773, 35783, 35796,
    35809, 35822, 35836, 35850, 35864, 35882, 35892, 35909, 35926, 35946, 35966, 35986, 36006, 36025, 36041, 36064,
    36079, 36101, 36117, 36133, 36150, 36165, 36181, 36199, 36215, 36231, 36245, 36259, 36272, 36286, 36299, 36317,
    36330, 36346, 36362, 36376, 36390, 36416, 36438, 36459, 36484, 36509, 36535, 36556, 36581, 36602, 36623, 36648,
    36669, 36694, 36720, 36741, 36766, 36791, 36812, 36831, 36855, 36878, 36903, 36922, 36946, 36967, 36986, 37009,
    37030, 37050, 37074, 37094, 37118, 37138, 37156, 37179, 37193, 37207, 37220, 37234, 37247, 37265, 37278, 37294,
    37310, 37324, 37340, 37363, 37377, 37393, 37409, 37419, 37432, 37441, 37450, 37464, 37473, 37482, 37495, 37511,
    37523, 37535, 37552, 37564, 37591, 37618, 37645, 37672, 37695,
];
