//! The steps of allocation, bank by bank.

use rgc_ir::Result;
use rgc_ir::machine::{Bank, Dword, Function, Op, Scratch};
use rgc_isa::Reg;

use crate::agprs;
use crate::assign::{Usage, assign};
use crate::budget::Budget;
use crate::demand::Demand;
use crate::file::{self, File};
use crate::frame::{self, Contents};
use crate::liveness::Liveness;
use crate::plan::{Draft, Plan};
use crate::spill::spill;
use crate::unshare::unshare;
use crate::view::View;
use rgc_ir::machine::RegSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done,
    /// The function needs scratch memory, which selection did not set up. What is left of it is of no use.
    NeedsScratch,
}

/// Gives every operand its registers and lowers phis, spills and the frame. With `verify`, also checks the result.
pub fn allocate(func: &mut Function, budget: &Budget, verify: bool) -> Result<Outcome> {
    frame::fix_return_address(func);
    let original = verify.then(|| func.clone());
    let Some(contents) = assign_banks(func, budget)? else { return Ok(Outcome::NeedsScratch) };
    if let Some(original) = original {
        crate::check::check(&original, func)?;
    }
    for data in func.blocks.values_mut() {
        data.insts.drain(..data.insts.iter().take_while(|inst| inst.op == Op::Phi).count());
    }
    frame::lower(func, &contents)?;
    agprs::route_accumulators(func);
    complete_slots(func);
    (func.resources.spilled_sgprs, func.resources.spilled_vgprs) = (contents.sgpr_slots, contents.vgpr_slots);
    Ok(Outcome::Done)
}

/// Returns nothing if the function needs scratch memory and has none.
pub(crate) fn assign_banks(func: &mut Function, budget: &Budget) -> Result<Option<Contents>> {
    let (scalar_file, scalars, sgpr_slots) = assign_scalars(func, budget)?;
    let mut contents = Contents {
        sgpr_slots,
        saved_sgprs: frame::registers_to_save(func, Bank::Sgpr, scalars.written),
        idle_sgprs: ((scalar_file.cheap & scalar_file.allowed) - scalars.used) | scalar_file.spare,
        ..Contents::default()
    };
    let lane_vgprs = lane_vgpr_count(func, budget, &contents);
    let whole_wave_demand = if func.temps.values().any(|&bank| bank == Bank::WholeWave) {
        let (view, live) = View::new(func, Bank::WholeWave);
        live.require_definitions()?;
        Demand::new(&view, &live).upper_bound(&view) + 1
    } else {
        0
    };

    let (view, live) = View::new(func, Bank::Vgpr);
    live.require_definitions()?;
    let file = File::vector(func, &view, budget.vgprs, lane_vgprs + whole_wave_demand)?;
    let (vectors, vgpr_slots) = spill_and_assign(func, view, live, &file)?;
    let idle = (file.allowed | file.spare) & (file::whole_wave_candidates(func) - vectors.used);
    (contents.vgpr_slots, contents.agpr_slots) = (vgpr_slots, vgpr_slots.min(agprs_for_spills(func, budget)));
    contents.saved_vgprs = frame::registers_to_save(func, Bank::Vgpr, vectors.written);
    contents.lane_vgprs = idle.iter().take(lane_vgprs as usize).collect();
    contents.whole_wave_vgprs = contents.lane_vgprs;
    if whole_wave_demand > 0 {
        let (view, live) = View::new(func, Bank::WholeWave);
        contents.whole_wave_vgprs |=
            spill_and_assign(func, view, live, &File::whole_wave(idle - contents.lane_vgprs))?.0.used;
    }
    contents.saved_vgprs -= contents.whole_wave_vgprs;
    Ok((func.frame.scratch != Scratch::Unavailable || contents.size(func) == 0).then_some(contents))
}

fn assign_scalars(func: &mut Function, budget: &Budget) -> Result<(File, Usage, u32)> {
    let (view, live) = View::new(func, Bank::Sgpr);
    live.require_definitions()?;
    let mut file = File::scalar(func, &view, budget.sgprs, 1)?;
    // With many slots, some may lie in scratch memory, and reaching those takes room for `exec` too.
    if Demand::new(&view, &live).upper_bound(&view) > file.allowed.len() + func.target.wave_size() / 2
        || func.frame.makes_calls
    {
        file = File::scalar(func, &view, budget.sgprs, 4)?;
    }
    let (usage, slots) = spill_and_assign(func, view, live, &file)?;
    Ok((file, usage, slots))
}

/// Also returns the number of spill slots.
fn spill_and_assign(func: &mut Function, view: View, live: Liveness, file: &File) -> Result<(Usage, u32)> {
    let (mut view, mut live, mut slots) = (view, live, 0);
    let mut demand = Demand::new(&view, &live);
    if !demand.fits(func, &view, &live, file) {
        slots = spill(func, &view, &live, &demand, file);
        (view, live) = View::new(func, file.bank);
        demand = Demand::new(&view, &live);
    }
    let mut draft = Draft::new(func, &view, &live, file);
    if file.bank != Bank::WholeWave && unshare(func, &view, &live, &mut demand, file, &draft.gaps) {
        (view, live) = View::new(func, file.bank);
        draft = Draft::new(func, &view, &live, file);
    }
    let plan = Plan::new(func, &view, &live, file, draft, demand.highest());
    Ok((assign(func, &view, &live, file, plan)?, slots))
}

/// A call may overwrite the first 32 AGPRs, and a callable function would have to save the others.
fn agprs_for_spills(func: &Function, budget: &Budget) -> u32 {
    match func.convention.is_entry() {
        _ if func.frame.makes_calls || !func.inline_asm.iter().all(|asm| asm.text.is_empty()) => 0,
        true => budget.agprs,
        false => budget.agprs.min(32),
    }
}

/// The VGPRs to set aside for SGPR slots. One saves dozens of slow accesses to scratch memory, so they may take an eighth
/// of a small budget and over half of a large one. There are always enough for the saved SGPRs.
fn lane_vgpr_count(func: &Function, budget: &Budget, contents: &Contents) -> u32 {
    let lanes = func.target.wave_size();
    let needed = contents.scalar_slots(func).div_ceil(lanes);
    let has_room_for_exec = contents.idle_sgprs.runs(4, 4).first().is_some();
    let for_saves = (contents.scalar_slots(func) - contents.sgpr_slots).div_ceil(lanes);
    let share = (budget.vgprs / 8).max(budget.vgprs.saturating_sub(64) * 3 / 4);
    if has_room_for_exec { needed.min(share.max(for_saves + 1)) } else { needed }
}

/// Fills in the slots that hold no value, and counts the registers.
fn complete_slots(func: &mut Function) {
    let mut named = [RegSet::EMPTY; 3];
    let mut name = |reg: Reg| named[usize::from(reg.0 >> 8)].insert(reg.index());
    for inst in func.blocks.values().flat_map(|data| &data.insts) {
        let mut offset = 0;
        for slot in &mut func.slots[inst.first_slot as usize..inst.use_range().end] {
            offset = if slot.width() == 0 { offset + 1 } else { 0 };
            match (slot.value(), slot.reg()) {
                (Dword::Physical(reg), None) => slot.set_reg(Some(reg)),
                (Dword::Undef, None) => slot.set_reg(Some(Reg::vgpr(offset))),
                _ => {}
            }
            slot.reg().into_iter().for_each(&mut name);
        }
    }
    func.inline_asm.iter().flat_map(|asm| &asm.clobbers).for_each(|&reg| name(reg));
    let [scalars, vgprs, agprs] = named;
    let numbered = (scalars | file::reserved_sgprs(func)) & RegSet::below(func.target.addressable_sgprs() as u16);
    let resources = &mut func.resources;
    (resources.sgprs, resources.vgprs, resources.agprs) =
        (numbered.end().into(), vgprs.end().into(), agprs.end().into());
}
