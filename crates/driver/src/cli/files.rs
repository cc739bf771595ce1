//! Reading inputs, and writing outputs whole or not at all. `-` is standard input or output.

use std::fmt::Display;
use std::fs;
use std::io::{self, Read, Write};
use std::iter::successors;
use std::mem::ManuallyDrop;
use std::os::fd::{FromRawFd, RawFd};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rgc_emu::CodeObject;
use rgc_isa::Target;

use super::{Failure, Outcome};

/// Far above any real module, and far below what would exhaust memory.
const MAX_INPUT_BYTES: u64 = 1 << 30;
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

#[derive(Clone)]
pub struct Input {
    /// What messages call it.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn source(&self) -> rgc::Source<'_> {
        rgc::Source { name: &self.name, bytes: &self.bytes }
    }

    pub fn invalid(&self, cause: impl Display) -> Failure {
        Failure::invalid(format!("{}: {cause}", self.name))
    }

    pub fn load_object(&self) -> Result<(CodeObject, Target), Failure> {
        let object = CodeObject::load(&self.bytes).map_err(|error| self.invalid(error))?;
        let target = Target::from_elf_flags(object.flags).ok_or_else(|| self.invalid("the GPU is unknown"))?;
        Ok((object, target))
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
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            Err(Failure::unsupported(format!("{name} is larger than the limit of 1 GiB")))
        }
        Err(error) => Err(Failure::invalid(format!("cannot read {name}: {error}"))),
    }
}

pub const ELF_MAGIC: &[u8; 4] = b"\x7fELF";

/// Takes nothing from a pipe.
pub fn is_elf_file(path: &Path) -> bool {
    path.is_file() && start_of(path).is_ok_and(|start| &start == ELF_MAGIC)
}

pub fn start_of<const N: usize>(path: &Path) -> io::Result<[u8; N]> {
    let mut start = [0; N];
    fs::File::open(path)?.read_exact(&mut start).map(|()| start)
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
    Err(io::ErrorKind::FileTooLarge.into())
}

pub fn print(bytes: &[u8]) -> Outcome {
    write(Path::new("-"), bytes)
}

/// Prints to standard error, whose own failure has nowhere to be reported.
pub fn note(text: &str) {
    io::stderr().write_all(text.as_bytes()).ok();
}

/// Whether what is written to `path` goes to standard output.
pub fn is_standard_output(path: &Path) -> bool {
    descriptor_at(path) == Some(libc::STDOUT_FILENO)
}

pub fn write(path: &Path, bytes: &[u8]) -> Outcome {
    write_with(path, &|out| out.write_all(bytes))
}

/// For a text too large to keep in memory.
pub fn write_text(path: &Path, text: &dyn Display) -> Outcome {
    write_with(path, &|out| {
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        write!(out, "{text}").and_then(|()| out.flush())
    })
}

type Contents<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

fn write_with(path: &Path, contents: Contents) -> Outcome {
    let descriptor = descriptor_at(path);
    if descriptor == Some(libc::STDOUT_FILENO) {
        let mut stdout = io::stdout().lock();
        let written = contents(&mut stdout).and_then(|()| stdout.flush());
        return written.map_err(|error| Failure::invalid(format!("cannot write to standard output: {error}")));
    }
    let written = match (descriptor, fs::metadata(path)) {
        // SAFETY: the descriptor has an entry in /proc, so it is open, and it is not closed here.
        (Some(descriptor), _) => contents(&mut *ManuallyDrop::new(unsafe { fs::File::from_raw_fd(descriptor) })),
        // Renaming would replace the device or pipe itself.
        (_, Ok(existing)) if !existing.is_file() => fs::File::create(path).and_then(|mut file| contents(&mut file)),
        (_, existing) => replace(&final_target(path), contents, existing.ok().map(|existing| existing.permissions())),
    };
    written.map_err(|error| Failure::invalid(format!("cannot write {}: {error}", path.display())))
}

fn replace(path: &Path, contents: Contents, earlier: Option<fs::Permissions>) -> io::Result<()> {
    // A private file must not be readable by others even while it is written.
    let initial = fs::Permissions::from_mode(if earlier.is_some() { 0o600 } else { 0o666 });
    let mut file = tempfile::Builder::new().permissions(initial).tempfile_in(folder_of(path))?;
    contents(file.as_file_mut())?;
    earlier.into_iter().try_for_each(|permissions| file.as_file().set_permissions(permissions))?;
    file.persist(path)?;
    Ok(())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `path`, and where each symbolic link from there leads.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    successors(Some(path.to_owned()), |link| Some(folder_of(link).join(fs::read_link(link).ok()?))).take(MAX_LINKS)
}

/// The end of the symbolic links from `path`, which need not exist.
pub fn final_target(path: &Path) -> PathBuf {
    links_from(path).last().unwrap_or_default()
}

/// The open descriptor that an output such as `-` or `/dev/stdout` stands for. Opening that anew would lose its position.
fn descriptor_at(path: &Path) -> Option<RawFd> {
    if is_standard_stream(path) {
        return Some(libc::STDOUT_FILENO);
    }
    links_from(path).find_map(|link| {
        let descriptor = link.file_name()?.to_str()?.parse().ok()?;
        let is_own = fs::canonicalize(folder_of(&link)).ok()? == fs::canonicalize("/proc/self/fd").ok()?;
        (is_own && link.is_symlink()).then_some(descriptor)
    })
}
