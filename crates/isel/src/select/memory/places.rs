//! Tells the scheduler where loads and stores reach. Only a load that follows a store needs that, so the stores wait
//! until one comes.

use rgc_ir::Block;
use rgc_ir::generic::{AddressSpace, BufferLayout, Inst, Intrinsic, Op, Pointee, Pointees, Referent, Transfer, Value};
use rgc_ir::machine::{ByteSpan, Effects, FillGroups, Place};
use rustc_hash::FxHashMap;

use crate::select::Selector;

/// How many sums an address is followed through.
const MAX_STEPS: usize = 6;

pub struct Placing<'a> {
    pointees: Pointees<'a>,
    /// The generic instruction that is being selected.
    pub current: Value,
    block: Block,
    /// What the block's stores write, since the last fence.
    written: Effects,
    /// Those of them that have no place yet, each with its position.
    waiting: Vec<(usize, Value)>,
    /// A number for each set of values that an address is made of, beside its constant.
    bases: FxHashMap<[Value; 5], u32>,
    /// What each of the function's [`FillGroups`] writes, but for the last.
    fills: Vec<Referent>,
    /// Those pass the earlier reads of other objects.
    pub has_asynchronous_fills: bool,
}

impl<'a> Placing<'a> {
    pub fn new(pointees: Pointees<'a>) -> Self {
        let (written, waiting, bases, fills, has_asynchronous_fills) = Default::default();
        Placing {
            pointees,
            current: Value::from_u32(0),
            block: Block::ENTRY,
            written,
            waiting,
            bases,
            fills,
            has_asynchronous_fills,
        }
    }

    pub fn add_fill(&mut self, referent: Referent) {
        if self.fills.len() < FillGroups::LAST as usize && !self.fills.contains(&referent) {
            self.fills.push(referent);
        }
    }

    pub fn has_fills(&self) -> bool {
        !self.fills.is_empty()
    }

    pub fn group_of(&self, fill: Referent) -> FillGroups {
        FillGroups(1 << self.fills.iter().position(|&known| known == fill).unwrap_or(FillGroups::LAST as usize))
    }

    fn groups_overlapping(&self, access: Referent) -> FillGroups {
        let apart = self.fills.iter().zip(0..).filter(|(fill, _)| !fill.may_overlap(access));
        FillGroups(apart.fold(FillGroups::ALL.0, |groups, (_, group)| groups & !(1 << group)))
    }

    /// No load passes what has just been emitted.
    pub fn fence(&mut self) {
        self.written = Effects::empty();
        self.waiting.clear();
    }
}

impl Selector<'_> {
    fn place_in_block(&mut self) {
        if std::mem::replace(&mut self.placing.block, self.block) != self.block {
            self.placing.fence();
        }
    }

    /// For the load into LDS just emitted.
    pub(super) fn place_fill(&mut self, place: Place) {
        self.place_in_block();
        self.placing.written |= Effects::WRITES_LDS;
        self.last_inst().place = self.out.add_place(place);
    }

    pub(super) fn referent(&self, access: &Inst, address: Value) -> Referent {
        Referent { object: self.placing.pointees.of(self.body, address), tag: self.body.alias_tag(access) }
    }

    /// For the plain load or store just emitted, which has its effects.
    pub(super) fn place_access(&mut self) {
        self.place_in_block();
        let (effects, position) = (self.last_inst().effects, self.out.blocks[self.block].insts.len() - 1);
        let access = (position, self.placing.current);
        // The waits for loads into LDS go by places too, across blocks and fences.
        let has_fills = self.placing.has_fills() || self.placing.has_asynchronous_fills;
        let is_wanted = has_fills && effects.intersects(Effects::READS_LDS | Effects::WRITES_LDS);
        self.placing.written |= effects & Effects::WRITES;
        if effects.intersects(Effects::WRITES) && !is_wanted {
            self.placing.waiting.push(access);
        } else if is_wanted || self.placing.written.intersects(effects.writes_of_reads()) {
            self.placing.waiting.push(access);
            for index in 0..self.placing.waiting.len() {
                let (position, value) = self.placing.waiting[index];
                let mut place = self.find_place(value);
                place.groups = self.placing.groups_overlapping(place.referent);
                self.out.blocks[self.block].insts[position].place = self.out.add_place(place);
            }
            self.placing.waiting.clear();
        }
    }

    fn find_place(&mut self, access: Value) -> Place {
        let inst = &self.body[access];
        let referent = Referent { object: Pointee::Unknown, tag: self.body.alias_tag(inst) };
        let length = |value: Value| u64::from(self.body[value].bits.div_ceil(8));
        match inst.op {
            Op::Load(kind) | Op::Store(kind) => {
                let (address, length) = (inst.args[0], length(inst.args.get(1).copied().unwrap_or(access)));
                let is_small = matches!(kind.space, AddressSpace::Lds | AddressSpace::Private);
                Place {
                    referent: self.referent(inst, address),
                    bytes: self.bytes(address, length),
                    bounds: is_small.then(|| self.bounds(address, length)).flatten(),
                    ..Place::default()
                }
            }
            Op::Intrinsic(Intrinsic::Buffer(op)) if op.layout == BufferLayout::Bytes => {
                let length = length(if op.transfer == Transfer::Store { self.stored_value(access) } else { access });
                let (args, displaced) = (&inst.args, self.displace(inst.args[2]));
                let base = self.base_of([args[0], args[1], displaced.base, args[3], args[5]]);
                let bytes = ByteSpan::new(base, displaced.offset, length);
                Place { referent, bytes, ..Place::default() }
            }
            Op::Intrinsic(Intrinsic::TransposingLoad(_)) => {
                Place { referent: self.referent(inst, inst.args[0]), ..Place::default() }
            }
            _ => Place { referent, ..Place::default() },
        }
    }

    fn base_of(&mut self, values: [Value; 5]) -> u32 {
        let next = (self.body.insts.len() + self.placing.bases.len()) as u32;
        *self.placing.bases.entry(values).or_insert(next)
    }

    /// A far constant has gone into the pointer or into its 32-bit index, so it is taken out of those too.
    fn bytes(&mut self, address: Value, length: u64) -> Option<ByteSpan> {
        let outer = self.displace(address);
        let (sum, whole) = (&self.body[outer.base], ByteSpan::new(outer.base.as_u32(), outer.offset, length));
        let (Op::PtrAdd, &[pointer, extended]) = (sum.op, &sum.args[..]) else { return whole };
        let (Op::ZExt, &[index]) = (self.body[extended].op, &self.body[extended].args[..]) else { return whole };
        let (pointer, inner) = (self.displace(pointer), self.displace(index));
        let cannot_wrap =
            self.body[index].bits == 32 && (1..1 << 31).contains(&inner.offset) && self.fits_in(inner.base, 31, false);
        let (index, offset) = if cannot_wrap { (inner.base, inner.offset) } else { (index, 0) };
        let base = self.base_of([pointer.base, index, index, index, index]);
        ByteSpan::new(base, outer.offset.checked_add(pointer.offset)?.checked_add(offset)?, length)
    }

    /// Goes by the largest value that each index can have.
    fn bounds(&self, mut address: Value, mut length: u64) -> Option<ByteSpan> {
        let mut start = 0i64;
        for _ in 0..MAX_STEPS {
            let displaced = self.displace(address);
            (address, start) = (displaced.base, start.checked_add(displaced.offset)?);
            let (Op::PtrAdd | Op::Add, &[a, b]) = (self.body[address].op, &self.body[address].args[..]) else { break };
            let Some((rest, index)) = [(a, b), (b, a)].into_iter().find(|&(_, index)| self.fits_in(index, 24, false))
            else {
                break;
            };
            (address, length) = (rest, length + self.known()[index].max.min((1 << 24) - 1));
        }
        ByteSpan::new(address.as_u32(), start, length)
    }
}
