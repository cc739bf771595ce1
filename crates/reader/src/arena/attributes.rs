//! Attributes of functions, calls and variables.

use std::borrow::Cow;

use cranelift_entity::{PrimaryMap, entity_impl};

use super::{Handle, Ir, Pool, Span, Text, Type, TypeId, words};

words! {
    /// An attribute that is not in quotes. The order matters to the methods below.
    Keyword {
        // Of functions
        AllocKind b"allockind" AllocSize b"allocsize" AlwaysInline b"alwaysinline" Builtin b"builtin" Cold b"cold"
        Convergent b"convergent" CoroElideSafe b"coro_elide_safe" CoroOnlyDestroy b"coro_only_destroy_when_complete"
        DenormalEnvironment b"denormal_fpenv" DisableSanitizers b"disable_sanitizer_instrumentation" Flatten b"flatten"
        ReturnThunk b"fn_ret_thunk_extern" Hot b"hot" HybridPatchable b"hybrid_patchable" InlineHint b"inlinehint"
        JumpTable b"jumptable" Memory b"memory" MinSize b"minsize" MustProgress b"mustprogress" Naked b"naked"
        NoBuiltin b"nobuiltin" NoCallback b"nocallback" NoCfCheck b"nocf_check" NoCreateUndef b"nocreateundeforpoison"
        NoDivergenceSource b"nodivergencesource" NoDuplicate b"noduplicate" NoImplicitFloat b"noimplicitfloat"
        NoInline b"noinline" NoIpa b"noipa" NoMerge b"nomerge" NonLazyBind b"nonlazybind" NoOutline b"nooutline"
        NoProfile b"noprofile" NoRecurse b"norecurse" NoRedZone b"noredzone" NoReturn b"noreturn"
        NoSanitizeBounds b"nosanitize_bounds" NoSanitizeConcurrency b"nosanitize_concurrency"
        NoSanitizeCoverage b"nosanitize_coverage" NoSync b"nosync" NoUnwind b"nounwind"
        NullIsValid b"null_pointer_is_valid" OptDebug b"optdebug" OptForFuzzing b"optforfuzzing" OptNone b"optnone"
        OptSize b"optsize" PresplitCoroutine b"presplitcoroutine" ReturnsTwice b"returns_twice" SafeStack b"safestack"
        SanitizeAddress b"sanitize_address" SanitizeAllocToken b"sanitize_alloc_token"
        SanitizeConcurrency b"sanitize_concurrency" SanitizeHwAddress b"sanitize_hwaddress"
        SanitizeMemory b"sanitize_memory" SanitizeMemtag b"sanitize_memtag"
        SanitizeNumerics b"sanitize_numerical_stability" SanitizeRealtime b"sanitize_realtime"
        SanitizeRealtimeBlocking b"sanitize_realtime_blocking" SanitizeThread b"sanitize_thread"
        SanitizeType b"sanitize_type" ShadowCallStack b"shadowcallstack" SkipProfile b"skipprofile"
        Speculatable b"speculatable" LoadHardening b"speculative_load_hardening" Ssp b"ssp" SspReq b"sspreq"
        SspStrong b"sspstrong" StrictFp b"strictfp" UnwindTable b"uwtable" VscaleRange b"vscale_range"
        WillReturn b"willreturn"
        // Of functions and parameters
        NoFree b"nofree" Preallocated b"preallocated"
        // Of all three
        Align b"align" AlignStack b"alignstack"
        // Of parameters and results
        Dereferenceable b"dereferenceable" DereferenceableOrNull b"dereferenceable_or_null" InRegister b"inreg"
        NoAlias b"noalias" NoExtend b"noext" NoFloatClass b"nofpclass" NoFreeObject b"nofreeobj" NonNull b"nonnull"
        NoUndef b"noundef" Range b"range" SignExtend b"signext" ZeroExtend b"zeroext"
        // Of parameters
        AllocAlign b"allocalign" AllocPointer b"allocptr" ByReference b"byref" ByValue b"byval" Captures b"captures"
        DeadOnReturn b"dead_on_return" DeadOnUnwind b"dead_on_unwind" ElementType b"elementtype" Immediate b"immarg"
        InAlloca b"inalloca" Initializes b"initializes" Nest b"nest" ReadNone b"readnone" ReadOnly b"readonly"
        Returned b"returned" StructReturn b"sret" SwiftAsync b"swiftasync" SwiftError b"swifterror"
        SwiftSelf b"swiftself" Writable b"writable" WriteOnly b"writeonly"
    }
}

/// A bit for each [`Keyword`].
pub type Keywords = u128;

impl Keyword {
    pub(crate) const fn bit(self) -> Keywords {
        1 << self as u8
    }

    pub(crate) const fn mask(keywords: &[Keyword]) -> Keywords {
        match keywords {
            [] => 0,
            [first, rest @ ..] => first.bit() | Self::mask(rest),
        }
    }

    /// The lowest of a mask that is not empty.
    pub(crate) fn first_of(mask: Keywords) -> Self {
        Self::ALL[mask.trailing_zeros() as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    /// Also a call or a variable as a whole.
    Function,
    Result,
    Param(u32),
}

impl Holder {
    pub(crate) fn allowed(self) -> Keywords {
        match self {
            Holder::Function => Keyword::Dereferenceable.bit() - 1,
            Holder::Result => Keyword::AllocAlign.bit() - Keyword::Align.bit(),
            Holder::Param(_) => Keyword::NoFree.bit().wrapping_neg(),
        }
    }
}

/// What an attribute holds beside its presence.
#[derive(Clone, Copy)]
pub enum Entry {
    /// For `memory`, 0 if nothing is read or written. For `range`, the width.
    Number(Keyword, u64),
    Type(Keyword, TypeId),
    Quoted(Text, Text),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SetId(u32);
entity_impl!(SetId);

#[derive(Clone, Copy, Default)]
pub struct SetData {
    pub keywords: Keywords,
    pub entries: Span,
    /// The groups that it names. They override it, and name none themselves.
    pub groups: Span,
}

/// The default has no attributes.
#[derive(Clone, Copy, Default)]
pub struct AttributeList {
    pub function: SetId,
    pub result: SetId,
    /// It may end before the parameters do.
    pub params: Span,
}

pub struct AttributeTables {
    pub sets: PrimaryMap<SetId, SetData>,
    pub entries: Pool<Entry>,
    pub lists: Pool<SetId>,
}

impl Default for AttributeTables {
    fn default() -> Self {
        // Enough for most modules.
        const COUNT: usize = 64;
        let mut tables = AttributeTables {
            sets: PrimaryMap::with_capacity(COUNT),
            entries: Pool::default(),
            lists: Pool::default(),
        };
        tables.sets.push(SetData::default());
        tables.entries.reserve(COUNT);
        tables.lists.reserve(COUNT);
        tables
    }
}

impl AttributeTables {
    #[inline]
    pub fn add(&mut self, keywords: Keywords, entries: &[Entry], groups: &[SetId]) -> SetId {
        match (keywords, entries, groups) {
            (0, [], []) => SetId::default(),
            (0, [], &[only]) => only,
            _ => self.sets.push(SetData {
                keywords,
                entries: self.entries.push(entries),
                groups: self.lists.push(groups),
            }),
        }
    }

    pub fn list(&mut self, function: SetId, result: SetId, params: &[SetId]) -> AttributeList {
        let count = params.iter().rposition(|&set| set != SetId::default()).map_or(0, |last| last + 1);
        let params = if count == 0 { Span::default() } else { self.lists.push(&params[..count]) };
        AttributeList { function, result, params }
    }
}

/// The attributes of a function, a result or one parameter.
pub type AttributeSet<'c> = Handle<'c, SetId>;

impl<'c> AttributeSet<'c> {
    pub fn is_empty(self) -> bool {
        self.id == SetId::default()
    }

    /// The later of two that say the same comes first.
    fn layers(self) -> impl Iterator<Item = &'c SetData> {
        let tables = &self.ir.attributes;
        let own = &tables.sets[self.id];
        tables.lists[own.groups].iter().rev().map(|&group| &tables.sets[group]).chain([own])
    }

    #[inline]
    pub(crate) fn keywords(self) -> Keywords {
        let own = &self.ir.attributes.sets[self.id];
        if own.groups.is_empty() { own.keywords } else { self.layers().fold(0, |all, layer| all | layer.keywords) }
    }

    #[inline]
    pub fn has(self, keyword: Keyword) -> bool {
        !self.is_empty() && self.keywords() & keyword.bit() != 0
    }

    /// The first of these that it has.
    pub fn first_of(self, keywords: &[Keyword]) -> Option<Keyword> {
        let own = self.keywords();
        keywords.iter().copied().find(|keyword| own & keyword.bit() != 0)
    }

    #[inline]
    fn find<T>(self, mut pick: impl FnMut(Entry) -> Option<T>) -> Option<T> {
        self.layers()
            .find_map(|layer| self.ir.attributes.entries[layer.entries].iter().rev().find_map(|&entry| pick(entry)))
    }

    pub fn number(self, keyword: Keyword) -> Option<u64> {
        self.find(|entry| match entry {
            Entry::Number(own, number) if own == keyword => Some(number),
            _ => None,
        })
    }

    pub fn ty(self, keyword: Keyword) -> Option<Type<'c>> {
        self.find(|entry| match entry {
            Entry::Type(own, ty) if own == keyword => Some(self.ir.handle(ty)),
            _ => None,
        })
    }

    /// The value of one in quotes.
    pub fn string(self, name: &str) -> Option<Cow<'c, str>> {
        self.find(|entry| match entry {
            Entry::Quoted(own, value) if own.len() == name.len() && self.ir.text[own] == *name.as_bytes() => {
                Some(self.ir.string(value))
            }
            _ => None,
        })
    }

    /// The name and value of each one in quotes.
    pub fn quoted(self) -> impl Iterator<Item = [&'c [u8]; 2]> {
        let ir = self.ir;
        self.layers().flat_map(|layer| &ir.attributes.entries[layer.entries]).filter_map(|entry| match *entry {
            Entry::Quoted(name, value) => Some([&ir.text[name], &ir.text[value]]),
            _ => None,
        })
    }
}

/// Those of a function or call. A call may have its callee's behind its own.
#[derive(Clone, Copy)]
pub struct Attributes<'c> {
    ir: &'c Ir,
    lists: [AttributeList; 2],
}

impl<'c> Attributes<'c> {
    pub(crate) fn new(ir: &'c Ir, list: AttributeList) -> Self {
        Attributes { ir, lists: [list, AttributeList::default()] }
    }

    pub(crate) fn or(self, other: Self) -> Self {
        Attributes { ir: self.ir, lists: [self.lists[0], other.lists[0]] }
    }

    #[inline]
    fn sets(self, holder: Holder) -> [AttributeSet<'c>; 2] {
        self.lists.map(|list| {
            self.ir.handle(match holder {
                Holder::Function => list.function,
                Holder::Result => list.result,
                Holder::Param(index) => {
                    self.ir.attributes.lists[list.params].get(index as usize).copied().unwrap_or_default()
                }
            })
        })
    }

    /// Without the callee's.
    #[inline]
    pub fn of(self, holder: Holder) -> AttributeSet<'c> {
        self.sets(holder)[0]
    }

    /// Without the callee's, and up to the last parameter that has any.
    pub fn of_params(self) -> impl Iterator<Item = AttributeSet<'c>> {
        self.ir.attributes.lists[self.lists[0].params].iter().map(move |&set| self.ir.handle(set))
    }

    #[inline]
    pub fn has(self, holder: Holder, keyword: Keyword) -> bool {
        self.sets(holder).into_iter().any(|set| set.has(keyword))
    }

    /// The number in an attribute such as `align`.
    pub fn number(self, holder: Holder, keyword: Keyword) -> Option<u64> {
        self.sets(holder).into_iter().filter(|set| !set.is_empty()).find_map(|set| set.number(keyword))
    }

    /// The type in an attribute such as `byval`.
    pub fn ty(self, holder: Holder, keyword: Keyword) -> Option<Type<'c>> {
        self.sets(holder).into_iter().filter(|set| !set.is_empty()).find_map(|set| set.ty(keyword))
    }
}
