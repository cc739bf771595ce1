//! Variadic arguments. The caller stores them in a buffer on its stack, and passes the flat address last.

use rgc_ir::Result;
use rgc_ir::generic::{Access, AddressSpace, Build, Op, Value};
use rgc_reader::{Holder, Instruction, Keyword, Type};

use super::Translator;
use super::lanes::Pieces;
use super::memory::accessible_space;
use crate::abi::VARIADIC_SLOT;
use crate::layout::{Shape, log2};

fn slot_access(space: AddressSpace) -> Access {
    Access::plain(space, log2(VARIADIC_SLOT))
}

/// The access to the `va_list` that a pointer points to.
pub fn argument_list_access(pointer: Shape) -> Result<Access> {
    Ok(slot_access(accessible_space(pointer)?))
}

impl<'c> Translator<'_, '_, 'c> {
    fn slot_size(&self, ty: Type<'c>) -> Result<u64> {
        Ok(self.layouts.of(ty)?.size.min(u32::MAX.into()).next_multiple_of(VARIADIC_SLOT))
    }

    /// Gives the flat address of the arguments of a call that follow the `fixed` ones.
    pub(super) fn store_variadic_arguments(&mut self, call: Instruction<'c>, fixed: u32) -> Result<Value> {
        let (b, access) = (self.b, slot_access(AddressSpace::Private));
        let (mut slots, mut size) = (Vec::new(), 0);
        for index in fixed..call.argument_count() {
            let copied = [Keyword::ByValue, Keyword::ByReference]
                .into_iter()
                .find_map(|kind| call.attributes().ty(Holder::Param(index), kind));
            slots.push((call.operand(index), copied, size as u32));
            size += self.slot_size(copied.unwrap_or(call.operand(index).ty()))?;
        }
        let buffer = self.stack_slot(size.max(VARIADIC_SLOT), access.align_log2)?;
        for (argument, copied, start) in slots {
            for (offset, vector) in self.leaves(argument)? {
                let Some(pointee) = copied else {
                    b.store_vector(access, buffer, start + offset, &vector);
                    continue;
                };
                let source = Access::plain(accessible_space(vector.shape)?, 0);
                let length = b.constant(self.layouts.of(pointee)?.size, 32);
                b.op(Op::MemCopy(access, source), 0, &[b.at_offset(buffer, start), vector.pieces[0], length]);
            }
        }
        Ok(b.stack_to_flat(buffer))
    }

    pub(super) fn next_variadic_argument(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let (b, list, leaves) = (self.b, self.vector(inst.operand(0))?, self.layouts.leaves(inst.ty())?);
        let access = argument_list_access(list.shape)?;
        let next = b.op(Op::Load(access), 64, &list.pieces);
        b.op(Op::Store(access), 0, &[list.pieces[0], b.at_offset(next, self.slot_size(inst.ty())? as u32)]);
        Ok(b.load_leaves(slot_access(AddressSpace::Flat), next, &leaves))
    }
}
