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
    let mut verifier = Verifier::default();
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
        self.flow.check(function)?;
        for block in function.blocks() {
            for (number, inst) in block.instructions() {
                self.instruction(function, number, inst).map_err(|fault| fault.at(inst.site().offset))?;
            }
        }
        Ok(())
    }

    #[inline]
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
            Op::Load(_) | Op::Store(_) | Op::Update(..) | Op::CompareSwap(..) | Op::Fence(_) => {
                typing::atomic(inst, function.unit())?
            }
            Op::Cast(crate::CastOp::PtrToAddr) => typing::address_width(inst, function.unit())?,
            _ => {}
        }
        inst.attachments().try_for_each(|(kind, node)| self.metadata.attachment(inst, kind, node))
    }
}
