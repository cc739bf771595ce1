//! Steers values into registers that let neighbouring instructions issue together.
//!
//! The two halves of a VOPD pair need results of different parity, and their sources in different banks. Pairs
//! are chosen so that all their demands on parity can be met at once, inner loops first.

use std::cmp::Reverse;

use rgc_ir::Block;
use rgc_ir::machine::{Bank, Function, Inst, Op, Temp};
use rgc_isa::{Feature, Form, Opcode, dual_source_banks};

use super::groups::{Groups, Member, Place};
use super::parities::{Bit, Parities};
use crate::liveness::Liveness;
use crate::view::{Position, View};
use rgc_ir::machine::RegIndex;

const MAX_BANKS: usize = 4;
/// How many halves may wait for a partner.
const WINDOW: usize = 4;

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

/// A half that has no partner yet.
struct Waiting {
    half: Half,
    result: Option<Temp>,
    position: Position,
    /// Its result has been read, so it cannot move down.
    is_pinned: bool,
}

/// The variable of [`Parities`] that is known to be even. Each of the others is the parity of a group's column 0.
const EVEN: Bit = Bit { variable: 0, is_inverted: false };

fn parity(place: Place) -> Bit {
    Bit { variable: place.group.index() as u32 + 1, is_inverted: place.column & 1 != 0 }
}

#[derive(Default)]
pub struct Pairing {
    parities: Parities,
    /// Kept only where parity does not say it all.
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
    /// `origins` has, for each group that is placed already, the register of its column 0.
    pub fn new(
        func: &Function,
        view: &View,
        live: &Liveness,
        groups: &Groups,
        origins: &[Option<i16>],
    ) -> Option<Self> {
        if view.bank != Bank::Vgpr || !func.target.has(Feature::Vopd) || func.target.is_wave64() {
            return None;
        }
        let parities = Parities::new(origins.len() + 1);
        let mut pairing = Pairing { parities, source_banks: dual_source_banks(&func.target), ..Pairing::default() };
        for (index, origin) in origins.iter().enumerate().filter_map(|(index, origin)| Some((index, (*origin)?))) {
            pairing.note_origin(index, origin);
        }
        let mut blocks: Vec<Block> = view.flow(func).blocks().collect();
        blocks.sort_by_key(|&block| Reverse(func.blocks[block].loop_depth));
        let mut waiting = Vec::new();
        for block in blocks {
            pairing.choose_pairs(func, view, live, groups, block, &mut waiting);
            waiting.clear();
        }
        pairing.members.sort_unstable();
        pairing.members.dedup();
        Some(pairing)
    }

    fn choose_pairs(
        &mut self,
        func: &Function,
        view: &View,
        live: &Liveness,
        groups: &Groups,
        block: Block,
        waiting: &mut Vec<Waiting>,
    ) {
        let data = &func.blocks[block];
        for site in view.sites_in(block) {
            let inst = &data.insts[site.index as usize];
            let reads = |temp: Option<Temp>| func.uses(inst).iter().any(|slot| slot.temp() == temp);
            waiting.iter_mut().for_each(|other| other.is_pinned |= reads(other.result));
            let Some(half) = Half::of(func, groups, inst) else { continue };
            let sources =
                func.uses(inst).iter().filter_map(|slot| slot.temp()).filter(|&temp| func.temps[temp] == Bank::Vgpr);
            let ready = sources.map(|temp| live.hull(temp).start).max().unwrap_or(0);
            let suits = |other: &Waiting| {
                (half.may_go_first || other.half.may_go_first)
                    && (ready <= other.position || !other.is_pinned)
                    && self.reserve(&other.half, &half)
            };
            match waiting.iter().rposition(suits) {
                Some(index) => {
                    self.add(Pair { halves: [waiting.remove(index).half, half], weight: 1 << data.loop_depth.min(4) })
                }
                None => {
                    waiting.drain(..usize::from(waiting.len() == WINDOW));
                    waiting.push(Waiting {
                        half,
                        result: func.defs(inst)[0].temp(),
                        position: site.read,
                        is_pinned: false,
                    });
                }
            }
        }
    }

    /// Settles the parities that let the two pair, if earlier pairs allow that.
    fn reserve(&mut self, x: &Half, y: &Half) -> bool {
        let exchanged = (x.can_exchange || y.can_exchange).then_some([0, 2, 1]);
        let banks = self.source_banks as i16;
        [[0, 1, 2]].into_iter().chain(exchanged).any(|ports: [usize; 3]| {
            let couples = || (0..3).filter_map(move |port| x.places[port].zip(y.places[ports[port]]));
            let clash = |(a, b): (Place, Place)| a.group == b.group && (a.column - b.column) % banks == 0;
            // With four banks, sources can usually keep apart whatever their parity.
            let by_parity = couples().take(if banks == 2 { 3 } else { 1 });
            !couples().any(clash) && self.parities.all_differ(by_parity.map(|(a, b)| (parity(a), parity(b))))
        })
    }

    /// The first group of each tree of parities to be placed decides for the others.
    pub fn note_origin(&mut self, group: usize, origin: i16) {
        let inverse = Bit { variable: group as u32 + 1, is_inverted: origin & 1 == 0 };
        self.parities.all_differ([(inverse, EVEN)].into_iter());
    }

    fn add(&mut self, pair: Pair) {
        if self.source_banks == 2 {
            return;
        }
        let places = pair.halves.iter().flat_map(|half| half.places).flatten();
        self.members.extend(places.map(|place| (place.group, self.pairs.len() as u32)));
        self.pairs.push(pair);
    }

    /// For each bank that the group's column `first` could be in, how much harm that would do to the pairs.
    pub fn costs(&self, group: Member, first: i16, register: impl Fn(Place) -> Option<RegIndex>) -> [u32; MAX_BANKS] {
        let start = self.members.partition_point(|&(member, _)| member < group);
        let mut costs = [0; MAX_BANKS];
        for &(_, pair) in self.members[start..].iter().take_while(|&&(member, _)| member == group) {
            let Pair { halves, weight } = &self.pairs[pair as usize];
            for (cost, bank) in costs.iter_mut().zip(0..) {
                let number = |place: Option<Place>| match place? {
                    own if own.group == group => Some((bank + own.column - first) as RegIndex),
                    other => register(other),
                };
                let [x, y] = halves.map(|half| half.places.map(number));
                let can_exchange = halves[0].can_exchange || halves[1].can_exchange;
                *cost += u32::from(*weight) * u32::from(!self.may_pair(x, y, can_exchange));
            }
        }
        let is_odd = self.parities.difference(parity(Place { group, column: first }), EVEN);
        let strays = |bank: usize| is_odd.is_some_and(|is_odd| is_odd != (bank % 2 == 1));
        std::array::from_fn(|bank| 2 * costs[bank] + u32::from(strays(bank)))
    }

    /// A value that has no register yet is taken to get one that suits.
    fn may_pair(&self, x: [Option<RegIndex>; 3], y: [Option<RegIndex>; 3], can_exchange: bool) -> bool {
        let differ =
            |own: usize, other: usize, banks: u16| x[own].zip(y[other]).is_none_or(|(a, b)| (a ^ b) & (banks - 1) != 0);
        let are_apart =
            |[first, second]: [usize; 2]| differ(1, first, self.source_banks) && differ(2, second, self.source_banks);
        differ(0, 0, 2) && (are_apart([1, 2]) || can_exchange && are_apart([2, 1]))
    }
}
