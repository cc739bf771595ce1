//! Rebuilds addresses in the shapes that memory instructions take, so that accesses share their bases:
//! `PtrAdd(PtrAdd(uniform base, ZExt(32-bit offset)), constant)` wherever that is provably the same address.

mod far;
mod linear;
mod scalar;
mod strides;

use std::cell::OnceCell;

use rgc_ir::cfg::Cfg;
use rgc_ir::generic::lanes::{Variation, Variations};
use rgc_ir::generic::{AddressSpace, Body, Flags, Function, Inst, Intrinsic, KnownBits, Op, Value, low_mask};
use rgc_ir::{Block, Origin};
use rgc_isa::{Feature, Opcode};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{access_of, buffer_offset_position, split_offset};
use linear::{Sum, SumReader, Summand, SummandExtension, find_hidden_constants};

const MAX_OFFSET: u64 = u32::MAX as u64;
const MAX_USEFUL_ALIGN_LOG2: u32 = 4;

pub struct Addressing<'a> {
    body: &'a mut Body,
    function: &'a Function,
    cfg: &'a Cfg,
    known: &'a mut KnownBits,
    variations: &'a mut Variations,
    /// Where new instructions go, at the end.
    block: Block,
    origin: Origin,
    strides: strides::Strides,
    /// The parameters that accesses start from, each with its group if there is only one.
    roots: FxHashMap<Value, Option<usize>>,
}

/// The accesses whose addresses differ only by constants.
struct SharedBase {
    sum: Sum,
    /// What the shallow sums of these accesses would cost.
    cost_apart: u32,
    /// The group whose sum is this one's fully opened, and how much more this one is.
    expanded: Option<(usize, i64)>,
    /// Where the base was last built, and how much more than the sum it is. Only an expanded group has one.
    base: Option<(Value, Block, i64)>,
}

#[derive(Default)]
struct SharedBases {
    all: Vec<SharedBase>,
    numbers: FxHashMap<Sum, usize>,
}

impl SharedBases {
    fn number(&mut self, sum: Sum) -> usize {
        *self.numbers.entry(sum).or_insert_with_key(|sum| {
            self.all.push(SharedBase { sum: sum.clone(), cost_apart: 0, expanded: None, base: None });
            self.all.len() - 1
        })
    }
}

/// Both readings of one address, each as a group and a constant.
#[derive(Clone, Copy)]
struct Readings {
    shallow: (usize, i64),
    deep: (usize, i64),
}

struct Chosen<T> {
    block: Block,
    position: usize,
    detail: T,
}

/// Which argument is an address or a buffer offset worth rebuilding, and whether it is a pointer.
#[inline]
fn address_position(op: Op) -> Option<(usize, bool)> {
    match access_of(op).map(|access| access.space) {
        // Selection folds a constant into these only with the promises of the original sum.
        Some(AddressSpace::Flat | AddressSpace::Constant32) => None,
        Some(_) => Some((0, true)),
        None if matches!(op, Op::Intrinsic(Intrinsic::TransposingLoad(_))) => Some((0, true)),
        None if matches!(op, Op::Intrinsic(Intrinsic::FillLds(fill)) if !fill.from_buffer) => Some((0, true)),
        None => buffer_offset_position(op).map(|position| (position, false)),
    }
}

impl<'a> Addressing<'a> {
    pub fn new(
        body: &'a mut Body,
        cfg: &'a Cfg,
        function: &'a Function,
        known: &'a mut KnownBits,
        variations: &'a mut Variations,
    ) -> Self {
        Addressing {
            cfg,
            body,
            function,
            known,
            variations,
            block: Block::ENTRY,
            origin: Origin::UNKNOWN,
            strides: Default::default(),
            roots: Default::default(),
        }
    }

    pub fn share_bases(&mut self) {
        let (mut groups, plans) = self.plan();
        for &Chosen { detail: Readings { deep: (group, _), .. }, .. } in &plans {
            if let Some(root) = groups.all[group].sum.root.filter(|&root| self.body[root].op.is_leaf()) {
                let only = self.roots.entry(root).or_insert(Some(group));
                *only = only.filter(|&other| other == group);
            }
        }
        self.rewrite(plans, |this, user, Readings { shallow, deep }| {
            let pays = deep.0 == shallow.0 || this.cost(&groups.all[deep.0].sum) < groups.all[deep.0].cost_apart;
            let (group, offset) = if pays { deep } else { shallow };
            this.rebuild(user, &mut groups, group, offset);
        });
    }

    pub fn raise_alignments(&mut self) {
        for &value in self.body.blocks.values().flat_map(|data| &data.insts) {
            let inst = &mut self.body.insts[value];
            if let Op::Load(access) | Op::Store(access) = &mut inst.op {
                let known = self.known[inst.args[0]].trailing_zeros().min(MAX_USEFUL_ALIGN_LOG2);
                access.align_log2 = access.align_log2.max(known as u8);
            }
        }
    }

    /// The accesses for which `choose` gives something, in order.
    #[inline]
    fn find<T>(&self, mut choose: impl FnMut(Value, &Inst) -> Option<T>) -> Vec<Chosen<T>> {
        let mut chosen = Vec::new();
        let body = &*self.body;
        let is_access =
            |&value: &Value| matches!(body[value].op, Op::Load(_) | Op::Store(_) | Op::Atomic(..) | Op::Intrinsic(_));
        for (block, data) in &body.blocks {
            let mut rest = data.insts.iter();
            while let Some(&value) = rest.find(|value| is_access(value)) {
                let position = data.insts.len() - rest.len() - 1;
                chosen.extend(choose(value, &body[value]).map(|detail| Chosen { block, position, detail }));
            }
        }
        chosen
    }

    /// Shows each of them to `visit`, and puts what that builds before it.
    fn rewrite<T: Copy>(&mut self, chosen: Vec<Chosen<T>>, mut visit: impl FnMut(&mut Self, Value, T)) {
        for in_block in chosen.chunk_by(|a, b| a.block == b.block) {
            self.block = in_block[0].block;
            let insts = &mut self.body.blocks[self.block].insts;
            let (old, mut next) = (std::mem::replace(insts, Vec::with_capacity(insts.len() + 4 * in_block.len())), 0);
            for &Chosen { position, detail, .. } in in_block {
                self.body.blocks[self.block].insts.extend_from_slice(&old[next..position]);
                (self.origin, next) = (self.body[old[position]].origin, position);
                visit(self, old[position], detail);
            }
            self.body.blocks[self.block].insts.extend_from_slice(&old[next..]);
        }
    }

    fn plan(&self) -> (SharedBases, Vec<Chosen<Readings>>) {
        let hides_constant = OnceCell::new();
        let (mut groups, mut counted, mut readings) =
            (SharedBases::default(), FxHashSet::default(), FxHashMap::default());
        let plans = self.find(|_, user| {
            let (position, is_pointer) = address_position(user.op)?;
            let address = user.args[position];
            // A buffer's offset gives up a constant only where the sum is shown not to wrap.
            let (base, outer) = if is_pointer { split_offset(self.body, address) } else { (address, 0) };
            if self.body[base].op.is_leaf() {
                return None;
            }
            let may_wrap = matches!(user.op, Op::Intrinsic(Intrinsic::Buffer(_)));
            let [shallow, deep] = *readings.entry((base, is_pointer, may_wrap)).or_insert_with(|| {
                let hides_constant = hides_constant.get_or_init(|| find_hidden_constants(self.body));
                let reader = self.reader(hides_constant, Flags::all());
                let (mut shallow, mut deep) = reader.read_both_ways(base, is_pointer);
                if may_wrap
                    && let Some(wrapping) = reader.read_wrapping(base, deep.as_ref().map_or(&shallow, |deep| &deep.0))
                {
                    (shallow, deep) = (wrapping, None);
                }
                let shallow = (groups.number(shallow.0), shallow.1);
                let spares_work = deep.as_ref().is_some_and(|&(_, spares_work)| spares_work);
                let deep = deep.map_or(shallow, |((sum, offset), _)| (groups.number(sum), offset));
                if counted.insert((shallow.0, deep.0)) {
                    let cost = self.cost(&groups.all[shallow.0].sum);
                    groups.all[deep.0].cost_apart += cost + if spares_work { cost / 2 } else { 0 } + 1;
                }
                [shallow, deep]
            });
            let [shallow, deep] = [shallow, deep].map(|(group, offset)| (group, offset.wrapping_add(outer)));
            Some(Readings { shallow, deep })
        });
        (groups, plans)
    }

    /// Roughly the cycles that building the sum takes. Work in a loop counts more.
    fn cost(&self, sum: &Sum) -> u32 {
        let is_wide = sum.root.is_some_and(|root| self.body[root].bits == 64);
        let cost_of = |term: &Summand| {
            let variation = self.variations[term.value];
            let is_cheap = !is_wide || self.bound(term).is_some();
            (if is_cheap { 1 } else { 3 + u32::from(variation.is_divergent) }) << (3 * variation.level.min(3))
        };
        sum.terms.iter().map(cost_of).sum()
    }

    /// The largest magnitude of the term, if that fits in a 32-bit offset and its value is not negative.
    fn bound(&self, term: &Summand) -> Option<u64> {
        let max = match term.flipped {
            _ if term.added != 0 => low_mask(self.body[term.value].bits),
            0 => self.known[term.value].max,
            flipped => !self.known[term.value].zeros & low_mask(self.body[term.value].bits) | flipped,
        };
        let is_unsigned = term.extension != SummandExtension::Sign || term.flipped != 0;
        max.checked_mul(term.factor.unsigned_abs()).filter(|&bound| is_unsigned && bound <= MAX_OFFSET)
    }

    fn rebuild(&mut self, user: Value, groups: &mut SharedBases, group: usize, offset: i64) {
        let (position, is_pointer) = address_position(self.body[user].op).expect("it was planned");
        let old = self.body[user].args[position];
        let bits = self.body[old].bits;
        let is_private = access_of(self.body[user].op).is_some_and(|access| access.space == AddressSpace::Private);
        // The promises of the old sum let selection fold its constant.
        if is_private && offset == split_offset(self.body, old).1 && offset != 0 {
            return;
        }
        let wraps = groups.all[group].sum.may_wrap;
        let is_positive = |term: &Summand| wraps || term.factor > 0 && term.extension == SummandExtension::Zero;
        if !is_pointer && (offset < 0 || !groups.all[group].sum.terms.iter().all(is_positive)) {
            return;
        }
        let (expanded, excess) = self.expanded(groups, group, bits);
        let is_usable = |&(_, block, bias): &(Value, Block, i64)| {
            self.cfg.dominators.dominates(block, self.block) && (is_pointer || offset.wrapping_add(excess) >= bias)
        };
        let (base, _, bias) = groups.all[expanded].base.filter(is_usable).unwrap_or_else(|| {
            let sum = &groups.all[group].sum;
            let (base, bias) = if bits == 64 { self.build_wide(sum) } else { (self.build_narrow(sum), 0) };
            *groups.all[expanded].base.insert((base, self.block, excess.wrapping_add_unsigned(bias)))
        });
        let offset = offset.wrapping_add(excess).wrapping_sub(bias);
        let address = self.with_constant(if is_pointer { Op::PtrAdd } else { Op::Add }, base, offset);
        if !is_pointer && !wraps && address != base {
            self.body[address].flags = Flags::NUW;
        }
        self.body[user].args[position] = address;
    }

    fn reader<'r>(&'r self, hides_constant: &'r [bool], trusted: Flags) -> SumReader<'r> {
        SumReader { body: self.body, known: self.known, variations: self.variations, hides_constant, trusted }
    }

    fn expanded(&self, groups: &mut SharedBases, group: usize, bits: u32) -> (usize, i64) {
        groups.all[group].expanded.unwrap_or_else(|| {
            let (sum, excess) = self.reader(&[], Flags::empty()).expand(&groups.all[group].sum, bits);
            let expanded = (groups.number(sum), excess);
            *groups.all[group].expanded.insert(expanded)
        })
    }

    fn build_narrow(&mut self, sum: &Sum) -> Value {
        let offset = self.add_up(&sum.terms, 0);
        match sum.root {
            Some(root) if sum.terms.is_empty() => root,
            Some(root) => self.emit(Op::PtrAdd, 32, &[root, offset]),
            None => offset,
        }
    }

    /// The terms that can be added up in 32 bits, and the others.
    fn partition(&self, sum: &Sum) -> (SmallVec<[Summand; 4]>, SmallVec<[Summand; 4]>) {
        let mut terms = sum.terms.clone();
        terms.sort_by_key(|term| !self.variations[term.value].is_divergent);
        let mut room = MAX_OFFSET;
        terms.into_iter().partition(|term| {
            self.bound(term).and_then(|bound| room.checked_sub(bound)).map(|left| room = left).is_some()
        })
    }

    /// Also gives what was added to the 32-bit terms so that their sum is never negative.
    fn build_wide(&mut self, sum: &Sum) -> (Value, u64) {
        let root = sum.root.expect("a 64-bit address is a pointer");
        let (small, large) = self.partition(sum);
        let bias = small.iter().filter(|term| term.factor < 0).filter_map(|term| self.bound(term)).sum();
        let is_divergent = |value: Value| self.variations[value].is_divergent;
        let is_base_uniform = !is_divergent(root) && !large.iter().any(|term| is_divergent(term.value));
        if is_base_uniform && self.splits(root, &small, &large) {
            return (self.build_split(root, &small, &large[0], bias), bias);
        }
        let (root, mut addends) = match is_base_uniform && !large.is_empty() {
            true => (self.build_uniform(root, &large), SmallVec::<[Value; 4]>::new()),
            false => (root, large.iter().map(|term| self.build_term(term, 64)).collect()),
        };
        if !small.is_empty() {
            let offset = self.add_up(&small, bias);
            addends.push(self.emit(Op::ZExt, 64, &[offset]));
        }
        addends.sort_by_key(|&addend| self.variations[addend]);
        (addends.into_iter().fold(root, |base, addend| self.emit(Op::PtrAdd, 64, &[base, addend])), bias)
    }

    /// Whether the one large term, which is uniform, has a low dword that the small ones can join without a carry. Then
    /// each pointer takes one scalar addition, not two.
    fn splits(&self, root: Value, small: &[Summand], large: &[Summand]) -> bool {
        let (target, [term]) = (&self.function.target, large) else { return false };
        let is_shift = term.factor.count_ones() == 1 && term.factor.trailing_zeros() < 32;
        let is_plain = self.body[term.value].bits == 32 && term.flipped | term.added == 0;
        let zeros = (self.known[term.value].trailing_zeros() + term.factor.trailing_zeros()).min(32);
        let span: u64 = small.iter().filter_map(|term| self.bound(term)).sum();
        is_shift
            && is_plain
            && span >> zeros == 0
            && self.variations[term.value].level == 0
            // With other users, its low dword would have to be copied.
            && self.roots.get(&root).is_some_and(Option::is_some)
            && target.has(Feature::GlobalInstructions)
            && (small.is_empty() || !target.supports(Opcode::S_ADD_NC_U64))
    }

    fn build_split(&mut self, root: Value, small: &[Summand], large: &Summand, bias: u64) -> Value {
        let whole = self.build_term(large, 64);
        let [mut low, high] = [0, 32].map(|offset| self.emit(Op::Extract(offset), 32, &[whole]));
        if !small.is_empty() {
            let offset = self.add_up(small, bias);
            low = self.emit(Op::Add, 32, &[offset, low]);
        }
        let zero = self.body.constant(0, 32);
        self.known.record(self.body, self.function, zero);
        let addends = [self.emit(Op::Concat, 64, &[zero, high]), self.emit(Op::ZExt, 64, &[low])];
        addends.into_iter().fold(root, |base, addend| self.emit(Op::PtrAdd, 64, &[base, addend]))
    }

    /// A 32-bit sum in which what varies least comes first. Terms that vary alike share one shift.
    fn add_up(&mut self, terms: &[Summand], start: u64) -> Value {
        let mut terms: SmallVec<[(Variation, Summand); 4]> =
            terms.iter().map(|&term| (self.variations[term.value], term)).collect();
        terms.sort_unstable();
        let mut total = (start != 0).then(|| self.body.constant(start, 32));
        for alike in terms.chunk_by(|a, b| a.0.level == b.0.level) {
            let shift = alike.iter().map(|(_, term)| term.factor.trailing_zeros()).min().unwrap_or(0).min(31);
            let part = alike.iter().fold(None, |part, (_, term)| {
                let scaled = self.build_term(&Summand { factor: term.factor >> shift, ..*term }, 32);
                Some(self.accumulate(part, scaled))
            });
            let part = self.with_constant(Op::Shl, part.expect("a chunk is not empty"), shift.into());
            total = Some(self.accumulate(total, part));
        }
        total.unwrap_or_else(|| self.body.constant(0, 32))
    }

    fn accumulate(&mut self, total: Option<Value>, addend: Value) -> Value {
        total.map_or(addend, |total| self.emit(Op::Add, 32, &[total, addend]))
    }

    fn build_term(&mut self, term: &Summand, bits: u32) -> Value {
        let value = self.with_constant(Op::Xor, term.value, term.flipped as i64);
        let value = self.with_constant(Op::Add, value, term.added as i64);
        let from = self.body[value].bits;
        if (from, bits) == (32, 64)
            && term.factor.count_ones() == 1
            && !self.variations[value].is_divergent
            && let shift @ 1..32 = term.factor.trailing_zeros()
        {
            // Two scalar shifts need no aligned pair to extend into.
            let low = self.with_constant(Op::Shl, value, shift.into());
            let down = if term.extension == SummandExtension::Sign { Op::AShr } else { Op::LShr };
            let high = self.with_constant(down, value, (32 - shift).into());
            return self.emit(Op::Concat, 64, &[low, high]);
        }
        let value = match term.extension {
            _ if from == bits => value,
            _ if from > bits => self.emit(Op::Extract(0), bits, &[value]),
            SummandExtension::Sign => self.emit(Op::SExt, bits, &[value]),
            _ => self.emit(Op::ZExt, bits, &[value]),
        };
        match term.factor {
            factor if factor.count_ones() == 1 => self.with_constant(Op::Shl, value, factor.trailing_zeros().into()),
            factor => self.with_constant(Op::Mul, value, factor),
        }
    }

    /// For operations that leave a value alone when the constant is zero.
    fn with_constant(&mut self, op: Op, value: Value, constant: i64) -> Value {
        let bits = self.body[value].bits;
        if constant == 0 {
            return value;
        }
        let constant = self.body.constant(constant as u64, if op == Op::Shl { 32 } else { bits });
        self.known.record(self.body, self.function, constant);
        self.emit(op, bits, &[value, constant])
    }

    fn emit(&mut self, op: Op, bits: u32, args: &[Value]) -> Value {
        let inst = Inst { origin: self.origin, ..Inst::new(op, bits, args) };
        let value = self.body.append(self.block, inst);
        self.known.record(self.body, self.function, value);
        self.variations.set(value, self.variations.of_all(args));
        value
    }
}
