//! LDS in functions that no kernel of the module can reach.
//!
//! LDS is laid out per module, so no wave that runs such a function has its variables. clang leaves one beside every
//! OpenCL kernel. An access becomes a trap, rather than one to whatever the caller keeps at that address.

use cranelift_entity::EntityRef;
use rgc_ir::generic::{AddressSpace, Body, FunctionId, Inst, Interface, Intrinsic, Module, Op, Value};

use crate::cfg;
use crate::dead_code::remove_dead_code;
use crate::memory::access_of;

/// How many additions may lie between a variable and an access.
const MAX_OFFSETS: usize = 8;

pub fn trap_on_stray_lds(Module { interface, bodies }: &mut Module) {
    let is_entry = |id: FunctionId| interface.functions[id].signature.convention.is_entry();
    let names_lds = |body: &Body| body.leaves().any(|leaf| is_lds_variable(body, interface, leaf));
    let defined = || bodies.iter().filter_map(|(id, body)| Some((id, body.as_ref()?)));
    let suspects: Vec<_> = defined().filter(|&(id, body)| !is_entry(id) && names_lds(body)).map(|(id, _)| id).collect();
    if suspects.is_empty() {
        return;
    }
    // Selection refuses LDS in a module that has no kernel at all.
    let mut pending: Vec<_> = defined().map(|(id, _)| id).filter(|&id| is_entry(id)).collect();
    if pending.is_empty() {
        return;
    }
    let mut is_reached = vec![false; interface.functions.len()];
    while let Some(id) = pending.pop() {
        // Code that is not here, or a call through a pointer, may lead anywhere.
        let Some(body) = &bodies[id] else { return };
        let insts = body.blocks.values().flat_map(|block| &block.insts).map(|&value| &body[value]);
        for call in insts.filter(|inst| matches!(inst.op, Op::Call(_))) {
            let Op::FunctionAddress(callee) = body[call.args[0]].op else { return };
            if !std::mem::replace(&mut is_reached[callee.index()], true) {
                pending.push(callee);
            }
        }
    }
    for id in suspects.into_iter().filter(|id| !is_reached[id.index()]) {
        trap_at_accesses(bodies[id].as_mut().expect("a suspect has a body"), interface);
    }
}

fn is_lds_variable(body: &Body, interface: &Interface, value: Value) -> bool {
    let Op::GlobalAddress(id) = body[value].op else { return false };
    interface.globals[id].space == AddressSpace::Lds && interface.globals[id].symbol.is_defined
}

fn trap_at_accesses(body: &mut Body, interface: &Interface) {
    for block in body.blocks.keys() {
        let base_of = |&address: &Value| (body[address].op == Op::PtrAdd).then(|| body[address].args[0]);
        let is_stray = |&value: &Value| {
            let address = access_of(body[value].op).map(|_| body[value].args[0]);
            std::iter::successors(address, base_of).take(MAX_OFFSETS).any(|base| is_lds_variable(body, interface, base))
        };
        let Some(first) = body.blocks[block].insts.iter().position(is_stray) else { continue };
        body.blocks[block].insts.truncate(first);
        body.blocks[block].succs.clear();
        body.append(block, Inst::new(Op::Intrinsic(Intrinsic::Trap), 0, &[]));
        body.append(block, Inst::new(Op::Unreachable, 0, &[]));
    }
    cfg::prune(body);
    remove_dead_code(body);
}
