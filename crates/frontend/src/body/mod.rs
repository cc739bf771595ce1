//! Translates the instructions of one function.

mod address;
mod call;
mod constant;
mod control;
pub mod lanes;
pub mod memory;
pub mod variadic;
mod vector;

use rgc_ir::generic::{Body, Build, Cursor, Flags, FloatCondition, FunctionId, IntCondition, Op, SignatureId, Value};
use rgc_ir::{Diagnostic, Origin, Result};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use self::control::Flow;
use self::lanes::{Emitter, Pieces, Vector};
use crate::float_mode;
use crate::importer::Importer;
use crate::layout::{Kind, Shape};
use crate::llvm::{IntPredicate, Opcode, Type, Val, ValueKind};

pub struct Translator<'t, 'b, 'c> {
    pub module: &'t mut Importer<'c>,
    pub b: &'t Emitter<'b>,
    pub id: FunctionId,
    source: Val<'c>,
    flow: Flow<'c>,
    values: FxHashMap<Val<'c>, Pieces>,
    /// Constants in `values` that took instructions, and so serve only the current block.
    computed_constants: Vec<Val<'c>>,
    signatures: FxHashMap<Val<'c>, SignatureId>,
    fast_math: Flags,
    /// Where to store a result that is too large for registers.
    result_address: Option<Value>,
    /// The flat address of the variadic arguments.
    pub variadic_arguments: Option<Value>,
}

pub fn import<'c>(module: &mut Importer<'c>, source: Val<'c>, id: FunctionId) -> Result<Body> {
    let function = &module.interface.functions[id];
    let (origin, count) = (function.symbol.origin, function.source_instructions as usize);
    let mut body = Body::default();
    body.insts.reserve(count + count / 2 + 8);
    let flow = Flow::new(source, origin, &mut body);
    let emitter = Emitter { cursor: Cursor::new(&mut body, flow.entry()), target: function.target };
    emitter.cursor.origin.set(origin);
    let mut translator = Translator {
        module,
        b: &emitter,
        source,
        id,
        flow,
        values: FxHashMap::with_capacity_and_hasher(count, Default::default()),
        computed_constants: Vec::new(),
        signatures: FxHashMap::default(),
        fast_math: float_mode::fast_math_flags(source),
        result_address: None,
        variadic_arguments: None,
    };
    translator.run().map_err(|error| error.at(emitter.cursor.origin.get()))?;
    Ok(body)
}

impl<'c> Translator<'_, '_, 'c> {
    fn run(&mut self) -> Result<()> {
        self.receive_arguments()?;
        for (source, first_origin) in self.flow.order() {
            self.enter(source);
            for (inst, origin) in source.instructions().zip(first_origin..) {
                self.b.cursor.origin.set(Origin(origin));
                let pieces = self.operation(inst, inst.opcode())?;
                self.values.insert(inst, pieces);
            }
            self.leave(source);
        }
        self.complete_phis()
    }

    fn forget_computed_constants(&mut self) {
        for constant in self.computed_constants.drain(..) {
            self.values.remove(&constant);
        }
    }

    pub fn pieces(&mut self, value: Val<'c>) -> Result<Pieces> {
        if let Some(pieces) = self.values.get(&value) {
            return Ok(match pieces[..] {
                [only] => lanes::single(only),
                _ => Pieces::from_slice(pieces),
            });
        }
        let pieces = self.constant(value)?;
        if !pieces.iter().all(|&piece| self.b.op_of(piece).is_leaf()) {
            self.computed_constants.push(value);
        }
        self.values.insert(value, pieces.clone());
        Ok(pieces)
    }

    pub fn scalar(&mut self, value: Val<'c>) -> Result<Value> {
        match self.values.get(&value) {
            Some(pieces) => Ok(pieces[0]),
            None => Ok(self.pieces(value)?[0]),
        }
    }

    pub fn vector(&mut self, value: Val<'c>) -> Result<Vector> {
        Ok(Vector { shape: Shape::of(value.ty())?, pieces: self.pieces(value)? })
    }

    /// The scalars and vectors in a value of any type, each with its offset in memory.
    fn leaves(&mut self, value: Val<'c>) -> Result<SmallVec<[(u32, Vector); 1]>> {
        let mut pieces = self.pieces(value)?.into_iter();
        let leaves = self.module.layouts.leaves(value.ty())?;
        let mut take = |shape: Shape| Vector { shape, pieces: pieces.by_ref().take(shape.piece_count()).collect() };
        Ok(leaves.iter().map(|leaf| (leaf.offset, take(leaf.shape))).collect())
    }

    /// Makes a value of any type from the width of each piece.
    pub fn each_piece(&self, ty: Type<'c>, mut piece: impl FnMut(u32) -> Value) -> Result<Pieces> {
        let leaves = self.module.layouts.leaves(ty)?;
        Ok(leaves.iter().flat_map(|leaf| leaf.shape.pieces()).map(|(_, bits)| piece(bits)).collect())
    }

    /// Translates an instruction or a constant expression.
    fn operation(&mut self, inst: Val<'c>, opcode: Opcode) -> Result<Pieces> {
        use Opcode::*;
        if let Some((op, flags)) = self.arithmetic(inst, opcode) {
            return self.lanewise(inst, op, flags, inst.operand_count());
        }
        let b = self.b;
        match opcode {
            LLVMBitCast => Ok(b.bitcast(&self.vector(inst.operand(0))?, Shape::of(inst.ty())?)),
            LLVMFreeze => Ok(self.pieces(inst.operand(0))?.iter().map(|&piece| b.unary(Op::Freeze, piece)).collect()),
            LLVMSelect => self.select(inst),
            LLVMExtractElement => self.extract_element(inst),
            LLVMInsertElement => self.insert_element(inst),
            LLVMShuffleVector => self.shuffle(inst),
            LLVMExtractValue => self.extract_value(inst),
            LLVMInsertValue => self.insert_value(inst),
            LLVMGetElementPtr => self.element_address(inst),
            LLVMAddrSpaceCast => {
                Ok(b.cast_address(&self.vector(inst.operand(0))?, Shape::of(inst.ty())?, Flags::empty()))
            }
            LLVMAlloca => self.alloca(inst),
            LLVMLoad => self.load(inst),
            LLVMStore => self.store(inst),
            LLVMAtomicRMW => self.atomic_update(inst),
            LLVMAtomicCmpXchg => self.compare_swap(inst),
            LLVMFence => self.fence(inst),
            LLVMVAArg => self.next_variadic_argument(inst),
            LLVMCall => self.call(inst),
            LLVMPHI => self.phi(inst),
            LLVMRet | LLVMBr | LLVMSwitch | LLVMUnreachable => self.terminator(inst, opcode).map(|()| Pieces::new()),
            _ => Err(Diagnostic::unsupported(format!("`{}` is not supported", mnemonic(opcode)))),
        }
    }

    /// The generic operation for an instruction that works lane by lane.
    fn arithmetic(&self, inst: Val<'c>, opcode: Opcode) -> Option<(Op, Flags)> {
        use Opcode::*;
        // LLVM's getters for flags do not take constant expressions.
        let flag = |flag, getter: fn(Val<'c>) -> bool| {
            if inst.kind() == ValueKind::LLVMInstructionValueKind && getter(inst) { flag } else { Flags::empty() }
        };
        let wrapping = |op| (op, flag(Flags::NUW, Val::has_nuw) | flag(Flags::NSW, Val::has_nsw));
        let exact = |op| (op, flag(Flags::EXACT, Val::is_exact));
        let float = |op| (op, self.float_flags(inst));
        let plain = |op| (op, Flags::empty());
        Some(match opcode {
            LLVMAdd => wrapping(Op::Add),
            LLVMSub => wrapping(Op::Sub),
            LLVMMul => wrapping(Op::Mul),
            LLVMShl => wrapping(Op::Shl),
            LLVMLShr => exact(Op::LShr),
            LLVMAShr => exact(Op::AShr),
            LLVMUDiv => exact(Op::UDiv),
            LLVMSDiv => exact(Op::SDiv),
            LLVMURem => plain(Op::URem),
            LLVMSRem => plain(Op::SRem),
            LLVMAnd => plain(Op::And),
            LLVMOr => (Op::Or, flag(Flags::DISJOINT, Val::is_disjoint)),
            LLVMXor => plain(Op::Xor),
            LLVMICmp => plain(Op::ICmp(INT_CONDITIONS[inst.int_predicate() as usize - FIRST_INT_PREDICATE])),
            LLVMTrunc | LLVMPtrToInt | LLVMPtrToAddr | LLVMIntToPtr => plain(Op::Extract(0)),
            LLVMZExt => (Op::ZExt, flag(Flags::NON_NEGATIVE, Val::is_non_negative)),
            LLVMSExt => plain(Op::SExt),
            LLVMFNeg => float(Op::FNeg),
            LLVMFAdd => float(Op::FAdd),
            LLVMFSub => float(Op::FSub),
            LLVMFMul => float(Op::FMul),
            LLVMFDiv => (Op::FDiv, self.float_flags(inst) | self.accuracy(inst)),
            LLVMFRem => float(Op::FRem),
            LLVMFCmp => float(Op::FCmp(FloatCondition::from_bits_truncate(inst.float_predicate()))),
            LLVMFPTrunc | LLVMFPExt => float(Op::FConvert),
            LLVMFPToSI => plain(Op::FToSigned),
            LLVMFPToUI => plain(Op::FToUnsigned),
            LLVMSIToFP => plain(Op::SignedToF),
            LLVMUIToFP => (Op::UnsignedToF, flag(Flags::NON_NEGATIVE, Val::is_non_negative)),
            _ => return None,
        })
    }

    /// Applies `op` to the first `count` operands.
    pub fn lanewise(&mut self, inst: Val<'c>, op: Op, flags: Flags, count: u32) -> Result<Pieces> {
        let result = Shape::of(inst.ty())?;
        let is_plain = |shape: Shape| shape.lanes == 1 && shape.bits <= 64 && shape.kind != Kind::Bfloat;
        // Most instructions are plain scalar ones, and need none of the work below.
        if is_plain(result) && !matches!(op, Op::Math(_)) && is_plain(Shape::of(inst.operand(0).ty())?) {
            let mut values = Pieces::new();
            for index in 0..count {
                values.push(self.scalar(inst.operand(index))?);
            }
            return Ok(lanes::single(self.b.scalar(op, flags, result.bits, values)));
        }
        let mut args = SmallVec::<[Vector; 3]>::new();
        for index in 0..count {
            args.push(self.vector(inst.operand(index))?);
        }
        let has_width =
            |bits| [result, args[0].shape].iter().any(|shape| shape.kind == Kind::Float && shape.bits == bits);
        let refused = match op {
            _ if has_width(128) => "fp128",
            Op::Math(_) if has_width(64) => "double",
            _ => return Ok(self.b.lanewise(op, flags, result, &args)),
        };
        let name =
            if inst.opcode() == Opcode::LLVMCall { inst.callee().intrinsic_name() } else { mnemonic(inst.opcode()) };
        Err(Diagnostic::unsupported(format!("`{name} {refused}` is not supported on {}", self.b.target)))
    }

    pub fn float_flags(&self, inst: Val<'c>) -> Flags {
        const IN_LLVM_ORDER: [Flags; 7] = [
            Flags::REASSOCIATE,
            Flags::NO_NANS,
            Flags::NO_INFS,
            Flags::NO_SIGNED_ZEROS,
            Flags::RECIPROCAL,
            Flags::CONTRACT,
            Flags::APPROXIMATE,
        ];
        if !inst.takes_fast_math_flags() {
            return Flags::empty();
        }
        let bits = inst.fast_math_flags();
        let present = IN_LLVM_ORDER.into_iter().enumerate().filter(|(bit, _)| bits >> bit & 1 != 0);
        present.fold(self.fast_math, |flags, (_, flag)| flags | flag)
    }

    /// What `!fpmath` allows.
    pub fn accuracy(&self, inst: Val<'c>) -> Flags {
        let allowed =
            inst.metadata(self.module.names.float_accuracy).and_then(|node| node.node_operand(0)?.words(32).next());
        match allowed.map_or(0.0, |bits| f32::from_bits(bits as u32)) {
            2.5.. => Flags::ULP_1 | Flags::ULP_2_5,
            1.0.. => Flags::ULP_1,
            _ => Flags::empty(),
        }
    }
}

fn mnemonic(opcode: Opcode) -> String {
    format!("{opcode:?}").trim_start_matches("LLVM").to_lowercase()
}

/// LLVM's integer predicates in the order of their numbers, which start at [`FIRST_INT_PREDICATE`].
pub const INT_CONDITIONS: [IntCondition; 10] = {
    use IntCondition::*;
    [Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle]
};
pub const FIRST_INT_PREDICATE: usize = IntPredicate::LLVMIntEQ as usize;
