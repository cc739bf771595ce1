//! Joins two float operations on neighbouring registers into one packed instruction, on GPUs that have those.

use cranelift_entity::SecondaryMap;
use rgc_ir::machine::{Bank, Dword, Effects, Function, Inst, Lanes, Op, Temp, operands};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Class, Feature, Modifiers, Type, is_inline_constant};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// How many earlier operations on the same registers are tried.
const CANDIDATES: usize = 8;

/// One source of a packed instruction: its registers, and which of them each half reads.
struct PackedSource {
    registers: [Dword; 2],
    reads_second: [bool; 2],
}

struct Pairing<'a> {
    function: &'a mut Function,
    /// The aligned pair of registers that each value is bound to be a half of.
    pairs: SecondaryMap<Temp, Option<[Temp; 2]>>,
    /// One more than the index of each value's instruction in the current block, and that block's number.
    defined: SecondaryMap<Temp, (u32, u32)>,
    block_number: u32,
}

fn packed_form(inst: &Inst) -> Option<Opcode> {
    let is_plain = inst.mods == Modifiers { neg: inst.mods.neg, ..Modifiers::default() };
    match inst.op {
        _ if !is_plain || inst.lanes != Lanes::Active || !inst.effects.is_empty() => None,
        Op::Hardware(V_ADD_F32 | V_SUB_F32) => Some(V_PK_ADD_F32),
        Op::Hardware(V_MUL_F32) => Some(V_PK_MUL_F32),
        Op::Hardware(V_FMA_F32) => Some(V_PK_FMA_F32),
        _ => None,
    }
}

fn negations(inst: &Inst) -> u8 {
    inst.mods.neg ^ if inst.op == Op::Hardware(V_SUB_F32) { 2 } else { 0 }
}

pub fn pair_floats(function: &mut Function) {
    if !function.target.has(Feature::PackedF32) {
        return;
    }
    let mut pairing = Pairing { function, pairs: SecondaryMap::new(), defined: SecondaryMap::new(), block_number: 0 };
    pairing.pair_carried_sums();
    for block in pairing.function.blocks.keys() {
        pairing.block_number += 1;
        let insts = std::mem::take(&mut pairing.function.blocks[block].insts);
        pairing.function.blocks[block].insts = pairing.pair_in_block(insts);
    }
}

impl Pairing<'_> {
    /// The phis that carry a matrix result round a loop will lie as that does.
    fn pair_carried_sums(&mut self) {
        let function = &*self.function;
        let is_product = |inst: &&Inst| matches!(inst.op, Op::Hardware(opcode) if opcode.class() == Class::Matrix);
        let in_loops = || function.blocks.values().filter(|data| data.loop_depth > 0);
        let mut products = in_loops().flat_map(|data| &data.insts).filter(is_product).peekable();
        if products.peek().is_none() {
            return;
        }
        let carried = |phi: &Inst| function.uses(phi).last()?.temp().zip(function.defs(phi)[0].temp());
        let phis: FxHashMap<Temp, Temp> = in_loops().flat_map(|data| data.phis()).filter_map(carried).collect();
        for halves in products.flat_map(|product| function.defs(product).as_chunks::<2>().0) {
            if let [Some(&low), Some(&high)] = halves.map(|slot| phis.get(&slot.temp()?)) {
                (self.pairs[low], self.pairs[high]) = (Some([low, high]), Some([low, high]));
            }
        }
    }

    /// The later operation moves up to the earlier one.
    fn pair_in_block(&mut self, insts: Vec<Inst>) -> Vec<Inst> {
        let mut done: Vec<Inst> = Vec::with_capacity(insts.len());
        let mut open = FxHashMap::<(Opcode, [Option<Temp>; 2]), SmallVec<[usize; 4]>>::default();
        for inst in insts {
            if self.function.writes_exec(&inst) || inst.effects.contains(Effects::WRITES_MODE) {
                open.clear();
            }
            let mut index = done.len();
            let mut joined = None;
            if let Some(opcode) = packed_form(&inst) {
                let pair_of = |source: usize| Some(self.pairs[self.function.uses(&inst)[source].temp()?]?[0]);
                let key = [0, 1].map(pair_of);
                let candidates = open.entry((opcode, key)).or_default();
                let recent = (0..candidates.len()).rev().take(if key == [None; 2] { 0 } else { CANDIDATES });
                joined = recent
                    .into_iter()
                    .find_map(|at| Some((at, self.join(opcode, &done[candidates[at]], &inst, candidates[at])?)));
                match joined {
                    Some((at, _)) => index = candidates.remove(at),
                    None => candidates.push(index),
                }
            }
            match joined {
                Some((_, packed)) => done[index] = packed,
                None => done.push(inst),
            }
            self.record_results(&done[index], index);
        }
        done
    }

    fn record_results(&mut self, inst: &Inst, index: usize) {
        for operand in operands(self.function.defs(inst)) {
            for temps in operand.chunks(2) {
                let pair = temps[0].temp().zip(temps.get(1).and_then(|slot| slot.temp()));
                for temp in temps.iter().filter_map(|slot| slot.temp()) {
                    if !inst.is_phi() {
                        self.pairs[temp] = pair.map(|(low, high)| [low, high]);
                    }
                    self.defined[temp] = (if inst.op == Op::Phi { 0 } else { index as u32 + 1 }, self.block_number);
                }
            }
        }
    }

    fn join(&mut self, opcode: Opcode, first: &Inst, second: &Inst, index: usize) -> Option<Inst> {
        let is_ready = |temp: Temp| self.defined[temp].1 != self.block_number || self.defined[temp].0 as usize <= index;
        if !self.function.uses(second).iter().filter_map(|slot| slot.temp()).all(is_ready) {
            return None;
        }
        let both = self.function.uses(first).iter().zip(self.function.uses(second));
        let mut sources =
            both.map(|(a, b)| self.packed_source(a.value(), b.value())).collect::<Option<SmallVec<[_; 3]>>>()?;
        // The results go in the order of the registers that they come from.
        let is_reversed =
            sources.iter().rfind(|source| source.reads_second[0] != source.reads_second[1])?.reads_second[0];
        let halves = if is_reversed { [second, first] } else { [first, second] };
        let mut mods = Modifiers { neg: negations(halves[0]), neg_hi: negations(halves[1]), ..Modifiers::default() };
        for (source, bit) in sources.iter_mut().zip([1, 2, 4]) {
            source.reads_second.rotate_left(is_reversed.into());
            mods.op_sel |= bit * u8::from(source.reads_second[0]);
            mods.op_sel_hi |= bit * u8::from(source.reads_second[1]);
            if let [Dword::Temp(low), Dword::Temp(high)] = source.registers {
                (self.pairs[low], self.pairs[high]) = (Some([low, high]), Some([low, high]));
            }
        }
        let defs = halves.map(|half| self.function.defs(half)[0].value());
        let uses: SmallVec<[&[Dword]; 3]> = sources.iter().map(|source| &source.registers[..]).collect();
        Some(Inst { mods, origin: first.origin, ..self.function.make(Op::Hardware(opcode), &[&defs], &uses) })
    }

    /// `None` where bringing the two together might take a copy.
    fn packed_source(&self, a: Dword, b: Dword) -> Option<PackedSource> {
        let (a, b) = match (a, b) {
            (Dword::Temp(a), Dword::Temp(b)) => (a, b),
            (Dword::Const(bits), _) if a == b && is_inline_constant(bits.into(), Type::F32, &self.function.target) => {
                return Some(PackedSource { registers: [a, Dword::Const(0)], reads_second: [false; 2] });
            }
            _ => return None,
        };
        let in_vgprs = [a, b].iter().all(|&temp| self.function.temps[temp] == Bank::Vgpr);
        let (registers, reads_second) = match (self.pairs[a], self.pairs[b]) {
            (Some(pair), Some(other)) if pair == other => (pair.map(Dword::Temp), [a == pair[1], b == pair[1]]),
            (None, None) if a == b => ([Dword::Temp(a), Dword::Undef], [false; 2]),
            (None, None) if in_vgprs => ([a, b].map(Dword::Temp), [false, true]),
            _ => return None,
        };
        // A half that is not read may have no value here.
        let registers = [false, true].map(|half| match reads_second.contains(&half) {
            true => registers[usize::from(half)],
            false => Dword::Undef,
        });
        Some(PackedSource { registers, reads_second })
    }
}
