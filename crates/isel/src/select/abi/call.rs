//! The caller's side of a call.

use rgc_ir::Result;
use rgc_ir::generic::{self, Body, Convention, FunctionId, Passing, SignatureId, Value};
use rgc_ir::machine::convention::{ParamHome, SCRATCH_DESCRIPTOR, STACK_POINTER, WORKITEM_IDS, locate_params};
use rgc_ir::machine::{Bank, Op};
use rgc_isa::Feature;

use super::callable::SPECIAL_INPUTS;
use crate::plan::Needs;
use crate::select::build::Pinned;
use crate::select::memory::StackPlace;
use crate::select::{Dwords, Selector};

pub fn direct_callee(body: &Body, callee: Value) -> Option<FunctionId> {
    if let generic::Op::FunctionAddress(id) = body[callee].op { Some(id) } else { None }
}

impl Selector<'_> {
    pub(in crate::select) fn call(&mut self, value: Value, signature: SignatureId) -> Result<Dwords> {
        let (args, signature) = (&self.body[value].args, &self.body.call_signatures[signature]);
        if signature.convention.is_entry() || signature.convention.is_chain() {
            return Err(self.unsupported("a call to a kernel or shader"));
        }
        let callee = direct_callee(self.body, args[0]);
        let known = callee.map(|id| &self.interface.functions[id]).filter(|callee| callee.symbol.is_defined);
        if known.is_some_and(|callee| callee.target.wave_size() != self.target.wave_size()) {
            return Err(self.unsupported("a call to a function with another wave size"));
        }
        let (locations, stack_size) = locate_params(signature, &self.target);
        self.out.frame.outgoing_size = self.out.frame.outgoing_size.max(stack_size);
        let mut uses = vec![(None, self.sgprs_of(args[0]))];
        for ((&arg, param), location) in args[1..].iter().zip(&signature.params).zip(locations) {
            match location {
                ParamHome::Register(reg) => uses.extend(self.outgoing(arg, reg)),
                ParamHome::Stack(offset) => self.pass_on_stack(arg, param.passing, offset),
            }
        }
        if signature.convention == Convention::Callable {
            self.pass_special_inputs(self.plan.needs_of(callee), &mut uses);
        }
        if self.function.signature.convention != Convention::Kernel {
            uses.extend(self.outgoing_descriptor(SCRATCH_DESCRIPTOR));
        }
        let defs: Vec<_> =
            self.result_registers(signature)?.into_iter().map(|reg| (Some(reg), self.temps(Bank::Vgpr, 1))).collect();
        self.push_fixed(Op::call(callee, signature.convention), &defs, &uses);
        self.order_with_everything();
        Ok(defs.into_iter().flat_map(|(_, dwords)| dwords).collect())
    }

    fn pass_on_stack(&mut self, arg: Value, passing: Passing, offset: u32) {
        let outgoing = |at: u32| StackPlace::at(Some(STACK_POINTER), offset + at);
        let dword = self.register_value(arg);
        let Passing::ByValue { size, .. } = passing else { return self.store_to_stack(outgoing(0), dword) };
        // In batches, so that the loads overlap.
        for batch in (0..size).step_by(32).map(|start| (start..size.min(start + 32)).step_by(4)) {
            let source = |at: u32| StackPlace { index: Some(dword), ..StackPlace::at(None, at) };
            let loaded: Dwords = batch.clone().map(|at| self.load_from_stack(source(at))).collect();
            batch.zip(loaded).for_each(|(at, part)| self.store_to_stack(outgoing(at), part));
        }
    }

    fn pass_special_inputs(&mut self, needs: Needs, uses: &mut Vec<Pinned>) {
        let workgroup_ids = Needs::WORKGROUP_ID_X | Needs::WORKGROUP_ID_Y | Needs::WORKGROUP_ID_Z;
        let in_sgprs = if self.target.has(Feature::ArchitectedSgprs) { needs - workgroup_ids } else { needs };
        for (need, first, _) in SPECIAL_INPUTS.into_iter().filter(|(need, ..)| in_sgprs.contains(*need)) {
            uses.push((Some(first), self.special_input(need).clone()));
        }
        if needs.intersects(Needs::WORKITEM_IDS) {
            uses.push((Some(WORKITEM_IDS), self.packed_workitem_ids()));
        }
        // A shader has none of these to give.
        uses.retain(|(_, dwords)| !dwords.is_empty());
    }
}
