//! Works off the definitions that are pending. The bodies of a large module are lowered in parallel.
//!
//! Symbols and types are numbered by first use, and the first error counts. So threads only lower ahead what adds
//! nothing to the module. The rest waits for its turn, and the result is that of one thread.

use rgc_ir::generic::{Body, Function, FunctionId, GlobalId, Interface, SymbolId, growth};
use rgc_ir::threads::{PARALLEL_INSTRUCTIONS, Threads};
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{GlobalValue, Linkage, Val};
use rustc_hash::FxHashMap;

use super::{Importer, definition_of, placed};
use crate::ReadOptions;
use crate::body::{self, AccessTypes, Carried, Symbols};
use crate::linking::{Resolved, symbol_name};

/// A thread takes this many definitions at a time. They share its tables of layouts and intrinsics.
const SHARE: usize = 32;

/// What the module's names stand for so far.
#[derive(Clone, Copy)]
pub struct Names<'m, 'c> {
    pub interface: &'m Interface,
    pub exported: &'m FxHashMap<String, Resolved<'c>>,
    pub declared: &'m FxHashMap<GlobalValue<'c>, SymbolId>,
}

impl<'m, 'c> Names<'m, 'c> {
    pub fn resolved(self, value: GlobalValue<'c>) -> Option<&'m Resolved<'c>> {
        (!self.exported.is_empty() && !value.linkage.is_local()).then(|| self.exported.get(&symbol_name(value)))?
    }
}

fn not_yet<T>() -> Result<T> {
    Err(Diagnostic::internal("this body must wait for its turn"))
}

impl<'c> Symbols<'c> for Names<'_, 'c> {
    fn function(&self, id: FunctionId) -> &Function {
        &self.interface.functions[id]
    }

    fn aliasee(&self, alias: GlobalValue<'c>) -> Option<Val<'c>> {
        let is_open = !self.interface.is_linked && matches!(alias.linkage, Linkage::Weak | Linkage::LinkOnce);
        let is_replaced = || self.resolved(alias).is_some_and(|resolved| resolved.value != alias);
        alias.contents().filter(|_| alias.is_alias() && !is_open && !is_replaced())
    }

    fn placed_address(&mut self, value: GlobalValue<'c>) -> Result<Option<u32>> {
        if placed::is_placed(value) { not_yet() } else { Ok(None) }
    }

    fn symbol(&mut self, value: GlobalValue<'c>) -> Result<SymbolId> {
        self.declared.get(&value).copied().map_or_else(not_yet, Ok)
    }

    fn loader_symbol(&mut self, _: &str) -> Result<GlobalId> {
        not_yet()
    }
}

impl<'c> Symbols<'c> for Importer<'c> {
    fn function(&self, id: FunctionId) -> &Function {
        &self.interface.functions[id]
    }

    fn aliasee(&self, alias: GlobalValue<'c>) -> Option<Val<'c>> {
        self.names().aliasee(alias)
    }

    fn placed_address(&mut self, value: GlobalValue<'c>) -> Result<Option<u32>> {
        self.place(value)
    }

    fn symbol(&mut self, value: GlobalValue<'c>) -> Result<SymbolId> {
        Importer::symbol(self, value)
    }

    fn loader_symbol(&mut self, name: &str) -> Result<GlobalId> {
        self.declare_for_loader(name)
    }
}

impl<'c> Importer<'c> {
    pub(super) fn define_pending(&mut self, options: &ReadOptions) -> Result<()> {
        let size = |(resolved, _): &(Resolved, _)| definition_of(resolved.value).local_numbers().len();
        let is_parallel = options.threads != 1 && self.pending.iter().map(size).sum::<usize>() >= PARALLEL_INSTRUCTIONS;
        let (mut threads, mut done) = (Threads::new(options.threads), 0);
        let mut carried = Carried::new(options.contraction, AccessTypes::default());
        while !self.pending.is_empty() {
            // Early bodies meet most that is new, so the batches start small.
            let batch: Vec<_> = self.pending.drain(..self.pending.len().min(SHARE + done)).collect();
            done += batch.len();
            let (names, known) = (self.names(), &carried.access_types);
            let shares = if is_parallel && batch.len() > SHARE { batch.chunks(SHARE).collect() } else { Vec::new() };
            let ahead = threads.map(shares, |share| lower_ahead(share, names, known, options))?;
            let mut ahead = ahead.into_iter().flatten();
            for (resolved, id) in &batch {
                self.define(resolved, *id, ahead.next().flatten(), &mut carried)?;
            }
        }
        Ok(())
    }

    fn define(
        &mut self,
        resolved: &Resolved<'c>,
        id: SymbolId,
        ready: Option<Body>,
        carried: &mut Carried<'c>,
    ) -> Result<()> {
        self.current = resolved.value;
        let (id, source) = match id {
            SymbolId::Function(id) => (id, definition_of(resolved.value)),
            SymbolId::Global(id) => return self.initialize(resolved, id),
        };
        self.prepare_function(source, id)?;
        if let Some(body) = &ready {
            carried.lowered.0 += body.insts.len();
            carried.lowered.1 += source.local_numbers().len();
        }
        self.bodies[id] = Some(ready.map_or_else(|| body::import(self, carried, source, id), Ok)?);
        Ok(())
    }
}

fn lower_ahead<'c>(
    share: &[(Resolved<'c>, SymbolId)],
    mut names: Names<'_, 'c>,
    known: &AccessTypes<'c>,
    options: &ReadOptions,
) -> Vec<Option<Body>> {
    let mut carried = Carried::new(options.contraction, known.clone());
    let lower = |(resolved, id): &(Resolved<'c>, SymbolId)| {
        let SymbolId::Function(id) = *id else { return None };
        // The spare operations are the whole module's.
        carried.lowered = (growth::SPARE_OPERATIONS, 0);
        let body = body::import(&mut names, &mut carried, definition_of(resolved.value), id);
        if carried.access_types.count() == known.count() {
            return body.ok();
        }
        carried.access_types.clone_from(known);
        None
    };
    share.iter().map(lower).collect()
}
