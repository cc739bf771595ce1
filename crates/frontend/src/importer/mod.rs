//! Imports every definition that is wanted, and declares what those name.

mod bodies;
mod constructors;
mod initializer;
mod placed;

use std::collections::VecDeque;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rgc_ir::generic::{
    AddressSpace, Body, Convention, Function, FunctionId, Global, GlobalId, Interface, Linkage, Module, Os, Passing,
    Symbol, SymbolId, Visibility, first_kernarg_offset,
};
use rgc_ir::{Diagnostic, Origin, Result};
use rgc_reader::{Attachment, GlobalValue, Linkage as Written, Properties, TypeKind, Unit, Val};
use rustc_hash::{FxHashMap, FxHashSet};

use self::bodies::Names;
use self::constructors::Phase;
use self::initializer::Image;
use self::placed::Placed;
use crate::abi;
use crate::annotations::Screen;
use crate::layout::{Layout, Layouts, address_space};
use crate::linking::{self, Resolved, symbol_name, symbols};
use crate::source_map::Origins;
use crate::target::Targets;
use crate::{ReadOptions, attributes, module_metadata};

/// Where clang puts the handles through which kernels enqueue others. The runtime finds them by name.
const HANDLE_SECTION: &str = ".amdgpu.kernel.runtime.handle";

pub struct Importer<'c> {
    initialised_bytes: u64,
    layouts: Layouts<'c>,
    interface: Interface,
    units: &'c [Unit<'c>],
    targets: Targets<'c>,
    screen: Screen<'c>,
    bodies: SecondaryMap<FunctionId, Option<Body>>,
    /// What each name that is not local stands for. Empty when there is only one unit.
    exported: FxHashMap<String, Resolved<'c>>,
    local_names: FxHashSet<String>,
    symbols: FxHashMap<GlobalValue<'c>, SymbolId>,
    /// Declared, but with the body or initialiser still to import.
    pending: VecDeque<(Resolved<'c>, SymbolId)>,
    placed: Placed<'c>,
    /// A constructor and a destructor, if there are any.
    first_called: [Option<FunctionId>; 2],
    origins: &'c mut Origins,
    /// What is being imported, which errors name.
    current: GlobalValue<'c>,
    /// The function whose body is being imported, from which a library's functions take their settings.
    user: Option<FunctionId>,
}

pub fn import<'c>(
    units: &'c [Unit<'c>],
    options: &ReadOptions,
    origins: &'c mut Origins,
) -> std::result::Result<(Module, Vec<Diagnostic>), (usize, Diagnostic)> {
    let targets = Targets::choose(units, options)?;
    units.iter().try_for_each(|&unit| Screen::unit(unit).map_err(|error| (unit.index(), error)))?;
    let pal_metadata = if targets.os == Os::Pal { module_metadata::pal_metadata(units) } else { Ok(None) };
    let assembly = units.iter().map(|unit| unit.assembly());
    let interface = Interface {
        os: targets.os,
        target: targets.module,
        code_object_version: targets.code_object_version,
        functions: PrimaryMap::new(),
        globals: PrimaryMap::new(),
        printf_formats: module_metadata::printf_formats(units).map_err(|error| (0, error))?,
        opencl_version: units.iter().copied().find_map(module_metadata::opencl_version),
        pal_metadata: pal_metadata.map_err(|error| (0, error))?,
        assembly: assembly.filter(|text| !text.is_empty()).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n"),
        is_linked: options.is_linked,
        source: Default::default(),
    };
    let Some(current) = symbols(units).next() else {
        return Ok((Module { interface, bodies: SecondaryMap::new() }, Vec::new()));
    };
    let mut importer = Importer {
        layouts: Layouts::default(),
        interface,
        units,
        targets,
        screen: Screen::default(),
        bodies: SecondaryMap::new(),
        exported: FxHashMap::default(),
        local_names: FxHashSet::default(),
        symbols: FxHashMap::default(),
        pending: VecDeque::new(),
        placed: Placed::default(),
        first_called: [None; 2],
        origins,
        current,
        user: None,
        initialised_bytes: 0,
    };
    match importer.run(options) {
        Ok(()) => Ok((Module { interface: importer.interface, bodies: importer.bodies }, importer.targets.warnings)),
        Err(error) => Err((importer.current.unit().index(), importer.place_error(error))),
    }
}

impl<'c> Importer<'c> {
    fn run(&mut self, options: &ReadOptions) -> Result<()> {
        if self.units.len() > 1 {
            self.exported = linking::link(self.units, &self.layouts).map_err(|(value, error)| {
                self.current = value;
                error
            })?;
        }
        let units = self.units;
        let inputs = || symbols(units).filter(|value| !value.unit().is_library());
        for value in inputs().filter(|&value| is_wanted(value) && !placed::has_no_symbol(value)) {
            self.current = value;
            self.symbol(value)?;
        }
        for list in inputs().filter(|value| value.is_variable() && value.has(Properties::RESERVED)) {
            self.current = list;
            self.follow_list(list)?;
        }
        self.define_pending(options)?;
        self.interface.target = self.targets.module;
        self.leave_lds_to_loader();
        self.widen_gds_for_variables();
        Phase::BOTH.into_iter().for_each(|phase| self.add_kernel(phase));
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
    fn follow_list(&mut self, list: GlobalValue<'c>) -> Result<()> {
        let entries = list.contents().into_iter().flat_map(Val::members);
        match &*list.name() {
            "llvm.global_ctors" => self.add_to_array(Phase::Init, entries),
            "llvm.global_dtors" => self.add_to_array(Phase::Fini, entries),
            "llvm.used" | "llvm.compiler.used" => entries.filter_map(underlying_symbol).try_for_each(|used| {
                match self.symbol(used)? {
                    SymbolId::Function(id) => self.interface.functions[id].symbol.is_kept = true,
                    SymbolId::Global(id) => self.interface.globals[id].symbol.is_kept = true,
                }
                Ok(())
            }),
            _ => Ok(()),
        }
    }

    fn names(&self) -> Names<'_, 'c> {
        Names { interface: &self.interface, exported: &self.exported, declared: &self.symbols }
    }

    /// The symbol for a function or variable. On first use it is declared and queued.
    pub fn symbol(&mut self, value: GlobalValue<'c>) -> Result<SymbolId> {
        if let Some(&id) = self.symbols.get(&value) {
            return Ok(id);
        }
        let resolved = match self.names().resolved(value) {
            Some(resolved) => resolved.clone(),
            None => Resolved::alone(value, &self.layouts)?,
        };
        let id = match self.symbols.get(&resolved.value) {
            Some(&id) => id,
            None => {
                let outer = (std::mem::replace(&mut self.current, resolved.value), self.user);
                let declared = self.declare(resolved);
                // A declaration has nothing to point at, so its user takes the blame.
                if declared.is_ok() || self.current.is_declaration() {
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

    fn declare_for_loader(&mut self, name: &str) -> Result<GlobalId> {
        if let Some(own) = symbols(self.units).find(|value| value.raw_name() == name.as_bytes()) {
            self.symbol(own)?;
        }
        match self.interface.find_symbol(name) {
            Some(SymbolId::Global(id)) => Ok(id),
            Some(SymbolId::Function(_)) => {
                Err(Diagnostic::invalid(format!("the loader defines @{name}, which is no function")))
            }
            None => {
                Ok(self.interface.globals.push(Global::constant(Symbol::new(name, Linkage::Elsewhere), Vec::new())))
            }
        }
    }

    fn declare(&mut self, resolved: Resolved<'c>) -> Result<SymbolId> {
        let (value, definition) = (resolved.value, definition_of(resolved.value));
        let definition = if definition.is_function() { definition } else { value };
        self.screen.symbol(definition)?;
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

    fn describe(&mut self, resolved: &Resolved<'c>, definition: GlobalValue<'c>) -> Symbol {
        let value = resolved.value;
        let (mut linkage, mut visibility) = (resolved.linkage(self.interface.is_linked), resolved.visibility);
        if is_handle(definition) {
            linkage = Linkage::External;
        } else if definition.is_function() && associated(definition).is_some_and(is_handle) {
            (linkage, visibility) = (Linkage::External, Visibility::Protected);
        }
        let is_defined = !value.is_declaration() && linkage != Linkage::Elsewhere;
        let origin = self.origins.add(definition);
        let section = definition.section().filter(|_| is_defined).map(Into::into);
        Symbol { name: self.unique_name(value), linkage, visibility, is_defined, is_kept: false, section, origin }
    }

    /// Local symbols of different units may share a name, and may have none.
    fn unique_name(&mut self, value: GlobalValue<'c>) -> String {
        let name = symbol_name(value);
        if !name.is_empty() && (self.units.len() == 1 || !value.linkage.is_local()) {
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

    fn declare_function(&mut self, value: GlobalValue<'c>, symbol: Symbol) -> Result<FunctionId> {
        let (convention, os) = (abi::convention(value.convention)?, self.interface.os);
        if convention == Convention::Kernel && os == Os::Mesa && symbol.is_defined {
            let error = Diagnostic::unsupported("a kernel for mesa3d is not supported");
            return Err(error.with_hint("it needs an `amd_kernel_code_t`; kernels for amdhsa do not"));
        }
        let (mut signature, mut kernel_args) = match convention {
            Convention::Kernel => self.layouts.abi().kernel_signature(value)?,
            _ => (self.layouts.abi().signature(convention, value.attributes(), value.value_type())?, Vec::new()),
        };
        for (argument, param) in kernel_args.iter_mut().zip(&mut signature.params) {
            argument.offset += first_kernarg_offset(os);
            if let Passing::Kernarg { offset, .. } = &mut param.passing {
                *offset = argument.offset;
            }
        }
        let user = self.user.map_or(self.targets.module, |user| self.interface.functions[user].target);
        let settings = match value.is_declaration() || value.unit().is_library() {
            true => self.targets.of_borrowed(user)?,
            false => self.targets.of_function(value)?,
        };
        let attributes = attributes::read(value, convention, &settings)?;
        Ok(self.interface.functions.push(Function {
            symbol,
            signature,
            target: settings.target,
            attributes,
            kernel_args,
        }))
    }

    /// Imports all of a definition but its body.
    fn prepare_function(&mut self, value: GlobalValue<'c>, id: FunctionId) -> Result<()> {
        self.user = Some(id);
        self.screen.body(value, self.interface.functions[id].symbol.origin)?;
        if let Some(prefix) = value.contents() {
            let (mut image, layout) = (Image::default(), self.layouts.of(prefix.ty())?);
            self.write_constant(&mut image, 0, prefix)?;
            self.interface.functions[id].attributes.prefix = image.into_plain_bytes(layout.size, "prefix data")?;
        }
        if let Some(handle) =
            associated(value).filter(|_| self.interface.functions[id].signature.convention == Convention::Kernel)
            && let SymbolId::Global(handle) = self.symbol(handle)?
        {
            self.interface.functions[id].attributes.launch.enqueue_handle = Some(handle);
        }
        Ok(())
    }

    fn declare_global(&mut self, resolved: &Resolved<'c>, symbol: Symbol) -> Result<GlobalId> {
        let value = resolved.value;
        let space = address_space(value.address().ty().address_space().unwrap_or(0));
        let refuse = |what| Err(Diagnostic::unsupported(format!("@{} is {what}, which is not supported", symbol.name)));
        let range = value.metadata(Attachment::AbsoluteSymbol).map(|range| range.integers().collect::<Vec<_>>());
        let fixed_address = match (space, range.as_deref()) {
            _ if value.has(Properties::THREAD_LOCAL) => return refuse("thread-local"),
            _ if value.is_alias() && space.pointer_bits() != 64 => {
                return refuse("a replaceable alias with a short address");
            }
            (AddressSpace::Lds, _) if value.contents().is_some_and(|contents| !contents.is_undefined()) => {
                return refuse("in LDS and has an initialiser");
            }
            (
                AddressSpace::Private
                | AddressSpace::BufferFat
                | AddressSpace::BufferResource
                | AddressSpace::BufferStrided,
                _,
            ) => {
                return refuse("in an address space without global variables");
            }
            (_, None) => None,
            (AddressSpace::Lds, Some(&[start, end])) if start.checked_add(1) == Some(end) => Some(start as u32),
            (_, Some(_)) => return refuse("an `!absolute_symbol` without one address in LDS"),
        };
        let is_code = matches!(value.value_type().kind(), TypeKind::Function { .. });
        let layout = if is_code { Layout::default() } else { self.layouts.of(value.value_type())? };
        let appended = resolved.appended.iter().map(|part| Ok(self.layouts.of(part.value_type())?.size));
        let size = appended.collect::<Result<Vec<_>>>()?.into_iter().fold(layout.size, u64::saturating_add);
        let align_log2 = value.align_log2().unwrap_or(layout.align_log2).max(resolved.common_align_log2.unwrap_or(0));
        let is_replaceable = value.has(Properties::EXTERNALLY_INITIALIZED) || value.linkage == Written::Weak;
        Ok(self.interface.globals.push(Global {
            symbol,
            space,
            size,
            align_log2: fixed_address.map_or(align_log2, |address| align_log2.min(address.trailing_zeros() as u8)),
            is_constant: value.has(Properties::CONSTANT) && !is_replaceable,
            is_read_only: value.has(Properties::CONSTANT),
            fixed_address,
            is_left_to_loader: false,
            is_alias: value.is_alias(),
            bytes: Vec::new(),
            pointers: Vec::new(),
        }))
    }

    fn initialize(&mut self, resolved: &Resolved<'c>, id: GlobalId) -> Result<()> {
        let (mut image, mut offset) = (Image::default(), 0u64);
        for &part in std::iter::once(&resolved.value).chain(&resolved.appended) {
            self.current = part;
            let Some(contents) = part.contents() else { continue };
            let layout = self.layouts.of(contents.ty())?;
            self.write_constant(&mut image, offset, contents)?;
            offset = offset.saturating_add(layout.size);
        }
        let global = &mut self.interface.globals[id];
        if global.is_alias && image.pointers.is_empty() {
            return Err(Diagnostic::unsupported(format!(
                "the alias @{} of a number is not supported",
                global.symbol.name
            )));
        }
        (global.bytes, global.pointers) = (if global.is_alias { Vec::new() } else { image.bytes }, image.pointers);
        Ok(())
    }

    /// Adds the function and the origin of what was being imported.
    fn place_error(&mut self, mut error: Diagnostic) -> Diagnostic {
        if !(self.current.is_function() && self.user.is_some()) || error.origin == Origin::UNKNOWN {
            error.0.origin = self.origins.add(self.current);
        }
        if self.current.is_function() { error.in_function(&self.current.name()) } else { error }
    }
}

/// Looks through aliases. An exported alias of a function becomes a second copy of it.
fn definition_of(mut value: GlobalValue) -> GlobalValue {
    while let Some(other) = value.contents().and_then(Val::as_symbol).filter(|_| value.is_alias()) {
        value = other;
    }
    value
}

/// Looks through expressions and local aliases.
fn underlying_symbol(mut value: Val) -> Option<GlobalValue> {
    while value.as_symbol().is_none_or(|symbol| symbol.is_alias() && symbol.linkage.is_local()) {
        value = value.parts().next()?;
    }
    value.as_symbol()
}

fn associated(function: GlobalValue) -> Option<GlobalValue> {
    underlying_symbol(function.associated()?.address()).filter(|other| other.is_variable())
}

fn is_handle(value: GlobalValue) -> bool {
    value.is_variable() && value.section().is_some_and(|section| section == HANDLE_SECTION)
}

/// Whether a symbol of an input belongs in the output even when nothing uses it.
fn is_wanted(value: GlobalValue) -> bool {
    let is_for_llvm = || value.has(Properties::RESERVED) || value.section().is_some_and(|name| name == "llvm.metadata");
    value.is_original() && !(value.is_alias() && value.linkage.is_local()) && !is_for_llvm()
}
