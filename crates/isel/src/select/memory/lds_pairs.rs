//! Merges LDS accesses at two constant distances from one address into the instructions that take two offsets.

use rgc_ir::machine::{Bank, Dword, Effects, Function, Inst, Lanes, Op};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Feature, Target};
use smallvec::SmallVec;

use crate::select::Dwords;

/// How many unpaired accesses are remembered.
const WINDOW: usize = 16;

#[derive(Clone, Copy)]
struct Candidate {
    index: usize,
    opcode: Opcode,
    address: Dword,
    offset: i32,
}

/// The size of an element, and the paired opcodes for strides of one element and of 64.
fn paired_forms(opcode: Opcode) -> Option<(i32, [Opcode; 2])> {
    Some(match opcode {
        DS_LOAD_B32 => (4, [DS_LOAD_2ADDR_B32, DS_LOAD_2ADDR_STRIDE64_B32]),
        DS_LOAD_B64 => (8, [DS_LOAD_2ADDR_B64, DS_LOAD_2ADDR_STRIDE64_B64]),
        DS_STORE_B32 => (4, [DS_STORE_2ADDR_B32, DS_STORE_2ADDR_STRIDE64_B32]),
        DS_STORE_B64 => (8, [DS_STORE_2ADDR_B64, DS_STORE_2ADDR_STRIDE64_B64]),
        _ => return None,
    })
}

/// The opcode and fields for two offsets from `base`.
fn encode(opcode: Opcode, offsets: [i32; 2], base: i32) -> Option<(Opcode, [u8; 2])> {
    let (size, forms) = paired_forms(opcode)?;
    forms.into_iter().zip([size, 64 * size]).find_map(|(form, stride)| {
        let field = |offset: i32| u8::try_from((offset - base) / stride).ok().filter(|_| (offset - base) % stride == 0);
        Some((form, [field(offsets[0])?, field(offsets[1])?]))
    })
}

pub fn pair_lds_accesses(function: &mut Function) {
    for block in function.blocks.keys() {
        let is_candidate = |inst: &&Inst| matches!(inst.op, Op::Hardware(opcode) if paired_forms(opcode).is_some());
        if function.blocks[block].insts.iter().filter(is_candidate).nth(1).is_some() {
            let insts = std::mem::take(&mut function.blocks[block].insts);
            let pairs = find_pairs(function, &insts);
            function.blocks[block].insts = merge(function, insts, &pairs);
        }
    }
}

/// A load joins an earlier one and a store a later one, so neither may cross an access that it depends on.
fn find_pairs(function: &Function, insts: &[Inst]) -> Vec<[Candidate; 2]> {
    let mut open = SmallVec::<[Candidate; WINDOW]>::new();
    let mut pairs = Vec::new();
    for (index, inst) in insts.iter().enumerate() {
        let Op::Hardware(opcode) = inst.op else {
            open.clear();
            continue;
        };
        let is_plain = inst.lanes == Lanes::Active && !inst.effects.contains(Effects::ORDERED);
        let size = paired_forms(opcode).filter(|_| is_plain).map(|(size, _)| size);
        let address = function.uses(inst).first().map_or(Dword::Off, |slot| slot.value);
        let (writes, reads) = (inst.effects.contains(Effects::WRITES_LDS), inst.effects.contains(Effects::READS_LDS));
        let writes_exec =
            function.defs(inst).first().is_some_and(|def| def.value == Dword::Physical(rgc_isa::Reg::EXEC));
        if writes || reads || writes_exec {
            let is_apart = |other: &Candidate| {
                size.is_some()
                    && other.address == address
                    && (other.offset - inst.mods.offset).abs() >= 8.min(stride_of(other.opcode).max(size.unwrap_or(8)))
            };
            open.retain(|other| {
                !writes_exec && if other.opcode.info().may_store() { is_apart(other) } else { !writes }
            });
        }
        if size.is_none() {
            continue;
        }
        let this = Candidate { index, opcode, address, offset: inst.mods.offset };
        let pairs_with = |other: &Candidate| {
            let offsets = [other.offset, this.offset];
            other.opcode == opcode
                && other.address == address
                && encode(opcode, offsets, offsets[0].min(offsets[1])).is_some()
        };
        match open.iter().rposition(pairs_with) {
            Some(position) => pairs.push([open.remove(position), this]),
            None => {
                if open.len() == WINDOW {
                    open.remove(0);
                }
                open.push(this);
            }
        }
    }
    pairs
}

fn stride_of(opcode: Opcode) -> i32 {
    paired_forms(opcode).map_or(0, |(size, _)| size)
}

fn merge(function: &mut Function, insts: Vec<Inst>, pairs: &[[Candidate; 2]]) -> Vec<Inst> {
    let mut pair_at: Vec<Option<&[Candidate; 2]>> = vec![None; insts.len()];
    pairs.iter().for_each(|pair| pair.iter().for_each(|member| pair_at[member.index] = Some(pair)));
    let mut merged = Vec::with_capacity(insts.len());
    // Addresses moved closer to offsets that the short fields cannot hold: the original, the distance, the new one.
    let mut rebased = Vec::<(Dword, i32, Dword)>::new();
    for (index, inst) in insts.iter().enumerate() {
        let Some(&[first, second]) = pair_at[index] else {
            merged.push(inst.clone());
            continue;
        };
        let is_store = first.opcode.info().may_store();
        if index != if is_store { second.index } else { first.index } {
            continue;
        }
        let offsets = [first.offset, second.offset];
        let nearby =
            rebased.iter().rev().take(WINDOW).filter(|known| known.0 == first.address).map(|known| (known.1, known.2));
        let (base, address) = { std::iter::once((0, first.address)).chain(nearby) }
            .find(|&(base, _)| encode(first.opcode, offsets, base).is_some())
            .unwrap_or((-1, Dword::Off));
        let (base, address) = if address != Dword::Off {
            (base, address)
        } else {
            let lowest = offsets[0].min(offsets[1]);
            let round = lowest & !(256 * stride_of(first.opcode) - 1);
            let base = if encode(first.opcode, offsets, round).is_some() { round } else { lowest };
            let moved = add_constant(function, first.address, base, &mut merged);
            rebased.push((first.address, base, moved));
            (base, moved)
        };
        let (opcode, fields) = encode(first.opcode, offsets, base).expect("the base was chosen to fit");
        let values = |slots: &[rgc_ir::machine::Slot]| slots.iter().map(|slot| slot.value).collect::<Dwords>();
        let members = [&insts[first.index], &insts[second.index]];
        let paired = if is_store {
            let [a, b] = members.map(|member| values(&function.uses(member)[1..]));
            function.make(Op::Hardware(opcode), &[], &[&[address], &a, &b])
        } else {
            let defs: Dwords = members.iter().flat_map(|member| values(function.defs(member))).collect();
            function.make(Op::Hardware(opcode), &[&defs], &[&[address]])
        };
        let mut paired = Inst { effects: inst.effects, origin: inst.origin, ..paired };
        (paired.mods.offset, paired.mods.offset1) = (fields[0].into(), fields[1]);
        merged.push(paired);
    }
    merged
}

fn add_constant(function: &mut Function, address: Dword, constant: i32, insts: &mut Vec<Inst>) -> Dword {
    let target: Target = function.target;
    let mut temp = |bank| Dword::Temp(function.temps.push(bank));
    let (sum, constant) = (temp(Bank::Vgpr), Dword::Const(constant as u32));
    if target.has(Feature::AddNoCarry) {
        insts.push(function.make(Op::Hardware(V_ADD_NC_U32), &[&[sum]], &[&[constant], &[address]]));
    } else {
        let (register, carry) = (temp(Bank::Sgpr), [temp(Bank::Sgpr), temp(Bank::Sgpr)]);
        insts.push(function.make(Op::Hardware(S_MOV_B32), &[&[register]], &[&[constant]]));
        insts.push(function.make(Op::Hardware(V_ADD_CO_U32), &[&[sum], &carry], &[&[register], &[address]]));
    }
    sum
}
