//! Decides what each name stands for when several units are linked, as `llvm-link` does.

use std::collections::hash_map::Entry;

use rgc_ir::generic::{Linkage, Visibility};
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{ComdatKind, GlobalKind, GlobalValue, Linkage as Written, Properties, Unit};
use rustc_hash::FxHashMap;

use crate::layout::Layouts;

/// The functions, variables and aliases of each unit in turn.
pub fn symbols<'c>(units: &[Unit<'c>]) -> impl Iterator<Item = GlobalValue<'c>> {
    let kinds = [GlobalKind::Function, GlobalKind::Variable, GlobalKind::Alias];
    units.iter().flat_map(move |unit| kinds.into_iter().flat_map(|kind| unit.symbols(kind)))
}

/// Of two symbols of one name, the stronger wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    MayBeMissing,
    Declared,
    /// A copy of a definition that stands elsewhere.
    Copy,
    Library,
    LinkOnce,
    Weak,
    /// With its size.
    Common(u64),
    /// With its size, where the largest is to win.
    InComdat(u64),
    Exclusive,
}

/// What the units say about one name, together.
#[derive(Clone)]
pub struct Resolved<'c> {
    pub value: GlobalValue<'c>,
    /// The arrays that follow it, if it has `appending` linkage.
    pub appended: Vec<GlobalValue<'c>>,
    pub visibility: Visibility,
    /// The most that any common variable of this name asks for.
    pub common_align_log2: Option<u8>,
    strength: Strength,
}

impl<'c> Resolved<'c> {
    pub fn alone(value: GlobalValue<'c>, layouts: &Layouts<'c>) -> Result<Self> {
        let size = || Ok::<_, Diagnostic>(if value.is_variable() { layouts.of(value.value_type())?.size } else { 0 });
        let strength = match (value.linkage, value.comdat) {
            (Written::ExternalWeak, _) => Strength::MayBeMissing,
            _ if value.is_declaration() => Strength::Declared,
            (Written::AvailableExternally, _) => Strength::Copy,
            _ if value.unit().is_library() => Strength::Library,
            (Written::Common, _) => Strength::Common(size()?),
            (_, Some(ComdatKind::Largest)) => Strength::InComdat(size()?),
            (Written::LinkOnce | Written::LinkOnceOdr, _) => Strength::LinkOnce,
            (Written::Weak | Written::WeakOdr, _) => Strength::Weak,
            (_, None | Some(ComdatKind::NoDeduplicate)) => Strength::Exclusive,
            (_, Some(_)) => Strength::InComdat(0),
        };
        let visibility = match value.visibility {
            rgc_reader::Visibility::Default => Visibility::Default,
            rgc_reader::Visibility::Protected => Visibility::Protected,
            rgc_reader::Visibility::Hidden => Visibility::Hidden,
        };
        let common_align_log2 = value.align_log2().filter(|_| matches!(strength, Strength::Common(_)));
        Ok(Resolved { value, appended: Vec::new(), visibility, common_align_log2, strength })
    }

    /// The linkage in the output. `is_linked` says that no other definition can come.
    pub fn linkage(&self, is_linked: bool) -> Linkage {
        let value = self.value;
        match (self.strength, value.linkage) {
            _ if value.linkage.is_local() => Linkage::Internal,
            (Strength::MayBeMissing, _) => Linkage::Weak,
            (Strength::Declared, _) => Linkage::External,
            // The copy serves only where nothing can tell it from the original.
            (Strength::Copy, _) if value.is_function() && !value.has(Properties::ADDRESS_TAKEN) => Linkage::Internal,
            (Strength::Copy, _) if value.properties.contains(Properties::CONSTANT | Properties::UNNAMED_ADDRESS) => {
                Linkage::Internal
            }
            (Strength::Copy, _) => Linkage::Elsewhere,
            (Strength::Library, _) => Linkage::Internal,
            (_, Written::LinkOnceOdr) => Linkage::LinkOnce,
            (_, Written::LinkOnce) if is_linked => Linkage::LinkOnce,
            (_, Written::WeakOdr) => Linkage::WeakOdr,
            (_, Written::Weak | Written::Common) if is_linked => Linkage::WeakOdr,
            (_, Written::LinkOnce | Written::Weak | Written::Common) => Linkage::Weak,
            // The object has no section groups, so the linker merges weak symbols instead.
            (Strength::InComdat(_), _) if !is_linked => Linkage::WeakOdr,
            _ => Linkage::External,
        }
    }

    fn merge(&mut self, other: Resolved<'c>) -> Result<()> {
        let (old, new) = (self.value, other.value);
        let clash = |what| Err(Diagnostic::invalid(format!("@{} {what} in {}", new.name(), old.unit().name())));
        let is_borrowed = new.unit().is_library();
        if [self.strength, other.strength] == [Strength::Exclusive; 2] {
            return match [old, new].map(|value| value.linkage == Written::Appending) {
                [true, true] if old.value_type().members().ne(new.value_type().members()) => {
                    clash("has other elements")
                }
                [true, true] => {
                    self.appended.push(new);
                    Ok(())
                }
                _ => clash("is also defined"),
            };
        }
        if old.address().ty() != new.address().ty() && !is_borrowed {
            let other = old.unit().name();
            return Err(Diagnostic::unsupported(format!("@{} is in another address space in {other}", new.name())));
        }
        if !is_borrowed {
            self.visibility = self.visibility.max(other.visibility);
            self.common_align_log2 = self.common_align_log2.max(other.common_align_log2);
        }
        if other.strength > self.strength {
            (self.value, self.strength) = (new, other.strength);
        }
        Ok(())
    }
}

/// What each name that is not local stands for. An error comes with the symbol that caused it.
pub fn link<'c>(
    units: &[Unit<'c>],
    layouts: &Layouts<'c>,
) -> std::result::Result<FxHashMap<String, Resolved<'c>>, (GlobalValue<'c>, Diagnostic)> {
    let mut names = FxHashMap::default();
    for value in symbols(units).filter(|value| !value.linkage.is_local() && !value.has(Properties::RESERVED)) {
        let mut add = || {
            let own = Resolved::alone(value, layouts)?;
            match names.entry(symbol_name(value)) {
                Entry::Vacant(entry) => _ = entry.insert(own),
                Entry::Occupied(entry) => entry.into_mut().merge(own)?,
            }
            Ok(())
        };
        add().map_err(|error| (value, error))?;
    }
    Ok(names)
}

/// Without the leading byte 1 that tells LLVM not to mangle it.
pub fn symbol_name(value: GlobalValue) -> String {
    value.name().trim_start_matches('\u{1}').to_owned()
}
