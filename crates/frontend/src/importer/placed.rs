//! Variables that are only numbers: those in GDS, and named barriers. Each has one address in the whole module.

use rgc_ir::generic::AddressSpace;
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{GlobalValue, Holder, Type, TypeKind};
use rustc_hash::FxHashMap;

use super::Importer;
use crate::layout::{NAMED_BARRIER_BYTES, address_space, is_named_barrier};
use crate::linking::symbols;

/// Above all real LDS. The barriers count from 1.
const BARRIERS: u64 = 0x80_2000;
const MAX_BARRIERS: u64 = 16;

#[derive(Default)]
pub struct Placed<'c> {
    addresses: FxHashMap<GlobalValue<'c>, u32>,
    gds_end: Option<u64>,
    barrier_bytes: u64,
}

fn space_of(value: GlobalValue) -> AddressSpace {
    address_space(value.address().ty().address_space().unwrap_or(0))
}

fn holds_barriers(mut ty: Type) -> bool {
    while let (TypeKind::Array { .. } | TypeKind::Struct { .. }, Some(first)) = (ty.kind(), ty.members().next()) {
        ty = first;
    }
    is_named_barrier(ty)
}

pub fn is_placed(value: GlobalValue) -> bool {
    value.is_variable()
        && match space_of(value) {
            AddressSpace::Lds => holds_barriers(value.value_type()),
            space => space == AddressSpace::Gds,
        }
}

/// An alias of something in LDS has none either.
pub fn has_no_symbol(value: GlobalValue) -> bool {
    is_placed(value) || value.is_alias() && space_of(value).pointer_bits() == 32
}

impl<'c> Importer<'c> {
    pub(super) fn place(&mut self, value: GlobalValue<'c>) -> Result<Option<u32>> {
        if !is_placed(value) {
            return Ok(None);
        }
        let value = self.names().resolved(value).map_or(value, |resolved| resolved.value);
        if let Some(&address) = self.placed.addresses.get(&value) {
            return Ok(Some(address));
        }
        let layout = self.layouts.of(value.value_type())?;
        let (address, fits) = if space_of(value) == AddressSpace::Gds {
            let align = 1 << value.align_log2().unwrap_or(layout.align_log2);
            let address = self.placed.gds_end.unwrap_or_else(|| self.reserved_gds()).next_multiple_of(align);
            (address, *self.placed.gds_end.insert(address.saturating_add(layout.size)) <= u16::MAX.into())
        } else {
            let address = BARRIERS + NAMED_BARRIER_BYTES + self.placed.barrier_bytes;
            self.placed.barrier_bytes = self.placed.barrier_bytes.saturating_add(layout.size);
            (address, self.placed.barrier_bytes <= MAX_BARRIERS * NAMED_BARRIER_BYTES)
        };
        let has_contents = value.contents().is_some_and(|contents| !contents.is_undefined());
        if !fits || has_contents {
            let why = if fits { "has an initialiser" } else { "finds no room" };
            return Err(Diagnostic::unsupported(format!("@{} {why} in GDS or among the named barriers", value.name())));
        }
        self.placed.addresses.insert(value, address as u32);
        Ok(Some(address as u32))
    }

    /// The most that any function says is taken already.
    fn reserved_gds(&self) -> u64 {
        let sizes =
            symbols(self.units).filter_map(|value| value.attributes().of(Holder::Function).string("amdgpu-gds-size"));
        sizes.filter_map(|size| size.parse::<u32>().ok()).max().unwrap_or(0).into()
    }

    pub(super) fn widen_gds_for_variables(&mut self) {
        let Some(end) = self.placed.gds_end else { return };
        for function in self.interface.functions.values_mut() {
            function.attributes.gds_bytes = function.attributes.gds_bytes.max(end as u16);
        }
    }
}
