//! Bytes to instructions.

mod memory;
mod vector;

use std::sync::OnceLock;

use super::encode::check_dual;
use super::layout::{DUAL, Field, FieldLayout, FixedDwords};
use super::scaled::STANDS_ALONE;
use super::{DecodeError, code, encoded_size, immediate_field, operand_dwords, register};
use crate::constant::{inline_code, inline_value, is_literal_constant, literal_value};
use crate::table::{Encoding, Format};
use crate::{
    Class, Feature, Form, Inst, Opcode, OpcodeInfo, Operand, OperandFlags, OperandInfo, Reg, Role, Target, Type,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decoded {
    pub inst: Inst,
    /// The second half, if `inst` is the first half of a dual-issue pair.
    pub dual: Option<Inst>,
    /// In bytes.
    pub size: usize,
}

/// Reads the instruction at the start of `bytes`. What [`super::encode`] would refuse is an error here too.
pub fn decode(bytes: &[u8], target: &Target) -> Result<Decoded, DecodeError> {
    let mut decoded = Decoded::default();
    decoded.read(bytes, target).map(|()| decoded)
}

impl Decoded {
    /// [`decode`] in place: moving an instruction takes about as long as decoding it.
    pub fn read(&mut self, bytes: &[u8], target: &Target) -> Decoding {
        self.read_exactly(bytes, target).or_else(|error| {
            target.with_register_halves().and_then(|wider| self.read_exactly(bytes, &wider).ok()).ok_or(error)
        })
    }

    fn read_exactly(&mut self, bytes: &[u8], target: &Target) -> Decoding {
        let first = dword_at(bytes, 0)?;
        let words = &[first, dword_at(bytes, 4).unwrap_or(0), dword_at(bytes, 8).unwrap_or(0), 0];
        let identify = |layout: &'static FieldLayout, format| {
            let code = layout.get(words, Field::Op) | layout.get(words, Field::OpHigh) << layout.width(Field::Op);
            look_up(format, code as u16, target).map(|(opcode, encoding)| (layout, opcode, encoding))
        };
        let run = |(layout, opcode, encoding): (&'static FieldLayout, Opcode, _), form, inst: &mut Inst| {
            inst.start_over(opcode, form);
            Decoder { bytes, target, info: opcode.info(), encoding, layout, words, inst, size: layout.bytes.into() }
                .run()
        };
        self.dual = None;
        if target.has(Feature::Vopd) && first >> 26 == DUAL[0].prefix >> 26 {
            let halves = identify(&DUAL[0], Format::Vopd).zip(identify(&DUAL[1], Format::Vopd));
            let ((x, y), second) = (halves.ok_or(DecodeError::Unknown(first))?, self.dual.insert(Inst::default()));
            self.size = run(x, Form::DualX, &mut self.inst)?.max(run(y, Form::DualY, second)?);
            check_dual(&self.inst, second, target)?;
        } else {
            let mut candidates =
                Format::ALL.iter().map(|&format| (FieldLayout::of(format, target.generation()), format));
            let found =
                candidates.find_map(|(layout, format)| layout.matches(words).then(|| identify(layout, format))?);
            self.size = run(found.ok_or(DecodeError::Unknown(first))?, Form::E64, &mut self.inst)?;
            encoded_size(&self.inst, target)?;
            let is_prefix = self.inst.opcode == Opcode::V_MFMA_LD_SCALE_B32 && first & STANDS_ALONE == 0;
            if is_prefix && let Some(both) = scaled_mfma(self, bytes, target) {
                *self = both;
            }
        }
        if self.size <= bytes.len() { Ok(()) } else { Err(DecodeError::Truncated) }
    }
}

fn scaled_mfma(load: &Decoded, bytes: &[u8], target: &Target) -> Option<Decoded> {
    // With no more bytes than an MFMA has, a run of prefixes cannot recurse deeply.
    let mut product = Decoded::default();
    product.read_exactly(bytes.get(load.size..load.size + 8)?, target).ok()?;
    Some(Decoded { inst: Inst::join_scales(&load.inst, &product.inst)?, dual: None, size: load.size + product.size })
}

fn dword_at(bytes: &[u8], offset: usize) -> Result<u32, DecodeError> {
    let dword = bytes.get(offset..).and_then(<[u8]>::first_chunk);
    dword.map(|&dword| u32::from_le_bytes(dword)).ok_or(DecodeError::Truncated)
}

fn look_up(format: Format, code: u16, target: &Target) -> Option<(Opcode, &'static Encoding)> {
    /// By format, and then by code.
    type Index = Vec<Vec<Option<(Opcode, &'static Encoding)>>>;
    static INDEXES: [OnceLock<Index>; 32] = [const { OnceLock::new() }; 32];
    let index = INDEXES[target.gpu.column.trailing_zeros() as usize].get_or_init(|| {
        let mut index = Index::new();
        for &opcode in Opcode::all() {
            for encoding in opcode.encodings(target) {
                index.resize(index.len().max(encoding.format as usize + 1), Vec::new());
                let (codes, code) = (&mut index[encoding.format as usize], usize::from(encoding.code));
                codes.resize(codes.len().max(code + 1), None);
                codes[code] = Some((opcode, encoding));
            }
        }
        index
    });
    *index.get(format as usize)?.get(usize::from(code))?
}

type Decoding<T = ()> = Result<T, DecodeError>;

struct Decoder<'a> {
    bytes: &'a [u8],
    target: &'a Target,
    info: &'static OpcodeInfo,
    encoding: &'static Encoding,
    layout: &'static FieldLayout,
    words: &'a FixedDwords,
    inst: &'a mut Inst,
    size: usize,
}

impl Decoder<'_> {
    /// Returns the size.
    fn run(&mut self) -> Decoding<usize> {
        match self.info.class {
            Class::Salu | Class::Branch | Class::Control => {
                self.inst.mods.simm16 = self.get(immediate_field(self.inst.opcode)) as u16;
                self.operands(Self::own_field)?;
            }
            class if class.is_valu() => self.vector()?,
            _ => self.memory()?,
        }
        Ok(self.size)
    }

    fn get(&self, field: Field) -> u32 {
        self.layout.get(self.words, field)
    }

    fn unknown(&self) -> DecodeError {
        DecodeError::Unknown(self.words[0])
    }

    /// The dword that follows the fixed part: a literal, or the controls of DPP or SDWA.
    fn following_dword(&mut self) -> Decoding<u32> {
        self.size = usize::from(self.layout.bytes) + 4;
        dword_at(self.bytes, self.layout.bytes.into())
    }

    /// Reads all operands, given the source code of each that has a field, or `None` if it is off.
    fn operands(&mut self, code_of: impl Fn(&Self, &OperandInfo) -> Option<u32>) -> Decoding {
        let info = self.info;
        for described in info.defs() {
            let def = self.operand(described, described.ty, code_of(self, described))?;
            self.inst.defs.push(def);
        }
        for (index, described) in info.srcs().iter().enumerate() {
            let src = match described.role {
                Role::Tied => self.inst.defs[usize::from(info.tied_source(0) != Some(index))],
                Role::Literal => self.operand(described, described.ty, Some(code::LITERAL))?,
                Role::Absent => Operand::Off,
                _ => self.operand(described, self.inst.source_type(index), code_of(self, described))?,
            };
            self.inst.srcs.push(src);
        }
        Ok(())
    }

    fn own_field(&self, described: &OperandInfo) -> Option<u32> {
        let field = Field::from(self.encoding.field_role(described.role));
        let is_vector_only = self.layout.width(field) < 9 && described.allows(OperandFlags::VGPR | OperandFlags::AGPR);
        Some(self.get(field) << self.layout.dropped_bits(field) | if is_vector_only { code::FIRST_VGPR } else { 0 })
    }

    fn operand(&mut self, described: &OperandInfo, ty: Type, code: Option<u32>) -> Decoding<Operand> {
        let Some(code) = code else { return Ok(Operand::Off) };
        if code == code::LITERAL {
            let bits = literal_value(self.following_dword()?, ty);
            let could_be_inline = described.allows(OperandFlags::INLINE) && inline_code(bits, ty).is_some();
            let is_plain = !could_be_inline && (is_literal_constant(bits, ty) || self.inst.opcode == Opcode::S_MOV_B64);
            return Ok(if is_plain { Operand::Const(bits) } else { Operand::Literal(bits) });
        }
        if let Some(bits) = inline_value(code as u16, ty) {
            return Ok(Operand::Const(bits));
        }
        let reg = register::from_code(code, self.target);
        let is_agpr = reg.is_vgpr() && described.allows(OperandFlags::AGPR) && self.is_in_agprs(described);
        let dwords = operand_dwords(self.inst.opcode, described, &self.inst.mods, self.target);
        Ok(Operand::reg(if is_agpr { Reg::agpr(reg.index()) } else { reg }, dwords))
    }

    fn is_in_agprs(&self, described: &OperandInfo) -> bool {
        let is_unified = self.target.has(Feature::UnifiedAgprs);
        match (self.info.class, described.role) {
            _ if !described.allows(OperandFlags::VGPR) => true,
            (Class::Matrix, Role::Src0) => self.get(Field::OpSelHi) & 1 != 0,
            (Class::Matrix, Role::Src1) => self.get(Field::OpSelHi) & 2 != 0,
            (Class::Matrix, _) => !is_unified || self.get(Field::Clamp) != 0,
            _ => is_unified && self.get(Field::InAgprs) != 0,
        }
    }
}
