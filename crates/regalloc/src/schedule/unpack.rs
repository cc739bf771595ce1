//! Splits packed float instructions in two, so that they can run in the shadow of a product.

use rgc_ir::Block;
use rgc_ir::machine::{Bank, Dword, Function, Inst, Op, Slot, operands};
use rgc_isa::{Modifiers, Opcode};
use smallvec::SmallVec;

use super::graph::{DependenceGraph, SchedNodeId};

/// Names the nodes' instructions in a way that outlasts their reordering: by block and first slot, sorted.
pub fn identify(func: &Function, graph: &DependenceGraph, nodes: &[SchedNodeId]) -> Vec<(Block, u32)> {
    let name = |&node: &SchedNodeId| {
        let block = graph.regions[graph.regions.partition_point(|region| region.nodes.end <= node)].block;
        (block, func.blocks[block].insts[graph.node(node).insts.start as usize].first_slot)
    };
    let mut names: Vec<_> = nodes.iter().map(name).collect();
    names.sort_unstable();
    names
}

/// Returns whether there were any.
pub fn split(func: &mut Function, names: &[(Block, u32)]) -> bool {
    for names in names.chunk_by(|a, b| a.0 == b.0) {
        let block = names[0].0;
        for inst in std::mem::take(&mut func.blocks[block].insts) {
            let is_named = names.binary_search(&(block, inst.first_slot)).is_ok();
            match is_named.then(|| half(func, &inst, 0).zip(half(func, &inst, 1))).flatten() {
                Some((low, high)) => func.blocks[block].insts.extend([low, high]),
                None => func.blocks[block].insts.push(inst),
            }
        }
    }
    !names.is_empty()
}

/// The instruction that gives this dword of the result.
fn half(func: &mut Function, packed: &Inst, dword: usize) -> Option<Inst> {
    let opcode = match packed.op {
        Op::Hardware(Opcode::V_PK_ADD_F32) => Opcode::V_ADD_F32,
        Op::Hardware(Opcode::V_PK_MUL_F32) => Opcode::V_MUL_F32,
        Op::Hardware(Opcode::V_PK_FMA_F32) => Opcode::V_FMA_F32,
        _ => return None,
    };
    let mods = packed.mods;
    let (reads_second, neg) = [(mods.op_sel, mods.neg), (mods.op_sel_hi, mods.neg_hi)][dword];
    let source = |(operand, number): (&[Slot], u8)| match (operand[0].value(), usize::from(reads_second >> number & 1))
    {
        (Dword::Const(_), 1) => None,
        (_, index) => operand.get(index).map(|slot| [slot.value()]),
    };
    let sources: SmallVec<[_; 3]> = operands(func.uses(packed)).zip(0..).map(source).collect::<Option<_>>()?;
    // A pair of SGPRs counts as one scalar source, but its halves as two.
    let mut scalars = sources.iter().filter(|[it]| matches!(it, Dword::Temp(temp) if func.temps[*temp] == Bank::Sgpr));
    if scalars.next().is_some_and(|first| scalars.any(|other| other != first)) {
        return None;
    }
    let sources: SmallVec<[&[Dword]; 3]> = sources.iter().map(|source| &source[..]).collect();
    let result = Dword::Temp(func.defs(packed)[dword].temp()?);
    let mods = Modifiers { neg, clamp: mods.clamp, ..Modifiers::default_for(opcode) };
    Some(Inst {
        mods,
        lanes: packed.lanes,
        origin: packed.origin,
        ..func.make(Op::Hardware(opcode), &[&[result]], &sources)
    })
}
