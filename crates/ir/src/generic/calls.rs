//! Who calls whom, and which symbols each body names.

use std::cell::OnceCell;
use std::ops::Index;

use cranelift_entity::{EntitySet, SecondaryMap};

use super::{Body, FunctionId, GlobalId, Interface, Module, Op, SymbolId};

#[derive(Clone, Default)]
pub struct References {
    /// Once for each time, in the body's order, and with whether that is a call.
    pub functions: Vec<(FunctionId, bool)>,
    /// Sorted, and each once.
    pub variables: Vec<GlobalId>,
    pub calls_indirectly: bool,
}

impl References {
    fn of(body: &Body) -> Self {
        let mut found = References::default();
        let is_symbol = |leaf| matches!(body[leaf].op, Op::FunctionAddress(_) | Op::GlobalAddress(_));
        if body.call_signatures.is_empty() && !body.leaves().any(is_symbol) {
            return found;
        }
        body.listed().for_each(|(_, inst)| {
            for (index, &arg) in inst.args.iter().enumerate() {
                let is_callee = index == 0 && matches!(inst.op, Op::Call(_));
                match body[arg].op {
                    Op::FunctionAddress(id) => found.functions.push((id, is_callee)),
                    ref other => {
                        found.calls_indirectly |= is_callee;
                        found.variables.extend(if let Op::GlobalAddress(id) = *other { Some(id) } else { None });
                    }
                }
            }
        });
        found.variables.sort_unstable();
        found.variables.dedup();
        found
    }

    pub fn named(&self) -> impl Iterator<Item = FunctionId> {
        self.functions.iter().map(|&(id, _)| id)
    }

    pub fn callees(&self) -> impl Iterator<Item = FunctionId> {
        self.functions.iter().filter(|&&(_, is_call)| is_call).map(|&(id, _)| id)
    }
}

pub struct CallGraph {
    references: SecondaryMap<FunctionId, References>,
    /// The functions that initialisers point to.
    stored: Vec<FunctionId>,
    callers: OnceCell<SecondaryMap<FunctionId, Vec<FunctionId>>>,
}

impl Index<FunctionId> for CallGraph {
    type Output = References;

    fn index(&self, id: FunctionId) -> &References {
        &self.references[id]
    }
}

impl CallGraph {
    pub fn new(Module { interface, bodies }: &Module) -> Self {
        let pointers = interface.globals.values().flat_map(|global| &global.pointers);
        let stored =
            pointers.filter_map(|pointer| if let SymbolId::Function(id) = pointer.symbol { Some(id) } else { None });
        let mut graph =
            CallGraph { references: SecondaryMap::new(), stored: stored.collect(), callers: OnceCell::new() };
        bodies.iter().for_each(|(id, body)| body.iter().for_each(|body| graph.update(id, body)));
        graph
    }

    pub fn update(&mut self, id: FunctionId, body: &Body) {
        (self.references[id], self.callers) = (References::of(body), OnceCell::new());
    }

    /// The functions that a pointer made in this module may lead to.
    pub fn address_taken(&self) -> EntitySet<FunctionId> {
        let in_code = self.references.values().flat_map(|found| &found.functions).filter(|&&(_, is_call)| !is_call);
        let mut taken = EntitySet::new();
        in_code.map(|(id, _)| id).chain(&self.stored).for_each(|&id| _ = taken.insert(id));
        taken
    }

    /// The functions that can be reached from outside, each after those it names unless they form a cycle.
    pub fn reachable_postorder(&self, interface: &Interface) -> Vec<FunctionId> {
        let exported = interface.functions.iter().filter(|(_, function)| !function.is_droppable()).map(|(id, _)| id);
        let roots: Vec<_> = exported.chain(self.stored.iter().copied()).map(|id| (id, false)).collect();
        let (mut order, mut seen, mut stack) = (Vec::new(), EntitySet::new(), vec![(None, roots.iter())]);
        while let Some((id, rest)) = stack.last_mut() {
            if let Some(&(next, _)) = rest.find(|&&(next, _)| seen.insert(next)) {
                stack.push((Some(next), self[next].functions.iter()));
            } else {
                order.extend(*id);
                stack.pop();
            }
        }
        order
    }

    /// Calls `pass_on` with each of `changed` and each of its callers. Where that returns true, the caller has changed too.
    pub fn spread_to_callers(
        &self,
        changed: impl IntoIterator<Item = FunctionId>,
        mut pass_on: impl FnMut(FunctionId, FunctionId) -> bool,
    ) {
        let callers = self.callers.get_or_init(|| {
            let mut callers: SecondaryMap<FunctionId, Vec<FunctionId>> = SecondaryMap::new();
            for (id, found) in self.references.iter() {
                for callee in found.callees() {
                    if callers[callee].last() != Some(&id) {
                        callers[callee].push(id);
                    }
                }
            }
            callers
        });
        let mut changed: Vec<_> = changed.into_iter().collect();
        while let Some(callee) = changed.pop() {
            changed.extend(callers[callee].iter().filter(|&&caller| pass_on(callee, caller)));
        }
    }
}
