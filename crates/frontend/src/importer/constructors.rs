//! Global constructors and destructors. Their addresses go into arrays that a linker joins, as on any ELF system, and
//! a kernel that the runtime starts on loading or unloading the code calls all of them.

use rgc_ir::generic::{
    Access, AddressSpace, Args, Attributes, Body, Build, Convention, Cursor, Function, Global, GlobalId, IntCondition,
    Launch, Linkage, Op, Signature, StoredPointer, Symbol, SymbolId, Visibility,
};
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{Val, ValueKind};

use super::{Importer, underlying_symbol};

const DEFAULT_PRIORITY: u64 = 65535;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Init,
    Fini,
}

impl Phase {
    pub const BOTH: [Phase; 2] = [Phase::Init, Phase::Fini];

    fn name(self) -> &'static str {
        if self == Phase::Init { "init" } else { "fini" }
    }

    fn kernel(self) -> String {
        format!("amdgcn.device.{}", self.name())
    }
}

impl<'c> Importer<'c> {
    /// Each entry has a priority and a function.
    pub(super) fn add_to_array(&mut self, phase: Phase, entries: impl Iterator<Item = Val<'c>>) -> Result<()> {
        // LLVM has done all this already, and leaves its list.
        if self.interface.find_symbol(&phase.kernel()).is_some() {
            return Ok(());
        }
        for entry in entries.filter(|entry| matches!(entry.kind(), ValueKind::Aggregate)) {
            let Some(callee) = underlying_symbol(entry.member(1)) else { continue };
            let symbol @ SymbolId::Function(id) = self.symbol(callee)? else {
                return Err(Diagnostic::invalid(format!("@{} is listed as a function to call", callee.name())));
            };
            self.first_called[phase as usize].get_or_insert(id);
            let section = match entry.member(0).as_integer().unwrap_or(0) {
                DEFAULT_PRIORITY => format!(".{}_array", phase.name()),
                priority => format!(".{}_array.{priority}", phase.name()),
            };
            let name = format!("rgc.{}.{}", phase.name(), self.interface.globals.len());
            let own = Symbol { section: Some(section), is_kept: true, ..Symbol::new(&name, Linkage::Internal) };
            let pointers = vec![StoredPointer { offset: 0, symbol, addend: 0 }];
            self.interface.globals.push(Global { align_log2: 3, pointers, ..Global::constant(own, vec![0; 8]) });
        }
        Ok(())
    }

    fn array_bound(&mut self, name: String) -> GlobalId {
        if let Some(SymbolId::Global(id)) = self.interface.find_symbol(&name) {
            return id;
        }
        let symbol =
            Symbol { is_defined: false, visibility: Visibility::Hidden, ..Symbol::new(&name, Linkage::External) };
        self.interface.globals.push(Global::constant(symbol, Vec::new()))
    }

    /// It takes its settings from a function that it calls.
    pub(super) fn add_kernel(&mut self, phase: Phase) {
        let Some(model) = self.first_called[phase as usize] else { return };
        let bounds = ["start", "end"].map(|bound| self.array_bound(format!("__{}_array_{bound}", phase.name())));
        let Function { target, attributes, symbol: Symbol { origin, .. }, .. } =
            self.interface.functions[model].clone();
        let id = self.interface.functions.push(Function {
            symbol: Symbol {
                visibility: Visibility::Protected,
                is_kept: true,
                origin,
                ..Symbol::new(&phase.kernel(), Linkage::WeakOdr)
            },
            signature: Signature { convention: Convention::Kernel, params: Vec::new(), results: Vec::new() },
            target,
            attributes: Attributes {
                max_workgroup_size: 1,
                prefix: Vec::new(),
                launch: Launch { role: Some(phase.name()), ..Launch::default() },
                ..attributes
            },
            kernel_args: Vec::new(),
        });
        self.bodies[id] = Some(call_all(phase, bounds));
    }
}

/// Destructors run from the end of their array.
fn call_all(phase: Phase, bounds: [GlobalId; 2]) -> Body {
    let mut body = Body::default();
    let signature = body.call_signatures.push(Signature {
        convention: Convention::Callable,
        params: Vec::new(),
        results: Vec::new(),
    });
    let ([start, end], entry) = (bounds.map(|bound| body.leaf(Op::GlobalAddress(bound), 64)), body.add_block());
    let b = Cursor::new(&mut body, entry);
    let size = b.low_half(b.sub(end, start));
    let call_each = || {
        b.repeat([b.constant(0, 32)], |[done]| {
            let next = b.add(done, 8);
            let offset = if phase == Phase::Init { done } else { b.sub(size, next) };
            let address = b.ptr_add(start, b.zext(offset, 64));
            b.op(Op::Call(signature), 0, &[b.op(Op::Load(Access::plain(AddressSpace::Constant, 3)), 64, &[address])]);
            ([next], b.icmp(IntCondition::Ult, next, size))
        });
        Args::new()
    };
    b.if_else(b.icmp(IntCondition::Ne, size, 0), call_each, Args::new);
    b.terminate(Op::Return, &[], &[]);
    body
}
