//! Numbers the places that `!dbg` names.

use std::ops::Range;
use std::path::Path;

use rgc_ir::generic::{SourcePlace, SourcePlaces};
use rgc_reader::{DebugInfo, Location, Scope};
use rustc_hash::FxHashMap;

/// `locations` has one for each origin, and `symbols` the origins of each symbol, of which the first is its own.
pub fn collect(
    debug_info: &DebugInfo,
    locations: impl Iterator<Item = Location> + Clone,
    symbols: &[Range<usize>],
) -> SourcePlaces {
    if !locations.clone().any(|location| debug_info.point(location).is_some()) {
        return SourcePlaces::default();
    }
    let (table, numbers, scopes, names) = Default::default();
    let mut collector = Collector { debug_info, table, numbers, scopes, names };
    let mut of_origins: Vec<u32> = locations.map(|location| collector.number(location)).collect();
    let mut table = collector.table;
    for origins in symbols {
        // A function starts where its first statement does.
        let outermost = |&number: &u32| table.outwards(number).last().copied();
        let Some(first) = of_origins[origins.clone()].iter().filter_map(outermost).find(|place| place.line > 0) else {
            continue;
        };
        table.places.push(SourcePlace { column: 0, ..first });
        of_origins[origins.start] = table.places.len() as u32;
    }
    SourcePlaces { of_origins, ..table }
}

struct Collector<'a> {
    debug_info: &'a DebugInfo,
    table: SourcePlaces,
    numbers: FxHashMap<Location, u32>,
    /// The names of the file and the function.
    scopes: FxHashMap<Scope, Option<[u32; 2]>>,
    names: FxHashMap<String, u32>,
}

impl Collector<'_> {
    fn number(&mut self, location: Location) -> u32 {
        let (mut unnumbered, mut next) = (smallvec::SmallVec::<[_; 4]>::new(), location);
        let mut number = loop {
            let Some(point) = self.debug_info.point(next) else { break 0 };
            // Entering it at once ends a chain that is circular.
            if let Some(known) = self.numbers.insert(next, 0) {
                self.numbers.insert(next, known);
                break known;
            }
            unnumbered.push((next, point));
            next = point.inlined_at;
        };
        for (location, point) in unnumbered.into_iter().rev() {
            let Some([file, function]) = self.names_of(location, point.scope) else { return 0 };
            let place = SourcePlace { file, function, line: point.line, column: point.column, inlined_at: number };
            self.table.places.push(place);
            number = self.table.places.len() as u32;
            self.numbers.insert(location, number);
        }
        number
    }

    fn names_of(&mut self, location: Location, scope: Scope) -> Option<[u32; 2]> {
        if let Some(&known) = self.scopes.get(&scope) {
            return known;
        }
        let names = self.debug_info.resolve(location).map(|resolved| {
            let path = Path::new(&*resolved.directory).join(&*resolved.file);
            [self.name(&path.to_string_lossy()), self.name(&resolved.function)]
        });
        *self.scopes.entry(scope).or_insert(names)
    }

    fn name(&mut self, name: &str) -> u32 {
        *self.names.entry(name.to_owned()).or_insert_with(|| {
            self.table.names.push(name.to_owned());
            self.table.names.len() as u32
        })
    }
}
