//! Finds what the table refuses.

use rgc_ir::{Diagnostic, Origin, Result};
use rgc_reader::{
    Attachment, AttributeSet, Flags, GlobalKind, GlobalValue, Holder, Instruction, Keyword, Op, Properties, Unit,
};
use rustc_hash::FxHashSet;

use super::{Place, Treatment, refused, treatment};

pub struct Screen<'c> {
    keywords: Vec<Keyword>,
    on_instructions: Vec<Attachment>,
    on_symbols: Vec<Attachment>,
    passed: FxHashSet<AttributeSet<'c>>,
    /// Most groups repeat those of others.
    passed_names: FxHashSet<[&'c [u8]; 2]>,
}

fn refusal<T>(what: impl std::fmt::Display) -> Result<T> {
    Err(Diagnostic::unsupported(format!("{what} is not supported")))
}

fn is_refused(place: Place, name: &str) -> bool {
    matches!(treatment(place, name), Some(Treatment::Refused(_)))
}

impl Default for Screen<'_> {
    fn default() -> Self {
        let keywords = refused(Place::Keyword).chain(refused(Place::Parameter));
        let kinds = |place| refused(place).filter_map(|name| Attachment::named(name.as_bytes())).collect();
        Screen {
            keywords: keywords.filter_map(|name| Keyword::named(name.as_bytes())).collect(),
            on_instructions: kinds(Place::InstructionMetadata),
            on_symbols: kinds(Place::SymbolMetadata),
            passed: FxHashSet::default(),
            passed_names: FxHashSet::default(),
        }
    }
}

impl<'c> Screen<'c> {
    pub fn unit(unit: Unit) -> Result<()> {
        if str::from_utf8(unit.assembly()).is_err() {
            return refusal("`module asm` that is not text in UTF-8");
        }
        if let Some(function) = unit.symbols(GlobalKind::IndirectFunction).next() {
            return refusal(format_args!("the `ifunc` @{}", function.name()));
        }
        if let Some((name, _)) = unit.flags().find(|(name, _)| is_refused(Place::ModuleFlag, name)) {
            return refusal(format_args!("the module flag \"{name}\""));
        }
        // Newer versions of LLVM have given meanings to some that stood for global memory.
        match unit.unusual_address_spaces().find(|&space| unit.pointer_bits(space) != 64) {
            Some(space) => {
                refusal(format_args!("address space {space} with pointers of {} bits", unit.pointer_bits(space)))
            }
            None => Ok(()),
        }
    }

    /// A function or a variable, but not what it contains.
    pub fn symbol(&mut self, symbol: GlobalValue<'c>) -> Result<()> {
        if let Some((kind, _)) = symbol.attachments().find(|(kind, _)| self.on_symbols.contains(kind)) {
            return refusal(format_args!("`!{}` on @{}", kind.name(), symbol.name()));
        }
        if str::from_utf8(symbol.raw_name()).map_or(true, |name| name.contains('\0')) {
            return refusal(format_args!("the name of @{}, which is not text in UTF-8,", symbol.name().escape_debug()));
        }
        let own = symbol.attributes().of(Holder::Function);
        if !symbol.is_function() {
            return match refused(Place::Property).find(|name| own.string(name).is_some()) {
                Some(name) => refusal(format_args!("a variable's attribute \"{name}\"")),
                None => Ok(()),
            };
        }
        if symbol.has(Properties::PROLOGUE) {
            return refusal("`prologue` data");
        }
        if symbol.has(Properties::COLLECTOR) {
            return refusal("a `gc` strategy");
        }
        let is_openmp = || symbol.unit().flags().any(|(name, _)| name == "openmp");
        let is_used = symbol.has(Properties::CALLED | Properties::ADDRESS_TAKEN);
        if symbol.is_declaration() && symbol.raw_name() == b"printf" && is_used && !is_openmp() {
            let error = Diagnostic::unsupported("a call to `printf` that has not been lowered is not supported");
            return Err(error.with_hint("run `opt -passes=amdgpu-printf-runtime-binding` first"));
        }
        self.attributes(own, Place::Quoted)?;
        symbol.attributes().of_params().try_for_each(|set| self.attributes(set, Place::Parameter))
    }

    /// The instructions of a function, whose origins follow `origin`.
    pub fn body(&mut self, function: GlobalValue<'c>, origin: Origin) -> Result<()> {
        let mut instructions = function.instructions().zip(origin.0 + 1..);
        instructions.try_for_each(|(inst, origin)| self.instruction(inst).map_err(|error| error.at(Origin(origin))))
    }

    fn instruction(&mut self, inst: Instruction<'c>) -> Result<()> {
        if let Some((kind, _)) = inst.attachments().find(|(kind, _)| self.on_instructions.contains(kind)) {
            return refusal(format_args!("`!{}`", kind.name()));
        }
        let Op::Call(_) = inst.op else { return Ok(()) };
        let callee = inst.callee().as_symbol().filter(|callee| callee.is_function() || callee.intrinsic.is_some());
        let is_promise = || callee.is_some_and(|callee| callee.raw_name() == b"llvm.assume");
        if let Some(tag) = inst.bundle_tags().find(|tag| !is_promise() && is_refused(Place::Bundle, tag)) {
            return refusal(format_args!("the operand bundle \"{tag}\""));
        }
        if inst.flags.contains(Flags::MUST_TAIL) && !callee.is_some_and(ends_tail_calls) {
            return refusal("a `musttail` call that may lead to another");
        }
        self.attributes(inst.own_attributes().of(Holder::Function), Place::Quoted)?;
        // A direct call has its callee's parameters.
        inst.own_attributes()
            .of_params()
            .take_while(|_| callee.is_none())
            .try_for_each(|set| self.attributes(set, Place::Parameter))
    }

    /// `place` is where those in quotes are listed.
    fn attributes(&mut self, set: AttributeSet<'c>, place: Place) -> Result<()> {
        if set.is_empty() {
            return Ok(());
        }
        if let Some(keyword) = set.first_of(&self.keywords) {
            return refusal(format_args!("the attribute `{}`", keyword.name()));
        }
        if set.quoted().next().is_none() || !self.passed.insert(set) {
            return Ok(());
        }
        for attribute in set.quoted().filter(|&attribute| place != Place::Quoted || self.passed_names.insert(attribute))
        {
            let [name, value] = attribute.map(String::from_utf8_lossy);
            if is_refused(place, &name) && !is_off(&name, &value) {
                return refusal(format_args!("the attribute \"{name}\""));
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
fn ends_tail_calls(callee: GlobalValue) -> bool {
    !callee.is_declaration()
        && !callee.value_type().is_variadic()
        && !callee.instructions().any(|inst| inst.flags.contains(Flags::MUST_TAIL))
}
