//! Groups of values that keep fixed distances from each other, and so need no copies between them.

use cranelift_entity::EntityRef;
use rgc_ir::machine::Temp;
use smallvec::SmallVec;

use crate::liveness::{Liveness, Span};
use crate::view::Position;

/// Two groups are not joined into one that is wider than this and than both.
const MAX_GROWTH: i16 = 16;

/// A value, or room for an operand that is put together from copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Member(u32);

impl From<Temp> for Member {
    fn from(temp: Temp) -> Self {
        Member(temp.as_u32())
    }
}

/// A column of a group, counted from the member that names the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub group: Member,
    pub column: i16,
}

impl Place {
    pub fn plus(self, columns: i16) -> Self {
        Place { column: self.column + columns, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    pub column: i16,
    pub span: Span,
}

#[derive(Clone, Default)]
pub struct Group {
    /// Sorted, and disjoint within a column.
    pub pieces: SmallVec<[Piece; 1]>,
    /// Column `aligned_column` needs a register whose number is a multiple of 2 to this power.
    pub align_log2: u8,
    pub aligned_column: i16,
}

impl Group {
    pub fn first_column(&self) -> i16 {
        self.pieces.first().map_or(0, |piece| piece.column)
    }

    fn last_column(&self) -> i16 {
        self.pieces.last().map_or(0, |piece| piece.column)
    }

    pub fn width(&self) -> i16 {
        self.last_column() - self.first_column() + 1
    }

    pub fn hull(&self) -> Span {
        let spans = self.pieces.iter().map(|piece| piece.span);
        spans.reduce(|a, b| Span { start: a.start.min(b.start), end: a.end.max(b.end) }).unwrap_or_default()
    }

    /// Whether `column` can be aligned as well.
    pub fn can_align(&self, column: i16, align_log2: u8) -> bool {
        (column - self.aligned_column).trailing_zeros() >= align_log2.min(self.align_log2).into()
    }

    pub fn align(&mut self, column: i16, align_log2: u8) {
        if align_log2 > self.align_log2 {
            (self.aligned_column, self.align_log2) = (column, align_log2);
        }
    }

    /// The first piece that is not wholly before `piece`.
    fn search(&self, piece: Piece) -> usize {
        self.pieces.partition_point(|known| (known.column, known.span.end) <= (piece.column, piece.span.start))
    }

    fn overlaps(&self, piece: Piece) -> bool {
        let next = self.pieces.get(self.search(piece));
        next.is_some_and(|next| next.column == piece.column && next.span.start < piece.span.end)
    }

    pub fn is_taken(&self, column: i16, at: Position) -> bool {
        self.overlaps(Piece { column, span: Span { start: at, end: at + 1 } })
    }

    /// Adds a piece that overlaps none.
    pub fn add(&mut self, piece: Piece) {
        let index = self.search(piece);
        let (before, after) = self.pieces.split_at_mut(index);
        match (before.last_mut(), after.first_mut()) {
            (Some(last), _) if (last.column, last.span.end) == (piece.column, piece.span.start) => {
                last.span.end = piece.span.end;
            }
            (_, Some(next)) if (next.column, next.span.start) == (piece.column, piece.span.end) => {
                next.span.start = piece.span.start;
            }
            _ => self.pieces.insert(index, piece),
        }
    }
}

pub struct Groups {
    /// A union-find forest with distances.
    parents: Vec<Place>,
    groups: Vec<Group>,
}

impl Groups {
    /// Gives every value a group of its own.
    pub fn new(live: &Liveness, temp_count: usize) -> Self {
        let parents = (0..temp_count as u32).map(|member| Place { group: Member(member), column: 0 }).collect();
        let mut groups = Vec::new();
        groups.resize_with(temp_count, Group::default);
        for &temp in &live.defined {
            groups[temp.index()].pieces = match *live.spans(temp) {
                [span] => SmallVec::from_buf([Piece { column: 0, span }]),
                ref spans => spans.iter().map(|&span| Piece { column: 0, span }).collect(),
            };
        }
        Groups { parents, groups }
    }

    pub fn add_empty(&mut self) -> Place {
        let place = Place { group: Member(self.groups.len() as u32), column: 0 };
        self.parents.push(place);
        self.groups.push(Group::default());
        place
    }

    #[inline]
    pub fn find(&self, member: impl Into<Member>) -> Place {
        self.refresh(Place { group: member.into(), column: 0 })
    }

    /// Where a place is now that its group may have joined others.
    #[inline]
    pub fn refresh(&self, mut place: Place) -> Place {
        loop {
            let parent = self.parents[place.group.0 as usize];
            if parent.group == place.group {
                return place;
            }
            place = parent.plus(place.column);
        }
    }

    /// The groups that [`Self::add_empty`] began and that hold anything.
    pub fn rooms(&self, temp_count: usize) -> impl Iterator<Item = Member> {
        (temp_count as u32..self.groups.len() as u32).map(Member).filter(|&room| !self[room].pieces.is_empty())
    }

    /// Puts the values of one result side by side. Each must still be in a group of its own.
    pub fn join_fresh(&mut self, first: Temp, others: impl Iterator<Item = (Temp, i16)>) {
        let mut pieces = std::mem::take(&mut self.groups[first.index()].pieces);
        pieces.reserve(others.size_hint().1.unwrap_or(0));
        for (temp, column) in others {
            for piece in &std::mem::take(&mut self.groups[temp.index()].pieces) {
                pieces.push(Piece { column, span: piece.span });
            }
            self.parents[temp.index()] = Place { group: first.into(), column };
        }
        self.groups[first.index()].pieces = pieces;
    }

    /// Joins two groups so that the two places coincide, unless their values would collide.
    pub fn join(&mut self, a: Place, b: Place, needed_width: u8) -> bool {
        if a.group == b.group {
            return a == b;
        }
        let (large, small) = if self[a.group].pieces.len() >= self[b.group].pieces.len() { (a, b) } else { (b, a) };
        let shift = large.column - small.column;
        let (target, source) = (&self[large.group], &self[small.group]);
        let moved = |piece: &Piece| Piece { column: piece.column + shift, span: piece.span };
        let first = target.first_column().min(source.first_column() + shift);
        let width = target.last_column().max(source.last_column() + shift) - first + 1;
        if width > MAX_GROWTH.max(needed_width.into()).max(target.width()).max(source.width())
            || !target.can_align(source.aligned_column + shift, source.align_log2)
            || source.pieces.iter().any(|piece| target.overlaps(moved(piece)))
        {
            return false;
        }
        let source = std::mem::take(&mut self[small.group]);
        let target = &mut self[large.group];
        target.align(source.aligned_column + shift, source.align_log2);
        source.pieces.iter().for_each(|piece| target.add(moved(piece)));
        self.parents[small.group.0 as usize] = Place { group: large.group, column: shift };
        true
    }
}

impl Member {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl std::ops::Index<Member> for Groups {
    type Output = Group;

    fn index(&self, member: Member) -> &Group {
        &self.groups[member.index()]
    }
}

impl std::ops::IndexMut<Member> for Groups {
    fn index_mut(&mut self, member: Member) -> &mut Group {
        &mut self.groups[member.index()]
    }
}
