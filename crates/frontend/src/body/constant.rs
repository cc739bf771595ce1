//! Constants as operands.

use rgc_ir::generic::{Args, Build, Op, SymbolId, Value};
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{Val, ValueKind};

use super::Translator;
use super::lanes::{Pieces, single};
use crate::layout::Shape;

impl<'c> Translator<'_, '_, 'c> {
    /// Those inside it come first, so that translating one never leads far into others.
    pub(super) fn constant(&mut self, root: Val<'c>) -> Result<Pieces> {
        if matches!(root.kind(), ValueKind::Number) && root.ty().bits() <= Some(64) {
            return Ok(single(self.number(root)?));
        }
        if let Some(pieces) = self.constants.get(&root) {
            return Ok(pieces.clone());
        }
        let mut stack = vec![(root, root.parts())];
        while let Some((constant, parts)) = stack.last_mut() {
            let constant = *constant;
            // This checks the size, before time is spent on the members.
            self.layouts.leaves(constant.ty())?;
            let is_opaque = constant.as_symbol().is_some_and(|symbol| self.module.aliasee(symbol).is_none());
            match parts.find(|part| !is_opaque && part.parts().next().is_some() && !self.constants.contains_key(part)) {
                Some(part) => stack.push((part, part.parts())),
                None => {
                    let pieces = self.outer_constant(constant)?;
                    if !pieces.iter().all(|&piece| self.b.op_of(piece).is_leaf()) {
                        self.computed_constants.push(constant);
                    }
                    self.constants.insert(constant, pieces);
                    stack.pop();
                }
            }
        }
        Ok(self.constants[&root].clone())
    }

    pub(super) fn forget_computed_constants(&mut self) {
        for constant in self.computed_constants.drain(..) {
            self.constants.remove(&constant);
        }
    }

    fn outer_constant(&mut self, constant: Val<'c>) -> Result<Pieces> {
        let (b, ty) = (self.b, constant.ty());
        let refusal = |what: &str| Err(Diagnostic::unsupported(format!("`{what}` is not supported as an operand")));
        match constant.kind() {
            ValueKind::Number => self.number(constant).map(single),
            ValueKind::Undefined => self.each_piece(ty, |bits| b.undef(bits)),
            ValueKind::Zero => self.each_piece(ty, |bits| b.constant(0, bits)),
            ValueKind::Data(mut bytes) => self.each_piece(ty, |bits| {
                let number = bytes.split_off(..bits as usize / 8).unwrap_or_default();
                b.constant(number.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)), bits)
            }),
            ValueKind::Aggregate if ty.is_vector() => {
                let lanes: Args = constant.members().map(|lane| self.scalar(lane)).collect::<Result<_>>()?;
                Ok(b.gather(Shape::of(ty)?, |lane| lanes[lane as usize]))
            }
            ValueKind::Aggregate => constant.members().try_fold(Pieces::new(), |mut pieces, member| {
                pieces.extend(self.pieces(member)?);
                Ok(pieces)
            }),
            ValueKind::Symbol(symbol) => match self.module.aliasee(symbol) {
                Some(aliasee) => self.pieces(aliasee),
                None if let Some(address) = self.module.placed_address(symbol)? => {
                    Ok(single(b.constant(address.into(), 32)))
                }
                None => {
                    let op = match self.module.symbol(symbol)? {
                        SymbolId::Function(id) => Op::FunctionAddress(id),
                        SymbolId::Global(id) => Op::GlobalAddress(id),
                    };
                    Ok(single(b.body_mut().leaf(op, Shape::of(ty)?.bits)))
                }
            },
            ValueKind::Expression(inst) | ValueKind::Local(inst) => self.operation(inst),
            ValueKind::Assembly(_) => refusal("asm"),
            ValueKind::Metadata(_) => refusal("metadata"),
            ValueKind::Other(keyword) => refusal(&keyword),
        }
    }

    fn number(&self, constant: Val<'c>) -> Result<Value> {
        let (b, bits, mut words) = (self.b, Shape::of(constant.ty())?.bits, constant.words());
        if bits <= 64 {
            return Ok(b.constant(words.next().unwrap_or(0), bits));
        }
        let words: Args = words.map(|word| b.constant(word, 64)).collect();
        Ok(b.extract(b.concat(&words), 0, bits))
    }
}
