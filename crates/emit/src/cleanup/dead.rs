//! Removes scalar results that nothing reads, and uses the freedom that dead registers give.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Effects, Feature, Inst, Operand, Reg, Target};

use crate::dataflow::{Worklist, include};
use crate::graph::{CodeGraph, Exit, Predecessors};
use crate::node::Node;
use crate::registers::{EXEC, SCC, Scalars, VCC, scalars_of};

/// Returns the registers that are live at the start of each block.
pub fn remove_dead_scalars(
    graph: &mut CodeGraph,
    predecessors: &Predecessors,
    first_loop: usize,
) -> SecondaryMap<Block, Scalars> {
    let mut live_in = SecondaryMap::new();
    live_in.resize(graph.blocks.len());
    find_live_from(first_loop, graph, predecessors, &mut live_in);
    // Before the first loop, every successor has been swept by the time that it is asked about.
    for position in (0..graph.order.len()).rev() {
        let block = graph.order[position];
        let live = sweep(graph, block, live_on_exit(graph, block, &live_in));
        if position < first_loop {
            live_in[block] = live;
        }
    }
    live_in
}

/// A read counts only if its own result is needed, so values that merely feed themselves round a loop are dead.
fn find_live_from(
    first: usize,
    graph: &CodeGraph,
    predecessors: &Predecessors,
    live_in: &mut SecondaryMap<Block, Scalars>,
) {
    let (count, last) = (graph.order.len() - first, graph.order.len() - 1);
    let mut worklist = Worklist::new(count);
    (0..count).for_each(|from_end| worklist.insert(from_end));
    while let Some(from_end) = worklist.pop() {
        let block = graph.order[last - from_end];
        let step = |live, node| if is_dead(node, live) { live } else { live_before(node, live) };
        let live = graph.nodes_in(block).rev().fold(live_on_exit(graph, block, live_in), step);
        if include(&mut live_in[block], live) {
            let earlier = predecessors[block].iter().map(|&before| last - graph.blocks[before].position);
            earlier.filter(|&from_end| from_end < count).for_each(|from_end| worklist.insert(from_end));
        }
    }
}

fn live_on_exit(graph: &CodeGraph, block: Block, live_in: &SecondaryMap<Block, Scalars>) -> Scalars {
    let exit = graph.blocks[block].exit;
    let condition = match exit {
        Exit::Branch { condition: S_CBRANCH_SCC0 | S_CBRANCH_SCC1, .. } => SCC,
        Exit::Branch { condition: S_CBRANCH_EXECZ | S_CBRANCH_EXECNZ, .. } => scalars_of(Operand::exec(&graph.target)),
        Exit::Branch { .. } => scalars_of(Operand::vcc(&graph.target)),
        Exit::Jump(_) | Exit::End => 0,
    };
    // `flat_scratch` and the trap registers, which the hardware reads unasked.
    let special = ((1 << Reg::M0.0) - (1 << graph.target.addressable_sgprs())) & !VCC;
    exit.successors().fold(condition | special, |live, next| live | live_in[next])
}

fn is_dead(node: &Node, live: Scalars) -> bool {
    node.writes.vectors.is_empty() && node.writes.scalars & live == 0 && node.is_pure()
}

fn live_before(node: &Node, live: Scalars) -> Scalars {
    live & !node.writes.scalars | node.reads.scalars
}

/// Returns what is live at the start of the block.
fn sweep(graph: &mut CodeGraph, block: Block, mut live: Scalars) -> Scalars {
    let target = graph.target;
    let list = graph.blocks[block].nodes.as_mut_slice();
    // The survivors gather at the end of the list, from `kept` on.
    let mut kept = list.len();
    // The next write of `exec`, if only such as barriers and stores stand before it, and what is live after it.
    let mut exec_write: Option<(usize, Scalars)> = None;
    for index in (0..list.len()).rev() {
        let id = list[index];
        let node = &graph.nodes[id];
        if is_dead(node, live) {
            continue;
        }
        if node.writes.scalars != 0 {
            if let Some((place, live_after)) = exec_write
                && (place == kept || node.is_valu())
                && let next = &graph.nodes[list[place]]
                && let Some(inst) = fold_into_exec_write(node, next, live_after, &target)
            {
                graph.nodes[id] = node.replaced(inst, &target);
                graph.nodes[id].scc_is_dead = live_after & SCC == 0;
                list[place] = id;
                live =
                    list[kept..=place].iter().rev().fold(live_after, |live, &id| live_before(&graph.nodes[id], live));
                continue;
            }
            if let Some(inst) = without_saving(node, live, &target) {
                graph.nodes[id] = node.replaced(inst, &target);
            }
            graph.nodes[id].scc_is_dead = live & SCC == 0;
        }
        let node = &graph.nodes[id];
        exec_write = match exec_write {
            _ if node.writes.scalars & EXEC != 0 => Some((kept - 1, live)),
            pending => pending.filter(|_| lets_compare_sink(node)),
        };
        live = live_before(node, live);
        kept -= 1;
        list[kept] = id;
    }
    if kept > 0 {
        graph.blocks[block].nodes.drain(..kept);
    }
    live
}

fn lets_compare_sink(node: &Node) -> bool {
    let only_orders = node.is_wait_marker() || node.opcode() == S_BARRIER || !node.class.is_scalar();
    only_orders
        && !node.is_verbatim()
        && node.writes.vectors.is_empty()
        && (node.writes.scalars | node.reads.scalars & !EXEC) == 0
}

/// `s_and_saveexec` and its relatives, when only one of their two results is needed.
fn without_saving(node: &Node, live: Scalars, target: &Target) -> Option<Inst> {
    if node.writes.scalars & EXEC == 0 || !node.is_pure() {
        return None;
    }
    let (plain, exec_first) = match node.opcode() {
        S_AND_SAVEEXEC_B32 => (S_AND_B32, true),
        S_AND_SAVEEXEC_B64 => (S_AND_B64, true),
        S_OR_SAVEEXEC_B32 => (S_OR_B32, true),
        S_OR_SAVEEXEC_B64 => (S_OR_B64, true),
        S_AND_NOT1_SAVEEXEC_B32 => (S_AND_NOT1_B32, false),
        S_AND_NOT1_SAVEEXEC_B64 => (S_AND_NOT1_B64, false),
        _ => return None,
    };
    let (exec, mask) = (Operand::exec(target), node.inst.srcs[0]);
    let sources = if exec_first { [exec, mask] } else { [mask, exec] };
    (scalars_of(node.inst.defs[0]) & live == 0).then(|| Inst::new(plain, &[exec], &sources))
}

/// One instruction for `first` and `next`, when the mask that `first` computes goes nowhere but into `exec`.
fn fold_into_exec_write(first: &Node, next: &Node, live: Scalars, target: &Target) -> Option<Inst> {
    let exec = Operand::exec(target);
    let (&[mask], &[written]) = (first.inst.defs.as_slice(), next.inst.defs.as_slice()) else { return None };
    if written != exec || !first.is_pure() || !next.is_pure() || first.writes.scalars & EXEC != 0 {
        return None;
    }
    if mask.dwords() != exec.dwords() || !mask.is_scalar_reg() || scalars_of(mask) & live != 0 {
        return None;
    }
    let is_copy = matches!(next.opcode(), S_MOV_B32 | S_MOV_B64) && next.inst.srcs[0] == mask;
    let sources = next.inst.srcs.as_slice();
    let narrows =
        matches!(next.opcode(), S_AND_B32 | S_AND_B64) && (sources == [exec, mask] || sources == [mask, exec]);
    if !is_copy && !narrows {
        return None;
    }
    let mut folded = first.inst.clone();
    if first.is_valu() && first.has(Effects::COMPARE) && (is_copy || live & SCC == 0) && !first.is_dpp() {
        // Before RDNA, a vector write of `exec` brings wait states of its own, and llc avoids it too.
        let pays = |&opcode: &Opcode| target.supports(opcode) && target.has(Feature::CmpxWritesOnlyExec);
        folded.opcode = exec_writing_compare(first.opcode()).filter(pays)?;
        folded.defs[0] = Operand::Off;
        return Some(folded);
    }
    let is_bitwise =
        super::repeats::tests_its_result(first.opcode()) || matches!(first.opcode(), S_CSELECT_B32 | S_CSELECT_B64);
    folded.defs[0] = exec;
    (is_copy && is_bitwise).then_some(folded)
}

fn exec_writing_compare(compare: Opcode) -> Option<Opcode> {
    Opcode::from_name(&compare.name().replacen("v_cmp_", "v_cmpx_", 1)).filter(|&found| found != compare)
}
