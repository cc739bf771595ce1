//! Reading inputs, and writing outputs whole or not at all. `-` is standard input or output.

use std::fs;
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::commands::{Failure, Outcome};

/// Far above any real module, and far below what would exhaust memory.
const MAX_INPUT_BYTES: u64 = 1 << 30;

pub struct Input {
    /// What messages call it.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn source(&self) -> rgc::Source<'_> {
        rgc::Source { name: &self.name, bytes: &self.bytes }
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn read(path: &Path) -> Result<Input, Failure> {
    let (name, bytes) = match is_standard_stream(path) {
        true => ("<stdin>".to_owned(), read_limited(io::stdin().lock(), 0)),
        false => (path.display().to_string(), read_file(path)),
    };
    match bytes {
        Ok(bytes) => Ok(Input { name, bytes }),
        Err(error) => Err(Failure::invalid(format!("cannot read {name}: {error}"))),
    }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = fs::File::open(path)?;
    let size = file.metadata()?.len();
    read_limited(file, size)
}

fn read_limited(stream: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if expected <= MAX_INPUT_BYTES {
        bytes.reserve_exact(expected as usize + 1);
        if (stream.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)? as u64) <= MAX_INPUT_BYTES {
            return Ok(bytes);
        }
    }
    Err(io::Error::other("it is larger than the limit of 1 GiB"))
}

pub fn print(bytes: &[u8]) -> Outcome {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
    written.map_err(|error| Failure::invalid(format!("cannot write to standard output: {error}")))
}

/// Prints to standard error, whose own failure has nowhere to be reported.
pub fn note(text: &str) {
    io::stderr().write_all(text.as_bytes()).ok();
}

pub fn write(path: &Path, bytes: &[u8]) -> Outcome {
    if is_standard_stream(path) {
        return print(bytes);
    }
    let written = match fs::metadata(path) {
        // Renaming would replace the device or pipe itself.
        Ok(existing) if !existing.is_file() => fs::write(path, bytes),
        Ok(_) if path.is_symlink() => fs::canonicalize(path).and_then(|target| replace(&target, bytes)),
        _ => replace(path, bytes),
    };
    written.map_err(|error| Failure::invalid(format!("cannot write {}: {error}", path.display())))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new().permissions(fs::Permissions::from_mode(0o666)).tempfile_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
