//! What a pass has at hand beside the IR.

use rgc_emit::Encoded;
use rgc_ir::generic::{Body, Function, FunctionId, Interface, Module};
use rgc_ir::{Diagnostic, Result, machine};
use rgc_isel::{Explanation, ModulePlan};
use rgc_regalloc::{Budget, Liveness};

use crate::details::LaneCauses;
use crate::leaves::{Leaf, Leaves};
use crate::{Details, Options};

pub struct ModuleContext<'a> {
    pub options: &'a Options,
    pub module: Module,
    /// From its pass until selection.
    pub plan: Option<ModulePlan>,
    pub warnings: Vec<Diagnostic>,
}

impl ModuleContext<'_> {
    pub fn make_plan(&mut self) -> Result<()> {
        ModulePlan::new(&mut self.module, &mut self.warnings).map(|plan| self.plan = Some(plan))
    }
}

pub struct FunctionContext<'a> {
    pub options: &'a Options,
    pub interface: &'a Interface,
    pub id: FunctionId,
    pub function: &'a Function,
    pub plan: Option<&'a ModulePlan>,
    /// Under [`Options::with_details`], from selection on.
    pub selection: Explanation,
    pub lane_causes: LaneCauses,
    /// From scheduling to allocation. A pass that changes the function in between must drop it.
    pub liveness: Option<Liveness>,
    /// Known to a function that waited for them before allocation.
    pub leaves: Option<&'a Leaves>,
    /// If it is a leaf itself, how many VGPRs it writes, from allocation on.
    pub leaf: Option<Leaf>,
    /// Under [`Options::with_details`], from allocation on.
    pub details: Option<Box<(Details, machine::Function, Budget)>>,
    pub encoded: Option<Encoded>,
}

impl<'a> FunctionContext<'a> {
    pub fn new(module: &'a ModuleContext, id: FunctionId) -> Self {
        let (options, interface, plan) = (module.options, &module.module.interface, module.plan.as_ref());
        let function = &interface.functions[id];
        FunctionContext {
            options,
            interface,
            id,
            function,
            plan,
            selection: Explanation::default(),
            lane_causes: LaneCauses::default(),
            liveness: None,
            leaves: None,
            leaf: None,
            details: None,
            encoded: None,
        }
    }

    pub fn select(&mut self, body: &mut Body) -> Result<machine::Function> {
        let plan = self.plan.ok_or_else(|| Diagnostic::internal("selection has no plan"))?;
        let log = self.options.with_details.then_some(&mut self.selection);
        let code = rgc_isel::select(body, self.id, self.interface, plan, log)?;
        if self.options.with_details {
            self.lane_causes = LaneCauses::new(body, self.function);
        }
        Ok(code)
    }

    pub fn budget(&self, code: &machine::Function) -> Budget {
        Budget::new(self.function, code).limited_to(self.options.max_sgprs, self.options.max_vgprs)
    }

    pub fn allocate(&mut self, code: &mut machine::Function) -> Result<()> {
        let budget = self.budget(code);
        self.leaves.iter().for_each(|leaves| leaves.annotate_calls(code));
        let details =
            self.options.with_details.then(|| Details::new(code, self.function, &self.selection, &self.lane_causes));
        rgc_regalloc::allocate(code, self.interface, &budget, self.liveness.take(), self.options.verify)?;
        self.leaf = Leaves::describe(code, self.function);
        self.details = details.map(|details| Box::new((details, code.clone(), budget)));
        Ok(())
    }
}
