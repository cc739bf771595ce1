//! The groups of instructions that a target feature such as `-packed-fp32-ops` takes away.

use crate::Opcode::*;
use crate::{Feature, Opcode};

pub struct OpcodeSwitch {
    /// As LLVM calls it.
    pub name: &'static str,
    feature: Option<Feature>,
    opcodes: &'static [Opcode],
}

const fn opcodes(name: &'static str, opcodes: &'static [Opcode]) -> OpcodeSwitch {
    OpcodeSwitch { name, feature: None, opcodes }
}

pub const ALL: &[OpcodeSwitch] = &[
    OpcodeSwitch {
        feature: Some(Feature::PackedF32),
        ..opcodes("packed-fp32-ops", &[V_PK_ADD_F32, V_PK_MUL_F32, V_PK_FMA_F32])
    },
    OpcodeSwitch { name: "vopd", feature: Some(Feature::Vopd), opcodes: &[] },
    opcodes("fma-mix-insts", &[V_FMA_MIX_F32, V_FMA_MIXLO_F16, V_FMA_MIXHI_F16]),
    opcodes("mad-mix-insts", &[V_MAD_MIX_F32, V_MAD_MIXLO_F16, V_MAD_MIXHI_F16]),
    opcodes("mad-mac-f32-insts", &[V_MAD_F32, V_MAC_F32, V_MADAK_F32, V_MADMK_F32, V_MAD_LEGACY_F32, V_MAC_LEGACY_F32]),
    opcodes("dl-insts", &[V_FMAC_F32, V_XNOR_B32]),
    opcodes("fmacf64-inst", &[V_FMAC_F64]),
    opcodes("dot1-insts", &[V_DOT4_I32_I8, V_DOT8_I32_I4]),
    opcodes("dot2-insts", &[V_DOT2_I32_I16, V_DOT2_U32_U16]),
    opcodes("dot3-insts", &[V_DOT8C_I32_I4]),
    opcodes("dot4-insts", &[V_DOT2C_I32_I16]),
    opcodes("dot5-insts", &[V_DOT2ACC_F32_F16]),
    opcodes("dot6-insts", &[V_DOT4C_I32_I8]),
    opcodes("dot7-insts", &[V_DOT4_U32_U8, V_DOT8_U32_U4]),
    opcodes("dot8-insts", &[V_DOT4_I32_IU8, V_DOT8_I32_IU4]),
    opcodes("dot9-insts", &[V_DOT2_F16_F16, V_DOT2_BF16_BF16]),
    opcodes("dot10-insts", &[V_DOT2_F32_F16]),
    opcodes("dot11-insts", &[V_DOT4_F32_FP8_FP8, V_DOT4_F32_FP8_BF8, V_DOT4_F32_BF8_FP8, V_DOT4_F32_BF8_BF8]),
    opcodes("dot12-insts", &[V_DOT2_F32_BF16]),
    opcodes("dot13-insts", &[V_DOT2ACC_F32_BF16]),
];

pub fn bit_of(name: &str) -> Option<u32> {
    ALL.iter().position(|switch| switch.name == name).map(|index| 1 << index)
}

fn among(bits: u32) -> impl Iterator<Item = &'static OpcodeSwitch> {
    ALL.iter().zip(0..).filter(move |(_, index)| bits >> index & 1 != 0).map(|(switch, _)| switch)
}

#[cold]
pub fn hides_feature(switched_off: u32, feature: Feature) -> bool {
    among(switched_off).any(|switch| switch.feature == Some(feature))
}

#[cold]
pub fn hides_opcode(switched_off: u32, opcode: Opcode) -> bool {
    among(switched_off).any(|switch| switch.opcodes.contains(&opcode))
}
