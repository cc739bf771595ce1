//! Who calls whom, and what each body names.

use cranelift_entity::{EntitySet, SecondaryMap};
use rgc_ir::generic::{AddressSpace, Body, FunctionId, GlobalId, Interface, Intrinsic, Linkage, Module, Op, SymbolId};

use super::Needs;

#[derive(Clone, Default)]
pub struct Node {
    pub callees: Vec<FunctionId>,
    callers: Vec<FunctionId>,
    pub calls_indirectly: bool,
    /// Its code is not here, or may be replaced by code that is not.
    pub is_opaque: bool,
    /// Of its own code.
    pub needs: Needs,
    /// The variables that rgc places, in order.
    pub lds: Vec<GlobalId>,
    pub reads_lds_size: bool,
}

pub struct CallGraph {
    nodes: SecondaryMap<FunctionId, Node>,
    /// The functions that a pointer may lead to.
    pub address_taken: EntitySet<FunctionId>,
}

impl CallGraph {
    pub fn new(Module { interface, bodies }: &Module) -> Self {
        let mut graph = CallGraph { nodes: SecondaryMap::new(), address_taken: EntitySet::new() };
        for (id, function) in &interface.functions {
            graph.nodes[id].is_opaque = !function.symbol.is_defined || function.symbol.linkage == Linkage::Weak;
            if let Some(body) = &bodies[id] {
                graph.scan(id, body, interface);
            }
        }
        for pointer in interface.globals.values().flat_map(|global| &global.pointers) {
            if let SymbolId::Function(id) = pointer.symbol {
                graph.address_taken.insert(id);
            }
        }
        // Another object may take the address of what this one exports.
        if !interface.is_linked && graph.nodes.values().any(|node| node.calls_indirectly) {
            let exported =
                interface.functions.iter().filter(|(_, function)| function.symbol.linkage != Linkage::Internal);
            exported.for_each(|(id, _)| _ = graph.address_taken.insert(id));
        }
        graph
    }

    fn scan(&mut self, id: FunctionId, body: &Body, interface: &Interface) {
        let mut node = std::mem::take(&mut self.nodes[id]);
        let is_placed_here = |variable: GlobalId| {
            let global = &interface.globals[variable];
            global.space == AddressSpace::Lds && !global.is_left_to_loader
        };
        let names_symbols =
            body.leaves().any(|leaf| matches!(body[leaf].op, Op::FunctionAddress(_) | Op::GlobalAddress(_)));
        for inst in body.blocks.values().flat_map(|data| &data.insts).map(|&value| &body[value]) {
            let mut args = &inst.args[..];
            match inst.op {
                Op::Call(_) => match body[args[0]].op {
                    Op::FunctionAddress(callee) => {
                        node.callees.push(callee);
                        args = &args[1..];
                    }
                    _ => node.calls_indirectly = true,
                },
                Op::Intrinsic(Intrinsic::StaticLdsSize) => node.reads_lds_size = true,
                op => node.needs |= Needs::of(op, &interface.functions[id].target),
            }
            for &arg in if names_symbols { args } else { &[] } {
                match body[arg].op {
                    Op::FunctionAddress(named) => _ = self.address_taken.insert(named),
                    Op::GlobalAddress(variable) if is_placed_here(variable) => node.lds.push(variable),
                    _ => {}
                }
            }
        }
        node.callees.sort_unstable();
        node.callees.dedup();
        node.lds.sort_unstable();
        node.lds.dedup();
        let callees = node.callees.clone();
        self.nodes[id] = node;
        callees.into_iter().for_each(|callee| self.nodes[callee].callers.push(id));
    }

    pub fn nodes(&self) -> impl Iterator<Item = (FunctionId, &Node)> {
        self.nodes.iter()
    }

    /// Calls `pass_on` with each of `changed` and each of its callers. Where that returns true, the caller has changed too.
    pub fn spread_to_callers(
        &self,
        changed: impl IntoIterator<Item = FunctionId>,
        mut pass_on: impl FnMut(FunctionId, FunctionId) -> bool,
    ) {
        let mut changed: Vec<_> = changed.into_iter().collect();
        while let Some(callee) = changed.pop() {
            changed.extend(self.nodes[callee].callers.iter().filter(|&&caller| pass_on(callee, caller)));
        }
    }
}

impl std::ops::Index<FunctionId> for CallGraph {
    type Output = Node;

    fn index(&self, id: FunctionId) -> &Node {
        &self.nodes[id]
    }
}
