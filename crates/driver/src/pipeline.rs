//! The passes, in order.

use rgc_ir::Diagnostic;

use crate::{Error, Options};

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

#[derive(Debug, Default)]
pub struct Compiled {
    pub bytes: Vec<u8>,
    pub trace: String,
    pub timings: String,
}

pub struct Parsed<'a>(Source<'a>);

impl<'a> Parsed<'a> {
    pub fn read(inputs: &[Source<'a>], _libraries: &[Source<'a>], _options: &'a Options) -> Result<Self, Error> {
        crate::error::contain_panic(|| Parsed(inputs[0])).map_err(|panic| Error::new(panic, &inputs[0]))
    }

    pub fn compile(self) -> Result<Compiled, Error> {
        Err(Error::new(Diagnostic::unsupported("the pipeline is not connected yet"), &self.0))
    }
}
