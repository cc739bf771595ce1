//! Steers values into registers that let neighbouring instructions issue together.
//!
//! The two halves of a VOPD pair need results of different parity, and their sources in different banks. Pairs
//! are chosen so that all their demands on parity can be met at once, inner loops first.

use std::cmp::Reverse;

use rgc_ir::Block;
use rgc_ir::machine::{Bank, Function, Inst, Op, RegIndex, Slot, Temp};
use rgc_isa::{Feature, Form, Modifiers, Opcode, Target, dual_source_banks};
use smallvec::SmallVec;

use super::UNPLACED;
use super::groups::{GroupColumn, GroupId, ValueGroups};
use super::parities::{Parities, Parity};
use crate::liveness::Liveness;

const MAX_BANKS: usize = 4;
/// How many halves may wait for a partner.
const WINDOW: usize = 4;

/// What an opcode can do in a pair.
#[derive(Clone, Copy)]
struct DualForms {
    opcode: Opcode,
    may_go_first: bool,
    may_go_second: bool,
    commutes: bool,
}

impl DualForms {
    #[inline(never)]
    fn of(opcode: Opcode, target: &Target) -> Self {
        let short = if opcode == Opcode::V_FMA_F32 { Opcode::V_FMAC_F32 } else { opcode };
        let may_go_second = short.has_form(Form::DualY, target);
        let may_go_first = may_go_second && short.has_form(Form::DualX, target);
        let commutes = may_go_second && short.commuted().is_some_and(|other| other.has_form(Form::DualY, target));
        DualForms { opcode, may_go_first, may_go_second, commutes }
    }
}

/// An instruction that could be half of a pair.
#[derive(Clone, Copy)]
struct DualHalf {
    /// Its result, and the VGPRs that it reads through the first and the second port.
    places: [Option<GroupColumn>; 3],
    /// Its sources can change ports.
    can_exchange: bool,
    may_go_first: bool,
}

struct DualPair {
    halves: [DualHalf; 2],
    weight: u16,
}

/// A half that has no partner yet.
#[derive(Clone, Copy)]
struct Unpaired {
    half: DualHalf,
    result: Temp,
    index: u32,
    /// No instruction of the block before this one reads its result. Once one does, it cannot move down.
    unread_until: u32,
}

/// Each variable but the first is the parity of a group's column 0.
#[inline]
fn parity(place: GroupColumn) -> Parity {
    Parity::new(place.group.index() + 1, place.column & 1 != 0)
}

pub struct DualSteering {
    parities: Parities,
    /// Kept only where parity does not say it all.
    pairs: Vec<DualPair>,
    /// Each group with the pairs that it takes part in, sorted.
    members: Vec<(GroupId, u32)>,
    source_banks: u16,
    /// Functions use few opcodes, so a small cache saves most questions to the table.
    forms: [DualForms; 64],
}

/// How the pairs would like a group to be placed.
pub struct Wish {
    /// The root of its first column's parity.
    root: Parity,
    /// For each bank that this column could be in, how much harm that would do. Only where parity does not say it all.
    costs: Option<[u32; MAX_BANKS]>,
}

impl Wish {
    /// A bit for each register number modulo 4 that does less harm than `base`.
    #[inline]
    pub fn residues_better_than(&self, base: RegIndex) -> u8 {
        let Some(costs) = self.costs else {
            let strays = self.root.is_odd() == Some(base.is_multiple_of(2));
            return if strays { 0b1010 >> (base % 2) } else { 0 };
        };
        let own = costs[usize::from(base) % MAX_BANKS];
        costs.iter().zip(0..).fold(0, |residues, (&cost, bank)| residues | u8::from(cost < own) << bank)
    }
}

impl DualSteering {
    /// `origins` has, for each group that is placed already, the register of its column 0.
    #[inline(never)]
    pub fn new(func: &Function, bank: Bank, live: &Liveness, groups: &ValueGroups, origins: &[i16]) -> Option<Self> {
        if bank != Bank::Vgpr || !func.target.has(Feature::Vopd) || func.target.is_wave64() {
            return None;
        }
        let mut pairing = DualSteering {
            parities: Parities::new(origins.len() + 1),
            pairs: Vec::new(),
            members: Vec::new(),
            source_banks: dual_source_banks(&func.target),
            forms: [DualForms::of(Opcode::S_NOP, &func.target); _],
        };
        for group in groups.roots().filter(|group| origins[group.index()] != UNPLACED) {
            pairing.parities.settle(parity(GroupColumn { group, column: 0 }), origins[group.index()] & 1 != 0);
        }
        let mut blocks: SmallVec<[Block; 16]> = func.flow(bank).blocks().collect();
        blocks.sort_by_key(|&block| Reverse(func.blocks[block].loop_depth));
        blocks.into_iter().for_each(|block| pairing.choose_pairs(func, live, groups, block));
        pairing.members.sort_unstable();
        pairing.members.dedup();
        Some(pairing)
    }

    #[inline(always)]
    fn half(&mut self, func: &Function, groups: &ValueGroups, inst: &Inst) -> Option<(DualHalf, Temp)> {
        let Op::Hardware(opcode) = inst.op else { return None };
        let forms = &mut self.forms[opcode as usize % 64];
        if forms.opcode != opcode {
            *forms = DualForms::of(opcode, &func.target);
        }
        if !forms.may_go_second || inst.mods != Modifiers::default() {
            return None;
        }
        let (result, sources) = func.slots_of(inst).split_first()?;
        let result = result.temp_in(Bank::Vgpr)?;
        let source = |index: usize| Some(groups.find(sources.get(index)?.temp_in(Bank::Vgpr)?));
        let (sources, can_exchange) = match [source(0), source(1)] {
            // An addition of zero stands in for a move.
            sources if opcode == Opcode::V_MOV_B32 => (sources, true),
            // Only the first port takes what is no VGPR.
            [first, None] => ([None, Some(first.filter(|_| forms.commutes)?)], false),
            [first, second] => ([first, second], forms.commutes && first.is_some()),
        };
        let places = [Some(groups.find(result)), sources[0], sources[1]];
        Some((DualHalf { places, can_exchange, may_go_first: forms.may_go_first }, result))
    }

    fn choose_pairs(&mut self, func: &Function, live: &Liveness, groups: &ValueGroups, block: Block) {
        let (data, mut waiting) = (&func.blocks[block], SmallVec::<[Unpaired; WINDOW]>::new());
        for (inst, index) in data.insts.iter().zip(0..) {
            let Some((half, result)) = self.half(func, groups, inst) else { continue };
            let sources = func.uses(inst).iter().filter_map(|slot| slot.temp_in(Bank::Vgpr));
            let ready = sources.fold(0, |ready, temp| ready.max(live.hull(temp).start));
            let suits = |other: &mut Unpaired| {
                (half.may_go_first || other.half.may_go_first)
                    && (ready <= live.read(block, other.index) || other.can_move_down(func, &data.insts, index))
                    && self.reserve(&other.half, &half)
            };
            match waiting.iter_mut().rposition(suits) {
                Some(partner) => {
                    let halves = [waiting.remove(partner).half, half];
                    self.add(DualPair { halves, weight: 1 << data.loop_depth.min(4) });
                }
                None => {
                    if waiting.len() == WINDOW {
                        waiting.remove(0);
                    }
                    waiting.push(Unpaired { half, result, index, unread_until: index + 1 });
                }
            }
        }
    }

    /// Settles the parities that let the two pair, if earlier pairs allow that.
    #[inline]
    fn reserve(&mut self, x: &DualHalf, y: &DualHalf) -> bool {
        let [result, first, second] = y.places;
        self.reserve_ports(x.places, y.places)
            || (x.can_exchange || y.can_exchange) && self.reserve_ports(x.places, [result, second, first])
    }

    fn reserve_ports(&mut self, x: [Option<GroupColumn>; 3], y: [Option<GroupColumn>; 3]) -> bool {
        let couple = |port: usize| x[port].zip(y[port]).map(|(a, b)| (parity(a), parity(b)));
        if self.source_banks == 2 {
            return self.parities.all_differ([couple(0), couple(1), couple(2)]);
        }
        // With four banks, sources can usually keep apart whatever their parity.
        let clash = |(a, b): (GroupColumn, GroupColumn)| {
            a.group == b.group && (a.column - b.column) % self.source_banks as i16 == 0
        };
        !(1..3).any(|port| x[port].zip(y[port]).is_some_and(clash)) && self.parities.all_differ([couple(0)])
    }

    #[inline]
    fn add(&mut self, pair: DualPair) {
        if self.source_banks == 2 {
            return;
        }
        let places = pair.halves.iter().flat_map(|half| half.places).flatten();
        self.members.extend(places.map(|place| (place.group, self.pairs.len() as u32)));
        self.pairs.push(pair);
    }

    /// For a group that is not placed, whose first column is `first`.
    #[inline(always)]
    pub fn wish(&self, first: GroupColumn, register: impl Fn(GroupColumn) -> Option<RegIndex>) -> Wish {
        let root = self.parities.root(parity(first));
        Wish { root, costs: (!self.pairs.is_empty()).then(|| self.costs(first, root, &register)) }
    }

    /// The first group of each tree of parities to be placed decides for the others.
    #[inline]
    pub fn settle(&mut self, wish: &Wish, base: RegIndex) {
        if wish.root.is_odd().is_none() {
            self.parities.settle(wish.root, base % 2 == 1);
        }
    }

    #[inline(never)]
    fn costs(
        &self,
        first: GroupColumn,
        root: Parity,
        register: &dyn Fn(GroupColumn) -> Option<RegIndex>,
    ) -> [u32; MAX_BANKS] {
        let start = self.members.partition_point(|&(member, _)| member < first.group);
        let mut costs = [0; MAX_BANKS];
        for &(_, pair) in self.members[start..].iter().take_while(|&&(member, _)| member == first.group) {
            let DualPair { halves, weight } = &self.pairs[pair as usize];
            let can_exchange = halves[0].can_exchange || halves[1].can_exchange;
            let known = halves.map(|half| half.places.map(|place| place.map(|place| (place, register(place)))));
            for (cost, bank) in costs.iter_mut().zip(0..) {
                let number = |known: Option<(GroupColumn, Option<RegIndex>)>| match known? {
                    (own, _) if own.group == first.group => Some((bank + own.column - first.column) as RegIndex),
                    (_, register) => register,
                };
                let [x, y] = known.map(|places| places.map(number));
                *cost += u32::from(*weight) * u32::from(!self.may_pair(x, y, can_exchange));
            }
        }
        let strays = |bank: usize| root.is_odd() == Some(bank.is_multiple_of(2));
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

impl Unpaired {
    /// Whether nothing up to the instruction at `index`, that one included, reads the result.
    #[inline]
    fn can_move_down(&mut self, func: &Function, insts: &[Inst], index: u32) -> bool {
        let reads = |inst: &Inst| func.uses(inst).iter().filter_map(Slot::temp).any(|temp| temp == self.result);
        let unread = insts[self.unread_until as usize..=index as usize].iter().take_while(|inst| !reads(inst)).count();
        self.unread_until += unread as u32;
        self.unread_until > index
    }
}
