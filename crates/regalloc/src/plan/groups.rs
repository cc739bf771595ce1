//! Groups of values that keep fixed distances from each other, and so need no copies between them.
//!
//! Most values never join one. Such a loose value stands for itself, and its live range is all there is to know.

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Slot, Temp};

use crate::liveness::{LivePosition, LiveSpan, Liveness};
use crate::recycled::{Recycled, recyclable};

/// Two groups are not joined into one that is wider than this and than both.
const MAX_GROWTH: i16 = 16;

/// A value or a group. The values come first, by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupId(u32);

impl GroupId {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Temp> for GroupId {
    #[inline]
    fn from(temp: Temp) -> Self {
        GroupId(temp.as_u32())
    }
}

/// A column of a group, or a loose value with column 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupColumn {
    pub group: GroupId,
    pub column: i16,
}

impl GroupColumn {
    #[inline]
    pub fn plus(self, columns: i16) -> Self {
        GroupColumn { column: self.column + columns, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Piece {
    pub column: i16,
    pub span: LiveSpan,
}

/// Column `column` needs a register whose number is a multiple of 2 to the power of `log2`.
#[derive(Clone, Copy, Default)]
pub struct GroupAlignment {
    pub column: i16,
    pub log2: u8,
}

impl GroupAlignment {
    #[inline]
    pub fn new(column: i16, align: u8) -> Self {
        GroupAlignment { column, log2: align.trailing_zeros() as u8 }
    }

    /// Whether both can hold.
    #[inline]
    pub fn allows(self, other: Self) -> bool {
        (other.column - self.column).trailing_zeros() >= other.log2.min(self.log2).into()
    }
}

#[derive(Clone, Copy)]
struct GroupRecord {
    /// Its pieces and the room after them, in [`ValueGroups::pieces`].
    first: u32,
    len: u32,
    capacity: u32,
    alignment: GroupAlignment,
}

recyclable!(GroupColumn, Option<GroupColumn>, Piece, GroupRecord);

#[derive(Clone, Copy)]
pub struct ValueGroup<'a> {
    /// Sorted, and disjoint within a column.
    pub pieces: &'a [Piece],
    pub alignment: GroupAlignment,
}

impl ValueGroup<'_> {
    #[inline]
    pub fn first_column(&self) -> i16 {
        self.pieces.first().map_or(0, |piece| piece.column)
    }

    #[inline]
    fn last_column(&self) -> i16 {
        self.pieces.last().map_or(0, |piece| piece.column)
    }

    #[inline]
    pub fn width(&self) -> i16 {
        self.last_column() - self.first_column() + 1
    }

    pub fn hull(&self) -> LiveSpan {
        let spans = self.pieces.iter().map(|piece| piece.span);
        spans.reduce(|a, b| LiveSpan { start: a.start.min(b.start), end: a.end.max(b.end) }).unwrap_or_default()
    }

    /// The first piece that is not wholly before `piece`.
    #[inline]
    fn search(&self, piece: Piece) -> usize {
        let is_before = |known: &Piece| (known.column, known.span.end) <= (piece.column, piece.span.start);
        match self.pieces.last() {
            Some(last) if !is_before(last) => self.pieces.partition_point(is_before),
            _ => self.pieces.len(),
        }
    }

    #[inline]
    fn overlaps(&self, piece: Piece) -> bool {
        let next = self.pieces.get(self.search(piece));
        next.is_some_and(|next| next.column == piece.column && next.span.start < piece.span.end)
    }

    pub fn is_taken(&self, column: i16, at: LivePosition) -> bool {
        self.overlaps(Piece { column, span: LiveSpan { start: at, end: at + 1 } })
    }

    /// Whether it may grow to cover these columns, for a group of `width` or an operand that is so wide.
    #[inline]
    fn may_cover(&self, first: i16, last: i16, width: i16) -> bool {
        self.last_column().max(last) - self.first_column().min(first) < MAX_GROWTH.max(width).max(self.width())
    }
}

pub struct ValueGroups {
    /// A union-find forest with distances.
    parents: Recycled<GroupColumn>,
    value_count: u32,
    records: Recycled<GroupRecord>,
    pieces: Recycled<Piece>,
}

impl ValueGroups {
    /// All values are loose. `candidates` of them are of the bank.
    pub fn new(value_count: usize, candidates: usize) -> Self {
        let mut parents = Recycled::with_capacity(value_count + candidates);
        parents.extend((0..value_count as u32).map(|member| GroupColumn { group: GroupId(member), column: 0 }));
        ValueGroups {
            parents,
            value_count: value_count as u32,
            records: Recycled::with_capacity(candidates),
            pieces: Recycled::with_capacity(2 * candidates),
        }
    }

    pub fn member_count(&self) -> usize {
        self.parents.len()
    }

    /// The groups that have not joined others.
    pub fn roots(&self) -> impl Iterator<Item = GroupId> {
        let members = (self.value_count..self.parents.len() as u32).map(GroupId);
        members.filter(|&member| self.parents[member.index()].group == member)
    }

    #[inline]
    pub fn loose_value(&self, member: GroupId) -> Option<Temp> {
        (member.0 < self.value_count).then(|| Temp::from_u32(member.0))
    }

    #[inline]
    fn record(&mut self, group: GroupId) -> &mut GroupRecord {
        &mut self.records[(group.0 - self.value_count) as usize]
    }

    /// It must be no loose value.
    #[inline]
    pub fn get(&self, group: GroupId) -> ValueGroup<'_> {
        let GroupRecord { first, len, alignment, .. } = self.records[(group.0 - self.value_count) as usize];
        ValueGroup { pieces: &self.pieces[first as usize..][..len as usize], alignment }
    }

    #[inline]
    pub fn find(&self, member: impl Into<GroupId>) -> GroupColumn {
        self.refresh(self.parents[member.into().index()])
    }

    /// Where a place is now that its group may have joined others.
    #[inline]
    pub fn refresh(&self, mut place: GroupColumn) -> GroupColumn {
        loop {
            let parent = self.parents[place.group.index()];
            if parent.group == place.group {
                return place;
            }
            place = parent.plus(place.column);
        }
    }

    /// Where the tuple starts, if it is all values that lie side by side in one group.
    #[inline]
    pub fn find_run(&self, slots: &[Slot]) -> Option<GroupColumn> {
        let parent = |slot: &Slot| slot.temp().map(|temp| self.parents[temp.index()]);
        let first = parent(&slots[0])?;
        let is_run = slots.iter().zip(0..).all(|(slot, offset)| parent(slot) == Some(first.plus(offset)));
        is_run.then(|| self.refresh(first))
    }

    /// Ends the group whose pieces were pushed from `first` on.
    #[inline]
    fn close(&mut self, first: usize, alignment: GroupAlignment) -> GroupColumn {
        let (place, len) = (self.next_place(), (self.pieces.len() - first) as u32);
        self.parents.push(place);
        self.records.push(GroupRecord { first: first as u32, len, capacity: len, alignment });
        place
    }

    #[inline]
    fn next_place(&self) -> GroupColumn {
        GroupColumn { group: GroupId(self.parents.len() as u32), column: 0 }
    }

    #[inline(always)]
    fn push_value(&mut self, live: &Liveness, temp: Temp, place: GroupColumn) {
        self.parents[temp.index()] = place;
        match *live.spans(temp) {
            [span] => self.pieces.push(Piece { column: place.column, span }),
            ref spans => self.pieces.extend(spans.iter().map(|&span| Piece { column: place.column, span })),
        }
    }

    /// Room for an operand that is put together from copies.
    pub fn add_empty(&mut self) -> GroupColumn {
        self.close(self.pieces.len(), GroupAlignment::default())
    }

    /// Gives a loose value a group of its own.
    #[inline]
    pub fn adopt(&mut self, live: &Liveness, place: GroupColumn) -> GroupColumn {
        let Some(temp) = self.loose_value(place.group) else { return place };
        let first = self.pieces.len();
        self.push_value(live, temp, self.next_place());
        self.close(first, GroupAlignment::default()).plus(place.column)
    }

    /// Whether the tuple is all loose values, none of them twice.
    #[inline]
    pub fn are_all_loose(&self, slots: &[Slot]) -> bool {
        slots.iter().enumerate().all(|(offset, slot)| {
            slot.temp().is_some_and(|temp| {
                self.parents[temp.index()].group == temp.into()
                    && slots[..offset].iter().all(|it| it.temp() != Some(temp))
            })
        })
    }

    /// Makes a group of an operand whose values are loose and distinct, and returns the place of its first dword.
    #[inline]
    pub fn join_fresh(&mut self, live: &Liveness, slots: &[Slot], align: u8) -> GroupColumn {
        let (first, room) = (self.pieces.len(), self.next_place());
        for (slot, column) in slots.iter().zip(0..) {
            if let Some(temp) = slot.temp() {
                self.push_value(live, temp, GroupColumn { column, ..room });
            }
        }
        self.close(first, GroupAlignment::new(0, align))
    }

    #[inline]
    pub fn align(&mut self, group: GroupId, alignment: GroupAlignment) {
        let known = &mut self.record(group).alignment;
        if alignment.log2 > known.log2 {
            *known = alignment;
        }
    }

    /// Takes the first position off the piece that starts at `start`, but leaves it one.
    pub fn delay(&mut self, place: GroupColumn, start: LivePosition) {
        let index = self.get(place.group).search(Piece { column: place.column, span: LiveSpan { start, end: start } });
        let first = self.record(place.group).first as usize;
        let span = &mut self.pieces[first + index].span;
        *span = LiveSpan { start: start + 1, end: span.end.max(start + 2) };
    }

    /// Takes `last` off the piece that ends with it, unless that is all of it.
    pub fn release(&mut self, place: GroupColumn, last: LivePosition) {
        let piece = Piece { column: place.column, span: LiveSpan { start: last, end: last + 1 } };
        let (index, GroupRecord { first, len, .. }) = (self.get(place.group).search(piece), *self.record(place.group));
        if let Some(Piece { column, span }) = self.pieces[first as usize..][..len as usize].get_mut(index)
            && (*column, span.end) == (place.column, last + 1)
            && span.start < last
        {
            span.end = last;
        }
    }

    /// Adds a piece that overlaps none.
    #[inline]
    pub fn add(&mut self, group: GroupId, piece: Piece) {
        let (index, record) = (self.get(group).search(piece), *self.record(group));
        let (before, after) = self.pieces[record.first as usize..][..record.len as usize].split_at_mut(index);
        match (before.last_mut(), after.first_mut()) {
            (Some(last), _) if (last.column, last.span.end) == (piece.column, piece.span.start) => {
                last.span.end = piece.span.end;
            }
            (_, Some(next)) if (next.column, next.span.start) == (piece.column, piece.span.end) => {
                next.span.start = piece.span.start;
            }
            _ => self.insert(group, index, piece),
        }
    }

    fn insert(&mut self, group: GroupId, index: usize, piece: Piece) {
        let mut record = *self.record(group);
        let (old, len) = (record.first as usize, record.len as usize);
        if record.len == record.capacity {
            (record.first, record.capacity) = (self.pieces.len() as u32, 2 * record.len + 2);
            self.pieces.extend_from_within(old..old + len);
            self.pieces.resize((record.first + record.capacity) as usize, Piece::default());
        }
        let pieces = &mut self.pieces[record.first as usize..][..=len];
        pieces.copy_within(index..len, index + 1);
        pieces[index] = piece;
        *self.record(group) = GroupRecord { len: record.len + 1, ..record };
    }

    /// Joins two groups or values so that the two places coincide, unless their values would collide.
    #[inline]
    pub fn join(&mut self, live: &Liveness, a: GroupColumn, b: GroupColumn, needed_width: u8) -> bool {
        match (self.loose_value(a.group), self.loose_value(b.group)) {
            _ if a.group == b.group => a == b,
            (Some(temp), None) => self.attach(live, temp, b, needed_width),
            (None, Some(temp)) => self.attach(live, temp, a, needed_width),
            (Some(first), Some(second)) => {
                let (earlier, later) =
                    if live.hull(first).start < live.hull(second).start { (a, second) } else { (b, first) };
                let place = self.adopt(live, earlier);
                self.attach(live, later, place, needed_width)
            }
            (None, None) => self.merge(a, b, needed_width),
        }
    }

    #[inline]
    fn attach(&mut self, live: &Liveness, temp: Temp, place: GroupColumn, needed_width: u8) -> bool {
        // Most often the value starts where the group's last piece ends, as the next step of a sum does.
        let GroupRecord { first, len, .. } = *self.record(place.group);
        if let (&[span], Some(last)) = (live.spans(temp), self.pieces[first as usize..][..len as usize].last_mut())
            && (last.column, last.span.end) == (place.column, span.start)
        {
            (last.span.end, self.parents[temp.index()]) = (span.end, place);
            return true;
        }
        self.attach_anywhere(live, temp, place, needed_width)
    }

    fn attach_anywhere(&mut self, live: &Liveness, temp: Temp, place: GroupColumn, needed_width: u8) -> bool {
        let (group, GroupColumn { column, .. }) = (self.get(place.group), place);
        let pieces = live.spans(temp).iter().map(|&span| Piece { column, span });
        let fits = group.may_cover(column, column, needed_width.into()) && !pieces.clone().any(|it| group.overlaps(it));
        if fits {
            pieces.for_each(|piece| self.add(place.group, piece));
            self.parents[temp.index()] = place;
        }
        fits
    }

    fn merge(&mut self, a: GroupColumn, b: GroupColumn, needed_width: u8) -> bool {
        let is_larger = self.get(a.group).pieces.len() >= self.get(b.group).pieces.len();
        let (large, small) = if is_larger { (a, b) } else { (b, a) };
        let (target, source, shift) = (self.get(large.group), self.get(small.group), large.column - small.column);
        let moved = |piece: &Piece| Piece { column: piece.column + shift, span: piece.span };
        let alignment = GroupAlignment { column: source.alignment.column + shift, ..source.alignment };
        let width = source.width().max(needed_width.into());
        if !target.may_cover(source.first_column() + shift, source.last_column() + shift, width)
            || !target.alignment.allows(alignment)
            || source.pieces.iter().any(|piece| target.overlaps(moved(piece)))
        {
            return false;
        }
        self.align(large.group, alignment);
        let GroupRecord { first, len, .. } = *self.record(small.group);
        (first..first + len).for_each(|index| self.add(large.group, moved(&self.pieces[index as usize])));
        self.parents[small.group.index()] = GroupColumn { group: large.group, column: shift };
        true
    }
}
