//! Translates the instructions of one function.

mod address;
mod alias;
mod call;
mod constant;
mod control;
mod intrinsics;
mod lanes;
mod lifetimes;
mod memory;
mod variadic;
mod vector;

use crate::limits::PIECES_PER_INSTRUCTION;
use rgc_ir::generic::{
    Body, Build, Cursor, Flags, FloatCondition, Function, FunctionId, GlobalId, IntCondition, Op, SignatureId,
    SymbolId, Value, growth,
};
use rgc_ir::{Diagnostic, Origin, Result};
use rgc_isa::Target;
use rgc_reader::{
    Attachment, BinaryOp, CastOp, FIRST_INT_PREDICATE, Flags as Written, ForeignOp, GlobalValue, Holder, Instruction,
    Op as Opcode, Type, Val,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use self::alias::AccessTypes;
use self::alias::Tagger;
use self::control::Flow;
use self::lanes::{Emitter, Pieces, Vector};
use self::lifetimes::Lifetimes;
use crate::float_mode::{self, Contraction};
use crate::layout::{Kind, Layouts, Shape};

/// From here on, the room that bodies keep for later passes costs more in memory than it saves in time.
const LARGE_MODULE_OPERATIONS: usize = 100_000;

/// What a body asks of its module.
pub trait Symbols<'c> {
    fn function(&self, id: FunctionId) -> &Function;
    /// What an alias stands for, unless something else does or may come to.
    fn aliasee(&self, alias: GlobalValue<'c>) -> Option<Val<'c>>;
    /// The address of a variable that is only a number.
    fn placed_address(&mut self, value: GlobalValue<'c>) -> Result<Option<u32>>;
    fn symbol(&mut self, value: GlobalValue<'c>) -> Result<SymbolId>;
    /// A symbol that the loader gives a value.
    fn loader_symbol(&mut self, name: &str) -> Result<GlobalId>;
}

/// What goes on from one body to the next.
pub struct Carried<'c> {
    pub contraction: Contraction,
    pub access_types: AccessTypes<'c>,
    /// How many operations have been made so far, and of how many instructions.
    pub lowered: (usize, usize),
    layouts: Layouts<'c>,
    /// How each intrinsic that has been called is lowered for the last body's target.
    lowerings: FxHashMap<GlobalValue<'c>, intrinsics::Lowering>,
    target: Option<Target>,
}

impl<'c> Carried<'c> {
    pub fn new(contraction: Contraction, access_types: AccessTypes<'c>) -> Self {
        Carried {
            contraction,
            access_types,
            lowered: (0, 0),
            layouts: Layouts::default(),
            lowerings: FxHashMap::default(),
            target: None,
        }
    }
}

struct Translator<'t, 'b, 'c> {
    pub module: &'t mut dyn Symbols<'c>,
    layouts: &'t Layouts<'c>,
    pub b: &'t Emitter<'b>,
    pub id: FunctionId,
    lowerings: &'t mut FxHashMap<GlobalValue<'c>, intrinsics::Lowering>,
    access_types: &'t mut AccessTypes<'c>,
    source: GlobalValue<'c>,
    flow: Flow<'c>,
    /// The parameters and instructions, from the one with the number `first_local`.
    locals: Vec<Pieces>,
    first_local: u32,
    constants: FxHashMap<Val<'c>, Pieces>,
    /// Those of `constants` that took instructions, and so serve only the current block.
    computed_constants: Vec<Val<'c>>,
    signatures: FxHashMap<GlobalValue<'c>, SignatureId>,
    tagger: Tagger<'c>,
    lifetimes: Lifetimes,
    fast_math: Flags,
    contraction: Contraction,
    /// Where to store a result that is too large for registers.
    result_address: Option<Value>,
    /// The flat address of the variadic arguments.
    pub variadic_arguments: Option<Value>,
}

pub fn import<'c>(
    module: &mut dyn Symbols<'c>,
    carried: &mut Carried<'c>,
    source: GlobalValue<'c>,
    id: FunctionId,
) -> Result<Body> {
    let Carried { contraction, access_types, lowered, layouts, lowerings, target } = carried;
    let function = module.function(id);
    if target.replace(function.target) != Some(function.target) {
        lowerings.clear();
    }
    let (origin, count) = (function.symbol.origin, source.local_numbers().len());
    let mut body = Body::default();
    body.insts.reserve(count + count / 2 + 8);
    let flow = Flow::new(source, &mut body);
    let emitter = Emitter { cursor: Cursor::new(&mut body, flow.entry()), target: function.target };
    emitter.cursor.origin.set(origin);
    lowered.1 += count;
    let mut translator = Translator {
        module,
        b: &emitter,
        layouts,
        lowerings,
        access_types,
        source,
        id,
        flow,
        locals: std::iter::repeat_with(Pieces::new).take(count).collect(),
        first_local: source.local_numbers().start,
        constants: FxHashMap::default(),
        computed_constants: Vec::new(),
        signatures: FxHashMap::default(),
        tagger: Tagger::default(),
        lifetimes: Lifetimes::default(),
        fast_math: float_mode::fast_math_flags(source.attributes().of(Holder::Function)),
        contraction: *contraction,
        result_address: None,
        variadic_arguments: None,
    };
    translator.run(origin, *lowered).map_err(|error| error.at(emitter.cursor.origin.get()))?;
    lowered.0 += body.insts.len();
    if lowered.0 > LARGE_MODULE_OPERATIONS {
        body.shrink_to_fit();
    }
    Ok(body)
}

impl<'c> Translator<'_, '_, 'c> {
    /// The origins of the instructions follow the function's `origin`.
    fn run(&mut self, origin: Origin, (operations, instructions): (usize, usize)) -> Result<()> {
        self.receive_arguments()?;
        let first_instruction = self.source.local_numbers().end - self.source.instructions().len() as u32;
        for source in self.flow.order() {
            self.enter(source);
            for (number, inst) in source.instructions() {
                self.b.cursor.origin.set(Origin(origin.0 + 1 + (number - first_instruction)));
                self.locals[(number - self.first_local) as usize] = self.operation(inst)?;
                growth::check(operations + self.b.body().insts.len(), PIECES_PER_INSTRUCTION, || instructions)?;
            }
            self.leave(source);
        }
        self.lifetimes.find_overlays(&mut self.b.body_mut());
        self.complete_phis()
    }

    #[inline]
    fn local(&self, value: Val<'c>) -> Option<&[Value]> {
        Some(&self.locals[(value.local_number()? - self.first_local) as usize])
    }

    pub fn pieces(&mut self, value: Val<'c>) -> Result<Pieces> {
        match self.local(value) {
            Some(&[only]) => Ok(lanes::single(only)),
            Some(pieces) => Ok(Pieces::from_slice(pieces)),
            None => self.constant(value),
        }
    }

    #[inline]
    pub fn scalar(&mut self, value: Val<'c>) -> Result<Value> {
        match self.local(value) {
            Some(pieces) => Ok(pieces[0]),
            None => Ok(self.constant(value)?[0]),
        }
    }

    pub fn vector(&mut self, value: Val<'c>) -> Result<Vector> {
        Ok(Vector { shape: Shape::of(value.ty())?, pieces: self.pieces(value)? })
    }

    /// The scalars and vectors in a value of any type, each with its offset in memory.
    fn leaves(&mut self, value: Val<'c>) -> Result<SmallVec<[(u32, Vector); 1]>> {
        let mut pieces = self.pieces(value)?.into_iter();
        let leaves = self.layouts.leaves(value.ty())?;
        let mut take = |shape: Shape| Vector { shape, pieces: pieces.by_ref().take(shape.piece_count()).collect() };
        Ok(leaves.iter().map(|leaf| (leaf.offset, take(leaf.shape))).collect())
    }

    /// Makes a value of any type from the width of each piece.
    pub fn each_piece(&self, ty: Type<'c>, mut piece: impl FnMut(u32) -> Value) -> Result<Pieces> {
        let leaves = self.layouts.leaves(ty)?;
        Ok(leaves.iter().flat_map(|leaf| leaf.shape.pieces()).map(|(_, bits)| piece(bits)).collect())
    }

    /// Translates an instruction or a constant expression.
    fn operation(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        if let Some((op, flags)) = self.arithmetic(inst) {
            return self.lanewise(inst, op, flags, inst.operand_count());
        }
        let b = self.b;
        match inst.op {
            Opcode::Cast(CastOp::Bitcast) => self.bitcast(inst),
            Opcode::Freeze => {
                Ok(self.pieces(inst.operand(0))?.iter().map(|&piece| b.unary(Op::Freeze, piece)).collect())
            }
            Opcode::Select => self.select(inst),
            Opcode::ExtractElement => self.extract_element(inst),
            Opcode::InsertElement => self.insert_element(inst),
            Opcode::Shuffle => self.shuffle(inst),
            Opcode::ExtractValue(_) => self.extract_value(inst),
            Opcode::InsertValue(_) => self.insert_value(inst),
            Opcode::ExtractBits => self.extract_bits(inst),
            Opcode::InsertBits => self.insert_bits(inst),
            Opcode::ElementPointer(_) => self.element_address(inst),
            Opcode::Cast(CastOp::AddressSpace) => {
                let flags = if inst.flags.contains(Written::NON_NULL) { Flags::NONZERO } else { Flags::empty() };
                Ok(b.cast_address(&self.vector(inst.operand(0))?, Shape::of(inst.ty())?, flags))
            }
            Opcode::Alloca { align_log2, .. } => self.alloca(inst, align_log2),
            Opcode::Load(access) => self.tagged(inst, |this| this.load(inst, access)),
            Opcode::Store(access) => self.tagged(inst, |this| this.store(inst, access)),
            Opcode::Update(op, access) => self.atomic_update(inst, op, access),
            Opcode::CompareSwap(access, failure) => self.compare_swap(inst, access, failure),
            Opcode::Fence(access) => self.fence(inst, access),
            Opcode::VaArg => self.next_variadic_argument(inst),
            Opcode::Call(_) => self.tagged(inst, |this| this.call(inst)),
            Opcode::Phi => self.phi(inst),
            Opcode::Return
            | Opcode::Branch
            | Opcode::Switch
            | Opcode::Unreachable
            | Opcode::Foreign(ForeignOp::Invoke) => self.terminator(inst).map(|()| Pieces::new()),
            op => Err(Diagnostic::unsupported(format!("`{}` is not supported", op.name()))),
        }
    }

    #[inline]
    fn tagged(&mut self, inst: Instruction<'c>, translate: impl FnOnce(&mut Self) -> Result<Pieces>) -> Result<Pieces> {
        // An ordinary call makes accesses of its own, for arguments and results.
        let is_access = || {
            !matches!(inst.op, Opcode::Call(_))
                || inst.operands().last().and_then(|callee| callee.as_symbol()?.intrinsic).is_some()
        };
        if inst.attachments().next().is_none() || !is_access() {
            return translate(self);
        }
        let first = self.b.body().insts.len();
        let pieces = translate(self)?;
        self.tagger.tag(inst, first, self.access_types, &mut self.b.body_mut());
        Ok(pieces)
    }

    /// The generic operation for an instruction that works lane by lane.
    #[inline]
    fn arithmetic(&self, inst: Instruction<'c>) -> Option<(Op, Flags)> {
        // LLVM's C interface does not show the flags of an expression in bitcode, and text is to give the same code.
        let written = if inst.flags.contains(Written::CONSTANT) { Written::empty() } else { inst.flags };
        let flag = |flag, own| if written.contains(own) { flag } else { Flags::empty() };
        let wrapping = |op| (op, flag(Flags::NUW, Written::NUW) | flag(Flags::NSW, Written::NSW));
        let exact = |op| (op, flag(Flags::EXACT, Written::EXACT));
        let float = |op| (op, self.float_flags(inst));
        let contraction = if self.contraction == Contraction::Fast { Flags::CONTRACT } else { Flags::empty() };
        let fusable = |op| (op, self.float_flags(inst) | contraction);
        let plain = |op| (op, Flags::empty());
        Some(match inst.op {
            Opcode::Binary(op) => match op {
                BinaryOp::Add => wrapping(Op::Add),
                BinaryOp::Sub => wrapping(Op::Sub),
                BinaryOp::Mul => wrapping(Op::Mul),
                BinaryOp::Shl => wrapping(Op::Shl),
                BinaryOp::LShr => exact(Op::LShr),
                BinaryOp::AShr => exact(Op::AShr),
                BinaryOp::UDiv => exact(Op::UDiv),
                BinaryOp::SDiv => exact(Op::SDiv),
                BinaryOp::URem => plain(Op::URem),
                BinaryOp::SRem => plain(Op::SRem),
                BinaryOp::And => plain(Op::And),
                BinaryOp::Or => (Op::Or, flag(Flags::DISJOINT, Written::DISJOINT)),
                BinaryOp::Xor => plain(Op::Xor),
                BinaryOp::FAdd => fusable(Op::FAdd),
                BinaryOp::FSub => fusable(Op::FSub),
                BinaryOp::FMul => fusable(Op::FMul),
                BinaryOp::FDiv => (Op::FDiv, self.float_flags(inst) | accuracy(inst)),
                BinaryOp::FRem => float(Op::FRem),
            },
            Opcode::Cast(op) => match op {
                CastOp::Trunc | CastOp::PtrToInt | CastOp::PtrToAddr | CastOp::IntToPtr => plain(Op::Extract(0)),
                CastOp::ZExt => (Op::ZExt, flag(Flags::NON_NEGATIVE, Written::NON_NEGATIVE)),
                CastOp::SExt => plain(Op::SExt),
                CastOp::FTrunc | CastOp::FExt => float(Op::FConvert),
                CastOp::FToSigned => plain(Op::FToSigned),
                CastOp::FToUnsigned => plain(Op::FToUnsigned),
                CastOp::SignedToF => plain(Op::SignedToF),
                CastOp::UnsignedToF => (Op::UnsignedToF, flag(Flags::NON_NEGATIVE, Written::NON_NEGATIVE)),
                CastOp::Bitcast | CastOp::AddressSpace => return None,
            },
            Opcode::ICmp(predicate) => plain(Op::ICmp(INT_CONDITIONS[usize::from(predicate - FIRST_INT_PREDICATE)])),
            Opcode::FCmp(predicate) => float(Op::FCmp(FloatCondition::from_bits_truncate(predicate))),
            Opcode::FNeg => float(Op::FNeg),
            _ => return None,
        })
    }

    /// Applies `op` to the first `count` operands.
    pub fn lanewise(&mut self, inst: Instruction<'c>, op: Op, flags: Flags, count: u32) -> Result<Pieces> {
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
        let callee = inst.operands().last().and_then(|callee| callee.as_symbol()?.intrinsic);
        let name = callee.map_or(inst.op.name().to_owned(), |intrinsic| format!("llvm.{}", intrinsic.name()));
        Err(Diagnostic::unsupported(format!("`{name} {refused}` is not supported on {}", self.b.target)))
    }

    pub fn float_flags(&self, inst: Instruction<'c>) -> Flags {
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
        let bits = (inst.flags & Written::FAST_MATH).bits();
        if bits == 0 {
            return self.fast_math;
        }
        let present = IN_LLVM_ORDER.into_iter().enumerate().filter(|(bit, _)| bits >> bit & 1 != 0);
        present.fold(self.fast_math, |flags, (_, flag)| flags | flag)
    }
}

/// What `!fpmath` allows.
pub fn accuracy(inst: Instruction) -> Flags {
    let allowed = inst.metadata(Attachment::FloatAccuracy).and_then(|node| node.operand(0)?.as_value()?.words().next());
    match allowed.map_or(0.0, |bits| f32::from_bits(bits as u32)) {
        2.5.. => Flags::ULP_1 | Flags::ULP_2_5,
        1.0.. => Flags::ULP_1,
        _ => Flags::empty(),
    }
}

/// LLVM's integer predicates in the order of their numbers, which start at [`FIRST_INT_PREDICATE`].
pub const INT_CONDITIONS: [IntCondition; 10] = {
    use IntCondition::*;
    [Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle]
};
