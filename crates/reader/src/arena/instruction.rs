//! Instructions, which also serve as parameters and as constant expressions.

use std::borrow::Cow;
use std::ops::{Deref, Range};

use bitflags::bitflags;
use cranelift_entity::entity_impl;

use super::{
    Attachment, AttributeList, Attributes, Block, Ir, Location, Metadata, MetadataId, Span, Text, Type, TypeId, Val,
    ValueId, words,
};

words! {
    BinaryOp {
        Add b"add" Sub b"sub" Mul b"mul" UDiv b"udiv" SDiv b"sdiv" URem b"urem" SRem b"srem" Shl b"shl" LShr b"lshr"
        AShr b"ashr" And b"and" Or b"or" Xor b"xor" FAdd b"fadd" FSub b"fsub" FMul b"fmul" FDiv b"fdiv" FRem b"frem"
    }
}

impl BinaryOp {
    pub(crate) fn is_float(self) -> bool {
        self as u8 >= Self::FAdd as u8
    }
}

words! {
    CastOp {
        Trunc b"trunc" ZExt b"zext" SExt b"sext" FTrunc b"fptrunc" FExt b"fpext" FToUnsigned b"fptoui"
        FToSigned b"fptosi" UnsignedToF b"uitofp" SignedToF b"sitofp" PtrToInt b"ptrtoint" PtrToAddr b"ptrtoaddr"
        IntToPtr b"inttoptr" Bitcast b"bitcast" AddressSpace b"addrspacecast"
    }
}

words! {
    /// What an `atomicrmw` does.
    UpdateOp {
        Swap b"xchg" Add b"add" Sub b"sub" And b"and" Nand b"nand" Or b"or" Xor b"xor" SMax b"max" SMin b"min"
        UMax b"umax" UMin b"umin" IncWrap b"uinc_wrap" DecWrap b"udec_wrap" USubCond b"usub_cond" USubSat b"usub_sat"
        FAdd b"fadd" FSub b"fsub" FMax b"fmax" FMin b"fmin" FMaximum b"fmaximum" FMinimum b"fminimum"
        FMaximumNum b"fmaximumnum" FMinimumNum b"fminimumnum"
    }
}

impl UpdateOp {
    pub fn is_float(self) -> bool {
        self as u8 >= Self::FAdd as u8
    }
}

words! {
    Ordering {
        Unordered b"unordered" Monotonic b"monotonic" Acquire b"acquire" Release b"release" AcquireRelease b"acq_rel"
        SequentiallyConsistent b"seq_cst"
    }
}

words! {
    /// The instructions for exceptions and computed jumps. They are read and refused, and so hardly verified.
    ForeignOp {
        LandingPad b"landingpad" CatchPad b"catchpad" CleanupPad b"cleanuppad" IndirectBr b"indirectbr" Invoke b"invoke"
        CallBr b"callbr" Resume b"resume" CatchSwitch b"catchswitch" CatchRet b"catchret" CleanupRet b"cleanupret"
    }
}

/// The number of `icmp eq`. The others follow: `ne ugt uge ult ule sgt sge slt sle`.
pub const FIRST_INT_PREDICATE: u8 = 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Access {
    pub align_log2: u8,
    /// `None` unless it is atomic.
    pub ordering: Option<Ordering>,
    /// An index of [`Access::SCOPES`], or past its end for any other.
    pub(crate) scope: u8,
}

impl Access {
    /// LLVM's C interface gives no name for a scope, so those that matter are listed.
    pub(crate) const SCOPES: [&str; 12] = [
        "",
        "agent",
        "cluster",
        "workgroup",
        "wavefront",
        "singlethread",
        "one-as",
        "agent-one-as",
        "cluster-one-as",
        "workgroup-one-as",
        "wavefront-one-as",
        "singlethread-one-as",
    ];

    pub(crate) fn scope_named(name: &[u8]) -> u8 {
        Self::SCOPES.iter().position(|scope| scope.as_bytes() == name).unwrap_or(Self::SCOPES.len()) as u8
    }

    pub fn with_ordering(self, ordering: Ordering) -> Self {
        Access { ordering: Some(ordering), ..self }
    }

    /// `None` for one that AMD's GPUs do not have.
    pub fn scope(self) -> Option<&'static str> {
        Self::SCOPES.get(usize::from(self.scope)).copied()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CallId(u32);
entity_impl!(CallId);

/// Operands are in the order of the text, unless a variant says otherwise.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Op {
    /// With its name.
    Param(Text),
    Return,
    Branch,
    Switch,
    Unreachable,
    Binary(BinaryOp),
    FNeg,
    Cast(CastOp),
    /// With LLVM's number for the predicate.
    ICmp(u8),
    FCmp(u8),
    Select,
    Phi,
    Freeze,
    ExtractElement,
    InsertElement,
    Shuffle,
    ExtractValue(Span),
    InsertValue(Span),
    ExtractBits,
    InsertBits,
    ElementPointer(TypeId),
    /// The operand is the number of elements.
    Alloca {
        element: TypeId,
        align_log2: u8,
    },
    Load(Access),
    Store(Access),
    Update(UpdateOp, Access),
    /// With the ordering on failure.
    CompareSwap(Access, Ordering),
    Fence(Access),
    VaArg,
    /// The operands are the arguments, those of the bundles, and last the callee.
    Call(CallId),
    /// Only while it is read. It is stored as a call and a [`ForeignOp::Invoke`] that has the two blocks.
    Invoke(CallId),
    Foreign(ForeignOp),
}

impl Op {
    #[inline]
    pub(crate) fn is_terminator(self) -> bool {
        match self {
            Op::Return | Op::Branch | Op::Switch | Op::Unreachable | Op::Invoke(_) => true,
            Op::Foreign(op) => op as u8 >= ForeignOp::IndirectBr as u8,
            _ => false,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Op::Param(_) => "parameter",
            Op::Return => "ret",
            Op::Branch => "br",
            Op::Switch => "switch",
            Op::Unreachable => "unreachable",
            Op::Binary(op) => op.name(),
            Op::FNeg => "fneg",
            Op::Cast(op) => op.name(),
            Op::ICmp(_) => "icmp",
            Op::FCmp(_) => "fcmp",
            Op::Select => "select",
            Op::Phi => "phi",
            Op::Freeze => "freeze",
            Op::ExtractElement => "extractelement",
            Op::InsertElement => "insertelement",
            Op::Shuffle => "shufflevector",
            Op::ExtractValue(_) => "extractvalue",
            Op::InsertValue(_) => "insertvalue",
            Op::ExtractBits => "bitextract",
            Op::InsertBits => "bitinsert",
            Op::ElementPointer(_) => "getelementptr",
            Op::Alloca { .. } => "alloca",
            Op::Load(_) => "load",
            Op::Store(_) => "store",
            Op::Update(..) => "atomicrmw",
            Op::CompareSwap(..) => "cmpxchg",
            Op::Fence(_) => "fence",
            Op::VaArg => "va_arg",
            Op::Call(_) => "call",
            Op::Invoke(_) => ForeignOp::Invoke.name(),
            Op::Foreign(op) => op.name(),
        }
    }
}

bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        // These seven have LLVM's numbers.
        const REASSOCIATE = 1;
        const NO_NANS = 1 << 1;
        const NO_INFS = 1 << 2;
        const NO_SIGNED_ZEROS = 1 << 3;
        const RECIPROCAL = 1 << 4;
        const CONTRACT = 1 << 5;
        const APPROXIMATE = 1 << 6;
        const FAST_MATH = 0x7f;

        const NUW = 1 << 7;
        /// On a `getelementptr`, `nusw`.
        const NSW = 1 << 8;
        const IN_BOUNDS = 1 << 9;
        const EXACT = 1 << 10;
        const DISJOINT = 1 << 11;
        const NON_NEGATIVE = 1 << 12;
        const SAME_SIGN = 1 << 13;
        const NON_NULL = 1 << 14;
        const VOLATILE = 1 << 15;
        /// Each lane of an atomic vector need be atomic only by itself.
        const ELEMENTWISE = 1 << 16;
        const MUST_TAIL = 1 << 17;
        /// It is a constant expression.
        const CONSTANT = 1 << 18;
        /// It was written in a form that LLVM no longer has.
        const UPGRADED = 1 << 19;
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct InstructionData {
    pub op: Op,
    pub flags: Flags,
    pub(crate) ty: TypeId,
    pub(crate) operands: Span,
    pub(crate) attachments: Span,
    pub(crate) site: Site,
}

/// Where an instruction or symbol comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    /// In the text; 0 in bitcode.
    pub offset: u32,
    /// Its `!dbg`.
    pub location: Location,
}

impl Site {
    pub(crate) fn at(offset: u32) -> Self {
        Site { offset, location: Location(MetadataId::NULL) }
    }
}

impl InstructionData {
    #[inline]
    pub(crate) fn new(op: Op, flags: Flags, ty: TypeId) -> Self {
        InstructionData { op, flags, ty, operands: Span::default(), attachments: Span::default(), site: Site::at(0) }
    }
}

#[derive(Clone, Copy)]
pub struct CallData {
    pub ty: TypeId,
    pub convention: u32,
    pub attributes: AttributeList,
    pub argument_count: u32,
    pub bundle_tags: Span,
}

#[derive(Clone, Copy)]
pub struct Instruction<'c> {
    pub(crate) ir: &'c Ir,
    data: &'c InstructionData,
}

impl Ir {
    #[inline]
    pub(crate) fn instruction(&self, index: u32) -> Instruction<'_> {
        Instruction { ir: self, data: &self.instructions[index as usize] }
    }

    /// Each with its index.
    #[inline]
    pub(crate) fn instructions_in(&self, range: Range<u32>) -> impl Iterator<Item = (u32, Instruction<'_>)> {
        let all = &self.instructions[range.start as usize..range.end as usize];
        range.zip(all).map(|(index, data)| (index, Instruction { ir: self, data }))
    }

    pub(crate) fn expression(&self, index: u32) -> Instruction<'_> {
        Instruction { ir: self, data: &self.expressions[index] }
    }

    /// Appends an instruction whose operands are in [`Ir::operands`] already.
    #[inline]
    pub(crate) fn append(&mut self, data: InstructionData) -> ValueId {
        self.instructions.push(data);
        ValueId::Local(self.instructions.len() as u32 - 1)
    }

    pub(crate) fn push_operands(&mut self, operands: &[ValueId]) -> Span {
        self.operands.extend_from_slice(operands);
        Span::new(self.operands.len() - operands.len(), self.operands.len())
    }
}

impl Deref for Instruction<'_> {
    type Target = InstructionData;

    #[inline]
    fn deref(&self) -> &InstructionData {
        self.data
    }
}

impl<'c> Instruction<'c> {
    #[inline]
    pub fn ty(self) -> Type<'c> {
        self.ir.handle(self.data.ty)
    }

    pub fn site(self) -> Site {
        self.data.site
    }

    #[inline]
    pub(crate) fn operand_ids(self) -> &'c [ValueId] {
        let span = self.data.operands;
        if self.flags.contains(Flags::CONSTANT) { &self.ir.members[span] } else { &self.ir.operands[span.range()] }
    }

    #[inline]
    pub fn operand(self, index: u32) -> Val<'c> {
        self.ir.handle(self.operand_ids()[index as usize])
    }

    #[inline]
    pub fn operand_count(self) -> u32 {
        self.data.operands.len() as u32
    }

    pub fn operands(self) -> impl ExactSizeIterator<Item = Val<'c>> + Clone {
        self.operand_ids().iter().map(move |&operand| self.ir.handle(operand))
    }

    /// Of a terminator, its successors. Of a phi, the blocks that its values come from.
    pub fn blocks(self) -> impl Iterator<Item = Block<'c>> + Clone {
        self.operands().filter_map(Val::as_block)
    }

    /// Where a terminator may go if nothing unwinds.
    pub fn successors(self) -> impl Iterator<Item = Block<'c>> + Clone {
        self.blocks().take(if self.op == Op::Foreign(ForeignOp::Invoke) { 1 } else { usize::MAX })
    }

    /// Of an `extractvalue` or `insertvalue`.
    pub fn indices(self) -> &'c [u32] {
        match self.op {
            Op::ExtractValue(indices) | Op::InsertValue(indices) => &self.ir.indices[indices],
            _ => &[],
        }
    }

    /// The type of what an `alloca` makes, or that the indices of a `getelementptr` go through.
    pub fn element_type(self) -> Type<'c> {
        match self.op {
            Op::Alloca { element, .. } | Op::ElementPointer(element) => self.ir.handle(element),
            _ => self.ty(),
        }
    }

    #[inline]
    pub fn takes_fast_math_flags(self) -> bool {
        match self.op {
            Op::Binary(op) => op.is_float(),
            Op::FNeg | Op::FCmp(_) | Op::Cast(CastOp::FTrunc | CastOp::FExt) => true,
            Op::Phi | Op::Select | Op::Call(_) => self.ty().holds_floats(),
            _ => false,
        }
    }

    #[inline]
    pub fn attachments(self) -> impl Iterator<Item = (Attachment, Metadata<'c>)> {
        self.ir.attached(self.data.attachments)
    }

    #[inline]
    pub fn metadata(self, kind: Attachment) -> Option<Metadata<'c>> {
        self.attachments().find(|&(own, _)| own == kind).map(|(_, node)| node)
    }

    #[inline]
    pub(crate) fn call(self) -> &'c CallData {
        match self.op {
            Op::Call(call) => &self.ir.calls[call],
            _ => unreachable!("only a call has a callee"),
        }
    }

    #[inline]
    pub fn callee(self) -> Val<'c> {
        self.operand(self.operand_count() - 1)
    }

    pub fn called_type(self) -> Type<'c> {
        self.ir.handle(self.call().ty)
    }

    pub fn convention(self) -> u32 {
        self.call().convention
    }

    pub fn argument_count(self) -> u32 {
        self.call().argument_count
    }

    pub fn arguments(self) -> impl ExactSizeIterator<Item = Val<'c>> + Clone {
        self.operands().take(self.argument_count() as usize)
    }

    /// Of the call alone.
    pub fn own_attributes(self) -> Attributes<'c> {
        Attributes::new(self.ir, self.call().attributes)
    }

    /// Of the call, and then of the function that it names. Those written on an intrinsic count for nothing.
    pub fn attributes(self) -> Attributes<'c> {
        match self.callee().as_symbol().filter(|callee| callee.is_function() && callee.intrinsic.is_none()) {
            Some(callee) => self.own_attributes().or(callee.attributes()),
            None => self.own_attributes(),
        }
    }

    pub fn bundle_tags(self) -> impl Iterator<Item = Cow<'c, str>> {
        self.ir.bundle_tags[self.call().bundle_tags].iter().map(move |&tag| self.ir.string(tag))
    }
}
