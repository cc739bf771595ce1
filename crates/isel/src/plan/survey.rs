//! What each function's own code asks of the module.

use std::ops::Index;

use cranelift_entity::{EntitySet, SecondaryMap};
use rgc_ir::generic::{AddressSpace, CallGraph, FunctionId, GlobalId, Intrinsic, Linkage, Module, Op};

use super::Needs;

#[derive(Clone, Default)]
pub struct Demands {
    /// It calls through a pointer, or its code is not here, or may be replaced by code that is not.
    pub leads_anywhere: bool,
    pub needs: Needs,
    /// The variables that rgc places, in order.
    pub lds: Vec<GlobalId>,
    pub reads_lds_size: bool,
}

pub struct ModuleSurvey {
    pub calls: CallGraph,
    pub demands: SecondaryMap<FunctionId, Demands>,
    /// The functions that a pointer may lead to.
    pub address_taken: EntitySet<FunctionId>,
}

impl ModuleSurvey {
    pub fn new(module: &Module) -> Self {
        let (Module { interface, bodies }, calls) = (module, CallGraph::new(module));
        let is_placed_here = |&variable: &GlobalId| {
            let global = &interface.globals[variable];
            global.space == AddressSpace::Lds && !global.is_left_to_loader
        };
        let mut demands: SecondaryMap<FunctionId, Demands> = SecondaryMap::new();
        for (id, function) in &interface.functions {
            let (own, symbol) = (&mut demands[id], &function.symbol);
            own.leads_anywhere = calls[id].calls_indirectly || !symbol.is_defined || symbol.linkage == Linkage::Weak;
            own.lds = calls[id].variables.iter().copied().filter(is_placed_here).collect();
            bodies[id].iter().flat_map(|body| body.listed()).for_each(|(_, inst)| match inst.op {
                Op::Intrinsic(Intrinsic::StaticLdsSize) => own.reads_lds_size = true,
                op => own.needs |= Needs::of(op, &function.target),
            });
        }
        let mut address_taken = calls.address_taken();
        // Another object may take the address of what this one exports.
        if !interface.is_linked && interface.functions.keys().any(|id| calls[id].calls_indirectly) {
            let exported =
                interface.functions.iter().filter(|(_, function)| function.symbol.linkage != Linkage::Internal);
            exported.for_each(|(id, _)| _ = address_taken.insert(id));
        }
        ModuleSurvey { calls, demands, address_taken }
    }
}

impl Index<FunctionId> for ModuleSurvey {
    type Output = Demands;

    fn index(&self, id: FunctionId) -> &Demands {
        &self.demands[id]
    }
}
