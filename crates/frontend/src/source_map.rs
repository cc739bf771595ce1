//! Where each origin of a module stands in its input, and in the program that the input was compiled from.

use std::ops::Range;
use std::sync::OnceLock;

use rgc_ir::generic::SourcePlaces;
use rgc_ir::{Diagnostic, Origin, Position};
use rgc_reader::{DebugInfo, GlobalValue, Lines, Site, Source, SourceLocation};

#[derive(Default)]
pub struct Origins {
    /// For each origin, the index of its source and its site there.
    sites: Vec<(u32, Site)>,
    /// Those of each symbol and its instructions.
    symbols: Vec<Range<usize>>,
}

impl Origins {
    /// The origins of a function's instructions follow its own.
    pub fn add(&mut self, symbol: GlobalValue) -> Origin {
        let (origin, unit) = (Origin(self.sites.len() as u32), symbol.unit().index() as u32);
        self.sites.push((unit, symbol.site));
        self.sites.extend(symbol.instructions().map(|inst| (unit, inst.site())));
        self.symbols.push(origin.0 as usize..self.sites.len());
        origin
    }
}

pub struct SourceMap<'a> {
    /// The inputs and then the libraries. Their lines are found when they are first asked for.
    sources: Vec<(Source<'a>, OnceLock<Lines>)>,
    origins: Origins,
    debug_info: DebugInfo,
}

impl<'a> SourceMap<'a> {
    pub(crate) fn new(sources: impl Iterator<Item = Source<'a>>, origins: Origins, debug_info: DebugInfo) -> Self {
        SourceMap { sources: sources.map(|source| (source, OnceLock::new())).collect(), origins, debug_info }
    }

    pub fn source(&self, index: usize) -> Source<'a> {
        self.sources[index].0
    }

    /// With the index of its source. `None` for bitcode.
    pub fn position(&self, origin: Origin) -> Option<(usize, Position)> {
        let &(index, site) = self.origins.sites.get(origin.0 as usize)?;
        let (source, lines) = &self.sources[index as usize];
        let text = source.text()?;
        Some((index as usize, lines.get_or_init(|| Lines::new(text)).position(site.offset)))
    }

    /// What its `!dbg` says, and then that of each call that it was inlined into.
    pub fn debug_locations(&self, origin: Origin) -> impl Iterator<Item = SourceLocation<'_>> {
        let own =
            self.origins.sites.get(origin.0 as usize).and_then(|(_, site)| self.debug_info.resolve(site.location));
        std::iter::successors(own, |inner| self.debug_info.resolve(inner.inlined_at))
            .take(rgc_reader::limits::MAX_NESTING)
    }

    pub(crate) fn source_places(&self) -> SourcePlaces {
        let Origins { sites, symbols } = &self.origins;
        crate::source_places::collect(&self.debug_info, sites.iter().map(|(_, site)| site.location), symbols)
    }

    /// Gives a diagnostic the position of its origin, and says which source that is in.
    pub fn locate(&self, mut diagnostic: Diagnostic) -> (usize, Diagnostic) {
        let origin = diagnostic.origin;
        diagnostic.0.position = self.position(origin).map(|(_, position)| position);
        if let Some(SourceLocation { file, line, column, .. }) =
            self.debug_locations(origin).find(|place| place.line > 0)
        {
            let note = format!("this was compiled from {}:{line}:{column}", file.escape_debug());
            diagnostic.0.hint = Some(diagnostic.hint.iter().fold(note, |note, hint| format!("{hint}\n{note}")));
        }
        (self.origins.sites.get(origin.0 as usize).map_or(0, |&(index, _)| index as usize), diagnostic)
    }
}
