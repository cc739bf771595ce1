//! Keeps an output from overwriting an input or another output, under whatever names they go.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::files;
use super::{Failure, Outcome};

#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Existing { device: u64, inode: u64 },
    New(PathBuf),
}

/// `None` for a device or a pipe, which holds nothing to lose. `stream` is the path for `-`.
fn identity(path: &Path, stream: &str) -> Option<Identity> {
    let path = if files::is_standard_stream(path) { Path::new(stream) } else { path };
    if let Ok(file) = fs::metadata(path) {
        return file.is_file().then(|| Identity::Existing { device: file.dev(), inode: file.ino() });
    }
    let target = files::final_target(path);
    let folder = files::folder_of(&target);
    Some(Identity::New(fs::canonicalize(folder).unwrap_or_else(|_| folder.into()).join(target.file_name()?)))
}

pub fn refuse<'a>(inputs: impl IntoIterator<Item = &'a Path>, outputs: impl IntoIterator<Item = &'a Path>) -> Outcome {
    let inputs: HashMap<_, _> =
        inputs.into_iter().filter_map(|path| Some((identity(path, "/dev/stdin")?, path))).collect();
    let mut written = HashMap::new();
    for output in outputs {
        let Some(identity) = identity(output, "/dev/stdout") else { continue };
        if let (Identity::Existing { .. }, Some(input)) = (&identity, inputs.get(&identity)) {
            let (output, input) = (output.display(), input.display());
            return Err(Failure::usage(format!(
                "writing {output} would overwrite the input {input}: name another output"
            )));
        }
        // What goes to standard output is appended.
        let is_appended = |earlier| files::is_standard_output(earlier) && files::is_standard_output(output);
        if written.insert(identity, output).is_some_and(|earlier| !is_appended(earlier)) {
            return Err(Failure::usage(format!("two outputs would both be written to {}", output.display())));
        }
    }
    Ok(())
}
