//! LDS in functions that no kernel of the module can reach.
//!
//! No wave that runs such a function has its variables. A use becomes a trap, rather than an access to whatever the
//! caller keeps at that address.

use cranelift_entity::EntitySet;
use rgc_ir::generic::{Body, FunctionId, GlobalId, Inst, Intrinsic, Module, Op, Value};
use rgc_ir::{Diagnostic, Result};

use super::lds::LdsPlan;
use super::survey::ModuleSurvey;

const HINT: &str = "LDS is laid out for each kernel: give rgc the kernel's file too";

/// Returns the functions that now trap.
pub fn trap_on_stray_lds(
    Module { interface, bodies }: &mut Module,
    survey: &ModuleSurvey,
    lds: &LdsPlan,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<FunctionId>> {
    let is_entry = |id: FunctionId| interface.functions[id].signature.convention.is_entry();
    let entries = || bodies.iter().filter(|&(id, body)| is_entry(id) && body.is_some()).map(|(id, _)| id);
    let has_entries = entries().next().is_some();
    let mut in_entries = EntitySet::new();
    entries().flat_map(|id| &survey[id].lds).for_each(|&variable| _ = in_entries.insert(variable));

    let mut trapping = Vec::new();
    for (id, own) in survey.demands.iter().filter(|&(id, _)| !is_entry(id) && !lds.is_reached(id)) {
        let unplaced: Vec<GlobalId> =
            own.lds.iter().copied().filter(|&id| interface.globals[id].fixed_address.is_none()).collect();
        let Some(&first) = unplaced.first() else { continue };
        let (function, variable) = (&interface.functions[id].symbol, &interface.globals[first].symbol);
        if !has_entries {
            let message = format!("the LDS variable @{} in a module without a kernel is not supported", variable.name);
            return Err(Diagnostic::unsupported(message).at(variable.origin).with_hint(HINT));
        }
        // Inlining leaves such a copy of what kernels have taken in, and in a linked object nothing can call it.
        let is_leftover = interface.is_linked && unplaced.iter().all(|&variable| in_entries.contains(variable));
        if !is_leftover {
            let message = format!(
                "no kernel of this module reaches the function, so it traps where it uses the LDS variable @{}",
                variable.name
            );
            warnings
                .push(Diagnostic::unsupported(message).in_function(&function.name).at(function.origin).with_hint(HINT));
        }
        trap_at_uses(bodies[id].as_mut().expect("a function that names a variable has a body"), &unplaced);
        trapping.push(id);
    }
    Ok(trapping)
}

/// Leaves blocks that cannot be reached, for the next pass to prune.
fn trap_at_uses(body: &mut Body, variables: &[GlobalId]) {
    for block in body.blocks.keys() {
        let is_stray =
            |&arg: &Value| matches!(body[arg].op, Op::GlobalAddress(id) if variables.binary_search(&id).is_ok());
        let Some(first) = body.blocks[block].insts.iter().position(|&value| body[value].args.iter().any(is_stray))
        else {
            continue;
        };
        body.split_off(block, first.max(body.phis(block).len()));
        body.append(block, Inst::new(Op::Intrinsic(Intrinsic::Trap), 0, &[]));
        body.append(block, Inst::new(Op::Unreachable, 0, &[]));
    }
}
