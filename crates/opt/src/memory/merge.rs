//! Merges neighbouring loads and stores within a block, and forwards stored values to loads.
//!
//! A merged load stands where the first of its parts did, and a merged store where the last did.

use rgc_ir::Block;
use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{
    AccessFlags, AddressSpace, AliasTag, Args, Body, BufferLayout, BufferOp, Effect, Flags, Function, Inst, Interface,
    Intrinsic, KnownBits, Op, Transfer, Value, sign_extend,
};
use rgc_isa::Feature;

use super::alias::{Aliases, Footprint, Touch};
use super::{access_of, buffer_offset_position, split_offset};
use crate::mobility::is_unchanging_load;

const MAX_OPEN_RUNS: usize = 24;
const MAX_RUN_LENGTH: usize = 128;
/// The bits of a buffer instruction's cache policy that ask for swizzling, before and from gfx12.
const SWIZZLED: u64 = 1 << 3 | 1 << 6;
const BUFFER_DATA: usize = 6;

/// What the accesses of a run have in common.
#[derive(Clone, Copy, PartialEq)]
struct Stream {
    base: Option<Value>,
    buffer: Option<Buffer>,
    space: AddressSpace,
    is_nontemporal: bool,
    is_invariant: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Buffer {
    descriptor: Value,
    policy: Value,
    index: Option<Value>,
    scalar_offset: Option<Value>,
}

#[derive(Clone, Copy)]
struct RunMember {
    inst: Value,
    position: usize,
    start: i64,
    end: i64,
    /// What a store writes.
    data: Option<Value>,
}

impl RunMember {
    fn overlaps(&self, other: &RunMember) -> bool {
        self.start < other.end && other.start < self.end
    }
}

struct Run {
    stream: Stream,
    /// With a tag that is true of all its accesses.
    footprint: Footprint,
    /// It has stayed open past an access that only the tags tell from it, so one with another tag cannot join.
    rests_on_tag: bool,
    members: Vec<RunMember>,
    /// In a run of loads, the stores to the same stream since it began.
    stores: Vec<RunMember>,
}

struct AccessMerger<'a> {
    body: &'a mut Body,
    function: &'a Function,
    aliases: Aliases<'a>,
    known: &'a KnownBits,
    variations: &'a mut Variations,
    open: Vec<Run>,
    /// New instructions, each with the position of the one that it goes before.
    added: Vec<(usize, Value)>,
    removed: Vec<usize>,
    has_forwarded: bool,
}

/// Returns whether any load was replaced by a stored value.
pub fn merge_accesses(
    body: &mut Body,
    interface: &Interface,
    function: &Function,
    known: &KnownBits,
    variations: &mut Variations,
) -> bool {
    let (open, added, removed, has_forwarded) = Default::default();
    let aliases = Aliases::new(interface, function);
    let mut merger = AccessMerger { body, function, aliases, known, variations, open, added, removed, has_forwarded };
    let mut touching = Vec::new();
    for block in merger.body.blocks.keys() {
        let (loads, stores) = merger.survey(block, &mut touching);
        if loads > 0
            && loads + stores > 1
            && merger.merge_block(block, &touching, AccessMerger::visit_for_loads)
            && stores > 1
        {
            merger.survey(block, &mut touching);
        }
        if stores > 1 {
            merger.merge_block(block, &touching, AccessMerger::visit_for_stores);
        }
    }
    merger.has_forwarded
}

impl AccessMerger<'_> {
    /// Lists the positions of the instructions that have to do with memory, and counts those that read and that write.
    fn survey(&self, block: Block, touching: &mut Vec<usize>) -> (usize, usize) {
        let (mut loads, mut stores) = (0, 0);
        touching.clear();
        for (position, &value) in self.body.blocks[block].insts.iter().enumerate() {
            let op = &self.body[value].op;
            match op.effect() {
                Effect::Writes => {
                    stores += usize::from(matches!(op, Op::Store(_) | Op::Intrinsic(Intrinsic::Buffer(_))))
                }
                effect if effect == Effect::Reads || matches!(op, Op::Intrinsic(Intrinsic::ScalarBufferLoad)) => {
                    loads += 1
                }
                _ => continue,
            }
            touching.push(position);
        }
        (loads, stores)
    }

    /// Returns whether positions have changed.
    fn merge_block(
        &mut self,
        block: Block,
        touching: &[usize],
        visit: fn(&mut Self, Touch, Option<(Stream, RunMember)>),
    ) -> bool {
        for &position in touching {
            let value = self.body.blocks[block].insts[position];
            let touch = match &self.body[value] {
                Inst { op: Op::Intrinsic(Intrinsic::ScalarBufferLoad), .. } => Touch::Reads(Footprint::ANY),
                inst => self.aliases.touch(self.body, inst),
            };
            if !matches!(touch, Touch::Nothing) {
                visit(self, touch, self.describe(value, position));
            }
        }
        self.close_where(|_| true);
        let is_edited = !self.added.is_empty();
        if is_edited {
            self.apply_edits(block);
        }
        is_edited
    }

    fn apply_edits(&mut self, block: Block) {
        self.added.sort_by_key(|&(position, _)| position);
        self.removed.sort_unstable();
        let old = &self.body.blocks[block].insts;
        let (mut insts, mut removed) =
            (Vec::with_capacity(old.len() + self.added.len()), self.removed.drain(..).peekable());
        let mut next = 0;
        for (position, value) in
            self.added.drain(..).map(|(position, value)| (position, Some(value))).chain([(old.len(), None)])
        {
            while let Some(gone) = removed.next_if(|&gone| gone < position) {
                insts.extend_from_slice(&old[next..gone]);
                next = gone + 1;
            }
            insts.extend_from_slice(&old[next..position]);
            insts.extend(value);
            next = position;
        }
        drop(removed);
        self.body.blocks[block].insts = insts;
    }

    fn describe(&self, value: Value, position: usize) -> Option<(Stream, RunMember)> {
        let inst = &self.body[value];
        let args = &inst.args;
        let (space, flags, buffer, data) = match inst.op {
            Op::Load(access) | Op::Store(access) if access.is_simple() => {
                (access.space, access.flags, None, args.get(1))
            }
            Op::Intrinsic(Intrinsic::ScalarBufferLoad) => {
                let buffer = Buffer { descriptor: args[0], policy: args[2], index: None, scalar_offset: None };
                (AddressSpace::Constant, AccessFlags::INVARIANT, Some(buffer), None)
            }
            Op::Intrinsic(Intrinsic::Buffer(op)) => {
                (AddressSpace::BufferResource, op.access, Some(self.describe_buffer(inst, op)?), args.get(BUFFER_DATA))
            }
            _ => return None,
        };
        let bits = data.map_or(inst.bits, |&data| self.body[data].bits);
        let (base, start) = self.split(args[buffer_offset_position(inst.op).unwrap_or(0)], buffer.is_some());
        if (buffer.is_some() && (start < 0 || start % 4 != 0 || !bits.is_multiple_of(32)))
            || start.unsigned_abs() > 1 << 48
        {
            return None;
        }
        let stream = Stream {
            base,
            buffer,
            space,
            is_nontemporal: flags.contains(AccessFlags::NONTEMPORAL),
            is_invariant: flags.contains(AccessFlags::INVARIANT),
        };
        Some((
            stream,
            RunMember { inst: value, position, start, end: start + i64::from(bits / 8), data: data.copied() },
        ))
    }

    fn describe_buffer(&self, inst: &Inst, op: BufferOp) -> Option<Buffer> {
        let [descriptor, index, _, scalar_offset, _, policy, ..] = inst.args[..] else { return None };
        // A converting access is in or out of bounds as a whole, so a merged one could lose components.
        let is_plain = op.layout == BufferLayout::Bytes
            && matches!(op.transfer, Transfer::Load | Transfer::Store)
            && !(op.status || op.d16 || op.access.contains(AccessFlags::VOLATILE));
        let (index, scalar_offset) = (op.indexed.then_some(index), Some(scalar_offset));
        let is_linear = self.body.as_constant(policy)? & SWIZZLED == 0;
        (is_plain && is_linear).then_some(Buffer { descriptor, policy, index, scalar_offset })
    }

    fn split(&self, address: Value, is_buffer: bool) -> (Option<Value>, i64) {
        let inst = &self.body[address];
        match inst.op {
            Op::Const(constant) => (None, constant as i64),
            Op::Add if is_buffer && let Some(offset) = self.body.as_constant(inst.args[1]) => {
                (Some(inst.args[0]), sign_extend(offset, 32))
            }
            _ => {
                let (base, offset) = split_offset(self.body, address);
                (Some(base), offset)
            }
        }
    }

    fn visit_for_loads(&mut self, touch: Touch, access: Option<(Stream, RunMember)>) {
        if let (Touch::Reads(own) | Touch::Writes(own), Some((stream, _))) = (touch, access) {
            let tag = own.referent.tag;
            self.close_where(|run| run.rests_on_tag && run.stream == stream && run.footprint.referent.tag != tag);
        }
        match (touch, access) {
            (Touch::Reads(_), None) => {}
            (Touch::Reads(footprint), Some((stream, load))) => {
                let run = self.open.iter().find(|run| run.stream == stream);
                match run.and_then(|run| run.stores.iter().rfind(|store| store.overlaps(&load))) {
                    // A buffer drops a store that is out of bounds.
                    Some(&store) if store.start <= load.start && load.end <= store.end && stream.buffer.is_none() => {
                        self.has_forwarded = true;
                        return self.read_from(load, store.data.expect("a store has data"), store.start);
                    }
                    Some(_) => self.close_where(|run| run.stream == stream),
                    None => {}
                }
                self.run_for(stream, footprint).members.push(load);
            }
            (Touch::Writes(footprint), _) => {
                let stream = access.map(|(stream, _)| stream);
                self.close_where(|run| {
                    if run.stream.is_invariant || Some(run.stream) == stream {
                        return false;
                    }
                    let untagged_overlap = run.footprint.untagged().may_overlap(footprint);
                    run.rests_on_tag |= untagged_overlap;
                    untagged_overlap && run.footprint.may_overlap(footprint)
                });
                if let Some((stream, store)) = access {
                    self.run_for(stream, footprint).stores.push(store);
                }
            }
            _ => self.close_where(|_| true),
        }
    }

    fn visit_for_stores(&mut self, touch: Touch, access: Option<(Stream, RunMember)>) {
        let (Touch::Reads(footprint) | Touch::Writes(footprint)) = touch else { return self.close_where(|_| true) };
        self.close_where(|run| match access {
            Some((stream, _)) if stream.is_invariant => false,
            Some((stream, member)) if stream == run.stream => run.members.iter().any(|store| store.overlaps(&member)),
            _ => run.footprint.may_overlap(footprint),
        });
        if let (Touch::Writes(_), Some((stream, store))) = (touch, access) {
            self.run_for(stream, footprint).members.push(store);
        }
    }

    fn run_for(&mut self, stream: Stream, footprint: Footprint) -> &mut Run {
        let found = self.open.iter().position(|run| run.stream == stream);
        let is_full = |run: &Run| run.members.len() + run.stores.len() >= MAX_RUN_LENGTH;
        match found {
            Some(index) if !is_full(&self.open[index]) => {
                let run = &mut self.open[index];
                run.footprint.referent = run.footprint.referent.join(footprint.referent);
                return run;
            }
            Some(index) => self.close(index),
            None if self.open.len() == MAX_OPEN_RUNS => self.close(0),
            None => {}
        }
        self.open.push(Run { stream, footprint, rests_on_tag: false, members: Vec::new(), stores: Vec::new() });
        self.open.last_mut().unwrap()
    }

    fn close_where(&mut self, condition: impl Fn(&mut Run) -> bool) {
        for index in (0..self.open.len()).rev() {
            if condition(&mut self.open[index]) {
                self.close(index);
            }
        }
    }

    fn close(&mut self, index: usize) {
        let Run { stream, mut members, .. } = self.open.remove(index);
        members.sort_unstable_by_key(|member| (member.start, member.position));
        let mut rest = &members[..];
        while rest.len() > 1 {
            let (count, end) = self.longest_piece(stream, rest);
            if count > 1 {
                self.merge(stream, &rest[..count], end);
            }
            rest = &rest[count..];
        }
    }

    /// How many of the first members one access can serve, and where that ends.
    fn longest_piece(&self, stream: Stream, members: &[RunMember]) -> (usize, i64) {
        let first = members[0];
        let align_log2 = self.alignment(stream, first);
        let is_scalar = self.is_scalar(stream, first);
        let target = &self.function.target;
        let takes_any_alignment = match stream.space {
            AddressSpace::Global | AddressSpace::Constant => {
                !is_scalar && self.function.attributes.unaligned_access && target.has(Feature::GlobalInstructions)
            }
            _ => false,
        };
        let most = match stream.space {
            _ if is_scalar => 64,
            AddressSpace::Lds if align_log2 < 3 => 8,
            _ => 16,
        };
        // Scalar loads from a buffer cannot fault, so they may cover a dword that nobody reads, as after a `vec3`.
        let slack = if is_scalar && stream.buffer.is_some() { 4 } else { 0 };
        let (mut best, mut end) = ((1, first.end), first.end);
        for (index, member) in members.iter().enumerate().skip(1) {
            if member.start > end + slack
                || member.end - first.start > most
                || self.may_wrap_between(stream, first, *member)
            {
                break;
            }
            end = end.max(member.end);
            let size = (end - first.start) as u64;
            let has_instruction = size.is_power_of_two()
                || size > 8 && (size + slack as u64).is_power_of_two()
                || size == 12 && !is_scalar && (stream.space != AddressSpace::Lds || align_log2 >= 4);
            if end == first.end || has_instruction && (takes_any_alignment || align_log2 >= size.ilog2().min(2)) {
                best = (index + 1, end);
            }
        }
        best
    }

    /// A buffer's offsets wrap round at 32 bits, so one that is out of bounds may have a neighbour within. The dwords of
    /// a single access do not wrap.
    fn may_wrap_between(&self, stream: Stream, first: RunMember, later: RunMember) -> bool {
        let inst = &self.body[later.inst];
        let (Some(base), Some(position)) = (stream.base, buffer_offset_position(inst.op)) else { return false };
        let known = self.known[base];
        let carries = (first.start ^ later.start) >> known.trailing_zeros().min(32) != 0;
        carries
            && known.max.saturating_add(later.start as u64) > u32::MAX.into()
            && !self.body[inst.args[position]].flags.contains(Flags::NUW)
    }

    fn is_scalar(&self, stream: Stream, member: RunMember) -> bool {
        let inst = &self.body[member.inst];

        let may_be = inst.op == Op::Intrinsic(Intrinsic::ScalarBufferLoad) || is_unchanging_load(inst.op);
        may_be && self.alignment(stream, member) >= 2 && !self.variations.of_all(&inst.args).is_divergent
    }

    fn alignment(&self, stream: Stream, member: RunMember) -> u32 {
        let of_base = stream.base.map_or(u32::MAX, |base| self.known[base].trailing_zeros());
        match access_of(self.body[member.inst].op) {
            Some(access) => of_base.min(member.start.trailing_zeros()).min(6).max(access.align_log2.into()),
            None => 2,
        }
    }

    fn merge(&mut self, stream: Stream, members: &[RunMember], end: i64) {
        let first = members[0];
        let bits = (end - first.start) as u32 * 8;
        let positions = members.iter().map(|member| member.position);
        let position = if first.data.is_some() { positions.max() } else { positions.min() }.unwrap();
        let mut merged = self.body[first.inst].clone();
        if let Op::Load(access) | Op::Store(access) = &mut merged.op {
            access.align_log2 = self.alignment(stream, first) as u8;
            for other in members.iter().filter_map(|member| access_of(self.body[member.inst].op)) {
                access.flags &= other.flags;
            }
        }
        merged.flags = Flags::empty();
        let tags = members.iter().map(|member| self.body.alias_tag(&self.body[member.inst]));
        let tag = tags.reduce(AliasTag::join).expect("there are several");
        if first.data.is_some() {
            let parts: Args = members.iter().filter_map(|member| member.data).collect();
            *merged.args.last_mut().unwrap() = self.add(position, Inst::new(Op::Concat, bits, &parts));
            let wide = self.add(position, merged);
            self.body.set_alias_tag(wide, tag);
            self.removed.extend(members.iter().map(|member| member.position));
            return;
        }
        let address = &mut merged.args[buffer_offset_position(merged.op).unwrap_or(0)];
        if position != first.position && stream.base.is_some_and(|base| base != *address) {
            *address = self.add(position, self.body[*address].clone());
        }
        let wide = self.add(position, Inst { bits, ..merged });
        self.body.set_alias_tag(wide, tag);
        for &member in members {
            self.read_from(member, wide, first.start);
        }
    }

    fn add(&mut self, position: usize, inst: Inst) -> Value {
        let variation = self.variations.of_all(&inst.args);
        let value = self.body.insts.push(inst);
        self.variations.set(value, variation);
        self.added.push((position, value));
        value
    }

    /// Turns a load into a part of `source`, which holds the memory from `start` on.
    fn read_from(&mut self, load: RunMember, source: Value, start: i64) {
        let inst = &mut self.body[load.inst];
        inst.op = Op::Extract((load.start - start) as u32 * 8);
        (inst.args, inst.tag) = (Args::from_slice(&[source]), None.into());
    }
}
