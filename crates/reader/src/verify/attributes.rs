//! Which attributes go together, and with which types.

use hashbrown::HashSet;

use crate::arena::Keyword::{self, *};
use crate::arena::{AttributeSet, Attributes, Holder, Keywords, Type, TypeKind};
use crate::fault::{Fault, Result, ensure};

const FOR_POINTERS: Keywords = Keyword::mask(&[
    NoAlias,
    NonNull,
    ReadNone,
    ReadOnly,
    Dereferenceable,
    DereferenceableOrNull,
    Writable,
    DeadOnUnwind,
    DeadOnReturn,
    Initializes,
    Captures,
    Nest,
    SwiftError,
    Preallocated,
    InAlloca,
    ByValue,
    StructReturn,
    ByReference,
    ElementType,
    AllocPointer,
    NoFreeObject,
]);
const FOR_INTEGERS: Keywords = Keyword::mask(&[AllocAlign, SignExtend, ZeroExtend]);

/// Of each, at most one may be given.
const EXCLUSIVE: [Keywords; 11] = [
    Keyword::mask(&[ByValue, InAlloca, Preallocated, Nest, ByReference, InRegister]),
    Keyword::mask(&[ByValue, InAlloca, Preallocated, Nest, ByReference, StructReturn]),
    Keyword::mask(&[SignExtend, ZeroExtend, NoExtend]),
    Keyword::mask(&[ReadNone, ReadOnly, WriteOnly]),
    Keyword::mask(&[ReadNone, ReadOnly, Writable]),
    Keyword::mask(&[StructReturn, Returned]),
    Keyword::mask(&[NoInline, AlwaysInline]),
    Keyword::mask(&[OptNone, OptSize]),
    Keyword::mask(&[OptNone, MinSize]),
    Keyword::mask(&[OptDebug, OptNone]),
    Keyword::mask(&[SanitizeRealtime, SanitizeRealtimeBlocking]),
];

/// At most one parameter may have each.
const UNIQUE: Keywords = Keyword::mask(&[Nest, Returned, StructReturn, SwiftSelf, SwiftAsync, SwiftError]);

const SWITCHES: [&str; 9] = [
    "less-precise-fpmad",
    "no-infs-fp-math",
    "no-nans-fp-math",
    "no-signed-zeros-fp-math",
    "no-jump-tables",
    "no-inline-line-tables",
    "profile-sample-accurate",
    "use-sample-profile",
    "loader-replaceable",
];

/// The attributes of functions that have been checked. Many share a group.
pub struct Passed<'c>(HashSet<AttributeSet<'c>>);

impl Default for Passed<'_> {
    fn default() -> Self {
        Passed(HashSet::with_capacity(14))
    }
}

impl<'c> Passed<'c> {
    /// Of a function or a call.
    #[inline]
    pub fn check(
        &mut self,
        attributes: Attributes<'c>,
        result: Type<'c>,
        params: impl Iterator<Item = Type<'c>>,
        is_intrinsic: bool,
    ) -> Result<()> {
        let whole = attributes.of(Holder::Function);
        if !whole.is_empty() && self.0.insert(whole) {
            function(whole)?;
        }
        if !attributes.of(Holder::Result).is_empty() {
            value(attributes.of(Holder::Result), result)?;
        }
        let mut taken = 0;
        for ((set, ty), index) in attributes.of_params().zip(params).zip(0..).filter(|((set, _), _)| !set.is_empty()) {
            let keywords = value(set, ty)?;
            ensure(is_intrinsic || keywords & Immediate.bit() == 0, "only an intrinsic can have `immarg`")?;
            ensure(
                keywords & Returned.bit() == 0 || ty == result,
                "a `returned` parameter must have the result's type",
            )?;
            ensure(keywords & StructReturn.bit() == 0 || index < 2, "`sret` must be on the first or second parameter")?;
            if keywords & taken & UNIQUE != 0 {
                return Err(Fault::invalid(format_args!(
                    "only one parameter can be `{}`",
                    Keyword::first_of(keywords & taken & UNIQUE).name()
                )));
            }
            taken |= keywords;
        }
        Ok(())
    }
}

#[inline]
fn compatible(keywords: Keywords) -> Result<()> {
    let is_several = |mask: &Keywords| mask & mask.wrapping_sub(1) != 0;
    match is_several(&keywords).then(|| EXCLUSIVE.iter().map(|mask| mask & keywords).find(is_several)).flatten() {
        Some(clash) => {
            let [first, second] = [clash, clash & (clash - 1)].map(|mask| Keyword::first_of(mask).name());
            Err(Fault::invalid(format_args!("the attributes `{first}` and `{second}` exclude each other")))
        }
        None => Ok(()),
    }
}

fn function(set: AttributeSet) -> Result<()> {
    compatible(set.keywords())?;
    ensure(!set.has(OptNone) || set.has(NoInline), "`optnone` needs `noinline`")?;
    for [name, value] in set.quoted() {
        let is_mode = |mode: &[u8]| matches!(mode, b"" | b"ieee" | b"preserve-sign" | b"positive-zero" | b"dynamic");
        let fits = match name {
            b"denormal-fp-math" | b"denormal-fp-math-f32" => value.splitn(2, |&byte| byte == b',').all(is_mode),
            b"target-features" => {
                ensure(is_feature_list(value), "each of the \"target-features\" must start with `+` or `-`")?;
                continue;
            }
            b"frame-pointer" => matches!(value, b"all" | b"non-leaf" | b"non-leaf-no-reserve" | b"none" | b"reserved"),
            _ => matches!(value, b"" | b"true" | b"false") || SWITCHES.iter().all(|switch| switch.as_bytes() != name),
        };
        if !fits {
            return Err(Fault::unfamiliar(format_args!(
                "\"{}\" cannot be \"{}\"",
                name.escape_ascii(),
                value.escape_ascii()
            )));
        }
    }
    Ok(())
}

fn is_feature_list(list: &[u8]) -> bool {
    let [first, rest @ ..] = list else { return true };
    let is_sign = |byte: u8| (byte == b'+') | (byte == b'-');
    // Without an early exit, this is vectorised. clang's lists are long.
    let are_signed = list.iter().zip(rest).fold(true, |so_far, (&one, &next)| so_far & ((one != b',') | is_sign(next)));
    is_sign(*first) && are_signed && !list.ends_with(b",")
}

/// Of a parameter or a result. Gives the keywords.
fn value(set: AttributeSet, ty: Type) -> Result<Keywords> {
    let keywords = set.keywords();
    let unless = |fits: bool, mask: Keywords| if fits { 0 } else { mask };
    let has = |keyword: Keyword| keywords & keyword.bit() != 0;
    let wrong = unless(ty.is_pointer(), FOR_POINTERS)
        | unless(ty.is_integer(), FOR_INTEGERS)
        | unless(ty.scalar().is_pointer(), Align.bit())
        | unless(ty.kind() != TypeKind::Void, NoUndef.bit())
        | unless(!has(NoFloatClass) || ty.holds_floats(), NoFloatClass.bit())
        | unless(
            !has(Range)
                || (ty.scalar().is_integer()
                    && set.number(Range).is_none_or(|bits| ty.scalar().bits() == Some(bits as u32))),
            Range.bit(),
        );
    if keywords & wrong != 0 {
        return Err(Fault::invalid(format_args!(
            "`{ty}` cannot have the attribute `{}`",
            Keyword::first_of(keywords & wrong).name()
        )));
    }
    compatible(keywords)?;
    for pointee in
        [ByValue, ByReference].into_iter().filter(|&keyword| has(keyword)).filter_map(|keyword| set.ty(keyword))
    {
        let is_sized = !matches!(
            pointee.kind(),
            TypeKind::Opaque { .. }
                | TypeKind::Function { .. }
                | TypeKind::Label
                | TypeKind::Token
                | TypeKind::Metadata
        );
        ensure(is_sized, "`byval` and `byref` need a type with a size")?;
    }
    Ok(keywords)
}
