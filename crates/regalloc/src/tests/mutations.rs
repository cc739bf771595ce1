//! Shows that the checker notices a broken allocation.

use rgc_ir::Block;
use rgc_ir::generic::Convention;
use rgc_ir::machine::{Bank, Dword, Function, Inst, Op, Scratch};
use rgc_isa::{Opcode, Reg, Target};

use super::walks::goes_wrong;
use super::{budget, random};
use crate::allocate::{assign_banks, prepare};
use crate::check::check;

fn before_and_after(mut func: Function, seed: u64) -> (Function, Function) {
    prepare(&mut func);
    let original = func.clone();
    assign_banks(&mut func, &budget(&original, seed), None).unwrap();
    check(&original, &func).unwrap();
    (original, func)
}

/// Deletes added instructions of one kind, one at a time. The checker must catch each deletion that makes a walk go
/// wrong. Others are harmless: the register happens to hold the value still, or nothing reads it.
fn assert_deletions_are_caught(is_kind: fn(&Inst) -> bool) {
    const WALKS: u64 = 24;
    let (mut caught, mut shown, mut harmless) = (0, 0, 0);
    for seed in super::seeds().step_by(2) {
        let (original, func) = before_and_after(random::function(seed, 1), seed);
        assert!(!goes_wrong(&original, &func, 2), "seed {seed}");
        let is_added = |inst: &Inst| inst.first_slot as usize >= original.slots.len();
        let places =
            func.blocks.iter().flat_map(|(block, data)| (0..data.insts.len()).map(move |index| (block, index)));
        let added = places.filter(|&(block, index)| {
            let inst = &func.blocks[block].insts[index];
            is_added(inst) && is_kind(inst)
        });
        for (block, index) in added.step_by(7).take(6) {
            let mut broken = func.clone();
            broken.blocks[block].insts.remove(index);
            let (is_caught, matters) = (check(&original, &broken).is_err(), goes_wrong(&original, &broken, WALKS));
            assert!(is_caught || !matters, "seed {seed}: instruction {index} of {block} is needed");
            (caught, shown, harmless) =
                (caught + u32::from(is_caught), shown + u32::from(matters), harmless + u32::from(!is_caught));
        }
    }
    // The walks would be no judge if they missed much of what the checker finds.
    assert!(caught >= 15 && shown * 100 >= caught * 95, "{caught} caught, {shown} shown, {harmless} harmless");
    println!("{caught} caught, {shown} shown, {harmless} harmless");
}

#[test]
fn a_missing_copy_is_caught() {
    assert_deletions_are_caught(|inst| matches!(inst.op, Op::Hardware(_)));
}

#[test]
fn a_missing_spill_is_caught() {
    assert_deletions_are_caught(|inst| matches!(inst.op, Op::Spill(_)));
}

#[test]
fn a_missing_reload_is_caught() {
    assert_deletions_are_caught(|inst| matches!(inst.op, Op::Reload(_)));
}

/// A function that takes `v0` and `v1`, and returns them exchanged or multiplied.
fn small_function(gpu: &str, multiplies: bool) -> Function {
    let mut func = random::empty_function(Target::parse(gpu).unwrap(), Convention::Kernel);
    func.frame.scratch = Scratch::Flat;
    let [a, b, low, high] = [(); 4].map(|()| Dword::Temp(func.temps.push(Bank::Vgpr)));
    let start = func.make(Op::Start, &[&[a], &[b]], &[]);
    let carry = [Dword::Physical(Reg::NULL)];
    let product =
        func.make(Op::Hardware(Opcode::V_MAD_U64_U32), &[&[low, high], &carry], &[&[a], &[b], &[Dword::Const(0); 2]]);
    let end = func.make(Op::Return, &[], &[&if multiplies { [low, high] } else { [b, a] }]);
    for first in [start.first_slot, end.first_slot] {
        (0..2).for_each(|offset| func.slots[(first + offset) as usize].set_reg(Some(Reg::vgpr(offset as u16))));
    }
    func.blocks[Block::ENTRY].insts = if multiplies { vec![start, product, end] } else { vec![start, end] };
    func
}

#[test]
fn every_step_of_a_swap_is_needed() {
    for (gpu, steps) in [("gfx1100", 1), ("gfx803", 3)] {
        let (original, func) = before_and_after(small_function(gpu, false), 0);
        assert_eq!(func.blocks[Block::ENTRY].insts.len(), 2 + steps);
        for step in 1..=steps {
            let mut broken = func.clone();
            broken.blocks[Block::ENTRY].insts.remove(step);
            assert!(check(&original, &broken).unwrap_err().message.contains("does not find"));
        }
    }
}

#[test]
fn an_overlap_is_caught_on_the_gpus_that_forbid_it() {
    let (mut original, mut func) = before_and_after(small_function("gfx1030", true), 0);
    assert_eq!(func.blocks[Block::ENTRY].insts.len(), 3, "the product overwrites its sources");
    (original.target, func.target) = (Target::parse("gfx1100").unwrap(), Target::parse("gfx1100").unwrap());
    assert!(check(&original, &func).unwrap_err().message.contains("too early"));
}

/// A diamond whose blocks 0 to 3 are given their instructions by `fill`, which gets a definition and a use of one value.
fn allocate_diamond(fill: impl FnOnce(&mut Function, Inst, Inst)) -> rgc_ir::Result<()> {
    let mut func = random::empty_function(Target::parse("gfx1100").unwrap(), Convention::Kernel);
    let blocks = [
        Block::ENTRY,
        func.blocks.push(Default::default()),
        func.blocks.push(Default::default()),
        func.blocks.push(Default::default()),
    ];
    for (from, to) in [(0, 1), (0, 2), (1, 3), (2, 3)].map(|(from, to)| (blocks[from], blocks[to])) {
        func.blocks[from].wave_succs.push(to);
        func.blocks[to].wave_preds.push(from);
    }
    let [value, copy] = [(); 2].map(|()| [Dword::Temp(func.temps.push(Bank::Sgpr))]);
    let definition = func.make(Op::Hardware(Opcode::S_NOT_B32), &[&value], &[&[Dword::Const(1)]]);
    let reader = func.make(Op::Hardware(Opcode::S_NOT_B32), &[&copy], &[&value]);
    fill(&mut func, definition, reader);
    let budget = budget(&func, 0);
    assign_banks(&mut func, &budget, None).map(drop)
}

#[test]
fn a_use_that_its_definition_does_not_reach_is_an_error() {
    let place = |func: &mut Function, block: u32, inst| func.blocks[Block::from_u32(block)].insts.push(inst);
    let with_phi = |func: &mut Function, reader: Inst| {
        let (result, value) = (func.defs(&reader)[0].value(), func.uses(&reader)[0].value());
        let phi = func.make(Op::Phi, &[&[result]], &[&[value], &[Dword::Const(0)]]);
        place(func, 3, phi);
    };
    for (defined_in, read_in, is_reached) in [(0, 3, true), (1, 3, false), (1, 2, false), (3, 1, false)] {
        let outcome = allocate_diamond(|func, definition, reader| {
            place(func, defined_in, definition);
            place(func, read_in, reader);
        });
        assert_eq!(outcome.is_ok(), is_reached, "from {defined_in} to {read_in}");
    }
    for (defined_in, is_reached) in [(Some(1), true), (Some(2), false), (None, false)] {
        let outcome = allocate_diamond(|func, definition, reader| {
            defined_in.into_iter().for_each(|block| place(func, block, definition));
            with_phi(func, reader);
        });
        assert_eq!(outcome.is_ok(), is_reached, "from {defined_in:?} to a phi");
    }
    let reversed =
        allocate_diamond(|func, definition, reader| func.blocks[Block::ENTRY].insts = vec![reader, definition]);
    assert!(reversed.unwrap_err().message.contains("does not reach"));
}
