//! Removes scalar instructions whose results are in place already, and reads copies from their sources.

use arrayvec::ArrayVec;
use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Class, Effects, Operand, Target};

use crate::graph::{CodeGraph, Predecessors};
use crate::node::Nodes;
use crate::node::{Node, NodeId};
use crate::registers::{SCC, Scalars, scalars_of};

const MAX_FACTS: usize = 8;

/// An instruction that would change nothing if it ran again, as long as none of its registers is written.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Fact {
    id: NodeId,
    registers: Scalars,
}

#[derive(Clone, Default)]
struct Known {
    facts: ArrayVec<Fact, MAX_FACTS>,
    /// `scc` says whether this register is not zero.
    tested: Operand,
}

pub fn remove_repeats(graph: &mut CodeGraph, predecessors: &Predecessors) {
    let mut on_exit: SecondaryMap<Block, Option<Box<Known>>> = SecondaryMap::new();
    on_exit.resize(graph.blocks.len());
    let nothing = Known::default();
    for &block in &graph.order {
        // Nothing is known yet at the end of a later block, so nothing is known at a loop's header.
        let mut incoming = predecessors[block].iter().map(|&before| on_exit[before].as_deref().unwrap_or(&nothing));
        let mut known = incoming.next().cloned().unwrap_or_default();
        incoming.for_each(|other| known.keep_common(other));
        let (list, mut kept) = (graph.blocks[block].nodes.as_mut_slice(), 0);
        for index in 0..list.len() {
            let (id, node) = (list[index], &graph.nodes[list[index]]);
            let is_unrelated =
                node.class != Class::Salu && node.writes.scalars == 0 && !node.has(Effects::SIDE_EFFECTS);
            if is_unrelated || known.keeps(id, &mut graph.nodes, &graph.target) {
                list[kept] = id;
                kept += 1;
            }
        }
        graph.blocks[block].nodes.truncate(kept);
        if !known.facts.is_empty() || !known.tested.is_off() {
            on_exit[block] = Some(Box::new(known));
        }
    }
}

/// The destination and the source of a move.
fn as_copy(node: &Node) -> Option<(Operand, Operand)> {
    matches!(node.opcode(), S_MOV_B32 | S_MOV_B64).then(|| (node.inst.defs[0], node.inst.srcs[0]))
}

impl Known {
    /// Steps over a node, and says whether it is needed.
    fn keeps(&mut self, id: NodeId, nodes: &mut Nodes, target: &Target) -> bool {
        if nodes[id].class == Class::Salu && nodes[id].is_pure() {
            if self.covers(&nodes[id], nodes) {
                return false;
            }
            self.bypass_copies(id, nodes, target);
        }
        if nodes[id].writes.scalars != 0 || nodes[id].has(Effects::SIDE_EFFECTS) {
            self.step(id, &nodes[id]);
        }
        true
    }

    fn keep_common(&mut self, other: &Known) {
        self.facts.retain(|fact| other.facts.contains(fact));
        if self.tested != other.tested {
            self.tested = Operand::Off;
        }
    }

    fn covers(&self, node: &Node, nodes: &Nodes) -> bool {
        let is_known_test = matches!(node.opcode(), S_CMP_LG_U32 | S_CMP_LG_I32 | S_CMP_LG_U64)
            && node.inst.srcs.as_slice() == [self.tested, Operand::Const(0)];
        let reversed = as_copy(node).map(|(to, from)| (from, to));
        let registers = node.reads.scalars | node.writes.scalars;
        let mut candidates = self.facts.iter().filter(|fact| fact.registers == registers).map(|fact| &nodes[fact.id]);
        is_known_test
            || reversed.is_some_and(|(from, to)| from == to)
            || candidates.any(|known| known.inst == node.inst || (reversed.is_some() && as_copy(known) == reversed))
    }

    /// That often leaves the copy dead, above all one into `exec` or out of it.
    fn bypass_copies(&self, id: NodeId, nodes: &mut Nodes, target: &Target) {
        let mut reads = nodes[id].reads.scalars;
        for fact in &self.facts {
            if fact.registers & reads == 0 || nodes[id].opcode().info().tied_source(0).is_some() {
                continue;
            }
            let node = &nodes[id];
            let Some((to, from)) = as_copy(&nodes[fact.id]) else { continue };
            // An aperture register reads differently at each width, and has no bit of its own.
            if node.inst.srcs.contains(&to) && (scalars_of(from) & !SCC != 0 || from == Operand::Const(0)) {
                let mut inst = node.inst.clone();
                inst.srcs.iter_mut().filter(|source| **source == to).for_each(|source| *source = from);
                nodes[id] = node.replaced(inst, target);
                reads = nodes[id].reads.scalars;
            }
        }
    }

    fn step(&mut self, id: NodeId, node: &Node) {
        // A change of the float mode, or an indexed move, alters more than its operands show.
        if node.leaves_function() || (node.class.is_scalar() && node.has(Effects::SIDE_EFFECTS) && node.has_encoding())
        {
            *self = Known::default();
            return;
        }
        let written = node.writes.scalars;
        self.facts.retain(|fact| fact.registers & written == 0);
        if node.class == Class::Salu && node.is_pure() && written & node.reads.scalars == 0 {
            if self.facts.len() == MAX_FACTS {
                self.facts.remove(0);
            }
            self.facts.push(Fact { id, registers: node.reads.scalars | written });
        }
        if tests_its_result(node.opcode()) || is_scc_as_number(node) {
            self.tested = node.inst.defs[0];
        } else if !self.tested.is_off() && written & (SCC | scalars_of(self.tested)) != 0 {
            self.tested = Operand::Off;
        }
    }
}

fn is_scc_as_number(node: &Node) -> bool {
    matches!(node.opcode(), S_CSELECT_B32 | S_CSELECT_B64)
        && matches!(node.inst.srcs.as_slice(), [Operand::Const(1..), Operand::Const(0)])
}

/// Whether it sets `scc` to say that its result is not zero.
pub fn tests_its_result(opcode: Opcode) -> bool {
    matches!(
        opcode,
        S_AND_B32
            | S_AND_B64
            | S_OR_B32
            | S_OR_B64
            | S_XOR_B32
            | S_XOR_B64
            | S_NOT_B32
            | S_NOT_B64
            | S_NAND_B32
            | S_NAND_B64
            | S_NOR_B32
            | S_NOR_B64
            | S_XNOR_B32
            | S_XNOR_B64
            | S_AND_NOT1_B32
            | S_AND_NOT1_B64
            | S_OR_NOT1_B32
            | S_OR_NOT1_B64
            | S_LSHL_B32
            | S_LSHL_B64
            | S_LSHR_B32
            | S_LSHR_B64
            | S_ASHR_I32
            | S_ASHR_I64
            | S_BFE_U32
            | S_BFE_I32
            | S_BFE_U64
            | S_BFE_I64
            | S_ABS_I32
            | S_BCNT1_I32_B32
            | S_BCNT1_I32_B64
            | S_WQM_B32
            | S_WQM_B64
    )
}
