//! Loads into LDS that are in flight. Their data is there at once, but off limits until their wave has waited.

use std::ops::Range;

use crate::CodeObject;
use crate::fault::{Finding, locate};

#[derive(Clone, Copy, Default)]
struct Arrival {
    wave: u32,
    /// It is complete once its wave has seen this many loads complete.
    number: u64,
    pc: usize,
}

pub struct Arrivals<'a> {
    object: &'a CodeObject,
    /// The last load into each dword.
    dwords: Vec<Arrival>,
    /// By wave.
    completed: Vec<u64>,
    /// The waves last met at different barrier instructions. Kernels that take turns so may trust another wave's load to
    /// have arrived one barrier before that wave waits for it, as Triton's do.
    pub are_out_of_step: bool,
}

fn dwords_of(address: u64, size: usize) -> Range<usize> {
    address as usize / 4..(address as usize).saturating_add(size).div_ceil(4)
}

impl<'a> Arrivals<'a> {
    pub fn new(object: &'a CodeObject) -> Self {
        Self { object, dwords: Vec::new(), completed: Vec::new(), are_out_of_step: false }
    }

    /// The bytes must lie in LDS.
    pub fn expect(&mut self, address: u64, size: usize, wave: u32, number: u64, pc: usize) {
        let dwords = dwords_of(address, size);
        self.dwords.resize(self.dwords.len().max(dwords.end), Arrival::default());
        self.dwords[dwords].fill(Arrival { wave, number, pc });
        self.completed.resize(self.completed.len().max(wave as usize + 1), 0);
    }

    #[inline]
    pub fn note_completed(&mut self, wave: u32, loads: u64) {
        if let Some(completed) = self.completed.get_mut(wave as usize) {
            *completed = loads;
        }
    }

    #[inline]
    pub fn require_arrived(&self, address: u64, size: usize, user: u32) -> Result<(), Finding> {
        let mut arrivals = dwords_of(address, size).map_while(|dword| self.dwords.get(dword));
        let is_judged = |arrival: &Arrival| arrival.wave == user || !self.are_out_of_step;
        match arrivals.find(|arrival| arrival.number > self.completed[arrival.wave as usize] && is_judged(arrival)) {
            Some(late) => Err(Finding::MissingLdsWait { address, wave: late.wave, load: locate(self.object, late.pc) }),
            None => Ok(()),
        }
    }
}
