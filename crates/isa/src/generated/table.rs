// Written by crates/isa/generator/generate.py. Do not edit.

use crate::info::{Class, Effects, Latency, OpcodeInfo, OperandFlags, OperandInfo, Role, Type};
use crate::table::{Accepts, Encoding, Format::*, OpcodeRow, encoding as e, flags, row as r};
use crate::Opcode;

pub const GFX803: u32 = 1 << 0;
pub const GFX900: u32 = 1 << 1;
pub const GFX904: u32 = 1 << 2;
pub const GFX906: u32 = 1 << 3;
pub const GFX908: u32 = 1 << 4;
pub const GFX90A: u32 = 1 << 5;
pub const GFX942: u32 = 1 << 6;
pub const GFX950: u32 = 1 << 7;
pub const GFX9_GENERIC: u32 = 1 << 8;
pub const GFX9_4_GENERIC: u32 = 1 << 9;
pub const GFX1010: u32 = 1 << 10;
pub const GFX1011: u32 = 1 << 11;
pub const GFX1013: u32 = 1 << 12;
pub const GFX1030: u32 = 1 << 13;
pub const GFX1100: u32 = 1 << 14;
pub const GFX1150: u32 = 1 << 15;
pub const GFX1200: u32 = 1 << 16;
pub const GFX1200_TRUE16: u32 = 1 << 17;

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
const O18: OperandInfo = OperandInfo::new(Role::Data1, Type::Bits, [8, 8], flags!(OperandFlags: AGPR VGPR));
const O19: OperandInfo = OperandInfo::new(Role::Data1, Type::Bits, [4, 4], flags!(OperandFlags: AGPR VGPR));
const O20: OperandInfo = OperandInfo::new(Role::Data1, Type::Bits, [1, 1], flags!(OperandFlags: AGPR VGPR));
const O21: OperandInfo = OperandInfo::new(Role::Data1, Type::Bits, [2, 2], flags!(OperandFlags: AGPR VGPR));
const O22: OperandInfo = OperandInfo::new(Role::Address, Type::Bits, [1, 1], flags!(OperandFlags: AGPR VGPR));
const O23: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [4, 4], flags!(OperandFlags: AGPR VGPR));
const O24: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [3, 3], flags!(OperandFlags: AGPR VGPR));
const O25: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL VGPR));
const O26: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL VGPR));
const O27: OperandInfo = OperandInfo::new(Role::Src2, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL VGPR));
const O28: OperandInfo = OperandInfo::new(Role::Src3, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL VGPR));
const O29: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [1, 1], flags!(OperandFlags: AGPR OPTIONAL VGPR));
const O30: OperandInfo = OperandInfo::new(Role::ScalarAddress, Type::Bits, [2, 2], flags!(OperandFlags: OPTIONAL SGPR));
const O31: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [2, 2], flags!(OperandFlags: AGPR OPTIONAL VGPR));
const O32: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [32, 32], flags!(OperandFlags: AGPR VGPR));
const O33: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [4, 2], flags!(OperandFlags: AGPR VGPR));
const O34: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [2, 1], flags!(OperandFlags: AGPR VGPR));
const O35: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [32, 32], flags!(OperandFlags: AGPR VGPR));
const O36: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [0, 0], flags!(OperandFlags: AGPR OPTIONAL VGPR));
const O37: OperandInfo = OperandInfo::new(Role::Resource, Type::Bits, [0, 0], flags!(OperandFlags: SGPR));
const O38: OperandInfo = OperandInfo::new(Role::Absent, Type::Bits, [0, 0], flags!(OperandFlags: OPTIONAL));
const O39: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [0, 0], flags!(OperandFlags: AGPR TIED VGPR));
const O40: OperandInfo = OperandInfo::new(Role::Address, Type::Bits, [0, 0], flags!(OperandFlags: VGPR));
const O41: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [0, 0], flags!(OperandFlags: AGPR VGPR));
const O42: OperandInfo = OperandInfo::new(Role::Sampler, Type::Bits, [4, 4], flags!(OperandFlags: SGPR));
const O43: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [1, 1], flags!(OperandFlags: VGPR));
const O44: OperandInfo = OperandInfo::new(Role::Dst, Type::I32, [1, 1], flags!(OperandFlags: SGPR));
const O45: OperandInfo = OperandInfo::new(Role::Src0, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O46: OperandInfo = OperandInfo::new(Role::Src1, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O47: OperandInfo = OperandInfo::new(Role::Dst, Type::F16, [1, 1], flags!(OperandFlags: SGPR));
const O48: OperandInfo = OperandInfo::new(Role::Src0, Type::F16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O49: OperandInfo = OperandInfo::new(Role::Src1, Type::F16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O50: OperandInfo = OperandInfo::new(Role::Dst, Type::F32, [1, 1], flags!(OperandFlags: SGPR));
const O51: OperandInfo = OperandInfo::new(Role::Src0, Type::F32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O52: OperandInfo = OperandInfo::new(Role::Src1, Type::F32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O53: OperandInfo = OperandInfo::new(Role::Dst, Type::I64, [2, 2], flags!(OperandFlags: SGPR));
const O54: OperandInfo = OperandInfo::new(Role::Src0, Type::I64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR));
const O55: OperandInfo = OperandInfo::new(Role::Src1, Type::I64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR));
const O56: OperandInfo = OperandInfo::new(Role::Tied, Type::I32, [1, 1], flags!(OperandFlags: SGPR TIED));
const O57: OperandInfo = OperandInfo::new(Role::ScalarAddress, Type::Bits, [2, 2], flags!(OperandFlags: SGPR));
const O58: OperandInfo = OperandInfo::new(Role::ScalarOffset, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL SGPR));
const O59: OperandInfo = OperandInfo::new(Role::ScalarAddress, Type::Bits, [4, 4], flags!(OperandFlags: SGPR));
const O60: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL SGPR));
const O61: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [1, 1], flags!(OperandFlags: SGPR TIED));
const O62: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [2, 2], flags!(OperandFlags: OPTIONAL SGPR));
const O63: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [2, 2], flags!(OperandFlags: SGPR TIED));
const O64: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [4, 4], flags!(OperandFlags: OPTIONAL SGPR));
const O65: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [4, 4], flags!(OperandFlags: SGPR TIED));
const O66: OperandInfo = OperandInfo::new(Role::Src0, Type::I32, [1, 1], flags!(OperandFlags: INLINE SGPR));
const O67: OperandInfo = OperandInfo::new(Role::Tied, Type::I64, [2, 2], flags!(OperandFlags: SGPR TIED));
const O68: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [4, 4], flags!(OperandFlags: SGPR));
const O69: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [8, 8], flags!(OperandFlags: SGPR));
const O70: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [1, 1], flags!(OperandFlags: SGPR));
const O71: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [16, 16], flags!(OperandFlags: SGPR));
const O72: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [2, 2], flags!(OperandFlags: SGPR));
const O73: OperandInfo = OperandInfo::new(Role::Data0, Type::Bits, [3, 3], flags!(OperandFlags: SGPR));
const O74: OperandInfo = OperandInfo::new(Role::Src0, Type::I64, [2, 2], flags!(OperandFlags: INLINE SGPR));
const O75: OperandInfo = OperandInfo::new(Role::Src1, Type::I64, [2, 2], flags!(OperandFlags: INLINE SGPR));
const O76: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [2, 2], flags!(OperandFlags: SGPR));
const O77: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [1, 1], flags!(OperandFlags: SGPR));
const O78: OperandInfo = OperandInfo::new(Role::Src0, Type::I16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O79: OperandInfo = OperandInfo::new(Role::Src1, Type::I16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O80: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [1, 1], flags!(OperandFlags: SGPR));
const O81: OperandInfo = OperandInfo::new(Role::Dst, Type::PkF16, [1, 1], flags!(OperandFlags: SGPR));
const O82: OperandInfo = OperandInfo::new(Role::Literal, Type::F32, [1, 1], flags!(OperandFlags: LITERAL));
const O83: OperandInfo = OperandInfo::new(Role::Tied, Type::F16, [1, 1], flags!(OperandFlags: SGPR TIED));
const O84: OperandInfo = OperandInfo::new(Role::Tied, Type::F32, [1, 1], flags!(OperandFlags: SGPR TIED));
const O85: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [2, 2], flags!(OperandFlags: SGPR));
const O86: OperandInfo = OperandInfo::new(Role::Literal, Type::I32, [1, 1], flags!(OperandFlags: LITERAL));
const O87: OperandInfo = OperandInfo::new(Role::ScalarAddress, Type::Bits, [1, 1], flags!(OperandFlags: OPTIONAL SGPR));
const O88: OperandInfo = OperandInfo::new(Role::Dst, Type::I32, [1, 1], flags!(OperandFlags: AGPR));
const O89: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [1, 1], flags!(OperandFlags: AGPR));
const O90: OperandInfo = OperandInfo::new(Role::Dst, Type::I32, [1, 1], flags!(OperandFlags: VGPR));
const O91: OperandInfo = OperandInfo::new(Role::Src0, Type::I32, [1, 1], flags!(OperandFlags: INLINE SGPR VGPR));
const O92: OperandInfo = OperandInfo::new(Role::Src0, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O93: OperandInfo = OperandInfo::new(Role::Src1, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O94: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O95: OperandInfo = OperandInfo::new(Role::MaskDst, Type::LaneMask, [1, 2], flags!(OperandFlags: SGPR));
const O96: OperandInfo = OperandInfo::new(Role::Src2, Type::LaneMask, [1, 2], flags!(OperandFlags: SGPR));
const O97: OperandInfo = OperandInfo::new(Role::Dst, Type::F16, [1, 1], flags!(OperandFlags: VGPR));
const O98: OperandInfo = OperandInfo::new(Role::Src0, Type::F16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O99: OperandInfo = OperandInfo::new(Role::Src1, Type::F16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O100: OperandInfo = OperandInfo::new(Role::Dst, Type::F32, [1, 1], flags!(OperandFlags: VGPR));
const O101: OperandInfo = OperandInfo::new(Role::Src0, Type::F32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O102: OperandInfo = OperandInfo::new(Role::Src1, Type::F32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O103: OperandInfo = OperandInfo::new(Role::Dst, Type::F64, [2, 2], flags!(OperandFlags: VGPR));
const O104: OperandInfo = OperandInfo::new(Role::Src0, Type::F64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O105: OperandInfo = OperandInfo::new(Role::Src1, Type::F64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O106: OperandInfo = OperandInfo::new(Role::Dst, Type::I16, [1, 1], flags!(OperandFlags: VGPR));
const O107: OperandInfo = OperandInfo::new(Role::Src0, Type::I16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O108: OperandInfo = OperandInfo::new(Role::Src1, Type::I16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O109: OperandInfo = OperandInfo::new(Role::Dst, Type::I64, [2, 2], flags!(OperandFlags: VGPR));
const O110: OperandInfo = OperandInfo::new(Role::Src1, Type::I64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O111: OperandInfo = OperandInfo::new(Role::Src2, Type::I16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O112: OperandInfo = OperandInfo::new(Role::Dst, Type::LaneMask, [1, 2], flags!(OperandFlags: SGPR));
const O113: OperandInfo = OperandInfo::new(Role::Src0, Type::I64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O114: OperandInfo = OperandInfo::new(Role::Dst, Type::LaneMask, [1, 2], flags!(OperandFlags: OPTIONAL SGPR));
const O115: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O116: OperandInfo = OperandInfo::new(Role::Src0, Type::Bf16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O117: OperandInfo = OperandInfo::new(Role::Dst, Type::PkBf16, [1, 1], flags!(OperandFlags: VGPR));
const O118: OperandInfo = OperandInfo::new(Role::Tied, Type::I32, [1, 1], flags!(OperandFlags: TIED VGPR));
const O119: OperandInfo = OperandInfo::new(Role::Dst, Type::PkF16, [1, 1], flags!(OperandFlags: VGPR));
const O120: OperandInfo = OperandInfo::new(Role::Dst, Type::PkF32, [2, 2], flags!(OperandFlags: VGPR));
const O121: OperandInfo = OperandInfo::new(Role::Dst, Type::PkI16, [1, 1], flags!(OperandFlags: VGPR));
const O122: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [6, 6], flags!(OperandFlags: VGPR));
const O123: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [16, 16], flags!(OperandFlags: VGPR));
const O124: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [16, 16], flags!(OperandFlags: VGPR));
const O125: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [16, 16], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O126: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [6, 6], flags!(OperandFlags: VGPR));
const O127: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [6, 6], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O128: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [32, 32], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O129: OperandInfo = OperandInfo::new(Role::Src0, Type::PkBf16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O130: OperandInfo = OperandInfo::new(Role::Src0, Type::PkF16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O131: OperandInfo = OperandInfo::new(Role::Tied, Type::F32, [1, 1], flags!(OperandFlags: TIED VGPR));
const O132: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [32, 32], flags!(OperandFlags: VGPR));
const O133: OperandInfo = OperandInfo::new(Role::Dst, Type::I32, [1, 1], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O134: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [2, 2], flags!(OperandFlags: VGPR));
const O135: OperandInfo = OperandInfo::new(Role::Src2, Type::F16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O136: OperandInfo = OperandInfo::new(Role::Src2, Type::F64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O137: OperandInfo = OperandInfo::new(Role::Dst, Type::Bf16, [1, 1], flags!(OperandFlags: VGPR));
const O138: OperandInfo = OperandInfo::new(Role::Src1, Type::PkBf16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O139: OperandInfo = OperandInfo::new(Role::Src2, Type::Bf16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O140: OperandInfo = OperandInfo::new(Role::Src1, Type::PkF16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O141: OperandInfo = OperandInfo::new(Role::Src0, Type::PkI16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O142: OperandInfo = OperandInfo::new(Role::Src1, Type::PkI16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O143: OperandInfo = OperandInfo::new(Role::Src0, Type::F16, [1, 1], flags!(OperandFlags: INLINE SGPR VGPR));
const O144: OperandInfo = OperandInfo::new(Role::Src1, Type::F16, [1, 1], flags!(OperandFlags: INLINE SGPR VGPR));
const O145: OperandInfo = OperandInfo::new(Role::Src2, Type::F16, [1, 1], flags!(OperandFlags: INLINE SGPR VGPR));
const O146: OperandInfo = OperandInfo::new(Role::Tied, Type::F16, [1, 1], flags!(OperandFlags: TIED VGPR));
const O147: OperandInfo = OperandInfo::new(Role::Src1, Type::F16, [1, 1], flags!(OperandFlags: VGPR));
const O148: OperandInfo = OperandInfo::new(Role::Literal, Type::F16, [1, 1], flags!(OperandFlags: LITERAL));
const O149: OperandInfo = OperandInfo::new(Role::Src1, Type::F32, [1, 1], flags!(OperandFlags: VGPR));
const O150: OperandInfo = OperandInfo::new(Role::Tied, Type::F64, [2, 2], flags!(OperandFlags: TIED VGPR));
const O151: OperandInfo = OperandInfo::new(Role::Src0, Type::F32, [1, 1], flags!(OperandFlags: VGPR));
const O152: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [1, 1], flags!(OperandFlags: VGPR));
const O153: OperandInfo = OperandInfo::new(Role::Src2, Type::I64, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O154: OperandInfo = OperandInfo::new(Role::Dst, Type::I64, [2, 2], flags!(OperandFlags: FORWARDING_BUG VGPR));
const O155: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [8, 8], flags!(OperandFlags: AGPR VGPR));
const O156: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [8, 8], flags!(OperandFlags: AGPR VGPR));
const O157: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [4, 4], flags!(OperandFlags: AGPR INLINE VGPR));
const O158: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [2, 2], flags!(OperandFlags: AGPR VGPR));
const O159: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [2, 2], flags!(OperandFlags: AGPR VGPR));
const O160: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [16, 16], flags!(OperandFlags: AGPR EARLY_CLOBBER VGPR));
const O161: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [1, 1], flags!(OperandFlags: AGPR VGPR));
const O162: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [1, 1], flags!(OperandFlags: AGPR VGPR));
const O163: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [16, 16], flags!(OperandFlags: AGPR INLINE VGPR));
const O164: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [4, 4], flags!(OperandFlags: AGPR VGPR));
const O165: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [4, 4], flags!(OperandFlags: AGPR VGPR));
const O166: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [32, 32], flags!(OperandFlags: AGPR EARLY_CLOBBER VGPR));
const O167: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [32, 32], flags!(OperandFlags: AGPR INLINE VGPR));
const O168: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [8, 8], flags!(OperandFlags: AGPR EARLY_CLOBBER VGPR));
const O169: OperandInfo = OperandInfo::new(Role::Src2, Type::F64, [8, 8], flags!(OperandFlags: AGPR INLINE VGPR));
const O170: OperandInfo = OperandInfo::new(Role::Src2, Type::F64, [2, 2], flags!(OperandFlags: AGPR INLINE VGPR));
const O171: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [4, 4], flags!(OperandFlags: AGPR INLINE VGPR));
const O172: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [16, 16], flags!(OperandFlags: AGPR INLINE VGPR));
const O173: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [32, 32], flags!(OperandFlags: AGPR INLINE VGPR));
const O174: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [1, 1], flags!(OperandFlags: VGPR));
const O175: OperandInfo = OperandInfo::new(Role::Dst, Type::I64, [2, 2], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O176: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [4, 4], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O177: OperandInfo = OperandInfo::new(Role::Src2, Type::Bits, [4, 4], flags!(OperandFlags: VGPR));
const O178: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR));
const O179: OperandInfo = OperandInfo::new(Role::Src0, Type::I32, [1, 1], flags!(OperandFlags: VGPR));
const O180: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [1, 1], flags!(OperandFlags: VGPR));
const O181: OperandInfo = OperandInfo::new(Role::Src0, Type::PkF32, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O182: OperandInfo = OperandInfo::new(Role::Src1, Type::PkF32, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O183: OperandInfo = OperandInfo::new(Role::Src2, Type::PkF16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O184: OperandInfo = OperandInfo::new(Role::Src2, Type::PkF32, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O185: OperandInfo = OperandInfo::new(Role::Src0, Type::PkF16, [1, 1], flags!(OperandFlags: SGPR VGPR));
const O186: OperandInfo = OperandInfo::new(Role::Src1, Type::PkF16, [1, 1], flags!(OperandFlags: SGPR VGPR));
const O187: OperandInfo = OperandInfo::new(Role::Tied, Type::PkF16, [1, 1], flags!(OperandFlags: TIED VGPR));
const O188: OperandInfo = OperandInfo::new(Role::Src2, Type::PkI16, [1, 1], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O189: OperandInfo = OperandInfo::new(Role::Dst, Type::PkI32, [2, 2], flags!(OperandFlags: VGPR));
const O190: OperandInfo = OperandInfo::new(Role::Src0, Type::PkI32, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O191: OperandInfo = OperandInfo::new(Role::Src1, Type::PkI32, [2, 2], flags!(OperandFlags: INLINE LITERAL SGPR VGPR));
const O192: OperandInfo = OperandInfo::new(Role::Dst, Type::I32, [1, 1], flags!(OperandFlags: NOT_M0 SGPR));
const O193: OperandInfo = OperandInfo::new(Role::Src1, Type::I32, [1, 1], flags!(OperandFlags: INLINE SGPR));
const O194: OperandInfo = OperandInfo::new(Role::Dst, Type::F16, [1, 1], flags!(OperandFlags: NOT_EXEC SGPR));
const O195: OperandInfo = OperandInfo::new(Role::Dst, Type::F32, [1, 1], flags!(OperandFlags: NOT_EXEC SGPR));
const O196: OperandInfo = OperandInfo::new(Role::Src2, Type::Bits, [1, 1], flags!(OperandFlags: VGPR));
const O197: OperandInfo = OperandInfo::new(Role::Tied, Type::Bits, [4, 4], flags!(OperandFlags: AGPR TIED VGPR));
const O198: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [16, 16], flags!(OperandFlags: AGPR VGPR));
const O199: OperandInfo = OperandInfo::new(Role::Tied, Type::Bits, [16, 16], flags!(OperandFlags: AGPR TIED VGPR));
const O200: OperandInfo = OperandInfo::new(Role::Src0, Type::I16, [1, 1], flags!(OperandFlags: VGPR));
const O201: OperandInfo = OperandInfo::new(Role::Tied, Type::I16, [1, 1], flags!(OperandFlags: TIED VGPR));
const O202: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [4, 2], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O203: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [4, 2], flags!(OperandFlags: VGPR));
const O204: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [8, 4], flags!(OperandFlags: VGPR));
const O205: OperandInfo = OperandInfo::new(Role::Tied, Type::Bits, [4, 2], flags!(OperandFlags: TIED VGPR));
const O206: OperandInfo = OperandInfo::new(Role::Dst, Type::Bits, [8, 4], flags!(OperandFlags: EARLY_CLOBBER VGPR));
const O207: OperandInfo = OperandInfo::new(Role::Tied, Type::Bits, [8, 4], flags!(OperandFlags: TIED VGPR));
const O208: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [2, 1], flags!(OperandFlags: VGPR));
const O209: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [4, 2], flags!(OperandFlags: VGPR));
const O210: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [2, 1], flags!(OperandFlags: VGPR));
const O211: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [8, 8], flags!(OperandFlags: VGPR));
const O212: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [8, 8], flags!(OperandFlags: VGPR));
const O213: OperandInfo = OperandInfo::new(Role::Src2, Type::F64, [8, 4], flags!(OperandFlags: INLINE VGPR));
const O214: OperandInfo = OperandInfo::new(Role::Src2, Type::Bf16, [4, 2], flags!(OperandFlags: INLINE VGPR));
const O215: OperandInfo = OperandInfo::new(Role::Src2, Type::F16, [4, 2], flags!(OperandFlags: INLINE VGPR));
const O216: OperandInfo = OperandInfo::new(Role::Src2, Type::F32, [8, 4], flags!(OperandFlags: INLINE VGPR));
const O217: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [2, 2], flags!(OperandFlags: VGPR));
const O218: OperandInfo = OperandInfo::new(Role::Src2, Type::I32, [8, 4], flags!(OperandFlags: INLINE VGPR));
const O219: OperandInfo = OperandInfo::new(Role::Src0, Type::Bits, [4, 4], flags!(OperandFlags: VGPR));
const O220: OperandInfo = OperandInfo::new(Role::Src1, Type::Bits, [4, 4], flags!(OperandFlags: VGPR));

const A0: Accepts = flags!(Accepts: );
const A1: Accepts = flags!(Accepts: LDS);
const A2: Accepts = flags!(Accepts: GDS);
const A3: Accepts = flags!(Accepts: GDS SWAPS_DATA);
const A4: Accepts = flags!(Accepts: SWAPS_DATA);
const A5: Accepts = flags!(Accepts: SIMM16);
const A6: Accepts = flags!(Accepts: DPP DPP8);
const A7: Accepts = flags!(Accepts: DPP SDWA SUFFIX);
const A8: Accepts = flags!(Accepts: CLAMP SUFFIX);
const A9: Accepts = flags!(Accepts: DPP DPP8 SDWA SUFFIX);
const A10: Accepts = flags!(Accepts: DPP DPP8 SUFFIX);
const A11: Accepts = flags!(Accepts: CLAMP DPP DPP8 SUFFIX);
const A12: Accepts = flags!(Accepts: CLAMP);
const A13: Accepts = flags!(Accepts: CLAMP DPP DPP8);
const A14: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP NEG0 NEG1 OMOD SUFFIX);
const A15: Accepts = flags!(Accepts: DPP DPP8 HALF0 HALF1 HALF3 SUFFIX);
const A16: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 HALF0 HALF1 HALF3 NEG0 NEG1 OMOD OP_SEL0 OP_SEL1 OP_SEL3 SUFFIX);
const A17: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 NEG0 NEG1 OMOD SUFFIX);
const A18: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP NEG0 NEG1 OMOD);
const A19: Accepts = flags!(Accepts: SUFFIX);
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
const A42: Accepts = flags!(Accepts: DPP DPP8 HALF0 HALF1 OP_SEL0 OP_SEL1 SUFFIX);
const A43: Accepts = flags!(Accepts: ABS0 ABS1 DPP DPP8 HALF0 HALF1 HALF3 NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A44: Accepts = flags!(Accepts: ABS0 ABS1 DPP DPP8 NEG0 NEG1);
const A45: Accepts = flags!(Accepts: ABS0 ABS1 NEG0 NEG1 SUFFIX);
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
const A58: Accepts = flags!(Accepts: DPP DPP8 HALF0 OP_SEL0 SUFFIX);
const A59: Accepts = flags!(Accepts: ABS0 ABS1 NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A60: Accepts = flags!(Accepts: ABS0 ABS1 DPP DPP8 NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A61: Accepts = flags!(Accepts: ABS0 ABS1 DPP DPP8 HALF3 NEG0 NEG1 OP_SEL3);
const A62: Accepts = flags!(Accepts: HALF0 SUFFIX);
const A63: Accepts = flags!(Accepts: OP_SEL0 OP_SEL3 SUFFIX);
const A64: Accepts = flags!(Accepts: HALF0 OP_SEL0 SUFFIX);
const A65: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 NEG0 NEG1);
const A66: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A67: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 HALF0 HALF1 NEG0 NEG1 OP_SEL0 OP_SEL1);
const A68: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A69: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP NEG0 NEG1);
const A70: Accepts = flags!(Accepts: ABS0 CLAMP NEG0);
const A71: Accepts = flags!(Accepts: ABS0 CLAMP DPP DPP8 NEG0);
const A72: Accepts = flags!(Accepts: ABS1 NEG1 OP_SEL0 OP_SEL1 OP_SEL3);
const A73: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 NEG0 NEG1 NEG2 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A74: Accepts = flags!(Accepts: ABS0 ABS1 NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A75: Accepts = flags!(Accepts: ABS0 ABS2 NEG0 NEG2 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A76: Accepts = flags!(Accepts: ABS0 NEG0 OP_SEL0 OP_SEL1 OP_SEL3);
const A77: Accepts = flags!(Accepts: ABS0 NEG0 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A78: Accepts = flags!(Accepts: ABS0 DPP DPP8 NEG0 OP_SEL2 OP_SEL3);
const A79: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP NEG0 NEG1 NEG2 OMOD OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A80: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP DPP DPP8 HALF0 HALF1 HALF2 HALF3 NEG0 NEG1 NEG2 OMOD OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A81: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP DPP DPP8 NEG0 NEG1 NEG2 OMOD OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A82: Accepts = flags!(Accepts: CLAMP NEG0 NEG1 NEG2 OMOD);
const A83: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 DPP DPP8 HALF2 HALF3 NEG0 NEG1 NEG2 OP_SEL2 OP_SEL3);
const A84: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 DPP DPP8 NEG0 NEG1 NEG2 OP_SEL2 OP_SEL3);
const A85: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP NEG0 NEG1 NEG2);
const A86: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP DPP DPP8 NEG0 NEG1 NEG2 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL_HI);
const A87: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 CLAMP NEG0 NEG1 NEG2 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL_HI);
const A88: Accepts = flags!(Accepts: ABS2 DPP DPP8 NEG2);
const A89: Accepts = flags!(Accepts: HALF0 HALF1 HALF3);
const A90: Accepts = flags!(Accepts: CLAMP HALF0 HALF2 NEG0 NEG1 NEG2 OP_SEL0 OP_SEL2);
const A91: Accepts = flags!(Accepts: CLAMP NEG0 NEG1 NEG2 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A92: Accepts = flags!(Accepts: CLAMP NEG0 NEG1 NEG2);
const A93: Accepts = flags!(Accepts: ABS1 CLAMP NEG1 OMOD SUFFIX);
const A94: Accepts = flags!(Accepts: ABS1 CLAMP NEG1 OMOD);
const A95: Accepts = flags!(Accepts: ABS1 ABS2 CLAMP NEG1 NEG2 OMOD);
const A96: Accepts = flags!(Accepts: ABS1 ABS2 CLAMP NEG1 NEG2);
const A97: Accepts = flags!(Accepts: ABS1 ABS2 CLAMP NEG1 NEG2 OP_SEL0 OP_SEL2 OP_SEL3);
const A98: Accepts = flags!(Accepts: CLAMP HALF0 HALF3 NEG0 NEG1 NEG2 OP_SEL0 OP_SEL3);
const A99: Accepts = flags!(Accepts: ABS0 CLAMP DPP DPP8 HALF0 HALF1 HALF3 NEG0 OMOD OP_SEL0 OP_SEL1 OP_SEL3 SUFFIX);
const A100: Accepts = flags!(Accepts: ABS0 CLAMP NEG0 OMOD);
const A101: Accepts = flags!(Accepts: ABS0 CLAMP DPP DPP8 NEG0 OMOD);
const A102: Accepts = flags!(Accepts: CLAMP DPP DPP8 HALF0 HALF1 HALF2 HALF3 OP_SEL0 OP_SEL1 OP_SEL2 OP_SEL3);
const A103: Accepts = flags!(Accepts: CLAMP DPP DPP8 HALF0 HALF1 OP_SEL0 OP_SEL1);
const A104: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 NEG0 NEG1 OMOD OP_SEL0 OP_SEL1 OP_SEL3);
const A105: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 HALF0 HALF1 HALF3 NEG0 NEG1 OMOD OP_SEL0 OP_SEL1 OP_SEL3);
const A106: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP DPP DPP8 NEG0 NEG1 OMOD);
const A107: Accepts = flags!(Accepts: OP_SEL0 OP_SEL1 OP_SEL_HI);
const A108: Accepts = flags!(Accepts: DPP DPP8 HALF0 HALF3 OP_SEL0 OP_SEL3 SUFFIX);
const A109: Accepts = flags!(Accepts: DPP8);
const A110: Accepts = flags!(Accepts: OP_SEL0 OP_SEL1);
const A111: Accepts = flags!(Accepts: OP_SEL0 OP_SEL1 SUFFIX);
const A112: Accepts = flags!(Accepts: ABS0 ABS1 CLAMP NEG0 NEG1 OP_SEL0 OP_SEL1 OP_SEL_HI);
const A113: Accepts = flags!(Accepts: DPP DPP8 HALF3 OP_SEL3 SUFFIX);
const A114: Accepts = flags!(Accepts: HALF0 HALF3);
const A115: Accepts = flags!(Accepts: ABS0 ABS1 NEG0 NEG1 OP_SEL0);
const A116: Accepts = flags!(Accepts: OP_SEL0);
const A117: Accepts = flags!(Accepts: CLAMP NEG0 NEG1 OP_SEL0);
const A118: Accepts = flags!(Accepts: CLAMP NEG0 NEG1);
const A119: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 NEG0 NEG1 NEG2 OP_SEL0 OP_SEL1 OP_SEL2);
const A120: Accepts = flags!(Accepts: ABS0 ABS1 ABS2 NEG0 NEG1 NEG2);
const A121: Accepts = flags!(Accepts: ABS2 NEG2);

pub static INFOS: [OpcodeInfo; 460] = [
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
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC SIDE_EFFECTS), &[O17], &[O15, O10, O18]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC SIDE_EFFECTS), &[O16], &[O15, O10, O18]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC SIDE_EFFECTS), &[O17], &[O15, O10, O19]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[], &[O15, O10, O20]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[], &[O15, O12, O21]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O17], &[O15, O10, O20]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O16], &[O15, O12, O21]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[], &[O22]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC TWO_OFFSETS), &[O16], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC TWO_OFFSETS), &[O23], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC READS_M0), &[O17], &[]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC), &[O23], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC), &[O16], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC), &[O24], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O15, O11]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC WRITES_HIGH_HALF), &[O17], &[O15, O11]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: READS_EXEC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC READS_M0 SIDE_EFFECTS), &[O17], &[O15]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC TWO_OFFSETS), &[], &[O15, O10, O20]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC TWO_OFFSETS), &[], &[O15, O12, O21]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC READS_M0), &[], &[O10]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O15, O14]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O15, O10]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O15, O12]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O15, O13]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC TWO_OFFSETS), &[O16], &[O15, O10, O20]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC TWO_OFFSETS), &[O23], &[O15, O12, O21]),
    OpcodeInfo::new(Class::Ds, Latency::Lds, flags!(Effects: CROSS_LANE READS_EXEC), &[O17], &[O15]),
    OpcodeInfo::new(Class::Export, Latency::Export, flags!(Effects: READS_EXEC SIDE_EFFECTS), &[], &[O25, O26, O27, O28]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O29], &[O1, O30, O10]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O31], &[O1, O30, O12]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O29], &[O1, O30, O12]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O31], &[O1, O30, O14]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O23], &[O1, O30]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O30]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O16], &[O1, O30]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O24], &[O1, O30]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O30, O11]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC WRITES_HIGH_HALF), &[O17], &[O1, O30, O11]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O30, O14]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O30, O10]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O30, O12]),
    OpcodeInfo::new(Class::Flat, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O30, O13]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O29], &[O1, O30, O10]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O31], &[O1, O30, O12]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O29], &[O1, O30, O12]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O31], &[O1, O30, O14]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: READS_EXEC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O30]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O23], &[O1, O30]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O16], &[O1, O30]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O24], &[O1, O30]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC READS_M0), &[O32], &[O1, O30]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O30, O11]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC WRITES_HIGH_HALF), &[O17], &[O1, O30, O11]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD MAY_STORE READS_EXEC READS_M0), &[], &[O1, O30]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O33], &[O1, O30]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O34], &[O1, O30]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O30, O10]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O30, O14]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O30, O12]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O30, O13]),
    OpcodeInfo::new(Class::Global, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC READS_M0), &[], &[O1, O30, O35]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE READS_EXEC), &[O36], &[O37, O38, O39, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: BVH MAY_LOAD READS_EXEC), &[O41], &[O37, O38, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_COMPARE MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_COMPARE MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_COMPARE IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_COMPARE IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_BIAS IMAGE_COMPARE IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_COMPARE IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_COMPARE IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_COMPARE IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: GATHERS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: IMAGE_LOD READS_EXEC), &[O41], &[O37, O38, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O41], &[O37, O38, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: IMAGE_LOD MAY_LOAD READS_EXEC), &[O41], &[O37, O38, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: GATHERS MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O38, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_COMPARE MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_COMPARE IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_COMPARE IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_BIAS IMAGE_COMPARE IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_GRADIENTS MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_GRADIENTS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_G16 IMAGE_GRADIENTS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_GRADIENTS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_G16 IMAGE_GRADIENTS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_G16 IMAGE_GRADIENTS MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_GRADIENTS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_G16 IMAGE_GRADIENTS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_COMPARE IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_GRADIENTS MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_GRADIENTS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_G16 IMAGE_GRADIENTS IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_GRADIENTS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_G16 IMAGE_GRADIENTS IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_G16 IMAGE_GRADIENTS MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_GRADIENTS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_G16 IMAGE_GRADIENTS IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_LOD MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_LOD IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Sample, flags!(Effects: IMAGE_OFFSET MAY_LOAD READS_EXEC SAMPLES), &[O41], &[O37, O42, O38, O40]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O37, O38, O41, O40]),
    OpcodeInfo::new(Class::Image, Latency::Vmem, flags!(Effects: IMAGE_LOD MAY_STORE READS_EXEC), &[], &[O37, O38, O41, O40]),
    OpcodeInfo::new(Class::LdsDirect, Latency::Lds, flags!(Effects: MAY_LOAD READS_EXEC READS_M0), &[O43], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O44], &[O45]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O44], &[O45, O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O47], &[O48, O49]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O50], &[O51, O52]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O53], &[O54, O55]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC WRITES_SCC), &[O44], &[O45, O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O44], &[O56]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS WRITES_SCC), &[], &[O45]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O53], &[O54, O55]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_EXEC WRITES_EXEC WRITES_SCC), &[O44], &[O45]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_EXEC WRITES_EXEC WRITES_SCC), &[O53], &[O54]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O53], &[O54, O46]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[], &[O57, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[], &[O59, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O60], &[O57, O58, O61]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O62], &[O57, O58, O63]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O64], &[O57, O58, O65]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[O66]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: SIDE_EFFECTS WRITES_SCC), &[], &[]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: READS_SCC SIDE_EFFECTS WRITES_SCC), &[], &[O66]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O44], &[O54]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O44], &[O45, O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O53], &[O45, O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O45, O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O54, O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O53], &[O45]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O44], &[O45, O56]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O53], &[O45, O67]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O44], &[O45]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O53], &[O54]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O60], &[O59, O58, O61]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O62], &[O59, O58, O63]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: ATOMIC MAY_LOAD MAY_STORE), &[O64], &[O59, O58, O65]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O68], &[O59, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O69], &[O59, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O70], &[O59, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O71], &[O59, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O72], &[O59, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O73], &[O59, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O59, O58, O68]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O59, O58, O70]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O59, O58, O72]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[O53], &[]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: READS_EXEC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[O74, O75]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[O76]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[O77]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: READS_SCC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: READS_VCC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O47], &[O78]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O50], &[O51]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O44], &[O54]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC), &[O44], &[O45, O56]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC), &[O53], &[O54, O67]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC), &[O44], &[O56]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O78, O79]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O51, O52]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O54, O55]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: COMPARE WRITES_SCC), &[], &[O80]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC), &[O44], &[O45, O46]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_SCC), &[O53], &[O54, O55]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O47], &[O51]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O50], &[O78]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O50], &[O45]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O44], &[O51]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O81], &[O51, O52]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O50], &[O51, O52, O82]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O47], &[O48, O49, O83]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O50], &[O51, O52, O84]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O50], &[O51, O82, O52]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[O80], &[O66]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[O70], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O53], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[O44], &[]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O68], &[O57, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O69], &[O57, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O70], &[O57, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O71], &[O57, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O72], &[O57, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_LOAD), &[O73], &[O57, O58]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[O72], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O44], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS), &[O44], &[O45]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS), &[O53], &[O54]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS), &[O44], &[O77]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS), &[O53], &[O85]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: ), &[O44], &[O56]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: WRITES_SCC), &[O53], &[O54]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: SIDE_EFFECTS), &[], &[O58]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[O85]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[], &[O54, O46]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O57, O58, O68]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O57, O58, O70]),
    OpcodeInfo::new(Class::Smem, Latency::Smem, flags!(Effects: MAY_STORE), &[], &[O57, O58, O72]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[O53], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS WRITES_M0), &[], &[O45]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS WRITES_M0), &[], &[]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[O80]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[O86]),
    OpcodeInfo::new(Class::Salu, Latency::Salu, flags!(Effects: SIDE_EFFECTS WRITES_SCC), &[], &[O45, O46]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[O45]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: READS_EXEC SIDE_EFFECTS WRITES_EXEC), &[], &[O80]),
    OpcodeInfo::new(Class::Branch, Latency::Branch, flags!(Effects: SIDE_EFFECTS), &[O53], &[O54]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: READS_M0 SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Control, Latency::Salu, flags!(Effects: SIDE_EFFECTS), &[], &[O80]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O23], &[O1, O87]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O87]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O16], &[O1, O87]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O24], &[O1, O87]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC READS_M0), &[O32], &[O1, O87]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC), &[O17], &[O1, O87, O11]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD READS_EXEC WRITES_HIGH_HALF), &[O17], &[O1, O87, O11]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_LOAD MAY_STORE READS_EXEC READS_M0), &[], &[O1, O87]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O87, O14]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O87, O10]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O87, O12]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC), &[], &[O1, O87, O13]),
    OpcodeInfo::new(Class::Scratch, Latency::Vmem, flags!(Effects: MAY_STORE READS_EXEC READS_M0), &[], &[O1, O87, O35]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O88], &[O89]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O90], &[O89]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O88], &[O91]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O90], &[O92, O93, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O90, O95], &[O92, O93, O96]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O90, O95], &[O92, O93]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O97], &[O98, O99]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O100], &[O101, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O103], &[O104, O105]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O106], &[O107, O108]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O90], &[O92, O93]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: READS_EXEC), &[O109], &[O92, O110]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O90], &[O92]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O106], &[O107, O108, O111]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O97], &[O98]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O100], &[O101]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O103], &[O104]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC SIDE_EFFECTS), &[], &[]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC), &[O112], &[O98, O99]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC), &[O112], &[O101, O93]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: COMPARE READS_EXEC), &[O112], &[O104, O93]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC), &[O112], &[O101, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: COMPARE READS_EXEC), &[O112], &[O104, O105]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC), &[O112], &[O107, O108]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC), &[O112], &[O92, O93]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: COMPARE READS_EXEC), &[O112], &[O113, O110]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O114], &[O98, O99]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O114], &[O101, O93]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O114], &[O104, O93]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O114], &[O101, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O114], &[O104, O105]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O114], &[O107, O108]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O114], &[O92, O93]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: COMPARE READS_EXEC WRITES_EXEC), &[O114], &[O113, O110]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O106], &[O107, O108, O96]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O90], &[O92, O93, O96]),
    OpcodeInfo::new(Class::Transcendental, Latency::Transcendental, flags!(Effects: READS_EXEC), &[O97], &[O98]),
    OpcodeInfo::new(Class::Transcendental, Latency::Transcendental, flags!(Effects: READS_EXEC), &[O100], &[O101]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O100], &[O101, O102, O115]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O97], &[O101]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O97], &[O107]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O100], &[O116]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O100], &[O92]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O100], &[O98]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O100], &[O104]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O103], &[O101]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O103], &[O92]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O101]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O106], &[O98]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O90], &[O104]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O107]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O117], &[O101, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O101, O102, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O119], &[O101, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O120], &[O92]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O121], &[O101, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O121], &[O92, O93]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O121], &[O98, O99]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O101, O93, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O101, O93, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O122], &[O123, O124, O115]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O92, O102, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O100], &[O92, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O125], &[O126, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O127], &[O123, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O128], &[O126, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O92, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O129, O102, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O130, O102, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O101, O102, O115, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O109], &[O92, O102]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O116, O93, O115, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O90], &[O98, O93, O115, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O100], &[O101, O93, O115, O131]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O127], &[O123, O93, O115]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O127], &[O132, O93, O115]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O133], &[O129, O93, O115]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O133], &[O130, O93, O115]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O133], &[O134, O93, O115]),
    OpcodeInfo::new(Class::Valu, Latency::Conversion, flags!(Effects: READS_EXEC), &[O100], &[O101, O93, O131]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O97], &[O98, O99, O135]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O103], &[O104, O105, O136]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC READS_VCC), &[O100], &[O101, O102, O115]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC READS_VCC), &[O103], &[O104, O105, O136]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O100, O95], &[O101, O102, O115]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O103, O95], &[O104, O105, O136]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: READS_EXEC), &[O137], &[O129, O138, O139]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: READS_EXEC), &[O97], &[O130, O140, O135]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O100], &[O129, O138, O115]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O100], &[O130, O140, O115]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O90], &[O141, O142, O94]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: READS_EXEC), &[O100], &[O129, O138, O131]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: READS_EXEC), &[O100], &[O130, O140, O131]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: READS_EXEC), &[O90], &[O92, O93, O118]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O100], &[O92, O93, O115]),
    OpcodeInfo::new(Class::Dot, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O90], &[O92, O93, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: MIX PACKED READS_EXEC), &[O100], &[O143, O144, O145]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: MIX PACKED READS_EXEC WRITES_HIGH_HALF), &[O97], &[O143, O144, O145, O146]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: MIX PACKED READS_EXEC), &[O97], &[O143, O144, O145, O146]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O97], &[O98, O147, O148]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O100], &[O101, O149, O82]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O100], &[O101, O102, O131]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O97], &[O98, O99, O146]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O103], &[O104, O105, O150]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O97], &[O98, O148, O147]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O100], &[O101, O82, O149]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O106], &[O98]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O90], &[O101]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC READS_M0), &[O100], &[]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC), &[O100], &[O151, O149, O152]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC READS_M0), &[O100], &[O149]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC READS_M0), &[O100], &[O149, O152]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC READS_M0), &[O97], &[O149, O152]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC), &[O97], &[O151, O149, O152]),
    OpcodeInfo::new(Class::Interp, Latency::Valu, flags!(Effects: READS_EXEC READS_M0), &[O100], &[O149, O131]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O100], &[O101, O93]),
    OpcodeInfo::new(Class::Valu, Latency::Double, flags!(Effects: READS_EXEC), &[O103], &[O104, O93]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O43], &[O92, O93, O94]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O109], &[O113, O93, O153]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O90], &[O107, O108, O94]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: READS_EXEC), &[O154, O95], &[O92, O93, O153]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O23], &[O155, O156, O157]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O23], &[O158, O159, O157]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O160], &[O161, O162, O163]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O23], &[O164, O165, O157]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O160], &[O158, O159, O163]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O23], &[O161, O162, O157]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O160], &[O164, O165, O163]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O166], &[O161, O162, O167]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O166], &[O158, O159, O167]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O160], &[O155, O156, O163]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O168], &[O158, O159, O169]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O16], &[O158, O159, O170]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O23], &[O161, O162, O171]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O23], &[O158, O159, O171]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O160], &[O161, O162, O172]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O23], &[O164, O165, O171]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O160], &[O158, O159, O172]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O160], &[O164, O165, O172]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O166], &[O161, O162, O173]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE PACKED READS_EXEC SIDE_EFFECTS), &[], &[O92, O93]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O106], &[O107]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O109], &[O113]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[O90], &[O92]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[O90], &[O174]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: READS_EXEC), &[O175], &[O113, O93, O153]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: READS_EXEC), &[O176], &[O113, O93, O177]),
    OpcodeInfo::new(Class::Valu, Latency::SlowValu, flags!(Effects: READS_EXEC), &[O90], &[O92, O93]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O90], &[O98, O99]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE READS_EXEC), &[O90], &[O174, O46, O178, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE READS_EXEC), &[O90, O179], &[O118, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE READS_EXEC), &[O90], &[O174, O180, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE READS_EXEC), &[O90], &[O174]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O119], &[O130, O140]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O120], &[O181, O182]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O121], &[O141, O142]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O119], &[O130, O140, O183]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O120], &[O181, O182, O184]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O119], &[O185, O186, O187]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O121], &[O141, O142, O188]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: PACKED READS_EXEC), &[O189], &[O190, O191]),
    OpcodeInfo::new(Class::Transcendental, Latency::DoubleTranscendental, flags!(Effects: READS_EXEC), &[O103], &[O104]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE READS_EXEC), &[O192], &[O174]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE), &[O192], &[O174, O193]),
    OpcodeInfo::new(Class::Transcendental, Latency::Transcendental, flags!(Effects: READS_EXEC), &[O194], &[O48]),
    OpcodeInfo::new(Class::Transcendental, Latency::Transcendental, flags!(Effects: READS_EXEC), &[O195], &[O51]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O106], &[O92]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O23], &[O164, O156, O196, O197]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O23], &[O158, O165, O196, O197]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O198], &[O158, O165, O196, O199]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O198], &[O164, O156, O196, O199]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O106, O200], &[O201, O201]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC), &[O90, O179], &[O118, O118]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: READS_EXEC READS_M0 SIDE_EFFECTS), &[O90, O179], &[O118, O118]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O202], &[O203, O204, O205, O196]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O206], &[O203, O204, O207, O196]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O206], &[O208, O209, O207, O196]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O206], &[O174, O210, O207, O196]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O206], &[O211, O212, O213]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O202], &[O203, O209, O214]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O202], &[O203, O209, O215]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O206], &[O203, O209, O216]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O206], &[O208, O210, O216]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O206], &[O134, O217, O213]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O206], &[O174, O180, O218]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O206], &[O219, O220, O213]),
    OpcodeInfo::new(Class::Matrix, Latency::Matrix, flags!(Effects: CROSS_LANE PACKED READS_EXEC), &[O206], &[O208, O210, O218]),
    OpcodeInfo::new(Class::Valu, Latency::Valu, flags!(Effects: CROSS_LANE), &[O90], &[O45, O193, O118]),
];

pub static ROWS: [OpcodeRow; 1722] = [
    r(0x3c2f0, 0, 0, 2, None), // buffer_atomic_add_f32
    r(0x2e0, 1, 2, 1, None), // buffer_atomic_add_f64
    r(0x3ffff, 0, 3, 3, None), // buffer_atomic_add_u32
    r(0x3ffff, 1, 6, 3, None), // buffer_atomic_add_u64
    r(0x3ffff, 0, 9, 3, None), // buffer_atomic_and_b32
    r(0x3ffff, 1, 12, 3, None), // buffer_atomic_and_b64
    r(0x3ffff, 1, 15, 3, None), // buffer_atomic_cmpswap_b32
    r(0x3ffff, 2, 18, 3, None), // buffer_atomic_cmpswap_b64
    r(0xfc00, 1, 21, 2, None), // buffer_atomic_cmpswap_f32
    r(0x3c00, 2, 23, 1, None), // buffer_atomic_cmpswap_f64
    r(0x30000, 0, 24, 1, None), // buffer_atomic_cond_sub_u32
    r(0x3e000, 0, 25, 3, None), // buffer_atomic_csub_u32
    r(0x3ffff, 0, 28, 3, None), // buffer_atomic_dec_u32
    r(0x3ffff, 1, 31, 3, None), // buffer_atomic_dec_u64
    r(0x3ffff, 0, 34, 3, None), // buffer_atomic_inc_u32
    r(0x3ffff, 1, 37, 3, None), // buffer_atomic_inc_u64
    r(0x3fc00, 0, 40, 3, None), // buffer_atomic_max_f32
    r(0x3ee0, 1, 43, 2, None), // buffer_atomic_max_f64
    r(0x3ffff, 0, 45, 3, None), // buffer_atomic_max_i32
    r(0x3ffff, 1, 48, 3, None), // buffer_atomic_max_i64
    r(0x3ffff, 0, 51, 3, None), // buffer_atomic_max_u32
    r(0x3ffff, 1, 54, 3, None), // buffer_atomic_max_u64
    r(0x3fc00, 0, 57, 3, None), // buffer_atomic_min_f32
    r(0x3ee0, 1, 60, 2, None), // buffer_atomic_min_f64
    r(0x3ffff, 0, 62, 3, None), // buffer_atomic_min_i32
    r(0x3ffff, 1, 65, 3, None), // buffer_atomic_min_i64
    r(0x3ffff, 0, 68, 3, None), // buffer_atomic_min_u32
    r(0x3ffff, 1, 71, 3, None), // buffer_atomic_min_u64
    r(0x3ffff, 0, 74, 3, None), // buffer_atomic_or_b32
    r(0x3ffff, 1, 77, 3, None), // buffer_atomic_or_b64
    r(0x30080, 0, 80, 2, None), // buffer_atomic_pk_add_bf16
    r(0x302f0, 0, 82, 2, None), // buffer_atomic_pk_add_f16
    r(0x3ffff, 0, 84, 3, None), // buffer_atomic_sub_u32
    r(0x3ffff, 1, 87, 3, None), // buffer_atomic_sub_u64
    r(0x3ffff, 0, 90, 3, None), // buffer_atomic_swap_b32
    r(0x3ffff, 1, 93, 3, None), // buffer_atomic_swap_b64
    r(0x3ffff, 0, 96, 3, None), // buffer_atomic_xor_b32
    r(0x3ffff, 1, 99, 3, None), // buffer_atomic_xor_b64
    r(0xfc00, 3, 102, 2, None), // buffer_gl0_inv
    r(0xfc00, 3, 104, 2, None), // buffer_gl1_inv
    r(0x2c0, 3, 106, 1, None), // buffer_inv
    r(0x20, 3, 107, 1, None), // buffer_invl2
    r(0x3ffff, 4, 108, 4, None), // buffer_load_b128
    r(0x3ffff, 5, 112, 3, None), // buffer_load_b32
    r(0x3ffff, 6, 115, 3, None), // buffer_load_b64
    r(0x3ffff, 7, 118, 4, None), // buffer_load_b96
    r(0x3fffe, 8, 122, 2, None), // buffer_load_d16_b16
    r(0x3fffe, 8, 124, 3, None), // buffer_load_d16_format_x
    r(0x1, 9, 127, 1, None), // buffer_load_d16_format_x_unpacked
    r(0x3fffe, 9, 128, 3, None), // buffer_load_d16_format_xy
    r(0x1, 10, 131, 1, None), // buffer_load_d16_format_xy_unpacked
    r(0x3fffe, 10, 132, 3, None), // buffer_load_d16_format_xyz
    r(0x1, 11, 135, 1, None), // buffer_load_d16_format_xyz_unpacked
    r(0x3fffe, 10, 136, 3, None), // buffer_load_d16_format_xyzw
    r(0x1, 12, 139, 1, None), // buffer_load_d16_format_xyzw_unpacked
    r(0x3fffe, 13, 140, 2, None), // buffer_load_d16_hi_b16
    r(0x3fffe, 13, 142, 2, None), // buffer_load_d16_hi_format_x
    r(0x3fffe, 13, 144, 2, None), // buffer_load_d16_hi_i8
    r(0x3fffe, 13, 146, 2, None), // buffer_load_d16_hi_u8
    r(0x3fffe, 8, 148, 2, None), // buffer_load_d16_i8
    r(0x3fffe, 8, 150, 2, None), // buffer_load_d16_u8
    r(0x3ffff, 5, 152, 2, None), // buffer_load_format_x
    r(0x3ffff, 10, 154, 1, None), // buffer_load_format_xy
    r(0x3ffff, 11, 155, 1, None), // buffer_load_format_xyz
    r(0x3ffff, 12, 156, 1, None), // buffer_load_format_xyzw
    r(0x3ffff, 5, 157, 3, None), // buffer_load_i16
    r(0x3ffff, 5, 160, 3, None), // buffer_load_i8
    r(0x3ffff, 5, 163, 3, None), // buffer_load_u16
    r(0x3ffff, 5, 166, 3, None), // buffer_load_u8
    r(0x3ffff, 14, 169, 3, None), // buffer_store_b128
    r(0x3ffff, 15, 172, 2, None), // buffer_store_b16
    r(0x3ffff, 15, 174, 2, None), // buffer_store_b32
    r(0x3ffff, 16, 176, 2, None), // buffer_store_b64
    r(0x3ffff, 15, 178, 2, None), // buffer_store_b8
    r(0x3ffff, 17, 180, 3, None), // buffer_store_b96
    r(0x3fffe, 15, 183, 3, None), // buffer_store_d16_format_x
    r(0x1, 15, 186, 1, None), // buffer_store_d16_format_x_unpacked
    r(0x3fffe, 15, 187, 3, None), // buffer_store_d16_format_xy
    r(0x1, 16, 190, 1, None), // buffer_store_d16_format_xy_unpacked
    r(0x3fffe, 16, 191, 3, None), // buffer_store_d16_format_xyz
    r(0x1, 17, 194, 1, None), // buffer_store_d16_format_xyz_unpacked
    r(0x3fffe, 16, 195, 3, None), // buffer_store_d16_format_xyzw
    r(0x1, 14, 198, 1, None), // buffer_store_d16_format_xyzw_unpacked
    r(0x3fffe, 15, 199, 2, None), // buffer_store_d16_hi_b16
    r(0x3fffe, 15, 201, 2, None), // buffer_store_d16_hi_b8
    r(0x3fffe, 15, 203, 2, None), // buffer_store_d16_hi_format_x
    r(0x3ffff, 15, 205, 1, None), // buffer_store_format_x
    r(0x3ffff, 16, 206, 1, None), // buffer_store_format_xy
    r(0x3ffff, 17, 207, 1, None), // buffer_store_format_xyz
    r(0x3ffff, 14, 208, 1, None), // buffer_store_format_xyzw
    r(0x13f, 18, 209, 1, None), // buffer_store_lds_b32
    r(0x13f, 3, 210, 1, None), // buffer_wbinvl1
    r(0x13f, 3, 211, 1, None), // buffer_wbinvl1_vol
    r(0x2e0, 3, 212, 1, None), // buffer_wbl2
    r(0x3ffff, 19, 213, 2, None), // ds_add_f32
    r(0x2e0, 20, 215, 1, None), // ds_add_f64
    r(0xc000, 21, 216, 1, None), // ds_add_gs_reg_rtn
    r(0x3ffff, 22, 217, 5, None), // ds_add_rtn_f32
    r(0x2e0, 23, 222, 1, None), // ds_add_rtn_f64
    r(0x3ffff, 22, 223, 2, None), // ds_add_rtn_u32
    r(0x3ffff, 23, 225, 2, None), // ds_add_rtn_u64
    r(0x1d1f, 24, 227, 1, None), // ds_add_src2_f32
    r(0x1d1f, 24, 228, 1, None), // ds_add_src2_u32
    r(0x1d1f, 24, 229, 1, None), // ds_add_src2_u64
    r(0x3ffff, 19, 230, 2, None), // ds_add_u32
    r(0x3ffff, 20, 232, 2, None), // ds_add_u64
    r(0x3ffff, 19, 234, 2, None), // ds_and_b32
    r(0x3ffff, 20, 236, 2, None), // ds_and_b64
    r(0x3ffff, 22, 238, 2, None), // ds_and_rtn_b32
    r(0x3ffff, 23, 240, 2, None), // ds_and_rtn_b64
    r(0x1d1f, 24, 242, 1, None), // ds_and_src2_b32
    r(0x1d1f, 24, 243, 1, None), // ds_and_src2_b64
    r(0x3ffff, 25, 244, 4, None), // ds_append
    r(0x3ffff, 26, 248, 2, None), // ds_bpermute_b32
    r(0x30000, 26, 250, 1, None), // ds_bpermute_fi_b32
    r(0x30000, 27, 251, 1, None), // ds_bvh_stack_push8_pop1_rtn_b32
    r(0x30000, 28, 252, 1, None), // ds_bvh_stack_push8_pop2_rtn_b64
    r(0x3c000, 29, 253, 2, None), // ds_bvh_stack_rtn_b32
    r(0x3ffff, 30, 255, 4, None), // ds_cmpstore_b32
    r(0x3ffff, 31, 259, 4, None), // ds_cmpstore_b64
    r(0xffff, 30, 263, 3, None), // ds_cmpstore_f32
    r(0xffff, 31, 266, 3, None), // ds_cmpstore_f64
    r(0x3ffff, 32, 269, 4, None), // ds_cmpstore_rtn_b32
    r(0x3ffff, 33, 273, 4, None), // ds_cmpstore_rtn_b64
    r(0xffff, 32, 277, 3, None), // ds_cmpstore_rtn_f32
    r(0xffff, 33, 280, 3, None), // ds_cmpstore_rtn_f64
    r(0x30000, 22, 283, 1, None), // ds_cond_sub_rtn_u32
    r(0x30000, 19, 284, 1, None), // ds_cond_sub_u32
    r(0x3ffff, 23, 285, 2, None), // ds_condxchg32_rtn_b64
    r(0x3ffff, 25, 287, 4, None), // ds_consume
    r(0x3ffff, 22, 291, 2, None), // ds_dec_rtn_u32
    r(0x3ffff, 23, 293, 2, None), // ds_dec_rtn_u64
    r(0x1d1f, 24, 295, 1, None), // ds_dec_src2_u32
    r(0x1d1f, 24, 296, 1, None), // ds_dec_src2_u64
    r(0x3ffff, 19, 297, 2, None), // ds_dec_u32
    r(0x3ffff, 20, 299, 2, None), // ds_dec_u64
    r(0xffff, 34, 301, 2, None), // ds_gws_barrier
    r(0xffff, 34, 303, 2, None), // ds_gws_init
    r(0xffff, 34, 305, 2, None), // ds_gws_sema_br
    r(0xffff, 35, 307, 2, None), // ds_gws_sema_p
    r(0xffff, 35, 309, 2, None), // ds_gws_sema_release_all
    r(0xffff, 35, 311, 2, None), // ds_gws_sema_v
    r(0x3ffff, 22, 313, 2, None), // ds_inc_rtn_u32
    r(0x3ffff, 23, 315, 2, None), // ds_inc_rtn_u64
    r(0x1d1f, 24, 317, 1, None), // ds_inc_src2_u32
    r(0x1d1f, 24, 318, 1, None), // ds_inc_src2_u64
    r(0x3ffff, 19, 319, 2, None), // ds_inc_u32
    r(0x3ffff, 20, 321, 2, None), // ds_inc_u64
    r(0x3ffff, 36, 323, 4, None), // ds_load_2addr_b32
    r(0x3ffff, 37, 327, 4, None), // ds_load_2addr_b64
    r(0x3ffff, 36, 331, 4, None), // ds_load_2addr_stride64_b32
    r(0x3ffff, 37, 335, 4, None), // ds_load_2addr_stride64_b64
    r(0x3fffe, 38, 339, 5, None), // ds_load_addtid_b32
    r(0x3ffff, 39, 344, 4, None), // ds_load_b128
    r(0x3ffff, 40, 348, 4, None), // ds_load_b32
    r(0x3ffff, 41, 352, 4, None), // ds_load_b64
    r(0x80, 41, 356, 1, None), // ds_load_b64_tr_b16
    r(0x80, 41, 357, 1, None), // ds_load_b64_tr_b4
    r(0x80, 41, 358, 1, None), // ds_load_b64_tr_b8
    r(0x3ffff, 42, 359, 4, None), // ds_load_b96
    r(0x80, 42, 363, 1, None), // ds_load_b96_tr_b6
    r(0x3ffff, 40, 364, 4, None), // ds_load_i16
    r(0x3ffff, 40, 368, 4, None), // ds_load_i8
    r(0x3fffe, 43, 372, 5, None), // ds_load_i8_d16
    r(0x3fffe, 44, 377, 5, None), // ds_load_i8_d16_hi
    r(0x3ffff, 40, 382, 4, None), // ds_load_u16
    r(0x3fffe, 43, 386, 5, None), // ds_load_u16_d16
    r(0x3fffe, 44, 391, 5, None), // ds_load_u16_d16_hi
    r(0x3ffff, 40, 396, 4, None), // ds_load_u8
    r(0x3fffe, 43, 400, 5, None), // ds_load_u8_d16
    r(0x3fffe, 44, 405, 5, None), // ds_load_u8_d16_hi
    r(0x3ffff, 19, 410, 3, None), // ds_max_f32
    r(0x3ffff, 20, 413, 3, None), // ds_max_f64
    r(0x3ffff, 19, 416, 2, None), // ds_max_i32
    r(0x3ffff, 20, 418, 2, None), // ds_max_i64
    r(0x3ffff, 22, 420, 3, None), // ds_max_rtn_f32
    r(0x3ffff, 23, 423, 3, None), // ds_max_rtn_f64
    r(0x3ffff, 22, 426, 2, None), // ds_max_rtn_i32
    r(0x3ffff, 23, 428, 2, None), // ds_max_rtn_i64
    r(0x3ffff, 22, 430, 2, None), // ds_max_rtn_u32
    r(0x3ffff, 23, 432, 2, None), // ds_max_rtn_u64
    r(0x1d1f, 24, 434, 1, None), // ds_max_src2_f32
    r(0x1d1f, 24, 435, 1, None), // ds_max_src2_f64
    r(0x1d1f, 24, 436, 1, None), // ds_max_src2_i32
    r(0x1d1f, 24, 437, 1, None), // ds_max_src2_i64
    r(0x1d1f, 24, 438, 1, None), // ds_max_src2_u32
    r(0x1d1f, 24, 439, 1, None), // ds_max_src2_u64
    r(0x3ffff, 19, 440, 2, None), // ds_max_u32
    r(0x3ffff, 20, 442, 2, None), // ds_max_u64
    r(0x3ffff, 19, 444, 3, None), // ds_min_f32
    r(0x3ffff, 20, 447, 3, None), // ds_min_f64
    r(0x3ffff, 19, 450, 2, None), // ds_min_i32
    r(0x3ffff, 20, 452, 2, None), // ds_min_i64
    r(0x3ffff, 22, 454, 3, None), // ds_min_rtn_f32
    r(0x3ffff, 23, 457, 3, None), // ds_min_rtn_f64
    r(0x3ffff, 22, 460, 2, None), // ds_min_rtn_i32
    r(0x3ffff, 23, 462, 2, None), // ds_min_rtn_i64
    r(0x3ffff, 22, 464, 2, None), // ds_min_rtn_u32
    r(0x3ffff, 23, 466, 2, None), // ds_min_rtn_u64
    r(0x1d1f, 24, 468, 1, None), // ds_min_src2_f32
    r(0x1d1f, 24, 469, 1, None), // ds_min_src2_f64
    r(0x1d1f, 24, 470, 1, None), // ds_min_src2_i32
    r(0x1d1f, 24, 471, 1, None), // ds_min_src2_i64
    r(0x1d1f, 24, 472, 1, None), // ds_min_src2_u32
    r(0x1d1f, 24, 473, 1, None), // ds_min_src2_u64
    r(0x3ffff, 19, 474, 2, None), // ds_min_u32
    r(0x3ffff, 20, 476, 2, None), // ds_min_u64
    r(0x3ffff, 30, 478, 2, None), // ds_mskor_b32
    r(0x3ffff, 31, 480, 2, None), // ds_mskor_b64
    r(0x3ffff, 32, 482, 2, None), // ds_mskor_rtn_b32
    r(0x3ffff, 33, 484, 2, None), // ds_mskor_rtn_b64
    r(0x3ffff, 45, 486, 1, None), // ds_nop
    r(0x3ffff, 19, 487, 2, None), // ds_or_b32
    r(0x3ffff, 20, 489, 2, None), // ds_or_b64
    r(0x3ffff, 22, 491, 2, None), // ds_or_rtn_b32
    r(0x3ffff, 23, 493, 2, None), // ds_or_rtn_b64
    r(0x1d1f, 24, 495, 1, None), // ds_or_src2_b32
    r(0x1d1f, 24, 496, 1, None), // ds_or_src2_b64
    r(0xfd1f, 46, 497, 2, None), // ds_ordered_count
    r(0x3ffff, 26, 499, 2, None), // ds_permute_b32
    r(0x302c0, 19, 501, 2, None), // ds_pk_add_bf16
    r(0x302c0, 19, 503, 2, None), // ds_pk_add_f16
    r(0x302c0, 22, 505, 2, None), // ds_pk_add_rtn_bf16
    r(0x302c0, 22, 507, 2, None), // ds_pk_add_rtn_f16
    r(0x3ffff, 22, 509, 2, None), // ds_rsub_rtn_u32
    r(0x3ffff, 23, 511, 2, None), // ds_rsub_rtn_u64
    r(0x1d1f, 24, 513, 1, None), // ds_rsub_src2_u32
    r(0x1d1f, 24, 514, 1, None), // ds_rsub_src2_u64
    r(0x3ffff, 19, 515, 2, None), // ds_rsub_u32
    r(0x3ffff, 20, 517, 2, None), // ds_rsub_u64
    r(0x3ffff, 47, 519, 4, None), // ds_store_2addr_b32
    r(0x3ffff, 48, 523, 4, None), // ds_store_2addr_b64
    r(0x3ffff, 47, 527, 4, None), // ds_store_2addr_stride64_b32
    r(0x3ffff, 48, 531, 4, None), // ds_store_2addr_stride64_b64
    r(0x3fffe, 49, 535, 5, None), // ds_store_addtid_b32
    r(0x3ffff, 50, 540, 4, None), // ds_store_b128
    r(0x3ffff, 51, 544, 4, None), // ds_store_b16
    r(0x3fffe, 51, 548, 5, None), // ds_store_b16_d16_hi
    r(0x3ffff, 51, 553, 4, None), // ds_store_b32
    r(0x3ffff, 52, 557, 4, None), // ds_store_b64
    r(0x3ffff, 51, 561, 4, None), // ds_store_b8
    r(0x3fffe, 51, 565, 5, None), // ds_store_b8_d16_hi
    r(0x3ffff, 53, 570, 4, None), // ds_store_b96
    r(0x3ffff, 54, 574, 4, None), // ds_storexchg_2addr_rtn_b32
    r(0x3ffff, 55, 578, 4, None), // ds_storexchg_2addr_rtn_b64
    r(0x3ffff, 54, 582, 4, None), // ds_storexchg_2addr_stride64_rtn_b32
    r(0x3ffff, 55, 586, 4, None), // ds_storexchg_2addr_stride64_rtn_b64
    r(0x3ffff, 22, 590, 4, None), // ds_storexchg_rtn_b32
    r(0x3ffff, 23, 594, 4, None), // ds_storexchg_rtn_b64
    r(0x30000, 22, 598, 1, None), // ds_sub_clamp_rtn_u32
    r(0x30000, 19, 599, 1, None), // ds_sub_clamp_u32
    r(0xc000, 21, 600, 1, None), // ds_sub_gs_reg_rtn
    r(0x3ffff, 22, 601, 2, None), // ds_sub_rtn_u32
    r(0x3ffff, 23, 603, 2, None), // ds_sub_rtn_u64
    r(0x1d1f, 24, 605, 1, None), // ds_sub_src2_u32
    r(0x1d1f, 24, 606, 1, None), // ds_sub_src2_u64
    r(0x3ffff, 19, 607, 2, None), // ds_sub_u32
    r(0x3ffff, 20, 609, 2, None), // ds_sub_u64
    r(0x3ffff, 56, 611, 4, None), // ds_swizzle_b32
    r(0xffff, 32, 615, 2, None), // ds_wrap_rtn_b32
    r(0x1d1f, 24, 617, 1, None), // ds_write_src2_b32
    r(0x1d1f, 24, 618, 1, None), // ds_write_src2_b64
    r(0x3ffff, 19, 619, 2, None), // ds_xor_b32
    r(0x3ffff, 20, 621, 2, None), // ds_xor_b64
    r(0x3ffff, 22, 623, 2, None), // ds_xor_rtn_b32
    r(0x3ffff, 23, 625, 2, None), // ds_xor_rtn_b64
    r(0x1d1f, 24, 627, 1, None), // ds_xor_src2_b32
    r(0x1d1f, 24, 628, 1, None), // ds_xor_src2_b64
    r(0x3fd1f, 57, 629, 2, None), // exp
    r(0x3c2c0, 58, 631, 2, None), // flat_atomic_add_f32
    r(0x2e0, 59, 633, 1, None), // flat_atomic_add_f64
    r(0x3ffff, 58, 634, 3, None), // flat_atomic_add_u32
    r(0x3ffff, 59, 637, 3, None), // flat_atomic_add_u64
    r(0x3ffff, 58, 640, 3, None), // flat_atomic_and_b32
    r(0x3ffff, 59, 643, 3, None), // flat_atomic_and_b64
    r(0x3ffff, 60, 646, 3, None), // flat_atomic_cmpswap_b32
    r(0x3ffff, 61, 649, 3, None), // flat_atomic_cmpswap_b64
    r(0xfc00, 60, 652, 2, None), // flat_atomic_cmpswap_f32
    r(0x3c00, 61, 654, 1, None), // flat_atomic_cmpswap_f64
    r(0x30000, 58, 655, 1, None), // flat_atomic_cond_sub_u32
    r(0x30000, 58, 656, 1, None), // flat_atomic_csub_u32
    r(0x3ffff, 58, 657, 3, None), // flat_atomic_dec_u32
    r(0x3ffff, 59, 660, 3, None), // flat_atomic_dec_u64
    r(0x3ffff, 58, 663, 3, None), // flat_atomic_inc_u32
    r(0x3ffff, 59, 666, 3, None), // flat_atomic_inc_u64
    r(0x3fc00, 58, 669, 3, None), // flat_atomic_max_f32
    r(0x3ee0, 59, 672, 2, None), // flat_atomic_max_f64
    r(0x3ffff, 58, 674, 3, None), // flat_atomic_max_i32
    r(0x3ffff, 59, 677, 3, None), // flat_atomic_max_i64
    r(0x3ffff, 58, 680, 3, None), // flat_atomic_max_u32
    r(0x3ffff, 59, 683, 3, None), // flat_atomic_max_u64
    r(0x3fc00, 58, 686, 3, None), // flat_atomic_min_f32
    r(0x3ee0, 59, 689, 2, None), // flat_atomic_min_f64
    r(0x3ffff, 58, 691, 3, None), // flat_atomic_min_i32
    r(0x3ffff, 59, 694, 3, None), // flat_atomic_min_i64
    r(0x3ffff, 58, 697, 3, None), // flat_atomic_min_u32
    r(0x3ffff, 59, 700, 3, None), // flat_atomic_min_u64
    r(0x3ffff, 58, 703, 3, None), // flat_atomic_or_b32
    r(0x3ffff, 59, 706, 3, None), // flat_atomic_or_b64
    r(0x302c0, 58, 709, 2, None), // flat_atomic_pk_add_bf16
    r(0x302c0, 58, 711, 2, None), // flat_atomic_pk_add_f16
    r(0x3ffff, 58, 713, 3, None), // flat_atomic_sub_u32
    r(0x3ffff, 59, 716, 3, None), // flat_atomic_sub_u64
    r(0x3ffff, 58, 719, 3, None), // flat_atomic_swap_b32
    r(0x3ffff, 59, 722, 3, None), // flat_atomic_swap_b64
    r(0x3ffff, 58, 725, 3, None), // flat_atomic_xor_b32
    r(0x3ffff, 59, 728, 3, None), // flat_atomic_xor_b64
    r(0x3ffff, 62, 731, 3, None), // flat_load_b128
    r(0x3ffff, 63, 734, 3, None), // flat_load_b32
    r(0x3ffff, 64, 737, 3, None), // flat_load_b64
    r(0x3ffff, 65, 740, 3, None), // flat_load_b96
    r(0x3fffe, 66, 743, 2, None), // flat_load_d16_b16
    r(0x3fffe, 67, 745, 2, None), // flat_load_d16_hi_b16
    r(0x3fffe, 67, 747, 2, None), // flat_load_d16_hi_i8
    r(0x3fffe, 67, 749, 2, None), // flat_load_d16_hi_u8
    r(0x3fffe, 66, 751, 2, None), // flat_load_d16_i8
    r(0x3fffe, 66, 753, 2, None), // flat_load_d16_u8
    r(0x3ffff, 63, 755, 3, None), // flat_load_i16
    r(0x3ffff, 63, 758, 3, None), // flat_load_i8
    r(0x3ffff, 63, 761, 3, None), // flat_load_u16
    r(0x3ffff, 63, 764, 3, None), // flat_load_u8
    r(0x3ffff, 68, 767, 3, None), // flat_store_b128
    r(0x3ffff, 69, 770, 2, None), // flat_store_b16
    r(0x3ffff, 69, 772, 2, None), // flat_store_b32
    r(0x3ffff, 70, 774, 2, None), // flat_store_b64
    r(0x3ffff, 69, 776, 2, None), // flat_store_b8
    r(0x3ffff, 71, 778, 3, None), // flat_store_b96
    r(0x3fffe, 69, 781, 2, None), // flat_store_d16_hi_b16
    r(0x3fffe, 69, 783, 2, None), // flat_store_d16_hi_b8
    r(0x3c2f0, 72, 785, 2, None), // global_atomic_add_f32
    r(0x2e0, 73, 787, 1, None), // global_atomic_add_f64
    r(0x3fffe, 72, 788, 3, None), // global_atomic_add_u32
    r(0x3fffe, 73, 791, 3, None), // global_atomic_add_u64
    r(0x3fffe, 72, 794, 3, None), // global_atomic_and_b32
    r(0x3fffe, 73, 797, 3, None), // global_atomic_and_b64
    r(0x3fffe, 74, 800, 3, None), // global_atomic_cmpswap_b32
    r(0x3fffe, 75, 803, 3, None), // global_atomic_cmpswap_b64
    r(0xfc00, 74, 806, 2, None), // global_atomic_cmpswap_f32
    r(0x3c00, 75, 808, 1, None), // global_atomic_cmpswap_f64
    r(0x30000, 72, 809, 1, None), // global_atomic_cond_sub_u32
    r(0x3e000, 72, 810, 3, None), // global_atomic_csub_u32
    r(0x3fffe, 72, 813, 3, None), // global_atomic_dec_u32
    r(0x3fffe, 73, 816, 3, None), // global_atomic_dec_u64
    r(0x3fffe, 72, 819, 3, None), // global_atomic_inc_u32
    r(0x3fffe, 73, 822, 3, None), // global_atomic_inc_u64
    r(0x3fc00, 72, 825, 3, None), // global_atomic_max_f32
    r(0x3ee0, 73, 828, 2, None), // global_atomic_max_f64
    r(0x3fffe, 72, 830, 3, None), // global_atomic_max_i32
    r(0x3fffe, 73, 833, 3, None), // global_atomic_max_i64
    r(0x3fffe, 72, 836, 3, None), // global_atomic_max_u32
    r(0x3fffe, 73, 839, 3, None), // global_atomic_max_u64
    r(0x3fc00, 72, 842, 3, None), // global_atomic_min_f32
    r(0x3ee0, 73, 845, 2, None), // global_atomic_min_f64
    r(0x3fffe, 72, 847, 3, None), // global_atomic_min_i32
    r(0x3fffe, 73, 850, 3, None), // global_atomic_min_i64
    r(0x3fffe, 72, 853, 3, None), // global_atomic_min_u32
    r(0x3fffe, 73, 856, 3, None), // global_atomic_min_u64
    r(0x3fffe, 72, 859, 3, None), // global_atomic_or_b32
    r(0x3fffe, 73, 862, 3, None), // global_atomic_or_b64
    r(0x30000, 73, 865, 1, None), // global_atomic_ordered_add_b64
    r(0x302c0, 72, 866, 2, None), // global_atomic_pk_add_bf16
    r(0x302f0, 72, 868, 2, None), // global_atomic_pk_add_f16
    r(0x3fffe, 72, 870, 3, None), // global_atomic_sub_u32
    r(0x3fffe, 73, 873, 3, None), // global_atomic_sub_u64
    r(0x3fffe, 72, 876, 3, None), // global_atomic_swap_b32
    r(0x3fffe, 73, 879, 3, None), // global_atomic_swap_b64
    r(0x3fffe, 72, 882, 3, None), // global_atomic_xor_b32
    r(0x3fffe, 73, 885, 3, None), // global_atomic_xor_b64
    r(0x30000, 76, 888, 1, None), // global_inv
    r(0x3e000, 77, 889, 2, None), // global_load_addtid_b32
    r(0x3fffe, 78, 891, 3, None), // global_load_b128
    r(0x3fffe, 77, 894, 3, None), // global_load_b32
    r(0x3fffe, 79, 897, 3, None), // global_load_b64
    r(0x3fffe, 80, 900, 3, None), // global_load_b96
    r(0x30000, 81, 903, 1, None), // global_load_block
    r(0x3fffe, 82, 904, 2, None), // global_load_d16_b16
    r(0x3fffe, 83, 906, 2, None), // global_load_d16_hi_b16
    r(0x3fffe, 83, 908, 2, None), // global_load_d16_hi_i8
    r(0x3fffe, 83, 910, 2, None), // global_load_d16_hi_u8
    r(0x3fffe, 82, 912, 2, None), // global_load_d16_i8
    r(0x3fffe, 82, 914, 2, None), // global_load_d16_u8
    r(0x3fffe, 77, 916, 3, None), // global_load_i16
    r(0x3fffe, 77, 919, 3, None), // global_load_i8
    r(0x80, 84, 922, 1, None), // global_load_lds_b128
    r(0x2c0, 84, 923, 1, None), // global_load_lds_b32
    r(0x80, 84, 924, 1, None), // global_load_lds_b96
    r(0x2c0, 84, 925, 1, None), // global_load_lds_i16
    r(0x2c0, 84, 926, 1, None), // global_load_lds_i8
    r(0x2c0, 84, 927, 1, None), // global_load_lds_u16
    r(0x2c0, 84, 928, 1, None), // global_load_lds_u8
    r(0x30000, 85, 929, 1, None), // global_load_tr_b128
    r(0x30000, 86, 930, 1, None), // global_load_tr_b64
    r(0x3fffe, 77, 931, 3, None), // global_load_u16
    r(0x3fffe, 77, 934, 3, None), // global_load_u8
    r(0x3e000, 87, 937, 2, None), // global_store_addtid_b32
    r(0x3fffe, 88, 939, 3, None), // global_store_b128
    r(0x3fffe, 87, 942, 2, None), // global_store_b16
    r(0x3fffe, 87, 944, 2, None), // global_store_b32
    r(0x3fffe, 89, 946, 2, None), // global_store_b64
    r(0x3fffe, 87, 948, 2, None), // global_store_b8
    r(0x3fffe, 90, 950, 3, None), // global_store_b96
    r(0x30000, 91, 953, 1, None), // global_store_block
    r(0x3fffe, 87, 954, 2, None), // global_store_d16_hi_b16
    r(0x3fffe, 87, 956, 2, None), // global_store_d16_hi_b8
    r(0x30000, 76, 958, 1, None), // global_wb
    r(0x30000, 76, 959, 1, None), // global_wbinv
    r(0x3fd3f, 92, 960, 4, None), // image_atomic_add
    r(0x30000, 92, 964, 1, None), // image_atomic_add_flt
    r(0x3fd3f, 92, 965, 2, None), // image_atomic_and
    r(0x3fd3f, 92, 967, 3, None), // image_atomic_cmpswap
    r(0x3fd3f, 92, 970, 3, None), // image_atomic_dec
    r(0x3c00, 92, 973, 1, None), // image_atomic_fcmpswap
    r(0x33c00, 92, 974, 2, None), // image_atomic_fmax
    r(0x33c00, 92, 976, 2, None), // image_atomic_fmin
    r(0x3fd3f, 92, 978, 3, None), // image_atomic_inc
    r(0x3fd3f, 92, 981, 2, None), // image_atomic_or
    r(0x30000, 92, 983, 1, None), // image_atomic_pk_add_bf16
    r(0x30000, 92, 984, 1, None), // image_atomic_pk_add_f16
    r(0x3fd3f, 92, 985, 3, None), // image_atomic_smax
    r(0x3fd3f, 92, 988, 3, None), // image_atomic_smin
    r(0x3fd3f, 92, 991, 4, None), // image_atomic_sub
    r(0x3fd3f, 92, 995, 3, None), // image_atomic_swap
    r(0x3fd3f, 92, 998, 3, None), // image_atomic_umax
    r(0x3fd3f, 92, 1001, 3, None), // image_atomic_umin
    r(0x3fd3f, 92, 1004, 2, None), // image_atomic_xor
    r(0x3f000, 93, 1006, 2, None), // image_bvh64_intersect_ray
    r(0x30000, 93, 1008, 1, None), // image_bvh8_intersect_ray
    r(0x30000, 93, 1009, 1, None), // image_bvh_dual_intersect_ray
    r(0x3f000, 93, 1010, 2, None), // image_bvh_intersect_ray
    r(0x3fd1f, 94, 1012, 3, None), // image_gather4
    r(0x3fd1f, 95, 1015, 3, None), // image_gather4_b
    r(0x3fd1f, 96, 1018, 3, None), // image_gather4_b_cl
    r(0x3d1f, 97, 1021, 1, None), // image_gather4_b_cl_o
    r(0x3d1f, 98, 1022, 1, None), // image_gather4_b_o
    r(0x3fd1f, 99, 1023, 3, None), // image_gather4_c
    r(0x3fd1f, 100, 1026, 3, None), // image_gather4_c_b
    r(0x3fd1f, 101, 1029, 3, None), // image_gather4_c_b_cl
    r(0x3d1f, 102, 1032, 1, None), // image_gather4_c_b_cl_o
    r(0x3d1f, 103, 1033, 1, None), // image_gather4_c_b_o
    r(0x3fd1f, 104, 1034, 3, None), // image_gather4_c_cl
    r(0x3d1f, 105, 1037, 1, None), // image_gather4_c_cl_o
    r(0x3fd1f, 104, 1038, 3, None), // image_gather4_c_l
    r(0x3d1f, 105, 1041, 1, None), // image_gather4_c_l_o
    r(0x3fd1f, 99, 1042, 3, None), // image_gather4_c_lz
    r(0x3fd1f, 106, 1045, 3, None), // image_gather4_c_lz_o
    r(0x3d1f, 106, 1048, 1, None), // image_gather4_c_o
    r(0x3fd1f, 107, 1049, 3, None), // image_gather4_cl
    r(0x3d1f, 108, 1052, 1, None), // image_gather4_cl_o
    r(0x3fd1f, 107, 1053, 3, None), // image_gather4_l
    r(0x3d1f, 108, 1056, 1, None), // image_gather4_l_o
    r(0x3fd1f, 94, 1057, 3, None), // image_gather4_lz
    r(0x3fd1f, 109, 1060, 3, None), // image_gather4_lz_o
    r(0x3fd1f, 109, 1063, 3, None), // image_gather4_o
    r(0x3fd1e, 94, 1066, 4, None), // image_gather4h
    r(0x3fd1f, 110, 1070, 3, None), // image_get_lod
    r(0x3fd3f, 111, 1073, 2, None), // image_get_resinfo
    r(0x3fd3f, 112, 1075, 1, None), // image_load
    r(0x3fd3f, 113, 1076, 1, None), // image_load_mip
    r(0x3fd3f, 113, 1077, 1, None), // image_load_mip_pck
    r(0x3fd3f, 113, 1078, 1, None), // image_load_mip_pck_sgn
    r(0x3fd3f, 112, 1079, 1, None), // image_load_pck
    r(0x3fd3f, 112, 1080, 1, None), // image_load_pck_sgn
    r(0x3f000, 114, 1081, 3, None), // image_msaa_load
    r(0x3fd3f, 115, 1084, 3, None), // image_sample
    r(0x3fd1f, 116, 1087, 3, None), // image_sample_b
    r(0x3fd1f, 117, 1090, 3, None), // image_sample_b_cl
    r(0x3fd1f, 118, 1093, 3, None), // image_sample_b_cl_o
    r(0x3fd1f, 119, 1096, 3, None), // image_sample_b_o
    r(0x3fd1f, 120, 1099, 3, None), // image_sample_c
    r(0x3fd1f, 121, 1102, 3, None), // image_sample_c_b
    r(0x3fd1f, 122, 1105, 3, None), // image_sample_c_b_cl
    r(0x3fd1f, 123, 1108, 3, None), // image_sample_c_b_cl_o
    r(0x3fd1f, 124, 1111, 3, None), // image_sample_c_b_o
    r(0x3d1f, 125, 1114, 1, None), // image_sample_c_cd
    r(0x3d1f, 126, 1115, 1, None), // image_sample_c_cd_cl
    r(0x3c00, 127, 1116, 1, None), // image_sample_c_cd_cl_g16
    r(0x3d1f, 128, 1117, 1, None), // image_sample_c_cd_cl_o
    r(0x3c00, 129, 1118, 1, None), // image_sample_c_cd_cl_o_g16
    r(0x3c00, 130, 1119, 1, None), // image_sample_c_cd_g16
    r(0x3d1f, 131, 1120, 1, None), // image_sample_c_cd_o
    r(0x3c00, 132, 1121, 1, None), // image_sample_c_cd_o_g16
    r(0x3fd1f, 133, 1122, 3, None), // image_sample_c_cl
    r(0x3fd1f, 134, 1125, 3, None), // image_sample_c_cl_o
    r(0x3fd1f, 125, 1128, 3, None), // image_sample_c_d
    r(0x3fd1f, 126, 1131, 3, None), // image_sample_c_d_cl
    r(0x3fc00, 127, 1134, 3, None), // image_sample_c_d_cl_g16
    r(0x3fd1f, 128, 1137, 3, None), // image_sample_c_d_cl_o
    r(0x3fc00, 129, 1140, 3, None), // image_sample_c_d_cl_o_g16
    r(0x3fc00, 130, 1143, 3, None), // image_sample_c_d_g16
    r(0x3fd1f, 131, 1146, 3, None), // image_sample_c_d_o
    r(0x3fc00, 132, 1149, 3, None), // image_sample_c_d_o_g16
    r(0x3fd1f, 133, 1152, 3, None), // image_sample_c_l
    r(0x3fd1f, 134, 1155, 3, None), // image_sample_c_l_o
    r(0x3fd1f, 120, 1158, 3, None), // image_sample_c_lz
    r(0x3fd1f, 135, 1161, 3, None), // image_sample_c_lz_o
    r(0x3fd1f, 135, 1164, 3, None), // image_sample_c_o
    r(0x3d1f, 136, 1167, 1, None), // image_sample_cd
    r(0x3d1f, 137, 1168, 1, None), // image_sample_cd_cl
    r(0x3c00, 138, 1169, 1, None), // image_sample_cd_cl_g16
    r(0x3d1f, 139, 1170, 1, None), // image_sample_cd_cl_o
    r(0x3c00, 140, 1171, 1, None), // image_sample_cd_cl_o_g16
    r(0x3c00, 141, 1172, 1, None), // image_sample_cd_g16
    r(0x3d1f, 142, 1173, 1, None), // image_sample_cd_o
    r(0x3c00, 143, 1174, 1, None), // image_sample_cd_o_g16
    r(0x3fd1f, 144, 1175, 3, None), // image_sample_cl
    r(0x3fd1f, 145, 1178, 3, None), // image_sample_cl_o
    r(0x3fd1f, 136, 1181, 3, None), // image_sample_d
    r(0x3fd1f, 137, 1184, 3, None), // image_sample_d_cl
    r(0x3fc00, 138, 1187, 3, None), // image_sample_d_cl_g16
    r(0x3fd1f, 139, 1190, 3, None), // image_sample_d_cl_o
    r(0x3fc00, 140, 1193, 3, None), // image_sample_d_cl_o_g16
    r(0x3fc00, 141, 1196, 3, None), // image_sample_d_g16
    r(0x3fd1f, 142, 1199, 3, None), // image_sample_d_o
    r(0x3fc00, 143, 1202, 3, None), // image_sample_d_o_g16
    r(0x3fd1f, 144, 1205, 3, None), // image_sample_l
    r(0x3fd1f, 145, 1208, 3, None), // image_sample_l_o
    r(0x3fd1f, 115, 1211, 3, None), // image_sample_lz
    r(0x3fd1f, 146, 1214, 3, None), // image_sample_lz_o
    r(0x3fd1f, 146, 1217, 3, None), // image_sample_o
    r(0x3fd3f, 147, 1220, 2, None), // image_store
    r(0x3fd3f, 148, 1222, 2, None), // image_store_mip
    r(0x3fd3f, 148, 1224, 2, None), // image_store_mip_pck
    r(0x3fd3f, 147, 1226, 2, None), // image_store_pck
    r(0x3c000, 149, 1228, 2, None), // lds_direct_load
    r(0x3c000, 149, 1230, 2, None), // lds_param_load
    r(0x3ffff, 150, 1232, 3, None), // s_abs_i32
    r(0x3ffff, 151, 1235, 3, None), // s_absdiff_i32
    r(0x38000, 152, 1238, 1, Some(Opcode::S_ADD_F16)), // s_add_f16
    r(0x38000, 153, 1239, 1, Some(Opcode::S_ADD_F32)), // s_add_f32
    r(0x3ffff, 151, 1240, 2, Some(Opcode::S_ADD_I32)), // s_add_i32
    r(0x30000, 154, 1242, 1, Some(Opcode::S_ADD_NC_U64)), // s_add_nc_u64
    r(0x3ffff, 151, 1243, 2, Some(Opcode::S_ADD_U32)), // s_add_u32
    r(0x3ffff, 155, 1245, 2, Some(Opcode::S_ADDC_U32)), // s_addc_u32
    r(0x3ffff, 156, 1247, 3, None), // s_addk_i32
    r(0x30000, 157, 1250, 1, None), // s_alloc_vgpr
    r(0x3ffff, 151, 1251, 3, Some(Opcode::S_AND_B32)), // s_and_b32
    r(0x3ffff, 158, 1254, 3, Some(Opcode::S_AND_B64)), // s_and_b64
    r(0x3fc00, 159, 1257, 2, None), // s_and_not0_saveexec_b32
    r(0x3fffe, 160, 1259, 3, None), // s_and_not0_saveexec_b64
    r(0x3fc00, 159, 1262, 2, None), // s_and_not0_wrexec_b32
    r(0x3fffe, 160, 1264, 3, None), // s_and_not0_wrexec_b64
    r(0x3ffff, 151, 1267, 3, None), // s_and_not1_b32
    r(0x3ffff, 158, 1270, 3, None), // s_and_not1_b64
    r(0x3fc00, 159, 1273, 2, None), // s_and_not1_saveexec_b32
    r(0x3ffff, 160, 1275, 3, None), // s_and_not1_saveexec_b64
    r(0x3fc00, 159, 1278, 2, None), // s_and_not1_wrexec_b32
    r(0x3fffe, 160, 1280, 3, None), // s_and_not1_wrexec_b64
    r(0x3fc00, 159, 1283, 2, None), // s_and_saveexec_b32
    r(0x3ffff, 160, 1285, 3, None), // s_and_saveexec_b64
    r(0x3ffff, 151, 1288, 3, None), // s_ashr_i32
    r(0x3ffff, 161, 1291, 3, None), // s_ashr_i64
    r(0x3ffff, 162, 1294, 2, None), // s_atc_probe
    r(0x3ffff, 163, 1296, 2, None), // s_atc_probe_buffer
    r(0x1ffe, 164, 1298, 1, None), // s_atomic_add_u32
    r(0x1ffe, 165, 1299, 1, None), // s_atomic_add_u64
    r(0x1ffe, 164, 1300, 1, None), // s_atomic_and_b32
    r(0x1ffe, 165, 1301, 1, None), // s_atomic_and_b64
    r(0x1ffe, 165, 1302, 1, None), // s_atomic_cmpswap_b32
    r(0x1ffe, 166, 1303, 1, None), // s_atomic_cmpswap_b64
    r(0x1ffe, 164, 1304, 1, None), // s_atomic_dec_u32
    r(0x1ffe, 165, 1305, 1, None), // s_atomic_dec_u64
    r(0x1ffe, 164, 1306, 1, None), // s_atomic_inc_u32
    r(0x1ffe, 165, 1307, 1, None), // s_atomic_inc_u64
    r(0x1ffe, 164, 1308, 1, None), // s_atomic_max_i32
    r(0x1ffe, 165, 1309, 1, None), // s_atomic_max_i64
    r(0x1ffe, 164, 1310, 1, None), // s_atomic_max_u32
    r(0x1ffe, 165, 1311, 1, None), // s_atomic_max_u64
    r(0x1ffe, 164, 1312, 1, None), // s_atomic_min_i32
    r(0x1ffe, 165, 1313, 1, None), // s_atomic_min_i64
    r(0x1ffe, 164, 1314, 1, None), // s_atomic_min_u32
    r(0x1ffe, 165, 1315, 1, None), // s_atomic_min_u64
    r(0x1ffe, 164, 1316, 1, None), // s_atomic_or_b32
    r(0x1ffe, 165, 1317, 1, None), // s_atomic_or_b64
    r(0x1ffe, 164, 1318, 1, None), // s_atomic_sub_u32
    r(0x1ffe, 165, 1319, 1, None), // s_atomic_sub_u64
    r(0x1ffe, 164, 1320, 1, None), // s_atomic_swap_b32
    r(0x1ffe, 165, 1321, 1, None), // s_atomic_swap_b64
    r(0x1ffe, 164, 1322, 1, None), // s_atomic_xor_b32
    r(0x1ffe, 165, 1323, 1, None), // s_atomic_xor_b64
    r(0xffff, 167, 1324, 2, None), // s_barrier
    r(0x30000, 168, 1326, 1, None), // s_barrier_init
    r(0x30000, 168, 1327, 1, None), // s_barrier_join
    r(0x30000, 169, 1328, 1, None), // s_barrier_leave
    r(0x30000, 168, 1329, 1, None), // s_barrier_signal
    r(0x30000, 170, 1330, 1, None), // s_barrier_signal_isfirst
    r(0x30000, 167, 1331, 1, None), // s_barrier_wait
    r(0x3ffff, 150, 1332, 3, None), // s_bcnt0_i32_b32
    r(0x3ffff, 171, 1335, 3, None), // s_bcnt0_i32_b64
    r(0x3ffff, 150, 1338, 3, None), // s_bcnt1_i32_b32
    r(0x3ffff, 171, 1341, 3, None), // s_bcnt1_i32_b64
    r(0x3ffff, 151, 1344, 3, None), // s_bfe_i32
    r(0x3ffff, 161, 1347, 3, None), // s_bfe_i64
    r(0x3ffff, 151, 1350, 3, None), // s_bfe_u32
    r(0x3ffff, 161, 1353, 3, None), // s_bfe_u64
    r(0x3ffff, 172, 1356, 3, None), // s_bfm_b32
    r(0x3ffff, 173, 1359, 3, None), // s_bfm_b64
    r(0x3ffff, 174, 1362, 1, None), // s_bitcmp0_b32
    r(0x3ffff, 175, 1363, 1, None), // s_bitcmp0_b64
    r(0x3ffff, 174, 1364, 1, None), // s_bitcmp1_b32
    r(0x3ffff, 175, 1365, 1, None), // s_bitcmp1_b64
    r(0x3fffe, 176, 1366, 3, None), // s_bitreplicate_b64_b32
    r(0x3ffff, 177, 1369, 3, None), // s_bitset0_b32
    r(0x3ffff, 178, 1372, 3, None), // s_bitset0_b64
    r(0x3ffff, 177, 1375, 3, None), // s_bitset1_b32
    r(0x3ffff, 178, 1378, 3, None), // s_bitset1_b64
    r(0x3ffff, 179, 1381, 2, None), // s_branch
    r(0x3ffff, 180, 1383, 3, None), // s_brev_b32
    r(0x3ffff, 181, 1386, 3, None), // s_brev_b64
    r(0x1ffe, 182, 1389, 1, None), // s_buffer_atomic_add_u32
    r(0x1ffe, 183, 1390, 1, None), // s_buffer_atomic_add_u64
    r(0x1ffe, 182, 1391, 1, None), // s_buffer_atomic_and_b32
    r(0x1ffe, 183, 1392, 1, None), // s_buffer_atomic_and_b64
    r(0x1ffe, 183, 1393, 1, None), // s_buffer_atomic_cmpswap_b32
    r(0x1ffe, 184, 1394, 1, None), // s_buffer_atomic_cmpswap_b64
    r(0x1ffe, 182, 1395, 1, None), // s_buffer_atomic_dec_u32
    r(0x1ffe, 183, 1396, 1, None), // s_buffer_atomic_dec_u64
    r(0x1ffe, 182, 1397, 1, None), // s_buffer_atomic_inc_u32
    r(0x1ffe, 183, 1398, 1, None), // s_buffer_atomic_inc_u64
    r(0x1ffe, 182, 1399, 1, None), // s_buffer_atomic_max_i32
    r(0x1ffe, 183, 1400, 1, None), // s_buffer_atomic_max_i64
    r(0x1ffe, 182, 1401, 1, None), // s_buffer_atomic_max_u32
    r(0x1ffe, 183, 1402, 1, None), // s_buffer_atomic_max_u64
    r(0x1ffe, 182, 1403, 1, None), // s_buffer_atomic_min_i32
    r(0x1ffe, 183, 1404, 1, None), // s_buffer_atomic_min_i64
    r(0x1ffe, 182, 1405, 1, None), // s_buffer_atomic_min_u32
    r(0x1ffe, 183, 1406, 1, None), // s_buffer_atomic_min_u64
    r(0x1ffe, 182, 1407, 1, None), // s_buffer_atomic_or_b32
    r(0x1ffe, 183, 1408, 1, None), // s_buffer_atomic_or_b64
    r(0x1ffe, 182, 1409, 1, None), // s_buffer_atomic_sub_u32
    r(0x1ffe, 183, 1410, 1, None), // s_buffer_atomic_sub_u64
    r(0x1ffe, 182, 1411, 1, None), // s_buffer_atomic_swap_b32
    r(0x1ffe, 183, 1412, 1, None), // s_buffer_atomic_swap_b64
    r(0x1ffe, 182, 1413, 1, None), // s_buffer_atomic_xor_b32
    r(0x1ffe, 183, 1414, 1, None), // s_buffer_atomic_xor_b64
    r(0x3ffff, 185, 1415, 3, None), // s_buffer_load_b128
    r(0x3ffff, 186, 1418, 3, None), // s_buffer_load_b256
    r(0x3ffff, 187, 1421, 3, None), // s_buffer_load_b32
    r(0x3ffff, 188, 1424, 3, None), // s_buffer_load_b512
    r(0x3ffff, 189, 1427, 3, None), // s_buffer_load_b64
    r(0x30000, 190, 1430, 1, None), // s_buffer_load_b96
    r(0x30000, 187, 1431, 1, None), // s_buffer_load_i16
    r(0x30000, 187, 1432, 1, None), // s_buffer_load_i8
    r(0x30000, 187, 1433, 1, None), // s_buffer_load_u16
    r(0x30000, 187, 1434, 1, None), // s_buffer_load_u8
    r(0x30000, 163, 1435, 1, None), // s_buffer_prefetch_data
    r(0x1fff, 191, 1436, 1, None), // s_buffer_store_b128
    r(0x1fff, 192, 1437, 1, None), // s_buffer_store_b32
    r(0x1fff, 193, 1438, 1, None), // s_buffer_store_b64
    r(0x3fffe, 194, 1439, 3, None), // s_call_b64
    r(0xffff, 179, 1442, 2, None), // s_cbranch_cdbgsys
    r(0xffff, 179, 1444, 2, None), // s_cbranch_cdbgsys_and_user
    r(0xffff, 179, 1446, 2, None), // s_cbranch_cdbgsys_or_user
    r(0xffff, 179, 1448, 2, None), // s_cbranch_cdbguser
    r(0x3ffff, 195, 1450, 2, None), // s_cbranch_execnz
    r(0x3ffff, 195, 1452, 2, None), // s_cbranch_execz
    r(0x3ff, 196, 1454, 1, None), // s_cbranch_g_fork
    r(0x3ff, 197, 1455, 1, None), // s_cbranch_i_fork
    r(0x3ff, 198, 1456, 1, None), // s_cbranch_join
    r(0x3ffff, 199, 1457, 2, None), // s_cbranch_scc0
    r(0x3ffff, 199, 1459, 2, None), // s_cbranch_scc1
    r(0x3ffff, 200, 1461, 2, None), // s_cbranch_vccnz
    r(0x3ffff, 200, 1463, 2, None), // s_cbranch_vccz
    r(0x38000, 201, 1465, 1, None), // s_ceil_f16
    r(0x38000, 202, 1466, 1, None), // s_ceil_f32
    r(0x3fc00, 167, 1467, 2, None), // s_clause
    r(0x3ffff, 180, 1469, 3, None), // s_cls_i32
    r(0x3ffff, 203, 1472, 3, None), // s_cls_i32_i64
    r(0x3ffff, 180, 1475, 3, None), // s_clz_i32_u32
    r(0x3ffff, 203, 1478, 3, None), // s_clz_i32_u64
    r(0x3ffff, 204, 1481, 2, None), // s_cmov_b32
    r(0x3ffff, 205, 1483, 2, None), // s_cmov_b64
    r(0x3ffff, 206, 1485, 2, None), // s_cmovk_i32
    r(0x38000, 207, 1487, 1, Some(Opcode::S_CMP_EQ_F16)), // s_cmp_eq_f16
    r(0x38000, 208, 1488, 1, Some(Opcode::S_CMP_EQ_F32)), // s_cmp_eq_f32
    r(0x3ffff, 174, 1489, 1, Some(Opcode::S_CMP_EQ_I32)), // s_cmp_eq_i32
    r(0x3ffff, 174, 1490, 1, Some(Opcode::S_CMP_EQ_U32)), // s_cmp_eq_u32
    r(0x3ffff, 209, 1491, 2, Some(Opcode::S_CMP_EQ_U64)), // s_cmp_eq_u64
    r(0x38000, 207, 1493, 1, Some(Opcode::S_CMP_LE_F16)), // s_cmp_ge_f16
    r(0x38000, 208, 1494, 1, Some(Opcode::S_CMP_LE_F32)), // s_cmp_ge_f32
    r(0x3ffff, 174, 1495, 1, Some(Opcode::S_CMP_LE_I32)), // s_cmp_ge_i32
    r(0x3ffff, 174, 1496, 1, Some(Opcode::S_CMP_LE_U32)), // s_cmp_ge_u32
    r(0x38000, 207, 1497, 1, Some(Opcode::S_CMP_LT_F16)), // s_cmp_gt_f16
    r(0x38000, 208, 1498, 1, Some(Opcode::S_CMP_LT_F32)), // s_cmp_gt_f32
    r(0x3ffff, 174, 1499, 1, Some(Opcode::S_CMP_LT_I32)), // s_cmp_gt_i32
    r(0x3ffff, 174, 1500, 1, Some(Opcode::S_CMP_LT_U32)), // s_cmp_gt_u32
    r(0x38000, 207, 1501, 1, Some(Opcode::S_CMP_GE_F16)), // s_cmp_le_f16
    r(0x38000, 208, 1502, 1, Some(Opcode::S_CMP_GE_F32)), // s_cmp_le_f32
    r(0x3ffff, 174, 1503, 1, Some(Opcode::S_CMP_GE_I32)), // s_cmp_le_i32
    r(0x3ffff, 174, 1504, 1, Some(Opcode::S_CMP_GE_U32)), // s_cmp_le_u32
    r(0x38000, 207, 1505, 1, Some(Opcode::S_CMP_LG_F16)), // s_cmp_lg_f16
    r(0x38000, 208, 1506, 1, Some(Opcode::S_CMP_LG_F32)), // s_cmp_lg_f32
    r(0x3ffff, 174, 1507, 1, Some(Opcode::S_CMP_LG_I32)), // s_cmp_lg_i32
    r(0x3ffff, 174, 1508, 1, Some(Opcode::S_CMP_LG_U32)), // s_cmp_lg_u32
    r(0x3ffff, 209, 1509, 2, Some(Opcode::S_CMP_LG_U64)), // s_cmp_lg_u64
    r(0x38000, 207, 1511, 1, Some(Opcode::S_CMP_GT_F16)), // s_cmp_lt_f16
    r(0x38000, 208, 1512, 1, Some(Opcode::S_CMP_GT_F32)), // s_cmp_lt_f32
    r(0x3ffff, 174, 1513, 1, Some(Opcode::S_CMP_GT_I32)), // s_cmp_lt_i32
    r(0x3ffff, 174, 1514, 1, Some(Opcode::S_CMP_GT_U32)), // s_cmp_lt_u32
    r(0x38000, 207, 1515, 1, Some(Opcode::S_CMP_NEQ_F16)), // s_cmp_neq_f16
    r(0x38000, 208, 1516, 1, Some(Opcode::S_CMP_NEQ_F32)), // s_cmp_neq_f32
    r(0x38000, 207, 1517, 1, Some(Opcode::S_CMP_NLE_F16)), // s_cmp_nge_f16
    r(0x38000, 208, 1518, 1, Some(Opcode::S_CMP_NLE_F32)), // s_cmp_nge_f32
    r(0x38000, 207, 1519, 1, Some(Opcode::S_CMP_NLT_F16)), // s_cmp_ngt_f16
    r(0x38000, 208, 1520, 1, Some(Opcode::S_CMP_NLT_F32)), // s_cmp_ngt_f32
    r(0x38000, 207, 1521, 1, Some(Opcode::S_CMP_NGE_F16)), // s_cmp_nle_f16
    r(0x38000, 208, 1522, 1, Some(Opcode::S_CMP_NGE_F32)), // s_cmp_nle_f32
    r(0x38000, 207, 1523, 1, Some(Opcode::S_CMP_NLG_F16)), // s_cmp_nlg_f16
    r(0x38000, 208, 1524, 1, Some(Opcode::S_CMP_NLG_F32)), // s_cmp_nlg_f32
    r(0x38000, 207, 1525, 1, Some(Opcode::S_CMP_NGT_F16)), // s_cmp_nlt_f16
    r(0x38000, 208, 1526, 1, Some(Opcode::S_CMP_NGT_F32)), // s_cmp_nlt_f32
    r(0x38000, 207, 1527, 1, Some(Opcode::S_CMP_O_F16)), // s_cmp_o_f16
    r(0x38000, 208, 1528, 1, Some(Opcode::S_CMP_O_F32)), // s_cmp_o_f32
    r(0x38000, 207, 1529, 1, Some(Opcode::S_CMP_U_F16)), // s_cmp_u_f16
    r(0x38000, 208, 1530, 1, Some(Opcode::S_CMP_U_F32)), // s_cmp_u_f32
    r(0xffff, 210, 1531, 2, None), // s_cmpk_eq_i32
    r(0xffff, 210, 1533, 2, None), // s_cmpk_eq_u32
    r(0xffff, 210, 1535, 2, None), // s_cmpk_ge_i32
    r(0xffff, 210, 1537, 2, None), // s_cmpk_ge_u32
    r(0xffff, 210, 1539, 2, None), // s_cmpk_gt_i32
    r(0xffff, 210, 1541, 2, None), // s_cmpk_gt_u32
    r(0xffff, 210, 1543, 2, None), // s_cmpk_le_i32
    r(0xffff, 210, 1545, 2, None), // s_cmpk_le_u32
    r(0xffff, 210, 1547, 2, None), // s_cmpk_lg_i32
    r(0xffff, 210, 1549, 2, None), // s_cmpk_lg_u32
    r(0xffff, 210, 1551, 2, None), // s_cmpk_lt_i32
    r(0xffff, 210, 1553, 2, None), // s_cmpk_lt_u32
    r(0x3fc00, 167, 1555, 1, None), // s_code_end
    r(0x3ffff, 211, 1556, 2, None), // s_cselect_b32
    r(0x3ffff, 212, 1558, 2, None), // s_cselect_b64
    r(0x3ffff, 180, 1560, 3, None), // s_ctz_i32_b32
    r(0x3ffff, 203, 1563, 3, None), // s_ctz_i32_b64
    r(0x38000, 213, 1566, 1, None), // s_cvt_f16_f32
    r(0x38000, 214, 1567, 1, None), // s_cvt_f32_f16
    r(0x38000, 215, 1568, 1, None), // s_cvt_f32_i32
    r(0x38000, 215, 1569, 1, None), // s_cvt_f32_u32
    r(0x38000, 215, 1570, 1, None), // s_cvt_hi_f32_f16
    r(0x38000, 216, 1571, 1, None), // s_cvt_i32_f32
    r(0x38000, 217, 1572, 1, None), // s_cvt_pk_rtz_f16_f32
    r(0x38000, 216, 1573, 1, None), // s_cvt_u32_f32
    r(0x1ffe, 162, 1574, 1, None), // s_dcache_discard
    r(0x1ffe, 162, 1575, 1, None), // s_dcache_discard_x2
    r(0x3ffff, 218, 1576, 2, None), // s_dcache_inv
    r(0x3ff, 218, 1578, 1, None), // s_dcache_inv_vol
    r(0x1fff, 218, 1579, 1, None), // s_dcache_wb
    r(0x3ff, 218, 1580, 1, None), // s_dcache_wb_vol
    r(0x3ffff, 167, 1581, 2, None), // s_decperflevel
    r(0x3c000, 167, 1583, 1, None), // s_delay_alu
    r(0x3fc00, 167, 1584, 2, None), // s_denorm_mode
    r(0x3ffff, 167, 1586, 2, None), // s_endpgm
    r(0xfffe, 167, 1588, 2, None), // s_endpgm_ordered_ps_done
    r(0x3ffff, 167, 1590, 2, None), // s_endpgm_saved
    r(0x3fff, 180, 1592, 2, None), // s_ff0_i32_b32
    r(0x3fff, 203, 1594, 2, None), // s_ff0_i32_b64
    r(0x38000, 201, 1596, 1, None), // s_floor_f16
    r(0x38000, 202, 1597, 1, None), // s_floor_f32
    r(0x38000, 219, 1598, 1, Some(Opcode::S_FMAAK_F32)), // s_fmaak_f32
    r(0x38000, 220, 1599, 1, Some(Opcode::S_FMAC_F16)), // s_fmac_f16
    r(0x38000, 221, 1600, 1, Some(Opcode::S_FMAC_F32)), // s_fmac_f32
    r(0x38000, 222, 1601, 1, None), // s_fmamk_f32
    r(0x30000, 223, 1602, 1, None), // s_get_barrier_state
    r(0x1c00, 224, 1603, 1, None), // s_get_waveid_in_workgroup
    r(0x3ffff, 225, 1604, 3, None), // s_getpc_b64
    r(0x3ffff, 226, 1607, 2, None), // s_getreg_b32
    r(0xfc00, 218, 1609, 2, None), // s_gl1_inv
    r(0x3ffff, 167, 1611, 2, None), // s_icache_inv
    r(0x3ffff, 167, 1613, 2, None), // s_incperflevel
    r(0x3ffff, 227, 1615, 2, None), // s_load_b128
    r(0x3ffff, 228, 1617, 2, None), // s_load_b256
    r(0x3ffff, 229, 1619, 2, None), // s_load_b32
    r(0x3ffff, 230, 1621, 2, None), // s_load_b512
    r(0x3ffff, 231, 1623, 2, None), // s_load_b64
    r(0x30000, 232, 1625, 1, None), // s_load_b96
    r(0x30000, 229, 1626, 1, None), // s_load_i16
    r(0x30000, 229, 1627, 1, None), // s_load_i8
    r(0x30000, 229, 1628, 1, None), // s_load_u16
    r(0x30000, 229, 1629, 1, None), // s_load_u8
    r(0x3fffe, 151, 1630, 2, None), // s_lshl1_add_u32
    r(0x3fffe, 151, 1632, 2, None), // s_lshl2_add_u32
    r(0x3fffe, 151, 1634, 2, None), // s_lshl3_add_u32
    r(0x3fffe, 151, 1636, 2, None), // s_lshl4_add_u32
    r(0x3ffff, 151, 1638, 3, None), // s_lshl_b32
    r(0x3ffff, 161, 1641, 3, None), // s_lshl_b64
    r(0x3ffff, 151, 1644, 3, None), // s_lshr_b32
    r(0x3ffff, 161, 1647, 3, None), // s_lshr_b64
    r(0x38000, 152, 1650, 2, Some(Opcode::S_MAX_F16)), // s_max_f16
    r(0x38000, 153, 1652, 2, Some(Opcode::S_MAX_F32)), // s_max_f32
    r(0x3ffff, 151, 1654, 2, None), // s_max_i32
    r(0x3ffff, 151, 1656, 2, None), // s_max_u32
    r(0x30000, 152, 1658, 1, Some(Opcode::S_MAXIMUM_F16)), // s_maximum_f16
    r(0x30000, 153, 1659, 1, Some(Opcode::S_MAXIMUM_F32)), // s_maximum_f32
    r(0x3fff, 233, 1660, 1, None), // s_memrealtime
    r(0x3fff, 233, 1661, 1, None), // s_memtime
    r(0x38000, 152, 1662, 2, Some(Opcode::S_MIN_F16)), // s_min_f16
    r(0x38000, 153, 1664, 2, Some(Opcode::S_MIN_F32)), // s_min_f32
    r(0x3ffff, 151, 1666, 2, None), // s_min_i32
    r(0x3ffff, 151, 1668, 2, None), // s_min_u32
    r(0x30000, 152, 1670, 1, Some(Opcode::S_MINIMUM_F16)), // s_minimum_f16
    r(0x30000, 153, 1671, 1, Some(Opcode::S_MINIMUM_F32)), // s_minimum_f32
    r(0x3ffff, 180, 1672, 2, None), // s_mov_b32
    r(0x3ffff, 181, 1674, 2, None), // s_mov_b64
    r(0x3ffff, 234, 1676, 1, None), // s_movk_i32
    r(0x3ffff, 235, 1677, 3, None), // s_movreld_b32
    r(0x3ffff, 236, 1680, 3, None), // s_movreld_b64
    r(0x3ffff, 237, 1683, 3, None), // s_movrels_b32
    r(0x3ffff, 238, 1686, 3, None), // s_movrels_b64
    r(0x3fc00, 235, 1689, 2, None), // s_movrelsd_2_b32
    r(0x38000, 152, 1691, 1, Some(Opcode::S_MUL_F16)), // s_mul_f16
    r(0x38000, 153, 1692, 1, Some(Opcode::S_MUL_F32)), // s_mul_f32
    r(0x3fffe, 172, 1693, 3, Some(Opcode::S_MUL_HI_I32)), // s_mul_hi_i32
    r(0x3fffe, 172, 1696, 3, Some(Opcode::S_MUL_HI_U32)), // s_mul_hi_u32
    r(0x3ffff, 172, 1699, 3, Some(Opcode::S_MUL_I32)), // s_mul_i32
    r(0x30000, 154, 1702, 1, Some(Opcode::S_MUL_U64)), // s_mul_u64
    r(0x3ffff, 239, 1703, 2, None), // s_mulk_i32
    r(0x3ffff, 151, 1705, 3, Some(Opcode::S_NAND_B32)), // s_nand_b32
    r(0x3ffff, 158, 1708, 3, Some(Opcode::S_NAND_B64)), // s_nand_b64
    r(0x3fc00, 159, 1711, 2, None), // s_nand_saveexec_b32
    r(0x3ffff, 160, 1713, 3, None), // s_nand_saveexec_b64
    r(0x3ffff, 167, 1716, 1, None), // s_nop
    r(0x3ffff, 151, 1717, 3, Some(Opcode::S_NOR_B32)), // s_nor_b32
    r(0x3ffff, 158, 1720, 3, Some(Opcode::S_NOR_B64)), // s_nor_b64
    r(0x3fc00, 159, 1723, 2, None), // s_nor_saveexec_b32
    r(0x3ffff, 160, 1725, 3, None), // s_nor_saveexec_b64
    r(0x3ffff, 150, 1728, 3, None), // s_not_b32
    r(0x3ffff, 240, 1731, 3, None), // s_not_b64
    r(0x3ffff, 151, 1734, 3, Some(Opcode::S_OR_B32)), // s_or_b32
    r(0x3ffff, 158, 1737, 3, Some(Opcode::S_OR_B64)), // s_or_b64
    r(0x3fc00, 159, 1740, 2, None), // s_or_not0_saveexec_b32
    r(0x3fffe, 160, 1742, 3, None), // s_or_not0_saveexec_b64
    r(0x3ffff, 151, 1745, 3, None), // s_or_not1_b32
    r(0x3ffff, 158, 1748, 3, None), // s_or_not1_b64
    r(0x3fc00, 159, 1751, 2, None), // s_or_not1_saveexec_b32
    r(0x3ffff, 160, 1753, 3, None), // s_or_not1_saveexec_b64
    r(0x3fc00, 159, 1756, 2, None), // s_or_saveexec_b32
    r(0x3ffff, 160, 1758, 3, None), // s_or_saveexec_b64
    r(0x3fffe, 172, 1761, 1, None), // s_pack_hh_b32_b16
    r(0x3c000, 172, 1762, 1, None), // s_pack_hl_b32_b16
    r(0x3fffe, 172, 1763, 1, None), // s_pack_lh_b32_b16
    r(0x3fffe, 172, 1764, 1, None), // s_pack_ll_b32_b16
    r(0x30000, 162, 1765, 1, None), // s_prefetch_data
    r(0x30000, 241, 1766, 1, None), // s_prefetch_data_pc_rel
    r(0x30000, 162, 1767, 1, None), // s_prefetch_inst
    r(0x30000, 241, 1768, 1, None), // s_prefetch_inst_pc_rel
    r(0x3ffff, 150, 1769, 3, None), // s_quadmask_b32
    r(0x3ffff, 240, 1772, 3, None), // s_quadmask_b64
    r(0x3ffff, 242, 1775, 3, None), // s_rfe_b64
    r(0x3ff, 243, 1778, 1, None), // s_rfe_restore_b64
    r(0x38000, 201, 1779, 1, None), // s_rndne_f16
    r(0x38000, 202, 1780, 1, None), // s_rndne_f32
    r(0x3fc00, 167, 1781, 2, None), // s_round_mode
    r(0x1ffe, 227, 1783, 1, None), // s_scratch_load_b128
    r(0x1ffe, 229, 1784, 1, None), // s_scratch_load_b32
    r(0x1ffe, 231, 1785, 1, None), // s_scratch_load_b64
    r(0x1ffe, 244, 1786, 1, None), // s_scratch_store_b128
    r(0x1ffe, 245, 1787, 1, None), // s_scratch_store_b32
    r(0x1ffe, 246, 1788, 1, None), // s_scratch_store_b64
    r(0x3ffff, 247, 1789, 2, None), // s_sendmsg
    r(0x3c000, 226, 1791, 1, None), // s_sendmsg_rtn_b32
    r(0x3c000, 248, 1792, 1, None), // s_sendmsg_rtn_b64
    r(0x3ffff, 247, 1793, 2, None), // s_sendmsghalt
    r(0x3ff, 249, 1795, 1, None), // s_set_gpr_idx_idx
    r(0x3ff, 250, 1796, 1, None), // s_set_gpr_idx_mode
    r(0x3ff, 167, 1797, 1, None), // s_set_gpr_idx_off
    r(0x3ff, 249, 1798, 1, None), // s_set_gpr_idx_on
    r(0xfc00, 167, 1799, 2, None), // s_set_inst_prefetch_distance
    r(0x3ffff, 167, 1801, 2, None), // s_sethalt
    r(0x3ffff, 167, 1803, 2, None), // s_setkill
    r(0x3ffff, 242, 1805, 3, None), // s_setpc_b64
    r(0x3ffff, 167, 1808, 2, None), // s_setprio
    r(0x3ffff, 251, 1810, 2, None), // s_setreg_b32
    r(0x3ffff, 252, 1812, 3, None), // s_setreg_imm32_b32
    r(0x3ff, 253, 1815, 1, None), // s_setvskip
    r(0x3ffff, 180, 1816, 3, None), // s_sext_i32_i16
    r(0x3ffff, 180, 1819, 3, None), // s_sext_i32_i8
    r(0x3ffff, 167, 1822, 2, None), // s_sleep
    r(0x30000, 254, 1824, 1, None), // s_sleep_var
    r(0x1fff, 244, 1825, 1, None), // s_store_b128
    r(0x1fff, 245, 1826, 1, None), // s_store_b32
    r(0x1fff, 246, 1827, 1, None), // s_store_b64
    r(0x38000, 152, 1828, 1, None), // s_sub_f16
    r(0x38000, 153, 1829, 1, None), // s_sub_f32
    r(0x3ffff, 151, 1830, 2, None), // s_sub_i32
    r(0x30000, 154, 1832, 1, None), // s_sub_nc_u64
    r(0x3ffff, 151, 1833, 2, None), // s_sub_u32
    r(0x3ffff, 155, 1835, 2, None), // s_subb_u32
    r(0xfc00, 255, 1837, 2, None), // s_subvector_loop_begin
    r(0xfc00, 255, 1839, 2, None), // s_subvector_loop_end
    r(0x3ffff, 256, 1841, 3, None), // s_swappc_b64
    r(0x3ffff, 167, 1844, 2, None), // s_trap
    r(0x38000, 201, 1846, 1, None), // s_trunc_f16
    r(0x38000, 202, 1847, 1, None), // s_trunc_f32
    r(0x3ffff, 257, 1848, 2, None), // s_ttracedata
    r(0x3fc00, 167, 1850, 2, None), // s_ttracedata_imm
    r(0x3fc00, 167, 1852, 1, None), // s_version
    r(0x30000, 167, 1853, 1, None), // s_wait_bvhcnt
    r(0x30000, 167, 1854, 1, None), // s_wait_dscnt
    r(0x3c000, 167, 1855, 1, None), // s_wait_event
    r(0x30000, 167, 1856, 1, None), // s_wait_expcnt
    r(0x3fc00, 167, 1857, 2, None), // s_wait_idle
    r(0x30000, 167, 1859, 1, None), // s_wait_kmcnt
    r(0x30000, 167, 1860, 1, None), // s_wait_loadcnt
    r(0x30000, 167, 1861, 1, None), // s_wait_loadcnt_dscnt
    r(0x30000, 167, 1862, 1, None), // s_wait_samplecnt
    r(0x30000, 167, 1863, 1, None), // s_wait_storecnt
    r(0x30000, 167, 1864, 1, None), // s_wait_storecnt_dscnt
    r(0x3ffff, 167, 1865, 2, None), // s_waitcnt
    r(0x3fc00, 167, 1867, 3, None), // s_waitcnt_depctr
    r(0xfc00, 258, 1870, 2, None), // s_waitcnt_expcnt
    r(0xfc00, 258, 1872, 2, None), // s_waitcnt_lgkmcnt
    r(0xfc00, 258, 1874, 2, None), // s_waitcnt_vmcnt
    r(0xfc00, 258, 1876, 2, None), // s_waitcnt_vscnt
    r(0x3ffff, 167, 1878, 2, None), // s_wakeup
    r(0x3ffff, 150, 1880, 3, None), // s_wqm_b32
    r(0x3ffff, 240, 1883, 3, None), // s_wqm_b64
    r(0x3ffff, 151, 1886, 3, Some(Opcode::S_XNOR_B32)), // s_xnor_b32
    r(0x3ffff, 158, 1889, 3, Some(Opcode::S_XNOR_B64)), // s_xnor_b64
    r(0x3fc00, 159, 1892, 2, None), // s_xnor_saveexec_b32
    r(0x3ffff, 160, 1894, 2, None), // s_xnor_saveexec_b64
    r(0x3ffff, 151, 1896, 3, Some(Opcode::S_XOR_B32)), // s_xor_b32
    r(0x3ffff, 158, 1899, 3, Some(Opcode::S_XOR_B64)), // s_xor_b64
    r(0x3fc00, 159, 1902, 2, None), // s_xor_saveexec_b32
    r(0x3ffff, 160, 1904, 3, None), // s_xor_saveexec_b64
    r(0x3fffe, 259, 1907, 3, None), // scratch_load_b128
    r(0x3fffe, 260, 1910, 3, None), // scratch_load_b32
    r(0x3fffe, 261, 1913, 3, None), // scratch_load_b64
    r(0x3fffe, 262, 1916, 3, None), // scratch_load_b96
    r(0x30000, 263, 1919, 1, None), // scratch_load_block
    r(0x3fffe, 264, 1920, 2, None), // scratch_load_d16_b16
    r(0x3fffe, 265, 1922, 2, None), // scratch_load_d16_hi_b16
    r(0x3fffe, 265, 1924, 2, None), // scratch_load_d16_hi_i8
    r(0x3fffe, 265, 1926, 2, None), // scratch_load_d16_hi_u8
    r(0x3fffe, 264, 1928, 2, None), // scratch_load_d16_i8
    r(0x3fffe, 264, 1930, 2, None), // scratch_load_d16_u8
    r(0x3fffe, 260, 1932, 3, None), // scratch_load_i16
    r(0x3fffe, 260, 1935, 3, None), // scratch_load_i8
    r(0x2c0, 266, 1938, 1, None), // scratch_load_lds_b32
    r(0x2c0, 266, 1939, 1, None), // scratch_load_lds_i16
    r(0x2c0, 266, 1940, 1, None), // scratch_load_lds_i8
    r(0x2c0, 266, 1941, 1, None), // scratch_load_lds_u16
    r(0x2c0, 266, 1942, 1, None), // scratch_load_lds_u8
    r(0x3fffe, 260, 1943, 3, None), // scratch_load_u16
    r(0x3fffe, 260, 1946, 3, None), // scratch_load_u8
    r(0x3fffe, 267, 1949, 3, None), // scratch_store_b128
    r(0x3fffe, 268, 1952, 2, None), // scratch_store_b16
    r(0x3fffe, 268, 1954, 2, None), // scratch_store_b32
    r(0x3fffe, 269, 1956, 2, None), // scratch_store_b64
    r(0x3fffe, 268, 1958, 2, None), // scratch_store_b8
    r(0x3fffe, 270, 1960, 3, None), // scratch_store_b96
    r(0x30000, 271, 1963, 1, None), // scratch_store_block
    r(0x3fffe, 268, 1964, 2, None), // scratch_store_d16_hi_b16
    r(0x3fffe, 268, 1966, 2, None), // scratch_store_d16_hi_b8
    r(0x3fffe, 8, 1968, 2, None), // tbuffer_load_d16_format_x
    r(0x1, 9, 1970, 1, None), // tbuffer_load_d16_format_x_unpacked
    r(0x3fffe, 9, 1971, 2, None), // tbuffer_load_d16_format_xy
    r(0x1, 10, 1973, 1, None), // tbuffer_load_d16_format_xy_unpacked
    r(0x3fffe, 10, 1974, 2, None), // tbuffer_load_d16_format_xyz
    r(0x1, 11, 1976, 1, None), // tbuffer_load_d16_format_xyz_unpacked
    r(0x3fffe, 10, 1977, 2, None), // tbuffer_load_d16_format_xyzw
    r(0x1, 12, 1979, 1, None), // tbuffer_load_d16_format_xyzw_unpacked
    r(0x3ffff, 9, 1980, 1, None), // tbuffer_load_format_x
    r(0x3ffff, 10, 1981, 1, None), // tbuffer_load_format_xy
    r(0x3ffff, 11, 1982, 1, None), // tbuffer_load_format_xyz
    r(0x3ffff, 12, 1983, 1, None), // tbuffer_load_format_xyzw
    r(0x3fffe, 15, 1984, 2, None), // tbuffer_store_d16_format_x
    r(0x1, 15, 1986, 1, None), // tbuffer_store_d16_format_x_unpacked
    r(0x3fffe, 15, 1987, 2, None), // tbuffer_store_d16_format_xy
    r(0x1, 16, 1989, 1, None), // tbuffer_store_d16_format_xy_unpacked
    r(0x3fffe, 16, 1990, 2, None), // tbuffer_store_d16_format_xyz
    r(0x1, 17, 1992, 1, None), // tbuffer_store_d16_format_xyz_unpacked
    r(0x3fffe, 16, 1993, 2, None), // tbuffer_store_d16_format_xyzw
    r(0x1, 14, 1995, 1, None), // tbuffer_store_d16_format_xyzw_unpacked
    r(0x3ffff, 15, 1996, 1, None), // tbuffer_store_format_x
    r(0x3ffff, 16, 1997, 1, None), // tbuffer_store_format_xy
    r(0x3ffff, 17, 1998, 1, None), // tbuffer_store_format_xyz
    r(0x3ffff, 14, 1999, 1, None), // tbuffer_store_format_xyzw
    r(0x2e0, 272, 2000, 1, None), // v_accvgpr_mov_b32
    r(0x2f0, 273, 2001, 1, None), // v_accvgpr_read_b32
    r(0x2f0, 274, 2002, 1, None), // v_accvgpr_write_b32
    r(0x3fffe, 275, 2003, 3, Some(Opcode::V_ADD3_U32)), // v_add3_u32
    r(0x3ffff, 276, 2006, 8, Some(Opcode::V_ADD_CO_CI_U32)), // v_add_co_ci_u32
    r(0x3ffff, 277, 2014, 6, Some(Opcode::V_ADD_CO_U32)), // v_add_co_u32
    r(0x3ffff, 278, 2020, 7, Some(Opcode::V_ADD_F16)), // v_add_f16
    r(0x3ffff, 279, 2027, 7, Some(Opcode::V_ADD_F32)), // v_add_f32
    r(0x3ffff, 280, 2034, 5, Some(Opcode::V_ADD_F64)), // v_add_f64
    r(0x3fffe, 275, 2039, 3, Some(Opcode::V_ADD_LSHL_U32)), // v_add_lshl_u32
    r(0x3fffe, 281, 2042, 4, Some(Opcode::V_ADD_NC_I16)), // v_add_nc_i16
    r(0x3fffe, 282, 2046, 3, Some(Opcode::V_ADD_NC_I32)), // v_add_nc_i32
    r(0x3ffff, 281, 2049, 5, Some(Opcode::V_ADD_NC_U16)), // v_add_nc_u16
    r(0x3fffe, 282, 2054, 7, Some(Opcode::V_ADD_NC_U32)), // v_add_nc_u32
    r(0x3ffff, 275, 2061, 5, None), // v_alignbit_b32
    r(0x3ffff, 275, 2066, 5, None), // v_alignbyte_b32
    r(0x3c000, 281, 2071, 2, Some(Opcode::V_AND_B16)), // v_and_b16
    r(0x3ffff, 282, 2073, 7, Some(Opcode::V_AND_B32)), // v_and_b32
    r(0x3fffe, 275, 2080, 3, Some(Opcode::V_AND_OR_B32)), // v_and_or_b32
    r(0x80, 275, 2083, 1, None), // v_ashr_pk_i8_i32
    r(0x80, 275, 2084, 1, None), // v_ashr_pk_u8_i32
    r(0x3ffff, 281, 2085, 5, None), // v_ashrrev_i16
    r(0x3ffff, 282, 2090, 6, None), // v_ashrrev_i32
    r(0x3ffff, 283, 2096, 3, None), // v_ashrrev_i64
    r(0x3ffff, 282, 2099, 3, None), // v_bcnt_u32_b32
    r(0x3ffff, 275, 2102, 3, None), // v_bfe_i32
    r(0x3ffff, 275, 2105, 3, None), // v_bfe_u32
    r(0x3ffff, 275, 2108, 3, None), // v_bfi_b32
    r(0x3ffff, 282, 2111, 3, None), // v_bfm_b32
    r(0x3ffff, 284, 2114, 6, None), // v_bfrev_b32
    r(0x80, 285, 2120, 1, None), // v_bitop3_b16
    r(0x80, 275, 2121, 1, None), // v_bitop3_b32
    r(0x3ffff, 286, 2122, 7, None), // v_ceil_f16
    r(0x3ffff, 287, 2129, 6, None), // v_ceil_f32
    r(0x3ffff, 288, 2135, 4, None), // v_ceil_f64
    r(0x3fff, 289, 2139, 4, None), // v_clrexcp
    r(0x3ffff, 284, 2143, 6, None), // v_cls_i32
    r(0x3ffff, 284, 2149, 6, None), // v_clz_i32_u32
    r(0x3ffff, 290, 2155, 7, None), // v_cmp_class_f16
    r(0x3ffff, 291, 2162, 6, None), // v_cmp_class_f32
    r(0x3ffff, 292, 2168, 6, None), // v_cmp_class_f64
    r(0x3ffff, 290, 2174, 7, Some(Opcode::V_CMP_EQ_F16)), // v_cmp_eq_f16
    r(0x3ffff, 293, 2181, 6, Some(Opcode::V_CMP_EQ_F32)), // v_cmp_eq_f32
    r(0x3ffff, 294, 2187, 4, Some(Opcode::V_CMP_EQ_F64)), // v_cmp_eq_f64
    r(0x3ffff, 295, 2191, 7, Some(Opcode::V_CMP_EQ_I16)), // v_cmp_eq_i16
    r(0x3ffff, 296, 2198, 6, Some(Opcode::V_CMP_EQ_I32)), // v_cmp_eq_i32
    r(0x3ffff, 297, 2204, 6, Some(Opcode::V_CMP_EQ_I64)), // v_cmp_eq_i64
    r(0x3ffff, 295, 2210, 5, Some(Opcode::V_CMP_EQ_U16)), // v_cmp_eq_u16
    r(0x3ffff, 296, 2215, 6, Some(Opcode::V_CMP_EQ_U32)), // v_cmp_eq_u32
    r(0x3ffff, 297, 2221, 6, Some(Opcode::V_CMP_EQ_U64)), // v_cmp_eq_u64
    r(0xffff, 290, 2227, 6, Some(Opcode::V_CMP_F_F16)), // v_cmp_f_f16
    r(0xffff, 293, 2233, 6, Some(Opcode::V_CMP_F_F32)), // v_cmp_f_f32
    r(0xffff, 294, 2239, 4, Some(Opcode::V_CMP_F_F64)), // v_cmp_f_f64
    r(0x3ff, 295, 2243, 2, Some(Opcode::V_CMP_F_I16)), // v_cmp_f_i16
    r(0xffff, 296, 2245, 6, Some(Opcode::V_CMP_F_I32)), // v_cmp_f_i32
    r(0xffff, 297, 2251, 6, Some(Opcode::V_CMP_F_I64)), // v_cmp_f_i64
    r(0x3ff, 295, 2257, 2, Some(Opcode::V_CMP_F_U16)), // v_cmp_f_u16
    r(0xffff, 296, 2259, 6, Some(Opcode::V_CMP_F_U32)), // v_cmp_f_u32
    r(0xffff, 297, 2265, 6, Some(Opcode::V_CMP_F_U64)), // v_cmp_f_u64
    r(0x3ffff, 290, 2271, 7, Some(Opcode::V_CMP_LE_F16)), // v_cmp_ge_f16
    r(0x3ffff, 293, 2278, 6, Some(Opcode::V_CMP_LE_F32)), // v_cmp_ge_f32
    r(0x3ffff, 294, 2284, 4, Some(Opcode::V_CMP_LE_F64)), // v_cmp_ge_f64
    r(0x3ffff, 295, 2288, 7, Some(Opcode::V_CMP_LE_I16)), // v_cmp_ge_i16
    r(0x3ffff, 296, 2295, 6, Some(Opcode::V_CMP_LE_I32)), // v_cmp_ge_i32
    r(0x3ffff, 297, 2301, 6, Some(Opcode::V_CMP_LE_I64)), // v_cmp_ge_i64
    r(0x3ffff, 295, 2307, 5, Some(Opcode::V_CMP_LE_U16)), // v_cmp_ge_u16
    r(0x3ffff, 296, 2312, 6, Some(Opcode::V_CMP_LE_U32)), // v_cmp_ge_u32
    r(0x3ffff, 297, 2318, 6, Some(Opcode::V_CMP_LE_U64)), // v_cmp_ge_u64
    r(0x3ffff, 290, 2324, 7, Some(Opcode::V_CMP_LT_F16)), // v_cmp_gt_f16
    r(0x3ffff, 293, 2331, 6, Some(Opcode::V_CMP_LT_F32)), // v_cmp_gt_f32
    r(0x3ffff, 294, 2337, 4, Some(Opcode::V_CMP_LT_F64)), // v_cmp_gt_f64
    r(0x3ffff, 295, 2341, 7, Some(Opcode::V_CMP_LT_I16)), // v_cmp_gt_i16
    r(0x3ffff, 296, 2348, 6, Some(Opcode::V_CMP_LT_I32)), // v_cmp_gt_i32
    r(0x3ffff, 297, 2354, 6, Some(Opcode::V_CMP_LT_I64)), // v_cmp_gt_i64
    r(0x3ffff, 295, 2360, 5, Some(Opcode::V_CMP_LT_U16)), // v_cmp_gt_u16
    r(0x3ffff, 296, 2365, 6, Some(Opcode::V_CMP_LT_U32)), // v_cmp_gt_u32
    r(0x3ffff, 297, 2371, 6, Some(Opcode::V_CMP_LT_U64)), // v_cmp_gt_u64
    r(0x3ffff, 290, 2377, 7, Some(Opcode::V_CMP_GE_F16)), // v_cmp_le_f16
    r(0x3ffff, 293, 2384, 6, Some(Opcode::V_CMP_GE_F32)), // v_cmp_le_f32
    r(0x3ffff, 294, 2390, 4, Some(Opcode::V_CMP_GE_F64)), // v_cmp_le_f64
    r(0x3ffff, 295, 2394, 7, Some(Opcode::V_CMP_GE_I16)), // v_cmp_le_i16
    r(0x3ffff, 296, 2401, 6, Some(Opcode::V_CMP_GE_I32)), // v_cmp_le_i32
    r(0x3ffff, 297, 2407, 6, Some(Opcode::V_CMP_GE_I64)), // v_cmp_le_i64
    r(0x3ffff, 295, 2413, 5, Some(Opcode::V_CMP_GE_U16)), // v_cmp_le_u16
    r(0x3ffff, 296, 2418, 6, Some(Opcode::V_CMP_GE_U32)), // v_cmp_le_u32
    r(0x3ffff, 297, 2424, 6, Some(Opcode::V_CMP_GE_U64)), // v_cmp_le_u64
    r(0x3ffff, 290, 2430, 7, Some(Opcode::V_CMP_LG_F16)), // v_cmp_lg_f16
    r(0x3ffff, 293, 2437, 6, Some(Opcode::V_CMP_LG_F32)), // v_cmp_lg_f32
    r(0x3ffff, 294, 2443, 4, Some(Opcode::V_CMP_LG_F64)), // v_cmp_lg_f64
    r(0x3ffff, 290, 2447, 7, Some(Opcode::V_CMP_GT_F16)), // v_cmp_lt_f16
    r(0x3ffff, 293, 2454, 6, Some(Opcode::V_CMP_GT_F32)), // v_cmp_lt_f32
    r(0x3ffff, 294, 2460, 4, Some(Opcode::V_CMP_GT_F64)), // v_cmp_lt_f64
    r(0x3ffff, 295, 2464, 7, Some(Opcode::V_CMP_GT_I16)), // v_cmp_lt_i16
    r(0x3ffff, 296, 2471, 6, Some(Opcode::V_CMP_GT_I32)), // v_cmp_lt_i32
    r(0x3ffff, 297, 2477, 6, Some(Opcode::V_CMP_GT_I64)), // v_cmp_lt_i64
    r(0x3ffff, 295, 2483, 5, Some(Opcode::V_CMP_GT_U16)), // v_cmp_lt_u16
    r(0x3ffff, 296, 2488, 6, Some(Opcode::V_CMP_GT_U32)), // v_cmp_lt_u32
    r(0x3ffff, 297, 2494, 6, Some(Opcode::V_CMP_GT_U64)), // v_cmp_lt_u64
    r(0x3ffff, 295, 2500, 7, Some(Opcode::V_CMP_NE_I16)), // v_cmp_ne_i16
    r(0x3ffff, 296, 2507, 6, Some(Opcode::V_CMP_NE_I32)), // v_cmp_ne_i32
    r(0x3ffff, 297, 2513, 6, Some(Opcode::V_CMP_NE_I64)), // v_cmp_ne_i64
    r(0x3ffff, 295, 2519, 5, Some(Opcode::V_CMP_NE_U16)), // v_cmp_ne_u16
    r(0x3ffff, 296, 2524, 6, Some(Opcode::V_CMP_NE_U32)), // v_cmp_ne_u32
    r(0x3ffff, 297, 2530, 6, Some(Opcode::V_CMP_NE_U64)), // v_cmp_ne_u64
    r(0x3ffff, 290, 2536, 7, Some(Opcode::V_CMP_NEQ_F16)), // v_cmp_neq_f16
    r(0x3ffff, 293, 2543, 6, Some(Opcode::V_CMP_NEQ_F32)), // v_cmp_neq_f32
    r(0x3ffff, 294, 2549, 4, Some(Opcode::V_CMP_NEQ_F64)), // v_cmp_neq_f64
    r(0x3ffff, 290, 2553, 7, Some(Opcode::V_CMP_NLE_F16)), // v_cmp_nge_f16
    r(0x3ffff, 293, 2560, 6, Some(Opcode::V_CMP_NLE_F32)), // v_cmp_nge_f32
    r(0x3ffff, 294, 2566, 4, Some(Opcode::V_CMP_NLE_F64)), // v_cmp_nge_f64
    r(0x3ffff, 290, 2570, 7, Some(Opcode::V_CMP_NLT_F16)), // v_cmp_ngt_f16
    r(0x3ffff, 293, 2577, 6, Some(Opcode::V_CMP_NLT_F32)), // v_cmp_ngt_f32
    r(0x3ffff, 294, 2583, 4, Some(Opcode::V_CMP_NLT_F64)), // v_cmp_ngt_f64
    r(0x3ffff, 290, 2587, 7, Some(Opcode::V_CMP_NGE_F16)), // v_cmp_nle_f16
    r(0x3ffff, 293, 2594, 6, Some(Opcode::V_CMP_NGE_F32)), // v_cmp_nle_f32
    r(0x3ffff, 294, 2600, 4, Some(Opcode::V_CMP_NGE_F64)), // v_cmp_nle_f64
    r(0x3ffff, 290, 2604, 7, Some(Opcode::V_CMP_NLG_F16)), // v_cmp_nlg_f16
    r(0x3ffff, 293, 2611, 6, Some(Opcode::V_CMP_NLG_F32)), // v_cmp_nlg_f32
    r(0x3ffff, 294, 2617, 4, Some(Opcode::V_CMP_NLG_F64)), // v_cmp_nlg_f64
    r(0x3ffff, 290, 2621, 7, Some(Opcode::V_CMP_NGT_F16)), // v_cmp_nlt_f16
    r(0x3ffff, 293, 2628, 6, Some(Opcode::V_CMP_NGT_F32)), // v_cmp_nlt_f32
    r(0x3ffff, 294, 2634, 4, Some(Opcode::V_CMP_NGT_F64)), // v_cmp_nlt_f64
    r(0x3ffff, 290, 2638, 7, Some(Opcode::V_CMP_O_F16)), // v_cmp_o_f16
    r(0x3ffff, 293, 2645, 6, Some(Opcode::V_CMP_O_F32)), // v_cmp_o_f32
    r(0x3ffff, 294, 2651, 4, Some(Opcode::V_CMP_O_F64)), // v_cmp_o_f64
    r(0xffff, 290, 2655, 6, Some(Opcode::V_CMP_T_F16)), // v_cmp_t_f16
    r(0xffff, 293, 2661, 6, Some(Opcode::V_CMP_T_F32)), // v_cmp_t_f32
    r(0xffff, 294, 2667, 6, Some(Opcode::V_CMP_T_F64)), // v_cmp_t_f64
    r(0x3ff, 295, 2673, 2, Some(Opcode::V_CMP_T_I16)), // v_cmp_t_i16
    r(0xffff, 296, 2675, 6, Some(Opcode::V_CMP_T_I32)), // v_cmp_t_i32
    r(0xffff, 297, 2681, 6, Some(Opcode::V_CMP_T_I64)), // v_cmp_t_i64
    r(0x3ff, 295, 2687, 2, Some(Opcode::V_CMP_T_U16)), // v_cmp_t_u16
    r(0xffff, 296, 2689, 6, Some(Opcode::V_CMP_T_U32)), // v_cmp_t_u32
    r(0xffff, 297, 2695, 6, Some(Opcode::V_CMP_T_U64)), // v_cmp_t_u64
    r(0x3ffff, 290, 2701, 7, Some(Opcode::V_CMP_U_F16)), // v_cmp_u_f16
    r(0x3ffff, 293, 2708, 6, Some(Opcode::V_CMP_U_F32)), // v_cmp_u_f32
    r(0x3ffff, 294, 2714, 4, Some(Opcode::V_CMP_U_F64)), // v_cmp_u_f64
    r(0x3ffff, 298, 2718, 7, None), // v_cmpx_class_f16
    r(0x3ffff, 299, 2725, 6, None), // v_cmpx_class_f32
    r(0x3ffff, 300, 2731, 6, None), // v_cmpx_class_f64
    r(0x3ffff, 298, 2737, 7, Some(Opcode::V_CMPX_EQ_F16)), // v_cmpx_eq_f16
    r(0x3ffff, 301, 2744, 6, Some(Opcode::V_CMPX_EQ_F32)), // v_cmpx_eq_f32
    r(0x3ffff, 302, 2750, 6, Some(Opcode::V_CMPX_EQ_F64)), // v_cmpx_eq_f64
    r(0x3ffff, 303, 2756, 7, Some(Opcode::V_CMPX_EQ_I16)), // v_cmpx_eq_i16
    r(0x3ffff, 304, 2763, 6, Some(Opcode::V_CMPX_EQ_I32)), // v_cmpx_eq_i32
    r(0x3ffff, 305, 2769, 6, Some(Opcode::V_CMPX_EQ_I64)), // v_cmpx_eq_i64
    r(0x3ffff, 303, 2775, 5, Some(Opcode::V_CMPX_EQ_U16)), // v_cmpx_eq_u16
    r(0x3ffff, 304, 2780, 6, Some(Opcode::V_CMPX_EQ_U32)), // v_cmpx_eq_u32
    r(0x3ffff, 305, 2786, 6, Some(Opcode::V_CMPX_EQ_U64)), // v_cmpx_eq_u64
    r(0xffff, 298, 2792, 6, Some(Opcode::V_CMPX_F_F16)), // v_cmpx_f_f16
    r(0xffff, 301, 2798, 6, Some(Opcode::V_CMPX_F_F32)), // v_cmpx_f_f32
    r(0xffff, 302, 2804, 6, Some(Opcode::V_CMPX_F_F64)), // v_cmpx_f_f64
    r(0x3ff, 303, 2810, 2, Some(Opcode::V_CMPX_F_I16)), // v_cmpx_f_i16
    r(0xffff, 304, 2812, 6, Some(Opcode::V_CMPX_F_I32)), // v_cmpx_f_i32
    r(0xffff, 305, 2818, 6, Some(Opcode::V_CMPX_F_I64)), // v_cmpx_f_i64
    r(0x3ff, 303, 2824, 2, Some(Opcode::V_CMPX_F_U16)), // v_cmpx_f_u16
    r(0xffff, 304, 2826, 6, Some(Opcode::V_CMPX_F_U32)), // v_cmpx_f_u32
    r(0xffff, 305, 2832, 6, Some(Opcode::V_CMPX_F_U64)), // v_cmpx_f_u64
    r(0x3ffff, 298, 2838, 7, Some(Opcode::V_CMPX_LE_F16)), // v_cmpx_ge_f16
    r(0x3ffff, 301, 2845, 6, Some(Opcode::V_CMPX_LE_F32)), // v_cmpx_ge_f32
    r(0x3ffff, 302, 2851, 6, Some(Opcode::V_CMPX_LE_F64)), // v_cmpx_ge_f64
    r(0x3ffff, 303, 2857, 7, Some(Opcode::V_CMPX_LE_I16)), // v_cmpx_ge_i16
    r(0x3ffff, 304, 2864, 6, Some(Opcode::V_CMPX_LE_I32)), // v_cmpx_ge_i32
    r(0x3ffff, 305, 2870, 6, Some(Opcode::V_CMPX_LE_I64)), // v_cmpx_ge_i64
    r(0x3ffff, 303, 2876, 5, Some(Opcode::V_CMPX_LE_U16)), // v_cmpx_ge_u16
    r(0x3ffff, 304, 2881, 6, Some(Opcode::V_CMPX_LE_U32)), // v_cmpx_ge_u32
    r(0x3ffff, 305, 2887, 6, Some(Opcode::V_CMPX_LE_U64)), // v_cmpx_ge_u64
    r(0x3ffff, 298, 2893, 7, Some(Opcode::V_CMPX_LT_F16)), // v_cmpx_gt_f16
    r(0x3ffff, 301, 2900, 6, Some(Opcode::V_CMPX_LT_F32)), // v_cmpx_gt_f32
    r(0x3ffff, 302, 2906, 6, Some(Opcode::V_CMPX_LT_F64)), // v_cmpx_gt_f64
    r(0x3ffff, 303, 2912, 7, Some(Opcode::V_CMPX_LT_I16)), // v_cmpx_gt_i16
    r(0x3ffff, 304, 2919, 6, Some(Opcode::V_CMPX_LT_I32)), // v_cmpx_gt_i32
    r(0x3ffff, 305, 2925, 6, Some(Opcode::V_CMPX_LT_I64)), // v_cmpx_gt_i64
    r(0x3ffff, 303, 2931, 5, Some(Opcode::V_CMPX_LT_U16)), // v_cmpx_gt_u16
    r(0x3ffff, 304, 2936, 6, Some(Opcode::V_CMPX_LT_U32)), // v_cmpx_gt_u32
    r(0x3ffff, 305, 2942, 6, Some(Opcode::V_CMPX_LT_U64)), // v_cmpx_gt_u64
    r(0x3ffff, 298, 2948, 7, Some(Opcode::V_CMPX_GE_F16)), // v_cmpx_le_f16
    r(0x3ffff, 301, 2955, 6, Some(Opcode::V_CMPX_GE_F32)), // v_cmpx_le_f32
    r(0x3ffff, 302, 2961, 6, Some(Opcode::V_CMPX_GE_F64)), // v_cmpx_le_f64
    r(0x3ffff, 303, 2967, 7, Some(Opcode::V_CMPX_GE_I16)), // v_cmpx_le_i16
    r(0x3ffff, 304, 2974, 6, Some(Opcode::V_CMPX_GE_I32)), // v_cmpx_le_i32
    r(0x3ffff, 305, 2980, 6, Some(Opcode::V_CMPX_GE_I64)), // v_cmpx_le_i64
    r(0x3ffff, 303, 2986, 5, Some(Opcode::V_CMPX_GE_U16)), // v_cmpx_le_u16
    r(0x3ffff, 304, 2991, 6, Some(Opcode::V_CMPX_GE_U32)), // v_cmpx_le_u32
    r(0x3ffff, 305, 2997, 6, Some(Opcode::V_CMPX_GE_U64)), // v_cmpx_le_u64
    r(0x3ffff, 298, 3003, 7, Some(Opcode::V_CMPX_LG_F16)), // v_cmpx_lg_f16
    r(0x3ffff, 301, 3010, 6, Some(Opcode::V_CMPX_LG_F32)), // v_cmpx_lg_f32
    r(0x3ffff, 302, 3016, 6, Some(Opcode::V_CMPX_LG_F64)), // v_cmpx_lg_f64
    r(0x3ffff, 298, 3022, 7, Some(Opcode::V_CMPX_GT_F16)), // v_cmpx_lt_f16
    r(0x3ffff, 301, 3029, 6, Some(Opcode::V_CMPX_GT_F32)), // v_cmpx_lt_f32
    r(0x3ffff, 302, 3035, 6, Some(Opcode::V_CMPX_GT_F64)), // v_cmpx_lt_f64
    r(0x3ffff, 303, 3041, 7, Some(Opcode::V_CMPX_GT_I16)), // v_cmpx_lt_i16
    r(0x3ffff, 304, 3048, 6, Some(Opcode::V_CMPX_GT_I32)), // v_cmpx_lt_i32
    r(0x3ffff, 305, 3054, 6, Some(Opcode::V_CMPX_GT_I64)), // v_cmpx_lt_i64
    r(0x3ffff, 303, 3060, 5, Some(Opcode::V_CMPX_GT_U16)), // v_cmpx_lt_u16
    r(0x3ffff, 304, 3065, 6, Some(Opcode::V_CMPX_GT_U32)), // v_cmpx_lt_u32
    r(0x3ffff, 305, 3071, 6, Some(Opcode::V_CMPX_GT_U64)), // v_cmpx_lt_u64
    r(0x3ffff, 303, 3077, 7, Some(Opcode::V_CMPX_NE_I16)), // v_cmpx_ne_i16
    r(0x3ffff, 304, 3084, 6, Some(Opcode::V_CMPX_NE_I32)), // v_cmpx_ne_i32
    r(0x3ffff, 305, 3090, 6, Some(Opcode::V_CMPX_NE_I64)), // v_cmpx_ne_i64
    r(0x3ffff, 303, 3096, 5, Some(Opcode::V_CMPX_NE_U16)), // v_cmpx_ne_u16
    r(0x3ffff, 304, 3101, 6, Some(Opcode::V_CMPX_NE_U32)), // v_cmpx_ne_u32
    r(0x3ffff, 305, 3107, 6, Some(Opcode::V_CMPX_NE_U64)), // v_cmpx_ne_u64
    r(0x3ffff, 298, 3113, 7, Some(Opcode::V_CMPX_NEQ_F16)), // v_cmpx_neq_f16
    r(0x3ffff, 301, 3120, 6, Some(Opcode::V_CMPX_NEQ_F32)), // v_cmpx_neq_f32
    r(0x3ffff, 302, 3126, 6, Some(Opcode::V_CMPX_NEQ_F64)), // v_cmpx_neq_f64
    r(0x3ffff, 298, 3132, 7, Some(Opcode::V_CMPX_NLE_F16)), // v_cmpx_nge_f16
    r(0x3ffff, 301, 3139, 6, Some(Opcode::V_CMPX_NLE_F32)), // v_cmpx_nge_f32
    r(0x3ffff, 302, 3145, 6, Some(Opcode::V_CMPX_NLE_F64)), // v_cmpx_nge_f64
    r(0x3ffff, 298, 3151, 7, Some(Opcode::V_CMPX_NLT_F16)), // v_cmpx_ngt_f16
    r(0x3ffff, 301, 3158, 6, Some(Opcode::V_CMPX_NLT_F32)), // v_cmpx_ngt_f32
    r(0x3ffff, 302, 3164, 6, Some(Opcode::V_CMPX_NLT_F64)), // v_cmpx_ngt_f64
    r(0x3ffff, 298, 3170, 7, Some(Opcode::V_CMPX_NGE_F16)), // v_cmpx_nle_f16
    r(0x3ffff, 301, 3177, 6, Some(Opcode::V_CMPX_NGE_F32)), // v_cmpx_nle_f32
    r(0x3ffff, 302, 3183, 6, Some(Opcode::V_CMPX_NGE_F64)), // v_cmpx_nle_f64
    r(0x3ffff, 298, 3189, 7, Some(Opcode::V_CMPX_NLG_F16)), // v_cmpx_nlg_f16
    r(0x3ffff, 301, 3196, 6, Some(Opcode::V_CMPX_NLG_F32)), // v_cmpx_nlg_f32
    r(0x3ffff, 302, 3202, 6, Some(Opcode::V_CMPX_NLG_F64)), // v_cmpx_nlg_f64
    r(0x3ffff, 298, 3208, 7, Some(Opcode::V_CMPX_NGT_F16)), // v_cmpx_nlt_f16
    r(0x3ffff, 301, 3215, 6, Some(Opcode::V_CMPX_NGT_F32)), // v_cmpx_nlt_f32
    r(0x3ffff, 302, 3221, 6, Some(Opcode::V_CMPX_NGT_F64)), // v_cmpx_nlt_f64
    r(0x3ffff, 298, 3227, 7, Some(Opcode::V_CMPX_O_F16)), // v_cmpx_o_f16
    r(0x3ffff, 301, 3234, 6, Some(Opcode::V_CMPX_O_F32)), // v_cmpx_o_f32
    r(0x3ffff, 302, 3240, 6, Some(Opcode::V_CMPX_O_F64)), // v_cmpx_o_f64
    r(0xffff, 298, 3246, 6, Some(Opcode::V_CMPX_T_F16)), // v_cmpx_t_f16
    r(0xffff, 301, 3252, 6, Some(Opcode::V_CMPX_T_F32)), // v_cmpx_t_f32
    r(0xffff, 302, 3258, 6, Some(Opcode::V_CMPX_T_F64)), // v_cmpx_t_f64
    r(0x3ff, 303, 3264, 2, Some(Opcode::V_CMPX_T_I16)), // v_cmpx_t_i16
    r(0xffff, 304, 3266, 6, Some(Opcode::V_CMPX_T_I32)), // v_cmpx_t_i32
    r(0xffff, 305, 3272, 6, Some(Opcode::V_CMPX_T_I64)), // v_cmpx_t_i64
    r(0x3ff, 303, 3278, 2, Some(Opcode::V_CMPX_T_U16)), // v_cmpx_t_u16
    r(0xffff, 304, 3280, 6, Some(Opcode::V_CMPX_T_U32)), // v_cmpx_t_u32
    r(0xffff, 305, 3286, 6, Some(Opcode::V_CMPX_T_U64)), // v_cmpx_t_u64
    r(0x3ffff, 298, 3292, 7, Some(Opcode::V_CMPX_U_F16)), // v_cmpx_u_f16
    r(0x3ffff, 301, 3299, 6, Some(Opcode::V_CMPX_U_F32)), // v_cmpx_u_f32
    r(0x3ffff, 302, 3305, 6, Some(Opcode::V_CMPX_U_F64)), // v_cmpx_u_f64
    r(0x3c000, 306, 3311, 2, None), // v_cndmask_b16
    r(0x3ffff, 307, 3313, 7, None), // v_cndmask_b32
    r(0x3ffff, 308, 3320, 7, None), // v_cos_f16
    r(0x3ffff, 309, 3327, 6, None), // v_cos_f32
    r(0x3ffff, 284, 3333, 6, None), // v_ctz_i32_b32
    r(0x3ffff, 310, 3339, 3, None), // v_cubeid_f32
    r(0x3ffff, 310, 3342, 3, None), // v_cubema_f32
    r(0x3ffff, 310, 3345, 3, None), // v_cubesc_f32
    r(0x3ffff, 310, 3348, 3, None), // v_cubetc_f32
    r(0x3ffff, 311, 3351, 7, None), // v_cvt_f16_f32
    r(0x3ffff, 312, 3358, 7, None), // v_cvt_f16_i16
    r(0x3ffff, 312, 3365, 7, None), // v_cvt_f16_u16
    r(0x80, 313, 3372, 2, None), // v_cvt_f32_bf16
    r(0x300c0, 314, 3374, 4, None), // v_cvt_f32_bf8
    r(0x3ffff, 315, 3378, 7, None), // v_cvt_f32_f16
    r(0x3ffff, 316, 3385, 4, None), // v_cvt_f32_f64
    r(0x300c0, 314, 3389, 4, None), // v_cvt_f32_fp8
    r(0x3ffff, 314, 3393, 6, None), // v_cvt_f32_i32
    r(0x3ffff, 314, 3399, 6, None), // v_cvt_f32_u32
    r(0x3ffff, 314, 3405, 6, None), // v_cvt_f32_ubyte0
    r(0x3ffff, 314, 3411, 6, None), // v_cvt_f32_ubyte1
    r(0x3ffff, 314, 3417, 6, None), // v_cvt_f32_ubyte2
    r(0x3ffff, 314, 3423, 6, None), // v_cvt_f32_ubyte3
    r(0x3ffff, 317, 3429, 4, None), // v_cvt_f64_f32
    r(0x3ffff, 318, 3433, 4, None), // v_cvt_f64_i32
    r(0x3ffff, 318, 3437, 4, None), // v_cvt_f64_u32
    r(0x3ffff, 319, 3441, 6, None), // v_cvt_floor_i32_f32
    r(0x3ffff, 320, 3447, 7, None), // v_cvt_i16_f16
    r(0x3ffff, 319, 3454, 6, None), // v_cvt_i32_f32
    r(0x3ffff, 321, 3460, 4, None), // v_cvt_i32_f64
    r(0x3c000, 322, 3464, 3, None), // v_cvt_i32_i16
    r(0x3ffff, 319, 3467, 6, None), // v_cvt_nearest_i32_f32
    r(0x3fffe, 320, 3473, 7, None), // v_cvt_norm_i16_f16
    r(0x3fffe, 320, 3480, 7, None), // v_cvt_norm_u16_f16
    r(0x3ffff, 314, 3487, 6, None), // v_cvt_off_f32_i4
    r(0x80, 323, 3493, 1, None), // v_cvt_pk_bf16_f32
    r(0x300c0, 324, 3494, 3, None), // v_cvt_pk_bf8_f32
    r(0x80, 325, 3497, 1, None), // v_cvt_pk_f16_f32
    r(0x300c0, 326, 3498, 5, None), // v_cvt_pk_f32_bf8
    r(0x300c0, 326, 3503, 5, None), // v_cvt_pk_f32_fp8
    r(0x300c0, 324, 3508, 3, None), // v_cvt_pk_fp8_f32
    r(0x3c000, 327, 3511, 1, None), // v_cvt_pk_i16_f32
    r(0x3ffff, 328, 3512, 3, None), // v_cvt_pk_i16_i32
    r(0x3fffe, 329, 3515, 4, None), // v_cvt_pk_norm_i16_f16
    r(0x3ffff, 327, 3519, 3, None), // v_cvt_pk_norm_i16_f32
    r(0x3fffe, 329, 3522, 4, None), // v_cvt_pk_norm_u16_f16
    r(0x3ffff, 327, 3526, 3, None), // v_cvt_pk_norm_u16_f32
    r(0x3ffff, 325, 3529, 5, None), // v_cvt_pk_rtz_f16_f32
    r(0x3c000, 327, 3534, 1, None), // v_cvt_pk_u16_f32
    r(0x3ffff, 328, 3535, 3, None), // v_cvt_pk_u16_u32
    r(0x3ffff, 330, 3538, 3, None), // v_cvt_pk_u8_f32
    r(0x3ff, 331, 3541, 1, None), // v_cvt_pkaccum_u8_f32
    r(0x80, 332, 3542, 1, None), // v_cvt_scalef32_2xpk16_bf6_f32
    r(0x80, 332, 3543, 1, None), // v_cvt_scalef32_2xpk16_fp6_f32
    r(0x80, 333, 3544, 1, None), // v_cvt_scalef32_f16_bf8
    r(0x80, 333, 3545, 1, None), // v_cvt_scalef32_f16_fp8
    r(0x80, 334, 3546, 1, None), // v_cvt_scalef32_f32_bf8
    r(0x80, 334, 3547, 1, None), // v_cvt_scalef32_f32_fp8
    r(0x80, 335, 3548, 1, None), // v_cvt_scalef32_pk32_bf16_bf6
    r(0x80, 335, 3549, 1, None), // v_cvt_scalef32_pk32_bf16_fp6
    r(0x80, 336, 3550, 1, None), // v_cvt_scalef32_pk32_bf6_bf16
    r(0x80, 336, 3551, 1, None), // v_cvt_scalef32_pk32_bf6_f16
    r(0x80, 335, 3552, 1, None), // v_cvt_scalef32_pk32_f16_bf6
    r(0x80, 335, 3553, 1, None), // v_cvt_scalef32_pk32_f16_fp6
    r(0x80, 337, 3554, 1, None), // v_cvt_scalef32_pk32_f32_bf6
    r(0x80, 337, 3555, 1, None), // v_cvt_scalef32_pk32_f32_fp6
    r(0x80, 336, 3556, 1, None), // v_cvt_scalef32_pk32_fp6_bf16
    r(0x80, 336, 3557, 1, None), // v_cvt_scalef32_pk32_fp6_f16
    r(0x80, 338, 3558, 1, None), // v_cvt_scalef32_pk_bf16_bf8
    r(0x80, 338, 3559, 1, None), // v_cvt_scalef32_pk_bf16_fp4
    r(0x80, 338, 3560, 1, None), // v_cvt_scalef32_pk_bf16_fp8
    r(0x80, 339, 3561, 1, None), // v_cvt_scalef32_pk_bf8_bf16
    r(0x80, 340, 3562, 1, None), // v_cvt_scalef32_pk_bf8_f16
    r(0x80, 341, 3563, 1, None), // v_cvt_scalef32_pk_bf8_f32
    r(0x80, 338, 3564, 1, None), // v_cvt_scalef32_pk_f16_bf8
    r(0x80, 338, 3565, 1, None), // v_cvt_scalef32_pk_f16_fp4
    r(0x80, 338, 3566, 1, None), // v_cvt_scalef32_pk_f16_fp8
    r(0x80, 342, 3567, 1, None), // v_cvt_scalef32_pk_f32_bf8
    r(0x80, 342, 3568, 1, None), // v_cvt_scalef32_pk_f32_fp4
    r(0x80, 342, 3569, 1, None), // v_cvt_scalef32_pk_f32_fp8
    r(0x80, 339, 3570, 1, None), // v_cvt_scalef32_pk_fp4_bf16
    r(0x80, 340, 3571, 1, None), // v_cvt_scalef32_pk_fp4_f16
    r(0x80, 341, 3572, 1, None), // v_cvt_scalef32_pk_fp4_f32
    r(0x80, 339, 3573, 1, None), // v_cvt_scalef32_pk_fp8_bf16
    r(0x80, 340, 3574, 1, None), // v_cvt_scalef32_pk_fp8_f16
    r(0x80, 341, 3575, 1, None), // v_cvt_scalef32_pk_fp8_f32
    r(0x80, 343, 3576, 1, None), // v_cvt_scalef32_sr_bf8_bf16
    r(0x80, 344, 3577, 1, None), // v_cvt_scalef32_sr_bf8_f16
    r(0x80, 345, 3578, 1, None), // v_cvt_scalef32_sr_bf8_f32
    r(0x80, 343, 3579, 1, None), // v_cvt_scalef32_sr_fp8_bf16
    r(0x80, 344, 3580, 1, None), // v_cvt_scalef32_sr_fp8_f16
    r(0x80, 345, 3581, 1, None), // v_cvt_scalef32_sr_fp8_f32
    r(0x80, 346, 3582, 1, None), // v_cvt_scalef32_sr_pk32_bf6_bf16
    r(0x80, 346, 3583, 1, None), // v_cvt_scalef32_sr_pk32_bf6_f16
    r(0x80, 347, 3584, 1, None), // v_cvt_scalef32_sr_pk32_bf6_f32
    r(0x80, 346, 3585, 1, None), // v_cvt_scalef32_sr_pk32_fp6_bf16
    r(0x80, 346, 3586, 1, None), // v_cvt_scalef32_sr_pk32_fp6_f16
    r(0x80, 347, 3587, 1, None), // v_cvt_scalef32_sr_pk32_fp6_f32
    r(0x80, 348, 3588, 1, None), // v_cvt_scalef32_sr_pk_fp4_bf16
    r(0x80, 349, 3589, 1, None), // v_cvt_scalef32_sr_pk_fp4_f16
    r(0x80, 350, 3590, 1, None), // v_cvt_scalef32_sr_pk_fp4_f32
    r(0x80, 331, 3591, 1, None), // v_cvt_sr_bf16_f32
    r(0x300c0, 351, 3592, 2, None), // v_cvt_sr_bf8_f32
    r(0x80, 331, 3594, 1, None), // v_cvt_sr_f16_f32
    r(0x300c0, 351, 3595, 2, None), // v_cvt_sr_fp8_f32
    r(0x3ffff, 320, 3597, 7, None), // v_cvt_u16_f16
    r(0x3ffff, 319, 3604, 6, None), // v_cvt_u32_f32
    r(0x3ffff, 321, 3610, 4, None), // v_cvt_u32_f64
    r(0x3c000, 322, 3614, 3, None), // v_cvt_u32_u16
    r(0x3ffff, 352, 3617, 5, None), // v_div_fixup_f16
    r(0x3ffff, 310, 3622, 3, None), // v_div_fixup_f32
    r(0x3ffff, 353, 3625, 3, None), // v_div_fixup_f64
    r(0x3fe, 352, 3628, 1, None), // v_div_fixup_legacy_f16
    r(0x3ffff, 354, 3629, 3, None), // v_div_fmas_f32
    r(0x3ffff, 355, 3632, 3, None), // v_div_fmas_f64
    r(0x3ffff, 356, 3635, 3, None), // v_div_scale_f32
    r(0x3ffff, 357, 3638, 3, None), // v_div_scale_f64
    r(0x3c000, 358, 3641, 2, Some(Opcode::V_DOT2_BF16_BF16)), // v_dot2_bf16_bf16
    r(0x3c000, 359, 3643, 2, Some(Opcode::V_DOT2_F16_F16)), // v_dot2_f16_f16
    r(0x3c080, 360, 3645, 2, Some(Opcode::V_DOT2_F32_BF16)), // v_dot2_f32_bf16
    r(0x3eaf8, 361, 3647, 4, Some(Opcode::V_DOT2_F32_F16)), // v_dot2_f32_f16
    r(0x2af8, 362, 3651, 3, Some(Opcode::V_DOT2_I32_I16)), // v_dot2_i32_i16
    r(0x2af8, 362, 3654, 3, Some(Opcode::V_DOT2_U32_U16)), // v_dot2_u32_u16
    r(0x80, 363, 3657, 3, Some(Opcode::V_DOT2ACC_F32_BF16)), // v_dot2acc_f32_bf16
    r(0xeaf0, 364, 3660, 5, Some(Opcode::V_DOT2ACC_F32_F16)), // v_dot2acc_f32_f16
    r(0x2f0, 365, 3665, 2, Some(Opcode::V_DOT2C_I32_I16)), // v_dot2c_i32_i16
    r(0x30000, 366, 3667, 1, None), // v_dot4_f32_bf8_bf8
    r(0x30000, 366, 3668, 1, None), // v_dot4_f32_bf8_fp8
    r(0x30000, 366, 3669, 1, None), // v_dot4_f32_fp8_bf8
    r(0x30000, 366, 3670, 1, None), // v_dot4_f32_fp8_fp8
    r(0x2af8, 367, 3671, 2, Some(Opcode::V_DOT4_I32_I8)), // v_dot4_i32_i8
    r(0x3c000, 367, 3673, 1, None), // v_dot4_i32_iu8
    r(0x3eaf8, 367, 3674, 2, Some(Opcode::V_DOT4_U32_U8)), // v_dot4_u32_u8
    r(0x2af0, 365, 3676, 3, Some(Opcode::V_DOT4C_I32_I8)), // v_dot4c_i32_i8
    r(0x2af8, 367, 3679, 2, Some(Opcode::V_DOT8_I32_I4)), // v_dot8_i32_i4
    r(0x3c000, 367, 3681, 1, None), // v_dot8_i32_iu4
    r(0x3eaf8, 367, 3682, 2, Some(Opcode::V_DOT8_U32_U4)), // v_dot8_u32_u4
    r(0x2f0, 365, 3684, 2, Some(Opcode::V_DOT8C_I32_I4)), // v_dot8c_i32_i4
    r(0x3ffff, 308, 3686, 7, None), // v_exp_f16
    r(0x3ffff, 309, 3693, 6, None), // v_exp_f32
    r(0x3ff, 309, 3699, 2, None), // v_exp_legacy_f32
    r(0x3ffff, 286, 3701, 7, None), // v_floor_f16
    r(0x3ffff, 287, 3708, 6, None), // v_floor_f32
    r(0x3ffff, 288, 3714, 4, None), // v_floor_f64
    r(0x3e000, 310, 3718, 2, Some(Opcode::V_FMA_DX9_ZERO_F32)), // v_fma_dx9_zero_f32
    r(0x3ffff, 352, 3720, 5, Some(Opcode::V_FMA_F16)), // v_fma_f16
    r(0x3ffff, 310, 3725, 3, Some(Opcode::V_FMA_F32)), // v_fma_f32
    r(0x3ffff, 353, 3728, 3, Some(Opcode::V_FMA_F64)), // v_fma_f64
    r(0x3fe, 352, 3731, 1, Some(Opcode::V_FMA_LEGACY_F16)), // v_fma_legacy_f16
    r(0x3fefc, 368, 3732, 2, Some(Opcode::V_FMA_MIX_F32)), // v_fma_mix_f32
    r(0x3fefc, 369, 3734, 2, Some(Opcode::V_FMA_MIXHI_F16)), // v_fma_mixhi_f16
    r(0x3fefc, 370, 3736, 2, Some(Opcode::V_FMA_MIXLO_F16)), // v_fma_mixlo_f16
    r(0x3fc00, 371, 3738, 2, Some(Opcode::V_FMAAK_F16)), // v_fmaak_f16
    r(0x3fec0, 372, 3740, 3, Some(Opcode::V_FMAAK_F32)), // v_fmaak_f32
    r(0xe000, 373, 3743, 4, Some(Opcode::V_FMAC_DX9_ZERO_F32)), // v_fmac_dx9_zero_f32
    r(0x3fc00, 374, 3747, 5, Some(Opcode::V_FMAC_F16)), // v_fmac_f16
    r(0x3fef8, 373, 3752, 6, Some(Opcode::V_FMAC_F32)), // v_fmac_f32
    r(0x2e0, 375, 3758, 2, Some(Opcode::V_FMAC_F64)), // v_fmac_f64
    r(0x3fc00, 376, 3760, 2, None), // v_fmamk_f16
    r(0x3fec0, 377, 3762, 3, None), // v_fmamk_f32
    r(0x3ffff, 286, 3765, 7, None), // v_fract_f16
    r(0x3ffff, 287, 3772, 6, None), // v_fract_f32
    r(0x3ffff, 288, 3778, 5, None), // v_fract_f64
    r(0x3ffff, 378, 3783, 7, None), // v_frexp_exp_i16_f16
    r(0x3ffff, 379, 3790, 6, None), // v_frexp_exp_i32_f32
    r(0x3ffff, 321, 3796, 5, None), // v_frexp_exp_i32_f64
    r(0x3ffff, 286, 3801, 7, None), // v_frexp_mant_f16
    r(0x3ffff, 287, 3808, 6, None), // v_frexp_mant_f32
    r(0x3ffff, 288, 3814, 5, None), // v_frexp_mant_f64
    r(0x3d1f, 380, 3819, 3, None), // v_interp_mov_f32
    r(0x3c000, 381, 3822, 2, None), // v_interp_p10_f16_f32
    r(0x3c000, 381, 3824, 1, None), // v_interp_p10_f32
    r(0x3c000, 381, 3825, 2, None), // v_interp_p10_rtz_f16_f32
    r(0x3d1f, 382, 3827, 3, None), // v_interp_p1_f32
    r(0x3d1f, 382, 3830, 2, None), // v_interp_p1ll_f16
    r(0x3d1f, 383, 3832, 2, None), // v_interp_p1lv_f16
    r(0x3d1f, 384, 3834, 3, None), // v_interp_p2_f16
    r(0x3c000, 385, 3837, 2, None), // v_interp_p2_f16_f32
    r(0x3c000, 381, 3839, 1, None), // v_interp_p2_f32
    r(0x3d1f, 386, 3840, 3, None), // v_interp_p2_f32_vintrp
    r(0x11e, 384, 3843, 1, None), // v_interp_p2_legacy_f16
    r(0x3c000, 385, 3844, 2, None), // v_interp_p2_rtz_f16_f32
    r(0x3ffff, 278, 3846, 7, None), // v_ldexp_f16
    r(0x3ffff, 387, 3853, 3, None), // v_ldexp_f32
    r(0x3ffff, 388, 3856, 3, None), // v_ldexp_f64
    r(0x3ffff, 389, 3859, 3, None), // v_lerp_u8
    r(0x3ffff, 308, 3862, 7, None), // v_log_f16
    r(0x3ffff, 309, 3869, 6, None), // v_log_f32
    r(0x3ff, 309, 3875, 2, None), // v_log_legacy_f32
    r(0x3fffe, 275, 3877, 3, None), // v_lshl_add_u32
    r(0x2c0, 390, 3880, 1, None), // v_lshl_add_u64
    r(0x3fffe, 275, 3881, 3, None), // v_lshl_or_b32
    r(0x3ffff, 281, 3884, 5, None), // v_lshlrev_b16
    r(0x3ffff, 282, 3889, 7, None), // v_lshlrev_b32
    r(0x3ffff, 283, 3896, 5, None), // v_lshlrev_b64
    r(0x3ffff, 281, 3901, 5, None), // v_lshrrev_b16
    r(0x3ffff, 282, 3906, 6, None), // v_lshrrev_b32
    r(0x3ffff, 283, 3912, 3, None), // v_lshrrev_b64
    r(0x3ff, 374, 3915, 3, Some(Opcode::V_MAC_F16)), // v_mac_f16
    r(0x1d3f, 373, 3918, 5, Some(Opcode::V_MAC_F32)), // v_mac_f32
    r(0x1c00, 373, 3923, 2, Some(Opcode::V_MAC_LEGACY_F32)), // v_mac_legacy_f32
    r(0x3ff, 352, 3925, 2, Some(Opcode::V_MAD_F16)), // v_mad_f16
    r(0x1d3f, 310, 3927, 2, Some(Opcode::V_MAD_F32)), // v_mad_f32
    r(0x3ffff, 285, 3929, 5, Some(Opcode::V_MAD_I16)), // v_mad_i16
    r(0x3fffe, 391, 3934, 4, Some(Opcode::V_MAD_I32_I16)), // v_mad_i32_i16
    r(0x3ffff, 275, 3938, 3, Some(Opcode::V_MAD_I32_I24)), // v_mad_i32_i24
    r(0x3ffff, 392, 3941, 4, Some(Opcode::V_MAD_I64_I32)), // v_mad_i64_i32
    r(0x3fe, 352, 3945, 1, Some(Opcode::V_MAD_LEGACY_F16)), // v_mad_legacy_f16
    r(0x1d3f, 310, 3946, 2, Some(Opcode::V_MAD_LEGACY_F32)), // v_mad_legacy_f32
    r(0x3fe, 285, 3948, 1, Some(Opcode::V_MAD_LEGACY_I16)), // v_mad_legacy_i16
    r(0x3fe, 285, 3949, 1, Some(Opcode::V_MAD_LEGACY_U16)), // v_mad_legacy_u16
    r(0x2, 368, 3950, 1, Some(Opcode::V_MAD_MIX_F32)), // v_mad_mix_f32
    r(0x2, 369, 3951, 1, Some(Opcode::V_MAD_MIXHI_F16)), // v_mad_mixhi_f16
    r(0x2, 370, 3952, 1, Some(Opcode::V_MAD_MIXLO_F16)), // v_mad_mixlo_f16
    r(0x3ffff, 285, 3953, 5, Some(Opcode::V_MAD_U16)), // v_mad_u16
    r(0x3fffe, 391, 3958, 4, Some(Opcode::V_MAD_U32_U16)), // v_mad_u32_u16
    r(0x3ffff, 275, 3962, 3, Some(Opcode::V_MAD_U32_U24)), // v_mad_u32_u24
    r(0x3ffff, 392, 3965, 4, Some(Opcode::V_MAD_U64_U32)), // v_mad_u64_u32
    r(0x3ff, 371, 3969, 1, Some(Opcode::V_MADAK_F16)), // v_madak_f16
    r(0x1d3f, 372, 3970, 2, Some(Opcode::V_MADAK_F32)), // v_madak_f32
    r(0x3ff, 376, 3972, 1, None), // v_madmk_f16
    r(0x1d3f, 377, 3973, 2, None), // v_madmk_f32
    r(0x3fffe, 352, 3975, 5, Some(Opcode::V_MAX3_F16)), // v_max3_f16
    r(0x3ffff, 310, 3980, 4, Some(Opcode::V_MAX3_F32)), // v_max3_f32
    r(0x3fffe, 285, 3984, 4, Some(Opcode::V_MAX3_I16)), // v_max3_i16
    r(0x3ffff, 275, 3988, 3, Some(Opcode::V_MAX3_I32)), // v_max3_i32
    r(0x3fffe, 285, 3991, 4, Some(Opcode::V_MAX3_U16)), // v_max3_u16
    r(0x3ffff, 275, 3995, 3, Some(Opcode::V_MAX3_U32)), // v_max3_u32
    r(0x3ffff, 278, 3998, 9, Some(Opcode::V_MAX_F16)), // v_max_f16
    r(0x3ffff, 279, 4007, 10, Some(Opcode::V_MAX_F32)), // v_max_f32
    r(0x3ffff, 280, 4017, 5, Some(Opcode::V_MAX_F64)), // v_max_f64
    r(0x3ffff, 281, 4022, 5, Some(Opcode::V_MAX_I16)), // v_max_i16
    r(0x3ffff, 282, 4027, 6, Some(Opcode::V_MAX_I32)), // v_max_i32
    r(0x3ffff, 281, 4033, 5, Some(Opcode::V_MAX_U16)), // v_max_u16
    r(0x3ffff, 282, 4038, 6, Some(Opcode::V_MAX_U32)), // v_max_u32
    r(0x30000, 352, 4044, 2, Some(Opcode::V_MAXIMUM3_F16)), // v_maximum3_f16
    r(0x30080, 310, 4046, 2, Some(Opcode::V_MAXIMUM3_F32)), // v_maximum3_f32
    r(0x30000, 278, 4048, 2, Some(Opcode::V_MAXIMUM_F16)), // v_maximum_f16
    r(0x30000, 279, 4050, 1, Some(Opcode::V_MAXIMUM_F32)), // v_maximum_f32
    r(0x30000, 280, 4051, 1, Some(Opcode::V_MAXIMUM_F64)), // v_maximum_f64
    r(0x30000, 352, 4052, 2, None), // v_maximumminimum_f16
    r(0x30000, 310, 4054, 1, None), // v_maximumminimum_f32
    r(0x3c000, 352, 4055, 3, Some(Opcode::V_MAXMIN_F16)), // v_maxmin_f16
    r(0x3c000, 310, 4058, 2, Some(Opcode::V_MAXMIN_F32)), // v_maxmin_f32
    r(0x3c000, 275, 4060, 1, Some(Opcode::V_MAXMIN_I32)), // v_maxmin_i32
    r(0x3c000, 275, 4061, 1, Some(Opcode::V_MAXMIN_U32)), // v_maxmin_u32
    r(0x3ffff, 282, 4062, 3, None), // v_mbcnt_hi_u32_b32
    r(0x3ffff, 282, 4065, 3, None), // v_mbcnt_lo_u32_b32
    r(0x3fffe, 352, 4068, 5, None), // v_med3_f16
    r(0x3ffff, 310, 4073, 4, None), // v_med3_f32
    r(0x3fffe, 285, 4077, 4, Some(Opcode::V_MED3_I16)), // v_med3_i16
    r(0x3ffff, 275, 4081, 3, Some(Opcode::V_MED3_I32)), // v_med3_i32
    r(0x3fffe, 285, 4084, 4, Some(Opcode::V_MED3_U16)), // v_med3_u16
    r(0x3ffff, 275, 4088, 3, Some(Opcode::V_MED3_U32)), // v_med3_u32
    r(0x80, 393, 4091, 1, None), // v_mfma_f32_16x16x128_f8f6f4
    r(0x2e0, 394, 4092, 2, None), // v_mfma_f32_16x16x16_bf16
    r(0x2f0, 394, 4094, 2, None), // v_mfma_f32_16x16x16_f16
    r(0x2f0, 395, 4096, 2, None), // v_mfma_f32_16x16x1_f32
    r(0x30, 395, 4098, 1, None), // v_mfma_f32_16x16x2bf16
    r(0x80, 396, 4099, 1, None), // v_mfma_f32_16x16x32_bf16
    r(0xc0, 394, 4100, 1, None), // v_mfma_f32_16x16x32_bf8_bf8
    r(0xc0, 394, 4101, 1, None), // v_mfma_f32_16x16x32_bf8_fp8
    r(0x80, 396, 4102, 1, None), // v_mfma_f32_16x16x32_f16
    r(0xc0, 394, 4103, 1, None), // v_mfma_f32_16x16x32_fp8_bf8
    r(0xc0, 394, 4104, 1, None), // v_mfma_f32_16x16x32_fp8_fp8
    r(0x2e0, 397, 4105, 2, None), // v_mfma_f32_16x16x4_bf16
    r(0x2f0, 397, 4107, 2, None), // v_mfma_f32_16x16x4_f16
    r(0x2f0, 398, 4109, 2, None), // v_mfma_f32_16x16x4_f32
    r(0x40, 394, 4111, 1, None), // v_mfma_f32_16x16x8_xf32
    r(0x30, 398, 4112, 1, None), // v_mfma_f32_16x16x8bf16
    r(0x80, 399, 4113, 1, None), // v_mfma_f32_32x32x16_bf16
    r(0xc0, 397, 4114, 1, None), // v_mfma_f32_32x32x16_bf8_bf8
    r(0xc0, 397, 4115, 1, None), // v_mfma_f32_32x32x16_bf8_fp8
    r(0x80, 399, 4116, 1, None), // v_mfma_f32_32x32x16_f16
    r(0xc0, 397, 4117, 1, None), // v_mfma_f32_32x32x16_fp8_bf8
    r(0xc0, 397, 4118, 1, None), // v_mfma_f32_32x32x16_fp8_fp8
    r(0x2f0, 400, 4119, 2, None), // v_mfma_f32_32x32x1_f32
    r(0x2f0, 395, 4121, 2, None), // v_mfma_f32_32x32x2_f32
    r(0x30, 400, 4123, 1, None), // v_mfma_f32_32x32x2bf16
    r(0x2e0, 401, 4124, 2, None), // v_mfma_f32_32x32x4_bf16
    r(0x2f0, 401, 4126, 2, None), // v_mfma_f32_32x32x4_f16
    r(0x40, 397, 4128, 1, None), // v_mfma_f32_32x32x4_xf32
    r(0x30, 395, 4129, 1, None), // v_mfma_f32_32x32x4bf16
    r(0x80, 402, 4130, 1, None), // v_mfma_f32_32x32x64_f8f6f4
    r(0x2e0, 397, 4131, 2, None), // v_mfma_f32_32x32x8_bf16
    r(0x2f0, 397, 4133, 2, None), // v_mfma_f32_32x32x8_f16
    r(0x2f0, 398, 4135, 2, None), // v_mfma_f32_4x4x1_f32
    r(0x30, 398, 4137, 1, None), // v_mfma_f32_4x4x2bf16
    r(0x2e0, 394, 4138, 2, None), // v_mfma_f32_4x4x4_bf16
    r(0x2f0, 394, 4140, 2, None), // v_mfma_f32_4x4x4_f16
    r(0x2e0, 403, 4142, 2, None), // v_mfma_f64_16x16x4_f64
    r(0x2e0, 404, 4144, 2, None), // v_mfma_f64_4x4x4_f64
    r(0x30, 405, 4146, 1, None), // v_mfma_i32_16x16x16_i8
    r(0x2c0, 406, 4147, 1, None), // v_mfma_i32_16x16x32_i8
    r(0x2f0, 407, 4148, 2, None), // v_mfma_i32_16x16x4_i8
    r(0x80, 408, 4150, 1, None), // v_mfma_i32_16x16x64_i8
    r(0x2c0, 409, 4151, 1, None), // v_mfma_i32_32x32x16_i8
    r(0x80, 410, 4152, 1, None), // v_mfma_i32_32x32x32_i8
    r(0x2f0, 411, 4153, 2, None), // v_mfma_i32_32x32x4_i8
    r(0x30, 407, 4155, 1, None), // v_mfma_i32_32x32x8_i8
    r(0x2f0, 405, 4156, 2, None), // v_mfma_i32_4x4x4_i8
    r(0x80, 412, 4158, 1, None), // v_mfma_ld_scale_b32
    r(0x3fffe, 352, 4159, 5, Some(Opcode::V_MIN3_F16)), // v_min3_f16
    r(0x3ffff, 310, 4164, 4, Some(Opcode::V_MIN3_F32)), // v_min3_f32
    r(0x3fffe, 285, 4168, 4, Some(Opcode::V_MIN3_I16)), // v_min3_i16
    r(0x3ffff, 275, 4172, 3, Some(Opcode::V_MIN3_I32)), // v_min3_i32
    r(0x3fffe, 285, 4175, 4, Some(Opcode::V_MIN3_U16)), // v_min3_u16
    r(0x3ffff, 275, 4179, 3, Some(Opcode::V_MIN3_U32)), // v_min3_u32
    r(0x3ffff, 278, 4182, 9, Some(Opcode::V_MIN_F16)), // v_min_f16
    r(0x3ffff, 279, 4191, 10, Some(Opcode::V_MIN_F32)), // v_min_f32
    r(0x3ffff, 280, 4201, 5, Some(Opcode::V_MIN_F64)), // v_min_f64
    r(0x3ffff, 281, 4206, 5, Some(Opcode::V_MIN_I16)), // v_min_i16
    r(0x3ffff, 282, 4211, 6, Some(Opcode::V_MIN_I32)), // v_min_i32
    r(0x3ffff, 281, 4217, 5, Some(Opcode::V_MIN_U16)), // v_min_u16
    r(0x3ffff, 282, 4222, 6, Some(Opcode::V_MIN_U32)), // v_min_u32
    r(0x30000, 352, 4228, 2, Some(Opcode::V_MINIMUM3_F16)), // v_minimum3_f16
    r(0x30080, 310, 4230, 2, Some(Opcode::V_MINIMUM3_F32)), // v_minimum3_f32
    r(0x30000, 278, 4232, 2, Some(Opcode::V_MINIMUM_F16)), // v_minimum_f16
    r(0x30000, 279, 4234, 1, Some(Opcode::V_MINIMUM_F32)), // v_minimum_f32
    r(0x30000, 280, 4235, 1, Some(Opcode::V_MINIMUM_F64)), // v_minimum_f64
    r(0x30000, 352, 4236, 2, None), // v_minimummaximum_f16
    r(0x30000, 310, 4238, 1, None), // v_minimummaximum_f32
    r(0x3c000, 352, 4239, 3, Some(Opcode::V_MINMAX_F16)), // v_minmax_f16
    r(0x3c000, 310, 4242, 2, Some(Opcode::V_MINMAX_F32)), // v_minmax_f32
    r(0x3c000, 275, 4244, 1, Some(Opcode::V_MINMAX_I32)), // v_minmax_i32
    r(0x3c000, 275, 4245, 1, Some(Opcode::V_MINMAX_U32)), // v_minmax_u32
    r(0x2c000, 413, 4246, 2, None), // v_mov_b16
    r(0x3ffff, 284, 4248, 7, None), // v_mov_b32
    r(0x2c0, 414, 4255, 2, None), // v_mov_b64
    r(0x3fc01, 415, 4257, 6, None), // v_movreld_b32
    r(0x3fc01, 416, 4263, 6, None), // v_movrels_b32
    r(0x3fc00, 416, 4269, 4, None), // v_movrelsd_2_b32
    r(0x3fc01, 416, 4273, 6, None), // v_movrelsd_b32
    r(0x3ffff, 417, 4279, 3, None), // v_mqsad_pk_u16_u8
    r(0x3ffff, 418, 4282, 3, None), // v_mqsad_u32_u8
    r(0x3ffff, 389, 4285, 3, None), // v_msad_u8
    r(0x3ffff, 279, 4288, 8, Some(Opcode::V_MUL_DX9_ZERO_F32)), // v_mul_dx9_zero_f32
    r(0x3ffff, 278, 4296, 7, Some(Opcode::V_MUL_F16)), // v_mul_f16
    r(0x3ffff, 279, 4303, 7, Some(Opcode::V_MUL_F32)), // v_mul_f32
    r(0x3ffff, 280, 4310, 5, Some(Opcode::V_MUL_F64)), // v_mul_f64
    r(0x3ffff, 419, 4315, 3, Some(Opcode::V_MUL_HI_I32)), // v_mul_hi_i32
    r(0x3ffff, 282, 4318, 6, Some(Opcode::V_MUL_HI_I32_I24)), // v_mul_hi_i32_i24
    r(0x3ffff, 419, 4324, 3, Some(Opcode::V_MUL_HI_U32)), // v_mul_hi_u32
    r(0x3ffff, 282, 4327, 6, Some(Opcode::V_MUL_HI_U32_U24)), // v_mul_hi_u32_u24
    r(0x3ffff, 282, 4333, 6, Some(Opcode::V_MUL_I32_I24)), // v_mul_i32_i24
    r(0x1c00, 419, 4339, 1, Some(Opcode::V_MUL_LO_I32)), // v_mul_lo_i32
    r(0x3ffff, 281, 4340, 5, Some(Opcode::V_MUL_LO_U16)), // v_mul_lo_u16
    r(0x3ffff, 419, 4345, 3, Some(Opcode::V_MUL_LO_U32)), // v_mul_lo_u32
    r(0x3ffff, 282, 4348, 6, Some(Opcode::V_MUL_U32_U24)), // v_mul_u32_u24
    r(0x3fc00, 310, 4354, 2, None), // v_mullit_f32
    r(0x3ffff, 289, 4356, 4, None), // v_nop
    r(0x3c000, 413, 4360, 3, None), // v_not_b16
    r(0x3ffff, 284, 4363, 6, None), // v_not_b32
    r(0x3fffe, 275, 4369, 3, Some(Opcode::V_OR3_B32)), // v_or3_b32
    r(0x3c000, 281, 4372, 2, Some(Opcode::V_OR_B16)), // v_or_b16
    r(0x3ffff, 282, 4374, 6, Some(Opcode::V_OR_B32)), // v_or_b32
    r(0x3fffe, 420, 4380, 4, None), // v_pack_b32_f16
    r(0x3ffff, 275, 4384, 3, None), // v_perm_b32
    r(0x3fc00, 421, 4387, 2, None), // v_permlane16_b32
    r(0x80, 422, 4389, 2, None), // v_permlane16_swap_b32
    r(0x30000, 423, 4391, 1, None), // v_permlane16_var_b32
    r(0x80, 422, 4392, 2, None), // v_permlane32_swap_b32
    r(0x3c000, 424, 4394, 1, None), // v_permlane64_b32
    r(0x3fc00, 421, 4395, 2, None), // v_permlanex16_b32
    r(0x30000, 423, 4397, 1, None), // v_permlanex16_var_b32
    r(0x3fc00, 289, 4398, 2, None), // v_pipeflush
    r(0x3fffe, 425, 4400, 1, Some(Opcode::V_PK_ADD_F16)), // v_pk_add_f16
    r(0x2e0, 426, 4401, 1, Some(Opcode::V_PK_ADD_F32)), // v_pk_add_f32
    r(0x3fffe, 427, 4402, 1, Some(Opcode::V_PK_ADD_I16)), // v_pk_add_i16
    r(0x3fffe, 427, 4403, 1, Some(Opcode::V_PK_ADD_U16)), // v_pk_add_u16
    r(0x3fffe, 427, 4404, 1, None), // v_pk_ashrrev_i16
    r(0x3fffe, 428, 4405, 1, Some(Opcode::V_PK_FMA_F16)), // v_pk_fma_f16
    r(0x2e0, 429, 4406, 1, Some(Opcode::V_PK_FMA_F32)), // v_pk_fma_f32
    r(0x3fef0, 430, 4407, 4, Some(Opcode::V_PK_FMAC_F16)), // v_pk_fmac_f16
    r(0x3fffe, 427, 4411, 1, None), // v_pk_lshlrev_b16
    r(0x3fffe, 427, 4412, 1, None), // v_pk_lshrrev_b16
    r(0x3fffe, 431, 4413, 1, Some(Opcode::V_PK_MAD_I16)), // v_pk_mad_i16
    r(0x3fffe, 431, 4414, 1, Some(Opcode::V_PK_MAD_U16)), // v_pk_mad_u16
    r(0x3fffe, 425, 4415, 2, Some(Opcode::V_PK_MAX_F16)), // v_pk_max_f16
    r(0x3fffe, 427, 4417, 1, Some(Opcode::V_PK_MAX_I16)), // v_pk_max_i16
    r(0x3fffe, 427, 4418, 1, Some(Opcode::V_PK_MAX_U16)), // v_pk_max_u16
    r(0x80, 428, 4419, 1, Some(Opcode::V_PK_MAXIMUM3_F16)), // v_pk_maximum3_f16
    r(0x30000, 425, 4420, 1, Some(Opcode::V_PK_MAXIMUM_F16)), // v_pk_maximum_f16
    r(0x3fffe, 425, 4421, 2, Some(Opcode::V_PK_MIN_F16)), // v_pk_min_f16
    r(0x3fffe, 427, 4423, 1, Some(Opcode::V_PK_MIN_I16)), // v_pk_min_i16
    r(0x3fffe, 427, 4424, 1, Some(Opcode::V_PK_MIN_U16)), // v_pk_min_u16
    r(0x80, 428, 4425, 1, Some(Opcode::V_PK_MINIMUM3_F16)), // v_pk_minimum3_f16
    r(0x30000, 425, 4426, 1, Some(Opcode::V_PK_MINIMUM_F16)), // v_pk_minimum_f16
    r(0x2e0, 432, 4427, 1, None), // v_pk_mov_b32
    r(0x3fffe, 425, 4428, 1, Some(Opcode::V_PK_MUL_F16)), // v_pk_mul_f16
    r(0x2e0, 426, 4429, 1, Some(Opcode::V_PK_MUL_F32)), // v_pk_mul_f32
    r(0x3fffe, 427, 4430, 1, Some(Opcode::V_PK_MUL_LO_U16)), // v_pk_mul_lo_u16
    r(0x3fffe, 427, 4431, 1, None), // v_pk_sub_i16
    r(0x3fffe, 427, 4432, 1, None), // v_pk_sub_u16
    r(0x80, 284, 4433, 2, None), // v_prng_b32
    r(0x3ffff, 417, 4435, 3, None), // v_qsad_pk_u16_u8
    r(0x3ffff, 308, 4438, 7, None), // v_rcp_f16
    r(0x3ffff, 309, 4445, 6, None), // v_rcp_f32
    r(0x3ffff, 433, 4451, 5, None), // v_rcp_f64
    r(0x3ffff, 309, 4456, 6, None), // v_rcp_iflag_f32
    r(0x3ffff, 434, 4462, 1, None), // v_readfirstlane_b32
    r(0x3ffff, 435, 4463, 2, None), // v_readlane_b32
    r(0x3ffff, 286, 4465, 7, None), // v_rndne_f16
    r(0x3ffff, 287, 4472, 6, None), // v_rndne_f32
    r(0x3ffff, 288, 4478, 4, None), // v_rndne_f64
    r(0x3ffff, 308, 4482, 7, None), // v_rsq_f16
    r(0x3ffff, 309, 4489, 6, None), // v_rsq_f32
    r(0x3ffff, 433, 4495, 5, None), // v_rsq_f64
    r(0x30000, 436, 4500, 1, None), // v_s_exp_f16
    r(0x30000, 437, 4501, 1, None), // v_s_exp_f32
    r(0x30000, 436, 4502, 1, None), // v_s_log_f16
    r(0x30000, 437, 4503, 1, None), // v_s_log_f32
    r(0x30000, 436, 4504, 1, None), // v_s_rcp_f16
    r(0x30000, 437, 4505, 1, None), // v_s_rcp_f32
    r(0x30000, 436, 4506, 1, None), // v_s_rsq_f16
    r(0x30000, 437, 4507, 1, None), // v_s_rsq_f32
    r(0x30000, 436, 4508, 1, None), // v_s_sqrt_f16
    r(0x30000, 437, 4509, 1, None), // v_s_sqrt_f32
    r(0x3ffff, 389, 4510, 3, Some(Opcode::V_SAD_HI_U8)), // v_sad_hi_u8
    r(0x3ffff, 275, 4513, 3, Some(Opcode::V_SAD_U16)), // v_sad_u16
    r(0x3ffff, 275, 4516, 3, Some(Opcode::V_SAD_U32)), // v_sad_u32
    r(0x3ffff, 389, 4519, 3, Some(Opcode::V_SAD_U8)), // v_sad_u8
    r(0x3fffe, 438, 4522, 7, None), // v_sat_pk_u8_i16
    r(0x3fe, 284, 4529, 2, None), // v_screen_partition_4se_b32
    r(0x3ffff, 308, 4531, 7, None), // v_sin_f16
    r(0x3ffff, 309, 4538, 6, None), // v_sin_f32
    r(0x80, 439, 4544, 1, None), // v_smfmac_f32_16x16x128_bf8_bf8
    r(0x80, 439, 4545, 1, None), // v_smfmac_f32_16x16x128_bf8_fp8
    r(0x80, 439, 4546, 1, None), // v_smfmac_f32_16x16x128_fp8_bf8
    r(0x80, 439, 4547, 1, None), // v_smfmac_f32_16x16x128_fp8_fp8
    r(0x2c0, 440, 4548, 1, None), // v_smfmac_f32_16x16x32_bf16
    r(0x2c0, 440, 4549, 1, None), // v_smfmac_f32_16x16x32_f16
    r(0x80, 439, 4550, 1, None), // v_smfmac_f32_16x16x64_bf16
    r(0xc0, 440, 4551, 1, None), // v_smfmac_f32_16x16x64_bf8_bf8
    r(0xc0, 440, 4552, 1, None), // v_smfmac_f32_16x16x64_bf8_fp8
    r(0x80, 439, 4553, 1, None), // v_smfmac_f32_16x16x64_f16
    r(0xc0, 440, 4554, 1, None), // v_smfmac_f32_16x16x64_fp8_bf8
    r(0xc0, 440, 4555, 1, None), // v_smfmac_f32_16x16x64_fp8_fp8
    r(0x2c0, 441, 4556, 1, None), // v_smfmac_f32_32x32x16_bf16
    r(0x2c0, 441, 4557, 1, None), // v_smfmac_f32_32x32x16_f16
    r(0x80, 442, 4558, 1, None), // v_smfmac_f32_32x32x32_bf16
    r(0xc0, 441, 4559, 1, None), // v_smfmac_f32_32x32x32_bf8_bf8
    r(0xc0, 441, 4560, 1, None), // v_smfmac_f32_32x32x32_bf8_fp8
    r(0x80, 442, 4561, 1, None), // v_smfmac_f32_32x32x32_f16
    r(0xc0, 441, 4562, 1, None), // v_smfmac_f32_32x32x32_fp8_bf8
    r(0xc0, 441, 4563, 1, None), // v_smfmac_f32_32x32x32_fp8_fp8
    r(0x80, 442, 4564, 1, None), // v_smfmac_f32_32x32x64_bf8_bf8
    r(0x80, 442, 4565, 1, None), // v_smfmac_f32_32x32x64_bf8_fp8
    r(0x80, 442, 4566, 1, None), // v_smfmac_f32_32x32x64_fp8_bf8
    r(0x80, 442, 4567, 1, None), // v_smfmac_f32_32x32x64_fp8_fp8
    r(0x80, 439, 4568, 1, None), // v_smfmac_i32_16x16x128_i8
    r(0x2c0, 440, 4569, 1, None), // v_smfmac_i32_16x16x64_i8
    r(0x2c0, 441, 4570, 1, None), // v_smfmac_i32_32x32x32_i8
    r(0x80, 442, 4571, 1, None), // v_smfmac_i32_32x32x64_i8
    r(0x3ffff, 308, 4572, 7, None), // v_sqrt_f16
    r(0x3ffff, 309, 4579, 6, None), // v_sqrt_f32
    r(0x3ffff, 433, 4585, 5, None), // v_sqrt_f64
    r(0x3ffff, 276, 4590, 8, Some(Opcode::V_SUBREV_CO_CI_U32)), // v_sub_co_ci_u32
    r(0x3ffff, 277, 4598, 6, Some(Opcode::V_SUBREV_CO_U32)), // v_sub_co_u32
    r(0x3ffff, 278, 4604, 7, Some(Opcode::V_SUBREV_F16)), // v_sub_f16
    r(0x3ffff, 279, 4611, 7, Some(Opcode::V_SUBREV_F32)), // v_sub_f32
    r(0x3fffe, 281, 4618, 4, None), // v_sub_nc_i16
    r(0x3fffe, 282, 4622, 3, None), // v_sub_nc_i32
    r(0x3ffff, 281, 4625, 5, Some(Opcode::V_SUBREV_NC_U16)), // v_sub_nc_u16
    r(0x3fffe, 282, 4630, 6, Some(Opcode::V_SUBREV_NC_U32)), // v_sub_nc_u32
    r(0x3ffff, 276, 4636, 8, Some(Opcode::V_SUB_CO_CI_U32)), // v_subrev_co_ci_u32
    r(0x3ffff, 277, 4644, 6, Some(Opcode::V_SUB_CO_U32)), // v_subrev_co_u32
    r(0x3ffff, 278, 4650, 7, Some(Opcode::V_SUB_F16)), // v_subrev_f16
    r(0x3ffff, 279, 4657, 7, Some(Opcode::V_SUB_F32)), // v_subrev_f32
    r(0x3ff, 281, 4664, 2, Some(Opcode::V_SUB_NC_U16)), // v_subrev_nc_u16
    r(0x3fffe, 282, 4666, 6, Some(Opcode::V_SUB_NC_U32)), // v_subrev_nc_u32
    r(0x2c000, 443, 4672, 1, None), // v_swap_b16
    r(0x3fffe, 444, 4673, 2, None), // v_swap_b32
    r(0x3fc00, 445, 4675, 1, None), // v_swaprel_b32
    r(0x30000, 446, 4676, 1, None), // v_swmmac_bf16_16x16x32_bf16
    r(0x30000, 446, 4677, 1, None), // v_swmmac_f16_16x16x32_f16
    r(0x30000, 447, 4678, 1, None), // v_swmmac_f32_16x16x32_bf16
    r(0x30000, 448, 4679, 1, None), // v_swmmac_f32_16x16x32_bf8_bf8
    r(0x30000, 448, 4680, 1, None), // v_swmmac_f32_16x16x32_bf8_fp8
    r(0x30000, 447, 4681, 1, None), // v_swmmac_f32_16x16x32_f16
    r(0x30000, 448, 4682, 1, None), // v_swmmac_f32_16x16x32_fp8_bf8
    r(0x30000, 448, 4683, 1, None), // v_swmmac_f32_16x16x32_fp8_fp8
    r(0x30000, 449, 4684, 1, None), // v_swmmac_i32_16x16x32_iu4
    r(0x30000, 448, 4685, 1, None), // v_swmmac_i32_16x16x32_iu8
    r(0x30000, 448, 4686, 1, None), // v_swmmac_i32_16x16x64_iu4
    r(0x3ffff, 388, 4687, 3, None), // v_trig_preop_f64
    r(0x3ffff, 286, 4690, 7, None), // v_trunc_f16
    r(0x3ffff, 287, 4697, 6, None), // v_trunc_f32
    r(0x3ffff, 288, 4703, 4, None), // v_trunc_f64
    r(0xc000, 450, 4707, 1, None), // v_wmma_bf16_16x16x16_bf16
    r(0x30000, 451, 4708, 1, None), // v_wmma_bf16_16x16x16_bf16_gfx12
    r(0xc000, 450, 4709, 1, None), // v_wmma_f16_16x16x16_f16
    r(0x30000, 452, 4710, 1, None), // v_wmma_f16_16x16x16_f16_gfx12
    r(0xc000, 450, 4711, 1, None), // v_wmma_f32_16x16x16_bf16
    r(0x30000, 453, 4712, 1, None), // v_wmma_f32_16x16x16_bf16_gfx12
    r(0x30000, 454, 4713, 1, None), // v_wmma_f32_16x16x16_bf8_bf8_gfx12
    r(0x30000, 454, 4714, 1, None), // v_wmma_f32_16x16x16_bf8_fp8_gfx12
    r(0xc000, 450, 4715, 1, None), // v_wmma_f32_16x16x16_f16
    r(0x30000, 453, 4716, 1, None), // v_wmma_f32_16x16x16_f16_gfx12
    r(0x30000, 454, 4717, 1, None), // v_wmma_f32_16x16x16_fp8_bf8_gfx12
    r(0x30000, 454, 4718, 1, None), // v_wmma_f32_16x16x16_fp8_fp8_gfx12
    r(0xc000, 455, 4719, 1, None), // v_wmma_i32_16x16x16_iu4
    r(0x30000, 456, 4720, 1, None), // v_wmma_i32_16x16x16_iu4_gfx12
    r(0xc000, 457, 4721, 1, None), // v_wmma_i32_16x16x16_iu8
    r(0x30000, 458, 4722, 1, None), // v_wmma_i32_16x16x16_iu8_gfx12
    r(0x30000, 458, 4723, 1, None), // v_wmma_i32_16x16x32_iu4_gfx12
    r(0x3ffff, 459, 4724, 2, None), // v_writelane_b32
    r(0x3fffe, 275, 4726, 3, Some(Opcode::V_XAD_U32)), // v_xad_u32
    r(0x3fef8, 282, 4729, 6, Some(Opcode::V_XNOR_B32)), // v_xnor_b32
    r(0x3fc00, 275, 4735, 2, Some(Opcode::V_XOR3_B32)), // v_xor3_b32
    r(0x3c000, 281, 4737, 2, Some(Opcode::V_XOR_B16)), // v_xor_b16
    r(0x3ffff, 282, 4739, 6, Some(Opcode::V_XOR_B32)), // v_xor_b32
];

pub static ENCODINGS: [Encoding; 4745] = [
    e(0x2f0, Mubuf, 77, 0, A0), e(0x3c000, Mubuf, 86, 0, A0), // buffer_atomic_add_f32
    e(0x2e0, Mubuf, 79, 1, A0), // buffer_atomic_add_f64
    e(0x3ff, Mubuf, 66, 1722, A0), e(0x3c00, Mubuf, 50, 1722, A0), e(0x3c000, Mubuf, 53, 2, A0), // buffer_atomic_add_u32
    e(0x3ff, Mubuf, 98, 1723, A0), e(0x3c00, Mubuf, 82, 1723, A0), e(0x3c000, Mubuf, 67, 3, A0), // buffer_atomic_add_u64
    e(0x3ff, Mubuf, 72, 1724, A0), e(0x3c00, Mubuf, 57, 1724, A0), e(0x3c000, Mubuf, 60, 4, A0), // buffer_atomic_and_b32
    e(0x3ff, Mubuf, 104, 1725, A0), e(0x3c00, Mubuf, 89, 1725, A0), e(0x3c000, Mubuf, 73, 5, A0), // buffer_atomic_and_b64
    e(0x3ff, Mubuf, 65, 1726, A0), e(0x3c00, Mubuf, 49, 1726, A0), e(0x3c000, Mubuf, 52, 6, A0), // buffer_atomic_cmpswap_b32
    e(0x3ff, Mubuf, 97, 1727, A0), e(0x3c00, Mubuf, 81, 1727, A0), e(0x3c000, Mubuf, 66, 7, A0), // buffer_atomic_cmpswap_b64
    e(0x3c00, Mubuf, 62, 1728, A0), e(0xc000, Mubuf, 80, 8, A0), // buffer_atomic_cmpswap_f32
    e(0x3c00, Mubuf, 94, 1729, A0), // buffer_atomic_cmpswap_f64
    e(0x30000, Mubuf, 80, 10, A0), // buffer_atomic_cond_sub_u32
    e(0x2000, Mubuf, 52, 1730, A0), e(0xc000, Mubuf, 55, 11, A0), e(0x30000, Mubuf, 55, 1731, A0), // buffer_atomic_csub_u32
    e(0x3ff, Mubuf, 76, 1732, A0), e(0x3c00, Mubuf, 61, 1732, A0), e(0x3c000, Mubuf, 64, 12, A0), // buffer_atomic_dec_u32
    e(0x3ff, Mubuf, 108, 1733, A0), e(0x3c00, Mubuf, 93, 1733, A0), e(0x3c000, Mubuf, 77, 13, A0), // buffer_atomic_dec_u64
    e(0x3ff, Mubuf, 75, 1734, A0), e(0x3c00, Mubuf, 60, 1734, A0), e(0x3c000, Mubuf, 63, 14, A0), // buffer_atomic_inc_u32
    e(0x3ff, Mubuf, 107, 1735, A0), e(0x3c00, Mubuf, 92, 1735, A0), e(0x3c000, Mubuf, 76, 15, A0), // buffer_atomic_inc_u64
    e(0x3c00, Mubuf, 64, 1736, A0), e(0xc000, Mubuf, 82, 16, A0), e(0x30000, Mubuf, 82, 1737, A0), // buffer_atomic_max_f32
    e(0x2e0, Mubuf, 81, 17, A0), e(0x3c00, Mubuf, 96, 1738, A0), // buffer_atomic_max_f64
    e(0x3ff, Mubuf, 70, 1739, A0), e(0x3c00, Mubuf, 55, 1739, A0), e(0x3c000, Mubuf, 58, 18, A0), // buffer_atomic_max_i32
    e(0x3ff, Mubuf, 102, 1740, A0), e(0x3c00, Mubuf, 87, 1740, A0), e(0x3c000, Mubuf, 71, 19, A0), // buffer_atomic_max_i64
    e(0x3ff, Mubuf, 71, 1741, A0), e(0x3c00, Mubuf, 56, 1741, A0), e(0x3c000, Mubuf, 59, 20, A0), // buffer_atomic_max_u32
    e(0x3ff, Mubuf, 103, 1742, A0), e(0x3c00, Mubuf, 88, 1742, A0), e(0x3c000, Mubuf, 72, 21, A0), // buffer_atomic_max_u64
    e(0x3c00, Mubuf, 63, 1743, A0), e(0xc000, Mubuf, 81, 22, A0), e(0x30000, Mubuf, 81, 1744, A0), // buffer_atomic_min_f32
    e(0x2e0, Mubuf, 80, 23, A0), e(0x3c00, Mubuf, 95, 1745, A0), // buffer_atomic_min_f64
    e(0x3ff, Mubuf, 68, 1746, A0), e(0x3c00, Mubuf, 53, 1746, A0), e(0x3c000, Mubuf, 56, 24, A0), // buffer_atomic_min_i32
    e(0x3ff, Mubuf, 100, 1747, A0), e(0x3c00, Mubuf, 85, 1747, A0), e(0x3c000, Mubuf, 69, 25, A0), // buffer_atomic_min_i64
    e(0x3ff, Mubuf, 69, 1748, A0), e(0x3c00, Mubuf, 54, 1748, A0), e(0x3c000, Mubuf, 57, 26, A0), // buffer_atomic_min_u32
    e(0x3ff, Mubuf, 101, 1749, A0), e(0x3c00, Mubuf, 86, 1749, A0), e(0x3c000, Mubuf, 70, 27, A0), // buffer_atomic_min_u64
    e(0x3ff, Mubuf, 73, 1750, A0), e(0x3c00, Mubuf, 58, 1750, A0), e(0x3c000, Mubuf, 61, 28, A0), // buffer_atomic_or_b32
    e(0x3ff, Mubuf, 105, 1751, A0), e(0x3c00, Mubuf, 90, 1751, A0), e(0x3c000, Mubuf, 74, 29, A0), // buffer_atomic_or_b64
    e(0x80, Mubuf, 82, 30, A0), e(0x30000, Mubuf, 90, 30, A0), // buffer_atomic_pk_add_bf16
    e(0x2f0, Mubuf, 78, 31, A0), e(0x30000, Mubuf, 89, 31, A0), // buffer_atomic_pk_add_f16
    e(0x3ff, Mubuf, 67, 1752, A0), e(0x3c00, Mubuf, 51, 1752, A0), e(0x3c000, Mubuf, 54, 32, A0), // buffer_atomic_sub_u32
    e(0x3ff, Mubuf, 99, 1753, A0), e(0x3c00, Mubuf, 83, 1753, A0), e(0x3c000, Mubuf, 68, 33, A0), // buffer_atomic_sub_u64
    e(0x3ff, Mubuf, 64, 1754, A0), e(0x3c00, Mubuf, 48, 1754, A0), e(0x3c000, Mubuf, 51, 34, A0), // buffer_atomic_swap_b32
    e(0x3ff, Mubuf, 96, 1755, A0), e(0x3c00, Mubuf, 80, 1755, A0), e(0x3c000, Mubuf, 65, 35, A0), // buffer_atomic_swap_b64
    e(0x3ff, Mubuf, 74, 1756, A0), e(0x3c00, Mubuf, 59, 1756, A0), e(0x3c000, Mubuf, 62, 36, A0), // buffer_atomic_xor_b32
    e(0x3ff, Mubuf, 106, 1757, A0), e(0x3c00, Mubuf, 91, 1757, A0), e(0x3c000, Mubuf, 75, 37, A0), // buffer_atomic_xor_b64
    e(0x3c00, Mubuf, 113, 38, A0), e(0xc000, Mubuf, 43, 38, A0), // buffer_gl0_inv
    e(0x3c00, Mubuf, 114, 39, A0), e(0xc000, Mubuf, 44, 39, A0), // buffer_gl1_inv
    e(0x2c0, Mubuf, 41, 40, A0), // buffer_inv
    e(0x20, Mubuf, 41, 41, A0), // buffer_invl2
    e(0x37f, Mubuf, 23, 1758, A0), e(0x80, Mubuf, 23, 1758, A1), e(0x3c00, Mubuf, 14, 1758, A0), e(0x3c000, Mubuf, 23, 42, A0), // buffer_load_b128
    e(0x3ff, Mubuf, 20, 1759, A1), e(0x3c00, Mubuf, 12, 1759, A1), e(0x3c000, Mubuf, 20, 43, A0), // buffer_load_b32
    e(0x3ff, Mubuf, 21, 1760, A0), e(0x3c00, Mubuf, 13, 1760, A0), e(0x3c000, Mubuf, 21, 44, A0), // buffer_load_b64
    e(0x37f, Mubuf, 22, 1761, A0), e(0x80, Mubuf, 22, 1761, A1), e(0x3c00, Mubuf, 15, 1761, A0), e(0x3c000, Mubuf, 22, 45, A0), // buffer_load_b96
    e(0x3ffe, Mubuf, 36, 1762, A0), e(0x3c000, Mubuf, 32, 46, A0), // buffer_load_d16_b16
    e(0x3fe, Mubuf, 8, 1763, A0), e(0x3c00, Mubuf, 128, 1763, A0), e(0x3c000, Mubuf, 8, 47, A0), // buffer_load_d16_format_x
    e(0x1, Mubuf, 8, 1763, A0), // buffer_load_d16_format_x_unpacked
    e(0x3fe, Mubuf, 9, 1764, A0), e(0x3c00, Mubuf, 129, 1764, A0), e(0x3c000, Mubuf, 9, 49, A0), // buffer_load_d16_format_xy
    e(0x1, Mubuf, 9, 1764, A0), // buffer_load_d16_format_xy_unpacked
    e(0x3fe, Mubuf, 10, 1765, A0), e(0x3c00, Mubuf, 130, 1765, A0), e(0x3c000, Mubuf, 10, 51, A0), // buffer_load_d16_format_xyz
    e(0x1, Mubuf, 10, 1765, A0), // buffer_load_d16_format_xyz_unpacked
    e(0x3fe, Mubuf, 11, 1766, A0), e(0x3c00, Mubuf, 131, 1766, A0), e(0x3c000, Mubuf, 11, 53, A0), // buffer_load_d16_format_xyzw
    e(0x1, Mubuf, 11, 1766, A0), // buffer_load_d16_format_xyzw_unpacked
    e(0x3ffe, Mubuf, 37, 1767, A0), e(0x3c000, Mubuf, 35, 55, A0), // buffer_load_d16_hi_b16
    e(0x3ffe, Mubuf, 38, 1768, A0), e(0x3c000, Mubuf, 38, 56, A0), // buffer_load_d16_hi_format_x
    e(0x3ffe, Mubuf, 35, 1769, A0), e(0x3c000, Mubuf, 34, 57, A0), // buffer_load_d16_hi_i8
    e(0x3ffe, Mubuf, 33, 1770, A0), e(0x3c000, Mubuf, 33, 58, A0), // buffer_load_d16_hi_u8
    e(0x3ffe, Mubuf, 34, 1771, A0), e(0x3c000, Mubuf, 31, 59, A0), // buffer_load_d16_i8
    e(0x3ffe, Mubuf, 32, 1772, A0), e(0x3c000, Mubuf, 30, 60, A0), // buffer_load_d16_u8
    e(0x3fff, Mubuf, 0, 61, A1), e(0x3c000, Mubuf, 0, 61, A0), // buffer_load_format_x
    e(0x3ffff, Mubuf, 1, 62, A0), // buffer_load_format_xy
    e(0x3ffff, Mubuf, 2, 63, A0), // buffer_load_format_xyz
    e(0x3ffff, Mubuf, 3, 64, A0), // buffer_load_format_xyzw
    e(0x3ff, Mubuf, 19, 1773, A1), e(0x3c00, Mubuf, 11, 1773, A1), e(0x3c000, Mubuf, 19, 65, A0), // buffer_load_i16
    e(0x3ff, Mubuf, 17, 1774, A1), e(0x3c00, Mubuf, 9, 1774, A1), e(0x3c000, Mubuf, 17, 66, A0), // buffer_load_i8
    e(0x3ff, Mubuf, 18, 1775, A1), e(0x3c00, Mubuf, 10, 1775, A1), e(0x3c000, Mubuf, 18, 67, A0), // buffer_load_u16
    e(0x3ff, Mubuf, 16, 1776, A1), e(0x3c00, Mubuf, 8, 1776, A1), e(0x3c000, Mubuf, 16, 68, A0), // buffer_load_u8
    e(0x3ff, Mubuf, 31, 1777, A0), e(0x3c00, Mubuf, 30, 1777, A0), e(0x3c000, Mubuf, 29, 69, A0), // buffer_store_b128
    e(0x3fff, Mubuf, 26, 1778, A0), e(0x3c000, Mubuf, 25, 70, A0), // buffer_store_b16
    e(0x3fff, Mubuf, 28, 1779, A0), e(0x3c000, Mubuf, 26, 71, A0), // buffer_store_b32
    e(0x3fff, Mubuf, 29, 1780, A0), e(0x3c000, Mubuf, 27, 72, A0), // buffer_store_b64
    e(0x3fff, Mubuf, 24, 1781, A0), e(0x3c000, Mubuf, 24, 73, A0), // buffer_store_b8
    e(0x3ff, Mubuf, 30, 1782, A0), e(0x3c00, Mubuf, 31, 1782, A0), e(0x3c000, Mubuf, 28, 74, A0), // buffer_store_b96
    e(0x3fe, Mubuf, 12, 1783, A0), e(0x3c00, Mubuf, 132, 1783, A0), e(0x3c000, Mubuf, 12, 75, A0), // buffer_store_d16_format_x
    e(0x1, Mubuf, 12, 1783, A0), // buffer_store_d16_format_x_unpacked
    e(0x3fe, Mubuf, 13, 1784, A0), e(0x3c00, Mubuf, 133, 1784, A0), e(0x3c000, Mubuf, 13, 77, A0), // buffer_store_d16_format_xy
    e(0x1, Mubuf, 13, 1784, A0), // buffer_store_d16_format_xy_unpacked
    e(0x3fe, Mubuf, 14, 1785, A0), e(0x3c00, Mubuf, 134, 1785, A0), e(0x3c000, Mubuf, 14, 79, A0), // buffer_store_d16_format_xyz
    e(0x1, Mubuf, 14, 1785, A0), // buffer_store_d16_format_xyz_unpacked
    e(0x3fe, Mubuf, 15, 1786, A0), e(0x3c00, Mubuf, 135, 1786, A0), e(0x3c000, Mubuf, 15, 81, A0), // buffer_store_d16_format_xyzw
    e(0x1, Mubuf, 15, 1786, A0), // buffer_store_d16_format_xyzw_unpacked
    e(0x3ffe, Mubuf, 27, 1787, A0), e(0x3c000, Mubuf, 37, 83, A0), // buffer_store_d16_hi_b16
    e(0x3ffe, Mubuf, 25, 1788, A0), e(0x3c000, Mubuf, 36, 84, A0), // buffer_store_d16_hi_b8
    e(0x3ffe, Mubuf, 39, 1789, A0), e(0x3c000, Mubuf, 39, 85, A0), // buffer_store_d16_hi_format_x
    e(0x3ffff, Mubuf, 4, 86, A0), // buffer_store_format_x
    e(0x3ffff, Mubuf, 5, 87, A0), // buffer_store_format_xy
    e(0x3ffff, Mubuf, 6, 88, A0), // buffer_store_format_xyz
    e(0x3ffff, Mubuf, 7, 89, A0), // buffer_store_format_xyzw
    e(0x13f, Mubuf, 61, 1790, A0), // buffer_store_lds_b32
    e(0x13f, Mubuf, 62, 91, A0), // buffer_wbinvl1
    e(0x13f, Mubuf, 63, 92, A0), // buffer_wbinvl1_vol
    e(0x2e0, Mubuf, 40, 93, A0), // buffer_wbl2
    e(0xfd1f, Ds, 21, 94, A2), e(0x302e0, Ds, 21, 94, A0), // ds_add_f32
    e(0x2e0, Ds, 92, 95, A0), // ds_add_f64
    e(0xc000, Ds, 122, 96, A0), // ds_add_gs_reg_rtn
    e(0x11f, Ds, 53, 97, A2), e(0x2e0, Ds, 53, 97, A0), e(0x3c00, Ds, 85, 97, A2), e(0xc000, Ds, 121, 97, A2), e(0x30000, Ds, 121, 97, A0), // ds_add_rtn_f32
    e(0x2e0, Ds, 124, 98, A0), // ds_add_rtn_f64
    e(0xfd1f, Ds, 32, 99, A2), e(0x302e0, Ds, 32, 99, A0), // ds_add_rtn_u32
    e(0xfd1f, Ds, 96, 100, A2), e(0x302e0, Ds, 96, 100, A0), // ds_add_rtn_u64
    e(0x1d1f, Ds, 149, 101, A2), // ds_add_src2_f32
    e(0x1d1f, Ds, 128, 102, A2), // ds_add_src2_u32
    e(0x1d1f, Ds, 192, 103, A2), // ds_add_src2_u64
    e(0xfd1f, Ds, 0, 104, A2), e(0x302e0, Ds, 0, 104, A0), // ds_add_u32
    e(0xfd1f, Ds, 64, 105, A2), e(0x302e0, Ds, 64, 105, A0), // ds_add_u64
    e(0xfd1f, Ds, 9, 106, A2), e(0x302e0, Ds, 9, 106, A0), // ds_and_b32
    e(0xfd1f, Ds, 73, 107, A2), e(0x302e0, Ds, 73, 107, A0), // ds_and_b64
    e(0xfd1f, Ds, 41, 108, A2), e(0x302e0, Ds, 41, 108, A0), // ds_and_rtn_b32
    e(0xfd1f, Ds, 105, 109, A2), e(0x302e0, Ds, 105, 109, A0), // ds_and_rtn_b64
    e(0x1d1f, Ds, 137, 110, A2), // ds_and_src2_b32
    e(0x1d1f, Ds, 201, 111, A2), // ds_and_src2_b64
    e(0x11f, Ds, 190, 112, A2), e(0x2e0, Ds, 190, 112, A0), e(0xfc00, Ds, 62, 112, A2), e(0x30000, Ds, 62, 112, A0), // ds_append
    e(0x3ff, Ds, 63, 113, A0), e(0x3fc00, Ds, 179, 113, A0), // ds_bpermute_b32
    e(0x30000, Ds, 205, 114, A0), // ds_bpermute_fi_b32
    e(0x30000, Ds, 225, 115, A0), // ds_bvh_stack_push8_pop1_rtn_b32
    e(0x30000, Ds, 226, 116, A0), // ds_bvh_stack_push8_pop2_rtn_b64
    e(0xc000, Ds, 173, 117, A0), e(0x30000, Ds, 224, 1791, A0), // ds_bvh_stack_rtn_b32
    e(0x3d1f, Ds, 16, 1792, A3), e(0x2e0, Ds, 16, 1792, A4), e(0xc000, Ds, 16, 118, A2), e(0x30000, Ds, 16, 118, A0), // ds_cmpstore_b32
    e(0x3d1f, Ds, 80, 1793, A3), e(0x2e0, Ds, 80, 1793, A4), e(0xc000, Ds, 80, 119, A2), e(0x30000, Ds, 80, 119, A0), // ds_cmpstore_b64
    e(0x3d1f, Ds, 17, 1794, A3), e(0x2e0, Ds, 17, 1794, A4), e(0xc000, Ds, 17, 120, A2), // ds_cmpstore_f32
    e(0x3d1f, Ds, 81, 1795, A3), e(0x2e0, Ds, 81, 1795, A4), e(0xc000, Ds, 81, 121, A2), // ds_cmpstore_f64
    e(0x3d1f, Ds, 48, 1796, A3), e(0x2e0, Ds, 48, 1796, A4), e(0xc000, Ds, 48, 122, A2), e(0x30000, Ds, 48, 122, A0), // ds_cmpstore_rtn_b32
    e(0x3d1f, Ds, 112, 1797, A3), e(0x2e0, Ds, 112, 1797, A4), e(0xc000, Ds, 112, 123, A2), e(0x30000, Ds, 112, 123, A0), // ds_cmpstore_rtn_b64
    e(0x3d1f, Ds, 49, 1798, A3), e(0x2e0, Ds, 49, 1798, A4), e(0xc000, Ds, 49, 124, A2), // ds_cmpstore_rtn_f32
    e(0x3d1f, Ds, 113, 1799, A3), e(0x2e0, Ds, 113, 1799, A4), e(0xc000, Ds, 113, 125, A2), // ds_cmpstore_rtn_f64
    e(0x30000, Ds, 168, 126, A0), // ds_cond_sub_rtn_u32
    e(0x30000, Ds, 152, 127, A0), // ds_cond_sub_u32
    e(0xfd1f, Ds, 126, 128, A2), e(0x302e0, Ds, 126, 128, A0), // ds_condxchg32_rtn_b64
    e(0x11f, Ds, 189, 129, A2), e(0x2e0, Ds, 189, 129, A0), e(0xfc00, Ds, 61, 129, A2), e(0x30000, Ds, 61, 129, A0), // ds_consume
    e(0xfd1f, Ds, 36, 130, A2), e(0x302e0, Ds, 36, 130, A0), // ds_dec_rtn_u32
    e(0xfd1f, Ds, 100, 131, A2), e(0x302e0, Ds, 100, 131, A0), // ds_dec_rtn_u64
    e(0x1d1f, Ds, 132, 132, A2), // ds_dec_src2_u32
    e(0x1d1f, Ds, 196, 133, A2), // ds_dec_src2_u64
    e(0xfd1f, Ds, 4, 134, A2), e(0x302e0, Ds, 4, 134, A0), // ds_dec_u32
    e(0xfd1f, Ds, 68, 135, A2), e(0x302e0, Ds, 68, 135, A0), // ds_dec_u64
    e(0x3ff, Ds, 157, 136, A0), e(0xfc00, Ds, 29, 136, A0), // ds_gws_barrier
    e(0x3ff, Ds, 153, 137, A0), e(0xfc00, Ds, 25, 137, A0), // ds_gws_init
    e(0x3ff, Ds, 155, 138, A0), e(0xfc00, Ds, 27, 138, A0), // ds_gws_sema_br
    e(0x3ff, Ds, 156, 139, A0), e(0xfc00, Ds, 28, 139, A0), // ds_gws_sema_p
    e(0x3ff, Ds, 152, 140, A0), e(0xfc00, Ds, 24, 140, A0), // ds_gws_sema_release_all
    e(0x3ff, Ds, 154, 141, A0), e(0xfc00, Ds, 26, 141, A0), // ds_gws_sema_v
    e(0xfd1f, Ds, 35, 142, A2), e(0x302e0, Ds, 35, 142, A0), // ds_inc_rtn_u32
    e(0xfd1f, Ds, 99, 143, A2), e(0x302e0, Ds, 99, 143, A0), // ds_inc_rtn_u64
    e(0x1d1f, Ds, 131, 144, A2), // ds_inc_src2_u32
    e(0x1d1f, Ds, 195, 145, A2), // ds_inc_src2_u64
    e(0xfd1f, Ds, 3, 146, A2), e(0x302e0, Ds, 3, 146, A0), // ds_inc_u32
    e(0xfd1f, Ds, 67, 147, A2), e(0x302e0, Ds, 67, 147, A0), // ds_inc_u64
    e(0x3d1f, Ds, 55, 1800, A2), e(0x2e0, Ds, 55, 1800, A0), e(0xc000, Ds, 55, 148, A2), e(0x30000, Ds, 55, 148, A0), // ds_load_2addr_b32
    e(0x3d1f, Ds, 119, 1801, A2), e(0x2e0, Ds, 119, 1801, A0), e(0xc000, Ds, 119, 149, A2), e(0x30000, Ds, 119, 149, A0), // ds_load_2addr_b64
    e(0x3d1f, Ds, 56, 1802, A2), e(0x2e0, Ds, 56, 1802, A0), e(0xc000, Ds, 56, 150, A2), e(0x30000, Ds, 56, 150, A0), // ds_load_2addr_stride64_b32
    e(0x3d1f, Ds, 120, 1803, A2), e(0x2e0, Ds, 120, 1803, A0), e(0xc000, Ds, 120, 151, A2), e(0x30000, Ds, 120, 151, A0), // ds_load_2addr_stride64_b64
    e(0x11e, Ds, 182, 1804, A2), e(0x2e0, Ds, 182, 1804, A0), e(0x3c00, Ds, 177, 1804, A2), e(0xc000, Ds, 177, 152, A2), e(0x30000, Ds, 177, 152, A0), // ds_load_addtid_b32
    e(0x3d1f, Ds, 255, 1805, A2), e(0x2e0, Ds, 255, 1805, A0), e(0xc000, Ds, 255, 153, A2), e(0x30000, Ds, 255, 153, A0), // ds_load_b128
    e(0x3d1f, Ds, 54, 1806, A2), e(0x2e0, Ds, 54, 1806, A0), e(0xc000, Ds, 54, 154, A2), e(0x30000, Ds, 54, 154, A0), // ds_load_b32
    e(0x3d1f, Ds, 118, 1807, A2), e(0x2e0, Ds, 118, 1807, A0), e(0xc000, Ds, 118, 155, A2), e(0x30000, Ds, 118, 155, A0), // ds_load_b64
    e(0x80, Ds, 227, 1808, A0), // ds_load_b64_tr_b16
    e(0x80, Ds, 224, 1809, A0), // ds_load_b64_tr_b4
    e(0x80, Ds, 226, 1810, A0), // ds_load_b64_tr_b8
    e(0x3d1f, Ds, 254, 1811, A2), e(0x2e0, Ds, 254, 1811, A0), e(0xc000, Ds, 254, 159, A2), e(0x30000, Ds, 254, 159, A0), // ds_load_b96
    e(0x80, Ds, 225, 1812, A0), // ds_load_b96_tr_b6
    e(0x3d1f, Ds, 59, 1813, A2), e(0x2e0, Ds, 59, 1813, A0), e(0xc000, Ds, 59, 161, A2), e(0x30000, Ds, 59, 161, A0), // ds_load_i16
    e(0x3d1f, Ds, 57, 1814, A2), e(0x2e0, Ds, 57, 1814, A0), e(0xc000, Ds, 57, 162, A2), e(0x30000, Ds, 57, 162, A0), // ds_load_i8
    e(0x11e, Ds, 88, 1815, A2), e(0x2e0, Ds, 88, 1815, A0), e(0x3c00, Ds, 164, 1815, A2), e(0xc000, Ds, 164, 163, A2), e(0x30000, Ds, 164, 163, A0), // ds_load_i8_d16
    e(0x11e, Ds, 89, 1816, A2), e(0x2e0, Ds, 89, 1816, A0), e(0x3c00, Ds, 165, 1816, A2), e(0xc000, Ds, 165, 164, A2), e(0x30000, Ds, 165, 164, A0), // ds_load_i8_d16_hi
    e(0x3d1f, Ds, 60, 1817, A2), e(0x2e0, Ds, 60, 1817, A0), e(0xc000, Ds, 60, 165, A2), e(0x30000, Ds, 60, 165, A0), // ds_load_u16
    e(0x11e, Ds, 90, 1818, A2), e(0x2e0, Ds, 90, 1818, A0), e(0x3c00, Ds, 166, 1818, A2), e(0xc000, Ds, 166, 166, A2), e(0x30000, Ds, 166, 166, A0), // ds_load_u16_d16
    e(0x11e, Ds, 91, 1819, A2), e(0x2e0, Ds, 91, 1819, A0), e(0x3c00, Ds, 167, 1819, A2), e(0xc000, Ds, 167, 167, A2), e(0x30000, Ds, 167, 167, A0), // ds_load_u16_d16_hi
    e(0x3d1f, Ds, 58, 1820, A2), e(0x2e0, Ds, 58, 1820, A0), e(0xc000, Ds, 58, 168, A2), e(0x30000, Ds, 58, 168, A0), // ds_load_u8
    e(0x11e, Ds, 86, 1821, A2), e(0x2e0, Ds, 86, 1821, A0), e(0x3c00, Ds, 162, 1821, A2), e(0xc000, Ds, 162, 169, A2), e(0x30000, Ds, 162, 169, A0), // ds_load_u8_d16
    e(0x11e, Ds, 87, 1822, A2), e(0x2e0, Ds, 87, 1822, A0), e(0x3c00, Ds, 163, 1822, A2), e(0xc000, Ds, 163, 170, A2), e(0x30000, Ds, 163, 170, A0), // ds_load_u8_d16_hi
    e(0xfd1f, Ds, 19, 171, A2), e(0x2e0, Ds, 19, 171, A0), e(0x30000, Ds, 19, 1823, A0), // ds_max_f32
    e(0xfd1f, Ds, 83, 172, A2), e(0x2e0, Ds, 83, 172, A0), e(0x30000, Ds, 83, 1824, A0), // ds_max_f64
    e(0xfd1f, Ds, 6, 173, A2), e(0x302e0, Ds, 6, 173, A0), // ds_max_i32
    e(0xfd1f, Ds, 70, 174, A2), e(0x302e0, Ds, 70, 174, A0), // ds_max_i64
    e(0xfd1f, Ds, 51, 175, A2), e(0x2e0, Ds, 51, 175, A0), e(0x30000, Ds, 51, 1825, A0), // ds_max_rtn_f32
    e(0xfd1f, Ds, 115, 176, A2), e(0x2e0, Ds, 115, 176, A0), e(0x30000, Ds, 115, 1826, A0), // ds_max_rtn_f64
    e(0xfd1f, Ds, 38, 177, A2), e(0x302e0, Ds, 38, 177, A0), // ds_max_rtn_i32
    e(0xfd1f, Ds, 102, 178, A2), e(0x302e0, Ds, 102, 178, A0), // ds_max_rtn_i64
    e(0xfd1f, Ds, 40, 179, A2), e(0x302e0, Ds, 40, 179, A0), // ds_max_rtn_u32
    e(0xfd1f, Ds, 104, 180, A2), e(0x302e0, Ds, 104, 180, A0), // ds_max_rtn_u64
    e(0x1d1f, Ds, 147, 181, A2), // ds_max_src2_f32
    e(0x1d1f, Ds, 211, 182, A2), // ds_max_src2_f64
    e(0x1d1f, Ds, 134, 183, A2), // ds_max_src2_i32
    e(0x1d1f, Ds, 198, 184, A2), // ds_max_src2_i64
    e(0x1d1f, Ds, 136, 185, A2), // ds_max_src2_u32
    e(0x1d1f, Ds, 200, 186, A2), // ds_max_src2_u64
    e(0xfd1f, Ds, 8, 187, A2), e(0x302e0, Ds, 8, 187, A0), // ds_max_u32
    e(0xfd1f, Ds, 72, 188, A2), e(0x302e0, Ds, 72, 188, A0), // ds_max_u64
    e(0xfd1f, Ds, 18, 189, A2), e(0x2e0, Ds, 18, 189, A0), e(0x30000, Ds, 18, 1827, A0), // ds_min_f32
    e(0xfd1f, Ds, 82, 190, A2), e(0x2e0, Ds, 82, 190, A0), e(0x30000, Ds, 82, 1828, A0), // ds_min_f64
    e(0xfd1f, Ds, 5, 191, A2), e(0x302e0, Ds, 5, 191, A0), // ds_min_i32
    e(0xfd1f, Ds, 69, 192, A2), e(0x302e0, Ds, 69, 192, A0), // ds_min_i64
    e(0xfd1f, Ds, 50, 193, A2), e(0x2e0, Ds, 50, 193, A0), e(0x30000, Ds, 50, 1829, A0), // ds_min_rtn_f32
    e(0xfd1f, Ds, 114, 194, A2), e(0x2e0, Ds, 114, 194, A0), e(0x30000, Ds, 114, 1830, A0), // ds_min_rtn_f64
    e(0xfd1f, Ds, 37, 195, A2), e(0x302e0, Ds, 37, 195, A0), // ds_min_rtn_i32
    e(0xfd1f, Ds, 101, 196, A2), e(0x302e0, Ds, 101, 196, A0), // ds_min_rtn_i64
    e(0xfd1f, Ds, 39, 197, A2), e(0x302e0, Ds, 39, 197, A0), // ds_min_rtn_u32
    e(0xfd1f, Ds, 103, 198, A2), e(0x302e0, Ds, 103, 198, A0), // ds_min_rtn_u64
    e(0x1d1f, Ds, 146, 199, A2), // ds_min_src2_f32
    e(0x1d1f, Ds, 210, 200, A2), // ds_min_src2_f64
    e(0x1d1f, Ds, 133, 201, A2), // ds_min_src2_i32
    e(0x1d1f, Ds, 197, 202, A2), // ds_min_src2_i64
    e(0x1d1f, Ds, 135, 203, A2), // ds_min_src2_u32
    e(0x1d1f, Ds, 199, 204, A2), // ds_min_src2_u64
    e(0xfd1f, Ds, 7, 205, A2), e(0x302e0, Ds, 7, 205, A0), // ds_min_u32
    e(0xfd1f, Ds, 71, 206, A2), e(0x302e0, Ds, 71, 206, A0), // ds_min_u64
    e(0xfd1f, Ds, 12, 207, A2), e(0x302e0, Ds, 12, 207, A0), // ds_mskor_b32
    e(0xfd1f, Ds, 76, 208, A2), e(0x302e0, Ds, 76, 208, A0), // ds_mskor_b64
    e(0xfd1f, Ds, 44, 209, A2), e(0x302e0, Ds, 44, 209, A0), // ds_mskor_rtn_b32
    e(0xfd1f, Ds, 108, 210, A2), e(0x302e0, Ds, 108, 210, A0), // ds_mskor_rtn_b64
    e(0x3ffff, Ds, 20, 211, A0), // ds_nop
    e(0xfd1f, Ds, 10, 212, A2), e(0x302e0, Ds, 10, 212, A0), // ds_or_b32
    e(0xfd1f, Ds, 74, 213, A2), e(0x302e0, Ds, 74, 213, A0), // ds_or_b64
    e(0xfd1f, Ds, 42, 214, A2), e(0x302e0, Ds, 42, 214, A0), // ds_or_rtn_b32
    e(0xfd1f, Ds, 106, 215, A2), e(0x302e0, Ds, 106, 215, A0), // ds_or_rtn_b64
    e(0x1d1f, Ds, 138, 216, A2), // ds_or_src2_b32
    e(0x1d1f, Ds, 202, 217, A2), // ds_or_src2_b64
    e(0x11f, Ds, 191, 218, A0), e(0xfc00, Ds, 63, 218, A0), // ds_ordered_count
    e(0x3ff, Ds, 62, 219, A0), e(0x3fc00, Ds, 178, 219, A0), // ds_permute_b32
    e(0x2c0, Ds, 24, 220, A0), e(0x30000, Ds, 155, 220, A0), // ds_pk_add_bf16
    e(0x2c0, Ds, 23, 221, A0), e(0x30000, Ds, 154, 221, A0), // ds_pk_add_f16
    e(0x2c0, Ds, 184, 222, A0), e(0x30000, Ds, 171, 222, A0), // ds_pk_add_rtn_bf16
    e(0x2c0, Ds, 183, 223, A0), e(0x30000, Ds, 170, 223, A0), // ds_pk_add_rtn_f16
    e(0xfd1f, Ds, 34, 224, A2), e(0x302e0, Ds, 34, 224, A0), // ds_rsub_rtn_u32
    e(0xfd1f, Ds, 98, 225, A2), e(0x302e0, Ds, 98, 225, A0), // ds_rsub_rtn_u64
    e(0x1d1f, Ds, 130, 226, A2), // ds_rsub_src2_u32
    e(0x1d1f, Ds, 194, 227, A2), // ds_rsub_src2_u64
    e(0xfd1f, Ds, 2, 228, A2), e(0x302e0, Ds, 2, 228, A0), // ds_rsub_u32
    e(0xfd1f, Ds, 66, 229, A2), e(0x302e0, Ds, 66, 229, A0), // ds_rsub_u64
    e(0x3d1f, Ds, 14, 1831, A2), e(0x2e0, Ds, 14, 1831, A0), e(0xc000, Ds, 14, 230, A2), e(0x30000, Ds, 14, 230, A0), // ds_store_2addr_b32
    e(0x3d1f, Ds, 78, 1832, A2), e(0x2e0, Ds, 78, 1832, A0), e(0xc000, Ds, 78, 231, A2), e(0x30000, Ds, 78, 231, A0), // ds_store_2addr_b64
    e(0x3d1f, Ds, 15, 1833, A2), e(0x2e0, Ds, 15, 1833, A0), e(0xc000, Ds, 15, 232, A2), e(0x30000, Ds, 15, 232, A0), // ds_store_2addr_stride64_b32
    e(0x3d1f, Ds, 79, 1834, A2), e(0x2e0, Ds, 79, 1834, A0), e(0xc000, Ds, 79, 233, A2), e(0x30000, Ds, 79, 233, A0), // ds_store_2addr_stride64_b64
    e(0x11e, Ds, 29, 1835, A2), e(0x2e0, Ds, 29, 1835, A0), e(0x3c00, Ds, 176, 1835, A2), e(0xc000, Ds, 176, 234, A2), e(0x30000, Ds, 176, 234, A0), // ds_store_addtid_b32
    e(0x3d1f, Ds, 223, 1836, A2), e(0x2e0, Ds, 223, 1836, A0), e(0xc000, Ds, 223, 235, A2), e(0x30000, Ds, 223, 235, A0), // ds_store_b128
    e(0x3d1f, Ds, 31, 1837, A2), e(0x2e0, Ds, 31, 1837, A0), e(0xc000, Ds, 31, 236, A2), e(0x30000, Ds, 31, 236, A0), // ds_store_b16
    e(0x11e, Ds, 85, 1838, A2), e(0x2e0, Ds, 85, 1838, A0), e(0x3c00, Ds, 161, 1838, A2), e(0xc000, Ds, 161, 237, A2), e(0x30000, Ds, 161, 237, A0), // ds_store_b16_d16_hi
    e(0x3d1f, Ds, 13, 1839, A2), e(0x2e0, Ds, 13, 1839, A0), e(0xc000, Ds, 13, 238, A2), e(0x30000, Ds, 13, 238, A0), // ds_store_b32
    e(0x3d1f, Ds, 77, 1840, A2), e(0x2e0, Ds, 77, 1840, A0), e(0xc000, Ds, 77, 239, A2), e(0x30000, Ds, 77, 239, A0), // ds_store_b64
    e(0x3d1f, Ds, 30, 1841, A2), e(0x2e0, Ds, 30, 1841, A0), e(0xc000, Ds, 30, 240, A2), e(0x30000, Ds, 30, 240, A0), // ds_store_b8
    e(0x11e, Ds, 84, 1842, A2), e(0x2e0, Ds, 84, 1842, A0), e(0x3c00, Ds, 160, 1842, A2), e(0xc000, Ds, 160, 241, A2), e(0x30000, Ds, 160, 241, A0), // ds_store_b8_d16_hi
    e(0x3d1f, Ds, 222, 1843, A2), e(0x2e0, Ds, 222, 1843, A0), e(0xc000, Ds, 222, 242, A2), e(0x30000, Ds, 222, 242, A0), // ds_store_b96
    e(0x3d1f, Ds, 46, 1844, A2), e(0x2e0, Ds, 46, 1844, A0), e(0xc000, Ds, 46, 243, A2), e(0x30000, Ds, 46, 243, A0), // ds_storexchg_2addr_rtn_b32
    e(0x3d1f, Ds, 110, 1845, A2), e(0x2e0, Ds, 110, 1845, A0), e(0xc000, Ds, 110, 244, A2), e(0x30000, Ds, 110, 244, A0), // ds_storexchg_2addr_rtn_b64
    e(0x3d1f, Ds, 47, 1846, A2), e(0x2e0, Ds, 47, 1846, A0), e(0xc000, Ds, 47, 245, A2), e(0x30000, Ds, 47, 245, A0), // ds_storexchg_2addr_stride64_rtn_b32
    e(0x3d1f, Ds, 111, 1847, A2), e(0x2e0, Ds, 111, 1847, A0), e(0xc000, Ds, 111, 246, A2), e(0x30000, Ds, 111, 246, A0), // ds_storexchg_2addr_stride64_rtn_b64
    e(0x3d1f, Ds, 45, 1848, A2), e(0x2e0, Ds, 45, 1848, A0), e(0xc000, Ds, 45, 247, A2), e(0x30000, Ds, 45, 247, A0), // ds_storexchg_rtn_b32
    e(0x3d1f, Ds, 109, 1849, A2), e(0x2e0, Ds, 109, 1849, A0), e(0xc000, Ds, 109, 248, A2), e(0x30000, Ds, 109, 248, A0), // ds_storexchg_rtn_b64
    e(0x30000, Ds, 169, 249, A0), // ds_sub_clamp_rtn_u32
    e(0x30000, Ds, 153, 250, A0), // ds_sub_clamp_u32
    e(0xc000, Ds, 123, 251, A0), // ds_sub_gs_reg_rtn
    e(0xfd1f, Ds, 33, 252, A2), e(0x302e0, Ds, 33, 252, A0), // ds_sub_rtn_u32
    e(0xfd1f, Ds, 97, 253, A2), e(0x302e0, Ds, 97, 253, A0), // ds_sub_rtn_u64
    e(0x1d1f, Ds, 129, 254, A2), // ds_sub_src2_u32
    e(0x1d1f, Ds, 193, 255, A2), // ds_sub_src2_u64
    e(0xfd1f, Ds, 1, 256, A2), e(0x302e0, Ds, 1, 256, A0), // ds_sub_u32
    e(0xfd1f, Ds, 65, 257, A2), e(0x302e0, Ds, 65, 257, A0), // ds_sub_u64
    e(0x11f, Ds, 61, 258, A2), e(0x2e0, Ds, 61, 258, A0), e(0xfc00, Ds, 53, 258, A2), e(0x30000, Ds, 53, 258, A0), // ds_swizzle_b32
    e(0xfd1f, Ds, 52, 259, A2), e(0x2e0, Ds, 52, 259, A0), // ds_wrap_rtn_b32
    e(0x1d1f, Ds, 141, 260, A2), // ds_write_src2_b32
    e(0x1d1f, Ds, 205, 261, A2), // ds_write_src2_b64
    e(0xfd1f, Ds, 11, 262, A2), e(0x302e0, Ds, 11, 262, A0), // ds_xor_b32
    e(0xfd1f, Ds, 75, 263, A2), e(0x302e0, Ds, 75, 263, A0), // ds_xor_b64
    e(0xfd1f, Ds, 43, 264, A2), e(0x302e0, Ds, 43, 264, A0), // ds_xor_rtn_b32
    e(0xfd1f, Ds, 107, 265, A2), e(0x302e0, Ds, 107, 265, A0), // ds_xor_rtn_b64
    e(0x1d1f, Ds, 139, 266, A2), // ds_xor_src2_b32
    e(0x1d1f, Ds, 203, 267, A2), // ds_xor_src2_b64
    e(0xfd1f, Export, 0, 268, A0), e(0x30000, Export, 0, 1850, A0), // exp
    e(0x2c0, Flat, 77, 269, A0), e(0x3c000, Flat, 86, 269, A0), // flat_atomic_add_f32
    e(0x2e0, Flat, 79, 270, A0), // flat_atomic_add_f64
    e(0x3ff, Flat, 66, 1851, A0), e(0x3c00, Flat, 50, 1851, A0), e(0x3c000, Flat, 53, 271, A0), // flat_atomic_add_u32
    e(0x3ff, Flat, 98, 1852, A0), e(0x3c00, Flat, 82, 1852, A0), e(0x3c000, Flat, 67, 272, A0), // flat_atomic_add_u64
    e(0x3ff, Flat, 72, 1853, A0), e(0x3c00, Flat, 57, 1853, A0), e(0x3c000, Flat, 60, 273, A0), // flat_atomic_and_b32
    e(0x3ff, Flat, 104, 1854, A0), e(0x3c00, Flat, 89, 1854, A0), e(0x3c000, Flat, 73, 274, A0), // flat_atomic_and_b64
    e(0x3ff, Flat, 65, 1855, A0), e(0x3c00, Flat, 49, 1855, A0), e(0x3c000, Flat, 52, 275, A0), // flat_atomic_cmpswap_b32
    e(0x3ff, Flat, 97, 1856, A0), e(0x3c00, Flat, 81, 1856, A0), e(0x3c000, Flat, 66, 276, A0), // flat_atomic_cmpswap_b64
    e(0x3c00, Flat, 62, 1857, A0), e(0xc000, Flat, 80, 277, A0), // flat_atomic_cmpswap_f32
    e(0x3c00, Flat, 94, 1858, A0), // flat_atomic_cmpswap_f64
    e(0x30000, Flat, 80, 279, A0), // flat_atomic_cond_sub_u32
    e(0x30000, Flat, 55, 1859, A0), // flat_atomic_csub_u32
    e(0x3ff, Flat, 76, 1860, A0), e(0x3c00, Flat, 61, 1860, A0), e(0x3c000, Flat, 64, 281, A0), // flat_atomic_dec_u32
    e(0x3ff, Flat, 108, 1861, A0), e(0x3c00, Flat, 93, 1861, A0), e(0x3c000, Flat, 77, 282, A0), // flat_atomic_dec_u64
    e(0x3ff, Flat, 75, 1862, A0), e(0x3c00, Flat, 60, 1862, A0), e(0x3c000, Flat, 63, 283, A0), // flat_atomic_inc_u32
    e(0x3ff, Flat, 107, 1863, A0), e(0x3c00, Flat, 92, 1863, A0), e(0x3c000, Flat, 76, 284, A0), // flat_atomic_inc_u64
    e(0x3c00, Flat, 64, 1864, A0), e(0xc000, Flat, 82, 285, A0), e(0x30000, Flat, 82, 1865, A0), // flat_atomic_max_f32
    e(0x2e0, Flat, 81, 286, A0), e(0x3c00, Flat, 96, 1866, A0), // flat_atomic_max_f64
    e(0x3ff, Flat, 70, 1867, A0), e(0x3c00, Flat, 55, 1867, A0), e(0x3c000, Flat, 58, 287, A0), // flat_atomic_max_i32
    e(0x3ff, Flat, 102, 1868, A0), e(0x3c00, Flat, 87, 1868, A0), e(0x3c000, Flat, 71, 288, A0), // flat_atomic_max_i64
    e(0x3ff, Flat, 71, 1869, A0), e(0x3c00, Flat, 56, 1869, A0), e(0x3c000, Flat, 59, 289, A0), // flat_atomic_max_u32
    e(0x3ff, Flat, 103, 1870, A0), e(0x3c00, Flat, 88, 1870, A0), e(0x3c000, Flat, 72, 290, A0), // flat_atomic_max_u64
    e(0x3c00, Flat, 63, 1871, A0), e(0xc000, Flat, 81, 291, A0), e(0x30000, Flat, 81, 1872, A0), // flat_atomic_min_f32
    e(0x2e0, Flat, 80, 292, A0), e(0x3c00, Flat, 95, 1873, A0), // flat_atomic_min_f64
    e(0x3ff, Flat, 68, 1874, A0), e(0x3c00, Flat, 53, 1874, A0), e(0x3c000, Flat, 56, 293, A0), // flat_atomic_min_i32
    e(0x3ff, Flat, 100, 1875, A0), e(0x3c00, Flat, 85, 1875, A0), e(0x3c000, Flat, 69, 294, A0), // flat_atomic_min_i64
    e(0x3ff, Flat, 69, 1876, A0), e(0x3c00, Flat, 54, 1876, A0), e(0x3c000, Flat, 57, 295, A0), // flat_atomic_min_u32
    e(0x3ff, Flat, 101, 1877, A0), e(0x3c00, Flat, 86, 1877, A0), e(0x3c000, Flat, 70, 296, A0), // flat_atomic_min_u64
    e(0x3ff, Flat, 73, 1878, A0), e(0x3c00, Flat, 58, 1878, A0), e(0x3c000, Flat, 61, 297, A0), // flat_atomic_or_b32
    e(0x3ff, Flat, 105, 1879, A0), e(0x3c00, Flat, 90, 1879, A0), e(0x3c000, Flat, 74, 298, A0), // flat_atomic_or_b64
    e(0x2c0, Flat, 82, 299, A0), e(0x30000, Flat, 90, 299, A0), // flat_atomic_pk_add_bf16
    e(0x2c0, Flat, 78, 300, A0), e(0x30000, Flat, 89, 300, A0), // flat_atomic_pk_add_f16
    e(0x3ff, Flat, 67, 1880, A0), e(0x3c00, Flat, 51, 1880, A0), e(0x3c000, Flat, 54, 301, A0), // flat_atomic_sub_u32
    e(0x3ff, Flat, 99, 1881, A0), e(0x3c00, Flat, 83, 1881, A0), e(0x3c000, Flat, 68, 302, A0), // flat_atomic_sub_u64
    e(0x3ff, Flat, 64, 1882, A0), e(0x3c00, Flat, 48, 1882, A0), e(0x3c000, Flat, 51, 303, A0), // flat_atomic_swap_b32
    e(0x3ff, Flat, 96, 1883, A0), e(0x3c00, Flat, 80, 1883, A0), e(0x3c000, Flat, 65, 304, A0), // flat_atomic_swap_b64
    e(0x3ff, Flat, 74, 1884, A0), e(0x3c00, Flat, 59, 1884, A0), e(0x3c000, Flat, 62, 305, A0), // flat_atomic_xor_b32
    e(0x3ff, Flat, 106, 1885, A0), e(0x3c00, Flat, 91, 1885, A0), e(0x3c000, Flat, 75, 306, A0), // flat_atomic_xor_b64
    e(0x3ff, Flat, 23, 1886, A0), e(0x3c00, Flat, 14, 1886, A0), e(0x3c000, Flat, 23, 307, A0), // flat_load_b128
    e(0x3ff, Flat, 20, 1887, A0), e(0x3c00, Flat, 12, 1887, A0), e(0x3c000, Flat, 20, 308, A0), // flat_load_b32
    e(0x3ff, Flat, 21, 1888, A0), e(0x3c00, Flat, 13, 1888, A0), e(0x3c000, Flat, 21, 309, A0), // flat_load_b64
    e(0x3ff, Flat, 22, 1889, A0), e(0x3c00, Flat, 15, 1889, A0), e(0x3c000, Flat, 22, 310, A0), // flat_load_b96
    e(0x3ffe, Flat, 36, 1890, A0), e(0x3c000, Flat, 32, 311, A0), // flat_load_d16_b16
    e(0x3ffe, Flat, 37, 1891, A0), e(0x3c000, Flat, 35, 312, A0), // flat_load_d16_hi_b16
    e(0x3ffe, Flat, 35, 1892, A0), e(0x3c000, Flat, 34, 313, A0), // flat_load_d16_hi_i8
    e(0x3ffe, Flat, 33, 1893, A0), e(0x3c000, Flat, 33, 314, A0), // flat_load_d16_hi_u8
    e(0x3ffe, Flat, 34, 1894, A0), e(0x3c000, Flat, 31, 315, A0), // flat_load_d16_i8
    e(0x3ffe, Flat, 32, 1895, A0), e(0x3c000, Flat, 30, 316, A0), // flat_load_d16_u8
    e(0x3ff, Flat, 19, 1896, A0), e(0x3c00, Flat, 11, 1896, A0), e(0x3c000, Flat, 19, 317, A0), // flat_load_i16
    e(0x3ff, Flat, 17, 1897, A0), e(0x3c00, Flat, 9, 1897, A0), e(0x3c000, Flat, 17, 318, A0), // flat_load_i8
    e(0x3ff, Flat, 18, 1898, A0), e(0x3c00, Flat, 10, 1898, A0), e(0x3c000, Flat, 18, 319, A0), // flat_load_u16
    e(0x3ff, Flat, 16, 1899, A0), e(0x3c00, Flat, 8, 1899, A0), e(0x3c000, Flat, 16, 320, A0), // flat_load_u8
    e(0x3ff, Flat, 31, 1900, A0), e(0x3c00, Flat, 30, 1900, A0), e(0x3c000, Flat, 29, 321, A0), // flat_store_b128
    e(0x3fff, Flat, 26, 1901, A0), e(0x3c000, Flat, 25, 322, A0), // flat_store_b16
    e(0x3fff, Flat, 28, 1902, A0), e(0x3c000, Flat, 26, 323, A0), // flat_store_b32
    e(0x3fff, Flat, 29, 1903, A0), e(0x3c000, Flat, 27, 324, A0), // flat_store_b64
    e(0x3fff, Flat, 24, 1904, A0), e(0x3c000, Flat, 24, 325, A0), // flat_store_b8
    e(0x3ff, Flat, 30, 1905, A0), e(0x3c00, Flat, 31, 1905, A0), e(0x3c000, Flat, 28, 326, A0), // flat_store_b96
    e(0x3ffe, Flat, 27, 1906, A0), e(0x3c000, Flat, 37, 327, A0), // flat_store_d16_hi_b16
    e(0x3ffe, Flat, 25, 1907, A0), e(0x3c000, Flat, 36, 328, A0), // flat_store_d16_hi_b8
    e(0x2f0, Global, 77, 329, A0), e(0x3c000, Global, 86, 329, A0), // global_atomic_add_f32
    e(0x2e0, Global, 79, 330, A0), // global_atomic_add_f64
    e(0x3fe, Global, 66, 1908, A0), e(0x3c00, Global, 50, 1908, A0), e(0x3c000, Global, 53, 331, A0), // global_atomic_add_u32
    e(0x3fe, Global, 98, 1909, A0), e(0x3c00, Global, 82, 1909, A0), e(0x3c000, Global, 67, 332, A0), // global_atomic_add_u64
    e(0x3fe, Global, 72, 1910, A0), e(0x3c00, Global, 57, 1910, A0), e(0x3c000, Global, 60, 333, A0), // global_atomic_and_b32
    e(0x3fe, Global, 104, 1911, A0), e(0x3c00, Global, 89, 1911, A0), e(0x3c000, Global, 73, 334, A0), // global_atomic_and_b64
    e(0x3fe, Global, 65, 1912, A0), e(0x3c00, Global, 49, 1912, A0), e(0x3c000, Global, 52, 335, A0), // global_atomic_cmpswap_b32
    e(0x3fe, Global, 97, 1913, A0), e(0x3c00, Global, 81, 1913, A0), e(0x3c000, Global, 66, 336, A0), // global_atomic_cmpswap_b64
    e(0x3c00, Global, 62, 1914, A0), e(0xc000, Global, 80, 337, A0), // global_atomic_cmpswap_f32
    e(0x3c00, Global, 94, 1915, A0), // global_atomic_cmpswap_f64
    e(0x30000, Global, 80, 339, A0), // global_atomic_cond_sub_u32
    e(0x2000, Global, 52, 1916, A0), e(0xc000, Global, 55, 340, A0), e(0x30000, Global, 55, 1917, A0), // global_atomic_csub_u32
    e(0x3fe, Global, 76, 1918, A0), e(0x3c00, Global, 61, 1918, A0), e(0x3c000, Global, 64, 341, A0), // global_atomic_dec_u32
    e(0x3fe, Global, 108, 1919, A0), e(0x3c00, Global, 93, 1919, A0), e(0x3c000, Global, 77, 342, A0), // global_atomic_dec_u64
    e(0x3fe, Global, 75, 1920, A0), e(0x3c00, Global, 60, 1920, A0), e(0x3c000, Global, 63, 343, A0), // global_atomic_inc_u32
    e(0x3fe, Global, 107, 1921, A0), e(0x3c00, Global, 92, 1921, A0), e(0x3c000, Global, 76, 344, A0), // global_atomic_inc_u64
    e(0x3c00, Global, 64, 1922, A0), e(0xc000, Global, 82, 345, A0), e(0x30000, Global, 82, 1923, A0), // global_atomic_max_f32
    e(0x2e0, Global, 81, 346, A0), e(0x3c00, Global, 96, 1924, A0), // global_atomic_max_f64
    e(0x3fe, Global, 70, 1925, A0), e(0x3c00, Global, 55, 1925, A0), e(0x3c000, Global, 58, 347, A0), // global_atomic_max_i32
    e(0x3fe, Global, 102, 1926, A0), e(0x3c00, Global, 87, 1926, A0), e(0x3c000, Global, 71, 348, A0), // global_atomic_max_i64
    e(0x3fe, Global, 71, 1927, A0), e(0x3c00, Global, 56, 1927, A0), e(0x3c000, Global, 59, 349, A0), // global_atomic_max_u32
    e(0x3fe, Global, 103, 1928, A0), e(0x3c00, Global, 88, 1928, A0), e(0x3c000, Global, 72, 350, A0), // global_atomic_max_u64
    e(0x3c00, Global, 63, 1929, A0), e(0xc000, Global, 81, 351, A0), e(0x30000, Global, 81, 1930, A0), // global_atomic_min_f32
    e(0x2e0, Global, 80, 352, A0), e(0x3c00, Global, 95, 1931, A0), // global_atomic_min_f64
    e(0x3fe, Global, 68, 1932, A0), e(0x3c00, Global, 53, 1932, A0), e(0x3c000, Global, 56, 353, A0), // global_atomic_min_i32
    e(0x3fe, Global, 100, 1933, A0), e(0x3c00, Global, 85, 1933, A0), e(0x3c000, Global, 69, 354, A0), // global_atomic_min_i64
    e(0x3fe, Global, 69, 1934, A0), e(0x3c00, Global, 54, 1934, A0), e(0x3c000, Global, 57, 355, A0), // global_atomic_min_u32
    e(0x3fe, Global, 101, 1935, A0), e(0x3c00, Global, 86, 1935, A0), e(0x3c000, Global, 70, 356, A0), // global_atomic_min_u64
    e(0x3fe, Global, 73, 1936, A0), e(0x3c00, Global, 58, 1936, A0), e(0x3c000, Global, 61, 357, A0), // global_atomic_or_b32
    e(0x3fe, Global, 105, 1937, A0), e(0x3c00, Global, 90, 1937, A0), e(0x3c000, Global, 74, 358, A0), // global_atomic_or_b64
    e(0x30000, Global, 115, 359, A0), // global_atomic_ordered_add_b64
    e(0x2c0, Global, 82, 360, A0), e(0x30000, Global, 90, 360, A0), // global_atomic_pk_add_bf16
    e(0x2f0, Global, 78, 361, A0), e(0x30000, Global, 89, 361, A0), // global_atomic_pk_add_f16
    e(0x3fe, Global, 67, 1938, A0), e(0x3c00, Global, 51, 1938, A0), e(0x3c000, Global, 54, 362, A0), // global_atomic_sub_u32
    e(0x3fe, Global, 99, 1939, A0), e(0x3c00, Global, 83, 1939, A0), e(0x3c000, Global, 68, 363, A0), // global_atomic_sub_u64
    e(0x3fe, Global, 64, 1940, A0), e(0x3c00, Global, 48, 1940, A0), e(0x3c000, Global, 51, 364, A0), // global_atomic_swap_b32
    e(0x3fe, Global, 96, 1941, A0), e(0x3c00, Global, 80, 1941, A0), e(0x3c000, Global, 65, 365, A0), // global_atomic_swap_b64
    e(0x3fe, Global, 74, 1942, A0), e(0x3c00, Global, 59, 1942, A0), e(0x3c000, Global, 62, 366, A0), // global_atomic_xor_b32
    e(0x3fe, Global, 106, 1943, A0), e(0x3c00, Global, 91, 1943, A0), e(0x3c000, Global, 75, 367, A0), // global_atomic_xor_b64
    e(0x30000, Global, 43, 368, A0), // global_inv
    e(0x2000, Global, 22, 1944, A0), e(0x3c000, Global, 40, 369, A0), // global_load_addtid_b32
    e(0x3fe, Global, 23, 1945, A0), e(0x3c00, Global, 14, 1945, A0), e(0x3c000, Global, 23, 370, A0), // global_load_b128
    e(0x3fe, Global, 20, 1946, A0), e(0x3c00, Global, 12, 1946, A0), e(0x3c000, Global, 20, 371, A0), // global_load_b32
    e(0x3fe, Global, 21, 1947, A0), e(0x3c00, Global, 13, 1947, A0), e(0x3c000, Global, 21, 372, A0), // global_load_b64
    e(0x3fe, Global, 22, 1948, A0), e(0x3c00, Global, 15, 1948, A0), e(0x3c000, Global, 22, 373, A0), // global_load_b96
    e(0x30000, Global, 83, 374, A0), // global_load_block
    e(0x3ffe, Global, 36, 1949, A0), e(0x3c000, Global, 32, 375, A0), // global_load_d16_b16
    e(0x3ffe, Global, 37, 1950, A0), e(0x3c000, Global, 35, 376, A0), // global_load_d16_hi_b16
    e(0x3ffe, Global, 35, 1951, A0), e(0x3c000, Global, 34, 377, A0), // global_load_d16_hi_i8
    e(0x3ffe, Global, 33, 1952, A0), e(0x3c000, Global, 33, 378, A0), // global_load_d16_hi_u8
    e(0x3ffe, Global, 34, 1953, A0), e(0x3c000, Global, 31, 379, A0), // global_load_d16_i8
    e(0x3ffe, Global, 32, 1954, A0), e(0x3c000, Global, 30, 380, A0), // global_load_d16_u8
    e(0x3fe, Global, 19, 1955, A0), e(0x3c00, Global, 11, 1955, A0), e(0x3c000, Global, 19, 381, A0), // global_load_i16
    e(0x3fe, Global, 17, 1956, A0), e(0x3c00, Global, 9, 1956, A0), e(0x3c000, Global, 17, 382, A0), // global_load_i8
    e(0x80, Global, 125, 1957, A0), // global_load_lds_b128
    e(0x2c0, Global, 42, 1958, A0), // global_load_lds_b32
    e(0x80, Global, 126, 1959, A0), // global_load_lds_b96
    e(0x2c0, Global, 41, 1960, A0), // global_load_lds_i16
    e(0x2c0, Global, 39, 1961, A0), // global_load_lds_i8
    e(0x2c0, Global, 40, 1962, A0), // global_load_lds_u16
    e(0x2c0, Global, 38, 1963, A0), // global_load_lds_u8
    e(0x30000, Global, 87, 390, A0), // global_load_tr_b128
    e(0x30000, Global, 88, 391, A0), // global_load_tr_b64
    e(0x3fe, Global, 18, 1964, A0), e(0x3c00, Global, 10, 1964, A0), e(0x3c000, Global, 18, 392, A0), // global_load_u16
    e(0x3fe, Global, 16, 1965, A0), e(0x3c00, Global, 8, 1965, A0), e(0x3c000, Global, 16, 393, A0), // global_load_u8
    e(0x2000, Global, 23, 1966, A0), e(0x3c000, Global, 41, 394, A0), // global_store_addtid_b32
    e(0x3fe, Global, 31, 1967, A0), e(0x3c00, Global, 30, 1967, A0), e(0x3c000, Global, 29, 395, A0), // global_store_b128
    e(0x3ffe, Global, 26, 1968, A0), e(0x3c000, Global, 25, 396, A0), // global_store_b16
    e(0x3ffe, Global, 28, 1969, A0), e(0x3c000, Global, 26, 397, A0), // global_store_b32
    e(0x3ffe, Global, 29, 1970, A0), e(0x3c000, Global, 27, 398, A0), // global_store_b64
    e(0x3ffe, Global, 24, 1971, A0), e(0x3c000, Global, 24, 399, A0), // global_store_b8
    e(0x3fe, Global, 30, 1972, A0), e(0x3c00, Global, 31, 1972, A0), e(0x3c000, Global, 28, 400, A0), // global_store_b96
    e(0x30000, Global, 84, 401, A0), // global_store_block
    e(0x3ffe, Global, 27, 1973, A0), e(0x3c000, Global, 37, 402, A0), // global_store_d16_hi_b16
    e(0x3ffe, Global, 25, 1974, A0), e(0x3c000, Global, 36, 403, A0), // global_store_d16_hi_b8
    e(0x30000, Global, 44, 404, A0), // global_wb
    e(0x30000, Global, 79, 405, A0), // global_wbinv
    e(0x13f, Image, 18, 406, A0), e(0x3c00, Image, 17, 406, A0), e(0xc000, Image, 12, 406, A0), e(0x30000, Image, 12, 1975, A0), // image_atomic_add
    e(0x30000, Image, 131, 407, A0), // image_atomic_add_flt
    e(0x3d3f, Image, 24, 408, A0), e(0x3c000, Image, 18, 408, A0), // image_atomic_and
    e(0x13f, Image, 17, 409, A0), e(0x3c00, Image, 16, 409, A0), e(0x3c000, Image, 11, 409, A0), // image_atomic_cmpswap
    e(0x3d3f, Image, 28, 410, A0), e(0xc000, Image, 22, 410, A0), e(0x30000, Image, 22, 1976, A0), // image_atomic_dec
    e(0x3c00, Image, 29, 411, A0), // image_atomic_fcmpswap
    e(0x3c00, Image, 31, 412, A0), e(0x30000, Image, 133, 1977, A0), // image_atomic_fmax
    e(0x3c00, Image, 30, 413, A0), e(0x30000, Image, 132, 1978, A0), // image_atomic_fmin
    e(0x3d3f, Image, 27, 414, A0), e(0xc000, Image, 21, 414, A0), e(0x30000, Image, 21, 1979, A0), // image_atomic_inc
    e(0x3d3f, Image, 25, 415, A0), e(0x3c000, Image, 19, 415, A0), // image_atomic_or
    e(0x30000, Image, 135, 416, A0), // image_atomic_pk_add_bf16
    e(0x30000, Image, 134, 417, A0), // image_atomic_pk_add_f16
    e(0x3d3f, Image, 22, 418, A0), e(0xc000, Image, 16, 418, A0), e(0x30000, Image, 16, 1980, A0), // image_atomic_smax
    e(0x3d3f, Image, 20, 419, A0), e(0xc000, Image, 14, 419, A0), e(0x30000, Image, 14, 1981, A0), // image_atomic_smin
    e(0x13f, Image, 19, 420, A0), e(0x3c00, Image, 18, 420, A0), e(0xc000, Image, 13, 420, A0), e(0x30000, Image, 13, 1982, A0), // image_atomic_sub
    e(0x13f, Image, 16, 421, A0), e(0x3c00, Image, 15, 421, A0), e(0x3c000, Image, 10, 421, A0), // image_atomic_swap
    e(0x3d3f, Image, 23, 422, A0), e(0xc000, Image, 17, 422, A0), e(0x30000, Image, 17, 1983, A0), // image_atomic_umax
    e(0x3d3f, Image, 21, 423, A0), e(0xc000, Image, 15, 423, A0), e(0x30000, Image, 15, 1984, A0), // image_atomic_umin
    e(0x3d3f, Image, 26, 424, A0), e(0x3c000, Image, 20, 424, A0), // image_atomic_xor
    e(0x3000, Image, 231, 425, A0), e(0x3c000, Image, 26, 425, A0), // image_bvh64_intersect_ray
    e(0x30000, Image, 129, 426, A0), // image_bvh8_intersect_ray
    e(0x30000, Image, 128, 427, A0), // image_bvh_dual_intersect_ray
    e(0x3000, Image, 230, 428, A0), e(0x3c000, Image, 25, 428, A0), // image_bvh_intersect_ray
    e(0x3d1f, Image, 64, 429, A0), e(0xc000, Image, 47, 429, A0), e(0x30000, Sample, 47, 429, A0), // image_gather4
    e(0x3d1f, Image, 69, 430, A0), e(0xc000, Image, 49, 430, A0), e(0x30000, Sample, 49, 430, A0), // image_gather4_b
    e(0x3d1f, Image, 70, 431, A0), e(0xc000, Image, 97, 431, A0), e(0x30000, Sample, 97, 431, A0), // image_gather4_b_cl
    e(0x3d1f, Image, 86, 432, A0), // image_gather4_b_cl_o
    e(0x3d1f, Image, 85, 433, A0), // image_gather4_b_o
    e(0x3d1f, Image, 72, 434, A0), e(0xc000, Image, 51, 434, A0), e(0x30000, Sample, 51, 434, A0), // image_gather4_c
    e(0x3d1f, Image, 77, 435, A0), e(0xc000, Image, 100, 435, A0), e(0x30000, Sample, 100, 435, A0), // image_gather4_c_b
    e(0x3d1f, Image, 78, 436, A0), e(0xc000, Image, 101, 436, A0), e(0x30000, Sample, 101, 436, A0), // image_gather4_c_b_cl
    e(0x3d1f, Image, 94, 437, A0), // image_gather4_c_b_cl_o
    e(0x3d1f, Image, 93, 438, A0), // image_gather4_c_b_o
    e(0x3d1f, Image, 73, 439, A0), e(0xc000, Image, 98, 439, A0), e(0x30000, Sample, 98, 439, A0), // image_gather4_c_cl
    e(0x3d1f, Image, 89, 440, A0), // image_gather4_c_cl_o
    e(0x3d1f, Image, 76, 441, A0), e(0xc000, Image, 99, 441, A0), e(0x30000, Sample, 99, 441, A0), // image_gather4_c_l
    e(0x3d1f, Image, 92, 442, A0), // image_gather4_c_l_o
    e(0x3d1f, Image, 79, 443, A0), e(0xc000, Image, 52, 443, A0), e(0x30000, Sample, 52, 443, A0), // image_gather4_c_lz
    e(0x3d1f, Image, 95, 444, A0), e(0xc000, Image, 55, 444, A0), e(0x30000, Sample, 55, 444, A0), // image_gather4_c_lz_o
    e(0x3d1f, Image, 88, 445, A0), // image_gather4_c_o
    e(0x3d1f, Image, 65, 446, A0), e(0xc000, Image, 96, 446, A0), e(0x30000, Sample, 96, 446, A0), // image_gather4_cl
    e(0x3d1f, Image, 81, 447, A0), // image_gather4_cl_o
    e(0x3d1f, Image, 68, 448, A0), e(0xc000, Image, 48, 448, A0), e(0x30000, Sample, 48, 448, A0), // image_gather4_l
    e(0x3d1f, Image, 84, 449, A0), // image_gather4_l_o
    e(0x3d1f, Image, 71, 450, A0), e(0xc000, Image, 50, 450, A0), e(0x30000, Sample, 50, 450, A0), // image_gather4_lz
    e(0x3d1f, Image, 87, 451, A0), e(0xc000, Image, 54, 451, A0), e(0x30000, Sample, 54, 451, A0), // image_gather4_lz_o
    e(0x3d1f, Image, 80, 452, A0), e(0xc000, Image, 53, 452, A0), e(0x30000, Sample, 53, 452, A0), // image_gather4_o
    e(0x11e, Image, 66, 453, A0), e(0x3c00, Image, 97, 453, A0), e(0xc000, Image, 144, 453, A0), e(0x30000, Sample, 144, 453, A0), // image_gather4h
    e(0x3d1f, Image, 96, 454, A0), e(0xc000, Image, 56, 454, A0), e(0x30000, Sample, 56, 454, A0), // image_get_lod
    e(0x3d3f, Image, 14, 455, A0), e(0x3c000, Image, 23, 455, A0), // image_get_resinfo
    e(0x3fd3f, Image, 0, 456, A0), // image_load
    e(0x3fd3f, Image, 1, 457, A0), // image_load_mip
    e(0x3fd3f, Image, 4, 458, A0), // image_load_mip_pck
    e(0x3fd3f, Image, 5, 459, A0), // image_load_mip_pck_sgn
    e(0x3fd3f, Image, 2, 460, A0), // image_load_pck
    e(0x3fd3f, Image, 3, 461, A0), // image_load_pck_sgn
    e(0x3000, Image, 128, 462, A0), e(0xc000, Image, 24, 462, A0), e(0x30000, Sample, 24, 462, A0), // image_msaa_load
    e(0x3d3f, Image, 32, 463, A0), e(0xc000, Image, 27, 463, A0), e(0x30000, Sample, 27, 463, A0), // image_sample
    e(0x3d1f, Image, 37, 464, A0), e(0xc000, Image, 30, 464, A0), e(0x30000, Sample, 30, 464, A0), // image_sample_b
    e(0x3d1f, Image, 38, 465, A0), e(0xc000, Image, 66, 465, A0), e(0x30000, Sample, 66, 465, A0), // image_sample_b_cl
    e(0x3d1f, Image, 54, 466, A0), e(0xc000, Image, 72, 466, A0), e(0x30000, Sample, 72, 466, A0), // image_sample_b_cl_o
    e(0x3d1f, Image, 53, 467, A0), e(0xc000, Image, 40, 467, A0), e(0x30000, Sample, 40, 467, A0), // image_sample_b_o
    e(0x3d1f, Image, 40, 468, A0), e(0xc000, Image, 32, 468, A0), e(0x30000, Sample, 32, 468, A0), // image_sample_c
    e(0x3d1f, Image, 45, 469, A0), e(0xc000, Image, 35, 469, A0), e(0x30000, Sample, 35, 469, A0), // image_sample_c_b
    e(0x3d1f, Image, 46, 470, A0), e(0xc000, Image, 69, 470, A0), e(0x30000, Sample, 69, 470, A0), // image_sample_c_b_cl
    e(0x3d1f, Image, 62, 471, A0), e(0xc000, Image, 75, 471, A0), e(0x30000, Sample, 75, 471, A0), // image_sample_c_b_cl_o
    e(0x3d1f, Image, 61, 472, A0), e(0xc000, Image, 45, 472, A0), e(0x30000, Sample, 45, 472, A0), // image_sample_c_b_o
    e(0x3d1f, Image, 106, 473, A0), // image_sample_c_cd
    e(0x3d1f, Image, 107, 474, A0), // image_sample_c_cd_cl
    e(0x3c00, Image, 235, 475, A0), // image_sample_c_cd_cl_g16
    e(0x3d1f, Image, 111, 476, A0), // image_sample_c_cd_cl_o
    e(0x3c00, Image, 239, 477, A0), // image_sample_c_cd_cl_o_g16
    e(0x3c00, Image, 234, 478, A0), // image_sample_c_cd_g16
    e(0x3d1f, Image, 110, 479, A0), // image_sample_c_cd_o
    e(0x3c00, Image, 238, 480, A0), // image_sample_c_cd_o_g16
    e(0x3d1f, Image, 41, 481, A0), e(0xc000, Image, 67, 481, A0), e(0x30000, Sample, 67, 481, A0), // image_sample_c_cl
    e(0x3d1f, Image, 57, 482, A0), e(0xc000, Image, 73, 482, A0), e(0x30000, Sample, 73, 482, A0), // image_sample_c_cl_o
    e(0x3d1f, Image, 42, 483, A0), e(0xc000, Image, 33, 483, A0), e(0x30000, Sample, 33, 483, A0), // image_sample_c_d
    e(0x3d1f, Image, 43, 484, A0), e(0xc000, Image, 68, 484, A0), e(0x30000, Sample, 68, 484, A0), // image_sample_c_d_cl
    e(0x3c00, Image, 171, 485, A0), e(0xc000, Image, 84, 485, A0), e(0x30000, Sample, 84, 485, A0), // image_sample_c_d_cl_g16
    e(0x3d1f, Image, 59, 486, A0), e(0xc000, Image, 74, 486, A0), e(0x30000, Sample, 74, 486, A0), // image_sample_c_d_cl_o
    e(0x3c00, Image, 187, 487, A0), e(0xc000, Image, 86, 487, A0), e(0x30000, Sample, 86, 487, A0), // image_sample_c_d_cl_o_g16
    e(0x3c00, Image, 170, 488, A0), e(0xc000, Image, 58, 488, A0), e(0x30000, Sample, 58, 488, A0), // image_sample_c_d_g16
    e(0x3d1f, Image, 58, 489, A0), e(0xc000, Image, 43, 489, A0), e(0x30000, Sample, 43, 489, A0), // image_sample_c_d_o
    e(0x3c00, Image, 186, 490, A0), e(0xc000, Image, 60, 490, A0), e(0x30000, Sample, 60, 490, A0), // image_sample_c_d_o_g16
    e(0x3d1f, Image, 44, 491, A0), e(0xc000, Image, 34, 491, A0), e(0x30000, Sample, 34, 491, A0), // image_sample_c_l
    e(0x3d1f, Image, 60, 492, A0), e(0xc000, Image, 44, 492, A0), e(0x30000, Sample, 44, 492, A0), // image_sample_c_l_o
    e(0x3d1f, Image, 47, 493, A0), e(0xc000, Image, 36, 493, A0), e(0x30000, Sample, 36, 493, A0), // image_sample_c_lz
    e(0x3d1f, Image, 63, 494, A0), e(0xc000, Image, 46, 494, A0), e(0x30000, Sample, 46, 494, A0), // image_sample_c_lz_o
    e(0x3d1f, Image, 56, 495, A0), e(0xc000, Image, 42, 495, A0), e(0x30000, Sample, 42, 495, A0), // image_sample_c_o
    e(0x3d1f, Image, 104, 496, A0), // image_sample_cd
    e(0x3d1f, Image, 105, 497, A0), // image_sample_cd_cl
    e(0x3c00, Image, 233, 498, A0), // image_sample_cd_cl_g16
    e(0x3d1f, Image, 109, 499, A0), // image_sample_cd_cl_o
    e(0x3c00, Image, 237, 500, A0), // image_sample_cd_cl_o_g16
    e(0x3c00, Image, 232, 501, A0), // image_sample_cd_g16
    e(0x3d1f, Image, 108, 502, A0), // image_sample_cd_o
    e(0x3c00, Image, 236, 503, A0), // image_sample_cd_o_g16
    e(0x3d1f, Image, 33, 504, A0), e(0xc000, Image, 64, 504, A0), e(0x30000, Sample, 64, 504, A0), // image_sample_cl
    e(0x3d1f, Image, 49, 505, A0), e(0xc000, Image, 70, 505, A0), e(0x30000, Sample, 70, 505, A0), // image_sample_cl_o
    e(0x3d1f, Image, 34, 506, A0), e(0xc000, Image, 28, 506, A0), e(0x30000, Sample, 28, 506, A0), // image_sample_d
    e(0x3d1f, Image, 35, 507, A0), e(0xc000, Image, 65, 507, A0), e(0x30000, Sample, 65, 507, A0), // image_sample_d_cl
    e(0x3c00, Image, 163, 508, A0), e(0xc000, Image, 95, 508, A0), e(0x30000, Sample, 95, 508, A0), // image_sample_d_cl_g16
    e(0x3d1f, Image, 51, 509, A0), e(0xc000, Image, 71, 509, A0), e(0x30000, Sample, 71, 509, A0), // image_sample_d_cl_o
    e(0x3c00, Image, 179, 510, A0), e(0xc000, Image, 85, 510, A0), e(0x30000, Sample, 85, 510, A0), // image_sample_d_cl_o_g16
    e(0x3c00, Image, 162, 511, A0), e(0xc000, Image, 57, 511, A0), e(0x30000, Sample, 57, 511, A0), // image_sample_d_g16
    e(0x3d1f, Image, 50, 512, A0), e(0xc000, Image, 38, 512, A0), e(0x30000, Sample, 38, 512, A0), // image_sample_d_o
    e(0x3c00, Image, 178, 513, A0), e(0xc000, Image, 59, 513, A0), e(0x30000, Sample, 59, 513, A0), // image_sample_d_o_g16
    e(0x3d1f, Image, 36, 514, A0), e(0xc000, Image, 29, 514, A0), e(0x30000, Sample, 29, 514, A0), // image_sample_l
    e(0x3d1f, Image, 52, 515, A0), e(0xc000, Image, 39, 515, A0), e(0x30000, Sample, 39, 515, A0), // image_sample_l_o
    e(0x3d1f, Image, 39, 516, A0), e(0xc000, Image, 31, 516, A0), e(0x30000, Sample, 31, 516, A0), // image_sample_lz
    e(0x3d1f, Image, 55, 517, A0), e(0xc000, Image, 41, 517, A0), e(0x30000, Sample, 41, 517, A0), // image_sample_lz_o
    e(0x3d1f, Image, 48, 518, A0), e(0xc000, Image, 37, 518, A0), e(0x30000, Sample, 37, 518, A0), // image_sample_o
    e(0x3d3f, Image, 8, 519, A0), e(0x3c000, Image, 6, 519, A0), // image_store
    e(0x3d3f, Image, 9, 520, A0), e(0x3c000, Image, 7, 520, A0), // image_store_mip
    e(0x3d3f, Image, 11, 521, A0), e(0x3c000, Image, 9, 521, A0), // image_store_mip_pck
    e(0x3d3f, Image, 10, 522, A0), e(0x3c000, Image, 8, 522, A0), // image_store_pck
    e(0xc000, LdsDirect, 1, 523, A0), e(0x30000, LdsDirect, 1, 1985, A0), // lds_direct_load
    e(0xc000, LdsDirect, 0, 524, A0), e(0x30000, LdsDirect, 0, 1986, A0), // lds_param_load
    e(0x3ff, Sop1, 48, 525, A0), e(0x3c00, Sop1, 52, 525, A0), e(0x3c000, Sop1, 21, 525, A0), // s_abs_i32
    e(0x3ff, Sop2, 42, 526, A0), e(0x3c00, Sop2, 44, 526, A0), e(0x3c000, Sop2, 6, 526, A0), // s_absdiff_i32
    e(0x38000, Sop2, 73, 527, A0), // s_add_f16
    e(0x38000, Sop2, 64, 528, A0), // s_add_f32
    e(0xffff, Sop2, 2, 529, A0), e(0x30000, Sop2, 2, 1987, A0), // s_add_i32
    e(0x30000, Sop2, 83, 530, A0), // s_add_nc_u64
    e(0xffff, Sop2, 0, 531, A0), e(0x30000, Sop2, 0, 1988, A0), // s_add_u32
    e(0xffff, Sop2, 4, 532, A0), e(0x30000, Sop2, 4, 1989, A0), // s_addc_u32
    e(0x3ff, Sopk, 14, 533, A0), e(0xfc00, Sopk, 15, 533, A0), e(0x30000, Sopk, 15, 1990, A0), // s_addk_i32
    e(0x30000, Sop1, 83, 534, A0), // s_alloc_vgpr
    e(0x3ff, Sop2, 12, 535, A0), e(0x3c00, Sop2, 14, 535, A0), e(0x3c000, Sop2, 22, 535, A0), // s_and_b32
    e(0x3ff, Sop2, 13, 536, A0), e(0x3c00, Sop2, 15, 536, A0), e(0x3c000, Sop2, 23, 536, A0), // s_and_b64
    e(0x3c00, Sop1, 68, 1991, A0), e(0x3c000, Sop1, 44, 537, A0), // s_and_not0_saveexec_b32
    e(0x3fe, Sop1, 51, 1992, A0), e(0x3c00, Sop1, 55, 1992, A0), e(0x3c000, Sop1, 45, 538, A0), // s_and_not0_saveexec_b64
    e(0x3c00, Sop1, 70, 1993, A0), e(0x3c000, Sop1, 52, 539, A0), // s_and_not0_wrexec_b32
    e(0x3fe, Sop1, 53, 1994, A0), e(0x3c00, Sop1, 57, 1994, A0), e(0x3c000, Sop1, 53, 540, A0), // s_and_not0_wrexec_b64
    e(0x3ff, Sop2, 18, 1995, A0), e(0x3c00, Sop2, 20, 1995, A0), e(0x3c000, Sop2, 34, 541, A0), // s_and_not1_b32
    e(0x3ff, Sop2, 19, 1996, A0), e(0x3c00, Sop2, 21, 1996, A0), e(0x3c000, Sop2, 35, 542, A0), // s_and_not1_b64
    e(0x3c00, Sop1, 63, 1997, A0), e(0x3c000, Sop1, 48, 543, A0), // s_and_not1_saveexec_b32
    e(0x3ff, Sop1, 35, 1998, A0), e(0x3c00, Sop1, 39, 1998, A0), e(0x3c000, Sop1, 49, 544, A0), // s_and_not1_saveexec_b64
    e(0x3c00, Sop1, 71, 1999, A0), e(0x3c000, Sop1, 54, 545, A0), // s_and_not1_wrexec_b32
    e(0x3fe, Sop1, 54, 2000, A0), e(0x3c00, Sop1, 58, 2000, A0), e(0x3c000, Sop1, 55, 546, A0), // s_and_not1_wrexec_b64
    e(0x3c00, Sop1, 60, 547, A0), e(0x3c000, Sop1, 32, 547, A0), // s_and_saveexec_b32
    e(0x3ff, Sop1, 32, 548, A0), e(0x3c00, Sop1, 36, 548, A0), e(0x3c000, Sop1, 33, 548, A0), // s_and_saveexec_b64
    e(0x3ff, Sop2, 32, 549, A0), e(0x3c00, Sop2, 34, 549, A0), e(0x3c000, Sop2, 12, 549, A0), // s_ashr_i32
    e(0x3ff, Sop2, 33, 550, A0), e(0x3c00, Sop2, 35, 550, A0), e(0x3c000, Sop2, 13, 550, A0), // s_ashr_i64
    e(0x3fff, Smem, 38, 551, A0), e(0x3c000, Smem, 34, 551, A0), // s_atc_probe
    e(0x3fff, Smem, 39, 552, A0), e(0x3c000, Smem, 35, 552, A0), // s_atc_probe_buffer
    e(0x1ffe, Smem, 130, 2001, A0), // s_atomic_add_u32
    e(0x1ffe, Smem, 162, 2002, A0), // s_atomic_add_u64
    e(0x1ffe, Smem, 136, 2003, A0), // s_atomic_and_b32
    e(0x1ffe, Smem, 168, 2004, A0), // s_atomic_and_b64
    e(0x1ffe, Smem, 129, 2005, A0), // s_atomic_cmpswap_b32
    e(0x1ffe, Smem, 161, 2006, A0), // s_atomic_cmpswap_b64
    e(0x1ffe, Smem, 140, 2007, A0), // s_atomic_dec_u32
    e(0x1ffe, Smem, 172, 2008, A0), // s_atomic_dec_u64
    e(0x1ffe, Smem, 139, 2009, A0), // s_atomic_inc_u32
    e(0x1ffe, Smem, 171, 2010, A0), // s_atomic_inc_u64
    e(0x1ffe, Smem, 134, 2011, A0), // s_atomic_max_i32
    e(0x1ffe, Smem, 166, 2012, A0), // s_atomic_max_i64
    e(0x1ffe, Smem, 135, 2013, A0), // s_atomic_max_u32
    e(0x1ffe, Smem, 167, 2014, A0), // s_atomic_max_u64
    e(0x1ffe, Smem, 132, 2015, A0), // s_atomic_min_i32
    e(0x1ffe, Smem, 164, 2016, A0), // s_atomic_min_i64
    e(0x1ffe, Smem, 133, 2017, A0), // s_atomic_min_u32
    e(0x1ffe, Smem, 165, 2018, A0), // s_atomic_min_u64
    e(0x1ffe, Smem, 137, 2019, A0), // s_atomic_or_b32
    e(0x1ffe, Smem, 169, 2020, A0), // s_atomic_or_b64
    e(0x1ffe, Smem, 131, 2021, A0), // s_atomic_sub_u32
    e(0x1ffe, Smem, 163, 2022, A0), // s_atomic_sub_u64
    e(0x1ffe, Smem, 128, 2023, A0), // s_atomic_swap_b32
    e(0x1ffe, Smem, 160, 2024, A0), // s_atomic_swap_b64
    e(0x1ffe, Smem, 138, 2025, A0), // s_atomic_xor_b32
    e(0x1ffe, Smem, 170, 2026, A0), // s_atomic_xor_b64
    e(0x3fff, Sopp, 10, 579, A0), e(0xc000, Sopp, 61, 579, A0), // s_barrier
    e(0x30000, Sop1, 81, 580, A0), // s_barrier_init
    e(0x30000, Sop1, 82, 581, A0), // s_barrier_join
    e(0x30000, Sopp, 21, 582, A0), // s_barrier_leave
    e(0x30000, Sop1, 78, 583, A0), // s_barrier_signal
    e(0x30000, Sop1, 79, 584, A0), // s_barrier_signal_isfirst
    e(0x30000, Sopp, 20, 585, A5), // s_barrier_wait
    e(0x3ff, Sop1, 10, 586, A0), e(0x3c00, Sop1, 13, 586, A0), e(0x3c000, Sop1, 22, 586, A0), // s_bcnt0_i32_b32
    e(0x3ff, Sop1, 11, 587, A0), e(0x3c00, Sop1, 14, 587, A0), e(0x3c000, Sop1, 23, 587, A0), // s_bcnt0_i32_b64
    e(0x3ff, Sop1, 12, 588, A0), e(0x3c00, Sop1, 15, 588, A0), e(0x3c000, Sop1, 24, 588, A0), // s_bcnt1_i32_b32
    e(0x3ff, Sop1, 13, 589, A0), e(0x3c00, Sop1, 16, 589, A0), e(0x3c000, Sop1, 25, 589, A0), // s_bcnt1_i32_b64
    e(0x3ff, Sop2, 38, 590, A0), e(0x3c00, Sop2, 40, 590, A0), e(0x3c000, Sop2, 39, 590, A0), // s_bfe_i32
    e(0x3ff, Sop2, 40, 591, A0), e(0x3c00, Sop2, 42, 591, A0), e(0x3c000, Sop2, 41, 591, A0), // s_bfe_i64
    e(0x3ff, Sop2, 37, 592, A0), e(0x3c00, Sop2, 39, 592, A0), e(0x3c000, Sop2, 38, 592, A0), // s_bfe_u32
    e(0x3ff, Sop2, 39, 593, A0), e(0x3c00, Sop2, 41, 593, A0), e(0x3c000, Sop2, 40, 593, A0), // s_bfe_u64
    e(0x3ff, Sop2, 34, 594, A0), e(0x3c00, Sop2, 36, 594, A0), e(0x3c000, Sop2, 42, 594, A0), // s_bfm_b32
    e(0x3ff, Sop2, 35, 595, A0), e(0x3c00, Sop2, 37, 595, A0), e(0x3c000, Sop2, 43, 595, A0), // s_bfm_b64
    e(0x3ffff, Sopc, 12, 596, A0), // s_bitcmp0_b32
    e(0x3ffff, Sopc, 14, 597, A0), // s_bitcmp0_b64
    e(0x3ffff, Sopc, 13, 598, A0), // s_bitcmp1_b32
    e(0x3ffff, Sopc, 15, 599, A0), // s_bitcmp1_b64
    e(0x3fe, Sop1, 55, 600, A0), e(0x3c00, Sop1, 59, 600, A0), e(0x3c000, Sop1, 20, 600, A0), // s_bitreplicate_b64_b32
    e(0x3ff, Sop1, 24, 601, A0), e(0x3c00, Sop1, 27, 601, A0), e(0x3c000, Sop1, 16, 601, A0), // s_bitset0_b32
    e(0x3ff, Sop1, 25, 602, A0), e(0x3c00, Sop1, 28, 602, A0), e(0x3c000, Sop1, 17, 602, A0), // s_bitset0_b64
    e(0x3ff, Sop1, 26, 603, A0), e(0x3c00, Sop1, 29, 603, A0), e(0x3c000, Sop1, 18, 603, A0), // s_bitset1_b32
    e(0x3ff, Sop1, 27, 604, A0), e(0x3c00, Sop1, 30, 604, A0), e(0x3c000, Sop1, 19, 604, A0), // s_bitset1_b64
    e(0x3fff, Sopp, 2, 605, A5), e(0x3c000, Sopp, 32, 605, A5), // s_branch
    e(0x3ff, Sop1, 8, 606, A0), e(0x3c00, Sop1, 11, 606, A0), e(0x3c000, Sop1, 4, 606, A0), // s_brev_b32
    e(0x3ff, Sop1, 9, 607, A0), e(0x3c00, Sop1, 12, 607, A0), e(0x3c000, Sop1, 5, 607, A0), // s_brev_b64
    e(0x1ffe, Smem, 66, 2027, A0), // s_buffer_atomic_add_u32
    e(0x1ffe, Smem, 98, 2028, A0), // s_buffer_atomic_add_u64
    e(0x1ffe, Smem, 72, 2029, A0), // s_buffer_atomic_and_b32
    e(0x1ffe, Smem, 104, 2030, A0), // s_buffer_atomic_and_b64
    e(0x1ffe, Smem, 65, 2031, A0), // s_buffer_atomic_cmpswap_b32
    e(0x1ffe, Smem, 97, 2032, A0), // s_buffer_atomic_cmpswap_b64
    e(0x1ffe, Smem, 76, 2033, A0), // s_buffer_atomic_dec_u32
    e(0x1ffe, Smem, 108, 2034, A0), // s_buffer_atomic_dec_u64
    e(0x1ffe, Smem, 75, 2035, A0), // s_buffer_atomic_inc_u32
    e(0x1ffe, Smem, 107, 2036, A0), // s_buffer_atomic_inc_u64
    e(0x1ffe, Smem, 70, 2037, A0), // s_buffer_atomic_max_i32
    e(0x1ffe, Smem, 102, 2038, A0), // s_buffer_atomic_max_i64
    e(0x1ffe, Smem, 71, 2039, A0), // s_buffer_atomic_max_u32
    e(0x1ffe, Smem, 103, 2040, A0), // s_buffer_atomic_max_u64
    e(0x1ffe, Smem, 68, 2041, A0), // s_buffer_atomic_min_i32
    e(0x1ffe, Smem, 100, 2042, A0), // s_buffer_atomic_min_i64
    e(0x1ffe, Smem, 69, 2043, A0), // s_buffer_atomic_min_u32
    e(0x1ffe, Smem, 101, 2044, A0), // s_buffer_atomic_min_u64
    e(0x1ffe, Smem, 73, 2045, A0), // s_buffer_atomic_or_b32
    e(0x1ffe, Smem, 105, 2046, A0), // s_buffer_atomic_or_b64
    e(0x1ffe, Smem, 67, 2047, A0), // s_buffer_atomic_sub_u32
    e(0x1ffe, Smem, 99, 2048, A0), // s_buffer_atomic_sub_u64
    e(0x1ffe, Smem, 64, 2049, A0), // s_buffer_atomic_swap_b32
    e(0x1ffe, Smem, 96, 2050, A0), // s_buffer_atomic_swap_b64
    e(0x1ffe, Smem, 74, 2051, A0), // s_buffer_atomic_xor_b32
    e(0x1ffe, Smem, 106, 2052, A0), // s_buffer_atomic_xor_b64
    e(0x3fff, Smem, 10, 2053, A0), e(0xc000, Smem, 10, 634, A0), e(0x30000, Smem, 18, 634, A0), // s_buffer_load_b128
    e(0x3fff, Smem, 11, 2054, A0), e(0xc000, Smem, 11, 635, A0), e(0x30000, Smem, 19, 635, A0), // s_buffer_load_b256
    e(0x3fff, Smem, 8, 2055, A0), e(0xc000, Smem, 8, 636, A0), e(0x30000, Smem, 16, 636, A0), // s_buffer_load_b32
    e(0x3fff, Smem, 12, 2056, A0), e(0xc000, Smem, 12, 637, A0), e(0x30000, Smem, 20, 637, A0), // s_buffer_load_b512
    e(0x3fff, Smem, 9, 2057, A0), e(0xc000, Smem, 9, 638, A0), e(0x30000, Smem, 17, 638, A0), // s_buffer_load_b64
    e(0x30000, Smem, 21, 639, A0), // s_buffer_load_b96
    e(0x30000, Smem, 26, 640, A0), // s_buffer_load_i16
    e(0x30000, Smem, 24, 641, A0), // s_buffer_load_i8
    e(0x30000, Smem, 27, 642, A0), // s_buffer_load_u16
    e(0x30000, Smem, 25, 643, A0), // s_buffer_load_u8
    e(0x30000, Smem, 39, 644, A0), // s_buffer_prefetch_data
    e(0x1fff, Smem, 26, 2058, A0), // s_buffer_store_b128
    e(0x1fff, Smem, 24, 2059, A0), // s_buffer_store_b32
    e(0x1fff, Smem, 25, 2060, A0), // s_buffer_store_b64
    e(0x3fe, Sopk, 21, 648, A0), e(0x3c00, Sopk, 22, 648, A0), e(0x3c000, Sopk, 20, 648, A0), // s_call_b64
    e(0x3fff, Sopp, 23, 649, A5), e(0xc000, Sopp, 39, 649, A5), // s_cbranch_cdbgsys
    e(0x3fff, Sopp, 26, 650, A5), e(0xc000, Sopp, 42, 650, A5), // s_cbranch_cdbgsys_and_user
    e(0x3fff, Sopp, 25, 651, A5), e(0xc000, Sopp, 41, 651, A5), // s_cbranch_cdbgsys_or_user
    e(0x3fff, Sopp, 24, 652, A5), e(0xc000, Sopp, 40, 652, A5), // s_cbranch_cdbguser
    e(0x3fff, Sopp, 9, 653, A5), e(0x3c000, Sopp, 38, 653, A5), // s_cbranch_execnz
    e(0x3fff, Sopp, 8, 654, A5), e(0x3c000, Sopp, 37, 654, A5), // s_cbranch_execz
    e(0x3ff, Sop2, 41, 655, A0), // s_cbranch_g_fork
    e(0x3ff, Sopk, 16, 656, A0), // s_cbranch_i_fork
    e(0x3ff, Sop1, 46, 657, A0), // s_cbranch_join
    e(0x3fff, Sopp, 4, 658, A5), e(0x3c000, Sopp, 33, 658, A5), // s_cbranch_scc0
    e(0x3fff, Sopp, 5, 659, A5), e(0x3c000, Sopp, 34, 659, A5), // s_cbranch_scc1
    e(0x3fff, Sopp, 7, 660, A5), e(0x3c000, Sopp, 36, 660, A5), // s_cbranch_vccnz
    e(0x3fff, Sopp, 6, 661, A5), e(0x3c000, Sopp, 35, 661, A5), // s_cbranch_vccz
    e(0x38000, Sop1, 107, 662, A0), // s_ceil_f16
    e(0x38000, Sop1, 96, 663, A0), // s_ceil_f32
    e(0x3c00, Sopp, 33, 664, A5), e(0x3c000, Sopp, 5, 664, A5), // s_clause
    e(0x3ff, Sop1, 20, 2061, A0), e(0x3c00, Sop1, 23, 2061, A0), e(0x3c000, Sop1, 12, 665, A0), // s_cls_i32
    e(0x3ff, Sop1, 21, 2062, A0), e(0x3c00, Sop1, 24, 2062, A0), e(0x3c000, Sop1, 13, 666, A0), // s_cls_i32_i64
    e(0x3ff, Sop1, 18, 2063, A0), e(0x3c00, Sop1, 21, 2063, A0), e(0x3c000, Sop1, 10, 667, A0), // s_clz_i32_u32
    e(0x3ff, Sop1, 19, 2064, A0), e(0x3c00, Sop1, 22, 2064, A0), e(0x3c000, Sop1, 11, 668, A0), // s_clz_i32_u64
    e(0x3c3ff, Sop1, 2, 669, A0), e(0x3c00, Sop1, 5, 669, A0), // s_cmov_b32
    e(0x3c3ff, Sop1, 3, 670, A0), e(0x3c00, Sop1, 6, 670, A0), // s_cmov_b64
    e(0x3ff, Sopk, 1, 671, A0), e(0x3fc00, Sopk, 2, 671, A0), // s_cmovk_i32
    e(0x38000, Sopc, 82, 672, A0), // s_cmp_eq_f16
    e(0x38000, Sopc, 66, 673, A0), // s_cmp_eq_f32
    e(0x3ffff, Sopc, 0, 674, A0), // s_cmp_eq_i32
    e(0x3ffff, Sopc, 6, 675, A0), // s_cmp_eq_u32
    e(0x3fff, Sopc, 18, 676, A0), e(0x3c000, Sopc, 16, 676, A0), // s_cmp_eq_u64
    e(0x38000, Sopc, 86, 677, A0), // s_cmp_ge_f16
    e(0x38000, Sopc, 70, 678, A0), // s_cmp_ge_f32
    e(0x3ffff, Sopc, 3, 679, A0), // s_cmp_ge_i32
    e(0x3ffff, Sopc, 9, 680, A0), // s_cmp_ge_u32
    e(0x38000, Sopc, 84, 681, A0), // s_cmp_gt_f16
    e(0x38000, Sopc, 68, 682, A0), // s_cmp_gt_f32
    e(0x3ffff, Sopc, 2, 683, A0), // s_cmp_gt_i32
    e(0x3ffff, Sopc, 8, 684, A0), // s_cmp_gt_u32
    e(0x38000, Sopc, 83, 685, A0), // s_cmp_le_f16
    e(0x38000, Sopc, 67, 686, A0), // s_cmp_le_f32
    e(0x3ffff, Sopc, 5, 687, A0), // s_cmp_le_i32
    e(0x3ffff, Sopc, 11, 688, A0), // s_cmp_le_u32
    e(0x38000, Sopc, 85, 689, A0), // s_cmp_lg_f16
    e(0x38000, Sopc, 69, 690, A0), // s_cmp_lg_f32
    e(0x3ffff, Sopc, 1, 691, A0), // s_cmp_lg_i32
    e(0x3ffff, Sopc, 7, 692, A0), // s_cmp_lg_u32
    e(0x3fff, Sopc, 19, 693, A0), e(0x3c000, Sopc, 17, 693, A0), // s_cmp_lg_u64
    e(0x38000, Sopc, 81, 694, A0), // s_cmp_lt_f16
    e(0x38000, Sopc, 65, 695, A0), // s_cmp_lt_f32
    e(0x3ffff, Sopc, 4, 696, A0), // s_cmp_lt_i32
    e(0x3ffff, Sopc, 10, 697, A0), // s_cmp_lt_u32
    e(0x38000, Sopc, 93, 698, A0), // s_cmp_neq_f16
    e(0x38000, Sopc, 77, 699, A0), // s_cmp_neq_f32
    e(0x38000, Sopc, 89, 700, A0), // s_cmp_nge_f16
    e(0x38000, Sopc, 73, 701, A0), // s_cmp_nge_f32
    e(0x38000, Sopc, 91, 702, A0), // s_cmp_ngt_f16
    e(0x38000, Sopc, 75, 703, A0), // s_cmp_ngt_f32
    e(0x38000, Sopc, 92, 704, A0), // s_cmp_nle_f16
    e(0x38000, Sopc, 76, 705, A0), // s_cmp_nle_f32
    e(0x38000, Sopc, 90, 706, A0), // s_cmp_nlg_f16
    e(0x38000, Sopc, 74, 707, A0), // s_cmp_nlg_f32
    e(0x38000, Sopc, 94, 708, A0), // s_cmp_nlt_f16
    e(0x38000, Sopc, 78, 709, A0), // s_cmp_nlt_f32
    e(0x38000, Sopc, 87, 710, A0), // s_cmp_o_f16
    e(0x38000, Sopc, 71, 711, A0), // s_cmp_o_f32
    e(0x38000, Sopc, 88, 712, A0), // s_cmp_u_f16
    e(0x38000, Sopc, 72, 713, A0), // s_cmp_u_f32
    e(0x3ff, Sopk, 2, 714, A0), e(0xfc00, Sopk, 3, 714, A0), // s_cmpk_eq_i32
    e(0x3ff, Sopk, 8, 715, A0), e(0xfc00, Sopk, 9, 715, A0), // s_cmpk_eq_u32
    e(0x3ff, Sopk, 5, 716, A0), e(0xfc00, Sopk, 6, 716, A0), // s_cmpk_ge_i32
    e(0x3ff, Sopk, 11, 717, A0), e(0xfc00, Sopk, 12, 717, A0), // s_cmpk_ge_u32
    e(0x3ff, Sopk, 4, 718, A0), e(0xfc00, Sopk, 5, 718, A0), // s_cmpk_gt_i32
    e(0x3ff, Sopk, 10, 719, A0), e(0xfc00, Sopk, 11, 719, A0), // s_cmpk_gt_u32
    e(0x3ff, Sopk, 7, 720, A0), e(0xfc00, Sopk, 8, 720, A0), // s_cmpk_le_i32
    e(0x3ff, Sopk, 13, 721, A0), e(0xfc00, Sopk, 14, 721, A0), // s_cmpk_le_u32
    e(0x3ff, Sopk, 3, 722, A0), e(0xfc00, Sopk, 4, 722, A0), // s_cmpk_lg_i32
    e(0x3ff, Sopk, 9, 723, A0), e(0xfc00, Sopk, 10, 723, A0), // s_cmpk_lg_u32
    e(0x3ff, Sopk, 6, 724, A0), e(0xfc00, Sopk, 7, 724, A0), // s_cmpk_lt_i32
    e(0x3ff, Sopk, 12, 725, A0), e(0xfc00, Sopk, 13, 725, A0), // s_cmpk_lt_u32
    e(0x3fc00, Sopp, 31, 726, A0), // s_code_end
    e(0x3fff, Sop2, 10, 727, A0), e(0x3c000, Sop2, 48, 727, A0), // s_cselect_b32
    e(0x3fff, Sop2, 11, 728, A0), e(0x3c000, Sop2, 49, 728, A0), // s_cselect_b64
    e(0x3ff, Sop1, 16, 2065, A0), e(0x3c00, Sop1, 19, 2065, A0), e(0x3c000, Sop1, 8, 729, A0), // s_ctz_i32_b32
    e(0x3ff, Sop1, 17, 2066, A0), e(0x3c00, Sop1, 20, 2066, A0), e(0x3c000, Sop1, 9, 730, A0), // s_ctz_i32_b64
    e(0x38000, Sop1, 104, 731, A0), // s_cvt_f16_f32
    e(0x38000, Sop1, 105, 732, A0), // s_cvt_f32_f16
    e(0x38000, Sop1, 100, 733, A0), // s_cvt_f32_i32
    e(0x38000, Sop1, 101, 734, A0), // s_cvt_f32_u32
    e(0x38000, Sop1, 106, 735, A0), // s_cvt_hi_f32_f16
    e(0x38000, Sop1, 102, 736, A0), // s_cvt_i32_f32
    e(0x38000, Sop2, 72, 737, A0), // s_cvt_pk_rtz_f16_f32
    e(0x38000, Sop1, 103, 738, A0), // s_cvt_u32_f32
    e(0x1ffe, Smem, 40, 739, A0), // s_dcache_discard
    e(0x1ffe, Smem, 41, 740, A0), // s_dcache_discard_x2
    e(0x3fff, Smem, 32, 741, A0), e(0x3c000, Smem, 33, 741, A0), // s_dcache_inv
    e(0x3ff, Smem, 34, 742, A0), // s_dcache_inv_vol
    e(0x1fff, Smem, 33, 743, A0), // s_dcache_wb
    e(0x3ff, Smem, 35, 744, A0), // s_dcache_wb_vol
    e(0x3fff, Sopp, 21, 745, A5), e(0x3c000, Sopp, 57, 745, A5), // s_decperflevel
    e(0x3c000, Sopp, 7, 746, A5), // s_delay_alu
    e(0x3c00, Sopp, 37, 747, A5), e(0x3c000, Sopp, 18, 747, A5), // s_denorm_mode
    e(0x3fff, Sopp, 1, 748, A5), e(0x3c000, Sopp, 48, 748, A5), // s_endpgm
    e(0x3ffe, Sopp, 30, 749, A0), e(0xc000, Sopp, 50, 749, A0), // s_endpgm_ordered_ps_done
    e(0x3fff, Sopp, 27, 750, A0), e(0x3c000, Sopp, 49, 750, A0), // s_endpgm_saved
    e(0x3ff, Sop1, 14, 751, A0), e(0x3c00, Sop1, 17, 751, A0), // s_ff0_i32_b32
    e(0x3ff, Sop1, 15, 752, A0), e(0x3c00, Sop1, 18, 752, A0), // s_ff0_i32_b64
    e(0x38000, Sop1, 108, 753, A0), // s_floor_f16
    e(0x38000, Sop1, 97, 754, A0), // s_floor_f32
    e(0x38000, Sop2, 69, 755, A0), // s_fmaak_f32
    e(0x38000, Sop2, 78, 756, A0), // s_fmac_f16
    e(0x38000, Sop2, 71, 757, A0), // s_fmac_f32
    e(0x38000, Sop2, 70, 758, A0), // s_fmamk_f32
    e(0x30000, Sop1, 80, 759, A0), // s_get_barrier_state
    e(0x1c00, Smem, 42, 760, A0), // s_get_waveid_in_workgroup
    e(0x3ff, Sop1, 28, 761, A0), e(0x3c00, Sop1, 31, 761, A0), e(0x3c000, Sop1, 71, 761, A0), // s_getpc_b64
    e(0x3c3ff, Sopk, 17, 762, A0), e(0x3c00, Sopk, 18, 762, A0), // s_getreg_b32
    e(0x3c00, Smem, 31, 763, A0), e(0xc000, Smem, 32, 763, A0), // s_gl1_inv
    e(0x3fff, Sopp, 19, 764, A0), e(0x3c000, Sopp, 60, 764, A0), // s_icache_inv
    e(0x3fff, Sopp, 20, 765, A5), e(0x3c000, Sopp, 56, 765, A5), // s_incperflevel
    e(0x3fff, Smem, 2, 2067, A0), e(0x3c000, Smem, 2, 766, A0), // s_load_b128
    e(0x3fff, Smem, 3, 2068, A0), e(0x3c000, Smem, 3, 767, A0), // s_load_b256
    e(0x3fff, Smem, 0, 2069, A0), e(0x3c000, Smem, 0, 768, A0), // s_load_b32
    e(0x3fff, Smem, 4, 2070, A0), e(0x3c000, Smem, 4, 769, A0), // s_load_b512
    e(0x3fff, Smem, 1, 2071, A0), e(0x3c000, Smem, 1, 770, A0), // s_load_b64
    e(0x30000, Smem, 5, 771, A0), // s_load_b96
    e(0x30000, Smem, 10, 772, A0), // s_load_i16
    e(0x30000, Smem, 8, 773, A0), // s_load_i8
    e(0x30000, Smem, 11, 774, A0), // s_load_u16
    e(0x30000, Smem, 9, 775, A0), // s_load_u8
    e(0x3ffe, Sop2, 46, 776, A0), e(0x3c000, Sop2, 14, 776, A0), // s_lshl1_add_u32
    e(0x3ffe, Sop2, 47, 777, A0), e(0x3c000, Sop2, 15, 777, A0), // s_lshl2_add_u32
    e(0x3ffe, Sop2, 48, 778, A0), e(0x3c000, Sop2, 16, 778, A0), // s_lshl3_add_u32
    e(0x3ffe, Sop2, 49, 779, A0), e(0x3c000, Sop2, 17, 779, A0), // s_lshl4_add_u32
    e(0x3ff, Sop2, 28, 780, A0), e(0x3c00, Sop2, 30, 780, A0), e(0x3c000, Sop2, 8, 780, A0), // s_lshl_b32
    e(0x3ff, Sop2, 29, 781, A0), e(0x3c00, Sop2, 31, 781, A0), e(0x3c000, Sop2, 9, 781, A0), // s_lshl_b64
    e(0x3ff, Sop2, 30, 782, A0), e(0x3c00, Sop2, 32, 782, A0), e(0x3c000, Sop2, 10, 782, A0), // s_lshr_b32
    e(0x3ff, Sop2, 31, 783, A0), e(0x3c00, Sop2, 33, 783, A0), e(0x3c000, Sop2, 11, 783, A0), // s_lshr_b64
    e(0x8000, Sop2, 76, 784, A0), e(0x30000, Sop2, 76, 2072, A0), // s_max_f16
    e(0x8000, Sop2, 67, 785, A0), e(0x30000, Sop2, 67, 2073, A0), // s_max_f32
    e(0x3fff, Sop2, 8, 786, A0), e(0x3c000, Sop2, 20, 786, A0), // s_max_i32
    e(0x3fff, Sop2, 9, 787, A0), e(0x3c000, Sop2, 21, 787, A0), // s_max_u32
    e(0x30000, Sop2, 82, 788, A0), // s_maximum_f16
    e(0x30000, Sop2, 80, 789, A0), // s_maximum_f32
    e(0x3fff, Smem, 37, 790, A0), // s_memrealtime
    e(0x3fff, Smem, 36, 791, A0), // s_memtime
    e(0x8000, Sop2, 75, 792, A0), e(0x30000, Sop2, 75, 2074, A0), // s_min_f16
    e(0x8000, Sop2, 66, 793, A0), e(0x30000, Sop2, 66, 2075, A0), // s_min_f32
    e(0x3fff, Sop2, 6, 794, A0), e(0x3c000, Sop2, 18, 794, A0), // s_min_i32
    e(0x3fff, Sop2, 7, 795, A0), e(0x3c000, Sop2, 19, 795, A0), // s_min_u32
    e(0x30000, Sop2, 81, 796, A0), // s_minimum_f16
    e(0x30000, Sop2, 79, 797, A0), // s_minimum_f32
    e(0x3c3ff, Sop1, 0, 798, A0), e(0x3c00, Sop1, 3, 798, A0), // s_mov_b32
    e(0x3c3ff, Sop1, 1, 799, A0), e(0x3c00, Sop1, 4, 799, A0), // s_mov_b64
    e(0x3ffff, Sopk, 0, 800, A0), // s_movk_i32
    e(0x3ff, Sop1, 44, 801, A0), e(0x3c00, Sop1, 48, 801, A0), e(0x3c000, Sop1, 66, 801, A0), // s_movreld_b32
    e(0x3ff, Sop1, 45, 802, A0), e(0x3c00, Sop1, 49, 802, A0), e(0x3c000, Sop1, 67, 802, A0), // s_movreld_b64
    e(0x3ff, Sop1, 42, 803, A0), e(0x3c00, Sop1, 46, 803, A0), e(0x3c000, Sop1, 64, 803, A0), // s_movrels_b32
    e(0x3ff, Sop1, 43, 804, A0), e(0x3c00, Sop1, 47, 804, A0), e(0x3c000, Sop1, 65, 804, A0), // s_movrels_b64
    e(0x3c00, Sop1, 73, 805, A0), e(0x3c000, Sop1, 68, 805, A0), // s_movrelsd_2_b32
    e(0x38000, Sop2, 77, 806, A0), // s_mul_f16
    e(0x38000, Sop2, 68, 807, A0), // s_mul_f32
    e(0x3fe, Sop2, 45, 808, A0), e(0x3c00, Sop2, 54, 808, A0), e(0x3c000, Sop2, 46, 808, A0), // s_mul_hi_i32
    e(0x3fe, Sop2, 44, 809, A0), e(0x3c00, Sop2, 53, 809, A0), e(0x3c000, Sop2, 45, 809, A0), // s_mul_hi_u32
    e(0x3ff, Sop2, 36, 810, A0), e(0x3c00, Sop2, 38, 810, A0), e(0x3c000, Sop2, 44, 810, A0), // s_mul_i32
    e(0x30000, Sop2, 85, 811, A0), // s_mul_u64
    e(0x3ff, Sopk, 15, 812, A0), e(0x3fc00, Sopk, 16, 812, A0), // s_mulk_i32
    e(0x3ff, Sop2, 22, 813, A0), e(0x3c00, Sop2, 24, 813, A0), e(0x3c000, Sop2, 28, 813, A0), // s_nand_b32
    e(0x3ff, Sop2, 23, 814, A0), e(0x3c00, Sop2, 25, 814, A0), e(0x3c000, Sop2, 29, 814, A0), // s_nand_b64
    e(0x3c00, Sop1, 65, 815, A0), e(0x3c000, Sop1, 38, 815, A0), // s_nand_saveexec_b32
    e(0x3ff, Sop1, 37, 816, A0), e(0x3c00, Sop1, 41, 816, A0), e(0x3c000, Sop1, 39, 816, A0), // s_nand_saveexec_b64
    e(0x3ffff, Sopp, 0, 817, A5), // s_nop
    e(0x3ff, Sop2, 24, 818, A0), e(0x3c00, Sop2, 26, 818, A0), e(0x3c000, Sop2, 30, 818, A0), // s_nor_b32
    e(0x3ff, Sop2, 25, 819, A0), e(0x3c00, Sop2, 27, 819, A0), e(0x3c000, Sop2, 31, 819, A0), // s_nor_b64
    e(0x3c00, Sop1, 66, 820, A0), e(0x3c000, Sop1, 40, 820, A0), // s_nor_saveexec_b32
    e(0x3ff, Sop1, 38, 821, A0), e(0x3c00, Sop1, 42, 821, A0), e(0x3c000, Sop1, 41, 821, A0), // s_nor_saveexec_b64
    e(0x3ff, Sop1, 4, 822, A0), e(0x3c00, Sop1, 7, 822, A0), e(0x3c000, Sop1, 30, 822, A0), // s_not_b32
    e(0x3ff, Sop1, 5, 823, A0), e(0x3c00, Sop1, 8, 823, A0), e(0x3c000, Sop1, 31, 823, A0), // s_not_b64
    e(0x3ff, Sop2, 14, 824, A0), e(0x3c00, Sop2, 16, 824, A0), e(0x3c000, Sop2, 24, 824, A0), // s_or_b32
    e(0x3ff, Sop2, 15, 825, A0), e(0x3c00, Sop2, 17, 825, A0), e(0x3c000, Sop2, 25, 825, A0), // s_or_b64
    e(0x3c00, Sop1, 69, 2076, A0), e(0x3c000, Sop1, 46, 826, A0), // s_or_not0_saveexec_b32
    e(0x3fe, Sop1, 52, 2077, A0), e(0x3c00, Sop1, 56, 2077, A0), e(0x3c000, Sop1, 47, 827, A0), // s_or_not0_saveexec_b64
    e(0x3ff, Sop2, 20, 2078, A0), e(0x3c00, Sop2, 22, 2078, A0), e(0x3c000, Sop2, 36, 828, A0), // s_or_not1_b32
    e(0x3ff, Sop2, 21, 2079, A0), e(0x3c00, Sop2, 23, 2079, A0), e(0x3c000, Sop2, 37, 829, A0), // s_or_not1_b64
    e(0x3c00, Sop1, 64, 2080, A0), e(0x3c000, Sop1, 50, 830, A0), // s_or_not1_saveexec_b32
    e(0x3ff, Sop1, 36, 2081, A0), e(0x3c00, Sop1, 40, 2081, A0), e(0x3c000, Sop1, 51, 831, A0), // s_or_not1_saveexec_b64
    e(0x3c00, Sop1, 61, 832, A0), e(0x3c000, Sop1, 34, 832, A0), // s_or_saveexec_b32
    e(0x3ff, Sop1, 33, 833, A0), e(0x3c00, Sop1, 37, 833, A0), e(0x3c000, Sop1, 35, 833, A0), // s_or_saveexec_b64
    e(0x3fffe, Sop2, 52, 834, A0), // s_pack_hh_b32_b16
    e(0x3c000, Sop2, 53, 835, A0), // s_pack_hl_b32_b16
    e(0x3fffe, Sop2, 51, 836, A0), // s_pack_lh_b32_b16
    e(0x3fffe, Sop2, 50, 837, A0), // s_pack_ll_b32_b16
    e(0x30000, Smem, 38, 838, A0), // s_prefetch_data
    e(0x30000, Smem, 40, 839, A0), // s_prefetch_data_pc_rel
    e(0x30000, Smem, 36, 840, A0), // s_prefetch_inst
    e(0x30000, Smem, 37, 841, A0), // s_prefetch_inst_pc_rel
    e(0x3ff, Sop1, 40, 842, A0), e(0x3c00, Sop1, 44, 842, A0), e(0x3c000, Sop1, 26, 842, A0), // s_quadmask_b32
    e(0x3ff, Sop1, 41, 843, A0), e(0x3c00, Sop1, 45, 843, A0), e(0x3c000, Sop1, 27, 843, A0), // s_quadmask_b64
    e(0x3ff, Sop1, 31, 844, A0), e(0x3c00, Sop1, 34, 844, A0), e(0x3c000, Sop1, 74, 844, A0), // s_rfe_b64
    e(0x3ff, Sop2, 43, 845, A0), // s_rfe_restore_b64
    e(0x38000, Sop1, 110, 846, A0), // s_rndne_f16
    e(0x38000, Sop1, 99, 847, A0), // s_rndne_f32
    e(0x3c00, Sopp, 36, 848, A5), e(0x3c000, Sopp, 17, 848, A5), // s_round_mode
    e(0x1ffe, Smem, 7, 2082, A0), // s_scratch_load_b128
    e(0x1ffe, Smem, 5, 2083, A0), // s_scratch_load_b32
    e(0x1ffe, Smem, 6, 2084, A0), // s_scratch_load_b64
    e(0x1ffe, Smem, 23, 2085, A0), // s_scratch_store_b128
    e(0x1ffe, Smem, 21, 2086, A0), // s_scratch_store_b32
    e(0x1ffe, Smem, 22, 2087, A0), // s_scratch_store_b64
    e(0x3fff, Sopp, 16, 855, A5), e(0x3c000, Sopp, 54, 855, A5), // s_sendmsg
    e(0x3c000, Sop1, 76, 856, A0), // s_sendmsg_rtn_b32
    e(0x3c000, Sop1, 77, 857, A0), // s_sendmsg_rtn_b64
    e(0x3fff, Sopp, 17, 858, A5), e(0x3c000, Sopp, 55, 858, A5), // s_sendmsghalt
    e(0x3ff, Sop1, 50, 859, A0), // s_set_gpr_idx_idx
    e(0x3ff, Sopp, 29, 860, A5), // s_set_gpr_idx_mode
    e(0x3ff, Sopp, 28, 861, A0), // s_set_gpr_idx_off
    e(0x3ff, Sopc, 17, 862, A0), // s_set_gpr_idx_on
    e(0x3c00, Sopp, 32, 2088, A5), e(0xc000, Sopp, 4, 863, A5), // s_set_inst_prefetch_distance
    e(0x3fff, Sopp, 13, 864, A5), e(0x3c000, Sopp, 2, 864, A5), // s_sethalt
    e(0x3fff, Sopp, 11, 865, A5), e(0x3c000, Sopp, 1, 865, A5), // s_setkill
    e(0x3ff, Sop1, 29, 866, A0), e(0x3c00, Sop1, 32, 866, A0), e(0x3c000, Sop1, 72, 866, A0), // s_setpc_b64
    e(0x3fff, Sopp, 15, 867, A5), e(0x3c000, Sopp, 53, 867, A5), // s_setprio
    e(0x3c3ff, Sopk, 18, 868, A0), e(0x3c00, Sopk, 19, 868, A0), // s_setreg_b32
    e(0x3ff, Sopk, 20, 869, A0), e(0x3c00, Sopk, 21, 869, A0), e(0x3c000, Sopk, 19, 869, A0), // s_setreg_imm32_b32
    e(0x3ff, Sopc, 16, 870, A0), // s_setvskip
    e(0x3ff, Sop1, 23, 871, A0), e(0x3c00, Sop1, 26, 871, A0), e(0x3c000, Sop1, 15, 871, A0), // s_sext_i32_i16
    e(0x3ff, Sop1, 22, 872, A0), e(0x3c00, Sop1, 25, 872, A0), e(0x3c000, Sop1, 14, 872, A0), // s_sext_i32_i8
    e(0x3fff, Sopp, 14, 873, A5), e(0x3c000, Sopp, 3, 873, A5), // s_sleep
    e(0x30000, Sop1, 88, 874, A0), // s_sleep_var
    e(0x1fff, Smem, 18, 2089, A0), // s_store_b128
    e(0x1fff, Smem, 16, 2090, A0), // s_store_b32
    e(0x1fff, Smem, 17, 2091, A0), // s_store_b64
    e(0x38000, Sop2, 74, 878, A0), // s_sub_f16
    e(0x38000, Sop2, 65, 879, A0), // s_sub_f32
    e(0xffff, Sop2, 3, 880, A0), e(0x30000, Sop2, 3, 2092, A0), // s_sub_i32
    e(0x30000, Sop2, 84, 881, A0), // s_sub_nc_u64
    e(0xffff, Sop2, 1, 882, A0), e(0x30000, Sop2, 1, 2093, A0), // s_sub_u32
    e(0xffff, Sop2, 5, 883, A0), e(0x30000, Sop2, 5, 2094, A0), // s_subb_u32
    e(0x3c00, Sopk, 27, 884, A0), e(0xc000, Sopk, 22, 884, A0), // s_subvector_loop_begin
    e(0x3c00, Sopk, 28, 885, A0), e(0xc000, Sopk, 23, 885, A0), // s_subvector_loop_end
    e(0x3ff, Sop1, 30, 886, A0), e(0x3c00, Sop1, 33, 886, A0), e(0x3c000, Sop1, 73, 886, A0), // s_swappc_b64
    e(0x3fff, Sopp, 18, 887, A5), e(0x3c000, Sopp, 16, 887, A5), // s_trap
    e(0x38000, Sop1, 109, 888, A0), // s_trunc_f16
    e(0x38000, Sop1, 98, 889, A0), // s_trunc_f32
    e(0x3fff, Sopp, 22, 890, A0), e(0x3c000, Sopp, 58, 890, A0), // s_ttracedata
    e(0x3c00, Sopp, 40, 891, A5), e(0x3c000, Sopp, 59, 891, A5), // s_ttracedata_imm
    e(0x3fc00, Sopk, 1, 892, A0), // s_version
    e(0x30000, Sopp, 67, 893, A5), // s_wait_bvhcnt
    e(0x30000, Sopp, 70, 894, A5), // s_wait_dscnt
    e(0x3c000, Sopp, 11, 895, A5), // s_wait_event
    e(0x30000, Sopp, 68, 896, A5), // s_wait_expcnt
    e(0x3c00, Sopp, 34, 897, A0), e(0x3c000, Sopp, 10, 897, A0), // s_wait_idle
    e(0x30000, Sopp, 71, 898, A5), // s_wait_kmcnt
    e(0x30000, Sopp, 64, 899, A5), // s_wait_loadcnt
    e(0x30000, Sopp, 72, 900, A5), // s_wait_loadcnt_dscnt
    e(0x30000, Sopp, 66, 901, A5), // s_wait_samplecnt
    e(0x30000, Sopp, 65, 902, A5), // s_wait_storecnt
    e(0x30000, Sopp, 73, 903, A5), // s_wait_storecnt_dscnt
    e(0x3fff, Sopp, 12, 904, A5), e(0x3c000, Sopp, 9, 904, A5), // s_waitcnt
    e(0x3c00, Sopp, 35, 905, A5), e(0xc000, Sopp, 8, 905, A5), e(0x30000, Sopp, 8, 2095, A5), // s_waitcnt_depctr
    e(0x3c00, Sopk, 25, 906, A0), e(0xc000, Sopk, 26, 906, A0), // s_waitcnt_expcnt
    e(0x3c00, Sopk, 26, 907, A0), e(0xc000, Sopk, 27, 907, A0), // s_waitcnt_lgkmcnt
    e(0x3c00, Sopk, 24, 908, A0), e(0xc000, Sopk, 25, 908, A0), // s_waitcnt_vmcnt
    e(0x3c00, Sopk, 23, 909, A0), e(0xc000, Sopk, 24, 909, A0), // s_waitcnt_vscnt
    e(0x3fff, Sopp, 3, 910, A0), e(0x3c000, Sopp, 52, 910, A0), // s_wakeup
    e(0x3ff, Sop1, 6, 911, A0), e(0x3c00, Sop1, 9, 911, A0), e(0x3c000, Sop1, 28, 911, A0), // s_wqm_b32
    e(0x3ff, Sop1, 7, 912, A0), e(0x3c00, Sop1, 10, 912, A0), e(0x3c000, Sop1, 29, 912, A0), // s_wqm_b64
    e(0x3ff, Sop2, 26, 913, A0), e(0x3c00, Sop2, 28, 913, A0), e(0x3c000, Sop2, 32, 913, A0), // s_xnor_b32
    e(0x3ff, Sop2, 27, 914, A0), e(0x3c00, Sop2, 29, 914, A0), e(0x3c000, Sop2, 33, 914, A0), // s_xnor_b64
    e(0x3c00, Sop1, 67, 915, A0), e(0x3c000, Sop1, 42, 915, A0), // s_xnor_saveexec_b32
    e(0x3ff, Sop1, 39, 916, A0), e(0x3fc00, Sop1, 43, 916, A0), // s_xnor_saveexec_b64
    e(0x3ff, Sop2, 16, 917, A0), e(0x3c00, Sop2, 18, 917, A0), e(0x3c000, Sop2, 26, 917, A0), // s_xor_b32
    e(0x3ff, Sop2, 17, 918, A0), e(0x3c00, Sop2, 19, 918, A0), e(0x3c000, Sop2, 27, 918, A0), // s_xor_b64
    e(0x3c00, Sop1, 62, 919, A0), e(0x3c000, Sop1, 36, 919, A0), // s_xor_saveexec_b32
    e(0x3ff, Sop1, 34, 920, A0), e(0x3c00, Sop1, 38, 920, A0), e(0x3c000, Sop1, 37, 920, A0), // s_xor_saveexec_b64
    e(0x3fe, Scratch, 23, 2096, A0), e(0x3c00, Scratch, 14, 2096, A0), e(0x3c000, Scratch, 23, 921, A0), // scratch_load_b128
    e(0x3fe, Scratch, 20, 2097, A0), e(0x3c00, Scratch, 12, 2097, A0), e(0x3c000, Scratch, 20, 922, A0), // scratch_load_b32
    e(0x3fe, Scratch, 21, 2098, A0), e(0x3c00, Scratch, 13, 2098, A0), e(0x3c000, Scratch, 21, 923, A0), // scratch_load_b64
    e(0x3fe, Scratch, 22, 2099, A0), e(0x3c00, Scratch, 15, 2099, A0), e(0x3c000, Scratch, 22, 924, A0), // scratch_load_b96
    e(0x30000, Scratch, 83, 925, A0), // scratch_load_block
    e(0x3ffe, Scratch, 36, 2100, A0), e(0x3c000, Scratch, 32, 926, A0), // scratch_load_d16_b16
    e(0x3ffe, Scratch, 37, 2101, A0), e(0x3c000, Scratch, 35, 927, A0), // scratch_load_d16_hi_b16
    e(0x3ffe, Scratch, 35, 2102, A0), e(0x3c000, Scratch, 34, 928, A0), // scratch_load_d16_hi_i8
    e(0x3ffe, Scratch, 33, 2103, A0), e(0x3c000, Scratch, 33, 929, A0), // scratch_load_d16_hi_u8
    e(0x3ffe, Scratch, 34, 2104, A0), e(0x3c000, Scratch, 31, 930, A0), // scratch_load_d16_i8
    e(0x3ffe, Scratch, 32, 2105, A0), e(0x3c000, Scratch, 30, 931, A0), // scratch_load_d16_u8
    e(0x3fe, Scratch, 19, 2106, A0), e(0x3c00, Scratch, 11, 2106, A0), e(0x3c000, Scratch, 19, 932, A0), // scratch_load_i16
    e(0x3fe, Scratch, 17, 2107, A0), e(0x3c00, Scratch, 9, 2107, A0), e(0x3c000, Scratch, 17, 933, A0), // scratch_load_i8
    e(0x2c0, Scratch, 42, 2108, A0), // scratch_load_lds_b32
    e(0x2c0, Scratch, 41, 2109, A0), // scratch_load_lds_i16
    e(0x2c0, Scratch, 39, 2110, A0), // scratch_load_lds_i8
    e(0x2c0, Scratch, 40, 2111, A0), // scratch_load_lds_u16
    e(0x2c0, Scratch, 38, 2112, A0), // scratch_load_lds_u8
    e(0x3fe, Scratch, 18, 2113, A0), e(0x3c00, Scratch, 10, 2113, A0), e(0x3c000, Scratch, 18, 939, A0), // scratch_load_u16
    e(0x3fe, Scratch, 16, 2114, A0), e(0x3c00, Scratch, 8, 2114, A0), e(0x3c000, Scratch, 16, 940, A0), // scratch_load_u8
    e(0x3fe, Scratch, 31, 2115, A0), e(0x3c00, Scratch, 30, 2115, A0), e(0x3c000, Scratch, 29, 941, A0), // scratch_store_b128
    e(0x3ffe, Scratch, 26, 2116, A0), e(0x3c000, Scratch, 25, 942, A0), // scratch_store_b16
    e(0x3ffe, Scratch, 28, 2117, A0), e(0x3c000, Scratch, 26, 943, A0), // scratch_store_b32
    e(0x3ffe, Scratch, 29, 2118, A0), e(0x3c000, Scratch, 27, 944, A0), // scratch_store_b64
    e(0x3ffe, Scratch, 24, 2119, A0), e(0x3c000, Scratch, 24, 945, A0), // scratch_store_b8
    e(0x3fe, Scratch, 30, 2120, A0), e(0x3c00, Scratch, 31, 2120, A0), e(0x3c000, Scratch, 28, 946, A0), // scratch_store_b96
    e(0x30000, Scratch, 84, 947, A0), // scratch_store_block
    e(0x3ffe, Scratch, 27, 2121, A0), e(0x3c000, Scratch, 37, 948, A0), // scratch_store_d16_hi_b16
    e(0x3ffe, Scratch, 25, 2122, A0), e(0x3c000, Scratch, 36, 949, A0), // scratch_store_d16_hi_b8
    e(0x3ffe, Mtbuf, 8, 2123, A0), e(0x3c000, Mtbuf, 8, 950, A0), // tbuffer_load_d16_format_x
    e(0x1, Mtbuf, 8, 2123, A0), // tbuffer_load_d16_format_x_unpacked
    e(0x3ffe, Mtbuf, 9, 2124, A0), e(0x3c000, Mtbuf, 9, 952, A0), // tbuffer_load_d16_format_xy
    e(0x1, Mtbuf, 9, 2124, A0), // tbuffer_load_d16_format_xy_unpacked
    e(0x3ffe, Mtbuf, 10, 2125, A0), e(0x3c000, Mtbuf, 10, 954, A0), // tbuffer_load_d16_format_xyz
    e(0x1, Mtbuf, 10, 2125, A0), // tbuffer_load_d16_format_xyz_unpacked
    e(0x3ffe, Mtbuf, 11, 2126, A0), e(0x3c000, Mtbuf, 11, 956, A0), // tbuffer_load_d16_format_xyzw
    e(0x1, Mtbuf, 11, 2126, A0), // tbuffer_load_d16_format_xyzw_unpacked
    e(0x3ffff, Mtbuf, 0, 958, A0), // tbuffer_load_format_x
    e(0x3ffff, Mtbuf, 1, 959, A0), // tbuffer_load_format_xy
    e(0x3ffff, Mtbuf, 2, 960, A0), // tbuffer_load_format_xyz
    e(0x3ffff, Mtbuf, 3, 961, A0), // tbuffer_load_format_xyzw
    e(0x3ffe, Mtbuf, 12, 2127, A0), e(0x3c000, Mtbuf, 12, 962, A0), // tbuffer_store_d16_format_x
    e(0x1, Mtbuf, 12, 2127, A0), // tbuffer_store_d16_format_x_unpacked
    e(0x3ffe, Mtbuf, 13, 2128, A0), e(0x3c000, Mtbuf, 13, 964, A0), // tbuffer_store_d16_format_xy
    e(0x1, Mtbuf, 13, 2128, A0), // tbuffer_store_d16_format_xy_unpacked
    e(0x3ffe, Mtbuf, 14, 2129, A0), e(0x3c000, Mtbuf, 14, 966, A0), // tbuffer_store_d16_format_xyz
    e(0x1, Mtbuf, 14, 2129, A0), // tbuffer_store_d16_format_xyz_unpacked
    e(0x3ffe, Mtbuf, 15, 2130, A0), e(0x3c000, Mtbuf, 15, 968, A0), // tbuffer_store_d16_format_xyzw
    e(0x1, Mtbuf, 15, 2130, A0), // tbuffer_store_d16_format_xyzw_unpacked
    e(0x3ffff, Mtbuf, 4, 970, A0), // tbuffer_store_format_x
    e(0x3ffff, Mtbuf, 5, 971, A0), // tbuffer_store_format_xy
    e(0x3ffff, Mtbuf, 6, 972, A0), // tbuffer_store_format_xyz
    e(0x3ffff, Mtbuf, 7, 973, A0), // tbuffer_store_format_xyzw
    e(0x2e0, Vop1, 82, 974, A0), // v_accvgpr_mov_b32
    e(0x2f0, Vop3p, 88, 975, A0), // v_accvgpr_read_b32
    e(0x2f0, Vop3p, 89, 976, A0), // v_accvgpr_write_b32
    e(0x3fe, Vop3, 511, 977, A0), e(0x3c00, Vop3, 877, 977, A0), e(0x3c000, Vop3, 597, 977, A6), // v_add3_u32
    e(0x1, Vop2, 28, 2131, A7), e(0x1, Vop3, 284, 2131, A8), e(0x3fe, Vop2, 28, 2132, A7), e(0x3fe, Vop3, 284, 2132, A8), e(0x3c00, Vop2, 40, 978, A9), e(0x3c00, Vop3, 296, 978, A8), e(0x3c000, Vop2, 32, 978, A10), e(0x3c000, Vop3, 288, 978, A11), // v_add_co_ci_u32
    e(0x1, Vop2, 25, 2133, A7), e(0x1, Vop3, 281, 2133, A8), e(0x3fe, Vop2, 25, 979, A7), e(0x3fe, Vop3, 281, 979, A8), e(0x3c00, Vop3, 783, 979, A12), e(0x3c000, Vop3, 768, 979, A13), // v_add_co_u32
    e(0x3ff, Vop2, 31, 980, A7), e(0x3ff, Vop3, 287, 980, A14), e(0x3c00, Vop2, 50, 980, A9), e(0x3c00, Vop3, 306, 980, A14), e(0x3c000, Vop2, 50, 980, A15), e(0x2c000, Vop3, 306, 980, A16), e(0x10000, Vop3, 306, 980, A17), // v_add_f16
    e(0x3ff, Vop2, 1, 981, A7), e(0x3ff, Vop3, 257, 981, A14), e(0x3c00, Vop2, 3, 981, A9), e(0x3c00, Vop3, 259, 981, A14), e(0x3c000, Vop2, 3, 981, A10), e(0x3c000, Vop3, 259, 981, A17), e(0x3c000, Vopd, 4, 2134, A0), // v_add_f32
    e(0x3ff, Vop3, 640, 982, A18), e(0x3c00, Vop3, 356, 982, A18), e(0xc000, Vop3, 807, 982, A18), e(0x30000, Vop2, 2, 982, A19), e(0x30000, Vop3, 258, 982, A14), // v_add_f64
    e(0x3fe, Vop3, 510, 983, A0), e(0x3c00, Vop3, 839, 983, A0), e(0x3c000, Vop3, 583, 983, A6), // v_add_lshl_u32
    e(0x3fe, Vop3, 670, 2135, A20), e(0x3c00, Vop3, 781, 984, A20), e(0x2c000, Vop3, 781, 984, A21), e(0x10000, Vop3, 781, 984, A22), // v_add_nc_i16
    e(0x3fe, Vop3, 668, 2136, A12), e(0x3c00, Vop3, 895, 985, A12), e(0x3c000, Vop3, 806, 985, A13), // v_add_nc_i32
    e(0x3ff, Vop2, 38, 2137, A7), e(0x3ff, Vop3, 294, 2137, A8), e(0x3c00, Vop3, 771, 986, A20), e(0x2c000, Vop3, 771, 986, A21), e(0x10000, Vop3, 771, 986, A22), // v_add_nc_u16
    e(0x3fe, Vop2, 52, 2133, A7), e(0x3fe, Vop3, 308, 2133, A8), e(0x3c00, Vop2, 37, 987, A9), e(0x3c00, Vop3, 293, 987, A8), e(0x3c000, Vop2, 37, 987, A10), e(0x3c000, Vop3, 293, 987, A11), e(0x3c000, Vopd, 16, 2138, A0), // v_add_nc_u32
    e(0x1, Vop3, 462, 988, A0), e(0x3fe, Vop3, 462, 988, A23), e(0x3c00, Vop3, 334, 988, A23), e(0x2c000, Vop3, 534, 988, A24), e(0x10000, Vop3, 534, 988, A25), // v_alignbit_b32
    e(0x1, Vop3, 463, 989, A0), e(0x3fe, Vop3, 463, 989, A23), e(0x3c00, Vop3, 335, 989, A23), e(0x2c000, Vop3, 535, 989, A24), e(0x10000, Vop3, 535, 989, A25), // v_alignbyte_b32
    e(0x2c000, Vop3, 866, 990, A26), e(0x10000, Vop3, 866, 990, A6), // v_and_b16
    e(0x3ff, Vop2, 19, 991, A7), e(0x3ff, Vop3, 275, 991, A19), e(0x3c00, Vop2, 27, 991, A9), e(0x3c00, Vop3, 283, 991, A19), e(0x3c000, Vop2, 27, 991, A10), e(0x3c000, Vop3, 283, 991, A10), e(0x3c000, Vopd, 18, 2139, A0), // v_and_b32
    e(0x3fe, Vop3, 513, 992, A0), e(0x3c00, Vop3, 881, 992, A0), e(0x3c000, Vop3, 599, 992, A6), // v_and_or_b32
    e(0x80, Vop3, 613, 993, A27), // v_ashr_pk_i8_i32
    e(0x80, Vop3, 614, 994, A27), // v_ashr_pk_u8_i32
    e(0x3ff, Vop2, 44, 995, A7), e(0x3ff, Vop3, 300, 995, A19), e(0x3c00, Vop3, 776, 995, A20), e(0x2c000, Vop3, 826, 995, A26), e(0x10000, Vop3, 826, 995, A6), // v_ashrrev_i16
    e(0x3ff, Vop2, 17, 996, A7), e(0x3ff, Vop3, 273, 996, A19), e(0x3c00, Vop2, 24, 996, A9), e(0x3c00, Vop3, 280, 996, A19), e(0x3c000, Vop2, 26, 996, A10), e(0x3c000, Vop3, 282, 996, A10), // v_ashrrev_i32
    e(0x3ff, Vop3, 657, 997, A0), e(0x3c00, Vop3, 769, 997, A0), e(0x3c000, Vop3, 830, 997, A0), // v_ashrrev_i64
    e(0x3ff, Vop3, 651, 998, A0), e(0x3c00, Vop3, 868, 998, A0), e(0x3c000, Vop3, 798, 998, A6), // v_bcnt_u32_b32
    e(0x3ff, Vop3, 457, 999, A0), e(0x3c00, Vop3, 329, 999, A0), e(0x3c000, Vop3, 529, 999, A6), // v_bfe_i32
    e(0x3ff, Vop3, 456, 1000, A0), e(0x3c00, Vop3, 328, 1000, A0), e(0x3c000, Vop3, 528, 1000, A6), // v_bfe_u32
    e(0x3ff, Vop3, 458, 1001, A0), e(0x3c00, Vop3, 330, 1001, A0), e(0x3c000, Vop3, 530, 1001, A6), // v_bfi_b32
    e(0x3ff, Vop3, 659, 1002, A0), e(0x3c00, Vop3, 867, 1002, A0), e(0x3c000, Vop3, 797, 1002, A6), // v_bfm_b32
    e(0x3ff, Vop1, 44, 1003, A7), e(0x3ff, Vop3, 364, 1003, A19), e(0x3c00, Vop1, 56, 1003, A9), e(0x3c00, Vop3, 440, 1003, A19), e(0x3c000, Vop1, 56, 1003, A10), e(0x3c000, Vop3, 440, 1003, A10), // v_bfrev_b32
    e(0x80, Vop3, 563, 1004, A27), // v_bitop3_b16
    e(0x80, Vop3, 564, 1005, A0), // v_bitop3_b32
    e(0x3ff, Vop1, 69, 1006, A7), e(0x3ff, Vop3, 389, 1006, A28), e(0x3c00, Vop1, 92, 1006, A9), e(0x3c00, Vop3, 476, 1006, A28), e(0x3c000, Vop1, 92, 1006, A29), e(0x2c000, Vop3, 476, 1006, A30), e(0x10000, Vop3, 476, 1006, A31), // v_ceil_f16
    e(0x3ff, Vop1, 29, 1007, A7), e(0x3ff, Vop3, 349, 1007, A28), e(0x3c00, Vop1, 34, 1007, A9), e(0x3c00, Vop3, 418, 1007, A28), e(0x3c000, Vop1, 34, 1007, A10), e(0x3c000, Vop3, 418, 1007, A31), // v_ceil_f32
    e(0x3fd1f, Vop1, 24, 1008, A19), e(0x3ff, Vop3, 344, 1008, A28), e(0x2e0, Vop1, 24, 1008, A32), e(0x3fc00, Vop3, 408, 1008, A28), // v_ceil_f64
    e(0x3ff, Vop1, 53, 1009, A0), e(0x3ff, Vop3, 373, 1009, A0), e(0x3c00, Vop1, 65, 1009, A0), e(0x3c00, Vop3, 449, 1009, A0), // v_clrexcp
    e(0x3ff, Vop1, 47, 2140, A7), e(0x3ff, Vop3, 367, 2140, A19), e(0x3c00, Vop1, 59, 2140, A9), e(0x3c00, Vop3, 443, 2140, A19), e(0x3c000, Vop1, 59, 1010, A10), e(0x3c000, Vop3, 443, 1010, A10), // v_cls_i32
    e(0x3ff, Vop1, 45, 2141, A7), e(0x3ff, Vop3, 365, 2141, A19), e(0x3c00, Vop1, 57, 2141, A9), e(0x3c00, Vop3, 441, 2141, A19), e(0x3c000, Vop1, 57, 1011, A10), e(0x3c000, Vop3, 441, 1011, A10), // v_clz_i32_u32
    e(0x3ff, Vopc, 20, 1012, A33), e(0x3ff, Vop3, 20, 1012, A34), e(0x3c00, Vopc, 143, 1012, A33), e(0x3c00, Vop3, 143, 1012, A34), e(0x3c000, Vopc, 125, 1012, A35), e(0x2c000, Vop3, 125, 1012, A36), e(0x10000, Vop3, 125, 1012, A37), // v_cmp_class_f16
    e(0x3ff, Vopc, 16, 1013, A33), e(0x3ff, Vop3, 16, 1013, A34), e(0x3c00, Vopc, 136, 1013, A33), e(0x3c00, Vop3, 136, 1013, A34), e(0x3c000, Vopc, 126, 1013, A10), e(0x3c000, Vop3, 126, 1013, A38), // v_cmp_class_f32
    e(0x3ff, Vopc, 18, 1014, A19), e(0x3ff, Vop3, 18, 1014, A34), e(0x3c00, Vopc, 168, 1014, A19), e(0x3c00, Vop3, 168, 1014, A34), e(0x3c000, Vopc, 127, 1014, A19), e(0x3c000, Vop3, 127, 1014, A34), // v_cmp_class_f64
    e(0x3ff, Vopc, 34, 1015, A33), e(0x3ff, Vop3, 34, 1015, A39), e(0x3c00, Vopc, 202, 1015, A33), e(0x3c00, Vop3, 202, 1015, A39), e(0x3c000, Vopc, 2, 1015, A35), e(0x2c000, Vop3, 2, 1015, A40), e(0x10000, Vop3, 2, 1015, A41), // v_cmp_eq_f16
    e(0x3ff, Vopc, 66, 1016, A33), e(0x3ff, Vop3, 66, 1016, A39), e(0x3c00, Vopc, 2, 1016, A33), e(0x3c00, Vop3, 2, 1016, A39), e(0x3c000, Vopc, 18, 1016, A10), e(0x3c000, Vop3, 18, 1016, A41), // v_cmp_eq_f32
    e(0x3ff, Vopc, 98, 1017, A19), e(0x3ff, Vop3, 98, 1017, A39), e(0x3fc00, Vopc, 34, 1017, A19), e(0x3fc00, Vop3, 34, 1017, A39), // v_cmp_eq_f64
    e(0x3ff, Vopc, 162, 1018, A33), e(0x3ff, Vop3, 162, 1018, A19), e(0x3c00, Vopc, 138, 1018, A33), e(0x3c00, Vop3, 138, 1018, A19), e(0x3c000, Vopc, 50, 1018, A35), e(0x2c000, Vop3, 50, 1018, A42), e(0x10000, Vop3, 50, 1018, A10), // v_cmp_eq_i16
    e(0x3ff, Vopc, 194, 1019, A33), e(0x3ff, Vop3, 194, 1019, A19), e(0x3c00, Vopc, 130, 1019, A33), e(0x3c00, Vop3, 130, 1019, A19), e(0x3c000, Vopc, 66, 1019, A10), e(0x3c000, Vop3, 66, 1019, A10), // v_cmp_eq_i32
    e(0x3ff, Vopc, 226, 1020, A19), e(0x3ff, Vop3, 226, 1020, A19), e(0x3c00, Vopc, 162, 1020, A19), e(0x3c00, Vop3, 162, 1020, A19), e(0x3c000, Vopc, 82, 1020, A19), e(0x3c000, Vop3, 82, 1020, A19), // v_cmp_eq_i64
    e(0x3fff, Vopc, 170, 1021, A33), e(0x3fff, Vop3, 170, 1021, A19), e(0x3c000, Vopc, 58, 1021, A35), e(0x2c000, Vop3, 58, 1021, A42), e(0x10000, Vop3, 58, 1021, A10), // v_cmp_eq_u16
    e(0x3ff, Vopc, 202, 1022, A33), e(0x3ff, Vop3, 202, 1022, A19), e(0x3c00, Vopc, 194, 1022, A33), e(0x3c00, Vop3, 194, 1022, A19), e(0x3c000, Vopc, 74, 1022, A10), e(0x3c000, Vop3, 74, 1022, A10), // v_cmp_eq_u32
    e(0x3ff, Vopc, 234, 1023, A19), e(0x3ff, Vop3, 234, 1023, A19), e(0x3c00, Vopc, 226, 1023, A19), e(0x3c00, Vop3, 226, 1023, A19), e(0x3c000, Vopc, 90, 1023, A19), e(0x3c000, Vop3, 90, 1023, A19), // v_cmp_eq_u64
    e(0x3ff, Vopc, 32, 1024, A33), e(0x3ff, Vop3, 32, 1024, A39), e(0x3c00, Vopc, 200, 1024, A33), e(0x3c00, Vop3, 200, 1024, A39), e(0xc000, Vopc, 0, 1024, A35), e(0xc000, Vop3, 0, 1024, A40), // v_cmp_f_f16
    e(0x3ff, Vopc, 64, 1025, A33), e(0x3ff, Vop3, 64, 1025, A39), e(0x3c00, Vopc, 0, 1025, A33), e(0x3c00, Vop3, 0, 1025, A39), e(0xc000, Vopc, 16, 1025, A10), e(0xc000, Vop3, 16, 1025, A41), // v_cmp_f_f32
    e(0x3ff, Vopc, 96, 1026, A19), e(0x3ff, Vop3, 96, 1026, A39), e(0xfc00, Vopc, 32, 1026, A19), e(0xfc00, Vop3, 32, 1026, A39), // v_cmp_f_f64
    e(0x3ff, Vopc, 160, 1027, A33), e(0x3ff, Vop3, 160, 1027, A19), // v_cmp_f_i16
    e(0x3ff, Vopc, 192, 1028, A33), e(0x3ff, Vop3, 192, 1028, A19), e(0x3c00, Vopc, 128, 1028, A33), e(0x3c00, Vop3, 128, 1028, A19), e(0xc000, Vopc, 64, 1028, A10), e(0xc000, Vop3, 64, 1028, A10), // v_cmp_f_i32
    e(0x3ff, Vopc, 224, 1029, A19), e(0x3ff, Vop3, 224, 1029, A19), e(0x3c00, Vopc, 160, 1029, A19), e(0x3c00, Vop3, 160, 1029, A19), e(0xc000, Vopc, 80, 1029, A19), e(0xc000, Vop3, 80, 1029, A19), // v_cmp_f_i64
    e(0x3ff, Vopc, 168, 1030, A33), e(0x3ff, Vop3, 168, 1030, A19), // v_cmp_f_u16
    e(0x3ff, Vopc, 200, 1031, A33), e(0x3ff, Vop3, 200, 1031, A19), e(0x3c00, Vopc, 192, 1031, A33), e(0x3c00, Vop3, 192, 1031, A19), e(0xc000, Vopc, 72, 1031, A10), e(0xc000, Vop3, 72, 1031, A10), // v_cmp_f_u32
    e(0x3ff, Vopc, 232, 1032, A19), e(0x3ff, Vop3, 232, 1032, A19), e(0x3c00, Vopc, 224, 1032, A19), e(0x3c00, Vop3, 224, 1032, A19), e(0xc000, Vopc, 88, 1032, A19), e(0xc000, Vop3, 88, 1032, A19), // v_cmp_f_u64
    e(0x3ff, Vopc, 38, 1033, A33), e(0x3ff, Vop3, 38, 1033, A39), e(0x3c00, Vopc, 206, 1033, A33), e(0x3c00, Vop3, 206, 1033, A39), e(0x3c000, Vopc, 6, 1033, A35), e(0x2c000, Vop3, 6, 1033, A40), e(0x10000, Vop3, 6, 1033, A41), // v_cmp_ge_f16
    e(0x3ff, Vopc, 70, 1034, A33), e(0x3ff, Vop3, 70, 1034, A39), e(0x3c00, Vopc, 6, 1034, A33), e(0x3c00, Vop3, 6, 1034, A39), e(0x3c000, Vopc, 22, 1034, A10), e(0x3c000, Vop3, 22, 1034, A41), // v_cmp_ge_f32
    e(0x3ff, Vopc, 102, 1035, A19), e(0x3ff, Vop3, 102, 1035, A39), e(0x3fc00, Vopc, 38, 1035, A19), e(0x3fc00, Vop3, 38, 1035, A39), // v_cmp_ge_f64
    e(0x3ff, Vopc, 166, 1036, A33), e(0x3ff, Vop3, 166, 1036, A19), e(0x3c00, Vopc, 142, 1036, A33), e(0x3c00, Vop3, 142, 1036, A19), e(0x3c000, Vopc, 54, 1036, A35), e(0x2c000, Vop3, 54, 1036, A42), e(0x10000, Vop3, 54, 1036, A10), // v_cmp_ge_i16
    e(0x3ff, Vopc, 198, 1037, A33), e(0x3ff, Vop3, 198, 1037, A19), e(0x3c00, Vopc, 134, 1037, A33), e(0x3c00, Vop3, 134, 1037, A19), e(0x3c000, Vopc, 70, 1037, A10), e(0x3c000, Vop3, 70, 1037, A10), // v_cmp_ge_i32
    e(0x3ff, Vopc, 230, 1038, A19), e(0x3ff, Vop3, 230, 1038, A19), e(0x3c00, Vopc, 166, 1038, A19), e(0x3c00, Vop3, 166, 1038, A19), e(0x3c000, Vopc, 86, 1038, A19), e(0x3c000, Vop3, 86, 1038, A19), // v_cmp_ge_i64
    e(0x3fff, Vopc, 174, 1039, A33), e(0x3fff, Vop3, 174, 1039, A19), e(0x3c000, Vopc, 62, 1039, A35), e(0x2c000, Vop3, 62, 1039, A42), e(0x10000, Vop3, 62, 1039, A10), // v_cmp_ge_u16
    e(0x3ff, Vopc, 206, 1040, A33), e(0x3ff, Vop3, 206, 1040, A19), e(0x3c00, Vopc, 198, 1040, A33), e(0x3c00, Vop3, 198, 1040, A19), e(0x3c000, Vopc, 78, 1040, A10), e(0x3c000, Vop3, 78, 1040, A10), // v_cmp_ge_u32
    e(0x3ff, Vopc, 238, 1041, A19), e(0x3ff, Vop3, 238, 1041, A19), e(0x3c00, Vopc, 230, 1041, A19), e(0x3c00, Vop3, 230, 1041, A19), e(0x3c000, Vopc, 94, 1041, A19), e(0x3c000, Vop3, 94, 1041, A19), // v_cmp_ge_u64
    e(0x3ff, Vopc, 36, 1042, A33), e(0x3ff, Vop3, 36, 1042, A39), e(0x3c00, Vopc, 204, 1042, A33), e(0x3c00, Vop3, 204, 1042, A39), e(0x3c000, Vopc, 4, 1042, A35), e(0x2c000, Vop3, 4, 1042, A40), e(0x10000, Vop3, 4, 1042, A41), // v_cmp_gt_f16
    e(0x3ff, Vopc, 68, 1043, A33), e(0x3ff, Vop3, 68, 1043, A39), e(0x3c00, Vopc, 4, 1043, A33), e(0x3c00, Vop3, 4, 1043, A39), e(0x3c000, Vopc, 20, 1043, A10), e(0x3c000, Vop3, 20, 1043, A41), // v_cmp_gt_f32
    e(0x3ff, Vopc, 100, 1044, A19), e(0x3ff, Vop3, 100, 1044, A39), e(0x3fc00, Vopc, 36, 1044, A19), e(0x3fc00, Vop3, 36, 1044, A39), // v_cmp_gt_f64
    e(0x3ff, Vopc, 164, 1045, A33), e(0x3ff, Vop3, 164, 1045, A19), e(0x3c00, Vopc, 140, 1045, A33), e(0x3c00, Vop3, 140, 1045, A19), e(0x3c000, Vopc, 52, 1045, A35), e(0x2c000, Vop3, 52, 1045, A42), e(0x10000, Vop3, 52, 1045, A10), // v_cmp_gt_i16
    e(0x3ff, Vopc, 196, 1046, A33), e(0x3ff, Vop3, 196, 1046, A19), e(0x3c00, Vopc, 132, 1046, A33), e(0x3c00, Vop3, 132, 1046, A19), e(0x3c000, Vopc, 68, 1046, A10), e(0x3c000, Vop3, 68, 1046, A10), // v_cmp_gt_i32
    e(0x3ff, Vopc, 228, 1047, A19), e(0x3ff, Vop3, 228, 1047, A19), e(0x3c00, Vopc, 164, 1047, A19), e(0x3c00, Vop3, 164, 1047, A19), e(0x3c000, Vopc, 84, 1047, A19), e(0x3c000, Vop3, 84, 1047, A19), // v_cmp_gt_i64
    e(0x3fff, Vopc, 172, 1048, A33), e(0x3fff, Vop3, 172, 1048, A19), e(0x3c000, Vopc, 60, 1048, A35), e(0x2c000, Vop3, 60, 1048, A42), e(0x10000, Vop3, 60, 1048, A10), // v_cmp_gt_u16
    e(0x3ff, Vopc, 204, 1049, A33), e(0x3ff, Vop3, 204, 1049, A19), e(0x3c00, Vopc, 196, 1049, A33), e(0x3c00, Vop3, 196, 1049, A19), e(0x3c000, Vopc, 76, 1049, A10), e(0x3c000, Vop3, 76, 1049, A10), // v_cmp_gt_u32
    e(0x3ff, Vopc, 236, 1050, A19), e(0x3ff, Vop3, 236, 1050, A19), e(0x3c00, Vopc, 228, 1050, A19), e(0x3c00, Vop3, 228, 1050, A19), e(0x3c000, Vopc, 92, 1050, A19), e(0x3c000, Vop3, 92, 1050, A19), // v_cmp_gt_u64
    e(0x3ff, Vopc, 35, 1051, A33), e(0x3ff, Vop3, 35, 1051, A39), e(0x3c00, Vopc, 203, 1051, A33), e(0x3c00, Vop3, 203, 1051, A39), e(0x3c000, Vopc, 3, 1051, A35), e(0x2c000, Vop3, 3, 1051, A40), e(0x10000, Vop3, 3, 1051, A41), // v_cmp_le_f16
    e(0x3ff, Vopc, 67, 1052, A33), e(0x3ff, Vop3, 67, 1052, A39), e(0x3c00, Vopc, 3, 1052, A33), e(0x3c00, Vop3, 3, 1052, A39), e(0x3c000, Vopc, 19, 1052, A10), e(0x3c000, Vop3, 19, 1052, A41), // v_cmp_le_f32
    e(0x3ff, Vopc, 99, 1053, A19), e(0x3ff, Vop3, 99, 1053, A39), e(0x3fc00, Vopc, 35, 1053, A19), e(0x3fc00, Vop3, 35, 1053, A39), // v_cmp_le_f64
    e(0x3ff, Vopc, 163, 1054, A33), e(0x3ff, Vop3, 163, 1054, A19), e(0x3c00, Vopc, 139, 1054, A33), e(0x3c00, Vop3, 139, 1054, A19), e(0x3c000, Vopc, 51, 1054, A35), e(0x2c000, Vop3, 51, 1054, A42), e(0x10000, Vop3, 51, 1054, A10), // v_cmp_le_i16
    e(0x3ff, Vopc, 195, 1055, A33), e(0x3ff, Vop3, 195, 1055, A19), e(0x3c00, Vopc, 131, 1055, A33), e(0x3c00, Vop3, 131, 1055, A19), e(0x3c000, Vopc, 67, 1055, A10), e(0x3c000, Vop3, 67, 1055, A10), // v_cmp_le_i32
    e(0x3ff, Vopc, 227, 1056, A19), e(0x3ff, Vop3, 227, 1056, A19), e(0x3c00, Vopc, 163, 1056, A19), e(0x3c00, Vop3, 163, 1056, A19), e(0x3c000, Vopc, 83, 1056, A19), e(0x3c000, Vop3, 83, 1056, A19), // v_cmp_le_i64
    e(0x3fff, Vopc, 171, 1057, A33), e(0x3fff, Vop3, 171, 1057, A19), e(0x3c000, Vopc, 59, 1057, A35), e(0x2c000, Vop3, 59, 1057, A42), e(0x10000, Vop3, 59, 1057, A10), // v_cmp_le_u16
    e(0x3ff, Vopc, 203, 1058, A33), e(0x3ff, Vop3, 203, 1058, A19), e(0x3c00, Vopc, 195, 1058, A33), e(0x3c00, Vop3, 195, 1058, A19), e(0x3c000, Vopc, 75, 1058, A10), e(0x3c000, Vop3, 75, 1058, A10), // v_cmp_le_u32
    e(0x3ff, Vopc, 235, 1059, A19), e(0x3ff, Vop3, 235, 1059, A19), e(0x3c00, Vopc, 227, 1059, A19), e(0x3c00, Vop3, 227, 1059, A19), e(0x3c000, Vopc, 91, 1059, A19), e(0x3c000, Vop3, 91, 1059, A19), // v_cmp_le_u64
    e(0x3ff, Vopc, 37, 1060, A33), e(0x3ff, Vop3, 37, 1060, A39), e(0x3c00, Vopc, 205, 1060, A33), e(0x3c00, Vop3, 205, 1060, A39), e(0x3c000, Vopc, 5, 1060, A35), e(0x2c000, Vop3, 5, 1060, A40), e(0x10000, Vop3, 5, 1060, A41), // v_cmp_lg_f16
    e(0x3ff, Vopc, 69, 1061, A33), e(0x3ff, Vop3, 69, 1061, A39), e(0x3c00, Vopc, 5, 1061, A33), e(0x3c00, Vop3, 5, 1061, A39), e(0x3c000, Vopc, 21, 1061, A10), e(0x3c000, Vop3, 21, 1061, A41), // v_cmp_lg_f32
    e(0x3ff, Vopc, 101, 1062, A19), e(0x3ff, Vop3, 101, 1062, A39), e(0x3fc00, Vopc, 37, 1062, A19), e(0x3fc00, Vop3, 37, 1062, A39), // v_cmp_lg_f64
    e(0x3ff, Vopc, 33, 1063, A33), e(0x3ff, Vop3, 33, 1063, A39), e(0x3c00, Vopc, 201, 1063, A33), e(0x3c00, Vop3, 201, 1063, A39), e(0x3c000, Vopc, 1, 1063, A35), e(0x2c000, Vop3, 1, 1063, A40), e(0x10000, Vop3, 1, 1063, A41), // v_cmp_lt_f16
    e(0x3ff, Vopc, 65, 1064, A33), e(0x3ff, Vop3, 65, 1064, A39), e(0x3c00, Vopc, 1, 1064, A33), e(0x3c00, Vop3, 1, 1064, A39), e(0x3c000, Vopc, 17, 1064, A10), e(0x3c000, Vop3, 17, 1064, A41), // v_cmp_lt_f32
    e(0x3ff, Vopc, 97, 1065, A19), e(0x3ff, Vop3, 97, 1065, A39), e(0x3fc00, Vopc, 33, 1065, A19), e(0x3fc00, Vop3, 33, 1065, A39), // v_cmp_lt_f64
    e(0x3ff, Vopc, 161, 1066, A33), e(0x3ff, Vop3, 161, 1066, A19), e(0x3c00, Vopc, 137, 1066, A33), e(0x3c00, Vop3, 137, 1066, A19), e(0x3c000, Vopc, 49, 1066, A35), e(0x2c000, Vop3, 49, 1066, A42), e(0x10000, Vop3, 49, 1066, A10), // v_cmp_lt_i16
    e(0x3ff, Vopc, 193, 1067, A33), e(0x3ff, Vop3, 193, 1067, A19), e(0x3c00, Vopc, 129, 1067, A33), e(0x3c00, Vop3, 129, 1067, A19), e(0x3c000, Vopc, 65, 1067, A10), e(0x3c000, Vop3, 65, 1067, A10), // v_cmp_lt_i32
    e(0x3ff, Vopc, 225, 1068, A19), e(0x3ff, Vop3, 225, 1068, A19), e(0x3c00, Vopc, 161, 1068, A19), e(0x3c00, Vop3, 161, 1068, A19), e(0x3c000, Vopc, 81, 1068, A19), e(0x3c000, Vop3, 81, 1068, A19), // v_cmp_lt_i64
    e(0x3fff, Vopc, 169, 1069, A33), e(0x3fff, Vop3, 169, 1069, A19), e(0x3c000, Vopc, 57, 1069, A35), e(0x2c000, Vop3, 57, 1069, A42), e(0x10000, Vop3, 57, 1069, A10), // v_cmp_lt_u16
    e(0x3ff, Vopc, 201, 1070, A33), e(0x3ff, Vop3, 201, 1070, A19), e(0x3c00, Vopc, 193, 1070, A33), e(0x3c00, Vop3, 193, 1070, A19), e(0x3c000, Vopc, 73, 1070, A10), e(0x3c000, Vop3, 73, 1070, A10), // v_cmp_lt_u32
    e(0x3ff, Vopc, 233, 1071, A19), e(0x3ff, Vop3, 233, 1071, A19), e(0x3c00, Vopc, 225, 1071, A19), e(0x3c00, Vop3, 225, 1071, A19), e(0x3c000, Vopc, 89, 1071, A19), e(0x3c000, Vop3, 89, 1071, A19), // v_cmp_lt_u64
    e(0x3ff, Vopc, 165, 1072, A33), e(0x3ff, Vop3, 165, 1072, A19), e(0x3c00, Vopc, 141, 1072, A33), e(0x3c00, Vop3, 141, 1072, A19), e(0x3c000, Vopc, 53, 1072, A35), e(0x2c000, Vop3, 53, 1072, A42), e(0x10000, Vop3, 53, 1072, A10), // v_cmp_ne_i16
    e(0x3ff, Vopc, 197, 1073, A33), e(0x3ff, Vop3, 197, 1073, A19), e(0x3c00, Vopc, 133, 1073, A33), e(0x3c00, Vop3, 133, 1073, A19), e(0x3c000, Vopc, 69, 1073, A10), e(0x3c000, Vop3, 69, 1073, A10), // v_cmp_ne_i32
    e(0x3ff, Vopc, 229, 1074, A19), e(0x3ff, Vop3, 229, 1074, A19), e(0x3c00, Vopc, 165, 1074, A19), e(0x3c00, Vop3, 165, 1074, A19), e(0x3c000, Vopc, 85, 1074, A19), e(0x3c000, Vop3, 85, 1074, A19), // v_cmp_ne_i64
    e(0x3fff, Vopc, 173, 1075, A33), e(0x3fff, Vop3, 173, 1075, A19), e(0x3c000, Vopc, 61, 1075, A35), e(0x2c000, Vop3, 61, 1075, A42), e(0x10000, Vop3, 61, 1075, A10), // v_cmp_ne_u16
    e(0x3ff, Vopc, 205, 1076, A33), e(0x3ff, Vop3, 205, 1076, A19), e(0x3c00, Vopc, 197, 1076, A33), e(0x3c00, Vop3, 197, 1076, A19), e(0x3c000, Vopc, 77, 1076, A10), e(0x3c000, Vop3, 77, 1076, A10), // v_cmp_ne_u32
    e(0x3ff, Vopc, 237, 1077, A19), e(0x3ff, Vop3, 237, 1077, A19), e(0x3c00, Vopc, 229, 1077, A19), e(0x3c00, Vop3, 229, 1077, A19), e(0x3c000, Vopc, 93, 1077, A19), e(0x3c000, Vop3, 93, 1077, A19), // v_cmp_ne_u64
    e(0x3ff, Vopc, 45, 1078, A33), e(0x3ff, Vop3, 45, 1078, A39), e(0x3c00, Vopc, 237, 1078, A33), e(0x3c00, Vop3, 237, 1078, A39), e(0x3c000, Vopc, 13, 1078, A35), e(0x2c000, Vop3, 13, 1078, A40), e(0x10000, Vop3, 13, 1078, A41), // v_cmp_neq_f16
    e(0x3ff, Vopc, 77, 1079, A33), e(0x3ff, Vop3, 77, 1079, A39), e(0x3c00, Vopc, 13, 1079, A33), e(0x3c00, Vop3, 13, 1079, A39), e(0x3c000, Vopc, 29, 1079, A10), e(0x3c000, Vop3, 29, 1079, A41), // v_cmp_neq_f32
    e(0x3ff, Vopc, 109, 1080, A19), e(0x3ff, Vop3, 109, 1080, A39), e(0x3fc00, Vopc, 45, 1080, A19), e(0x3fc00, Vop3, 45, 1080, A39), // v_cmp_neq_f64
    e(0x3ff, Vopc, 41, 1081, A33), e(0x3ff, Vop3, 41, 1081, A39), e(0x3c00, Vopc, 233, 1081, A33), e(0x3c00, Vop3, 233, 1081, A39), e(0x3c000, Vopc, 9, 1081, A35), e(0x2c000, Vop3, 9, 1081, A40), e(0x10000, Vop3, 9, 1081, A41), // v_cmp_nge_f16
    e(0x3ff, Vopc, 73, 1082, A33), e(0x3ff, Vop3, 73, 1082, A39), e(0x3c00, Vopc, 9, 1082, A33), e(0x3c00, Vop3, 9, 1082, A39), e(0x3c000, Vopc, 25, 1082, A10), e(0x3c000, Vop3, 25, 1082, A41), // v_cmp_nge_f32
    e(0x3ff, Vopc, 105, 1083, A19), e(0x3ff, Vop3, 105, 1083, A39), e(0x3fc00, Vopc, 41, 1083, A19), e(0x3fc00, Vop3, 41, 1083, A39), // v_cmp_nge_f64
    e(0x3ff, Vopc, 43, 1084, A33), e(0x3ff, Vop3, 43, 1084, A39), e(0x3c00, Vopc, 235, 1084, A33), e(0x3c00, Vop3, 235, 1084, A39), e(0x3c000, Vopc, 11, 1084, A35), e(0x2c000, Vop3, 11, 1084, A40), e(0x10000, Vop3, 11, 1084, A41), // v_cmp_ngt_f16
    e(0x3ff, Vopc, 75, 1085, A33), e(0x3ff, Vop3, 75, 1085, A39), e(0x3c00, Vopc, 11, 1085, A33), e(0x3c00, Vop3, 11, 1085, A39), e(0x3c000, Vopc, 27, 1085, A10), e(0x3c000, Vop3, 27, 1085, A41), // v_cmp_ngt_f32
    e(0x3ff, Vopc, 107, 1086, A19), e(0x3ff, Vop3, 107, 1086, A39), e(0x3fc00, Vopc, 43, 1086, A19), e(0x3fc00, Vop3, 43, 1086, A39), // v_cmp_ngt_f64
    e(0x3ff, Vopc, 44, 1087, A33), e(0x3ff, Vop3, 44, 1087, A39), e(0x3c00, Vopc, 236, 1087, A33), e(0x3c00, Vop3, 236, 1087, A39), e(0x3c000, Vopc, 12, 1087, A35), e(0x2c000, Vop3, 12, 1087, A40), e(0x10000, Vop3, 12, 1087, A41), // v_cmp_nle_f16
    e(0x3ff, Vopc, 76, 1088, A33), e(0x3ff, Vop3, 76, 1088, A39), e(0x3c00, Vopc, 12, 1088, A33), e(0x3c00, Vop3, 12, 1088, A39), e(0x3c000, Vopc, 28, 1088, A10), e(0x3c000, Vop3, 28, 1088, A41), // v_cmp_nle_f32
    e(0x3ff, Vopc, 108, 1089, A19), e(0x3ff, Vop3, 108, 1089, A39), e(0x3fc00, Vopc, 44, 1089, A19), e(0x3fc00, Vop3, 44, 1089, A39), // v_cmp_nle_f64
    e(0x3ff, Vopc, 42, 1090, A33), e(0x3ff, Vop3, 42, 1090, A39), e(0x3c00, Vopc, 234, 1090, A33), e(0x3c00, Vop3, 234, 1090, A39), e(0x3c000, Vopc, 10, 1090, A35), e(0x2c000, Vop3, 10, 1090, A40), e(0x10000, Vop3, 10, 1090, A41), // v_cmp_nlg_f16
    e(0x3ff, Vopc, 74, 1091, A33), e(0x3ff, Vop3, 74, 1091, A39), e(0x3c00, Vopc, 10, 1091, A33), e(0x3c00, Vop3, 10, 1091, A39), e(0x3c000, Vopc, 26, 1091, A10), e(0x3c000, Vop3, 26, 1091, A41), // v_cmp_nlg_f32
    e(0x3ff, Vopc, 106, 1092, A19), e(0x3ff, Vop3, 106, 1092, A39), e(0x3fc00, Vopc, 42, 1092, A19), e(0x3fc00, Vop3, 42, 1092, A39), // v_cmp_nlg_f64
    e(0x3ff, Vopc, 46, 1093, A33), e(0x3ff, Vop3, 46, 1093, A39), e(0x3c00, Vopc, 238, 1093, A33), e(0x3c00, Vop3, 238, 1093, A39), e(0x3c000, Vopc, 14, 1093, A35), e(0x2c000, Vop3, 14, 1093, A40), e(0x10000, Vop3, 14, 1093, A41), // v_cmp_nlt_f16
    e(0x3ff, Vopc, 78, 1094, A33), e(0x3ff, Vop3, 78, 1094, A39), e(0x3c00, Vopc, 14, 1094, A33), e(0x3c00, Vop3, 14, 1094, A39), e(0x3c000, Vopc, 30, 1094, A10), e(0x3c000, Vop3, 30, 1094, A41), // v_cmp_nlt_f32
    e(0x3ff, Vopc, 110, 1095, A19), e(0x3ff, Vop3, 110, 1095, A39), e(0x3fc00, Vopc, 46, 1095, A19), e(0x3fc00, Vop3, 46, 1095, A39), // v_cmp_nlt_f64
    e(0x3ff, Vopc, 39, 1096, A33), e(0x3ff, Vop3, 39, 1096, A39), e(0x3c00, Vopc, 207, 1096, A33), e(0x3c00, Vop3, 207, 1096, A39), e(0x3c000, Vopc, 7, 1096, A35), e(0x2c000, Vop3, 7, 1096, A40), e(0x10000, Vop3, 7, 1096, A41), // v_cmp_o_f16
    e(0x3ff, Vopc, 71, 1097, A33), e(0x3ff, Vop3, 71, 1097, A39), e(0x3c00, Vopc, 7, 1097, A33), e(0x3c00, Vop3, 7, 1097, A39), e(0x3c000, Vopc, 23, 1097, A10), e(0x3c000, Vop3, 23, 1097, A41), // v_cmp_o_f32
    e(0x3ff, Vopc, 103, 1098, A19), e(0x3ff, Vop3, 103, 1098, A39), e(0x3fc00, Vopc, 39, 1098, A19), e(0x3fc00, Vop3, 39, 1098, A39), // v_cmp_o_f64
    e(0x3ff, Vopc, 47, 2142, A33), e(0x3ff, Vop3, 47, 2142, A39), e(0x3c00, Vopc, 239, 2142, A33), e(0x3c00, Vop3, 239, 2142, A39), e(0xc000, Vopc, 15, 1099, A35), e(0xc000, Vop3, 15, 1099, A40), // v_cmp_t_f16
    e(0x3ff, Vopc, 79, 2143, A33), e(0x3ff, Vop3, 79, 2143, A39), e(0x3c00, Vopc, 15, 2143, A33), e(0x3c00, Vop3, 15, 2143, A39), e(0xc000, Vopc, 31, 1100, A10), e(0xc000, Vop3, 31, 1100, A41), // v_cmp_t_f32
    e(0x3ff, Vopc, 111, 2144, A19), e(0x3ff, Vop3, 111, 2144, A39), e(0x3c00, Vopc, 47, 2144, A19), e(0x3c00, Vop3, 47, 2144, A39), e(0xc000, Vopc, 47, 1101, A19), e(0xc000, Vop3, 47, 1101, A39), // v_cmp_t_f64
    e(0x3ff, Vopc, 167, 1102, A33), e(0x3ff, Vop3, 167, 1102, A19), // v_cmp_t_i16
    e(0x3ff, Vopc, 199, 1103, A33), e(0x3ff, Vop3, 199, 1103, A19), e(0x3c00, Vopc, 135, 1103, A33), e(0x3c00, Vop3, 135, 1103, A19), e(0xc000, Vopc, 71, 1103, A10), e(0xc000, Vop3, 71, 1103, A10), // v_cmp_t_i32
    e(0x3ff, Vopc, 231, 1104, A19), e(0x3ff, Vop3, 231, 1104, A19), e(0x3c00, Vopc, 167, 1104, A19), e(0x3c00, Vop3, 167, 1104, A19), e(0xc000, Vopc, 87, 1104, A19), e(0xc000, Vop3, 87, 1104, A19), // v_cmp_t_i64
    e(0x3ff, Vopc, 175, 1105, A33), e(0x3ff, Vop3, 175, 1105, A19), // v_cmp_t_u16
    e(0x3ff, Vopc, 207, 1106, A33), e(0x3ff, Vop3, 207, 1106, A19), e(0x3c00, Vopc, 199, 1106, A33), e(0x3c00, Vop3, 199, 1106, A19), e(0xc000, Vopc, 79, 1106, A10), e(0xc000, Vop3, 79, 1106, A10), // v_cmp_t_u32
    e(0x3ff, Vopc, 239, 1107, A19), e(0x3ff, Vop3, 239, 1107, A19), e(0x3c00, Vopc, 231, 1107, A19), e(0x3c00, Vop3, 231, 1107, A19), e(0xc000, Vopc, 95, 1107, A19), e(0xc000, Vop3, 95, 1107, A19), // v_cmp_t_u64
    e(0x3ff, Vopc, 40, 1108, A33), e(0x3ff, Vop3, 40, 1108, A39), e(0x3c00, Vopc, 232, 1108, A33), e(0x3c00, Vop3, 232, 1108, A39), e(0x3c000, Vopc, 8, 1108, A35), e(0x2c000, Vop3, 8, 1108, A40), e(0x10000, Vop3, 8, 1108, A41), // v_cmp_u_f16
    e(0x3ff, Vopc, 72, 1109, A33), e(0x3ff, Vop3, 72, 1109, A39), e(0x3c00, Vopc, 8, 1109, A33), e(0x3c00, Vop3, 8, 1109, A39), e(0x3c000, Vopc, 24, 1109, A10), e(0x3c000, Vop3, 24, 1109, A41), // v_cmp_u_f32
    e(0x3ff, Vopc, 104, 1110, A19), e(0x3ff, Vop3, 104, 1110, A39), e(0x3fc00, Vopc, 40, 1110, A19), e(0x3fc00, Vop3, 40, 1110, A39), // v_cmp_u_f64
    e(0x3ff, Vopc, 21, 1111, A33), e(0x3ff, Vop3, 21, 1111, A34), e(0x3c00, Vopc, 159, 1111, A33), e(0x3c00, Vop3, 159, 1111, A34), e(0x3c000, Vopc, 253, 1111, A35), e(0x2c000, Vop3, 253, 1111, A36), e(0x10000, Vop3, 253, 1111, A37), // v_cmpx_class_f16
    e(0x3ff, Vopc, 17, 1112, A33), e(0x3ff, Vop3, 17, 1112, A34), e(0x3c00, Vopc, 152, 1112, A33), e(0x3c00, Vop3, 152, 1112, A34), e(0x3c000, Vopc, 254, 1112, A10), e(0x3c000, Vop3, 254, 1112, A38), // v_cmpx_class_f32
    e(0x3ff, Vopc, 19, 1113, A19), e(0x3ff, Vop3, 19, 1113, A34), e(0x3c00, Vopc, 184, 1113, A19), e(0x3c00, Vop3, 184, 1113, A34), e(0x3c000, Vopc, 255, 1113, A19), e(0x3c000, Vop3, 255, 1113, A34), // v_cmpx_class_f64
    e(0x3ff, Vopc, 50, 1114, A33), e(0x3ff, Vop3, 50, 1114, A39), e(0x3c00, Vopc, 218, 1114, A33), e(0x3c00, Vop3, 218, 1114, A39), e(0x3c000, Vopc, 130, 1114, A35), e(0x2c000, Vop3, 130, 1114, A40), e(0x10000, Vop3, 130, 1114, A41), // v_cmpx_eq_f16
    e(0x3ff, Vopc, 82, 1115, A33), e(0x3ff, Vop3, 82, 1115, A39), e(0x3c00, Vopc, 18, 1115, A33), e(0x3c00, Vop3, 18, 1115, A39), e(0x3c000, Vopc, 146, 1115, A10), e(0x3c000, Vop3, 146, 1115, A41), // v_cmpx_eq_f32
    e(0x3ff, Vopc, 114, 1116, A19), e(0x3ff, Vop3, 114, 1116, A39), e(0x3c00, Vopc, 50, 1116, A19), e(0x3c00, Vop3, 50, 1116, A39), e(0x3c000, Vopc, 162, 1116, A19), e(0x3c000, Vop3, 162, 1116, A39), // v_cmpx_eq_f64
    e(0x3ff, Vopc, 178, 1117, A33), e(0x3ff, Vop3, 178, 1117, A19), e(0x3c00, Vopc, 154, 1117, A33), e(0x3c00, Vop3, 154, 1117, A19), e(0x3c000, Vopc, 178, 1117, A35), e(0x2c000, Vop3, 178, 1117, A42), e(0x10000, Vop3, 178, 1117, A10), // v_cmpx_eq_i16
    e(0x3ff, Vopc, 210, 1118, A33), e(0x3ff, Vop3, 210, 1118, A19), e(0x3c00, Vopc, 146, 1118, A33), e(0x3c00, Vop3, 146, 1118, A19), e(0x3c000, Vopc, 194, 1118, A10), e(0x3c000, Vop3, 194, 1118, A10), // v_cmpx_eq_i32
    e(0x3ff, Vopc, 242, 1119, A19), e(0x3ff, Vop3, 242, 1119, A19), e(0x3c00, Vopc, 178, 1119, A19), e(0x3c00, Vop3, 178, 1119, A19), e(0x3c000, Vopc, 210, 1119, A19), e(0x3c000, Vop3, 210, 1119, A19), // v_cmpx_eq_i64
    e(0x3fff, Vopc, 186, 1120, A33), e(0x3fff, Vop3, 186, 1120, A19), e(0x3c000, Vopc, 186, 1120, A35), e(0x2c000, Vop3, 186, 1120, A42), e(0x10000, Vop3, 186, 1120, A10), // v_cmpx_eq_u16
    e(0x3ff, Vopc, 218, 1121, A33), e(0x3ff, Vop3, 218, 1121, A19), e(0x3c00, Vopc, 210, 1121, A33), e(0x3c00, Vop3, 210, 1121, A19), e(0x3c000, Vopc, 202, 1121, A10), e(0x3c000, Vop3, 202, 1121, A10), // v_cmpx_eq_u32
    e(0x3ff, Vopc, 250, 1122, A19), e(0x3ff, Vop3, 250, 1122, A19), e(0x3c00, Vopc, 242, 1122, A19), e(0x3c00, Vop3, 242, 1122, A19), e(0x3c000, Vopc, 218, 1122, A19), e(0x3c000, Vop3, 218, 1122, A19), // v_cmpx_eq_u64
    e(0x3ff, Vopc, 48, 1123, A33), e(0x3ff, Vop3, 48, 1123, A39), e(0x3c00, Vopc, 216, 1123, A33), e(0x3c00, Vop3, 216, 1123, A39), e(0xc000, Vopc, 128, 1123, A35), e(0xc000, Vop3, 128, 1123, A40), // v_cmpx_f_f16
    e(0x3ff, Vopc, 80, 1124, A33), e(0x3ff, Vop3, 80, 1124, A39), e(0x3c00, Vopc, 16, 1124, A33), e(0x3c00, Vop3, 16, 1124, A39), e(0xc000, Vopc, 144, 1124, A10), e(0xc000, Vop3, 144, 1124, A41), // v_cmpx_f_f32
    e(0x3ff, Vopc, 112, 1125, A19), e(0x3ff, Vop3, 112, 1125, A39), e(0x3c00, Vopc, 48, 1125, A19), e(0x3c00, Vop3, 48, 1125, A39), e(0xc000, Vopc, 160, 1125, A19), e(0xc000, Vop3, 160, 1125, A39), // v_cmpx_f_f64
    e(0x3ff, Vopc, 176, 1126, A33), e(0x3ff, Vop3, 176, 1126, A19), // v_cmpx_f_i16
    e(0x3ff, Vopc, 208, 1127, A33), e(0x3ff, Vop3, 208, 1127, A19), e(0x3c00, Vopc, 144, 1127, A33), e(0x3c00, Vop3, 144, 1127, A19), e(0xc000, Vopc, 192, 1127, A10), e(0xc000, Vop3, 192, 1127, A10), // v_cmpx_f_i32
    e(0x3ff, Vopc, 240, 1128, A19), e(0x3ff, Vop3, 240, 1128, A19), e(0x3c00, Vopc, 176, 1128, A19), e(0x3c00, Vop3, 176, 1128, A19), e(0xc000, Vopc, 208, 1128, A19), e(0xc000, Vop3, 208, 1128, A19), // v_cmpx_f_i64
    e(0x3ff, Vopc, 184, 1129, A33), e(0x3ff, Vop3, 184, 1129, A19), // v_cmpx_f_u16
    e(0x3ff, Vopc, 216, 1130, A33), e(0x3ff, Vop3, 216, 1130, A19), e(0x3c00, Vopc, 208, 1130, A33), e(0x3c00, Vop3, 208, 1130, A19), e(0xc000, Vopc, 200, 1130, A10), e(0xc000, Vop3, 200, 1130, A10), // v_cmpx_f_u32
    e(0x3ff, Vopc, 248, 1131, A19), e(0x3ff, Vop3, 248, 1131, A19), e(0x3c00, Vopc, 240, 1131, A19), e(0x3c00, Vop3, 240, 1131, A19), e(0xc000, Vopc, 216, 1131, A19), e(0xc000, Vop3, 216, 1131, A19), // v_cmpx_f_u64
    e(0x3ff, Vopc, 54, 1132, A33), e(0x3ff, Vop3, 54, 1132, A39), e(0x3c00, Vopc, 222, 1132, A33), e(0x3c00, Vop3, 222, 1132, A39), e(0x3c000, Vopc, 134, 1132, A35), e(0x2c000, Vop3, 134, 1132, A40), e(0x10000, Vop3, 134, 1132, A41), // v_cmpx_ge_f16
    e(0x3ff, Vopc, 86, 1133, A33), e(0x3ff, Vop3, 86, 1133, A39), e(0x3c00, Vopc, 22, 1133, A33), e(0x3c00, Vop3, 22, 1133, A39), e(0x3c000, Vopc, 150, 1133, A10), e(0x3c000, Vop3, 150, 1133, A41), // v_cmpx_ge_f32
    e(0x3ff, Vopc, 118, 1134, A19), e(0x3ff, Vop3, 118, 1134, A39), e(0x3c00, Vopc, 54, 1134, A19), e(0x3c00, Vop3, 54, 1134, A39), e(0x3c000, Vopc, 166, 1134, A19), e(0x3c000, Vop3, 166, 1134, A39), // v_cmpx_ge_f64
    e(0x3ff, Vopc, 182, 1135, A33), e(0x3ff, Vop3, 182, 1135, A19), e(0x3c00, Vopc, 158, 1135, A33), e(0x3c00, Vop3, 158, 1135, A19), e(0x3c000, Vopc, 182, 1135, A35), e(0x2c000, Vop3, 182, 1135, A42), e(0x10000, Vop3, 182, 1135, A10), // v_cmpx_ge_i16
    e(0x3ff, Vopc, 214, 1136, A33), e(0x3ff, Vop3, 214, 1136, A19), e(0x3c00, Vopc, 150, 1136, A33), e(0x3c00, Vop3, 150, 1136, A19), e(0x3c000, Vopc, 198, 1136, A10), e(0x3c000, Vop3, 198, 1136, A10), // v_cmpx_ge_i32
    e(0x3ff, Vopc, 246, 1137, A19), e(0x3ff, Vop3, 246, 1137, A19), e(0x3c00, Vopc, 182, 1137, A19), e(0x3c00, Vop3, 182, 1137, A19), e(0x3c000, Vopc, 214, 1137, A19), e(0x3c000, Vop3, 214, 1137, A19), // v_cmpx_ge_i64
    e(0x3fff, Vopc, 190, 1138, A33), e(0x3fff, Vop3, 190, 1138, A19), e(0x3c000, Vopc, 190, 1138, A35), e(0x2c000, Vop3, 190, 1138, A42), e(0x10000, Vop3, 190, 1138, A10), // v_cmpx_ge_u16
    e(0x3ff, Vopc, 222, 1139, A33), e(0x3ff, Vop3, 222, 1139, A19), e(0x3c00, Vopc, 214, 1139, A33), e(0x3c00, Vop3, 214, 1139, A19), e(0x3c000, Vopc, 206, 1139, A10), e(0x3c000, Vop3, 206, 1139, A10), // v_cmpx_ge_u32
    e(0x3ff, Vopc, 254, 1140, A19), e(0x3ff, Vop3, 254, 1140, A19), e(0x3c00, Vopc, 246, 1140, A19), e(0x3c00, Vop3, 246, 1140, A19), e(0x3c000, Vopc, 222, 1140, A19), e(0x3c000, Vop3, 222, 1140, A19), // v_cmpx_ge_u64
    e(0x3ff, Vopc, 52, 1141, A33), e(0x3ff, Vop3, 52, 1141, A39), e(0x3c00, Vopc, 220, 1141, A33), e(0x3c00, Vop3, 220, 1141, A39), e(0x3c000, Vopc, 132, 1141, A35), e(0x2c000, Vop3, 132, 1141, A40), e(0x10000, Vop3, 132, 1141, A41), // v_cmpx_gt_f16
    e(0x3ff, Vopc, 84, 1142, A33), e(0x3ff, Vop3, 84, 1142, A39), e(0x3c00, Vopc, 20, 1142, A33), e(0x3c00, Vop3, 20, 1142, A39), e(0x3c000, Vopc, 148, 1142, A10), e(0x3c000, Vop3, 148, 1142, A41), // v_cmpx_gt_f32
    e(0x3ff, Vopc, 116, 1143, A19), e(0x3ff, Vop3, 116, 1143, A39), e(0x3c00, Vopc, 52, 1143, A19), e(0x3c00, Vop3, 52, 1143, A39), e(0x3c000, Vopc, 164, 1143, A19), e(0x3c000, Vop3, 164, 1143, A39), // v_cmpx_gt_f64
    e(0x3ff, Vopc, 180, 1144, A33), e(0x3ff, Vop3, 180, 1144, A19), e(0x3c00, Vopc, 156, 1144, A33), e(0x3c00, Vop3, 156, 1144, A19), e(0x3c000, Vopc, 180, 1144, A35), e(0x2c000, Vop3, 180, 1144, A42), e(0x10000, Vop3, 180, 1144, A10), // v_cmpx_gt_i16
    e(0x3ff, Vopc, 212, 1145, A33), e(0x3ff, Vop3, 212, 1145, A19), e(0x3c00, Vopc, 148, 1145, A33), e(0x3c00, Vop3, 148, 1145, A19), e(0x3c000, Vopc, 196, 1145, A10), e(0x3c000, Vop3, 196, 1145, A10), // v_cmpx_gt_i32
    e(0x3ff, Vopc, 244, 1146, A19), e(0x3ff, Vop3, 244, 1146, A19), e(0x3c00, Vopc, 180, 1146, A19), e(0x3c00, Vop3, 180, 1146, A19), e(0x3c000, Vopc, 212, 1146, A19), e(0x3c000, Vop3, 212, 1146, A19), // v_cmpx_gt_i64
    e(0x3fff, Vopc, 188, 1147, A33), e(0x3fff, Vop3, 188, 1147, A19), e(0x3c000, Vopc, 188, 1147, A35), e(0x2c000, Vop3, 188, 1147, A42), e(0x10000, Vop3, 188, 1147, A10), // v_cmpx_gt_u16
    e(0x3ff, Vopc, 220, 1148, A33), e(0x3ff, Vop3, 220, 1148, A19), e(0x3c00, Vopc, 212, 1148, A33), e(0x3c00, Vop3, 212, 1148, A19), e(0x3c000, Vopc, 204, 1148, A10), e(0x3c000, Vop3, 204, 1148, A10), // v_cmpx_gt_u32
    e(0x3ff, Vopc, 252, 1149, A19), e(0x3ff, Vop3, 252, 1149, A19), e(0x3c00, Vopc, 244, 1149, A19), e(0x3c00, Vop3, 244, 1149, A19), e(0x3c000, Vopc, 220, 1149, A19), e(0x3c000, Vop3, 220, 1149, A19), // v_cmpx_gt_u64
    e(0x3ff, Vopc, 51, 1150, A33), e(0x3ff, Vop3, 51, 1150, A39), e(0x3c00, Vopc, 219, 1150, A33), e(0x3c00, Vop3, 219, 1150, A39), e(0x3c000, Vopc, 131, 1150, A35), e(0x2c000, Vop3, 131, 1150, A40), e(0x10000, Vop3, 131, 1150, A41), // v_cmpx_le_f16
    e(0x3ff, Vopc, 83, 1151, A33), e(0x3ff, Vop3, 83, 1151, A39), e(0x3c00, Vopc, 19, 1151, A33), e(0x3c00, Vop3, 19, 1151, A39), e(0x3c000, Vopc, 147, 1151, A10), e(0x3c000, Vop3, 147, 1151, A41), // v_cmpx_le_f32
    e(0x3ff, Vopc, 115, 1152, A19), e(0x3ff, Vop3, 115, 1152, A39), e(0x3c00, Vopc, 51, 1152, A19), e(0x3c00, Vop3, 51, 1152, A39), e(0x3c000, Vopc, 163, 1152, A19), e(0x3c000, Vop3, 163, 1152, A39), // v_cmpx_le_f64
    e(0x3ff, Vopc, 179, 1153, A33), e(0x3ff, Vop3, 179, 1153, A19), e(0x3c00, Vopc, 155, 1153, A33), e(0x3c00, Vop3, 155, 1153, A19), e(0x3c000, Vopc, 179, 1153, A35), e(0x2c000, Vop3, 179, 1153, A42), e(0x10000, Vop3, 179, 1153, A10), // v_cmpx_le_i16
    e(0x3ff, Vopc, 211, 1154, A33), e(0x3ff, Vop3, 211, 1154, A19), e(0x3c00, Vopc, 147, 1154, A33), e(0x3c00, Vop3, 147, 1154, A19), e(0x3c000, Vopc, 195, 1154, A10), e(0x3c000, Vop3, 195, 1154, A10), // v_cmpx_le_i32
    e(0x3ff, Vopc, 243, 1155, A19), e(0x3ff, Vop3, 243, 1155, A19), e(0x3c00, Vopc, 179, 1155, A19), e(0x3c00, Vop3, 179, 1155, A19), e(0x3c000, Vopc, 211, 1155, A19), e(0x3c000, Vop3, 211, 1155, A19), // v_cmpx_le_i64
    e(0x3fff, Vopc, 187, 1156, A33), e(0x3fff, Vop3, 187, 1156, A19), e(0x3c000, Vopc, 187, 1156, A35), e(0x2c000, Vop3, 187, 1156, A42), e(0x10000, Vop3, 187, 1156, A10), // v_cmpx_le_u16
    e(0x3ff, Vopc, 219, 1157, A33), e(0x3ff, Vop3, 219, 1157, A19), e(0x3c00, Vopc, 211, 1157, A33), e(0x3c00, Vop3, 211, 1157, A19), e(0x3c000, Vopc, 203, 1157, A10), e(0x3c000, Vop3, 203, 1157, A10), // v_cmpx_le_u32
    e(0x3ff, Vopc, 251, 1158, A19), e(0x3ff, Vop3, 251, 1158, A19), e(0x3c00, Vopc, 243, 1158, A19), e(0x3c00, Vop3, 243, 1158, A19), e(0x3c000, Vopc, 219, 1158, A19), e(0x3c000, Vop3, 219, 1158, A19), // v_cmpx_le_u64
    e(0x3ff, Vopc, 53, 1159, A33), e(0x3ff, Vop3, 53, 1159, A39), e(0x3c00, Vopc, 221, 1159, A33), e(0x3c00, Vop3, 221, 1159, A39), e(0x3c000, Vopc, 133, 1159, A35), e(0x2c000, Vop3, 133, 1159, A40), e(0x10000, Vop3, 133, 1159, A41), // v_cmpx_lg_f16
    e(0x3ff, Vopc, 85, 1160, A33), e(0x3ff, Vop3, 85, 1160, A39), e(0x3c00, Vopc, 21, 1160, A33), e(0x3c00, Vop3, 21, 1160, A39), e(0x3c000, Vopc, 149, 1160, A10), e(0x3c000, Vop3, 149, 1160, A41), // v_cmpx_lg_f32
    e(0x3ff, Vopc, 117, 1161, A19), e(0x3ff, Vop3, 117, 1161, A39), e(0x3c00, Vopc, 53, 1161, A19), e(0x3c00, Vop3, 53, 1161, A39), e(0x3c000, Vopc, 165, 1161, A19), e(0x3c000, Vop3, 165, 1161, A39), // v_cmpx_lg_f64
    e(0x3ff, Vopc, 49, 1162, A33), e(0x3ff, Vop3, 49, 1162, A39), e(0x3c00, Vopc, 217, 1162, A33), e(0x3c00, Vop3, 217, 1162, A39), e(0x3c000, Vopc, 129, 1162, A35), e(0x2c000, Vop3, 129, 1162, A40), e(0x10000, Vop3, 129, 1162, A41), // v_cmpx_lt_f16
    e(0x3ff, Vopc, 81, 1163, A33), e(0x3ff, Vop3, 81, 1163, A39), e(0x3c00, Vopc, 17, 1163, A33), e(0x3c00, Vop3, 17, 1163, A39), e(0x3c000, Vopc, 145, 1163, A10), e(0x3c000, Vop3, 145, 1163, A41), // v_cmpx_lt_f32
    e(0x3ff, Vopc, 113, 1164, A19), e(0x3ff, Vop3, 113, 1164, A39), e(0x3c00, Vopc, 49, 1164, A19), e(0x3c00, Vop3, 49, 1164, A39), e(0x3c000, Vopc, 161, 1164, A19), e(0x3c000, Vop3, 161, 1164, A39), // v_cmpx_lt_f64
    e(0x3ff, Vopc, 177, 1165, A33), e(0x3ff, Vop3, 177, 1165, A19), e(0x3c00, Vopc, 153, 1165, A33), e(0x3c00, Vop3, 153, 1165, A19), e(0x3c000, Vopc, 177, 1165, A35), e(0x2c000, Vop3, 177, 1165, A42), e(0x10000, Vop3, 177, 1165, A10), // v_cmpx_lt_i16
    e(0x3ff, Vopc, 209, 1166, A33), e(0x3ff, Vop3, 209, 1166, A19), e(0x3c00, Vopc, 145, 1166, A33), e(0x3c00, Vop3, 145, 1166, A19), e(0x3c000, Vopc, 193, 1166, A10), e(0x3c000, Vop3, 193, 1166, A10), // v_cmpx_lt_i32
    e(0x3ff, Vopc, 241, 1167, A19), e(0x3ff, Vop3, 241, 1167, A19), e(0x3c00, Vopc, 177, 1167, A19), e(0x3c00, Vop3, 177, 1167, A19), e(0x3c000, Vopc, 209, 1167, A19), e(0x3c000, Vop3, 209, 1167, A19), // v_cmpx_lt_i64
    e(0x3fff, Vopc, 185, 1168, A33), e(0x3fff, Vop3, 185, 1168, A19), e(0x3c000, Vopc, 185, 1168, A35), e(0x2c000, Vop3, 185, 1168, A42), e(0x10000, Vop3, 185, 1168, A10), // v_cmpx_lt_u16
    e(0x3ff, Vopc, 217, 1169, A33), e(0x3ff, Vop3, 217, 1169, A19), e(0x3c00, Vopc, 209, 1169, A33), e(0x3c00, Vop3, 209, 1169, A19), e(0x3c000, Vopc, 201, 1169, A10), e(0x3c000, Vop3, 201, 1169, A10), // v_cmpx_lt_u32
    e(0x3ff, Vopc, 249, 1170, A19), e(0x3ff, Vop3, 249, 1170, A19), e(0x3c00, Vopc, 241, 1170, A19), e(0x3c00, Vop3, 241, 1170, A19), e(0x3c000, Vopc, 217, 1170, A19), e(0x3c000, Vop3, 217, 1170, A19), // v_cmpx_lt_u64
    e(0x3ff, Vopc, 181, 1171, A33), e(0x3ff, Vop3, 181, 1171, A19), e(0x3c00, Vopc, 157, 1171, A33), e(0x3c00, Vop3, 157, 1171, A19), e(0x3c000, Vopc, 181, 1171, A35), e(0x2c000, Vop3, 181, 1171, A42), e(0x10000, Vop3, 181, 1171, A10), // v_cmpx_ne_i16
    e(0x3ff, Vopc, 213, 1172, A33), e(0x3ff, Vop3, 213, 1172, A19), e(0x3c00, Vopc, 149, 1172, A33), e(0x3c00, Vop3, 149, 1172, A19), e(0x3c000, Vopc, 197, 1172, A10), e(0x3c000, Vop3, 197, 1172, A10), // v_cmpx_ne_i32
    e(0x3ff, Vopc, 245, 1173, A19), e(0x3ff, Vop3, 245, 1173, A19), e(0x3c00, Vopc, 181, 1173, A19), e(0x3c00, Vop3, 181, 1173, A19), e(0x3c000, Vopc, 213, 1173, A19), e(0x3c000, Vop3, 213, 1173, A19), // v_cmpx_ne_i64
    e(0x3fff, Vopc, 189, 1174, A33), e(0x3fff, Vop3, 189, 1174, A19), e(0x3c000, Vopc, 189, 1174, A35), e(0x2c000, Vop3, 189, 1174, A42), e(0x10000, Vop3, 189, 1174, A10), // v_cmpx_ne_u16
    e(0x3ff, Vopc, 221, 1175, A33), e(0x3ff, Vop3, 221, 1175, A19), e(0x3c00, Vopc, 213, 1175, A33), e(0x3c00, Vop3, 213, 1175, A19), e(0x3c000, Vopc, 205, 1175, A10), e(0x3c000, Vop3, 205, 1175, A10), // v_cmpx_ne_u32
    e(0x3ff, Vopc, 253, 1176, A19), e(0x3ff, Vop3, 253, 1176, A19), e(0x3c00, Vopc, 245, 1176, A19), e(0x3c00, Vop3, 245, 1176, A19), e(0x3c000, Vopc, 221, 1176, A19), e(0x3c000, Vop3, 221, 1176, A19), // v_cmpx_ne_u64
    e(0x3ff, Vopc, 61, 1177, A33), e(0x3ff, Vop3, 61, 1177, A39), e(0x3c00, Vopc, 253, 1177, A33), e(0x3c00, Vop3, 253, 1177, A39), e(0x3c000, Vopc, 141, 1177, A35), e(0x2c000, Vop3, 141, 1177, A40), e(0x10000, Vop3, 141, 1177, A41), // v_cmpx_neq_f16
    e(0x3ff, Vopc, 93, 1178, A33), e(0x3ff, Vop3, 93, 1178, A39), e(0x3c00, Vopc, 29, 1178, A33), e(0x3c00, Vop3, 29, 1178, A39), e(0x3c000, Vopc, 157, 1178, A10), e(0x3c000, Vop3, 157, 1178, A41), // v_cmpx_neq_f32
    e(0x3ff, Vopc, 125, 1179, A19), e(0x3ff, Vop3, 125, 1179, A39), e(0x3c00, Vopc, 61, 1179, A19), e(0x3c00, Vop3, 61, 1179, A39), e(0x3c000, Vopc, 173, 1179, A19), e(0x3c000, Vop3, 173, 1179, A39), // v_cmpx_neq_f64
    e(0x3ff, Vopc, 57, 1180, A33), e(0x3ff, Vop3, 57, 1180, A39), e(0x3c00, Vopc, 249, 1180, A33), e(0x3c00, Vop3, 249, 1180, A39), e(0x3c000, Vopc, 137, 1180, A35), e(0x2c000, Vop3, 137, 1180, A40), e(0x10000, Vop3, 137, 1180, A41), // v_cmpx_nge_f16
    e(0x3ff, Vopc, 89, 1181, A33), e(0x3ff, Vop3, 89, 1181, A39), e(0x3c00, Vopc, 25, 1181, A33), e(0x3c00, Vop3, 25, 1181, A39), e(0x3c000, Vopc, 153, 1181, A10), e(0x3c000, Vop3, 153, 1181, A41), // v_cmpx_nge_f32
    e(0x3ff, Vopc, 121, 1182, A19), e(0x3ff, Vop3, 121, 1182, A39), e(0x3c00, Vopc, 57, 1182, A19), e(0x3c00, Vop3, 57, 1182, A39), e(0x3c000, Vopc, 169, 1182, A19), e(0x3c000, Vop3, 169, 1182, A39), // v_cmpx_nge_f64
    e(0x3ff, Vopc, 59, 1183, A33), e(0x3ff, Vop3, 59, 1183, A39), e(0x3c00, Vopc, 251, 1183, A33), e(0x3c00, Vop3, 251, 1183, A39), e(0x3c000, Vopc, 139, 1183, A35), e(0x2c000, Vop3, 139, 1183, A40), e(0x10000, Vop3, 139, 1183, A41), // v_cmpx_ngt_f16
    e(0x3ff, Vopc, 91, 1184, A33), e(0x3ff, Vop3, 91, 1184, A39), e(0x3c00, Vopc, 27, 1184, A33), e(0x3c00, Vop3, 27, 1184, A39), e(0x3c000, Vopc, 155, 1184, A10), e(0x3c000, Vop3, 155, 1184, A41), // v_cmpx_ngt_f32
    e(0x3ff, Vopc, 123, 1185, A19), e(0x3ff, Vop3, 123, 1185, A39), e(0x3c00, Vopc, 59, 1185, A19), e(0x3c00, Vop3, 59, 1185, A39), e(0x3c000, Vopc, 171, 1185, A19), e(0x3c000, Vop3, 171, 1185, A39), // v_cmpx_ngt_f64
    e(0x3ff, Vopc, 60, 1186, A33), e(0x3ff, Vop3, 60, 1186, A39), e(0x3c00, Vopc, 252, 1186, A33), e(0x3c00, Vop3, 252, 1186, A39), e(0x3c000, Vopc, 140, 1186, A35), e(0x2c000, Vop3, 140, 1186, A40), e(0x10000, Vop3, 140, 1186, A41), // v_cmpx_nle_f16
    e(0x3ff, Vopc, 92, 1187, A33), e(0x3ff, Vop3, 92, 1187, A39), e(0x3c00, Vopc, 28, 1187, A33), e(0x3c00, Vop3, 28, 1187, A39), e(0x3c000, Vopc, 156, 1187, A10), e(0x3c000, Vop3, 156, 1187, A41), // v_cmpx_nle_f32
    e(0x3ff, Vopc, 124, 1188, A19), e(0x3ff, Vop3, 124, 1188, A39), e(0x3c00, Vopc, 60, 1188, A19), e(0x3c00, Vop3, 60, 1188, A39), e(0x3c000, Vopc, 172, 1188, A19), e(0x3c000, Vop3, 172, 1188, A39), // v_cmpx_nle_f64
    e(0x3ff, Vopc, 58, 1189, A33), e(0x3ff, Vop3, 58, 1189, A39), e(0x3c00, Vopc, 250, 1189, A33), e(0x3c00, Vop3, 250, 1189, A39), e(0x3c000, Vopc, 138, 1189, A35), e(0x2c000, Vop3, 138, 1189, A40), e(0x10000, Vop3, 138, 1189, A41), // v_cmpx_nlg_f16
    e(0x3ff, Vopc, 90, 1190, A33), e(0x3ff, Vop3, 90, 1190, A39), e(0x3c00, Vopc, 26, 1190, A33), e(0x3c00, Vop3, 26, 1190, A39), e(0x3c000, Vopc, 154, 1190, A10), e(0x3c000, Vop3, 154, 1190, A41), // v_cmpx_nlg_f32
    e(0x3ff, Vopc, 122, 1191, A19), e(0x3ff, Vop3, 122, 1191, A39), e(0x3c00, Vopc, 58, 1191, A19), e(0x3c00, Vop3, 58, 1191, A39), e(0x3c000, Vopc, 170, 1191, A19), e(0x3c000, Vop3, 170, 1191, A39), // v_cmpx_nlg_f64
    e(0x3ff, Vopc, 62, 1192, A33), e(0x3ff, Vop3, 62, 1192, A39), e(0x3c00, Vopc, 254, 1192, A33), e(0x3c00, Vop3, 254, 1192, A39), e(0x3c000, Vopc, 142, 1192, A35), e(0x2c000, Vop3, 142, 1192, A40), e(0x10000, Vop3, 142, 1192, A41), // v_cmpx_nlt_f16
    e(0x3ff, Vopc, 94, 1193, A33), e(0x3ff, Vop3, 94, 1193, A39), e(0x3c00, Vopc, 30, 1193, A33), e(0x3c00, Vop3, 30, 1193, A39), e(0x3c000, Vopc, 158, 1193, A10), e(0x3c000, Vop3, 158, 1193, A41), // v_cmpx_nlt_f32
    e(0x3ff, Vopc, 126, 1194, A19), e(0x3ff, Vop3, 126, 1194, A39), e(0x3c00, Vopc, 62, 1194, A19), e(0x3c00, Vop3, 62, 1194, A39), e(0x3c000, Vopc, 174, 1194, A19), e(0x3c000, Vop3, 174, 1194, A39), // v_cmpx_nlt_f64
    e(0x3ff, Vopc, 55, 1195, A33), e(0x3ff, Vop3, 55, 1195, A39), e(0x3c00, Vopc, 223, 1195, A33), e(0x3c00, Vop3, 223, 1195, A39), e(0x3c000, Vopc, 135, 1195, A35), e(0x2c000, Vop3, 135, 1195, A40), e(0x10000, Vop3, 135, 1195, A41), // v_cmpx_o_f16
    e(0x3ff, Vopc, 87, 1196, A33), e(0x3ff, Vop3, 87, 1196, A39), e(0x3c00, Vopc, 23, 1196, A33), e(0x3c00, Vop3, 23, 1196, A39), e(0x3c000, Vopc, 151, 1196, A10), e(0x3c000, Vop3, 151, 1196, A41), // v_cmpx_o_f32
    e(0x3ff, Vopc, 119, 1197, A19), e(0x3ff, Vop3, 119, 1197, A39), e(0x3c00, Vopc, 55, 1197, A19), e(0x3c00, Vop3, 55, 1197, A39), e(0x3c000, Vopc, 167, 1197, A19), e(0x3c000, Vop3, 167, 1197, A39), // v_cmpx_o_f64
    e(0x3ff, Vopc, 63, 2145, A33), e(0x3ff, Vop3, 63, 2145, A39), e(0x3c00, Vopc, 255, 2145, A33), e(0x3c00, Vop3, 255, 2145, A39), e(0xc000, Vopc, 143, 1198, A35), e(0xc000, Vop3, 143, 1198, A40), // v_cmpx_t_f16
    e(0x3ff, Vopc, 95, 2146, A33), e(0x3ff, Vop3, 95, 2146, A39), e(0x3c00, Vopc, 31, 2146, A33), e(0x3c00, Vop3, 31, 2146, A39), e(0xc000, Vopc, 159, 1199, A10), e(0xc000, Vop3, 159, 1199, A41), // v_cmpx_t_f32
    e(0x3ff, Vopc, 127, 2147, A19), e(0x3ff, Vop3, 127, 2147, A39), e(0x3c00, Vopc, 63, 2147, A19), e(0x3c00, Vop3, 63, 2147, A39), e(0xc000, Vopc, 175, 1200, A19), e(0xc000, Vop3, 175, 1200, A39), // v_cmpx_t_f64
    e(0x3ff, Vopc, 183, 1201, A33), e(0x3ff, Vop3, 183, 1201, A19), // v_cmpx_t_i16
    e(0x3ff, Vopc, 215, 1202, A33), e(0x3ff, Vop3, 215, 1202, A19), e(0x3c00, Vopc, 151, 1202, A33), e(0x3c00, Vop3, 151, 1202, A19), e(0xc000, Vopc, 199, 1202, A10), e(0xc000, Vop3, 199, 1202, A10), // v_cmpx_t_i32
    e(0x3ff, Vopc, 247, 1203, A19), e(0x3ff, Vop3, 247, 1203, A19), e(0x3c00, Vopc, 183, 1203, A19), e(0x3c00, Vop3, 183, 1203, A19), e(0xc000, Vopc, 215, 1203, A19), e(0xc000, Vop3, 215, 1203, A19), // v_cmpx_t_i64
    e(0x3ff, Vopc, 191, 1204, A33), e(0x3ff, Vop3, 191, 1204, A19), // v_cmpx_t_u16
    e(0x3ff, Vopc, 223, 1205, A33), e(0x3ff, Vop3, 223, 1205, A19), e(0x3c00, Vopc, 215, 1205, A33), e(0x3c00, Vop3, 215, 1205, A19), e(0xc000, Vopc, 207, 1205, A10), e(0xc000, Vop3, 207, 1205, A10), // v_cmpx_t_u32
    e(0x3ff, Vopc, 255, 1206, A19), e(0x3ff, Vop3, 255, 1206, A19), e(0x3c00, Vopc, 247, 1206, A19), e(0x3c00, Vop3, 247, 1206, A19), e(0xc000, Vopc, 223, 1206, A19), e(0xc000, Vop3, 223, 1206, A19), // v_cmpx_t_u64
    e(0x3ff, Vopc, 56, 1207, A33), e(0x3ff, Vop3, 56, 1207, A39), e(0x3c00, Vopc, 248, 1207, A33), e(0x3c00, Vop3, 248, 1207, A39), e(0x3c000, Vopc, 136, 1207, A35), e(0x2c000, Vop3, 136, 1207, A40), e(0x10000, Vop3, 136, 1207, A41), // v_cmpx_u_f16
    e(0x3ff, Vopc, 88, 1208, A33), e(0x3ff, Vop3, 88, 1208, A39), e(0x3c00, Vopc, 24, 1208, A33), e(0x3c00, Vop3, 24, 1208, A39), e(0x3c000, Vopc, 152, 1208, A10), e(0x3c000, Vop3, 152, 1208, A41), // v_cmpx_u_f32
    e(0x3ff, Vopc, 120, 1209, A19), e(0x3ff, Vop3, 120, 1209, A39), e(0x3c00, Vopc, 56, 1209, A19), e(0x3c00, Vop3, 56, 1209, A39), e(0x3c000, Vopc, 168, 1209, A19), e(0x3c000, Vop3, 168, 1209, A39), // v_cmpx_u_f64
    e(0x2c000, Vop3, 605, 1210, A43), e(0x10000, Vop3, 605, 1210, A44), // v_cndmask_b16
    e(0x3ff, Vop2, 0, 1211, A7), e(0x3ff, Vop3, 256, 1211, A45), e(0x3c00, Vop2, 1, 1211, A9), e(0x3c00, Vop3, 257, 1211, A45), e(0x3c000, Vop2, 1, 1211, A10), e(0x3c000, Vop3, 257, 1211, A37), e(0x3c000, Vopd, 9, 2148, A0), // v_cndmask_b32
    e(0x3ff, Vop1, 74, 1212, A7), e(0x3ff, Vop3, 394, 1212, A28), e(0x3c00, Vop1, 97, 1212, A9), e(0x3c00, Vop3, 481, 1212, A28), e(0x3c000, Vop1, 97, 1212, A29), e(0x2c000, Vop3, 481, 1212, A30), e(0x10000, Vop3, 481, 1212, A31), // v_cos_f16
    e(0x3ff, Vop1, 42, 1213, A7), e(0x3ff, Vop3, 362, 1213, A28), e(0x3c00, Vop1, 54, 1213, A9), e(0x3c00, Vop3, 438, 1213, A28), e(0x3c000, Vop1, 54, 1213, A10), e(0x3c000, Vop3, 438, 1213, A31), // v_cos_f32
    e(0x3ff, Vop1, 46, 2149, A7), e(0x3ff, Vop3, 366, 2149, A19), e(0x3c00, Vop1, 58, 2149, A9), e(0x3c00, Vop3, 442, 2149, A19), e(0x3c000, Vop1, 58, 1214, A10), e(0x3c000, Vop3, 442, 1214, A10), // v_ctz_i32_b32
    e(0x3ff, Vop3, 452, 1215, A46), e(0x3c00, Vop3, 324, 1215, A46), e(0x3c000, Vop3, 524, 1215, A47), // v_cubeid_f32
    e(0x3ff, Vop3, 455, 1216, A46), e(0x3c00, Vop3, 327, 1216, A46), e(0x3c000, Vop3, 527, 1216, A47), // v_cubema_f32
    e(0x3ff, Vop3, 453, 1217, A46), e(0x3c00, Vop3, 325, 1217, A46), e(0x3c000, Vop3, 525, 1217, A47), // v_cubesc_f32
    e(0x3ff, Vop3, 454, 1218, A46), e(0x3c00, Vop3, 326, 1218, A46), e(0x3c000, Vop3, 526, 1218, A47), // v_cubetc_f32
    e(0x3ff, Vop1, 10, 1219, A7), e(0x3ff, Vop3, 330, 1219, A28), e(0x3c00, Vop1, 10, 1219, A9), e(0x3c00, Vop3, 394, 1219, A28), e(0x3c000, Vop1, 10, 1219, A48), e(0x2c000, Vop3, 394, 1219, A49), e(0x10000, Vop3, 394, 1219, A31), // v_cvt_f16_f32
    e(0x3ff, Vop1, 58, 1220, A7), e(0x3ff, Vop3, 378, 1220, A50), e(0x3c00, Vop1, 81, 1220, A9), e(0x3c00, Vop3, 465, 1220, A50), e(0x3c000, Vop1, 81, 1220, A29), e(0x2c000, Vop3, 465, 1220, A51), e(0x10000, Vop3, 465, 1220, A52), // v_cvt_f16_i16
    e(0x3ff, Vop1, 57, 1221, A7), e(0x3ff, Vop3, 377, 1221, A50), e(0x3c00, Vop1, 80, 1221, A9), e(0x3c00, Vop3, 464, 1221, A50), e(0x3c000, Vop1, 80, 1221, A29), e(0x2c000, Vop3, 464, 1221, A51), e(0x10000, Vop3, 464, 1221, A52), // v_cvt_f16_u16
    e(0x80, Vop1, 91, 1222, A7), e(0x80, Vop3, 411, 1222, A28), // v_cvt_f32_bf16
    e(0xc0, Vop1, 85, 1223, A7), e(0xc0, Vop3, 405, 1223, A50), e(0x30000, Vop1, 109, 1223, A10), e(0x30000, Vop3, 493, 1223, A53), // v_cvt_f32_bf8
    e(0x3ff, Vop1, 11, 1224, A7), e(0x3ff, Vop3, 331, 1224, A28), e(0x3c00, Vop1, 11, 1224, A9), e(0x3c00, Vop3, 395, 1224, A28), e(0x3c000, Vop1, 11, 1224, A54), e(0x2c000, Vop3, 395, 1224, A55), e(0x10000, Vop3, 395, 1224, A31), // v_cvt_f32_f16
    e(0x3fd1f, Vop1, 15, 1225, A19), e(0x3ff, Vop3, 335, 1225, A28), e(0x2e0, Vop1, 15, 1225, A32), e(0x3fc00, Vop3, 399, 1225, A28), // v_cvt_f32_f64
    e(0xc0, Vop1, 84, 1226, A7), e(0xc0, Vop3, 404, 1226, A50), e(0x30000, Vop1, 108, 1226, A10), e(0x30000, Vop3, 492, 1226, A53), // v_cvt_f32_fp8
    e(0x3ff, Vop1, 5, 1227, A7), e(0x3ff, Vop3, 325, 1227, A50), e(0x3c00, Vop1, 5, 1227, A9), e(0x3c00, Vop3, 389, 1227, A50), e(0x3c000, Vop1, 5, 1227, A10), e(0x3c000, Vop3, 389, 1227, A52), // v_cvt_f32_i32
    e(0x3ff, Vop1, 6, 1228, A7), e(0x3ff, Vop3, 326, 1228, A50), e(0x3c00, Vop1, 6, 1228, A9), e(0x3c00, Vop3, 390, 1228, A50), e(0x3c000, Vop1, 6, 1228, A10), e(0x3c000, Vop3, 390, 1228, A52), // v_cvt_f32_u32
    e(0x3ff, Vop1, 17, 1229, A7), e(0x3ff, Vop3, 337, 1229, A50), e(0x3c00, Vop1, 17, 1229, A9), e(0x3c00, Vop3, 401, 1229, A50), e(0x3c000, Vop1, 17, 1229, A10), e(0x3c000, Vop3, 401, 1229, A52), // v_cvt_f32_ubyte0
    e(0x3ff, Vop1, 18, 1230, A7), e(0x3ff, Vop3, 338, 1230, A50), e(0x3c00, Vop1, 18, 1230, A9), e(0x3c00, Vop3, 402, 1230, A50), e(0x3c000, Vop1, 18, 1230, A10), e(0x3c000, Vop3, 402, 1230, A52), // v_cvt_f32_ubyte1
    e(0x3ff, Vop1, 19, 1231, A7), e(0x3ff, Vop3, 339, 1231, A50), e(0x3c00, Vop1, 19, 1231, A9), e(0x3c00, Vop3, 403, 1231, A50), e(0x3c000, Vop1, 19, 1231, A10), e(0x3c000, Vop3, 403, 1231, A52), // v_cvt_f32_ubyte2
    e(0x3ff, Vop1, 20, 1232, A7), e(0x3ff, Vop3, 340, 1232, A50), e(0x3c00, Vop1, 20, 1232, A9), e(0x3c00, Vop3, 404, 1232, A50), e(0x3c000, Vop1, 20, 1232, A10), e(0x3c000, Vop3, 404, 1232, A52), // v_cvt_f32_ubyte3
    e(0x3fd1f, Vop1, 16, 1233, A19), e(0x3ff, Vop3, 336, 1233, A28), e(0x2e0, Vop1, 16, 1233, A32), e(0x3fc00, Vop3, 400, 1233, A28), // v_cvt_f64_f32
    e(0x3fd1f, Vop1, 4, 1234, A19), e(0x3ff, Vop3, 324, 1234, A50), e(0x2e0, Vop1, 4, 1234, A32), e(0x3fc00, Vop3, 388, 1234, A50), // v_cvt_f64_i32
    e(0x3fd1f, Vop1, 22, 1235, A19), e(0x3ff, Vop3, 342, 1235, A50), e(0x2e0, Vop1, 22, 1235, A32), e(0x3fc00, Vop3, 406, 1235, A50), // v_cvt_f64_u32
    e(0x3ff, Vop1, 13, 2150, A7), e(0x3ff, Vop3, 333, 2150, A56), e(0x3c00, Vop1, 13, 2150, A9), e(0x3c00, Vop3, 397, 2150, A56), e(0x3c000, Vop1, 13, 1236, A10), e(0x3c000, Vop3, 397, 1236, A57), // v_cvt_floor_i32_f32
    e(0x3ff, Vop1, 60, 1237, A7), e(0x3ff, Vop3, 380, 1237, A28), e(0x3c00, Vop1, 83, 1237, A9), e(0x3c00, Vop3, 467, 1237, A28), e(0x3c000, Vop1, 83, 1237, A29), e(0x2c000, Vop3, 467, 1237, A30), e(0x10000, Vop3, 467, 1237, A31), // v_cvt_i16_f16
    e(0x3ff, Vop1, 8, 1238, A7), e(0x3ff, Vop3, 328, 1238, A28), e(0x3c00, Vop1, 8, 1238, A9), e(0x3c00, Vop3, 392, 1238, A28), e(0x3c000, Vop1, 8, 1238, A10), e(0x3c000, Vop3, 392, 1238, A31), // v_cvt_i32_f32
    e(0x3fd1f, Vop1, 3, 1239, A19), e(0x3ff, Vop3, 323, 1239, A28), e(0x2e0, Vop1, 3, 1239, A32), e(0x3fc00, Vop3, 387, 1239, A28), // v_cvt_i32_f64
    e(0x3c000, Vop1, 106, 1240, A54), e(0x2c000, Vop3, 490, 1240, A58), e(0x10000, Vop3, 490, 1240, A10), // v_cvt_i32_i16
    e(0x3ff, Vop1, 12, 2151, A7), e(0x3ff, Vop3, 332, 2151, A56), e(0x3c00, Vop1, 12, 2151, A9), e(0x3c00, Vop3, 396, 2151, A56), e(0x3c000, Vop1, 12, 1241, A10), e(0x3c000, Vop3, 396, 1241, A57), // v_cvt_nearest_i32_f32
    e(0x3fe, Vop1, 77, 1242, A7), e(0x3fe, Vop3, 397, 1242, A28), e(0x3c00, Vop1, 99, 1242, A9), e(0x3c00, Vop3, 483, 1242, A28), e(0x3c000, Vop1, 99, 1242, A29), e(0x2c000, Vop3, 483, 1242, A30), e(0x10000, Vop3, 483, 1242, A31), // v_cvt_norm_i16_f16
    e(0x3fe, Vop1, 78, 1243, A7), e(0x3fe, Vop3, 398, 1243, A28), e(0x3c00, Vop1, 100, 1243, A9), e(0x3c00, Vop3, 484, 1243, A28), e(0x3c000, Vop1, 100, 1243, A29), e(0x2c000, Vop3, 484, 1243, A30), e(0x10000, Vop3, 484, 1243, A31), // v_cvt_norm_u16_f16
    e(0x3ff, Vop1, 14, 1244, A7), e(0x3ff, Vop3, 334, 1244, A50), e(0x3c00, Vop1, 14, 1244, A9), e(0x3c00, Vop3, 398, 1244, A50), e(0x3c000, Vop1, 14, 1244, A10), e(0x3c000, Vop3, 398, 1244, A52), // v_cvt_off_f32_i4
    e(0x80, Vop3, 616, 1245, A18), // v_cvt_pk_bf16_f32
    e(0xc0, Vop3, 675, 1246, A59), e(0x10000, Vop3, 874, 1246, A60), e(0x20000, Vop3, 874, 1246, A61), // v_cvt_pk_bf8_f32
    e(0x80, Vop3, 615, 1247, A18), // v_cvt_pk_f16_f32
    e(0xc0, Vop1, 87, 1248, A7), e(0xc0, Vop3, 407, 1248, A50), e(0x30000, Vop1, 111, 1248, A62), e(0x10000, Vop3, 495, 1248, A63), e(0x20000, Vop3, 495, 1248, A64), // v_cvt_pk_f32_bf8
    e(0xc0, Vop1, 86, 1249, A7), e(0xc0, Vop3, 406, 1249, A50), e(0x30000, Vop1, 110, 1249, A62), e(0x10000, Vop3, 494, 1249, A63), e(0x20000, Vop3, 494, 1249, A64), // v_cvt_pk_f32_fp8
    e(0xc0, Vop3, 674, 1250, A59), e(0x10000, Vop3, 873, 1250, A60), e(0x20000, Vop3, 873, 1250, A61), // v_cvt_pk_fp8_f32
    e(0x3c000, Vop3, 774, 1251, A65), // v_cvt_pk_i16_f32
    e(0x3ff, Vop3, 664, 1252, A0), e(0x3c00, Vop3, 875, 1252, A0), e(0x3c000, Vop3, 804, 1252, A6), // v_cvt_pk_i16_i32
    e(0x3fe, Vop3, 665, 2152, A66), e(0x3c00, Vop3, 786, 2152, A66), e(0x2c000, Vop3, 786, 1253, A67), e(0x10000, Vop3, 786, 1253, A68), // v_cvt_pk_norm_i16_f16
    e(0x3ff, Vop3, 660, 2153, A69), e(0x3c00, Vop3, 872, 2153, A69), e(0x3c000, Vop3, 801, 1254, A65), // v_cvt_pk_norm_i16_f32
    e(0x3fe, Vop3, 666, 2154, A66), e(0x3c00, Vop3, 787, 2154, A66), e(0x2c000, Vop3, 787, 1255, A67), e(0x10000, Vop3, 787, 1255, A68), // v_cvt_pk_norm_u16_f16
    e(0x3ff, Vop3, 661, 2155, A69), e(0x3c00, Vop3, 873, 2155, A69), e(0x3c000, Vop3, 802, 1256, A65), // v_cvt_pk_norm_u16_f32
    e(0x3ff, Vop3, 662, 2156, A18), e(0x3c00, Vop2, 47, 2156, A9), e(0x3c00, Vop3, 303, 2156, A14), e(0x3c000, Vop2, 47, 1257, A10), e(0x3c000, Vop3, 303, 1257, A17), // v_cvt_pk_rtz_f16_f32
    e(0x3c000, Vop3, 775, 1258, A65), // v_cvt_pk_u16_f32
    e(0x3ff, Vop3, 663, 1259, A0), e(0x3c00, Vop3, 874, 1259, A0), e(0x3c000, Vop3, 803, 1259, A6), // v_cvt_pk_u16_u32
    e(0x3ff, Vop3, 477, 1260, A70), e(0x3c00, Vop3, 350, 1260, A70), e(0x3c000, Vop3, 550, 1260, A71), // v_cvt_pk_u8_f32
    e(0x3ff, Vop3, 496, 1261, A70), // v_cvt_pkaccum_u8_f32
    e(0x80, Vop3, 595, 1262, A0), // v_cvt_scalef32_2xpk16_bf6_f32
    e(0x80, Vop3, 594, 1263, A0), // v_cvt_scalef32_2xpk16_fp6_f32
    e(0x80, Vop3, 587, 1264, A72), // v_cvt_scalef32_f16_bf8
    e(0x80, Vop3, 586, 1265, A72), // v_cvt_scalef32_f16_fp8
    e(0x80, Vop3, 572, 1266, A72), // v_cvt_scalef32_f32_bf8
    e(0x80, Vop3, 571, 1267, A72), // v_cvt_scalef32_f32_fp8
    e(0x80, Vop3, 611, 1268, A0), // v_cvt_scalef32_pk32_bf16_bf6
    e(0x80, Vop3, 609, 1269, A0), // v_cvt_scalef32_pk32_bf16_fp6
    e(0x80, Vop3, 603, 1270, A0), // v_cvt_scalef32_pk32_bf6_bf16
    e(0x80, Vop3, 602, 1271, A0), // v_cvt_scalef32_pk32_bf6_f16
    e(0x80, Vop3, 610, 1272, A0), // v_cvt_scalef32_pk32_f16_bf6
    e(0x80, Vop3, 608, 1273, A0), // v_cvt_scalef32_pk32_f16_fp6
    e(0x80, Vop3, 599, 1274, A0), // v_cvt_scalef32_pk32_f32_bf6
    e(0x80, Vop3, 598, 1275, A0), // v_cvt_scalef32_pk32_f32_fp6
    e(0x80, Vop3, 601, 1276, A0), // v_cvt_scalef32_pk32_fp6_bf16
    e(0x80, Vop3, 600, 1277, A0), // v_cvt_scalef32_pk32_fp6_f16
    e(0x80, Vop3, 618, 1278, A72), // v_cvt_scalef32_pk_bf16_bf8
    e(0x80, Vop3, 593, 1279, A72), // v_cvt_scalef32_pk_bf16_fp4
    e(0x80, Vop3, 617, 1280, A72), // v_cvt_scalef32_pk_bf16_fp8
    e(0x80, Vop3, 581, 1281, A59), // v_cvt_scalef32_pk_bf8_bf16
    e(0x80, Vop3, 577, 1282, A59), // v_cvt_scalef32_pk_bf8_f16
    e(0x80, Vop3, 566, 1283, A73), // v_cvt_scalef32_pk_bf8_f32
    e(0x80, Vop3, 585, 1284, A72), // v_cvt_scalef32_pk_f16_bf8
    e(0x80, Vop3, 592, 1285, A72), // v_cvt_scalef32_pk_f16_fp4
    e(0x80, Vop3, 584, 1286, A72), // v_cvt_scalef32_pk_f16_fp8
    e(0x80, Vop3, 570, 1287, A72), // v_cvt_scalef32_pk_f32_bf8
    e(0x80, Vop3, 575, 1288, A72), // v_cvt_scalef32_pk_f32_fp4
    e(0x80, Vop3, 569, 1289, A72), // v_cvt_scalef32_pk_f32_fp8
    e(0x80, Vop3, 589, 1290, A74), // v_cvt_scalef32_pk_fp4_bf16
    e(0x80, Vop3, 588, 1291, A74), // v_cvt_scalef32_pk_fp4_f16
    e(0x80, Vop3, 573, 1292, A73), // v_cvt_scalef32_pk_fp4_f32
    e(0x80, Vop3, 580, 1293, A59), // v_cvt_scalef32_pk_fp8_bf16
    e(0x80, Vop3, 576, 1294, A59), // v_cvt_scalef32_pk_fp8_f16
    e(0x80, Vop3, 565, 1295, A73), // v_cvt_scalef32_pk_fp8_f32
    e(0x80, Vop3, 583, 1296, A75), // v_cvt_scalef32_sr_bf8_bf16
    e(0x80, Vop3, 579, 1297, A75), // v_cvt_scalef32_sr_bf8_f16
    e(0x80, Vop3, 568, 1298, A75), // v_cvt_scalef32_sr_bf8_f32
    e(0x80, Vop3, 582, 1299, A75), // v_cvt_scalef32_sr_fp8_bf16
    e(0x80, Vop3, 578, 1300, A75), // v_cvt_scalef32_sr_fp8_f16
    e(0x80, Vop3, 567, 1301, A75), // v_cvt_scalef32_sr_fp8_f32
    e(0x80, Vop3, 607, 1302, A0), // v_cvt_scalef32_sr_pk32_bf6_bf16
    e(0x80, Vop3, 606, 1303, A0), // v_cvt_scalef32_sr_pk32_bf6_f16
    e(0x80, Vop3, 597, 1304, A0), // v_cvt_scalef32_sr_pk32_bf6_f32
    e(0x80, Vop3, 605, 1305, A0), // v_cvt_scalef32_sr_pk32_fp6_bf16
    e(0x80, Vop3, 604, 1306, A0), // v_cvt_scalef32_sr_pk32_fp6_f16
    e(0x80, Vop3, 596, 1307, A0), // v_cvt_scalef32_sr_pk32_fp6_f32
    e(0x80, Vop3, 591, 1308, A75), // v_cvt_scalef32_sr_pk_fp4_bf16
    e(0x80, Vop3, 590, 1309, A75), // v_cvt_scalef32_sr_pk_fp4_f16
    e(0x80, Vop3, 574, 1310, A75), // v_cvt_scalef32_sr_pk_fp4_f32
    e(0x80, Vop3, 679, 1311, A76), // v_cvt_sr_bf16_f32
    e(0xc0, Vop3, 677, 1312, A77), e(0x30000, Vop3, 876, 1312, A78), // v_cvt_sr_bf8_f32
    e(0x80, Vop3, 678, 1313, A76), // v_cvt_sr_f16_f32
    e(0xc0, Vop3, 676, 1314, A77), e(0x30000, Vop3, 875, 1314, A78), // v_cvt_sr_fp8_f32
    e(0x3ff, Vop1, 59, 1315, A7), e(0x3ff, Vop3, 379, 1315, A28), e(0x3c00, Vop1, 82, 1315, A9), e(0x3c00, Vop3, 466, 1315, A28), e(0x3c000, Vop1, 82, 1315, A29), e(0x2c000, Vop3, 466, 1315, A30), e(0x10000, Vop3, 466, 1315, A31), // v_cvt_u16_f16
    e(0x3ff, Vop1, 7, 1316, A7), e(0x3ff, Vop3, 327, 1316, A28), e(0x3c00, Vop1, 7, 1316, A9), e(0x3c00, Vop3, 391, 1316, A28), e(0x3c000, Vop1, 7, 1316, A10), e(0x3c000, Vop3, 391, 1316, A31), // v_cvt_u32_f32
    e(0x3fd1f, Vop1, 21, 1317, A19), e(0x3ff, Vop3, 341, 1317, A28), e(0x2e0, Vop1, 21, 1317, A32), e(0x3fc00, Vop3, 405, 1317, A28), // v_cvt_u32_f64
    e(0x3c000, Vop1, 107, 1318, A54), e(0x2c000, Vop3, 491, 1318, A58), e(0x10000, Vop3, 491, 1318, A10), // v_cvt_u32_u16
    e(0x1, Vop3, 495, 1319, A46), e(0x3fe, Vop3, 519, 1319, A79), e(0x3c00, Vop3, 863, 1319, A79), e(0x2c000, Vop3, 596, 1319, A80), e(0x10000, Vop3, 596, 1319, A81), // v_div_fixup_f16
    e(0x3ff, Vop3, 478, 1320, A46), e(0x3c00, Vop3, 351, 1320, A46), e(0x3c000, Vop3, 551, 1320, A46), // v_div_fixup_f32
    e(0x3ff, Vop3, 479, 1321, A46), e(0x3c00, Vop3, 352, 1321, A46), e(0x3c000, Vop3, 552, 1321, A46), // v_div_fixup_f64
    e(0x3fe, Vop3, 495, 1322, A46), // v_div_fixup_legacy_f16
    e(0x3ff, Vop3, 482, 1323, A46), e(0x3c00, Vop3, 367, 1323, A46), e(0x3c000, Vop3, 567, 1323, A46), // v_div_fmas_f32
    e(0x3ff, Vop3, 483, 1324, A46), e(0x3c00, Vop3, 368, 1324, A46), e(0x3c000, Vop3, 568, 1324, A46), // v_div_fmas_f64
    e(0x3ff, Vop3, 480, 1325, A82), e(0x3c00, Vop3, 365, 1325, A82), e(0x3c000, Vop3, 764, 1325, A82), // v_div_scale_f32
    e(0x3ff, Vop3, 481, 1326, A82), e(0x3c00, Vop3, 366, 1326, A82), e(0x3c000, Vop3, 765, 1326, A82), // v_div_scale_f64
    e(0x2c000, Vop3, 615, 1327, A83), e(0x10000, Vop3, 615, 1327, A84), // v_dot2_bf16_bf16
    e(0x2c000, Vop3, 614, 1328, A83), e(0x10000, Vop3, 614, 1328, A84), // v_dot2_f16_f16
    e(0x80, Vop3p, 26, 1329, A85), e(0x3c000, Vop3p, 26, 1329, A86), // v_dot2_f32_bf16
    e(0x38, Vop3p, 35, 1330, A87), e(0x2c0, Vop3p, 35, 1330, A85), e(0x2800, Vop3p, 19, 1330, A87), e(0x3c000, Vop3p, 19, 1330, A86), // v_dot2_f32_f16
    e(0x38, Vop3p, 38, 1331, A87), e(0x2c0, Vop3p, 38, 1331, A85), e(0x2800, Vop3p, 20, 1331, A87), // v_dot2_i32_i16
    e(0x38, Vop3p, 39, 1332, A87), e(0x2c0, Vop3p, 39, 1332, A85), e(0x2800, Vop3p, 21, 1332, A87), // v_dot2_u32_u16
    e(0x80, Vop2, 22, 2157, A32), e(0x80, Vop3, 278, 2157, A14), e(0x3c000, Vopd, 13, 2158, A0), // v_dot2acc_f32_bf16
    e(0x2f0, Vop2, 55, 2159, A32), e(0x2f0, Vop3, 311, 2159, A14), e(0x2800, Vop2, 2, 2159, A6), e(0xc000, Vop2, 2, 1334, A6), e(0x3c000, Vopd, 12, 2160, A0), // v_dot2acc_f32_f16
    e(0x2f0, Vop2, 56, 1335, A32), e(0x2f0, Vop3, 312, 1335, A8), // v_dot2c_i32_i16
    e(0x30000, Vop3p, 39, 1336, A88), // v_dot4_f32_bf8_bf8
    e(0x30000, Vop3p, 37, 1337, A88), // v_dot4_f32_bf8_fp8
    e(0x30000, Vop3p, 36, 1338, A88), // v_dot4_f32_fp8_bf8
    e(0x30000, Vop3p, 38, 1339, A88), // v_dot4_f32_fp8_fp8
    e(0x2f8, Vop3p, 40, 1340, A85), e(0x2800, Vop3p, 22, 1340, A85), // v_dot4_i32_i8
    e(0x3c000, Vop3p, 22, 1341, A85), // v_dot4_i32_iu8
    e(0x2f8, Vop3p, 41, 1342, A85), e(0x3e800, Vop3p, 23, 1342, A85), // v_dot4_u32_u8
    e(0x2f0, Vop2, 57, 1343, A32), e(0x2f0, Vop3, 313, 1343, A8), e(0x2800, Vop2, 13, 1343, A6), // v_dot4c_i32_i8
    e(0x2f8, Vop3p, 42, 1344, A85), e(0x2800, Vop3p, 24, 1344, A85), // v_dot8_i32_i4
    e(0x3c000, Vop3p, 24, 1345, A85), // v_dot8_i32_iu4
    e(0x2f8, Vop3p, 43, 1346, A85), e(0x3e800, Vop3p, 25, 1346, A85), // v_dot8_u32_u4
    e(0x2f0, Vop2, 58, 1347, A32), e(0x2f0, Vop3, 314, 1347, A8), // v_dot8c_i32_i4
    e(0x3ff, Vop1, 65, 1348, A7), e(0x3ff, Vop3, 385, 1348, A28), e(0x3c00, Vop1, 88, 1348, A9), e(0x3c00, Vop3, 472, 1348, A28), e(0x3c000, Vop1, 88, 1348, A29), e(0x2c000, Vop3, 472, 1348, A30), e(0x10000, Vop3, 472, 1348, A31), // v_exp_f16
    e(0x3ff, Vop1, 32, 1349, A7), e(0x3ff, Vop3, 352, 1349, A28), e(0x3c00, Vop1, 37, 1349, A9), e(0x3c00, Vop3, 421, 1349, A28), e(0x3c000, Vop1, 37, 1349, A10), e(0x3c000, Vop3, 421, 1349, A31), // v_exp_f32
    e(0x3ff, Vop1, 75, 1350, A7), e(0x3ff, Vop3, 395, 1350, A28), // v_exp_legacy_f32
    e(0x3ff, Vop1, 68, 1351, A7), e(0x3ff, Vop3, 388, 1351, A28), e(0x3c00, Vop1, 91, 1351, A9), e(0x3c00, Vop3, 475, 1351, A28), e(0x3c000, Vop1, 91, 1351, A29), e(0x2c000, Vop3, 475, 1351, A30), e(0x10000, Vop3, 475, 1351, A31), // v_floor_f16
    e(0x3ff, Vop1, 31, 1352, A7), e(0x3ff, Vop3, 351, 1352, A28), e(0x3c00, Vop1, 36, 1352, A9), e(0x3c00, Vop3, 420, 1352, A28), e(0x3c000, Vop1, 36, 1352, A10), e(0x3c000, Vop3, 420, 1352, A31), // v_floor_f32
    e(0x3fd1f, Vop1, 26, 1353, A19), e(0x3ff, Vop3, 346, 1353, A28), e(0x2e0, Vop1, 26, 1353, A32), e(0x3fc00, Vop3, 410, 1353, A28), // v_floor_f64
    e(0x2000, Vop3, 320, 2161, A46), e(0x3c000, Vop3, 521, 1354, A46), // v_fma_dx9_zero_f32
    e(0x1, Vop3, 494, 1355, A46), e(0x3fe, Vop3, 518, 1355, A79), e(0x3c00, Vop3, 843, 1355, A79), e(0x2c000, Vop3, 584, 1355, A80), e(0x10000, Vop3, 584, 1355, A81), // v_fma_f16
    e(0x3ff, Vop3, 459, 1356, A46), e(0x3c00, Vop3, 331, 1356, A46), e(0x3c000, Vop3, 531, 1356, A47), // v_fma_f32
    e(0x3ff, Vop3, 460, 1357, A46), e(0x3c00, Vop3, 332, 1357, A46), e(0x3c000, Vop3, 532, 1357, A46), // v_fma_f64
    e(0x3fe, Vop3, 494, 1358, A46), // v_fma_legacy_f16
    e(0x3efc, Vop3p, 32, 1359, A87), e(0x3c000, Vop3p, 32, 1359, A86), // v_fma_mix_f32
    e(0x3efc, Vop3p, 34, 1360, A87), e(0x3c000, Vop3p, 34, 1360, A86), // v_fma_mixhi_f16
    e(0x3efc, Vop3p, 33, 1361, A87), e(0x3c000, Vop3p, 33, 1361, A86), // v_fma_mixlo_f16
    e(0x3c00, Vop2, 56, 1362, A0), e(0x3c000, Vop2, 56, 1362, A89), // v_fmaak_f16
    e(0x2c0, Vop2, 24, 1363, A0), e(0x3fc00, Vop2, 45, 1363, A0), e(0x3c000, Vopd, 1, 2162, A0), // v_fmaak_f32
    e(0x2000, Vop2, 6, 2163, A19), e(0x2000, Vop3, 262, 2163, A14), e(0xc000, Vop2, 6, 1364, A19), e(0xc000, Vop3, 262, 1364, A14), // v_fmac_dx9_zero_f32
    e(0x3c00, Vop2, 54, 1365, A10), e(0x3c00, Vop3, 310, 1365, A14), e(0x3c000, Vop2, 54, 1365, A15), e(0x2c000, Vop3, 310, 1365, A16), e(0x10000, Vop3, 310, 1365, A17), // v_fmac_f16
    e(0x2f8, Vop2, 59, 1366, A32), e(0x2f8, Vop3, 315, 1366, A14), e(0x3fc00, Vop2, 43, 1366, A10), e(0x3c00, Vop3, 299, 1366, A14), e(0x3c000, Vop3, 299, 1366, A17), e(0x3c000, Vopd, 0, 2164, A0), // v_fmac_f32
    e(0x2e0, Vop2, 4, 1367, A32), e(0x2e0, Vop3, 260, 1367, A14), // v_fmac_f64
    e(0x3c00, Vop2, 55, 1368, A0), e(0x3c000, Vop2, 55, 1368, A89), // v_fmamk_f16
    e(0x2c0, Vop2, 23, 1369, A0), e(0x3fc00, Vop2, 44, 1369, A0), e(0x3c000, Vopd, 2, 2165, A0), // v_fmamk_f32
    e(0x3ff, Vop1, 72, 1370, A7), e(0x3ff, Vop3, 392, 1370, A28), e(0x3c00, Vop1, 95, 1370, A9), e(0x3c00, Vop3, 479, 1370, A28), e(0x3c000, Vop1, 95, 1370, A29), e(0x2c000, Vop3, 479, 1370, A30), e(0x10000, Vop3, 479, 1370, A31), // v_fract_f16
    e(0x3ff, Vop1, 27, 1371, A7), e(0x3ff, Vop3, 347, 1371, A28), e(0x3c00, Vop1, 32, 1371, A9), e(0x3c00, Vop3, 416, 1371, A28), e(0x3c000, Vop1, 32, 1371, A10), e(0x3c000, Vop3, 416, 1371, A31), // v_fract_f32
    e(0x11f, Vop1, 50, 1372, A19), e(0x3ff, Vop3, 370, 1372, A28), e(0x2e0, Vop1, 50, 1372, A32), e(0x3fc00, Vop1, 62, 1372, A19), e(0x3fc00, Vop3, 446, 1372, A28), // v_fract_f64
    e(0x3ff, Vop1, 67, 1373, A7), e(0x3ff, Vop3, 387, 1373, A28), e(0x3c00, Vop1, 90, 1373, A9), e(0x3c00, Vop3, 474, 1373, A28), e(0x3c000, Vop1, 90, 1373, A29), e(0x2c000, Vop3, 474, 1373, A30), e(0x10000, Vop3, 474, 1373, A31), // v_frexp_exp_i16_f16
    e(0x3ff, Vop1, 51, 1374, A7), e(0x3ff, Vop3, 371, 1374, A56), e(0x3c00, Vop1, 63, 1374, A9), e(0x3c00, Vop3, 447, 1374, A56), e(0x3c000, Vop1, 63, 1374, A10), e(0x3c000, Vop3, 447, 1374, A57), // v_frexp_exp_i32_f32
    e(0x11f, Vop1, 48, 1375, A19), e(0x3ff, Vop3, 368, 1375, A28), e(0x2e0, Vop1, 48, 1375, A32), e(0x3fc00, Vop1, 60, 1375, A19), e(0x3fc00, Vop3, 444, 1375, A28), // v_frexp_exp_i32_f64
    e(0x3ff, Vop1, 66, 1376, A7), e(0x3ff, Vop3, 386, 1376, A28), e(0x3c00, Vop1, 89, 1376, A9), e(0x3c00, Vop3, 473, 1376, A28), e(0x3c000, Vop1, 89, 1376, A29), e(0x2c000, Vop3, 473, 1376, A30), e(0x10000, Vop3, 473, 1376, A31), // v_frexp_mant_f16
    e(0x3ff, Vop1, 52, 1377, A7), e(0x3ff, Vop3, 372, 1377, A28), e(0x3c00, Vop1, 64, 1377, A9), e(0x3c00, Vop3, 448, 1377, A28), e(0x3c000, Vop1, 64, 1377, A10), e(0x3c000, Vop3, 448, 1377, A31), // v_frexp_mant_f32
    e(0x11f, Vop1, 49, 1378, A19), e(0x3ff, Vop3, 369, 1378, A28), e(0x2e0, Vop1, 49, 1378, A32), e(0x3fc00, Vop1, 61, 1378, A19), e(0x3fc00, Vop3, 445, 1378, A28), // v_frexp_mant_f64
    e(0x11f, Vop3, 626, 1379, A50), e(0x3d1f, Vintrp, 2, 1379, A19), e(0x3c00, Vop3, 514, 1379, A50), // v_interp_mov_f32
    e(0x2c000, Vinterp, 2, 1380, A90), e(0x10000, Vinterp, 2, 1380, A91), // v_interp_p10_f16_f32
    e(0x3c000, Vinterp, 0, 1381, A92), // v_interp_p10_f32
    e(0x2c000, Vinterp, 4, 1382, A90), e(0x10000, Vinterp, 4, 1382, A91), // v_interp_p10_rtz_f16_f32
    e(0x11f, Vop3, 624, 1383, A93), e(0x3d1f, Vintrp, 0, 1383, A19), e(0x3c00, Vop3, 512, 1383, A93), // v_interp_p1_f32
    e(0x11f, Vop3, 628, 1384, A94), e(0x3c00, Vop3, 834, 1384, A94), // v_interp_p1ll_f16
    e(0x11f, Vop3, 629, 1385, A95), e(0x3c00, Vop3, 835, 1385, A95), // v_interp_p1lv_f16
    e(0x1, Vop3, 630, 1386, A96), e(0x11e, Vop3, 631, 1386, A97), e(0x3c00, Vop3, 858, 1386, A96), // v_interp_p2_f16
    e(0x2c000, Vinterp, 3, 1387, A98), e(0x10000, Vinterp, 3, 1387, A91), // v_interp_p2_f16_f32
    e(0x3c000, Vinterp, 1, 1388, A92), // v_interp_p2_f32
    e(0x11f, Vop3, 625, 1388, A93), e(0x3d1f, Vintrp, 1, 1388, A19), e(0x3c00, Vop3, 513, 1388, A93), // v_interp_p2_f32_vintrp
    e(0x11e, Vop3, 630, 1390, A96), // v_interp_p2_legacy_f16
    e(0x2c000, Vinterp, 5, 1391, A98), e(0x10000, Vinterp, 5, 1391, A91), // v_interp_p2_rtz_f16_f32
    e(0x3ff, Vop2, 51, 1392, A7), e(0x3ff, Vop3, 307, 1392, A28), e(0x3c00, Vop2, 59, 1392, A9), e(0x3c00, Vop3, 315, 1392, A28), e(0x3c000, Vop2, 59, 1392, A15), e(0x2c000, Vop3, 315, 1392, A99), e(0x10000, Vop3, 315, 1392, A31), // v_ldexp_f16
    e(0x3ff, Vop3, 648, 1393, A100), e(0x3c00, Vop3, 866, 1393, A100), e(0x3c000, Vop3, 796, 1393, A101), // v_ldexp_f32
    e(0x3ff, Vop3, 644, 1394, A100), e(0x3c00, Vop3, 360, 1394, A100), e(0x3c000, Vop3, 811, 1394, A100), // v_ldexp_f64
    e(0x3ff, Vop3, 461, 1395, A0), e(0x3c00, Vop3, 333, 1395, A0), e(0x3c000, Vop3, 533, 1395, A6), // v_lerp_u8
    e(0x3ff, Vop1, 64, 1396, A7), e(0x3ff, Vop3, 384, 1396, A28), e(0x3c00, Vop1, 87, 1396, A9), e(0x3c00, Vop3, 471, 1396, A28), e(0x3c000, Vop1, 87, 1396, A29), e(0x2c000, Vop3, 471, 1396, A30), e(0x10000, Vop3, 471, 1396, A31), // v_log_f16
    e(0x3ff, Vop1, 33, 1397, A7), e(0x3ff, Vop3, 353, 1397, A28), e(0x3c00, Vop1, 39, 1397, A9), e(0x3c00, Vop3, 423, 1397, A28), e(0x3c000, Vop1, 39, 1397, A10), e(0x3c000, Vop3, 423, 1397, A31), // v_log_f32
    e(0x3ff, Vop1, 76, 1398, A7), e(0x3ff, Vop3, 396, 1398, A28), // v_log_legacy_f32
    e(0x3fe, Vop3, 509, 1399, A0), e(0x3c00, Vop3, 838, 1399, A0), e(0x3c000, Vop3, 582, 1399, A6), // v_lshl_add_u32
    e(0x2c0, Vop3, 520, 1400, A0), // v_lshl_add_u64
    e(0x3fe, Vop3, 512, 1401, A0), e(0x3c00, Vop3, 879, 1401, A0), e(0x3c000, Vop3, 598, 1401, A6), // v_lshl_or_b32
    e(0x3ff, Vop2, 42, 1402, A7), e(0x3ff, Vop3, 298, 1402, A19), e(0x3c00, Vop3, 788, 1402, A20), e(0x2c000, Vop3, 824, 1402, A26), e(0x10000, Vop3, 824, 1402, A6), // v_lshlrev_b16
    e(0x3ff, Vop2, 18, 1403, A7), e(0x3ff, Vop3, 274, 1403, A19), e(0x3c00, Vop2, 26, 1403, A9), e(0x3c00, Vop3, 282, 1403, A19), e(0x3c000, Vop2, 24, 1403, A10), e(0x3c000, Vop3, 280, 1403, A10), e(0x3c000, Vopd, 17, 2166, A0), // v_lshlrev_b32
    e(0x3ff, Vop3, 655, 1404, A0), e(0x3c00, Vop3, 767, 1404, A0), e(0xc000, Vop3, 828, 1404, A0), e(0x30000, Vop2, 31, 1404, A19), e(0x30000, Vop3, 287, 1404, A19), // v_lshlrev_b64
    e(0x3ff, Vop2, 43, 1405, A7), e(0x3ff, Vop3, 299, 1405, A19), e(0x3c00, Vop3, 775, 1405, A20), e(0x2c000, Vop3, 825, 1405, A26), e(0x10000, Vop3, 825, 1405, A6), // v_lshrrev_b16
    e(0x3ff, Vop2, 16, 1406, A7), e(0x3ff, Vop3, 272, 1406, A19), e(0x3c00, Vop2, 22, 1406, A9), e(0x3c00, Vop3, 278, 1406, A19), e(0x3c000, Vop2, 25, 1406, A10), e(0x3c000, Vop3, 281, 1406, A10), // v_lshrrev_b32
    e(0x3ff, Vop3, 656, 1407, A0), e(0x3c00, Vop3, 768, 1407, A0), e(0x3c000, Vop3, 829, 1407, A0), // v_lshrrev_b64
    e(0x1, Vop2, 35, 1408, A7), e(0x3ff, Vop3, 291, 1408, A14), e(0x3fe, Vop2, 35, 1408, A32), // v_mac_f16
    e(0x1, Vop2, 22, 1409, A7), e(0x13f, Vop3, 278, 1409, A14), e(0x13e, Vop2, 22, 1409, A32), e(0x1c00, Vop2, 31, 1409, A10), e(0x1c00, Vop3, 287, 1409, A14), // v_mac_f32
    e(0x1c00, Vop2, 6, 1410, A19), e(0x1c00, Vop3, 262, 1410, A14), // v_mac_legacy_f32
    e(0x1, Vop3, 490, 1411, A46), e(0x3fe, Vop3, 515, 1411, A79), // v_mad_f16
    e(0x13f, Vop3, 449, 1412, A46), e(0x1c00, Vop3, 321, 1412, A46), // v_mad_f32
    e(0x1, Vop3, 492, 1413, A12), e(0x3fe, Vop3, 517, 1413, A23), e(0x3c00, Vop3, 862, 1413, A23), e(0x2c000, Vop3, 595, 1413, A102), e(0x10000, Vop3, 595, 1413, A25), // v_mad_i16
    e(0x3fe, Vop3, 498, 1414, A23), e(0x3c00, Vop3, 885, 1414, A23), e(0x2c000, Vop3, 602, 1414, A103), e(0x10000, Vop3, 602, 1414, A25), // v_mad_i32_i16
    e(0x3ff, Vop3, 450, 1415, A12), e(0x3c00, Vop3, 322, 1415, A12), e(0x3c000, Vop3, 522, 1415, A13), // v_mad_i32_i24
    e(0x3ff, Vop3, 489, 1416, A12), e(0x3c00, Vop3, 375, 1416, A12), e(0xc000, Vop3, 767, 1416, A12), e(0x30000, Vop3, 767, 2167, A12), // v_mad_i64_i32
    e(0x3fe, Vop3, 490, 1417, A46), // v_mad_legacy_f16
    e(0x13f, Vop3, 448, 1418, A46), e(0x1c00, Vop3, 320, 1418, A46), // v_mad_legacy_f32
    e(0x3fe, Vop3, 492, 1419, A12), // v_mad_legacy_i16
    e(0x3fe, Vop3, 491, 1420, A12), // v_mad_legacy_u16
    e(0x2, Vop3p, 32, 1421, A87), // v_mad_mix_f32
    e(0x2, Vop3p, 34, 1422, A87), // v_mad_mixhi_f16
    e(0x2, Vop3p, 33, 1423, A87), // v_mad_mixlo_f16
    e(0x1, Vop3, 491, 1424, A12), e(0x3fe, Vop3, 516, 1424, A23), e(0x3c00, Vop3, 832, 1424, A23), e(0x2c000, Vop3, 577, 1424, A102), e(0x10000, Vop3, 577, 1424, A25), // v_mad_u16
    e(0x3fe, Vop3, 497, 1425, A23), e(0x3c00, Vop3, 883, 1425, A23), e(0x2c000, Vop3, 601, 1425, A103), e(0x10000, Vop3, 601, 1425, A25), // v_mad_u32_u16
    e(0x3ff, Vop3, 451, 1426, A12), e(0x3c00, Vop3, 323, 1426, A12), e(0x3c000, Vop3, 523, 1426, A13), // v_mad_u32_u24
    e(0x3ff, Vop3, 488, 1427, A12), e(0x3c00, Vop3, 374, 1427, A12), e(0xc000, Vop3, 766, 1427, A12), e(0x30000, Vop3, 766, 2168, A12), // v_mad_u64_u32
    e(0x3ff, Vop2, 37, 1428, A0), // v_madak_f16
    e(0x13f, Vop2, 24, 1429, A0), e(0x1c00, Vop2, 33, 1429, A0), // v_madak_f32
    e(0x3ff, Vop2, 36, 1430, A0), // v_madmk_f16
    e(0x13f, Vop2, 23, 1431, A0), e(0x1c00, Vop2, 32, 1431, A0), // v_madmk_f32
    e(0x3fe, Vop3, 503, 1432, A79), e(0x3c00, Vop3, 852, 1432, A79), e(0xc000, Vop3, 588, 1432, A80), e(0x10000, Vop3, 556, 2169, A81), e(0x20000, Vop3, 556, 2169, A80), // v_max3_f16
    e(0x3ff, Vop3, 467, 1433, A46), e(0x3c00, Vop3, 340, 1433, A46), e(0xc000, Vop3, 540, 1433, A47), e(0x30000, Vop3, 554, 2170, A47), // v_max3_f32
    e(0x3fe, Vop3, 504, 1434, A23), e(0x3c00, Vop3, 853, 1434, A23), e(0x2c000, Vop3, 589, 1434, A102), e(0x10000, Vop3, 589, 1434, A25), // v_max3_i16
    e(0x3ff, Vop3, 468, 1435, A0), e(0x3c00, Vop3, 341, 1435, A0), e(0x3c000, Vop3, 541, 1435, A6), // v_max3_i32
    e(0x3fe, Vop3, 505, 1436, A23), e(0x3c00, Vop3, 854, 1436, A23), e(0x2c000, Vop3, 590, 1436, A102), e(0x10000, Vop3, 590, 1436, A25), // v_max3_u16
    e(0x3ff, Vop3, 469, 1437, A0), e(0x3c00, Vop3, 342, 1437, A0), e(0x3c000, Vop3, 542, 1437, A6), // v_max3_u32
    e(0x3ff, Vop2, 45, 1438, A7), e(0x3ff, Vop3, 301, 1438, A14), e(0x3c00, Vop2, 57, 1438, A9), e(0x3c00, Vop3, 313, 1438, A14), e(0xc000, Vop2, 57, 1438, A15), e(0xc000, Vop3, 313, 1438, A16), e(0x30000, Vop2, 49, 2171, A15), e(0x10000, Vop3, 305, 2171, A17), e(0x20000, Vop3, 305, 2171, A16), // v_max_f16
    e(0x3ff, Vop2, 11, 1439, A7), e(0x3ff, Vop3, 267, 1439, A14), e(0x3c00, Vop2, 16, 1439, A9), e(0x3c00, Vop3, 272, 1439, A14), e(0xc000, Vop2, 16, 1439, A10), e(0xc000, Vop3, 272, 1439, A17), e(0xc000, Vopd, 10, 2172, A0), e(0x30000, Vop2, 22, 2173, A10), e(0x30000, Vop3, 278, 2173, A17), e(0x30000, Vopd, 10, 2174, A0), // v_max_f32
    e(0x3ff, Vop3, 643, 1440, A18), e(0x3c00, Vop3, 359, 1440, A18), e(0xc000, Vop3, 810, 1440, A18), e(0x30000, Vop2, 14, 2175, A19), e(0x30000, Vop3, 270, 2175, A14), // v_max_f64
    e(0x3ff, Vop2, 48, 1441, A7), e(0x3ff, Vop3, 304, 1441, A19), e(0x3c00, Vop3, 778, 1441, A20), e(0x2c000, Vop3, 778, 1441, A26), e(0x10000, Vop3, 778, 1441, A6), // v_max_i16
    e(0x3ff, Vop2, 13, 1442, A7), e(0x3ff, Vop3, 269, 1442, A19), e(0x3c00, Vop2, 18, 1442, A9), e(0x3c00, Vop3, 274, 1442, A19), e(0x3c000, Vop2, 18, 1442, A10), e(0x3c000, Vop3, 274, 1442, A10), // v_max_i32
    e(0x3ff, Vop2, 47, 1443, A7), e(0x3ff, Vop3, 303, 1443, A19), e(0x3c00, Vop3, 777, 1443, A20), e(0x2c000, Vop3, 777, 1443, A26), e(0x10000, Vop3, 777, 1443, A6), // v_max_u16
    e(0x3ff, Vop2, 15, 1444, A7), e(0x3ff, Vop3, 271, 1444, A19), e(0x3c00, Vop2, 20, 1444, A9), e(0x3c00, Vop3, 276, 1444, A19), e(0x3c000, Vop2, 20, 1444, A10), e(0x3c000, Vop3, 276, 1444, A10), // v_max_u32
    e(0x10000, Vop3, 560, 1445, A81), e(0x20000, Vop3, 560, 1445, A80), // v_maximum3_f16
    e(0x80, Vop3, 681, 1446, A46), e(0x30000, Vop3, 558, 1446, A47), // v_maximum3_f32
    e(0x10000, Vop3, 872, 1447, A104), e(0x20000, Vop3, 872, 1447, A105), // v_maximum_f16
    e(0x30000, Vop3, 870, 1448, A106), // v_maximum_f32
    e(0x30000, Vop3, 834, 1449, A18), // v_maximum_f64
    e(0x10000, Vop3, 623, 1450, A81), e(0x20000, Vop3, 623, 1450, A80), // v_maximumminimum_f16
    e(0x30000, Vop3, 621, 1451, A47), // v_maximumminimum_f32
    e(0xc000, Vop3, 608, 1452, A80), e(0x10000, Vop3, 619, 2176, A81), e(0x20000, Vop3, 619, 2176, A80), // v_maxmin_f16
    e(0xc000, Vop3, 606, 1453, A47), e(0x30000, Vop3, 617, 2177, A47), // v_maxmin_f32
    e(0x3c000, Vop3, 612, 1454, A6), // v_maxmin_i32
    e(0x3c000, Vop3, 610, 1455, A6), // v_maxmin_u32
    e(0x3ff, Vop3, 653, 1456, A0), e(0x3c00, Vop3, 870, 1456, A0), e(0x3c000, Vop3, 800, 1456, A6), // v_mbcnt_hi_u32_b32
    e(0x3ff, Vop3, 652, 1457, A0), e(0x3c00, Vop3, 869, 1457, A0), e(0x3c000, Vop3, 799, 1457, A6), // v_mbcnt_lo_u32_b32
    e(0x3fe, Vop3, 506, 1458, A79), e(0x3c00, Vop3, 855, 1458, A79), e(0xc000, Vop3, 591, 1458, A80), e(0x10000, Vop3, 562, 2178, A81), e(0x20000, Vop3, 562, 2178, A80), // v_med3_f16
    e(0x3ff, Vop3, 470, 1459, A46), e(0x3c00, Vop3, 343, 1459, A46), e(0xc000, Vop3, 543, 1459, A47), e(0x30000, Vop3, 561, 2179, A47), // v_med3_f32
    e(0x3fe, Vop3, 507, 1460, A23), e(0x3c00, Vop3, 856, 1460, A23), e(0x2c000, Vop3, 592, 1460, A102), e(0x10000, Vop3, 592, 1460, A25), // v_med3_i16
    e(0x3ff, Vop3, 471, 1461, A0), e(0x3c00, Vop3, 344, 1461, A0), e(0x3c000, Vop3, 544, 1461, A6), // v_med3_i32
    e(0x3fe, Vop3, 508, 1462, A23), e(0x3c00, Vop3, 857, 1462, A23), e(0x2c000, Vop3, 593, 1462, A102), e(0x10000, Vop3, 593, 1462, A25), // v_med3_u16
    e(0x3ff, Vop3, 472, 1463, A0), e(0x3c00, Vop3, 345, 1463, A0), e(0x3c000, Vop3, 545, 1463, A6), // v_med3_u32
    e(0x80, Vop3p, 45, 1464, A0), // v_mfma_f32_16x16x128_f8f6f4
    e(0x20, Vop3p, 103, 2180, A0), e(0x2c0, Vop3p, 97, 1465, A0), // v_mfma_f32_16x16x16_bf16
    e(0x30, Vop3p, 77, 2181, A0), e(0x2c0, Vop3p, 77, 1466, A0), // v_mfma_f32_16x16x16_f16
    e(0x30, Vop3p, 65, 2182, A0), e(0x2c0, Vop3p, 65, 2183, A0), // v_mfma_f32_16x16x1_f32
    e(0x30, Vop3p, 105, 1468, A0), // v_mfma_f32_16x16x2bf16
    e(0x80, Vop3p, 53, 1469, A0), // v_mfma_f32_16x16x32_bf16
    e(0xc0, Vop3p, 112, 1470, A0), // v_mfma_f32_16x16x32_bf8_bf8
    e(0xc0, Vop3p, 113, 1471, A0), // v_mfma_f32_16x16x32_bf8_fp8
    e(0x80, Vop3p, 84, 1472, A0), // v_mfma_f32_16x16x32_f16
    e(0xc0, Vop3p, 114, 1473, A0), // v_mfma_f32_16x16x32_fp8_bf8
    e(0xc0, Vop3p, 115, 1474, A0), // v_mfma_f32_16x16x32_fp8_fp8
    e(0x20, Vop3p, 100, 2184, A0), e(0x2c0, Vop3p, 94, 2185, A0), // v_mfma_f32_16x16x4_bf16
    e(0x30, Vop3p, 73, 2186, A0), e(0x2c0, Vop3p, 73, 2187, A0), // v_mfma_f32_16x16x4_f16
    e(0x30, Vop3p, 69, 2188, A0), e(0x2c0, Vop3p, 69, 1477, A0), // v_mfma_f32_16x16x4_f32
    e(0x40, Vop3p, 62, 1478, A0), // v_mfma_f32_16x16x8_xf32
    e(0x30, Vop3p, 109, 1479, A0), // v_mfma_f32_16x16x8bf16
    e(0x80, Vop3p, 55, 1480, A0), // v_mfma_f32_32x32x16_bf16
    e(0xc0, Vop3p, 116, 1481, A0), // v_mfma_f32_32x32x16_bf8_bf8
    e(0xc0, Vop3p, 117, 1482, A0), // v_mfma_f32_32x32x16_bf8_fp8
    e(0x80, Vop3p, 85, 1483, A0), // v_mfma_f32_32x32x16_f16
    e(0xc0, Vop3p, 118, 1484, A0), // v_mfma_f32_32x32x16_fp8_bf8
    e(0xc0, Vop3p, 119, 1485, A0), // v_mfma_f32_32x32x16_fp8_fp8
    e(0x30, Vop3p, 64, 2189, A0), e(0x2c0, Vop3p, 64, 2190, A0), // v_mfma_f32_32x32x1_f32
    e(0x30, Vop3p, 68, 2191, A0), e(0x2c0, Vop3p, 68, 1487, A0), // v_mfma_f32_32x32x2_f32
    e(0x30, Vop3p, 104, 1488, A0), // v_mfma_f32_32x32x2bf16
    e(0x20, Vop3p, 99, 2192, A0), e(0x2c0, Vop3p, 93, 2193, A0), // v_mfma_f32_32x32x4_bf16
    e(0x30, Vop3p, 72, 2194, A0), e(0x2c0, Vop3p, 72, 2195, A0), // v_mfma_f32_32x32x4_f16
    e(0x40, Vop3p, 63, 1491, A0), // v_mfma_f32_32x32x4_xf32
    e(0x30, Vop3p, 108, 1492, A0), // v_mfma_f32_32x32x4bf16
    e(0x80, Vop3p, 46, 1493, A0), // v_mfma_f32_32x32x64_f8f6f4
    e(0x20, Vop3p, 102, 2196, A0), e(0x2c0, Vop3p, 96, 1494, A0), // v_mfma_f32_32x32x8_bf16
    e(0x30, Vop3p, 76, 2197, A0), e(0x2c0, Vop3p, 76, 1495, A0), // v_mfma_f32_32x32x8_f16
    e(0x30, Vop3p, 66, 2198, A0), e(0x2c0, Vop3p, 66, 2199, A0), // v_mfma_f32_4x4x1_f32
    e(0x30, Vop3p, 107, 1497, A0), // v_mfma_f32_4x4x2bf16
    e(0x20, Vop3p, 101, 2200, A0), e(0x2c0, Vop3p, 95, 2201, A0), // v_mfma_f32_4x4x4_bf16
    e(0x30, Vop3p, 74, 2202, A0), e(0x2c0, Vop3p, 74, 2203, A0), // v_mfma_f32_4x4x4_f16
    e(0x20, Vop3p, 110, 2204, A0), e(0x2c0, Vop3p, 110, 1500, A0), // v_mfma_f64_16x16x4_f64
    e(0x20, Vop3p, 111, 2205, A0), e(0x2c0, Vop3p, 111, 2206, A0), // v_mfma_f64_4x4x4_f64
    e(0x30, Vop3p, 85, 2207, A0), // v_mfma_i32_16x16x16_i8
    e(0x2c0, Vop3p, 87, 1503, A0), // v_mfma_i32_16x16x32_i8
    e(0x30, Vop3p, 81, 2208, A0), e(0x2c0, Vop3p, 81, 2209, A0), // v_mfma_i32_16x16x4_i8
    e(0x80, Vop3p, 54, 1505, A0), // v_mfma_i32_16x16x64_i8
    e(0x2c0, Vop3p, 86, 1506, A0), // v_mfma_i32_32x32x16_i8
    e(0x80, Vop3p, 56, 1507, A0), // v_mfma_i32_32x32x32_i8
    e(0x30, Vop3p, 80, 2210, A0), e(0x2c0, Vop3p, 80, 2211, A0), // v_mfma_i32_32x32x4_i8
    e(0x30, Vop3p, 84, 2212, A0), // v_mfma_i32_32x32x8_i8
    e(0x30, Vop3p, 82, 2213, A0), e(0x2c0, Vop3p, 82, 2214, A0), // v_mfma_i32_4x4x4_i8
    e(0x80, Vop3p, 44, 1511, A107), // v_mfma_ld_scale_b32
    e(0x3fe, Vop3, 500, 1512, A79), e(0x3c00, Vop3, 849, 1512, A79), e(0xc000, Vop3, 585, 1512, A80), e(0x10000, Vop3, 555, 2215, A81), e(0x20000, Vop3, 555, 2215, A80), // v_min3_f16
    e(0x3ff, Vop3, 464, 1513, A46), e(0x3c00, Vop3, 337, 1513, A46), e(0xc000, Vop3, 537, 1513, A47), e(0x30000, Vop3, 553, 2216, A47), // v_min3_f32
    e(0x3fe, Vop3, 501, 1514, A23), e(0x3c00, Vop3, 850, 1514, A23), e(0x2c000, Vop3, 586, 1514, A102), e(0x10000, Vop3, 586, 1514, A25), // v_min3_i16
    e(0x3ff, Vop3, 465, 1515, A0), e(0x3c00, Vop3, 338, 1515, A0), e(0x3c000, Vop3, 538, 1515, A6), // v_min3_i32
    e(0x3fe, Vop3, 502, 1516, A23), e(0x3c00, Vop3, 851, 1516, A23), e(0x2c000, Vop3, 587, 1516, A102), e(0x10000, Vop3, 587, 1516, A25), // v_min3_u16
    e(0x3ff, Vop3, 466, 1517, A0), e(0x3c00, Vop3, 339, 1517, A0), e(0x3c000, Vop3, 539, 1517, A6), // v_min3_u32
    e(0x3ff, Vop2, 46, 1518, A7), e(0x3ff, Vop3, 302, 1518, A14), e(0x3c00, Vop2, 58, 1518, A9), e(0x3c00, Vop3, 314, 1518, A14), e(0xc000, Vop2, 58, 1518, A15), e(0xc000, Vop3, 314, 1518, A16), e(0x30000, Vop2, 48, 2217, A15), e(0x10000, Vop3, 304, 2217, A17), e(0x20000, Vop3, 304, 2217, A16), // v_min_f16
    e(0x3ff, Vop2, 10, 1519, A7), e(0x3ff, Vop3, 266, 1519, A14), e(0x3c00, Vop2, 15, 1519, A9), e(0x3c00, Vop3, 271, 1519, A14), e(0xc000, Vop2, 15, 1519, A10), e(0xc000, Vop3, 271, 1519, A17), e(0xc000, Vopd, 11, 2218, A0), e(0x30000, Vop2, 21, 2219, A10), e(0x30000, Vop3, 277, 2219, A17), e(0x30000, Vopd, 11, 2220, A0), // v_min_f32
    e(0x3ff, Vop3, 642, 1520, A18), e(0x3c00, Vop3, 358, 1520, A18), e(0xc000, Vop3, 809, 1520, A18), e(0x30000, Vop2, 13, 2221, A19), e(0x30000, Vop3, 269, 2221, A14), // v_min_f64
    e(0x3ff, Vop2, 50, 1521, A7), e(0x3ff, Vop3, 306, 1521, A19), e(0x3c00, Vop3, 780, 1521, A20), e(0x2c000, Vop3, 780, 1521, A26), e(0x10000, Vop3, 780, 1521, A6), // v_min_i16
    e(0x3ff, Vop2, 12, 1522, A7), e(0x3ff, Vop3, 268, 1522, A19), e(0x3c00, Vop2, 17, 1522, A9), e(0x3c00, Vop3, 273, 1522, A19), e(0x3c000, Vop2, 17, 1522, A10), e(0x3c000, Vop3, 273, 1522, A10), // v_min_i32
    e(0x3ff, Vop2, 49, 1523, A7), e(0x3ff, Vop3, 305, 1523, A19), e(0x3c00, Vop3, 779, 1523, A20), e(0x2c000, Vop3, 779, 1523, A26), e(0x10000, Vop3, 779, 1523, A6), // v_min_u16
    e(0x3ff, Vop2, 14, 1524, A7), e(0x3ff, Vop3, 270, 1524, A19), e(0x3c00, Vop2, 19, 1524, A9), e(0x3c00, Vop3, 275, 1524, A19), e(0x3c000, Vop2, 19, 1524, A10), e(0x3c000, Vop3, 275, 1524, A10), // v_min_u32
    e(0x10000, Vop3, 559, 1525, A81), e(0x20000, Vop3, 559, 1525, A80), // v_minimum3_f16
    e(0x80, Vop3, 680, 1526, A46), e(0x30000, Vop3, 557, 1526, A47), // v_minimum3_f32
    e(0x10000, Vop3, 871, 1527, A104), e(0x20000, Vop3, 871, 1527, A105), // v_minimum_f16
    e(0x30000, Vop3, 869, 1528, A106), // v_minimum_f32
    e(0x30000, Vop3, 833, 1529, A18), // v_minimum_f64
    e(0x10000, Vop3, 622, 1530, A81), e(0x20000, Vop3, 622, 1530, A80), // v_minimummaximum_f16
    e(0x30000, Vop3, 620, 1531, A47), // v_minimummaximum_f32
    e(0xc000, Vop3, 609, 1532, A80), e(0x10000, Vop3, 618, 2222, A81), e(0x20000, Vop3, 618, 2222, A80), // v_minmax_f16
    e(0xc000, Vop3, 607, 1533, A47), e(0x30000, Vop3, 616, 2223, A47), // v_minmax_f32
    e(0x3c000, Vop3, 613, 1534, A6), // v_minmax_i32
    e(0x3c000, Vop3, 611, 1535, A6), // v_minmax_u32
    e(0x2c000, Vop1, 28, 1536, A29), e(0x2c000, Vop3, 412, 1536, A108), // v_mov_b16
    e(0x3ff, Vop1, 1, 1537, A7), e(0x3ff, Vop3, 321, 1537, A19), e(0x3c00, Vop1, 1, 1537, A9), e(0x3c00, Vop3, 385, 1537, A19), e(0x3c000, Vop1, 1, 1537, A10), e(0x3c000, Vop3, 385, 1537, A10), e(0x3c000, Vopd, 8, 2224, A0), // v_mov_b32
    e(0x2c0, Vop1, 56, 1538, A32), e(0x2c0, Vop3, 376, 1538, A19), // v_mov_b64
    e(0x1, Vop1, 54, 1539, A19), e(0x1, Vop3, 374, 1539, A19), e(0x3c00, Vop1, 66, 1539, A9), e(0x3c00, Vop3, 450, 1539, A19), e(0x3c000, Vop1, 66, 1539, A10), e(0x3c000, Vop3, 450, 1539, A10), // v_movreld_b32
    e(0x1, Vop1, 55, 1540, A19), e(0x1, Vop3, 375, 1540, A19), e(0x3c00, Vop1, 67, 1540, A9), e(0x3c00, Vop3, 451, 1540, A19), e(0x3c000, Vop1, 67, 1540, A10), e(0x3c000, Vop3, 451, 1540, A10), // v_movrels_b32
    e(0x3c00, Vop1, 72, 1541, A9), e(0x3c00, Vop3, 456, 1541, A19), e(0x3c000, Vop1, 72, 1541, A10), e(0x3c000, Vop3, 456, 1541, A10), // v_movrelsd_2_b32
    e(0x1, Vop1, 56, 1542, A19), e(0x1, Vop3, 376, 1542, A19), e(0x3c00, Vop1, 68, 1542, A9), e(0x3c00, Vop3, 452, 1542, A19), e(0x3c000, Vop1, 68, 1542, A10), e(0x3c000, Vop3, 452, 1542, A10), // v_movrelsd_b32
    e(0x3ff, Vop3, 486, 1543, A12), e(0x3c00, Vop3, 371, 1543, A12), e(0x3c000, Vop3, 571, 1543, A12), // v_mqsad_pk_u16_u8
    e(0x3ff, Vop3, 487, 1544, A12), e(0x3c00, Vop3, 373, 1544, A12), e(0x3c000, Vop3, 573, 1544, A12), // v_mqsad_u32_u8
    e(0x3ff, Vop3, 484, 1545, A12), e(0x3c00, Vop3, 369, 1545, A12), e(0x3c000, Vop3, 569, 1545, A13), // v_msad_u8
    e(0x11f, Vop2, 4, 2225, A7), e(0x11f, Vop3, 260, 2225, A14), e(0x2e0, Vop3, 673, 2225, A18), e(0x3c00, Vop2, 7, 2225, A9), e(0x3c00, Vop3, 263, 2225, A14), e(0x3c000, Vop2, 7, 1546, A10), e(0x3c000, Vop3, 263, 1546, A17), e(0x3c000, Vopd, 7, 2226, A0), // v_mul_dx9_zero_f32
    e(0x3ff, Vop2, 34, 1547, A7), e(0x3ff, Vop3, 290, 1547, A14), e(0x3c00, Vop2, 53, 1547, A9), e(0x3c00, Vop3, 309, 1547, A14), e(0x3c000, Vop2, 53, 1547, A15), e(0x2c000, Vop3, 309, 1547, A16), e(0x10000, Vop3, 309, 1547, A17), // v_mul_f16
    e(0x3ff, Vop2, 5, 1548, A7), e(0x3ff, Vop3, 261, 1548, A14), e(0x3c00, Vop2, 8, 1548, A9), e(0x3c00, Vop3, 264, 1548, A14), e(0x3c000, Vop2, 8, 1548, A10), e(0x3c000, Vop3, 264, 1548, A17), e(0x3c000, Vopd, 3, 2227, A0), // v_mul_f32
    e(0x3ff, Vop3, 641, 1549, A18), e(0x3c00, Vop3, 357, 1549, A18), e(0xc000, Vop3, 808, 1549, A18), e(0x30000, Vop2, 6, 1549, A19), e(0x30000, Vop3, 262, 1549, A14), // v_mul_f64
    e(0x3ff, Vop3, 647, 1550, A0), e(0x3c00, Vop3, 364, 1550, A0), e(0x3c000, Vop3, 814, 1550, A0), // v_mul_hi_i32
    e(0x3ff, Vop2, 7, 1551, A7), e(0x3ff, Vop3, 263, 1551, A19), e(0x3c00, Vop2, 10, 1551, A9), e(0x3c00, Vop3, 266, 1551, A19), e(0x3c000, Vop2, 10, 1551, A10), e(0x3c000, Vop3, 266, 1551, A10), // v_mul_hi_i32_i24
    e(0x3ff, Vop3, 646, 1552, A0), e(0x3c00, Vop3, 362, 1552, A0), e(0x3c000, Vop3, 813, 1552, A0), // v_mul_hi_u32
    e(0x3ff, Vop2, 9, 1553, A7), e(0x3ff, Vop3, 265, 1553, A19), e(0x3c00, Vop2, 12, 1553, A9), e(0x3c00, Vop3, 268, 1553, A19), e(0x3c000, Vop2, 12, 1553, A10), e(0x3c000, Vop3, 268, 1553, A10), // v_mul_hi_u32_u24
    e(0x3ff, Vop2, 6, 1554, A7), e(0x3ff, Vop3, 262, 1554, A8), e(0x3c00, Vop2, 9, 1554, A9), e(0x3c00, Vop3, 265, 1554, A8), e(0x3c000, Vop2, 9, 1554, A10), e(0x3c000, Vop3, 265, 1554, A11), // v_mul_i32_i24
    e(0x1c00, Vop3, 363, 1555, A0), // v_mul_lo_i32
    e(0x3ff, Vop2, 41, 1556, A7), e(0x3ff, Vop3, 297, 1556, A19), e(0x3c00, Vop3, 773, 1556, A20), e(0x2c000, Vop3, 773, 1556, A26), e(0x10000, Vop3, 773, 1556, A6), // v_mul_lo_u16
    e(0x3ff, Vop3, 645, 1557, A0), e(0x3c00, Vop3, 361, 1557, A0), e(0x3c000, Vop3, 812, 1557, A0), // v_mul_lo_u32
    e(0x3ff, Vop2, 8, 1558, A7), e(0x3ff, Vop3, 264, 1558, A8), e(0x3c00, Vop2, 11, 1558, A9), e(0x3c00, Vop3, 267, 1558, A8), e(0x3c000, Vop2, 11, 1558, A10), e(0x3c000, Vop3, 267, 1558, A11), // v_mul_u32_u24
    e(0x3c00, Vop3, 336, 1559, A46), e(0x3c000, Vop3, 536, 1559, A47), // v_mullit_f32
    e(0x3c3ff, Vop1, 0, 1560, A0), e(0x3ff, Vop3, 320, 1560, A0), e(0x3c00, Vop1, 0, 1560, A109), e(0x3fc00, Vop3, 384, 1560, A0), // v_nop
    e(0x3c000, Vop1, 105, 1561, A29), e(0x2c000, Vop3, 489, 1561, A108), e(0x10000, Vop3, 489, 1561, A10), // v_not_b16
    e(0x3ff, Vop1, 43, 1562, A7), e(0x3ff, Vop3, 363, 1562, A19), e(0x3c00, Vop1, 55, 1562, A9), e(0x3c00, Vop3, 439, 1562, A19), e(0x3c000, Vop1, 55, 1562, A10), e(0x3c000, Vop3, 439, 1562, A10), // v_not_b32
    e(0x3fe, Vop3, 514, 1563, A0), e(0x3c00, Vop3, 882, 1563, A0), e(0x3c000, Vop3, 600, 1563, A6), // v_or3_b32
    e(0x2c000, Vop3, 867, 1564, A26), e(0x10000, Vop3, 867, 1564, A6), // v_or_b16
    e(0x3ff, Vop2, 20, 1565, A7), e(0x3ff, Vop3, 276, 1565, A19), e(0x3c00, Vop2, 28, 1565, A9), e(0x3c00, Vop3, 284, 1565, A19), e(0x3c000, Vop2, 28, 1565, A10), e(0x3c000, Vop3, 284, 1565, A10), // v_or_b32
    e(0x3fe, Vop3, 672, 1566, A66), e(0x3c00, Vop3, 785, 1566, A66), e(0x2c000, Vop3, 785, 1566, A67), e(0x10000, Vop3, 785, 1566, A68), // v_pack_b32_f16
    e(0x3ff, Vop3, 493, 1567, A0), e(0x3c00, Vop3, 836, 1567, A0), e(0x3c000, Vop3, 580, 1567, A6), // v_perm_b32
    e(0x3c00, Vop3, 887, 1568, A110), e(0x3c000, Vop3, 603, 1568, A110), // v_permlane16_b32
    e(0x80, Vop1, 89, 1569, A19), e(0x80, Vop3, 409, 1569, A111), // v_permlane16_swap_b32
    e(0x30000, Vop3, 783, 1570, A110), // v_permlane16_var_b32
    e(0x80, Vop1, 90, 1571, A19), e(0x80, Vop3, 410, 1571, A111), // v_permlane32_swap_b32
    e(0x3c000, Vop1, 103, 1572, A0), // v_permlane64_b32
    e(0x3c00, Vop3, 888, 1573, A110), e(0x3c000, Vop3, 604, 1573, A110), // v_permlanex16_b32
    e(0x30000, Vop3, 784, 1574, A110), // v_permlanex16_var_b32
    e(0x3fc00, Vop1, 27, 1575, A0), e(0x3fc00, Vop3, 411, 1575, A0), // v_pipeflush
    e(0x3fffe, Vop3p, 15, 1576, A112), // v_pk_add_f16
    e(0x2e0, Vop3p, 50, 1577, A112), // v_pk_add_f32
    e(0x3fffe, Vop3p, 2, 1578, A112), // v_pk_add_i16
    e(0x3fffe, Vop3p, 10, 1579, A112), // v_pk_add_u16
    e(0x3fffe, Vop3p, 6, 1580, A112), // v_pk_ashrrev_i16
    e(0x3fffe, Vop3p, 14, 1581, A87), // v_pk_fma_f16
    e(0x2e0, Vop3p, 48, 1582, A87), // v_pk_fma_f32
    e(0x2f0, Vop2, 60, 1583, A7), e(0x2f0, Vop3, 316, 1583, A14), e(0x3c00, Vop2, 60, 1583, A6), e(0x3c000, Vop2, 60, 1583, A0), // v_pk_fmac_f16
    e(0x3fffe, Vop3p, 4, 1584, A112), // v_pk_lshlrev_b16
    e(0x3fffe, Vop3p, 5, 1585, A112), // v_pk_lshrrev_b16
    e(0x3fffe, Vop3p, 0, 1586, A87), // v_pk_mad_i16
    e(0x3fffe, Vop3p, 9, 1587, A87), // v_pk_mad_u16
    e(0xfffe, Vop3p, 18, 1588, A112), e(0x30000, Vop3p, 28, 2228, A112), // v_pk_max_f16
    e(0x3fffe, Vop3p, 7, 1589, A112), // v_pk_max_i16
    e(0x3fffe, Vop3p, 12, 1590, A112), // v_pk_max_u16
    e(0x80, Vop3p, 28, 1591, A87), // v_pk_maximum3_f16
    e(0x30000, Vop3p, 30, 1592, A112), // v_pk_maximum_f16
    e(0xfffe, Vop3p, 17, 1593, A112), e(0x30000, Vop3p, 27, 2229, A112), // v_pk_min_f16
    e(0x3fffe, Vop3p, 8, 1594, A112), // v_pk_min_i16
    e(0x3fffe, Vop3p, 13, 1595, A112), // v_pk_min_u16
    e(0x80, Vop3p, 27, 1596, A87), // v_pk_minimum3_f16
    e(0x30000, Vop3p, 29, 1597, A112), // v_pk_minimum_f16
    e(0x2e0, Vop3p, 51, 1598, A112), // v_pk_mov_b32
    e(0x3fffe, Vop3p, 16, 1599, A112), // v_pk_mul_f16
    e(0x2e0, Vop3p, 49, 1600, A112), // v_pk_mul_f32
    e(0x3fffe, Vop3p, 1, 1601, A112), // v_pk_mul_lo_u16
    e(0x3fffe, Vop3p, 3, 1602, A112), // v_pk_sub_i16
    e(0x3fffe, Vop3p, 11, 1603, A112), // v_pk_sub_u16
    e(0x80, Vop1, 88, 1604, A7), e(0x80, Vop3, 408, 1604, A19), // v_prng_b32
    e(0x3ff, Vop3, 485, 1605, A12), e(0x3c00, Vop3, 370, 1605, A12), e(0x3c000, Vop3, 570, 1605, A12), // v_qsad_pk_u16_u8
    e(0x3ff, Vop1, 61, 1606, A7), e(0x3ff, Vop3, 381, 1606, A28), e(0x3c00, Vop1, 84, 1606, A9), e(0x3c00, Vop3, 468, 1606, A28), e(0x3c000, Vop1, 84, 1606, A29), e(0x2c000, Vop3, 468, 1606, A30), e(0x10000, Vop3, 468, 1606, A31), // v_rcp_f16
    e(0x3ff, Vop1, 34, 1607, A7), e(0x3ff, Vop3, 354, 1607, A28), e(0x3c00, Vop1, 42, 1607, A9), e(0x3c00, Vop3, 426, 1607, A28), e(0x3c000, Vop1, 42, 1607, A10), e(0x3c000, Vop3, 426, 1607, A31), // v_rcp_f32
    e(0x11f, Vop1, 37, 1608, A19), e(0x3ff, Vop3, 357, 1608, A28), e(0x2e0, Vop1, 37, 1608, A32), e(0x3fc00, Vop1, 47, 1608, A19), e(0x3fc00, Vop3, 431, 1608, A28), // v_rcp_f64
    e(0x3ff, Vop1, 35, 1609, A7), e(0x3ff, Vop3, 355, 1609, A28), e(0x3c00, Vop1, 43, 1609, A9), e(0x3c00, Vop3, 427, 1609, A28), e(0x3c000, Vop1, 43, 1609, A10), e(0x3c000, Vop3, 427, 1609, A31), // v_rcp_iflag_f32
    e(0x3ffff, Vop1, 2, 1610, A0), // v_readfirstlane_b32
    e(0x3ff, Vop3, 649, 1611, A0), e(0x3fc00, Vop3, 864, 1611, A0), // v_readlane_b32
    e(0x3ff, Vop1, 71, 1612, A7), e(0x3ff, Vop3, 391, 1612, A28), e(0x3c00, Vop1, 94, 1612, A9), e(0x3c00, Vop3, 478, 1612, A28), e(0x3c000, Vop1, 94, 1612, A29), e(0x2c000, Vop3, 478, 1612, A30), e(0x10000, Vop3, 478, 1612, A31), // v_rndne_f16
    e(0x3ff, Vop1, 30, 1613, A7), e(0x3ff, Vop3, 350, 1613, A28), e(0x3c00, Vop1, 35, 1613, A9), e(0x3c00, Vop3, 419, 1613, A28), e(0x3c000, Vop1, 35, 1613, A10), e(0x3c000, Vop3, 419, 1613, A31), // v_rndne_f32
    e(0x3fd1f, Vop1, 25, 1614, A19), e(0x3ff, Vop3, 345, 1614, A28), e(0x2e0, Vop1, 25, 1614, A32), e(0x3fc00, Vop3, 409, 1614, A28), // v_rndne_f64
    e(0x3ff, Vop1, 63, 1615, A7), e(0x3ff, Vop3, 383, 1615, A28), e(0x3c00, Vop1, 86, 1615, A9), e(0x3c00, Vop3, 470, 1615, A28), e(0x3c000, Vop1, 86, 1615, A29), e(0x2c000, Vop3, 470, 1615, A30), e(0x10000, Vop3, 470, 1615, A31), // v_rsq_f16
    e(0x3ff, Vop1, 36, 1616, A7), e(0x3ff, Vop3, 356, 1616, A28), e(0x3c00, Vop1, 46, 1616, A9), e(0x3c00, Vop3, 430, 1616, A28), e(0x3c000, Vop1, 46, 1616, A10), e(0x3c000, Vop3, 430, 1616, A31), // v_rsq_f32
    e(0x11f, Vop1, 38, 1617, A19), e(0x3ff, Vop3, 358, 1617, A28), e(0x2e0, Vop1, 38, 1617, A32), e(0x3fc00, Vop1, 49, 1617, A19), e(0x3fc00, Vop3, 433, 1617, A28), // v_rsq_f64
    e(0x30000, Vop3, 641, 1618, A100), // v_s_exp_f16
    e(0x30000, Vop3, 640, 1619, A100), // v_s_exp_f32
    e(0x30000, Vop3, 643, 1620, A100), // v_s_log_f16
    e(0x30000, Vop3, 642, 1621, A100), // v_s_log_f32
    e(0x30000, Vop3, 645, 1622, A100), // v_s_rcp_f16
    e(0x30000, Vop3, 644, 1623, A100), // v_s_rcp_f32
    e(0x30000, Vop3, 647, 1624, A100), // v_s_rsq_f16
    e(0x30000, Vop3, 646, 1625, A100), // v_s_rsq_f32
    e(0x30000, Vop3, 649, 1626, A100), // v_s_sqrt_f16
    e(0x30000, Vop3, 648, 1627, A100), // v_s_sqrt_f32
    e(0x3ff, Vop3, 474, 1628, A12), e(0x3c00, Vop3, 347, 1628, A12), e(0x3c000, Vop3, 547, 1628, A13), // v_sad_hi_u8
    e(0x3ff, Vop3, 475, 1629, A12), e(0x3c00, Vop3, 348, 1629, A12), e(0x3c000, Vop3, 548, 1629, A13), // v_sad_u16
    e(0x3ff, Vop3, 476, 1630, A12), e(0x3c00, Vop3, 349, 1630, A12), e(0x3c000, Vop3, 549, 1630, A13), // v_sad_u32
    e(0x3ff, Vop3, 473, 1631, A12), e(0x3c00, Vop3, 346, 1631, A12), e(0x3c000, Vop3, 546, 1631, A13), // v_sad_u8
    e(0x3fe, Vop1, 79, 1632, A7), e(0x3fe, Vop3, 399, 1632, A19), e(0x3c00, Vop1, 98, 1632, A9), e(0x3c00, Vop3, 482, 1632, A19), e(0x3c000, Vop1, 98, 1632, A48), e(0x2c000, Vop3, 482, 1632, A113), e(0x10000, Vop3, 482, 1632, A10), // v_sat_pk_u8_i16
    e(0x3fe, Vop1, 55, 1633, A7), e(0x3fe, Vop3, 375, 1633, A19), // v_screen_partition_4se_b32
    e(0x3ff, Vop1, 73, 1634, A7), e(0x3ff, Vop3, 393, 1634, A28), e(0x3c00, Vop1, 96, 1634, A9), e(0x3c00, Vop3, 480, 1634, A28), e(0x3c000, Vop1, 96, 1634, A29), e(0x2c000, Vop3, 480, 1634, A30), e(0x10000, Vop3, 480, 1634, A31), // v_sin_f16
    e(0x3ff, Vop1, 41, 1635, A7), e(0x3ff, Vop3, 361, 1635, A28), e(0x3c00, Vop1, 53, 1635, A9), e(0x3c00, Vop3, 437, 1635, A28), e(0x3c000, Vop1, 53, 1635, A10), e(0x3c000, Vop3, 437, 1635, A31), // v_sin_f32
    e(0x80, Vop3p, 59, 1636, A0), // v_smfmac_f32_16x16x128_bf8_bf8
    e(0x80, Vop3p, 60, 1637, A0), // v_smfmac_f32_16x16x128_bf8_fp8
    e(0x80, Vop3p, 61, 1638, A0), // v_smfmac_f32_16x16x128_fp8_bf8
    e(0x80, Vop3p, 67, 1639, A0), // v_smfmac_f32_16x16x128_fp8_fp8
    e(0x2c0, Vop3p, 102, 1640, A0), // v_smfmac_f32_16x16x32_bf16
    e(0x2c0, Vop3p, 98, 1641, A0), // v_smfmac_f32_16x16x32_f16
    e(0x80, Vop3p, 57, 1642, A0), // v_smfmac_f32_16x16x64_bf16
    e(0xc0, Vop3p, 120, 1643, A0), // v_smfmac_f32_16x16x64_bf8_bf8
    e(0xc0, Vop3p, 121, 1644, A0), // v_smfmac_f32_16x16x64_bf8_fp8
    e(0x80, Vop3p, 90, 1645, A0), // v_smfmac_f32_16x16x64_f16
    e(0xc0, Vop3p, 122, 1646, A0), // v_smfmac_f32_16x16x64_fp8_bf8
    e(0xc0, Vop3p, 123, 1647, A0), // v_smfmac_f32_16x16x64_fp8_fp8
    e(0x2c0, Vop3p, 104, 1648, A0), // v_smfmac_f32_32x32x16_bf16
    e(0x2c0, Vop3p, 100, 1649, A0), // v_smfmac_f32_32x32x16_f16
    e(0x80, Vop3p, 70, 1650, A0), // v_smfmac_f32_32x32x32_bf16
    e(0xc0, Vop3p, 124, 1651, A0), // v_smfmac_f32_32x32x32_bf8_bf8
    e(0xc0, Vop3p, 125, 1652, A0), // v_smfmac_f32_32x32x32_bf8_fp8
    e(0x80, Vop3p, 91, 1653, A0), // v_smfmac_f32_32x32x32_f16
    e(0xc0, Vop3p, 126, 1654, A0), // v_smfmac_f32_32x32x32_fp8_bf8
    e(0xc0, Vop3p, 127, 1655, A0), // v_smfmac_f32_32x32x32_fp8_fp8
    e(0x80, Vop3p, 75, 1656, A0), // v_smfmac_f32_32x32x64_bf8_bf8
    e(0x80, Vop3p, 78, 1657, A0), // v_smfmac_f32_32x32x64_bf8_fp8
    e(0x80, Vop3p, 79, 1658, A0), // v_smfmac_f32_32x32x64_fp8_bf8
    e(0x80, Vop3p, 83, 1659, A0), // v_smfmac_f32_32x32x64_fp8_fp8
    e(0x80, Vop3p, 58, 1660, A0), // v_smfmac_i32_16x16x128_i8
    e(0x2c0, Vop3p, 106, 1661, A0), // v_smfmac_i32_16x16x64_i8
    e(0x2c0, Vop3p, 108, 1662, A0), // v_smfmac_i32_32x32x32_i8
    e(0x80, Vop3p, 71, 1663, A0), // v_smfmac_i32_32x32x64_i8
    e(0x3ff, Vop1, 62, 1664, A7), e(0x3ff, Vop3, 382, 1664, A28), e(0x3c00, Vop1, 85, 1664, A9), e(0x3c00, Vop3, 469, 1664, A28), e(0x3c000, Vop1, 85, 1664, A29), e(0x2c000, Vop3, 469, 1664, A30), e(0x10000, Vop3, 469, 1664, A31), // v_sqrt_f16
    e(0x3ff, Vop1, 39, 1665, A7), e(0x3ff, Vop3, 359, 1665, A28), e(0x3c00, Vop1, 51, 1665, A9), e(0x3c00, Vop3, 435, 1665, A28), e(0x3c000, Vop1, 51, 1665, A10), e(0x3c000, Vop3, 435, 1665, A31), // v_sqrt_f32
    e(0x11f, Vop1, 40, 1666, A19), e(0x3ff, Vop3, 360, 1666, A28), e(0x2e0, Vop1, 40, 1666, A32), e(0x3fc00, Vop1, 52, 1666, A19), e(0x3fc00, Vop3, 436, 1666, A28), // v_sqrt_f64
    e(0x1, Vop2, 29, 2230, A7), e(0x1, Vop3, 285, 2230, A8), e(0x3fe, Vop2, 29, 2231, A7), e(0x3fe, Vop3, 285, 2231, A8), e(0x3c00, Vop2, 41, 1667, A9), e(0x3c00, Vop3, 297, 1667, A8), e(0x3c000, Vop2, 33, 1667, A10), e(0x3c000, Vop3, 289, 1667, A11), // v_sub_co_ci_u32
    e(0x1, Vop2, 26, 2232, A7), e(0x1, Vop3, 282, 2232, A8), e(0x3fe, Vop2, 26, 1668, A7), e(0x3fe, Vop3, 282, 1668, A8), e(0x3c00, Vop3, 784, 1668, A12), e(0x3c000, Vop3, 769, 1668, A13), // v_sub_co_u32
    e(0x3ff, Vop2, 32, 1669, A7), e(0x3ff, Vop3, 288, 1669, A14), e(0x3c00, Vop2, 51, 1669, A9), e(0x3c00, Vop3, 307, 1669, A14), e(0x3c000, Vop2, 51, 1669, A15), e(0x2c000, Vop3, 307, 1669, A16), e(0x10000, Vop3, 307, 1669, A17), // v_sub_f16
    e(0x3ff, Vop2, 2, 1670, A7), e(0x3ff, Vop3, 258, 1670, A14), e(0x3c00, Vop2, 4, 1670, A9), e(0x3c00, Vop3, 260, 1670, A14), e(0x3c000, Vop2, 4, 1670, A10), e(0x3c000, Vop3, 260, 1670, A17), e(0x3c000, Vopd, 5, 2233, A0), // v_sub_f32
    e(0x3fe, Vop3, 671, 2234, A20), e(0x3c00, Vop3, 782, 1671, A20), e(0x2c000, Vop3, 782, 1671, A21), e(0x10000, Vop3, 782, 1671, A22), // v_sub_nc_i16
    e(0x3fe, Vop3, 669, 2235, A12), e(0x3c00, Vop3, 886, 1672, A12), e(0x3c000, Vop3, 805, 1672, A13), // v_sub_nc_i32
    e(0x3ff, Vop2, 39, 2236, A7), e(0x3ff, Vop3, 295, 2236, A8), e(0x3c00, Vop3, 772, 1673, A20), e(0x2c000, Vop3, 772, 1673, A21), e(0x10000, Vop3, 772, 1673, A22), // v_sub_nc_u16
    e(0x3fe, Vop2, 53, 2232, A7), e(0x3fe, Vop3, 309, 2232, A8), e(0x3c00, Vop2, 38, 1674, A9), e(0x3c00, Vop3, 294, 1674, A8), e(0x3c000, Vop2, 38, 1674, A10), e(0x3c000, Vop3, 294, 1674, A11), // v_sub_nc_u32
    e(0x1, Vop2, 30, 2237, A7), e(0x1, Vop3, 286, 2237, A8), e(0x3fe, Vop2, 30, 2238, A7), e(0x3fe, Vop3, 286, 2238, A8), e(0x3c00, Vop2, 42, 1675, A9), e(0x3c00, Vop3, 298, 1675, A8), e(0x3c000, Vop2, 34, 1675, A10), e(0x3c000, Vop3, 290, 1675, A11), // v_subrev_co_ci_u32
    e(0x1, Vop2, 27, 2239, A7), e(0x1, Vop3, 283, 2239, A8), e(0x3fe, Vop2, 27, 1676, A7), e(0x3fe, Vop3, 283, 1676, A8), e(0x3c00, Vop3, 793, 1676, A12), e(0x3c000, Vop3, 770, 1676, A13), // v_subrev_co_u32
    e(0x3ff, Vop2, 33, 1677, A7), e(0x3ff, Vop3, 289, 1677, A14), e(0x3c00, Vop2, 52, 1677, A9), e(0x3c00, Vop3, 308, 1677, A14), e(0x3c000, Vop2, 52, 1677, A15), e(0x2c000, Vop3, 308, 1677, A16), e(0x10000, Vop3, 308, 1677, A17), // v_subrev_f16
    e(0x3ff, Vop2, 3, 1678, A7), e(0x3ff, Vop3, 259, 1678, A14), e(0x3c00, Vop2, 5, 1678, A9), e(0x3c00, Vop3, 261, 1678, A14), e(0x3c000, Vop2, 5, 1678, A10), e(0x3c000, Vop3, 261, 1678, A17), e(0x3c000, Vopd, 6, 2240, A0), // v_subrev_f32
    e(0x3ff, Vop2, 40, 2241, A7), e(0x3ff, Vop3, 296, 2241, A8), // v_subrev_nc_u16
    e(0x3fe, Vop2, 54, 2239, A7), e(0x3fe, Vop3, 310, 2239, A8), e(0x3c00, Vop2, 39, 1680, A9), e(0x3c00, Vop3, 295, 1680, A8), e(0x3c000, Vop2, 39, 1680, A10), e(0x3c000, Vop3, 295, 1680, A11), // v_subrev_nc_u32
    e(0x2c000, Vop1, 102, 1681, A114), // v_swap_b16
    e(0x3fe, Vop1, 81, 1682, A0), e(0x3fc00, Vop1, 101, 1682, A0), // v_swap_b32
    e(0x3fc00, Vop1, 104, 1683, A0), // v_swaprel_b32
    e(0x30000, Vop3p, 83, 1684, A115), // v_swmmac_bf16_16x16x32_bf16
    e(0x30000, Vop3p, 82, 1685, A115), // v_swmmac_f16_16x16x32_f16
    e(0x30000, Vop3p, 81, 1686, A115), // v_swmmac_f32_16x16x32_bf16
    e(0x30000, Vop3p, 90, 1687, A116), // v_swmmac_f32_16x16x32_bf8_bf8
    e(0x30000, Vop3p, 89, 1688, A116), // v_swmmac_f32_16x16x32_bf8_fp8
    e(0x30000, Vop3p, 80, 1689, A115), // v_swmmac_f32_16x16x32_f16
    e(0x30000, Vop3p, 88, 1690, A116), // v_swmmac_f32_16x16x32_fp8_bf8
    e(0x30000, Vop3p, 87, 1691, A116), // v_swmmac_f32_16x16x32_fp8_fp8
    e(0x30000, Vop3p, 85, 1692, A117), // v_swmmac_i32_16x16x32_iu4
    e(0x30000, Vop3p, 84, 1693, A117), // v_swmmac_i32_16x16x32_iu8
    e(0x30000, Vop3p, 86, 1694, A118), // v_swmmac_i32_16x16x64_iu4
    e(0x3ff, Vop3, 658, 1695, A100), e(0x3c00, Vop3, 372, 1695, A100), e(0x3c000, Vop3, 815, 1695, A100), // v_trig_preop_f64
    e(0x3ff, Vop1, 70, 1696, A7), e(0x3ff, Vop3, 390, 1696, A28), e(0x3c00, Vop1, 93, 1696, A9), e(0x3c00, Vop3, 477, 1696, A28), e(0x3c000, Vop1, 93, 1696, A29), e(0x2c000, Vop3, 477, 1696, A30), e(0x10000, Vop3, 477, 1696, A31), // v_trunc_f16
    e(0x3ff, Vop1, 28, 1697, A7), e(0x3ff, Vop3, 348, 1697, A28), e(0x3c00, Vop1, 33, 1697, A9), e(0x3c00, Vop3, 417, 1697, A28), e(0x3c000, Vop1, 33, 1697, A10), e(0x3c000, Vop3, 417, 1697, A31), // v_trunc_f32
    e(0x3fd1f, Vop1, 23, 1698, A19), e(0x3ff, Vop3, 343, 1698, A28), e(0x2e0, Vop1, 23, 1698, A32), e(0x3fc00, Vop3, 407, 1698, A28), // v_trunc_f64
    e(0xc000, Vop3p, 67, 1699, A119), // v_wmma_bf16_16x16x16_bf16
    e(0x30000, Vop3p, 67, 1699, A120), // v_wmma_bf16_16x16x16_bf16_gfx12
    e(0xc000, Vop3p, 66, 1701, A119), // v_wmma_f16_16x16x16_f16
    e(0x30000, Vop3p, 66, 1701, A120), // v_wmma_f16_16x16x16_f16_gfx12
    e(0xc000, Vop3p, 65, 1703, A120), // v_wmma_f32_16x16x16_bf16
    e(0x30000, Vop3p, 65, 1703, A120), // v_wmma_f32_16x16x16_bf16_gfx12
    e(0x30000, Vop3p, 73, 2242, A121), // v_wmma_f32_16x16x16_bf8_bf8_gfx12
    e(0x30000, Vop3p, 72, 2243, A121), // v_wmma_f32_16x16x16_bf8_fp8_gfx12
    e(0xc000, Vop3p, 64, 1707, A120), // v_wmma_f32_16x16x16_f16
    e(0x30000, Vop3p, 64, 1707, A120), // v_wmma_f32_16x16x16_f16_gfx12
    e(0x30000, Vop3p, 71, 2244, A121), // v_wmma_f32_16x16x16_fp8_bf8_gfx12
    e(0x30000, Vop3p, 70, 2245, A121), // v_wmma_f32_16x16x16_fp8_fp8_gfx12
    e(0xc000, Vop3p, 69, 1711, A85), // v_wmma_i32_16x16x16_iu4
    e(0x30000, Vop3p, 69, 1711, A118), // v_wmma_i32_16x16x16_iu4_gfx12
    e(0xc000, Vop3p, 68, 1713, A85), // v_wmma_i32_16x16x16_iu8
    e(0x30000, Vop3p, 68, 1713, A118), // v_wmma_i32_16x16x16_iu8_gfx12
    e(0x30000, Vop3p, 74, 2246, A118), // v_wmma_i32_16x16x32_iu4_gfx12
    e(0x3ff, Vop3, 650, 1716, A0), e(0x3fc00, Vop3, 865, 1716, A0), // v_writelane_b32
    e(0x3fe, Vop3, 499, 1717, A0), e(0x3c00, Vop3, 837, 1717, A0), e(0x3c000, Vop3, 581, 1717, A6), // v_xad_u32
    e(0x2f8, Vop2, 61, 1718, A7), e(0x2f8, Vop3, 317, 1718, A19), e(0x3c00, Vop2, 30, 1718, A9), e(0x3c00, Vop3, 286, 1718, A19), e(0x3c000, Vop2, 30, 1718, A10), e(0x3c000, Vop3, 286, 1718, A10), // v_xnor_b32
    e(0x3c00, Vop3, 376, 1719, A0), e(0x3c000, Vop3, 576, 1719, A6), // v_xor3_b32
    e(0x2c000, Vop3, 868, 1720, A26), e(0x10000, Vop3, 868, 1720, A6), // v_xor_b16
    e(0x3ff, Vop2, 21, 1721, A7), e(0x3ff, Vop3, 277, 1721, A19), e(0x3c00, Vop2, 29, 1721, A9), e(0x3c00, Vop3, 285, 1721, A19), e(0x3c000, Vop2, 29, 1721, A10), e(0x3c000, Vop3, 285, 1721, A10), // v_xor_b32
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
buffer_store_lds_b32buffer_wbinvl1buffer_wbinvl1_volbuffer_wbl2ds_add_f32ds_add_f64\
ds_add_gs_reg_rtnds_add_rtn_f32ds_add_rtn_f64ds_add_rtn_u32ds_add_rtn_u64ds_add_src2_f32\
ds_add_src2_u32ds_add_src2_u64ds_add_u32ds_add_u64ds_and_b32ds_and_b64\
ds_and_rtn_b32ds_and_rtn_b64ds_and_src2_b32ds_and_src2_b64ds_appendds_bpermute_b32\
ds_bpermute_fi_b32ds_bvh_stack_push8_pop1_rtn_b32ds_bvh_stack_push8_pop2_rtn_b64ds_bvh_stack_rtn_b32ds_cmpstore_b32ds_cmpstore_b64\
ds_cmpstore_f32ds_cmpstore_f64ds_cmpstore_rtn_b32ds_cmpstore_rtn_b64ds_cmpstore_rtn_f32ds_cmpstore_rtn_f64\
ds_cond_sub_rtn_u32ds_cond_sub_u32ds_condxchg32_rtn_b64ds_consumeds_dec_rtn_u32ds_dec_rtn_u64\
ds_dec_src2_u32ds_dec_src2_u64ds_dec_u32ds_dec_u64ds_gws_barrierds_gws_init\
ds_gws_sema_brds_gws_sema_pds_gws_sema_release_allds_gws_sema_vds_inc_rtn_u32ds_inc_rtn_u64\
ds_inc_src2_u32ds_inc_src2_u64ds_inc_u32ds_inc_u64ds_load_2addr_b32ds_load_2addr_b64\
ds_load_2addr_stride64_b32ds_load_2addr_stride64_b64ds_load_addtid_b32ds_load_b128ds_load_b32ds_load_b64\
ds_load_b64_tr_b16ds_load_b64_tr_b4ds_load_b64_tr_b8ds_load_b96ds_load_b96_tr_b6ds_load_i16\
ds_load_i8ds_load_i8_d16ds_load_i8_d16_hids_load_u16ds_load_u16_d16ds_load_u16_d16_hi\
ds_load_u8ds_load_u8_d16ds_load_u8_d16_hids_max_f32ds_max_f64ds_max_i32\
ds_max_i64ds_max_rtn_f32ds_max_rtn_f64ds_max_rtn_i32ds_max_rtn_i64ds_max_rtn_u32\
ds_max_rtn_u64ds_max_src2_f32ds_max_src2_f64ds_max_src2_i32ds_max_src2_i64ds_max_src2_u32\
ds_max_src2_u64ds_max_u32ds_max_u64ds_min_f32ds_min_f64ds_min_i32\
ds_min_i64ds_min_rtn_f32ds_min_rtn_f64ds_min_rtn_i32ds_min_rtn_i64ds_min_rtn_u32\
ds_min_rtn_u64ds_min_src2_f32ds_min_src2_f64ds_min_src2_i32ds_min_src2_i64ds_min_src2_u32\
ds_min_src2_u64ds_min_u32ds_min_u64ds_mskor_b32ds_mskor_b64ds_mskor_rtn_b32\
ds_mskor_rtn_b64ds_nopds_or_b32ds_or_b64ds_or_rtn_b32ds_or_rtn_b64\
ds_or_src2_b32ds_or_src2_b64ds_ordered_countds_permute_b32ds_pk_add_bf16ds_pk_add_f16\
ds_pk_add_rtn_bf16ds_pk_add_rtn_f16ds_rsub_rtn_u32ds_rsub_rtn_u64ds_rsub_src2_u32ds_rsub_src2_u64\
ds_rsub_u32ds_rsub_u64ds_store_2addr_b32ds_store_2addr_b64ds_store_2addr_stride64_b32ds_store_2addr_stride64_b64\
ds_store_addtid_b32ds_store_b128ds_store_b16ds_store_b16_d16_hids_store_b32ds_store_b64\
ds_store_b8ds_store_b8_d16_hids_store_b96ds_storexchg_2addr_rtn_b32ds_storexchg_2addr_rtn_b64ds_storexchg_2addr_stride64_rtn_b32\
ds_storexchg_2addr_stride64_rtn_b64ds_storexchg_rtn_b32ds_storexchg_rtn_b64ds_sub_clamp_rtn_u32ds_sub_clamp_u32ds_sub_gs_reg_rtn\
ds_sub_rtn_u32ds_sub_rtn_u64ds_sub_src2_u32ds_sub_src2_u64ds_sub_u32ds_sub_u64\
ds_swizzle_b32ds_wrap_rtn_b32ds_write_src2_b32ds_write_src2_b64ds_xor_b32ds_xor_b64\
ds_xor_rtn_b32ds_xor_rtn_b64ds_xor_src2_b32ds_xor_src2_b64expflat_atomic_add_f32\
flat_atomic_add_f64flat_atomic_add_u32flat_atomic_add_u64flat_atomic_and_b32flat_atomic_and_b64flat_atomic_cmpswap_b32\
flat_atomic_cmpswap_b64flat_atomic_cmpswap_f32flat_atomic_cmpswap_f64flat_atomic_cond_sub_u32flat_atomic_csub_u32flat_atomic_dec_u32\
flat_atomic_dec_u64flat_atomic_inc_u32flat_atomic_inc_u64flat_atomic_max_f32flat_atomic_max_f64flat_atomic_max_i32\
flat_atomic_max_i64flat_atomic_max_u32flat_atomic_max_u64flat_atomic_min_f32flat_atomic_min_f64flat_atomic_min_i32\
flat_atomic_min_i64flat_atomic_min_u32flat_atomic_min_u64flat_atomic_or_b32flat_atomic_or_b64flat_atomic_pk_add_bf16\
flat_atomic_pk_add_f16flat_atomic_sub_u32flat_atomic_sub_u64flat_atomic_swap_b32flat_atomic_swap_b64flat_atomic_xor_b32\
flat_atomic_xor_b64flat_load_b128flat_load_b32flat_load_b64flat_load_b96flat_load_d16_b16\
flat_load_d16_hi_b16flat_load_d16_hi_i8flat_load_d16_hi_u8flat_load_d16_i8flat_load_d16_u8flat_load_i16\
flat_load_i8flat_load_u16flat_load_u8flat_store_b128flat_store_b16flat_store_b32\
flat_store_b64flat_store_b8flat_store_b96flat_store_d16_hi_b16flat_store_d16_hi_b8global_atomic_add_f32\
global_atomic_add_f64global_atomic_add_u32global_atomic_add_u64global_atomic_and_b32global_atomic_and_b64global_atomic_cmpswap_b32\
global_atomic_cmpswap_b64global_atomic_cmpswap_f32global_atomic_cmpswap_f64global_atomic_cond_sub_u32global_atomic_csub_u32global_atomic_dec_u32\
global_atomic_dec_u64global_atomic_inc_u32global_atomic_inc_u64global_atomic_max_f32global_atomic_max_f64global_atomic_max_i32\
global_atomic_max_i64global_atomic_max_u32global_atomic_max_u64global_atomic_min_f32global_atomic_min_f64global_atomic_min_i32\
global_atomic_min_i64global_atomic_min_u32global_atomic_min_u64global_atomic_or_b32global_atomic_or_b64global_atomic_ordered_add_b64\
global_atomic_pk_add_bf16global_atomic_pk_add_f16global_atomic_sub_u32global_atomic_sub_u64global_atomic_swap_b32global_atomic_swap_b64\
global_atomic_xor_b32global_atomic_xor_b64global_invglobal_load_addtid_b32global_load_b128global_load_b32\
global_load_b64global_load_b96global_load_blockglobal_load_d16_b16global_load_d16_hi_b16global_load_d16_hi_i8\
global_load_d16_hi_u8global_load_d16_i8global_load_d16_u8global_load_i16global_load_i8global_load_lds_b128\
global_load_lds_b32global_load_lds_b96global_load_lds_i16global_load_lds_i8global_load_lds_u16global_load_lds_u8\
global_load_tr_b128global_load_tr_b64global_load_u16global_load_u8global_store_addtid_b32global_store_b128\
global_store_b16global_store_b32global_store_b64global_store_b8global_store_b96global_store_block\
global_store_d16_hi_b16global_store_d16_hi_b8global_wbglobal_wbinvimage_atomic_addimage_atomic_add_flt\
image_atomic_andimage_atomic_cmpswapimage_atomic_decimage_atomic_fcmpswapimage_atomic_fmaximage_atomic_fmin\
image_atomic_incimage_atomic_orimage_atomic_pk_add_bf16image_atomic_pk_add_f16image_atomic_smaximage_atomic_smin\
image_atomic_subimage_atomic_swapimage_atomic_umaximage_atomic_uminimage_atomic_xorimage_bvh64_intersect_ray\
image_bvh8_intersect_rayimage_bvh_dual_intersect_rayimage_bvh_intersect_rayimage_gather4image_gather4_bimage_gather4_b_cl\
image_gather4_b_cl_oimage_gather4_b_oimage_gather4_cimage_gather4_c_bimage_gather4_c_b_climage_gather4_c_b_cl_o\
image_gather4_c_b_oimage_gather4_c_climage_gather4_c_cl_oimage_gather4_c_limage_gather4_c_l_oimage_gather4_c_lz\
image_gather4_c_lz_oimage_gather4_c_oimage_gather4_climage_gather4_cl_oimage_gather4_limage_gather4_l_o\
image_gather4_lzimage_gather4_lz_oimage_gather4_oimage_gather4himage_get_lodimage_get_resinfo\
image_loadimage_load_mipimage_load_mip_pckimage_load_mip_pck_sgnimage_load_pckimage_load_pck_sgn\
image_msaa_loadimage_sampleimage_sample_bimage_sample_b_climage_sample_b_cl_oimage_sample_b_o\
image_sample_cimage_sample_c_bimage_sample_c_b_climage_sample_c_b_cl_oimage_sample_c_b_oimage_sample_c_cd\
image_sample_c_cd_climage_sample_c_cd_cl_g16image_sample_c_cd_cl_oimage_sample_c_cd_cl_o_g16image_sample_c_cd_g16image_sample_c_cd_o\
image_sample_c_cd_o_g16image_sample_c_climage_sample_c_cl_oimage_sample_c_dimage_sample_c_d_climage_sample_c_d_cl_g16\
image_sample_c_d_cl_oimage_sample_c_d_cl_o_g16image_sample_c_d_g16image_sample_c_d_oimage_sample_c_d_o_g16image_sample_c_l\
image_sample_c_l_oimage_sample_c_lzimage_sample_c_lz_oimage_sample_c_oimage_sample_cdimage_sample_cd_cl\
image_sample_cd_cl_g16image_sample_cd_cl_oimage_sample_cd_cl_o_g16image_sample_cd_g16image_sample_cd_oimage_sample_cd_o_g16\
image_sample_climage_sample_cl_oimage_sample_dimage_sample_d_climage_sample_d_cl_g16image_sample_d_cl_o\
image_sample_d_cl_o_g16image_sample_d_g16image_sample_d_oimage_sample_d_o_g16image_sample_limage_sample_l_o\
image_sample_lzimage_sample_lz_oimage_sample_oimage_storeimage_store_mipimage_store_mip_pck\
image_store_pcklds_direct_loadlds_param_loads_abs_i32s_absdiff_i32s_add_f16\
s_add_f32s_add_i32s_add_nc_u64s_add_u32s_addc_u32s_addk_i32\
s_alloc_vgprs_and_b32s_and_b64s_and_not0_saveexec_b32s_and_not0_saveexec_b64s_and_not0_wrexec_b32\
s_and_not0_wrexec_b64s_and_not1_b32s_and_not1_b64s_and_not1_saveexec_b32s_and_not1_saveexec_b64s_and_not1_wrexec_b32\
s_and_not1_wrexec_b64s_and_saveexec_b32s_and_saveexec_b64s_ashr_i32s_ashr_i64s_atc_probe\
s_atc_probe_buffers_atomic_add_u32s_atomic_add_u64s_atomic_and_b32s_atomic_and_b64s_atomic_cmpswap_b32\
s_atomic_cmpswap_b64s_atomic_dec_u32s_atomic_dec_u64s_atomic_inc_u32s_atomic_inc_u64s_atomic_max_i32\
s_atomic_max_i64s_atomic_max_u32s_atomic_max_u64s_atomic_min_i32s_atomic_min_i64s_atomic_min_u32\
s_atomic_min_u64s_atomic_or_b32s_atomic_or_b64s_atomic_sub_u32s_atomic_sub_u64s_atomic_swap_b32\
s_atomic_swap_b64s_atomic_xor_b32s_atomic_xor_b64s_barriers_barrier_inits_barrier_join\
s_barrier_leaves_barrier_signals_barrier_signal_isfirsts_barrier_waits_bcnt0_i32_b32s_bcnt0_i32_b64\
s_bcnt1_i32_b32s_bcnt1_i32_b64s_bfe_i32s_bfe_i64s_bfe_u32s_bfe_u64\
s_bfm_b32s_bfm_b64s_bitcmp0_b32s_bitcmp0_b64s_bitcmp1_b32s_bitcmp1_b64\
s_bitreplicate_b64_b32s_bitset0_b32s_bitset0_b64s_bitset1_b32s_bitset1_b64s_branch\
s_brev_b32s_brev_b64s_buffer_atomic_add_u32s_buffer_atomic_add_u64s_buffer_atomic_and_b32s_buffer_atomic_and_b64\
s_buffer_atomic_cmpswap_b32s_buffer_atomic_cmpswap_b64s_buffer_atomic_dec_u32s_buffer_atomic_dec_u64s_buffer_atomic_inc_u32s_buffer_atomic_inc_u64\
s_buffer_atomic_max_i32s_buffer_atomic_max_i64s_buffer_atomic_max_u32s_buffer_atomic_max_u64s_buffer_atomic_min_i32s_buffer_atomic_min_i64\
s_buffer_atomic_min_u32s_buffer_atomic_min_u64s_buffer_atomic_or_b32s_buffer_atomic_or_b64s_buffer_atomic_sub_u32s_buffer_atomic_sub_u64\
s_buffer_atomic_swap_b32s_buffer_atomic_swap_b64s_buffer_atomic_xor_b32s_buffer_atomic_xor_b64s_buffer_load_b128s_buffer_load_b256\
s_buffer_load_b32s_buffer_load_b512s_buffer_load_b64s_buffer_load_b96s_buffer_load_i16s_buffer_load_i8\
s_buffer_load_u16s_buffer_load_u8s_buffer_prefetch_datas_buffer_store_b128s_buffer_store_b32s_buffer_store_b64\
s_call_b64s_cbranch_cdbgsyss_cbranch_cdbgsys_and_users_cbranch_cdbgsys_or_users_cbranch_cdbgusers_cbranch_execnz\
s_cbranch_execzs_cbranch_g_forks_cbranch_i_forks_cbranch_joins_cbranch_scc0s_cbranch_scc1\
s_cbranch_vccnzs_cbranch_vcczs_ceil_f16s_ceil_f32s_clauses_cls_i32\
s_cls_i32_i64s_clz_i32_u32s_clz_i32_u64s_cmov_b32s_cmov_b64s_cmovk_i32\
s_cmp_eq_f16s_cmp_eq_f32s_cmp_eq_i32s_cmp_eq_u32s_cmp_eq_u64s_cmp_ge_f16\
s_cmp_ge_f32s_cmp_ge_i32s_cmp_ge_u32s_cmp_gt_f16s_cmp_gt_f32s_cmp_gt_i32\
s_cmp_gt_u32s_cmp_le_f16s_cmp_le_f32s_cmp_le_i32s_cmp_le_u32s_cmp_lg_f16\
s_cmp_lg_f32s_cmp_lg_i32s_cmp_lg_u32s_cmp_lg_u64s_cmp_lt_f16s_cmp_lt_f32\
s_cmp_lt_i32s_cmp_lt_u32s_cmp_neq_f16s_cmp_neq_f32s_cmp_nge_f16s_cmp_nge_f32\
s_cmp_ngt_f16s_cmp_ngt_f32s_cmp_nle_f16s_cmp_nle_f32s_cmp_nlg_f16s_cmp_nlg_f32\
s_cmp_nlt_f16s_cmp_nlt_f32s_cmp_o_f16s_cmp_o_f32s_cmp_u_f16s_cmp_u_f32\
s_cmpk_eq_i32s_cmpk_eq_u32s_cmpk_ge_i32s_cmpk_ge_u32s_cmpk_gt_i32s_cmpk_gt_u32\
s_cmpk_le_i32s_cmpk_le_u32s_cmpk_lg_i32s_cmpk_lg_u32s_cmpk_lt_i32s_cmpk_lt_u32\
s_code_ends_cselect_b32s_cselect_b64s_ctz_i32_b32s_ctz_i32_b64s_cvt_f16_f32\
s_cvt_f32_f16s_cvt_f32_i32s_cvt_f32_u32s_cvt_hi_f32_f16s_cvt_i32_f32s_cvt_pk_rtz_f16_f32\
s_cvt_u32_f32s_dcache_discards_dcache_discard_x2s_dcache_invs_dcache_inv_vols_dcache_wb\
s_dcache_wb_vols_decperflevels_delay_alus_denorm_modes_endpgms_endpgm_ordered_ps_done\
s_endpgm_saveds_ff0_i32_b32s_ff0_i32_b64s_floor_f16s_floor_f32s_fmaak_f32\
s_fmac_f16s_fmac_f32s_fmamk_f32s_get_barrier_states_get_waveid_in_workgroups_getpc_b64\
s_getreg_b32s_gl1_invs_icache_invs_incperflevels_load_b128s_load_b256\
s_load_b32s_load_b512s_load_b64s_load_b96s_load_i16s_load_i8\
s_load_u16s_load_u8s_lshl1_add_u32s_lshl2_add_u32s_lshl3_add_u32s_lshl4_add_u32\
s_lshl_b32s_lshl_b64s_lshr_b32s_lshr_b64s_max_f16s_max_f32\
s_max_i32s_max_u32s_maximum_f16s_maximum_f32s_memrealtimes_memtime\
s_min_f16s_min_f32s_min_i32s_min_u32s_minimum_f16s_minimum_f32\
s_mov_b32s_mov_b64s_movk_i32s_movreld_b32s_movreld_b64s_movrels_b32\
s_movrels_b64s_movrelsd_2_b32s_mul_f16s_mul_f32s_mul_hi_i32s_mul_hi_u32\
s_mul_i32s_mul_u64s_mulk_i32s_nand_b32s_nand_b64s_nand_saveexec_b32\
s_nand_saveexec_b64s_nops_nor_b32s_nor_b64s_nor_saveexec_b32s_nor_saveexec_b64\
s_not_b32s_not_b64s_or_b32s_or_b64s_or_not0_saveexec_b32s_or_not0_saveexec_b64\
s_or_not1_b32s_or_not1_b64s_or_not1_saveexec_b32s_or_not1_saveexec_b64s_or_saveexec_b32s_or_saveexec_b64\
s_pack_hh_b32_b16s_pack_hl_b32_b16s_pack_lh_b32_b16s_pack_ll_b32_b16s_prefetch_datas_prefetch_data_pc_rel\
s_prefetch_insts_prefetch_inst_pc_rels_quadmask_b32s_quadmask_b64s_rfe_b64s_rfe_restore_b64\
s_rndne_f16s_rndne_f32s_round_modes_scratch_load_b128s_scratch_load_b32s_scratch_load_b64\
s_scratch_store_b128s_scratch_store_b32s_scratch_store_b64s_sendmsgs_sendmsg_rtn_b32s_sendmsg_rtn_b64\
s_sendmsghalts_set_gpr_idx_idxs_set_gpr_idx_modes_set_gpr_idx_offs_set_gpr_idx_ons_set_inst_prefetch_distance\
s_sethalts_setkills_setpc_b64s_setprios_setreg_b32s_setreg_imm32_b32\
s_setvskips_sext_i32_i16s_sext_i32_i8s_sleeps_sleep_vars_store_b128\
s_store_b32s_store_b64s_sub_f16s_sub_f32s_sub_i32s_sub_nc_u64\
s_sub_u32s_subb_u32s_subvector_loop_begins_subvector_loop_ends_swappc_b64s_trap\
s_trunc_f16s_trunc_f32s_ttracedatas_ttracedata_imms_versions_wait_bvhcnt\
s_wait_dscnts_wait_events_wait_expcnts_wait_idles_wait_kmcnts_wait_loadcnt\
s_wait_loadcnt_dscnts_wait_samplecnts_wait_storecnts_wait_storecnt_dscnts_waitcnts_waitcnt_depctr\
s_waitcnt_expcnts_waitcnt_lgkmcnts_waitcnt_vmcnts_waitcnt_vscnts_wakeups_wqm_b32\
s_wqm_b64s_xnor_b32s_xnor_b64s_xnor_saveexec_b32s_xnor_saveexec_b64s_xor_b32\
s_xor_b64s_xor_saveexec_b32s_xor_saveexec_b64scratch_load_b128scratch_load_b32scratch_load_b64\
scratch_load_b96scratch_load_blockscratch_load_d16_b16scratch_load_d16_hi_b16scratch_load_d16_hi_i8scratch_load_d16_hi_u8\
scratch_load_d16_i8scratch_load_d16_u8scratch_load_i16scratch_load_i8scratch_load_lds_b32scratch_load_lds_i16\
scratch_load_lds_i8scratch_load_lds_u16scratch_load_lds_u8scratch_load_u16scratch_load_u8scratch_store_b128\
scratch_store_b16scratch_store_b32scratch_store_b64scratch_store_b8scratch_store_b96scratch_store_block\
scratch_store_d16_hi_b16scratch_store_d16_hi_b8tbuffer_load_d16_format_xtbuffer_load_d16_format_x_unpackedtbuffer_load_d16_format_xytbuffer_load_d16_format_xy_unpacked\
tbuffer_load_d16_format_xyztbuffer_load_d16_format_xyz_unpackedtbuffer_load_d16_format_xyzwtbuffer_load_d16_format_xyzw_unpackedtbuffer_load_format_xtbuffer_load_format_xy\
tbuffer_load_format_xyztbuffer_load_format_xyzwtbuffer_store_d16_format_xtbuffer_store_d16_format_x_unpackedtbuffer_store_d16_format_xytbuffer_store_d16_format_xy_unpacked\
tbuffer_store_d16_format_xyztbuffer_store_d16_format_xyz_unpackedtbuffer_store_d16_format_xyzwtbuffer_store_d16_format_xyzw_unpackedtbuffer_store_format_xtbuffer_store_format_xy\
tbuffer_store_format_xyztbuffer_store_format_xyzwv_accvgpr_mov_b32v_accvgpr_read_b32v_accvgpr_write_b32v_add3_u32\
v_add_co_ci_u32v_add_co_u32v_add_f16v_add_f32v_add_f64v_add_lshl_u32\
v_add_nc_i16v_add_nc_i32v_add_nc_u16v_add_nc_u32v_alignbit_b32v_alignbyte_b32\
v_and_b16v_and_b32v_and_or_b32v_ashr_pk_i8_i32v_ashr_pk_u8_i32v_ashrrev_i16\
v_ashrrev_i32v_ashrrev_i64v_bcnt_u32_b32v_bfe_i32v_bfe_u32v_bfi_b32\
v_bfm_b32v_bfrev_b32v_bitop3_b16v_bitop3_b32v_ceil_f16v_ceil_f32\
v_ceil_f64v_clrexcpv_cls_i32v_clz_i32_u32v_cmp_class_f16v_cmp_class_f32\
v_cmp_class_f64v_cmp_eq_f16v_cmp_eq_f32v_cmp_eq_f64v_cmp_eq_i16v_cmp_eq_i32\
v_cmp_eq_i64v_cmp_eq_u16v_cmp_eq_u32v_cmp_eq_u64v_cmp_f_f16v_cmp_f_f32\
v_cmp_f_f64v_cmp_f_i16v_cmp_f_i32v_cmp_f_i64v_cmp_f_u16v_cmp_f_u32\
v_cmp_f_u64v_cmp_ge_f16v_cmp_ge_f32v_cmp_ge_f64v_cmp_ge_i16v_cmp_ge_i32\
v_cmp_ge_i64v_cmp_ge_u16v_cmp_ge_u32v_cmp_ge_u64v_cmp_gt_f16v_cmp_gt_f32\
v_cmp_gt_f64v_cmp_gt_i16v_cmp_gt_i32v_cmp_gt_i64v_cmp_gt_u16v_cmp_gt_u32\
v_cmp_gt_u64v_cmp_le_f16v_cmp_le_f32v_cmp_le_f64v_cmp_le_i16v_cmp_le_i32\
v_cmp_le_i64v_cmp_le_u16v_cmp_le_u32v_cmp_le_u64v_cmp_lg_f16v_cmp_lg_f32\
v_cmp_lg_f64v_cmp_lt_f16v_cmp_lt_f32v_cmp_lt_f64v_cmp_lt_i16v_cmp_lt_i32\
v_cmp_lt_i64v_cmp_lt_u16v_cmp_lt_u32v_cmp_lt_u64v_cmp_ne_i16v_cmp_ne_i32\
v_cmp_ne_i64v_cmp_ne_u16v_cmp_ne_u32v_cmp_ne_u64v_cmp_neq_f16v_cmp_neq_f32\
v_cmp_neq_f64v_cmp_nge_f16v_cmp_nge_f32v_cmp_nge_f64v_cmp_ngt_f16v_cmp_ngt_f32\
v_cmp_ngt_f64v_cmp_nle_f16v_cmp_nle_f32v_cmp_nle_f64v_cmp_nlg_f16v_cmp_nlg_f32\
v_cmp_nlg_f64v_cmp_nlt_f16v_cmp_nlt_f32v_cmp_nlt_f64v_cmp_o_f16v_cmp_o_f32\
v_cmp_o_f64v_cmp_t_f16v_cmp_t_f32v_cmp_t_f64v_cmp_t_i16v_cmp_t_i32\
v_cmp_t_i64v_cmp_t_u16v_cmp_t_u32v_cmp_t_u64v_cmp_u_f16v_cmp_u_f32\
v_cmp_u_f64v_cmpx_class_f16v_cmpx_class_f32v_cmpx_class_f64v_cmpx_eq_f16v_cmpx_eq_f32\
v_cmpx_eq_f64v_cmpx_eq_i16v_cmpx_eq_i32v_cmpx_eq_i64v_cmpx_eq_u16v_cmpx_eq_u32\
v_cmpx_eq_u64v_cmpx_f_f16v_cmpx_f_f32v_cmpx_f_f64v_cmpx_f_i16v_cmpx_f_i32\
v_cmpx_f_i64v_cmpx_f_u16v_cmpx_f_u32v_cmpx_f_u64v_cmpx_ge_f16v_cmpx_ge_f32\
v_cmpx_ge_f64v_cmpx_ge_i16v_cmpx_ge_i32v_cmpx_ge_i64v_cmpx_ge_u16v_cmpx_ge_u32\
v_cmpx_ge_u64v_cmpx_gt_f16v_cmpx_gt_f32v_cmpx_gt_f64v_cmpx_gt_i16v_cmpx_gt_i32\
v_cmpx_gt_i64v_cmpx_gt_u16v_cmpx_gt_u32v_cmpx_gt_u64v_cmpx_le_f16v_cmpx_le_f32\
v_cmpx_le_f64v_cmpx_le_i16v_cmpx_le_i32v_cmpx_le_i64v_cmpx_le_u16v_cmpx_le_u32\
v_cmpx_le_u64v_cmpx_lg_f16v_cmpx_lg_f32v_cmpx_lg_f64v_cmpx_lt_f16v_cmpx_lt_f32\
v_cmpx_lt_f64v_cmpx_lt_i16v_cmpx_lt_i32v_cmpx_lt_i64v_cmpx_lt_u16v_cmpx_lt_u32\
v_cmpx_lt_u64v_cmpx_ne_i16v_cmpx_ne_i32v_cmpx_ne_i64v_cmpx_ne_u16v_cmpx_ne_u32\
v_cmpx_ne_u64v_cmpx_neq_f16v_cmpx_neq_f32v_cmpx_neq_f64v_cmpx_nge_f16v_cmpx_nge_f32\
v_cmpx_nge_f64v_cmpx_ngt_f16v_cmpx_ngt_f32v_cmpx_ngt_f64v_cmpx_nle_f16v_cmpx_nle_f32\
v_cmpx_nle_f64v_cmpx_nlg_f16v_cmpx_nlg_f32v_cmpx_nlg_f64v_cmpx_nlt_f16v_cmpx_nlt_f32\
v_cmpx_nlt_f64v_cmpx_o_f16v_cmpx_o_f32v_cmpx_o_f64v_cmpx_t_f16v_cmpx_t_f32\
v_cmpx_t_f64v_cmpx_t_i16v_cmpx_t_i32v_cmpx_t_i64v_cmpx_t_u16v_cmpx_t_u32\
v_cmpx_t_u64v_cmpx_u_f16v_cmpx_u_f32v_cmpx_u_f64v_cndmask_b16v_cndmask_b32\
v_cos_f16v_cos_f32v_ctz_i32_b32v_cubeid_f32v_cubema_f32v_cubesc_f32\
v_cubetc_f32v_cvt_f16_f32v_cvt_f16_i16v_cvt_f16_u16v_cvt_f32_bf16v_cvt_f32_bf8\
v_cvt_f32_f16v_cvt_f32_f64v_cvt_f32_fp8v_cvt_f32_i32v_cvt_f32_u32v_cvt_f32_ubyte0\
v_cvt_f32_ubyte1v_cvt_f32_ubyte2v_cvt_f32_ubyte3v_cvt_f64_f32v_cvt_f64_i32v_cvt_f64_u32\
v_cvt_floor_i32_f32v_cvt_i16_f16v_cvt_i32_f32v_cvt_i32_f64v_cvt_i32_i16v_cvt_nearest_i32_f32\
v_cvt_norm_i16_f16v_cvt_norm_u16_f16v_cvt_off_f32_i4v_cvt_pk_bf16_f32v_cvt_pk_bf8_f32v_cvt_pk_f16_f32\
v_cvt_pk_f32_bf8v_cvt_pk_f32_fp8v_cvt_pk_fp8_f32v_cvt_pk_i16_f32v_cvt_pk_i16_i32v_cvt_pk_norm_i16_f16\
v_cvt_pk_norm_i16_f32v_cvt_pk_norm_u16_f16v_cvt_pk_norm_u16_f32v_cvt_pk_rtz_f16_f32v_cvt_pk_u16_f32v_cvt_pk_u16_u32\
v_cvt_pk_u8_f32v_cvt_pkaccum_u8_f32v_cvt_scalef32_2xpk16_bf6_f32v_cvt_scalef32_2xpk16_fp6_f32v_cvt_scalef32_f16_bf8v_cvt_scalef32_f16_fp8\
v_cvt_scalef32_f32_bf8v_cvt_scalef32_f32_fp8v_cvt_scalef32_pk32_bf16_bf6v_cvt_scalef32_pk32_bf16_fp6v_cvt_scalef32_pk32_bf6_bf16v_cvt_scalef32_pk32_bf6_f16\
v_cvt_scalef32_pk32_f16_bf6v_cvt_scalef32_pk32_f16_fp6v_cvt_scalef32_pk32_f32_bf6v_cvt_scalef32_pk32_f32_fp6v_cvt_scalef32_pk32_fp6_bf16v_cvt_scalef32_pk32_fp6_f16\
v_cvt_scalef32_pk_bf16_bf8v_cvt_scalef32_pk_bf16_fp4v_cvt_scalef32_pk_bf16_fp8v_cvt_scalef32_pk_bf8_bf16v_cvt_scalef32_pk_bf8_f16v_cvt_scalef32_pk_bf8_f32\
v_cvt_scalef32_pk_f16_bf8v_cvt_scalef32_pk_f16_fp4v_cvt_scalef32_pk_f16_fp8v_cvt_scalef32_pk_f32_bf8v_cvt_scalef32_pk_f32_fp4v_cvt_scalef32_pk_f32_fp8\
v_cvt_scalef32_pk_fp4_bf16v_cvt_scalef32_pk_fp4_f16v_cvt_scalef32_pk_fp4_f32v_cvt_scalef32_pk_fp8_bf16v_cvt_scalef32_pk_fp8_f16v_cvt_scalef32_pk_fp8_f32\
v_cvt_scalef32_sr_bf8_bf16v_cvt_scalef32_sr_bf8_f16v_cvt_scalef32_sr_bf8_f32v_cvt_scalef32_sr_fp8_bf16v_cvt_scalef32_sr_fp8_f16v_cvt_scalef32_sr_fp8_f32\
v_cvt_scalef32_sr_pk32_bf6_bf16v_cvt_scalef32_sr_pk32_bf6_f16v_cvt_scalef32_sr_pk32_bf6_f32v_cvt_scalef32_sr_pk32_fp6_bf16v_cvt_scalef32_sr_pk32_fp6_f16v_cvt_scalef32_sr_pk32_fp6_f32\
v_cvt_scalef32_sr_pk_fp4_bf16v_cvt_scalef32_sr_pk_fp4_f16v_cvt_scalef32_sr_pk_fp4_f32v_cvt_sr_bf16_f32v_cvt_sr_bf8_f32v_cvt_sr_f16_f32\
v_cvt_sr_fp8_f32v_cvt_u16_f16v_cvt_u32_f32v_cvt_u32_f64v_cvt_u32_u16v_div_fixup_f16\
v_div_fixup_f32v_div_fixup_f64v_div_fixup_legacy_f16v_div_fmas_f32v_div_fmas_f64v_div_scale_f32\
v_div_scale_f64v_dot2_bf16_bf16v_dot2_f16_f16v_dot2_f32_bf16v_dot2_f32_f16v_dot2_i32_i16\
v_dot2_u32_u16v_dot2acc_f32_bf16v_dot2acc_f32_f16v_dot2c_i32_i16v_dot4_f32_bf8_bf8v_dot4_f32_bf8_fp8\
v_dot4_f32_fp8_bf8v_dot4_f32_fp8_fp8v_dot4_i32_i8v_dot4_i32_iu8v_dot4_u32_u8v_dot4c_i32_i8\
v_dot8_i32_i4v_dot8_i32_iu4v_dot8_u32_u4v_dot8c_i32_i4v_exp_f16v_exp_f32\
v_exp_legacy_f32v_floor_f16v_floor_f32v_floor_f64v_fma_dx9_zero_f32v_fma_f16\
v_fma_f32v_fma_f64v_fma_legacy_f16v_fma_mix_f32v_fma_mixhi_f16v_fma_mixlo_f16\
v_fmaak_f16v_fmaak_f32v_fmac_dx9_zero_f32v_fmac_f16v_fmac_f32v_fmac_f64\
v_fmamk_f16v_fmamk_f32v_fract_f16v_fract_f32v_fract_f64v_frexp_exp_i16_f16\
v_frexp_exp_i32_f32v_frexp_exp_i32_f64v_frexp_mant_f16v_frexp_mant_f32v_frexp_mant_f64v_interp_mov_f32\
v_interp_p10_f16_f32v_interp_p10_f32v_interp_p10_rtz_f16_f32v_interp_p1_f32v_interp_p1ll_f16v_interp_p1lv_f16\
v_interp_p2_f16v_interp_p2_f16_f32v_interp_p2_f32v_interp_p2_f32_vintrpv_interp_p2_legacy_f16v_interp_p2_rtz_f16_f32\
v_ldexp_f16v_ldexp_f32v_ldexp_f64v_lerp_u8v_log_f16v_log_f32\
v_log_legacy_f32v_lshl_add_u32v_lshl_add_u64v_lshl_or_b32v_lshlrev_b16v_lshlrev_b32\
v_lshlrev_b64v_lshrrev_b16v_lshrrev_b32v_lshrrev_b64v_mac_f16v_mac_f32\
v_mac_legacy_f32v_mad_f16v_mad_f32v_mad_i16v_mad_i32_i16v_mad_i32_i24\
v_mad_i64_i32v_mad_legacy_f16v_mad_legacy_f32v_mad_legacy_i16v_mad_legacy_u16v_mad_mix_f32\
v_mad_mixhi_f16v_mad_mixlo_f16v_mad_u16v_mad_u32_u16v_mad_u32_u24v_mad_u64_u32\
v_madak_f16v_madak_f32v_madmk_f16v_madmk_f32v_max3_f16v_max3_f32\
v_max3_i16v_max3_i32v_max3_u16v_max3_u32v_max_f16v_max_f32\
v_max_f64v_max_i16v_max_i32v_max_u16v_max_u32v_maximum3_f16\
v_maximum3_f32v_maximum_f16v_maximum_f32v_maximum_f64v_maximumminimum_f16v_maximumminimum_f32\
v_maxmin_f16v_maxmin_f32v_maxmin_i32v_maxmin_u32v_mbcnt_hi_u32_b32v_mbcnt_lo_u32_b32\
v_med3_f16v_med3_f32v_med3_i16v_med3_i32v_med3_u16v_med3_u32\
v_mfma_f32_16x16x128_f8f6f4v_mfma_f32_16x16x16_bf16v_mfma_f32_16x16x16_f16v_mfma_f32_16x16x1_f32v_mfma_f32_16x16x2bf16v_mfma_f32_16x16x32_bf16\
v_mfma_f32_16x16x32_bf8_bf8v_mfma_f32_16x16x32_bf8_fp8v_mfma_f32_16x16x32_f16v_mfma_f32_16x16x32_fp8_bf8v_mfma_f32_16x16x32_fp8_fp8v_mfma_f32_16x16x4_bf16\
v_mfma_f32_16x16x4_f16v_mfma_f32_16x16x4_f32v_mfma_f32_16x16x8_xf32v_mfma_f32_16x16x8bf16v_mfma_f32_32x32x16_bf16v_mfma_f32_32x32x16_bf8_bf8\
v_mfma_f32_32x32x16_bf8_fp8v_mfma_f32_32x32x16_f16v_mfma_f32_32x32x16_fp8_bf8v_mfma_f32_32x32x16_fp8_fp8v_mfma_f32_32x32x1_f32v_mfma_f32_32x32x2_f32\
v_mfma_f32_32x32x2bf16v_mfma_f32_32x32x4_bf16v_mfma_f32_32x32x4_f16v_mfma_f32_32x32x4_xf32v_mfma_f32_32x32x4bf16v_mfma_f32_32x32x64_f8f6f4\
v_mfma_f32_32x32x8_bf16v_mfma_f32_32x32x8_f16v_mfma_f32_4x4x1_f32v_mfma_f32_4x4x2bf16v_mfma_f32_4x4x4_bf16v_mfma_f32_4x4x4_f16\
v_mfma_f64_16x16x4_f64v_mfma_f64_4x4x4_f64v_mfma_i32_16x16x16_i8v_mfma_i32_16x16x32_i8v_mfma_i32_16x16x4_i8v_mfma_i32_16x16x64_i8\
v_mfma_i32_32x32x16_i8v_mfma_i32_32x32x32_i8v_mfma_i32_32x32x4_i8v_mfma_i32_32x32x8_i8v_mfma_i32_4x4x4_i8v_mfma_ld_scale_b32\
v_min3_f16v_min3_f32v_min3_i16v_min3_i32v_min3_u16v_min3_u32\
v_min_f16v_min_f32v_min_f64v_min_i16v_min_i32v_min_u16\
v_min_u32v_minimum3_f16v_minimum3_f32v_minimum_f16v_minimum_f32v_minimum_f64\
v_minimummaximum_f16v_minimummaximum_f32v_minmax_f16v_minmax_f32v_minmax_i32v_minmax_u32\
v_mov_b16v_mov_b32v_mov_b64v_movreld_b32v_movrels_b32v_movrelsd_2_b32\
v_movrelsd_b32v_mqsad_pk_u16_u8v_mqsad_u32_u8v_msad_u8v_mul_dx9_zero_f32v_mul_f16\
v_mul_f32v_mul_f64v_mul_hi_i32v_mul_hi_i32_i24v_mul_hi_u32v_mul_hi_u32_u24\
v_mul_i32_i24v_mul_lo_i32v_mul_lo_u16v_mul_lo_u32v_mul_u32_u24v_mullit_f32\
v_nopv_not_b16v_not_b32v_or3_b32v_or_b16v_or_b32\
v_pack_b32_f16v_perm_b32v_permlane16_b32v_permlane16_swap_b32v_permlane16_var_b32v_permlane32_swap_b32\
v_permlane64_b32v_permlanex16_b32v_permlanex16_var_b32v_pipeflushv_pk_add_f16v_pk_add_f32\
v_pk_add_i16v_pk_add_u16v_pk_ashrrev_i16v_pk_fma_f16v_pk_fma_f32v_pk_fmac_f16\
v_pk_lshlrev_b16v_pk_lshrrev_b16v_pk_mad_i16v_pk_mad_u16v_pk_max_f16v_pk_max_i16\
v_pk_max_u16v_pk_maximum3_f16v_pk_maximum_f16v_pk_min_f16v_pk_min_i16v_pk_min_u16\
v_pk_minimum3_f16v_pk_minimum_f16v_pk_mov_b32v_pk_mul_f16v_pk_mul_f32v_pk_mul_lo_u16\
v_pk_sub_i16v_pk_sub_u16v_prng_b32v_qsad_pk_u16_u8v_rcp_f16v_rcp_f32\
v_rcp_f64v_rcp_iflag_f32v_readfirstlane_b32v_readlane_b32v_rndne_f16v_rndne_f32\
v_rndne_f64v_rsq_f16v_rsq_f32v_rsq_f64v_s_exp_f16v_s_exp_f32\
v_s_log_f16v_s_log_f32v_s_rcp_f16v_s_rcp_f32v_s_rsq_f16v_s_rsq_f32\
v_s_sqrt_f16v_s_sqrt_f32v_sad_hi_u8v_sad_u16v_sad_u32v_sad_u8\
v_sat_pk_u8_i16v_screen_partition_4se_b32v_sin_f16v_sin_f32v_smfmac_f32_16x16x128_bf8_bf8v_smfmac_f32_16x16x128_bf8_fp8\
v_smfmac_f32_16x16x128_fp8_bf8v_smfmac_f32_16x16x128_fp8_fp8v_smfmac_f32_16x16x32_bf16v_smfmac_f32_16x16x32_f16v_smfmac_f32_16x16x64_bf16v_smfmac_f32_16x16x64_bf8_bf8\
v_smfmac_f32_16x16x64_bf8_fp8v_smfmac_f32_16x16x64_f16v_smfmac_f32_16x16x64_fp8_bf8v_smfmac_f32_16x16x64_fp8_fp8v_smfmac_f32_32x32x16_bf16v_smfmac_f32_32x32x16_f16\
v_smfmac_f32_32x32x32_bf16v_smfmac_f32_32x32x32_bf8_bf8v_smfmac_f32_32x32x32_bf8_fp8v_smfmac_f32_32x32x32_f16v_smfmac_f32_32x32x32_fp8_bf8v_smfmac_f32_32x32x32_fp8_fp8\
v_smfmac_f32_32x32x64_bf8_bf8v_smfmac_f32_32x32x64_bf8_fp8v_smfmac_f32_32x32x64_fp8_bf8v_smfmac_f32_32x32x64_fp8_fp8v_smfmac_i32_16x16x128_i8v_smfmac_i32_16x16x64_i8\
v_smfmac_i32_32x32x32_i8v_smfmac_i32_32x32x64_i8v_sqrt_f16v_sqrt_f32v_sqrt_f64v_sub_co_ci_u32\
v_sub_co_u32v_sub_f16v_sub_f32v_sub_nc_i16v_sub_nc_i32v_sub_nc_u16\
v_sub_nc_u32v_subrev_co_ci_u32v_subrev_co_u32v_subrev_f16v_subrev_f32v_subrev_nc_u16\
v_subrev_nc_u32v_swap_b16v_swap_b32v_swaprel_b32v_swmmac_bf16_16x16x32_bf16v_swmmac_f16_16x16x32_f16\
v_swmmac_f32_16x16x32_bf16v_swmmac_f32_16x16x32_bf8_bf8v_swmmac_f32_16x16x32_bf8_fp8v_swmmac_f32_16x16x32_f16v_swmmac_f32_16x16x32_fp8_bf8v_swmmac_f32_16x16x32_fp8_fp8\
v_swmmac_i32_16x16x32_iu4v_swmmac_i32_16x16x32_iu8v_swmmac_i32_16x16x64_iu4v_trig_preop_f64v_trunc_f16v_trunc_f32\
v_trunc_f64v_wmma_bf16_16x16x16_bf16v_wmma_bf16_16x16x16_bf16_gfx12v_wmma_f16_16x16x16_f16v_wmma_f16_16x16x16_f16_gfx12v_wmma_f32_16x16x16_bf16\
v_wmma_f32_16x16x16_bf16_gfx12v_wmma_f32_16x16x16_bf8_bf8_gfx12v_wmma_f32_16x16x16_bf8_fp8_gfx12v_wmma_f32_16x16x16_f16v_wmma_f32_16x16x16_f16_gfx12v_wmma_f32_16x16x16_fp8_bf8_gfx12\
v_wmma_f32_16x16x16_fp8_fp8_gfx12v_wmma_i32_16x16x16_iu4v_wmma_i32_16x16x16_iu4_gfx12v_wmma_i32_16x16x16_iu8v_wmma_i32_16x16x16_iu8_gfx12v_wmma_i32_16x16x32_iu4_gfx12\
v_writelane_b32v_xad_u32v_xnor_b32v_xor3_b32v_xor_b16v_xor_b32\
buffer_atomic_addbuffer_atomic_add_x2buffer_atomic_andbuffer_atomic_and_x2buffer_atomic_cmpswapbuffer_atomic_cmpswap_x2\
buffer_atomic_fcmpswapbuffer_atomic_fcmpswap_x2buffer_atomic_csubbuffer_atomic_sub_clamp_u32buffer_atomic_decbuffer_atomic_dec_x2\
buffer_atomic_incbuffer_atomic_inc_x2buffer_atomic_fmaxbuffer_atomic_max_num_f32buffer_atomic_fmax_x2buffer_atomic_smax\
buffer_atomic_smax_x2buffer_atomic_umaxbuffer_atomic_umax_x2buffer_atomic_fminbuffer_atomic_min_num_f32buffer_atomic_fmin_x2\
buffer_atomic_sminbuffer_atomic_smin_x2buffer_atomic_uminbuffer_atomic_umin_x2buffer_atomic_orbuffer_atomic_or_x2\
buffer_atomic_subbuffer_atomic_sub_x2buffer_atomic_swapbuffer_atomic_swap_x2buffer_atomic_xorbuffer_atomic_xor_x2\
buffer_load_dwordx4buffer_load_dwordbuffer_load_dwordx2buffer_load_dwordx3buffer_load_short_d16buffer_load_format_d16_x\
buffer_load_format_d16_xybuffer_load_format_d16_xyzbuffer_load_format_d16_xyzwbuffer_load_short_d16_hibuffer_load_format_d16_hi_xbuffer_load_sbyte_d16_hi\
buffer_load_ubyte_d16_hibuffer_load_sbyte_d16buffer_load_ubyte_d16buffer_load_sshortbuffer_load_sbytebuffer_load_ushort\
buffer_load_ubytebuffer_store_dwordx4buffer_store_shortbuffer_store_dwordbuffer_store_dwordx2buffer_store_byte\
buffer_store_dwordx3buffer_store_format_d16_xbuffer_store_format_d16_xybuffer_store_format_d16_xyzbuffer_store_format_d16_xyzwbuffer_store_short_d16_hi\
buffer_store_byte_d16_hibuffer_store_format_d16_hi_xbuffer_store_lds_dwordds_bvh_stack_push4_pop1_rtn_b32ds_cmpst_b32ds_cmpst_b64\
ds_cmpst_f32ds_cmpst_f64ds_cmpst_rtn_b32ds_cmpst_rtn_b64ds_cmpst_rtn_f32ds_cmpst_rtn_f64\
ds_read2_b32ds_read2_b64ds_read2st64_b32ds_read2st64_b64ds_read_addtid_b32ds_read_b128\
ds_read_b32ds_read_b64ds_read_b64_tr_b16ds_read_b64_tr_b4ds_read_b64_tr_b8ds_read_b96\
ds_read_b96_tr_b6ds_read_i16ds_read_i8ds_read_i8_d16ds_read_i8_d16_hids_read_u16\
ds_read_u16_d16ds_read_u16_d16_hids_read_u8ds_read_u8_d16ds_read_u8_d16_hids_max_num_f32\
ds_max_num_f64ds_max_num_rtn_f32ds_max_num_rtn_f64ds_min_num_f32ds_min_num_f64ds_min_num_rtn_f32\
ds_min_num_rtn_f64ds_write2_b32ds_write2_b64ds_write2st64_b32ds_write2st64_b64ds_write_addtid_b32\
ds_write_b128ds_write_b16ds_write_b16_d16_hids_write_b32ds_write_b64ds_write_b8\
ds_write_b8_d16_hids_write_b96ds_wrxchg2_rtn_b32ds_wrxchg2_rtn_b64ds_wrxchg2st64_rtn_b32ds_wrxchg2st64_rtn_b64\
ds_wrxchg_rtn_b32ds_wrxchg_rtn_b64exportflat_atomic_addflat_atomic_add_x2flat_atomic_and\
flat_atomic_and_x2flat_atomic_cmpswapflat_atomic_cmpswap_x2flat_atomic_fcmpswapflat_atomic_fcmpswap_x2flat_atomic_sub_clamp_u32\
flat_atomic_decflat_atomic_dec_x2flat_atomic_incflat_atomic_inc_x2flat_atomic_fmaxflat_atomic_max_num_f32\
flat_atomic_fmax_x2flat_atomic_smaxflat_atomic_smax_x2flat_atomic_umaxflat_atomic_umax_x2flat_atomic_fmin\
flat_atomic_min_num_f32flat_atomic_fmin_x2flat_atomic_sminflat_atomic_smin_x2flat_atomic_uminflat_atomic_umin_x2\
flat_atomic_orflat_atomic_or_x2flat_atomic_subflat_atomic_sub_x2flat_atomic_swapflat_atomic_swap_x2\
flat_atomic_xorflat_atomic_xor_x2flat_load_dwordx4flat_load_dwordflat_load_dwordx2flat_load_dwordx3\
flat_load_short_d16flat_load_short_d16_hiflat_load_sbyte_d16_hiflat_load_ubyte_d16_hiflat_load_sbyte_d16flat_load_ubyte_d16\
flat_load_sshortflat_load_sbyteflat_load_ushortflat_load_ubyteflat_store_dwordx4flat_store_short\
flat_store_dwordflat_store_dwordx2flat_store_byteflat_store_dwordx3flat_store_short_d16_hiflat_store_byte_d16_hi\
global_atomic_addglobal_atomic_add_x2global_atomic_andglobal_atomic_and_x2global_atomic_cmpswapglobal_atomic_cmpswap_x2\
global_atomic_fcmpswapglobal_atomic_fcmpswap_x2global_atomic_csubglobal_atomic_sub_clamp_u32global_atomic_decglobal_atomic_dec_x2\
global_atomic_incglobal_atomic_inc_x2global_atomic_fmaxglobal_atomic_max_num_f32global_atomic_fmax_x2global_atomic_smax\
global_atomic_smax_x2global_atomic_umaxglobal_atomic_umax_x2global_atomic_fminglobal_atomic_min_num_f32global_atomic_fmin_x2\
global_atomic_sminglobal_atomic_smin_x2global_atomic_uminglobal_atomic_umin_x2global_atomic_orglobal_atomic_or_x2\
global_atomic_subglobal_atomic_sub_x2global_atomic_swapglobal_atomic_swap_x2global_atomic_xorglobal_atomic_xor_x2\
global_load_dword_addtidglobal_load_dwordx4global_load_dwordglobal_load_dwordx2global_load_dwordx3global_load_short_d16\
global_load_short_d16_higlobal_load_sbyte_d16_higlobal_load_ubyte_d16_higlobal_load_sbyte_d16global_load_ubyte_d16global_load_sshort\
global_load_sbyteglobal_load_lds_dwordx4global_load_lds_dwordglobal_load_lds_dwordx3global_load_lds_sshortglobal_load_lds_sbyte\
global_load_lds_ushortglobal_load_lds_ubyteglobal_load_ushortglobal_load_ubyteglobal_store_dword_addtidglobal_store_dwordx4\
global_store_shortglobal_store_dwordglobal_store_dwordx2global_store_byteglobal_store_dwordx3global_store_short_d16_hi\
global_store_byte_d16_hiimage_atomic_add_uintimage_atomic_dec_uintimage_atomic_max_fltimage_atomic_min_fltimage_atomic_inc_uint\
image_atomic_max_intimage_atomic_min_intimage_atomic_sub_uintimage_atomic_max_uintimage_atomic_min_uintds_direct_load\
ds_param_loads_add_co_i32s_add_co_u32s_add_co_ci_u32s_addk_co_i32s_andn1_saveexec_b32\
s_andn1_saveexec_b64s_andn1_wrexec_b32s_andn1_wrexec_b64s_andn2_b32s_andn2_b64s_andn2_saveexec_b32\
s_andn2_saveexec_b64s_andn2_wrexec_b32s_andn2_wrexec_b64s_atomic_adds_atomic_add_x2s_atomic_and\
s_atomic_and_x2s_atomic_cmpswaps_atomic_cmpswap_x2s_atomic_decs_atomic_dec_x2s_atomic_inc\
s_atomic_inc_x2s_atomic_smaxs_atomic_smax_x2s_atomic_umaxs_atomic_umax_x2s_atomic_smin\
s_atomic_smin_x2s_atomic_umins_atomic_umin_x2s_atomic_ors_atomic_or_x2s_atomic_sub\
s_atomic_sub_x2s_atomic_swaps_atomic_swap_x2s_atomic_xors_atomic_xor_x2s_buffer_atomic_add\
s_buffer_atomic_add_x2s_buffer_atomic_ands_buffer_atomic_and_x2s_buffer_atomic_cmpswaps_buffer_atomic_cmpswap_x2s_buffer_atomic_dec\
s_buffer_atomic_dec_x2s_buffer_atomic_incs_buffer_atomic_inc_x2s_buffer_atomic_smaxs_buffer_atomic_smax_x2s_buffer_atomic_umax\
s_buffer_atomic_umax_x2s_buffer_atomic_smins_buffer_atomic_smin_x2s_buffer_atomic_umins_buffer_atomic_umin_x2s_buffer_atomic_or\
s_buffer_atomic_or_x2s_buffer_atomic_subs_buffer_atomic_sub_x2s_buffer_atomic_swaps_buffer_atomic_swap_x2s_buffer_atomic_xor\
s_buffer_atomic_xor_x2s_buffer_load_dwordx4s_buffer_load_dwordx8s_buffer_load_dwords_buffer_load_dwordx16s_buffer_load_dwordx2\
s_buffer_store_dwordx4s_buffer_store_dwords_buffer_store_dwordx2s_flbit_i32s_flbit_i32_i64s_flbit_i32_b32\
s_flbit_i32_b64s_ff1_i32_b32s_ff1_i32_b64s_load_dwordx4s_load_dwordx8s_load_dword\
s_load_dwordx16s_load_dwordx2s_max_num_f16s_max_num_f32s_min_num_f16s_min_num_f32\
s_orn1_saveexec_b32s_orn1_saveexec_b64s_orn2_b32s_orn2_b64s_orn2_saveexec_b32s_orn2_saveexec_b64\
s_scratch_load_dwordx4s_scratch_load_dwords_scratch_load_dwordx2s_scratch_store_dwordx4s_scratch_store_dwords_scratch_store_dwordx2\
s_inst_prefetchs_store_dwordx4s_store_dwords_store_dwordx2s_sub_co_i32s_sub_co_u32\
s_sub_co_ci_u32s_wait_aluscratch_load_dwordx4scratch_load_dwordscratch_load_dwordx2scratch_load_dwordx3\
scratch_load_short_d16scratch_load_short_d16_hiscratch_load_sbyte_d16_hiscratch_load_ubyte_d16_hiscratch_load_sbyte_d16scratch_load_ubyte_d16\
scratch_load_sshortscratch_load_sbytescratch_load_lds_dwordscratch_load_lds_sshortscratch_load_lds_sbytescratch_load_lds_ushort\
scratch_load_lds_ubytescratch_load_ushortscratch_load_ubytescratch_store_dwordx4scratch_store_shortscratch_store_dword\
scratch_store_dwordx2scratch_store_bytescratch_store_dwordx3scratch_store_short_d16_hiscratch_store_byte_d16_hitbuffer_load_format_d16_x\
tbuffer_load_format_d16_xytbuffer_load_format_d16_xyztbuffer_load_format_d16_xyzwtbuffer_store_format_d16_xtbuffer_store_format_d16_xytbuffer_store_format_d16_xyz\
tbuffer_store_format_d16_xyzwv_addc_u32v_addc_co_u32v_add_u32v_dual_add_f32v_add_i16\
v_add_i32v_add_u16v_dual_add_nc_u32v_dual_and_b32v_ffbh_i32v_ffbh_u32\
v_cmp_tru_f16v_cmp_tru_f32v_cmp_tru_f64v_cmpx_tru_f16v_cmpx_tru_f32v_cmpx_tru_f64\
v_dual_cndmask_b32v_ffbl_b32v_cvt_flr_i32_f32v_cvt_rpi_i32_f32v_cvt_pknorm_i16_f16v_cvt_pknorm_i16_f32\
v_cvt_pknorm_u16_f16v_cvt_pknorm_u16_f32v_cvt_pkrtz_f16_f32v_dot2c_f32_bf16v_dual_dot2acc_f32_bf16v_dot2c_f32_f16\
v_dual_dot2acc_f32_f16v_fma_legacy_f32v_dual_fmaak_f32v_fmac_legacy_f32v_dual_fmac_f32v_dual_fmamk_f32\
v_dual_lshlrev_b32v_mad_co_i64_i32v_mad_co_u64_u32v_max3_num_f16v_max3_num_f32v_max_num_f16\
v_dual_max_f32v_max_num_f32v_dual_max_num_f32v_max_num_f64v_maxmin_num_f16v_maxmin_num_f32\
v_med3_num_f16v_med3_num_f32v_mfma_f32_16x16x16bf16_1kv_mfma_f32_16x16x16f16v_mfma_f32_16x16x1f32v_mfma_f32_16x16x1_4b_f32\
v_mfma_f32_16x16x4bf16_1kv_mfma_f32_16x16x4_4b_bf16v_mfma_f32_16x16x4f16v_mfma_f32_16x16x4_4b_f16v_mfma_f32_16x16x4f32v_mfma_f32_32x32x1f32\
v_mfma_f32_32x32x1_2b_f32v_mfma_f32_32x32x2f32v_mfma_f32_32x32x4bf16_1kv_mfma_f32_32x32x4_2b_bf16v_mfma_f32_32x32x4f16v_mfma_f32_32x32x4_2b_f16\
v_mfma_f32_32x32x8bf16_1kv_mfma_f32_32x32x8f16v_mfma_f32_4x4x1f32v_mfma_f32_4x4x1_16b_f32v_mfma_f32_4x4x4bf16_1kv_mfma_f32_4x4x4_16b_bf16\
v_mfma_f32_4x4x4f16v_mfma_f32_4x4x4_16b_f16v_mfma_f64_16x16x4f64v_mfma_f64_4x4x4f64v_mfma_f64_4x4x4_4b_f64v_mfma_i32_16x16x16i8\
v_mfma_i32_16x16x4i8v_mfma_i32_16x16x4_4b_i8v_mfma_i32_32x32x4i8v_mfma_i32_32x32x4_2b_i8v_mfma_i32_32x32x8i8v_mfma_i32_4x4x4i8\
v_mfma_i32_4x4x4_16b_i8v_min3_num_f16v_min3_num_f32v_min_num_f16v_dual_min_f32v_min_num_f32\
v_dual_min_num_f32v_min_num_f64v_minmax_num_f16v_minmax_num_f32v_dual_mov_b32v_mul_legacy_f32\
v_dual_mul_dx9_zero_f32v_dual_mul_f32v_pk_max_num_f16v_pk_min_num_f16v_subb_u32v_subb_co_u32\
v_sub_u32v_dual_sub_f32v_sub_i16v_sub_i32v_sub_u16v_subbrev_u32\
v_subbrev_co_u32v_subrev_u32v_dual_subrev_f32v_subrev_u16v_wmma_f32_16x16x16_bf8_bf8v_wmma_f32_16x16x16_bf8_fp8\
v_wmma_f32_16x16x16_fp8_bf8v_wmma_f32_16x16x16_fp8_fp8v_wmma_i32_16x16x32_iu4\
";

pub static NAME_STARTS: [u32; 2248] = [
    0, 21, 42, 63, 84, 105, 126, 151, 176, 201, 226, 252, 274, 295, 316, 337,
    358, 379, 400, 421, 442, 463, 484, 505, 526, 547, 568, 589, 610, 630, 650, 675,
    699, 720, 741, 763, 785, 806, 827, 841, 855, 865, 877, 893, 908, 923, 938, 957,
    981, 1014, 1039, 1073, 1099, 1134, 1161, 1197, 1219, 1246, 1267, 1288, 1306, 1324, 1344, 1365,
    1387, 1410, 1425, 1439, 1454, 1468, 1485, 1501, 1517, 1533, 1548, 1564, 1589, 1623, 1649, 1684,
    1711, 1747, 1775, 1812, 1835, 1857, 1885, 1906, 1928, 1951, 1975, 1995, 2009, 2027, 2038, 2048,
    2058, 2075, 2089, 2103, 2117, 2131, 2146, 2161, 2176, 2186, 2196, 2206, 2216, 2230, 2244, 2259,
    2274, 2283, 2298, 2316, 2347, 2378, 2398, 2413, 2428, 2443, 2458, 2477, 2496, 2515, 2534, 2553,
    2568, 2589, 2599, 2613, 2627, 2642, 2657, 2667, 2677, 2691, 2702, 2716, 2729, 2752, 2765, 2779,
    2793, 2808, 2823, 2833, 2843, 2860, 2877, 2903, 2929, 2947, 2959, 2970, 2981, 2999, 3016, 3033,
    3044, 3061, 3072, 3082, 3096, 3113, 3124, 3139, 3157, 3167, 3181, 3198, 3208, 3218, 3228, 3238,
    3252, 3266, 3280, 3294, 3308, 3322, 3337, 3352, 3367, 3382, 3397, 3412, 3422, 3432, 3442, 3452,
    3462, 3472, 3486, 3500, 3514, 3528, 3542, 3556, 3571, 3586, 3601, 3616, 3631, 3646, 3656, 3666,
    3678, 3690, 3706, 3722, 3728, 3737, 3746, 3759, 3772, 3786, 3800, 3816, 3830, 3844, 3857, 3875,
    3892, 3907, 3922, 3938, 3954, 3965, 3976, 3994, 4012, 4039, 4066, 4085, 4098, 4110, 4129, 4141,
    4153, 4164, 4182, 4194, 4220, 4246, 4281, 4316, 4336, 4356, 4376, 4392, 4409, 4423, 4437, 4452,
    4467, 4477, 4487, 4501, 4516, 4533, 4550, 4560, 4570, 4584, 4598, 4613, 4628, 4631, 4650, 4669,
    4688, 4707, 4726, 4745, 4768, 4791, 4814, 4837, 4861, 4881, 4900, 4919, 4938, 4957, 4976, 4995,
    5014, 5033, 5052, 5071, 5090, 5109, 5128, 5147, 5166, 5185, 5203, 5221, 5244, 5266, 5285, 5304,
    5324, 5344, 5363, 5382, 5396, 5409, 5422, 5435, 5452, 5472, 5491, 5510, 5526, 5542, 5555, 5567,
    5580, 5592, 5607, 5621, 5635, 5649, 5662, 5676, 5697, 5717, 5738, 5759, 5780, 5801, 5822, 5843,
    5868, 5893, 5918, 5943, 5969, 5991, 6012, 6033, 6054, 6075, 6096, 6117, 6138, 6159, 6180, 6201,
    6222, 6243, 6264, 6285, 6306, 6327, 6347, 6367, 6396, 6421, 6445, 6466, 6487, 6509, 6531, 6552,
    6573, 6583, 6605, 6621, 6636, 6651, 6666, 6683, 6702, 6724, 6745, 6766, 6784, 6802, 6817, 6831,
    6851, 6870, 6889, 6908, 6926, 6945, 6963, 6982, 7000, 7015, 7029, 7052, 7069, 7085, 7101, 7117,
    7132, 7148, 7166, 7189, 7211, 7220, 7232, 7248, 7268, 7284, 7304, 7320, 7341, 7358, 7375, 7391,
    7406, 7430, 7453, 7470, 7487, 7503, 7520, 7537, 7554, 7570, 7595, 7619, 7647, 7670, 7683, 7698,
    7716, 7736, 7753, 7768, 7785, 7805, 7827, 7846, 7864, 7884, 7901, 7920, 7938, 7958, 7975, 7991,
    8009, 8024, 8041, 8057, 8075, 8090, 8104, 8117, 8134, 8144, 8158, 8176, 8198, 8212, 8230, 8245,
    8257, 8271, 8288, 8307, 8323, 8337, 8353, 8372, 8393, 8411, 8428, 8448, 8472, 8494, 8520, 8541,
    8560, 8583, 8600, 8619, 8635, 8654, 8677, 8698, 8723, 8743, 8761, 8783, 8799, 8817, 8834, 8853,
    8869, 8884, 8902, 8924, 8944, 8968, 8987, 9004, 9025, 9040, 9057, 9071, 9088, 9109, 9128, 9151,
    9169, 9185, 9205, 9219, 9235, 9250, 9267, 9281, 9292, 9307, 9326, 9341, 9356, 9370, 9379, 9392,
    9401, 9410, 9419, 9431, 9440, 9450, 9460, 9472, 9481, 9490, 9513, 9536, 9557, 9578, 9592, 9606,
    9629, 9652, 9673, 9694, 9712, 9730, 9740, 9750, 9761, 9779, 9795, 9811, 9827, 9843, 9863, 9883,
    9899, 9915, 9931, 9947, 9963, 9979, 9995, 10011, 10027, 10043, 10059, 10075, 10090, 10105, 10121, 10137,
    10154, 10171, 10187, 10203, 10212, 10226, 10240, 10255, 10271, 10295, 10309, 10324, 10339, 10354, 10369, 10378,
    10387, 10396, 10405, 10414, 10423, 10436, 10449, 10462, 10475, 10497, 10510, 10523, 10536, 10549, 10557, 10567,
    10577, 10600, 10623, 10646, 10669, 10696, 10723, 10746, 10769, 10792, 10815, 10838, 10861, 10884, 10907, 10930,
    10953, 10976, 10999, 11021, 11043, 11066, 11089, 11113, 11137, 11160, 11183, 11201, 11219, 11236, 11254, 11271,
    11288, 11305, 11321, 11338, 11354, 11376, 11395, 11413, 11431, 11441, 11458, 11484, 11509, 11527, 11543, 11558,
    11574, 11590, 11604, 11618, 11632, 11647, 11661, 11671, 11681, 11689, 11698, 11711, 11724, 11737, 11747, 11757,
    11768, 11780, 11792, 11804, 11816, 11828, 11840, 11852, 11864, 11876, 11888, 11900, 11912, 11924, 11936, 11948,
    11960, 11972, 11984, 11996, 12008, 12020, 12032, 12044, 12056, 12068, 12080, 12093, 12106, 12119, 12132, 12145,
    12158, 12171, 12184, 12197, 12210, 12223, 12236, 12247, 12258, 12269, 12280, 12293, 12306, 12319, 12332, 12345,
    12358, 12371, 12384, 12397, 12410, 12423, 12436, 12446, 12459, 12472, 12485, 12498, 12511, 12524, 12537, 12550,
    12566, 12579, 12599, 12612, 12628, 12647, 12659, 12675, 12686, 12701, 12715, 12726, 12739, 12747, 12771, 12785,
    12798, 12811, 12822, 12833, 12844, 12854, 12864, 12875, 12894, 12919, 12930, 12942, 12951, 12963, 12977, 12988,
    12999, 13009, 13020, 13030, 13040, 13050, 13059, 13069, 13078, 13093, 13108, 13123, 13138, 13148, 13158, 13168,
    13178, 13187, 13196, 13205, 13214, 13227, 13240, 13253, 13262, 13271, 13280, 13289, 13298, 13311, 13324, 13333,
    13342, 13352, 13365, 13378, 13391, 13404, 13420, 13429, 13438, 13450, 13462, 13471, 13480, 13490, 13500, 13510,
    13529, 13548, 13553, 13562, 13571, 13589, 13607, 13616, 13625, 13633, 13641, 13663, 13685, 13698, 13711, 13733,
    13755, 13772, 13789, 13806, 13823, 13840, 13857, 13872, 13894, 13909, 13931, 13945, 13959, 13968, 13985, 13996,
    14007, 14019, 14038, 14056, 14074, 14094, 14113, 14132, 14141, 14158, 14175, 14188, 14205, 14223, 14240, 14256,
    14284, 14293, 14302, 14313, 14322, 14334, 14352, 14362, 14376, 14389, 14396, 14407, 14419, 14430, 14441, 14450,
    14459, 14468, 14480, 14489, 14499, 14521, 14541, 14553, 14559, 14570, 14581, 14593, 14609, 14618, 14631, 14643,
    14655, 14668, 14679, 14691, 14705, 14725, 14741, 14756, 14777, 14786, 14802, 14818, 14835, 14850, 14865, 14873,
    14882, 14891, 14901, 14911, 14930, 14949, 14958, 14967, 14985, 15003, 15020, 15036, 15052, 15068, 15086, 15106,
    15129, 15151, 15173, 15192, 15211, 15227, 15242, 15262, 15282, 15301, 15321, 15340, 15356, 15371, 15389, 15406,
    15423, 15440, 15456, 15473, 15492, 15516, 15539, 15564, 15598, 15624, 15659, 15686, 15722, 15750, 15787, 15808,
    15830, 15853, 15877, 15903, 15938, 15965, 16001, 16029, 16066, 16095, 16133, 16155, 16178, 16202, 16227, 16244,
    16262, 16281, 16291, 16306, 16318, 16327, 16336, 16345, 16359, 16371, 16383, 16395, 16407, 16421, 16436, 16445,
    16454, 16466, 16482, 16498, 16511, 16524, 16537, 16551, 16560, 16569, 16578, 16587, 16598, 16610, 16622, 16632,
    16642, 16652, 16661, 16670, 16683, 16698, 16713, 16728, 16740, 16752, 16764, 16776, 16788, 16800, 16812, 16824,
    16836, 16847, 16858, 16869, 16880, 16891, 16902, 16913, 16924, 16935, 16947, 16959, 16971, 16983, 16995, 17007,
    17019, 17031, 17043, 17055, 17067, 17079, 17091, 17103, 17115, 17127, 17139, 17151, 17163, 17175, 17187, 17199,
    17211, 17223, 17235, 17247, 17259, 17271, 17283, 17295, 17307, 17319, 17331, 17343, 17355, 17367, 17379, 17391,
    17403, 17415, 17427, 17439, 17451, 17463, 17475, 17488, 17501, 17514, 17527, 17540, 17553, 17566, 17579, 17592,
    17605, 17618, 17631, 17644, 17657, 17670, 17683, 17696, 17709, 17720, 17731, 17742, 17753, 17764, 17775, 17786,
    17797, 17808, 17819, 17830, 17841, 17852, 17863, 17874, 17890, 17906, 17922, 17935, 17948, 17961, 17974, 17987,
    18000, 18013, 18026, 18039, 18051, 18063, 18075, 18087, 18099, 18111, 18123, 18135, 18147, 18160, 18173, 18186,
    18199, 18212, 18225, 18238, 18251, 18264, 18277, 18290, 18303, 18316, 18329, 18342, 18355, 18368, 18381, 18394,
    18407, 18420, 18433, 18446, 18459, 18472, 18485, 18498, 18511, 18524, 18537, 18550, 18563, 18576, 18589, 18602,
    18615, 18628, 18641, 18654, 18667, 18680, 18693, 18706, 18719, 18732, 18746, 18760, 18774, 18788, 18802, 18816,
    18830, 18844, 18858, 18872, 18886, 18900, 18914, 18928, 18942, 18956, 18970, 18984, 18996, 19008, 19020, 19032,
    19044, 19056, 19068, 19080, 19092, 19104, 19116, 19128, 19140, 19152, 19164, 19177, 19190, 19199, 19208, 19221,
    19233, 19245, 19257, 19269, 19282, 19295, 19308, 19322, 19335, 19348, 19361, 19374, 19387, 19400, 19416, 19432,
    19448, 19464, 19477, 19490, 19503, 19522, 19535, 19548, 19561, 19574, 19595, 19613, 19631, 19647, 19664, 19680,
    19696, 19712, 19728, 19744, 19760, 19776, 19797, 19818, 19839, 19860, 19880, 19896, 19912, 19927, 19947, 19976,
    20005, 20027, 20049, 20071, 20093, 20121, 20149, 20177, 20204, 20231, 20258, 20285, 20312, 20340, 20367, 20393,
    20419, 20445, 20471, 20496, 20521, 20546, 20571, 20596, 20621, 20646, 20671, 20697, 20722, 20747, 20773, 20798,
    20823, 20849, 20874, 20899, 20925, 20950, 20975, 21006, 21036, 21066, 21097, 21127, 21157, 21186, 21214, 21242,
    21259, 21275, 21291, 21307, 21320, 21333, 21346, 21359, 21374, 21389, 21404, 21426, 21440, 21454, 21469, 21484,
    21500, 21514, 21529, 21543, 21557, 21571, 21589, 21606, 21621, 21639, 21657, 21675, 21693, 21706, 21720, 21733,
    21747, 21760, 21774, 21787, 21801, 21810, 21819, 21835, 21846, 21857, 21868, 21886, 21895, 21904, 21913, 21929,
    21942, 21957, 21972, 21983, 21994, 22013, 22023, 22033, 22043, 22054, 22065, 22076, 22087, 22098, 22117, 22136,
    22155, 22171, 22187, 22203, 22219, 22239, 22255, 22279, 22294, 22311, 22328, 22343, 22362, 22377, 22399, 22421,
    22444, 22455, 22466, 22477, 22486, 22495, 22504, 22520, 22534, 22548, 22561, 22574, 22587, 22600, 22613, 22626,
    22639, 22648, 22657, 22673, 22682, 22691, 22700, 22713, 22726, 22739, 22755, 22771, 22787, 22803, 22816, 22831,
    22846, 22855, 22868, 22881, 22894, 22905, 22916, 22927, 22938, 22948, 22958, 22968, 22978, 22988, 22998, 23007,
    23016, 23025, 23034, 23043, 23052, 23061, 23075, 23089, 23102, 23115, 23128, 23148, 23168, 23180, 23192, 23204,
    23216, 23234, 23252, 23262, 23272, 23282, 23292, 23302, 23312, 23339, 23363, 23386, 23408, 23430, 23454, 23481,
    23508, 23531, 23558, 23585, 23608, 23630, 23652, 23675, 23697, 23721, 23748, 23775, 23798, 23825, 23852, 23874,
    23896, 23918, 23941, 23963, 23986, 24008, 24034, 24057, 24079, 24099, 24119, 24140, 24160, 24182, 24202, 24224,
    24246, 24267, 24289, 24311, 24333, 24354, 24375, 24394, 24413, 24423, 24433, 24443, 24453, 24463, 24473, 24482,
    24491, 24500, 24509, 24518, 24527, 24536, 24550, 24564, 24577, 24590, 24603, 24623, 24643, 24655, 24667, 24679,
    24691, 24700, 24709, 24718, 24731, 24744, 24760, 24774, 24791, 24805, 24814, 24832, 24841, 24850, 24859, 24871,
    24887, 24899, 24915, 24928, 24940, 24952, 24964, 24977, 24989, 24994, 25003, 25012, 25021, 25029, 25037, 25051,
    25061, 25077, 25098, 25118, 25139, 25155, 25172, 25193, 25204, 25216, 25228, 25240, 25252, 25268, 25280, 25292,
    25305, 25321, 25337, 25349, 25361, 25373, 25385, 25397, 25414, 25430, 25442, 25454, 25466, 25483, 25499, 25511,
    25523, 25535, 25550, 25562, 25574, 25584, 25600, 25609, 25618, 25627, 25642, 25661, 25675, 25686, 25697, 25708,
    25717, 25726, 25735, 25746, 25757, 25768, 25779, 25790, 25801, 25812, 25823, 25835, 25847, 25858, 25867, 25876,
    25884, 25899, 25925, 25934, 25943, 25973, 26003, 26033, 26063, 26089, 26114, 26140, 26169, 26198, 26223, 26252,
    26281, 26307, 26332, 26358, 26387, 26416, 26441, 26470, 26499, 26528, 26557, 26586, 26615, 26640, 26664, 26688,
    26712, 26722, 26732, 26742, 26757, 26769, 26778, 26787, 26799, 26811, 26823, 26835, 26853, 26868, 26880, 26892,
    26907, 26922, 26932, 26942, 26955, 26982, 27007, 27033, 27062, 27091, 27116, 27145, 27174, 27199, 27224, 27249,
    27265, 27276, 27287, 27298, 27323, 27354, 27377, 27406, 27430, 27460, 27493, 27526, 27549, 27578, 27611, 27644,
    27667, 27696, 27719, 27748, 27777, 27792, 27801, 27811, 27821, 27830, 27839, 27856, 27876, 27893, 27913, 27934,
    27958, 27980, 28005, 28023, 28050, 28067, 28087, 28104, 28124, 28142, 28167, 28188, 28206, 28227, 28245, 28266,
    28284, 28309, 28330, 28348, 28369, 28387, 28408, 28424, 28443, 28460, 28480, 28498, 28519, 28536, 28556, 28575,
    28592, 28611, 28630, 28651, 28675, 28700, 28726, 28753, 28777, 28804, 28828, 28852, 28873, 28894, 28912, 28929,
    28947, 28964, 28984, 29002, 29020, 29040, 29057, 29077, 29102, 29128, 29155, 29183, 29208, 29232, 29260, 29282,
    29313, 29325, 29337, 29349, 29361, 29377, 29393, 29409, 29425, 29437, 29449, 29465, 29481, 29499, 29511, 29522,
    29533, 29551, 29568, 29585, 29596, 29613, 29624, 29634, 29648, 29665, 29676, 29691, 29709, 29719, 29733, 29750,
    29764, 29778, 29796, 29814, 29828, 29842, 29860, 29878, 29891, 29904, 29921, 29938, 29957, 29970, 29982, 30001,
    30013, 30025, 30036, 30054, 30066, 30084, 30102, 30124, 30146, 30163, 30180, 30186, 30201, 30219, 30234, 30252,
    30271, 30293, 30313, 30336, 30361, 30376, 30394, 30409, 30427, 30443, 30466, 30485, 30501, 30520, 30536, 30555,
    30571, 30594, 30613, 30629, 30648, 30664, 30683, 30697, 30714, 30729, 30747, 30763, 30782, 30797, 30815, 30832,
    30847, 30864, 30881, 30900, 30922, 30944, 30966, 30985, 31004, 31020, 31035, 31051, 31066, 31084, 31100, 31116,
    31134, 31149, 31167, 31190, 31212, 31229, 31249, 31266, 31286, 31307, 31331, 31353, 31378, 31396, 31423, 31440,
    31460, 31477, 31497, 31515, 31540, 31561, 31579, 31600, 31618, 31639, 31657, 31682, 31703, 31721, 31742, 31760,
    31781, 31797, 31816, 31833, 31853, 31871, 31892, 31909, 31929, 31953, 31972, 31989, 32008, 32027, 32048, 32072,
    32096, 32120, 32141, 32162, 32180, 32197, 32220, 32241, 32264, 32286, 32307, 32329, 32350, 32368, 32385, 32410,
    32430, 32448, 32466, 32486, 32503, 32523, 32548, 32572, 32593, 32614, 32634, 32654, 32675, 32695, 32715, 32736,
    32757, 32778, 32792, 32805, 32817, 32829, 32844, 32857, 32877, 32897, 32915, 32933, 32944, 32955, 32975, 32995,
    33013, 33031, 33043, 33058, 33070, 33085, 33101, 33120, 33132, 33147, 33159, 33174, 33187, 33203, 33216, 33232,
    33245, 33261, 33274, 33290, 33301, 33315, 33327, 33342, 33355, 33371, 33383, 33398, 33417, 33439, 33458, 33480,
    33503, 33529, 33548, 33570, 33589, 33611, 33631, 33654, 33674, 33697, 33717, 33740, 33760, 33783, 33801, 33822,
    33841, 33863, 33883, 33906, 33925, 33947, 33968, 33989, 34008, 34030, 34051, 34073, 34093, 34115, 34126, 34141,
    34156, 34171, 34184, 34197, 34211, 34225, 34237, 34252, 34266, 34279, 34292, 34305, 34318, 34337, 34356, 34366,
    34376, 34395, 34414, 34436, 34456, 34478, 34501, 34522, 34545, 34560, 34575, 34588, 34603, 34615, 34627, 34642,
    34652, 34672, 34690, 34710, 34730, 34752, 34777, 34802, 34827, 34849, 34871, 34890, 34908, 34930, 34953, 34975,
    34998, 35020, 35039, 35057, 35078, 35097, 35116, 35137, 35155, 35176, 35202, 35227, 35252, 35278, 35305, 35333,
    35359, 35386, 35414, 35443, 35453, 35466, 35475, 35489, 35498, 35507, 35516, 35533, 35547, 35557, 35567, 35580,
    35593, 35606, 35620, 35634, 35648, 35666, 35676, 35693, 35710, 35730, 35750, 35770, 35790, 35809, 35825, 35848,
    35863, 35885, 35901, 35917, 35934, 35949, 35965, 35983, 35999, 36015, 36029, 36043, 36056, 36070, 36083, 36101,
    36114, 36130, 36146, 36160, 36174, 36200, 36222, 36243, 36268, 36293, 36319, 36340, 36365, 36386, 36407, 36432,
    36453, 36478, 36504, 36525, 36550, 36575, 36596, 36615, 36639, 36662, 36687, 36706, 36730, 36751, 36770, 36793,
    36814, 36834, 36858, 36878, 36902, 36922, 36940, 36963, 36977, 36991, 37004, 37018, 37031, 37049, 37062, 37078,
    37094, 37108, 37124, 37147, 37161, 37177, 37193, 37203, 37216, 37225, 37239, 37248, 37257, 37266, 37279, 37295,
    37307, 37324, 37336, 37363, 37390, 37417, 37444, 37467,
];
