//! Arithmetic on both halves of a register at once.

use rgc_ir::Result;
use rgc_ir::generic::{Flags, Op, PackedOp, Value};
use rgc_ir::machine::Dword;
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Class, Modifiers, Type, is_inline_constant};
use smallvec::SmallVec;

use super::alu::{AND, XOR};
use super::build::one;
use super::operands::Source;
use super::{Dwords, Selector};

const SIGNS: u32 = 0x8000_8000;

/// Where each half of a packed source comes from, low then high.
struct Halves {
    dword: Dword,
    from_high: [bool; 2],
    negated: [bool; 2],
}

impl Selector<'_> {
    pub(super) fn packed(&mut self, value: Value, op: PackedOp) -> Result<Dwords> {
        let args = &self.body[value].args;
        let (a, b) = (args[0], args[args.len() - 1]);
        if let Some(clamped) = self.as_clamp(value) {
            let folded = self.fold_clamp(clamped, Type::PkF16);
            return Ok(folded.unwrap_or_else(|| self.packed_instruction(V_PK_MAX_F16, &[clamped.operand; 2], true)));
        }
        let (opcode, clamp) = match op {
            PackedOp::FNeg | PackedOp::FAbs => {
                let (operation, mask) = if op == PackedOp::FNeg { (XOR, SIGNS) } else { (AND, !SIGNS) };
                let dword = self.dword(a);
                return Ok(one(self.alu_const(operation, dword, mask)));
            }
            PackedOp::Add => (V_PK_ADD_U16, false),
            PackedOp::Sub => (V_PK_SUB_I16, false),
            PackedOp::Mul => (V_PK_MUL_LO_U16, false),
            PackedOp::Shl => (V_PK_LSHLREV_B16, false),
            PackedOp::LShr => (V_PK_LSHRREV_B16, false),
            PackedOp::AShr => (V_PK_ASHRREV_I16, false),
            PackedOp::UMin => (V_PK_MIN_U16, false),
            PackedOp::UMax => (V_PK_MAX_U16, false),
            PackedOp::SMin => (V_PK_MIN_I16, false),
            PackedOp::SMax => (V_PK_MAX_I16, false),
            PackedOp::UAddSat => (V_PK_ADD_U16, true),
            PackedOp::USubSat => (V_PK_SUB_U16, true),
            PackedOp::SAddSat => (V_PK_ADD_I16, true),
            PackedOp::SSubSat => (V_PK_SUB_I16, true),
            PackedOp::FAdd => (V_PK_ADD_F16, false),
            PackedOp::FMul => (V_PK_MUL_F16, false),
            PackedOp::Fma => (V_PK_FMA_F16, false),
            PackedOp::MinNum => (V_PK_MIN_F16, false),
            PackedOp::MaxNum | PackedOp::Canonicalize => (V_PK_MAX_F16, false),
        };
        if !self.target.supports(opcode) {
            return Err(self.unsupported("packed arithmetic"));
        }
        Ok(match op {
            PackedOp::Shl | PackedOp::LShr | PackedOp::AShr => self.packed_instruction(opcode, &[b, a], clamp),
            PackedOp::Fma => self.packed_instruction(opcode, args, clamp),
            _ => match self.packed_product(value) {
                Some(operands) => self.packed_instruction(V_PK_FMA_F16, &operands, clamp),
                None => self.packed_instruction(opcode, &[a, b], clamp),
            },
        })
    }

    /// The factors and the addend of an addition that may be contracted.
    fn packed_product(&self, value: Value) -> Option<[Value; 3]> {
        let add = &self.body[value];
        let (Op::Packed(PackedOp::FAdd), &[a, b]) = (add.op, &add.args[..]) else { return None };
        [(a, b), (b, a)].into_iter().find_map(|(product, addend)| {
            let multiply = &self.body[product];
            let contracts =
                multiply.op == Op::Packed(PackedOp::FMul) && (multiply.flags & add.flags).contains(Flags::CONTRACT);
            (contracts && self.is_local(product)).then(|| [multiply.args[0], multiply.args[1], addend])
        })
    }

    /// A VOP3P instruction. Operands that are not packed are taken as they are.
    pub(super) fn packed_instruction(&mut self, opcode: Opcode, operands: &[Value], clamp: bool) -> Dwords {
        let mut mods = Modifiers { clamp, ..Modifiers::default_for(opcode) };
        let legal = opcode.legal_modifiers(&self.target);
        // Dot products take their halves in place.
        let swizzles = opcode.class() != Class::Dot;
        let mut sources = SmallVec::<[Source; 3]>::new();
        for ((&operand, info), index) in operands.iter().zip(opcode.info().srcs()).zip(0..) {
            if !info.ty.is_packed() {
                sources.push(Source::new(&self.dwords(operand)));
                continue;
            }
            let negates = info.ty.is_float() && legal.neg & legal.neg_hi & 1 << index != 0;
            let halves = self.halves(operand, info.ty, negates, swizzles);
            mods.op_sel |= u8::from(halves.from_high[0]) << index;
            mods.op_sel_hi &= !(u8::from(!halves.from_high[1]) << index);
            mods.neg |= u8::from(halves.negated[0]) << index;
            mods.neg_hi |= u8::from(halves.negated[1]) << index;
            sources.push(halves.dword.into());
        }
        self.valu_with(opcode, &sources, mods)
    }

    fn halves(&mut self, mut value: Value, ty: Type, negates: bool, swizzles: bool) -> Halves {
        let mut negated = false;
        while negates && self.body[value].op == Op::Packed(PackedOp::FNeg) {
            (value, negated) = (self.body[value].args[0], !negated);
        }
        let in_place = Halves { dword: self.dword(value), from_high: [false, true], negated: [negated; 2] };
        if !swizzles {
            return in_place;
        }
        if let Dword::Const(bits) = in_place.dword {
            let low = if ty.is_float() { bits & 0xffff } else { bits as i16 as u32 };
            let is_inline_splat = bits >> 16 == bits & 0xffff && is_inline_constant(low.into(), ty, &self.target);
            return if is_inline_splat {
                Halves { dword: Dword::Const(low), from_high: [false; 2], ..in_place }
            } else {
                in_place
            };
        }
        let inst = &self.body[value];
        let (Op::Concat, &[low, high]) = (inst.op, &inst.args[..]) else { return in_place };
        if self.body[low].bits != 16 {
            return in_place;
        }
        let [low, high] = [low, high].map(|half| {
            let flips = negates && self.body[half].op == Op::FNeg;
            let (dword, from) = self.locate(if flips { self.body[half].args[0] } else { half });
            (dword, from, flips != negated)
        });
        let dword = if low.0 == Dword::Undef { high.0 } else { low.0 };
        let in_one_register = matches!(dword, Dword::Temp(_)) && (high.0 == dword || high.0 == Dword::Undef);
        match in_one_register && (low.1 | high.1).is_multiple_of(16) {
            true => Halves { dword, from_high: [low.1 == 16, high.1 == 16], negated: [low.2, high.2] },
            false => in_place,
        }
    }
}
