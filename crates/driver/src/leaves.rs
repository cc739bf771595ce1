//! Internal functions that call nothing. They are allocated first, so that callers know which VGPRs survive them.

use rgc_ir::generic::{self, FunctionId, Interface, Linkage};
use rgc_ir::machine::{self, Op};

/// How many VGPRs each one writes, in the order of their ids.
pub struct Leaves(Vec<(FunctionId, u16)>);

fn may_be_leaf(function: &generic::Function) -> bool {
    function.symbol.linkage == Linkage::Internal && !function.signature.convention.is_entry()
}

impl Leaves {
    pub fn new(leaves: impl Iterator<Item = (FunctionId, u16)>) -> Self {
        Leaves(leaves.collect())
    }

    pub fn may_be_called_by(code: &machine::Function, interface: &Interface) -> bool {
        let is_candidate = |callee: FunctionId| may_be_leaf(&interface.functions[callee]);
        code.frame.makes_calls
            && code
                .insts()
                .any(|inst| matches!(inst.op, Op::Call { callee, .. } if callee.expand().is_some_and(is_candidate)))
    }

    /// For an allocated leaf, one more than the highest VGPR that it writes.
    pub fn written_vgprs(code: &machine::Function, function: &generic::Function) -> Option<u16> {
        if !may_be_leaf(function) || code.insts().any(|inst| matches!(inst.op, Op::Call { .. } | Op::InlineAsm(_))) {
            return None;
        }
        // `Start` only names the registers that the caller has filled.
        let writers = code.insts().filter(|inst| !matches!(inst.op, Op::Start));
        let written = writers.flat_map(|inst| code.defs(inst)).filter_map(|slot| slot.named_register());
        Some(written.filter(|reg| reg.is_vgpr()).map(|reg| reg.index() + 1).max().unwrap_or(0))
    }

    pub fn annotate_calls(&self, function: &mut machine::Function) {
        if !function.frame.makes_calls {
            return;
        }
        for inst in function.blocks.values_mut().flat_map(|block| &mut block.insts) {
            if let Op::Call { callee, written_vgprs, .. } = &mut inst.op
                && let Ok(index) = self.0.binary_search_by_key(&callee.expand(), |&(id, _)| Some(id))
            {
                *written_vgprs = self.0[index].1;
            }
        }
    }
}
