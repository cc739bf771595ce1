//! Why an instruction has no encoding, or bytes are no instruction.

use std::fmt;

use crate::Opcode;

/// The part of an instruction that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    Whole,
    Def(usize),
    Src(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("this GPU does not have the instruction in this form")]
    Unsupported,
    #[error("wrong number of operands")]
    OperandCount,
    #[error("this kind of operand is not allowed here")]
    OperandKind,
    #[error("this GPU has no such register")]
    NoSuchRegister,
    #[error("expected {0} register(s)")]
    Width(u8),
    #[error("the register tuple must start at a multiple of {0}")]
    Alignment(u8),
    #[error("must be `vcc` in this form")]
    NotVcc,
    #[error("a 16-bit operand reaches only v0 to v127 in this form")]
    HalfOutOfReach,
    #[error("must be the same registers as the result")]
    NotTied,
    #[error("must not overlap the result")]
    Overlap,
    #[error("VGPRs and AGPRs cannot be mixed here")]
    MixedFiles,
    #[error("a literal is not allowed here")]
    LiteralNotAllowed,
    #[error("the constant does not fit in a literal")]
    LiteralRange,
    #[error("an instruction has room for only one literal")]
    SecondLiteral,
    #[error("reads more than {0} SGPR(s) and literal(s)")]
    ConstantBus(u8),
    #[error("the offset is outside {0}..={1}")]
    Offset(i32, i32),
    #[error("`{0}` is not available here, or out of range")]
    Modifier(&'static str),
    #[error("the two halves cannot issue together: {0}")]
    Pairing(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{opcode}: {place}{problem}")]
pub struct EncodeError {
    pub opcode: Opcode,
    pub place: Culprit,
    pub problem: Problem,
}

impl fmt::Display for Culprit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole => Ok(()),
            Self::Def(index) => write!(f, "def {index}: "),
            Self::Src(index) => write!(f, "source {index}: "),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("the code ends in the middle of an instruction")]
    Truncated,
    #[error("{0:#010x} starts no instruction of this GPU")]
    Unknown(u32),
    #[error("illegal instruction: {0}")]
    Illegal(#[from] EncodeError),
}
