//! What each register and spill slot is known to hold.
//!
//! Every block has a state, and a function may have thousands of slots. So states share the pages that they agree on, and
//! whole chapters of pages.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use rgc_ir::machine::{Dword, Temp};
use rgc_isa::Reg;
use smallvec::SmallVec;

const PAGE_SIZE: usize = 16;
const CHAPTER_SIZE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Location {
    Register(Reg),
    Slot(u32),
}

impl Location {
    fn page_and_place(self) -> (usize, usize) {
        let index = match self {
            Location::Register(reg) => usize::from(reg.0),
            Location::Slot(slot) => Reg::COUNT + slot as usize,
        };
        (index / PAGE_SIZE, index % PAGE_SIZE)
    }
}

/// Sorted.
pub type KnownNames = SmallVec<[Dword; 2]>;

/// A register that holds the XOR of two values.
pub type Mixture = (Location, [KnownNames; 2]);

/// No name lies outside of these.
#[derive(Clone, Copy, Default)]
struct NameBounds(Option<(Dword, Dword)>);

impl NameBounds {
    fn include(&mut self, names: &[Dword]) {
        if let Some((&first, &last)) = names.first().zip(names.last()) {
            self.0 = Some(self.0.map_or((first, last), |(low, high)| (low.min(first), high.max(last))));
        }
    }

    fn admit_any(self, sorted: &[Dword]) -> bool {
        self.0.is_some_and(|(low, high)| {
            sorted.get(sorted.partition_point(|&name| name < low)).is_some_and(|&name| name <= high)
        })
    }
}

#[derive(Clone, Default)]
struct Page {
    names: [KnownNames; PAGE_SIZE],
    bounds: NameBounds,
}

#[derive(Clone, Default)]
struct Chapter {
    pages: [Option<Rc<Page>>; CHAPTER_SIZE],
    bounds: NameBounds,
}

fn pages_of(chapter: usize) -> Range<usize> {
    chapter * CHAPTER_SIZE..(chapter + 1) * CHAPTER_SIZE
}

#[derive(Clone, Default)]
pub struct State {
    chapters: Vec<Option<Rc<Chapter>>>,
    /// Phis whose value is undefined on this path, so that every location will do for them.
    undefined: Rc<BTreeSet<Temp>>,
    pub mixture: Option<Mixture>,
}

impl State {
    fn chapter(&self, chapter: usize) -> Option<&Rc<Chapter>> {
        self.chapters.get(chapter)?.as_ref()
    }

    fn page(&self, page: usize) -> Option<&Rc<Page>> {
        self.chapter(page / CHAPTER_SIZE)?.pages[page % CHAPTER_SIZE].as_ref()
    }

    fn names_at(&self, (page, place): (usize, usize)) -> &[Dword] {
        self.page(page).map_or(&[], |page| &page.names[place])
    }

    fn set_at(&mut self, (page, place): (usize, usize), names: KnownNames) {
        self.chapters.resize(self.chapters.len().max(page / CHAPTER_SIZE + 1), None);
        let chapter = Rc::make_mut(self.chapters[page / CHAPTER_SIZE].get_or_insert_default());
        let page = Rc::make_mut(chapter.pages[page % CHAPTER_SIZE].get_or_insert_default());
        chapter.bounds.include(&names);
        page.bounds.include(&names);
        page.names[place] = names;
    }

    fn holds_at(&self, at: (usize, usize), value: Dword) -> bool {
        self.names_at(at).binary_search(&value).is_ok() || self.is_undefined(value)
    }

    fn is_undefined(&self, value: Dword) -> bool {
        matches!(value, Dword::Temp(temp) if self.undefined.contains(&temp))
    }

    pub fn names(&self, location: Location) -> KnownNames {
        KnownNames::from_slice(self.names_at(location.page_and_place()))
    }

    pub fn set(&mut self, location: Location, names: KnownNames) {
        self.set_at(location.page_and_place(), names);
    }

    pub fn holds(&self, location: Location, value: Dword) -> bool {
        self.holds_at(location.page_and_place(), value)
    }

    pub fn overwrite_registers(&mut self, is_lost: impl Fn(Reg) -> bool) {
        for reg in (0..Reg::COUNT as u16).map(Reg) {
            let at = Location::Register(reg).page_and_place();
            if !self.names_at(at).is_empty() && is_lost(reg) {
                self.set_at(at, KnownNames::new());
            }
        }
    }

    /// Keeps only what `other` holds too, and says whether that changed anything.
    pub fn meet(&mut self, other: &State) -> bool {
        let mut changes = Vec::new();
        let differs = |&page: &usize| self.page(page).map(Rc::as_ptr) != other.page(page).map(Rc::as_ptr);
        let chapters = (0..self.chapters.len().max(other.chapters.len()))
            .filter(|&chapter| self.chapter(chapter).map(Rc::as_ptr) != other.chapter(chapter).map(Rc::as_ptr));
        for page in chapters.flat_map(pages_of).filter(differs) {
            for at in (0..PAGE_SIZE).map(|place| (page, place)).filter(|&at| self.names_at(at) != other.names_at(at)) {
                let ours = self.names_at(at).iter().filter(|&&name| other.holds_at(at, name));
                let theirs = other.names_at(at).iter().filter(|&&name| self.is_undefined(name));
                let common = sorted(ours.chain(theirs).copied());
                changes.extend((common[..] != *self.names_at(at)).then_some((at, common)));
            }
        }
        let loses_undefined =
            !Rc::ptr_eq(&self.undefined, &other.undefined) && !self.undefined.is_subset(&other.undefined);
        if loses_undefined {
            self.undefined = Rc::new(&*self.undefined & &*other.undefined);
        }
        let has_changed = loses_undefined || !changes.is_empty();
        changes.into_iter().for_each(|(at, names)| self.set_at(at, names));
        has_changed
    }

    /// Whatever holds a phi's source now holds the phi, and nothing else does. Each pair is a source and its phi.
    pub fn enter_phis(&mut self, mut phis: Vec<(Dword, Temp)>) {
        phis.sort_unstable();
        let results = sorted(phis.iter().map(|&(_, result)| Dword::Temp(result)));
        let concerned = sorted(phis.iter().map(|&(source, _)| source).chain(results.iter().copied()));
        let chapters = (0..self.chapters.len())
            .filter(|&chapter| self.chapter(chapter).is_some_and(|chapter| chapter.bounds.admit_any(&concerned)));
        let may_concern = |&page: &usize| self.page(page).is_some_and(|page| page.bounds.admit_any(&concerned));
        let phis_of = |name: Dword| {
            let later = phis[phis.partition_point(|&(source, _)| source < name)..].iter();
            later.take_while(move |&&(source, _)| source == name).map(|&(_, result)| Dword::Temp(result))
        };
        for page in chapters.flat_map(pages_of).filter(may_concern).collect::<Vec<_>>() {
            for at in (0..PAGE_SIZE).map(|place| (page, place)) {
                let names = self.names_at(at).iter().copied();
                if names.clone().any(|name| concerned.binary_search(&name).is_ok()) {
                    let kept = names.clone().filter(|name| results.binary_search(name).is_err());
                    self.set_at(at, sorted(kept.chain(names.flat_map(phis_of))));
                }
            }
        }
        let is_open = |source: Dword| source == Dword::Undef || self.is_undefined(source);
        let flips = phis.iter().filter(|&&(source, result)| is_open(source) != self.undefined.contains(&result));
        for result in flips.map(|&(_, result)| result).collect::<Vec<_>>() {
            let undefined = Rc::make_mut(&mut self.undefined);
            if !undefined.remove(&result) {
                undefined.insert(result);
            }
        }
    }
}

fn sorted(names: impl Iterator<Item = Dword>) -> KnownNames {
    let mut names: KnownNames = names.collect();
    names.sort_unstable();
    names.dedup();
    names
}
