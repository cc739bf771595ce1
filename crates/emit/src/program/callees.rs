//! What a function needs together with everything that it calls.

use cranelift_entity::SecondaryMap;
use rgc_ir::generic::{FunctionId, Interface, Linkage, SymbolId};
use rgc_isa::Feature;

use crate::code::Code;
use crate::usage::ResourceUsage;

#[derive(Clone, Copy, Default)]
enum Visit {
    #[default]
    NotYet,
    Open,
    /// With whether it reaches a call whose callee is unknown or already running, and one that is defined elsewhere.
    Done(ResourceUsage, CallReach),
}

#[derive(Clone, Copy, Default)]
struct CallReach {
    /// An indirect or a recursive call.
    any_function: bool,
    other_modules: bool,
}

/// The usage of each of `functions`, callees included.
pub fn with_callees(functions: &[Code], interface: &Interface) -> Vec<ResourceUsage> {
    let mut code_of: SecondaryMap<FunctionId, Option<&Code>> = SecondaryMap::new();
    functions.iter().for_each(|code| code_of[code.id] = Some(code));
    let mut visits: SecondaryMap<FunctionId, Visit> = SecondaryMap::new();
    let mut stack: Vec<(&Code, bool)> = functions.iter().map(|code| (code, false)).collect();
    while let Some((code, has_callees_done)) = stack.pop() {
        match visits[code.id] {
            Visit::NotYet => {
                visits[code.id] = Visit::Open;
                stack.push((code, true));
                stack.extend(code.callees.direct.iter().filter_map(|&callee| Some((code_of[callee]?, false))));
            }
            Visit::Open if has_callees_done => visits[code.id] = combine(code, &visits, interface),
            _ => {}
        }
    }

    let mut any_function = ResourceUsage::default();
    let callable = functions.iter().filter(|code| !interface.functions[code.id].signature.convention.is_entry());
    callable.for_each(|code| any_function.cover_registers(&code.usage));
    let in_code = functions.iter().flat_map(|code| code.symbol_uses.iter().map(|used| used.symbol));
    let in_data = interface.globals.values().flat_map(|global| global.pointers.iter().map(|pointer| pointer.symbol));
    let names_others =
        in_code.chain(in_data).any(|symbol| matches!(symbol, SymbolId::Function(id) if code_of[id].is_none()));
    let total = |code: &Code| {
        let Visit::Done(mut usage, reach) = visits[code.id] else { return code.usage };
        if reach.any_function || reach.other_modules {
            usage.cover_registers(&any_function);
            usage.has_dynamic_stack = true;
        }
        if reach.other_modules || (reach.any_function && names_others) {
            usage.cover_registers(&everything(code.id, interface));
        }
        usage
    };
    functions.iter().map(total).collect()
}

fn combine(code: &Code, visits: &SecondaryMap<FunctionId, Visit>, interface: &Interface) -> Visit {
    let mut usage = code.usage;
    let mut reach = CallReach { any_function: code.callees.has_indirect, other_modules: false };
    let mut deepest = usage.outgoing;
    for &callee in &code.callees.direct {
        reach.other_modules |= interface.functions[callee].symbol.linkage == Linkage::Weak;
        match visits[callee] {
            Visit::NotYet => reach.other_modules = true,
            Visit::Open => reach.any_function = true,
            Visit::Done(callee, further) => {
                usage.cover_registers(&callee);
                usage.has_dynamic_stack |= callee.has_dynamic_stack;
                deepest = deepest.max(callee.stack);
                reach.any_function |= further.any_function;
                reach.other_modules |= further.other_modules;
            }
        }
    }
    usage.stack = usage.stack.saturating_add(deepest);
    Visit::Done(usage, reach)
}

/// For a callee that rgc has not seen: every register that still lets a workgroup fit.
fn everything(caller: FunctionId, interface: &Interface) -> ResourceUsage {
    let function = &interface.functions[caller];
    let target = &function.target;
    let vgprs = target.vgprs_for_waves(target.min_waves_for_workgroup(function.attributes.max_workgroup_size));
    let (sgprs, uses_flat_scratch) = (target.usable_sgprs(), !target.has(Feature::ArchitectedFlatScratch));
    let agprs = if target.has(Feature::UnifiedAgprs) { vgprs.saturating_sub(target.limits().vgprs) } else { 0 };
    ResourceUsage {
        sgprs,
        vgprs: vgprs.min(target.limits().vgprs),
        agprs,
        uses_vcc: true,
        uses_flat_scratch,
        ..ResourceUsage::default()
    }
}
