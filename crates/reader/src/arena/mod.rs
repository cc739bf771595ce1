//! All that has been read, in flat tables with 32-bit indices, and the handles through which others see it.

mod attributes;
mod constants;
mod data_layout;
mod debug_info;
mod instruction;
mod metadata;
mod pool;
mod symbol;
mod types;
mod unit;
mod value;

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use cranelift_entity::PrimaryMap;

pub use self::attributes::*;
pub use self::data_layout::*;
pub use self::debug_info::*;
pub use self::instruction::*;
pub use self::metadata::*;
pub use self::pool::*;
pub use self::symbol::*;
pub use self::types::*;
pub use self::unit::*;
pub use self::value::*;

/// A range of [`Ir::text`].
pub type Text = Span;

/// The sources of one compilation. They share types and constants, and each has symbols of its own.
#[derive(Default)]
pub struct Ir {
    pub(crate) units: Vec<UnitData>,
    pub(crate) text: Pool<u8>,
    pub(crate) types: Types,
    pub(crate) symbols: PrimaryMap<SymbolId, SymbolData>,
    /// Symbols that have come into use, and whose definitions a library may have to give.
    pub(crate) wanted: Vec<SymbolId>,
    pub(crate) attributes: AttributeTables,

    pub(crate) constants: Interner<(TypeId, Constant)>,
    pub(crate) expressions: Interner<InstructionData>,
    /// The members of aggregates, and the operands of expressions.
    pub(crate) members: Pool<ValueId>,
    pub(crate) words: Pool<u64>,

    /// Of each function, the parameters and then the instructions.
    pub(crate) instructions: Vec<InstructionData>,
    pub(crate) operands: Vec<ValueId>,
    /// Ranges of `instructions`.
    pub(crate) blocks: Vec<Span>,
    pub(crate) calls: PrimaryMap<CallId, CallData>,
    pub(crate) bundle_tags: Pool<Text>,
    pub(crate) indices: Pool<u32>,

    pub(crate) metadata: PrimaryMap<MetadataId, Node>,
    pub(crate) metadata_lists: Pool<MetadataId>,
    pub(crate) attachments: Vec<(Attachment, MetadataId)>,
}

impl Ir {
    pub(crate) fn new() -> Self {
        Ir { metadata: Node::PRESET.into_iter().collect(), ..Ir::default() }
    }

    #[inline]
    pub(crate) fn handle<Id>(&self, id: Id) -> Handle<'_, Id> {
        Handle { ir: self, id }
    }

    pub(crate) fn string(&self, text: Text) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.text[text])
    }
}

/// Two handles are equal if they stand for the same thing.
#[derive(Clone, Copy)]
pub struct Handle<'c, Id> {
    pub(crate) ir: &'c Ir,
    pub(crate) id: Id,
}

impl<Id: PartialEq> PartialEq for Handle<'_, Id> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<Id: Eq> Eq for Handle<'_, Id> {}

impl<Id: Hash> Hash for Handle<'_, Id> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// Defines an enum whose variants are words of the language.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $word:literal)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            #[inline]
            pub fn named(word: &[u8]) -> Option<Self> {
                match word {
                    $($word => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub fn name(self) -> &'static str {
                str::from_utf8([$(&$word[..]),*][self as usize]).expect("the words are ASCII")
            }
        }
    };
}
pub(crate) use words;
