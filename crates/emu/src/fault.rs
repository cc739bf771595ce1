//! What can go wrong in a run.

use std::fmt;

use rgc_isa::Reg;

use crate::CodeObject;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The launch does not fit the code object.
    #[error("{0}")]
    Launch(String),
    #[error("{0}")]
    Fault(Box<Fault>),
    #[error("cannot write the output: {0}")]
    Output(#[from] std::io::Error),
}

impl RunError {
    pub fn finding(&self) -> Option<&Finding> {
        match self {
            Self::Fault(fault) => Some(&fault.finding),
            _ => None,
        }
    }
}

/// Something that the code did, with the place where it did it.
#[derive(Clone, Debug)]
pub struct Fault {
    pub finding: Finding,
    /// The function and the offset in it.
    pub location: String,
    pub instruction: String,
    pub workgroup: [u32; 3],
    pub wave: u32,
    /// `None` when the whole wave is concerned.
    pub lane: Option<u32>,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { finding, location, instruction, workgroup: [x, y, z], wave, lane } = self;
        write!(f, "{finding}\n  at {location}: {instruction}\n  in workgroup ({x}, {y}, {z}), wave {wave}")?;
        lane.map_or(Ok(()), |lane| write!(f, ", lane {lane}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Finding {
    #[error("{} is used while the load at {load} has not been waited for", RegisterName(*register))]
    MissingWait { register: Reg, load: String },
    #[error("byte {address} of LDS is used while wave {wave} has not waited for its load at {load}")]
    MissingLdsWait { address: u64, wave: u32, load: String },
    #[error("an undefined value in {} decides {decides}; it comes from {origin}", RegisterName(*register))]
    Undefined { register: Reg, origin: Origin, decides: &'static str },
    #[error("an undefined value is stored at byte {offset} of {space}; it comes from {origin}")]
    UndefinedResult { space: String, offset: usize, origin: Origin },
    #[error("out of range: {size} bytes at offset {offset} of {space}, which has {limit} bytes")]
    OutOfRange { space: String, offset: i64, size: usize, limit: u64 },
    #[error("out of range: address {0:#x} is in no buffer")]
    Unmapped(u64),
    #[error("byte {offset} of {space} is read-only")]
    ReadOnly { space: String, offset: usize },
    #[error("{} is beyond the {declared} declared registers of its kind", RegisterName(*register))]
    UndeclaredRegister { register: Reg, declared: u32 },
    #[error("scratch memory is used, but its base address has not been set up for this wave")]
    ScratchNotSetUp,
    #[error("the two bases of a scratch address carry out of their low two bits, which this GPU gets wrong")]
    ScratchCarry,
    #[error("a flat access of several dwords reaches the stack, which this GPU interleaves by dwords")]
    WideFlatToStack,
    #[error("an LDS access adds an offset to a negative register, which this GPU takes for out of range")]
    NegativeLdsBase,
    #[error("a jump to {0}, where there is no code")]
    BadJump(String),
    #[error("not an instruction: {0}")]
    Undecodable(String),
    #[error("the kernel traps (s_trap {0})")]
    Trap(u16),
    #[error("the kernel traps without the queue's address in s[0:1], where this GPU's trap handler needs it")]
    TrapWithoutQueue,
    #[error("step limit: the workgroup has not ended after {0} instructions")]
    StepLimit(u64),
    #[error("the emulator does not support {0}")]
    Unsupported(String),
}

/// Where undefined bits first appeared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Register(Reg),
    Memory,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Register(register) => write!(f, "never-written bits of {}", RegisterName(register)),
            Self::Memory => f.write_str("memory that was never written, or that was given undefined bits"),
        }
    }
}

/// A register as the assembly spells it.
pub(crate) struct RegisterName(pub Reg);

impl fmt::Display for RegisterName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Reg::VCC_LO => f.write_str("vcc_lo"),
            Reg::VCC_HI => f.write_str("vcc_hi"),
            Reg::EXEC_LO => f.write_str("exec_lo"),
            Reg::EXEC_HI => f.write_str("exec_hi"),
            Reg::M0 => f.write_str("m0"),
            Reg::SCC => f.write_str("scc"),
            reg if reg.is_ttmp() => write!(f, "ttmp{}", reg.0 - Reg::ttmp(0).0),
            reg => write!(
                f,
                "{}{}",
                ["s", "v", "a"][usize::from(reg.is_vector()) + usize::from(reg.is_agpr())],
                reg.index()
            ),
        }
    }
}

/// A finding on its way up from an instruction. It is boxed to keep the common result small.
#[derive(Debug)]
pub(crate) struct WaveStop(pub Box<(Finding, Option<u32>)>);

impl From<Finding> for WaveStop {
    #[cold]
    fn from(finding: Finding) -> Self {
        Self(Box::new((finding, None)))
    }
}

impl Finding {
    #[cold]
    pub(crate) fn in_lane(self, lane: usize) -> WaveStop {
        WaveStop(Box::new((self, Some(lane as u32))))
    }

    pub(crate) fn unsupported(what: impl fmt::Display) -> Self {
        Self::Unsupported(what.to_string())
    }
}

/// One execution of an instruction.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WaveSite {
    /// An offset into the image.
    pub pc: usize,
    pub workgroup: [u32; 3],
    pub wave: u32,
    pub lane: Option<u32>,
}

/// Names an offset into the image, as `function+0x1c`, with its source line if the object has one.
pub(crate) fn locate(object: &CodeObject, pc: usize) -> String {
    match object.function_at(pc) {
        Some(function) => {
            let (name, offset) = (&function.name, pc - function.range.start);
            let line = object.lines.in_function(name, offset as u64).map(|line| format!(" ({line})"));
            format!("{name}+{offset:#x}{}", line.unwrap_or_default())
        }
        None => format!("{pc:#x}"),
    }
}
