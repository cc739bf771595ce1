//! Internal functions that call nothing. They are compiled first, so that callers know which VGPRs survive them.

use rgc_emit::Code;
use rgc_ir::generic::{self, Body, FunctionId, Linkage};
use rgc_ir::machine::{self, Op};

/// How many VGPRs each one writes, in the order of their ids.
#[derive(Default)]
pub struct Leaves(Vec<(FunctionId, u16)>);

impl Leaves {
    pub fn includes(function: &generic::Function, body: &Body) -> bool {
        function.symbol.linkage == Linkage::Internal
            && !function.signature.convention.is_entry()
            && !body
                .blocks
                .values()
                .flat_map(|block| &block.insts)
                .any(|&value| matches!(body[value].op, generic::Op::Call(_)))
    }

    pub fn new<'a>(compiled: impl Iterator<Item = &'a Code>) -> Self {
        Leaves(compiled.filter_map(|code| Some((code.id, code.written_vgprs()?))).collect())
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
