//! Pairs vector instructions into VOPD.

use rgc_isa::{Feature, Form, Inst, Opcode, Operand, Target, can_dual, dual_source_banks};

use crate::graph::CodeGraph;
use crate::node::Nodes;
use crate::node::{Node, NodeId, unite};
use crate::pairing::{self, PairingRule};

/// Needs instructions in their shortest forms.
pub fn pair_for_dual_issue(graph: &mut CodeGraph) {
    let target = graph.target;
    if target.has(Feature::Vopd) && !target.is_wave64() {
        pairing::pair(graph, &DualIssue { target });
    }
}

struct DualIssue {
    target: Target,
}

#[derive(Clone, Copy)]
struct Ports {
    is_odd: bool,
    may_go_first: bool,
    /// A bit for the register bank that each of the first two sources reads.
    banks: [u8; 2],
}

impl DualIssue {
    /// The same operation with its sources on the other ports.
    fn exchanged(&self, inst: &Inst) -> Option<Inst> {
        match (inst.opcode, inst.srcs.as_slice()) {
            (Opcode::V_MOV_B32, &[source]) if source.is_vgpr() => {
                Some(Inst::new(Opcode::V_ADD_NC_U32, &inst.defs, &[Operand::Const(0), source]).with_form(Form::E32))
            }
            (_, [first, second, ..]) if first.is_vgpr() && second.is_vgpr() => inst.commuted(),
            _ => None,
        }
    }

    fn arrange(&self, one: &Inst, other: &Inst) -> Option<(Inst, Inst)> {
        let (x, y) = [(one, other), (other, one)].into_iter().find(|(x, y)| can_dual(x, y, &self.target))?;
        Some((x.clone().with_form(Form::DualX), y.clone().with_form(Form::DualY)))
    }
}

impl PairingRule for DualIssue {
    type Key = Ports;
    const WINDOW: usize = 20;
    const MAY_STAND_ANYWHERE: bool = true;

    fn key(&self, node: &Node) -> Option<Ports> {
        let inst = &node.inst;
        if inst.form != Form::E32 || inst.mods.op_sel != 0 || !inst.opcode.has_form(Form::DualY, &self.target) {
            return None;
        }
        let bank = |index: usize| {
            let reg = inst.srcs.get(index).and_then(|source| source.first_reg()).filter(|reg| reg.is_vgpr());
            reg.map_or(0, |reg| 1 << (reg.0 & (dual_source_banks(&self.target) - 1)))
        };
        Some(Ports {
            is_odd: inst.defs[0].first_reg()?.0 % 2 == 1,
            may_go_first: inst.opcode.has_form(Form::DualX, &self.target),
            banks: [bank(0), bank(1)],
        })
    }

    fn may_pair(&self, first: &Ports, second: &Ports) -> bool {
        let is_free = |[src0, src1]: [u8; 2]| first.banks[0] & src0 == 0 && first.banks[1] & src1 == 0;
        first.is_odd != second.is_odd
            && (first.may_go_first || second.may_go_first)
            && (is_free(second.banks) || is_free([second.banks[1], second.banks[0]]))
    }

    fn fuse(&self, first: NodeId, second: NodeId, nodes: &mut Nodes) -> Option<NodeId> {
        let (one, other) = (&nodes[first].inst, &nodes[second].inst);
        let (x, y) = (self.arrange(one, other))
            .or_else(|| self.arrange(one, &self.exchanged(other)?))
            .or_else(|| self.arrange(&self.exchanged(one)?, other))?;
        (nodes[first].inst, nodes[second].inst) = (x, y);
        unite(first, second, nodes);
        Some(first)
    }
}
