//! Rules for operations between lanes.

use rgc_ir::generic::{Intrinsic, Op, Value, low_mask};
use rgc_isa::Feature;

use super::{Operation, Rewriter};

const ROW_ROTATE_BY_8: u64 = 0x128;
const ROW_MIRROR: u64 = 0x140;
const HALF_ROW_MIRROR: u64 = 0x141;
const ROW_XOR: u64 = 0x160;

impl Rewriter<'_> {
    fn is_lane_number(&self, value: Value) -> bool {
        let counted = |value: Value, half: Intrinsic| {
            let inst = &self.body[value];
            (inst.op == Op::Intrinsic(half) && self.body.as_constant(inst.args[0]) == Some(low_mask(32)))
                .then(|| inst.args[1])
        };
        let low =
            if self.function.target.is_wave64() { counted(value, Intrinsic::MaskedBitCountHigh) } else { Some(value) };
        let start = low.and_then(|low| counted(low, Intrinsic::MaskedBitCountLow));
        start.and_then(|start| self.body.as_constant(start)) == Some(0)
    }

    /// Matches four times the lane's number with some bits flipped, and gives those.
    fn as_flipped_lane(&self, address: Value) -> Option<u64> {
        let flips = |value: Value| self.as_with_constant(value, Op::Xor).unwrap_or((value, 0));
        let (scaled, outer) = flips(address);
        let (index, _) = self.as_with_constant(scaled, Op::Shl).filter(|&(_, amount)| amount == 2)?;
        let (lane, inner) = flips(index);
        (outer % 4 == 0 && self.is_lane_number(lane)).then_some(inner ^ (outer / 4))
    }

    /// The exchanges of a butterfly need no address, and within a row no trip through LDS. All give zero for a source
    /// that is inactive.
    pub(super) fn fold_backward_permute(&mut self, node: Operation) -> Option<Value> {
        let [address, data, _] = node.args;
        let control = match self.as_flipped_lane(address).filter(|_| self.function.target.has_dpp())? {
            flipped @ 0..4 => 0b1110_0100 ^ (flipped * 0b0101_0101),
            7 => HALF_ROW_MIRROR,
            8 => ROW_ROTATE_BY_8,
            15 => ROW_MIRROR,
            flipped @ 0..16 if self.function.target.has(Feature::DppRowShare) => ROW_XOR | flipped,
            flipped @ 0..32 => {
                let pattern = self.constant(flipped << 10 | 31, 32);
                return Some(self.emit(Op::Intrinsic(Intrinsic::DsSwizzle), 32, &[data, pattern]));
            }
            _ => return None,
        };
        let [control, every, zeroes] = [control, 15, 1].map(|immediate| self.constant(immediate, 32));
        let args = [self.undef(32), data, control, every, every, zeroes];
        Some(self.emit(Op::Intrinsic(Intrinsic::UpdateDpp), 32, &args))
    }
}
