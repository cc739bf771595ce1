//! Finds what the table refuses.

use rgc_ir::{Diagnostic, Origin, Result};
use rustc_hash::FxHashSet;

use super::{Place, Treatment, refused, treatment};
use crate::llvm::{Attribute, AttributeKind, AttributePlace, Context, MetadataKind, Opcode, Val, metadata_kind};
use crate::parse::{Unit, as_text};

pub struct Screen<'c> {
    keywords: Vec<(&'static str, AttributeKind)>,
    on_instructions: Vec<(&'static str, MetadataKind)>,
    on_symbols: Vec<(&'static str, MetadataKind)>,
    passed: FxHashSet<Attribute<'c>>,
}

fn refusal<T>(what: impl std::fmt::Display) -> Result<T> {
    Err(Diagnostic::unsupported(format!("{what} is not supported")))
}

fn is_refused(place: Place, name: &str) -> bool {
    matches!(treatment(place, name), Some(Treatment::Refused(_)))
}

impl<'c> Screen<'c> {
    pub fn new(context: &Context) -> Self {
        let keywords = refused(Place::Keyword).chain(refused(Place::Parameter)).filter(|name| !name.contains('-'));
        let kinds = |place| refused(place).map(|name| (name, metadata_kind(context, name))).collect();
        Screen {
            keywords: keywords.map(|name| (name, AttributeKind::named(name))).collect(),
            on_instructions: kinds(Place::InstructionMetadata),
            on_symbols: kinds(Place::SymbolMetadata),
            passed: FxHashSet::default(),
        }
    }

    pub fn unit(&self, unit: &Unit) -> Result<()> {
        let module = &unit.module;
        if !module.inline_asm().trim_ascii().is_empty() {
            return refusal("`module asm`");
        }
        if let Some(function) = module.indirect_functions().next() {
            return refusal(format_args!("the `ifunc` @{}", function.name()));
        }
        if let Some((name, _)) = module.flags().find(|(name, _)| is_refused(Place::ModuleFlag, name)) {
            return refusal(format_args!("the module flag \"{name}\""));
        }
        // LLVM's C interface does not show the attributes of a variable.
        let text = as_text(unit.source.bytes).filter(|_| module.globals().next().is_some()).unwrap_or_default();
        let names_section =
            |at: usize| ["\"bss", "data", "relro"].iter().any(|kind| text[..at].ends_with(kind.as_bytes()));
        match memchr::memmem::find_iter(text, b"-section\"=").any(names_section) {
            true => refusal("a variable's attribute such as \"data-section\""),
            false => Ok(()),
        }
    }

    /// A function or a variable, but not what it contains.
    pub fn symbol(&mut self, symbol: Val<'c>, unit: &Unit) -> Result<()> {
        if let Some((name, _)) = self.on_symbols.iter().find(|&&(_, kind)| symbol.symbol_metadata(kind).is_some()) {
            return refusal(format_args!("`!{name}` on @{}", symbol.name()));
        }
        if !symbol.has_plain_name() {
            return refusal(format_args!("the name of @{}, which is not text in UTF-8,", symbol.name().escape_debug()));
        }
        if !symbol.is_function() {
            return Ok(());
        }
        if symbol.has_prologue_data() {
            return refusal("`prologue` data");
        }
        if symbol.has_collector() {
            return refusal("a `gc` strategy");
        }
        let is_openmp = || unit.module.flags().any(|(name, _)| name == "openmp");
        if symbol.is_declaration() && symbol.name() == "printf" && symbol.is_used() && !is_openmp() {
            let error = Diagnostic::unsupported("a call to `printf` that has not been lowered is not supported");
            return Err(error.with_hint("run `opt -passes=amdgpu-printf-runtime-binding` first"));
        }
        self.attributes(symbol, AttributePlace::Function)?;
        (0..symbol.params().count() as u32).try_for_each(|index| self.attributes(symbol, AttributePlace::Param(index)))
    }

    /// The instructions of a function, whose origins follow `origin`.
    pub fn body(&mut self, function: Val<'c>, origin: Origin) -> Result<()> {
        let mut instructions = function.blocks().flat_map(Val::instructions).zip(origin.0 + 1..);
        instructions.try_for_each(|(inst, origin)| self.instruction(inst).map_err(|error| error.at(Origin(origin))))
    }

    fn instruction(&mut self, inst: Val<'c>) -> Result<()> {
        if inst.has_metadata()
            && let Some((name, _)) = self.on_instructions.iter().find(|&&(_, kind)| inst.metadata(kind).is_some())
        {
            return refusal(format_args!("`!{name}`"));
        }
        if inst.opcode() != Opcode::LLVMCall {
            return Ok(());
        }
        let callee = inst.callee();
        let is_promise = || callee.is_function() && callee.name() == "llvm.assume";
        if let Some(tag) = inst.bundle_tags().find(|tag| !is_promise() && is_refused(Place::Bundle, tag)) {
            return refusal(format_args!("the operand bundle \"{tag}\""));
        }
        if inst.must_be_tail_call() && !ends_tail_calls(callee) {
            return refusal("a `musttail` call that may lead to another");
        }
        self.attributes(inst, AttributePlace::Function)?;
        // A direct call has its callee's parameters.
        let arguments = if callee.is_function() { 0 } else { inst.argument_count() };
        (0..arguments).try_for_each(|index| self.attributes(inst, AttributePlace::Param(index)))
    }

    fn attributes(&mut self, holder: Val<'c>, at: AttributePlace) -> Result<()> {
        for attribute in holder.attributes(at).filter(|&attribute| self.passed.insert(attribute)) {
            let place = if matches!(at, AttributePlace::Function) { Place::Quoted } else { Place::Parameter };
            match attribute.name_and_value() {
                Some([name, value]) if is_refused(place, &name) && !is_off(&name, &value) => {
                    return refusal(format_args!("the attribute \"{name}\""));
                }
                Some(_) => {}
                None => {
                    if let Some((name, _)) = self.keywords.iter().find(|&&(_, kind)| attribute.is(kind)) {
                        return refusal(format_args!("the attribute `{name}`"));
                    }
                }
            }
        }
        Ok(())
    }
}

/// Whether the value asks for nothing. Of an unknown attribute that cannot be told.
fn is_off(name: &str, value: &str) -> bool {
    matches!(value, "0" | "false" | "xray-never") && refused(Place::Quoted).any(|known| known == name)
}

/// Whether an ordinary call to `callee` takes only a bounded amount of stack more than a jump to it.
fn ends_tail_calls(callee: Val) -> bool {
    let is_tail_call = |inst: Val| inst.opcode() == Opcode::LLVMCall && inst.must_be_tail_call();
    callee.is_function()
        && !callee.is_declaration()
        && !callee.symbol_type().is_variadic()
        && !callee.blocks().flat_map(Val::instructions).any(is_tail_call)
}
