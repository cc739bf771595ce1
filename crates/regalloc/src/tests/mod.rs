//! Runs the allocator and its checker against each other on random functions.

mod mutations;
mod random;
mod walks;

use rgc_ir::machine;

use crate::{Budget, Outcome, allocate, schedule};

/// `RGC_RANDOM_FUNCTIONS` asks for a longer run.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("RGC_RANDOM_FUNCTIONS").map_or(80, |count| count.parse().unwrap())
}

fn budget(seed: u64) -> Budget {
    Budget { sgprs: 102, vgprs: 256, agprs: 0, max_waves: 8 }.limited_to([256, 64, 40, 8][seed as usize % 4])
}

#[test]
fn random_functions_pass_the_checker() {
    for seed in seeds() {
        let mut func = random::function(seed, 2 + u32::from(seed % 5 == 0));
        machine::verify(&func).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        schedule(&mut func, &budget(seed));
        machine::verify(&func).unwrap_or_else(|error| panic!("seed {seed}, scheduled: {error}"));
        let outcome = allocate(&mut func, &budget(seed), true);
        assert_eq!(outcome.unwrap_or_else(|error| panic!("seed {seed}: {error:?}")), Outcome::Done);
        if !func.frame.makes_calls {
            assert!(func.resources.vgprs <= budget(seed).vgprs.max(48), "seed {seed} exceeds its budget");
        }
    }
}
