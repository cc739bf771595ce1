//! Copies types and constants.

use std::ffi::c_char;
use std::ptr::null_mut;

use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::*;
use inkwell::llvm_sys::{LLVMOpcode, LLVMTypeKind, LLVMValueKind};

use super::body::{address_flags, computation};
use super::{Copier, c_string, counted, operands};
use crate::arena::{Constant, Flags, FloatType, Ir, Op, TypeId, ValueId};
use crate::fault::{Fault, Result};
use crate::limits::{MAX_INTEGER_BITS, MAX_NESTING};

unsafe extern "C" {
    // llvm-sys declares the second parameter as a number.
    fn LLVMGetRawDataValues(constant: LLVMValueRef, length: *mut usize) -> *const c_char;
}

impl Copier<'_> {
    fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth > MAX_NESTING {
            return Err(Fault::too_deep());
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    #[inline]
    pub(super) fn ty(&mut self, ir: &mut Ir, raw: LLVMTypeRef) -> Result<TypeId> {
        if let Some(&ty) = self.types.get(&raw) {
            return Ok(ty);
        }
        let ty = self.deeper(|copier| unsafe { copier.new_type(ir, raw) })?;
        self.types.insert(raw, ty);
        Ok(ty)
    }

    unsafe fn new_type(&mut self, ir: &mut Ir, raw: LLVMTypeRef) -> Result<TypeId> {
        use LLVMTypeKind::*;
        unsafe {
            let mut subtypes = vec![null_mut(); LLVMGetNumContainedTypes(raw) as usize];
            LLVMGetSubtypes(raw, subtypes.as_mut_ptr());
            let members = subtypes.into_iter().map(|member| self.ty(ir, member)).collect::<Result<Vec<_>>>()?;
            let types = &mut ir.types;
            Ok(match LLVMGetTypeKind(raw) {
                LLVMVoidTypeKind => TypeId::VOID,
                LLVMLabelTypeKind => TypeId::LABEL,
                LLVMMetadataTypeKind => TypeId::METADATA,
                LLVMTokenTypeKind => TypeId::TOKEN,
                LLVMHalfTypeKind => TypeId::float(FloatType::Half),
                LLVMBFloatTypeKind => TypeId::float(FloatType::Bfloat),
                LLVMFloatTypeKind => TypeId::float(FloatType::Float),
                LLVMDoubleTypeKind => TypeId::float(FloatType::Double),
                LLVMFP128TypeKind => TypeId::float(FloatType::Quad),
                LLVMX86_FP80TypeKind => TypeId::float(FloatType::X87),
                LLVMPPC_FP128TypeKind => TypeId::float(FloatType::DoubleDouble),
                LLVMIntegerTypeKind => types.integer(LLVMGetIntTypeWidth(raw)),
                LLVMPointerTypeKind => types.pointer(LLVMGetPointerAddressSpace(raw)),
                LLVMVectorTypeKind => types.vector(members[0], LLVMGetVectorSize(raw).into(), false)?,
                LLVMScalableVectorTypeKind => types.vector(members[0], LLVMGetVectorSize(raw).into(), true)?,
                LLVMArrayTypeKind => types.array(members[0], LLVMGetArrayLength2(raw))?,
                LLVMFunctionTypeKind => types.function(members[0], &members[1..], LLVMIsFunctionVarArg(raw) != 0)?,
                LLVMStructTypeKind => {
                    let body = types.structure(&members, LLVMIsPackedStruct(raw) != 0)?;
                    if LLVMIsLiteralStruct(raw) != 0 {
                        return Ok(body);
                    }
                    let named = types.opaque(ir.text.push(c_string(LLVMGetStructName(raw))));
                    if LLVMIsOpaqueStruct(raw) == 0 {
                        types.set_body(named, body);
                    }
                    named
                }
                _ => {
                    let printed = LLVMPrintTypeToString(raw);
                    let spelling = ir.text.intern(c_string(printed));
                    LLVMDisposeMessage(printed);
                    types.foreign(spelling, &[])
                }
            })
        }
    }

    /// Any operand that does not belong to a function.
    #[inline]
    pub(super) fn constant(&mut self, ir: &mut Ir, raw: LLVMValueRef) -> Result<ValueId> {
        if let Some(&value) = self.values.get(&raw) {
            return Ok(value);
        }
        let value = self.deeper(|copier| unsafe { copier.new_constant(ir, raw) })?;
        self.values.insert(raw, value);
        Ok(value)
    }

    unsafe fn new_constant(&mut self, ir: &mut Ir, raw: LLVMValueRef) -> Result<ValueId> {
        use LLVMValueKind::*;
        unsafe {
            let ty = self.ty(ir, LLVMTypeOf(raw))?;
            let lanes = ir.handle(ty).lanes();
            let constant = match LLVMGetValueKind(raw) {
                LLVMFunctionValueKind
                | LLVMGlobalVariableValueKind
                | LLVMGlobalAliasValueKind
                | LLVMGlobalIFuncValueKind => {
                    return self.symbol(ir, raw).map(ValueId::Symbol);
                }
                LLVMConstantAggregateZeroValueKind
                | LLVMConstantPointerNullValueKind
                | LLVMConstantTokenNoneValueKind
                | LLVMConstantTargetNoneValueKind => {
                    return Ok(ir.zero(ty));
                }
                // LLVM does not give the bits of this one.
                LLVMConstantFPValueKind if ty == TypeId::float(FloatType::DoubleDouble) => {
                    Constant::Foreign(ir.text.intern(b"ppc_fp128"))
                }
                LLVMConstantIntValueKind | LLVMConstantFPValueKind if lanes.is_none() => {
                    return self.number(ir, ty, raw);
                }
                LLVMConstantIntValueKind | LLVMConstantFPValueKind | LLVMConstantDataVectorValueKind
                    if let Some((lanes, false)) = lanes =>
                {
                    let members = self.constants(ir, (0..lanes).map(|lane| LLVMGetAggregateElement(raw, lane)))?;
                    return Ok(ir.aggregate(ty, &members));
                }
                LLVMConstantVectorValueKind | LLVMConstantArrayValueKind | LLVMConstantStructValueKind => {
                    let members = self.constants(ir, operands(raw))?;
                    return Ok(ir.aggregate(ty, &members));
                }
                LLVMConstantDataArrayValueKind => {
                    return Ok(ir.data(ty, counted(|length| LLVMGetRawDataValues(raw, length))));
                }
                LLVMConstantExprValueKind if LLVMGetConstOpcode(raw) != LLVMOpcode::LLVMShuffleVector => {
                    let (op, flags) = match computation(LLVMGetConstOpcode(raw)) {
                        Some(op) => (op, Flags::empty()),
                        None => {
                            (Op::ElementPointer(self.ty(ir, LLVMGetGEPSourceElementType(raw))?), address_flags(raw))
                        }
                    };
                    let operands = self.constants(ir, operands(raw))?;
                    return ir.constant_expression(op, flags, ty, &operands);
                }
                LLVMUndefValueValueKind | LLVMPoisonValueKind => Constant::Undefined,
                LLVMInlineAsmValueKind => Constant::Assembly {
                    text: ir.text.push(counted(|length| LLVMGetInlineAsmAsmString(raw, length))),
                    constraints: ir.text.push(counted(|length| LLVMGetInlineAsmConstraintString(raw, length))),
                    has_side_effects: LLVMGetInlineAsmHasSideEffects(raw) != 0,
                },
                LLVMMetadataAsValueValueKind => Constant::Metadata(self.node(ir, LLVMValueAsMetadata(raw))?),
                LLVMBlockAddressValueKind => Constant::Foreign(ir.text.intern(b"blockaddress")),
                _ => Constant::Foreign(ir.text.intern(b"a constant of another target")),
            };
            Ok(ir.constant(ty, constant))
        }
    }

    fn constants(&mut self, ir: &mut Ir, all: impl Iterator<Item = LLVMValueRef>) -> Result<Vec<ValueId>> {
        all.map(|raw| self.constant(ir, raw)).collect()
    }

    unsafe fn number(&mut self, ir: &mut Ir, ty: TypeId, raw: LLVMValueRef) -> Result<ValueId> {
        let (context, bits) = (self.context.raw(), ir.handle(ty).bits().unwrap_or(0));
        if bits > MAX_INTEGER_BITS {
            return Err(Fault::exceeded(format_args!("`{}`", ir.handle(ty)), MAX_INTEGER_BITS, "bits"));
        }
        unsafe {
            // A float read as `double` would lose a signalling NaN.
            let integer = LLVMConstBitCast(raw, LLVMIntTypeInContext(context, bits));
            if bits <= 64 {
                return Ok(ir.number(ty, LLVMConstIntGetZExtValue(integer)));
            }
            // A builder without a position only folds.
            let builder = LLVMCreateBuilderInContext(context);
            let word = |offset| {
                let shifted =
                    LLVMBuildLShr(builder, integer, LLVMConstInt(LLVMTypeOf(integer), offset, 0), c"".as_ptr());
                LLVMConstIntGetZExtValue(LLVMConstTrunc(shifted, LLVMInt64TypeInContext(context)))
            };
            let mut words: Vec<u64> = (0..bits.into()).step_by(64).map(word).collect();
            LLVMDisposeBuilder(builder);
            Ok(ir.wide_number(ty, &mut words))
        }
    }
}
