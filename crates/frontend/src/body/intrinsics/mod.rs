//! Calls of intrinsics. Tables say how each is lowered, and what it needs of the GPU.

mod amdgcn;
mod arithmetic;
mod constrained;
mod data_share;
mod environment;
mod fills;
mod generic;
mod matrix;
mod memory;
#[cfg(test)]
mod page;
mod rays;
mod resource;
mod signals;
mod small_floats;
mod valu;
mod wave;

use std::borrow::Cow;
use std::rc::Rc;

use rgc_ir::generic::{
    AccessFlags, Args, BufferOp, Build, Convention, Flags, ImageOp, Intrinsic, MachineModifiers, Op, Value,
};
use rgc_ir::{Diagnostic, DiagnosticKind, Result};
use rgc_isa::{Feature, Opcode, Target};
use rgc_reader::{Attachment, GlobalValue, Holder, Instruction, Keyword, TypeKind};
use smallvec::SmallVec;

use crate::body::lanes::{Emitter, Pieces, Vector};
use crate::body::{Translator, accuracy};
use crate::float_mode::Contraction;
use crate::layout::{Kind, Leaf, Shape};

#[derive(Clone, Copy)]
pub(super) enum Lowering {
    /// A hint that has no effect.
    Ignored,
    Lifetime {
        starts: bool,
    },
    FirstArgument,
    /// A generic operation on each lane of this many arguments.
    Lanewise(Op, u32),
    /// The arguments and the result are the intrinsic's.
    Direct(Intrinsic),
    /// The same, but the result and the arguments in the mask are widened to dwords.
    LaneMove(Intrinsic, u8),
    /// An instruction for each width of the first argument: 16, 32 and 64 bits.
    ByWidth([Option<Opcode>; 3]),
    /// An instruction, and what each argument is for.
    Instruction(Opcode, &'static [Role]),
    Matrix {
        opcode: Opcode,
        roles: &'static [Role],
        keeps_other_half: bool,
    },
    /// A conversion from the field of this many bits that the last argument selects.
    FromField(Opcode, u32),
    /// A conversion into such a field of the argument with this index.
    IntoField(Opcode, u32, usize),
    Buffer(BufferOp),
    BufferToLds {
        indexed: bool,
        is_asynchronous: bool,
    },
    Image(ImageOp),
    Custom(fn(&Call) -> Result<Pieces>),
    /// It needs more than its arguments' values.
    InContext(for<'t, 'b, 'c> fn(&mut Translator<'t, 'b, 'c>, Instruction<'c>) -> Result<Pieces>),
    /// Written for a family of intrinsics that differ in one operation.
    Family(fn(&Call, Op) -> Result<Pieces>, Op),
    /// Likewise, for one that differs in the instruction.
    OfOpcode(fn(&Call, Opcode) -> Result<Pieces>, Opcode),
}

/// What an argument becomes in a machine instruction. Arguments past the last role are sources.
#[derive(Clone, Copy)]
pub enum Role {
    Source,
    Clamp,
    /// Sets these bits if it is true.
    Neg(u8),
    OpSel(u8),
    Broadcast(usize),
}

#[derive(Clone, Copy)]
enum Need {
    Nothing,
    Opcode(Opcode),
    Feature(Feature),
}

#[derive(Clone, Copy)]
struct Row {
    name: &'static str,
    lowering: Lowering,
    need: Need,
}

const fn row(name: &'static str, lowering: Lowering) -> Row {
    Row { name, lowering, need: Need::Nothing }
}

impl Row {
    const fn with(self, opcode: Opcode) -> Row {
        Row { need: Need::Opcode(opcode), ..self }
    }

    const fn on(self, feature: Feature) -> Row {
        Row { need: Need::Feature(feature), ..self }
    }

    fn is_available(&self, target: &Target) -> bool {
        let has_instruction = match self.lowering {
            Lowering::ByWidth(opcodes) => opcodes.into_iter().flatten().any(|opcode| target.supports(opcode)),
            Lowering::Instruction(opcode, _) | Lowering::Matrix { opcode, .. } => target.supports(opcode),
            Lowering::FromField(opcode, _) | Lowering::IntoField(opcode, ..) => target.supports(opcode),
            Lowering::Direct(Intrinsic::Control(opcode)) | Lowering::OfOpcode(_, opcode) => target.supports(opcode),
            _ => true,
        };
        has_instruction
            && match self.need {
                Need::Nothing => true,
                Need::Opcode(opcode) => target.supports(opcode),
                Need::Feature(feature) => target.has(feature),
            }
    }
}

/// The ways to lower an intrinsic, best first. `name` has no `llvm.` and no overloaded types.
fn rows(name: &str) -> SmallVec<[Row; 2]> {
    let named = |table: &[Row], name| table.iter().filter(|row| row.name == name).copied().collect::<SmallVec<_>>();
    if let Some(name) = name.strip_prefix(constrained::PREFIX) {
        return constrained::operation(name)
            .map(|_| row("", Lowering::Custom(constrained::lower)))
            .into_iter()
            .collect();
    }
    let Some(name) = name.strip_prefix("amdgcn.") else {
        return named(generic::ROWS, name);
    };
    match name.split('.').next() {
        Some("raw" | "struct") => resource::buffer_row(name).into_iter().collect(),
        Some("image") if !name.starts_with("image.bvh") => resource::image_row(name).into_iter().collect(),
        Some("mfma" | "smfmac" | "wmma" | "swmmac") => matrix::rows(name),
        Some("cvt") if name.starts_with("cvt.scalef32.") => small_floats::scaled_row(name).into_iter().collect(),
        _ => named(amdgcn::ROWS, name),
    }
}

fn lowering(name: &str, target: &Target) -> Result<Lowering> {
    let rows = rows(name);
    match rows.iter().find(|row| row.is_available(target)) {
        Some(row) => Ok(row.lowering),
        None if rows.is_empty() => {
            Err(Diagnostic::unsupported(format!("the intrinsic `llvm.{name}` is not supported")))
        }
        None => Err(Diagnostic::unsupported(format!("{} does not have the intrinsic `llvm.{name}`", target.gpu.name))),
    }
}

/// A call with its arguments translated.
pub struct Call<'a, 'b, 'c> {
    b: &'a Emitter<'b>,
    inst: Instruction<'c>,
    callee: GlobalValue<'c>,
    /// Without those that are metadata.
    args: SmallVec<[Vector; 4]>,
    results: Rc<[Leaf]>,
    flags: Flags,
    variadic_arguments: Option<Value>,
    /// Of the function that makes the call.
    convention: Convention,
}

impl<'t, 'b, 'c> Translator<'t, 'b, 'c> {
    pub fn intrinsic(&mut self, inst: Instruction<'c>, callee: GlobalValue<'c>) -> Result<Pieces> {
        self.lower_intrinsic(inst, callee).or_else(|error| self.refuse_if_reached(inst, error))
    }

    fn refuse_if_reached(&self, inst: Instruction<'c>, error: Diagnostic) -> Result<Pieces> {
        if error.kind != DiagnosticKind::Unsupported {
            return Err(error);
        }
        let b = self.b;
        b.refuse_if_reached(error.message.clone());
        self.each_piece(inst.ty(), |bits| b.undef(bits)).map_err(|_| error)
    }

    fn lower_intrinsic(&mut self, inst: Instruction<'c>, callee: GlobalValue<'c>) -> Result<Pieces> {
        let lowering = match self.lowerings.get(&callee) {
            Some(&known) => known,
            None => {
                let unknown =
                    || Diagnostic::unsupported(format!("the intrinsic `{}` is unknown to LLVM 22", callee.name()));
                let found = lowering(callee.intrinsic.ok_or_else(unknown)?.name(), &self.b.target)?;
                *self.lowerings.entry(callee).or_insert(found)
            }
        };
        let b = self.b;
        match lowering {
            Lowering::Ignored if inst.ty().kind() == TypeKind::Token => Ok(Pieces::new()),
            Lowering::Ignored => self.each_piece(inst.ty(), |bits| b.undef(bits)),
            Lowering::Lifetime { starts } => {
                let pointer = self.scalar(inst.operand(0))?;
                self.lifetimes.mark(&b.body(), b.cursor.block.get(), pointer, starts);
                Ok(Pieces::new())
            }
            Lowering::InContext(lower) => lower(self, inst),
            Lowering::FirstArgument => self.pieces(inst.operand(0)),
            Lowering::Lanewise(Op::FMulAdd, _) if self.contraction == Contraction::Off => {
                self.call_of(inst, callee)?.lower(Lowering::Custom(arithmetic::multiply_then_add))
            }
            Lowering::Lanewise(op, count) => {
                let extra = match op {
                    Op::Sqrt => accuracy(inst),
                    Op::LeadingZeros | Op::TrailingZeros if inst.operand(1).as_integer() != Some(0) => Flags::NONZERO,
                    _ => Flags::empty(),
                };
                self.lanewise(inst, op, self.float_flags(inst) | extra, count)
            }
            _ => self.call_of(inst, callee)?.lower(lowering),
        }
    }

    fn call_of(&mut self, inst: Instruction<'c>, callee: GlobalValue<'c>) -> Result<Call<'t, 'b, 'c>> {
        let (args, results) = (self.arguments(inst)?, self.layouts.leaves(inst.ty())?);
        let (flags, variadic_arguments) = (self.float_flags(inst), self.variadic_arguments);
        let convention = self.module.function(self.id).signature.convention;
        Ok(Call { b: self.b, inst, callee, args, results, flags, variadic_arguments, convention })
    }

    fn arguments(&mut self, inst: Instruction<'c>) -> Result<SmallVec<[Vector; 4]>> {
        let values = inst.arguments().filter(|operand| operand.ty().kind() != TypeKind::Metadata);
        values.map(|operand| self.vector(operand)).collect()
    }
}

impl Call<'_, '_, '_> {
    fn lower(&self, lowering: Lowering) -> Result<Pieces> {
        match lowering {
            Lowering::Direct(intrinsic) => Ok(self.emit(Op::Intrinsic(intrinsic), &self.values())),
            Lowering::LaneMove(intrinsic, data) => Ok(self.move_lanes(intrinsic, data, self.values())),
            Lowering::ByWidth(opcodes) => Ok(self.machine(self.by_width(opcodes)?, &self.values())),
            Lowering::Instruction(opcode, roles) => {
                let (sources, modifiers) = self.operands(roles);
                Ok(self.emit(Op::Machine(opcode, modifiers), &sources))
            }
            Lowering::Matrix { opcode, roles, keeps_other_half } => {
                matrix::lower(self, opcode, roles, keeps_other_half)
            }
            Lowering::FromField(opcode, bits) => Ok(small_floats::from_field(self, opcode, bits)),
            Lowering::IntoField(opcode, bits, old) => Ok(small_floats::into_field(self, opcode, bits, old)),
            Lowering::BufferToLds { indexed, is_asynchronous } => fills::from_buffer(self, indexed, is_asynchronous),
            Lowering::Buffer(op) => resource::buffer(self, op),
            Lowering::Image(op) => resource::image(self, op),
            Lowering::Custom(lower) => lower(self),
            Lowering::Family(lower, op) => lower(self, op),
            Lowering::OfOpcode(lower, opcode) => lower(self, opcode),
            Lowering::Ignored
            | Lowering::Lifetime { .. }
            | Lowering::FirstArgument
            | Lowering::Lanewise(..)
            | Lowering::InContext(_) => {
                unreachable!("these need no `Call`")
            }
        }
    }

    /// An argument as one string of bits.
    fn value(&self, index: usize) -> Value {
        self.b.join(&self.args[index])
    }

    fn values(&self) -> Args {
        self.args.iter().map(|arg| self.b.join(arg)).collect()
    }

    /// An argument that the verifier requires to be a constant.
    fn immediate(&self, index: usize) -> u64 {
        self.b.as_constant(self.value(index)).expect("the intrinsic's signature asks for a constant")
    }

    /// An argument that is a string, or a node with one.
    fn text(&self, index: u32) -> Cow<'_, str> {
        let node = self.inst.operand(index).as_metadata();
        node.and_then(|node| node.as_string().or_else(|| node.operand(0)?.as_string())).unwrap_or_default()
    }

    fn word(&self, number: u32) -> Value {
        self.b.constant(number.into(), 32)
    }

    /// The shape of the result, or of its first field.
    fn shape(&self) -> Shape {
        self.results[0].shape
    }

    fn result_bits(&self) -> u32 {
        self.results.iter().map(|field| field.shape.total_bits()).sum()
    }

    /// Takes the result from one string of bits.
    fn finish(&self, value: Value) -> Pieces {
        self.b.split_fields(value, &self.results, 1)
    }

    fn emit(&self, op: Op, args: &[Value]) -> Pieces {
        self.finish(self.b.flagged(op, self.result_bits(), self.flags, args))
    }

    fn machine(&self, opcode: Opcode, args: &[Value]) -> Pieces {
        self.emit(Op::Machine(opcode, MachineModifiers::default()), args)
    }

    /// Computes each lane of the result from that lane of all arguments.
    fn each_lane(&self, compute: impl Fn(&[Value]) -> Value) -> Pieces {
        self.b.gather(self.shape(), |lane| compute(&self.lanes(lane)))
    }

    fn lanes(&self, lane: u32) -> Args {
        self.args.iter().map(|arg| self.b.lane(arg, lane)).collect()
    }

    /// Applies an operation to vectors of the shape of the first.
    fn apply(&self, op: Op, args: &[Vector]) -> Vector {
        let shape = args[0].shape;
        Vector { shape, pieces: self.b.lanewise(op, self.flags, shape, args) }
    }

    fn move_lanes(&self, intrinsic: Intrinsic, data: u8, mut args: Args) -> Pieces {
        let bits = self.result_bits().next_multiple_of(32);
        for (_, arg) in args.iter_mut().enumerate().filter(|(index, _)| data >> index & 1 != 0) {
            *arg = self.b.widen(*arg, bits);
        }
        self.finish(self.b.intrinsic(intrinsic, bits, &args))
    }

    fn by_width(&self, opcodes: [Option<Opcode>; 3]) -> Result<Opcode> {
        let shape = self.args[0].shape;
        let position = [16, 32, 64].iter().position(|&bits| shape == Shape { kind: Kind::Float, bits, lanes: 1 });
        position
            .and_then(|position| opcodes[position])
            .filter(|&opcode| self.b.target.supports(opcode))
            .ok_or_else(|| self.refusal())
    }

    fn operands(&self, roles: &[Role]) -> (Args, MachineModifiers) {
        let (mut sources, mut modifiers) = (Args::new(), MachineModifiers::default());
        for index in 0..self.args.len() {
            let immediate = || self.immediate(index) as u8;
            match roles.get(index).unwrap_or(&Role::Source) {
                Role::Source => sources.push(self.value(index)),
                Role::Clamp => modifiers.clamp = immediate() != 0,
                Role::Neg(bits) => modifiers.neg |= bits * immediate(),
                Role::OpSel(bits) => modifiers.op_sel |= bits * immediate(),
                &Role::Broadcast(field) => modifiers.broadcast[field] = immediate(),
            }
        }
        (sources, modifiers)
    }

    /// [`AccessFlags::INVARIANT`] if the call promises that memory does not change.
    fn invariance(&self) -> AccessFlags {
        let reads_nothing = match self.inst.own_attributes().number(Holder::Function, Keyword::Memory) {
            Some(effects) => effects == 0,
            None => self.callee.intrinsic.is_some_and(|intrinsic| intrinsic.touches_no_memory()),
        };
        let is_invariant = reads_nothing || self.inst.metadata(Attachment::InvariantLoad).is_some();
        if is_invariant { AccessFlags::INVARIANT } else { AccessFlags::empty() }
    }

    /// For an overload or an immediate that cannot be lowered.
    fn refusal(&self) -> Diagnostic {
        let name = self.callee.name();
        Diagnostic::unsupported(format!("this use of `{name}` is not supported on {}", self.b.target.gpu.name))
    }
}
