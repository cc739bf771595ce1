//! Operations between lanes, and what pixel shaders build from them.

use rgc_isa::{Feature, Generation};

use super::Generator;
use crate::fuzz::model::meaning::lanes::{Dpp, LaneOp};
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Op, Operand, Stage};
use crate::fuzz::types::{BOOL, I32, Type};

const REDUCTIONS: [&str; 9] = ["add", "sub", "min", "max", "umin", "umax", "and", "or", "xor"];

impl Generator {
    pub(super) fn has_helpers(&self) -> bool {
        matches!(self.program.stage, Stage::Pixel { has_helpers: true, .. })
    }

    fn mask_type(&self) -> Type {
        Type::int(self.program.wave_size)
    }

    /// In llc's code, helpers take part only in what is marked for whole quads.
    fn across(&mut self, ty: Type, op: LaneOp, operands: Vec<Operand>) -> Operand {
        let whole_quad = self.has_helpers() && ty != BOOL && (self.is_for_llc() || self.chance(20));
        self.compute(ty, Op::Lanes { op, whole_quad }, Promises::NONE, operands)
    }

    /// A value that may differ between lanes, even inside a uniform expression.
    fn spread(&mut self, ty: Type) -> Operand {
        let was_uniform = self.is_uniform;
        self.is_uniform = self.chance(10);
        let value = self.value(ty);
        self.is_uniform = was_uniform;
        value
    }

    pub(super) fn between_lanes(&mut self, ty: Type) -> Option<Operand> {
        if ty == BOOL {
            return Some(self.lane_condition());
        }
        if ![16, 32, 64].contains(&ty.bits()) {
            return None;
        }
        let is_number = ty.is_int() && ty.length.is_none();
        let (op, operands) = match self.rng.u32(..16) {
            0..3 if is_number => {
                let ballot = self.ballot();
                return Some(self.summarize(ballot, ty));
            }
            3 | 4 => (LaneOp::ReadFirst, vec![self.spread(ty)]),
            5 => (LaneOp::Read, vec![self.spread(ty), self.lane_number()]),
            6 if is_number && ty.bits() > 16 => (LaneOp::Reduce(self.pick(&REDUCTIONS)), vec![self.spread(ty)]),
            _ if self.is_uniform => return None,
            7 if self.rng.bool() => {
                (LaneOp::Write, vec![self.value(ty), self.uniformly(|this| this.value(ty)), self.lane_number()])
            }
            7 if ty == I32 && self.build.target.has_dpp() => (LaneOp::WindowSum, vec![self.value(ty)]),
            8..11 if ty == I32 => self.through_lds(),
            11 if ty.bits() == 32 && self.build.target.generation() >= Generation::Gfx10 => self.permutation(ty),
            12 | 13 if ty.float().is_some() && self.has_helpers() && self.build.target.has_dpp() => {
                return Some(self.derivative(ty));
            }
            14 if ty.bytes() == 4 && ty.length.is_none() => {
                let (thread, mask) = (self.thread(), self.rng.u64(..64) % u64::from(self.program.wave_size));
                (LaneOp::Shuffle, vec![self.value(ty), self.with_constant("xor", thread, mask)])
            }
            _ if self.build.target.has_dpp() => self.dpp(ty),
            _ if ty == I32 => self.through_lds(),
            _ => return None,
        };
        Some(self.across(ty, op, operands))
    }

    fn ballot(&mut self) -> Operand {
        let (op, operands) = match self.rng.u32(..5) {
            0 => (LaneOp::Ballot, vec![Operand::splat(BOOL, 1)]),
            1 => (LaneOp::BallotOfUnequal, vec![self.spread(I32), self.leaf(I32)]),
            _ => (LaneOp::Ballot, vec![self.spread(BOOL)]),
        };
        self.across(self.mask_type(), op, operands)
    }

    fn summarize(&mut self, mask: Operand, ty: Type) -> Operand {
        let summary = match self.rng.u32(..4) {
            0 => self.apply("ctpop", self.mask_type(), vec![mask]),
            1 if !self.is_uniform => self.across(I32, LaneOp::CountBelow, vec![mask]),
            _ => mask,
        };
        self.resize(summary, ty)
    }

    /// Mostly that of an active lane.
    fn lane_number(&mut self) -> Operand {
        if self.rng.bool() {
            return Operand::splat(I32, self.rng.u32(..self.program.threads.min(self.program.wave_size)).into());
        }
        let active = self.across(self.mask_type(), LaneOp::Ballot, vec![Operand::splat(BOOL, 1)]);
        let first = self.apply("cttz", self.mask_type(), vec![active]);
        self.resize(first, I32)
    }

    /// A vote, an election, the test of a loop over distinct values, or whether the lane is a helper.
    pub(super) fn lane_condition(&mut self) -> Operand {
        self.depth = self.depth.min(1);
        match self.rng.u32(..7) {
            5 => {
                let vote = self.spread(BOOL);
                self.across(BOOL, LaneOp::QuadVote, vec![vote])
            }
            0 => {
                let (ballot, name) = (self.ballot(), self.pick(&["icmp eq", "icmp ne"]));
                self.with_constant(name, ballot, 0)
            }
            1 => {
                let ballot = self.ballot();
                let below = self.across(I32, LaneOp::CountBelow, vec![ballot]);
                self.with_constant("icmp eq", below, 0)
            }
            2 => {
                let mask =
                    if self.rng.bool() { self.ballot() } else { self.uniformly(|this| this.leaf(this.mask_type())) };
                self.across(BOOL, LaneOp::InverseBallot, vec![mask])
            }
            3 | 4 if self.program.stage != Stage::Compute => self.compute(BOOL, Op::IsLive, Promises::NONE, vec![]),
            _ => {
                let own = self.near_zero(I32);
                let first = self.across(I32, LaneOp::ReadFirst, vec![own.clone()]);
                self.apply("icmp eq", BOOL, vec![own, first])
            }
        }
    }

    fn through_lds(&mut self) -> (LaneOp, Vec<Operand>) {
        let value = self.value(I32);
        let reach = if self.build.target.has(Feature::FullWaveBpermute) { self.program.wave_size as usize } else { 32 };
        let [and, or, xor] =
            [self.rng.u32(..32) | self.pick(&[0, 31]), self.rng.u32(..32) & self.pick(&[0, 0, 31]), self.rng.u32(..32)];
        let op = match self.rng.u32(..if self.build.target.supports(rgc_isa::Opcode::DS_BPERMUTE_B32) { 6 } else { 3 })
        {
            0 | 1 => return (LaneOp::Swizzle { and, or, xor }, vec![value]),
            2 => return (LaneOp::SwizzleQuad(self.rng.u32(..256)), vec![value]),
            3 => LaneOp::Scatter(reach),
            _ => LaneOp::Gather(reach),
        };
        let from = match self.rng.u32(..10) {
            0..5 => self.across(I32, LaneOp::CountBelow, vec![Operand::splat(self.mask_type(), u64::MAX)]),
            5..8 => self.thread(),
            _ => self.leaf(I32),
        };
        let (name, step) = (self.pick(&["xor", "xor", "add"]), self.rng.u64(..64) >> self.rng.u32(..4));
        let lane = self.with_constant(name, from, step);
        let mut address = self.with_constant("shl", lane, 2);
        if self.chance(30) {
            address = self.with_constant("add", address, 4 * u64::from(xor));
        }
        (op, vec![value, address])
    }

    fn permutation(&mut self, ty: Type) -> (LaneOp, Vec<Operand>) {
        let has_halves = self.build.target.generation() >= Generation::Gfx11 && self.program.wave_size == 64;
        match self.rng.u32(..4) {
            0 if ty == I32 => (LaneOp::Dpp8(self.rng.u32(..1 << 24)), self.values(ty, 1)),
            1 if has_halves => (LaneOp::SwapHalves, self.values(ty, 1)),
            _ => (
                LaneOp::PermuteRow {
                    selectors: self.rng.u64(..),
                    crosses: self.rng.bool(),
                    reads_zero: self.rng.bool(),
                },
                self.values(ty, 2),
            ),
        }
    }

    fn dpp(&mut self, ty: Type) -> (LaneOp, Vec<Operand>) {
        use Dpp::*;
        let (amount, quad) = (self.rng.u32(1..16), Quad(self.rng.u32(..256)));
        let mut controls =
            vec![quad, quad, RowLeft(amount), RowRight(amount), RowRotateRight(amount), RowMirror, HalfRowMirror];
        if self.build.target.has(Feature::DppWaveShifts) {
            controls.extend([
                self.pick(&[WaveLeft, WaveRotateLeft, WaveRight, WaveRotateRight]),
                Broadcast15,
                Broadcast31,
            ]);
        }
        if self.build.target.has(Feature::DppRowShare) {
            controls.extend([RowShare(amount), RowXor(amount)]);
        }
        let control = self.pick(&controls);
        let [rows, banks] = [(); 2].map(|()| if self.chance(80) { 15 } else { self.rng.u32(1..16) });
        // The manuals do not say what a broadcast gives the rows that it does not reach.
        let rows =
            rows & [(Broadcast15, 14), (Broadcast31, 12)].iter().find(|row| row.0 == control).map_or(15, |row| row.1);
        let old = match self.rng.u32(..4) {
            0 => self.value(ty),
            1 => self.constant(ty),
            _ => Operand::splat(ty, 0),
        };
        (LaneOp::Dpp { control, rows, banks, reads_zero: self.chance(60) }, vec![self.value(ty), old])
    }

    fn derivative(&mut self, ty: Type) -> Operand {
        let value = self.value(ty);
        let corners = self.pick(&[[0xf5, 0xa0], [0xee, 0x44], [0x55, 0x00]]).map(|selectors| {
            let op = LaneOp::Dpp { control: Dpp::Quad(selectors), rows: 15, banks: 15, reads_zero: true };
            self.compute(
                ty,
                Op::Lanes { op, whole_quad: true },
                Promises::NONE,
                vec![value.clone(), Operand::Poison(ty)],
            )
        });
        self.apply("fsub", ty, corners.into())
    }
}
