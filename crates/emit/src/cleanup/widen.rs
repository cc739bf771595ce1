//! Joins two 32-bit moves or bitwise operations on neighbouring registers into one of 64 bits.

use rgc_isa::Opcode::{self, *};
use rgc_isa::{Inst, Modifiers, Operand, Reg, Target, Type, is_inline_constant, is_literal_constant};

use crate::graph::CodeGraph;
use crate::node::Node;
use crate::node::NodeId;
use crate::node::Nodes;
use crate::pairing::{self, PairingRule};
use crate::registers::SCC;

pub fn widen(graph: &mut CodeGraph) {
    let widening = PairWidening { target: graph.target };
    pairing::pair(graph, &widening);
}

struct PairWidening {
    target: Target,
}

impl PairWidening {
    fn wide_opcode(&self, opcode: Opcode) -> Option<Opcode> {
        Some(match opcode {
            S_MOV_B32 => S_MOV_B64,
            S_NOT_B32 => S_NOT_B64,
            S_AND_B32 => S_AND_B64,
            S_OR_B32 => S_OR_B64,
            S_XOR_B32 => S_XOR_B64,
            S_NAND_B32 => S_NAND_B64,
            S_NOR_B32 => S_NOR_B64,
            S_XNOR_B32 => S_XNOR_B64,
            S_AND_NOT1_B32 => S_AND_NOT1_B64,
            S_OR_NOT1_B32 => S_OR_NOT1_B64,
            S_CSELECT_B32 => S_CSELECT_B64,
            V_MOV_B32 => [V_MOV_B64, V_PK_MOV_B32].into_iter().find(|&wide| self.target.supports(wide))?,
            _ => return None,
        })
    }

    fn join(&self, low: &Inst, high: &Inst) -> Option<Inst> {
        let opcode = self.wide_opcode(low.opcode)?;
        let def = self.both(low.defs[0], high.defs[0])?;
        if let (S_MOV_B64, Operand::Const(low), Operand::Const(high)) = (opcode, low.srcs[0], high.srcs[0])
            && let bits = u64::from(low as u32) | high << 32
            && let (ones @ 1..64, shift) = (bits.count_ones(), bits.trailing_zeros())
            && (bits >> shift).trailing_ones() == ones
            && self.both(Operand::Const(low), Operand::Const(high)).is_none()
        {
            return Some(Inst::new(S_BFM_B64, &[def], &[ones, shift].map(|count| Operand::Const(count.into()))));
        }
        let sources = |order: [usize; 2]| -> Option<smallvec::SmallVec<[Operand; 2]>> {
            low.srcs.iter().zip(order).map(|(&source, other)| self.both(source, high.srcs[other])).collect()
        };
        let commutes = low.opcode.commuted() == Some(low.opcode);
        let sources = sources([0, 1]).or_else(|| commutes.then(|| sources([1, 0]))?)?;
        let inst = match (opcode, sources[0]) {
            (V_PK_MOV_B32, source @ Operand::Reg { .. }) => {
                let mods = Modifiers { op_sel: 2, ..Modifiers::default_for(opcode) };
                Inst::new(opcode, &[def], &[source, source]).with_mods(mods)
            }
            (V_PK_MOV_B32, Operand::Const(0)) => Inst::new(opcode, &[def], &[Operand::Const(0); 2]),
            (V_PK_MOV_B32, _) => return None,
            _ => Inst::new(opcode, &[def], &sources),
        };
        let mut shortest = inst.clone();
        rgc_isa::shortest_form(&mut shortest, &self.target);
        rgc_isa::encoded_size(&shortest, &self.target).is_ok().then_some(inst)
    }

    fn both(&self, low: Operand, high: Operand) -> Option<Operand> {
        match (low, high) {
            (Operand::Reg { reg, .. }, Operand::Reg { reg: next, .. }) => {
                let starts_pair = reg.0.is_multiple_of(2) && (reg.is_sgpr() || reg.is_vgpr() || reg == Reg::VCC);
                (starts_pair && next == reg.offset(1)).then_some(Operand::reg(reg, 2))
            }
            (Operand::Const(low), Operand::Const(high)) => {
                let bits = u64::from(low as u32) | high << 32;
                let fits = is_inline_constant(bits, Type::I64, &self.target) || is_literal_constant(bits, Type::I64);
                fits.then_some(Operand::Const(bits))
            }
            _ => None,
        }
    }
}

impl PairingRule for PairWidening {
    /// The opcode, and the register that it writes.
    type Key = (Opcode, Reg);
    const WINDOW: usize = 24;

    #[inline]
    fn key(&self, node: &Node) -> Option<Self::Key> {
        self.wide_opcode(node.opcode())?;
        let keeps_scc_meaning = node.writes.scalars & SCC == 0 || node.scc_is_dead;
        (keeps_scc_meaning && node.inst.mods == Modifiers::default())
            .then_some((node.opcode(), node.inst.defs[0].first_reg()?))
    }

    fn may_pair(&self, first: &Self::Key, second: &Self::Key) -> bool {
        first.0 == second.0 && first.1.0 ^ second.1.0 == 1
    }

    fn fuse(&self, first: NodeId, second: NodeId, nodes: &mut Nodes) -> Option<NodeId> {
        let (one, other) = (&nodes[first].inst, &nodes[second].inst);
        let inst = self.join(one, other).or_else(|| self.join(other, one))?;
        nodes[first] = nodes[first].replaced(inst, &self.target);
        Some(first)
    }
}
