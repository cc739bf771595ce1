//! Lays the wave graph over the lane graph, as [`flow`](crate::flow) has planned it, and keeps `exec` right.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rgc_ir::generic::lanes::Skip;
use rgc_ir::generic::{Body, Op, Value};
use rgc_ir::machine::{Bank, BlockData, Dword};
use rgc_ir::{Block, Diagnostic, Result};
use rgc_isa::Opcode::{self, *};
use rgc_isa::Reg;

use super::alu::{MASK_AND, MASK_AND_NOT, MASK_MOVE, MASK_OR, MaskOp};
use super::source::Src;
use super::survey::Notes;
use super::{Dwords, Selector};
use crate::flow::{Gate, LaneFlow};

const SAVE_AND: MaskOp = [S_AND_SAVEEXEC_B32, S_AND_SAVEEXEC_B64];
const SAVE_AND_NOT: MaskOp = [S_AND_NOT0_SAVEEXEC_B32, S_AND_NOT0_SAVEEXEC_B64];

/// A lane mask that several blocks add to before one reads it.
#[derive(Clone, Copy, PartialEq)]
pub enum MaskName {
    /// The lanes that wait for this block.
    Lanes(Block),
    /// The lanes in which this boolean phi is true.
    Phi(Value),
    /// No mask, but what [stands for](super::tickets) all `Lanes`.
    Tickets,
}

impl MaskName {
    pub fn bank(self) -> Bank {
        if self == MaskName::Tickets { Bank::WholeWave } else { Bank::Sgpr }
    }
}

/// The variables that are not zero at some point of the wave graph.
pub type Masks = Vec<(MaskName, Src)>;

/// A wave edge whose target does not exist yet.
#[derive(Clone)]
pub struct Edge {
    pub from: Block,
    /// Its index among the successors of `from`.
    index: usize,
    pub masks: Masks,
    /// The loop exit to which the edge adds the active lanes.
    gathers_for: Option<Block>,
}

/// A phi of a loop header that waits for its value from the latch.
pub struct OpenPhi {
    pub source: Carried,
    pub dword: usize,
    pub bank: Bank,
    pub slot: usize,
}

#[derive(Clone, Copy)]
pub enum Carried {
    Value(Value),
    Mask(MaskName),
}

#[derive(Default)]
pub struct Steering {
    incoming: SecondaryMap<Block, Vec<Edge>>,
    /// Edges taken when no lane is left anywhere.
    ending: Vec<Edge>,
    /// The machine block that holds each generic block's instructions.
    pub lane_blocks: PrimaryMap<Block, Block>,
    needs_saved_exec: SecondaryMap<Block, bool>,
    saved_exec: SecondaryMap<Block, Option<Src>>,
    pub masks: Masks,
    /// For each loop around the current block, its header's phis, which lack the value from the latch.
    pub open_phis: Vec<Vec<OpenPhi>>,
    /// The lanes that go on after the last kill.
    pub survivors: Option<Src>,
    loses_lanes: bool,
}

impl Steering {
    pub fn new(body: &Body, flow: &LaneFlow) -> Self {
        let mut new = Steering { lane_blocks: vec![Block::ENTRY; body.blocks.len()].into(), ..Steering::default() };
        new.incoming.resize(body.blocks.len());
        new.saved_exec.resize(body.blocks.len());
        for &block in flow.layout.order.iter().rev() {
            match flow.gates[block] {
                Gate::Else => new.needs_saved_exec[body.blocks[block].preds[0]] = true,
                Gate::Restore(top) => new.needs_saved_exec[top] = true,
                Gate::Survivors => new.loses_lanes = true,
                Gate::Open | Gate::Then | Gate::Gather => {}
            }
            new.loses_lanes |= body[body.terminator(block)].op == Op::Unreachable;
        }
        new
    }

    fn saved_exec(&self, block: Block) -> Src {
        self.saved_exec[block].expect("a block has saved its lanes before a gate needs them")
    }
}

impl Selector<'_> {
    pub(super) fn new_block(&mut self, loop_depth: u32) {
        self.block = self.out.blocks.push(BlockData { loop_depth, ..BlockData::default() });
    }

    pub(super) fn begin_block(&mut self, block: Block) {
        let depth = self.flow.layout.loops.depth(block);
        let edges = std::mem::take(&mut self.control.incoming[block]);
        self.join(edges, depth);
        let gate = self.flow.gates[block];
        if gate != Gate::Open {
            self.take_boolean_phis(block);
            if gate == Gate::Survivors && self.test_live_lanes(self.body.blocks[block].preds[0]) {
                self.emit(S_CBRANCH_SCC0, &[], &[]);
                self.leave_for_the_end();
                self.fall_through(depth);
            }
            let may_be_empty = self.set_exec(block, gate);
            let skips =
                may_be_empty && (self.flow.divergence.routes[block].skip != Skip::End || self.control.loses_lanes);
            if skips {
                self.emit(S_CBRANCH_EXECZ, &[], &[]);
                self.skip_ahead(block);
            }
            self.fall_through(depth);
        }
        self.control.lane_blocks[block] = self.block;
        self.begin_phis(block);
    }

    /// Returns whether `exec` may now be empty.
    fn set_exec(&mut self, block: Block, gate: Gate) -> bool {
        let (exec, pred) = (self.exec(), self.body.blocks[block].preds[0]);
        match gate {
            Gate::Open => {}
            Gate::Restore(top) => self.mask_op_into(MASK_MOVE, exec, [self.control.saved_exec(top)]),
            Gate::Gather => {
                let lanes = self.take_waiting_lanes(block);
                self.mask_op_into(MASK_MOVE, exec, [lanes]);
            }
            Gate::Survivors => {
                self.mask_op_into(MASK_AND, exec, [exec, self.control.survivors.expect("a kill precedes")])
            }
            Gate::Then | Gate::Else => {
                let (condition, wanted) = self.edge_condition(pred, block);
                let (condition, saves) =
                    (self.mask(condition), gate == Gate::Then && self.control.needs_saved_exec[pred]);
                let (narrow, both) = if wanted { (MASK_AND, SAVE_AND) } else { (MASK_AND_NOT, SAVE_AND_NOT) };
                if saves && self.target.supports(both[self.mask_dwords() - 1]) {
                    self.control.saved_exec[pred] = Some(self.mask_op(both, [condition]));
                    return true;
                } else if saves {
                    self.control.saved_exec[pred] = Some(self.mask_op(MASK_MOVE, [exec]));
                }
                let before = if gate == Gate::Then { exec } else { self.control.saved_exec(pred) };
                self.mask_op_into(narrow, exec, [before, condition]);
            }
        }
        !matches!(gate, Gate::Open | Gate::Restore(_))
    }

    /// The boolean that decides a branch, and the value that it has on the edge to `succ`.
    fn edge_condition(&self, branch: Block, succ: Block) -> (Value, bool) {
        let condition = self.body[self.body.terminator(branch)].args[0];
        self.strip_not(condition, self.body.blocks[branch].succs[0] == succ)
    }

    /// Adds a successor to the current block, to be filled in when its target is made.
    fn leave(&mut self, gathers_for: Option<Block>) -> Edge {
        let succs = &mut self.out.blocks[self.block].wave_succs;
        succs.push(Block::ENTRY);
        Edge { from: self.block, index: succs.len() - 1, masks: self.control.masks.clone(), gathers_for }
    }

    fn leave_for(&mut self, target: Block, gathers_for: Option<Block>) {
        let edge = self.leave(gathers_for);
        self.control.incoming[target].push(edge);
    }

    fn skip_ahead(&mut self, block: Block) {
        match self.flow.divergence.routes[block].skip {
            Skip::To(target) => self.leave_for(target, None),
            Skip::End => self.leave_for_the_end(),
        }
    }

    fn leave_for_the_end(&mut self) {
        let edge = self.leave(None);
        self.control.ending.push(Edge { masks: Masks::new(), ..edge });
    }

    fn fall_through(&mut self, loop_depth: u32) {
        let from = self.block;
        self.new_block(loop_depth);
        self.out.blocks[from].wave_succs.push(self.block);
        self.out.blocks[self.block].wave_preds.push(from);
    }

    /// Starts the block in which these edges meet.
    fn join(&mut self, mut edges: Vec<Edge>, loop_depth: u32) {
        let several = edges.len() > 1;
        for edge in &mut edges {
            if edge.gathers_for.is_some() || several && self.out.blocks[edge.from].wave_succs.len() > 1 {
                self.new_block(loop_depth);
                self.connect(edge);
                self.control.masks = std::mem::take(&mut edge.masks);
                if let Some(exit) = edge.gathers_for {
                    self.park_lanes(exit, self.exec());
                }
                *edge = self.leave(None);
            }
        }
        edges.sort_unstable_by_key(|edge| edge.from);
        self.new_block(loop_depth);
        edges.iter().for_each(|edge| self.connect(edge));
        self.merge_masks(edges);
    }

    fn connect(&mut self, edge: &Edge) {
        self.out.blocks[edge.from].wave_succs[edge.index] = self.block;
        self.out.blocks[self.block].wave_preds.push(edge.from);
    }

    pub(super) fn take_mask(&mut self, variable: MaskName) -> Src {
        let index = self.control.masks.iter().position(|(known, _)| *known == variable);
        let zero = if variable == MaskName::Tickets { Dword::Const(0).into() } else { self.constant_mask(false) };
        index.map_or(zero, |index| self.control.masks.remove(index).1)
    }

    pub(super) fn add_to_mask(&mut self, variable: MaskName, lanes: Src) {
        let before = self.take_mask(variable);
        let after = match lanes[0] {
            Dword::Const(0) => before,
            _ if before[0] != Dword::Const(0) => self.mask_op(MASK_OR, [before, lanes]),
            Dword::Physical(_) => self.mask_op(MASK_MOVE, [lanes]),
            _ => lanes,
        };
        self.control.masks.push((variable, after));
    }

    pub(super) fn end_block(&mut self, block: Block) -> Result<()> {
        let (body, flow) = (self.body, self.flow);
        let terminator = &body[body.terminator(block)];
        let next = flow.divergence.routes[block].next;
        let gathers = |succ: Block| Some(succ).filter(|&succ| flow.gates[succ] == Gate::Gather);
        let is_divergent = flow.divergence.branches_divergently(body, &flow.layout, block);
        if self.control.needs_saved_exec[block] && !is_divergent {
            self.control.saved_exec[block] = Some(self.mask_op(MASK_MOVE, [self.exec()]));
        }
        match (terminator.op, &body.blocks[block].succs[..], next) {
            (Op::Return, ..) => {
                // What has waited is computed in the function's own mode.
                for &result in &terminator.args {
                    if self.is_marked(result, Notes::WAITS) {
                        self.dword(result);
                    }
                }
                self.restore_callers_mode();
                self.leave_function(&terminator.args)?;
            }
            (Op::Unreachable, ..) => self.skip_ahead(block),
            (Op::Jump, &[header], [None, _]) => self.close_loop(block, header),
            (Op::Jump, &[succ], [Some(target), _]) => {
                self.add_to_boolean_phis(block, succ);
                if gathers(succ).is_some() {
                    self.park_lanes(succ, self.exec());
                }
                self.leave_for(target, None);
            }
            (Op::Branch, _, [Some(first), None]) => {
                if let Some(exit) = gathers(flow.layout.ordered_succs(body, block)[1]) {
                    let (condition, wanted) = self.edge_condition(block, exit);
                    let leaving = self.lanes_where(condition, wanted);
                    self.park_lanes(exit, leaving);
                }
                self.leave_for(first, None);
            }
            (Op::Branch, &[taken, other], [Some(to_taken), Some(to_other)]) => {
                let (condition, wanted) = self.edge_condition(block, taken);
                self.branch_on(condition, wanted);
                self.leave_for(to_taken, gathers(taken));
                self.leave_for(to_other, gathers(other));
            }
            (op, ..) => return Err(Diagnostic::internal(format!("`{op:?}` survived canonicalization"))),
        }
        Ok(())
    }

    fn branch_on(&mut self, condition: Value, wanted: bool) {
        let when_set = self.zero_test_into_scc(condition);
        let pick =
            |if_set: Opcode, if_clear: Opcode| if wanted == when_set.unwrap_or(true) { if_set } else { if_clear };
        if when_set.is_none() && !self.compare_into_scc(condition) {
            let mask = self.mask(condition);
            // A comparison by the vector unit can write `vcc`, which a branch tests for free.
            if self.is_within_exec(&mask) && self.producer(mask[0]).is_some_and(|(by, _)| by.class().is_valu()) {
                self.emit(pick(S_CBRANCH_VCCNZ, S_CBRANCH_VCCZ), &[], &[&mask]);
                return self.fix_last_sources(Reg::VCC, mask.len());
            }
            self.set_scc(condition);
        }
        self.emit(pick(S_CBRANCH_SCC1, S_CBRANCH_SCC0), &[], &[]);
    }

    fn close_loop(&mut self, latch: Block, header: Block) {
        self.close_phis(latch);
        let (from, to) = (self.block, self.control.lane_blocks[header]);
        self.out.blocks[from].wave_succs.push(to);
        self.out.blocks[to].wave_preds.push(from);
        self.out.blocks[to].lane_preds.push(from);
        self.out.blocks[from].lane_succs.push(to);
    }

    pub(super) fn end_function(&mut self) {
        let edges = std::mem::take(&mut self.control.ending);
        if !edges.is_empty() {
            self.join(edges, 0);
            self.end_without_lanes();
        }
    }

    /// Phis for the variables that differ between the edges into the current block.
    fn merge_masks(&mut self, mut edges: Vec<Edge>) {
        if let [only] = &mut edges[..] {
            self.control.masks = std::mem::take(&mut only.masks);
            return;
        }
        self.control.masks.clear();
        for &(variable, first) in edges.iter().flat_map(|edge| &edge.masks) {
            if self.control.masks.iter().any(|(known, _)| *known == variable) {
                continue;
            }
            let values: Vec<_> =
                edges.iter().map(|edge| edge.masks.iter().find(|(known, _)| *known == variable)).collect();
            let merged = (0..first.len()).map(|index| {
                let inputs: Dwords =
                    values.iter().map(|value| value.map_or(Dword::Const(0), |(_, mask)| mask[index])).collect();
                if inputs.iter().all(|&input| input == inputs[0]) {
                    inputs[0]
                } else {
                    self.phi(variable.bank(), &inputs)
                }
            });
            let merged = Src::new(&merged.collect::<Dwords>());
            self.control.masks.push((variable, merged));
        }
    }
}
