//! Merges LDS accesses at two constant distances from one address into the instructions that take two offsets.

use rgc_ir::machine::{Bank, Dword, Effects, Function, Inst, Lanes, Op, Slot};
use rgc_isa::Feature;
use rgc_isa::Opcode::{self, *};
use smallvec::SmallVec;

use crate::select::Dwords;

/// How many unpaired accesses, and how many moved addresses, are remembered.
const WINDOW: usize = 16;

#[derive(Clone, Copy)]
struct LdsAccess {
    index: usize,
    is_store: bool,
    size: i32,
    /// The paired opcodes for strides of one element and of 64.
    paired: [Opcode; 2],
    address: Dword,
    offset: i32,
}

impl LdsAccess {
    fn new(function: &Function, inst: &Inst, index: usize) -> Option<Self> {
        let (is_store, size, paired) = match inst.op {
            Op::Hardware(DS_LOAD_B32) => (false, 4, [DS_LOAD_2ADDR_B32, DS_LOAD_2ADDR_STRIDE64_B32]),
            Op::Hardware(DS_LOAD_B64) => (false, 8, [DS_LOAD_2ADDR_B64, DS_LOAD_2ADDR_STRIDE64_B64]),
            Op::Hardware(DS_STORE_B32) => (true, 4, [DS_STORE_2ADDR_B32, DS_STORE_2ADDR_STRIDE64_B32]),
            Op::Hardware(DS_STORE_B64) => (true, 8, [DS_STORE_2ADDR_B64, DS_STORE_2ADDR_STRIDE64_B64]),
            _ => return None,
        };
        let is_plain = inst.lanes == Lanes::Active && !inst.effects.contains(Effects::ORDERED);
        let (address, offset) = (function.uses(inst)[0].value(), inst.mods.offset);
        is_plain.then_some(LdsAccess { index, is_store, size, paired, address, offset })
    }

    /// Within one lane. What other lanes do in between is a data race.
    fn is_apart_from(&self, other: &LdsAccess) -> bool {
        self.address == other.address
            && (self.offset + self.size <= other.offset || other.offset + other.size <= self.offset)
    }
}

#[derive(Clone, Copy)]
struct LdsPair([LdsAccess; 2]);

impl LdsPair {
    fn lowest_offset(&self) -> i32 {
        self.0[0].offset.min(self.0[1].offset)
    }

    /// The opcode and the two offset fields, for an address that is `base` bytes further on.
    fn encode(&self, base: i32) -> Option<(Opcode, [u8; 2])> {
        let [first, second] = self.0;
        first.paired.into_iter().zip([first.size, 64 * first.size]).find_map(|(opcode, stride)| {
            let field = |distance: i32| u8::try_from(distance / stride).ok().filter(|_| distance % stride == 0);
            Some((opcode, [field(first.offset - base)?, field(second.offset - base)?]))
        })
    }
}

pub fn pair_lds_accesses(function: &mut Function) {
    for block in function.blocks.keys() {
        let pairs = find_pairs(function, &function.blocks[block].insts);
        if !pairs.is_empty() {
            let insts = std::mem::take(&mut function.blocks[block].insts);
            function.blocks[block].insts =
                Joiner { function, merged: Vec::new(), moved: Vec::new() }.run(&insts, &pairs);
        }
    }
}

/// A load joins an earlier one and a store a later one, so neither may cross an access that it depends on.
fn find_pairs(function: &Function, insts: &[Inst]) -> Vec<LdsPair> {
    let mut open = SmallVec::<[LdsAccess; WINDOW]>::new();
    let mut pairs = Vec::new();
    for (index, inst) in insts.iter().enumerate() {
        if !inst.effects.intersects(Effects::READS_LDS | Effects::WRITES_LDS) {
            if !open.is_empty() && function.writes_exec(inst) {
                open.clear();
            }
            continue;
        }
        let access = LdsAccess::new(function, inst, index);
        open.retain(|earlier| match earlier.is_store {
            true => access.is_some_and(|access| access.is_store && access.is_apart_from(earlier)),
            false => !inst.effects.contains(Effects::WRITES_LDS),
        });
        let Some(access) = access else { continue };
        let pairs_with = |earlier: &LdsAccess| {
            let pair = LdsPair([*earlier, access]);
            earlier.paired == access.paired
                && earlier.address == access.address
                && pair.encode(pair.lowest_offset()).is_some()
        };
        match open.iter().rposition(pairs_with) {
            Some(position) => pairs.push(LdsPair([open.remove(position), access])),
            None => {
                open.drain(..usize::from(open.len() == WINDOW));
                open.push(access);
            }
        }
    }
    pairs
}

/// An address brought closer to offsets that the short fields cannot hold.
struct Moved {
    original: Dword,
    by: i32,
    address: Dword,
}

struct Joiner<'a> {
    function: &'a mut Function,
    merged: Vec<Inst>,
    moved: Vec<Moved>,
}

impl Joiner<'_> {
    fn run(mut self, insts: &[Inst], pairs: &[LdsPair]) -> Vec<Inst> {
        let mut pair_at = vec![None; insts.len()];
        pairs.iter().for_each(|pair| pair.0.iter().for_each(|member| pair_at[member.index] = Some(pair)));
        for (index, inst) in insts.iter().enumerate() {
            match pair_at[index] {
                None => self.merged.push(*inst),
                Some(pair) if pair.0[usize::from(pair.0[0].is_store)].index == index => self.emit(pair, insts),
                Some(_) => {}
            }
        }
        self.merged
    }

    fn emit(&mut self, pair: &LdsPair, insts: &[Inst]) {
        let (base, address) = self.address_for(pair);
        let (opcode, fields) = pair.encode(base).expect("the base was chosen to fit");
        let values = |slots: &[Slot]| slots.iter().map(|slot| slot.value()).collect::<Dwords>();
        let members = pair.0.map(|member| &insts[member.index]);
        let mut paired = if pair.0[0].is_store {
            let [a, b] = members.map(|member| values(&self.function.uses(member)[1..]));
            self.function.make(Op::Hardware(opcode), &[], &[&[address], &a, &b])
        } else {
            let defs: Dwords = members.iter().flat_map(|member| values(self.function.defs(member))).collect();
            self.function.make(Op::Hardware(opcode), &[&defs], &[&[address]])
        };
        (paired.mods.offset, paired.mods.offset1) = (fields[0].into(), fields[1]);
        let [first, second] = members.map(|member| self.function.place_of(member));
        let place = first.zip(second).map(|(first, second)| first.join(second));
        self.merged.push(Inst {
            place: place.and_then(|place| self.function.add_place(place)),
            effects: members[0].effects | members[1].effects,
            origin: members[0].origin,
            ..paired
        });
    }

    /// A register from which both accesses are in reach, and how far it is from their own address.
    fn address_for(&mut self, pair: &LdsPair) -> (i32, Dword) {
        let LdsAccess { address: original, size, .. } = pair.0[0];
        let nearby = self.moved.iter().rev().take(WINDOW).filter(|moved| moved.original == original);
        let mut known = std::iter::once((0, original)).chain(nearby.map(|moved| (moved.by, moved.address)));
        if let Some(fitting) = known.find(|&(base, _)| pair.encode(base).is_some()) {
            return fitting;
        }
        let round = pair.lowest_offset() & !(256 * size - 1);
        let by = if pair.encode(round).is_some() { round } else { pair.lowest_offset() };
        let address = self.add_constant(original, Dword::Const(by as u32));
        self.moved.push(Moved { original, by, address });
        (by, address)
    }

    fn add_constant(&mut self, address: Dword, constant: Dword) -> Dword {
        let function = &mut *self.function;
        let [sum, register, carry @ ..] =
            [Bank::Vgpr, Bank::Sgpr, Bank::Sgpr, Bank::Sgpr].map(|bank| Dword::Temp(function.temps.push(bank)));
        if function.target.has(Feature::AddNoCarry) {
            self.merged.push(function.make(Op::Hardware(V_ADD_NC_U32), &[&[sum]], &[&[constant], &[address]]));
        } else {
            self.merged.push(function.make(Op::Hardware(S_MOV_B32), &[&[register]], &[&[constant]]));
            self.merged.push(function.make(Op::Hardware(V_ADD_CO_U32), &[&[sum], &carry], &[&[register], &[address]]));
        }
        sum
    }
}
