//! Lanes beyond the active ones: a pixel shader's helper lanes, and computations over the whole wave.
//!
//! A pixel shader that takes derivatives starts in whole-quad mode and stays in it until the first point, outside
//! all control flow, after which nothing needs it. Until then, whatever writes memory hides the helper lanes.

use cranelift_entity::SecondaryMap;
use rgc_ir::generic::{Convention, Effect, Intrinsic, Op, Stage, Value};
use rgc_ir::machine::{Bank, Lanes};
use rgc_ir::{Block, Result};
use rgc_isa::Feature;

use super::Selector;
use super::alu::{MASK_AND, MASK_AND_NOT, MASK_MOVE, MASK_QUADS};
use super::source::Src;
use crate::flow::Gate;

#[derive(Clone, Copy, Default, PartialEq)]
enum Until {
    /// There are no helper lanes, or no longer.
    #[default]
    Past,
    After(Value),
    StartOf(Block),
    End,
}

#[derive(Default)]
pub struct Helpers {
    helpers: Until,
    pub has_strict_values: bool,
    /// Outside all control flow and before any kill, so that quads are whole.
    top_level: SecondaryMap<Block, bool>,
}

impl Helpers {
    pub fn has_helpers(&self) -> bool {
        self.helpers != Until::Past
    }

    #[inline]
    pub fn drops_helpers_after(&self, value: Value) -> bool {
        self.helpers == Until::After(value)
    }
}

impl Selector<'_> {
    pub(super) fn plan_quads(&mut self) -> Result<()> {
        let is_pixel_shader = self.function.signature.convention == Convention::Shader(Stage::Pixel);
        self.quads.has_strict_values = self.flow.strict.is_some() || self.flow.has_tickets;
        if self.flow.strict.is_some() {
            self.flow.layout.order.iter().try_for_each(|&block| self.check_strict_values(block))?;
        }
        if is_pixel_shader {
            self.plan_helpers();
        }
        Ok(())
    }

    fn needs_helpers(&self, value: Value) -> bool {
        let inst = &self.body[value];
        let reads_parameter = |&arg: &Value| matches!(self.body[arg].op, Op::Intrinsic(Intrinsic::LdsParamLoad));
        match inst.op {
            Op::Intrinsic(Intrinsic::Image(op)) => op.has_implicit_derivatives(),
            Op::Intrinsic(Intrinsic::WholeQuad) => true,
            Op::Return => self.function.attributes.whole_quad_results && !inst.args.is_empty(),
            _ => self.target.has(Feature::LdsParamLoad) && inst.args.iter().any(reads_parameter),
        }
    }

    /// Helpers that are there at all take part in every operation between lanes, so that any two such operations agree.
    fn keeps_helpers(&self, value: Value) -> bool {
        let op = self.body[value].op;
        self.needs_helpers(value) || (matches!(op, Op::Intrinsic(_)) && op.effect() == Effect::Convergent)
    }

    fn plan_helpers(&mut self) {
        let (body, layout) = (self.body, &self.flow.layout);
        let has_helpers =
            layout.order.iter().flat_map(|&block| &body.blocks[block].insts).any(|&value| self.needs_helpers(value));
        let (mut farthest_target, mut has_killed) = (0, false);
        for (&block, position) in layout.order.iter().zip(0..) {
            let data = &body.blocks[block];
            let is_top_level = farthest_target <= position && layout.loops.of(block).is_none();
            let is_kill = |value: Value| body[value].op == Op::Intrinsic(Intrinsic::Kill);
            has_killed |= self.flow.gates[block] == Gate::Survivors
                && matches!(body.blocks[data.preds[0]].insts[..], [.., last, _] if is_kill(last));
            self.quads.top_level[block] = is_top_level && !has_killed;
            self.quads.helpers = match data.insts.iter().rfind(|&&value| has_helpers && self.keeps_helpers(value)) {
                Some(&last) if is_top_level && body[last].op != Op::Phi && last != body.terminator(block) => {
                    Until::After(last)
                }
                Some(_) => Until::End,
                None if is_top_level && self.quads.helpers == Until::End => Until::StartOf(block),
                None => self.quads.helpers,
            };
            farthest_target = data.succs.iter().map(|&succ| layout.position[succ]).fold(farthest_target, u32::max);
        }
    }

    pub(super) fn lanes_for(&self, value: Value) -> Lanes {
        self.flow.strict.as_ref().map_or(Lanes::Active, |strict| strict.lanes[value])
    }

    /// Where lanes come together from different ways, each way would overwrite what the others have brought.
    fn check_strict_values(&self, block: Block) -> Result<()> {
        let is_strict = |&&phi: &&Value| self.lanes_for(phi) == Lanes::WholeWave;
        let gathers = self.flow.gates[block] != Gate::Open && self.flow.layout.loops.headed_by(block).is_none();
        match self.body.phis(block).iter().find(is_strict).filter(|_| gathers) {
            Some(&phi) => Err(self.unsupported("a whole-wave phi after a divergent branch").at(self.body[phi].origin)),
            None => Ok(()),
        }
    }

    /// Later blocks get ordinary copies, in which a lane keeps what it had when it left a loop.
    pub(super) fn release_whole_wave_values(&mut self, block: Block) {
        if !self.quads.has_strict_values {
            return;
        }
        let is_carrier = |value| self.flow.strict.as_ref().is_some_and(|strict| strict.carriers.contains(value));
        let body = self.body;
        for &value in &body.blocks[block].insts[..body.blocks[block].insts.len() - 1] {
            let first = self.about(value).first_part as usize;
            for index in (first..first + self.dword_count(value)).filter(|_| first > 0 && !is_carrier(value)) {
                if self.bank(self.parts[index]) == Some(Bank::WholeWave) {
                    self.parts[index] = self.in_tuple(self.parts[index]);
                }
            }
        }
    }

    pub(super) fn has_whole_quads(&self) -> bool {
        self.quads.has_helpers()
            && self.quads.top_level[self.source_block]
            && self.block == self.control.lane_blocks[self.source_block]
    }

    /// While there are helpers.
    fn live_mask(&self) -> Option<Src> {
        self.out.frame.live_mask.filter(|_| self.quads.has_helpers()).map(|reg| self.mask_in(reg))
    }

    /// Part of the prologue.
    pub(super) fn enter_whole_quad_mode(&mut self) {
        if let Some(live) = self.live_mask() {
            let exec = self.exec();
            self.mask_op_into(MASK_MOVE, live, [exec]);
            self.mask_op_into(MASK_QUADS, exec, [exec]);
        }
    }

    pub(super) fn leave_whole_quad_mode_at(&mut self, block: Block) {
        if self.quads.helpers == Until::StartOf(block) {
            self.drop_helpers();
        }
    }

    pub(super) fn drop_helpers(&mut self) {
        if let Some(live) = self.live_mask() {
            self.mask_op_into(MASK_AND, self.exec(), [self.exec(), live]);
            self.quads.helpers = Until::Past;
        }
    }

    /// The lanes that are no helpers.
    pub(super) fn live_lanes(&mut self) -> Src {
        self.live_mask().map_or(self.constant_mask(true), |live| self.mask_op(MASK_MOVE, [live]))
    }

    /// After a kill, sets `scc` if any lane but helpers is left, where `exec` cannot tell. Returns whether it did.
    pub(super) fn test_live_lanes(&mut self, killing: Block) -> bool {
        let exec_tells = self.quads.top_level[killing] && self.quads.top_level[self.source_block];
        let live = self.live_mask().filter(|_| !exec_tells);
        live.inspect(|&live| self.test_mask(live)).is_some()
    }

    /// Ends the lanes in which `keep` is false. With `demote`, they stay on as helpers while their quad lives.
    pub(super) fn kill(&mut self, keep: Value, demote: bool) {
        self.out.resources.kills_pixels = true;
        self.control.survivors = Some(self.mask(keep));
        if let Some(live) = self.live_mask() {
            let dying = self.lanes_where(keep, false);
            self.mask_op_into(MASK_AND_NOT, live, [live, dying]);
            self.order_with_everything();
            if demote {
                self.control.survivors = Some(self.mask_op(MASK_QUADS, [live]));
            }
        }
    }
}
