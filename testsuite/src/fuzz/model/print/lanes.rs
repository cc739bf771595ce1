//! The intrinsics for operations between lanes.

use super::instruction::Writer;
use crate::fuzz::model::meaning::lanes::{Dpp, LaneOp};
use crate::fuzz::types::I32;

impl Writer<'_> {
    pub(super) fn between_lanes(&mut self, op: LaneOp) -> String {
        let (value, other) = (self.typed(0), self.typed(self.types.len().min(2) - 1));
        let (name, arguments) = match op {
            // As Mesa writes it.
            LaneOp::Ballot if self.program.objects.len().is_multiple_of(2) => {
                let number = self.line(format!("zext {value} to i32"));
                let hidden = self.line(format!(r#"call i32 asm sideeffect "; 1", "=v,0"(i32 {number})"#));
                ("icmp".into(), format!("i32 {hidden}, i32 0, i32 33"))
            }
            LaneOp::Ballot => ("ballot".into(), value),
            LaneOp::BallotOfUnequal => ("icmp".into(), format!("{value}, {other}, i32 33")),
            LaneOp::InverseBallot => ("inverse.ballot".into(), value),
            LaneOp::CountBelow if self.types[0] == I32 => ("mbcnt.lo".into(), format!("{value}, i32 0")),
            LaneOp::CountBelow => {
                let halves = self.line(format!("bitcast {value} to <2 x i32>"));
                let [low, high] =
                    [0, 1].map(|half| self.line(format!("extractelement <2 x i32> {halves}, i32 {half}")));
                let count = self.intrinsic("amdgcn.mbcnt.lo", I32, &format!("i32 {low}, i32 0"));
                ("mbcnt.hi".into(), format!("i32 {high}, i32 {count}"))
            }
            LaneOp::ReadFirst => ("readfirstlane".into(), value),
            LaneOp::Read => ("readlane".into(), format!("{value}, {other}")),
            LaneOp::Write => ("writelane".into(), format!("{other}, {}, {value}", self.typed(2))),
            LaneOp::Dpp { control, rows, banks, reads_zero } => {
                let control = control.encoding();
                (
                    "update.dpp".into(),
                    format!("{other}, {value}, i32 {control}, i32 {rows}, i32 {banks}, i1 {reads_zero}"),
                )
            }
            LaneOp::Dpp8(selectors) => ("mov.dpp8".into(), format!("{value}, i32 {selectors}")),
            LaneOp::Swizzle { and, or, xor } => {
                ("ds.swizzle".into(), format!("{value}, i32 {}", and | or << 5 | xor << 10))
            }
            LaneOp::SwizzleQuad(selectors) => ("ds.swizzle".into(), format!("{value}, i32 {}", 0x8000 | selectors)),
            LaneOp::Gather(_) => ("ds.bpermute".into(), format!("{other}, {value}")),
            LaneOp::Scatter(_) => ("ds.permute".into(), format!("{other}, {value}")),
            LaneOp::PermuteRow { selectors, crosses, reads_zero } => {
                let (name, low, high) =
                    (if crosses { "permlanex16" } else { "permlane16" }, selectors as u32, selectors >> 32);
                (name.into(), format!("{other}, {value}, i32 {low}, i32 {high}, i1 false, i1 {reads_zero}"))
            }
            LaneOp::SwapHalves => ("permlane64".into(), value),
            LaneOp::Shuffle => ("wave.shuffle".into(), format!("{value}, {other}")),
            LaneOp::QuadVote => ("wqm.vote".into(), value),
            LaneOp::Reduce(name) => (format!("wave.reduce.{name}"), format!("{value}, i32 0")),
            LaneOp::WindowSum => {
                let mut sum = self.intrinsic("amdgcn.set.inactive", I32, &format!("{value}, i32 0"));
                for control in [Dpp::RowRight(1), Dpp::RowRight(2)].map(Dpp::encoding) {
                    let arguments = format!("i32 0, i32 {sum}, i32 {control}, i32 15, i32 15, i1 false");
                    let moved = self.intrinsic("amdgcn.update.dpp", I32, &arguments);
                    sum = self.line(format!("add i32 {sum}, {moved}"));
                }
                ("strict.wwm".into(), format!("i32 {sum}"))
            }
        };
        self.intrinsic(&format!("amdgcn.{name}"), self.ty, &arguments)
    }
}
