//! Lays LDS out for each kernel or shader, with only the variables that it and its callees can reach.
//!
//! A callee takes a variable's address as a constant if all its kernels agree on it. Otherwise it reads the address from
//! a table that has a row for each kernel.

use std::cmp::Reverse;

use cranelift_entity::{EntitySet, SecondaryMap};
use rgc_ir::generic::{Convention, FunctionId, Global, GlobalId, Interface, Linkage, Module, Symbol};
use rgc_ir::{Diagnostic, Result};
use rustc_hash::FxHashMap;

use super::survey::ModuleSurvey;

/// Variables that are aligned to no more than this may stand in any order at little cost.
const SMALL_ALIGN_LOG2: u8 = 4;
/// Every GPU hands LDS out in multiples of this many bytes.
const SMALLEST_ALLOCATION: u64 = 256;

/// A variable, or with `None` the end of the static ones, as `llvm.amdgcn.groupstaticsize` gives it.
pub type LdsItem = Option<GlobalId>;

#[derive(Clone, Copy, PartialEq)]
pub enum LdsAddress {
    Constant(u32),
    /// At this offset in the kernel's row.
    InTable(u32),
}

#[derive(Clone, Default)]
pub(super) struct KernelLds {
    /// In order.
    pub addresses: Vec<(GlobalId, u32)>,
    pub size: u64,
    /// The offset of its row in the table.
    pub row: Option<u32>,
}

#[derive(Default)]
pub struct LdsPlan {
    pub(super) layouts: SecondaryMap<FunctionId, KernelLds>,
    /// What callable functions use.
    pub(super) shared: FxHashMap<LdsItem, LdsAddress>,
    pub table: Option<GlobalId>,
    /// For each callable function, what it must look up, and where in the row.
    pub(super) lookups: SecondaryMap<FunctionId, Vec<(LdsItem, u32)>>,
    /// The callable functions that lead to LDS and that some kernel or shader reaches.
    pub(super) reached: EntitySet<FunctionId>,
}

/// The items that one kernel or shader reaches through calls, in order.
type Reach = (FunctionId, Vec<LdsItem>);

impl LdsPlan {
    pub fn new(module: &mut Module, survey: &ModuleSurvey) -> Result<Self> {
        let interface = &mut module.interface;
        let mut plan = LdsPlan::default();
        let reaches = plan.follow_calls(interface, survey);
        let mut sharers: SecondaryMap<GlobalId, u32> = SecondaryMap::new();
        reaches.iter().flat_map(|(_, items)| items).flatten().for_each(|&variable| sharers[variable] += 1);
        let mut users = Vec::new();
        for (entry, items) in &reaches {
            let mut variables: Vec<_> = items.iter().flatten().chain(&survey[*entry].lds).copied().collect();
            variables.sort_unstable();
            variables.dedup();
            plan.layouts[*entry] = lay_out(*entry, &variables, &sharers, interface)?;
            users.extend((!variables.is_empty()).then_some((*entry, variables)));
        }
        _ = [true, false].into_iter().any(|pads| plan.try_wider_alignments(&users, &sharers, interface, pads));
        plan.share(&reaches, interface, survey)?;
        Ok(plan)
    }

    /// Aligns variables for the widest access that fits in them, unless a kernel would then take more of the GPU's LDS.
    /// Without `pads`, it aligns each only to a divisor of its size. Returns whether it succeeded.
    fn try_wider_alignments(
        &mut self,
        users: &[(FunctionId, Vec<GlobalId>)],
        sharers: &SecondaryMap<GlobalId, u32>,
        interface: &mut Interface,
        pads: bool,
    ) -> bool {
        let mut raised = Vec::new();
        for &id in users.iter().flat_map(|(_, variables)| variables) {
            let global = &mut interface.globals[id];
            let useful = if pads { global.size.checked_ilog2().unwrap_or(0) } else { global.size.trailing_zeros() };
            let wanted = useful.min(SMALL_ALIGN_LOG2.into()) as u8;
            if global.size > 0
                && global.fixed_address.is_none()
                && global.symbol.is_defined
                && wanted > global.align_log2
            {
                raised.push((id, std::mem::replace(&mut global.align_log2, wanted)));
            }
        }
        let is_no_larger = |entry: FunctionId, layout: &KernelLds| {
            layout.size <= self.layouts[entry].size.next_multiple_of(SMALLEST_ALLOCATION)
        };
        let layouts = users.iter().filter(|_| !raised.is_empty()).map(|(entry, variables)| {
            let has_dynamic = variables.iter().any(|&id| interface.globals[id].size == 0);
            let layout = lay_out(*entry, variables, sharers, interface).ok()?;
            let fits =
                if has_dynamic { layout.size <= self.layouts[*entry].size } else { is_no_larger(*entry, &layout) };
            fits.then_some((*entry, layout))
        });
        let Some(layouts) = layouts.collect::<Option<Vec<_>>>() else {
            raised.into_iter().for_each(|(id, align_log2)| interface.globals[id].align_log2 = align_log2);
            return false;
        };
        layouts.into_iter().for_each(|(entry, layout)| self.layouts[entry] = layout);
        true
    }

    /// `None` for what the loader places, or no kernel has.
    pub fn address(&self, function: FunctionId, item: LdsItem) -> Option<LdsAddress> {
        match self.reached.contains(function) {
            true => self.shared.get(&item).copied(),
            false => self.layouts[function].address(item).map(LdsAddress::Constant),
        }
    }

    pub fn size(&self, entry: FunctionId) -> u32 {
        self.layouts[entry].size as u32
    }

    pub fn row(&self, entry: FunctionId) -> Option<u32> {
        self.layouts[entry].row
    }

    pub fn lookups(&self, function: FunctionId) -> &[(LdsItem, u32)] {
        &self.lookups[function]
    }

    pub fn reads_table(&self, function: FunctionId) -> bool {
        !self.lookups[function].is_empty()
    }

    pub fn is_reached(&self, function: FunctionId) -> bool {
        self.reached.contains(function)
    }

    fn follow_calls(&mut self, interface: &Interface, survey: &ModuleSurvey) -> Vec<Reach> {
        let is_entry = |id: FunctionId| interface.functions[id].signature.convention.is_entry();
        let escapes = |id: FunctionId| survey[id].leads_anywhere;
        // Only paths that can end at LDS are followed.
        let mut leads_to_lds = EntitySet::new();
        let mut mark = |wanted: &dyn Fn(FunctionId) -> bool| {
            let seeds: Vec<_> =
                interface.functions.keys().filter(|&id| wanted(id) && leads_to_lds.insert(id)).collect();
            survey.calls.spread_to_callers(seeds, |_, caller| leads_to_lds.insert(caller));
            survey.address_taken.iter().filter(|&id| leads_to_lds.contains(id) && !is_entry(id)).collect::<Vec<_>>()
        };
        let mut by_pointer = mark(&|id| !is_entry(id) && items_of(survey, id).next().is_some());
        if !by_pointer.is_empty() {
            by_pointer = mark(&escapes);
        }

        let mut visitor: SecondaryMap<FunctionId, Option<FunctionId>> = SecondaryMap::new();
        let entries = interface.functions.iter().filter(|&(id, function)| is_entry(id) && function.symbol.is_defined);
        let follow = |(entry, _)| {
            let (mut items, mut pending, mut has_escaped) = (Vec::new(), vec![entry], false);
            while let Some(id) = pending.pop() {
                let is_first_escape = escapes(id) && !std::mem::replace(&mut has_escaped, true);
                let pointed_to = if is_first_escape { &by_pointer[..] } else { &[] };
                for callee in survey.calls[id].callees().chain(pointed_to.iter().copied()) {
                    if leads_to_lds.contains(callee)
                        && !is_entry(callee)
                        && visitor[callee].replace(entry) != Some(entry)
                    {
                        self.reached.insert(callee);
                        items.extend(items_of(survey, callee));
                        pending.push(callee);
                    }
                }
            }
            items.sort_unstable();
            items.dedup();
            (entry, items)
        };
        entries.map(follow).collect()
    }

    /// Decides how callees find each item, and adds the table to the module if any needs it.
    fn share(&mut self, reaches: &[Reach], interface: &mut Interface, survey: &ModuleSurvey) -> Result<()> {
        let mut columns = Vec::new();
        for &(entry, ref items) in reaches {
            for &item in items {
                let own = LdsAddress::Constant(self.layouts[entry].address(item).expect("it is laid out"));
                let agreed = self.shared.entry(item).or_insert(own);
                if matches!(agreed, LdsAddress::Constant(_)) && *agreed != own {
                    *agreed = LdsAddress::InTable(4 * columns.len() as u32);
                    columns.push(item);
                }
            }
        }
        if columns.is_empty() {
            return Ok(());
        }
        let column_of = |item: LdsItem| match self.shared[&item] {
            LdsAddress::InTable(offset) => Some((item, offset)),
            LdsAddress::Constant(_) => None,
        };
        let mut bytes = Vec::new();
        for (entry, _) in reaches.iter().filter(|(_, items)| items.iter().any(|&item| column_of(item).is_some())) {
            let layout = &mut self.layouts[*entry];
            layout.row = Some(bytes.len() as u32);
            bytes.extend(columns.iter().flat_map(|&item| layout.address(item).unwrap_or(u32::MAX).to_le_bytes()));
        }
        for id in self.reached.iter() {
            self.lookups[id] = items_of(survey, id).filter_map(column_of).collect();
        }
        let mut names = std::iter::successors(Some("rgc.lds.table".to_owned()), |name| Some(format!("{name}_")));
        let name = names.find(|name| interface.find_symbol(name).is_none()).expect("there are ever more");
        self.table = Some(interface.globals.push(Global::constant(Symbol::new(&name, Linkage::Internal), bytes)));
        self.check_conventions(interface)
    }

    /// `amdgpu_gfx` has no register for the row.
    fn check_conventions(&self, interface: &Interface) -> Result<()> {
        let mut reached = self.reached.iter().map(|id| &interface.functions[id]);
        let Some(function) = reached.find(|function| function.signature.convention != Convention::Callable) else {
            return Ok(());
        };
        let error = Diagnostic::unsupported(
            "LDS that `amdgpu_gfx` functions find at another address in each shader is not supported",
        );
        Err(error.in_function(&function.symbol.name).at(function.symbol.origin))
    }
}

fn items_of(survey: &ModuleSurvey, id: FunctionId) -> impl Iterator<Item = LdsItem> {
    survey[id].lds.iter().copied().map(Some).chain(survey[id].reads_lds_size.then_some(None))
}

fn lay_out(
    entry: FunctionId,
    variables: &[GlobalId],
    sharers: &SecondaryMap<GlobalId, u32>,
    interface: &Interface,
) -> Result<KernelLds> {
    let (function, globals) = (&interface.functions[entry], &interface.globals);
    let mut start = KernelLds { size: (*function.attributes.lds_bytes.start()).into(), ..KernelLds::default() };
    let (mut sized, mut dynamic) = (Vec::new(), Vec::new());
    for &id in variables {
        match globals[id].fixed_address {
            Some(address) => start.put(id, address.into(), interface),
            None if globals[id].size == 0 => dynamic.push(id),
            None => sized.push(id),
        }
    }
    let least = sized.iter().fold(start.size, |size, &id| size.saturating_add(globals[id].size));
    // Kernels are likelier to agree on what they share if it comes first, but that must not cost them any padding.
    let orders = [SMALL_ALIGN_LOG2, 0].map(|floor| {
        let align = |id: GlobalId| globals[id].align_log2;
        sized.sort_by_key(|&id| (Reverse((align(id).max(floor), sharers[id], align(id))), id));
        let mut layout = start.clone();
        sized.iter().for_each(|&id| layout.put(id, layout.next(align(id)), interface));
        layout
    });
    let mut layout = orders.into_iter().min_by_key(|layout| layout.size).expect("there are two");
    // All dynamic variables name the same memory.
    let end = layout.next(dynamic.iter().map(|&id| globals[id].align_log2).max().unwrap_or(0));
    dynamic.into_iter().for_each(|id| layout.put(id, end, interface));
    layout.addresses.sort_unstable();

    let (size, limit, allowed) =
        (layout.size, function.target.limits().lds_bytes, *function.attributes.lds_bytes.end());
    let too_much = || format!("{size} bytes of LDS are more than the {limit} of {}", function.target.gpu.name);
    let error = match size {
        _ if least > limit.into() => Diagnostic::invalid(too_much()),
        _ if size > limit.into() => Diagnostic::unsupported(too_much()),
        _ if size > allowed.into() => {
            Diagnostic::unsupported(format!("{size} bytes of LDS are more than the {allowed} of \"amdgpu-lds-size\""))
        }
        _ => return Ok(layout),
    };
    Err(error.in_function(&function.symbol.name).at(function.symbol.origin))
}

impl KernelLds {
    fn next(&self, align_log2: u8) -> u64 {
        self.size.checked_next_multiple_of(1 << align_log2).unwrap_or(u64::MAX)
    }

    fn put(&mut self, variable: GlobalId, address: u64, interface: &Interface) {
        self.addresses.push((variable, address as u32));
        self.size = self.size.max(address.saturating_add(interface.globals[variable].size));
    }

    fn address(&self, item: LdsItem) -> Option<u32> {
        let Some(variable) = item else { return Some(self.size as u32) };
        self.addresses.binary_search_by_key(&variable, |&(id, _)| id).ok().map(|index| self.addresses[index].1)
    }
}
