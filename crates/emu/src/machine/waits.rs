//! Memory operations in flight. They take effect at once, but their registers are off limits until a wait covers them.

use std::collections::VecDeque;

use rgc_isa::Reg;

use super::registers::{HIGH_HALF, LOW_HALF, RegisterAccess};

/// No counter reaches this: an operation with as many later ones behind it has completed.
const MAX_IN_FLIGHT: usize = 64;

/// Operations that complete in order among themselves, but for the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompletionStream {
    Load,
    Store,
    Sample,
    Ray,
    Lds,
    Parameter,
    /// Scalar loads, and the LDS side of flat operations where those are unordered.
    UnorderedScalar,
    /// The memory side of such flat operations.
    UnorderedVector,
}

impl CompletionStream {
    const COUNT: usize = Self::UnorderedVector as usize + 1;

    fn is_ordered(self) -> bool {
        !matches!(self, Self::UnorderedScalar | Self::UnorderedVector)
    }
}

#[derive(Clone, Copy)]
struct PendingOperations {
    result: Option<RegisterAccess>,
    pc: usize,
    /// The estimated cycle of completion.
    done: u64,
}

#[derive(Clone)]
pub struct Waits {
    streams: [VecDeque<PendingOperations>; CompletionStream::COUNT],
    /// For each half of each register, how many operations are about to write it.
    writers: Box<[[u16; 2]; Reg::COUNT]>,
    loads: usize,
    issued_loads: u64,
}

impl Waits {
    pub fn new() -> Self {
        Self { streams: Default::default(), writers: Box::new([[0; 2]; Reg::COUNT]), loads: 0, issued_loads: 0 }
    }

    /// All that [`CompletionStream::Load`] has ever counted.
    pub fn issued_loads(&self) -> u64 {
        self.issued_loads
    }

    pub fn completed_loads(&self) -> u64 {
        self.issued_loads - self.streams[CompletionStream::Load as usize].len() as u64
    }

    fn count(&mut self, result: Option<RegisterAccess>, change: i16) {
        let Some(access) = result else { return };
        let changes = [LOW_HALF, HIGH_HALF].map(|half| if access.bits & half != 0 { change } else { 0 });
        for writers in &mut self.writers[access.range()] {
            *writers = [0, 1].map(|half| writers[half].wrapping_add_signed(changes[half]));
        }
        self.loads = self.loads.wrapping_add_signed(change.into());
    }

    pub fn issue(&mut self, stream: CompletionStream, result: Option<RegisterAccess>, pc: usize, done: u64) {
        self.count(result, 1);
        self.issued_loads += u64::from(stream == CompletionStream::Load);
        self.streams[stream as usize].push_back(PendingOperations { result, pc, done });
        self.retire(stream, MAX_IN_FLIGHT);
    }

    /// Waits until the stream's counter is at most `allowed`, and returns the estimated cycle at which it is.
    pub fn wait(&mut self, stream: CompletionStream, allowed: usize) -> u64 {
        if allowed == 0 || stream.is_ordered() { self.retire(stream, allowed) } else { 0 }
    }

    fn retire(&mut self, stream: CompletionStream, allowed: usize) -> u64 {
        let mut done = 0;
        while self.streams[stream as usize].len() > allowed
            && let Some(operation) = self.streams[stream as usize].pop_front()
        {
            self.count(operation.result, -1);
            done = done.max(operation.done);
        }
        done
    }

    /// A register among `accesses` that a load is about to write, and that load's place. An instruction may write what
    /// an earlier one in one of its own ordered streams does.
    #[inline]
    pub fn conflict(&self, accesses: &[RegisterAccess], own: &[CompletionStream]) -> Option<(Reg, usize)> {
        let is_pending =
            |access: &&RegisterAccess| self.writers[access.range()].iter().any(|&writers| writers != [0; 2]);
        if self.loads == 0 { None } else { accesses.iter().filter(is_pending).find_map(|&a| self.writer(a, own)) }
    }

    #[cold]
    fn writer(&self, access: RegisterAccess, own: &[CompletionStream]) -> Option<(Reg, usize)> {
        let is_foreign = |index: usize| !own.iter().any(|&stream| stream as usize == index && stream.is_ordered());
        let foreign = self.streams.iter().enumerate().filter(|&(index, _)| is_foreign(index));
        foreign.flat_map(|(_, stream)| stream).find_map(|load| {
            let result = load.result.filter(|result| result.bits & access.bits != 0)?;
            access.regs().find(|reg| result.range().contains(&reg.0.into())).map(|reg| (reg, load.pc))
        })
    }
}
