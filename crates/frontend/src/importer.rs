//! Imports every definition that is wanted, and declares what those name.

use std::collections::VecDeque;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rgc_ir::generic::{
    AddressSpace, Body, Convention, Function, FunctionId, Global, GlobalId, Interface, Linkage, Module, Os, Passing,
    Symbol, SymbolId, Visibility, first_kernarg_offset,
};
use rgc_ir::{Diagnostic, Origin, Result};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::abi::{self, Abi};
use crate::annotations::Screen;
use crate::initializer::Image;
use crate::intrinsics::Lowering;
use crate::layout::{Layouts, address_space, log2};
use crate::linking::{self, Item, Resolved, is_local, items, symbol_name};
use crate::llvm::{Context, LinkageKind, Val, ValueKind};
use crate::names::Names;
use crate::parse::Unit;
use crate::target::Targets;
use crate::{ReadOptions, attributes, body, module_metadata, source_map};

/// Where clang puts the handles through which kernels enqueue others. The runtime finds them by name.
const HANDLE_SECTION: &str = ".amdgpu.kernel.runtime.handle";

pub struct Importer<'c> {
    pub names: Names,
    pub layouts: Layouts<'c>,
    pub interface: Interface,
    pub lowerings: FxHashMap<Val<'c>, Lowering>,
    units: &'c [Unit<'c>],
    targets: Targets<'c>,
    screen: Screen<'c>,
    bodies: SecondaryMap<FunctionId, Option<Body>>,
    /// What each name that is not local stands for. Empty when there is only one unit.
    exported: FxHashMap<String, Resolved<'c>>,
    local_names: FxHashSet<String>,
    symbols: FxHashMap<Val<'c>, SymbolId>,
    /// Declared, but with the body or initialiser still to import.
    pending: VecDeque<(Resolved<'c>, SymbolId)>,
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
) -> std::result::Result<(Module, Vec<Diagnostic>), (usize, Diagnostic)> {
    let targets = Targets::choose(units, options)?;
    let screen = Screen::new(context);
    units.iter().enumerate().try_for_each(|(index, unit)| screen.unit(unit).map_err(|error| (index, error)))?;
    let pal_metadata = if targets.os == Os::Pal { module_metadata::pal_metadata(units) } else { Ok(None) };
    let interface = Interface {
        os: targets.os,
        target: targets.module,
        code_object_version: targets.code_object_version,
        functions: PrimaryMap::new(),
        globals: PrimaryMap::new(),
        printf_formats: module_metadata::printf_formats(units).map_err(|error| (0, error))?,
        opencl_version: units.iter().find_map(module_metadata::opencl_version),
        pal_metadata: pal_metadata.map_err(|error| (0, error))?,
        is_linked: options.is_linked,
    };
    let Some(current) = items(units).next() else {
        return Ok((Module { interface, bodies: SecondaryMap::new() }, Vec::new()));
    };
    let mut importer = Importer {
        names: Names::new(context),
        layouts: Layouts::default(),
        interface,
        lowerings: FxHashMap::default(),
        units,
        targets,
        screen,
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
        Ok(()) => Ok((Module { interface: importer.interface, bodies: importer.bodies }, importer.targets.warnings)),
        Err(error) => Err((importer.current.unit, importer.place_error(error))),
    }
}

fn instruction_count(value: Val) -> u32 {
    if value.is_function() { value.blocks().map(|block| block.instructions().count() as u32).sum() } else { 0 }
}

impl<'c> Importer<'c> {
    pub fn abi(&self) -> Abi<'_, 'c> {
        Abi { names: &self.names, layouts: &self.layouts }
    }

    fn run(&mut self) -> Result<()> {
        if self.units.len() > 1 {
            self.exported = linking::link(self.units, &self.layouts).map_err(|(item, error)| {
                self.current = item;
                error
            })?;
        }
        let units = self.units;
        let inputs = || items(units).filter(|item| !units[item.unit].is_library);
        for item in inputs().filter(|item| is_wanted(item.value)) {
            self.current = item;
            self.symbol(item.value)?;
        }
        for item in inputs().filter(|item| item.value.is_variable() && item.value.name().starts_with("llvm.")) {
            self.current = item;
            self.follow_list(item.value)?;
        }
        while let Some((resolved, id)) = self.pending.pop_front() {
            self.current = resolved.item;
            match id {
                SymbolId::Function(id) => self.define_function(definition_of(resolved.item.value), id)?,
                SymbolId::Global(id) => self.initialize(&resolved, id)?,
            }
        }
        self.interface.target = self.targets.module;
        self.leave_lds_to_loader();
        Ok(())
    }

    /// Mesa's loader places what a module only declares. It starts at address 0, so it must then place the rest too.
    fn leave_lds_to_loader(&mut self) {
        let is_unplaced = |global: &Global| global.space == AddressSpace::Lds && global.fixed_address.is_none();
        let Interface { os, globals, .. } = &mut self.interface;
        if os.has_mesa_loader() && globals.values().any(|global| is_unplaced(global) && !global.symbol.is_defined) {
            globals.values_mut().for_each(|global| global.is_left_to_loader = is_unplaced(global));
        }
    }

    /// Acts on one of the arrays whose names LLVM reserves.
    fn follow_list(&mut self, list: Val<'c>) -> Result<()> {
        let entries = list.initializer().map_or(0, Val::operand_count);
        match &*list.name() {
            "llvm.global_ctors" | "llvm.global_dtors" if entries > 0 => {
                Err(Diagnostic::unsupported("global constructors and destructors are not supported"))
            }
            "llvm.used" | "llvm.compiler.used" => (0..entries).try_for_each(|index| {
                let used = without_casts(list.operand(0).operand(index));
                match self.symbol(used)? {
                    SymbolId::Function(id) => self.interface.functions[id].symbol.is_kept = true,
                    SymbolId::Global(id) => self.interface.globals[id].symbol.is_kept = true,
                }
                Ok(())
            }),
            _ => Ok(()),
        }
    }

    fn resolved(&self, value: Val<'c>) -> Option<&Resolved<'c>> {
        (!self.exported.is_empty() && !is_local(value)).then(|| self.exported.get(&symbol_name(value)))?
    }

    /// Whether an alias stands for something else than its aliasee, or may come to.
    pub fn may_be_overridden(&self, alias: Val<'c>) -> bool {
        use LinkageKind::*;
        let is_open =
            !self.interface.is_linked && matches!(alias.linkage(), LLVMWeakAnyLinkage | LLVMLinkOnceAnyLinkage);
        is_open || self.resolved(alias).is_some_and(|resolved| resolved.item.value != alias)
    }

    /// The symbol for a function or variable of the current unit. On first use it is declared and queued.
    pub fn symbol(&mut self, value: Val<'c>) -> Result<SymbolId> {
        if let Some(&id) = self.symbols.get(&value) {
            return Ok(id);
        }
        let resolved = match self.resolved(value) {
            Some(resolved) => resolved.clone(),
            None => Resolved::alone(Item { value, unit: self.current.unit }, self.units, &self.layouts)?,
        };
        let id = match self.symbols.get(&resolved.item.value) {
            Some(&id) => id,
            None => {
                let outer = (std::mem::replace(&mut self.current, resolved.item), self.user);
                let declared = self.declare(resolved);
                // A declaration has nothing to point at, so its user takes the blame.
                if declared.is_ok() || self.current.value.is_declaration() {
                    (self.current, self.user) = outer;
                } else {
                    self.user = None;
                }
                declared?
            }
        };
        self.symbols.insert(value, id);
        Ok(id)
    }

    fn declare(&mut self, resolved: Resolved<'c>) -> Result<SymbolId> {
        let (value, definition) = (resolved.item.value, definition_of(resolved.item.value));
        if !(definition.is_function() || (definition.is_variable() && definition == value)) {
            return Err(Diagnostic::unsupported(format!("exporting the alias @{} is not supported", value.name())));
        }
        let unit = &self.units[resolved.item.unit];
        if unit.is_library && definition.is_function() && !definition.is_declaration() {
            unit.module.load(definition).map_err(Diagnostic::invalid)?;
        }
        self.screen.symbol(definition, unit)?;
        let symbol = self.describe(&resolved, definition);
        let is_defined = symbol.is_defined;
        let id = match definition.is_function() {
            true => SymbolId::Function(self.declare_function(definition, symbol)?),
            false => SymbolId::Global(self.declare_global(&resolved, symbol)?),
        };
        self.symbols.insert(value, id);
        if is_defined {
            self.pending.push_back((resolved, id));
        }
        Ok(id)
    }

    fn describe(&mut self, resolved: &Resolved<'c>, definition: Val<'c>) -> Symbol {
        let value = resolved.item.value;
        let (mut linkage, mut visibility) = (resolved.linkage(self.interface.is_linked), resolved.visibility);
        if is_handle(definition) {
            linkage = Linkage::External;
        } else if definition.is_function() && self.associated(definition).is_some_and(is_handle) {
            (linkage, visibility) = (Linkage::External, Visibility::Protected);
        }
        let is_defined = !value.is_declaration() && linkage != Linkage::Elsewhere;
        let origin = Origin(self.next_origin);
        self.next_origin += 1;
        let section = definition.section().filter(|_| is_defined).map(Into::into);
        Symbol { name: self.unique_name(value), linkage, visibility, is_defined, is_kept: false, section, origin }
    }

    fn associated(&self, function: Val<'c>) -> Option<Val<'c>> {
        Some(without_casts(function.symbol_metadata(self.names.associated)?.node_operand(0)?))
            .filter(|other| other.is_variable())
    }

    /// Local symbols of different units may share a name, and may have none.
    fn unique_name(&mut self, value: Val<'c>) -> String {
        let name = symbol_name(value);
        if !name.is_empty() && (self.units.len() == 1 || !is_local(value)) {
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

    fn declare_function(&mut self, value: Val<'c>, symbol: Symbol) -> Result<FunctionId> {
        let (convention, os) = (abi::convention(value.function_convention())?, self.interface.os);
        if convention == Convention::Kernel && os == Os::Mesa && symbol.is_defined {
            let error = Diagnostic::unsupported("a kernel for mesa3d is not supported");
            return Err(error.with_hint("it needs an `amd_kernel_code_t`; kernels for amdhsa do not"));
        }
        let (mut signature, mut kernel_args) = match convention {
            Convention::Kernel => self.abi().kernel_signature(value)?,
            _ => (self.abi().signature(convention, value, value.symbol_type())?, Vec::new()),
        };
        for (argument, param) in kernel_args.iter_mut().zip(&mut signature.params) {
            argument.offset += first_kernarg_offset(os);
            if let Passing::Kernarg { offset, .. } = &mut param.passing {
                *offset = argument.offset;
            }
        }
        let user = self.user.map_or(self.targets.module, |user| self.interface.functions[user].target);
        let settings = match value.is_declaration() || self.units[self.current.unit].is_library {
            true => self.targets.of_borrowed(user)?,
            false => self.targets.of_function(value)?,
        };
        let attributes = attributes::read(&self.names, value, convention, &settings)?;
        let source_instructions = instruction_count(value);
        self.next_origin += source_instructions;
        let target = settings.target;
        Ok(self.interface.functions.push(Function {
            symbol,
            signature,
            target,
            attributes,
            kernel_args,
            source_instructions,
        }))
    }

    fn define_function(&mut self, value: Val<'c>, id: FunctionId) -> Result<()> {
        self.user = Some(id);
        self.screen.body(value, self.interface.functions[id].symbol.origin)?;
        if let Some(prefix) = value.prefix_data() {
            let (mut image, layout) = (Image::default(), self.layouts.of(prefix.ty())?);
            self.write_constant(&mut image, 0, prefix, &layout)?;
            self.interface.functions[id].attributes.prefix = image.into_plain_bytes(layout.size, "prefix data")?;
        }
        if let Some(handle) =
            self.associated(value).filter(|_| self.interface.functions[id].signature.convention == Convention::Kernel)
            && let SymbolId::Global(handle) = self.symbol(handle)?
        {
            self.interface.functions[id].attributes.launch.enqueue_handle = Some(handle);
        }
        self.bodies[id] = Some(body::import(self, value, id)?);
        Ok(())
    }

    fn declare_global(&mut self, resolved: &Resolved<'c>, symbol: Symbol) -> Result<GlobalId> {
        let value = resolved.item.value;
        let space = address_space(value.ty().address_space())?;
        let refuse = |what| Err(Diagnostic::unsupported(format!("@{} is {what}, which is not supported", symbol.name)));
        let has_contents = |contents: Val| {
            !matches!(contents.kind(), ValueKind::LLVMUndefValueValueKind | ValueKind::LLVMPoisonValueKind)
        };
        let range =
            value.symbol_metadata(self.names.absolute_symbol).map(|range| range.node_integers().collect::<Vec<_>>());
        let fixed_address = match (space, range.as_deref()) {
            _ if value.is_thread_local() => return refuse("thread-local"),
            (AddressSpace::Lds, _) if value.initializer().is_some_and(has_contents) => {
                return refuse("in LDS and has an initialiser");
            }
            (AddressSpace::Private | AddressSpace::BufferFat | AddressSpace::BufferResource, _) => {
                return refuse("in an address space without global variables");
            }
            (_, None) => None,
            (AddressSpace::Lds, Some(&[start, end])) if start.checked_add(1) == Some(end) => Some(start as u32),
            (_, Some(_)) => return refuse("an `!absolute_symbol` without one address in LDS"),
        };
        let layout = self.layouts.of(value.symbol_type())?;
        let appended = resolved.appended.iter().map(|item| Ok(self.layouts.of(item.value.symbol_type())?.size));
        let size = appended.collect::<Result<Vec<_>>>()?.into_iter().fold(layout.size, u64::saturating_add);
        let align_log2 = match value.alignment().max(resolved.common_alignment) {
            0 => layout.align_log2,
            alignment if value.alignment() == 0 => log2(alignment).max(layout.align_log2),
            alignment => log2(alignment),
        };
        let is_replaceable = value.is_externally_initialized() || value.linkage() == LinkageKind::LLVMWeakAnyLinkage;
        Ok(self.interface.globals.push(Global {
            symbol,
            space,
            size,
            align_log2: fixed_address.map_or(align_log2, |address| align_log2.min(address.trailing_zeros() as u8)),
            is_constant: value.is_constant_global() && !is_replaceable,
            is_read_only: value.is_constant_global(),
            fixed_address,
            is_left_to_loader: false,
            bytes: Vec::new(),
            pointers: Vec::new(),
        }))
    }

    fn initialize(&mut self, resolved: &Resolved<'c>, id: GlobalId) -> Result<()> {
        let (mut image, mut offset) = (Image::default(), 0u64);
        for &part in std::iter::once(&resolved.item).chain(&resolved.appended) {
            self.current = part;
            let Some(contents) = part.value.initializer() else { continue };
            let layout = self.layouts.of(contents.ty())?;
            self.write_constant(&mut image, offset, contents, &layout)?;
            offset = offset.saturating_add(layout.size);
        }
        let global = &mut self.interface.globals[id];
        (global.bytes, global.pointers) = (image.bytes, image.pointers);
        Ok(())
    }

    /// Adds the function and position of what was being imported.
    fn place_error(&self, mut error: Diagnostic) -> Diagnostic {
        let Item { value, unit } = self.current;
        let mut index = 0;
        if value.is_function() {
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

fn without_casts(mut value: Val) -> Val {
    while value.kind() == ValueKind::LLVMConstantExprValueKind
        || (value.kind() == ValueKind::LLVMGlobalAliasValueKind && is_local(value))
    {
        value = value.operand(0);
    }
    value
}

fn is_handle(value: Val) -> bool {
    value.is_variable() && value.section().is_some_and(|section| section == HANDLE_SECTION)
}

/// Whether a symbol of an input belongs in the output even when nothing uses it.
fn is_wanted(value: Val) -> bool {
    let is_for_llvm =
        || value.name().starts_with("llvm.") || value.section().is_some_and(|name| name == "llvm.metadata");
    let is_local_alias = value.kind() == ValueKind::LLVMGlobalAliasValueKind && is_local(value);
    let is_copy = value.linkage() == LinkageKind::LLVMAvailableExternallyLinkage;
    !value.is_declaration() && !is_local_alias && !is_copy && !is_for_llvm()
}
