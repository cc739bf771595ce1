//! LLVM's values: instructions, blocks, constants, symbols and metadata.

use std::borrow::Cow;
use std::ffi::c_char;
use std::fmt;
use std::iter::successors;
use std::marker::PhantomData;
use std::ptr::null_mut;

use inkwell::llvm_sys::LLVMTailCallKind;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMBasicBlockRef, LLVMValueRef};

use super::{
    AtomicOrdering, IntPredicate, LinkageKind, MetadataKind, Opcode, RmwOp, Type, ValueKind, VisibilityKind,
    borrow_bytes, take_message,
};

unsafe extern "C" {
    // llvm-sys declares the second parameter as a number.
    fn LLVMGetRawDataValues(constant: LLVMValueRef, length: *mut usize) -> *const c_char;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Val<'c> {
    pub(super) raw: LLVMValueRef,
    context: PhantomData<&'c ()>,
}

/// Defines getters that pass the value to one function of the C API and convert its answer.
macro_rules! getters {
    ($convert:expr; $($name:ident $(($index:ident))? -> $result:ty = $function:ident;)*) => {$(
        pub fn $name(self $(, $index: u32)?) -> $result {
            $convert(unsafe { $function(self.raw $(, $index)?) })
        }
    )*};
}

impl<'c> Val<'c> {
    fn new(raw: LLVMValueRef) -> Self {
        Val { raw, context: PhantomData }
    }

    pub(super) fn optional(raw: LLVMValueRef) -> Option<Self> {
        (!raw.is_null()).then(|| Self::new(raw))
    }

    fn from_block(block: LLVMBasicBlockRef) -> Self {
        Self::new(unsafe { LLVMBasicBlockAsValue(block) })
    }

    getters! { std::convert::identity;
        kind -> ValueKind = LLVMGetValueKind;
        opcode -> Opcode = LLVMGetInstructionOpcode;
        expression_opcode -> Opcode = LLVMGetConstOpcode;
        int_predicate -> IntPredicate = LLVMGetICmpPredicate;
        fast_math_flags -> u32 = LLVMGetFastMathFlags;
        gep_flags -> u32 = LLVMGEPGetNoWrapFlags;
        alignment -> u32 = LLVMGetAlignment;
        ordering -> AtomicOrdering = LLVMGetOrdering;
        success_ordering -> AtomicOrdering = LLVMGetCmpXchgSuccessOrdering;
        failure_ordering -> AtomicOrdering = LLVMGetCmpXchgFailureOrdering;
        sync_scope -> u32 = LLVMGetAtomicSyncScopeID;
        rmw_op -> RmwOp = LLVMGetAtomicRMWBinOp;
        successor_count -> u32 = LLVMGetNumSuccessors;
        incoming_count -> u32 = LLVMCountIncoming;
        argument_count -> u32 = LLVMGetNumArgOperands;
        call_convention -> u32 = LLVMGetInstructionCallConv;
        function_convention -> u32 = LLVMGetFunctionCallConv;
        intrinsic_id -> u32 = LLVMGetIntrinsicID;
        linkage -> LinkageKind = LLVMGetLinkage;
        visibility -> VisibilityKind = LLVMGetVisibility;
        small_integer -> u64 = LLVMConstIntGetZExtValue;
        small_signed_integer -> i64 = LLVMConstIntGetSExtValue;
    }

    getters! { |answer| answer != 0;
        has_nuw -> bool = LLVMGetNUW;
        has_nsw -> bool = LLVMGetNSW;
        is_exact -> bool = LLVMGetExact;
        is_disjoint -> bool = LLVMGetIsDisjoint;
        is_non_negative -> bool = LLVMGetNNeg;
        takes_fast_math_flags -> bool = LLVMCanValueUseFastMathFlags;
        is_volatile -> bool = LLVMGetVolatile;
        has_metadata -> bool = LLVMHasMetadata;
        is_declaration -> bool = LLVMIsDeclaration;
        is_constant_global -> bool = LLVMIsGlobalConstant;
        is_thread_local -> bool = LLVMIsThreadLocal;
        is_externally_initialized -> bool = LLVMIsExternallyInitialized;
        asm_has_side_effects -> bool = LLVMGetInlineAsmHasSideEffects;
    }

    getters! { Self::new;
        operand(index) -> Self = LLVMGetOperand;
        callee -> Self = LLVMGetCalledValue;
        condition -> Self = LLVMGetCondition;
        case_value(successor) -> Self = LLVMGetSwitchCaseValue;
        incoming_value(index) -> Self = LLVMGetIncomingValue;
        aliasee -> Self = LLVMAliasGetAliasee;
        aggregate_element(index) -> Self = LLVMGetAggregateElement;
    }

    getters! { Self::optional;
        initializer -> Option<Self> = LLVMGetInitializer;
        metadata_operand(index) -> Option<Self> = LLVMGetOperand;
    }

    getters! { Self::from_block;
        successor(index) -> Self = LLVMGetSuccessor;
        incoming_block(index) -> Self = LLVMGetIncomingBlock;
    }

    getters! { Type::new;
        ty -> Type<'c> = LLVMTypeOf;
        allocated_type -> Type<'c> = LLVMGetAllocatedType;
        gep_source_type -> Type<'c> = LLVMGetGEPSourceElementType;
        called_type -> Type<'c> = LLVMGetCalledFunctionType;
        symbol_type -> Type<'c> = LLVMGlobalGetValueType;
    }

    pub fn operand_count(self) -> u32 {
        unsafe { LLVMGetNumOperands(self.raw) as u32 }
    }

    /// Of a call.
    pub fn must_be_tail_call(self) -> bool {
        unsafe { LLVMGetTailCallKind(self.raw) == LLVMTailCallKind::LLVMTailCallKindMustTail }
    }

    /// Of an `fcmp`.
    pub fn float_predicate(self) -> u8 {
        unsafe { LLVMGetFCmpPredicate(self.raw) as u8 }
    }

    /// Of a `shufflevector`; `None` for poison.
    pub fn mask_element(self, index: u32) -> Option<u32> {
        u32::try_from(unsafe { LLVMGetMaskValue(self.raw, index) }).ok()
    }

    /// Of an `extractvalue` or `insertvalue`.
    pub fn indices(self) -> &'c [u32] {
        unsafe { std::slice::from_raw_parts(LLVMGetIndices(self.raw), LLVMGetNumIndices(self.raw) as usize) }
    }

    fn bytes(self, getter: unsafe extern "C" fn(LLVMValueRef, *mut usize) -> *const c_char) -> &'c [u8] {
        let mut length = 0;
        unsafe { borrow_bytes(getter(self.raw, &mut length), length) }
    }

    pub fn name(self) -> Cow<'c, str> {
        String::from_utf8_lossy(self.bytes(LLVMGetValueName2))
    }

    pub fn asm_text(self) -> Cow<'c, str> {
        String::from_utf8_lossy(self.bytes(LLVMGetInlineAsmAsmString))
    }

    pub fn asm_constraints(self) -> Cow<'c, str> {
        String::from_utf8_lossy(self.bytes(LLVMGetInlineAsmConstraintString))
    }

    /// Of a constant array or vector of plain numbers.
    pub fn raw_data(self) -> &'c [u8] {
        self.bytes(LLVMGetRawDataValues)
    }

    /// The name of an intrinsic function without the types of its overload.
    pub fn intrinsic_name(self) -> String {
        let mut length = 0;
        unsafe {
            let module = LLVMGetGlobalParent(self.raw);
            take_message(LLVMIntrinsicCopyOverloadedName2(module, self.intrinsic_id(), null_mut(), 0, &mut length))
        }
    }

    /// The bits of an integer or float constant of this width, in 64-bit words from the lowest.
    pub fn words(self, bits: u32) -> impl Iterator<Item = u64> {
        let context = unsafe { LLVMGetValueContext(self.raw) };
        // A float read as `double` would lose a signalling NaN.
        let integer = unsafe { LLVMConstBitCast(self.raw, LLVMIntTypeInContext(context, bits)) };
        (0..bits).step_by(64).map(move |offset| unsafe {
            if offset == 0 {
                return LLVMConstIntGetZExtValue(LLVMConstTruncOrBitCast(
                    integer,
                    LLVMIntTypeInContext(context, bits.min(64)),
                ));
            }
            // A builder without a position only folds.
            let builder = LLVMCreateBuilderInContext(context);
            let amount = LLVMConstInt(LLVMTypeOf(integer), offset.into(), 0);
            let shifted = LLVMBuildLShr(builder, integer, amount, c"".as_ptr());
            LLVMDisposeBuilder(builder);
            LLVMConstIntGetZExtValue(LLVMConstTrunc(shifted, LLVMInt64TypeInContext(context)))
        })
    }

    /// The value of a scalar integer constant of at most 64 bits.
    pub fn as_integer(self) -> Option<u64> {
        let is_small = |ty: Type| ty.kind() == super::TypeKind::LLVMIntegerTypeKind && ty.width() <= 64;
        (self.kind() == ValueKind::LLVMConstantIntValueKind && is_small(self.ty())).then(|| self.small_integer())
    }

    /// Of a function.
    pub fn params(self) -> impl Iterator<Item = Self> {
        (0..unsafe { LLVMCountParams(self.raw) }).map(move |index| Self::new(unsafe { LLVMGetParam(self.raw, index) }))
    }

    /// Of a function.
    pub fn blocks(self) -> impl Iterator<Item = Self> {
        let present = |block: LLVMBasicBlockRef| (!block.is_null()).then_some(block);
        let first = present(unsafe { LLVMGetFirstBasicBlock(self.raw) });
        successors(first, move |&block| present(unsafe { LLVMGetNextBasicBlock(block) })).map(Self::from_block)
    }

    /// Of a block.
    pub fn instructions(self) -> impl Iterator<Item = Self> {
        let first = Self::optional(unsafe { LLVMGetFirstInstruction(LLVMValueAsBasicBlock(self.raw)) });
        successors(first, |inst| Self::optional(unsafe { LLVMGetNextInstruction(inst.raw) }))
    }

    /// Of a block.
    pub fn terminator(self) -> Self {
        Self::new(unsafe { LLVMGetBasicBlockTerminator(LLVMValueAsBasicBlock(self.raw)) })
    }

    /// Of an instruction.
    pub fn metadata(self, kind: MetadataKind) -> Option<Self> {
        Self::optional(unsafe { LLVMGetMetadata(self.raw, kind.0) })
    }

    /// Of a function or global variable.
    pub fn symbol_metadata(self, kind: MetadataKind) -> Option<Self> {
        let mut count = 0;
        unsafe {
            let entries = LLVMGlobalCopyAllMetadata(self.raw, &mut count);
            let index = (0..count as u32).find(|&index| LLVMValueMetadataEntriesGetKind(entries, index) == kind.0);
            let node = index.map(|index| LLVMValueMetadataEntriesGetMetadata(entries, index));
            LLVMDisposeValueMetadataEntries(entries);
            node.map(|node| Self::new(LLVMMetadataAsValue(LLVMGetValueContext(self.raw), node)))
        }
    }

    /// An operand of a metadata node, if this is a node and has it.
    pub fn node_operand(self, index: u32) -> Option<Self> {
        let is_node = unsafe { !LLVMIsAMDNode(self.raw).is_null() };
        (is_node && index < self.operand_count()).then(|| self.metadata_operand(index))?
    }

    /// The integers in a metadata node, up to the first operand that is none.
    pub fn node_integers(self) -> impl Iterator<Item = u64> {
        (0..).map_while(move |index| self.node_operand(index)?.as_integer())
    }

    pub fn as_metadata_bytes(self) -> Option<&'c [u8]> {
        let mut length = 0;
        unsafe {
            let start = LLVMGetMDString(self.raw, &mut length);
            (!start.is_null()).then(|| borrow_bytes(start, length as usize))
        }
    }

    pub fn as_metadata_string(self) -> Option<Cow<'c, str>> {
        self.as_metadata_bytes().map(String::from_utf8_lossy)
    }
}

impl fmt::Display for Val<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(unsafe { take_message(LLVMPrintValueToString(self.raw)) }.trim())
    }
}

/// The names of the intrinsics that LLVM has for all targets and for AMDGPU.
#[cfg(test)]
pub fn known_intrinsics() -> Vec<String> {
    let id = |name: &str| unsafe { LLVMLookupIntrinsicID(name.as_ptr().cast(), name.len()) };
    let name = |id| unsafe { take_message(LLVMIntrinsicCopyOverloadedName2(null_mut(), id, null_mut(), 0, &mut 0)) };
    (1..=id("llvm.xray.typedevent")).chain(id("llvm.amdgcn.add.max.i32")..=id("llvm.amdgcn.wwm")).map(name).collect()
}
