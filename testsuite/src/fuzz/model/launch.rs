//! How compiled code is started and what it must leave behind. A saved program has both in its comments.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use rgc_emu::{Argument, CodeObject, Emulator, Invocation, Mode, SCRATCH_DESCRIPTOR_BASE, WaveState};
use rgc_isa::Reg;
use serde::{Deserialize, Serialize};

use super::input::{self, ARGUMENTS};
use super::meaning::Element;
use super::tree::{RECORD_BYTES, SLICED_BYTES};
use crate::build::{Build, Compiler};
use crate::fuzz::abi::UNWRITTEN;
use crate::fuzz::types::Float;

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub entry: String,
    pub threads: u32,
    #[serde(flatten)]
    pub stage: Dispatch,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Dispatch {
    /// `most_lds` is what the kernel can reach, with room for padding.
    Kernel {
        dynamic_lds: u32,
        most_lds: u32,
    },
    Pixels {
        coverage: u64,
        mode: u32,
    },
}

/// What a launch leaves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Buffer {
    Work,
    Output,
    /// The mask of the pixels that reach the last export.
    Exported,
}

pub type Buffers = [Vec<u8>; 3];

/// What evenly spaced places in a buffer must hold.
#[derive(Serialize, Deserialize)]
pub struct Row {
    pub buffer: Buffer,
    pub offset: u32,
    pub stride: u32,
    pub bytes: u32,
    #[serde(with = "words")]
    pub values: Vec<Element>,
}

/// Where a shader finds its input, work and output buffers.
const ADDRESSES: [u64; 3] = [1 << 32, 2 << 32, 3 << 32];

impl Start {
    pub fn run(&self, object: &CodeObject, build: &Build) -> Result<Buffers> {
        let blank = |bytes: u32| vec![UNWRITTEN; bytes as usize];
        let buffers = [input::BYTES.clone(), blank(SLICED_BYTES), blank(self.threads * RECORD_BYTES)];
        let emulator = Emulator::new(object, build.emulation())?;
        match self.stage {
            Dispatch::Kernel { dynamic_lds, most_lds } => {
                let reserved = object.kernel(&self.entry).map_or(0, |kernel| kernel.descriptor.lds_size);
                // llc moves stack variables to LDS.
                ensure!(
                    reserved <= most_lds || build.compiler == Compiler::Llc,
                    "a kernel reserves more LDS than it can reach: {reserved} of {most_lds} bytes"
                );
                self.launch(emulator, buffers, dynamic_lds)
            }
            Dispatch::Pixels { coverage, mode } => self.shade(emulator, buffers, coverage, Mode(mode)),
        }
    }

    /// Poison may be stored, so the buffers are no outputs to the emulator.
    fn launch(&self, mut emulator: Emulator, buffers: [Vec<u8>; 3], dynamic_lds: u32) -> Result<Buffers> {
        let scalars = ARGUMENTS.map(|bits| Argument::Value(bits.to_le_bytes().into()));
        let mut outcome = emulator.launch(&rgc_emu::Launch {
            kernel: self.entry.clone(),
            workgroups: [1, 1, 1],
            workgroup_size: [self.threads, 1, 1],
            dynamic_lds,
            arguments: buffers.map(Argument::Input).into_iter().chain(scalars).collect(),
        })?;
        Ok([1, 2, 3].map(|argument| std::mem::take(&mut outcome.buffers[argument])))
    }

    fn shade(&self, mut emulator: Emulator, mut buffers: [Vec<u8>; 3], coverage: u64, mode: Mode) -> Result<Buffers> {
        let locate = |address: u64| {
            let buffer = ADDRESSES.iter().position(|start| start >> 32 == address >> 32)?;
            Some((buffer, (address - ADDRESSES[buffer]) as usize))
        };
        let word_at = |address| match locate(address) {
            Some((buffer, at)) => {
                buffers[buffer].get(at..).and_then(<[u8]>::first_chunk).map_or(0, |&word| u32::from_le_bytes(word))
            }
            None if address & !7 == SCRATCH_DESCRIPTOR_BASE => (SCRATCH_DESCRIPTOR_BASE >> (8 * (address & 4))) as u32,
            None => 0,
        };
        // Mesa's pointer to the scratch descriptor comes first, and the wave's offset into scratch memory last.
        let pointers = [SCRATCH_DESCRIPTOR_BASE]
            .into_iter()
            .chain(ADDRESSES)
            .flat_map(|address| [address as u32, (address >> 32) as u32]);
        let scalars = (0..).zip(pointers.chain(ARGUMENTS).chain([0]));
        let registers = scalars.map(|(index, bits)| (Reg::sgpr(index), vec![bits.into()])).collect();
        let record = emulator.invoke(&Invocation {
            function: &self.entry,
            wave_size: self.threads,
            is_callable: false,
            mode,
            waves: vec![WaveState { exec: coverage, registers }],
            results: Vec::new(),
            lds_size: 0,
            image_shapes: Default::default(),
            memory: &word_at,
        })?;
        for (&address, word) in &record.stores {
            let place = locate(address)
                .filter(|&(buffer, _)| buffer > 0)
                .and_then(|(buffer, at)| buffers[buffer].get_mut(at..at + 4));
            place
                .with_context(|| format!("a store to {address:#x}, outside the buffers"))?
                .copy_from_slice(&word.bits.to_le_bytes());
        }
        let lasts: Vec<_> = record.graphics.exports.iter().filter(|export| export.done).collect();
        let [last] = lasts[..] else { bail!("{} exports are marked as the last", lasts.len()) };
        let [_, work, output] = buffers;
        Ok([work, output, last.exec.to_le_bytes().into()])
    }
}

impl Row {
    pub fn compare(&self, buffers: &Buffers) -> Result<()> {
        let float = Float::ALL.into_iter().find(|float| float.bits() == 8 * self.bytes);
        let wrong = self.values.iter().zip(0..).filter_map(|(&expected, index)| {
            let bytes =
                &buffers[self.buffer as usize][(self.offset + index * self.stride) as usize..][..self.bytes as usize];
            let actual = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
            let is_right = match expected {
                Element::Bits(bits) => actual == bits,
                Element::Either(one, other) => actual == one || actual == other,
                Element::Nan => float.is_some_and(|float| float.is_nan(actual)),
                Element::Pointer(_) | Element::Unknown => true,
            };
            (!is_right).then(|| format!("{index}: expected {expected}, got {actual:x}"))
        });
        let wrong: Vec<_> = wrong.collect();
        let (buffer, offset, examples) = (self.buffer, self.offset, &wrong[..wrong.len().min(4)]);
        ensure!(
            wrong.is_empty(),
            "{buffer:?} + {offset} is wrong in {} places, such as {}",
            wrong.len(),
            examples.join("; ")
        );
        Ok(())
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Element::Bits(bits) => write!(f, "{bits:x}"),
            Element::Either(one, other) => write!(f, "{one:x}|{other:x}"),
            Element::Nan => f.write_str("nan"),
            Element::Pointer(_) | Element::Unknown => f.write_str("?"),
        }
    }
}

impl FromStr for Element {
    type Err = std::num::ParseIntError;

    fn from_str(word: &str) -> Result<Element, Self::Err> {
        let bits = |digits| u64::from_str_radix(digits, 16);
        Ok(match (word, word.split_once('|')) {
            ("?", _) => Element::Unknown,
            ("nan", _) => Element::Nan,
            (_, Some((one, other))) => Element::Either(bits(one)?, bits(other)?),
            (_, None) => Element::Bits(bits(word)?),
        })
    }
}

mod words {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Element;

    pub fn serialize<S: Serializer>(values: &[Element], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&values.iter().map(Element::to_string).collect::<Vec<_>>().join(" "))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Vec<Element>, D::Error> {
        String::deserialize(deserializer)?.split(' ').map(|word| word.parse().map_err(D::Error::custom)).collect()
    }
}
