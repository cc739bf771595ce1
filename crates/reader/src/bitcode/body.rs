//! Copies the instructions of a function.

use hashbrown::HashMap;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::LLVMInstructionGetDebugLoc;
use inkwell::llvm_sys::prelude::*;
use inkwell::llvm_sys::{LLVMAtomicOrdering, LLVMAtomicRMWBinOp, LLVMOpcode, LLVMTailCallKind, LLVMValueKind};

use super::{Copier, counted, linked, operands};
use crate::arena::{
    Access, BinaryOp, CallData, CastOp, Constant, Flags, ForeignOp, InstructionData, Ir, Location, Op, Ordering, Span,
    SymbolId, TypeId, UpdateOp, ValueId,
};
use crate::fault::{Fault, Result};
use crate::upgrade;

/// An operation that its opcode says all about.
pub fn computation(opcode: LLVMOpcode) -> Option<Op> {
    use LLVMOpcode::*;
    Some(match opcode {
        LLVMAdd => Op::Binary(BinaryOp::Add),
        LLVMSub => Op::Binary(BinaryOp::Sub),
        LLVMMul => Op::Binary(BinaryOp::Mul),
        LLVMUDiv => Op::Binary(BinaryOp::UDiv),
        LLVMSDiv => Op::Binary(BinaryOp::SDiv),
        LLVMURem => Op::Binary(BinaryOp::URem),
        LLVMSRem => Op::Binary(BinaryOp::SRem),
        LLVMShl => Op::Binary(BinaryOp::Shl),
        LLVMLShr => Op::Binary(BinaryOp::LShr),
        LLVMAShr => Op::Binary(BinaryOp::AShr),
        LLVMAnd => Op::Binary(BinaryOp::And),
        LLVMOr => Op::Binary(BinaryOp::Or),
        LLVMXor => Op::Binary(BinaryOp::Xor),
        LLVMFAdd => Op::Binary(BinaryOp::FAdd),
        LLVMFSub => Op::Binary(BinaryOp::FSub),
        LLVMFMul => Op::Binary(BinaryOp::FMul),
        LLVMFDiv => Op::Binary(BinaryOp::FDiv),
        LLVMFRem => Op::Binary(BinaryOp::FRem),
        LLVMTrunc => Op::Cast(CastOp::Trunc),
        LLVMZExt => Op::Cast(CastOp::ZExt),
        LLVMSExt => Op::Cast(CastOp::SExt),
        LLVMFPTrunc => Op::Cast(CastOp::FTrunc),
        LLVMFPExt => Op::Cast(CastOp::FExt),
        LLVMFPToUI => Op::Cast(CastOp::FToUnsigned),
        LLVMFPToSI => Op::Cast(CastOp::FToSigned),
        LLVMUIToFP => Op::Cast(CastOp::UnsignedToF),
        LLVMSIToFP => Op::Cast(CastOp::SignedToF),
        LLVMPtrToInt => Op::Cast(CastOp::PtrToInt),
        LLVMPtrToAddr => Op::Cast(CastOp::PtrToAddr),
        LLVMIntToPtr => Op::Cast(CastOp::IntToPtr),
        LLVMBitCast => Op::Cast(CastOp::Bitcast),
        LLVMAddrSpaceCast => Op::Cast(CastOp::AddressSpace),
        LLVMFNeg => Op::FNeg,
        LLVMSelect => Op::Select,
        LLVMPHI => Op::Phi,
        LLVMFreeze => Op::Freeze,
        LLVMExtractElement => Op::ExtractElement,
        LLVMInsertElement => Op::InsertElement,
        LLVMShuffleVector => Op::Shuffle,
        LLVMVAArg => Op::VaArg,
        LLVMRet => Op::Return,
        LLVMBr => Op::Branch,
        LLVMSwitch => Op::Switch,
        LLVMUnreachable => Op::Unreachable,
        LLVMLandingPad => Op::Foreign(ForeignOp::LandingPad),
        LLVMCatchPad => Op::Foreign(ForeignOp::CatchPad),
        LLVMCleanupPad => Op::Foreign(ForeignOp::CleanupPad),
        LLVMIndirectBr => Op::Foreign(ForeignOp::IndirectBr),
        LLVMCallBr => Op::Foreign(ForeignOp::CallBr),
        LLVMResume => Op::Foreign(ForeignOp::Resume),
        LLVMCatchSwitch => Op::Foreign(ForeignOp::CatchSwitch),
        LLVMCatchRet => Op::Foreign(ForeignOp::CatchRet),
        LLVMCleanupRet => Op::Foreign(ForeignOp::CleanupRet),
        _ => return None,
    })
}

fn update_op(op: LLVMAtomicRMWBinOp) -> UpdateOp {
    use UpdateOp::*;
    const IN_LLVM_ORDER: [UpdateOp; 21] = [
        Swap, Add, Sub, And, Nand, Or, Xor, SMax, SMin, UMax, UMin, FAdd, FSub, FMax, FMin, IncWrap, DecWrap, USubCond,
        USubSat, FMaximum, FMinimum,
    ];
    IN_LLVM_ORDER[op as usize]
}

fn ordering(raw: LLVMAtomicOrdering) -> Option<Ordering> {
    use LLVMAtomicOrdering::*;
    Some(match raw {
        LLVMAtomicOrderingNotAtomic => return None,
        LLVMAtomicOrderingUnordered => Ordering::Unordered,
        LLVMAtomicOrderingMonotonic => Ordering::Monotonic,
        LLVMAtomicOrderingAcquire => Ordering::Acquire,
        LLVMAtomicOrderingRelease => Ordering::Release,
        LLVMAtomicOrderingAcquireRelease => Ordering::AcquireRelease,
        LLVMAtomicOrderingSequentiallyConsistent => Ordering::SequentiallyConsistent,
    })
}

/// Of a `getelementptr`.
pub unsafe fn address_flags(gep: LLVMValueRef) -> Flags {
    let bits = unsafe { LLVMGEPGetNoWrapFlags(gep) };
    let in_llvm_order = [Flags::IN_BOUNDS, Flags::NSW, Flags::NUW].into_iter().enumerate();
    in_llvm_order.filter(|(bit, _)| bits >> bit & 1 != 0).map(|(_, flag)| flag).collect()
}

unsafe fn flags(op: Op, raw: LLVMValueRef) -> Flags {
    use BinaryOp::*;
    unsafe {
        let flag = |flag, getter: unsafe extern "C" fn(LLVMValueRef) -> LLVMBool| {
            if getter(raw) != 0 { flag } else { Flags::empty() }
        };
        let own = match op {
            Op::Binary(Add | Sub | Mul | Shl) | Op::Cast(CastOp::Trunc) => {
                flag(Flags::NUW, LLVMGetNUW) | flag(Flags::NSW, LLVMGetNSW)
            }
            Op::Binary(UDiv | SDiv | LShr | AShr) => flag(Flags::EXACT, LLVMGetExact),
            Op::Binary(Or) => flag(Flags::DISJOINT, LLVMGetIsDisjoint),
            Op::Cast(CastOp::ZExt | CastOp::UnsignedToF) => flag(Flags::NON_NEGATIVE, LLVMGetNNeg),
            Op::ICmp(_) => flag(Flags::SAME_SIGN, LLVMGetICmpSameSign),
            Op::ElementPointer(_) => address_flags(raw),
            Op::Load(_) | Op::Store(_) | Op::Update(..) | Op::CompareSwap(..) => flag(Flags::VOLATILE, LLVMGetVolatile),
            Op::Call(_) if LLVMGetTailCallKind(raw) == LLVMTailCallKind::LLVMTailCallKindMustTail => Flags::MUST_TAIL,
            _ => Flags::empty(),
        };
        own | Flags::from_bits_truncate(if LLVMCanValueUseFastMathFlags(raw) != 0 {
            LLVMGetFastMathFlags(raw)
        } else {
            0
        })
    }
}

/// The values of the function that is being copied.
#[derive(Default)]
struct Locals {
    copied: HashMap<LLVMValueRef, ValueId>,
    forwards: Vec<LLVMValueRef>,
}

impl Copier<'_> {
    pub(super) fn body(&mut self, ir: &mut Ir, function: SymbolId, raw: LLVMValueRef) -> Result<()> {
        let (start, mut locals) = (ir.start_body(), Locals::default());
        unsafe {
            for param in linked(LLVMGetFirstParam(raw), LLVMGetNextParam) {
                let op = Op::Param(ir.text.push(counted(|length| LLVMGetValueName2(param, length))));
                let data = InstructionData::new(op, Flags::empty(), self.ty(ir, LLVMTypeOf(param))?);
                locals.copied.insert(param, ir.append(data));
            }
            for block in linked(LLVMGetFirstBasicBlock(raw), LLVMGetNextBasicBlock) {
                locals.copied.insert(LLVMBasicBlockAsValue(block), ir.start_block());
                for inst in linked(LLVMGetFirstInstruction(block), LLVMGetNextInstruction) {
                    let data = self.instruction(ir, &mut locals, inst)?;
                    locals.copied.extend(
                        upgrade::append(ir, data)?.filter(|_| data.ty != TypeId::VOID).map(|value| (inst, value)),
                    );
                }
                ir.finish_block();
            }
        }
        let forwards: Option<Vec<_>> = locals.forwards.iter().map(|raw| locals.copied.get(raw).copied()).collect();
        ir.finish_body(function, start, &forwards.ok_or_else(|| Fault::invalid("an operand is not defined"))?);
        Ok(())
    }

    unsafe fn instruction(&mut self, ir: &mut Ir, locals: &mut Locals, raw: LLVMValueRef) -> Result<InstructionData> {
        unsafe {
            let (op, first) = (self.operation(ir, raw)?, ir.operands.len());
            let mut data = InstructionData::new(op, flags(op, raw), self.ty(ir, LLVMTypeOf(raw))?);
            let mut push = |operand| self.operand(ir, locals, operand).map(|operand| ir.operands.push(operand));
            let successor = |index| LLVMBasicBlockAsValue(LLVMGetSuccessor(raw, index));
            match op {
                Op::Phi => (0..LLVMCountIncoming(raw))
                    .flat_map(|index| {
                        [LLVMGetIncomingValue(raw, index), LLVMBasicBlockAsValue(LLVMGetIncomingBlock(raw, index))]
                    })
                    .try_for_each(push)?,
                Op::Branch if LLVMIsConditional(raw) != 0 => {
                    [LLVMGetCondition(raw), successor(0), successor(1)].into_iter().try_for_each(push)?
                }
                Op::Switch => (0..LLVMGetNumSuccessors(raw)).try_for_each(|index| {
                    push(if index == 0 { LLVMGetOperand(raw, 0) } else { LLVMGetSwitchCaseValue(raw, index) })?;
                    push(successor(index))
                })?,
                _ => operands(raw).try_for_each(push)?,
            }
            if op == Op::Shuffle {
                let lane = |index| match u64::try_from(LLVMGetMaskValue(raw, index)) {
                    Ok(lane) => ir.number(TypeId::I32, lane),
                    Err(_) => ir.constant(TypeId::I32, Constant::Undefined),
                };
                let lanes: Vec<ValueId> = (0..LLVMGetNumMaskElements(raw)).map(lane).collect();
                let ty = ir.types.with_lanes_of(TypeId::I32, data.ty);
                let mask = ir.aggregate(ty, &lanes);
                ir.operands.push(mask);
            }
            data.operands = Span::new(first, ir.operands.len());
            if LLVMHasMetadata(raw) != 0 {
                data.site.location = Location(self.node(ir, LLVMInstructionGetDebugLoc(raw))?);
                data.attachments = self.attachments(ir, raw, LLVMInstructionGetAllMetadataOtherThanDebugLoc)?;
            }
            Ok(data)
        }
    }

    unsafe fn operand(&mut self, ir: &mut Ir, locals: &mut Locals, raw: LLVMValueRef) -> Result<ValueId> {
        use LLVMValueKind::*;
        if !matches!(
            unsafe { LLVMGetValueKind(raw) },
            LLVMInstructionValueKind | LLVMArgumentValueKind | LLVMBasicBlockValueKind
        ) {
            return self.constant(ir, raw);
        }
        Ok(locals.copied.get(&raw).copied().unwrap_or_else(|| {
            locals.forwards.push(raw);
            ValueId::Forward(locals.forwards.len() as u32 - 1)
        }))
    }

    unsafe fn operation(&mut self, ir: &mut Ir, raw: LLVMValueRef) -> Result<Op> {
        use LLVMOpcode::*;
        unsafe {
            let opcode = LLVMGetInstructionOpcode(raw);
            // The largest alignment does not fit the getter's result.
            let align_log2 = || LLVMGetAlignment(raw).trailing_zeros() as u8;
            let access = |align_log2, raw_ordering| {
                let ordering = ordering(raw_ordering);
                let scope = ordering
                    .map_or(Some(0), |_| self.scopes.iter().position(|&scope| scope == LLVMGetAtomicSyncScopeID(raw)));
                Access { align_log2, ordering, scope: scope.unwrap_or(self.scopes.len()) as u8 }
            };
            let mut indices =
                || ir.indices.push(std::slice::from_raw_parts(LLVMGetIndices(raw), LLVMGetNumIndices(raw) as usize));
            Ok(match opcode {
                LLVMICmp => Op::ICmp(LLVMGetICmpPredicate(raw) as u8),
                LLVMFCmp => Op::FCmp(LLVMGetFCmpPredicate(raw) as u8),
                LLVMExtractValue => Op::ExtractValue(indices()),
                LLVMInsertValue => Op::InsertValue(indices()),
                LLVMGetElementPtr => Op::ElementPointer(self.ty(ir, LLVMGetGEPSourceElementType(raw))?),
                LLVMAlloca => Op::Alloca { element: self.ty(ir, LLVMGetAllocatedType(raw))?, align_log2: align_log2() },
                LLVMLoad => Op::Load(access(align_log2(), LLVMGetOrdering(raw))),
                LLVMStore => Op::Store(access(align_log2(), LLVMGetOrdering(raw))),
                LLVMFence => Op::Fence(access(0, LLVMGetOrdering(raw))),
                LLVMAtomicRMW => {
                    Op::Update(update_op(LLVMGetAtomicRMWBinOp(raw)), access(align_log2(), LLVMGetOrdering(raw)))
                }
                LLVMAtomicCmpXchg => {
                    let failure = ordering(LLVMGetCmpXchgFailureOrdering(raw)).unwrap_or(Ordering::Unordered);
                    Op::CompareSwap(access(align_log2(), LLVMGetCmpXchgSuccessOrdering(raw)), failure)
                }
                LLVMInvoke => self.call(ir, raw).map(|call| Op::Invoke(ir.calls.push(call)))?,
                LLVMCall => self.call(ir, raw).map(|call| Op::Call(ir.calls.push(call)))?,
                _ => computation(opcode).ok_or_else(|| Fault::invalid("an instruction has no valid opcode"))?,
            })
        }
    }

    unsafe fn call(&mut self, ir: &mut Ir, raw: LLVMValueRef) -> Result<CallData> {
        unsafe {
            let tag = |index| {
                let bundle = LLVMGetOperandBundleAtIndex(raw, index);
                let tag = ir.text.push(counted(|length| LLVMGetOperandBundleTag(bundle, length)));
                LLVMDisposeOperandBundle(bundle);
                tag
            };
            let (tags, argument_count): (Vec<_>, _) =
                ((0..LLVMGetNumOperandBundles(raw)).map(tag).collect(), LLVMGetNumArgOperands(raw));
            Ok(CallData {
                ty: self.ty(ir, LLVMGetCalledFunctionType(raw))?,
                convention: LLVMGetInstructionCallConv(raw),
                attributes: self.attribute_list(ir, raw, argument_count)?,
                argument_count,
                bundle_tags: ir.bundle_tags.push(&tags),
            })
        }
    }
}
