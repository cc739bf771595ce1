//! Rules for taking strings of bits apart and putting them together.
//!
//! In a concatenation of more than 32 bits, parts narrower than a register are grouped by register, so that the work of
//! packing them is shared and hoisted like any other.

use rgc_ir::generic::{Args, Flags, Op, PackedOp, Value, low_mask, sign_extend};

use super::{MAX_DEPTH, Operation, Rewriter};

impl Rewriter<'_> {
    pub(super) fn extract(&mut self, value: Value, offset: u32, bits: u32) -> Value {
        if bits == self.bits(value) { value } else { self.emit(Op::Extract(offset), bits, &[value]) }
    }

    pub(super) fn concat(&mut self, parts: &[Value]) -> Value {
        let bits = parts.iter().map(|&part| self.bits(part)).sum();
        self.fold_concat(parts, bits).unwrap_or_else(|| self.emit_unfolded(Op::Concat, bits, Flags::empty(), parts))
    }

    /// Extends by `op`, or truncates.
    fn resize(&mut self, op: Op, value: Value, bits: u32) -> Value {
        if bits <= self.bits(value) { self.extract(value, 0, bits) } else { self.emit(op, bits, &[value]) }
    }

    pub(super) fn widen_with_anything(&mut self, value: Value, bits: u32) -> Value {
        let padding = self.undef(bits - self.bits(value));
        self.concat(&[value, padding])
    }

    pub(super) fn fold_extract(&mut self, source: Value, offset: u32, bits: u32) -> Option<Value> {
        let inner = self.node(source);
        let first = inner.args[0];
        match inner.op {
            _ if bits == inner.bits => Some(source),
            Op::Const(constant) => Some(self.constant(constant >> offset, bits)),
            Op::Undef => Some(self.undef(bits)),
            Op::Extract(start) => Some(self.extract(first, start + offset, bits)),
            Op::Concat => self.extract_from_parts(source, offset, bits),
            Op::ZExt | Op::SExt => self.extract_from_extension(inner, offset, bits),
            Op::Add | Op::Sub | Op::Mul | Op::Shl
                if (inner.bits, offset, bits) == (64, 0, 32) && self.is_only_user_of(source) =>
            {
                (inner.op != Op::Shl || self.facts(inner.args[1]).max < 32).then(|| self.on_halves(inner, 0))
            }
            Op::Shl | Op::LShr | Op::AShr => {
                let amount = u32::try_from(self.body.as_constant(inner.args[1])?).ok()?;
                let start =
                    if inner.op == Op::Shl { offset.checked_sub(amount)? } else { offset.checked_add(amount)? };
                let is_whole_part = matches!(bits, 8 | 16 | 32) && start % bits == 0 && start <= inner.bits - bits;
                is_whole_part.then(|| self.extract(first, start, bits))
            }
            Op::Packed(sign @ (PackedOp::FNeg | PackedOp::FAbs)) if bits == 16 && offset.is_multiple_of(16) => {
                let half = self.extract(first, offset, bits);
                Some(self.emit(if sign == PackedOp::FNeg { Op::FNeg } else { Op::FAbs }, bits, &[half]))
            }
            Op::And | Op::Or | Op::Xor if inner.bits <= 64 => {
                let is_neutral = |side: usize| {
                    let facts = self.facts(inner.args[side]);
                    (if inner.op == Op::And { !facts.ones } else { !facts.zeros }) & low_mask(bits) << offset == 0
                };
                let side = (0..2).find(|&side| is_neutral(side))?;
                Some(self.extract(inner.args[1 - side], offset, bits))
            }
            _ => None,
        }
    }

    fn extract_from_parts(&mut self, source: Value, offset: u32, bits: u32) -> Option<Value> {
        let mut pieces = smallvec::SmallVec::<[(Value, u32, u32); 4]>::new();
        let mut start = 0;
        for &part in &self.body[source].args {
            let end = start + self.bits(part);
            if end > offset {
                pieces.push((part, offset.saturating_sub(start), end.min(offset + bits) - start.max(offset)));
            }
            start = end;
            if start >= offset + bits {
                break;
            }
        }
        if pieces.iter().any(|&(_, _, bits)| bits == 1) {
            return None;
        }
        let parts: Args = pieces.into_iter().map(|(part, offset, bits)| self.extract(part, offset, bits)).collect();
        Some(self.concat(&parts))
    }

    fn extract_from_extension(&mut self, extension: Operation, offset: u32, bits: u32) -> Option<Value> {
        let (source, from) = (extension.args[0], self.bits(extension.args[0]));
        if offset + bits <= from {
            Some(self.extract(source, offset, bits))
        } else if offset == 0 || offset + 1 < from {
            let rest = self.extract(source, offset, from - offset);
            Some(self.emit(extension.op, bits, &[rest]))
        } else if offset < from {
            None
        } else if extension.op == Op::ZExt {
            (bits <= 64).then(|| self.constant(0, bits))
        } else if from == 1 {
            Some(self.emit(Op::SExt, bits, &[source]))
        } else {
            (bits == 32 && from % 32 == 0).then(|| {
                let top = self.extract(source, from - 32, 32);
                self.with_constant(Op::AShr, Flags::empty(), top, 31)
            })
        }
    }

    pub(super) fn fold_extension(&mut self, node: Operation) -> Option<Value> {
        let (source, bits) = (node.args[0], node.bits);
        let inner = self.node(source);
        match (node.op, inner.op) {
            (Op::ZExt, Op::Const(constant)) if bits <= 64 => Some(self.constant(constant, bits)),
            (Op::SExt, Op::Const(constant)) if bits <= 64 => {
                Some(self.constant(sign_extend(constant, inner.bits) as u64, bits))
            }
            (_, Op::Undef) if bits <= 64 => Some(self.constant(0, bits)),
            (_, Op::ZExt) | (Op::SExt, Op::SExt) => Some(self.emit(inner.op, bits, &inner.args[..1])),
            (Op::SExt, _) if self.facts(source).is_non_negative(inner.bits) => {
                Some(self.emit(Op::ZExt, bits, &[source]))
            }
            // The masks can clear the rest of the register too.
            (Op::ZExt, Op::And | Op::Or | Op::Xor)
                if bits == 32 && (2..=16).contains(&inner.bits) && self.is_masked(source, 2) =>
            {
                let right = self.emit(Op::ZExt, 32, &inner.args[1..2]);
                let left = match self.as_with_constant(source, Op::And) {
                    Some(_) => self.widen_with_anything(inner.args[0], 32),
                    None => self.emit(Op::ZExt, 32, &inner.args[..1]),
                };
                Some(self.binary(inner.op, left, right))
            }
            (_, Op::Extract(0)) if self.bits(inner.args[0]) <= bits.min(64) => {
                let whole = inner.args[0];
                let (facts, whole_bits) = (self.facts(whole), self.bits(whole));
                let is_extended = match node.op {
                    Op::ZExt => facts.max <= low_mask(inner.bits),
                    _ => u32::from(facts.sign_bits) > whole_bits - inner.bits,
                };
                // A 64-bit value built from its own low half is how the high half is dropped.
                (is_extended && whole_bits <= 32).then(|| self.resize(node.op, whole, bits))
            }
            _ => None,
        }
    }

    /// Whether a value that nothing else uses is made, by logic alone, of constants and of values masked with them.
    fn is_masked(&self, value: Value, depth: u32) -> bool {
        let inst = &self.body[value];
        match inst.op {
            Op::Const(_) => true,
            _ if !self.has_one_use(value) => false,
            Op::And if self.body.as_constant(inst.args[1]).is_some() => true,
            Op::Or | Op::Xor => depth > 0 && inst.args.iter().all(|&arg| self.is_masked(arg, depth - 1)),
            _ => false,
        }
    }

    pub(super) fn fold_concat(&mut self, parts: &[Value], bits: u32) -> Option<Value> {
        if let [only] = *parts {
            return Some(only);
        }
        if self.depth >= MAX_DEPTH {
            return None;
        }
        self.depth += 1;
        let mut joined = self.join_neighbours(parts, bits);
        if bits > 32 {
            joined = self.group_by_register(joined);
        }
        let folded = match joined[..] {
            [only] => Some(only),
            [low, high] => self.fold_pair(low, high, bits),
            _ => None,
        };
        self.depth -= 1;
        folded.or_else(|| (joined[..] != *parts).then(|| self.emit_unfolded(Op::Concat, bits, Flags::empty(), &joined)))
    }

    fn join_neighbours(&mut self, parts: &[Value], bits: u32) -> Args {
        let mut joined = Args::with_capacity(parts.len());
        for part in parts {
            let inst = &self.body[*part];
            let is_flattened = inst.op == Op::Concat && (bits <= 32 || inst.bits > 32);
            for index in 0..if is_flattened { inst.args.len() } else { 1 } {
                let next = if is_flattened { self.body[*part].args[index] } else { *part };
                match joined.last().and_then(|&last| self.join(last, next, bits)) {
                    Some(both) => *joined.last_mut().unwrap() = both,
                    None => joined.push(next),
                }
            }
        }
        joined
    }

    fn join(&mut self, low: Value, high: Value, total_bits: u32) -> Option<Value> {
        let (first, second) = (&self.body[low], &self.body[high]);
        let bits = first.bits + second.bits;
        match (first.op, second.op) {
            (Op::Undef, Op::Undef) => Some(self.undef(bits)),
            (Op::Const(below), Op::Const(above)) if total_bits <= 64 => {
                Some(self.constant(below | above << first.bits, bits))
            }
            (Op::Extract(start), Op::Extract(next)) if first.args == second.args && start + first.bits == next => {
                Some(self.extract(first.args[0], start, bits))
            }
            _ => None,
        }
    }

    fn group_by_register(&mut self, parts: Args) -> Args {
        if parts.iter().all(|&part| self.bits(part).is_multiple_of(32)) {
            return parts;
        }
        let mut grouped = Args::new();
        let (mut start, mut pending) = (0, 0);
        for index in 0..parts.len() {
            pending += self.bits(parts[index]);
            if pending.is_multiple_of(32) || index + 1 == parts.len() {
                if pending <= 32 {
                    grouped.push(self.concat(&parts[start..=index]));
                } else {
                    grouped.extend_from_slice(&parts[start..=index]);
                }
                (start, pending) = (index + 1, 0);
            }
        }
        grouped
    }

    fn fold_pair(&mut self, low: Value, high: Value, bits: u32) -> Option<Value> {
        let (first, second) = (self.node(low), self.node(high));
        match (first.op, second.op) {
            (_, Op::Const(0)) => Some(self.emit(Op::ZExt, bits, &[low])),
            (Op::Const(constant), Op::Undef) if bits <= 64 => {
                Some(self.constant(sign_extend(constant, first.bits) as u64, bits))
            }
            (Op::Extract(0), Op::Undef) if bits <= 32 && self.bits(first.args[0]) >= bits => {
                Some(self.extract(first.args[0], 0, bits))
            }
            (Op::Extract(offset), Op::Undef) if (first.bits, bits, self.bits(first.args[0])) == (8, 32, 32) => {
                Some(self.with_constant(Op::LShr, Flags::empty(), first.args[0], offset.into()))
            }
            (Op::ZExt | Op::SExt, Op::Undef) if bits <= 32 => Some(self.emit(first.op, bits, &first.args[..1])),
            (_, Op::AShr) if bits == 64 && self.as_with_constant(high, Op::AShr) == Some((low, 31)) => {
                Some(self.emit(Op::SExt, bits, &[low]))
            }
            _ if (first.bits, bits) == (16, 32) => self.pair_halves(low, high),
            _ => None,
        }
    }
}
