//! A function in whichever of the three IRs it has reached.

use std::fmt::{self, Display};

use rgc_emit::{CodeGraph, Progress};
use rgc_ir::generic::{self, Body, FunctionId, Interface, SymbolNames};
use rgc_ir::text::Reader;
use rgc_ir::{Result, machine};

use crate::Pass;

pub enum FunctionIr {
    Generic(Body),
    Machine(machine::Function),
    Code(CodeGraph),
}

/// The word that begins a function in the text of the IR that `pass` leaves.
pub fn keyword_after(pass: Pass) -> &'static str {
    match pass {
        _ if pass < Pass::Select => "function",
        _ if pass < Pass::Lower => "machine",
        _ => "code",
    }
}

impl FunctionIr {
    /// Reads from after the function's name.
    pub fn read(
        reader: &mut Reader,
        after: Pass,
        interface: &Interface,
        names: &SymbolNames,
        id: FunctionId,
    ) -> Result<Self> {
        match after {
            _ if after < Pass::Select => Body::read(reader, interface, names, id).map(FunctionIr::Generic),
            _ if after < Pass::Lower => machine::Function::read(reader, interface, names, id).map(FunctionIr::Machine),
            _ => CodeGraph::read(reader, interface, names, id).map(FunctionIr::Code),
        }
    }

    pub fn display(&self, interface: &Interface, id: FunctionId) -> impl Display {
        fmt::from_fn(move |f| match self {
            FunctionIr::Generic(body) => body.display(interface, id).fmt(f),
            FunctionIr::Machine(code) => code.display(interface).fmt(f),
            FunctionIr::Code(graph) => graph.display(interface).fmt(f),
        })
    }

    /// Checks that it is what the pass leaves.
    pub fn verify(&self, after: Pass, function: &generic::Function) -> Result<()> {
        match self {
            FunctionIr::Generic(body) if after < Pass::Canonicalize => generic::verify(body, function),
            FunctionIr::Generic(body) => {
                generic::verify(body, function).and_then(|()| generic::verify_canonical(body, function))
            }
            FunctionIr::Machine(code) if after < Pass::Allocate => machine::verify(code),
            FunctionIr::Machine(code) => machine::verify_allocated(code),
            FunctionIr::Code(graph) => rgc_emit::verify(graph, progress_after(after)),
        }
    }

    pub fn into_generic(self) -> Option<Body> {
        if let FunctionIr::Generic(body) = self { Some(body) } else { None }
    }

    /// A measure of the work that is left, in instructions.
    pub fn size(&self) -> usize {
        match self {
            FunctionIr::Generic(body) => body.insts.len(),
            FunctionIr::Machine(code) => code.insts().count(),
            FunctionIr::Code(_) => 0,
        }
    }
}

fn progress_after(pass: Pass) -> Progress {
    match pass {
        _ if pass < Pass::Branches => Progress::Lowered,
        _ if pass < Pass::Waits => Progress::BranchesPlaced,
        _ if pass < Pass::Hazards => Progress::WaitsInserted,
        _ => Progress::HazardsAvoided,
    }
}
