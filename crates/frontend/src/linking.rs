//! Decides what each name stands for when several units are linked, as `llvm-link` does.

use std::collections::hash_map::Entry;

use rgc_ir::generic::{Linkage, Visibility};
use rgc_ir::{Diagnostic, Result};
use rustc_hash::FxHashMap;

use crate::layout::Layouts;
use crate::llvm::LinkageKind::*;
use crate::llvm::{ComdatKind, Val, VisibilityKind};
use crate::parse::Unit;

/// A function, variable or alias, and the index of the unit that it stands in.
#[derive(Clone, Copy)]
pub struct Item<'c> {
    pub value: Val<'c>,
    pub unit: usize,
}

pub fn items<'c>(units: &'c [Unit<'c>]) -> impl Iterator<Item = Item<'c>> {
    units.iter().enumerate().flat_map(|(unit, Unit { module, .. })| {
        module.functions().chain(module.globals()).chain(module.aliases()).map(move |value| Item { value, unit })
    })
}

pub fn is_local(value: Val) -> bool {
    matches!(value.linkage(), LLVMInternalLinkage | LLVMPrivateLinkage)
}

/// Of two items of one name, the stronger wins.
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
    pub item: Item<'c>,
    /// The arrays that follow it, if it has `appending` linkage.
    pub appended: Vec<Item<'c>>,
    pub visibility: Visibility,
    /// The most that any common variable of this name asks for, or 0.
    pub common_alignment: u32,
    strength: Strength,
}

impl<'c> Resolved<'c> {
    pub fn alone(item: Item<'c>, units: &[Unit], layouts: &Layouts<'c>) -> Result<Self> {
        let value = item.value;
        let size = || Ok::<_, Diagnostic>(if value.is_variable() { layouts.of(value.symbol_type())?.size } else { 0 });
        let strength = match (value.linkage(), value.comdat()) {
            (LLVMExternalWeakLinkage, _) => Strength::MayBeMissing,
            _ if value.is_declaration() => Strength::Declared,
            (LLVMAvailableExternallyLinkage, _) => Strength::Copy,
            _ if units[item.unit].is_library => Strength::Library,
            (LLVMCommonLinkage, _) => Strength::Common(size()?),
            (_, Some(ComdatKind::LLVMLargestComdatSelectionKind)) => Strength::InComdat(size()?),
            (LLVMLinkOnceAnyLinkage | LLVMLinkOnceODRLinkage, _) => Strength::LinkOnce,
            (LLVMWeakAnyLinkage | LLVMWeakODRLinkage, _) => Strength::Weak,
            (_, None | Some(ComdatKind::LLVMNoDuplicatesComdatSelectionKind)) => Strength::Exclusive,
            (_, Some(_)) => Strength::InComdat(0),
        };
        let visibility = match value.visibility() {
            VisibilityKind::LLVMDefaultVisibility => Visibility::Default,
            VisibilityKind::LLVMProtectedVisibility => Visibility::Protected,
            VisibilityKind::LLVMHiddenVisibility => Visibility::Hidden,
        };
        let common_alignment = if matches!(strength, Strength::Common(_)) { value.alignment() } else { 0 };
        Ok(Resolved { item, appended: Vec::new(), visibility, common_alignment, strength })
    }

    /// The linkage in the output. `is_linked` says that no other definition can come.
    pub fn linkage(&self, is_linked: bool) -> Linkage {
        let value = self.item.value;
        match (self.strength, value.linkage()) {
            _ if is_local(value) => Linkage::Internal,
            (Strength::MayBeMissing, _) => Linkage::Weak,
            (Strength::Declared, _) => Linkage::External,
            // The copy serves only where nothing can tell it from the original.
            (Strength::Copy, _) if value.is_function() && !value.has_address_taken() => Linkage::Internal,
            (Strength::Copy, _) if value.is_variable() && value.is_constant_global() && value.has_unnamed_address() => {
                Linkage::Internal
            }
            (Strength::Copy, _) => Linkage::Elsewhere,
            (Strength::Library, _) => Linkage::Internal,
            (_, LLVMLinkOnceODRLinkage) => Linkage::LinkOnce,
            (_, LLVMLinkOnceAnyLinkage) if is_linked => Linkage::LinkOnce,
            (_, LLVMWeakODRLinkage) => Linkage::WeakOdr,
            (_, LLVMWeakAnyLinkage | LLVMCommonLinkage) if is_linked => Linkage::WeakOdr,
            (_, LLVMLinkOnceAnyLinkage | LLVMWeakAnyLinkage | LLVMCommonLinkage) => Linkage::Weak,
            // The object has no section groups, so the linker merges weak symbols instead.
            (Strength::InComdat(_), _) if !is_linked => Linkage::WeakOdr,
            _ => Linkage::External,
        }
    }

    fn merge(&mut self, other: Resolved<'c>, units: &[Unit]) -> Result<()> {
        let (old, new) = (self.item.value, other.item.value);
        let clash =
            |what| Err(Diagnostic::invalid(format!("@{} {what} in {}", new.name(), units[self.item.unit].source.name)));
        let is_borrowed = units[other.item.unit].is_library;
        if [self.strength, other.strength] == [Strength::Exclusive; 2] {
            return match [old, new].map(|value| value.linkage() == LLVMAppendingLinkage) {
                [true, true] if old.symbol_type().element() != new.symbol_type().element() => {
                    clash("has other elements")
                }
                [true, true] => {
                    self.appended.push(other.item);
                    Ok(())
                }
                _ => clash("is also defined"),
            };
        }
        if old.ty() != new.ty() && !is_borrowed {
            let other = units[self.item.unit].source.name;
            return Err(Diagnostic::unsupported(format!("@{} is in another address space in {other}", new.name())));
        }
        if !is_borrowed {
            self.visibility = self.visibility.max(other.visibility);
            self.common_alignment = self.common_alignment.max(other.common_alignment);
        }
        if other.strength > self.strength {
            (self.item, self.strength) = (other.item, other.strength);
        }
        Ok(())
    }
}

/// What each name that is not local stands for. An error comes with the item that caused it.
pub fn link<'c>(
    units: &'c [Unit<'c>],
    layouts: &Layouts<'c>,
) -> std::result::Result<FxHashMap<String, Resolved<'c>>, (Item<'c>, Diagnostic)> {
    let mut names = FxHashMap::default();
    for item in items(units).filter(|item| !is_local(item.value) && !item.value.name().starts_with("llvm.")) {
        let mut add = || {
            let own = Resolved::alone(item, units, layouts)?;
            match names.entry(symbol_name(item.value)) {
                Entry::Vacant(entry) => _ = entry.insert(own),
                Entry::Occupied(entry) => entry.into_mut().merge(own, units)?,
            }
            Ok(())
        };
        add().map_err(|error| (item, error))?;
    }
    Ok(names)
}

/// Without the leading byte 1 that tells LLVM not to mangle it.
pub fn symbol_name(value: Val) -> String {
    value.name().trim_start_matches('\u{1}').to_owned()
}
