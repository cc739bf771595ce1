//! Leaves, which are written where they are used. A width follows only where it is not the one that the place suggests.

use std::fmt::{self, Display};

use super::names::SymbolNames;
use crate::Result;
use crate::generic::{Function, Inst, Interface, Op, StackSlot, SymbolId, low_mask, sign_extend};
use crate::text::{Mark, Reader, Text};

/// Sums of widths must not overflow.
pub const MAX_BITS: u32 = 1 << 30;

/// The width of a constant that names none, as argument `index`. `first_bits` is that of an earlier first argument.
pub fn suggested_bits(inst: &Inst, index: usize, first_bits: u32) -> u32 {
    use Op::*;
    match (inst.op, index) {
        (Select | Branch, 0) => 1,
        (Shl | LShr | AShr | Ldexp, 1) | (FunnelShl | FunnelShr, 2) => 32,
        (ICmp(_) | FCmp(_) | Switch, 1..) => first_bits,
        (Load(access) | Store(access) | Atomic(_, access), 0) => access.space.pointer_bits(),
        (Intrinsic(_) | Machine(..) | Call(_) | InlineAsm(_) | Concat | ICmp(_) | FCmp(_), _) => 32,
        _ if inst.bits == 0 => 32,
        _ => inst.bits,
    }
}

/// A leaf as it is written.
#[derive(Clone, Copy)]
pub struct WrittenLeaf {
    pub start: Mark,
    op: Op,
    is_negative: bool,
    bits: Option<u32>,
}

pub struct LeafContext<'a> {
    pub interface: &'a Interface,
    pub function: &'a Function,
}

impl LeafContext<'_> {
    fn usual_bits(&self, op: Op, suggested: u32) -> u32 {
        match op {
            Op::Param(index) => self.function.signature.params.get(index as usize).map_or(32, |param| param.bits),
            Op::GlobalAddress(id) => self.interface.globals[id].space.pointer_bits(),
            Op::FunctionAddress(_) => 64,
            Op::StackAddress(_) => 32,
            _ => suggested,
        }
    }

    pub fn display(&self, leaf: &Inst, suggested: u32) -> impl Display {
        let (op, bits) = (leaf.op, leaf.bits);
        fmt::from_fn(move |f| {
            match op {
                Op::Const(constant) if bits == 1 => return (constant != 0).fmt(f),
                Op::Const(constant) => match sign_extend(constant, bits.clamp(1, 64)) {
                    small @ -0xffff..=0xffff => small.fmt(f),
                    _ => write!(f, "{constant:#x}"),
                },
                Op::Param(index) => write!(f, "arg{index}"),
                Op::GlobalAddress(id) => self.interface.display_symbol(SymbolId::Global(id)).fmt(f),
                Op::FunctionAddress(id) => self.interface.display_symbol(SymbolId::Function(id)).fmt(f),
                Op::StackAddress(slot) => slot.write(f),
                _ => op.write(f),
            }?;
            if bits == self.usual_bits(op, suggested) { Ok(()) } else { write!(f, ":{bits}") }
        })
    }

    /// The operation and the width.
    pub fn resolve(&self, leaf: WrittenLeaf, suggested: u32, reader: &Reader) -> Result<(Op, u32)> {
        let bits = leaf.bits.unwrap_or_else(|| self.usual_bits(leaf.op, suggested));
        let Op::Const(constant) = leaf.op else { return Ok((leaf.op, bits)) };
        let cut = constant & low_mask(bits);
        match bits {
            1..=64 if constant == if leaf.is_negative { sign_extend(cut, bits) as u64 } else { cut } => {
                Ok((Op::Const(cut), bits))
            }
            1..=64 => Err(reader.error_at(leaf.start, format!("this constant does not fit in {bits} bits"))),
            _ => Err(reader.error_at(leaf.start, format!("a constant has 1 to 64 bits, not {bits}"))),
        }
    }
}

impl WrittenLeaf {
    pub fn read(reader: &mut Reader, names: &SymbolNames) -> Result<Self> {
        let (start, is_negative) = (reader.mark(), reader.peek("-"));
        let is_boolean = reader.peek("true") || reader.peek("false");
        let op = match () {
            _ if is_boolean => Op::Const(bool::read(reader)?.into()),
            _ if is_negative => Op::Const(reader.number::<i64>()? as u64),
            _ if reader.at_number() => Op::Const(reader.number()?),
            _ if reader.eat("undef") => Op::Undef,
            _ if let Some(index) = reader.eat_numbered("arg") => Op::Param(index),
            _ if let Some(slot) = reader.eat_numbered("slot") => Op::StackAddress(StackSlot::from_u32(slot)),
            _ if reader.peek("@") => match names.read(reader)? {
                SymbolId::Function(id) => Op::FunctionAddress(id),
                SymbolId::Global(id) => Op::GlobalAddress(id),
            },
            _ => return Err(reader.expected("a value")),
        };
        let bits = if is_boolean { Some(1) } else { read_width(reader)? };
        Ok(WrittenLeaf { start, op, is_negative, bits })
    }
}

/// `:32`, if a colon comes next.
pub fn read_width(reader: &mut Reader) -> Result<Option<u32>> {
    if !reader.eat(":") {
        return Ok(None);
    }
    let (start, bits) = (reader.mark(), reader.number()?);
    if bits <= MAX_BITS { Ok(Some(bits)) } else { Err(reader.error_at(start, "no value is this wide")) }
}
