//! Turns calls of intrinsics that LLVM has renamed, changed or removed into today's forms.

use smallvec::SmallVec;

use crate::arena::{
    Access, Attachment, CallId, CastOp, Entry, Flags, FloatType, ForeignOp, InstructionData, Ir, Keyword, MetadataId,
    Node, Op, Ordering, SetId, Span, TypeId, TypeKind, UpdateOp, ValueId,
};
use crate::fault::{Fault, Result, ensure};
use crate::intrinsics::Legacy;

/// Appends an instruction whose operands are the last in [`Ir::operands`]. Gives its value, unless it is dropped.
#[inline(always)]
pub fn append(ir: &mut Ir, data: InstructionData) -> Result<Option<ValueId>> {
    if let Op::Call(call) = data.op
        && let Some(&ValueId::Symbol(callee)) = ir.operands.last()
        && let Some(legacy) = ir.symbols[callee].legacy
    {
        return Upgrade { ir, data, call }.apply(legacy);
    }
    if let Op::Invoke(call) = data.op {
        return split_invoke(ir, data, call);
    }
    Ok(Some(ir.append(data)))
}

/// Its last operands are the two blocks and the callee.
#[cold]
fn split_invoke(ir: &mut Ir, data: InstructionData, call: CallId) -> Result<Option<ValueId>> {
    let first_block = ir.operands.len() - 3;
    let blocks: SmallVec<[ValueId; 2]> = ir.operands.drain(first_block..first_block + 2).collect();
    let operands = Span::new(data.operands.start as usize, ir.operands.len());
    let value = append(ir, InstructionData { op: Op::Call(call), operands, ..data })?;
    let branch = InstructionData::new(Op::Foreign(ForeignOp::Invoke), Flags::empty(), TypeId::VOID);
    let operands = ir.push_operands(&blocks);
    ir.append(InstructionData { operands, site: data.site, ..branch });
    Ok(value)
}

struct Upgrade<'a> {
    ir: &'a mut Ir,
    data: InstructionData,
    call: CallId,
}

/// With its type and attributes.
type Argument = (ValueId, TypeId, SetId);

impl Upgrade<'_> {
    #[inline(never)]
    fn apply(mut self, legacy: Legacy) -> Result<Option<ValueId>> {
        let call = self.ir.calls[self.call];
        let attributes =
            self.ir.attributes.lists[call.attributes.params].iter().copied().chain(std::iter::repeat(SetId::default()));
        let typed = self.ir.operands[self.data.operands.range()].iter().zip(self.ir.types.members(call.ty));
        let mut arguments: SmallVec<[Argument; 6]> =
            typed.zip(attributes).map(|((&value, &ty), set)| (value, ty, set)).collect();
        let is_fixed = arguments.len() == call.argument_count as usize;
        match legacy {
            Legacy::Dropped
                if self.data.ty == TypeId::VOID && arguments.iter().any(|&(_, ty, _)| ty == TypeId::METADATA) =>
            {
                self.ir.operands.truncate(self.data.operands.start as usize);
                return Ok(None);
            }
            Legacy::Atomic(op) => {
                return self
                    .atomic(UpdateOp::named(op.as_bytes()).expect("the table names operations"), &arguments)
                    .map(Some);
            }
            Legacy::Padded { least, count, is_flag }
                if is_fixed && (least.into()..count.into()).contains(&arguments.len()) =>
            {
                let ty = if is_flag { TypeId::I1 } else { arguments[1].1 };
                arguments.resize(count.into(), (self.ir.zero(ty), ty, SetId::default()));
            }
            Legacy::Aligned { count, index, pointers } if is_fixed && arguments.len() == count.into() => {
                let (number, ..) = arguments.remove(index.into());
                let number = self.ir.handle(number).as_integer();
                ensure(
                    pointers == 0 || number.is_some_and(|number| number.count_ones() <= 1),
                    "the alignment must be a constant power of two",
                )?;
                let entry = Entry::Number(Keyword::Align, self.alignment(number.unwrap_or(0), count, &arguments));
                for (_, argument) in arguments.iter_mut().enumerate().filter(|(index, _)| pointers >> index & 1 != 0) {
                    argument.2 = self.ir.attributes.add(Keyword::Align.bit(), &[entry], &[]);
                }
            }
            _ => return Ok(Some(self.ir.append(self.data))),
        }
        self.with_arguments(&arguments).map(Some)
    }

    /// In a masked operation, which has four arguments, 0 stands for the alignment of an element.
    fn alignment(&self, written: u64, count: u8, arguments: &[Argument]) -> u64 {
        let data = if self.data.ty == TypeId::VOID { arguments[0].1 } else { self.data.ty };
        let element_bytes = self.ir.handle(data).scalar().bits().map_or(1, |bits| bits.div_ceil(8).next_power_of_two());
        if written == 0 && count == 4 { element_bytes.into() } else { written.max(1) }
    }

    fn with_arguments(self, arguments: &[Argument]) -> Result<ValueId> {
        let Upgrade { ir, mut data, call } = self;
        let (values, (types, sets)): (Vec<_>, (Vec<_>, Vec<_>)) =
            arguments.iter().map(|&(value, ty, set)| (value, (ty, set))).unzip();
        let (old, start) = (ir.calls[call], data.operands.start as usize);
        ir.operands.splice(start..start + old.argument_count as usize, values);
        data.operands.end = ir.operands.len() as u32;
        data.flags |= Flags::UPGRADED;
        ir.calls[call].ty = ir.types.function(data.ty, &types, false)?;
        ir.calls[call].attributes = ir.attributes.list(old.attributes.function, old.attributes.result, &sets);
        ir.calls[call].argument_count = arguments.len() as u32;
        Ok(ir.append(data))
    }

    /// The arguments are an address and a value, and may go on with an ordering, a scope and whether it is volatile.
    fn atomic(&mut self, op: UpdateOp, arguments: &[Argument]) -> Result<ValueId> {
        const AGENT: &[u8] = b"agent";
        const FLAT: u32 = 0;
        const LDS: u32 = 3;
        const PRIVATE: u64 = 5;
        let malformed = || Fault::invalid("this atomic intrinsic takes an address and a value of its result's type");
        let &[(address, pointer, _), (mut value, ty, _), ..] = arguments else { return Err(malformed()) };
        let (ir, site) = (&mut *self.ir, self.data.site);
        let space = ir
            .handle(pointer)
            .address_space()
            .filter(|_| [ty, TypeId::VOID].contains(&self.data.ty))
            .ok_or_else(malformed)?;
        let bits = ir.units[0].layout.bits(&ir.types, ty).ok_or_else(malformed)?;
        let constant = |index: usize| arguments.get(index).map(|&(value, ..)| ir.handle(value).as_integer());
        let ordering = match constant(2).flatten() {
            Some(2) => Ordering::Monotonic,
            Some(4) => Ordering::Acquire,
            Some(5) => Ordering::Release,
            Some(6) => Ordering::AcquireRelease,
            _ => Ordering::SequentiallyConsistent,
        };
        let flags =
            if constant(4).is_some_and(|volatile| volatile != Some(0)) { Flags::VOLATILE } else { Flags::empty() };
        let align_log2 = bits.div_ceil(8).next_power_of_two().ilog2() as u8;
        let access = Access { align_log2, ordering: Some(ordering), scope: Access::scope_named(AGENT) };

        // These stood for `bfloat` before LLVM had that type.
        let is_bfloat = op.is_float() && matches!(ir.types.kind(ty), TypeKind::Vector { element: TypeId::I16, .. });
        let own_type = if is_bfloat { ir.types.with_lanes_of(TypeId::float(FloatType::Bfloat), ty) } else { ty };
        let cast = |ir: &mut Ir, value, ty| {
            let operands = ir.push_operands(&[value]);
            ir.append(InstructionData {
                operands,
                site,
                ..InstructionData::new(Op::Cast(CastOp::Bitcast), Flags::empty(), ty)
            })
        };
        ir.operands.truncate(self.data.operands.start as usize);
        if is_bfloat {
            value = cast(ir, value, own_type);
        }
        let mut update = InstructionData { site, ..InstructionData::new(Op::Update(op, access), flags, own_type) };
        update.operands = ir.push_operands(&[address, value]);
        if space != LDS {
            ir.attach(&mut update.attachments, Attachment::NoFineGrainedMemory, MetadataId::EMPTY);
            if op == UpdateOp::FAdd && ty == TypeId::float(FloatType::Float) {
                ir.attach(&mut update.attachments, Attachment::IgnoreDenormalMode, MetadataId::EMPTY);
            }
        }
        if space == FLAT {
            let bounds = [PRIVATE, PRIVATE + 1].map(|bound| {
                let bound = ir.number(TypeId::I32, bound);
                ir.metadata.push(Node::Value(bound))
            });
            let range = ir.metadata.push(Node::Tuple(ir.metadata_lists.push(&bounds)));
            ir.attach(&mut update.attachments, Attachment::ExcludedSpaces, range);
        }
        let old = ir.append(update);
        Ok(if is_bfloat { cast(ir, old, ty) } else { old })
    }
}
