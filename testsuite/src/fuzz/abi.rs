//! What all random programs share: their arguments, their input and the layout of their output.
//!
//! Because these are fixed, a program's text alone says how to run it.

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::types::{Float, Scalar, Type, random_int};

pub const KERNEL: &str = "fuzz";

/// The kernel's parameters after its three pointers, each with the bits that it is given.
pub const SCALAR_ARGUMENTS: [(&str, Type, u64); 6] = [
    ("%arg.i32", Type::int(32), 0x9e37_79b1),
    ("%arg.i8", Type::int(8), 0xa6),
    ("%arg.i16", Type::int(16), 0x8123),
    ("%arg.i64", Type::int(64), 0x1234_5678_fedc_ba97),
    ("%arg.float", Type::scalar(Scalar::Float(Float::Single)), 0xc025_1234),
    ("%arg.half", Type::scalar(Scalar::Float(Float::Half)), 0x3e01),
];

/// The input has one section of integers and then one for each float format.
pub const INPUT_SECTION: u32 = 2048;
/// Where `%input.middle` points, so that offsets from it have both signs.
pub const INPUT_MIDDLE: u32 = 2 * INPUT_SECTION + 1024;

pub fn input_section(element: Scalar) -> u32 {
    let float = Float::ALL.iter().position(|&float| element == Scalar::Float(float));
    float.map_or(0, |index| index as u32 + 1) * INPUT_SECTION
}

pub static INPUT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(1);
    let mut bytes = Vec::new();
    while bytes.len() < INPUT_SECTION as usize {
        let width = [32, 32, 64][rng.usize(..3)];
        let value = if rng.bool() { random_int(width, &mut rng) } else { rng.u128(..) };
        bytes.extend(&value.to_le_bytes()[..width as usize / 8]);
    }
    bytes.truncate(INPUT_SECTION as usize);
    for float in Float::ALL {
        let size = float.bits() / 8;
        for _ in 0..INPUT_SECTION / size {
            bytes.extend(&float.random(&mut rng).to_le_bytes()[..size as usize]);
        }
    }
    bytes
});

/// The output starts with cells that all lanes update atomically. One record for each lane follows.
pub const SHARED_BYTES: u32 = 64;
pub const RECORD_BYTES: u32 = 1024;
/// The size of each lane's writable slices: the start of its record, its LDS and its stack.
pub const SLICE_BYTES: u32 = 64;
/// The length of a private array of words.
pub const ARRAY_LENGTH: u32 = 8;
/// What the output holds before the kernel runs.
pub const UNWRITTEN: u8 = 0xa5;

/// The part of a record that takes results of one kind. Floats are kept apart, as their NaNs may differ.
pub fn record_section(float: Option<Float>) -> Range<u32> {
    match float {
        None => SLICE_BYTES..640,
        Some(Float::Half) => 640..704,
        Some(Float::Bf16) => 704..768,
        Some(Float::Single) => 768..896,
        Some(Float::Double) => 896..RECORD_BYTES,
    }
}

/// Gives all NaNs in the float sections of `output` the same bits.
pub fn unify_nans(output: &mut [u8]) {
    for record in output[SHARED_BYTES as usize..].chunks_mut(RECORD_BYTES as usize) {
        for float in Float::ALL {
            let Range { start, end } = record_section(Some(float));
            let size = float.bits() as usize / 8;
            // The top byte rules out nearly every number cheaply.
            for cell in
                record[start as usize..end as usize].chunks_mut(size).filter(|cell| cell[size - 1] & 0x7c == 0x7c)
            {
                if float.is_nan(cell.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))) {
                    cell.fill(0xff);
                }
            }
        }
    }
}

/// Says where two outputs differ.
pub fn describe_difference(expected: &[u8], actual: &[u8]) -> String {
    let words = expected.as_chunks::<4>().0.iter().zip(actual.as_chunks::<4>().0).zip((0u32..).step_by(4));
    let wrong: Vec<_> = words.filter(|((expected, actual), _)| expected != actual).collect();
    let mut text = format!("{} words differ from the reference's", wrong.len());
    for &((&expected, &actual), offset) in wrong.iter().take(4) {
        let place = match offset.checked_sub(SHARED_BYTES) {
            Some(offset) => format!("thread {}, %record + {}", offset / RECORD_BYTES, offset % RECORD_BYTES),
            None => format!("%output + {offset}"),
        };
        text += &format!(
            "\n{place}: expected {:#010x}, got {:#010x}",
            u32::from_le_bytes(expected),
            u32::from_le_bytes(actual)
        );
    }
    text
}

/// How many threads run a program. A comment in its text records this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub workgroups: u32,
    pub workgroup_size: u32,
}

impl Grid {
    pub fn of(program: &str) -> Result<Grid> {
        let line = program.lines().find_map(|line| line.strip_prefix("; grid: "));
        let (workgroups, size) = line.and_then(|line| line.split_once(" x ")).context("no `; grid: N x N` line")?;
        Ok(Grid { workgroups: workgroups.parse()?, workgroup_size: size.parse()? })
    }

    pub fn output_bytes(self) -> usize {
        (SHARED_BYTES + self.workgroups * self.workgroup_size * RECORD_BYTES) as usize
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "; grid: {} x {}", self.workgroups, self.workgroup_size)
    }
}
