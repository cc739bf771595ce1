//! Two waves that fill tiles of LDS from memory and read them, with no more marks, waits and barriers than they need.

mod generate;
mod print;
mod run;
mod synchronize;

use std::cell::Cell;

use anyhow::{Result, anyhow};

use super::launch::{Buffer, Dispatch, Row, Start};
use super::meaning::Element;
use super::{ROW, START};
use crate::build::Build;
use crate::fuzz::judge::{self, Failure, Stage};
pub use generate::generate;

/// Each thread's share of a tile, and of the buffers.
const SLOT_BYTES: u32 = 16;
const TILES: u32 = 4;

#[derive(Clone)]
pub struct Program {
    wave_size: u32,
    /// The last word of a buffer's descriptor.
    buffer_format: u32,
    arrangement: Arrangement,
    /// Whether fences say that they order only LDS.
    has_local_fences: bool,
    body: Vec<Statement>,
}

/// How a compiler can tell the tiles apart.
#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    Variables,
    Scopes,
    /// Not at all: they are parts of one array, and move on by one in each round of a loop.
    Rotating,
}

#[derive(Clone)]
struct Statement {
    before: Cell<Guard>,
    kind: Kind,
}

/// What precedes a statement, in this order.
#[derive(Clone, Copy, Default)]
struct Guard {
    mark: bool,
    /// How many marks may stay open.
    wait: Option<u32>,
    barrier: bool,
}

/// Each thread has a sum, which takes in all that it reads and is what it writes.
#[derive(Clone)]
enum Kind {
    Fill(u32, Fill),
    /// A dword of the slot of the thread whose number differs in these bits.
    Read {
        tile: u32,
        flipped: u32,
        dword: u32,
        is_flat: bool,
    },
    /// `ds.read.tr16.b64`, within the wave's part.
    ReadTransposed(u32),
    Write(u32),
    Mark,
    LoadInput(u32),
    StoreWork,
    /// `permlane16.swap` or `permlane32.swap`, of the sum and the sum plus this.
    Swap {
        row: u32,
        added: u32,
    },
    Call,
    Loop(u32, Vec<Statement>),
    /// Takes the first arm if the round of the innermost loop, or else 0, has this parity.
    Branch(u32, [Vec<Statement>; 2]),
}

#[derive(Clone, Copy)]
struct Fill {
    route: Route,
    bytes: u32,
    is_asynchronous: bool,
    /// Where in the input the slots start in the first round. Without it they are those of the work buffer.
    start: Option<u32>,
    /// The part of that which is the instruction's own offset.
    offset: u32,
    /// The lanes from here on take no part.
    lanes: u32,
}

#[derive(Clone, Copy)]
enum Route {
    Global,
    Generic,
    Fat,
    Raw,
    Indexed,
}

impl Statement {
    fn bodies_mut(&mut self) -> &mut [Vec<Statement>] {
        match &mut self.kind {
            Kind::Loop(_, body) => std::slice::from_mut(body),
            Kind::Branch(_, arms) => arms,
            _ => &mut [],
        }
    }
}

impl Program {
    fn threads(&self) -> u32 {
        2 * self.wave_size
    }

    fn launch(&self) -> (Start, Row) {
        let stage = Dispatch::Kernel { dynamic_lds: 0, most_lds: u32::MAX };
        let values = self.sums().into_iter().map(|sum| Element::Bits(sum.into())).collect();
        let row = Row { buffer: Buffer::Output, offset: 0, stride: SLOT_BYTES, bytes: 4, values };
        (Start { entry: "tiles".into(), threads: self.threads(), stage }, row)
    }

    /// Compiles, checks and runs `text`, which is this program's, and compares with the model.
    pub fn verify(&self, text: &str, build: &Build) -> Result<(), Failure> {
        let (start, row) = self.launch();
        let buffers = Failure::at(Stage::Run, start.run(&judge::compile(text, build)?, build))?;
        let compared = row.compare(&buffers).map_err(|error| anyhow!("the output differs from the model's\n{error}"));
        Failure::at(Stage::Mismatch, compared)
    }

    /// The text with the comments that [`super::replay`] needs.
    pub fn with_expectations(&self) -> Result<String> {
        let (start, row) = self.launch();
        Ok(format!("{self}\n{START}{}\n{ROW}{}\n", serde_json::to_string(&start)?, serde_json::to_string(&row)?))
    }

    /// Drops one statement after another, while `fails` holds.
    pub fn shrink(mut self, fails: impl Fn(&Program) -> bool) -> Program {
        fn remove(body: &mut Vec<Statement>, skipped: &mut usize) -> bool {
            (0..body.len()).any(|index| match skipped.checked_sub(1) {
                None => Some(body.remove(index)).is_some(),
                Some(fewer) => {
                    *skipped = fewer;
                    body[index].bodies_mut().iter_mut().any(|inner| remove(inner, skipped))
                }
            })
        }
        let mut kept = 0;
        loop {
            let mut smaller = self.clone();
            if !remove(&mut smaller.body, &mut { kept }) {
                return self;
            }
            smaller.synchronize();
            if fails(&smaller) { self = smaller } else { kept += 1 }
        }
    }
}
