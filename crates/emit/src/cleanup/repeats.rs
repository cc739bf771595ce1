//! Removes writes of `scc`, `m0` and `exec` that would store what is there already.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rgc_ir::Block;
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Class, Operand};

use crate::graph::Graph;
use crate::node::{EXEC, M0, Node, NodeId, SCC, Scalars, scalars_of};

type Nodes = PrimaryMap<NodeId, Node>;

const WATCHED: [Scalars; 3] = [SCC, M0, EXEC];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Known {
    /// For each watched register, an instruction that would change nothing if it ran again.
    sources: [Option<NodeId>; WATCHED.len()],
    /// `scc` says whether this register is not zero.
    tested: Operand,
}

pub fn remove_repeats(graph: &mut Graph) {
    let predecessors = graph.predecessors();
    let mut on_exit: SecondaryMap<Block, Known> = SecondaryMap::with_capacity(graph.blocks.len());
    for &block in &graph.order {
        // Nothing is known yet at the end of a later block, so nothing is known at a loop's header.
        let incoming = predecessors[block].iter().map(|&before| on_exit[before]);
        let mut known = incoming.reduce(Known::common).filter(|_| block != graph.order[0]).unwrap_or_default();
        graph.blocks[block].nodes.retain(|&id| {
            let node = &graph.nodes[id];
            let is_needed = node.class != Class::Salu || !known.covers(node, &graph.nodes);
            if is_needed && node.writes.scalars != 0 {
                known.step(id, &graph.nodes);
            }
            is_needed
        });
        on_exit[block] = known;
    }
}

impl Known {
    fn common(self, other: Known) -> Known {
        Known {
            sources: std::array::from_fn(|index| self.sources[index].filter(|&id| other.sources[index] == Some(id))),
            tested: if self.tested == other.tested { self.tested } else { Operand::Off },
        }
    }

    fn covers(&self, node: &Node, nodes: &Nodes) -> bool {
        let is_known_test = matches!(node.opcode(), S_CMP_LG_U32 | S_CMP_LG_I32 | S_CMP_LG_U64)
            && node.inst.srcs.as_slice() == [self.tested, Operand::Const(0)];
        let is_self_copy = matches!(node.opcode(), S_MOV_B32 | S_MOV_B64) && node.inst.defs[0] == node.inst.srcs[0];
        let is_repeat = || self.sources.iter().flatten().any(|&source| nodes[source].inst == node.inst);
        node.is_pure() && (is_known_test || is_self_copy || is_repeat())
    }

    fn step(&mut self, id: NodeId, nodes: &Nodes) {
        let node = &nodes[id];
        if node.leaves_function() {
            *self = Known::default();
            return;
        }
        let written = node.writes.scalars;
        let is_repeatable = node.class == Class::Salu && node.is_pure() && written & node.reads.scalars == 0;
        for (source, watched) in self.sources.iter_mut().zip(WATCHED) {
            source.take_if(|&mut source| (nodes[source].reads.scalars | nodes[source].writes.scalars) & written != 0);
            if is_repeatable && written & watched != 0 {
                *source = Some(id);
            }
        }
        if tests_its_result(node.opcode()) || is_scc_as_number(node) {
            self.tested = node.inst.defs[0];
        } else if written & (SCC | scalars_of(self.tested)) != 0 {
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
