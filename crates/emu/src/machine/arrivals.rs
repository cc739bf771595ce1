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
}

fn dwords_of(address: u64, size: usize) -> Range<usize> {
    address as usize / 4..(address as usize).saturating_add(size).div_ceil(4)
}

impl<'a> Arrivals<'a> {
    pub fn new(object: &'a CodeObject) -> Self {
        Self { object, dwords: Vec::new(), completed: Vec::new() }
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
    pub fn require_arrived(&self, address: u64, size: usize) -> Result<(), Finding> {
        let mut arrivals = dwords_of(address, size).map_while(|dword| self.dwords.get(dword));
        match arrivals.find(|arrival| arrival.number > self.completed[arrival.wave as usize]) {
            Some(late) => Err(Finding::MissingLdsWait { address, wave: late.wave, load: locate(self.object, late.pc) }),
            None => Ok(()),
        }
    }
}
