//! What a wave leaves behind other than in memory.

use rgc_isa::Reg;

use super::Wave;
use super::registers::{RegisterFiles, Word};

/// A register's value in each lane; a scalar register has one.
pub type Words = Vec<Word>;

pub(crate) fn words(registers: &RegisterFiles, reg: Reg) -> Words {
    (0..if reg.is_scalar() { 1 } else { registers.lanes }).map(|lane| registers.datum(reg, 1, lane).into()).collect()
}

#[derive(Clone, Debug)]
pub struct Export {
    pub wave: u32,
    /// As in [`rgc_isa::Extra::Export`].
    pub target: u8,
    pub exec: u64,
    pub done: bool,
    pub valid_mask: bool,
    pub compressed: bool,
    /// The row of a mesh shader's export.
    pub row: Option<Word>,
    pub channels: [Option<Words>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SentMessage {
    pub wave: u32,
    pub simm16: u16,
    pub m0: Word,
}

/// What leaves a shader other than through memory.
#[derive(Clone, Debug, Default)]
pub struct Graphics {
    pub exports: Vec<Export>,
    pub messages: Vec<SentMessage>,
}

impl Graphics {
    pub(crate) fn record_message(&mut self, wave: &Wave, simm16: u16) {
        self.messages.push(SentMessage {
            wave: wave.site.wave,
            simm16,
            m0: wave.registers.datum(Reg::M0, 1, 0).into(),
        });
    }
}
