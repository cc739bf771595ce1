//! AMD GPUs and their instruction sets: one opcode table for every generation.
//!
//! A [`Target`] says what the GPU can do. An [`Opcode`] names an operation, and [`Opcode::info`] describes its operands.
//! An [`Inst`] is an opcode with physical operands, in an order that is the same in every form and on every GPU.

mod buffer_format;
mod codec;
mod constant;
mod generated;
mod gpu;
mod image;
mod info;
mod inst;
mod model;
mod modifiers;
mod opcode;
mod reg;
mod shorten;
mod simm16;
mod syntax;
mod table;

pub use buffer_format::BufferFormat;
pub use codec::{
    Culprit, DecodeError, Decoded, EncodeError, Problem, can_dual, decode, dual_source_banks, encode, encode_dual,
    encoded_size,
};
pub use constant::{is_inline_constant, is_literal_constant};
pub use generated::opcode::Opcode;
pub use gpu::{Feature, Generation, Gpu, Limits, OffsetRange, Setting, Target, TargetError};
pub use image::{image_address_dwords, image_data_dwords};
pub use info::{Class, Effects, Latency, OpcodeInfo, OperandFlags, OperandInfo, Role, Type};
pub use inst::{Form, Inst, Operand};
pub use model::{MachineModel, MatrixShape, Timing, factor_dwords};
pub use modifiers::{CachePolicy, Dim, Dpp, Extra, Flags, Modifiers, Omod, Sdwa, SdwaSel, SdwaUnused};
pub use opcode::LegalModifiers;
pub use reg::Reg;
pub use shorten::shortest_form;
pub use simm16::{Delay, DelayAlu, DepCtr, HwReg, Message, Waitcnt};
pub use syntax::{InstDisplay, display_dual, parse};
