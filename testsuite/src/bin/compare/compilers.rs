//! Compiles a module both ways.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use rgc_emu::CodeObject;
use rgc_testsuite::tools::{self, llvm, output};

#[derive(clap::Args)]
pub struct Compilers {
    /// The GPU [default: the name of each file's folder, or gfx1100]
    #[arg(long)]
    gpu: Option<String>,
    /// Use waves of 64 lanes where a function does not say
    #[arg(long)]
    pub wave64: bool,
    /// The rgc to test [default: built from these sources]
    #[arg(long)]
    rgc: Option<PathBuf>,
    /// Pass this option to rgc
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true)]
    rgc_option: Vec<String>,
    /// In place of rgc, test llc with this option, such as -O0. That checks the comparison itself
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true)]
    llc_option: Vec<String>,
    /// Keep llc's output in this folder
    #[arg(long, value_name = "FOLDER")]
    cache: Option<PathBuf>,
}

impl Compilers {
    /// The options that both compilers get.
    pub fn options(&self, file: &Path, triple: &str) -> Vec<String> {
        let folder = file
            .parent()
            .and_then(Path::file_name)
            .and_then(|name| name.to_str())
            .filter(|name| name.starts_with("gfx"));
        let gpu = self.gpu.as_deref().or(folder).unwrap_or("gfx1100");
        let options =
            [format!("-mtriple={triple}"), format!("-mcpu={gpu}"), "-filetype=obj".into(), "-o".into(), "-".into()];
        options.into_iter().chain(self.wave64.then(|| "-mattr=+wavefrontsize64".into())).collect()
    }

    pub fn ours(&self, module: &[u8], options: &[String]) -> Result<CodeObject> {
        if !self.llc_option.is_empty() {
            return self.reference(module, &[options, &self.llc_option].concat());
        }
        let rgc = self.rgc.as_deref().map_or_else(|| tools::rgc(), Ok)?;
        Ok(CodeObject::load(&output(Command::new(rgc).args(options).args(&self.rgc_option).arg("-"), module)?)?)
    }

    pub fn reference(&self, module: &[u8], options: &[String]) -> Result<CodeObject> {
        let mut hasher = DefaultHasher::new();
        (module, options).hash(&mut hasher);
        let cached = self.cache.as_ref().map(|folder| folder.join(format!("{:016x}.o", hasher.finish())));
        if let Some(bytes) = cached.as_ref().and_then(|path| fs::read(path).ok()) {
            return Ok(CodeObject::load(&bytes)?);
        }
        let bytes = output(llvm("llc")?.args(options), module)?;
        if let (Some(folder), Some(path)) = (&self.cache, &cached) {
            fs::create_dir_all(folder)?;
            let file = tempfile::NamedTempFile::new_in(folder)?;
            fs::write(&file, &bytes)?;
            file.persist(path).with_context(|| path.display().to_string())?;
        }
        Ok(CodeObject::load(&bytes)?)
    }
}
