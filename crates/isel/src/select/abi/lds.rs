//! The addresses of LDS variables.

use rgc_ir::generic::{GlobalId, SymbolId};
use rgc_ir::machine::{self, Bank, Dword};

use crate::plan::{LdsAddress, Needs};
use crate::select::Selector;

impl Selector<'_> {
    /// Part of a callable function's prologue, so that no loop repeats it.
    pub(super) fn read_lds_table(&mut self) {
        let lookups = self.plan.lds.lookups(self.out.id);
        let Some(table) = self.plan.lds.table.filter(|_| !lookups.is_empty()) else { return };
        let start = self.temps(Bank::Sgpr, 2);
        self.push(machine::Op::address_of(SymbolId::Global(table)), &[&start], &[]);
        let distance = self.special_input(Needs::LDS_ROW)[0];
        let row = self.add_64([start[0], start[1]], [distance, Dword::Const(0)]);
        for &(_, offset) in lookups {
            let loaded = self.load_constants(&row, offset.into(), 1);
            self.abi.lds_addresses.push(loaded[0]);
        }
    }

    /// Of a variable, or with `None` of the end of the static ones. `None` if the loader places it.
    pub(super) fn planned_lds_address(&self, item: Option<GlobalId>) -> Option<Dword> {
        self.constant_lds_address(item).map(Dword::Const).or_else(|| {
            let index = self.plan.lds.lookups(self.out.id).iter().position(|&(own, _)| own == item)?;
            Some(self.abi.lds_addresses[index])
        })
    }

    pub(in crate::select) fn constant_lds_address(&self, item: Option<GlobalId>) -> Option<u32> {
        let global = item.map(|variable| &self.interface.globals[variable]);
        // Only one address has the alignment of the whole memory.
        let is_first = global.is_some_and(|global| 1 << global.align_log2 >= u64::from(self.target.limits().lds_bytes));
        let is_left_to_loader = global.is_some_and(|global| global.is_left_to_loader);
        match (self.plan.lds.address(self.out.id, item), global.and_then(|global| global.fixed_address)) {
            (Some(LdsAddress::Constant(address)), _) | (None, Some(address)) => Some(address),
            (Some(LdsAddress::InTable(_)), _) => None,
            // What else has no address stands where the function traps.
            (None, None) => (is_first || !is_left_to_loader).then_some(0),
        }
    }

    pub(in crate::select) fn static_lds_size(&self) -> Dword {
        self.planned_lds_address(None).unwrap_or(Dword::Const(0))
    }
}
