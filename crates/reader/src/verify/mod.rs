//! Checks what has been read, by LLVM's rules. Lowering relies on all of it.
//!
//! Broken debug information is no error, in LLVM or here.

mod assembly;
mod attributes;
mod call;
mod flow;
mod intrinsic;
mod metadata;
mod signature;
mod symbol;
mod tbaa;
mod typing;

use hashbrown::HashMap;

pub use self::typing::types;
use crate::arena::{GlobalValue, Instruction, Ir, Op, Type, Val};
use crate::fault::{Fault, Result, ensure};
use crate::memo::Memo;

#[derive(Default)]
struct Verifier<'c> {
    /// For each intrinsic and type of a call that fits it.
    immediates: HashMap<(GlobalValue<'c>, Type<'c>), signature::Immediates>,
    /// How deep each constant nests, through aliases too. `None` on a cycle.
    depths: Memo<Val<'c>, Option<usize>>,
    attributes: attributes::Passed<'c>,
    metadata: metadata::Passed<'c>,
    flow: flow::Flow,
}

/// An error comes with the index of its unit.
pub fn all(ir: &Ir) -> std::result::Result<(), (usize, Fault)> {
    let mut verifier = Verifier { immediates: HashMap::with_capacity(ir.symbols.len().min(64)), ..Verifier::default() };
    for unit in ir.units() {
        metadata::unit(unit).map_err(|fault| (unit.index(), fault))?;
        for symbol in unit.all_symbols() {
            let place = |fault: Fault| if symbol.is_function() { fault.in_function(symbol.name()) } else { fault };
            verifier.symbol(symbol).map_err(|fault| (unit.index(), place(fault).at(symbol.site.offset)))?;
        }
    }
    Ok(())
}

impl<'c> Verifier<'c> {
    fn body(&mut self, function: GlobalValue<'c>) -> Result<()> {
        self.flow.connect(function)?;
        for block in function.blocks() {
            let first = block.local_numbers().start;
            let mut after_phis = first;
            for (number, inst) in block.instructions() {
                let flow = if matches!(inst.op, Op::Phi) {
                    after_phis += 1;
                    ensure(after_phis == number + 1, "the phis must come first in their block")
                        .and_then(|()| self.flow.check_phi(block, inst))
                } else {
                    self.flow.check_uses(block, first, number, inst.operand_ids())
                };
                let place = |fault: Fault| fault.at(inst.site().offset);
                flow.map_err(place)?;
                self.instruction(function, number, inst).map_err(place)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn instruction(&mut self, function: GlobalValue<'c>, number: u32, inst: Instruction<'c>) -> Result<()> {
        types(inst)?;
        match inst.op {
            Op::Call(_) => self.call(function, number, inst)?,
            Op::Return => {
                let result = function.value_type().result();
                let fits =
                    inst.operands().next().map_or(result.kind() == crate::TypeKind::Void, |value| value.ty() == result);
                ensure(fits, "this does not return the type of the function's result")?;
            }
            Op::Load(access) | Op::Store(access) if access.ordering.is_none() => {}
            Op::Load(_) | Op::Store(_) | Op::Update(..) | Op::CompareSwap(..) | Op::Fence(_) => {
                typing::atomic(inst, function.unit())?
            }
            Op::Cast(crate::CastOp::PtrToAddr) => typing::address_width(inst, function.unit())?,
            _ => {}
        }
        if inst.attachments.is_empty() {
            return Ok(());
        }
        inst.attachments().try_for_each(|(kind, node)| self.metadata.attachment(inst, kind, node))
    }
}
