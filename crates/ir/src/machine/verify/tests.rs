//! Each rule of the verifier, broken once in a function that otherwise passes.

use rgc_isa::Opcode::{self, *};
use rgc_isa::{Reg, Target};

use super::verify;
use crate::Block;
use crate::generic::{Convention, FunctionId};
use crate::machine::{Bank, BlockData, Dword, Function, Inst, Lanes, Op, Slot, Temp};

const BANKS: [Bank; 9] = {
    use Bank::*;
    [Sgpr, Vgpr, Vgpr, Vgpr, Vgpr, Sgpr, Sgpr, Vgpr, WholeWave]
};
const SCALAR: u32 = 0;
const VECTOR: u32 = 1;
const LEFT: u32 = 2;
const RIGHT: u32 = 3;
const MERGED: u32 = 4;
/// Nothing defines these.
const SPARE_SCALAR: u32 = 5;
const SECOND_SPARE_SCALAR: u32 = 6;
const SPARE_VECTOR: u32 = 7;
const WHOLE_WAVE: u32 = 8;

fn temp(number: u32) -> Dword {
    Dword::Temp(Temp::from_u32(number))
}

impl Function {
    fn block(&mut self, number: u32) -> &mut BlockData {
        &mut self.blocks[Block::from_u32(number)]
    }

    fn insert(&mut self, (block, index): (u32, usize), op: Op, defs: &[&[Dword]], uses: &[&[Dword]]) -> &mut Inst {
        let inst = self.make(op, defs, uses);
        self.block(block).insts.insert(index, inst);
        &mut self.block(block).insts[index]
    }

    /// Puts an instruction first in the left arm.
    fn add(&mut self, opcode: Opcode, defs: &[&[Dword]], uses: &[&[Dword]]) -> &mut Inst {
        self.insert((1, 0), Op::Hardware(opcode), defs, uses)
    }

    fn slot(&mut self, (block, index): (u32, usize), slot: usize) -> &mut Slot {
        let first = self.block(block).insts[index].first_slot as usize;
        &mut self.slots[first + slot]
    }

    fn set(&mut self, (block, index): (u32, usize), slot: usize, value: Dword) {
        let first = self.block(block).insts[index].first_slot as usize;
        self.set_value(first + slot, value);
    }

    fn link(&mut self, from: u32, to: u32, per_lane: bool) {
        let [source, target] = [from, to].map(Block::from_u32);
        self.blocks[source].wave_succs.push(target);
        self.blocks[target].wave_preds.push(source);
        self.blocks[source].lane_succs.extend(per_lane.then_some(target));
        self.blocks[target].lane_preds.extend(per_lane.then_some(source));
    }
}

/// A uniform branch from block 0 to blocks 1 and 2, a phi in block 3, and then a block without lanes.
fn diamond() -> Function {
    let mut f = Function::new(FunctionId::from_u32(0), Target::parse("gfx900").unwrap(), Convention::Kernel);
    (f.blocks, f.temps) = ((0..5).map(|_| BlockData::default()).collect(), BANKS.into_iter().collect());
    [(0, 1), (0, 2), (1, 3), (2, 3)].into_iter().for_each(|(from, to)| f.link(from, to, true));
    f.link(3, 4, false);
    f.insert((0, 0), Op::Start, &[&[temp(SCALAR)], &[temp(VECTOR)]], &[]);
    f.slot((0, 0), 0).set_reg(Some(Reg::sgpr(0)));
    f.slot((0, 0), 1).set_reg(Some(Reg::vgpr(0)));
    f.insert((0, 1), Op::Hardware(S_CMP_EQ_U32), &[], &[&[temp(SCALAR)], &[Dword::Const(0)]]);
    f.insert((0, 2), Op::Hardware(S_CBRANCH_SCC1), &[], &[]);
    f.insert((1, 0), Op::Hardware(V_NOT_B32), &[&[temp(LEFT)]], &[&[temp(VECTOR)]]);
    f.insert((2, 0), Op::Hardware(V_MOV_B32), &[&[temp(RIGHT)]], &[&[temp(SCALAR)]]);
    f.insert((3, 0), Op::Phi, &[&[temp(MERGED)]], &[&[temp(LEFT)], &[temp(RIGHT)]]);
    f.insert((4, 0), Op::Hardware(S_ENDPGM), &[], &[]);
    f
}

#[track_caller]
fn rejects<T>(finding: &str, damage: impl FnOnce(&mut Function) -> T) {
    let mut function = diamond();
    damage(&mut function);
    let message = verify(&function).expect_err(finding).to_string();
    assert!(message.contains(finding), "{message}");
}

#[test]
fn the_undamaged_function_passes() {
    verify(&diamond()).unwrap();
}

#[test]
fn graphs() {
    rejects("in the wave graph, bb0 has a critical edge", |f| f.link(1, 2, false));
    rejects("bb3 has a back edge", |f| f.link(4, 3, false));
    rejects("the wave graph's predecessors and successors disagree", |f| f.block(3).wave_succs.clear());
    rejects("the lane graph's predecessors and successors disagree", |f| f.block(1).lane_succs.clear());
    rejects("bb4 is unreachable", |f| (f.block(3).wave_succs.clear(), f.block(4).wave_preds.clear()));
}

#[test]
fn blocks() {
    rejects("has a phi after another instruction", |f| _ = f.insert((3, 0), Op::SchedulingBarrier, &[], &[]));
    rejects("goes on after a terminator", |f| _ = f.insert((4, 1), Op::SchedulingBarrier, &[], &[]));
    rejects("has two successors and no branch", |f| f.block(0).insts.pop());
    rejects("has a branch with operands that are not fixed", |f| {
        f.block(0).insts.pop();
        f.insert((0, 2), Op::Hardware(S_CBRANCH_VCCZ), &[], &[&[temp(SCALAR)]]);
    });
    rejects("touches a VGPR in a block without lanes", |f| {
        f.insert((4, 0), Op::Hardware(V_MOV_B32), &[&[temp(SPARE_VECTOR)]], &[&[Dword::Const(0)]]);
    });
}

#[test]
fn definitions_reach_their_uses() {
    let unreached = "whose definition does not reach it";
    rejects("is defined twice", |f| f.set((2, 0), 0, temp(LEFT)));
    rejects(unreached, |f| f.set((1, 0), 1, temp(SPARE_VECTOR)));
    rejects(unreached, |f| f.set((1, 0), 1, temp(LEFT)));
    rejects(unreached, |f| f.set((2, 0), 1, temp(LEFT)));
    rejects(unreached, |f| f.set((3, 0), 2, temp(LEFT)));
    rejects(unreached, |f| {
        f.add(S_MOV_B32, &[&[temp(SPARE_SCALAR)]], &[&[Dword::Const(0)]]);
        f.set((2, 0), 1, temp(SPARE_SCALAR));
    });
}

#[test]
fn operands() {
    let spare_pair = [temp(SPARE_SCALAR), temp(SECOND_SPARE_SCALAR)];
    let with_pair = |f: &mut Function, registers: [Option<Reg>; 2]| {
        f.add(S_GETPC_B64, &[&spare_pair], &[]);
        (0..2).for_each(|slot| f.slot((1, 0), slot).set_reg(registers[slot]));
    };
    rejects("has an operand of the wrong width", |f| f.add(S_GETPC_B64, &[&spare_pair], &[]).def_count = 1);
    rejects("mixes banks", |f| _ = f.add(S_GETPC_B64, &[&[temp(SPARE_SCALAR), temp(SPARE_VECTOR)]], &[]));
    rejects("fixes a part of an operand", |f| with_pair(f, [None, Some(Reg::sgpr(1))]));
    rejects("not neighbours", |f| with_pair(f, [0, 2].map(|index| Some(Reg::sgpr(index)))));
    rejects("outside its bank", |f| f.slot((0, 0), 0).set_reg(Some(Reg::vgpr(0))));
    rejects("outside its bank", |f| f.slot((0, 0), 1).set_reg(Some(Reg::sgpr(0))));
    rejects("outside its bank", |f| {
        f.add(V_MOV_B32, &[&[temp(WHOLE_WAVE)]], &[&[Dword::Const(0)]]);
        f.slot((1, 0), 0).set_reg(Some(Reg::vgpr(0)));
    });
}

#[test]
fn opcodes() {
    rejects("does not exist on this GPU", |f| f.block(1).insts[0].op = Op::Hardware(V_PERMLANE64_B32));
    rejects("lacks an operand", |f| f.block(1).insts[0].op = Op::Hardware(V_AND_B32));
    rejects("writes no particular register", |f| f.set((1, 0), 0, Dword::Undef));
    rejects("the wrong kind of operand", |f| f.set((0, 1), 0, temp(VECTOR)));
    rejects("the wrong kind of operand", |f| _ = f.add(DS_LOAD_B32, &[&[temp(SPARE_VECTOR)]], &[&[temp(SCALAR)]]));
    rejects("the wrong kind of operand", |f| _ = f.add(DS_LOAD_B32, &[&[temp(SPARE_VECTOR)]], &[&[Dword::Const(0)]]));
    rejects("has too few dwords", |f| _ = f.add(S_GETPC_B64, &[&[temp(SPARE_SCALAR)]], &[]));
}

#[test]
fn phis() {
    rejects("does not define one value", |f| f.set((3, 0), 0, Dword::Undef));
    rejects("one source per predecessor", |f| f.block(3).insts[0].use_count = 1);
    rejects("has a source in another bank", |f| f.set((3, 0), 1, temp(SCALAR)));
    rejects("has a predecessor that branches", |f| {
        f.insert((1, 0), Op::Phi, &[&[temp(SPARE_VECTOR)]], &[&[temp(VECTOR)]]);
    });
}

#[test]
fn scc() {
    let unset = "reads scc, which is not set here";
    rejects(unset, |f| f.block(0).insts.remove(1));
    rejects(unset, |f| _ = f.add(S_CSELECT_B32, &[&[temp(SPARE_SCALAR)]], &[&[Dword::Const(0)], &[Dword::Const(1)]]));
    rejects(unset, |f| {
        let address = Op::FunctionAddress(f.id);
        f.insert((0, 2), address, &[&[temp(SPARE_SCALAR), temp(SECOND_SPARE_SCALAR)]], &[]);
    });
    rejects(unset, |f| {
        f.frame.saved_exec = Some(Reg::sgpr(8));
        f.insert((0, 2), Op::Hardware(V_MOV_B32), &[&[temp(WHOLE_WAVE)]], &[&[Dword::Const(0)]]).lanes =
            Lanes::WholeWave;
    });
}
