//! The intrinsics that LLVM has renamed, changed or removed.

use super::Intrinsic;

/// What may have to change in a call of an intrinsic.
#[derive(Clone, Copy)]
pub enum Legacy {
    /// It described a variable to debuggers.
    Dropped,
    /// It had this many arguments at the least, and has gained flags that are off, or else null pointers, up to that many.
    Padded { least: u8, count: u8, is_flag: bool },
    /// With this many arguments, the one at `index` was the alignment of those in the mask, or a size if that is empty.
    Aligned { count: u8, index: u8, pointers: u8 },
    /// It is now an `atomicrmw` with this operation.
    Atomic(&'static str),
}

/// Old beginnings of names, and the new ones.
const RENAMED: [(&str, &str); 7] = [
    ("amdgcn.alignbit", "fshr"),
    ("amdgcn.ldexp", "ldexp"),
    ("experimental.stepvector", "stepvector"),
    ("experimental.vector.reduce.v2.", "vector.reduce."),
    ("experimental.vector.", "vector."),
    ("flt.rounds", "get.rounding"),
    ("invariant.group.barrier", "launder.invariant.group"),
];

/// Beginnings of names after `amdgcn.`.
const ATOMICS: [(&str, &str); 14] = [
    ("atomic.inc", "uinc_wrap"),
    ("atomic.dec", "udec_wrap"),
    ("atomic.cond.sub", "usub_cond"),
    ("atomic.csub", "usub_sat"),
    ("global.atomic.csub", "usub_sat"),
    ("ds.fadd", "fadd"),
    ("ds.fmin", "fmin"),
    ("ds.fmax", "fmax"),
    ("global.atomic.fadd", "fadd"),
    ("global.atomic.fmin", "fmin"),
    ("global.atomic.fmax", "fmax"),
    ("flat.atomic.fadd", "fadd"),
    ("flat.atomic.fmin", "fmin"),
    ("flat.atomic.fmax", "fmax"),
];

/// `name` lacks `llvm.`.
pub fn identify(name: &[u8]) -> (Option<Intrinsic>, Option<Legacy>) {
    if name.starts_with(b"dbg.") {
        return (None, Some(Legacy::Dropped));
    }
    let renamed = || {
        let new_name = |&(old, new): &(&str, &str)| Some([new.as_bytes(), name.strip_prefix(old.as_bytes())?].concat());
        Intrinsic::named(&RENAMED.iter().find_map(new_name)?)
    };
    let Some(intrinsic) = Intrinsic::named(name).or_else(renamed) else {
        let name = name.strip_prefix(b"amdgcn.").unwrap_or_default();
        return (
            None,
            ATOMICS.iter().find(|(old, _)| name.starts_with(old.as_bytes())).map(|&(_, op)| Legacy::Atomic(op)),
        );
    };
    let legacy = match intrinsic.name() {
        "ctlz" | "cttz" => Legacy::Padded { least: 1, count: 2, is_flag: true },
        "objectsize" => Legacy::Padded { least: 2, count: 4, is_flag: true },
        "ptr.annotation" | "var.annotation" => Legacy::Padded { least: 4, count: 5, is_flag: false },
        "lifetime.start" | "lifetime.end" => Legacy::Aligned { count: 2, index: 0, pointers: 0 },
        "memcpy" | "memmove" => Legacy::Aligned { count: 5, index: 3, pointers: 0b11 },
        "memset" => Legacy::Aligned { count: 5, index: 3, pointers: 0b01 },
        "masked.load" | "masked.gather" => Legacy::Aligned { count: 4, index: 1, pointers: 0b01 },
        "masked.store" | "masked.scatter" => Legacy::Aligned { count: 4, index: 2, pointers: 0b10 },
        _ => return (Some(intrinsic), None),
    };
    (Some(intrinsic), Some(legacy))
}
