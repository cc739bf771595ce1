//! Runs the allocator and its checker against each other on random functions.

mod mutations;
mod random;
mod walks;

use rgc_ir::generic::Interface;
use rgc_ir::machine::{self, Bank, Function, Scratch};
use rgc_ir::text::Reader;
use rgc_isa::Feature;

use crate::{Budget, Liveness, allocate, schedule};

/// `RGC_RANDOM_FUNCTIONS` asks for a longer run.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("RGC_RANDOM_FUNCTIONS").map_or(100, |count| count.parse().unwrap())
}

fn budget(func: &Function, seed: u64) -> Budget {
    let registers = [256, 64, 40, 8][seed as usize % 4];
    let shared = func.target.has(Feature::UnifiedAgprs).then_some(2 * registers - registers / 2);
    Budget { sgprs: registers.min(102), vgprs: registers, agprs: registers, shared, spare_agprs: 0, max_waves: 8 }
}

impl Liveness {
    fn agrees_with(&self, other: &Liveness, func: &Function) -> bool {
        Bank::ALL.into_iter().all(|bank| self.defined(bank) == other.defined(bank))
            && func
                .temps
                .keys()
                .all(|temp| (self.hull(temp), self.spans(temp)) == (other.hull(temp), other.spans(temp)))
    }
}

#[test]
fn random_functions_pass_the_checker() {
    let interface = Interface::read(&mut Reader::new("target \"gfx900\"\ndeclare @f kernel()\n")).unwrap();
    let (mut with_agprs, mut with_late_scratch) = (0, 0);
    for seed in seeds() {
        let mut func = random::function(seed, 2 + u32::from(seed % 5 == 0));
        let (budget, lacked_scratch) = (budget(&func, seed), func.frame.scratch == Scratch::Unavailable);
        machine::verify(&func).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let live = schedule(&mut func, &budget);
        assert!(live.agrees_with(&Liveness::new(&func), &func), "seed {seed}: the kept live ranges are stale");
        machine::verify(&func).unwrap_or_else(|error| panic!("seed {seed}, scheduled: {error}"));
        allocate(&mut func, &interface, &budget, Some(live), true)
            .unwrap_or_else(|error| panic!("seed {seed}: {error:?}"));
        machine::verify_allocated(&func).unwrap_or_else(|error| panic!("seed {seed}, allocated: {error}"));
        let used = &func.resources;
        for reg in func.insts().flat_map(|inst| func.slots_of(inst)).filter_map(|slot| slot.named_register()) {
            let count = match Bank::of(reg) {
                Some(Bank::Sgpr) if reg.is_sgpr() => used.sgprs.max(func.inputs.sgprs),
                Some(Bank::Vgpr) => used.vgprs,
                Some(Bank::Agpr) => used.agprs,
                _ => continue,
            };
            assert!(u32::from(reg.index()) < count, "seed {seed} does not count {reg:?}");
        }
        if !func.frame.makes_calls && budget.vgprs >= 64 {
            let together = used.vgprs.next_multiple_of(4) + used.agprs;
            let fits = used.vgprs <= budget.vgprs && used.agprs <= budget.agprs;
            assert!(fits && budget.shared.is_none_or(|all| together <= all), "seed {seed} exceeds its budget");
        }
        assert!(func.frame.makes_calls || used.vgprs <= budget.vgprs.max(48), "seed {seed} exceeds its budget");
        with_agprs += u32::from(used.agprs > 0);
        with_late_scratch += u32::from(lacked_scratch && func.frame.scratch != Scratch::Unavailable);
    }
    assert!(with_agprs >= 10 && with_late_scratch >= 3, "{with_agprs} with AGPRs, {with_late_scratch} with scratch");
}
