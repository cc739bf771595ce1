//! Shows that the checker notices a broken allocation.

use rgc_ir::Block;
use rgc_ir::generic::Convention;
use rgc_ir::machine::{Bank, Dword, Function, Inst, Op, Scratch};
use rgc_isa::{Opcode, Reg, Target};

use super::{budget, random};
use crate::allocate::assign_banks;
use crate::check::check;
use crate::frame::fix_return_address;

fn before_and_after(mut func: Function, seed: u64) -> (Function, Function) {
    fix_return_address(&mut func);
    let original = func.clone();
    assign_banks(&mut func, &budget(seed)).unwrap().unwrap();
    check(&original, &func).unwrap();
    (original, func)
}

/// Deletes added instructions of one kind, one at a time. Returns how many deletions were caught, and of how many.
fn deletions(is_kind: fn(&Inst) -> bool) -> (u32, u32) {
    let (mut caught, mut tried) = (0, 0);
    for seed in 0..40 {
        let (original, func) = before_and_after(random::function(seed, 1), seed);
        let is_added = |inst: &Inst| inst.first_slot as usize >= original.slots.len();
        let places =
            func.blocks.iter().flat_map(|(block, data)| (0..data.insts.len()).map(move |index| (block, index)));
        let added = places.filter(|&(block, index)| {
            let inst = &func.blocks[block].insts[index];
            is_added(inst) && is_kind(inst)
        });
        for (block, index) in added.step_by(7).take(3) {
            let mut broken = func.clone();
            broken.blocks[block].insts.remove(index);
            caught += u32::from(check(&original, &broken).is_err());
            tried += 1;
        }
    }
    (caught, tried)
}

/// A few deletions are harmless: the register happens to hold the value still, or the phi that it feeds is unused.
fn assert_mostly_caught((caught, tried): (u32, u32)) {
    assert!(tried >= 15 && caught * 10 >= tried * 7, "caught {caught} of {tried}");
}

#[test]
fn a_missing_copy_is_caught() {
    assert_mostly_caught(deletions(|inst| matches!(inst.op, Op::Hardware(_))));
}

#[test]
fn a_missing_spill_is_caught() {
    assert_mostly_caught(deletions(|inst| matches!(inst.op, Op::Spill(_))));
}

#[test]
fn a_missing_reload_is_caught() {
    assert_mostly_caught(deletions(|inst| matches!(inst.op, Op::Reload(_))));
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
        (0..2).for_each(|offset| func.slots[(first + offset) as usize].reg = Some(Reg::vgpr(offset as u16)));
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
