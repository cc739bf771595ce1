//! Tables that keep equal things once. Their hashes are seeded, so that no text can be made to collide.

use std::hash::{BuildHasher, Hash};
use std::ops::{Index, IndexMut, Range};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    #[inline]
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Span { start: start as u32, end: u32::try_from(end).expect("a table has fewer than 2^32 entries") }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// Lists, end to end.
pub struct Pool<T> {
    items: Vec<T>,
    known: HashTable<Span>,
    hasher: RandomState,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Pool { items: Vec::new(), known: HashTable::new(), hasher: RandomState::default() }
    }
}

impl<T: Copy> Pool<T> {
    pub fn reserve(&mut self, count: usize) {
        self.items.reserve(count);
    }

    #[inline]
    pub fn push(&mut self, list: &[T]) -> Span {
        if !list.is_empty() {
            self.items.extend_from_slice(list);
        }
        Span::new(self.items.len() - list.len(), self.items.len())
    }
}

impl<T: Copy + Eq + Hash> Pool<T> {
    /// Equal lists get the same span.
    pub fn intern(&mut self, list: &[T]) -> Span {
        let hash = self.hasher.hash_one(list);
        if let Some(&span) = self.known.find(hash, |&span| self[span] == *list) {
            return span;
        }
        let span = self.push(list);
        self.known.reserve(if self.known.is_empty() { 24 } else { 1 }, |span| {
            self.hasher.hash_one(&self.items[span.range()])
        });
        self.known.insert_unique(hash, span, |span| self.hasher.hash_one(&self.items[span.range()]));
        span
    }
}

impl<T> Index<Span> for Pool<T> {
    type Output = [T];

    #[inline]
    fn index(&self, span: Span) -> &[T] {
        &self.items[span.range()]
    }
}

pub struct Interner<T> {
    items: Vec<T>,
    known: HashTable<u32>,
    hasher: RandomState,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Interner { items: Vec::new(), known: HashTable::new(), hasher: RandomState::default() }
    }
}

impl<T: Copy + Eq + Hash> Interner<T> {
    pub fn reserve(&mut self, count: usize) {
        self.items.reserve(count);
        self.known.reserve(count, |&index| self.hasher.hash_one(self.items[index as usize]));
    }

    #[inline]
    pub fn intern(&mut self, item: T) -> u32 {
        let hash = self.hasher.hash_one(item);
        if let Some(&index) = self.known.find(hash, |&index| self[index] == item) {
            return index;
        }
        if self.items.is_empty() {
            self.reserve(24);
        }
        let index = self.push(item);
        self.known.insert_unique(hash, index, |&index| self.hasher.hash_one(self.items[index as usize]));
        index
    }

    /// Adds an item that [`Self::intern`] will not find, and that may therefore change.
    pub fn push(&mut self, item: T) -> u32 {
        self.items.push(item);
        self.items.len() as u32 - 1
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }
}

impl<T> Index<u32> for Interner<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.items[index as usize]
    }
}

impl<T> IndexMut<u32> for Interner<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.items[index as usize]
    }
}
