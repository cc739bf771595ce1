//! `rgc._native`, which `rgc/__init__.py` wraps. Every call releases the GIL while it works.

use pyo3::exceptions::{PyException, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::{create_exception, wrap_pyfunction};
use rgc::{DiagnosticKind, Options, OutputKind, Parsed, Source};
use rgc_emu::{Argument, CodeObject, Emulator, Launch};

create_exception!(rgc, CompileError, PyException, "The input is invalid, or rgc caught a fault of its own.");
create_exception!(rgc, UnsupportedError, CompileError, "rgc cannot compile the input, but llc might.");
create_exception!(rgc, RunError, PyException, "The emulator could not start the kernel, or found a fault in it.");

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Settings {
    gpu: Option<String>,
    features: String,
    triple: Option<String>,
    output: String,
    optimize: bool,
    fp_contract: String,
    verify: bool,
    threads: usize,
    with_assembly: bool,
}

fn raise(error: rgc::Error) -> PyErr {
    match error.kind {
        DiagnosticKind::Unsupported | DiagnosticKind::Internal => UnsupportedError::new_err(error.render(false)),
        DiagnosticKind::Invalid => CompileError::new_err(error.render(false)),
    }
}

/// The output, the statistics as JSON, and the assembly.
#[pyfunction]
fn compile(
    py: Python,
    ir: &[u8],
    libraries: Vec<PyBackedBytes>,
    settings: Settings,
) -> PyResult<(Vec<u8>, String, String)> {
    let Settings { gpu, features, triple, output, optimize, fp_contract, verify, threads, with_assembly } = settings;
    let output = match output.as_str() {
        "hsaco" => OutputKind::CodeObject,
        "obj" => OutputKind::Relocatable,
        "asm" => OutputKind::Assembly,
        other => return Err(PyValueError::new_err(format!("output is 'hsaco', 'obj' or 'asm', not '{other}'"))),
    };
    let fp_contract = fp_contract.parse().map_err(PyValueError::new_err)?;
    let options = Options {
        gpu,
        features,
        triple,
        output,
        optimize,
        fp_contract,
        verify,
        threads,
        with_assembly,
        ..Options::default()
    };
    let libraries: Vec<Source> = libraries.iter().map(|bytes| Source { name: "<library>", bytes }).collect();
    let input = [Source { name: "<input>", bytes: ir }];
    let compiled = py.detach(|| Parsed::read(&input, &libraries, &options)?.compile()).map_err(raise)?;
    for warning in &compiled.warnings {
        py.import("warnings")?.call_method1("warn", (warning.to_string(), py.get_type::<PyUserWarning>(), 2))?;
    }
    let statistics =
        serde_json::to_string(&compiled.functions).map_err(|error| CompileError::new_err(error.to_string()))?;
    Ok((compiled.bytes, statistics, compiled.assembly))
}

#[pyfunction]
fn disassemble(py: Python, code_object: &[u8]) -> PyResult<String> {
    let text = py.detach(|| rgc_asm::disassemble(code_object, &rgc_asm::Settings::default()));
    text.map_err(|diagnostic| PyValueError::new_err(diagnostic.to_string()))
}

/// Each argument says whether it is a buffer. Returns their final contents.
#[pyfunction]
fn run(
    py: Python,
    code_object: &[u8],
    kernel: Option<String>,
    grid: ([u32; 3], [u32; 3]),
    dynamic_lds: u32,
    arguments: Vec<(bool, PyBackedBytes)>,
) -> PyResult<Vec<Vec<u8>>> {
    let argument = |(is_buffer, bytes): &(bool, PyBackedBytes)| match is_buffer {
        true => Argument::Output(bytes.to_vec()),
        false => Argument::Value(bytes.to_vec()),
    };
    let arguments = arguments.iter().map(argument).collect();
    let launch = || -> Result<_, Box<dyn std::error::Error>> {
        let object = CodeObject::load(code_object)?;
        let kernel = match (kernel, object.kernels.as_slice()) {
            (Some(name), _) => name,
            (None, [only]) => only.name.clone(),
            (None, kernels) => return Err(format!("name one of the object's {} kernels", kernels.len()).into()),
        };
        let launch = Launch { kernel, workgroups: grid.0, workgroup_size: grid.1, dynamic_lds, arguments };
        Ok(Emulator::new(&object, rgc_emu::Options::default())?.launch(&launch)?.buffers)
    };
    py.detach(|| launch().map_err(|error| error.to_string())).map_err(RunError::new_err)
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    // This module has a Rust runtime of its own, and reports a panic as an exception.
    std::panic::set_hook(Box::new(|_| {}));
    let py = module.py();
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("CompileError", py.get_type::<CompileError>())?;
    module.add("UnsupportedError", py.get_type::<UnsupportedError>())?;
    module.add("RunError", py.get_type::<RunError>())?;
    module.add_function(wrap_pyfunction!(compile, module)?)?;
    module.add_function(wrap_pyfunction!(disassemble, module)?)?;
    module.add_function(wrap_pyfunction!(run, module)?)
}
