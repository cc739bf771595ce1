//! Functions, variables and aliases.

use super::Verifier;
use crate::arena::{
    Attachment, GlobalKind, GlobalValue, Holder, Keyword, Linkage, Properties, Type, TypeKind, Val, ValueKind,
    Visibility,
};
use crate::fault::{Fault, Result, ensure};
use crate::limits::MAX_NESTING;

pub fn is_kernel(convention: u32) -> bool {
    matches!(convention, 76 | 91)
}

pub fn is_shader(convention: u32) -> bool {
    matches!(convention, 87..=90 | 93 | 95 | 96 | 104 | 105)
}

impl<'c> Verifier<'c> {
    pub(super) fn symbol(&mut self, symbol: GlobalValue<'c>) -> Result<()> {
        let is_external = matches!(symbol.linkage, Linkage::External | Linkage::ExternalWeak);
        ensure(is_external || !symbol.is_declaration(), "a declaration must have external linkage")?;
        ensure(
            symbol.linkage != Linkage::ExternalWeak || symbol.is_declaration(),
            "a definition cannot be `extern_weak`",
        )?;
        ensure(
            !symbol.linkage.is_local() || symbol.visibility == Visibility::Default,
            "a local symbol cannot have a visibility",
        )?;
        ensure(symbol.comdat.is_none() || symbol.is_original(), "a declaration cannot be in a comdat")?;
        let is_for_variables = matches!(symbol.linkage, Linkage::Common | Linkage::Appending);
        ensure(!is_for_variables || symbol.is_variable(), "only a variable can have this linkage")?;
        if let Some(associated) = symbol.metadata(Attachment::Associated) {
            let other =
                associated.operand(0).and_then(|other| other.as_value()).filter(|_| associated.operands().len() == 1);
            ensure(
                other.is_some_and(|other| other.ty().is_pointer() && other != symbol.address()),
                "`!associated` must name one other symbol",
            )?;
        }
        match symbol.kind {
            GlobalKind::Function => self.function(symbol),
            GlobalKind::Variable => variable(symbol),
            GlobalKind::Alias => self.alias(symbol),
            GlobalKind::IndirectFunction | GlobalKind::Pending => Ok(()),
        }
    }

    fn function(&mut self, function: GlobalValue<'c>) -> Result<()> {
        let (ty, attributes) = (function.value_type(), function.attributes());
        if function.has(Properties::RESERVED) {
            ensure(function.is_declaration(), "an intrinsic cannot be defined")?;
            ensure(!function.has(Properties::ADDRESS_TAKEN), "an intrinsic can only be called")?;
        } else {
            let is_special = |ty: Type| matches!(ty.kind(), TypeKind::Metadata | TypeKind::Token);
            ensure(
                !is_special(ty.result()) && !ty.members().any(is_special),
                "only an intrinsic can take or give metadata or a token",
            )?;
        }
        // LLVM replaces the attributes of an intrinsic that it knows.
        if function.intrinsic.is_none() && function.legacy.is_none() {
            self.attributes.check(attributes, ty.result(), ty.members(), function.has(Properties::RESERVED))?;
        }
        ensure(!attributes.has(Holder::Function, Keyword::Builtin), "only a call can be `builtin`")?;
        let of_params = attributes.of_params().fold(0, |all, set| all | set.keywords());
        let has = |keyword: Keyword| of_params & keyword.bit() != 0;
        ensure(!has(Keyword::ElementType) || function.has(Properties::RESERVED), "only a call can have `elementtype`")?;
        ensure(
            !has(Keyword::StructReturn) || ty.result().kind() == TypeKind::Void,
            "a function with `sret` must return `void`",
        )?;
        if is_kernel(function.convention) {
            ensure(ty.result().kind() == TypeKind::Void, "a kernel must return `void`")?;
        }
        if is_kernel(function.convention) || matches!(function.convention, 87..=90 | 93) {
            ensure(!has(Keyword::StructReturn), "a kernel or shader cannot have `sret`")?;
            ensure(!has(Keyword::ByValue) || function.convention == 76, "a kernel or shader cannot have `byval`")?;
            let stack = Some(function.unit().data().layout.stack_space);
            let is_on_stack = has(Keyword::ByReference)
                && attributes
                    .of_params()
                    .zip(ty.members())
                    .any(|(set, ty)| set.has(Keyword::ByReference) && ty.address_space() == stack);
            ensure(!is_on_stack || function.convention == 76, "a kernel or shader cannot have `byref` on the stack")?;
        }
        let is_fixed = is_kernel(function.convention) || matches!(function.convention, 8 | 9 | 87..=90 | 93);
        ensure(!is_fixed || !ty.is_variadic(), "this calling convention cannot be variadic")?;
        if function.blocks().len() > 0 { self.body(function) } else { Ok(()) }
    }

    fn alias(&mut self, alias: GlobalValue<'c>) -> Result<()> {
        let mut fault = None;
        let depth = *self.depths.fill(alias.address(), Val::parts, |value, known| {
            for target in value.parts().filter_map(Val::as_symbol) {
                if target.is_alias() && matches!(target.linkage, Linkage::Weak | Linkage::LinkOnce) {
                    fault = Some("an alias cannot stand for one that may be overridden");
                } else if !target.is_original() && alias.is_original() {
                    fault = Some("an alias must stand for a definition");
                }
            }
            value.parts().try_fold(0, |most, part| Some(most.max((*known.get(part)?)? + 1)))
        });
        let is_address = alias
            .contents()
            .is_some_and(|aliasee| matches!(aliasee.kind(), ValueKind::Symbol(_) | ValueKind::Expression(_)));
        match (fault, depth) {
            (Some(fault), _) => Err(Fault::invalid(fault)),
            (_, None) => Err(Fault::invalid("an alias cannot stand for itself")),
            (_, Some(..=MAX_NESTING)) => ensure(is_address, "an alias must stand for an address"),
            (_, Some(_)) => Err(Fault::too_deep()),
        }
    }
}

fn variable(variable: GlobalValue) -> Result<()> {
    let ty = variable.value_type();
    let is_data =
        !matches!(ty.kind(), TypeKind::Label | TypeKind::Metadata | TypeKind::Token | TypeKind::Function { .. });
    ensure(is_data && ty.lanes().is_none_or(|(_, is_scalable)| !is_scalable), "a variable cannot have this type")?;
    let is_array = matches!(ty.kind(), TypeKind::Array { .. });
    ensure(is_array || variable.linkage != Linkage::Appending, "only an array can be `appending`")?;
    let Some(contents) = variable.contents() else { return Ok(()) };
    ensure(!matches!(ty.kind(), TypeKind::Opaque { .. }), "a variable without a size cannot be defined")?;
    if variable.linkage == Linkage::Common {
        let is_plain = contents.is_zero() && !variable.has(Properties::CONSTANT) && variable.comdat.is_none();
        ensure(is_plain, "a `common` variable must be zero, not constant, and in no comdat")?;
    }
    if matches!(variable.raw_name(), b"llvm.used" | b"llvm.compiler.used" | b"llvm.global_ctors" | b"llvm.global_dtors")
    {
        ensure(variable.linkage == Linkage::Appending, "this list must be `appending`")?;
        ensure(!variable.has(Properties::ADDRESS_TAKEN), "nothing can use this list")?;
    }
    if matches!(variable.raw_name(), b"llvm.used" | b"llvm.compiler.used") {
        let is_named =
            |entry: Val| entry.without_casts().as_symbol().is_some_and(|symbol| !symbol.raw_name().is_empty());
        let is_empty = matches!(ty.kind(), TypeKind::Array { length: 0, .. });
        ensure(
            is_empty || (contents.members().len() > 0 && contents.members().all(is_named)),
            "this list must hold symbols that have names",
        )?;
    }
    Ok(())
}
