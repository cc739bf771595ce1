//! The first 256 bytes of a kernel with preloaded arguments. Firmware that preloads skips them; older firmware
//! runs them, so they load the same registers.

use rgc_ir::machine::KernelInputs;
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Inst, Modifiers, Operand, Reg, Waitcnt};

use crate::graph::{CodeBlock, CodeGraph, Exit};
use crate::node::Purpose;

const FALLBACK_DWORDS: usize = 64;
const LOADS: [(Opcode, u8); 4] = [(S_LOAD_B256, 8), (S_LOAD_B128, 4), (S_LOAD_B64, 2), (S_LOAD_B32, 1)];

pub fn add_preload_fallback(graph: &mut CodeGraph) {
    let inputs = &graph.header.inputs;
    if inputs.preloaded_kernarg_dwords == 0 {
        return;
    }
    let size = |input, sgprs: u16| if inputs.kernel.contains(input) { sgprs } else { 0 };
    let pointer = size(KernelInputs::SCRATCH_DESCRIPTOR, 4)
        + size(KernelInputs::DISPATCH_PTR, 2)
        + size(KernelInputs::QUEUE_PTR, 2);
    let first = pointer + 2 + size(KernelInputs::DISPATCH_ID, 2) + size(KernelInputs::FLAT_SCRATCH_INIT, 2);
    let (mut insts, mut done, count) = (Vec::new(), 0, inputs.preloaded_kernarg_dwords as u16);
    let fits = |done: u16, dwords: u8| {
        done + u16::from(dwords) <= count && (first + done).is_multiple_of(dwords.min(4).into())
    };
    while let Some(&(opcode, dwords)) = LOADS.iter().find(|&&(_, dwords)| fits(done, dwords)) {
        let sources = [Operand::reg(Reg::sgpr(pointer), 2), Operand::Off];
        let load = Inst::new(opcode, &[Operand::reg(Reg::sgpr(first + done), dwords)], &sources);
        insts.push(load.with_mods(Modifiers { offset: i32::from(done) * 4, ..Modifiers::default() }));
        done += u16::from(dwords);
    }
    let loads = insts.len();
    insts.push(Inst::with_simm16(S_WAITCNT, Waitcnt { lgkm: 0, ..Waitcnt::NONE }.pack(&graph.target)));
    insts.push(Inst::with_simm16(S_BRANCH, 0));
    insts.resize(FALLBACK_DWORDS - loads, Inst::with_simm16(S_NOP, 0));
    let nodes: Vec<_> = insts.into_iter().map(|inst| graph.add(inst)).collect();
    let body = graph.order[0];
    graph.nodes[nodes[loads + 1]].purpose = Purpose::Branch(body);
    let fallback = graph.blocks.push(CodeBlock { nodes, exit: Exit::Jump(body), position: 0 });
    graph.order.insert(0, fallback);
}
