//! Random programs whose reference is a model of the lanes, run in this process.
//!
//! They hold what the host cannot judge: promises and poison, fast-math flags and modes, operations between lanes,
//! buffers, linkage, assembly and pixel shaders.

mod generate;
mod input;
mod launch;
mod meaning;
mod print;
mod promise;
mod run;
mod shrink;
mod symbols;
pub mod tiles;
mod tree;

use anyhow::{Context, Result, anyhow};

use super::abi::UNWRITTEN;
use super::judge::{self, Failure, Stage};
use crate::build::Build;
pub use generate::{Theme, generate};
use launch::{Buffer, Buffers, Dispatch, Row, Start};
use meaning::Element;
use run::Run;
pub use shrink::shrink;
use symbols::{require_copies_undefined, require_function};
pub use tree::Program;
use tree::{Flushing, FunctionId, ObjectKind, RECORD_BYTES, SLICED_BYTES, WORK};

/// The comments of a saved program. Each row belongs to the start before it.
const START: &str = "; start: ";
const ROW: &str = "; expect: ";
const EXPORTED: &str = "; exported: ";

impl Program {
    /// Compiles, checks and runs `text`, which is this program's, and compares with the model.
    pub fn verify(&self, text: &str, build: &Build) -> Result<(), Failure> {
        let object = judge::compile(text, build)?;
        for entry in self.entries() {
            let buffers = Failure::at(Stage::Run, self.start(entry).run(&object, build))?;
            let compared = self.rows(entry, &buffers).iter().try_for_each(|row| row.compare(&buffers));
            Failure::at(
                Stage::Mismatch,
                compared.map_err(|error| anyhow!("the output differs from the model's\n{error}")),
            )?;
        }
        Failure::at(Stage::Run, self.exported().iter().try_for_each(|name| require_function(&object, name)))?;
        Failure::at(Stage::Run, require_copies_undefined(text, build))
    }

    /// The text with the comments that [`replay`] needs. They hold what `build`'s code picks in a `freeze` of poison.
    pub fn with_expectations(&self, build: &Build) -> Result<String> {
        let text = self.to_string();
        let object = judge::compile(&text, build).ok();
        let mut comments = format!("{EXPORTED}{}\n", self.exported().join(" "));
        for entry in self.entries() {
            let start = self.start(entry);
            comments += &format!("{START}{}\n", serde_json::to_string(&start)?);
            let buffers = object.as_ref().and_then(|object| start.run(object, build).ok());
            for row in self.rows(entry, &buffers.unwrap_or_default()) {
                comments += &format!("{ROW}{}\n", serde_json::to_string(&row)?);
            }
        }
        Ok(format!("{text}\n{comments}"))
    }

    fn start(&self, entry: FunctionId) -> Start {
        let stage = match self.stage {
            tree::Stage::Compute => self.dispatch(entry),
            tree::Stage::Pixel { coverage, .. } => {
                let denormals = self.functions[entry].denormals.unwrap_or_default();
                let kept = |flushing: Flushing| u32::from(!flushing.inputs) | u32::from(!flushing.results) << 1;
                let mode = kept(denormals.single) << 4 | kept(denormals.others) << 6 | u32::from(self.dx10_clamp) << 8;
                Dispatch::Pixels { coverage, mode }
            }
        };
        Start { entry: self.function_name(entry), threads: self.threads, stage }
    }

    fn dispatch(&self, entry: FunctionId) -> Dispatch {
        let reached = |is_reached: Vec<bool>| {
            self.functions.iter().zip(is_reached).filter_map(|(function, is)| is.then_some(function))
        };
        // To a compiler, a call through a pointer may lead to any function that can be named from outside or by a pointer.
        let calls_pointer =
            reached(self.reached_from([entry])).flat_map(|function| function.calls()).any(|[a, b]| a != b);
        let roots =
            (0..self.functions.len()).filter(|&id| id == entry || calls_pointer && !self.functions[id].is_entry);
        let functions: Vec<_> = reached(self.reached_from(roots)).collect();
        let (mut dynamic_lds, mut most_lds) = (0, 0);
        for (_, object) in
            self.objects.iter().enumerate().filter(|&(id, _)| functions.iter().any(|function| function.names(id)))
        {
            match object.kind {
                ObjectKind::Lds { spare } => most_lds += SLICED_BYTES + spare + object.align.max(16),
                ObjectKind::DynamicLds => (dynamic_lds, most_lds) = (SLICED_BYTES, most_lds + object.align),
                _ => {}
            }
        }
        Dispatch::Kernel { dynamic_lds, most_lds }
    }

    fn rows(&self, entry: FunctionId, buffers: &Buffers) -> Vec<Row> {
        let run = Run::of(self, entry, Some(&buffers[Buffer::Output as usize]));
        let mut rows = Vec::new();
        for (&offset, (ty, elements)) in &run.observed {
            let bytes = ty.bits() / 8;
            let unwritten = Element::Bits(u64::from_le_bytes([UNWRITTEN; 8]) >> (64 - ty.bits()));
            for (lanes, index) in elements.chunks(self.threads as usize).zip(0..) {
                let values = lanes.iter().map(|value| value.unwrap_or(unwritten)).collect();
                rows.push(Row {
                    buffer: Buffer::Output,
                    offset: offset + index * bytes,
                    stride: RECORD_BYTES,
                    bytes,
                    values,
                });
            }
        }
        let values: Vec<_> = run.memory.words(WORK).map(Element::known).collect();
        rows.extend((!values.is_empty()).then_some(Row {
            buffer: Buffer::Work,
            offset: 0,
            stride: 4,
            bytes: 4,
            values,
        }));
        if self.stage != tree::Stage::Compute {
            rows.push(Row {
                buffer: Buffer::Exported,
                offset: 0,
                stride: 8,
                bytes: 8,
                values: vec![Element::Bits(run.live)],
            });
        }
        rows
    }
}

pub fn is_saved_program(text: &str) -> bool {
    text.contains(START)
}

/// Runs what [`Program::with_expectations`] wrote.
pub fn replay(text: &str, build: &Build) -> Result<()> {
    let object = judge::compile(text, build)?;
    let mut buffers = None;
    for line in text.lines() {
        if let Some(start) = line.strip_prefix(START) {
            buffers = Some(serde_json::from_str::<Start>(start)?.run(&object, build)?);
        } else if let Some(row) = line.strip_prefix(ROW) {
            serde_json::from_str::<Row>(row)?.compare(buffers.as_ref().context("an expectation before any start")?)?;
        } else if let Some(names) = line.strip_prefix(EXPORTED) {
            names.split_whitespace().try_for_each(|name| require_function(&object, name))?;
        }
    }
    require_copies_undefined(text, build)
}
