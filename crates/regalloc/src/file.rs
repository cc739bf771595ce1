//! The registers of a bank that allocation may hand out.

use rgc_ir::machine::convention::{self, FIRST_SAVED_VGPR, STACK_POINTER};
use rgc_ir::machine::{Bank, Function, RegIndex, RegSet, Scratch};
use rgc_ir::{Diagnostic, Result};
use rgc_isa::Reg;

use crate::view::View;

pub const VCC: RegIndex = Reg::VCC.0;

/// The fewest registers that leave one beyond `v40` to `v43` for whole-wave values that must survive a call.
const VGPRS_WITH_CALLS: u32 = FIRST_SAVED_VGPR as u32 + 8;

/// Room for the gaps between an instruction's aligned operands, and for the spiller's own temporary.
const SLACK: u32 = 4;
/// Sixteen results, and a descriptor.
const WIDEST_SCALAR_LOAD: u32 = 20;

pub struct File {
    pub bank: Bank,
    pub allowed: RegSet,
    /// Those that the function need not save for its caller.
    pub cheap: RegSet,
    /// Cheap registers that no value ever holds, for use between two instructions.
    pub spare: RegSet,
}

impl File {
    /// Keeps an aligned run of `spares` registers back, and leaves `kept` alone.
    pub fn scalar(func: &Function, view: &View, budget: u32, spares: u8, kept: RegSet) -> Result<Self> {
        let budget = budget.max(view.widest_instruction + SLACK + u32::from(spares));
        let usable = usable_sgprs(func) - kept;
        let cheap = usable - callee_saved(func, Bank::Sgpr);
        let candidates = (cheap - view.fixed).runs(spares, spares);
        let within_budget = candidates & first(budget.saturating_sub(spares.into()));
        // Assembly may overwrite a kernel's spares, which hold nothing across an instruction.
        let overwritten = (cheap - view.pinned).runs(spares, spares).first().filter(|_| func.convention.is_entry());
        let base = within_budget.last().or(candidates.first()).or(overwritten).ok_or_else(|| too_few(Bank::Sgpr))?;
        let spare = RegSet::run(base, spares);
        let mut allowed = first_registers(usable - spare, budget, view)?;
        // Reserved and spare registers can leave a small budget with no run for a wide load and its address.
        let run = view.widest_instruction.next_multiple_of(4).clamp(4, WIDEST_SCALAR_LOAD) as u8;
        for further in (usable - spare - allowed).iter() {
            if allowed.runs(run, 4).first().is_some() {
                break;
            }
            allowed.insert(further);
        }
        Ok(File { bank: Bank::Sgpr, allowed, cheap, spare })
    }

    /// For VGPRs or AGPRs. Keeps `whole_wave` registers back as spares. They survive calls.
    pub fn vector(func: &Function, view: &View, budget: u32, whole_wave: u32) -> Result<Self> {
        let (all, budget) =
            (RegSet::below(view.bank.size(&func.target)), budget.max(view.widest_instruction + SLACK + whole_wave));
        let mut spare = RegSet::EMPTY;
        if whole_wave > 0 {
            let floor = if func.frame.makes_calls { VGPRS_WITH_CALLS } else { 0 };
            let eligible = whole_wave_candidates(func) - view.fixed;
            let within_budget = eligible & first(budget.max(floor));
            spare = within_budget.iter().skip(within_budget.len().saturating_sub(whole_wave) as usize).collect();
            spare |= (eligible - spare).iter().take((whole_wave - spare.len()) as usize).collect();
            if spare.len() < whole_wave {
                return Err(too_few(Bank::WholeWave));
            }
        }
        let allowed = first_registers(all - spare, budget, view)?;
        Ok(File { bank: view.bank, allowed, cheap: all - callee_saved(func, view.bank), spare })
    }

    pub fn whole_wave(allowed: RegSet) -> Self {
        File { bank: Bank::WholeWave, allowed, cheap: allowed, spare: RegSet::EMPTY }
    }

    /// The registers at which a run of `width` starts and ends in cheap ones.
    pub fn cheap_bases(&self, width: u8) -> RegSet {
        self.cheap & self.cheap.shifted_down((width - 1).into())
    }

    /// The registers that only a lane mask or a fixed operand gets.
    pub fn beyond_allowed(&self) -> RegSet {
        if self.bank == Bank::Sgpr { const { RegSet::run(VCC, 2) } } else { RegSet::EMPTY }
    }

    /// Whether an operand may lie there. `vcc` is never part of a wider one.
    pub fn holds(&self, base: RegIndex, width: u8, align: u8) -> bool {
        let end = base + RegIndex::from(width);
        let is_vcc = self.bank == Bank::Sgpr && base >= VCC && end <= VCC + 2;
        base.is_multiple_of(align.into()) && (is_vcc || (base..end).all(|reg| self.allowed.contains(reg)))
    }
}

fn first(count: u32) -> RegSet {
    RegSet::below(count.min(RegSet::CAPACITY as u32) as RegIndex)
}

pub fn usable_sgprs(func: &Function) -> RegSet {
    RegSet::below(func.target.usable_sgprs() as u16) - reserved_sgprs(func)
}

pub fn whole_wave_candidates(func: &Function) -> RegSet {
    let all = RegSet::below(Bank::WholeWave.size(&func.target));
    if func.frame.makes_calls { all & convention::preserved(Bank::WholeWave, false, &func.target) } else { all }
}

pub fn callee_saved(func: &Function, bank: Bank) -> RegSet {
    convention::callee_saved(bank, func.convention, &func.target)
}

pub fn has_stack_pointer(func: &Function) -> bool {
    !func.convention.is_entry() || func.frame.makes_calls || func.frame.has_dynamic_allocas
}

/// The lane masks that the frame names.
pub fn frame_masks(func: &Function) -> RegSet {
    let masks = [func.frame.saved_exec, func.frame.live_mask].into_iter().flatten();
    masks.fold(RegSet::EMPTY, |regs, mask| regs | RegSet::run(mask.index(), func.target.lane_mask_dwords()))
}

pub fn reserved_sgprs(func: &Function) -> RegSet {
    let mut reserved = RegSet::from_bits(func.frame.reserved_sgprs) | frame_masks(func);
    if let Scratch::Buffer(descriptor) = func.frame.scratch {
        reserved |= RegSet::run(descriptor.index(), 4);
    }
    if has_stack_pointer(func) {
        // A kernel or shader has no frame pointer.
        reserved |= RegSet::run(STACK_POINTER.index(), if func.convention.is_entry() { 1 } else { 2 });
    }
    reserved
}

/// The usable registers within the budget, and more if one instruction cannot do without them.
fn first_registers(usable: RegSet, budget: u32, view: &View) -> Result<RegSet> {
    let needed = view.widest_instruction + SLACK;
    let mut allowed = usable & first(budget);
    allowed |= (usable - allowed).iter().take(needed.saturating_sub(allowed.len()) as usize).collect();
    if allowed.len() < needed {
        return Err(too_few(view.bank));
    }
    Ok(allowed | (usable & view.fixed))
}

pub fn too_few(bank: Bank) -> Diagnostic {
    Diagnostic::unsupported(format!("an instruction needs more {} at once than are available", bank.file_name()))
}
