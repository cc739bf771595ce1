//! What each function must know about the rest of the module before it can be selected alone.

use bitflags::bitflags;
use cranelift_entity::SecondaryMap;
use rgc_ir::generic::{AddressSpace, Body, FunctionId, GlobalId, Interface, Intrinsic, Module, Op, Os};
use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Feature, Target};

bitflags! {
    /// Values that only the hardware can give to a kernel, and only a caller to a function.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Needs: u16 {
        const DISPATCH_PTR = 1;
        const QUEUE_PTR = 1 << 1;
        const HIDDEN_ARGUMENTS = 1 << 2;
        const DISPATCH_ID = 1 << 3;
        const WORKGROUP_ID_X = 1 << 4;
        const WORKGROUP_ID_Y = 1 << 5;
        const WORKGROUP_ID_Z = 1 << 6;
        const WORKITEM_ID_X = 1 << 7;
        const WORKITEM_ID_Y = 1 << 8;
        const WORKITEM_ID_Z = 1 << 9;
    }
}

impl Needs {
    pub const WORKITEM_IDS: Needs = Needs::WORKITEM_ID_X.union(Needs::WORKITEM_ID_Y).union(Needs::WORKITEM_ID_Z);

    pub fn workgroup_id(axis: u8) -> Needs {
        Needs::from_bits_retain(Needs::WORKGROUP_ID_X.bits() << axis)
    }

    pub fn workitem_id(axis: u8) -> Needs {
        Needs::from_bits_retain(Needs::WORKITEM_ID_X.bits() << axis)
    }

    pub fn of(op: Op, target: &Target) -> Needs {
        match op {
            Op::Intrinsic(Intrinsic::DispatchPtr) => Needs::DISPATCH_PTR,
            Op::Intrinsic(Intrinsic::QueuePtr) => Needs::QUEUE_PTR,
            Op::Intrinsic(Intrinsic::ImplicitArgPtr) => Needs::HIDDEN_ARGUMENTS,
            Op::Intrinsic(Intrinsic::DispatchId) => Needs::DISPATCH_ID,
            Op::Intrinsic(Intrinsic::WorkgroupId(axis)) => Needs::workgroup_id(axis),
            Op::Intrinsic(Intrinsic::WorkitemId(axis)) => Needs::workitem_id(axis),
            Op::Intrinsic(Intrinsic::SharedAperture | Intrinsic::PrivateAperture)
            | Op::AddrSpaceCast { to: AddressSpace::Flat, .. }
            | Op::Atomic(..)
                if !target.has(Feature::ApertureRegisters) =>
            {
                Needs::HIDDEN_ARGUMENTS
            }
            _ => Needs::empty(),
        }
    }
}

/// Where a function finds its LDS variables.
#[derive(Clone, Default)]
struct LdsLayout {
    addresses: Vec<(GlobalId, u32)>,
    size: u32,
}

pub struct ModulePlan {
    /// Callees included.
    needs: SecondaryMap<FunctionId, Needs>,
    /// Of a function called through a pointer: what any function whose address is taken needs.
    indirect_needs: Needs,
    /// Variables that callable functions use. They have the same address under every entry function that calls.
    shared_lds: LdsLayout,
    entry_lds: SecondaryMap<FunctionId, LdsLayout>,
}

/// What one body refers to.
#[derive(Clone, Default)]
struct References {
    callees: Vec<FunctionId>,
    calls_indirectly: bool,
    lds: Vec<GlobalId>,
}

impl ModulePlan {
    pub fn new(module: &Module) -> Result<Self> {
        let interface = &module.interface;
        let mut plan = ModulePlan {
            needs: SecondaryMap::new(),
            indirect_needs: Needs::all(),
            shared_lds: LdsLayout::default(),
            entry_lds: SecondaryMap::new(),
        };
        let mut references: SecondaryMap<FunctionId, References> = SecondaryMap::new();
        for (id, function) in &interface.functions {
            plan.needs[id] = match &module.bodies[id] {
                Some(body) => scan(body, interface, &function.target, &mut references[id]),
                None => Needs::all(),
            };
        }
        plan.propagate_needs(interface, &references);
        plan.lay_out_lds(interface, &references)?;
        Ok(plan)
    }

    pub(crate) fn needs_of(&self, callee: Option<FunctionId>) -> Needs {
        callee.map_or(self.indirect_needs, |callee| self.needs[callee])
    }

    /// `None` for a variable that the driver places.
    pub(crate) fn lds_address(&self, function: FunctionId, variable: GlobalId) -> Option<u32> {
        let layouts = [&self.shared_lds, &self.entry_lds[function]].into_iter();
        let find = |layout: &LdsLayout| {
            layout.addresses.binary_search_by_key(&variable, |&(id, _)| id).ok().map(|at| layout.addresses[at].1)
        };
        layouts.into_iter().find_map(find)
    }

    pub(crate) fn lds_size(&self, function: FunctionId) -> u32 {
        self.entry_lds[function].size
    }

    fn propagate_needs(&mut self, interface: &Interface, references: &SecondaryMap<FunctionId, References>) {
        let mut callers: SecondaryMap<FunctionId, Vec<FunctionId>> = SecondaryMap::new();
        for (id, references) in references.iter() {
            references.callees.iter().for_each(|&callee| callers[callee].push(id));
            if references.calls_indirectly {
                self.needs[id] = self.indirect_needs;
            }
        }
        let mut changed: Vec<FunctionId> = interface.functions.keys().collect();
        while let Some(callee) = changed.pop() {
            let needs = self.needs[callee];
            for &caller in &callers[callee] {
                if !self.needs[caller].contains(needs) {
                    self.needs[caller] |= needs;
                    changed.push(caller);
                }
            }
        }
    }

    fn lay_out_lds(&mut self, interface: &Interface, references: &SecondaryMap<FunctionId, References>) -> Result<()> {
        let is_entry = |id: FunctionId| interface.functions[id].signature.convention.is_entry();
        let is_dynamic = |&variable: &GlobalId| interface.globals[variable].size == 0;
        let mut shared: Vec<GlobalId> =
            references.iter().filter(|&(id, _)| !is_entry(id)).flat_map(|(_, used)| used.lds.iter().copied()).collect();
        shared.sort_unstable();
        shared.dedup();
        if let Some(&variable) = shared.first()
            && !interface.functions.iter().any(|(id, function)| is_entry(id) && function.symbol.is_defined)
        {
            let symbol = &interface.globals[variable].symbol;
            let error = Diagnostic::unsupported(format!(
                "the LDS variable @{} in a module without a kernel is not supported",
                symbol.name
            ));
            return Err(error
                .at(symbol.origin)
                .with_hint("LDS is laid out per module: give rgc the kernel's file too"));
        }
        let (shared_dynamic, shared_static): (Vec<_>, Vec<_>) = shared.iter().copied().partition(is_dynamic);
        self.shared_lds.place(&shared_static, interface);

        let uses_shared = |used: &References| {
            used.calls_indirectly
                || !used.callees.is_empty()
                || used.lds.iter().any(|id| shared.binary_search(id).is_ok())
        };
        let entries = || references.iter().filter(|&(id, _)| is_entry(id));
        let own = |used: &References, dynamic: bool| -> Vec<GlobalId> {
            used.lds
                .iter()
                .copied()
                .filter(|id| is_dynamic(id) == dynamic && shared.binary_search(id).is_err())
                .collect()
        };
        let mut largest = self.shared_lds.size;
        for (id, used) in entries() {
            let layout = &mut self.entry_lds[id];
            layout.size = if uses_shared(used) { self.shared_lds.size } else { 0 };
            layout.place(&own(used, false), interface);
            largest = if uses_shared(used) { largest.max(layout.size) } else { largest };
        }
        // Dynamic LDS begins where the static part ends, which a callee can know only if that is the same everywhere.
        if !shared_dynamic.is_empty() {
            let all_dynamic: Vec<_> = interface
                .globals
                .keys()
                .filter(|id| interface.globals[*id].space == AddressSpace::Lds)
                .filter(is_dynamic)
                .collect();
            self.shared_lds.size = largest.next_multiple_of(alignment(&all_dynamic, interface));
            self.shared_lds.place(&shared_dynamic, interface);
        }
        for (id, used) in entries() {
            let (layout, dynamic) = (&mut self.entry_lds[id], own(used, true));
            if !shared_dynamic.is_empty() && uses_shared(used) {
                layout.size = self.shared_lds.size;
            }
            layout.size = layout.size.next_multiple_of(alignment(&dynamic, interface));
            layout.place(&dynamic, interface);
            let (function, size) = (&interface.functions[id], layout.size);
            let limit = function.target.limits().lds_bytes;
            if size > limit {
                let message = format!("{size} bytes of LDS are more than the {limit} of {}", function.target.gpu.name);
                return Err(Diagnostic::invalid(message).in_function(&function.symbol.name).at(function.symbol.origin));
            }
        }
        Ok(())
    }
}

fn alignment(variables: &[GlobalId], interface: &Interface) -> u32 {
    variables.iter().map(|&id| 1 << interface.globals[id].align_log2.min(16)).max().unwrap_or(1)
}

impl LdsLayout {
    /// Appends the variables, most aligned first so that little is lost to padding.
    fn place(&mut self, variables: &[GlobalId], interface: &Interface) {
        let mut variables = variables.to_vec();
        variables.sort_by_key(|&id| std::cmp::Reverse(interface.globals[id].align_log2));
        for id in variables {
            let address = self.size.next_multiple_of(alignment(&[id], interface));
            self.addresses.push((id, address));
            self.size = (u64::from(address) + interface.globals[id].size).min(1 << 30) as u32;
        }
        self.addresses.sort_unstable();
    }
}

fn scan(body: &Body, interface: &Interface, target: &Target, references: &mut References) -> Needs {
    let mut needs = Needs::empty();
    let leaves = body.insts.values().filter(|inst| inst.op.is_leaf());
    for inst in body.blocks.values().flat_map(|data| &data.insts).map(|&value| &body[value]).chain(leaves) {
        match inst.op {
            Op::Call(_) => match body[inst.args[0]].op {
                Op::FunctionAddress(callee) => references.callees.push(callee),
                _ => references.calls_indirectly = true,
            },
            Op::GlobalAddress(id) if interface.globals[id].space == AddressSpace::Lds => {
                let is_placed_by_driver = interface.os == Os::Mesa && !interface.globals[id].symbol.is_defined;
                references.lds.extend((!is_placed_by_driver).then_some(id));
            }
            op => needs |= Needs::of(op, target),
        }
    }
    needs
}
