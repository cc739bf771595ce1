//! The places in the program's own source that origins stand for. Debug information is written from them.

use crate::Origin;

/// Empty for input without debug information. Every number in it counts from 1, and 0 stands for none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SourcePlaces {
    /// Of files and functions.
    pub names: Vec<String>,
    pub places: Vec<SourcePlace>,
    /// The place of each origin.
    pub of_origins: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SourcePlace {
    pub file: u32,
    pub function: u32,
    pub line: u32,
    pub column: u32,
    /// The place of the call that the function was inlined into, which has a lower number.
    pub inlined_at: u32,
}

impl SourcePlaces {
    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub fn name(&self, number: u32) -> &str {
        self.names.get(number.wrapping_sub(1) as usize).map_or("?", String::as_str)
    }

    pub fn place(&self, number: u32) -> Option<&SourcePlace> {
        self.places.get(number.wrapping_sub(1) as usize)
    }

    pub fn number_of(&self, origin: Origin) -> Option<u32> {
        self.of_origins.get(origin.0 as usize).copied().filter(|&number| self.place(number).is_some())
    }

    /// A place, and then each call that it was inlined into.
    pub fn outwards(&self, number: u32) -> impl Iterator<Item = &SourcePlace> {
        let outer = |&number: &u32| Some(self.place(number)?.inlined_at).filter(|&outer| outer < number);
        std::iter::successors(Some(number), outer).map_while(|number| self.place(number))
    }
}
