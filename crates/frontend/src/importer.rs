//! Links the units by name, and imports every definition that is wanted.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rgc_ir::generic::{
    AddressSpace, Body, Convention, Function, FunctionId, Global, GlobalId, Interface, Linkage, Module, Symbol,
    SymbolId, Visibility,
};
use rgc_ir::{Diagnostic, Origin, Result};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::abi::{self, Abi};
use crate::initializer::Image;
use crate::intrinsics::Lowering;
use crate::layout::{Layouts, address_space, log2};
use crate::llvm::{Context, LinkageKind, Val, ValueKind, VisibilityKind};
use crate::names::Names;
use crate::parse::Unit;
use crate::target::Targets;
use crate::{ReadOptions, attributes, body, source_map};

/// A function or variable, and the index of the unit that it stands in.
#[derive(Clone, Copy)]
struct Item<'c> {
    value: Val<'c>,
    unit: usize,
}

pub struct Importer<'c> {
    pub names: Names,
    pub layouts: Layouts<'c>,
    pub interface: Interface,
    pub lowerings: FxHashMap<Val<'c>, Lowering>,
    units: &'c [Unit<'c>],
    targets: Targets,
    bodies: SecondaryMap<FunctionId, Option<Body>>,
    /// What each name that is not local stands for. Empty when there is only one unit.
    exported: FxHashMap<String, Item<'c>>,
    local_names: FxHashSet<String>,
    symbols: FxHashMap<Val<'c>, SymbolId>,
    /// Declared, but with the body or initialiser still to import.
    pending: VecDeque<(Item<'c>, SymbolId)>,
    next_origin: u32,
    /// What is being imported, which errors name.
    current: Item<'c>,
    /// The function whose body is being imported, from which a library's functions take their settings.
    user: Option<FunctionId>,
}

pub fn import<'c>(
    context: &'c Context,
    units: &'c [Unit<'c>],
    options: &ReadOptions,
) -> std::result::Result<Module, (usize, Diagnostic)> {
    let targets = Targets::choose(units, options)?;
    let interface = Interface {
        os: targets.os,
        target: targets.default,
        code_object_version: targets.code_object_version,
        functions: PrimaryMap::new(),
        globals: PrimaryMap::new(),
        printf_formats: units.iter().flat_map(printf_formats).collect(),
        opencl_version: units.iter().find_map(opencl_version),
    };
    let Some(current) = items(units).next() else { return Ok(Module { interface, bodies: SecondaryMap::new() }) };
    let mut importer = Importer {
        names: Names::new(context),
        layouts: Layouts::default(),
        interface,
        lowerings: FxHashMap::default(),
        units,
        targets,
        bodies: SecondaryMap::new(),
        exported: FxHashMap::default(),
        local_names: FxHashSet::default(),
        symbols: FxHashMap::default(),
        pending: VecDeque::new(),
        next_origin: 0,
        current,
        user: None,
    };
    match importer.run() {
        Ok(()) => Ok(Module { interface: importer.interface, bodies: importer.bodies }),
        Err(error) => Err((importer.current.unit, importer.place_error(error))),
    }
}

fn items<'c>(units: &'c [Unit<'c>]) -> impl Iterator<Item = Item<'c>> {
    units.iter().enumerate().flat_map(|(unit, Unit { module, .. })| {
        module.functions().chain(module.globals()).chain(module.aliases()).map(move |value| Item { value, unit })
    })
}

fn printf_formats<'c>(unit: &'c Unit<'c>) -> impl Iterator<Item = String> {
    let nodes = unit.module.named_metadata(c"llvm.printf.fmts").into_iter();
    nodes.filter_map(|node| Some(node.node_operand(0)?.as_metadata_string()?.into_owned()))
}

fn opencl_version(unit: &Unit) -> Option<[u32; 2]> {
    let node = *unit.module.named_metadata(c"opencl.ocl.version").first()?;
    let [major, minor] = [0, 1].map(|index| Some(node.node_operand(index)?.as_integer()? as u32));
    Some([major?, minor?])
}

fn linkage(value: Val) -> Linkage {
    use LinkageKind::*;
    match value.linkage() {
        LLVMInternalLinkage | LLVMPrivateLinkage => Linkage::Internal,
        LLVMLinkOnceAnyLinkage | LLVMLinkOnceODRLinkage | LLVMAvailableExternallyLinkage => Linkage::LinkOnce,
        LLVMWeakAnyLinkage | LLVMWeakODRLinkage | LLVMExternalWeakLinkage | LLVMCommonLinkage => Linkage::Weak,
        _ => Linkage::External,
    }
}

fn instruction_count(value: Val) -> u32 {
    let is_function = value.kind() == ValueKind::LLVMFunctionValueKind;
    if is_function { value.blocks().map(|block| block.instructions().count() as u32).sum() } else { 0 }
}

/// Of two definitions of a name, the stronger wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    Declared,
    Library,
    Mergeable,
    Exclusive,
}

impl<'c> Importer<'c> {
    pub fn abi(&self) -> Abi<'_, 'c> {
        Abi { names: &self.names, layouts: &self.layouts }
    }

    fn run(&mut self) -> Result<()> {
        if self.units.len() > 1 {
            self.link_names()?;
        }
        for item in items(self.units).filter(|item| !self.units[item.unit].is_library) {
            self.current = item;
            if is_wanted(item.value)? {
                self.symbol(item.value)?;
            }
        }
        while let Some((item, id)) = self.pending.pop_front() {
            self.current = item;
            match id {
                SymbolId::Function(id) => {
                    self.user = Some(id);
                    self.bodies[id] = Some(body::import(self, definition_of(item.value), id)?);
                }
                SymbolId::Global(id) => self.initialize(item.value, id)?,
            }
        }
        Ok(())
    }

    fn strength(&self, item: Item) -> Strength {
        match linkage(item.value) {
            _ if item.value.is_declaration() => Strength::Declared,
            _ if self.units[item.unit].is_library => Strength::Library,
            Linkage::External if item.value.linkage() != LinkageKind::LLVMAppendingLinkage => Strength::Exclusive,
            _ => Strength::Mergeable,
        }
    }

    fn link_names(&mut self) -> Result<()> {
        let mut exported = FxHashMap::default();
        for item in items(self.units).filter(|item| linkage(item.value) != Linkage::Internal) {
            let Entry::Occupied(mut entry) = exported.entry(item.value.name().into_owned()) else {
                exported.insert(item.value.name().into_owned(), item);
                continue;
            };
            let (old, new) = (self.strength(*entry.get()), self.strength(item));
            if old == Strength::Exclusive && new == Strength::Exclusive {
                self.current = item;
                let other = self.units[entry.get().unit].source.name;
                return Err(Diagnostic::invalid(format!("@{} is also defined in {other}", entry.key())));
            }
            if new > old {
                entry.insert(item);
            }
        }
        self.exported = exported;
        Ok(())
    }

    /// The symbol for a function or variable of the current unit. On first use it is declared and queued.
    pub fn symbol(&mut self, value: Val<'c>) -> Result<SymbolId> {
        if let Some(&id) = self.symbols.get(&value) {
            return Ok(id);
        }
        let linked = self.exported.get(&*value.name()).filter(|_| linkage(value) != Linkage::Internal);
        let item = linked.copied().unwrap_or(Item { value, unit: self.current.unit });
        let id = match self.symbols.get(&item.value) {
            Some(&id) => id,
            None => self.declare(item)?,
        };
        self.symbols.insert(value, id);
        Ok(id)
    }

    fn declare(&mut self, item: Item<'c>) -> Result<SymbolId> {
        let definition = definition_of(item.value);
        let symbol = self.describe(item);
        let is_defined = symbol.is_defined;
        let id = match definition.kind() {
            ValueKind::LLVMFunctionValueKind => SymbolId::Function(self.declare_function(item, symbol)?),
            ValueKind::LLVMGlobalVariableValueKind if definition == item.value => {
                SymbolId::Global(self.declare_global(definition, symbol)?)
            }
            _ => return Err(Diagnostic::unsupported(format!("exporting the alias @{} is not supported", symbol.name))),
        };
        self.symbols.insert(item.value, id);
        if is_defined {
            self.pending.push_back((item, id));
        }
        Ok(id)
    }

    fn describe(&mut self, Item { value, unit }: Item<'c>) -> Symbol {
        let is_defined = !value.is_declaration();
        let is_borrowed = self.units[unit].is_library || value.linkage() == LinkageKind::LLVMAvailableExternallyLinkage;
        let origin = Origin(self.next_origin);
        self.next_origin += 1;
        Symbol {
            name: self.unique_name(value),
            linkage: if is_defined && is_borrowed { Linkage::Internal } else { linkage(value) },
            visibility: match value.visibility() {
                VisibilityKind::LLVMDefaultVisibility => Visibility::Default,
                VisibilityKind::LLVMProtectedVisibility => Visibility::Protected,
                VisibilityKind::LLVMHiddenVisibility => Visibility::Hidden,
            },
            is_defined,
            origin,
        }
    }

    /// Local symbols of different units may share a name, and may have none.
    fn unique_name(&mut self, value: Val<'c>) -> String {
        // A leading byte 1 tells LLVM not to mangle the name.
        let name = value.name().trim_start_matches('\u{1}').to_owned();
        if !name.is_empty() && (self.units.len() == 1 || linkage(value) != Linkage::Internal) {
            return name;
        }
        let stem = if name.is_empty() { "__unnamed" } else { &name };
        let mut candidate = stem.to_owned();
        let mut suffix = self.local_names.len();
        while self.exported.contains_key(&candidate) || !self.local_names.insert(candidate.clone()) {
            candidate = format!("{stem}.{suffix}");
            suffix += 1;
        }
        candidate
    }

    fn declare_function(&mut self, item: Item<'c>, symbol: Symbol) -> Result<FunctionId> {
        let value = definition_of(item.value);
        if self.units[item.unit].is_library && symbol.is_defined {
            self.units[item.unit].module.load(value).map_err(Diagnostic::invalid)?;
        }
        let convention = abi::convention(value.function_convention())?;
        let (signature, kernel_args) = match convention {
            Convention::Kernel => self.abi().kernel_signature(value)?,
            _ => (self.abi().signature(convention, value, value.symbol_type())?, Vec::new()),
        };
        let user = self.user.map(|user| &self.interface.functions[user]);
        let target = match user {
            Some(user) if !symbol.is_defined || self.units[item.unit].is_library => user.target,
            _ => self.targets.of_function(value)?,
        };
        let attributes = attributes::read(
            &self.names,
            value,
            convention,
            target.wave_size(),
            self.targets.allows_unaligned_access(value),
        )?;
        let source_instructions = instruction_count(value);
        self.next_origin += source_instructions;
        Ok(self.interface.functions.push(Function {
            symbol,
            signature,
            target,
            attributes,
            kernel_args,
            source_instructions,
        }))
    }

    fn declare_global(&mut self, value: Val<'c>, symbol: Symbol) -> Result<GlobalId> {
        let space = address_space(value.ty().address_space())?;
        let refuse = |what| Err(Diagnostic::unsupported(format!("@{} is {what}, which is not supported", symbol.name)));
        let has_contents = |contents: Val| {
            !matches!(contents.kind(), ValueKind::LLVMUndefValueValueKind | ValueKind::LLVMPoisonValueKind)
        };
        match space {
            _ if value.is_thread_local() => return refuse("thread-local"),
            AddressSpace::Lds if value.initializer().is_some_and(has_contents) => {
                return refuse("in LDS and has an initialiser");
            }
            AddressSpace::Private | AddressSpace::BufferFat | AddressSpace::BufferResource => {
                return refuse("in an address space without global variables");
            }
            _ => {}
        }
        let layout = self.layouts.of(value.symbol_type())?;
        let is_replaceable = value.is_externally_initialized() || value.linkage() == LinkageKind::LLVMWeakAnyLinkage;
        Ok(self.interface.globals.push(Global {
            symbol,
            space,
            size: layout.size,
            align_log2: if value.alignment() == 0 { layout.align_log2 } else { log2(value.alignment()) },
            is_constant: value.is_constant_global() && !is_replaceable,
            bytes: Vec::new(),
            pointers: Vec::new(),
        }))
    }

    fn initialize(&mut self, value: Val<'c>, id: GlobalId) -> Result<()> {
        let Some(contents) = value.initializer() else { return Ok(()) };
        let mut image = Image::default();
        self.write_constant(&mut image, 0, contents, &*self.layouts.of(contents.ty())?)?;
        let global = &mut self.interface.globals[id];
        (global.bytes, global.pointers) = (image.bytes, image.pointers);
        Ok(())
    }

    /// Adds the function and position of what was being imported.
    fn place_error(&self, mut error: Diagnostic) -> Diagnostic {
        let Item { value, unit } = self.current;
        let mut index = 0;
        if value.kind() == ValueKind::LLVMFunctionValueKind {
            error = error.in_function(&value.name());
            if let (Some(user), true) = (self.user, error.origin != Origin::UNKNOWN) {
                index = error.origin.0 - self.interface.functions[user].symbol.origin.0;
            }
        }
        error.0.position =
            source_map::locate(self.units[unit].source.bytes, &value.name(), index, instruction_count(value));
        error
    }
}

/// Looks through aliases. An exported alias of a function becomes a second copy of it.
fn definition_of(mut value: Val) -> Val {
    while value.kind() == ValueKind::LLVMGlobalAliasValueKind {
        value = value.aliasee();
    }
    value
}

/// Whether a symbol of an input belongs in the output even when nothing uses it.
fn is_wanted(value: Val) -> Result<bool> {
    let name = value.name();
    if matches!(&*name, "llvm.global_ctors" | "llvm.global_dtors") && value.symbol_type().length() > 0 {
        return Err(Diagnostic::unsupported("global constructors and destructors are not supported"));
    }
    let is_local_alias = value.kind() == ValueKind::LLVMGlobalAliasValueKind && linkage(value) == Linkage::Internal;
    Ok(!value.is_declaration() && !name.starts_with("llvm.") && !is_local_alias)
}
