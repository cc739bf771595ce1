//! Reads the inputs whole, and of the libraries only what the inputs may reach.

use rgc_ir::Diagnostic;

use crate::arena::{Ir, UnitData};
use crate::fault::{Fault, Result};
use crate::limits::MAX_INPUT_BYTES;
use crate::loader::Loader;
use crate::source::Source;
use crate::{text, verify};

/// An error comes with the index of its source. The libraries count after the inputs, as the units do.
pub fn read(inputs: &[Source], libraries: &[Source]) -> std::result::Result<Ir, (usize, Diagnostic)> {
    let sources = [inputs, libraries].concat();
    let work = || load(&sources, inputs.len()).and_then(|ir| verify::all(&ir).map(|()| ir));
    #[cfg(feature = "bitcode")]
    let work = || match sources.iter().any(|source| source.text().is_none()) {
        true => crate::bitcode::on_large_stack(work),
        false => work(),
    };
    work().map_err(|(unit, fault)| (unit, fault.into_diagnostic(sources[unit])))
}

fn load(sources: &[Source], input_count: usize) -> std::result::Result<Ir, (usize, Fault)> {
    let mut ir = Ir::new();
    let mut libraries = Vec::new();
    for (unit, &source) in sources.iter().enumerate() {
        ir.units.push(UnitData::new(source.name, unit >= input_count));
        let loader = open(&mut ir, source, unit).map_err(|fault| (unit, fault))?;
        libraries.extend((unit >= input_count).then_some(loader));
    }
    while !libraries.is_empty()
        && let Some(symbol) = ir.wanted.pop()
    {
        let unit = ir.symbols[symbol].unit as usize;
        if let Some(library) = unit.checked_sub(input_count) {
            libraries[library].load(&mut ir, symbol).map_err(|fault| (unit, fault))?;
        }
        let associated = ir.handle(symbol).associated().map(|other| other.id);
        associated.into_iter().for_each(|other| ir.want(other));
        let value = ir.handle(symbol);
        if value.linkage.is_local() || (unit < input_count && value.is_original()) {
            continue;
        }
        // A name stands for the same with and without the byte that forbids mangling it.
        let marked = [b"\x01", value.raw_name().strip_prefix(b"\x01").unwrap_or(value.raw_name())].concat();
        for (library, unit) in libraries.iter_mut().zip(input_count..) {
            for name in [&marked[1..], &marked] {
                let found = library.find(&mut ir, name).map_err(|fault| (unit, fault))?;
                found.into_iter().for_each(|symbol| ir.want(symbol));
            }
        }
    }
    Ok(ir)
}

fn open<'s>(ir: &mut Ir, source: Source<'s>, unit: usize) -> Result<Box<dyn Loader + 's>> {
    if source.bytes.len() > MAX_INPUT_BYTES {
        return Err(Fault::exceeded("the input", MAX_INPUT_BYTES >> 20, "MiB"));
    }
    match source.text() {
        Some(text) => Ok(Box::new(text::parse(ir, text, unit)?)),
        #[cfg(feature = "bitcode")]
        None => Ok(Box::new(crate::bitcode::copy(ir, source, unit)?)),
        #[cfg(not(feature = "bitcode"))]
        None => Err(Fault::unsupported("this is bitcode, and rgc was built without its feature `bitcode`")
            .with_hint("turn it into text with llvm-dis")),
    }
}
