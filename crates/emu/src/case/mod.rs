//! Run cases: a JSON file that says how to launch a kernel, and a NumPy archive with its inputs and expected results.

mod npz;

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use serde::Deserialize;
use zip::{ZipArchive, ZipWriter};

use crate::float::{Float, Half};
use crate::{Argument, Launch, Outcome};
use npz::Array;

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct CaseError {
    pub path: PathBuf,
    pub cause: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseFile {
    kernel: String,
    workgroups: [u32; 3],
    workgroup_size: [u32; 3],
    #[serde(default)]
    dynamic_lds: u32,
    data: PathBuf,
    args: Vec<ArgumentEntry>,
}

#[derive(Deserialize)]
struct ArgumentEntry {
    #[serde(flatten)]
    value: ValueEntry,
    expect: Option<String>,
    rtol: Option<f64>,
    atol: Option<f64>,
    /// Whatever else the entry holds. A misspelt `expect` must not pass for a match.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum ValueEntry {
    Buffer(String),
    Bytes(String),
    I8(serde_json::Number),
    I16(serde_json::Number),
    I32(serde_json::Number),
    I64(serde_json::Number),
    F16(f64),
    F32(f32),
    F64(f64),
}

#[derive(Clone, Copy, Debug)]
struct Tolerance {
    relative: f64,
    absolute: f64,
}

#[derive(Clone, Debug)]
struct CaseBuffer {
    argument: usize,
    name: String,
    initial: Array,
    expected: Option<Array>,
    tolerance: Option<Tolerance>,
}

/// A buffer that does not hold what its case expects.
#[derive(Clone, Debug)]
pub struct Mismatch {
    pub buffer: String,
    pub differing: usize,
    pub total: usize,
    /// The index of the first differing element.
    pub first: usize,
    pub found: String,
    pub expected: String,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { buffer, differing, total, first, found, expected } = self;
        write!(f, "{buffer}: {differing} of {total} elements differ; [{first}] is {found}, expected {expected}")
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub launch: Launch,
    /// The archive that its arrays come from.
    pub data: PathBuf,
    buffers: Vec<CaseBuffer>,
}

impl Case {
    pub fn read(path: &Path) -> Result<Self, CaseError> {
        let error = |path: &Path, cause: &dyn fmt::Display| CaseError { path: path.into(), cause: cause.to_string() };
        let text = fs::read(path).map_err(|cause| error(path, &cause))?;
        let file: CaseFile = serde_json::from_slice(&text).map_err(|cause| error(path, &cause))?;
        let data = path.with_file_name("").join(&file.data);
        let archive = File::open(&data).and_then(|file| Ok(ZipArchive::new(file)?));
        let mut archive = archive.map_err(|cause| error(&data, &cause))?;

        let CaseFile { kernel, workgroups, workgroup_size, dynamic_lds, .. } = file;
        let launch = Launch { kernel, workgroups, workgroup_size, dynamic_lds, arguments: Vec::new() };
        let mut case = Self { launch, data: data.clone(), buffers: Vec::new() };
        for (index, entry) in file.args.into_iter().enumerate() {
            let argument = case.argument(entry, &mut archive);
            let argument = argument.map_err(|cause| error(path, &format_args!("argument {index}: {cause}")))?;
            case.launch.arguments.push(argument);
        }
        Ok(case)
    }

    fn argument(&mut self, entry: ArgumentEntry, archive: &mut ZipArchive<File>) -> Result<Argument, String> {
        let mut array = |name: &str| Array::read(archive, name).map_err(|cause| format!("array `{name}`: {cause}"));
        if let Some(key) = entry.unknown.keys().next() {
            return Err(format!("unknown key `{key}`"));
        }
        if entry.expect.is_some() && !matches!(entry.value, ValueEntry::Buffer(_)) {
            return Err("only a `buffer` can have an `expect`".into());
        }
        Ok(Argument::Value(match entry.value {
            ValueEntry::Buffer(name) => {
                let (initial, expected) = (array(&name)?, entry.expect.as_deref().map(array).transpose()?);
                let argument = match &expected {
                    Some(expected) if expected.bytes.len() != initial.bytes.len() => {
                        return Err(format!("`{name}` and its expected values differ in size"));
                    }
                    Some(_) => Argument::Output(initial.bytes.clone()),
                    None => Argument::Input(initial.bytes.clone()),
                };
                let (relative, absolute) = (entry.rtol.unwrap_or(0.0), entry.atol.unwrap_or(0.0));
                let tolerance = entry.rtol.or(entry.atol).map(|_| Tolerance { relative, absolute });
                self.buffers.push(CaseBuffer {
                    argument: self.launch.arguments.len(),
                    name,
                    initial,
                    expected,
                    tolerance,
                });
                return Ok(argument);
            }
            ValueEntry::Bytes(name) => array(&name)?.bytes,
            ValueEntry::I8(number) => integer(&number, 8)?,
            ValueEntry::I16(number) => integer(&number, 16)?,
            ValueEntry::I32(number) => integer(&number, 32)?,
            ValueEntry::I64(number) => integer(&number, 64)?,
            ValueEntry::F16(value) => (Half::nearest(value) as u16).to_le_bytes().into(),
            ValueEntry::F32(value) => value.to_le_bytes().into(),
            ValueEntry::F64(value) => value.to_le_bytes().into(),
        }))
    }

    /// How many buffers have expected values.
    pub fn expectations(&self) -> usize {
        self.buffers.iter().filter(|buffer| buffer.expected.is_some()).count()
    }

    /// Compares the outcome of [`Case::launch`] with the expected values.
    pub fn mismatches(&self, outcome: &Outcome) -> Vec<Mismatch> {
        self.buffers.iter().filter_map(|buffer| buffer.mismatch(&outcome.buffers[buffer.argument])).collect()
    }

    /// Writes every buffer's final contents as a NumPy archive.
    pub fn save(&self, outcome: &Outcome, file: impl Write + Seek) -> io::Result<()> {
        let mut archive = ZipWriter::new(file);
        for (index, buffer) in self.buffers.iter().enumerate() {
            let repeated = self.buffers[..index].iter().any(|earlier| earlier.name == buffer.name);
            let name = if repeated { format!("{}.{}", buffer.name, buffer.argument) } else { buffer.name.clone() };
            let like = buffer.expected.as_ref().unwrap_or(&buffer.initial);
            like.write_like(&mut archive, &name, &outcome.buffers[buffer.argument])?;
        }
        archive.finish()?.flush()
    }
}

/// The bytes of a signed or unsigned integer of that many bits.
fn integer(number: &serde_json::Number, bits: usize) -> Result<Vec<u8>, String> {
    let value = number.as_i128().filter(|value| (-1 << (bits - 1)..1 << bits).contains(value));
    Ok(value.ok_or_else(|| format!("{number} is not an i{bits}"))?.to_le_bytes()[..bits / 8].into())
}

impl CaseBuffer {
    fn mismatch(&self, found: &[u8]) -> Option<Mismatch> {
        let expected = self.expected.as_ref()?;
        let size = expected.element_size();
        let number = |element| expected.number(element, self.tolerance.is_some());
        let pairs = found.chunks(size).zip(expected.bytes.chunks(size)).enumerate();
        let mut differing = pairs.filter(|&(_, (a, b))| {
            a != b && !self.tolerance.is_some_and(|tolerance| tolerance.accepts(number(a), number(b)))
        });
        let (first, (a, b)) = differing.next()?;
        let describe = |element| format!("{:?} ({:#x})", number(element), Array::bits(element));
        Some(Mismatch {
            buffer: self.name.clone(),
            differing: 1 + differing.count(),
            total: found.len() / size,
            first,
            found: describe(a),
            expected: describe(b),
        })
    }
}

impl Tolerance {
    fn accepts(self, found: f64, expected: f64) -> bool {
        let close = expected.is_finite() && (found - expected).abs() <= self.absolute + self.relative * expected.abs();
        close || found == expected || found.is_nan() && expected.is_nan()
    }
}
