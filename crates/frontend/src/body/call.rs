//! Arguments, results, calls and inline assembly.

use rgc_ir::generic::{
    Access, AddressSpace, Args, Build, Convention, Extension, InlineAsm, Intrinsic, Op, Passing, SignatureId, Value,
};
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{Attributes, GlobalValue, Holder, Instruction, Keyword, Properties, Type, Val, ValueKind};

use super::Translator;
use super::lanes::{Emitter, Pieces, Vector, single};
use crate::abi;
use crate::layout::{Leaf, Shape};

impl<'c> Translator<'_, '_, 'c> {
    pub(super) fn receive_arguments(&mut self) -> Result<()> {
        let (b, source) = (self.b, self.source);
        let signature = &self.module.function(self.id).signature;
        let mut params = signature.params.iter().zip(0..);
        let mut next = || {
            let (param, index) = params.next().expect("the signature covers every argument");
            (b.body_mut().leaf(Op::Param(index), param.bits), param.passing)
        };
        if self.layouts.abi().returns_in_memory(
            signature.convention,
            source.attributes(),
            source.value_type().result(),
        )? {
            self.result_address = Some(next().0);
        }
        for (ty, index) in source.value_type().members().zip(0..) {
            let leaves = self.layouts.leaves(ty)?;
            let is_by_reference = || source.attributes().has(Holder::Param(index), Keyword::ByReference);
            let pieces = match (signature.convention == Convention::Kernel).then(&mut next) {
                None if index < abi::first_passed(signature.convention) => {
                    single(b.intrinsic(Intrinsic::CallerLanes, 1, &[]))
                }
                None => leaves.iter().flat_map(|leaf| b.assemble(leaf.shape, || next().0)).collect(),
                Some((_, Passing::Kernarg { offset, .. })) if is_by_reference() => {
                    let address = b.at_offset(b.intrinsic(Intrinsic::KernargSegmentPtr, 64, &[]), offset);
                    single(b.resize(address, leaves[0].shape.bits, false))
                }
                Some((param, _)) => {
                    leaves.iter().flat_map(|leaf| b.split(param, leaf.offset * 8, leaf.shape)).collect()
                }
            };
            self.locals[index as usize] = pieces;
        }
        if source.value_type().is_variadic() {
            self.variadic_arguments = Some(b.concat(&[next().0, next().0]));
        }
        Ok(())
    }

    /// The arguments of the `Return` for a `ret`.
    pub(super) fn results(&mut self, ret: Instruction<'c>) -> Result<Args> {
        let mut registers = Args::new();
        if ret.operand_count() == 0 {
            return Ok(registers);
        }
        let extension = self.layouts.abi().extension(self.source.attributes(), Holder::Result);
        let access = self.result_access(ret.operand(0).ty())?;
        for (offset, vector) in self.leaves(ret.operand(0))? {
            match self.result_address {
                Some(address) => self.b.store_vector(access, address, offset, &vector),
                None => self.b.disassemble(&vector, extension, &mut registers),
            }
        }
        Ok(registers)
    }

    /// How a result that is too large for registers is reached.
    fn result_access(&self, result: Type<'c>) -> Result<Access> {
        Ok(Access::plain(AddressSpace::Private, self.layouts.of(result)?.align_log2))
    }

    pub(super) fn call(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        match inst.callee().kind() {
            ValueKind::Assembly(asm) => self.inline_asm(inst, asm),
            ValueKind::Symbol(callee) if callee.has(Properties::RESERVED) && !callee.is_variable() => {
                self.intrinsic(inst, callee)
            }
            ValueKind::Symbol(callee) if callee.is_function() && callee.value_type() == inst.called_type() => {
                self.call_function(inst, Some(callee))
            }
            _ => self.call_function(inst, None),
        }
    }

    /// The attributes of a `direct` callee, or else those of the call, say how the arguments travel.
    fn call_function(&mut self, inst: Instruction<'c>, direct: Option<GlobalValue<'c>>) -> Result<Pieces> {
        let (convention, attributes) = direct
            .map_or_else(|| (inst.convention(), inst.attributes()), |callee| (callee.convention, callee.attributes()));
        let (b, convention) = (self.b, abi::convention(convention)?);
        // `llvm.amdgcn.call.whole.wave` has its callee in place of the first argument.
        let is_through_intrinsic = inst.callee().as_symbol().is_some_and(|callee| callee.intrinsic.is_some());
        if convention.is_entry() {
            // The call has another convention than its callee, which LLVM leaves undefined.
            b.intrinsic(Intrinsic::Trap, 0, &[]);
            return self.each_piece(inst.ty(), |bits| b.undef(bits));
        }
        if convention.is_chain() || is_through_intrinsic != (convention == Convention::WholeWave) {
            return Err(Diagnostic::unsupported("an ordinary call of a chain or whole-wave function is not supported"));
        }
        let callee = self.scalar(if is_through_intrinsic { inst.operand(0) } else { inst.callee() })?;
        let mut args = single(b.resize(callee, 64, false));
        let signature = self.signature(inst, direct, attributes, convention)?;
        let result_address = if self.layouts.abi().returns_in_memory(convention, attributes, inst.ty())? {
            let layout = self.layouts.of(inst.ty())?;
            Some(self.stack_slot(layout.size, layout.align_log2.max(2))?)
        } else {
            None
        };
        args.extend(result_address);
        let is_variadic = inst.called_type().is_variadic() && !is_through_intrinsic;
        let fixed = if is_variadic { inst.called_type().members().len() as u32 } else { inst.argument_count() };
        for index in abi::first_passed(convention)..fixed {
            let extension = self.layouts.abi().extension(attributes, Holder::Param(index));
            for (_, vector) in self.leaves(inst.operand(index))? {
                b.disassemble(&vector, extension, &mut args);
            }
        }
        if is_variadic {
            let buffer = self.store_variadic_arguments(inst, fixed)?;
            args.extend([b.low_half(buffer), b.high_half(buffer)]);
        }
        let result_count = b.body().call_signatures[signature].results.len() as u32;
        let results = b.op(Op::Call(signature), 32 * result_count, &args);
        let leaves = self.layouts.leaves(inst.ty())?;
        if let Some(address) = result_address {
            return Ok(b.load_leaves(self.result_access(inst.ty())?, address, &leaves));
        }
        let mut offset = 0;
        let mut next = || {
            offset += 32;
            b.extract(results, offset - 32, 32)
        };
        Ok(leaves.iter().flat_map(|leaf| b.assemble(leaf.shape, &mut next)).collect())
    }

    fn signature(
        &mut self,
        inst: Instruction<'c>,
        direct: Option<GlobalValue<'c>>,
        attributes: Attributes<'c>,
        convention: Convention,
    ) -> Result<SignatureId> {
        if let Some(&id) = direct.and_then(|callee| self.signatures.get(&callee)) {
            return Ok(id);
        }
        let signature = self.layouts.abi().signature(
            convention,
            attributes,
            direct.map_or(inst.called_type(), GlobalValue::value_type),
        )?;
        let id = self.b.body_mut().call_signatures.push(signature);
        self.signatures.extend(direct.map(|callee| (callee, id)));
        Ok(id)
    }

    pub(super) fn call_whole_wave(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let callee = inst.operand(0).as_symbol().filter(|callee| callee.is_function());
        let is_alike = |callee: &GlobalValue<'c>| {
            let (ty, given) = (callee.value_type(), inst.arguments().map(Val::ty));
            ty.result() == inst.ty() && ty.members().skip(1).eq(given.skip(1))
        };
        let unlike = || Diagnostic::invalid("`llvm.amdgcn.call.whole.wave` needs a function that takes its arguments");
        self.call_function(inst, Some(callee.filter(is_alike).ok_or_else(unlike)?))
    }

    pub(super) fn chain(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        if inst.operand(4).as_integer() != Some(0) {
            return Err(Diagnostic::unsupported("`llvm.amdgcn.cs.chain` with dynamic VGPRs is not supported"));
        }
        let (b, callee, lanes) = (self.b, self.scalar(inst.operand(0))?, self.scalar(inst.operand(1))?);
        let mut args = Args::from_slice(&[b.resize(callee, 64, false), b.resize(lanes, b.target.wave_size(), false)]);
        let mut append = |index| {
            let leaves = self.leaves(inst.operand(index))?;
            leaves.iter().for_each(|(_, vector)| b.disassemble(vector, Extension::Undefined, &mut args));
            Ok::<_, Diagnostic>(args.len() - 2)
        };
        let sgprs = append(2)?.try_into().unwrap_or(u8::MAX);
        append(3)?;
        b.intrinsic(Intrinsic::Chain(sgprs), 0, &args);
        Ok(Pieces::new())
    }

    fn inline_asm(&mut self, inst: Instruction<'c>, asm: rgc_reader::InlineAsm) -> Result<Pieces> {
        let (b, outputs) = (self.b, self.layouts.leaves(inst.ty())?);
        let inputs = (0..inst.argument_count()).map(|index| Ok(b.join(&self.vector(inst.operand(index))?)));
        let mut inputs: Args = inputs.collect::<Result<_>>()?;
        let mut output_bits: Vec<u32> = outputs.iter().map(|output| output.shape.total_bits()).collect();
        let is_computed_boolean = |input: Value| b.bits(input) == 1 && b.as_constant(input).is_none();
        if output_bits.contains(&1) || inputs.iter().copied().any(is_computed_boolean) {
            // In a VGPR it is 0 or 1. In SGPRs llc takes it for that or for a lane mask, as the code around it goes.
            let mut operands = asm.constraints.split(',').filter(|code| !code.starts_with('~'));
            if operands.any(|code| code.contains(['s', 'r', 'c', 'X'])) {
                return Err(Diagnostic::unsupported("an `i1` operand of inline assembly in SGPRs is not supported"));
            }
            inputs
                .iter_mut()
                .filter(|input| is_computed_boolean(**input))
                .for_each(|input| *input = b.zext(*input, 32));
            output_bits.iter_mut().filter(|bits| **bits == 1).for_each(|bits| *bits = 32);
        }
        let bits = output_bits.iter().map(|bits| bits.next_multiple_of(32)).sum();
        let id = b.body_mut().inline_asm.push(InlineAsm {
            text: asm.text.into_owned(),
            constraints: asm.constraints.into_owned(),
            output_bits,
            has_side_effects: asm.has_side_effects,
        });
        Ok(b.split_fields(b.op(Op::InlineAsm(id), bits, &inputs), &outputs, 32))
    }
}

impl Emitter<'_> {
    /// Appends the registers in which a vector travels.
    fn disassemble(&self, vector: &Vector, extension: Extension, registers: &mut Args) {
        for part in abi::parts(vector.shape) {
            let value = self.range(vector, part.offset, part.bits);
            registers.push(self.resize(value, part.register_bits(extension), extension == Extension::Sign));
        }
    }

    /// Makes a vector from the registers in which it travelled.
    fn assemble(&self, shape: Shape, mut register: impl FnMut() -> Value) -> Pieces {
        if shape.bits == 16 {
            return abi::parts(shape).map(|part| self.extract(register(), 0, part.bits)).collect();
        }
        self.gather(shape, |_| {
            let registers: Args = (0..shape.bits.div_ceil(32)).map(|_| register()).collect();
            self.extract(self.concat(&registers), 0, shape.bits)
        })
    }

    /// Takes the fields of a result from a string of bits, in which each is padded to a multiple of `padding`.
    pub fn split_fields(&self, value: Value, fields: &[Leaf], padding: u32) -> Pieces {
        let (mut pieces, mut start) = (Pieces::new(), 0);
        for field in fields {
            pieces.extend(self.split(value, start, field.shape));
            start += field.shape.total_bits().next_multiple_of(padding);
        }
        pieces
    }
}
