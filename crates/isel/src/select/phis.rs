//! Phis, one per dword.

use rgc_ir::Block;
use rgc_ir::generic::Value;
use rgc_ir::generic::lanes::{Uniformity, only_jumps};
use rgc_ir::machine::{Bank, Dword, Lanes, Op};
use smallvec::SmallVec;

use super::Selector;
use super::build::gather;
use super::control::{Carried, MaskName, OpenPhi};
use super::rules::OpKind;
use super::source::Src;
use crate::flow::Gate;

impl Selector<'_> {
    pub(super) fn phi(&mut self, bank: Bank, inputs: &[Dword]) -> Dword {
        let def = self.temp(bank);
        let uses: SmallVec<[&[Dword]; 4]> = inputs.iter().map(std::slice::from_ref).collect();
        self.push(Op::Phi, &[&[def]], &uses);
        def
    }

    /// Links the current block into the lane graph, and selects its phis.
    pub(super) fn begin_phis(&mut self, block: Block) {
        let (body, layout) = (self.body, &self.flow.layout);
        let preds = &body.blocks[block].preds;
        let headed = layout.loops.headed_by(block);
        // Wave edges are in layout order, so the lane edges are put in the same.
        let mut order: SmallVec<[usize; 4]> = (0..preds.len() - usize::from(headed.is_some())).collect();
        order.sort_by_key(|&index| layout.position[preds[index]]);
        for &index in &order {
            let from = self.control.lane_blocks[preds[index]];
            self.out.blocks[from].lane_succs.push(self.block);
            self.out.blocks[self.block].lane_preds.push(from);
        }
        if let Some(headed) = headed {
            return self.open_phis(block, &layout.exits[headed]);
        }
        let gathers = self.flow.gates[block] != Gate::Open;
        for &phi in body.phis(block).iter().filter(|&&phi| !gathers || body[phi].bits != 1) {
            let merged = gather(self.dword_count(phi), |dword| {
                let mut inputs =
                    gather(order.len(), |at| self.incoming(preds[order[at]], body[phi].args[order[at]], dword));
                if inputs.iter().all(|&input| input == inputs[0]) && self.bank(inputs[0]) != Some(Bank::WholeWave) {
                    return inputs[0];
                }
                let bank = if !gathers && self.all_scalar(&inputs) { Bank::Sgpr } else { self.vector_bank_of(phi) };
                for (input, &index) in inputs.iter_mut().zip(&order) {
                    *input = self.bring_to_bank(preds[index], *input, bank);
                }
                self.phi(bank, &inputs)
            });
            self.define(phi, &merged);
        }
    }

    fn vector_bank_of(&self, phi: Value) -> Bank {
        if self.lanes_for(phi) == Lanes::WholeWave { Bank::WholeWave } else { Bank::Vgpr }
    }

    /// Where an edge's copies go. An empty arm of a divergent branch needs no `exec` of its own as long as it stays
    /// empty, so its copies are made before the branch, for all lanes.
    fn block_for_copies(&self, pred: Block) -> Block {
        let (body, flow) = (self.body, self.flow);
        match body.blocks[pred].preds[..] {
            [branch] if only_jumps(body, pred) && flow.divergence.branches_divergently(body, &flow.layout, branch) => {
                branch
            }
            _ => pred,
        }
    }

    fn incoming(&mut self, pred: Block, value: Value, dword: usize) -> Dword {
        if self.about(value).first_part != 0 || self.kind(value) == OpKind::Const {
            return self.part(value, dword);
        }
        self.at_end_of(self.control.lane_blocks[self.block_for_copies(pred)], |this| this.part(value, dword))
    }

    fn bring_to_bank(&mut self, pred: Block, input: Dword, bank: Bank) -> Dword {
        let stays = match input {
            Dword::Undef => true,
            Dword::Const(_) => bank == Bank::Sgpr || self.block_for_copies(pred) == pred,
            _ => matches!(input, Dword::Temp(_)) && self.bank(input) == Some(bank),
        };
        match bank {
            _ if stays => input,
            Bank::Sgpr => self.at_end_of(self.control.lane_blocks[pred], |this| this.in_sgpr(input)),
            Bank::WholeWave => self.at_end_of(self.control.lane_blocks[pred], |this| this.copy_all_lanes(input)),
            _ => self.at_end_of(self.control.lane_blocks[self.block_for_copies(pred)], |this| this.copy_to_vgpr(input)),
        }
    }

    fn open_phis(&mut self, header: Block, exits: &[Block]) {
        let (body, flow) = (self.body, self.flow);
        let preheader = body.blocks[header].preds[0];
        self.control.open_phis.push(Vec::new());
        for &phi in body.phis(header) {
            let is_scalar = body[phi].bits == 1 || flow.divergence.class(phi) == Uniformity::Scalar;
            let bank = if is_scalar { Bank::Sgpr } else { self.vector_bank_of(phi) };
            let defs = gather(self.dword_count(phi), |dword| {
                let initial = self.incoming(preheader, body[phi].args[0], dword);
                let initial = self.bring_to_bank(preheader, initial, bank);
                self.open_phi(Carried::Value(body[phi].args[1]), dword, bank, initial)
            });
            self.define(phi, &defs);
        }
        let gathering = exits.iter().filter(|&&exit| !flow.has_tickets && flow.gates[exit] == Gate::Gather);
        for variable in
            gathering.map(|&exit| MaskName::Lanes(exit)).chain(flow.has_tickets.then_some(MaskName::Tickets))
        {
            let initial = self.take_mask(variable);
            let carry = |dword| self.open_phi(Carried::Mask(variable), dword, variable.bank(), initial[dword]);
            let mask = Src::new(&gather(initial.len(), carry));
            self.control.masks.push((variable, mask));
        }
        self.history.exec_number += 1;
    }

    fn open_phi(&mut self, source: Carried, dword: usize, bank: Bank, initial: Dword) -> Dword {
        let def = self.phi(bank, &[initial, Dword::Undef]);
        let open = self.control.open_phis.last_mut().expect("a header begins its loop");
        open.push(OpenPhi { source, dword, bank, slot: self.out.slots.len() - 1 });
        def
    }

    pub(super) fn close_phis(&mut self, latch: Block) {
        for phi in self.control.open_phis.pop().expect("a latch is inside its loop") {
            let source = match phi.source {
                Carried::Value(value) => {
                    let input = self.incoming(latch, value, phi.dword);
                    self.bring_to_bank(latch, input, phi.bank)
                }
                Carried::Mask(variable) => {
                    let mask = self.control.masks.iter().find(|(known, _)| *known == variable);
                    mask.map_or(Dword::Const(0), |(_, mask)| mask[phi.dword])
                }
            };
            self.out.set_value(phi.slot, source);
        }
    }

    /// Lanes reach a gathering block at different times, so each predecessor adds its own bits to a boolean phi.
    pub(super) fn add_to_boolean_phis(&mut self, pred: Block, succ: Block) {
        let body = self.body;
        let mut booleans = body.phis(succ).iter().filter(|&&phi| body[phi].bits == 1).peekable();
        if self.flow.gates[succ] == Gate::Open || booleans.peek().is_none() {
            return;
        }
        let index = body.blocks[succ].preds.iter().position(|&known| known == pred).expect("an edge has two ends");
        for &phi in booleans {
            let value = body[phi].args[index];
            if body[value].op != rgc_ir::generic::Op::Undef {
                let lanes = self.lanes_where(value, true);
                self.add_to_mask(MaskName::Phi(phi), lanes);
            }
        }
    }

    pub(super) fn take_boolean_phis(&mut self, block: Block) {
        let body = self.body;
        for &phi in body.phis(block).iter().filter(|&&phi| body[phi].bits == 1) {
            let mask = self.take_mask(MaskName::Phi(phi));
            self.define(phi, &mask);
        }
    }
}
