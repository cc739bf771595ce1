//! Steers values into registers that let neighbouring instructions issue together.
//!
//! The two halves of a VOPD pair need results of different parity, and their sources in different banks.

use rgc_ir::machine::{Bank, Function, Inst, Op, Temp};
use rgc_isa::{Feature, Form, Opcode, dual_source_banks};

use super::groups::{Groups, Member, Place};
use crate::regset::Index;
use crate::view::View;

const MAX_BANKS: usize = 4;

/// An instruction that could be half of a pair.
#[derive(Clone, Copy)]
struct Half {
    /// Its result, and the VGPRs that it reads through the first and the second port.
    places: [Option<Place>; 3],
    /// Its sources can change ports.
    can_exchange: bool,
    may_go_first: bool,
}

struct Pair {
    halves: [Half; 2],
    weight: u16,
}

#[derive(Default)]
pub struct Pairing {
    pairs: Vec<Pair>,
    /// Each group with the pairs that it takes part in, sorted.
    members: Vec<(Member, u32)>,
    source_banks: u16,
}

impl Half {
    fn of(func: &Function, groups: &Groups, inst: &Inst) -> Option<Half> {
        let Op::Hardware(opcode) = inst.op else { return None };
        let opcode = if opcode == Opcode::V_FMA_F32 { Opcode::V_FMAC_F32 } else { opcode };
        if !opcode.has_form(Form::DualY, &func.target) || inst.mods != Default::default() {
            return None;
        }
        let place =
            |temp: Option<Temp>| temp.filter(|&temp| func.temps[temp] == Bank::Vgpr).map(|temp| groups.find(temp));
        let source = |index: usize| place(func.uses(inst).get(index)?.temp());
        let commutes = opcode.commuted().is_some_and(|other| other.has_form(Form::DualY, &func.target));
        let (sources, can_exchange) = match [source(0), source(1)] {
            // An addition of zero stands in for a move.
            sources if opcode == Opcode::V_MOV_B32 => (sources, true),
            // Only the first port takes what is no VGPR.
            [first, None] => ([None, Some(first.filter(|_| commutes)?)], false),
            [first, second] => ([first, second], commutes && first.is_some()),
        };
        let places = [place(func.defs(inst)[0].temp()), sources[0], sources[1]];
        Some(Half { places, can_exchange, may_go_first: opcode.has_form(Form::DualX, &func.target) })
    }
}

impl Pairing {
    pub fn new(func: &Function, view: &View, groups: &Groups) -> Self {
        let mut pairing = Pairing { source_banks: dual_source_banks(&func.target), ..Pairing::default() };
        if view.bank != Bank::Vgpr || !func.target.has(Feature::Vopd) || func.target.is_wave64() {
            return pairing;
        }
        for block in view.flow(func).blocks() {
            let data = &func.blocks[block];
            let mut waiting: Option<(&Inst, Half)> = None;
            for inst in view.sites_in(block).iter().map(|site| &data.insts[site.index as usize]) {
                let Some(half) = Half::of(func, groups, inst) else { continue };
                let suits = |(first, other): &(&Inst, Half)| {
                    let result = func.defs(first)[0].temp();
                    (half.may_go_first || other.may_go_first)
                        && func.uses(inst).iter().all(|slot| slot.temp() != result)
                };
                match waiting.take().filter(suits) {
                    Some((_, first)) => {
                        pairing.add(Pair { halves: [first, half], weight: 1 << data.loop_depth.min(4) })
                    }
                    None => waiting = Some((inst, half)),
                }
            }
        }
        pairing.members.sort_unstable();
        pairing.members.dedup();
        pairing
    }

    fn add(&mut self, pair: Pair) {
        let places = pair.halves.iter().flat_map(|half| half.places).flatten();
        self.members.extend(places.map(|place| (place.group, self.pairs.len() as u32)));
        self.pairs.push(pair);
    }

    /// For each bank that the group's column `first` could be in, the weight of the pairs that this would rule out.
    pub fn costs(&self, group: Member, first: i16, register: impl Fn(Place) -> Option<Index>) -> [u32; MAX_BANKS] {
        let start = self.members.partition_point(|&(member, _)| member < group);
        let mut costs = [0; MAX_BANKS];
        for &(_, pair) in self.members[start..].iter().take_while(|&&(member, _)| member == group) {
            let Pair { halves, weight } = &self.pairs[pair as usize];
            for (cost, bank) in costs.iter_mut().zip(0..self.source_banks as i16) {
                let number = |place: Option<Place>| match place? {
                    own if own.group == group => Some((bank + own.column - first) as Index),
                    other => register(other),
                };
                let [x, y] = halves.map(|half| half.places.map(number));
                let can_exchange = halves[0].can_exchange || halves[1].can_exchange;
                *cost += u32::from(*weight) * u32::from(!self.may_pair(x, y, can_exchange));
            }
        }
        std::array::from_fn(|bank| costs[bank % usize::from(self.source_banks)])
    }

    /// A value that has no register yet is taken to get one that suits.
    fn may_pair(&self, x: [Option<Index>; 3], y: [Option<Index>; 3], can_exchange: bool) -> bool {
        let differ =
            |own: usize, other: usize, banks: u16| x[own].zip(y[other]).is_none_or(|(a, b)| (a ^ b) & (banks - 1) != 0);
        let are_apart =
            |[first, second]: [usize; 2]| differ(1, first, self.source_banks) && differ(2, second, self.source_banks);
        differ(0, 0, 2) && (are_apart([1, 2]) || can_exchange && are_apart([2, 1]))
    }
}
