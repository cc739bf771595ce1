//! Copies functions, variables and aliases.

use inkwell::llvm_sys::comdat::{LLVMGetComdat, LLVMGetComdatSelectionKind};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::*;
use inkwell::llvm_sys::{LLVMLinkage, LLVMUnnamedAddr, LLVMValueKind, LLVMVisibility};

use super::{Copier, c_string, counted, linked};
use crate::arena::{ComdatKind, GlobalKind, Ir, Linkage, Properties, SymbolId, ValueId, Visibility};
use crate::fault::Result;

fn linkage(raw: LLVMLinkage) -> Linkage {
    use LLVMLinkage::*;
    match raw {
        LLVMExternalWeakLinkage => Linkage::ExternalWeak,
        LLVMAvailableExternallyLinkage => Linkage::AvailableExternally,
        LLVMLinkOnceAnyLinkage => Linkage::LinkOnce,
        LLVMLinkOnceODRLinkage => Linkage::LinkOnceOdr,
        LLVMWeakAnyLinkage => Linkage::Weak,
        LLVMWeakODRLinkage => Linkage::WeakOdr,
        LLVMCommonLinkage => Linkage::Common,
        LLVMAppendingLinkage => Linkage::Appending,
        LLVMInternalLinkage => Linkage::Internal,
        LLVMPrivateLinkage => Linkage::Private,
        _ => Linkage::External,
    }
}

impl Copier<'_> {
    /// All are declared first, so that they keep their order.
    pub(super) fn all_symbols(&mut self, ir: &mut Ir) -> Result<()> {
        let module = self.module;
        let originals: Vec<LLVMValueRef> = unsafe {
            let lists = [
                linked(LLVMGetFirstFunction(module), LLVMGetNextFunction),
                linked(LLVMGetFirstGlobal(module), LLVMGetNextGlobal),
                linked(LLVMGetFirstGlobalAlias(module), LLVMGetNextGlobalAlias),
                linked(LLVMGetFirstGlobalIFunc(module), LLVMGetNextGlobalIFunc),
            ];
            lists.into_iter().flatten().collect()
        };
        let symbols = originals.iter().map(|&original| self.symbol(ir, original)).collect::<Result<Vec<_>>>()?;
        symbols.into_iter().zip(originals).try_for_each(|(symbol, original)| self.contents(ir, symbol, original))
    }

    /// Declares it on first use.
    pub(super) fn symbol(&mut self, ir: &mut Ir, raw: LLVMValueRef) -> Result<SymbolId> {
        if let Some(&ValueId::Symbol(symbol)) = self.values.get(&raw) {
            return Ok(symbol);
        }
        unsafe {
            let kind = match LLVMGetValueKind(raw) {
                LLVMValueKind::LLVMFunctionValueKind => GlobalKind::Function,
                LLVMValueKind::LLVMGlobalVariableValueKind => GlobalKind::Variable,
                LLVMValueKind::LLVMGlobalAliasValueKind => GlobalKind::Alias,
                _ => GlobalKind::IndirectFunction,
            };
            let (ty, value_type) = (self.ty(ir, LLVMTypeOf(raw))?, self.ty(ir, LLVMGlobalGetValueType(raw))?);
            let symbol = ir.add_symbol(self.unit, counted(|length| LLVMGetValueName2(raw, length)), ty, 0);
            self.values.insert(raw, ValueId::Symbol(symbol));
            self.originals.insert(symbol, raw);
            let is_object = matches!(kind, GlobalKind::Function | GlobalKind::Variable);
            let section = ir.text.push(if is_object { c_string(LLVMGetSection(raw)) } else { &[] });
            let attributes = if kind == GlobalKind::Function {
                self.attribute_list(ir, raw, LLVMCountParams(raw))?
            } else {
                Default::default()
            };
            let data = ir.declare(symbol, kind, value_type);
            (data.linkage, data.section, data.attributes) = (linkage(LLVMGetLinkage(raw)), section, attributes);
            data.visibility = match LLVMGetVisibility(raw) {
                LLVMVisibility::LLVMDefaultVisibility => Visibility::Default,
                LLVMVisibility::LLVMProtectedVisibility => Visibility::Protected,
                LLVMVisibility::LLVMHiddenVisibility => Visibility::Hidden,
            };
            data.properties.set(Properties::DEFINED, LLVMIsDeclaration(raw) == 0);
            data.properties
                .set(Properties::UNNAMED_ADDRESS, LLVMGetUnnamedAddress(raw) != LLVMUnnamedAddr::LLVMNoUnnamedAddr);
            if is_object {
                data.align_log2 = LLVMGetAlignment(raw).checked_ilog2().map(|log2| log2 as u8);
                // The kinds have the same order.
                let comdat = Some(LLVMGetComdat(raw)).filter(|comdat| !comdat.is_null());
                data.comdat = comdat.map(|comdat| ComdatKind::ALL[LLVMGetComdatSelectionKind(comdat) as usize]);
            }
            if kind == GlobalKind::Variable {
                data.properties.set(Properties::CONSTANT, LLVMIsGlobalConstant(raw) != 0);
                data.properties.set(Properties::THREAD_LOCAL, LLVMIsThreadLocal(raw) != 0);
                data.properties.set(Properties::EXTERNALLY_INITIALIZED, LLVMIsExternallyInitialized(raw) != 0);
            } else if kind == GlobalKind::Function {
                data.convention = LLVMGetFunctionCallConv(raw);
                data.properties.set(Properties::PROLOGUE, LLVMHasPrologueData(raw) != 0);
                data.properties.set(Properties::COLLECTOR, !c_string(LLVMGetGC(raw)).is_empty());
            }
            Ok(symbol)
        }
    }

    /// All of it that may name other symbols.
    pub(super) fn contents(&mut self, ir: &mut Ir, symbol: SymbolId, raw: LLVMValueRef) -> Result<()> {
        let kind = ir.symbols[symbol].kind;
        let contents = unsafe {
            match kind {
                GlobalKind::Variable => LLVMGetInitializer(raw),
                GlobalKind::Alias => LLVMAliasGetAliasee(raw),
                GlobalKind::Function if LLVMHasPrefixData(raw) != 0 => LLVMGetPrefixData(raw),
                _ => std::ptr::null_mut(),
            }
        };
        if !contents.is_null() {
            let contents = self.constant(ir, contents)?;
            ir.set_contents(symbol, contents);
        }
        if matches!(kind, GlobalKind::Function | GlobalKind::Variable) {
            ir.symbols[symbol].attachments = self.attachments(ir, raw, LLVMGlobalCopyAllMetadata)?;
        }
        if kind == GlobalKind::Function && !ir.handle(symbol).is_declaration() {
            self.body(ir, symbol, raw).map_err(|fault| fault.in_function(ir.handle(symbol).name()))?;
        }
        Ok(())
    }
}
