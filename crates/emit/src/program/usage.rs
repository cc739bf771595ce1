//! What a function needs in order to run, together with everything that it calls.

use cranelift_entity::SecondaryMap;
use rgc_ir::generic::{FunctionId, Interface, Linkage, SymbolId};
use rgc_ir::machine::{self, KernelInputs};
use rgc_isa::{Effects, Feature, Flags, Reg, Target};

use crate::Code;
use crate::graph::Graph;
use crate::node::{Span, VCC};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// Numbered SGPRs.
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    /// One more than the highest VGPR that its own code may write.
    pub written_vgprs: u16,
    pub uses_vcc: bool,
    pub uses_flat_scratch: bool,
    /// Scratch per lane, in bytes. With `has_dynamic_stack`, only the part that is known.
    pub stack: u32,
    pub has_dynamic_stack: bool,
    pub lds: u32,
    pub kills_pixels: bool,
    pub spilled_sgprs: u32,
    pub spilled_vgprs: u32,
    /// Room that calls need above the frame, whatever the callee.
    outgoing: u32,
}

impl Usage {
    /// Of the function alone.
    pub fn of(function: &machine::Function, graph: &Graph) -> Usage {
        let (resources, frame, inputs, target) =
            (&function.resources, &function.frame, &function.inputs, &graph.target);
        let (mut scalars, mut ends) = (0, [Reg::vgpr(0).0, Reg::agpr(0).0]);
        let mut cover = |span: Span| {
            let end = &mut ends[usize::from(Reg(span.start).is_agpr())];
            *end = span.end.max(*end);
        };
        let mut written_vgprs = if function.inline_asm.is_empty() { 0 } else { target.limits().vgprs as u16 };
        for node in graph.all_nodes() {
            for span in node.writes.vectors.iter().filter(|span| !Reg(span.start).is_agpr()) {
                written_vgprs = written_vgprs.max(span.end - Reg::vgpr(0).0);
            }
            scalars |= node.writes.scalars | if node.leaves_function() { 0 } else { node.reads.scalars };
            [&node.writes, &node.reads].iter().for_each(|side| side.vectors.iter().copied().for_each(&mut cover));
            let is_packed_gather = node.has(Effects::GATHERS) && node.inst.mods.flags.contains(Flags::D16);
            if is_packed_gather && target.has(Feature::ImageGather4D16Bug) {
                // The hardware checks that there is room for four registers, although it writes two.
                node.writes
                    .vectors
                    .iter()
                    .for_each(|&span| cover(Span { end: (span.start + 4).min(Reg::agpr(0).0), ..span }));
            }
        }
        let numbered: u128 = scalars & ((1 << target.addressable_sgprs()) - 1);
        let names_flat_scratch = target.has(Feature::SgprsLimitOccupancy) && scalars >> Reg::FLAT_SCRATCH.0 & 3 != 0;
        Usage {
            sgprs: resources.sgprs.max(inputs.sgprs).max(u128::BITS - numbered.leading_zeros()),
            vgprs: resources.vgprs.max(inputs.vgprs).max((ends[0] - Reg::vgpr(0).0).into()),
            agprs: resources.agprs.max((ends[1] - Reg::agpr(0).0).into()),
            written_vgprs,
            uses_vcc: scalars & VCC != 0,
            uses_flat_scratch: names_flat_scratch || inputs.kernel.contains(KernelInputs::FLAT_SCRATCH_INIT),
            stack: frame.size,
            has_dynamic_stack: frame.has_dynamic_allocas,
            lds: resources.lds_size,
            kills_pixels: resources.kills_pixels,
            spilled_sgprs: resources.spilled_sgprs,
            spilled_vgprs: resources.spilled_vgprs,
            outgoing: frame.outgoing_size,
        }
    }

    /// Where the AGPRs start in a file that holds both kinds.
    pub fn agpr_offset(&self) -> u32 {
        self.vgprs.max(1).next_multiple_of(4)
    }

    /// VGPRs and AGPRs, as the hardware allocates them.
    pub fn total_vgprs(&self, target: &Target) -> u32 {
        match target.has(Feature::UnifiedAgprs) && self.agprs > 0 {
            true => self.agpr_offset() + self.agprs,
            false => self.vgprs.max(self.agprs),
        }
    }

    pub fn total_sgprs(&self, target: &Target) -> u32 {
        self.sgprs + target.reserved_sgprs(self.uses_vcc, self.uses_flat_scratch)
    }

    pub fn uses_scratch(&self) -> bool {
        self.stack > 0 || self.has_dynamic_stack
    }

    fn cover_registers(&mut self, other: &Usage) {
        self.sgprs = self.sgprs.max(other.sgprs);
        self.vgprs = self.vgprs.max(other.vgprs);
        self.agprs = self.agprs.max(other.agprs);
        self.uses_vcc |= other.uses_vcc;
        self.uses_flat_scratch |= other.uses_flat_scratch;
    }
}

#[derive(Clone, Copy, Default)]
enum Visit {
    #[default]
    NotYet,
    Open,
    /// With whether it reaches a call whose callee is unknown or already running, and one that is defined elsewhere.
    Done(Usage, Reach),
}

#[derive(Clone, Copy, Default)]
struct Reach {
    /// An indirect or a recursive call.
    any_function: bool,
    other_modules: bool,
}

/// The usage of each of `functions`, callees included.
pub fn with_callees(functions: &[Code], interface: &Interface) -> Vec<Usage> {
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

    let mut any_function = Usage::default();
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
    let mut reach = Reach { any_function: code.callees.has_indirect, other_modules: false };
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
fn everything(caller: FunctionId, interface: &Interface) -> Usage {
    let function = &interface.functions[caller];
    let target = &function.target;
    let vgprs = target.vgprs_for_waves(target.min_waves_for_workgroup(function.attributes.max_workgroup_size));
    let (sgprs, uses_flat_scratch) = (target.addressable_sgprs(), !target.has(Feature::ArchitectedFlatScratch));
    let agprs = if target.has(Feature::UnifiedAgprs) { vgprs.saturating_sub(target.limits().vgprs) } else { 0 };
    Usage {
        sgprs,
        vgprs: vgprs.min(target.limits().vgprs),
        agprs,
        uses_vcc: true,
        uses_flat_scratch,
        ..Usage::default()
    }
}
