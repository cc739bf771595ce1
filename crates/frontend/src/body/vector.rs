//! Instructions that rearrange vectors and aggregates.

use std::ops::{Range, RangeInclusive};

use rgc_ir::generic::{Args, Build, IntCondition, Intrinsic, Op, Value};
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{Instruction, Val};

use super::Translator;
use super::lanes::{Emitter, Pieces, Vector, single};
use crate::layout::Shape;

/// With this many dwords, addressing the registers by the index may beat selects.
const INDEXED_DWORDS: RangeInclusive<u32> = 7..=32;

impl<'c> Translator<'_, '_, 'c> {
    pub(super) fn extract_element(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let (b, vector, index) = (self.b, self.vector(inst.operand(0))?, self.index(inst.operand(1))?);
        Ok(single(match b.as_constant(index) {
            Some(lane) if lane < vector.shape.lanes.into() => b.lane(&vector, lane as u32),
            Some(_) => b.undef(vector.shape.bits),
            None => b.dynamic_lane(&vector, index),
        }))
    }

    pub(super) fn insert_element(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let (b, mut vector) = (self.b, self.vector(inst.operand(0))?);
        let (element, index) = (self.scalar(inst.operand(1))?, self.index(inst.operand(2))?);
        let (shape, per_piece) = (vector.shape, vector.shape.lanes_per_piece());
        let Some(lane) = b.as_constant(index).map(|lane| lane as u32) else {
            return Ok(b.with_dynamic_lane(&vector, element, index));
        };
        if lane < shape.lanes {
            let first = lane / per_piece * per_piece;
            let neighbours = first..shape.lanes.min(first + per_piece);
            let lanes: Args =
                neighbours.map(|other| if other == lane { element } else { b.lane(&vector, other) }).collect();
            vector.pieces[(lane / per_piece) as usize] = b.concat(&lanes);
        }
        Ok(vector.pieces)
    }

    /// An index that does not fit 32 bits gives poison.
    fn index(&mut self, index: Val<'c>) -> Result<Value> {
        let index = self.scalar(index)?;
        Ok(self.b.resize(index, 32, false))
    }

    pub(super) fn shuffle(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let (b, first, second) = (self.b, self.vector(inst.operand(0))?, self.vector(inst.operand(1))?);
        let (Shape { bits, lanes, .. }, mask) = (first.shape, inst.operand(2));
        Ok(b.gather(Shape::of(inst.ty())?, |index| match mask.mask_element(index) {
            Some(source) if source < lanes => b.lane(&first, source),
            Some(source) => b.lane(&second, source - lanes),
            None => b.undef(bits),
        }))
    }

    /// The pieces of the member that an `extractvalue` or `insertvalue` names.
    fn member_range(&self, inst: Instruction<'c>) -> Result<Range<usize>> {
        let (layouts, mut ty, mut start) = (&self.layouts, inst.operand(0).ty(), 0);
        for &index in inst.indices() {
            let member = layouts.member(ty, index.into())?;
            (ty, start) = (member.ty, start + member.first_piece);
        }
        Ok(start..start + layouts.of(ty)?.piece_count)
    }

    pub(super) fn extract_value(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let aggregate = self.pieces(inst.operand(0))?;
        Ok(Pieces::from_slice(&aggregate[self.member_range(inst)?]))
    }

    pub(super) fn insert_value(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let (mut aggregate, member) = (self.pieces(inst.operand(0))?, self.pieces(inst.operand(1))?);
        aggregate[self.member_range(inst)?].copy_from_slice(&member);
        Ok(aggregate)
    }

    pub(super) fn bitcast(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let (value, result) = (self.vector(inst.operand(0))?, Shape::of(inst.ty())?);
        // Between bytes and a pointer, that depends on the target.
        match value.shape.total_bits() == result.total_bits() {
            true => Ok(self.b.bitcast(&value, result)),
            false => Err(Diagnostic::invalid("a `bitcast` cannot change the size")),
        }
    }

    /// Bytes as an integer that can be shifted, and the shift to the field at the operand `offset`.
    fn bit_field(&mut self, inst: Instruction<'c>, field_bits: u32, offset: u32) -> Result<(Value, Value)> {
        let (b, whole) = (self.b, self.scalar(inst.operand(0))?);
        if field_bits > b.bits(whole) {
            return Err(Diagnostic::invalid("the field is wider than the bytes that hold it"));
        }
        Ok((b.zext(whole, b.bits(whole).next_multiple_of(32)), self.index(inst.operand(offset))?))
    }

    pub(super) fn extract_bits(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let (b, bits) = (self.b, Shape::of(inst.ty())?.bits);
        let (whole, shift) = self.bit_field(inst, bits, 1)?;
        Ok(single(b.extract(b.lshr(whole, shift), 0, bits)))
    }

    pub(super) fn insert_bits(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let (b, field) = (self.b, self.scalar(inst.operand(1))?);
        let (whole, shift) = self.bit_field(inst, b.bits(field), 2)?;
        let [field, mask] =
            [field, b.sext(b.constant(1, 1), b.bits(field))].map(|bits| b.shl(b.zext(bits, b.bits(whole)), shift));
        Ok(single(b.extract(b.or(b.and(whole, b.not(mask)), field), 0, Shape::of(inst.ty())?.bits)))
    }

    pub(super) fn select(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let (b, flags, condition) = (self.b, self.float_flags(inst), self.vector(inst.operand(0))?);
        let choose = |condition, x, y| b.flagged(Op::Select, b.bits(x), flags, &[condition, x, y]);
        if let [condition] = condition.pieces[..] {
            let (if_true, if_false) = (self.pieces(inst.operand(1))?, self.pieces(inst.operand(2))?);
            return Ok(if_true.iter().zip(if_false).map(|(&x, y)| choose(condition, x, y)).collect());
        }
        let (if_true, if_false) = (self.vector(inst.operand(1))?, self.vector(inst.operand(2))?);
        Ok(b.gather(if_true.shape, |lane| {
            choose(b.lane(&condition, lane), b.lane(&if_true, lane), b.lane(&if_false, lane))
        }))
    }
}

impl Emitter<'_> {
    /// The index of the dword that holds a small lane, and the lane's offset in it.
    fn locate_lane(&self, shape: Shape, index: Value) -> (Value, Value) {
        let offset = self.shl(index, shape.bits.ilog2());
        let offset = if shape.piece_count() == 1 { offset } else { self.and(offset, 31) };
        (self.lshr(index, shape.lanes_per_piece().ilog2()), offset)
    }

    fn dynamic_lane(&self, vector: &Vector, index: Value) -> Value {
        let shape = vector.shape;
        if shape.bits == 32 && INDEXED_DWORDS.contains(&shape.lanes) {
            return self.intrinsic(Intrinsic::DwordAt, 32, &[index, self.concat(&vector.pieces)]);
        }
        if shape.lanes_per_piece() == 1 {
            return self.choose(&vector.pieces, index);
        }
        let dwords: Args = vector.pieces.iter().map(|&piece| self.widen(piece, 32)).collect();
        if dwords.len() == 2 {
            return self.extract(self.lshr(self.concat(&dwords), self.shl(index, shape.bits.ilog2())), 0, shape.bits);
        }
        let (dword, offset) = self.locate_lane(shape, index);
        self.extract(self.lshr(self.choose(&dwords, dword), offset), 0, shape.bits)
    }

    fn with_dynamic_lane(&self, vector: &Vector, element: Value, index: Value) -> Pieces {
        let shape = vector.shape;
        if shape.bits == 32 && INDEXED_DWORDS.contains(&shape.lanes) {
            let whole =
                self.intrinsic(Intrinsic::WithDword, 32 * shape.lanes, &[index, self.concat(&vector.pieces), element]);
            return self.gather(shape, |lane| self.extract(whole, 32 * lane, 32));
        }
        if shape.lanes_per_piece() == 1 {
            return self.replace_choice(&vector.pieces, index, element).into_iter().collect();
        }
        let ones = |bits| self.constant((1 << shape.bits) - 1, bits);
        let (dword, offset) = self.locate_lane(shape, index);
        let mask_of = |at: u32| match shape.piece_count() as u32 {
            count @ (1 | 2) => {
                self.extract(self.shl(ones(32 * count), self.shl(index, shape.bits.ilog2())), 32 * at, 32)
            }
            _ => self.select(self.icmp(IntCondition::Eq, dword, at), self.shl(ones(32), offset), 0),
        };
        let everywhere = self.gather(Shape { lanes: shape.lanes_per_piece(), ..shape }, |_| element)[0];
        let update = |(&piece, at): (&Value, u32)| {
            let mask = mask_of(at);
            let kept = self.and(self.widen(piece, 32), self.not(mask));
            self.extract(self.or(self.and(everywhere, mask), kept), 0, self.bits(piece))
        };
        vector.pieces.iter().zip(0..).map(update).collect()
    }
}
