//! Internal functions that call nothing. They are allocated first, so that callers know which registers survive them.

use rgc_ir::generic::{self, FunctionId, Interface, Linkage};
use rgc_ir::machine::convention::FIRST_SAVED_SGPR;
use rgc_ir::machine::{self, Op, Written};

#[derive(Clone, Copy)]
pub struct Leaf {
    id: FunctionId,
    written: Written,
    has_frame: bool,
}

/// In the order of their ids.
pub struct Leaves(Vec<Leaf>);

fn may_be_leaf(function: &generic::Function) -> bool {
    function.symbol.linkage == Linkage::Internal && !function.signature.convention.is_entry()
}

impl Leaves {
    pub fn new(leaves: impl Iterator<Item = Leaf>) -> Self {
        Leaves(leaves.collect())
    }

    pub fn may_be_called_by(code: &machine::Function, interface: &Interface) -> bool {
        let is_candidate = |callee: FunctionId| may_be_leaf(&interface.functions[callee]);
        code.frame.makes_calls
            && code
                .insts()
                .any(|inst| matches!(inst.op, Op::Call { callee, .. } if callee.expand().is_some_and(is_candidate)))
    }

    /// The function must be allocated.
    pub fn describe(code: &machine::Function, function: &generic::Function) -> Option<Leaf> {
        if !may_be_leaf(function) || code.insts().any(|inst| matches!(inst.op, Op::Call { .. } | Op::InlineAsm(_))) {
            return None;
        }
        // `Start` only names the registers that the caller has filled.
        let writers = code.insts().filter(|inst| !matches!(inst.op, Op::Start));
        let written = writers.flat_map(|inst| code.defs(inst)).filter_map(|slot| slot.named_register());
        let vgprs = written.filter(|reg| reg.is_vgpr()).map(|reg| reg.index() + 1).max().unwrap_or(0);
        // The call itself writes the return address.
        let written = Written::below(code.resources.sgprs.max(FIRST_SAVED_SGPR.into()), vgprs.into());
        Some(Leaf { id: code.id, written, has_frame: code.frame.size > 0 || code.frame.has_dynamic_allocas })
    }

    pub fn annotate_calls(&self, function: &mut machine::Function) {
        if !function.frame.makes_calls {
            return;
        }
        function.frame.has_frameless_callees = function.frame.outgoing_size == 0;
        for inst in function.blocks.values_mut().flat_map(|block| &mut block.insts) {
            let Op::Call { callee, written, .. } = &mut inst.op else { continue };
            let leaf = self.0.binary_search_by_key(&callee.expand(), |leaf| Some(leaf.id)).map(|index| self.0[index]);
            *written = leaf.map_or(*written, |leaf| leaf.written);
            function.frame.has_frameless_callees &= leaf.is_ok_and(|leaf| !leaf.has_frame);
        }
    }
}
