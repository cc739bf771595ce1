//! The places in the program's own source that `!dbg` names.

use std::borrow::Cow;

use cranelift_entity::PrimaryMap;

use super::{Ir, MetadataId, Node, Pool};
use crate::limits::MAX_NESTING;

/// The `!dbg` of an instruction, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location(pub(crate) MetadataId);

/// A function or a block of the source. Its locations have the same file and function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scope(MetadataId);

/// What a location says without looking anything up.
#[derive(Clone, Copy, Debug)]
pub struct SourcePoint {
    pub scope: Scope,
    pub line: u32,
    pub column: u32,
    pub inlined_at: Location,
}

#[derive(Debug, PartialEq, Eq)]
pub struct SourceLocation<'d> {
    pub directory: Cow<'d, str>,
    pub file: Cow<'d, str>,
    pub function: Cow<'d, str>,
    pub line: u32,
    /// 0 where it is unknown.
    pub column: u32,
    /// The call that the function was inlined into.
    pub inlined_at: Location,
}

/// The part of an [`Ir`] that says what locations mean, and outlives it.
#[derive(Default)]
pub struct DebugInfo {
    nodes: PrimaryMap<MetadataId, Node>,
    text: Pool<u8>,
}

impl Ir {
    pub fn into_debug_info(self) -> DebugInfo {
        DebugInfo { nodes: self.metadata, text: self.text }
    }
}

impl DebugInfo {
    #[inline]
    pub fn point(&self, location: Location) -> Option<SourcePoint> {
        let &Node::Location { line, column, scope, inlined_at } = self.nodes.get(location.0)? else { return None };
        Some(SourcePoint { scope: Scope(scope), line, column, inlined_at: Location(inlined_at) })
    }

    /// `None` also for broken debug information, which is no error in LLVM either.
    pub fn resolve(&self, location: Location) -> Option<SourceLocation<'_>> {
        let SourcePoint { scope: Scope(scope), line, column, inlined_at } = self.point(location)?;
        let as_scope = |node| match self.nodes[node] {
            Node::Scope { name, file, parent } => Some((name, file, parent)),
            _ => None,
        };
        let mut scopes = std::iter::successors(as_scope(scope), |&(.., parent)| as_scope(parent)).take(MAX_NESTING);
        let Node::File { name: file, directory } = self.nodes[as_scope(scope)?.1] else { return None };
        let function = scopes.find(|(name, ..)| !name.is_empty()).map(|(name, ..)| name).unwrap_or_default();
        let [directory, file, function] =
            [directory, file, function].map(|text| String::from_utf8_lossy(&self.text[text]));
        Some(SourceLocation { directory, file, function, line, column, inlined_at })
    }
}
