//! What each function must know about the rest of the module before it can be selected alone.

mod lds;
mod modes;
mod stray;
mod survey;
mod text;

use bitflags::bitflags;
use cranelift_entity::SecondaryMap;
use rgc_ir::generic::{
    AddressSpace, FunctionId, Global, Interface, Intrinsic, Linkage, Module, Op, Os, Symbol, SymbolId,
};
use rgc_ir::machine::convention::SCRATCH_SYMBOLS;
use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Feature, Target};

pub(crate) use self::lds::{LdsAddress, LdsPlan};
use self::modes::ModesInUse;
use self::survey::ModuleSurvey;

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
        /// Where the kernel's row stands in the table of LDS addresses.
        const LDS_ROW = 1 << 10;
        /// The registers that lead flat pointers to the stack.
        const FLAT_SCRATCH = 1 << 11;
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
        let may_point_to_stack = matches!(op, Op::AddrSpaceCast { from: AddressSpace::Private, .. } | Op::InlineAsm(_));
        let input = match op {
            Op::Intrinsic(Intrinsic::DispatchPtr) => Needs::DISPATCH_PTR,
            Op::Intrinsic(Intrinsic::QueuePtr) => Needs::QUEUE_PTR,
            Op::Intrinsic(Intrinsic::ImplicitArgPtr) => Needs::HIDDEN_ARGUMENTS,
            Op::Intrinsic(Intrinsic::LdsKernelId) => Needs::LDS_ROW,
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
            Op::Intrinsic(Intrinsic::Trap) if !target.has(Feature::ApertureRegisters) => Needs::QUEUE_PTR,
            _ => Needs::empty(),
        };
        if may_point_to_stack { input | Needs::FLAT_SCRATCH } else { input }
    }
}

pub struct ModulePlan {
    /// Callees included.
    needs: SecondaryMap<FunctionId, Needs>,
    pub(crate) lds: LdsPlan,
    pub(crate) modes: ModesInUse,
}

impl ModulePlan {
    /// Adds the data and the symbols that the code will need to the module.
    pub fn new(module: &mut Module, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        let survey = ModuleSurvey::new(module);
        let lds = LdsPlan::new(module, &survey)?;
        let trapping = stray::trap_on_stray_lds(module, &survey, &lds, warnings)?;
        let interface = &mut module.interface;
        // Both kinds of table are found through one register.
        if lds.table.is_some() && survey.demands.values().any(|own| own.needs.contains(Needs::LDS_ROW)) {
            return Err(Diagnostic::unsupported("LDS of which LLVM has lowered only a part is not supported"));
        }
        let mut needs = SecondaryMap::new();
        for (id, own) in survey.demands.iter() {
            needs[id] = if own.leads_anywhere { Needs::all() } else { own.needs };
            needs[id] |= if lds.reads_table(id) { Needs::LDS_ROW } else { Needs::empty() };
        }
        for id in trapping {
            needs[id] |= Needs::of(Op::Intrinsic(Intrinsic::Trap), &interface.target);
        }
        survey.calls.spread_to_callers(interface.functions.keys(), |callee, caller| {
            let (theirs, own): (Needs, Needs) = (needs[callee], needs[caller]);
            needs[caller] |= theirs;
            !own.contains(theirs)
        });
        if interface.os == Os::None {
            SCRATCH_SYMBOLS.into_iter().try_for_each(|name| declare_for_loader(interface, name))?;
        }
        let mut modes = ModesInUse::default();
        let may_call =
            |&id: &FunctionId| survey.calls[id].calls_indirectly || survey.calls[id].named().next().is_some();
        interface.functions.keys().filter(may_call).for_each(|id| modes.add_caller(id, interface));
        Ok(ModulePlan { needs, lds, modes })
    }

    /// `None` stands for a function that is called through a pointer.
    pub(crate) fn needs_of(&self, callee: Option<FunctionId>) -> Needs {
        callee.map_or(Needs::all(), |callee| self.needs[callee])
    }
}

fn declare_for_loader(interface: &mut Interface, name: &str) -> Result<()> {
    match interface.find_symbol(name) {
        Some(SymbolId::Function(_)) => {
            return Err(Diagnostic::invalid(format!("the loader defines @{name}, which is no function")));
        }
        Some(SymbolId::Global(_)) => {}
        None => _ = interface.globals.push(Global::constant(Symbol::new(name, Linkage::Elsewhere), Vec::new())),
    }
    Ok(())
}
